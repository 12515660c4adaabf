import type { Socket } from 'node:net'
import frame from 'kafkajs/src/protocol/request.js'
import apiVersions, { type Api, type Exchange } from 'kafkajs/src/protocol/requests/apiVersions/index.js'
import { codeOf } from '../../kernel/errors.js'
import { NetworkError } from '../../kernel/network-error.js'
import { endpointOf } from '../../net/address.js'
import type { Connector } from '../../net/connector.js'
import { causeOf } from '../../net/errors.js'
import type { Endpoint, Target } from './target.js'

const LARGEST_RESPONSE_BYTES = 128 * 1024 * 1024
const RESPONSE_TIMEOUT_MS = 15_000
const TLS_ALERT = 0x15

type VersionRange = { apiKey: number; minVersion: number; maxVersion: number }

/** One kind of request, with the oldest version of it that has what we need. */
export interface Operation {
  api: Api
  key: number
  oldest: number
}

/**
 * One socket to one broker, with one request at a time. kafkajs's own connection is not used: it dials past the
 * connector, sends again by itself, and spins on a timer.
 */
export class Connection {
  private versions: Partial<Record<number, VersionRange>> = {}
  private correlationId = 0
  private wake: (() => void) | undefined

  private constructor(
    private readonly socket: Socket,
    readonly name: string,
  ) {
    const wake = () => this.wake?.()
    socket.on('readable', wake).on('close', wake)
  }

  /** The connection lasts until `signal` aborts. */
  static async open(
    connector: Connector,
    { host, port }: Endpoint,
    { tls, sasl }: Target,
    signal: AbortSignal,
  ) {
    const settings = tls?.()
    let socket = await connector.connect(host, port, { signal })
    if (settings)
      socket = await (
        await import('../../net/tls.js')
      ).secure(connector, socket, host, { ...settings, signal })
    signal.addEventListener('abort', () => socket.destroy())
    if (signal.aborted) socket.destroy()
    const connection = new Connection(socket, endpointOf(host, port))
    const greeting = apiVersions.protocol({ version: 0 })({})
    const offered = await connection.send<{ apiVersions: VersionRange[] }>(
      greeting,
      connector.connectTimeoutMs(),
    )
    connection.versions = Object.fromEntries(offered.apiVersions.map((range) => [range.apiKey, range]))
    if (sasl) await (await import('./login.js')).logIn(connection, connection.versions, sasl)
    return connection
  }

  /** The newest version that both sides speak. */
  versionOf({ api, key, oldest }: Operation): number {
    const { minVersion = 0, maxVersion = -1 } = this.versions[key] ?? {}
    const version = Math.min(maxVersion, Math.max(...api.versions.map(Number)))
    if (version >= Math.max(oldest, minVersion)) return version
    throw new Error(`the broker at ${this.name} speaks no version of request ${key} that agctl does`)
  }

  exchangeFor(operation: Operation, fields: object): Exchange {
    return operation.api.protocol({ version: this.versionOf(operation) })(fields)
  }

  async send<Result>({ request, response }: Exchange, timeoutMs = RESPONSE_TIMEOUT_MS): Promise<Result> {
    const correlationId = ++this.correlationId
    const { buffer } = await frame({ request, correlationId, clientId: 'agctl' })
    const silence = `the broker at ${this.name} did not answer within ${timeoutMs / 1000} s`
    const timer = setTimeout(() => this.socket.destroy(new NetworkError('lost', silence)), timeoutMs)
    try {
      this.socket.write(buffer)
      const head = await this.read(4)
      const size = head.readUInt32BE()
      const body = size >= 4 && size <= LARGEST_RESPONSE_BYTES ? await this.read(size) : undefined
      if (body?.readInt32BE() !== correlationId) {
        throw new Error(
          `${this.name} ${head[0] === TLS_ALERT ? 'expects TLS' : 'does not answer as a Kafka broker does'}`,
        )
      }
      return (await response.parse(await response.decode(body.subarray(4)))) as Result
    } finally {
      clearTimeout(timer)
    }
  }

  private async read(count: number): Promise<Buffer> {
    for (;;) {
      const bytes = this.socket.read(count) as Buffer | null
      if (bytes?.length === count) return bytes
      if (bytes || this.socket.destroyed) throw this.loss()
      await new Promise<void>((resolve) => (this.wake = resolve))
    }
  }

  private loss(): NetworkError {
    const cause = this.socket.errored
    if (cause instanceof NetworkError) return cause
    // In TLS 1.3 a broker refuses the client's certificate only after the handshake has ended.
    const code = codeOf(cause)
    if (code?.startsWith('ERR_SSL'))
      return new NetworkError('tls', `TLS with ${this.name} failed: ${code}`, { cause })
    const message = `the broker at ${this.name} closed the connection${cause ? `: ${causeOf(cause)}` : ''}`
    return new NetworkError('lost', message, { cause })
  }
}
