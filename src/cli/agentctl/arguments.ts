import { AgentctlError } from '../../kernel/errors.js'
import { didYouMean } from '../../text/suggest.js'
import { type Flag, isRepeatable, wordsAfter } from '../syntax/command.js'
import { type Option, parse, scan } from '../syntax/parse.js'
import { usageError } from './invocation.js'
import { commands, leftOut } from './table/commands.js'
import { globalFlags, versionFlag } from './table/flags.js'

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
    const known = wordsAfter(commands, name)
    if (known.includes(word)) name = longer
    else if (Object.hasOwn(leftOut, longer)) {
      throw new AgentctlError('usage', `this agentctl has no "${longer}" command`, { hint: leftOut[longer] })
    } else if (commands.some((command) => command.name === name)) break
    else throw usageError(name, `unknown command "${longer}"${nearMiss(word, known)}`)
  }
  return name
}

export function parseCommandLine(name: string, args: string[]) {
  const refusal = (fault: string) => usageError(name, `${name || 'agentctl'} ${fault}`)
  const command = commands.find((each) => each.name === name)
  if (!command) throw refusal(`needs a command: ${wordsAfter(commands, name).join(', ')}`)
  const line = parse(args, command, globalFlags)
  for (const { flag, ...option } of line.options) {
    if (!flag) throw refusal(`has no flag ${option.rawName}${nearMiss(`--${option.name}`, line.spellings)}`)
    const fault = faultOf(flag, option)
    if (fault) throw usageError(name, `--${option.name} ${fault}`)
  }
  const { missingFlag, extraOperand } = line
  const missing = line.requiredOperands.filter((_, i) => !line.operands[i])
  if (missing.length > 0) throw refusal(`needs ${missing.join(' and ').replace('...', '')}`)
  if (extraOperand !== undefined) throw refusal(`does not expect "${extraOperand}"`)
  if (missingFlag) throw refusal(`needs --${missingFlag} ${command.flags?.[missingFlag]?.shown ?? ''}`)
  return { ...line, command, commands }
}

function faultOf(flag: Flag, { value, inlineValue, earlier }: Option): string | undefined {
  if (flag.type === 'switch') return value === undefined ? undefined : 'takes no value'
  const needsValue = `needs a value: ${flag.shown ?? ''}`
  if (value === undefined || (!inlineValue && /^--[a-z]/.test(value))) return needsValue
  // An unset shell variable expands to nothing. Only a list can do without the item.
  if (value.trim() === '' && !isRepeatable(flag)) return `is empty, and ${needsValue}`
  if (!isRepeatable(flag) && earlier.some((each) => each !== value)) return 'is given twice'
  if (flag.choices && !flag.choices.includes(value)) {
    return `takes ${flag.choices.join(', ')}, not "${value}"${nearMiss(value, flag.choices)}`
  }
  return undefined
}

function nearMiss(word: string, candidates: readonly string[]): string {
  const nearest = didYouMean(word, candidates)
  return nearest === undefined ? '' : `; did you mean "${nearest}"?`
}
