import type { RegisteredKind, TaskTerms } from '../kernel/capability.js'
import { type Finding, TaskError } from '../kernel/failure.js'
import { approximate, type JsonObject, valueAt } from '../kernel/json.js'
import type { Template } from '../kernel/template.js'
import { describeViolations } from '../schema/violations.js'
import { coerce } from './coerce.js'
import { solePathOf, templateAt } from './templates.js'

/** Checks a rendered `with`, and returns it with its scalars fitted to their fields. */
export function checkInput(
  kind: RegisteredKind,
  input: JsonObject,
  template: Template,
  task: TaskTerms,
): JsonObject {
  const fitted = coerce(kind.inputSchema, input) as JsonObject
  const findings = findingsOf(kind, fitted, task).map((finding) => {
    const { at = [], message } = finding
    const source = valueAt(input, at) === null ? solePathOf(templateAt(template, at))?.join('.') : undefined
    return source === undefined ? finding : { ...finding, message: `${source} has no value: ${message}` }
  })
  if (findings.length === 0) return fitted
  const message = findings.map((finding) => finding.message).join('; ')
  throw new TaskError('error', message, { findings, outcome: 'not_applied' })
}

function findingsOf(kind: RegisteredKind, input: JsonObject, task: TaskTerms): Finding[] {
  if (kind.validate(approximate(input))) {
    return (kind.check?.(input, task) ?? []).map(({ message, at }) => ({
      message,
      at: at === undefined ? [] : [at],
    }))
  }
  return describeViolations(kind.inputSchema, input, kind.validate.errors).map(({ path, message, help }) => ({
    message: help === undefined ? message : `${message} (${help})`,
    at: path,
  }))
}
