import { setTimeout as sleep } from 'node:timers/promises'
import type { Call } from '../kernel/call.js'
import type { Verb } from '../kernel/decision.js'
import { newId } from '../kernel/digest.js'
import { pureTraits, safeToRepeat } from '../kernel/effect.js'
import { TaskError } from '../kernel/failure.js'
import type { Json } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { answerTo } from '../recovery/concern.js'
import { skipReasons } from '../recovery/conditions.js'
import { concernOver, planTask } from '../recovery/planner.js'
import type { Standing } from '../recovery/presence.js'
import type { Reuse } from '../recovery/ruling.js'
import { settledLateConcern } from '../recovery/settled-late.js'
import { earlierRunOf, endOfEarlierRuns, hasProbe, type Subject } from '../recovery/situation.js'
import { attemptThatFoundErrors } from '../recovery/standing-findings.js'
import { render } from '../workflow/render.js'
import { awaitApproval } from './approval.js'
import { holdsAfresh } from './conditions.js'
import { EffectSite } from './effect-site.js'
import { perform, Unsettled } from './gate.js'
import { confirmingRepeat } from './idle-repeat.js'
import type { LiveAttempt } from './live-attempt.js'
import { type Prepared, prepareCall, renderInput, subjectOf } from './preparation.js'
import { previewCall } from './preview.js'
import { awaitOrphan, observe } from './probe.js'
import { captureFiles, restoreFiles, usageOfFiles } from './produced-files.js'
import { askAbout, questionOf } from './questions.js'
import { lostSecretError } from './secret-output.js'
import { awaitServices, goesWithServices } from './services.js'
import { assertOutputSchema, assertReusedOutput, blockTask, endTask, skipTask } from './task-end.js'
import { frameOf, type LiveFrame } from './task-frame.js'
import { assertNamed } from './unnamed-steps.js'
import { arriveAt, leave } from './workspace-record.js'

const LONGEST_RETRY_AFTER_MS = 60_000

/** Why the task may not start now, if anything holds it back. */
export type StartCheck = (subject: Subject) => Promise<string | undefined>

/** Takes one call to its end, doing at each turn what the planner says. A failure is thrown. */
export async function runCall(
  live: LiveAttempt,
  task: PlanTask,
  call: Call,
  holdBack: StartCheck,
): Promise<void> {
  const frame = frameOf(live, task)
  const prepared = await prepareCall(frame, call, renderInput(frame, call))
  const subject = subjectOf(frame, call, prepared)
  assertNamed(task, subject)
  live.subjects.set(task.id, subject)
  if (live.preview) return previewCall(live, frame, prepared)

  let failure: TaskError | undefined
  let probed: Json | undefined
  for (let tries = 0; ;) {
    const ruling = planTask(live.situation, task, subject)
    const { standing } = ruling
    if (ruling.action === 'probe') {
      if (standing.presence.state === 'doubt' && task.failure === 'stop') live.doubts.open(task.id)
      await awaitServices(live, task, prepared)
      const site = new EffectSite(live, task, tries, signalFor(live, task), standing)
      probed = await observe(site, frame, prepared.step, subject.inputDigest)
    } else if (ruling.action === 'reuse') {
      if (failure && probed === undefined) throw failure
      return reuse(live, frame, subject, ruling, standing, probed)
    } else if (ruling.action === 'ask') {
      // Without a probe, report the failure now. The end of the attempt adds the question that a re-run would ask.
      if (failure && !(hasProbe(task, subject) && standing.presence.state === 'doubt')) throw failure
      if (!live.remote && ruling.reason === 'expectations') rethrowRecordedFailure(standing)
      live.questions.set(task.id, questionOf(live, task, ruling, standing.presence))
      blockTask(live, task, ruling.reason)
      return
    } else {
      if (failure) await waitToRetry(live, task, subject, failure, tries)
      live.doubts.close(task.id)
      if (!failure && !(await mayStart(live, task, subject, standing, holdBack))) return
      await awaitServices(live, task, prepared)
      const site = new EffectSite(live, task, ++tries, signalFor(live, task), standing)
      failure = await execute(site, frame, prepared, subject, ruling.reason)
      if (!failure) return
      if (live.controller.signal.aborted || !couldGoOn(failure)) throw failure
    }
  }
}

