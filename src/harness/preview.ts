import { type Json, stringifyJson } from '../kernel/json.js'
import { REDACTED, type Secrets } from '../kernel/secrets.js'
import { isCredentialName } from '../secrets/names.js'

/** A value as JSON, cut short for a message. It is redacted first, because half a secret cannot be found later. */
export function preview(value: Json, secrets: Secrets, maxLength = 200): string {
  const text = stringifyJson(secrets.redact(value))
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text
}

/** Such as `orderId = "ord-789"`. */
export function paramPreviews(params: Iterable<[string, Json]>, secrets: Secrets): string[] {
  return [...params].map(([name, value]) => {
    return `${name} = ${isCredentialName(name) ? REDACTED : preview(value, secrets, 80)}`
  })
}
