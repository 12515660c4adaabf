// An attempt whose record is lost may have had other items in a list, and have left their work half done.
import { answersConcern } from '../kernel/decision.js'
import type { ListTask } from '../kernel/lists.js'
import { historyOf } from '../kernel/run.js'
import type { Concern } from './concern.js'
import { firstGuarded, isFromTask, recordsOf } from './list-twins.js'
import { isNeverSkipped } from './pins.js'
import { gapsOf, type Situation } from './situation.js'
import { preparersOf } from './sources.js'

export function gapConcern(situation: Situation, list: ListTask, twins: ListTask[]): Concern | undefined {
  const { run } = situation
  const { results } = historyOf(run, list.id)
  // A twin that can change nothing was expanded without a question.
  const acting = twins.filter((twin) => mayHaveActed(situation, twin))
  const knownThrough = Math.max(0, ...recordsOf(situation, list, acting).map(({ attempt }) => attempt))
  const open = gapsOf(situation).filter(
    (gap) => gap > knownThrough && !results.some(({ attempt }) => attempt === gap),
  )
  if (open.length === 0 || !mayDiffer(situation, list) || !acting.includes(list)) return undefined

  const attempt = Math.max(...open)
  const startedOver = startedOverThrough(situation)
  if (startedOver >= attempt) return undefined
  const answers = run.answers.filter(
    ({ verb, taskId }) => answersConcern(verb) && twins.some(({ work }) => work.parent === taskId),
  )
  // Under a pin, an attempt takes no new item unless an answer lets it.
  const wasPinned = knownThrough > 0 && twins.some((twin) => isNeverSkipped(situation, twin))
  const mayHaveGrown = answers.some(
    ({ verb, through }) => verb === 'proceed' && through >= knownThrough && through < attempt,
  )
  if (wasPinned && !mayHaveGrown) return undefined
  // Since the last answer, no attempt has gone on with other items than that named. So it need not be given again.
  const answeredSince = Math.max(startedOver + 1, knownThrough + 1, ...answers.map(({ through }) => through))
  return { reason: 'list', applied: [], attempt, about: [], change: 'unknown', answeredSince }
}

/** The attempts that may have acted on items of which no record tells, also once the list has been read again. */
export function gapsWithOtherItems(situation: Situation, list: ListTask): number[] {
  const { results } = historyOf(situation.run, list.id)
  const firstKnown = results.find(({ state }) => state === 'succeeded')?.attempt ?? Infinity
  const startedOver = startedOverThrough(situation)
  const lost = gapsOf(situation).filter(
    (gap) => gap > startedOver && gap < firstKnown && !results.some(({ attempt }) => attempt === gap),
  )
  return lost.length > 0 && mayDiffer(situation, list) ? lost : []
}

function mayDiffer(situation: Situation, list: ListTask): boolean {
  return list.work.isFile ? preparersOf(situation, list).length > 0 : isFromTask(situation, list)
}

function startedOverThrough({ run }: Situation): number {
  return Math.max(0, ...run.answers.flatMap(({ verb, through }) => (verb === 'start-over' ? through : [])))
}

function mayHaveActed(situation: Situation, list: ListTask): boolean {
  const { pattern = situation.graph.plan.tasks, parent } = list.work
  return (
    firstGuarded(situation, list) !== undefined ||
    pattern.some(({ id, stamp }) => stamp?.parent === parent && situation.mayOutlastRunner(id))
  )
}
