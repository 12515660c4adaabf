import { parseArgs, type ParseArgsConfig } from 'node:util'
import {
  isJsonObject,
  type Json,
  type JsonObject,
  jsonOrText,
  mapValues,
  parseJson,
} from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import type { Generators } from '../../matching/generators.js'
import { suggestion } from '../../text/suggest.js'
import type { Command, Flag } from './command.js'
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

interface Option {
  name: string
  rawName: string
  value?: string
}

interface Tokens {
  words: string[]
  options: Option[]
}

/** Not strict, because Node's strict mode refuses a value that starts with a dash, such as `--equals -1`. */
export function tokenize(args: string[], flags: Record<string, Flag> = {}): Tokens {
  const options: ParseArgsConfig['options'] = mapValues({ ...rootFlags, ...flags }, ({ type, short }) => ({
    type: type === 'switch' ? 'boolean' : 'string',
    ...(short && { short }),
  }))
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true })
  return { words: positionals, options: tokens.filter((token) => token.kind === 'option') }
}

/** The root flags. Of a repeated one the last wins, so that a script can add to an alias. */
export function rootInput({ options }: Tokens): JsonObject {
  const input: JsonObject = {}
  for (const option of options) {
    const flag = flagNamed(rootFlags, option.name)
    if (flag) input[keyOf(option.name, flag)] = valueOf(option, flag, input[keyOf(option.name, flag)])
  }
  return input
}

/** Refuses a flag or a word that the command does not take. */
export function refuseStrays(
  { name, flags, operand }: Pick<Command, 'name' | 'flags' | 'operand'>,
  { words, options }: Tokens,
): void {
  const known = { ...flags, ...rootFlags }
  const stray = options.find((option) => !flagNamed(known, option.name))
  if (stray) throw unknownFlag(stray.rawName, name, Object.keys(known))
  if (words.length > name.split(' ').length + (operand ? 1 : 0)) {
    throw configError(`"${name}" is given too many arguments: put a value that has spaces in quotes`)
  }
}

/** The command's own flags and operand, typed, with generator tokens filled. */
export function commandInput(
  command: Command,
  { words, options }: Tokens,
  generators: Generators,
): JsonObject {
  const input: JsonObject = {}
  for (const option of options) {
    const flag = flagNamed(command.flags, option.name)
    if (!flag) continue
    const key = keyOf(option.name, flag)
    // Keeping only the last of two expectations would pass on half of what was asked.
    if (key in input && flag.type !== 'pairs' && flag.type !== 'switch')
      throw usageError(`${option.rawName} is given twice`, option)
    input[key] = valueOf(
      { ...option, value: option.value && generators.fill(option.value) },
      flag,
      input[key],
    )
  }
  const operand = words[command.name.split(' ').length]
  if (command.operand && operand !== undefined) input[command.operand.key] = operand
  else if (command.operand?.required) throw configError(`"${command.name}" needs a ${command.operand.key}`)
  for (const [name, flag] of Object.entries(command.flags)) {
    if (flag.required && !(keyOf(name, flag) in input))
      throw usageError(`"${command.name}" needs --${name}`, { name })
  }
  return input
}

function flagNamed(flags: Record<string, Flag>, name: string): Flag | undefined {
  return Object.hasOwn(flags, name) ? flags[name] : undefined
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
  if (type === 'pairs') return { ...(isJsonObject(earlier) ? earlier : {}), ...pairOf(value, option) }
  const number = /^-?(?:\d+\.?\d*|\.\d+)$/.test(value) ? Number(value) : NaN
  const { wanted, fits } = numberTypes[type]
  if (fits(number)) return number
  throw configError(`${rawName} must be ${wanted}, not "${value}"`, {
    detail: { [name]: Number.isNaN(number) ? value : number },
  })
}

function pairOf(text: string, { rawName }: Option): JsonObject {
  const [, key, value = ''] = /^([^=]+)=([^]*)$/.exec(text) ?? []
  if (key !== undefined) return { [key]: value }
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

function unknownFlag(rawName: string, name: string, known: string[]): Error {
  const spelt = known.map((flag) => `--${flag}`)
  const help = rawName.startsWith('--') ? suggestion(rawName, spelt) : 'a long flag starts with two dashes'
  return configError(`"${name}" has no flag ${rawName}${help ? `: ${help}` : ''}`, {
    detail: { flag: rawName },
  })
}

function usageError(message: string, { name }: { name: string }): Error {
  return configError(message, { detail: { flag: `--${name}` } })
}
