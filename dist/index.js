import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 94646:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ allowV8Flags),
/* harmony export */   du: () => (/* binding */ withoutWasmOptimiser),
/* harmony export */   eX: () => (/* binding */ switchOffWasmOptimiser)
/* harmony export */ });
/** V8's optimising compiler spends about 80 ms on SQLite, more than a command ever wins back. So too on undici's parser. */
const optimiser = ['wasm-dynamic-tiering', 'wasm-tier-up'];
let isCommand = false;
let holders = 0;
/** Flags hold for the whole process, so only a command sets them. The library leaves them to its host. */
function allowV8Flags() {
    isCommand = true;
}
/** While any flag differs from its default, Node's own modules load without their code cache, three times as slowly. */
function setFlags(prefix, names) {
    if (isCommand)
        for (const name of names)
            process.getBuiltinModule('node:v8').setFlagsFromString(prefix + name);
}
function switchOffWasmOptimiser() {
    if (holders++ === 0)
        setFlags('--no-', optimiser);
}
/** Loads `builtins`, compiles all that `load` brings without the optimiser, and then gives it back to jq. */
function withoutWasmOptimiser(builtins, load) {
    const features = [...optimiser, 'wasm-lazy-compilation'];
    for (const name of builtins)
        process.getBuiltinModule(name);
    if (holders++ === 0)
        setFlags('--no-', features);
    return load().finally(() => {
        if (--holders === 0)
            setFlags('--', features);
    });
}


/***/ }),

/***/ 66700:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ amountOf),
/* harmony export */   __: () => (/* binding */ Budget),
/* harmony export */   vk: () => (/* binding */ addUsage)
/* harmony export */ });
function addUsage(total, more, factor = 1) {
    const sum = { ...total };
    for (const [dimension, amount = 0] of Object.entries(more)) {
        sum[dimension] = (sum[dimension] ?? 0) + factor * amount;
    }
    return sum;
}
/** `totalTokens` is never recorded: it is input plus output, plus the `tokens` of custom capabilities. */
function amountOf(usage, dimension) {
    if (dimension === 'totalTokens')
        return (usage.inputTokens ?? 0) + (usage.outputTokens ?? 0) + (usage.tokens ?? 0);
    return usage[dimension] ?? 0;
}
/** An upper bound is reserved before work starts, and replaced by the real use when it ends. */
class Budget {
    limits;
    used;
    reserved = {};
    waiting = [];
    constructor(limits, used = {}) {
        this.limits = limits;
        this.used = used;
    }
    /** All or nothing. Reaching a limit exactly is allowed. */
    reserve(amounts) {
        const reserved = addUsage(this.reserved, amounts);
        const overrun = this.overrunOf(addUsage(this.used, reserved), amounts);
        if (!overrun)
            this.reserved = reserved;
        return overrun;
    }
    /** What `reserve` would say if nothing else were reserved. */
    overrunAlone(amounts) {
        return this.overrunOf(addUsage(this.used, amounts), amounts);
    }
    onNextSettlement(listener) {
        this.waiting.push(listener);
    }
    /** What was spent counts even when it passes a limit. */
    settle(reservation, spent) {
        this.reserved = addUsage(this.reserved, reservation, -1);
        this.used = addUsage(this.used, spent);
        for (const listener of this.waiting.splice(0))
            listener();
        return this.overrunOf(this.used, spent);
    }
    overrunOf(total, change) {
        for (const [dimension, limit = Infinity] of Object.entries(this.limits)) {
            const attempted = amountOf(total, dimension);
            if (attempted > limit && amountOf(change, dimension) > 0)
                return { dimension, limit, attempted };
        }
        return undefined;
    }
}


/***/ }),

/***/ 4316:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   H5: () => (/* binding */ decodeEvent),
/* harmony export */   MO: () => (/* binding */ chainEvent),
/* harmony export */   Qb: () => (/* binding */ assertIntact),
/* harmony export */   WM: () => (/* binding */ firstBrokenEvent),
/* harmony export */   aW: () => (/* binding */ rechained),
/* harmony export */   lO: () => (/* binding */ withoutValues)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76677);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(22386);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(80551);




/** `content.values` is the text of a JSON object. A salt goes in, so that its digest cannot be guessed. */
function chainEvent(previous, content) {
    const { kind, task, time, facts } = content;
    const values = content.values && `{"salt":"${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}",${content.values.slice(1)}`;
    const valuesDigest = values ? (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(values) : '';
    const event = { seq: (previous?.seq ?? 0) + 1, kind, task, time, facts, values, valuesDigest, hash: '' };
    event.hash = hashOf(event, previous);
    return event;
}
function hashOf({ seq, kind, task, time, facts, valuesDigest }, previous) {
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(JSON.stringify([seq, previous?.hash ?? '', kind, task, time, (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(facts + valuesDigest)]));
}
/** The events after `edit`, with new hashes from the first one whose facts it changed. */
function rechained(events, edit) {
    let previous;
    let isChanged = false;
    return events.map((event) => {
        const edited = edit(event);
        isChanged ||= edited.facts !== event.facts;
        return (previous = isChanged ? { ...edited, hash: hashOf(edited, previous) } : edited);
    });
}
/** The number of the first event that was edited, dropped or moved, if any. Values may be absent. */
function firstBrokenEvent(events) {
    const index = events.findIndex((event, i) => event.seq !== i + 1 ||
        event.hash !== hashOf(event, events[i - 1]) ||
        (event.values !== null && (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(event.values) !== event.valuesDigest));
    return index < 0 ? undefined : index + 1;
}
function assertIntact(events, where) {
    const broken = firstBrokenEvent(events);
    if (broken !== undefined) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `${where} is damaged: event ${broken} does not match its hash`);
    }
}
function withoutValues(event) {
    return { ...event, values: null };
}
function decodeEvent({ seq, kind, task, time, facts, values, valuesDigest, }) {
    const { redacted, ...rest } = JSON.parse(facts);
    const decoded = values === null ? undefined : (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(values);
    delete decoded?.salt;
    const withheld = redacted === true || (values === null && valuesDigest !== '');
    return { seq, kind, task: task ?? undefined, time, facts: rest, values: decoded, withheld };
}


/***/ }),

/***/ 76677:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Si: () => (/* binding */ newId),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(80551);


function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', data);
}
function digestOf(value) {
    return sha256((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .dj)(value));
}
/** `<prefix>-<UUIDv7>`, so that identifiers sort by time. */
function newId(prefix) {
    const time = Date.now().toString(16).padStart(12, '0');
    return `${prefix}-${time.slice(0, 8)}-${time.slice(8)}-7${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(15)}`;
}


/***/ }),

/***/ 33660:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   SX: () => (/* binding */ pureTraits),
/* harmony export */   _r: () => (/* binding */ safeToRepeat),
/* harmony export */   oI: () => (/* binding */ outlastsRunner),
/* harmony export */   sf: () => (/* binding */ mutates)
/* harmony export */ });
const pureTraits = {
    effectClass: 'pure',
    risk: 'low',
    idempotency: 'pure',
    scope: 'runner',
};
const harmlessClasses = new Set(['pure', 'internal_state', 'observe', 'model']);
function mutates({ effectClass }) {
    return !harmlessClasses.has(effectClass);
}
/** A mutation that may still be there when the runner is gone. */
function outlastsRunner(effect) {
    return mutates(effect) && effect.scope !== 'runner';
}
function safeToRepeat(effect) {
    return !mutates(effect) || (effect.idempotency !== 'at_most_once' && effect.idempotency !== 'unknown');
}


/***/ }),

/***/ 22386:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   Fj: () => (/* binding */ AgentctlError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   hS: () => (/* binding */ exitCodes)
/* harmony export */ });
const exitCodes = {
    usage: 2,
    policy: 3,
    blocked: 3,
    failed: 4,
    storage: 5,
    provider: 6,
    cancelled: 130,
};
/** A fault that stops a whole command. One task's fault is a `TaskError`. */
class AgentctlError extends Error {
    category;
    hint;
    diagnostics;
    constructor(category, message, { hint, diagnostics = [], cause } = {}) {
        super(message, { cause });
        this.category = category;
        this.hint = hint;
        this.diagnostics = diagnostics;
    }
}
function messageOf(error) {
    if (typeof error !== 'object' || error === null || !('message' in error))
        return String(error);
    return String(error.message);
}
/** The `code` of a system or library error, such as `ENOENT`. */
function codeOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}


/***/ }),

/***/ 79535:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ TaskError),
/* harmony export */   f: () => (/* binding */ failureCategories)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(22386);

const failureCategories = {
    assertion: 'failed',
    error: 'failed',
    timeout: 'failed',
    policy: 'policy',
    provider: 'provider',
    budget: 'failed',
    rejected: 'failed',
    cancelled: 'cancelled',
};
/** How a capability fails its task. */
class TaskError extends Error {
    kind;
    details;
    constructor(kind, message, details = {}) {
        // It is reported by its workflow line, and taking a stack costs more than the rest of a failed assertion.
        const { stackTraceLimit } = Error;
        Reflect.set(Error, 'stackTraceLimit', 0);
        super(message, { cause: details.cause });
        this.kind = kind;
        this.details = details;
        Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
    }
    static from(error) {
        return error instanceof TaskError ? error : new TaskError('error', (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), { cause: error });
    }
    toFailure() {
        const { findings = [], context = [], hint } = this.details;
        return { kind: this.kind, message: this.message, findings, context, hint };
    }
}


/***/ }),

/***/ 55874:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Z8: () => (/* binding */ applyEvent),
/* harmony export */   dl: () => (/* binding */ emptyRun),
/* harmony export */   v0: () => (/* binding */ foldEvents)
/* harmony export */ });
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(66700);
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4316);
/* harmony import */ var _effect_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(33660);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(22386);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(95455);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(80720);






function foldEvents(events) {
    const run = emptyRun();
    for (const event of events)
        applyEvent(run, (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeEvent */ .H5)(event));
    run.head = events.at(-1)?.hash ?? '';
    return run;
}
function emptyRun() {
    const stamp = { seq: 0, time: '', withheld: false, attempt: 0 };
    return {
        created: { ...stamp, runId: '', traceId: '', mode: 'execute' },
        workflow: { ...stamp, name: '', file: '', workflowDigest: '', planDigest: '', limits: {}, tasks: [] },
        outlines: [],
        lists: new Map(),
        state: 'running',
        attempts: [],
        tasks: new Map(),
        effects: new Map(),
        approvals: new Map(),
        answers: [],
        streamEvents: [],
        contractNotes: [],
        usage: {},
        reachedOutside: false,
        cancellationRequested: false,
        updatedAt: '',
        head: '',
    };
}
const handlers = {
    'run.created': (run, entry) => (run.created = entry),
    'plan.adopted'(run, entry) {
        // Records up to 1.1.0 tell an agent only by the name of its kind.
        const tasks = entry.tasks.map((task) => task.kind === 'agent' ? { ...task, runsAgent: true } : task);
        run.workflow = { ...entry, tasks };
        run.outlines.push(tasks);
    },
    'list.expanded'(run, entry) {
        const { taskId, tasks: own, carried, publicItems, items = publicItems } = entry;
        const attempt = (carried && run.lists.get(taskId)?.attempt) ?? entry.attempt;
        run.lists.set(taskId, { ...entry, attempt, items: entry.withheld ? publicItems : items });
        const tasks = run.workflow.tasks.flatMap((task) => task.id === taskId ? own : task.list === taskId ? [] : task);
        run.workflow = { ...run.workflow, tasks };
        run.outlines.push(tasks);
        (0,_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .forget */ .y)(run);
    },
    'attempt.started'(run, entry) {
        run.attempts.push({ ...entry, activeUntil: entry.time, questions: [], warnings: [], surveys: [] });
        run.state = 'running';
        if (entry.newRunner)
            run.cancellationRequested = false;
        // The attempts of several runs can be folded as one history, and each run starts every task afresh.
        const startsAfresh = entry.newRunner || entry.attempt === run.created.attempt + 1;
        for (const task of run.tasks.values()) {
            if ((0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .hasEnded */ .hY)(task.state) && !startsAfresh)
                continue;
            task.state = 'pending';
            task.current = undefined;
        }
    },
    'attempt.ended'(run, entry) {
        const attempt = run.attempts.at(-1);
        if (attempt)
            attempt.end = entry.outputsEveryTask ? { ...entry, output: taskOutputsOf(run) } : entry;
        run.state = entry.verdict;
        noteMockFailure(run, entry);
    },
    'task.started'(run, entry) {
        const task = taskOf(run, entry.taskId);
        task.starts.push(entry);
        task.state = 'running';
        task.current = undefined;
    },
    'task.ended'(run, entry) {
        const task = taskOf(run, entry.taskId);
        const starts = task.state === 'running' ? task.starts.filter(({ attempt }) => attempt === entry.attempt) : [];
        const source = entry.outputOf === undefined ? undefined : effectOf(run, entry.outputOf).end;
        task.current = Object.assign(entry, {
            output: source ? source.result : entry.output,
            withheld: entry.withheld || source?.withheld === true,
            startedAt: starts[0]?.time ?? entry.time,
            tries: starts.length,
        });
        task.results.push(task.current);
        task.state = entry.state;
        noteMockFailure(run, entry);
        if (entry.usage)
            run.usage = (0,_budget_js__WEBPACK_IMPORTED_MODULE_5__/* .addUsage */ .vk)(run.usage, entry.usage);
    },
    'effect.started'(run, entry) {
        const effect = Object.assign(entry, { reconciliations: [] });
        run.effects.set(effect.effectId, effect);
        taskOf(run, entry.taskId).effects.push(effect);
        run.reachedOutside ||= (0,_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .outlastsRunner */ .oI)(effect);
        if (effect.continues)
            effectOf(run, effect.continues).continuedBy = effect.effectId;
        if (effect.reserved)
            run.usage = (0,_budget_js__WEBPACK_IMPORTED_MODULE_5__/* .addUsage */ .vk)(run.usage, effect.reserved);
    },
    'effect.progressed': (run, entry) => (effectOf(run, entry.effectId).progress = entry.progress === null ? undefined : entry),
    'effect.ended'(run, entry) {
        const effect = effectOf(run, entry.effectId);
        effect.end = entry;
        if (effect.reserved)
            run.usage = (0,_budget_js__WEBPACK_IMPORTED_MODULE_5__/* .addUsage */ .vk)(run.usage, effect.reserved, -1);
        if (entry.usage)
            run.usage = (0,_budget_js__WEBPACK_IMPORTED_MODULE_5__/* .addUsage */ .vk)(run.usage, entry.usage);
    },
    'effect.reconciled': (run, entry) => effectOf(run, entry.effectId).reconciliations.push(entry),
    'probe.observed': (run, entry) => taskOf(run, entry.taskId).probes.push(entry),
    'workspace.surveyed'(run, entry) {
        taskOf(run, entry.taskId).surveys.push(entry);
        run.attempts.at(-1)?.surveys.push(entry);
    },
    'inputs.noted'(run, { readDigests }) {
        const attempt = run.attempts.at(-1);
        if (attempt)
            attempt.inputDigests = readDigests;
    },
    'generators.drawn'(run, { draws, secretDraws = [] }) {
        const attempt = run.attempts.at(-1);
        if (attempt)
            attempt.draws = new Map([...draws, ...secretDraws].map((draw) => [draw.place, draw]));
    },
    'approval.requested': (run, entry) => run.approvals.set(entry.approvalId, entry),
    'approval.resolved'(run, entry) {
        const approval = run.approvals.get(entry.approvalId);
        if (approval)
            approval.resolution = entry;
    },
    'question.asked': (run, entry) => run.attempts.at(-1)?.questions.push({ ...entry, taskId: entry.taskId || undefined }),
    'decision.accepted': (run, entry) => run.answers.push({ ...entry, taskId: entry.taskId || undefined }),
    'stream.emitted': (run, entry) => run.streamEvents.push(entry),
    'contract.noted': (run, entry) => run.contractNotes.push(entry),
    'warning.raised': (run, { message }) => message && run.attempts.at(-1)?.warnings.push(message),
    'cancel.requested': (run) => (run.cancellationRequested = true),
};
/** Events that other commands append to a run that is not live. They are no part of its active time. */
const outsideAttempts = new Set(['effect.reconciled', 'approval.resolved', 'cancel.requested']);
function applyEvent(run, { kind, task, facts, values, seq, time, withheld }) {
    if (!Object.hasOwn(handlers, kind)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `event ${seq} is of the kind "${kind}", which a newer agentctl wrote`);
    }
    const attempt = run.attempts.at(-1);
    const opensAttempt = kind === 'attempt.started' || kind === 'plan.adopted';
    if (attempt && !attempt.end && !opensAttempt && !outsideAttempts.has(kind))
        attempt.activeUntil = time;
    run.updatedAt = time;
    const handle = handlers[kind];
    handle(run, {
        attempt: attempt?.attempt ?? 0,
        taskId: task ?? '',
        ...facts,
        ...values,
        seq,
        time,
        withheld,
    });
}
function noteMockFailure(run, { mockFailedAfter, attempt }) {
    if (mockFailedAfter !== undefined)
        (run.mockFailures ??= new Map()).set(mockFailedAfter, attempt);
}
function taskOf(run, taskId) {
    const task = run.tasks.get(taskId) ?? (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyHistory */ .s4)();
    run.tasks.set(taskId, task);
    return task;
}
function effectOf(run, effectId) {
    const effect = run.effects.get(effectId);
    if (!effect)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `the ledger names the effect ${effectId}, which never started`);
    return effect;
}
function taskOutputsOf({ workflow, tasks }) {
    return Object.fromEntries(workflow.tasks.flatMap(({ id }) => {
        const output = tasks.get(id)?.current?.output;
        return output === undefined ? [] : [[id, output]];
    }));
}


/***/ }),

/***/ 80551:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ numberFromDigits),
/* harmony export */   BG: () => (/* binding */ jsonOrText),
/* harmony export */   Br: () => (/* binding */ jsonType),
/* harmony export */   En: () => (/* binding */ fieldsFrom),
/* harmony export */   H7: () => (/* binding */ approximate),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   OD: () => (/* binding */ isJsonNumber),
/* harmony export */   OW: () => (/* binding */ isJsonObject),
/* harmony export */   P5: () => (/* binding */ setOwn),
/* harmony export */   S$: () => (/* binding */ compareNumbers),
/* harmony export */   Zm: () => (/* binding */ jsonEqual),
/* harmony export */   c6: () => (/* binding */ EVERY_ITEM),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   fh: () => (/* binding */ ExactNumber),
/* harmony export */   h7: () => (/* binding */ withValueAt),
/* harmony export */   ix: () => (/* binding */ nestsDeeperThan),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   sd: () => (/* binding */ stringifyJson)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var lossless_json__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(875);


