import { safeToRepeat } from '../kernel/effect.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf } from '../kernel/run.js'
import { cookiesAreLost, mayHaveMissedCookies } from './cookies.js'
import { readsNewerWork } from './files.js'
import type { Applied, Standing } from './presence.js'
import { ancestorExecutedSince, ancestorVoidedSince } from './relatives.js'
import { expectsAnew, type Ruling } from './ruling.js'
import { endOfEarlierRuns, isSameCommit, type Situation, type Subject } from './situation.js'
import { judgeTeardown } from './teardowns.js'
import { cleanUpAfter } from './torn-down.js'
import { filesAreUsable, outputIsUsable, skipsWhatIsRead } from './usable.js'

/** Whether a task that is known to be applied can be reused. */
export function ruleOnApplied(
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

  const teardown = task.teardown && !accepted ? judgeTeardown(situation, task, applied) : undefined
  // The same key would be answered from the server's memory, and tear nothing down.
  if (teardown === 'due' && idempotency !== 'keyed')
    return { action: 'execute', reason: 'what it follows was made anew' }
  if (changed && !(accepted && coversChange(situation, task, subject, applied, acceptedThrough))) {
    return repeatable && subject.effect?.scope === 'runner'
      ? again('its input changed')
      : { action: 'ask', reason: 'input-changed' }
  }
  if (subject.nature === 'agent' && !applied.result && applied.effect && !accepted) {
    if (turnsAreLost(situation, task)) return { action: 'ask', reason: 'withheld', onlyFiles: true }
    return { action: 'execute', reason: 'it goes on from its recorded turns' }
  }
  const since = Math.max(applied.attempt, acceptedThrough)
  if (readsNewerWork(situation, task, subject, since)) {
    return idempotency === 'idempotent' && repeatable
      ? again('what it reads was made anew')
      : { action: 'ask', reason: 'input-changed', onlyFiles: true }
  }
  // A retry asks before it starts, so its answer speaks for what the retry is about to execute.
  const isAnsweredAhead =
    accepted &&
    acceptedThrough === endOfEarlierRuns(situation) &&
    !ancestorVoidedSince(situation, task, acceptedThrough + 1)
  const isSettled = isAnsweredAhead || (teardown === 'done' && idempotency !== 'idempotent')
  if (task.always && !isSettled && ancestorExecutedSince(situation, task, since, accepted)) {
    return idempotency === 'idempotent'
      ? again('what it follows executed again')
      : { action: 'ask', reason: 'teardown' }
  }
  const unchecked = isUnchecked(task, subject, applied)
  if (unchecked && !accepted) {
    return repeatable ? again('its expectations were not met') : { action: 'ask', reason: 'expectations' }
  }
  const cleanUp = cleanUpAfter(situation, task)
  if (cleanUp !== undefined) {
    // The same key would be answered from the server's memory, and make nothing.
    return repeatable && idempotency !== 'keyed'
      ? again('a clean-up ran after it')
      : { action: 'ask', reason: 'torn-down', cleanUp }
  }
  const isFromEarlierRunner = situation.newRunner && applied.attempt < situation.attempt
  if (subject.nature === 'unknown' && isFromEarlierRunner && !accepted) {
    return repeatable ? again('it may have lived on the runner') : { action: 'ask', reason: 'unknown-scope' }
  }

  const stored = { ...applied, standIn: applied.proof !== 'result' || applied.output === undefined }
  if (!outputIsUsable(situation, task, stored)) {
    return repeatable ? again('its output was not kept') : { action: 'ask', reason: 'withheld' }
  }
  const lacksCookies =
    cookiesAreLost(situation, task) || (applied.proof !== 'result' && mayHaveMissedCookies(situation, task))
  if (!accepted && lacksCookies) {
    return repeatable
      ? again('its cookies were not kept')
      : { action: 'ask', reason: 'withheld', onlyCookies: true }
  }
  if (!accepted && exportsAreLost(situation, task, subject, applied)) {
    return repeatable
      ? again('its output was not kept')
      : { action: 'ask', reason: 'withheld', onlyExports: true }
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
    waived: unchecked || applied.result?.waived,
  }
}

const proofs = {
  result: 'it was applied, and its input is the same',
  probe: 'its probe shows that it was applied',
  person: 'a person said that it was applied',
}

/**
 * A `reuse` answer holds for the input that was shown. An input with a timestamp would then ask for ever,
 * so one that has changed in every attempt may change again.
 */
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
  const { attempts, workflow } = situation.run
  const isSamePlan = attempts.some(({ attempt, seq }) => attempt <= through && seq > workflow.seq)
  return shown !== applied.inputDigest && isSamePlan && isSameCommit(situation, through)
}

function isUnchecked(task: PlanTask, subject: Subject, applied: Applied): boolean {
  const { expectations, result, withheld } = applied
  if (result) return expectsAnew(subject, result)
  if (expectations === 'unknown') return subject.expectsMore
  // An output that was kept is held against its schema when it is reused.
  return expectations === 'failed' || (withheld && task.outputSchema !== undefined)
}

/** Whoever answers `applied` has chosen to go on without what the task would have set. */
function exportsAreLost(
  { run }: Situation,
  task: PlanTask,
  { effect }: Subject,
  { proof, effect: applied }: Applied,
): boolean {
  if (proof === 'probe')
    return effect?.mayExport === true || historyOf(run, task.id).effects.some(({ end }) => end?.exports)
  return applied?.end?.exports === true && applied.end.withheld
}

function turnsAreLost({ run }: Situation, task: PlanTask): boolean {
  return historyOf(run, task.id).effects.some(
    ({ end }) => end?.withheld && end.result === undefined && !end.message,
  )
}
