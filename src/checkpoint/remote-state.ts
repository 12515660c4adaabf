import { assertIntact, withoutValues } from '../kernel/chain.js'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import { foldEvents } from '../kernel/fold.js'
import type { Run } from '../kernel/run.js'
import { packSnapshot, unpackSnapshot } from '../store/snapshot.js'
import { isPart, type Part, piecesOf, type Snapshot, unpackPart } from '../store/snapshot-part.js'
import { Claim } from './claim.js'
import { EntrySeries } from './entry-series.js'
import { isEncrypted, unwrap, wrap } from './envelope.js'
import { assertHeld, takeHold } from './hold.js'
import { keptCommits } from './kept-files.js'
import { withoutStandIns, withStandIns } from './public-facts.js'
import {
  type Hold,
  type HoldOptions,
  type StateEntry,
  type StateTarget,
  withholdsValues,
} from './state-store.js'

export interface Checkpoint extends Snapshot {
  run: Run
}

/**
 * The checkpoints and the claim of one state. The cache can drop any entry, so there each checkpoint is whole.
 * Elsewhere only a seal is, and any other holds what is new since the one before it.
 */
export class RemoteState {
  readonly claim: Claim
  private readonly series: EntrySeries
  private hold: Hold | undefined
  /** The entries that make up the checkpoint that was loaded or saved last, and what they hold. */
  private stored = { first: 1, last: 0, eventCount: 0, digests: new Set<string>() }

  constructor(
    readonly target: StateTarget,
    readonly id: string,
  ) {
    this.claim = new Claim(target.store, id)
    this.series = new EntrySeries(target.store, `agentctl-${id}-checkpoint-`, {
      saving: 'save a checkpoint to',
    })
  }

  /** No other attempt runs this state while `work` does. */
  async whileHeld<Result>(options: HoldOptions, work: () => Promise<Result>): Promise<Result> {
    this.hold = await takeHold(this.target.store, this.id, options)
    try {
      return await work()
    } finally {
      // A hold that cannot be released ends with this process.
      await Promise.allSettled([this.hold?.release()])
    }
  }

  /** Call it after a save. Whoever takes the state reads it afterwards, so one of the two sees the other. */
  async assertStillOurs(): Promise<void> {
    await assertHeld(this.hold)
    await this.claim.assertAbsent()
  }

  async load(): Promise<Checkpoint | undefined> {
    const entry = await this.series.newest()
    if (!entry) return undefined
    const assembled = await this.assemble(entry)
    if (!assembled) return this.load()
    const { isAuthentic, ...snapshot } = assembled
    const { standIns } = this.target
    if (standIns && !isAuthentic) snapshot.events = withoutStandIns(snapshot.events, standIns)
    const run = foldEvents(snapshot.events)
    if (run.attempts.at(-1)?.identity !== this.id)
      throw this.unusable(entry, 'belongs to another job or workflow run')
    if (!isAuthentic) {
      // With a key, or where strangers can read, this job saves no file in the clear. So these may be anyone's.
      if (this.target.encryptionKey !== undefined || this.target.publiclyReadable) snapshot.files.clear()
      // Whoever can write the cache could otherwise have us push their code, whatever else names the same file.
      for (const { digest } of keptCommits(run)) snapshot.files.delete(digest)
    }
    return { ...snapshot, run }
  }

  /** Call it once the state is loaded, and a save is sure to follow. */
  expectSave(): void {
    this.series.expect(this.stored.last + 1)
  }

  /** `snapshot` goes on from what was loaded or saved. It resolves once the checkpoint is confirmed. */
  async save(snapshot: Snapshot, { isSeal }: { isSeal: boolean }): Promise<void> {
    const { store, encryptionKey } = this.target
    const { events, files } = withholdsValues(this.target) ? this.publicCopyOf(snapshot) : snapshot
    const { first, last, eventCount, digests } = this.stored
    const isWhole = isSeal || !store.lossless
    const newFiles = new Map([...files].filter(([digest]) => isWhole || !digests.has(digest)))
    const bytes = isWhole
      ? await packSnapshot({ events, files })
      : Buffer.concat(piecesOf({ after: eventCount, events: events.slice(eventCount), files: newFiles }))
    // A late checkpoint would take the number of the new holder's next one, and stop that too.
    await assertHeld(this.hold)
    if (!(await this.series.save(last + 1, wrap(bytes, encryptionKey), { hasNext: !isSeal }))) {
      throw new AgentctlError('storage', `another process has written to this state in ${store.name}`, {
        hint: 'Let one attempt end before the next starts, and give each job its own state-key.',
      })
    }
    if (isWhole) digests.clear()
    for (const digest of newFiles.keys()) digests.add(digest)
    this.stored = { first: isWhole ? last + 1 : first, last: last + 1, eventCount: events.length, digests }
    if (isWhole) await this.series.discard(first, last)
  }

  private publicCopyOf({ events }: Snapshot): Snapshot {
    const { standIns } = this.target
    const facts = events.map(withoutValues)
    return { events: standIns ? withStandIns(facts, standIns) : facts, files: new Map() }
  }

  /** Joins `newest` with the entries that it goes on from. Undefined when a writer has replaced those meanwhile. */
  private async assemble(newest: StateEntry): Promise<(Snapshot & { isAuthentic: boolean }) | undefined> {
    let isAllEncrypted = isEncrypted(newest.bytes)
    const last = this.series.numberOf(newest)
    const newestFirst = [await this.open(newest)]
    let first = last
    while (newestFirst.at(-1)?.after !== 0) {
      const entry = await this.series.at(--first)
      if (!entry?.bytes.length) {
        if ((await this.series.newest())?.key !== newest.key) return undefined
        throw this.unusable(newest, `is damaged: it goes on from checkpoint ${first}, which is gone`)
      }
      isAllEncrypted &&= isEncrypted(entry.bytes)
      newestFirst.push(await this.open(entry))
    }
    const events = newestFirst.toReversed().flatMap((part) => part.events)
    const files = new Map(newestFirst.flatMap((part) => [...part.files]))
    await this.reading(newest, () => assertIntact(events, 'its run'))
    this.stored = { first, last, eventCount: events.length, digests: new Set(files.keys()) }
    return { events, files, isAuthentic: isAllEncrypted || this.target.store.lossless }
  }

  private open(entry: StateEntry): Promise<Part> {
    const bytes = unwrap(entry.bytes, this.target.encryptionKey, this.nameOf(entry))
    return this.reading(entry, async () =>
      isPart(bytes) ? unpackPart(bytes) : { after: 0, ...(await unpackSnapshot(bytes)) },
    )
  }

  private async reading<Result>(entry: StateEntry, read: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await read()
    } catch (cause) {
      throw this.unusable(entry, `is damaged or unreadable (${messageOf(cause)})`, cause)
    }
  }

  private unusable(entry: StateEntry, problem: string, cause?: unknown): AgentctlError {
    const hint = this.target.store.lossless
      ? 'Nothing was executed. Restore it from a backup, or check by hand what was done and use another state-key.'
      : `Nothing was executed. Delete the cache entries that start with ${this.series.prefix}, and a re-run asks about what it cannot know.`
    return new AgentctlError('storage', `${this.nameOf(entry)} ${problem}`, { cause, hint })
  }

  private nameOf({ key }: StateEntry): string {
    return `the checkpoint ${key} in ${this.target.store.name}`
  }
}
