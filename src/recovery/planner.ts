import type { QuestionReason } from '../kernel/decision.js'
import { safeToRepeat } from '../kernel/effect.js'
import type { StoredFile } from '../kernel/files.js'
import type { Json } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type TaskResult } from '../kernel/run.js'
import { type Former, formerOf } from './former-ids.js'
import { ancestorExecutedSince, ancestorVoidedSince, surestGuardedMutation } from './relatives.js'
import { gapsOf, isSameCommit, outlivesRunner, type Situation, type Subject } from './situation.js'
import { type Applied, type Doubt, type Standing, standingOf } from './standing.js'
import { filesAreUsable, outputIsUsable } from './usable.js'

export interface Reuse {
  action: 'reuse'
  reason: string
  attempt: number
  startedAt?: string
  output?: Json
  withheld: boolean
  files?: StoredFile[]
  /** It holds only while a mutation that depends on this observation is in doubt. */
  provisional?: boolean
}

export interface Ask {
  action: 'ask'
  reason: Exclude<QuestionReason, 'approval' | 'offer' | 'reprint'>
  /** Only its files are missing, so the run could go on without them. */
  onlyFiles?: boolean
  former?: Former
}

export type Ruling =
  | { action: 'execute'; reason?: string }
  /** Run the task's probe, record what it found, and plan again. */
  | { action: 'probe' }
  | Reuse
  | Ask

/** What an attempt does with one task. It is a pure function, and the only place that decides this. */
export function planTask(
  situation: Situation,
  task: PlanTask,
  subject: Subject,
): Ruling & { standing: Standing } {
  const standing = standingOf(situation, task)
  return { standing, ...rule(situation, task, subject, standing) }
}

function rule(situation: Situation, task: PlanTask, subject: Subject, standing: Standing): Ruling {
  const { presence } = standing
  if (presence.state === 'doubt') return ruleOnDoubt(situation, task, subject, presence)
  if (presence.state === 'applied') return ruleOnApplied(situation, task, subject, { ...standing, presence })
  const former = outlivesRunner(subject) && standing.voidedThrough === 0 && formerOf(situation, task, subject)
  if (former) return { action: 'ask', reason: 'already-there', former }
  if (subject.nature === 'external' || subject.nature === 'unknown')
    return ruleOnAbsent(situation, task, standing)

  const earlier = historyOf(situation.run, task.id).results.findLast(({ state }) => state === 'succeeded')
  if (subject.nature === 'observation') return ruleOnObservation(situation, task, subject, earlier)
  if (!earlier || !situation.newRunner || subject.nature === 'pure') return { action: 'execute' }
  if (subject.nature === 'runner')
    return { action: 'execute', reason: 'what it did lived on the earlier runner' }
  return ruleOnKeptWork(situation, task, subject, earlier, standing)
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
  if (effect && safeToRepeat(effect) && !keyIsSpent)
    return { action: 'execute', reason: 'it is safe to repeat' }
  if (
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
  const repeatable = subject.effect !== undefined && safeToRepeat(subject.effect)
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

function expectsAnew({ expectationsDigest }: Subject, earlier: TaskResult): boolean {
  return expectationsDigest !== undefined && expectationsDigest !== earlier.expectationsDigest
}

function turnsAreLost({ run }: Situation, task: PlanTask): boolean {
  return historyOf(run, task.id).effects.some(
    ({ end }) => end?.withheld && end.result === undefined && !end.message,
  )
}

const ANCESTOR_VOIDED = 'what it follows was undone or given up'

/** "This version does not exist yet" has done its job once the version is published. */
function ruleOnObservation(
  situation: Situation,
  task: PlanTask,
  subject: Subject,
  earlier: TaskResult | undefined,
): Ruling {
  if (!situation.newRunner || situation.attempt === 1) return { action: 'execute' }
  const guarded = surestGuardedMutation(situation, task)
  const proven = guarded?.presence.state === 'applied'
  const mutation = proven || earlier ? guarded : undefined
  const stored = earlier ?? { withheld: true }
  if (!mutation || !outputIsUsable(situation, task, stored)) return { action: 'execute' }
  // Without a success on record, only a gap can hold one.
  const neverHeld = earlier
    ? earlier.inputDigest !== subject.inputDigest || expectsAnew(subject, earlier)
    : gapsOf(situation).length === 0
  if (neverHeld) return { action: 'execute', reason: 'it has not held as it is now' }
  const seen = reuseOf(earlier, mutation.presence.attempt)
  const heldIn = Math.max(seen.attempt, mutation.presence.attempt)
  if (ancestorVoidedSince(situation, task, heldIn)) return { action: 'execute', reason: ANCESTOR_VOIDED }
  return {
    ...seen,
    reason: `${mutation.id} depends on it, and ${proven ? 'was' : 'may have been'} applied`,
    provisional: !proven,
  }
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

function reuseOf(earlier: TaskResult | undefined, otherwise: number): Omit<Reuse, 'reason'> {
  return {
    action: 'reuse',
    attempt: earlier?.reusedFrom?.attempt ?? earlier?.attempt ?? otherwise,
    startedAt: earlier?.reusedFrom?.startedAt ?? earlier?.startedAt,
    output: earlier?.output,
    withheld: earlier?.withheld ?? true,
    files: earlier?.files,
  }
}