// JSON.stringify cannot emit raw digits, so they travel through it inside an unguessable marker.
const marker = `exact-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}:`;
const markedNumber = new RegExp(`"${marker}([^"]+)"`, 'g');
/** A number whose digits a double would change: `9007199254740993`, `0.10000000000000000001`, `1.10`. */
class ExactNumber {
    digits;
    constructor(digits) {
        this.digits = digits;
    }
    toString() {
        return this.digits;
    }
    toJSON() {
        return marker + this.digits;
    }
}
/** `digits` must be a number in JSON's syntax. */
function numberFromDigits(digits) {
    const number = Number(digits);
    return String(number) === digits ? number : new ExactNumber(digits);
}
const mayHoldExactNumber = /(?:^|[:,[])\s*-?(?:[\d.]{16}|\d+\.\d*0(?!\d)|[\d.]+[eE])/;
function parseJson(text) {
    if (!mayHoldExactNumber.test(text))
        return JSON.parse(text);
    return (0,lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text, null, {
        parseNumber: numberFromDigits,
        onDuplicateKey: ({ newValue }) => newValue,
    });
}
/** The value that the text spells in JSON, else the text: `5` is a number, and `007` and `PENDING` are strings. */
function jsonOrText(text) {
    try {
        return parseJson(text);
    }
    catch {
        return text;
    }
}
/** Use this in place of `JSON.stringify` for anything that may hold a `Json` value. */
function stringifyJson(value, indent) {
    const text = JSON.stringify(value ?? null, null, indent);
    return text.includes(marker) ? text.replace(markedNumber, '$1') : text;
}
/** The same text whatever the order of keys, for digests. */
function canonicalJson(value) {
    return stringifyJson(sortKeys(value));
}
function sortKeys(value) {
    if (typeof value !== 'object')
        return value;
    if (Array.isArray(value))
        return value.map(sortKeys);
    return isJsonObject(value) ? objectOf(Object.keys(value).sort(), (key) => sortKeys(value[key])) : value;
}
/** Several times faster than `Object.fromEntries`. */
function objectOf(keys, valueOf) {
    const object = {};
    keys.forEach((key) => setOwn(object, key, valueOf(key)));
    return object;
}
/** An assignment that is safe with a key called `__proto__`. */
function setOwn(object, key, value) {
    if (key !== '__proto__')
        object[key] = value;
    else
        Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
function isJsonObject(value) {
    return (typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber));
}
function isJsonNumber(value) {
    return typeof value === 'number' || value instanceof ExactNumber;
}
function compareNumbers(left, right) {
    if (typeof left === 'number' && typeof right === 'number')
        return Math.sign(left - right);
    return (0,lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .compareNumber */ .r9)(String(left), String(right));
}
/** Deep and strict about types. Numbers compare by value, with every digit. */
function jsonEqual(left, right) {
    if (isJsonNumber(left))
        return isJsonNumber(right) && compareNumbers(left, right) === 0;
    if (Array.isArray(left)) {
        return (Array.isArray(right) &&
            left.length === right.length &&
            left.every((item, i) => jsonEqual(item, right[i])));
    }
    if (!isJsonObject(left) || !isJsonObject(right))
        return left === right;
    const keys = Object.keys(left);
    return (keys.length === Object.keys(right).length &&
        keys.every((key) => Object.hasOwn(right, key) && jsonEqual(left[key], right[key])));
}
function jsonType(value) {
    if (value === null)
        return 'null';
    if (isJsonNumber(value))
        return 'number';
    if (Array.isArray(value))
        return 'array';
    return typeof value;
}
/** The segment of a path that stands for every item of a list. */
const EVERY_ITEM = '[*]';
/** Follows own keys and array indexes, of which -1 is the last. `undefined` means that the path is missing. */
function valueAt(root, path) {
    let value = root;
    for (const [index, segment] of path.entries()) {
        if (!Array.isArray(value))
            value = isJsonObject(value) && Object.hasOwn(value, segment) ? value[segment] : undefined;
        else if (segment === EVERY_ITEM)
            return valuesAt(value, path.slice(index + 1));
        else
            value = /^(?:\d+|-[1-9]\d*)$/.test(String(segment)) ? value.at(Number(segment)) : undefined;
    }
    return value;
}
/** One flat list of what each item has at `path`, if each has something there. */
function valuesAt(items, path) {
    const values = items.map((item) => valueAt(item, path));
    if (!values.every((value) => value !== undefined))
        return undefined;
    return path.includes(EVERY_ITEM) ? values.flatMap((inner) => inner) : values;
}
/** A copy with `replacement` at `path`. Missing objects on the way are created. */
function withValueAt(root, path, replacement) {
    const [head, ...rest] = path;
    if (head === undefined)
        return replacement;
    const child = withValueAt(valueAt(root, [head]), rest, replacement);
    if (Array.isArray(root))
        return root.with(Number(head), child);
    return { ...(isJsonObject(root) ? root : {}), [head]: child };
}
function mapValues(object, convert) {
    return objectOf(Object.keys(object), (key) => convert(object[key], key));
}
/** `mapValues` for a `Map`. */
function fieldsFrom(map, convert) {
    const object = {};
    map.forEach((value, key) => setOwn(object, key, convert(value)));
    return object;
}
/** Exact numbers become doubles, for libraries that know no other kind. What holds none is shared, not copied. */
function approximate(value) {
    if (!holdsExactNumber(value))
        return value;
    if (value instanceof ExactNumber)
        return Number(value.digits);
    if (Array.isArray(value))
        return value.map(approximate);
    return isJsonObject(value) ? mapValues(value, approximate) : value;
}
function holdsExactNumber(value) {
    if (typeof value !== 'object' || value === null)
        return false;
    return (value instanceof ExactNumber ||
        (Array.isArray(value) ? value : Object.values(value)).some(holdsExactNumber));
}
/** How deep a value that a user writes may nest. */
const MAX_DEPTH = 100;
function nestsDeeperThan(levels, value) {
    if (typeof value !== 'object' || value === null || value instanceof ExactNumber)
        return false;
    return levels === 0 || Object.values(value).some((item) => nestsDeeperThan(levels - 1, item));
}


/***/ }),

/***/ 24972:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Ledger),
/* harmony export */   z: () => (/* binding */ storedEventOf)
/* harmony export */ });
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4316);
/* harmony import */ var _fold_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(55874);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(80551);



/** The only way into a run's record: it redacts an event, chains it, journals it and folds it. */
class Ledger {
    secrets;
    journal;
    run = (0,_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyRun */ .dl)();
    events = [];
    listeners = new Set();
    constructor(secrets, journal, earlier = []) {
        this.secrets = secrets;
        this.journal = journal;
        for (const event of earlier)
            this.accept(event, (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeEvent */ .H5)(event));
    }
    listen(listener) {
        this.listeners.add(listener);
    }
    /** `withheld` marks values that were already masked when they got here. */
    record(event, { withheld = false } = {}) {
        const { stored, isRedacted } = storedEventOf(event, this.secrets, this.events.at(-1), withheld);
        this.journal?.append(stored);
        const { kind, task, facts, values } = event;
        const { seq, time } = stored;
        const folded = isRedacted
            ? (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeEvent */ .H5)(stored)
            : { kind, task, facts, values, seq, time, withheld };
        this.accept(stored, folded);
        for (const listener of this.listeners)
            listener(folded, this.run);
    }
    warn(message) {
        this.record({ kind: 'warning.raised', facts: {}, values: { message } });
    }
    accept(stored, event) {
        this.events.push(stored);
        (0,_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .applyEvent */ .Z8)(this.run, event);
        this.run.head = stored.hash;
    }
}
/** Redacts an event and chains it onto `previous`. */
function storedEventOf(event, secrets, previous, withheld = false) {
    const values = redactedValuesOf(event, secrets);
    const isRedacted = values !== event.values;
    const safe = values === undefined ? '{}' : (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)(values);
    const stored = (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .chainEvent */ .MO)(previous, {
        kind: event.kind,
        task: event.task ?? null,
        time: new Date().toISOString(),
        facts: JSON.stringify(withheld || isRedacted ? { ...event.facts, redacted: true } : event.facts),
        values: safe === '{}' ? null : safe,
    });
    return { stored, isRedacted };
}
function redactedValuesOf({ kind, values }, secrets) {
    if (values === undefined)
        return undefined;
    if (kind === 'plan.adopted' || kind === 'attempt.started')
        return secrets.redactWritten(values);
    const safe = secrets.redact(values);
    if (safe === values || !('failure' in values && 'failure' in safe) || !values.failure || !safe.failure)
        return safe;
    return { ...safe, failure: withPlacesOf(values.failure, safe.failure) };
}
/** A short secret may equal a line number or a word of a file's name, and an annotation still needs those. */
function withPlacesOf(live, safe) {
    const placed = (place, masked) => place && masked && { ...place, lineText: masked.lineText };
    return {
        ...safe,
        kind: live.kind,
        span: placed(live.span, safe.span),
        findings: safe.findings.map((finding, index) => ({
            ...finding,
            span: placed(live.findings[index]?.span, finding.span),
        })),
    };
}


/***/ }),

/***/ 95455:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ perObject),
/* harmony export */   y: () => (/* binding */ forget)
/* harmony export */ });
const generations = new WeakMap();
/** Computes once for each object, and forgets the result with the object. */
function perObject(compute) {
    const known = new WeakMap();
    return (object) => {
        const key = generations.get(object) ?? object;
        let value = known.get(key);
        if (value === undefined)
            known.set(key, (value = compute(object)));
        return value;
    };
}
/** The object has changed, so all that `perObject` has computed for it is computed anew. */
function forget(object) {
    generations.set(object, {});
}


/***/ }),

/***/ 80720:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hd: () => (/* binding */ isTerminal),
/* harmony export */   LE: () => (/* binding */ compensationIdOf),
/* harmony export */   S7: () => (/* binding */ compensatedIdOf),
/* harmony export */   bJ: () => (/* binding */ drawsOf),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   cH: () => (/* binding */ wallTimeMs),
/* harmony export */   hY: () => (/* binding */ hasEnded),
/* harmony export */   om: () => (/* binding */ historyOf),
/* harmony export */   s4: () => (/* binding */ emptyHistory),
/* harmony export */   vd: () => (/* binding */ answerNameOf),
/* harmony export */   zp: () => (/* binding */ labelOrId)
/* harmony export */ });
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(95455);

function emptyHistory() {
    return { starts: [], results: [], effects: [], probes: [], surveys: [], state: 'pending' };
}
function historyOf(run, taskId) {
    return run.tasks.get(taskId) ?? emptyHistory();
}
/** What an answer or a flag calls a task: `publish[core]` for a child, and otherwise its id. */
function labelOrId({ id, label }) {
    return label ?? id;
}
const answerNamesIn = (0,_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)(({ tasks }) => new Map(tasks.map((task) => [task.id, labelOrId(task)])));
/** The name by which an answer finds the task. Only the labels of the newest plan are sure to. */
function answerNameOf({ workflow }, taskId) {
    return answerNamesIn(workflow).get(taskId) ?? taskId;
}
function isTerminal(state) {
    return state === 'succeeded' || state === 'failed' || state === 'cancelled';
}
/** Whether a task is over, as opposed to unstarted, running or waiting for a person. */
function hasEnded(state) {
    return state === 'succeeded' || state === 'failed' || state === 'skipped' || state === 'cancelled';
}
/** Active time over all attempts. Pauses between them do not count. */
function wallTimeMs(run) {
    return run.attempts.reduce((sum, { time, activeUntil }) => sum + Date.parse(activeUntil) - Date.parse(time), 0);
}
const COMPENSATION_PREFIX = 'compensate--';
function compensationIdOf(taskId) {
    return COMPENSATION_PREFIX + taskId;
}
/** The task that a compensation undoes. Any other id is returned as it is. */
function compensatedIdOf(id) {
    return id.startsWith(COMPENSATION_PREFIX) ? id.slice(COMPENSATION_PREFIX.length) : id;
}
/** What an effect did to the world, by the newest word on it. */
function statusOf({ end, reconciliations, continuedBy }) {
    if (continuedBy !== undefined)
        return 'continued';
    return reconciliations.at(-1)?.status ?? end?.outcome ?? 'uncertain';
}
/** Those of the newest attempt that drew any. */
function drawsOf({ attempts }) {
    return attempts.findLast(({ draws }) => draws)?.draws;
}


/***/ }),

/***/ 30880:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   So: () => (/* binding */ isMasked),
/* harmony export */   XF: () => (/* binding */ REDACTED),
/* harmony export */   ZY: () => (/* binding */ isMaskedAt)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(80551);

const REDACTED = '[REDACTED]';
/** Whether redaction has taken something out of the value. */
function isMasked(value) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value).includes(REDACTED);
}
/** `isMasked` for a part of a value, which may have gone with something that held it. */
function isMaskedAt(value, [key, ...rest]) {
    if (key === undefined || typeof value === 'string')
        return isMasked(value);
    if (key === _json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6 && Array.isArray(value))
        return value.some((item) => isMaskedAt(item, rest));
    return isMaskedAt((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [key]), rest);
}


/***/ }),

/***/ 63486:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ limitsOf),
/* harmony export */   Fs: () => (/* binding */ usageOf),
/* harmony export */   Ss: () => (/* binding */ ExecutionBudget),
/* harmony export */   pn: () => (/* binding */ amountsOf)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(22386);

/** The most that one task may consume. A limit that is left out does not apply. */
class ExecutionBudget {
    maxSteps;
    maxToolCalls;
    maxTokens;
    maxCost;
    constructor(limits = {}) {
        assertAmounts(limits, ['maxSteps', 'maxToolCalls', 'maxTokens', 'maxCost'], 'a budget');
        Object.freeze(Object.assign(this, limits));
    }
}
function limitsOf({ maxSteps, maxToolCalls, maxTokens, maxCost }) {
    const costMicrousd = maxCost && Math.floor(millionths(maxCost));
    return { steps: maxSteps, toolCalls: maxToolCalls, tokens: maxTokens, costMicrousd };
}
function usageOf(amounts) {
    assertAmounts(amounts, ['steps', 'toolCalls', 'tokens', 'cost'], 'consume');
    const { steps, toolCalls, tokens, cost = 0 } = amounts;
    return { steps, toolCalls, tokens, costMicrousd: Math.ceil(millionths(cost)) };
}
function amountsOf({ steps = 0, toolCalls = 0, tokens = 0, costMicrousd = 0 }) {
    return { steps, toolCalls, tokens, cost: costMicrousd / 1e6 };
}
/** Whole numbers add up exactly, so 0.1 and 0.2 fit a limit of 0.3. */
function millionths(dollars) {
    return Number((dollars * 1e6).toPrecision(15));
}
/** A misspelt or meaningless amount would otherwise be a limit that never holds. */
function assertAmounts(amounts, names, taker) {
    const refuse = (what) => new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${taker} takes ${what}`);
    if (typeof amounts !== 'object' || amounts === null)
        throw refuse(`an object with ${names.join(', ')}`);
    for (const [name, amount] of Object.entries({ ...amounts })) {
        if (!names.includes(name))
            throw refuse(`${names.join(', ')}, but not "${name}"`);
        const [fits, kind] = /cost/i.test(name)
            ? [Number.isFinite, 'number']
            : [Number.isSafeInteger, 'whole number'];
        if (amount !== undefined && !(typeof amount === 'number' && fits(amount) && amount >= 0)) {
            const found = typeof amount === 'number' ? amount : `a value of type ${typeof amount}`;
            throw refuse(`a ${kind} from 0 as "${name}", not ${found}`);
        }
    }
}


/***/ }),

/***/ 5552:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  k: () => (/* binding */ ControlPlane),
  F: () => (/* binding */ registryOf)
});

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __nccwpck_require__(76677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __nccwpck_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __nccwpck_require__(79535);
// EXTERNAL MODULE: ./src/kernel/ledger.ts
var ledger = __nccwpck_require__(24972);
// EXTERNAL MODULE: ./src/report/provenance.ts + 1 modules
var provenance = __nccwpck_require__(77338);
// EXTERNAL MODULE: ./src/secrets/masker.ts + 5 modules
var masker = __nccwpck_require__(29633);
;// CONCATENATED MODULE: ./src/library/recorder.ts

const start = { try: 1, inputDigest: '' };
const traits = {
    effectClass: 'external_mutate',
    risk: 'high',
    idempotency: 'unknown',
    scope: 'unknown',
};
/** Writes a dispatched task into the ledger. Payloads, results and exceptions stay out of it. */
function recorder(ledger, task, lifecycle, capability) {
    const effectId = (0,digest/* digestOf */.ol)([ledger.run.created.runId, task]);
    return {
        started() {
            ledger.record({ kind: 'task.started', task, facts: { nature: 'unknown', ...start } });
            ledger.record({
                kind: 'effect.started',
                task,
                facts: { effectId, operation: capability ?? '', ordinal: 1, ...start, ...traits },
            });
        },
        ended() {
            const { state, error, budget } = lifecycle;
            const failureKind = error?.kind;
            if (ledger.run.effects.has(effectId)) {
                const outcome = error ? 'uncertain' : 'applied';
                const facts = { effectId, outcome, failureKind, usage: budget.used };
                ledger.record({ kind: 'effect.ended', task, facts });
            }
            ledger.record({
                kind: 'task.ended',
                task,
                facts: {
                    state: state === 'completed' ? 'succeeded' : state === 'cancelled' ? state : 'failed',
                    disposition: 'executed',
                    failureKind,
                    reason: reasonOf(lifecycle),
                    capability,
                },
            });
        },
    };
}
/** An exception's message may quote the payload. */
function reasonOf({ state, error }) {
    if (state === 'failed')
        return undefined;
    return error?.cause === undefined ? error?.message : 'the policy failed';
}

// EXTERNAL MODULE: ./src/library/task.ts + 1 modules
var library_task = __nccwpck_require__(65748);
;// CONCATENATED MODULE: ./src/library/registry.ts


const effects = ['mutation', 'idempotent', 'observation'];
/** Capabilities by name, behind one policy. */
class Registry {
    policy;
    entries = new Map();
    constructor(policy) {
        this.policy = policy;
        if (policy !== undefined)
            assertFunction(policy, 'a policy');
    }
    add(name, handler, { effect, inputSchema, ...unknown }) {
        (0,library_task/* nameOf */.Vb)(name, "a capability's name");
        assertFunction(handler, `the handler of "${name}"`);
        (0,library_task/* refuseUnknown */.BW)(unknown, 'a capability');
        if (effect !== undefined && !effects.includes(effect)) {
            throw new errors/* AgentctlError */.Fj('usage', `the effect of "${name}" must be one of ${effects.join(', ')}`);
        }
        if (this.entries.has(name))
            throw new errors/* AgentctlError */.Fj('usage', `"${name}" is already registered`);
        this.entries.set(name, { handler, effect, inputSchema });
    }
    /** Takes the task to its end. */
    run(name, handler, task) {
        return (0,library_task/* lifecycleOf */.o0)(task).run(() => this.policy?.(name, task), () => handler(task));
    }
}
function assertFunction(value, what) {
    if (typeof value !== 'function')
        throw new errors/* AgentctlError */.Fj('usage', `${what} must be a function`);
}

;// CONCATENATED MODULE: ./src/library/control-plane.ts









const registries = new WeakMap();
/** Dispatches tasks to capabilities under one policy, and keeps a ledger of them in memory. */
class ControlPlane {
    runId;
    ledger = new ledger/* Ledger */.O(new masker/* Masker */.GX());
    taskIds = new Set();
    constructor(options = {}) {
        // A bare policy function has no keys, and would leave every task allowed.
        if (typeof options !== 'object')
            throw new errors/* AgentctlError */.Fj('usage', 'a control plane takes an object of options');
        const { runId = (0,digest/* newId */.Si)('run'), policy, ...unknown } = options;
        (0,library_task/* refuseUnknown */.BW)(unknown, 'a control plane');
        this.runId = (0,library_task/* nameOf */.Vb)(runId, 'runId');
        registries.set(this, new Registry(policy));
        this.ledger.record({ kind: 'run.created', facts: { runId, traceId: (0,digest/* newId */.Si)('trace'), mode: 'execute' } });
    }
    register(name, handler, options = {}) {
        registryOf(this).add(name, handler, options);
    }
    /** Resolves once the handler has returned, however the task ended. An unknown capability rejects. */
    async dispatch(name, task) {
        const lifecycle = (0,library_task/* lifecycleOf */.o0)(task);
        if (lifecycle.owner)
            throw lifecycle.refusal('be dispatched');
        this.adopt(task, name);
        const registry = registryOf(this);
        const entry = registry.entries.get(name);
        if (!entry) {
            const message = `no capability called "${name}" is registered`;
            lifecycle.end('rejected', new failure/* TaskError */.I('rejected', message));
            throw new errors/* AgentctlError */.Fj('usage', message);
        }
        await registry.run(name, entry.handler, task);
        return task;
    }
    /** The task ends at once. A handler that is running sees `task.signal` abort, and its result is dropped. */
    cancel(task) {
        const lifecycle = (0,library_task/* lifecycleOf */.o0)(task);
        if (lifecycle.hasEnded)
            throw lifecycle.refusal('be cancelled');
        if (!lifecycle.owner)
            this.adopt(task);
        lifecycle.cancel();
        return task;
    }
    provenanceManifest() {
        return (0,provenance/* buildManifest */.u)(this.ledger.events);
    }
    adopt(task, capability) {
        if (this.taskIds.has(task.id)) {
            throw new errors/* AgentctlError */.Fj('usage', `${this.runId} already has a task with the id ${task.id}`);
        }
        this.taskIds.add(task.id);
        const lifecycle = (0,library_task/* lifecycleOf */.o0)(task);
        lifecycle.owner = recorder(this.ledger, task.id, lifecycle, capability);
    }
}
function registryOf(plane) {
    const registry = registries.get(plane);
    if (!registry)
        throw new errors/* AgentctlError */.Fj('usage', 'a control plane must be made with new ControlPlane()');
    return registry;
}


/***/ }),

/***/ 65748:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  YZ: () => (/* binding */ Task),
  o0: () => (/* binding */ lifecycleOf),
  Vb: () => (/* binding */ nameOf),
  BW: () => (/* binding */ refuseUnknown)
});

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __nccwpck_require__(76677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __nccwpck_require__(22386);
// EXTERNAL MODULE: ./src/library/budget.ts
var library_budget = __nccwpck_require__(63486);
// EXTERNAL MODULE: ./src/kernel/budget.ts
var budget = __nccwpck_require__(66700);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __nccwpck_require__(79535);
;// CONCATENATED MODULE: ./src/library/lifecycle.ts



/** A task's state, and the only moves that it can make. Its first end is final. */
class Lifecycle {
    id;
    state = 'created';
    result;
    error;
    owner;
    budget;
    controller = new AbortController();
    constructor(id, limits) {
        this.id = id;
        this.budget = new budget/* Budget */.__(limits);
    }
    get hasEnded() {
        return this.state !== 'created' && this.state !== 'running';
    }
    /** The task must have an owner. `ask` returns a denial's reason, or nothing. */
    async run(ask, work) {
        const denial = await denialFrom(ask);
        if (denial)
            this.end('denied', denial);
        if (this.hasEnded)
            return;
        this.state = 'running';
        this.owner?.started?.();
        try {
            this.end('completed', undefined, await work());
        }
        catch (cause) {
            this.end('failed', new failure/* TaskError */.I('error', (0,errors/* messageOf */.bD)(cause), { cause }));
        }
    }
    consume(usage) {
        if (this.state !== 'running')
            throw this.error ?? this.refusal('consume anything');
        const overrun = this.budget.reserve(usage) ?? this.owner?.claim?.(usage);
        if (!overrun)
            return void this.budget.settle(usage, usage);
        const { dimension, attempted, limit } = overrun;
        const message = `the ${dimension} budget is exhausted: ${attempted} would pass the limit of ${limit}`;
        const error = new failure/* TaskError */.I('budget', message);
        this.end('budget_exhausted', error);
        throw error;
    }
    cancel() {
        this.end('cancelled', new failure/* TaskError */.I('cancelled', 'the task was cancelled'));
    }
    end(state, error, result) {
        if (this.hasEnded)
            return;
        this.state = state;
        this.error = error;
        this.result = result;
        this.owner?.ended?.();
        if (error)
            this.controller.abort(error);
    }
    refusal(action) {
        const state = this.state === 'created' && this.owner ? 'being dispatched' : this.state;
        return new errors/* AgentctlError */.Fj('usage', `the task ${this.id} cannot ${action}: it is ${state}`);
    }
}
/** Only "nothing" allows: a policy that throws, or answers `true` or `false`, denies. */
async function denialFrom(ask) {
    try {
        const answer = await ask();
        if (answer === undefined || answer === null)
            return undefined;
        if (typeof answer === 'string' && answer.trim() !== '')
            return new failure/* TaskError */.I('policy', answer);
        return new failure/* TaskError */.I('policy', "the policy must return a denial's reason or nothing, and it returned neither");
    }
    catch (cause) {
        return new failure/* TaskError */.I('policy', `the policy failed: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    }
}

