import { TaskError } from '../kernel/failure.js'
import { isList } from '../kernel/lists.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import { compensationIdOf } from '../kernel/run.js'
import type { Standing } from '../recovery/presence.js'
import { planUndo } from './compensation-order.js'
import { EffectSite } from './effect-site.js'
import type { LiveAttempt } from './live-attempt.js'
import { observe } from './probe.js'
import { questionOf } from './questions.js'
import { runTask } from './task.js'
import { endTask } from './task-end.js'
import { frameOf } from './task-frame.js'

/** The task that undoes `task`. Its failure holds back only the compensations of what `task` needed. */
export function compensationOf({ id, file, vars, scope, compensate }: PlanTask): PlanTask | undefined {
  if (!compensate) return undefined
  const { call, retry, timeoutSeconds, origin } = compensate
  const work = { type: 'call', call } as const
  return {
    id: compensationIdOf(id),
    file,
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
  if (plan.tasks.some(isList)) await (await import('./list-task.js')).recallItems(live)
  live.plan = withCompensationPolicy(plan)
  for (const task of plan.tasks.toReversed()) {
    const compensation = compensationOf(task)
    if (!compensation || live.controller.signal.aborted) continue
    const first = planUndo(live, task)
    if (first.action === 'probe') await probe(live, task, first.standing)
    const { action, standing } = first.action === 'probe' ? planUndo(live, task) : first
    const { presence } = standing
    if (action === 'ask' || action === 'probe') {
      live.questions.set(task.id, questionOf(live, task, { action: 'ask', reason: 'doubt' }, presence))
      endTask(live, compensation, { state: 'blocked', reason: 'doubt' })
    } else if (action !== 'none') {
      if (presence.state === 'applied' && live.values.productOf(task.id)?.output === undefined) {
        live.values.set(task.id, presence)
      }
      await runTask(live, compensation)
    }
  }
  live.plan = plan
}

async function probe(live: LiveAttempt, task: PlanTask, standing: Standing): Promise<void> {
  const { presence } = standing
  if (presence.state !== 'doubt' || !task.reconcile) return
  const site = new EffectSite(live, task, 0, live.controller.signal, standing)
  // A probe that cannot run settles nothing, and the question that follows says what to do.
  await observe(site, frameOf(live, task), {}, presence.inputDigest ?? '').catch((error: unknown) => {
    if (!(error instanceof TaskError)) throw error
  })
}
