import { isJsonObject, type Json, type JsonObject, mapValues, stringifyJson } from '../../../kernel/json.js'

/** OpenAI answers 400 to a tool with any of these at the top of its schema, and Anthropic to the first three. */
const refusedAtTop = new Set(['oneOf', 'anyOf', 'allOf', 'enum', 'not'])

/** A tool's schema as the APIs take it. The model's input is still checked against the whole of it. */
export function portableToolSchema(schema: JsonObject): JsonObject {
  const entries = Object.entries(mapValues(schema, withItems))
  const kept = Object.fromEntries(entries.filter(([key]) => !refusedAtTop.has(key)))
  const moved = entries.filter(([key]) => refusedAtTop.has(key))
  if (moved.length > 0) {
    const own = typeof kept.description === 'string' ? `${kept.description} ` : ''
    kept.description = `${own}The input must also fit ${stringifyJson(Object.fromEntries(moved))}`
  }
  return { type: 'object', properties: {}, ...kept }
}

/** OpenAI also refuses an array that says nothing of its items. */
function withItems(value: Json): Json {
  if (Array.isArray(value)) return value.map(withItems)
  if (!isJsonObject(value)) return value
  const schema = mapValues(value, withItems)
  return [schema.type].flat().includes('array') ? { ...schema, items: schema.items ?? {} } : schema
}
