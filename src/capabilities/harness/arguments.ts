import type { JsonSchema } from '../../kernel/schema.js'

/** A timer holds 24 days at most, and fires at once past that. */
const LONGEST_WAIT_SECONDS = 7 * 24 * 3600

export function textArgument(description: string): JsonSchema {
  return { description, type: 'string', minLength: 1 }
}

export function secondsArgument(description: string): JsonSchema {
  return { description, type: 'number', exclusiveMinimum: 0, maximum: LONGEST_WAIT_SECONDS }
}

export function scalarMapArgument(description: string): JsonSchema {
  return { description, type: 'object', additionalProperties: { type: ['string', 'number', 'boolean'] } }
}

export const paramsArgument: JsonSchema = {
  description: 'Values for the placeholders of the template or pattern.',
  type: 'object',
}

export const withinArgument: JsonSchema = {
  description: 'Try again for this many seconds, until it holds.',
  type: 'number',
  minimum: 0,
  maximum: LONGEST_WAIT_SECONDS,
}

/** The schema of a `with` that takes these keys and no other. */
export function argumentsSchema(properties: Record<string, JsonSchema>, required: string[] = []): JsonSchema {
  return { type: 'object', properties, required, additionalProperties: false }
}
