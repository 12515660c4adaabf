// Run by `npm run test:collector`, which builds the collector.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join, resolve } from 'node:path'
import { expect, test } from '@jest/globals'
import { closing, folderOf, loopbackPolicy, until } from '../protocols/peers.js'
import { folderWith, runProgram } from '../support/bundle.js'
import { makeCertificates } from '../support/certificates.js'
import { startHttpServer } from '../support/http-server.js'
import { listen } from '../support/listen.js'
import { attributesOf } from '../support/otlp-collector.js'

const protocols = ['http/json', 'http/protobuf']
const assign = { id: 'assign', uses: 'builtin.assign', with: { value: 1 } }

async function startOtelcol(settings: object = {}, transport = 'http') {
  const { port, close: freePort } = await listen(createServer())
  freePort()
  const config = {
    receivers: { otlp: { protocols: { [transport]: { endpoint: `127.0.0.1:${port}`, ...settings } } } },
    exporters: { file: { path: 'spans.jsonl' } },
    service: {
      telemetry: { metrics: { level: 'none' } },
      pipelines: { traces: { receivers: ['otlp'], exporters: ['file'] } },
    },
  }
  const cwd = folderWith({ 'config.yaml': JSON.stringify(config) })
  const child = spawn(resolve('.tools/otelcol'), ['--config=config.yaml'], { cwd })
  const ended = once(child, 'close')
  let log = ''
  child.stderr.on('data', (chunk) => (log += chunk))
  await until(() => log.includes('Everything is ready') || child.exitCode !== null)
  if (child.exitCode !== null) throw new Error(`the collector did not start: ${log}`)
  const close = () => {
    child.kill()
    return ended
  }
  /** Stops the collector, so that its file is whole. */
  async function received() {
    await close()
    const lines = readFileSync(join(cwd, 'spans.jsonl'), 'utf8').split('\n').filter(Boolean)
    const batches = lines.flatMap((line) => JSON.parse(line).resourceSpans)
    const spans = batches.flatMap(({ scopeSpans }) => scopeSpans).flatMap((scope) => scope.spans)
    return { resource: batches[0]?.resource, spans }
  }
  return { address: `127.0.0.1:${port}`, close, received }
}

function run(endpoint: string, protocol: string, spec: object, env = {}) {
  return runProgram('agentctl', ['run', 'workflow.yaml'], {
    cwd: folderOf(spec),
    env: {
      OTEL_EXPORTER_OTLP_ENDPOINT: endpoint,
      OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
      OTEL_EXPORTER_OTLP_TIMEOUT: '20000',
      ...env,
    },
  })
}

test.each(protocols)('the collector reads a red run as it happened, from %s', async (protocol) => {
  const collector = await closing(startOtelcol())
  const service = await closing(startHttpServer(() => ({ status: 404 })))
  const spec = {
    policy: loopbackPolicy,
    providers: { fake: { kind: 'fake' } },
    agents: { judge: { provider: 'fake', model: 'scripted', instructions: 'Judge.' } },
    tasks: [
      { id: 'ask', uses: 'agent:judge', with: { prompt: 'Well?' } },
      { id: 'get', needs: ['ask'], uses: 'http.request', with: { url: service.url, status: 200 } },
    ],
  }
  const env = { OTEL_SERVICE_NAME: 'café-ci', TRACEPARENT: `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01` }
  const { exitCode, stderr } = await run(`http://${collector.address}`, protocol, spec, env)
  expect(stderr).not.toContain('warning')
  expect(exitCode).toBe(4)

  const { resource, spans } = await collector.received()
  const parentOf = ({ parentSpanId }) => spans.find(({ spanId }) => spanId === parentSpanId)?.name
  expect(spans.map((span) => [span.name, parentOf(span), span.status.code])).toEqual([
    ['chat scripted', 'task ask', undefined],
    ['task ask', 'run test', undefined],
    ['http.request', 'task get', 2],
    ['task get', 'run test', 2],
    ['run test', undefined, 2],
  ])
  const [chat, , request, , root] = spans
  expect(service.requests[0].headers.traceparent).toBe(`00-${root.traceId}-${request.spanId}-01`)
  expect(chat.attributes).toContainEqual({ key: 'gen_ai.usage.input_tokens', value: { intValue: '1' } })
  expect(root.links).toMatchObject([{ traceId: 'a'.repeat(32), spanId: 'b'.repeat(16) }])
  expect(attributesOf(resource)).toMatchObject({ 'service.name': 'café-ci' })
  for (const span of spans) {
    const times = [root.startTimeUnixNano, span.startTimeUnixNano, span.endTimeUnixNano, root.endTimeUnixNano]
    expect(times).toEqual(times.toSorted())
  }
})

test.each(protocols)('every batch of a large run arrives, in %s with gzip and TLS', async (protocol) => {
  const { caFile, server } = makeCertificates()
  const collector = await closing(
    startOtelcol({ tls: { cert_file: server.certFile, key_file: server.keyFile } }),
  )
  const tasks = Array.from({ length: 1100 }, (_, i) => ({ ...assign, id: `t${i}` }))
  const env = { OTEL_EXPORTER_OTLP_CERTIFICATE: caFile, OTEL_EXPORTER_OTLP_COMPRESSION: 'gzip' }
  const { stderr } = await run(`https://${collector.address}`, protocol, { tasks }, env)
  expect(stderr).not.toContain('warning')
  const { spans } = await collector.received()
  expect([spans.length, new Set(spans.map(({ spanId }) => spanId)).size]).toEqual([1101, 1101])
})

test.each(protocols)('a refusal of %s is a warning, and the run stays green', async (protocol) => {
  const collector = await closing(startOtelcol({ max_request_body_size: 10 }))
  const { exitCode, stderr } = await run(`http://${collector.address}`, protocol, { tasks: [assign] })
  expect(stderr).toMatch(/warning.*the collector answered HTTP 4\d\d/)
  expect([exitCode, (await collector.received()).spans]).toEqual([0, []])
})

test.each(['http', 'https'])('the gRPC port, over %s, is told from the one to use', async (scheme) => {
  const { caFile, server } = makeCertificates()
  const tls = { cert_file: server.certFile, key_file: server.keyFile }
  const collector = await closing(startOtelcol(scheme === 'https' ? { tls } : {}, 'grpc'))
  const env = { OTEL_EXPORTER_OTLP_CERTIFICATE: caFile }
  const { exitCode, stderr } = await run(
    `${scheme}://${collector.address}`,
    'http/json',
    { tasks: [assign] },
    env,
  )
  expect(stderr).toContain('name its HTTP port')
  expect(exitCode).toBe(0)
})
