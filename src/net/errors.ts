import { codeOf, messageOf } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { NetworkError } from '../kernel/network-error.js'

const plainCauses: Partial<Record<string, string>> = {
  ECONNREFUSED: 'connection refused',
  ECONNRESET: 'connection reset',
  EHOSTUNREACH: 'no route to the host',
  ENETUNREACH: 'the network is unreachable',
  ENOTFOUND: 'no such host',
  EAI_AGAIN: 'the name server did not answer',
  EPIPE: 'the server closed the connection',
  ERR_SSL_WRONG_VERSION_NUMBER: 'the server does not speak TLS on this port',
  ERR_SSL_PACKET_LENGTH_TOO_LONG: 'the server does not speak TLS on this port',
}

/** A system error in words. Node gives no message at all when several addresses failed. */
export function causeOf(error: unknown): string {
  const code = codeOf(error)
  const plain = code === undefined ? undefined : plainCauses[code]
  return plain ? `${plain} (${String(code)})` : messageOf(error).trim() || String(code)
}

export function unsendable(reason: string, cause?: unknown): TaskError {
  return new TaskError('error', `the request cannot be sent: ${reason}`, { outcome: 'not_applied', cause })
}

/** Names what a socket emitted before it was connected. A policy denial stays one. */
export function connectFailure(error: unknown, endpoint: string): NetworkError | TaskError {
  if (error instanceof NetworkError || error instanceof TaskError) return error
  const reason = codeOf(error) === 'ETIMEDOUT' ? 'connect-timeout' : 'refused'
  return new NetworkError(reason, `cannot connect to ${endpoint}: ${causeOf(error)}`, { cause: error })
}
