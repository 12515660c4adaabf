import type { Overrun, Usage } from './budget.js';
import type { Call } from './call.js';
import type { Effect, EffectTraits, Predictability } from './effect.js';
import type { Expect, OutputShape } from './expect.js';
import type { FileStore, StoredFile } from './files.js';
import type { Json, JsonObject } from './json.js';
import type { Plan, PlanTask } from './plan.js';
import type { SecretReference } from './policy.js';
import type { JsonSchema, Validator } from './schema.js';
import type { Secrets } from './secrets.js';
import type { Splice, Template } from './template.js';
/** All that the compiler knows of a kind. It loads with every command, so it imports nothing heavy. */
export interface CapabilityDescriptor {
    kind: string;
    description: string;
    /** The schema of `with` once it is rendered and its secret references are strings. */
    inputSchema: JsonSchema;
    /** The worst that a call can be; `prepare` tells what one call is. Absent for a pure kind. */
    traits?: EffectTraits;
    /** Whether `with`, as it is written, already rules a mutation out. A value with a placeholder is null. */
    observes?: (written: JsonObject) => boolean;
    policyName?: string;
    predictability: Predictability;
    /** The keys of `with` that state an expectation. A call with one of them is an assertion. */
    expectations?: string[];
    /** What `expect` may name. Absent, the output may be anything. */
    output?: OutputShape;
    /** Every call is an assertion. */
    asserts?: true;
    /** Maps in `with` whose values may be secret references. */
    secretFields?: string[];
    /** Keys of `with` in which a secret reference may stand for a value at any depth, or for all of one that is no map. */
    secretValues?: string[];
    /** The keys of `with` whose text has a syntax, in which a placeholder's value must stay a value. */
    splices?: Record<string, Splice>;
    /** A model chooses its steps. `call.name` is one of the plan's agents, whose tools may do more than `traits` say. */
    runsAgent?: true;
    /** What it judges would mix with what other files do meanwhile, so a file that uses it runs alone. */
    exclusive?: true;
    /** Reached through its own syntax (`run:`, `agent:NAME`), never through `uses: KIND`. */
    internal?: true;
    /** Faults that a schema cannot state. It sees only the keys that are written, and `undefined` for a template. */
    check?(input: Partial<JsonObject>, task: TaskTerms): {
        message: string;
        at?: string;
    }[];
    load(): Promise<Capability>;
}
/** What a task says beside its call, and that bears on which arguments it may have. */
export type TaskTerms = Pick<PlanTask, 'idempotency'>;
export interface RegisteredKind extends CapabilityDescriptor {
    validate: Validator;
}
export type Registry = ReadonlyMap<string, RegisteredKind>;
export interface Capability {
    /**
     * Says what this call would do, and refuses what the policy forbids. It changes nothing and sends nothing:
     * it is also called for tasks that end up reused. `input` has passed the schema, and its top-level numeric
     * fields are plain numbers.
     */
    prepare(input: JsonObject, context: TaskContext): Step | Promise<Step>;
    /**
     * For a kind whose `arguments` a peer defines. When it is an agent's tool, this step's output,
     * `{description, inputSchema}`, is what the model is told, and the model's input becomes `arguments`.
     */
    describe?(input: JsonObject, context: TaskContext): Step | Promise<Step>;
}
export interface Step {
    /** Absent when the step is pure, or made of other steps. */
    effect?: Effect;
    /** Set by an agent. `mayMutate`: one of its tools can change the outside world. */
    agent?: {
        mayMutate: boolean;
    };
    /** Returns the output, or throws a `TaskError`. It stops promptly when `execution.signal` aborts. */
    execute(execution: Execution): Json | Promise<Json>;
    /** Called when `effect.reserve` does not fit. */
    tighten?: (overrun: Overrun, signal: AbortSignal) => Promise<Tightening>;
    /** The output under `run --check`. Without it, a pure step executes and any other is left out. */
    preview?(): Json | Promise<Json>;
    /** It stands in for a `reconcile` that the task lacks. */
    probe?: OwnProbe;
}
/** A smaller bound, or what kept a step from finding one. */
export type Tightening = {
    reserve?: Usage;
    obstacle?: string;
};
/** One look at whether a step's mutation is in effect. It changes nothing. `inDoubt`: the step may have run. */
export type OwnProbe = (inDoubt: boolean, signal: AbortSignal) => Promise<Sighting>;
export type Sighting = {
    finding: 'holds';
    output: Json;
} | {
    finding: 'not_applied';
}
/** `isFinal`: waiting would not change it. `gist`: the message without any of the command's words. */
 | {
    finding: 'nothing';
    message: string;
    gist?: string;
    isFinal?: true;
};
/** The folders that a run's paths start from. All are absolute. */
export interface Place {
    /** Where `run:`, `once:`, `produces`, `files` and `sqlFile` start. */
    workingDirectory: string;
    /** Where the policy's roots start: `--workspace`, else the workflow file's folder. */
    base: string;
    /** Replaces the search for `agctl.yaml`. */
    agctlConfig?: string;
}
export type Environment = Readonly<Partial<Record<string, string>>>;
/** What a capability may use. One run shares all of it. */
export interface RunContext {
    plan: Plan;
    place: Place;
    env: Environment;
    /** The Action's `github-token`. No workflow can read it, and it goes only to the run's own repository. */
    githubToken?: string;
    /** The SQLite history. Long-term memory lives in it. */
    databasePath: string;
    files: FileStore;
    kinds: Registry;
    /** Add every credential here as soon as it is known. */
    secrets: Secrets;
    /** `granted` waives `environmentAllowlist`. The value is added to `secrets`. */
    resolveSecret(reference: SecretReference, options?: {
        granted?: boolean;
    }): Promise<string>;
    /** One value for all tasks of this file, such as a connection pool. `close` is called when the attempt ends. */
    shared<Value>(create: (context: RunContext) => Value, close?: (value: Value) => unknown): Value;
    /** Like `shared`, but one value for all files of the run, such as a service that it started. */
    sharedByAllFiles: RunContext['shared'];
}
export interface TaskContext extends RunContext, TaskTerms {
    /** As `plan` has it. The children of a computed list have that of their pattern. */
    taskId: string;
    call: Call;
    /** The task is one of `steps`. */
    isStep: boolean;
    /** The parts of the output that the task's `secrets` names. Learn them before cutting an output short. */
    secretPaths?: string[][];
    /** The task's `expect`. Only its own call has it: not a probe, and not an agent's tool. */
    expect?: Expect;
    /** `--diff`. */
    diff: boolean;
    /** The task's own `timeoutSeconds`. The engine enforces it. */
    timeoutSeconds?: number;
    /** Working memory as this task's place in the plan sees it. */
    memory: {
        get(key: string): Json | undefined;
        set(key: string, value: Json): void;
    };
    /** What `${{ env.NAME }}` gives. */
    variable(name: string): string;
    /** Fills these keys of `with`, as the call's own were filled. */
    render(fields: Record<string, Template>): JsonObject;
    /** When the task's earliest mutating ancestor started, else when the run did. */
    windowStartMs(): number;
    /** A task of an earlier attempt opens the window, so what only that attempt saw of it is gone. */
    windowPredatesAttempt(): boolean;
    /** The attempt may not find the files that an earlier one left. */
    isOnNewRunner: boolean;
    /** Prints lines of a process's output. They are redacted on the way. A promise asks for no more until it settles. */
    log(text: string, stream: 'stdout' | 'stderr'): unknown;
    /** Prepares another call for `Execution.perform`. `input` goes over the call's own, and is validated. */
    prepare(call: Call, input: JsonObject): Promise<Step>;
    /** The call's `Capability.describe` step, if its kind has one. */
    describe(call: Call): Promise<Step | undefined>;
}
/** `operations` are all that the contract in `file` has, each named like `GET /orders/{id}`. */
export interface ContractNote {
    file: string;
    operations?: string[];
    called?: string;
}
/** What a step may use while it executes. */
export interface Execution {
    /** Its reason is a `TaskError`: a timeout, a cancel or an exhausted budget. */
    signal: AbortSignal;
    effectId: string;
    /** Set when the effect is `keyed`. */
    idempotencyKey?: string;
    /** An earlier try may have done some or all of the work. */
    isRepeat: boolean;
    /** The W3C trace context of this effect. */
    traceparent: string;
    /** Adds to the real use. A step that reports none is charged its whole reservation, unless it was not applied. */
    spend(usage: Usage): void;
    /** `spend`, unless it would pass a budget of the run. Then nothing is spent, and the task fails when it ends. */
    claim(usage: Usage): Overrun | undefined;
    /** Notes a file that the step wrote, so that a later attempt can put it back. */
    keep(file: StoredFile): void;
    /** Notes that the step changed the cookie jar, which no later attempt has. */
    noteCookies(): void;
    /** Notes that the later steps of the CI job read the result, which must therefore be at hand when it is reused. */
    noteExports(): void;
    /** Records what a contract has, or that the step called one of its operations. */
    noteContract(note: ContractNote): void;
    /** Records a provider's stream event. The engine bounds their number and size. */
    stream(type: string, payload: Json): void;
    /** Durably records how to go on with a `resumable` effect, such as a remote task's id. `null`: it cannot. */
    remember(progress: Json): Promise<void>;
    /** What an interrupted try of this effect remembered. When it is set, go on from it and send nothing anew. */
    progress?: Json;
    /**
     * Takes a nested step through the gate. One that this task has already completed returns its recorded
     * result. Only a `TaskError` may be caught: anything else that it throws suspends the run.
     */
    perform(step: Step): Promise<Json>;
}
