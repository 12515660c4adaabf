import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { lineWith } from '../action/world.js'
import { agentctl, folderWith, runProgram, workflowText } from '../support/bundle.js'
import { Partition, startScriptedBrokers } from '../support/kafka/scripted.js'
import { codes, keys } from '../support/kafka/wire.js'
import { onRunner, runTasks, useBackends, writeWorkflow } from './backends.js'

const TOKEN = 'tok-0123456789abcdef'
const backends = useBackends()
const outside = {
  approval: 'never',
  networkAllowlist: ['127.0.0.1', 'localhost'],
  network: { allowPrivate: true },
}
const task = (id: string, uses: string, args: object, more = {}) => ({ id, uses, with: args, ...more })
const mapOf = (tasks: object, read: (task) => unknown) =>
  Object.fromEntries(Object.entries(tasks).map(([id, each]) => [id, read(each)]))

/** Each call is the next attempt of one job, on a new runner. */
function attemptsOf(tasks: object[], config = {}) {
  const args = ['ci', 'workflow.yaml', '--state-url', folderWith(), '--state-key', 'job']
  const files = { 'workflow.yaml': workflowText({ policy: outside, tasks }) }
  return () => agentctl(args, { cwd: backends.project({ ...config, files }) })
}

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
  test('a 4xx fails unless it is expected, and each status says what the request did', async () => {
    const { routes, service } = backends
    const statuses = [201, 409, 500, 503]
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
        'got-409': 'failed, effect failed',
        'got-500': 'failed, effect uncertain',
        'got-503': 'failed, effect failed',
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

describe('Kafka tasks', () => {
  test('the window opens at the earliest mutating ancestor, else with the run', async () => {
    const { routes, kafka, service } = backends
    const topic = await kafka.topic()
    await kafka.produce(topic, ['"before"'])
    routes['/early'] = () => kafka.produce(topic, ['"early"']).then(() => ({ body: {} }))
    routes['/change'] = () => kafka.produce(topic, ['"caused"']).then(() => ({ body: {} }))
    routes['/again'] = () => ({ body: {} })
    const call = (id: string, method: string, needs: string[]) =>
      task(id, 'http.request', { url: `${service.url}/${id}`, method }, { needs })
    const seen = (id: string, needs: string, more = {}) =>
      task(id, 'kafka.consume', { topic, within: 0, ...more }, { needs: [needs] })
    const run = await runTasks(
      [
        call('early', 'GET', []),
        seen('since-run', 'early'),
        call('change', 'POST', ['since-run']),
        call('again', 'POST', ['change']),
        seen('since-change', 'again'),
        seen('lookback', 'again', { lookback: 600 }),
        seen('beginning', 'again', { fromBeginning: true }),
      ],
      { folder: backends.project() },
    )
    const values = (id: string) => run.tasks[id].output.messages.map(({ value }) => value).sort()
    expect(values('since-run')).toEqual(['early'])
    expect(values('since-change')).toEqual(['caused'])
    for (const id of ['lookback', 'beginning']) expect(values(id)).toEqual(['before', 'caused', 'early'])
  })

  test('a re-run does not produce again, and still finds the message of the first attempt', async () => {
    const { routes, kafka, service } = backends
    const topic = await kafka.topic()
    routes['/flaky'] = () => ({ status: service.count('GET', '/flaky') > 1 ? 200 : 404, body: {} })
    const tasks = [
      task(
        'send',
        'kafka.produce',
        { topic, message: { id: '{{uuid}}', type: 'SENT' } },
        { scope: 'external' },
      ),
      task('flaky', 'http.request', { url: `${service.url}/flaky` }, { needs: ['send'] }),
      task('event', 'kafka.assert', { topic, contains: { type: 'SENT' }, within: 0 }, { needs: ['flaky'] }),
    ]
    const attempt = attemptsOf(tasks)
    expect([(await attempt()).exitCode, (await attempt()).exitCode]).toEqual([4, 0])
    expect(await kafka.messages(topic)).toHaveLength(1)
  })

  test.each([
    ['that arrived is not sent again', true],
    ['that was lost is sent again', false],
  ])('with a probe, a message %s', async (_, arrives) => {
    const cluster = await startScriptedBrokers()
    const [log] = (cluster.topics.events = [new Partition()])
    let isDown = false
    cluster.before = async (key) => {
      if (key !== keys.produce) return isDown ? 'hang up' : undefined
      isDown = cluster.count(key) === 1
      if (arrives || !isDown) await log.append([{ version: '1.4.0' }])
      return isDown ? 'hang up' : undefined
    }
    const reconcile = {
      uses: 'kafka.assert',
      with: { topic: 'events', contains: { version: '1.4.0' } },
      notApplied: { absent: true },
    }
    const send = task(
      'send',
      'kafka.produce',
      { topic: 'events', message: { version: '1.4.0' } },
      { scope: 'external', reconcile },
    )
    const attempt = attemptsOf([send], { clusters: { main: { brokers: cluster.brokers } } })
    const first = await attempt()
    isDown = false
    const second = await attempt().finally(cluster.close)
    expect([first.exitCode === 0, second.exitCode]).toEqual([false, 0])
    expect([log.end, cluster.count(keys.produce)]).toEqual([1, arrives ? 1 : 2])
  })

  test.each([
    ['a lost connection', 'hang up', 'uncertain'],
    ['a leader that has just changed', codes.notLeader, 'uncertain'],
    ['a refusal', codes.tooLarge, 'failed'],
  ] as const)('after %s, the message is not sent again', async (_, fault, status) => {
    const cluster = await startScriptedBrokers()
    cluster.topics.events = [new Partition()]
    cluster.before = (key) => (key === keys.produce ? fault : undefined)
    const folder = backends.project({ clusters: { main: { brokers: cluster.brokers } } })
    const send = task(
      'send',
      'kafka.produce',
      { topic: 'events', message: 1 },
      { scope: 'external', retry: { maxAttempts: 3 } },
    )
    const run = await runTasks([send], { folder, policy: outside }).finally(cluster.close)
    expect([run.effects.send.status, cluster.count(keys.produce)]).toEqual([status, 1])
  })
})

describe('the network policy', () => {
  test('it covers services, databases and brokers alike', async () => {
    const { kafka, service, postgres } = backends
    const { brokers, seen } = await kafka.proxy()
    const tasks = [
      task('http', 'http.request', { url: service.url }),
      task('ready', 'check.ready', {}),
      task('write', 'db.execute', { sql: 'create table denied ()', connection: 'rw' }),
      task('send', 'kafka.produce', { topic: 't', message: 1 }),
      task('read', 'kafka.consume', { topic: 't' }),
    ]
    const run = await runTasks(tasks, {
      folder: backends.project({ clusters: { main: { brokers } } }),
      policy: { approval: 'never' },
    })
    expect(run.exitCode).toBe(3)
    for (const { id } of tasks)
      expect(run.tasks[id].error).toContain('in neither policy.networkAllowlist nor policy.ephemeralHosts')
    expect([
      seen,
      service.requests,
      await postgres.query("select 1 from pg_class where relname = 'denied'"),
    ]).toEqual([[], [], []])
  })

  test('it also covers the leaders that a broker names', async () => {
    const cluster = await startScriptedBrokers()
    cluster.topics.events = [new Partition(1)]
    const [first, leader] = cluster.brokers
    const folder = backends.project({ clusters: { main: { brokers: [first] } } })
    const read = task('read', 'kafka.consume', { topic: 'events', within: 600 })
    const denied = await runTasks([read], { folder, policy: { ephemeralHosts: [first] } })
    const send = task('send', 'kafka.produce', { topic: 'events', message: 1 })
    const mixed = await runTasks([send], { folder, policy: { ...outside, ephemeralHosts: [first] } }).finally(
      cluster.close,
    )
    expect([denied.exitCode, denied.tasks.read.error]).toEqual([
      3,
      expect.stringContaining(`${leader} is in neither`),
    ])
    expect([mixed.exitCode, mixed.tasks.send.error]).toEqual([
      3,
      expect.stringContaining(`name ${leader} as the leader`),
    ])
    expect(new Set(cluster.seen)).toEqual(new Set([keys.apiVersions, keys.metadata]))
  })
})
