export const id = 9569;
export const ids = [9569,9328];
export const modules = {

/***/ 94298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ createHost),
/* harmony export */   _: () => (/* binding */ packFetcherOf)
/* harmony export */ });
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29633);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69802);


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

/***/ 59569:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replay: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var _engine_replay_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79211);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5817);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13417);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99354);




const replay = async (invocation) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .openSession */ .f)(invocation);
    const source = await (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_3__/* .endedRun */ .Ok)(invocation, session.history, 'replayed');
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeOf */ .s)(invocation, await (0,_engine_replay_js__WEBPACK_IMPORTED_MODULE_0__/* .replayRun */ .X8)(session, source));
};


/***/ }),

/***/ 5817:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60480);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92893);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54339);





/** The result of a command that ran something. A run that blocked, or stopped at a failure, is thrown. */
async function outcomeOf(invocation, run, { kind = 'RunOutcome', more: given, next } = {}) {
    const { runId, traceId } = run.created;
    const exit = exitOf(run);
    const undo = await automaticCompensationOf(invocation, run);
    const more = undo ? { ...given, compensation: { runId: undo.created.runId, state: undo.state } } : given;
    const unfinished = undo?.state === 'succeeded' ? undefined : undo;
    const hint = next ?? (exit && (await Promise.all(/* import() */[__webpack_require__.e(3230), __webpack_require__.e(7232)]).then(__webpack_require__.bind(__webpack_require__, 44850))).nextSteps(invocation, run, unfinished));
    const isError = run.state === 'blocked' || stoppedAtFailure(run);
    const report = await reportOf(invocation, unfinished ? [run, unfinished] : [run], isError ? 'stderr' : 'stdout');
    if (exit && isError)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e(exit, faultOf(run), { runId, traceId, report, more }, hint);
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
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__.historyFor)(invocation);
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
    const tasks = run.workflow.plan?.tasks;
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
        __webpack_require__.e(/* import() */ 6454).then(__webpack_require__.bind(__webpack_require__, 66454)),
        __webpack_require__.e(/* import() */ 7496).then(__webpack_require__.bind(__webpack_require__, 87496)),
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
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94185);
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
    return invocation.refuse([`the run has no task "${taskId}"`, (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(taskId, taskIds)].filter(Boolean).join('; '));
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
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80720);

function pendingApprovals(run) {
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .isTerminal */ .Hd)(run.state))
        return [];
    return [...run.approvals.values()].filter(({ resolution, taskId }) => !resolution && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .hasEnded */ .hY)((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .historyOf */ .om)(run, taskId).state));
}
function approvalView({ created, workflow }, approval) {
    const index = workflow.tasks.findIndex(({ id, runsAgent }) => runsAgent && id === approval.taskId);
    const work = workflow.plan?.tasks[index]?.work;
    return {
        approvalId: approval.approvalId,
        runId: created.runId,
        effectId: approval.effectId,
        taskId: approval.taskId,
        agent: work?.type === 'call' ? (work.call.name ?? null) : null,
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

/***/ 79211:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X8: () => (/* binding */ replayRun),
/* harmony export */   nr: () => (/* binding */ firstLostFile),
/* harmony export */   tk: () => (/* binding */ attemptLike)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24972);



/** Copies what an ended run recorded into a new one. Nothing executes, and no credential is read. */
async function replayRun({ history, host, onEvent }, source) {
    const results = [...source.tasks.values()].flatMap(({ current }) => current ?? []);
    for (const { taskId, files } of results) {
        const lost = await firstLostFile(history.files, files);
        if (lost)
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `${lost.path}, which "${taskId}" kept, is no longer stored`);
    }
    const runId = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('replay');
    const journal = await history.createRun(runId);
    const ledger = new _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .Ledger */ .O(host.secrets, journal);
    if (onEvent)
        ledger.listen(onEvent);
    try {
        const facts = {
            runId,
            traceId: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('trace'),
            mode: 'replay',
            parentRunId: source.created.runId,
        };
        ledger.record({ kind: 'run.created', facts });
        for (const [event, withheld] of copiesOf(source, results))
            ledger.record(event, { withheld });
    }
    finally {
        await journal.close();
    }
    return ledger.run;
}
/** The content of a withheld file was never stored. Damaged content is an error. */
async function firstLostFile(store, files = []) {
    for (const file of files)
        if (!file.withheld && !(await store.get(file.digest)))
            return file;
    return undefined;
}
function* copiesOf(source, results) {
    const { name, file, workflowDigest, planDigest, limits, tasks, plan, withheld } = source.workflow;
    const outline = { name, file, workflowDigest, planDigest, limits, tasks };
    yield [{ kind: 'plan.adopted', facts: outline, values: { plan } }, withheld];
    const attempt = source.attempts.at(-1);
    if (!attempt?.end)
        return;
    yield [attemptLike(attempt, 1), attempt.withheld];
    for (const event of source.streamEvents) {
        const { taskId, effectId, sequence, type, truncated, payload = null } = event;
        const facts = { effectId, try: event.try, sequence, type, truncated };
        yield [{ kind: 'stream.emitted', task: taskId, facts, values: { payload } }, event.withheld];
    }
    for (const result of results)
        yield [recordedResult(source, result), result.withheld];
    const { verdict, failureKind, failedTask, exceeded, output, failure } = attempt.end;
    const facts = { verdict, failureKind, failedTask, exceeded };
    yield [{ kind: 'attempt.ended', facts, values: { output, failure } }, attempt.end.withheld];
}
/** Opens an attempt in the same place, and on the same inputs, as an earlier one. */
function attemptLike({ inputs, place, github = {} }, attempt) {
    const values = inputs && place && { inputs, place, github };
    return { kind: 'attempt.started', facts: { attempt, newRunner: false, gaps: [] }, values };
}
function recordedResult({ created }, result) {
    const { state, nature, inputDigest, failureKind, tolerated, unpredictable, reason, files } = result;
    const { output, failure, memory } = result;
    const facts = { state, nature, inputDigest, failureKind, tolerated, unpredictable, reason, files };
    return {
        kind: 'task.ended',
        task: result.taskId,
        facts: { ...facts, disposition: 'recorded', reusedFrom: { runId: created.runId } },
        values: { output, failure, memory },
    };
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


/***/ })

};
