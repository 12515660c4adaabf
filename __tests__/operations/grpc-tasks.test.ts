import { once } from 'node:events'
import { constants, createServer } from 'node:http2'
import { join } from 'node:path'
import { afterAll, beforeEach, expect, test } from '@jest/globals'
import { outcomeOf } from '../language/workflows.js'
import { ciJob } from '../re-runs/job.js'
import { folderWith, repositoryRoot, runProgram } from '../support/bundle.js'
import { startShop } from '../support/grpc/shop.cjs'
import { freePort } from '../support/postgres.js'

const shop = await startShop()
afterAll(() => shop.close())
beforeEach(() => void Object.assign(shop, { calls: [], ending: 0 }))

const service = 'shop.v1.Orders'
const policy = { networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true }, approval: 'never' }
const call = (id, method, given = {}, more = {}) => ({
  id,
  uses: 'grpc.call',
  with: { address: shop.address, service, method, ...given },
  ...more,
})
const retry = { maxAttempts: 2 }

test.each([
  ['UNAVAILABLE', 14, 'Place', {}, 1],
  ['RESOURCE_EXHAUSTED', 8, 'Place', {}, 1],
  ['no answer', 'hang', 'Place', { timeout: 1 }, 1],
  ['INVALID_ARGUMENT', 3, 'Place', {}, 2],
  ['INVALID_ARGUMENT', 3, 'Import', { messages: [{}, {}] }, 1],
  ['INVALID_ARGUMENT', 3, 'List', { message: { count: 1 } }, 1],
  ['UNAVAILABLE', 14, 'Place', { readOnly: true }, 3],
  ['UNAVAILABLE', 14, 'Get', {}, 3],
])('after %s (%s), retry and a re-run bring %s %j to %i calls', async (_, ending, method, given, count) => {
  shop.ending = ending
  const job = ciJob([call('one', method, given, { retry })], { policy })
  expect((await job.attempt()).exitCode).not.toBe(0)
  shop.ending = 0
  const { exitCode, pending } = await job.attempt()
  expect([shop.calls.length, exitCode === 0, pending.length > 0]).toEqual([count, count > 1, count === 1])
})

test('a re-run does not repeat a call that worked, or one whose expectation failed', async () => {
  const wrong = { needs: ['first'], expect: { 'message.count': 9 } }
  const job = ciJob([call('first', 'Place'), call('second', 'Place', { message: { count: 1 } }, wrong)], {
    policy,
  })
  const codes = [(await job.attempt()).exitCode, (await job.attempt()).exitCode]
  expect([codes.includes(0), shop.calls.length]).toEqual([false, 2])
})

