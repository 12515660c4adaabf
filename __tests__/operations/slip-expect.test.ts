// Takes entries of `expect` that pass against a right service, makes one slip in each, and runs them against a wrong one.
import { expect, test } from '@jest/globals'
import { agentctl, folderWith } from '../support/bundle.js'
import { Dice } from '../support/dice.js'
import { type Args, type Family, useDocuments } from './slip-world.js'

const dice = new Dice(Number(process.env.SLIP_SEED ?? 20270103))

const lines = (state: string) => [{ state: 'OK' }, { state }]
const world = useDocuments({
  right: [{ status: 'PENDING', total: 250, retries: 0, paid: true, errors: [], items: lines('OK') }],
  wrong: [{ status: 'FAILED', total: 5, retries: 3, paid: false, errors: ['declined'], items: lines('BAD') }],
})

/** `@` is the root. `exists: false` is left out: nothing can tell a misspelt name from one that is absent. */
const entries: object[] = [
  { '@.status': 'PENDING' },
  { '@.status': { oneOf: ['PENDING', 'PAID'] } },
  { '@.status': { matches: '^PEND' } },
  { '@.status': { not: 'FAILED' } },
  { '@.retries': { not: 3 } },
  { '@.retries': { not: { oneOf: [3, null] } } },
  { '@.retries': { lte: 1 } },
  { '@.total': { not: { lt: 100 } } },
  { '@.paid': true },
  { '@.errors': [] },
  { '@.errors': { length: 0 } },
  { '@.errors': { not: { contains: 'declined' } } },
  { '@.items[*].state': 'OK' },
  { '@.items[-1].state': { not: 'BAD' } },
  { '@.items': { not: { some: { where: { state: 'BAD' } } } } },
  { '@.items': { not: { contains: { state: 'BAD' } } } },
  { '@': { contains: { total: 250 } } },
  { '@': { not: { contains: { retries: 3 } } } },
  { '@': { where: { errors: { length: { lt: 1 } } } } },
]
const roots: [Family, string, Args][] = [
  ['http', 'body', {}],
  ['kafka', 'matching_message.value', { contains: {} }],
  ['db', 'rows[0]', {}],
]
type Assertion = [Family, Args]
const assertions = roots.flatMap(([family, root, args]) =>
  entries.map((entry): Assertion => [
    family,
    { ...args, expect: JSON.parse(JSON.stringify(entry).replace('@', root)) },
  ]),
)

const dropOne = (text: string) => {
  const index = dice.between(0, text.length - 1)
  return text.slice(0, index) + text.slice(index + 1)
}
const slips: [where: RegExp, change: (text: string) => string][] = [
  [/(?<=\.)[a-z]{4,}/g, dropOne],
  [/(?<=")[a-zO]{3,}(?=":)/g, dropOne],
  [/(?<=^{")(?:body|matching_message\.value|rows\[0\])\./g, () => dice.pick(['', 'value.', 'body.data.'])],
  [/(?<=[:[])(?:\d+|true|\[\])(?=[,}])/g, (text) => `"${text}"`],
  [/\[(?:\*|-1)\]/g, () => ''],
  [/{"where":({.*?})}/g, (text) => text.slice('{"where":'.length, -1)],
]

function mutantsOf([family, args]: Assertion): Assertion[] {
  const text = JSON.stringify(args.expect)
  return slips.flatMap(([where, change]): Assertion[] => {
    const places = [...text.matchAll(where)]
    if (places.length === 0) return []
    const { 0: found, index } = dice.pick(places)
    return [
      [
        family,
        {
          ...args,
          expect: JSON.parse(text.slice(0, index) + change(found) + text.slice(index + found.length)),
        },
      ],
    ]
  })
}

const against = (name: string, list: Assertion[]) =>
  list.map(([family, args]): [Family, string, Args] => [family, name, args])

async function greenOf(name: string, list: Assertion[]) {
  const outcomes = await world.asTasks(against(name, list))
  return list.filter((_, index) => outcomes[index][0] === 'passed')
}

/** Those that `check` does not refuse. Each task is one line. */
async function compiling(list: Assertion[]) {
  const tasks = world.tasksOf(against('wrong', list)).map((task) => `- ${JSON.stringify(task)}`)
  const cwd = folderWith({ 'w.yaml': ['tasks:', ...tasks].join('\n') })
  const { envelope } = await agentctl(['check', 'w.yaml'], { cwd })
  const refused = new Set(envelope.diagnostics.map(({ line }) => line - 2))
  return list.filter((_, index) => !refused.has(index))
}

test('every entry passes against the right service, and none against the wrong one', async () => {
  expect(await greenOf('right', assertions)).toEqual(assertions)
  expect(await greenOf('wrong', assertions)).toEqual([])
}, 120_000)

test('no slip is green', async () => {
  const mutants = await compiling(assertions.flatMap(mutantsOf))
  expect(mutants.length).toBeGreaterThan(60)
  expect(await greenOf('wrong', mutants)).toEqual([])
}, 120_000)
