// Assertions as a newcomer might write them, each tried as a command and as a task.
import { describe, expect, test } from '@jest/globals'
import { type Args, type Family, useDocuments } from './slip-world.js'

const order = {
  status: 'REJECTED',
  total: '5.00',
  count: 5,
  errors: ['card declined'],
  faults: { card: 'declined' },
  items: [
    { status: 'PENDING', price: 200 },
    { status: 'REJECTED', price: null },
  ],
}
const world = useDocuments({
  order: [order],
  mixed: [{ kind: 'ping' }, { kind: 'sale', total: 5, key: 'a' }],
})

type Case = [family: Family, args: Args, verdict: string, message?: RegExp, document?: string]

const current: Case[] = [
  ['http', { jqPath: '.items[].status', equals: 'PENDING' }, 'failure', /output 2 of 2/],
  ['db', { path: '.items[].status', equals: 'PENDING' }, 'failure', /output 2 of 2/],
  ['kafka', { path: '.items[]', contains: { status: 'PENDING' } }, 'failure'],
  ['kafka', { path: '.items[]', contains: { status: 'REJECTED' }, absent: true }, 'failure'],
  ['http', { jqPath: '.items[1].price, .items[1].prize', equals: null }, 'failure', /nothing at/],
  ['http', { contains: { errors: [] } }, 'failure', /errors in the body is not \[\]/],
  ['http', { contains: { faults: {} } }, 'failure'],
  ['http', { contains: { errors: ['card declined', 'card declined'] } }, 'failure'],
  ['kafka', { contains: { errors: [] } }, 'failure'],
  ['http', { match: '.errors | length == 0' }, 'error', /did you mean \.body\.errors/],
  ['http', { match: 'has("errors") | not' }, 'error', /no \.errors/],
  ['kafka', { match: '.status == "REJECTED"', absent: true }, 'error', /\.value\.status/],
  ['db', { path: '(.erors | length)', equals: 0 }, 'error', /no column "erors"/],
  ['http', { match: '.body.status = "PENDING"' }, 'error', /"=="/],
  ['kafka', { match: '.value.items | all(.status = "PENDING")' }, 'error', /"=="/],
  ['http', { match: '.body.status == "PENDING" or "PAID"' }, 'error', /IN\(/],
  ['http', { match: '.body.items | map(.status == "PENDING")' }, 'error', /\| all/],
  ['http', { match: '.body.items | map(has("refund"))' }, 'error', /\| all/],
  ['http', { match: '.body.items | map(.status == "PAID") | length > 0' }, 'error', /select/],
  ['db', { path: '[.items[].status == "PAID"] | length', equals: 2 }, 'error', /select/],
  ['http', { match: '.body | contains({errors: []})' }, 'error', /== \[\]/],
  ['http', { match: '.body.status != "REJECTED" or .body.status != "LOST"' }, 'error', /"and"/],
  ['http', { match: '.body.status == "PAID" // "NEW"' }, 'error', /brackets/],
  ['http', { match: '".body.count == 1"' }, 'error', /outside quotes/],
  ['kafka', { match: '.value | {status: "PAID"}' }, 'error', /always true/],
  ['http', { match: '.body.total > 100' }, 'error', /string and number/],
  ['http', { match: '.body.total > "100"' }, 'error', /tonumber/],
  ['http', { match: '.body.totl < 100' }, 'error', /missing/],
  ['http', { match: '.body.count != "5"' }, 'error', /spell the same/],
  ['http', { match: '.body.count == "5"' }, 'failure'],
  ['db', { path: '.total > 100', equals: true }, 'error', /string and number/],
  ['kafka', { match: '.value.total > 100' }, 'error', /string and number/],
  ['kafka', { match: '.value.totl > 1', absent: true }, 'error', /missing/],
  ['kafka', { match: '.value.count == "5"', absent: true }, 'error', /spell the same/],
  ['kafka', { contains: { count: '5' }, absent: true }, 'error', /only in a type/],
  ['http', { match: '.headers["X-Powered-By"] == null' }, 'error', /\["x-powered-by"\]/],
  ['http', { match: '.headers | has("X-Powered-By") | not' }, 'error', /\["x-powered-by"\]/],

  ['http', { match: '.body.items | any(.price > 100)' }, 'passed'],
  ['http', { match: '(.body.count // .count) == 5 and (.body.count == "5" or .body.count == 5)' }, 'passed'],
  ['http', { match: '(.body.faults | .card = 1) == {card: 1} and (.body.warnings | length == 0)' }, 'passed'],
  ['http', { jqPath: '.items[] | has("price")', equals: true }, 'passed'],
  ['http', { match: '.body.items | map(select(.status == "PENDING")) | length == 1' }, 'passed'],
  ['http', { match: '.body | (.status != "REJECTED" or .total != "1") and contains({count: 5})' }, 'passed'],
  ['http', { match: 'select(.body.count == 5) | "yes"' }, 'passed'],
  ['kafka', { contains: {} }, 'passed'],
  ['kafka', { match: '.value.total > 100', absent: true }, 'passed', undefined, 'mixed'],
  ['kafka', { match: '.value.total < 100' }, 'passed', undefined, 'mixed'],
]

const version1: Case[] = [
  ['http', { match: '.body.errors | length == 0' }, 'error', /version 1/],
  ['kafka', { match: '.value.status == "REJECTED"', absent: true }, 'error', /version 1/],
  ['http', { match: '(.url // .status) == "REJECTED"' }, 'passed'],
  ['kafka', { match: '.key == "b"', absent: true }, 'passed', undefined, 'mixed'],
]

describe.each([
  ['3', current],
  ['1', version1],
])('under config version %s', (version, cases) => {
  const checkOf = ([family, args, , , document = 'order']: Case): [Family, string, Args] => [
    family,
    document,
    args,
  ]
  const outcomeOf = ([, , verdict, message = /^/]: Case) => [verdict, expect.stringMatching(message)]

  test.each(cases.map((each) => [each[0], each[1], each] as const))('agctl %s %j', async (_, __, each) => {
    expect(await world.asCommand(checkOf(each), version)).toEqual(outcomeOf(each))
  })

  test('as tasks', async () => {
    expect(await world.asTasks(cases.map(checkOf), version)).toEqual(cases.map(outcomeOf))
  })
})
