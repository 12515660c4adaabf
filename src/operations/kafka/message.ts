import type { WireRecord } from 'kafkajs/src/protocol/recordBatch/v0/decoder.js'
import { type ExactNumber, type Json, jsonOrText, mapValues, numberFromDigits } from '../../kernel/json.js'
import { wholeSecondTimestamp } from '../../matching/generators.js'

export type Format = 'json' | 'string'

const LAST_DATE_MS = 8.64e15

/** A message as commands print it and as jq sees it. */
export type Message = {
  key: Json
  value: Json
  partition: number
  offset: number | ExactNumber
  timestamp: string | null
  headers: Record<string, string | null>
}

export interface Received {
  message: Message
  /** The key and the value as they were sent. */
  text: string
  /** It has a schema registry's framing, so its text says nothing of its fields. */
  isUndecodable: boolean
}

export function received(
  record: WireRecord,
  partition: number,
  { keyFormat, valueFormat }: Record<'keyFormat' | 'valueFormat', Format>,
): Received {
  const [key, value] = [record.key?.toString(), record.value?.toString()]
  return {
    message: {
      key: decoded(key, keyFormat),
      value: decoded(value, valueFormat),
      partition,
      offset: numberFromDigits(record.offset),
      timestamp: timestampOf(Number(record.timestamp)),
      headers: mapValues(record.headers, (values) => [values].flat().at(-1)?.toString() ?? null),
    },
    text: `${key ?? ''} ${value ?? ''}`,
    isUndecodable:
      valueFormat === 'json' && value !== undefined && value.length > 4 && value.startsWith('\0'),
  }
}

/** `partition 2, offset 17`. */
export function placeOf({ partition, offset }: Message): string {
  return `partition ${partition}, offset ${String(offset)}`
}

let latest = { second: -1, text: '' }

export function timestampOf(epochMs: number): string | null {
  if (epochMs < 0 || epochMs > LAST_DATE_MS) return null
  // Neighbours mostly share their second, and formatting a date costs as much as parsing a message.
  const second = Math.floor(epochMs / 1000)
  if (second !== latest.second) latest = { second, text: wholeSecondTimestamp(epochMs) }
  return latest.text
}

function decoded(text: string | undefined, format: Format): Json {
  if (text === undefined) return null
  // Some producers put a byte-order mark before their JSON.
  return format === 'json' ? jsonOrText(text.replace(/^\uFEFF/, '')) : text
}