/** The last checks before a task's first try. A task that may not start is ended here. */
async function mayStart(
  live: LiveAttempt,
  task: PlanTask,
  subject: Subject,
  standing: Standing,
  holdBack: StartCheck,
) {
  const obstacle = await holdBack(subject)
  if (obstacle !== undefined) {
    skipTask(live, task, obstacle)
    return false
  }
  if (live.remote && subject.nature === 'agent') assertNoFindingStands(live, task, standing)
  await awaitOrphan(live, task, signalFor(live, task))
  const { situation, failedGates, secretGivers } = live
  const survey = await arriveAt(live, task, subject, standing, 'before')
  const evidence = { survey, failedGates, secretGivers, holdsAfresh: () => holdsAfresh(live, task) }
  const concern = concernOver(situation, task, subject, standing, evidence)
  if (!concern) return true
  if (answerTo(situation, task, concern) === 'skip') {
    skipTask(live, task, skipReasons.condition)
    return false
  }
  const verbs: Verb[] = concern.reason === 'condition' ? ['proceed', 'skip'] : ['proceed']
  askAbout(live, task, concern, standing.presence.state === 'doubt' ? ['proceed', 'applied'] : verbs)
  blockTask(live, task, concern.reason)
  return false
}

function assertNoFindingStands({ situation }: LiveAttempt, task: PlanTask, standing: Standing): void {
  const attempt = attemptThatFoundErrors(situation, task, standing)
  if (attempt === undefined) return
  throw new TaskError(
    'assertion',
    `it found errors in this commit in attempt ${attempt}, and is not asked again`,
    {
      hint: `The findings are in the summary of attempt ${attempt}. A new commit gets a new review.`,
      isBinding: true,
    },
  )
}

/** Returns the failure of the work itself. What goes wrong after it has succeeded is thrown. */
async function execute(
  site: EffectSite,
  frame: LiveFrame,
  { step, input, kind }: Prepared,
  subject: Subject,
  reason?: string,
) {
  const { live, task } = site
  const { nature, inputDigest } = subject
  if (frame.maskedSource !== undefined && nature !== 'pure') throw lostSecretError(frame.maskedSource)
  if (task.approval === 'always' && !step.effect) {
    const effect = { ...pureTraits, operation: kind.kind, summary: `start ${task.id}` }
    await awaitApproval(live, { task, effect, effectId: inputDigest, input, inputDigest })
  }
  if (step.effect || step.agent) {
    live.ledger.record({
      kind: 'task.started',
      task: task.id,
      facts: {
        try: site.tryNumber,
        nature,
        inputDigest,
        ...(goesWithServices(live, nature) && { besideService: true }),
      },
    })
  }
  if (step.agent) await startAgent(site)

  let output: Json
  try {
    output = await perform(site, confirmingRepeat(site, frame, step), 'own')
  } catch (error) {
    if (error instanceof Unsettled) return error.failure
    if (error instanceof TaskError)
      return site.signal.aborted && !step.effect ? TaskError.from(site.signal.reason) : error
    throw error
  } finally {
    await leave(live, task, subject)
  }
  await assertOutputSchema(task, output)
  const produced = task.produces ? await captureFiles(live, render(task.produces, frame.lookup)) : []
  const files = [...new Map([...site.files, ...produced].map((file) => [file.path, file])).values()]
  const memory = Object.keys(frame.writes).length > 0 ? frame.writes : undefined
  const facts = {
    reason,
    outputOf: site.outputOf,
    usage: usageOfFiles(produced),
    files: files.length > 0 ? files : undefined,
  }
  endTask(live, task, facts, { output, memory, withheld: frame.maskedSource !== undefined })
  return undefined
}

