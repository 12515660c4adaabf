// A step's `needs` hold the steps before it, which it follows even if they were skipped. What it cannot do without
// is less than that.
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { pathsOf } from '../workflow/render.js'
import { templatesOf } from '../workflow/tasks/task-templates.js'
import { reachable, type TaskGraph } from './graph.js'

/** A task's needs, less those that are there only for the order of steps. */
export function namedNeedsOf(graph: TaskGraph, task: PlanTask): readonly PlanTask[] {
  const { follows } = task
  return follows ? graph.needsOf(task).filter(({ id }) => !follows.includes(id)) : graph.needsOf(task)
}

/** The steps whose output a step reads. One that also asks how such a step ended looks after itself. */
export function stepsReadBy(graph: TaskGraph, task: PlanTask): PlanTask[] {
  if (!task.follows) return []
  const reads = templatesOf(task)
    .flatMap((template) => pathsOf(template))
    .filter(([root]) => root === 'tasks')
  const ids = new Set(reads.map(([, id = '']) => id))
  for (const [, id = '', field] of reads) if (field !== 'output') ids.delete(id)
  return [...ids].flatMap((id) => graph.find(id) ?? [])
}

/** The tasks that must have succeeded for a task to start. */
export function requirementsOf(graph: TaskGraph, task: PlanTask): readonly PlanTask[] {
  return [...namedNeedsOf(graph, task), ...stepsReadBy(graph, task)]
}

export function isRequiredBy(graph: TaskGraph, task: PlanTask, otherId: string): boolean {
  const other = graph.find(otherId)
  return other !== undefined && [...reachable(other, (next) => requirementsOf(graph, next))].includes(task)
}

/** The steps that a condition may skip, directly or through what they require, while later ones go on. */
export const optionalSteps = perObject((graph: TaskGraph): ReadonlySet<PlanTask> => {
  const optional = new Set<PlanTask>()
  for (const task of graph.plan.tasks) {
    if (!task.step) continue
    const isConditional = task.when !== undefined || task.routeGuards !== undefined
    if (isConditional || requirementsOf(graph, task).some((each) => optional.has(each))) optional.add(task)
  }
  return optional
})
