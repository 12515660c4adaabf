// The task that reads a computed list, and so makes the plan grow.
import { TaskError } from '../kernel/failure.js'
import type { Json } from '../kernel/json.js'
import { isList, patternOfList, type ListTask } from '../kernel/lists.js'
import type { PlanTask } from '../kernel/plan.js'
import { isMasked } from '../kernel/secrets.js'
import { isFromTask } from '../recovery/list-twins.js'
import { planList } from '../recovery/lists.js'
import { directSourceOf } from '../recovery/sources.js'
import { budgetOf } from '../workflow/budgets.js'
import { graphSize } from '../workflow/graph/size.js'
import { render } from '../workflow/render.js'
import { checksOnly } from '../workflow/tasks/assertion.js'
import type { Child } from '../workflow/tasks/computed-children.js'
import { MAX_TASKS } from '../workflow/tasks/draft.js'
import { grow, recordList } from './growth.js'
import { childrenOf, listFault, readItems, recalledChildren } from './list-items.js'
import type { LiveAttempt } from './live-attempt.js'
import { foreseePlan } from './look-ahead.js'
import { askAbout } from './questions.js'
import { blockTask, endTask } from './task-end.js'
import { Unpredictable } from './values.js'

export async function runList(live: LiveAttempt, list: ListTask): Promise<void> {
  const { context, values, situation, graph } = live
  const { source, parent, isFile } = list.work
  // In a preview, the task that writes the file has not executed.
  if (
    live.preview &&
    isFile &&
    graph.hasAncestor(list, ({ id }) => values.productOf(id)?.unpredictable === true)
  )
    throw new Unpredictable()
  const direct = directSourceOf(situation, list)
  const reading = direct
    ? { ...list, work: { ...list.work, source: { expression: { path: direct } } } }
    : list
  const items = await readItems(context, reading, values.freshLookupFor(list))
  const given = render(source, values.lookupFor(list))
  if (isMasked(items) && isMasked(given))
    throw listFault(list, 'the list holds a value that was a secret, and was not kept')
  const isWhole = (earlier: Json[]) => !isMasked(earlier) && context.secrets.redact(earlier) === earlier
  const fresh = childrenOf(context, list, items)
  const ruling = planList(situation, list, {
    fresh,
    given,
    identify: (earlier) =>
      Array.isArray(earlier) && isWhole(earlier) ? childrenOf(context, list, earlier) : undefined,
  })
  if (ruling.action === 'ask') {
    const { concern } = ruling
    askAbout(
      live,
      graph.find(parent) ?? list,
      concern,
      concern.change === 'grown' ? ['proceed', 'skip'] : ['proceed'],
    )
    blockTask(live, list, concern.reason)
    return
  }
  await expand(live, list, ruling.entries)
  const reason =
    ruling.entries === fresh ? undefined : 'it keeps the items that an earlier attempt started on'
  endTask(live, list, { nature: 'pure', reason }, { output: { count: ruling.entries.length } })
}

async function expand(
  live: LiveAttempt,
  list: ListTask,
  children: (Child & { item: Json })[],
): Promise<void> {
  const { plan, situation, session } = live
  const { parent } = list.work
  const pattern = patternOfList(list, plan.tasks)
  if (children.length === 0 && checksOnly(pattern, session.host.kinds)) {
    // Having nothing to publish is ordinary. Having nothing to check would pass whatever the service does.
    const whole = live.whole ?? live
    const mutations = await foreseePlan(session, { ...whole, plan: { ...whole.plan, tasks: pattern } })
    if (![...mutations.values()].some((subject) => subject?.nature === 'external'))
      throw listFault(
        list,
        'the list is empty, so the assertion would check nothing',
        'If the task changes the outside world, say "scope: external".',
      )
  }
  if (children.length * pattern.length > MAX_TASKS)
    throw listFault(list, `its ${children.length} items make more than the limit of ${MAX_TASKS} tasks`)
  await grow(live, list, children, (tasks) => assertWithinBudgets(live, list, tasks))
  const items = children.map(({ item }) => item)
  const isKept = live.ledger.secrets.redact(items) === items
  const isPublic = isKept && live.remote?.withholds === true && isFromTask(situation, list)
  recordList(live, parent, {
    itemIds: children.map(({ itemId }) => itemId),
    ...(isPublic ? { publicItems: items } : isKept && { items }),
  })
  live.onGrowth?.()
}

function assertWithinBudgets({ plan }: LiveAttempt, list: ListTask, tasks: PlanTask[]): void {
  for (const [dimension, needed] of Object.entries(graphSize(tasks))) {
    const limit = plan.runtime.graphLimits?.[dimension] ?? Infinity
    if (needed <= limit) continue
    const message = `${budgetOf(dimension)} is ${limit}, and with this list the plan needs ${needed}`
    throw new TaskError('budget', message, listFault(list, message).details)
  }
}

/** Before compensations, which may read items that were not kept. */
export async function recallItems(live: LiveAttempt): Promise<void> {
  const { context, values, situation, plan } = live
  for (const list of plan.tasks.filter(isList)) {
    if (values.productOf(list.id)?.output !== undefined && !live.compensateOnly) continue
    const children = await recalledChildren(context.of(list), list, situation.run, values)
    if (children) await grow(live, list, children)
  }
}
