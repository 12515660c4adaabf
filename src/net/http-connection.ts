import type { Socket } from 'node:net'
import Client from 'undici/lib/dispatcher/client.js'
import { portOf } from './address.js'
import type { ConnectOptions, Connector } from './connector.js'
import { connectFailure, NetworkError } from './errors.js'

// Shorter than the idle timeout of common servers that do not announce theirs (gunicorn's is 2 s).
const IDLE_MS = 1000

export interface Route {
  url: URL
  proxy: URL | undefined
  insecure: boolean
}

// Without a reason, each abort would build an exception and its stack.
const discarded = new Error('the connection was given up')

const idleConnections = new WeakMap<Connector, Map<string, HttpConnection[]>>()

/** One socket at a time and one request at a time, so that undici never has a request to queue again. */
export class HttpConnection {
  readonly client: Client
  private readonly dialling = new AbortController()
  private connectTimeoutMs: number | undefined

  /**
   * A server may close an idle connection just as a request goes out, and then nobody can tell whether the
   * request was read. So one that may change something always gets a new connection.
   */
  static take(
    connector: Connector,
    route: Route,
    changesNothing: boolean,
    timeoutMs?: number,
  ): HttpConnection {
    const pools = idleConnections.get(connector) ?? new Map<string, HttpConnection[]>()
    const key = `${route.url.origin} ${String(route.insecure)}`
    const idle = pools.get(key) ?? []
    idleConnections.set(connector, pools.set(key, idle))
    let connection = idle.pop()
    if (!connection || connection.client.destroyed || !changesNothing) {
      connection?.discard()
      connection = new HttpConnection(connector, route, idle)
    }
    connection.connectTimeoutMs = timeoutMs
    return connection
  }

  private constructor(
    connector: Connector,
    route: Route,
    private readonly idle: HttpConnection[],
  ) {
    this.client = new Client(route.url.origin, {
      headersTimeout: 0,
      bodyTimeout: 0,
      keepAliveTimeout: IDLE_MS,
      maxHeaderSize: 128 * 1024,
      connect: (_options, callback) => {
        openSocket(connector, route, { signal: this.dialling.signal, timeoutMs: this.connectTimeoutMs }).then(
          (socket) => callback(null, this.watch(socket, route.url)),
          (error: unknown) => callback(connectFailure(error, route.url.host), null),
        )
      },
    })
  }

  release(): void {
    this.idle.push(this)
  }

  discard(error: Error = discarded): void {
    this.dialling.abort(discarded)
    this.client.destroy(error, () => undefined)
  }

  /** undici would wait for ever on a socket that closed while its parser loaded, or dial again without end. */
  private watch(socket: Socket, url: URL): Socket {
    const bytesBefore = socket.bytesWritten
    return socket.once('close', () => {
      if (socket.bytesWritten !== bytesBefore) return
      this.discard(new NetworkError('lost', `${url.host} closed the connection before the request was sent`))
    })
  }
}

async function openSocket(connector: Connector, { url, proxy, insecure }: Route, options: ConnectOptions) {
  const secure = async (socket: Socket, { hostname }: URL, rejectUnauthorized: boolean): Promise<Socket> =>
    (await import('./tls.js')).secure(connector, socket, hostname, {
      ...options,
      rejectUnauthorized,
      ALPNProtocols: ['http/1.1'],
    })
  let socket = await (proxy
    ? connector.connectToProxy(proxy, options)
    : connector.connect(url.hostname, portOf(url), options))
  if (proxy?.protocol === 'https:') socket = await secure(socket, proxy, true)
  if (url.protocol === 'http:') return socket
  if (proxy) {
    const { openTunnel } = await import('./tunnel.js')
    const timeoutMs = connector.connectTimeoutMs(options.timeoutMs)
    await openTunnel(socket, { proxy, target: url, timeoutMs, signal: options.signal })
  }
  return secure(socket, url, !insecure)
}
