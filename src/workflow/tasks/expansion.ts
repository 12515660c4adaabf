import type { Json } from '../../kernel/json.js'
import type { PlanTask, Work } from '../../kernel/plan.js'
import type { Origin } from '../../kernel/source.js'
import type { Template } from '../../kernel/template.js'
import { at } from '../faults.js'
import { MAX_CHILDREN, MOST_WRITTEN_ITEMS } from '../schema/tasks.js'
import type { TaskSyntax } from '../syntax.js'
import { mapOf, type Read } from '../templates.js'
import { type Layer, reservedNames } from '../variables.js'
import { checksOnly } from './assertion.js'
import type { Site } from './call.js'
import { patternBindings, withList } from './computed-list.js'
import { type Draft, memoryKeysIn, type Mention, mentionsIn, plainTask, refuseOversize } from './draft.js'
import { keysOfItems } from './item-keys.js'
import { type Bindings, childOf, stamp } from './stamp.js'

export function boundNames({ foreach, matrix, loop }: TaskSyntax): string[] {
  return [
    ...(foreach ? [foreach.as, 'foreachIndex'] : []),
    ...(matrix ? ['matrix', 'matrixIndex'] : []),
    ...(loop ? ['loopIndex', 'loopPrevious'] : []),
  ]
}

export function checkBindings(
  syntax: TaskSyntax,
  reads: Read[],
  own: Layer,
  { origin, compilation }: Site,
): void {
  const { faults, variables } = compilation
  const { foreach, matrix, loop } = syntax
  if (loop)
    faults.refuseKeys(
      origin,
      syntax,
      ['when', 'always', 'teardown', 'foreach', 'matrix'],
      'cannot stand beside "loop"',
    )
  else if (foreach) faults.refuseKeys(origin, syntax, ['matrix'], 'cannot stand beside "foreach"')
  if (foreach && (reservedNames.includes(foreach.as) || variables.find(foreach.as, own))) {
    const message = `the variable "${foreach.as}" is already taken`
    faults.invalid(at(origin, 'foreach', 'as'), message, 'give the item another name with "as"')
  }
  if (!matrix || faults.isLost(at(origin, 'matrix'))) return
  for (const read of reads) {
    const [root, name, axis] = read.path
    if (root !== 'vars' || name !== 'matrix' || axis === undefined || Object.hasOwn(matrix.axes, axis))
      continue
    faults.unknown('axis', axis, read.origin, Object.keys(matrix.axes))
  }
}

/** The children of a `foreach`, a `matrix` or a `loop`, and last the task that gathers them. Of a sub-workflow, `inner` are the tasks before `parent`. */
export function expand(parent: Draft, syntax: TaskSyntax, site: Site, inner: Draft[], own?: Layer): Draft[] {
  const { foreach, matrix, loop } = syntax
  if (!foreach && !matrix && !loop) return [...inner, parent]
  const drafts = [...inner, parent]
  const pattern = drafts.map(({ task }) => task)
  const { origin, scope, compilation } = site
  const reads: Read[] = []
  const bind = (value: Json, ...keys: (string | number)[]): Template => {
    const variable = compilation.variables.parse(value, at(origin, ...keys), scope.rename)
    for (const read of variable.reads) reads.push(read)
    return variable.template
  }

  const written = Array.isArray(foreach?.items) && foreach.file === undefined ? foreach.items : undefined
  let tasks: PlanTask[]
  if (loop) tasks = loopTasks(parent.task, loop, bind(loop.initial, 'loop', 'initial'))
  else {
    const bindings = foreach
      ? written
        ? foreachBindings({ ...foreach, items: written }, bind, site)
        : [patternBindings(parent.task)]
      : matrix
        ? matrixBindings(matrix, bind, site)
        : []
    refuseEmptyAssertion(pattern, syntax, site)
    refuseOversize(bindings.length * pattern.length, site.origin, compilation.faults)
    const stamped = bindings.map((bound, index) => stamp(pattern, index, bound))
    const children = stamped.flatMap((own) => own.at(-1)?.id ?? [])
    const { needs } = (inner[0] ?? parent).task
    tasks = [...stamped.flat(), gatherer({ ...parent.task, needs }, { type: 'aggregate', children })]
  }
  compilation.environment?.note(reads, compilation)
  const itemReads = memoryKeysIn(reads)
  const memoryReads = drafts.map((draft) => [...new Set([...draft.memoryReads, ...itemReads])])
  const mentions = mentionsOfFirstChild(drafts, tasks)
  const expanded = tasks.map((task, i) => ({
    task,
    mentions: i === 0 ? [...(mentions[0] ?? []), ...mentionsIn(reads)] : (mentions[i] ?? []),
    memoryReads: task.work.type === 'aggregate' ? [] : (memoryReads[i % drafts.length] ?? []),
  }))
  return foreach && !written && !loop ? withList(expanded, foreach, site, own) : expanded
}

/** The first child's tasks answer for what the pattern says of others. With no child, the gatherer does for its needs. */
function mentionsOfFirstChild(pattern: Draft[], tasks: PlanTask[]): Mention[][] {
  const written = tasks.length > pattern.length ? pattern : pattern.slice(0, 1)
  const ids = new Map(pattern.length > 1 ? written.map(({ task }, i) => [task.id, tasks[i]?.id]) : [])
  return written.map(({ mentions }) => mentions.map((each) => ({ ...each, id: ids.get(each.id) ?? each.id })))
}

