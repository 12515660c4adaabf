import type { Call } from './call.js'
import type { PlanTask } from './plan.js'

export function callsOf({ work, reconcile, compensate }: PlanTask): Call[] {
  return [work.type === 'call' ? work.call : undefined, reconcile?.call, compensate?.call].filter(
    (call) => !!call,
  )
}
