import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import { isTerminal } from '../kernel/run.js'
import { CLAIM_SUFFIX, clearAbandoned } from './lock.js'
import { deleteRuns, type RunSummary, selectRuns } from './run-table.js'
import type { StateFolder } from './state-folder.js'
import type { Store } from './store.js'

/** How long a file that another process may be about to use is left alone. */
export const LEASE_MS = 60 * 60 * 1000

/** Deletes the runs that ended before `before`, and the memory entries that had expired by then. */
export async function collectGarbage(
  store: Store,
  before: Date,
): Promise<{ runs: number; memoryEntries: number }> {
  if (!existsSync(store.path)) return { runs: 0, memoryEntries: 0 }
  const cutoff = before.toISOString()
  return store.locked(async (access) => {
    await removeAbandonedClaims(access.folder)
    const live = new Set(access.journalledRuns())
    const runIds = expiredRuns(
      access.viewRuns(({ database }) => selectRuns(database)),
      ({ runId, state, updatedAt }) => live.has(runId) || !isTerminal(state) || updatedAt > cutoff,
    )
    return access.change(
      ({ database }) => {
        deleteRuns(database, runIds)
        const memoryEntries = database.run('DELETE FROM memory WHERE expires_at <= ?', [cutoff])
        return { runs: runIds.length, memoryEntries }
      },
      { compact: true },
    )
  })
}

/**
 * A kept run keeps the runs that it came from. It also keeps its retries, repairs and compensations: they know
 * which of its effects have happened since, so without them a later retry could repeat one.
 */
function expiredRuns(runs: RunSummary[], mustStay: (run: RunSummary) => boolean): string[] {
  const needs = new Map(runs.map((run) => [run.runId, [run.parentRunId, run.sourceRunId]]))
  for (const { runId, sourceRunId } of runs) needs.get(sourceRunId ?? '')?.push(runId)
  const kept = new Set(runs.filter(mustStay).map(({ runId }) => runId))
  // A set's iterator also visits what is added on the way.
  for (const runId of kept) for (const needed of needs.get(runId) ?? []) if (needed !== null) kept.add(needed)
  return runs.map(({ runId }) => runId).filter((runId) => !kept.has(runId))
}

/** A process that is killed while it waits for a lock leaves its claim behind. */
async function removeAbandonedClaims(folder: StateFolder): Promise<void> {
  for (const name of folder.list(CLAIM_SUFFIX)) {
    const path = join(folder.livePath, name + CLAIM_SUFFIX)
    const changedMs = lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity
    if (changedMs < Date.now() - LEASE_MS) await clearAbandoned(path)
  }
}
