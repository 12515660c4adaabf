export const id = 2777;
export const ids = [2777];
export const modules = {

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


/***/ })

};
