export const id = 2067;
export const ids = [2067,4728];
export const modules = {

/***/ 94298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ createHost),
/* harmony export */   _: () => (/* binding */ packFetcherOf)
/* harmony export */ });
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29633);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46862);
/* harmony import */ var _services_mentions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1628);



function createHost(env, secrets = new _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__/* .Masker */ .GX(), kinds = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u) {
    secrets.addEnvironment(env);
    return {
        kinds,
        env,
        secrets,
        readSecret: async (...args) => (await __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 16467))).readSecret(...args),
        async startServices(context, ...rest) {
            const start = async () => {
                if ((0,_services_mentions_js__WEBPACK_IMPORTED_MODULE_2__/* .hasServices */ .xb)(context.plan) || context.sharedByAllFiles(_services_mentions_js__WEBPACK_IMPORTED_MODULE_2__/* .assertsOnMocks */ .A$))
                    await (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3243), __webpack_require__.e(7342)]).then(__webpack_require__.bind(__webpack_require__, 37342))).startServices(context, ...rest);
            };
            if ((0,_services_mentions_js__WEBPACK_IMPORTED_MODULE_2__/* .logCallsOf */ .RL)(context.plan).length === 0)
                return start();
            await (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4090)]).then(__webpack_require__.bind(__webpack_require__, 51709))).markLogsAround(context, start);
        },
        stillRuns: async (effectId) => (await __webpack_require__.e(/* import() */ 3940).then(__webpack_require__.bind(__webpack_require__, 23940))).stillRuns(effectId),
        openWorkspace: async (context) => new (await __webpack_require__.e(/* import() */ 4849).then(__webpack_require__.bind(__webpack_require__, 14849))).LocalWorkspace(context),
    };
}
function packFetcherOf(host) {
    return async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4091)]).then(__webpack_require__.bind(__webpack_require__, 74091))).fetchPack(request, host);
}


/***/ }),

/***/ 1628:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ assertsOnMocks),
/* harmony export */   RL: () => (/* binding */ logCallsOf),
/* harmony export */   Xj: () => (/* binding */ mayNameConfigured),
/* harmony export */   xb: () => (/* binding */ hasServices)
/* harmony export */ });
/* harmony import */ var _kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78136);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_services_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19829);
/* harmony import */ var _workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13694);




/** The children of a list share their input, so one stands for all. */
const logCallsOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((plan) => [
    ...new Map(plan.tasks
        .flatMap(_kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_2__/* .callsOf */ .p)
        .filter(_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .isLogCall */ .RM)
        .map((call) => [call.input, call])).values(),
]);
/** Whether a task needs `agctl.yaml` to find its service. Otherwise the file is not read for that. */
const mayNameConfigured = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((plan) => {
    const declared = Object.keys(plan.services ?? {});
    const needsConfig = (call) => {
        const { service, url, address } = (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(call.input);
        if ((0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .isGrpcCall */ .rN)(call))
            return !address || declared.length === 0;
        if (call.kind === 'http.call')
            return true;
        if (service)
            return !declared.some((name) => name === (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc)(service));
        return declared.length === 0 && !url;
    };
    if (logCallsOf(plan).some((call) => 'service' in (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(call.input) && needsConfig(call)))
        return true;
    return plan.tasks.some((task) => (0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .serviceCallsOf */ .Qv)(plan, task).some(needsConfig));
});
/** Whether any file of the run does, given the context that they share. */
function assertsOnMocks({ plan }) {
    return plan.tasks.some((task) => (0,_kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_2__/* .callsOf */ .p)(task).some(({ kind }) => kind === 'mock.assert'));
}
function hasServices(plan) {
    return plan.services !== undefined || mayNameConfigured(plan);
}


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
    return { ...(await (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .TL)(text, file ?? '--inputs')), ...single };
}
function assignmentsOf(invocation, flag) {
    return Object.fromEntries(invocation.list(flag).map(_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAssignment */ .H9));
}


/***/ }),

/***/ 5817:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ outcomeOf),
/* harmony export */   s: () => (/* binding */ exitOf)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60480);
/* harmony import */ var _workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79937);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92893);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54339);






