export const id = 7893;
export const ids = [7893,8144];
export const modules = {

/***/ 17893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compensate: () => (/* binding */ compensate)
/* harmony export */ });
/* harmony import */ var _engine_compensation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23382);
/* harmony import */ var _engine_local_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32777);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80720);
/* harmony import */ var _report_columns_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(11197);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60480);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44850);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5817);
/* harmony import */ var _restoration_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47133);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13417);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(99354);











const compensate = async (invocation) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_7__/* .openSession */ .f)(invocation);
    const source = await (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_8__/* .endedRun */ .Ok)(invocation, session.history, 'compensated');
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_8__/* .refuseRemote */ .bm)(source);
    refuseCopy(invocation, source);
    return (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_8__/* .recovering */ .nV)(invocation, session.history, source, () => planAndRun(invocation, session, source));
};
async function planAndRun(invocation, session, source) {
    const start = await (0,_restoration_js__WEBPACK_IMPORTED_MODULE_6__/* .restoreStart */ .NJ)(invocation, source);
    const selected = invocation.list('task');
    const planned = await (0,_engine_compensation_js__WEBPACK_IMPORTED_MODULE_0__.planCompensation)(session, { ...start, run: source, selected });
    const blocked = planned.blocked.map(({ taskId, doubt, rule, message }) => ({
        taskId,
        effectId: doubt?.effect.effectId ?? null,
        rule,
        message,
    }));
    const exit = blocked.length > 0 ? 'blocked' : undefined;
    const advice = adviceOn(invocation, planned);
    if (invocation.has('plan') || planned.steps.length === 0) {
        const data = { ...planView(source, start.plan, planned), selectedTasks: selected, blocked };
        return { kind: 'CompensationPlan', data, text: [planText(planned), ...advice].join('\n'), exit };
    }
    const run = await (0,_engine_local_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensateRun */ .L)(session, source, start, planned);
    const sourcesOf = (state) => planned.steps
        .filter(({ task }) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_9__/* .historyOf */ .om)(run, task.id).state === state)
        .map((step) => step.sourceTaskId);
    const more = {
        sourceRunId: source.created.runId,
        compensatedTasks: sourcesOf('succeeded'),
        failedTasks: sourcesOf('failed'),
        blocked,
    };
    const outcome = await (0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomeOf */ .s)(invocation, run, { kind: 'CompensationOutcome', more });
    return { ...outcome, text: [outcome.text, ...advice].join('\n'), exit: outcome.exit ?? exit };
}
/** "Nothing to undo" would be the wrong answer for a run whose effects are on record elsewhere. */
function refuseCopy(invocation, { created }) {
    const { runId, mode, parentRunId, sourceRunId } = created;
    if (mode !== 'replay' && mode !== 'compensation')
        return;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('failed', `${runId} is a ${mode} of another run, and has nothing of its own to undo`, {
        hint: `Try: ${invocation.suggest('compensate', parentRunId ?? sourceRunId ?? 'RUN')}`,
    });
}
function planView({ created }, plan, { steps, blocked, alreadyCompensatedEffects }) {
    return {
        apiVersion: 'agentctl.dev/compensation-plan/v1',
        sourceRunId: created.runId,
        executable: steps.length > 0,
        complete: steps.length === 0 && blocked.length === 0,
        automatic: plan.compensation.onFailure === 'automatic',
        tasks: steps.map(({ sourceTaskId, task, action, sourceEffectIds }) => ({
            sourceTaskId,
            compensationTaskId: task.id,
            action,
            sourceEffectIds,
        })),
        alreadyCompensatedEffects,
    };
}
function planText({ steps, blocked }) {
    if (steps.length === 0)
        return blocked.length === 0 ? 'Nothing is left to undo.' : 'Nothing can be undone yet.';
    return (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_10__/* .columns */ .Y)([['UNDO', 'WITH'], ...steps.map(({ sourceTaskId, action }) => [sourceTaskId, action])]);
}
function adviceOn(invocation, { blocked }) {
    return blocked.flatMap(({ message, rule, doubt }) => [
        (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_3__.defuse)(`Blocked: ${message} (${rule})`),
        ...(doubt ? [(0,_next_steps_js__WEBPACK_IMPORTED_MODULE_4__.reconcileAdvice)(invocation, doubt.run, doubt.effect)] : []),
    ]);
}


