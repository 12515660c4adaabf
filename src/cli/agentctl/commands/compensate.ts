import { type CompensationPlan, planCompensation } from '../../../engine/compensation-run.js'
import { compensateRun } from '../../../engine/local-run.js'
import type { Session } from '../../../engine/session.js'
import { AgentctlError } from '../../../kernel/errors.js'
import type { Plan } from '../../../kernel/plan.js'
import { historyOf, type Run } from '../../../kernel/run.js'
import { columns } from '../../../report/columns.js'
import { defuse } from '../../../report/untrusted.js'
import type { Handler, Result } from '../command.js'
import type { Invocation } from '../invocation.js'
import { reconcileAdvice, startFlagsOf } from '../next-steps.js'
import { outcomeOf } from '../outcome.js'
import { restoreStart } from '../restoration.js'
import { openSession } from '../session.js'
import { endedRun, refuseRemote, refuseSuite, recovering } from '../stored-run.js'

export const compensate: Handler = async (invocation) => {
  const session = await openSession(invocation)
  const source = await endedRun(invocation, session.history, 'compensated')
  refuseRemote(source)
  if (source.workflow.plan?.files) refuseSuite(invocation, source, 'compensate')
  refuseCopy(invocation, source)
  return recovering(invocation, session.history, source, () => planAndRun(invocation, session, source))
}

async function planAndRun(invocation: Invocation, session: Session, source: Run): Promise<Result> {
  const start = await restoreStart(invocation, source)
  const selected = invocation.list('task')
  const planned = await planCompensation(session, {
    ...start,
    run: source,
    selected,
    decisions: invocation.list('decision'),
  })
  const blocked = planned.blocked.map(({ taskId, doubt, rule, message }) => ({
    taskId,
    effectId: doubt?.effectId ?? null,
    rule,
    message,
  }))
  const exit = blocked.length > 0 ? 'blocked' : undefined
  const advice = adviceOn(invocation, source, planned)
  if (invocation.has('plan') || planned.steps.length === 0) {
    const data = { ...planView(source, start.plan, planned), selectedTasks: selected, blocked }
    return { kind: 'CompensationPlan', data, text: [planText(planned), ...advice].join('\n'), exit }
  }
  const run = await compensateRun(session, source, start, planned)
  const sourcesOf = (state: string) =>
    planned.steps
      .filter(({ task }) => historyOf(run, task.id).state === state)
      .map((step) => step.sourceTaskId)
  const more = {
    sourceRunId: source.created.runId,
    compensatedTasks: sourcesOf('succeeded'),
    failedTasks: sourcesOf('failed'),
    blocked,
  }
  const outcome = await outcomeOf(invocation, run, { kind: 'CompensationOutcome', more })
  return { ...outcome, text: [outcome.text, ...advice].join('\n'), exit: outcome.exit ?? exit }
}

/** "Nothing to undo" would be the wrong answer for a run whose effects are on record elsewhere. */
function refuseCopy(invocation: Invocation, { created }: Run): void {
  const { runId, mode, parentRunId, sourceRunId } = created
  if (mode !== 'replay' && mode !== 'compensation') return
  throw new AgentctlError(
    'failed',
    `${runId} is a ${mode} of another run, and has nothing of its own to undo`,
    {
      hint: `Try: ${invocation.suggest('compensate', parentRunId ?? sourceRunId ?? 'RUN')}`,
    },
  )
}

function planView(
  { created }: Run,
  plan: Plan,
  { steps, blocked, alreadyCompensatedEffects }: CompensationPlan,
) {
  return {
    apiVersion: 'agentctl.dev/compensation-plan/v1',
    sourceRunId: created.runId,
    executable: steps.length > 0,
    complete: steps.length === 0 && blocked.length === 0,
    automatic: plan.compensation.onFailure === 'automatic',
    tasks: steps.map(({ sourceTaskId, task, action, sourceEffectIds }) => ({
      sourceTaskId,
      compensationTaskId: task.id,
      action,
      sourceEffectIds,
    })),
    alreadyCompensatedEffects,
  }
}

function planText({ steps, blocked }: CompensationPlan): string {
  if (steps.length === 0)
    return blocked.length === 0 ? 'Nothing is left to undo.' : 'Nothing can be undone yet.'
  return columns([['UNDO', 'WITH'], ...steps.map(({ sourceTaskId, action }) => [sourceTaskId, action])])
}

function adviceOn(invocation: Invocation, source: Run, { blocked, start }: CompensationPlan): string[] {
  const regardless = (name: string) =>
    invocation.suggest(
      'compensate',
      source.created.runId,
      '--task',
      name,
      '--decision',
      `proceed ${name}`,
      ...startFlagsOf(invocation, source),
    )
  return blocked.flatMap(({ taskId, message, rule, doubt, verbs }) => [
    defuse(`Blocked: ${message} (${rule})`),
    ...(doubt ? [reconcileAdvice(invocation, source, doubt)] : []),
    ...(verbs ? [`To undo it regardless: ${regardless(start.sourceValues.graph.nameOf(taskId))}`] : []),
  ])
}
