import { type Json, type JsonObject, stringifyJson } from '../../kernel/json.js'
import type { OperationError } from '../../kernel/operation-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import { preview } from '../../operations/preview.js'

/** A CI runner obeys `##[` anywhere in a line, and a terminal obeys C1 controls. JSON can spell both harmlessly. */
const obeyed = /#(?=[^ -~]*#)|[\x7f-\x9f\u2028\u2029]/g

export function jsonLine(value: Json): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `${stringifyJson(value).replace(obeyed, escape)}\n`
}

/** The `result` and `error` of a failed command's envelope. */
export function failureFields({ type, message, details }: OperationError, secrets: Secrets): JsonObject {
  const text = secrets.redactText(details.hint ? `${message}\n${details.hint}` : message)
  return {
    result: secrets.redact(details.result ?? null),
    error: { type, message: text, detail: secrets.redact(details.detail ?? {}) },
  }
}

/** The workflow command that annotates a GitHub Actions step. */
export async function annotation(
  label: string,
  { type, message, details }: OperationError,
  secrets: Secrets,
) {
  const { defuse } = await import('../../report/untrusted.js')
  const { comparisonLines } = await import('../../report/comparison.js')
  const { renderLines } = await import('../../report/lines.js')
  const values = (details.findings ?? []).flatMap(({ expected, actual, clauses }) => [
    ...Object.entries({ expected, actual }).flatMap(([name, value]) =>
      value === undefined ? [] : [`${name}: ${preview(value, secrets)}`],
    ),
    ...comparisonLines({ message, clauses }).map((line) => renderLines([line])),
  ])
  const context = (details.context ?? []).map(([name, text]) => `${name}: ${text}`)
  const text = defuse(
    secrets.redactText([message, ...values, ...context, details.hint ?? ''].join('\n').trim()),
  )
  return `::error title=${`agctl ${label}`.trim()} (${type})::${text.replace(/[%\n]/g, encodeURIComponent)}\n`
}
