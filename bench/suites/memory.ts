import { join } from 'node:path'
import { folderWith } from '../../__tests__/support/bundle.js'
import { type Memory, mergeMemories } from '../../src/store/memory.js'
import { Store } from '../../src/store/store.js'
import { assertSuccess, type Bench, type Output, program } from '../measure.js'

const ENTRIES = 10_000
const WORDS_AN_ENTRY = 30
const VOCABULARY = 5000
const WANTED = 7777

export async function suite(bench: Bench): Promise<void> {
  const cwd = folderWith()
  const memories = Array.from({ length: ENTRIES }, (_, index) => memoryOf(index))
  await new Store(join(cwd, 'runtime.db'), {}).transact((tables) => mergeMemories(tables, memories))
  const { key, entry } = memories[WANTED]
  const query = entry.content.text.split(' ').slice(0, 12).join(' ')
  const check = (output: Output) => {
    assertSuccess(output)
    const found = JSON.parse(output.stdout).data.results[0].record.key
    if (found !== key) throw new Error(`the search found ${found}, not ${key}`)
  }
  for (const mode of ['text', 'hybrid']) {
    const args = program(
      'agentctl',
      'memory',
      'search',
      'notes',
      query,
      '--mode',
      mode,
      '--db',
      'runtime.db',
      '--output',
      'json',
    )
    await bench.time(
      `\`memory search\`, ${mode}, in 10,000 entries of 30 words`,
      { args, cwd, check },
      { atMost: 10 },
    )
  }
}

function memoryOf(index: number): Memory {
  let seed = index + 1
  const words = Array.from(
    { length: WORDS_AN_ENTRY },
    () => `word${(seed = (seed * 48_271) % 2_147_483_647) % VOCABULARY}`,
  )
  const time = new Date().toISOString()
  return {
    namespace: 'notes',
    key: `note-${index}`,
    entry: { formatVersion: 1, content: { type: 'text', text: words.join(' ') }, metadata: { index } },
    embedding: null,
    embeddingProvider: 'local_hash',
    embeddingDimensions: 64,
    createdAt: time,
    updatedAt: time,
    expiresAt: null,
  }
}
