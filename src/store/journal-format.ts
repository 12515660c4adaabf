import { assertIntact } from '../kernel/chain.js'
import { sha256 } from '../kernel/digest.js'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import type { StoredEvent } from '../kernel/events.js'
import type { Vault } from './vault.js'

const FORMAT = 'agentctl.journal.v1'

/** A journal holds its run from the first event, so it can be verified by itself. */
export interface JournalContent {
  runId: string
  /** The head of the stored run that this journal goes on from or replaces. Empty for a new run. */
  base: string
  events: StoredEvent[]
  /** How many messages of the inbox the writer has dealt with. */
  delivered: number
  /** From `placeAfterAllRuns`. Only its writer knows it. */
  place?: string
}

export function headerLine(runId: string, base: string): string {
  return checkedLine([FORMAT, runId, base])
}

export function deliveredLine(count: number): string {
  return checkedLine(['delivered', count])
}

/** Written as soon as the file's first `size` bytes are on disk. */
export function syncedLine(size: number): string {
  return checkedLine(['synced', size])
}

export function eventLine(event: StoredEvent, vault: Vault): string {
  return `${JSON.stringify(vault.encryptEvent(event))}\n`
}

/** Events are covered by their chain. Other lines end in a digest of their own. */
function checkedLine(fields: (string | number)[]): string {
  return `${JSON.stringify([...fields, sha256(JSON.stringify(fields)).slice(0, 16)])}\n`
}

/** What follows the last line break is a write that was cut short, and is dropped. */
export function completeLines(bytes: Buffer): string[] {
  const lines = []
  for (let start = 0, end; (end = bytes.indexOf('\n', start)) >= 0; start = end + 1) {
    lines.push(bytes.toString('utf8', start, end + 1))
  }
  return lines
}

/**
 * A writer that syncs often fills the file with zeros ahead of itself. A power cut can leave some of them in the
 * middle of what was not yet synced, so the journal ends at the first. One in the synced part is damage, and stays.
 */
function withoutZeros(bytes: Buffer): Buffer {
  const firstZero = bytes.indexOf(0)
  if (firstZero < 0) return bytes
  const newest = [...bytes.toString('latin1').matchAll(/\["synced",(\d+),"\w+"]\n/g)].at(-1)
  return newest && Number(newest[1]) <= firstZero ? bytes.subarray(0, firstZero) : bytes
}

export function parseJournal(bytes: Buffer, runId: string, vault: Vault, path: string): JournalContent {
  const content: JournalContent = { runId, base: '', events: [], delivered: 0 }
  // After a power cut, a file that was never synced can be empty.
  if (bytes.length === 0) return content
  const [header = '', ...lines] = completeLines(withoutZeros(bytes))
  try {
    content.base = /"([\da-f]{64})","\w+"]\n$/.exec(header)?.[1] ?? ''
    if (header !== headerLine(runId, content.base)) {
      throw new Error(`${path} is damaged, or is not a journal of ${runId} in the format ${FORMAT}`)
    }
    for (const [index, line] of lines.entries()) {
      const count = Number(/^\["\w+",(\d+)/.exec(line)?.[1])
      if (count >= 0 && line === syncedLine(count)) continue
      if (count >= 0 && line === deliveredLine(count)) content.delivered = count
      else content.events.push(parseEventLine(line, index + 2, vault, path))
    }
    assertIntact(content.events, path)
  } catch (cause) {
    throw unusableFile(messageOf(cause), cause)
  }
  return content
}

export function parseEventLine(line: string, lineNumber: number, vault: Vault, path: string): StoredEvent {
  const event = tryParse(line)
  if (!isStoredEvent(event)) throw unusableFile(`${path} is damaged: line ${lineNumber} is not an event`)
  return vault.openEvent(event, path)
}

export function unusableFile(message: string, cause?: unknown): AgentctlError {
  return new AgentctlError('storage', message, {
    hint: 'The file was left as it is. It may record effects that happened: read it, then move it out of its folder to go on without it.',
    cause,
  })
}

function tryParse(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch {
    // The parser's message would quote the line, which may hold values.
    return undefined
  }
}

export function isStoredEvent(value: unknown): value is StoredEvent {
  if (typeof value !== 'object' || value === null) return false
  const { seq, kind, task, time, facts, values, valuesDigest, hash } = value as Record<string, unknown>
  return (
    typeof seq === 'number' &&
    [kind, time, facts, valuesDigest, hash].every((field) => typeof field === 'string') &&
    [task, values].every((field) => field === null || typeof field === 'string')
  )
}
