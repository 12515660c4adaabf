import { type Json, stringifyJson, valueAt } from '../kernel/json.js'
import { REDACTED, type Secrets } from '../kernel/secrets.js'

/** A value as JSON, cut short for a message. It is redacted first, because half a secret cannot be found later. */
export function preview(value: Json, secrets: Secrets, maxLength = 200): string {
  const text = stringifyJson(secrets.redact(value))
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text
}

/** Such as `orderId = "ord-789"`. */
export function paramPreviews(params: Iterable<[string, Json]>, secrets: Secrets): string[] {
  return [...params].map(([name, value]) => {
    const safe = valueAt(secrets.redact({ [name]: value }), [name]) ?? null
    return `${name} = ${safe === REDACTED ? REDACTED : preview(safe, secrets, 80)}`
  })
}
