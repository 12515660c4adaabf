import { beginAttempt, executeAttempt } from '../engine/attempt.js'
import type { LiveAttempt } from '../engine/live-attempt.js'
import { foreseePlan } from '../engine/look-ahead.js'
import { lookAhead } from '../engine/recovery-state.js'
import type { Session } from '../engine/session.js'
import { newId } from '../kernel/digest.js'
import { AgentctlError, messageOf } from '../kernel/errors.js'
import type { Facts } from '../kernel/events.js'
import { Ledger } from '../kernel/ledger.js'
import { carriedOver } from '../recovery/files.js'
import { storageError } from '../store/disk.js'
import type { AttemptRequest, AttemptResult, DecisionLine } from './attempt-request.js'
import { Checkpointer } from './checkpointer.js'
import { type Continuation, findContinuation } from './continuation.js'
import { awaitsList, screenDecisions } from './decisions.js'
import { assertStrongKey } from './envelope.js'
import { restoreMemory } from './memory.js'
import { assertNoOutputIsNeeded, publicStateWarning } from './public-state.js'
import { remoteOf } from './remote-link.js'
import { type Checkpoint, RemoteState } from './remote-state.js'
import { reprintsOf } from './reprint.js'
import { formatStateName, stateIdOf, type StateName } from './state-name.js'
import { withholdsValues } from './state-store.js'

/** Restores what earlier attempts saved, runs this one, and seals it. */
export async function runAttempt(session: Session, request: AttemptRequest): Promise<AttemptResult> {
  assertStrongKey(request.encryptionKey)
  const state = new RemoteState(request, stateIdOf(request.identity))
  const work = () => continueState(session, request, state)
  if (request.ambiguous !== undefined) return work()
  return state.whileHeld({ attempt: request.attempt, signal: session.signal }, work)
}

async function continueState(
  session: Session,
  request: AttemptRequest,
  state: RemoteState,
): Promise<AttemptResult> {
  const { plan, store, ambiguous, command } = request
  const isWithheld = withholdsValues(request) && !store.readOnlyReason && ambiguous === undefined
  const foreseen = isWithheld ? await foreseePlan(session, request) : undefined
  if (foreseen) assertNoOutputIsNeeded(plan, foreseen)

  const decisions = request.decisions()
  // They are read while the state is. A fault is reported where they are needed.
  void Promise.allSettled([decisions])
  const continuation = await findContinuation(state, request, session.signal)
  const { name, checkpoint, fault, claimed } = continuation
  if (checkpoint && claimed !== undefined) return repeatResult(session, checkpoint, name, claimed)
  if (request.refusal && (!checkpoint || request.resumeFrom)) throw request.refusal
  if (command !== 'run' && !checkpoint) {
    throw new AgentctlError('usage', `there is no run to ${command}`, {
      hint: 'Set resume-from to the state output of the job that ran it.',
    })
  }
  if (ambiguous === undefined) state.expectSave()
  const memory = await restoreMemory(session.history, request)
  const lines = await decisions
  for (const content of checkpoint?.files.values() ?? []) await session.history.files.put(content)

  const runId = checkpoint?.run.created.runId ?? newId('run')
  const journal = await session.history.createRun(runId, checkpoint?.events)
  const ledger = new Ledger(session.host.secrets, journal, checkpoint?.events)
  let isSealed: boolean
  let carried: AttemptResult['carried']
  try {
    if (!checkpoint)
      ledger.record({ kind: 'run.created', facts: { runId, traceId: newId('trace'), mode: 'execute' } })
    // A state that may be another job's too is neither read nor written.
    const checkpointer =
      ambiguous === undefined ? new Checkpointer(state, ledger, session.history) : undefined
    const fileDigests =
      plan.files && (await (await import('./file-digests.js')).fileDigestsOf(request, session.host))
    const live = begin(
      session,
      { ...request, plan: memory.plan, fileDigests },
      continuation,
      ledger,
      checkpointer,
    )
    // That did not know the children that earlier attempts gave a computed list.
    if (ledger.run.lists.size === 0) live.foreseen = foreseen
    carried = () => carriedOver(live.situation)
    await lookAhead(live, lines.length > 0)
    if (fault) checkpointer?.warn(fault)
    const publicWarning = isWithheld ? publicStateWarning(plan, session.host.kinds) : undefined
    if (publicWarning) ledger.warn(publicWarning)
    if (memory.warning) ledger.warn(memory.warning)
    if (request.refusal) ledger.warn(`A new run would be refused: ${request.refusal.message}`)
    if (request.warning) ledger.warn(request.warning)
    acceptDecisions(live, lines, name.root)

    await continuation.remind?.()
    await executeAttempt(live)
    const [hasSealed = false] = await Promise.all([checkpointer?.seal(), continuation.remind?.()])
    isSealed = hasSealed
    if (checkpointer && !isSealed && ledger.run.state !== 'succeeded' && !store.lossless) {
      await lookAhead(live, true)
      for (const reprint of reprintsOf(live)) ledger.record(reprint)
    }
  } catch (error) {
    await Promise.allSettled([journal.close()])
    throw error
  }
  const historyFault = await journal.close().then(
    () => undefined,
    (cause: unknown) => {
      if (!isSealed) return storageError('save the run', cause)
      const hint = `Nothing is lost: the attempt is sealed in ${store.name}, and a re-run goes on from there.`
      return new AgentctlError('storage', messageOf(cause), { cause, hint })
    },
  )
  return { run: ledger.run, events: ledger.events, state: formatStateName(name), historyFault, carried }
}