;// CONCATENATED MODULE: ./src/library/task.ts




const lifecycles = new WeakMap();
/** One piece of work. It is dispatched at most once, and only the control plane changes its state. */
class Task {
    id;
    payload;
    budget;
    constructor(options = {}) {
        const { id = (0,digest/* newId */.Si)('task'), payload, budget, ...unknown } = options;
        refuseUnknown(unknown, 'a task');
        this.id = nameOf(id, "a task's id");
        this.payload = payload;
        this.budget = budget === undefined ? undefined : new library_budget/* ExecutionBudget */.Ss(budget);
        lifecycles.set(this, new Lifecycle(id, (0,library_budget/* limitsOf */.Af)(this.budget ?? {})));
        Object.freeze(this);
    }
    get state() {
        return lifecycleOf(this).state;
    }
    /** What the handler returned, once the task has completed. */
    get result() {
        return lifecycleOf(this).result;
    }
    /** Why the task ended, unless it completed. */
    get error() {
        return lifecycleOf(this).error?.message;
    }
    get usage() {
        return (0,library_budget/* amountsOf */.pn)(lifecycleOf(this).budget.used);
    }
    /** Aborts when the task is cancelled or runs out of budget. */
    get signal() {
        return lifecycleOf(this).controller.signal;
    }
    /** Adds all of the amounts, or throws and adds none. An overrun ends the task, even if the error is caught. */
    consume(amounts) {
        lifecycleOf(this).consume((0,library_budget/* usageOf */.Fs)(amounts));
    }
}
function lifecycleOf(task) {
    const lifecycle = lifecycles.get(task);
    if (!lifecycle)
        throw new errors/* AgentctlError */.Fj('usage', 'a task must be made with new Task()');
    return lifecycle;
}
function nameOf(name, what) {
    if (typeof name === 'string' && name.trim() !== '')
        return name;
    throw new errors/* AgentctlError */.Fj('usage', `${what} must be a string that is not empty`);
}
/** A misspelt `budget` or `policy` would otherwise be one that never applies. */
function refuseUnknown(options, taker) {
    const [name] = Object.keys(options);
    if (name !== undefined)
        throw new errors/* AgentctlError */.Fj('usage', `${taker} has no option "${name}"`);
}


/***/ }),

/***/ 64257:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ decisionsOf)
/* harmony export */ });
/* harmony import */ var _task_names_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(58952);

/** Every answer, approval and settled effect of the run, oldest first. It reads no values. */
function decisionsOf(run) {
    const approvals = [...run.approvals.values()].flatMap(({ taskId, resolution }) => resolution
        ? { ...resolution, taskId, verb: resolution.status === 'approved' ? 'approve' : 'reject' }
        : []);
    const settlements = [...run.effects.values()].flatMap(({ taskId, reconciliations }) => reconciliations.map((entry) => ({ ...entry, taskId, verb: entry.status.replace('_', '-') })));
    // An answer that resolves an approval or settles an effect is one decision, not two.
    const keyOf = ({ verb, taskId, actor }) => JSON.stringify([verb, taskId, actor]);
    const answered = new Set(run.answers.map(keyOf));
    const others = [...approvals, ...settlements].filter((entry) => !answered.has(keyOf(entry)));
    return [...run.answers, ...others]
        .sort((left, right) => left.seq - right.seq)
        .map(({ verb, taskId, actor, source, attempt, time }) => ({
        verb,
        taskId,
        taskName: taskId && (0,_task_names_js__WEBPACK_IMPORTED_MODULE_0__/* .taskNameOf */ ._V)(run, taskId),
        actor,
        source,
        attempt,
        time,
    }));
}


/***/ }),

/***/ 77338:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  K: () => (/* binding */ MANIFEST_SCHEMA),
  u: () => (/* binding */ buildManifest)
});

// EXTERNAL MODULE: ./src/kernel/chain.ts
var chain = __nccwpck_require__(4316);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __nccwpck_require__(55874);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __nccwpck_require__(80720);
// EXTERNAL MODULE: ./src/report/decisions.ts
var decisions = __nccwpck_require__(64257);
// EXTERNAL MODULE: ./src/kernel/budget.ts
var budget = __nccwpck_require__(66700);
// EXTERNAL MODULE: ./src/report/task-rows.ts
var task_rows = __nccwpck_require__(98967);
;// CONCATENATED MODULE: ./src/report/provenance/task-events.ts


/** Readers of `agent-control-plane.provenance.v1` accept no other kinds. */
const states = {
    'task.started': 'running',
    'task.completed': 'completed',
    'task.failed': 'failed',
    'task.cancelled': 'cancelled',
    'task.denied': 'denied',
    'task.rejected': 'rejected',
    'task.budget_exhausted': 'budget_exhausted',
};
const failureEvents = {
    policy: 'task.denied',
    rejected: 'task.rejected',
    budget: 'task.budget_exhausted',
    cancelled: 'task.cancelled',
};
/** What tasks did on the newest runner. Skipped tasks and those that wait have no kind of event here. */
function taskEventsOf(run) {
    const since = run.attempts.findLast(({ newRunner }) => newRunner)?.seq ?? 0;
    const kinds = new Map(run.workflow.tasks.map(({ id, kind }) => [id, kind]));
    return [...run.tasks]
        .flatMap(([taskId, history]) => happeningsOf(history, since).map(({ seq, time, event, detail, usage }) => ({
        seq,
        entry: {
            event,
            task_id: taskId,
            run_id: run.created.runId,
            capability: kinds.get(taskId) ?? (0,task_rows/* unplannedKind */.qt)(history) ?? null,
            state: states[event],
            detail: detail ?? null,
            timestamp: time,
            ...(usage && { usage: usageView(usage) }),
        },
    })))
        .sort((left, right) => left.seq - right.seq)
        .map(({ entry }) => entry);
}
function happeningsOf({ starts, results, effects }, since) {
    const started = starts
        .filter(({ seq }) => seq > since)
        .map(({ seq, time, try: count }) => {
        return { seq, time, event: 'task.started', detail: count > 1 ? `try ${count}` : undefined };
    });
    const ended = results.flatMap((result, index) => {
        const { seq, time, tries, disposition } = result;
        const event = terminalEvent(result);
        if (!event || seq < since)
            return [];
        const after = Math.max(since, results[index - 1]?.seq ?? 0);
        const usage = effects
            .filter((effect) => effect.seq > after && effect.seq < seq)
            .reduce((sum, { end, reserved }) => (0,budget/* addUsage */.vk)(sum, (end ? end.usage : reserved) ?? {}), {});
        // The ledger has only the end of a pure task.
        const ranUnrecorded = tries === 0 && disposition === 'executed' && result.nature === 'pure';
        const start = ranUnrecorded ? [{ seq, time, event: 'task.started' }] : [];
        return [...start, { seq, time, event, detail: detailOf(result), usage }];
    });
    return [...started, ...ended];
}
function terminalEvent({ state, failureKind = 'error' }) {
    if (state === 'succeeded')
        return 'task.completed';
    if (state === 'cancelled')
        return 'task.cancelled';
    return state === 'failed' ? (failureEvents[failureKind] ?? 'task.failed') : undefined;
}
function detailOf({ disposition, reason, failureKind }) {
    return disposition === 'executed' ? (reason ?? failureKind) : disposition;
}
function usageView(usage) {
    const sum = (...dimensions) => dimensions.reduce((total, each) => total + (0,budget/* amountOf */.MT)(usage, each), 0);
    return {
        steps: sum('steps', 'providerRequests'),
        tool_calls: sum('toolCalls'),
        tokens: sum('totalTokens'),
        cost: sum('costMicrousd') / 1e6,
    };
}

;// CONCATENATED MODULE: ./src/report/provenance.ts






const MANIFEST_SCHEMA = 'agent-control-plane.provenance.v1';
/**
 * `chain` is the ledger without its values, and every other key is computed from it alone. Verifying computes
 * them again, so a change to what this returns makes older manifests fail: it needs a new `schema`.
 */
function buildManifest(ledger) {
    const run = (0,fold/* foldEvents */.v0)(ledger.map(chain/* withoutValues */.lO));
    const events = taskEventsOf(run);
    const { name, file, workflowDigest, planDigest, limits } = run.workflow;
    const tasks = tasksOf(run);
    return {
        schema: MANIFEST_SCHEMA,
        run_id: run.created.runId,
        event_count: events.length,
        events,
        status: run.state,
        mode: run.created.mode,
        commit: run.attempts.at(-1)?.ci?.commit ?? null,
        workflow: { name, file, digest: workflowDigest, plan_digest: planDigest },
        attempts: run.attempts.map(({ attempt, time, end, gaps, ci }) => ({
            attempt,
            started_at: time,
            ended_at: end?.time ?? null,
            status: end?.verdict ?? 'unfinished',
            gaps,
            ci: ci ?? null,
        })),
        tasks: tasks.map(({ entry }) => entry),
        assertions: tasks.flatMap(({ assertion }) => assertion ?? []),
        effects: effectsOf(run),
        decisions: (0,decisions/* decisionsOf */.b)(run).map(({ verb, taskId, actor, source, attempt, time }) => {
            return {
                decision: verb,
                task_id: taskId ?? null,
                actor,
                source: source ?? null,
                attempt,
                timestamp: time,
            };
        }),
        files: tasks.flatMap(({ files }) => files),
        budget: { limits, used: run.usage },
        head: run.head,
        chain: ledger.map(({ seq, kind, task, time, facts, valuesDigest, hash }) => {
            return { seq, kind, task, time, facts, values_digest: valuesDigest, hash };
        }),
    };
}
function tasksOf(run) {
    return (0,task_rows/* outlineOf */.W4)(run).map(({ id, kind, assertion }) => {
        const { state, current } = (0,kernel_run/* historyOf */.om)(run, id);
        const result = state === 'succeeded' && !current?.unpredictable
            ? 'held'
            : current?.failureKind === 'assertion'
                ? 'failed'
                : 'not_checked';
        return {
            entry: {
                task_id: id,
                capability: kind,
                state,
                input_digest: current?.inputDigest ?? null,
                reused_from: current?.reusedFrom
                    ? { attempt: current.reusedFrom.attempt ?? null, run_id: current.reusedFrom.runId ?? null }
                    : null,
            },
            assertion: assertion && {
                task_id: id,
                result,
                ...(current?.heldIn !== undefined && { held_in: current.heldIn }),
            },
            files: (current?.files ?? []).map(({ path, digest, sizeBytes, type }) => {
                return { task_id: id, path, digest, size_bytes: sizeBytes, ...(type && { type }) };
            }),
        };
    });
}
function effectsOf(run) {
    return [...run.effects.values()].map((effect) => ({
        effect_id: effect.effectId,
        task_id: effect.taskId,
        attempt: effect.attempt,
        operation: effect.operation,
        class: effect.effectClass,
        scope: effect.scope,
        input_digest: effect.inputDigest || null,
        outcome: (0,kernel_run/* statusOf */.c2)(effect),
        started_at: effect.time,
        ended_at: effect.end?.time ?? null,
    }));
}


/***/ }),

/***/ 58952:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   HR: () => (/* binding */ outlineById),
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   _V: () => (/* binding */ taskNameOf)
/* harmony export */ });
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(80720);


const byId = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((outlines) => new Map(outlines.map((each) => [each.id, each])));
/** From the newest plan that has the task. */
function outlineById({ outlines }, taskId) {
    const plan = outlines.findLast((each) => byId(each).has(taskId));
    return plan && byId(plan).get(taskId);
}
/** What people call a task within its file: its `name` or else its id, and for a child also its item. */
function titleOf(run, taskId) {
    const outline = outlineById(run, taskId);
    if (!outline) {
        const undone = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensatedIdOf */ .S7)(taskId);
        return undone === taskId ? taskId : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensationIdOf */ .LE)(titleOf(run, undone));
    }
    const { name, label = '', file } = outline;
    if (name !== undefined)
        return name;
    const itemStart = label.indexOf('[');
    const parentName = itemStart > 0 ? outlineById(run, label.slice(0, itemStart))?.name : undefined;
    if (parentName !== undefined)
        return `${parentName} ${label.slice(itemStart)}`;
    const id = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOrId */ .zp)(outline);
    // In a run of many files, an id starts with its file and a colon.
    return file === undefined ? id : id.slice(id.indexOf(':') + 1);
}
function fileOf(run, taskId) {
    return outlineById(run, (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensatedIdOf */ .S7)(taskId))?.file;
}
/** What people call a task where nothing else tells its file. */
function taskNameOf(run, taskId) {
    const file = fileOf(run, taskId);
    return file === undefined ? titleOf(run, taskId) : `${file} › ${titleOf(run, taskId)}`;
}


/***/ }),

/***/ 98967:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   aJ: () => (/* binding */ isShown),
/* harmony export */   aw: () => (/* binding */ durationMsOf),
/* harmony export */   e0: () => (/* binding */ taskRowsOf),
/* harmony export */   iF: () => (/* binding */ shownEndOf),
/* harmony export */   nT: () => (/* binding */ taskRowOf),
/* harmony export */   pu: () => (/* binding */ isParent),
/* harmony export */   qt: () => (/* binding */ unplannedKind),
/* harmony export */   yX: () => (/* binding */ hasResult)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(80720);
/* harmony import */ var _task_names_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(58952);



