import { buffer } from 'node:stream/consumers'
import { createServer } from 'node:http'
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import { expect, test } from '@jest/globals'
import { agentctl, runProgram } from '../support/bundle.js'
import { startHttpServer } from '../support/http-server.js'
import { attributesOf, startCollector } from '../support/otlp-collector.js'
import { closing, folderOf, loopbackPolicy } from './peers.js'

const assign = { id: 'assign', uses: 'builtin.assign', with: { value: 1 } }
const run = (env: Record<string, string>, spec: object = { tasks: [assign] }) =>
  runProgram('agentctl', ['run', 'workflow.yaml'], { cwd: folderOf(spec), env })

test("a failed assertion leads to the service's own trace, and no span holds a value", async () => {
  const collector = await closing(startCollector())
  const service = await closing(startHttpServer(() => ({ status: 404, body: { note: 'private-response' } })))
  const request = {
    url: `${service.url}/private-path`,
    headers: { authorization: { env: 'KEY' } },
    status: 200,
  }
  const { exitCode, stderr } = await run(
    {
      KEY: 'private-key',
      OTEL_EXPORTER_OTLP_ENDPOINT: `${collector.url}/`,
      OTEL_EXPORTER_OTLP_HEADERS: 'x-team=a%20b',
      OTEL_SERVICE_NAME: 'checkout-ci',
      OTEL_RESOURCE_ATTRIBUTES: 'team=orders',
      TRACEPARENT: `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`,
    },
    {
      policy: loopbackPolicy,
      providers: { fake: { kind: 'fake' } },
      agents: { judge: { provider: 'fake', model: 'scripted', instructions: 'private-instructions' } },
      tasks: [
        { id: 'ask', uses: 'agent:judge', with: { prompt: 'private-prompt' } },
        { id: 'get', needs: ['ask'], uses: 'http.request', with: request },
      ],
    },
  )
  expect(exitCode).toBe(4)
  const spans = collector.spans()
  const named = Object.fromEntries(spans.map((span) => [span.name, span]))
  const parentOf = ({ parentSpanId }) => spans.find(({ spanId }) => spanId === parentSpanId)?.name
  expect(spans.map((span) => [span.name, parentOf(span), span.status.code])).toEqual([
    ['chat scripted', 'task ask', 0],
    ['task ask', 'run test', 0],
    ['http.request', 'task get', 2],
    ['task get', 'run test', 2],
    ['run test', undefined, 2],
  ])
  const { traceId, spanId } = named['http.request']
  expect(new Set(spans.map((span) => span.traceId))).toEqual(new Set([traceId]))
  expect(service.requests[0].headers.traceparent).toBe(`00-${traceId}-${spanId}-01`)
  expect(stderr).toMatch(new RegExp(`trace +${traceId}`))
  expect(attributesOf(named['chat scripted'])).toMatchObject({ 'gen_ai.usage.input_tokens': 1 })
  expect(attributesOf(named['task get'])).toMatchObject({ 'error.type': 'assertion' })
  expect(named['run test'].links).toMatchObject([{ traceId: 'a'.repeat(32) }])

  const [{ url, headers, body }] = collector.requests
  expect([url, headers['x-team']]).toEqual(['/v1/traces', 'a b'])
  const { resource } = JSON.parse(body).resourceSpans[0]
  expect(attributesOf(resource)).toMatchObject({ 'service.name': 'checkout-ci', team: 'orders' })
  expect(collector.requests.map((sent) => sent.body).join()).not.toContain('private')
})

test('a resumed run goes on in the same trace', async () => {
  const collector = await closing(startCollector())
  const options = { cwd: folderOf({ tasks: [{ ...assign, approval: 'always' }] }), env: collector.env }
  await agentctl(['run', 'workflow.yaml'], options)
  const [{ approvalId }] = (await agentctl(['approvals', 'list', 'latest'], options)).data
  await agentctl(['approvals', 'approve', approvalId, '--reason', 'fine'], options)
  const { data } = await agentctl(['resume', 'latest'], options)
  const spans = collector.spans()
  const attempts = spans.filter(({ name }) => name === 'run test')
  expect(attempts.map((span) => attributesOf(span)['agentctl.run.state'])).toEqual(['paused', 'succeeded'])
  expect(new Set(spans.map(({ spanId }) => spanId)).size).toBe(spans.length)
  for (const { traceId } of spans) expect(`trace${traceId}`).toBe(data.traceId.replaceAll('-', ''))
})

