export const id = 1387;
export const ids = [1387];
export const modules = {

/***/ 86994:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hb: () => (/* binding */ rootsOfFile),
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   RD: () => (/* binding */ rootsOf),
/* harmony export */   tS: () => (/* binding */ plainVariablesOf)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30880);
/* harmony import */ var _kernel_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22417);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76533);
/* harmony import */ var _workflow_booleans_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61120);
/* harmony import */ var _workflow_generated_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78204);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96517);








/** A run that goes on, or is undone, keeps the variables that `earlier` recorded, as it keeps its inputs. */
function rootsOf({ plan, env, secrets }, { inputs, github }, earlier) {
    const kept = new Map(earlier?.attempts.flatMap((attempt) => Object.entries(attempt.env ?? {})));
    const variables = (plan.env?.reads ?? []).flatMap((name) => {
        const recorded = kept.get(name);
        const value = recorded === undefined || (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .isMasked */ .So)(recorded) ? env[name] : recorded;
        return typeof value === 'string' ? [[name, value]] : [];
    });
    const roots = { inputs: { ...plan.inputs, ...inputs }, github, env: Object.fromEntries(variables) };
    for (const [name, value] of variables)
        learnVariable(name, value, secrets);
    for (const own of (0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_3__/* .plansIn */ .Q5)(plan))
        learnDeclared(own, own === plan ? roots : rootsOfFile(own, roots), secrets);
    return roots;
}
/** One of many files takes the run's inputs over its own defaults. */
function rootsOfFile({ inputs }, roots) {
    return { ...roots, inputs: { ...inputs, ...(0,_workflow_booleans_js__WEBPACK_IMPORTED_MODULE_5__/* .fitBooleans */ .F)(inputs, roots.inputs, 'inputs').values } };
}
function learnDeclared(plan, roots, secrets) {
    for (const [name, template] of Object.entries(plan.env?.values ?? {})) {
        // Whoever reads the repository knows a value that the file spells out.
        if ('literal' in template)
            continue;
        try {
            learnVariable(name, variableOf(plan, roots, name) ?? '', secrets);
        }
        catch (error) {
            // The first task that needs the variable reports this.
            if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I))
                throw error;
        }
    }
}
function learnVariable(name, value, secrets) {
    if ((0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isCredentialName */ .hN)(name) && (0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_4__/* .couldBeSecret */ .Vx)(value))
        secrets.add(value);
    else
        secrets.learn(value);
}
/** The variables to record with an attempt. A secret is read afresh by each one. */
function plainVariablesOf({ env }, secrets) {
    const plain = Object.entries(env).filter(([name, value]) => !(0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .isMasked */ .So)(secrets.redact({ [name]: value })));
    return plain.length > 0 ? { env: Object.fromEntries(plain) } : {};
}
/** A plain value of `spec.env`, or else the environment's. */
function variableOf({ env: declared }, roots, name, generated) {
    const template = declared && Object.hasOwn(declared.values, name) ? declared.values[name] : undefined;
    if (!declared || !template)
        return Object.hasOwn(roots.env, name) ? roots.env[name] : undefined;
    const lookup = (path) => {
        if ((0,_workflow_generated_js__WEBPACK_IMPORTED_MODULE_6__/* .generatorAt */ .P)(path))
            return generated?.(path);
        const [root, key = '', ...rest] = path;
        const variable = root === 'vars' && Object.hasOwn(declared.vars, key) ? declared.vars[key] : undefined;
        return variable ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)((0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_7__/* .render */ .XX)(variable, lookup), rest) : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)({ ...roots }, path);
    };
    return asVariable(name, (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_7__/* .render */ .XX)(template, lookup));
}
function asVariable(name, value) {
    if (value !== null && !Array.isArray(value) && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value))
        return String(value);
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', `spec.env.${name} must be text, and is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`, {
        outcome: 'not_applied',
    });
}


/***/ }),

/***/ 91387:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ foreseePlan),
/* harmony export */   H4: () => (/* binding */ unforeseeable),
/* harmony export */   Sh: () => (/* binding */ foresee),
/* harmony export */   dS: () => (/* binding */ idleValues),
/* harmony export */   scopeWarnings: () => (/* binding */ scopeWarnings),
/* harmony export */   y9: () => (/* binding */ drySubject)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55874);
/* harmony import */ var _recovery_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55591);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1127);
/* harmony import */ var _workflow_locate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14351);
/* harmony import */ var _workflow_tasks_steps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70503);
/* harmony import */ var _environment_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86994);
/* harmony import */ var _preparation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(15459);
/* harmony import */ var _run_context_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7741);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(82370);











