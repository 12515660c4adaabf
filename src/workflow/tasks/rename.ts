import type { PlanTask, Work } from '../../kernel/plan.js'
import { rewriter } from '../suite/rewrite.js'
import type { Rename } from '../templates.js'

/** Makes copies of tasks in which every task id, and every path that a template reads, is replaced. */
export function renamer(id: (written: string) => string, path: Rename): (task: PlanTask) => PlanTask {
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
      case 'list':
        return { ...each, parent: id(each.parent), source: template(each.source) }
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
  return (each: PlanTask): PlanTask => {
    const { after, follows, when, routeGuards, expansion, reads, produces, reconcile, compensate } = each
    return {
      ...each,
      id: id(each.id),
      work: work(each.work),
      needs: each.needs.map(id),
      vars: templates(each.vars),
      ...(after && { after: after.map(id) }),
      ...(each.entry && { entry: id(each.entry) }),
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
}
