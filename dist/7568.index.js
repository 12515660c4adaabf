export const id = 7568;
export const ids = [7568,2893,4850,7229];
export const modules = {

/***/ 67568:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reconcile: () => (/* binding */ reconcile)
/* harmony export */ });
/* harmony import */ var _engine_derived_reconciliation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66235);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92893);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44850);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99354);
/* harmony import */ var _user_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83792);
/* harmony import */ var _views_effect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93595);






const reconcile = async (invocation) => {
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_1__.historyFor)(invocation);
    const effectId = invocation.operand('ID');
    const fileOf = async (flag) => {
        const path = invocation.text(flag);
        return path === undefined ? undefined : await (0,_user_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readJsonFile */ .JE)(path);
    };
    const word = invocation.required('status');
    const statement = {
        effectId,
        status: word === 'applied' || word === 'compensated' ? word : 'not_applied',
        actor: invocation.required('actor'),
        reason: invocation.required('reason'),
        evidence: await fileOf('evidence-file'),
        result: await fileOf('result-file'),
        resultSchema: await fileOf('result-schema-file'),
        compensationEffectId: invocation.text('compensation-effect'),
        approved: invocation.has('approved'),
    };
    const run = await history.readRun(await history.runOfEffect(effectId));
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseRemote */ .bm)(run);
    const effect = await (0,_engine_derived_reconciliation_js__WEBPACK_IMPORTED_MODULE_0__/* .reconcileEffect */ .u7)(history, run, statement, invocation.secrets);
    const next = run.state === 'succeeded' ? '' : `\nNext: ${(0,_next_steps_js__WEBPACK_IMPORTED_MODULE_2__.goOnCommand)(invocation, run)}`;
    return {
        kind: 'EffectReconciliation',
        data: (0,_views_effect_js__WEBPACK_IMPORTED_MODULE_5__/* .reconciliationViews */ .aN)(run, effect).at(-1),
        text: `The effect of ${effect.taskId} is on record as ${word}${next}`,
    };
};


/***/ }),

/***/ 92893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   historyFor: () => (/* binding */ historyFor)
/* harmony export */ });
/* harmony import */ var _store_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59047);
/* harmony import */ var _store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80137);


function historyFor({ databasePath, env }) {
    (0,_store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__/* .skipWasmOptimiser */ .o8)();
    return new _store_history_js__WEBPACK_IMPORTED_MODULE_0__/* .History */ .B(databasePath, { env });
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
/* harmony import */ var _engine_recovery_situation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52084);
/* harmony import */ var _engine_recovery_standing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(850);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80720);
/* harmony import */ var _table_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2709);
/* harmony import */ var _views_approval_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26517);









/** The commands that go on from a run that did not succeed. */
function nextSteps(invocation, run) {
    const answers = [
        ...doubtsOf(run).map((effect) => reconcileAdvice(invocation, run, effect)),
        ...(0,_views_approval_js__WEBPACK_IMPORTED_MODULE_6__/* .pendingApprovals */ .M)(run).map(({ taskId, approvalId }) => `Approve ${taskId}: ${invocation.suggest('approvals', 'approve', approvalId, '--reason', 'reviewed')}`),
    ];
    return [...answers, `${answers.length > 0 ? 'Then' : 'Try'}: ${goOnCommand(invocation, run)}`].join('\n');
}
function goOnCommand(invocation, run) {
    const { runId, mode, sourceRunId = runId } = run.created;
    if (!(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_7__/* .isTerminal */ .Hd)(run.state))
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
        return graph && task && (0,_engine_recovery_standing_js__WEBPACK_IMPORTED_MODULE_3__/* .standingOf */ .Y)((0,_engine_recovery_situation_js__WEBPACK_IMPORTED_MODULE_8__/* .localSituation */ .e_)(graph, run), task).presence.state !== 'doubt';
    };
    return [...run.effects.values()].filter((effect) => !(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_4__/* .safeToRepeat */ ._r)(effect) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_7__/* .statusOf */ .c2)(effect) === 'uncertain' && !isSettled(effect));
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
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(place?.workingDirectory ?? '.', run.workflow.file));
    // The same file would be denied again.
    const words = end?.failureKind === 'policy' && end.failedTask !== undefined
        ? ['repair', file, run.created.runId, '--from', end.failedTask]
        : ['retry', file, run.created.runId, '--failed'];
    return invocation.suggest(...words, ...sourceFlagsOf(invocation));
}
/** The flags that a later command needs, to compile the file as this one did. */
function sourceFlagsOf(invocation) {
    return Object.keys(_table_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .sourceFlags */ .Bj).flatMap((flag) => invocation.list(flag).flatMap((value) => [`--${flag}`, value]));
}


