import assert from 'node:assert/strict'
import { join } from 'node:path'
import { build } from 'esbuild'
import { folderWith, repositoryRoot, workflowText } from '../../__tests__/support/bundle.js'
import { startHttpServer } from '../../__tests__/support/http-server.js'
import { startMcpServer } from '../../__tests__/support/mcp-server.js'
import { startCollector } from '../../__tests__/support/otlp-collector.js'
import { assertSuccess, type Bench, describe, program, type Work } from '../measure.js'

const CALLS = 200
const MOST_TIMES_BARE = 1.5

const bareClient = `
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
const client = new Client({ name: 'bare', version: '1' })
await client.connect(new StreamableHTTPClientTransport(new URL(process.argv[2])))
await client.listTools()
for (let i = 0; i < ${CALLS}; i++) await client.callTool({ name: 'echo', arguments: { message: 'call ' + i } })
await client.close()
`

function running(spec: object, env?: Record<string, string>): Work {
  const text = workflowText(spec)
  return {
    args: program('agentctl', 'run', 'w.yaml', '--output', 'json'),
    cwd: () => folderWith({ 'w.yaml': text }),
    env,
  }
}

async function mcp(bench: Bench) {
  const server = await startMcpServer()
  // Bundled, as agentctl is, so that finding its modules does not count against it.
  const bare = join(folderWith(), 'bare.mjs')
  await build({
    stdin: { contents: bareClient, resolveDir: repositoryRoot },
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile: bare,
  })
  const check: Work['check'] = (output) => {
    assertSuccess(output)
    assert.equal(server.received('tools/call').length, CALLS)
    server.requests.length = 0
  }
  const calling = (idempotency?: string) => ({
    check,
    ...running({
      policy: { networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true } },
      mcpServers: { tools: { url: server.url } },
      tasks: Array.from({ length: CALLS }, (_, i) => ({
        ...{ id: `call-${i}`, uses: 'mcp.call', scope: 'external', idempotency },
        with: { server: 'tools', tool: 'echo', arguments: { message: `call ${i}` } },
      })),
    }),
  })
  const { baseline, ...figures } = await bench.measure({
    baseline: { args: [bare, server.url], check },
    'safe to repeat': calling('idempotent'),
    'each synced to disk first': calling(),
  })
  await server.close()
  bench.add({ work: `${CALLS} MCP calls with the bare client`, result: describe(baseline) })
  for (const [name, figure] of Object.entries(figures)) {
    const ratio = figure.ms / baseline.ms
    bench.add({
      work: `${CALLS} MCP calls, ${name}`,
      result: `${describe(figure)}, ${ratio.toFixed(2)}× bare`,
      target: `≤ ${MOST_TIMES_BARE}× bare`,
      met: ratio <= MOST_TIMES_BARE,
    })
  }
}

async function traces(bench: Bench) {
  const collector = await startCollector()
  const silent = await startHttpServer(() => undefined)
  const spec = { tasks: Array.from({ length: CALLS }, (_, i) => ({ id: `t${i}`, uses: 'builtin.assign' })) }
  const figures = await bench.measure({
    'with no trace': running(spec),
    traced: {
      ...running(spec, collector.env),
      check(output) {
        assertSuccess(output)
        assert.equal(collector.spans().length, CALLS + 1)
        collector.requests.length = 0
      },
    },
    'traced to a collector that never answers': running(spec, { OTEL_EXPORTER_OTLP_ENDPOINT: silent.url }),
  })
  await Promise.all([collector.close(), silent.close()])
  for (const [name, figure] of Object.entries(figures))
    bench.add({ work: `${CALLS} pure tasks, ${name}`, result: describe(figure) })
}

export async function suite(bench: Bench) {
  await mcp(bench)
  await traces(bench)
  const cwd = join(repositoryRoot, 'examples', 'shared-pack')
  await bench.time('check a workflow with a locked pack', {
    args: program('agentctl', 'check', 'api.yaml'),
    cwd,
  })
}
