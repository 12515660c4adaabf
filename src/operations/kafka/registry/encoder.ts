import type { RegistryFormat } from '../../../config/config.js'
import { messageOf } from '../../../kernel/errors.js'
import { isJsonNumber, type Json, jsonOrText, valueAt } from '../../../kernel/json.js'
import { configError } from '../../../kernel/operation-error.js'
import type { OperationContext } from '../../context.js'
import type { Side } from '../message.js'
import type { Target } from '../target.js'
import { Registry } from './client.js'
import { RECORD_NAME } from './codec.js'
import { codecOf } from './formats.js'
import { framed } from './frame.js'
import type { RegistrySettings } from './settings.js'

const argumentOf = { key: 'key', value: 'message' }

/** Frames a key or a value with the latest schema of its subject. */
export function openEncoder(settings: RegistrySettings, target: Target, context: OperationContext) {
  const registry = new Registry(settings, context)
  return (given: Json, side: Side, format: RegistryFormat) =>
    encoded(given, { side, format }, target, registry)
}

async function encoded(
  given: Json,
  { side, format }: { side: Side; format: RegistryFormat },
  target: Target,
  registry: Registry,
): Promise<Buffer> {
  const meant = side === 'key' ? otherReadingOf(given) : given
  const subject = subjectOf(meant, side, target)
  const schema = await registry.latestOf(subject)
  const name = `schema ${schema.id} of the subject "${subject}"`
  const details = { at: argumentOf[side], detail: { fmt: format, subject, schema_id: schema.id } }
  const codec = await codecOf(schema, format)
  if (typeof codec === 'string') throw configError(`${name} ${codec}`, details)
  let problem = ''
  for (const value of new Set([given, meant])) {
    try {
      return framed(schema.id, await codec.encode(value))
    } catch (error) {
      problem = messageOf(error)
    }
  }
  throw configError(`the ${argumentOf[side]} does not fit ${name}: ${problem}`, {
    ...details,
    type: 'SerializationError',
  })
}

/** A key may be given as text where its schema wants a number or a record, and YAML reads 42 as a number. */
function otherReadingOf(key: Json): Json {
  if (typeof key === 'string') return jsonOrText(key)
  return isJsonNumber(key) ? String(key) : key
}

function subjectOf(value: Json, side: Side, { topic, subjectStrategy: strategy }: Target): string {
  const name = valueAt(value, [RECORD_NAME])
  // Most keys are no records, and their producers keep the topic's strategy for them.
  if (strategy === 'topic' || (side === 'key' && name === undefined)) return `${topic}-${side}`
  if (typeof name === 'string' && /\w/.test(name)) return strategy === 'record' ? name : `${topic}-${name}`
  throw configError(
    `the subject_strategy of "${topic}" is ${strategy}, so the ${argumentOf[side]} needs its type's full name in "${RECORD_NAME}"`,
    { at: argumentOf[side], detail: { topic, which: side, strategy } },
  )
}
