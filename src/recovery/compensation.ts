import { mutates, safeToRepeat } from '../kernel/effect.js'
import type { PlanTask } from '../kernel/plan.js'
import { compensationIdOf, historyOf } from '../kernel/run.js'
import { type Concern, isWaived } from './concern.js'
import { reachable } from './graph.js'
import type { Standing } from './presence.js'
import type { Situation } from './situation.js'
import { standingOf } from './standing.js'

export type UndoRuling = { standing: Standing } & (
  | { action: 'none' | 'undo' }
  /** Nobody knows whether there is anything to undo. A probe may tell. */
  | { action: 'probe' | 'ask' }
  /** A task that needed this one is still in effect. */
  | { action: 'wait'; concern: Concern }
)

/**
 * Rules on the compensations of one attempt, which asks for its tasks last first. `isPresumedUndone` is for a plan
 * that is made before any of them executes.
 */
export function undoPlanner(situation: Situation, isPresumedUndone?: (task: PlanTask) => boolean) {
  const { graph, run } = situation
  /** Neither these nor anything below them is in effect. */
  const cleared = new Set<PlanTask>()
  const isInEffect = (task: PlanTask) =>
    task.compensate !== undefined &&
    !isPresumedUndone?.(task) &&
    historyOf(run, compensationIdOf(task.id)).state !== 'succeeded' &&
    standingOf(situation, task).presence.state !== 'absent'

  function dependentInEffect(task: PlanTask): PlanTask | undefined {
    const below: PlanTask[] = []
    for (const next of reachable(task, (above) =>
      graph.dependentsOf(above).filter((each) => !cleared.has(each)),
    )) {
      if (isInEffect(next)) return next
      below.push(next)
    }
    for (const each of below) cleared.add(each)
    return undefined
  }

  return (task: PlanTask): UndoRuling => {
    const standing = standingOf(situation, task)
    const { presence } = standing
    if (presence.state === 'absent' && !changedThisRunner(situation, task))
      return { standing, action: 'none' }
    const mayUndoAgain =
      presence.state === 'doubt' &&
      presence.cause === 'compensation' &&
      presence.undo &&
      safeToRepeat(presence.undo)
    if (presence.state === 'doubt' && !mayUndoAgain)
      return { standing, action: task.reconcile && presence.probedIn !== situation.attempt ? 'probe' : 'ask' }
    const concern = orderConcern(situation, dependentInEffect(task))
    return concern && !isWaived(situation, task, concern)
      ? { standing, action: 'wait', concern }
      : { standing, action: 'undo' }
  }
}

/** Undoing a migration under the release that needs it would break what is live. */
function orderConcern(situation: Situation, dependent: PlanTask | undefined): Concern | undefined {
  if (!dependent) return undefined
  const started = historyOf(situation.run, dependent.id).effects.findLast(mutates)
  return { reason: 'order', applied: [dependent.id], attempt: started?.attempt ?? 0, about: [dependent.id] }
}

/** Files that were put back are on this runner, although no effect of this attempt made them. */
function changedThisRunner({ run, newRunner }: Situation, { id }: PlanTask): boolean {
  const { current, effects } = historyOf(run, id)
  return newRunner && current?.state === 'succeeded' && current.nature === 'files' && effects.some(mutates)
}
