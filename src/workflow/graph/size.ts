import { isPattern } from '../../kernel/lists.js'
import type { PlanTask } from '../../kernel/plan.js'

/** The dimensions of the budgets that are checked at compile time, and again when a computed list gets its children. */
export function graphSize(
  tasks: readonly PlanTask[],
): Record<'tasks' | 'expansionItems' | 'loopIterations', number> {
  const size = { tasks: tasks.length, expansionItems: 0, loopIterations: 0 }
  const patterns = new Set(tasks.filter(isPattern).map(({ id }) => id))
  size.tasks -= patterns.size
  for (const { id, work } of tasks) {
    if (patterns.has(id)) continue
    if (work.type === 'aggregate')
      size.expansionItems += work.children.filter((child) => !patterns.has(child)).length
    if (work.type === 'loop_aggregate') size.loopIterations += work.children.length
  }
  return size
}
