// What steered a mutation stays as it was, so that "publish if it is not there yet" is still followed by its
// announcement once it is there.
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type TaskResult } from '../kernel/run.js'
import { hasChangedSince, keptListsOf, resultSeenIn, steadyResultOf } from './changes.js'
import { reachable, startsRegardless } from './graph.js'
import { triesOf } from './presence.js'
import { ancestorVoidedSince, type EarlierMutation, earlierMutations } from './relatives.js'
import { hasSucceededInThisRun, isWantedAnew } from './restart.js'
import type { Situation, Subject } from './situation.js'
import { conditionSourcesOf, holderOf, inputSourcesOf, reactsToStates, type Source } from './sources.js'
import { standingOf } from './standing.js'
import { optionalSteps, requirementsOf } from './steps.js'

/** One task's output, or one input, that steered a mutation. */
export interface Pin {
  mutation: string
  /** The attempt whose value holds. */
  attempt: number
  sources: Source[]
}

interface Anchor {
  mutation: PlanTask
  attempt: number
}

const pinsIn = perObject((situation: Situation) => {
  const anchors = earlierMutations(situation)
    .filter(hasStarted)
    .map(({ task, standing, attempt }) => ({
      mutation: task,
      attempt: standing.forcedFrom ?? triesOf(standing.presence)[0]?.attempt ?? attempt,
    }))
    .sort((left, right) => left.attempt - right.attempt)
  const pins = new Map<string, Pin>()
  const pin = (source: Source, { mutation, attempt }: Anchor) => {
    const found = pins.get(holderOf(source)) ?? { mutation: mutation.id, attempt, sources: [] }
    if (!found.sources.some(({ name }) => name === source.name)) found.sources.push(source)
    pins.set(holderOf(source), found)
  }
  // The children that were skipped have shaped their list's output too. An `always` task starts whatever was skipped.
  for (const [task, anchor] of leadingTo(situation, anchors, (each) => !each.always))
    for (const source of conditionSourcesOf(situation, task)) pin(source, anchor)

  // What was found out before a mutation may have been changed by it, whichever task's condition reads that.
  const changers = anchors.filter(({ mutation }) => !mutation.always)
  const needed = leadingTo(situation, changers, (each) => !each.always)
  const firstAfter = perObject(
    (giver: PlanTask) =>
      needed.get(giver) ?? changers.find((anchor) => ranBefore(situation, giver, anchor)) ?? false,
  )
  for (const task of changers.length > 0 ? situation.graph.plan.tasks : []) {
    for (const source of conditionSourcesOf(situation, task)) {
      const anchor = source.giver && !situation.mayOutlastRunner(source.giver.id) && firstAfter(source.giver)
      if (anchor) pin(source, anchor)
    }
  }
  return { pins, held: heldBy(situation, anchors) }
})

/** What is known to have led to the anchors' mutations. A step that merely came before one may have been skipped. */
function heldBy(situation: Situation, anchors: Anchor[]): Set<PlanTask> {
  const { graph, run } = situation
  const above = leadingTo(situation, anchors, (task) => !startsRegardless(task))
  const held = new Set(anchors.map(({ mutation }) => mutation))
  for (const task of graph.plan.tasks.toReversed()) {
    const anchor = above.get(task)
    if (!anchor) continue
    const result = historyOf(run, task.id).results.findLast(({ attempt }) => attempt <= anchor.attempt)
    if (!optionalSteps(graph).has(task) || (result && result.state !== 'skipped')) held.add(task)
    if (task.step && held.has(task) && !startsRegardless(task))
      for (const required of requirementsOf(graph, task)) held.add(required)
  }
  return held
}

/** The anchors' mutations and what led to them, each with its earliest anchor. `needsRan` says where that is certain. */
function leadingTo({ graph, run }: Situation, anchors: Anchor[], needsRan: (task: PlanTask) => boolean) {
  const found = new Map<PlanTask, Anchor>()
  for (const anchor of anchors) {
    const hasRun = ({ id }: PlanTask) =>
      historyOf(run, id).results.findLast(({ attempt }) => attempt <= anchor.attempt)?.state === 'succeeded'
    const next = (task: PlanTask) =>
      graph.needsOf(task).filter((need) => !found.has(need) && (needsRan(task) || hasRun(need)))
    for (const task of [anchor.mutation, ...reachable(anchor.mutation, next)])
      if (!found.has(task)) found.set(task, anchor)
  }
  return found
}

