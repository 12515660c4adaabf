import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { withoutValues } from '../kernel/chain.js'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import { foldEvents } from '../kernel/fold.js'
import type { Run } from '../kernel/run.js'
import { packSnapshot, type Snapshot, unpackSnapshot } from '../store/snapshot.js'
import { unwrap, wrap } from './envelope.js'
import { type StateEntry, type StateTarget, withholdsValues } from './state-store.js'

const RETRY_DELAYS_MS = [150, 600]
/** A job cannot go on without its claim, so it outwaits the cache's limit on uploads a minute. */
const CLAIM_DELAYS_MS = [...RETRY_DELAYS_MS, 2000, 10_000, 20_000, 30_000]
const NUMBER_DIGITS = 9

export interface Checkpoint extends Snapshot {
  run: Run
}

export interface Claim {
  /** The id of the state that goes on. */
  by: string
  /** Its job, for people. */
  label: string
}

/** The store could not be reached, which says nothing of what it holds. */
export class StoreFault extends AgentctlError {}

/** The checkpoints and the claim of one state. */
export class RemoteState {
  private readonly checkpointPrefix: string
  private readonly claimPrefix: string
  /** Of the last checkpoint that was loaded or saved. */
  private lastKey: string | undefined

  constructor(
    readonly target: StateTarget,
    readonly id: string,
  ) {
    this.checkpointPrefix = `agentctl-${id}-checkpoint-`
    this.claimPrefix = `agentctl-${id}-claim-`
  }

  async load(): Promise<Checkpoint | undefined> {
    const { store, encryptionKey } = this.target
    const entry = await this.read(this.checkpointPrefix)
    if (!entry) return undefined
    this.lastKey = entry.key
    const what = `the checkpoint ${entry.key} in ${store.name}`
    const hint = store.lossless
      ? 'Nothing was executed. Restore it from a backup, or check by hand what was done and use another state-key.'
      : `Nothing was executed. Delete the cache entries that start with ${this.checkpointPrefix}, and a re-run asks about what it cannot know.`
    const snapshot = await unpackSnapshot(unwrap(entry.bytes, encryptionKey, what)).catch(
      (cause: unknown) => {
        throw new AgentctlError('storage', `${what} is damaged or unreadable (${messageOf(cause)})`, {
          cause,
          hint,
        })
      },
    )
    const run = foldEvents(snapshot.events)
    if (run.attempts.at(-1)?.identity !== this.id) {
      throw new AgentctlError('storage', `${what} belongs to another job or workflow run`, { hint })
    }
    return { ...snapshot, run }
  }

  /** Resolves once the checkpoint is confirmed. */
  async save({ events, files }: Snapshot): Promise<void> {
    const { store, encryptionKey } = this.target
    const content = withholdsValues(this.target)
      ? { events: events.map(withoutValues), files: new Map() }
      : { events, files }
    const bytes = wrap(await packSnapshot(content), encryptionKey)
    const number = Number.parseInt(this.lastKey?.slice(this.checkpointPrefix.length) ?? '0', 10) + 1
    const next = this.checkpointPrefix + String(number).padStart(NUMBER_DIGITS, '0')
    // Where nothing is lost, only one writer can take the next number. The cache keeps a key that failed for good.
    const key = await this.patiently('save a checkpoint to', async () => {
      const candidate = store.lossless ? next : `${next}x${randomBytes(6).toString('hex')}`
      return (await store.create({ key: candidate, bytes })) === 'created' ? candidate : undefined
    })
    if (key === undefined) {
      throw new AgentctlError('storage', `another process has written to this state in ${store.name}`, {
        hint: 'Let one attempt end before the next starts, and give each job its own state-key.',
      })
    }
    const replaced = this.lastKey
    this.lastKey = key
    // Bytes that stay behind only take room.
    if (replaced) await Promise.allSettled([store.discard?.(replaced)])
  }

  /** Stops a job whose state another job has taken over. */
  async assertUnclaimed(): Promise<void> {
    const claim = await this.readClaim()
    if (claim) throw claimedError(claim)
  }

  async claim(claim: Claim): Promise<void> {
    const entry = { key: `${this.claimPrefix}1`, bytes: Buffer.from(JSON.stringify(claim)) }
    const create = () => this.target.store.create(entry)
    if ((await this.patiently('claim the state in', create, CLAIM_DELAYS_MS)) === 'created') return
    const holder = await this.readClaim()
    if (!holder) {
      const message = `the claim ${entry.key} is reserved in ${this.target.store.name}, and cannot be read`
      const hint =
        'Another job is saving it, or its upload failed. If a re-run says the same, start a new workflow run.'
      throw new AgentctlError('storage', message, { hint })
    }
    if (holder.by !== claim.by) throw claimedError(holder)
  }

  private async readClaim(): Promise<Partial<Claim> | undefined> {
    const entry = await this.read(this.claimPrefix)
    try {
      return entry && { ...(JSON.parse(Buffer.from(entry.bytes).toString()) as Claim) }
    } catch (cause) {
      throw new AgentctlError(
        'storage',
        `the claim ${entry?.key ?? ''} in ${this.target.store.name} is damaged`,
        { cause },
      )
    }
  }

  private read(prefix: string): Promise<StateEntry | undefined> {
    return this.patiently('read the state from', () => this.target.store.newest(prefix))
  }

  async patiently<Result>(
    action: string,
    work: () => Promise<Result>,
    delaysMs = RETRY_DELAYS_MS,
  ): Promise<Result> {
    const { name, remedy, readOnlyReason } = this.target.store
    for (let tries = 0; ; tries++) {
      try {
        return await work()
      } catch (cause) {
        const delayMs = readOnlyReason ? undefined : delaysMs[tries]
        if (delayMs === undefined) {
          throw new StoreFault('storage', `cannot ${action} ${name}: ${messageOf(cause)}`, {
            cause,
            hint: remedy,
          })
        }
        await sleep(delayMs)
      }
    }
  }
}

function claimedError(claim: Partial<Claim>): AgentctlError {
  return new AgentctlError(
    'failed',
    `${claim.label ?? 'another job'} has claimed this state through resume-from`,
    {
      hint: 'Only one job may continue a run. Re-run that job, or resume from its own state output.',
    },
  )
}
