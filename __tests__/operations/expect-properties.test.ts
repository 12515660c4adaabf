import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { isDeepStrictEqual } from 'node:util'
import { EVERY_ITEM, type Json, parseJson, valueAt } from '../../src/kernel/json.js'
import { entriesOf, type Site } from '../../src/matching/expect/build.js'
import { findingsOf, showing } from '../../src/matching/expect/findings.js'
import { parsePath, pathText } from '../../src/matching/path.js'
import { Masker } from '../../src/secrets/masker.js'
import { parseExpression } from '../../src/workflow/expression.js'

const seeded = { seed: 20270103, numRuns: 300 }
const holdsFor = (...args) => fc.assert(fc.asyncProperty(...args), seeded)

const key = fc
  .string({ unit: fc.constantFrom(...'ab0-_.[]"\'\\ é*{}'), maxLength: 4 })
  .filter((text) => text !== EVERY_ITEM)
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, false, 0, 1, 2.5, '', '1', 'a', 'true'),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(key, tie('json'), { maxKeys: 3, noNullPrototype: true }),
  ),
}))
/** As the compiler leaves them. */
const { matcher } = fc.letrec((tie) => ({
  matcher: fc.oneof(
    { maxDepth: 3 },
    fc.record({ equals: json }),
    fc.record({ oneOf: fc.array(json, { minLength: 1, maxLength: 2 }) }),
    fc.record({ contains: fc.constantFrom('a', 1, [1, 0], { a: 1 }) }),
    fc.record({ matches: fc.constant(['^a']) }),
    fc.record({ type: fc.constantFrom('string', 'integer', 'array', 'null') }),
    fc.record({ gt: fc.constantFrom(0, 1) }),
    fc.record({ length: tie('matcher') }),
    fc.record({ not: tie('matcher') }),
    fc.record({ some: tie('matcher') }),
    fc.record({ where: fc.record({ a: tie('matcher') }) }),
  ),
}))

const site: Site = {
  shape: {},
  checkerOf: () => Promise.reject(new Error('no schema is generated')),
  refuse({ message }) {
    throw new Error(message)
  },
}

async function findings(path: string, written: object, value: Json) {
  const output = { v: value }
  const [entry] = await entriesOf({ [path]: written as Json }, [], site)
  const mismatches = entry.matcher.test({ value: output, name: '', path: [] })
  return findingsOf(mismatches, showing(output, output, new Masker()))
}
const holds = async (written: object, value: Json, path = 'v') =>
  (await findings(path, written, value)).length === 0

function leavesOf(value, path: (string | number)[] = []): [(string | number)[], Json][] {
  const parts = typeof value === 'object' && value !== null ? Object.entries(value) : []
  const inner = parts.flatMap(([name, part]) =>
    leavesOf(part, [...path, Array.isArray(value) ? Number(name) : name]),
  )
  return [[path, value], ...inner]
}

describe('paths', () => {
  const segments = fc.array(fc.oneof(key, fc.integer({ min: -9, max: 99 }), fc.constant(EVERY_ITEM)), {
    minLength: 1,
  })

  test('are read back as they are written, by expect and by placeholders', () =>
    holdsFor(segments, async (path) => {
      expect(parsePath(pathText(path))).toEqual(path)
      const inBrackets = path
        .map((part) => (part === EVERY_ITEM ? part : `[${JSON.stringify(part)}]`))
        .join('')
      expect(parseExpression(`vars.v${inBrackets}`, (same) => same)).toEqual({
        path: ['vars', 'v', ...path.map(String)],
      })
    }))

  test('lead to every part of a value, in both', () =>
    holdsFor(json, async (value) => {
      for (const [path, part] of leavesOf(value)) {
        expect(await holds({ equals: part }, value, pathText(path, 'v'))).toBe(true)
        expect(valueAt(value, path.map(String))).toEqual(part)
      }
    }))

  test('[-1] is the last item, and [*] is each of at least one', () =>
    holdsFor(fc.array(json, { maxLength: 3 }), matcher, async (items, written) => {
      const each = await Promise.all(items.map((item) => holds(written, item)))
      expect(await holds(written, items, 'v[-1]')).toBe(each.at(-1) === true)
      expect(await holds(written, items, 'v[*]')).toBe(each.length > 0 && each.every(Boolean))
      expect(await holds({ some: written }, items)).toBe(each.some(Boolean))
      expect([valueAt(items, ['-1']), valueAt(items, [EVERY_ITEM])]).toEqual([items.at(-1), items])
    }))

  test('a missing one fails every matcher and its negation, and is named', () =>
    holdsFor(json, matcher, async (value, written) => {
      for (const each of [written, { not: written }])
        expect(await findings('v.lost', each, value)).toMatchObject([
          { message: expect.stringMatching(/^v.lost is missing/) },
        ])
      expect(await holds({ not: { where: { lost: written } } }, value)).toBe(false)
    }))
})

describe('matchers', () => {
  test('equals is deep and strict', () =>
    holdsFor(json, json, async (left, right) => {
      expect(await holds({ equals: left }, right)).toBe(isDeepStrictEqual(left, right))
    }))

  test('never hold together with their negation, and a double one changes nothing', () =>
    holdsFor(json, matcher, async (value, written) => {
      const isMet = await holds(written, value)
      expect(isMet && (await holds({ not: written }, value))).toBe(false)
      expect(await holds({ not: { not: written } }, value)).toBe(isMet)
    }))

  test('of several operators hold when each does, and every failure has words', () =>
    holdsFor(json, matcher, matcher, async (value, left, right) => {
      const both = { ...left, ...right }
      const each = await Promise.all(
        Object.entries(both).map(([name, operand]) => holds({ [name]: operand }, value)),
      )
      const found = await findings('v', both, value)
      expect(new Set(found.map(({ at }) => at[1])).size).toBe(each.filter((isMet) => !isMet).length)
      for (const { message } of found) expect(message).not.toMatch(/undefined|\[object/)
    }))

  test('a number never passes for its text, also under not', () =>
    holdsFor(fc.integer(), fc.integer(), async (left, right) => {
      for (const written of [{ equals: left }, { oneOf: [left] }, { gt: left }, { contains: left }])
        expect([await holds(written, `${right}`), await holds({ not: written }, `${right}`)]).toEqual([
          false,
          false,
        ])
    }))

  test('order big numbers by every digit', () =>
    holdsFor(fc.bigInt(), fc.bigInt({ min: -1n, max: 1n }), async (left, step) => {
      const [bound, value] = [left, left + step].map((number) => parseJson(String(number)))
      const verdicts = await Promise.all(
        ['lt', 'equals', 'gt'].map((name) => holds({ [name]: bound }, value)),
      )
      expect(verdicts).toEqual([step < 0n, step === 0n, step > 0n])
    }))

  test('a value inside a pattern matches only itself', () =>
    holdsFor(key, key, async (left, right) => {
      expect(await holds({ matches: ['^', left, '$'] }, right)).toBe(left === right)
    }))
})
