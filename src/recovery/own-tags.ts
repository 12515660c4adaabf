// A release tool tags and pushes before it uploads. Repeated, it finds that tag and exits 0 with nothing done.
import { mutates } from '../kernel/effect.js'
import type { PlanTask } from '../kernel/plan.js'
import { type EffectRecord, historyOf, type Run } from '../kernel/run.js'
import { isRefEntry, mayPush, refEntry, type RefReport, type Survey } from '../kernel/workspace.js'
import { gapsOf, type Situation, type Subject } from './situation.js'
import { differences, firstSurveyOf } from './surveys.js'

/** The tries since a task's last whole success, which may have left its work half done. */
export interface BrokenTries {
  recorded: EffectRecord[]
  /** Absent if the first may lie in an attempt whose record is lost. */
  first?: EffectRecord
}

export function brokenTriesOf(situation: Situation, { id }: PlanTask): BrokenTries | undefined {
  const { effects, probes, results } = historyOf(situation.run, id)
  const tries = effects.filter(mutates)
  const whole = tries.findLast(({ end }) => end && !end.failureKind)
  const recorded = tries.filter(({ seq }) => seq > (whole?.seq ?? -1))
  const [first] = recorded
  // Nobody is asked about a gap in which the task cannot have started.
  const wasDoubted = probes.length > 0 || situation.run.answers.some(({ taskId = id }) => taskId === id)
  const beginsInGap =
    wasDoubted &&
    gapsOf(situation).some(
      (gap) =>
        gap > (whole?.attempt ?? 0) &&
        gap < (first?.attempt ?? Infinity) &&
        !results.some(({ attempt }) => attempt === gap),
    )
  return beginsInGap ? { recorded } : first && { recorded, first }
}

/** The refs that a task's try in `attempt` made or moved. `undefined` if it did not live to have them recorded. */
export function refsMadeIn(run: Run, taskId: string, attempt: number): string[] | undefined {
  return refsBetween(
    firstSurveyOf(run, taskId, attempt, 'before'),
    firstSurveyOf(run, taskId, attempt, 'after'),
  )
}

function refsBetween(before?: Survey, after?: Survey): string[] | undefined {
  return before && after && differences(before, after).filter(isRefEntry)
}

/** Present if a repeat that succeeded may have done nothing. `tags` are those that it found and a broken try may have made. */
export function signsOfIdleness(
  situation: Situation,
  { id }: PlanTask,
  { effect }: Pick<Subject, 'effect'>,
  { recorded, first }: BrokenTries,
  { foundTags, haveMoved }: RefReport,
): { tags: string[] } | undefined {
  const { run, newRunner } = situation
  const before = first && firstSurveyOf(run, id, first.attempt, 'before')
  const made = recorded.map(({ attempt }) => refsMadeIn(run, id, attempt))
  const others = foundTags.length > 0 ? refsMadeByOthers(situation, id) : new Set()
  const tags = foundTags.flatMap(({ ref, writtenMs = 0 }) => {
    // One machine takes no surveys, but its checkout is still the one that the first try had.
    const isOlder = newRunner ? before?.has(refEntry(ref)) : writtenMs < Date.parse(first?.time ?? '')
    return isOlder || others.has(refEntry(ref)) ? [] : ref.slice('refs/tags/'.length)
  })
  // A tool that only asks the remote for its tag leaves no sign here, but that it makes none.
  const madeRefs = made.some((refs) => (refs ? refs.length > 0 : newRunner && mayPush(effect?.reads)))
  return tags.length > 0 || (madeRefs && !haveMoved) ? { tags } : undefined
}

function refsMadeByOthers({ run, neighbours = [] }: Situation, taskId: string): Set<string> {
  const surveys = run.attempts.flatMap((attempt) => attempt.surveys)
  return new Set([
    ...surveys.flatMap(({ taskId: other, point, attempt }) =>
      other !== taskId && point === 'after' ? (refsMadeIn(run, other, attempt) ?? []) : [],
    ),
    ...neighbours.flatMap(({ before, after }) => refsBetween(before, after) ?? []),
  ])
}
