import { unescape } from 'node:querystring'
import { REDACTED } from '../kernel/secrets.js'
import { couldBeSecret, isCredentialName } from './names.js'

/** A password with a bare `/` makes the URL invalid, and is no less secret. What may be a port is left alone. */
const urlPassword = /(?<=:\/\/[^\s:/?#[]*:)(?:[^\s/]+|(?!\d+\/|[${/])[^\s@]+)(?=@)/g
/** A web address with a user and no real password carries a token. */
const urlToken = /(?<=https?:\/\/)[^\s:/?#@]+(?=(?::(?:x-oauth-basic)?)?@)/gi
/** A shorter one may be a name, such as an organisation's, and is masked only in its URL. */
const SHORTEST_TOKEN = 12
const queryField = /(?<=[?&])([\w.-]+)=([^&#\s"'\\]+)/g

/** Masks what is a secret by its shape or by the name beside it. `onFound` hears each, to look for it elsewhere. */
export function maskInText(text: string, onFound: (secret: string) => void): string {
  if (!text.includes('://') && !text.includes('?')) return text
  const mask = (secret: string) => {
    if (!couldBeSecret(secret)) return secret
    for (const spelling of [secret, unescape(secret)]) onFound(spelling)
    return REDACTED
  }
  return text
    .replace(urlToken, (token) => (token.length < SHORTEST_TOKEN ? REDACTED : mask(token)))
    .replace(urlPassword, mask)
    .replace(queryField, (field, name: string, value: string) =>
      isCredentialName(name) ? `${name}=${mask(value)}` : field,
    )
}
