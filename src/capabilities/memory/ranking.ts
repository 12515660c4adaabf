import { type JsonObject, jsonEqual, valueAt } from '../../kernel/json.js'
import type { Searchable } from '../../store/memory.js'
import type { Embedding } from './embedding.js'
import { refusal } from './entry.js'
import type { searchModes } from './traits.js'
import { cosine, decodeVector, foldCase, localHasher, tokensOf } from './vectors.js'

const ONE = 1_000_000
const LONGEST_PATTERN = 1000

export type Query = {
  namespace: string
  text: string
  mode: (typeof searchModes)[number]
  limit: number
  filters: JsonObject
}

export type Scores = Record<'scoreMillionths' | 'textScoreMillionths' | 'vectorScoreMillionths', number>
type Ranked = Scores & { key: string }

/** Best first, then by key. `embedding` is that of the query. */
export function rank(memories: Iterable<Searchable>, query: Query, embedding: Embedding): Ranked[] {
  const { mode, limit } = query
  const queryTokens = tokensOf(foldCase(query.text))
  const textScore = textScorer(new Set(queryTokens))
  const filters = Object.entries(query.filters)
  const hashed = localHasher(embedding.dimensions)
  const target = embedding.vector ?? hashed(queryTokens).slice()
  const similarityOf = (memory: Searchable, content: string) =>
    cosine(target, embedding.vector ? storedVector(memory, embedding) : hashed(tokensOf(content)))
  const ranked: Ranked[] = []
  for (const memory of memories) {
    const { key, entry } = memory
    if (!filters.every(([name, value]) => jsonEqual(valueAt(entry.metadata, [name]), value))) continue
    const content = foldCase(entry.content.text)
    const text = textScore(content)
    const vector =
      mode === 'text' ? 0 : Math.round(ONE * Math.min(1, Math.max(0, similarityOf(memory, content))))
    const score = mode === 'hybrid' ? Math.floor((text + vector) / 2) : mode === 'text' ? text : vector
    if (score > 0)
      ranked.push({ key, scoreMillionths: score, textScoreMillionths: text, vectorScoreMillionths: vector })
  }
  return ranked
    .sort((left, right) => right.scoreMillionths - left.scoreMillionths || (left.key < right.key ? -1 : 1))
    .slice(0, limit)
}

function textScorer(words: ReadonlySet<string>): (content: string) => number {
  if (words.size === 0) return () => 0
  // For a short query, ruling an entry out is much quicker than splitting it. Words are only letters and digits.
  const pattern = [...words].join('|')
  const anyWord = new RegExp(pattern.length <= LONGEST_PATTERN ? pattern : '')
  return (content) => {
    if (!anyWord.test(content)) return 0
    const shared = new Set(tokensOf(content).filter((token) => words.has(token)))
    return Math.floor((ONE * shared.size) / words.size)
  }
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
