import type { Store } from './store.js'

const eventCount = (kind: string) => `(SELECT count(*) FROM events WHERE kind = '${kind}')`

/** Counts of what the history holds, live runs included. */
export async function countRows(store: Store): Promise<Record<string, number>> {
  const [counts = {}] = await store.viewRuns(({ database }) =>
    database.rows<Record<string, number>>(
      `SELECT (SELECT count(*) FROM runs) AS runs,
         (SELECT count(*) FROM (SELECT DISTINCT run_id, task FROM events WHERE kind LIKE 'task.%')) AS tasks,
         ${eventCount('effect.started')} AS effects,
         ${eventCount('approval.requested')} AS approvals,
         ${eventCount('effect.reconciled')} AS effectReconciliations,
         ${eventCount('stream.emitted')} AS streamEvents,
         (SELECT count(*) FROM events) AS events,
         (SELECT count(*) FROM memory) AS longTermMemory`,
    ),
  )
  return counts
}
