// A request that a mock could not answer does not come again if a re-run reuses the mutation that caused it.
import { mutates } from '../kernel/effect.js'
import { TaskError } from '../kernel/failure.js'
import { type EffectRecord, hasEnded, historyOf, type Run } from '../kernel/run.js'
import { startedServices } from '../kernel/services.js'
import type { LiveAttempt } from './live-attempt.js'

/** A mutation that a re-run would not repeat, and that was the latest or still under way when a mock first failed. */
export function suspectOf({ context, situation: { run, attempt } }: LiveAttempt): string | undefined {
  const times = [...startedServices(context).values()].flatMap(({ missedAtMs }) => missedAtMs ?? [])
  if (times.length === 0) return undefined
  const missedAtMs = Math.min(...times)
  const before = [...run.effects.values()]
    .filter((each) => each.attempt === attempt && mutates(each) && Date.parse(each.time) <= missedAtMs)
    .sort((left, right) => left.seq - right.seq)
  const mayBeCause = (effect: EffectRecord) =>
    effect === before.at(-1) || !effect.end || Date.parse(effect.end.time) > missedAtMs
  return before.findLast((effect) => effect.scope !== 'runner' && mayBeCause(effect))?.taskId
}

/** An earlier attempt's or run's, which this one has had no chance to see again. `starting` is about to execute. */
export function standingMockFault({ situation }: LiveAttempt, starting?: string): TaskError | undefined {
  const { run, attempt } = situation
  const [suspect] =
    [...(run.mockFailures ?? [])].find(
      ([id, failedIn]) => failedIn < attempt && id !== starting && isOnlyReused(run, id, failedIn),
    ) ?? []
  if (suspect === undefined) return undefined
  const message = `in an earlier attempt the mocks could not answer a request that followed ${suspect}, which has not run again`
  return new TaskError('error', message, {
    hint: 'Have that task run again, or start a new run.',
    outcome: 'not_applied',
  })
}

/** A resume keeps a result as it is, and a re-run or a retry records it anew. */
function isOnlyReused(run: Run, id: string, failedIn: number): boolean {
  const { current, effects } = historyOf(run, id)
  if (!current || effects.some((effect) => effect.attempt > failedIn && mutates(effect))) return false
  return current.disposition === 'reused' || (current.attempt <= failedIn && hasEnded(current.state))
}
