// Files and refs are part of a mutation's input. Checksums must not describe a second build.
import { mutates } from '../kernel/effect.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { type Attempt, historyOf, type SurveyRecord } from '../kernel/run.js'
import { HEAD_ENTRY, isRefEntry, mayPush, type Reads, type Survey } from '../kernel/workspace.js'
import type { Carried, Finding } from './carried.js'
import { hasChangedSince } from './changes.js'
import type { Concern } from './concern.js'
import type { Standing } from './presence.js'
import { attemptsThatStand, type EarlierMutation, earlierMutations, isRepeatedNow } from './relatives.js'
import { secondCommit } from './second-commit.js'
import type { Situation, Subject } from './situation.js'
import { inputSourcesOf } from './sources.js'
import { standingOf } from './standing.js'
import { differences, surveyOf } from './surveys.js'

/** A mutation is about to read files or refs that are not those which an applied one had. `now` is what it would read. */
export function filesConcerns(
  situation: Situation,
  task: PlanTask,
  subject: Subject,
  { voidedThrough }: Standing,
  now: Survey,
): Concern[] {
  const carried = touchingTheWorkspace(situation).flatMap((mutation) =>
    mutation.task === task ? [] : carriedBy(situation, mutation, voidedThrough),
  )
  carried.push(...(situation.neighbours ?? []))
  if (carried.length === 0) return []
  const reads = subject.effect?.reads ?? { names: () => false }
  // These differ only because a reused mutation did not write them again, which is expected.
  const unwritten = new Set(
    carried.flatMap(({ before, after }) =>
      before && after
        ? differences(before, after).filter((entry) => now.get(entry) === before.get(entry))
        : [],
    ),
  )
  const reader = { task, subject, reads }
  const found = carried.flatMap((mutation) => {
    const finding =
      lostWork(situation, mutation, reader, now) ??
      secondBuild(situation, mutation, reader, now, unwritten) ??
      (unwritten.has(HEAD_ENTRY) ? undefined : secondCommit(situation, mutation, reads, now))
    return finding ? { ...finding, mutation } : []
  })
  return (['refs', 'files'] as const).flatMap((reason) => {
    const alike = found.filter((finding) => finding.reason === reason)
    if (alike.length === 0) return []
    return {
      reason,
      applied: [...new Set(alike.map(({ mutation }) => mutation.id))],
      attempt: Math.max(...alike.map(({ mutation }) => mutation.attempt)),
      about: [...new Set(alike.flatMap(({ about }) => about))].sort(),
      isUnrecorded: alike.every(({ isUnrecorded }) => isUnrecorded),
    }
  })
}

/** Whether a mutation above an applied one has, since `attempt`, written what the applied one names, or may have. */
export function readsNewerWork(
  situation: Situation,
  task: PlanTask,
  { effect }: Subject,
  attempt: number,
): boolean {
  const { graph, run } = situation
  const reads = effect?.reads
  if (!reads) return false
  const writers = run.attempts
    .flatMap((later) => (later.attempt > attempt ? later.surveys : []))
    .filter(
      ({ point, changed }) => point === 'after' && Object.keys(changed).some((entry) => reads.names(entry)),
    )
  const pushes = reads.names(HEAD_ENTRY)
  const mayHaveMadeRefs = (ancestor: PlanTask) => {
    if (
      !pushes ||
      !situation.mayOutlastRunner(ancestor.id) ||
      !situation.subjectOf(ancestor.id)?.effect?.makesRefs
    )
      return false
    const { presence } = standingOf(situation, ancestor)
    const isRecorded = historyOf(run, ancestor.id).surveys.some(
      (each) => each.point === 'after' && each.attempt > attempt,
    )
    return presence.state !== 'absent' && presence.firstAttempt > attempt && !isRecorded
  }
  return (
    (pushes || writers.length > 0) &&
    graph.hasAncestor(
      task,
      (ancestor) => writers.some(({ taskId }) => taskId === ancestor.id) || mayHaveMadeRefs(ancestor),
    )
  )
}

