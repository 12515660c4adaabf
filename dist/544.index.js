export const id = 544;
export const ids = [544,2777];
export const modules = {

/***/ 80370:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fork: () => (/* binding */ fork)
/* harmony export */ });
/* harmony import */ var _engine_local_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32777);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5817);
/* harmony import */ var _restoration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47133);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13417);




const fork = async (invocation) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_3__/* .openSession */ .f)(invocation);
    const source = await session.history.readRun(invocation.operand('RUN'));
    const start = await (0,_restoration_js__WEBPACK_IMPORTED_MODULE_2__/* .restoreStart */ .NJ)(invocation, source);
    const created = { mode: 'fork', parentRunId: source.created.runId };
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeOf */ .$)(invocation, await (0,_engine_local_run_js__WEBPACK_IMPORTED_MODULE_0__.startRun)(session, { ...start, created }));
};


/***/ }),

/***/ 84336:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ assignmentsOf),
/* harmony export */   V: () => (/* binding */ inputsOf)
/* harmony export */ });
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59624);
/* harmony import */ var _user_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83792);


/** `--inputs` or `--inputs-file`, and over it each `--input`. */
async function inputsOf(invocation) {
    const inline = invocation.text('inputs');
    const file = invocation.text('inputs-file');
    if (inline !== undefined && file !== undefined)
        invocation.refuse('give --inputs or --inputs-file, not both');
    const text = file === undefined ? inline : await (0,_user_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readUserFile */ .E1)(file, 4);
    const single = assignmentsOf(invocation, 'input');
    if (text === undefined)
        return single;
    return { ...(await (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .T)(text, file ?? '--inputs')), ...single };
}
function assignmentsOf(invocation, flag) {
    return Object.fromEntries(invocation.list(flag).map(_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAssignment */ .H));
}


/***/ }),

/***/ 5817:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* unused harmony export exitOf */
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60480);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54339);




/** The result of a command that ran something. A run that blocked, or stopped at a failure, is thrown. */
async function outcomeOf(invocation, run, { kind = 'RunOutcome', more, next } = {}) {
    const { runId, traceId } = run.created;
    const exit = exitOf(run);
    const hint = next ?? (exit && (await Promise.all(/* import() */[__webpack_require__.e(4060), __webpack_require__.e(4850)]).then(__webpack_require__.bind(__webpack_require__, 44850))).nextSteps(invocation, run));
    const isError = run.state === 'blocked' || stoppedAtFailure(run);
    const report = await reportOf(invocation, run, isError ? 'stderr' : 'stdout');
    if (exit && isError)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e(exit, faultOf(run), { runId, traceId, report, more }, hint);
    const output = run.attempts.at(-1)?.end?.output ?? null;
    // Without `spec.outputs` the output is every task's, which is too much to read.
    const showsOutput = output !== null && run.workflow.plan?.outputs;
    return {
        kind,
        data: { runId, traceId, state: run.state, output, ...more },
        text: report && [report, showsOutput && (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__.defuse)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(output, 2)), hint].filter(Boolean).join('\n'),
        exit,
    };
}
function exitOf({ state, attempts }) {
    if (state === 'succeeded')
        return undefined;
    if (state === 'cancelled')
        return 'cancelled';
    return state === 'failed' ? _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failureCategories */ .f[attempts.at(-1)?.end?.failureKind ?? 'error'] : 'blocked';
}
/** As opposed to a run that went on to its end past `failure: continue`, was refused, or is a copy. */
function stoppedAtFailure(run) {
    const { failureKind, failedTask } = run.attempts.at(-1)?.end ?? {};
    if (run.state !== 'failed' || failureKind === 'rejected' || run.created.mode === 'replay')
        return false;
    if (failureKind === 'budget' || failedTask === undefined)
        return true;
    const tasks = run.workflow.plan?.tasks;
    return tasks?.some(({ id, failure }) => failure === 'stop' && run.tasks.get(id)?.state === 'failed') ?? true;
}
function faultOf(run) {
    const { end, questions = [] } = run.attempts.at(-1) ?? {};
    if (run.state === 'blocked') {
        return `the run is blocked: ${questions.map(({ title, reason }) => title ?? reason).join('; ')}`;
    }
    const cause = end?.failure?.message ?? 'its cause was not recorded';
    return `${end?.failedTask === undefined ? 'the run' : `task "${end.failedTask}"`} failed: ${cause}`;
}
async function reportOf({ terminal }, run, stream) {
    if (terminal.mode !== 'human')
        return undefined;
    const [{ buildReport }, { renderTerminal }] = await Promise.all([
        __webpack_require__.e(/* import() */ 3992).then(__webpack_require__.bind(__webpack_require__, 53992)),
        __webpack_require__.e(/* import() */ 7496).then(__webpack_require__.bind(__webpack_require__, 87496)),
    ]);
    const report = buildReport(run);
    // The commands that follow the report know the database and the effects' ids, which its own advice does not.
    const next = run.state === 'succeeded' || run.attempts.at(-1)?.identity ? report.next : undefined;
    return renderTerminal({ ...report, next }, { colour: terminal.colour(stream) }).trimEnd();
}


