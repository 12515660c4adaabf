import { type Json, type JsonObject, parseJson, stringifyJson } from '../kernel/json.js'
import type { Tables } from './run-table.js'
import { embeddingPlace, memoryPlace } from './vault.js'

export type MemoryEntry = {
  formatVersion: 1
  content: { type: 'text'; text: string } | { type: 'json'; value: Json; text: string }
  metadata: JsonObject
}

/** Times are RFC 3339 in UTC, so they compare as text. */
export type MemoryRecord = {
  namespace: string
  key: string
  entry: MemoryEntry
  embeddingProvider: string
  embeddingDimensions: number
  createdAt: string
  updatedAt: string
  expiresAt: string | null
}

/** `embedding` is a model's vector, as float32 in base64. One that follows from the text is not stored. */
export type Memory = MemoryRecord & { embedding: string | null }

/** What a search looks at. `embeddedBy` is the provider and the number of dimensions of `embedding`. */
export type Searchable = Pick<Memory, 'key' | 'entry' | 'embedding'> & { embeddedBy?: string }

type Encrypted<Row> = Omit<Row, 'entry'> & { entry: string }

const IS_LIVE = '(expires_at IS NULL OR expires_at > ?)'

function select(tables: Tables, where: string, parameters: string[]): Memory[] {
  const rows = tables.database.rows<Encrypted<Memory>>(
    `SELECT namespace, key, entry, embedding_provider AS embeddingProvider,
       embedding_dimensions AS embeddingDimensions, created_at AS createdAt, updated_at AS updatedAt,
       expires_at AS expiresAt, embedding
     FROM memory WHERE ${where}`,
    parameters,
  )
  return rows.map((row) => ({ ...row, ...opened(tables, row.namespace, row) }))
}

function opened(
  { database, vault }: Tables,
  namespace: string,
  { key, entry, embedding }: Encrypted<Searchable>,
) {
  const what = `the memory ${namespace}/${key} in ${database.name}`
  return {
    entry: parseJson(vault.open(entry, memoryPlace(namespace, key), what)) as MemoryEntry,
    embedding: embedding ? vault.open(embedding, embeddingPlace(namespace, key), what) : null,
  }
}

/**
 * Each column costs a call into SQLite for each row, so this reads no more than it must. Entries are opened one at
 * a time, so that a search does not hold them all.
 */
export function* selectSearchable(
  tables: Tables,
  namespace: string,
  withVectors: boolean,
): Generator<Searchable> {
  const more = withVectors
    ? ", embedding, embedding_provider || ':' || embedding_dimensions AS embeddedBy"
    : ''
  const rows = tables.database.eachRow<[string, string, string | null, string]>(
    `SELECT key, entry${more} FROM memory WHERE namespace = ? AND ${IS_LIVE}`,
    [namespace, new Date().toISOString()],
  )
  for (const [key, encryptedEntry, encryptedEmbedding, embeddedBy] of rows) {
    const { entry, embedding } = opened(tables, namespace, {
      key,
      entry: encryptedEntry,
      embedding: encryptedEmbedding,
    })
    yield { key, entry, embedding, embeddedBy }
  }
}

export function selectMemory(tables: Tables, namespace: string, key: string): Memory | undefined {
  return select(tables, `namespace = ? AND key = ? AND ${IS_LIVE}`, [
    namespace,
    key,
    new Date().toISOString(),
  ])[0]
}

/** Those that have not expired. */
export function selectNamespace(tables: Tables, namespace: string): Memory[] {
  return select(tables, `namespace = ? AND ${IS_LIVE}`, [namespace, new Date().toISOString()])
}

export function selectWrittenSince(tables: Tables, time: string): Memory[] {
  return select(tables, 'updated_at >= ?', [time])
}

/** Each replaces the one with its key, unless that was written later. */
export function mergeMemories({ database, vault }: Tables, memories: readonly Memory[]): void {
  database.runEach(
    `REPLACE INTO memory SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9
     WHERE NOT EXISTS (SELECT 1 FROM memory WHERE namespace = ?1 AND key = ?2 AND updated_at > ?8)`,
    memories.map(({ namespace, key, entry, embedding, ...rest }) => [
      namespace,
      key,
      vault.encrypt(stringifyJson(entry), memoryPlace(namespace, key)),
      embedding && vault.encrypt(embedding, embeddingPlace(namespace, key)),
      rest.embeddingProvider,
      rest.embeddingDimensions,
      rest.createdAt,
      rest.updatedAt,
      rest.expiresAt,
    ]),
  )
}

/** It replaces the one with its key, even if that came from a machine whose clock is ahead. */
export function writeMemory(tables: Tables, memory: Omit<Memory, 'createdAt' | 'updatedAt'>): void {
  const { namespace, key } = memory
  const last = tables.database.value('SELECT updated_at FROM memory WHERE namespace = ? AND key = ?', [
    namespace,
    key,
  ])
  const lastMs = typeof last === 'string' ? Date.parse(last) : 0
  const updatedAt = new Date(Math.max(Date.now(), lastMs + 1)).toISOString()
  const createdAt = selectMemory(tables, namespace, key)?.createdAt ?? updatedAt
  mergeMemories(tables, [{ ...memory, createdAt, updatedAt }])
}
