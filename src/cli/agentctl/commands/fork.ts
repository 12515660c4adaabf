import { startRun } from '../../../engine/local-run.js'
import { AgentctlError } from '../../../kernel/errors.js'
import type { Handler } from '../command.js'
import { outcomeOf } from '../outcome.js'
import { restoreStart } from '../restoration.js'
import { openSession } from '../session.js'

export const fork: Handler = async (invocation) => {
  const session = await openSession(invocation)
  const source = await session.history.readRun(invocation.operand('RUN'))
  const { runId, mode, sourceRunId = runId } = source.created
  if (mode === 'compensation') {
    throw new AgentctlError('failed', `${runId} is a compensation, whose tasks read the run that it undoes`, {
      hint: `Try: ${invocation.suggest('compensate', sourceRunId)}`,
    })
  }
  const start = await restoreStart(invocation, source)
  const created = { mode: 'fork', parentRunId: runId } as const
  return outcomeOf(invocation, await startRun(session, { ...start, created }))
}
