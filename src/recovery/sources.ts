// Where the values that a task reads come from. Tasks that only pass values on are looked through.
import { actionOf } from '../kernel/kinds.js'
import type { ListTask } from '../kernel/lists.js'
import { perObject } from '../kernel/memo.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import { planOf } from '../kernel/suite.js'
import type { Expression, Template, ValuePath } from '../kernel/template.js'
import { pathsOf } from '../workflow/render.js'
import { templatesOf } from '../workflow/tasks/task-templates.js'
import { solePathOf } from '../workflow/templates.js'
import type { Situation } from './situation.js'

type Node = Template | Expression
type Workflow = Pick<Situation, 'graph' | 'kinds'>

/** A variable of the environment, a part of an input, or a part of the output of a task that does work of its own. */
export interface Source {
  /** Such as `inputs.version` or `tasks.exists.output.json`. */
  name: string
  /** Absent for an input or a variable. */
  giver?: PlanTask
  /** Within the output, or within the inputs. */
  path: ValuePath
  /** It is `env.NAME`, and `path` is that name. */
  isVariable?: true
  /** It is how the task ended, and no part of its output. */
  isState?: true
  /** It arrives through a task that computes on it. */
  isIndirect: boolean
}

/** What decides whether a task is skipped: its `when` or `while`, and its routers. Or which children a list has. */
export function conditionSourcesOf(workflow: Workflow, task: PlanTask): Source[] {
  const routers = (task.routeGuards ?? []).flatMap((id) => workflow.graph.find(id) ?? [])
  return [
    ...(task.when ? sourcesOf(workflow, task, [task.when.expression]) : []),
    ...routers.flatMap((router) => sourcesOf(workflow, router, templatesOf(router))),
    ...listSourcesOf(workflow, task),
  ]
}

export function listSourcesOf(workflow: Workflow, task: PlanTask | undefined): Source[] {
  return task?.work.type === 'list' ? sourcesOf(workflow, task, [task.work.source]) : []
}

/** Where a list's items are a part of a task's output that nothing has computed on: the path that reads that part. */
export function directSourceOf(workflow: Workflow, list: ListTask): ValuePath | undefined {
  const follow = (
    reader: PlanTask,
    template: Template | undefined,
    rest: ValuePath,
  ): ValuePath | undefined => {
    if (template && 'map' in template) return follow(reader, template.map[rest[0] ?? ''], rest.slice(1))
    const sole = solePathOf(template)
    if (!sole) return undefined
    const path = [...sole, ...rest]
    const [root, name = '', ...within] = path
    if (root === 'vars') return follow(reader, reader.vars[name], within)
    const giver = root === 'tasks' && within[0] === 'output' ? workflow.graph.find(name) : undefined
    if (!giver || !onlyComputes(workflow, giver)) return giver && path
    const { work } = giver
    const passedOn =
      work.type === 'subworkflow_input' ? work.input : 'outputs' in work ? work.outputs : undefined
    return follow(giver, passedOn, within.slice(1))
  }
  return list.work.isFile ? undefined : follow(list, list.work.source, [])
}

/** What a task's call is given, and what an assertion compares that with. */
export function inputSourcesOf(workflow: Workflow, task: PlanTask): Source[] {
  if (task.work.type !== 'call') return []
  const { input } = task.work.call
  const action = actionOf(planOf(workflow.graph.plan, task), workflow.kinds, task.work.call)
  const shared = (action?.sharedEnv ?? []).map((variable) => ({ path: ['env', variable] }))
  const judged = task.expect && isAssertion(workflow, task) ? [task.expect] : []
  return sourcesOf(workflow, task, [input, ...shared, ...judged])
}

export function sourcesOf(workflow: Workflow, reader: PlanTask, nodes: Node[]): Source[] {
  return trace(workflow, reader, nodes, computedIn(workflow))
}

/** The paths that nodes read, with each variable replaced by what it reads. */
function pathsThroughVariables({ vars }: Pick<PlanTask, 'vars'>, nodes: Node[]): ValuePath[] {
  const variables = new Set<Template>()
  const collect = (node: Node): ValuePath[] =>
    pathsOf(node).flatMap((path) => {
      const [root, name = ''] = path
      if (root !== 'vars') return [path]
      const variable = Object.hasOwn(vars, name) ? vars[name] : undefined
      if (!variable || variables.has(variable)) return []
      variables.add(variable)
      return collect(variable)
    })
  return nodes.flatMap(collect)
}

/** A plain value of `spec.env` stands for what it reads. */
function throughSpecEnv({ env }: Plan, path: ValuePath): ValuePath[] {
  const [root, name = ''] = path
  const value = root === 'env' && env && Object.hasOwn(env.values, name) ? env.values[name] : undefined
  return env && value ? pathsThroughVariables(env, [value]) : [path]
}

