import { setTimeout as sleep } from 'node:timers/promises'
import type { OwnProbe, Step } from '../kernel/capability.js'
import { mutates } from '../kernel/effect.js'
import type { Facts, Values } from '../kernel/events.js'
import { isFaultOfWork, TaskError } from '../kernel/failure.js'
import type { Json, JsonObject } from '../kernel/json.js'
import type { PlanTask, Probe } from '../kernel/plan.js'
import { poll } from '../kernel/poll.js'
import { historyOf } from '../kernel/run.js'
import { render } from '../workflow/render.js'
import type { EffectSite } from './effect-site.js'
import { assertAllowed, perform } from './gate.js'
import type { LiveAttempt } from './live-attempt.js'
import { prepareCall, renderInput, type TaskFrame, withoutExpectations } from './preparation.js'
import { maskOutput } from './secret-output.js'

type Look = { held: true; output: Json } | { held: false; error: TaskError }
type Finding = Pick<Facts<'probe.observed'>, 'finding'> & Values<'probe.observed'>

/**
 * Looks at whether a mutation is in effect, and records what was seen. Only a doubt is worth waiting
 * `within` for: before the mutation, nothing of ours can be on its way.
 */
export async function observe(
  site: EffectSite,
  frame: TaskFrame,
  step: Pick<Step, 'probe'>,
  inputDigest: string,
): Promise<Json | undefined> {
  const { live, task, signal } = site
  await awaitOrphan(live, task, signal)
  const inDoubt = site.standing?.presence.state === 'doubt'
  const { finding, output, message } = task.reconcile
    ? await find(site, frame, task.reconcile, inDoubt ? task.reconcile.withinSeconds : 0)
    : await findByOwnProbe(site, step.probe, inDoubt)
  signal.throwIfAborted()
  const masked = output === undefined ? undefined : maskOutput(task, output, live.ledger.secrets)
  live.ledger.record(
    {
      kind: 'probe.observed',
      task: task.id,
      facts: { finding, inputDigest },
      values: { output: masked, message },
    },
    { withheld: masked !== output },
  )
  return output
}

/** A process can outlive the agentctl that started it. Until it ends, nothing can tell what it will have done. */
export async function awaitOrphan(
  { session, situation }: LiveAttempt,
  { id }: PlanTask,
  signal: AbortSignal,
) {
  const orphan = historyOf(situation.run, id).effects.findLast(mutates)
  if (!orphan || orphan.end || orphan.effectClass !== 'process_execution') return
  const stillRuns = async () => (await session.host.stillRuns?.(orphan.effectId)) === true
  if (!(await stillRuns())) return
  session.log?.(
    id,
    'The process that an earlier attempt started still runs. Waiting for it to end.',
    'stderr',
  )
  await poll(stillRuns, (runs) => !runs, { withinSeconds: Infinity, signal }).catch((error: unknown) => {
    throw TaskError.from(signal.aborted ? signal.reason : error)
  })
}

/** A registry can take a while to show an upload. Each look starts processes, so there are only a few. */
const LAG_PAUSES_MS = [3000, 7000]

/** It runs the task's own tools with the task's own login, so the policy on the task is the policy on it. */
async function findByOwnProbe(
  { live, task, signal }: EffectSite,
  probe: OwnProbe | undefined,
  inDoubt: boolean,
): Promise<Finding> {
  const effect = live.subjects.get(task.id)?.effect
  if (!probe || !effect) return { finding: 'nothing' }
  assertAllowed(live, effect)
  let sighting = await probe(inDoubt, signal)
  for (const pauseMs of inDoubt ? LAG_PAUSES_MS : []) {
    if (sighting.finding === 'holds' || 'isFinal' in sighting) break
    await sleep(pauseMs, undefined, { signal }).catch(() => signal.throwIfAborted())
    sighting = await probe(inDoubt, signal)
  }
  return sighting
}

export async function find(
  site: EffectSite,
  frame: TaskFrame,
  probe: Probe,
  withinSeconds?: number,
): Promise<Finding> {
  const input = renderInput(frame, probe.call)
  const { result } = await poll(
    () => look(site, frame, probe, input),
    ({ held }) => held,
    { withinSeconds, signal: site.signal },
  )
  if (result.held) return { finding: 'holds', output: result.output }
  if (!probe.notApplied) return { finding: 'nothing', message: result.error.message }

  const refuted = await look(site, frame, probe, {
    ...withoutExpectations(frame, probe.call, input),
    ...(render(probe.notApplied, frame.lookup) as JsonObject),
  })
  return refuted.held ? { finding: 'not_applied' } : { finding: 'nothing', message: result.error.message }
}

async function look(site: EffectSite, frame: TaskFrame, { call }: Probe, input: JsonObject): Promise<Look> {
  const { step } = await prepareCall(
    { ...frame, task: { ...frame.task, scope: undefined } },
    { ...call, isProbe: true },
    input,
  )
  // A process cannot show that it only observes; writing it under `reconcile` says so.
  const isProcess = step.effect?.effectClass === 'process_execution'
  if (step.effect && mutates(step.effect) && !isProcess) {
    throw new TaskError(
      'error',
      `a probe may only observe, and this one would do this: ${step.effect.summary}`,
    )
  }
  const effect = step.effect && {
    ...step.effect,
    effectClass: 'observe' as const,
    idempotency: 'idempotent' as const,
  }
  try {
    return { held: true, output: await perform(site, { ...step, effect }, 'probe') }
  } catch (error) {
    // Anything else says nothing of the mutation: the probe itself was not allowed to run.
    const looked = error instanceof TaskError && isFaultOfWork(error.kind)
    if (!looked || site.signal.aborted) throw error
    return { held: false, error }
  }
}
