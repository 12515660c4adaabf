import { parseArgs, type ParseArgsConfig } from 'node:util'
import { configError } from '../../harness/errors.js'
import type { Generators } from '../../harness/generators.js'
import { jsonOrText } from '../../harness/matching.js'
import { isJsonObject, type Json, type JsonObject, mapValues, parseJson } from '../../kernel/json.js'
import { suggestion } from '../../kernel/suggest.js'
import type { Command, Flag } from './command.js'
import { rootFlags } from './table/shared.js'

/** A timer holds 24 days at most, and fires at once past that. */
const MOST_SECONDS = 24 * 24 * 3600

export interface Tokens {
  words: string[]
  options: { name: string; rawName: string; value?: string }[]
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

/** The command's own flags and operand, typed, with generator tokens filled. */
export function commandInput(
  command: Command,
  { words, options }: Tokens,
  generators: Generators,
): JsonObject {
  const input: JsonObject = {}
  for (const option of options.filter(({ name }) => !flagNamed(rootFlags, name))) {
    const flag = flagNamed(command.flags, option.name)
    if (!flag) throw unknownFlag(option.rawName, command)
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
  const operands = words.slice(command.name.split(' ').length)
  const [operand] = operands
  if (operands.length > (command.operand ? 1 : 0)) {
    throw configError(`"${command.name}" is given too many arguments: put a value that has spaces in quotes`)
  }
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

function valueOf(option: Tokens['options'][number], { type }: Flag, earlier: Json | undefined): Json {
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
  if (type === 'pairs') {
    const [, key, text = ''] = /^([^=]+)=([^]*)$/.exec(value) ?? []
    if (key !== undefined) return { ...(isJsonObject(earlier) ? earlier : {}), [key]: text }
    // `Authorization: Bearer …` is the usual mistake.
    throw configError(`${rawName} must be KEY=VALUE`, {
      detail: { value: value.replace(/(?<=:)[^]+/, ' ***') },
    })
  }
  const number = (type === 'count' ? /^\d{1,15}$/ : /^-?(?:\d+\.?\d*|\.\d+)$/).test(value)
    ? Number(value)
    : NaN
  if (
    type === 'count' ? number >= 0 : number <= MOST_SECONDS && (type === 'seconds' ? number >= 0 : number > 0)
  )
    return number
  const wanted =
    type === 'count'
      ? 'a whole number'
      : `a number of seconds ${type === 'seconds' ? 'from' : 'above'} 0, up to 24 days`
  throw configError(`${rawName} must be ${wanted}, not "${value}"`, {
    detail: { [name]: Number.isNaN(number) ? value : number },
  })
}

function jsonOf(text: string, option: Tokens['options'][number]): Json {
  try {
    return parseJson(text)
  } catch (cause) {
    // The parser's message quotes a piece of the text, which could be half of a secret.
    const message = `${option.rawName} is not valid JSON: keys and strings need double quotes, and the shell needs single ones around it all`
    throw configError(message, { detail: { flag: `--${option.name}` }, cause })
  }
}

function unknownFlag(rawName: string, { name, flags }: Command): Error {
  const help = suggestion(
    rawName,
    Object.keys({ ...flags, ...rootFlags }).map((flag) => `--${flag}`),
  )
  return configError(`"${name}" has no flag ${rawName}${help ? `: ${help}` : ''}`, {
    detail: { flag: rawName },
  })
}

function usageError(message: string, { name }: { name: string }): Error {
  return configError(message, { detail: { flag: `--${name}` } })
}
