import type { LiveAttempt, QuestionEvent } from '../engine/live-attempt.js'
import { questionOf } from '../engine/questions.js'
import { isList, isPattern } from '../kernel/lists.js'
import type { PlanTask } from '../kernel/plan.js'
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
export function reprintsOf(live: LiveAttempt): QuestionEvent[] {
  const { situation, plan } = live
  const asked = situation.run.attempts.at(-1)?.questions ?? []
  const open = new Set(
    asked
      .filter(
        ({ reason, verbs }) => reason !== 'offer' && reason !== 'approval' && !verbs.includes('proceed'),
      )
      .map(({ taskId }) => taskId),
  )
  const answered = new Set(situation.run.answers.map(({ taskId }) => taskId))
  const reprints = plan.tasks.flatMap((task) => {
    if (open.has(task.id) || !situation.mayOutlastRunner(task.id)) return []
    if (isPattern(task) && !answered.has(task.id)) return []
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
    return reprintOf(live, task, verb)
  })
  const patterns = plan.tasks.filter(isList).flatMap(({ work }) => work.pattern ?? [])
  return [
    ...reprints,
    ...patterns.filter(({ id }) => answered.has(id)).map((each) => sumOfChildren(live, each)),
  ]
}

/** Before it reads a computed list, the next attempt would again ask whether any of its children has run. */
function sumOfChildren(live: LiveAttempt, pattern: PlanTask): QuestionEvent {
  const presences = live.plan.tasks
    .filter(({ stamp }) => stamp?.pattern === pattern.id)
    .map((child) => standingOf(live.situation, child).presence)
  const isApplied = [standingOf(live.situation, pattern).presence, ...presences].some(
    ({ state }) => state === 'applied',
  )
  const doubt = isApplied ? undefined : presences.find(({ state }) => state === 'doubt')
  return doubt
    ? questionOf(live, pattern, { action: 'ask', reason: 'doubt' }, doubt)
    : reprintOf(live, pattern, isApplied ? 'applied' : 'not-applied')
}

function reprintOf(
  { situation, remote }: LiveAttempt,
  task: PlanTask,
  verb: keyof typeof titles,
): QuestionEvent {
  const name = situation.graph.nameOf(task.id)
  return {
    kind: 'question.asked',
    task: task.id,
    facts: { id: remote?.questionId(), reason: 'reprint', verbs: [verb] },
    values: {
      title: isPattern(task)
        ? `${name} is applied for ${verb === 'not-applied' ? 'no' : 'at least one'} item`
        : `${name} ${titles[verb]}`,
      explanation: 'The next attempt may find no record of that.',
    },
  }
}

export function reprintedVerbOf({ presence, acceptedThrough }: Standing): keyof typeof titles | undefined {
  if (presence.state === 'doubt') return undefined
  return presence.state === 'absent' ? 'not-applied' : acceptedThrough > 0 ? 'reuse' : 'applied'
}
