import { isJsonObject, type Json, jsonEqual, valueAt } from '../kernel/json.js'
import type { KeyPath } from '../kernel/source.js'

/** A part of a needle that the value lacks. Without `actual`, the value has nothing at `path`. */
interface Difference {
  path: KeyPath
  expected: Json
  actual?: Json
}

/** Every key of an object and every element of an array must be found, in any order. Scalars are equal. */
export function isSubset(needle: Json, value: Json | undefined): boolean {
  if (Array.isArray(needle)) {
    return Array.isArray(value) && needle.every((wanted) => value.some((item) => isSubset(wanted, item)))
  }
  if (!isJsonObject(needle)) return jsonEqual(needle, value)
  return (
    isJsonObject(value) &&
    Object.entries(needle).every(([key, part]) => isSubset(part, valueAt(value, [key])))
  )
}

/** Why `isSubset` is false. It is empty exactly when that is true. */
export function differences(needle: Json, value: Json | undefined, path: KeyPath = []): Difference[] {
  if (isJsonObject(needle) && isJsonObject(value)) {
    return Object.entries(needle).flatMap(([key, part]) =>
      differences(part, valueAt(value, [key]), [...path, key]),
    )
  }
  return isSubset(needle, value) ? [] : [{ path, expected: needle, actual: value }]
}

/** `equals`: strict about types and digits. Two ISO 8601 date-times are equal when they are the same instant. */
export function valuesEqual(expected: Json, actual: Json | undefined): boolean {
  if (jsonEqual(expected, actual)) return true
  const instant = instantOf(expected)
  return instant !== undefined && instant === instantOf(actual)
}

/** Maps merge by key, at any depth. In every other pairing `over` wins. */
export function merged(base: Json | undefined, over: Json): Json {
  if (!isJsonObject(base) || !isJsonObject(over)) return over
  const changed = Object.entries(over).map(([key, value]): [string, Json] => [
    key,
    merged(valueAt(base, [key]), value),
  ])
  return { ...base, ...Object.fromEntries(changed) }
}

const dateTime = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:Z|([+-]\d\d)(?::?(\d\d))?)?$/

/** A `Date` keeps only milliseconds, so the fraction stays text. No offset means UTC. */
function instantOf(value: Json | undefined): string | undefined {
  const match = typeof value === 'string' ? dateTime.exec(value) : null
  if (!match) return undefined
  const [, day = '', time = '', seconds = '00', fraction = '', hours = '+00', minutes = '00'] = match
  const epochMs = Date.parse(`${day}T${time}:${seconds}${hours}:${minutes}`)
  // Date.parse reads 30 February as a day in March.
  if (Number.isNaN(epochMs) || !new Date(day).toISOString().startsWith(day)) return undefined
  return `${epochMs}.${fraction.replace(/(?<!0)0+$/, '')}`
}
