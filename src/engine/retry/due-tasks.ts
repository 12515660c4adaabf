// Asks the planner about a task that a retry or a repair cannot take over. The run asks again, with the live input.
import { mutates, outlastsRunner, safeToRepeat } from '../../kernel/effect.js'
import { TaskError } from '../../kernel/failure.js'
import { valueAt } from '../../kernel/json.js'
import type { PlanTask } from '../../kernel/plan.js'
import { historyOf } from '../../kernel/run.js'
import type { Lookup } from '../../kernel/template.js'
import { planTask } from '../../recovery/planner.js'
import { type Presence, triesOf } from '../../recovery/presence.js'
import { sourceResultOf, succeededInSource } from '../../recovery/restart.js'
import type { Reuse } from '../../recovery/ruling.js'
import type { Subject } from '../../recovery/situation.js'
import { standingOf } from '../../recovery/standing.js'
import { obstacleOf } from '../../recovery/upstream-rules.js'
import { pathsOf, render } from '../../workflow/render.js'
import { localAnswer, presume, presumedAnswers } from '../answers.js'
import { drySubject, foresee, unforeseeable } from '../look-ahead.js'
import { producedPaths } from '../produced-files.js'
import { assertReusedOutput } from '../task-end.js'
import { blocked, type Disposition, type Review } from './review.js'

export async function judgeDueTask(review: Review, task: PlanTask, reason: string): Promise<Disposition> {
  const { situation, values } = review
  const missing = unreadablePath(review, task)
  if (missing !== undefined)
    return blocked({
      rule: 'target_input_resolution',
      message: `it reads ${missing}, which a reused output lacks`,
    })
  const known = await subjectNow(review, task)
  const subject = known ?? (await likelySubject(review, task))
  if (!subject) return { disposition: 'execute', reason }

  let ruling = planTask(situation, task, subject)
  // `--restart-successful` on a root is the answer to the questions that are only about naming it.
  const isAboutNaming =
    ruling.action === 'ask' && ruling.former?.hadSameInput === false && !hasSuccessfulRoot(review)
  const isTeardown =
    task.always && ruling.action !== 'execute' && ruling.standing.presence.state === 'applied'
  const isUndecided = () => presumedAnswers(situation).every(({ taskId }) => taskId !== task.id)
  if (
    (isAboutNaming || isTeardown) &&
    review.roots.has(task.id) &&
    review.restartSuccessful &&
    isUndecided()
  ) {
    presume(situation, localAnswer(`rerun ${task.id}`, situation))
    ruling = planTask(situation, task, subject)
  }
  const { presence } = ruling.standing
  if (ruling.action === 'ask') return blocked(obstacleOf(situation, task, ruling, presence))
  if (ruling.action === 'probe' && presence.state === 'doubt')
    return { disposition: 'execute', reason: 'its probe will tell whether it happened' }
  if (ruling.action !== 'reuse') return { disposition: 'execute', reason }
  const unmet = await unmetContract(review, task, presence, ruling)
  if (!unmet) values.set(task.id, { output: ruling.output, withheld: ruling.withheld })
  return unmet ?? { disposition: 'reuse', reason: ruling.reason }
}

/** A root that had succeeded needs `--restart-successful` anyway, so the flag is then no answer for other tasks. */
function hasSuccessfulRoot({ situation, roots }: Review): boolean {
  return [...roots].some((id) => succeededInSource(situation, id))
}

/** Whether a task has done something that a plain `--from` must not do again. */
export function isAppliedForGood({ situation }: Review, task: PlanTask): boolean {
  const { presence } = standingOf(situation, task)
  return presence.state === 'applied' && !triesOf(presence).every(safeToRepeat)
}

/** It is known only if the task reads nothing that is yet to be computed. */
function subjectNow({ context, values, renewed }: Review, task: PlanTask): Promise<Subject | undefined> {
  const stored = values.lookupFor(task)
  const isUnknown = (path: string[]) =>
    path[0] === 'tasks' &&
    renewed.has(path[1] ?? '') &&
    (path[2] !== 'output' || !values.productOf(path[1] ?? ''))
  if (Object.values(task.vars).flatMap(pathsOf).some(isUnknown)) return Promise.resolve(undefined)
  const lookup: Lookup = (path) => (isUnknown(path) ? undefined : stored(path))
  return drySubject(context, task, values, lookup).catch(unforeseeable)
}

/** What the task will be if its input comes out as before. */
async function likelySubject(
  { situation, context, values }: Review,
  task: PlanTask,
): Promise<Subject | undefined> {
  const { starts, effects } = historyOf(situation.run, task.id)
  const start = starts.at(-1)
  const foreseen = await foresee(context, task, values)
  if (!start) return foreseen
  const last = effects.findLast(mutates)
  const effect = foreseen?.effect ?? (start.nature === 'agent' ? undefined : last && { ...last, summary: '' })
  return { ...foreseen, nature: start.nature, inputDigest: start.inputDigest, effect, expectsMore: false }
}

/** A task can fail after its effect was applied, and reusing the effect must not wave that through. */
async function unmetContract({ context, values }: Review, task: PlanTask, presence: Presence, ruling: Reuse) {
  try {
    await assertReusedOutput(task, presence, ruling)
    if (task.produces && !ruling.files)
      await producedPaths(context.place.workingDirectory, render(task.produces, values.lookupFor(task)))
    return undefined
  } catch (error) {
    if (!(error instanceof TaskError)) throw error
    const message = `it was applied, and is not safe to repeat, but ${error.message}`
    return blocked({ rule: 'output_contract_validation', message, verbs: ['rerun'] })
  }
}

/** Whether a task that has been judged is about to change the outside, so that a teardown below it is due again. */
export function willChangeOutside({ situation, context }: Review, { id, work }: PlanTask): boolean {
  if (work.type !== 'call') return false
  const nature = sourceResultOf(situation, id)?.nature
  if (nature)
    return (
      historyOf(situation.run, id).effects.some(outlastsRunner) ||
      ['external', 'unknown', 'agent'].includes(nature)
    )
  const { traits, runsAgent = false } = context.kinds.get(work.call.kind) ?? {}
  return runsAgent || (traits !== undefined && outlastsRunner(traits))
}

/** A task with a condition may never get to read it. */
function unreadablePath({ values, renewed, roots }: Review, task: PlanTask): string | undefined {
  if (!roots.has(task.id) || task.work.type !== 'call' || task.when || task.routeGuards) return undefined
  return pathsOf(task.work.call.input)
    .find(([root, id = '', field, ...path]) => {
      const output =
        root === 'tasks' && field === 'output' && !renewed.has(id) && values.productOf(id)?.output
      return output !== false && output !== undefined && valueAt(output, path) === undefined
    })
    ?.join('.')
}
