import {
  isJsonNumber,
  isJsonObject,
  type Json,
  type JsonObject,
  jsonType,
  valueAt,
} from '../../../../kernel/json.js'
import { pathText } from '../../../../matching/path.js'
import { withSuggestion } from '../../../../text/suggest.js'
import { RECORD_NAME } from '../codec.js'
import { varint } from '../varint.js'
import { bytesOfUnits, unitsOf } from './decimals.js'
import type { AvroType, RecordType } from './schema.js'
import { clockOf } from './times.js'

const base64 = /^[A-Za-z\d+/]*={0,2}$/
const nonFinite: Json[] = ['NaN', 'Infinity', '-Infinity']

interface Place {
  path: (string | number)[]
  /** A schema spells the bytes of a default with one character each. */
  isDefault?: boolean
}

/** It names fields and types but no values, which may be secret. */
class Misfit extends Error {
  constructor(place: Place, problem: string) {
    super(`${pathText(place.path) || 'it'} ${problem}`)
  }
}

export function writeAvro(type: AvroType, value: Json): Buffer {
  return write(type, value, { path: [] })
}

function write(type: AvroType, value: Json, place: Place): Buffer {
  const bytes = bytesIfItFits(type, value, place)
  if (bytes) return bytes
  throw new Misfit(place, `must be ${wanted(type)}, and this ${jsonType(value)} is not`)
}

function bytesIfItFits(type: AvroType, value: Json, place: Place): Buffer | false {
  switch (type.kind) {
    case 'null':
      return value === null && Buffer.alloc(0)
    case 'boolean':
      return typeof value === 'boolean' && Buffer.of(Number(value))
    case 'int':
    case 'long':
      return integer(type, value)
    case 'float':
    case 'double':
      return floating(type, value)
    case 'string':
      return typeof value === 'string' && sized(Buffer.from(value))
    case 'bytes': {
      const bytes = binary(type, value, place)
      return bytes && sized(bytes)
    }
    case 'fixed': {
      const bytes = binary(type, value, place)
      return bytes && bytes.length === type.size && bytes
    }
    case 'enum':
      return typeof value === 'string' && type.symbols.includes(value) && varint(type.symbols.indexOf(value))
    case 'union':
      return union(type.branches, value, place)
    case 'record':
      return isJsonObject(value) && record(type, value, place)
    case 'array':
      return Array.isArray(value) && block(value.map((item, i) => write(type.items, item, inside(place, i))))
    case 'map': {
      const entry = ([key, item]: [string, Json]) =>
        Buffer.concat([sized(Buffer.from(key)), write(type.items, item, inside(place, key))])
      return isJsonObject(value) && block(Object.entries(value).map(entry))
    }
  }
}

const inside = (place: Place, key: string | number): Place => ({ ...place, path: [...place.path, key] })
const sized = (bytes: Buffer) => Buffer.concat([varint(bytes.length), bytes])
const block = (items: Buffer[]) =>
  items.length === 0 ? varint(0) : Buffer.concat([varint(items.length), ...items, varint(0)])

function integer(type: AvroType, value: Json): Buffer | false {
  const count = isJsonNumber(value)
    ? unitsOf(String(value))
    : typeof value === 'string'
      ? clockOf(type)?.countOf(value)
      : undefined
  return count !== undefined && BigInt.asIntN(type.kind === 'int' ? 32 : 64, count) === count && varint(count)
}

function floating({ kind }: AvroType, value: Json): Buffer | false {
  const number = isJsonNumber(value) ? Number(String(value)) : NaN
  const isInRange = Number.isFinite(kind === 'float' ? Math.fround(number) : number)
  if (!isInRange && !nonFinite.includes(value)) return false
  const bytes = Buffer.alloc(kind === 'float' ? 4 : 8)
  bytes[kind === 'float' ? 'writeFloatLE' : 'writeDoubleLE'](isInRange ? number : Number(value))
  return bytes
}

