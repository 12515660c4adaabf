import type { PlanTask } from '../../kernel/plan.js'

/** The dimensions of the budgets that are checked at compile time. */
export function graphSize(
  tasks: readonly PlanTask[],
): Record<'tasks' | 'expansionItems' | 'loopIterations', number> {
  const size = { tasks: tasks.length, expansionItems: 0, loopIterations: 0 }
  for (const { work } of tasks) {
    if (work.type === 'aggregate') size.expansionItems += work.children.length
    if (work.type === 'loop_aggregate') size.loopIterations += work.children.length
  }
  return size
}
