import { validateHeaderName, validateHeaderValue } from 'node:http'
import { addAbortSignal, finished } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import type { ConnectionOptions } from 'node:tls'
import type { Scope } from '../kernel/effect.js'
import { codeOf, messageOf } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { perObject } from '../kernel/memo.js'
import { NetworkError } from '../kernel/network-error.js'
import { type Connection, openConnection } from './connection.js'
import type { Connector } from './connector.js'
import { basicAuthorization } from './credentials.js'
import { causeOf, unsendable } from './errors.js'
import { overHttp1, overHttp2, type RawRequest, type RawResponse } from './http-versions.js'
import { type IdleConnection, idleAfter, isFitForChange } from './idle.js'
import { readBody } from './response-body.js'

const readingMethods = new Set(['GET', 'HEAD', 'OPTIONS'])
/** These would change where the request ends, or what the connection speaks. */
const refusedHeaders = new Set(['transfer-encoding', 'upgrade', 'expect'])

const idleByOrigin = perObject<Connector | ConnectionOptions, Partial<Record<string, IdleConnection[]>>>(
  () => ({}),
)

export interface HttpRequest {
  url: URL | string
  method: string
  /** A list repeats the name. */
  headers?: RawRequest['headers']
  body?: string | Uint8Array
  /** Bounds each wait (to connect, for the response, for its next bytes), not the total. Without it, only connecting is bounded. */
  timeoutMs?: number
  /** The call then throws the signal's reason. */
  signal?: AbortSignal
  /** Skips the check of the server's certificate. A policy allows that for ephemeral hosts only. */
  insecure?: boolean
  /** Its own authorities or client certificate. Only requests with this same object share a connection. */
  tls?: ConnectionOptions
  /** It can lower the policy's `maxResponseBytes`, never raise it. */
  maxBytes?: number
  /** Lets a request use any idle connection, as a GET does, whatever its method. */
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
): Promise<HttpResponse<AsyncGenerator<Buffer, void>> & { setCookies: string[]; discard: () => void }> {
  const { insecure = false, tls, timeoutMs, signal, maxBytes } = request
  const scope = checkRequest(connector, request)
  signal?.throwIfAborted()
  const url = typeof request.url === 'string' ? new URL(request.url) : request.url
  const method = request.method.toUpperCase()
  const { changesNothing = readingMethods.has(method) } = request
  const proxy = connector.proxyFor(url)
  const forwarder = url.protocol === 'http:' ? proxy : undefined
  const body = typeof request.body === 'string' ? Buffer.from(request.body) : request.body
  const headers = headersOf(request.headers ?? {}, url, forwarder)
  if (body?.length) headers['content-length'] = String(body.length)
  if (method === 'CONNECT') throw unsendable('CONNECT is not supported')

  const path = (forwarder ? url.origin : '') + url.pathname + url.search
  const raw = { method, path, headers, body, timeoutMs, signal }
  const idle = (idleByOrigin(tls ?? connector)[`${url.origin} ${String(insecure)}`] ??= [])
  const sendOn = async (connection: Connection) => {
    const response = await exchange(connection, url.host, raw, idle)
    const discard = () => response.body.destroy()
    const chunks = readBody(connector, response, { url, method, maxBytes })
    const { status, setCookies } = response
    return { status, headers: response.headers, setCookies, body: chunks, discard }
  }
  // A server may close an idle connection just as a request goes out, and then nobody can tell whether it was read.
  // So one that may change something is choosy, and only a plain read that is lost so is sent again.
  const used = idle.pop()
  // With undici's own turn of the event loop, this lets a close that has already arrived be seen.
  if (used && !changesNothing) await setImmediate()
  if (used?.socket.writable && (changesNothing || isFitForChange(used, scope))) {
    const { bytesRead } = used.socket
    try {
      return await sendOn(used)
    } catch (error) {
      if (!(error instanceof NetworkError) || error.reason !== 'lost') throw error
      if (error.sent && (used.socket.bytesRead > bytesRead || !readingMethods.has(method))) throw error
    }
  }
  used?.socket.destroy()
  return sendOn(await openConnection(connector, { url, proxy, insecure, tls, signal, timeoutMs }))
}

