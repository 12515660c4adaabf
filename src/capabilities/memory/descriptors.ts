import type { CapabilityDescriptor } from '../../kernel/capability.js'
import type { JsonSchema } from '../../kernel/schema.js'
import { fields, withStatus } from '../builtins/descriptors.js'
import { LONGEST_NAME, recallTraits, searchModes, storeTraits } from './traits.js'

export const MEMORY_WRITE = 'builtin.long_term_memory.write'

const name = (description: string): JsonSchema => ({
  type: 'string',
  minLength: 1,
  maxLength: LONGEST_NAME,
  description,
})
const map = (description: string): JsonSchema => ({ type: 'object', description })

const key = name('The name of the entry.')
const namespace = name('Default: memory.longTerm.namespace.')
const text = { type: 'string', minLength: 1, description: 'What searches look at.' }
const metadata = map('Values that a search can filter by.')
const content = {
  ...fields(['type'], {
    type: { enum: ['text', 'json'], description: 'With json, it has a value.' },
    value: { description: 'Any value.' },
    text,
  }),
  description: 'A text, or a value with a text for it.',
}

export const memoryDescriptors: CapabilityDescriptor[] = [
  {
    kind: 'builtin.long_term_memory.read',
    description: 'Reads an entry of long-term memory. Its value is null when it is absent or has expired.',
    output: withStatus('value', 'record'),
    inputSchema: fields(['key'], { key, namespace }),
    traits: recallTraits,
    policyName: 'memory.read',
    predictability: 'requires_execution',
    load: async () => (await import('./tasks.js')).read,
  },
  {
    kind: 'builtin.long_term_memory.search',
    description: 'Finds entries of long-term memory, best first.',
    output: withStatus('count', 'query', 'results'),
    inputSchema: fields(['query'], {
      query: { type: 'string', minLength: 1, description: 'The words to look for.' },
      namespace,
      mode: { enum: searchModes, description: 'By shared words (the default), by vectors, or by both.' },
      limit: { type: 'integer', minimum: 1, maximum: 100, description: 'The most results. Default: 10.' },
      filters: map('Metadata that an entry must have, exactly.'),
    }),
    traits: recallTraits,
    policyName: 'memory.search',
    predictability: 'requires_execution',
    load: async () => (await import('./tasks.js')).search,
  },
  {
    kind: MEMORY_WRITE,
    description: 'Writes an entry of long-term memory. Give one of value, content and entry.',
    output: withStatus('namespace', 'key', 'entry', 'expiresAt', 'embeddingProvider', 'embeddingDimensions'),
    inputSchema: fields(['key'], {
      key,
      namespace,
      value: { description: 'Any value.' },
      text: { ...text, description: 'What searches look at. Default: the value.' },
      content,
      entry: {
        ...fields(['content'], { formatVersion: { const: 1, description: 'Always 1.' }, content, metadata }),
        description: 'A whole entry, as a read returns it.',
      },
      metadata,
      retentionDays: { type: 'integer', minimum: 1, maximum: 36_500, description: 'When it expires.' },
    }),
    traits: storeTraits,
    policyName: 'memory.write',
    predictability: 'requires_execution',
    check(input) {
      const [form, second] = ['value', 'content', 'entry'].filter((field) => field in input)
      if (form === undefined || second !== undefined) {
        return [{ message: 'give exactly one of "value", "content" and "entry"', at: second }]
      }
      return form !== 'value' && 'text' in input
        ? [{ message: '"text" goes only with "value"', at: 'text' }]
        : []
    },
    load: async () => (await import('./tasks.js')).write,
  },
]
