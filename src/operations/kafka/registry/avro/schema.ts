// https://avro.apache.org/docs/1.12.0/specification/
// avsc is not used: it believes a damaged message's item count until memory runs out, and rounds or refuses large longs.
import {
  isJsonObject,
  type Json,
  type JsonObject,
  parseJson,
  stringifyJson,
} from '../../../../kernel/json.js'

const primitives = ['null', 'boolean', 'int', 'long', 'float', 'double', 'bytes', 'string'] as const

interface Annotations {
  logicalType?: string
  precision?: number
  scale?: number
}

export interface RecordType {
  kind: 'record'
  name: string
  fields: { name: string; type: AvroType; default?: Json }[]
}

export type AvroType = Annotations &
  (
    | { kind: (typeof primitives)[number] }
    | RecordType
    | { kind: 'enum'; name: string; symbols: string[] }
    | { kind: 'fixed'; name: string; size: number }
    | { kind: 'array' | 'map'; items: AvroType }
    | { kind: 'union'; branches: AvroType[] }
  )

/** `references` define named types, and each comes after those that it uses. */
export function parseAvroSchema(text: string, references: Iterable<string>): AvroType {
  const named = new Map<string, AvroType>()

  function typeOf(schema: Json | undefined, namespace: string): AvroType {
    if (Array.isArray(schema)) return { kind: 'union', branches: schema.map((one) => typeOf(one, namespace)) }
    if (isJsonObject(schema)) return describedType(schema, namespace)
    if (typeof schema !== 'string') throw new Error(`${stringifyJson(schema)} is not a type`)
    const kind = primitives.find((primitive) => primitive === schema)
    const type = kind ? { kind } : (named.get(fullName(schema, namespace)) ?? named.get(schema))
    if (!type) throw new Error(`the type "${schema}" is not defined`)
    return type
  }

  function describedType(schema: JsonObject, outer: string): AvroType {
    const { type: kind, logicalType, precision, scale = 0 } = schema
    // A logical type that is not valid is ignored, as the specification asks.
    const isValid = typeof scale === 'number' && Number.isInteger(scale) && scale >= 0
    const annotations = (isValid ? { logicalType, precision, scale } : {}) as Annotations
    if (kind === 'array') return { kind, items: typeOf(schema.items, outer) }
    if (kind === 'map') return { kind, items: typeOf(schema.values, outer) }
    if (kind !== 'record' && kind !== 'error' && kind !== 'enum' && kind !== 'fixed') {
      const type = typeOf(kind, outer)
      return 'name' in type ? type : { ...annotations, ...type }
    }
    const name = fullName(nameOf(schema), typeof schema.namespace === 'string' ? schema.namespace : outer)
    const define = (type: AvroType) => (named.set(name, type), type)
    if (kind === 'enum') return define({ kind, name, symbols: listAt(schema, 'symbols') as string[] })
    if (kind === 'fixed') return define({ ...annotations, kind, name, size: Number(schema.size) })
    // A record is defined before its fields, which may refer to it.
    const fields: RecordType['fields'] = []
    const record = define({ kind: 'record', name, fields })
    const namespace = name.replace(/\.?[^.]*$/, '')
    for (const field of listAt(schema, 'fields') as JsonObject[])
      fields.push({ name: nameOf(field), type: typeOf(field.type, namespace), default: field.default })
    return record
  }

  for (const reference of references) typeOf(parseJson(reference), '')
  return typeOf(parseJson(text), '')
}

function fullName(name: string, namespace: string): string {
  return name.includes('.') || namespace === '' ? name : `${namespace}.${name}`
}

function nameOf({ name }: JsonObject): string {
  if (typeof name !== 'string') throw new Error('a type or a field has no name')
  return name
}

function listAt(schema: JsonObject, key: string): Json[] {
  const list = schema[key]
  if (!Array.isArray(list)) throw new Error(`"${nameOf(schema)}" has no ${key}`)
  return list
}
