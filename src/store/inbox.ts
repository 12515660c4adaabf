import { existsSync, readFileSync } from 'node:fs'
import { assertIntact, chainEvent, decodeEvent } from '../kernel/chain.js'
import type { NewEvent, StoredEvent } from '../kernel/events.js'
import { stringifyJson } from '../kernel/json.js'
import { storedEventOf } from '../kernel/ledger.js'
import type { Secrets } from '../kernel/secrets.js'
import { onDisk, replaceFile } from './disk.js'
import { completeLines, eventLine, parseEventLine } from './journal-format.js'
import type { StateFolder } from './state-folder.js'
import type { Vault } from './vault.js'

/** A message is a redacted event that is a chain by itself, until a run takes it in. */
export function toMessages(events: NewEvent[], secrets: Secrets): StoredEvent[] {
  return events.map((event) => storedEventOf(event, secrets).stored)
}

export function readInbox(path: string, vault: Vault): StoredEvent[] {
  if (!existsSync(path)) return []
  return completeLines(onDisk(`read ${path}`, () => readFileSync(path))).map((line, index) => {
    const message = parseEventLine(line, index + 1, vault, path)
    assertIntact([message], path)
    return message
  })
}

/** The caller holds the database's lock. */
export function addToInbox(folder: StateFolder, runId: string, messages: StoredEvent[], vault: Vault): void {
  const path = folder.pathOf(runId, 'inbox')
  const lines = [...readInbox(path, vault), ...messages].map((event) => eventLine(event, vault))
  replaceFile(path, lines.join(''), folder)
}

/** The run's events, with the messages chained onto their end. */
export function withMessages(
  events: readonly StoredEvent[],
  messages: readonly StoredEvent[],
): StoredEvent[] {
  const all = [...events]
  for (const message of messages) {
    const { kind, task, time, facts } = message
    const { values } = decodeEvent(message)
    all.push(
      chainEvent(all.at(-1), { kind, task, time, facts, values: values ? stringifyJson(values) : null }),
    )
  }
  return all
}
