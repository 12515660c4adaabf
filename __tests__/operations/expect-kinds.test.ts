import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { node, runWorkflow } from '../capabilities/process-workflow.js'
import { runProgram } from '../support/bundle.js'
import { startMcpServer } from '../support/mcp-server.js'
import { onRunner, task, useBackends, writeWorkflow } from './backends.js'

const backends = useBackends()
const request = (id: string, path: string, expected: unknown, args = {}, more = {}) =>
  task(id, 'http.request', { service: 'api', path, ...args }, { expect: expected, ...more })

/** Each task's message, or null if it passed. */
async function run(tasks: object[], spec = {}) {
  const all = tasks.map((each) => ({ failure: 'continue', ...each }))
  const result = await runWorkflow({ policy: onRunner, tasks: all, ...spec }, { folder: backends.project() })
  const errors = Object.values(result.tasks).map(({ taskId, state, error }) => [
    taskId,
    state === 'succeeded' ? null : (error ?? state),
  ])
  return { ...result, errors: Object.fromEntries(errors) }
}
const says = (pattern: RegExp) => expect.stringMatching(pattern)

test('HTTP: the status, headers, within, foreach and placeholders', async () => {
  backends.routes['/made'] = () => ({
    status: 201,
    headers: { 'X-Id': 'o-1' },
    body: { lines: [{ n: 1 }, { n: 2 }] },
  })
  backends.routes['/slow'] = () => ({ body: { tries: backends.service.count('GET', '/slow') } })
  const { errors, tasks } = await run(
    [
      request('class', '/made', {
        status: '2xx',
        'headers.X-ID': 'o-1',
        headers: { contains: { 'X-Id': 'o-1' } },
      }),
      request('list', '/made', [{ status_code: { gte: 200 } }, { status: { oneOf: ['4xx', 201] } }]),
      request('otherClass', '/made', { status: '4xx' }),
      request('present', '/made', { 'headers.X-Id': { exists: false } }),
      request('absent', '/lost', { status: 404 }),
      request('unstated', '/lost', { body: { type: 'object' } }),
      request('both', '/lost', { 'body.a': 1 }, { status: 410 }),
      request('waits', '/slow', { 'body.tries': 3 }, { within: 20 }),
      request('never', '/made', { 'body.lines': [] }, { within: 0.05 }),
      request('unsent', '/unsent', { body: '${{ inputs.none.a }}' }),
      request('each', '/made', { 'body.lines[0].n': '${{ vars.item }}' }, {}, { foreach: { items: [1, 2] } }),
      task(
        'reads',
        'builtin.assign',
        {
          status: '${{ tasks.class.output.status }}',
          id: 'is ${{ tasks.class.output.headers["X-Id"] }}',
          last: '${{ tasks.class.output.body.lines[-1].n }}',
          all: '${{ tasks.class.output.body.lines[*].n }}',
          children: '${{ tasks.each.output.items[*].output.status }}',
        },
        { needs: ['class', 'each'], always: true },
      ),
    ],
    { inputs: { none: {} } },
  )
  expect(errors).toMatchObject({
    class: null,
    list: null,
    otherClass: 'status should be 4xx, but is number 201',
    present: 'headers.X-Id should be absent, but is string "o-1"',
    absent: null,
    unstated: 'the status is 404',
    both: says(/is 404, not 410; body.a is missing/),
    waits: null,
    never: says(/should have 0 items.* after 0.05 s/),
    unsent: 'inputs.none.a is missing',
  })
  expect(Object.keys(errors).flatMap((id) => (id.startsWith('each--') ? [errors[id]] : []))).toEqual([
    null,
    says(/should be number 2, but is number 1/),
  ])
  expect(tasks.reads.output.output).toEqual({
    status: 201,
    id: 'is o-1',
    last: 2,
    all: [1, 2],
    children: [201, 201],
  })
  expect(['/slow', '/unsent'].map((path) => backends.service.count('GET', path))).toEqual([3, 0])
})

