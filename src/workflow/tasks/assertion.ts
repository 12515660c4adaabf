import type { Registry } from '../../kernel/capability.js'
import type { Work } from '../../kernel/plan.js'
import { fieldsOf } from '../templates.js'

/** Whether the work states an expectation. */
export function isAssertion(work: Work, kinds: Registry): boolean {
  if (work.type !== 'call') return false
  const { asserts, expectations = [] } = kinds.get(work.call.kind) ?? {}
  const written = fieldsOf(work.call.input)
  return asserts ?? expectations.some((key) => Object.hasOwn(written, key))
}
