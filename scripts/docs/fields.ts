// The fields of a JSON Schema, as a nested list.
import { code, codes, entry, grouped } from './markdown.js'

export interface Schema {
  description?: string
  type?: string | string[]
  properties?: Record<string, Schema>
  additionalProperties?: Schema | false
  items?: Schema
  required?: string[]
  enum?: unknown[]
  default?: unknown
  minimum?: number
  maximum?: number
  maxItems?: number
  $ref?: string
}

const typeWords = {
  string: 'text',
  integer: 'whole number',
  boolean: 'true or false',
  array: 'list',
  object: 'map',
}
const references = {
  '#/definitions/task': '[task](#a-task)',
  '#/definitions/retry': '[retry settings](#retry-settings)',
  '#/definitions/secret': '[secret reference](#a-secret-reference)',
}

/** The schema that has the fields: its own, or that of each of its items or entries. */
const holderOf = (schema: Schema): Schema => schema.items ?? (schema.additionalProperties || schema)

export const hasFields = (schema: Schema) => holderOf(schema).properties !== undefined

function typeOf(schema: Schema): string {
  if (schema.$ref) return references[schema.$ref]
  if (schema.enum) return codes(schema.enum)
  const type = [schema.type ?? []]
    .flat()
    .map((name) => typeWords[name] ?? name)
    .join(' or ')
  const holder = holderOf(schema)
  if (holder === schema || !(holder.$ref || holder.properties)) return type
  return holder.$ref ? `${type}, each a ${typeOf(holder)}` : `${type}, whose entries have these fields`
}

function rangeOf({ minimum, maximum, maxItems }: Schema): string | undefined {
  if (maxItems) return `at most ${maxItems} items`
  if (maximum === undefined || maximum === Number.MAX_SAFE_INTEGER) return undefined
  return `${minimum === undefined ? 'up' : grouped(minimum)} to ${grouped(maximum)}`
}

function defaultOf({ default: value }: Schema): string | undefined {
  const text = typeof value === 'string' ? value : JSON.stringify(value)
  return value === undefined || ['', '{}', '[]'].includes(text) ? undefined : `default ${code(text)}`
}

export function fieldList(schema: Schema, indent = ''): string {
  const { properties = {}, required = [] } = holderOf(schema)
  return Object.entries(properties)
    .flatMap(([name, field]) => {
      const notes = [required.includes(name) && 'required', typeOf(field), rangeOf(field), defaultOf(field)]
      return [`${indent}- ${entry(name, notes, field.description)}`, fieldList(field, `${indent}  `)]
    })
    .filter(Boolean)
    .join('\n')
}
