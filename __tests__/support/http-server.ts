import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

export interface SeenRequest {
  method: string
  url: string
  headers: IncomingHttpHeaders
  body: string
}

/** A body that is not a string is sent as JSON. Return nothing to use `response` yourself, or to hang. */
export type Reply = { status?: number; headers?: Record<string, string>; body?: unknown } | void
export type Handler = (request: SeenRequest, response: ServerResponse) => Reply | Promise<Reply>

/** A loopback server that remembers every request, so that tests count effects where they land. */
export async function startHttpServer(handler: Handler = () => ({ body: {} })) {
  const requests: SeenRequest[] = []
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => undefined)
    if (body === undefined) return
    const request = { method: incoming.method!, url: incoming.url!, headers: incoming.headers, body }
    requests.push(request)
    const reply = await handler(request, response)
    if (!reply) return
    const isText = typeof reply.body === 'string'
    response.writeHead(reply.status ?? 200, {
      'content-type': isText ? 'text/plain' : 'application/json',
      ...reply.headers,
    })
    response.end(isText ? reply.body : JSON.stringify(reply.body))
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const { port } = server.address() as AddressInfo
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    requests,
    count: (method: string, url: string) =>
      requests.filter((request) => request.method === method && request.url === url).length,
    close: () => new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections()),
  }
}

export type HttpServer = Awaited<ReturnType<typeof startHttpServer>>
