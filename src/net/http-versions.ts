import { once } from 'node:events'
import { connect, type IncomingHttpHeaders } from 'node:http2'
import type { Socket } from 'node:net'
import { Readable } from 'node:stream'
import type { Client, Dispatcher } from 'undici'
import { setOwn } from '../kernel/json.js'
import type { ConnectOptions } from './connector.js'

export interface RawRequest extends ConnectOptions {
  method: string
  path: string
  headers: Record<string, string | string[]>
  body: Uint8Array | undefined
}

export interface RawResponse {
  status: number
  headers: Record<string, string>
  /** Each Set-Cookie header by itself. */
  setCookies: string[]
  body: Readable
  /** To be asked once the body has ended. */
  isWhole: () => boolean
}

/** undici takes a server's close for a fault while it waits for a slow reader, so it reads this far ahead. */
const READ_AHEAD_BYTES = 64 * 1024 * 1024

export async function overHttp1(socket: Socket, client: Client, request: RawRequest): Promise<RawResponse> {
  let head = ''
  const peek = () => {
    const chunk = socket.read() as Buffer | null
    if (!chunk) return
    head ||= chunk.toString('latin1', 0, 64)
    // Some servers send 100 unasked, as they may. undici refuses it, but skips a 102.
    if (/^HTTP\/1\.. 100/.test(chunk.toString('latin1', 0, 12))) chunk.write('102', 9)
    socket.unshift(chunk)
  }
  socket.setTimeout(request.timeoutMs ?? 0).prependListener('readable', peek)
  const options = { ...request, reset: false, responseHeaders: 'raw', highWaterMark: READ_AHEAD_BYTES }
  const response = await client.request(options as Dispatcher.RequestOptions).catch((error: unknown) => {
    // Such a server begins with a SETTINGS frame.
    if (head.startsWith('\0\0') && head[3] === '\x04')
      throw new Error('it speaks only HTTP/2, which needs https and ALPN')
    throw /^HTTP\/[^\r]*\n/.test(head) ? new Error('its lines end in LF, not CR LF', { cause: error }) : error
  })
  socket.off('readable', peek)
  const { statusCode: status, body } = response
  const { headers, setCookies } = readHeaders(response.headers as unknown as string[])
  const { 'content-length': length, 'content-disposition': disposition } = headers
  // In this one case undici gives a character for each byte.
  if (length && disposition) headers['content-disposition'] = asUtf8(disposition)
  const isEmpty = request.method === 'HEAD' || status === 204 || status === 304
  // undici would wait for the body whose length a 304 names.
  if (isEmpty && length) body.on('error', () => undefined).destroy()
  // It also takes a reset for the end of a body of unknown length.
  const isFramed = isEmpty || length !== undefined || /chunked$/i.test(headers['transfer-encoding'] ?? '')
  const isWhole = () => isFramed || socket.readableEnded
  return { status, headers, setCookies, body: isEmpty && length ? Readable.from([]) : body, isWhole }
}

/** One request for each connection. undici's HTTP/2 passes a cancelled body for whole, and fails on a graceful GOAWAY. */
export async function overHttp2(socket: Socket, request: RawRequest): Promise<RawResponse> {
  // Node counts the request's body against the session's megabytes, and resets the stream when they run out.
  const maxSessionMemory = 10 + Math.ceil((request.body?.length ?? 0) / 1e6)
  const session = connect('https://connected', { createConnection: () => socket, maxSessionMemory })
  session.on('error', () => undefined).setTimeout(request.timeoutMs ?? 0, () => socket.emit('timeout'))
  const fields: RawRequest['headers'] = { ':method': request.method, ':path': request.path }
  for (const [name, value] of Object.entries(request.headers))
    if (!/^connection$/i.test(name)) fields[name.replace(/^host$/i, ':authority')] = value
  const stream = session.request(fields, { signal: request.signal, endStream: false }).end(request.body)
  // Node ends the body after a reset too, but then marks the stream as closed first.
  let isWhole: boolean | undefined
  stream.push = (chunk) => {
    if (chunk === null) isWhole ??= !stream.closed
    return Readable.prototype.push.call(stream, chunk)
  }
  // The stream closes just before its last frame is written.
  stream.on('error', () => undefined).on('close', () => setImmediate(() => socket.destroy()))
  stream.on('close', () => stream.emit('error', new Error('the server closed the stream')))
  const [{ ':status': status, ...rest }] = (await once(stream, 'response')) as [IncomingHttpHeaders]
  const list = Object.entries(rest).flatMap(([name, value]) =>
    [value ?? []].flat().flatMap((line) => [name, asUtf8(line)]),
  )
  return { status: Number(status), ...readHeaders(list), body: stream, isWhole: () => isWhole === true }
}

function readHeaders(raw: string[]): Pick<RawResponse, 'headers' | 'setCookies'> {
  const setCookies: string[] = []
  const headers: Record<string, string> = {}
  for (let i = 0; i < raw.length; i += 2) {
    const name = String(raw[i]).toLowerCase()
    const value = String(raw[i + 1]).trim()
    if (name === 'set-cookie') setCookies.push(value)
    setOwn(headers, name, Object.hasOwn(headers, name) ? `${String(headers[name])}, ${value}` : value)
  }
  return { headers, setCookies }
}

function asUtf8(value: string): string {
  return Buffer.from(value, 'latin1').toString()
}
