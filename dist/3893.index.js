export const id = 3893;
export const ids = [3893];
export const modules = {

/***/ 83893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ foreseePlan),
/* harmony export */   H4: () => (/* binding */ unforeseeable),
/* harmony export */   dS: () => (/* binding */ idleValues),
/* harmony export */   scopeWarnings: () => (/* binding */ scopeWarnings),
/* harmony export */   y9: () => (/* binding */ drySubject)
/* harmony export */ });
/* unused harmony exports foresee, foreseeMutations */
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55874);
/* harmony import */ var _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24972);
/* harmony import */ var _workflow_locate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14351);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52430);
/* harmony import */ var _preparation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10727);
/* harmony import */ var _run_context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7741);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82370);









/** A frame for looking at a task without executing it. */
function dryFrame(run, task, values, lookup) {
    const ledger = new _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(run.secrets);
    return {
        task,
        run,
        lookup: lookup ?? values.lookupFor(task),
        recordable: (value) => ledger.recordable(value),
        dry: true,
        services: {
            diff: false,
            memory: { get: (key) => values.memoryFor(task.id, key), set: () => undefined },
            windowStartMs: Date.now,
            log: () => undefined,
        },
    };
}
/** A task as it would be if it started now. It throws what the task would fail with. */
async function drySubject(run, task, values, lookup) {
    if (task.work.type !== 'call')
        return undefined;
    const { call } = task.work;
    const frame = dryFrame(run, task, values, lookup);
    return (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(frame, call, await (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .prepareCall */ .mK)(frame, call, (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .renderInput */ .h7)(frame, call)));
}
/** What templates can read before any task has run. */
function idleValues(plan, inputs = {}) {
    return new _values_js__WEBPACK_IMPORTED_MODULE_7__/* .Values */ .JL(new _graph_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskGraph */ .Q5(plan), (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyRun */ .dl)(), { inputs: { ...plan.inputs, ...inputs }, github: {} });
}
/**
 * What a task will be, before the outputs that it reads exist: each stands in as a word. Where that is not
 * enough to tell, as with a whole URL from an output, the answer is `undefined`.
 */
async function foresee(run, task, values) {
    if (task.work.type !== 'call')
        return undefined;
    const { call } = task.work;
    const known = values.lookupFor({ id: task.id, vars: {} });
    const lookup = (path) => (path[0] === 'vars' ? variables(path) : known(path)) ?? '1';
    const variables = (path) => attempt(() => values.lookupFor(task)(path));
    const frame = dryFrame(run, task, values, lookup);
    try {
        const expectations = (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .kindOf */ .I)(run, call).expectations ?? [];
        const request = Object.entries((0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .renderInput */ .h7)(frame, call)).filter(([key]) => !expectations.includes(key));
        return (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(frame, call, await (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .prepareCall */ .mK)(frame, call, Object.fromEntries(request)));
    }
    catch (error) {
        unforeseeable(error);
        return undefined;
    }
}
function attempt(read) {
    try {
        return read();
    }
    catch (error) {
        unforeseeable(error);
        return undefined;
    }
}
/** The task itself reports such a fault when it is reached. */
function unforeseeable(error) {
    if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I))
        throw error;
}
/** Whether each task may change the outside world. What cannot be foreseen counts as the worst of its kind. */
async function foreseeMutations(run, values) {
    const mutations = new Map();
    for (const task of run.plan.tasks) {
        if (task.work.type !== 'call' || task.scope === 'runner')
            continue;
        const { traits, kind } = (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .kindOf */ .I)(run, task.work.call);
        const canMutate = traits && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf)(traits) && (traits.scope !== 'runner' || task.scope === 'external');
        if (!canMutate && kind !== 'agent')
            continue;
        const subject = await foresee(run, task, values);
        if (!subject || (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .outlivesRunner */ .qg)(subject))
            mutations.set(task.id, subject);
    }
    return mutations;
}
/** The same, before there is an attempt. */
async function foreseePlan(session, { plan, place, inputs, github }) {
    const context = (0,_run_context_js__WEBPACK_IMPORTED_MODULE_8__/* .openContext */ .e)(session, plan, place);
    const values = new _values_js__WEBPACK_IMPORTED_MODULE_7__/* .Values */ .JL(new _graph_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskGraph */ .Q5(plan), (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyRun */ .dl)(), {
        inputs: { ...plan.inputs, ...inputs },
        github,
    });
    return foreseeMutations(context, values).finally(() => context.close());
}
/** For `check`: the mutations on a loopback host of which a re-run could not tell whether they outlive the runner. */
async function scopeWarnings(session, plan, place, inputs = {}) {
    const mutations = await foreseePlan(session, { plan, place, inputs, github: {} });
    const warnings = new Map();
    for (const { id, origin, expansion } of plan.tasks) {
        const subject = mutations.get(id);
        // The compiler has already warned of processes.
        if (subject?.nature !== 'unknown' || subject.effect?.effectClass === 'process_execution')
            continue;
        const name = expansion?.parent ?? id;
        warnings.set(name, {
            code: 'incompatible_state',
            severity: 'warning',
            message: `${name} changes something on a loopback host, which may be a tunnel, so a re-run will ask what to do`,
            span: await (0,_workflow_locate_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x)(plan.sources, origin),
            help: 'Add the host to policy.ephemeralHosts if it dies with the runner, or give the task scope: external.',
        });
    }
    return [...warnings.values()];
}


