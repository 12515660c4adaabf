import type { JsonObject } from '../../kernel/json.js'
import {
  type Memory,
  type MemoryEntry,
  type MemoryRecord,
  selectMemory,
  selectSearchable,
  writeMemory,
} from '../../store/memory.js'
import type { Store } from '../../store/store.js'
import type { Embedding } from './embedding.js'
import { refusal, valueOf } from './entry.js'
import { type Query, rank, type Scores } from './ranking.js'
import { encodeVector } from './vectors.js'

const MAX_QUERY_BYTES = 64 * 1024
const DAY_MS = 24 * 60 * 60 * 1000

export type Write = { namespace: string; key: string; entry: MemoryEntry; expiresAt: string | null }

export type Match = Scores & { record: MemoryRecord }

export function expiryOf(retentionDays: number | undefined): string | null {
  return retentionDays === undefined ? null : new Date(Date.now() + retentionDays * DAY_MS).toISOString()
}

export async function recall(store: Store, namespace: string, key: string): Promise<JsonObject> {
  const memory = await store.view((tables) => selectMemory(tables, namespace, key))
  return memory ? { value: valueOf(memory.entry), record: recordOf(memory) } : { value: null, record: null }
}

export async function memorise(store: Store, write: Write, embedding: Embedding): Promise<JsonObject> {
  const { provider: embeddingProvider, dimensions: embeddingDimensions, vector } = embedding
  const written = { ...write, embeddingProvider, embeddingDimensions }
  await store.transact((tables) =>
    writeMemory(tables, { ...written, embedding: vector ? encodeVector(vector) : null }),
  )
  return written
}

export function assertQuery(text: string): void {
  if (text.trim() === '') throw refusal('the query is empty')
  if (Buffer.byteLength(text) > MAX_QUERY_BYTES) throw refusal('a query holds at most 64 KiB')
}

export function findMatches(store: Store, query: Query, embedding: Embedding): Promise<Match[]> {
  const { namespace } = query
  return store.view((tables) =>
    rank(selectSearchable(tables, namespace, embedding.vector !== undefined), query, embedding).flatMap(
      ({ key, ...scores }) => {
        const memory = selectMemory(tables, namespace, key)
        return memory ? { record: recordOf(memory), ...scores } : []
      },
    ),
  )
}

function recordOf({ embedding, ...record }: Memory): MemoryRecord {
  return record
}
