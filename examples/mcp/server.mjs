// The least that an MCP server needs: one tool, JSON replies and no session.
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

const stock = new Map([['WIDGET-001', 12]])
const inputSchema = { type: 'object', required: ['sku'], properties: { sku: { type: 'string' } } }

const methods = {
  initialize: () => ({
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: 'stock', version: '1.0.0' },
  }),
  'tools/list': () => ({
    tools: [{ name: 'stock-level', description: 'Counts an item in stock.', inputSchema }],
  }),
  'tools/call': ({ arguments: { sku } }) => ({
    content: [],
    structuredContent: { available: stock.get(sku) ?? 0 },
  }),
}

const server = createServer(async (request, response) => {
  if (request.method !== 'POST') return response.writeHead(405).end()
  const { id, method, params } = await json(request)
  if (id === undefined) return response.writeHead(202).end()
  response.setHeader('content-type', 'application/json')
  response.end(JSON.stringify({ jsonrpc: '2.0', id, result: methods[method]?.(params) ?? {} }))
})
server.listen(Number(process.env.PORT ?? 8765), '127.0.0.1', () =>
  console.log(`port ${server.address().port}`),
)