/***/ }),

/***/ 10727:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ kindOf),
  qg: () => (/* binding */ outlivesRunner),
  mK: () => (/* binding */ prepareCall),
  h7: () => (/* binding */ renderInput),
  et: () => (/* binding */ subjectOf)
});

// UNUSED EXPORTS: natureOf

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var policy = __webpack_require__(79375);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/kernel/violations.ts
var violations = __webpack_require__(67229);
// EXTERNAL MODULE: ./src/workflow/coerce.ts
var coerce = __webpack_require__(24552);
;// CONCATENATED MODULE: ./src/workflow/input.ts




/** Checks a rendered `with`, and returns it with its scalars fitted to their fields. */
function checkInput(kind, input) {
    const fitted = (0,coerce/* coerce */.a)(kind.inputSchema, input);
    const findings = findingsOf(kind, fitted);
    if (findings.length === 0)
        return fitted;
    const message = findings.map((finding) => finding.message).join('; ');
    throw new failure/* TaskError */.I('error', message, { findings, outcome: 'not_applied' });
}
function findingsOf(kind, input) {
    if (kind.validate((0,json/* approximate */.H7)(input))) {
        return (kind.check?.(input) ?? []).map(({ message, at }) => ({
            message,
            at: at === undefined ? [] : [at],
        }));
    }
    return (0,violations.describeViolations)(kind.inputSchema, input, kind.validate.errors).map(({ path, message, help }) => ({
        message: help === undefined ? message : `${message} (${help})`,
        at: path,
    }));
}

// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
;// CONCATENATED MODULE: ./src/engine/preparation.ts