/** The plan's tasks in order, then those that only the ledger knows: compensations. */
function outlineOf(run) {
    const planned = new Set(run.workflow.tasks.map(({ id }) => id));
    const attempt = run.attempts.at(-1)?.attempt;
    const unplanned = [...run.tasks]
        .filter(([id, { state, starts }]) => !planned.has(id) && (state !== 'pending' || starts.at(-1)?.attempt === attempt))
        .map(([id, history]) => ({ id, kind: unplannedKind(history) ?? 'none', needs: [] }));
    return [...run.workflow.tasks, ...unplanned];
}
function unplannedKind({ effects, results }) {
    return effects[0]?.operation ?? results[0]?.capability;
}
function taskRowsOf(run) {
    const obstacle = obstacleIn(run);
    return outlineOf(run)
        .map((outline) => taskRowOf(run, outline, obstacle))
        .filter(isShown);
}
/** Nobody wrote the tasks that join files to one another, so they are left out unless they fail. */
function isShown({ kind, state }) {
    return kind !== 'file_boundary' || state === 'failed';
}
function taskRowOf(run, outline, obstacle) {
    const { id, kind, needs, assertion } = outline;
    const history = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, id);
    const { current } = history;
    return {
        id,
        kind,
        needs,
        assertion,
        entries: outline.entries,
        name: (0,_task_names_js__WEBPACK_IMPORTED_MODULE_2__/* .taskNameOf */ ._V)(run, id),
        title: (0,_task_names_js__WEBPACK_IMPORTED_MODULE_2__/* .titleOf */ .Gg)(run, id),
        file: (0,_task_names_js__WEBPACK_IMPORTED_MODULE_2__/* .fileOf */ .W7)(run, id),
        ...endOf(run, outline, obstacle),
        durationMs: current ? durationMsOf(current) : 0,
        tries: current?.tries ?? 0,
        executedAgain: executedAgain(run, history),
        diagnosis: outline.runsAgent && outline.always ? textAt(current, 'text') : undefined,
        diff: run.created.mode === 'check' ? textAt(current, 'diff') : undefined,
    };
}
function endOf(run, outline, obstacle) {
    const history = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, outline.id);
    const { current, state } = history;
    if (!current)
        return { state, reason: state === 'pending' ? obstacle : undefined, tolerated: false, heldEarlier: false };
    const end = shownEndOf(current, outline.assertion, run.attempts.at(-1)?.attempt);
    // A sub-workflow is skipped when a task inside it fails, and its list has then failed in part.
    if (end.state === 'skipped' && outline.item && isParent(outline))
        return { ...end, ...endOfChildren(run, outline) };
    if (end.state !== 'succeeded')
        return end;
    return {
        ...end,
        ...(isParent(outline) ? endOfChildren(run, outline) : { failedIn: failedIn(history, outline) }),
    };
}
/** The task that stands for a `foreach`, a `matrix`, a `loop` or a sub-workflow. */
function isParent({ kind }) {
    return kind.endsWith('aggregate');
}
function endOfChildren(run, { id, needs }) {
    const children = needs
        .flatMap((need) => (need.startsWith(`${id}--`) && (0,_task_names_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineById */ .HR)(run, need)) || [])
        .filter(({ kind }) => kind !== 'subworkflow_input' && kind !== 'list')
        .map((child) => endOf(run, child));
    if (children.length > 0 && children.every(({ state }) => state === 'skipped'))
        return { state: 'skipped', reason: children[0]?.reason };
    const count = (trouble) => children.filter((child) => troubleOf(child) === trouble).length;
    const troubleBelow = ['failed', 'tolerated'].find((trouble) => count(trouble) > 0);
    return troubleBelow ? { troubleBelow, reason: `${count(troubleBelow)} of ${children.length}` } : {};
}
function troubleOf({ state, tolerated, troubleBelow }) {
    if (state !== 'failed' && state !== 'cancelled')
        return troubleBelow;
    return tolerated ? 'tolerated' : 'failed';
}
/** A change to the outside world that succeeds at the second attempt is no flaky test. */
function failedIn({ current, results }, { assertion }) {
    if (current?.disposition !== 'executed')
        return undefined;
    if (!assertion && current.nature !== 'observation' && current.nature !== 'runner')
        return undefined;
    return results.findLast(({ attempt, state }) => attempt < current.attempt && state === 'failed')?.attempt;
}
/** Why tasks have not started, in a run that stopped to ask. */
function obstacleIn(run) {
    if (run.state !== 'blocked' && run.state !== 'paused')
        return undefined;
    const [first, ...others] = [...run.tasks]
        .filter(([, { state }]) => state === 'blocked' || state === 'waiting_for_approval')
        .map(([id]) => id);
    if (first === undefined)
        return undefined;
    return `the run waits for an answer about ${(0,_task_names_js__WEBPACK_IMPORTED_MODULE_2__/* .taskNameOf */ ._V)(run, first)}${others.length > 0 ? ` and ${others.length} more` : ''}`;
}
/** A blocked task's record has the kind of its question. */
const blockingReasons = new Map(Object.entries({
    doubt: 'it may already have run',
    'already-there': 'what it would make is already there',
    'input-changed': 'its input has changed since it ran',
    expectations: 'it was applied, but not checked',
    teardown: 'a task that it follows has run again',
    'unknown-scope': 'it may have lived only on its runner',
    withheld: 'it was applied, but its result was not kept',
    restart: 'it is not safe to repeat',
    gate: 'a check that held earlier fails now',
    condition: 'a condition has changed since an earlier attempt',
    steering: 'a value that steered an earlier change is different now',
    files: 'files have changed since an earlier attempt',
    refs: 'Git refs have changed since an earlier attempt',
    secret: 'a secret has changed since an earlier attempt',
    list: 'its list may differ from that of an earlier attempt',
    order: 'a change that should follow it has been made already',
}));
/** A result as it reads in the attempt `seenIn`. */
function shownEndOf(result, isAssertion = false, seenIn = result.attempt) {
    const { state, heldIn } = result;
    const reason = (state === 'blocked' && blockingReasons.get(result.reason)) || result.reason;
    // In the record, a task that a preview left out has succeeded. To a reader it has not.
    if (result.unpredictable)
        return { state: 'skipped', reason: 'only a real run can tell', tolerated: false, heldEarlier: false };
    const reusedFrom = sourceOf(result);
    const heldEarlier = isAssertion && state === 'succeeded' && (reusedFrom !== undefined || result.attempt < seenIn);
    return { state, reason, tolerated: result.tolerated === true, heldIn, heldEarlier, reusedFrom };
}
function durationMsOf({ startedAt, time }) {
    return Math.max(0, Date.parse(time) - Date.parse(startedAt));
}
function sourceOf({ disposition, reusedFrom }) {
    if (disposition !== 'reused')
        return undefined;
    const { attempt, runId } = reusedFrom ?? {};
    const parts = [attempt !== undefined && `attempt ${attempt}`, runId].filter(Boolean);
    return parts.join(' of ') || 'an earlier attempt';
}
/** Whether the task came to a result of its own, as opposed to being skipped, stopped or held. */
function hasResult(state) {
    return state === 'succeeded' || state === 'failed';
}
function executedAgain(run, { current, starts }) {
    if (current?.disposition !== 'executed' || !hasResult(current.state) || current.tries === 0)
        return false;
    if (current.attempt !== run.attempts.at(-1)?.attempt)
        return false;
    const isLater = current.attempt > 1 || run.created.sourceRunId !== undefined;
    return starts.some(({ attempt }) => attempt < current.attempt) || (isLater && current.reason !== undefined);
}
function textAt(result, key) {
    const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(result?.output, [key]);
    return typeof value === 'string' && value.trim() !== '' ? value : undefined;
}


/***/ }),

/***/ 60248:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ looksGenerated),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   ki: () => (/* binding */ startsTemplate),
/* harmony export */   th: () => (/* binding */ matchesOf)
/* harmony export */ });
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(30880);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76533);
// What the searches of a text have in common.


const templateStart = /\$[{(]|\{\{|#\{|<%/y;
/** What a shell, a template or `printf` fills in later, and what a usage text shows in a value's place. */
const placeholder = new RegExp(String.raw `^(?:\w+ )?(?:${templateStart.source}|\$(?:env:)?(?:[A-Z_][A-Z\d_]*|[A-Za-z_]+|\d)$|%[A-Z_]{3,}%$|(?:%[sdv]\W?|\{\w*\}\W?)+$|<[\w -]+>$|[.…]+$)`);
function startsTemplate(text, at) {
    templateStart.lastIndex = at;
    return templateStart.test(text);
}
/** Whether this is the value itself, and neither a stand-in for it nor masked already. */
function isLiteral(value) {
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .couldBeSecret */ .Vx)(value) && !placeholder.test(value) && !value.endsWith(` ${_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .REDACTED */ .XF}`);
}
/** Tells a key or a password from a word, a number, a date and a name in source code. */
function looksGenerated(value) {
    if (value.length < 8 || !/[a-z]/i.test(value) || /^\d{4}-\d\d-\d\d/.test(value))
        return false;
    return /\d/.test(value) || (value.length >= 16 && value.split(/[a-z][A-Z]/).length > value.length / 5);
}
/** `matchAll` copies the expression, which costs more than the search of a short text does. */
function* matchesOf(pattern, text) {
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(text));)
        yield match;
}


/***/ }),

/***/ 43322:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ escapeRegExp),
/* harmony export */   R: () => (/* binding */ KnownSecrets)
/* harmony export */ });
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(30880);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(38839);
/* harmony import */ var _spellings_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(90218);



/** A word also starts after an escape such as `\n` or `%3D`, and after a flag such as mysql's `-p`. */
const WORD_START = String.raw `(?<=^|[^\p{L}\p{N}]|\\[nrt]|%[\dA-F]{2}|(?:^|[\s"'])-[pP])`;
const WORD_END = String.raw `(?![\p{L}\p{N}])`;
const REDACTED_IN_URL = encodeURIComponent(_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .REDACTED */ .XF);
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
/** Finds secrets in every spelling. A short one counts only as a whole word: `app` must not garble `happy`. */
class KnownSecrets {
    long = new _phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .Phrases */ .p();
    all = new Set();
    short = new Set();
    words;
    /** Plain words that were only found. A file that holds one is taken to hold the word, not the secret. */
    byChance = new Set();
    /** A file need not be decoded to be searched for these. */
    isAscii = true;
    get size() {
        return this.all.size;
    }
    get shortCount() {
        return this.short.size;
    }
    /** False if it was known. */
    add(secret, isFoundWord) {
        if (!isFoundWord)
            this.byChance.delete(secret);
        if (this.all.has(secret))
            return false;
        if (isFoundWord)
            this.byChance.add(secret);
        this.all.add(secret);
        this.isAscii &&= !/\P{ASCII}/u.test(secret);
        for (const spelling of (0,_spellings_js__WEBPACK_IMPORTED_MODULE_2__/* .spellingsOf */ .H)(secret)) {
            if (spelling.length >= _phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_PHRASE */ .d)
                this.long.add(spelling);
            else {
                this.short.add(spelling);
                this.words = undefined;
            }
        }
        return true;
    }
    occurInBytes({ buffer, byteOffset, length }) {
        if (this.long.isEmpty)
            return false;
        const text = Buffer.from(buffer, byteOffset, length).toString(this.isAscii ? 'latin1' : 'utf8');
        for (let from = 0, found; (found = this.long.find(text, from)); from = found.start + 1)
            if (!this.byChance.has(text.slice(found.start, found.end)))
                return true;
        return false;
    }
    replace(text) {
        // A URL that is built from a stored output must get the digest that it had with the secret in it.
        const rest = this.long.replace(text, _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .REDACTED */ .XF).replaceAll(REDACTED_IN_URL, _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .REDACTED */ .XF);
        if (this.short.size === 0)
            return rest;
        const longestFirst = () => [...this.short].sort((left, right) => right.length - left.length);
        this.words ??= new RegExp(`${WORD_START}(?:${longestFirst().map(escapeRegExp).join('|')})${WORD_END}`, 'gu');
        return rest.replace(this.words, _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .REDACTED */ .XF);
    }
}


/***/ }),

/***/ 62792:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ findInMaskCommands),
/* harmony export */   b: () => (/* binding */ withoutMaskCommands)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(60248);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(29137);
// The command by which a process asks GitHub's runner to mask a value.


const marker = String.raw `(?:::add-mask(?: [^:\r\n]{0,80})?::|##\[add-mask\])`;
/** The runner reads the new form only at the start of a line, and the old one anywhere. */
const command = new RegExp(String.raw `^\s*(?=::)${marker}(.*)|##\[add-mask\](.*)`, 's');
const mention = new RegExp(String.raw `${marker}([^\s"'\x60;\\]+)`, 'g');
/** Takes the commands out of whole lines, and hands each one's value to `onValue`. */
function withoutMaskCommands(lines, onValue) {
    if (!mayHoldCommand(lines))
        return lines;
    return lines.replace(/[^\r\n]+(?:\r\n?|\n)?/g, (line) => {
        const [, current, old] = command.exec((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .w)(line)) ?? [];
        const value = current ?? old;
        if (value === undefined)
            return line;
        const escape = current === undefined ? /%(?:0[AD]|25|3B|5D)/g : /%(?:0[AD]|25)/g;
        onValue?.(value.replace(escape, decodeURIComponent));
        return '';
    });
}
/** `set -x` shows the command before it is given, and a last line without a line feed may stand before it. */
function findInMaskCommands(text) {
    if (!mayHoldCommand(text))
        return [];
    return Array.from((0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesOf */ .th)(mention, text), ([, value = '']) => ({
        start: mention.lastIndex - value.length,
        end: mention.lastIndex,
        secrets: [value],
    })).filter(({ secrets }) => secrets.every(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$));
}
/** The signs are rarer than the letters, and so much quicker to rule out. */
function mayHoldCommand(text) {
    return (text.includes('::') || text.includes('##[')) && text.includes('add-mask');
}


/***/ }),

/***/ 29633:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  aL: () => (/* binding */ DIGEST_VERSION),
  GX: () => (/* binding */ Masker),
  EZ: () => (/* binding */ starred)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __nccwpck_require__(80551);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var kernel_secrets = __nccwpck_require__(30880);
// EXTERNAL MODULE: ./src/secrets/finding.ts
var finding = __nccwpck_require__(60248);
;// CONCATENATED MODULE: ./src/secrets/header-parts.ts
// The secrets inside the value of a credential header, which a service may echo by themselves.

/** A shorter cookie is a setting, such as `lang=en-GB`. */
const SHORTEST_COOKIE = 12;
const cookie = /(?<![^\s;,])(?!(?:domain|path|expires)=)[^\s;,=]+="?([^\s;,"]+)/gi;
/** `offset` is where the header's value starts in a longer text. */
function findCookies(header, offset = 0) {
    return Array.from((0,finding/* matchesOf */.th)(cookie, header), ([, value = '']) => ({
        start: offset + cookie.lastIndex - value.length,
        end: offset + cookie.lastIndex,
        secrets: [value],
    })).filter(({ start, end }) => end - start >= SHORTEST_COOKIE);
}
function cookieValues(header) {
    return findCookies(header).flatMap(({ secrets }) => secrets);
}
/** The token after a scheme, and the password inside `Basic`. Any other value is given back whole. */
function credentialParts(value) {
    const [, scheme = '', token = value] = /^(basic|bearer|token|bot|apikey|jwt|ssws|oauth|key|dpop|negotiate) +(\S+)$/i.exec(value) ?? [];
    if (scheme.toLowerCase() !== 'basic')
        return [token];
    const userAndPassword = Buffer.from(token, 'base64').toString();
    return [token, userAndPassword.slice(userAndPassword.indexOf(':') + 1)];
}