/** The result of a command that ran something. A run that blocked, or stopped at a failure, is thrown. */
async function outcomeOf(invocation, run, { kind = 'RunOutcome', more: given, next } = {}) {
    const { runId, traceId } = run.created;
    const exit = exitOf(run);
    const undo = await automaticCompensationOf(invocation, run);
    const more = undo ? { ...given, compensation: { runId: undo.created.runId, state: undo.state } } : given;
    const unfinished = undo?.state === 'succeeded' ? undefined : undo;
    const hint = next ?? (exit && (await __webpack_require__.e(/* import() */ 4850).then(__webpack_require__.bind(__webpack_require__, 44850))).nextSteps(invocation, run, unfinished));
    const isError = run.state === 'blocked' || stoppedAtFailure(run);
    const report = await reportOf(invocation, unfinished ? [run, unfinished] : [run], isError ? 'stderr' : 'stdout');
    if (exit && isError)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_5__/* .RunError */ .e(exit, faultOf(run), { runId, traceId, report, more }, hint);
    const output = run.attempts.at(-1)?.end?.output ?? null;
    // Without `spec.outputs` the output is every task's, which is too much to read.
    const showsOutput = output !== null && run.workflow.plan?.outputs;
    return {
        kind,
        data: { runId, traceId, state: run.state, output, ...more },
        text: report &&
            [report, showsOutput && (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__.defuse)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(output, 2)), hint && (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__.defuse)(hint)]
                .filter(Boolean)
                .join('\n'),
        verbatim: true,
        exit,
    };
}
/** It is a run of its own, of which the failed run's record says nothing unless it succeeded. */
async function automaticCompensationOf(invocation, { state, created, workflow }) {
    if (state !== 'failed' || workflow.plan?.compensation.onFailure !== 'automatic')
        return undefined;
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_4__.historyFor)(invocation);
    const undo = (await history.listRuns()).find(({ mode, sourceRunId }) => mode === 'compensation' && sourceRunId === created.runId);
    return undo && history.readRun(undo.runId);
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
    const tasks = (0,_workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_3__/* .storedPlanOf */ .ox)(run)?.tasks;
    return tasks?.some(({ id, failure }) => failure === 'stop' && run.tasks.get(id)?.state === 'failed') ?? true;
}
function faultOf(run) {
    const { end, questions = [] } = run.attempts.at(-1) ?? {};
    if (run.state === 'blocked') {
        return `the run is blocked: ${questions
            .filter(({ reason }) => reason !== 'offer')
            .map(({ title, reason }) => title ?? reason)
            .join('; ')}`;
    }
    const cause = end?.failure?.message ?? 'its cause was not recorded';
    return `${end?.failedTask === undefined ? 'the run' : `task "${end.failedTask}"`} failed: ${cause}`;
}
async function reportOf({ terminal }, runs, stream) {
    if (terminal.mode !== 'human')
        return undefined;
    const [{ buildReport }, { renderTerminal }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(4813), __webpack_require__.e(8149)]).then(__webpack_require__.bind(__webpack_require__, 48149)),
        Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(4813), __webpack_require__.e(5115)]).then(__webpack_require__.bind(__webpack_require__, 87496)),
    ]);
    const texts = runs.map((run) => {
        const report = buildReport(run);
        // The commands that follow the report know the database and the effects' ids, which its own advice does not.
        if (run.state !== 'succeeded' && !run.attempts.at(-1)?.identity)
            report.next = undefined;
        return renderTerminal(report, { colour: terminal.colour(stream) }).trimEnd();
    });
    return texts.join('\n\n');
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
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30880);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18140);
/* harmony import */ var _workflow_booleans_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61120);
/* harmony import */ var _workflow_digests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42052);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58320);









/** What a stored run started from. Whatever redaction took out of it is read again, or asked for. */
async function restoreStart(invocation, run, planned = run) {
    const place = restorePlace(invocation, run);
    const plan = await restorePlan(invocation, planned, place);
    return { plan, place, inputs: await restoreInputs(invocation, run), github: run.attempts.at(-1)?.github };
}
function restorePlace(invocation, { created, attempts }) {
    const stored = attempts.at(-1)?.place;
    if (!stored) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('failed', `${created.runId} has no record of how it started`, {
            hint: 'Start a new run: agentctl run FILE',
        });
    }
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .workspaceOf */ .B)(invocation);
    if (workspace !== undefined)
        return { ...stored, workingDirectory: workspace, base: workspace };
    const lost = [stored.workingDirectory, stored.base].find((folder) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder));
    if (lost === undefined)
        return stored;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `${created.runId} ran in ${lost}, which no longer exists`, {
        hint: 'Say where it is now with --workspace.',
    });
}
async function restorePlan(invocation, run, place) {
    const { created, workflow } = run;
    if (workflow.plan && !workflow.withheld && !invocation.has('var') && !invocation.has('vars-file')) {
        return withPackFilesAt(place, workflow.plan, run);
    }
    const { compile, compileSuite } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(2736)]).then(__webpack_require__.bind(__webpack_require__, 72736));
    const { request, files } = workflow.plan ?? {};
    const { plan } = await (request
        ? compileSuite(invocation, { request, files, place })
        : compile(invocation, (0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .whereNow */ .A)(workflow.file, run, place)[0], place));
    if ((0,_workflow_digests_js__WEBPACK_IMPORTED_MODULE_6__/* .isPlanOf */ .VN)(plan, workflow))
        return plan;
    const why = workflow.withheld ? 'its stored plan is redacted, and ' : '';
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `${created.runId} cannot go on: ${why}${workflow.file} compiles to another`, {
        hint: 'Put the file back as it was, and give the same --var and --vars-file as the run had.',
    });
}
/** The engine checks the copies that a pack's commands would now run. */
function withPackFilesAt(place, plan, run) {
    if (!plan.packFiles)
        return plan;
    const files = Object.entries(plan.packFiles).flatMap(([file, integrity]) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .whereNow */ .A)(file, run, place).map((path) => [(0,_text_files_js__WEBPACK_IMPORTED_MODULE_4__/* .displayPath */ .Gt)(place.workingDirectory, path), integrity]));
    return { ...plan, packFiles: Object.fromEntries(files) };
}
/** Inputs always come from the run. The flags only give again those that held a secret. */
async function restoreInputs(invocation, { created, attempts }) {
    const { inputs: stored = {}, withheld = false } = attempts.at(-1) ?? {};
    const given = (0,_workflow_booleans_js__WEBPACK_IMPORTED_MODULE_5__/* .fitBooleans */ .F)(stored, await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .inputsOf */ .V)(invocation), 'inputs').values;
    const masked = Object.keys(stored).filter((key) => withheld && (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .isMasked */ .So)(stored[key]));
    const missing = masked.filter((key) => !Object.hasOwn(given, key) || (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .isMasked */ .So)(given[key]));
    if (missing.length > 0) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `${created.runId} did not store its secret inputs: ${missing.join(', ')}`, {
            hint: `Give them again: ${missing.map((key) => `--input ${key}=VALUE`).join(' ')}`,
        });
    }
    for (const [key, value] of Object.entries(given)) {
        if (masked.includes(key))
            keepSecret(invocation.secrets, key, stored[key], value);
        else if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonEqual */ .Zm)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(stored, [key]), value)) {
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `the input "${key}" differs from that of ${created.runId}`, {
                hint: 'A run keeps its inputs. For others, start a new one: agentctl run FILE',
            });
        }
    }
    return { ...stored, ...given };
}
/** What was a secret stays one, even if this process's environment does not say so. */
function keepSecret(secrets, name, stored, given = null) {
    if (!(0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .isMasked */ .So)(stored) || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonEqual */ .Zm)({ [name]: stored ?? null }, secrets.redact({ [name]: given })))
        return;
    if (typeof stored !== 'object' || stored === null)
        return secrets.addAll(given);
    for (const key of Object.keys(stored))
        keepSecret(secrets, key, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(stored, [key]), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(given, [key]));
}


