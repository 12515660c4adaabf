import { AgentctlError, messageOf } from '../kernel/errors.js'
import { Database } from './database.js'
import { insertRun, newestFacts, selectEvents, selectRuns } from './run-table.js'
import { addFile, piecesOf, type Snapshot, unpackPart } from './snapshot-part.js'
import { loadSqlite } from './sqlite.js'
import { Vault } from './vault.js'

const NAME = 'the checkpoint'

/**
 * A fresh database that holds one run. Its files follow the last page, where SQLite does not look: inside the
 * database, sql.js would hold six copies of each.
 */
export async function packSnapshot({ events, files }: Snapshot): Promise<Uint8Array> {
  const database = new Database(await loadSqlite(), NAME)
  try {
    database.run('BEGIN')
    insertRun({ database, vault: Vault.plain }, newestFacts(events, 'run.created')?.runId ?? '', events)
    database.run('COMMIT')
    const pages = database.export()
    if (files.size === 0) return pages
    return Buffer.concat([pages, ...piecesOf({ after: events.length, events: [], files })])
  } finally {
    database.close()
  }
}

/** Verifies the chain and every file's digest. */
export async function unpackSnapshot(bytes: Uint8Array): Promise<Snapshot> {
  const sqlite = await loadSqlite()
  let database: Database | undefined
  try {
    const end = endOfPages(bytes)
    database = new Database(sqlite, NAME, new Uint8Array(bytes.subarray(0, end)))
    const [run, ...others] = selectRuns(database)
    const events = run && others.length === 0 ? selectEvents({ database, vault: Vault.plain }, run.runId) : []
    if (events.length === 0) throw new Error(`${NAME} is damaged: it does not hold exactly one run`)
    const files = end < bytes.length ? unpackPart(bytes.subarray(end)).files : new Map<string, Uint8Array>()
    // Where the first release kept them.
    for (const { digest, content } of database.rows('SELECT digest, content FROM files'))
      addFile(files, digest, content)
    return { events, files }
  } catch (cause) {
    // Without the hint, which is about a database file and --db.
    throw new AgentctlError('storage', messageOf(cause), { cause })
  } finally {
    database?.close()
  }
}

/** The size of a page times their number, both from the header: https://sqlite.org/fileformat.html */
function endOfPages(bytes: Uint8Array): number {
  const header = Buffer.from(bytes.subarray(0, 32))
  return header.length < 32 ? bytes.length : header.readUInt16BE(16) * header.readUInt32BE(28)
}