/***/ }),

/***/ 44850:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   goOnCommand: () => (/* binding */ goOnCommand),
/* harmony export */   nextSteps: () => (/* binding */ nextSteps),
/* harmony export */   reconcileAdvice: () => (/* binding */ reconcileAdvice),
/* harmony export */   sourceFlagsOf: () => (/* binding */ sourceFlagsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_derived_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66235);
/* harmony import */ var _engine_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52430);
/* harmony import */ var _engine_recovery_situation_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(52084);
/* harmony import */ var _engine_recovery_standing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(850);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80720);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49444);
/* harmony import */ var _table_flags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2709);
/* harmony import */ var _views_approval_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26517);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58320);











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
    const answers = [
        ...doubtsOf(run).map((effect) => reconcileAdvice(invocation, run, effect)),
        ...(0,_views_approval_js__WEBPACK_IMPORTED_MODULE_8__/* .pendingApprovals */ .M)(run).map(({ taskId, approvalId }) => `Approve ${taskId}: ${invocation.suggest('approvals', 'approve', approvalId, '--reason', 'reviewed')}`),
    ];
    return [...answers, `${answers.length > 0 ? 'Then' : 'Try'}: ${goOnCommand(invocation, run)}`].join('\n');
}
function goOnCommand(invocation, run) {
    const { runId, mode, sourceRunId = runId } = run.created;
    if (!(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_9__/* .isTerminal */ .Hd)(run.state))
        return invocation.suggest('resume', runId);
    if (mode === 'compensation')
        return invocation.suggest('compensate', sourceRunId);
    if (mode === 'check' || mode === 'replay')
        return invocation.suggest('inspect', runId);
    return rerunCommand(invocation, run);
}
/** A probe or a decision settles a doubt without a record on the effect itself. */
function doubtsOf(run) {
    const graph = run.workflow.plan && new _engine_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskGraph */ .Q5(run.workflow.plan);
    const isSettled = ({ taskId }) => {
        const task = graph?.find(taskId);
        return graph && task && (0,_engine_recovery_standing_js__WEBPACK_IMPORTED_MODULE_3__/* .standingOf */ .Y)((0,_engine_recovery_situation_js__WEBPACK_IMPORTED_MODULE_10__/* .localSituation */ .e_)(graph, run), task).presence.state !== 'doubt';
    };
    return [...run.effects.values()].filter((effect) => !(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_4__/* .safeToRepeat */ ._r)(effect) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_9__/* .statusOf */ .c2)(effect) === 'uncertain' && !isSettled(effect));
}
function reconcileAdvice(invocation, run, effect) {
    const approved = (0,_engine_derived_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__/* .reconcileNeedsApproval */ .ZD)(run, effect) ? ['--approved'] : [];
    const command = (status) => invocation.suggest('effects', 'reconcile', effect.effectId, '--status', status, '--reason', 'checked', ...approved);
    const advice = `If ${effect.taskId} happened: ${command('applied')}\nIf it did not: ${command('not-applied')}`;
    if (!effect.progress)
        return advice;
    const wait = invocation.suggest('effects', 'continue-remote', effect.effectId, '--reason', 'waited', ...approved);
    return `To wait for the remote task of ${effect.taskId}: ${wait}\n${advice}`;
}
function rerunCommand(invocation, run) {
    const { place, end } = run.attempts.at(-1) ?? {};
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', place ? (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .whereNow */ .A)(run.workflow.file, run, place)[0] : run.workflow.file);
    // The same file would be denied again.
    const words = end?.failureKind === 'policy' && end.failedTask !== undefined
        ? ['repair', file, run.created.runId, '--from', end.failedTask]
        : ['retry', file, run.created.runId, '--failed'];
    return invocation.suggest(...words, ...sourceFlagsOf(invocation));
}
/** The flags that a later command needs, to compile the file as this one did. */
function sourceFlagsOf(invocation) {
    return Object.keys(_table_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .sourceFlags */ .Bj).flatMap((flag) => invocation
        .list(flag)
        .flatMap((value) => [`--${flag}`, flag === 'var' ? withoutCredential(value) : value]));
}
function withoutCredential(assignment) {
    const [name = ''] = assignment.split('=');
    return (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .isCredentialName */ .hN)(name) ? `${name}=${_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .REDACTED */ .XF}` : assignment;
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
/* harmony import */ var _engine_derived_family_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14050);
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
    return invocation.has('plan') ? work() : (0,_engine_derived_family_js__WEBPACK_IMPORTED_MODULE_0__/* .aloneInFamily */ .rW)(history, source.created.runId, work);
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

