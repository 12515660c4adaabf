export const id = 396;
export const ids = [396,6320,9328,4850,7229];
export const modules = {

/***/ 94298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ createHost),
/* harmony export */   _: () => (/* binding */ packFetcherOf)
/* harmony export */ });
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29633);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59129);


function createHost(env, secrets = new _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__/* .Masker */ .GX(), kinds = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u) {
    secrets.addEnvironment(env);
    return {
        kinds,
        env,
        secrets,
        readSecret: async (...args) => (await __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 16467))).readSecret(...args),
        stillRuns: async (effectId) => (await __webpack_require__.e(/* import() */ 3940).then(__webpack_require__.bind(__webpack_require__, 23940))).stillRuns(effectId),
        openWorkspace: async (context) => new (await __webpack_require__.e(/* import() */ 4849).then(__webpack_require__.bind(__webpack_require__, 14849))).LocalWorkspace(context),
    };
}
function packFetcherOf(host) {
    return async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4091)]).then(__webpack_require__.bind(__webpack_require__, 74091))).fetchPack(request, host);
}


/***/ }),

/***/ 26823:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xs: () => (/* binding */ StatusError),
/* harmony export */   bu: () => (/* binding */ declared),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   kl: () => (/* binding */ outcomeOfRpcCode),
/* harmony export */   nN: () => (/* binding */ peerFailure)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);
/* harmony import */ var _net_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3688);
/* harmony import */ var _net_status_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69956);





const LONGEST_QUOTE = 2000;
/** JSON-RPC's codes for a request that was turned down unread: bad JSON, request, method or parameters. */
const refusalCodes = new Set([-32700, -32600, -32601, -32602]);
/** The peer answered with a status that is not 2xx. */
class StatusError extends Error {
    status;
    retryAfterMs;
    constructor(status, body, retryAfterMs) {
        const remark = status < 400 ? ', a redirect, which is never followed' : body && `: ${body}`;
        super(`it answered HTTP ${status}${remark}`);
        this.status = status;
        this.retryAfterMs = retryAfterMs;
    }
}
/** It is redacted first, because half a secret cannot be found later. */
function quote(said, secrets) {
    const text = secrets.redactText(said);
    return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
function outcomeOfRpcCode(code) {
    return refusalCodes.has(code) ? 'not_applied' : 'uncertain';
}
/** Words any fault of a call to `peer`. `details` go over what the fault itself shows. */
function peerFailure(peer, error, details = {}) {
    if (error instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj)
        throw error;
    if (error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I)
        return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I(error.kind, error.message, { ...error.details, ...details });
    const message = `${peer.label}: ${quote((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), peer.secrets)}`;
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('provider', message, { ...detailsOf(error), ...details, cause: error });
}
function detailsOf(error) {
    if (error instanceof _net_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .Dr) {
        const transient = error.reason !== 'too-large' && error.reason !== 'tls';
        return { outcome: error.sent ? 'uncertain' : 'not_applied', transient };
    }
    if (!(error instanceof StatusError))
        return { outcome: 'uncertain' };
    const { status, retryAfterMs } = error;
    // Only a reply in the protocol shows that a call was applied.
    const wasRefused = (0,_net_status_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .outcomeOfStatus */ .S)(status) === 'not_applied';
    const transient = status === 429 || status >= 500;
    return { outcome: wasRefused ? 'not_applied' : 'uncertain', transient, retryAfterMs };
}
/** The entry that the argument `key` names. A name that comes from a template is known only now. */
function declared(entries, name, key) {
    const entry = Object.hasOwn(entries, name) ? entries[name] : undefined;
    if (entry !== undefined)
        return entry;
    const message = `the workflow declares no ${key} "${name}"`;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message, {
        findings: [{ message, at: [key] }],
        hint: (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, Object.keys(entries)),
        outcome: 'not_applied',
    });
}


/***/ }),

/***/ 58405:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ createConnector),
/* harmony export */   d: () => (/* binding */ connectorOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _net_connector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86320);



const pemCertificate = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;
/** The run's one connector, under its plan's policy. */
function connectorOf(context) {
    return context.shared(createConnector, (created) => created.then((connector) => connector.close(), 
    // The tasks that asked for it have already failed with this error.
    () => undefined));
}
async function createConnector(context) {
    const { policy } = context.plan;
    const reference = policy.network.customCa;
    const customCa = reference && certificatesIn(await context.resolveSecret(reference));
    return new _net_connector_js__WEBPACK_IMPORTED_MODULE_2__.Connector({ policy, customCa, env: context.env });
}
function certificatesIn(pem) {
    try {
        if (pem.includes('PRIVATE KEY-----'))
            throw new Error('it holds a private key');
        return (pem.match(pemCertificate) ?? [pem]).map((text) => new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(text).toString()).join('');
    }
    catch (cause) {
        const message = 'policy.network.customCa must hold PEM certificates and no private key';
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('policy', message, { outcome: 'not_applied', cause });
    }
}


/***/ }),

/***/ 96966:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   continueRemote: () => (/* binding */ continueRemote)
/* harmony export */ });
/* harmony import */ var _capabilities_a2a_delegation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30997);
/* harmony import */ var _engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29321);
/* harmony import */ var _engine_run_context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7741);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80720);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44850);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13417);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99354);
/* harmony import */ var _views_effect_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93595);











const continueRemote = async (invocation) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .openSession */ .f)(invocation);
    const { history } = session;
    const effectId = invocation.operand('ID');
    const run = await history.readRun(await history.runOfEffect(effectId));
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseRemote */ .bm)(run);
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_7__/* .learnSecretsOf */ .Fb)(invocation, run);
    const effect = (0,_engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__/* .startedEffect */ .NR)(run, effectId);
    const progress = effect.progress?.progress;
    if (progress === undefined || (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_9__/* .statusOf */ .c2)(effect) !== 'uncertain') {
        const fault = progress === undefined ? 'has no remote task on record' : 'is already settled';
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `this effect of "${effect.taskId}" ${fault}`, {
            hint: `See it with: ${invocation.suggest('effects', 'inspect', effectId)}`,
        });
    }
    const approved = invocation.has('approved');
    await (0,_engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__/* .assertOpenToStatement */ .XG)(history, run, effect, approved);
    const statement = {
        ...(await awaitRemoteTask(session, run, progress)),
        effectId,
        status: 'applied',
        actor: invocation.required('actor'),
        reason: invocation.required('reason'),
        evidence: { kind: 'remote_task', task: progress },
        approved,
    };
    const settled = await (0,_engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__/* .reconcileEffect */ .u7)(history, run, statement, invocation.secrets);
    return {
        kind: 'EffectReconciliation',
        data: (0,_views_effect_js__WEBPACK_IMPORTED_MODULE_8__/* .reconciliationViews */ .aN)(run, settled).at(-1),
        text: `The remote task of ${effect.taskId} has completed\nNext: ${(0,_next_steps_js__WEBPACK_IMPORTED_MODULE_5__.goOnCommand)(invocation, run)}`,
    };
};
/** Stopping this command leaves the remote task running. */
async function awaitRemoteTask(session, run, progress) {
    const { plan } = run.workflow;
    const place = run.attempts.at(-1)?.place;
    if (!plan || !place)
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `${run.created.runId} has no workflow on record`);
    const { signal = new AbortController().signal } = session;
    const context = (0,_engine_run_context_js__WEBPACK_IMPORTED_MODULE_10__/* .openContext */ .e)(session, plan, place);
    const files = [];
    try {
        const delegation = new _capabilities_a2a_delegation_js__WEBPACK_IMPORTED_MODULE_0__.Delegation((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(progress, ['peer']), context, {
            signal,
            keep: (file) => files.push(file),
        });
        return { result: await delegation.goOn(progress), files };
    }
    catch (cause) {
        if (signal.aborted)
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('cancelled', (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(signal.reason), { cause });
        if (!(cause instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I))
            throw cause;
        const hint = 'Nothing was recorded. Wait again, or settle it with: agentctl effects reconcile';
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj(_kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .failureCategories */ .f[cause.kind], cause.message, { hint, cause });
    }
    finally {
        await context.close();
    }
}


/***/ }),

/***/ 44850:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   goOnCommand: () => (/* binding */ goOnCommand),
/* harmony export */   nextSteps: () => (/* binding */ nextSteps),
/* harmony export */   reconcileAdvice: () => (/* binding */ reconcileAdvice),
/* harmony export */   sourceFlagsOf: () => (/* binding */ sourceFlagsOf),
/* harmony export */   startFlagsOf: () => (/* binding */ startFlagsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29321);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(80720);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30880);
/* harmony import */ var _recovery_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55591);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1127);
/* harmony import */ var _recovery_standing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1915);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76533);
/* harmony import */ var _table_flags_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2709);
/* harmony import */ var _views_approval_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26517);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58320);












