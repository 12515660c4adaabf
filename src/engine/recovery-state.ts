import { outlastsRunner } from '../kernel/effect.js'
import { historyOf } from '../kernel/run.js'
import type { TaskGraph } from '../recovery/graph.js'
import { gapsOf, outlivesRunner, type Situation, type Subject } from '../recovery/situation.js'
import { foreseePlan } from './foresight.js'
import type { AttemptSetup, LiveAttempt } from './live-attempt.js'

/** What an attempt tells the planner of itself. */
export function recoveryStateOf(setup: AttemptSetup, graph: TaskGraph, live: () => LiveAttempt) {
  const { ledger, plan, facts, remote } = setup
  const subjects = new Map<string, Subject>()
  const situation: Situation = {
    graph,
    run: ledger.run,
    attempt: facts.attempt,
    newRunner: facts.newRunner,
    compensates: setup.compensateOnly === true || plan.compensation.onFailure === 'automatic',
    mayOutlastRunner(taskId) {
      const subject = subjects.get(taskId)
      const expected = subject ? outlivesRunner(subject) : live().foreseen?.has(taskId) === true
      return expected || historyOf(ledger.run, taskId).effects.some(outlastsRunner)
    },
    hasFile: (digest) => remote?.hasFile(digest) ?? true,
  }
  return { situation, subjects, provisional: new Set<string>() }
}

/** Finds the tasks that may change the outside world. That takes time, so it is done only when it matters. */
export async function lookAhead(live: LiveAttempt, isWanted = false): Promise<void> {
  if (isWanted || gapsOf(live.situation).length > 0) live.foreseen ??= await foreseePlan(live.session, live)
}
