// Puts the children of a computed list in the place of their pattern.
import { isJsonObject, type Json, valueAt } from '../../kernel/json.js'
import { childIdOf, isList, patternOfList, type ListTask } from '../../kernel/lists.js'
import type { Plan, PlanTask } from '../../kernel/plan.js'
import type { ListRecord, Run } from '../../kernel/run.js'
import { asText } from '../../matching/params.js'
import { segmentsOf } from './item-keys.js'
import { nameFrom } from './labels.js'
import { stamp } from './stamp.js'

export interface Child {
  /** The digest that it is known by. */
  itemId: string
  /** Absent if it is on record but was not kept. Whatever reads it then fails. */
  item?: Json
  /** The item with its secrets masked, which its names are made from. */
  shown?: Json
  /** In place of the one that `shown` would give. */
  label?: string
}

/** `tasks`, with these children in place of the list's pattern or of its earlier children. */
export function withChildren(tasks: readonly PlanTask[], list: ListTask, children: Child[]): PlanTask[] {
  const { parent } = list.work
  const pattern = patternOfList(list, tasks)
  const ids = children.map(({ itemId }) => childIdOf(parent, itemId))
  return tasks.flatMap((task) => {
    if (task.id === list.id) return list.work.pattern ? task : { ...list, work: { ...list.work, pattern } }
    if (task.id !== parent) return task.stamp?.parent === parent ? [] : task
    const gatherer: PlanTask = {
      ...task,
      work: { type: 'aggregate', children: ids },
      needs: [list.id, ...ids],
    }
    return [...children.flatMap((child, index) => stamped(pattern, list, child, index)), gatherer]
  })
}

function stamped(pattern: PlanTask[], { work }: ListTask, child: Child, index: number): PlanTask[] {
  const { parent, as, key, name } = work
  const { itemId, item, shown = null, label } = child
  const written = { [as]: shown, foreachIndex: index }
  const tasks = stamp(pattern, index, {
    id: childIdOf(parent, itemId),
    known: { parent, itemId, label },
    written,
    // A literal is never read as a template, whatever text it holds.
    vars: { ...(item !== undefined && { [as]: { literal: item } }), foreachIndex: { literal: index } },
    key: key === undefined ? undefined : valueAt(shown, segmentsOf(key)),
  })
  const own = tasks.at(-1)
  const textOf = (value: Json = null) =>
    value === null || isJsonObject(value) || Array.isArray(value) ? '…' : asText(value)
  if (own && name) own.name = nameFrom(name, (path) => textOf(valueAt(written, path.slice(1))))
  return tasks
}

/** The children that a record speaks of. It is data: its items are values, and its ids only digests. */
export function childrenIn({ taskId, itemIds, items, tasks }: ListRecord): Child[] {
  const labels = new Map(items ? [] : tasks.map(({ id, label }) => [id, label]))
  return itemIds.map((itemId, index) => {
    const item = items?.[index]
    return { itemId, item, shown: item, label: labels.get(childIdOf(taskId, itemId)) }
  })
}

/** The plan, with the children that its computed lists last had. It is the same plan if it has no such list. */
export function withLists(plan: Plan, lists: Run['lists']): Plan {
  const own = plan.tasks.filter(isList)
  if (own.length === 0) return plan
  let tasks = [...plan.tasks]
  for (const list of own) {
    const record = lists.get(list.work.parent)
    if (record) tasks = withChildren(tasks, list, childrenIn(record))
  }
  return { ...plan, tasks }
}

/** The plan that a run stored, as far as the run has grown it. */
export function storedPlanOf({ workflow: { plan }, lists }: Run): Plan | undefined {
  return plan && withLists(plan, lists)
}