/** Whether any question about files can arise, so that a survey is worth its time. */
export function carriesFiles(situation: Situation): boolean {
  return touchingTheWorkspace(situation).length > 0 || (situation.neighbours ?? []).length > 0
}

/** What this run hands to the later runs of its CI job, as their `neighbours`. */
export function carriedOver(situation: Situation): Carried[] {
  return touchingTheWorkspace(situation).flatMap((mutation) => carriedBy(situation, mutation, 0))
}

const touchingTheWorkspace = perObject((situation: Situation) =>
  earlierMutations(situation).filter(({ task }) => {
    const subject = situation.subjectOf(task.id)
    return subject
      ? (subject.effect?.reads ?? subject.effect?.makesRefs)
      : historyOf(situation.run, task.id).surveys.length > 0
  }),
)

function carriedBy(situation: Situation, mutation: EarlierMutation, readerVoidedThrough: number): Carried[] {
  const { run, attempt: now } = situation
  const { id } = mutation.task
  const { effect } = situation.subjectOf(id) ?? {}
  const { surveys } = historyOf(run, id)
  const isRepeated = isRepeatedNow(situation, standingOf(situation, mutation.task).presence)
  const surveyAt = (number: number, point: SurveyRecord['point']) =>
    surveyOf(
      run,
      surveys.findLast((survey) => survey.attempt === number && survey.point === point),
    )
  return attemptsThatStand(situation, mutation, readerVoidedThrough).map((number) => ({
    ...{ id, effect, isRepeated, attempt: number },
    before: surveyAt(number, 'before'),
    after: surveyAt(number, 'after'),
    here: surveyAt(now, isRepeated ? 'before' : 'reused'),
  }))
}

/** What a reused mutation wrote is not here. That counts for a task that names it, or names what was built without it. */
function lostWork(
  situation: Situation,
  { effect, attempt, isRepeated, before, after, here }: Carried,
  { reads, subject }: Reader,
  now: Survey,
): Finding | undefined {
  // The reader does not follow a mutation that this attempt has not reached, so it cannot count on its work.
  if (isRepeated || !here) return undefined
  const built = differences(here, now)
    .filter((entry) => !isRefEntry(entry) && reads.names(entry))
    .flatMap((entry) => now.get(entry) ?? [])
  const known = built.length > 0 ? digestsIn(situation, attempt) : undefined
  const namesNewBuild = built.some((digest) => !known?.has(digest))
  if (!before || !after) {
    // A known command that packs the checkout, such as `npm publish`, would pack the version before a lost bump.
    const packs = reads.everything === true && subject.effect?.makesRefs === false
    // So would any script, after one that may have pushed.
    const followsPush = reads.everything === true && mayPush(effect?.reads)
    const needsCommit =
      reads.names(HEAD_ENTRY) ||
      (now.has(HEAD_ENTRY) && (packs || followsPush || namesNewBuild || mayPush(reads)))
    const mayLackRefs = (effect?.makesRefs ?? !effect) && needsCommit
    return mayLackRefs ? { reason: 'refs', about: [], isUnrecorded: true } : undefined
  }
  // With a commit, the tree that it held is lost too. A file that something else has made anew may be a second build.
  const countsUnnamed = (entry: string) =>
    isRefEntry(entry) ? entry === HEAD_ENTRY : now.has(entry) && now.get(entry) !== before.get(entry)
  const mayFeedBuild = (entry: string) => !isRefEntry(entry) || entry === HEAD_ENTRY
  const lost = differences(before, after).filter(
    (entry) =>
      [here, now].every((survey) => survey.get(entry) !== after.get(entry)) &&
      (reads.names(entry) ||
        (reads.everything === true && countsUnnamed(entry)) ||
        (namesNewBuild && mayFeedBuild(entry))),
  )
  return lost.length > 0 ? { reason: lost.some(isRefEntry) ? 'refs' : 'files', about: lost } : undefined
}

interface Reader {
  task: PlanTask
  subject: Subject
  reads: Reads
}

