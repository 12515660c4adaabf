import type { RegisteredKind } from '../kernel/capability.js'
import { type Finding, TaskError } from '../kernel/failure.js'
import { approximate, type JsonObject } from '../kernel/json.js'
import { describeViolations } from '../schema/violations.js'
import { coerce } from './coerce.js'

/** Checks a rendered `with`, and returns it with its scalars fitted to their fields. */
export function checkInput(kind: RegisteredKind, input: JsonObject): JsonObject {
  const fitted = coerce(kind.inputSchema, input) as JsonObject
  const findings = findingsOf(kind, fitted)
  if (findings.length === 0) return fitted
  const message = findings.map((finding) => finding.message).join('; ')
  throw new TaskError('error', message, { findings, outcome: 'not_applied' })
}

function findingsOf(kind: RegisteredKind, input: JsonObject): Finding[] {
  if (kind.validate(approximate(input))) {
    return (kind.check?.(input) ?? []).map(({ message, at }) => ({
      message,
      at: at === undefined ? [] : [at],
    }))
  }
  return describeViolations(kind.inputSchema, input, kind.validate.errors).map(({ path, message, help }) => ({
    message: help === undefined ? message : `${message} (${help})`,
    at: path,
  }))
}
