// A mutation that merely could have started in a gap raises no question about files or generated values, since it usually did not.
// When it turns out that it did, others may have executed meanwhile, and the question that they were spared is due.
import type { PlanTask } from '../kernel/plan.js'
import { type Concern, isWaived } from './concern.js'
import { generatedValuesOf } from './draws.js'
import { unrecordedReads } from './files.js'
import type { Evidence } from './planner.js'
import { type Standing, startedIn } from './presence.js'
import { guardedMutations, keepsEarlierWork } from './relatives.js'
import type { Situation } from './situation.js'
import { standingsIn } from './standing.js'
import { firstSurveyOf } from './surveys.js'

/** A mutation, and the attempt in which it started. */
interface Start {
  other: PlanTask
  attempt: number
}

/** For a mutation that is about to be reused. `survey` stands in for the files of another that left no record either. */
export function settledLateConcern(
  situation: Situation,
  task: PlanTask,
  { presence }: Standing,
  { secretGivers, survey }: Pick<Evidence, 'secretGivers' | 'survey'>,
): Concern | undefined {
  if (presence.state !== 'applied' || presence.effect) return undefined
  const { firstAttempt, settledIn = 0 } = presence
  if (settledIn <= firstAttempt || keepsEarlierWork(situation, task)) return undefined
  const values = generatedValuesOf(situation, task, secretGivers)
  const readsFiles = survey && situation.subjectOf(task.id)?.effect?.reads
  if (values.length === 0 && !readsFiles) return undefined

  const starts = startsBetween(situation, task, firstAttempt, settledIn)
  const concernOf = (reason: Concern['reason'], aboutOf: (start: Start) => string[]): Concern | undefined => {
    const found = starts
      .map((start) => ({ ...start, about: aboutOf(start) }))
      .filter(({ about }) => about.length > 0)
    if (found.length === 0) return undefined
    return {
      reason,
      applied: [task.id, ...found.map(({ other }) => other.id)],
      attempt: Math.max(...found.map(({ attempt }) => attempt)),
      about: [...new Set(found.flatMap(({ about }) => about))].sort(),
      isUnrecorded: true,
    }
  }
  return [
    concernOf('secret', ({ other }) => values.flatMap((value) => (value.isReadBy(other) ? value.name : []))),
    concernOf('files', ({ other: { id }, attempt }) => {
      const reads = situation.subjectOf(id)?.effect?.reads
      if (!readsFiles || !reads) return []
      const files = firstSurveyOf(situation.run, id, attempt, 'before') ?? survey
      return unrecordedReads(situation, firstAttempt, reads, files)
    }),
  ].find((concern) => concern && !isWaived(situation, task, concern))
}

/** The mutations that went ahead after the gap in which `task` was applied, and before that was known. */
function startsBetween(situation: Situation, task: PlanTask, gap: number, settledIn: number): Start[] {
  const { graph } = situation
  const standingOf = standingsIn(situation)
  const below = new Set([...guardedMutations(situation, task)].map(({ id }) => id))
  return graph.plan.tasks.flatMap((other) => {
    if (!situation.mayOutlastRunner(other.id) || other === task || other.teardown || below.has(other.id))
      return []
    const { presence, voidedThrough } = standingOf(other)
    // What is in doubt comes to its own question first, and what was done anew has been asked already.
    if (presence.state === 'absent' || (presence.state === 'doubt' && !presence.effect)) return []
    const attempt = startedIn(presence)
    if (attempt <= gap || attempt > settledIn || voidedThrough >= gap) return []
    // It was complete before `task` could start, so its repeat found nothing to do.
    if (keepsEarlierWork(situation, other) && graph.hasAncestor(task, (above) => above === other)) return []
    return { other, attempt }
  })
}
