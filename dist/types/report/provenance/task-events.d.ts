import type { Run } from '../../kernel/run.js';
/** Readers of `agent-control-plane.provenance.v1` accept no other kinds. */
declare const states: {
    readonly 'task.started': "running";
    readonly 'task.completed': "completed";
    readonly 'task.failed': "failed";
    readonly 'task.cancelled': "cancelled";
    readonly 'task.denied': "denied";
    readonly 'task.rejected': "rejected";
    readonly 'task.budget_exhausted': "budget_exhausted";
};
type EventName = keyof typeof states;
export interface ManifestEvent {
    event: EventName;
    task_id: string;
    run_id: string;
    capability: string | null;
    state: string;
    detail: string | null;
    timestamp: string;
    /** Only when the task has ended. `cost` is in US dollars. */
    usage?: {
        steps: number;
        tool_calls: number;
        tokens: number;
        cost: number;
    };
}
/** What tasks did on the newest runner. Skipped tasks and those that wait have no kind of event here. */
export declare function taskEventsOf(run: Run): ManifestEvent[];
export {};
