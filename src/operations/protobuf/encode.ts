import protobuf, { type Field, type Type } from 'protobufjs'
import protojson from 'protobufjs/ext/protojson.js'
import { messageOf } from '../../kernel/errors.js'
import { approximate, isJsonNumber, isJsonObject, type Json, mapValues } from '../../kernel/json.js'
import { definitionOf, hasOwnJsonForm } from './types.js'

/** Takes Protobuf's JSON form, with either spelling of a name. An unknown field or a bad value throws. */
export function encodeMessage(type: Type, json: Json): Uint8Array {
  try {
    return type.encode(protojson.fromJson(type, withExactIntegers(type, json))).finish()
  } catch (cause) {
    throw new Error(messageOf(cause).replace(/^\./, ''), { cause })
  }
}

/** A 64-bit integer keeps its digits only as text. This also refuses a missing `required` field, as the library does not. */
function withExactIntegers(type: Type, json: Json): Json {
  if (/^\.google\.protobuf\.U?Int64Value$/.test(type.fullName)) return digitsOf(json)
  if (/^\.google\.protobuf\.(Struct|(List)?Value)$/.test(type.fullName)) return asDoubles(json)
  if (!isJsonObject(json)) return approximate(json)
  if (type.fullName === '.google.protobuf.Any' && typeof json['@type'] === 'string') {
    const packed = definitionOf(type.root, json['@type'].replace(/.*\//, ''))
    if (packed instanceof protobuf.Type) {
      if (!hasOwnJsonForm(packed)) return withExactIntegers(packed, json)
      return mapValues(json, (value, key) => (key === 'value' ? withExactIntegers(packed, value) : value))
    }
  }
  const missing = type.fieldsArray.find(
    ({ required, name, jsonName }) => required && (json[name] ?? json[jsonName] ?? null) === null,
  )
  if (missing) throw new Error(`${missing.fullName}: the field is required`)
  return mapValues(json, (value, key) => {
    const field = type.fieldsArray.find(({ name, jsonName }) => key === name || key === jsonName)
    if (!field) return approximate(value)
    if (field.map && isJsonObject(value)) return mapValues(value, (item) => itemOf(field, item))
    return field.repeated && Array.isArray(value)
      ? value.map((item) => itemOf(field, item))
      : itemOf(field, value)
  })
}

function itemOf({ resolvedType, type, fullName }: Field, value: Json): Json {
  // The library's own refusal does not name the field.
  const isBytes = type === 'bytes' || resolvedType?.fullName === '.google.protobuf.BytesValue'
  if (isBytes && typeof value === 'string' && !isBase64(value))
    throw new Error(`${fullName}: expected Base64`)
  if (resolvedType instanceof protobuf.Type) return withExactIntegers(resolvedType, value)
  return type in protobuf.types.long ? digitsOf(value) : approximate(value)
}

/** In either alphabet, with or without padding. */
function isBase64(text: string): boolean {
  const digits = text.replace(/={1,2}$/, '')
  return !/[^\w+/-]/.test(digits) && digits.length % 4 !== 1
}

/** A `Struct` has only doubles, which would turn a long id into another. */
function asDoubles(json: Json): Json {
  if (Array.isArray(json)) return json.map(asDoubles)
  if (isJsonObject(json)) return mapValues(json, asDoubles)
  const digits = isJsonNumber(json) ? String(json) : ''
  if (
    /^-?\d+$/.test(digits) &&
    String(Number(digits)) !== digits &&
    Math.abs(Number(digits)) > Number.MAX_SAFE_INTEGER
  )
    throw new Error(
      `a Struct would round an integer of ${digits.replace('-', '').length} digits: give it as a string`,
    )
  return approximate(json)
}

function digitsOf(value: Json): Json {
  return isJsonNumber(value) ? String(value) : value
}
