import type { Registry } from '../../kernel/capability.js'
import type { PlanTask } from '../../kernel/plan.js'
import { fieldsOf } from '../templates.js'

/** Whether the task states an expectation. */
export function isAssertion({ work, expect }: PlanTask, kinds: Registry): boolean {
  if (expect) return true
  if (work.type !== 'call') return false
  const { asserts, expectations = [] } = kinds.get(work.call.kind) ?? {}
  const written = fieldsOf(work.call.input)
  return asserts ?? expectations.some((key) => Object.hasOwn(written, key))
}
