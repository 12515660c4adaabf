import { safeToRepeat } from '../kernel/effect.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type TaskResult } from '../kernel/run.js'
import type { Survey } from '../kernel/workspace.js'
import { steadyResultOf } from './changes.js'
import { type Concern, isWaived } from './concern.js'
import { conditionConcern, steeringConcern } from './conditions.js'
import { filesConcern } from './files.js'
import { formerOf } from './former-ids.js'
import { secretConcern } from './generated-secrets.js'
import { gateConcern, ruleOnObservation } from './observations.js'
import { type Applied, type Doubt, type Standing, triesOf } from './presence.js'
import { ancestorExecutedSince, ancestorVoidedSince } from './relatives.js'
import { isRestarted } from './restart.js'
import { ANCESTOR_VOIDED, expectsAnew, reuseOf, type Ruling } from './ruling.js'
import {
  endOfEarlierRuns,
  isCompensation,
  isSameCommit,
  outlivesRunner,
  type Situation,
  type Subject,
} from './situation.js'
import { standingOf } from './standing.js'
import { filesAreUsable, outputIsUsable } from './usable.js'

/** What an attempt does with one task. It is a pure function, and the only place that decides this. */
export function planTask(
  situation: Situation,
  task: PlanTask,
  subject: Subject,
): Ruling & { standing: Standing } {
  const standing = standingOf(situation, task)
  return { standing, ...rule(situation, task, subject, standing) }
}

/** What the runner shows at the moment when a mutation is about to execute. */
export interface Evidence {
  /** Whether its conditions hold on what tasks gave in this attempt, pinned or not. */
  holdsAfresh: () => boolean
  /** The gates that held for an earlier mutation, and have failed in this attempt. */
  failedGates: ReadonlySet<string>
  /** Absent where files are not followed, or none can matter. */
  survey?: Survey
}

/** Why a mutation that `planTask` would execute might not agree with those that earlier attempts applied. */
export function concernOver(
  situation: Situation,
  task: PlanTask,
  subject: Subject,
  standing: Standing,
  { holdsAfresh, failedGates, survey }: Evidence,
): Concern | undefined {
  if (situation.attempt === 1 || !outlivesRunner(subject) || isCompensation(situation, task.id))
    return undefined
  return [
    gateConcern(situation, task, failedGates),
    conditionConcern(situation, task, standing, holdsAfresh),
    steeringConcern(situation, task),
    secretConcern(situation, task),
    // What a teardown removes must go, whichever build is at hand.
    survey && !task.teardown ? filesConcern(situation, task, subject, survey) : undefined,
  ].find((concern) => concern && !isWaived(situation, task, concern))
}

function rule(situation: Situation, task: PlanTask, subject: Subject, standing: Standing): Ruling {
  const { presence } = standing
  const restart = ruleOnRestart(situation, task, subject, standing)
  if (restart) return restart
  if (presence.state === 'doubt') return ruleOnDoubt(situation, task, subject, presence)
  if (presence.state === 'applied') return ruleOnApplied(situation, task, subject, { ...standing, presence })
  const former = standing.voidedThrough === 0 && formerOf(situation, task, subject)
  if (former) return { action: 'ask', reason: 'already-there', former }
  if (subject.nature === 'external' || subject.nature === 'unknown')
    return ruleOnAbsent(situation, task, standing)
  if (subject.nature === 'observation') return ruleOnObservation(situation, task, subject)

  const earlier = steadyResultOf(situation.run, task.id)
  if (!earlier || !situation.newRunner || subject.nature === 'pure') return { action: 'execute' }
  if (subject.nature === 'runner')
    return { action: 'execute', reason: 'what it did lived on the earlier runner' }
  return ruleOnKeptWork(situation, task, subject, earlier, standing)
}

