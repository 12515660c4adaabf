import { Readable } from 'node:stream'
import type { Dispatcher } from 'undici'
import { codeOf, messageOf } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { causeOf, NetworkError } from './errors.js'
import type { HttpConnection } from './http-connection.js'

export interface RawResponse {
  status: number
  /** Names are in lower case, and repeated headers are joined with commas. */
  headers: Record<string, string>
  body: Readable
}

interface Limits {
  host: string
  timeoutMs?: number
  signal?: AbortSignal
}

/** One request and its response. It knows whether any byte has left, and writes the request at most once. */
export class Exchange implements Dispatcher.DispatchHandlers {
  private sent = false
  private ended = false
  private status: number | undefined
  private body: Readable | undefined
  private timer: NodeJS.Timeout | undefined

  static start(connection: HttpConnection, request: Dispatcher.DispatchOptions, limits: Limits) {
    return new Promise<RawResponse>((resolve, reject) => {
      const exchange = new Exchange(connection, limits, resolve, reject)
      limits.signal?.addEventListener('abort', exchange.onAbort)
      connection.client.dispatch(request, exchange)
    })
  }

  private constructor(
    private readonly connection: HttpConnection,
    private readonly limits: Limits,
    private readonly resolve: (response: RawResponse) => void,
    private readonly reject: (error: unknown) => void,
  ) {}

  /** undici calls this just before it writes the first byte. */
  onConnect(abort: (error?: Error) => void): void {
    if (this.sent) return abort(new Error('the connection was replaced'))
    this.sent = true
    const { host, timeoutMs } = this.limits
    if (timeoutMs === undefined) return
    this.timer = setTimeout(() => {
      const silence = this.status === undefined ? 'did not answer within' : 'stopped in mid-response for'
      const message = `${host} ${silence} ${timeoutMs / 1000} s`
      this.fail(new NetworkError('timeout', message, { sent: true, status: this.status }))
    }, timeoutMs)
  }

  onHeaders(status: number, rawHeaders: Buffer[], resume: () => void): boolean {
    this.timer?.refresh()
    if (status < 200) return true
    this.status = status
    this.body = new Readable({
      read: resume,
      destroy: (error, callback) => {
        if (this.end()) this.connection.discard()
        callback(error)
      },
      // The fault may come before the reader does, who then finds it on the stream.
    }).on('error', () => undefined)
    this.resolve({ status, headers: joinHeaders(rawHeaders), body: this.body })
    return true
  }

  onData(chunk: Buffer): boolean {
    this.timer?.refresh()
    return this.body?.push(chunk) ?? true
  }

  onComplete(): void {
    if (this.end()) this.connection.release()
    this.body?.push(null)
  }

  onError(error: Error): void {
    this.fail(this.explain(error))
  }

  private readonly onAbort = () => this.fail(this.limits.signal?.reason)

  private explain(cause: Error): Error {
    const { sent, status } = this
    if (!sent && (cause instanceof NetworkError || cause instanceof TaskError)) return cause
    if (!sent && /^UND_ERR_(?:INVALID_ARG|NOT_SUPPORTED|REQ_CONTENT)/.test(codeOf(cause) ?? '')) {
      const message = `the request cannot be sent: ${messageOf(cause)}`
      return new TaskError('error', message, { outcome: 'not_applied', cause })
    }
    const when = status === undefined ? 'before it answered' : 'in mid-response'
    const message = `the connection to ${this.limits.host} was lost ${when}: ${causeOf(cause)}`
    return new NetworkError('lost', message, { sent, status, cause })
  }

  private fail(reason: unknown): void {
    if (!this.end()) return
    this.connection.discard()
    this.body?.destroy(reason as Error)
    this.reject(reason)
  }

  /** True the first time. */
  private end(): boolean {
    if (this.ended) return false
    clearTimeout(this.timer)
    this.limits.signal?.removeEventListener('abort', this.onAbort)
    return (this.ended = true)
  }
}

function joinHeaders(raw: Buffer[]): Record<string, string> {
  const headers = new Map<string, string>()
  for (let i = 0; i < raw.length; i += 2) {
    const name = String(raw[i]).toLowerCase()
    const value = String(raw[i + 1]).trim()
    const earlier = headers.get(name)
    headers.set(name, earlier === undefined ? value : `${earlier}, ${value}`)
  }
  return Object.fromEntries(headers)
}
