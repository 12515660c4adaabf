// What a plan shows of the services that it needs. Every run loads this, so it imports nothing heavy.
import type { Call } from '../../kernel/call.js'
import { callsOf } from '../../kernel/calls-of-task.js'
import type { RunContext } from '../../kernel/capability.js'
import { perObject } from '../../kernel/memo.js'
import type { Plan } from '../../kernel/plan.js'
import { isGrpcCall, isLogCall, serviceCallsOf } from '../../kernel/services.js'
import { fieldsOf, literalOf } from '../../workflow/templates.js'

/** The children of a list share their input, so one stands for all. */
export const logCallsOf = perObject((plan: Plan): Call[] => [
  ...new Map(
    plan.tasks
      .flatMap(callsOf)
      .filter(isLogCall)
      .map((call) => [call.input, call]),
  ).values(),
])

/** Whether a task needs `agctl.yaml` to find its service. Otherwise the file is not read for that. */
export const mayNameConfigured = perObject((plan: Plan): boolean => {
  const declared = Object.keys(plan.services ?? {})
  const needsConfig = (call: Call) => {
    const { service, url, address } = fieldsOf(call.input)
    if (isGrpcCall(call)) return !address || declared.length === 0
    if (call.kind === 'http.call') return true
    if (service) return !declared.some((name) => name === literalOf(service))
    return declared.length === 0 && !url
  }
  if (logCallsOf(plan).some((call) => 'service' in fieldsOf(call.input) && needsConfig(call))) return true
  return plan.tasks.some((task) => serviceCallsOf(plan, task).some(needsConfig))
})

/** Whether any file of the run does, given the context that they share. */
export function assertsOnMocks({ plan }: RunContext): boolean {
  return plan.tasks.some((task) => callsOf(task).some(({ kind }) => kind === 'mock.assert'))
}

export function hasServices(plan: Plan): boolean {
  return plan.services !== undefined || mayNameConfigured(plan)
}
