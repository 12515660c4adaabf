// A service's headers that read `vars` or `setup`, such as the token of a shared login.
import { type JsonObject, mapValues } from '../../kernel/json.js'
import type { Plan, PlanService, PlanTask } from '../../kernel/plan.js'
import { headersVariableOf, httpCallsOf } from '../../kernel/services.js'
import type { Origin } from '../../kernel/source.js'
import { isNamedAs } from '../../kernel/suite.js'
import type { Template } from '../../kernel/template.js'
import type { Compilation } from '../compilation.js'
import { at } from '../faults.js'
import { pathsOf } from '../render.js'
import { rewriter } from '../suite/rewrite.js'
import { fieldsOf, type Read, TemplateParser } from '../templates.js'
import { readsOf } from '../variables.js'
import type { DeclaredService, DeclaredServices } from './declared-service.js'

/** Parts the headers that are the same for the whole run from those that each task fills. `reads` are those of both. */
export function compileHeaders(
  service: string,
  written: JsonObject,
  origin: Origin,
  compilation: Compilation,
) {
  const { faults, variables, spec } = compilation
  const parser = new TemplateParser(faults)
  const all = Object.entries(mapValues(written, (value, name) => parser.value(value, at(origin, name))))
  const isLate = ([, header]: [string, Template]) =>
    pathsOf(header).some(([root]) => root === 'vars' || root === 'setup')
  // A set-up's service may read that set-up's own outputs, for the files below it.
  const isOwnOutput = ({ path: [root, name = ''] }: Read) =>
    root === 'setup' && isNamedAs('setup', origin.file) && Object.hasOwn(spec.outputs, name)
  const selected = variables.select(parser.reads.filter((read) => !isOwnOutput(read)))

  // A task may have a variable of the same name. That name comes last, where it still marks a credential.
  const hidden = (name: string) => `${headersVariableOf(service)}.${name}`
  const { template } = rewriter((path) =>
    path[0] === 'vars' ? ['vars', hidden(path[1] ?? ''), ...path.slice(2)] : path,
  )
  const late = all.filter(isLate)
  const vars: DeclaredService['vars'] = {
    ...Object.fromEntries([...selected].map(([name, variable]) => [hidden(name), variable.template])),
    [headersVariableOf(service)]: template({ map: Object.fromEntries(late) }),
  }
  return {
    fixed: Object.fromEntries(all.filter((header) => !isLate(header))),
    vars: late.length > 0 ? vars : undefined,
    reads: [...parser.reads, ...readsOf(selected)].filter(
      ({ path: [root] }) => root !== 'vars' && root !== 'setup',
    ),
  }
}

/**
 * Gives each task with a request the services' variables, so that a re-run knows what it reads. `handedDown` names the
 * outputs of the set-ups above the file: a set-up goes without a header that needs its own.
 */
export function withServices(
  plan: Pick<Plan, 'tasks' | 'definitions'>,
  declared: DeclaredServices,
  handedDown: string[] = [],
): Pick<Plan, 'services' | 'tasks'> {
  const canFill = ([, header]: [string, Template]) =>
    pathsOf(header).every(([root, name = '']) => root !== 'setup' || handedDown.includes(name))
  const shared: PlanTask['vars'] = {}
  const services = mapValues(declared, ({ vars, ...service }, name): PlanService => {
    if (!vars) return service
    const key = headersVariableOf(name)
    const map = Object.fromEntries(Object.entries(fieldsOf(vars[key])).filter(canFill))
    Object.assign(shared, vars, { [key]: { map } })
    return { ...service, hasTaskHeaders: true }
  })
  if (Object.keys(shared).length === 0) return { services, tasks: plan.tasks }
  const tasks = plan.tasks.map((task) =>
    httpCallsOf(plan, task).length > 0 ? { ...task, vars: { ...task.vars, ...shared } } : task,
  )
  return { services, tasks }
}
