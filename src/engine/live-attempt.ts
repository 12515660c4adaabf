import type { Budget, Overrun } from '../kernel/budget.js'
import type { Place } from '../kernel/capability.js'
import type { Facts, NewEvent, StoredEvent } from '../kernel/events.js'
import type { JsonObject } from '../kernel/json.js'
import type { Ledger } from '../kernel/ledger.js'
import type { Plan } from '../kernel/plan.js'
import type { TaskGraph } from '../recovery/graph.js'
import type { Situation, Subject } from '../recovery/situation.js'
import type { OpenDoubts } from './open-doubts.js'
import type { OpenContext } from './run-context.js'
import type { Session } from './session.js'
import type { Values } from './values.js'

/** The link to state that outlives the runner. */
export interface Remote {
  /** Resolves once all that is recorded so far is safe, or a `TaskError` says why the effect must not start. */
  checkpoint(): Promise<void>
  /** What follows the task in an answer to a question of this attempt. */
  questionId(inputDigest?: string): string
  hasFile(digest: string): boolean
  /** The newest checkpoint is taken for all that its attempt did, so it must know of every external mutation. */
  lossless: boolean
  /** Checkpoints hold no values and no files. */
  withholds: boolean
  /** Nobody but this job can write the state, so code that comes from it may be pushed. */
  keepsCommits: boolean
  /** Why no external mutation may start. */
  refusal?: string
}

export interface AttemptSetup {
  ledger: Ledger
  plan: Plan
  inputs: JsonObject
  /** A CI job gives its inputs anew in each attempt, so they are recorded only where a later one reads them. */
  keepsInputs?: boolean
  place: Place
  github: JsonObject
  facts: Facts<'attempt.started'>
  /** Idempotency keys are computed from it, so that they survive the loss of the ledger. */
  keySeed: string
  remote?: Remote
  /** Of a retry, a repair or a compensation: the events of each related run before it, oldest first. */
  relatives?: StoredEvent[][]
  /** What the templates of a compensation run read: the values of the run that it undoes. */
  sourceValues?: Values
  /** Run the compensations, and nothing else. */
  compensateOnly?: boolean
  neighbours?: Situation['neighbours']
}

export type QuestionEvent = NewEvent & { kind: 'question.asked' }

/** All that the parts of the engine share while one attempt runs. */
export interface LiveAttempt extends AttemptSetup {
  /** In one file's view of a run of many: the attempt of them all. */
  whole?: LiveAttempt
  session: Session
  graph: TaskGraph
  context: OpenContext
  situation: Situation
  values: Values
  budget: Budget
  /** Aborts with a `TaskError` on a cancel, a storage fault, or the end of the wall-time budget. */
  controller: AbortController
  /** `run --check`. */
  preview: boolean
  /** Of each task that was reached. */
  subjects: Map<string, Subject>
  /** The tasks that may change the outside world, once `lookAhead` has found them. */
  foreseen?: ReadonlyMap<string, Subject | undefined>
  /** Observations that were reused on the strength of a doubt, and must be looked at again when it is settled. */
  provisional: Set<string>
  /** Those second looks, once they have begun. */
  rechecks: Map<string, Promise<void>>
  /** Gates that held for a mutation of an earlier attempt, and have failed in this one. */
  failedGates: Set<string>
  /** As in the planner's `Evidence`. */
  secretGivers: Set<string>
  doubts: OpenDoubts
  /** By task. They are recorded when the attempt ends, since an approval may still arrive before that. */
  questions: Map<string, QuestionEvent>
  /** A failure has stopped the run: see `failures.ts` for what may still start. */
  stopped: boolean
  /** Some task has failed, and is not tolerated. */
  hasFailed: boolean
  exceeded?: Overrun
  /** Called when a computed list has got its children, before any of them starts. */
  onGrowth?: () => void
}
