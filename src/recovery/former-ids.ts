import { type EffectTraits, outlastsRunner, safeToRepeat } from '../kernel/effect.js'
import type { TaskOutline } from '../kernel/events.js'
import type { PlanTask } from '../kernel/plan.js'
import { compensatedIdOf, compensationIdOf, historyOf, type Run, type TaskHistory } from '../kernel/run.js'
import type { TaskGraph } from './graph.js'
import type { Situation, Subject } from './situation.js'

/** A task that has left the workflow, and may have made the change that another is about to make. */
export interface Former {
  id: string
  /** Without the same input, it is only of the same sort, and the other task is new. */
  hadSameInput: boolean
}

interface Departed {
  byInput: Map<string, string>
  bySort: Map<string, string>
}

const byGraph = new WeakMap<TaskGraph, Departed>()

/** Effects are on record by task id. A rename changes that, and so does a new `foreach` item. */
export function formerOf({ graph, run }: Situation, task: PlanTask, subject: Subject): Former | undefined {
  const departed = byGraph.get(graph) ?? departedFrom(graph, run)
  byGraph.set(graph, departed)
  const twin = departed.byInput.get(subject.inputDigest)
  if (twin !== undefined) return { id: twin, hadSameInput: true }

  const id = task.work.type === 'call' ? departed.bySort.get(sortOf(task.work.call.kind)) : undefined
  if (id === undefined || !graph.find(task.id) || !couldRepeat(task, subject)) return undefined
  return takesPlaceOf(run, task, id) ? { id, hadSameInput: false } : undefined
}

/** Two tasks of one plan are two tasks, and an item that makes its list longer only moves the others. */
function takesPlaceOf({ outlines, workflow }: Run, { id, expansion }: PlanTask, formerId: string): boolean {
  const find = (tasks: TaskOutline[], wanted?: string) => tasks.find((outline) => outline.id === wanted)
  const itemsIn = (tasks: TaskOutline[]) => find(tasks, expansion?.parent)?.needs.length ?? Infinity
  return outlines
    .filter((tasks) => find(tasks, formerId))
    .every((tasks) => !find(tasks, id) && itemsIn(tasks) >= itemsIn(workflow.tasks))
}

/** An edit may well turn `http.call` into `http.request`, but not into a process. */
export function sortOf(kind: string): string {
  return kind.replace(/\..*/, '')
}

/** A probe looks before the task starts, and a new id gets a new idempotency key. */
export function couldRepeat({ reconcile, idempotency }: PlanTask, subject?: Subject): boolean {
  return !reconcile && (subject?.effect?.idempotency ?? idempotency) !== 'idempotent'
}

/** Under another id it would happen a second time. */
export function isOneOff(effect: EffectTraits): boolean {
  return outlastsRunner(effect) && (!safeToRepeat(effect) || effect.idempotency === 'keyed')
}

function departedFrom(graph: TaskGraph, run: Run): Departed {
  const departed: Departed = { byInput: new Map(), bySort: new Map() }
  const kinds = new Map(run.outlines.flat().map(({ id, kind }) => [id, kind]))
  for (const [id, history] of run.tasks) {
    if (graph.find(id) ?? graph.find(compensatedIdOf(id))) continue
    const changes = changesOf(history)
    if (changes.length === 0) continue
    for (const start of history.starts) departed.byInput.set(start.inputDigest, id)
    const undoneAt = historyOf(run, compensationIdOf(id)).effects.findLast(
      ({ end }) => end?.outcome === 'applied',
    )
    const kind = kinds.get(id)
    if (kind && changes.some((change) => isOneOff(change) && change.seq > (undoneAt?.seq ?? 0)))
      departed.bySort.set(sortOf(kind), id)
  }
  return departed
}

function changesOf({ effects }: TaskHistory) {
  return effects.filter((effect) => outlastsRunner(effect) && effect.end?.outcome !== 'not_applied')
}
