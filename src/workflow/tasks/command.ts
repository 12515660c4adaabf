import { win32 } from 'node:path'
import parseWords from 'shell-quote/parse.js'
import type { Origin } from '../../kernel/source.js'
import { TemplateFault } from '../expression.js'
import { at, type Faults } from '../faults.js'
import { OPEN, splitPlaceholders } from '../templates.js'
import { PASS_THROUGH_ENV, scriptWords } from './script.js'

/** The words of a `run:` or a `once:`, with their placeholders still unfilled. */
export function commandWords(
  command: string | string[],
  origin: Origin,
  faults: Faults,
  shell?: 'bash',
): string[] | undefined {
  try {
    if (typeof command === 'string') {
      if (command.includes(MARK)) throw new TemplateFault('a command cannot hold a NUL character')
      refuseFoldedLines(origin, faults)
      if (shell) return scriptWords(command)
    } else if (shell) {
      throw new TemplateFault('with "shell", the command is a script and not a list', 'write it as text')
    }
    const words = typeof command === 'string' ? splitWords(command) : command
    if (!words[0]) throw new TemplateFault('the command names no program')
    warnOfUncheckedLines(words, origin, faults)
    const script = scriptsOf(words).find((i) => words[i]?.includes(OPEN))
    if (script === undefined) return words
    faults.error(
      'invalid_template',
      typeof command === 'string' ? origin : at(origin, script),
      'a placeholder inside a shell script would let its value run as code',
      PASS_THROUGH_ENV,
    )
  } catch (error) {
    if (!(error instanceof TemplateFault)) throw error
    faults.invalid(origin, error.message, error.help)
  }
  return undefined
}

/** No argument can hold this character, so it can stand in for a placeholder while words are split. */
const MARK = '\0'

export function splitWords(command: string): string[] {
  const parts = splitPlaceholders(command.trim())
  const masked = parts.filter((_, i) => i % 2 === 0).join(MARK)
  const syntax = shellSyntaxIn(masked)
  if (syntax !== undefined) {
    const help = 'to use a shell, add "shell: bash"; to pass text as it is, put it in single quotes'
    throw new TemplateFault(`${syntax} is shell syntax, and no shell runs this command`, help)
  }
  let placeholder = -1
  return parseWords(masked)
    .map((word) => (typeof word === 'string' ? word : 'pattern' in word ? word.pattern : ''))
    .map((word) => word.replaceAll(MARK, () => `${OPEN}${parts[(placeholder += 2)] ?? ''}}}`))
}

const quotedOrEscaped = /'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]/g
const expansion = /`|\$(?:\w+|[{(@*#?$!-])/
const bareSyntax = /[|&;<>]+|[()*\n]|\$'|(?<=^|\s)[#~]|\{[^\s{},]*,[^\s{}]*\}|^\w+=/
const shellBuiltin = /^(?:cd|export|source|set|unset|exit|eval|exec|if|for|while|\.)(?=\s|$)/

/** What a shell would treat as more than words. */
function shellSyntaxIn(command: string): string | undefined {
  let found: string | undefined
  const bare = command.replace(quotedOrEscaped, (quoted) => {
    if (quoted.startsWith('"')) found ??= expansion.exec(quoted.replace(/\\[^]/g, ' '))?.[0]
    if (quoted === '\\\n') return ''
    return quoted.startsWith("'") ? "'" : '%'
  })
  if (/['"]/.test(command.replace(quotedOrEscaped, ''))) throw new TemplateFault('a quote is not closed')
  found ??= (bareSyntax.exec(bare) ?? expansion.exec(bare) ?? shellBuiltin.exec(bare))?.[0]
  if (found === undefined) return undefined
  return found === '\n' ? 'a second line' : `"${found.replaceAll(MARK, '…')}"`
}

/** Lines under a bare `run:` are joined by YAML, which would turn a second command into arguments. */
function refuseFoldedLines(origin: Origin, faults: Faults): void {
  if (!/^[^|>"'][^]*\n\s*[^\s-]/.test(faults.textAt(origin) ?? '')) return
  const keyLine = faults.documents.get(origin.file)?.locate(origin.path).lineText ?? ''
  if (!/:\s*(?:#.*)?$/.test(keyLine)) return
  const help =
    'for a script, start it with "|" and add "shell: bash"; for one long command, start it with ">-"'
  throw new TemplateFault('these lines would be joined into one command', help)
}

/** Without `-e`, a script's exit code is that of its last line. */
function warnOfUncheckedLines(words: string[], origin: Origin, faults: Faults): void {
  const [program = '', option, script = ''] = words
  if (
    !/^(?:ba)?sh$/.test(program) ||
    option !== '-c' ||
    /\bset +(?:[-+]\w*e|-o errexit)|\bexit\b/.test(script)
  )
    return
  if (!/[^\\&|\s][ \t]*\n\s*\S/.test(script.replace(quotedOrEscaped, (part) => (part === '\\\n' ? '' : '_'))))
    return
  const help = 'write the script by itself, and add "shell: bash"'
  faults.warn('invalid_template', origin, 'only the last line of this script can fail the task', help)
}

/** As in `bash -ceo pipefail SCRIPT`. */
const takesOptionName = /^[-+][a-z]*o/i

/** The indexes of the words that a shell in the command would run as code. */
function scriptsOf(words: string[]): number[] {
  const scripts: number[] = []
  let shell: 'posix' | 'windows' | undefined
  let inScript = false
  for (const [i, word] of words.entries()) {
    if (inScript) {
      scripts.push(i)
      // A POSIX shell takes one script. What follows it are its arguments, which are safe.
      const isOption = /^[-+]/.test(word) || takesOptionName.test(words[i - 1] ?? '')
      if (shell === 'posix' && !isOption) [shell, inScript] = [undefined, false]
    } else if (
      shell === 'posix' ? /^-[A-Za-z]*c[A-Za-z]*$/.test(word) : shell && /^[-/](?:c|k|command)$/i.test(word)
    ) {
      inScript = true
    } else {
      const program = win32.basename(word).replace(/\.exe$/i, '')
      if (/^(?:ba|da|z|k|a|fi)?sh$/.test(program)) shell = 'posix'
      else if (/^(?:pwsh|powershell|cmd)$/i.test(program)) shell = 'windows'
    }
  }
  return scripts
}
