// What a question says of a release tool that finds the tag of its own broken try, and exits 0 with nothing done.
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type Run } from '../kernel/run.js'
import { HEAD_ENTRY, isRefEntry } from '../kernel/workspace.js'
import type { Presence } from '../recovery/presence.js'
import { differences, emptySurvey, firstSurveyOf } from '../recovery/surveys.js'

export const DENIED_BY_PROBE = 'it succeeded, but its probe shows that its work is still not there'

/** Sentences to add to a question. A try that left no record may have made refs, if `mayMakeRefs`. */
export function ownTagWarning(run: Run, taskId: string, mayMakeRefs = false): string {
  const { surveys } = historyOf(run, taskId)
  const tries = surveys
    .filter(({ point }) => point === 'before')
    .map(({ attempt }) => ({
      before: firstSurveyOf(run, taskId, attempt, 'before') ?? emptySurvey,
      after: firstSurveyOf(run, taskId, attempt, 'after'),
    }))
  const made = tries.some(({ before, after }) => after && differences(before, after).some(isRefEntry))
  const last = tries.at(-1)
  const isUnrecorded = !last || (!last.after && last.before.has(HEAD_ENTRY))
  if (!made && !(mayMakeRefs && isUnrecorded)) return ''
  return ` It ${made ? 'made' : 'may have made'} tags or commits. If repeated, a release tool may find its own tag, do nothing and succeed: remove a pushed tag first, or finish by hand. A probe guards against that.`
}

/** Why an applied task does not count as checked. */
export function whyUnchecked({ reconcile }: PlanTask, presence: Presence): string {
  const effect = presence.state === 'absent' ? undefined : presence.effect
  const { message, failureKind } = effect?.end ?? {}
  if (message === DENIED_BY_PROBE) return 'but its probe then showed that its work was not there'
  // Where messages are not kept, the record cannot tell the two apart.
  const mayBeProbe = reconcile?.notApplied && effect?.effectClass === 'process_execution' && !message
  return mayBeProbe && failureKind === 'assertion'
    ? 'but its probe or one of its checks then failed'
    : 'and its expectations failed or were never evaluated'
}
