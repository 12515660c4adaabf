// An attempt owns its plan's list of tasks, and changes it in place, so that the tasks that are running see it grow.
import { decodeEvent } from '../kernel/chain.js'
import type { Facts, Values } from '../kernel/events.js'
import { applyEvent, emptyRun } from '../kernel/fold.js'
import { belongsToList, isList, type ListTask } from '../kernel/lists.js'
import { forget } from '../kernel/memo.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import { planOf } from '../kernel/suite.js'
import { type Child, withChildren, withLists } from '../workflow/tasks/computed-children.js'
import type { AttemptSetup, LiveAttempt } from './live-attempt.js'
import { foreseePlan } from './look-ahead.js'
import { outlinesOf } from './outline.js'

/** An attempt starts with the children that earlier ones had, so that all the re-run rules know them from the start. */
export function startingPlanOf({ plan, ledger, relatives = [] }: AttemptSetup): Plan {
  if (!plan.tasks.some(isList)) return plan
  const earlier = emptyRun()
  for (const event of relatives.flat())
    if (event.kind === 'list.expanded') applyEvent(earlier, decodeEvent(event))
  return withLists(plan, new Map([...earlier.lists, ...ledger.run.lists]))
}

/** Puts those children on this run's own record, where its newest plan lacks them. */
export function carryLists(live: LiveAttempt): void {
  const { lists } = live.situation.run
  const unexpanded = new Set(live.ledger.run.workflow.tasks.map(({ id }) => id))
  for (const { work } of live.plan.tasks.filter(isList)) {
    const record = lists.get(work.parent)
    if (!record || !work.pattern?.some(({ id }) => unexpanded.has(id))) continue
    const { itemIds, publicItems, items } = record
    recordList(live, work.parent, { itemIds, carried: true, ...(publicItems ? { publicItems } : { items }) })
  }
}

export function recordList(
  { ledger, graph, session }: LiveAttempt,
  parent: string,
  { items, ...facts }: Omit<Facts<'list.expanded'>, 'tasks'> & Values<'list.expanded'>,
): void {
  const own = graph.plan.tasks.filter((task) => belongsToList(task, parent))
  const tasks = outlinesOf({ ...graph.plan, tasks: own }, session.host)
  ledger.record({ kind: 'list.expanded', task: parent, facts: { ...facts, tasks }, values: { items } })
}

/** `check` sees the tasks that the list's file would have, and may refuse them. */
export async function grow(
  live: LiveAttempt,
  list: ListTask,
  children: Child[],
  check?: (tasks: PlanTask[]) => void,
): Promise<void> {
  const whole = live.whole ?? live
  const { parent } = list.work
  const isOwn = (task: PlanTask) => task.id === list.id || belongsToList(task, parent)
  const grown = withChildren(live.plan.tasks.filter(isOwn), list, children)
  const foreseen =
    whole.foreseen &&
    (await foreseePlan(live.session, { ...whole, plan: { ...whole.plan, tasks: grown } }, live.ledger.run))
  // Another list may have grown meanwhile, so nothing is awaited from here on.
  const replaced = (tasks: PlanTask[]) =>
    tasks.flatMap((task) => {
      if (task.id === list.id) return grown.slice(0, 1)
      return task.id === parent ? grown.slice(1) : isOwn(task) ? [] : task
    })
  check?.(replaced(live.plan.tasks))
  for (const tasks of new Set([whole.graph.plan.tasks, planOf(whole.graph.plan, list).tasks]))
    for (const [position, task] of replaced(tasks.splice(0)).entries()) tasks[position] = task
  if (foreseen) whole.foreseen = new Map([...(whole.foreseen ?? []), ...foreseen])
  whole.graph.refresh()
  forget(whole.situation)
}
