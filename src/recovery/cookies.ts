// A cookie jar lives in memory, so a login that a later attempt reuses leaves it empty.
import { stringifyJson } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf } from '../kernel/run.js'
import { planOf } from '../kernel/suite.js'
import { templateText } from '../workflow/template-text.js'
import { fieldsOf, literalOf } from '../workflow/templates.js'
import type { Situation } from './situation.js'
import { isDone } from './usable.js'

const loginAddress = /\b(?:(?:log|sign)[-_]?(?:in|on)|sessions?|auth|authenticate)\b/i

/** Whether a request that has yet to go out would miss cookies that the task got in an earlier attempt. */
export function cookiesAreLost(situation: Situation, task: PlanTask): boolean {
  return usersOfLostCookies(situation, task).some((user) => !isDone(situation, user))
}

/**
 * The same for a request that is applied, but whose response nobody saw. Only its address can tell whether that
 * held cookies, and to assume it of every request would add a question to each doubt.
 */
export function mayHaveMissedCookies(situation: Situation, task: PlanTask): boolean {
  const { path, url, template } = task.work.type === 'call' ? fieldsOf(task.work.call.input) : {}
  const target = path ?? url ?? template
  const isLogin = target !== undefined && loginAddress.test(stringifyJson(templateText(target)))
  return isLogin && mayUseJar(task) && usersOfJar(situation, task).some((user) => !isDone(situation, user))
}

/** The tasks that would send what this one put in the jar of an earlier attempt. */
export function usersOfLostCookies(situation: Situation, task: PlanTask): PlanTask[] {
  const setter = historyOf(situation.run, task.id).effects.findLast(({ end }) => end?.setCookies)
  return setter && setter.attempt !== situation.attempt ? usersOfJar(situation, task) : []
}

function usersOfJar({ graph }: Situation, task: PlanTask): PlanTask[] {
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
