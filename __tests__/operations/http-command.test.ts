import { once } from 'node:events'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { folderWith, launch, runProgram } from '../support/bundle.js'
import { type Handler, type HttpServer, startHttpServer } from '../support/http-server.js'

const TOKEN = 'tok-0123456789abcdef'
let server: HttpServer
let closedUrl: string
let cwd: string
let handler: Handler

const config = (version: string) => `version: "${version}"
services:
  api: { base_url: "${server.url}/base/", health_path: /health }
  down: { base_url: "${closedUrl}" }
templates:
  get: { method: GET, service: api, path: "/orders/{id}", headers: { Authorization: Bearer ${TOKEN} } }
  anywhere: { method: GET, service: api, path: "{where}" }
  create:
    method: POST
    service: api
    path: /orders
    headers: { X-Who: "{who}", X-Request: "{{uuid}}" }
    body: { who: "{who}", request: "{{uuid}}", id: 9007199254740993, item: { sku: "{sku}", count: 1 } }
`

const run = (args: string[], env = {}) => agctl(args, { cwd, env })
const get = (...flags: string[]) => run(['http', 'call', 'get', '--param', 'id=7', ...flags])

beforeAll(async () => {
  const closed = await startHttpServer()
  server = await startHttpServer((request, response) => handler(request, response))
  closedUrl = closed.url
  await closed.close()
  cwd = folderWith({ 'agctl.yaml': config('3'), 'v1.yaml': config('1'), 'report.txt': 'contents' })
})
afterAll(() => server.close())
beforeEach(() => {
  server.requests.length = 0
  handler = () => ({ body: '{"status":"PENDING","n":1,"none":null,"big":9007199254740993}' })
})

describe('requests', () => {
  test('a template is filled and merged, and values stay text', async () => {
    const who = 'Zoë "x", {sku}'
    const flags = ['--param', `who=${who}`, '--body', '{"item":{"sku":"given"},"again":"{{uuid}}"}']
    const { result, stdout, exitCode } = await run(['http', 'call', 'create', ...flags])
    const [{ headers, body }] = server.requests
    const uuid = headers['x-request']
    expect(JSON.parse(body)).toMatchObject({
      who,
      request: uuid,
      again: uuid,
      item: { sku: 'given', count: 1 },
    })
    expect(body).toContain('9007199254740993')
    expect(Buffer.from(headers['x-who'] as string, 'latin1').toString()).toBe(who)
    expect(headers['content-type']).toBe('application/json')
    expect(Object.keys(result)).toEqual([
      'status_code',
      'response_time_ms',
      'headers',
      'body',
      'url',
      'method',
    ])
    expect([exitCode, result.url, result.method]).toEqual([0, `${server.url}/base/orders`, 'POST'])
    expect(stdout).toContain('"big":9007199254740993')
  })

  test('a parameter cannot leave its path segment or its host', async () => {
    await run(['http', 'call', 'get', '--param', 'id=../admin?x=1'])
    await run(['http', 'call', 'anywhere', '--param', `where=${closedUrl}/x`])
    expect(server.requests.map(({ url }) => url)).toEqual([
      '/base/orders/..%2Fadmin%3Fx%3D1',
      `/base/${encodeURIComponent(`${closedUrl}/x`)}`,
    ])
  })

  test.each([
    [['get'], '"id" has no value'],
    [['get', '--param', 'id=..'], 'another path'],
    [['create', '--param', 'sku=1', '--param', 'who=a\r\nX-Admin: 1'], 'line break'],
    [['create', '--param', 'sku=1', '--param', 'who=a', '--within', '5'], 'would repeat a POST'],
    [['get', '--param', 'id=1', '--match', '.a(('], 'not valid jq'],
    [['get', '--param', 'id=1', '--jq-path', '.a((', '--equals', 'null'], 'not valid jq'],
    [['get', '--param', 'id=1', '--jq-path', '.a'], 'checks nothing'],
    [['get', '--param', 'id=1', '--equals', '1'], 'needs a jq path'],
  ])('%j is refused before anything is sent', async (args, message) => {
    const { exitCode, error } = await run(['http', 'call', ...args])
    expect([exitCode, error.type, server.requests.length]).toEqual([2, 'ConfigError', 0])
    expect(error.message).toContain(message)
  })

  test('a header replaces the template’s in any case, and tokens can be left alone', async () => {
    await get('--header', 'authorization=other', '--header', 'x-raw={{name}}', '--no-template-vars')
    expect(server.requests[0].headers).toMatchObject({ authorization: 'other', 'x-raw': '{{name}}' })
  })

  test('a URL needs no config, and a redirect is not followed', async () => {
    handler = () => ({ status: 302, headers: { location: '/next' }, body: 'moved' })
    const { result } = await agctl(['http', 'request', '--url', server.url], {
      cwd: folderWith({ '.git': '' }),
    })
    expect([result.status_code, result.body, server.requests.length]).toEqual([302, 'moved', 1])
  })

  test('forms and files are encoded', async () => {
    const post = [
      'http',
      'request',
      '--service',
      'api',
      '--path',
      '/up',
      '--method',
      'POST',
      '--form',
      'a=b&c=d',
    ]
    await run(post)
    await run([...post, '--file', 'doc=report.txt'])
    const [plain, { body, headers }] = server.requests
    expect(plain.body).toBe('a=b%26c%3Dd')
    const form = await new Response(body, {
      headers: { 'content-type': headers['content-type']! },
    }).formData()
    expect([form.get('a'), await (form.get('doc') as File).text()]).toEqual(['b&c=d', 'contents'])
  })

  test('a refused connection exits 2, and a silent server 1', async () => {
    expect(await run(['http', 'request', '--url', closedUrl])).toMatchObject({
      exitCode: 2,
      error: { type: 'ConnectionError' },
    })
    handler = () => undefined
    expect(await get('--timeout', '0.5')).toMatchObject({ exitCode: 1, error: { type: 'TimeoutError' } })
  })
})

