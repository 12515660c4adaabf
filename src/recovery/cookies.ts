// A cookie jar lives in memory, so a login that a later attempt reuses leaves it empty.
import type { PlanTask } from '../kernel/plan.js'
import { historyOf } from '../kernel/run.js'
import { planOf } from '../kernel/suite.js'
import { fieldsOf, literalOf } from '../workflow/templates.js'
import type { Situation } from './situation.js'
import { isDone } from './usable.js'

/** Whether a request that has yet to go out would miss cookies that the task got in an earlier attempt. */
export function cookiesAreLost(situation: Situation, task: PlanTask): boolean {
  return usersOfLostCookies(situation, task).some((user) => !isDone(situation, user))
}

/** The tasks that would send what this one put in the jar of an earlier attempt. */
export function usersOfLostCookies({ run, graph, attempt }: Situation, task: PlanTask): PlanTask[] {
  const setter = historyOf(run, task.id).effects.findLast(({ end }) => end?.setCookies)
  if (!setter || setter.attempt === attempt) return []
  const later = graph.plan.tasks.slice(graph.positionOf(task.id) + 1)
  const getsThem = (other: PlanTask) =>
    other.file === task.file || planOf(graph.plan, other).setups?.includes(task.file ?? '')
  return later.filter((other) => getsThem(other) && mayUseJar(other))
}

function mayUseJar({ work, step }: PlanTask): boolean {
  if (work.type !== 'call' || !work.call.kind.startsWith('http.')) return false
  const { cookies } = fieldsOf(work.call.input)
  return cookies ? literalOf(cookies) !== false : step === true
}
