import { type Json, numberFromDigits } from '../../kernel/json.js'
import { asText } from '../../matching/params.js'

const escapes: Partial<Record<string, string>> = { '\t': '\\t', '\n': '\\n', '\r': '\\r', '\\': '\\\\' }

/** Bytes in the form that scripts written for agctl compare with, which is Python's: `b'hi\x00'`. */
export function bytesText(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString('latin1')
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'"
  const escaped = text.replace(
    /[^ -[\]-~]/g,
    (char) => escapes[char] ?? `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`,
  )
  return `b${quote}${escaped.replaceAll(quote, `\\${quote}`)}${quote}`
}

/** A param as it is bound: text stays as it is, and a list or a map travels as JSON. */
export function paramText(value: Json): string | null {
  return value === null ? null : asText(value)
}

export function decimal(text: string): Json {
  if (!/\d/.test(text)) return text
  return numberFromDigits(text.includes('.') ? text.replace(/\.?0*$/, '') : text)
}

export function timestamp(text: string): string {
  return clock(text).replace(' ', 'T')
}

/** Six digits for any fraction, and minutes for any offset. */
export function clock(text: string): string {
  return text
    .replace(/(?<=:\d\d)\.\d+/, (fraction) => fraction.padEnd(7, '0'))
    .replace(/(?<=:[\d.]+)[+-]\d\d$/, '$&:00')
}

const MICROSECONDS_A_DAY = 86_400_000_000n

/** As Python prints a duration: `1 day, 2:00:00`. A month counts 30 days, and a year 365. */
export function duration(text: string): string {
  if (!/\d/.test(text)) return text
  const count = (unit: string) => BigInt(new RegExp(`(-?\\d+) ${unit}`).exec(text)?.[1] ?? 0)
  const [, sign, hours = 0, minutes = 0, seconds = 0, fraction = ''] =
    /(-?)(\d+):(\d+):(\d+)\.?(\d*)/.exec(text) ?? []
  const time =
    ((BigInt(hours) * 60n + BigInt(minutes)) * 60n + BigInt(seconds)) * 1_000_000n +
    BigInt(fraction.padEnd(6, '0'))
  const total =
    (count('year') * 365n + count('mon') * 30n + count('day')) * MICROSECONDS_A_DAY + (sign ? -time : time)
  const rest = ((total % MICROSECONDS_A_DAY) + MICROSECONDS_A_DAY) % MICROSECONDS_A_DAY
  const days = (total - rest) / MICROSECONDS_A_DAY
  const wholeSeconds = new Date(Number(rest / 1000n)).toISOString().slice(11, 19).replace(/^0/, '')
  const microseconds = rest % 1_000_000n ? `.${String(rest % 1_000_000n).padStart(6, '0')}` : ''
  return `${days ? `${days} day${days * days === 1n ? '' : 's'}, ` : ''}${wholeSeconds}${microseconds}`
}
