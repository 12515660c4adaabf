import { type Approval, hasEnded, historyOf, isTerminal, type Run } from '../../../kernel/run.js'
import { storedPlanOf } from '../../../workflow/tasks/computed-children.js'

export function pendingApprovals(run: Run): Approval[] {
  if (isTerminal(run.state)) return []
  return [...run.approvals.values()].filter(
    ({ resolution, taskId }) => !resolution && !hasEnded(historyOf(run, taskId).state),
  )
}

export function approvalView(run: Run, approval: Approval) {
  const { created, workflow } = run
  const isAgent = workflow.tasks.some(({ id, runsAgent }) => runsAgent && id === approval.taskId)
  const work = isAgent ? storedPlanOf(run)?.tasks.find(({ id }) => id === approval.taskId)?.work : undefined
  return {
    approvalId: approval.approvalId,
    runId: created.runId,
    effectId: approval.effectId,
    taskId: approval.taskId,
    agent: work?.type === 'call' ? (work.call.name ?? null) : null,
    tool: approval.operation,
    capability: approval.effectClass,
    risk: approval.risk,
    redactedInput: approval.input ?? null,
    expectedEffect: approval.summary ?? null,
    reason: `this ${approval.effectClass} effect needs approval`,
    traceId: created.traceId,
    requestedAt: approval.time,
  }
}
