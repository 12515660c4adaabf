// Ajv knows only doubles, to which two long ids can be equal and 19.99 is no multiple of 0.01. These keywords
// replace its own, and look up the digits that were written.
import type { Ajv, ErrorObject, FuncKeywordDefinition, JSONType } from 'ajv'
import {
  approximate,
  compareNumbers,
  type ExactNumber,
  isJsonObject,
  isMultipleOf,
  type Json,
  jsonEqual,
  type JsonObject,
  valueAt,
} from '../kernel/json.js'
import type { Validator } from '../kernel/schema.js'
import { bySpelling } from './subset.js'
import { pointerSegments } from '../schema/tree.js'

type Digits = number | ExactNumber

interface Rule<Value = Json, Operand = Json> {
  type?: JSONType
  schemaType?: JSONType
  holds(value: Value, operand: Operand): boolean
  error(operand: Operand): Pick<ErrorObject, 'params' | 'message'>
}

const bound = (comparison: string, signs: number[]): Rule<Digits, Digits> => ({
  type: 'number',
  schemaType: 'number',
  holds: (value, limit) => signs.includes(compareNumbers(value, limit)),
  error: (limit) => ({ params: { limit }, message: `must be ${comparison} ${String(limit)}` }),
})

const rules: Record<string, Rule> = {
  minimum: bound('>=', [0, 1]),
  maximum: bound('<=', [-1, 0]),
  exclusiveMinimum: bound('>', [1]),
  exclusiveMaximum: bound('<', [-1]),
  multipleOf: {
    type: 'number',
    schemaType: 'number',
    holds: isMultipleOf,
    error: (unit: Digits) => ({ params: {}, message: `must be multiple of ${String(unit)}` }),
  },
  // Ajv still checks types itself. This adds the fractions that a double rounds away.
  type: {
    type: 'number',
    holds: (value: Digits, type) => !roundsToWhole(value) || !wantsWhole([type].flat()),
    error: (type) => ({ params: { type } }),
  },
  const: { holds: jsonEqual, error: (allowedValue) => ({ params: { allowedValue } }) },
  enum: {
    schemaType: 'array',
    holds: (value, choices: Json[]) => choices.some((choice) => jsonEqual(choice, value)),
    error: (allowedValues) => ({ params: { allowedValues } }),
  },
  uniqueItems: {
    type: 'array',
    schemaType: 'boolean',
    holds: (items: Json[], isWanted) => !isWanted || ![...bySpelling(items).values()].some(repeats),
    error: () => ({ params: {}, message: 'must not have the same item twice' }),
  },
}

function roundsToWhole(value: Digits): boolean {
  return typeof value !== 'number' && Number.isInteger(Number(value.digits)) && !isMultipleOf(value, 1)
}

function wantsWhole(types: Json[]): boolean {
  return types.includes('integer') && !types.includes('number')
}

function repeats(items: Json[]): boolean {
  return items.some((item, index) => items.findIndex((other) => jsonEqual(item, other)) < index)
}

/** Takes over an Ajv that has no schemas yet. Schemas and values then keep all their digits. */
export function withExactNumbers(ajv: Pick<Ajv, 'addKeyword' | 'removeKeyword' | 'addSchema' | 'compile'>) {
  const originals = new WeakMap<object, JsonObject>()
  const originalOf = (schema: JsonObject) => originals.get(schema) ?? schema
  const operandOf = (parent: JsonObject, keyword: string) => originalOf(parent)[keyword] ?? null
  /** The value under test, if `approximate` changed it. */
  let exact: Json | undefined

  const definitionOf = (keyword: string, rule: Rule): FuncKeywordDefinition => ({
    keyword,
    type: rule.type,
    schemaType: rule.schemaType,
    // Errors that a keyword returns are copied with all earlier ones, which is quadratic in a long list.
    errors: false,
    error: {
      message: ({ parentSchema = {} }) => rule.error(operandOf(parentSchema, keyword)).message ?? '',
      params: ({ parentSchema = {}, gen }) =>
        gen.scopeValue('obj', { ref: rule.error(operandOf(parentSchema, keyword)).params }),
    },
    compile(_, parent) {
      const operand = operandOf(parent, keyword)
      if (keyword === 'enum' && jsonEqual(operand, [])) throw new Error('enum must have non-empty array')
      return (data: Json, place) => {
        // A text may be a property's name, which has no path of its own.
        const isAsWritten = exact === undefined || typeof data === 'string'
        const value = isAsWritten ? data : valueAt(exact, pointerSegments(place?.instancePath ?? ''))
        return rule.holds(value ?? data, operand)
      }
    },
  })
  for (const [keyword, rule] of Object.entries(rules))
    ajv.removeKeyword(keyword).addKeyword(definitionOf(keyword, rule))

  function rounded(schema: JsonObject): JsonObject {
    const copy = approximate(schema) as JsonObject
    for (const [part, original] of pairsOf(copy, schema)) originals.set(part, original)
    return copy
  }

  function compile(schema: JsonObject): Validator {
    const validate = ajv.compile(rounded(schema))
    const validator: Validator = (value) => {
      const doubles = approximate(value as Json)
      exact = doubles === value ? undefined : (value as Json)
      const fits = validate(doubles)
      validator.errors = validate.errors
      return fits
    }
    return validator
  }

  return {
    addSchema: (schema: JsonObject, id: string) => void ajv.addSchema(rounded(schema), id),
    compile,
    /** Of a schema that an error carries. */
    originalOf,
  }
}

/** Each map that `approximate` copied, with its original. */
function pairsOf(copy: Json | undefined, original: Json): [object, JsonObject][] {
  if (copy === original || !(isJsonObject(copy) || Array.isArray(copy))) return []
  const inner = Object.entries(original as JsonObject).flatMap(([key, part]) =>
    pairsOf(valueAt(copy, [key]), part),
  )
  return [[copy, original as JsonObject], ...inner]
}
