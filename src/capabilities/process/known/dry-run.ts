import type { Environment } from '../../../kernel/capability.js'
import type { SimpleCommand } from './simple-command.js'

/** Where `-n` is short for `--dry-run`. */
const shortForm = /^(?:git .*push|cargo publish|yarn .*npm publish)(?: .*)? -n(?: |$)/

export function isDryRun({ program, args }: SimpleCommand, env: Environment): boolean {
  const line = [program, ...args].join(' ')
  const flag = [...line.matchAll(/ --(no-)?dry-?run(?:[= ](false|none))?\b/gi)].at(-1)
  if (flag) return flag[1] === undefined && flag[2] === undefined
  const inherited = Object.entries(env).find(([name]) => /^npm_config_dry[_-]run$/i.test(name))?.[1]
  return shortForm.test(line) || (program === 'npm' && inherited === 'true')
}