/***/ 23382:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compensationWorkflow: () => (/* binding */ compensationWorkflow),
/* harmony export */   markCompensated: () => (/* binding */ markCompensated),
/* harmony export */   planCompensation: () => (/* binding */ planCompensation),
/* harmony export */   resumedCompensation: () => (/* binding */ resumedCompensation)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(80720);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96517);
/* harmony import */ var _compensation_task_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83410);
/* harmony import */ var _derived_family_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14050);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52430);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52084);
/* harmony import */ var _recovery_standing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(850);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(82370);











/** What is left to undo of a run that is over, with what it reused from the runs before it. */
async function planCompensation(session, source) {
    const { run, plan, selected = [] } = source;
    const family = await (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .familyOf */ .Ap)(session.history, run.created.runId);
    const values = valuesOf(source, family);
    const { graph } = values;
    const result = {
        steps: [],
        blocked: selectionFaults(graph, selected),
        alreadyCompensatedEffects: [],
        sourceValues: values,
    };
    const open = (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .openRelativeBlock */ .oA)(family);
    if (open)
        return { ...result, blocked: [open] };
    for (const task of plan.tasks.toReversed()) {
        if (selected.length === 0 || selected.includes(task.id))
            planStep(task, { run, graph, values, family, kinds: session.host.kinds }, result);
    }
    return result;
}
/** A task that failed after its effect was applied has no output, so that of its effect stands in. */
function valuesOf({ run, plan, inputs }, family) {
    const graph = new _graph_js__WEBPACK_IMPORTED_MODULE_6__/* .TaskGraph */ .Q5(plan);
    const values = new _values_js__WEBPACK_IMPORTED_MODULE_8__/* .Values */ .JL(graph, run, { inputs, github: run.attempts.at(-1)?.github ?? {} });
    values.restoreAll();
    for (const task of plan.tasks) {
        const origin = task.compensate && !values.productOf(task.id) ? (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .originOf */ .yv)(family, run, task.id) : undefined;
        const presence = origin && (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_7__/* .standingOf */ .Y)((0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_9__/* .localSituation */ .e_)(graph, origin), task).presence;
        if (presence?.state === 'applied')
            values.set(task.id, presence);
    }
    return values;
}
function selectionFaults(graph, selected) {
    return selected.flatMap((taskId) => {
        const task = graph.find(taskId);
        if (!task)
            return { taskId, rule: 'unknown_task', message: `the run has no task ${taskId}` };
        return task.compensate
            ? []
            : { taskId, rule: 'undeclared_compensation', message: `${taskId} declares no compensate` };
    });
}
function planStep(task, evidence, result) {
    const { run, graph, values, family, kinds } = evidence;
    const compensation = (0,_compensation_task_js__WEBPACK_IMPORTED_MODULE_4__/* .compensationOf */ ["if"])(task);
    if (!compensation || !task.compensate)
        return;
    const block = (rule, message, doubt) => void result.blocked.push({ taskId: task.id, rule, message, doubt });
    const origin = (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .originOf */ .yv)(family, run, task.id);
    if (!origin)
        return block('unconfirmed_source_effect', `the run that applied ${task.id} is no longer stored`);
    const { presence } = (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_7__/* .standingOf */ .Y)((0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_9__/* .localSituation */ .e_)(graph, origin), task);
    const effects = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .historyOf */ .om)(origin, task.id).effects.filter(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf);
    const { isUndone, doubts } = (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .undoOf */ .CF)(family, origin, task.id);
    const done = effects.filter((effect) => isUndone || (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .statusOf */ .c2)(effect) === 'compensated');
    result.alreadyCompensatedEffects.push(...idsOf(done));
    if (isUndone)
        return;
    if (presence.state === 'absent') {
        const holder = done.length > 0 ? undefined : relativeHolding(task, evidence)?.created.runId;
        if (holder)
            block('effect_in_related_run', `${task.id} ran in ${holder}: compensate that run to undo it`);
        return;
    }
    if (presence.state === 'doubt') {
        const doubt = presence.effect && { run: origin, effect: presence.effect };
        return block('unreconciled_source_effect', `nobody knows whether ${task.id} was applied`, doubt);
    }
    const unsettled = doubts.find(({ effect }) => !(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .safeToRepeat */ ._r)(effect));
    if (unsettled) {
        const message = `nobody knows whether the last compensation of ${task.id} was applied`;
        return block('unreconciled_compensation_effect', message, unsettled);
    }
    const { call } = task.compensate;
    try {
        assertRenders(call, compensation, values, kinds);
        result.steps.push({
            sourceTaskId: task.id,
            task: compensation,
            action: call.name ?? call.kind,
            sourceEffectIds: idsOf(effects.filter((effect) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .statusOf */ .c2)(effect) === 'applied')),
        });
    }
    catch (error) {
        if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I))
            throw error;
        block('compensation_input_unavailable', `the compensation of ${task.id} cannot start: ${error.message}`);
    }
}
/** A retry that stopped before it came to a task has not made that task's earlier effect go away. */
function relativeHolding(task, { family, graph }) {
    return [...family.values()].findLast((other) => (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_7__/* .standingOf */ .Y)((0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_9__/* .localSituation */ .e_)(graph, other), task).presence.state !== 'absent' &&
        !(0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .undoOf */ .CF)(family, other, task.id).isUndone);
}
function assertRenders(call, compensation, values, kinds) {
    const lookup = values.lookupFor(compensation, (taskId) => {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', `it reads a part of ${taskId}'s output that was a secret, and was not kept`);
    });
    (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_3__/* .renderArguments */ .RN)(call.input, lookup, kinds.get(call.kind)?.splices);
}
function idsOf(effects) {
    return effects.map(({ effectId }) => effectId);
}
/** The workflow of a compensation run: sequential, and going on past failures. */
function compensationWorkflow(plan, tasks) {
    return {
        ...(0,_compensation_task_js__WEBPACK_IMPORTED_MODULE_4__/* .withCompensationPolicy */ .zL)(plan),
        name: `${plan.name}-compensation`,
        // With the source's digest, a resume could take the source's file for this plan.
        planDigest: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([plan.planDigest, tasks.map(({ id }) => id)]),
        outputs: undefined,
        runtime: { ...plan.runtime, maxConcurrency: 1 },
        compensation: { ...plan.compensation, onFailure: 'manual' },
        tasks,
    };
}
/** What a compensation run goes on with. `plan` and `inputs` are those of the run that it undoes. */
async function resumedCompensation({ history }, undoing, plan, inputs) {
    const run = await history.readRun(undoing.created.sourceRunId ?? '');
    const sourceValues = valuesOf({ run, plan, inputs }, await (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .familyOf */ .Ap)(history, run.created.runId));
    const tasks = undoing.workflow.tasks.flatMap(({ id }) => {
        const undone = sourceValues.graph.find((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .compensatedIdOf */ .S7)(id));
        return (undone && (0,_compensation_task_js__WEBPACK_IMPORTED_MODULE_4__/* .compensationOf */ ["if"])(undone)) ?? [];
    });
    return { plan: compensationWorkflow(plan, tasks), sourceValues };
}
/** Tells each run that holds an effect that a compensation run has undone it. */
async function markCompensated({ history, host }, undoing) {
    const source = await history.readRun(undoing.created.sourceRunId ?? '');
    const family = await (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .familyOf */ .Ap)(history, source.created.runId);
    const { runId } = undoing.created;
    const values = { reason: `compensated by ${runId}`, evidence: { kind: 'compensation_run', runId } };
    const news = [];
    for (const taskId of source.tasks.keys()) {
        const { state, effects } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .historyOf */ .om)(undoing, (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .compensationIdOf */ .LE)(taskId));
        const undo = effects.findLast(isAppliedMutation);
        const origin = (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .originOf */ .yv)(family, source, taskId);
        if (!origin || (!undo && state !== 'succeeded'))
            continue;
        for (const { effectId } of (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .historyOf */ .om)(origin, taskId).effects.filter(isAppliedMutation)) {
            const facts = {
                reconciliationId: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('reconciliation'),
                effectId,
                status: 'compensated',
                actor: 'agentctl',
                compensationEffectId: undo?.effectId,
            };
            news.push([origin.created.runId, { kind: 'effect.reconciled', task: taskId, facts, values }]);
        }
    }
    // Each sending writes the whole database.
    for (const [originId, events] of (0,_graph_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(news))
        await history.send(originId, events, host.secrets);
}
function isAppliedMutation(effect) {
    return (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf)(effect) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .statusOf */ .c2)(effect) === 'applied';
}


/***/ }),

/***/ 14050:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   CF: () => (/* binding */ undoOf),
/* harmony export */   oA: () => (/* binding */ openRelativeBlock),
/* harmony export */   rW: () => (/* binding */ aloneInFamily),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);


async function familyOf(history, runId) {
    const family = new Map();
    for (const id of relativesOf(await history.listRuns(), runId))
        family.set(id, await history.readRun(id));
    return family;
}
/** Two commands that planned at the same time could each decide to apply the same effect. */
async function aloneInFamily(history, runId, work) {
    const [first = runId] = relativesOf(await history.listRuns(), runId);
    return history.exclusively(first, `the recovery of ${first}`, work);
}
/** Oldest first. */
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
    return newestFirst.flatMap((run) => (ids.has(run.runId) ? run.runId : [])).reverse();
}
/** A relative that has not ended may yet apply or undo anything. */
function openRelativeBlock(family) {
    const open = [...family.values()].find(({ state }) => !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .isTerminal */ .Hd)(state));
    if (!open)
        return undefined;
    const { runId, mode } = open.created;
    const message = `${runId} has not ended: resume or cancel it first`;
    return { taskId: '$workflow', rule: `${mode}_in_progress`, message, openRunId: runId };
}
/** The run that holds the effects behind a task's result. It is absent if it is no longer stored. */
function originOf(family, run, taskId) {
    return family.get((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, taskId).current?.reusedFrom?.runId ?? run.created.runId);
}
/**
 * What compensation runs did about a task's effects in `origin`. That run is told only when one ends well, so
 * its own record misses an undo that was interrupted, or that a person settled later.
 */
function undoOf(family, origin, taskId) {
    const tries = [...family.values()]
        .filter(({ created: { mode, sourceRunId, time } }) => {
        if (mode !== 'compensation')
            return false;
        const source = family.get(sourceRunId ?? '');
        return source ? originOf(family, source, taskId) === origin : time >= origin.created.time;
    })
        .flatMap((run) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensationIdOf */ .LE)(taskId))
        .effects.filter(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf)
        .map((effect) => ({ run, effect })));
    return {
        isUndone: tries.some(({ effect }) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(effect) === 'applied'),
        doubts: tries.filter(({ effect }) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(effect) === 'uncertain'),
    };
}


/***/ }),

/***/ 66235:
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
        (0,_secret_output_js__WEBPACK_IMPORTED_MODULE_5__/* .maskOutput */ .A)(task, result, secrets);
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
    return workflow.plan !== undefined && (0,_kernel_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .needsApproval */ .v)(workflow.plan.policy.approval, effect);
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

/***/ 11197:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/** Lines up rows of cells. The last cell of a row is not padded. */
function columns(rows, indent = '') {
    const widths = [];
    for (const row of rows)
        row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, cell.length)));
    return rows
        .map((row) => (indent + row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join('  ')).trimEnd())
        .join('\n');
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