/** The commands that go on from a run that did not succeed. `undo` is its automatic compensation, if that did not either. */
function nextSteps(invocation, run, undo) {
    if (undo) {
        return [
            `The automatic compensation did not finish (${undo.state}).`,
            nextSteps(invocation, undo),
            'After that, for the run itself:',
            nextSteps(invocation, run),
        ].join('\n');
    }
    const doubts = doubtsOf(run);
    const decisions = decisionAdvice(invocation, run, doubts);
    const answers = [
        ...doubts.map((effect) => reconcileAdvice(invocation, run, effect)),
        ...(0,_views_approval_js__WEBPACK_IMPORTED_MODULE_10__/* .pendingApprovals */ .M)(run).map(({ taskId, approvalId }) => `Approve ${taskId}: ${invocation.suggest('approvals', 'approve', approvalId, '--reason', 'reviewed')}`),
    ];
    if (decisions.length > 0)
        return [...answers, ...decisions].join('\n');
    return [...answers, `${answers.length > 0 ? 'Then' : 'Try'}: ${goOnCommand(invocation, run)}`].join('\n');
}
/** The `resume` commands that answer the questions which no statement about one of the run's own effects would. */
function decisionAdvice(invocation, run, doubts) {
    const { runId } = run.created;
    const names = new Map(run.workflow.tasks.map(({ id, label }) => [id, label ?? id]));
    const questions = (run.attempts.at(-1)?.questions ?? []).filter(({ reason, effectId }) => reason !== 'approval' && !doubts.some((doubt) => doubt.effectId === effectId));
    const lineOf = (verb, taskId = '') => `${verb} ${names.get(taskId) ?? taskId}`;
    const advice = (...lines) => `To answer ${lines.join(', ')}: ${invocation.suggest('resume', runId, ...lines.flatMap((line) => ['--decision', line]), ...startFlagsOf(invocation, run))}`;
    const offers = questions
        .filter(({ reason }) => reason === 'offer')
        .map(({ taskId }) => lineOf('rerun', taskId));
    return [
        ...questions.flatMap(({ reason, verbs, taskId }) => reason === 'offer' ? [] : verbs.map((verb) => advice(lineOf(verb, taskId)))),
        ...(offers.length > 0 ? [advice(...offers)] : []),
        ...(questions.some(({ reason }) => reason === 'gate')
            ? [`To look again: ${invocation.suggest('resume', runId)}`]
            : []),
    ];
}
function goOnCommand(invocation, run) {
    const { runId, mode, sourceRunId = runId } = run.created;
    if (!(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .isTerminal */ .Hd)(run.state))
        return invocation.suggest('resume', runId);
    if (mode === 'compensation')
        return invocation.suggest('compensate', sourceRunId);
    if (mode === 'check' || mode === 'replay')
        return invocation.suggest('inspect', runId);
    return rerunCommand(invocation, run);
}
/** A probe or a decision settles a doubt without a record on the effect itself. */
function doubtsOf(run) {
    const graph = run.workflow.plan && new _recovery_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .TaskGraph */ .Q5(run.workflow.plan);
    const isSettled = ({ taskId }) => {
        const task = graph?.find(taskId);
        return graph && task && (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_6__/* .standingOf */ .Y)((0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_5__/* .localSituation */ .e_)(graph, new Map(), run), task).presence.state !== 'doubt';
    };
    return [...run.effects.values()].filter((effect) => !(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .safeToRepeat */ ._r)(effect) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .statusOf */ .c2)(effect) === 'uncertain' && !isSettled(effect));
}
function reconcileAdvice(invocation, run, effect) {
    const approved = (0,_engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__/* .reconcileNeedsApproval */ .ZD)(run, effect) ? ['--approved'] : [];
    const command = (status) => invocation.suggest('effects', 'reconcile', effect.effectId, '--status', status, '--reason', 'checked', ...approved);
    const advice = `If ${effect.taskId} happened: ${command('applied')}\nIf it did not: ${command('not-applied')}`;
    if (!effect.progress)
        return advice;
    const wait = invocation.suggest('effects', 'continue-remote', effect.effectId, '--reason', 'waited', ...approved);
    return `To wait for the remote task of ${effect.taskId}: ${wait}\n${advice}`;
}
function rerunCommand(invocation, run) {
    const { place, end } = run.attempts.at(-1) ?? {};
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', place ? (0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .whereNow */ .A)(run.workflow.file, run, place)[0] : run.workflow.file);
    const isUndone = (id) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .historyOf */ .om)(run, id).effects.some((effect) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .statusOf */ .c2)(effect) === 'compensated');
    const ids = run.workflow.tasks.map(({ id }) => id);
    const undone = ids.filter(isUndone);
    // The same file would be denied again.
    const denied = end?.failureKind === 'policy' ? end.failedTask : undefined;
    const failed = ids.filter((id) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .historyOf */ .om)(run, id).state === 'failed' && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .historyOf */ .om)(run, id).current?.tolerated);
    const roots = new Set([...undone, ...(denied === undefined ? failed : [denied])]);
    const selection = undone.length === 0 && denied === undefined ? ['--failed'] : [...roots].flatMap((id) => ['--from', id]);
    return invocation.suggest(...[denied === undefined ? 'retry' : 'repair', file, run.created.runId, ...selection], ...(undone.length > 0 ? ['--restart-successful'] : []), ...startFlagsOf(invocation, run));
}
/** `sourceFlagsOf`, and a place for each input that held a secret, since that was not stored. */
function startFlagsOf(invocation, { attempts }) {
    const { inputs = {} } = attempts.at(-1) ?? {};
    const secret = Object.keys(inputs).filter((name) => (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .isMasked */ .So)(inputs[name]));
    return [...sourceFlagsOf(invocation), ...secret.flatMap((name) => ['--input', `${name}=${_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .REDACTED */ .XF}`])];
}
/** The flags that a later command needs, to compile the file as this one did. */
function sourceFlagsOf(invocation) {
    return Object.keys(_table_flags_js__WEBPACK_IMPORTED_MODULE_8__/* .sourceFlags */ .Bj).flatMap((flag) => invocation
        .list(flag)
        .flatMap((value) => [`--${flag}`, flag === 'var' ? withoutCredential(value) : value]));
}
function withoutCredential(assignment) {
    const [name = ''] = assignment.split('=');
    return (0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_7__/* .isCredentialName */ .hN)(name) ? `${name}=${_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .REDACTED */ .XF}` : assignment;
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
    const { progressPrinter } = await __webpack_require__.e(/* import() */ 5295).then(__webpack_require__.bind(__webpack_require__, 15295));
    return progressPrinter((text) => terminal.writeSoon(text), {
        colour: terminal.colour('stderr'),
        // A status line would be drawn over a prompt.
        live: terminal.isLive && !isInteractive,
        columns: process.stderr.columns || undefined,
    });
}


/***/ }),

/***/ 99354:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B5: () => (/* binding */ shownState),
/* harmony export */   Fb: () => (/* binding */ learnSecretsOf),
/* harmony export */   Ok: () => (/* binding */ endedRun),
/* harmony export */   Yy: () => (/* binding */ taskFlagOf),
/* harmony export */   bm: () => (/* binding */ refuseRemote),
/* harmony export */   nV: () => (/* binding */ recovering)
/* harmony export */ });
/* harmony import */ var _engine_family_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49328);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64465);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80720);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21631);
/* harmony import */ var _views_inspection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16840);






/** The next CI attempt goes on from the remote state, and would not know what was done to the local copy. */
function refuseRemote({ created, attempts }) {
    if (attempts.every(({ identity }) => identity === undefined))
        return;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('failed', `${created.runId} is a copy of a CI job's remote state`, {
        hint: 'Run the job again, with any answers as its decisions: agentctl ci --help',
    });
}
/** What a person adds to a run's record is redacted like the rest of it. */
function learnSecretsOf({ env, secrets }, { workflow: { plan } }) {
    if (plan)
        (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .learnSecrets */ .un)({ plan, env, secrets }, {});
}
/** The command's RUN, which must have ended. `verb` is for the message, such as `replayed`. */
async function endedRun(invocation, history, verb) {
    const run = await history.readRun(invocation.operand('RUN'));
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .isTerminal */ .Hd)(run.state))
        return run;
    const { runId } = run.created;
    const isLive = await history.isLive(runId);
    const cancel = invocation.suggest('cancel', runId);
    const hint = isLive
        ? `Wait for it, or stop it: ${cancel}`
        : `End it: ${cancel}\nOr go on with it: ${invocation.suggest('resume', runId)}`;
    const state = shownState(run.state, isLive);
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('failed', `${runId} is ${state}, and only a run that has ended can be ${verb}`, {
        hint,
    });
}
/** `--task`. A misspelt one would look like a task that did nothing. */
function taskFlagOf(invocation, run) {
    const taskId = invocation.text('task');
    const taskIds = (0,_views_inspection_js__WEBPACK_IMPORTED_MODULE_4__/* .taskIdsOf */ .h1)(run);
    if (taskId === undefined || taskIds.includes(taskId))
        return taskId;
    return invocation.refuse([`the run has no task "${taskId}"`, (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(taskId, taskIds)].filter(Boolean).join('; '));
}
/** `--plan` changes nothing, so it need not keep others out. */
function recovering(invocation, history, source, work) {
    return invocation.has('plan') ? work() : (0,_engine_family_js__WEBPACK_IMPORTED_MODULE_0__.aloneInFamily)(history, source.created.runId, work);
}
/** A run whose process died is still `running` in its ledger. */
function shownState(state, isLive) {
    return state === 'running' && !isLive ? 'interrupted' : state;
}


/***/ }),

/***/ 26517:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ pendingApprovals),
/* harmony export */   t: () => (/* binding */ approvalView)
/* harmony export */ });
/* harmony import */ var _kernel_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49014);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80720);


function pendingApprovals(run) {
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .isTerminal */ .Hd)(run.state))
        return [];
    return [...run.approvals.values()].filter(({ resolution, taskId }) => !resolution && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .hasEnded */ .hY)((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .historyOf */ .om)(run, taskId).state));
}
function approvalView({ created, workflow }, approval) {
    const task = workflow.plan?.tasks.find(({ id }) => id === approval.taskId);
    return {
        approvalId: approval.approvalId,
        runId: created.runId,
        effectId: approval.effectId,
        taskId: approval.taskId,
        agent: (task && (0,_kernel_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .agentCallOf */ .v)(task)?.name) ?? null,
        tool: approval.operation,
        capability: approval.effectClass,
        risk: approval.risk,
        redactedInput: approval.input ?? null,
        expectedEffect: approval.summary ?? null,
        reason: `this ${approval.effectClass} effect needs approval`,
        traceId: created.traceId,
        requestedAt: approval.time,
    };
}


/***/ }),

/***/ 93595:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ve: () => (/* binding */ effectView),
/* harmony export */   aN: () => (/* binding */ reconciliationViews),
/* harmony export */   yl: () => (/* binding */ effectStatus)
/* harmony export */ });
const statuses = { applied: 'succeeded', not_applied: 'failed', uncertain: 'uncertain' };
function effectStatus({ end }) {
    // A peer that ran the call and reported a failure.
    if (end?.outcome === 'applied' && end.failureKind === 'provider')
        return 'failed';
    return end ? statuses[end.outcome] : 'started';
}
function effectView({ created }, effect) {
    const { effectId, taskId, ordinal, operation, effectClass, risk, idempotency, scope, inputDigest } = effect;
    return {
        request: {
            formatVersion: 1,
            id: effectId,
            runId: created.runId,
            taskId,
            attempt: effect.try,
            ordinal,
            operation,
            effectClass,
            risk,
            idempotency,
            scope,
            idempotencyKey: effect.idempotencyKey ?? effectId,
            inputDigest,
            input: effect.input ?? null,
            expectedEffect: effect.summary ?? null,
            traceId: created.traceId,
        },
        status: effectStatus(effect),
        attemptNumber: effect.try,
        requestedAt: effect.time,
        startedAt: effect.time,
        completedAt: effect.end?.time ?? null,
        result: effect.end?.result ?? null,
        error: effect.end?.message ?? null,
        continuedBy: effect.continuedBy ?? null,
        confirmed: effect.end?.outcome === 'applied',
    };
}
function reconciliationViews({ created }, { reconciliations }) {
    return reconciliations.map((record, i) => ({
        reconciliationId: record.reconciliationId,
        effectId: record.effectId,
        runId: created.runId,
        formatVersion: 1,
        status: record.status,
        actor: record.actor,
        reason: record.reason ?? null,
        evidence: record.evidence ?? null,
        result: record.result ?? null,
        resultSchema: record.resultSchema ?? null,
        authorization: record.authorization ?? null,
        compensationEffectId: record.compensationEffectId ?? null,
        supersedesId: reconciliations[i - 1]?.reconciliationId ?? null,
        traceId: created.traceId,
        createdAt: record.time,
    }));
}


