import { sha256 } from '../kernel/digest.js'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import { parseJson, stringifyJson } from '../kernel/json.js'
import type { Memory } from '../store/memory.js'
import { EntrySeries } from './entry-series.js'
import { unwrap, wrap } from './envelope.js'
import type { StateEntry, StateTarget } from './state-store.js'

const FORMAT = 'agentctl-memory-1'

/** All long-term memory of one repository, as numbered entries of a state store. The last one holds everything. */
export class MemoryCopy {
  private readonly series: EntrySeries

  constructor(
    private readonly target: StateTarget,
    repository = '',
  ) {
    this.series = new EntrySeries(target.store, `agentctl-${sha256(repository).slice(0, 24)}-memory-`, {
      reading: 'read long-term memory from',
      saving: 'save long-term memory to',
    })
  }

  async load(): Promise<Memory[]> {
    return this.memoriesIn(await this.series.newest())
  }

  add(written: readonly Memory[]): Promise<void> {
    return this.series.append((newest) =>
      wrap(encode(newestOf([...this.memoriesIn(newest), ...written])), this.target.encryptionKey),
    )
  }

  private memoriesIn(entry: StateEntry | undefined): Memory[] {
    if (!entry) return []
    const { store, encryptionKey } = this.target
    const what = `the long-term memory ${entry.key} in ${store.name}`
    try {
      return decode(unwrap(entry.bytes, encryptionKey, what), what)
    } catch (cause) {
      const hint = `Every workflow that uses long-term memory needs the same encryption-key. To start with none, delete all that starts with ${this.series.prefix}.`
      throw new AgentctlError('storage', messageOf(cause), { cause, hint })
    }
  }
}

function newestOf(memories: Memory[]): Memory[] {
  const newest = new Map<string, Memory>()
  for (const memory of memories) {
    const address = JSON.stringify([memory.namespace, memory.key])
    if (memory.updatedAt >= (newest.get(address)?.updatedAt ?? '')) newest.set(address, memory)
  }
  const now = new Date().toISOString()
  return [...newest.values()].filter(({ expiresAt }) => expiresAt === null || expiresAt > now)
}

function encode(memories: Memory[]): Uint8Array {
  const json = stringifyJson(memories)
  return Buffer.from(`${FORMAT} ${sha256(json)}\n${json}`)
}

function decode(bytes: Uint8Array, what: string): Memory[] {
  const [header, json = ''] = Buffer.from(bytes).toString().split('\n')
  if (header !== `${FORMAT} ${sha256(json)}`) {
    throw new AgentctlError('storage', `${what} is damaged, or a newer agentctl wrote it`)
  }
  return parseJson(json) as Memory[]
}
