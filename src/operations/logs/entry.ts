import { isJsonObject, type Json, type JsonObject, jsonOrText, setOwn } from '../../kernel/json.js'
import { asText } from '../../matching/params.js'
import { plainText } from '../../secrets/plain-text.js'
import { timeIn } from './stamps.js'

export type Entry = {
  timestamp: Json
  level: string
  logger: Json
  message: Json
  thread: Json
  service: Json
  stack_trace: Json
  tags: Json
  fields: JsonObject
}

const logstashKeys = new Set(
  '@timestamp level logger_name message thread_name service stack_trace tags'.split(' '),
)
const pinoLevels: Partial<Record<string, string>> = {
  10: 'TRACE',
  20: 'DEBUG',
  30: 'INFO',
  40: 'WARN',
  50: 'ERROR',
  60: 'FATAL',
}
const levels =
  'TRACE|DEBUG|INFO|NOTICE|LOG|WARN|WARNING|ERR|ERROR|SEVERE|CRIT|CRITICAL|ALERT|EMERG|FATAL|PANIC'
const anyCase = `${levels}|${levels.toLowerCase()}`
/** `ERROR`, `[error]`, `level=error`, or `Error:` at the start, which may be a `TypeError:`. */
const levelWord = new RegExp(
  String.raw`(?<![\w/=.-])(${levels})(?![\w/=.-])|[[:](${anyCase})\]|\blevel"?[=:] ?"?(${anyCase})\b|^(${anyCase}|Warning):|^\w*(Error):`,
)
const LEVEL_WITHIN_CHARS = 120

/** `text` is a line as `cleaned` gives it. */
export function entryOf(text: string): Entry {
  const record = looksLikeJson(text) ? jsonOrText(text) : text
  return isJsonObject(record) ? ofRecord(record) : ofPlainLine(text)
}

/** Without colours and byte-order marks. */
export function cleaned(line: string): string {
  return plainText(line).trimEnd()
}

export function looksLikeJson(text: string): boolean {
  return /^\s*\{/.test(text)
}

/** Logstash's keys come first. Those of other loggers fill what is left, and stay in `fields` too. */
function ofRecord(record: JsonObject): Entry {
  const fields: JsonObject = {}
  for (const key in record) if (!logstashKeys.has(key)) setOwn(fields, key, record[key] ?? null)
  const level = asText(
    record.level ?? record.severity ?? record.levelname ?? record['log.level'] ?? '',
  ).trim()
  return {
    timestamp: record['@timestamp'] ?? record.timestamp ?? record.time ?? record.ts ?? null,
    level: pinoLevels[level.toUpperCase()] ?? level.toUpperCase(),
    logger: record.logger_name ?? record.logger ?? null,
    message: record.message ?? record.msg ?? null,
    thread: record.thread_name ?? null,
    service: record.service ?? null,
    stack_trace: record.stack_trace ?? null,
    tags: record.tags ?? null,
    fields,
  }
}

function ofPlainLine(text: string): Entry {
  const level = levelWord.exec(text.slice(0, LEVEL_WITHIN_CHARS))?.slice(1).find(Boolean)
  return ofRecord({ '@timestamp': timeIn(text) ?? null, level: level ?? '', message: text })
}
