import type { Outcome } from '../kernel/failure.js'

/** What a mutation did, if it got this status and nothing expected it. */
export function outcomeOfStatus(status: number): Outcome {
  // A 303 points at the result of the work.
  if ((status >= 200 && status < 300) || status === 303) return 'applied'
  // A 307 or 308 asks for the same request at another address.
  if ((status >= 400 && status < 500) || status === 307 || status === 308) return 'not_applied'
  // Servers use a 301 or 302 in both senses, and gateways answer 503 after the backend has done the work.
  return 'uncertain'
}

/** Whether the same request may get another answer later. */
export function isTransientStatus(status: number): boolean {
  return status === 429 || status >= 500
}
