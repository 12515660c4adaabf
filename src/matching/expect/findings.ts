import type { Finding } from '../../kernel/failure.js'
import { isJsonNumber, isJsonObject, type Json, mapValues, valueAt } from '../../kernel/json.js'
import { REDACTED, type Secrets } from '../../kernel/secrets.js'
import type { KeyPath } from '../../kernel/source.js'
import { isCredentialName } from '../../secrets/names.js'
import { groupBy } from '../../text/group-by.js'
import { type Mismatch, nameOf, type Show } from './mismatch.js'

const MOST_OTHERS_NAMED = 5

/** One finding for each operator that failed. Under `[*]` it tells of the first item, and names the others. */
export function findingsOf(mismatches: Mismatch[], show: Show): Finding[] {
  const byPlace = groupBy(mismatches, ({ at }) => JSON.stringify(at))
  return [...byPlace.values()].map(([first, ...others]) => {
    const { at, subject, expected, isMissing } = first
    return {
      message: first.message(show) + alsoIn(others),
      at,
      place: subject.path,
      expected: expected === undefined ? undefined : show.expected(expected, subject),
      actual: isMissing ? undefined : show.actual(subject),
    }
  })
}

function alsoIn(others: Mismatch[]): string {
  if (others.length === 0) return ''
  const names = others.slice(0, MOST_OTHERS_NAMED).map(({ subject }) => nameOf(subject))
  const rest = others.length - names.length
  return ` (it also fails for ${names.join(', ')}${rest > 0 ? ` and ${rest} more` : ''})`
}

/** A value taken out of the output has lost the name that marks it as a secret, so it is looked up in `masked`. */
export function showing(output: Json, masked: Json, secrets: Secrets): Show {
  const maskedAt = (path: KeyPath) =>
    path.reduce<Json | undefined>(
      (value, key) => (value === REDACTED ? value : valueAt(value, [key])),
      masked,
    )

  /** What a secret is compared with is likely to be that secret, or another. */
  function hidden(value: Json, path: KeyPath): Json {
    if (Array.isArray(value)) return value.map((item, index) => hidden(item, [...path, index]))
    if (isJsonObject(value)) return mapValues(value, (item, key) => hidden(item, [...path, key]))
    if (typeof value !== 'string' && !isJsonNumber(value)) return value
    const name = path.findLast((key) => typeof key === 'string') ?? ''
    return maskedAt(path) === REDACTED || isCredentialName(name) ? REDACTED : value
  }

  return {
    text: (text) => secrets.redactText(text),
    actual({ value, path, isDerived }) {
      const safe = maskedAt(path)
      if (!isDerived) return safe === undefined ? REDACTED : safe
      if (typeof value !== 'string' || safe === valueAt(output, path)) return secrets.redact(value)
      return typeof safe === 'string' && safe.includes(value) ? secrets.redact(value) : REDACTED
    },
    expected: (value, { path, isDerived }) =>
      secrets.redact(isDerived && typeof value !== 'string' ? value : hidden(value, path)),
  }
}
