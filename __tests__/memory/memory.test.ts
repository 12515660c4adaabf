import { execFileSync } from 'node:child_process'
import { createHash, randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test } from '@jest/globals'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'
import { type HttpServer, startHttpServer } from '../support/http-server.js'
import { inTurn, memoryTask } from './tasks.js'

const policy = { approval: 'never', networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true } }
const databaseOf = (cwd) => join(cwd, '.agentctl', 'runtime.db')
const keysOf = ({ results }) => results.map(({ record }) => record.key)

function run(tasks, { spec = {}, cwd = folderWith(), env = {}, args = [] as string[] } = {}) {
  const file = join(
    folderWith({ 'w.yaml': workflowText({ policy, tasks: inTurn(tasks), ...spec }) }),
    'w.yaml',
  )
  return agentctl(['run', file, ...args], { cwd, env })
}

const write = (key, value, more = {}) => memoryTask(`write-${key}`, 'write', { key, value, ...more })

test('each form of a write is read back by a later run and by the command, numbers exactly', async () => {
  const cwd = folderWith()
  const tasks = [
    write('a', { n: 1 }),
    memoryTask('b', 'write', { key: 'b', content: { type: 'text', text: 'two' }, metadata: { m: 1 } }),
    memoryTask('c', 'write', {
      key: 'c',
      entry: { formatVersion: 1, content: { type: 'json', value: [3], text: 'three' } },
    }),
    write('d', 'elsewhere', { namespace: 'other' }),
  ]
  expect((await run(tasks, { cwd })).data.state).toBe('succeeded')
  const { data } = await run(
    [...'abcd'].map((key) => memoryTask(key, 'read', { key })),
    { cwd },
  )
  expect(data.output).toMatchObject({
    a: { value: { n: 1 }, record: { entry: { content: { text: '{"n":1}' } }, expiresAt: null } },
    b: { value: 'two', record: { namespace: 'default', entry: { metadata: { m: 1 } } } },
    c: { value: [3] },
    d: { value: null, record: null },
  })
  await agentctl(['memory', 'put', 'default', 'a', '9007199254740993'], { cwd })
  const got = await agentctl(['memory', 'get', 'default', 'a'], { cwd })
  expect(got.stdout).toContain('"value":9007199254740993')
  expect(got.data.record.createdAt).toBe(data.output.a.record.createdAt)
  expect(got.data.record.updatedAt > got.data.record.createdAt).toBe(true)
})

test('searches score, order, filter and limit as documented', async () => {
  const texts = { b: 'Flaky Überlauf test', a: 'überlauf flaky flaky', c: 'flaky network', d: 'unrelated' }
  const query = 'flaky, U\u0308BERLAUF!'
  const { data } = await run([
    ...Object.entries(texts).map(([key, text]) => write(key, text, { metadata: { odd: key !== 'b' } })),
    ...['text', 'vector', 'hybrid'].map((mode) => memoryTask(mode, 'search', { query, mode })),
    memoryTask('some', 'search', { query, filters: { odd: true }, limit: 1 }),
    memoryTask('typed', 'search', { query, filters: { odd: 'true' } }),
    memoryTask('signs', 'search', { query: '%_', mode: 'hybrid' }),
  ])
  const scores = (id) => data.output[id].results.map((match) => [match.record.key, match.scoreMillionths])
  const slots = ['flaky', 'überlauf', 'test', 'network', 'unrelated'].map(
    (word) => createHash('sha256').update(word).digest().readUInt16BE() % 64,
  )
  expect(new Set(slots).size).toBe(5)
  const [a, b, c] = [3 / Math.sqrt(10), 2 / Math.sqrt(6), 1 / 2].map((cosine) => Math.round(cosine * 1e6))
  expect(scores('text')).toEqual([
    ['a', 1e6],
    ['b', 1e6],
    ['c', 5e5],
  ])
  expect(scores('vector')).toEqual([
    ['a', a],
    ['b', b],
    ['c', c],
  ])
  expect(scores('hybrid')).toEqual([
    ['a', (1e6 + a) >> 1],
    ['b', (1e6 + b) >> 1],
    ['c', 5e5],
  ])
  expect(['some', 'typed', 'signs'].map((id) => keysOf(data.output[id]))).toEqual([['a'], [], []])
})

