// The operators that ask one question of one value.
import {
  compareNumbers,
  isJsonNumber,
  isMultipleOf,
  type Json,
  jsonType,
  stringifyJson,
} from '../../kernel/json.js'
import type { KeyPath } from '../../kernel/source.js'
import { cut } from '../../text/cut.js'
import { compareInstants } from '../instants.js'
import { asText } from '../params.js'
import { type Matcher, unmet } from './mismatch.js'

/** `holds` gives `undefined` for a value that the operator does not apply to. */
function asking(at: KeyPath, wish: Matcher['wish'], holds: (value: Json) => boolean | undefined): Matcher {
  return {
    wish,
    test(subject) {
      const verdict = holds(subject.value)
      return verdict ? [] : [unmet(at, subject, wish, { isMisfit: verdict === undefined })]
    },
  }
}

export function exists(isWanted: boolean, at: KeyPath): Matcher {
  const wish = () => (isWanted ? 'exist' : 'be absent')
  return { ...asking(at, wish, () => isWanted), wantsAbsence: !isWanted }
}

/** `parts` are as `patternOf` takes them. */
export function matches(pattern: RegExp, parts: Json[], at: KeyPath): Matcher {
  return asking(
    at,
    (show) => `be a string that matches /${cut(show.text(parts.map(asText).join('')))}/`,
    (value) => (typeof value === 'string' ? pattern.test(value) : undefined),
  )
}

export function type(name: string, at: KeyPath): Matcher {
  return asking(
    at,
    () => `be of type ${name}`,
    (value) =>
      name === 'integer' ? isJsonNumber(value) && isMultipleOf(value, 1) : jsonType(value) === name,
  )
}

const orderings = {
  gt: { signs: [1], numbers: 'greater than', instants: 'after' },
  gte: { signs: [0, 1], numbers: 'of at least', instants: 'at or after' },
  lt: { signs: [-1], numbers: 'less than', instants: 'before' },
  lte: { signs: [-1, 0], numbers: 'of at most', instants: 'at or before' },
}

export function ordering(name: keyof typeof orderings, bound: Json, at: KeyPath): Matcher {
  const { signs, numbers, instants } = orderings[name]
  const relation = isJsonNumber(bound) ? `a number ${numbers}` : `an instant ${instants}`
  return asking(
    at,
    () => `be ${relation} ${stringifyJson(bound)}`,
    (value) => {
      const sign =
        isJsonNumber(value) && isJsonNumber(bound)
          ? compareNumbers(value, bound)
          : compareInstants(value, bound)
      return sign === undefined ? undefined : signs.includes(sign)
    },
  )
}