describe('expectations', () => {
  test('all can hold together', async () => {
    const flags = [
      '--status',
      '200',
      '--contains',
      '{"n":1.0}',
      '--match',
      '.body.n > 0',
      '--jq-path',
      '-.n',
      '--equals',
      '-1',
    ]
    expect((await get(...flags)).exitCode).toBe(0)
  })

  test('each one that fails is listed', async () => {
    const flags = [
      '--status',
      '201',
      '--contains',
      '{"n":true}',
      '--match',
      '.body.n, false',
      '--jq-path',
      '.typo',
      '--equals',
      'null',
    ]
    const { exitCode, error } = await get(...flags)
    expect([exitCode, error.type, error.detail.response.status_code]).toEqual([1, 'AssertionError', 200])
    expect(error.detail.failures).toMatchObject([
      { mode: 'status', expected: 201, actual: 200 },
      { mode: 'contains', needle: { n: true }, matched: false },
      { mode: 'match', result: false, root: 'response envelope' },
      { mode: 'jq-path', path: '.typo' },
    ])
  })

  test('one that cannot be evaluated is an error', async () => {
    expect(await get('--jq-path', '.status.code', '--equals', 'null')).toMatchObject({
      exitCode: 2,
      error: { type: 'ConfigError' },
    })
  })

  test('in version 1, match reads the body', async () => {
    expect((await get('--config', 'v1.yaml', '--match', '.n == 1')).exitCode).toBe(0)
    expect((await get('--match', '.n == 1')).exitCode).toBe(2)
  })

  test.each([
    [404, [], 0],
    [500, [], 1],
    [500, ['--contains', '{}'], 1],
    [500, ['--status', '500'], 0],
    [500, ['--match', '.status_code == 500'], 0],
  ])('status %d with %j exits %d', async (status, flags, exitCode) => {
    handler = () => ({ status, body: {} })
    expect((await get(...flags)).exitCode).toBe(exitCode)
  })

  test('within tries until it holds, and says how long it tried', async () => {
    handler = () => (server.requests.length < 3 ? { status: 503, body: 'starting' } : { body: { n: 1 } })
    expect((await get('--match', '.body.n == 1', '--within', '30')).exitCode).toBe(0)
    expect(server.requests).toHaveLength(3)
    expect((await get('--status', '404', '--within', '0.3')).error.message).toMatch(
      /not 404 after 0.3 s \(\d+ tr/,
    )
  })
})

describe('in GitHub Actions', () => {
  const env = { GITHUB_ACTIONS: 'true' }
  const body = { text: '##[error]x\n::add-mask::y %0A', echo: 'x'.repeat(4040) + TOKEN }
  const call = ['http', 'call', 'get', '--param', 'id=7']

  test('a failure annotates the step, with no secret and no command from the response', async () => {
    handler = () => ({ body, headers: { 'set-cookie': 'session=cookie-0123456789' } })
    const { stdout, stderr, error } = await run([...call, '--jq-path', '.text', '--equals', 'other'], env)
    expect(stderr).toMatch(
      /^::error title=agctl http.call \(AssertionError\)::.text is not "other"%0Aexpected: .*%250A.*\n$/,
    )
    expect(stdout + stderr).not.toMatch(/##\[|tok-0|cookie-0/)
    expect(error.detail.failures[0].body._truncated).toBe(true)
  })

  test('a success keeps its data whole, and annotates nothing', async () => {
    handler = () => ({ body })
    const { stdout, stderr, result } = await run(call, env)
    expect([result.body, stderr]).toEqual([body, ''])
    expect(stdout).not.toContain('##[')
  })
})

describe('check ready', () => {
  test('it fails unless every service is up', async () => {
    const { exitCode, result } = await run(['check', 'ready'])
    expect([exitCode, result.all_ready]).toEqual([1, false])
    expect(result.services).toMatchObject({
      api: { ready: true, status_code: 200, url: `${server.url}/base/health` },
      down: {
        ready: false,
        status_code: null,
        response_time_ms: null,
        error: expect.stringContaining('refused'),
      },
    })
  })

  test('it can wait', async () => {
    handler = () => ({ status: server.requests.length < 3 ? 500 : 200 })
    expect((await run(['check', 'ready', '--service', 'api'])).exitCode).toBe(1)
    expect((await run(['check', 'ready', '--service', 'api', '--within', '30'])).result.all_ready).toBe(true)
  })
})

describe('streams and signals', () => {
  const ping = ['http', 'ping', 'get', '--param', 'id=1', '--interval']
  const linesOf = (stdout: string) =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))

  test('ping prints a line a request, and fails if any did', async () => {
    handler = () => ({ status: server.requests.length === 1 ? 500 : 200 })
    const { stdout, exitCode } = await runProgram('agctl', [...ping, '0.1', '--duration', '2'], { cwd })
    const lines = linesOf(stdout)
    expect(lines.slice(0, 2)).toMatchObject([
      { ping: 1, ok: false, status_code: 500 },
      { ping: 2, ok: true },
    ])
    expect(lines.at(-1)).toMatchObject({
      summary: true,
      total_pings: server.requests.length,
      failed_pings: 1,
    })
    expect(exitCode).toBe(1)
  })

  test('a signal ends ping with its summary', async () => {
    const { child, finished } = launch('agctl', [...ping, '600'], { cwd })
    await once(child.stdout!, 'data')
    child.kill('SIGTERM')
    const { stdout, exitCode } = await finished
    expect([exitCode, linesOf(stdout).at(-1).total_pings]).toEqual([0, 1])
  })

  test('a signal ends any other command with an envelope', async () => {
    const { child, finished } = launch('agctl', ['http', 'request', '--url', server.url], { cwd })
    handler = () => void child.kill('SIGINT')
    const { stdout, exitCode } = await finished
    expect([exitCode, JSON.parse(stdout).error.detail]).toEqual([130, { signal: 'SIGINT' }])
  })
})
