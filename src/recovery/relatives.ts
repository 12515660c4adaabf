// What the planner asks about the tasks above and below the one that it rules on. It asks for every task of a
// re-run, so each search stops as early as it can, and replays only the tasks that could matter.
import { isApproval } from '../kernel/decision.js'
import { mutates } from '../kernel/effect.js'
import type { PlanTask } from '../kernel/plan.js'
import { compensationIdOf } from '../kernel/run.js'
import { reachable } from './graph.js'
import { gapsOf, type Situation } from './situation.js'
import { type Applied, type Doubt, standingsIn } from './standing.js'

interface Guarded {
  id: string
  presence: Applied | Doubt
}

export function ancestorExecutedSince(situation: Situation, task: PlanTask, attempt: number): boolean {
  const standingOf = standingsIn(situation)
  return situation.graph.hasAncestor(task, (ancestor) => {
    const { presence } = standingOf(ancestor)
    return presence.state !== 'absent' && presence.attempt > attempt && presence.effect?.scope !== 'runner'
  })
}

/** What a task saw of the outside in `attempt` says nothing of a change that has to be made anew. */
export function ancestorVoidedSince(situation: Situation, task: PlanTask, attempt: number): boolean {
  const { tasks } = situation.run
  const standingOf = standingsIn(situation)
  const anyMayBe = goesBeyondEffects(situation)
  const mayBeVoided = ({ id }: PlanTask) =>
    anyMayBe ||
    tasks.get(id)?.effects.some(({ reconciliations }) => reconciliations.length > 0) === true ||
    tasks.has(compensationIdOf(id))
  return situation.graph.hasAncestor(
    task,
    (ancestor) =>
      mayBeVoided(ancestor) &&
      situation.mayOutlastRunner(ancestor.id) &&
      standingOf(ancestor).voidedThrough >= attempt,
  )
}

/** The external mutations that could start only because `task` held, and that did or may have. The nearest first. */
export function* guardedMutations(situation: Situation, task: PlanTask): Generator<Guarded> {
  const { graph, run } = situation
  const standingOf = standingsIn(situation)
  const anyMayBe = goesBeyondEffects(situation)
  if (!anyMayBe && !run.reachedOutside) return
  for (const next of reachable(task, (above) =>
    above.always && above !== task ? [] : graph.dependentsOf(above),
  )) {
    const mayBePresent = anyMayBe || run.tasks.get(next.id)?.effects.some(mutates)
    if (!mayBePresent || next.always || !situation.mayOutlastRunner(next.id)) continue
    const { presence } = standingOf(next)
    if (presence.state !== 'absent') yield { id: next.id, presence }
  }
}

/** The nearest that was applied, else the nearest that may have been. */
export function surestGuardedMutation(situation: Situation, task: PlanTask): Guarded | undefined {
  let doubted: Guarded | undefined
  for (const guarded of guardedMutations(situation, task)) {
    if (guarded.presence.state === 'applied') return guarded
    doubted ??= guarded
  }
  return doubted
}

/** Without a gap or an answer, all that can have happened to a task is on record as an effect. */
function goesBeyondEffects(situation: Situation): boolean {
  return gapsOf(situation).length > 0 || situation.run.answers.some(({ verb }) => !isApproval(verb))
}