// EXTERNAL MODULE: ./src/secrets/mask-commands.ts
var mask_commands = __nccwpck_require__(62792);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __nccwpck_require__(41792);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __nccwpck_require__(76533);
;// CONCATENATED MODULE: ./src/secrets/written-values.ts
// Where a value ends that starts at a given place in a text, and what it says.
/** A quote has one backslash before it in JSON inside JSON, three a level deeper, and then seven. */
const openingQuote = /(\\{7}|\\{3}|\\?)(["'])/y;
const quoteOrLineEnd = /["'\n]/g;
/** A backslash ends each, where it starts an escaped quote or line break. */
const bareValues = {
    // `)]` ends the picture of a badge in Markdown.
    query: /(?:[^\s&#"'<>\\)]|\)(?!\])){0,16384}/y,
    connection: /\{[^}\n]{0,256}\}|[^\s;"'\\]{0,16384}/y,
    line: /[^\r\n"'\\]{0,16384}/y,
    // `&` and `;` may be a part of a password, unless another setting follows them.
    word: /(?:[^\s"'`&;,\\]|[&;,](?![\w .%-]{1,40}=|["'\s\\]|$)|\\(?![\\"'nrtu])){0,16384}/y,
};
const closers = '.,:;)]}';
/** The value between the quotes that open at `from`, if they close on that line. `next` is the place after them. */
function quotedValue(text, from) {
    openingQuote.lastIndex = from;
    const [opening, backslashes = '', quote] = openingQuote.exec(text) ?? [];
    if (opening === undefined)
        return undefined;
    const start = (quoteOrLineEnd.lastIndex = from + opening.length);
    for (let match; (match = quoteOrLineEnd.exec(text)) && match[0] !== '\n';) {
        if (match[0] !== quote)
            continue;
        let count = 0;
        while (text[match.index - count - 1] === '\\')
            count++;
        if (count < backslashes.length)
            return undefined;
        if (count % (2 * backslashes.length + 2) !== backslashes.length)
            continue;
        const end = match.index - backslashes.length;
        return { start, end, text: unescaped(text.slice(start, end), backslashes.length), next: match.index + 1 };
    }
    return undefined;
}
/** The value that starts at `from` with no quote, less the punctuation of the text around it. */
function bareValue(text, from, kind) {
    const pattern = bareValues[kind];
    pattern.lastIndex = from;
    let value = pattern.exec(text)?.[0] ?? '';
    const hasBracket = /[([{]/.test(value);
    const punctuation = hasBracket ? closers.slice(0, 4) : closers;
    while (value !== '' && punctuation.includes(value.slice(-1)))
        value = value.slice(0, -1);
    return { start: from, end: from + value.length, text: value };
}
function unescaped(written, backslashes) {
    if (!written.includes('\\'))
        return written;
    try {
        const text = JSON.parse(`"${written}"`);
        return backslashes === 0 ? text : unescaped(text, backslashes >> 1);
    }
    catch {
        return written;
    }
}

;// CONCATENATED MODULE: ./src/secrets/named-values.ts
// Values that stand after a credential's name: in JSON, queries, settings, flags, headers and XML.






/** How the names of names.ts end, and those that count only in a query or a connection string. */
const endings = 'token(?:_?value)?|secret(?:_?string|_?value|_key_base)?|key-data|pass(?:wd|word(?:_?confirm(?:ation)?)?|phrase)?|pwd?|key(?<=[\\w-]key)|auth(?:orization)?|credentials?|cookie|jwt|pat|session[_-]?id|sig(?:nature)?';
const nameEnd = new RegExp(String.raw `(?:${endings})(?=[\\"'\]:=> \t])`, 'gi');
const LONGEST_NAME = 100;
/** The end of a quoted name, a sign, and the space around it. */
const separator = /(\\{0,7}["']\]?|\])?([ \t]{0,40})(=>|:=|[:=>]|)(?![:=>])([ \t]{0,40})/y;
const listStart = /(?:\s|\\{1,4}n){0,80}(?:\[(?:\s|\\{1,4}n){0,80})?/y;
const listComma = /,(?:\s|\\{1,4}n){0,80}/y;
const elementText = /(?: [^<>]{0,400})?>(?:<!\[CDATA\[([^\]]{1,4096})\]\]>|([^<]{1,4096}))<\//dy;
const scheme = /(?:Bearer|Basic|Token|Bot|ApiKey|Negotiate|NTLM|SSWS|DPoP) +/iy;
const labelledValue = /"(?:(?:[Nn]ame|[Kk]ey)": ?"([\w.-]{1,100})"|sensitive": ?true,\s{0,40}"type": ?"string"),\s{0,40}"[Vv]alue": ?/g;
const parserMessage = /expected token$/i;
const signatureName = /^(?:sig|(?:x-amz-|x-goog-)?signature)$/i;
const connectionSetting = /^(?:pwd|AccountKey|SharedAccessKey)$/i;
/** What npm and Docker keep a Base64 login under. */
const loginName = /^_?auth$/;
const call = /^(?:[\w$]+(?:\??\.|::|->))*[A-Za-z_$][\w$]*!?(?:\((?:$|[)'"]|.*\)[,;]?$)|\[(?:$|.*\][,;)]?$)|<.*>)/;
const member = /^[a-z_$][A-Za-z_$]{0,24}(?:\??\.[A-Za-z_$]{1,40}\d{0,3})+!?$/;
const structureOrPath = /^(?:[[{(]|--|[.~]*\/[a-z._-]+\/)/;
const expression = /^[a-z_$][\w$.]*[([].*[()\]]/;
const typeName = /^(?:[A-Z][a-z]+\d{0,3}){2,}$/;
function findNamedValues(text) {
    const findings = [];
    for (const { index } of (0,finding/* matchesOf */.th)(nameEnd, text)) {
        const end = nameEnd.lastIndex;
        const start = nameStart(text, index);
        const name = text.slice(start, end).replace(/^-+/, '');
        const before = text.slice(Math.max(0, end - name.length - 6), end - name.length);
        if (!isWanted(name, before) || parserMessage.test(text.slice(Math.max(0, end - 16), end)))
            continue;
        separator.lastIndex = end;
        const [written = '', quote, spaceBefore, sign = '', spaceAfter] = separator.exec(text) ?? [];
        const isSpaced = Boolean(spaceBefore) || Boolean(spaceAfter);
        const place = { name, before, sign, isQuoted: Boolean(quote), isSpaced, valueStart: end + written.length };
        const values = /<(?:\w+:)?$/.test(before) && sign !== '=' ? elementAt(text, end) : valuesAt(text, place);
        for (const value of values) {
            if ((0,names/* isCookieHeader */.e9)(name))
                findings.push(...cookiesIn(text, value));
            else if ((0,finding/* isLiteral */.c$)(value.text) && !(0,names/* isData */.$V)(name, value.text))
                findings.push({ ...value, secrets: secretsIn(name, value.text) });
            else
                continue;
            nameEnd.lastIndex = value.end;
        }
    }
    return findings;
}
/** `{"name": "DB_PASSWORD", "value": …}`, and what `terraform output -json` calls sensitive. */
function findLabelledValues(text) {
    if (!text.includes('alue"'))
        return [];
    return [...(0,finding/* matchesOf */.th)(labelledValue, text)].flatMap(({ index, 0: lead, 1: label }) => {
        const value = label === undefined || (0,names/* namesCredential */.si)(label) ? quotedValue(text, index + lead.length) : undefined;
        return value && (0,finding/* isLiteral */.c$)(value.text)
            ? { ...value, secrets: secretsIn(label ?? 'secret', value.text) }
            : [];
    });
}
function nameStart(text, from) {
    let start = from;
    while (start > 0 && from - start < LONGEST_NAME && /[\w.-]/.test(text.charAt(start - 1)))
        start--;
    if (text[start - 1] !== '\\')
        return start;
    return start + (/^(?:[nrt]|u0026)/.exec(text.slice(start, from))?.[0].length ?? 0);
}
function isWanted(name, before) {
    if ((0,names/* namesCredential */.si)(name) || loginName.test(name))
        return true;
    if (signatureName.test(name))
        return isInQuery(before);
    return connectionSetting.test(name) && /; ?$/.test(before);
}
function isInQuery(before) {
    return /(?:[?&]|&amp;|\\u0026)$/.test(before);
}
function elementAt(text, nameEnd) {
    elementText.lastIndex = nameEnd;
    const indices = elementText.exec(text)?.indices;
    const [start, end] = indices?.[1] ?? indices?.[2] ?? [];
    return start === undefined || end === undefined ? [] : [{ start, end, text: text.slice(start, end).trim() }];
}
function valuesAt(text, place) {
    const { name, before, sign, isQuoted, isSpaced, valueStart } = place;
    const isFlag = before.endsWith('--') && isSpaced && !isQuoted;
    if (sign === '>' || (sign === '' && !isFlag))
        return [];
    // In `found ? token : 'none'`, nothing is given a value.
    if (sign === ':' && /\? ["']?$/.test(before))
        return [];
    // The quote that ends `"Password: "` or `'token='` starts no value.
    const endsText = !isQuoted && /^\\*["'](?:[\s,;)+]|$)/.test(text.slice(valueStart, valueStart + 9));
    const quoted = endsText
        ? []
        : isQuoted
            ? quotedList(text, valueStart)
            : (quotedValue(text, valueStart) ?? []);
    const values = [quoted].flat();
    if (values.length === 0)
        values.push(...unquotedAt(text, place));
    return loginName.test(name) ? values.filter((value) => /^[A-Za-z\d+/]{16,}=*$/.test(value.text)) : values;
}
/** One quoted value, or a list of them. */
function quotedList(text, from) {
    const values = [];
    listStart.lastIndex = from;
    const opening = listStart.exec(text)?.[0] ?? '';
    for (let at = from + opening.length, value; (value = quotedValue(text, at)); at = listComma.lastIndex) {
        values.push(value);
        listComma.lastIndex = value.next;
        if (!opening.includes('[') || !listComma.test(text))
            break;
    }
    return values;
}
function unquotedAt(text, { name, before, sign, isQuoted, isSpaced, valueStart }) {
    if ((0,names/* isCookieHeader */.e9)(name))
        return [bareValue(text, valueStart, 'line')];
    // It is no secret wherever it ends, and looking for that end again after each name is slow.
    if ((0,finding/* startsTemplate */.ki)(text, valueStart))
        return [];
    scheme.lastIndex = valueStart;
    if (scheme.test(text)) {
        const credential = bareValue(text, scheme.lastIndex, 'word');
        const isWord = /^[A-Za-z][a-z]{0,14}\.?$|^[A-Z_]+$|^realm=/.test(credential.text);
        const whole = text.slice(valueStart, credential.end);
        return isWord || !(0,finding/* isLiteral */.c$)(credential.text) ? [] : [{ ...credential, text: whole }];
    }
    const isSetting = sign === '=' && !isSpaced && !isQuoted;
    const value = bareValue(text, valueStart, isSetting ? settingKind(before) : 'word');
    if (isSetting && isInQuery(before))
        return [value];
    // `PASSWORD=summer.rain` sets a variable, and `password=args.rain` is source code.
    const isMember = member.test(value.text) && (/[a-z]/.test(name) || value.text.includes('.env'));
    if (isMember || call.test(value.text) || structureOrPath.test(value.text)) {
        // ODBC puts braces around a password that holds a semicolon.
        return isSetting && settingKind(before) === 'connection' ? [value] : [];
    }
    // Prose, YAML and source code put words after a colon or a spaced sign, so there a word is not believed.
    if (!isSetting) {
        const isCode = typeName.test(value.text) || expression.test(value.text);
        const isInsideName = text[valueStart - 1] === ':';
        return (0,finding/* looksGenerated */.At)(value.text) && !isCode && !isInsideName ? [value] : [];
    }
    const isArgument = /^[A-Za-z_]+$/.test(value.text) && (/[(,] ?$/.test(before) || /[,)]/.test(text.charAt(value.end)));
    return isArgument || /^\d{1,3}$/.test(value.text) ? [] : [value];
}
function settingKind(before) {
    if (isInQuery(before))
        return 'query';
    if (before.endsWith(';'))
        return 'connection';
    return 'word';
}
function cookiesIn(text, { start, end }) {
    return findCookies(text.slice(start, end), start).filter(({ secrets }) => secrets.every(finding/* isLiteral */.c$));
}
function secretsIn(name, value) {
    return value.includes(kernel_secrets/* REDACTED */.XF) || (0,names/* isOrdinaryWord */.lB)(name, value)
        ? []
        : [...credentialParts(value), (0,external_node_querystring_.unescape)(value)];
}

// EXTERNAL MODULE: ./src/secrets/private-keys.ts
var private_keys = __nccwpck_require__(88707);
;// CONCATENATED MODULE: ./src/secrets/shapes.ts
// What gives a secret away with no name beside it.


/** Each starts with the prefix that its vendor gives tokens. None can fail after a long run, but the JWT. */
const tokenShapes = {
    // A hyphen is a part of a JWT, so one that could start after it would be read again and again.
    'JWT and JWE': /eyJ(?<!-eyJ)[\w-]{8,}\.[\w-]*\.[\w-]{8,}(?:\.[\w-]+\.[\w-]{16,})?/,
    '1Password': /ops_eyJ[\w+/=-]{100,}/,
    age: /AGE-SECRET-KEY-1[A-Z\d]{58}/,
    Atlassian: /AT[AC]TT3[\w=-]{100,}/,
    AWS: /A[KS]IA[A-Z2-7]{16}\b/,
    Databricks: /dapi[a-f\d]{32}\b/,
    DigitalOcean: /do[opr]_v1_[a-f\d]{64}/,
    Docker: /dckr_[op]at_[\w-]{24,}/,
    Doppler: /dp\.(?:pt|st|sa|ct)\.(?:[\w-]{2,35}\.)?[A-Za-z\d]{40,}/,
    Figma: /figd_[\w-]{40,}/,
    GitHub: /gh[opsur]_[A-Za-z\d]{36,}|ghs_\d{1,12}_eyJ[\w.-]{36,}|github_pat_\w{60,}/,
    GitLab: /gl(?:pat|ptt|dt|rt|cbt|oas|agent)-[\w-]{20,}(?:\.\w\w\.\w{9})?/,
    Google: /AIza[\w-]{35,}|ya29\.[\w.-]{40,}|GOCSPX-[\w-]{28,}/,
    Grafana: /glc_[A-Za-z\d+/]{32,}=*|glsa_\w{41,}/,
    Groq: /gsk_[A-Za-z\d]{48,}/,
    'Hugging Face': /hf_[A-Za-z\d]{34,}/,
    Linear: /lin_api_\w{32,}/,
    Notion: /ntn_[A-Za-z\d]{40,}/,
    npm: /npm_[A-Za-z\d]{36,}/,
    'OpenAI, Anthropic and OpenRouter': /sk-(?:(?:proj|svcacct|admin|ant|or)-[\w-]{32,}|[A-Za-z\d]{32,})/,
    PyPI: /pypi-AgE[\w-]{50,}/,
    RubyGems: /rubygems_[a-f\d]{48}/,
    SendGrid: /SG\.[\w-]{22}\.[\w-]{43,}/,
    Sentry: /sntry[su]_[\w+/=]{60,}/,
    Shopify: /shp(?:at|ca|pa|ss)_[A-Za-z\d]{32,}/,
    Slack: /xox[abeprs]-\d[A-Za-z\d-]{18,}|xapp-\d-[A-Za-z\d-]{18,}/,
    Stripe: /[rs]k_(?:live|test)_[A-Za-z\d]{20,}|whsec_[A-Za-z\d+/]{24,}=*/,
    Vault: /hv[bsr]\.[\w-]{24,}/,
};
const anyToken = Object.values(tokenShapes)
    .map(({ source }) => source)
    .join('|');
/** A token starts a word, or follows an escape such as `\n` or `%3D`. */
const token = new RegExp(String.raw `\b(?:[nrt](?<=\\.)|[\dA-F]{2}(?<=%..))?(${anyToken})`, 'g');
/** The part of each address that stays readable. Whoever knows the rest can post. */
const webhooks = [
    // Slack's, Discord's and Mattermost's paths are known on any host, since a proxy may stand in front.
    /[\w.:-]{1,255}\/(?:services\/(?=T[A-Z\d]{2,12}\/B)|api\/webhooks\/(?=\d{17,20}\/[\w-]{32})|hooks\/(?=[a-z\d]{26}(?![\w/-])))/,
    /hooks\.slack(?:-gov)?\.com\/(?:services|workflows|triggers|commands|actions)\//,
    /(?:\w{1,8}\.)?discord(?:app)?\.com\/api\/(?:v\d\d?\/)?webhooks\//,
    /[\w-]{1,63}\.webhook\.office\.com\/webhook(?:b2)?\//,
    /outlook\.office(?:365)?\.com\/webhook\//,
    /api\.telegram\.org\/(?:file\/)?bot/,
    /chat\.googleapis\.com\/v1\/spaces\/(?=[\w-]{1,64}\/messages\?)/,
    /hooks\.zapier\.com\/hooks\/(?:catch|standard)\//,
    /hook\.(?:\w{1,8}\.)?(?:make|integromat)\.com\//,
    /maker\.ifttt\.com\/trigger\/[\w-]{1,64}\/(?:json\/)?with\/key\//,
    /api\.netlify\.com\/build_hooks\//,
    /api\.vercel\.com\/v1\/integrations\/deploy\//,
    /events\.(?:eu\.)?pagerduty\.com\/integration\//,
    /open\.(?:feishu\.cn|larksuite\.com)\/open-apis\/bot\/v2\/hook\//,
];
/** A login or one of those addresses has one of these. `url` takes milliseconds to compile, and few runs need it. */
const urlHint = /@|hook|services\\*\/T|telegram|chat\.google|ifttt|vercel|pagerduty/;
const SLASH = String.raw `\\{0,3}/`;
const webhookStart = webhooks.map(({ source }) => source.replaceAll('\\/', SLASH)).join('|');
const webhookRest = String.raw `(?:[\w@:%=&?.~-]|${SLASH}|\\u0026){11,1000}[\w=-]`;
/** Clients take the last `@` for its end. A bare `/` makes the URL invalid, and the password no less secret. */
const shapes_password = String.raw `[^\s/"<>\\]{0,4096}|(?![$\{/])[^\s@"<>\\]{1,128}`;
const login = String.raw `([^\s/?#:"'<>[\\]{0,256})(?::(?!\d+[/?#])(${shapes_password}))?@(?!sha256:)`;
const url = new RegExp(`:${SLASH}${SLASH}(?:(?:${webhookStart})(${webhookRest})|${login})`, 'g');
/** Connection strings that are no URL: Oracle's for JDBC, and MySQL's for Go. Each with a text that it must hold. */
const driverLogins = [
    ['jdbc:oracle:', /jdbc:oracle:\w{1,8}:[\w$#]{1,128}\/([^\s@]{1,128})@/g],
    ['@tcp(', /\w:([^\s"']{1,128})@(?=tcp\()/g],
];
/** The part of a webhook's path that is worth looking for by itself. */
const SHORTEST_SEGMENT = 24;
/** A shorter user may be a name, and is masked only in its URL. */
const SHORTEST_USER_TOKEN = 12;
/** The addresses that these give out for cloning have an account's name as their user. */
const hostWithNames = /^(?:dev\.azure\.com|bitbucket\.org)\b/;
const bearer = /Bearer ([\w.~+/-]{19,4096}[\w=+/-]=?)/g;
function findTokens(text) {
    return Array.from((0,finding/* matchesOf */.th)(token, text), ([, written = '']) => endingAt(token.lastIndex, written));
}
/** A test's diff or a log line may show a header's value without its name. */
function findBearerTokens(text) {
    if (!text.includes('Bearer '))
        return [];
    return Array.from((0,finding/* matchesOf */.th)(bearer, text), ([, written = '']) => endingAt(bearer.lastIndex, written)).filter(({ secrets }) => secrets.every(finding/* looksGenerated */.At));
}
/** A webhook's path, and the credential before a host. */
function findInUrls(text) {
    const findings = [];
    if (!urlHint.test(text))
        return findings;
    for (const { index, 1: path, 2: user = '', 3: password } of (0,finding/* matchesOf */.th)(url, text)) {
        const end = url.lastIndex;
        if (path !== undefined) {
            const plain = path.replace(/\\+\//g, '/');
            const segments = plain.split(/[/?&=]/).filter(({ length }) => length >= SHORTEST_SEGMENT);
            findings.push(endingAt(end, path, [plain, ...segments]));
        }
        else if (password && password !== 'x-oauth-basic') {
            // To mask the user's name wherever it stands would garble messages, and give the password away.
            const secrets = password === user ? [] : [password, (0,external_node_querystring_.unescape)(password)];
            if ((0,finding/* isLiteral */.c$)(password))
                findings.push(endingAt(end - 1, password, secrets));
        }
        else if (/https?$/i.test(text.slice(Math.max(0, index - 5), index)) && (0,finding/* isLiteral */.c$)(user)) {
            // A web address with a user and no real password carries a token.
            const userEnd = end - 1 - (password === undefined ? 0 : password.length + 1);
            const isName = hostWithNames.test(text.slice(end, end + 16)) && !(0,finding/* looksGenerated */.At)(user);
            const isToken = user.length >= SHORTEST_USER_TOKEN && !isName;
            findings.push(endingAt(userEnd, user, isToken ? [user, (0,external_node_querystring_.unescape)(user)] : []));
        }
    }
    for (const [mark, pattern] of driverLogins) {
        for (const [, password = ''] of text.includes(mark) ? (0,finding/* matchesOf */.th)(pattern, text) : [])
            if ((0,finding/* isLiteral */.c$)(password))
                findings.push(endingAt(pattern.lastIndex - 1, password));
    }
    return findings;
}
function endingAt(end, written, secrets = [written]) {
    return { start: end - written.length, end, secrets };
}

;// CONCATENATED MODULE: ./src/secrets/in-text.ts






const searches = [
    private_keys/* findPrivateKeys */.$,
    findTokens,
    findBearerTokens,
    findInUrls,
    findNamedValues,
    findLabelledValues,
    mask_commands/* findInMaskCommands */.X,
];
/** Each search needs a credential's name, a login, a command, a key or a long word. Most values have none. */
const worthSearching = new RegExp(String.raw `${names/* credentialHint */.P3.source}|sig|@|mask|sensitive|[\w.~+/=\\-]{20}`, 'i');
/** Responses repeat their headers, and every result is masked more than once. */
const clean = new Set();
const LONGEST_REMEMBERED = 200;
const MOST_REMEMBERED = 10_000;
/** Masks what is a secret by its shape or by the name beside it. `onFound` hears each, to look for it elsewhere. */
function maskInText(text, onFound) {
    if ((text.length <= LONGEST_REMEMBERED && clean.has(text)) || !worthSearching.test(text))
        return text;
    const findings = searches.flatMap((search) => search(text)).sort((left, right) => left.start - right.start);
    if (findings.length === 0 && text.length <= LONGEST_REMEMBERED && clean.size < MOST_REMEMBERED)
        clean.add(text);
    let masked = '';
    let position = 0;
    for (const { start, end, secrets } of findings) {
        for (const secret of new Set(secrets))
            if (!secret.includes(kernel_secrets/* REDACTED */.XF))
                onFound(secret);
        if (start >= position)
            masked += text.slice(position, start) + kernel_secrets/* REDACTED */.XF;
        position = Math.max(position, end);
    }
    return masked + text.slice(position);
}

// EXTERNAL MODULE: ./src/secrets/known.ts
var known = __nccwpck_require__(43322);
// EXTERNAL MODULE: ./src/secrets/phrases.ts
var phrases = __nccwpck_require__(38839);
// EXTERNAL MODULE: ./src/secrets/plain-text.ts
var plain_text = __nccwpck_require__(29137);
;// CONCATENATED MODULE: ./src/secrets/masker.ts









/** Goes up when the rules change what is masked, and so what a digest covers. */
const DIGEST_VERSION = 2;
/** A shorter value that nobody named is masked only where it was found. */
const SHORTEST_FOUND = 4;
const SHORTEST_AMONG = 16;
const description = /(?:id|name|type|at|ur[il]|file|path|env|user|host|region)$/i;
/** A runner slows down with each value that it masks, and a query may return a million tokens. */
const MOST_ANNOUNCED = 1000;
/** A log may have a new session on every line. Past this many secrets, those in text are masked only where found. */
const MOST_LEARNT = 20_000;
/** The same for short ones, such as a column of codes. Each has the search for all of them compiled anew. */
const MOST_SHORT = 100;
/** The one masker. docs/policy.md lists its rules. */
class Masker {
    announce;
    known = new known/* KnownSecrets */.R();
    /** Searching for a password that is also a user's name would garble messages, and give it away. */
    userNames = new Set(['postgres', 'root', 'admin', 'test', 'user']);
    /** `announce` hears each new secret once, so that a CI runner can mask it too. */
    constructor(announce) {
        this.announce = announce;
    }
    add(value, { isForRunner = false, isFoundWord = false } = {}) {
        const secret = value.trim();
        if (secret === '' || secret === kernel_secrets/* REDACTED */.XF)
            return;
        if (!this.known.add(secret, isFoundWord) && !isForRunner)
            return;
        // A runner masks inside words too, so a short secret would garble the whole log.
        const isWorthIt = secret.length >= phrases/* SHORTEST_PHRASE */.d && this.known.size <= MOST_ANNOUNCED;
        if (isWorthIt || isForRunner)
            this.announce?.(secret);
        // Output is redacted line by line, so each line of a key file is a secret by itself.
        if (!secret.includes('\n'))
            return;
        for (const line of secret.split('\n'))
            if (line.trim().length >= phrases/* SHORTEST_PHRASE */.d)
                this.add(line);
    }
    addAll(value) {
        const visit = (part, add) => {
            if (typeof part === 'string' || (0,json/* isJsonNumber */.OD)(part))
                add(String(part));
            else if (typeof part === 'object' && part !== null)
                for (const item of Object.values(part))
                    visit(item, this.given);
        };
        visit(value, (secret) => this.add(secret));
    }
    learn(value) {
        if (value !== undefined)
            this.mask(value);
    }
    addEnvironment(env) {
        const variables = Object.entries(env);
        for (const [name, value = ''] of variables)
            if (/user(?:name)?$/i.test(name))
                this.userNames.add(value);
        for (const [name, value = ''] of variables) {
            // Nothing need read it, so a short one is not worth the words that it would take out of every log.
            if ((0,names/* isCredentialName */.hN)(name) && value.trim().length >= phrases/* SHORTEST_PHRASE */.d)
                credentialParts((0,plain_text/* plainText */.w)(value)).forEach(this.given);
            else
                maskInText(value, this.found);
        }
    }
    occurIn(text) {
        const plain = (0,plain_text/* plainText */.w)(text);
        return this.known.replace(text) !== text || (plain !== text && this.known.replace(plain) !== plain);
    }
    occurInBytes(bytes) {
        return this.known.occurInBytes(bytes);
    }
    redactText(text) {
        const plain = (0,plain_text/* plainText */.w)(text);
        if (plain === text)
            return this.maskText(text);
        // Colours stay unless they stand in text with a secret, which they may have split.
        const masked = this.maskText(plain);
        return masked === plain ? this.known.replace(text) : masked;
    }
    redact(value) {
        const before = this.known.size;
        const masked = this.mask(value);
        // What was found late in the value may also stand early in it.
        return this.known.size === before ? masked : this.mask(value);
    }
    redactWritten(value) {
        const { long } = this.known;
        if (long.isEmpty || !long.find((0,json/* stringifyJson */.sd)(value)))
            return value;
        const inText = (text) => long.replace(text, kernel_secrets/* REDACTED */.XF);
        const visit = (part) => {
            if (typeof part === 'string')
                return inText(part);
            if ((0,json/* isJsonNumber */.OD)(part))
                return long.find(String(part)) ? kernel_secrets/* REDACTED */.XF : part;
            if (Array.isArray(part))
                return part.map(visit);
            if (!(0,json/* isJsonObject */.OW)(part))
                return part;
            return Object.fromEntries(Object.entries(part).map(([key, item]) => [inText(key), visit(item)]));
        };
        return visit(value);
    }
    /** A part of what `secrets` names, or the value of a credential's variable. */
    given = (value) => {
        if (this.isWorthSeeking(value.trim()))
            this.add(value);
    };
    /** A secret that nobody named. */
    found = (value) => {
        const secret = value.trim();
        if (secret.length < phrases/* SHORTEST_PHRASE */.d && this.known.shortCount >= MOST_SHORT)
            return;
        if (this.isWorthSeeking(secret))
            this.add(secret, { isFoundWord: (0,names/* isPlainWord */.F7)(secret) });
    };
    /** One that is itself a name, as in `password: password`, is not searched for. */
    isWorthSeeking(secret) {
        const isName = this.userNames.has(secret) || /^(?:pass(?:w(?:or)?d|phrase)?|secret|token)$/i.test(secret);
        return secret.length >= SHORTEST_FOUND && !isName && (0,names/* couldBeSecret */.Vx)(secret);
    }
    maskText(text) {
        const before = this.known.size;
        // Known secrets go first, since a rule of shape may take only a part of one.
        const masked = maskInText(this.known.replace(text), before < MOST_LEARNT ? this.found : () => undefined);
        return this.known.size === before ? masked : this.known.replace(masked);
    }
    /** `outer` is the name of the map that holds the field `name`. */
    mask(value, name = '', outer = '') {
        if (typeof value === 'string' || (0,json/* isJsonNumber */.OD)(value)) {
            const text = String(value);
            if (outer === 'headers' && (0,names/* isCookieHeader */.e9)(name))
                return this.maskCredential(text, cookieValues);
            if ((0,names/* holdsCredential */.KK)(name, text))
                return (0,names/* isOrdinaryWord */.lB)(name, text) ? kernel_secrets/* REDACTED */.XF : this.maskCredential(text);
            if (isAmongCredentials(text, name, outer))
                return this.maskCredential(text);
            const masked = typeof value === 'string' ? this.redactText(text) : this.known.replace(text);
            return masked === text ? value : masked;
        }
        if ((0,json/* isJsonObject */.OW)(value))
            return this.maskMap(value, name);
        if (!Array.isArray(value))
            return value;
        const items = value.map((item) => this.mask(item, name, outer));
        return items.every((item, index) => item === value[index]) ? value : items;
    }
    maskMap(map, ownName) {
        const user = map.user ?? map.username;
        if (typeof user === 'string' && user === (map.password ?? map.pass))
            this.userNames.add(user);
        const masked = {};
        let isChanged = false;
        for (const key in map) {
            const value = map[key];
            const safeKey = this.known.long.replace(key, kernel_secrets/* REDACTED */.XF);
            const safe = this.mask(value, nameOfField(map, key, ownName), ownName);
            (0,json/* setOwn */.P5)(masked, safeKey, safe);
            isChanged ||= safeKey !== key || safe !== value;
        }
        return isChanged ? masked : map;
    }
    maskCredential(value, partsOf = credentialParts) {
        for (const part of partsOf((0,plain_text/* plainText */.w)(value)))
            this.found(part);
        return kernel_secrets/* REDACTED */.XF;
    }
}
/** What a field is really called, as in `{name: DB_PASSWORD, value: …}` and `token: {value: …}`. */
function nameOfField(map, key, ownName) {
    if (key === 'pass')
        return 'user' in map || 'username' in map ? 'password' : key;
    if (key !== 'value' && key !== 'Value')
        return key;
    if (map.sensitive === true || map.Type === 'SecureString')
        return 'secret';
    const label = map.name ?? map.Name ?? map.key ?? map.Key;
    return typeof label === 'string' && (0,names/* isCredentialName */.hN)(label) ? label : ownName;
}
/** In `api_keys: [...]` or `tokens: {access: …}`, only its look tells a credential from what describes one. */
function isAmongCredentials(text, name, outer) {
    return (text.length >= SHORTEST_AMONG &&
        ((0,names/* namesCredentials */.lt)(name) || ((0,names/* namesCredentials */.lt)(outer) && !description.test(name))) &&
        /^[\w+/=.~-]+$/.test(text) &&
        (0,finding/* looksGenerated */.At)(text));
}
/** The text with only what its own shape gives away masked, as `agctl` shows a URL: `postgres://app:***@db`. */
function starred(text) {
    return maskInText(text, () => undefined).replaceAll(kernel_secrets/* REDACTED */.XF, '***');
}


/***/ }),

/***/ 76533:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ isData),
/* harmony export */   F7: () => (/* binding */ isPlainWord),
/* harmony export */   KK: () => (/* binding */ holdsCredential),
/* harmony export */   P3: () => (/* binding */ credentialHint),
/* harmony export */   Vx: () => (/* binding */ couldBeSecret),
/* harmony export */   e9: () => (/* binding */ isCookieHeader),
/* harmony export */   hN: () => (/* binding */ isCredentialName),
/* harmony export */   lB: () => (/* binding */ isOrdinaryWord),
/* harmony export */   lt: () => (/* binding */ namesCredentials),
/* harmony export */   si: () => (/* binding */ namesCredential)
/* harmony export */ });
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(30880);
// Which names stand for a credential, and which values under such a name are none.

/** Any text without one of these has no credential's name in it. */
const credentialHint = /token|secret|pass|pwd|key|auth|cred|cookie|jwt|pat|pw|session/i;
const credentialName = new RegExp(`(?:^|[_.-])(?:${[
    'authorization|credentials?|passphrase|jwt|pat|pw|session[_-]?id',
    '(?:api|access|auth|refresh|id|session|bearer|[cx]srf)?token(?:_value)?',
    '(?:api|app|client)?secret(?:_string|_value|_key_base)?',
    '(?:api|access|auth|private|secret|encryption|signing|master|license|subscription|service_role)[_-]?key',
    'client-key-data',
].join('|')})$` +
    // Tools read these from the environment: `PGPASSWORD`, `DB_PASS`, `MYSQL_PWD`.
    '|passw(?:or)?d(?:_?(?:confirm(?:ation)?|[12]))?$|[_.-]pass$|(?:mysql|mariadb|oracle|redis|db|user)_pwd$|^sshpass$|^rediscli_auth$', 'i');
/** A token that marks a place in a list or in a model's text, a question about a credential, or a pass over data. */
const lookalike = /(?:^|[_.-])(?:(?:(?:next|prev(?:ious)?)(?:[_.-]?page)?|^page|continuation|pagination|cursor|idempotency|[be]os|pad|stop|to_first|max|min|per)[_.-]?token|(?:has|is|use|needs|requires?|show|persist)[_.-]\w+|(?:first|second|last|single|multi|must|should|all|tests?)[_.-]pass)$/i;
/** These mark a place or name a request in a field, and are credentials in a variable: `REPO_SYNC_TOKEN`. */
const lookalikeField = /(?:^|[_.-])(?:(?:page|sync|resume|request|forward|backward)[_.-]?token|(?:max|min|per)[_.-]\w+)$/i;
const passwordName = /pass|pw/i;
const cookieHeader = /^(?:set-)?cookie$/i;
/** Whether a variable, input or field of this name holds a credential: `NPM_TOKEN`, `apiKey`, not `nextPageToken`. */
function isCredentialName(name) {
    if (!credentialHint.test(name))
        return false;
    const words = name.replace(/([a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z]))/g, '$1_');
    return (credentialName.test(words) &&
        !lookalike.test(words) &&
        !(/[a-z]/.test(name) && lookalikeField.test(words)));
}
function isCookieHeader(name) {
    return cookieHeader.test(name);
}
/** `isCredentialName`, where the name may be a header's. */
function namesCredential(name) {
    return isCredentialName(name) || isCookieHeader(name);
}
/** What a schema, a flag or somebody else's masking puts under a credential's name. */
const standIn = /^(?:true|false|null|none|undefined|string|text|optional|[*•]+|x{3,}|[<[](?:redacted|filtered|hidden|masked)[\]>])$/i;
/** `${{ inputs.password }}`, `${PASSWORD}`, `{password}` and `{{uuid}}`, also after a scheme such as `Bearer`. */
const placeholder = /^(?:\w+ )?(?:\$?\{\{.*\}\}|\$?\{[\w.:-]+\})$/;
const versionOrPath = /^(?:[v^~]?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?|[\^~]\d+(?:\.[\dx]+)?|workspace:[*^~]|(?:\/[a-z._-]+){2,})$/;
const prose = /^[\p{L}\d ,.'’()!-]+$/u;
const complaint = /(?:^| )(?:required|invalid|expired|revoked|missing|incorrect|wrong|blank|must|should|too|not|cannot|can['’]t|already)(?:[ .!]|$)/i;
/** False for what services really put under a credential's name that is none, such as `can't be blank`. */
function couldBeSecret(value) {
    const text = value.trim();
    if (text === '' ||
        text === _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .REDACTED */ .XF ||
        standIn.test(text) ||
        placeholder.test(text) ||
        versionOrPath.test(text))
        return false;
    return !(complaint.test(text) && prose.test(text));
}
/** `couldBeSecret` for a field, unless its name says otherwise. */
function holdsCredential(name, value) {
    return isCredentialName(name) && couldBeSecret(value) && !isData(name, value);
}
/** `token: USDC` says which coin is paid, and `session_id: 1042` is the key of a row. */
function isData(name, value) {
    return name === 'token'
        ? /^[A-Z]{2,5}$/.test(value)
        : /session.?id$/i.test(name) && /^\d{1,11}$/.test(value);
}
/** A word that many texts and files hold by chance. */
function isPlainWord(value) {
    return /^[A-Za-z][a-z]{0,9}$/.test(value);
}
/** `credentials: include`, or a label. It is masked only where it stands. A password may well be any word. */
function isOrdinaryWord(name, value) {
    if (passwordName.test(name))
        return /^(?:(?:un)?changed|updated|reset|valid|weak|strong)$|^(?:[A-Za-z]+ )+password[.?]?$/.test(value);
    return isPlainWord(value) || value === 'same-origin';
}
/** `tokens`, `api_keys`: what is inside may be credentials, or their names and counts. */
function namesCredentials(name) {
    return isCredentialName(name) || (name.endsWith('s') && isCredentialName(name.slice(0, -1)));
}


/***/ }),

/***/ 38839:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ SHORTEST_PHRASE),
/* harmony export */   p: () => (/* binding */ Phrases)
/* harmony export */ });
/** Phrases are told apart by this many characters at their start, so none may be shorter. */
const SHORTEST_PHRASE = 6;
const LAST = SHORTEST_PHRASE - 1;
/**
 * Finds any of a growing set of phrases in a text, by Wu and Manber's method. A regular expression would be compiled
 * anew for each phrase that is added, and a service may hand out a new cookie with every response.
 */
class Phrases {
    all = new Set();
    /** By a phrase's start. The longest comes first. */
    lengths = new Map();
    /** For the pair of characters at the end of a window, how far on the next phrase could start. */
    skips = new Uint8Array(2 ** 16).fill(LAST);
    get isEmpty() {
        return this.all.size === 0;
    }
    add(phrase) {
        for (let i = 1; i <= LAST; i++) {
            const pair = pairAt(phrase, i);
            this.skips[pair] = Math.min(this.skips[pair] ?? 0, LAST - i);
        }
        const start = phrase.slice(0, SHORTEST_PHRASE);
        const lengths = new Set(this.lengths.get(start)).add(phrase.length);
        this.lengths.set(start, [...lengths].sort((left, right) => right - left));
        this.all.add(phrase);
    }
    /** The first phrase at or after `from`. Of several that start there, the longest. */
    find(text, from = 0) {
        const { skips } = this;
        const lastStart = this.isEmpty ? -1 : text.length - SHORTEST_PHRASE;
        for (let start = from; start <= lastStart;) {
            const skip = skips[pairAt(text, start + LAST)] ?? 0;
            const length = skip === 0 ? this.lengthAt(text, start) : undefined;
            if (length !== undefined)
                return { start, end: start + length };
            start += skip || 1;
        }
        return undefined;
    }
    replace(text, replacement) {
        if (this.isEmpty || text.length < SHORTEST_PHRASE)
            return text;
        let result = '';
        let position = 0;
        for (let found; (found = this.find(text, position)); position = found.end) {
            result += text.slice(position, found.start) + replacement;
        }
        return result + text.slice(position);
    }
    lengthAt(text, start) {
        return this.lengths
            .get(text.slice(start, start + SHORTEST_PHRASE))
            ?.find((length) => start + length <= text.length && this.all.has(text.slice(start, start + length)));
    }
}
/** The two characters that end at `index`, in 16 bits. Pairs that collide only make a skip shorter. */
function pairAt(text, index) {
    return ((text.charCodeAt(index - 1) << 8) ^ text.charCodeAt(index)) & 0xffff;
}


/***/ }),

/***/ 29137:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Rules out most text, and is quicker than `invisible`. */
const beyondAscii = /[^\t\n\r -~]/;
const invisible = /[^\P{Cc}\t\n\r]|\p{Cf}/u;
const everyInvisible = new RegExp(invisible, 'gu');
/** Node's own function misses colours that are written with colons, such as `38:5:196`. */
// eslint-disable-next-line no-control-regex
const colour = /\x1b\[[\d;:]*[mK]/g;
/** The text as a reader sees it: without colours, control characters and zero-width marks. */
function plainText(text) {
    if (!beyondAscii.test(text) || !invisible.test(text))
        return text;
    const uncoloured = text.replace(colour, '');
    return invisible.test(uncoloured)
        ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(uncoloured).replace(everyInvisible, '')
        : uncoloured;
}


/***/ }),

/***/ 88707:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ findPrivateKeys),
/* harmony export */   t: () => (/* binding */ startOfOpenKey)
/* harmony export */ });
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(30880);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(60248);


const beginning = /-----BEGIN [A-Z\d ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g;
/** Room for the headers of an encrypted key, or for a short last line, and for what a logger puts before a line. */
const LONGEST_GAP = 300;
const SHORTEST_LINE = 40;
/** A marker, a masked line, a run of Base64, or an escape that is no part of one. JSON may write `/` and `+` as escapes. */
const piece = /-----(?:BEGIN|END) |\[REDACTED\]|\\+[nrt]|((?:[A-Za-z\d+/=]|\\{1,3}(?:\/|u002[Bb])){1,8192})/g;
const lastLine = /(?:\s|\\{1,4}[nr]){1,40}[A-Za-z\d+/]{1,39}={0,2}(?=\s*$)/y;
/** What lies between the markers of each PEM, OpenSSH or PGP key. The markers alone are no secret. */
function findPrivateKeys(text) {
    return keysIn(text).filter(({ secrets }) => secrets.length > 0);
}
/** Where a key starts that `text` may hold only a part of, or else the text's length. */
function startOfOpenKey(text) {
    const last = keysIn(text).at(-1);
    return last?.isOpen ? last.markerStart : text.length;
}
function keysIn(text) {
    if (!text.includes('PRIVATE KEY'))
        return [];
    return Array.from((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesOf */ .th)(beginning, text), ({ index }) => keyAt(text, index, beginning.lastIndex));
}
function keyAt(text, markerStart, from) {
    const key = { markerStart, start: from, end: from, secrets: [], isOpen: false };
    let wordEnd = from;
    piece.lastIndex = from;
    for (let match; (match = piece.exec(text)) && match.index - key.end <= LONGEST_GAP;) {
        const [written, run = ''] = match;
        if (written === '-----BEGIN ')
            return key;
        if (written === '-----END ')
            return { ...key, end: wordEnd };
        const isMasked = written === _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .REDACTED */ .XF;
        if (isMasked || run !== '')
            wordEnd = piece.lastIndex;
        if (!isMasked && run.length < SHORTEST_LINE)
            continue;
        if (key.secrets.length === 0)
            key.start = match.index;
        key.secrets.push(written.replace(/\\+u002b/gi, '+').replaceAll('\\', ''));
        key.end = wordEnd;
    }
    key.isOpen = text.length - key.end <= LONGEST_GAP;
    lastLine.lastIndex = key.end;
    if (key.isOpen && lastLine.test(text))
        key.end = lastLine.lastIndex;
    return key;
}


/***/ }),

/***/ 90218:
/***/ (function (__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ spellingsOf)
/* harmony export */ });
/** The ways in which services and programs commonly echo a value. */
function spellingsOf(secret) {
    const bytes = Buffer.from(secret);
    const escaped = /[^A-Za-z\d]/.test(secret)
        ? [...inJson(secret), ...inUrls(bytes.toString()), ...inMarkup(secret), ...inShell(secret)]
        : [];
    return [...new Set([secret, ...escaped, ...inBase64(bytes)])];
}
/** Also twice over, and as PHP, Go and Python write it. */
function inJson(secret) {
    const once = JSON.stringify(secret).slice(1, -1);
    const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    const inAscii = once.replace(/[^ -~]/g, escape);
    return [
        once,
        JSON.stringify(once).slice(1, -1),
        once.replace(/[<>&]/g, escape),
        inAscii,
        ...[once, inAscii].map((text) => text.replaceAll('/', '\\/')),
    ];
}
function inUrls(secret) {
    const component = encodeURIComponent(secret);
    return [
        component,
        component.replaceAll('%2F', '/'),
        component.replace(/%../g, (code) => code.toLowerCase()),
        encodeURI(secret),
        new URLSearchParams({ v: secret }).toString().slice(2),
    ];
}
/** As a page, an XML document and a Markdown text hold it. */
function inMarkup(secret) {
    const inXml = secret.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    const inAttribute = inXml.replaceAll('"', '&quot;');
    const inHtml = ['&#39;', '&#x27;', '&apos;'].map((quote) => inAttribute.replaceAll("'", quote));
    return [
        inXml,
        inAttribute,
        ...inHtml,
        ...inHtml.map((text) => text.replaceAll('/', '&#x2F;')),
        secret.replace(/[\\`*_[\]]/g, '\\$&'),
        secret.replace(/[!-/:-@[-`{-~]/g, '\\$&'),
    ];
}
/** As `set -x`, `printf %q` and Python's `repr` show it. */
function inShell(secret) {
    return [
        secret.replaceAll("'", String.raw `'\''`),
        secret.replace(/[^\w%+./:=@#~-]/g, '\\$&'),
        secret.replace(/['\\]/g, '\\$&'),
    ];
}
function inBase64(bytes) {
    // `echo` adds a line break.
    const whole = [bytes, Buffer.concat([bytes, Buffer.from('\n')])].map((each) => each.toString('base64'));
    // `base64` breaks its lines at 76 characters, and `openssl` at 64.
    const lines = whole.flatMap((text) => [/.{1,76}/g, /.{1,64}/g].flatMap((line) => text.match(line) ?? []));
    // Inside a longer text, it depends on where the secret starts within a group of three bytes.
    const inside = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'));
    const urlSafe = inside.map((text) => text.replaceAll('+', '-').replaceAll('/', '_'));
    return [...whole, ...[...lines, ...inside, ...urlSafe].filter(({ length }) => length >= 8)];
}


/***/ }),

/***/ 42613:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 20181:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 35317:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 26759:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("constants");

/***/ }),

/***/ 76982:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 72250:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("dns");

/***/ }),

/***/ 24434:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 79896:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 91943:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs/promises");

/***/ }),

/***/ 58611:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 65692:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 73339:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("module");

/***/ }),

/***/ 69278:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 34589:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 16698:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 31421:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 37540:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 77598:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 53053:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 71553:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns/promises");

/***/ }),

/***/ 78474:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 73024:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 51455:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 32467:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 44708:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 98995:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");

/***/ }),

/***/ 77030:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 48161:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 76760:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 41792:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 80481:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

/***/ }),