test('an entry expires, and gc erases it', async () => {
  const cwd = folderWith()
  const spec = { memory: { longTerm: { retentionDays: 2 } } }
  const { data } = await run([write('a', 'note'), write('b', 'note', { retentionDays: 30 })], { cwd, spec })
  const daysLeft = (id) => Math.round((Date.parse(data.output[id].expiresAt) - Date.now()) / 86_400_000)
  expect([daysLeft('write-a'), daysLeft('write-b')]).toEqual([2, 30])
  const threeDaysOn = `const Real = Date
    globalThis.Date = class extends Real {
      static now = () => Real.now() + 3 * 86_400_000
      constructor(time = Date.now()) { super(time) }
    }`
  const options = {
    cwd,
    nodeArguments: ['--require', join(folderWith({ 'clock.cjs': threeDaysOn }), 'clock.cjs')],
  }
  expect((await agentctl(['memory', 'get', 'default', 'a'], options)).data.record).toBeNull()
  expect(keysOf((await agentctl(['memory', 'search', 'default', 'note'], options)).data)).toEqual(['b'])
  await agentctl(['gc', '--older-than-days', '0'], options)
  expect(String(execFileSync('sqlite3', [databaseOf(cwd), 'select key from memory']))).toBe('b\n')
})

test('parallel tasks and parallel processes lose no write', async () => {
  const cwd = folderWith()
  const tasks = (name) =>
    Array.from({ length: 6 }, (_, index) => ({ ...write(name + index, 'note'), needs: [] }))
  const spec = { runtime: { maxConcurrency: 6 } }
  await Promise.all([...'xyz'].map((name) => run(tasks(name), { cwd, spec })))
  expect(
    (await agentctl(['memory', 'search', 'default', 'note', '--limit', '99'], { cwd })).data.results,
  ).toHaveLength(18)
})

test('a write needs approval by default, and neither that pause nor a preview stores anything', async () => {
  const cwd = folderWith()
  expect((await run([write('a', 1)], { cwd, spec: { policy: {} } })).data.state).toBe('paused')
  const { data } = await run([write('a', 1)], { cwd, args: ['--check'] })
  expect(data.output['write-a']).toMatchObject({ status: 'requires_execution', key: 'a' })
  expect((await agentctl(['memory', 'get', 'default', 'a'], { cwd })).data.record).toBeNull()
})

test('no secret is stored, by a task or by the command', async () => {
  const [cwd, env] = [folderWith(), { API_TOKEN: 's3cret-value' }]
  const say = { id: 'say', run: 'printenv COPY', env: { COPY: { env: 'API_TOKEN' } } }
  const { data } = await run([say, write('a', 'it is ${{ tasks.say.output.stdout }}')], { cwd, env })
  expect(data.state).toBe('succeeded')
  await agentctl(['memory', 'put', 'n', 'b', '"s3cret-value"'], { cwd, env })
  expect((await agentctl(['memory', 'put', 'n', 's3cret-value', '1'], { cwd, env })).exitCode).toBe(2)
  expect((await agentctl(['memory', 'get', 'default', 'a'], { cwd })).data.value).toBe('it is [REDACTED]')
  expect(readFileSync(databaseOf(cwd), 'latin1')).not.toContain('s3cret')
})

test.each<[string, object]>([
  ['exactly one of', { key: 'a' }],
  ['exactly one of', { key: 'a', value: 1, content: { type: 'text', text: 'x' } }],
  ['not empty', { key: 'a', value: ' ' }],
  ['needs a "value"', { key: 'a', content: { type: 'json' } }],
  ['control character', { key: 'a\u0000b', value: 1 }],
  ['at most 1 MiB', { key: 'a', content: { type: 'text', text: 'x'.repeat(1 << 20) } }],
])('a write is refused: %s', async (message, fields) => {
  const { exitCode, error, envelope } = await run([memoryTask('a', 'write', fields)])
  expect(exitCode).not.toBe(0)
  expect([error, ...envelope.diagnostics].map((each) => each.message).join()).toContain(message)
})

test.each([
  ['is not JSON', 'put', 'n', 'k', 'bare'],
  ['at most 1024 characters', 'put', 'n', 'k'.repeat(1025), '1'],
  ['JSON object', 'put', 'n', 'k', '1', '--metadata', '[]'],
  ['is empty', 'search', 'n', ' '],
  ['64 KiB', 'search', 'n', 'x'.repeat(65_537)],
  ['KEY=JSON', 'search', 'n', 'q', '--filter', 'topic'],
])('a command is refused: %s', async (message, ...args) => {
  const { error } = await agentctl(['memory', ...args], { cwd: folderWith() })
  expect(error).toMatchObject({ exitCode: 2, message: expect.stringContaining(message) })
})

