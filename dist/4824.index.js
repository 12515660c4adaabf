export const id = 4824;
export const ids = [4824];
export const modules = {

/***/ 52430:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Gq: () => (/* binding */ reachable),
/* harmony export */   Kt: () => (/* binding */ outputReadsIn),
/* harmony export */   Q5: () => (/* binding */ TaskGraph),
/* harmony export */   aR: () => (/* binding */ startsRegardless),
/* harmony export */   p9: () => (/* binding */ callsOf),
/* harmony export */   r3: () => (/* binding */ templatesOf)
/* harmony export */ });
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96517);


/** A plan's tasks, with the lookups that scheduling and recovery need. */
class TaskGraph {
    plan;
    positions;
    dependents;
    needs = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((task) => task.needs.flatMap((id) => this.find(id) ?? []));
    reads;
    constructor(plan) {
        this.plan = plan;
        this.positions = new Map(plan.tasks.map(({ id }, position) => [id, position]));
    }
    /** A task outside the plan, such as a compensation, comes after all of it. */
    positionOf(taskId) {
        return this.positions.get(taskId) ?? this.plan.tasks.length;
    }
    find(taskId) {
        return this.plan.tasks[this.positionOf(taskId)];
    }
    needsOf(task) {
        return this.needs(task);
    }
    dependentsOf({ id }) {
        this.dependents ??= groupBy(this.plan.tasks.flatMap((dependent) => dependent.needs.map((need) => [need, dependent])));
        return this.dependents.get(id) ?? [];
    }
    /** In plan order. A task that `isKnown` is left out, with all that only it leads to. */
    ancestorsOf(task, isKnown) {
        const unknownNeeds = (next) => this.needsOf(next).filter((need) => !isKnown?.(need));
        return [...reachable(task, unknownNeeds)].sort((left, right) => this.positionOf(left.id) - this.positionOf(right.id));
    }
    hasAncestor(task, test) {
        for (const ancestor of reachable(task, this.needs))
            if (test(ancestor))
                return true;
        return false;
    }
    /** Who reads which part of a task's output. */
    readsOf(taskId) {
        return (this.reads ??= this.collectReads()).get(taskId) ?? [];
    }
    collectReads() {
        const { tasks, outputs } = this.plan;
        const reads = groupBy([
            ...tasks.flatMap((task) => outputReadsIn(templatesOf(task), task)),
            ...outputReadsIn(outputs ? [outputs.template, ...Object.values(outputs.vars)] : []),
        ]);
        // An aggregate passes its children's outputs on, so whoever reads it reads them.
        for (const task of tasks.toReversed()) {
            if (task.work.type !== 'aggregate' && task.work.type !== 'loop_aggregate')
                continue;
            const passedOn = (reads.get(task.id) ?? []).filter(({ path }) => path[0] !== 'iterations');
            for (const [index, child] of task.work.children.entries()) {
                const own = passedOn
                    .filter(({ path: [, item, field] }) => (item ?? `${index}`) === `${index}` && (field ?? 'output') === 'output')
                    .map(({ reader, path }) => ({ reader, path: path.slice(3) }));
                reads.set(child, [...(reads.get(child) ?? []), ...own]);
            }
        }
        return reads;
    }
}
/** The nearest first, and only as far as the caller reads. */
function* reachable(start, neighbours) {
    const found = new Set(neighbours(start));
    for (const task of found) {
        yield task;
        for (const next of neighbours(task))
            found.add(next);
    }
}
/** Each with the id of the task whose output it reads. */
function outputReadsIn(templates, reader) {
    return templates
        .flatMap((template) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(template))
        .filter(([root, , field]) => root === 'tasks' && field === 'output')
        .map(([, id = '', , ...path]) => [id, { reader, path }]);
}
function templatesOf({ work, vars, when, produces, reconcile }) {
    return [
        ...Object.values(vars),
        when?.expression,
        produces,
        reconcile?.call.input,
        reconcile?.notApplied,
        work.type === 'call' ? work.call.input : undefined,
        work.type === 'router' ? work.select : undefined,
        work.type === 'loop_aggregate' ? work.condition.expression : undefined,
        work.type === 'subworkflow_input' ? work.input : undefined,
        work.type === 'subworkflow_aggregate' ? work.outputs : undefined,
    ].filter((template) => template !== undefined);
}
function callsOf({ work, reconcile, compensate }) {
    return [work.type === 'call' ? work.call : undefined, reconcile?.call, compensate?.call].filter((call) => !!call);
}
function groupBy(pairs) {
    const groups = new Map();
    for (const [key, value] of pairs) {
        const group = groups.get(key) ?? [];
        group.push(value);
        groups.set(key, group);
    }
    return groups;
}
/** Such a task starts however its needs ended. */
function startsRegardless(task) {
    return task.always === true || 'children' in task.work;
}


