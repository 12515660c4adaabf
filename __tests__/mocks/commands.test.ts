import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterEach, describe, expect, test } from '@jest/globals'
import { stringify } from 'yaml'
import { statOf } from '../../src/store/process-stat.js'
import { until } from '../cli/project.js'
import { freePort } from '../services/project.js'
import { agctl } from '../support/agctl.js'
import { folderWith, launch } from '../support/bundle.js'

const post = (path, response, more = {}) => ({ method: 'post', path, response, ...more })
const stubs = {
  large: post('/charges', { status: 402, body: 'declined' }, { match: { jq: '.body.amount > 100' } }),
  charge: post('/charges', { status: 201, body: { amount: '{amount}' } }),
  echo: post(
    '/orders/{id}',
    {
      headers: { 'X-Note': '{note}' },
      body: { id: '{id}', lines: '{all}', text: '{text}', kept: '{{raw:{id}}} {{uuid}}' },
    },
    {
      capture: { all: { from: '.body.lines', type: 'object' }, text: { from: '.body.lines', type: 'json' } },
    },
  ),
  slip: post('/slip', { body: '{amuont}' }),
}

const folders: string[] = []
afterEach(() => Promise.all(folders.splice(0).map((cwd) => agctl(['mock', 'stop', '--all'], { cwd }))))

async function mocksWith(mocks: object = {}, version = '3') {
  const listen = `127.0.0.1:${await freePort()}`
  const cwd = folderWith({
    'agctl.yaml': stringify({ version, mocks: { http: { listen, stubs }, ...mocks } }),
  })
  const run = (args: string, ...more: string[]) => agctl([...args.split(' '), ...more], { cwd })
  return {
    cwd,
    listen,
    run,
    start: (...flags: string[]) => (folders.push(cwd), run('mock start', ...flags)),
    curl: (path: string, ...flags: string[]) => curl(`${listen}${path}`, ...flags),
  }
}

async function curl(url: string, ...flags: string[]) {
  const { stdout } = await promisify(execFile)('curl', ['-si', '--noproxy', '*', ...flags, `http://${url}`])
  const [head, body] = stdout.split('\r\n\r\n')
  return { status: Number(head.split(' ')[1]), head, body }
}

async function running(cwd: string, ...flags: string[]) {
  const { child, finished } = launch('agctl', ['mock', 'run', '--http-listen', '127.0.0.1:0', ...flags], {
    cwd,
  })
  const [first] = await once(child.stdout, 'data')
  const events = finished.then(({ stdout }) =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  )
  return { child, finished, events, listen: JSON.parse(String(first)).http.listen }
}

const hasEnded = (pid: number) => until(() => statOf(pid)?.hasEnded !== false)

