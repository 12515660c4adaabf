// Lists that read the same part of a task's output are twins. They keep the same items, on one answer.
import { jsonEqual } from '../kernel/json.js'
import { isList, type ListTask } from '../kernel/lists.js'
import type { ListRecord } from '../kernel/run.js'
import { guardedMutations } from './relatives.js'
import type { Situation } from './situation.js'
import { directSourceOf, listSourcesOf } from './sources.js'

/** Lists from inputs and files are read again. */
export function isFromTask(situation: Situation, list: ListTask): boolean {
  return !list.work.isFile && listSourcesOf(situation, list).some(({ giver }) => giver !== undefined)
}

/** The list itself comes first. */
export function twinsOf(situation: Situation, list: ListTask): ListTask[] {
  const path = directSourceOf(situation, list)
  const isTwin = (other: ListTask) =>
    path && other.id !== list.id && jsonEqual(path, directSourceOf(situation, other))
  return [list, ...situation.graph.plan.tasks.filter(isList).filter(isTwin)]
}

/** A twin's record is of use only with its items, since its children have ids of their own. */
export function recordsOf({ run }: Situation, list: ListTask, twins: ListTask[]): ListRecord[] {
  return twins
    .flatMap(({ work }) => run.lists.get(work.parent) ?? [])
    .filter(({ items, taskId }) => items !== undefined || taskId === list.work.parent)
}

/** The nearest mutation in or below the list that has started, or may have. */
export function firstGuarded(situation: Situation, list: ListTask): string | undefined {
  const [guarded] = guardedMutations(situation, list)
  return guarded?.id
}
