import { setTimeout as sleep } from 'node:timers/promises'
import { digestOf } from '../kernel/digest.js'
import { type Effect, mutates } from '../kernel/effect.js'
import { type Failure, TaskError } from '../kernel/failure.js'
import type { PlanTask } from '../kernel/plan.js'
import { poll } from '../kernel/poll.js'
import { LATE_OUTPUT_MS, startedServices } from '../kernel/services.js'
import { isCompensation, type Subject } from '../recovery/situation.js'
import { awaitApproval } from './approval.js'
import { assertAllowed } from './gate.js'
import type { LiveAttempt } from './live-attempt.js'
import { standingMockFault } from './mock-faults.js'
import type { Prepared } from './preparation.js'

/** A connection breaks before the process behind it, and `npm` above that, are seen to have exited. */
const LATE_EXIT_SECONDS = 0.3

/** Returns once the services that the task needs are up. The wait is no part of the task's own timeout. */
export async function awaitServices(live: LiveAttempt, task: PlanTask, prepared: Prepared): Promise<void> {
  const { context, step, input } = prepared
  if (!step.effect && !step.agent) return
  async function admit(effect: Effect) {
    assertAllowed(live, effect)
    if (live.plan.policy.approval !== 'always') return
    const inputDigest = digestOf(live.ledger.secrets.redactText(effect.summary))
    await awaitApproval(live, { task, effect, effectId: inputDigest, input: null, inputDigest })
  }
  const cleansUp = task.always === true || isCompensation(live.situation, task.id)
  const needsAllWell = !cleansUp && !!step.effect && mutates(step.effect) && step.effect.scope !== 'runner'
  const standing = needsAllWell ? standingMockFault(live, task.id) : undefined
  if (standing) throw standing
  const demand = { onlyItsOwn: task.always === true, needsAllWell, signal: live.controller.signal, admit }
  await live.session.host.startServices?.(context, input, demand)
}

/** Whether some of what such a task does is lost when the services stop. Even a read may cause calls to a mock. */
export function goesWithServices(live: LiveAttempt, nature: Subject['nature']): boolean {
  return [...startedServices(live.context).values()].some(
    ({ readyAtMs, isMock }) =>
      readyAtMs !== undefined && (nature === 'runner' || (nature === 'observation' && isMock)),
  )
}

/** Why a service would not start, or that it died, or what a mock could not answer. */
export function serviceFault(live: LiveAttempt): TaskError | undefined {
  return (
    [...startedServices(live.context).values()].find(({ fault }) => fault)?.fault ?? standingMockFault(live)
  )
}

/** Adds what the services logged since the task began, and names one that died meanwhile. */
export async function withServiceLogs(
  live: LiveAttempt,
  error: TaskError,
  sinceMs: number,
): Promise<TaskError> {
  const all = [...startedServices(live.context).values()]
  const services = all.filter(({ readyAtMs }) => readyAtMs !== undefined)
  const isTheirOwn = all.some(({ fault }) => fault === error)
  if (services.length === 0 || isTheirOwn || error.kind === 'cancelled') return error
  await sleep(LATE_OUTPUT_MS)
  const { kind, message, details } = error
  if (details.transient && kind === 'error')
    await poll(() => Promise.resolve(serviceFault(live)), Boolean, { withinSeconds: LATE_EXIT_SECONDS })
  const deaths = services.flatMap(({ fault }) => fault ?? [])
  const logs = services.flatMap((service): Failure['context'] => {
    const text = service.loggedSince(Math.max(sinceMs, service.readyAtMs ?? 0))
    return text === '' ? [] : [[`${service.name} logged`, text]]
  })
  // Without a finding of its own, the task's line would no longer be shown.
  const own = details.findings?.length || deaths.length === 0 ? (details.findings ?? []) : [{ message }]
  return new TaskError(kind, [message, ...deaths.map((death) => death.message)].join('; '), {
    ...details,
    findings: [...own, ...deaths.flatMap((death) => death.details.findings ?? [])],
    context: [...(details.context ?? []), ...logs],
  })
}
