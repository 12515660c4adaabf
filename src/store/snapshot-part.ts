import { fileDigestOf } from '../kernel/digest.js'
import type { StoredEvent } from '../kernel/events.js'
import { isStoredEvent } from './journal-format.js'

const FORMAT = Buffer.from('agentctl-part-1\n')

export interface Snapshot {
  events: StoredEvent[]
  /** Contents by `sha256:<hex>`. */
  files: Map<string, Uint8Array>
}

/** Some of a run's events and files. */
export interface Part extends Snapshot {
  /** How many of the run's events come before these. */
  after: number
}

export function isPart(bytes: Uint8Array): boolean {
  return FORMAT.equals(bytes.subarray(0, FORMAT.length))
}

/** A line with the format's name, a line of JSON, then the content of each file. The caller joins the pieces. */
export function piecesOf({ after, events, files }: Part): Uint8Array[] {
  const sizes = [...files].map(([digest, content]) => [digest, content.length])
  return [FORMAT, Buffer.from(`${JSON.stringify({ after, events, sizes })}\n`), ...files.values()]
}

/** Verifies every file's digest. The chain can be verified only once the parts are joined. */
export function unpackPart(packed: Uint8Array): Part {
  const bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.length)
  let start = bytes.indexOf('\n', FORMAT.length) + 1
  const { after, events, sizes } = parseIndex(
    isPart(bytes) ? bytes.toString('utf8', FORMAT.length, start) : '',
  )
  const files = new Map<string, Uint8Array>()
  for (const [digest, size] of sizes) addFile(files, digest, bytes.subarray(start, (start += size)))
  return { after, events, files }
}

export function addFile(files: Snapshot['files'], digest: unknown, content: unknown): void {
  if (!(content instanceof Uint8Array) || fileDigestOf(content) !== digest) {
    throw new Error(`the checkpoint is damaged: the file ${String(digest)} does not match its digest`)
  }
  files.set(digest, content)
}

function parseIndex(line: string) {
  // The parser's own message would quote the line, which may hold values.
  const message = 'the checkpoint is damaged: its list of events and files cannot be read'
  try {
    const index = JSON.parse(line) as { after: number; events: StoredEvent[]; sizes: [string, number][] }
    if (index.after >= 0 && index.events.every(isStoredEvent) && index.sizes.every(Array.isArray))
      return index
  } catch (cause) {
    throw new Error(message, { cause })
  }
  throw new Error(message)
}