test('every mismatch is shown on its own line, with the request', async () => {
  backends.routes['/order'] = () => ({ body: { id: 7, total: 0 } })
  const cwd = backends.project()
  writeWorkflow(
    cwd,
    `
    - id: order
      http: GET /order
      expect:
        status: 201
        body.id: "7"
        body.total:
          type: number
          gt: 0
`,
  )
  const { exitCode, stdout, stderr } = await runProgram('agentctl', ['run', 'workflow.yaml'], { cwd })
  expect(exitCode).toBe(4)
  expect((stdout + stderr).match(/(?<=workflow.yaml:)\d+/g)).toEqual(['10', '11', '14'])
  expect(stdout + stderr).toMatch(/curl .*\/order/)
})

test('a teardown reads the id of a task whose expectation failed', async () => {
  backends.routes['/orders'] = () => ({ status: 201, body: { id: 'o-9' } })
  const undo = (id: string) =>
    task(
      `undo-${id}`,
      'http.request',
      { service: 'api', method: 'DELETE', path: `/${id}/\${{ tasks.${id}.output.body.id }}` },
      { needs: [id], teardown: true },
    )
  await run([
    request('a', '/orders', { 'body.paid': true }, { method: 'POST' }),
    request('b', '/orders', undefined, { method: 'POST', status: 200 }),
    undo('a'),
    undo('b'),
  ])
  expect(['/a/o-9', '/b/o-9'].map((path) => backends.service.count('DELETE', path))).toEqual([1, 1])
})

test('secrets are judged as they are, and neither shown nor stored', async () => {
  const [token, pin, code, other] = ['tok-3f9a8b7c6d5e', 'q7', 'code-55aa66bb77', 'stray-11cc22dd33']
  backends.routes['/login'] = () => ({ body: { access_token: token, password: pin, code, kind: 'string' } })
  backends.routes['/moved'] = () => ({ body: { elsewhere: other } })
  const { errors, tasks, folder, stdout, stderr } = await run([
    request(
      'wrong',
      '/login',
      {
        'body.access_token': 'x',
        'body.password': { type: 'null' },
        'body.code': { schema: { enum: [1] } },
        body: { length: 0, contains: 1 },
      },
      {},
      { secrets: ['body.code'] },
    ),
    request('moved', '/moved', { 'body.elsewhere': 1 }, {}, { secrets: ['body.code'] }),
    request('real', '/login', {
      'body.access_token': { matches: '^tok-', type: 'string' },
      'body.password': { length: 2 },
    }),
  ])
  expect(errors).toMatchObject({
    real: null,
    wrong: says(/body.password should be of type null, but is string \[REDACTED\]/),
    moved: says(/but is string \[REDACTED\]/),
  })
  expect(tasks.real.output.body.kind).toBe('string')
  const stored = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
  const everything = [stdout, stderr, ...stored].join('\n')
  expect([token, `"${pin}`, code, other].filter((secret) => everything.includes(secret))).toEqual([])
})

test('databases and Kafka', async () => {
  const topic = await backends.kafka.topic()
  await backends.kafka.produce(topic, [
    { id: 1, state: 'NEW' },
    { id: 1, state: 'PAID' },
  ])
  const window = { topic, fromBeginning: true }
  const paid = { 'matching_message.value.state': 'PAID' }
  const write = (id: string, sql: string, more = {}) =>
    task(id, 'db.execute', { connection: 'rw', sql }, more)
  const { errors } = await run([
    task(
      'sent',
      'kafka.produce',
      { topic, message: { id: 2 }, headers: { 'Trace-Id': 't' } },
      { expect: { topic } },
    ),
    write('table', 'create table expected (n int)'),
    write('insert', 'insert into expected values (1)', { needs: ['table'], expect: { rows_affected: 1 } }),
    task(
      'rows',
      'db.query',
      { sql: 'select n from expected' },
      { needs: ['insert'], expect: { rows: [{ n: 1 }] } },
    ),
    task('asserted', 'db.assert', { sql: 'select 1 as n', expectRows: 1 }, { expect: { passed: false } }),
    task('never', 'db.query', { sql: 'select 1 as n', within: 0.05 }, { expect: { 'rows[0].n': 2 } }),
    task('later', 'kafka.assert', { ...window, contains: { id: 1 }, within: 20 }, { expect: paid }),
    task(
      'first',
      'kafka.assert',
      { ...window, contains: { id: 1 }, timeout: 20 },
      { expect: { 'matching_message.value.state': 'GONE' } },
    ),
    task('none', 'kafka.consume', { ...window, timeout: 0.01 }, { expect: { count: 0 } }),
    task(
      'header',
      'kafka.assert',
      { ...window, contains: { id: 2 } },
      { needs: ['sent'], expect: { 'matching_message.headers.trace-id': 't' } },
    ),
  ])
  expect(errors).toMatchObject({
    insert: null,
    rows: null,
    asserted: says(/passed should be boolean false, but is boolean true/),
    never: says(/rows\[0\].n should be number 2, but is number 1 after 0.05 s/),
    sent: null,
    later: null,
    first: says(/"GONE", but is string "(NEW|PAID)"$/),
    none: says(/count should be number 0, but is number 3/),
    header: null,
  })
})

