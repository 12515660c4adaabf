import { type Amounts, ExecutionBudget } from './budget.js';
import { Lifecycle, type TaskState } from './lifecycle.js';
export type { TaskState };
/** One piece of work. It is dispatched at most once, and only the control plane changes its state. */
export declare class Task<Payload = unknown> {
    readonly id: string;
    readonly payload: Payload;
    readonly budget: ExecutionBudget | undefined;
    constructor(options?: {
        id?: string;
        payload?: Payload;
        budget?: ExecutionBudget;
    });
    get state(): TaskState;
    /** What the handler returned, once the task has completed. */
    get result(): unknown;
    /** Why the task ended, unless it completed. */
    get error(): string | undefined;
    get usage(): Amounts;
    /** Aborts when the task is cancelled or runs out of budget. */
    get signal(): AbortSignal;
    /** Adds all of the amounts, or throws and adds none. An overrun ends the task, even if the error is caught. */
    consume(amounts: Partial<Amounts>): void;
}
export declare function lifecycleOf(task: Task): Lifecycle;
export declare function nameOf(name: unknown, what: string): string;
/** A misspelt `budget` or `policy` would otherwise be one that never applies. */
export declare function refuseUnknown(options: object, taker: string): void;
