import { randomBytes, randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import { poll } from '../kernel/poll.js'
import type { StateEntry, StateStore } from './state-store.js'

export const RETRY_DELAYS_MS = [150, 600]
const MOST_ROUNDS = 20
/** No longer than an ordinary large upload takes, since the address of a reservation expires. */
const LONGEST_RESERVATION_MS = 60_000

/** The store could not be reached, which says nothing of what it holds. */
export class StoreFault extends AgentctlError {}

interface SeriesOptions {
  /** Each completes "cannot … the Actions cache". */
  reading?: string
  saving: string
  /** Between the tries of a save. */
  delaysMs?: readonly number[]
  digits?: number
}

/** The entries of a store whose keys are one prefix and a number, with brief retries. */
export class EntrySeries {
  /** The last number that `append` has tried. */
  private tried = 0
  private expected:
    { number: number; key: string; reservation: Promise<string | undefined>; sinceMs: number } | undefined

  constructor(
    private readonly store: StateStore,
    readonly prefix: string,
    private readonly options: SeriesOptions,
  ) {}

  numberOf(entry: StateEntry | undefined): number {
    return entry ? Number.parseInt(entry.key.slice(this.prefix.length), 10) : 0
  }

  newest(): Promise<StateEntry | undefined> {
    return this.read(() => this.store.newest(this.prefix))
  }

  at(number: number): Promise<StateEntry | undefined> {
    return this.read(() => this.store.get(this.keyOf(number)))
  }

  /** Starts to reserve a key for a `save` that is to come. If that fails, the save takes another. */
  expect(number: number): void {
    if (!this.store.reserve || this.expected) return
    const key = this.newKeyOf(number)
    const reservation = this.store.reserve(key).catch(() => undefined)
    this.expected = { number, key, reservation, sinceMs: Date.now() }
  }

  /** For a series with one writer. False when there is another after all, which only a lossless store can tell. */
  async save(number: number, bytes: Uint8Array, { hasNext = false } = {}): Promise<boolean> {
    const create = async () => {
      const { key, reservation } = await this.takeKey(number)
      // The cache may date an entry by its reservation, so the next key is never reserved before this one.
      if (hasNext && reservation) this.expect(number + 1)
      return this.store.create({ key, bytes }, reservation)
    }
    const isCreated = (await this.patiently(this.options.saving, create)) === 'created'
    if (hasNext && isCreated) this.expect(number + 1)
    return isCreated
  }

  /**
   * For a series with many writers: adds what `next` makes of the newest entry, unless that is nothing. Only one
   * writer gets each number. The others wait for its entry, and start again from that.
   */
  async append(next: (newest: StateEntry | undefined) => Uint8Array | undefined): Promise<void> {
    const { store, options } = this
    const delaysMs = [...(options.delaysMs ?? RETRY_DELAYS_MS)]
    let newest = await this.newest()
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const bytes = next(newest)
      if (!bytes) return
      const number = Math.max(this.tried, this.numberOf(newest)) + 1
      const create = () => store.create({ key: this.keyOf(number), bytes })
      if ((await this.patiently(options.saving, create, delaysMs)) === 'created') {
        this.tried = number
        return this.discard(this.numberOf(newest), this.numberOf(newest))
      }
      await sleep(randomInt(50))
      // An entry that has not appeared by then never will: its upload failed, and its number is passed over.
      const appeared = await poll(
        () => this.newest(),
        (entry) => this.numberOf(entry) >= number,
        { withinSeconds: store.longestSaveSeconds },
      )
      newest = appeared.result
      this.tried = number
    }
    throw this.fault(options.saving, new Error('other jobs kept changing it'))
  }

  /** Frees the bytes of the entries from `first` to `last`. Any that stay behind only take room. */
  async discard(first: number, last: number): Promise<void> {
    if (last > 0) await Promise.allSettled([this.store.discard?.(this.keyOf(first), this.keyOf(last))])
  }

  private read(work: () => Promise<StateEntry | undefined>): Promise<StateEntry | undefined> {
    return this.patiently(this.options.reading ?? 'read the state from', work)
  }

  /** Uses the reservation up, whether or not it serves. */
  private async takeKey(number: number): Promise<{ key: string; reservation?: string }> {
    const { expected } = this
    this.expected = undefined
    const reservation = await expected?.reservation
    const serves = expected?.number === number && Date.now() - expected.sinceMs < LONGEST_RESERVATION_MS
    return serves && reservation ? { key: expected.key, reservation } : { key: this.newKeyOf(number) }
  }

  /** The cache keeps the key of a failed save for good, so there each try has its own. */
  private newKeyOf(number: number): string {
    return this.keyOf(number) + (this.store.lossless ? '' : `x${randomBytes(6).toString('hex')}`)
  }

  private keyOf(number: number): string {
    return this.prefix + String(number).padStart(this.options.digits ?? 9, '0')
  }

  /** It uses `delaysMs` up. */
  private async patiently<Result>(
    action: string,
    work: () => Promise<Result>,
    delaysMs = [...RETRY_DELAYS_MS],
  ): Promise<Result> {
    for (;;) {
      try {
        return await work()
      } catch (cause) {
        const isHopeless = action === this.options.saving && this.store.readOnlyReason !== undefined
        const delayMs = isHopeless ? undefined : delaysMs.shift()
        if (delayMs === undefined) throw this.fault(action, cause)
        await sleep(delayMs)
      }
    }
  }

  private fault(action: string, cause: unknown): StoreFault {
    const { name, remedy } = this.store
    return new StoreFault('storage', `cannot ${action} ${name}: ${messageOf(cause)}`, { cause, hint: remedy })
  }
}
