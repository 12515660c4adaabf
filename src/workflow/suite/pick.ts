// `--only`, `--tag` and `--shard`.
import { planDigestOf } from '../../kernel/digest.js'
import { AgentctlError } from '../../kernel/errors.js'
import { isList, listIdOf } from '../../kernel/lists.js'
import type { Plan, PlanTask, SuiteRequest } from '../../kernel/plan.js'
import type { Expression, Template } from '../../kernel/template.js'
import { didYouMean } from '../../text/suggest.js'
import { pathsOf } from '../render.js'
import { templatesOf } from '../tasks/task-templates.js'
import { fieldsOf, mapOf } from '../templates.js'

type Selection = Pick<SuiteRequest, 'only' | 'tags'>

export function picksTasks({ only = [], tags = [] }: Selection): boolean {
  return only.length + tags.length > 0
}

function isNamed({ id, name = '' }: PlanTask, text: string, prefix: string): boolean {
  const wanted = text.toLowerCase()
  // A part of a file's path would otherwise pick all of that file.
  return [name, text.includes(':') ? `${prefix}:${id}` : id].some((each) =>
    each.toLowerCase().includes(wanted),
  )
}

/**
 * The plan with only the tasks that are asked for, what those need, the steps before them, and the `always` ones.
 * It has no task if none is asked for. `prefix` is what the file's ids start with in a run of many.
 */
export function pickTasks(plan: Plan, selection: Selection, prefix: string): Plan {
  if (!picksTasks(selection)) return plan
  const { only = [], tags = [] } = selection
  const isWanted = (task: PlanTask) =>
    (only.length === 0 || only.some((text) => isNamed(task, text, prefix))) &&
    (tags.length === 0 || tags.some((tag) => task.tags?.includes(tag)))
  // A computed list is picked whole, through the task that gathers it.
  const picked = new Set(
    plan.tasks
      .filter(isWanted)
      .map((task) => (isList(task) ? task.work.parent : (task.stamp?.parent ?? task.id))),
  )
  // A step needs the one before it.
  for (const task of plan.tasks.toReversed()) {
    if (!picked.has(task.id)) continue
    for (const id of [task.id, ...task.needs, ...(task.after ?? [])]) picked.add(id)
  }
  if (picked.size === 0) return { ...plan, tasks: [] }

  const canRead = (nodes: (Template | Expression)[]) =>
    nodes.flatMap(pathsOf).every(([root, id = '']) => root !== 'tasks' || picked.has(id))
  const isPicked = (id: string) => picked.has(id)
  for (const task of plan.tasks) {
    // What would clean up after a task that is left out has nothing to do.
    const hasItsParts = !('children' in task.work) || task.work.children.every(isPicked)
    const hasItsRouters = task.routeGuards?.every(isPicked) ?? true
    const hasItsList = !task.stamp || isPicked(listIdOf(task.stamp.parent))
    if (task.always && hasItsList && hasItsParts && hasItsRouters && canRead(templatesOf(task)))
      picked.add(task.id)
  }
  const tasks = withoutOthers(plan.tasks, isPicked)
  const planDigest = planDigestOf(plan.workflowDigest, tasks)
  if (!plan.outputs) return { ...plan, tasks, planDigest }

  const { template, vars } = plan.outputs
  const variablesIn = (field: Template) =>
    pathsOf(field).flatMap(([root, name = '']) => (root === 'vars' ? (vars[name] ?? []) : []))
  const fields = Object.entries(fieldsOf(template)).filter(([, field]) =>
    canRead([field, ...variablesIn(field)]),
  )
  return {
    ...plan,
    tasks,
    planDigest,
    outputs: { ...plan.outputs, template: mapOf(Object.fromEntries(fields)) },
  }
}

/** An `always` task that needed one that is left out waits for what that one needed. */
function withoutOthers(tasks: PlanTask[], isPicked: (id: string) => boolean): PlanTask[] {
  const standIns = new Map<string, string[]>()
  const resolve = (ids: string[]) => [...new Set(ids.flatMap((id) => standIns.get(id) ?? id))]
  return tasks.flatMap((task) => {
    const needs = resolve(task.needs)
    if (isPicked(task.id))
      return {
        ...task,
        needs,
        follows: task.follows && resolve(task.follows),
        after: task.after?.filter(isPicked),
      }
    standIns.set(task.id, needs)
    return []
  })
}

/** A run that checks nothing must not be green, and neither must one in which a misspelt tag leaves tests out. */
export function assertEachPicks(
  plans: [plan: Plan, prefix: string][],
  { only = [], tags = [] }: Selection,
): void {
  const known = new Set(plans.flatMap(([plan]) => plan.tasks.flatMap((task) => task.tags ?? [])))
  for (const tag of tags.filter((each) => !known.has(each))) {
    const nearest = didYouMean(tag, known)
    const listed = known.size > 0 ? `The tags are: ${[...known].sort().slice(0, 30).join(', ')}.` : undefined
    const hint = nearest === undefined ? listed : `Did you mean "${nearest}"?`
    throw new AgentctlError('usage', `no task has the tag "${tag}"`, { hint })
  }
  for (const text of only) {
    if (plans.some(([plan, prefix]) => plan.tasks.some((task) => isNamed(task, text, prefix)))) continue
    throw new AgentctlError('usage', `no task has "${text}" in its name or its id`)
  }
}

export function nothingPicked({ only = [], tags = [] }: Selection): AgentctlError {
  const quoted = (texts: string[]) => texts.map((text) => `"${text}"`).join(' or ')
  return new AgentctlError(
    'usage',
    `no task has both ${quoted(only)} in its name or id and the tag ${quoted(tags)}`,
  )
}

/** The files are dealt out like cards, so shards differ by one file at most. */
export function pickShard<File>(files: File[], shard: SuiteRequest['shard']): File[] {
  if (!shard) return files
  const { index, count } = shard
  if (index <= files.length) return files.filter((_, position) => position % count === index - 1)
  const there = files.length === 1 ? 'there is only 1' : `there are only ${files.length}`
  throw new AgentctlError('usage', `the shard ${index}/${count} has no file to run: ${there}`, {
    hint: 'Use fewer shards.',
  })
}
