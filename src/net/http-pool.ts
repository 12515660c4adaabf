import { Agent, type RequestOptions } from 'node:http'
import type { Socket } from 'node:net'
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

export interface PooledRequest extends RequestOptions {
  agent: HttpPool
  /** For a new connection, if the request needs one. */
  dialling: ConnectOptions
}

const pools = new WeakMap<Connector, Map<string, HttpPool>>()

/** The connections to one origin, each made by the connector. */
export class HttpPool extends Agent {
  static of(connector: Connector, route: Route): HttpPool {
    const byOrigin = pools.get(connector) ?? new Map<string, HttpPool>()
    const key = `${route.url.origin} ${String(route.insecure)}`
    const pool = byOrigin.get(key) ?? new HttpPool(connector, route)
    pools.set(connector, byOrigin.set(key, pool))
    return pool
  }

  private constructor(
    private readonly connector: Connector,
    private readonly route: Route,
  ) {
    super({ keepAlive: true, timeout: IDLE_MS })
  }

  dropIdle(): void {
    for (const sockets of Object.values(this.freeSockets))
      for (const socket of sockets ?? []) socket.destroy()
  }

  /** Node calls this when no connection is idle. */
  override createConnection(request: RequestOptions, callback: unknown): undefined {
    // Node's types demand a socket beside an error, and do not know that a request's options arrive whole.
    const done = callback as (error: Error | null, socket?: Socket) => void
    const { host } = this.route.url
    openSocket(this.connector, this.route, (request as PooledRequest).dialling).then(
      (socket) => {
        if (socket.writable) done(null, socket)
        else done(new NetworkError('lost', `${host} closed the connection before the request was sent`))
      },
      (error: unknown) => done(connectFailure(error, host)),
    )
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
