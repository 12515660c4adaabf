import { resolve } from 'node:path'
import type { Knowledge } from './knowledge.js'

/** They are listed, and not the dangerous ones, because git takes any clear abbreviation: `--mir`, `--del`. */
const harmlessOption =
  /^(?:-[uqvn46]+|--|--(?:no-[a-z-]+|tags|follow-tags|all|branches|atomic|set-upstream|quiet|verbose|progress|porcelain|verify|thin|dry-run|ipv[46]|(?:signed|repo|recurse-submodules|push-option)(?:=.*)?)|-o)$/s

export function gitPush(args: string[], cwd: string): Knowledge | undefined {
  let folder = cwd
  let setsRemote = false
  let at = 0
  for (; args[at] !== 'push'; at += args[at] === '--no-pager' ? 1 : 2) {
    const value = args[at + 1] ?? ''
    if (args[at] === '-C') folder = resolve(folder, value)
    else if (args[at] === '-c') setsRemote ||= /^remote\./i.test(value)
    else if (args[at] !== '--no-pager') return undefined
  }
  // `+REF` forces, and `:REF` deletes.
  const isHarmless = (word: string) =>
    word.startsWith('-') ? harmlessOption.test(word) : !/^\+|^:./.test(word)
  const converges = !setsRemote && args.slice(at + 1).every(isHarmless)
  return { readsOnly: [], readsRefsOf: folder, makesRefs: false, ...(converges && { repeat: 'converges' }) }
}
