import { REDACTED } from '../kernel/secrets.js'
import { findInMaskCommands } from './mask-commands.js'
import { findNamedValues } from './named-values.js'
import { findPrivateKeys } from './private-keys.js'
import { findInUrls, findTokens } from './shapes.js'

const searches = [findPrivateKeys, findTokens, findInUrls, findNamedValues, findInMaskCommands]
/** Most texts are one short word, such as an id or a status. */
const harmless = /^[\w.-]{0,19}$/

/** Masks what is a secret by its shape or by the name beside it. `onFound` hears each, to look for it elsewhere. */
export function maskInText(text: string, onFound: (secret: string) => void): string {
  if (harmless.test(text)) return text
  const findings = searches.flatMap((search) => search(text)).sort((left, right) => left.start - right.start)
  let masked = ''
  let position = 0
  for (const { start, end, secrets } of findings) {
    for (const secret of new Set(secrets)) if (!secret.includes(REDACTED)) onFound(secret)
    if (start >= position) masked += text.slice(position, start) + REDACTED
    position = Math.max(position, end)
  }
  return masked + text.slice(position)
}
