import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type TaskResult } from '../kernel/run.js'
import { hasChangedSince, steadyResultOf } from './changes.js'
import type { Concern } from './concern.js'
import { cookiesAreLost } from './cookies.js'
import { ancestorVoidedSince, mutationRemainsBelow, surestGuardedMutation } from './relatives.js'
import { hasSucceededInThisRun, isRestarted, isWantedAnew } from './restart.js'
import { ANCESTOR_VOIDED, expectsAnew, type Reuse, reuseOf, type Ruling } from './ruling.js'
import { gapsOf, type Situation, type Subject } from './situation.js'
import { inputSourcesOf, isAssertion, type Source } from './sources.js'
import { outputIsUsable } from './usable.js'

/** A gate that has let a mutation through is looked at again only for the sake of another that remains. */
export function ruleOnObservation(situation: Situation, task: PlanTask, subject: Subject): Ruling {
  const held = heldEarlier(situation, task, subject)
  if (held.action === 'reuse' && !task.precondition && cookiesAreLost(situation, task))
    return { action: 'execute', reason: 'its cookies were not kept' }
  if (held.action !== 'reuse' || task.precondition || !mutationRemainsBelow(situation, task)) return held
  return { action: 'execute', reason: 'a mutation that relies on it remains' }
}

/**
 * What stands in for a task that has just failed, if it held for a mutation that is or may be applied. "This version
 * does not exist yet" fails for good once it is published, so the failure only holds back the mutations that remain.
 */
export function ruleOnFailure(situation: Situation, task: PlanTask, subject: Subject): Reuse | undefined {
  if (isAssertion(situation, task)) return assertionHeldEarlier(situation, task)
  const isGate = subject.nature === 'observation' || (subject.nature === 'runner' && task.precondition)
  const held = isGate ? heldEarlier(situation, task, subject) : undefined
  return held?.action === 'reuse' ? held : undefined
}

function assertionHeldEarlier(situation: Situation, task: PlanTask): Reuse | undefined {
  const { run, newRunner } = situation
  const earlier = steadyResultOf(run, task.id)
  const mayBeEdited = newRunner
    ? run.workflow.seq > (earlier?.seq ?? 0)
    : isRestarted(situation, task) && !hasSucceededInThisRun(situation, task)
  if (!earlier || mayBeEdited || !(task.precondition ?? mutationRemainsBelow(situation, task)))
    return undefined
  const guarded = surestGuardedMutation(situation, task)
  const provisional = guarded?.presence.state !== 'applied'
  return guarded && { ...reuseOf(earlier, earlier.attempt), reason: 'it held earlier', provisional }
}

/** An assertion that guards a remaining mutation judges what tasks give now, not what is pinned. */
export function judgesAfresh(situation: Situation, task: PlanTask): boolean {
  return (
    situation.attempt > 1 &&
    !task.precondition &&
    isAssertion(situation, task) &&
    mutationRemainsBelow(situation, task)
  )
}

/** Its verdict rests on a pinned value that has changed, which came through a task that computes and so is not fresh. */
function isStaleAssertion(situation: Situation, task: PlanTask): boolean {
  return inputSourcesOf(situation, task).some((source) => {
    const { giver, isIndirect } = source
    if (!giver || giver.precondition || !isIndirect || !historyOf(situation.run, giver.id).current?.pinned)
      return false
    return hasChangedSince(situation, source, steadyResultOf(situation.run, giver.id)?.attempt ?? 0)
  })
}

const indirectAssertionsIn = perObject((situation: Situation) =>
  situation.graph.plan.tasks.filter(
    (task) =>
      judgesAfresh(situation, task) && inputSourcesOf(situation, task).some(({ isIndirect }) => isIndirect),
  ),
)

/** On one machine a task that succeeded stays so, but the outside may have changed since an earlier attempt saw it. */
export function needsSecondLook(situation: Situation, task: PlanTask, result: TaskResult): boolean {
  const isEarlier = result.attempt < situation.attempt || result.reusedFrom?.runId !== undefined
  if (result.heldIn !== undefined) return isEarlier
  if (!isEarlier || result.state !== 'succeeded' || task.precondition) return false
  const isObserved = ({ giver }: Source) =>
    giver !== undefined &&
    !giver.precondition &&
    steadyResultOf(situation.run, giver.id)?.nature === 'observation'
  const isGate =
    result.nature === 'observation' ||
    (isAssertion(situation, task) && inputSourcesOf(situation, task).some(isObserved))
  return isGate && mutationRemainsBelow(situation, task)
}

/** A mutation is about to execute below a gate that held earlier, and fails now. */
export function gateConcern(
  situation: Situation,
  task: PlanTask,
  failedGates: ReadonlySet<string>,
): Concern | undefined {
  const stale = indirectAssertionsIn(situation).filter((assertion) => isStaleAssertion(situation, assertion))
  if ((failedGates.size === 0 && stale.length === 0) || task.always) return undefined
  const gates = situation.graph
    .ancestorsOf(task)
    .filter((gate) => failedGates.has(gate.id) || stale.includes(gate))
  const guarded = gates.flatMap((gate) => surestGuardedMutation(situation, gate) ?? [])
  if (gates.length === 0) return undefined
  const attempt = Math.max(
    0,
    ...guarded.map(({ presence }) => presence.attempt).filter((each) => each < situation.attempt),
  )
  const about = gates.map(({ id }) => id)
  const isUnrecorded = !about.some((id) => failedGates.has(id))
  return { reason: 'gate', applied: [...new Set(guarded.map(({ id }) => id))], attempt, about, isUnrecorded }
}

function heldEarlier(
  situation: Situation,
  task: PlanTask,
  subject: Subject,
): Reuse | { action: 'execute'; reason?: string } {
  if (situation.attempt === 1 || isWantedAnew(situation, task)) return { action: 'execute' }
  const earlier = steadyResultOf(situation.run, task.id)
  const guarded = surestGuardedMutation(situation, task)
  const proven = guarded?.presence.state === 'applied'
  const mutation = proven || earlier ? guarded : undefined
  const stored = earlier ?? { withheld: true }
  if (!mutation || !outputIsUsable(situation, task, stored)) return { action: 'execute' }
  // No success is on record, so it can have held only in a gap.
  const neverHeld = earlier
    ? earlier.inputDigest !== subject.inputDigest || expectsAnew(subject, earlier)
    : gapsOf(situation).length === 0
  if (neverHeld) return { action: 'execute', reason: 'it has not held as it is now' }
  const seen = reuseOf(earlier, mutation.presence.attempt)
  const lastHeld = historyOf(situation.run, task.id).results.findLast(
    ({ state, disposition }) => state === 'succeeded' && disposition === 'executed',
  )
  const heldIn = Math.max(seen.attempt, lastHeld?.attempt ?? 0, mutation.presence.attempt)
  if (ancestorVoidedSince(situation, task, heldIn)) return { action: 'execute', reason: ANCESTOR_VOIDED }
  return {
    ...seen,
    reason: `${mutation.id} depends on it, and ${proven ? 'was' : 'may have been'} applied`,
    provisional: !proven,
  }
}
