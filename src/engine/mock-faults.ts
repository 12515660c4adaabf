// A request that a mock could not answer does not come again if a re-run reuses the mutation that caused it.
import { mutates } from '../kernel/effect.js'
import { TaskError } from '../kernel/failure.js'
import { historyOf, type Run } from '../kernel/run.js'
import { startedServices } from '../kernel/services.js'
import type { LiveAttempt } from './live-attempt.js'

/** The latest mutation before a mock first failed, if a re-run would not repeat it. */
export function suspectOf({ context, ledger: { run }, situation }: LiveAttempt): string | undefined {
  const times = [...startedServices(context).values()].flatMap(({ missedAtMs }) => missedAtMs ?? [])
  if (times.length === 0) return undefined
  const before = [...run.effects.values()].filter((effect) => {
    const { startedAt = '' } = historyOf(run, effect.taskId).current ?? {}
    return (
      effect.attempt === situation.attempt && mutates(effect) && Date.parse(startedAt) <= Math.min(...times)
    )
  })
  const latest = before.at(-1)
  return latest?.scope === 'runner' ? undefined : latest?.taskId
}

/** An earlier attempt's, which this one has had no chance to see again. */
export function standingMockFault({ ledger: { run }, situation }: LiveAttempt): TaskError | undefined {
  const suspect = run.attempts
    .map(({ end }) => end?.mockFailedAfter)
    .find((id, index) => id !== undefined && isOnlyReused(run, id, index + 1, situation.attempt))
  if (suspect === undefined) return undefined
  const message = `in an earlier attempt the mocks could not answer a request that followed ${suspect}, which has not run again`
  return new TaskError('error', message, {
    hint: 'Have that task run again, or start a new run.',
    outcome: 'not_applied',
  })
}

function isOnlyReused(run: Run, id: string, failedIn: number, now: number): boolean {
  const { results, effects } = historyOf(run, id)
  return (
    results.some(({ attempt, disposition }) => attempt === now && disposition === 'reused') &&
    !effects.some((effect) => effect.attempt > failedIn && mutates(effect))
  )
}
