import { TaskError } from '../kernel/failure.js'
import { belongsToList, isList } from '../kernel/lists.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import { hasEnded, historyOf } from '../kernel/run.js'
import { attemptOf } from './file-attempt.js'
import { Lanes } from './lanes.js'
import type { LiveAttempt } from './live-attempt.js'
import { runTask } from './task.js'
import { shelterOf } from './teardown.js'
import { cancelUnfinished } from './verdict.js'
import { limitWallTime } from './wall-time.js'

const INBOX_INTERVAL_MS = 200

/** Starts each task as soon as its needs have ended and a slot is free, the earliest in the plan first. */
export async function schedule(live: LiveAttempt): Promise<void> {
  const { plan, graph, ledger, controller } = live
  const waitsOf = (task: PlanTask) => (task.after ? [...new Set([...task.needs, ...task.after])] : task.needs)
  const waiters = new Map<string, PlanTask[]>()
  const unmet = new Map<PlanTask, number>()
  const released = new Set<string>()
  const faults: unknown[] = []
  let running = 0
  let wake: () => void = () => undefined

  const lanes = new Lanes(graph, live.session.host.kinds, (file) => enterFile(live, file))
  const enlist = (task: PlanTask) => {
    const waits = waitsOf(task).filter((id) => !released.has(id))
    for (const id of waits) (waiters.get(id) ?? waiters.set(id, []).get(id))?.push(task)
    unmet.set(task, waits.length)
    if (waits.length === 0) lanes.add(task)
  }
  // Which tasks a computed list has is known only when it has been read.
  const computed = new Set(plan.tasks.filter(isList).map(({ work }) => work.parent))
  for (const task of plan.tasks) if (!computed.has(task.stamp?.parent ?? task.id)) enlist(task)
  const release = (task: PlanTask) => {
    if (!hasEnded(historyOf(ledger.run, task.id).state)) return
    released.add(task.id)
    if (isList(task)) for (const each of plan.tasks) if (belongsToList(each, task.work.parent)) enlist(each)
    for (const waiter of waiters.get(task.id) ?? []) {
      const left = (unmet.get(waiter) ?? 0) - 1
      unmet.set(waiter, left)
      if (left === 0) lanes.add(waiter)
    }
  }
  const halt = (fault: unknown) => {
    faults.push(fault)
    const reason = new TaskError('cancelled', 'the run stopped because its record could not be written')
    for (const each of [controller, shelterOf(live).controller]) each.abort(reason)
  }
  const readInbox = () => {
    for (const task of deliverInbox(live)) if (!lanes.has(task)) lanes.add(task)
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
      if (running === 0 && lanes.isEmpty && faults.length === 0) readInbox()
      while (!controller.signal.aborted) {
        const task = lanes.take()
        if (!task) break
        running++
        void start(attemptOf(live, task), task)
          .then(() => release(task), halt)
          .finally(() => {
            running--
            lanes.finish(task)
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

async function start(live: LiveAttempt, task: PlanTask): Promise<void> {
  if (task.teardown) await runTask(shelterOf(live), task)
  // This file's time is up, and the others go on.
  else if (live.controller.signal.aborted) cancelUnfinished(live, [task])
  else await runTask(live, task)
}

/** Returns what to call when the file has nothing more to run. */
function enterFile(whole: LiveAttempt, { file, tasks }: Plan): () => void {
  if (!whole.plan.files) return () => undefined
  const live = attemptOf(whole, { file })
  const wallTimer = limitWallTime(live)
  return () => {
    clearTimeout(wallTimer)
    // Hundreds of files that each kept their connections would use up what a database allows.
    const isOver = tasks.every(
      ({ id, compensate }) => !compensate && hasEnded(historyOf(live.ledger.run, id).state),
    )
    if (isOver) void live.context.close()
  }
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