/***/ }),

/***/ 99354:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B5: () => (/* binding */ shownState),
/* harmony export */   Ok: () => (/* binding */ endedRun),
/* harmony export */   bm: () => (/* binding */ refuseRemote),
/* harmony export */   nV: () => (/* binding */ recovering)
/* harmony export */ });
/* harmony import */ var _engine_derived_family_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14050);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);



/** The next CI attempt goes on from the remote state, and would not know what was done to the local copy. */
function refuseRemote({ created, attempts }) {
    if (attempts.every(({ identity }) => identity === undefined))
        return;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('failed', `${created.runId} is a copy of a CI job's remote state`, {
        hint: 'Run the job again, with any answers as its decisions: agentctl ci --help',
    });
}
/** The command's RUN, which must have ended. `verb` is for the message, such as `replayed`. */
async function endedRun(invocation, history, verb) {
    const run = await history.readRun(invocation.operand('RUN'));
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .isTerminal */ .Hd)(run.state))
        return run;
    const { runId } = run.created;
    const isLive = await history.isLive(runId);
    const cancel = invocation.suggest('cancel', runId);
    const hint = isLive
        ? `Wait for it, or stop it: ${cancel}`
        : `End it: ${cancel}\nOr go on with it: ${invocation.suggest('resume', runId)}`;
    const state = shownState(run.state, isLive);
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('failed', `${runId} is ${state}, and only a run that has ended can be ${verb}`, {
        hint,
    });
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
    const work = workflow.plan?.tasks.find(({ id }) => id === approval.taskId)?.work;
    return {
        approvalId: approval.approvalId,
        runId: created.runId,
        effectId: approval.effectId,
        taskId: approval.taskId,
        agent: work?.type === 'call' && work.call.kind === 'agent' ? work.call.name : null,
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
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80720);
/* harmony import */ var _workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96011);






/** Appends the statement to the effect's run, and returns the effect with it. */
async function reconcileEffect(history, run, statement, secrets) {
    const { effectId, status, actor, compensationEffectId, reason, result, resultSchema, approved } = statement;
    const { runId } = run.created;
    const effect = startedEffect(run, effectId);
    checkTransition(effect, status);
    await checkResult(run, effect, statement);
    await checkCompensation(history, run, effect, statement);
    await assertOpenToStatement(history, run, effect, approved);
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
    const from = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .statusOf */ .c2)(effect);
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
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .statusOf */ .c2)(startedEffect(other, compensationEffectId)) !== 'applied') {
        throw illegal(effect, `cannot have been undone by ${compensationEffectId}, which is not applied`);
    }
}
function illegal({ taskId }, fault) {
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `this effect of "${taskId}" ${fault}`);
}


/***/ }),

/***/ 33660:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
    flattened.set(schema, [...found]);
    return [...found];
}
/** The branches that describe one key or index of a value that `branches` describe. */
function branchesAt(root, branches, key) {
    let found = [];
    for (const { items, properties, additionalProperties } of branches) {
        const declared = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined;
        const child = typeof key === 'number' ? items : (declared ?? additionalProperties);
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(child))
            found = found.concat(branchesOf(root, child));
    }
    return found;
}
function typesOf(branches) {
    return branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string');
}
function keysOf(branches) {
    return [
        ...new Set(branches.flatMap(({ properties }) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? Object.keys(properties) : []))),
    ];
}
function pointerSegments(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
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
    const byPointer = new Map();
    for (const violation of violations ?? []) {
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

/***/ 22351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ FolderFileStore),
/* harmony export */   _: () => (/* binding */ fileDigestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22512);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50969);







