import type { PlanTask } from '../../kernel/plan.js'
import { at, type Faults } from '../faults.js'
import type { Mention } from '../tasks/draft.js'

type Destination = Pick<Mention, 'id' | 'origin'>

/** Gives each task that a router chooses among its `routeGuards`. */
export function guardDestinations(
  tasks: ReadonlyMap<string, PlanTask>,
  exists: (destination: Destination) => boolean,
  faults: Faults,
): void {
  for (const router of tasks.values()) {
    for (const { id, origin } of destinationsOf(router).filter(exists)) {
      const task = tasks.get(id)
      if (!task) continue
      if (task.routeGuards?.includes(router.id)) faults.invalid(origin, `this router already names "${id}"`)
      else if ('children' in task.work && task.work.children.length > 0) {
        const help = 'route to a plain task, and let this one need it'
        faults.invalid(origin, 'a router cannot choose a foreach, a matrix, a loop or a sub-workflow', help)
      } else if (!task.needs.includes(router.id) && !faults.isLost(at(task.origin, 'needs'))) {
        faults.error(
          'missing_reference',
          origin,
          `"${id}" does not need this router`,
          'add the router to its "needs"',
        )
      }
      task.routeGuards = [...(task.routeGuards ?? []), router.id]
    }
  }
}

function destinationsOf({ work, origin }: PlanTask): Destination[] {
  if (work.type !== 'router') return []
  const route = at(origin, 'route')
  return [
    ...work.cases.flatMap(({ tasks }, i) =>
      tasks.map((id, j) => ({ id, origin: at(route, 'cases', i, 'tasks', j) })),
    ),
    ...work.default.map((id, i) => ({ id, origin: at(route, 'default', i) })),
  ]
}
