import { compareNumbers, ExactNumber, isJsonObject, type Json, mapValues } from '../kernel/json.js'

/** A copy for a caller's code. A number that a double cannot hold becomes the string of its digits. */
export function plainJson(value: Json): unknown {
  if (value instanceof ExactNumber) {
    const number = Number(value.digits)
    return Number.isFinite(number) && compareNumbers(value, number) === 0 ? number : value.digits
  }
  if (Array.isArray(value)) return value.map(plainJson)
  return isJsonObject(value) ? mapValues(value, plainJson) : value
}
