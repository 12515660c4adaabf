import { type Task } from './task.js';
export type Handler<Payload = unknown> = (task: Task<Payload>) => unknown;
type Denial = string | null | undefined;
/** Returns a denial's reason, or nothing. */
export type Policy = (name: string, task: Task) => Denial | Promise<Denial>;
declare const effects: readonly ["mutation", "idempotent", "observation"];
/** What a workflow's engine needs to know of a capability. */
export interface CapabilityOptions {
    /** By default it is a `mutation` of the outside world: it needs approval, and is never silently repeated. */
    effect?: (typeof effects)[number];
    /** The JSON Schema of a task's `with`. By default any map fits. */
    inputSchema?: Record<string, unknown>;
}
/** Capabilities by name, behind one policy. */
export declare class Registry {
    private readonly policy;
    readonly entries: Map<string, CapabilityOptions & {
        handler: Handler;
    }>;
    constructor(policy: Policy | undefined);
    add(name: string, handler: Handler, { effect, inputSchema, ...unknown }: CapabilityOptions): void;
    /** Takes the task to its end. */
    run(name: string, handler: Handler, task: Task): Promise<void>;
}
export {};
