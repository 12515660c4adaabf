import { AgentctlError } from '../kernel/errors.js'
import { EntrySeries, RETRY_DELAYS_MS } from './entry-series.js'
import type { StateEntry, StateStore } from './state-store.js'

/** A job cannot go on without its claim, so it outwaits the cache's limit on uploads a minute. */
const CLAIM_DELAYS_MS = [...RETRY_DELAYS_MS, 2000, 10_000, 20_000, 30_000]

export interface Claimant {
  /** The id of the state that goes on. */
  by: string
  /** Its job, for people. */
  label: string
  /** The attempt that it went on from. Claims of 1.1.0 and earlier lack this and `command`. */
  attempt?: number
  command?: string
}

/** Which job has taken a state over through `resume-from`. */
export class Claim {
  private readonly series: EntrySeries
  /** Where entries can be lost, the claimant says so again as each of its attempts starts and ends. */
  private readonly reminders: EntrySeries

  constructor(
    private readonly store: StateStore,
    stateId: string,
  ) {
    const saving = 'claim the state in'
    this.series = new EntrySeries(store, `agentctl-${stateId}-claim-`, {
      saving,
      delaysMs: CLAIM_DELAYS_MS,
      digits: 1,
    })
    this.reminders = new EntrySeries(store, `agentctl-${stateId}-heir-`, { saving })
  }

  async holder(): Promise<Partial<Claimant> | undefined> {
    // Only the cache passes numbers over, and a search takes longer with every checkpoint in a folder.
    const [claim, reminder] = this.store.lossless
      ? [this.series.at(1)]
      : [this.series.newest(), this.reminders.newest()]
    await Promise.allSettled([claim, reminder])
    const entry = (await claim) ?? (await reminder)
    return entry && this.holderIn(entry)
  }

  /** Stops a job whose state a job other than `exceptBy` has taken over. */
  async assertAbsent(exceptBy?: string): Promise<void> {
    const holder = await this.holder()
    if (holder && (exceptBy === undefined || holder.by !== exceptBy)) throw claimedError(holder)
  }

  /** The claim stands without it, so a failure is of no consequence. */
  async remind(claimant: Claimant): Promise<void> {
    if (!this.store.lossless)
      await Promise.allSettled([this.reminders.save(1, Buffer.from(JSON.stringify(claimant)))])
  }

  take(claimant: Claimant): Promise<void> {
    return this.series.append((entry) => {
      if (!entry) return Buffer.from(JSON.stringify(claimant))
      const holder = this.holderIn(entry)
      if (holder.by !== claimant.by) throw claimedError(holder)
      return undefined
    })
  }

  private holderIn({ key, bytes }: StateEntry): Partial<Claimant> {
    try {
      return { ...(JSON.parse(Buffer.from(bytes).toString()) as Claimant) }
    } catch (cause) {
      throw new AgentctlError('storage', `the claim ${key} in ${this.store.name} is damaged`, { cause })
    }
  }
}

export function claimedError({ label = 'another job' }: Partial<Claimant>): AgentctlError {
  return new AgentctlError('failed', `${label} has claimed this state through resume-from`, {
    hint: 'Only one job may continue a run. Re-run that job, or resume from its own state output.',
  })
}
