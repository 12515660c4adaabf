// After the schema's id, a frame says which message it holds: a count, then an index for each level of nesting.
import protobuf, { type NamespaceBase, type Type } from 'protobufjs'
import { messageOf } from '../../../kernel/errors.js'
import { type Json, valueAt } from '../../../kernel/json.js'
import { asText } from '../../../matching/params.js'
import { decodeMessage } from '../../protobuf/decode.js'
import { encodeMessage } from '../../protobuf/encode.js'
import { typesFromText } from '../../protobuf/types.js'
import { type Codec, RECORD_NAME, type Schema, withoutRecordName } from './codec.js'
import { knownImports } from './known-imports.js'
import { Cursor, varint } from './varint.js'

interface Placed {
  type: Type
  indexes: number[]
}

export async function protobufCodec({ text, references }: Schema): Promise<Codec> {
  const { root, messages } = await typesFromText({ name: 'the schema', text }, (name) => {
    const imported = references.get(name) ?? knownImports.get(name)
    return imported === undefined ? undefined : { name, text: imported }
  })
  const all = placed(messages, [])
  restoreMaps(root)
  root.resolveAll()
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

/** A schema that was registered from compiled code spells each map as a list of entries. */
function restoreMaps(namespace: NamespaceBase): void {
  for (const type of namespace.nestedArray) {
    if (type instanceof protobuf.Namespace) restoreMaps(type)
    if (!(type instanceof protobuf.Type)) continue
    for (const field of [...type.fieldsArray]) {
      const { resolvedType: entry, name, id } = field
      if (!(entry instanceof protobuf.Type) || !entry.getOption('map_entry')) continue
      const { key, value } = entry.fields
      if (key && value) type.remove(field).add(new protobuf.MapField(name, id, key.type, value.type))
    }
  }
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