/***/ }),

/***/ 16840:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ inspectionView),
/* harmony export */   h1: () => (/* binding */ taskIdsOf),
/* harmony export */   mr: () => (/* binding */ artifactView)
/* harmony export */ });
/* harmony import */ var _kernel_budget_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66700);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80720);
/* harmony import */ var _workflow_budgets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86915);
/* harmony import */ var _approval_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26517);
/* harmony import */ var _effect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93595);
/* harmony import */ var _stream_event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63011);








/** In plan order, and then the tasks that no plan lists, such as compensations. */
function taskIdsOf(run) {
    return [...new Set([...run.workflow.tasks.map(({ id }) => id), ...run.tasks.keys()])];
}
/** `plan` is the stored plan as `agentctl plan` describes it. */
function inspectionView(run, events, plan) {
    const effects = [...run.effects.values()];
    const tasks = taskIdsOf(run).map((taskId, position) => taskView(run, taskId, position));
    return {
        run: runView(run, plan),
        tasks,
        effects: effects.map((effect) => (0,_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .effectView */ .Ve)(run, effect)),
        effectReconciliations: effects.flatMap((effect) => (0,_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .reconciliationViews */ .aN)(run, effect)),
        approvals: (0,_approval_js__WEBPACK_IMPORTED_MODULE_3__/* .pendingApprovals */ .M)(run).map((approval) => (0,_approval_js__WEBPACK_IMPORTED_MODULE_3__/* .approvalView */ .t)(run, approval)),
        checkpoints: [],
        providerSessions: [],
        streamEvents: run.streamEvents.map((event) => (0,_stream_event_js__WEBPACK_IMPORTED_MODULE_4__/* .streamEventView */ ._)(run, event)),
        protocolSessions: [],
        protocolCalls: effects.filter(({ operation }) => /^(?:mcp|a2a)\./.test(operation)).map(protocolCallView),
        toolCalls: effects.filter(({ operation }) => operation.startsWith('tool.')).map(toolCallView),
        artifacts: tasks.flatMap(({ runId, taskId, sourceRunId, artifactManifest, updatedAt }) => artifactManifest.map(({ path, digest }) => ({
            runId,
            taskId,
            logicalPath: path,
            digest,
            sourceRunId,
            createdAt: updatedAt,
        }))),
        budget: budgetView(run),
        audit: events.map(({ seq, kind, task, facts, time }) => ({
            sequence: seq,
            eventType: kind,
            taskId: task,
            traceId: run.created.traceId,
            payload: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(facts),
            createdAt: time,
        })),
        traces: [],
    };
}
function runView(run, plan) {
    const { created, workflow } = run;
    const attempt = run.attempts.at(-1);
    const only = (mode, value) => created.mode === mode ? (value ?? null) : null;
    const writes = workflow.tasks.flatMap(({ id }) => Object.entries((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .historyOf */ .om)(run, id).current?.memory ?? {}));
    return {
        runId: created.runId,
        workflowDigest: workflow.workflowDigest,
        workflowSchemaVersion: 'agentctl.dev/v1',
        planDigest: workflow.planDigest,
        workflow: { metadata: { name: workflow.name }, file: workflow.file },
        plan,
        inputs: attempt?.inputs ?? null,
        workingMemory: { ...workflow.plan?.memory, ...Object.fromEntries(writes) },
        output: attempt?.end?.output ?? null,
        state: run.state,
        mode: created.mode,
        parentRunId: created.parentRunId ?? null,
        sourceRunId: created.sourceRunId ?? null,
        sourceWorkflowDigest: created.sourceWorkflowDigest ?? null,
        repairRoots: only('repair', created.roots) ?? [],
        repairReason: only('repair', created.reason),
        repairFormatVersion: only('repair', 1),
        retryRoots: only('retry', created.roots) ?? [],
        retryReason: only('retry', created.reason),
        retryFormatVersion: only('retry', 1),
        retryFailedOnly: created.failedOnly ?? false,
        basePath: attempt?.place?.base ?? null,
        cancellationRequested: run.cancellationRequested,
        createdAt: created.time,
        updatedAt: run.updatedAt,
    };
}
function taskView(run, taskId, position) {
    const { state, current, starts } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .historyOf */ .om)(run, taskId);
    const sourceRunId = current?.reusedFrom?.runId ?? null;
    const output = current?.output;
    const stateDelta = current?.memory && { formatVersion: 1, set: current.memory, remove: [] };
    return {
        runId: run.created.runId,
        taskId,
        position,
        state,
        attempt: starts.at(-1)?.try ?? (current?.disposition === 'executed' && state !== 'skipped' ? 1 : 0),
        output: output ?? null,
        error: current?.failure?.message ??
            (state === 'skipped' && output === undefined ? current?.reason : null) ??
            null,
        disposition: current?.disposition ?? 'executed',
        withheld: current?.withheld ?? false,
        sourceRunId,
        sourceTaskId: sourceRunId && taskId,
        sourceAttempt: current?.reusedFrom?.attempt ?? null,
        inputDigest: current?.inputDigest ?? null,
        outputDigest: output === undefined ? null : (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(output),
        stateDelta: stateDelta ?? null,
        stateDeltaDigest: stateDelta ? (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(stateDelta) : null,
        artifactManifest: (current?.files ?? []).map(artifactView),
        reuseDecision: current?.disposition === 'reused' ? { reason: current.reason } : null,
        updatedAt: current?.time ?? starts.at(-1)?.time ?? run.created.time,
    };
}
function artifactView({ path, digest, sizeBytes }) {
    return { path, digest, sizeBytes };
}
function toolCallView(effect) {
    const result = effect.end?.result;
    return {
        callId: effect.effectId,
        taskId: effect.taskId,
        effectId: effect.effectId,
        toolId: effect.operation.slice('tool.'.length),
        inputDigest: effect.inputDigest,
        outputDigest: result === undefined ? null : (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(result),
        status: (0,_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .effectStatus */ .yl)(effect),
        createdAt: effect.time,
        completedAt: effect.end?.time ?? null,
    };
}
const counters = [
    'providerRequests',
    'turns',
    'toolCalls',
    'inputTokens',
    'outputTokens',
    'reasoningTokens',
    'cacheReadTokens',
    'cacheWriteTokens',
    'wallTimeSeconds',
    'processOutputBytes',
    'artifactBytes',
    'costMicrousd',
    'unpricedProviderRequests',
];
function budgetView(run) {
    const counted = (usage) => Object.fromEntries(counters.map((name) => [name, (0,_kernel_budget_js__WEBPACK_IMPORTED_MODULE_6__/* .amountOf */ .MT)(usage, name)]));
    return {
        formatVersion: 1,
        limits: (0,_workflow_budgets_js__WEBPACK_IMPORTED_MODULE_7__/* .asBudgets */ .V)(run.workflow.limits),
        pricingVersion: run.workflow.plan?.runtime.pricing?.version ?? null,
        usage: counted({ ...run.usage, wallTimeSeconds: Math.ceil((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .wallTimeMs */ .cH)(run) / 1000) }),
        exceeded: run.attempts.at(-1)?.end?.exceeded ?? null,
        plannedTasks: run.workflow.tasks.length,
        updatedAt: run.updatedAt,
    };
}
function protocolCallView(effect) {
    const { effectId, taskId, operation } = effect;
    return {
        effectId,
        taskId,
        operation,
        status: (0,_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .effectStatus */ .yl)(effect),
        remote: effect.progress?.progress ?? null,
    };
}


/***/ }),

/***/ 58320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ whereNow),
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
/**
 * Where a file that a run's plan names is now. `--workspace` may stand for the run's first working directory or
 * for its base, so the file can be in two places. If it is in neither, it has stayed where it was.
 */
function whereNow(file, { attempts }, place) {
    const first = attempts[0]?.place ?? place;
    const former = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(first.workingDirectory, file);
    const paths = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.workingDirectory, file), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.base, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(first.base, former))];
    const [path = former, ...others] = new Set(paths.filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each)));
    return [path, ...others];
}


/***/ }),

/***/ 49328:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aloneInFamily: () => (/* binding */ aloneInFamily),
/* harmony export */   familyBlock: () => (/* binding */ familyBlock),
/* harmony export */   familyOf: () => (/* binding */ familyOf),
/* harmony export */   situationBefore: () => (/* binding */ situationBefore)
/* harmony export */ });
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _recovery_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23719);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1127);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84820);




async function familyOf(history, runId) {
    const runs = relativesOf(await history.listRuns(), runId);
    const events = [];
    for (const run of runs)
        events.push(await history.readEvents(run.runId));
    return { runs, events };
}
/** Two commands that planned at the same time could each decide to apply the same effect. */
async function aloneInFamily(history, runId, work) {
    const first = relativesOf(await history.listRuns(), runId)[0]?.runId ?? runId;
    return history.exclusively(first, `the recovery of ${first}`, work);
}
function relativesOf(newestFirst, runId) {
    const derived = newestFirst.filter(({ sourceRunId }) => sourceRunId !== null);
    const ids = new Set([runId]);
    for (const id of ids) {
        for (const { runId: child, sourceRunId } of derived) {
            if (sourceRunId === id)
                ids.add(child);
            else if (child === id && sourceRunId)
                ids.add(sourceRunId);
        }
    }
    return newestFirst.filter((run) => ids.has(run.runId)).reverse();
}
/** Why nothing can go on from this family now. A relative that has not ended may yet apply or undo anything. */
function familyBlock({ runs }) {
    const open = runs.find(({ state }) => !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .isTerminal */ .Hd)(state));
    if (open) {
        const message = `${open.runId} has not ended: resume or cancel it first`;
        return { taskId: '$workflow', rule: `${open.mode}_in_progress`, message, openRunId: open.runId };
    }
    const lost = runs.find(({ sourceRunId }) => sourceRunId && !runs.some(({ runId }) => runId === sourceRunId));
    const message = `${lost?.sourceRunId ?? ''}, which holds some of its effects, is no longer stored`;
    return lost && { taskId: '$workflow', rule: 'indirect_effect_history', message, needsFork: true };
}
/** Where the next run of a family would stand, before it is created. Answers may be added to its history. */
function situationBefore({ host }, { events }, graph, lineage) {
    const history = (0,_recovery_history_js__WEBPACK_IMPORTED_MODULE_0__/* .joinRuns */ .xH)(graph, events);
    const spans = [...history.spans];
    const stamp = { seq: 0, time: '', withheld: false };
    history.add({ ...stamp, kind: 'run.created', facts: { ...lineage, runId: '', traceId: '' } });
    history.add({ ...stamp, kind: 'plan.adopted', facts: (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .adoptionOf */ .w)(graph.plan, host) });
    history.add({ ...stamp, kind: 'attempt.started', facts: { attempt: 1, newRunner: false, gaps: [] } });
    const attempt = history.spans.at(-1)?.through ?? 1;
    return { ...(0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_1__/* .localSituation */ .e_)(graph, host.kinds, history.run), attempt, earlierRuns: spans };
}


