import type { StandIns } from '../secrets/stand-ins.js'

export interface StateEntry {
  key: string
  bytes: Uint8Array
}

/** One process's right to run a state. It lasts until it is released, or until that process dies. */
export interface Hold {
  /** False once another process has taken it. */
  isHeld(): Promise<boolean>
  release(): Promise<void>
}

export interface HoldOptions {
  /** The CI system's own count, if it has one. A holder with a lower one is known to have ended. */
  attempt?: number
  signal?: AbortSignal
}

/**
 * Somewhere that outlives the runner. Entries are immutable. Keys hold letters, digits and `-`, and a prefix is
 * whole words of a key: at least its first two, unless it has no more.
 */
export interface StateStore {
  /** For messages, such as `the Actions cache`. */
  readonly name: string
  /** It never drops an entry, and a miss is certain. */
  readonly lossless: boolean
  /** Why nothing can be saved here, when that is known beforehand. */
  readonly readOnlyReason?: string
  /** What a user can change when saving fails. */
  readonly remedy: string
  /** How long after its key was taken an entry may still appear. */
  readonly longestSaveSeconds?: number
  get(key: string): Promise<StateEntry | undefined>
  /** The entry saved last among those whose key starts with `prefix`. Their keys sort in that order too. */
  newest(prefix: string): Promise<StateEntry | undefined>
  /** One try. It resolves only once the entry is confirmed, `taken` when the key holds other bytes. */
  create(entry: StateEntry, reservation?: string): Promise<'created' | 'taken'>
  /** One try at taking a key ahead of time, which spares `create` a round trip. No reader sees the key until then. */
  reserve?(key: string): Promise<string | undefined>
  /** Frees the bytes of a range of entries that a newer one replaces. Their keys stay taken. */
  discard?(firstKey: string, lastKey: string): Promise<void>
  /** One try. It takes the hold from a dead holder, and names a live one, for people. */
  hold?(stateId: string, options: HoldOptions): Promise<Hold | { heldBy: string }>
  close?(): Promise<void>
}

/** Which state an attempt belongs to, and where that is kept. */
export interface StateTarget {
  store: StateStore
  /** Two attempts share a state exactly when this is equal. */
  identity: string
  /** The CI system's own count. A store that can lose entries needs it. */
  attempt?: number
  encryptionKey?: string
  /** Strangers can read the store. */
  publiclyReadable?: boolean
  /** For the names in a checkpoint that strangers can read. */
  standIns?: StandIns
  /** Why another job may have the same identity. */
  ambiguous?: string
}

export function withholdsValues({ publiclyReadable, encryptionKey }: StateTarget): boolean {
  return publiclyReadable === true && encryptionKey === undefined
}

/** Nobody but this job can write its state, so commits that come from it may be pushed. */
export function keepsCommits({ store, encryptionKey }: StateTarget): boolean {
  return store.lossless || encryptionKey !== undefined
}
