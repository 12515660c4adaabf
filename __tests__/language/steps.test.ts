import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import { agentctl, folderWith, runProgram, workflowText } from '../support/bundle.js'
import { type HttpServer, startHttpServer } from '../support/http-server.js'

let server: HttpServer
beforeEach(async () => {
  server = await startHttpServer(({ url }) => ({
    status: url.startsWith('/bad') ? 400 : 200,
    body: { id: 'a/b', next: '/next%20page?x=1', whole: `${server.url}/whole` },
  }))
})
afterEach(() => server.close())

const FILE = 'orders.test.yaml'
const sent = () => server.requests.map(({ method, url }) => `${method} ${url}`)

async function run(rest: string, service = 'scope: runner', more: string[] = []) {
  const cwd = folderWith({
    [FILE]: `policy: { approval: never }\nservices: { app: { baseUrl: '${server.url}', ${service} } }${rest}`,
  })
  const result = await agentctl(['run', FILE, ...more], { cwd })
  return {
    ...result,
    cwd,
    report: async () => (await runProgram('agentctl', ['report', 'latest'], { cwd })).stdout,
  }
}

async function faultsOf(text: string) {
  const { envelope } = await agentctl(['check', FILE], { cwd: folderWith({ [FILE]: text }) })
  return envelope.diagnostics.map(({ line, message }) => `${line}: ${message}`)
}

test('steps run in order, read earlier ones, and go on past one that is skipped', async () => {
  const { data, cwd } = await run(`
steps:
  - { id: order, http: POST /orders, name: places an order, tags: [smoke] }
  - http: GET /orders/\${{ steps.order.body.id }}
  - http: GET \${{ steps.order.body.next }}
  - http: get \${{ steps.order.body.whole }}
  - { id: maybe, http: GET /never, when: steps.order.body.id == 'c' }
  - http: GET /never/\${{ steps.maybe.body.id }}
  - { http: GET /never, needs: [maybe] }
  - { http: GET /instead, when: tasks.maybe.state == 'skipped' or steps.maybe.body.id }
  - http: PUT /items/\${{ vars.item }}
    name: puts \${{ vars.item }}
    foreach: { items: [x, y] }
  - http: DELETE ${server.url}/orders
outputs: { id: '\${{ steps.order.body.id }}' }`)
  expect(data).toMatchObject({ state: 'succeeded', output: { id: 'a/b' } })
  expect(sent()).toEqual([
    ...['POST /orders', 'GET /orders/a%2Fb', 'GET /next%20page?x=1', 'GET /whole', 'GET /instead'],
    ...['PUT /items/x', 'PUT /items/y', 'DELETE /orders'],
  ])
  const stored = readFileSync(join(cwd, '.agentctl/runtime.db'), 'latin1')
  for (const name of ['orders', 'places an order', 'puts x', 'puts y'])
    expect(stored).toContain(`"name":"${name}"`)
})

test('a target that a placeholder starts needs no service, and a probe takes http too', async () => {
  const cwd = folderWith({
    [FILE]: `policy: { approval: never, ephemeralHosts: [127.0.0.1] }
steps:
  - id: make
    http: POST \${{ inputs.base }}/made
    scope: external
    reconcile: { http: 'GET \${{ inputs.base }}/bad', with: { status: 200 }, notApplied: { status: 400 } }
    compensate: { http: 'DELETE \${{ inputs.base }}/made' }`,
  })
  expect((await agentctl(['run', FILE, '--input', `base=${server.url}`], { cwd })).exitCode).toBe(0)
  expect((await agentctl(['compensate', 'latest'], { cwd })).exitCode).toBe(0)
  expect([...new Set(sent())]).toEqual(['GET /bad', 'POST /made', 'DELETE /made'])
})

const after = `
  - http: GET /reader/\${{ steps.first.body.id }}
  - http: GET /look
  - http: POST /local
  - { id: outside, http: POST /outside, scope: external }
  - { http: 'DELETE /clean/\${{ steps.first.body.id }}', always: true }
  - { http: 'DELETE /never/\${{ steps.outside.body.id }}', always: true }
  - { id: last, http: DELETE /outside, scope: external, always: true }`