/***/ }),

/***/ 29321:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NR: () => (/* binding */ startedEffect),
/* harmony export */   XG: () => (/* binding */ assertOpenToStatement),
/* harmony export */   ZD: () => (/* binding */ reconcileNeedsApproval),
/* harmony export */   u7: () => (/* binding */ reconcileEffect)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79375);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80720);
/* harmony import */ var _workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96011);
/* harmony import */ var _secret_output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6048);







/** Appends the statement to the effect's run, and returns the effect with it. */
async function reconcileEffect(history, run, statement, secrets) {
    const { effectId, status, actor, compensationEffectId, reason, result, resultSchema, approved } = statement;
    const { runId } = run.created;
    const effect = startedEffect(run, effectId);
    checkTransition(effect, status);
    await checkResult(run, effect, statement);
    await checkCompensation(history, run, effect, statement);
    await assertOpenToStatement(history, run, effect, approved);
    const task = run.workflow.plan?.tasks.find(({ id }) => id === effect.taskId);
    // This learns what the task's `secrets` names. The ledger then masks it, and marks the result as withheld.
    if (task && result !== undefined)
        (0,_secret_output_js__WEBPACK_IMPORTED_MODULE_5__/* .maskOutput */ .AH)(task, result, secrets);
    const reconciliationId = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('reconciliation');
    const facts = { reconciliationId, effectId, status, actor, compensationEffectId, files: statement.files };
    const evidence = statement.evidence ?? { kind: 'operator_statement', statement: reason };
    const values = { reason, evidence, result, resultSchema, authorization: { approved } };
    await history.send(runId, { kind: 'effect.reconciled', task: effect.taskId, facts, values }, secrets, (newest) => checkTransition(startedEffect(newest, effectId), status));
    // A live run takes the event from its inbox later, so the caller cannot read it back yet.
    const stamp = { seq: 0, time: new Date().toISOString(), withheld: false, attempt: effect.attempt };
    return { ...effect, reconciliations: [...effect.reconciliations, { ...facts, ...values, ...stamp }] };
}
async function assertOpenToStatement(history, run, effect, approved) {
    const isInNewestAttempt = effect.attempt === run.attempts.at(-1)?.attempt;
    if (!effect.end && isInNewestAttempt && (await history.isLive(run.created.runId))) {
        throw illegal(effect, 'is still in flight');
    }
    if (reconcileNeedsApproval(run, effect) && !approved) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('policy', `the policy asks for approval of ${effect.effectClass} effects`, {
            hint: 'Add --approved to give it.',
        });
    }
}
function reconcileNeedsApproval({ workflow }, effect) {
    // Redaction can alter a stored plan's text, but not its approval mode.
    return workflow.plan !== undefined && (0,_kernel_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .needsApproval */ .vb)(workflow.plan.policy.approval, effect);
}
function startedEffect(run, effectId) {
    const effect = run.effects.get(effectId);
    if (effect)
        return effect;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `the effect ${effectId} has not started: it needed approval`);
}
function checkTransition(effect, to) {
    const from = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c2)(effect);
    if (from === 'applied' && to === 'compensated')
        return;
    if (from === 'uncertain' ? to !== 'compensated' : from === to && effect.reconciliations.length > 0)
        return;
    const words = (status) => status.replace('_', ' ');
    throw illegal(effect, `is on record as ${words(from)}, and cannot be reconciled as ${words(to)}`);
}
async function checkResult(run, effect, { status, result, resultSchema }) {
    if (result === undefined) {
        if (resultSchema !== undefined)
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', '--result-schema-file needs --result-file');
        return;
    }
    if (status !== 'applied')
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', 'only --status applied takes --result-file');
    if (resultSchema !== undefined && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(resultSchema)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', '--result-schema-file must hold a JSON object');
    }
    const toolName = /^tool\.(.+)/.exec(effect.operation)?.[1];
    const tool = toolName === undefined ? undefined : run.workflow.plan?.definitions.tools[toolName];
    for (const schema of [resultSchema, tool?.outputSchema]) {
        const violations = schema ? await (0,_workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .schemaViolations */ .K)(schema, result) : [];
        if (violations.length > 0)
            throw illegal(effect, `cannot have that result: ${violations.join('; ')}`);
    }
}
async function checkCompensation(history, run, effect, statement) {
    const { status, compensationEffectId } = statement;
    if (status !== 'compensated') {
        if (compensationEffectId === undefined)
            return;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', 'only --status compensated takes --compensation-effect');
    }
    if (compensationEffectId === undefined || compensationEffectId === effect.effectId) {
        throw illegal(effect, 'needs --compensation-effect, with the id of the other effect that undid it');
    }
    const other = await history.readRun(await history.runOfEffect(compensationEffectId));
    const { runId, mode, sourceRunId } = other.created;
    if ((mode === 'compensation' ? sourceRunId : runId) !== run.created.runId) {
        throw illegal(effect, `cannot have been undone by ${runId}, which is neither its run nor a compensation of it`);
    }
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c2)(startedEffect(other, compensationEffectId)) !== 'applied') {
        throw illegal(effect, `cannot have been undone by ${compensationEffectId}, which is not applied`);
    }
}
function illegal({ taskId }, fault) {
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `this effect of "${taskId}" ${fault}`);
}


/***/ }),

/***/ 7741:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ openDryContext),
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
/** A context for looking at a plan. It makes no connection, so it need not start a process for a CA's secret. */
function openDryContext(session, plan, place) {
    const network = { ...plan.policy.network, customCa: undefined };
    return openContext(session, { ...plan, policy: { ...plan.policy, network } }, place);
}


/***/ }),

/***/ 6048:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ maskOutput),
/* harmony export */   _L: () => (/* binding */ secretsGivenBy),
/* harmony export */   bk: () => (/* binding */ missingSecret),
/* harmony export */   nm: () => (/* binding */ secretsDigestOf)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30880);




/** A digest would let its reader confirm a guess at a shorter secret. */
const SHORTEST_COMPARED_SECRET = 18;
/** Learns the parts of an output that the task's `secrets:` names, and returns it with them masked. */
function maskOutput({ secrets: paths = [], work }, output, secrets) {
    // A process's `json` is its `stdout` again, in another spelling.
    const isTwofold = work.type === 'call' &&
        work.call.kind.startsWith('process.') &&
        ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(output, ['json']) ?? null) !== null;
    const namesStdout = paths.some(([field]) => field === 'stdout');
    const named = isTwofold && namesStdout ? [...paths, ['json']] : paths;
    const masked = named.reduce((masked, path) => {
        const secret = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(output, path);
        secrets.addAll(secret);
        return secret === undefined ? masked : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueAt */ .h7)(masked, path, _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .REDACTED */ .XF);
    }, output);
    const namesJson = paths.some(([field]) => field === 'json');
    return isTwofold && namesJson ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueAt */ .h7)(masked, ['stdout'], _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .REDACTED */ .XF) : masked;
}
/** A misspelt path would let the secret through, so it fails the task, and none of the output is kept. */
function missingSecret({ secrets: paths = [] }, output) {
    const missing = paths.find((path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(output, path) === undefined);
    const message = `secrets names ${missing?.join('.') ?? ''}, which is not in the task's output`;
    return missing && new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message, { outcome: 'applied' });
}
/** The secrets in those parts of an output that other tasks read. `masked` is what `maskOutput` made of it. */
function secretsGivenBy({ graph, ledger }, task, output, masked) {
    const reads = graph.readsOf(task.id);
    if (masked === undefined || reads.length === 0)
        return [];
    const safe = ledger.secrets.redact(masked);
    return safe === output
        ? []
        : reads.flatMap(({ path }) => hiddenParts((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(output, path), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(safe, path)));
}
function hiddenParts(live, safe) {
    if (live === safe || live === undefined)
        return [];
    if (Array.isArray(safe) || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(safe))
        return Object.keys(safe).flatMap((key) => hiddenParts((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(live, [key]), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(safe, [key])));
    const text = typeof live === 'string' ? live : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)(live);
    const shown = typeof safe === 'string' ? safe.replaceAll(_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .REDACTED */ .XF, '') : '';
    return [{ text, hiddenLength: text.length - shown.length }];
}
function secretsDigestOf(keySeed, parts) {
    const isHardToGuess = parts.length > 0 && parts.every(({ hiddenLength }) => hiddenLength >= SHORTEST_COMPARED_SECRET);
    return isHardToGuess ? (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([keySeed, parts.map(({ text }) => text)]) : undefined;
}


/***/ }),

/***/ 28587:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO: () => (/* binding */ answerLine),
/* harmony export */   PB: () => (/* binding */ verbs),
/* harmony export */   Uw: () => (/* binding */ isApproval),
/* harmony export */   my: () => (/* binding */ answersConcern)
/* harmony export */ });
const verbs = [
    'approve',
    'reject',
    'applied',
    'not-applied',
    'rerun',
    'reuse',
    'proceed',
    'skip',
    'start-over',
];
function isApproval(verb) {
    return verb === 'approve' || verb === 'reject';
}
/** It answers a concern, and like an approval says nothing of what has happened. */
function answersConcern(verb) {
    return verb === 'proceed' || verb === 'skip';
}
/** The line to paste, without `/agentctl`. */
function answerLine(verb, taskId, questionId) {
    return [verb, verb === 'start-over' ? undefined : taskId, questionId].filter(Boolean).join(' ');
}


/***/ }),

