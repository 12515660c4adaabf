import { columns } from '../../../report/columns.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import { shownState } from '../stored-run.js'

export const list: Handler = async (invocation) => {
  const history = historyFor(invocation)
  const limit = invocation.integer('limit', { min: 1 })
  const all = await history.listRuns()
  const runs = await Promise.all(
    all.slice(0, limit).map(async (run) => ({ ...run, live: await history.isLive(run.runId) })),
  )
  const rows = runs.map((run) => [run.runId, run.createdAt, shownState(run.state, run.live), run.workflow])
  const more = all.length > runs.length ? `\n${all.length - runs.length} older runs: raise --limit` : ''
  const table = columns([['RUN', 'STARTED', 'STATE', 'WORKFLOW'], ...rows]) + more
  return {
    kind: 'RunList',
    data: { runs, total: all.length },
    text: runs.length > 0 ? table : `${invocation.required('db')} holds no runs`,
  }
}
