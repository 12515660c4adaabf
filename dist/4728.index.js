export const id = 4728;
export const ids = [4728];
export const modules = {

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


/***/ })

};
