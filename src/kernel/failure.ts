import { type ErrorCategory, messageOf } from './errors.js'
import type { Json } from './json.js'
import type { KeyPath, Origin, SourceSpan } from './source.js'

/** `assertion`: an expectation was evaluated and did not hold. `error`: the work could not be done or judged. */
export type FailureKind =
  'assertion' | 'error' | 'timeout' | 'policy' | 'provider' | 'budget' | 'rejected' | 'cancelled'

export const failureCategories: Record<FailureKind, ErrorCategory> = {
  assertion: 'failed',
  error: 'failed',
  timeout: 'failed',
  policy: 'policy',
  provider: 'provider',
  budget: 'failed',
  rejected: 'failed',
  cancelled: 'cancelled',
}

/** The work itself went wrong. Any other kind stopped it: a denial, a rejection, an exhausted budget or a cancel. */
export function isFaultOfWork(kind: FailureKind): boolean {
  return ['assertion', 'error', 'timeout', 'provider'].includes(kind)
}

/** What a mutation did to the world. */
export type Outcome = 'applied' | 'not_applied' | 'uncertain'

/** One expectation that failed, or one argument that is at fault. */
export interface Finding {
  message: string
  /** Within the task's `with`, such as `['equals']`. */
  at?: KeyPath
  /** Where `at` starts, if that is not the task's `with`. */
  origin?: Origin
  /** The part of the output that is at fault, which is kept where that is shown abridged. */
  place?: KeyPath
  expected?: Json
  actual?: Json
  /** `actual` only has to contain `expected`, so what it holds besides is no difference. */
  isPart?: true
  /** Why a jq predicate is false. */
  clauses?: Clause[]
  /** Which entry of the task's `expect` it is about. Set by the engine. */
  entry?: string
  /** Set by the engine, unless the fault is in a file that is no workflow. */
  span?: SourceSpan
}

/** A part of a predicate that is false, and the values that it read. */
export interface Clause {
  /** Absent if it is the whole predicate. */
  source?: string
  /** Without a `value`, there is nothing at the path. */
  reads: { path: string; value?: Json }[]
}

export interface Failure {
  kind: FailureKind
  message: string
  findings: Finding[]
  /** Labelled lines for the reader, such as `['request', 'GET http://…']`. */
  context: [label: string, text: string][]
  hint?: string
  /** The task's own line. Set by the engine. */
  span?: SourceSpan
}

/** What `run.failures` reads. */
export interface FailureText {
  text: string
  /** The same for the same failures, although their durations and timestamps differ. */
  fingerprint: string
}

export interface TaskErrorDetails extends Partial<Pick<Failure, 'findings' | 'context' | 'hint'>> {
  /** Left out, a mutation that had started counts as uncertain. */
  outcome?: Outcome
  /** What came back, although the task failed: a response whose expectations did not hold. */
  output?: Json
  /** What later tasks can read of the failed task. */
  failedOutput?: Json
  /** The fault may pass, so `retry` tries again where repeating is safe. */
  transient?: boolean
  retryAfterMs?: number
  /** No other arguments would help. A model that was told of it could answer without having looked, so its task fails. */
  endsAgent?: boolean
  /** It repeats another task's verdict, which this task's `failure: warn` cannot waive. */
  isBinding?: true
  /** A session was lost. An effect that was not applied, or is safe to repeat, gets a second try even without `retry`. */
  reconnects?: boolean
  cause?: unknown
}

/** How a capability fails its task. */
export class TaskError extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
    readonly details: TaskErrorDetails = {},
  ) {
    // It is reported by its workflow line, and taking a stack costs more than the rest of a failed assertion.
    const { stackTraceLimit } = Error
    Reflect.set(Error, 'stackTraceLimit', 0)
    super(message, { cause: details.cause })
    Reflect.set(Error, 'stackTraceLimit', stackTraceLimit)
  }

  static from(error: unknown): TaskError {
    return error instanceof TaskError ? error : new TaskError('error', messageOf(error), { cause: error })
  }

  toFailure(): Failure {
    const { findings = [], context = [], hint } = this.details
    return { kind: this.kind, message: this.message, findings, context, hint }
  }
}

/** Any fault as a `TaskError`. `details` go over its own. */
export function withDetails(error: unknown, details: TaskErrorDetails): TaskError {
  const fault = TaskError.from(error)
  return new TaskError(fault.kind, fault.message, { ...fault.details, ...details })
}