/** A frame for looking at a task without executing it. */
function dryFrame(run, task, values, lookup) {
    return {
        task,
        run,
        lookup: lookup ?? values.lookupFor(task),
        dry: true,
        services: {
            diff: false,
            memory: { get: (key) => values.memoryFor(task.id, key), set: () => undefined },
            windowStartMs: Date.now,
            windowPredatesAttempt: () => false,
            isOnNewRunner: false,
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
    return (0,_preparation_js__WEBPACK_IMPORTED_MODULE_8__/* .subjectOf */ .et)(frame, call, await (0,_preparation_js__WEBPACK_IMPORTED_MODULE_8__/* .prepareCall */ .mK)(frame, call, (0,_preparation_js__WEBPACK_IMPORTED_MODULE_8__/* .renderInput */ .h7)(frame, call)));
}
/** What templates can read before any task has run. */
function idleValues(context, inputs = {}, github = {}, earlier) {
    return new _values_js__WEBPACK_IMPORTED_MODULE_10__/* .Values */ .JL(new _recovery_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskGraph */ .Q5(context.plan), (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyRun */ .dl)(), (0,_environment_values_js__WEBPACK_IMPORTED_MODULE_7__/* .rootsOf */ .RD)(context, { inputs, github }, earlier));
}
/**
 * What a task will be, before the outputs that it reads exist: each stands in as a word. Where that is not
 * enough to tell, as with a whole URL from an output, the answer is `undefined`.
 */
async function foresee(run, task, values) {
    if (task.work.type !== 'call')
        return undefined;
    const { call } = task.work;
    const known = values.lookupFor({ id: task.id, file: task.file, vars: {} });
    const lookup = (path) => (path[0] === 'vars' ? variables(path) : known(path)) ?? '1';
    const variables = (path) => attempt(() => values.lookupFor(task)(path));
    const frame = dryFrame(run, task, values, lookup);
    try {
        const expectations = (0,_preparation_js__WEBPACK_IMPORTED_MODULE_8__/* .kindOf */ .I)(run, call).expectations ?? [];
        const request = Object.entries((0,_preparation_js__WEBPACK_IMPORTED_MODULE_8__/* .renderInput */ .h7)(frame, call)).filter(([key]) => !expectations.includes(key));
        return (0,_preparation_js__WEBPACK_IMPORTED_MODULE_8__/* .subjectOf */ .et)(frame, call, await (0,_preparation_js__WEBPACK_IMPORTED_MODULE_8__/* .prepareCall */ .mK)(frame, call, Object.fromEntries(request)));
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
        const { traits, runsAgent } = (0,_preparation_js__WEBPACK_IMPORTED_MODULE_8__/* .kindOf */ .I)(run, task.work.call);
        const canMutate = traits && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf)(traits) && (traits.scope !== 'runner' || task.scope === 'external');
        // Only its command tells whether a `run:` publishes.
        if (!canMutate && !runsAgent && traits?.effectClass !== 'process_execution')
            continue;
        const subject = await foresee(run.of(task), task, values);
        if (subject ? (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_4__/* .outlivesRunner */ .qg)(subject) : canMutate || runsAgent)
            mutations.set(task.id, subject);
    }
    return mutations;
}
/** `foreseeMutations`, before there is an attempt. */
async function foreseePlan(session, { plan, place, inputs, github }, earlier) {
    const context = (0,_run_context_js__WEBPACK_IMPORTED_MODULE_9__/* .openDryContext */ .J)(session, plan, place);
    return foreseeMutations(context, idleValues(context, inputs, github, earlier)).finally(() => context.close());
}
/**
 * For `check`: the mutations of which a re-run could not tell whether they outlive the runner,
 * and the steps that a run would refuse for want of an id.
 */
async function scopeWarnings(session, plan, place, inputs = {}) {
    const mutations = await foreseePlan(session, { plan, place, inputs, github: {} });
    const warnings = new Map();
    for (const { id, origin, expansion, unnamed } of plan.tasks) {
        const subject = mutations.get(id);
        const isOutward = subject?.effect?.unlessScoped !== undefined;
        // The compiler has already warned of other processes.
        const isUnknown = subject?.nature === 'unknown' && (isOutward || subject.effect?.effectClass !== 'process_execution');
        const lacksId = unnamed && subject;
        if (!isUnknown && !lacksId)
            continue;
        const name = expansion?.parent ?? id;
        const { message, help } = lacksId
            ? { message: _workflow_tasks_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .NEEDS_ID */ .gG, help: _workflow_tasks_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .NEEDS_ID_HINT */ .qZ }
            : scopeWording(name, isOutward);
        const span = await (0,_workflow_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .locate */ .x)(plan.sources, origin);
        warnings.set(name, { code: 'incompatible_state', severity: 'warning', message, span, help });
    }
    return [...warnings.values()];
}
function scopeWording(name, isOutward) {
    return isOutward
        ? {
            message: `${name} seems to publish or deploy, though run: is for what stays on the runner`,
            help: 'Write once: in place of run:, or give the task scope: runner.',
        }
        : {
            message: `${name} changes something on a loopback host, which may be a tunnel, so a re-run will ask what to do`,
            help: 'Add the host to policy.ephemeralHosts if it dies with the runner, or give the task scope: external.',
        };
}


/***/ }),

/***/ 15459:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   h7: () => (/* binding */ renderInput),
/* harmony export */   mK: () => (/* binding */ prepareCall)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95455);
/* harmony import */ var _kernel_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79375);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30880);
/* harmony import */ var _kernel_workspace_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(73744);
/* harmony import */ var _workflow_input_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70009);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96517);
/* harmony import */ var _workflow_secret_references_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77236);
/* harmony import */ var _workflow_template_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(67859);












