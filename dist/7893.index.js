export const id = 7893;
export const ids = [7893,3622,9328];
export const modules = {

/***/ 17893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compensate: () => (/* binding */ compensate)
/* harmony export */ });
/* harmony import */ var _engine_compensation_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43622);
/* harmony import */ var _engine_local_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44728);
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
    const planned = await (0,_engine_compensation_run_js__WEBPACK_IMPORTED_MODULE_0__.planCompensation)(session, {
        ...start,
        run: source,
        selected,
        decisions: invocation.list('decision'),
    });
    const blocked = planned.blocked.map(({ taskId, doubt, rule, message }) => ({
        taskId,
        effectId: doubt?.effectId ?? null,
        rule,
        message,
    }));
    const exit = blocked.length > 0 ? 'blocked' : undefined;
    const advice = adviceOn(invocation, source, planned);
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
function adviceOn(invocation, source, { blocked, start }) {
    const regardless = (name) => invocation.suggest('compensate', source.created.runId, '--task', name, '--decision', `proceed ${name}`, ...(0,_next_steps_js__WEBPACK_IMPORTED_MODULE_4__.startFlagsOf)(invocation, source));
    return blocked.flatMap(({ taskId, message, rule, doubt, verbs }) => [
        (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_3__.defuse)(`Blocked: ${message} (${rule})`),
        ...(doubt ? [(0,_next_steps_js__WEBPACK_IMPORTED_MODULE_4__.reconcileAdvice)(invocation, source, doubt)] : []),
        ...(verbs ? [`To undo it regardless: ${regardless(start.sourceValues.graph.nameOf(taskId))}`] : []),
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

/***/ 43622:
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
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55874);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(80720);
/* harmony import */ var _recovery_compensation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13169);
/* harmony import */ var _recovery_graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55591);
/* harmony import */ var _recovery_restart_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81632);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1127);
/* harmony import */ var _recovery_standing_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1915);
/* harmony import */ var _recovery_upstream_rules_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99556);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(96517);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(18133);
/* harmony import */ var _compensation_task_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(83410);
/* harmony import */ var _environment_values_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(86994);
/* harmony import */ var _family_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(49328);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(82370);

















