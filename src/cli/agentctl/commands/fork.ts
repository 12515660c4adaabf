import { startRun } from '../../../engine/local-run.js'
import type { Handler } from '../command.js'
import { outcomeOf } from '../outcome.js'
import { restoreStart } from '../restoration.js'
import { openSession } from '../session.js'

export const fork: Handler = async (invocation) => {
  const session = await openSession(invocation)
  const source = await session.history.readRun(invocation.operand('RUN'))
  const start = await restoreStart(invocation, source)
  const created = { mode: 'fork', parentRunId: source.created.runId } as const
  return outcomeOf(invocation, await startRun(session, { ...start, created }))
}
