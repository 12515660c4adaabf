import { type ClientHttp2Session, connect } from 'node:http2'
import type { Socket } from 'node:net'
import type { GrpcTarget } from '../../config/shapes/grpc.js'
import { readPemFiles } from '../../config/text-file.js'
import { NetworkError } from '../../kernel/network-error.js'
import { parseEndpoint, portOf } from '../../net/address.js'
import { causeOf } from '../../net/errors.js'
import type { OperationContext } from '../context.js'
import { urlOf } from './target.js'

/**
 * One HTTP/2 connection, on the connector's socket. grpc-js is not used: it dials by itself, and reports its own
 * faults as statuses, so that a call which never left looks like one that was cut off. Nothing here sends twice.
 */
export interface Channel {
  session: ClientHttp2Session
  target: GrpcTarget
  signal: AbortSignal
  /** The policy's. A command has none. */
  maxResponseBytes?: number
}

export async function withChannel<Result>(
  target: GrpcTarget,
  context: OperationContext,
  timeoutSeconds: number,
  use: (channel: Channel) => Promise<Result>,
): Promise<Result> {
  const connector = await context.connector()
  const maxResponseBytes = connector.policy?.network.maxResponseBytes
  const timeoutMs = connector.connectTimeoutMs(timeoutSeconds * 1000)
  const socket = await socketTo(target, context, timeoutMs)
  const session = connect(urlOf(target), { createConnection: () => socket })
  try {
    await greeted(session, target, timeoutMs, context.signal)
    return await use({ session, target, signal: context.signal, maxResponseBytes })
  } finally {
    session.destroy()
  }
}

async function socketTo(target: GrpcTarget, context: OperationContext, timeoutMs: number): Promise<Socket> {
  const { signal, workingDirectory } = context
  const { tls = {} } = target
  const url = urlOf(target)
  const pems = readPemFiles(tls, workingDirectory)
  const connector = await context.connector()
  const socket = await connector.connect(url.hostname, portOf(url), { signal, timeoutMs })
  if (!target.use_tls) return socket
  const { secure } = await import('../../net/tls.js')
  const name = tls.override_authority ? parseEndpoint(tls.override_authority).host : url.hostname
  return secure(connector, socket, name, { ...pems, ALPNProtocols: ['h2'], signal, timeoutMs })
}

/** No call is sent until the server has shown that it speaks HTTP/2, so a wrong port leaves nothing in doubt. */
function greeted(session: ClientHttp2Session, target: GrpcTarget, timeoutMs: number, signal: AbortSignal) {
  const over = new AbortController()
  return new Promise<unknown>((resolve, reject) => {
    const fail = (why: string) => {
      const guess = target.use_tls ? 'a client certificate' : 'TLS'
      const message = `${target.address} does not answer in gRPC: ${why}. Is it another kind of server, or does it need ${guess}?`
      reject(new NetworkError('refused', message))
    }
    const timer = setTimeout(fail, timeoutMs, `it was silent for ${timeoutMs / 1000} s`)
    over.signal.addEventListener('abort', () => clearTimeout(timer))
    signal.addEventListener('abort', () => reject(signal.reason as Error), { signal: over.signal })
    session
      .once('remoteSettings', resolve)
      .on('error', (error) => fail(causeOf(error)))
      .once('close', () => fail('it closed the connection'))
  }).finally(() => over.abort())
}