/***/ }),

/***/ 47133:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NJ: () => (/* binding */ restoreStart),
/* harmony export */   Om: () => (/* binding */ restorePlace),
/* harmony export */   Yl: () => (/* binding */ restoreInputs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30880);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58320);







/** What a stored run started from. Whatever redaction took out of it is read again, or asked for. */
async function restoreStart(invocation, run) {
    const place = restorePlace(invocation, run);
    const plan = await restorePlan(invocation, run, place);
    return { plan, place, inputs: await restoreInputs(invocation, run), github: run.attempts.at(-1)?.github };
}
function restorePlace(invocation, { created, attempts }) {
    const stored = attempts.at(-1)?.place;
    if (!stored) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('failed', `${created.runId} has no record of how it started`, {
            hint: 'Start a new run: agentctl run FILE',
        });
    }
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .workspaceOf */ .B)(invocation);
    if (workspace !== undefined)
        return { ...stored, workingDirectory: workspace, base: workspace };
    const lost = [stored.workingDirectory, stored.base].find((folder) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder));
    if (lost === undefined)
        return stored;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', `${created.runId} ran in ${lost}, which no longer exists`, {
        hint: 'Say where it is now with --workspace.',
    });
}
async function restorePlan(invocation, { created, workflow }, place) {
    if (workflow.plan && !workflow.withheld && !invocation.has('var') && !invocation.has('vars-file')) {
        return workflow.plan;
    }
    const { compile } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(9584), __webpack_require__.e(5366), __webpack_require__.e(5545), __webpack_require__.e(2736)]).then(__webpack_require__.bind(__webpack_require__, 72736));
    const { plan } = await compile(invocation, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.workingDirectory, workflow.file), place);
    if (plan.planDigest === workflow.planDigest)
        return plan;
    const why = workflow.withheld ? 'its stored plan is redacted, and ' : '';
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', `${created.runId} cannot go on: ${why}${workflow.file} compiles to another`, {
        hint: 'Put the file back as it was, and give the same --var and --vars-file as the run had.',
    });
}
/** Inputs always come from the run. The flags only give again those that held a secret. */
async function restoreInputs(invocation, { created, attempts }) {
    const { inputs: stored = {}, withheld = false } = attempts.at(-1) ?? {};
    const given = await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .inputsOf */ .V)(invocation);
    const masked = Object.keys(stored).filter((key) => withheld && isMasked(stored[key]));
    const missing = masked.filter((key) => !Object.hasOwn(given, key) || isMasked(given[key]));
    if (missing.length > 0) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', `${created.runId} did not store its secret inputs: ${missing.join(', ')}`, {
            hint: `Give them again: ${missing.map((key) => `--input ${key}=VALUE`).join(' ')}`,
        });
    }
    for (const [key, value] of Object.entries(given)) {
        if (masked.includes(key))
            relearn(invocation.secrets, stored[key], value);
        else if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonEqual */ .Zm)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(stored, [key]), value)) {
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', `the input "${key}" differs from that of ${created.runId}`, {
                hint: 'A run keeps its inputs. For others, start a new one: agentctl run FILE',
            });
        }
    }
    return { ...stored, ...given };
}
function isMasked(value) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(value).includes(_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .REDACTED */ .XF);
}
/** What was a secret stays one, even if this process's environment does not say so. */
function relearn(secrets, stored, given) {
    if (!isMasked(stored))
        return;
    if (typeof stored !== 'object' || stored === null)
        return secrets.addAll(given);
    for (const key of Object.keys(stored))
        relearn(secrets, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(stored, [key]), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(given, [key]));
}


