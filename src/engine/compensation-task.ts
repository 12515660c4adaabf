import { mutates } from '../kernel/effect.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import { compensationIdOf, historyOf } from '../kernel/run.js'
import { EffectSite } from './effect-site.js'
import { TaskError } from '../kernel/failure.js'
import type { LiveAttempt } from './live-attempt.js'
import { observe } from './probe.js'
import { questionOf } from './questions.js'
import { standingOf } from '../recovery/standing.js'
import { runTask } from './task.js'
import { endTask } from './task-end.js'
import { frameOf } from './task-frame.js'

/** The task that undoes `task`. Each one is tried, whatever became of the others. */
export function compensationOf({ id, vars, scope, compensate }: PlanTask): PlanTask | undefined {
  if (!compensate) return undefined
  const { call, retry, timeoutSeconds, origin } = compensate
  const work = { type: 'call', call } as const
  return {
    id: compensationIdOf(id),
    origin,
    work,
    needs: [],
    vars,
    failure: 'continue',
    retry,
    timeoutSeconds,
    scope,
  }
}

/** `spec.compensation.approval`, unless it is `policy`, replaces the approval mode. */
export function withCompensationPolicy(plan: Plan): Plan {
  const { approval } = plan.compensation
  return approval === 'policy' ? plan : { ...plan, policy: { ...plan.policy, approval } }
}

/** Undoes, last first, what is applied now, in the ledger of the run itself. */
export async function compensateInPlace(live: LiveAttempt): Promise<void> {
  const plan = live.plan
  live.plan = withCompensationPolicy(plan)
  for (const task of plan.tasks.toReversed()) {
    const compensation = compensationOf(task)
    if (!compensation || live.controller.signal.aborted) continue
    const presence = await settle(live, task)
    if (presence.state === 'doubt') {
      live.questions.set(task.id, questionOf(live, task, { action: 'ask', reason: 'doubt' }, presence))
      endTask(live, compensation, { state: 'blocked', reason: 'doubt' })
    } else if (presence.state === 'applied' || changedThisRunner(live, task)) {
      if (presence.state === 'applied' && live.values.productOf(task.id)?.output === undefined) {
        live.values.set(task.id, presence)
      }
      await runTask(live, compensation)
    }
  }
  live.plan = plan
}

async function settle(live: LiveAttempt, task: PlanTask) {
  const standing = standingOf(live.situation, task)
  const { presence } = standing
  if (presence.state !== 'doubt' || !task.reconcile || presence.probedIn === live.facts.attempt)
    return presence
  const site = new EffectSite(live, task, 0, live.controller.signal, standing)
  // A probe that cannot run settles nothing, and the question that follows says what to do.
  await observe(site, frameOf(live, task), task.reconcile, presence.inputDigest ?? '').catch(
    (error: unknown) => {
      if (!(error instanceof TaskError)) throw error
    },
  )
  return standingOf(live.situation, task).presence
}

/** Files that were put back are on this runner, although no effect of this attempt made them. */
function changedThisRunner({ ledger }: LiveAttempt, { id }: PlanTask): boolean {
  const { current, effects } = historyOf(ledger.run, id)
  return current?.state === 'succeeded' && current.nature === 'files' && effects.some(mutates)
}
