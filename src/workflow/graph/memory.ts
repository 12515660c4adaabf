import type { PlanTask } from '../../kernel/plan.js'
import type { Faults } from '../faults.js'
import type { Draft } from '../tasks/draft.js'
import { type Descent, falseDescents } from './ancestry.js'
import type { Needs } from './order.js'

interface Writer {
  index: number
  task: PlanTask
}

/**
 * Sets each task's `after` to the last earlier writer of every key that it reads or writes. Writers are chained
 * that way too, so waiting for the last is waiting for all. In a parallel run, `needs` must order them.
 */
export function orderMemory(ordered: Draft[], needs: Needs, parallel: boolean, faults: Faults): void {
  const lastWriters = new Map<string, Writer>()
  const claims: (Descent & { key: string; earlier: PlanTask; later: PlanTask })[] = []
  for (const [index, { task, memoryReads }] of ordered.entries()) {
    const writes = task.memoryWrites ?? []
    const keys = memoryReads.includes(undefined) ? [...lastWriters.keys()] : [...memoryReads, ...writes]
    const after = keys
      .flatMap((key) => lastWriters.get(key ?? '') ?? [])
      .sort((left, right) => left.index - right.index)
    if (after.length > 0) task.after = [...new Set(after.map((writer) => writer.task.id))]
    for (const key of writes) {
      const last = lastWriters.get(key)
      if (last && parallel)
        claims.push({ ancestor: last.index, descendant: index, key, earlier: last.task, later: task })
      lastWriters.set(key, { index, task })
    }
  }
  for (const { key, earlier, later } of falseDescents(needs, claims)) {
    const [first, second] = [earlier, later].map(({ id, expansion }) => expansion?.parent ?? id)
    const who =
      first === second ? `the children of "${first ?? ''}"` : `"${first ?? ''}" and "${second ?? ''}"`
    const help = 'order them with "needs", give each its own key, or set runtime.maxConcurrency to 1'
    faults.invalid(later.origin, `${who} may write the memory key "${key}" at the same time`, help)
  }
}
