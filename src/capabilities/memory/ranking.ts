import { type JsonObject, jsonEqual, valueAt } from '../../kernel/json.js'
import type { Memory, MemoryRecord } from '../../store/memory.js'
import type { searchModes } from './descriptors.js'
import { refusal } from './entry.js'
import { cosine, decodeVector, localHasher, tokensOf } from './vectors.js'

const ONE = 1_000_000

export type Query = {
  namespace: string
  text: string
  mode: (typeof searchModes)[number]
  limit: number
  filters: JsonObject
}

/** How a text becomes a vector. Without `vector`, it is `local_hash`. */
export interface Embedding {
  provider: string
  dimensions: number
  vector?: Float32Array
}

export type Match = {
  record: MemoryRecord
  scoreMillionths: number
  textScoreMillionths: number
  vectorScoreMillionths: number
}

export function recordOf({ embedding, ...record }: Memory): MemoryRecord {
  return record
}

/** Best first, then by key. `embedding` is that of the query. */
export function rank(memories: readonly Memory[], query: Query, embedding: Embedding): Match[] {
  const { mode, limit } = query
  const queryTokens = tokensOf(query.text)
  const words = [...new Set(queryTokens)]
  const filters = Object.entries(query.filters)
  const hashed = localHasher(embedding.dimensions)
  const target = embedding.vector ?? hashed(queryTokens)
  return memories
    .filter(({ entry }) =>
      filters.every(([name, value]) => jsonEqual(valueAt(entry.metadata, [name]), value)),
    )
    .map((memory) => {
      const tokens = tokensOf(memory.entry.content.text)
      const present = new Set(tokens)
      const text = Math.floor((ONE * words.filter((word) => present.has(word)).length) / (words.length || 1))
      if (mode === 'text') return { memory, score: text, text, vector: 0 }
      const similarity = cosine(target, embedding.vector ? storedVector(memory, embedding) : hashed(tokens))
      const vector = Math.round(ONE * Math.min(1, Math.max(0, similarity)))
      return { memory, score: mode === 'vector' ? vector : Math.floor((text + vector) / 2), text, vector }
    })
    .filter(({ score }) => score > 0)
    .sort((left, right) => right.score - left.score || (left.memory.key < right.memory.key ? -1 : 1))
    .slice(0, limit)
    .map(({ memory, score, text, vector }) => ({
      record: recordOf(memory),
      scoreMillionths: score,
      textScoreMillionths: text,
      vectorScoreMillionths: vector,
    }))
}

/** Vectors of two models have nothing to do with each other, even at the same length. */
function storedVector(memory: Memory, { provider, dimensions }: Embedding): Float32Array {
  const { key, embedding, embeddingProvider, embeddingDimensions } = memory
  if (embedding && embeddingProvider === provider && embeddingDimensions === dimensions)
    return decodeVector(embedding)
  throw refusal(
    `the memory "${key}" was embedded by ${embeddingProvider} with ${embeddingDimensions} dimensions, and this search uses ${provider} with ${dimensions}`,
    'Write that entry again, use another namespace, or search with mode: text.',
  )
}
