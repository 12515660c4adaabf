// A command that follows a broken try may find what that try left, such as a tag, and exit 0 with nothing done.
import type { Step } from '../kernel/capability.js'
import { outlastsRunner, safeToRepeat } from '../kernel/effect.js'
import { TaskError } from '../kernel/failure.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type Run } from '../kernel/run.js'
import { HEAD_ENTRY } from '../kernel/workspace.js'
import { brokenTriesOf, refsMadeIn, signsOfIdleness } from '../recovery/own-tags.js'
import type { Presence } from '../recovery/presence.js'
import type { Subject } from '../recovery/situation.js'
import { firstSurveyOf } from '../recovery/surveys.js'
import type { EffectSite } from './effect-site.js'
import type { TaskFrame } from './preparation.js'
import { find } from './probe.js'

const DENIED_BY_PROBE = 'it succeeded, but its probe shows that its work is still not there'
const MAY_BE_IDLE = 'it succeeded, but may have done nothing'

/** Such a command fails unless its probe or its refs speak for it. It stays on record as applied, for a person to judge. */
export function confirmingRepeat(site: EffectSite, frame: TaskFrame, step: Step): Step {
  const { live, task } = site
  const { effect } = step
  if (effect?.effectClass !== 'process_execution') return step
  const broken = brokenTriesOf(live.situation, task)
  const { reconcile } = task
  const isRefutable = reconcile?.notApplied !== undefined && Boolean(broken?.recorded.length)
  const mayTag = effect.makesRefs && outlastsRunner(effect) && !safeToRepeat(effect) && !effect.probed
  if (!broken || !(isRefutable || mayTag)) return step
  return {
    ...step,
    async execute(execution) {
      const workspace = mayTag ? await live.session.host.openWorkspace?.(live.context) : undefined
      const report = await workspace?.watchRefs?.()
      const output = await step.execute(execution)
      const signs = report && signsOfIdleness(live.situation, task, step, broken, await report())
      const seen =
        reconcile && (isRefutable || signs) && (await find(site, frame, reconcile, reconcile.withinSeconds))
      const failure = (message: string, hint: string) =>
        new TaskError('assertion', message, { hint, output, outcome: 'applied' })
      if (seen && seen.finding === 'not_applied')
        throw failure(
          DENIED_BY_PROBE,
          'It may have found what an earlier try left, such as a tag, and done nothing. Remove that, or finish by hand.',
        )
      if (!signs || (seen && seen.finding === 'holds')) return output
      const sign =
        signs.tags.length > 0
          ? `it found ${signs.tags.join(', ')}, which an earlier try may have tagged`
          : 'it made no tag or commit, and an earlier try may have pushed some'
      throw failure(`${MAY_BE_IDLE}: ${sign}`, `${WAYS_OUT} A probe would settle this without you.`)
    },
  }
}

const WAYS_OUT =
  'If all of its work is there, or once you have finished it by hand, answer reuse. Or remove the pushed tags and commits, and answer rerun.'

/** Sentences to add to a doubt. A try that left no record may have made refs, if `mayMakeRefs`. */
export function ownTagWarning(run: Run, taskId: string, mayMakeRefs = false): string {
  const attempts = historyOf(run, taskId).surveys.flatMap(({ point, attempt }) =>
    point === 'before' ? attempt : [],
  )
  const made = attempts.some((attempt) => refsMadeIn(run, taskId, attempt)?.length)
  const last = attempts.at(-1)
  const isUnrecorded =
    last === undefined ||
    (!refsMadeIn(run, taskId, last) && firstSurveyOf(run, taskId, last, 'before')?.has(HEAD_ENTRY))
  if (!made && !(mayMakeRefs && isUnrecorded)) return ''
  return ` It ${made ? 'made' : 'may have made'} tags or commits. If they were pushed, remove them before it is repeated, or finish by hand.`
}

/** Why an applied task does not count as checked. */
export function whyUnchecked(
  task: PlanTask,
  { expectsMore }: Pick<Subject, 'expectsMore'>,
  presence: Presence,
): string {
  const effect = presence.state === 'absent' ? undefined : presence.effect
  const { message, failureKind } = effect?.end ?? {}
  const idle = `it may have found the tag of an earlier try, and done nothing. ${WAYS_OUT}`
  if (message?.startsWith(MAY_BE_IDLE)) return `but ${idle}`
  if (message === DENIED_BY_PROBE) return `but its probe then showed that its work was not there. ${WAYS_OUT}`
  // Where messages are not kept, the record cannot tell these apart.
  if (effect?.effectClass === 'process_execution' && !message && failureKind === 'assertion') {
    if (task.reconcile?.notApplied) return 'but its probe or one of its checks then failed.'
    if (!expectsMore) return `but ${idle}`
  }
  return 'and its expectations failed or were never evaluated.'
}