/** Puts a claimed run into the runner's own history, where the reports read it. The store is not written. */
async function repeatResult(
  { history, host }: Session,
  { run, events, files }: Checkpoint,
  name: StateName,
  claimed: string,
): Promise<AttemptResult> {
  for (const content of files.values()) await history.files.put(content)
  const journal = await history.createRun(run.created.runId, events)
  const ledger = new Ledger(host.secrets, journal, events)
  try {
    ledger.warn(claimed)
  } finally {
    await journal.close()
  }
  return { run: ledger.run, events: ledger.events, state: formatStateName(name), claimed }
}

function begin(
  session: Session,
  request: AttemptRequest & Pick<Facts<'attempt.started'>, 'fileDigests'>,
  { name, checkpoint, gaps }: Continuation,
  ledger: Ledger,
  checkpointer: Checkpointer | undefined,
): LiveAttempt {
  const { plan, inputs, place, github, attempt, fileDigests } = request
  const remote = remoteOf(request, name, checkpointer, (digest) => checkpoint?.files.has(digest) ?? false)
  const ci = attempt === undefined ? request.ci : { ...request.ci, attempt: String(attempt) }
  return beginAttempt(session, {
    ...{ ledger, plan, inputs, place, github, remote },
    facts: { attempt: name.attempt, newRunner: true, gaps, identity: name.id, ci, fileDigests },
    keySeed: name.root,
    keepsInputs: request.keepsInputs,
    neighbours: request.neighbours,
    compensateOnly: request.command === 'compensate',
  })
}

/** An answer may name a child of a list that has not been computed yet. It waits until that child is there. */
function acceptDecisions(live: LiveAttempt, lines: DecisionLine[], root: string): void {
  const { ledger, situation } = live
  const waiting = new Set(lines.filter(({ line }) => awaitsList(line, situation)))
  live.onGrowth = waiting.size > 0 ? () => acceptDecisions(live, [...waiting], root) : undefined
  const { answers, warnings } = screenDecisions(
    lines.filter((line) => !waiting.has(line)),
    situation,
    root,
  )
  for (const answer of answers)
    ledger.record({ kind: 'decision.accepted', task: answer.taskId, facts: answer })
  for (const message of warnings) ledger.warn(message)
}