function kindOf({ kinds }, call) {
    const kind = kinds.get(call.kind);
    if (!kind)
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', `this agentctl has no kind called ${call.kind}`);
    return kind;
}
const capabilityOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .perObject */ .F)((kind) => kind.load());
function renderInput({ lookup, run }, call) {
    return (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_8__/* .renderArguments */ .RN)(call.input, lookup, kindOf(run, call).splices);
}
/** Asks the capability what the call would do. Nothing is changed or sent. */
async function prepareCall(frame, call, rendered) {
    const { run, task, services } = frame;
    const kind = kindOf(run, call);
    let live = rendered;
    for (const entry of call.references)
        live = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .withValueAt */ .h7)(live, entry.at, await secretOf(frame, call, entry));
    const isOwnCall = task.work.type === 'call' && task.work.call === call;
    const expect = task.expect && isOwnCall
        ? await (await __webpack_require__.e(/* import() */ 5908).then(__webpack_require__.bind(__webpack_require__, 15908))).TaskExpect.of(task, frame.lookup, run.secrets, kind.output)
        : undefined;
    const context = {
        taskId: task.stamp?.pattern ?? task.id,
        call,
        expect,
        isStep: task.step === true,
        timeoutSeconds: task.timeoutSeconds,
        idempotency: task.idempotency,
        secretPaths: task.secrets,
        render: (map) => renderInput(frame, { ...call, input: { map } }),
        variable: (name) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_8__/* .render */ .XX)({ text: [['env', name]] }, frame.lookup),
        prepare: async (nested, input) => (await prepareCall(frame, nested, { ...renderInput(frame, nested), ...input })).step,
        describe: async (nested) => (await capabilityOf(kindOf(run, nested))).describe?.(renderInput(frame, nested), {
            ...context,
            call: nested,
            expect: undefined,
        }),
        // Last, because V8 is many times slower to add keys to a spread copy.
        ...run,
        ...services,
    };
    const unjudged = await (await capabilityOf(kind)).prepare((0,_workflow_input_js__WEBPACK_IMPORTED_MODULE_7__/* .checkInput */ .D)(kind, live, call.input, task), context);
    const step = expect?.around(unjudged) ?? unjudged;
    // An empty secret is masked too, so that a digest does not depend on it.
    const masked = (input) => call.references.reduce((all, { at, reference }) => {
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(all, at) === undefined)
            return all;
        // Stored digests have headers, params and variables without their references' names.
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .withValueAt */ .h7)(all, at, kind.secretValues?.includes(at[0] ?? '') ? (0,_kernel_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .standInFor */ .p1)(reference) : _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .REDACTED */ .XF);
    }, input);
    const input = masked(live);
    if (!step.effect)
        return { kind, step, context, input, expect };
    // A pack's `scope` may say what a re-run does, but it cannot waive an approval that the workflow's policy asks for.
    const staysGated = task.origin.file !== run.plan.file && (0,_kernel_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .needsApproval */ .vb)(run.plan.policy.approval, step.effect);
    const effect = overridden(step.effect, task);
    if (task.reads && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf)(effect))
        effect.reads = await declaredReads((0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_8__/* .render */ .XX)(task.reads, frame.lookup), effect.reads);
    if (step.probe && !task.reconcile && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .outlastsRunner */ .oI)(effect) && !(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .safeToRepeat */ ._r)(effect))
        effect.probed = true;
    if (staysGated)
        effect.approval = 'always';
    effect.input = step.effect.input ? masked(step.effect.input) : input;
    return { kind, step: { ...step, effect }, context, input, expect };
}
async function secretOf({ run, dry }, call, { at, reference }) {
    const read = () => run.resolveSecret(reference, { granted: call.trusted });
    // A URL says where the call goes, which is worth knowing beforehand if that starts no process.
    if (dry)
        return at[0] === 'url' && !('process' in reference) ? read().catch(() => _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .REDACTED */ .XF) : _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .REDACTED */ .XF;
    try {
        return await read();
    }
    catch (error) {
        if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I) || !(0,_workflow_secret_references_js__WEBPACK_IMPORTED_MODULE_9__/* .holdsData */ .VU)(kindOf(run, call), at[0] ?? ''))
            throw error;
        const { kind, message, details } = error;
        const hint = [details.hint, `If this is data and no secret reference, ${_workflow_secret_references_js__WEBPACK_IMPORTED_MODULE_9__/* .asData */ .F8}.`].join(' ').trim();
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I(kind, message, { ...details, hint, findings: [{ message, at }] });
    }
}
/** `reads` speaks of files, so a command that pushes still reads its refs. */
async function declaredReads(globs, found) {
    const { readsOfGlobs } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(1465)]).then(__webpack_require__.bind(__webpack_require__, 11465));
    const declared = readsOfGlobs([globs].flat().map((glob) => (typeof glob === 'string' ? glob : JSON.stringify(glob))));
    return {
        ...declared,
        names: (entry) => declared.names(entry) || ((0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_11__/* .isRefEntry */ ._p)(entry) && found?.names(entry) === true),
    };
}
/** A copy of the effect, with the `scope` and `idempotency` that the task declares. */
function overridden(effect, { scope, idempotency }) {
    if (!(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf)(effect))
        return { ...effect, scope: scope ?? effect.scope };
    // `run:` is repeatable only because it stays on the runner.
    const leavesRunner = scope === 'external' && effect.scope === 'runner' && effect.effectClass === 'process_execution';
    const assumed = (scope === undefined && effect.unlessScoped) || effect;
    return {
        ...effect,
        scope: scope ?? assumed.scope,
        idempotency: idempotency ?? (leavesRunner ? 'at_most_once' : assumed.idempotency),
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
    if (!(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf)(effect))
        return effect.scope === 'runner' ? 'runner' : 'observation';
    if (effect.scope !== 'runner')
        return effect.scope;
    return task.produces || effect.effectClass === 'workspace_mutate' ? 'files' : 'runner';
}
function subjectOf(frame, call, prepared) {
    const { task, run, lookup } = frame;
    const { kind, step, input, expect } = prepared;
    const nature = natureOf(task, prepared);
    const agent = step.agent && run.plan.definitions.agents[call.name ?? ''];
    const resolved = run.secrets.redact({
        kind: kind.kind,
        input: step.effect?.input ?? (agent ? withFingerprints(input, frame) : input),
        ...(nature === 'files' && task.produces && { produces: (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_8__/* .render */ .XX)(task.produces, lookup) }),
    });
    const expectations = Object.entries(input).filter(([key]) => kind.expectations?.includes(key));
    // Every argument of an observation, such as a filter of `kafka.assert`, is part of what it checks.
    const checked = nature === 'observation' ? Object.entries(input).filter(([key]) => key !== 'within') : [...expectations];
    if (task.expect)
        checked.push(['expect', expectedOf(task.expect, frame)]);
    const mayBeReused = checked.length > 0 && nature !== 'pure' && nature !== 'runner';
    return {
        nature,
        inputDigest: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(agent ? [resolved, settingsOf(agent, frame)] : resolved),
        expectationsDigest: mayBeReused ? (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(run.secrets.redact(Object.fromEntries(checked))) : undefined,
        effect: step.effect,
        mayMutate: step.agent?.mayMutate && task.scope !== 'runner',
        expectsMore: expectations.some(([key]) => key !== 'status') || expect?.expectsMore === true,
    };
}
/** An agent is not paid again for failures that differ only in their noise. */
function withFingerprints(input, { failures }) {
    const texts = [...(failures?.values() ?? [])].filter(({ text }) => text !== '');
    if (texts.length === 0)
        return input;
    // One text may be the start of another.
    texts.sort((left, right) => right.text.length - left.text.length);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(texts.reduce((json, { text, fingerprint }) => json.replaceAll((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(text).slice(1, -1), fingerprint), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(input)));
}
/** What is written and what it reads are masked apart, since `password: {type: string}` would make "string" a secret. */
function expectedOf(expect, { run: { secrets }, lookup }) {
    const read = (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_8__/* .pathsOf */ .wG)(expect).map((path) => ({ [path.at(-1) ?? '']: lookup(path) ?? null }));
    return (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([secrets.redactWritten((0,_workflow_template_text_js__WEBPACK_IMPORTED_MODULE_10__/* .templateText */ .u)(expect)), secrets.redact(read)]);
}
/** An agent's tools are digested by what they do, not by where in the file they stand. */
function settingsOf(agent, frame) {
    const { actions, providers, tools } = frame.run.plan.definitions;
    const { kind, endpoint } = providers[agent.provider] ?? {};
    const toolSettings = agent.tools.map(({ name, call }) => call ? [name, actions[name], frame.run.secrets.redact(renderInput(frame, call))] : [name, tools[name]]);
    return { ...agent, provider: [kind, endpoint], tools: toolSettings };
}


/***/ }),

/***/ 7741:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ openDryContext),
/* harmony export */   e: () => (/* binding */ openContext)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_suite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22417);