function ranBefore({ run }: Situation, giver: PlanTask, { mutation, attempt }: Anchor): boolean {
  const started = historyOf(run, mutation.id).starts.findLast((start) => start.attempt === attempt)
  return historyOf(run, giver.id).results.some(
    ({ attempt: endedIn, seq, state }) =>
      endedIn === attempt && seq < (started?.seq ?? 0) && state !== 'skipped',
  )
}

/** A mutation that merely could have started in a gap shows nothing of how its conditions came out. */
function hasStarted({ standing: { presence } }: EarlierMutation): boolean {
  return presence.state !== 'doubt' || presence.cause === 'compensation' || presence.effect !== undefined
}

/** Whether a task is a mutation that has started, or led to one, so that no condition skips it now. */
export function isNeverSkipped(situation: Situation, task: PlanTask): boolean {
  return pinsIn(situation).held.has(task) && !reactsToStates(task)
}

/** The pin on a value, if the value is no longer what it was. */
export function brokenPinOf(situation: Situation, source: Source): Pin | undefined {
  const pin = activePin(situation, holderOf(source), source.giver)
  const hasChanged = (each: Source) => pin !== undefined && hasChangedSince(situation, each, pin.attempt)
  return pin?.sources.some(hasChanged) && hasChanged(source) ? pin : undefined
}

/** `brokenPinOf`, if the old value was not kept either, so that a reader gets the new one. */
export function lostPinOf(situation: Situation, source: Source): Pin | undefined {
  const pin = brokenPinOf(situation, source)
  if (!pin || !source.giver || source.isState) return pin
  const seen = resultSeenIn(situation, source.giver.id, pin.attempt)
  const isWithin = ({ path }: { path: string[] }) => path.every((key, index) => key === source.path[index])
  return seen && (seen.output !== undefined || keptListsOf(situation, seen).some(isWithin)) ? undefined : pin
}

export function hasPins(situation: Situation): boolean {
  return pinsIn(situation).pins.size > 0
}

/** A person who asks for a task again wants its new result. */
function activePin(situation: Situation, holder: string, giver?: PlanTask): Pin | undefined {
  const pin = pinsIn(situation).pins.get(holder)
  return pin && giver && standingOf(situation, giver).voidedThrough >= pin.attempt ? undefined : pin
}

/** The earlier result whose output the readers of `task` get, whatever it has just given. */
export function pinnedResultOf(
  situation: Situation,
  task: PlanTask,
  subject?: Subject,
): TaskResult | undefined {
  if (situation.attempt === 1) return undefined
  const pin = activePin(situation, task.id, task)
  if (pin?.sources.some(({ isState }) => !isState)) return resultSeenIn(situation, task.id, pin.attempt)
  return subject?.nature === 'observation' ? builtOn(situation, task, subject) : undefined
}

/** A gate is looked at again to see whether it still holds. What was built on its first answer stays with that. */
function builtOn(situation: Situation, task: PlanTask, subject: Subject): TaskResult | undefined {
  const earlier = steadyResultOf(situation.run, task.id)
  if (earlier?.inputDigest !== subject.inputDigest) return undefined
  const stays =
    (!situation.newRunner && hasSucceededInThisRun(situation, task)) ||
    (!isWantedAnew(situation, task) && readByAppliedMutations(situation).has(task))
  return stays && !ancestorVoidedSince(situation, task, earlier.attempt) ? earlier : undefined
}

const readByAppliedMutations = perObject(
  (situation: Situation) =>
    new Set(
      earlierMutations(situation)
        .filter((mutation) => mutation.standing.presence.state !== 'absent' && hasStarted(mutation))
        .flatMap(({ task }) => inputSourcesOf(situation, task).map(({ giver }) => giver)),
    ),
)