/** The connection joins `idle` once its response has been read. */
async function exchange(connection: Connection, host: string, raw: RawRequest, idle: IdleConnection[]) {
  const { socket, client } = connection
  const { signal, timeoutMs = 0 } = raw
  const { bytesWritten } = socket
  let response: RawResponse | undefined
  let timeout: NetworkError | undefined
  const onTimeout = () => {
    const silence = response ? 'stopped in mid-response for' : 'did not answer within'
    const details = { sent: true, status: response?.status }
    timeout = new NetworkError('timeout', `${host} ${silence} ${timeoutMs / 1000} s`, details)
    socket.destroy(timeout)
  }
  const explain = (cause: unknown): unknown => {
    if (timeout || signal?.aborted) return timeout ?? signal?.reason
    if (codeOf(cause) === 'UND_ERR_INVALID_ARG') return unsendable(messageOf(cause), cause)
    const when = response ? 'in mid-response' : 'before it answered'
    const message = `the connection to ${host} was lost ${when}: ${causeOf(cause)}`
    // undici writes on a used connection a moment later, and it may have closed by then.
    const sent = !client || socket.bytesWritten !== bytesWritten
    return new NetworkError('lost', message, { sent, status: response?.status, cause })
  }
  socket.on('timeout', onTimeout)
  try {
    response = await (client ? overHttp1(socket, client, raw) : overHttp2(socket, raw))
  } catch (error) {
    socket.destroy()
    throw explain(error)
  }
  const { status, headers, body } = response
  finished(body, () => {
    if (!client) return
    if (socket.writableLength === 0) {
      socket.setTimeout(0).off('timeout', onTimeout)
      if (socket.writable) idle.push(idleAfter(connection, status, headers))
    }
    // A server may refuse a request before it has read it, and then never read the rest.
    else if (status >= 300) socket.destroy()
    else socket.destroySoon()
  })
  /** A server may also accept a request before it has read it. The rest goes out, unless the server hangs up. */
  const finishUpload = async () => {
    const isUploading = client ? socket.writableLength > 0 : raw.body?.length
    if (status >= 300 || !isUploading) return
    if (signal) addAbortSignal(signal, socket)
    if (!socket.destroyed) await new Promise((resolve) => socket.once('close', resolve))
    signal?.throwIfAborted()
    if (!timeout) return
    const message = `${host} answered ${status}, and then read no more of the request for ${timeoutMs / 1000} s`
    throw new NetworkError('timeout', message, { sent: true })
  }
  return { ...response, explain, finishUpload }
}

function checkRequest(connector: Connector, { url, insecure }: HttpRequest): Scope {
  const scope = connector.checkUrl(url)
  if (!insecure || !connector.policy || scope === 'runner') return scope
  throw new TaskError('policy', `insecure is refused: ${new URL(url).host} is not in policy.ephemeralHosts`, {
    hint: 'To trust a private certificate authority, set policy.network.customCa.',
    outcome: 'not_applied',
  })
}

/** A given length or Keep-Alive is left out, since only the content and the connection can tell them. */
function headersOf(given: RawRequest['headers'], url: URL, forwarder?: URL): RawRequest['headers'] {
  const headers: Record<string, string> = {
    host: url.host,
    accept: '*/*',
    'accept-encoding': 'gzip, deflate, br',
    'user-agent': 'agentctl',
    ...basicAuthorization('authorization', url),
    ...(forwarder && basicAuthorization('proxy-authorization', forwarder)),
  }
  for (const [name, value] of Object.entries(given)) {
    for (const line of [value].flat()) checkHeader(name.toLowerCase(), line)
    Reflect.deleteProperty(headers, name.toLowerCase())
  }
  const kept = Object.entries(given).filter(([name]) => !/^(content-length|keep-alive)$/i.test(name))
  return { ...headers, ...Object.fromEntries(kept) }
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
