// `equals`, `oneOf` and `contains`.
import type { OutputShape } from '../../kernel/expect.js'
import { isJsonObject, type Json, jsonEqual, jsonType, stringifyJson, valueAt } from '../../kernel/json.js'
import type { KeyPath } from '../../kernel/source.js'
import { cut } from '../../text/cut.js'
import { plural } from '../../text/plural.js'
import { candidatesAmong } from '../candidates.js'
import { differences, isAlike, isSubset } from '../subset.js'
import { type Matcher, type Mismatch, missing, nameOf, type Show, typed, unmet } from './mismatch.js'
import { isStatusClass } from './operators.js'
import { itemOf, keyIn, partOf, type Subject } from './subject.js'

const MOST_DIFFERENCES = 5
const SHOWN_BEFORE_DIFFERENCE = 40

function isStatus(expected: Json, actual: Json): boolean {
  if (!isStatusClass(expected)) return jsonEqual(expected, actual)
  return typeof actual === 'number' && Math.floor(actual / 100) === Number(expected[0])
}

export function equals(operand: Json, at: KeyPath, shape: OutputShape): Matcher {
  const wish: Matcher['wish'] = (show, subject) =>
    `be ${namesClass(operand, subject, shape) ? operand : typed(show.expected(operand, subject), operand)}`
  return {
    wish,
    test(subject) {
      if (namesClass(operand, subject, shape))
        return isStatus(operand, subject.value) ? [] : [unmet(at, subject, wish)]
      const expected = withKeysOf(subject, operand, shape)
      if (jsonEqual(expected, subject.value)) return []
      const message = (show: Show) => {
        const all = contrasts(expected, subject)
        const more = all.length > MOST_DIFFERENCES ? [`and ${all.length - MOST_DIFFERENCES} more`] : []
        return [...all.slice(0, MOST_DIFFERENCES).map((say) => say(show)), ...more].join('; ')
      }
      return [{ at, subject, expected, isMisfit: typesClash(expected, subject.value), message }]
    },
  }
}

export function oneOf(options: Json[], at: KeyPath, shape: OutputShape): Matcher {
  const each = options.map((option) => equals(option, at, shape))
  const wish: Matcher['wish'] = (show, subject) =>
    `be one of ${cut(stringifyJson(options.map((option) => show.expected(option, subject))))}`
  return {
    wish,
    test(subject) {
      const results = each.map((matcher) => matcher.test(subject))
      if (results.some((mismatches) => mismatches.length === 0)) return []
      // A null among the options says nothing of the type that the others are meant to have.
      const others = results.filter((_, index) => options[index] !== null).flat()
      return [
        unmet(at, subject, wish, { isMisfit: others.length > 0 && others.every((one) => one.isMisfit) }),
      ]
    },
  }
}

export function contains(needle: Json, at: KeyPath, shape: OutputShape): Matcher {
  const wish: Matcher['wish'] = (show, subject) => `contain ${typed(show.expected(needle, subject), needle)}`
  return {
    wish,
    witness: (subject) => itemOf(subject, ({ value }) => isSubset([[needle].flat()[0] ?? null], [value])),
    test(subject) {
      const { value } = subject
      if (typeof value === 'string' && typeof needle === 'string')
        return value.includes(needle) ? [] : [unmet(at, subject, wish)]
      if (Array.isArray(value)) return lackingItems(Array.isArray(needle) ? needle : [needle], subject, at)
      if (!isJsonObject(value) || !isJsonObject(needle)) return [unmet(at, subject, wish, { isMisfit: true })]
      return differences(withKeysOf(subject, needle, shape), value).flatMap(({ path, expected, actual }) => {
        const here = [...at, ...path]
        if (actual === undefined)
          return missing(here, { parent: partOf(subject, path.slice(0, -1)), segment: path.at(-1) ?? '' })
        const part = partOf(subject, path)
        return Array.isArray(expected) && expected.length > 0 && Array.isArray(actual)
          ? lackingItems(expected, part, here)
          : equals(expected, here, shape).test(part)
      })
    },
  }
}

