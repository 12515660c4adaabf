import { parse } from 'lossless-json'
import { firstBrokenEvent } from '../../kernel/chain.js'
import { messageOf } from '../../kernel/errors.js'
import type { StoredEvent } from '../../kernel/events.js'
import { isJsonObject, type Json, jsonEqual, MAX_DEPTH, nestsDeeperThan, valueAt } from '../../kernel/json.js'
import { buildManifest, type Manifest, MANIFEST_SCHEMA } from '../provenance.js'
import { clip } from '../wording.js'

export type Verification =
  | { valid: true; runId: string; status: string; eventCount: number; head: string }
  | { valid: false; reason: string }

/** Readers disagree on which of two equal keys counts, so a repeated one could hide an edit. */
function repeatedKeyIn(text: string): string | undefined {
  let repeated: string | undefined
  parse(text, null, { onDuplicateKey: ({ key }) => void (repeated ??= key) })
  return repeated
}

function refuse(reason: string): Verification {
  return { valid: false, reason }
}

/** Whoever edits a manifest can also compute a new chain. Only `head`, taken from elsewhere, shows that. */
export function verifyManifestText(text: string, { head }: { head?: string } = {}): Verification {
  let manifest: unknown
  try {
    manifest = JSON.parse(text)
  } catch {
    return refuse('it is not valid JSON')
  }
  if (!isJsonObject(manifest) || manifest.schema !== MANIFEST_SCHEMA) {
    return refuse(`its "schema" is not "${MANIFEST_SCHEMA}"`)
  }
  const { chain } = manifest
  if (!Array.isArray(chain) || chain.length === 0) return refuse('it has no hash chain')
  const ledger = chain.map(storedEvent)
  const broken = firstBrokenEvent(ledger)
  if (broken !== undefined) return refuse(`link ${broken} of its hash chain was edited, dropped or moved`)
  let rebuilt: Manifest
  try {
    rebuilt = buildManifest(ledger)
  } catch (error) {
    return refuse(`its hash chain is no ledger that this agentctl can read: ${messageOf(error)}`)
  }
  const rebuiltText = JSON.stringify(rebuilt, null, 2)
  const edit =
    rebuiltText === text.trimEnd() ? undefined : editIn(text, manifest, JSON.parse(rebuiltText) as Json)
  if (edit !== undefined) return refuse(edit)
  if (head !== undefined && head.toLowerCase() !== rebuilt.head) {
    return refuse(`its head digest is ${rebuilt.head}, not ${head}`)
  }
  const { run_id: runId, status, event_count: eventCount } = rebuilt
  return { valid: true, runId, status, eventCount, head: rebuilt.head }
}

/** The slow comparison, for a text that is not laid out as it was written. */
function editIn(text: string, manifest: Json, rebuilt: Json): string | undefined {
  if (nestsDeeperThan(MAX_DEPTH, manifest)) return `it is nested more than ${MAX_DEPTH} levels deep`
  const repeated = repeatedKeyIn(text)
  if (repeated !== undefined) return `it has the key "${clip(repeated, 200)}" twice`
  const difference = firstDifference(manifest, rebuilt)
  return difference === undefined ? undefined : `${clip(difference, 200)} is not what its hash chain records`
}

/** A field of the wrong type becomes one that does not match the hash. */
function storedEvent(link: Json): StoredEvent {
  const text = (key: string) => {
    const value = valueAt(link, [key])
    return typeof value === 'string' ? value : undefined
  }
  const seq = valueAt(link, ['seq'])
  return {
    seq: typeof seq === 'number' ? seq : NaN,
    kind: text('kind') ?? '',
    task: text('task') ?? null,
    time: text('time') ?? '',
    facts: text('facts') ?? '',
    values: null,
    valuesDigest: text('values_digest') ?? '',
    hash: text('hash') ?? '',
  }
}

/** A path such as `.events[3].state`. */
function firstDifference(found: Json | undefined, expected: Json | undefined): string | undefined {
  if (jsonEqual(found, expected)) return undefined
  const keys =
    Array.isArray(found) && Array.isArray(expected)
      ? [...(found.length > expected.length ? found : expected).keys()]
      : isJsonObject(found) && isJsonObject(expected)
        ? [...Object.keys(expected), ...Object.keys(found)]
        : []
  for (const key of keys) {
    const rest = firstDifference(valueAt(found, [key]), valueAt(expected, [key]))
    if (rest !== undefined) return (typeof key === 'number' ? `[${key}]` : `.${key}`) + rest
  }
  return ''
}