/***/ }),

/***/ 83291:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RL: () => (/* binding */ doubtWording),
/* harmony export */   YH: () => (/* binding */ questionOf),
/* harmony export */   km: () => (/* binding */ approvalQuestion)
/* harmony export */ });
function approvalQuestion({ remote }, approval, { summary }) {
    const { taskId, approvalId, effectId, inputDigest, resolution } = approval;
    return {
        kind: 'question.asked',
        task: taskId,
        facts: {
            id: remote?.questionId(inputDigest),
            reason: resolution ? 'offer' : 'approval',
            verbs: resolution ? ['approve'] : ['approve', 'reject'],
            approvalId,
            effectId,
        },
        values: {
            title: resolution ? `${taskId} was rejected` : `${taskId} needs approval`,
            explanation: `It would do this: ${summary}. An approval covers this task with this input.`,
        },
    };
}
function questionOf(asker, task, ask, presence) {
    const { title, explanation, verbs, hint } = wordingOf(asker, task, ask, presence);
    const effectId = presence.state === 'doubt' ? presence.effect?.effectId : undefined;
    const commands = verbs.map((verb) => `agentctl resume ${asker.ledger.run.created.runId} --decision "${verb} ${task.id}"`);
    const localHint = effectId === undefined ? `Decide with ${commands.join(' or ')}` : hint;
    return {
        kind: 'question.asked',
        task: task.id,
        facts: { id: asker.remote?.questionId(), reason: ask.reason, verbs, effectId },
        values: { title, explanation, hint: asker.remote ? hint : localHint },
    };
}
function wordingOf({ ledger }, task, ask, presence) {
    const { id } = task;
    const applied = presence.state === 'absent' ? '' : `Attempt ${presence.attempt} applied it`;
    const choice = 'Answer reuse to go on with what is there, or rerun to do it once more.';
    const either = (title, why, hint) => ({
        title,
        explanation: `${why} ${choice}`,
        verbs: ['reuse', 'rerun'],
        hint,
    });
    switch (ask.reason) {
        case 'doubt': {
            const probe = ledger.run.tasks.get(id)?.probes.at(-1);
            const hint = task.reconcile
                ? probe && `Its probe settled nothing: ${probe.message ?? unsettledFindings[probe.finding]}`
                : 'A reconcile: probe on this task would settle it without you.';
            return { ...doubtWording(id, presence.state === 'doubt' ? presence : undefined), hint };
        }
        case 'already-there': {
            const { former } = ask;
            const why = former
                ? `${former.id}, which the workflow no longer has, ${former.hadSameInput ? 'ran with the same input' : 'made the same sort of change, and this task is new'}.`
                : 'Its probe held before this run had started it, so what is there may be someone else’s.';
            return {
                title: former?.hadSameInput === false
                    ? `${id} may be ${former.id} under a new name`
                    : `${id} seems to be done already`,
                explanation: `${why} Answer applied to take it as this task’s, or rerun to execute the task all the same.`,
                verbs: ['applied', 'rerun'],
            };
        }
        case 'input-changed':
            return either(`${id} was applied with another input`, `${applied}, and its resolved input has changed since.`);
        case 'expectations':
            return either(`${id} was applied, but not checked`, `${applied}, and its expectations failed or were never evaluated.`);
        case 'teardown':
            return either(`${id} ran before what it follows ran again`, `${applied}, and a task that it needs has changed the outside since.`);
        case 'unknown-scope':
            return either(`${id} may have lived only on its runner`, `${applied}, and nothing says whether that outlasts the runner.`, 'scope: runner or scope: external on this task would settle it without you.');
        case 'withheld':
            if (ask.onlyFiles)
                return either(`${id} was applied, but its work was not kept`, `${applied}, and no checkpoint holds what it made.`);
            return {
                title: `${id} was applied, but its output is not available`,
                explanation: `${applied}, and a later task reads a part of its output that was not kept, or was a secret. Only doing it once more gives that value.`,
                verbs: ['rerun'],
            };
    }
}
const unsettledFindings = {
    holds: 'it holds, but no probe is on record that showed "not applied" before the task started.',
    not_applied: 'it shows "not applied", but a teardown may have run since.',
    nothing: 'it neither held nor matched notApplied.',
};
function doubtWording(taskId, doubt) {
    return {
        title: `${taskId} may already have run`,
        explanation: `${doubt ? causeOf(doubt) : ''} Check whether it is in effect now.`,
        verbs: ['applied', 'not-applied'],
    };
}
function causeOf({ cause, effect, since, gaps }) {
    if (cause === 'compensation')
        return `It was applied, and attempt ${since} may have compensated it.`;
    if (cause === 'gap' || !effect) {
        const attempts = gaps.length > 1 ? `attempts ${gaps.join(', ')}` : `attempt ${since}`;
        return `No complete record of ${attempts} was found, and it could have started there.`;
    }
    const started = `Attempt ${effect.attempt} started ${effect.summary ?? effect.operation} at ${effect.time.slice(11, 19)} UTC`;
    if (cause === 'interrupted')
        return `${started} and the runner stopped before it ended.`;
    return `${started}, and it ended in a way that leaves the outcome open${effect.end?.message ? `: ${effect.end.message}` : ''}.`;
}


