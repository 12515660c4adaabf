import { isJsonObject, valueAt } from './json.js'
import type { JsonSchema } from './schema.js'

const flattened = new WeakMap<JsonSchema, JsonSchema[]>()

/** A schema and all that it refers to or chooses among, as one list. */
export function branchesOf(root: JsonSchema, schema: JsonSchema): JsonSchema[] {
  const known = flattened.get(schema)
  if (known) return known
  const found = new Set([schema])
  for (const { $ref, anyOf, oneOf, allOf, then, else: otherwise } of found) {
    const target = typeof $ref === 'string' && isJsonObject(root) && valueAt(root, pointerSegments($ref))
    for (const branch of [target, anyOf, oneOf, allOf, then, otherwise].flat()) {
      if (isJsonObject(branch)) found.add(branch)
    }
  }
  flattened.set(schema, [...found])
  return [...found]
}

/** The branches that describe one key or index of a value that `branches` describe. */
export function branchesAt(root: JsonSchema, branches: JsonSchema[], key: string | number): JsonSchema[] {
  let found: JsonSchema[] = []
  for (const { items, properties, additionalProperties } of branches) {
    const declared = isJsonObject(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined
    const child = typeof key === 'number' ? items : (declared ?? additionalProperties)
    if (isJsonObject(child)) found = found.concat(branchesOf(root, child))
  }
  return found
}

export function typesOf(branches: JsonSchema[]): string[] {
  return branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string')
}

export function keysOf(branches: JsonSchema[]): string[] {
  return [
    ...new Set(
      branches.flatMap(({ properties }) => (isJsonObject(properties) ? Object.keys(properties) : [])),
    ),
  ]
}

export function pointerSegments(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'))
}
