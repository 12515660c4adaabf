import type { Connector } from './connector.js'
import { streamHttp } from './http.js'

const statusesWithoutBody = new Set([204, 205, 304])

/**
 * A `fetch` for libraries. The body streams, a redirect is returned as it is, and a fault is thrown as
 * `sendHttp` throws it. Only the caller's signal bounds the wait for a response.
 */
export function fetchThrough(connector: Connector, { maxBytes }: { maxBytes?: number } = {}): typeof fetch {
  return async (input, init) => {
    // `Request` would refuse a URL with credentials first, and quote them.
    connector.checkUrl(input instanceof Request ? input.url : input)
    const request = new Request(input, init)
    const response = await streamHttp(connector, {
      url: request.url,
      method: request.method,
      headers: Object.fromEntries(request.headers),
      body: request.body ? new Uint8Array(await request.arrayBuffer()) : undefined,
      // `request.signal` stops following the caller's once `request` is collected.
      signal: init?.signal ?? (input instanceof Request ? input.signal : undefined),
      maxBytes,
    })
    const hasBody = request.method !== 'HEAD' && !statusesWithoutBody.has(response.status)
    if (!hasBody) response.discard()
    // `Headers` holds bytes, one to a character.
    const headers = Object.entries(response.headers).map(([name, value]) => [
      name,
      Buffer.from(value).toString('latin1'),
    ])
    const result = new Response(hasBody ? webStreamOf(response) : null, { status: response.status, headers })
    return Object.defineProperty(result, 'url', { value: request.url })
  }
}

export function webStreamOf(response: Awaited<ReturnType<typeof streamHttp>>): ReadableStream<Uint8Array> {
  return new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const next = await response.body.next()
        if (next.done) controller.close()
        else controller.enqueue(next.value)
      },
      cancel: () => response.discard(),
    },
    { highWaterMark: 0 },
  )
}
