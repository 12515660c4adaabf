import type { Overrun, Usage } from './budget.js';
import type { ContractNote, Place } from './capability.js';
import type { Answer, QuestionReason, Verb } from './decision.js';
import type { EffectTraits, Nature } from './effect.js';
import type { Failure, FailureKind, Outcome } from './failure.js';
import type { StoredFile } from './files.js';
import type { Json, JsonObject } from './json.js';
import type { Plan } from './plan.js';
import type { ServiceFacts } from './services.js';
import type { TaskOutline } from './task-outline.js';
import type { KeptRefs } from './workspace.js';
/** All that the generators in one text of a variable make their values of. */
export interface Draw {
    place: string;
    seed: string;
    timeMs: number;
}
export type RunMode = 'execute' | 'check' | 'replay' | 'fork' | 'repair' | 'retry' | 'compensation';
export type Verdict = 'succeeded' | 'failed' | 'cancelled' | 'paused' | 'blocked';
export type TaskEnd = 'succeeded' | 'failed' | 'skipped' | 'cancelled' | 'waiting_for_approval' | 'blocked';
/**
 * Each event has `facts` (states, names and digests, which anyone may see) and `values` (everything else).
 * Values are redacted before they are recorded, can be encrypted, and are left out of public copies.
 */
interface EventBodies {
    'run.created': {
        facts: {
            runId: string;
            traceId: string;
            mode: RunMode;
            /** Of a replay or a fork. */
            parentRunId?: string;
            /** Of a retry, a repair or a compensation. */
            sourceRunId?: string;
            sourceWorkflowDigest?: string;
            roots?: string[];
            failedOnly?: boolean;
            /** How many results it takes from its source. */
            reusedCount?: number;
        };
        values: {
            reason?: string;
        };
    };
    'plan.adopted': {
        facts: {
            name: string;
            file: string;
            workflowDigest: string;
            planDigest: string;
            limits: Usage;
            fileLimits?: {
                file: string;
                limits: Usage;
            }[];
            tasks: TaskOutline[];
        };
        /** CI attempts leave the plan out: what executes there always comes from the checkout. */
        values: {
            plan?: Plan;
        };
    };
    'attempt.started': {
        facts: {
            attempt: number;
            /** A fresh workspace and fresh services, as in a CI re-run. */
            newRunner: boolean;
            /** Every earlier attempt that nothing accounts for. */
            gaps: number[];
            /** The identity of the remote state that this attempt writes to. */
            identity?: string;
            /** Of the rules that masked what its digests cover. Absent for version 1. */
            digestVersion?: number;
            /** Such as commit, repository, run and job. */
            ci?: Record<string, string>;
            /** In CI, by file of a run of many: all that must be the same for a later attempt to count on its pass. */
            fileDigests?: Record<string, string>;
        };
        /** `env`: the plain variables that templates read. */
        values: {
            inputs: JsonObject;
            place: Place;
            github: JsonObject;
            env?: Record<string, string>;
        };
    };
    /** The seal, once it is in a checkpoint. */
    'attempt.ended': {
        facts: ServiceFacts & {
            verdict: Verdict;
            failureKind?: FailureKind;
            failedTask?: string;
            exceeded?: Overrun;
            /** There is no `spec.outputs`, so the output is that of every task, which is not recorded twice. */
            outputsEveryTask?: true;
        };
        values: {
            output?: Json;
            failure?: Failure;
        };
    };
    /** Pure tasks and reused ones have only their end. */
    'task.started': {
        facts: {
            try: number;
            nature: Nature;
            inputDigest: string;
            /** It works on the runner while a service that the run started is up, so its work may go with that. */
            besideService?: true;
        };
        values: object;
    };
    'task.ended': {
        facts: {
            state: TaskEnd;
            disposition: 'executed' | 'reused' | 'recorded';
            nature?: Nature;
            inputDigest?: string;
            expectationsDigest?: string;
            failureKind?: FailureKind;
            /** `failure: warn`: the failure does not fail the run. */
            tolerated?: true;
            /** A preview could not tell how it would end. */
            unpredictable?: true;
            /** A person chose to reuse it, although its expectations failed or were never evaluated. */
            waived?: true;
            /** Why it was reused, executed again or skipped. Never holds a value. */
            reason?: string;
            reusedFrom?: {
                attempt?: number;
                runId?: string;
                startedAt?: string;
            };
            /** An observation failed, but had held in this attempt, for a mutation that may have been applied since. */
            heldIn?: number;
            /** Later tasks were given an earlier attempt's output in place of this one, if that was kept. */
            pinned?: true;
            /** By path: the parts of the output that other tasks read, so that a change shows where values are not kept. */
            readDigests?: Record<string, string>;
            /** Where values are not kept, by path: each part of the output that is a `foreach`'s list. */
            lists?: Record<string, Json[]>;
            /** The effect whose result is the output, which is then not recorded twice. */
            outputOf?: string;
            /** What it spent outside its effects. */
            usage?: Usage;
            files?: StoredFile[];
            /** Of a task that the library dispatched, which is in no plan. */
            capability?: string;
        } & Pick<ServiceFacts, 'mockFailedAfter'>;
        /** `secretsDigest` stands for the secrets in those parts of the output that other tasks read. */
        values: {
            output?: Json;
            failure?: Failure;
            memory?: JsonObject;
            secretsDigest?: string;
        };
    };
    /** A computed list has its children. The event's task is the one that gathers them. */
    'list.expanded': {
        facts: {
            /** What each child is known by, in order. */
            itemIds: string[];
            /** The children's tasks, and last the one that gathers them. */
            tasks: TaskOutline[];
            /** In place of `items`, where values are not kept and a task computed them. */
            publicItems?: Json[];
            /** The list was not read: these are the children that an earlier attempt or run had. */
            carried?: true;
        };
        /** Absent if they hold a secret. */
        values: {
            items?: Json[];
        };
    };
    /** By path: the inputs that tasks read, in a workflow where an input steers a condition. */
    'inputs.noted': {
        facts: {
            readDigests: Record<string, string>;
        };
        values: object;
    };
    /** What the generators in `vars` give in this attempt. Those of credentials are kept on one machine only. */
    'generators.drawn': {
        facts: {
            draws: Draw[];
        };
        values: {
            secretDraws: Draw[];
        };
    };
    /** What the working directory held beyond its commit, at a mutation's place in the plan. */
    'workspace.surveyed': {
        facts: {
            point: 'before' | 'after' | 'reused';
            /** Since the attempt's previous survey. `null`: the entry is gone. */
            changed: Record<string, string | null>;
            /** What the mutation made. */
            tags?: KeptRefs['tags'];
            /** Its commits, as one file. */
            files?: StoredFile[];
        };
        values: object;
    };
    /** The intent. It is recorded before anything is sent. */
    'effect.started': {
        facts: EffectTraits & {
            effectId: string;
            operation: string;
            try: number;
            ordinal: number;
            inputDigest: string;
            idempotencyKey?: string;
            reserved?: Usage;
            /** Its command has a probe of its own. */
            probed?: true;
            resumable?: true;
            /** The interrupted effect that this one goes on from. */
            continues?: string;
        };
        values: {
            summary: string;
            input: Json;
        };
    };
    'effect.progressed': {
        facts: {
            effectId: string;
        };
        values: {
            progress: Json;
        };
    };
    'effect.ended': {
        facts: {
            effectId: string;
            outcome: Outcome;
            failureKind?: FailureKind;
            usage?: Usage;
            /** It changed its file's cookie jar, or set values for the later steps of the CI job. */
            setCookies?: true;
            exports?: true;
            files?: StoredFile[];
        };
        values: {
            result?: Json;
            message?: string;
        };
    };
    'effect.reconciled': {
        facts: {
            reconciliationId: string;
            effectId: string;
            status: 'applied' | 'not_applied' | 'compensated';
            actor: string;
            compensationEffectId?: string;
            /** What came with the result of a remote task. */
            files?: StoredFile[];
        };
        values: {
            reason: string;
            evidence: Json;
            result?: Json;
            resultSchema?: Json;
            authorization?: Json;
        };
    };
    'probe.observed': {
        facts: {
            finding: 'holds' | 'not_applied' | 'nothing';
            inputDigest: string;
        };
        values: {
            output?: Json;
            message?: string;
        };
    };
    'approval.requested': {
        facts: EffectTraits & {
            approvalId: string;
            effectId: string;
            operation: string;
            inputDigest: string;
        };
        values: {
            summary: string;
            input: Json;
        };
    };
    'approval.resolved': {
        facts: {
            approvalId: string;
            status: 'approved' | 'rejected';
            actor: string;
        };
        values: {
            reason: string;
        };
    };
    'question.asked': {
        facts: {
            /** What follows the task in an answer. Absent outside CI, where commands answer. */
            id?: string;
            reason: QuestionReason;
            verbs: Verb[];
            effectId?: string;
            approvalId?: string;
        };
        values: {
            title: string;
            explanation: string;
            hint?: string;
        };
    };
    'decision.accepted': {
        facts: Answer;
        values: object;
    };
    'stream.emitted': {
        facts: {
            effectId: string;
            try: number;
            sequence: number;
            type: string;
            truncated?: true;
        };
        values: {
            payload: Json;
        };
    };
    'contract.noted': {
        facts: ContractNote;
        values: object;
    };
    'warning.raised': {
        facts: object;
        values: {
            message: string;
        };
    };
    'cancel.requested': {
        facts: object;
        values: object;
    };
}
export type EventKind = keyof EventBodies;
export type Facts<Kind extends EventKind> = EventBodies[Kind]['facts'];
export type Values<Kind extends EventKind> = EventBodies[Kind]['values'];
export type NewEvent = {
    [Kind in EventKind]: {
        kind: Kind;
        task?: string;
        facts: Facts<Kind>;
        values?: Values<Kind>;
    };
}[EventKind];
export interface Stamp {
    seq: number;
    /** RFC 3339, in UTC. */
    time: string;
    /** Redaction altered the values, or they were left out of the copy that was read. */
    withheld: boolean;
}
export type LedgerEvent = NewEvent & Stamp;
/** An event as it is hashed, journalled and kept: one row of the `events` table. */
export interface StoredEvent {
    /** From 1. */
    seq: number;
    kind: string;
    task: string | null;
    time: string;
    /** JSON text. */
    facts: string;
    /** JSON text, with a salt inside. Null when there are none, or in a copy without values. */
    values: string | null;
    /** Of the text of `values`. Empty when the event never had any. */
    valuesDigest: string;
    hash: string;
}
export {};
