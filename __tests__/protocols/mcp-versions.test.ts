import { randomUUID } from 'node:crypto'
import { expect, test } from '@jest/globals'
import * as march from 'mcp-sdk-2025-03/server/mcp.js'
import * as marchHttp from 'mcp-sdk-2025-03/server/streamableHttp.js'
import * as june from 'mcp-sdk-2025-06/server/mcp.js'
import * as juneHttp from 'mcp-sdk-2025-06/server/streamableHttp.js'
import { independent, runWorkflow } from '../capabilities/process-workflow.js'
import { startHttpServer } from '../support/http-server.js'
import { answer, startMcpServer } from '../support/mcp-server.js'
import { closing, loopbackPolicy } from './peers.js'

function call(url: string, ...tools: string[]) {
  const tasks = tools.map((tool) => ({
    id: tool,
    uses: 'mcp.call',
    scope: 'external',
    with: { server: 'old', tool, arguments: { message: 'hi' } },
  }))
  return runWorkflow({ policy: loopbackPolicy, mcpServers: { old: { url } }, tasks: independent(tasks) })
}

test.each([
  ['2025-03-26', march.McpServer, marchHttp.StreamableHTTPServerTransport],
  ['2025-06-18', june.McpServer, juneHttp.StreamableHTTPServerTransport],
])("the SDK's server of %s is spoken to in its own version", async (version, Server, Transport) => {
  let counted = 0
  const server = new Server({ name: 'old', version: '1' }) as june.McpServer
  server.tool('count', () => ({ content: [{ type: 'text', text: `${++counted}` }] }))
  server.tool('fail', () => Promise.reject(new Error('out of paper')))
  const transport = new Transport({ sessionIdGenerator: randomUUID })
  await server.connect(transport)
  const { url, requests } = await closing(
    startHttpServer(({ body }, response) =>
      transport.handleRequest(response.req, response, JSON.parse(body || '{}')),
    ),
  )
  const { tasks } = await call(url, 'count', 'fail')
  expect([tasks.count.output, counted]).toEqual([[{ type: 'text', text: '1' }], 1])
  expect(tasks.fail.error).toContain('out of paper')
  const versions = requests.slice(1).map(({ headers }) => headers['mcp-protocol-version'])
  expect(new Set(versions)).toEqual(new Set([version]))
  expect(requests.at(-1)?.method).toBe('DELETE')
})

test.each([
  ['2024-11-05', 'alone', (reply: object) => reply],
  ['2025-03-26', 'in a batch', (reply: object) => [reply]],
])('a server of %s may send its answer %s', async (protocolVersion, _, wrap) => {
  const results = {
    initialize: { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'old', version: '1' } },
    'tools/list': { tools: [{ name: 'echo', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text: 'hi' }] },
  }
  const server = await closing(
    startMcpServer((message) => {
      if (!(message.method in results)) return { status: 202 }
      const data = JSON.stringify(wrap(answer(message, results[message.method]).body))
      return { headers: { 'content-type': 'text/event-stream' }, body: `data: ${data}\n\n` }
    }),
  )
  const { tasks } = await call(server.url, 'echo')
  expect(tasks.echo.output).toEqual([{ type: 'text', text: 'hi' }])
  expect(server.received('tools/call')).toHaveLength(1)
})
