import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { sha256 } from '../kernel/digest.js'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import { parseJson, stringifyJson } from '../kernel/json.js'
import type { Memory } from '../store/memory.js'
import { unwrap, wrap } from './envelope.js'
import { type RemoteState, StoreFault } from './remote-state.js'

const FORMAT = 'agentctl-memory-1'
const NUMBER_DIGITS = 9
const MOST_ROUNDS = 20

/** All long-term memory of one repository, as numbered entries of a state store. The last one holds everything. */
export class MemoryCopy {
  private readonly prefix: string

  constructor(
    private readonly state: RemoteState,
    repository = '',
  ) {
    this.prefix = `agentctl-${sha256(repository).slice(0, 24)}-memory-`
  }

  async load(): Promise<{ key?: string; memories: Memory[] }> {
    const { store, encryptionKey } = this.state.target
    const entry = await this.state.patiently('read long-term memory from', () => store.newest(this.prefix))
    if (!entry) return { memories: [] }
    const what = `the long-term memory ${entry.key} in ${store.name}`
    try {
      return { key: entry.key, memories: decode(unwrap(entry.bytes, encryptionKey, what), what) }
    } catch (cause) {
      const hint = `Every workflow that uses long-term memory needs the same encryption-key. To start with none, delete all that starts with ${this.prefix}.`
      throw new AgentctlError('storage', messageOf(cause), { cause, hint })
    }
  }

  /** Only one writer gets each number. The others read what it saved, and merge again. */
  async add(written: readonly Memory[]): Promise<void> {
    const { store, encryptionKey } = this.state.target
    for (let round = 0, number = 0; round < MOST_ROUNDS; round++) {
      const last = await this.load()
      // The cache keeps the key of a failed save for good, so a taken number is never tried again.
      number = Math.max(number, Number(last.key?.slice(this.prefix.length) ?? 0)) + 1
      const key = this.prefix + String(number).padStart(NUMBER_DIGITS, '0')
      const bytes = wrap(encode(newestOf([...last.memories, ...written])), encryptionKey)
      const result = await this.state.patiently('save long-term memory to', () =>
        store.create({ key, bytes }),
      )
      if (result === 'created') {
        // Bytes that stay behind only take room.
        await Promise.allSettled([last.key && store.discard?.(last.key)])
        return
      }
      // On the cache, the other writer's upload may not have ended yet.
      await sleep(store.lossless ? randomInt(50) : randomInt(1000, 2000))
    }
    const message = `cannot save long-term memory to ${store.name}: other jobs kept changing it`
    throw new StoreFault('storage', message, { hint: store.remedy })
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
