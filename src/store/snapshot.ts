import { AgentctlError, messageOf } from '../kernel/errors.js'
import type { StoredEvent } from '../kernel/events.js'
import { Database } from './database.js'
import { fileDigestOf } from './file-store.js'
import { insertRun, newestFacts, selectEvents, selectRuns } from './run-table.js'
import { loadSqlite } from './sqlite.js'
import { Vault } from './vault.js'

const NAME = 'the checkpoint'

export interface Snapshot {
  events: StoredEvent[]
  /** Contents by `sha256:<hex>`. */
  files: Map<string, Uint8Array>
}

/** A fresh database that holds one run and its files. */
export async function packSnapshot({
  events,
  files,
}: {
  events: readonly StoredEvent[]
  files: ReadonlyMap<string, Uint8Array>
}): Promise<Uint8Array> {
  const database = new Database(await loadSqlite(), NAME)
  try {
    database.run('BEGIN')
    insertRun({ database, vault: Vault.plain }, newestFacts(events, 'run.created')?.runId ?? '', events)
    database.runEach('INSERT INTO files VALUES (?, ?)', [...files])
    database.run('COMMIT')
    return database.export()
  } finally {
    database.close()
  }
}

/** Verifies the chain and every file's digest. */
export async function unpackSnapshot(bytes: Uint8Array): Promise<Snapshot> {
  const sqlite = await loadSqlite()
  let database: Database | undefined
  try {
    database = new Database(sqlite, NAME, new Uint8Array(bytes))
    return readSnapshot(database)
  } catch (cause) {
    // Without the hint, which is about a database file and --db.
    throw new AgentctlError('storage', messageOf(cause), { cause })
  } finally {
    database?.close()
  }
}

function readSnapshot(database: Database): Snapshot {
  const [run, ...others] = selectRuns(database)
  const events = run && others.length === 0 ? selectEvents({ database, vault: Vault.plain }, run.runId) : []
  if (events.length === 0) throw new Error(`${NAME} is damaged: it does not hold exactly one run`)
  const files = new Map<string, Uint8Array>()
  for (const { digest, content } of database.rows('SELECT digest, content FROM files')) {
    if (!(content instanceof Uint8Array) || fileDigestOf(content) !== digest) {
      throw new Error(`${NAME} is damaged: the file ${String(digest)} does not match its digest`)
    }
    files.set(digest, content)
  }
  return { events, files }
}
