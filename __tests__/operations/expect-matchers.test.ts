// Each row is one entry of `expect`, judged against the same value in one run of the bundle.
import { beforeAll, expect, test } from '@jest/globals'
import { agentctl, folderWith } from '../support/bundle.js'

const order = String.raw`{
  id: ord-1, total: 250, note: null, paid: true, big: 9007199254740993, whole: 1.0, fine: 1.00000000000000000001,
  at: '2027-01-02T03:04:05.000001Z', a.b: 1, tags: [new, gift], ids: ['5'], none: [], face: "a😀", kind: { type: click },
  lines: [{ sku: a, price: 5, parts: [1] }, { sku: b, price: 0, parts: [2, 3] }], filter: { gt: 1 }, dotted: 'axb', empty: '',
  longs: [9007199254740993, 9007199254740992], twins: [1, 1.0], cost: 19.99,
  xml: '<?xml version="1.0"?><r xmlns="u:a"><s:b xmlns:s="u:s" n="7"> one </s:b><c>2</c><c>3</c></r>',
  html: "<table><tr><td>Hello,\n  <b>Ada</b></table><ul><li>x<li>y</ul>", gateway: Bad gateway }`

type Row = [entry: string, failure?: RegExp]
const rows: Row[] = [
  ['total: 250.0'],
  ['total: "250"', /total should be string "250", but is number 250$/],
  ['note: null'],
  ['nte: null', /nte is missing, and output is a map with id, total.*did you mean "note"/],
  ['big: 9007199254740993'],
  ['big: 9007199254740992', /should be number 9007199254740992, but is number 9007199254740993/],
  ['big: { gt: 9007199254740992, type: integer }'],
  ['whole: { type: integer }'],
  ['fine: { type: integer }', /of type integer, but is number 1.00000000000000000001/],
  ['note: { type: null }'],
  ['tags: [new, gift]'],
  ['tags: [gift, new]', /tags\[0\] should be string "gift", but is string "new"; .*tags\[1\]/],
  ['tags: [new]', /should have 1 item, but has 2/],
  ['tags[-1]: gift'],
  ['tags.0: new'],
  ['tags[2]: { exists: false }'],
  ['tags[-3]: new', /tags\[-3\] is missing, and output.tags is a list of 2/],
  ['tags.x: { exists: false }', /is a list of 2/],
  ['kind[0]: { exists: false }', /is a map with type/],
  ['note.x: { exists: false }', /note is null/],
  ['lost.x: { exists: false }', /lost is missing/],
  ['note: { exists: false }', /should be absent, but is null/],
  ['["a.b"]: 1'],
  ['lines[*].parts[*]: { gte: 1 }'],
  ['lines[*].cost: { exists: false }'],
  ['lines[*].price: { gt: 0 }', /lines\[1\].price should be a number greater than 0, but is number 0$/],
  ['lines[*].price: { lt: 0 }', /lines\[0\].price .*also fails for output.lines\[1\].price/],
  ['none[*]: 1', /needs a list with at least one item, and output.none is an empty list/],
  ['none[*].x: { exists: false }', /at least one item/],
  ['kind[*]: click', /needs a list/],
  ['id: { oneOf: [ord-1, 2] }'],
  ['id: { oneOf: [a, b] }', /one of \["a","b"\], but is string "ord-1"/],
  ['id: { contains: rd- }'],
  ['id: { contains: 1 }', /contain number 1, but is string/],
  ['tags: { contains: gift }'],
  ['tags: { contains: [gift, new] }'],
  ['tags: { contains: gif }', /contain string "gif"/],
  ['tags: { contains: [new, new] }', /should contain/],
  ['lines: { contains: { sku: b } }'],
  ['lines[0]: { contains: { sku: a, parts: [] } }', /parts should have 0 items/],
  ['lines[0]: { equals: { sku: a } }', /also has price, parts/],
  ['kind: { contains: { type: click } }'],
  ['filter: { equals: { gt: 1 } }'],
  ['filter: ${{ vars.order.filter }}'],
  ['total: ${{ vars.order.filter }}', /should be object {"gt":1}/],
  [String.raw`id: { matches: '^ord\-\d$' }`],
  ["id: { matches: '(?i)^ORD' }"],
  ['total: { matches: "250" }', /a string that matches \/250\/, but is number/],
  ["dotted: { matches: '^${{ vars.pattern }}$' }", /matches/],
  ["dotted: { matches: '${{ vars.pattern }}' }"],
  ["id: { matches: '${{ vars.order.empty }}' }", /the pattern is empty/],
  ["id: { contains: '${{ vars.order.empty }}' }", /"contains" is empty/],
  ["total: { gt: '${{ vars.order.id }}' }", /takes a number or an instant/],
  ["at: { gt: '2027-01-02T04:04:05+01:00', lt: '2027-01-02T03:04:05.00001Z' }"],
  ["at: { lte: '2027-01-02T03:04:05Z' }", /an instant at or before/],
  ['ids[0]: { gt: 1 }', /but is string "5"/],
  ['face: { length: 2 }'],
  ['kind: { length: { gt: 0 } }'],
  ['tags: { length: 3 }', /the length of output.tags should be number 3, but is number 2/],
  ['total: { length: 3 }', /to have a length/],
  ['total: { not: 5 }'],
  ['total: { not: null }'],
  ['note: { not: 5 }'],
  ['total: { not: 250 }', /should not be number 250/],
  ['total: { not: "5" }', /"not" cannot judge/],
  ['total: { not: { oneOf: ["5", null] } }', /"not" cannot judge/],
  ['total: { not: { matches: x } }', /"not" cannot judge/],
  ['note: { not: { gt: 1 } }', /"not" cannot judge/],
  ['lost: { not: 5 }', /is missing/],
  ['total: { not: { type: string } }'],
  ['ids: { not: { contains: 5 } }', /other keys or types/],
  ['lines: { not: { contains: { sku: c } } }'],
  ['lines: { not: { contains: { sk: b } } }', /other keys or types/],
  ['lines: { not: { contains: { sku: b } } }', /but output.lines\[1\] is object/],
  ['lines: { some: { where: { sku: a, price: { gt: 0 } } } }'],
  ['lines: { some: { where: { sku: b, price: { gt: 0 } } } }', /no item of output.lines fits/],
  ['lines: { not: { some: { where: { sku: c } } } }'],
  ['lines: { not: { some: { where: { sk: b } } } }', /sk is missing/],
  ['none: { some: 1 }', /should have an item/],
  ['id: { some: 1 }', /be a list/],
  ['lines[0]: { schema: { type: object, required: [sku] } }'],
  ['lines[0]: { schema: line.yaml }'],
  ['big: { schema: { const: 9007199254740993, exclusiveMinimum: 9007199254740992, type: integer } }'],
  ['big: { schema: { const: 9007199254740992 } }', /must be 9007199254740992/],
  ['big: { schema: { maximum: 9007199254740992 } }', /at most 9007199254740992/],
  ['big: { schema: { multipleOf: 2 } }', /multiple of 2/],
  ['longs: { schema: { uniqueItems: true, minItems: 2.0 } }'],
  ['longs: { schema: { items: { enum: [9007199254740993] } } }', /\[1\]" must be 9007199254740993/],
  ['twins: { schema: { uniqueItems: true } }', /the same item twice/],
  ['kind: { schema: { propertyNames: { enum: [type] } } }'],
  ['cost: { schema: { multipleOf: 0.01 } }'],
  ['cost: { schema: { multipleOf: 0.1 } }', /multiple of 0.1/],
  ['whole: { schema: { type: integer } }'],
  ['fine: { schema: { type: integer } }', /must be a whole number/],
  ['lines[*]: { schema: line.yaml }', /lines\[1\] does not fit the schema: .*price/],
  ['xml: { xpath: { //s:b: one, //s:b/@n: "7", count(//c): 2, "//c = 3": true, number(//c): 2 } }'],
  ['xml: { xpath: { //d: { exists: false } } }'],
  ['xml: { xpath: { //b: { exists: false } } }', /write s:b, as the document does/],
  ['xml: { xpath: { //c: { exists: false } } }', /\/\/c \(1 of 2\) in output.xml should be absent/],
  ['xml: { xpath: { //c: "2" } }', /\(2 of 2\).* but is string "3"/],
  ['xml: { xpath: { //d: { not: x } } }', /finds nothing/],
  ['xml: { xpath: { //t:d: { exists: false } } }', /declares no prefix "t"/],
  ['xml: { xpath: { number(//d): { not: 1 } } }', /NaN/],
  ['html: { xpath: { //d: { exists: false } } }', /should be XML.*use "css"/],
  ["html: { css: { 'table > tbody td': 'Hello, Ada', li: { length: 1 }, .error: { exists: false } } }"],
  ['html: { css: { h1: x } }', /h1 finds nothing/],
  ['gateway: { css: { .error: { exists: false } } }', /should be HTML/],
  ['kind: { css: { .error: { exists: false } } }', /should be HTML/],
]

let errors: Record<string, string | null>
beforeAll(async () => {
  const tasks = rows.map(([entry], index) => [
    `  - id: t${index}`,
    '    failure: continue',
    '    uses: builtin.assign',
    `    with: { ${keysOfOrder().join(', ')} }`,
    '    expect:',
    `      output${entry.startsWith('[') ? '' : '.'}${entry}`,
  ])
  const cwd = folderWith({
    'w.yaml': [
      'vars:',
      '  pattern: a.b',
      `  order: ${order.replaceAll('\n', '\n  ')}`,
      'tasks:',
      ...tasks.flat(),
    ].join('\n'),
    'line.yaml': 'properties:\r\n  price: { minimum: 1 }\r\n',
  })
  const run = await agentctl(['run', 'w.yaml'], { cwd })
  expect(run).toMatchObject({ exitCode: 4 })
  const { data } = await agentctl(['inspect', 'latest'], { cwd })
  errors = Object.fromEntries(
    data.tasks.map(({ taskId, state, error }) => [taskId, state === 'succeeded' ? null : error]),
  )
}, 60_000)

function keysOfOrder() {
  const keys = `id total note paid big whole fine at a.b tags ids none face kind lines filter dotted xml html gateway longs twins cost`
  return keys.split(' ').map((key) => `${key}: '\${{ vars.order["${key}"] }}'`)
}

test.each(rows.map(([entry, failure], index) => ({ entry, failure, index })))(
  '$entry',
  ({ failure, index }) => {
    expect(errors[`t${index}`]).toEqual(failure ? expect.stringMatching(failure) : null)
  },
)
