import { answersConcern, type ConcernReason, type QuestionReason, type Verb } from '../kernel/decision.js'
import { digestOf } from '../kernel/digest.js'
import type { Json } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { endOfEarlierRuns, type Situation } from './situation.js'

/** Why a task that remains might not agree with the mutations that earlier attempts applied. */
export interface Concern {
  reason: ConcernReason
  /** Those mutations. */
  applied: string[]
  /** The last attempt in which one of them was applied. */
  attempt: number
  /** What disagrees: tasks, values, files or refs. */
  about: string[]
  /** Nothing shows that they differ, and nothing shows that they are the same. */
  isUnrecorded?: boolean
  /** How a list differs from the pinned one. `hidden`: its source has changed, behind a task that computes on it. */
  change?: 'grown' | 'shrunk' | 'hidden' | 'unknown'
  /** The items that the question is about, masked. */
  items?: Json[]
  /** An answer that names those items by its id counts if it speaks for this attempt or a later one. */
  answeredSince?: number
}

/** It ends the id of an answer, which so names its question even when the record of that is lost. */
export function digestOfConcern({ reason, applied, change, items = [] }: Concern): string {
  if (change) return digestOf([reason, change, items.map((item) => digestOf(item)).sort()])
  return digestOf([topicOf(reason), isMendedByRerun(reason) ? applied.toSorted() : []])
}

/** Whether `rerun` on the applied mutations would remove the cause. */
export function isMendedByRerun(reason: ConcernReason): boolean {
  return reason === 'files' || reason === 'refs' || reason === 'secret'
}

/** Whoever has a task go on without its old steering value has seen that its condition may be false. */
function topicOf(reason: QuestionReason): QuestionReason {
  return reason === 'steering' ? 'condition' : reason
}

export function isWaived(situation: Situation, task: PlanTask, concern: Concern): boolean {
  return answerTo(situation, task, concern) === 'proceed'
}

/** The newest. An answer covers what its question said, of the mutations that had been applied by then. */
export function answerTo(situation: Situation, task: PlanTask, concern: Concern): Verb | undefined {
  const { run } = situation
  return run.answers.findLast(({ verb, taskId, through, inputDigest, attempt }) => {
    if (!answersConcern(verb) || taskId !== task.id) return false
    const since = inputDigest === undefined ? undefined : concern.answeredSince
    if (through < (since ?? concern.attempt)) return false
    if (inputDigest !== undefined) return digestOfConcern(concern).startsWith(inputDigest)
    const asked = run.attempts
      .find((asker) => asker.attempt === through)
      ?.questions.find((question) => question.taskId === taskId && question.verbs.includes(verb))
    // An answer that was given ahead of any question is meant only for the run that it was given to.
    if (!asked) return attempt > endOfEarlierRuns(situation)
    return topicOf(asked.reason === 'offer' ? 'order' : asked.reason) === topicOf(concern.reason)
  })?.verb
}
