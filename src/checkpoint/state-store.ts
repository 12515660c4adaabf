export interface StateEntry {
  key: string
  bytes: Uint8Array
}

/** Somewhere that outlives the runner. Entries are immutable. Keys hold letters, digits and `-`. */
export interface StateStore {
  /** For messages, such as `the Actions cache`. */
  readonly name: string
  /** It never drops an entry, and a miss is certain. */
  readonly lossless: boolean
  /** Why nothing can be saved here, when that is known beforehand. */
  readonly readOnlyReason?: string
  /** What a user can change when saving fails. */
  readonly remedy: string
  /** The entry saved last among those whose key starts with `prefix`. Their keys sort in that order too. */
  newest(prefix: string): Promise<StateEntry | undefined>
  /** One try. It resolves only once the entry is confirmed, `taken` when the key was already there. */
  create(entry: StateEntry): Promise<'created' | 'taken'>
  /** Frees the bytes of an entry that a newer one replaces. Its key stays taken. */
  discard?(key: string): Promise<void>
  close?(): Promise<void>
}
