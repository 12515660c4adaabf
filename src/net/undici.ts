import type { Socket } from 'node:net'
import { PassThrough } from 'node:stream'
import type { buildConnector, Client } from 'undici'
// The package's entry would also load its fetch, WebSocket and mocks.
import connect from 'undici/lib/api/api-connect.js'
import request from 'undici/lib/api/api-request.js'
import BareClient from 'undici/lib/dispatcher/client.js'
import { codeOf } from '../kernel/errors.js'

// Shorter than the idle timeout of common servers that do not announce theirs (gunicorn's is 2 s).
const idleMs = { keepAliveTimeout: 1000, keepAliveMaxTimeout: 1000, keepAliveTimeoutThreshold: 1000 }
// The socket's own timer bounds each wait, since undici's count in whole seconds.
const settings = { ...idleMs, headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: 128 * 1024 }

/** The client has this one connected socket and can dial no other, so it cannot send a request again. */
export function clientOn(socket: Socket): Client {
  // undici hangs up on a connection whose answer is whole, even while the request is still going out.
  const destroy = socket.destroy.bind(socket)
  socket.destroy = (error) => {
    const isDone = codeOf(error) === 'UND_ERR_INFO' && error?.message !== 'aborted'
    return isDone && socket.writableLength > 0 ? socket.end(() => destroy()) : destroy(error)
  }
  const handOver: buildConnector.connector = (_, done) => {
    if (socket.writable) done(null, socket)
    else done(new Error('it was closed'), null)
  }
  const client = new (BareClient as typeof Client)('http://connected', { ...settings, connect: handOver })
  return Object.assign(client, { request: request as unknown, connect: connect as unknown })
}

/** Only a request shows when the parser is compiled. This one goes nowhere: it reads itself back, and fails. */
export async function parserCompiled(): Promise<void> {
  const echo = clientOn(new PassThrough() as unknown as Socket)
  await echo.request({ method: 'GET', path: '/' }).catch(() => undefined)
}
