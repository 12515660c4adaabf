import type { PlanTask } from '../kernel/plan.js'
import { isNamedAs } from '../kernel/suite.js'
import { pathsOf } from '../workflow/render.js'
import { templatesOf } from '../workflow/tasks/task-templates.js'
import type { LiveAttempt } from './live-attempt.js'

export function readsFailures({ plan }: LiveAttempt, task: PlanTask): boolean {
  if (!task.always && !isNamedAs('teardown', plan.file)) return false
  return templatesOf(task).some((node) => pathsOf(node).some(([root]) => root === 'run'))
}

/**
 * Fixes what `run.failures` is for a task that is about to start: the failures of its own file, and of the files
 * that it comes after. Any other file may or may not have run by then.
 */
export async function noteFailures(live: LiveAttempt, task: PlanTask): Promise<void> {
  const { session, ledger, plan, graph, values } = live
  const others = [...plan.tasks, ...graph.ancestorsOf(task)].filter(({ id }) => id !== task.id)
  const { text, fingerprint } = await session.describeFailures(
    ledger.run,
    new Set(others.map(({ id }) => id)),
  )
  // A secret may have become known since the failure was recorded.
  values.failures.set(task.id, { text: ledger.secrets.redactText(text), fingerprint })
}
