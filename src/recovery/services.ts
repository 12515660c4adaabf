// A service that a run starts is stopped with each attempt, so `resume` and `retry` find it empty.
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type TaskResult } from '../kernel/run.js'
import type { Situation } from './situation.js'

/** Whether what the task last did on the runner may have gone with a service. */
export function wentWithService({ run, attempt }: Situation, { id }: PlanTask): boolean {
  const start = historyOf(run, id).starts.at(-1)
  return start?.besideService === true && start.attempt < attempt
}

/** The same, for a result that was only computed from such a task's. */
export function followsLostWork(situation: Situation, task: PlanTask, result: TaskResult): boolean {
  if (result.nature !== 'pure' || result.attempt === situation.attempt) return false
  const lost = lostTasks(situation)
  return lost.size > 0 && situation.graph.hasAncestor(task, ({ id }) => lost.has(id))
}

const lostTasks = perObject(({ run, attempt }: Situation): ReadonlySet<string> => {
  const lost = [...run.tasks].filter(([, { starts }]) =>
    starts.some((start) => start.besideService && start.attempt < attempt),
  )
  return new Set(lost.map(([id]) => id))
})
