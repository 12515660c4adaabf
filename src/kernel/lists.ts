// A list that is computed while the run goes on is three things in a plan: a task that reads the list, the pattern
// of one child's tasks, and the task that gathers the children. A run puts the children in the pattern's place.
import type { PlanTask, Work } from './plan.js'

export type ListTask = PlanTask & { work: Extract<Work, { type: 'list' }> }

export function isList(task: PlanTask): task is ListTask {
  return task.work.type === 'list'
}

export function isPattern({ id, stamp }: PlanTask): boolean {
  return stamp?.pattern === id
}

/** `parent` is the id of the task as it is written. */
export function listIdOf(parent: string): string {
  return `${parent}--list`
}

/** What the ids of the pattern's tasks start with. */
export function patternIdOf(parent: string): string {
  return `${parent}[*]`
}

/** It holds no place in the list, so that a child keeps its record and its idempotency key when others come and go. */
export function childIdOf(parent: string, itemId: string): string {
  return `${parent}--item-${itemId.slice(0, 12)}`
}

/** Whether the task gathers the computed list `parent`, or belongs to its pattern or to one of its children. */
export function belongsToList({ id, stamp }: PlanTask, parent: string): boolean {
  return id === parent || stamp?.parent === parent
}

/** The tasks that each child of the list is made from. */
export function patternOfList({ work }: ListTask, tasks: readonly PlanTask[]): PlanTask[] {
  return work.pattern ?? tasks.filter(({ stamp }) => stamp?.parent === work.parent)
}