describe('mock run', () => {
  test('answers from the first stub that matches, filled from the request', async () => {
    const { child, finished, events, listen } = await running((await mocksWith()).cwd)
    expect(await curl(`${listen}/charges`, '-d', '{"amount":500}')).toMatchObject({
      status: 402,
      body: 'declined',
    })
    expect(await curl(`${listen}/charges?a=1`, '-d', '{"amount":5}')).toMatchObject({
      status: 201,
      body: '{"amount":"5"}',
    })
    const echo = await curl(
      `${listen}/orders/o-1`,
      '-d',
      '{"id":"other","note":"{id}","lines":[12345678901234567890]}',
    )
    expect(echo.body).toBe(
      '{"id":"o-1","lines":[12345678901234567890],"text":"[12345678901234567890]","kept":"{id} {{uuid}}"}',
    )
    expect(echo.head).toMatch(/Content-Type: application\/json\r\nX-Note: \{id\}/)
    child.kill('SIGTERM')
    expect((await finished).exitCode).toBe(0)
    expect(await events).toMatchObject([
      { event: 'started', http: { stubs: 4 } },
      { event: 'http.hit', stub: 'large', status: 402 },
      { event: 'http.hit', stub: 'charge', path: '/charges?a=1' },
      { event: 'http.hit', stub: 'echo' },
      { event: 'summary', http_hits: 3, http_unmatched: 0 },
    ])
  })

  test('records each request that it cannot answer, and exits 1', async () => {
    const { cwd } = await mocksWith()
    writeFileSync(join(cwd, 'large'), Buffer.alloc(11 * 2 ** 20))
    const { child, finished, events, listen } = await running(cwd)
    const statuses = []
    for (const [path, ...flags] of [
      ['/charges/', '-d', '{}'],
      ['/charges', '-X', 'OPTIONS'],
      ['/slip', '-d', '{"amount":1}'],
      ['/slip', '--json', 'text'],
      ['/orders/1', '-d', '{"note":"a\\r\\nX-More: b","lines":[]}'],
      ['/orders/1', '-d', '{"note":"a"}'],
      ['/charges', '-H', 'Expect:', '--data-binary', `@${join(cwd, 'large')}`],
    ])
      statuses.push((await curl(listen + path, ...flags)).status)
    expect(statuses).toEqual([404, 404, 500, 500, 500, 200, 413])
    child.kill('SIGINT')
    expect((await finished).exitCode).toBe(1)
    expect((await events).slice(1, -1)).toMatchObject([
      { event: 'http.unmatched', nearest: { path: '/charges', differs: 'the path differs' } },
      { event: 'http.unmatched', nearest: { path: '/charges', differs: 'the method differs' } },
      { event: 'http.error', reason: expect.stringMatching(/\{amuont\}.*amount/) },
      { event: 'http.body_parse_skipped' },
      { event: 'http.error', reason: expect.stringContaining('X-Note') },
      { event: 'capture.missing', name: 'all' },
      { event: 'capture.missing', name: 'text' },
      { event: 'http.hit' },
      { event: 'http.error', status: 413 },
    ])
  })

  test('--fail-fast answers an unmatched request, and stops', async () => {
    const { finished, listen } = await running((await mocksWith()).cwd, '--fail-fast')
    expect(await curl(`${listen}/none`)).toMatchObject({
      status: 404,
      body: '{"mock_error":"no matching stub"}',
    })
    expect((await finished).exitCode).toBe(1)
  })

  const one = (more: object) => ({ http: { listen: '127.0.0.1:0', stubs: { a: post('/a', {}, more) } } })
  test.each([
    [{ http: {} }, 'no stubs'],
    [{ kafka: { reactors: { a: { topic: '${UNSET}' } } } }, 'Kafka reactors are not part'],
    [one({ match: { bdy: {} } }), 'bdy'],
    [one({ match: { jq: '.body |' } }), 'mocks.http.stubs.a.match.jq is not valid jq'],
    [one({ path: '/a?b=1' }), 'cannot hold a query'],
  ])('refuses %j', async (mocks, message) => {
    const { exitCode, error } = await (await mocksWith(mocks)).run('mock run --duration 1')
    expect([exitCode, error.type, error.message]).toEqual([
      2,
      'ConfigError',
      expect.stringContaining(message),
    ])
  })
})

