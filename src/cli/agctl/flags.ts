import {
  isJsonObject,
  type Json,
  type JsonObject,
  jsonOrText,
  parseJson,
  valueAt,
} from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import type { Generators } from '../../matching/generators.js'
import { withSuggestion } from '../../text/suggest.js'
import { type Flag, isRepeatable } from '../syntax/command.js'
import type { Option, ParsedLine } from '../syntax/parse.js'
import type { Command } from './command.js'
import { rootFlags } from './table/shared.js'

/** A timer holds 24 days at most, and fires at once past that. */
const MOST_SECONDS = 24 * 24 * 3600

const numberTypes = {
  count: { wanted: 'a whole number', fits: (number: number) => Number.isSafeInteger(number) && number >= 0 },
  seconds: {
    wanted: 'a number of seconds from 0, up to 24 days',
    fits: (number: number) => number >= 0 && number <= MOST_SECONDS,
  },
  timeout: {
    wanted: 'a number of seconds above 0, up to 24 days',
    fits: (number: number) => number > 0 && number <= MOST_SECONDS,
  },
}

/** The root flags. Of a repeated one the last wins, so that a script can add to an alias. */
export function rootInput({ options }: ParsedLine): JsonObject {
  const input: JsonObject = {}
  for (const { flag, ...option } of options) {
    if (!flag || !Object.hasOwn(rootFlags, option.name)) continue
    input[keyOf(option.name, flag)] = valueOf(option, flag, input[keyOf(option.name, flag)])
  }
  return input
}

/** Refuses a flag or a word that the command does not take. */
export function refuseStrays(name: string, { options, spellings, extraOperand }: ParsedLine): void {
  const flag = options.find((option) => !option.flag)?.rawName
  if (flag) {
    const fault = `"${name}" has no flag ${flag}`
    const message = flag.startsWith('--')
      ? withSuggestion(fault, flag, spellings)
      : `${fault}: a long flag starts with two dashes`
    throw configError(message, { detail: { flag } })
  }
  if (extraOperand !== undefined) {
    throw configError(`"${name}" is given too many arguments: put a value that has spaces in quotes`)
  }
}

/** The command's own flags and operand, typed, with generator tokens filled. */
export function commandInput(command: Command, line: ParsedLine, generators: Generators): JsonObject {
  const input: JsonObject = {}
  for (const { flag, ...option } of line.options) {
    if (!flag || Object.hasOwn(rootFlags, option.name)) continue
    const key = keyOf(option.name, flag)
    // Keeping only the last of two expectations would pass on half of what was asked.
    if (key in input && !isRepeatable(flag) && flag.type !== 'switch')
      throw usageError(`${option.rawName} is given twice`, option)
    const value = option.value && generators.fill(option.value, flag.braces)
    input[key] = valueOf({ ...option, value }, flag, input[key])
  }
  const [key = '', operand] = [command.operandKey, line.operands[0]]
  if (operand !== undefined) input[key] = operand
  else if (line.requiredOperands.length > 0) throw configError(`"${command.name}" needs a ${key}`)
  const name = line.missingFlag
  if (name) throw usageError(`"${command.name}" needs --${name}`, { name })
  return input
}

function keyOf(name: string, { key }: Flag): string {
  return key ?? name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())
}

function valueOf(option: Option, { type }: Flag, earlier: Json | undefined): Json {
  const { name, rawName, value } = option
  if (type === 'switch') {
    if (value === undefined) return true
    throw usageError(`${rawName} takes no value`, option)
  }
  if (value === undefined) throw usageError(`${rawName} needs a value`, option)
  if (type === 'text') return value
  if (type === 'value') return jsonOrText(value)
  if (type === 'list') return [...(Array.isArray(earlier) ? earlier : []), value]
  if (type === 'json') return jsonOf(value, option)
  if (type === 'pairs' || type === 'fields')
    return withPair(isJsonObject(earlier) ? earlier : {}, pairOf(value, option), type, option)
  const number = /^-?(?:\d+\.?\d*|\.\d+)$/.test(value) ? Number(value) : NaN
  const { wanted, fits } = numberTypes[type]
  if (fits(number)) return number
  throw configError(`${rawName} must be ${wanted}, not "${value}"`, {
    detail: { [name]: Number.isNaN(number) ? value : number },
  })
}

function withPair(
  pairs: JsonObject,
  [key, value]: [string, string],
  type: Flag['type'],
  option: Option,
): JsonObject {
  const earlier = valueAt(pairs, [key])
  if (earlier === undefined) return { ...pairs, [key]: value }
  if (type === 'fields') return { ...pairs, [key]: [earlier, value].flat() }
  if (earlier === value) return pairs
  throw usageError(`${option.rawName} gives "${key}" two values`, option)
}

function pairOf(text: string, { rawName }: Option): [string, string] {
  const [, key, value = ''] = /^([^=]+)=([^]*)$/.exec(text) ?? []
  if (key !== undefined) return [key, value]
  // `Authorization: Bearer …` is the usual mistake.
  throw configError(`${rawName} must be KEY=VALUE`, { detail: { value: text.replace(/(?<=:)[^]+/, ' ***') } })
}

function jsonOf(text: string, option: Option): Json {
  try {
    return parseJson(text)
  } catch (cause) {
    // The parser's message quotes a piece of the text, which could be half of a secret.
    const message = `${option.rawName} is not valid JSON: keys and strings need double quotes, and the shell needs single ones around it all`
    throw configError(message, { detail: { flag: `--${option.name}` }, cause })
  }
}

function usageError(message: string, { name }: { name: string }): Error {
  return configError(message, { detail: { flag: `--${name}` } })
}
