import { type Json, type JsonObject, stringifyJson } from '../kernel/json.js'
import type { JsonSchema, Validator } from '../kernel/schema.js'
import { describeViolations, formatPath } from '../schema/violations.js'

const byObject = new WeakMap<JsonSchema, Promise<Validator>>()
const byText = new Map<string, Promise<Validator>>()

/** How `value` breaks a schema that a user wrote: one line each, and none when it fits. */
export async function schemaViolations(schema: JsonSchema, value: Json): Promise<string[]> {
  return (await checkerOf(schema))(value)
}

/** `schemaViolations` for many values. */
export async function checkerOf(schema: JsonSchema): Promise<(value: Json) => string[]> {
  const validate = await validatorOf(schema)
  return (value) => {
    if (validate(value)) return []
    return describeViolations(schema, value, validate.errors).map(({ path, message }) =>
      path.length > 1 ? `${formatPath(path)}: ${message}` : message,
    )
  }
}

/** Rejects when the schema itself is at fault. */
export function validatorOf(schema: JsonSchema): Promise<Validator> {
  const known = byObject.get(schema)
  if (known) return known
  const text = stringifyJson(schema)
  const validator = byText.get(text) ?? compile(schema as JsonObject)
  byText.set(text, validator)
  byObject.set(schema, validator)
  return validator
}

async function compile(schema: JsonObject): Promise<Validator> {
  const { compileUserSchema } = await import('./schema-compiler.js')
  return compileUserSchema(schema)
}
