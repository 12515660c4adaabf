import { mutates } from '../../kernel/effect.js'
import { compensationIdOf, historyOf, isTerminal, type Run, statusOf } from '../../kernel/run.js'
import type { History, RunSummary } from '../../store/history.js'
import type { Block } from './rerun-review.js'

/**
 * A first run with all its retries, repairs and compensations, by id. They act on one world, so each must heed
 * what the others did.
 */
export type Family = ReadonlyMap<string, Run>

export async function familyOf(history: History, runId: string): Promise<Family> {
  const family = new Map<string, Run>()
  for (const id of relativesOf(await history.listRuns(), runId)) family.set(id, await history.readRun(id))
  return family
}

/** Two commands that planned at the same time could each decide to apply the same effect. */
export async function aloneInFamily<Result>(history: History, runId: string, work: () => Promise<Result>) {
  const [first = runId] = relativesOf(await history.listRuns(), runId)
  return history.exclusively(first, `the recovery of ${first}`, work)
}

/** Oldest first. */
function relativesOf(newestFirst: RunSummary[], runId: string): string[] {
  const derived = newestFirst.filter(({ sourceRunId }) => sourceRunId !== null)
  const ids = new Set([runId])
  for (const id of ids) {
    for (const { runId: child, sourceRunId } of derived) {
      if (sourceRunId === id) ids.add(child)
      else if (child === id && sourceRunId) ids.add(sourceRunId)
    }
  }
  return newestFirst.flatMap((run) => (ids.has(run.runId) ? run.runId : [])).reverse()
}

/** A relative that has not ended may yet apply or undo anything. */
export function openRelativeBlock(family: Family): Block | undefined {
  const open = [...family.values()].find(({ state }) => !isTerminal(state))
  if (!open) return undefined
  const { runId, mode } = open.created
  const message = `${runId} has not ended: resume or cancel it first`
  return { taskId: '$workflow', rule: `${mode}_in_progress`, message, openRunId: runId }
}

/** The run that holds the effects behind a task's result. It is absent if it is no longer stored. */
export function originOf(family: Family, run: Run, taskId: string): Run | undefined {
  return family.get(historyOf(run, taskId).current?.reusedFrom?.runId ?? run.created.runId)
}

/**
 * What compensation runs did about a task's effects in `origin`. That run is told only when one ends well, so
 * its own record misses an undo that was interrupted, or that a person settled later.
 */
export function undoOf(family: Family, origin: Run, taskId: string) {
  const tries = [...family.values()]
    .filter(({ created: { mode, sourceRunId, time } }) => {
      if (mode !== 'compensation') return false
      const source = family.get(sourceRunId ?? '')
      return source ? originOf(family, source, taskId) === origin : time >= origin.created.time
    })
    .flatMap((run) =>
      historyOf(run, compensationIdOf(taskId))
        .effects.filter(mutates)
        .map((effect) => ({ run, effect })),
    )
  return {
    isUndone: tries.some(({ effect }) => statusOf(effect) === 'applied'),
    doubts: tries.filter(({ effect }) => statusOf(effect) === 'uncertain'),
  }
}
