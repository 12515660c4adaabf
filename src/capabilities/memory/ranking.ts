import { type JsonObject, jsonEqual, valueAt } from '../../kernel/json.js'
import type { Searchable } from '../../store/memory.js'
import type { searchModes } from './descriptors.js'
import { refusal } from './entry.js'
import { cosine, decodeVector, foldCase, localHasher, tokensOf } from './vectors.js'

const ONE = 1_000_000
const FEW_WORDS = 20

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

export type Scores = Record<'scoreMillionths' | 'textScoreMillionths' | 'vectorScoreMillionths', number>

/** Best first, then by key. `embedding` is that of the query. */
export function rank(
  memories: readonly Searchable[],
  query: Query,
  embedding: Embedding,
): (Scores & { key: string })[] {
  const { mode, limit } = query
  const queryTokens = tokensOf(foldCase(query.text))
  const words = [...new Set(queryTokens)]
  const filters = Object.entries(query.filters)
  const hashed = localHasher(embedding.dimensions)
  const target = embedding.vector ?? hashed(queryTokens).slice()
  const similarityOf = (memory: Searchable, content: string) =>
    cosine(target, embedding.vector ? storedVector(memory, embedding) : hashed(tokensOf(content)))
  return memories
    .filter(({ entry }) =>
      filters.every(([name, value]) => jsonEqual(valueAt(entry.metadata, [name]), value)),
    )
    .map((memory) => {
      const content = foldCase(memory.entry.content.text)
      const text = textScore(words, content)
      const vector =
        mode === 'text' ? 0 : Math.round(ONE * Math.min(1, Math.max(0, similarityOf(memory, content))))
      const scoreMillionths =
        mode === 'hybrid' ? Math.floor((text + vector) / 2) : mode === 'text' ? text : vector
      return { key: memory.key, scoreMillionths, textScoreMillionths: text, vectorScoreMillionths: vector }
    })
    .filter(({ scoreMillionths }) => scoreMillionths > 0)
    .sort((left, right) => right.scoreMillionths - left.scoreMillionths || (left.key < right.key ? -1 : 1))
    .slice(0, limit)
}

function textScore(words: string[], content: string): number {
  // For a short query, ruling an entry out is much quicker than splitting it.
  if (words.length <= FEW_WORDS && !words.some((word) => content.includes(word))) return 0
  const present = new Set(tokensOf(content))
  return Math.floor((ONE * words.filter((word) => present.has(word)).length) / words.length)
}

/** Vectors of two models have nothing to do with each other, even at the same length. */
function storedVector(
  { key, embedding, embeddedBy = '' }: Searchable,
  { provider, dimensions }: Embedding,
): Float32Array {
  const wanted = `${provider}:${dimensions}`
  if (embedding && embeddedBy === wanted) return decodeVector(embedding)
  throw refusal(
    `the memory "${key}" was embedded by ${embeddedBy}, and this search uses ${wanted}`,
    'Write that entry again, use another namespace, or search with mode: text.',
  )
}