/***/ }),

/***/ 83792:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   JE: () => (/* binding */ readJsonFile),
/* harmony export */   fL: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _workflow_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44653);





/** Past `maxMebibytes`, it is refused unread. A pipe such as `/dev/stdin` has no size to check. */
async function readUserFile(path, maxMebibytes = Infinity) {
    try {
        (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .assertSize */ .Sl)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path), maxMebibytes);
        return (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadableMessage */ .Pr)(path, cause), { cause });
    }
}
async function readJsonFile(path) {
    const text = await readUserFile(path);
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(text);
    }
    catch (cause) {
        // The parser's own message quotes the text, which may hold a secret.
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', `${path} is not valid JSON`, { cause });
    }
}
async function writeUserFile(path, text) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, text.endsWith('\n') ? text : `${text}\n`);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `cannot write ${path}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}


/***/ }),

/***/ 58320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ workspaceOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


function workspaceOf(invocation) {
    const folder = invocation.text('workspace');
    if (folder === undefined)
        return undefined;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory())
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder);
    return invocation.refuse(`--workspace ${folder} is not a folder`);
}


/***/ }),

/***/ 32777:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ compensateRun),
  Z: () => (/* binding */ resumeRun),
  startRun: () => (/* binding */ startRun)
});

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/ledger.ts
var kernel_ledger = __webpack_require__(24972);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/engine/answers.ts
var engine_answers = __webpack_require__(18133);
// EXTERNAL MODULE: ./src/engine/attempt.ts + 3 modules
var engine_attempt = __webpack_require__(17917);
// EXTERNAL MODULE: ./src/engine/task-end.ts
var task_end = __webpack_require__(13393);
// EXTERNAL MODULE: ./src/engine/values.ts
var values = __webpack_require__(82370);
;// CONCATENATED MODULE: ./src/engine/derived/takeover.ts


/** All are recorded before any task starts, since a resume knows only what the run's own record says. */
function takeOver(live, takeover) {
    for (const [taskId, { result, reason }] of takeover) {
        const task = live.graph.find(taskId);
        if (!task)
            continue;
        const { state, nature, inputDigest, files, tolerated, failureKind, failure } = result;
        const reusedFrom = {
            runId: result.reusedFrom?.runId ?? live.ledger.run.created.sourceRunId,
            startedAt: result.reusedFrom?.startedAt ?? result.startedAt,
        };
        const facts = { state, nature, inputDigest, files, tolerated, failureKind, reason, reusedFrom };
        (0,task_end/* endTask */.ZJ)(live, task, { disposition: 'reused', ...facts }, { failure, ...(0,values/* productOf */.$7)(result) });
    }
}
/** False if the process died while it recorded them. */
function hasTakenOver({ created, tasks }) {
    const taken = [...tasks.values()].filter(({ results }) => results[0]?.reusedFrom?.runId !== undefined);
    return taken.length >= (created.reusedCount ?? 0);
}

// EXTERNAL MODULE: ./src/engine/graph.ts
var engine_graph = __webpack_require__(52430);
;// CONCATENATED MODULE: ./src/engine/local-run.ts








const idPrefixes = { execute: 'run', check: 'run' };
/** Starts a run that stays on this machine. However it ends, it is returned. */
async function startRun(session, request) {
    const { plan, inputs, place, reuse, github = {}, created = { mode: 'execute' } } = request;
    await assertPacksUnchanged(request);
    const { reason, ...lineage } = created;
    const runId = (0,digest/* newId */.Si)(idPrefixes[created.mode] ?? created.mode);
    const isRecovery = created.mode === 'retry' || created.mode === 'repair';
    const idempotencyKeys = isRecovery
        ? openKeysOf(await session.history.readRun(created.sourceRunId ?? ''))
        : undefined;
    const journal = await session.history.createRun(runId);
    const ledger = new kernel_ledger/* Ledger */.O(session.host.secrets, journal);
    try {
        const facts = { runId, traceId: (0,digest/* newId */.Si)('trace'), ...lineage, idempotencyKeys, reusedCount: reuse?.size };
        ledger.record({ kind: 'run.created', facts, values: { reason } });
        const attempt = { attempt: 1, newRunner: false, gaps: [] };
        const live = (0,engine_attempt/* beginAttempt */.x)(session, {
            ledger,
            plan,
            inputs,
            place,
            github,
            keySeed: runId,
            facts: attempt,
        });
        if (reuse)
            takeOver(live, reuse);
        await (0,engine_attempt/* executeAttempt */.T)(live);
    }
    finally {
        await journal.close();
    }
    return followUp(session, ledger.run, request);
}
/** Goes on with a run that is paused, blocked, or whose process died. */
async function resumeRun(session, runId, request = {}) {
    const { journal, events } = await session.history.continueRun(runId);
    let resumed;
    let ledger;
    try {
        ledger = new kernel_ledger/* Ledger */.O(session.host.secrets, journal, events);
        const last = ledger.run.attempts.at(-1);
        const setup = { ...storedRequest(ledger.run, request), github: last?.github ?? {} };
        await assertPacksUnchanged(setup);
        const graph = new engine_graph/* TaskGraph */.Q5(setup.plan);
        const through = last?.attempt ?? 0;
        const answers = (request.decisions ?? []).map((line) => {
            const decision = (0,engine_answers/* parseDecision */.c)(line, graph);
            if (typeof decision === 'string')
                throw new errors/* AgentctlError */.Fj('usage', `--decision "${line}": ${decision}`);
            if (decision.verb === 'start-over')
                throw new errors/* AgentctlError */.Fj('usage', 'to start over on this machine, use agentctl fork');
            return { verb: decision.verb, taskId: decision.taskId, through, actor: 'cli-user', source: 'flag' };
        });
        const facts = { attempt: through + 1, newRunner: false, gaps: [] };
        const live = (0,engine_attempt/* beginAttempt */.x)(session, { ...setup, ledger, keySeed: runId, facts });
        for (const answer of answers)
            ledger.record({ kind: 'decision.accepted', task: answer.taskId, facts: answer });
        await (0,engine_attempt/* executeAttempt */.T)(live);
        resumed = setup;
    }
    finally {
        await journal.close();
    }
    return followUp(session, ledger.run, resumed);
}
async function assertPacksUnchanged({ plan: { packFiles }, place }) {
    if (packFiles)
        (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(496), __webpack_require__.e(9584), __webpack_require__.e(5366), __webpack_require__.e(8443), __webpack_require__.e(3216)]).then(__webpack_require__.bind(__webpack_require__, 63216))).assertPackFiles(packFiles, place.workingDirectory);
}
function storedRequest(run, request) {
    const { runId } = run.created;
    if ((0,kernel_run/* isTerminal */.Hd)(run.state)) {
        const hint = `Try: agentctl ${run.state === 'failed' ? `retry ${run.workflow.file} ${runId} --failed` : `fork ${runId}`}`;
        throw new errors/* AgentctlError */.Fj('failed', `${runId} has ${run.state === 'cancelled' ? 'been ' : ''}${run.state}, so it cannot be resumed`, { hint });
    }
    const last = run.attempts.at(-1);
    const { plan = run.workflow.plan, inputs = last?.inputs, place = last?.place } = request;
    if (last?.identity !== undefined) {
        throw new errors/* AgentctlError */.Fj('failed', `${runId} belongs to a CI job, so only another attempt of that job continues it`);
    }
    if (!plan || !inputs || !place)
        throw new errors/* AgentctlError */.Fj('failed', `${runId} stopped before it started anything: run the workflow again`);
    if (!hasTakenOver(run)) {
        throw new errors/* AgentctlError */.Fj('failed', `${runId} stopped before it started anything`, {
            hint: `Cancel it, and ${run.created.mode} ${run.created.sourceRunId ?? 'its source'} again.`,
        });
    }
    return { plan, inputs, place };
}
/** Executes what `planCompensation` found, as a run of its own. */
async function compensateRun(session, source, request, steps) {
    const { compensationWorkflow } = await __webpack_require__.e(/* import() */ 8144).then(__webpack_require__.bind(__webpack_require__, 23382));
    const created = { mode: 'compensation', sourceRunId: source.created.runId };
    return startRun(session, {
        ...request,
        plan: compensationWorkflow(request.plan, steps),
        reuse: undefined,
        created,
    });
}
async function followUp(session, run, request) {
    const { mode } = run.created;
    const automatic = run.state === 'failed' && mode !== 'check' && request.plan.compensation.onFailure === 'automatic';
    if (!automatic && mode !== 'compensation')
        return run;
    const { markCompensated, planCompensation } = await __webpack_require__.e(/* import() */ 8144).then(__webpack_require__.bind(__webpack_require__, 23382));
    if (mode === 'compensation') {
        await markCompensated(session, run);
        return run;
    }
    const inputs = { ...request.plan.inputs, ...request.inputs };
    const steps = await planCompensation(session, { run, plan: request.plan, inputs });
    if (steps.steps.length > 0)
        await compensateRun(session, run, request, steps);
    return session.history.readRun(run.created.runId);
}
/** A keyed mutation that may have reached the server must be sent again with the same key. */
function openKeysOf({ created, tasks }) {
    const keys = new Map(Object.entries(created.idempotencyKeys ?? {}));
    for (const [taskId, { effects, state }] of tasks) {
        const effect = effects.findLast(({ idempotencyKey }) => idempotencyKey !== undefined);
        if (!effect?.idempotencyKey)
            continue;
        if (state === 'succeeded' || effect.reconciliations.at(-1)?.status === 'compensated')
            keys.delete(taskId);
        else
            keys.set(taskId, effect.idempotencyKey);
    }
    return Object.fromEntries(keys);
}


/***/ }),

/***/ 28587:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ answerLine),
/* harmony export */   P: () => (/* binding */ verbs)
/* harmony export */ });
const verbs = ['approve', 'reject', 'applied', 'not-applied', 'rerun', 'reuse', 'start-over'];
/** The line to paste, without `/agentctl`. */
function answerLine(verb, taskId, questionId) {
    return [verb, verb === 'start-over' ? undefined : taskId, questionId].filter(Boolean).join(' ');
}


/***/ }),

/***/ 48906:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isInside)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** By their names alone: links are not followed. A folder is inside itself. */
function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way);
}


/***/ }),

/***/ 77624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ poll)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 500;
/** Tries until `done`, and once more at the deadline. Without `withinSeconds` it tries once. */
async function poll(attempt, done, { withinSeconds = 0, signal }) {
    const deadline = performance.now() + withinSeconds * 1000;
    for (let tries = 1;; tries++) {
        const isLast = performance.now() >= deadline;
        const result = await attempt();
        if (isLast || done(result))
            return { result, tries };
        const delayMs = Math.min(FIRST_DELAY_MS * 2 ** (tries - 1), LONGEST_DELAY_MS, deadline - performance.now());
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, Math.ceil(delayMs)), undefined, { signal });
    }
}


/***/ })

};
