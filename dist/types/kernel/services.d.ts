import type { Call } from './call.js';
import type { RunContext } from './capability.js';
import type { Effect } from './effect.js';
import type { TaskError } from './failure.js';
import type { Plan, PlanTask } from './plan.js';
/** A service often logs a request just after it has answered. */
export declare const LATE_OUTPUT_MS = 25;
export interface LoggedText {
    /** When it arrived, in milliseconds since the epoch. */
    timeMs: number;
    /** Whole lines, not yet redacted. */
    text: string;
}
/** What a service has printed on both streams. */
export interface Printed {
    /** The newest part, oldest first. */
    readonly entries: readonly LoggedText[];
    /** The newest part that `entries` no longer has. */
    readonly lastDropped?: LoggedText;
    /** When a line last went into `entries` in parts, for its length. */
    readonly brokenAtMs: number;
    /** The last line of each stream, while it lacks its ending. */
    readonly openLines: LoggedText[];
}
export interface StartedService {
    name: string;
    /** Two declarations with the same one are the same service. */
    signature: string;
    /** It stands in for other services, and keeps the calls that it gets. */
    isMock?: true;
    /** The workflow that started it. */
    file: string;
    /** Resolves once it answers, or has a `fault`. */
    settled: Promise<void>;
    readyAtMs?: number;
    /** When a mock first got a request that it could not answer. */
    missedAtMs?: number;
    /** It would not start, or has died. Or, as a mock, it could not answer a request. */
    fault?: TaskError;
    /** A mock prints nothing. */
    log?: Printed;
    /** The last lines since then, redacted. */
    loggedSince(timeMs: number): string;
    stop(): Promise<void>;
}
/** What the end of an attempt records of them. */
export type ServiceFacts = {
    /** A service that the run started would not start or died, or a mock could not answer a request. */
    serviceFailed?: true;
    /** The external mutation that such a request followed. Each task's end has it too, in case the process is killed. */
    mockFailedAfter?: string;
};
/** One task's request for the services that it needs. */
export interface ServiceDemand {
    /** The task cleans up, so it needs only a service that it goes to itself. */
    onlyItsOwn: boolean;
    /** The task changes what outlives the run, which it must not once a mock has failed the run. */
    needsAllWell: boolean;
    signal: AbortSignal;
    /** Throws unless the command may run. */
    admit: (effect: Effect) => Promise<void>;
}
/** By port. They are stopped when the attempt ends. */
export declare function startedServices(context: RunContext): Map<number, StartedService>;
export declare const READY_KIND = "check.ready";
export declare function isHttpCall({ kind }: Pick<Call, 'kind'>): boolean;
export declare function isGrpcCall({ kind }: Pick<Call, 'kind'>): boolean;
export declare function httpCallsOf(plan: Pick<Plan, 'definitions'>, task: PlanTask): Call[];
/** The HTTP and gRPC calls that a task may make: its own, its probe's, its compensation's and its agent's. */
export declare function serviceCallsOf({ definitions }: Pick<Plan, 'definitions'>, task: PlanTask): Call[];
export declare function isLogCall({ kind }: Pick<Call, 'kind'>): boolean;
/** No file can spell this name. */
export declare function headersVariableOf(service: string): string;
