import { assertNames, entryOf } from '../../../capabilities/memory/entry.js'
import {
  assertQuery,
  expiryOf,
  findMatches,
  memorise,
  recall,
} from '../../../capabilities/memory/operations.js'
import { searchModes } from '../../../capabilities/memory/traits.js'
import { LOCAL_HASH } from '../../../capabilities/memory/vectors.js'
import { TaskError } from '../../../kernel/failure.js'
import { isJsonObject, type Json, parseJson, stringifyJson } from '../../../kernel/json.js'
import { columns } from '../../../report/columns.js'
import { defuseLine } from '../../../report/untrusted.js'
import { clip } from '../../../report/wording.js'
import { mergeMemories, selectNamespace } from '../../../store/memory.js'
import { plural } from '../../../text/plural.js'
import { withinDepth } from '../../../workflow/inputs.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import type { Invocation } from '../invocation.js'

const embedding = { provider: LOCAL_HASH, dimensions: 64 }

export const get: Handler = async (invocation) => {
  const [namespace, key] = [invocation.operand('NAMESPACE'), invocation.operand('KEY')]
  const found = await recall(historyFor(invocation).store, namespace, key)
  const text = stringifyJson(found.value, 2)
  return { kind: 'MemoryValue', data: { namespace, key, ...found }, text }
}

export const put: Handler = async (invocation) => {
  const { secrets } = invocation
  const [namespace, key] = [invocation.operand('NAMESPACE'), invocation.operand('KEY')]
  const value = jsonOf(invocation, invocation.operand('JSON'), 'the value')
  const metadata = jsonOf(invocation, invocation.text('metadata') ?? '{}', '--metadata')
  if (!isJsonObject(metadata)) return invocation.refuse('--metadata takes a JSON object')
  const entry = asUsage(invocation, () => {
    assertNames(secrets, namespace, key)
    return entryOf({ value, metadata, text: invocation.text('text') }, secrets)
  })
  const expiresAt = expiryOf(invocation.integer('retention-days', { min: 1, max: 36_500 }))
  const written = await memorise(
    historyFor(invocation).store,
    { namespace, key, entry, expiresAt },
    embedding,
  )
  return {
    kind: 'MemoryWrite',
    data: { ...written, written: true },
    text: `Wrote ${namespace}/${key}`,
  }
}

export const search: Handler = async (invocation) => {
  const query = {
    namespace: invocation.operand('NAMESPACE'),
    text: invocation.operand('QUERY'),
    mode: searchModes.find((mode) => mode === invocation.text('mode')) ?? 'text',
    limit: invocation.integer('limit', { min: 1, max: 100 }) ?? 10,
    filters: Object.fromEntries(invocation.list('filter').map((text) => filterOf(invocation, text))),
  }
  asUsage(invocation, () => assertQuery(query.text))
  const results = await findMatches(historyFor(invocation).store, query, embedding)
  const rows = results.map(({ record, scoreMillionths }) =>
    [(scoreMillionths / 1e6).toFixed(3), record.key, clip(record.entry.content.text, 100)].map(defuseLine),
  )
  const text = rows.length > 0 ? columns([['SCORE', 'KEY', 'TEXT'], ...rows]) : 'No memory matches'
  return { kind: 'MemorySearch', data: { query, results }, text }
}

export const reindex: Handler = async (invocation) => {
  const namespace = invocation.operand('NAMESPACE')
  const local = {
    embedding: null,
    embeddingProvider: embedding.provider,
    embeddingDimensions: embedding.dimensions,
  }
  const entriesReindexed = await historyFor(invocation).store.transact((tables) => {
    const memories = selectNamespace(tables, namespace).map((memory) => ({ ...memory, ...local }))
    mergeMemories(tables, memories)
    return memories.length
  })
  return {
    kind: 'MemoryReindex',
    data: { namespace, ...embedding, entriesReindexed },
    text: `Reindexed ${plural(entriesReindexed, 'key')} of ${namespace} with ${LOCAL_HASH}`,
  }
}

function filterOf(invocation: Invocation, text: string): [string, Json] {
  const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? []
  if (name === undefined) return invocation.refuse(`--filter takes KEY=JSON, not "${text}"`)
  return [name, jsonOf(invocation, value, `the value of --filter ${name}`)]
}

function jsonOf(invocation: Invocation, text: string, what: string): Json {
  let value
  try {
    value = parseJson(text)
  } catch {
    return invocation.refuse(`${what} is not JSON. A string needs its own quotes: '"text"'`)
  }
  return withinDepth(value, what)
}

/** What would fail a task is a usage error on the command line. */
function asUsage<Result>(invocation: Invocation, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (error instanceof TaskError) invocation.refuse(error.message)
    throw error
  }
}
