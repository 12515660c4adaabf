import type { SqlJsStatic } from 'sql.js'
import type { Environment } from '../kernel/capability.js'
import { forgetDatabase, loadDatabase, saveDatabase } from './database-file.js'
import { isUnwritable } from './disk.js'
import { contentOf, deleteJournal, foldJournal, overlayJournal, readJournalFiles } from './journal-fold.js'
import { acquireLock, clearAbandoned, liveHolder } from './lock.js'
import type { Tables } from './run-table.js'
import { loadSqlite } from './sqlite.js'
import { StateFolder } from './state-folder.js'
import { Vault } from './vault.js'

const LOCK_PATIENCE_MS = 60_000

/** Work on tables is synchronous, and must not keep them: they are only valid during the call. */
type Work<Result> = (tables: Tables) => Result

/** One database with its journals. Readers take no lock, and every change is made under the same one. */
export class Store {
  constructor(
    readonly path: string,
    private readonly env: Environment,
  ) {}

  /** Reads the database alone. Any change is dropped. */
  async view<Result>(work: Work<Result>): Promise<Result> {
    return (await this.open()).view(work)
  }

  /** Reads the database as it would be with every journal folded in. */
  async viewRuns<Result>(work: Work<Result>): Promise<Result> {
    const access = await this.open()
    if ((await access.abandonedRuns()).length > 0) {
      // On a full or read-only disk the journals stay, and are read like those of live runs.
      await this.locked(() => undefined).catch((error: unknown) => {
        if (!isUnwritable(error)) throw error
      })
    }
    return access.viewRuns(work)
  }

  /** Lock, reload, change, atomic rename. If `work` throws, nothing changes. */
  transact<Result>(work: Work<Result>): Promise<Result> {
    return this.locked((access) => access.change(work))
  }

  /** Holds the database's lock. Dead writers' journals are folded in first, so any that is left is live. */
  async locked<Result>(
    work: (access: Access) => Result | Promise<Result>,
    { recover = true } = {},
  ): Promise<Result> {
    const access = await this.open()
    const { folder } = access
    // A file that is refused gets no folder beside it.
    if (recover) access.view(() => undefined)
    folder.create()
    const release = await acquireLock(folder.lockPath, folder.databasePath, LOCK_PATIENCE_MS)
    try {
      if (recover) await access.recover()
      return await work(access)
    } finally {
      release()
    }
  }

  private async open(): Promise<Access> {
    return new Access(await loadSqlite(), new StateFolder(this.path), this.env)
  }
}

/** `change`, `recover` and `foldIn` are for the holder of the database's lock. */
export class Access {
  constructor(
    private readonly sqlite: SqlJsStatic,
    readonly folder: StateFolder,
    private readonly env: Environment,
  ) {}

  view<Result>(work: Work<Result>): Result {
    const tables = this.load()
    tables.database.run('BEGIN')
    try {
      return work(tables)
    } finally {
      tables.database.run('ROLLBACK')
    }
  }

  viewRuns<Result>(work: Work<Result>): Result {
    // Journals first: one that disappears after this has reached the database that is loaded next.
    const files = readJournalFiles(this.folder, this.journalledRuns())
    return this.view((tables) => {
      for (const file of files) overlayJournal(tables, this.folder, contentOf(file, tables))
      return work(tables)
    })
  }

  /** With `compact`, nothing that was deleted or replaced survives in the file's bytes. */
  change<Result>(work: Work<Result>, { compact = false } = {}): Result {
    const tables = this.load()
    const { database } = tables
    try {
      database.run('PRAGMA secure_delete = ON; BEGIN')
      const result = work(tables)
      database.run('COMMIT')
      if (compact) database.compact()
      saveDatabase(database, this.folder.databasePath, this.folder.stagingPath)
      return result
    } finally {
      forgetDatabase()
    }
  }

  journalledRuns(): string[] {
    return this.folder.list('.journal')
  }

  async abandonedRuns(): Promise<string[]> {
    const runIds = this.journalledRuns()
    const holders = await Promise.all(runIds.map((runId) => liveHolder(this.folder.pathOf(runId, 'writer'))))
    return runIds.filter((_, index) => holders[index] === undefined)
  }

  async recover(): Promise<void> {
    const runIds = await this.abandonedRuns()
    if (runIds.length > 0) this.foldIn(runIds)
    for (const runId of this.folder.list('.writer')) await clearAbandoned(this.folder.pathOf(runId, 'writer'))
  }

  /** The writers of these runs must be gone. */
  foldIn(runIds: readonly string[]): void {
    const files = readJournalFiles(this.folder, runIds)
    this.change((tables) => {
      for (const file of files) foldJournal(tables, this.folder, contentOf(file, tables))
    })
    for (const runId of runIds) deleteJournal(this.folder, runId)
  }

  private load(): Tables {
    const database = loadDatabase(this.sqlite, this.folder.databasePath)
    return { database, vault: Vault.of(database, this.env) }
  }
}
