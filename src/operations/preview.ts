import { type Json, stringifyJson, valueAt } from '../kernel/json.js'
import { REDACTED, type Secrets } from '../kernel/secrets.js'
import { cut } from '../text/cut.js'

/** A value as JSON, cut short for a message. It is redacted first, because half a secret cannot be found later. */
export function preview(value: Json, secrets: Secrets, maxLength?: number): string {
  return cut(stringifyJson(secrets.redact(value)), maxLength)
}

/** Such as `orderId = "ord-789"`. */
export function paramPreviews(params: Iterable<[string, Json]>, secrets: Secrets): string[] {
  return [...params].map(([name, value]) => {
    const safe = valueAt(secrets.redact({ [name]: value }), [name]) ?? null
    return `${name} = ${safe === REDACTED ? REDACTED : preview(safe, secrets, 80)}`
  })
}
