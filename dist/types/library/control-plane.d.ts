import { type Manifest } from '../report/provenance.js';
import { type CapabilityOptions, type Handler, type Policy, Registry } from './registry.js';
import { type Task } from './task.js';
/** Dispatches tasks to capabilities under one policy, and keeps a ledger of them in memory. */
export declare class ControlPlane {
    readonly runId: string;
    private readonly ledger;
    private readonly taskIds;
    constructor(options?: {
        runId?: string;
        policy?: Policy;
    });
    register<Payload>(name: string, handler: Handler<Payload>, options?: CapabilityOptions): void;
    /** Resolves once the handler has returned, however the task ended. An unknown capability rejects. */
    dispatch<Payload>(name: string, task: Task<Payload>): Promise<Task<Payload>>;
    /** The task ends at once. A handler that is running sees `task.signal` abort, and its result is dropped. */
    cancel<Payload>(task: Task<Payload>): Task<Payload>;
    provenanceManifest(): Manifest;
    private adopt;
}
export declare function registryOf(plane: ControlPlane): Registry;
