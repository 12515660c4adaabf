import { startRun } from '../../../engine/local-run.js'
import { planRerun, type RerunPlan, type RerunRequest } from '../../../engine/retry/plan.js'
import { findWayOn } from '../../../engine/retry/way-on.js'
import type { Session } from '../../../engine/session.js'
import { AgentctlError } from '../../../kernel/errors.js'
import { didFail, historyOf, type Run } from '../../../kernel/run.js'
import { TaskGraph } from '../../../recovery/graph.js'
import { columns } from '../../../report/columns.js'
import { withLists } from '../../../workflow/tasks/computed-children.js'
import type { Handler, Result } from '../command.js'
import type { Invocation } from '../invocation.js'
import { reconcileAdvice, sourceFlagsOf, startFlagsOf } from '../next-steps.js'
import { outcomeOf } from '../outcome.js'
import { printDiagnostics } from '../printing.js'
import { restoreInputs, restorePlace } from '../restoration.js'
import { openSession } from '../session.js'
import { compile } from '../source.js'
import { endedRun, refuseRemote, refuseSuite, recovering } from '../stored-run.js'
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
  refuseSuite(invocation, source, mode)
  return recovering(invocation, session.history, source, () => planAndRun(invocation, session, mode, source))
}

async function planAndRun(
  invocation: Invocation,
  session: Session,
  mode: RerunRequest['mode'],
  source: Run,
): Promise<Result> {
  const {
    plan: compiled,
    place,
    warnings,
  } = await compile(invocation, undefined, restorePlace(invocation, source))
  const plan = withLists(compiled, source.lists)
  const failedOnly = invocation.has('failed')
  const graph = new TaskGraph(plan)
  const named = invocation.list('from').map((name) => graph.idOf(name))
  const request: RerunRequest = {
    ...{ mode, source, plan, place },
    inputs: await restoreInputs(invocation, source),
    roots: failedOnly ? failedTasksOf(invocation, source) : [...new Set(named)],
    decisions: invocation.list('decision'),
    restartSuccessful: invocation.has('restart-successful'),
  }
  const planned = await planRerun(session, request)
  if (invocation.has('plan') || planned.blocks.length > 0) {
    return {
      kind: `${kindPrefixes[mode]}Plan`,
      data: rerunPlanView(request, planned, session.host.kinds, failedOnly),
      text: planText(graph, planned, await wayOn(invocation, session, request, planned)),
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
    ...{ plan: compiled, place, inputs, github: source.attempts.at(-1)?.github },
    ...planned.start,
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
  const fatal = failed.filter((id) => didFail(run, id))
  // What a cancel or a budget cut short executes without being a root.
  if (fatal.length > 0 || [...run.tasks.values()].some(({ state }) => state === 'cancelled')) return fatal
  if (failed.length > 0) return failed
  throw new AgentctlError('failed', `no task of ${run.created.runId} failed`, {
    hint: `Name one with --from TASK --restart-successful, or run it all again: ${invocation.suggest('fork', run.created.runId)}`,
  })
}

function planText(graph: TaskGraph, { tasks, warnings, blocks }: RerunPlan, advice: string): string {
  const rows = [...tasks].map(([id, { disposition, reason }]) => [graph.nameOf(id), disposition, reason])
  return [
    rows.length > 0 && columns([['TASK', 'PLAN', 'WHY'], ...rows]),
    warnings.map((warning) => `warning: ${warning}`).join('\n'),
    blocks
      .map(({ taskId, message, rule }) => `Blocked: ${graph.nameOf(taskId)}: ${message} (${rule})`)
      .join('\n'),
    advice,
  ]
    .filter(Boolean)
    .join('\n\n')
}

async function wayOn(
  invocation: Invocation,
  session: Session,
  request: RerunRequest,
  { blocks }: RerunPlan,
): Promise<string> {
  const file = invocation.operand('FILE')
  const openRunId = blocks[0]?.openRunId
  if (openRunId) return `Try: ${invocation.suggest('resume', openRunId)}`
  const keeping = await findWayOn(session, request, blocks, { repeats: false })
  const offersChoice = keeping?.request.decisions?.length !== request.decisions?.length
  const repeating = offersChoice ? await findWayOn(session, request, blocks, { repeats: true }) : undefined
  const way = keeping ?? repeating
  if (!way) {
    return blocks.some(({ needsFork }) => needsFork)
      ? `To start afresh, repeating every effect: ${invocation.suggest('run', file, ...sourceFlagsOf(invocation))}`
      : `Try: ${invocation.suggest('plan', file)}`
  }
  const answers = way.doubts.flatMap(({ doubt }) =>
    doubt ? reconcileAdvice(invocation, request.source, doubt) : [],
  )
  const [keep, repeat] = [keeping, repeating].map((each) => each && commandOf(invocation, each.request))
  const label = blocks.length === 0 ? 'To do it' : answers.length > 0 ? 'Then' : 'Try'
  const choices = [
    keep && keep !== repeat && `${repeat ? 'To keep what was applied' : label}: ${keep}`,
    repeat && `To do it once more: ${repeat}`,
  ]
  return [...answers, ...choices].filter(Boolean).join('\n')
}

function commandOf(invocation: Invocation, request: RerunRequest): string {
  const { mode, source, roots, restartSuccessful, decisions = [] } = request
  return invocation.suggest(
    ...[mode, invocation.operand('FILE'), source.created.runId],
    ...(roots.length > 0 ? roots.flatMap((id) => ['--from', id]) : ['--failed']),
    ...(restartSuccessful ? ['--restart-successful'] : []),
    ...decisions.flatMap((line) => ['--decision', line]),
    ...startFlagsOf(invocation, source),
  )
}
