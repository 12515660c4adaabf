import { type EffectTraits, outlastsRunner, safeToRepeat } from '../kernel/effect.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { labelOrId, type Run } from '../kernel/run.js'
import { groupPairs } from '../text/group-by.js'
import { type Standing, triesOf } from './presence.js'
import { isCompensation, outlivesRunner, type Situation, type Subject } from './situation.js'
import { standingOf } from './standing.js'

/** A task that has left the workflow, and may have made the change that another is about to make. */
export interface Former {
  id: string
  /** What people called it. */
  name: string
  /** Without the same input, it is only of the same sort or from the same list, and the other task is new. */
  hadSameInput: boolean
}

/** Effects are on record by task id, which a rename changes, and so does an edit to an item of a list. */
export function formerOf(
  situation: Situation,
  task: PlanTask,
  subject: Subject,
  { voidedThrough }: Standing,
): Former | undefined {
  const { graph, run } = situation
  if (run.outlines.length < 2 || !graph.find(task.id) || task.work.type !== 'call') return undefined
  function replaced(mark: string, hadSameInput: boolean): Former | undefined {
    // `rerun` and `start-over` speak of what had happened when they were given.
    const former = departedBefore(situation, task, mark).find(({ attempt }) => attempt > voidedThrough)
    return former && { id: former.id, name: former.name, hadSameInput }
  }
  const twin = replaced(`input ${subject.inputDigest}`, true)
  if (twin || !outlivesRunner(subject)) return twin
  return (
    replaced(`list ${listOf(task.id)}`, false) ??
    (couldRepeat(task, subject) ? replaced(`sort ${sortOf(task.work.call.kind)}`, false) : undefined)
  )
}

/** Whether a child that is or may be applied has gone from the task's list. */
export function hasLostSibling(situation: Situation, { id }: PlanTask): boolean {
  return situation.run.outlines.length > 1 && departedIn(situation).has(`list ${listOf(id)}`)
}

function departedBefore(situation: Situation, task: PlanTask, mark: string) {
  const plans = plansOf(situation.run)
  const departed = departedIn(situation).get(mark) ?? []
  // Two tasks of one plan are two tasks, however alike.
  return departed.filter(({ id }) => !plans.some((ids) => ids.has(id) && ids.has(task.id)))
}

const plansOf = perObject(({ outlines }: Run) => outlines.map((tasks) => new Set(tasks.map(({ id }) => id))))

/** The tasks that are gone and whose change may be in the world, by each mark that a successor could share. */
const departedIn = perObject((situation: Situation) => {
  const { graph, run } = situation
  const outlines = new Map(run.outlines.flat().map((outline) => [outline.id, outline]))
  const inputsNow = new Set(graph.plan.tasks.map(({ id }) => situation.subjectOf(id)?.inputDigest))
  return groupPairs(
    [...run.tasks].flatMap(([id, { starts }]) => {
      const outline = outlines.get(id)
      if (!outline || graph.find(id) || isCompensation(situation, id)) return []
      const oneOffs = triesOf(standingOf(situation, placeholderFor(id)).presence).filter(isOneOff)
      if (oneOffs.length === 0) return []
      const marks = starts.map(({ inputDigest }) => `input ${inputDigest}`)
      const hasTwin = starts.some(({ inputDigest }) => inputsNow.has(inputDigest))
      if (!hasTwin && oneOffs.some(outlastsRunner)) {
        marks.push(`sort ${sortOf(outline.kind)}`)
        if (listOf(id)) marks.push(`list ${listOf(id)}`)
      }
      const attempt = Math.max(...oneOffs.map((effect) => effect.attempt))
      return marks.map((mark) => [mark, { id, name: labelOrId(outline), attempt }] as const)
    }),
  )
})

/** A standing is read from the history by id, so a task that no plan holds has one too. */
function placeholderFor(id: string): PlanTask {
  const work: PlanTask['work'] = { type: 'aggregate', children: [] }
  const retry = { maxAttempts: 1, backoffMs: 0 }
  return { id, origin: { file: '', path: [] }, work, needs: [], vars: {}, failure: 'stop', retry }
}

/** The outermost list that a task is a child of, or lies inside a child of. Otherwise it is empty. */
function listOf(id: string): string {
  return /^(.*?)--(?:\d{4}|item)-[\da-f]{12}(?:--|$)/.exec(id)?.[1] ?? ''
}

/** An edit may well turn `http.call` into `http.request`, but not into a process. */
function sortOf(kind: string): string {
  return kind.replace(/\..*/, '')
}

/** A probe looks before the task starts, and a new id gets a new idempotency key. */
function couldRepeat({ reconcile, idempotency }: PlanTask, { effect }: Subject): boolean {
  return !reconcile && (effect?.idempotency ?? idempotency) !== 'idempotent'
}

/** Under another id it would happen a second time. */
function isOneOff(effect: EffectTraits): boolean {
  return !safeToRepeat(effect) || effect.idempotency === 'keyed'
}
