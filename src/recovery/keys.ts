import { sha256 } from '../kernel/digest.js'
import type { PlanTask } from '../kernel/plan.js'
import { type EffectRecord, historyOf } from '../kernel/run.js'
import type { Standing } from './presence.js'
import { isAskedForAgain } from './restart.js'
import { endOfEarlierRuns, type Situation } from './situation.js'

export interface KeyedRequest {
  /** The first run's id, or in CI the state's identity, so that a key outlives the loss of the ledger. */
  seed: string
  inputDigest: string
  /** One of an agent's calls, each of which has a key of its own. */
  isNested: boolean
}

/** The key that was sent before, so that the server can tell a repeat, until the task is to happen anew. */
export function idempotencyKeyOf(
  situation: Situation,
  task: PlanTask,
  standing: Standing | undefined,
  { seed, inputDigest, isNested }: KeyedRequest,
): string {
  const epoch = standing?.voidedThrough ?? 0
  const sent = historyOf(situation.run, task.id).effects.findLast(
    (effect) =>
      effect.idempotencyKey !== undefined &&
      effect.attempt > epoch &&
      (!isNested || effect.inputDigest === inputDigest),
  )
  const key = sent?.idempotencyKey
  if (sent && key !== undefined && !isSpent(situation, task, standing, sent, inputDigest)) return key
  return sha256([seed, task.id, epoch, isNested ? inputDigest : '', ...(key ? [key] : [])].join('\0'))
}

/** The server would answer from its memory, and do nothing of what a retry or a repair asks for. */
function isSpent(
  situation: Situation,
  task: PlanTask,
  standing: Standing | undefined,
  sent: EffectRecord,
  inputDigest: string,
): boolean {
  const presence = standing?.presence
  const isDone = presence?.state === 'applied' && presence.tries.includes(sent)
  if (!isDone || sent.attempt > endOfEarlierRuns(situation)) return false
  if (task.always) return true
  return (
    presence.result !== undefined && (sent.inputDigest !== inputDigest || isAskedForAgain(situation, task))
  )
}