const BLOBS = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)('artifacts', 'sha256');
function fileDigestOf(content) {
    return `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(content)}`;
}
/** Files by the digest of their content, in `artifacts/` beside the database. */
class FolderFileStore {
    stateFolder;
    folder;
    constructor(stateFolder) {
        this.stateFolder = stateFolder;
        this.folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(stateFolder, BLOBS);
    }
    pathOf(digest) {
        const hex = /^sha256:([\da-f]{64})$/.exec(digest)?.[1];
        if (hex !== undefined)
            return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, hex);
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `"${digest}" is not a digest: that is sha256: and 64 hexadecimal digits`);
    }
    put(content) {
        return Promise.resolve(content).then((bytes) => this.write(bytes));
    }
    get(digest) {
        return Promise.resolve(digest).then((wanted) => this.readVerified(wanted));
    }
    write(content) {
        const digest = fileDigestOf(content);
        const path = this.pathOf(digest);
        if (this.read(digest)?.equals(content)) {
            // Its time tells `artifacts gc` that it is in use again.
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`write ${path}`, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(path, new Date(), new Date()));
        }
        else {
            (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .createStateFolder */ .eb)(this.stateFolder, BLOBS);
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceFile */ .fR)(path, content, { stagingPath: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`) });
        }
        return digest;
    }
    readVerified(digest) {
        const content = this.read(digest);
        if (!content || fileDigestOf(content) === digest)
            return content;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `${this.pathOf(digest)} is damaged: it does not match its digest`, {
            hint: 'Restore it from a backup, or run the task that made it again.',
        });
    }
    read(digest) {
        const path = this.pathOf(digest);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`read ${path}`, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)));
    }
}


/***/ }),

/***/ 59047:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ History)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/chain.ts
var chain = __webpack_require__(4316);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/store/file-store.ts
var file_store = __webpack_require__(22351);
// EXTERNAL MODULE: ./src/store/inbox.ts
var inbox = __webpack_require__(14077);
// EXTERNAL MODULE: ./src/store/journal-fold.ts
var journal_fold = __webpack_require__(47296);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: ./src/store/journal-format.ts
var journal_format = __webpack_require__(39280);
;// CONCATENATED MODULE: ./src/store/journal-writer.ts







const BUFFER_CHARACTERS = 256 * 1024;
const syncData = (0,external_node_util_.promisify)(external_node_fs_.fdatasync);
/** Creating one takes the database's lock and the run's. */
class JournalWriter {
    folder;
    content;
    vault;
    finish;
    path;
    inboxPath;
    descriptor;
    buffer = '';
    /** After a failed write the file may end in half a line, and after a failed sync pages may be lost. */
    fault;
    newestSync;
    syncIsWaiting = false;
    closing;
    constructor(folder, content, vault, finish) {
        this.folder = folder;
        this.content = content;
        this.vault = vault;
        this.finish = finish;
        const { runId, base, events } = content;
        this.path = folder.pathOf(runId, 'journal');
        this.inboxPath = folder.pathOf(runId, 'inbox');
        const text = (0,journal_format/* headerLine */.iH)(runId, base) + events.map((event) => (0,journal_format/* eventLine */.V8)(event, vault)).join('');
        // The journal will replace the stored run, so it must never hold only a part of the earlier events.
        (0,disk/* replaceFile */.fR)(this.path, text, { stagingPath: folder.stagingPath, durable: events.length > 0 });
        this.descriptor = (0,disk/* onDisk */.FC)(`open ${this.path}`, () => (0,external_node_fs_.openSync)(this.path, 'a'));
    }
    append(event) {
        if (this.fault)
            throw this.fault;
        this.content.events.push(event);
        this.buffer += (0,journal_format/* eventLine */.V8)(event, this.vault);
        if (this.buffer.length > BUFFER_CHARACTERS)
            this.flush();
    }
    flush() {
        if (this.fault)
            throw this.fault;
        if (this.buffer === '')
            return;
        try {
            (0,external_node_fs_.writeFileSync)(this.descriptor, this.buffer);
        }
        catch (error) {
            throw this.fail(error);
        }
        this.buffer = '';
    }
    /** A sync in flight may have begun before the caller's events, so callers share the one after it. */
    async sync() {
        if (this.fault)
            throw this.fault;
        if (!this.syncIsWaiting) {
            this.syncIsWaiting = true;
            this.newestSync = this.syncAfter(this.newestSync);
        }
        await this.newestSync;
    }
    takeInbox() {
        if (this.closing)
            return [];
        const messages = (0,inbox/* readInbox */.n2)(this.inboxPath, this.vault).slice(this.content.delivered);
        if (messages.length === 0)
            return [];
        const line = (0,journal_format/* deliveredLine */.BI)((this.content.delivered += messages.length));
        // The receipt goes after the events that the caller now records, so that a crash cannot lose them.
        queueMicrotask(() => (this.buffer += line));
        return messages.map((message) => {
            const { seq, time, withheld, ...event } = (0,chain/* decodeEvent */.H5)(message);
            return event;
        });
    }
    close() {
        return (this.closing ??= this.end());
    }
    async syncAfter(previous) {
        await previous;
        this.syncIsWaiting = false;
        this.flush();
        try {
            await syncData(this.descriptor);
            if (!previous)
                this.folder.sync();
        }
        catch (error) {
            throw this.fail(error);
        }
    }
    async end() {
        // Every event is in memory too, so the database can take them even where the journal has failed.
        await Promise.allSettled([this.newestSync]);
        await Promise.allSettled([Promise.resolve().then(() => this.flush())]);
        this.fail(new Error('the journal is closed'));
        try {
            await this.finish();
        }
        catch (error) {
            await Promise.allSettled([syncData(this.descriptor)]);
            const { message, hint } = (0,disk/* storageError */.QX)(`save the run ${this.content.runId}`, error);
            const kept = `The run stays in ${this.path}, and the next command adds it to the database.`;
            throw new errors/* AgentctlError */.Fj('storage', message, { hint: [hint, kept].join(' ').trim(), cause: error });
        }
        finally {
            (0,external_node_fs_.closeSync)(this.descriptor);
        }
    }
    fail(error) {
        return (this.fault ??= (0,disk/* storageError */.QX)(`write ${this.path}`, error));
    }
}

// EXTERNAL MODULE: ./src/store/lock.ts + 1 modules
var lock = __webpack_require__(86922);
// EXTERNAL MODULE: ./src/store/run-table.ts
var run_table = __webpack_require__(8105);
;// CONCATENATED MODULE: ./src/store/run-lookup.ts


const LISTED_CANDIDATES = 10;
function unknownRun(database, runId) {
    return new errors/* AgentctlError */.Fj('storage', `there is no run "${runId}" in ${database.name}`, {
        hint: 'List the runs with "agentctl runs list", or name another database with --db.',
    });
}
/** `wanted` is an id, the start of exactly one, or `latest`. */
function findRun(database, wanted) {
    const runIds = (0,run_table/* selectRuns */.b0)(database).map(({ runId }) => runId);
    if (runIds.includes(wanted))
        return wanted;
    const matches = wanted === 'latest' ? runIds.slice(0, 1) : runIds.filter((id) => wanted && id.startsWith(wanted));
    if (matches[0] === undefined)
        throw unknownRun(database, wanted);
    if (matches.length === 1)
        return matches[0];
    const listed = matches.slice(0, LISTED_CANDIDATES).join(', ') + (matches.length > LISTED_CANDIDATES ? ', …' : '');
    throw new errors/* AgentctlError */.Fj('storage', `"${wanted}" is the start of ${matches.length} runs: ${listed}`, {
        hint: 'Give more of the id.',
    });
}
/** The run that first recorded it. An effect that waits for approval has not started, but has its id. */
function findRunOf(database, what, id) {
    const runId = database.value(`SELECT run_id FROM events
     WHERE kind IN ('effect.started', 'approval.requested') AND json_extract(facts, ?) = ?
     ORDER BY time LIMIT 1`, [`$.${what}Id`, id]);
    if (typeof runId === 'string')
        return runId;
    throw new errors/* AgentctlError */.Fj('storage', `there is no ${what} "${id}" in ${database.name}`, {
        hint: `List a run's ${what}s with "agentctl ${what}s list RUN", and give the whole id.`,
    });
}

