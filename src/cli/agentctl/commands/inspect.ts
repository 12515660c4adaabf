import { registry } from '../../../capabilities/registry.js'
import { foldEvents } from '../../../kernel/fold.js'
import { historyOf, type Run } from '../../../kernel/run.js'
import { describePlan } from '../../../workflow/plan-view.js'
import { columns } from '../../../report/columns.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import { nextSteps } from '../next-steps.js'
import { shownState } from '../stored-run.js'
import { inspectionView, taskIdsOf } from '../views/inspection.js'

export const inspect: Handler = async (invocation) => {
  const history = historyFor(invocation)
  const runId = await history.resolveRunId(invocation.operand('RUN'))
  const isLive = await history.isLive(runId)
  const events = await history.readEvents(runId)
  const run = foldEvents(events)
  const { plan, name } = run.workflow
  const state = shownState(run.state, isLive)
  const waits = ['interrupted', 'paused', 'blocked'].includes(state)
  const spent = Object.entries(run.usage).filter(([, amount]) => amount)
  const lines = [
    `${runId}: ${name} (${run.created.mode}) ${state}`,
    columns([['TASK', 'STATE', 'EFFECTS', 'NOTE'], ...taskIdsOf(run).map((taskId) => rowOf(run, taskId))]),
    spent.length > 0 && `Spent: ${spent.map((entry) => entry.join(' ')).join(', ')}`,
    waits && nextSteps(invocation, run),
  ]
  return {
    kind: 'RunInspection',
    data: inspectionView(run, events, plan ? describePlan(plan, registry) : null),
    text: lines.filter(Boolean).join('\n\n'),
  }
}

function rowOf(run: Run, taskId: string): string[] {
  const { state, current, effects } = historyOf(run, taskId)
  const [note = ''] = (current?.failure?.message ?? current?.reason ?? '').split('\n')
  return [taskId, current?.disposition === 'reused' ? 'reused' : state, String(effects.length), note]
}
