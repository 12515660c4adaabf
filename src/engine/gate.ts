import { addUsage, type Overrun } from '../kernel/budget.js'
import type { Step } from '../kernel/capability.js'
import { digestOf } from '../kernel/digest.js'
import { type Effect, mutates, outlastsRunner, safeToRepeat } from '../kernel/effect.js'
import { isStorageError } from '../kernel/errors.js'
import { type Outcome, TaskError, withDetails } from '../kernel/failure.js'
import { type Json, nestsDeeperThan } from '../kernel/json.js'
import { denialOf, needsApproval } from '../kernel/policy.js'
import { HEAD_ENTRY } from '../kernel/workspace.js'
import { isCompensation } from '../recovery/situation.js'
import { budgetOf } from '../workflow/budgets.js'
import { awaitApproval } from './approval.js'
import type { EffectSite } from './effect-site.js'
import { StepExecution } from './execution.js'
import type { LiveAttempt } from './live-attempt.js'
import { type Reservation, reserveTightly } from './reservation.js'
import { maskNewOutput, missingSecret } from './secret-output.js'

/** A nested mutation may or may not have happened. An agent must not get the chance to try it again. */
export class Unsettled extends Error {
  constructor(readonly failure: TaskError) {
    super(failure.message)
  }
}

/** `own`: the task's step. `nested`: one of an agent's. `probe`: a look at what the task did. */
export type Role = 'own' | 'nested' | 'probe'

/** Every capability passes through here: policy, approval, budget, the intent, the work, the result. */
export async function perform(site: EffectSite, step: Step, role: Role): Promise<Json> {
  const { live, task } = site
  const { effect } = step
  const executionOf = (effectId: string) =>
    new StepExecution(site, effectId, (next) => perform(site, next, 'nested'))
  if (!effect) return executionOf('').run(step)

  assertAllowed(live, effect)
  const input = live.ledger.secrets.redact(effect.input ?? null)
  const inputDigest = digestOf([effect.operation, input])
  const replayed = role === 'nested' ? site.recordedSteps.replay(inputDigest) : undefined
  if (replayed) return replayed.result
  const departure = role === 'nested' ? site.recordedSteps.departureBy(effect) : undefined
  if (departure) throw new Unsettled(departure)

  const { effectId, ordinal } = site.nextEffect(effect.operation, inputDigest)
  const isGated =
    needsApproval(live.plan.policy.approval, effect) || (role === 'own' && task.approval === 'always')
  if (isGated && !live.preview) await awaitApproval(live, { task, effect, effectId, input, inputDigest })
  site.signal.throwIfAborted()
  const first = { reserved: effect.reserve, overrun: effect.reserve && live.budget.reserve(effect.reserve) }
  const { reserved, overrun, obstacle }: Reservation =
    first.reserved && first.overrun && step.tighten
      ? await reserveTightly(
          live.budget,
          first.reserved,
          await step.tighten(first.overrun, site.signal),
          site.signal,
        )
      : first
  if (overrun) throw exhausted(live, overrun, 'not_applied', obstacle)

  const execution = executionOf(effectId)
  const interrupted = effect.resumable ? site.takeInterrupted(inputDigest) : undefined
  execution.progress = interrupted?.progress?.progress
  if (effect.idempotency === 'keyed' && mutates(effect)) {
    execution.idempotencyKey = site.idempotencyKey(inputDigest, role === 'nested')
  }
  const { operation, effectClass, risk, idempotency, scope, summary } = effect
  live.ledger.record({
    kind: 'effect.started',
    task: task.id,
    facts: {
      effectId,
      operation,
      try: site.tryNumber,
      ordinal,
      inputDigest,
      effectClass,
      risk,
      idempotency,
      scope,
      idempotencyKey: execution.idempotencyKey,
      reserved,
      resumable: effect.resumable || undefined,
      probed: effect.probed,
      continues: interrupted?.effectId,
    },
    values: { summary, input },
  })
  const ending = await carryOut(site, step, effect, execution, role)
  return conclude(site, { ...effect, reserve: reserved }, execution, ending, role)
}

export function assertAllowed({ plan, remote }: LiveAttempt, effect: Effect): void {
  const denial =
    denialOf(plan.policy, effect.policyName) ?? (outlastsRunner(effect) ? remote?.refusal : undefined)
  if (denial !== undefined)
    throw new TaskError('policy', `${effect.summary} was refused: ${denial}`, { outcome: 'not_applied' })
}

type Ending = { outcome: Outcome; result?: Json; error?: TaskError }

