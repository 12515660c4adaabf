import type { CapabilityDescriptor } from '../../kernel/capability.js'
import type { OutputShape } from '../../kernel/expect.js'
import type { JsonSchema } from '../../kernel/schema.js'
import { memoryWriteTraits, readTraits, writeTraits } from './traits.js'

export function fields(required: string[], properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', additionalProperties: false, required, properties }
}

/** The output of a builtin, which starts with what `statusOf` gives. */
export function withStatus(...names: string[]): OutputShape {
  return { fields: ['status', 'changed', ...names] }
}

const path = {
  type: 'string',
  minLength: 1,
  description: 'The file, relative to policy.workspaceRoot.',
}
const key = { type: 'string', minLength: 1, description: 'The key in working memory.' }
const value = { description: 'Any value. Left out, it is null.' }

export const builtinDescriptors: CapabilityDescriptor[] = [
  {
    kind: 'builtin.assign',
    description: 'Gives names to values. Read them as tasks.ID.output.output.KEY.',
    output: withStatus('before', 'after', 'diff', 'output', 'predictability'),
    inputSchema: { type: 'object' },
    predictability: 'fully_predictable',
    load: async () => (await import('./values.js')).assign,
  },
  {
    kind: 'builtin.assert',
    description: 'Fails unless a condition is true.',
    output: withStatus('passed'),
    inputSchema: fields(['that'], {
      that: { type: 'boolean', description: 'The condition, such as ${{ inputs.count > 0 }}.' },
      message: { type: 'string', description: 'What the failure says.' },
    }),
    predictability: 'fully_predictable',
    expectations: ['that'],
    asserts: true,
    load: async () => (await import('./values.js')).assert,
  },
  {
    kind: 'builtin.read',
    description: 'Reads a text file inside the workspace.',
    output: withStatus('content'),
    inputSchema: fields(['path'], { path }),
    traits: readTraits,
    policyName: 'filesystem.read',
    predictability: 'partially_predictable',
    load: async () => (await import('./files.js')).read,
  },
  {
    kind: 'builtin.write',
    description: 'Writes a text file inside policy.writableRoots.',
    output: withStatus('before', 'after', 'diff', 'path', 'predictability'),
    inputSchema: fields(['path', 'content'], {
      path,
      content: { type: 'string', description: 'The whole text of the file.' },
    }),
    traits: writeTraits,
    policyName: 'filesystem.write',
    predictability: 'partially_predictable',
    load: async () => (await import('./files.js')).write,
  },
  {
    kind: 'builtin.memory.read',
    description: "Reads a key of the run's working memory.",
    output: withStatus('value'),
    inputSchema: fields(['key'], { key }),
    predictability: 'fully_predictable',
    load: async () => (await import('./working-memory.js')).read,
  },
  {
    kind: 'builtin.memory.write',
    description: "Sets a key of the run's working memory.",
    output: withStatus('before', 'after', 'key'),
    inputSchema: fields(['key'], { key, value }),
    traits: memoryWriteTraits,
    policyName: 'memory.write',
    predictability: 'fully_predictable',
    load: async () => (await import('./working-memory.js')).write,
  },
  {
    kind: 'builtin.long_term_memory.promote',
    description: 'Copies a value, usually one found in long-term memory, into working memory.',
    output: withStatus('before', 'after', 'key'),
    inputSchema: fields(['key'], { key, value }),
    traits: memoryWriteTraits,
    policyName: 'memory.promote',
    predictability: 'fully_predictable',
    load: async () => (await import('./working-memory.js')).promote,
  },
]
