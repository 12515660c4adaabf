import { randomBytes } from 'node:crypto'
import { hostname } from 'node:os'
import { AgentctlError, messageOf } from '../../kernel/errors.js'
import { poll } from '../../kernel/poll.js'
import { fateOf, markOfThisProcess, type ProcessMark } from '../../store/lock-process.js'
import { EntrySeries } from '../entry-series.js'
import type { Hold, HoldOptions, StateEntry, StateStore } from '../state-store.js'

// A state's holder is named in the newest of a series of entries, and empties it to release it. Only one process
// can add the next number, and that entry is also how the holder before it learns that it has lost the state.

/** Silence for this long is death. The one who waits counts it, so the clocks of two hosts need not agree. */
const LEASE_SECONDS = 20
export const RENEWAL_MS = 1000

/** How a store shows other hosts that a holder lives. `name` holds letters, digits and `-`. */
export interface Pulse {
  /** It lasts until the result is called, or this process dies. */
  start(name: string): Promise<() => Promise<void>>
  /** Each call of the result says whether there is a new sign of life. */
  watch(name: string): () => Promise<boolean>
}

interface Holder extends ProcessMark {
  token: string
  host: string
  since: string
  attempt?: number
}

/** `StateStore.hold`, for a store that loses nothing. */
export async function takeLease(
  store: StateStore,
  pulse: Pulse,
  stateId: string,
  { attempt, signal }: HoldOptions,
  leaseSeconds = LEASE_SECONDS,
): Promise<Hold | { heldBy: string }> {
  const series = new EntrySeries(store, `agentctl-${stateId}-hold-`, { saving: 'hold the state in' })
  const pulseNameOf = ({ token }: Holder) => series.prefix + token

  async function isAlive(holder: Holder): Promise<boolean> {
    if (attempt !== undefined && holder.attempt !== undefined && holder.attempt < attempt) return false
    const hasPulse = pulse.watch(pulseNameOf(holder))
    const look = async () => {
      const fate = fateOf(holder)
      // A machine restored from a snapshot can pass for this one, so a pulse outweighs a missing process.
      if (fate === 'alive' || (await hasPulse().catch(fault))) return 'alive'
      if (fate === 'dead') return fate
      return (await series.at(number))?.bytes.length ? 'unknown' : 'released'
    }
    const { result } = await poll(look, (fate) => fate !== 'unknown', { withinSeconds: leaseSeconds, signal })
    return result === 'alive'
  }
  function fault(cause: unknown): never {
    const message = `cannot hold the state in ${store.name}: ${messageOf(cause)}`
    throw new AgentctlError('storage', message, { cause, hint: store.remedy })
  }

  const newest = await series.newest()
  const number = series.numberOf(newest)
  const holder = holderIn(newest)
  if (holder && (await isAlive(holder)))
    return { heldBy: `process ${holder.pid} on ${holder.host}, since ${holder.since}` }

  const own: Holder = {
    ...markOfThisProcess(),
    ...{ token: randomBytes(12).toString('hex'), host: hostname(), since: new Date().toISOString(), attempt },
  }
  const stopPulse = await pulse.start(pulseNameOf(own)).catch(fault)
  let isTaken = false
  try {
    isTaken = await series.save(number + 1, Buffer.from(JSON.stringify(own)))
  } finally {
    if (!isTaken) await stopPulse()
  }
  if (!isTaken) return { heldBy: 'one that has just started' }
  return {
    isHeld: async () => !(await series.at(number + 2)),
    release: () => series.discard(number + 1, number + 1).finally(stopPulse),
  }
}

/** An entry that cannot be read names nobody. Whoever wrote it loses the state, and starts nothing more. */
function holderIn(entry: StateEntry | undefined): Holder | undefined {
  try {
    const holder = JSON.parse(Buffer.from(entry?.bytes ?? []).toString()) as Holder
    return /^[\da-f]{24}$/.test(holder.token) && holder.pid > 0 ? holder : undefined
  } catch {
    return undefined
  }
}
