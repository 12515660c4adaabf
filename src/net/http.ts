import type { Dispatcher } from 'undici'
import { TaskError } from '../kernel/failure.js'
import type { Connector } from './connector.js'
import { Exchange } from './exchange.js'
import { HttpConnection } from './http-connection.js'
import { basicAuthorization } from './credentials.js'
import { readBody } from './response-body.js'

export interface HttpRequest {
  url: URL | string
  method: string
  headers?: Record<string, string>
  body?: string | Uint8Array
  /** Bounds each wait (to connect, for the response, for its next bytes), not the total. Without it, only connecting is bounded. */
  timeoutMs?: number
  /** The call then throws the signal's reason. */
  signal?: AbortSignal
  /** Skips the check of the server's certificate. A policy allows that for ephemeral hosts only. */
  insecure?: boolean
  /** It can lower the policy's `maxResponseBytes`, never raise it. */
  maxBytes?: number
  /** Lets a request use an idle connection, as a GET does, whatever its method. */
  changesNothing?: boolean
}

export interface HttpResponse<Body = Uint8Array> {
  status: number
  /** Names are in lower case, and repeated headers are joined with commas. */
  headers: Record<string, string>
  body: Body
}

/**
 * Sends one request, once, and follows no redirect. It throws a `NetworkError`, or a `TaskError` when the
 * policy refuses the request or it is malformed.
 */
export async function sendHttp(connector: Connector, request: HttpRequest): Promise<HttpResponse> {
  const response = await streamHttp(connector, request)
  const chunks: Buffer[] = []
  for await (const chunk of response.body) chunks.push(chunk)
  return { ...response, body: Buffer.concat(chunks) }
}

/** Like `sendHttp`, but returns with the response's head. `discard` hangs up on a body that is not wanted. */
export async function streamHttp(
  connector: Connector,
  request: HttpRequest,
): Promise<HttpResponse<AsyncGenerator<Buffer, void>> & { discard(): void }> {
  const { insecure = false, timeoutMs, signal, body, maxBytes } = request
  checkRequest(connector, request)
  signal?.throwIfAborted()
  const url = new URL(request.url)
  const method = request.method.toUpperCase()
  const { changesNothing = ['GET', 'HEAD', 'OPTIONS'].includes(method) } = request
  const proxy = connector.proxyFor(url)
  const forwarder = url.protocol === 'http:' ? proxy : undefined
  const response = await Exchange.start(
    HttpConnection.take(connector, { url, proxy, insecure }, changesNothing, timeoutMs),
    {
      method: method as Dispatcher.HttpMethod,
      path: (forwarder ? url.origin : '') + url.pathname + url.search,
      headers: withDefaults(request.headers ?? {}, url, forwarder),
      body,
    },
    { host: url.host, timeoutMs, signal },
  )
  return {
    ...response,
    body: readBody(connector, response, { url, method, maxBytes }),
    discard: () => response.body.destroy(),
  }
}

function checkRequest(connector: Connector, { url, insecure }: HttpRequest): void {
  const scope = connector.checkUrl(url)
  if (!insecure || !connector.policy || scope === 'runner') return
  throw new TaskError('policy', `insecure is refused: ${new URL(url).host} is not in policy.ephemeralHosts`, {
    hint: 'To trust a private certificate authority, set policy.network.customCa.',
    outcome: 'not_applied',
  })
}

function withDefaults(headers: Record<string, string>, url: URL, forwarder?: URL): string[] {
  const given = new Set(Object.keys(headers).map((name) => name.toLowerCase()))
  const defaults = Object.entries({
    accept: '*/*',
    'accept-encoding': 'gzip, deflate, br',
    'user-agent': 'agentctl',
    ...basicAuthorization('authorization', url),
    ...(forwarder && basicAuthorization('proxy-authorization', forwarder)),
  })
  return [...defaults.filter(([name]) => !given.has(name)), ...Object.entries(headers)].flat()
}
