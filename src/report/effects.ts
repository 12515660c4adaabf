import { mutates, type Scope } from '../kernel/effect.js'
import { type Run, statusOf } from '../kernel/run.js'
import { taskNameOf } from './task-names.js'

/** One effect that changes something. */
export interface EffectRow {
  taskName: string
  attempt: number
  operation: string
  /** Its URL or its command. Absent if the ledger's values were withheld. */
  summary?: string
  scope: Scope
  outcome: string
}

export function effectRowsOf(run: Run): EffectRow[] {
  return [...run.effects.values()].filter(mutates).map((effect) => {
    const { taskId, attempt, operation, summary, scope } = effect
    return {
      taskName: taskNameOf(run, taskId),
      attempt,
      operation,
      summary,
      scope,
      outcome: statusOf(effect),
    }
  })
}
