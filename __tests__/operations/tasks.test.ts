import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { lineWith } from '../action/world.js'
import { agentctl, folderWith, runProgram, workflowText } from '../support/bundle.js'
import { onRunner, runTasks, task, useBackends, writeWorkflow } from './backends.js'

const TOKEN = 'tok-0123456789abcdef'
const backends = useBackends()
const mapOf = (tasks: object, read: (task) => unknown) =>
  Object.fromEntries(Object.entries(tasks).map(([id, each]) => [id, read(each)]))

test('values keep their type and digits from HTTP through PostgreSQL and Kafka and back', async () => {
  const { routes, postgres, kafka, service } = backends
  const text = `Zoë "x" '; -- {id} :id \${{ inputs.x }} {{uuid}}`
  routes['/source'] = () => ({
    body: `{"id":9007199254740993,"price":0.10000000000000000001,"text":${JSON.stringify(text)}}`,
  })
  routes['/sink'] = () => ({ status: 201, body: {} })
  const topic = await kafka.topic()
  const folder = backends.project({
    patterns: { item: { topic, match: '.value.id == {id} and .value.text == "{text}"' } },
    files: { 'schema.sql': 'create table items (id bigint, price numeric, text text);\n' },
  })
  const item = '${{ tasks.source.output.body }}'
  const tasks = [
    task('source', 'http.request', { service: 'api', path: '/source' }),
    task('schema', 'db.execute', { sqlFile: 'schema.sql', connection: 'rw' }),
    task('insert', 'db.execute', {
      sql: 'insert into items values (:id, :price, :text)',
      params: item,
      connection: 'rw',
    }),
    task('select', 'db.query', { sql: 'table items' }),
    task('send', 'kafka.produce', {
      topic,
      key: 7,
      message: '${{ tasks.select.output.rows.0 }}',
      headers: { n: 1 },
    }),
    task('event', 'kafka.assert', { pattern: 'item', params: item, contains: item }),
    task('all', 'kafka.consume', { topic, within: 0 }),
    task('sink', 'http.request', {
      url: `${service.url}/sink`,
      method: 'POST',
      body: '${{ tasks.all.output.messages.0.value }}',
      status: 201,
    }),
  ]
  const run = await runTasks(
    tasks.map((each, i) => ({ ...each, needs: tasks.slice(i - 1, i).map(({ id }) => id) })),
    { folder },
  )
  expect(mapOf(run.tasks, ({ error }) => error)).toEqual(
    Object.fromEntries(tasks.map(({ id }) => [id, null])),
  )
  expect(run.exitCode).toBe(0)
  const json = `{"id":9007199254740993,"price":0.10000000000000000001,"text":${JSON.stringify(text)}}`
  expect(await postgres.query('table items')).toEqual([
    { id: '9007199254740993', price: '0.10000000000000000001', text },
  ])
  expect(await kafka.messages(topic)).toMatchObject([{ key: '7', payload: json, headers: ['n', '1'] }])
  expect(service.requests.at(-1)!.body).toBe(json)
})

test("each failure points at its expectation's line, and shows what it saw", async () => {
  const { routes, kafka, service } = backends
  routes['/order'] = () => ({ body: { item: { sku: 'A', count: 1 } } })
  const topic = await kafka.topic()
  await kafka.produce(
    topic,
    [
      { id: 'ord-1', total: '5' },
      { id: 'ord-2', total: 5 },
    ],
    '-p',
    '0',
  )
  const cwd = backends.project()
  const text = writeWorkflow(
    cwd,
    `
    - id: http
      uses: http.request
      with:
        url: ${service.url}/order
        contains:
          item:
            sku: A
            count: 2
    - id: rows
      uses: db.assert
      with:
        sql: select 1
        expectRows: 3
    - id: event
      uses: kafka.assert
      with:
        topic: ${topic}
        fromBeginning: true
        within: 0
        contains:
          id: ord-1
          total: 5
    - id: quiet
      uses: kafka.assert
      with:
        topic: ${topic}
        lookback: 600
        within: 0
        match: .value.id == "ord-2"
        absent: true
`,
  )
  const { exitCode, stderr } = await runProgram('agentctl', ['run', 'workflow.yaml'], { cwd })
  expect(exitCode).toBe(4)
  const lines = [...stderr.matchAll(/workflow\.yaml:(\d+):/g)].map(([, line]) => Number(line))
  expect(lines).toEqual(
    ['count: 2', 'expectRows: 3', 'total: 5', 'absent: true'].map((part) => lineWith(text, part)),
  )
  expect(stderr).toMatch(
    /expected +number +5\n +actual +string +"5"\n +read +2 messages.*\n +nearest +partition 0, offset 0/,
  )
})

