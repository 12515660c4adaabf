import type { Usage } from './budget.js';
import type { Json } from './json.js';
import type { Reads } from './workspace.js';
export type EffectClass = 'pure' | 'internal_state' | 'observe' | 'workspace_mutate' | 'external_mutate' | 'process_execution' | 'network' | 'model' | 'remote_agent';
export type Risk = 'low' | 'medium' | 'high' | 'critical';
export type Idempotency = 'pure' | 'idempotent' | 'keyed' | 'at_most_once' | 'unknown';
export type Predictability = 'fully_predictable' | 'partially_predictable' | 'requires_execution';
/** Where an effect lives: it dies with the runner, it outlasts it, or nobody said. */
export type Scope = 'runner' | 'external' | 'unknown';
export interface EffectTraits {
    effectClass: EffectClass;
    risk: Risk;
    idempotency: Idempotency;
    scope: Scope;
}
export declare const pureTraits: EffectTraits;
/** One use of a capability, as the gate sees it before it starts. */
export interface Effect extends EffectTraits {
    /** The capability's kind, a provider's name, or `tool.<name>`. */
    operation: string;
    /** The name that `toolsAllow` and `toolsDeny` match. Model calls have none. */
    policyName?: string;
    /** One line for people: `POST https://…`, `npm publish`. */
    summary: string;
    /** What is recorded, digested and approved. It defaults to the task's resolved `with`. */
    input?: Json;
    /** The most that it can use of each budget. */
    reserve?: Usage;
    approval?: 'always';
    /** After an interruption it can go on from its last `Execution.remember`, without being sent again. */
    resumable?: boolean;
    /** Absent when it reads nothing in the working directory. */
    reads?: Reads;
    /** It may make tags or commits in the checkout. */
    makesRefs?: boolean;
    /** A repeat leaves what an earlier try did as it is, and its output tells only of the rest. */
    skipsExisting?: boolean;
    /** Its step has a probe of its own, which the task uses. */
    probed?: true;
    /** It looks as if it sets values for later steps of the CI job. */
    mayExport?: boolean;
    /** What it is taken for while its task gives no `scope`. */
    unlessScoped?: Pick<EffectTraits, 'scope' | 'idempotency'>;
}
export declare function mutates({ effectClass }: Pick<EffectTraits, 'effectClass'>): boolean;
/** A mutation that may still be there when the runner is gone. */
export declare function outlastsRunner(effect: EffectTraits): boolean;
export declare function safeToRepeat(effect: EffectTraits): boolean;
/** The row of the re-run table that a task falls in. See docs/reference/re-runs.md. */
export type Nature = 'pure' | 'runner' | 'files' | 'observation' | 'agent' | 'external' | 'unknown';
