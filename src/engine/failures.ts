// What a failure means for the tasks that have not started.
import { mutates } from '../kernel/effect.js'
import type { PlanTask } from '../kernel/plan.js'
import { didFail, historyOf, type Run } from '../kernel/run.js'
import { outputReadsIn, reachable, startsRegardless } from '../recovery/graph.js'
import { outlivesRunner, type Subject } from '../recovery/situation.js'
import { namedNeedsOf, stepsReadBy } from '../recovery/steps.js'
import { templatesOf } from '../workflow/tasks/task-templates.js'
import type { LiveAttempt } from './live-attempt.js'

export const DEPENDENCY_FAILED = 'dependency did not succeed'
const AFTER_FAILURE = 'not started after an earlier failure'

/** Whether the recorded failure of a task stops the run. */
export function stopsTheRun(run: Run, task: PlanTask): boolean {
  const { current, effects } = historyOf(run, task.id)
  const { nature, tolerated, failureKind, attempt } = current ?? {}
  if (tolerated) return false
  if (failureKind === 'budget' || failureKind === 'rejected') return true
  const own = effects.filter((effect) => effect.attempt === attempt)
  const onlyLooked =
    nature === 'pure' ||
    nature === 'observation' ||
    (nature === 'runner' && own.length > 0 && !own.some(mutates))
  return task.failure !== 'continue' && !(task.step && onlyLooked)
}

/** Why a task is skipped, before even its condition is looked at. */
export function reasonToSkip(live: LiveAttempt, task: PlanTask): string | undefined {
  const { graph } = live
  if (task.entry !== undefined && !didSucceed(live, task.entry)) {
    const { state, reason } = historyOf(live.ledger.run, task.entry).current ?? {}
    return (state === 'skipped' ? reason : undefined) ?? DEPENDENCY_FAILED
  }
  const wasHeldBack = (id: string) => historyOf(live.ledger.run, id).current?.reason === AFTER_FAILURE
  if (
    task.work.type === 'subworkflow_aggregate' &&
    !hasFailureAbove(live, task) &&
    task.needs.some(wasHeldBack)
  )
    return AFTER_FAILURE
  if (task.teardown && readsWhatWaits(live, task)) return 'it reads a task that waits for an answer'
  if (startsRegardless(task))
    return stepsReadBy(graph, task).every((step) => hasOutput(live, step)) ? undefined : DEPENDENCY_FAILED
  if (task.step && live.stopped) return AFTER_FAILURE
  const isReady =
    namedNeedsOf(graph, task).every(({ id }) => didSucceed(live, id)) &&
    stepsReadBy(graph, task).every((step) => isSound(live, step))
  return isReady ? undefined : DEPENDENCY_FAILED
}

/** Only a teardown starts below a blocked task. */
function readsWhatWaits({ doubts, ledger }: LiveAttempt, task: PlanTask): boolean {
  const waits = ([id]: [string, unknown]) => ['blocked', 'pending'].includes(historyOf(ledger.run, id).state)
  return doubts.isBlocked && outputReadsIn(templatesOf(task)).some(waits)
}

/** Why an earlier failure holds back a mutation that is not `always`. */
export function reasonToHoldBack(live: LiveAttempt, task: PlanTask, subject: Subject): string | undefined {
  if (outlivesRunner(subject))
    return live.stopped || (task.step && live.hasFailed) ? AFTER_FAILURE : undefined
  if (!live.stopped) return undefined
  // A test's request to a service on the runner cannot spoil another test, as a command that changes files could.
  const isRequest = subject.effect?.effectClass === 'external_mutate'
  return isRequest && !hasFailureAbove(live, task) ? undefined : AFTER_FAILURE
}

export function hasFailureAbove(live: LiveAttempt, task: PlanTask): boolean {
  if (!live.hasFailed) return false
  const above = reachable(task, (next) =>
    next.always && next !== task ? [] : namedNeedsOf(live.graph, next),
  )
  for (const { id } of above) if (didFail(live.ledger.run, id)) return true
  return false
}

/** A tolerated failure lets its dependents go on: skipping them would leave a green run unchecked. */
export function didSucceed({ ledger }: LiveAttempt, taskId: string): boolean {
  const result = ledger.run.tasks.get(taskId)?.current
  return result?.state === 'succeeded' || result?.tolerated === true
}

/** The task that gathers a list succeeds whatever became of the children, so it is they that count. */
function partsOf({ id, work }: PlanTask): string[] {
  return (work.type === 'aggregate' || work.type === 'loop_aggregate') && work.children.length > 0
    ? work.children
    : [id]
}

function isSound(live: LiveAttempt, step: PlanTask): boolean {
  const parts = partsOf(step)
  if (parts.some((id) => didFail(live.ledger.run, id))) return false
  return didSucceed(live, step.id) && parts.some((id) => didSucceed(live, id))
}

function hasOutput(live: LiveAttempt, step: PlanTask): boolean {
  return partsOf(step).some(
    (id) => didSucceed(live, id) || live.values.productOf(id)?.failedOutput !== undefined,
  )
}
