import { isJsonObject, valueAt } from '../kernel/json.js'
import { perObject } from '../kernel/memo.js'
import type { JsonSchema } from '../kernel/schema.js'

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
  const branches = [...found]
  flattened.set(schema, branches)
  return branches
}

const childrenOf = perObject<JsonSchema[], Map<string | number, JsonSchema[]>>(() => new Map())

/** The branches that describe one key or index of a value that `branches` describe. */
export function branchesAt(root: JsonSchema, branches: JsonSchema[], key: string | number): JsonSchema[] {
  if (branches.length === 0) return branches
  // All items are alike, and so are all keys that no branch declares.
  const slot = typeof key === 'number' ? 0 : declaredKeys(branches).has(key) ? key : 1
  const known = childrenOf(branches)
  let found = known.get(slot)
  if (found) return found
  found = branches.flatMap(({ items, properties, additionalProperties }) => {
    const declared = isJsonObject(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined
    const child = typeof key === 'number' ? items : (declared ?? additionalProperties)
    return isJsonObject(child) ? branchesOf(root, child) : []
  })
  known.set(slot, found)
  return found
}

export const typesOf = perObject((branches: JsonSchema[]): readonly string[] =>
  branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string'),
)

const declaredKeys = perObject(
  (branches: JsonSchema[]) =>
    new Set(branches.flatMap(({ properties }) => (isJsonObject(properties) ? Object.keys(properties) : []))),
)

export function keysOf(branches: JsonSchema[]): string[] {
  return [...declaredKeys(branches)]
}

export function pointerSegments(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'))
}