/***/ }),

/***/ 13417:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94298);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _report_trace_tracing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9034);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92893);
/* harmony import */ var _views_stream_event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63011);





const LONGEST_TIMEOUT_SECONDS = 2_000_000;
/** Connects a run to this process: its signals, its terminal and its history. */
async function openSession(invocation) {
    const { terminal } = invocation;
    const isInteractive = invocation.has('interactive');
    if (isInteractive && !process.stdin.isTTY) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('policy', '--interactive needs a terminal to ask at', {
            hint: 'Leave it out: the run then pauses, and prints the commands that approve it.',
        });
    }
    const cancellation = watchForCancellation(invocation);
    const progress = terminal.mode === 'human' ? await progressOn(terminal, isInteractive) : undefined;
    const clearOfProgress = (write) => (progress ? progress.around(write) : write());
    const print = (line) => clearOfProgress(() => terminal.writeLine('stderr', line));
    const session = {
        history: (0,_history_js__WEBPACK_IMPORTED_MODULE_3__.historyFor)(invocation),
        host: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_0__/* .createHost */ .D)(invocation.env, invocation.secrets),
        describeFailures: async (...args) => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(4813), __webpack_require__.e(8149), __webpack_require__.e(1535), __webpack_require__.e(9121)]).then(__webpack_require__.bind(__webpack_require__, 29690))).describeFailures(...args, { env: invocation.env }),
        signal: cancellation.signal,
        diff: invocation.has('diff'),
        onEvent: terminal.mode === 'jsonl' ? streamEventPrinter(terminal) : progress,
        log: (taskId, text) => clearOfProgress(() => terminal.writeTaskOutput(taskId, text)),
        prompt: isInteractive ? (await __webpack_require__.e(/* import() */ 2019).then(__webpack_require__.bind(__webpack_require__, 62019))).approvalPrompt(terminal, cancellation) : undefined,
    };
    // In the JSON modes, stderr is kept for the error's envelope.
    const warn = (message) => terminal.mode === 'human' && print(`warning: ${message}`);
    invocation.closers.push(await (0,_report_trace_tracing_js__WEBPACK_IMPORTED_MODULE_2__/* .startTracing */ .b)(session, warn));
    return session;
}
function watchForCancellation(invocation) {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        // Not `once`: npm and the terminal each deliver the same Ctrl-C, and the second must not cut the record short.
        process.on(name, () => controller.abort(new Error(`stopped by ${name}`)));
    }
    const seconds = invocation.integer('timeout-seconds', { min: 1, max: LONGEST_TIMEOUT_SECONDS });
    if (seconds !== undefined) {
        setTimeout(() => controller.abort(new Error(`--timeout-seconds ${seconds} passed`)), seconds * 1000);
    }
    return controller;
}
function streamEventPrinter(terminal) {
    return ({ kind }, run) => {
        const event = kind === 'stream.emitted' && run.streamEvents.at(-1);
        if (!event)
            return;
        const data = (0,_views_stream_event_js__WEBPACK_IMPORTED_MODULE_4__/* .streamEventView */ ._)(run, event);
        terminal.writeEnvelope('stdout', { kind: 'StreamEvent', ok: true, data, diagnostics: [] });
    };
}
async function progressOn(terminal, isInteractive) {
    const { progressPrinter } = await __webpack_require__.e(/* import() */ 7482).then(__webpack_require__.bind(__webpack_require__, 77482));
    return progressPrinter((text) => terminal.writeSoon(text), {
        colour: terminal.colour('stderr'),
        // A status line would be drawn over a prompt.
        live: terminal.isLive && !isInteractive,
        columns: () => process.stderr.columns || 80,
    });
}


/***/ }),

/***/ 83792:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   JE: () => (/* binding */ readJsonFile),
/* harmony export */   fL: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18140);
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59624);