/***/ 4467:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline/promises");

/***/ }),

/***/ 57075:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 38321:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

/***/ }),

/***/ 46466:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ 46193:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 58500:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 73136:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 57975:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 73429:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 30714:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:vm");

/***/ }),

/***/ 75919:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 70857:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 16928:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 13193:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 53557:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 64756:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 52018:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tty");

/***/ }),

/***/ 87016:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 39023:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 98253:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util/types");

/***/ }),

/***/ 43106:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ }),

/***/ 875:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  r9: () => (/* reexport */ utils_compareNumber),
  qg: () => (/* reexport */ parse)
});

// UNUSED EXPORTS: LosslessNumber, UnsafeNumberReason, compareLosslessNumber, config, getUnsafeNumberReason, isInteger, isLosslessNumber, isNumber, isSafeNumber, parseLosslessNumber, parseNumberAndBigInt, reviveDate, splitNumber, stringify, toLosslessNumber, toSafeNumberOrThrow

;// CONCATENATED MODULE: ./node_modules/lossless-json/lib/esm/utils.js
/**
 * Test whether a string contains an integer number
 */
function utils_isInteger(value) {
  return INTEGER_REGEX.test(value);
}
const INTEGER_REGEX = /^-?[0-9]+$/;

/**
 * Test whether a string contains a number
 * http://stackoverflow.com/questions/13340717/json-numbers-regular-expression
 */
