import protobuf, { type Field, type MapField, type Type } from 'protobufjs'
import protojson from 'protobufjs/ext/protojson.js'
import { isJsonObject, type Json, type JsonObject, setOwn } from '../../kernel/json.js'
import { floatJson } from './floats.js'
import { definitionOf, hasOwnJsonForm } from './types.js'

type Decoded = Record<string, unknown>

/**
 * Protobuf's JSON form, with the names of the .proto file, and with the defaults of fields that have no presence.
 * The library's own has neither. Bytes that are not such a message throw.
 */
export function decodeMessage(type: Type, bytes: Uint8Array): Json {
  return messageJson(type, type.decode(bytes))
}

function messageJson(type: Type, decoded: object): Json {
  const message = decoded as Decoded
  if (type.fullName === '.google.protobuf.Any') return anyJson(type, message)
  if (type.fullName === '.google.protobuf.FloatValue') return floatJson(message.value as number)
  if (hasOwnJsonForm(type)) return protojson.toJson(type, message) as Json
  const json: JsonObject = {}
  for (const field of type.fieldsArray) {
    const isSet = Object.hasOwn(message, field.name)
    const value = isSet ? message[field.name] : undefined
    const key = field.declaringField ? `[${field.name.slice(1)}]` : field.protoName
    if (field instanceof protobuf.MapField) setOwn(json, key, mapJson(field, (value ?? {}) as Decoded))
    else if (field.repeated) setOwn(json, key, listJson(field, (value ?? []) as unknown[]))
    else if (isSet) setOwn(json, key, valueJson(field, value))
    else if (!field.hasPresence && !(field.resolvedType instanceof protobuf.Type))
      setOwn(json, key, valueJson(field, field.typeDefault))
  }
  return json
}

function listJson(field: Field, items: unknown[]): Json {
  return items.map((item) => valueJson(field, item))
}

function mapJson(field: MapField, entries: Decoded): Json {
  const { keyType } = field
  // The library keeps a 64-bit key as its eight bytes.
  const keyOf = (key: string) =>
    keyType in protobuf.types.long && key.length === 8
      ? longText(protobuf.util.longFromHash(key, /^[uf]/.test(keyType)))
      : key
  return Object.fromEntries(
    Object.entries(entries).map(([key, item]) => [keyOf(key), valueJson(field, item)]),
  )
}

function valueJson({ resolvedType, type }: Field | MapField, value: unknown): Json {
  if (resolvedType instanceof protobuf.Type) return messageJson(resolvedType, value ?? resolvedType.create())
  if (resolvedType?.fullName === '.google.protobuf.NullValue') return null
  if (resolvedType) return resolvedType.valuesById[value as number] ?? (value as number)
  if (type in protobuf.types.long) return longText(value)
  if (type === 'bytes') return base64Of(value)
  if (type === 'float') return floatJson(value as number)
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : (value as Json)
}

const longText = (value: unknown) => String(value)
const base64Of = (bytes: unknown) => Buffer.from(bytes as Uint8Array).toString('base64')

/** A type that the schema does not have is left packed, so that the rest of the message can be read. */
function anyJson(type: Type, message: Decoded): Json {
  const url = message.type_url as string
  if (!url) return {}
  const packed = definitionOf(type.root, url.replace(/.*\//, ''))
  if (!(packed instanceof protobuf.Type)) return { '@type': url, '@value': base64Of(message.value) }
  const value = decodeMessage(packed, Buffer.from(message.value as Uint8Array))
  return {
    '@type': url,
    ...(isJsonObject(value) && !hasOwnJsonForm(packed) ? value : { value }),
  }
}
