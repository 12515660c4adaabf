import { wallTimeMs } from '../kernel/run.js'
import { exhausted } from './gate.js'
import type { LiveAttempt } from './live-attempt.js'

/** Stops the attempt when its time is up. One file of many has its whole budget each time that it starts. */
export function limitWallTime(live: LiveAttempt): NodeJS.Timeout | undefined {
  const limit = live.plan.runtime.limits.wallTimeSeconds
  if (limit === undefined || live.compensateOnly) return undefined
  const stop = () =>
    live.controller.abort(exhausted(live, { dimension: 'wallTimeSeconds', limit, attempted: limit + 1 }))
  const leftMs = limit * 1000 - (live.whole ? 0 : wallTimeMs(live.ledger.run))
  if (leftMs <= 0) stop()
  return leftMs > 0 ? setTimeout(stop, Math.min(leftMs, 2 ** 31 - 1)) : undefined
}