function utils_isNumber(value) {
  return NUMBER_REGEX.test(value);
}
const NUMBER_REGEX = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;

/**
 * Test whether a string can be safely represented with a number
 * without information loss.
 *
 * When approx is true, floating point numbers that lose a few digits but
 * are still approximately equal in value are considered safe too.
 * Integer numbers must still be exactly equal.
 */
function isSafeNumber(value, config) {
  if (utils_isInteger(value)) {
    return Number.isSafeInteger(Number.parseInt(value, 10));
  }
  const num = Number.parseFloat(value);
  // Reject unsafe integers written as floats, like '9007199254740992.0', which isInteger(value) misses.
  if (Number.isInteger(num) && !Number.isSafeInteger(num)) {
    return false;
  }
  const parsed = String(num);
  if (value === parsed) {
    return true;
  }
  const valueDigits = extractSignificantDigits(value);
  const parsedDigits = extractSignificantDigits(parsed);
  if (valueDigits === parsedDigits) {
    return true;
  }
  if (config?.approx === true) {
    // A floating point value is approximately equal when:
    // 1. it has at least 14 digits
    // 2. the first 14 digits are equal
    const requiredDigits = 14;
    if (parsedDigits.length >= requiredDigits && valueDigits.startsWith(parsedDigits.substring(0, requiredDigits))) {
      return true;
    }
  }
  return false;
}
let UnsafeNumberReason = /*#__PURE__*/function (UnsafeNumberReason) {
  UnsafeNumberReason["underflow"] = "underflow";
  UnsafeNumberReason["overflow"] = "overflow";
  UnsafeNumberReason["truncate_integer"] = "truncate_integer";
  UnsafeNumberReason["truncate_float"] = "truncate_float";
  return UnsafeNumberReason;
}({});

/**
 * When the provided value is an unsafe number, describe what the reason is:
 * overflow, underflow, truncate_integer, or truncate_float.
 * Returns undefined when the value is safe.
 */
function getUnsafeNumberReason(value) {
  if (isSafeNumber(value, {
    approx: false
  })) {
    return undefined;
  }
  if (utils_isInteger(value)) {
    return UnsafeNumberReason.truncate_integer;
  }
  const num = Number.parseFloat(value);
  if (!Number.isFinite(num)) {
    return UnsafeNumberReason.overflow;
  }
  if (num === 0) {
    return UnsafeNumberReason.underflow;
  }
  return UnsafeNumberReason.truncate_float;
}

/**
 * Convert a string into a number when it is safe to do so.
 * Throws an error otherwise, explaining the reason.
 */
function toSafeNumberOrThrow(value, config) {
  const number = Number.parseFloat(value);
  const unsafeReason = getUnsafeNumberReason(value);
  if (config?.approx === true ? unsafeReason && unsafeReason !== UnsafeNumberReason.truncate_float : unsafeReason) {
    const unsafeReasonText = unsafeReason?.replace(/_\w+$/, '');
    throw new Error(`Cannot safely convert to number: the value '${value}' would ${unsafeReasonText} and become ${number}`);
  }
  return number;
}

/**
 * Split a number into sign, digits, and exponent.
 * Leading zeros and non-canonical zeros are normalized.
 *
 * The value can be constructed again from a split number by inserting a dot
 * at the second character of the digits if there is more than one digit,
 * prepending it with the sign, and appending an "e" and the exponent as follows:
 *
 *     const reconstructed = `${sign}${digits[0]}.${digits.slice(1)}e${exponent}`
 *
 */
function splitNumber(value) {
  const match = value.match(/^(-?)(\d+(?:\.\d*)?)([eE]([+-]?\d+))?$/);
  if (!match) {
    throw new SyntaxError(`Invalid number: ${value}`);
  }
  const sign = match[1];
  const digitsStr = match[2];
  let exponent = match[4] !== undefined ? Number.parseInt(match[4], 10) : 0;
  const dot = digitsStr.indexOf('.');
  exponent += dot !== -1 ? dot - 1 : digitsStr.length - 1;
  const coefficient = digitsStr.replace('.', '');
  const {
    start,
    end
  } = getSignificantDigitRange(coefficient);
  exponent -= start;
  const digits = coefficient.slice(start, end);

  // normalize zero, for example normalizes 0e5 or -0 into 0
  return digits.length > 0 ? {
    sign,
    digits,
    exponent
  } : {
    sign: '',
    digits: '0',
    exponent: 0
  };
}

/**
 * Compare two strings containing a numeric value
 * Returns 1 when a is larger than b, 0 when they are equal,
 * and -1 when a is smaller than b.
 */
function utils_compareNumber(a, b) {
  if (a === b) {
    return 0;
  }
  const aa = splitNumber(a);
  const bb = splitNumber(b);
  const sign = aa.sign === '-' ? -1 : 1;
  if (aa.sign !== bb.sign) {
    return sign;
  }
  if (aa.digits === '0') {
    return bb.digits === '0' ? 0 : -1;
  }
  if (bb.digits === '0') {
    return 1;
  }
  if (aa.exponent !== bb.exponent) {
    return aa.exponent > bb.exponent ? sign : aa.exponent < bb.exponent ? -sign : 0;
  }
  return aa.digits > bb.digits ? sign : aa.digits < bb.digits ? -sign : 0;
}

/**
 * Count the significant digits of a number.
 *
 * For example:
 *   '2.34' returns 3
 *   '-77' returns 2
 *   '0.003400' returns 2
 *   '120.5e+30' returns 4
 **/
function utils_countSignificantDigits(value) {
  const {
    start,
    end
  } = getSignificantDigitRange(value);
  const dot = value.indexOf('.');
  if (dot === -1 || dot < start || dot > end) {
    return end - start;
  }
  return end - start - 1;
}

/**
 * Get the significant digits of a number.
 *
 * For example:
 *   '2.34' returns '234'
 *   '-77' returns '77'
 *   '0.003400' returns '34'
 *   '120.5e+30' returns '1205'
 **/
function extractSignificantDigits(value) {
  const {
    start,
    end
  } = getSignificantDigitRange(value);
  const digits = value.substring(start, end);
  const dot = digits.indexOf('.');
  if (dot === -1) {
    return digits;
  }
  return digits.substring(0, dot) + digits.substring(dot + 1);
}

/**
 * Returns the range (start to end) of the significant digits of a value.
 * Note that this range _may_ contain the decimal dot.
 *
 * For example:
 *
 *     getSignificantDigitRange('0.0325900') // { start: 3, end: 7 }
 *     getSignificantDigitRange('2.0300')    // { start: 0, end: 3 }
 *     getSignificantDigitRange('0.0')       // { start: 3, end: 3 }
 *
 */
function getSignificantDigitRange(value) {
  let start = 0;
  if (value[0] === '-') {
    start++;
  }
  while (value[start] === '0' || value[start] === '.') {
    start++;
  }
  let end = value.lastIndexOf('e');
  if (end === -1) {
    end = value.lastIndexOf('E');
  }
  if (end === -1) {
    end = value.length;
  }
  while ((value[end - 1] === '0' || value[end - 1] === '.') && end > start) {
    end--;
  }
  return {
    start,
    end
  };
}
//# sourceMappingURL=utils.js.map
;// CONCATENATED MODULE: ./node_modules/lossless-json/lib/esm/LosslessNumber.js


// A shared symbol recognizes numbers from separate library copies where instanceof fails.
const losslessNumberMarker = Symbol.for('lossless-json.LosslessNumber');

/**
 * A lossless number. Stores its numeric value as string
 */
class LosslessNumber {
  // numeric value as string
  value;

  /**
   * @deprecated Use the isLosslessNumber(value) function instead.
   *
   * Ordinary objects may also have an isLosslessNumber property, so this
   * field cannot reliably identify lossless numbers.
   */
  isLosslessNumber = true;
  get [losslessNumberMarker]() {
    return true;
  }
  constructor(value) {
    if (!utils_isNumber(value)) {
      throw new Error(`Invalid number (value: "${value}")`);
    }
    this.value = value;
  }

  /**
   * Get the value of the LosslessNumber as number or bigint.
   *
   * - a number is returned for safe numbers and decimal values that only lose some insignificant digits
   * - a bigint is returned for big integer numbers
   * - an Error is thrown for values that will overflow or underflow
   *
   * Note that you can implement your own strategy for conversion by just getting the value as string
   * via .toString(), and using util functions like isInteger, isSafeNumber, getUnsafeNumberReason,
   * and toSafeNumberOrThrow to convert it to a numeric value.
   */
  valueOf() {
    const unsafeReason = getUnsafeNumberReason(this.value);

    // safe or truncate_float
    if (unsafeReason === undefined || unsafeReason === UnsafeNumberReason.truncate_float) {
      return Number.parseFloat(this.value);
    }

    // truncate_integer
    if (utils_isInteger(this.value)) {
      return BigInt(this.value);
    }

    // overflow or underflow
    throw new Error(`Cannot safely convert to number: the value '${this.value}' would ${unsafeReason} and become ${Number.parseFloat(this.value)}`);
  }

  /**
   * Get the value of the LosslessNumber as string.
   */
  toString() {
    return this.value;
  }

  // Note: we do NOT implement a .toJSON() method, and you should not implement
  // or use that, it cannot safely turn the numeric value in the string into
  // stringified JSON since it has to be parsed into a number first.
}

/**
 * Test whether a value is a LosslessNumber
 */
function LosslessNumber_isLosslessNumber(value) {
  return value !== null && typeof value === 'object' && value[losslessNumberMarker] === true;
}

/**
 * Convert a number into a LosslessNumber if this is possible in a safe way
 * If the value has too many digits, or is NaN or Infinity, an error will be thrown
 */
function toLosslessNumber(value) {
  const maxDigits = 15;
  if (countSignificantDigits(String(value)) > maxDigits) {
    throw new Error(`Invalid number: contains more than 15 digits and is most likely truncated and unsafe by itself (value: ${value})`);
  }
  if (Number.isNaN(value)) {
    throw new Error('Invalid number: NaN');
  }
  if (!Number.isFinite(value)) {
    throw new Error(`Invalid number: ${value}`);
  }
  return new LosslessNumber(String(value));
}

/**
 * Compare two lossless numbers.
 * Returns 1 when a is larger than b, 0 when they are equal,
 * and -1 when a is smaller than b.
 */
function compareLosslessNumber(a, b) {
  return compareNumber(a.value, b.value);
}
//# sourceMappingURL=LosslessNumber.js.map
;// CONCATENATED MODULE: ./node_modules/lossless-json/lib/esm/numberParsers.js


function parseLosslessNumber(value) {
  return new LosslessNumber(value);
}
function parseNumberAndBigInt(value) {
  return isInteger(value) ? BigInt(value) : Number.parseFloat(value);
}
//# sourceMappingURL=numberParsers.js.map
;// CONCATENATED MODULE: ./node_modules/lossless-json/lib/esm/revive.js

/**
 * Revive a json object.
 * Applies the reviver function recursively on all values in the JSON object.
 * @param json   A JSON Object, Array, or value
 * @param reviver
 *              A reviver function invoked with arguments `key` and `value`,
 *              which must return a replacement value. The function context
 *              (`this`) is the Object or Array that contains the currently
 *              handled value.
 */
function revive(json, reviver) {
  return reviveValue({
    '': json
  }, '', json, reviver);
}

/**
 * Revive a value
 */
function reviveValue(context, key, value, reviver) {
  if (Array.isArray(value)) {
    return reviver.call(context, key, reviveArray(value, reviver));
  }
  if (value && typeof value === 'object' && !LosslessNumber_isLosslessNumber(value)) {
    // note the special case for LosslessNumber,
    // we don't want to iterate over the internals of a LosslessNumber
    return reviver.call(context, key, reviveObject(value, reviver));
  }
  return reviver.call(context, key, value);
}

/**
 * Revive the properties of an object
 */
function reviveObject(object, reviver) {
  for (const key of Object.keys(object)) {
    const value = reviveValue(object, key, object[key], reviver);
    if (value !== undefined) {
      object[key] = value;
    } else {
      delete object[key];
    }
  }
  return object;
}

/**
 * Revive the properties of an Array
 */
function reviveArray(array, reviver) {
  for (let i = 0; i < array.length; i++) {
    const value = reviveValue(array, String(i), array[i], reviver);
    if (value === undefined) {
      // Remove the own property entirely, like native JSON.parse does: the
      // position becomes a genuine hole (no own key, and `Object.keys` omits
      // it) while the length stays unchanged. Assigning `array[i] = undefined`
      // would leave an own property holding `undefined` instead.
      delete array[i];
    } else {
      // Assign right away rather than after the loop: the reviver observes the
      // holder through `this`, so later items must see the already revived
      // values (e.g. a preceding `null` replacement).
      array[i] = value;
    }
  }
  return array;
}
//# sourceMappingURL=revive.js.map
;// CONCATENATED MODULE: ./node_modules/lossless-json/lib/esm/parse.js


/**
 * The LosslessJSON.parse() method parses a string as JSON, optionally transforming
 * the value produced by parsing.
 *
 * The parser is based on the parser of Tan Li Hou shared in
 * https://lihautan.com/json-parser-with-javascript/
 *
 * @param text
 * The string to parse as JSON. See the JSON object for a description of JSON syntax.
 *
 * @param [reviver]
 * If a function, prescribes how the value originally produced by parsing is
 * transformed, before being returned.
 *
 * @param [options=ParseOptions | NumberParserArgument]
 * Pass a custom number parser. Input is a string, and the output can be unknown
 * numeric value: number, bigint, LosslessNumber, or a custom BigNumber library.
 *
 * @returns Returns the Object corresponding to the given JSON text.
 *
 * @throws Throws a SyntaxError exception if the string to parse is not valid JSON.
 */
