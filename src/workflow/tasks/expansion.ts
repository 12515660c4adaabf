import { digestOf } from '../../kernel/digest.js'
import type { Json, JsonObject } from '../../kernel/json.js'
import type { PlanTask, Work } from '../../kernel/plan.js'
import type { Origin } from '../../kernel/source.js'
import type { Template } from '../../kernel/template.js'
import { at } from '../faults.js'
import { MAX_CHILDREN } from '../schema/tasks.js'
import type { TaskSyntax } from '../syntax.js'
import { mapOf, type Read } from '../templates.js'
import { type Layer, reservedNames } from '../variables.js'
import { isAssertion } from './assertion.js'
import type { Site } from './call.js'
import { type Draft, memoryKeysIn, mentionsIn, plainTask } from './draft.js'
import { keysOfItems } from './item-keys.js'
import { refuseKeys } from './rules.js'

/** The variables of one child: as written, which its id is made from, and as parsed. */
interface Bindings {
  written: JsonObject
  vars: Record<string, Template>
  key?: Json
}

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
    refuseKeys(
      syntax,
      ['when', 'always', 'teardown', 'foreach', 'matrix'],
      'cannot stand beside "loop"',
      origin,
      faults,
    )
  else if (foreach) refuseKeys(syntax, ['matrix'], 'cannot stand beside "foreach"', origin, faults)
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

/** The children of a `foreach`, a `matrix` or a `loop`, and last the task that gathers them. */
export function expand(parent: Draft, syntax: TaskSyntax, site: Site): Draft[] {
  const { foreach, matrix, loop } = syntax
  if (!foreach && !matrix && !loop) return [parent]
  const { origin, scope, compilation } = site
  const reads: Read[] = []
  const bind = (value: Json, ...keys: (string | number)[]): Template => {
    const variable = compilation.variables.parse(value, at(origin, ...keys), scope.rename)
    for (const read of variable.reads) reads.push(read)
    return variable.template
  }

  let tasks: PlanTask[]
  if (loop) tasks = loopTasks(parent.task, loop, bind(loop.initial, 'loop', 'initial'))
  else {
    const bindings = foreach
      ? foreachBindings(foreach, bind, site)
      : matrix
        ? matrixBindings(matrix, bind, site)
        : []
    refuseEmptyAssertion(parent.task, syntax, site)
    tasks = bindings.map((bound, index) => childOf(parent.task, index, bound))
    tasks.push(gatherer(parent.task, { type: 'aggregate', children: tasks.map(({ id }) => id) }))
  }
  compilation.environment?.note(reads, compilation)
  const mentions = [...parent.mentions, ...mentionsIn(reads)]
  const memoryReads = [...new Set([...parent.memoryReads, ...memoryKeysIn(reads)])]
  return tasks.map((task, i) => ({
    task,
    mentions: i === 0 ? mentions : [],
    memoryReads: task.work.type === 'aggregate' ? [] : memoryReads,
  }))
}

/** Having nothing to publish is ordinary. Having nothing to check would pass whatever the service does. */
function refuseEmptyAssertion(task: PlanTask, { foreach, matrix }: TaskSyntax, site: Site): void {
  const { faults, kinds } = site.compilation
  if (task.scope === 'external' || !isAssertion(task, kinds)) return
  const lists = foreach
    ? [{ items: foreach.items, origin: at(site.origin, 'foreach', 'items') }]
    : Object.entries(matrix?.axes ?? {}).map(([axis, items]) => ({
        items,
        origin: at(site.origin, 'matrix', 'axes', axis),
      }))
  for (const { items, origin } of lists) {
    if (items.length > 0 || faults.isLost(origin)) continue
    faults.invalid(
      origin,
      'this list is empty, so the assertion would check nothing',
      'add an item, or remove the task',
    )
  }
}

type Bind = (value: Json, ...keys: (string | number)[]) => Template

function foreachBindings(
  { items, as, key, maxItems }: NonNullable<TaskSyntax['foreach']>,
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

/** Keys are sorted at every depth: if reordering them changed an id, a re-run would repeat that child. */
function childOf(parent: PlanTask, index: number, { written, vars, key }: Bindings): PlanTask {
  const id = `${parent.id}--${String(index).padStart(4, '0')}-${digestOf(written).slice(0, 12)}`
  const expansion = { parent: parent.id, index, bindings: written, ...(key !== undefined && { key }) }
  return Object.assign({}, parent, { id, vars: { ...parent.vars, ...vars }, expansion })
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
