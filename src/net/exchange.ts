import { type IncomingMessage, request } from 'node:http'
import type { Socket } from 'node:net'
import { setOwn } from '../kernel/json.js'
import { NetworkError } from '../kernel/network-error.js'
import { causeOf } from './errors.js'

const LARGEST_HEAD_BYTES = 128 * 1024

export interface RawRequest {
  host: string
  method: string
  path: string
  /** Names and values take turns. */
  headers: string[]
  content: Uint8Array | undefined
  keepAlive: boolean
  timeoutMs: number | undefined
  signal: AbortSignal | undefined
}

export interface RawResponse {
  status: number
  /** Names are in lower case, and repeated headers are joined with commas. */
  headers: Record<string, string>
  body: IncomingMessage
  /** Why the body ended early, given what its stream threw. */
  explain: (error: unknown) => unknown
}

/** Writes one request on a connected socket, once, and waits for its response's head. */
export function exchange(
  socket: Socket,
  { host, method, path, headers, content, keepAlive, timeoutMs, signal }: RawRequest,
): Promise<RawResponse> {
  const outgoing = request({
    createConnection: () => socket,
    method,
    path,
    headers,
    maxHeaderSize: LARGEST_HEAD_BYTES,
    // Hand-made servers end their lines without a CR. Strictness protects a relay, and nothing is relayed here.
    insecureHTTPParser: true,
  })
  // Without an agent, Node would close the connection whatever the headers say.
  outgoing.shouldKeepAlive = keepAlive
  // Node would silently drop all headers after the first thousand. Their size is bounded.
  outgoing.maxHeadersCount = 0
  let response: IncomingMessage | undefined
  let fault: unknown

  function explain(cause: unknown): unknown {
    const when = response ? 'in mid-response' : 'before it answered'
    return (fault ??= new NetworkError(
      'lost',
      `the connection to ${host} was lost ${when}: ${causeOf(cause)}`,
      {
        sent: true,
        status: response?.statusCode,
        cause,
      },
    ))
  }

  /** A server may answer before it has read the request, and then never read the rest. */
  function stopUpload(): void {
    if (!outgoing.writableFinished) socket.destroy()
  }

  return new Promise((resolve, reject: (reason: Error) => void) => {
    const fail = (cause: unknown) => {
      // What follows a whole response, such as a stray line break, does not spoil it.
      if (response?.complete) {
        stopUpload()
        return
      }
      reject(explain(cause) as Error)
      // First, or Node would take a closed connection for the end of a body of unknown length.
      response?.destroy(new Error('cut off'))
      outgoing.destroy()
    }
    const onAbort = () => fail((fault ??= signal?.reason))
    signal?.addEventListener('abort', onAbort)
    if (timeoutMs !== undefined) {
      outgoing.setTimeout(timeoutMs, () => {
        const silence = response ? 'stopped in mid-response for' : 'did not answer within'
        const details = { sent: true, status: response?.statusCode }
        fail((fault ??= new NetworkError('timeout', `${host} ${silence} ${timeoutMs / 1000} s`, details)))
      })
    }
    outgoing
      .on('error', fail)
      .on('response', (body) => {
        const flaw = flawOf(body)
        if (flaw) {
          fail(new Error(flaw))
          return
        }
        const { statusCode: status = 0 } = (response = body)
        if (status >= 300) body.on('end', stopUpload)
        resolve({ status, headers: joinHeaders(body.rawHeaders), body, explain })
      })
      .on('close', () => {
        signal?.removeEventListener('abort', onAbort)
        if (!response) fail(new Error('it switched to another protocol'))
      })
      .end(content)
  })
}

/** What the lenient parser lets through, and would pass for a success or for a whole body. */
function flawOf({ statusCode = 0, headers }: IncomingMessage): string | undefined {
  if (statusCode < 200) return `${statusCode} is not a final status`
  const { 'transfer-encoding': coding = 'chunked', 'content-length': length } = headers
  return length === undefined || /chunked$/i.test(coding)
    ? undefined
    : 'it gave both a length and a transfer encoding'
}

function joinHeaders(raw: string[]): Record<string, string> {
  const headers: Record<string, string> = {}
  for (let i = 0; i < raw.length; i += 2) {
    const name = String(raw[i]).toLowerCase()
    const value = asUtf8(String(raw[i + 1])).trim()
    setOwn(headers, name, Object.hasOwn(headers, name) ? `${String(headers[name])}, ${value}` : value)
  }
  return headers
}

/** Node reads a header as one character for each byte. */
function asUtf8(value: string): string {
  return /[\x80-\xff]/.test(value) ? Buffer.from(value, 'latin1').toString() : value
}
