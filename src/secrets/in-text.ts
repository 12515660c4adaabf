import { REDACTED } from '../kernel/secrets.js'
import { findCurlLogins } from './curl-logins.js'
import { findInMaskCommands } from './mask-commands.js'
import { findLabelledValues, findNamedValues } from './named-values.js'
import { credentialHint } from './names.js'
import { findPrivateKeys } from './private-keys.js'
import { findBearerTokens, findInUrls, findTokens } from './shapes.js'

const searches = [
  findPrivateKeys,
  findTokens,
  findBearerTokens,
  findInUrls,
  findCurlLogins,
  findNamedValues,
  findLabelledValues,
  findInMaskCommands,
]
/** Each search needs a credential's name, a login, a command, a key or a long word. Most values have none. */
const worthSearching = new RegExp(
  String.raw`${credentialHint.source}|sig|@|mask|sensitive|curl|^[ \t]+-|[\w.~+/=\\-]{20}`,
  'i',
)
/** Responses repeat their headers, and every result is masked more than once. */
const clean = new Set<string>()
const LONGEST_REMEMBERED = 200
const MOST_REMEMBERED = 10_000

/** Masks what is a secret by its shape or by the name beside it. `onFound` hears each, to look for it elsewhere. */
export function maskInText(text: string, onFound: (secret: string) => void): string {
  if ((text.length <= LONGEST_REMEMBERED && clean.has(text)) || !worthSearching.test(text)) return text
  const findings = searches.flatMap((search) => search(text)).sort((left, right) => left.start - right.start)
  if (findings.length === 0 && text.length <= LONGEST_REMEMBERED && clean.size < MOST_REMEMBERED)
    clean.add(text)
  let masked = ''
  let position = 0
  for (const { start, end, secrets } of findings) {
    for (const secret of new Set(secrets)) if (!secret.includes(REDACTED)) onFound(secret)
    if (start >= position) masked += text.slice(position, start) + REDACTED
    position = Math.max(position, end)
  }
  return masked + text.slice(position)
}
