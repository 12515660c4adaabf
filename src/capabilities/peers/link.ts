import { text } from 'node:stream/consumers'
import type { RunContext } from '../../kernel/capability.js'
import type { SecretReference } from '../../kernel/policy.js'
import { type HttpRequest, streamHttp } from '../../net/http.js'
import { retryAfterMs } from '../../net/retry-after.js'
import { connectorOf } from '../run-connector.js'
import { StatusError } from './faults.js'

const LARGEST_REPLY_BYTES = 4 * 2 ** 20

export type Reply = Awaited<ReturnType<typeof streamHttp>>

/** Requests to one MCP server or A2A peer, with its secret headers. */
export class PeerLink {
  private secretHeaders: Promise<Record<string, string>> | undefined

  constructor(
    private readonly context: RunContext,
    private readonly references: Record<string, SecretReference>,
  ) {}

  /** Throws a `StatusError` unless the status is 2xx. */
  async send(request: HttpRequest): Promise<Reply> {
    let reply = await this.sendOnce(request)
    if (reply.status === 401 && Object.keys(this.references).length > 0) {
      // Nothing was done, and a file or a helper may hold a newer token by now.
      reply.discard()
      this.secretHeaders = undefined
      reply = await this.sendOnce(request)
    }
    if (reply.status < 300) return reply
    const body = await text(reply.body).catch(() => '')
    throw new StatusError(reply.status, body.trim(), retryAfterMs(reply.headers['retry-after']))
  }

  private async sendOnce(request: HttpRequest): Promise<Reply> {
    const headers = { ...(await (this.secretHeaders ??= this.resolveHeaders())), ...request.headers }
    return streamHttp(await connectorOf(this.context), { maxBytes: LARGEST_REPLY_BYTES, ...request, headers })
  }

  private async resolveHeaders(): Promise<Record<string, string>> {
    const headers: Record<string, string> = {}
    for (const [name, reference] of Object.entries(this.references)) {
      headers[name.toLowerCase()] = await this.context.resolveSecret(reference)
    }
    this.context.secrets.learn({ headers })
    return headers
  }
}

export function isEventStream({ headers }: Reply): boolean {
  return /^text\/event-stream/i.test(headers['content-type'] ?? '')
}
