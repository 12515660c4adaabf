import { type Answer, answersConcern, isApproval } from '../kernel/decision.js'
import { mutates, outlastsRunner } from '../kernel/effect.js'
import type { PlanTask } from '../kernel/plan.js'
import {
  compensationIdOf,
  type EffectRecord,
  historyOf,
  type Reconciliation,
  type TaskHistory,
  type TaskResult,
} from '../kernel/run.js'
import { endOfEarlierRuns, gapsOf, isCompensation, type Situation } from './situation.js'

type Happening =
  | { type: 'mutation'; effect: EffectRecord; inputDigest: string | undefined }
  | { type: 'compensation'; effect: EffectRecord }
  | { type: 'reconciliation'; effect: EffectRecord; reconciliation: Reconciliation }
  | { type: 'probe'; probe: TaskHistory['probes'][number] }
  | { type: 'result'; result: TaskResult }
  /** `taskEnded`: the part of that attempt which was saved already holds the task's end. */
  | { type: 'gap'; taskEnded: boolean }
  | { type: 'answer'; answer: Answer }

export type Moment = Happening & { attempt: number; order: number }

const GAP_ORDER = Number.MAX_SAFE_INTEGER - 1
const ANSWER_ORDER = Number.MAX_SAFE_INTEGER

/**
 * What is known of a task, in the order in which it holds. A gap comes after what its attempt did save, and an
 * answer after the attempt that it speaks for, however late it was given: that is why an old answer fires once.
 */
export function timelineOf(situation: Situation, task: PlanTask): Moment[] {
  const { run, newRunner, attempt: now } = situation
  const isUntouched = !run.tasks.has(task.id) && !run.tasks.has(compensationIdOf(task.id))
  if (isUntouched && run.answers.length === 0 && gapsOf(situation).length === 0) return []
  const { starts, effects, probes, results } = historyOf(run, task.id)
  const at = ({ attempt, seq }: { attempt: number; seq: number }, happening: Happening): Moment => ({
    attempt,
    order: seq,
    ...happening,
  })
  const startOf = (effect: EffectRecord) => starts.findLast(({ seq }) => seq < effect.seq)
  const stillThere = (effect: EffectRecord) =>
    outlastsRunner(effect) ||
    (mutates(effect) && (effect.attempt === now || !(newRunner || startOf(effect)?.besideService)))

  const moments = [
    ...effects.filter(stillThere).flatMap((effect) => [
      at(effect, {
        type: 'mutation',
        effect,
        inputDigest: startOf(effect)?.inputDigest,
      }),
      ...effect.reconciliations.map((entry) =>
        at(entry, { type: 'reconciliation', effect, reconciliation: entry }),
      ),
    ]),
    ...historyOf(run, compensationIdOf(task.id)).effects.map((effect) =>
      at(effect, { type: 'compensation', effect }),
    ),
    ...probes.map((probe) => at(probe, { type: 'probe', probe })),
    ...results.map((result) => at(result, { type: 'result', result })),
    ...gapsOf(situation).map((attempt) =>
      at(
        { attempt, seq: GAP_ORDER },
        { type: 'gap', taskEnded: results.some((end) => end.attempt === attempt) },
      ),
    ),
    ...newestAnswers(run.answers, task.id).map((answer) =>
      at({ attempt: answer.through, seq: ANSWER_ORDER }, { type: 'answer', answer }),
    ),
    ...freshStartOfCompensation(situation, task),
  ]
  return moments.sort((left, right) => left.attempt - right.attempt || left.order - right.order)
}

/** A compensation runs only on a task that is known to be in effect now, so no earlier one can have done its work. */
function freshStartOfCompensation(situation: Situation, { id }: PlanTask): Moment[] {
  const { run, newRunner, attempt: now } = situation
  if (!isCompensation(situation, id)) return []
  const through = newRunner ? now - 1 : endOfEarlierRuns(situation)
  const mayHaveRun =
    gapsOf(situation).length > 0 || historyOf(run, id).effects.some(({ attempt }) => attempt <= through)
  const answer = { verb: 'start-over', through, actor: '', source: '' } as const
  return mayHaveRun ? [{ type: 'answer', answer, attempt: answer.through, order: ANSWER_ORDER }] : []
}

/** One for each attempt that was answered. Only what speaks of what happened counts. */
function newestAnswers(answers: readonly Answer[], taskId: string): Answer[] {
  const relevant = answers.filter(
    ({ verb, taskId: about }) =>
      verb === 'start-over' || (about === taskId && !isApproval(verb) && !answersConcern(verb)),
  )
  return [...new Map(relevant.map((answer) => [answer.through, answer])).values()]
}