const JSON_MEBIBYTES = 64;
/** It may be a pipe such as `/dev/stdin`, whose size shows only as it is read. */
async function readUserFile(path, maxMebibytes = Infinity) {
    try {
        const chunks = [];
        let size = 0;
        for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)) {
            (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .assertSize */ .Sl)({ size: (size += chunk.length) }, maxMebibytes);
            chunks.push(chunk);
        }
        return (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(Buffer.concat(chunks));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadableMessage */ .Pr)(path, cause), { cause });
    }
}
async function readJsonFile(path) {
    const text = await readUserFile(path, JSON_MEBIBYTES);
    let value;
    try {
        value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
    }
    catch (cause) {
        // The parser's own message quotes the text, which may hold a secret.
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', `${path} is not valid JSON`, { cause });
    }
    return (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .withinDepth */ .dP)(value, path);
}
async function writeUserFile(path, text) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(path, text.endsWith('\n') ? text : `${text}\n`);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('storage', `cannot write ${path}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}


/***/ }),

/***/ 18133:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cg: () => (/* binding */ parseDecision),
/* harmony export */   fk: () => (/* binding */ presumedAnswers),
/* harmony export */   qA: () => (/* binding */ presume),
/* harmony export */   sw: () => (/* binding */ localAnswer)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28587);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1127);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94185);






/** Reads `VERB TASK [ID]` or `start-over [ID]`. A string says what is wrong with the line. */
function parseDecision(line, graph) {
    const [word = '', ...rest] = line
        .trim()
        .replace(/^\/agentctl\s+/, '')
        .split(/\s+/);
    const verb = _kernel_decision_js__WEBPACK_IMPORTED_MODULE_5__/* .verbs */ .PB.find((known) => known === word);
    if (!verb)
        return `"${word}" is no decision.${suggestion(word, _kernel_decision_js__WEBPACK_IMPORTED_MODULE_5__/* .verbs */ .PB) || ` Use one of: ${_kernel_decision_js__WEBPACK_IMPORTED_MODULE_5__/* .verbs */ .PB.join(', ')}.`}`;
    const taskId = verb === 'start-over' ? undefined : graph.idOf(rest.shift() ?? '');
    if (rest.length > 1)
        return 'it has more words than a decision, its task and an id.';
    if (taskId !== undefined && !graph.find(taskId) && !graph.find((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensatedIdOf */ .S7)(taskId))) {
        return `the workflow has no task "${taskId}".${suggestion(taskId, graph.plan.tasks.map(({ id }) => graph.nameOf(id)))}`;
    }
    return { verb, taskId, questionId: rest[0] };
}
/** An answer that is given to a command on one machine, about all that came before the attempt that it starts. */
function localAnswer(line, situation) {
    const { graph, run, attempt } = situation;
    const refusal = (why) => new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `--decision "${line}": ${why}`);
    const decision = parseDecision(line, graph);
    if (typeof decision === 'string')
        throw refusal(decision);
    const { verb, taskId } = decision;
    if (taskId === undefined)
        throw refusal('to start over on this machine, use agentctl fork.');
    const through = attempt - 1;
    const { questions = [] } = run.attempts.find((earlier) => earlier.attempt === through) ?? {};
    // An answer cannot make an assertion pass, or settle a task that has not started.
    const isOpen = (0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_5__/* .isApproval */ .Uw)(verb) ||
        verb === 'rerun' ||
        questions.some((question) => question.taskId === taskId && question.verbs.includes(verb)) ||
        (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, taskId).effects.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf) ||
        // A task that is new in a repair may be an applied one under another name.
        (verb === 'applied' && through === (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_3__/* .endOfEarlierRuns */ .ry)(situation) && situation.mayOutlastRunner(taskId));
    if (!isOpen)
        throw refusal(`${graph.nameOf(taskId)} has changed nothing, and the run did not ask this.`);
    return { verb, taskId, through, actor: 'cli-user', source: 'flag' };
}
/** Adds an answer to the history of a run that is only planned. */
function presume({ run, attempt }, answer) {
    run.answers.push({ ...answer, attempt, seq: 0, time: '', withheld: false });
}
/** The answers that were presumed, as the run that is then started records them. */
function presumedAnswers({ run, attempt }) {
    return run.answers
        .filter((answer) => answer.attempt === attempt)
        .map(({ verb, taskId, actor, source }) => ({ verb, taskId, through: 0, actor, source }));
}
function suggestion(word, candidates) {
    const closest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_4__/* .didYouMean */ .a)(word, candidates);
    return closest === undefined ? '' : ` Did you mean ${closest}?`;
}


/***/ }),

/***/ 29177:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ KillNotice),
/* harmony export */   t: () => (/* binding */ TeardownsLeft)
/* harmony export */ });
/** As the reason of a session's cancel: this process is killed in seconds, and another will run the teardowns. */
class KillNotice extends Error {
}
/** Thrown in place of ending an attempt, after a `KillNotice`. */
class TeardownsLeft extends Error {
    run;
    constructor(run, taskIds) {
        super(`teardowns have yet to run: ${taskIds.join(', ')}`);
        this.run = run;
    }
}


/***/ }),

/***/ 44728:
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
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/kernel/ledger.ts
var kernel_ledger = __webpack_require__(24972);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/recovery/graph.ts
var recovery_graph = __webpack_require__(55591);
// EXTERNAL MODULE: ./src/recovery/history.ts
var recovery_history = __webpack_require__(23719);
// EXTERNAL MODULE: ./src/recovery/situation.ts
var recovery_situation = __webpack_require__(1127);
// EXTERNAL MODULE: ./src/workflow/tasks/computed-children.ts
var computed_children = __webpack_require__(79937);
// EXTERNAL MODULE: ./src/engine/answers.ts
var answers = __webpack_require__(18133);
// EXTERNAL MODULE: ./src/engine/attempt.ts + 4 modules
var engine_attempt = __webpack_require__(10740);
// EXTERNAL MODULE: ./src/engine/task-end.ts
var task_end = __webpack_require__(13393);
// EXTERNAL MODULE: ./src/engine/values.ts
var values = __webpack_require__(82370);
;// CONCATENATED MODULE: ./src/engine/retry/takeover.ts


/** All are recorded before any task starts, since a resume knows only what the run's own record says. */
function takeOver(live, takeover) {
    for (const [taskId, { result, reason }] of takeover) {
        const task = live.graph.find(taskId);
        if (!task)
            continue;
        const { state, nature, inputDigest, expectationsDigest, files, tolerated, heldIn, failureKind, failure } = result;
        const reusedFrom = {
            runId: result.reusedFrom?.runId ?? live.ledger.run.created.sourceRunId,
            startedAt: result.reusedFrom?.startedAt ?? result.startedAt,
        };
        const facts = { state, nature, inputDigest, expectationsDigest, files, tolerated, heldIn, failureKind };
        (0,task_end/* endTask */.ZJ)(live, task, { disposition: 'reused', ...facts, reason, reusedFrom }, { failure, ...(0,values/* productOf */.$7)(result) });
    }
}
/** False if the process died while it recorded them. */
function hasTakenOver({ created, tasks }) {
    const taken = [...tasks.values()].filter(({ results }) => results[0]?.reusedFrom?.runId !== undefined);
    return taken.length >= (created.reusedCount ?? 0);
}

;// CONCATENATED MODULE: ./src/engine/local-run.ts













const idPrefixes = { execute: 'run', check: 'run' };
/** Starts a run that stays on this machine. However it ends, it is returned. */
async function startRun(session, request) {
    const { plan, inputs, place, family, reuse, answers = [], sourceValues, github = {}, created = { mode: 'execute' }, } = request;
    await assertPacksUnchanged(request);
    const { reason, ...lineage } = created;
    const runId = (0,digest/* newId */.Si)(idPrefixes[created.mode] ?? created.mode);
    const journal = await session.history.createRun(runId);
    const ledger = new kernel_ledger/* Ledger */.O(session.host.secrets, journal);
    try {
        const facts = { runId, traceId: (0,digest/* newId */.Si)('trace'), ...lineage, reusedCount: reuse?.size };
        ledger.record({ kind: 'run.created', facts, values: { reason } });
        const attempt = { attempt: 1, newRunner: false, gaps: [] };
        const live = (0,engine_attempt/* beginAttempt */.xF)(session, {
            ledger,
            plan,
            inputs,
            place,
            github,
            sourceValues,
            relatives: family?.events,
            keySeed: family?.runs[0]?.runId ?? runId,
            facts: attempt,
        });
        for (const answer of answers)
            accept(ledger, answer);
        if (reuse)
            takeOver(live, reuse);
        await (0,engine_attempt/* executeAttempt */.TX)(live);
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
        if (ledger.run.created.mode === 'compensation') {
            const { resumedCompensation } = await __webpack_require__.e(/* import() */ 3622).then(__webpack_require__.bind(__webpack_require__, 43622));
            Object.assign(setup, await resumedCompensation(session, ledger.run, setup));
        }
        await assertPacksUnchanged(setup);
        const facts = { attempt: (last?.attempt ?? 0) + 1, newRunner: false, gaps: [] };
        const family = await relativesBefore(session, ledger.run);
        const attempt = { ...setup, relatives: family?.events, keySeed: family?.runs[0]?.runId ?? runId, facts };
        const answers = answersTo(session, attempt, events, request.decisions ?? []);
        const live = (0,engine_attempt/* beginAttempt */.xF)(session, { ...attempt, ledger });
        for (const answer of answers)
            accept(ledger, answer);
        await (0,engine_attempt/* executeAttempt */.TX)(live);
        resumed = setup;
    }
    finally {
        await journal.close();
    }
    return followUp(session, ledger.run, resumed);
}
function accept(ledger, answer) {
    ledger.record({ kind: 'decision.accepted', task: answer.taskId, facts: answer });
}
async function relativesBefore({ history }, { created }) {
    if (created.sourceRunId === undefined)
        return undefined;
    const { runs, events } = await (await __webpack_require__.e(/* import() */ 9328).then(__webpack_require__.bind(__webpack_require__, 49328))).familyOf(history, created.runId);
    const isOther = (_, index) => runs[index]?.runId !== created.runId;
    return { runs: runs.filter(isOther), events: events.filter(isOther) };
}
/** They are read before the attempt begins, so that a line which is refused leaves the run as it was. */
function answersTo({ host }, setup, own, lines) {
    if (lines.length === 0)
        return [];
    const graph = setup.sourceValues?.graph ?? new recovery_graph/* TaskGraph */.Q5((0,computed_children/* withLists */.u7)(setup.plan, (0,fold/* foldEvents */.v0)(own).lists));
    const { run } = (0,recovery_history/* joinRuns */.xH)(graph, [...(setup.relatives ?? []), own]);
    const situation = (0,recovery_situation/* localSituation */.e_)(graph, host.kinds, run);
    return lines.map((line) => ({ ...(0,answers/* localAnswer */.sw)(line, situation), through: setup.facts.attempt - 1 }));
}
async function assertPacksUnchanged({ plan: { packFiles }, place }) {
    if (packFiles)
        (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(496), __webpack_require__.e(8443), __webpack_require__.e(1445)]).then(__webpack_require__.bind(__webpack_require__, 63216))).assertPackFiles(packFiles, place.workingDirectory);
}
function storedRequest(run, request) {
    const { runId } = run.created;
    if ((0,kernel_run/* isTerminal */.Hd)(run.state)) {
        const hint = `Try: agentctl ${run.state === 'failed' ? `retry ${run.workflow.file} ${runId} --failed` : `fork ${runId}`}`;
        throw new errors/* AgentctlError */.Fj('failed', `${runId} has ${run.state === 'cancelled' ? 'been ' : ''}${run.state}, so it cannot be resumed`, { hint });
    }
    const last = run.attempts.at(-1);
    const { plan = run.workflow.plan, place = last?.place } = request;
    const inputs = last?.inputs && { ...last.inputs, ...request.inputs };
    if (last?.identity !== undefined) {
        throw new errors/* AgentctlError */.Fj('failed', `${runId} belongs to a CI job, so only another attempt of that job continues it`);
    }
    if (!plan || !inputs || !place)
        throw new errors/* AgentctlError */.Fj('failed', `${runId} stopped before it started anything: run the workflow again`);
    const masked = last.withheld ? Object.keys(inputs).filter((key) => (0,secrets/* isMasked */.So)(inputs[key])) : [];
    if (masked.length > 0)
        throw new errors/* AgentctlError */.Fj('usage', `${runId} did not store its secret inputs: give ${masked.join(', ')} again`);
    if (!hasTakenOver(run)) {
        throw new errors/* AgentctlError */.Fj('failed', `${runId} stopped before it started anything`, {
            hint: `Cancel it, and ${run.created.mode} ${run.created.sourceRunId ?? 'its source'} again.`,
        });
    }
    return { plan, inputs, place };
}
/** Executes what `planCompensation` found, as a run of its own. */
async function compensateRun(session, source, request, { steps, start }) {
    const { compensationWorkflow } = await __webpack_require__.e(/* import() */ 3622).then(__webpack_require__.bind(__webpack_require__, 43622));
    const created = { mode: 'compensation', sourceRunId: source.created.runId };
    return startRun(session, {
        ...request,
        plan: compensationWorkflow(request.plan, steps.map(({ task }) => task)),
        ...start,
        reuse: undefined,
        created,
    });
}
async function followUp(session, run, request) {
    const { mode } = run.created;
    const automatic = run.state === 'failed' && mode !== 'check' && request.plan.compensation.onFailure === 'automatic';
    if (!automatic && mode !== 'compensation')
        return run;
    const { markCompensated, planCompensation } = await __webpack_require__.e(/* import() */ 3622).then(__webpack_require__.bind(__webpack_require__, 43622));
    if (mode === 'compensation') {
        await markCompensated(session, run);
        return run;
    }
    const inputs = { ...request.plan.inputs, ...request.inputs };
    const steps = await planCompensation(session, { run, plan: request.plan, place: request.place, inputs });
    if (steps.steps.length > 0)
        await compensateRun(session, run, request, steps);
    return session.history.readRun(run.created.runId);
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


/***/ }),

/***/ 19829:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ httpCallsOf),
/* harmony export */   KS: () => (/* binding */ headersVariableOf),
/* harmony export */   Qv: () => (/* binding */ serviceCallsOf),
/* harmony export */   RM: () => (/* binding */ isLogCall),
/* harmony export */   Xh: () => (/* binding */ isHttpCall),
/* harmony export */   bs: () => (/* binding */ READY_KIND),
/* harmony export */   gx: () => (/* binding */ LATE_OUTPUT_MS),
/* harmony export */   qb: () => (/* binding */ startedServices),
/* harmony export */   rN: () => (/* binding */ isGrpcCall)
/* harmony export */ });
/* harmony import */ var _calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78136);

/** A service often logs a request just after it has answered. */
const LATE_OUTPUT_MS = 25;
const byPort = () => new Map();
/** By port. They are stopped when the attempt ends. */
function startedServices(context) {
    return context.sharedByAllFiles(byPort, (all) => Promise.all([...all.values()].map((each) => each.stop())));
}
const READY_KIND = 'check.ready';
function isHttpCall({ kind }) {
    return kind === 'http.call' || kind === 'http.request' || kind === READY_KIND;
}
function isGrpcCall({ kind }) {
    return kind.startsWith('grpc.');
}
function httpCallsOf(plan, task) {
    return serviceCallsOf(plan, task).filter(isHttpCall);
}
/** The HTTP and gRPC calls that a task may make: its own, its probe's, its compensation's and its agent's. */
function serviceCallsOf({ definitions }, task) {
    return (0,_calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__/* .callsOf */ .p)(task)
        .flatMap((call) => {
        const tools = call.kind === 'agent' ? definitions.agents[call.name ?? '']?.tools : undefined;
        return tools?.flatMap((tool) => tool.call ?? []) ?? [call];
    })
        .filter((call) => isHttpCall(call) || isGrpcCall(call));
}
function isLogCall({ kind }) {
    return kind.startsWith('logs.');
}
/** No file can spell this name. */
function headersVariableOf(service) {
    return `headers of ${service}`;
}


/***/ }),

/***/ 80100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ spanIdOf),
/* harmony export */   Ni: () => (/* binding */ otelSetting),
/* harmony export */   aB: () => (/* binding */ traceIdOf),
/* harmony export */   q$: () => (/* binding */ exportsTraces)
/* harmony export */ });
/** The run's `traceId` as W3C Trace Context spells it. */
function traceIdOf({ created }) {
    return created.traceId.slice(-36).replaceAll('-', '');
}
function spanIdOf(effectId) {
    return effectId.slice(0, 16);
}
/** An `OTEL_*` variable. By OpenTelemetry's rule, an empty one is not set. */
function otelSetting(env, name) {
    const value = env[`OTEL_${name}`]?.trim();
    return value === '' ? undefined : value;
}
/** Spans are sent only to an endpoint that the environment names, never to a default one. */
function exportsTraces(env) {
    const endpoint = otelSetting(env, 'EXPORTER_OTLP_TRACES_ENDPOINT') ?? otelSetting(env, 'EXPORTER_OTLP_ENDPOINT');
    const exporters = otelSetting(env, 'TRACES_EXPORTER') ?? 'otlp';
    const isDisabled = otelSetting(env, 'SDK_DISABLED')?.toLowerCase() === 'true';
    return endpoint !== undefined && /\botlp\b/i.test(exporters) && !isDisabled;
}


/***/ }),

/***/ 73744:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ imageEntry),
/* harmony export */   _p: () => (/* binding */ isRefEntry),
/* harmony export */   fx: () => (/* binding */ imageOfEntry),
/* harmony export */   oV: () => (/* binding */ HEAD_ENTRY)
/* harmony export */ });
const HEAD_ENTRY = '.git/HEAD';
function isRefEntry(entry) {
    return entry.startsWith('.git/');
}
function imageEntry(image) {
    return `image ${image}`;
}
/** The name of the image that an entry stands for, if it stands for one. */
function imageOfEntry(entry) {
    return /^image (\S+)$/.exec(entry)?.[1];
}


/***/ }),

/***/ 9034:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ startTracing)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80100);


/**
 * Traces the session's runs, if its environment asks for that. Call the result when they have ended. Whatever
 * goes wrong is one warning, and never an error.
 */
async function startTracing(session, warn) {
    const { host, onEvent } = session;
    const report = (fault) => {
        if (fault !== undefined)
            warn(`the trace was not exported in full: ${fault}`);
    };
    try {
        if ((0,_kernel_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .exportsTraces */ .q$)(host.env)) {
            const tracer = (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3914), __webpack_require__.e(1416), __webpack_require__.e(7556)]).then(__webpack_require__.bind(__webpack_require__, 97556))).openTracer(host.env);
            session.onEvent = (event, run) => {
                onEvent?.(event, run);
                tracer.listen(event, run);
            };
            return async () => report(await tracer.finish());
        }
    }
    catch (error) {
        report((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
    }
    return () => Promise.resolve();
}


/***/ }),

/***/ 18140:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   MY: () => (/* binding */ readFileBytes),
/* harmony export */   Pr: () => (/* binding */ unreadableMessage),
/* harmony export */   Sl: () => (/* binding */ assertSize),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



/** An error's message follows the file's name. */
function readTextFile(path, maxMebibytes) {
    return decodeText(readFileBytes(path, maxMebibytes));
}
function readFileBytes(path, maxMebibytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    assertSize(stats, maxMebibytes);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
}
function assertSize({ size }, maxMebibytes) {
    if (size > maxMebibytes * 1024 * 1024)
        throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
}
/** UTF-8 text without its byte-order mark, and with LF for CRLF. */
function decodeText(bytes) {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n');
}
function unreadableMessage(name, error) {
    const reasons = {
        ENOENT: 'there is no such file',
        EISDIR: 'it is a folder',
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ }),

/***/ 42052:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ isWorkflowOf),
/* harmony export */   VN: () => (/* binding */ isPlanOf),
/* harmony export */   o2: () => (/* binding */ withDigests)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29633);


/** A symbol survives a copy of the plan, and is left out of the JSON that is stored. */
const unmasked = Symbol('digests over secrets');
/** The digests are published, so no secret among the variables goes into them. */
function withDigests(compiled, { document, files, overrides }, secretsOf) {
    const digestsOver = (...variables) => {
        const workflowDigest = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([document, ...variables]);
        return { workflowDigest, planDigest: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([workflowDigest, compiled.tasks.map(({ id }) => id)]) };
    };
    const digests = digestsOver(files, overrides);
    const plan = { ...compiled, ...digests };
    const variableFiles = Object.entries(files).filter(([, content]) => typeof content === 'object');
    if (variableFiles.length === 0 && Object.keys(overrides).length === 0)
        return plan;
    const [secrets, masker] = [secretsOf?.(plan), new _secrets_masker_js__WEBPACK_IMPORTED_MODULE_1__/* .Masker */ .GX()];
    const mask = (variables) => masker.redact(secrets?.redactWritten(variables) ?? variables);
    const maskedFiles = Object.fromEntries(variableFiles.map(([name, content]) => [name, mask(content)]));
    const masked = {
        ...plan,
        ...digestsOver({ ...files, ...maskedFiles }, mask(overrides)),
        [unmasked]: digests,
    };
    return masked;
}
/** Whether a run was made from this plan. Released versions recorded digests that the secrets went into. */
function isPlanOf(plan, recorded) {
    return [plan, plan[unmasked]].some((digests) => digests?.planDigest === recorded.planDigest);
}
/** The same for the workflow and its variables, whatever tasks they were compiled to. */
function isWorkflowOf(plan, recorded) {
    return [plan, plan[unmasked]].some((digests) => digests?.workflowDigest === recorded.workflowDigest);
}


/***/ }),

/***/ 14351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ offerDocuments),
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
const parsed = new WeakMap();
const compiled = new WeakMap();
/** Spares the first failure a second parse, without keeping the trees for a run in which nothing fails. */
function offerDocuments(sources, documents) {
    compiled.set(sources, new WeakRef(documents));
}
/** The line of `at` inside `origin`, or of its nearest ancestor that is written. */
async function locate(sources, { file, path }, at = []) {
    const text = Object.hasOwn(sources, file) ? sources[file] : undefined;
    if (text === undefined)
        return undefined;
    const documents = parsed.get(sources) ?? compiled.get(sources)?.deref() ?? new Map();
    parsed.set(sources, documents);
    const document = documents.get(file) ?? (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7738)]).then(__webpack_require__.bind(__webpack_require__, 47738))).parseYaml(text, file);
    documents.set(file, document);
    return document.locate([...path, ...at]);
}


/***/ }),

/***/ 70503:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LT: () => (/* binding */ StepOrder),
/* harmony export */   gG: () => (/* binding */ NEEDS_ID),
/* harmony export */   n3: () => (/* binding */ withIds),
/* harmony export */   qZ: () => (/* binding */ NEEDS_ID_HINT)
/* harmony export */ });
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95212);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82240);


/** Gives each step without an id one that tells its place, such as `step-3`. */
function withIds(steps) {
    const taken = new Set(steps.map((step) => step?.id));
    return steps.map((step, index) => {
        let id = `step-${index + 1}`;
        while (taken.has(id))
            id += '_';
        return step && { ...step, id: step.id ?? id };
    });
}
/** Chains the steps of one file through `needs`, so that all that reasons about `needs` also knows their order. */
class StepOrder {
    written;
    faults;
    later;
    previous;
    /** An `always` step starts whatever came before it, so the step after it also follows the last ordinary one. */
    lastOrdinary;
    constructor(written, faults) {
        this.written = written;
        this.faults = faults;
        this.later = new Set(written.flatMap((step) => step?.id ?? []));
    }
    /** `drafts` are all the tasks that the step at `index` has become. */
    place(step, index, origin, drafts) {
        const isUnnamed = this.written[index]?.id === undefined;
        if (isUnnamed)
            this.refuseKnownMutation(step, origin);
        const earlier = new Set([this.lastOrdinary, this.previous].filter((id) => id !== undefined));
        const own = new Set(drafts.map(({ task }) => task.id));
        this.later.delete(step.id);
        for (const draft of drafts) {
            this.refuseLaterSteps(draft);
            const { task } = draft;
            task.step = true;
            if (isUnnamed)
                task.unnamed = true;
            // A computed list's children are each a step, as written-out ones are.
            const listId = task.stamp && (0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .listIdOf */ .Z6)(task.stamp.parent);
            if (task.needs.some((id) => own.has(id) && id !== listId))
                continue;
            task.follows = [...earlier].filter((id) => !task.needs.includes(id));
            task.needs = [...task.needs, ...task.follows];
        }
        this.previous = step.id;
        if (!step.always && !step.teardown)
            this.lastOrdinary = step.id;
    }
    /** Where a request goes is known only in a run, which checks the other steps before it starts any. */
    refuseKnownMutation({ once, run, scope }, origin) {
        const isExternal = once === undefined ? run !== undefined && scope === 'external' : scope !== 'runner';
        if (!isExternal || this.faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_0__.at)(origin, 'id')))
            return;
        this.faults.invalid(origin, NEEDS_ID, 'add one, such as "id: publish"');
    }
    refuseLaterSteps(draft) {
        draft.mentions = draft.mentions.filter(({ id, origin, as }) => {
            if (as === 'name' || !this.later.has(id))
                return true;
            this.faults.error('missing_reference', origin, `"${id}" is a later step`, 'move it above this one');
            return false;
        });
        draft.task.needs = draft.task.needs.filter((id) => !this.later.has(id));
    }
}
const NEEDS_ID = 'this step changes the outside world, so it needs an "id" for a re-run to know it by';
const NEEDS_ID_HINT = 'Add an id. If what it changes is thrown away with the runner, say "scope: runner" on the step or its service.';


/***/ })

};
