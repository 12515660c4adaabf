import type { Outcome } from '../../kernel/failure.js'

/**
 * In the order of their codes, each with what a mutation did if the server answered so. Only a refusal of the
 * request itself says that nothing happened: a proxy sends UNAVAILABLE after the backend has done the work, and
 * RESOURCE_EXHAUSTED may be about the size of the response.
 */
export const outcomeOfStatus = {
  OK: 'applied',
  CANCELLED: 'uncertain',
  UNKNOWN: 'uncertain',
  INVALID_ARGUMENT: 'not_applied',
  DEADLINE_EXCEEDED: 'uncertain',
  NOT_FOUND: 'not_applied',
  ALREADY_EXISTS: 'not_applied',
  PERMISSION_DENIED: 'not_applied',
  RESOURCE_EXHAUSTED: 'uncertain',
  FAILED_PRECONDITION: 'not_applied',
  ABORTED: 'uncertain',
  OUT_OF_RANGE: 'not_applied',
  UNIMPLEMENTED: 'not_applied',
  INTERNAL: 'uncertain',
  UNAVAILABLE: 'uncertain',
  DATA_LOSS: 'uncertain',
  UNAUTHENTICATED: 'not_applied',
} satisfies Record<string, Outcome>

type StatusName = keyof typeof outcomeOfStatus
export type Status = { code: number; name: StatusName; message: string }

export const statusNames = Object.keys(outcomeOfStatus) as StatusName[]

/** From a name or a code. */
export function statusName(given: string | number): StatusName | undefined {
  return statusNames.find((name, code) => name === given || String(code) === String(given))
}

export function statusOf(name: StatusName, message: string): Status {
  return { code: statusNames.indexOf(name), name, message }
}

/** Such as `NOT_FOUND (no order 7)`. */
export function statusText({ name, message }: Status): string {
  return message && message !== name ? `${name} (${message})` : name
}

export function mayPass({ name }: Status): boolean {
  return name === 'UNAVAILABLE' || name === 'RESOURCE_EXHAUSTED' || name === 'ABORTED'
}
