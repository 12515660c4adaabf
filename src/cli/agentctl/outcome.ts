import type { ErrorCategory } from '../../kernel/errors.js'
import { failureCategories } from '../../kernel/failure.js'
import { stringifyJson } from '../../kernel/json.js'
import type { Run } from '../../kernel/run.js'
import { defuse } from '../../report/untrusted.js'
import { storedPlanOf } from '../../workflow/tasks/computed-children.js'
import type { Result } from './command.js'
import { historyFor } from './history.js'
import type { Invocation } from './invocation.js'
import { RunError } from './run-error.js'

interface Presentation {
  kind?: string
  /** Further keys for `data`. */
  more?: object
  /** In place of the local commands that would go on from here. */
  next?: string
}

/** The result of a command that ran something. A run that blocked, or stopped at a failure, is thrown. */
export async function outcomeOf(
  invocation: Invocation,
  run: Run,
  { kind = 'RunOutcome', more: given, next }: Presentation = {},
): Promise<Result> {
  const { runId, traceId } = run.created
  const exit = exitOf(run)
  const undo = await automaticCompensationOf(invocation, run)
  const more = undo ? { ...given, compensation: { runId: undo.created.runId, state: undo.state } } : given
  const unfinished = undo?.state === 'succeeded' ? undefined : undo
  const hint = next ?? (exit && (await import('./next-steps.js')).nextSteps(invocation, run, unfinished))
  const isError = run.state === 'blocked' || stoppedAtFailure(run)
  const report = await reportOf(
    invocation,
    unfinished ? [run, unfinished] : [run],
    isError ? 'stderr' : 'stdout',
  )
  if (exit && isError) throw new RunError(exit, faultOf(run), { runId, traceId, report, more }, hint)
  const output = run.attempts.at(-1)?.end?.output ?? null
  // Without `spec.outputs` the output is every task's, which is too much to read.
  const showsOutput = output !== null && run.workflow.plan?.outputs
  return {
    kind,
    data: { runId, traceId, state: run.state, output, ...more },
    text:
      report &&
      [report, showsOutput && defuse(stringifyJson(output, 2)), hint && defuse(hint)]
        .filter(Boolean)
        .join('\n'),
    verbatim: true,
    exit,
  }
}

/** It is a run of its own, of which the failed run's record says nothing unless it succeeded. */
async function automaticCompensationOf(invocation: Invocation, { state, created, workflow }: Run) {
  if (state !== 'failed' || workflow.plan?.compensation.onFailure !== 'automatic') return undefined
  const history = historyFor(invocation)
  const undo = (await history.listRuns()).find(
    ({ mode, sourceRunId }) => mode === 'compensation' && sourceRunId === created.runId,
  )
  return undo && history.readRun(undo.runId)
}

export function exitOf({ state, attempts }: Run): ErrorCategory | undefined {
  if (state === 'succeeded') return undefined
  if (state === 'cancelled') return 'cancelled'
  return state === 'failed' ? failureCategories[attempts.at(-1)?.end?.failureKind ?? 'error'] : 'blocked'
}

/** As opposed to a run that went on to its end past `failure: continue`, was refused, or is a copy. */
function stoppedAtFailure(run: Run): boolean {
  const { failureKind, failedTask } = run.attempts.at(-1)?.end ?? {}
  if (run.state !== 'failed' || failureKind === 'rejected' || run.created.mode === 'replay') return false
  if (failureKind === 'budget' || failedTask === undefined) return true
  const tasks = storedPlanOf(run)?.tasks
  return tasks?.some(({ id, failure }) => failure === 'stop' && run.tasks.get(id)?.state === 'failed') ?? true
}

function faultOf(run: Run): string {
  const { end, questions = [] } = run.attempts.at(-1) ?? {}
  if (run.state === 'blocked') {
    return `the run is blocked: ${questions
      .filter(({ reason }) => reason !== 'offer')
      .map(({ title, reason }) => title ?? reason)
      .join('; ')}`
  }
  const cause = end?.failure?.message ?? 'its cause was not recorded'
  return `${end?.failedTask === undefined ? 'the run' : `task "${end.failedTask}"`} failed: ${cause}`
}

async function reportOf({ terminal }: Invocation, runs: Run[], stream: 'stdout' | 'stderr') {
  if (terminal.mode !== 'human') return undefined
  const [{ buildReport }, { renderTerminal }] = await Promise.all([
    import('../../report/model.js'),
    import('../../report/terminal.js'),
  ])
  const texts = runs.map((run) => {
    const report = buildReport(run)
    // The commands that follow the report know the database and the effects' ids, which its own advice does not.
    if (run.state !== 'succeeded' && !run.attempts.at(-1)?.identity) report.next = undefined
    return renderTerminal(report, { colour: terminal.colour(stream) }).trimEnd()
  })
  return texts.join('\n\n')
}
