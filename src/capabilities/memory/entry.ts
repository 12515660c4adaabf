import { TaskError } from '../../kernel/failure.js'
import { type Json, type JsonObject, stringifyJson } from '../../kernel/json.js'
import type { Secrets } from '../../kernel/secrets.js'
import type { MemoryEntry } from '../../store/memory.js'
import { LONGEST_NAME } from './traits.js'

const MAX_ENTRY_BYTES = 1024 * 1024

type Content = { type: 'text' | 'json'; value?: Json; text?: string }

/** The fields of a write that make up its entry. */
export type EntryFields = {
  entry?: { content: Content; metadata?: JsonObject }
  content?: Content
  value?: Json
  text?: string
  metadata?: JsonObject
}

/** Memory outlives the run, and the next one may not know this one's secrets, so they are masked here. */
export function entryOf(fields: EntryFields, secrets: Secrets): MemoryEntry {
  const { value = null, text = typeof value === 'string' ? value : undefined } = fields
  const content = contentOf(fields.entry?.content ?? fields.content ?? { type: 'json', value, text })
  const metadata = { ...fields.entry?.metadata, ...fields.metadata }
  if (content.text.trim() === '') throw refusal('a memory needs a text that is not empty')
  const entry: MemoryEntry = { formatVersion: 1, content, metadata }
  const bytes = Buffer.byteLength(stringifyJson(entry))
  if (bytes > MAX_ENTRY_BYTES) throw refusal(`a memory holds at most 1 MiB, and this one has ${bytes} bytes`)
  return secrets.redact(entry) as MemoryEntry
}

function contentOf({ type, value, text }: Content): MemoryEntry['content'] {
  if ((type === 'json') !== (value !== undefined)) {
    throw refusal('content of the type json needs a "value", and content of the type text cannot have one')
  }
  return value === undefined
    ? { type: 'text', text: text ?? '' }
    : { type: 'json', value, text: text ?? stringifyJson(value) }
}

export function valueOf({ content }: MemoryEntry): Json {
  return content.type === 'json' ? content.value : content.text
}

/** Names are stored in the clear, and SQLite would change these characters. */
export function assertNames(secrets: Secrets, ...names: string[]): void {
  for (const name of names) {
    if (name === '' || /[\p{Cc}\p{Cs}]/u.test(name)) {
      throw refusal("a memory's namespace or key cannot be empty or hold a control character")
    }
    if (Array.from(name).length > LONGEST_NAME)
      throw refusal(`a memory's namespace or key holds at most ${LONGEST_NAME} characters`)
    if (secrets.occurIn(name)) throw refusal("a memory's namespace or key cannot hold a secret")
  }
}

export function refusal(message: string, hint?: string): TaskError {
  return new TaskError('error', message, { outcome: 'not_applied', hint })
}
