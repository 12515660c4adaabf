import { readFileSync, rmSync } from 'node:fs'
import { onDisk, unlessMissing } from './disk.js'
import { readInbox, withMessages } from './inbox.js'
import { type JournalContent, parseJournal, unusableFile } from './journal-format.js'
import { insertRun, selectHead, type Tables } from './run-table.js'
import type { StateFolder } from './state-folder.js'

/** A journal's file, not yet parsed: that takes the database's key. */
export interface JournalFile {
  runId: string
  path: string
  bytes: Buffer
}

/** Leaves out the journals that have been folded in meanwhile. */
export function readJournalFiles(folder: StateFolder, runIds: readonly string[]): JournalFile[] {
  return runIds.flatMap((runId) => {
    const path = folder.pathOf(runId, 'journal')
    const bytes = onDisk(`read ${path}`, () => unlessMissing(() => readWritten(path)))
    return bytes ? [{ runId, path, bytes }] : []
  })
}

/** A live writer may overtake the read, which then holds zeros that have since been replaced, and lines after them. */
function readWritten(path: string): Buffer {
  const bytes = readFileSync(path)
  const firstZero = bytes.indexOf(0)
  const hasGap = firstZero >= 0 && bytes.includes('\n', firstZero)
  return hasGap && readFileSync(path)[firstZero] !== 0 ? bytes.subarray(0, firstZero) : bytes
}

export function contentOf({ bytes, runId, path }: JournalFile, { vault }: Tables): JournalContent {
  return parseJournal(bytes, runId, vault, path)
}

/** Puts the journal's events into the tables, followed by the messages that its writer never took. */
export function foldJournal(tables: Tables, folder: StateFolder, journal: JournalContent): void {
  if (!isNews(tables, folder, journal)) return
  const messages = readInbox(folder.pathOf(journal.runId, 'inbox'), tables.vault).slice(journal.delivered)
  insertRun(tables, journal.runId, withMessages(journal.events, messages), journal.place)
}

/** Like `foldJournal`, for a reader: the messages stay where they are. */
export function overlayJournal(tables: Tables, folder: StateFolder, journal: JournalContent): void {
  if (isNews(tables, folder, journal)) insertRun(tables, journal.runId, journal.events)
}

/** The inbox goes first, so that the run's next writer can never find an old one. */
export function deleteJournal(folder: StateFolder, runId: string): void {
  for (const path of [folder.pathOf(runId, 'inbox'), folder.pathOf(runId, 'journal')]) {
    onDisk(`delete ${path}`, () => rmSync(path, { force: true }))
  }
}

/** False when the database already holds the journal, as after a crash between saving it and deleting this. */
function isNews({ database }: Tables, folder: StateFolder, { runId, base, events }: JournalContent): boolean {
  const last = events.at(-1)
  if (!last) return false
  const head = selectHead(database, runId)
  if (head === base || head === '') return true
  const stored = database.value('SELECT hash FROM events WHERE run_id = ? AND seq = ?', [runId, last.seq])
  if (stored === last.hash) return false
  if (events.some(({ hash }) => hash === head)) return true
  throw unusableFile(
    `${folder.pathOf(runId, 'journal')} does not continue the run of that id in ${database.name}`,
  )
}