test.each([
  ['drops the connection', (stream) => stream.session.destroy(), 1],
  ['is a gateway that says 503', (stream) => stream.respond({ ':status': 503 }, { endStream: true }), 1],
  ['refuses the stream', (stream) => stream.close(constants.NGHTTP2_REFUSED_STREAM), 2],
])('when the server %s, a re-run keeps to what is safe', async (_, act, count) => {
  let arrivals = 0
  const server = createServer().on('stream', (stream) => {
    arrivals++
    act(stream.on('error', () => undefined))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const address = `127.0.0.1:${(server.address() as { port: number }).port}`
  const job = ciJob([call('one', 'Place', { address, proto: shop.protoFile })], { policy })
  const codes = [(await job.attempt()).exitCode, (await job.attempt()).exitCode]
  server.close()
  expect([codes.includes(0), arrivals]).toEqual([false, count])
})

test('only a call that is known to read needs no approval', async () => {
  const proto = shop.protoFile
  const tasks = [
    call('marked', 'Get', { proto }),
    call('declared', 'List', { readOnly: true }),
    call('plain', 'Place', { proto }),
  ]
  await outcomeOf({ policy: { ...policy, approval: 'mutations' }, tasks })
  expect(shop.calls.map(({ method }) => method).sort()).toEqual(['Get', 'List'])
})

test('the network policy holds', async () => {
  const health = { id: 'health', uses: 'grpc.healthcheck', with: { address: shop.address } }
  const { states } = await outcomeOf({ tasks: [call('one', 'Get', { readOnly: true }), health] })
  expect([states, shop.calls]).toEqual([{ one: 'failed', health: 'failed' }, []])
})

test('a re-run calls a host under ephemeralHosts again, and the entry grants only its port', async () => {
  const on = (port) => ({ policy: { ephemeralHosts: [`localhost:${port}`], approval: 'never' } })
  await ciJob([call('one', 'Place')], on(await freePort())).attempt()
  expect(shop.calls).toEqual([])
  const job = ciJob([call('one', 'Place')], on(shop.port))
  shop.ending = 14
  expect((await job.attempt()).exitCode).not.toBe(0)
  shop.ending = 0
  expect([(await job.attempt()).exitCode, shop.calls.length]).toEqual([0, 2])
})

test("a response over the policy's limit fails, and its call is not sent again", async () => {
  const given = { proto: shop.protoFile, message: { order_id: 'x'.repeat(3000) } }
  const job = ciJob([call('one', 'Place', given, { retry })], {
    policy: { ...policy, network: { allowPrivate: true, maxResponseBytes: 2048 } },
  })
  expect(await (await job.attempt()).report()).toContain('maxResponseBytes')
  expect([(await job.attempt()).exitCode === 0, shop.calls.length]).toEqual([false, 1])
})

test('expect can ask for another status', async () => {
  shop.ending = 5
  const get = (id, expected) => call(id, 'Get', { readOnly: true }, { expect: expected })
  const tasks = [
    get('asked', { 'status.name': 'NOT_FOUND' }),
    get('other', { 'status.code': 3 }),
    get('silent', { method: 'Get' }),
  ]
  expect((await outcomeOf({ policy, tasks })).states).toEqual({
    asked: 'succeeded',
    other: 'failed',
    silent: 'failed',
  })
})

test('a secret in the metadata reaches the server, and not the report', async () => {
  const token = 'tok-4f9a1c77d2'
  const given = { metadata: { 'x-pass': { env: 'SHOP_PASS' } }, message: { order_id: { env: 'SHOP_PASS' } } }
  const tasks = [call('one', 'Place', given, { expect: { 'message.order_id': 'other' } })]
  const cwd = folderWith({ 'w.yaml': JSON.stringify({ policy, tasks }) })
  const { stdout, stderr } = await runProgram('agentctl', ['run', 'w.yaml'], {
    cwd,
    env: { SHOP_PASS: token },
  })
  expect(shop.calls).toMatchObject([{ metadata: { 'x-pass': token }, request: { order_id: token } }])
  expect(stdout + stderr).toContain('message.order_id')
  expect(stdout + stderr).not.toContain(token)
})

test.each(['workflow', 'config'])(
  'a target starts the service of the %s on its port, with no policy',
  async (owner) => {
    const port = await freePort()
    const url = `http://localhost:${port}`
    const life = {
      run: [process.execPath, join(repositoryRoot, '__tests__/support/grpc/shop.cjs')],
      env: { PORT: `${port}` },
    }
    const config = {
      version: '3',
      ...(owner === 'config' && { services: { shop: { base_url: url, ...life } } }),
      grpc: { targets: { shop: { address: `127.0.0.1:${port}` } } },
    }
    const to = { target: 'shop', address: undefined }
    const workflow = {
      ...(owner === 'workflow' && { services: { shop: { baseUrl: url, ...life } } }),
      steps: [
        call('place', 'Place', { ...to, message: { order_id: '{kept}' } }),
        call(
          'echo',
          'Echo',
          { ...to, messages: [{ order_id: '${{ steps.place.message.order_id }}' }] },
          { expect: { 'messages[*].order_id': '{kept}' } },
        ),
        { uses: 'grpc.healthcheck', expect: { all_serving: true } },
      ],
    }
    const cwd = folderWith({ 'agctl.yaml': JSON.stringify(config), 'a.test.yaml': JSON.stringify(workflow) })
    expect(await runProgram('agentctl', ['run', 'a.test.yaml'], { cwd })).toMatchObject({ exitCode: 0 })
  },
)
