import { historyOf, type Run } from '../../kernel/run.js'
import type { History } from '../../store/history.js'

/** A first run with all its retries and repairs. They act on one world, so each must heed what the others did. */
export type Family = ReadonlyMap<string, Run>

export async function familyOf(history: History, member: Run): Promise<Family> {
  const runs = await history.listRuns()
  const recoveries = runs.filter(({ mode }) => mode === 'retry' || mode === 'repair')
  const stored = new Set(runs.map(({ runId }) => runId))
  const ids = new Set([member.created.runId])
  for (const id of ids) {
    for (const { runId, sourceRunId } of recoveries) {
      if (sourceRunId === id) ids.add(runId)
      else if (runId === id && sourceRunId) ids.add(sourceRunId)
    }
  }
  const family = new Map<string, Run>()
  for (const id of [...ids].filter((each) => stored.has(each))) {
    family.set(id, id === member.created.runId ? member : await history.readRun(id))
  }
  return family
}

/** The run that holds the effects behind a task's result. It is absent once `gc` has removed it. */
export function originOf(family: Family, run: Run, taskId: string): Run | undefined {
  const runId = historyOf(run, taskId).current?.reusedFrom?.runId
  return runId === undefined ? run : family.get(runId)
}