/***/ }),

/***/ 52708:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPostStep: () => (/* binding */ runPostStep)
});

// EXTERNAL MODULE: ./src/engine/questions.ts
var questions = __webpack_require__(83291);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var kernel_failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/ledger.ts
var kernel_ledger = __webpack_require__(24972);
// EXTERNAL MODULE: ./src/checkpoint/checkpointer.ts
var checkpointer = __webpack_require__(58201);
// EXTERNAL MODULE: ./src/checkpoint/remote-state.ts + 3 modules
var remote_state = __webpack_require__(34142);
// EXTERNAL MODULE: ./src/checkpoint/state-name.ts
var state_name = __webpack_require__(21975);
;// CONCATENATED MODULE: ./src/checkpoint/interrupted.ts








/** Ends and seals, from its journal, an attempt whose process died on this runner. Without a journal it stays a gap. */
async function sealInterrupted({ history, host }, target) {
    const [stored] = await history.listRuns();
    if (!stored)
        return undefined;
    const { journal, events } = await history.continueRun(stored.runId);
    try {
        const ledger = new kernel_ledger/* Ledger */.O(host.secrets, journal, events);
        const id = (0,state_name/* stateIdOf */.o6)(target.identity);
        const attempt = ledger.run.attempts.at(-1);
        // It died while it restored an earlier attempt, which is not ours to seal.
        if (attempt?.identity !== id || attempt.ci?.attempt !== String(target.attempt))
            return undefined;
        const root = target.resumeFrom === undefined ? id : (0,state_name/* parseStateName */.kg)(target.resumeFrom).root;
        const name = { id, root, attempt: attempt.attempt };
        if (!attempt.end)
            endInterrupted(ledger, name);
        if (target.ambiguous === undefined) {
            const state = new remote_state/* RemoteState */.a(target, id);
            const head = target.store.lossless ? (await state.load())?.run.head : undefined;
            if (head !== undefined && !events.some(({ hash }) => hash === head)) {
                throw new errors/* AgentctlError */.Fj('storage', 'another process has written to this state');
            }
            await new checkpointer/* Checkpointer */.K(state, ledger, history).seal();
        }
        return { run: ledger.run, events: ledger.events, state: (0,state_name/* formatStateName */.UT)(name) };
    }
    finally {
        await journal.close();
    }
}
function endInterrupted(ledger, name) {
    for (const [task, { state }] of ledger.run.tasks) {
        if (state === 'running')
            ledger.record({ kind: 'task.ended', task, facts: { state: 'cancelled', disposition: 'executed' } });
    }
    for (const question of doubtsOf(ledger.run, name))
        ledger.record(question);
    const failure = new kernel_failure/* TaskError */.I('cancelled', 'the step crashed or was killed before the run ended').toFailure();
    ledger.record({
        kind: 'attempt.ended',
        facts: { verdict: 'cancelled', failureKind: 'cancelled' },
        values: { failure },
    });
}
/** The mutations that were in flight, and that no probe will settle. */
function doubtsOf({ effects, workflow }, name) {
    const probed = new Set(workflow.tasks.filter((task) => task.probed).map(({ id }) => id));
    return [...effects.values()]
        .filter((effect) => effect.attempt === name.attempt && !effect.end && !effect.progress && !probed.has(effect.taskId))
        .filter((effect) => (0,kernel_effect/* outlastsRunner */.oI)(effect) && !(0,kernel_effect/* safeToRepeat */._r)(effect))
        .map((effect) => {
        const { taskId, effectId, attempt } = effect;
        const { verbs, ...values } = (0,questions/* doubtWording */.RL)(taskId, {
            cause: 'interrupted',
            effect,
            since: attempt,
            gaps: [],
        });
        const facts = { id: (0,state_name/* questionIdOf */.NQ)(name), reason: 'doubt', verbs, effectId };
        return { kind: 'question.asked', task: taskId, facts, values };
    });
}

// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/github/handover.ts
var handover = __webpack_require__(66708);
// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: ./src/github/outcome.ts
var outcome = __webpack_require__(50623);
// EXTERNAL MODULE: ./src/github/publish.ts + 3 modules
var publish = __webpack_require__(87739);
// EXTERNAL MODULE: ./src/github/state-target.ts + 1 modules
var state_target = __webpack_require__(59559);
// EXTERNAL MODULE: ./src/github/step.ts + 2 modules
var github_step = __webpack_require__(38936);
// EXTERNAL MODULE: ./src/github/toolkit/process.ts
var toolkit_process = __webpack_require__(38587);
;// CONCATENATED MODULE: ./src/github/post-step.ts










/** Seals and reports an attempt whose main step crashed or was killed. That step has failed the job already. */
async function runPostStep(handoverText) {
    const secrets = (0,github_step/* maskedSecrets */.B)();
    const toolkit = (0,toolkit_process/* toolkitOfRunner */.aB)(process.env);
    const handover = JSON.parse(handoverText);
    try {
        const step = new github_step/* Step */.p(process.env, secrets, toolkit, handover);
        const attempt = await finishAttempt(step, handover);
        if (attempt)
            await (0,publish/* publish */.m)(step, (0,outcome/* outcomeOfRun */.z_)(attempt));
    }
    catch (error) {
        new log/* Log */.t(secrets).warn(handover.ended
            ? `The attempt had ended, and its reports may be incomplete: ${(0,errors/* messageOf */.bD)(error)}`
            : `The interrupted attempt could not be sealed: ${(0,errors/* messageOf */.bD)(error)}. A re-run asks about what it cannot know.`);
    }
    finally {
        await toolkit.close();
    }
}
async function finishAttempt(step, { ended, storeDigest }) {
    const session = step.openSession();
    if (ended) {
        const events = await session.history.readEvents(ended.runId);
        return { run: (0,fold/* foldEvents */.v0)(events), events, state: ended.state };
    }
    // The seal would go to another store, or be saved without its key.
    if ((0,handover/* storeDigestOf */.bI)(step.inputs) !== storeDigest)
        throw new Error('the runner gave the post step another state-url or encryption-key than the step');
    return (0,state_target/* withStateTarget */.dD)(step, (target) => sealInterrupted(session, { ...target, resumeFrom: step.inputs.resumeFrom }));
}


/***/ }),

/***/ 38587:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P7: () => (/* binding */ distFolder),
/* harmony export */   aB: () => (/* binding */ toolkitOfRunner)
/* harmony export */ });
/* unused harmony export ToolkitProcess */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _protocol_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16660);







/** Where the stubs of the bundle's programs are. */
const distFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(process.argv[1] ?? '');
function toolkitOfRunner(env) {
    return new ToolkitProcess((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(distFolder, 'action.js'), env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), env);
}
/**
 * Runs the toolkit's cache and artifact clients in a child process, one call at a time. They pack files relative
 * to the workspace, report faults only by printing annotations, cannot be aborted, and can throw outside any
 * promise. In a child, they get a folder of their own, their output is ours to read, and they can be stopped.
 */
