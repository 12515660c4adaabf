import { summaryOf } from '../kernel/expect.js'
import type { Failure } from '../kernel/failure.js'
import type { Json } from '../kernel/json.js'
import { OperationError } from '../kernel/operation-error.js'
import type { OperationContext } from './context.js'

/** Returns the output if it meets the task's `expect`. Inside a try, `within` covers it. `lines` go into a failure. */
export function asExpected<Output extends Json>(
  output: Output,
  { task }: OperationContext,
  lines: Failure['context'],
): Output {
  const findings = task?.expect?.judge(output) ?? []
  if (findings.length === 0) return output
  throw new OperationError('AssertionError', summaryOf(findings), {
    findings,
    output,
    outcome: 'applied',
    context: lines,
  })
}
