import { isJsonObject } from '../../../kernel/json.js'

const keywords = new Set(
  `type description title enum const properties required additionalProperties items anyOf pattern multipleOf
  minimum maximum exclusiveMinimum exclusiveMaximum minItems maxItems`.split(/\s+/),
)

/**
 * Whether OpenAI's strict mode is sure to take this schema. It answers 400 to one with an optional property or a
 * keyword that it does not know. The reply is checked against the whole schema in either mode.
 */
export function fitsStrictMode(schema: unknown): boolean {
  if (!isJsonObject(schema) || !Object.keys(schema).every((key) => keywords.has(key))) return false
  const { type, properties, required, additionalProperties, items, anyOf } = schema
  if (Array.isArray(anyOf)) return type === undefined && anyOf.every(fitsStrictMode)
  const types = [type].flat()
  if (types.includes('array') && !fitsStrictMode(items)) return false
  if (!types.includes('object')) return type !== undefined
  return (
    additionalProperties === false &&
    isJsonObject(properties) &&
    Object.entries(properties).every(
      ([name, child]) => [required].flat().includes(name) && fitsStrictMode(child),
    )
  )
}
