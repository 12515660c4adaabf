import { dirname, resolve } from 'node:path'
import type { Environment } from '../kernel/capability.js'
import { AgentctlError } from '../kernel/errors.js'
import type { NewEvent, StoredEvent } from '../kernel/events.js'
import { foldEvents } from '../kernel/fold.js'
import type { Run } from '../kernel/run.js'
import type { Secrets } from '../kernel/secrets.js'
import { FolderFileStore } from './file-store.js'
import { addToInbox, readInbox, toMessages, withMessages } from './inbox.js'
import { contentOf, deleteJournal, foldJournal, readJournalFiles } from './journal-fold.js'
import type { JournalContent } from './journal-format.js'
import { JournalWriter, type OpenJournal } from './journal-writer.js'
import { acquireLock, liveHolder } from './lock.js'
import { findRun, findRunOf, unknownRun } from './run-lookup.js'
import {
  insertRun,
  placeAfterAllRuns,
  type RunSummary,
  selectEvents,
  selectHead,
  selectRuns,
  type Tables,
} from './run-table.js'
import { StateFolder } from './state-folder.js'
import { type Access, Store } from './store.js'
import type { Vault } from './vault.js'

export type { OpenJournal, RunSummary }

/** Every run of one database, whether it is stored or still in its journal. */
export class History {
  readonly path: string
  readonly files: FolderFileStore
  /** The tables themselves, for long-term memory and upkeep. */
  readonly store: Store

  constructor(databasePath: string, { env }: { env: Environment }) {
    this.path = resolve(databasePath)
    this.files = new FolderFileStore(dirname(this.path))
    this.store = new Store(this.path, env)
  }

  /** `earlier` events, verified as they were restored from a checkpoint, replace any stored run of that id. */
  async createRun(runId: string, earlier?: readonly StoredEvent[]): Promise<OpenJournal> {
    const { journal } = await this.openJournal(runId, ({ database }) => {
      if (earlier || selectHead(database, runId) === '') return [...(earlier ?? [])]
      throw new AgentctlError('storage', `${database.name} already holds a run ${runId}`)
    })
    return journal
  }

  /** Fails while the run has a live writer. */
  continueRun(runId: string): Promise<{ journal: OpenJournal; events: StoredEvent[] }> {
    return this.openJournal(runId, (tables) => knownEvents(tables, runId))
  }

  resolveRunId(idOrPrefixOrLatest: string): Promise<string> {
    return this.store.viewRuns(({ database }) => findRun(database, idOrPrefixOrLatest))
  }

  readEvents(runId: string): Promise<StoredEvent[]> {
    return this.store.viewRuns((tables) => knownEvents(tables, runId))
  }

  readRun(idOrPrefixOrLatest: string): Promise<Run> {
    return this.store.viewRuns((tables) =>
      foldEvents(knownEvents(tables, findRun(tables.database, idOrPrefixOrLatest))),
    )
  }

  async isLive(runId: string): Promise<boolean> {
    return (await liveHolder(new StateFolder(this.path).pathOf(runId, 'writer'))) !== undefined
  }

  /**
   * Adds events through the run's inbox if it is live, else directly. `check` may throw to refuse: it sees the
   * run with all that was sent before, and no other sender can come between it and these.
   */
  async send(
    runId: string,
    sent: NewEvent | NewEvent[],
    secrets: Secrets,
    check?: (run: Run) => void,
  ): Promise<void> {
    await this.store.locked((access) => {
      const { folder } = access
      const [file] = readJournalFiles(folder, [runId])
      const messages = toMessages([sent].flat(), secrets)
      if (!file) {
        access.change((tables) => {
          const events = knownEvents(tables, runId)
          check?.(foldEvents(events))
          insertRun(tables, runId, withMessages(events, messages))
        })
        return
      }
      access.view((tables) => {
        const { events, delivered } = contentOf(file, tables)
        const waiting = readInbox(folder.pathOf(runId, 'inbox'), tables.vault).slice(delivered)
        check?.(foldEvents(withMessages(events, waiting)))
        addToInbox(folder, runId, messages, tables.vault)
      })
    })
  }

  /** Newest first. */
  listRuns(): Promise<RunSummary[]> {
    return this.store.viewRuns(({ database }) => selectRuns(database))
  }

  /** Fails at once while another process is at work under the same run's name. */
  async exclusively<Result>(runId: string, what: string, work: () => Promise<Result>): Promise<Result> {
    const folder = new StateFolder(this.path)
    folder.create()
    const release = await acquireLock(folder.pathOf(`${runId}.recovery`, 'writer'), what, 0)
    return work().finally(release)
  }

  runOfEffect(effectId: string): Promise<string> {
    return this.store.viewRuns(({ database }) => findRunOf(database, 'effect', effectId))
  }

  runOfApproval(approvalId: string): Promise<string> {
    return this.store.viewRuns(({ database }) => findRunOf(database, 'approval', approvalId))
  }

  private openJournal(runId: string, earlierEvents: (tables: Tables) => StoredEvent[]) {
    return this.store.locked(async (access) => {
      const release = await acquireLock(access.folder.pathOf(runId, 'writer'), `the run ${runId}`, 0)
      try {
        // The last writer may have died only just now.
        if (access.journalledRuns().includes(runId)) access.foldIn([runId])
        return access.view((tables) => {
          const { database, vault } = tables
          const events = earlierEvents(tables)
          const content = {
            runId,
            base: selectHead(database, runId),
            events: [...events],
            delivered: 0,
            place: placeAfterAllRuns(database),
          }
          const finish = () =>
            this.store.locked((later) => saveRun(later, content, vault), { recover: false }).finally(release)
          return { journal: new JournalWriter(access.folder, content, vault, finish), events }
        })
      } catch (error) {
        release()
        throw error
      }
    })
  }
}

function saveRun(access: Access, content: JournalContent, vault: Vault): void {
  access.change((tables) => {
    // A task such as `git clean` can delete the database. Its successor must be encrypted too.
    const isNew = tables.database.foundVersion === 0
    if (isNew) vault.register(tables.database)
    foldJournal(isNew ? { ...tables, vault } : tables, access.folder, content)
  })
  deleteJournal(access.folder, content.runId)
}

function knownEvents(tables: Tables, runId: string): StoredEvent[] {
  const events = selectEvents(tables, runId)
  if (events.length === 0) throw unknownRun(tables.database, runId)
  return events
}