/** What is left to undo of a run that is over, with what it reused from the runs before it. */
async function planCompensation(session, source) {
    const { family, situation, values } = await lookBack(session, source);
    const { graph } = situation;
    for (const line of source.decisions ?? [])
        (0,_answers_js__WEBPACK_IMPORTED_MODULE_11__/* .presume */ .qA)(situation, (0,_answers_js__WEBPACK_IMPORTED_MODULE_11__/* .localAnswer */ .sw)(line, situation));
    const selected = (source.selected ?? []).map((name) => graph.idOf(name));
    const result = {
        steps: [],
        blocked: selectionFaults(graph, selected),
        alreadyCompensatedEffects: [],
        start: { family, sourceValues: values, answers: (0,_answers_js__WEBPACK_IMPORTED_MODULE_11__/* .presumedAnswers */ .fk)(situation) },
    };
    const open = (0,_family_js__WEBPACK_IMPORTED_MODULE_14__.familyBlock)(family);
    if (open)
        return { ...result, blocked: [open] };
    const planned = new Set();
    const planUndo = (0,_recovery_compensation_js__WEBPACK_IMPORTED_MODULE_4__/* .undoPlanner */ .j)(situation, (task) => planned.has(task));
    for (const task of graph.plan.tasks.toReversed()) {
        const compensation = (0,_compensation_task_js__WEBPACK_IMPORTED_MODULE_12__/* .compensationOf */ ["if"])(task);
        if (!task.compensate || !compensation || (selected.length > 0 && !selected.includes(task.id)))
            continue;
        const ruling = planUndo(task);
        const effects = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_16__/* .historyOf */ .om)(situation.run, task.id).effects.filter(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf);
        const undone = effects.filter(({ attempt }) => attempt <= ruling.standing.voidedThrough);
        result.alreadyCompensatedEffects.push(...idsOf(undone));
        if (ruling.action === 'none')
            continue;
        const obstacle = obstacleOf(situation, task, ruling) ?? unrenderable(situation, task, compensation, values);
        if (obstacle) {
            result.blocked.push({ taskId: task.id, ...obstacle });
            continue;
        }
        planned.add(task);
        const { name, kind } = task.compensate.call;
        const applied = effects.filter((effect) => !undone.includes(effect) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_16__/* .statusOf */ .c2)(effect) === 'applied');
        result.steps.push({
            sourceTaskId: task.id,
            task: compensation,
            action: name ?? kind,
            sourceEffectIds: idsOf(applied),
        });
    }
    return result;
}
async function lookBack(session, { run, plan, inputs }) {
    const { runId: sourceRunId } = run.created;
    const graph = new _recovery_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskGraph */ .Q5(plan);
    const family = await (0,_family_js__WEBPACK_IMPORTED_MODULE_14__.familyOf)(session.history, sourceRunId);
    const situation = (0,_family_js__WEBPACK_IMPORTED_MODULE_14__.situationBefore)(session, family, graph, { mode: 'compensation', sourceRunId });
    const given = { inputs, github: run.attempts.at(-1)?.github ?? {} };
    const { env, secrets } = session.host;
    const values = new _values_js__WEBPACK_IMPORTED_MODULE_15__/* .Values */ .JL(graph, run, (0,_environment_values_js__WEBPACK_IMPORTED_MODULE_13__/* .rootsOf */ .RD)({ plan, env, secrets }, given, run));
    values.restoreAll(situation.run, situation.earlierRuns.find(({ runId }) => runId === sourceRunId)?.through);
    // A task that failed after its effect was applied has no output, so that of its effect stands in.
    for (const task of plan.tasks.filter(({ id, compensate }) => compensate && !values.productOf(id))) {
        const { presence } = (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_8__/* .standingOf */ .Y)(situation, task);
        const applied = presence.state === 'doubt' ? presence.before : presence;
        if (applied.state === 'applied')
            values.set(task.id, applied);
    }
    return { family, situation, values };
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
function obstacleOf(situation, task, ruling) {
    const { graph } = situation;
    const { presence } = ruling.standing;
    const name = graph.nameOf(task.id);
    // This run's file and outputs may not describe what another retry or repair did.
    const holder = presence.state === 'absent'
        ? undefined
        : (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_7__/* .earlierRunOf */ .f7)(situation, presence.effect?.attempt ?? presence.attempt);
    const origin = (0,_recovery_restart_js__WEBPACK_IMPORTED_MODULE_6__/* .originOf */ .yv)(situation, task.id);
    const isOwn = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_16__/* .historyOf */ .om)(situation.run, task.id).effects.some((effect) => (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf)(effect) && (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_7__/* .earlierRunOf */ .f7)(situation, effect.attempt) === origin);
    if (holder && holder !== origin && !isOwn)
        return {
            rule: 'effect_in_related_run',
            message: `${name} ran in ${holder.runId}: compensate that run to undo it`,
        };
    if (ruling.action === 'wait') {
        const message = `${ruling.concern.applied.map((id) => graph.nameOf(id)).join()} needed ${name}, and is not compensated`;
        return { rule: 'dependent_not_compensated', message, verbs: ['proceed'] };
    }
    if (ruling.action === 'undo' || presence.state !== 'doubt')
        return undefined;
    return presence.cause === 'compensation'
        ? {
            ...(0,_recovery_upstream_rules_js__WEBPACK_IMPORTED_MODULE_9__/* .doubtfulUndo */ .AK)(presence),
            message: `nobody knows whether the last compensation of ${name} was applied`,
        }
        : {
            rule: 'unreconciled_source_effect',
            message: `nobody knows whether ${name} was applied`,
            doubt: presence.effect,
        };
}
function unrenderable({ kinds }, { id, compensate }, compensation, values) {
    const lookup = values.lookupFor(compensation, (taskId) => {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', `it reads a part of ${taskId}'s output that was a secret, and was not kept`);
    });
    try {
        if (compensate)
            (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_10__/* .renderArguments */ .RN)(compensate.call.input, lookup, kinds.get(compensate.call.kind)?.splices);
        return undefined;
    }
    catch (error) {
        if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I))
            throw error;
        return {
            rule: 'compensation_input_unavailable',
            message: `the compensation of ${id} cannot start: ${error.message}`,
        };
    }
}
function idsOf(effects) {
    return effects.map(({ effectId }) => effectId);
}
/** The workflow of a compensation run: sequential, and going on past failures. */
function compensationWorkflow(plan, tasks) {
    return {
        ...(0,_compensation_task_js__WEBPACK_IMPORTED_MODULE_12__/* .withCompensationPolicy */ .zL)(plan),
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
async function resumedCompensation(session, undoing, plan, inputs) {
    const run = await session.history.readRun(undoing.created.sourceRunId ?? '');
    const { values: sourceValues } = await lookBack(session, { run, plan, inputs });
    const tasks = undoing.workflow.tasks.flatMap(({ id }) => {
        const undone = sourceValues.graph.find((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_16__/* .compensatedIdOf */ .S7)(id));
        return (undone && (0,_compensation_task_js__WEBPACK_IMPORTED_MODULE_12__/* .compensationOf */ ["if"])(undone)) ?? [];
    });
    return { plan: compensationWorkflow(plan, tasks), sourceValues };
}
/** Tells each run that holds an effect that a compensation run has undone it. */
async function markCompensated({ history, host }, undoing) {
    const { runId, sourceRunId = '' } = undoing.created;
    const { events } = await (0,_family_js__WEBPACK_IMPORTED_MODULE_14__.familyOf)(history, sourceRunId);
    const values = { reason: `compensated by ${runId}`, evidence: { kind: 'compensation_run', runId } };
    const news = [];
    for (const { created, effects } of events.map(_kernel_fold_js__WEBPACK_IMPORTED_MODULE_3__/* .foldEvents */ .v0)) {
        if (created.runId === runId)
            break;
        for (const { effectId, taskId } of [...effects.values()].filter(isAppliedMutation)) {
            const { state, effects: undoings } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_16__/* .historyOf */ .om)(undoing, (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_16__/* .compensationIdOf */ .LE)(taskId));
            const undo = undoings.findLast(isAppliedMutation);
            if (!undo && state !== 'succeeded')
                continue;
            const facts = {
                reconciliationId: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('reconciliation'),
                effectId,
                status: 'compensated',
                actor: 'agentctl',
                compensationEffectId: undo?.effectId,
            };
            news.push([created.runId, { kind: 'effect.reconciled', task: taskId, facts, values }]);
        }
    }
    // All of a run's events are sent together, since each sending writes the whole database.
    for (const [originId, events] of (0,_recovery_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(news))
        await history.send(originId, events, host.secrets);
}
function isAppliedMutation(effect) {
    return (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf)(effect) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_16__/* .statusOf */ .c2)(effect) === 'applied';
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

/***/ 99556:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ doubtfulUndo),
/* harmony export */   F7: () => (/* binding */ withheldOutput),
/* harmony export */   HD: () => (/* binding */ obstacleOf)
/* harmony export */ });
/* harmony import */ var _situation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1127);

const either = ['reuse', 'rerun'];
const withheldOutput = {
    rule: 'withheld_output',
    message: 'a part of its output is needed, was not kept, and only repeating its effect would give it',
    needsFork: true,
    verbs: ['rerun'],
};
const appliedBut = {
    'input-changed': 'with another input',
    expectations: 'but its expectations failed or were never evaluated',
};
/** What stands in the way of a task about which the planner would ask. */
function obstacleOf(situation, task, { reason, former }, presence) {
    if (former?.hadSameInput) {
        const message = `it has already run as ${former.name}, and is not safe to repeat`;
        return { rule: 'unreconciled_effect', message, needsFork: true, verbs: ['applied', 'rerun'] };
    }
    if (former) {
        const message = `it is new, and ${former.name}, which the file no longer has, made the same sort of change`;
        return { rule: 'possibly_renamed_effect', message, needsRoot: true, verbs: ['applied', 'rerun'] };
    }
    if (presence.state === 'doubt' && presence.undo)
        return doubtfulUndo(presence);
    const runId = presence.state === 'absent' ? undefined : (0,_situation_js__WEBPACK_IMPORTED_MODULE_0__/* .earlierRunOf */ .f7)(situation, presence.attempt)?.runId;
    const where = runId === undefined || runId === situation.run.created.sourceRunId ? '' : ` in ${runId}`;
    if (presence.state === 'doubt') {
        const message = `it may already have run${where}, and is not safe to repeat`;
        return { rule: 'unreconciled_effect', message, doubt: presence.effect };
    }
    if (reason === 'withheld')
        return withheldOutput;
    const how = reason === 'input-changed' || reason === 'expectations' ? ` ${appliedBut[reason]}` : '';
    return {
        rule: 'unreconciled_effect',
        message: `it was applied${where}${how}, and is not safe to repeat`,
        ...(task.always ? { needsRoot: true } : { needsFork: true }),
        verbs: either,
    };
}
function doubtfulUndo({ undo }) {
    const message = 'nobody knows whether its last compensation was applied';
    return { rule: 'unreconciled_compensation_effect', message, doubt: undo };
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