const manyTasks = { tasks: Array.from({ length: 2100 }, (_, i) => ({ ...assign, id: `t${i}` })) }

test('a slow collector gets every batch, within the timeout that is set for it', async () => {
  const collector = await closing(startCollector(() => sleep(collector.requests.length === 2 ? 1200 : 0, {})))
  const { stderr } = await run({ ...collector.env, OTEL_EXPORTER_OTLP_TIMEOUT: '20000' }, manyTasks)
  expect(stderr).not.toContain('warning')
  expect(collector.spans()).toHaveLength(2101)
})

test('a silent collector is not waited for once for each batch', async () => {
  const { url, requests } = await closing(startHttpServer(() => undefined))
  const { stderr } = await run({ OTEL_EXPORTER_OTLP_ENDPOINT: url }, manyTasks)
  expect(stderr).toContain('did not answer')
  expect(requests.length).toBeLessThan(5)
})

test('protobuf and gzip go to the endpoint for traces, as it is written', async () => {
  const received: unknown[] = []
  const server = createServer(async (request, response) => {
    const body = gunzipSync(await buffer(request))
    received.push([request.url, request.headers['content-type'], body[0], body.includes('task assign')])
    response.end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  await run({
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}/in`,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/protobuf',
    OTEL_EXPORTER_OTLP_COMPRESSION: 'gzip',
  }).finally(() => server.close())
  // 0x0a opens field 1 of the request, its resource spans.
  expect(received).toEqual([['/in', 'application/x-protobuf', 0x0a, true]])
})

test.each([
  { OTEL_SDK_DISABLED: 'true' },
  { OTEL_TRACES_EXPORTER: 'none' },
  { OTEL_TRACES_SAMPLER: 'always_off' },
])('nothing is sent with %j', async (env) => {
  const collector = await closing(startCollector())
  expect((await run({ ...collector.env, ...env })).exitCode).toBe(0)
  expect(collector.requests).toEqual([])
})

test.each([
  ['hangs', () => undefined, {}, 'did not answer within 1 s'],
  ['hangs up', (_, response) => void response.destroy(), {}, 'was lost'],
  ['fails', () => ({ status: 503 }), {}, 'HTTP 503'],
  [
    'rejects some spans',
    () => ({ body: { partialSuccess: { rejectedSpans: '2', errorMessage: 'too old' } } }),
    {},
    'rejected 2 of the spans: too old',
  ],
  ['wants gRPC', () => ({}), { OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' }, 'grpc is not supported'],
  ['has no URL', () => ({}), { OTEL_EXPORTER_OTLP_ENDPOINT: 'collector' }, 'not an http or https URL'],
])('a collector that %s costs one warning', async (_, handler, env, cause) => {
  const { url, requests } = await closing(startHttpServer(handler))
  const { exitCode, stderr } = await run({ OTEL_EXPORTER_OTLP_ENDPOINT: url, ...env })
  expect([exitCode, stderr.match(/^warning: the trace.*/gm)]).toEqual([0, [expect.stringContaining(cause)]])
  expect(requests.length).toBeLessThanOrEqual(1)
})

test("the warning holds none of the collector's credentials", async () => {
  const { url } = await closing(startHttpServer(() => ({ status: 401 })))
  const endpoints = [url.replace('//', '//user:private-word@'), 'user:private-word@collector?key=private-key']
  for (const endpoint of endpoints) {
    const { stderr } = await run({ OTEL_EXPORTER_OTLP_ENDPOINT: endpoint })
    expect(stderr).toContain('the trace was not exported')
    expect(stderr).not.toContain('private')
  }
})
