// An argument is declared once, and that gives its type, its schema, its flag and its row in the manual.
import type { Json, JsonObject } from '../kernel/json.js'
import type { JsonSchema } from '../kernel/schema.js'
import type { Splice } from '../kernel/template.js'
import type { Braces } from '../matching/generators.js'
import { spliceJq } from '../matching/jq/fill.js'

/** A timer holds 24 days at most, and fires at once past that. */
const LONGEST_WAIT_SECONDS = 7 * 24 * 3600

export interface Argument<Value = unknown> {
  description: string
  /** What a task's value must fit. */
  schema: JsonSchema
  /** How the command reads the flag's text. */
  type: 'text' | 'switch' | 'seconds' | 'timeout' | 'count' | 'json' | 'value' | 'pairs' | 'fields'
  only?: 'task' | 'command'
  required?: true
  /** The flag's name, if it is not the key in kebab-case. */
  flag?: string
  /** The flag's help, if it is not the description. */
  help?: string
  /** What help calls the value. */
  shown?: string
  /** Where a secret reference may stand: for a field of this map, or for a value at any depth. */
  secret?: 'fields' | 'values'
  /** Keeps a placeholder's value a value, in text that has a syntax. */
  splice?: Splice
  /** How generator tokens in it are read. */
  braces?: Braces
  /** Never set: it carries the type. */
  value?: Value
}

export type Arguments = Record<string, Argument>

/** What an operation with these arguments is called with. */
export type Values<Table extends Arguments> = { [Key in keyof Table]?: Table[Key]['value'] } & {
  [Key in keyof Table as Table[Key] extends { required: true } ? Key : never]: Exclude<
    Table[Key]['value'],
    undefined
  >
}

type Options = Partial<Omit<Argument, 'description' | 'required' | 'value'>>

export function argumentOf<Value>(type: Argument['type'], schema: JsonSchema, defaults?: Options) {
  return (description: string, options?: Options): Argument<Value> => ({
    description,
    type,
    schema,
    ...defaults,
    ...options,
  })
}

const someText = { type: 'string', minLength: 1 }
export const scalarTypes = ['string', 'number', 'boolean']

export const text = argumentOf<string>('text', someText)
export const name = argumentOf<string>('text', someText, { shown: 'NAME' })
export const jq = argumentOf<string>('text', someText, { shown: 'JQ', splice: spliceJq })
export const toggle = argumentOf<boolean>('switch', { type: 'boolean' })
/** A switch that a task may spell out, but not turn off. */
export const implied = argumentOf<boolean>('switch', { const: true })
export const count = argumentOf<number>('count', { type: 'integer', minimum: 0 })
export const seconds = argumentOf<number>('seconds', {
  type: 'number',
  minimum: 0,
  maximum: LONGEST_WAIT_SECONDS,
})
export const timeout = argumentOf<number>('timeout', {
  type: 'number',
  exclusiveMinimum: 0,
  maximum: LONGEST_WAIT_SECONDS,
})
export const json = argumentOf<Json>('json', {})
const pairs = argumentOf<JsonObject>(
  'pairs',
  { type: 'object', additionalProperties: { type: scalarTypes } },
  { secret: 'fields' },
)

/** Pairs in which a name may repeat, as a list. */
export const fields = argumentOf<JsonObject>(
  'fields',
  { type: 'object', additionalProperties: { type: [...scalarTypes, 'array'], items: { type: scalarTypes } } },
  { secret: 'fields' },
)

export function required<Value>(argument: Argument<Value>): Argument<Value> & { required: true } {
  return { ...argument, required: true }
}

export const params = pairs('Values for the placeholders of the template or pattern.', {
  schema: { type: 'object' },
  flag: 'param',
  help: 'a value for a placeholder',
})
export const within = seconds('Try again for this many seconds, until it holds.', {
  help: 'try again for this long, until it holds',
})
export const headers = (description: string) => pairs(description, { flag: 'header', help: 'a header' })
export const equals = (description: string) =>
  json(description, { type: 'value', help: 'the value to expect, as JSON or plain text' })
export const plugIn = name('A plug-in assertion (there are none).', { only: 'command' })

export function flagNameOf(key: string, { flag }: Argument): string {
  return flag ?? key.replace(/[A-Z]/g, '-$&').toLowerCase()
}

/** The schema of a `with` that takes these keys and no other. */
export function schemaOf(table: Arguments): JsonSchema {
  const entries = Object.entries(table)
  return {
    type: 'object',
    properties: Object.fromEntries(
      entries.map(([key, { description, schema }]) => [key, { description, ...schema }]),
    ),
    required: entries.filter(([, argument]) => argument.required).map(([key]) => key),
    additionalProperties: false,
  }
}