describe('embeddings from an openai provider', () => {
  let server: HttpServer
  afterEach(() => server.close())
  const env = { OPENAI_API_KEY: 'sk-not-a-real-key' }
  const vectorOf = (text) => (/dog|puppy/.test(text) ? [1, 0.5, 0, 0, 0, 0, 0, 0] : [0, 0, 1, 0, 0, 0, 0, 0])
  const embed = ({ body }) => ({
    body: { data: [{ index: 0, embedding: vectorOf(JSON.parse(body).input) }], usage: { prompt_tokens: 2 } },
  })
  const specOf = (model = 'small', more = {}) => ({
    providers: { ai: { kind: 'openai', endpoint: `${server.url}/v1/responses` } },
    memory: { longTerm: { embedding: { provider: 'ai', model, dimensions: 8 } } },
    ...more,
  })
  const find = memoryTask('find', 'search', { query: 'puppy', mode: 'vector' })

  test('find by meaning, count as spend, are encrypted with the rest, and never meet those of another model', async () => {
    server = await startHttpServer(embed)
    const cwd = folderWith()
    const { data } = await run([write('a', 'a dog'), write('b', 'a bill'), find], {
      cwd,
      env,
      spec: specOf(),
    })
    expect(keysOf(data.output.find)).toEqual(['a'])
    expect(server.count('POST', '/v1/embeddings')).toBe(3)
    expect(server.requests[0].headers.authorization).toBe(`Bearer ${env.OPENAI_API_KEY}`)
    expect(JSON.parse(server.requests[0].body)).toMatchObject({
      model: 'small',
      input: 'a dog',
      dimensions: 8,
    })
    const { budget } = (await agentctl(['provenance', 'latest'], { cwd })).data
    expect(budget.used).toMatchObject({ providerRequests: 3, inputTokens: 6 })
    expect((await run([find], { cwd, env, spec: specOf('large') })).error.message).toContain(
      'embedded by openai/small',
    )

    const stored = Buffer.from(Float32Array.from(vectorOf('dog')).buffer).toString('base64')
    expect(readFileSync(databaseOf(cwd), 'latin1')).toContain(stored)
    const keyed = { ...env, KEY: randomBytes(32).toString('base64') }
    await agentctl(['db', 'encryption', 'enable', '--key-id', 'k', '--key-env', 'KEY'], { cwd, env: keyed })
    expect(readFileSync(databaseOf(cwd), 'latin1')).not.toContain(stored)
    expect(keysOf((await run([find], { cwd, env: keyed, spec: specOf() })).data.output.find)).toEqual(['a'])
  })

  test('a budget stops the request before it is sent', async () => {
    server = await startHttpServer(embed)
    const spec = specOf('small', { runtime: { budgets: { maxProviderRequests: 1 } } })
    expect((await run([write('a', 'a dog'), find], { env, spec })).error.message).toContain('budget')
    expect(server.requests).toHaveLength(1)
  })

  test('a provider that hangs runs into the timeout', async () => {
    server = await startHttpServer(() => undefined)
    const spec = specOf('small', { runtime: { defaultTimeoutSeconds: 1 } })
    const { error } = await run([write('a', 'a dog')], { env, spec })
    expect(error.message).toContain('no reply came within 1 s')
  })

  test.each([
    ['answered 500', { status: 500, body: {} }],
    ['no embedding of 8 numbers', { body: { data: [{ embedding: [1, 2] }] } }],
    ['gave no usable reply', { body: 'not JSON' }],
  ])('a provider that %s is asked once, and nothing is written', async (message, reply) => {
    server = await startHttpServer(() => reply)
    const cwd = folderWith()
    const { error } = await run([write('a', 'a dog')], { cwd, env, spec: specOf() })
    expect(error).toMatchObject({ exitCode: 6, message: expect.stringContaining(message) })
    expect(server.requests).toHaveLength(1)
    expect((await agentctl(['provenance', 'latest'], { cwd })).data.effects[0].outcome).toBe('not_applied')
  })
})
