import { mutates, outlastsRunner, safeToRepeat } from '../../kernel/effect.js'
import { TaskError } from '../../kernel/failure.js'
import { valueAt } from '../../kernel/json.js'
import type { PlanTask } from '../../kernel/plan.js'
import { type EffectRecord, historyOf, type Run, statusOf } from '../../kernel/run.js'
import type { Lookup } from '../../kernel/template.js'
import { pathsOf, render } from '../../workflow/render.js'
import { drySubject, foresee, unforeseeable } from '../foresight.js'
import { producedPaths } from '../produced-files.js'
import { couldRepeat } from '../../recovery/former-ids.js'
import { planTask, type Reuse } from '../../recovery/planner.js'
import { localSituation, outlivesRunner, type Subject } from '../../recovery/situation.js'
import { type Applied, type Doubt, standingOf } from '../../recovery/standing.js'
import { assertOutputSchema } from '../task-end.js'
import { originOf, undoOf } from './family.js'
import { blocked, type Disposition, doubtfulUndo, type Obstacle, type Review } from './rerun-review.js'

/** What becomes of a task that has to execute, given all that it did in the source and in the source's family. */
export async function judgeExecution(review: Review, task: PlanTask, reason: string): Promise<Disposition> {
  const { source, family, graph } = review
  const { current } = historyOf(source, task.id)
  if (!originOf(family, source, task.id) && current?.nature !== 'pure' && current?.nature !== 'observation') {
    const message = `${current?.reusedFrom?.runId ?? 'the run'}, which holds its effects, is no longer stored`
    return blocked({ rule: 'indirect_effect_history', message, needsFork: true })
  }
  const missing = unreadablePath(review, task)
  if (missing !== undefined) {
    return blocked({
      rule: 'target_input_resolution',
      message: `it reads ${missing}, which a reused output lacks`,
    })
  }
  const renaming = await renamingOf(review, task)
  if (renaming) return blocked(renaming)
  let reuse: Disposition | undefined
  for (const run of family.values()) {
    const { presence } = standingOf(localSituation(graph, run), task)
    if (presence.state === 'absent') continue
    const { isUndone, doubts } = undoOf(family, run, task.id)
    if (isUndone) continue
    const ruling = await judgeRepeat(review, task, run, presence)
    if (ruling && doubts[0]) return blocked(doubtfulUndo(doubts[0]))
    if (ruling?.disposition === 'blocked') return ruling
    reuse ??= ruling
  }
  return reuse ?? { disposition: 'execute', reason }
}

async function renamingOf(review: Review, task: PlanTask): Promise<Obstacle | undefined> {
  const former = review.formerOf(task)
  if (!former) return undefined
  if (former.hadSameInput) {
    const message = `it has already run as ${former.id}, and is not safe to repeat: give it back its name, or its place in the list`
    return { rule: 'unreconciled_effect', message, needsFork: true }
  }
  if (review.roots.has(task.id) && review.restartSuccessful) return undefined
  const subject = await foresee(review.context, task, review.values)
  if ((subject && !outlivesRunner(subject)) || !couldRepeat(task, subject)) return undefined
  const message = `it is new, and ${former.id}, which the file no longer has, made the same sort of change: if it is another task, name it in --from with --restart-successful`
  return { rule: 'possibly_renamed_effect', message, needsRoot: true, needsRestart: true }
}

/** `undefined`: executing it again does no harm. */
async function judgeRepeat(
  review: Review,
  task: PlanTask,
  run: Run,
  presence: Applied | Doubt,
): Promise<Disposition | undefined> {
  const { graph, roots, restartSuccessful, source } = review
  const standing = historyOf(run, task.id).effects.filter(isStanding)
  const unsafe = standing.findLast((effect) => !safeToRepeat(effect))
  const isApplied = presence.state === 'applied'
  // A teardown is meant to follow each go, so naming it is enough.
  if (isApplied && (!unsafe || (task.always && roots.has(task.id) && restartSuccessful))) return undefined

  const subject = await subjectNow(review, task)
  const ruling = subject && planTask(localSituation(graph, run), task, subject)
  if (!unsafe && (ruling?.action ?? 'execute') === 'execute') return undefined
  const where = run === source ? '' : ` in ${run.created.runId}`
  if (!isApplied) {
    const effect = unsafe ?? presence.effect
    const message = `it may already have run${where}, and is not safe to repeat`
    return blocked({ rule: 'unreconciled_effect', message, doubt: effect && { run, effect } })
  }
  const isAskedFor = roots.has(task.id) && historyOf(source, task.id).state === 'succeeded'
  const isSettled = !presence.result || (task.always === true && !followsNewChange(review, task))
  if (subject && ruling?.action === 'reuse' && isSettled && !isAskedFor)
    return (await unmetContract(review, task, presence, ruling)) ?? reuseOf(run, subject, ruling)
  const message = `it was applied${where}, and is not safe to repeat`
  return blocked({
    rule: 'unreconciled_effect',
    message,
    ...(task.always ? { needsRoot: true } : { needsFork: true }),
  })
}

/** A task can fail after its effect was applied, and reusing the effect must not wave that through. */
async function unmetContract({ context, values }: Review, task: PlanTask, { proof }: Applied, ruling: Reuse) {
  const { output, withheld, files } = ruling
  try {
    if (proof === 'result' && !withheld && output !== undefined) await assertOutputSchema(task, output)
    if (task.produces && !files)
      await producedPaths(context.place.workingDirectory, render(task.produces, values.lookupFor(task)))
    return undefined
  } catch (error) {
    if (!(error instanceof TaskError)) throw error
    const message = `it was applied, and is not safe to repeat, but ${error.message}`
    return blocked({ rule: 'output_contract_validation', message })
  }
}

export function isStanding(effect: EffectRecord): boolean {
  return mutates(effect) && ['applied', 'uncertain'].includes(statusOf(effect))
}

/** It is known only if the task reads nothing that is yet to be computed. */
function subjectNow({ context, values, renewed }: Review, task: PlanTask): Promise<Subject | undefined> {
  const stored = values.lookupFor(task)
  const readsRenewed = (path: string[]) => path[0] === 'tasks' && renewed.has(path[1] ?? '')
  if (Object.values(task.vars).flatMap(pathsOf).some(readsRenewed)) return Promise.resolve(undefined)
  const lookup: Lookup = (path) => (readsRenewed(path) ? undefined : stored(path))
  return drySubject(context, task, values, lookup).catch(unforeseeable)
}

function followsNewChange({ graph, context, renewed, source }: Review, task: PlanTask): boolean {
  return graph.hasAncestor(task, ({ id, work }) => {
    if (!renewed.has(id) || work.type !== 'call') return false
    const { current, effects } = historyOf(source, id)
    if (current?.nature)
      return effects.some(outlastsRunner) || ['external', 'unknown', 'agent'].includes(current.nature)
    const traits = context.kinds.get(work.call.kind)?.traits
    return work.call.kind === 'agent' || (traits !== undefined && mutates(traits))
  })
}

function reuseOf(run: Run, { nature, inputDigest }: Subject, ruling: Reuse): Disposition {
  const { reason, output, withheld, files, startedAt = run.created.time } = ruling
  const reusedFrom = { runId: run.created.runId, startedAt }
  const result = { state: 'succeeded', nature, inputDigest, output, withheld, files, reusedFrom } as const
  return { disposition: 'reuse', reason, result }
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