function openContext(session, plan, place) {
    return open(session, plan, place);
}
function open(session, plan, place, whole) {
    const { host, history } = session;
    const ofFiles = new Map();
    let closing;
    const shared = new Map();
    const closers = [];
    const resolved = new Map();
    const context = {
        plan,
        place,
        env: host.env,
        githubToken: host.githubToken,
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
        sharedByAllFiles: (create, close) => (whole ?? context).shared(create, close),
        of({ file = '' }) {
            const found = (0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_1__/* .filesOf */ .R8)(plan).get(file);
            if (!found)
                return context;
            const own = ofFiles.get(file) ??
                open(session, found.plan, { ...place, base: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(place.base, found.base) }, context);
            ofFiles.set(file, own);
            return own;
        },
        // The verdict is already recorded, so a connection that will not close cleanly is of no consequence.
        async close() {
            await Promise.all([...ofFiles.values()].map((own) => own.close()));
            shared.clear();
            // A file's context is closed when the file ends, and the run must wait for that too.
            for (const close of closers.splice(0).reverse())
                closing = Promise.allSettled([Promise.resolve(closing).then(close)]);
            await closing;
        },
    };
    return context;
}
/** A context for looking at a plan. It makes no connection, so it need not start a process for a CA's secret. */
function openDryContext(session, plan, place) {
    const dry = ({ policy, ...rest }) => ({
        ...rest,
        policy: { ...policy, network: { ...policy.network, customCa: undefined } },
    });
    const files = plan.files?.map((file) => ({ ...file, settings: dry(file.settings) }));
    return openContext(session, { ...dry(plan), files }, place);
}


/***/ }),

/***/ 82370:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ productOf),
/* harmony export */   A_: () => (/* binding */ pinnedTo),
/* harmony export */   JL: () => (/* binding */ Values),
/* harmony export */   bQ: () => (/* binding */ newDraw),
/* harmony export */   lJ: () => (/* binding */ Unpredictable),
/* harmony export */   o3: () => (/* binding */ productGivenBy)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30880);
/* harmony import */ var _kernel_suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22417);
/* harmony import */ var _matching_generators_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14753);
/* harmony import */ var _recovery_changes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73066);
/* harmony import */ var _workflow_generated_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78204);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96517);
/* harmony import */ var _workflow_templates_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(13694);
/* harmony import */ var _environment_values_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(86994);












