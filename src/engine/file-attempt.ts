// In a run of many files, a task sees the attempt as if its own file were all of it.
import { setMaxListeners } from 'node:events'
import { Budget, type Overrun } from '../kernel/budget.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type Run, usageOf } from '../kernel/run.js'
import { planOf } from '../kernel/suite.js'
import { stopsTheRun } from './failures.js'
import type { LiveAttempt } from './live-attempt.js'
import { OpenDoubts } from './open-doubts.js'

const attemptsByFile = perObject<LiveAttempt, Map<string, LiveAttempt>>(() => new Map<string, LiveAttempt>())

/** The attempt with the plan, context, budget and failures of the task's file. All else is shared. */
export function attemptOf(live: LiveAttempt, { file }: Pick<PlanTask, 'file'>): LiveAttempt {
  if (file === undefined) return live
  const whole = live.whole ?? live
  const attempts = attemptsByFile(whole)
  const own = attempts.get(file) ?? openFile(whole, file)
  attempts.set(file, own)
  return own
}

/** One for each file, in the order in which they start. */
export function attemptsOfFiles(live: LiveAttempt): LiveAttempt[] {
  return live.plan.files?.map(({ settings }) => attemptOf(live, settings)) ?? [live]
}

function openFile(whole: LiveAttempt, file: string): LiveAttempt {
  const plan = planOf(whole.plan, { file })
  const { run } = whole.ledger
  const context = whole.context.of({ file })
  const controller = new AbortController()
  setMaxListeners(0, controller.signal)
  const { signal } = whole.controller
  if (signal.aborted) controller.abort(signal.reason)
  // A listener each would make adding one cost as much as there are files.
  if (attemptsByFile(whole).size === 0)
    signal.addEventListener('abort', () => {
      for (const each of attemptsByFile(whole).values()) each.controller.abort(signal.reason)
    })
  const own: Partial<LiveAttempt> = {
    whole,
    plan,
    controller,
    context,
    place: context.place,
    budget: new Budget(plan.runtime.limits, usageOf(run, plan.tasks)),
    doubts: new OpenDoubts(),
    ...failuresAmong(run, plan.tasks),
  }
  // What a task sets on it stays with the file, except that the run reports an exhausted budget.
  const exceeded = { get: () => whole.exceeded, set: (overrun?: Overrun) => (whole.exceeded = overrun) }
  return Object.assign(Object.create(whole, { exceeded }) as LiveAttempt, own)
}

/** How an attempt on one machine finds the tasks that earlier ones left. */
export function failuresAmong(run: Run, tasks: PlanTask[]): Pick<LiveAttempt, 'stopped' | 'hasFailed'> {
  const failures = tasks.filter(
    ({ id }) => run.tasks.get(id)?.state === 'failed' && !historyOf(run, id).current?.tolerated,
  )
  return { stopped: failures.some((task) => stopsTheRun(run, task)), hasFailed: failures.length > 0 }
}
