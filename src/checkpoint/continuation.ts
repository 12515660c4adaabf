import { AgentctlError } from '../kernel/errors.js'
import { emptyRun } from '../kernel/fold.js'
import type { Run } from '../kernel/run.js'
import { isWorkflowOf } from '../workflow/digests.js'
import type { AttemptRequest } from './attempt-request.js'
import { type Claimant, claimedError } from './claim.js'
import { StoreFault } from './entry-series.js'
import { findGaps } from './gaps.js'
import { Inheritance } from './inheritance.js'
import type { Checkpoint, RemoteState } from './remote-state.js'
import { parseStateName, type StateName } from './state-name.js'

/** What an attempt goes on from. */
export interface Continuation {
  name: StateName
  checkpoint?: Checkpoint
  gaps: number[]
  /** Why the cache could not be read. */
  fault?: StoreFault
  /** Says which job goes on instead. `name` is then the attempt that it went on from. */
  claimed?: string
  /** Tells the state that this one went on from, once more, that it is taken. */
  remind?: () => Promise<void>
}

export async function findContinuation(
  state: RemoteState,
  request: AttemptRequest,
  signal?: AbortSignal,
): Promise<Continuation> {
  const { store, attempt: ciAttempt = 1, ambiguous, resumeFrom } = request
  const { id } = state
  const source = resumeFrom === undefined ? undefined : parseStateName(resumeFrom)
  if (ambiguous !== undefined) {
    if (source) throw new AgentctlError('usage', `resume-from cannot be used here: ${ambiguous}`)
    return { name: { id, root: id, attempt: ciAttempt }, gaps: [] }
  }
  const { checkpoint: own, claimant, fault } = await loadOwn(state, request)
  if (own && request.attempt !== undefined && Number(own.run.attempts.at(-1)?.ci?.attempt) >= ciAttempt) {
    throw new AgentctlError(
      'usage',
      `attempt ${ciAttempt} has already used this state, in another step or job`,
      {
        hint: 'Give each its own state-key.',
      },
    )
  }
  if (claimant) return handOnAgain(id, own, claimant, request)
  const inheritance = source && source.id !== id ? new Inheritance(source, id, request) : undefined
  if (own) await inheritance?.assertNoRival()
  const checkpoint = own ?? (await inheritance?.take(signal))
  const run = checkpoint?.run ?? emptyRun()
  const { attempts } = run
  const last = attempts.at(-1)
  if (store.lossless) {
    const attempt = Math.max((last?.attempt ?? 0) + 1, ciAttempt)
    return { name: { id, root: attempts[0]?.identity ?? id, attempt }, checkpoint, gaps: [] }
  }
  // Numbered without the ledger's help, so that an answer means the same attempt after the ledger is lost.
  const offset = source?.attempt ?? 0
  if (attempts.some((earlier) => (earlier.identity === id) !== earlier.attempt > offset)) {
    throw new AgentctlError(
      'usage',
      'resume-from names another attempt than the one that this state went on from',
      {
        hint: 'Give every attempt of this job the same resume-from.',
      },
    )
  }
  const name = { id, root: source?.root ?? id, attempt: offset + ciAttempt }
  const { satOut } = request
  const isUncontested = (attempt: number) => !mayHaveHadRival(run, id, attempt)
  const cleared = satOut && (async (numbers: number[]) => (await satOut(numbers)).filter(isUncontested))
  const gaps = await findGaps(run, name.attempt, offset, cleared)
  return {
    name,
    checkpoint,
    gaps,
    fault,
    remind: inheritance && !fault ? () => inheritance.remind() : undefined,
  }
}

/**
 * Whether, in this attempt of the CI system, the state had been handed on and this job had not taken it yet.
 * Another job may have, and its claim may be gone, so it is not enough that this one sat the attempt out.
 */
function mayHaveHadRival({ attempts }: Run, id: string, ciAttempt: number): boolean {
  const handedOnIn = attempts.findLast(({ identity }) => identity !== id)?.ci?.attempt
  const takenIn = attempts.find(({ identity }) => identity === id)?.ci?.attempt ?? Infinity
  return ciAttempt >= Number(handedOnIn) && ciAttempt < Number(takenIn)
}

async function loadOwn(
  state: RemoteState,
  { store, attempt }: AttemptRequest,
): Promise<{ checkpoint?: Checkpoint; claimant?: Partial<Claimant>; fault?: StoreFault }> {
  // Nothing can have been saved yet, and each call to the cache takes time.
  if (!store.lossless && attempt === 1) return {}
  const loading = state.load()
  const early = store.lossless ? undefined : state.claim.holder()
  await Promise.allSettled([loading, early])
  let claimant: Partial<Claimant> | undefined
  try {
    claimant = await early
    // The cache evicts what was used longest ago, so a claim that is read last outlasts the checkpoint.
    if (claimant ?? store.lossless) claimant = (await state.claim.holder()) ?? claimant
    return { claimant, checkpoint: await loading }
  } catch (error) {
    if (store.lossless || !(error instanceof StoreFault)) throw error
    return { claimant, fault: error }
  }
}

/** "Re-run all jobs" runs a job again whose state was claimed, and the claimant needs the same output from it. */
function handOnAgain(
  id: string,
  checkpoint: Checkpoint | undefined,
  claimant: Partial<Claimant>,
  { plan, command, ci }: AttemptRequest,
): Continuation {
  const { attempts, workflow, state } = checkpoint?.run ?? emptyRun()
  const last = attempts.at(-1)
  const isAsClaimed = last?.end && last.attempt === (claimant.attempt ?? last.attempt)
  const isSameJob = command !== 'compensate' && isWorkflowOf(plan, workflow)
  // It must not pass if the claimant has undone or changed the run, or if the sources have changed since.
  const isSameCommit = (last?.ci?.commit ?? ci?.commit) === ci?.commit
  const isStillTrue = state !== 'succeeded' || (claimant.command === 'run' && isSameCommit)
  if (!isAsClaimed || !isSameJob || !isStillTrue) throw claimedError(claimant)
  return {
    name: { id, root: attempts[0]?.identity ?? id, attempt: last.attempt },
    checkpoint,
    gaps: [],
    claimed: `Nothing was executed: ${claimedError(claimant).message}, and goes on from it. This is the result of attempt ${last.attempt}, with the same state output.`,
  }
}
