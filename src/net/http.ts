import { validateHeaderName, validateHeaderValue } from 'node:http'
import { messageOf } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { NetworkError } from '../kernel/network-error.js'
import type { Connector } from './connector.js'
import { basicAuthorization } from './credentials.js'
import { exchange, type RawRequest, type RawResponse } from './exchange.js'
import { HttpPool } from './http-pool.js'
import { readBody } from './response-body.js'

const readingMethods = new Set(['GET', 'HEAD', 'OPTIONS'])
/** Given no length, Node would send any other method with a chunked body, which many servers refuse. */
const methodsWithoutContent = new Set(['GET', 'HEAD', 'DELETE', 'OPTIONS', 'TRACE'])
/** These would change where the request ends, or what the connection speaks. */
const refusedHeaders = new Set(['transfer-encoding', 'upgrade', 'expect'])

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
 * Sends one request, and follows no redirect. It throws a `NetworkError`, or a `TaskError` when the
 * policy refuses the request or it is malformed.
 */
export async function sendHttp(connector: Connector, request: HttpRequest): Promise<HttpResponse> {
  const { status, headers, body } = await streamHttp(connector, request)
  const chunks: Buffer[] = []
  for await (const chunk of body) chunks.push(chunk)
  return { status, headers, body: Buffer.concat(chunks) }
}

/** Like `sendHttp`, but returns with the response's head. `discard` hangs up on a body that is not wanted. */
export async function streamHttp(
  connector: Connector,
  request: HttpRequest,
): Promise<HttpResponse<AsyncGenerator<Buffer, void>> & { discard: () => void }> {
  const { insecure = false, timeoutMs, signal, maxBytes } = request
  checkRequest(connector, request)
  signal?.throwIfAborted()
  const url = typeof request.url === 'string' ? new URL(request.url) : request.url
  const method = request.method.toUpperCase()
  const { changesNothing = readingMethods.has(method) } = request
  const proxy = connector.proxyFor(url)
  const forwarder = url.protocol === 'http:' ? proxy : undefined
  const content = typeof request.body === 'string' ? Buffer.from(request.body) : request.body
  const headers = headerList(request.headers ?? {}, url, forwarder)
  if (content?.length || !methodsWithoutContent.has(method))
    headers.push('content-length', String(content?.length ?? 0))
  if (method === 'CONNECT') throw unsendable('CONNECT is not supported')

  const keepAlive = !Object.keys(request.headers ?? {}).some((name) => name.toLowerCase() === 'connection')
  const path = (forwarder ? url.origin : '') + url.pathname + url.search
  const pool = HttpPool.of(connector, { url, proxy, insecure })
  const raw = { host: url.host, method, path, headers, content, keepAlive, timeoutMs, signal }
  const response = await exchangeIn(pool, raw, changesNothing)
  return {
    status: response.status,
    headers: response.headers,
    body: readBody(connector, response, { url, method, maxBytes }),
    discard: () => response.body.destroy(),
  }
}

/**
 * A server may close an idle connection just as a request goes out, and then nobody can tell whether the request was
 * read. So one that may change something always gets a new connection, and a plain read that is lost so gets another.
 */
async function exchangeIn(
  pool: HttpPool,
  request: RawRequest,
  changesNothing: boolean,
): Promise<RawResponse> {
  const idle = pool.takeIdle()
  if (idle && changesNothing) {
    const { bytesRead } = idle
    try {
      return await exchange(idle, request)
    } catch (error) {
      const wasStale =
        error instanceof NetworkError && error.reason === 'lost' && idle.bytesRead === bytesRead
      if (!wasStale || !readingMethods.has(request.method)) throw error
    }
  }
  idle?.destroy()
  return exchange(await pool.open({ signal: request.signal, timeoutMs: request.timeoutMs }), request)
}

function checkRequest(connector: Connector, { url, insecure }: HttpRequest): void {
  const scope = connector.checkUrl(url)
  if (!insecure || !connector.policy || scope === 'runner') return
  throw new TaskError('policy', `insecure is refused: ${new URL(url).host} is not in policy.ephemeralHosts`, {
    hint: 'To trust a private certificate authority, set policy.network.customCa.',
    outcome: 'not_applied',
  })
}

/** Names and values take turns. The length is left out, since only the content can tell it. */
function headerList(given: Record<string, string>, url: URL, forwarder?: URL): string[] {
  const defaults = new Map(
    Object.entries({
      host: url.host,
      connection: 'keep-alive',
      accept: '*/*',
      'accept-encoding': 'gzip, deflate, br',
      'user-agent': 'agentctl',
      ...basicAuthorization('authorization', url),
      ...(forwarder && basicAuthorization('proxy-authorization', forwarder)),
    }),
  )
  const list: string[] = []
  for (const [name, value] of Object.entries(given)) {
    const key = name.toLowerCase()
    checkHeader(key, value)
    defaults.delete(key)
    if (key !== 'content-length') list.push(name, value)
  }
  const head: string[] = []
  for (const [name, value] of defaults) head.push(name, value)
  return head.concat(list)
}

function checkHeader(name: string, value: string): void {
  if (refusedHeaders.has(name)) throw unsendable(`the ${name} header is not supported`)
  try {
    validateHeaderName(name)
    validateHeaderValue(name, value)
  } catch (cause) {
    throw unsendable(messageOf(cause), cause)
  }
}

function unsendable(reason: string, cause?: unknown): TaskError {
  return new TaskError('error', `the request cannot be sent: ${reason}`, { outcome: 'not_applied', cause })
}
