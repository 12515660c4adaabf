import { AgentctlError } from '../kernel/errors.js'
import { Ledger } from '../kernel/ledger.js'
import { hasEnded, historyOf, isTerminal, type Run } from '../kernel/run.js'
import type { Secrets } from '../kernel/secrets.js'
import type { History } from '../store/history.js'
import { storedPlanOf } from '../workflow/tasks/computed-children.js'
import { attemptLike } from './replay.js'

/** Asks a live run to stop, and ends any other here. Returns the run, if it has ended. */
export async function cancelRun(history: History, runId: string, secrets: Secrets): Promise<Run | undefined> {
  await history.send(runId, { kind: 'cancel.requested', facts: {} }, secrets, ({ state }) => {
    if (isTerminal(state)) throw new AgentctlError('storage', `${runId} has already ended as ${state}`)
  })
  if (await history.isLive(runId)) return undefined
  const { journal, events } = await history.continueRun(runId)
  try {
    const ledger = new Ledger(secrets, journal, events)
    endAsCancelled(ledger)
    return ledger.run
  } finally {
    await journal.close()
  }
}

function endAsCancelled(ledger: Ledger): void {
  const { run } = ledger
  if (isTerminal(run.state)) return
  const last = run.attempts.at(-1)
  // An attempt of its own, so that the time since the run stopped does not count as active.
  if (last) ledger.record(attemptLike(last, last.attempt + 1), { withheld: last.withheld })
  const teardowns = new Set(storedPlanOf(run)?.tasks.flatMap(({ id, teardown }) => (teardown ? id : [])))
  for (const { id } of run.workflow.tasks) {
    if (hasEnded(historyOf(run, id).state)) continue
    // This command may have neither the run's environment nor its secrets, so it executes nothing.
    const reason = teardowns.has(id)
      ? 'this teardown did not run, since the run was not live when it was cancelled'
      : 'the run was cancelled'
    const facts = { state: 'cancelled', disposition: 'executed', reason } as const
    ledger.record({ kind: 'task.ended', task: id, facts })
  }
  ledger.record({ kind: 'attempt.ended', facts: { verdict: 'cancelled', failureKind: 'cancelled' } })
}
