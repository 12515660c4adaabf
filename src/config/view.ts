import { isJsonObject, type Json, jsonEqual, type JsonObject, mapValues, valueAt } from '../kernel/json.js'
import { REDACTED, type Secrets } from '../kernel/secrets.js'
import { namesCredential } from '../secrets/names.js'
import type { LoadedConfig } from './load.js'
import { configSchema, serviceShape } from './shape.js'
import { type Shape, shapeOfKey } from './shapes/builders.js'
import { brokerSettings } from './shapes/kafka.js'

const MASK = '***'

/** Fields that a version does not have. They are listed only where they are set. */
const newerThanVersion2 = ['clusters', 'default_cluster', 'topics', 'cluster', 'sasl']
const newerThanVersion1 = [...newerThanVersion2, 'url', 'writable', 'options', 'mode']

/** The Python agctl has none of these, so they too are listed only where they are set. */
const ownServiceFields = ['headers', 'openapi', 'scope', 'run', 'shell', 'cwd', 'env']

/** The settings with every field of their version present. */
export function completeView({ document, config: { major } }: LoadedConfig): JsonObject {
  const isForeign = (key: string, parent: Shape) =>
    parent === serviceShape
      ? ownServiceFields.includes(key)
      : major === 3
        ? parent === configSchema.properties?.kafka && key in brokerSettings
        : (major === 1 ? newerThanVersion1 : newerThanVersion2).includes(key)

  function complete(value: Json, shape: Shape | undefined): Json {
    if (!isJsonObject(value) || shape?.type !== 'object') return value
    if (!shape.properties) return mapValues(value, (item, key) => complete(item, shapeOfKey(shape, key)))
    const fields = Object.entries(shape.properties).flatMap(([key, field]): [string, Json][] => {
      const item = valueAt(value, [key])
      if (isForeign(key, shape) && jsonEqual(item, field.default)) return []
      return [[key, complete(item ?? (field.type === 'array' ? [] : null), field)]]
    })
    return Object.fromEntries(fields)
  }
  return complete(document, configSchema) as JsonObject
}

/** Masks by the name of a field or header, inside URLs, and wherever else a known secret stands. */
export function maskedView(value: Json, secrets: Secrets): Json {
  if (typeof value === 'string') {
    return secrets.redactText(value).replaceAll(REDACTED, MASK)
  }
  if (Array.isArray(value)) return value.map((item) => maskedView(item, secrets))
  if (!isJsonObject(value)) return value
  return mapValues(value, (item, key) => {
    const isEmpty = item === null || item === '' || jsonEqual(item, {}) || jsonEqual(item, [])
    return isSecretKey(key) && !isEmpty ? MASK : maskedView(item, secrets)
  })
}

function isSecretKey(key: string): boolean {
  return /password|token|secret|^key$|_key$|\.auth\.user\.info$/i.test(key) || namesCredential(key)
}