function parse(text, reviver, options) {
  const optionsObj = typeof options === 'function' ? {
    parseNumber: options
  } : options;
  const parseNumber = optionsObj?.parseNumber ?? parseLosslessNumber;
  const onDuplicateKey = optionsObj?.onDuplicateKey ?? throwDuplicateKey;
  let i = 0;
  const value = parseValue();
  expectValue(value);
  expectEndOfInput();
  return reviver ? revive(value, reviver) : value;
  function parseObject() {
    if (text.charCodeAt(i) === codeOpeningBrace) {
      i++;
      skipWhitespace();
      const object = {};
      let initial = true;
      while (i < text.length && text.charCodeAt(i) !== codeClosingBrace) {
        if (!initial) {
          eatComma();
          skipWhitespace();
        } else {
          initial = false;
        }
        const start = i;
        const key = parseString();
        if (key === undefined) {
          throwObjectKeyExpected();
          return; // To make TS happy
        }
        skipWhitespace();
        eatColon();
        const value = parseValue();
        if (value === undefined) {
          throwObjectValueExpected();
          return; // To make TS happy
        }

        // handle duplicate keys
        // TODO: replace with hasOwn one day, when browser support is high enough
        if (Object.prototype.hasOwnProperty.call(object, key) && !isDeepEqual(value, object[key])) {
          // Note that we could also test `if(key in object) {...}`
          // or `if (object[key] !== 'undefined') {...}`, but that is slower.
          const returnedValue = onDuplicateKey({
            key,
            position: start + 1,
            oldValue: object[key],
            newValue: value
          });
          if (returnedValue !== undefined) {
            setObjectKey(object, key, returnedValue);
          }
        } else {
          setObjectKey(object, key, value);
        }
      }
      if (text.charCodeAt(i) !== codeClosingBrace) {
        throwObjectKeyOrEndExpected();
      }
      i++;
      return object;
    }
  }
  function parseArray() {
    if (text.charCodeAt(i) === codeOpeningBracket) {
      i++;
      skipWhitespace();
      const array = [];
      let initial = true;
      while (i < text.length && text.charCodeAt(i) !== codeClosingBracket) {
        if (!initial) {
          eatComma();
        } else {
          initial = false;
        }
        const value = parseValue();
        expectArrayItem(value);
        array.push(value);
      }
      if (text.charCodeAt(i) !== codeClosingBracket) {
        throwArrayItemOrEndExpected();
      }
      i++;
      return array;
    }
  }
  function parseValue() {
    skipWhitespace();
    const value = parseString() ?? parseNumeric() ?? parseObject() ?? parseArray() ?? parseKeyword('true', true) ?? parseKeyword('false', false) ?? parseKeyword('null', null);
    skipWhitespace();
    return value;
  }
  function parseKeyword(name, value) {
    if (text.slice(i, i + name.length) === name) {
      i += name.length;
      return value;
    }
  }
  function skipWhitespace() {
    while (isWhitespace(text.charCodeAt(i))) {
      i++;
    }
  }
  function parseString() {
    if (text.charCodeAt(i) === codeDoubleQuote) {
      i++;
      let result = '';
      while (i < text.length && text.charCodeAt(i) !== codeDoubleQuote) {
        if (text.charCodeAt(i) === codeBackslash) {
          const char = text[i + 1];
          const escapeChar = escapeCharacters[char];
          if (escapeChar !== undefined) {
            result += escapeChar;
            i++;
          } else if (char === 'u') {
            if (isHex(text.charCodeAt(i + 2)) && isHex(text.charCodeAt(i + 3)) && isHex(text.charCodeAt(i + 4)) && isHex(text.charCodeAt(i + 5))) {
              result += String.fromCharCode(Number.parseInt(text.slice(i + 2, i + 6), 16));
              i += 5;
            } else {
              throwInvalidUnicodeCharacter(i);
            }
          } else {
            throwInvalidEscapeCharacter(i);
          }
        } else {
          if (isValidStringCharacter(text.charCodeAt(i))) {
            result += text[i];
          } else {
            throwInvalidCharacter(text[i]);
          }
        }
        i++;
      }
      expectEndOfString();
      i++;
      return result;
    }
  }
  function parseNumeric() {
    const start = i;
    if (text.charCodeAt(i) === codeMinus) {
      i++;
      expectDigit(start);
    }
    if (text.charCodeAt(i) === codeZero) {
      i++;
    } else if (isNonZeroDigit(text.charCodeAt(i))) {
      i++;
      while (isDigit(text.charCodeAt(i))) {
        i++;
      }
    } else {
      // A JSON number must have an integer part, so a leading dot like '.5'
      // is not a number at all.
      return undefined;
    }
    if (text.charCodeAt(i) === codeDot) {
      i++;
      expectDigit(start);
      while (isDigit(text.charCodeAt(i))) {
        i++;
      }
    }
    if (text.charCodeAt(i) === codeLowercaseE || text.charCodeAt(i) === codeUppercaseE) {
      i++;
      if (text.charCodeAt(i) === codeMinus || text.charCodeAt(i) === codePlus) {
        i++;
      }
      expectDigit(start);
      while (isDigit(text.charCodeAt(i))) {
        i++;
      }
    }
    if (i > start) {
      return parseNumber(text.slice(start, i));
    }
  }
  function eatComma() {
    if (text.charCodeAt(i) !== codeComma) {
      throw new SyntaxError(`Comma ',' expected after value ${gotAt()}`);
    }
    i++;
  }
  function eatColon() {
    if (text.charCodeAt(i) !== codeColon) {
      throw new SyntaxError(`Colon ':' expected after property name ${gotAt()}`);
    }
    i++;
  }
  function expectValue(value) {
    if (value === undefined) {
      throw new SyntaxError(`JSON value expected ${gotAt()}`);
    }
  }
  function expectArrayItem(value) {
    if (value === undefined) {
      throw new SyntaxError(`Array item expected ${gotAt()}`);
    }
  }
  function expectEndOfInput() {
    if (i < text.length) {
      throw new SyntaxError(`Expected end of input ${gotAt()}`);
    }
  }
  function expectDigit(start) {
    if (!isDigit(text.charCodeAt(i))) {
      const numSoFar = text.slice(start, i);
      throw new SyntaxError(`Invalid number '${numSoFar}', expecting a digit ${gotAt()}`);
    }
  }
  function expectEndOfString() {
    if (text.charCodeAt(i) !== codeDoubleQuote) {
      throw new SyntaxError(`End of string '"' expected ${gotAt()}`);
    }
  }
  function throwObjectKeyExpected() {
    throw new SyntaxError(`Quoted object key expected ${gotAt()}`);
  }
  function throwDuplicateKey({
    key,
    position
  }) {
    throw new SyntaxError(`Duplicate key '${key}' encountered at position ${position}`);
  }
  function throwObjectKeyOrEndExpected() {
    throw new SyntaxError(`Quoted object key or end of object '}' expected ${gotAt()}`);
  }
  function throwArrayItemOrEndExpected() {
    throw new SyntaxError(`Array item or end of array ']' expected ${gotAt()}`);
  }
  function throwInvalidCharacter(char) {
    throw new SyntaxError(`Invalid character '${char}' ${pos()}`);
  }
  function throwInvalidEscapeCharacter(start) {
    const chars = text.slice(start, start + 2);
    throw new SyntaxError(`Invalid escape character '${chars}' ${pos()}`);
  }
  function throwObjectValueExpected() {
    throw new SyntaxError(`Object value expected after ':' ${pos()}`);
  }
  function throwInvalidUnicodeCharacter(start) {
    const chars = text.slice(start, start + 6);
    throw new SyntaxError(`Invalid unicode character '${chars}' ${pos()}`);
  }

  // zero based character position
  function pos() {
    return `at position ${i}`;
  }
  function got() {
    return i < text.length ? `but got '${text[i]}'` : 'but reached end of input';
  }
  function gotAt() {
    return `${got()} ${pos()}`;
  }
}
function setObjectKey(object, key, value) {
  if (key === '__proto__') {
    // Plain assignment would trigger the `__proto__` setter inherited from
    // Object.prototype, changing the object's prototype instead of storing the
    // key. Define an ordinary own property, like JSON.parse does.
    Object.defineProperty(object, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true
    });
  } else {
    object[key] = value;
  }
}
function isWhitespace(code) {
  return code === codeSpace || code === codeNewline || code === codeTab || code === codeReturn;
}
function isHex(code) {
  return code >= codeZero && code <= codeNine || code >= codeUppercaseA && code <= codeUppercaseF || code >= codeLowercaseA && code <= codeLowercaseF;
}
function isDigit(code) {
  return code >= codeZero && code <= codeNine;
}
function isNonZeroDigit(code) {
  return code >= codeOne && code <= codeNine;
}
function isValidStringCharacter(code) {
  return code >= 0x20 && code <= 0x10ffff;
}
function isDeepEqual(a, b) {
  if (a === b) {
    return true;
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isDeepEqual(item, b[index]));
  }
  if (isObject(a) && isObject(b)) {
    const keys = [...new Set([...Object.keys(a), ...Object.keys(b)])];
    return keys.every(key => isDeepEqual(a[key], b[key]));
  }
  return false;
}
function isObject(value) {
  return typeof value === 'object' && value !== null;
}

// map with all escape characters
const escapeCharacters = {
  '"': '"',
  '\\': '\\',
  '/': '/',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t'
  // note that \u is handled separately in parseString()
};
const codeBackslash = 0x5c; // "\"
const codeOpeningBrace = 0x7b; // "{"
const codeClosingBrace = 0x7d; // "}"
const codeOpeningBracket = 0x5b; // "["
const codeClosingBracket = 0x5d; // "]"
const codeSpace = 0x20; // " "
const codeNewline = 0xa; // "\n"
const codeTab = 0x9; // "\t"
const codeReturn = 0xd; // "\r"
const codeDoubleQuote = 0x0022; // "
const codePlus = 0x2b; // "+"
const codeMinus = 0x2d; // "-"
const codeZero = 0x30;
const codeOne = 0x31;
const codeNine = 0x39;
const codeComma = 0x2c; // ","
const codeDot = 0x2e; // "." (dot, period)
const codeColon = 0x3a; // ":"
const codeUppercaseA = 0x41; // "A"
const codeLowercaseA = 0x61; // "a"
const codeUppercaseE = 0x45; // "E"
const codeLowercaseE = 0x65; // "e"
const codeUppercaseF = 0x46; // "F"
const codeLowercaseF = 0x66; // "f"
//# sourceMappingURL=parse.js.map
;// CONCATENATED MODULE: ./node_modules/lossless-json/lib/esm/stringify.js



/**
 * The LosslessJSON.stringify() method converts a JavaScript value to a JSON string,
 * optionally replacing values if a replacer function is specified, or
 * optionally including only the specified properties if a replacer array is specified.
 *
 * @param value
 * The value to convert to a JSON string.
 *
 * @param [replacer]
 * A function that alters the behavior of the stringification process,
 * or an array of String and Number objects that serve as a whitelist for
 * selecting the properties of the value object to be included in the JSON string.
 * If this value is null or not provided, all properties of the object are
 * included in the resulting JSON string.
 *
 * @param [space]
 * A String or Number object that's used to insert white space into the output
 * JSON string for readability purposes. If this is a Number, it indicates the
 * number of space characters to use as white space; this number is capped at 10
 * if it's larger than that. Values less than 1 indicate that no space should be
 * used. If this is a String, the string (or the first 10 characters of the string,
 * if it's longer than that) is used as white space. If this parameter is not
 * provided (or is null), no white space is used.
 *
 * @param [numberStringifiers]
 * An optional list with additional number stringifiers, for example to serialize
 * a BigNumber. The output of the function must be valid stringified JSON.
 * When `undefined` is returned, the property will be deleted from the object.
 * The difference with using a `replacer` is that the output of a `replacer`
 * must be JSON and will be stringified afterwards, whereas the output of the
 * `numberStringifiers` is already stringified JSON.
 *
 * @returns Returns the string representation of the JSON object.
 */
function stringify(value, replacer, space, numberStringifiers) {
  const resolvedSpace = resolveSpace(space);
  const replacedValue = typeof replacer === 'function' ? replacer.call({
    '': value
  }, '', value) : value;
  return stringifyValue(replacedValue, '');

  /**
   * Stringify a value
   */
  function stringifyValue(value, indent) {
    if (Array.isArray(numberStringifiers)) {
      const stringifier = numberStringifiers.find(item => item.test(value));
      if (stringifier) {
        const str = stringifier.stringify(value);
        if (typeof str !== 'string' || !isNumber(str)) {
          throw new Error(`Invalid JSON number: output of a number stringifier must be a string containing a JSON number (output: ${str})`);
        }
        return str;
      }
    }

    // boolean, null, number, string, or date
    if (typeof value === 'boolean' || typeof value === 'number' || typeof value === 'string' || value === null || value instanceof Date || value instanceof Boolean || value instanceof Number || value instanceof String) {
      return JSON.stringify(value);
    }

    // lossless number, the secret ingredient :)
    if (isLosslessNumber(value)) {
      return value.toString();
    }

    // BigInt
    if (typeof value === 'bigint') {
      return value.toString();
    }

    // Array
    if (Array.isArray(value)) {
      return stringifyArray(value, indent);
    }

    // Object (test lastly!)
    if (value && typeof value === 'object') {
      return stringifyObject(value, indent);
    }
    return undefined;
  }

  /**
   * Stringify an array
   */
  function stringifyArray(array, indent) {
    if (array.length === 0) {
      return '[]';
    }
    const childIndent = resolvedSpace ? indent + resolvedSpace : undefined;
    let str = resolvedSpace ? '[\n' : '[';
    for (let i = 0; i < array.length; i++) {
      const item = typeof replacer === 'function' ? replacer.call(array, String(i), array[i]) : array[i];
      if (resolvedSpace) {
        str += childIndent;
      }
      if (typeof item !== 'undefined' && typeof item !== 'function') {
        const serialized = stringifyValue(item, childIndent);
        // Values without a JSON representation (a symbol, or an object whose
        // toJSON() returns undefined) become null inside an array.
        str += serialized === undefined ? 'null' : serialized;
      } else {
        str += 'null';
      }
      if (i < array.length - 1) {
        str += resolvedSpace ? ',\n' : ',';
      }
    }
    str += resolvedSpace ? `\n${indent}]` : ']';
    return str;
  }

  /**
   * Stringify an object
   */
  function stringifyObject(object, indent) {
    if (typeof object.toJSON === 'function') {
      return stringifyValue(object.toJSON(), indent);
    }

    // A replacer array is a property whitelist: duplicates must not produce
    // duplicate keys in the output.
    const keys = Array.isArray(replacer) ? [...new Set(replacer.map(String))] : Object.keys(object);
    if (keys.length === 0) {
      return '{}';
    }
    const childIndent = resolvedSpace ? indent + resolvedSpace : undefined;
    let first = true;
    let str = resolvedSpace ? '{\n' : '{';
    for (const key of keys) {
      const value = typeof replacer === 'function' ? replacer.call(object, key, object[key]) : object[key];
      if (includeProperty(key, value)) {
        const serialized = stringifyValue(value, childIndent);
        // Like JSON.stringify, omit properties that have no JSON
        // representation (e.g. an object whose toJSON() returns undefined).
        if (serialized === undefined) {
          continue;
        }
        if (first) {
          first = false;
        } else {
          str += resolvedSpace ? ',\n' : ',';
        }
        const keyStr = JSON.stringify(key);
        str += resolvedSpace ? `${childIndent + keyStr}: ` : `${keyStr}:`;
        str += serialized;
      }
    }
    str += resolvedSpace ? `\n${indent}}` : '}';
    return str;
  }

  /**
   * Test whether to include a property in a stringified object or not.
   */
  function includeProperty(_key, value) {
    return typeof value !== 'undefined' && typeof value !== 'function' && typeof value !== 'symbol';
  }
}

/**
 * The number of spaces or characters a space is capped to, like JSON.stringify does
 */
const MAX_SPACE_LENGTH = 10;

/**
 * Resolve a JSON stringify space:
 * replace a number with a string containing that number of spaces
 */
function resolveSpace(space) {
  if (typeof space === 'number') {
    // same rules as JSON.stringify: truncate towards zero, cap at 10,
    // and treat anything below 1 (including NaN and negatives) as no indent
    const count = Math.min(Math.trunc(space), MAX_SPACE_LENGTH);
    return count >= 1 ? ' '.repeat(count) : undefined;
  }
  if (typeof space === 'string' && space !== '') {
    return space.slice(0, MAX_SPACE_LENGTH);
  }
  return undefined;
}
//# sourceMappingURL=stringify.js.map
;// CONCATENATED MODULE: ./node_modules/lossless-json/lib/esm/index.js








//# sourceMappingURL=index.js.map

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		id: moduleId,
/******/ 		loaded: false,
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Flag the module as loaded
/******/ 	module.loaded = true;
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/node module decorator */
/******/ (() => {
/******/ 	__nccwpck_require__.nmd = (module) => {
/******/ 		module.paths = [];
/******/ 		if (!module.children) module.children = [];
/******/ 		return module;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		8792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Fj: () => (/* reexport */ errors/* AgentctlError */.Fj),
  kj: () => (/* reexport */ control_plane/* ControlPlane */.k),
  Ss: () => (/* reexport */ budget/* ExecutionBudget */.Ss),
  YZ: () => (/* reexport */ task/* Task */.YZ),
  ZV: () => (/* reexport */ compileWorkflow),
  lb: () => (/* reexport */ resumeWorkflow),
  FZ: () => (/* reexport */ runWorkflow),
  ni: () => (/* binding */ start)
});

// EXTERNAL MODULE: ./src/bundled/v8-flags.ts
var v8_flags = __nccwpck_require__(94646);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __nccwpck_require__(22386);
// EXTERNAL MODULE: ./src/library/budget.ts
var budget = __nccwpck_require__(63486);
// EXTERNAL MODULE: ./src/library/control-plane.ts + 2 modules
var control_plane = __nccwpck_require__(5552);
// EXTERNAL MODULE: ./src/library/task.ts + 1 modules
var task = __nccwpck_require__(65748);
;// CONCATENATED MODULE: ./src/library.ts




const load = () => Promise.all(/* import() */[__nccwpck_require__.e(3243), __nccwpck_require__.e(7551), __nccwpck_require__.e(8566), __nccwpck_require__.e(348), __nccwpck_require__.e(6613), __nccwpck_require__.e(1000), __nccwpck_require__.e(4595), __nccwpck_require__.e(6638), __nccwpck_require__.e(7733), __nccwpck_require__.e(6862), __nccwpck_require__.e(1387), __nccwpck_require__.e(1376), __nccwpck_require__.e(8213), __nccwpck_require__.e(740), __nccwpck_require__.e(4813), __nccwpck_require__.e(8149), __nccwpck_require__.e(8776), __nccwpck_require__.e(1332)]).then(__nccwpck_require__.bind(__nccwpck_require__, 48315));
const compileWorkflow = async (...args) => (await load()).compileWorkflow(...args);
const runWorkflow = async (...args) => (await load()).runWorkflow(...args);
const resumeWorkflow = async (...args) => (await load()).resumeWorkflow(...args);

;// CONCATENATED MODULE: ./src/bundle.ts
// The bundle's one entry. Each program is a chunk of its own, so none pays for another's imports.


const programs = {
    agentctl: () => __nccwpck_require__.e(/* import() */ 8014).then(__nccwpck_require__.bind(__nccwpck_require__, 18014)),
    agctl: () => Promise.all(/* import() */[__nccwpck_require__.e(4595), __nccwpck_require__.e(7733), __nccwpck_require__.e(3771)]).then(__nccwpck_require__.bind(__nccwpck_require__, 38021)),
    action: () => __nccwpck_require__.e(/* import() */ 9154).then(__nccwpck_require__.bind(__nccwpck_require__, 39154)),
    post: () => __nccwpck_require__.e(/* import() */ 2901).then(__nccwpck_require__.bind(__nccwpck_require__, 22901)),
};
async function start(program) {
    (0,v8_flags/* allowV8Flags */.Bl)();
    const { main } = await programs[program]();
    await main();
}

var __webpack_exports__AgentctlError = __webpack_exports__.Fj;
var __webpack_exports__ControlPlane = __webpack_exports__.kj;
var __webpack_exports__ExecutionBudget = __webpack_exports__.Ss;
var __webpack_exports__Task = __webpack_exports__.YZ;
var __webpack_exports__compileWorkflow = __webpack_exports__.ZV;
var __webpack_exports__resumeWorkflow = __webpack_exports__.lb;
var __webpack_exports__runWorkflow = __webpack_exports__.FZ;
var __webpack_exports__start = __webpack_exports__.ni;
export { __webpack_exports__AgentctlError as AgentctlError, __webpack_exports__ControlPlane as ControlPlane, __webpack_exports__ExecutionBudget as ExecutionBudget, __webpack_exports__Task as Task, __webpack_exports__compileWorkflow as compileWorkflow, __webpack_exports__resumeWorkflow as resumeWorkflow, __webpack_exports__runWorkflow as runWorkflow, __webpack_exports__start as start };
