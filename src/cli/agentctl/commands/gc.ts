import { collectGarbage } from '../../../store/retention.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import type { Invocation } from '../invocation.js'

const DAY_MS = 24 * 60 * 60 * 1000

export function cutoffOf(invocation: Invocation): Date {
  const days = invocation.integer('older-than-days', { max: 100_000 })
  return new Date(Date.now() - (days ?? invocation.refuse('--older-than-days is missing')) * DAY_MS)
}

export const gc: Handler = async (invocation) => {
  const before = cutoffOf(invocation)
  const { runs, memoryEntries } = await collectGarbage(historyFor(invocation).store, before)
  return {
    kind: 'GarbageCollection',
    data: { removed: runs + memoryEntries, before: before.toISOString() },
    text: [
      `Removed from before ${before.toISOString()}: runs ${runs}, memory entries ${memoryEntries}.`,
      ...(runs > 0 ? [`Their files stay until: ${invocation.suggest('artifacts', 'gc')}`] : []),
    ].join('\n'),
  }
}
