import { assertIntact } from '../kernel/chain.js'
import { AgentctlError } from '../kernel/errors.js'
import type { EventKind, Facts, RunMode, StoredEvent } from '../kernel/events.js'
import type { Run } from '../kernel/run.js'
import type { Database } from './database.js'
import { isStoredEvent } from './journal-format.js'
import type { Vault } from './vault.js'

/** A database with its key. */
export interface Tables {
  database: Database
  vault: Vault
}

/** A row of `runs`, which only indexes the events. */
export interface RunSummary {
  runId: string
  workflow: string
  mode: RunMode
  state: Run['state']
  parentRunId: string | null
  sourceRunId: string | null
  createdAt: string
  updatedAt: string
}

/** Newest first. */
export function selectRuns(database: Database): RunSummary[] {
  return database.rows<RunSummary>(
    `SELECT run_id AS runId, workflow, mode, state, parent_run_id AS parentRunId, source_run_id AS sourceRunId,
       (SELECT time FROM events WHERE events.run_id = runs.run_id AND seq = 1) AS createdAt, updated_at AS updatedAt
     FROM runs ORDER BY created_at DESC, run_id DESC`,
  )
}

/** `created_at` orders the runs. If the clock has stepped back, a run that starts now needs a later one than it shows. */
export function placeAfterAllRuns(database: Database): string | undefined {
  const newestMs = Date.parse(String(database.value('SELECT max(created_at) FROM runs')))
  return newestMs >= Date.now() ? new Date(newestMs + 1).toISOString() : undefined
}

/** The hash of a run's last event. Empty when the run is not stored. */
export function selectHead(database: Database, runId: string): string {
  return String(database.value('SELECT head FROM runs WHERE run_id = ?', [runId]) ?? '')
}

/** Decrypted and verified. Empty when the run is not stored. */
export function selectEvents({ database, vault }: Tables, runId: string): StoredEvent[] {
  const where = `run ${runId} in ${database.name}`
  const events = database
    .rows<object>(
      `SELECT seq, kind, task, time, facts, "values", values_digest AS valuesDigest, hash
       FROM events WHERE run_id = ? ORDER BY seq`,
      [runId],
    )
    .map((row) => {
      if (isStoredEvent(row)) return vault.openEvent(row, where)
      throw new AgentctlError('storage', `${where} is damaged: one of its rows is not an event`)
    })
  assertIntact(events, where)
  // A chain that lost its end is still a chain.
  if ((events.at(-1)?.hash ?? '') !== selectHead(database, runId)) {
    throw new AgentctlError(
      'storage',
      `${where} is damaged: it does not end with the event that was saved last`,
    )
  }
  return events
}

/** Replaces whatever is stored of the run. `place` is from `placeAfterAllRuns`. */
export function insertRun(
  { database, vault }: Tables,
  runId: string,
  events: readonly StoredEvent[],
  place?: string,
): void {
  const [first, last] = [events[0], events.at(-1)]
  if (!first || !last) return
  const createdAt =
    database.value('SELECT created_at FROM runs WHERE run_id = ?', [runId]) ?? place ?? first.time
  deleteRuns(database, [runId])
  database.runEach(
    'INSERT INTO events VALUES (?, ?, ?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT), ?, ?)',
    rowsOf(runId, events, vault),
  )
  const created = newestFacts(events, 'run.created')
  database.run('INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', [
    runId,
    newestFacts(events, 'plan.adopted')?.name ?? '',
    created?.mode ?? 'execute',
    stateOf(events),
    created?.parentRunId ?? null,
    created?.sourceRunId ?? null,
    createdAt,
    last.time,
    last.hash,
  ])
}

/** One at a time, so that a run's values are not all held once more as bytes. */
function* rowsOf(runId: string, events: readonly StoredEvent[], vault: Vault) {
  for (const event of events) {
    const { seq, kind, task, time, facts, values, valuesDigest, hash } = vault.encryptEvent(event)
    // sql.js encodes text one character at a time, and copies bytes at once.
    yield [
      runId,
      seq,
      kind,
      task,
      time,
      Buffer.from(facts),
      values && Buffer.from(values),
      valuesDigest,
      hash,
    ]
  }
}

export function deleteRuns(database: Database, runIds: readonly string[]): void {
  const parameters = runIds.map((runId) => [runId])
  database.runEach('DELETE FROM events WHERE run_id = ?', parameters)
  database.runEach('DELETE FROM runs WHERE run_id = ?', parameters)
}

export function newestFacts<Kind extends EventKind>(
  events: readonly StoredEvent[],
  kind: Kind,
): Facts<Kind> | undefined {
  const event = events.findLast((candidate) => candidate.kind === kind)
  return event && (JSON.parse(event.facts) as Facts<Kind>)
}

function stateOf(events: readonly StoredEvent[]): Run['state'] {
  const newestAttempt = events.slice(events.findLastIndex(({ kind }) => kind === 'attempt.started') + 1)
  return newestFacts(newestAttempt, 'attempt.ended')?.verdict ?? 'running'
}