class ToolkitProcess {
    program;
    env;
    running;
    folder;
    /** `program` is `dist/action.js`. */
    constructor(program, parentFolder, env) {
        this.program = program;
        this.env = env;
        // The cache client puts paths on tar's command line without quotes.
        this.folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(/\s/.test(parentFolder) ? (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)() : parentFolder, 'agentctl-toolkit-'));
    }
    call(request, { tries, timeoutMs }) {
        const { child, lines } = (this.running ??= this.start());
        const output = [];
        return new Promise((resolve, reject) => {
            const settle = ({ result, error }) => {
                clearTimeout(timer);
                lines.off('line', onLine).off('close', onClose);
                if (error === undefined)
                    resolve({ result, output: output.join('\n') });
                else
                    reject(new Error(withoutSignatures(error)));
            };
            const giveUp = (error) => {
                settle({ error });
                this.stop();
            };
            const onClose = () => giveUp("the toolkit's process ended unexpectedly");
            const onLine = (line) => {
                const [, tried, reason] = /^Attempt (\d+) of \d+ failed with error: (.*)\. Retrying/.exec(line) ?? [];
                if (line.startsWith(_protocol_js__WEBPACK_IMPORTED_MODULE_6__/* .REPLY_PREFIX */ .E9))
                    settle(JSON.parse(line.slice(_protocol_js__WEBPACK_IMPORTED_MODULE_6__/* .REPLY_PREFIX */ .E9.length)));
                else if (reason && Number(tried) >= tries)
                    giveUp(reason);
                else
                    output.push(withoutSignatures(line));
            };
            const timer = setTimeout(() => giveUp(`no answer within ${timeoutMs / 1000} s`), timeoutMs);
            lines.on('line', onLine).on('close', onClose);
            child.stdin.write(`${JSON.stringify(request)}\n`);
        });
    }
    /** Lets the toolkit load while the workflow compiles and runs. */
    warmUp() {
        this.running ??= this.start();
    }
    async close() {
        this.stop();
        // Windows may hold the folder of a process that was just killed. That must not fail the step.
        await Promise.allSettled([(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(this.folder, { recursive: true, force: true, maxRetries: 3 })]);
    }
    stop() {
        this.running?.child.kill('SIGKILL');
        this.running = undefined;
    }
    start() {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [this.program, _protocol_js__WEBPACK_IMPORTED_MODULE_6__/* .SERVE_ARGUMENT */ .mp], {
            cwd: this.folder,
            env: { ...this.env, GITHUB_WORKSPACE: this.folder, RUNNER_TEMP: this.folder },
            stdio: ['pipe', 'pipe', 'ignore'],
        });
        const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_5__.createInterface)({ input: child.stdout }).on('close', () => {
            if (this.running?.child === child)
                this.stop();
        });
        for (const emitter of [child, child.stdin])
            emitter.on('error', () => lines.close());
        return { child, lines };
    }
}
function withoutSignatures(text) {
    return text.replace(/\bsig=[^&\s"]+/g, 'sig=***');
}


/***/ }),

/***/ 16660:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ REPLY_PREFIX),
/* harmony export */   mp: () => (/* binding */ SERVE_ARGUMENT),
/* harmony export */   wO: () => (/* binding */ ENTRY_FILE)
/* harmony export */ });
/** The argument that makes the Action's program serve toolkit calls. */
const SERVE_ARGUMENT = '--serve-toolkit';
/** Starts the line that ends a call. The lines before it are what the toolkit printed. */
const REPLY_PREFIX = 'agentctl-reply ';
/** The one path ever given to the cache. An entry's version hashes it, so it is the same on every runner. */
const ENTRY_FILE = 'agentctl-checkpoint';


/***/ }),

/***/ 49014:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ agentCallOf)
/* harmony export */ });
/** The task's call, if the task is an agent. */
function agentCallOf({ work }) {
    return work.type === 'call' && work.call.kind === 'agent' ? work.call : undefined;
}


/***/ }),

/***/ 96517:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RN: () => (/* binding */ renderArguments),
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   XZ: () => (/* binding */ literalAt),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);



