// What the planner asks about the tasks above and below the one that it rules on. It asks for every task of a
// re-run, so each search stops as early as it can, and replays only the tasks that could matter.
import { isApproval } from '../kernel/decision.js'
import { mutates } from '../kernel/effect.js'
import { listIdOf } from '../kernel/lists.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { compensationIdOf, historyOf } from '../kernel/run.js'
import { reachable } from './graph.js'
import { type Applied, type Doubt, type Presence, type Standing, startedIn, triesOf } from './presence.js'
import { gapsOf, type Situation } from './situation.js'
import { standingsIn } from './standing.js'

interface Guarded {
  id: string
  presence: Applied | Doubt
}

/** With `isAccepted`, a person has accepted what ran up to `attempt`, so a task that runs in every attempt does not count. */
export function ancestorExecutedSince(
  situation: Situation,
  task: PlanTask,
  attempt: number,
  isAccepted: boolean,
): boolean {
  const standingOf = standingsIn(situation)
  return situation.graph.hasAncestor(task, (ancestor) => {
    if (situation.willChange?.(ancestor)) return true
    const { presence } = standingOf(ancestor)
    const ranThen =
      gapsOf(situation).includes(attempt) || triesOf(presence).some((each) => each.attempt === attempt)
    const isMereRepeat = ranThen && triesOf(presence).at(-1)?.idempotency === 'idempotent'
    if (isAccepted && isMereRepeat) return false
    return presence.state !== 'absent' && presence.attempt > attempt && presence.effect?.scope !== 'runner'
  })
}

/** Whether a teardown that has ended on this machine is due again, since a task above it has executed since. */
export function isTeardownDue(situation: Situation, task: PlanTask, endedIn: number): boolean {
  if (!task.always) return false
  const { presence, acceptedThrough } = standingsIn(situation)(task)
  const isAccepted = acceptedThrough > 0
  return (
    presence.state === 'applied' &&
    ancestorExecutedSince(situation, task, isAccepted ? endedIn : presence.attempt, isAccepted)
  )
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

/** Whether this attempt may still execute a mutation that can start only because `task` held. */
export function mutationRemainsBelow(situation: Situation, task: PlanTask): boolean {
  return aboveRemainingMutations(situation).has(task)
}

const aboveRemainingMutations = perObject((situation: Situation) => {
  const { graph } = situation
  const standingOf = standingsIn(situation)
  const above = new Set<PlanTask>()
  for (const task of graph.plan.tasks.toReversed()) {
    if (task.always) continue
    const remains = () => situation.mayOutlastRunner(task.id) && standingOf(task).presence.state !== 'applied'
    if (above.has(task) || remains() || mayGainMutations(situation, task))
      for (const need of graph.needsOf(task)) above.add(need)
  }
  return above
})

/** A list that has had children takes new ones only on an answer, or if it had none. What it needs must then hold. */
function mayGainMutations(situation: Situation, { work }: PlanTask): boolean {
  if (work.type !== 'list') return false
  const { run, graph, attempt } = situation
  const record = run.lists.get(work.parent)
  if (!record || record.attempt === attempt) return false
  const isInvited = run.answers.some(
    ({ verb, taskId = '', through }) =>
      verb === 'proceed' && through >= record.attempt && graph.find(listIdOf(taskId)),
  )
  return isInvited || record.itemIds.length === 0
}

export interface EarlierMutation {
  task: PlanTask
  /** As it was before this attempt reached the task. */
  standing: Standing
  attempt: number
}

const firstStandings = new WeakMap<Situation, Map<string, Standing>>()

/** The plan may grow in the middle of an attempt, and what that attempt has done by then must not count. */
function firstStandingsIn(situation: Situation): (task: PlanTask) => Standing {
  const known = firstStandings.get(situation) ?? new Map<string, Standing>()
  firstStandings.set(situation, known)
  const standingOf = standingsIn(situation)
  return (task) => {
    const isReached = task.stamp === undefined || historyOf(situation.run, task.id).state !== 'pending'
    const standing = (isReached ? known.get(task.id) : undefined) ?? standingOf(task)
    known.set(task.id, standing)
    return standing
  }
}

/** The mutations that earlier attempts applied or may have, or that a person has asked for again. Oldest first. */
export const earlierMutations = perObject((situation: Situation): EarlierMutation[] => {
  const { graph, run, attempt: now } = situation
  if (now === 1 || (!run.reachedOutside && !goesBeyondEffects(situation))) return []
  const standingOf = firstStandingsIn(situation)
  return graph.plan.tasks
    .filter(({ id }) => situation.mayOutlastRunner(id))
    .flatMap((task) => {
      const standing = standingOf(task)
      const attempt =
        standing.presence.state === 'absent' ? standing.forcedFrom : startedIn(standing.presence)
      return attempt === undefined ? [] : { task, standing, attempt }
    })
    .filter(({ attempt }) => attempt < now)
    .sort((left, right) => left.attempt - right.attempt)
})

/**
 * The earlier attempts whose work on a mutation has to agree with a task that is about to execute. A mutation that a
 * person will be asked about, after a gap, counts only against a task that is being done anew: it may have followed the first go.
 * If it then turns out to be applied, `settledLateConcern` asks about the tasks that went ahead.
 */
export function attemptsThatStand(
  situation: Situation,
  { task, standing: { presence: earlier }, attempt }: EarlierMutation,
  otherVoidedThrough: number,
): number[] {
  const { presence } = standingsIn(situation)(task)
  if (
    earlier.state === 'absent' ||
    presence.state === 'absent' ||
    presence.firstAttempt === situation.attempt
  )
    return []
  if (keepsEarlierWork(situation, task))
    return [...new Set([earlier.firstAttempt, ...earlier.tries.map((each) => each.attempt), earlier.attempt])]
  if (presence.state === 'doubt' && !presence.effect && presence.since > otherVoidedThrough) return []
  // What was in doubt may have happened in a later gap instead.
  return isRepeatedNow(situation, presence) ? [] : [...new Set([attempt, earlier.attempt])]
}

/** A server answers a key that it knows from its memory, and some commands skip what exists. */
export function keepsEarlierWork(situation: Situation, task: PlanTask): boolean {
  const { idempotency = task.idempotency, skipsExisting } = situation.subjectOf(task.id)?.effect ?? {}
  return idempotency === 'keyed' || skipsExisting === true
}

export function isRepeatedNow({ attempt }: Situation, presence: Presence): boolean {
  return triesOf(presence).at(-1)?.attempt === attempt
}

/** Without a gap or an answer, all that can have happened to a task is on record as an effect. */
function goesBeyondEffects(situation: Situation): boolean {
  return gapsOf(situation).length > 0 || situation.run.answers.some(({ verb }) => !isApproval(verb))
}