async function startAgent({ live, task, standing }: EffectSite): Promise<void> {
  const presence = standing?.presence
  const effect = presence?.state === 'applied' && presence.proof === 'person' ? presence.effect : undefined
  // The agent's replay finds the answer here, beside the call that it is about.
  if (effect?.reconciliations.length === 0 && live.ledger.run.effects.has(effect.effectId)) {
    const actor = live.ledger.run.answers.findLast(({ taskId }) => taskId === task.id)?.actor ?? 'unknown'
    live.ledger.record({
      kind: 'effect.reconciled',
      task: task.id,
      facts: {
        reconciliationId: newId('reconciliation'),
        effectId: effect.effectId,
        status: 'applied',
        actor,
      },
      values: { reason: 'answered as applied', evidence: null },
    })
  }
  await live.remote?.checkpoint()
}

async function reuse(
  live: LiveAttempt,
  frame: LiveFrame,
  subject: Subject,
  ruling: Reuse,
  standing: Standing,
  probed?: Json,
) {
  const { task } = frame
  const { situation, secretGivers } = live
  const { presence } = standing
  const { reason, attempt, startedAt, withheld, provisional } = ruling
  await assertReusedOutput(task, presence, ruling)
  if (provisional) live.provisional.add(task.id)
  const isNew = attempt === situation.attempt
  const madeHere = task.produces && !ruling.files && (isNew || !live.facts.newRunner)
  const files =
    madeHere && task.produces ? await captureFiles(live, render(task.produces, frame.lookup)) : ruling.files
  if (live.facts.newRunner && !madeHere) await restoreFiles(live.context, files ?? [])
  const survey = isNew ? undefined : await arriveAt(live, task, subject, standing, 'reused')
  const concern = !isNew && settledLateConcern(situation, task, standing, { survey, secretGivers })
  if (concern) {
    askAbout(live, task, concern, ['proceed'])
    blockTask(live, task, concern.reason)
    return
  }
  const product = probed === undefined ? { output: ruling.output, withheld } : { output: probed }
  const runId = earlierRunOf(situation, attempt)?.runId
  const place = runId === undefined ? { attempt: attempt - endOfEarlierRuns(situation) } : { runId }
  const origin = isNew ? {} : { disposition: 'reused' as const, reusedFrom: { ...place, startedAt } }
  endTask(
    live,
    task,
    {
      ...origin,
      reason,
      files,
      ...(ruling.waived && { waived: true }),
      usage: madeHere ? usageOfFiles(files) : undefined,
    },
    product,
  )
}

/** The process died between the effect's failure and the task's, and the resumed run owes the same verdict. */
function rethrowRecordedFailure({ presence }: Standing): void {
  const end = presence.state === 'applied' && presence.proof === 'result' ? presence.effect?.end : undefined
  if (end?.failureKind) throw new TaskError(end.failureKind, end.message ?? 'its expectations failed')
}

function couldGoOn({ kind }: TaskError): boolean {
  return kind !== 'policy' && kind !== 'budget' && kind !== 'rejected'
}

/** The planner has said that another try is safe. */
async function waitToRetry(
  live: LiveAttempt,
  { retry }: PlanTask,
  { effect }: Subject,
  failure: TaskError,
  tries: number,
): Promise<void> {
  const { transient, reconnects, outcome, retryAfterMs = 0 } = failure.details
  const isHarmless = effect !== undefined && safeToRepeat(effect)
  const leastTries = reconnects && (outcome === 'not_applied' || isHarmless) ? 2 : 1
  // Any other work that timed out may still land, whatever a probe has just seen.
  const mayPass = transient === true || (failure.kind === 'timeout' && isHarmless)
  if (!mayPass || tries >= Math.max(retry.maxAttempts, leastTries)) throw failure
  const delayMs = Math.max(retry.backoffMs, Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS))
  await sleep(delayMs, undefined, { signal: live.controller.signal })
}

function signalFor({ controller }: LiveAttempt, { timeoutSeconds }: PlanTask): AbortSignal {
  if (timeoutSeconds === undefined) return controller.signal
  const timeout = new AbortController()
  const reason = new TaskError('timeout', `it did not end within its timeoutSeconds of ${timeoutSeconds}`)
  setTimeout(() => timeout.abort(reason), timeoutSeconds * 1000).unref()
  return AbortSignal.any([controller.signal, timeout.signal])
}
