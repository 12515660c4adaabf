import { join } from 'node:path'
import type { Failure } from '../../src/kernel/failure.js'
import { foldEvents } from '../../src/kernel/fold.js'
import { defaultDatabase } from '../../src/store/default-database.js'
import { History } from '../../src/store/history.js'

/** What the newest run in a folder stored, by task. */
export async function recordedIn(cwd: string) {
  const history = new History(join(cwd, defaultDatabase), { env: {} })
  const { tasks, effects } = foldEvents(await history.readEvents(await history.resolveRunId('latest')))
  const failures = [...tasks].flatMap(([id, { current }]): [string, Failure][] =>
    current?.failure ? [[id, current.failure]] : [],
  )
  return {
    failures,
    outcomes: Object.fromEntries([...effects.values()].map(({ taskId, end }) => [taskId, end?.outcome])),
  }
}
