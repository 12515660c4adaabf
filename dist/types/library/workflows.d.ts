import { type Diagnostic } from '../kernel/errors.js';
import type { Verdict } from '../kernel/events.js';
import { type Manifest } from '../report/provenance.js';
import type { ControlPlane } from './control-plane.js';
export interface CompileOptions {
    /** Its capabilities can be named in `uses`, and its policy applies to them. */
    plane?: ControlPlane;
    /** Where relative paths and commands start. By default the process's. */
    workingDirectory?: string;
    vars?: Record<string, unknown>;
}
export interface RunOptions {
    inputs?: Record<string, unknown>;
    /** The history, relative to the working directory. */
    database?: string;
    /** By default `process.env`. */
    env?: Record<string, string | undefined>;
    /** Aborting it cancels the run. */
    signal?: AbortSignal;
    /** Only `true` approves. Without this function, a task that needs approval pauses the run. */
    approve?: (request: {
        taskId: string;
        summary: string;
        input: unknown;
    }) => boolean | Promise<boolean>;
    /** Receives what processes print, redacted. */
    onOutput?: (taskId: string, text: string, stream: 'stdout' | 'stderr') => void;
}
export interface Workflow {
    readonly name: string;
    readonly digest: string;
    readonly taskIds: readonly string[];
    readonly warnings: readonly Diagnostic[];
}
export interface WorkflowResult {
    runId: string;
    status: Verdict | 'running';
    /** As it was recorded, so without secrets. */
    output: unknown;
    tasks: Record<string, {
        state: string;
        output: unknown;
        error: string | undefined;
    }>;
    /** The verdict and every failure, as a terminal shows them. */
    report: string;
    manifest: Manifest;
}
/** Rejects with one `AgentctlError`, whose `diagnostics` hold every fault of the file. */
export declare function compileWorkflow(file: string, options?: CompileOptions): Promise<Workflow>;
/** Resolves however the run ends: only `status` says whether it succeeded. */
export declare function runWorkflow(workflow: Workflow, options?: RunOptions): Promise<WorkflowResult>;
/** Goes on with a run that is paused, blocked or interrupted. `decisions` are lines such as `applied publish`. */
export declare function resumeWorkflow(workflow: Workflow, runId: string, { decisions, ...options }?: RunOptions & {
    decisions?: string[];
}): Promise<WorkflowResult>;