/** What a reused mutation read has been made anew, and the reader would get something that may stem from that. */
function secondBuild(
  situation: Situation,
  { effect, attempt, before, after, here }: Carried,
  reader: Reader,
  now: Survey,
  unwritten: ReadonlySet<string>,
): Finding | undefined {
  if (effect && !effect.reads) return undefined
  if (!before) {
    const unknown = unrecordedReads(situation, attempt, reader.reads, now)
    return unknown.length > 0 ? { reason: 'files', about: unknown, isUnrecorded: true } : undefined
  }
  const wasRead = (entry: string) => covers(effect?.reads ?? { everything: true, names: () => false }, entry)
  const hasChanged = (entry: string) => ![before.get(entry), after?.get(entry) ?? ''].includes(now.get(entry))
  const stale = differences(before, here ?? now).filter(
    (entry) => before.has(entry) && hasChanged(entry) && !unwritten.has(entry) && wasRead(entry),
  )
  if (stale.length === 0) return undefined

  // A file that was made after the mutation, such as a list of checksums, may have been made from what it read.
  const known = digestsIn(situation, attempt)
  const unseen = [...now].flatMap(([entry, digest]) => (known.has(digest) ? [] : entry))
  const missing = [...before.keys()].filter((entry) => !now.has(entry) && !unwritten.has(entry))
  const read = [...unseen, ...missing].filter((entry) => covers(reader.reads, entry))
  if (read.length === 0 && !readsChangedOutput(situation, reader, attempt)) return undefined
  const about = [...stale, ...read]
  return { reason: about.every(isRefEntry) ? 'refs' : 'files', about }
}

/** Whether a version that took no surveys applied a mutation of this run. */
export function predatesSurveys(situation: Situation): boolean {
  return touchingTheWorkspace(situation).some(({ task }) => {
    const { effects, surveys } = historyOf(situation.run, task.id)
    return effects.some(mutates) && surveys.length === 0
  })
}

function covers(reads: Reads, entry: string): boolean {
  return (reads.everything === true && !isRefEntry(entry)) || reads.names(entry)
}

/** The files among `reads` that may differ from what `attempt` had, if it left no record of them. */
export function unrecordedReads(
  { graph, run, surveyAtStart }: Situation,
  attempt: number,
  reads: Reads,
  now: Survey,
): string[] {
  const putBack = [...run.tasks.values()].flatMap(({ current }) =>
    (current?.reusedFrom?.attempt ?? Infinity) <= attempt
      ? (current?.files ?? []).map(({ path }) => path)
      : [],
  )
  const same = new Set([...Object.keys(graph.plan.sources), ...putBack])
  // The run of an older version goes on as it would have, unless this attempt has built what is read.
  return [...now].flatMap(([entry, digest]) =>
    isRefEntry(entry) || same.has(entry) || surveyAtStart?.get(entry) === digest || !covers(reads, entry)
      ? []
      : entry,
  )
}

function digestsIn({ run, neighbours }: Situation, attempt: number): ReadonlySet<string | null> {
  const surveyed = run.attempts.find((each) => each.attempt === attempt)
  const own = surveyed ? digestsOf(surveyed) : new Set<string>()
  if (!neighbours) return own
  const surveys = neighbours.flatMap((each) => (each.attempt === attempt ? [each.before, each.after] : []))
  return new Set([...own, ...surveys.flatMap((survey) => [...(survey?.values() ?? [])])])
}

const digestsOf = perObject(
  ({ surveys }: Attempt) => new Set(surveys.flatMap(({ changed }) => Object.values(changed))),
)

/** A checksum can also travel in the output of the process that computed it. */
function readsChangedOutput(situation: Situation, { task, subject }: Reader, attempt: number): boolean {
  const { run } = situation
  const hadSameInput = historyOf(run, task.id).starts.some(
    (start) => start.attempt === attempt && start.inputDigest === subject.inputDigest,
  )
  return (
    !hadSameInput &&
    inputSourcesOf(situation, task).some((source) => {
      const { nature, pinned } = historyOf(run, source.giver?.id ?? '').current ?? {}
      return (
        (nature === 'runner' || nature === 'files') && !pinned && hasChangedSince(situation, source, attempt)
      )
    })
  )
}
