import { unescape } from 'node:querystring'
import { isJsonObject, type Json } from '../../kernel/json.js'
import { isCredentialName, type Secrets } from '../../kernel/secrets.js'
import { paramNames } from '../params.js'

/** A password with a bare `/` makes the URL invalid, and is no less secret. What may be a port is left alone. */
const urlPassword = /(?<=:\/\/[^\s:/?#[]*:)(?:[^\s/]+|(?!\d+\/|[${/])[^\s@]+)(?=@)/g
/** A web address with a user and no real password carries a token. */
const urlToken = /(?<=https?:\/\/)[^\s:/?#@]+(?=(?::(?:x-oauth-basic)?)?@)/gi
/** A shorter one may be a name, such as an organisation's, and is masked only in its URL. */
const SHORTEST_TOKEN = 12
const queryField = /(?<=[?&])([\w.-]+)=([^&#\s]+)/g

/** All are redacted. Digests leave out only a `credential`: see `Secrets.forDigests`. */
type UrlPart = 'credential' | 'guess' | 'user'

/** Replaces the password or token of a URL, and the values of query fields that are named like credentials. */
export function maskUrl(text: string, mask: (secret: string, part: UrlPart) => string): string {
  if (!text.includes('://') && !text.includes('?')) return text
  return text
    .replace(urlToken, (token) => mask(token, 'user'))
    .replace(urlPassword, (password) => mask(password, password.includes('/') ? 'guess' : 'credential'))
    .replace(queryField, (field, name: string, value: string) => {
      if (isCredentialName(name)) return `${name}=${mask(value, 'credential')}`
      return name === 'sslpassword' ? `${name}=${mask(value, 'guess')}` : field
    })
}

/** Tells `secrets` of each credential in `value`: in a field or header of such a name, or inside a URL. */
export function addCredentials(secrets: Secrets, value: Json | undefined): void {
  if (typeof value === 'string') {
    maskUrl(value, (secret, part) => {
      if (!isFinal(secret) || (part === 'user' && secret.length < SHORTEST_TOKEN)) return secret
      for (const spelling of [secret, unescape(secret)])
        secrets.add(spelling, { isGuess: part !== 'credential' })
      return secret
    })
  } else if (Array.isArray(value)) {
    for (const item of value) addCredentials(secrets, item)
  } else if (isJsonObject(value)) {
    for (const [name, item] of Object.entries(value)) {
      addCredentials(secrets, item)
      // Masking a password that is also the user's name would garble messages, and give it away.
      if (isJsonObject(item) || !isFinal(item) || item === value.user) continue
      if (isCredentialName(name)) secrets.addAll(item)
      secrets.addHeaders({ [name]: item })
    }
  }
}

function isFinal(value: Json): boolean {
  return paramNames(value).length === 0
}
