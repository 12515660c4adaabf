// One call on a channel, in bytes.
import { type ClientHttp2Stream, constants, type IncomingHttpHeaders } from 'node:http2'
import { unescape } from 'node:querystring'
import { NetworkError } from '../../kernel/network-error.js'
import { OperationError } from '../../kernel/operation-error.js'
import { version } from '../../kernel/version.js'
import { causeOf } from '../../net/errors.js'
import { isTransientStatus, outcomeOfStatus } from '../../net/status-outcome.js'
import type { Channel } from './channel.js'
import { framed, Frames } from './frames.js'
import { type Status, statusName, statusOf } from './status.js'
import type { Metadata } from './target.js'

export interface Outgoing {
  /** Such as `shop.Orders/Place`. */
  path: string
  metadata: Metadata
  messages: Uint8Array[]
  timeoutSeconds?: number
  maxMessages?: number
}

export interface Answer {
  messages: Buffer[]
  metadata: Metadata
  trailers: Metadata
  /** The server's, unless the call was stopped or has a fault. */
  status: Status
  /** We ended it, as `maxMessages` asked. */
  isStopped?: true
  /** Why there is no status to judge. What came before it is kept. */
  fault?: Error
}

export function exchange(channel: Channel, outgoing: Outgoing): Promise<Answer> {
  const { target, signal } = channel
  const { path, timeoutSeconds, maxMessages = Infinity } = outgoing
  const stream = send(channel, outgoing)
  const frames = new Frames(channel.maxResponseBytes)
  let head: IncomingHttpHeaders = {}
  let tail: IncomingHttpHeaders | undefined
  let why = 'the connection was closed'

  return new Promise((resolve) => {
    function end(status: Status, more?: Pick<Answer, 'fault' | 'isStopped'>) {
      clearTimeout(timer)
      signal.removeEventListener('abort', interrupt)
      const messages = frames.messages.slice(0, maxMessages)
      resolve({ messages, metadata: metadataIn(head), trailers: metadataIn(tail ?? {}), status, ...more })
      stream.close(constants.NGHTTP2_CANCEL)
    }
    const fail = (fault: Error) => end(statusOf('UNKNOWN', ''), { fault })
    const interrupt = () => end(statusOf('CANCELLED', 'interrupted'), { fault: signal.reason as Error })
    function late(message = '') {
      const text = `${path} at ${target.address} passed its deadline${timeoutSeconds ? ` of ${timeoutSeconds} s` : ''}`
      end(statusOf('DEADLINE_EXCEEDED', message), {
        fault: new NetworkError('timeout', text, { sent: true }),
      })
    }
    function finish() {
      if (tail && !frames.isMidMessage) {
        const status = statusIn(tail)
        if (status.name === 'DEADLINE_EXCEEDED') late(status.message)
        else end(status)
      } else if (performance.now() >= deadlineMs) {
        // A server that has seen the deadline pass may only reset the stream.
        late()
      } else {
        const sent = stream.rstCode !== constants.NGHTTP2_REFUSED_STREAM
        fail(new NetworkError('lost', `${path} at ${target.address} was cut off: ${why}`, { sent }))
      }
    }

    const deadlineMs = performance.now() + (timeoutSeconds ?? Infinity) * 1000
    const timer = timeoutSeconds === undefined ? undefined : setTimeout(late, timeoutSeconds * 1000)
    signal.addEventListener('abort', interrupt)
    stream
      .on('response', (headers) => {
        if ('grpc-status' in headers) tail = headers
        else if (headers['content-type']?.startsWith('application/grpc')) head = headers
        else fail(notGrpc(target.address, headers[':status'] ?? 0))
      })
      .on('trailers', (headers: IncomingHttpHeaders) => {
        if ('grpc-status' in headers) tail = headers
      })
      .on('data', (chunk: Buffer) => {
        try {
          frames.add(chunk)
        } catch (cause) {
          fail(
            new NetworkError('too-large', `cannot read the answer to ${path}: ${causeOf(cause)}`, {
              sent: true,
            }),
          )
        }
        if (frames.messages.length >= maxMessages)
          end(statusOf('CANCELLED', 'enough messages have come'), { isStopped: true })
      })
      .on('error', (error) => (why = causeOf(error)))
      .on('end', () => tail && finish())
      .on('close', finish)
  })
}

function send({ session, target, signal }: Channel, outgoing: Outgoing): ClientHttp2Stream {
  const { path, metadata, messages, timeoutSeconds } = outgoing
  signal.throwIfAborted()
  try {
    const stream = session.request({
      ':method': 'POST',
      ':path': `/${path}`,
      ':authority': target.tls?.override_authority || target.address,
      'user-agent': `agctl/${version}`,
      ...metadata,
      'content-type': 'application/grpc',
      te: 'trailers',
      'grpc-accept-encoding': 'identity,gzip,deflate',
      ...(timeoutSeconds !== undefined && { 'grpc-timeout': timeoutText(timeoutSeconds) }),
    })
    return stream.end(Buffer.concat(messages.map(framed)))
  } catch (cause) {
    throw new NetworkError('lost', `cannot send ${path} to ${target.address}: ${causeOf(cause)}`, { cause })
  }
}

/** It may have eight digits. */
function timeoutText(seconds: number): string {
  return seconds < 86_400 ? `${Math.ceil(seconds * 1000)}m` : `${Math.ceil(seconds)}S`
}

function notGrpc(address: string, status: number): OperationError {
  return new OperationError('ConnectionError', `${address} answered with HTTP ${status}, and not in gRPC`, {
    detail: { http_status: status },
    outcome: outcomeOfStatus(status) === 'not_applied' ? 'not_applied' : 'uncertain',
    transient: isTransientStatus(status),
  })
}

function statusIn({ 'grpc-status': code, 'grpc-message': message = '' }: IncomingHttpHeaders): Status {
  return statusOf(statusName(String(code)) ?? 'UNKNOWN', unescape(String(message)))
}

function metadataIn(headers: IncomingHttpHeaders): Metadata {
  const entries = Object.entries(headers).filter(
    ([name]) => !/^(:|content-type$|grpc-(status|message|(accept-)?encoding)$)/.test(name),
  )
  return Object.fromEntries(entries.map(([name, value]) => [name, [value].flat().join(', ')]))
}
