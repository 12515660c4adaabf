// When a window of messages, calls or log lines opens, and for how long it is watched.
import type { OperationContext } from './context.js'

interface WindowTerms {
  within?: number
  timeout?: number
  lookback?: number
  fromBeginning?: boolean
}

/** Without `sinceMs` it opens at the beginning. `waits`: `within` is given, so what is not there yet may come. */
export function spanOf(
  args: WindowTerms,
  defaultSeconds: number,
  { task }: OperationContext,
): { sinceMs?: number; seconds: number; waits: boolean } {
  const { within, timeout, lookback, fromBeginning } = task?.call.isProbe ? asProbe(args) : args
  // A command counts back from the start of its process, so that a slow start cannot lose a message.
  const nowMs = task ? Date.now() : performance.timeOrigin
  const opensMs = task?.windowStartMs()
  const seconds = within ?? timeout ?? defaultSeconds
  const sinceMs = lookback === undefined ? (opensMs ?? nowMs - seconds * 1000) : nowMs - lookback * 1000
  return { sinceMs: fromBeginning ? undefined : sinceMs, seconds, waits: within !== undefined }
}

/** The message in doubt may be from an attempt of which no record is left, so no start time is safe. */
function asProbe(args: WindowTerms): WindowTerms {
  return {
    fromBeginning: args.lookback === undefined,
    ...(args.timeout === undefined && { within: 0 }),
    ...args,
  }
}

/** `the beginning`, or `2027-01-02T03:04:05.678Z on`. */
export function openingText(sinceMs: number | undefined): string {
  return sinceMs === undefined || sinceMs <= 0 ? 'the beginning' : `${new Date(sinceMs).toISOString()} on`
}
