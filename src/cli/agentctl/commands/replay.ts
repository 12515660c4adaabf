import { replayRun } from '../../../engine/replay.js'
import type { Handler } from '../command.js'
import { outcomeOf } from '../outcome.js'
import { openSession } from '../session.js'
import { endedRun } from '../stored-run.js'

export const replay: Handler = async (invocation) => {
  const session = await openSession(invocation)
  const source = await endedRun(invocation, session.history, 'replayed')
  return outcomeOf(invocation, await replayRun(session, source))
}
