import { EVERY_ITEM } from '../kernel/json.js'
import { forget } from '../kernel/memo.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import { compensatedIdOf, compensationIdOf } from '../kernel/run.js'
import type { Expression, Template, ValuePath } from '../kernel/template.js'
import { groupPairs } from '../text/group-by.js'
import { pathsOf } from '../workflow/render.js'
import { labelsOf } from '../workflow/tasks/children.js'
import { templatesOf } from '../workflow/tasks/task-templates.js'

export interface OutputRead {
  /** Absent for the workflow's own outputs. */
  reader?: PlanTask
  /** Within the output. */
  path: ValuePath
}

/** A plan's tasks, with the lookups that scheduling and recovery need. */
export class TaskGraph {
  private positions = new Map<string, number>()
  private dependents: Map<string, PlanTask[]> | undefined
  private labels: Map<string, string> | undefined
  private labelled: Map<string, string> | undefined
  private reads: Map<string, OutputRead[]> | undefined
  private needs = new WeakMap<PlanTask, readonly PlanTask[]>()
  readonly needsOf = (task: PlanTask): readonly PlanTask[] => {
    const needs = this.needs.get(task) ?? task.needs.flatMap((id) => this.find(id) ?? [])
    this.needs.set(task, needs)
    return needs
  }

  constructor(readonly plan: Plan) {
    this.refresh()
  }

  /** The plan's tasks have changed, as they do when a computed list gets its children. */
  refresh(): void {
    this.positions = new Map(this.plan.tasks.map(({ id }, position) => [id, position]))
    this.dependents = this.labels = this.labelled = this.reads = undefined
    this.needs = new WeakMap()
    forget(this)
  }

  /** A task outside the plan, such as a compensation, comes after all of it. */
  positionOf(taskId: string): number {
    return this.positions.get(taskId) ?? this.plan.tasks.length
  }

  find(taskId: string): PlanTask | undefined {
    return this.plan.tasks[this.positionOf(taskId)]
  }

  /** What people call a task: `publish[core]` for a child, else its id. */
  nameOf(taskId: string): string {
    const undone = compensatedIdOf(taskId)
    const label = (this.labels ??= labelsOf(this.plan.tasks)).get(this.find(taskId) ? taskId : undone)
    return label === undefined ? taskId : this.find(taskId) ? label : compensationIdOf(label)
  }

  /** The reverse of `nameOf`. An id, or a name that no task has, is returned as it is. */
  idOf(name: string): string {
    this.labelled ??= new Map(this.plan.tasks.map(({ id }) => [this.nameOf(id), id]))
    const undone = this.labelled.get(compensatedIdOf(name))
    return this.labelled.get(name) ?? (undone === undefined ? name : compensationIdOf(undone))
  }

  dependentsOf({ id }: PlanTask): readonly PlanTask[] {
    this.dependents ??= groupPairs(
      this.plan.tasks.flatMap((dependent) => dependent.needs.map((need) => [need, dependent] as const)),
    )
    return this.dependents.get(id) ?? []
  }

  /** In plan order. A task that `isKnown` is left out, with all that only it leads to. */
  ancestorsOf(task: PlanTask, isKnown?: (ancestor: PlanTask) => boolean): PlanTask[] {
    const unknownNeeds = (next: PlanTask) => this.needsOf(next).filter((need) => !isKnown?.(need))
    return [...reachable(task, unknownNeeds)].sort(
      (left, right) => this.positionOf(left.id) - this.positionOf(right.id),
    )
  }

  hasAncestor(task: PlanTask, test: (ancestor: PlanTask) => boolean): boolean {
    for (const ancestor of reachable(task, this.needsOf)) if (test(ancestor)) return true
    return false
  }

  /** Who reads which part of a task's output. */
  readsOf(taskId: string): OutputRead[] {
    return (this.reads ??= this.collectReads()).get(taskId) ?? []
  }

  private collectReads(): Map<string, OutputRead[]> {
    const { tasks, outputs } = this.plan
    const reads: Map<string, OutputRead[]> = groupPairs<OutputRead>([
      ...tasks.flatMap((task) => outputReadsIn(templatesOf(task), task)),
      ...outputReadsIn(outputs ? [outputs.template, ...Object.values(outputs.vars)] : []),
    ])
    // An aggregate passes its children's outputs on, so whoever reads it reads them.
    for (const task of tasks.toReversed()) {
      if (task.work.type !== 'aggregate' && task.work.type !== 'loop_aggregate') continue
      const passedOn = (reads.get(task.id) ?? []).filter(({ path }) => path[0] !== 'iterations')
      const { children } = task.work
      for (const [index, child] of children.entries()) {
        const names = [EVERY_ITEM, `${index}`, `${index - children.length}`]
        const own = passedOn
          .filter(
            ({ path: [, item, field] }) =>
              names.includes(item ?? EVERY_ITEM) && (field ?? 'output') === 'output',
          )
          .map(({ reader, path }) => ({ reader, path: path.slice(3) }))
        reads.set(child, [...(reads.get(child) ?? []), ...own])
      }
    }
    return reads
  }
}

/** The nearest first, and only as far as the caller reads. */
export function* reachable(start: PlanTask, neighbours: (task: PlanTask) => readonly PlanTask[]) {
  const found = new Set(neighbours(start))
  for (const task of found) {
    yield task
    for (const next of neighbours(task)) found.add(next)
  }
}

/** Each with the id of the task whose output it reads. */
export function outputReadsIn(
  templates: (Template | Expression)[],
  reader?: PlanTask,
): [string, OutputRead][] {
  return templates
    .flatMap((template) => pathsOf(template))
    .filter(([root, , field]) => root === 'tasks' && field === 'output')
    .map(([, id = '', , ...path]) => [id, { reader, path }])
}

/** Such a task starts however its needs ended. */
export function startsRegardless(task: PlanTask): boolean {
  return task.always === true || 'children' in task.work || task.work.type === 'file_boundary'
}
