import type { Call } from '../../kernel/call.js'
import type { RegisteredKind, TaskTerms } from '../../kernel/capability.js'
import {
  approximate,
  fieldsFrom,
  isJsonObject,
  type Json,
  type JsonObject,
  mapValues,
} from '../../kernel/json.js'
import type { JsonSchema } from '../../kernel/schema.js'
import type { KeyPath, Origin } from '../../kernel/source.js'
import type { Template } from '../../kernel/template.js'
import { branchesOf, keysOf } from '../../schema/tree.js'
import { describeViolations, type Problem } from '../../schema/violations.js'
import { suggestion } from '../../text/suggest.js'
import { coerce } from '../coerce.js'
import type { Compilation } from '../compilation.js'
import { at, type Faults } from '../faults.js'
import {
  holdsData,
  isReferenceAmongData,
  looksLikeReference,
  readReference,
  typeAt,
} from '../secret-references.js'
import { mapOf, templateAt, type TemplateParser } from '../templates.js'

/** One key of a `with`, ready for the plan. */
export interface Argument {
  /** As it is written, with a string in place of each secret reference. */
  written: Json
  template: Template
  references: Call['references']
  origin: Origin
}

export type Arguments = ReadonlyMap<string, Argument>

export function readArguments(
  kind: RegisteredKind | undefined,
  map: JsonObject,
  origin: Origin,
  parser: TemplateParser,
  compilation: Compilation,
): Map<string, Argument> {
  const textAt = (path: KeyPath) => compilation.faults.textAt(at(origin, ...path))
  const fitted = kind ? (coerce(kind.inputSchema, map, textAt) as JsonObject) : map
  return new Map(
    Object.entries(fitted).map(([key, written]): [string, Argument] => {
      const here = at(origin, key)
      if (kind?.secretValues?.includes(key)) {
        const { masked, references } = takeReferences(kind, key, written, origin, compilation)
        return [key, { written: masked, template: parser.value(masked, here), references, origin: here }]
      }
      if (!kind?.secretFields?.includes(key) || !isJsonObject(written)) {
        return [key, { written, template: parser.value(written, here), references: [], origin: here }]
      }
      // An environment holds only text, so any map in it is meant as a reference.
      const isSecret = key === 'env' ? isJsonObject : looksLikeReference
      const entries = Object.entries(written)
      const references = entries.flatMap(([name, value]) => {
        const reference = isSecret(value) ? readReference(value, at(here, name), compilation) : undefined
        return reference ? [{ at: [key, name], reference }] : []
      })
      const template = parser.value(Object.fromEntries(entries.filter(([, value]) => !isSecret(value))), here)
      const masked = mapValues(written, (value) => (isSecret(value) ? 'secret' : value))
      return [key, { written: masked, template, references: references.sort(byPlace), origin: here }]
    }),
  )
}

/** Each reference leaves a word behind, so that lists and maps keep their order. */
function takeReferences(
  kind: RegisteredKind,
  key: string,
  written: Json,
  origin: Origin,
  compilation: Compilation,
) {
  const mayBeData = holdsData(kind, key)
  const isReference = mayBeData ? isReferenceAmongData : looksLikeReference
  // `query: { env: production }` is a field called env.
  const isMap = typeAt(kind.inputSchema, key) === 'object'
  const references: Call['references'] = []
  function take(value: Json, path: KeyPath): Json {
    if (Array.isArray(value)) return value.map((item, index) => take(item, [...path, index]))
    if (!isJsonObject(value)) return value
    if (!isReference(value) || (isMap && path.length === 1))
      return mapValues(value, (item, name) => take(item, [...path, name]))
    const reference = readReference(value, at(origin, ...path), compilation, { mayBeData })
    if (reference) references.push({ at: path.map(String), reference })
    return 'secret'
  }
  return { masked: take(written, [key]), references }
}

function byPlace(left: { at: string[] }, right: { at: string[] }): number {
  return left.at.join('.') < right.at.join('.') ? -1 : 1
}

export function inputOf(args: Arguments): Pick<Call, 'input' | 'references'> {
  return {
    input: mapOf(fieldsFrom(args, ({ template }) => template)),
    references: [...args.values()].flatMap(({ references }) => references).sort(byPlace),
  }
}

/** Checks what is known before rendering. `partial`: the rest of the keys come from elsewhere. */
export function checkArguments(
  kind: RegisteredKind,
  args: Arguments,
  origin: Origin,
  faults: Faults,
  { partial = false, task = {} }: { partial?: boolean; task?: TaskTerms } = {},
): void {
  const originOf = ([key = '', ...rest]: KeyPath) => at(args.get(String(key))?.origin ?? origin, ...rest)
  const written = fieldsFrom(args, (argument) => argument.written)
  const violations = kind.validate(approximate(written)) ? [] : kind.validate.errors
  const problems = describeViolations(kind.inputSchema, written, violations).filter(
    (problem) => !dependsOnRendering(problem, args) && !(partial && problem.path.length === 0),
  )
  for (const { path, message, help } of problems) {
    const named = path.length === 0 ? message.replace('the value', kind.kind) : message
    faults.invalid(originOf(path), named, help)
  }
  if (partial || !kind.check || problems.some(({ keyword }) => keyword !== 'additionalProperties')) return
  const known = fieldsFrom(args, ({ template, written }) => ('literal' in template ? written : undefined))
  for (const { message, at: key } of kind.check(known, task)) {
    // A misspelt key also makes its right spelling look missing.
    if (problems.length === 0 || (key !== undefined && args.has(key)))
      faults.invalid(originOf([key ?? '']), message)
  }
}

function dependsOnRendering({ path: [key = '', ...rest], keyword }: Problem, args: Arguments): boolean {
  if (keyword === 'additionalProperties' || keyword === 'propertyNames') return false
  const template = templateAt(args.get(String(key))?.template, rest)
  // Text with placeholders is a string, whatever they hold.
  return template !== undefined && ('expression' in template || ('text' in template && keyword !== 'type'))
}

/** For a schema that a user wrote. The values are checked when they are known. */
export function checkKeys(schema: JsonSchema, keys: string[], origin: Origin, faults: Faults): void {
  if (schema.additionalProperties !== false || schema.patternProperties !== undefined) return
  const known = keysOf(branchesOf(schema, schema))
  for (const key of keys.filter((key) => !known.includes(key))) {
    faults.invalid(at(origin, key), `unknown key "${key}"`, suggestion(key, known))
  }
}
