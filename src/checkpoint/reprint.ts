import type { LiveAttempt, QuestionEvent } from '../engine/live-attempt.js'
import { isPattern } from '../kernel/lists.js'
import { historyOf } from '../kernel/run.js'
import type { Standing } from '../recovery/presence.js'
import { standingOf } from '../recovery/standing.js'
import { writesMemory } from './memory.js'

const titles = {
  applied: 'is applied',
  reuse: 'is applied, and may be reused',
  'not-applied': 'is not applied',
}

/** What this attempt knows of each external mutation, as answers that stand in for the seal that it could not save. */
export function reprintsOf({ situation, plan, remote }: LiveAttempt): QuestionEvent[] {
  const asked = situation.run.attempts.at(-1)?.questions ?? []
  const open = new Set(
    asked
      .filter(
        ({ reason, verbs }) => reason !== 'offer' && reason !== 'approval' && !verbs.includes('proceed'),
      )
      .map(({ taskId }) => taskId),
  )
  return plan.tasks.flatMap((task) => {
    if (open.has(task.id) || isPattern(task) || !situation.mayOutlastRunner(task.id)) return []
    // Long-term memory is in the store that has just failed, so the next attempt has to write again.
    if (writesMemory(task)) return []
    const standing = standingOf(situation, task)
    const { presence } = standing
    // A word for its success would hide a failed expectation, or an agent's unfinished work.
    const isUnfinished = presence.state === 'applied' && !presence.result && presence.proof === 'result'
    // A teardown that was not reached may be due again.
    const mayBeDue =
      presence.state === 'applied' && task.always && historyOf(situation.run, task.id).state !== 'succeeded'
    const verb = reprintedVerbOf(standing)
    if (!verb || isUnfinished || mayBeDue) return []
    return {
      kind: 'question.asked',
      task: task.id,
      facts: { id: remote?.questionId(), reason: 'reprint', verbs: [verb] },
      values: {
        title: `${situation.graph.nameOf(task.id)} ${titles[verb]}`,
        explanation: 'The next attempt may find no record of that.',
      },
    }
  })
}

export function reprintedVerbOf({ presence, acceptedThrough }: Standing): keyof typeof titles | undefined {
  if (presence.state === 'doubt') return undefined
  return presence.state === 'absent' ? 'not-applied' : acceptedThrough > 0 ? 'reuse' : 'applied'
}
