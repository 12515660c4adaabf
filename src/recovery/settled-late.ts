// A mutation that merely could have started in a gap raises no question about files, since it usually did not.
// When it turns out that it did, others may have executed meanwhile, and the question that they were spared is due.
import type { PlanTask } from '../kernel/plan.js'
import type { Survey } from '../kernel/workspace.js'
import { type Concern, isWaived } from './concern.js'
import { unrecordedReads } from './files.js'
import { type Standing, startedIn } from './presence.js'
import { guardedMutations, keepsEarlierWork } from './relatives.js'
import type { Situation } from './situation.js'
import { standingsIn } from './standing.js'
import { firstSurveyOf } from './surveys.js'

/** For a mutation that is about to be reused. `now` stands in for the files of another that left no record either. */
export function settledLateConcern(
  situation: Situation,
  task: PlanTask,
  { presence }: Standing,
  now: Survey,
): Concern | undefined {
  const { graph, run } = situation
  if (presence.state !== 'applied' || presence.effect || !situation.subjectOf(task.id)?.effect?.reads)
    return undefined
  const { firstAttempt, settledIn = 0 } = presence
  if (settledIn <= firstAttempt || keepsEarlierWork(situation, task)) return undefined

  const standingOf = standingsIn(situation)
  const below = new Set([...guardedMutations(situation, task)].map(({ id }) => id))
  const readers = graph.plan.tasks.flatMap((other) => {
    const { id } = other
    const effect = situation.mayOutlastRunner(id) ? situation.subjectOf(id)?.effect : undefined
    if (!effect?.reads || other === task || other.teardown || below.has(id)) return []
    const { presence: theirs, voidedThrough } = standingOf(other)
    // What is in doubt comes to its own question first, and what was done anew has been asked already.
    if (theirs.state === 'absent' || (theirs.state === 'doubt' && !theirs.effect)) return []
    const attempt = startedIn(theirs)
    if (attempt <= firstAttempt || attempt > settledIn || voidedThrough >= firstAttempt) return []
    // It was complete before `task` could start, so its repeat found nothing to do.
    if (keepsEarlierWork(situation, other) && graph.hasAncestor(task, (above) => above === other)) return []
    const files = firstSurveyOf(run, id, attempt, 'before') ?? now
    const about = unrecordedReads(situation, firstAttempt, effect.reads, files)
    return about.length > 0 ? { id, attempt, about } : []
  })
  if (readers.length === 0) return undefined
  const concern: Concern = {
    reason: 'files',
    applied: [task.id, ...readers.map(({ id }) => id)],
    attempt: Math.max(...readers.map(({ attempt }) => attempt)),
    about: [...new Set(readers.flatMap(({ about }) => about))].sort(),
    isUnrecorded: true,
  }
  return isWaived(situation, task, concern) ? undefined : concern
}
