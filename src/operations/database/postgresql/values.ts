import pg from 'pg'
import { type Json, numberFromDigits, parseJson } from '../../../kernel/json.js'
import { bytesText } from '../cell-text.js'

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
  [types.INTERVAL, interval],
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

/** From PostgreSQL's text to JSON, by the table in docs/database.md. No digit is lost. */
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

function decimal(text: string): Json {
  if (!/\d/.test(text)) return text
  return numberFromDigits(text.includes('.') ? text.replace(/\.?0*$/, '') : text)
}

function timestamp(text: string): string {
  return clock(text).replace(' ', 'T')
}

/** Six digits for any fraction, and minutes for any offset. */
function clock(text: string): string {
  return text
    .replace(/(?<=:\d\d)\.\d+/, (fraction) => fraction.padEnd(7, '0'))
    .replace(/(?<=:[\d.]+)[+-]\d\d$/, '$&:00')
}

function range(text: string): string {
  const [, open, lower = '', upper = '', close = ''] = /^([[(])(.*),(.*)([\])])$/.exec(text) ?? []
  const bound = (value: string) => clock(value.replaceAll('"', '')) || 'None'
  return open ? `${open}${bound(lower)}, ${bound(upper)}${close}` : text
}

const MICROSECONDS_A_DAY = 86_400_000_000n

/** As Python prints a duration: `1 day, 2:00:00`. A month counts 30 days, and a year 365. */
function interval(text: string): string {
  if (!/\d/.test(text)) return text
  const count = (unit: string) => BigInt(new RegExp(`(-?\\d+) ${unit}`).exec(text)?.[1] ?? 0)
  const [, sign, hours = 0, minutes = 0, seconds = 0, fraction = ''] =
    /(-?)(\d+):(\d+):(\d+)\.?(\d*)/.exec(text) ?? []
  const time =
    ((BigInt(hours) * 60n + BigInt(minutes)) * 60n + BigInt(seconds)) * 1_000_000n +
    BigInt(fraction.padEnd(6, '0'))
  const total =
    (count('year') * 365n + count('mon') * 30n + count('day')) * MICROSECONDS_A_DAY + (sign ? -time : time)
  const rest = ((total % MICROSECONDS_A_DAY) + MICROSECONDS_A_DAY) % MICROSECONDS_A_DAY
  const days = (total - rest) / MICROSECONDS_A_DAY
  const wholeSeconds = new Date(Number(rest / 1000n)).toISOString().slice(11, 19).replace(/^0/, '')
  const microseconds = rest % 1_000_000n ? `.${String(rest % 1_000_000n).padStart(6, '0')}` : ''
  return `${days ? `${days} day${days * days === 1n ? '' : 's'}, ` : ''}${wholeSeconds}${microseconds}`
}
