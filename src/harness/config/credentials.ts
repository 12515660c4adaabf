import { unescape } from 'node:querystring'
import { isJsonObject, type Json } from '../../kernel/json.js'
import { isCredentialName, type Secrets } from '../../kernel/secrets.js'
import { paramNames } from '../params.js'

/** A password with a bare `/` makes the URL invalid, and is no less secret. What may be a port is left alone. */
const urlPassword = /(?<=:\/\/[^\s:/?#[]*:)(?:[^\s/]+|(?!\d+\/|[${/])[^\s@]+)(?=@)/g
const queryField = /(?<=[?&])([\w.-]+)=([^&#\s]+)/g

/** Replaces the password of a URL, and the values of query fields that are named like credentials. */
export function maskUrl(text: string, mask: (secret: string) => string): string {
  if (!text.includes('://') && !text.includes('?')) return text
  return text
    .replace(urlPassword, mask)
    .replace(queryField, (field, name: string, value: string) =>
      isCredentialName(name) || name === 'sslpassword' ? `${name}=${mask(value)}` : field,
    )
}

/** Tells `secrets` of each credential in `value`: in a field or header of such a name, or inside a URL. */
export function addCredentials(secrets: Secrets, value: Json | undefined): void {
  if (typeof value === 'string') {
    maskUrl(value, (secret) => {
      if (isFinal(secret)) for (const spelling of [secret, unescape(secret)]) secrets.add(spelling)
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
