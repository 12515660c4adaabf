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

/** Whether the tasks of one item of a list are there to check something, and not to change the outside world. */
export function checksOnly(tasks: readonly PlanTask[], kinds: Registry): boolean {
  const isExternal = ({ scope, work }: PlanTask) =>
    scope ? scope === 'external' : work.type === 'call' && work.call.kind === 'process.once'
  return tasks.some((task) => isAssertion(task, kinds)) && !tasks.some(isExternal)
}