test('a failure shows its params, less those that are secret, however short', async () => {
  const topic = await backends.kafka.topic()
  const params = { id: 'ord-1', pin: { env: 'PIN' } }
  const tasks = [
    task('row', 'db.assert', { sql: 'select where :id = :pin', params, expectRows: 1 }),
    task('event', 'kafka.assert', { pattern: 'paid', params, within: 0 }),
  ]
  const files = { 'workflow.yaml': workflowText({ policy: onRunner, tasks }) }
  const cwd = backends.project({ files, patterns: { paid: { topic, match: '.key == "{id}-{pin}"' } } })
  const { stderr } = await runProgram('agentctl', ['run', 'workflow.yaml'], { cwd, env: { PIN: 'zq9' } })
  expect(stderr.match(/id = "ord-1", pin = \[REDACTED\]/g)).toHaveLength(2)
  expect(stderr).not.toContain('zq9')
})

describe('HTTP tasks', () => {
  test('only a 2xx passes unless another is expected, and each status says what the request did', async () => {
    const { routes, service } = backends
    const statuses = [201, 301, 302, 303, 307, 308, 409, 500, 503]
    for (const status of statuses) routes[`/${status}`] = () => ({ status, body: {} })
    const post = (id: string, status: number, more = {}) =>
      task(id, 'http.request', { url: `${service.url}/${status}`, method: 'POST', ...more })
    const tasks = [
      ...statuses.map((status) => post(`got-${status}`, status)),
      post('expected', 409, { status: 409 }),
      post('wrong-body', 201, { contains: { id: 1 } }),
    ]
    const run = await runTasks(tasks, { folder: folderWith() })
    expect(mapOf(run.tasks, ({ taskId, state }) => `${state}, effect ${run.effects[taskId].status}`)).toEqual(
      {
        'got-201': 'succeeded, effect succeeded',
        'got-301': 'failed, effect uncertain',
        'got-302': 'failed, effect uncertain',
        'got-303': 'failed, effect succeeded',
        'got-307': 'failed, effect failed',
        'got-308': 'failed, effect failed',
        'got-409': 'failed, effect failed',
        'got-500': 'failed, effect uncertain',
        'got-503': 'failed, effect uncertain',
        expected: 'succeeded, effect succeeded',
        'wrong-body': 'failed, effect succeeded',
      },
    )
    expect(service.requests).toHaveLength(tasks.length)
  })

  test('secrets reach the service and no record, and forms and files are sent', async () => {
    const { routes, service } = backends
    routes['/echo'] = ({ headers, body }) => ({ body: { seen: [headers['x-mine'], body] } })
    const url = `${service.url}/echo`
    const run = await runTasks(
      [
        task('form', 'http.request', {
          url,
          method: 'POST',
          headers: { 'X-Mine': { env: 'MINE' } },
          form: { a: 'b&c', n: 1 },
          contains: { seen: ['other'] },
        }),
        task('upload', 'http.request', { url, method: 'PUT', files: { report: 'report.txt' } }),
      ],
      { folder: folderWith({ 'report.txt': 'contents' }), env: { MINE: TOKEN } },
    )
    expect(service.requests).toMatchObject([
      { headers: { 'x-mine': TOKEN }, body: 'a=b%26c&n=1' },
      { body: expect.stringMatching(/filename="report.txt"[^]*contents/) },
    ])
    expect(run.verdicts).toEqual({ form: 'failure', upload: 'passed' })
    expect(run.stdout + run.stderr + run.inspection.stdout).not.toContain(TOKEN)
  })

  test('within waits, a keyed request repeats unchanged, and a large response names its limit', async () => {
    const { routes, service } = backends
    const thirdTime = ({ method, url }) => ({ status: service.count(method, url) < 3 ? 503 : 200, body: {} })
    Object.assign(routes, {
      '/health': thirdTime,
      '/slow': thirdTime,
      '/keyed': thirdTime,
      '/large': () => ({ body: 'x'.repeat(5000) }),
    })
    const at = (path: string, more = {}) => ({ service: 'api', path, ...more })
    const run = await runTasks(
      [
        task('ready', 'check.ready', { within: 60 }),
        task('slow', 'http.request', at('/slow', { status: 200, within: 60 })),
        task('keyed', 'http.request', at('/keyed', { method: 'POST', body: { id: '{{uuid}}' } }), {
          idempotency: 'keyed',
          retry: { maxAttempts: 3 },
        }),
        task('large', 'http.request', at('/large')),
      ],
      { folder: backends.project(), policy: { ...onRunner, network: { maxResponseBytes: 1024 } } },
    )
    expect(run.verdicts).toEqual({ ready: 'passed', slow: 'passed', keyed: 'passed', large: 'error' })
    expect(run.tasks.large.error).toContain('maxResponseBytes')
    const keyed = service.requests
      .filter(({ url }) => url === '/keyed')
      .map(({ headers, body }) => `${headers['idempotency-key']} ${body}`)
    expect(keyed).toEqual(Array(3).fill(keyed[0]))
    expect(keyed[0]).toMatch(/^(?!undefined)\S+ \{"id":"[\da-f-]{36}"\}$/)
  })
})

