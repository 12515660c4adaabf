import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { candidatesAmong } from '../../src/matching/candidates.js'
import { contains } from '../../src/matching/expect/equality.js'
import { Generators } from '../../src/matching/generators.js'
import { fillUrl, joinUrl } from '../../src/operations/http/url.js'
import { differences, isAlike, isSubset, valuesEqual } from '../../src/matching/subset.js'
import { fillText, paramNames } from '../../src/matching/params.js'
import { preview } from '../../src/operations/preview.js'
import { isJsonObject, type Json, jsonOrText, parseJson } from '../../src/kernel/json.js'
import { Masker } from '../../src/secrets/masker.js'

const seeded = { seed: 20270101, numRuns: 300 }
const json = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)) as Json)
const awkwardText = fc.string({
  unit: fc.constantFrom(...'ab./\\?#&=%{}$"\' \n:@é😀', '..', '{id}', '{{uuid}}', '$&'),
})
const bind = (params: Record<string, Json>) => ({ params, generators: new Generators() })

describe('contains', () => {
  test.each([
    ['{"a":{"b":1}}', '{"a":{"b":1.0,"c":2}}', true],
    ['[{"a":1},{"b":2}]', '[{"b":2,"a":1}]', true],
    ['{}', '{"a":1}', false],
    ['{"a":[],"b":{}}', '{"a":[],"b":{},"c":1}', true],
    ['{"a":[]}', '{"a":[1]}', false],
    ['[{}]', '[{"a":1}]', true],
    ['[1,1]', '[1,2]', false],
    ['[1,1]', '[1,2,1]', true],
    ['{}', '[]', false],
    ['[]', '{}', false],
    ['"ORD"', '"ORDER"', false],
    ['{"n":true}', '{"n":1}', false],
    ['{"n":0}', '{"n":false}', false],
    ['{"n":"1"}', '{"n":1}', false],
    ['{"a":null}', '{}', false],
    ['null', '{"a":1}', false],
    ['{"constructor":{}}', '{}', false],
    ['{"id":9007199254740992}', '{"id":9007199254740993}', false],
  ])('%s in %s is %s', (needle, value, verdict) => {
    expect(isSubset(parseJson(needle), parseJson(value))).toBe(verdict)
  })

  test('a value contains itself with any keys and elements but the first dropped', () => {
    const thin = (value: Json, keep: Iterator<boolean>): Json => {
      if (Array.isArray(value))
        return value
          .filter((_, index) => index === 0 || keep.next().value)
          .map((item) => thin(item, keep))
          .reverse()
      if (!isJsonObject(value)) return value
      const kept = Object.entries(value).filter((_, index) => index === 0 || keep.next().value)
      return Object.fromEntries(kept.map(([key, item]) => [key, thin(item, keep)]))
    }
    fc.assert(
      fc.property(json, fc.infiniteStream(fc.boolean()), (value, keep) => isSubset(thin(value, keep), value)),
      seeded,
    )
  })

  test('a needle with one leaf that the value lacks never matches, and that leaf is named', () => {
    const property = fc.property(json, (value) => {
      const needle = { same: value, deep: { leaf: 'only in the needle' } }
      const whole = { same: value, deep: { leaf: value } }
      expect(isSubset(needle, whole)).toBe(false)
      expect(differences(needle, whole).map(({ path }) => path)).toEqual([['deep', 'leaf']])
    })
    fc.assert(property, seeded)
  })

  test('there are differences exactly when it does not match', () => {
    fc.assert(
      fc.property(json, json, (a, b) => isSubset(a, b) === (differences(a, b).length === 0)),
      seeded,
    )
  })
})

describe('equals', () => {
  test.each([
    ['5', '5.0', true],
    ['5', '"5"', false],
    ['007', '"007"', true],
    ['PENDING', '"PENDING"', true],
    ['1', 'true', false],
    ['null', '"null"', false],
    ['9007199254740992', '9007199254740993', false],
    ['0.1', '0.10000000000000000001', false],
    ['1e2', '100', true],
    ['2024-01-02T03:04:05Z', '"2024-01-02T05:04:05+02:00"', true],
    ['2024-01-02T03:04:05', '"2024-01-02T03:04:05.000000+00:00"', true],
    ['2024-01-02T03:04:05.000001Z', '"2024-01-02T03:04:05.000002Z"', false],
    ['2024-02-30T00:00:00Z', '"2024-03-01T00:00:00Z"', false],
    ['2024-13-40T00:00:00Z', '"2024-13-41T00:00:00Z"', false],
  ])('%s and %s: %s', (flag, actual, verdict) => {
    expect(valuesEqual(jsonOrText(flag), parseJson(actual))).toBe(verdict)
  })

  test('neighbouring integers differ, however large', () => {
    const differ = (n: bigint) => !valuesEqual(parseJson(String(n)), parseJson(String(n + 1n)))
    fc.assert(fc.property(fc.bigInt(), differ), seeded)
  })
})