/***/ 79375:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ denialOf),
/* harmony export */   p1: () => (/* binding */ standInFor),
/* harmony export */   vb: () => (/* binding */ needsApproval)
/* harmony export */ });
/** What is shown and compared in place of a reference's value, such as `${SLACK_WEBHOOK}`. */
function standInFor(reference) {
    if ('env' in reference)
        return `\${${reference.env}}`;
    if ('file' in reference)
        return `\${file:${reference.file}}`;
    return `\${process:${[reference.process.command, ...reference.process.args].join(' ')}}`;
}
/** Why the tool lists refuse `policyName`, if they do. */
function denialOf(policy, policyName) {
    if (policyName === undefined)
        return undefined;
    if (policy.toolsDeny.includes(policyName))
        return `${policyName} is in policy.toolsDeny`;
    if (policy.toolsAllow.length > 0 && !policy.toolsAllow.includes(policyName)) {
        return `${policyName} is not in policy.toolsAllow`;
    }
    return undefined;
}
const gatedUnlessOnRunner = new Set(['external_mutate', 'process_execution', 'remote_agent']);
function needsApproval(mode, effect) {
    if (mode === 'always' || effect.approval === 'always')
        return true;
    if (mode === 'high_risk')
        return effect.risk === 'high' || effect.risk === 'critical';
    if (mode === 'never')
        return false;
    if (effect.effectClass === 'workspace_mutate')
        return true;
    return gatedUnlessOnRunner.has(effect.effectClass) && effect.scope !== 'runner';
}


/***/ }),

/***/ 28795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   _m: () => (/* binding */ branchesAt),
/* harmony export */   cP: () => (/* binding */ pointerSegments),
/* harmony export */   pl: () => (/* binding */ typesOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);


const flattened = new WeakMap();
/** A schema and all that it refers to or chooses among, as one list. */
function branchesOf(root, schema) {
    const known = flattened.get(schema);
    if (known)
        return known;
    const found = new Set([schema]);
    for (const { $ref, anyOf, oneOf, allOf, then, else: otherwise } of found) {
        const target = typeof $ref === 'string' && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(root) && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, pointerSegments($ref));
        for (const branch of [target, anyOf, oneOf, allOf, then, otherwise].flat()) {
            if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(branch))
                found.add(branch);
        }
    }
    const branches = [...found];
    flattened.set(schema, branches);
    return branches;
}
const childrenOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)(() => new Map());
/** The branches that describe one key or index of a value that `branches` describe. */
function branchesAt(root, branches, key) {
    if (branches.length === 0)
        return branches;
    // All items are alike, and so are all keys that no branch declares.
    const slot = typeof key === 'number' ? 0 : declaredKeys(branches).has(key) ? key : 1;
    const known = childrenOf(branches);
    let found = known.get(slot);
    if (found)
        return found;
    found = branches.flatMap(({ items, properties, additionalProperties }) => {
        const declared = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined;
        const child = typeof key === 'number' ? items : (declared ?? additionalProperties);
        return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(child) ? branchesOf(root, child) : [];
    });
    known.set(slot, found);
    return found;
}
const typesOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string'));
const declaredKeys = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((branches) => new Set(branches.flatMap(({ properties }) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? Object.keys(properties) : []))));
function keysOf(branches) {
    return [...declaredKeys(branches)];
}
function pointerSegments(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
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

/***/ 67229:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeViolations: () => (/* binding */ describeViolations),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);
/* harmony import */ var _suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);



/** A validator's errors in plain words. They name keys and types but never values, which may be secret. */
function describeViolations(schema, value, violations) {
    if (!violations?.length)
        return [];
    const byPointer = new Map();
    for (const violation of violations) {
        const group = byPointer.get(violation.instancePath) ?? [];
        byPointer.set(violation.instancePath, group);
        group.push(violation);
    }
    const problems = [...byPointer].flatMap(([pointer, group]) => problemsAt(siteOf(schema, value, pointer, group)));
    if (problems.length > 0)
        return problems;
    // A value that was refused must never come back without a reason.
    return [...byPointer].map(([pointer, group]) => {
        const { path } = siteOf(schema, value, pointer, group);
        return { path, keyword: 'anyOf', message: `${subjectOf(path)} fits none of the forms that it may take` };
    });
}
/** Such as `spec.tasks[0].needs`. */
function formatPath(path) {
    return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');
}
function siteOf(root, document, pointer, violations) {
    const site = { root, path: [], value: document, branches: (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(root, root), violations };
    for (const segment of (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .pointerSegments */ .cP)(pointer)) {
        const key = Array.isArray(site.value) ? Number(segment) : segment;
        site.path.push(key);
        site.value = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(site.value, [key]);
        site.branches = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, site.branches, key);
    }
    return site;
}
function problemsAt(site) {
    const wrongType = site.violations.find(({ keyword }) => keyword === 'type');
    const listed = site.violations.some(({ keyword }) => keyword === 'enum' || keyword === 'const');
    if (wrongType && !listed && !hasAllowedType(site, wrongType)) {
        return [{ path: site.path, keyword: 'type', ...typeWording(site, wrongType) }];
    }
    const problems = new Map();
    for (const violation of site.violations) {
        const wording = violation.schemaPath.includes('/propertyNames/') ? undefined : wordingOf(site, violation);
        if (!wording)
            continue;
        const { key, ...text } = wording;
        const path = key === undefined ? site.path : [...site.path, key];
        problems.set(text.message, { path, keyword: violation.keyword, ...text });
    }
    return [...problems.values()];
}
/** Under `anyOf`, the branches of other types complain too, and only add noise. */
function hasAllowedType({ value = null, branches }, violation) {
    if (!isAlternative(violation))
        return false;
    const types = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches);
    return types.includes((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)) || (types.includes('integer') && Number.isInteger(value));
}
function isAlternative({ schemaPath }) {
    return /\/(?:anyOf|oneOf)\/\d+\/\w+$/.test(schemaPath);
}
const typeNames = {
    array: 'a list',
    boolean: 'a boolean',
    integer: 'a whole number',
    null: 'null',
    number: 'a number',
    object: 'a map',
    string: 'a string',
};
function typeWording({ path, value = null, branches }, violation) {
    const types = isAlternative(violation) ? (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches) : [violation.params.type].flat().map(String);
    const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ');
    const actual = value === null ? 'empty' : typeNames[(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)];
    const help = types.includes('array') && typeof value === 'string' ? 'put it in brackets: [item]' : undefined;
    return { message: `${subjectOf(path)} must be ${expected}, not ${actual ?? ''}`, help };
}
function wordingOf(site, violation) {
    const { keyword, params } = violation;
    const subject = subjectOf(site.path);
    const limit = String(params.limit);
    switch (keyword) {
        case 'type':
        case 'if':
        case 'anyOf':
            return undefined;
        case 'oneOf':
            return params.passingSchemas ? { message: `${subject} mixes forms that exclude each other` } : undefined;
        case 'additionalProperties': {
            const key = String(params.additionalProperty);
            return { key, message: `unknown key "${key}"`, help: (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(key, (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(site.branches)) };
        }
        case 'propertyNames': {
            const key = String(params.propertyName);
            const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW);
            return { key, message: `"${key}" is not a valid name in ${subject}`, help: descriptionOf(rules) };
        }
        case 'required':
            return missingKeyWording(site, violation);
        case 'const':
        case 'enum': {
            const allowed = [keyword === 'enum' ? params.allowedValues : [params.allowedValue]].flat();
            const names = allowed.map((choice) => (typeof choice === 'string' ? choice : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(choice)));
            const closest = typeof site.value === 'string' ? (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(site.value, names) : undefined;
            const choices = names.length > 1 ? `one of ${names.join(', ')}` : names.join('');
            return { message: `${subject} must be ${choices}`, help: closest && `did you mean "${closest}"?` };
        }
        case 'minimum':
            return { message: `${subject} must be at least ${limit}` };
        case 'maximum':
            return { message: `${subject} must be at most ${limit}` };
        case 'exclusiveMinimum':
            return { message: `${subject} must be more than ${limit}` };
        case 'minItems':
        case 'minLength':
        case 'minProperties':
            if (limit === '1')
                return { message: `${subject} must not be empty` };
            break;
        case 'uniqueItems':
            return { message: `${subject} lists the same item twice` };
        case 'pattern':
            return {
                message: `${subject} is not in the right form`,
                help: descriptionOf(site.branches) ?? `it must match ${String(params.pattern)}`,
            };
    }
    return { message: `${subject} ${violation.message?.replace('NOT', 'not') ?? `breaks "${keyword}"`}` };
}
function missingKeyWording(site, violation) {
    const subject = subjectOf(site.path);
    const key = String(violation.params.missingProperty);
    const known = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(site.branches);
    const misspelt = site.violations.some(({ keyword, params }) => keyword === 'additionalProperties' && (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(String(params.additionalProperty), known) === key);
    if (misspelt)
        return undefined;
    if (!isAlternative(violation)) {
        const help = descriptionOf((0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(site.root, site.branches, key));
        return { message: `${subject} is missing "${key}"`, help };
    }
    const keys = site.violations
        .filter((other) => other.keyword === 'required' && isAlternative(other))
        .map(({ params }) => `"${String(params.missingProperty)}"`);
    return { message: `${subject} is missing ${[...new Set(keys)].join(' or ')}` };
}
function descriptionOf(branches) {
    return branches.map(({ description }) => description).find((text) => typeof text === 'string');
}
/** The last key, with the indexes after it: `"needs[2]"`. */
function subjectOf(path) {
    if (path.length === 0)
        return 'the value';
    const lastKey = path.findLastIndex((key) => typeof key === 'string');
    return `"${formatPath(path.slice(Math.max(0, lastKey)))}"`;
}


/***/ }),

/***/ 26447:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   CT: () => (/* binding */ knownKind),
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   Zu: () => (/* binding */ addressKind),
/* harmony export */   o4: () => (/* binding */ withoutBrackets),
/* harmony export */   rQ: () => (/* binding */ canonicalHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);


const nonPublicV4 = [
    '0.0.0.0/8',
    '10.0.0.0/8',
    '100.64.0.0/10',
    '169.254.0.0/16',
    '172.16.0.0/12',
    '192.0.0.0/24',
    '192.0.2.0/24',
    '192.88.99.0/24',
    '192.168.0.0/16',
    '198.18.0.0/15',
    '198.51.100.0/24',
    '203.0.113.0/24',
    '224.0.0.0/3',
];
// Documentation, and the two tunnels (Teredo, 6to4) whose addresses carry any IPv4 address.
const nonPublicV6 = ['2001:db8::/32', '2001::/32', '2002::/16'];
function addressKind(text) {
    const address = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(text);
    const range = address.range();
    if (range === 'multicast' || /^(?:0\.0\.0\.0|::)$/.test(address.toString()))
        return 'unroutable';
    if (range === 'loopback')
        return 'loopback';
    const isIn = (cidr) => address.match(ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(cidr));
    const isPublic = address.kind() === 'ipv4' ? !nonPublicV4.some(isIn) : isIn('2000::/3') && !nonPublicV6.some(isIn);
    return isPublic ? 'public' : 'private';
}
/** One spelling for each host: `LOCALHOST.` is `localhost`; `0x7f.1` and `[::ffff:7f00:1]` are `127.0.0.1`. */
function canonicalHost(host) {
    const bare = withoutBrackets(host);
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(bare))
        return ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(bare).toString();
    const url = `http://${bare}`;
    const name = !/[/\\?#@:]/.test(bare) && URL.canParse(url) ? new URL(url).hostname : bare.toLowerCase();
    return name.replace(/\.$/, '');
}
function withoutBrackets(host) {
    return host.replace(/^\[(.*)\]$/, '$1');
}
/** What a canonical host is known to be without asking DNS. */
function knownKind(host) {
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host))
        return addressKind(host);
    return host === 'localhost' || host.endsWith('.localhost') ? 'loopback' : undefined;
}
function endpointOf(host, port) {
    const bare = withoutBrackets(host);
    return `${bare.includes(':') ? `[${bare}]` : bare}:${port}`;
}
function portOf(url) {
    return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}
