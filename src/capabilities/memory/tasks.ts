import type { Capability, TaskContext } from '../../kernel/capability.js'
import { Store } from '../../store/store.js'
import { statusOf } from '../builtins/status.js'
import { embedderOf, localEmbedder } from './embedder.js'
import { assertNames, type EntryFields, entryOf } from './entry.js'
import { assertQuery, expiryOf, findMatches, memorise, recall } from './operations.js'
import type { Query } from './ranking.js'
import { recallTraits, storeTraits } from './traits.js'

type Address = { namespace?: string; key: string }

const notExecuted = { status: 'requires_execution', changed: false }

function open({ plan, databasePath, env }: TaskContext) {
  return { store: new Store(databasePath, env), defaults: plan.definitions.longTermMemory }
}

export const read: Capability = {
  prepare(input, context) {
    const { store, defaults } = open(context)
    const { namespace = defaults.namespace, key } = input as Address
    assertNames(context.secrets, namespace, key)
    const summary = `read the memory ${namespace}/${key}`
    return {
      effect: { ...recallTraits, operation: context.call.kind, policyName: 'memory.read', summary },
      execute: async () => ({ ...statusOf(false), ...(await recall(store, namespace, key)) }),
      preview: () => ({ ...notExecuted, namespace, key }),
    }
  },
}

export const search: Capability = {
  async prepare(input, context) {
    const { store, defaults } = open(context)
    const fields = input as Partial<Query> & { query: string }
    const { namespace = defaults.namespace, query: text, mode = 'text', limit = 10, filters = {} } = fields
    assertNames(context.secrets, namespace)
    assertQuery(text)
    const query = { namespace, text, mode, limit, filters }
    const embedder = mode === 'text' ? localEmbedder(context) : await embedderOf(text, context)
    const summary = `search the memories of ${namespace}`
    return {
      effect: {
        ...recallTraits,
        operation: context.call.kind,
        policyName: 'memory.search',
        summary,
        reserve: embedder.reserve,
      },
      async execute(execution) {
        const results = await findMatches(store, query, await embedder.embed(execution))
        return { ...statusOf(false), count: results.length, query, results }
      },
      preview: () => ({ ...notExecuted, query }),
    }
  },
}

export const write: Capability = {
  async prepare(input, context) {
    const { store, defaults } = open(context)
    const fields = input as Address & EntryFields & { retentionDays?: number }
    const { namespace = defaults.namespace, key, retentionDays = defaults.retentionDays } = fields
    assertNames(context.secrets, namespace, key)
    const entry = entryOf(fields, context.secrets)
    const embedder = await embedderOf(entry.content.text, context)
    const written = () => ({ namespace, key, entry, expiresAt: expiryOf(retentionDays) })
    return {
      effect: {
        ...storeTraits,
        operation: context.call.kind,
        policyName: 'memory.write',
        summary: `write the memory ${namespace}/${key}`,
        input: { ...input, namespace },
        reserve: embedder.reserve,
      },
      async execute(execution) {
        const embedding = await embedder.embed(execution)
        return { ...statusOf(true), ...(await memorise(store, written(), embedding)) }
      },
      preview: () => ({ ...notExecuted, ...written() }),
    }
  },
}
