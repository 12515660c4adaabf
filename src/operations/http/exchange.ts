import { isCookieHeader } from '../../secrets/names.js'
import type { Fields } from './headers.js'
import type { HttpResult } from './result.js'

/** A request as it is handed to the network. */
export interface Sent {
  method: string
  url: URL
  headers: Fields
  body?: string | Uint8Array
  insecure?: boolean
}

/** One request and its response. A call that follows redirects has several. */
export interface Hop {
  sent: Sent
  /** The Cookie header that went out, where the jar added to it. */
  cookie?: string
  /** Absent when none came. */
  response?: HttpResult
  /** The response's body before it was parsed. */
  text?: string
}

export function headersSent({ sent: { headers }, cookie }: Hop): Fields {
  if (cookie === undefined) return headers
  const others = Object.entries(headers).filter(([name]) => !isCookieHeader(name))
  return { ...Object.fromEntries(others), cookie }
}
