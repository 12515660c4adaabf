import { AgentctlError } from '../kernel/errors.js'
import { isWorkflowOf } from '../workflow/digests.js'
import type { AttemptRequest } from './attempt-request.js'
import type { Claimant } from './claim.js'
import { StoreFault } from './entry-series.js'
import { type Checkpoint, RemoteState } from './remote-state.js'
import { formatStateName, type StateName } from './state-name.js'

/** The state that `resume-from` names, as the job that goes on from it sees it. */
export class Inheritance {
  private readonly state: RemoteState
  private readonly claimant: Claimant

  constructor(
    private readonly source: StateName,
    by: string,
    private readonly request: AttemptRequest,
  ) {
    const { command, ci = {} } = request
    const label = [ci.step ?? ci.job ?? 'another job', ci.run].filter(Boolean).join(' of run ')
    this.state = new RemoteState(request, source.id)
    // Only on the cache must the name be that of the state's last attempt.
    this.claimant = { by, label, command, attempt: request.store.lossless ? undefined : source.attempt }
  }

  /** It looks before it claims, so that a job which cannot use the state does not lock it. */
  async take(signal?: AbortSignal): Promise<Checkpoint | undefined> {
    const { state, source, claimant, request } = this
    const checkpoint = await state.load()
    // The cache evicts what was used longest ago, so a claim that is read second outlasts the checkpoint.
    await state.claim.assertAbsent(claimant.by)
    if (!checkpoint) throw this.missingError()
    assertContinuable(checkpoint, source, request)
    return state.whileHeld({ signal }, async () => {
      await state.claim.take(claimant)
      // Its owner looks for a claim after each save, so whatever it may still do is on record by now.
      return request.store.lossless ? state.load() : checkpoint
    })
  }

  /** For a job that took the state in an earlier attempt. The cache may have lost that claim, and given another. */
  async assertNoRival(): Promise<void> {
    if (this.request.store.lossless) return
    await this.state.claim.assertAbsent(this.claimant.by).catch((error: unknown) => {
      // A failure to read tells no more than a miss does.
      if (!(error instanceof StoreFault)) throw error
    })
  }

  remind(): Promise<void> {
    return this.state.claim.remind(this.claimant)
  }

  private missingError(): AgentctlError {
    const { name, lossless } = this.request.store
    return new AgentctlError('usage', `${name} does not hold the state ${formatStateName(this.source)}`, {
      hint: lossless
        ? 'Give both jobs the same state-url.'
        : 'It was evicted, or never saved. GitHub removes a cache entry that was not used for 7 days, and an approval can take 30: to wait that long, give both jobs a state-url. For now, re-run all jobs.',
    })
  }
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
  if (command === 'run' && !isWorkflowOf(plan, run.workflow)) {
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
