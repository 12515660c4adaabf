import type { QuestionReason } from '../kernel/decision.js'
import type { TaskOutline } from '../kernel/task-outline.js'
import { valueAt } from '../kernel/json.js'
import { historyOf, type Run, type TaskHistory, type TaskResult } from '../kernel/run.js'
import { fileOf, outlineById, taskNameOf, titleOf } from './task-names.js'

export interface TaskRow extends Pick<TaskOutline, 'id' | 'kind' | 'needs' | 'assertion' | 'entries'> {
  /** What people call it, with its file in a run of many. */
  name: string
  /** What they call it within its file. */
  title: string
  /** Only in a run of many files. */
  file?: string
  state: TaskHistory['state']
  /** It failed, and the run goes on: under `failure: warn`, or because of `heldIn`. */
  tolerated: boolean
  /** Of a gate that fails now: the attempt in which it held, for a change that has been made since. */
  heldIn?: number
  /** An assertion that held in an earlier attempt or run, and was not looked at again. */
  heldEarlier: boolean
  /** An assertion that never held, and that a person chose to go on without. */
  waived?: true
  /** It passes now, and failed in this earlier attempt. */
  failedIn?: number
  /** Of a parent, which the ledger lets succeed whatever became of its children: the worst among them. */
  troubleBelow?: 'failed' | 'tolerated'
  durationMs: number
  tries: number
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
  return outlineOf(run)
    .map((outline) => taskRowOf(run, outline, obstacle))
    .filter(isShown)
}

/** Nobody wrote the tasks that join files to one another, so they are left out unless they fail. */
export function isShown({ kind, state }: TaskRow): boolean {
  return kind !== 'file_boundary' || state === 'failed'
}

export function taskRowOf(run: Run, outline: TaskOutline, obstacle?: string): TaskRow {
  const { id, kind, needs, assertion } = outline
  const history = historyOf(run, id)
  const { current } = history
  return {
    id,
    kind,
    needs,
    assertion,
    entries: outline.entries,
    name: taskNameOf(run, id),
    title: titleOf(run, id),
    file: fileOf(run, id),
    ...endOf(run, outline, obstacle),
    durationMs: current ? durationMsOf(current) : 0,
    tries: current?.tries ?? 0,
    executedAgain: executedAgain(run, history),
    diagnosis: outline.runsAgent && outline.always ? textAt(current, 'text') : undefined,
    diff: run.created.mode === 'check' ? textAt(current, 'diff') : undefined,
  }
}

function endOf(run: Run, outline: TaskOutline, obstacle?: string): ShownEnd {
  const history = historyOf(run, outline.id)
  const { current, state } = history
  if (!current)
    return { state, reason: state === 'pending' ? obstacle : undefined, tolerated: false, heldEarlier: false }
  const end = shownEndOf(current, outline.assertion, run.attempts.at(-1)?.attempt)
  // A sub-workflow is skipped when a task inside it fails, and its list has then failed in part.
  if (end.state === 'skipped' && outline.item && isParent(outline))
    return { ...end, ...endOfChildren(run, outline) }
  if (end.state !== 'succeeded') return end
  return {
    ...end,
    ...(isParent(outline) ? endOfChildren(run, outline) : { failedIn: failedIn(history, outline) }),
  }
}

/** The task that stands for a `foreach`, a `matrix`, a `loop` or a sub-workflow. */
export function isParent({ kind }: Pick<TaskOutline, 'kind'>): boolean {
  return kind.endsWith('aggregate')
}

function endOfChildren(run: Run, { id, needs }: TaskOutline): Partial<ShownEnd> {
  const children = needs
    .flatMap((need) => (need.startsWith(`${id}--`) && outlineById(run, need)) || [])
    .filter(({ kind }) => kind !== 'subworkflow_input' && kind !== 'list')
    .map((child) => endOf(run, child))
  if (children.length > 0 && children.every(({ state }) => state === 'skipped'))
    return { state: 'skipped', reason: children[0]?.reason }
  const count = (trouble: ShownEnd['troubleBelow']) =>
    children.filter((child) => troubleOf(child) === trouble).length
  const troubleBelow = (['failed', 'tolerated'] as const).find((trouble) => count(trouble) > 0)
  return troubleBelow ? { troubleBelow, reason: `${count(troubleBelow)} of ${children.length}` } : {}
}

function troubleOf({ state, tolerated, troubleBelow }: ShownEnd): ShownEnd['troubleBelow'] {
  if (state !== 'failed' && state !== 'cancelled') return troubleBelow
  return tolerated ? 'tolerated' : 'failed'
}

/** A change to the outside world that succeeds at the second attempt is no flaky test. */
function failedIn({ current, results }: TaskHistory, { assertion }: TaskOutline): number | undefined {
  if (current?.disposition !== 'executed') return undefined
  if (!assertion && current.nature !== 'observation' && current.nature !== 'runner') return undefined
  return results.findLast(({ attempt, state }) => attempt < current.attempt && state === 'failed')?.attempt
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
  | 'state'
  | 'reason'
  | 'tolerated'
  | 'heldIn'
  | 'heldEarlier'
  | 'waived'
  | 'reusedFrom'
  | 'failedIn'
  | 'troubleBelow'
>

/** A blocked task's record has the kind of its question. */
const blockingReasons = new Map<string | undefined, string>(
  Object.entries({
    doubt: 'it may already have run',
    'already-there': 'what it would make is already there',
    'input-changed': 'its input has changed since it ran',
    expectations: 'it was applied, but not checked',
    teardown: 'a task that it follows has run again',
    'torn-down': 'a clean-up may have undone it',
    'unknown-scope': 'it may have lived only on its runner',
    withheld: 'it was applied, but its result was not kept',
    restart: 'it is not safe to repeat',
    gate: 'a check that held earlier fails now',
    condition: 'a condition has changed since an earlier attempt',
    steering: 'a value that steered an earlier change is different now',
    files: 'files have changed since an earlier attempt',
    refs: 'Git refs have changed since an earlier attempt',
    secret: 'a secret has changed since an earlier attempt',
    list: 'its list may differ from that of an earlier attempt',
    order: 'a change that should follow it has been made already',
  } satisfies Record<Exclude<QuestionReason, 'approval' | 'offer' | 'reprint'>, string>),
)

/** A result as it reads in the attempt `seenIn`. */
export function shownEndOf(result: TaskResult, isAssertion = false, seenIn = result.attempt): ShownEnd {
  const { state, heldIn } = result
  const reason = (state === 'blocked' && blockingReasons.get(result.reason)) || result.reason
  // In the record, a task that a preview left out has succeeded. To a reader it has not.
  if (result.unpredictable)
    return { state: 'skipped', reason: 'only a real run can tell', tolerated: false, heldEarlier: false }
  const reusedFrom = sourceOf(result)
  if (isAssertion && result.waived) {
    const why = 'a person chose to go on, although its checks never held'
    return { state, reason: why, tolerated: false, heldEarlier: false, waived: true, reusedFrom }
  }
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
