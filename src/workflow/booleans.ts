import { isJsonObject, type Json, type JsonObject, jsonType, mapValues, valueAt } from '../kernel/json.js'

export const BOOLEAN_HINT = 'write true or false, or leave it out to get the default'

/** A value that stands where the default is a boolean, and is none. The message leaves out the value, which may be a secret. */
interface NonBoolean {
  path: string[]
  value: Json
  message: string
}

/** Where the default is a boolean, at any depth, the text `true` or `false` becomes one. */
export function fitBooleans(defaults: Json | undefined, given: JsonObject, root: string) {
  const misfits: NonBoolean[] = []

  function fit(value: Json, path: string[]): Json {
    const fallback = valueAt(defaults, path)
    if (isJsonObject(fallback) && isJsonObject(value))
      return mapValues(value, (item, key) => fit(item, [...path, key]))
    if (typeof fallback !== 'boolean' || typeof value === 'boolean') return value
    if (value === 'true' || value === 'false') return value === 'true'
    const message = `${[root, ...path].join('.')} must be true or false, as its default is, and it is ${nounOf(value)}`
    misfits.push({ path, value, message })
    return value
  }

  return { values: mapValues(given, (value, name) => fit(value, [name])), misfits }
}

function nounOf(value: Json): string {
  if (value === null || value === '') return 'empty'
  return typeof value === 'string' ? 'other text' : `of type ${jsonType(value)}`
}
