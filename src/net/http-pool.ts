import type { Socket } from 'node:net'
import { perObject } from '../kernel/memo.js'
import { NetworkError } from '../kernel/network-error.js'
import { portOf } from './address.js'
import type { ConnectOptions, Connector } from './connector.js'
import { connectFailure } from './errors.js'

// Shorter than the idle timeout of common servers that do not announce theirs (gunicorn's is 2 s).
const IDLE_MS = 1000

export interface Route {
  url: URL
  proxy: URL | undefined
  insecure: boolean
}

const poolsOf = perObject<Connector, Map<string, HttpPool>>(() => new Map())

/** The connections to one origin. Node's own agent copies its options twice for each request, which takes longer than this. */
export class HttpPool {
  private readonly idle: Socket[] = []

  static of(connector: Connector, route: Route): HttpPool {
    const byOrigin = poolsOf(connector)
    const key = `${route.url.origin} ${String(route.insecure)}`
    const pool = byOrigin.get(key) ?? new HttpPool(connector, route)
    byOrigin.set(key, pool)
    return pool
  }

  private constructor(
    private readonly connector: Connector,
    private readonly route: Route,
  ) {}

  takeIdle(): Socket | undefined {
    const socket = this.idle.pop()
    return socket?.writable
      ? socket.ref().setTimeout(0).off('timeout', hangUp).off('data', hangUp)
      : undefined
  }

  async open(options: ConnectOptions): Promise<Socket> {
    const { host } = this.route.url
    const socket = await openSocket(this.connector, this.route, options).catch((error: unknown) => {
      options.signal?.throwIfAborted()
      throw connectFailure(error, host)
    })
    if (options.signal?.aborted) socket.destroy()
    options.signal?.throwIfAborted()
    if (!socket.writable)
      throw new NetworkError('lost', `${host} closed the connection before the request was sent`)
    // Node emits `free` once a response has been read whole, if both sides keep the connection.
    return socket.on('free', () => {
      this.idle.push(socket.unref().setTimeout(IDLE_MS).on('timeout', hangUp).on('data', hangUp))
    })
  }
}

function hangUp(this: Socket): void {
  this.destroy()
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