/** Whether a task runs however its needs ended, and its condition asks how they did. */
export function reactsToStates(task: PlanTask): boolean {
  return (
    task.always === true &&
    pathsThroughVariables(task, task.when ? [task.when.expression] : []).some(
      ([root, , field]) => root === 'run' || (root === 'tasks' && field !== 'output'),
    )
  )
}

function onlyComputes({ kinds }: Workflow, { work }: PlanTask): boolean {
  if (work.type !== 'call') return true
  const { traits } = kinds.get(work.call.kind) ?? {}
  return !traits || traits.effectClass === 'internal_state'
}

/** A task that judges what others gave, such as `builtin.assert`. */
export function isAssertion(workflow: Workflow, task: PlanTask): boolean {
  const { work } = task
  if (work.type !== 'call' || !onlyComputes(workflow, task)) return false
  const { asserts, traits } = workflow.kinds.get(work.call.kind) ?? {}
  // One that also passes values on must give the pinned ones, so it cannot judge afresh.
  return asserts ?? (task.expect !== undefined && !traits && workflow.graph.readsOf(task.id).length === 0)
}

/** The tasks on the runner that may have put what they read into a file, or into their output, for `task`. */
export function preparersOf(situation: Situation, task: PlanTask): PlanTask[] {
  return situation.graph
    .ancestorsOf(task)
    .filter((ancestor) => !situation.mayOutlastRunner(ancestor.id) && !onlyComputes(situation, ancestor))
}

type Computed = ReadonlyMap<string, Source[]>

/** By task: all that goes into each one that only computes. In plan order, so that a long chain needs no deep stack. */
const computedIn = perObject((workflow: Workflow): Computed => {
  const computed = new Map<string, Source[]>()
  for (const task of workflow.graph.plan.tasks) {
    if (!onlyComputes(workflow, task)) continue
    const writers = (task.after ?? []).flatMap((id) => computed.get(id) ?? [])
    const children = 'children' in task.work ? task.work.children : []
    const sources = [
      ...trace(workflow, task, templatesOf(task), computed),
      ...children.flatMap((id) => fromOutput(workflow, id, [], computed)),
      ...writers,
    ]
    computed.set(task.id, distinct(sources).map(indirectly))
  }
  return computed
})

function trace(workflow: Workflow, reader: PlanTask, nodes: Node[], computed: Computed): Source[] {
  const paths = pathsThroughVariables(reader, nodes).flatMap((path) =>
    throughSpecEnv(planOf(workflow.graph.plan, reader), path),
  )
  return distinct(
    paths.flatMap(([root, ...path]): Source | Source[] => {
      if (root === 'env')
        return { name: [root, ...path].join('.'), path, isVariable: true, isIndirect: false }
      if (root === 'inputs') return { name: [root, ...path].join('.'), path, isIndirect: false }
      if (root === 'memory') return (reader.after ?? []).flatMap((id) => computed.get(id) ?? [])
      const [id = '', field, ...within] = path
      const giver = root === 'tasks' ? workflow.graph.find(id) : undefined
      if (field === 'output') return giver ? fromOutput(workflow, id, within, computed) : []
      // "Roll back if the deployment failed" speaks of the attempt that it is in.
      if (!giver || reader.always) return []
      return { name: `tasks.${id}.state`, giver, path: [], isState: true, isIndirect: false }
    }),
  )
}

function fromOutput(workflow: Workflow, taskId: string, path: ValuePath, computed: Computed): Source[] {
  const giver = workflow.graph.find(taskId)
  if (!giver) return []
  if (!onlyComputes(workflow, giver))
    return [{ name: ['tasks', taskId, 'output', ...path].join('.'), giver, path, isIndirect: false }]
  const { work } = giver
  const [key = '', index, field = 'output', ...rest] = path
  const fields = work.type === 'subworkflow_input' ? work.input : 'outputs' in work && work.outputs
  const passedOn = fields && 'map' in fields && Object.hasOwn(fields.map, key) ? fields.map[key] : undefined
  if (passedOn) return trace(workflow, giver, [passedOn], computed).map(indirectly)
  const child = !fields && 'children' in work && key === 'items' ? work.children[Number(index)] : undefined
  if (child !== undefined)
    return field === 'output' ? fromOutput(workflow, child, rest, computed).map(indirectly) : []
  return computed.get(taskId) ?? []
}

function indirectly(source: Source): Source {
  return source.isIndirect ? source : { ...source, isIndirect: true }
}

function distinct(sources: Source[]): Source[] {
  return [...new Map(sources.map((source) => [`${source.name} ${source.isIndirect}`, source])).values()]
}

/** What a source is a part of: its task's id, or such as `inputs.release` and `env.STAGE`. */
export function holderOf({ giver, name }: Source): string {
  return giver?.id ?? name.split('.', 2).join('.')
}