/** Under `run --check`, a template read something that only a real run gives. */
class Unpredictable extends Error {
}
/** The live values of an attempt. They are never redacted, and never leave the process from here. */
class Values {
    graph;
    run;
    roots;
    secrets;
    /** By the task that reads `run.failures`, once it has been reached. */
    failures = new Map();
    products = new Map();
    /** In plan order. Tasks end roughly in that order, so searches start from the end. */
    memoryWrites = new Map();
    rootsIn = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .perObject */ .F)((plan) => plan === this.graph.plan ? this.roots : (0,_environment_values_js__WEBPACK_IMPORTED_MODULE_11__/* .rootsOfFile */ .Hb)(plan, this.roots));
    /** By place: the draws that are not on record. */
    draws = new Map();
    constructor(graph, run, roots, 
    /** It hears of each generated credential. */
    secrets) {
        this.graph = graph;
        this.run = run;
        this.roots = roots;
        this.secrets = secrets;
    }
    set(taskId, product) {
        this.products.set(taskId, product);
        for (const [key, value] of Object.entries(product.memory ?? {})) {
            const position = this.graph.positionOf(taskId);
            const slot = this.slotOf(taskId, key);
            const writes = this.memoryWrites.get(slot) ?? [];
            const before = writes.findLastIndex((write) => this.graph.positionOf(write.taskId) <= position);
            writes.splice(before + 1, 0, { taskId, value });
            this.memoryWrites.set(slot, writes);
        }
    }
    /** Takes what each task last gave its readers from a history, for work that follows attempts that are over. */
    restoreAll(run = this.run, through) {
        for (const taskId of run.tasks.keys()) {
            const result = (0,_recovery_changes_js__WEBPACK_IMPORTED_MODULE_7__/* .steadyResultOf */ .Jn)(run, taskId, through);
            if (result)
                this.set(taskId, productOf(result));
        }
    }
    generated(generator) {
        const { place } = generator;
        const draw = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .drawsOf */ .bJ)(this.run)?.get(place) ?? this.draws.get(place) ?? newDraw(place);
        this.draws.set(place, draw);
        const value = new _matching_generators_js__WEBPACK_IMPORTED_MODULE_6__/* .Generators */ .ht(draw.seed, draw.timeMs).valueOf(generator.token);
        if (generator.isSecret)
            this.secrets?.add(value);
        return value;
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
        const newest = this.memoryWrites
            .get(this.slotOf(readerId, key))
            ?.findLast((write) => this.graph.positionOf(write.taskId) < position);
        return newest ? newest.value : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(this.planOf(readerId).memory, [key]);
    }
    planOf(taskId) {
        return (0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .planOf */ .XC)(this.graph.plan, this.graph.find(taskId) ?? this.graph.find((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensatedIdOf */ .S7)(taskId)));
    }
    /** Each file has a working memory of its own. */
    slotOf(taskId, key) {
        return `${this.planOf(taskId).file}\0${key}`;
    }
    /** `onMasked` hears of each task whose redacted output was read in place of the real one. */
    lookupFor(reader, onMasked) {
        return this.lookup(reader, (taskId, path) => this.readTask(taskId, path, onMasked));
    }
    /** `lookupFor`, with what each task gave in this attempt in place of a pinned output, unless `staysPinned`. */
    freshLookupFor(reader, staysPinned) {
        return this.lookup(reader, (taskId, path) => {
            const fresh = path[0] === 'output' && !staysPinned?.(taskId) ? this.products.get(taskId)?.fresh : undefined;
            return fresh === undefined ? this.readTask(taskId, path) : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(fresh, path.slice(1));
        });
    }
    lookup(reader, readTask) {
        const plan = (0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .planOf */ .XC)(this.graph.plan, reader);
        const roots = this.rootsIn(plan);
        const lookup = (path) => {
            const [root, name, ...rest] = path;
            if (root === 'inputs' || root === 'github')
                return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(roots[root], path.slice(1));
            if (name === undefined)
                return root === 'vars' ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(reader.vars, () => null) : undefined;
            // Only what a set-up hands down reads this: `files.FILE.PATH` is PATH as that file reads it.
            if (root === 'files')
                return this.lookupFor({ id: '', file: name, vars: {} })(rest);
            if (root === 'env')
                return (0,_environment_values_js__WEBPACK_IMPORTED_MODULE_11__/* .variableOf */ .Qn)(plan, roots, name, lookup);
            const generator = (0,_workflow_generated_js__WEBPACK_IMPORTED_MODULE_8__/* .generatorAt */ .P)(path);
            if (generator)
                return this.generated(generator);
            if (root === 'memory')
                return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(this.memoryFor(reader.id, name), rest);
            if (root === 'run')
                return this.failures.get(reader.id)?.text;
            if (root === 'tasks')
                return readTask(name, rest);
            const variable = Object.hasOwn(reader.vars, name) ? reader.vars[name] : undefined;
            return variable && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)((0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_9__/* .render */ .XX)(variable, lookup), rest);
        };
        return lookup;
    }
    readTask(taskId, [field, ...path], onMasked) {
        if (field === 'state' || field === 'error')
            return this.stateOf(taskId)[field];
        const product = this.products.get(taskId);
        const task = product?.withheld || product?.output === undefined ? this.graph.find(taskId) : undefined;
        // A sub-workflow's inputs only pass values on, so a secret among them is read where it came from.
        if (task?.work.type === 'subworkflow_input' && product?.withheld)
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)((0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_9__/* .render */ .XX)(task.work.input, this.lookupFor(task, onMasked)), path);
        // So is one among a file's outputs. A teardown also gets those that a failed set-up had come far enough to give.
        const passedOn = task?.work.type === 'file_boundary' && (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_10__/* .fieldsOf */ .Pf)(task.work.outputs)[path[0] ?? ''];
        if (passedOn)
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)((0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_9__/* .render */ .XX)(passedOn, this.lookupFor(task, onMasked)), path.slice(1));
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(product?.failedOutput ?? product?.output, path);
        if (product?.unpredictable && value === undefined)
            throw new Unpredictable();
        if (product?.withheld && value !== undefined && (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .isMasked */ .So)(value))
            onMasked?.(taskId);
        return value;
    }
}
function newDraw(place) {
    return { place, seed: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), timeMs: Date.now() };
}
function productOf({ output, memory, withheld }) {
    return { output, memory, withheld };
}
/** What the readers of a result got: its own output, or the earlier one that stood in for it. */
function productGivenBy(run, result) {
    const hadStandIn = result.pinned === true || result.heldIn !== undefined;
    if (result.failure && !hadStandIn)
        return { failedOutput: result.output, withheld: result.withheld };
    return productOf((hadStandIn ? (0,_recovery_changes_js__WEBPACK_IMPORTED_MODULE_7__/* .steadyResultOf */ .Jn)(run, result.taskId, result.attempt) : undefined) ?? result);
}
/** `product`, with an earlier output for its readers. A secret in that was never stored, so the live one fills in. */
function pinnedTo({ output: earlier }, product) {
    if (earlier === undefined)
        return product;
    const output = unmasked(earlier, product.output);
    return { ...product, output, fresh: product.output, withheld: (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .isMasked */ .So)(output) };
}
function unmasked(earlier, live) {
    if (!(0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .isMasked */ .So)(earlier))
        return earlier;
    if (Array.isArray(earlier))
        return earlier.map((item, index) => unmasked(item, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(live, [index])));
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(earlier))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(earlier, (item, key) => unmasked(item, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(live, [key])));
    return live ?? earlier;
}


