import {
  closeSync,
  fdatasync,
  fdatasyncSync,
  openSync,
  readFileSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { promisify } from 'node:util'
import { decodeEvent } from '../kernel/chain.js'
import { AgentctlError } from '../kernel/errors.js'
import type { NewEvent, StoredEvent } from '../kernel/events.js'
import type { Journal } from '../kernel/ledger.js'
import { onDisk, replaceFile, storageError } from './disk.js'
import { readInbox } from './inbox.js'
import { deliveredLine, eventLine, headerLine, type JournalContent, syncedLine } from './journal-format.js'
import type { StateFolder } from './state-folder.js'
import type { Vault } from './vault.js'

const BUFFER_CHARACTERS = 256 * 1024
const RESERVE_BYTES = 256 * 1024
const syncData = promisify(fdatasync)

export interface OpenJournal extends Journal {
  /** Moves the run into the database. If that fails, the journal stays for the next command to fold in. */
  close(): Promise<void>
}

/** Creating one takes the database's lock and the run's. */
export class JournalWriter implements OpenJournal {
  private readonly path: string
  private readonly inboxPath: string
  private readonly descriptor: number
  private buffer = ''
  private writtenBytes: number
  private reservedBytes = 0
  private openEffects = 0
  /** After a failed write the file may end in half a line, and after a failed sync pages may be lost. */
  private fault: AgentctlError | undefined
  private newestSync: Promise<void> | undefined
  private syncIsWaiting = false
  private closing: Promise<void> | undefined

  constructor(
    private readonly folder: StateFolder,
    private readonly content: JournalContent,
    private readonly vault: Vault,
    private readonly finish: () => Promise<void>,
  ) {
    const { runId, base, events } = content
    this.path = folder.pathOf(runId, 'journal')
    this.inboxPath = folder.pathOf(runId, 'inbox')
    const text = headerLine(runId, base) + events.map((event) => eventLine(event, vault)).join('')
    // The journal will replace the stored run, so it must never hold only a part of the earlier events.
    replaceFile(this.path, text, { stagingPath: folder.stagingPath, durable: events.length > 0 })
    this.descriptor = onDisk(`open ${this.path}`, () => openSync(this.path, 'r+'))
    // Appending would write after the reserve. Reading is Node's only way to move to the end.
    this.writtenBytes = onDisk(`read ${this.path}`, () => readFileSync(this.descriptor).length)
  }

  append(event: StoredEvent): void {
    if (this.fault) throw this.fault
    this.content.events.push(event)
    if (event.kind === 'effect.started') this.openEffects++
    if (event.kind === 'effect.ended') this.openEffects--
    this.buffer += eventLine(event, this.vault)
    if (this.buffer.length > BUFFER_CHARACTERS) this.flush()
  }

  flush(): void {
    if (this.fault) throw this.fault
    if (this.buffer === '') return
    try {
      writeFileSync(this.descriptor, this.buffer)
    } catch (error) {
      throw this.fail(error)
    }
    this.writtenBytes += Buffer.byteLength(this.buffer)
    this.buffer = ''
  }

  /** A sync in flight may have begun before the caller's events, so callers share the one after it. */
  async sync(): Promise<void> {
    if (this.fault) throw this.fault
    if (!this.syncIsWaiting) {
      this.syncIsWaiting = true
      this.newestSync = this.syncAfter(this.newestSync)
    }
    await this.newestSync
  }

  takeInbox(): NewEvent[] {
    if (this.closing) return []
    const messages = readInbox(this.inboxPath, this.vault).slice(this.content.delivered)
    if (messages.length === 0) return []
    const line = deliveredLine((this.content.delivered += messages.length))
    // The receipt goes after the events that the caller now records, so that a crash cannot lose them.
    queueMicrotask(() => (this.buffer += line))
    return messages.map((message) => {
      const { seq, time, withheld, ...event } = decodeEvent(message)
      return event
    })
  }

  close(): Promise<void> {
    return (this.closing ??= this.end())
  }

  private async syncAfter(previous: Promise<void> | undefined): Promise<void> {
    await previous
    this.syncIsWaiting = false
    this.flush()
    const size = this.writtenBytes
    try {
      if (previous) this.reserve()
      // Another thread is worth its delay only while other effects have something to do meanwhile.
      if (this.openEffects > 1) await syncData(this.descriptor)
      else fdatasyncSync(this.descriptor)
      if (!previous) this.folder.sync()
    } catch (error) {
      throw this.fail(error)
    }
    this.buffer += syncedLine(size)
    this.flush()
  }

  /** A file that does not grow syncs twice as fast. A disk that is nearly full gives what it has. */
  private reserve(): void {
    const { descriptor, writtenBytes } = this
    if (writtenBytes < this.reservedBytes) return
    const zeros = Buffer.alloc(RESERVE_BYTES)
    this.reservedBytes = writtenBytes + writeSync(descriptor, zeros, 0, zeros.length, writtenBytes)
  }

  private async end(): Promise<void> {
    // Every event is in memory too, so the database can take them even where the journal has failed.
    await Promise.allSettled([this.newestSync])
    await Promise.allSettled([Promise.resolve().then(() => this.flush())])
    this.fail(new Error('the journal is closed'))
    try {
      await this.finish()
    } catch (error) {
      await Promise.allSettled([syncData(this.descriptor)])
      const { message, hint } = storageError(`save the run ${this.content.runId}`, error)
      const kept = `The run stays in ${this.path}, and the next command adds it to the database.`
      throw new AgentctlError('storage', message, { hint: [hint, kept].join(' ').trim(), cause: error })
    } finally {
      closeSync(this.descriptor)
    }
  }

  private fail(error: unknown): AgentctlError {
    return (this.fault ??= storageError(`write ${this.path}`, error))
  }
}
