import type { Facts } from '../../kernel/events.js'
import { historyOf, statusOf } from '../../kernel/run.js'
import type { History } from '../../store/history.js'
import { keySlotOf } from '../effect-site.js'
import { familyOf, undoOf } from './family.js'

/**
 * The idempotency keys that a retry or a repair must send again, so that the server can tell a repeat. A key
 * that is still open stays with its task. One that has done its work stays with that same request, unless it
 * is a teardown's: the server would answer from its memory, and tear nothing down.
 */
export async function inheritedKeys(
  history: History,
  { sourceRunId = '', roots = [] }: Pick<Facts<'run.created'>, 'sourceRunId' | 'roots'>,
): Promise<Record<string, string>> {
  const family = await familyOf(history, sourceRunId)
  const source = family.get(sourceRunId) ?? (await history.readRun(sourceRunId))
  const keys = new Map(Object.entries(source.created.idempotencyKeys ?? {}))
  const spent = new Set<string>()
  for (const run of family.values()) {
    const teardowns = new Set(run.workflow.tasks.flatMap(({ id, always }) => (always ? id : [])))
    for (const effect of run.effects.values()) {
      const { taskId, inputDigest, idempotencyKey: key } = effect
      if (key === undefined) continue
      keys.set(keySlotOf(taskId, inputDigest), key)
      if (historyOf(run, taskId).state === 'succeeded') keys.delete(taskId)
      else keys.set(taskId, key)
      const isAskedFor = roots.includes(taskId) && historyOf(source, taskId).state === 'succeeded'
      const hasTornDown = teardowns.has(taskId) && statusOf(effect) === 'applied'
      if (
        isAskedFor ||
        hasTornDown ||
        statusOf(effect) === 'compensated' ||
        undoOf(family, run, taskId).isUndone
      )
        spent.add(key)
    }
  }
  return Object.fromEntries([...keys].filter(([, key]) => !spent.has(key)))
}
