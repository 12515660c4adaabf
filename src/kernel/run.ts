import { addUsage, type Usage } from './budget.js'
import type { Answer } from './decision.js'
import type { Draw, EventKind, Facts, Stamp, TaskEnd, Values, Verdict } from './events.js'
import type { TaskOutline } from './task-outline.js'
import { perObject } from './memo.js'

/** An event's facts and, unless they are withheld, its values. */
export type Entry<Kind extends EventKind> = Facts<Kind> & Partial<Values<Kind>> & Stamp & { attempt: number }
type TaskEntry<Kind extends EventKind> = Entry<Kind> & { taskId: string }

export type TaskResult = TaskEntry<'task.ended'> & { startedAt: string; tries: number }
export type SurveyRecord = TaskEntry<'workspace.surveyed'>
export type ListRecord = TaskEntry<'list.expanded'>
export type Reconciliation = Entry<'effect.reconciled'>
export type Question = Entry<'question.asked'> & { taskId?: string }
export type Approval = TaskEntry<'approval.requested'> & { resolution?: Entry<'approval.resolved'> }

export type EffectRecord = TaskEntry<'effect.started'> & {
  /** Absent while it is in flight, and for ever if the process died then. */
  end?: Entry<'effect.ended'>
  progress?: Entry<'effect.progressed'>
  /** The later effect that took this one over, and whose outcome stands for both. */
  continuedBy?: string
  /** The newest one counts. */
  reconciliations: Reconciliation[]
}

/** All that a run has recorded of one task, oldest first. */
export interface TaskHistory {
  starts: TaskEntry<'task.started'>[]
  results: TaskResult[]
  effects: EffectRecord[]
  probes: TaskEntry<'probe.observed'>[]
  surveys: SurveyRecord[]
  /** Where it stands now. An attempt on a new runner starts every task afresh. */
  state: 'pending' | 'running' | TaskEnd
  /** The result that `state` comes from. */
  current?: TaskResult
}

export type Attempt = Entry<'attempt.started'> & {
  end?: Entry<'attempt.ended'>
  /** The time of its last event before it ended or died. */
  activeUntil: string
  questions: Question[]
  warnings: string[]
  surveys: SurveyRecord[]
  inputDigests?: Record<string, string>
  /** By place. */
  draws?: ReadonlyMap<string, Draw>
}

/** The fold of a run's events. Every report and command reads this, and nothing else. */
export interface Run {
  created: Entry<'run.created'>
  /** The plan of the newest attempt. */
  workflow: Entry<'plan.adopted'>
  /** The tasks of every plan that it has had, oldest first. */
  outlines: TaskOutline[][]
  /** By the task that gathers it: the children that each computed list last had. */
  lists: Map<string, ListRecord>
  state: 'running' | Verdict
  attempts: Attempt[]
  /** Holds only the tasks that have an event. Compensations are in it as `compensate--<id>`. */
  tasks: Map<string, TaskHistory>
  effects: Map<string, EffectRecord>
  approvals: Map<string, Approval>
  answers: (Answer & Stamp & { attempt: number })[]
  streamEvents: TaskEntry<'stream.emitted'>[]
  contractNotes: Entry<'contract.noted'>[]
  /** By external mutation: the last attempt in which a request followed it that the mocks could not answer. */
  mockFailures?: Map<string, number>
  /** An effect that never ended counts with its whole reservation. */
  usage: Usage
  /** An effect has started that may outlast the runner. */
  reachedOutside: boolean
  cancellationRequested: boolean
  updatedAt: string
  /** The hash of the last event. */
  head: string
}

export function emptyHistory(): TaskHistory {
  return { starts: [], results: [], effects: [], probes: [], surveys: [], state: 'pending' }
}

export function historyOf(run: Run, taskId: string): TaskHistory {
  return run.tasks.get(taskId) ?? emptyHistory()
}

/** A tolerated failure does not count. */
export function didFail(run: Run, taskId: string): boolean {
  const { state, current } = historyOf(run, taskId)
  return state === 'failed' && !current?.tolerated
}

/** What an answer or a flag calls a task: `publish[core]` for a child, and otherwise its id. */
export function labelOrId({ id, label }: TaskOutline): string {
  return label ?? id
}

const answerNamesIn = perObject(
  ({ tasks }: Run['workflow']) => new Map(tasks.map((task) => [task.id, labelOrId(task)])),
)

/** The name by which an answer finds the task. Only the labels of the newest plan are sure to. */
export function answerNameOf({ workflow }: Pick<Run, 'workflow'>, taskId: string): string {
  return answerNamesIn(workflow).get(taskId) ?? taskId
}

export function isTerminal(state: Run['state']): boolean {
  return state === 'succeeded' || state === 'failed' || state === 'cancelled'
}

/** Whether a task is over, as opposed to unstarted, running or waiting for a person. */
export function hasEnded(state: TaskHistory['state']): boolean {
  return state === 'succeeded' || state === 'failed' || state === 'skipped' || state === 'cancelled'
}

/** Active time over all attempts. Pauses between them do not count. */
export function wallTimeMs(run: Run): number {
  return run.attempts.reduce(
    (sum, { time, activeUntil }) => sum + Date.parse(activeUntil) - Date.parse(time),
    0,
  )
}

const COMPENSATION_PREFIX = 'compensate--'

export function compensationIdOf(taskId: string): string {
  return COMPENSATION_PREFIX + taskId
}

/** The task that a compensation undoes. Any other id is returned as it is. */
export function compensatedIdOf(id: string): string {
  return id.startsWith(COMPENSATION_PREFIX) ? id.slice(COMPENSATION_PREFIX.length) : id
}

/** What an effect did to the world, by the newest word on it. */
export function statusOf({ end, reconciliations, continuedBy }: EffectRecord) {
  if (continuedBy !== undefined) return 'continued'
  return reconciliations.at(-1)?.status ?? end?.outcome ?? 'uncertain'
}

/** Those of the newest attempt that drew any. */
export function drawsOf({ attempts }: Run): Attempt['draws'] {
  return attempts.findLast(({ draws }) => draws)?.draws
}

/** The part of `run.usage` that these tasks account for. */
export function usageOf(run: Run, tasks: readonly { id: string }[]): Usage {
  return tasks
    .flatMap(({ id }) => [run.tasks.get(id) ?? [], run.tasks.get(compensationIdOf(id)) ?? []].flat())
    .flatMap(({ effects, results }) => [
      ...effects.map(({ end, reserved }) => (end ? end.usage : reserved)),
      ...results.map(({ usage }) => usage),
    ])
    .reduce<Usage>((total, usage) => (usage ? addUsage(total, usage) : total), {})
}
