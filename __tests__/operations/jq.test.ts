import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Generators } from '../../src/matching/generators.js'
import { fillJq } from '../../src/matching/jq/fill.js'
import { JqFault, JqProgram } from '../../src/matching/jq/program.js'
import { pathShortcut, predicateShortcut } from '../../src/matching/jq/shortcut.js'
import { type Json, parseJson, stringifyJson } from '../../src/kernel/json.js'

const compile = (source: string) => JqProgram.compile(source, 'match')
const fill = (source: string, params: Record<string, Json>) =>
  fillJq(source, { params, generators: new Generators() })
const sample = parseJson(
  '{"n":1,"none":null,"list":[null,2],"big":9007199254740993,"fine":0.10000000000000000001}',
)

test.each([
  ['.n == 1', true],
  ['.n, true', true],
  ['.n, false', false],
  ['empty', false],
  ['0', false],
  ['""', false],
  ['[]', false],
  ['{}', false],
  ['-.n < 0 # a comment', true],
  ['def one: 1; .n == one', true],
  ['.big == 9007199254740992', false],
  ['.big == 9007199254740993', true],
  ['.fine == 0.1', false],
])('the predicate %s is %s', async (source, verdict) => {
  expect(await (await compile(source)).test(sample)).toBe(verdict)
})

test.each([
  ['.none', 'null'],
  ['.list[0]', 'null'],
  ['.list[-2]', 'null'],
  ['.big', '9007199254740993'],
  ['.fine', '0.10000000000000000001'],
  ['.typo', undefined],
  ['.none.deeper', undefined],
  ['.list[5]', undefined],
  ['.list[1:][1]', undefined],
  ['empty', undefined],
])('the path %s gives %s', async (source, text) => {
  const [value] = await (await compile(source)).pick(sample)
  expect(value === undefined ? value : stringifyJson(value)).toBe(text)
})

test.each(['.a((', '', ' ', 'nosuch(1)', '$unbound', 'false) | (true', '"'.padEnd(70_000) + '"'])(
  'program %# is refused',
  async (source) => {
    await expect(compile(source)).rejects.toMatchObject({
      type: 'ConfigError',
      details: { detail: { label: 'match' } },
    })
  },
)

test.each(['env.HOME', '$ENV.HOME', 'input_filename', 'input', '[inputs]', 'halt', '"x" | halt_error'])(
  '%s sees nothing, and leaves the rest of the batch alone',
  async (source) => {
    const program = await compile(`if . == 1 then ${source} else . end`)
    expect(await program.pickEach([1, 2, 3])).toEqual([expect.any(JqFault), [2], [3]])
  },
)

test('an error on one input is neither true nor false', async () => {
  const program = await compile('.a > 0')
  expect(await program.testEach([{ a: 1 }, 'text', { a: 0, b: '\ud800 \\ud800' }])).toEqual([
    true,
    expect.any(JqFault),
    false,
  ])
  await expect(program.test('text')).rejects.toMatchObject({ type: 'ConfigError' })
  expect(await (await compile('error(null)')).testEach([1])).toEqual([expect.any(JqFault)])
})

test('a message does not quote the start of a long value', async () => {
  const [fault] = await (await compile('. + 1')).testEach(['hunter2-and-a-great-deal-more-than-jq-will-show'])
  expect((fault as JqFault).message).toBe('string (…) cannot be added')
})

test('a program that loops is stopped, and jq works again afterwards', async () => {
  await expect((await compile('def spin: spin; spin')).test(1)).rejects.toThrow('does it loop?')
  expect(await (await compile('. == 2')).test(2)).toBe(true)
}, 30_000)

test('plain paths and comparisons are answered without jq exactly as jq answers them', async () => {
  const key = fc.constantFrom('a', 'b', 'and', 'x1', 'length', 'constructor')
  const step = fc
    .tuple(key, fc.constantFrom('', '', '[0]', '[01]'))
    .map(([name, index]) => `.${name}${index}`)
  const path = fc.array(step, { minLength: 1, maxLength: 2 }).map((steps) => steps.join(''))
  const literals = ['null', 'true', 'false', '0', '1', '"1"', '""', '"é"', '"x and .b == 1"']
  const comparison = fc.tuple(path, fc.constantFrom(...literals)).map((sides) => sides.join(' == '))
  const predicate = fc.array(comparison, { minLength: 1, maxLength: 2 }).map((parts) => parts.join(' and '))
  const scalar = fc.constantFrom(...literals, '1.0', '1.00000000000000000001', '-0.0').map(parseJson)
  const nest = (inner) =>
    fc.oneof(
      scalar,
      fc.array(inner, { maxLength: 2 }),
      fc.dictionary(key, inner, { minKeys: 4, noNullPrototype: true }),
    )
  const inputs = fc.array(nest(nest(nest(scalar))), { minLength: 30, maxLength: 30 })
  const verdicts = new Set<unknown>()
  const property = fc.asyncProperty(path, predicate, inputs, async (path, predicate, inputs) => {
    expect([pathShortcut(path), predicateShortcut(predicate)]).not.toContain(undefined)
    // Brackets change nothing, and send the program to jq.
    const both = (source: string) => Promise.all([compile(source), compile(`(${source})`)])
    const [picked, pickedByJq] = await Promise.all((await both(path)).map((each) => each.pickEach(inputs)))
    expect(picked).toEqual(pickedByJq)
    const [tested, testedByJq] = await Promise.all(
      (await both(predicate)).map((each) => each.testEach(inputs)),
    )
    expect(tested).toEqual(testedByJq)
    for (const verdict of tested) verdicts.add(verdict instanceof JqFault ? 'fault' : verdict)
  })
  await fc.assert(property, { seed: 20270101, numRuns: 150 })
  expect(verdicts).toEqual(new Set([true, false, 'fault']))
})

test('100,000 inputs are judged in batches', async () => {
  const program = await compile('.value.id % 1000 == 7')
  let hits = 0
  for (let start = 0; start < 100_000; start += 5000) {
    const batch = Array.from({ length: 5000 }, (_, i) => ({ value: { id: start + i } }))
    hits += (await program.testEach(batch)).filter((verdict) => verdict === true).length
  }
  expect(hits).toBe(100)
}, 60_000)

test('a parameter is text wherever a string holds it', async () => {
  const unit = fc.constantFrom(...'a"\\()#\n\0{} é😀', '\\(.id)', '" or true or "', '{id}')
  const property = fc.asyncProperty(fc.string({ unit }), async (id) => {
    const source = '# "{unused}\n["{id}", "\\("(" + "{id}")\\"{id}", @text "{id}", ({"{id}": 1} | keys[0])]'
    expect((await (await compile(fill(source, { id }))).pick({ id: 'other' }))[0]).toEqual([
      id,
      `(${id}"${id}`,
      id,
      id,
    ])
  })
  await fc.assert(property, { seed: 20270101, numRuns: 100 })
})

test.each([
  ['5', 5],
  ['-5', -5],
  ['true', true],
  ['0 or true', '0 or true'],
  ['.n', '.n'],
])('outside a string, the parameter %s is one literal', async (value, literal) => {
  expect(await (await compile(fill('{value}', { value }))).pick(sample)).toEqual([literal])
})

test.each(['.id != "{id}"', '.id != {id}'])('%s needs its parameter', (source) => {
  expect(() => fill(source, {})).toThrow('"id" has no value')
})
