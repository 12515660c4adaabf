import { types } from 'node:util'
import { compareNumbers, ExactNumber, isJsonObject, type Json, mapValues, parseJson } from '../kernel/json.js'

/** A copy for a caller's code. A number that a double cannot hold becomes the string of its digits. */
export function plainJson(value: Json): unknown {
  if (value instanceof ExactNumber) {
    const number = Number(value.digits)
    return Number.isFinite(number) && compareNumbers(value, number) === 0 ? number : value.digits
  }
  if (Array.isArray(value)) return value.map(plainJson)
  return isJsonObject(value) ? mapValues(value, plainJson) : value
}

/** A copy of a caller's value. It throws where `JSON.stringify` would leave `null` or `{}` in place of data. */
export function jsonOf(value: unknown): Json {
  const text = JSON.stringify(value ?? null, (_key, part: unknown) => {
    if (typeof part === 'number' && !Number.isFinite(part)) throw new Error(`it holds ${part}`)
    if (types.isMap(part) || types.isSet(part)) throw new Error('it holds a Map or a Set')
    return part
  })
  return parseJson(text)
}
