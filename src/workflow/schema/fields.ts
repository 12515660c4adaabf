import type { JsonSchema } from '../../kernel/schema.js'

export const IDENTIFIER = '^[A-Za-z][A-Za-z0-9_-]*$'
export const identifierRule = 'It starts with a letter, and holds only letters, digits, _ and -.'
export const identifierNames = { pattern: IDENTIFIER, description: `A name. ${identifierRule}` }

export const VARIABLE_NAME = '^[A-Za-z_][A-Za-z0-9_]*$'
export const variableNames = {
  pattern: VARIABLE_NAME,
  description: 'A variable name holds letters, digits and _, and does not start with a digit.',
}

export function shape(
  description: string,
  properties: Record<string, JsonSchema>,
  required: string[] = [],
): JsonSchema {
  return { description, type: 'object', additionalProperties: false, required, properties }
}

export function text(description: string, more: JsonSchema = {}): JsonSchema {
  return { description, type: 'string', minLength: 1, ...more }
}

export function prose(description: string): JsonSchema {
  return { description, type: 'string' }
}

export function whole(description: string, minimum: number, maximum?: number): JsonSchema {
  return { description, type: 'integer', minimum, maximum: maximum ?? Number.MAX_SAFE_INTEGER }
}

export function seconds(description: string): JsonSchema {
  return whole(description, 1, 86_400)
}

export function flag(description: string): JsonSchema {
  return { description, type: 'boolean' }
}

export function choice(description: string, values: readonly string[]): JsonSchema {
  return { description, type: 'string', enum: values }
}

export function list(description: string, items: JsonSchema, more: JsonSchema = {}): JsonSchema {
  return { description, type: 'array', items, ...more }
}

export function texts(description: string, more: JsonSchema = {}): JsonSchema {
  return list(description, { type: 'string', minLength: 1 }, more)
}

/** Any keys and any values. */
export function values(description: string): JsonSchema {
  return { description, type: 'object' }
}

/** Entries of one shape, by name. */
export function named(description: string, entry: JsonSchema, more: JsonSchema = {}): JsonSchema {
  return { description, type: 'object', additionalProperties: entry, ...more }
}

/** Fills in `value` where the key is left out. */
export function or(value: unknown, schema: JsonSchema): JsonSchema {
  return { ...schema, default: value }
}

export function ref(name: string, description?: string): JsonSchema {
  return { $ref: `#/definitions/${name}`, ...(description && { description }) }
}

export const idempotencies = ['pure', 'idempotent', 'keyed', 'at_most_once', 'unknown']

export const secretHeaders = or(
  {},
  named('Headers to send. Each value is a secret reference.', ref('secret')),
)

export const variableFields = {
  vars: values('Variables, read as vars.NAME. They go over varsFiles.'),
  varsFiles: texts('YAML or JSON files of variables, relative to this file. The last one wins.'),
}

export function processVariables(description: string): JsonSchema {
  const value = {
    description: 'Text, or a secret reference such as {env: NAME}.',
    type: ['string', 'object'],
  }
  return named(description, value, { propertyNames: variableNames })
}
