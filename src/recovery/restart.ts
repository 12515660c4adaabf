// What the roots of a retry or a repair decide. The same planner then rules on each task that is due.
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type TaskResult } from '../kernel/run.js'
import { earlierRunOf, endOfEarlierRuns, type Situation } from './situation.js'

/** Whether the task is a root, or follows one. */
export function isRestarted(situation: Situation, task: PlanTask): boolean {
  return restartedIn(situation).has(task.id)
}

const restartedIn = perObject(({ graph, run }: Situation) => {
  const ids = new Set(run.created.roots)
  if (ids.size === 0) return ids
  for (const { id, needs, after = [] } of graph.plan.tasks)
    if ([...needs, ...after].some((earlier) => ids.has(earlier))) ids.add(id)
  return ids
})

/** A retry wants a new result of it, and has not had one yet. A root that failed wants only to get past that. */
export function isWantedAnew(situation: Situation, task: PlanTask): boolean {
  if (!isRestarted(situation, task) || hasSucceededInThisRun(situation, task)) return false
  return (
    isAskedForAgain(situation, task) ||
    situation.graph.needsOf(task).some((need) => isRestarted(situation, need))
  )
}

export function hasSucceededInThisRun(situation: Situation, { id }: PlanTask): boolean {
  return historyOf(situation.run, id).results.some(
    ({ state, attempt }) => state === 'succeeded' && attempt > endOfEarlierRuns(situation),
  )
}

/** It is a root, although it succeeded in the run that is retried. */
export function isAskedForAgain(situation: Situation, { id }: PlanTask): boolean {
  return situation.run.created.roots?.includes(id) === true && succeededInSource(situation, id)
}

export function succeededInSource(situation: Situation, taskId: string): boolean {
  return sourceResultOf(situation, taskId)?.state === 'succeeded'
}

/** How a task ended in the run that is retried, repaired or compensated. */
export function sourceResultOf(situation: Situation, taskId: string): TaskResult | undefined {
  const { run } = situation
  return historyOf(run, taskId).results.findLast(
    ({ attempt }) => earlierRunOf(situation, attempt)?.runId === run.created.sourceRunId,
  )
}

/** The run whose effects stand behind that result. */
export function originOf(situation: Situation, taskId: string) {
  const runId = sourceResultOf(situation, taskId)?.reusedFrom?.runId ?? situation.run.created.sourceRunId
  return situation.earlierRuns.find((span) => span.runId === runId)
}
