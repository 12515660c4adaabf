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

  // A task may have a variable of the same name.
  const hidden = (name: string) => `${name} in ${headersVariableOf(service)}`
  const { template } = rewriter((path) =>
    path[0] === 'vars' ? ['vars', hidden(path[1] ?? ''), ...path.slice(2)] : path,
  )
  const late = all.filter(isLate)
  const vars: PlanService['vars'] = {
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

/** `handedDown` names the outputs of the set-ups above the file. A set-up goes without a header that needs its own. */
export function withServiceHeaders(
  plan: Pick<Plan, 'services' | 'tasks' | 'definitions'>,
  handedDown: string[] = [],
): PlanTask[] {
  const canFill = ([, header]: [string, Template]) =>
    pathsOf(header).every(([root, name = '']) => root !== 'setup' || handedDown.includes(name))
  const shared = Object.entries(plan.services ?? {}).flatMap(([service, { vars }]) => {
    if (!vars) return []
    const key = headersVariableOf(service)
    const map = Object.fromEntries(Object.entries(fieldsOf(vars[key])).filter(canFill))
    return Object.entries({ ...vars, [key]: { map } })
  })
  if (shared.length === 0) return plan.tasks
  return plan.tasks.map((task) =>
    httpCallsOf(plan, task).length > 0
      ? { ...task, vars: { ...task.vars, ...Object.fromEntries(shared) } }
      : task,
  )
}
