import {
  approximate,
  canonicalJson,
  isJsonNumber,
  isJsonObject,
  type Json,
  jsonEqual,
  type JsonObject,
  jsonOrText,
  valueAt,
} from '../kernel/json.js'
import type { KeyPath } from '../kernel/source.js'
import { groupBy } from '../text/group-by.js'
import { candidatesAmong } from './candidates.js'
import { compareInstants } from './instants.js'

/** A part of a needle that the value lacks. Without `actual`, the value has nothing at `path`. */
interface Difference {
  path: KeyPath
  expected: Json
  actual?: Json
}

/** From here on it pays to index the list that is searched. */
const LONG_LIST = 50

type Sameness = (expected: Json, actual: Json | undefined) => boolean

/**
 * Every key of an object and every element of an array must be found, in any order, and an element that is
 * written twice must be found twice. Scalars are equal. An empty list or map would be found in any other, so it
 * stands for an empty one.
 */
export function isSubset(needle: Json, value: Json | undefined, isSame: Sameness = jsonEqual): boolean {
  if (Array.isArray(needle) && needle.length > 0) {
    if (!Array.isArray(value)) return false
    if (needle.length >= LONG_LIST) return hasAll(needle, value, isSame)
    return needle.every((wanted) => hasEnough(needle, wanted, value, isSame))
  }
  if (!hasFields(needle)) return isSame(needle, value)
  return (
    isJsonObject(value) &&
    Object.entries(needle).every(([key, part]) => isSubset(part, valueAt(value, [key]), isSame))
  )
}

/** Each item is looked for among those that are spelt like it, and then among those that share a scalar with it. */
function hasAll(needle: Json[], items: Json[], isSame: Sameness): boolean {
  const [spelt, candidatesFor] = [bySpelling(items), candidatesAmong(items)]
  return [...bySpelling(needle)].every(([spelling, twins]) =>
    twins.every(
      (wanted, index) =>
        // The twin before it has been found as often as both are written.
        jsonEqual(wanted, twins[index - 1]) ||
        hasEnough(twins, wanted, spelt.get(spelling) ?? [], isSame) ||
        hasEnough(twins, wanted, candidatesFor(wanted), isSame),
    ),
  )
}

/** Equal values share a group. */
export function bySpelling(values: Json[]): Map<string, Json[]> {
  return groupBy(values, (value) => canonicalJson(approximate(value)))
}

function hasEnough(needle: Json[], wanted: Json, items: Json[], isSame: Sameness): boolean {
  let lacking = needle.filter((other) => jsonEqual(other, wanted)).length
  // `[{}]` does ask for something: a list with a map in it.
  const isAnyMap = jsonEqual(wanted, {})
  return items.some(
    (item) => (isAnyMap ? isJsonObject(item) : isSubset(wanted, item, isSame)) && --lacking === 0,
  )
}

function hasFields(value: Json): value is JsonObject {
  return isJsonObject(value) && Object.keys(value).length > 0
}

/** Equal, or equal but for the type. */
export function isAlike(a: Json, b: Json | undefined): boolean {
  return jsonEqual(a, b) || spellsSame(a, b)
}

/** One is a text that spells the other, a number or a boolean: `"5.0"` and `5`. */
export function spellsSame(a: Json, b: Json | undefined): boolean {
  const [text, other] = typeof a === 'string' ? [a, b] : [b, a]
  if (typeof text !== 'string') return false
  if (typeof other === 'boolean') return text === String(other)
  return isJsonNumber(other) && jsonEqual(jsonOrText(text.replace(/^0+(?=\d)/, '')), other)
}

/** Why `isSubset` is false. It is empty exactly when that is true. */
export function differences(needle: Json, value: Json | undefined, path: KeyPath = []): Difference[] {
  if (hasFields(needle) && isJsonObject(value)) {
    return Object.entries(needle).flatMap(([key, part]) =>
      differences(part, valueAt(value, [key]), [...path, key]),
    )
  }
  return isSubset(needle, value) ? [] : [{ path, expected: needle, actual: value }]
}

/** `equals`: strict about types and digits. Two ISO 8601 date-times are equal when they are the same instant. */
export function valuesEqual(expected: Json, actual: Json | undefined): boolean {
  return jsonEqual(expected, actual) || compareInstants(expected, actual) === 0
}

/** The first of a path's outputs that is not `expected`. `which` says where it stands, if there are several. */
export function firstUnequal(expected: Json, outputs: (Json | undefined)[]) {
  const index = outputs.findIndex((output) => !valuesEqual(expected, output))
  if (index < 0) return undefined
  return {
    actual: outputs[index],
    which: outputs.length > 1 ? ` (output ${index + 1} of ${outputs.length})` : '',
  }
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
