import { type Json, stringifyJson } from '../kernel/json.js'
import { isCredentialName, REDACTED, type Secrets } from '../kernel/secrets.js'

/** A value as JSON, cut short for a message. It is redacted first, because half a secret cannot be found later. */
export function preview(value: Json, secrets: Secrets, maxLength = 200): string {
  const text = stringifyJson(secrets.redact(value))
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text
}

/** Such as `orderId = "ord-789"`. A short secret is not searched for, so `secretNames` are masked by name. */
export function paramPreviews(
  params: Iterable<[string, Json]>,
  secrets: Secrets,
  secretNames: string[] = [],
): string[] {
  return [...params].map(([name, value]) => {
    const isSecret = isCredentialName(name) || secretNames.includes(name)
    return `${name} = ${isSecret ? REDACTED : preview(value, secrets, 80)}`
  })
}
