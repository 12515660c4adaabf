import { ExactNumber, isJsonNumber, isJsonObject, type Json, mapValues } from '../kernel/json.js'
import type { JsonSchema } from '../kernel/schema.js'
import type { KeyPath } from '../kernel/source.js'
import { branchesAt, branchesOf, typesOf } from '../schema/tree.js'

/**
 * Fits scalars to their fields: a string field takes a number or a boolean as its text, and a numeric field
 * gets a plain number. Free-form values keep every digit. `textAt` tells how a scalar was typed.
 */
export function coerce(
  root: JsonSchema,
  document: Json,
  textAt?: (path: KeyPath) => string | undefined,
): Json {
  const path: KeyPath = []

  function fit(value: Json, branches: JsonSchema[]): Json {
    if (branches.length === 0 || value === null || typeof value === 'string') return value
    if (Array.isArray(value)) return value.map((item, i) => fitChild(item, branches, i))
    if (isJsonObject(value)) return mapValues(value, (item, key) => fitChild(item, branches, key))
    const types = typesOf(branches)
    const allowed = types.some((type) =>
      isJsonNumber(value) ? type === 'number' || type === 'integer' : type === 'boolean',
    )
    if (types.includes('string')) {
      if (allowed) return value
      return (typeof value === 'boolean' ? textAt?.(path) : undefined) ?? String(value)
    }
    return allowed && value instanceof ExactNumber ? Number(value.digits) : value
  }

  function fitChild(value: Json, branches: JsonSchema[], key: string | number): Json {
    if (typeof value === 'string') return value
    path.push(key)
    const fitted = fit(value, branchesAt(root, branches, key))
    path.pop()
    return fitted
  }

  return fit(document, branchesOf(root, root))
}