const cleaning = ['DELETE /clean/a%2Fb', 'DELETE /outside']

test.each([
  ['an observation', 'http: GET /bad', ['GET /look', 'POST /local']],
  ['a mutation under continue', 'http: POST /bad, failure: continue', ['GET /look', 'POST /local']],
  ['a mutation', 'http: POST /bad', []],
])('after the failure of %s', async (_, first, goOn) => {
  const { exitCode } = await run(`\nsteps:\n  - { id: first, ${first}, expect: { status: 200 } }${after}`)
  expect([exitCode, sent().slice(1)]).toEqual([4, [...goOn, ...cleaning]])
})

test.each([
  ['runner', ['POST /b', 'GET /last/a%2Fb']],
  // The failure holds back an external mutation, so the sub-workflow has no output to read.
  ['external', []],
])('a list or a sub-workflow is one step, with a mutation of scope %s', async (scope, rest) => {
  const { exitCode } = await run(`
subworkflows:
  pair:
    { version: 1.0.0, inputSchema: {}, outputSchema: {}, outputs: { id: '\${{ steps.a.body.id }}' },
      tasks: [{ id: a, http: POST /a }, { id: b, http: POST /b, scope: ${scope}, needs: [a] }] }
steps:
  - { id: list, http: 'GET /\${{ vars.item }}', foreach: { items: [bad, good] } }
  - http: GET /never/\${{ steps.list.items.1.output.body.id }}
  - { id: pair, uses: 'workflow:pair' }
  - http: GET /last/\${{ steps.pair.id }}`)
  expect([exitCode, sent()]).toEqual([4, ['GET /bad', 'GET /good', 'POST /a', ...rest]])
})

test('in tasks, a failure holds back commands and external mutations, and no independent request', async () => {
  const { exitCode } = await run(`
tasks:
  - { id: first, http: 'POST /\${{ vars.item }}', foreach: { items: [bad] } }
  - { id: below, needs: [first], http: POST /below }
  - { id: local, http: POST /local }
  - { id: outside, http: POST /outside, scope: external }
  - { id: command, run: [curl, -sS, '${server.url}/command'] }`)
  expect([exitCode, sent()]).toEqual([4, ['POST /bad', 'POST /local']])
})

test('an external mutation without an id fails its file before anything is sent', async () => {
  const { error, report, cwd } = await run(
    '\nsteps:\n  - http: GET /first\n  - http: POST /orders\n  - { http: GET /last, always: true }',
    'healthPath: /',
  )
  expect([error.message, sent()]).toEqual([expect.stringContaining('needs an "id"'), []])
  expect(await report()).toContain(`${FILE}:5`)
  const { envelope } = await agentctl(['check', FILE], { cwd })
  expect(envelope.diagnostics).toMatchObject([{ line: 5, message: expect.stringContaining('needs an "id"') }])

  const late = await run(
    `\nsteps:\n  - { id: a, http: GET /first }\n  - http: POST \${{ steps.a.body.whole }}\n    when: steps.a.body.id`,
    'healthPath: /',
  )
  expect([late.error.message, sent()]).toEqual([expect.stringContaining('needs an "id"'), ['GET /first']])
})

