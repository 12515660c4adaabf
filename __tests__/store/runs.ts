import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { newId } from '../../src/kernel/digest.js'
import type { NewEvent } from '../../src/kernel/events.js'
import { Ledger } from '../../src/kernel/ledger.js'
import { History } from '../../src/store/history.js'
import { folderWith } from '../support/bundle.js'
import { Masker } from '../../src/secrets/masker.js'

export const cancel: NewEvent = { kind: 'cancel.requested', facts: {} }

export function warning(message: string): NewEvent {
  return { kind: 'warning.raised', facts: {}, values: { message } }
}

export function newHistory(env = {}): History {
  return new History(join(folderWith(), '.agentctl', 'runtime.db'), { env })
}

export function begin(ledger: Ledger, runId: string, facts = {}): Ledger {
  ledger.record({ kind: 'run.created', facts: { runId, traceId: 'trace', mode: 'execute', ...facts } })
  ledger.record({ kind: 'attempt.started', facts: { attempt: 1, newRunner: false, gaps: [] } })
  return ledger
}

/** A live run of two events, both in its journal's file. */
export async function startRun(history: History, { runId = newId('run'), ...facts } = {}) {
  const journal = await history.createRun(runId)
  const ledger = begin(new Ledger(new Masker(), journal), runId, facts)
  journal.flush()
  return { runId, journal, ledger }
}

export async function storeRun(history: History, { events = [], verdict = 'succeeded', ...facts } = {}) {
  const { runId, journal, ledger } = await startRun(history, facts)
  for (const event of events) ledger.record(event)
  ledger.record({ kind: 'attempt.ended', facts: { verdict } })
  await journal.close()
  return { runId, events: ledger.events }
}

export function journalPath(history: History, runId: string): string {
  return `${history.path}.live/${runId}.journal`
}

export function liveEntries(history: History): string[] {
  return readdirSync(`${history.path}.live`)
}

export function sqlite3(path: string, sql: string): string {
  return execFileSync('sqlite3', [path, sql], { encoding: 'utf8' }).trim()
}

/** The bytes of every file beside and below the database. */
export function everythingOnDisk(history: History): string {
  return readdirSync(join(history.path, '..'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
    .join('\n')
}

export function storageError(message: RegExp | string, hint?: RegExp) {
  const matching = (pattern) => ({
    asymmetricMatch: (text) =>
      typeof pattern === 'string' ? String(text).includes(pattern) : pattern.test(text),
    toString: () => String(pattern),
  })
  return { category: 'storage', message: matching(message), ...(hint && { hint: matching(hint) }) }
}
