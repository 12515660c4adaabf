export const id = 4077;
export const ids = [4077,8144,2777];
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
    const outcome = await (0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomeOf */ .$)(invocation, run, { kind: 'CompensationOutcome', more });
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

/***/ 23382:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compensationWorkflow: () => (/* binding */ compensationWorkflow),
/* harmony export */   markCompensated: () => (/* binding */ markCompensated),
/* harmony export */   planCompensation: () => (/* binding */ planCompensation)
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
    const { run, plan, inputs, selected = [] } = source;
    const graph = new _graph_js__WEBPACK_IMPORTED_MODULE_6__/* .TaskGraph */ .Q5(plan);
    const values = new _values_js__WEBPACK_IMPORTED_MODULE_8__/* .Values */ .JL(graph, run, { inputs, github: run.attempts.at(-1)?.github ?? {} });
    values.restoreAll();
    const family = await (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .familyOf */ .Ap)(session.history, run.created.runId);
    const result = {
        steps: [],
        blocked: selectionFaults(graph, selected),
        alreadyCompensatedEffects: [],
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
    if (!values.productOf(task.id))
        values.set(task.id, presence);
    try {
        const call = rendered(task.compensate.call, compensation, values, kinds);
        result.steps.push({
            sourceTaskId: task.id,
            task: { ...compensation, vars: {}, work: { type: 'call', call } },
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
function rendered(call, compensation, values, kinds) {
    const lookup = values.lookupFor(compensation, (taskId) => {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', `it reads a part of ${taskId}'s output that was a secret, and was not kept`);
    });
    return { ...call, input: { literal: (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_3__/* .renderArguments */ .RN)(call.input, lookup, kinds.get(call.kind)?.splices) } };
}
function idsOf(effects) {
    return effects.map(({ effectId }) => effectId);
}
/** The workflow of a compensation run: sequential, and going on past failures. */
function compensationWorkflow(plan, { steps }) {
    const tasks = steps.map(({ task }) => task);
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
/** Tells each run that holds an effect that a compensation run has undone it. */
async function markCompensated({ history, host }, undoing) {
    const source = await history.readRun(undoing.created.sourceRunId ?? '');
    const family = await (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .familyOf */ .Ap)(history, source.created.runId);
    const { runId } = undoing.created;
    const values = { reason: `compensated by ${runId}`, evidence: { kind: 'compensation_run', runId } };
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
            await history.send(origin.created.runId, { kind: 'effect.reconciled', task: taskId, facts, values }, host.secrets);
        }
    }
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


/***/ })

};
