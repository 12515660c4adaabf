import type { WireRecord } from 'kafkajs/src/protocol/recordBatch/v0/decoder.js'
import type { Format, RegistryFormat } from '../../config/config.js'
import { isRegistryFormat } from '../../config/kafka-review.js'
import { type ExactNumber, type Json, jsonOrText, mapValues, numberFromDigits } from '../../kernel/json.js'
import { wholeSecondTimestamp } from '../../matching/generators.js'
import { isFramed } from './registry/frame.js'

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

export type Side = 'key' | 'value'

/** A key or a value that only its schema can decode. */
export interface Frame {
  side: Side
  format: RegistryFormat
  bytes: Buffer
}

export interface Received {
  message: Message
  /** The key and the value as they were sent, or as JSON once their frames are decoded. */
  text: string
  /** Until they are decoded, the message has null in their place. */
  frames: Frame[]
  /** Why nothing is known of its content. */
  undecodable?: string
  /** Its key is read as text, and looks like a frame. So does a plain binary number. */
  hasBinaryKey: boolean
  /** The registry did not give its schema. */
  registryFault?: Error
}

export function received(
  record: WireRecord,
  partition: number,
  { keyFormat, valueFormat }: Record<'keyFormat' | 'valueFormat', Format>,
): Received {
  const frames: Frame[] = []
  let text = ''
  const read = (side: Side, format: Format): Json => {
    const bytes = record[side]
    if (!bytes) return null
    const written = bytes.toString()
    text += `${written} `
    if (!isRegistryFormat(format))
      // Some producers put a byte-order mark before their JSON.
      return format === 'json' ? jsonOrText(written.replace(/^\uFEFF/, '')) : written
    frames.push({ side, format, bytes })
    return null
  }
  const message = {
    key: read('key', keyFormat),
    value: read('value', valueFormat),
    partition,
    offset: numberFromDigits(record.offset),
    timestamp: timestampOf(Number(record.timestamp)),
    headers: mapValues(record.headers, (values) => [values].flat().at(-1)?.toString() ?? null),
  }
  return {
    message,
    text,
    frames,
    undecodable: valueFormat === 'json' && isFramed(record.value) ? looksFramed('value') : undefined,
    hasBinaryKey: !isRegistryFormat(keyFormat) && isFramed(record.key),
  }
}

export function looksFramed(side: Side): string {
  return `its ${side} seems to be in a schema registry's format, such as Avro: set ${side}_format`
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
