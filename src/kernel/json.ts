import { randomUUID } from 'node:crypto'
import { compareNumber, parse, splitNumber } from 'lossless-json'

export type Json = null | boolean | number | string | ExactNumber | Json[] | JsonObject
export interface JsonObject {
  [key: string]: Json
}

// JSON.stringify cannot emit raw digits, so they travel through it inside an unguessable marker.
const marker = `exact-${randomUUID()}:`
const markedNumber = new RegExp(`"${marker}([^"]+)"`, 'g')

/** A number whose digits a double would change: `9007199254740993`, `0.10000000000000000001`, `1.10`. */
export class ExactNumber {
  constructor(readonly digits: string) {}

  toString(): string {
    return this.digits
  }

  toJSON(): string {
    return marker + this.digits
  }
}

/** `digits` must be a number in JSON's syntax. */
export function numberFromDigits(digits: string): number | ExactNumber {
  const number = Number(digits)
  return String(number) === digits ? number : new ExactNumber(digits)
}

const mayHoldExactNumber = /(?:^|[:,[])\s*-?(?:[\d.]{16}|\d+\.\d*0(?!\d)|[\d.]+[eE])/

export function parseJson(text: string): Json {
  if (!mayHoldExactNumber.test(text)) return JSON.parse(text) as Json
  return parse(text, null, {
    parseNumber: numberFromDigits,
    onDuplicateKey: ({ newValue }) => newValue,
  }) as Json
}

/** The value that the text spells in JSON, else the text: `5` is a number, and `007` and `PENDING` are strings. */
export function jsonOrText(text: string): Json {
  try {
    return parseJson(text)
  } catch {
    return text
  }
}

/** Use this in place of `JSON.stringify` for anything that may hold a `Json` value. */
export function stringifyJson(value: unknown, indent?: number): string {
  const text = JSON.stringify(value ?? null, null, indent)
  return text.includes(marker) ? text.replace(markedNumber, '$1') : text
}

/** The same text whatever the order of keys, for digests. */
export function canonicalJson(value: unknown): string {
  return stringifyJson(sortKeys(value))
}

function sortKeys(value: unknown): unknown {
  if (typeof value !== 'object') return value
  if (Array.isArray(value)) return value.map(sortKeys)
  return isJsonObject(value) ? objectOf(Object.keys(value).sort(), (key) => sortKeys(value[key])) : value
}

/** Several times faster than `Object.fromEntries`. */
function objectOf<Value>(keys: string[], valueOf: (key: string) => Value): Record<string, Value> {
  const object: Record<string, Value> = {}
  keys.forEach((key) => setOwn(object, key, valueOf(key)))
  return object
}

/** An assignment that is safe with a key called `__proto__`. */
export function setOwn<Value>(object: Record<string, Value>, key: string, value: Value): void {
  if (key !== '__proto__') object[key] = value
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true })
}

export function isJsonObject(value: unknown): value is JsonObject {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber)
  )
}

export function isJsonNumber(value: unknown): value is number | ExactNumber {
  return typeof value === 'number' || value instanceof ExactNumber
}

export function compareNumbers(left: number | ExactNumber, right: number | ExactNumber): number {
  if (typeof left === 'number' && typeof right === 'number') return Math.sign(left - right)
  return compareNumber(String(left), String(right))
}

/** By their digits, since doubles would make 1.00000000000000000001 whole, and 19.99 no multiple of 0.01. */
export function isMultipleOf(value: number | ExactNumber, unit: number | ExactNumber): boolean {
  if ([value, unit].some((each) => typeof each === 'number' && !Number.isFinite(each))) return false
  const [dividend, divisor] = [splitNumber(String(value)), splitNumber(String(unit))]
  if (divisor.digits === '0') return false
  if (dividend.digits === '0') return true
  const zeros = dividend.exponent - dividend.digits.length - (divisor.exponent - divisor.digits.length)
  // A digit of the divisor holds fewer than four factors of 2 or 5, so more zeros than that change nothing.
  const useful = Math.min(zeros, 4 * divisor.digits.length)
  return zeros >= 0 && BigInt(dividend.digits + '0'.repeat(useful)) % BigInt(divisor.digits) === 0n
}