/** Reads `host`, `host:port`, `::1` or `[::1]:port`. */
function parseEndpoint(entry) {
    const [, host = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    return { host: canonicalHost(host), port: port === undefined ? undefined : Number(port) };
}


/***/ }),

/***/ 86320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Connector: () => (/* binding */ Connector)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/net/address.ts
var net_address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
;// CONCATENATED MODULE: ./src/net/proxy.ts




/** The proxy that the environment names for `url`, unless `NO_PROXY` exempts it. */
function proxyFromEnvironment(url, env) {
    const scheme = url.protocol.slice(0, -1);
    const variable = [`${scheme}_proxy`, 'all_proxy']
        .flatMap((name) => [name, name.toUpperCase()])
        .find((name) => env[name]);
    const value = variable && env[variable];
    if (!value)
        return undefined;
    const exemptions = (env.no_proxy ?? env.NO_PROXY ?? '').split(/[\s,]+/).filter(Boolean);
    if (exemptions.some((entry) => exempts(entry, (0,net_address/* canonicalHost */.rQ)(url.hostname), (0,net_address/* portOf */.HM)(url))))
        return undefined;
    const text = value.includes('://') ? value : `http://${value}`;
    if (/^https?:/i.test(text) && URL.canParse(text))
        return new URL(text);
    // The value is left out of the message: it may hold a password.
    throw new failure/* TaskError */.I('error', `${variable} is not the URL of an http or https proxy`, {
        outcome: 'not_applied',
    });
}
function exempts(entry, host, port) {
    if (entry === '*')
        return true;
    if (ipaddr_default().isValidCIDR(entry)) {
        const range = ipaddr_default().parseCIDR(entry);
        const address = (0,external_node_net_.isIP)(host) ? ipaddr_default().parse(host) : undefined;
        return address?.kind() === range[0].kind() && address.match(range);
    }
    const exempt = (0,net_address/* parseEndpoint */.Bk)(entry.replace(/^\*?\./, ''));
    return (exempt.port ?? port) === port && (host === exempt.host || host.endsWith(`.${exempt.host}`));
}

;// CONCATENATED MODULE: ./src/net/rules.ts


const thisMachine = new Set(['localhost', '127.0.0.1', '::1']);
/** What a policy says about hosts, ports and addresses. It opens nothing. */
class NetworkRules {
    policy;
    ephemeral;
    allowlist;
    constructor(policy) {
        this.policy = policy;
        this.ephemeral = policy.ephemeralHosts.map(net_address/* parseEndpoint */.Bk);
        this.allowlist = policy.networkAllowlist.map(net_address/* canonicalHost */.rQ);
    }
    checkUrl(url) {
        if (url.username || url.password) {
            throw denial(`the URL for ${url.host} holds a user name or password`, 'Send credentials in an Authorization header, from a secret reference.');
        }
        const scheme = url.protocol.slice(0, -1);
        if (!this.policy.network.allowedSchemes.some((allowed) => allowed === scheme)) {
            throw denial(`${scheme}://${url.host} is refused: ${scheme} is not in policy.network.allowedSchemes`);
        }
    }
    /** All that can be decided without DNS. `host` is canonical. */
    scopeOf(host, port) {
        const endpoint = (0,net_address/* endpointOf */.X5)(host, port);
        const entries = this.ephemeralEntries(host, port);
        const kind = (0,net_address/* knownKind */.CT)(host);
        if (entries.length === 0 && !this.allowlist.some((pattern) => matches(pattern, host))) {
            throw denial(`${endpoint} is in neither policy.networkAllowlist nor policy.ephemeralHosts`, kind === 'loopback'
                ? `If it lives and dies with the runner, add "${host}" to policy.ephemeralHosts.`
                : `Add "${host}" to policy.networkAllowlist, or to policy.ephemeralHosts if it lives and dies with the runner.`);
        }
        const { allowedPorts } = this.policy.network;
        const isNamed = allowedPorts.includes(port) || entries.some((entry) => entry.port === port);
        if (allowedPorts.length > 0 && !isNamed) {
            throw denial(`${endpoint} is refused: port ${port} is not in policy.network.allowedPorts`);
        }
        if (kind)
            this.checkKind(kind, `${host} is`, entries.length > 0);
        return entries.length > 0 ? 'runner' : scopeOutsideRunner(host);
    }
    /** One bad answer refuses the host, since any of them may be the one that is dialled. */
    checkAnswers(host, port, addresses) {
        const isEphemeral = this.ephemeralEntries(host, port).length > 0;
        for (const address of addresses) {
            this.checkKind((0,net_address/* addressKind */.Zu)(address), `${host} resolves to ${address}, which is`, isEphemeral);
        }
    }
    checkKind(kind, subject, isEphemeral) {
        if (kind === 'unroutable') {
            throw denial(`${subject} an unspecified or multicast address, and no setting allows those`, 'To reach this machine, use localhost.');
        }
        if (kind !== 'public' && !isEphemeral && !this.policy.network.allowPrivate) {
            throw denial(`${subject} a ${kind} address, and policy.network.allowPrivate is false`, 'Set policy.network.allowPrivate, or add the host to policy.ephemeralHosts if it lives and dies with the runner.');
        }
    }
    ephemeralEntries(host, port) {
        return this.ephemeral.filter((entry) => (entry.port ?? port) === port &&
            (matches(entry.host, host) || (thisMachine.has(entry.host) && thisMachine.has(host))));
    }
}
/** A loopback port that nobody vouched for may be a tunnel to anywhere. */
function scopeOutsideRunner(host) {
    return (0,net_address/* knownKind */.CT)(host) === 'loopback' ? 'unknown' : 'external';
}
function matches(pattern, host) {
    return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : pattern === host;
}
function denial(message, hint) {
    return new failure/* TaskError */.I('policy', message, { hint, outcome: 'not_applied' });
}

;// CONCATENATED MODULE: ./src/net/connector.ts







const DEFAULT_CONNECT_TIMEOUT_MS = 10_000;
// Node's own 250 ms gives up on a distant host's first address while it is about to answer.
const NEXT_ADDRESS_AFTER_MS = 1500;
/** The one way out to the network. */
class Connector {
    options;
    allowedEndpoints = new Map();
    policy;
    customCa;
    rules;
    pinned = new Map();
    sockets = new Set();
    constructor(options) {
        this.options = options;
        this.policy = options.policy;
        this.customCa = options.customCa;
        this.rules = options.policy && new NetworkRules(options.policy);
    }
    /** Throws the policy's denial, as far as it is known without DNS. */
    scopeOf(host, port) {
        const endpoint = `${host} ${port}`;
        const scope = this.allowedEndpoints.get(endpoint) ?? this.judge(host, port);
        this.allowedEndpoints.set(endpoint, scope);
        return scope;
    }
    judge(host, port) {
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        return this.rules ? this.rules.scopeOf(name, port) : scopeOutsideRunner(name);
    }
    checkUrl(target) {
        const url = httpUrl(target);
        this.rules?.checkUrl(url);
        return this.scopeOf(url.hostname, (0,net_address/* portOf */.HM)(url));
    }
    /** The addresses that a connection may use. Under a policy, a host's first good answers last for the run. */
    async addressesOf(host, port) {
        this.scopeOf(host, port);
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        if ((0,external_node_net_.isIP)(name))
            return [name];
        const answers = this.pinned.get(name) ?? (await this.lookUp(name));
        if (!this.rules)
            return answers;
        const addresses = this.pinned.get(name) ?? answers;
        this.rules.checkAnswers(name, port, addresses);
        this.pinned.set(name, addresses);
        return addresses;
    }
    /** A socket that is still connecting. Pass what it emits as an error through `connectFailure`. */
    socket(host, port, timeoutMs) {
        this.scopeOf(host, port);
        return this.dial(host, port, timeoutMs, () => this.addressesOf(host, port));
    }
    async connect(host, port, { signal, timeoutMs } = {}) {
        signal?.throwIfAborted();
        return connected(this.socket(host, port, timeoutMs), (0,net_address/* endpointOf */.X5)(host, port), signal);
    }
    proxyFor(url) {
        if (this.policy && (!this.policy.network.allowProxy || this.checkUrl(url) === 'runner'))
            return undefined;
        return proxyFromEnvironment(url, this.options.env);
    }
    /** `proxy` comes from `proxyFor`. `allowProxy` is its grant, so it needs no allowlist entry. */
    connectToProxy(proxy, { signal, timeoutMs }) {
        const socket = this.dial(proxy.hostname, (0,net_address/* portOf */.HM)(proxy), timeoutMs, () => this.lookUp(proxy.hostname));
        return connected(socket, `the proxy ${proxy.host}`, signal);
    }
    connectTimeoutMs(wantedMs) {
        if (!this.policy)
            return wantedMs ?? DEFAULT_CONNECT_TIMEOUT_MS;
        return Math.min(this.policy.network.connectTimeoutSeconds * 1000, wantedMs ?? Infinity);
    }
    close() {
        for (const socket of this.sockets)
            socket.destroy();
    }
    dial(host, port, wantedMs, find) {
        const socket = new external_node_net_.Socket();
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        const timeoutMs = this.connectTimeoutMs(wantedMs);
        let step = (0,external_node_net_.isIP)(name) ? 'no answer' : 'no DNS answer';
        const timer = setTimeout(() => {
            const setting = timeoutMs === this.connectTimeoutMs() && this.policy ? ' (policy.network.connectTimeoutSeconds)' : '';
            const message = `cannot connect to ${(0,net_address/* endpointOf */.X5)(host, port)}: ${step} within ${timeoutMs / 1000} s${setting}`;
            socket.destroy(new errors/* NetworkError */.Dr('connect-timeout', message));
        }, timeoutMs);
        const lookup = (_name, _options, callback) => {
            find().then((addresses) => {
                step = 'no answer';
                callback(null, addresses.map((address) => ({ address, family: (0,external_node_net_.isIP)(address) })));
            }, (error) => callback((0,errors/* connectFailure */.vZ)(error, host), []));
        };
        this.sockets.add(socket);
        return (socket
            .setNoDelay()
            // A reset can come while the socket is between two owners. The next one finds it destroyed.
            .on('error', () => undefined)
            .once('connect', () => clearTimeout(timer))
            .once('close', () => {
            clearTimeout(timer);
            this.sockets.delete(socket);
        })
            .connect({
            host: name,
            port,
            lookup,
            autoSelectFamily: true,
            autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
        }));
    }
    async lookUp(host) {
        const addresses = await (this.options.resolve ?? systemResolver)(host).catch((cause) => {
            throw new errors/* NetworkError */.Dr('dns', `cannot resolve ${host}: ${(0,errors/* causeOf */.rl)(cause)}`, { cause });
        });
        if (addresses.length === 0)
            throw new errors/* NetworkError */.Dr('dns', `cannot resolve ${host}: it has no address`);
        return addresses;
    }
}
async function systemResolver(host) {
    // A service may listen on either, whatever this machine's hosts file says.
    if (host === 'localhost')
        return ['127.0.0.1', '::1'];
    const { lookup } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 71553, 23));
    return (await lookup(host, { all: true })).map(({ address }) => address);
}
async function connected(socket, endpoint, signal) {
    const failIfClosed = () => socket.emit('error', new Error('the connection was closed'));
    try {
        await (0,external_node_events_.once)(socket.once('close', failIfClosed), 'connect', { signal });
        return socket;
    }
    catch (error) {
        socket.destroy();
        signal?.throwIfAborted();
        throw (0,errors/* connectFailure */.vZ)(error, endpoint);
    }
    finally {
        socket.off('close', failIfClosed);
    }
}
function httpUrl(target) {
    const url = target instanceof URL ? target : URL.parse(target);
    if (url?.protocol === 'http:' || url?.protocol === 'https:')
        return url;
    const shown = String(target).replace(/[^/]*@/, '');
    throw new failure/* TaskError */.I('error', `"${shown}" is not an http or https URL`, { outcome: 'not_applied' });
}


