import {
  isJsonObject,
  type Json,
  type JsonObject,
  mapValues,
  valueAt,
  withValueAt,
} from '../../kernel/json.js'
import { fields, mapOf, seconds, section, type Shape, text } from './builders.js'

export const logDefaults = { tail_lines: 200, limit: 50, timeout_seconds: 10, poll_interval_ms: 100 }

export const IN_LOKI = 'is in Loki, and this agctl reads only files'

type LogSource = { type: string; path?: string; format: string; options: Record<string, Json> }

export type Logs = { sources: Record<string, LogSource>; defaults: typeof logDefaults }

const source = fields('a log', {
  type: text('"file". A source of type "loki" loads, and cannot be read', { default: 'file' }),
  path: text('the file, from the working directory'),
  format: text('accepted and unused: each line shows whether it is JSON', { default: 'logstash' }),
  service: text('for Loki only'),
  url: text('for Loki only'),
  query: text('for Loki only'),
  options: mapOf({ description: 'a setting for Loki' }),
})

function positive(description: string, key: keyof typeof logDefaults): Shape {
  return { description, type: 'integer', minimum: 1, maximum: 1_000_000, default: logDefaults[key] }
}

export const logsSection = section('log files', {
  sources: mapOf(source),
  defaults: section('what applies where a call says nothing else', {
    tail_lines: positive('how many lines "logs query" reads when it is given no time', 'tail_lines'),
    limit: positive('how many entries "logs query" returns', 'limit'),
    timeout_seconds: {
      ...seconds('how long a logs.assert task waits'),
      default: logDefaults.timeout_seconds,
    },
    poll_interval_ms: positive('the pause between two looks of "logs tail"', 'poll_interval_ms'),
  }),
})

/** They are never used, so their variables need not be set. */
export function withoutLokiSettings(document: JsonObject): JsonObject {
  const sources = valueAt(document, ['logs', 'sources'])
  if (!isJsonObject(sources)) return document
  const bare = mapValues(sources, (each) => (valueAt(each, ['type']) === 'loki' ? { type: 'loki' } : each))
  return withValueAt(document, ['logs', 'sources'], bare) as JsonObject
}

/** It ends a sentence about the source. */
export function logSourceFault({ type, path }: LogSource): string | undefined {
  if (type === 'file') return path ? undefined : 'has no path'
  return type === 'loki' ? undefined : `has the type "${type}", and only "file" is read`
}

export function reviewLogs({ sources }: Logs) {
  const remarks = (describe: (source: LogSource) => string | undefined) =>
    Object.entries(sources).flatMap(([name, each]) => {
      const ending = describe(each)
      return ending ? [{ path: `logs.sources.${name}`, message: `it ${ending}` }] : []
    })
  return {
    errors: remarks(logSourceFault),
    warnings: remarks(({ type }) => (type === 'loki' ? IN_LOKI : undefined)),
  }
}
