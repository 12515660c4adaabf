import type { Registry } from '../kernel/capability.js'
import { type Effect, type Nature, outlastsRunner } from '../kernel/effect.js'
import type { PlanTask } from '../kernel/plan.js'
import { compensatedIdOf, type Run } from '../kernel/run.js'
import type { Survey } from '../kernel/workspace.js'
import type { Carried } from './carried.js'
import type { TaskGraph } from './graph.js'
import type { RunSpan } from './history.js'

/** All that the planner may know: the plan, the history with its gaps and answers, and where it stands. */
export interface Situation {
  /** The mutations that earlier steps of the CI job, with states of their own, have reused. */
  neighbours?: Carried[]
  /** Of the workflow, also while its compensations run. */
  graph: TaskGraph
  kinds: Registry
  /** Every attempt so far, of this run and of those that it goes on from. */
  run: Run
  /** The attempt that is being planned, counted over all those runs. */
  attempt: number
  /** False for `resume`, `retry` and `repair`, which find the runner's files and services as they were. */
  newRunner: boolean
  /** Of a retry, a repair or a compensation on one machine: the related runs that came before it. */
  earlierRuns: readonly RunSpan[]
  /** Whether a lost attempt could have run compensations. */
  compensates: boolean
  /** Whether a task that has not been reached yet can change the outside world. */
  mayOutlastRunner(taskId: string): boolean
  /** A task as this attempt found it, else as far as it can be foreseen. */
  subjectOf(taskId: string): Subject | undefined
  hasFile(digest: string): boolean
  /** Only where `predatesSurveys`: the workspace before this attempt's first task. */
  surveyAtStart?: Survey
  /** Set while a retry is only planned: whether a task is about to change the outside. */
  willChange?: (task: PlanTask) => boolean
}

/** One task, once its input is resolved. */
export interface Subject {
  nature: Nature
  inputDigest: string
  /** Expectations are no part of the input. Absent when it states none. */
  expectationsDigest?: string
  effect?: Effect
  /** An agent with a tool that changes the outside world. */
  mayMutate?: boolean
  /** It states expectations that knowing "it was applied" does not settle. */
  expectsMore: boolean
}

export function hasProbe({ reconcile }: PlanTask, subject?: Pick<Subject, 'effect'>): boolean {
  return reconcile !== undefined || subject?.effect?.probed === true
}

export function outlivesRunner({ nature, mayMutate }: Pick<Subject, 'nature' | 'mayMutate'>): boolean {
  return nature === 'external' || nature === 'unknown' || mayMutate === true
}

/** The situation of a command that stays on the machine of runs that are over. */
export function localSituation(graph: TaskGraph, kinds: Registry, run: Run): Situation {
  return {
    ...{ graph, kinds, run },
    attempt: (run.attempts.at(-1)?.attempt ?? 0) + 1,
    newRunner: false,
    earlierRuns: [],
    compensates: false,
    mayOutlastRunner: (taskId) => run.tasks.get(taskId)?.effects.some(outlastsRunner) === true,
    subjectOf: () => undefined,
    hasFile: () => true,
  }
}

/** The last attempt that belongs to an earlier run, or 0. */
export function endOfEarlierRuns({ earlierRuns }: Situation): number {
  return earlierRuns.at(-1)?.through ?? 0
}

/** The earlier run that an attempt belongs to, unless it is this run's own. */
export function earlierRunOf({ earlierRuns }: Situation, attempt: number): RunSpan | undefined {
  return earlierRuns.find(({ through }) => attempt <= through)
}

export function isCompensation({ graph }: Situation, taskId: string): boolean {
  return !graph.find(taskId) && compensatedIdOf(taskId) !== taskId
}

export function gapsOf({ run }: Situation): number[] {
  return run.attempts.at(-1)?.gaps ?? []
}

/** Whether the attempt that is being planned has the checkout that `earlier` had. */
export function isSameCommit({ run, attempt: now }: Situation, earlier: number): boolean {
  const commitOf = (number: number) => run.attempts.findLast(({ attempt }) => attempt <= number)?.ci?.commit
  return commitOf(earlier) === commitOf(now)
}
