import type { Plan } from '../kernel/plan.js'
import type { Item } from './catalog.js'
import type { Compilation } from './compilation.js'
import { compileAction } from './definitions/actions.js'
import { compileAgent } from './definitions/agents.js'
import { compileHttpServices } from './definitions/http-services.js'
import type { DeclaredServices } from './definitions/declared-service.js'
import { compileServices } from './definitions/services.js'
import { compilePolicy, compileRuntime } from './definitions/settings.js'
import { compileTool } from './definitions/tools.js'
import { at } from './faults.js'
import { linkTasks } from './graph/link.js'
import { type Mention, mentionsIn } from './tasks/draft.js'
import { rootScope } from './tasks/scope.js'
import { TaskList } from './tasks/task-list.js'
import { refuseFailureReads, TemplateParser, warnOfUnfilled } from './templates.js'
import { readsOf, templatesOf } from './variables.js'

export type Compiled = Omit<Plan, 'name' | 'file' | 'sources' | 'workflowDigest' | 'planDigest'> & {
  services?: DeclaredServices
}

/** The result is whole only if no error was reported on the way. */
export function compile(compilation: Compilation): Compiled {
  const { spec, origin, source, catalog, faults, userSchemas, environment } = compilation
  const each = <Syntax, Result>(
    items: ReadonlyMap<string, Item<Syntax>>,
    convert: (item: Item<Syntax>, compilation: Compilation) => Result,
  ) => [...items.values()].map((item) => [item.name, convert(item, compilation)] as const)

  const useVariable = 'for a value that is computed, use "vars"'
  warnOfUnfilled(spec.inputs, at(origin, 'inputs'), faults, useVariable)
  warnOfUnfilled(spec.memory.working, at(origin, 'memory', 'working'), faults, useVariable)
  environment?.declare(compilation)
  const agents = each(catalog.items.agents, compileAgent)
  const definitions = {
    actions: Object.fromEntries(each(catalog.items.actions, compileAction)),
    tools: Object.fromEntries(each(catalog.items.tools, compileTool)),
    agents: Object.fromEntries(agents.map(([name, { definition }]) => [name, definition])),
    ...compileServices(compilation),
  }
  for (const item of catalog.items.subworkflows.values()) {
    for (const key of ['inputSchema', 'outputSchema'] as const)
      userSchemas.set(item.syntax[key], at(item.origin, key))
  }

  const list = new TaskList(compilation, new Map(agents))
  if (spec.tasks) list.add(spec.tasks, at(origin, 'tasks'), rootScope(source))
  else list.addSteps(spec.steps ?? [], at(origin, 'steps'), rootScope(source))
  list.checkUnused()
  const { outputs, mentions } = compileOutputs(compilation)
  const tasks = linkTasks({ drafts: list.drafts, hasGaps: list.hasGaps, mentions }, compilation)
  const services = compileHttpServices(compilation)
  return {
    inputs: spec.inputs,
    ...(list.subworkflowDefaults.size > 0 && {
      subworkflowDefaults: Object.fromEntries(list.subworkflowDefaults),
    }),
    ...(outputs && { outputs }),
    ...environment?.toPlan(),
    memory: spec.memory.working,
    policy: compilePolicy(compilation),
    runtime: compileRuntime(compilation, tasks),
    compensation: spec.compensation,
    definitions,
    ...services,
    tasks,
    ...(spec.exclusive && { exclusive: true }),
  }
}

function compileOutputs(compilation: Compilation): Pick<Plan, 'outputs'> & { mentions: Mention[] } {
  const { spec, faults, variables, environment } = compilation
  if (Object.keys(spec.outputs).length === 0) return { mentions: [] }
  const origin = at(compilation.origin, 'outputs')
  const parser = new TemplateParser(faults)
  const template = parser.value(spec.outputs, origin)
  const selected = variables.select(parser.reads)
  const reads = [...parser.reads, ...readsOf(selected)]
  refuseFailureReads(reads, faults)
  environment?.note(reads, compilation)
  return {
    outputs: { template, vars: templatesOf(selected), origin },
    mentions: mentionsIn(reads, 'name'),
  }
}