/** A retry or a repair has come to a task that an earlier run started, so it was not one to take over. */
function ruleOnRestart(
  situation: Situation,
  task: PlanTask,
  subject: Subject,
  { presence, acceptedThrough }: Standing,
): Ruling | undefined {
  const earlierRuns = endOfEarlierRuns(situation)
  if (presence.state === 'absent' || presence.attempt > earlierRuns || acceptedThrough >= earlierRuns)
    return undefined
  const isSafe = (subject.effect ? [subject.effect] : triesOf(presence)).every(safeToRepeat)
  // An agent starts afresh in a new run, and could make any of its calls again.
  if (presence.state === 'doubt')
    return isSafe || subject.effect ? undefined : { action: 'ask', reason: 'doubt' }
  if (presence.proof !== 'result' && subject.effect) return undefined
  if (isSafe && !skipsWhatIsRead(situation, task, subject)) return { action: 'execute' }
  const isDue = presence.result !== undefined && !task.always && isRestarted(situation, task)
  return isDue || (subject.nature === 'agent' && !presence.result)
    ? { action: 'ask', reason: 'restart' }
    : undefined
}

/** The output of a repeat that skips what exists tells only of the rest. */
function skipsWhatIsRead({ graph }: Situation, task: PlanTask, { effect }: Subject): boolean {
  return effect?.skipsExisting === true && graph.readsOf(task.id).length > 0
}

function ruleOnAbsent({ run, attempt }: Situation, task: PlanTask, standing: Standing): Ruling {
  const { probes, effects } = historyOf(run, task.id)
  if (task.reconcile) {
    const probe = probes.findLast((entry) => entry.attempt === attempt)
    if (!probe) return { action: 'probe' }
    if (probe.finding === 'holds' && !standing.forced) return { action: 'ask', reason: 'already-there' }
  }
  if (standing.voidedThrough > 0)
    return { action: 'execute', reason: 'its earlier result was undone or given up' }
  const triedBefore = effects.some((effect) => effect.attempt < attempt && effect.effectClass !== 'observe')
  return { action: 'execute', reason: triedBefore ? 'it was not applied' : undefined }
}

function ruleOnDoubt(situation: Situation, task: PlanTask, subject: Subject, doubt: Doubt): Ruling {
  const sameInput = (doubt.inputDigest ?? subject.inputDigest) === subject.inputDigest
  // An agent's doubt is about one call, unless a gap may hide more of them.
  const effect = subject.effect ?? (doubt.gaps.length > 0 && subject.mayMutate ? undefined : doubt.effect)
  const keyIsSpent = effect?.idempotency === 'keyed' && (doubt.mayBeUndone || !sameInput)
  if (effect && safeToRepeat(effect) && !keyIsSpent && !skipsWhatIsRead(situation, task, subject))
    return { action: 'execute', reason: 'it is safe to repeat' }
  if (
    doubt.attempt > endOfEarlierRuns(situation) &&
    doubt.effect?.resumable &&
    doubt.effect.progress?.progress !== undefined &&
    sameInput &&
    !doubt.mayBeUndone
  ) {
    return { action: 'execute', reason: 'it goes on from where it was interrupted' }
  }
  // A probe looks for what the task would do now, which says nothing of another input.
  if (task.reconcile && sameInput && doubt.probedIn !== situation.attempt) return { action: 'probe' }
  return { action: 'ask', reason: 'doubt' }
}

