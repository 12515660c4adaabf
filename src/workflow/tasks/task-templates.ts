import type { PlanTask } from '../../kernel/plan.js'
import type { Expression, Template } from '../../kernel/template.js'

/** All that a task renders or evaluates when it runs. */
export function templatesOf({
  work,
  vars,
  when,
  produces,
  reads,
  reconcile,
  expect,
}: PlanTask): (Template | Expression)[] {
  return [
    ...Object.values(vars),
    when?.expression,
    produces,
    reads,
    expect,
    reconcile?.call.input,
    reconcile?.notApplied,
    work.type === 'call' ? work.call.input : undefined,
    work.type === 'list' ? work.source : undefined,
    work.type === 'router' ? work.select : undefined,
    work.type === 'loop_aggregate' ? work.condition.expression : undefined,
    work.type === 'subworkflow_input' ? work.input : undefined,
    'outputs' in work ? work.outputs : undefined,
  ].filter((template) => template !== undefined)
}