/***/ }),

/***/ 73066:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Co: () => (/* binding */ resultSeenIn),
/* harmony export */   GU: () => (/* binding */ sourcesToNote),
/* harmony export */   Jn: () => (/* binding */ steadyResultOf),
/* harmony export */   bp: () => (/* binding */ hasChangedSince),
/* harmony export */   jG: () => (/* binding */ keptListsOf),
/* harmony export */   sI: () => (/* binding */ listsToKeep)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95212);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55591);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51753);
// Whether a value that tasks read is still what an earlier attempt had, also where that was not kept.






/** The success whose output later tasks were given in `attempt`. */
function steadyResultOf(run, taskId, attempt = Infinity) {
    return (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, taskId).results.findLast((result) => result.state === 'succeeded' && !result.pinned && result.attempt <= attempt);
}
/** How a task stood at the end of `attempt`, unless the record of that is lost. */
function resultIn({ run, newRunner }, taskId, attempt) {
    const last = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, taskId).results.findLast((result) => result.attempt <= attempt);
    return !newRunner || last?.attempt === attempt ? last : undefined;
}
/** `steadyResultOf`, if the task is known to have succeeded in that attempt. */
function resultSeenIn(situation, taskId, attempt) {
    const hadSucceeded = resultIn(situation, taskId, attempt)?.state === 'succeeded';
    return hadSucceeded ? steadyResultOf(situation.run, taskId, attempt) : undefined;
}
/** What nothing on record shows to be the same counts as changed. */
function hasChangedSince(situation, { name, giver, path, isState, isVariable }, attempt) {
    const { run, newRunner } = situation;
    if (!giver) {
        // A run on one machine keeps its inputs, but its retry reads the environment anew.
        if (!newRunner && !isVariable)
            return false;
        const then = run.attempts.find((earlier) => earlier.attempt === attempt)?.inputDigests?.[name];
        // An answer given on one machine opens an attempt that executes nothing, and so notes nothing.
        const latest = run.attempts.findLast(({ inputDigests }) => newRunner || inputDigests);
        return then === undefined || then !== latest?.inputDigests?.[name];
    }
    const now = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, giver.id).current;
    if (isState)
        return resultIn(situation, giver.id, attempt)?.state !== now?.state;
    if (now?.state !== 'succeeded')
        return false;
    const then = resultSeenIn(situation, giver.id, attempt);
    // If that attempt's record is lost, an observation that is reused may be one from after the mutation.
    if (now.disposition === 'reused' && (then || now.nature !== 'observation'))
        return false;
    if (then?.output !== undefined)
        return !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(then.output, path), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(now.output, path));
    return then?.readDigests?.[name] === undefined || then.readDigests[name] !== now.readDigests?.[name];
}
/** By giver, and under `''` for inputs and variables: the values whose digests an attempt must note for `hasChangedSince`. */
const sourcesToNote = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((situation) => {
    const { tasks } = situation.graph.plan;
    const steering = tasks.flatMap((task) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_4__/* .conditionSourcesOf */ .BC)(situation, task));
    const steeringInputs = new Set(steering.filter(({ giver }) => !giver).map(_sources_js__WEBPACK_IMPORTED_MODULE_4__/* .holderOf */ .Kd));
    const read = tasks
        .flatMap((task) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_4__/* .inputSourcesOf */ .av)(situation, task))
        .filter((source) => source.giver !== undefined || steeringInputs.has((0,_sources_js__WEBPACK_IMPORTED_MODULE_4__/* .holderOf */ .Kd)(source)));
    const sources = new Map([...steering, ...read].filter(({ isState }) => !isState).map((source) => [source.name, source]));
    return (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)([...sources.values()].map((source) => [source.giver?.id ?? '', source]));
});
/** By giver: the parts of its output that are the items of a `foreach`, which even a public checkpoint keeps. */
const listsToKeep = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((situation) => {
    const paths = situation.graph.plan.tasks.filter(_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv).map((list) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_4__/* .directSourceOf */ .Gw)(situation, list));
    return (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(paths.flatMap((path) => (path ? [[path[1] ?? '', path.slice(3)]] : [])));
});
/** Those parts, as a result that has no output kept them. */
function keptListsOf(situation, { taskId, lists = {} }) {
    return (listsToKeep(situation).get(taskId) ?? []).flatMap((path) => {
        const items = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(lists, [path.join('.')]);
        return Array.isArray(items) ? { path, items } : [];
    });
}


