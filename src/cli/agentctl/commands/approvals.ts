import { AgentctlError } from '../../../kernel/errors.js'
import { stringifyJson } from '../../../kernel/json.js'
import type { Approval, Run } from '../../../kernel/run.js'
import type { Handler, Result } from '../command.js'
import { historyFor } from '../history.js'
import type { Invocation } from '../invocation.js'
import { learnSecretsOf, refuseRemote } from '../stored-run.js'
import { approvalView, pendingApprovals } from '../views/approval.js'

export const list: Handler = async (invocation) => {
  const run = await historyFor(invocation).readRun(invocation.operand('RUN'))
  const pending = pendingApprovals(run)
  const blocks = pending.map((approval) => describe(invocation, approval))
  return {
    kind: 'ApprovalList',
    data: pending.map((approval) => approvalView(run, approval)),
    text: blocks.join('\n\n') || `${run.created.runId} waits for no approval`,
  }
}

export const approve: Handler = (invocation) => decide(invocation, 'approved')
export const reject: Handler = (invocation) => decide(invocation, 'rejected')

function describe(invocation: Invocation, { approvalId, taskId, summary, operation, risk, input }: Approval) {
  return [
    `${taskId}: ${summary ?? operation} (${risk} risk)`,
    `  Input: ${stringifyJson(input)}`,
    `  Approve: ${invocation.suggest('approvals', 'approve', approvalId, '--reason', 'reviewed')}`,
  ].join('\n')
}

async function decide(invocation: Invocation, status: 'approved' | 'rejected'): Promise<Result> {
  const history = historyFor(invocation)
  const approvalId = invocation.operand('ID')
  const runId = await history.runOfApproval(approvalId)
  const asking = await history.readRun(runId)
  learnSecretsOf(invocation, asking)
  await history.send(
    runId,
    {
      kind: 'approval.resolved',
      task: asking.approvals.get(approvalId)?.taskId,
      facts: { approvalId, status, actor: invocation.required('actor') },
      values: { reason: invocation.required('reason') },
    },
    invocation.secrets,
    (run) => assertPending(run, approvalId),
  )
  return {
    kind: 'ApprovalResolution',
    data: { approvalId, status },
    text: `${approvalId} is ${status}\nIf the run has paused: ${invocation.suggest('resume', runId)}`,
  }
}

function assertPending(run: Run, approvalId: string): void {
  refuseRemote(run)
  if (pendingApprovals(run).some((approval) => approval.approvalId === approvalId)) return
  const resolution = run.approvals.get(approvalId)?.resolution
  const why = resolution
    ? `was already ${resolution.status} by ${resolution.actor}`
    : 'is no longer waited for'
  throw new AgentctlError('storage', `${approvalId} ${why}`)
}
