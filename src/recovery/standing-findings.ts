import type { PlanTask } from '../kernel/plan.js'
import { historyOf } from '../kernel/run.js'
import { ANNOTATE } from '../kernel/source-findings.js'
import type { Standing } from './presence.js'
import { endOfEarlierRuns, isSameCommit, type Situation } from './situation.js'

/**
 * The attempt in which `annotate` failed on what this agent said of the same commit. A model that is asked again may
 * judge otherwise, so that verdict stands until a person gives the answer up. Only facts are read: every checkpoint has them.
 */
export function attemptThatFoundErrors(
  situation: Situation,
  agent: PlanTask,
  { voidedThrough }: Standing,
): number | undefined {
  const { run, graph, newRunner } = situation
  if (!newRunner || situation.attempt === 1) return undefined
  const earlierRuns = endOfEarlierRuns(situation)
  const readers = new Set([agent])
  for (const { id } of readers) for (const { reader } of graph.readsOf(id)) if (reader) readers.add(reader)
  const failure = [...readers]
    .filter(({ work }) => work.type === 'call' && work.call.kind === ANNOTATE)
    .flatMap(({ id }) => historyOf(run, id).results)
    .find(
      ({ attempt, failureKind, tolerated }) =>
        failureKind === 'assertion' &&
        !tolerated &&
        attempt > Math.max(earlierRuns, voidedThrough) &&
        attempt < situation.attempt &&
        isSameCommit(situation, attempt),
    )
  return failure && failure.attempt - earlierRuns
}
