// The secrets inside the value of a credential header, which a service may echo by themselves.
import { endingAt, type Finding, matchesOf } from './finding.js'

/** A shorter cookie is a setting, such as `lang=en-GB`. */
const SHORTEST_COOKIE = 12
const cookie = /(?<![^\s;,])(?!(?:domain|path|expires)=)[^\s;,=]+="?([^\s;,"]+)/gi

/** `offset` is where the header's value starts in a longer text. */
export function findCookies(header: string, offset = 0): Finding[] {
  return Array.from(matchesOf(cookie, header), ([, value = '']) =>
    endingAt(offset + cookie.lastIndex, value),
  ).filter(({ start, end }) => end - start >= SHORTEST_COOKIE)
}

export function cookieValues(header: string): string[] {
  return findCookies(header).flatMap(({ secrets }) => secrets)
}

/** The token after a scheme, and the password inside `Basic`. Any other value is given back whole. */
export function credentialParts(value: string): string[] {
  const [, scheme = '', token = value] =
    /^(basic|bearer|token|bot|apikey|jwt|ssws|oauth|key|dpop|negotiate) +(\S+)$/i.exec(value) ?? []
  if (scheme.toLowerCase() !== 'basic') return [token]
  const userAndPassword = Buffer.from(token, 'base64').toString()
  return [token, userAndPassword.slice(userAndPassword.indexOf(':') + 1)]
}
