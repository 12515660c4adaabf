import { planRerun, type RerunPlan, type RerunRequest } from '../../../engine/derived/rerun-plan.js'
import { startRun } from '../../../engine/local-run.js'
import type { Session } from '../../../engine/session.js'
import { AgentctlError } from '../../../kernel/errors.js'
import { historyOf, type Run } from '../../../kernel/run.js'
import { columns } from '../../../report/columns.js'
import type { Handler, Result } from '../command.js'
import type { Invocation } from '../invocation.js'
import { reconcileAdvice, sourceFlagsOf } from '../next-steps.js'
import { outcomeOf } from '../outcome.js'
import { printDiagnostics } from '../printing.js'
import { restoreInputs, restorePlace } from '../restoration.js'
import { openSession } from '../session.js'
import { compile } from '../source.js'
import { endedRun, refuseRemote, recovering } from '../stored-run.js'
import { artifactView } from '../views/inspection.js'
import { idsWith, rerunPlanView } from '../views/rerun-plan.js'

export const retry: Handler = (invocation) => {
  if (invocation.has('failed') === invocation.has('from'))
    invocation.refuse('give either --failed or --from TASK')
  return rerun(invocation, 'retry')
}

export const repair: Handler = (invocation) => rerun(invocation, 'repair')

const kindPrefixes = { retry: 'Retry', repair: 'Repair' }

async function rerun(invocation: Invocation, mode: RerunRequest['mode']): Promise<Result> {
  const session = await openSession(invocation)
  const source = await endedRun(invocation, session.history, mode === 'retry' ? 'retried' : 'repaired')
  refuseRemote(source)
  return recovering(invocation, session.history, source, () => planAndRun(invocation, session, mode, source))
}

async function planAndRun(
  invocation: Invocation,
  session: Session,
  mode: RerunRequest['mode'],
  source: Run,
): Promise<Result> {
  const { plan, place, warnings } = await compile(invocation, undefined, restorePlace(invocation, source))
  const failedOnly = invocation.has('failed')
  const request: RerunRequest = {
    ...{ mode, source, plan, place },
    inputs: await restoreInputs(invocation, source),
    roots: failedOnly ? failedTasksOf(invocation, source) : [...new Set(invocation.list('from'))],
    restartSuccessful: invocation.has('restart-successful'),
  }
  const planned = await planRerun(session, request)
  if (invocation.has('plan') || planned.blocks.length > 0) {
    return {
      kind: `${kindPrefixes[mode]}Plan`,
      data: rerunPlanView(request, planned, session.host.kinds, failedOnly),
      text: planText(invocation, request, planned),
      diagnostics: warnings,
      exit: planned.blocks.length > 0 ? 'blocked' : undefined,
    }
  }
  const cautions = planned.warnings.map(
    (message) => ({ code: 'incompatible_state', severity: 'warning', message }) as const,
  )
  await printDiagnostics(invocation.terminal, [...warnings, ...cautions])
  const { roots, inputs } = request
  const sourceRunId = source.created.runId
  const run = await startRun(session, {
    ...{ plan, place, inputs, github: source.attempts.at(-1)?.github },
    reuse: new Map([...planned.tasks].flatMap(([id, ruling]) => ('result' in ruling ? [[id, ruling]] : []))),
    created: {
      ...{ mode, sourceRunId, roots, failedOnly, reason: invocation.text('reason') },
      sourceWorkflowDigest: source.workflow.workflowDigest,
    },
  })
  const more = {
    sourceRunId,
    reusedTasks: idsWith(planned, 'reuse'),
    executedTasks: idsWith(planned, 'execute').filter((id) => didExecute(run, id)),
    artifacts: plan.tasks.flatMap(({ id }) => historyOf(run, id).current?.files ?? []).map(artifactView),
    ...(mode === 'retry' && { failedOnly, retryRoots: roots }),
  }
  return outcomeOf(invocation, run, { kind: `${kindPrefixes[mode]}Outcome`, more })
}

function didExecute(run: Run, taskId: string): boolean {
  const { state, starts } = historyOf(run, taskId)
  return state === 'succeeded' || state === 'failed' || starts.length > 0
}

function failedTasksOf(invocation: Invocation, run: Run): string[] {
  const failed = run.workflow.tasks.map(({ id }) => id).filter((id) => historyOf(run, id).state === 'failed')
  const fatal = failed.filter((id) => !historyOf(run, id).current?.tolerated)
  // What a cancel or a budget cut short executes without being a root.
  if (fatal.length > 0 || [...run.tasks.values()].some(({ state }) => state === 'cancelled')) return fatal
  if (failed.length > 0) return failed
  throw new AgentctlError('failed', `no task of ${run.created.runId} failed`, {
    hint: `Name one with --from TASK --restart-successful, or run it all again: ${invocation.suggest('fork', run.created.runId)}`,
  })
}

function planText(invocation: Invocation, request: RerunRequest, planned: RerunPlan): string {
  const rows = [...planned.tasks].map(([id, { disposition, reason }]) => [id, disposition, reason])
  return [
    rows.length > 0 && columns([['TASK', 'PLAN', 'WHY'], ...rows]),
    planned.warnings.map((warning) => `warning: ${warning}`).join('\n'),
    planned.blocks.map(({ taskId, message, rule }) => `Blocked: ${taskId}: ${message} (${rule})`).join('\n'),
    wayOn(invocation, request, planned),
  ]
    .filter(Boolean)
    .join('\n\n')
}

function wayOn(
  invocation: Invocation,
  { mode, source, roots, restartSuccessful }: RerunRequest,
  { blocks }: RerunPlan,
): string {
  const { runId } = source.created
  const file = invocation.operand('FILE')
  const commandFrom = (name: string, from: string[]) => {
    const restarts =
      restartSuccessful ||
      blocks.some(({ needsRestart }) => needsRestart) ||
      from.some((id) => historyOf(source, id).state === 'succeeded')
    const selection = from.length > 0 ? from.flatMap((id) => ['--from', id]) : ['--failed']
    const flags = [...selection, ...(restarts ? ['--restart-successful'] : []), ...sourceFlagsOf(invocation)]
    return invocation.suggest(name, file, runId, ...flags)
  }
  const openRunId = blocks[0]?.openRunId
  if (openRunId) return `Try: ${invocation.suggest('resume', openRunId)}`
  if (blocks.some(({ needsFork }) => needsFork)) {
    return `To start afresh, repeating every effect: ${invocation.suggest('run', file, ...sourceFlagsOf(invocation))}`
  }
  if (blocks.some(({ rule }) => rule === 'retry_workflow_definition_mismatch')) {
    return `Try: ${commandFrom('repair', roots.length > 0 ? roots : ['TASK'])}`
  }
  if (blocks.some(({ needsRoot, doubt }) => !needsRoot && !doubt))
    return `Try: ${invocation.suggest('plan', file)}`
  const answers = blocks.flatMap(({ doubt }) =>
    doubt ? reconcileAdvice(invocation, doubt.run, doubt.effect) : [],
  )
  const from = [
    ...new Set([...roots, ...blocks.filter(({ needsRoot }) => needsRoot).map(({ taskId }) => taskId)]),
  ]
  const label = blocks.length === 0 ? 'To do it' : answers.length > 0 ? 'Then' : 'Try'
  return [...answers, `${label}: ${commandFrom(mode, from)}`].join('\n')
}
