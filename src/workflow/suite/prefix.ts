// Gives a file's tasks the ids that they have among those of other files.
import { sha256 } from '../../kernel/digest.js'
import { mapValues } from '../../kernel/json.js'
import type { Plan, PlanTask, Work } from '../../kernel/plan.js'
import type { ValuePath } from '../../kernel/template.js'
import { rewriter } from './rewrite.js'

/**
 * Gives `tests/orders` for `tests/orders.test.yaml`. People type it in answers, so it is one plain word. It
 * depends on the file's own path only, so that it stays the same when other files come and go.
 */
export function prefixOf(file: string): string {
  const stem = file.replace(/\.test\.yaml$/, '')
  const word = stem.replace(/[^\p{L}\p{N}_./-]|^-/gu, '_')
  // `a b` and `a_b` are two files, and so are `a.yaml` and `a.yaml.test.yaml`.
  const isDistinct = word === stem && (stem === file) === /\.ya?ml$/.test(stem)
  return isDistinct ? word : `${word}-${sha256(file).slice(0, 6)}`
}

/** `giverOf` names the task whose output holds `setup.NAME`. */
export function withPrefix(plan: Plan, giverOf: (name: string) => string): Plan {
  const prefix = `${prefixOf(plan.file)}:`
  const id = (written: string) => prefix + written
  const path = (written: ValuePath): ValuePath => {
    const [root, name = '', ...rest] = written
    if (root === 'setup') return ['tasks', giverOf(name), 'output', name, ...rest]
    return root === 'tasks' ? [root, id(name), ...rest] : written
  }
  const { template, templates, condition, call } = rewriter(path)

  const work = (each: Work): Work => {
    switch (each.type) {
      case 'call':
        return { ...each, call: call(each.call) }
      case 'router':
        return {
          ...each,
          select: template(each.select),
          cases: each.cases.map(({ equals, tasks }) => ({ equals, tasks: tasks.map(id) })),
          default: each.default.map(id),
        }
      case 'aggregate':
        return { ...each, children: each.children.map(id) }
      case 'loop_aggregate':
        return { ...each, children: each.children.map(id), condition: condition(each.condition) }
      case 'subworkflow_input':
        return { ...each, input: template(each.input) }
      case 'subworkflow_aggregate':
        return { ...each, children: each.children.map(id), outputs: template(each.outputs) }
      case 'file_boundary':
      case 'file_fault':
        return each
    }
  }
  const task = (each: PlanTask): PlanTask => {
    const { after, follows, when, routeGuards, expansion, reads, produces, reconcile, compensate } = each
    return {
      ...each,
      id: id(each.id),
      file: plan.file,
      work: work(each.work),
      needs: each.needs.map(id),
      vars: templates(each.vars),
      ...(after && { after: after.map(id) }),
      ...(follows && { follows: follows.map(id) }),
      ...(when && { when: condition(when) }),
      ...(routeGuards && { routeGuards: routeGuards.map(id) }),
      ...(expansion && { expansion: { ...expansion, parent: id(expansion.parent) } }),
      ...(reads && { reads: template(reads) }),
      ...(produces && { produces: template(produces) }),
      ...(each.expect && { expect: template(each.expect) }),
      ...(compensate && { compensate: { ...compensate, call: call(compensate.call) } }),
      ...(reconcile && {
        reconcile: {
          ...reconcile,
          call: call(reconcile.call),
          notApplied: reconcile.notApplied && template(reconcile.notApplied),
        },
      }),
    }
  }

  const { tasks, outputs, definitions } = plan
  const agents = mapValues(definitions.agents, (agent) => ({
    ...agent,
    tools: agent.tools.map((tool) => (tool.call ? { ...tool, call: call(tool.call) } : tool)),
  }))
  return {
    ...plan,
    tasks: tasks.map(task),
    outputs: outputs && { ...outputs, template: template(outputs.template), vars: templates(outputs.vars) },
    definitions: { ...definitions, agents },
  }
}
