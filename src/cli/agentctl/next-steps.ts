import { relative, resolve } from 'node:path'
import { needsApproval } from '../../kernel/policy.js'
import { type EffectRecord, isTerminal, type Run } from '../../kernel/run.js'
import type { Invocation } from './invocation.js'
import { pendingApprovals } from './views/approval.js'

/** The commands that go on from a run that did not succeed. */
export function nextSteps(invocation: Invocation, run: Run): string {
  const { runId, mode, sourceRunId = runId } = run.created
  const approvals = pendingApprovals(run).map(({ approvalId }) =>
    invocation.suggest('approvals', 'approve', approvalId, '--reason', 'reviewed'),
  )
  const doubts = (run.attempts.at(-1)?.questions ?? []).flatMap(({ effectId = '', reason }) => {
    const effect = reason === 'approval' ? undefined : run.effects.get(effectId)
    return effect ? [reconcileAdvice(invocation, run, effect)] : []
  })
  const then = (command: string) => [...doubts, `${doubts.length > 0 ? 'Then' : 'Try'}: ${command}`].join('\n')
  if (!isTerminal(run.state)) {
    const resume = invocation.suggest('resume', runId)
    if (approvals.length === 0) return then(resume)
    return [...doubts, ...approvals.map((command) => `Approve: ${command}`), `Then: ${resume}`].join('\n')
  }
  if (mode === 'compensation') return then(invocation.suggest('compensate', sourceRunId))
  if (mode === 'check' || mode === 'replay' || run.attempts.at(-1)?.end?.failureKind === 'policy') {
    return then(invocation.suggest('inspect', runId))
  }
  return then(retryCommand(invocation, run))
}

export function reconcileAdvice(invocation: Invocation, run: Run, effect: EffectRecord): string {
  const policy = run.workflow.plan?.policy
  const approved = policy && needsApproval(policy.approval, effect) ? ['--approved'] : []
  const command = (status: string) =>
    invocation.suggest('effects', 'reconcile', effect.effectId, '--status', status, '--reason', 'checked', ...approved)
  return `If ${effect.taskId} happened: ${command('applied')}\nIf it did not: ${command('not-applied')}`
}

function retryCommand(invocation: Invocation, run: Run): string {
  const workingDirectory = run.attempts.at(-1)?.place?.workingDirectory ?? '.'
  const file = relative('.', resolve(workingDirectory, run.workflow.file))
  const repeated = ['workspace', 'vars-file', 'var'].flatMap((flag) =>
    invocation.list(flag).flatMap((value) => [`--${flag}`, value]),
  )
  return invocation.suggest('retry', file, run.created.runId, '--failed', ...repeated)
}
