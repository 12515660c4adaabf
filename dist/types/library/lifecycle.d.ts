import { Budget, type Overrun, type Usage } from '../kernel/budget.js';
import { AgentctlError } from '../kernel/errors.js';
import { TaskError } from '../kernel/failure.js';
export type TaskState = 'created' | 'running' | 'completed' | 'failed' | 'cancelled' | 'denied' | 'rejected' | 'budget_exhausted';
/** Whoever dispatched the task: a control plane, or a workflow's run. */
export interface Owner {
    started?(): void;
    ended?(): void;
    /** Takes the usage from a wider budget, or says why it cannot. */
    claim?(usage: Usage): Overrun | undefined;
}
/** A task's state, and the only moves that it can make. Its first end is final. */
export declare class Lifecycle {
    private readonly id;
    state: TaskState;
    result: unknown;
    error: TaskError | undefined;
    owner: Owner | undefined;
    readonly budget: Budget;
    readonly controller: AbortController;
    constructor(id: string, limits: Usage);
    get hasEnded(): boolean;
    /** The task must have an owner. `ask` returns a denial's reason, or nothing. */
    run(ask: () => unknown, work: () => unknown): Promise<void>;
    consume(usage: Usage): void;
    cancel(): void;
    end(state: TaskState, error?: TaskError, result?: unknown): void;
    refusal(action: string): AgentctlError;
}