/** Deep and strict about types. Numbers compare by value, with every digit. */
export function jsonEqual(left: Json | undefined, right: Json | undefined): boolean {
  if (isJsonNumber(left)) return isJsonNumber(right) && compareNumbers(left, right) === 0
  if (Array.isArray(left)) {
    return (
      Array.isArray(right) &&
      left.length === right.length &&
      left.every((item, i) => jsonEqual(item, right[i]))
    )
  }
  if (!isJsonObject(left) || !isJsonObject(right)) return left === right
  const keys = Object.keys(left)
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => Object.hasOwn(right, key) && jsonEqual(left[key], right[key]))
  )
}

export type JsonType = 'null' | 'boolean' | 'number' | 'string' | 'array' | 'object'

export function jsonType(value: Json): JsonType {
  if (value === null) return 'null'
  if (isJsonNumber(value)) return 'number'
  if (Array.isArray(value)) return 'array'
  return typeof value as 'boolean' | 'string' | 'object'
}

/** The segment of a path that stands for every item of a list. */
export const EVERY_ITEM = '[*]'

/** Follows own keys and array indexes, of which -1 is the last. `undefined` means that the path is missing. */
export function valueAt(root: Json | undefined, path: readonly (string | number)[]): Json | undefined {
  let value = root
  for (const [index, segment] of path.entries()) {
    if (!Array.isArray(value))
      value = isJsonObject(value) && Object.hasOwn(value, segment) ? value[segment] : undefined
    else if (segment === EVERY_ITEM) return valuesAt(value, path.slice(index + 1))
    else value = /^(?:\d+|-[1-9]\d*)$/.test(String(segment)) ? value.at(Number(segment)) : undefined
  }
  return value
}

/** One flat list of what each item has at `path`, if each has something there. */
function valuesAt(items: Json[], path: readonly (string | number)[]): Json[] | undefined {
  const values = items.map((item) => valueAt(item, path))
  if (!values.every((value) => value !== undefined)) return undefined
  return path.includes(EVERY_ITEM) ? values.flatMap((inner) => inner) : values
}

/** A copy with `replacement` at `path`. Missing objects on the way are created. */
export function withValueAt(root: Json | undefined, path: readonly string[], replacement: Json): Json {
  const [head, ...rest] = path
  if (head === undefined) return replacement
  const child = withValueAt(valueAt(root, [head]), rest, replacement)
  if (Array.isArray(root)) return root.with(Number(head), child)
  return { ...(isJsonObject(root) ? root : {}), [head]: child }
}

export function mapValues<From, To>(
  object: Readonly<Record<string, From>>,
  convert: (value: From, key: string) => To,
): Record<string, To> {
  return objectOf(Object.keys(object), (key) => convert(object[key] as From, key))
}

/** `mapValues` for a `Map`. */
export function fieldsFrom<From, To>(
  map: ReadonlyMap<string, From>,
  convert: (value: From) => To,
): Record<string, To> {
  const object: Record<string, To> = {}
  map.forEach((value, key) => setOwn(object, key, convert(value)))
  return object
}

/** Exact numbers become doubles, for libraries that know no other kind. What holds none is shared, not copied. */
export function approximate(value: Json): Json {
  if (!holdsExactNumber(value)) return value
  if (value instanceof ExactNumber) return Number(value.digits)
  if (Array.isArray(value)) return value.map(approximate)
  return isJsonObject(value) ? mapValues(value, approximate) : value
}

function holdsExactNumber(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return (
    value instanceof ExactNumber ||
    (Array.isArray(value) ? value : Object.values(value)).some(holdsExactNumber)
  )
}

/** How deep a value that a user writes may nest. */
export const MAX_DEPTH = 100

export function nestsDeeperThan(levels: number, value: Json | undefined): boolean {
  if (typeof value !== 'object' || value === null || value instanceof ExactNumber) return false
  return levels === 0 || Object.values<Json>(value).some((item) => nestsDeeperThan(levels - 1, item))
}
