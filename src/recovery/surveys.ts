import { perObject } from '../kernel/memo.js'
import { type Attempt, historyOf, type Run, type SurveyRecord } from '../kernel/run.js'
import type { KeptRefs, Survey } from '../kernel/workspace.js'
import { type Standing, triesOf } from './presence.js'

export const emptySurvey: Survey = new Map()

const surveysIn = perObject<Attempt, Survey[]>(() => [])

/** The whole of what a record saw. Records that saw no change share one map. */
export function surveyOf(run: Run, record: SurveyRecord | undefined): Survey | undefined {
  const attempt = record && run.attempts.findLast((each) => each.attempt === record.attempt)
  if (!attempt) return undefined
  const surveys = surveysIn(attempt)
  for (const { changed } of attempt.surveys.slice(surveys.length))
    surveys.push(withChanges(surveys.at(-1) ?? emptySurvey, changed))
  return surveys[attempt.surveys.lastIndexOf(record)]
}

/** What a task's first try in `attempt` found or left. */
export function firstSurveyOf(
  run: Run,
  taskId: string,
  attempt: number | undefined,
  point: SurveyRecord['point'],
): Survey | undefined {
  const { surveys } = historyOf(run, taskId)
  return surveyOf(
    run,
    surveys.find((each) => each.attempt === attempt && each.point === point),
  )
}

function withChanges(previous: Survey, changed: SurveyRecord['changed']): Survey {
  const changes = Object.entries(changed)
  if (changes.length === 0) return previous
  const survey = new Map(previous)
  for (const [entry, digest] of changes) {
    if (digest === null) survey.delete(entry)
    else survey.set(entry, digest)
  }
  return survey
}

const differencesFrom = perObject((left: Survey) =>
  perObject((right: Survey) => [
    ...[...left].flatMap(([entry, digest]) => (right.get(entry) === digest ? [] : entry)),
    ...[...right.keys()].filter((entry) => !left.has(entry)),
  ]),
)

/** The entries that only one has, or whose digests differ. */
export function differences(left: Survey, right: Survey): readonly string[] {
  return left === right ? [] : differencesFrom(left)(right)
}

/** The refs that the tries of a mutation made, as far as those tries still stand. Oldest first. */
export function keptRefsOf(run: Run, taskId: string, { presence }: Standing): KeptRefs[] {
  const attempts = new Set(triesOf(presence).map(({ attempt }) => attempt))
  return historyOf(run, taskId).surveys.flatMap(({ attempt, tags, files }) =>
    tags && attempts.has(attempt) ? { tags, commits: files?.[0] } : [],
  )
}
