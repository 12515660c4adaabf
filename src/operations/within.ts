import { TaskError } from '../kernel/failure.js'
import { OperationError } from '../kernel/operation-error.js'
import { poll } from '../kernel/poll.js'
import { plural } from '../text/plural.js'

/** A try that ends this long after the deadline was slow enough to count as the last. */
const OVERRUN_MS = 1000

/**
 * Repeats an observation for `seconds`, while it fails in a way that time can mend. Without them it tries once.
 * `lateMs` is the `performance.now()` from which a try that could go on for ever should give up.
 */
export async function within<Result>(
  seconds: number | undefined,
  signal: AbortSignal,
  observe: (lateMs?: number) => Promise<Result>,
): Promise<Result> {
  if (!seconds) return observe()
  const lateMs = performance.now() + seconds * 1000 + OVERRUN_MS
  const { result, tries } = await poll(
    () => observe(lateMs).catch(keepIfItMayChange),
    (outcome) => !(outcome instanceof OperationError) || performance.now() > lateMs,
    { withinSeconds: seconds, signal },
  )
  if (!(result instanceof OperationError)) return result
  const message = `${result.message} after ${seconds} s (${plural(tries, 'try', 'tries')})`
  throw new OperationError(result.type, message, result.details)
}

function keepIfItMayChange(thrown: unknown): OperationError {
  if (thrown instanceof TaskError) throw thrown
  const error = OperationError.from(thrown)
  if (error.type === 'AssertionError' || error.details.transient || error.details.mayChange) return error
  throw thrown
}