describe('a started mock', () => {
  test('is asserted on and stopped, keeps no secret, and leaves nothing to the next', async () => {
    const mock = await mocksWith()
    const secret = 'k3yZq0fZqtheZqsh0p'
    const { pid } = (await mock.start()).result
    expect((await mock.start()).error).toMatchObject({ type: 'ConfigError', detail: { pid } })
    expect((await mock.run('mock run')).error.message).toContain('the port is in use')
    await mock.curl(
      '/charges',
      '-H',
      `Authorization: Bearer ${secret}`,
      '-d',
      `{"amount":5,"note":"${secret}"}`,
    )
    await mock.curl(`/none/${secret}?password=pwXv0fXvc4rd`)

    const found = await mock.run('mock assert --stub charge --contains', `{"note":"${secret}"}`)
    expect(found.result).toMatchObject({
      count: 1,
      calls: [{ body: { amount: 5 }, headers: { authorization: '[REDACTED]' } }],
    })
    expect((await mock.run('mock assert --stub large --within 0')).exitCode).toBe(1)
    expect((await mock.run('mock assert --stub none --expect-count 0')).error.type).toBe('TemplateNotFound')
    const status = await mock.run('mock status')
    expect(status.result).toMatchObject({
      running: true,
      pid,
      summary_so_far: { http_hits: 1, http_unmatched: 1 },
    })
    const state = readdirSync(join(mock.cwd, '.agctl')).map((name) =>
      readFileSync(join(mock.cwd, '.agctl', name)),
    )
    const stopped = await mock.run('mock stop')
    expect(stopped.error).toMatchObject({
      type: 'AssertionError',
      detail: { signal: 'SIGTERM', failures: [{ event: 'http.unmatched' }] },
    })
    expect([...state, found.stdout, status.stdout, stopped.stdout].join()).not.toMatch(/k3yZq|pwXv/)
    expect((await mock.run('mock assert --stub charge --expect-count 0')).error.message).toContain(
      'no mock is running',
    )

    await mock.start()
    expect((await mock.curl('/charges', '-d', '{"amount":1}')).status).toBe(201)
    expect((await mock.run('mock stop')).result).toMatchObject({ failures: [], summary: { http_hits: 1 } })
    expect((await mock.run('mock stop')).result).toEqual({ stopped: false })
  })

  test('that has ended still gives its failures', async () => {
    const mock = await mocksWith()
    const { pid } = (await mock.start('--fail-fast')).result
    await mock.curl('/none')
    await hasEnded(pid)
    expect((await mock.run('mock status')).result).toMatchObject({
      running: false,
      failures_so_far: [{ path: '/none' }],
    })
    expect((await mock.run('mock stop')).error.message).toContain('no stub matches GET /none')
  })

  test('that has died fails stop, which leaves alone the process that now has its id', async () => {
    const mock = await mocksWith()
    const other = await mocksWith()
    const [{ pid }, heir] = [(await mock.start()).result, (await other.start()).result]
    process.kill(pid, 'SIGKILL')
    await hasEnded(pid)
    const record = join(mock.cwd, '.agctl', `mock-${mock.listen.replace(':', '-')}.json`)
    writeFileSync(record, readFileSync(record, 'utf8').replace(`"pid":${pid}`, `"pid":${heir.pid}`))
    expect((await mock.run('mock stop')).error.message).toContain('had died')
    expect((await other.run('mock status')).result.running).toBe(true)
  })

  test('is chosen by its address among several', async () => {
    const mock = await mocksWith()
    await mock.start()
    await mock.start('--http-listen', `127.0.0.1:${await freePort()}`)
    expect((await mock.run('mock stop')).error.detail.candidates).toHaveLength(2)
    expect((await mock.run('mock status --listen', mock.listen)).result.listen).toBe(mock.listen)
    expect((await mock.run('mock stop --all')).result.stopped).toHaveLength(2)
  })
})

describe('the config', () => {
  test('listens on loopback unless it says otherwise', async () => {
    const { result } = await (await mocksWith({ http: { stubs } })).run('config show')
    expect(result.mocks.http.listen).toBe('127.0.0.1:18080')
  })

  test('discover lists and finds stubs', async () => {
    const mock = await mocksWith()
    expect((await mock.run('discover')).result.mock_http_stubs).toBe(4)
    expect((await mock.run('discover --search /ORDERS')).result.matches).toEqual([
      { category: 'mock-http-stubs', name: 'echo', description: null, path: '/orders/{id}' },
    ])
    expect((await mock.run('discover --category mock-http-stubs --name charge')).result).toMatchObject({
      response: { status: 201 },
      example: `curl -gi -X POST http://${mock.listen}/charges`,
    })
  })

  test('validate refuses invalid jq, and warns of a hidden stub and of a part that is not served', async () => {
    const hidden = { any: post('/a/{id}', {}), one: post('/a/1', {}, { match: { jq: '.body |' } }) }
    const { result } = await (await mocksWith({ http: { stubs: hidden }, grpc: {} })).run('config validate')
    expect(result.errors).toMatchObject([
      { message: expect.stringContaining('one.match.jq is not valid jq') },
    ])
    expect(result.warnings).toEqual(
      expect.arrayContaining([
        { path: 'mocks.http.stubs.one', message: expect.stringContaining('"any" comes first') },
        { path: 'mocks.grpc', message: expect.stringContaining('no gRPC mocks') },
      ]),
    )
  })

  test('a predicate of version 1 reads the body, and means the same once migrated', async () => {
    const large = post('/charges', { status: 402 }, { match: { jq: '.amount > 100' } })
    const mock = await mocksWith({ http: { stubs: { large } } }, '1')
    async function answer() {
      const { child, finished, listen } = await running(mock.cwd)
      const { status } = await curl(`${listen}/charges`, '-d', '{"amount":500}')
      child.kill()
      await finished
      return status
    }
    expect(await answer()).toBe(402)
    expect((await mock.run('config migrate')).result.rewritten).toMatchObject([
      { after: '.body | .amount > 100' },
    ])
    expect(await answer()).toBe(402)
  })
})
