import pg from 'pg'
import { type Json, numberFromDigits, parseJson } from '../../../kernel/json.js'
import { bytesText, clock, decimal, duration, timestamp } from '../cell-text.js'

type Convert = (text: string) => Json
type TextTree = string | null | TextTree[]

const types = pg.types.builtins
const TEXT_ARRAY = 1009
/** `pg` knows the array types, and its typings do not. */
const parserOf = pg.types.getTypeParser as (oid: number) => (text: string) => TextTree

const cells = new Map<number, Convert>([
  [types.BOOL, (text) => text === 't'],
  [types.INT2, Number],
  [types.INT4, Number],
  [types.OID, Number],
  [types.INT8, numberFromDigits],
  [types.NUMERIC, decimal],
  [types.FLOAT4, float],
  [types.FLOAT8, float],
  [types.JSON, parseJson],
  [types.JSONB, parseJson],
  [types.TIMESTAMP, timestamp],
  [types.TIMESTAMPTZ, timestamp],
  [types.TIME, clock],
  [types.TIMETZ, clock],
  [types.INTERVAL, duration],
  [types.BYTEA, (text) => bytesText(Buffer.from(text.slice(2), 'hex'))],
  // int4range, numrange, tsrange, tstzrange, daterange, int8range
  ...[3904, 3906, 3908, 3910, 3912, 3926].map((oid): [number, Convert] => [oid, range]),
  ...[types.TEXT, types.VARCHAR, types.BPCHAR].map((oid): [number, Convert] => [oid, String]),
])

/** agctl gives these their plain text inside an array. */
const elements = new Map<number, Convert>([
  ...cells,
  [types.NUMERIC, String],
  [types.TIMESTAMP, clock],
  [types.TIMESTAMPTZ, clock],
])

/** Whether only the catalogue can tell if this cell is an array. */
export function mayBeArray(typeOid: number, text: string | null | undefined): boolean {
  return !cells.has(typeOid) && /^[{[]/.test(text ?? '')
}

/** From PostgreSQL's text to JSON, as docs/reference/databases.md describes. No digit is lost. */
export function cellValue(text: string | null | undefined, typeOid: number, elementOid?: number): Json {
  if (text === null || text === undefined) return null
  if (elementOid === undefined) return (cells.get(typeOid) ?? String)(text)
  const convert = elements.get(elementOid) ?? String
  const walk = (tree: TextTree): Json =>
    Array.isArray(tree) ? tree.map(walk) : tree === null ? null : convert(tree)
  // Bounds such as `[0:1]=` come first when they are not the usual ones.
  return walk(parserOf(TEXT_ARRAY)(text.slice(text.indexOf('{'))))
}

/** JSON has no NaN or Infinity, and null would pass for a missing value, so those stay text. */
function float(text: string): Json {
  return Number.isFinite(Number(text)) ? Number(text) : text
}

function range(text: string): string {
  const [, open, lower = '', upper = '', close = ''] = /^([[(])(.*),(.*)([\])])$/.exec(text) ?? []
  const bound = (value: string) => clock(value.replaceAll('"', '')) || 'None'
  return open ? `${open}${bound(lower)}, ${bound(upper)}${close}` : text
}
