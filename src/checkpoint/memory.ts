import { MEMORY_WRITE, memoryDescriptors } from '../capabilities/memory/descriptors.js'
import { digestOf } from '../kernel/digest.js'
import { outlastsRunner } from '../kernel/effect.js'
import type { Facts } from '../kernel/events.js'
import type { Ledger } from '../kernel/ledger.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import { plansIn } from '../kernel/suite.js'
import { callsOf } from '../kernel/calls-of-task.js'
import type { History } from '../store/history.js'
import { mergeMemories, selectWrittenSince } from '../store/memory.js'
import type { AttemptRequest } from './attempt-request.js'
import { StoreFault } from './entry-series.js'
import { MemoryCopy } from './memory-copy.js'
import { keyRemedy, whyWithheld } from './public-state.js'
import { type StateTarget, withholdsValues } from './state-store.js'

const STARTS_EMPTY = 'Long-term memory starts empty, and is lost with this runner'

/**
 * Brings what earlier workflow runs remembered into the local history. Where that cannot be done, memory lives
 * only on this runner, and the plan that comes back says so of its writes: a re-run must not reuse them.
 */
export async function restoreMemory(
  history: History,
  request: AttemptRequest,
): Promise<{ plan: Plan; warning?: string }> {
  const { plan, ci, store } = request
  if (!plansIn(plan).some(usesMemory)) return { plan }
  const without = (cause: string, remedy = '') => ({
    plan: { ...plan, tasks: plan.tasks.map(onRunnerIfWrite) },
    warning: `${STARTS_EMPTY}: ${cause}. ${remedy}`.trim(),
  })
  if (withholdsValues(request)) return without(whyWithheld, keyRemedy)
  try {
    const memories = await new MemoryCopy(request, ci?.repository).load()
    if (memories.length > 0) await history.store.transact((tables) => mergeMemories(tables, memories))
    return { plan }
  } catch (error) {
    if (!(error instanceof StoreFault) || store.lossless) throw error
    return without(error.message, error.hint)
  }
}

/** Call the result before each checkpoint, so that none records a write as applied which memory does not have. */
export function memorySaver(target: StateTarget, history: History, ledger: Ledger): () => Promise<void> {
  const { attempts, effects } = ledger.run
  let mayHaveWritten = [...effects.values()].some(mayWrite)
  ledger.listen((event) => (mayHaveWritten ||= event.kind === 'effect.started' && mayWrite(event.facts)))
  let savedDigest = digestOf([])
  let copy: MemoryCopy | undefined
  return async () => {
    const attempt = attempts.at(-1)
    if (!attempt || withholdsValues(target) || !mayHaveWritten) return
    // An attempt that could not read the memory must not overwrite it. The post step learns of that from the ledger.
    if (attempt.warnings.some((warning) => warning.startsWith(STARTS_EMPTY))) return
    const written = await history.store.view((tables) => selectWrittenSince(tables, attempt.time))
    const digest = digestOf(written.map(({ namespace, key, updatedAt }) => [namespace, key, updatedAt]))
    if (digest === savedDigest) return
    await (copy ??= new MemoryCopy(target, attempt.ci?.repository)).add(written)
    savedDigest = digest
  }
}

function usesMemory({ tasks, definitions }: Plan): boolean {
  const calls = [
    ...tasks.flatMap(callsOf),
    ...Object.values(definitions.agents).flatMap(({ tools }) => tools.map(({ call }) => call)),
  ]
  return calls.some((call) => memoryDescriptors.some(({ kind }) => kind === call?.kind))
}

export function writesMemory({ work }: PlanTask): boolean {
  return work.type === 'call' && work.call.kind === MEMORY_WRITE
}

function onRunnerIfWrite(task: PlanTask): PlanTask {
  return writesMemory(task) ? { ...task, scope: 'runner' } : task
}

/** An agent's call is recorded under the name of its tool. */
function mayWrite(effect: Facts<'effect.started'>): boolean {
  return outlastsRunner(effect) && (effect.operation === MEMORY_WRITE || effect.operation.startsWith('tool.'))
}
