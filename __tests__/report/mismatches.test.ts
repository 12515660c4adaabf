import { beforeAll, expect, test } from '@jest/globals'
import { useWorld } from '../action/world.js'
import { folderWith, runProgram, workflowText } from '../support/bundle.js'
import { startHttpServer } from '../support/http-server.js'
import { reportIn } from './runs.js'

const world = useWorld()
const items = Array.from({ length: 500 }, (_, n) => ({ sku: `S-${n}`, price: n === 431 ? 0 : 5 }))
const poem = Array.from({ length: 300 }, (_, n) => `verse ${n + 1}`)
const password = 'correct-horse-battery'
const body = { items, total: 0, state: 'open', password, poem: poem.join('\n'), long: `${'a'.repeat(5000)}X` }
const cases = {
  inserted: { jqPath: '.items', equals: items.toSpliced(250, 1) },
  changed: { jqPath: '.items', equals: items.with(499, { sku: 'S-499', price: 6 }) },
  lines: { jqPath: '.poem', equals: poem.with(279, 'other').join('\n') },
  long: { jqPath: '.long', equals: `${'a'.repeat(5000)}Y` },
  clauses: { match: '.body.total and .body.state == "paid" # and\n and (.body.items | length) == 3' },
  piped: { match: '.body | .state == "open" and .gone == 1 and all(.items[]; .price > 0)' },
  secret: { match: '.body.password == "x" and (.body.password | @base64 | .[2:]) == "y"' },
}

let blocks: Record<string, string>
let log: string
let cwd: string
beforeAll(async () => {
  const service = await startHttpServer(() => ({ body }))
  const tasks = [
    ...Object.entries(cases).map(([id, stated]) => ({
      id,
      uses: 'http.request',
      with: { url: service.url, ...stated },
    })),
    { id: 'each', name: 'knows', foreach: { items: [1, 2] }, run: 'test ${{ vars.item }} = 1', always: true },
    { id: 'fine', name: 'answers at all', uses: 'http.request', with: { url: service.url } },
  ]
  cwd = folderWith({ 'w.yaml': workflowText({ policy: { ephemeralHosts: ['localhost'] }, tasks }) })
  log = (await runProgram('agentctl', ['run', 'w.yaml'], { cwd }).finally(service.close)).stderr
  const text = await reportIn(cwd, 'text')
  blocks = Object.fromEntries(text.split(/^[✗!] /m).map((block) => [block.split(' ')[0], block]))
})

const valuesOf = (id: string) =>
  blocks[id]
    .slice(blocks[id].lastIndexOf('^\n') + 2, blocks[id].search(/^ +request /m))
    .trimEnd()
    .split('\n')
    .map((line) => line.trim().replace(/ +/g, ' '))

test.each([
  ['inserted', ['diff - expected, + actual', '+ .[250]: {"sku":"S-250","price":5}']],
  ['changed', ['diff - expected, + actual', '- .[499].price: 6', '+ .[499].price: 5']],
  ['lines', ['diff - expected, + actual', '- line 280: "other"', '+ line 280: "verse 280"']],
  ['long', [`expected string …${'a'.repeat(40)}Y"`, `actual string …${'a'.repeat(40)}X"`]],
])('a large value shows the part that is wrong: %s', (id, lines) => expect(valuesOf(id)).toEqual(lines))

test('a failed match names each clause that is false, and what it read', () => {
  expect(valuesOf('clauses')).toEqual([
    'false .body.state == "paid"',
    'where .body.state is "open"',
    'false (.body.items | length) == 3',
    'where (.body.items | length) is 500',
    expect.stringMatching(/^\.body\.items is \[\{"sku":"S-0"/),
  ])
  expect(valuesOf('piped')).toEqual([
    'false .body | .gone == 1',
    'where .body | .gone is missing',
    'false .body | all(.items[]; .price > 0)',
    'where .body.items[431] is {"sku":"S-431","price":0}',
  ])
})

test('what a match read holds no secret, nor anything computed from one', () => {
  expect(valuesOf('secret').filter((line) => !line.startsWith('false'))).toEqual(
    Array(2).fill('where .body.password is "[REDACTED]"'),
  )
})

test('tasks go by their names, and a parent is not ticked above a failed child', async () => {
  expect(log).toMatch(/✓ knows \[1][^]*✗ knows {2}failed in part: 1 of 2/)
  expect(await reportIn(cwd, 'junit')).toContain('<testcase name="answers at all"')
})

test('a parent is not ticked when a failure kept all its children from starting', async () => {
  const steps = [{ run: 'test 1 = 2' }, { name: 'seeds', foreach: { items: [1, 2] }, run: 'test 1 = 1' }]
  const cwd = folderWith({ 'w.yaml': JSON.stringify({ steps }) })
  const { stderr } = await runProgram('agentctl', ['run', 'w.yaml'], { cwd })
  expect(stderr).toContain('- seeds  skipped: not started after an earlier failure')
  expect(stderr).not.toContain('✓')
})

test('in the page, a task that passed opens to its request and response', async () => {
  const page = await reportIn(cwd, 'html')
  expect(page).toMatch(/answers at all[^]*?GET http:[^]*?content-type: application\/json[^]*?S-0/)
  expect(page).not.toContain(password)
})

test('a suite is reported by file, counts entries, and a re-run tells flaky from held earlier', async () => {
  let total = 1
  const service = await startHttpServer(() => ({ body: { total, state: 'open' } }))
  const fileOf = (expected) =>
    JSON.stringify({
      services: { app: { baseUrl: service.url, scope: 'runner' } },
      steps: [{ http: 'GET /order', expect: { status: 200, 'body.state': 'open', ...expected } }],
    })
  const files = {
    't/a.test.yaml': fileOf({}),
    't/b.test.yaml': fileOf({ 'body.total': { gt: 1, oneOf: [2] } }),
  }
  const args = ['ci', 't', '--state-url', folderWith(), '--state-key', 'k']
  const attempt = async () => {
    const cwd = folderWith(files)
    const { stdout, stderr } = await runProgram('agentctl', args, { cwd, env: { CI_COMMIT_SHA: 'c0ffee' } })
    return { log: stderr + stdout, junit: await reportIn(cwd, 'junit') }
  }
  const red = await attempt()
  total = 2
  const green = await attempt().finally(service.close)
  expect(red.log).toContain('✓ t/a.test.yaml  1 succeeded\n')
  expect(red.log).toContain('✗ t/b.test.yaml  1 failed\n  ✗ GET /order')
  expect(red.log).toContain('1 assertion failed, 4 assertions held')
  expect(red.junit.match(/<testsuite name="t\/[ab].test.yaml"/g)).toHaveLength(2)
  expect(green.log).toContain('↺ t/a.test.yaml  1 held earlier\n')
  expect(green.log).toContain('3 assertions held, 2 assertions held earlier, 1 task flaky')
  expect(green.junit).toContain('<flakyFailure message="flaky: it failed in attempt 1')
})

test('each mismatch has its own annotation, and only the first has the whole context', async () => {
  const get = world.get('order')
  await world.run([{ ...get, with: { ...get.with, status: 201, match: '.body.no == 1' } }]).attempt()
  const [first, second, ...others] = world.github.checks.runs[0].annotations
  expect(others).toEqual([])
  expect(first.message).toMatch(/^the status is 200, not 201\n[^]*request +GET /)
  expect(second.message).toMatch(/\.body\.no is missing\nrequest +GET .*\nresponse +200.*$/)
  expect(second.start_line).not.toBe(first.start_line)
})
