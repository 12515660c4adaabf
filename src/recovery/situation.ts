import type { Effect, Nature } from '../kernel/effect.js'
import type { Run } from '../kernel/run.js'
import type { TaskGraph } from './graph.js'

/** All that the planner may know: the plan, the ledger with its gaps and answers, and where it stands. */
export interface Situation {
  graph: TaskGraph
  run: Run
  /** The attempt that is being planned. */
  attempt: number
  /** False for `resume`, `retry` and `repair`, which find the runner's files and services as they were. */
  newRunner: boolean
  /** Whether a lost attempt could have run compensations. */
  compensates: boolean
  /** Whether a task that has not been reached yet can change the outside world. */
  mayOutlastRunner(taskId: string): boolean
  hasFile(digest: string): boolean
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

export function outlivesRunner({ nature, mayMutate }: Pick<Subject, 'nature' | 'mayMutate'>): boolean {
  return nature === 'external' || nature === 'unknown' || mayMutate === true
}

/** The situation of a command that stays on the machine of a run that is over. */
export function localSituation(graph: TaskGraph, run: Run): Situation {
  return {
    graph,
    run,
    attempt: (run.attempts.at(-1)?.attempt ?? 0) + 1,
    newRunner: false,
    compensates: false,
    mayOutlastRunner: () => true,
    hasFile: () => true,
  }
}

export function gapsOf({ run }: Situation): number[] {
  return run.attempts.at(-1)?.gaps ?? []
}

/** Whether the attempt that is being planned has the checkout that `earlier` had. */
export function isSameCommit({ run, attempt: now }: Situation, earlier: number): boolean {
  const commitOf = (number: number) => run.attempts.findLast(({ attempt }) => attempt <= number)?.ci?.commit
  return commitOf(earlier) === commitOf(now)
}
