import { resumeRun } from '../../../engine/local-run.js'
import { AgentctlError } from '../../../kernel/errors.js'
import { isTerminal } from '../../../kernel/run.js'
import type { Handler } from '../command.js'
import { nextSteps } from '../next-steps.js'
import { outcomeOf } from '../outcome.js'
import { restoreStart } from '../restoration.js'
import { openSession } from '../session.js'
import { refuseRemote } from '../stored-run.js'

export const resume: Handler = async (invocation) => {
  const session = await openSession(invocation)
  const run = await session.history.readRun(invocation.operand('RUN'))
  const { runId } = run.created
  refuseRemote(run)
  if (isTerminal(run.state)) {
    const hint =
      run.state === 'succeeded' ? `Try: ${invocation.suggest('inspect', runId)}` : nextSteps(invocation, run)
    throw new AgentctlError('failed', `${runId} has ended as ${run.state}, and cannot be resumed`, { hint })
  }
  if (await session.history.isLive(runId)) {
    throw new AgentctlError('failed', `${runId} is still running`, {
      hint: `Wait for it, or stop it: ${invocation.suggest('cancel', runId)}`,
    })
  }
  // A compensation is planned from the workflow of the run that it undoes.
  const { mode, sourceRunId = runId } = run.created
  const planned = mode === 'compensation' ? await session.history.readRun(sourceRunId) : run
  const request = {
    ...(await restoreStart(invocation, run, planned)),
    decisions: invocation.list('decision'),
  }
  return outcomeOf(invocation, await resumeRun(session, runId, request))
}