// EXTERNAL MODULE: ./src/store/state-folder.ts
var state_folder = __webpack_require__(50969);
// EXTERNAL MODULE: ./src/store/store.ts + 1 modules
var store = __webpack_require__(38566);
;// CONCATENATED MODULE: ./src/store/history.ts













/** Every run of one database, whether it is stored or still in its journal. */
class History {
    path;
    files;
    /** The tables themselves, for long-term memory and upkeep. */
    store;
    constructor(databasePath, { env }) {
        this.path = (0,external_node_path_.resolve)(databasePath);
        this.files = new file_store/* FolderFileStore */.K((0,external_node_path_.dirname)(this.path));
        this.store = new store/* Store */.i(this.path, env);
    }
    /** `earlier` events, restored from a checkpoint, replace any stored run of that id. */
    async createRun(runId, earlier) {
        if (earlier)
            (0,chain/* assertIntact */.Qb)(earlier, `the restored run ${runId}`);
        const { journal } = await this.openJournal(runId, ({ database }) => {
            if (earlier || (0,run_table/* selectHead */.l5)(database, runId) === '')
                return [...(earlier ?? [])];
            throw new errors/* AgentctlError */.Fj('storage', `${database.name} already holds a run ${runId}`);
        });
        return journal;
    }
    /** Fails while the run has a live writer. */
    continueRun(runId) {
        return this.openJournal(runId, (tables) => knownEvents(tables, runId));
    }
    resolveRunId(idOrPrefixOrLatest) {
        return this.store.viewRuns(({ database }) => findRun(database, idOrPrefixOrLatest));
    }
    readEvents(runId) {
        return this.store.viewRuns((tables) => knownEvents(tables, runId));
    }
    readRun(idOrPrefixOrLatest) {
        return this.store.viewRuns((tables) => (0,fold/* foldEvents */.v0)(knownEvents(tables, findRun(tables.database, idOrPrefixOrLatest))));
    }
    async isLive(runId) {
        return (await (0,lock/* liveHolder */.$1)(new state_folder/* StateFolder */.sy(this.path).pathOf(runId, 'writer'))) !== undefined;
    }
    /**
     * Adds an event through the run's inbox if it is live, else directly. `check` may throw to refuse: it sees the
     * run with all that was sent before, and no other sender can come between it and this event.
     */
    async send(runId, event, secrets, check) {
        await this.store.locked((access) => {
            const { folder } = access;
            const [file] = (0,journal_fold/* readJournalFiles */.Ho)(folder, [runId]);
            const messages = (0,inbox/* toMessages */.ie)(event, secrets);
            if (!file) {
                access.change((tables) => {
                    const events = knownEvents(tables, runId);
                    check?.((0,fold/* foldEvents */.v0)(events));
                    (0,run_table/* insertRun */.d_)(tables, runId, (0,inbox/* withMessages */.$z)(events, messages));
                });
                return;
            }
            access.view((tables) => {
                const { events, delivered } = (0,journal_fold/* contentOf */.$E)(file, tables);
                const waiting = (0,inbox/* readInbox */.n2)(folder.pathOf(runId, 'inbox'), tables.vault).slice(delivered);
                check?.((0,fold/* foldEvents */.v0)((0,inbox/* withMessages */.$z)(events, waiting)));
                (0,inbox/* addToInbox */.hd)(folder, runId, messages, tables.vault);
            });
        });
    }
    /** Newest first. */
    listRuns() {
        return this.store.viewRuns(({ database }) => (0,run_table/* selectRuns */.b0)(database));
    }
    /** Fails at once while another process is at work under the same run's name. */
    async exclusively(runId, what, work) {
        const folder = new state_folder/* StateFolder */.sy(this.path);
        folder.create();
        const release = await (0,lock/* acquireLock */.IZ)(folder.pathOf(`${runId}.recovery`, 'writer'), what, 0);
        return work().finally(release);
    }
    runOfEffect(effectId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'effect', effectId));
    }
    runOfApproval(approvalId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'approval', approvalId));
    }
    openJournal(runId, earlierEvents) {
        return this.store.locked(async (access) => {
            const release = await (0,lock/* acquireLock */.IZ)(access.folder.pathOf(runId, 'writer'), `the run ${runId}`, 0);
            try {
                // The last writer may have died only just now.
                if (access.journalledRuns().includes(runId))
                    access.foldIn([runId]);
                return access.view((tables) => {
                    const { database, vault } = tables;
                    const events = earlierEvents(tables);
                    const content = { runId, base: (0,run_table/* selectHead */.l5)(database, runId), events: [...events], delivered: 0 };
                    const finish = () => this.store.locked((later) => saveRun(later, content, vault), { recover: false }).finally(release);
                    return { journal: new JournalWriter(access.folder, content, vault, finish), events };
                });
            }
            catch (error) {
                release();
                throw error;
            }
        });
    }
}
function saveRun(access, content, vault) {
    access.change((tables) => {
        // A task such as `git clean` can delete the database. Its successor must be encrypted too.
        const isNew = tables.database.foundVersion === 0;
        if (isNew)
            vault.register(tables.database);
        (0,journal_fold/* foldJournal */.n$)(isNew ? { ...tables, vault } : tables, access.folder, content);
    });
    (0,journal_fold/* deleteJournal */.BA)(access.folder, content.runId);
}
function knownEvents(tables, runId) {
    const events = (0,run_table/* selectEvents */.A$)(tables, runId);
    if (events.length === 0)
        throw unknownRun(tables.database, runId);
    return events;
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
    const { compileUserSchema } = await Promise.all(/* import() */[__webpack_require__.e(1294), __webpack_require__.e(790)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    return compileUserSchema(schema);
}


/***/ }),

/***/ 44653:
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
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ })

};
