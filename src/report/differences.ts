import { diffArrays } from 'diff'
import { canonicalJson, isJsonObject, type Json, jsonEqual, valueAt } from '../kernel/json.js'
import { pathText } from '../matching/jq/reads.js'

/** The search takes the square of this many steps. Lists that differ more are compared by position. */
const MOST_EDITS = 300

/** A place where two values differ. A side that has nothing there is left out. */
export interface Difference {
  place: string
  expected?: Json
  actual?: Json
}

type Steps = (string | number)[]

/**
 * Of two maps, two lists or two texts of several lines. Empty for any other pair, which is best shown as it is.
 * With `isPart`, `actual` may hold more than `expected` does.
 */
export function differencesOf(expected: Json, actual: Json, isPart = false): Difference[] {
  if (typeof expected !== 'string' || typeof actual !== 'string')
    return within(expected, actual, [], isPart) ?? []
  if (isPart || !expected.includes('\n') || !actual.includes('\n')) return []
  return unequalItems(expected.split('\n'), actual.split('\n')).map(({ index, ...sides }) => ({
    place: `line ${index + 1}`,
    ...sides,
  }))
}

function within(expected: Json | undefined, actual: Json | undefined, steps: Steps, isPart: boolean) {
  const at = (step: string | number, left?: Json, right?: Json): Difference[] => {
    if (jsonEqual(left, right)) return []
    const path = [...steps, step]
    return within(left, right, path, isPart) ?? [{ place: pathText(path), expected: left, actual: right }]
  }
  if (isJsonObject(expected) && isJsonObject(actual)) {
    const keys = new Set([...Object.keys(expected), ...(isPart ? [] : Object.keys(actual))])
    return [...keys].flatMap((key) => at(key, valueAt(expected, [key]), valueAt(actual, [key])))
  }
  if (isPart || !Array.isArray(expected) || !Array.isArray(actual)) return undefined
  return unequalItems(expected, actual).flatMap((item) => at(item.index, item.expected, item.actual))
}

/** One item more or less is one difference, and does not put all the later ones out of step. */
function unequalItems(expected: Json[], actual: Json[]) {
  const changes = diffArrays(expected.map(canonicalJson), actual.map(canonicalJson), {
    maxEditLength: MOST_EDITS,
  })
  const items: { index: number; expected?: Json; actual?: Json }[] = []
  let [left, right, lacking, extra] = [0, 0, 0, 0]
  const pairUp = () => {
    for (let n = 0; n < Math.max(lacking, extra); n++) {
      const sides = {
        expected: n < lacking ? expected[left + n] : undefined,
        actual: n < extra ? actual[right + n] : undefined,
      }
      if (!jsonEqual(sides.expected, sides.actual)) items.push({ index: right + n, ...sides })
    }
  }
  if (!changes) [lacking, extra] = [expected.length, actual.length]
  for (const { added, removed, count } of changes ?? []) {
    if (removed) lacking += count
    else if (added) extra += count
    else {
      pairUp()
      left += lacking + count
      right += extra + count
      lacking = extra = 0
    }
  }
  pairUp()
  return items
}
