import type { Environment } from '../../kernel/capability.js'
import { AgentctlError } from '../../kernel/errors.js'
import { poll } from '../../kernel/poll.js'
import type { StateEntry, StateStore } from '../state-store.js'

/** The service acknowledges an entry seconds before lookups see it. */
const LONGEST_LAG_SECONDS = 10

/** The calls of the cache service. A fault is never reported as a miss. */
export interface CacheClient {
  /** Resolves to why the service did not take the entry, if it did not. */
  save(entry: StateEntry, reservation?: string): Promise<{ reason: string; isConflict: boolean } | undefined>
  /** Resolves to what `save` needs for this key, if the service offers that. */
  reserve(key: string): Promise<string | undefined>
  /** The entry with this key, else the newest that starts with it. */
  restore(keyOrPrefix: string): Promise<StateEntry | undefined>
  /** The key that `restore` would return, among the entries that `save` makes. */
  lookUp(keyOrPrefix: string): Promise<string | undefined>
}

export class ActionsCacheStore implements StateStore {
  readonly name = 'the Actions cache'
  readonly lossless = false
  /** An upload is given up after 20 s. */
  readonly longestSaveSeconds: number = 30
  readonly readOnlyReason: string | undefined
  readonly remedy: string = 'Set the state-url input to keep checkpoints in PostgreSQL or a folder.'
  private readonly isReadable: boolean
  /** The keys that were acknowledged, and that no lookup has seen yet. Oldest first. */
  private unseen: string[] = []
  private hasLostAnEntry = false

  /**
   * While `isMidAttempt`, a save counts once it is acknowledged. Nobody reads it before the attempt ends, and
   * if it never shows, the attempt is a gap unless its seal shows. A claim and a seal are waited for.
   */
  constructor(
    private readonly client: CacheClient,
    env: Environment,
    private readonly isMidAttempt = () => false,
  ) {
    // Without an address, each call of the toolkit would spend 10 s on finding that out.
    const address = env.ACTIONS_CACHE_SERVICE_V2 ? env.ACTIONS_RESULTS_URL : env.ACTIONS_CACHE_URL
    const isOffered = Boolean(address && env.ACTIONS_RUNTIME_TOKEN)
    const mode = env.ACTIONS_CACHE_MODE?.trim().toLowerCase() ?? ''
    this.isReadable = isOffered && mode !== 'none' && mode !== 'write-only'
    if (!isOffered) this.readOnlyReason = 'this runner offers no cache service'
    // A save that cannot be read back cannot be confirmed, so `write-only` is of no use either.
    else if (!this.isReadable || mode === 'read') {
      this.readOnlyReason = `this job's cache mode is "${mode}"`
      this.remedy = 'Set "cache-mode: write" in the GitHub workflow, or set the state-url input.'
    }
  }

  async get(key: string): Promise<StateEntry | undefined> {
    const entry = await this.newest(key)
    return entry?.key === key ? entry : undefined
  }

  async newest(prefix: string): Promise<StateEntry | undefined> {
    const own = this.unseen.findLast((key) => key.startsWith(prefix))
    if (own !== undefined) await this.confirm(own)
    const entry = this.isReadable ? await this.client.restore(prefix) : undefined
    return entry?.key.startsWith(prefix) ? entry : undefined
  }

  async reserve(key: string): Promise<string | undefined> {
    return this.readOnlyReason ? undefined : this.client.reserve(key)
  }

  async create(entry: StateEntry, reservation?: string): Promise<'created' | 'taken'> {
    if (this.readOnlyReason) throw new AgentctlError('storage', this.readOnlyReason)
    const refusal = await this.client.save(entry, reservation)
    if (!refusal) {
      if (this.isMidAttempt()) this.unseen.push(entry.key)
      else await this.confirm(entry.key)
      return 'created'
    }
    // Only the reply may have been lost, and then the entry that is there is this one.
    const existing = await this.get(entry.key)
    if (existing) return Buffer.compare(existing.bytes, entry.bytes) ? 'taken' : 'created'
    if (refusal.isConflict) return 'taken'
    throw new AgentctlError('storage', refusal.reason)
  }

  private async confirm(key: string): Promise<void> {
    const { result } = await poll(
      () => this.client.lookUp(key),
      (found) => found === key,
      // A cache that has lost one entry must not hold the job up for each retry.
      { withinSeconds: this.hasLostAnEntry ? 0 : LONGEST_LAG_SECONDS },
    )
    this.unseen = this.unseen.filter((other) => other !== key)
    if (result === key) return
    this.hasLostAnEntry = true
    throw new AgentctlError('storage', 'the service accepted the entry and then did not find it')
  }
}
