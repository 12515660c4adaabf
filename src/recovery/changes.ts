// Whether a value that tasks read is still what an earlier attempt had, also where that was not kept.
import { jsonEqual, valueAt } from '../kernel/json.js'
import { isList } from '../kernel/lists.js'
import { perObject } from '../kernel/memo.js'
import { historyOf, type Run, type TaskResult } from '../kernel/run.js'
import type { ValuePath } from '../kernel/template.js'
import { groupBy, groupPairs } from '../text/group-by.js'
import type { Situation } from './situation.js'
import { conditionSourcesOf, directSourceOf, holderOf, inputSourcesOf, type Source } from './sources.js'

/** The success whose output later tasks were given in `attempt`. */
export function steadyResultOf(run: Run, taskId: string, attempt = Infinity): TaskResult | undefined {
  return historyOf(run, taskId).results.findLast(
    (result) => result.state === 'succeeded' && !result.pinned && result.attempt <= attempt,
  )
}

/** How a task stood at the end of `attempt`, unless the record of that is lost. */
function resultIn({ run, newRunner }: Situation, taskId: string, attempt: number): TaskResult | undefined {
  const last = historyOf(run, taskId).results.findLast((result) => result.attempt <= attempt)
  return !newRunner || last?.attempt === attempt ? last : undefined
}

/** `steadyResultOf`, if the task is known to have succeeded in that attempt. */
export function resultSeenIn(situation: Situation, taskId: string, attempt: number): TaskResult | undefined {
  const hadSucceeded = resultIn(situation, taskId, attempt)?.state === 'succeeded'
  return hadSucceeded ? steadyResultOf(situation.run, taskId, attempt) : undefined
}

/** What nothing on record shows to be the same counts as changed. */
export function hasChangedSince(
  situation: Situation,
  { name, giver, path, isState, isVariable }: Source,
  attempt: number,
): boolean {
  const { run, newRunner } = situation
  if (!giver) {
    // A run on one machine keeps its inputs, but its retry reads the environment anew.
    if (!newRunner && !isVariable) return false
    const then = run.attempts.find((earlier) => earlier.attempt === attempt)?.inputDigests?.[name]
    // An answer given on one machine opens an attempt that executes nothing, and so notes nothing.
    const latest = run.attempts.findLast(({ inputDigests }) => newRunner || inputDigests)
    return then === undefined || then !== latest?.inputDigests?.[name]
  }
  const now = historyOf(run, giver.id).current
  if (isState) return resultIn(situation, giver.id, attempt)?.state !== now?.state
  if (now?.state !== 'succeeded') return false
  const then = resultSeenIn(situation, giver.id, attempt)
  // If that attempt's record is lost, an observation that is reused may be one from after the mutation.
  if (now.disposition === 'reused' && (then || now.nature !== 'observation')) return false
  if (then?.output !== undefined) return !jsonEqual(valueAt(then.output, path), valueAt(now.output, path))
  return then?.readDigests?.[name] === undefined || then.readDigests[name] !== now.readDigests?.[name]
}

/** By giver, and under `''` for inputs and variables: the values whose digests an attempt must note for `hasChangedSince`. */
export const sourcesToNote = perObject((situation: Situation): ReadonlyMap<string, Source[]> => {
  const { tasks } = situation.graph.plan
  const steering = tasks.flatMap((task) => conditionSourcesOf(situation, task))
  const steeringInputs = new Set(steering.filter(({ giver }) => !giver).map(holderOf))
  const read = tasks
    .flatMap((task) => inputSourcesOf(situation, task))
    .filter((source) => source.giver !== undefined || steeringInputs.has(holderOf(source)))
  const sources = new Map(
    [...steering, ...read].filter(({ isState }) => !isState).map((source) => [source.name, source]),
  )
  return groupBy(sources.values(), ({ giver }) => giver?.id ?? '')
})

/** By giver: the parts of its output that are the items of a `foreach`, which even a public checkpoint keeps. */
export const listsToKeep = perObject((situation: Situation): ReadonlyMap<string, ValuePath[]> => {
  const paths = situation.graph.plan.tasks.filter(isList).map((list) => directSourceOf(situation, list))
  return groupPairs(paths.flatMap((path) => (path ? [[path[1] ?? '', path.slice(3)] as const] : [])))
})

/** Those parts, as a result that has no output kept them. */
export function keptListsOf(situation: Situation, { taskId, lists = {} }: TaskResult) {
  return (listsToKeep(situation).get(taskId) ?? []).flatMap((path) => {
    const items = valueAt(lists, [path.join('.')])
    return Array.isArray(items) ? { path, items } : []
  })
}
