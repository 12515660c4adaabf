import type { Run, TaskResult } from '../../kernel/run.js'
import type { LiveAttempt } from '../live-attempt.js'
import { endTask } from '../task-end.js'
import { productOf } from '../values.js'

export type ReusedResult = Pick<
  TaskResult,
  | 'state'
  | 'nature'
  | 'inputDigest'
  | 'output'
  | 'memory'
  | 'withheld'
  | 'files'
  | 'reusedFrom'
  | 'tolerated'
  | 'heldIn'
  | 'waived'
  | 'expectationsDigest'
  | 'failureKind'
  | 'failure'
> & { startedAt?: string }

/** The results that a retry or a repair takes from its source, by task. */
export type Takeover = ReadonlyMap<string, { result: ReusedResult; reason: string }>

/** All are recorded before any task starts, since a resume knows only what the run's own record says. */
export function takeOver(live: LiveAttempt, takeover: Takeover): void {
  for (const [taskId, { result, reason }] of takeover) {
    const task = live.graph.find(taskId)
    if (!task) continue
    const { state, nature, inputDigest, expectationsDigest, files, tolerated, heldIn, failureKind, failure } =
      result
    const reusedFrom = {
      runId: result.reusedFrom?.runId ?? live.ledger.run.created.sourceRunId,
      startedAt: result.reusedFrom?.startedAt ?? result.startedAt,
    }
    const facts = { state, nature, inputDigest, expectationsDigest, files, tolerated, heldIn, failureKind }
    endTask(
      live,
      task,
      { disposition: 'reused', ...facts, waived: result.waived, reason, reusedFrom },
      { failure, ...productOf(result) },
    )
  }
}

/** False if the process died while it recorded them. */
export function hasTakenOver({ created, tasks }: Run): boolean {
  const taken = [...tasks.values()].filter(({ results }) => results[0]?.reusedFrom?.runId !== undefined)
  return taken.length >= (created.reusedCount ?? 0)
}