function kindOf({ kinds }, call) {
    const kind = kinds.get(call.kind);
    if (!kind)
        throw new failure/* TaskError */.I('error', `this agentctl has no kind called ${call.kind}`);
    return kind;
}
const loaded = new WeakMap();
function capabilityOf(kind) {
    const capability = loaded.get(kind) ?? kind.load();
    loaded.set(kind, capability);
    return capability;
}
function renderInput({ lookup, run }, call) {
    return (0,render/* renderArguments */.RN)(call.input, lookup, kindOf(run, call).splices);
}
/** Asks the capability what the call would do. Nothing is changed or sent. */
async function prepareCall(frame, call, rendered) {
    const { run, task, services } = frame;
    const kind = kindOf(run, call);
    let live = rendered;
    for (const { at, reference } of call.references) {
        const secret = frame.dry ? secrets/* REDACTED */.XF : await run.resolveSecret(reference, { granted: call.trusted });
        live = (0,json/* withValueAt */.h7)(live, at, secret);
    }
    const context = {
        taskId: task.id,
        call,
        timeoutSeconds: task.timeoutSeconds,
        prepare: async (nested, input) => (await prepareCall(frame, nested, { ...renderInput(frame, nested), ...input })).step,
        describe: async (nested) => (await capabilityOf(kindOf(run, nested))).describe?.(renderInput(frame, nested), {
            ...context,
            call: nested,
        }),
        // Last, because V8 is many times slower to add keys to a spread copy.
        ...run,
        ...services,
    };
    const step = await (await capabilityOf(kind)).prepare(checkInput(kind, live), context);
    // A short secret is not searched for, so it is masked here, in its own field.
    const masked = (input) => call.references.reduce((all, { at }) => ((0,json/* valueAt */.fK)(all, at) === undefined ? all : (0,json/* withValueAt */.h7)(all, at, secrets/* REDACTED */.XF)), input);
    const input = masked(live);
    if (!step.effect)
        return { kind, step, input };
    // A pack's `scope` may say what a re-run does, but it cannot waive an approval that the workflow's policy asks for.
    const staysGated = task.origin.file !== run.plan.file && (0,policy/* needsApproval */.v)(run.plan.policy.approval, step.effect);
    const effect = {
        ...overridden(step.effect, task),
        ...(staysGated && { approval: 'always' }),
        input: step.effect.input ? masked(step.effect.input) : input,
    };
    return { kind, step: { ...step, effect }, input };
}
function overridden(effect, { scope, idempotency }) {
    if (!(0,kernel_effect/* mutates */.sf)(effect))
        return scope ? { ...effect, scope } : effect;
    // `run:` is repeatable only because it stays on the runner.
    const leavesRunner = scope === 'external' && effect.scope === 'runner' && effect.effectClass === 'process_execution';
    return {
        ...effect,
        scope: scope ?? effect.scope,
        idempotency: idempotency ?? (leavesRunner ? 'at_most_once' : effect.idempotency),
    };
}
function natureOf(task, { kind, step }) {
    if (step.agent)
        return 'agent';
    const { effect } = step;
    if (!effect)
        return kind.traits?.effectClass === 'workspace_mutate' ? 'files' : 'pure';
    if (effect.effectClass === 'pure' || effect.effectClass === 'internal_state')
        return 'pure';
    if (!(0,kernel_effect/* mutates */.sf)(effect))
        return effect.scope === 'runner' ? 'runner' : 'observation';
    if (effect.scope !== 'runner')
        return effect.scope;
    return task.produces || effect.effectClass === 'workspace_mutate' ? 'files' : 'runner';
}
function subjectOf(frame, call, prepared) {
    const { task, run, lookup } = frame;
    const { kind, step, input } = prepared;
    const nature = natureOf(task, prepared);
    const agent = step.agent && run.plan.definitions.agents[call.name ?? ''];
    const resolved = frame.recordable({
        kind: kind.kind,
        input: step.effect?.input ?? input,
        ...(nature === 'files' && task.produces && { produces: (0,render/* render */.XX)(task.produces, lookup) }),
    });
    const expectations = Object.entries(input).filter(([key]) => kind.expectations?.includes(key));
    // All of an observation says what it looks for, as the filters of `kafka.assert` do.
    const checked = nature === 'observation' ? Object.entries(input).filter(([key]) => key !== 'within') : expectations;
    const mayBeReused = checked.length > 0 && nature !== 'pure' && nature !== 'runner';
    return {
        nature,
        inputDigest: (0,digest/* digestOf */.ol)(agent ? [resolved, settingsOf(agent, frame)] : resolved),
        expectationsDigest: mayBeReused ? (0,digest/* digestOf */.ol)(frame.recordable(Object.fromEntries(checked))) : undefined,
        effect: step.effect,
        mayMutate: step.agent?.mayMutate && task.scope !== 'runner',
        expectsMore: expectations.some(([key]) => key !== 'status'),
    };
}
/** An agent's tools are digested by what they do, not by where in the file they stand. */
function settingsOf(agent, frame) {
    const { actions, providers, tools } = frame.run.plan.definitions;
    const { kind, endpoint } = providers[agent.provider] ?? {};
    const toolSettings = agent.tools.map(({ name, call }) => call ? [name, actions[name], frame.recordable(renderInput(frame, call))] : [name, tools[name]]);
    return { ...agent, provider: [kind, endpoint], tools: toolSettings };
}
function outlivesRunner({ nature, mayMutate }) {
    return nature === 'external' || nature === 'unknown' || mayMutate === true;
}


/***/ }),

/***/ 55390:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ filesAreUsable),
/* harmony export */   So: () => (/* binding */ isMasked),
/* harmony export */   qi: () => (/* binding */ outputIsUsable)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30880);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(850);




function isMasked(value) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value).includes(_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF);
}
/** Whether a stored output still gives everyone who reads it what they read. */
function outputIsUsable(situation, task, stored) {
    if (!stored.withheld && !stored.standIn)
        return true;
    return situation.graph.readsOf(task.id).every(({ reader, path }) => {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(stored.output, path);
        if (value === undefined)
            return false;
        // Digests and the run's outputs are redacted anyway, so only a reader that executes needs the live value.
        return !isMasked(value) || reader === undefined || isDone(situation, reader);
    });
}
function filesAreUsable(situation, files = []) {
    return (!situation.newRunner ||
        files.every((file) => file.detached ?? (!file.withheld && situation.hasFile(file.digest))));
}
function isDone(situation, reader) {
    const { current } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .historyOf */ .om)(situation.run, reader.id);
    if (!situation.newRunner && current?.state === 'succeeded')
        return !current.withheld;
    const { presence } = (0,_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .Y)(situation, reader);
    return presence.state === 'applied' && presence.result !== undefined && !presence.withheld && !reader.always;
}


/***/ }),

