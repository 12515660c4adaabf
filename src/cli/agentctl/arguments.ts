import { parseArgs } from 'node:util'
import { AgentctlError } from '../../kernel/errors.js'
import { mapValues } from '../../kernel/json.js'
import { didYouMean } from '../../text/suggest.js'
import type { Command, Flag, Flags } from './command.js'
import { type CommandLine, usageError } from './invocation.js'
import { commands, leftOut, wordsAfter } from './table/commands.js'
import { globalFlags, versionFlag } from './table/flags.js'

/** Lenient, because the faults that `parseArgs` reports name neither a near miss nor the next step. */
function scan(args: string[], flags: Flags) {
  const options = mapValues(flags, ({ value, short }) => ({
    type: value ? ('string' as const) : ('boolean' as const),
    ...(short ? { short } : {}),
  }))
  return parseArgs({ args, options, strict: false, tokens: true })
}

/** What must be known even of a faulty command line: how to print, and which command was meant. */
export function glance(args: string[]) {
  const everyFlag = commands.flatMap(({ flags = {} }) => Object.entries(flags))
  const flags = { ...Object.fromEntries(everyFlag), ...globalFlags, ...versionFlag }
  const { values, positionals } = scan(args, flags)
  // `run FILE --version 1.4.0` must not print a version and pass for a run that succeeded.
  if (positionals.length > 0) delete values.version
  return { values, words: positionals }
}

/** The longest command or group that `words` start with. */
export function selectName(words: string[]): string {
  let name = ''
  for (const word of words) {
    const longer = `${name} ${word}`.trim()
    const known = wordsAfter(name)
    if (known.includes(word)) name = longer
    else if (Object.hasOwn(leftOut, longer)) {
      throw new AgentctlError('usage', `this agentctl has no "${longer}" command`, { hint: leftOut[longer] })
    } else if (commands.some((command) => command.name === name)) break
    else throw usageError(name, `unknown command "${longer}"${nearMiss(word, known)}`)
  }
  return name
}

export function parseCommandLine(name: string, args: string[]): CommandLine {
  const command = commands.find((each) => each.name === name)
  if (!command)
    throw usageError(name, `${name || 'agentctl'} needs a command: ${wordsAfter(name).join(', ')}`)
  const known = { ...globalFlags, ...command.flags }
  const { tokens, positionals } = scan(args, known)
  const flags = new Map<string, string[]>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const flag = Object.hasOwn(known, token.name) ? known[token.name] : undefined
    if (!flag) {
      const names = Object.keys(known).map((each) => `--${each}`)
      throw usageError(name, `${name} has no flag ${token.rawName}${nearMiss(`--${token.name}`, names)}`)
    }
    const earlier = flags.get(token.name) ?? []
    const fault = faultOf(flag, token, earlier)
    if (fault) throw usageError(name, `--${token.name} ${fault}`)
    flags.set(token.name, token.value === undefined ? earlier : [...earlier, token.value])
  }
  const operands = positionals.slice(name.split(' ').length)
  checkOperands(command, operands)
  for (const [flagName, flag] of Object.entries(known)) {
    if (flags.has(flagName)) continue
    if (flag.required) throw usageError(name, `${name} needs --${flagName} ${flag.value ?? ''}`)
    if (flag.default !== undefined) flags.set(flagName, [flag.default])
  }
  return { command, operands, flags }
}

function faultOf(
  flag: Flag,
  { value, inlineValue }: { value?: string; inlineValue?: boolean },
  earlier: string[],
): string | undefined {
  if (!flag.value) return value === undefined ? undefined : 'takes no value'
  if (value === undefined || (!inlineValue && /^--[a-z]/.test(value))) return `needs a value: ${flag.value}`
  // An unset shell variable expands to nothing. Only a list can do without the item.
  if (value.trim() === '' && !flag.repeatable) return `is empty, and needs a value: ${flag.value}`
  if (!flag.repeatable && earlier.some((each) => each !== value)) return 'is given twice'
  if (flag.choices && !flag.choices.includes(value)) {
    return `takes ${flag.choices.join(', ')}, not "${value}"${nearMiss(value, flag.choices)}`
  }
  return undefined
}

function checkOperands({ name, operands: names = [] }: Command, given: string[]): void {
  const missing = names.filter((each, i) => !each.startsWith('[') && !given[i])
  if (missing.length > 0) throw usageError(name, `${name} needs ${missing.join(' and ')}`)
  const extra = given[names.length]
  if (extra !== undefined) throw usageError(name, `${name} does not expect "${extra}"`)
}

function nearMiss(word: string, candidates: readonly string[]): string {
  const nearest = didYouMean(word, candidates)
  return nearest === undefined ? '' : `; did you mean "${nearest}"?`
}
