import type { DiagnosticCode } from '../kernel/errors.js'
import { approximate, isJsonObject, type Json, type JsonObject, valueAt } from '../kernel/json.js'
import { perObject } from '../kernel/memo.js'
import type { JsonSchema, SchemaViolation, Validator } from '../kernel/schema.js'
import type { KeyPath, Origin } from '../kernel/source.js'
import { branchesAt, branchesOf, keysOf, pointerSegments } from '../schema/tree.js'
import { describeViolations } from '../schema/violations.js'
import { didYouMean } from '../text/suggest.js'
import { coerce } from './coerce.js'
import { at, type Faults } from './faults.js'

export interface Shape {
  schema: JsonSchema
  validate: Validator
  code?: DiagnosticCode
  /** How many levels at the top of the value are not written in the file. */
  impliedLevels?: number
}

/**
 * Reports each way in which `written` breaks its shape, and returns it with its defaults and without the parts
 * at fault. What is left has the right types below its top level, so the other checks can go on.
 */
export function readShape(shape: Shape, written: JsonObject, origin: Origin, faults: Faults): unknown {
  const { schema, validate, code = 'schema_violation', impliedLevels = 0 } = shape
  const placeOf = (path: KeyPath) => at(origin, ...path.slice(impliedLevels))
  const value = coerce(schema, written, (path) => faults.textAt(placeOf(path)))
  if (!validate(approximate(value))) {
    const violations = validate.errors ?? []
    for (const { path, message, help } of describeViolations(schema, value, violations)) {
      faults.error(code, placeOf(path), message, help)
    }
    for (const violation of violations) {
      for (const path of drop(schema, value, violation)) faults.lose(placeOf(path))
    }
  }
  fillDefaults(schema, value, branchesOf(schema, schema))
  return value
}

/** Removes the smallest part around a violation that its parent can do without, and returns what is lost. */
function drop(root: JsonSchema, document: Json, { instancePath, params }: SchemaViolation): KeyPath[] {
  const unknownKey = params.additionalProperty ?? params.propertyName
  const segments = [...pointerSegments(instancePath), ...(typeof unknownKey === 'string' ? [unknownKey] : [])]
  let removal: { parent: JsonObject | Json[]; key: string; lost: KeyPath[] } | undefined
  let branches = branchesOf(root, root)
  let parent: Json | undefined = document
  for (const [i, key] of segments.entries()) {
    const above = segments.slice(0, i)
    if (Array.isArray(parent)) {
      const holdsTasks = keysOf(branchesAt(root, branches, 0)).includes('id')
      if (holdsTasks) removal = { parent, key, lost: [[...above, key]] }
    } else if (!isJsonObject(parent)) return []
    else if (i === 0 || !branches.some(({ required }) => Array.isArray(required) && required.includes(key))) {
      const known = keysOf(branches)
      const meant = known.includes(key) ? key : (didYouMean(key, known) ?? key)
      removal = { parent, key, lost: [[...above, meant]] }
    }
    branches = branchesAt(root, branches, Array.isArray(parent) ? Number(key) : key)
    parent = valueAt(parent, [key])
  }
  if (!removal) return []
  if (Array.isArray(removal.parent)) removal.parent[Number(removal.key)] = null
  else Reflect.deleteProperty(removal.parent, removal.key)
  return removal.lost
}

function fillDefaults(root: JsonSchema, value: Json | undefined, branches: JsonSchema[]): void {
  if (branches.length === 0) return
  if (Array.isArray(value)) {
    const itemBranches = branchesAt(root, branches, 0)
    for (const item of value) fillDefaults(root, item, itemBranches)
  } else if (isJsonObject(value)) {
    for (const { key, fallback } of defaultsOf(branches)) {
      if (!Object.hasOwn(value, key)) value[key] = structuredClone(fallback)
    }
    for (const key of Object.keys(value)) {
      if (typeof value[key] === 'object') fillDefaults(root, value[key], branchesAt(root, branches, key))
    }
  }
}

const defaultsOf = perObject((branches: JsonSchema[]) =>
  branches
    .flatMap(({ properties }) => Object.entries(isJsonObject(properties) ? properties : {}))
    .flatMap(([key, field]) =>
      isJsonObject(field) && field.default !== undefined ? [{ key, fallback: field.default }] : [],
    ),
)
