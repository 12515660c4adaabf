import type { StoredEvent } from '../kernel/events.js';
export declare const MANIFEST_SCHEMA = "agent-control-plane.provenance.v1";
export type Manifest = ReturnType<typeof buildManifest>;
/**
 * `chain` is the ledger without its values, and every other key is computed from it alone. Verifying computes
 * them again, so a change to what this returns makes older manifests fail: it needs a new `schema`.
 */
export declare function buildManifest(ledger: readonly StoredEvent[]): {
    schema: string;
    run_id: string;
    event_count: number;
    events: import("./provenance/task-events.js").ManifestEvent[];
    status: import("../kernel/events.js").Verdict | "running";
    mode: import("../kernel/events.js").RunMode;
    commit: string | null;
    workflow: {
        name: string;
        file: string;
        digest: string;
        plan_digest: string;
    };
    attempts: {
        attempt: number;
        started_at: string;
        ended_at: string | null;
        status: string;
        gaps: number[];
        ci: Record<string, string> | null;
    }[];
    tasks: {
        task_id: string;
        capability: string;
        state: "running" | "pending" | import("../kernel/events.js").TaskEnd;
        input_digest: string | null;
        reused_from: {
            attempt: number | null;
            run_id: string | null;
        } | null;
    }[];
    assertions: {
        held_in?: number | undefined;
        task_id: string;
        result: string;
    }[];
    effects: {
        effect_id: string;
        task_id: string;
        attempt: number;
        operation: string;
        class: import("../kernel/effect.js").EffectClass;
        scope: import("../kernel/effect.js").Scope;
        input_digest: string | null;
        outcome: string;
        started_at: string;
        ended_at: string | null;
    }[];
    decisions: {
        decision: string;
        task_id: string | null;
        actor: string;
        source: string | null;
        attempt: number;
        timestamp: string;
    }[];
    files: {
        type?: "link" | "folder" | undefined;
        task_id: string;
        path: string;
        digest: string;
        size_bytes: number;
    }[];
    budget: {
        limits: Readonly<Partial<Record<string, number>>>;
        used: Readonly<Partial<Record<string, number>>>;
    };
    head: string;
    chain: {
        seq: number;
        kind: string;
        task: string | null;
        time: string;
        facts: string;
        values_digest: string;
        hash: string;
    }[];
};
