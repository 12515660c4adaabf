import { TaskError } from '../kernel/failure.js'
import type { PlanTask } from '../kernel/plan.js'
import { hasEnded, historyOf } from '../kernel/run.js'
import { groupBy } from '../recovery/graph.js'
import type { LiveAttempt } from './live-attempt.js'
import { runTask } from './task.js'
import { shelterOf } from './teardown.js'

const INBOX_INTERVAL_MS = 200

/** Starts each task as soon as its needs have ended and a slot is free, the earliest in the plan first. */
export async function schedule(live: LiveAttempt): Promise<void> {
  const { plan, graph, ledger, controller } = live
  const waitsOf = (task: PlanTask) => (task.after ? [...new Set([...task.needs, ...task.after])] : task.needs)
  const waiters = groupBy(plan.tasks.flatMap((task) => waitsOf(task).map((id) => [id, task] as const)))
  const unmet = new Map(plan.tasks.map((task) => [task, waitsOf(task).length]))
  // Latest first, so that the next task is the last one.
  const ready = plan.tasks.filter((task) => unmet.get(task) === 0).reverse()
  const faults: unknown[] = []
  let running = 0
  let wake: () => void = () => undefined

  // By bisection, since one task's end may release thousands.
  const enqueue = (task: PlanTask) => {
    const position = graph.positionOf(task.id)
    let [low, high] = [0, ready.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (graph.positionOf(ready[middle]?.id ?? '') > position) low = middle + 1
      else high = middle
    }
    ready.splice(low, 0, task)
  }
  const release = (task: PlanTask) => {
    if (!hasEnded(historyOf(ledger.run, task.id).state)) return
    for (const waiter of waiters.get(task.id) ?? []) {
      const left = (unmet.get(waiter) ?? 0) - 1
      unmet.set(waiter, left)
      if (left === 0) enqueue(waiter)
    }
  }
  const halt = (fault: unknown) => {
    faults.push(fault)
    const reason = new TaskError('cancelled', 'the run stopped because its record could not be written')
    for (const each of [controller, shelterOf(live).controller]) each.abort(reason)
  }
  const readInbox = () => {
    for (const task of deliverInbox(live)) if (!ready.includes(task)) enqueue(task)
  }

  const inboxTimer = setInterval(() => {
    try {
      readInbox()
    } catch (fault) {
      halt(fault)
    }
    wake()
  }, INBOX_INTERVAL_MS)
  try {
    for (;;) {
      if (running === 0 && ready.length === 0 && faults.length === 0) readInbox()
      while (running < plan.runtime.maxConcurrency && !controller.signal.aborted) {
        const task = ready.pop()
        if (!task) break
        running++
        void runTask(task.teardown ? shelterOf(live) : live, task)
          .then(() => release(task), halt)
          .finally(() => {
            running--
            wake()
          })
      }
      if (running === 0) break
      await new Promise<void>((resolve) => (wake = resolve))
    }
  } finally {
    clearInterval(inboxTimer)
  }
  if (faults.length > 0) throw faults[0]
}

/** Records what other processes sent, and returns the tasks that an approval lets go on. */
function deliverInbox({ ledger, graph, controller }: LiveAttempt): PlanTask[] {
  const messages = ledger.journal?.takeInbox() ?? []
  for (const message of messages) ledger.record(message)
  if (ledger.run.cancellationRequested) controller.abort(new TaskError('cancelled', 'the run was cancelled'))
  return messages.flatMap((message) => {
    const taskId =
      message.kind === 'approval.resolved' && ledger.run.approvals.get(message.facts.approvalId)?.taskId
    return taskId && historyOf(ledger.run, taskId).state === 'waiting_for_approval'
      ? (graph.find(taskId) ?? [])
      : []
  })
}
