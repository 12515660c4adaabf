import type { StoredFile } from '../kernel/files.js'
import { type Json, valueAt } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf, type TaskResult } from '../kernel/run.js'
import { isMasked } from '../kernel/secrets.js'
import type { Situation, Subject } from './situation.js'
import { standingOf } from './standing.js'

export interface StoredOutput {
  output?: Json
  withheld: boolean
  /** It is a probe's output or a person's word, so it need not have the shape of the real one. */
  standIn?: boolean
}

/** Whether a stored output still gives everyone who reads it what they read. */
export function outputIsUsable(situation: Situation, task: PlanTask, stored: StoredOutput): boolean {
  if (!stored.withheld && !stored.standIn) return true
  return situation.graph.readsOf(task.id).every(({ reader, path }) => {
    const value = valueAt(stored.output, path)
    if (value === undefined) return false
    // Digests and the run's outputs are redacted anyway, so only a reader that executes needs the live value.
    return !isMasked(value) || reader === undefined || isDone(situation, reader)
  })
}

/** A repeat that skips what exists leaves that out of its output, so a reader would get only a part. */
export function skipsWhatIsRead({ graph }: Situation, task: PlanTask, { effect }: Subject): boolean {
  return effect?.skipsExisting === true && graph.readsOf(task.id).length > 0
}

export function filesAreUsable(situation: Situation, files: readonly StoredFile[] = []): boolean {
  return (
    !situation.newRunner ||
    files.every((file) => file.detached ?? (!file.withheld && situation.hasFile(file.digest)))
  )
}

/** A person has asked for it again since it ended. */
export function isVoided(situation: Situation, task: PlanTask, result: TaskResult): boolean {
  return situation.run.answers.length > 0 && standingOf(situation, task).voidedThrough >= result.attempt
}

export function isDone(situation: Situation, reader: PlanTask): boolean {
  const { current } = historyOf(situation.run, reader.id)
  if (!situation.newRunner && current?.state === 'succeeded')
    return outputIsUsable(situation, reader, current) && !isVoided(situation, reader, current)
  const { presence } = standingOf(situation, reader)
  const isApplied = presence.state === 'applied' && presence.result !== undefined
  return isApplied && !reader.always && outputIsUsable(situation, reader, presence)
}
