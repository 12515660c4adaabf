import type { Place } from '../kernel/capability.js'
import type { Answer } from '../kernel/decision.js'
import { newId } from '../kernel/digest.js'
import { AgentctlError } from '../kernel/errors.js'
import type { RunMode, StoredEvent, Values } from '../kernel/events.js'
import { foldEvents } from '../kernel/fold.js'
import type { JsonObject } from '../kernel/json.js'
import { Ledger } from '../kernel/ledger.js'
import type { Plan } from '../kernel/plan.js'
import { isTerminal, type Run } from '../kernel/run.js'
import { isMasked } from '../kernel/secrets.js'
import { TaskGraph } from '../recovery/graph.js'
import { joinRuns } from '../recovery/history.js'
import { localSituation } from '../recovery/situation.js'
import { withLists } from '../workflow/tasks/computed-children.js'
import { localAnswer } from './answers.js'
import { beginAttempt, executeAttempt } from './attempt.js'
import type { CompensationPlan } from './compensation-run.js'
import type { Family, Lineage } from './family.js'
import type { AttemptSetup } from './live-attempt.js'
import { hasTakenOver, takeOver, type Takeover } from './retry/takeover.js'
import type { Session } from './session.js'

export interface RunRequest extends Pick<AttemptSetup, 'plan' | 'inputs' | 'place' | 'sourceValues'> {
  /** Of a retry, a repair or a compensation: the runs before it, what it takes over, and what a person decided. */
  family?: Family
  reuse?: Takeover
  answers?: Answer[]
  github?: JsonObject
  created?: Lineage & Values<'run.created'>
}

export interface ResumeRequest {
  /** In place of stored ones that redaction altered. For a compensation, the plan of the run that it undoes. */
  plan?: Plan
  inputs?: JsonObject
  place?: Place
  /** Lines such as `rerun publish`. */
  decisions?: string[]
}

const idPrefixes: Partial<Record<RunMode, string>> = { execute: 'run', check: 'run' }

/** Starts a run that stays on this machine. However it ends, it is returned. */
export async function startRun(session: Session, request: RunRequest): Promise<Run> {
  const { plan, inputs, place, family, reuse, answers = [], sourceValues, github = {} } = request
  await assertPacksUnchanged(request)
  const { reason, ...lineage } = request.created ?? { mode: 'execute' }
  const runId = newId(idPrefixes[lineage.mode] ?? lineage.mode)

  const journal = await session.history.createRun(runId)
  const ledger = new Ledger(session.host.secrets, journal)
  try {
    const facts = { runId, traceId: newId('trace'), ...lineage, reusedCount: reuse?.size }
    ledger.record({ kind: 'run.created', facts, values: { reason } })
    const attempt = { attempt: 1, newRunner: false, gaps: [] }
    const live = beginAttempt(session, {
      ledger,
      plan,
      inputs,
      place,
      github,
      sourceValues,
      relatives: family?.events,
      keySeed: family?.runs[0]?.runId ?? runId,
      facts: attempt,
    })
    for (const answer of answers) accept(ledger, answer)
    if (reuse) takeOver(live, reuse)
    await executeAttempt(live)
  } finally {
    await journal.close()
  }
  return followUp(session, ledger.run, request)
}

/** Goes on with a run that is paused, blocked, or whose process died. */
export async function resumeRun(session: Session, runId: string, request: ResumeRequest = {}): Promise<Run> {
  const { journal, events } = await session.history.continueRun(runId)
  let resumed: RunRequest
  let ledger: Ledger
  try {
    ledger = new Ledger(session.host.secrets, journal, events)
    const last = ledger.run.attempts.at(-1)
    const setup = { ...storedRequest(ledger.run, request), github: last?.github ?? {} }
    if (ledger.run.created.mode === 'compensation') {
      const { resumedCompensation } = await import('./compensation-run.js')
      Object.assign(setup, await resumedCompensation(session, ledger.run, setup))
    }
    await assertPacksUnchanged(setup)
    const facts = { attempt: (last?.attempt ?? 0) + 1, newRunner: false, gaps: [] }
    const family = await relativesBefore(session, ledger.run)
    const attempt = { ...setup, relatives: family?.events, keySeed: family?.runs[0]?.runId ?? runId, facts }
    const answers = answersTo(session, attempt, events, request.decisions ?? [])
    const live = beginAttempt(session, { ...attempt, ledger })
    for (const answer of answers) accept(ledger, answer)
    await executeAttempt(live)
    resumed = setup
  } finally {
    await journal.close()
  }
  return followUp(session, ledger.run, resumed)
}

