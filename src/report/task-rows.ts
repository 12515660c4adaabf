import type { TaskOutline } from '../kernel/events.js'
import { valueAt } from '../kernel/json.js'
import { historyOf, type Run, type TaskHistory, type TaskResult } from '../kernel/run.js'
import { taskNameOf } from './task-names.js'

export interface TaskRow extends Pick<TaskOutline, 'id' | 'kind' | 'needs' | 'assertion'> {
  /** What people call it. */
  name: string
  state: TaskHistory['state']
  /** It failed, and the run goes on: under `failure: warn`, or because of `heldIn`. */
  tolerated: boolean
  /** Of a gate that fails now: the attempt in which it held, for a change that has been made since. */
  heldIn?: number
  /** An assertion that held in an earlier attempt or run, and was not looked at again. */
  heldEarlier: boolean
  durationMs: number
  /** Why it was reused, executed again or skipped. */
  reason?: string
  /** Where its result came from, such as `attempt 1`. */
  reusedFrom?: string
  executedAgain: boolean
  /** What an agent said after a failure. */
  diagnosis?: string
  /** What a preview would change. */
  diff?: string
}

/** The plan's tasks in order, then those that only the ledger knows: compensations. */
export function outlineOf(run: Run): TaskOutline[] {
  const planned = new Set(run.workflow.tasks.map(({ id }) => id))
  const attempt = run.attempts.at(-1)?.attempt
  const unplanned = [...run.tasks]
    .filter(
      ([id, { state, starts }]) =>
        !planned.has(id) && (state !== 'pending' || starts.at(-1)?.attempt === attempt),
    )
    .map(([id, history]) => ({ id, kind: unplannedKind(history) ?? 'none', needs: [] }))
  return [...run.workflow.tasks, ...unplanned]
}

export function unplannedKind({ effects, results }: TaskHistory): string | undefined {
  return effects[0]?.operation ?? results[0]?.capability
}

export function taskRowsOf(run: Run): TaskRow[] {
  const obstacle = obstacleIn(run)
  return outlineOf(run).map((outline) => {
    const history = historyOf(run, outline.id)
    const { current } = history
    const end = current
      ? shownEndOf(current, outline.assertion, run.attempts.at(-1)?.attempt)
      : {
          state: history.state,
          reason: history.state === 'pending' ? obstacle : undefined,
          tolerated: false,
          heldEarlier: false,
        }
    const { id, kind, needs, assertion } = outline
    return {
      id,
      kind,
      needs,
      assertion,
      name: taskNameOf(run, id),
      ...end,
      durationMs: current ? durationMsOf(current) : 0,
      executedAgain: executedAgain(run, history),
      diagnosis: outline.runsAgent && outline.always ? textAt(current, 'text') : undefined,
      diff: run.created.mode === 'check' ? textAt(current, 'diff') : undefined,
    }
  })
}

/** Why tasks have not started, in a run that stopped to ask. */
function obstacleIn(run: Run): string | undefined {
  if (run.state !== 'blocked' && run.state !== 'paused') return undefined
  const [first, ...others] = [...run.tasks]
    .filter(([, { state }]) => state === 'blocked' || state === 'waiting_for_approval')
    .map(([id]) => id)
  if (first === undefined) return undefined
  return `the run waits for an answer about ${taskNameOf(run, first)}${others.length > 0 ? ` and ${others.length} more` : ''}`
}

export type ShownEnd = Pick<
  TaskRow,
  'state' | 'reason' | 'tolerated' | 'heldIn' | 'heldEarlier' | 'reusedFrom'
>

/** A result as it reads in the attempt `seenIn`. */
export function shownEndOf(result: TaskResult, isAssertion = false, seenIn = result.attempt): ShownEnd {
  const { state, reason, heldIn } = result
  // In the record, a task that a preview left out has succeeded. To a reader it has not.
  if (result.unpredictable)
    return { state: 'skipped', reason: 'only a real run can tell', tolerated: false, heldEarlier: false }
  const reusedFrom = sourceOf(result)
  const heldEarlier =
    isAssertion && state === 'succeeded' && (reusedFrom !== undefined || result.attempt < seenIn)
  return { state, reason, tolerated: result.tolerated === true, heldIn, heldEarlier, reusedFrom }
}

export function durationMsOf({ startedAt, time }: TaskResult): number {
  return Math.max(0, Date.parse(time) - Date.parse(startedAt))
}

function sourceOf({ disposition, reusedFrom }: TaskResult): string | undefined {
  if (disposition !== 'reused') return undefined
  const { attempt, runId } = reusedFrom ?? {}
  const parts = [attempt !== undefined && `attempt ${attempt}`, runId].filter(Boolean)
  return parts.join(' of ') || 'an earlier attempt'
}

/** Whether the task came to a result of its own, as opposed to being skipped, stopped or held. */
export function hasResult(state: TaskHistory['state']): boolean {
  return state === 'succeeded' || state === 'failed'
}

function executedAgain(run: Run, { current, starts }: TaskHistory): boolean {
  if (current?.disposition !== 'executed' || !hasResult(current.state) || current.tries === 0) return false
  if (current.attempt !== run.attempts.at(-1)?.attempt) return false
  const isLater = current.attempt > 1 || run.created.sourceRunId !== undefined
  return starts.some(({ attempt }) => attempt < current.attempt) || (isLater && current.reason !== undefined)
}

function textAt(result: TaskResult | undefined, key: string): string | undefined {
  const value = valueAt(result?.output, [key])
  return typeof value === 'string' && value.trim() !== '' ? value : undefined
}
