import type { Socket } from 'node:net'
import type { ConnectionOptions } from 'node:tls'
import type { Client, Dispatcher } from 'undici'
import { whileCompiling } from '../bundled/compiling.js'
import { withoutWasmOptimiser } from '../bundled/v8-flags.js'
import { codeOf } from '../kernel/errors.js'
import { NetworkError } from '../kernel/network-error.js'
import { endpointOf, portOf } from './address.js'
import type { ConnectOptions, Connector } from './connector.js'
import { basicAuthorization } from './credentials.js'
import { connectFailure } from './errors.js'

export interface Connection {
  socket: Socket
  /** A connection that speaks HTTP/2 has none. */
  client?: Client
}

type Route = ConnectOptions & { url: URL; proxy: URL | undefined; insecure: boolean; tls?: ConnectionOptions }

let loading: Promise<(socket: Socket) => Client> | undefined
const loadUndici = () =>
  (loading ??= withoutWasmOptimiser(['node:assert', 'node:http', 'node:http2'], async () => {
    const { clientOn, parserCompiled } = await import('./undici.js')
    return whileCompiling(parserCompiled()).then(() => clientOn)
  }))

/** HTTP/2 is offered only to a server that refuses HTTP/1.1, since one that speaks both would choose it. */
export async function openConnection(connector: Connector, route: Route): Promise<Connection> {
  const clientOn = await loadUndici()
  try {
    const socket = await openSocket(connector, route, 'http/1.1')
    return { socket, client: clientOn(socket) }
  } catch (error) {
    if (!codeOf((error as Error).cause)?.endsWith('NO_APPLICATION_PROTOCOL')) throw error
    return { socket: await openSocket(connector, route, 'h2') }
  }
}

async function openSocket(connector: Connector, route: Route, protocol: string): Promise<Socket> {
  const { url, proxy, insecure, tls, signal } = route
  const options = { signal, timeoutMs: connector.connectTimeoutMs(route.timeoutMs) }
  const secure = async (socket: Socket, { hostname }: URL, own: ConnectionOptions, offer: string) => {
    const settings = { ...options, ...own, ALPNProtocols: [offer] }
    return (await import('./tls.js')).secure(connector, socket, hostname, settings)
  }
  let socket = await (proxy
    ? connector.connectToProxy(proxy, options)
    : connector.connect(url.hostname, portOf(url), options))
  if (proxy?.protocol === 'https:')
    socket = await secure(socket, proxy, { rejectUnauthorized: true }, 'http/1.1')
  if (proxy && url.protocol === 'https:') await askForTunnel(socket, proxy, url, options)
  if (url.protocol === 'https:')
    socket = await secure(socket, url, { ...tls, rejectUnauthorized: !insecure }, protocol)
  if (socket.writable) return socket
  throw new NetworkError('lost', `${url.host} closed the connection before the request was sent`)
}

async function askForTunnel(socket: Socket, proxy: URL, url: URL, { signal, timeoutMs = 0 }: ConnectOptions) {
  const path = endpointOf(url.hostname, portOf(url))
  const headers = { host: path, ...basicAuthorization('proxy-authorization', proxy) }
  const late = `the proxy ${proxy.host} did not connect to ${path} within ${timeoutMs / 1000} s`
  const timer = setTimeout(() => socket.destroy(new NetworkError('connect-timeout', late)), timeoutMs)
  try {
    const client: Dispatcher = (await loadUndici())(socket)
    const { statusCode } = await client.connect({ origin: proxy.origin, path, headers, signal })
    if (statusCode < 200 || statusCode > 299) throw new Error(`it answered ${statusCode}`)
  } catch (error) {
    socket.destroy()
    signal?.throwIfAborted()
    throw connectFailure(error, `${path} through the proxy ${proxy.host}`)
  } finally {
    clearTimeout(timer)
  }
}