function accept(ledger: Ledger, answer: Answer): void {
  ledger.record({ kind: 'decision.accepted', task: answer.taskId, facts: answer })
}

async function relativesBefore({ history }: Session, { created }: Run): Promise<Family | undefined> {
  if (created.sourceRunId === undefined) return undefined
  const { runs, events } = await (await import('./family.js')).familyOf(history, created.runId)
  const isOther = (_: unknown, index: number) => runs[index]?.runId !== created.runId
  return { runs: runs.filter(isOther), events: events.filter(isOther) }
}

/** They are read before the attempt begins, so that a line which is refused leaves the run as it was. */
function answersTo(
  { host }: Session,
  setup: Omit<AttemptSetup, 'ledger'>,
  own: StoredEvent[],
  lines: string[],
): Answer[] {
  if (lines.length === 0) return []
  const graph = setup.sourceValues?.graph ?? new TaskGraph(withLists(setup.plan, foldEvents(own).lists))
  const { run } = joinRuns(graph, [...(setup.relatives ?? []), own])
  const situation = localSituation(graph, host.kinds, run)
  return lines.map((line) => ({ ...localAnswer(line, situation), through: setup.facts.attempt - 1 }))
}

async function assertPacksUnchanged({ plan: { packFiles }, place }: RunRequest): Promise<void> {
  if (packFiles)
    (await import('../workflow/packs/scripts.js')).assertPackFiles(packFiles, place.workingDirectory)
}

function storedRequest(run: Run, request: ResumeRequest): RunRequest {
  const { runId } = run.created
  if (isTerminal(run.state)) {
    const hint = `Try: agentctl ${run.state === 'failed' ? `retry ${run.workflow.file} ${runId} --failed` : `fork ${runId}`}`
    throw new AgentctlError(
      'failed',
      `${runId} has ${run.state === 'cancelled' ? 'been ' : ''}${run.state}, so it cannot be resumed`,
      { hint },
    )
  }
  const last = run.attempts.at(-1)
  const { plan = run.workflow.plan, place = last?.place } = request
  const inputs = last?.inputs && { ...last.inputs, ...request.inputs }
  if (last?.identity !== undefined) {
    throw new AgentctlError(
      'failed',
      `${runId} belongs to a CI job, so only another attempt of that job continues it`,
    )
  }
  if (!plan || !inputs || !place)
    throw new AgentctlError('failed', `${runId} stopped before it started anything: run the workflow again`)
  const masked = last.withheld ? Object.keys(inputs).filter((key) => isMasked(inputs[key])) : []
  if (masked.length > 0)
    throw new AgentctlError(
      'usage',
      `${runId} did not store its secret inputs: give ${masked.join(', ')} again`,
    )
  if (!hasTakenOver(run)) {
    throw new AgentctlError('failed', `${runId} stopped before it started anything`, {
      hint: `Cancel it, and ${run.created.mode} ${run.created.sourceRunId ?? 'its source'} again.`,
    })
  }
  return { plan, inputs, place }
}

/** Executes what `planCompensation` found, as a run of its own. */
export async function compensateRun(
  session: Session,
  source: Run,
  request: RunRequest,
  { steps, start }: CompensationPlan,
): Promise<Run> {
  const { compensationWorkflow } = await import('./compensation-run.js')
  const created = { mode: 'compensation', sourceRunId: source.created.runId } as const
  const tasks = steps.map(({ task }) => task)
  const plan = compensationWorkflow(request.plan, tasks)
  return startRun(session, { ...request, plan, ...start, reuse: undefined, created })
}

async function followUp(session: Session, run: Run, request: RunRequest): Promise<Run> {
  const { mode } = run.created
  const automatic =
    run.state === 'failed' && mode !== 'check' && request.plan.compensation.onFailure === 'automatic'
  if (!automatic && mode !== 'compensation') return run
  const { markCompensated, planCompensation } = await import('./compensation-run.js')
  if (mode === 'compensation') {
    await markCompensated(session, run)
    return run
  }
  const { plan, place, inputs } = request
  const steps = await planCompensation(session, { run, plan, place, inputs })
  if (steps.steps.length > 0) await compensateRun(session, run, request, steps)
  return session.history.readRun(run.created.runId)
}