/***/ 7741:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ openContext)
/* harmony export */ });
function openContext({ host, history }, plan, place) {
    const shared = new Map();
    const closers = [];
    const resolved = new Map();
    const context = {
        plan,
        place,
        env: host.env,
        databasePath: history.path,
        files: history.files,
        kinds: host.kinds,
        secrets: host.secrets,
        resolveSecret(reference, { granted = false } = {}) {
            const read = async () => {
                const value = await host.readSecret(reference, context, granted);
                host.secrets.add(value);
                return value;
            };
            // A file or a helper may give a newer value later in the run. The environment cannot.
            if (!('env' in reference))
                return read();
            const key = `${String(granted)}:${reference.env}`;
            const value = resolved.get(key) ?? read();
            resolved.set(key, value);
            return value;
        },
        shared(create, close) {
            if (shared.has(create))
                return shared.get(create);
            const value = create(context);
            shared.set(create, value);
            if (close)
                closers.push(() => close(value));
            return value;
        },
        // The verdict is already recorded, so a connection that will not close cleanly is of no consequence.
        async close() {
            for (const close of closers.splice(0).reverse())
                await Promise.allSettled([Promise.resolve().then(close)]);
        },
    };
    return context;
}


/***/ }),

/***/ 82370:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ productOf),
/* harmony export */   JL: () => (/* binding */ Values),
/* harmony export */   lJ: () => (/* binding */ Unpredictable)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96517);
/* harmony import */ var _recovery_usable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55390);




/** Under `run --check`, a template read something that only a real run gives. */
class Unpredictable extends Error {
}
/** The live values of an attempt. They are never redacted, and never leave the process from here. */
class Values {
    graph;
    run;
    roots;
    products = new Map();
    memoryWrites = new Map();
    constructor(graph, run, roots) {
        this.graph = graph;
        this.run = run;
        this.roots = roots;
    }
    set(taskId, product) {
        this.products.set(taskId, product);
        for (const [key, value] of Object.entries(product.memory ?? {})) {
            const writes = this.memoryWrites.get(key) ?? new Map();
            this.memoryWrites.set(key, writes.set(this.graph.positionOf(taskId), value));
        }
    }
    /** Takes each task's last success from the ledger, for work that follows a run that is over. */
    restoreAll() {
        for (const [taskId, { results }] of this.run.tasks) {
            const result = results.findLast(({ state }) => state === 'succeeded');
            if (result)
                this.set(taskId, productOf(result));
        }
    }
    productOf(taskId) {
        return this.products.get(taskId);
    }
    stateOf(taskId) {
        const { state, current } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .historyOf */ .om)(this.run, taskId);
        const skipReason = state === 'skipped' && current?.output === undefined ? current?.reason : undefined;
        return { state, error: current?.failure?.message ?? skipReason ?? null };
    }
    /** A reader sees the last write before its own place in the plan, so timing never matters. */
    memoryFor(readerId, key) {
        const position = this.graph.positionOf(readerId);
        let newest = -1;
        const writes = this.memoryWrites.get(key);
        for (const written of writes?.keys() ?? [])
            if (written < position && written > newest)
                newest = written;
        return newest < 0 ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(this.graph.plan.memory, [key]) : writes?.get(newest);
    }
    /** `onMasked` hears of each task whose redacted output was read in place of the real one. */
    lookupFor(reader, onMasked) {
        const lookup = (path) => {
            const [root, name, ...rest] = path;
            if (root === 'inputs' || root === 'github')
                return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(this.roots[root], path.slice(1));
            if (name === undefined)
                return root === 'vars' ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(reader.vars, () => null) : undefined;
            if (root === 'memory')
                return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(this.memoryFor(reader.id, name), rest);
            if (root === 'tasks')
                return this.readTask(name, rest, onMasked);
            const variable = Object.hasOwn(reader.vars, name) ? reader.vars[name] : undefined;
            return variable && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)((0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_1__/* .render */ .XX)(variable, lookup), rest);
        };
        return lookup;
    }
    readTask(taskId, [field, ...path], onMasked) {
        if (field === 'state' || field === 'error')
            return this.stateOf(taskId)[field];
        const product = this.products.get(taskId);
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(product?.output, path);
        if (product?.unpredictable && value === undefined)
            throw new Unpredictable();
        if (product?.withheld && value !== undefined && (0,_recovery_usable_js__WEBPACK_IMPORTED_MODULE_2__/* .isMasked */ .So)(value))
            onMasked?.(taskId);
        return value;
    }
}
function productOf({ output, memory, withheld }) {
    return { output, memory, withheld };
}


/***/ }),

/***/ 14351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
const parsed = new WeakMap();
/** The line of `at` inside `origin`, or of its nearest ancestor that is written. */
async function locate(sources, { file, path }, at = []) {
    const text = Object.hasOwn(sources, file) ? sources[file] : undefined;
    if (text === undefined)
        return undefined;
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(3975)]).then(__webpack_require__.bind(__webpack_require__, 43975));
    const documents = parsed.get(sources) ?? new Map();
    parsed.set(sources, documents);
    const document = documents.get(file) ?? parseYaml(text, file);
    documents.set(file, document);
    return document.locate([...path, ...at]);
}


/***/ })

};
