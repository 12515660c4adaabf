import { cancelRun } from '../../../engine/derived/cancellation.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'

export const cancel: Handler = async (invocation) => {
  const history = historyFor(invocation)
  const runId = await history.resolveRunId(invocation.operand('RUN'))
  const hasEnded = await cancelRun(history, runId, invocation.secrets)
  return {
    kind: 'Cancellation',
    data: { runId, requested: true },
    text: hasEnded ? `${runId} is cancelled` : `${runId} was asked to stop`,
  }
}