test('a generator in vars is drawn once, and holds through a retry', async () => {
  const { cwd, report } = await run(
    `
vars:
  a: '{{uuid}}'
  b: { ids: ['{{uuid}}'], text: '{{name}} {{raw:{{uuid}}}} {{ts}}' }
  password: 'pw-{{rand}}'
env: { A: '\${{ vars.a }}' }
steps:
  - http: POST /one
    with: { body: &body { a: '\${{ vars.a }}', env: '\${{ env.A }}', b: '\${{ vars.b }}', c: '\${{ vars.c }}', p: '\${{ vars.password }}' } }
  - { id: two, http: POST /bad, with: { body: *body } }`,
    undefined,
    ['--var', 'c={{uuid}}x'],
  )
  const shown = await report()
  const retried = await agentctl(['retry', FILE, 'latest', '--failed', '--var', 'c={{uuid}}x'], { cwd })
  expect(retried.error).toMatchObject({ exitCode: 4 })
  const [first, ...others] = server.requests.map(({ body }) => JSON.parse(body))
  const uuid = expect.stringMatching(/^[\da-f-]{36}$/)
  const text = expect.stringMatching(/^\{\{name\}\} \{\{uuid\}\} \d{10}$/)
  const p = expect.stringMatching(/^pw-[\da-f]{16}$/)
  expect(first).toEqual({ a: uuid, env: first.a, b: { ids: [uuid], text }, c: '{{uuid}}x', p })
  expect(first.b.ids[0]).not.toBe(first.a)
  expect(others).toEqual([first, first])
  expect(shown + readFileSync(join(cwd, '.agentctl/runtime.db'), 'latin1')).not.toContain(first.p.slice(3))
})

test('each slip in the short form is reported on its line', async () => {
  const slips: [string, RegExp][] = [
    ['{ http: /orders }', /is not a request/],
    ['{ http: PSOT /orders }', /not an HTTP method/],
    ['{ http: GET orders }', /must start with \//],
    ['{ http: GET /a HTTP/1.1 }', /no HTTP version/],
    ['{ http: GET /a, with: { method: PUT } }', /already gives the method/],
    ['{ http: GET /a, run: ls }', /cannot stand beside/],
    ['{ http: GET /a, with: { bdy: 1 } }', /unknown key "bdy"/],
    ['{ http: GET /a, nme: a }', /unknown key "nme"/],
    ['{ once: npm publish }', /needs an "id"/],
    ["{ http: 'GET /${{ steps.last.body }}' }", /"last" is a later step/],
    ['{ http: GET /a, needs: [last] }', /"last" is a later step/],
    ["{ http: 'GET /${{ steps.lats.body }}' }", /unknown task "lats"/],
    ["{ http: GET /a, name: '${{ inputs.a }}' }", /a name can read only/],
    ["{ http: GET /a, name: '${{ vars.item.b }}', foreach: { items: [{ a: 1 }] } }", /has no vars.item.b/],
    ["{ http: GET /a, vars: { a: '{{uuids}}' } }", /not a generator/],
    ['{ id: last, http: GET /a, reconcile: { http: POST /a } }', /a probe must observe/],
  ]
  expect(await faultsOf(`steps:\n${slips.map(([step]) => `  - ${step}\n`).join('')}`)).toEqual(
    slips.map(([, fault], i) => expect.stringMatching(new RegExp(`^${i + 2}: .*${fault.source}`))),
  )
  expect(await faultsOf('vars: {}\n')).toEqual(['1: a workflow needs "steps" or "tasks"'])
  expect(await faultsOf('vars: {}\nstep: []\n')).toEqual(['2: unknown key "step"'])
  expect(await faultsOf('tasks:\n  - run: ls\n')).toEqual([expect.stringMatching(/^2: .*"id"/)])
  expect(await faultsOf('tasks: [{ id: a, run: ls }]\nsteps: [{ run: ls }]')).toEqual([
    '2: "steps" cannot stand beside "tasks"',
  ])
})

test("the editor's schema takes both forms", async () => {
  const schema = JSON.parse((await runProgram('agentctl', ['schema'])).stdout)
  const validate = new Ajv({ strict: false }).compile(schema)
  const specs = [
    { steps: [{ http: 'GET /', with: { headers: { a: 'b' } } }] },
    { tasks: [{ id: 'a', run: 'ls' }] },
    { tasks: [{ run: 'ls' }] },
    { steps: [{ http: 'GET /', with: { heders: {} } }] },
    {},
  ]
  const verdicts = [true, true, false, false, false]
  expect(specs.map((spec) => validate(spec))).toEqual(verdicts)
  expect(specs.map((spec) => validate(JSON.parse(workflowText(spec))))).toEqual(verdicts)
})