function lackingItems(wanted: Json[], subject: Subject, at: KeyPath): Mismatch[] {
  const items = subject.value as Json[]
  if (isSubset(wanted, items)) return []
  const candidatesFor = candidatesAmong(items)
  const absent = wanted.filter((one) => !isSubset([one], candidatesFor(one)))
  const lacking = absent.length > 0 ? absent : wanted
  const shown = lacking.length === 1 ? (lacking[0] ?? null) : lacking
  const present = items.filter((item) => item !== null)
  // An item that differs only as "5" does from 5 shows a wrong type too.
  const isMisfit = absent.some(
    (one) => isSubset([one], candidatesFor(one), isAlike) || fitsNone(one, present),
  )
  const wish: Matcher['wish'] = (show) => `contain ${typed(show.expected(shown, subject), shown)}`
  const note = isMisfit ? ', whose items have other keys or types' : ''
  return [unmet(at, subject, wish, { isMisfit, note })]
}

/** There are items, and none has its keys and types. */
function fitsNone(wanted: Json, items: Json[]): boolean {
  const misfits = (item: Json) =>
    differences(wanted, item).some(
      ({ expected, actual }) => actual === undefined || typesClash(expected, actual),
    )
  return items.length > 0 && items.every(misfits)
}

/** Whether two values that stand in the same place, at any depth, are of two types, `null` aside. */
function typesClash(expected: Json, actual: Json | undefined): boolean {
  if (expected === null || actual === null || actual === undefined) return false
  if (jsonType(expected) !== jsonType(actual)) return true
  if (!Array.isArray(expected) && !isJsonObject(expected)) return false
  return Object.entries<Json>(expected).some(([key, part]) => typesClash(part, valueAt(actual, [key])))
}

function namesClass(operand: Json, { path, isDerived }: Subject, shape: OutputShape): operand is string {
  const isStatusField = shape.hasStatusClasses && !isDerived && path.length === 1 && path[0] === shape.outcome
  return isStatusField === true && isStatusClass(operand)
}

/** Header names are spelt as the subject spells them. */
function withKeysOf(subject: Subject, expected: Json, shape: OutputShape): Json {
  if (!shape.headers) return expected
  const inner = (part: Json, key: string | number) =>
    typeof part === 'object' ? withKeysOf(partOf(subject, [key]), part, shape) : part
  if (Array.isArray(expected)) return expected.map(inner)
  if (!isJsonObject(expected)) return expected
  const entries = Object.entries(expected).map(([name, part]): [string, Json] => {
    const key = keyIn(subject, name, shape)
    return [key, inner(part, key)]
  })
  return Object.fromEntries(entries)
}

/** A sentence for each innermost place where the subject is not what is expected. */
function contrasts(expected: Json, subject: Subject): ((show: Show) => string)[] {
  const { value } = subject
  if (jsonEqual(expected, value)) return []
  const name = nameOf(subject)
  if (Array.isArray(expected) && Array.isArray(value)) {
    const shared = expected.slice(0, value.length).flatMap((item, i) => contrasts(item, partOf(subject, [i])))
    if (expected.length === value.length) return shared
    const size = plural(expected.length, 'item')
    return [
      (show) => `${name} should have ${size}, but has ${value.length}: ${typed(show.actual(subject), value)}`,
      ...shared,
    ]
  }
  if (!isJsonObject(expected) || !isJsonObject(value)) return [(show) => unequal(expected, subject, show)]
  const extra = Object.keys(value).filter((key) => !Object.hasOwn(expected, key))
  const surplus = () => `${name} also has ${cut(extra.join(', '))} ("contains" allows more keys)`
  return [
    ...Object.entries(expected).flatMap(([key, part]) =>
      Object.hasOwn(value, key)
        ? contrasts(part, partOf(subject, [key]))
        : (show: Show) => missing([], { parent: subject, segment: key }).message(show),
    ),
    ...(extra.length > 0 ? [surplus] : []),
  ]
}

/** Two long texts are shown from just before their first difference. */
function unequal(expected: Json, subject: Subject, show: Show): string {
  let [actual, wanted] = [show.actual(subject), show.expected(expected, subject)]
  if (typeof wanted === 'string' && typeof actual === 'string') {
    let same = 0
    while (same < wanted.length && wanted[same] === actual[same]) same++
    const start = same - SHOWN_BEFORE_DIFFERENCE
    if (start > SHOWN_BEFORE_DIFFERENCE)
      [wanted, actual] = [`…${wanted.slice(start)}`, `…${actual.slice(start)}`]
  }
  return `${nameOf(subject)} should be ${typed(wanted, expected)}, but is ${typed(actual, subject.value)}`
}
