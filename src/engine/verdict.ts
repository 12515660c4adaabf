import type { Facts, Values, Verdict } from '../kernel/events.js'
import { TaskError, type Failure } from '../kernel/failure.js'
import type { PlanTask } from '../kernel/plan.js'
import { hasEnded, historyOf } from '../kernel/run.js'
import type { Origin } from '../kernel/source.js'
import { render } from '../workflow/render.js'
import type { LiveAttempt } from './live-attempt.js'
import { suspectOf } from './mock-faults.js'
import { questionsOfNextAttempt } from './next-questions.js'
import { serviceFault } from './services.js'
import { endTask, withSpans } from './task-end.js'
import { Unpredictable } from './values.js'

type Ending = Facts<'attempt.ended'> & Values<'attempt.ended'>

/** Records the open questions and the verdict. */
export async function endAttempt(live: LiveAttempt): Promise<void> {
  const { ledger, plan, controller } = live
  if (controller.signal.aborted && !live.compensateOnly) cancelUnfinished(live, plan.tasks)
  const { output, failure, ...facts } = await endingOf(live)
  recordQuestions(live, facts.verdict)
  ledger.record({
    kind: 'attempt.ended',
    facts: {
      ...facts,
      exceeded: live.exceeded,
      mockFailedAfter: suspectOf(live),
      ...(serviceFault(live) && { serviceFailed: true }),
    },
    values: { output, failure },
  })
}

export function cancelUnfinished(live: LiveAttempt, tasks: PlanTask[]): void {
  for (const task of tasks) {
    if (!hasEnded(historyOf(live.ledger.run, task.id).state)) endTask(live, task, { state: 'cancelled' })
  }
}

export function recordQuestions(live: LiveAttempt, verdict: Verdict): void {
  const isOver = verdict === 'failed' || verdict === 'cancelled'
  // On one machine a run that is over cannot be resumed, so nothing is left to ask.
  const open = live.remote || !isOver ? [...live.questions.values()] : []
  const ahead = live.remote && verdict !== 'succeeded' ? questionsOfNextAttempt(live, verdict) : []
  for (const question of [...open, ...ahead]) live.ledger.record(question)
}

async function endingOf(live: LiveAttempt): Promise<Ending> {
  const { ledger, graph, controller } = live
  if (controller.signal.aborted) {
    const reason = TaskError.from(controller.signal.reason)
    const verdict = reason.kind === 'cancelled' ? 'cancelled' : 'failed'
    return { verdict, failureKind: reason.kind, failure: reason.toFailure() }
  }
  const results = [...ledger.run.tasks.values()]
    .flatMap(({ current }) => current ?? [])
    .sort((left, right) => graph.positionOf(left.taskId) - graph.positionOf(right.taskId))
  const failed = results.find(
    ({ state, tolerated }) => (state === 'failed' && !tolerated) || state === 'cancelled',
  )
  const failure = failed && {
    failureKind: failed.failureKind,
    failedTask: failed.taskId,
    failure: failed.failure,
  }
  if (failure && live.stopped) return { verdict: 'failed', ...failure }
  // No task may have noticed: a service can die of the last request that it answered.
  const fault = failure ? undefined : serviceFault(live)
  if (fault) {
    const { origin = { file: live.plan.file, path: [] } } = fault.details.findings?.[0] ?? {}
    return failedAt(live, fault.toFailure(), origin)
  }
  if (results.some(({ state }) => state === 'blocked')) return { verdict: 'blocked' }
  if (results.some(({ state }) => state === 'waiting_for_approval')) return { verdict: 'paused' }

  try {
    return { verdict: failure ? 'failed' : 'succeeded', ...failure, ...workflowOutputs(live) }
  } catch (error) {
    if (failure) return { verdict: 'failed', ...failure }
    if (error instanceof Unpredictable) return { verdict: 'succeeded' }
    const origin = live.plan.outputs?.origin
    if (!(error instanceof TaskError) || !origin) throw error
    return failedAt(live, { ...error.toFailure(), message: `outputs: ${error.message}` }, origin)
  }
}

/** For a failure that is no task's. */
async function failedAt(live: LiveAttempt, failure: Failure, origin: Origin): Promise<Ending> {
  return {
    verdict: 'failed',
    failureKind: failure.kind,
    failure: await withSpans(live, failure, origin, origin),
  }
}

function workflowOutputs({
  plan,
  values,
  compensateOnly,
}: LiveAttempt): Pick<Ending, 'output' | 'outputsEveryTask'> {
  if (compensateOnly) return { output: {} }
  if (!plan.outputs) return { outputsEveryTask: true }
  return { output: render(plan.outputs.template, values.lookupFor({ id: '', vars: plan.outputs.vars })) }
}