/** Having nothing to publish is ordinary. Having nothing to check would pass whatever the service does. */
function refuseEmptyAssertion(pattern: PlanTask[], { foreach, matrix }: TaskSyntax, site: Site): void {
  const { faults, kinds } = site.compilation
  if (!checksOnly(pattern, kinds)) return
  const lists = foreach
    ? [{ items: foreach.items, origin: at(site.origin, 'foreach', 'items') }]
    : Object.entries(matrix?.axes ?? {}).map(([axis, items]) => ({
        items,
        origin: at(site.origin, 'matrix', 'axes', axis),
      }))
  for (const { items, origin } of lists) {
    if (!Array.isArray(items) || items.length > 0 || faults.isLost(origin)) continue
    faults.invalid(
      origin,
      'this list is empty, so the assertion would check nothing',
      'add an item, or remove the task',
    )
  }
}

type Bind = (value: Json, ...keys: (string | number)[]) => Template

function foreachBindings(
  { items, as, key, maxItems = MOST_WRITTEN_ITEMS }: NonNullable<TaskSyntax['foreach']> & { items: Json[] },
  bind: Bind,
  site: Site,
): Bindings[] {
  if (!fits(items.length, maxItems, at(site.origin, 'foreach'), site)) return []
  const keys =
    key === undefined ? [] : keysOfItems(items, key, at(site.origin, 'foreach'), site.compilation.faults)
  return items.map((item, index) => ({
    key: keys[index],
    written: { [as]: item, foreachIndex: index },
    vars: { [as]: bind(item, 'foreach', 'items', index), foreachIndex: { literal: index } },
  }))
}

/** Axes are sorted by name, and the last varies fastest. */
function matrixBindings(
  { axes, maxItems }: NonNullable<TaskSyntax['matrix']>,
  bind: Bind,
  site: Site,
): Bindings[] {
  const sorted = Object.entries(axes).sort(([left], [right]) => (left < right ? -1 : 1))
  const count = sorted.some(([, values]) => values.length === 0)
    ? 0
    : sorted.reduce((n, [, { length }]) => n * length, 1)
  if (count === 0 || !fits(count, maxItems, at(site.origin, 'matrix'), site)) return []
  let rows: { axis: string; value: Json; template: Template }[][] = [[]]
  for (const [axis, values] of sorted) {
    const cells = values.map((value, i) => ({
      axis,
      value,
      template: bind(value, 'matrix', 'axes', axis, i),
    }))
    rows = rows.flatMap((row) => cells.map((cell) => [...row, cell]))
  }
  return rows.map((row, index) => ({
    written: { matrix: Object.fromEntries(row.map(({ axis, value }) => [axis, value])), matrixIndex: index },
    vars: {
      matrix: mapOf(Object.fromEntries(row.map(({ axis, template }) => [axis, template]))),
      matrixIndex: { literal: index },
    },
  }))
}

function fits(count: number, maxItems: number, origin: Origin, { compilation: { faults } }: Site): boolean {
  if (count <= maxItems) return true
  const tooMany = count > MAX_CHILDREN
  const message = `this makes ${count} tasks, and ${tooMany ? `the limit is ${MAX_CHILDREN}` : `"maxItems" is ${maxItems}`}`
  const help = tooMany ? 'split it into several tasks' : `set "maxItems: ${count}" beside them`
  if (!faults.isLost(at(origin, 'maxItems'))) faults.invalid(origin, message, help)
  return false
}

function loopTasks(parent: PlanTask, loop: NonNullable<TaskSyntax['loop']>, initial: Template): PlanTask[] {
  const children: PlanTask[] = []
  const bindingsAt = (index: number): Bindings => {
    const previous = children[index - 1]?.id
    const path = ['tasks', previous ?? '', 'output']
    return {
      written: { loopIndex: index, loopPrevious: previous ? `\${{ ${path.join('.')} }}` : loop.initial },
      vars: { loopIndex: { literal: index }, loopPrevious: previous ? { expression: { path } } : initial },
    }
  }
  for (let index = 0; index < loop.maxIterations; index++) {
    const needs = [...parent.needs, ...children.slice(-1).map(({ id }) => id)]
    children.push({ ...childOf(parent, index, bindingsAt(index)), needs })
  }
  const { when: condition = { source: loop.while, expression: { or: [] } } } = parent
  const last = gatherer(parent, { type: 'loop_aggregate', children: children.map(({ id }) => id), condition })
  return [...children, { ...last, vars: { ...parent.vars, ...bindingsAt(loop.maxIterations).vars } }]
}

function gatherer(
  { id, origin, needs, failure, always, teardown, precondition }: PlanTask,
  work: Work & { children: string[] },
): PlanTask {
  // With no children, it still stands between what the task needs and what needs the task.
  const task = plainTask(id, origin, work, work.children.length > 0 ? work.children : needs, failure)
  return {
    ...task,
    ...(always && { always }),
    ...(teardown && { teardown }),
    ...(precondition && { precondition }),
  }
}
