// Avro's dates and times are counts of a unit. In JSON they are ISO 8601 text.
import type { AvroType } from './schema.js'

const DAY_MS = 86_400_000
const LAST_YEAR_MS = Date.parse('9999-12-31T23:59:59Z')
const FIRST_YEAR_MS = Date.parse('0000-01-01T00:00:00Z')
const dateTime = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)?$/

interface Clock {
  example: string
  /** A count that has no such text gives nothing. */
  textOf(count: number | bigint): string | undefined
  /** Text of another form, or finer than the unit, gives nothing. */
  countOf(text: string): bigint | undefined
}

function timestamp(digits: number, zone: 'Z' | ''): Clock {
  const perSecond = 10n ** BigInt(digits)
  return {
    example: `2024-01-02T03:04:05.678${zone}`,
    textOf(count) {
      const fraction = ((BigInt(count) % perSecond) + perSecond) % perSecond
      const epochMs = Number((BigInt(count) - fraction) / perSecond) * 1000
      if (epochMs < FIRST_YEAR_MS || epochMs > LAST_YEAR_MS) return undefined
      return `${new Date(epochMs).toISOString().slice(0, 20)}${String(fraction).padStart(digits, '0')}${zone}`
    },
    countOf(text) {
      const [, day = '', time = '', fraction = '', offset] = dateTime.exec(text) ?? []
      if ((offset === undefined) !== (zone === '') || /[1-9]/.test(fraction.slice(digits))) return undefined
      const epochMs = Date.parse(`${day}T${time}${offset ?? 'Z'}`)
      // Date.parse reads 30 February as a day in March.
      if (Number.isNaN(epochMs) || !new Date(day).toISOString().startsWith(day)) return undefined
      return BigInt(epochMs / 1000) * perSecond + BigInt(fraction.padEnd(digits, '0').slice(0, digits))
    },
  }
}

function timeOfDay(digits: number): Clock {
  const local = timestamp(digits, '')
  const firstDay = '1970-01-01T'
  return {
    example: '03:04:05.678',
    textOf: (count) => local.textOf(count)?.split(firstDay)[1],
    countOf: (text) => local.countOf(firstDay + text),
  }
}

const localMillis = timestamp(3, '')
const date: Clock = {
  example: '2024-01-02',
  textOf: (days) => localMillis.textOf(BigInt(days) * BigInt(DAY_MS))?.slice(0, 10),
  countOf(text) {
    const epochMs = localMillis.countOf(`${text}T00:00:00`)
    return epochMs === undefined ? undefined : epochMs / BigInt(DAY_MS)
  },
}

const clocks = new Map([
  ['int date', date],
  ['int time-millis', timeOfDay(3)],
  ['long time-micros', timeOfDay(6)],
  ['long timestamp-millis', timestamp(3, 'Z')],
  ['long timestamp-micros', timestamp(6, 'Z')],
  ['long timestamp-nanos', timestamp(9, 'Z')],
  ['long local-timestamp-millis', localMillis],
  ['long local-timestamp-micros', timestamp(6, '')],
  ['long local-timestamp-nanos', timestamp(9, '')],
])

export function clockOf({ kind, logicalType }: AvroType): Clock | undefined {
  return logicalType === undefined ? undefined : clocks.get(`${kind} ${logicalType}`)
}
