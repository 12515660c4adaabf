import { isJsonObject, type Json, jsonType, stringifyJson, valueAt } from '../kernel/json.js'
import type { JsonSchema, SchemaViolation } from '../kernel/schema.js'
import type { KeyPath } from '../kernel/source.js'
import { groupBy } from '../text/group-by.js'
import { didYouMean, suggestion } from '../text/suggest.js'
import { branchesAt, branchesOf, keysOf, pointerSegments, typesOf } from './tree.js'

export interface Problem {
  path: KeyPath
  message: string
  help?: string
  /** The schema keyword that was broken. */
  keyword: string
}

interface Site {
  root: JsonSchema
  path: KeyPath
  value: Json | undefined
  branches: JsonSchema[]
  /** Every violation at this path. */
  violations: SchemaViolation[]
}

type Wording = Omit<Problem, 'keyword' | 'path'> & { key?: string }

/** A validator's errors in plain words. They name keys and types but never values, which may be secret. */
export function describeViolations(
  schema: JsonSchema,
  value: Json,
  violations: readonly SchemaViolation[] | null | undefined,
): Problem[] {
  if (!violations?.length) return []
  const byPointer = groupBy(violations, ({ instancePath }) => instancePath)
  const problems = [...byPointer].flatMap(([pointer, group]) =>
    problemsAt(siteOf(schema, value, pointer, group)),
  )
  if (problems.length > 0) return problems
  // A value that was refused must never come back without a reason.
  return [...byPointer].map(([pointer, group]) => {
    const { path } = siteOf(schema, value, pointer, group)
    return { path, keyword: 'anyOf', message: `${subjectOf(path)} fits none of the forms that it may take` }
  })
}

/** Such as `spec.tasks[0].needs`. */
export function formatPath(path: KeyPath): string {
  return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('')
}

function siteOf(root: JsonSchema, document: Json, pointer: string, violations: SchemaViolation[]): Site {
  const site: Site = { root, path: [], value: document, branches: branchesOf(root, root), violations }
  for (const segment of pointerSegments(pointer)) {
    const key = Array.isArray(site.value) ? Number(segment) : segment
    site.path.push(key)
    site.value = valueAt(site.value, [key])
    site.branches = branchesAt(root, site.branches, key)
  }
  return site
}

function problemsAt(site: Site): Problem[] {
  const wrongType = site.violations.find(({ keyword }) => keyword === 'type')
  const listed = site.violations.some(({ keyword }) => keyword === 'enum' || keyword === 'const')
  if (wrongType && !listed && !hasAllowedType(site, wrongType)) {
    return [{ path: site.path, keyword: 'type', ...typeWording(site, wrongType) }]
  }
  const problems = new Map<string, Problem>()
  for (const violation of site.violations) {
    const wording = violation.schemaPath.includes('/propertyNames/') ? undefined : wordingOf(site, violation)
    if (!wording) continue
    const { key, ...text } = wording
    const path = key === undefined ? site.path : [...site.path, key]
    problems.set(text.message, { path, keyword: violation.keyword, ...text })
  }
  return [...problems.values()]
}

/** Under `anyOf`, the branches of other types complain too, and only add noise. */
function hasAllowedType({ value = null, branches }: Site, violation: SchemaViolation): boolean {
  if (!isAlternative(violation)) return false
  const types = typesOf(branches)
  return types.includes(jsonType(value)) || (types.includes('integer') && Number.isInteger(value))
}

function isAlternative({ schemaPath }: SchemaViolation): boolean {
  return /\/(?:anyOf|oneOf)\/\d+\/\w+$/.test(schemaPath)
}

const typeNames: Partial<Record<string, string>> = {
  array: 'a list',
  boolean: 'a boolean',
  integer: 'a whole number',
  null: 'null',
  number: 'a number',
  object: 'a map',
  string: 'a string',
}