/***/ }),

/***/ 51753:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ conditionSourcesOf),
/* harmony export */   C9: () => (/* binding */ preparersOf),
/* harmony export */   Cw: () => (/* binding */ listSourcesOf),
/* harmony export */   FD: () => (/* binding */ isAssertion),
/* harmony export */   Gw: () => (/* binding */ directSourceOf),
/* harmony export */   I: () => (/* binding */ reactsToStates),
/* harmony export */   Kd: () => (/* binding */ holderOf),
/* harmony export */   av: () => (/* binding */ inputSourcesOf),
/* harmony export */   u0: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _kernel_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80782);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_suite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22417);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96517);
/* harmony import */ var _workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28889);
// Where the values that a task reads come from. Tasks that only pass values on are looked through.





/** What decides whether a task is skipped: its `when` or `while`, and its routers. Or which children a list has. */
function conditionSourcesOf(workflow, task) {
    const routers = (task.routeGuards ?? []).flatMap((id) => workflow.graph.find(id) ?? []);
    return [
        ...(task.when ? sourcesOf(workflow, task, [task.when.expression]) : []),
        ...routers.flatMap((router) => sourcesOf(workflow, router, (0,_workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_3__/* .templatesOf */ .r)(router))),
        ...listSourcesOf(workflow, task),
    ];
}
function listSourcesOf(workflow, task) {
    return task?.work.type === 'list' ? sourcesOf(workflow, task, [task.work.source]) : [];
}
/** Where a list's items are a part of a task's output that nothing has computed on: the path that reads that part. */
function directSourceOf(workflow, list) {
    const follow = (reader, template, rest) => {
        if (template && 'map' in template)
            return follow(reader, template.map[rest[0] ?? ''], rest.slice(1));
        if (!template || !('expression' in template) || !('path' in template.expression))
            return undefined;
        const path = [...template.expression.path, ...rest];
        const [root, name = '', ...within] = path;
        if (root === 'vars')
            return follow(reader, reader.vars[name], within);
        const giver = root === 'tasks' && within[0] === 'output' ? workflow.graph.find(name) : undefined;
        if (!giver || !onlyComputes(workflow, giver))
            return giver && path;
        const { work } = giver;
        const passedOn = work.type === 'subworkflow_input' ? work.input : 'outputs' in work ? work.outputs : undefined;
        return follow(giver, passedOn, within.slice(1));
    };
    return list.work.isFile ? undefined : follow(list, list.work.source, []);
}
/** What a task's call is given, and what an assertion compares that with. */
function inputSourcesOf(workflow, task) {
    if (task.work.type !== 'call')
        return [];
    const { input } = task.work.call;
    const action = (0,_kernel_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .actionOf */ .qj)((0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_1__/* .planOf */ .XC)(workflow.graph.plan, task), workflow.kinds, task.work.call);
    const shared = (action?.sharedEnv ?? []).map((variable) => ({ path: ['env', variable] }));
    const judged = task.expect && isAssertion(workflow, task) ? [task.expect] : [];
    return sourcesOf(workflow, task, [input, ...shared, ...judged]);
}
function sourcesOf(workflow, reader, nodes) {
    return trace(workflow, reader, nodes, computedIn(workflow));
}
/** The paths that nodes read, with each variable replaced by what it reads. */
function pathsThroughVariables({ vars }, nodes) {
    const variables = new Set();
    const collect = (node) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)(node).flatMap((path) => {
        const [root, name = ''] = path;
        if (root !== 'vars')
            return [path];
        const variable = Object.hasOwn(vars, name) ? vars[name] : undefined;
        if (!variable || variables.has(variable))
            return [];
        variables.add(variable);
        return collect(variable);
    });
    return nodes.flatMap(collect);
}
/** A plain value of `spec.env` stands for what it reads. */
function throughSpecEnv({ env }, path) {
    const [root, name = ''] = path;
    const value = root === 'env' && env && Object.hasOwn(env.values, name) ? env.values[name] : undefined;
    return env && value ? pathsThroughVariables(env, [value]) : [path];
}
/** Whether a task runs however its needs ended, and its condition asks how they did. */
function reactsToStates(task) {
    return (task.always === true &&
        pathsThroughVariables(task, task.when ? [task.when.expression] : []).some(([root, , field]) => root === 'run' || (root === 'tasks' && field !== 'output')));
}
function onlyComputes({ kinds }, { work }) {
    if (work.type !== 'call')
        return true;
    const { traits } = kinds.get(work.call.kind) ?? {};
    return !traits || traits.effectClass === 'internal_state';
}
/** A task that judges what others gave, such as `builtin.assert`. */
function isAssertion(workflow, task) {
    const { work } = task;
    if (work.type !== 'call' || !onlyComputes(workflow, task))
        return false;
    const { asserts, traits } = workflow.kinds.get(work.call.kind) ?? {};
    // One that also passes values on must give the pinned ones, so it cannot judge afresh.
    return asserts ?? (task.expect !== undefined && !traits && workflow.graph.readsOf(task.id).length === 0);
}
/** The tasks on the runner that may have put what they read into a file, or into their output, for `task`. */
function preparersOf(situation, task) {
    return situation.graph
        .ancestorsOf(task)
        .filter((ancestor) => !situation.mayOutlastRunner(ancestor.id) && !onlyComputes(situation, ancestor));
}
/** By task: all that goes into each one that only computes. In plan order, so that a long chain needs no deep stack. */
const computedIn = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((workflow) => {
    const computed = new Map();
    for (const task of workflow.graph.plan.tasks) {
        if (!onlyComputes(workflow, task))
            continue;
        const writers = (task.after ?? []).flatMap((id) => computed.get(id) ?? []);
        const children = 'children' in task.work ? task.work.children : [];
        const sources = [
            ...trace(workflow, task, (0,_workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_3__/* .templatesOf */ .r)(task), computed),
            ...children.flatMap((id) => fromOutput(workflow, id, [], computed)),
            ...writers,
        ];
        computed.set(task.id, distinct(sources).map(indirectly));
    }
    return computed;
});
function trace(workflow, reader, nodes, computed) {
    const paths = pathsThroughVariables(reader, nodes).flatMap((path) => throughSpecEnv((0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_1__/* .planOf */ .XC)(workflow.graph.plan, reader), path));
    return distinct(paths.flatMap(([root, ...path]) => {
        if (root === 'env')
            return { name: [root, ...path].join('.'), path, isVariable: true, isIndirect: false };
        if (root === 'inputs')
            return { name: [root, ...path].join('.'), path, isIndirect: false };
        if (root === 'memory')
            return (reader.after ?? []).flatMap((id) => computed.get(id) ?? []);
        const [id = '', field, ...within] = path;
        const giver = root === 'tasks' ? workflow.graph.find(id) : undefined;
        if (field === 'output')
            return giver ? fromOutput(workflow, id, within, computed) : [];
        // "Roll back if the deployment failed" speaks of the attempt that it is in.
        if (!giver || reader.always)
            return [];
        return { name: `tasks.${id}.state`, giver, path: [], isState: true, isIndirect: false };
    }));
}
function fromOutput(workflow, taskId, path, computed) {
    const giver = workflow.graph.find(taskId);
    if (!giver)
        return [];
    if (!onlyComputes(workflow, giver))
        return [{ name: ['tasks', taskId, 'output', ...path].join('.'), giver, path, isIndirect: false }];
    const { work } = giver;
    const [key = '', index, field = 'output', ...rest] = path;
    const fields = work.type === 'subworkflow_input' ? work.input : 'outputs' in work && work.outputs;
    const passedOn = fields && 'map' in fields && Object.hasOwn(fields.map, key) ? fields.map[key] : undefined;
    if (passedOn)
        return trace(workflow, giver, [passedOn], computed).map(indirectly);
    const child = !fields && 'children' in work && key === 'items' ? work.children[Number(index)] : undefined;
    if (child !== undefined)
        return field === 'output' ? fromOutput(workflow, child, rest, computed).map(indirectly) : [];
    return computed.get(taskId) ?? [];
}
function indirectly(source) {
    return source.isIndirect ? source : { ...source, isIndirect: true };
}
function distinct(sources) {
    return [...new Map(sources.map((source) => [`${source.name} ${source.isIndirect}`, source])).values()];
}
/** What a source is a part of: its task's id, or such as `inputs.release` and `env.STAGE`. */
function holderOf({ giver, name }) {
    return giver?.id ?? name.split('.', 2).join('.');
}


