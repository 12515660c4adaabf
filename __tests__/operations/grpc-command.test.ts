import { readFileSync } from 'node:fs'
import { ServerCredentials } from '@grpc/grpc-js'
import { afterAll, beforeEach, expect, test } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { folderWith, runProgram } from '../support/bundle.js'
import { makeCertificates } from '../support/certificates.js'
import { startShop } from '../support/grpc/shop.cjs'
import { startHttpServer } from '../support/http-server.js'
import { freePort } from '../support/postgres.js'

const { ca, caFile, issue, client } = makeCertificates()
const { cert, key } = issue('shop.internal')
const pair = { cert_chain: Buffer.from(cert), private_key: Buffer.from(key) }
const shop = await startShop()
const servers = {
  shop,
  old: await startShop({ reflection: ['v1alpha'] }),
  bare: await startShop({ reflection: [] }),
  stuck: await startShop({ reflection: 'hang' }),
  mutual: await startShop({ credentials: ServerCredentials.createSsl(Buffer.from(ca), [pair], true) }),
}
const service = 'shop.v1.Orders'
const trust = { ca_location: caFile, override_authority: 'shop.internal' }
const secured = (tls) => ({ address: servers.mutual.address, use_tls: true, tls })
const folderOf = (grpc, files = {}) =>
  folderWith({ 'agctl.yaml': JSON.stringify({ version: '3', grpc }), ...files })
const cwd = folderOf({
  targets: {
    shop: { address: shop.address },
    bare: { address: servers.bare.address },
    insistent: { address: servers.bare.address, reflection: 'on' },
    mutual: secured({ ...trust, certificate_location: client.certFile, key_location: client.keyFile }),
    nameless: secured(trust),
    misnamed: secured({ ca_location: caFile }),
    untrusted: secured(undefined),
  },
  descriptors: [{ proto: shop.protoFile }],
  templates: {
    place: {
      target: 'shop',
      service,
      method: 'Place',
      metadata: { 'X-Tenant': '{tenant}' },
      message: { order_id: '{id}', count: 1 },
    },
  },
})

afterAll(() => Object.values(servers).forEach((server) => server.close()))
beforeEach(() => void Object.assign(shop, { calls: [], ending: 0, health: 1 }))

const words = (method, where = 'shop') => [
  ...['grpc', 'call', where.includes(':') ? '--address' : '--target', where],
  ...['--service', service, '--method', method],
]
const call = (method, ...flags) => agctl([...words(method), ...flags], { cwd })
async function stream(method, flags, stdin = '') {
  const { stdout, exitCode } = await runProgram('agctl', [...words(method), ...flags], { cwd, stdin })
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  return { exitCode, summary: lines.pop(), lines }
}

test.each(['shop', 'bare'])(
  'a message keeps its digits, names and defaults, with the types of %s',
  async (target) => {
    const message = `{"orderId":"o-1","total_cents":9007199254740993,"weight":0.1,"seal":"AP8=","placedAt":"2026-01-02T03:04:05.006Z"}`
    const { result } = await agctl([...words('Place', target), '--message', message], { cwd })
    expect(result).toMatchObject({
      call_type: 'unary',
      status: { code: 0, name: 'OK' },
      trailers: { 'served-by': 'shop' },
    })
    expect(result.message).toEqual({
      order_id: 'o-1',
      total_cents: '9007199254740993',
      state: 'NEW',
      count: 0,
      weight: 0.1,
      seal: 'AP8=',
      tags: [],
      placed_at: '2026-01-02T03:04:05.006Z',
    })
    expect(servers[target].calls.at(-1).request.total_cents).toBe('9007199254740993')
  },
)

test('a Struct goes both ways by v1alpha reflection, with no config', async () => {
  const notes = { a: [1.5, null, 'x', false], b: {} }
  const args = [...words('Place', servers.old.address), '--message', JSON.stringify({ notes })]
  expect((await agctl(args, { cwd: folderWith() })).result.message.notes).toEqual(notes)
})

test('a template takes params, and flags merge over it', async () => {
  const flags = '--param id=o-2 --param tenant=t1 --message {"count":2} --metadata x-more=1'.split(' ')
  const { exitCode } = await agctl(['grpc', 'call', 'place', ...flags, '--contains', '{"count":2}'], { cwd })
  expect([exitCode, shop.calls]).toMatchObject([
    0,
    [{ request: { order_id: 'o-2', count: 2 }, metadata: { 'x-tenant': 't1', 'x-more': '1' } }],
  ])
})

test.each([
  ['Place', ['--message', '{"order":1}'], 'unknown field: "order"'],
  ['Place', ['--message', '{"count":"abc"}'], 'invalid integer'],
  ['Place', ['--expect-count', '1'], 'gives one response'],
  ['Place', ['--status', 'FINE'], 'a code from 0 to 16'],
  ['Place', ['--within', '1'], 'would repeat Place'],
  ['Place', ['--metadata', 'a=b\nc'], 'printable ASCII'],
  ['Plaec', [], '"Place"'],
  ['List', ['--contains', '{"count":1}'], 'gives a stream'],
  ['Import', ['--message', '{}'], 'stdin'],
])('%s %j is refused before it is sent', async (method, flags, text) => {
  const { exitCode, error } = await call(method, ...flags)
  expect([exitCode, error.message, shop.calls]).toEqual([2, expect.stringContaining(text), []])
})

test('a status that nothing expects fails, and the call is sent once', async () => {
  shop.ending = 14
  const { exitCode, error } = await call('Place', '--match', '.message.count != 5')
  expect([exitCode, error.message]).toEqual([1, 'the status is UNAVAILABLE (not today, café), not OK'])
  expect(shop.calls).toHaveLength(1)
  expect((await call('Place', '--status', '14')).exitCode).toBe(0)
})