function binary(type: AvroType, value: Json, { isDefault }: Place): Buffer | false {
  if (isDefault && typeof value === 'string') return Buffer.from(value, 'latin1')
  if (type.logicalType !== 'decimal')
    return (
      typeof value === 'string' &&
      base64.test(value) &&
      value.length % 4 === 0 &&
      Buffer.from(value, 'base64')
    )
  const units =
    isJsonNumber(value) || typeof value === 'string' ? unitsOf(String(value), type.scale) : undefined
  if (units === undefined || String(units).replace('-', '').length > (type.precision ?? Infinity))
    return false
  return bytesOfUnits(units, type.kind === 'fixed' ? type.size : undefined)
}

function record(type: RecordType, value: JsonObject, place: Place): Buffer | false {
  if (!mayBe(type, value)) return false
  const names = type.fields.map(({ name }) => name)
  const unknown = Object.keys(value).find((key) => key !== RECORD_NAME && !names.includes(key))
  if (unknown !== undefined)
    throw new Misfit(inside(place, unknown), withSuggestion(`is not a field of ${type.name}`, unknown, names))
  const fields = type.fields.map((field) => {
    const at = inside(place, field.name)
    const given = valueAt(value, [field.name])
    if (given !== undefined) return write(field.type, given, at)
    if (field.default === undefined) throw new Misfit(at, 'is missing, and has no default')
    return write(field.type, field.default, { ...at, isDefault: true })
  })
  return Buffer.concat(fields)
}

function mayBe(type: AvroType, value: Json): boolean {
  const name = valueAt(value, [RECORD_NAME])
  return name === undefined || (type.kind === 'record' && type.name === name)
}

/** A value is bare, so it takes the first branch that it fits. Records that look alike have to be told apart. */
function union(branches: AvroType[], value: Json, place: Place): Buffer | false {
  const misfits: Misfit[] = []
  const fits = branches.flatMap((branch, index) => {
    try {
      const bytes = mayBe(branch, value) && bytesIfItFits(branch, value, place)
      return bytes ? [{ branch, bytes: Buffer.concat([varint(index), bytes]) }] : []
    } catch (error) {
      if (!(error instanceof Misfit)) throw error
      misfits.push(error)
      return []
    }
  })
  if (place.isDefault && fits[0]) return fits[0].bytes
  const records = fits.flatMap(({ branch }) => (branch.kind === 'record' ? branch.name : []))
  if (records.length > 1)
    throw new Misfit(place, `fits ${records.join(' and ')}: name one in its "${RECORD_NAME}"`)
  const [best] = fits.sort((left, right) => reluctance(left.branch) - reluctance(right.branch))
  if (best) return best.bytes
  if (misfits.length > 1)
    throw new Misfit(place, `fits no type of its union (${misfits.map(({ message }) => message).join('; ')})`)
  if (misfits[0]) throw misfits[0]
  return false
}

/** Another branch that fits is better than one that may drop digits, or that takes text for base64. */
function reluctance({ kind, logicalType }: AvroType): number {
  return logicalType === 'decimal' ? 0 : ['bytes', 'fixed', 'double', 'float'].indexOf(kind) + 1
}

function wanted(type: AvroType): string {
  const clock = clockOf(type)
  if (clock) return `a ${String(type.logicalType)} such as "${clock.example}"`
  if (type.logicalType === 'decimal')
    return `a decimal of at most ${String(type.precision)} digits, ${type.scale ?? 0} of them after the point`
  switch (type.kind) {
    case 'union':
      return type.branches.map(wanted).join(' or ')
    case 'enum':
      return `one of ${type.symbols.join(', ')}`
    case 'record':
      return `the record ${type.name}`
    case 'fixed':
      return `${type.size} bytes in base64`
    case 'bytes':
      return 'bytes in base64'
    case 'null':
      return 'null'
    default:
      return `${/^[ai]/.test(type.kind) ? 'an' : 'a'} ${type.kind}`
  }
}