async function carryOut(
  site: EffectSite,
  step: Step,
  effect: Effect,
  execution: StepExecution,
  role: Role,
): Promise<Ending> {
  const { live, task, signal } = site
  const { progress } = execution
  let hasStarted = false
  try {
    // An undo or a teardown changes what a later attempt may reuse, even when it is safe to repeat.
    // So does a mutation that skips what exists, since a later attempt must know which files it had,
    // and a push, since a later attempt must have the commits that went out.
    const mustBeOnRecord =
      !safeToRepeat(effect) ||
      effect.skipsExisting === true ||
      effect.reads?.names(HEAD_ENTRY) === true ||
      (mutates(effect) && (task.always || isCompensation(live.situation, task.id)))
    if (mustBeOnRecord) await live.ledger.journal?.sync()
    else live.ledger.journal?.flush()
    if (progress !== undefined) await execution.remember(progress)
    else if (needsCheckpoint(site, effect, mustBeOnRecord)) await live.remote?.checkpoint()
    signal.throwIfAborted()
    hasStarted = true
    const result = await execution.run(step)
    const error = tooDeep(result) ?? (role === 'own' ? missingSecret(task, result) : undefined)
    return error ? { outcome: 'applied', error } : { outcome: 'applied', result }
  } catch (thrown) {
    if (isStorageError(thrown)) throw thrown
    const { details } = TaskError.from(thrown)
    const error = signal.aborted ? abortedWith(signal, details) : TaskError.from(thrown)
    const unknown = mutates(effect) || effect.effectClass === 'model' ? 'uncertain' : 'not_applied'
    const unstarted = progress === undefined ? 'not_applied' : 'uncertain'
    // A failed expectation must not let through the secret that a success would have been refused for.
    const mayLeak =
      role === 'own' && details.outcome === 'applied' && missingSecret(task, details.output ?? null)
    return {
      outcome: hasStarted ? (details.outcome ?? unknown) : unstarted,
      result: mayLeak || tooDeep(details.output) ? undefined : details.output,
      error,
    }
  }
}

function needsCheckpoint({ live, task }: EffectSite, effect: Effect, mustBeOnRecord: boolean): boolean {
  if (!outlastsRunner(effect)) return mustBeOnRecord && isCompensation(live.situation, task.id)
  return mustBeOnRecord || live.remote?.lossless === true
}

const DEEPEST_OUTPUT = 1000

/** Recording it would overflow the stack, and leave a finished effect in doubt. */
function tooDeep(output: Json | undefined): TaskError | undefined {
  if (!nestsDeeperThan(DEEPEST_OUTPUT, output)) return undefined
  return new TaskError('error', `its output is nested more than ${DEEPEST_OUTPUT} levels deep`)
}

/** However a step words its interruption, the cause is the timeout, the cancel or the budget. */
function abortedWith(signal: AbortSignal, { context, failedOutput }: TaskError['details']): TaskError {
  return withDetails(signal.reason, { context, failedOutput })
}

function conclude(
  site: EffectSite,
  effect: Effect,
  execution: StepExecution,
  ending: Ending,
  role: Role,
): Json {
  const { live, task } = site
  const { outcome, result, error } = ending
  const { effectId, spent, files } = execution
  const usage = spent ?? (outcome === 'not_applied' ? undefined : effect.reserve)
  const overrun = live.budget.settle(addUsage(execution.claimed, effect.reserve ?? {}), usage ?? {})
  const masked = result === undefined || role === 'nested' ? result : maskNewOutput(live, task, result)
  live.ledger.record(
    {
      kind: 'effect.ended',
      task: task.id,
      facts: {
        effectId,
        outcome,
        failureKind: error?.kind,
        usage,
        setCookies: execution.setCookies,
        exports: execution.exports,
        files: files.length > 0 ? files : undefined,
      },
      values: { result: masked, message: error?.message },
    },
    { withheld: masked !== result },
  )
  live.ledger.journal?.flush()

  if (execution.overrun) throw exhausted(live, execution.overrun, outcome)
  live.exceeded ??= error?.kind === 'budget' ? overrun : undefined
  if (error) {
    const failure = withDetails(error, { outcome })
    throw role === 'nested' && outcome === 'uncertain' && !safeToRepeat(effect)
      ? new Unsettled(failure)
      : failure
  }
  if (overrun) throw exhausted(live, overrun, outcome)
  if (role === 'own') site.outputOf = effectId
  return result ?? null
}

export function exhausted(
  live: LiveAttempt,
  overrun: Overrun,
  outcome?: Outcome,
  obstacle?: string,
): TaskError {
  const { dimension, limit, attempted } = overrun
  live.exceeded ??= overrun
  return new TaskError(
    'budget',
    `the ${dimension} budget is exhausted: ${attempted} would pass the limit of ${limit}${obstacle ? `. ${obstacle}` : ''}`,
    {
      outcome,
      hint: `Raise runtime.budgets.${budgetOf(dimension)}. A budget holds across all attempts of a run.`,
    },
  )
}