test('every false expectation is listed', async () => {
  const flags =
    '--status NOT_FOUND --contains {"count":1} --match .message.count>0 --jq-path .state --equals PAID'
  const { error } = await call('Place', ...flags.split(' '))
  expect(error.detail.failures.map(({ mode }) => mode)).toEqual(['status', 'contains', 'match', 'jq-path'])
})

test('streams of requests come from stdin', async () => {
  const stdin = '{"order_id":"a"}\n\n{"order_id":"{id}"}\n'
  const { result } = await agctl([...words('Import'), '--param', 'id=b'], { cwd, stdin })
  expect(result).toMatchObject({ call_type: 'client_stream', message: { tags: ['a', 'b'] } })
  expect(await stream('Echo', ['--match', '.order_id != "a"'], stdin)).toMatchObject({
    exitCode: 0,
    lines: [{ event: 'message', message: { order_id: '{id}' }, trailers: { 'served-by': 'shop' } }],
    summary: { messages: 2, matched: 1, status: { name: 'OK' } },
  })
})

test.each([
  [0, ['--expect-count', '3'], 0, 3],
  [0, ['--expect-count', '4'], 1, 3],
  [0, ['--expect-count', '0'], 1, 3],
  [0, ['--match', '.count > 3'], 1, 0],
  [0, ['--match', '.count > 3', '--expect-count', '0'], 0, 0],
  [13, ['--expect-count', '1'], 1, 3],
  ['hang', ['--timeout', '1'], 1, 3],
  ['hang', ['--max-messages', '2'], 0, 2],
])('a stream of three that ends with %s, under %j, exits %i', async (ending, flags, code, printed) => {
  shop.ending = ending
  const { exitCode, lines } = await stream('List', ['--message', '{"count":3}', ...flags])
  expect([exitCode, lines.length]).toEqual([code, printed])
})

test('a response that cannot be decoded is an error', async () => {
  const text = readFileSync(shop.protoFile, 'utf8').replace('string order_id', 'Order order_id')
  const folder = folderWith({
    'stale.proto': text.replace('Echo(stream Order)', 'Echo(stream Id)') + 'message Id { string id = 1; }',
  })
  const args = [...words('Echo', shop.address), '--proto', 'stale.proto']
  const { exitCode, error } = await agctl(args, { cwd: folder, stdin: '{"id":"zzz"}' })
  expect([exitCode, error.message]).toEqual([2, expect.stringContaining('is not a shop.v1.Order')])
})

test.each([
  ['mutual', undefined],
  ['nameless', /certificate/],
  ['misnamed', /TLS with 127.0.0.1 failed.*altnames/],
  ['untrusted', /TLS with 127.0.0.1 failed/],
  ['insistent', /has no reflection/],
])('the target %s fails with %s', async (target, pattern) => {
  const { error } = await agctl(words('Get', target), { cwd })
  expect(error?.message).toEqual(pattern && expect.stringMatching(pattern))
})

test('a dead port, an HTTP server and silent reflection each name their cause', async () => {
  const web = await startHttpServer(() => ({ body: {} }))
  const errorAt = async (address) =>
    (await agctl([...words('Get', address), '--timeout', '2', '--status', '14'], { cwd })).error
  const addresses = [`127.0.0.1:${await freePort()}`, new URL(web.url).host, servers.stuck.address]
  const errors = await Promise.all(addresses.map(errorAt)).finally(() => web.close())
  expect(errors).toMatchObject([
    { type: 'ConnectionError', message: expect.stringContaining('cannot connect') },
    { type: 'ConnectionError', message: expect.stringContaining('does not answer in gRPC') },
    { type: 'TimeoutError', message: expect.stringContaining('cannot ask') },
  ])
})

test.each([
  [1, 0, undefined],
  [2, 1, 'AssertionError'],
  ['hang', 1, 'TimeoutError'],
])('a health check that gets %s exits %i', async (health, code, type) => {
  shop.health = health
  const { exitCode, error } = await agctl(['grpc', 'healthcheck', '--target', 'shop', '--timeout', '2'], {
    cwd,
  })
  expect([exitCode, error?.type]).toEqual([code, type])
})

test('a health check of no targets is an error', async () => {
  expect((await agctl(['grpc', 'healthcheck'], { cwd: folderOf({}) })).exitCode).toBe(2)
})

test('config validate reviews the section', async () => {
  const folder = folderOf({
    targets: { a: { address: 'http://a:1' }, b: { address: 'b:1', tls: trust } },
    descriptors: [{}],
    templates: { t: { target: 'c', service, method: 'Get' } },
  })
  const { result } = await agctl(['config', 'validate'], { cwd: folder })
  expect(result.errors.map(({ path }) => path)).toEqual([
    'grpc.templates.t.target',
    'grpc.targets.a',
    'grpc.targets.b',
    'grpc.descriptors.0',
  ])
})

test('discover tells of targets, and of the fields of a request', async () => {
  const discover = async (...flags) => (await agctl(['discover', ...flags], { cwd })).result
  expect(await discover()).toMatchObject({ grpc_targets: 7, grpc_methods: 1 })
  const place = await discover('--category', 'grpc-methods', '--name', 'place')
  expect(place).toMatchObject({ call_type: 'unary', params: ['id', 'tenant'] })
  expect(place.request_fields).toContainEqual({ name: 'tags', type: 'TYPE_STRING', repeated: true })
})
