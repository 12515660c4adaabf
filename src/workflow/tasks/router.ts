import { jsonEqual } from '../../kernel/json.js'
import type { Work } from '../../kernel/plan.js'
import { at } from '../faults.js'
import type { TaskSyntax } from '../syntax.js'
import { warnOfUnfilled } from '../templates.js'
import type { Site } from './call.js'
import { noWork } from './draft.js'
import { allowOnly } from './rules.js'

export function compileRouter(
  syntax: TaskSyntax,
  { origin, parser, scope, compilation: { faults } }: Site,
): Work {
  allowOnly(
    syntax,
    ['route', 'when', 'vars', 'varsFiles', 'always', 'teardown', 'precondition', 'outputSchema', 'expect'],
    'a router',
    origin,
    faults,
  )
  const { route } = syntax
  const here = at(origin, 'route')
  if (!route) {
    if (!faults.isLost(here)) faults.invalid(at(origin, 'uses'), 'a router needs "route"')
    return noWork
  }
  for (const [i, { equals }] of route.cases.entries()) {
    warnOfUnfilled({ equals }, at(here, 'cases', i), faults, 'write the value out')
    if (route.cases.findIndex((other) => jsonEqual(other.equals, equals)) < i) {
      faults.invalid(at(here, 'cases', i, 'equals'), 'an earlier case already has this value')
    }
  }
  return {
    type: 'router',
    select: { expression: parser.condition(route.select, at(here, 'select')).expression },
    cases: route.cases.map(({ equals, tasks }) => ({ equals, tasks: tasks.map(scope.taskId) })),
    default: route.default.map(scope.taskId),
  }
}
