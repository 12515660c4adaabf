import type { Usage } from './budget.js';
import type { Call } from './call.js';
import type { Definitions, Pricing } from './definitions.js';
import type { Failure } from './failure.js';
import type { Json, JsonObject } from './json.js';
import type { ApprovalMode, Policy, SecretReference } from './policy.js';
import type { JsonSchema } from './schema.js';
import type { Origin } from './source.js';
import type { Condition, Template, ValuePath } from './template.js';
/** A checked workflow. It is plain data, and is stored with each run. */
export interface Plan {
    name: string;
    /** The workflow file, relative to the working directory, with forward slashes. */
    file: string;
    /** The text of the workflow and of each pack manifest, by file, for showing faults. */
    sources: Record<string, string>;
    /** The digest of each file that a pack's commands may read, by its path from the working directory. */
    packFiles?: Record<string, string>;
    /** Neither digest depends on comments, layout, the order of keys, or where the file lies. */
    workflowDigest: string;
    planDigest: string;
    inputs: JsonObject;
    /** By sub-workflow: the defaults that decide which of its inputs are booleans. */
    subworkflowDefaults?: Record<string, JsonObject>;
    /** `spec.outputs` with the variables that it may read. Absent, the output is every task's. */
    outputs?: {
        template: Template;
        vars: Record<string, Template>;
        origin: Origin;
    };
    /** Absent if no template reads `env`, and `spec.env` has no plain value. */
    env?: {
        /** The plain values of `spec.env`. In them and in their `vars`, `env.NAME` is the environment's. */
        values: Record<string, Template>;
        vars: Record<string, Template>;
        /** The variables of the environment that templates read. */
        reads: string[];
    };
    memory: JsonObject;
    policy: Policy;
    runtime: Runtime;
    compensation: {
        onFailure: 'manual' | 'automatic';
        approval: 'policy' | Extract<ApprovalMode, 'never' | 'always'>;
    };
    definitions: Definitions;
    /** The HTTP services that the workflow declares. They hide those of `agctl.yaml` with the same name. */
    services?: Record<string, PlanService>;
    /** In plan order: every task comes after all that it needs. */
    tasks: PlanTask[];
    /** Among many files: the set-ups above it, outermost first. */
    setups?: string[];
    /** Among many files, it runs alone. */
    exclusive?: true;
    /** Of a run of many files, in the order in which they start. A task's settings are then those of `planOf`. */
    files?: SuiteFile[];
    /** Of a run of many files, or of only some tasks. */
    request?: SuiteRequest;
}
/** What a run was asked to run. */
export interface SuiteRequest {
    /** Files, folders and globs, from the working directory. */
    paths: string[];
    only?: string[];
    tags?: string[];
    /** `index` counts from 1. */
    shard?: {
        index: number;
        count: number;
    };
    jobs?: number;
}
/** One file of a run of many. */
export interface SuiteFile {
    /** Its own plan, less what the joined one holds. */
    settings: Omit<Plan, 'tasks' | 'sources'>;
    /** Its keys in the joined plan's `sources`. */
    sources: string[];
    /** Where its policy's roots start, from the run's base. */
    base: string;
    role?: 'setup' | 'teardown';
    /** The task that ends the set-up above it. Unless that succeeds, nothing of this file runs. */
    requires?: string;
}
/** Its `settings` and `run` read only `inputs`, `env` and `github`. A task that uses the service fills them. */
export interface PlanService {
    origin: Origin;
    /** `baseUrl`, `healthPath`, `timeoutSeconds`, `openapi`, `scope` and the plain `headers`. */
    settings: Record<string, Template>;
    secretHeaders: Record<string, SecretReference>;
    /** Some of its headers read `vars` or `setup`. A task has those in its variable `headersVariableOf`. */
    hasTaskHeaders?: true;
    /** The command that starts it, as a `run:` task has it. */
    run?: Call;
    /** The file sends no request, so it can only have the service for its other tasks, such as a browser's tests. */
    isForEveryTask?: true;
}
export interface Runtime {
    maxConcurrency: number;
    defaultTimeoutSeconds: number;
    /** Run-time budgets by dimension: `maxProviderRequests` is `providerRequests`. */
    limits: Usage;
    /** The budgets that were checked at compile time: `tasks`, `expansionItems` and `loopIterations`. */
    graphLimits?: Usage;
    pricing?: Pricing;
}
export interface Retry {
    maxAttempts: number;
    backoffMs: number;
}
export type Work = {
    type: 'call';
    call: Call;
} | {
    type: 'router';
    select: Template;
    cases: {
        equals: Json;
        tasks: string[];
    }[];
    default: string[];
} | {
    type: 'aggregate';
    children: string[];
}
/** Reads the items of the computed `foreach` that `parent` gathers. See `lists.ts`. */
 | {
    type: 'list';
    parent: string;
    /** The items, or the name of their file. */
    source: Template;
    isFile: boolean;
    as: string;
    key?: string;
    maxItems: number;
    /** The parts of a `name` that reads the item. */
    name?: (string | ValuePath)[];
    /** Kept here once children have taken its place in the plan. */
    pattern?: PlanTask[];
}
/** `condition` is `while`, read with this task's `vars`, which bind the iteration after the last. */
 | {
    type: 'loop_aggregate';
    children: string[];
    condition: Condition;
} | {
    type: 'subworkflow_input';
    name: string;
    version: string;
    input: Template;
} | {
    type: 'subworkflow_aggregate';
    name: string;
    version: string;
    children: string[];
    outputs: Template;
}
/** In a run of many files: the end of a file that has outputs, and the start of a teardown. */
 | {
    type: 'file_boundary';
    outputs: Template;
}
/** Stands for a file that does not compile. Without `failure`, it is the set-up above it that does not. */
 | {
    type: 'file_fault';
    failure?: Failure;
};
export interface Probe {
    call: Call;
    /** Expectations that, in place of the call's own, show that the mutation did not happen. */
    notApplied?: Template;
    withinSeconds?: number;
}
export interface PlanTask {
    id: string;
    /** What reports call it. */
    name?: string;
    tags?: string[];
    /** It is one of `steps`, which run in order and share a cookie jar. */
    step?: true;
    /** Task ids. The part of a step's `needs` that is there only for order: these must have ended, but may be skipped. */
    follows?: string[];
    /** Its step has no `id` in the file, so its id is only its place, and it may not change the outside world. */
    unnamed?: true;
    /** In a run of many files: the one that it belongs to, as `Plan.file` names files. */
    file?: string;
    origin: Origin;
    work: Work;
    needs: string[];
    /** The last earlier writer of each memory key that it reads or writes. It waits for them, however they end. */
    after?: string[];
    /** The winning value of each variable that it sets or reads, expansion bindings included. */
    vars: Record<string, Template>;
    when?: Condition;
    routeGuards?: string[];
    /** In a sub-workflow with a `when`: the task that holds that. Unless it succeeds, even an `always` task is skipped. */
    entry?: string;
    /** `key` is the item's value at `foreach.key`, where the task sets that. */
    expansion?: {
        /** Of a computed list's child, whose item may not be at hand: what it is known by, and called. */
        itemId?: string;
        label?: string;
        parent: string;
        index: number;
        bindings: JsonObject;
        key?: Json;
    };
    /** It belongs to a child of the computed list `parent`, and was made from the task `pattern`, or is that task. */
    stamp?: {
        parent: string;
        pattern: string;
    };
    always?: true;
    /** It also runs after a cancel. Such a task is `always` too. */
    teardown?: true;
    /** It is `always` only because it stands in a `teardown.yaml`, so a failure of what it needs there stops it. */
    heedsOwnFile?: true;
    /** It speaks of the time before the mutations that follow it, which may well make it false. */
    precondition?: true;
    /** A list of globs: the files that its process reads. */
    reads?: Template;
    failure: 'stop' | 'continue' | 'warn';
    retry: Retry;
    /** Only when the task sets one. */
    timeoutSeconds?: number;
    approval?: 'always';
    scope?: 'runner' | 'external';
    idempotency?: 'idempotent' | 'keyed';
    /** A list of globs. */
    produces?: Template;
    /** Parts of the output that are secrets, such as `['body', 'token']`. */
    secrets?: string[][];
    memoryWrites?: string[];
    /** A map of paths to matchers, or a list of such maps. Here every matcher is a map of operators. */
    expect?: Template;
    /** Only when the task, its sub-workflow or its agent declares one. */
    outputSchema?: JsonSchema;
    reconcile?: Probe;
    compensate?: {
        call: Call;
        retry: Retry;
        timeoutSeconds?: number;
        origin: Origin;
    };
}