function typeWording({ path, value = null, branches }: Site, violation: SchemaViolation): Wording {
  const types = isAlternative(violation) ? typesOf(branches) : [violation.params.type].flat().map(String)
  const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ')
  const actual = value === null ? 'empty' : typeNames[jsonType(value)]
  const help = types.includes('array') && typeof value === 'string' ? 'put it in brackets: [item]' : undefined
  return { message: `${subjectOf(path)} must be ${expected}, not ${actual ?? ''}`, help }
}

function wordingOf(site: Site, violation: SchemaViolation): Wording | undefined {
  const { keyword, params } = violation
  const subject = subjectOf(site.path)
  const limit = String(params.limit)
  switch (keyword) {
    case 'type':
    case 'if':
    case 'anyOf':
      return undefined
    case 'oneOf':
      return params.passingSchemas ? { message: `${subject} mixes forms that exclude each other` } : undefined
    case 'additionalProperties': {
      const key = String(params.additionalProperty)
      return { key, message: `unknown key "${key}"`, help: suggestion(key, keysOf(site.branches)) }
    }
    case 'propertyNames': {
      const key = String(params.propertyName)
      const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(isJsonObject)
      return { key, message: `"${key}" is not a valid name in ${subject}`, help: descriptionOf(rules) }
    }
    case 'required':
      return missingKeyWording(site, violation)
    case 'const':
    case 'enum': {
      const allowed = [keyword === 'enum' ? params.allowedValues : [params.allowedValue]].flat()
      const names = allowed.map((choice) => (typeof choice === 'string' ? choice : stringifyJson(choice)))
      const closest = typeof site.value === 'string' ? didYouMean(site.value, names) : undefined
      const choices = names.length > 1 ? `one of ${names.join(', ')}` : names.join('')
      return { message: `${subject} must be ${choices}`, help: closest && `did you mean "${closest}"?` }
    }
    case 'minimum':
      return { message: `${subject} must be at least ${limit}` }
    case 'maximum':
      return { message: `${subject} must be at most ${limit}` }
    case 'exclusiveMinimum':
      return { message: `${subject} must be more than ${limit}` }
    case 'minItems':
    case 'minLength':
    case 'minProperties':
      if (limit === '1') return { message: `${subject} must not be empty` }
      break
    case 'uniqueItems':
      return { message: `${subject} lists the same item twice` }
    case 'pattern':
      return {
        message: `${subject} is not in the right form`,
        help: descriptionOf(site.branches) ?? `it must match ${String(params.pattern)}`,
      }
  }
  return { message: `${subject} ${violation.message?.replace('NOT', 'not') ?? `breaks "${keyword}"`}` }
}

function missingKeyWording(site: Site, violation: SchemaViolation): Wording | undefined {
  const subject = subjectOf(site.path)
  const key = String(violation.params.missingProperty)
  const known = keysOf(site.branches)
  const misspelt = site.violations.some(
    ({ keyword, params }) =>
      keyword === 'additionalProperties' && didYouMean(String(params.additionalProperty), known) === key,
  )
  if (misspelt) return undefined
  if (!isAlternative(violation)) {
    const help = descriptionOf(branchesAt(site.root, site.branches, key))
    return { message: `${subject} is missing "${key}"`, help }
  }
  const keys = site.violations
    .filter((other) => other.keyword === 'required' && isAlternative(other))
    .map(({ params }) => `"${String(params.missingProperty)}"`)
  return { message: `${subject} is missing ${[...new Set(keys)].join(' or ')}` }
}

function descriptionOf(branches: JsonSchema[]): string | undefined {
  return branches.map(({ description }) => description).find((text) => typeof text === 'string')
}

/** The last key, with the indexes after it: `"needs[2]"`. */
function subjectOf(path: KeyPath): string {
  if (path.length === 0) return 'the value'
  const lastKey = path.findLastIndex((key) => typeof key === 'string')
  return `"${formatPath(path.slice(Math.max(0, lastKey)))}"`
}
