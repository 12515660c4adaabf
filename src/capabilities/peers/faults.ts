import { AgentctlError, messageOf } from '../../kernel/errors.js'
import { type Outcome, TaskError, type TaskErrorDetails, withDetails } from '../../kernel/failure.js'
import { NetworkError } from '../../kernel/network-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import { isTransientStatus, outcomeOfStatus } from '../../net/status-outcome.js'
import { cut } from '../../text/cut.js'
import { suggestion } from '../../text/suggest.js'

const LONGEST_QUOTE = 2000

/** JSON-RPC's codes for a request that was turned down unread: bad JSON, request, method or parameters. */
const refusalCodes = new Set([-32700, -32600, -32601, -32602])

/** The peer answered with a status that is not 2xx. */
export class StatusError extends Error {
  constructor(
    readonly status: number,
    body: string,
    readonly retryAfterMs?: number,
  ) {
    const remark = status < 400 ? ', a redirect, which is never followed' : body && `: ${body}`
    super(`it answered HTTP ${status}${remark}`)
  }
}

/** A peer as a message names it. */
export interface NamedPeer {
  label: string
  secrets: Secrets
}

/** It is redacted first, because half a secret cannot be found later. */
export function quote(said: string, secrets: Secrets): string {
  return cut(secrets.redactText(said), LONGEST_QUOTE)
}

export function outcomeOfRpcCode(code: number): Outcome {
  return refusalCodes.has(code) ? 'not_applied' : 'uncertain'
}

/** Words any fault of a call to `peer`. `details` go over what the fault itself shows. */
export function peerFailure(peer: NamedPeer, error: unknown, details: TaskErrorDetails = {}): TaskError {
  if (error instanceof AgentctlError) throw error
  if (error instanceof TaskError) return withDetails(error, details)
  const message = `${peer.label}: ${quote(messageOf(error), peer.secrets)}`
  return new TaskError('provider', message, { ...detailsOf(error), ...details, cause: error })
}

function detailsOf(error: unknown): TaskErrorDetails {
  if (error instanceof NetworkError) {
    const transient = error.reason !== 'too-large' && error.reason !== 'tls'
    return { outcome: error.sent ? 'uncertain' : 'not_applied', transient }
  }
  if (!(error instanceof StatusError)) return { outcome: 'uncertain' }
  const { status, retryAfterMs } = error
  // Only a reply in the protocol shows that a call was applied.
  const wasRefused = outcomeOfStatus(status) === 'not_applied'
  const transient = isTransientStatus(status)
  return { outcome: wasRefused ? 'not_applied' : 'uncertain', transient, retryAfterMs }
}

/** The entry that the argument `key` names. A name that comes from a template is known only now. */
export function declared<Entry>(entries: Record<string, Entry>, name: string, key: string): Entry {
  const entry = Object.hasOwn(entries, name) ? entries[name] : undefined
  if (entry !== undefined) return entry
  const message = `the workflow declares no ${key} "${name}"`
  throw new TaskError('error', message, {
    findings: [{ message, at: [key] }],
    hint: suggestion(name, Object.keys(entries)),
    outcome: 'not_applied',
  })
}
