import type { Run } from '../kernel/run.js'
import { taskNameOf } from './task-names.js'

export interface Decision {
  /** A verb of the decision grammar, or `compensated`. */
  verb: string
  taskId?: string
  taskName?: string
  actor: string
  /** `input`, `flag`, or a comment's address. */
  source?: string
  attempt: number
  time: string
}

/** Every answer, approval and settled effect of the run, oldest first. It reads no values. */
export function decisionsOf(run: Run): Decision[] {
  const approvals = [...run.approvals.values()].flatMap(({ taskId, resolution }) =>
    resolution
      ? { ...resolution, taskId, verb: resolution.status === 'approved' ? 'approve' : 'reject' }
      : [],
  )
  const settlements = [...run.effects.values()].flatMap(({ taskId, reconciliations }) =>
    reconciliations.map((entry) => ({ ...entry, taskId, verb: entry.status.replace('_', '-') })),
  )
  // An answer that resolves an approval or settles an effect is one decision, not two.
  const keyOf = ({ verb, taskId, actor }: Decision) => JSON.stringify([verb, taskId, actor])
  const answered = new Set(run.answers.map(keyOf))
  const others = [...approvals, ...settlements].filter((entry) => !answered.has(keyOf(entry)))
  return [...run.answers, ...others]
    .sort((left, right) => left.seq - right.seq)
    .map(({ verb, taskId, actor, source, attempt, time }: Decision) => ({
      verb,
      taskId,
      taskName: taskId && taskNameOf(run, taskId),
      actor,
      source,
      attempt,
      time,
    }))
}
