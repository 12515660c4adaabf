import { AgentctlError } from '../kernel/errors.js'
import { emptyRun } from '../kernel/fold.js'
import type { AttemptRequest } from './attempt-request.js'
import { StoreFault } from './entry-series.js'
import { findGaps } from './gaps.js'
import { type Checkpoint, RemoteState } from './remote-state.js'
import { formatStateName, parseStateName, type StateName } from './state-name.js'

/** What an attempt goes on from. */
export interface Continuation {
  name: StateName
  checkpoint?: Checkpoint
  gaps: number[]
  /** Why the cache could not be read. */
  fault?: StoreFault
}

export async function findContinuation(state: RemoteState, request: AttemptRequest): Promise<Continuation> {
  const { store, attempt: ciAttempt = 1, ambiguous, resumeFrom } = request
  const { id } = state
  const source = resumeFrom === undefined ? undefined : parseStateName(resumeFrom)
  if (ambiguous !== undefined) {
    if (source) throw new AgentctlError('usage', `resume-from cannot be used here: ${ambiguous}`)
    return { name: { id, root: id, attempt: ciAttempt }, gaps: [] }
  }
  const { checkpoint: own, fault } = await loadOwn(state, request)
  const checkpoint = own ?? (source && source.id !== id ? await takeOver(source, id, request) : undefined)
  const { attempts } = checkpoint?.run ?? emptyRun()
  const last = attempts.at(-1)
  if (own && request.attempt !== undefined && Number(last?.ci?.attempt) >= ciAttempt) {
    throw new AgentctlError(
      'usage',
      `attempt ${ciAttempt} has already used this state, in another step or job`,
      {
        hint: 'Give each its own state-key.',
      },
    )
  }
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
  const gaps = await findGaps(checkpoint?.run ?? emptyRun(), name.attempt, offset, request.satOut)
  return { name, checkpoint, gaps, fault }
}

async function loadOwn(state: RemoteState, { store, attempt }: AttemptRequest) {
  // Nothing can have been saved yet, and each call to the cache takes time.
  if (!store.lossless && attempt === 1) return {}
  try {
    await state.claim.assertAbsent()
    return { checkpoint: await state.load() }
  } catch (error) {
    if (store.lossless || !(error instanceof StoreFault)) throw error
    return { fault: error }
  }
}

/** It looks before it claims, so that a job which cannot use the state does not lock it. */
async function takeOver(
  source: StateName,
  by: string,
  request: AttemptRequest,
): Promise<Checkpoint | undefined> {
  const { store, ci = {} } = request
  const state = new RemoteState(request, source.id)
  const checkpoint = await state.load()
  if (!checkpoint) {
    throw new AgentctlError('usage', `${store.name} does not hold the state ${formatStateName(source)}`, {
      hint: store.lossless
        ? 'Give both jobs the same state-url.'
        : 'It was evicted, or never saved. Re-run the job that it came from, or give both jobs a state-url.',
    })
  }
  assertContinuable(checkpoint, source, request)
  await state.claim.take({
    by,
    label: [ci.step ?? ci.job ?? 'another job', ci.run].filter(Boolean).join(' of run '),
  })
  // Its owner looks for a claim after each save, so whatever it may still do is on record by now.
  return store.lossless ? state.load() : checkpoint
}

function assertContinuable(
  { run }: Checkpoint,
  source: StateName,
  { plan, command, store, ci }: AttemptRequest,
): void {
  const refuse = (problem: string, hint: string) =>
    new AgentctlError('usage', `the state ${formatStateName(source)} ${problem}`, { hint })
  const { attempt = 0, ci: origin } = run.attempts.at(-1) ?? {}
  if (run.workflow.name !== plan.name) {
    throw refuse(
      `is of the workflow "${run.workflow.name}", not "${plan.name}"`,
      'Name the same workflow in both jobs.',
    )
  }
  if (command === 'run' && run.workflow.workflowDigest !== plan.workflowDigest) {
    throw refuse(
      'is of another version of this workflow',
      'To go on with the corrected one, set "command: repair".',
    )
  }
  if (store.lossless) return
  // Cache entries belong to one ref, so its owner might never see a claim from another workflow run.
  if (origin?.run !== ci?.run)
    throw refuse('is of another workflow run', 'Give both workflow runs a state-url.')
  if (attempt > source.attempt) {
    throw refuse('has had a later attempt', `Resume from ${formatStateName({ ...source, attempt })}.`)
  }
}
