import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { compensatedIdOf, compensationIdOf, hasEnded, historyOf } from '../kernel/run.js'
import { undoPlanner, type UndoRuling } from '../recovery/compensation.js'
import { concernWording } from './concern-wording.js'
import type { LiveAttempt } from './live-attempt.js'
import { HeldBack } from './open-doubts.js'
import { offerOf } from './questions.js'

const plannerOf = perObject(({ situation }: LiveAttempt) => undoPlanner(situation))

export function planUndo(live: LiveAttempt, task: PlanTask): UndoRuling {
  return plannerOf(live)(task)
}

/** Why a compensation may not start, if the compensation of a task that needed its task has not succeeded. */
export function obstacleToUndo(live: LiveAttempt, compensation: PlanTask): string | undefined {
  const { graph, run } = live.situation
  const task = graph.find(compensatedIdOf(compensation.id))
  const ruling = task && planUndo(live, task)
  if (!task || ruling?.action !== 'wait') return undefined
  const [dependent = ''] = ruling.concern.applied
  const { state } = historyOf(run, compensationIdOf(dependent))
  // On one machine the run can be resumed, and that compensation may yet succeed.
  if (live.graph.find(compensationIdOf(dependent)) && !hasEnded(state)) throw new HeldBack()
  const { title, explanation } = concernWording(graph, task.id, ruling.concern)
  if (live.compensateOnly) live.questions.set(task.id, offerOf(live, task.id, 'proceed', title, explanation))
  return `${dependent}, which needed it, is not compensated`
}