describe('database tasks', () => {
  test('a failed script changes nothing, and a task can be stopped', async () => {
    const { postgres } = backends
    await postgres.query('create table counts (n int primary key)')
    const run = await runTasks(
      [
        task('twice', 'db.execute', {
          sql: 'insert into counts values (1); insert into counts values (1)',
          connection: 'rw',
        }),
        task('slow', 'db.query', { sql: 'select pg_sleep(500)' }, { timeoutSeconds: 1 }),
        task('empty', 'db.assert', { url: postgres.url, sql: 'table counts', expectRows: 0 }),
      ],
      { folder: backends.project() },
    )
    expect(run.verdicts).toEqual({ twice: 'error', slow: 'error', empty: 'passed' })
    expect(run.effects.twice.status).toBe('failed')
    expect(JSON.stringify([run.effects, run.tasks])).not.toContain(postgres.password)
  })

  test('the config is found from the workflow file, and SQLite needs no network', async () => {
    const cwd = backends.project({ connections: { file: { type: 'sqlite', url: 'app.db', writable: true } } })
    const tasks = [
      task('write', 'db.execute', {
        sql: 'create table t (n); insert into t values (:n)',
        params: { n: 5 },
        connection: 'file',
      }),
      task(
        'read',
        'db.assert',
        { sql: 'select n from t', path: '.n', equals: 5, connection: 'file' },
        { needs: ['write'] },
      ),
    ]
    const project = folderWith({ 'ci/gates/workflow.yaml': workflowText({ tasks }) })
    renameSync(join(cwd, 'agctl.yaml'), join(project, 'ci', 'agctl.yaml'))
    expect(await agentctl(['run', 'ci/gates/workflow.yaml'], { cwd: project })).toMatchObject({ exitCode: 0 })
  })
})