/***/ }),

/***/ 69956:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ outcomeOfStatus)
/* harmony export */ });
/** What a mutation did, if it got this status and nothing expected it. */
function outcomeOfStatus(status) {
    // A 303 points at the result of the work.
    if ((status >= 200 && status < 300) || status === 303)
        return 'applied';
    // A 307 or 308 asks for the same request at another address.
    if ((status >= 400 && status < 500) || status === 307 || status === 308)
        return 'not_applied';
    // Servers use a 301 or 302 in both senses, and gateways answer 503 after the backend has done the work.
    return 'uncertain';
}


/***/ }),

/***/ 21794:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ startedIn),
/* harmony export */   p: () => (/* binding */ triesOf)
/* harmony export */ });
function triesOf(presence) {
    return presence.state === 'absent' ? [] : presence.tries;
}
/** The last attempt in which it is known to have started, else the first in which it may have. */
function startedIn({ effect, firstAttempt }) {
    return effect?.attempt ?? firstAttempt;
}


/***/ }),

/***/ 1127:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jp: () => (/* binding */ isCompensation),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   e_: () => (/* binding */ localSituation),
/* harmony export */   f7: () => (/* binding */ earlierRunOf),
/* harmony export */   qg: () => (/* binding */ outlivesRunner),
/* harmony export */   ry: () => (/* binding */ endOfEarlierRuns),
/* harmony export */   sw: () => (/* binding */ isSameCommit)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);


function outlivesRunner({ nature, mayMutate }) {
    return nature === 'external' || nature === 'unknown' || mayMutate === true;
}
/** The situation of a command that stays on the machine of runs that are over. */
function localSituation(graph, kinds, run) {
    return {
        ...{ graph, kinds, run },
        attempt: (run.attempts.at(-1)?.attempt ?? 0) + 1,
        newRunner: false,
        earlierRuns: [],
        compensates: false,
        mayOutlastRunner: (taskId) => run.tasks.get(taskId)?.effects.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .outlastsRunner */ .oI) === true,
        subjectOf: () => undefined,
        hasFile: () => true,
    };
}
/** The last attempt that belongs to an earlier run, or 0. */
function endOfEarlierRuns({ earlierRuns }) {
    return earlierRuns.at(-1)?.through ?? 0;
}
/** The earlier run that an attempt belongs to, unless it is this run's own. */
function earlierRunOf({ earlierRuns }, attempt) {
    return earlierRuns.find(({ through }) => attempt <= through);
}
function isCompensation({ graph }, taskId) {
    return !graph.find(taskId) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensatedIdOf */ .S7)(taskId) !== taskId;
}
function gapsOf({ run }) {
    return run.attempts.at(-1)?.gaps ?? [];
}
/** Whether the attempt that is being planned has the checkout that `earlier` had. */
function isSameCommit({ run, attempt: now }, earlier) {
    const commitOf = (number) => run.attempts.findLast(({ attempt }) => attempt <= number)?.ci?.commit;
    return commitOf(earlier) === commitOf(now);
}


/***/ }),

/***/ 1915:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ standingOf),
  $: () => (/* binding */ standingsIn)
});

// EXTERNAL MODULE: ./src/kernel/plan.ts
var plan = __webpack_require__(49014);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/recovery/graph.ts
var graph = __webpack_require__(55591);
// EXTERNAL MODULE: ./src/recovery/presence.ts
var recovery_presence = __webpack_require__(21794);
// EXTERNAL MODULE: ./src/recovery/situation.ts
var recovery_situation = __webpack_require__(1127);
// EXTERNAL MODULE: ./src/kernel/decision.ts
var decision = __webpack_require__(28587);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
;// CONCATENATED MODULE: ./src/recovery/timeline.ts




const GAP_ORDER = Number.MAX_SAFE_INTEGER - 1;
const ANSWER_ORDER = Number.MAX_SAFE_INTEGER;
/**
 * What is known of a task, in the order in which it holds. A gap comes after what its attempt did save, and an
 * answer after the attempt that it speaks for, however late it was given: that is why an old answer fires once.
 */
function timelineOf(situation, task) {
    const { run, newRunner, attempt: now } = situation;
    const isUntouched = !run.tasks.has(task.id) && !run.tasks.has((0,kernel_run/* compensationIdOf */.LE)(task.id));
    if (isUntouched && run.answers.length === 0 && (0,recovery_situation/* gapsOf */.dc)(situation).length === 0)
        return [];
    const { starts, effects, probes, results } = (0,kernel_run/* historyOf */.om)(run, task.id);
    const at = ({ attempt, seq }, happening) => ({
        attempt,
        order: seq,
        ...happening,
    });
    const stillThere = (effect) => (0,kernel_effect/* outlastsRunner */.oI)(effect) || ((0,kernel_effect/* mutates */.sf)(effect) && (!newRunner || effect.attempt === now));
    const moments = [
        ...effects.filter(stillThere).flatMap((effect) => [
            at(effect, {
                type: 'mutation',
                effect,
                inputDigest: starts.findLast(({ seq }) => seq < effect.seq)?.inputDigest,
            }),
            ...effect.reconciliations.map((entry) => at(entry, { type: 'reconciliation', effect, reconciliation: entry })),
        ]),
        ...(0,kernel_run/* historyOf */.om)(run, (0,kernel_run/* compensationIdOf */.LE)(task.id)).effects.map((effect) => at(effect, { type: 'compensation', effect })),
        ...probes.map((probe) => at(probe, { type: 'probe', probe })),
        ...results.map((result) => at(result, { type: 'result', result })),
        ...(0,recovery_situation/* gapsOf */.dc)(situation).map((attempt) => at({ attempt, seq: GAP_ORDER }, { type: 'gap', taskEnded: results.some((end) => end.attempt === attempt) })),
        ...newestAnswers(run.answers, task.id).map((answer) => at({ attempt: answer.through, seq: ANSWER_ORDER }, { type: 'answer', answer })),
        ...freshStartOfCompensation(situation, task),
    ];
    return moments.sort((left, right) => left.attempt - right.attempt || left.order - right.order);
}
/** A compensation runs only on a task that is known to be in effect now, so no earlier one can have done its work. */
function freshStartOfCompensation(situation, { id }) {
    const { run, newRunner, attempt: now } = situation;
    if (!(0,recovery_situation/* isCompensation */.Jp)(situation, id))
        return [];
    const through = newRunner ? now - 1 : (0,recovery_situation/* endOfEarlierRuns */.ry)(situation);
    const mayHaveRun = (0,recovery_situation/* gapsOf */.dc)(situation).length > 0 || (0,kernel_run/* historyOf */.om)(run, id).effects.some(({ attempt }) => attempt <= through);
    const answer = { verb: 'start-over', through, actor: '', source: '' };
    return mayHaveRun ? [{ type: 'answer', answer, attempt: answer.through, order: ANSWER_ORDER }] : [];
}
/** One for each attempt that was answered. Only what speaks of what happened counts. */
function newestAnswers(answers, taskId) {
    const relevant = answers.filter(({ verb, taskId: about }) => verb === 'start-over' || (about === taskId && !(0,decision/* isApproval */.Uw)(verb) && !(0,decision/* answersConcern */.my)(verb)));
    return [...new Map(relevant.map((answer) => [answer.through, answer])).values()];
}

;// CONCATENATED MODULE: ./src/recovery/standing.ts