test('processes', async () => {
  const exits = (code: number) =>
    node(`console.log('{"n":1}'); console.error('oh no'); process.exit(${code})`)
  const counts = node(`fs.appendFileSync('n', 'x'); console.log(fs.readFileSync('n').length)`)
  const { errors, tasks } = await run([
    { id: 'fails', run: exits(3), expect: { exitCode: 3, 'json.n': 1, stderr: { contains: 'oh' } } },
    { id: 'succeeds', run: exits(0), expect: { exitCode: { not: 0 } } },
    { id: 'unstated', run: exits(3), expect: { 'json.n': 1 } },
    { id: 'wrong', run: exits(0), expect: { 'json.n': 2 } },
    { id: 'waits', run: counts, within: 20, expect: { json: 2 } },
    task(
      'reads',
      'builtin.assign',
      { n: '${{ tasks.wrong.output.json.n }}' },
      { needs: ['wrong'], always: true },
    ),
  ])
  expect(errors).toMatchObject({
    fails: null,
    succeeds: says(/^exitCode should not be number 0/),
    unstated: says(/exited with code 3$/),
    wrong: 'json.n should be number 2, but is number 1',
    waits: null,
  })
  expect(tasks.reads.output.output).toEqual({ n: 1 })
})

test('agents, MCP tools, routers and sub-workflows', async () => {
  const server = await startMcpServer()
  const twice = (id: string, body: object, path: string, right: unknown) => [
    { id, ...body, expect: { [path]: right } },
    { id: `${id}Wrong`, ...body, expect: { [path]: { not: right } } },
  ]
  const object = { type: 'object' }
  const { errors } = await run(
    [
      ...twice(
        'tool',
        {
          uses: 'mcp.call',
          with: { server: 'tools', tool: 'echo', arguments: { message: 'hi' } },
          always: true,
        },
        '[0].text',
        'Echo: hi',
      ),
      ...twice('agent', { uses: 'agent:helper', with: { prompt: 'hi' }, always: true }, 'text', 'fake: hi'),
      ...twice(
        'router',
        { uses: 'router', route: { select: 'vars.n', cases: [{ equals: 1, tasks: ['routed'] }] } },
        'selected',
        1,
      ),
      task('routed', 'builtin.assign', {}, { needs: ['router', 'routerWrong'] }),
      ...twice('sub', { uses: 'workflow:inner' }, 'n', '${{ vars.n }}'),
    ],
    {
      vars: { n: 1 },
      policy: { ...onRunner, approval: 'never' },
      mcpServers: { tools: { url: server.url } },
      providers: { fake: { kind: 'fake' } },
      agents: { helper: { provider: 'fake', model: 'scripted', instructions: 'x' } },
      subworkflows: {
        inner: {
          version: '1.0.0',
          inputSchema: object,
          outputSchema: object,
          outputs: { n: '${{ tasks.one.output.output.n }}' },
          tasks: [task('one', 'builtin.assign', { n: 1 })],
        },
      },
    },
  ).finally(() => server.close())
  for (const id of ['tool', 'agent', 'router', 'sub'])
    expect([id, errors[id], errors[`${id}Wrong`]]).toEqual([id, null, says(/should not be/)])
})
