import type { ErrorObject } from 'ajv'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { type Json, type JsonObject, jsonType, stringifyJson, valueAt } from '../../../kernel/json.js'
import { perObject } from '../../../kernel/memo.js'
import type { KeyPath } from '../../../kernel/source.js'
import { userSchemaOptions } from '../../../schema/ajv-options.js'
import { pointerSegments } from '../../../schema/tree.js'
import { withExactNumbers } from '../../../matching/exact-keywords.js'
import type { Part } from './part.js'
import { regExpOf, type Schemas } from './schemas.js'

export interface Violation {
  /** Within the value. */
  path: KeyPath
  /** It follows the name of the place, and holds no value of the response. */
  problem: string
  /** What the contract says there. */
  rule?: Part
  /** The value itself is wrong, and so worth showing. */
  isAboutValue: boolean
}

const ajvOf = perObject((schemas: Schemas) => {
  const ajv = new Ajv2020({
    ...userSchemaOptions,
    // Errors then carry the schema that they come from, and that leads to its line.
    verbose: true,
    inlineRefs: false,
    code: {
      optimize: false,
      process: addingErrorsInPlace,
      regExp: Object.assign((pattern: string) => regExpOf(pattern), { code: 'regExpOf' }),
    },
  })
  const { addSchema, compile, originalOf } = withExactNumbers(ajv)
  for (const [id, schema] of schemas.referenced) addSchema(schema, id)
  return { validatorOf: perObject(compile), originalOf }
})

/**
 * Ajv copies all earlier errors for each `$ref` that fails, which is quadratic in a long list. Strings are left alone.
 * Only for rewritten schemas, which have no `$id`: with this hook, Ajv would put one into a comment of the code.
 */
function addingErrorsInPlace(code: string): string {
  return code.replace(/"(?:[^"\\]|\\.)*"|vErrors\.concat\(([\w.]+)\)/g, (found, errors?: string) =>
    errors ? `(${errors}.forEach((error) => vErrors.push(error)), vErrors)` : found,
  )
}

export function violationsOf(schemas: Schemas, schema: JsonObject, value: Json): Violation[] {
  return withClosestForms(schemas, errorsOf(schemas, schema, value), value)
    .filter(({ keyword }) => keyword !== 'if')
    .map((error) => {
      const { key, problem, keyword = error.keyword } = wordingOf(error)
      const path = pathOf(value, error.instancePath)
      return {
        path: key === undefined ? path : [...path, key],
        problem,
        rule:
          error.parentSchema && schemas.parts.get(ajvOf(schemas).originalOf(error.parentSchema))?.at(keyword),
        isAboutValue: key === undefined && keyword !== 'writeOnly',
      }
    })
}

function errorsOf(schemas: Schemas, schema: JsonObject, value: unknown): ErrorObject[] {
  const validate = ajvOf(schemas).validatorOf(schema)
  return validate(value) ? [] : [...((validate.errors ?? []) as ErrorObject[])]
}

/**
 * For a value that fits no form of a `oneOf` or `anyOf`, Ajv lists the errors of every form and then its own. Only
 * those of the form that was probably meant are kept.
 */
function withClosestForms(schemas: Schemas, errors: ErrorObject[], root: Json): ErrorObject[] {
  const kept: ErrorObject[][] = []
  for (let error; (error = errors.pop());) {
    const { keyword, params, data, instancePath } = error
    if (keyword !== 'oneOf' && keyword !== 'anyOf') {
      kept.push([error])
      continue
    }
    // Ajv stops at the second form that fits.
    const [, secondFit = Infinity] = (params.passingSchemas ?? []) as number[]
    // The error's own numbers are rounded. A text may be a property's name, which has no path.
    const value = typeof data === 'string' ? data : valueAt(root, pointerSegments(instancePath))
    const forms = (error.schema as JsonObject[])
      .slice(0, secondFit)
      .map((form) => errorsOf(schemas, form, value))
    errors.length = Math.max(0, errors.length - forms.flat().length)
    const [closest = []] = forms.toSorted((left, right) => distanceOf(left) - distanceOf(right))
    const inPlace = closest.map((each) => ({ ...each, instancePath: instancePath + each.instancePath }))
    kept.push(
      closest.length === 0 || closest.some(isWrongType) ? [error] : withClosestForms(schemas, inPlace, root),
    )
  }
  return kept.reverse().flat()
}

function isWrongType({ keyword, instancePath }: ErrorObject): boolean {
  return keyword === 'type' && instancePath === ''
}

/** A wrong constant, such as `kind: cat`, says more about which form was meant than any other fault. */
function distanceOf(errors: ErrorObject[]): number {
  const isWrongTag = ({ keyword, instancePath }: ErrorObject) =>
    (keyword === 'const' || keyword === 'enum') && instancePath.lastIndexOf('/') <= 0
  return errors.reduce((sum, error) => sum + (isWrongType(error) ? 1e6 : isWrongTag(error) ? 1e3 : 1), 0)
}

function wordingOf(error: ErrorObject): { problem: string; key?: string; keyword?: string } {
  const { keyword, params, message = '' } = error
  switch (keyword) {
    case 'required':
      return { key: String(params.missingProperty), problem: 'is missing' }
    case 'additionalProperties':
    case 'unevaluatedProperties':
      return {
        key: String(params.additionalProperty ?? params.unevaluatedProperty),
        problem: 'is not allowed',
      }
    case 'type':
      return {
        problem: `must be of type ${[params.type].flat().join(' or ')}, not ${jsonType(error.data as Json)}`,
      }
    case 'enum':
      return { problem: `must be one of ${stringifyJson(params.allowedValues)}` }
    case 'const':
      return { problem: `must be ${stringifyJson(params.allowedValue)}` }
    case 'oneOf':
    case 'anyOf':
      return {
        problem: `fits ${params.passingSchemas ? 'more than one' : 'none'} of the forms in "${keyword}"`,
      }
    case 'not':
    case 'false schema':
      return error.parentSchema?.writeOnly === true
        ? { problem: 'is write-only, and must not be in a response', keyword: 'writeOnly' }
        : { problem: 'is not allowed' }
    default:
      return { problem: message.replace('NOT', 'not') }
  }
}

function pathOf(value: Json, pointer: string): KeyPath {
  const path: KeyPath = []
  for (const segment of pointerSegments(pointer))
    path.push(Array.isArray(valueAt(value, path)) ? Number(segment) : segment)
  return path
}