/** Fills a template. What is filled in is never rendered again. */
function render(template, lookup, at = []) {
    if ('literal' in template)
        return template.literal;
    if ('expression' in template)
        return evaluate(template.expression, lookup, at);
    if ('list' in template)
        return template.list.map((item, i) => render(item, lookup, [...at, i]));
    if ('map' in template)
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(template.map, (item, key) => render(item, lookup, [...at, key]));
    return template.text.map((part) => (typeof part === 'string' ? part : readText(part, lookup, at))).join('');
}
/** Fills a call's `with`. A placeholder that is a whole field gives that field as it is. */
function renderArguments(input, lookup, splices = {}) {
    if (!('map' in input))
        return render(input, lookup);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(input.map, (field, key) => {
        const splice = Object.hasOwn(splices, key) ? splices[key] : undefined;
        return splice && 'text' in field
            ? spliced(field.text, splice, lookup, [key])
            : render(field, lookup, [key]);
    });
}
function spliced(parts, splice, lookup, at) {
    const written = (some) => some.filter((part) => typeof part === 'string').join('');
    const texts = parts.map((part, i) => {
        if (typeof part === 'string')
            return part;
        // The text `null` would find nothing, and so pass an assertion that nothing is there.
        if (lookup(part) === null)
            throw fault(`${part.join('.')} is null`, at);
        const text = splice(readText(part, lookup, at), written(parts.slice(0, i)), written(parts.slice(i + 1)));
        if (typeof text === 'string')
            return text;
        throw fault(`${part.join('.')} ${text.refusal}`, at);
    });
    return texts.join('');
}
/** `and` and `or` stop at the first operand that decides, so a later one may read a path that is missing. */
function holds(expression, lookup, at = []) {
    if ('path' in expression)
        return isTruthy(read(expression.path, lookup, at));
    if ('not' in expression)
        return !holds(expression.not, lookup, at);
    if ('and' in expression)
        return expression.and.every((operand) => holds(operand, lookup, at));
    if ('or' in expression)
        return expression.or.some((operand) => holds(operand, lookup, at));
    const { left, operator, right } = expression;
    const value = read(left, lookup, at);
    if (operator === '==' || operator === '!=')
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonEqual */ .Zm)(value, right) === (operator === '==');
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(value) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(right))
        return orderings[operator].includes((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .compareNumbers */ .S$)(value, right));
    throw fault(`${operator} compares numbers, and ${left.join('.')} is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`, at);
}
/** Every path that a template or an expression may read. */
function pathsOf(node) {
    if ('literal' in node)
        return [];
    if ('expression' in node)
        return pathsOf(node.expression);
    if ('text' in node)
        return node.text.filter((part) => typeof part !== 'string');
    if ('list' in node)
        return node.list.flatMap(pathsOf);
    if ('map' in node)
        return Object.values(node.map).flatMap(pathsOf);
    if ('path' in node)
        return [node.path];
    if ('left' in node)
        return [node.left];
    if ('not' in node)
        return pathsOf(node.not);
    return ('and' in node ? node.and : node.or).flatMap(pathsOf);
}
/** What is written out at `path`. Of a map, that is the entries without placeholders. */
function literalAt(template, path) {
    if (!template || 'literal' in template)
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(template?.literal, path);
    const [key, ...rest] = path;
    if ('list' in template)
        return literalAt(template.list[Number(key)], rest);
    if (!('map' in template))
        return undefined;
    if (key !== undefined)
        return literalAt(template.map[key], rest);
    return Object.fromEntries(Object.entries(template.map).flatMap(([name, value]) => 'literal' in value ? [[name, value.literal]] : []));
}
const orderings = {
    '<': [-1],
    '<=': [-1, 0],
    '>': [1],
    '>=': [0, 1],
};
function evaluate(expression, lookup, at) {
    return 'path' in expression ? read(expression.path, lookup, at) : holds(expression, lookup, at);
}
function isTruthy(value) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(value))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .compareNumbers */ .S$)(value, 0) !== 0;
    return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}
function read(path, lookup, at) {
    const value = lookup(path);
    if (value === undefined)
        throw fault(`${path.join('.')} is missing`, at, nearestHint(path, lookup));
    return value;
}
function readText(path, lookup, at) {
    const value = read(path, lookup, at);
    if (!Array.isArray(value) && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value))
        return String(value);
    const hint = 'Name one of its fields, or make the placeholder the whole value.';
    throw fault(`${path.join('.')} is an ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}, which cannot stand inside text`, at, hint);
}
/** Says what the deepest part of the path that does exist holds. */
function nearestHint(path, lookup) {
    for (let length = path.length - 1; length >= (path[0] === 'tasks' ? 3 : 1); length--) {
        const parent = lookup(path.slice(0, length));
        if (parent === undefined)
            continue;
        const name = path.slice(0, length).join('.');
        if (Array.isArray(parent))
            return `${name} is a list of ${parent.length}.`;
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(parent))
            return `${name} is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(parent)}.`;
        const keys = Object.keys(parent);
        const closest = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(path[length] ?? '', keys);
        if (closest !== undefined)
            return `Did you mean ${name}.${closest}?`;
        return keys.length > 0 ? `${name} has: ${keys.slice(0, 20).join(', ')}.` : `${name} is empty.`;
    }
    return undefined;
}
function fault(message, at, hint) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, { findings: [{ message, at }], hint, outcome: 'not_applied' });
}


/***/ })

};
