export const id = 8117;
export const ids = [8117,2777];
export const modules = {

/***/ 33421:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   resume: () => (/* binding */ resume)
/* harmony export */ });
/* harmony import */ var _engine_local_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32777);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80720);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44850);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5817);
/* harmony import */ var _restoration_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47133);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13417);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99354);








const resume = async (invocation) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_5__/* .openSession */ .f)(invocation);
    const run = await session.history.readRun(invocation.operand('RUN'));
    const { runId } = run.created;
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_6__/* .refuseRemote */ .bm)(run);
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_7__/* .isTerminal */ .Hd)(run.state)) {
        const hint = run.state === 'succeeded' ? `Try: ${invocation.suggest('inspect', runId)}` : (0,_next_steps_js__WEBPACK_IMPORTED_MODULE_2__.nextSteps)(invocation, run);
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('failed', `${runId} has ended as ${run.state}, and cannot be resumed`, { hint });
    }
    if (await session.history.isLive(runId)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('failed', `${runId} is still running`, {
            hint: `Wait for it, or stop it: ${invocation.suggest('cancel', runId)}`,
        });
    }
    const request = { ...(await (0,_restoration_js__WEBPACK_IMPORTED_MODULE_4__/* .restoreStart */ .NJ)(invocation, run)), decisions: invocation.list('decision') };
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeOf */ .$)(invocation, await (0,_engine_local_run_js__WEBPACK_IMPORTED_MODULE_0__/* .resumeRun */ .Z)(session, runId, request));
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


/***/ })

};
