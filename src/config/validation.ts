import validators from './file.validators.cjs'
import { approximate, isJsonObject, type Json, type JsonObject, valueAt } from '../kernel/json.js'
import { configError } from '../kernel/operation-error.js'
import type { KeyPath } from '../kernel/source.js'
import type { Problem } from '../schema/violations.js'
import type { Layer } from './layer.js'
import { configSchema } from './shape.js'
import { type Shape, shapeOfKey } from './shapes/builders.js'
import { brokerSettings } from './shapes/kafka.js'

const errorTypes: Partial<Record<string, string>> = {
  required: 'missing',
  additionalProperties: 'extra_forbidden',
}

/** The document with its fields typed and its defaults filled in. Each fault names the layer that brought it. */
export async function validated(document: JsonObject, major: number, layers: Layer[]): Promise<JsonObject> {
  const typed = conform(document, configSchema) as JsonObject
  const problems = misplacedKeys(document, major)
  if (!validators.config(approximate(typed))) {
    const { errors } = validators.config
    const { describeViolations } = await import('../schema/violations.js')
    problems.push(...describeViolations(configSchema, typed, errors))
  }
  if (problems.length === 0) return typed
  const errors = problems.map(({ path, keyword, message, help }) => {
    const advice =
      help ?? (/must be a string, not a (?:number|boolean)/.test(message) ? 'put it in quotes' : '')
    const msg = advice ? `${message}: ${advice}` : message
    // The value is left out, as it may be a password under a misspelt key.
    return {
      type: errorTypes[keyword] ?? keyword,
      loc: path,
      msg,
      input: null,
      url: null,
      at: placeOf(path, layers),
    }
  })
  throw configError(errors.map(({ at, msg }) => `${at}: ${msg}`).join('\n'), {
    detail: { validation_errors: errors },
  })
}

/** Variables give only text, so numbers, booleans and choices may be written as text. */
function conform(value: Json, shape: Shape | undefined): Json {
  if (typeof value === 'string') return shape ? fromText(value, shape) : value
  if (!isJsonObject(value) || shape?.type !== 'object') return value
  const defaults = Object.entries(shape.properties ?? {}).flatMap(([key, field]): [string, Json][] =>
    field.default === undefined ? [] : [[key, field.default]],
  )
  const given = Object.entries(value).filter(([key, item]) => !isLeftEmpty(item, key, shape))
  return Object.fromEntries(
    [...defaults, ...given].map(([key, item]) => [key, conform(item, shapeOfKey(shape, key))]),
  )
}

function isLeftEmpty(value: Json, key: string, parent: Shape): boolean {
  if (value !== null || !parent.properties || parent.required?.includes(key)) return false
  return shapeOfKey(parent, key) !== undefined
}

function fromText(text: string, { type, enum: choices }: Shape): Json {
  if (type === 'integer' && /^\s*[+-]?\d+\s*$/.test(text)) return Number(text)
  if (type === 'boolean' && /^(?:true|yes|on|t|y|1)$/i.test(text)) return true
  if (type === 'boolean' && /^(?:false|no|off|f|n|0)$/i.test(text)) return false
  return choices?.find((choice) => choice.toLowerCase() === text.toLowerCase()) ?? text
}

function misplacedKeys(document: JsonObject, major: number): Problem[] {
  const [keys, message, help] =
    major === 3
      ? [
          Object.keys(brokerSettings),
          'belongs in a cluster in version 3',
          'move it under kafka.clusters.NAME',
        ]
      : [['clusters', 'default_cluster', 'topics'], 'needs version "3"', 'run "agctl config migrate" first']
  return keys
    .filter((key) => valueAt(document, ['kafka', key]) !== undefined)
    .map((key) => ({
      path: ['kafka', key],
      keyword: 'additionalProperties',
      message: `"${key}" ${message}`,
      help,
    }))
}

function placeOf(path: KeyPath, layers: Layer[]): string {
  const layer = layers.findLast(({ value }) => valueAt(value, path) !== undefined)
  return layer ? layer.placeOf(path) : placeOf(path.slice(0, -1), layers)
}
