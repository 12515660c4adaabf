import type { Problem } from './problems.js'
import type { TaskRow } from './task-rows.js'

/** Each entry of an `expect` is an assertion. A task that states its expectations in another way is one. */
export function assertionsIn(tasks: readonly Pick<TaskRow, 'entries'>[]): number {
  return tasks.reduce((sum, { entries = 1 }) => sum + entries, 0)
}

/** Of the tasks that failed on an assertion: how many of their assertions did, and how many held all the same. */
export function assertionsOfFailures(problems: readonly Problem[], tasks: readonly TaskRow[]) {
  const entriesById = new Map(tasks.map(({ id, entries = 0 }) => [id, entries]))
  const counts = { failed: 0, held: 0 }
  for (const { task, findings } of problems) {
    const failed = new Set(findings.map(({ entry }) => entry))
    counts.failed += Math.max(1, failed.size)
    failed.delete(undefined)
    // Unless an entry failed, nothing shows that `expect` was evaluated at all.
    if (failed.size > 0) counts.held += Math.max(0, (entriesById.get(task?.id ?? '') ?? 0) - failed.size)
  }
  return counts
}
