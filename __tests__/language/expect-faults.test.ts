import { beforeAll, describe, expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import { parse } from 'yaml'
import { agentctl, folderWith } from '../support/bundle.js'

const request = '  - http: GET http://localhost:1/\n    expect:'

async function faultsOf(text: string) {
  const { envelope } = await agentctl(['check', 'w.yaml'], { cwd: folderWith({ 'w.yaml': text }) })
  return envelope.diagnostics.map(({ line, message, help }) => ({
    line,
    text: `${message} | ${help ?? ''}`,
  }))
}

describe('what would check nothing, or something else, is an error on its line', () => {
  const entries: [string, RegExp][] = [
    ['body.a: { eqals: 1 }', /unknown operator "eqals" \| did you mean "equals"/],
    ['body.a: { regex: x }', /did you mean "matches"/],
    ['body: { sku: 1 }', /unknown operator "sku" \| to compare a map/],
    ['body.a: { not: { some: { where: { b: { gtt: 1 } } } } }', /unknown operator "gtt"/],
    ['stauts: 200', /never has "stauts" \| did you mean "status"/],
    ['orderId: 1', /did you mean "body.orderId"/],
    ['body..a: 1', /is not a path/],
    ['body.*: { exists: false }', /is not a path/],
    ['body.a[]: 1', /is not a path/],
    ['body.${{ inputs.a }}: 1', /cannot hold a placeholder/],
    ['{}', /"expect" is empty/],
    ['[]', /"expect" is empty/],
    ['[{}]', /"expect" is empty/],
    ['200', /takes a map of paths/],
    ['body.a:', /has no value/],
    ['body.a: { equals }', /has no value/],
    ['body.a: { contains: { b: } }', /has no value/],
    ['body.a: {}', /matcher is empty/],
    ["body.a: { matches: '' }", /pattern is empty/],
    ["body.a: { matches: '(' }", /not a regular expression/],
    [String.raw`body.a: { not: { matches: '\Aerror' } }`, /not a regular expression/],
    ['body.a: { matches: [a-z] }', /quote it: '\[a-z\]'/],
    ['body.a: { matches: a,b }', /'a,b'/],
    ["body.a: { contains: '' }", /"contains" is empty/],
    ['body.a: { contains: {} }', /"contains" is empty/],
    ['body.a: { contains: [] }', /"contains" is empty/],
    ['body.a: { oneOf: [] }', /at least one value/],
    ['body.a: { where: {} }', /"where" is empty/],
    ['body.a: { css: {} }', /"css" is empty/],
    ['body.a: { schema: {} }', /schema is empty/],
    ['body.a: { schema: { requierd: [a] } }', /did you mean "required"/],
    ['body.a: { schema: lost.json }', /cannot read lost.json/],
    ['body.a: [{ price: { gt: 0 } }]', /compared as data/],
    ['body.a: { contains: { id: { type: string } } }', /compared as data/],
    ['body.a: { type: strng }', /did you mean "string"/],
    ['body.a: { gt: "5" }', /takes a number or an instant/],
    ['body.a: { exists: "no" }', /true or false/],
    ['body.a: { exists: false, gt: 1 }', /leaves no value/],
    ['body.a: { not: { exists: true } }', /says nothing under "not"/],
    ["body.a: { not: '{{uuid}}' }", /is not filled/],
    ["body: { xpath: { '//a[': x } }", /not an XPath selector/],
    ["body: { css: { 'a:hovr': x } }", /not a CSS selector/],
    ['status: "200"', /a status is a number/],
    ['status: { not: 4040 }', /a status is a number/],
    ['status: [200, 201]', /write { oneOf: \[200,201\] }/],
    ['body.a: ${{ steps.lost.body }}', /unknown task "lost"/],
    ['body.a: ${{ inputs.a[*].b != 1 }}', /cannot stand in a condition/],
    ['body.a: ${{ inputs.a[x] }}', /\[0\], \[-1\]/],
  ]
  let faults: { line: number; text: string }[]
  beforeAll(async () => {
    const steps = entries.map(
      ([entry]) => `${request}${/^[[{\d]/.test(entry) ? ` ${entry}\n` : `\n      ${entry}`}`,
    )
    faults = await faultsOf(`steps:\n${steps.join('\n')}\n`)
  })
  test.each(entries.map(([entry, fault], index) => ({ entry, fault, index })))(
    '$entry',
    ({ entry, fault, index }) => {
      const line = 1 + 3 * index + (/^[[{\d]/.test(entry) ? 2 : 3)
      expect(faults.filter((each) => each.line === line)).toEqual([
        { line, text: expect.stringMatching(fault) },
      ])
    },
  )
})

test('an expect without a value, a tolerated one, and one over an empty list are errors', async () => {
  const faults = await faultsOf(`steps:
${request}
${request} { status: 200 }
    failure: warn
${request} { status: 200 }
    foreach: { items: [] }
  - run: ls
    expect: { status: 0 }
`)
  expect(faults.map(({ line }) => line)).toEqual([3, 6, 9, 11])
})

test.each([
  [' { body.lines[0].id: 1 }', "'body.lines[0].id'"],
  ['\n      [0].text: a', "'[0].text'"],
  ['\n      ["a.b"]: a', `'["a.b"]'`],
  ['\n      body.id: { matches: ^[a-z]{3}$ }', "matches: '^[a-z]{3}$'"],
  ['\n      body.id:\n        matches: [a-z]+', "matches: '[a-z]+'"],
  [String.raw` { body.id: { matches: "\d+" } }`, String.raw`matches: '\d+'`],
])('where YAML chokes on %j, the error shows the quoted form', async (entry, quoted) => {
  expect((await faultsOf(`steps:\n${request}${entry}\n`))[0].text).toContain(quoted)
})

test("the editor's schema knows the operators and each kind's fields", async () => {
  const { data } = await agentctl(['schema'])
  const schema = data.schema ?? data
  const validate = new Ajv({ strict: false }).compile(schema)
  const fits = (entries: string, task = 'http: GET /a') =>
    validate(parse(`steps: [{ ${task}, expect: ${entries} }]`))
  expect(schema.definitions.matcher.properties.where.description).toMatch(/Paths/)
  expect([
    fits("{ status: 2xx, 'body.a[*]': { not: { some: { where: { b: [1] } } }, gt: '${{ vars.a }}' } }"),
    fits('[{ body: { type: object, css: { h1: { matches: x } } } }, { body: null }]'),
    fits('{ exitCode: 1 }', 'run: ls'),
  ]).toEqual([true, true, true])
  const wrong = [
    '{ stauts: 200 }',
    '{ body: { eqals: 1 } }',
    '{ body: { type: text } }',
    '{}',
    '[{ body: {} }]',
  ]
  expect(wrong.filter((entries) => fits(entries))).toEqual([])
  expect(fits('{ status: 200 }', 'run: ls')).toBe(false)
})