describe('parameters', () => {
  test('a value lands unchanged, and is not searched for placeholders', () => {
    const property = fc.property(
      awkwardText,
      (id) => fillText('<{id}|{id}>', bind({ id })) === `<${id}|${id}>`,
    )
    fc.assert(property, seeded)
  })

  test('in a URL a value stays in its segment and its query field, or is refused', () => {
    const property = fc.property(awkwardText, (id) => {
      const build = () =>
        joinUrl(new URL('http://api.test/base'), fillUrl('{id}/orders/{id}?q={id}&z=1', bind({ id })))
      if (['', '.', '..'].includes(id)) return expect(build).toThrow('another path')
      const url = build()
      expect(url.host).toBe('api.test')
      expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', 'base', id, 'orders', id])
      expect([...url.searchParams]).toEqual([
        ['q', id],
        ['z', '1'],
      ])
    })
    fc.assert(property, seeded)
  })

  test('two values cannot make a dot segment together', () => {
    expect(() => fillUrl('/a/{x}{y}/b', bind({ x: '.', y: '.' }))).toThrow('another path')
  })

  test.each([{}, { id: null }, { ID: 'x' }])('%j leaves {id} without a value', (params) => {
    expect(() => fillText('/orders/{id}', bind(params))).toThrow('"id" has no value')
  })

  test('generator tokens and Unicode classes are not parameters', () => {
    expect(paramNames(['{{uuid}} {b} \\p{L} { c }', { key: '{a}{b}' }])).toEqual(['a', 'b'])
  })
})

test('a token keeps one value, which its seed decides', () => {
  const [first, again, short] = new Generators('seed').fill('{{uuid}} {{uuid}} {{rand:5}}').split(' ')
  expect(first).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/)
  expect([again, new Generators('seed').fill('{{uuid}}')]).toEqual([first, first])
  expect(short).toMatch(/^[\da-f]{5}$/)
  expect(new Generators().fill('{{uuid}}')).not.toBe(new Generators().fill('{{uuid}}'))
})

test('a preview never ends in half a secret', () => {
  const secrets = new Masker()
  secrets.add('hunter2-hunter2')
  for (let length = 1; length < 30; length++)
    expect(preview('key hunter2-hunter2', secrets, length)).not.toContain('hu')
})

test('a long list is found in any order, in part, and only as often as it is there', () => {
  const ids = Array.from({ length: 60 }, (_, id) => ({ id }))
  const rows = ids.map(({ id }) => (id % 2 ? { id } : { id, more: true })).reverse()
  const verdicts = [
    ['[]', '[]'],
    ['[{"id":1}]', '[{"more":1,"id":1}]'],
    ['[1.0,1]', '[1,1.00]'],
    ['[{"id":1}]', '[]'],
    ['[1.0,1]', '[1]'],
    ['[9007199254740993]', '[9007199254740992]'],
  ].map(([needle, value]) => isSubset(ids.concat(parseJson(needle)), rows.concat(parseJson(value))))
  expect(verdicts).toEqual([true, true, true, false, false, false])
})

test('narrowing a list loses no item that fits, however a number is spelt', () => {
  const numbers =
    '0 -0 0.0 0e5 5 5.0 50e-1 0.5 -5 50 1e21 1000000000000000000000 9007199254740993 1e999'.split(' ')
  const scalars = [...numbers.map(parseJson), ...numbers, '005', ' 5\n', '', 'e', true, 'true', null, 'null']
  const shapes = (scalar: Json): Json[] => [
    scalar,
    [scalar, scalar],
    { a: scalar },
    { a: [{ b: scalar }], c: {} },
  ]
  const items = [...scalars.flatMap(shapes), {}, [], { a: [] }]
  const candidatesFor = candidatesAmong(items)
  for (const wanted of [...items, { c: {} }]) {
    const fitting = (list: Json[]) => list.filter((item) => isSubset([wanted], [item], isAlike))
    expect(fitting(candidatesFor(wanted))).toEqual(fitting(items))
  }
})

test.each([
  ['are there', (id: number) => ({ status: 'PAID', owner: { id } }), 0],
  ['are all the same', () => ({ status: 'PAID' }), 0],
  ['are not there', (id: number) => ({ status: 'PAID', owner: { id: id + 0.5 } }), 1],
])('each row of a long list is read only a few times for parts that %s', (_, partOf, mismatches) => {
  const ids = Array.from({ length: 1000 }, (_, id) => id)
  let reads = 0
  const rows = ids.map((id) => ({
    get status() {
      reads++
      return 'PAID'
    },
    owner: { id, name: 'Ada' },
  }))
  const matcher = contains(ids.map(partOf).reverse(), [], {})
  expect(matcher.test({ value: rows, name: 'rows', path: [] })).toHaveLength(mismatches)
  expect(reads).toBeLessThan(20 * ids.length)
})
