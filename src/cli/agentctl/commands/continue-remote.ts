import { Delegation } from '../../../capabilities/a2a/delegation.js'
import { assertOpenToStatement, reconcileEffect, startedEffect } from '../../../engine/reconciliation.js'
import { openContext } from '../../../engine/run-context.js'
import type { Session } from '../../../engine/session.js'
import { AgentctlError, messageOf } from '../../../kernel/errors.js'
import { failureCategories, TaskError } from '../../../kernel/failure.js'
import type { StoredFile } from '../../../kernel/files.js'
import { type Json, valueAt } from '../../../kernel/json.js'
import { type Run, statusOf } from '../../../kernel/run.js'
import type { Handler } from '../command.js'
import { goOnCommand } from '../next-steps.js'
import { openSession } from '../session.js'
import { learnSecretsOf, refuseRemote } from '../stored-run.js'
import { reconciliationViews } from '../views/effect.js'

export const continueRemote: Handler = async (invocation) => {
  const session = await openSession(invocation)
  const { history } = session
  const effectId = invocation.operand('ID')
  const run = await history.readRun(await history.runOfEffect(effectId))
  refuseRemote(run)
  learnSecretsOf(invocation, run)
  const effect = startedEffect(run, effectId)
  const progress = effect.progress?.progress
  if (progress === undefined || statusOf(effect) !== 'uncertain') {
    const fault = progress === undefined ? 'has no remote task on record' : 'is already settled'
    throw new AgentctlError('storage', `this effect of "${effect.taskId}" ${fault}`, {
      hint: `See it with: ${invocation.suggest('effects', 'inspect', effectId)}`,
    })
  }
  const approved = invocation.has('approved')
  await assertOpenToStatement(history, run, effect, approved)
  const statement = {
    ...(await awaitRemoteTask(session, run, progress)),
    effectId,
    status: 'applied',
    actor: invocation.required('actor'),
    reason: invocation.required('reason'),
    evidence: { kind: 'remote_task', task: progress },
    approved,
  } as const
  const settled = await reconcileEffect(history, run, statement, invocation.secrets)
  return {
    kind: 'EffectReconciliation',
    data: reconciliationViews(run, settled).at(-1),
    text: `The remote task of ${effect.taskId} has completed\nNext: ${goOnCommand(invocation, run)}`,
  }
}

/** Stopping this command leaves the remote task running. */
async function awaitRemoteTask(session: Session, run: Run, progress: Json) {
  const { plan } = run.workflow
  const place = run.attempts.at(-1)?.place
  if (!plan || !place) throw new AgentctlError('storage', `${run.created.runId} has no workflow on record`)
  const { signal = new AbortController().signal } = session
  const context = openContext(session, plan, place)
  const files: StoredFile[] = []
  try {
    const delegation = new Delegation(valueAt(progress, ['peer']) as string, context, {
      signal,
      keep: (file) => files.push(file),
    })
    return { result: await delegation.goOn(progress), files }
  } catch (cause) {
    if (signal.aborted) throw new AgentctlError('cancelled', messageOf(signal.reason), { cause })
    if (!(cause instanceof TaskError)) throw cause
    const hint = 'Nothing was recorded. Wait again, or settle it with: agentctl effects reconcile'
    throw new AgentctlError(failureCategories[cause.kind], cause.message, { hint, cause })
  } finally {
    await context.close()
  }
}