/***/ }),

/***/ 70009:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ checkInput)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10339);
/* harmony import */ var _coerce_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24552);




/** Checks a rendered `with`, and returns it with its scalars fitted to their fields. */
function checkInput(kind, input, template, task) {
    const fitted = (0,_coerce_js__WEBPACK_IMPORTED_MODULE_3__/* .coerce */ .a)(kind.inputSchema, input);
    const findings = findingsOf(kind, fitted, task).map((finding) => {
        const { at = [], message } = finding;
        const source = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(input, at) === null ? placeholderAt(template, at) : undefined;
        return source === undefined ? finding : { ...finding, message: `${source} has no value: ${message}` };
    });
    if (findings.length === 0)
        return fitted;
    const message = findings.map((finding) => finding.message).join('; ');
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, { findings, outcome: 'not_applied' });
}
/** The path that fills the field at `at`, if that is one placeholder. */
function placeholderAt(template, [key, ...rest]) {
    if (!template)
        return undefined;
    if ('expression' in template)
        return key === undefined && 'path' in template.expression ? template.expression.path.join('.') : undefined;
    if ('list' in template)
        return placeholderAt(template.list[Number(key)], rest);
    return 'map' in template && key !== undefined ? placeholderAt(template.map[key], rest) : undefined;
}
function findingsOf(kind, input, task) {
    if (kind.validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .approximate */ .H7)(input))) {
        return (kind.check?.(input, task) ?? []).map(({ message, at }) => ({
            message,
            at: at === undefined ? [] : [at],
        }));
    }
    return (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_2__.describeViolations)(kind.inputSchema, input, kind.validate.errors).map(({ path, message, help }) => ({
        message: help === undefined ? message : `${message} (${help})`,
        at: path,
    }));
}


/***/ })

};
