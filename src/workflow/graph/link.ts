import type { PlanTask } from '../../kernel/plan.js'
import type { Compilation } from '../compilation.js'
import { at, type Faults } from '../faults.js'
import type { Draft, Mention } from '../tasks/draft.js'
import { falseDescents } from './ancestry.js'
import { orderMemory } from './memory.js'
import { cyclesOf, type Needs, orderOf } from './order.js'
import { useOutputNames } from './output-names.js'
import { guardDestinations } from './routes.js'

const MAX_CYCLE_SHOWN = 10

export interface Links {
  drafts: Draft[]
  /** What `spec.outputs` reads. */
  mentions: Mention[]
  hasGaps: boolean
}

/** Checks what tasks say of each other, and returns them in plan order. */
export function linkTasks(
  { drafts, mentions, hasGaps }: Links,
  { faults, spec, kinds }: Compilation,
): PlanTask[] {
  const tasks = new Map<string, PlanTask>()
  for (const { task } of drafts) {
    if (tasks.has(task.id)) {
      faults.error(
        'duplicate_task',
        at(task.origin, 'id'),
        `two tasks have the id "${task.id}" once they are expanded`,
      )
    } else tasks.set(task.id, task)
  }
  const exists = ({ id, origin }: Pick<Mention, 'id' | 'origin'>): boolean => {
    if (!tasks.has(id) && !hasGaps) faults.unknown('task', id, origin, writtenIds(tasks))
    return tasks.has(id)
  }
  // A misspelt need would also make each read of that task look wrong.
  const sure = new Set(
    drafts.filter(({ task, mentions: own }) => {
      const missing = own.filter((mention) => !exists(mention))
      return !missing.some(({ as }) => as === 'need') && !faults.isLost(at(task.origin, 'needs'))
    }),
  )
  mentions.forEach(exists)
  for (const { path } of [...mentions, ...drafts.flatMap((draft) => draft.mentions)])
    if (path) useOutputNames(path, tasks, kinds)
  guardDestinations(tasks, exists, faults)

  const ordered = inPlanOrder(drafts, faults)
  const { indexes, needs } = graphOf(ordered)
  const claims = ordered.flatMap((draft, descendant) =>
    (sure.has(draft) ? draft.mentions : []).flatMap((mention) => {
      const ancestor = mention.as === 'read' ? indexes.get(mention.id) : undefined
      return ancestor === undefined ? [] : [{ ancestor, descendant, mention, task: draft.task }]
    }),
  )
  for (const { mention, task } of falseDescents(needs, claims)) reportStranger(mention, task, faults)
  orderMemory(ordered, needs, spec.runtime.maxConcurrency > 1, faults)
  return ordered.map(({ task }) => task)
}

function graphOf(drafts: Draft[]): { indexes: Map<string, number>; needs: Needs } {
  const indexes = new Map(drafts.map(({ task }, i) => [task.id, i]))
  return { indexes, needs: drafts.map(({ task }) => task.needs.flatMap((id) => indexes.get(id) ?? [])) }
}

function inPlanOrder(drafts: Draft[], faults: Faults): Draft[] {
  const { needs } = graphOf(drafts)
  const order = orderOf(needs)
  for (const cycle of order.length < drafts.length ? cyclesOf(needs, new Set(order)) : []) {
    const tasks = cycle.flatMap((i) => drafts[i]?.task ?? []).filter(({ expansion }) => !expansion)
    const [first = drafts[cycle[0] ?? 0]?.task] = tasks
    if (!first) continue
    const shown = tasks.slice(0, MAX_CYCLE_SHOWN).map(({ id }) => id)
    const circle = [...shown, ...(tasks.length > shown.length ? ['…'] : []), first.id].join(' → ')
    faults.error('dependency_cycle', at(first.origin, 'needs'), `"needs" goes in a circle: ${circle}`)
  }
  return order.flatMap((i) => drafts[i] ?? [])
}

function reportStranger({ id, origin }: Mention, reader: PlanTask, faults: Faults): void {
  const readerId = reader.work.type === 'list' ? reader.work.parent : (reader.expansion?.parent ?? reader.id)
  if (id === readerId)
    return faults.error('missing_reference', origin, `"${localName(id)}" cannot read its own result`)
  const message = `"${localName(readerId)}" reads "${localName(id)}", which may not have run by then`
  faults.error('missing_reference', origin, message, `add "${localName(id)}" to its "needs"`)
}

/** As it is written inside its sub-workflow. */
function localName(id: string): string {
  return id.replace(/(?:--\d{4}-[\da-f]{12})?--inputs-[0-9a-f]{8}$/, '').replace(/^.*--(?=[A-Za-z])/, '')
}

function writtenIds(tasks: ReadonlyMap<string, PlanTask>): Set<string> {
  return new Set([...tasks.values()].filter(({ expansion }) => !expansion).map(({ id }) => localName(id)))
}
