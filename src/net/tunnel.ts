import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import type { Socket } from 'node:net'
import { NetworkError } from '../kernel/network-error.js'
import { endpointOf, portOf } from './address.js'
import { basicAuthorization } from './credentials.js'
import { connectFailure } from './errors.js'

/** Asks the proxy at the other end of `socket` to join it to `target`. */
export async function openTunnel(
  socket: Socket,
  { proxy, target, timeoutMs, signal }: { proxy: URL; target: URL; timeoutMs: number; signal?: AbortSignal },
): Promise<void> {
  const path = endpointOf(target.hostname, portOf(target))
  const headers = { host: path, ...basicAuthorization('proxy-authorization', proxy) }
  const asking = request({ method: 'CONNECT', path, headers, createConnection: () => socket, signal }).end()
  const timer = setTimeout(() => {
    const message = `the proxy ${proxy.host} did not connect to ${path} within ${timeoutMs / 1000} s`
    asking.destroy(new NetworkError('connect-timeout', message))
  }, timeoutMs)
  try {
    const [{ statusCode = 0 }] = (await once(asking, 'connect')) as [IncomingMessage]
    if (statusCode < 200 || statusCode > 299) throw new Error(`it answered ${statusCode}`)
  } catch (error) {
    socket.destroy()
    throw connectFailure(error, `${path} through the proxy ${proxy.host}`)
  } finally {
    clearTimeout(timer)
  }
}
