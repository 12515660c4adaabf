import type { Json } from '../kernel/json.js'

const dateTime = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:Z|([+-]\d\d)(?::?(\d\d))?)?$/

/** A `Date` keeps only milliseconds, so the fraction stays text. No offset means UTC. */
function instantOf(value: Json | undefined): { epochMs: number; fraction: string } | undefined {
  const match = typeof value === 'string' ? dateTime.exec(value) : null
  if (!match) return undefined
  const [, day = '', time = '', seconds = '00', fraction = '', hours = '+00', minutes = '00'] = match
  const epochMs = Date.parse(`${day}T${time}:${seconds}${hours}:${minutes}`)
  // Date.parse reads 30 February as a day in March.
  if (Number.isNaN(epochMs) || !new Date(day).toISOString().startsWith(day)) return undefined
  return { epochMs, fraction: fraction.replace(/(?<!0)0+$/, '') }
}

export function isInstant(value: Json): boolean {
  return instantOf(value) !== undefined
}

export function epochMsOf(value: Json): number | undefined {
  const instant = instantOf(value)
  return instant && instant.epochMs + Number(instant.fraction.padEnd(3, '0').slice(0, 3))
}

/** -1, 0 or 1, if both are ISO 8601 date-times. */
export function compareInstants(left: Json | undefined, right: Json | undefined): number | undefined {
  const [a, b] = [instantOf(left), instantOf(right)]
  if (!a || !b) return undefined
  return Math.sign(a.epochMs - b.epochMs) || Number(a.fraction > b.fraction) - Number(a.fraction < b.fraction)
}
