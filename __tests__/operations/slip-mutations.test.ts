// Takes assertions that pass against a right service, makes one slip in each, and runs them against a wrong one.
import { expect, test } from '@jest/globals'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'
import { Dice } from '../support/dice.js'
import { onRunner } from './backends.js'
import { type Args, type Family, useDocuments } from './slip-world.js'

const SEED = Number(process.env.SLIP_SEED ?? 20270102)

const lines = (state: string) => [{ state: 'OK' }, { state }]
const world = useDocuments({
  right: [{ status: 'PENDING', total: 250, retries: 0, paid: true, errors: [], items: lines('OK') }],
  wrong: [{ status: 'FAILED', total: 5, retries: 3, paid: false, errors: ['declined'], items: lines('BAD') }],
})

/** `@` is the root. */
const predicates = [
  '@.status == "PENDING"',
  '@.status | IN("PENDING", "PAID")',
  '@.status | test("^PEND")',
  '@.total >= 100',
  '@.retries <= 1',
  '@.total > 100 and @.total < 900',
  '@.paid',
  '@.paid == true',
  '@.errors == []',
  '@.items[].state == "OK"',
  '@.items | all(.state == "OK")',
  '@.items | map(.state == "OK") | all',
]
/** jq's own meaning makes these true of a missing field. */
const lenient = [
  '@.status != "FAILED"',
  '@.retries != 3',
  '@.errors | length == 0',
  '@.errors[0] == null',
  '(@.retries // 0) < 1',
  '@.items | any(.state == "BAD") | not',
  '[@.items[] | select(.state == "BAD")] | length == 0',
]
const values = Object.entries({ '.status': 'PENDING', '.total': 250, '.errors': [], '.items[].state': 'OK' })
const subsets = [
  { status: 'PENDING' },
  { total: 250 },
  { paid: true },
  { errors: [] },
  { items: lines('OK') },
]

type Assertion = [Family, Args]
const matches = (sources: string[]) =>
  sources.flatMap((source): Assertion[] => [
    ['http', { match: source.replaceAll('@', '.body') }],
    ['kafka', { match: source.replaceAll('@', '.value') }],
  ])
const strict: Assertion[] = [
  ...matches(predicates),
  ['http', { match: '.headers["x-powered-by"] == "right"' }],
  ...values.flatMap(([path, equals]): Assertion[] => [
    ['http', { jqPath: path, equals }],
    ['db', { path, equals }],
    ['kafka', { path, contains: equals }],
  ]),
  ['db', { path: '.errors | length', equals: 0 }],
  ...subsets.flatMap((contains): Assertion[] => [
    ['http', { contains }],
    ['kafka', { contains }],
  ]),
]
const assertions: Assertion[] = [
  ...strict,
  ...matches(lenient),
  ['http', { match: '.headers["x-powered-by"] != "wrong"' }],
  ['http', { jqPath: '.errors | length', equals: 0 }],
]

const dice = new Dice(SEED)
const dropOne = (text: string) => {
  const index = dice.between(0, text.length - 1)
  return text.slice(0, index) + text.slice(index + 1)
}
const otherRoot = (root: string) =>
  dice.pick(['', '.body', '.value', '.data'].filter((other) => other !== root))

type Slip = [where: RegExp, change: (text: string) => string]
const inJq: Slip[] = [
  [/(?<=\.)[a-z]{4,}/g, dropOne],
  [/^(?=\.[^bvh])|\.(?:body|value)/g, otherRoot],
  [/x-powered-by/g, () => 'X-Powered-By'],
  [/(?<= )(?:\d+|true)\b/g, (text) => `"${text}"`],
  [/[=!<>]=|\/\//g, dropOne],
  [/ \| (?:all|length)$/g, () => ''],
]
const inJson: Slip[] = [
  [/(?<=")[a-z]{4,}(?=":)/g, dropOne],
  [/^.*$/g, (text) => `{"body":${text}}`],
  [/\d+|true|\[\]/g, (text) => `"${text}"`],
]

/** One mutant for each kind of slip that fits, at a place that the dice choose. */
function mutantsOf([family, args]: Assertion): Assertion[] {
  return Object.entries(args).flatMap(([key, value]) => {
    const isJson = key === 'contains' || key === 'equals'
    const text = isJson ? JSON.stringify(value) : String(value)
    return (isJson ? inJson : inJq).flatMap(([where, change]): Assertion[] => {
      const places = [...text.matchAll(where)]
      if (places.length === 0) return []
      const { 0: found, index } = dice.pick(places)
      const slipped = text.slice(0, index) + change(found) + text.slice(index + found.length)
      return [[family, { ...args, [key]: isJson ? JSON.parse(slipped) : slipped }]]
    })
  })
}

const against = (name: string, list: Assertion[]) =>
  list.map(([family, args]): [Family, string, Args] => [family, name, args])

async function greenOf(name: string, list: Assertion[]) {
  const outcomes = await world.asTasks(against(name, list))
  return list.filter((_, index) => outcomes[index][0] === 'passed')
}

async function warningsFor(tasks: object[]) {
  const cwd = folderWith({ 'workflow.yaml': workflowText({ policy: onRunner, tasks }) })
  const { exitCode, envelope } = await agentctl(['check', 'workflow.yaml'], { cwd })
  expect(exitCode).toBe(0)
  return envelope.diagnostics
}
const warningsAbout = (list: Assertion[]) => warningsFor(world.tasksOf(against('right', list)))

test('every assertion passes against the right service, and none against the wrong one', async () => {
  expect(await greenOf('right', assertions)).toEqual(assertions)
  expect(await greenOf('wrong', assertions)).toEqual([])
}, 120_000)

test('no slip is green without a warning from check', async () => {
  const [ofStrict, ofLenient] = [strict, assertions.slice(strict.length)].map((list) =>
    list.flatMap(mutantsOf),
  )
  expect(ofStrict.length + ofLenient.length).toBeGreaterThan(150)
  expect(await greenOf('wrong', ofStrict)).toEqual([])
  const green = await greenOf('wrong', ofLenient)
  expect(green).not.toEqual([])
  expect(await warningsAbout(green)).toMatchObject(
    green.map(() => ({
      message: expect.stringContaining('misspelt'),
      help: expect.stringContaining('has('),
    })),
  )
}, 240_000)

test('check has no warning for an assertion that a slip cannot make green, nor for the forms that it shows', async () => {
  const shown = matches([
    '(@ | has("status")) and (@.status != "FAILED")',
    '(@ | has("errors") | not) or (@.errors | length == 0)',
    '@.status | . != null and . != "FAILED"',
  ])
  expect(await warningsAbout([...strict, ...shown])).toEqual([])
})

test('check warns of an assignment, and of counting the rows of a count', async () => {
  const slips: Assertion[] = [
    ['http', { match: '.body.id = "${{ env.ID }}"' }],
    ['db', { sql: 'select count(*) from orders', expectRows: 1 }],
  ]
  expect(await warningsAbout(slips)).toMatchObject([
    { message: expect.stringContaining('"=="') },
    { message: 'a count is one row, even when it is 0' },
  ])
})
