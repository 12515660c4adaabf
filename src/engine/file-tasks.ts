// What a run of many files decides for a task, before the task's own rules do.
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type TaskResult } from '../kernel/run.js'
import { filesOf } from '../kernel/suite.js'
import { passedResultOf } from '../recovery/passed-files.js'
import { reasonToSkip } from './failures.js'
import type { LiveAttempt } from './live-attempt.js'
import { endTask, skipTask } from './task-end.js'
import { productOf } from './values.js'

const SETUP_FAILED = 'the set-up did not succeed'

/** Ends the task if its file cannot run, or need not. Returns whether it did. */
export function endsWithItsFile(live: LiveAttempt, task: PlanTask): boolean {
  if (!live.whole) return false
  const { work } = task
  const { requires } = filesOf(live.whole.plan).get(live.plan.file) ?? {}
  if (work.type === 'file_fault' && work.failure) {
    live.hasFailed = true
    const { failure } = work
    endTask(live, task, { state: 'failed', failureKind: failure.kind }, { failure })
    return true
  }
  const hasNoSetup = requires !== undefined && historyOf(live.ledger.run, requires).state !== 'succeeded'
  const reason = hasNoSetup || work.type === 'file_fault' ? SETUP_FAILED : failureInFile(live, task)
  const passed = passedResultOf(live.situation, task)
  if (reason !== undefined) skipTask(live, task, reason)
  else if (passed) repeat(live, task, passed)
  return reason !== undefined || passed !== undefined
}

function repeat(live: LiveAttempt, task: PlanTask, result: TaskResult): void {
  const { state, nature, inputDigest, attempt, startedAt, reusedFrom = { attempt, startedAt } } = result
  const reason = state === 'skipped' ? result.reason : 'its file passed, and nothing has changed since'
  const facts = { state, nature, inputDigest, reason, reusedFrom }
  endTask(live, task, { ...facts, disposition: 'reused' }, productOf(result))
}

function failureInFile(live: LiveAttempt, task: PlanTask): string | undefined {
  if (task.work.type === 'file_boundary') return live.hasFailed ? 'its file failed' : undefined
  // "Check that this is the test database, then drop it" must still stop at the check.
  return task.heedsOwnFile && reasonToSkip(live, { ...task, always: undefined })
}
