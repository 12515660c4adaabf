// A change that is lost on a used connection is in doubt, so it must not meet one that the server is about to close.
import type { Scope } from '../kernel/effect.js'
import type { Connection } from './connection.js'

/** Far below any usual idle timeout, even with a long way to the server. */
const A_MOMENT_MS = 250
/** A server that hangs up after each answer, and does not say so, has done it by then. */
const HANG_UP_MS = 100

export interface IdleConnection extends Connection {
  sinceMs: number
  /** The server said that it keeps the connection open, or has answered twice on it. */
  isKept: boolean
  /** A server may hang up after an error, whatever it does otherwise. */
  hasFailed: boolean
}

export function idleAfter(
  connection: Connection | IdleConnection,
  status: number,
  headers: Record<string, string>,
): IdleConnection {
  const isKept = 'sinceMs' in connection || /\bkeep-alive\b/i.test(headers.connection ?? '')
  return { ...connection, sinceMs: performance.now(), isKept, hasFailed: status >= 400 }
}

/** On the runner a lost change raises no question, so there a connection serves for as long as it is kept. */
export function isFitForChange({ sinceMs, isKept, hasFailed }: IdleConnection, scope: Scope): boolean {
  const idleMs = performance.now() - sinceMs
  return !hasFailed && (isKept || idleMs > HANG_UP_MS) && (scope === 'runner' || idleMs < A_MOMENT_MS)
}
