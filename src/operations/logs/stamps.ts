// The times that log lines give for themselves.
import { approximate, isJsonNumber, type Json } from '../../kernel/json.js'
import type { Period } from './log.js'

export interface Stamp extends Period {
  /** Without a zone, the period is that of UTC, and this is how much later it is in this machine's zone. */
  localShiftMs?: number
}

const months = 'JanFebMarAprMayJunJulAugSepOctNovDec'
const dateTime = String.raw`(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,](\d+))?(?: ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)\b)?`
const accessTime = String.raw`(\d\d)/([A-Z][a-z]{2})/(\d{4}):(\d\d:\d\d:\d\d) ([+-]\d{4})`
const wholeDateTime = new RegExp(`^${dateTime}`)
const wholeAccessTime = new RegExp(`^${accessTime}`)
/** A date further in is more likely to be what the line is about. `app-1 | ` is how Compose starts a line. */
const opensLine = new RegExp(
  String.raw`^(?:[\w.-]+ +\| )?(?:(?:\[?[A-Z]{4,8}\]?:? +)?(?:\[|(?:time|ts)="?)?(?<date>${dateTime})|\S+ \S+ \S+ \[(?<access>${accessTime}))`,
)

/** The time at the start of a plain line, or where an access log has it, as it is written. */
export function timeIn(line: string): string | undefined {
  const groups = opensLine.exec(line)?.groups
  return groups?.date ?? groups?.access
}

export function stampOf(value: Json): Stamp | undefined {
  if (isJsonNumber(value)) return ofEpoch(approximate(value) as number)
  if (typeof value !== 'string') return undefined
  const date = wholeDateTime.exec(value)
  if (date) return ofParts(`${date[1]}-${date[2]}-${date[3]}T${date[4]}`, date[5], date[6])
  const [, day, month, year, time, zone] = wholeAccessTime.exec(value) ?? []
  if (month === undefined) return undefined
  const number = String(months.indexOf(month) / 3 + 1).padStart(2, '0')
  return ofParts(`${year}-${number}-${day}T${time}`, undefined, zone)
}

function ofParts(wholeSeconds: string, fraction = '', zone?: string): Stamp | undefined {
  const offset = zone && /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(3).slice(-2) || '00'}` : 'Z'
  const secondMs = Date.parse(wholeSeconds + offset)
  if (Number.isNaN(secondMs)) return undefined
  return {
    earliestMs: secondMs + Number(fraction.padEnd(3, '0').slice(0, 3)),
    latestMs: secondMs + Number(fraction.padEnd(3, '9').slice(0, 3)),
    localShiftMs: zone ? undefined : Date.parse(wholeSeconds) - secondMs,
  }
}

/** Its size tells seconds from milliseconds, microseconds and nanoseconds. A smaller number is no date. */
function ofEpoch(count: number): Stamp | undefined {
  const perSecond = [1, 1e3, 1e6, 1e9].find((unit) => count / unit >= 1e9 && count / unit < 1e11)
  if (!perSecond) return undefined
  const earliestMs = Math.floor(count * (1000 / perSecond))
  return { earliestMs, latestMs: earliestMs + (perSecond === 1 && Number.isInteger(count) ? 999 : 0) }
}

/** A time without a zone is UTC or local. A reading that is later than `writtenByMs` is ruled out. */
export function periodOf(stamp: Stamp, writtenByMs: number): Period {
  const { earliestMs, latestMs, localShiftMs } = stamp
  if (!localShiftMs) return stamp
  const [back, forward] = [Math.min(0, localShiftMs), Math.max(0, localShiftMs)]
  return {
    earliestMs: earliestMs + back,
    latestMs: latestMs + (earliestMs + forward > writtenByMs ? back : forward),
  }
}
