// Most programs are a plain path, or compare plain paths with literals. Answering those here saves loading jq,
// and writing every input out for it. Whatever is less than certain is left to jq.
import { isJsonObject, type Json, jsonEqual, valueAt } from '../../kernel/json.js'
import { spellsSame } from '../subset.js'

const path = String.raw`(?:\.[A-Za-z_]\w*(?:\[\d{1,6}\])*)+`
const literal = String.raw`"[^"\\\p{Cc}\p{Cs}\uFFFD]*"|true|false|null|0|[1-9]\d{0,14}`
const comparison = String.raw`(${path}) *== *(${literal})`
const plainPath = new RegExp(`^${path}$`)
const comparisons = new RegExp(`^${comparison}(?: +and +${comparison})*$`, 'u')

/** Only jq can tell: it may raise an error on this input. */
export const undecided = Symbol('undecided')

export type Shortcut<Result> = (input: Json) => Result | typeof undecided

/** For a program such as `.items[0].sku`. It gives `undefined` where the path leads to nothing. */
export function pathShortcut(source: string): Shortcut<[Json | undefined]> | undefined {
  if (!plainPath.test(source.trim())) return undefined
  const follow = follower(source.trim())
  return (input) => {
    const value = follow(input)
    return value === undecided ? undecided : [value]
  }
}

/** For a program such as `.value.type == "CREATED" and .value.count == 2`. */
export function predicateShortcut(source: string): Shortcut<boolean> | undefined {
  if (!comparisons.test(source.trim())) return undefined
  const checks = [...source.matchAll(new RegExp(comparison, 'gu'))].map(([, left = '', right = '']) => ({
    follow: follower(left),
    expected: JSON.parse(right) as Json,
  }))
  return (input) => {
    for (const { follow, expected } of checks) {
      const actual = follow(input)
      if (actual === undecided) return undecided
      if (!jsonEqual(expected, actual ?? null)) return spellsSame(expected, actual) ? undecided : false
    }
    return true
  }
}

function follower(text: string): Shortcut<Json | undefined> {
  const steps = [...text.matchAll(/\.(\w+)|\d+/g)].map(([index, key]) => key ?? Number(index))
  return (input) => {
    let value: Json | undefined = input
    for (const step of steps) {
      if (value === null || value === undefined) return undefined
      if (!(typeof step === 'number' ? Array.isArray(value) : isJsonObject(value))) return undecided
      value = valueAt(value, [step])
    }
    return value
  }
}
