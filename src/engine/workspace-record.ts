// Records what the working directory holds around each mutation that reads it, and puts back the refs that one made.
import type { Place } from '../kernel/capability.js'
import type { Effect } from '../kernel/effect.js'
import { isStorageError, messageOf } from '../kernel/errors.js'
import type { Facts } from '../kernel/events.js'
import type { WorkspaceContext } from '../kernel/host.js'
import type { Ledger } from '../kernel/ledger.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf } from '../kernel/run.js'
import { isRefEntry, type Survey, type Workspace } from '../kernel/workspace.js'
import { carriesFiles, predatesSurveys } from '../recovery/files.js'
import type { Standing } from '../recovery/presence.js'
import { isCompensation, outlivesRunner, type Subject } from '../recovery/situation.js'
import { differences, emptySurvey, firstSurveyOf, keptRefsOf, surveyOf } from '../recovery/surveys.js'
import type { LiveAttempt } from './live-attempt.js'
import type { Session } from './session.js'

type Point = Facts<'workspace.surveyed'>['point']

interface Recorder {
  ledger: Ledger
  workspace: Workspace
  keepsCommits: boolean
}

const recorderOf = perObject(async ({ session, context, ledger, remote }: LiveAttempt) => {
  const workspace = remote && (await session.host.openWorkspace?.(context))
  return workspace && { ledger, workspace, keepsCommits: remote.keepsCommits }
})

/** Only CI follows files: on one machine they are as the run left them. */
function isFollowed(live: LiveAttempt, task: PlanTask, subject: Subject): boolean {
  return live.remote !== undefined && outlivesRunner(subject) && !isCompensation(live.situation, task.id)
}

function touchesWorkspace(effect: Effect | undefined): boolean {
  return effect?.reads !== undefined || effect?.makesRefs === true
}

/** Before the first task, and after the attempt's answers are on record. */
export async function surveyAtStart(live: LiveAttempt): Promise<void> {
  if (live.remote && predatesSurveys(live.situation))
    live.situation.surveyAtStart = await (await recorderOf(live))?.workspace.survey()
}

/** For a mutation that is about to execute, or is reused. It returns what is there now, if that can matter. */
export async function arriveAt(
  live: LiveAttempt,
  task: PlanTask,
  subject: Subject,
  standing: Standing,
  point: Exclude<Point, 'after'>,
): Promise<Survey | undefined> {
  if (!isFollowed(live, task, subject)) return undefined
  const isRecorded = touchesWorkspace(subject.effect)
  const isWanted = isRecorded || (point === 'before' && carriesFiles(live.situation))
  const recorder = isWanted ? await recorderOf(live) : undefined
  if (!recorder) return undefined
  const { workspace, keepsCommits } = recorder
  for (const { tags, commits } of keptRefsOf(live.situation.run, task.id, standing)) {
    const isTrusted = keepsCommits && commits && live.situation.hasFile(commits.digest)
    await workspace.restoreRefs({ tags, commits: isTrusted ? commits : undefined })
  }
  const survey = await workspace.survey(subject.effect?.reads?.images)
  if (isRecorded) record(recorder, task.id, survey, { point })
  return survey
}

/** For a mutation that has executed, however it ended. */
export async function leave(live: LiveAttempt, task: PlanTask, subject: Subject): Promise<void> {
  const recorder =
    isFollowed(live, task, subject) && touchesWorkspace(subject.effect) && (await recorderOf(live))
  if (recorder) await recordAfter(recorder, task.id)
}

/** `leave`, for each mutation of an attempt whose process died on this runner. */
export async function surveyInterrupted(
  { host, history }: Session,
  ledger: Ledger,
  { place, keepsCommits }: { place: Place; keepsCommits: boolean },
): Promise<void> {
  const { surveys = [] } = ledger.run.attempts.at(-1) ?? {}
  const open = [...new Map(surveys.map((survey) => [survey.taskId, survey])).values()].filter(
    ({ point, taskId, seq }) =>
      point === 'before' && historyOf(ledger.run, taskId).effects.some((effect) => effect.seq > seq),
  )
  const context: WorkspaceContext = { ...host, place, files: history.files, databasePath: history.path }
  const workspace = open.length > 0 ? await host.openWorkspace?.(context) : undefined
  for (const { taskId } of open) if (workspace) await recordAfter({ ledger, workspace, keepsCommits }, taskId)
}

/** The mutation is over, so a fault here must not fail it. Without the record, a later attempt asks. */
async function recordAfter(recorder: Recorder, taskId: string): Promise<void> {
  const { ledger, workspace, keepsCommits } = recorder
  const { attempt } = ledger.run.attempts.at(-1) ?? {}
  const before = firstSurveyOf(ledger.run, taskId, attempt, 'before') ?? emptySurvey
  try {
    const after = await workspace.survey()
    const kept = differences(before, after).some(isRefEntry)
      ? await workspace.keepRefs(before, after, { withCommits: keepsCommits })
      : undefined
    record(recorder, taskId, after, {
      point: 'after',
      tags: kept?.tags,
      files: kept?.commits && [kept.commits],
    })
    ledger.journal?.flush()
  } catch (error) {
    if (isStorageError(error)) throw error
    ledger.warn(`What ${taskId} left in the working directory could not be recorded: ${messageOf(error)}`)
  }
}

function record(
  { ledger }: Recorder,
  task: string,
  survey: Survey,
  facts: Omit<Facts<'workspace.surveyed'>, 'changed'>,
) {
  const previous = surveyOf(ledger.run, ledger.run.attempts.at(-1)?.surveys.at(-1)) ?? emptySurvey
  const changed = Object.fromEntries(
    differences(previous, survey).map((entry) => [entry, survey.get(entry) ?? null]),
  )
  ledger.record({ kind: 'workspace.surveyed', task, facts: { ...facts, changed } })
}
