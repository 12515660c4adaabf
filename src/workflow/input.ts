import type { RegisteredKind, TaskTerms } from '../kernel/capability.js'
import { type Finding, TaskError } from '../kernel/failure.js'
import { approximate, type JsonObject, valueAt } from '../kernel/json.js'
import type { KeyPath } from '../kernel/source.js'
import type { Template } from '../kernel/template.js'
import { describeViolations } from '../schema/violations.js'
import { coerce } from './coerce.js'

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
    const source = valueAt(input, at) === null ? placeholderAt(template, at) : undefined
    return source === undefined ? finding : { ...finding, message: `${source} has no value: ${message}` }
  })
  if (findings.length === 0) return fitted
  const message = findings.map((finding) => finding.message).join('; ')
  throw new TaskError('error', message, { findings, outcome: 'not_applied' })
}

/** The path that fills the field at `at`, if that is one placeholder. */
function placeholderAt(template: Template | undefined, [key, ...rest]: KeyPath): string | undefined {
  if (!template) return undefined
  if ('expression' in template)
    return key === undefined && 'path' in template.expression ? template.expression.path.join('.') : undefined
  if ('list' in template) return placeholderAt(template.list[Number(key)], rest)
  return 'map' in template && key !== undefined ? placeholderAt(template.map[key], rest) : undefined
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
