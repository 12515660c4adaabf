import type { Json } from '../../kernel/json.js'

/** The fewest digits that give this float: 0.1, not 0.10000000149011612. */
export function floatJson(value: number): Json {
  if (!Number.isFinite(value)) return String(value)
  for (let digits = 1; ; digits++) {
    const short = Number(value.toPrecision(digits))
    if (Math.fround(short) === Math.fround(value)) return short
  }
}