const absent = { state: 'absent' };
function standingOf(situation, task) {
    return standingsIn(situation)(task);
}
/** `standingOf` for many tasks, which share the work on their ancestors. It holds until the ledger grows. */
function standingsIn(situation) {
    // A task cannot have started in a gap throughout which something that it needs was absent.
    const unfinishedIn = new Map();
    const gapsOfNeeds = (task) => (0,graph/* startsRegardless */.aR)(task) ? [] : [...new Set(task.needs.flatMap((id) => unfinishedIn.get(id) ?? []))];
    function heldBackIn(task) {
        for (const ancestor of situation.graph.ancestorsOf(task, ({ id }) => unfinishedIn.has(id))) {
            const heldBack = gapsOfNeeds(ancestor);
            const holdsOthersBack = ancestor.failure !== 'warn' && isPlainMutation(situation, ancestor);
            const absentIn = holdsOthersBack ? replay(situation, ancestor, () => heldBack).absentIn : [];
            unfinishedIn.set(ancestor.id, heldBack.concat(absentIn));
        }
        return gapsOfNeeds(task);
    }
    return (task) => replay(situation, task, heldBackIn);
}
/** An agent can succeed without changing anything, so its absence says nothing of its dependents. */
function isPlainMutation(situation, task) {
    return !(0,plan/* agentCallOf */.v)(task) && situation.mayOutlastRunner(task.id);
}
function replay(situation, task, heldBackIn) {
    const standing = {
        presence: absent,
        voidedThrough: 0,
        forced: false,
        acceptedThrough: 0,
        baseline: false,
        absentIn: [],
    };
    for (const moment of timelineOf(situation, task)) {
        standing.presence = advance(standing, moment, { situation, task, heldBackIn });
    }
    return standing;
}
function advance(standing, moment, setting) {
    const { presence } = standing;
    switch (moment.type) {
        case 'mutation':
            return afterMutation(standing, moment);
        case 'compensation':
            return afterCompensation(standing, moment);
        case 'reconciliation':
            return afterReconciliation(standing, moment);
        case 'probe':
            return afterProbe(standing, moment, setting);
        case 'result':
            return afterResult(presence, moment.result);
        case 'gap':
            return afterGap(standing, moment, setting);
        case 'answer':
            return afterAnswer(standing, moment.answer, setting);
    }
}
function afterMutation(standing, { effect, inputDigest, attempt }) {
    const { presence } = standing;
    const { end } = effect;
    if (end?.outcome === 'not_applied')
        return presence;
    standing.acceptedThrough = 0;
    const trace = {
        ...traceAfter(presence, attempt),
        effect,
        inputDigest,
        tries: [...(0,recovery_presence/* triesOf */.p)(presence), effect],
    };
    if (end?.outcome === 'applied') {
        const expectations = end.failureKind ? 'failed' : 'held';
        return {
            state: 'applied',
            ...trace,
            proof: 'result',
            output: end.result,
            withheld: end.withheld,
            expectations,
        };
    }
    const cause = end ? 'uncertain' : 'interrupted';
    if (presence.state === 'doubt')
        return { ...presence, ...trace, cause, probedIn: undefined };
    return { state: 'doubt', ...trace, cause, since: attempt, mayBeUndone: false, before: presence, gaps: [] };
}
function afterCompensation(standing, { effect, attempt }) {
    const status = (0,kernel_run/* statusOf */.c2)(effect);
    if (status === 'not_applied')
        return standing.presence;
    return status === 'applied'
        ? voided(standing, attempt)
        : mayHaveBeenUndone(standing.presence, attempt, effect);
}
function afterResult(presence, result) {
    if (presence.state !== 'applied' || result.state !== 'succeeded' || presence.result)
        return presence;
    return { ...presence, result, output: result.output, withheld: result.withheld, expectations: 'held' };
}
function afterReconciliation(standing, moment) {
    const { presence } = standing;
    const { status, result, withheld } = moment.reconciliation;
    if (status === 'compensated')
        return voided(standing, moment.attempt);
    if (presence.state === 'absent' || presence.effect !== moment.effect)
        return presence;
    if (status === 'applied')
        return { ...vouchedFor(presence, 'person'), output: result, withheld };
    return presence.state === 'doubt' ? presence.before : presence;
}
function afterProbe(standing, { probe, attempt }, setting) {
    const { presence } = standing;
    if (presence.state !== 'doubt') {
        if (presence.state === 'absent' && probe.finding !== 'nothing')
            standing.baseline = probe.finding !== 'holds';
        return presence;
    }
    if (probe.finding === 'holds' && standing.baseline) {
        if (presence.cause === 'compensation')
            return presence.before;
        return { ...vouchedFor(presence, 'probe'), output: probe.output, withheld: probe.withheld };
    }
    // Where the doubt is whether it was undone, any teardown since it was applied would look the same.
    const since = presence.before.state === 'applied' ? presence.before.attempt : presence.since;
    if (probe.finding === 'not_applied' && !teardownMayHaveRun(setting, since)) {
        const settled = ruledOut(standing, presence, setting);
        standing.baseline = true;
        return settled;
    }
    return { ...presence, probedIn: attempt };
}
function afterGap(standing, { attempt, taskEnded }, setting) {
    const { situation, task, heldBackIn } = setting;
    let { presence } = standing;
    if (!situation.mayOutlastRunner(task.id))
        return presence;
    const mayHaveStarted = () => !taskEnded && !heldBackIn(task).includes(attempt);
    const hasMoreToDo = presence.state === 'applied' && (0,plan/* agentCallOf */.v)(task) && !presence.result;
    if (presence.state === 'doubt') {
        presence = { ...presence, attempt, gaps: [...presence.gaps, attempt] };
    }
    else if ((presence.state === 'absent' || hasMoreToDo) && mayHaveStarted()) {
        const gaps = [attempt];
        presence = {
            state: 'doubt',
            cause: 'gap',
            ...traceAfter(presence, attempt),
            since: attempt,
            mayBeUndone: false,
            before: presence,
            gaps,
        };
    }
    const mayHaveCompensated = situation.compensates && task.compensate !== undefined;
    return mayHaveCompensated ? mayHaveBeenUndone(presence, attempt) : presence;
}
function afterAnswer(standing, { verb, through }, setting) {
    const { presence } = standing;
    if (verb === 'rerun' || verb === 'start-over') {
        const from = standing.forcedFrom ?? (presence.state === 'absent' ? undefined : (0,recovery_presence/* startedIn */.d)(presence));
        const gone = voided(standing, through);
        if (verb === 'rerun')
            Object.assign(standing, { forced: true, forcedFrom: from });
        return gone;
    }
    if (verb === 'not-applied')
        return presence.state === 'doubt' ? ruledOut(standing, presence, setting) : presence;
    if (verb === 'reuse')
        standing.acceptedThrough = through;
    if (presence.state === 'applied')
        return presence;
    if (presence.state === 'doubt' && presence.cause === 'compensation')
        return presence.before;
    return vouchedFor(presence.state === 'doubt' ? presence : traceAfter(presence, through), 'person');
}
/** What is left of `presence` once the task happens, or may have, in `attempt`. */
function traceAfter(presence, attempt) {
    const firstAttempt = presence.state === 'absent' ? attempt : presence.firstAttempt;
    return { attempt, firstAttempt, tries: (0,recovery_presence/* triesOf */.p)(presence) };
}
function vouchedFor({ attempt, firstAttempt, effect, inputDigest, tries }, proof) {
    const trace = { attempt, firstAttempt, effect, inputDigest, tries };
    return { state: 'applied', ...trace, proof, withheld: false, expectations: 'unknown' };
}
function mayHaveBeenUndone(presence, attempt, undo) {
    if (presence.state === 'absent')
        return presence;
    if (presence.state === 'doubt')
        return { ...presence, mayBeUndone: true, undo };
    const { effect, inputDigest } = presence;
    const doubt = { since: attempt, mayBeUndone: true, undo, before: presence, gaps: [] };
    return {
        state: 'doubt',
        cause: 'compensation',
        ...traceAfter(presence, attempt),
        effect,
        inputDigest,
        ...doubt,
    };
}
/** The doubt is settled as "not applied". Where it may have been undone, that does not mean "never applied". */
function ruledOut(standing, doubt, setting) {
    if (doubt.mayBeUndone)
        return voided(standing, doubt.attempt);
    if (doubt.before.state === 'absent' && !teardownMayHaveRun(setting, doubt.since)) {
        standing.absentIn.push(...doubt.gaps);
    }
    return doubt.before;
}
function voided(standing, attempt) {
    Object.assign(standing, {
        voidedThrough: attempt,
        forced: false,
        forcedFrom: undefined,
        acceptedThrough: 0,
        baseline: false,
    });
    return absent;
}
/** An `always` task that changes the outside may have removed what `task` made, in attempt `since` or later. */
function teardownMayHaveRun({ situation, task }, since) {
    const { graph, run } = situation;
    const inGap = (0,recovery_situation/* gapsOf */.dc)(situation).some((gap) => gap >= since);
    const teardowns = graph.plan.tasks.filter((other) => other.always && other !== task && situation.mayOutlastRunner(other.id));
    if (teardowns.length === 0)
        return false;
    const earlier = new Set(graph.ancestorsOf(task));
    return teardowns
        .filter((teardown) => !earlier.has(teardown))
        .some(({ id }) => inGap ||
        run.tasks
            .get(id)
            ?.effects.some((effect) => effect.attempt >= since && effect.scope !== 'runner' && effect.end?.outcome !== 'not_applied'));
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

/***/ 86915:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ asBudgets),
/* harmony export */   e: () => (/* binding */ dimensionOf)
/* harmony export */ });
/** `maxProviderRequests` limits `providerRequests`. */
function dimensionOf(budget) {
    return budget.replace(/^max(.)/, (_, first) => first.toLowerCase());
}
/** The limits under the names that `runtime.budgets` gives them. */
function asBudgets(limits) {
    const nameOf = (dimension) => `max${dimension.charAt(0).toUpperCase()}${dimension.slice(1)}`;
    return Object.fromEntries(Object.entries(limits).map(([dimension, limit]) => [nameOf(dimension), limit]));
}


/***/ }),

/***/ 96011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ schemaViolations),
/* harmony export */   q: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67229);


const byObject = new WeakMap();
const byText = new Map();
/** How `value` breaks a schema that a user wrote: one line each, and none when it fits. */
async function schemaViolations(schema, value) {
    const validate = await validatorOf(schema);
    if (validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value)))
        return [];
    return (0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__.describeViolations)(schema, value, validate.errors).map(({ path, message }) => path.length > 1 ? `${(0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}: ${message}` : message);
}
/** Rejects when the schema itself is at fault. */
function validatorOf(schema) {
    const known = byObject.get(schema);
    if (known)
        return known;
    const text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(schema);
    const validator = byText.get(text) ?? compile((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(schema));
    byText.set(text, validator);
    byObject.set(schema, validator);
    return validator;
}
async function compile(schema) {
    const { compileUserSchema } = await Promise.all(/* import() */[__webpack_require__.e(1294), __webpack_require__.e(9147)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    return compileUserSchema(schema);
}


/***/ })

};
