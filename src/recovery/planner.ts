import { safeToRepeat } from '../kernel/effect.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type TaskResult } from '../kernel/run.js'
import type { Survey } from '../kernel/workspace.js'
import { ruleOnApplied } from './applied.js'
import { steadyResultOf } from './changes.js'
import { type Concern, isWaived } from './concern.js'
import { conditionConcern, steeringConcern } from './conditions.js'
import { generatedValuesOf, hadOtherDraws } from './draws.js'
import { filesConcerns } from './files.js'
import { formerOf } from './former-ids.js'
import { otherValueConcern } from './generated-secrets.js'
import { gateConcern, ruleOnObservation } from './observations.js'
import { type Doubt, type Standing, type Trace, triesOf } from './presence.js'
import { ancestorVoidedSince } from './relatives.js'
import { isAskedForAgain, isRestarted } from './restart.js'
import { ANCESTOR_VOIDED, expectsAnew, reuseOf, type Ruling } from './ruling.js'
import {
  endOfEarlierRuns,
  hasProbe,
  isCompensation,
  isSameCommit,
  outlivesRunner,
  type Situation,
  type Subject,
} from './situation.js'
import { standingOf } from './standing.js'
import { filesAreUsable, outputIsUsable, skipsWhatIsRead } from './usable.js'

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
  /** The tasks that have given their readers a secret, and might give another each time. */
  secretGivers: ReadonlySet<string>
  /** Absent where files are not followed, or none can matter. */
  survey?: Survey
}

/** Why a mutation that `planTask` would execute might not agree with those that earlier attempts applied. */
export function concernOver(
  situation: Situation,
  task: PlanTask,
  subject: Subject,
  standing: Standing,
  { holdsAfresh, failedGates, secretGivers, survey }: Evidence,
): Concern | undefined {
  if (
    (situation.attempt === 1 && !situation.neighbours?.length) ||
    !outlivesRunner(subject) ||
    isCompensation(situation, task.id)
  )
    return undefined
  return [
    gateConcern(situation, task, failedGates),
    conditionConcern(situation, task, standing, holdsAfresh),
    steeringConcern(situation, task),
    ...generatedValuesOf(situation, task, secretGivers).map((value) =>
      otherValueConcern(situation, task, standing.voidedThrough, value),
    ),
    // What a teardown removes must go, whichever build is at hand.
    ...(survey && !task.teardown ? filesConcerns(situation, task, subject, standing, survey) : []),
  ].find((concern) => concern && !isWaived(situation, task, concern))
}

function rule(situation: Situation, task: PlanTask, subject: Subject, standing: Standing): Ruling {
  const { presence } = standing
  const restart = ruleOnRestart(situation, task, subject, standing)
  if (restart) return restart
  if (presence.state === 'doubt') return ruleOnDoubt(situation, task, subject, presence)
  if (presence.state === 'applied') return ruleOnApplied(situation, task, subject, { ...standing, presence })
  const former = formerOf(situation, task, subject, standing)
  if (former) return { action: 'ask', reason: 'already-there', former }
  if (subject.nature === 'external' || subject.nature === 'unknown')
    return ruleOnAbsent(situation, task, subject, standing)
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
  // Under a new key, a payment that was edited would be made a second time.
  const isAnotherRequest =
    subject.effect?.idempotency === 'keyed' && presence.inputDigest !== subject.inputDigest
  if (isAnotherRequest && !task.always && !isAskedForAgain(situation, task)) return undefined
  if (keyHidesNewWork(situation, task, subject, presence)) return { action: 'ask', reason: 'restart' }
  if (isSafe && !skipsWhatIsRead(situation, task, subject)) return { action: 'execute' }
  const isDue = presence.result !== undefined && !task.always && isRestarted(situation, task)
  return isDue || (subject.nature === 'agent' && !presence.result)
    ? { action: 'ask', reason: 'restart' }
    : undefined
}

/** What it reads has been made anew, and under its old key the server would not look at that. */
function keyHidesNewWork(
  situation: Situation,
  task: PlanTask,
  { effect }: Subject,
  { firstAttempt }: Trace,
): boolean {
  return (
    effect?.idempotency === 'keyed' &&
    effect.reads !== undefined &&
    ancestorVoidedSince(situation, task, firstAttempt)
  )
}

function ruleOnAbsent(
  { run, attempt }: Situation,
  task: PlanTask,
  subject: Subject,
  standing: Standing,
): Ruling {
  const { probes, effects } = historyOf(run, task.id)
  if (hasProbe(task, subject)) {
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
  if (hadOtherDraws(situation, task, doubt)) return { action: 'ask', reason: 'doubt' }
  const sameInput = (doubt.inputDigest ?? subject.inputDigest) === subject.inputDigest
  // An agent's doubt is about one call, unless a gap may hide more of them.
  const effect = subject.effect ?? (doubt.gaps.length > 0 && subject.mayMutate ? undefined : doubt.effect)
  const keyIsSpent =
    effect?.idempotency === 'keyed' &&
    (doubt.mayBeUndone || !sameInput || keyHidesNewWork(situation, task, subject, doubt))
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
  if (hasProbe(task, subject) && sameInput && doubt.probedIn !== situation.attempt) return { action: 'probe' }
  return { action: 'ask', reason: 'doubt' }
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
  // No task need read it: the report does.
  const lacksDiagnosis = subject.nature === 'agent' && task.always === true && earlier.output === undefined
  const obstacle =
    (made.attempt <= voidedThrough && 'its earlier result was undone or given up') ||
    (earlier.inputDigest !== subject.inputDigest && 'its input changed') ||
    (expectsAnew(subject, earlier) && 'its expectations changed') ||
    (readsTheCheckout && !isSameCommit(situation, made.attempt) && 'the commit changed') ||
    (readsTheCheckout && ancestorVoidedSince(situation, task, made.attempt) && ANCESTOR_VOIDED) ||
    (!filesAreUsable(situation, earlier.files) && 'its files were not kept') ||
    ((lacksDiagnosis || !outputIsUsable(situation, task, earlier)) && 'its output was not kept')
  if (obstacle) return { action: 'execute', reason: obstacle }
  const putBack = earlier.files?.length ? ', and its files were put back' : ''
  return { ...made, reason: `it succeeded on the same input${putBack}` }
}
