import { type ErrorCategory } from './errors.js';
import type { Json } from './json.js';
import type { KeyPath, Origin, SourceSpan } from './source.js';
/** `assertion`: an expectation was evaluated and did not hold. `error`: the work could not be done or judged. */
export type FailureKind = 'assertion' | 'error' | 'timeout' | 'policy' | 'provider' | 'budget' | 'rejected' | 'cancelled';
export declare const failureCategories: Record<FailureKind, ErrorCategory>;
/** The work itself went wrong. Any other kind stopped it: a denial, a rejection, an exhausted budget or a cancel. */
export declare function isFaultOfWork(kind: FailureKind): boolean;
/** What a mutation did to the world. */
export type Outcome = 'applied' | 'not_applied' | 'uncertain';
/** One expectation that failed, or one argument that is at fault. */
export interface Finding {
    message: string;
    /** Within the task's `with`, such as `['equals']`. */
    at?: KeyPath;
    /** Where `at` starts, if that is not the task's `with`. */
    origin?: Origin;
    /** The part of the output that is at fault, which is kept where that is shown abridged. */
    place?: KeyPath;
    expected?: Json;
    actual?: Json;
    /** `actual` only has to contain `expected`, so what it holds besides is no difference. */
    isPart?: true;
    /** Why a jq predicate is false. */
    clauses?: Clause[];
    /** Which entry of the task's `expect` it is about. Set by the engine. */
    entry?: string;
    /** Set by the engine, unless the fault is in a file that is no workflow. */
    span?: SourceSpan;
}
/** A part of a predicate that is false, and the values that it read. */
export interface Clause {
    /** Absent if it is the whole predicate. */
    source?: string;
    /** Without a `value`, there is nothing at the path. */
    reads: {
        path: string;
        value?: Json;
    }[];
}
export interface Failure {
    kind: FailureKind;
    message: string;
    findings: Finding[];
    /** Labelled lines for the reader, such as `['request', 'GET http://…']`. */
    context: [label: string, text: string][];
    hint?: string;
    /** The task's own line. Set by the engine. */
    span?: SourceSpan;
}
/** What `run.failures` reads. */
export interface FailureText {
    text: string;
    /** The same for the same failures, although their durations and timestamps differ. */
    fingerprint: string;
}
export interface TaskErrorDetails extends Partial<Pick<Failure, 'findings' | 'context' | 'hint'>> {
    /** Left out, a mutation that had started counts as uncertain. */
    outcome?: Outcome;
    /** What came back, although the task failed: a response whose expectations did not hold. */
    output?: Json;
    /** What later tasks can read of the failed task. */
    failedOutput?: Json;
    /** The fault may pass, so `retry` tries again where repeating is safe. */
    transient?: boolean;
    retryAfterMs?: number;
    /** No other arguments would help. A model that was told of it could answer without having looked, so its task fails. */
    endsAgent?: boolean;
    /** It repeats another task's verdict, which this task's `failure: warn` cannot waive. */
    isBinding?: true;
    /** A session was lost. An effect that was not applied, or is safe to repeat, gets a second try even without `retry`. */
    reconnects?: boolean;
    cause?: unknown;
}
/** How a capability fails its task. */
export declare class TaskError extends Error {
    readonly kind: FailureKind;
    readonly details: TaskErrorDetails;
    constructor(kind: FailureKind, message: string, details?: TaskErrorDetails);
    static from(error: unknown): TaskError;
    toFailure(): Failure;
}
/** Any fault as a `TaskError`. `details` go over its own. */
export declare function withDetails(error: unknown, details: TaskErrorDetails): TaskError;
