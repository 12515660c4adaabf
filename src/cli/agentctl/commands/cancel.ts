import { cancelRun } from '../../../engine/cancellation.js'
import { storedPlanOf } from '../../../workflow/tasks/computed-children.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'

export const cancel: Handler = async (invocation) => {
  const history = historyFor(invocation)
  const runId = await history.resolveRunId(invocation.operand('RUN'))
  const ended = await cancelRun(history, runId, invocation.secrets)
  const left = ((ended && storedPlanOf(ended))?.tasks ?? [])
    .filter(({ id, teardown }) => teardown && ended?.tasks.get(id)?.state === 'cancelled')
    .map(({ id }) => `\nThe teardown ${id} did not run, since the run was not live.`)
  return {
    kind: 'Cancellation',
    data: { runId, requested: true },
    text: ended ? `${runId} is cancelled${left.join('')}` : `${runId} was asked to stop`,
  }
}
