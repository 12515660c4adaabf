import { win32 } from 'node:path'
import parseWords from 'shell-quote/parse.js'
import type { Environment } from '../../../kernel/capability.js'

/** One program with its arguments, out of the shell and the launchers that start it. */
export interface SimpleCommand {
  /** Without its folder, its version, or the ending that Windows gives it. */
  program: string
  args: string[]
  /** The words that start the same program in the same way, with other arguments. */
  withArgs(args: string[]): string[]
}

const launchers = [
  /^(?:npx|bunx|pnpx|npm (?:exec|x)|(?:pnpm|yarn) (?:exec|dlx)) (?:(?:-y|--yes|--no|--no-install|-q|--quiet|--silent|--package=\S+|(?:-p|--package) \S+|--) )*/,
  /^(?:pnpm|yarn) (?:run )?(?=changeset )/,
  /^(?:python[\d.]* -m|uvx|uv run|pipx run|poetry run) /,
]

export function simpleCommandOf(words: string[], env: Environment): SimpleCommand | undefined {
  const [first = '', ...rest] = words
  if (/^(?:ba|da|z)?sh$/.test(nameOf(first))) return inShell(words, env)
  const line = [nameOf(first), ...rest.map((word) => word.replace(/\s/g, '_'))].join(' ')
  const launcher = launchers.map((pattern) => pattern.exec(line)?.[0]).find(Boolean) ?? ''
  const programAt = launcher.split(' ').length - 1
  const argsAt = programAt + (programAt > 0 && words[programAt + 1] === '--' ? 2 : 1)
  return {
    program: nameOf(words[programAt] ?? ''),
    args: words.slice(argsAt),
    withArgs: (args) => [...words.slice(0, argsAt), ...args],
  }
}

function nameOf(word: string): string {
  const name = word.replace(/(?<=.)@[\w.^~-]+$/, '')
  return name === '@changesets/cli' ? 'changeset' : win32.basename(name).replace(/\.(?:exe|cmd)$/i, '')
}

/** As in `bash -euo pipefail -c SCRIPT`. */
const scriptOptions = /^(?:(?:-[a-z]*o \w+|-[a-z]+|--[a-z]+) )*(?:-[a-z]*c[a-z]*|-[a-z]*c[a-z]*o \w+)$/

function inShell(words: string[], env: Environment): SimpleCommand | undefined {
  const shell = words.slice(0, -1)
  const inner = scriptOptions.test(shell.slice(1).join(' '))
    ? wordsOfScript(words.at(-1) ?? '', env)
    : undefined
  const command = inner && simpleCommandOf(inner, env)
  return command && { ...command, withArgs: (args) => [...shell, '"$@"', 'sh', ...command.withArgs(args)] }
}

const quotedOrEscaped = /'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]/g
const variable = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g

/** `undefined` unless the script is one command whose words are certain. A glob stays as it is written. */
function wordsOfScript(text: string, env: Environment): string[] | undefined {
  const script = text.replace(quotedOrEscaped, (part) => (part === '\\\n' ? '' : part)).trim()
  const bare = script.replace(quotedOrEscaped, '_')
  const expanded = script.replace(quotedOrEscaped, (part) =>
    part.startsWith('"') ? part.replace(/\\[^]/g, ' ') : ' ',
  )
  const valuesIn = (part: string) =>
    [...part.matchAll(variable)].map(([, name, braced]) => env[name ?? braced ?? ''])
  const isCertain =
    !/[\n'"{#]|(?:^|\s)~|^\w+=/.test(bare.replace(variable, '_').replace(/(?<=\S)#/g, '')) &&
    !/[$`]/.test(expanded.replace(variable, '')) &&
    valuesIn(expanded).every((value) => value !== undefined) &&
    // The shell splits a value that is not quoted.
    valuesIn(bare).every((value = '') => /^\S+$/.test(value))
  if (!isCertain) return undefined
  const words = parseWords(script, (name) => env[name]).map((word) =>
    typeof word === 'string' ? word : 'pattern' in word ? word.pattern : undefined,
  )
  // shell-quote takes the rest of `file#label` for a comment, so that stays unrecognised unless it is quoted.
  return words.every((word) => word !== undefined) ? words : undefined
}
