import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { createServer } from '@modelcontextprotocol/server-everything/dist/server/index.js'
import { type Reply, type SeenRequest, startHttpServer } from './http-server.js'

/** Return nothing to let the real server answer, or `'taken'` to use `response` yourself, or to hang. */
export type Intercept = (
  message,
  response: ServerResponse,
  request: SeenRequest,
) => Reply | 'taken' | Promise<Reply | 'taken'>

/** The MCP reference server on loopback. `intercept` stands before it, to play its faults. */
export async function startMcpServer(intercept: Intercept = () => undefined) {
  const sessions = new Map<string, StreamableHTTPServerTransport>()
  const cleanups: (() => void)[] = []

  async function openSession() {
    const { server, cleanup } = createServer()
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
    })
    cleanups.push(() => cleanup(transport.sessionId))
    await server.connect(transport)
    return transport
  }

  const http = await startHttpServer(async (request, response) => {
    const message = request.body ? JSON.parse(request.body) : {}
    const reply = await intercept(message, response, request)
    if (reply) return reply === 'taken' ? undefined : reply
    const id = request.headers['mcp-session-id'] as string | undefined
    const transport = id === undefined ? await openSession() : sessions.get(id)
    if (!transport) return { status: 404, body: 'no such session' }
    await transport.handleRequest(response.req, response, message)
  })

  return {
    ...http,
    url: `${http.url}/mcp`,
    /** The JSON-RPC messages with this method, as they arrived. */
    received: (method: string) =>
      http.requests
        .map(({ body }) => JSON.parse(body || '{}'))
        .filter((message) => message.method === method),
    forgetSessions: () => sessions.clear(),
    close() {
      for (const cleanup of cleanups) cleanup()
      return http.close()
    },
  }
}

export const answer = ({ id }, result: object) => ({ body: { jsonrpc: '2.0', id, result } })