function ruleOnApplied(
  situation: Situation,
  task: PlanTask,
  subject: Subject,
  { presence: applied, acceptedThrough }: Standing & { presence: Applied },
): Ruling {
  const accepted = acceptedThrough > 0
  const idempotency = subject.effect?.idempotency
  const again = (reason: string): Ruling => ({
    action: 'execute',
    reason: `${reason}, and it is safe to repeat`,
  })
  const repeatable =
    subject.effect !== undefined && safeToRepeat(subject.effect) && !skipsWhatIsRead(situation, task, subject)
  const changed = (applied.inputDigest ?? subject.inputDigest) !== subject.inputDigest

  if (changed && !(accepted && coversChange(situation, task, subject, applied, acceptedThrough))) {
    return repeatable && subject.effect?.scope === 'runner'
      ? again('its input changed')
      : { action: 'ask', reason: 'input-changed' }
  }
  if (subject.nature === 'agent' && !applied.result && applied.effect && !accepted) {
    if (turnsAreLost(situation, task)) return { action: 'ask', reason: 'withheld', onlyFiles: true }
    return { action: 'execute', reason: 'it goes on from its recorded turns' }
  }
  if (task.always && ancestorExecutedSince(situation, task, Math.max(applied.attempt, acceptedThrough))) {
    // The same key would be answered from the server's memory, and tear nothing down.
    return idempotency === 'idempotent'
      ? again('what it follows executed again')
      : { action: 'ask', reason: 'teardown' }
  }
  if (isUnchecked(task, subject, applied) && !accepted) {
    return repeatable ? again('its expectations were not met') : { action: 'ask', reason: 'expectations' }
  }
  const isFromEarlierRunner = situation.newRunner && applied.attempt < situation.attempt
  if (subject.nature === 'unknown' && isFromEarlierRunner && !accepted) {
    return repeatable ? again('it may have lived on the runner') : { action: 'ask', reason: 'unknown-scope' }
  }

  const stored = { ...applied, standIn: applied.proof !== 'result' || applied.output === undefined }
  if (!outputIsUsable(situation, task, stored)) {
    return repeatable ? again('its output was not kept') : { action: 'ask', reason: 'withheld' }
  }
  const files = applied.result?.files
  const lostFiles =
    !filesAreUsable(situation, files) || (isFromEarlierRunner && task.produces && !applied.result)
  if (lostFiles && !accepted) {
    return repeatable
      ? again('its files were not kept')
      : { action: 'ask', reason: 'withheld', onlyFiles: true }
  }
  return {
    action: 'reuse',
    reason: accepted ? 'a person chose to reuse it' : proofs[applied.proof],
    attempt: applied.attempt,
    startedAt: applied.effect?.time,
    output: applied.output,
    withheld: applied.withheld,
    files: lostFiles ? undefined : files,
  }
}

const proofs = {
  result: 'it was applied, and its input is the same',
  probe: 'its probe shows that it was applied',
  person: 'a person said that it was applied',
}

/** `reuse` speaks of the input that its attempt had. One that differs in every attempt may go on differing. */
function coversChange(
  situation: Situation,
  task: PlanTask,
  subject: Subject,
  applied: Applied,
  through: number,
): boolean {
  // A repair is given its answers together with the edited file.
  if (through === endOfEarlierRuns(situation)) return true
  const { results } = historyOf(situation.run, task.id)
  const shown = results.findLast(({ attempt }) => attempt === through)?.inputDigest
  if (shown === undefined || shown === subject.inputDigest) return true
  return shown !== applied.inputDigest && isSameCommit(situation, through)
}

function isUnchecked(task: PlanTask, subject: Subject, applied: Applied): boolean {
  const { expectations, result, withheld } = applied
  if (result) return expectsAnew(subject, result)
  if (expectations === 'unknown') return subject.expectsMore
  // An output that was kept is held against its schema when it is reused.
  return expectations === 'failed' || (withheld && task.outputSchema !== undefined)
}

function turnsAreLost({ run }: Situation, task: PlanTask): boolean {
  return historyOf(run, task.id).effects.some(
    ({ end }) => end?.withheld && end.result === undefined && !end.message,
  )
}

/** Files that a task made, and an agent's answer, are worth keeping although they could be made again. */
function ruleOnKeptWork(
  situation: Situation,
  task: PlanTask,
  subject: Subject,
  earlier: TaskResult,
  { voidedThrough }: Standing,
): Ruling {
  const made = reuseOf(earlier, earlier.attempt)
  // What an agent's tools saw is no part of its input.
  const readsTheCheckout =
    subject.nature === 'files' ||
    historyOf(situation.run, task.id).effects.some(({ effectClass }) => effectClass !== 'model')
  const obstacle =
    (made.attempt <= voidedThrough && 'its earlier result was undone or given up') ||
    (earlier.inputDigest !== subject.inputDigest && 'its input changed') ||
    (readsTheCheckout && !isSameCommit(situation, made.attempt) && 'the commit changed') ||
    (readsTheCheckout && ancestorVoidedSince(situation, task, made.attempt) && ANCESTOR_VOIDED) ||
    (!filesAreUsable(situation, earlier.files) && 'its files were not kept') ||
    (!outputIsUsable(situation, task, earlier) && 'its output was not kept')
  if (obstacle) return { action: 'execute', reason: obstacle }
  const putBack = earlier.files?.length ? ', and its files were put back' : ''
  return { ...made, reason: `it succeeded on the same input${putBack}` }
}
