// After the schema's id, a frame says which message it holds: a count, then an index for each level of nesting.
import protobuf, { type Type } from 'protobufjs'
import { messageOf } from '../../../kernel/errors.js'
import { type Json, valueAt } from '../../../kernel/json.js'
import { asText } from '../../../matching/params.js'
import { decodeMessage } from '../../protobuf/decode.js'
import { encodeMessage } from '../../protobuf/encode.js'
import { typesFromText } from '../../protobuf/types.js'
import { type Codec, RECORD_NAME, type Schema, withoutRecordName } from './codec.js'
import { Cursor, varint } from './varint.js'

/** A registry knows these without a reference. They are what Confluent's converters write. */
const confluentImports = new Map([
  ['confluent/meta.proto', 'syntax = "proto3";'],
  [
    'confluent/type/decimal.proto',
    'syntax = "proto3"; package confluent.type; message Decimal { bytes value = 1; uint32 precision = 2; int32 scale = 3; }',
  ],
])

interface Placed {
  type: Type
  indexes: number[]
}

export async function protobufCodec({ text, references }: Schema): Promise<Codec> {
  const { messages } = await typesFromText({ name: 'the schema', text }, (name) => {
    const imported = references.get(name) ?? confluentImports.get(name)
    return imported === undefined ? undefined : { name, text: imported }
  })
  const all = placed(messages, [])
  const byIndexes = new Map(all.map(({ type, indexes }) => [indexes.join('.'), type]))
  return {
    decode(payload) {
      const cursor = new Cursor(payload)
      const indexes = readIndexes(cursor)
      const type = byIndexes.get(indexes.join('.'))
      if (!type) throw new Error('its message indexes are missing, or name no message of the schema')
      return decodeMessage(type, cursor.take(cursor.remaining))
    },
    encode: (value) => encodeAsOneOf(candidatesFor(value, all), withoutRecordName(value)),
  }
}

/** Clients disagree on whether a map counts as a nested message, so one that stands beside a map has no sure place. */
function placed(types: Type[], outer: number[]): Placed[] {
  return types.flatMap((type, index) => {
    const indexes = [...outer, index]
    const hasMap = type.fieldsArray.some(({ map }) => map)
    const nested = hasMap ? [] : type.nestedArray.filter((one) => one instanceof protobuf.Type)
    return [{ type, indexes }, ...placed(nested, indexes)]
  })
}

/** A count of 0 is short for the first message. */
function readIndexes(cursor: Cursor): number[] {
  const count = cursor.count()
  if (count < 0 || count > cursor.remaining) return []
  return count === 0 ? [0] : Array.from({ length: count }, () => cursor.count())
}

const nameOf = ({ type }: Placed) => type.fullName.slice(1)

/** Without a name, these are the top-level messages that are not a part of another. */
function candidatesFor(value: Json, all: Placed[]): Placed[] {
  const name = valueAt(value, [RECORD_NAME])
  if (name !== undefined) {
    const named = all.filter((one) => nameOf(one) === name)
    if (named.length > 0) return named
    throw new Error(`"${asText(name)}" is not among its messages: ${all.map(nameOf).join(', ')}`)
  }
  const top = all.filter(({ indexes }) => indexes.length === 1)
  const isPart = (part: Type) =>
    all.some(({ type }) => type !== part && type.fieldsArray.some((field) => field.resolvedType === part))
  const whole = top.filter(({ type }) => !isPart(type))
  return whole.length > 0 ? whole : top
}

function encodeAsOneOf(candidates: Placed[], value: Json): Buffer {
  const problems: string[] = []
  const fits = candidates.flatMap((candidate) => {
    try {
      return [{ ...candidate, bytes: encodeMessage(candidate.type, value) }]
    } catch (error) {
      problems.push(messageOf(error))
      return []
    }
  })
  const [only, another] = fits
  if (!only) throw new Error(problems.join('; ') || 'the schema has no message')
  if (another)
    throw new Error(`it could be ${fits.map(nameOf).join(' or ')}: name one in its "${RECORD_NAME}"`)
  const { indexes, bytes } = only
  const numbers = indexes.join() === '0' ? [0] : [indexes.length, ...indexes]
  return Buffer.concat([...numbers.map(varint), bytes])
}
