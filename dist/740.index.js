export const id = 740;
export const ids = [740];
export const modules = {

/***/ 48911:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ awaitApproval),
/* harmony export */   _: () => (/* binding */ AwaitingApproval)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28587);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1127);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83291);





/** The task waits for a person. It is no `TaskError`, so that an agent cannot take it for a tool's fault. */
class AwaitingApproval extends Error {
}
/** Returns once this task is approved for this resolved input. */
async function awaitApproval(live, gated) {
    const { ledger, plan, session } = live;
    const { task, effect, inputDigest } = gated;
    const approvalId = `approval-${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)([ledger.run.created.runId, task.id, inputDigest].join('\0')).slice(0, 16)}`;
    const answer = newestAnswer(live.situation, task.id, inputDigest);
    if (!answer &&
        !ledger.run.approvals.has(approvalId) &&
        !session.prompt &&
        plan.policy.nonInteractive !== 'pause') {
        const message = `${effect.summary} needs approval, and policy.nonInteractive is ${plan.policy.nonInteractive}`;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('policy', message, { outcome: 'not_applied' });
    }
    const approval = ledger.run.approvals.get(approvalId) ?? request(live, approvalId, gated);
    const resolve = (approved, actor, reason) => {
        const status = approved ? 'approved' : 'rejected';
        if (approval.resolution?.status === status)
            return;
        ledger.record({
            kind: 'approval.resolved',
            task: task.id,
            facts: { approvalId, status, actor },
            values: { reason },
        });
    };
    if (answer)
        resolve(answer.verb === 'approve', answer.actor, `decided in ${answer.source}`);
    else if (!approval.resolution && session.prompt)
        resolve(await session.prompt(approval), 'cli-user', 'answered at the prompt');
    live.questions.delete(task.id);
    if (approval.resolution?.status === 'approved')
        return;
    if (!approval.resolution || live.remote)
        live.questions.set(task.id, (0,_questions_js__WEBPACK_IMPORTED_MODULE_3__/* .approvalQuestion */ .km)(live, approval, effect));
    if (!approval.resolution)
        throw new AwaitingApproval();
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('rejected', `${approval.resolution.actor} rejected ${effect.summary}`, {
        outcome: 'not_applied',
    });
}
/** An approval follows a child that moves in its list, and does not pass from one run to its retry. */
function newestAnswer(situation, taskId, inputDigest) {
    return situation.run.answers.findLast((answer) => answer.attempt > (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_2__/* .endOfEarlierRuns */ .ry)(situation) &&
        answer.taskId === taskId &&
        (0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_4__/* .isApproval */ .Uw)(answer.verb) &&
        inputDigest.startsWith(answer.inputDigest ?? ''));
}
function request({ ledger }, approvalId, gated) {
    const { task, effect, effectId, input, inputDigest } = gated;
    const { operation, effectClass, risk, idempotency, scope, summary } = effect;
    ledger.record({
        kind: 'approval.requested',
        task: task.id,
        facts: { approvalId, effectId, operation, effectClass, risk, idempotency, scope, inputDigest },
        values: { summary, input },
    });
    // Other processes read the journal to list what waits for them.
    ledger.journal?.flush();
    return ledger.run.approvals.get(approvalId);
}


/***/ }),

/***/ 10740:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xF: () => (/* binding */ beginAttempt),
  TX: () => (/* binding */ executeAttempt),
  LH: () => (/* binding */ rejoinAttempt)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/kernel/budget.ts
var budget = __webpack_require__(66700);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/recovery/graph.ts
var recovery_graph = __webpack_require__(55591);
// EXTERNAL MODULE: ./src/secrets/masker.ts + 5 modules
var masker = __webpack_require__(29633);
// EXTERNAL MODULE: ./src/workflow/digests.ts
var digests = __webpack_require__(42052);
// EXTERNAL MODULE: ./src/engine/compensation-task.ts
var compensation_task = __webpack_require__(83410);
// EXTERNAL MODULE: ./src/recovery/draws.ts
var draws = __webpack_require__(59200);
// EXTERNAL MODULE: ./src/engine/values.ts
var engine_values = __webpack_require__(82370);
;// CONCATENATED MODULE: ./src/engine/draws.ts


/** Settles what each generator in `vars` gives in this attempt, before a task can use it. */
function drawGenerators({ situation, ledger, remote }) {
    const generators = (0,draws/* generatorsIn */.c9)(situation.graph);
    if (generators.length === 0)
        return;
    const kept = (0,draws/* keptDraws */.oX)(situation);
    const drawsOfThose = (areSecret) => {
        const places = new Set(generators.filter(({ isSecret }) => isSecret === areSecret).map(({ place }) => place));
        return [...places].map((place) => kept.get(place) ?? (0,engine_values/* newDraw */.bQ)(place));
    };
    // Whoever has the seed has the value, so that of a credential never leaves the machine.
    ledger.record({
        kind: 'generators.drawn',
        facts: { draws: drawsOfThose(false) },
        values: { secretDraws: remote ? [] : drawsOfThose(true) },
    });
}

// EXTERNAL MODULE: ./src/engine/environment-values.ts
var environment_values = __webpack_require__(86994);
// EXTERNAL MODULE: ./src/engine/file-attempt.ts
var file_attempt = __webpack_require__(15022);
// EXTERNAL MODULE: ./src/engine/growth.ts
var growth = __webpack_require__(96207);
// EXTERNAL MODULE: ./src/engine/known-secrets.ts
var known_secrets = __webpack_require__(64465);
// EXTERNAL MODULE: ./src/engine/outline.ts + 1 modules
var outline = __webpack_require__(7015);
// EXTERNAL MODULE: ./src/engine/recovery-state.ts
var recovery_state = __webpack_require__(61947);
// EXTERNAL MODULE: ./src/engine/run-context.ts
var run_context = __webpack_require__(7741);
// EXTERNAL MODULE: ./src/kernel/lists.ts
var lists = __webpack_require__(95212);
// EXTERNAL MODULE: ./src/kernel/run.ts
var run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/kernel/suite.ts
var suite = __webpack_require__(22417);
// EXTERNAL MODULE: ./src/kernel/calls-of-task.ts
var calls_of_task = __webpack_require__(78136);
;// CONCATENATED MODULE: ./src/engine/lanes.ts



const DEFAULT_JOBS = 16;
/** Files start in their order and run side by side, each with its own `maxConcurrency`. */
class Lanes {
    graph;
    enter;
    lanes = new Map();
    open = new Set();
    /** Those that have a task ready, and are not open. Latest first. */
    waiting = [];
    plan;
    constructor(graph, kinds, 
    /** Called when a file starts. What it returns is called when that has nothing more to run. */
    enter) {
        this.graph = graph;
        this.enter = enter;
        this.plan = graph.plan;
        for (const [position, plan] of (0,suite/* plansIn */.Q5)(this.plan).entries()) {
            const isExclusive = this.plan.files !== undefined && runsAlone(plan, kinds);
            this.lanes.set(plan.file, { plan, position, isExclusive, ready: [], running: 0 });
        }
    }
    get isEmpty() {
        return this.open.size + this.waiting.length === 0;
    }
    has(task) {
        return this.laneOf(task).ready.includes(task);
    }
    add(task) {
        const lane = this.laneOf(task);
        if (lane.ready.length === 0 && !this.open.has(lane))
            insert(this.waiting, lane, ({ position }) => position);
        insert(lane.ready, task, ({ id }) => this.graph.positionOf(id));
    }
    /** The next task to start, if any may. */
    take() {
        const lane = [...this.open].find(({ ready, running, plan }) => ready.length > 0 && running < plan.runtime.maxConcurrency) ?? this.openNext();
        if (lane)
            lane.running++;
        return lane?.ready.pop();
    }
    /** Call it after adding the tasks that this one's end has made ready. */
    finish(task) {
        const lane = this.laneOf(task);
        if (--lane.running > 0 || lane.ready.length > 0)
            return;
        this.open.delete(lane);
        lane.leave?.();
    }
    openNext() {
        const [next, [other]] = [this.waiting.at(-1), this.open];
        if (!next || this.open.size >= (this.plan.request?.jobs ?? DEFAULT_JOBS))
            return undefined;
        if (other && (other.isExclusive || next.isExclusive))
            return undefined;
        this.waiting.pop();
        this.open.add(next);
        next.leave = this.enter(next.plan);
        return next;
    }
    laneOf({ id, file = this.plan.file }) {
        const lane = this.lanes.get(file);
        if (!lane)
            throw new Error(`the plan lacks the file of ${id}`);
        return lane;
    }
}
function runsAlone({ exclusive, tasks }, kinds) {
    return exclusive ?? tasks.flatMap(calls_of_task/* callsOf */.p).some(({ kind }) => kinds.get(kind)?.exclusive);
}
/** Keeps a list latest first. By bisection, since one task's end may release thousands. */
function insert(items, item, positionOf) {
    const position = positionOf(item);
    let [low, high] = [0, items.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (positionOf(items[middle] ?? item) > position)
            low = middle + 1;
        else
            high = middle;
    }
    items.splice(low, 0, item);
}

// EXTERNAL MODULE: ./src/engine/task.ts + 8 modules
var engine_task = __webpack_require__(11462);
// EXTERNAL MODULE: ./src/engine/teardown.ts
var teardown = __webpack_require__(84616);
// EXTERNAL MODULE: ./src/engine/verdict.ts + 1 modules
var verdict = __webpack_require__(24915);
// EXTERNAL MODULE: ./src/engine/gate.ts + 2 modules
var gate = __webpack_require__(73840);
;// CONCATENATED MODULE: ./src/engine/wall-time.ts


/** Stops the attempt when its time is up. One file of many has its whole budget each time that it starts. */
function limitWallTime(live) {
    const limit = live.plan.runtime.limits.wallTimeSeconds;
    if (limit === undefined || live.compensateOnly)
        return undefined;
    const stop = () => live.controller.abort((0,gate/* exhausted */.uW)(live, { dimension: 'wallTimeSeconds', limit, attempted: limit + 1 }));
    const leftMs = limit * 1000 - (live.whole ? 0 : (0,run/* wallTimeMs */.cH)(live.ledger.run));
    if (leftMs <= 0)
        stop();
    return leftMs > 0 ? setTimeout(stop, Math.min(leftMs, 2 ** 31 - 1)) : undefined;
}

;// CONCATENATED MODULE: ./src/engine/scheduler.ts









const INBOX_INTERVAL_MS = 200;
/** Starts each task as soon as its needs have ended and a slot is free, the earliest in the plan first. */
async function schedule(live) {
    const { plan, graph, ledger, controller } = live;
    const waitsOf = (task) => (task.after ? [...new Set([...task.needs, ...task.after])] : task.needs);
    const waiters = new Map();
    const unmet = new Map();
    const released = new Set();
    const faults = [];
    let running = 0;
    let wake = () => undefined;
    const lanes = new Lanes(graph, live.session.host.kinds, (file) => enterFile(live, file));
    const enlist = (task) => {
        const waits = waitsOf(task).filter((id) => !released.has(id));
        for (const id of waits)
            (waiters.get(id) ?? waiters.set(id, []).get(id))?.push(task);
        unmet.set(task, waits.length);
        if (waits.length === 0)
            lanes.add(task);
    };
    // Which tasks a computed list has is known only when it has been read.
    const computed = new Set(plan.tasks.filter(lists/* isList */.Lv).map(({ work }) => work.parent));
    for (const task of plan.tasks)
        if (!computed.has(task.stamp?.parent ?? task.id))
            enlist(task);
    const release = (task) => {
        if (!(0,run/* hasEnded */.hY)((0,run/* historyOf */.om)(ledger.run, task.id).state))
            return;
        released.add(task.id);
        if ((0,lists/* isList */.Lv)(task)) {
            const { parent } = task.work;
            for (const each of plan.tasks)
                if (each.id === parent || each.stamp?.parent === parent)
                    enlist(each);
        }
        for (const waiter of waiters.get(task.id) ?? []) {
            const left = (unmet.get(waiter) ?? 0) - 1;
            unmet.set(waiter, left);
            if (left === 0)
                lanes.add(waiter);
        }
    };
    const halt = (fault) => {
        faults.push(fault);
        const reason = new failure/* TaskError */.I('cancelled', 'the run stopped because its record could not be written');
        for (const each of [controller, (0,teardown/* shelterOf */.TI)(live).controller])
            each.abort(reason);
    };
    const readInbox = () => {
        for (const task of deliverInbox(live))
            if (!lanes.has(task))
                lanes.add(task);
    };
    const inboxTimer = setInterval(() => {
        try {
            readInbox();
        }
        catch (fault) {
            halt(fault);
        }
        wake();
    }, INBOX_INTERVAL_MS);
    try {
        for (;;) {
            if (running === 0 && lanes.isEmpty && faults.length === 0)
                readInbox();
            while (!controller.signal.aborted) {
                const task = lanes.take();
                if (!task)
                    break;
                running++;
                void start((0,file_attempt/* attemptOf */.tx)(live, task), task)
                    .then(() => release(task), halt)
                    .finally(() => {
                    running--;
                    lanes.finish(task);
                    wake();
                });
            }
            if (running === 0)
                break;
            await new Promise((resolve) => (wake = resolve));
        }
    }
    finally {
        clearInterval(inboxTimer);
    }
    if (faults.length > 0)
        throw faults[0];
}
async function start(live, task) {
    if (task.teardown)
        await (0,engine_task/* runTask */.q)((0,teardown/* shelterOf */.TI)(live), task);
    // This file's time is up, and the others go on.
    else if (live.controller.signal.aborted)
        (0,verdict/* cancelUnfinished */.yP)(live, [task]);
    else
        await (0,engine_task/* runTask */.q)(live, task);
}
/** Returns what to call when the file has nothing more to run. */
function enterFile(whole, { file, tasks }) {
    if (!whole.plan.files)
        return () => undefined;
    const live = (0,file_attempt/* attemptOf */.tx)(whole, { file });
    const wallTimer = limitWallTime(live);
    return () => {
        clearTimeout(wallTimer);
        // Hundreds of files that each kept their connections would use up what a database allows.
        const isOver = tasks.every(({ id, compensate }) => !compensate && (0,run/* hasEnded */.hY)((0,run/* historyOf */.om)(live.ledger.run, id).state));
        if (isOver)
            void live.context.close();
    };
}
/** Records what other processes sent, and returns the tasks that an approval lets go on. */
function deliverInbox({ ledger, graph, controller }) {
    const messages = ledger.journal?.takeInbox() ?? [];
    for (const message of messages)
        ledger.record(message);
    if (ledger.run.cancellationRequested)
        controller.abort(new failure/* TaskError */.I('cancelled', 'the run was cancelled'));
    return messages.flatMap((message) => {
        const taskId = message.kind === 'approval.resolved' && ledger.run.approvals.get(message.facts.approvalId)?.taskId;
        return taskId && (0,run/* historyOf */.om)(ledger.run, taskId).state === 'waiting_for_approval'
            ? (graph.find(taskId) ?? [])
            : [];
    });
}

// EXTERNAL MODULE: ./src/engine/workspace-record.ts
var workspace_record = __webpack_require__(64977);
;// CONCATENATED MODULE: ./src/engine/attempt.ts























/** Records the start of an attempt. The caller may add answers and warnings before it calls `executeAttempt`. */
function beginAttempt(session, setup) {
    const live = openAttempt(session, setup, (inputs, roots) => recordStart(session, setup, inputs, roots));
    (0,growth/* carryLists */.L1)(live);
    return live;
}
/** Takes up the attempt that the ledger ends in, whose process is gone, with the values that it recorded. */
function rejoinAttempt(session, setup) {
    const live = openAttempt(session, setup, () => undefined);
    const { run } = live.situation;
    for (const [id, { current }] of run.tasks)
        if (current)
            live.values.set(id, (0,engine_values/* productGivenBy */.o3)(run, current));
    return live;
}
function recordStart(session, setup, inputs, roots) {
    const { ledger, plan, place, github, facts, remote } = setup;
    if (!(0,digests/* isPlanOf */.VN)(plan, ledger.run.workflow)) {
        const stored = remote ? plan : (0,known_secrets/* planWithoutSecrets */.dX)(plan, ledger.secrets);
        ledger.record({
            kind: 'plan.adopted',
            facts: (0,outline/* adoptionOf */.w)(plan, session.host),
            values: remote ? undefined : { plan: stored },
        }, { withheld: stored !== plan });
    }
    const stored = remote ? inputs : (0,known_secrets/* inputsWithoutSecrets */.RS)(inputs, plan, ledger.secrets);
    ledger.record({
        kind: 'attempt.started',
        facts: { ...facts, digestVersion: masker/* DIGEST_VERSION */.aL },
        values: remote && !setup.keepsInputs
            ? undefined
            : { inputs: stored, place, github, ...(0,environment_values/* plainVariablesOf */.tS)(roots, ledger.secrets) },
    }, { withheld: !(0,json/* jsonEqual */.Zm)(stored, inputs) });
}
function openAttempt(session, setup, start) {
    const { ledger, place, github, remote } = setup;
    const plan = (0,growth/* startingPlanOf */.v4)(setup);
    const inputs = { ...plan.inputs, ...setup.inputs };
    const preview = ledger.run.created.mode === 'check';
    const context = (preview ? run_context/* openDryContext */.J : run_context/* openContext */.e)(session, setup.plan, place);
    const { run } = ledger;
    const graph = new recovery_graph/* TaskGraph */.Q5(plan);
    const values = setup.sourceValues ?? new engine_values/* Values */.JL(graph, run, (0,environment_values/* rootsOf */.RD)(context, { inputs, github }, run), ledger.secrets);
    (0,known_secrets/* learnSecrets */.un)({ ...context, plan: values.graph.plan }, inputs);
    if (session.onEvent)
        ledger.listen(session.onEvent);
    // If this process dies, the teardowns go by the journal, and read there what other tasks gave.
    if (remote && plan.tasks.some(({ teardown }) => teardown))
        ledger.listen(({ kind }) => kind === 'task.ended' && ledger.journal?.flush());
    start(inputs, values.roots);
    const live = {
        ...setup,
        plan,
        session,
        graph,
        context,
        values,
        budget: new budget/* Budget */.__(plan.runtime.limits, run.usage),
        controller: new AbortController(),
        preview,
        questions: new Map(),
        secretGivers: new Set(),
        // Of many files, one's failure stops no other.
        ...(0,file_attempt/* failuresAmong */.SN)(run, plan.files ? [] : plan.tasks),
        ...(0,recovery_state/* recoveryStateOf */.w)(setup, graph, () => live),
    };
    (0,external_node_events_.setMaxListeners)(0, live.controller.signal);
    return live;
}
/** Runs the attempt to its verdict. Only a fault of the ledger's own storage is thrown, or `TeardownsLeft`. */
async function executeAttempt(live) {
    const { session, controller, remote } = live;
    const cancel = () => controller.abort(new failure/* TaskError */.I('cancelled', 'the run was cancelled'));
    session.signal?.addEventListener('abort', cancel);
    if (session.signal?.aborted || live.ledger.run.cancellationRequested)
        cancel();
    const wallTimer = limitWallTime(live);
    const ignoreSignals = (0,teardown/* heedSecondSignal */.L)(live);
    try {
        await (0,recovery_state/* lookAhead */.R)(live);
        drawGenerators(live);
        await (0,workspace_record/* surveyAtStart */._N)(live);
        if (live.compensateOnly)
            live.values.restoreAll(live.situation.run);
        else
            await schedule(live);
        for (const file of (0,file_attempt/* attemptsOfFiles */.j1)(live)) {
            const provisional = file.plan.tasks.filter(({ id }) => live.provisional.has(id));
            if (!file.controller.signal.aborted)
                await (0,engine_task/* recheckObservations */.Z)(file, provisional);
        }
        clearTimeout(wallTimer);
        const wasAborted = controller.signal.aborted;
        await (0,teardown/* tearDown */.xQ)(live);
        for (const file of (0,file_attempt/* attemptsOfFiles */.j1)(live).toReversed()) {
            // On one machine, one file's compensation is a run of its own. In CI it has to travel in the same checkpoints.
            const isInPlace = remote ?? (file.whole && !live.preview);
            const automatic = isInPlace && file.hasFailed && file.plan.compensation.onFailure === 'automatic';
            if (live.compensateOnly || automatic)
                await (0,compensation_task/* compensateInPlace */.ML)(file);
        }
        // A cancel may have come since, and ended the wait for an approval that held a teardown back.
        if (controller.signal.aborted && !wasAborted)
            await (0,teardown/* tearDown */.xQ)(live);
        await (0,verdict/* endAttempt */.T8)(live);
    }
    finally {
        clearTimeout(wallTimer);
        ignoreSignals();
        session.signal?.removeEventListener('abort', cancel);
        await live.context.close();
    }
}


/***/ }),

/***/ 46279:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ planUndo),
/* harmony export */   f: () => (/* binding */ obstacleToUndo)
/* harmony export */ });
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
/* harmony import */ var _recovery_compensation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13169);
/* harmony import */ var _concern_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74795);
/* harmony import */ var _open_doubts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70966);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83291);






const plannerOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)(({ situation }) => (0,_recovery_compensation_js__WEBPACK_IMPORTED_MODULE_2__/* .undoPlanner */ .j)(situation));
function planUndo(live, task) {
    return plannerOf(live)(task);
}
/** Why a compensation may not start, if the compensation of a task that needed its task has not succeeded. */
function obstacleToUndo(live, compensation) {
    const { graph, run } = live.situation;
    const task = graph.find((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensatedIdOf */ .S7)(compensation.id));
    const ruling = task && planUndo(live, task);
    if (!task || ruling?.action !== 'wait')
        return undefined;
    const [dependent = ''] = ruling.concern.applied;
    const { state } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensationIdOf */ .LE)(dependent));
    // On one machine the run can be resumed, and that compensation may yet succeed.
    if (live.graph.find((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensationIdOf */ .LE)(dependent)) && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .hasEnded */ .hY)(state))
        throw new _open_doubts_js__WEBPACK_IMPORTED_MODULE_4__/* .HeldBack */ .x();
    const { title, explanation } = (0,_concern_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .concernWording */ .j)(graph, task.id, ruling.concern);
    if (live.compensateOnly)
        live.questions.set(task.id, (0,_questions_js__WEBPACK_IMPORTED_MODULE_3__/* .offerOf */ .yS)(live, task.id, 'proceed', title, explanation));
    return `${dependent}, which needed it, is not compensated`;
}


/***/ }),

/***/ 83410:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ML: () => (/* binding */ compensateInPlace),
/* harmony export */   "if": () => (/* binding */ compensationOf),
/* harmony export */   zL: () => (/* binding */ withCompensationPolicy)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95212);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
/* harmony import */ var _compensation_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46279);
/* harmony import */ var _effect_site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47281);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92424);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83291);
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11462);
/* harmony import */ var _task_end_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13393);
/* harmony import */ var _task_frame_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38087);










/** The task that undoes `task`. Its failure holds back only the compensations of what `task` needed. */
function compensationOf({ id, file, vars, scope, compensate }) {
    if (!compensate)
        return undefined;
    const { call, retry, timeoutSeconds, origin } = compensate;
    const work = { type: 'call', call };
    return {
        id: (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensationIdOf */ .LE)(id),
        file,
        origin,
        work,
        needs: [],
        vars,
        failure: 'continue',
        retry,
        timeoutSeconds,
        scope,
    };
}
/** `spec.compensation.approval`, unless it is `policy`, replaces the approval mode. */
function withCompensationPolicy(plan) {
    const { approval } = plan.compensation;
    return approval === 'policy' ? plan : { ...plan, policy: { ...plan.policy, approval } };
}
/** Undoes, last first, what is applied now, in the ledger of the run itself. */
async function compensateInPlace(live) {
    const plan = live.plan;
    if (plan.tasks.some(_kernel_lists_js__WEBPACK_IMPORTED_MODULE_9__/* .isList */ .Lv))
        await (await __webpack_require__.e(/* import() */ 1258).then(__webpack_require__.bind(__webpack_require__, 61258))).recallItems(live);
    live.plan = withCompensationPolicy(plan);
    for (const task of plan.tasks.toReversed()) {
        const compensation = compensationOf(task);
        if (!compensation || live.controller.signal.aborted)
            continue;
        const first = (0,_compensation_order_js__WEBPACK_IMPORTED_MODULE_2__/* .planUndo */ .A)(live, task);
        if (first.action === 'probe')
            await probe(live, task, first.standing);
        const { action, standing } = first.action === 'probe' ? (0,_compensation_order_js__WEBPACK_IMPORTED_MODULE_2__/* .planUndo */ .A)(live, task) : first;
        const { presence } = standing;
        if (action === 'ask' || action === 'probe') {
            live.questions.set(task.id, (0,_questions_js__WEBPACK_IMPORTED_MODULE_5__/* .questionOf */ .YH)(live, task, { action: 'ask', reason: 'doubt' }, presence));
            (0,_task_end_js__WEBPACK_IMPORTED_MODULE_7__/* .endTask */ .ZJ)(live, compensation, { state: 'blocked', reason: 'doubt' });
        }
        else if (action !== 'none') {
            if (presence.state === 'applied' && live.values.productOf(task.id)?.output === undefined) {
                live.values.set(task.id, presence);
            }
            await (0,_task_js__WEBPACK_IMPORTED_MODULE_6__/* .runTask */ .q)(live, compensation);
        }
    }
    live.plan = plan;
}
async function probe(live, task, standing) {
    const { presence } = standing;
    if (presence.state !== 'doubt' || !task.reconcile)
        return;
    const site = new _effect_site_js__WEBPACK_IMPORTED_MODULE_3__/* .EffectSite */ .N(live, task, 0, live.controller.signal, standing);
    // A probe that cannot run settles nothing, and the question that follows says what to do.
    await (0,_probe_js__WEBPACK_IMPORTED_MODULE_4__/* .observe */ .l)(site, (0,_task_frame_js__WEBPACK_IMPORTED_MODULE_8__/* .frameOf */ .D)(live, task), {}, presence.inputDigest ?? '').catch((error) => {
        if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I))
            throw error;
    });
}


/***/ }),

/***/ 74795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ concernWording)
/* harmony export */ });
const MOST_NAMED = 8;
function concernWording(graph, taskId, concern, { withholds, keepsCommits } = {}) {
    const task = graph.nameOf(taskId);
    const applied = listOf(concern.applied.map((id) => graph.nameOf(id)));
    const isOfFiles = concern.reason === 'files' || concern.reason === 'refs';
    const about = listOf(concern.about.map((name) => (isOfFiles ? name.replace(/^\.git\//, '') : graph.nameOf(name))));
    const proceed = `Answer proceed to execute ${task} regardless`;
    const each = concern.applied.length > 1 ? 'each of ' : '';
    const orRepeat = `To make them agree, answer rerun for ${each}${applied}, which then executes once more. Answer proceed only if the difference does no harm.`;
    const precondition = `If ${about || 'that'} speaks only of the time before ${applied || 'the release'}, precondition: true on it would settle this without you.`;
    switch (concern.reason) {
        case 'gate':
            return {
                title: `${task} relies on ${about}, ${concern.isUnrecorded ? 'whose values have changed' : 'which fails now'}`,
                explanation: `It held in an earlier attempt${applied && `, before ${applied}`}. Mend the cause and try again. ${proceed}.`,
                hint: precondition,
            };
        case 'condition':
            return {
                title: `${task} is still to do, but its condition no longer holds`,
                explanation: `It held in the attempt that started ${applied}${about && `, and ${about} has changed since`}. ${proceed}.`,
                hint: precondition,
            };
        case 'steering':
            return {
                title: `${task} reads a value that has changed since it steered ${applied}`,
                explanation: `Nothing shows that ${about} is what it was in attempt ${concern.attempt}, and the old value was not kept. ${proceed}, whatever its condition says, and with the new value.`,
                hint: /^(?:inputs|env)\./.test(about)
                    ? `Give every attempt the same ${about.startsWith('env.') ? 'variables' : 'inputs'}, or have a task compute the value, since its output is kept.`
                    : about.endsWith('.state')
                        ? 'Have the task print what it finds, and read its output, since that is kept.'
                        : withholds
                            ? 'With encryption-key or state-url, the old value would have been kept.'
                            : 'With state-url, no attempt’s record is ever lost.',
            };
        case 'files':
            return {
                title: `${task} would read other files than ${applied} had`,
                explanation: concern.isUnrecorded
                    ? `No record shows that these are the same as in attempt ${concern.attempt}: ${about}. ${orRepeat}`
                    : `These differ from attempt ${concern.attempt}, or are missing: ${about}. ${orRepeat}`,
                hint: `produces on the task that makes them would carry them over${withholds ? ', with encryption-key' : ''}. If ${task} does not read them, say so with reads.`,
            };
        case 'refs':
            return {
                title: `${task} needs refs that ${applied} had`,
                explanation: concern.isUnrecorded
                    ? `Attempt ${concern.attempt} may have made tags or commits, and left no record of them. ${orRepeat}`
                    : `These differ from attempt ${concern.attempt}, or were not kept: ${about}. ${orRepeat}`,
                hint: keepsCommits
                    ? 'Refs are kept if a once task makes them, and its runner outlives it. A run task makes them anew.'
                    : 'Commits that a once task makes are kept with encryption-key or state-url, and so are the tags on them.',
            };
        case 'secret':
            if (about.startsWith('vars.')) {
                return {
                    title: `${task} would get another ${about} than ${applied} got`,
                    explanation: `It was generated anew, since the value of attempt ${concern.attempt} was not kept. ${orRepeat}`,
                    hint: 'A generated credential is never stored, so give it as a secret. With state-url, no other generated value is ever lost.',
                };
            }
            return {
                title: `${task} would get another secret than ${applied} got`,
                explanation: `${about} has made its secret anew, and the earlier one was never stored. ${orRepeat}`,
                hint: `If any value that ${about} gives will do, as with a login, idempotency: idempotent on it would settle this without you.`,
            };
        case 'list':
            return listWording(task, concern);
        case 'order':
            return {
                title: `${task} is not undone while ${applied} is in effect`,
                explanation: `${applied} needed it, and has not been compensated. Answer proceed to undo it regardless.`,
                hint: `Compensate ${applied} first.`,
            };
    }
}
function listWording(task, { change, attempt, items = [] }) {
    const earlier = `attempt ${attempt} started on`;
    switch (change) {
        case 'grown':
            return {
                title: `${task} has ${items.length > 1 ? `${items.length} items that were` : 'an item that was'} not in the list that ${earlier}`,
                explanation: 'Answer proceed to take the new items on as well.',
                hint: 'If it is an earlier item that has changed, foreach.key would have it known by the part that stays.',
            };
        case 'shrunk':
            return {
                title: `${task} has lost an item of the list that ${earlier}`,
                explanation: 'Its work may be half done. Finish or undo that by hand, and answer proceed to go on without it.',
                hint: 'A list that a task gives as its output is kept, unless it holds a secret.',
            };
        case 'hidden':
            return {
                title: `${task} may have new items, since what its list is made from has changed`,
                explanation: `Answer proceed to go on with the list that ${earlier}.`,
                hint: 'Have foreach.items read the list straight from the task that finds it, or say precondition: true on that task.',
            };
        default:
            return {
                title: `${task} may have had other items in attempt ${attempt}`,
                explanation: 'Its list was not kept. Finish by hand, also in the tasks that follow, what was started for any item that it now lacks, and answer proceed to go on with the list as it is now.',
                hint: 'With state-url, no attempt’s record is ever lost. A list that holds a secret is never kept.',
            };
    }
}
function listOf(names) {
    const untold = names.length - MOST_NAMED;
    return untold > 1 ? `${names.slice(0, MOST_NAMED).join(', ')} and ${untold} more` : names.join(', ');
}


/***/ }),

/***/ 47281:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ EffectSite)
});

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/recovery/restart.ts
var restart = __webpack_require__(81632);
// EXTERNAL MODULE: ./src/recovery/situation.ts
var recovery_situation = __webpack_require__(1127);
;// CONCATENATED MODULE: ./src/recovery/keys.ts




/** The key that was sent before, so that the server can tell a repeat, until the task is to happen anew. */
function idempotencyKeyOf(situation, task, standing, { seed, inputDigest, isNested }) {
    const epoch = standing?.voidedThrough ?? 0;
    const sent = (0,kernel_run/* historyOf */.om)(situation.run, task.id).effects.findLast((effect) => effect.idempotencyKey !== undefined &&
        effect.attempt > epoch &&
        (!isNested || effect.inputDigest === inputDigest));
    const key = sent?.idempotencyKey;
    if (sent && key !== undefined && !isSpent(situation, task, standing, sent, inputDigest))
        return key;
    return (0,digest/* sha256 */.sc)([seed, task.id, epoch, isNested ? inputDigest : '', ...(key ? [key] : [])].join('\0'));
}
/** The server would answer from its memory, and do nothing of what a retry or a repair asks for. */
function isSpent(situation, task, standing, sent, inputDigest) {
    const presence = standing?.presence;
    const isDone = presence?.state === 'applied' && presence.tries.includes(sent);
    if (!isDone || sent.attempt > (0,recovery_situation/* endOfEarlierRuns */.ry)(situation))
        return false;
    if (task.always)
        return true;
    return (presence.result !== undefined && (sent.inputDigest !== inputDigest || (0,restart/* isAskedForAgain */.uP)(situation, task)));
}

// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/recovery/graph.ts
var graph = __webpack_require__(55591);
;// CONCATENATED MODULE: ./src/engine/recorded-steps.ts




/** The requests and tool calls of an agent's earlier tries, so that none is paid for or done twice. */
class RecordedSteps {
    site;
    byInput;
    /** Changes that must not be repeated, and that this try has not come to yet. */
    ahead;
    constructor(site, earlier) {
        this.site = site;
        const { live, task } = site;
        const { starts } = (0,kernel_run/* historyOf */.om)(live.situation.run, task.id);
        const inputDigest = live.subjects.get(task.id)?.inputDigest;
        const steps = this.stillStanding(earlier);
        const sameTask = steps.filter((step) => starts.findLast(({ seq }) => seq < step.seq)?.inputDigest === inputDigest);
        this.byInput = (0,graph/* groupBy */.$z)(sameTask.map((step) => [step.inputDigest, step]));
        this.ahead = new Set(steps.filter((step) => changedTheOutside(step) && !(0,kernel_effect/* safeToRepeat */._r)(step)));
    }
    /** Gives back how the same step ended before: its result, or its error. */
    replay(inputDigest) {
        const step = this.byInput.get(inputDigest)?.shift();
        if (!step)
            return undefined;
        this.ahead.delete(step);
        const { end } = step;
        const settled = step.reconciliations.at(-1);
        if (settled)
            return { result: settled.result ?? { applied: true } };
        this.site.files.push(...(end?.files ?? []));
        if (!end?.failureKind)
            return { result: end?.result ?? null };
        throw new failure/* TaskError */.I(end.failureKind, end.message ?? '', { outcome: end.outcome, output: end.result });
    }
    /** Why a step that is not on record may not start: the agent could make a recorded change a second time. */
    departureBy(effect) {
        const [change] = this.ahead;
        if (!change || (effect.effectClass !== 'model' && (0,kernel_effect/* safeToRepeat */._r)(effect)))
            return undefined;
        const message = `the agent no longer follows its recorded turns, and could repeat ${change.summary ?? change.operation}`;
        return new failure/* TaskError */.I('error', message, {
            outcome: 'not_applied',
            hint: 'Put back what its tools depend on, or have it start afresh with the answer start-over.',
        });
    }
    /**
     * After a failure the same turns would fail again, after a new commit they are out of date, and a reply that was
     * redacted is not what the model said. In each case the agent keeps only the steps up to its last change.
     */
    stillStanding(earlier) {
        const { run } = this.site.live.situation;
        const { results, starts } = (0,kernel_run/* historyOf */.om)(run, this.site.task.id);
        const failures = results.filter(({ state }) => state === 'failed');
        const newCommits = run.attempts.filter(({ ci }, index) => ci?.commit !== run.attempts[index - 1]?.ci?.commit);
        const redacted = earlier.filter(({ effectClass, end }) => effectClass === 'model' && end?.withheld && end.result);
        const afterRedacted = redacted.flatMap((step) => starts.find(({ seq }) => seq > step.seq) ?? []);
        let steps = earlier.filter((step) => this.isReplayable(step));
        for (const cut of [...failures, ...newCommits, ...afterRedacted]
            .map(({ seq }) => seq)
            .sort((a, b) => a - b)) {
            const lastChange = steps.findLast((step) => step.seq < cut && changedTheOutside(step));
            steps = steps.filter(({ seq }) => seq > cut || seq <= (lastChange?.seq ?? 0));
        }
        return steps;
    }
    isReplayable(step) {
        const { live, standing } = this.site;
        const { attempt, newRunner } = live.situation;
        if (step.attempt <= (standing?.voidedThrough ?? 0))
            return false;
        if (newRunner && step.attempt < attempt && (0,kernel_effect/* mutates */.sf)(step) && !(0,kernel_effect/* outlastsRunner */.oI)(step))
            return false;
        const { end } = step;
        const settled = step.reconciliations.at(-1);
        if (settled)
            return settled.status === 'applied' && step.effectClass !== 'model';
        if (!end || end.outcome === 'uncertain' || (end.result === undefined && end.message === undefined))
            return false;
        if (end.failureKind === 'cancelled' || end.failureKind === 'budget')
            return false;
        return step.effectClass !== 'model' || !end.failureKind;
    }
}
function changedTheOutside(step) {
    return (0,kernel_effect/* outlastsRunner */.oI)(step) && (step.reconciliations.length > 0 || step.end?.outcome !== 'not_applied');
}

;// CONCATENATED MODULE: ./src/engine/effect-site.ts





/** One try of one task, as the gate sees it. */
class EffectSite {
    live;
    task;
    tryNumber;
    signal;
    standing;
    files = [];
    /** The effect whose recorded result is the task's output. */
    outputOf;
    streamEvents = 0;
    ordinal;
    hasResumed = false;
    recorded;
    earlier;
    constructor(live, task, tryNumber, signal, standing) {
        this.live = live;
        this.task = task;
        this.tryNumber = tryNumber;
        this.signal = signal;
        this.standing = standing;
        const { situation } = live;
        const since = (0,recovery_situation/* endOfEarlierRuns */.ry)(situation);
        this.earlier = (0,kernel_run/* historyOf */.om)(situation.run, task.id).effects.filter(({ attempt }) => attempt > since);
        this.ordinal = this.earlier.length;
    }
    /** What earlier tries of an agent did. */
    get recordedSteps() {
        return (this.recorded ??= new RecordedSteps(this, this.earlier));
    }
    nextEffect(operation, inputDigest) {
        const ordinal = ++this.ordinal;
        const { runId } = this.live.ledger.run.created;
        const parts = [runId, this.task.id, this.live.facts.attempt, ordinal, operation, inputDigest];
        return { effectId: (0,digest/* sha256 */.sc)(parts.join('\0')), ordinal };
    }
    /** The same on every attempt, until the task is compensated or a person asks for it again. */
    idempotencyKey(inputDigest, isNested) {
        const { situation, keySeed: seed } = this.live;
        return idempotencyKeyOf(situation, this.task, this.standing, { seed, inputDigest, isNested });
    }
    /** The interrupted try of this same effect, if it can go on. An agent that asks twice means two effects. */
    takeInterrupted(inputDigest) {
        const presence = this.standing?.presence;
        const effect = presence?.state === 'doubt' ? presence.effect : undefined;
        if (this.hasResumed || effect?.inputDigest !== inputDigest || !this.earlier.includes(effect))
            return undefined;
        this.hasResumed = true;
        return effect.progress?.progress === undefined ? undefined : effect;
    }
}


/***/ }),

/***/ 3183:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ hasFailureAbove),
/* harmony export */   Ek: () => (/* binding */ stopsTheRun),
/* harmony export */   GH: () => (/* binding */ didSucceed),
/* harmony export */   U7: () => (/* binding */ DEPENDENCY_FAILED),
/* harmony export */   aX: () => (/* binding */ reasonToHoldBack),
/* harmony export */   bk: () => (/* binding */ reasonToSkip)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
/* harmony import */ var _recovery_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55591);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1127);
/* harmony import */ var _recovery_steps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44556);
// What a failure means for the tasks that have not started.





const DEPENDENCY_FAILED = 'dependency did not succeed';
const AFTER_FAILURE = 'not started after an earlier failure';
/** Whether the recorded failure of a task stops the run. */
function stopsTheRun(run, task) {
    const { current, effects } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, task.id);
    const { nature, tolerated, failureKind, attempt } = current ?? {};
    if (tolerated)
        return false;
    if (failureKind === 'budget' || failureKind === 'rejected')
        return true;
    const own = effects.filter((effect) => effect.attempt === attempt);
    const onlyLooked = nature === 'pure' ||
        nature === 'observation' ||
        (nature === 'runner' && own.length > 0 && !own.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf));
    return task.failure !== 'continue' && !(task.step && onlyLooked);
}
/** Why a task is skipped, before even its condition is looked at. */
function reasonToSkip(live, task) {
    const { graph } = live;
    if (task.entry !== undefined && !didSucceed(live, task.entry)) {
        const { state, reason } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(live.ledger.run, task.entry).current ?? {};
        return (state === 'skipped' ? reason : undefined) ?? DEPENDENCY_FAILED;
    }
    const wasHeldBack = (id) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(live.ledger.run, id).current?.reason === AFTER_FAILURE;
    if (task.work.type === 'subworkflow_aggregate' &&
        !hasFailureAbove(live, task) &&
        task.needs.some(wasHeldBack))
        return AFTER_FAILURE;
    if ((0,_recovery_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .startsRegardless */ .aR)(task))
        return (0,_recovery_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .stepsReadBy */ .Lp)(graph, task).every((step) => hasOutput(live, step)) ? undefined : DEPENDENCY_FAILED;
    if (task.step && live.stopped)
        return AFTER_FAILURE;
    const isReady = (0,_recovery_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .namedNeedsOf */ .eZ)(graph, task).every(({ id }) => didSucceed(live, id)) &&
        (0,_recovery_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .stepsReadBy */ .Lp)(graph, task).every((step) => isSound(live, step));
    return isReady ? undefined : DEPENDENCY_FAILED;
}
/** Why an earlier failure holds back a mutation that is not `always`. */
function reasonToHoldBack(live, task, subject) {
    if ((0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_3__/* .outlivesRunner */ .qg)(subject))
        return live.stopped || (task.step && live.hasFailed) ? AFTER_FAILURE : undefined;
    if (!live.stopped)
        return undefined;
    // A test's request to a service on the runner cannot spoil another test, as a command that changes files could.
    const isRequest = subject.effect?.effectClass === 'external_mutate';
    return isRequest && !hasFailureAbove(live, task) ? undefined : AFTER_FAILURE;
}
function hasFailureAbove(live, task) {
    if (!live.hasFailed)
        return false;
    const above = (0,_recovery_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .reachable */ .Gq)(task, (next) => next.always && next !== task ? [] : (0,_recovery_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .namedNeedsOf */ .eZ)(live.graph, next));
    for (const { id } of above)
        if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(live.ledger.run, id).state === 'failed' && !didSucceed(live, id))
            return true;
    return false;
}
/** A tolerated failure lets its dependents go on: skipping them would leave a green run unchecked. */
function didSucceed({ ledger }, taskId) {
    const result = ledger.run.tasks.get(taskId)?.current;
    return result?.state === 'succeeded' || result?.tolerated === true;
}
/** The task that gathers a list succeeds whatever became of the children, so it is they that count. */
function partsOf({ id, work }) {
    return (work.type === 'aggregate' || work.type === 'loop_aggregate') && work.children.length > 0
        ? work.children
        : [id];
}
function isSound(live, step) {
    const parts = partsOf(step);
    const hasFailed = (id) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(live.ledger.run, id).state === 'failed' && !didSucceed(live, id);
    return didSucceed(live, step.id) && parts.some((id) => didSucceed(live, id)) && !parts.some(hasFailed);
}
function hasOutput(live, step) {
    return partsOf(step).some((id) => didSucceed(live, id) || live.values.productOf(id)?.failedOutput !== undefined);
}


/***/ }),

/***/ 15022:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SN: () => (/* binding */ failuresAmong),
/* harmony export */   j1: () => (/* binding */ attemptsOfFiles),
/* harmony export */   tx: () => (/* binding */ attemptOf)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_budget_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66700);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _kernel_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22417);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3183);
/* harmony import */ var _open_doubts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70966);
// In a run of many files, a task sees the attempt as if its own file were all of it.







const attemptsByFile = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)(() => new Map());
/** The attempt with the plan, context, budget and failures of the task's file. All else is shared. */
function attemptOf(live, { file }) {
    if (file === undefined)
        return live;
    const whole = live.whole ?? live;
    const attempts = attemptsByFile(whole);
    const own = attempts.get(file) ?? openFile(whole, file);
    attempts.set(file, own);
    return own;
}
/** One for each file, in the order in which they start. */
function attemptsOfFiles(live) {
    return live.plan.files?.map(({ settings }) => attemptOf(live, settings)) ?? [live];
}
function openFile(whole, file) {
    const plan = (0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_3__/* .planOf */ .XC)(whole.plan, { file });
    const { run } = whole.ledger;
    const context = whole.context.of({ file });
    const controller = new AbortController();
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, controller.signal);
    const { signal } = whole.controller;
    if (signal.aborted)
        controller.abort(signal.reason);
    // A listener each would make adding one cost as much as there are files.
    if (attemptsByFile(whole).size === 0)
        signal.addEventListener('abort', () => {
            for (const each of attemptsByFile(whole).values())
                each.controller.abort(signal.reason);
        });
    const own = {
        whole,
        plan,
        controller,
        context,
        place: context.place,
        budget: new _kernel_budget_js__WEBPACK_IMPORTED_MODULE_5__/* .Budget */ .__(plan.runtime.limits, usageOf(run, plan.tasks)),
        doubts: new _open_doubts_js__WEBPACK_IMPORTED_MODULE_6__/* .OpenDoubts */ .q(),
        ...failuresAmong(run, plan.tasks),
    };
    // What a task sets on it stays with the file, except that the run reports an exhausted budget.
    const exceeded = { get: () => whole.exceeded, set: (overrun) => (whole.exceeded = overrun) };
    return Object.assign(Object.create(whole, { exceeded }), own);
}
/** How an attempt on one machine finds the tasks that earlier ones left. */
function failuresAmong(run, tasks) {
    const failures = tasks.filter(({ id }) => run.tasks.get(id)?.state === 'failed' && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, id).current?.tolerated);
    return { stopped: failures.some((task) => (0,_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .stopsTheRun */ .Ek)(run, task)), hasFailed: failures.length > 0 };
}
/** The part of `run.usage` that these tasks account for. */
function usageOf(run, tasks) {
    return tasks
        .flatMap(({ id }) => [run.tasks.get(id) ?? [], run.tasks.get((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensationIdOf */ .LE)(id)) ?? []].flat())
        .flatMap(({ effects, results }) => [
        ...effects.map(({ end, reserved }) => (end ? end.usage : reserved)),
        ...results.map(({ usage }) => usage),
    ])
        .reduce((total, usage) => (usage ? (0,_kernel_budget_js__WEBPACK_IMPORTED_MODULE_5__/* .addUsage */ .vk)(total, usage) : total), {});
}


/***/ }),

/***/ 73840:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ht: () => (/* binding */ Unsettled),
  Bs: () => (/* binding */ assertAllowed),
  uW: () => (/* binding */ exhausted),
  y9: () => (/* binding */ perform)
});

// EXTERNAL MODULE: ./src/kernel/budget.ts
var budget = __webpack_require__(66700);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var kernel_failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var policy = __webpack_require__(79375);
// EXTERNAL MODULE: ./src/recovery/situation.ts
var situation = __webpack_require__(1127);
// EXTERNAL MODULE: ./src/engine/approval.ts
var approval = __webpack_require__(48911);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/kernel/trace.ts
var trace = __webpack_require__(80100);
;// CONCATENATED MODULE: ./src/engine/execution.ts







const MOST_STREAM_EVENTS = 256;
const LARGEST_STREAM_PAYLOAD_BYTES = 4096;
/** Long enough for a process tree to end, and short enough to save the seal within a runner's 7.5 seconds. */
const ABORT_GRACE_MS = 3000;
/** What a step may use while it executes, and what it reported through that. */
class StepExecution {
    site;
    effectId;
    perform;
    signal;
    files = [];
    spent;
    /** Reserved by `claim`, until the effect ends. */
    claimed = {};
    overrun;
    idempotencyKey;
    progress;
    setCookies;
    exports;
    constructor(site, effectId, perform) {
        this.site = site;
        this.effectId = effectId;
        this.perform = perform;
        this.signal = site.signal;
    }
    /** Also after `not-applied` or `rerun`: neither undoes the part of the work that an earlier try did. */
    get isRepeat() {
        const { live, task, standing } = this.site;
        if ((standing?.presence.state ?? 'absent') !== 'absent')
            return true;
        const { run } = live.situation;
        return (run.attempts.some(({ gaps }) => gaps.length > 0) ||
            (0,kernel_run/* historyOf */.om)(run, task.id).effects.some((effect) => (0,kernel_effect/* mutates */.sf)(effect) && effect.effectId !== this.effectId));
    }
    get traceparent() {
        return `00-${(0,trace/* traceIdOf */.aB)(this.site.live.ledger.run)}-${(0,trace/* spanIdOf */.DR)(this.effectId)}-01`;
    }
    spend = (usage) => {
        this.spent = (0,budget/* addUsage */.vk)(this.spent ?? {}, usage);
    };
    claim = (usage) => {
        this.overrun ??= this.site.live.budget.reserve(usage);
        if (this.overrun)
            return this.overrun;
        this.claimed = (0,budget/* addUsage */.vk)(this.claimed, usage);
        this.spend(usage);
        return undefined;
    };
    keep = (file) => {
        this.files.push(file);
        this.site.files.push(file);
    };
    noteExports = () => {
        this.exports = true;
    };
    noteCookies = () => {
        this.setCookies = true;
    };
    noteContract = (facts) => {
        this.site.live.ledger.record({ kind: 'contract.noted', facts });
    };
    stream = (type, content) => {
        const { site, effectId } = this;
        const sequence = ++site.streamEvents;
        if (sequence > MOST_STREAM_EVENTS)
            return;
        const isLast = sequence === MOST_STREAM_EVENTS;
        const text = (0,json/* stringifyJson */.sd)(site.live.ledger.secrets.redact(content));
        const originalBytes = Buffer.byteLength(text);
        const truncated = isLast || originalBytes > LARGEST_STREAM_PAYLOAD_BYTES || undefined;
        site.live.ledger.record({
            kind: 'stream.emitted',
            task: site.task.id,
            facts: { effectId, try: site.tryNumber, sequence, type: isLast ? 'stream.truncated' : type, truncated },
            values: { payload: truncated ? { truncated, originalBytes, sha256: (0,digest/* sha256 */.sc)(text) } : content },
        });
    };
    remember = async (progress) => {
        const { live, task } = this.site;
        live.ledger.record({
            kind: 'effect.progressed',
            task: task.id,
            facts: { effectId: this.effectId },
            values: { progress },
        });
        await live.ledger.journal?.sync();
        await live.remote?.checkpoint();
    };
    /** A step that ignores an abort is left behind, so that it cannot hold up the end of the run. */
    run(step) {
        const { signal } = this;
        return new Promise((resolve, reject) => {
            let timer;
            const giveUp = () => (timer = setTimeout(() => reject(kernel_failure/* TaskError */.I.from(signal.reason)), ABORT_GRACE_MS));
            signal.addEventListener('abort', giveUp, { once: true });
            void (async () => step.execute(this))()
                .then(resolve, reject)
                .finally(() => {
                clearTimeout(timer);
                signal.removeEventListener('abort', giveUp);
            });
        });
    }
}

;// CONCATENATED MODULE: ./src/engine/reservation.ts
/** For a step whose first bound did not fit. Others' bounds are loose too, so it waits for them to be settled. */
async function reserveTightly(budget, first, { reserve: reserved = first, obstacle }, signal) {
    for (;;) {
        signal.throwIfAborted();
        const overrun = budget.overrunAlone(reserved);
        if (overrun)
            return { reserved, overrun, obstacle };
        if (!budget.reserve(reserved))
            return { reserved };
        await new Promise((resolve) => {
            const wake = () => {
                signal.removeEventListener('abort', wake);
                resolve();
            };
            signal.addEventListener('abort', wake);
            budget.onNextSettlement(wake);
        });
    }
}

// EXTERNAL MODULE: ./src/engine/secret-output.ts
var secret_output = __webpack_require__(6048);
;// CONCATENATED MODULE: ./src/engine/gate.ts












/** A nested mutation may or may not have happened. An agent must not get the chance to try it again. */
class Unsettled extends Error {
    failure;
    constructor(failure) {
        super(failure.message);
        this.failure = failure;
    }
}
/** Every capability passes through here: policy, approval, budget, the intent, the work, the result. */
async function perform(site, step, role) {
    const { live, task } = site;
    const { effect } = step;
    const executionOf = (effectId) => new StepExecution(site, effectId, (next) => perform(site, next, 'nested'));
    if (!effect)
        return executionOf('').run(step);
    assertAllowed(live, effect);
    const input = live.ledger.secrets.redact(effect.input ?? null);
    const inputDigest = (0,digest/* digestOf */.ol)([effect.operation, input]);
    const replayed = role === 'nested' ? site.recordedSteps.replay(inputDigest) : undefined;
    if (replayed)
        return replayed.result;
    const departure = role === 'nested' ? site.recordedSteps.departureBy(effect) : undefined;
    if (departure)
        throw new Unsettled(departure);
    const { effectId, ordinal } = site.nextEffect(effect.operation, inputDigest);
    const isGated = (0,policy/* needsApproval */.vb)(live.plan.policy.approval, effect) || (role === 'own' && task.approval === 'always');
    if (isGated && !live.preview)
        await (0,approval/* awaitApproval */.U)(live, { task, effect, effectId, input, inputDigest });
    site.signal.throwIfAborted();
    const first = { reserved: effect.reserve, overrun: effect.reserve && live.budget.reserve(effect.reserve) };
    const { reserved, overrun, obstacle } = first.reserved && first.overrun && step.tighten
        ? await reserveTightly(live.budget, first.reserved, await step.tighten(first.overrun, site.signal), site.signal)
        : first;
    if (overrun)
        throw exhausted(live, overrun, 'not_applied', obstacle);
    const execution = executionOf(effectId);
    const interrupted = effect.resumable ? site.takeInterrupted(inputDigest) : undefined;
    execution.progress = interrupted?.progress?.progress;
    if (effect.idempotency === 'keyed' && (0,kernel_effect/* mutates */.sf)(effect)) {
        execution.idempotencyKey = site.idempotencyKey(inputDigest, role === 'nested');
    }
    const { operation, effectClass, risk, idempotency, scope, summary } = effect;
    live.ledger.record({
        kind: 'effect.started',
        task: task.id,
        facts: {
            effectId,
            operation,
            try: site.tryNumber,
            ordinal,
            inputDigest,
            effectClass,
            risk,
            idempotency,
            scope,
            idempotencyKey: execution.idempotencyKey,
            reserved,
            resumable: effect.resumable || undefined,
            probed: effect.probed,
            continues: interrupted?.effectId,
        },
        values: { summary, input },
    });
    const ending = await carryOut(site, step, effect, execution, role);
    return conclude(site, { ...effect, reserve: reserved }, execution, ending, role);
}
function assertAllowed({ plan, remote }, effect) {
    const denial = (0,policy/* denialOf */.Z9)(plan.policy, effect.policyName) ?? ((0,kernel_effect/* outlastsRunner */.oI)(effect) ? remote?.refusal : undefined);
    if (denial !== undefined)
        throw new kernel_failure/* TaskError */.I('policy', `${effect.summary} was refused: ${denial}`, { outcome: 'not_applied' });
}
async function carryOut(site, step, effect, execution, role) {
    const { live, task, signal } = site;
    const { progress } = execution;
    let hasStarted = false;
    try {
        // An undo or a teardown changes what a later attempt may reuse, even when it is safe to repeat.
        // So does a mutation that skips what exists, since a later attempt must know which files it had.
        const mustBeOnRecord = !(0,kernel_effect/* safeToRepeat */._r)(effect) ||
            effect.skipsExisting === true ||
            ((0,kernel_effect/* mutates */.sf)(effect) && (task.always || (0,situation/* isCompensation */.Jp)(live.situation, task.id)));
        if (mustBeOnRecord)
            await live.ledger.journal?.sync();
        else
            live.ledger.journal?.flush();
        if (progress !== undefined)
            await execution.remember(progress);
        else if (needsCheckpoint(site, effect, mustBeOnRecord))
            await live.remote?.checkpoint();
        signal.throwIfAborted();
        hasStarted = true;
        const result = await execution.run(step);
        const error = tooDeep(result) ?? (role === 'own' ? (0,secret_output/* missingSecret */.bk)(task, result) : undefined);
        return error ? { outcome: 'applied', error } : { outcome: 'applied', result };
    }
    catch (thrown) {
        if (thrown instanceof errors/* AgentctlError */.Fj && thrown.category === 'storage')
            throw thrown;
        const { details } = kernel_failure/* TaskError */.I.from(thrown);
        const error = signal.aborted ? abortedWith(signal, details) : kernel_failure/* TaskError */.I.from(thrown);
        const unknown = (0,kernel_effect/* mutates */.sf)(effect) || effect.effectClass === 'model' ? 'uncertain' : 'not_applied';
        const unstarted = progress === undefined ? 'not_applied' : 'uncertain';
        // A failed expectation must not let through the secret that a success would have been refused for.
        const mayLeak = role === 'own' && details.outcome === 'applied' && (0,secret_output/* missingSecret */.bk)(task, details.output ?? null);
        return {
            outcome: hasStarted ? (details.outcome ?? unknown) : unstarted,
            result: mayLeak || tooDeep(details.output) ? undefined : details.output,
            error,
        };
    }
}
function needsCheckpoint({ live, task }, effect, mustBeOnRecord) {
    if (!(0,kernel_effect/* outlastsRunner */.oI)(effect))
        return mustBeOnRecord && (0,situation/* isCompensation */.Jp)(live.situation, task.id);
    return mustBeOnRecord || live.remote?.lossless === true;
}
const DEEPEST_OUTPUT = 1000;
/** Recording it would overflow the stack, and leave a finished effect in doubt. */
function tooDeep(output) {
    if (!(0,json/* nestsDeeperThan */.ix)(DEEPEST_OUTPUT, output))
        return undefined;
    return new kernel_failure/* TaskError */.I('error', `its output is nested more than ${DEEPEST_OUTPUT} levels deep`);
}
/** However a step words its interruption, the cause is the timeout, the cancel or the budget. */
function abortedWith(signal, { context, failedOutput }) {
    const reason = kernel_failure/* TaskError */.I.from(signal.reason);
    return new kernel_failure/* TaskError */.I(reason.kind, reason.message, { ...reason.details, context, failedOutput });
}
function conclude(site, effect, execution, ending, role) {
    const { live, task } = site;
    const { outcome, result, error } = ending;
    const { effectId, spent, files } = execution;
    const usage = spent ?? (outcome === 'not_applied' ? undefined : effect.reserve);
    const overrun = live.budget.settle((0,budget/* addUsage */.vk)(execution.claimed, effect.reserve ?? {}), usage ?? {});
    const masked = result === undefined || role === 'nested' ? result : (0,secret_output/* maskNewOutput */.Cy)(live, task, result);
    live.ledger.record({
        kind: 'effect.ended',
        task: task.id,
        facts: {
            effectId,
            outcome,
            failureKind: error?.kind,
            usage,
            setCookies: execution.setCookies,
            exports: execution.exports,
            files: files.length > 0 ? files : undefined,
        },
        values: { result: masked, message: error?.message },
    }, { withheld: masked !== result });
    live.ledger.journal?.flush();
    if (execution.overrun)
        throw exhausted(live, execution.overrun, outcome);
    live.exceeded ??= error?.kind === 'budget' ? overrun : undefined;
    if (error) {
        const failure = new kernel_failure/* TaskError */.I(error.kind, error.message, { ...error.details, outcome });
        throw role === 'nested' && outcome === 'uncertain' && !(0,kernel_effect/* safeToRepeat */._r)(effect)
            ? new Unsettled(failure)
            : failure;
    }
    if (overrun)
        throw exhausted(live, overrun, outcome);
    if (role === 'own')
        site.outputOf = effectId;
    return result ?? null;
}
function exhausted(live, overrun, outcome, obstacle) {
    const { dimension, limit, attempted } = overrun;
    live.exceeded ??= overrun;
    const setting = `runtime.budgets.max${dimension.charAt(0).toUpperCase()}${dimension.slice(1)}`;
    return new kernel_failure/* TaskError */.I('budget', `the ${dimension} budget is exhausted: ${attempted} would pass the limit of ${limit}${obstacle ? `. ${obstacle}` : ''}`, {
        outcome,
        hint: `Raise ${setting}. A budget holds across all attempts of a run.`,
    });
}


/***/ }),

/***/ 96207:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L1: () => (/* binding */ carryLists),
/* harmony export */   _u: () => (/* binding */ recordList),
/* harmony export */   v4: () => (/* binding */ startingPlanOf),
/* harmony export */   wS: () => (/* binding */ grow)
/* harmony export */ });
/* harmony import */ var _kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4316);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55874);
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95212);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95455);
/* harmony import */ var _kernel_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22417);
/* harmony import */ var _workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79937);
/* harmony import */ var _look_ahead_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91387);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7015);
// An attempt owns its plan's list of tasks, and changes it in place, so that the tasks that are running see it grow.








/** An attempt starts with the children that earlier ones had, so that all the re-run rules know them from the start. */
function startingPlanOf({ plan, ledger, relatives = [] }) {
    if (!plan.tasks.some(_kernel_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .isList */ .Lv))
        return plan;
    const earlier = (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyRun */ .dl)();
    for (const event of relatives.flat())
        if (event.kind === 'list.expanded')
            (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .applyEvent */ .Z8)(earlier, (0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeEvent */ .H5)(event));
    return (0,_workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_4__/* .withLists */ .u7)(plan, new Map([...earlier.lists, ...ledger.run.lists]));
}
/** Puts those children on this run's own record, where its newest plan lacks them. */
function carryLists(live) {
    const { lists } = live.situation.run;
    const unexpanded = new Set(live.ledger.run.workflow.tasks.map(({ id }) => id));
    for (const { work } of live.plan.tasks.filter(_kernel_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .isList */ .Lv)) {
        const record = lists.get(work.parent);
        if (!record || !work.pattern?.some(({ id }) => unexpanded.has(id)))
            continue;
        const { itemIds, publicItems, items } = record;
        recordList(live, work.parent, { itemIds, carried: true, ...(publicItems ? { publicItems } : { items }) });
    }
}
function recordList({ ledger, graph, session }, parent, { items, ...facts }) {
    const own = graph.plan.tasks.filter(({ id, stamp }) => id === parent || stamp?.parent === parent);
    const tasks = (0,_outline_js__WEBPACK_IMPORTED_MODULE_6__/* .outlinesOf */ .V)({ ...graph.plan, tasks: own }, session.host);
    ledger.record({ kind: 'list.expanded', task: parent, facts: { ...facts, tasks }, values: { items } });
}
/** `check` sees the tasks that the list's file would have, and may refuse them. */
async function grow(live, list, children, check) {
    const whole = live.whole ?? live;
    const { parent } = list.work;
    const isOwn = ({ id, stamp }) => id === list.id || id === parent || stamp?.parent === parent;
    const grown = (0,_workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_4__/* .withChildren */ .OF)(live.plan.tasks.filter(isOwn), list, children);
    const foreseen = whole.foreseen &&
        (await (0,_look_ahead_js__WEBPACK_IMPORTED_MODULE_5__/* .foreseePlan */ .Df)(live.session, { ...whole, plan: { ...whole.plan, tasks: grown } }, live.ledger.run));
    // Another list may have grown meanwhile, so nothing is awaited from here on.
    const replaced = (tasks) => tasks.flatMap((task) => {
        if (task.id === list.id)
            return grown.slice(0, 1);
        return task.id === parent ? grown.slice(1) : isOwn(task) ? [] : task;
    });
    check?.(replaced(live.plan.tasks));
    for (const tasks of new Set([whole.graph.plan.tasks, (0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_3__/* .planOf */ .XC)(whole.graph.plan, list).tasks]))
        for (const [position, task] of replaced(tasks.splice(0)).entries())
            tasks[position] = task;
    if (foreseen)
        whole.foreseen = new Map([...(whole.foreseen ?? []), ...foreseen]);
    whole.graph.refresh();
    (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .forget */ .y)(whole.situation);
}


/***/ }),

/***/ 61774:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ standingMockFault),
/* harmony export */   Z: () => (/* binding */ suspectOf)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _kernel_services_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19829);
// A request that a mock could not answer does not come again if a re-run reuses the mutation that caused it.




/** A mutation that a re-run would not repeat, and that was the latest or still under way when a mock first failed. */
function suspectOf({ context, situation: { run, attempt } }) {
    const times = [...(0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .startedServices */ .qb)(context).values()].flatMap(({ missedAtMs }) => missedAtMs ?? []);
    if (times.length === 0)
        return undefined;
    const missedAtMs = Math.min(...times);
    const before = [...run.effects.values()]
        .filter((each) => each.attempt === attempt && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf)(each) && Date.parse(each.time) <= missedAtMs)
        .sort((left, right) => left.seq - right.seq);
    const mayBeCause = (effect) => effect === before.at(-1) || !effect.end || Date.parse(effect.end.time) > missedAtMs;
    return before.findLast((effect) => effect.scope !== 'runner' && mayBeCause(effect))?.taskId;
}
/** An earlier attempt's or run's, which this one has had no chance to see again. `starting` is about to execute. */
function standingMockFault({ situation }, starting) {
    const { run, attempt } = situation;
    const [suspect] = [...(run.mockFailures ?? [])].find(([id, failedIn]) => failedIn < attempt && id !== starting && isOnlyReused(run, id, failedIn)) ?? [];
    if (suspect === undefined)
        return undefined;
    const message = `in an earlier attempt the mocks could not answer a request that followed ${suspect}, which has not run again`;
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message, {
        hint: 'Have that task run again, or start a new run.',
        outcome: 'not_applied',
    });
}
/** A resume keeps a result as it is, and a re-run or a retry records it anew. */
function isOnlyReused(run, id, failedIn) {
    const { current, effects } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, id);
    if (!current || effects.some((effect) => effect.attempt > failedIn && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf)(effect)))
        return false;
    return current.disposition === 'reused' || (current.attempt <= failedIn && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .hasEnded */ .hY)(current.state));
}


/***/ }),

/***/ 70966:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ OpenDoubts),
/* harmony export */   x: () => (/* binding */ HeldBack)
/* harmony export */ });
/** The tasks of an attempt that are blocked or in doubt. They hold back other mutations, as a failed one does. */
class OpenDoubts {
    /** A task waits for a person. */
    isBlocked = false;
    probing = new Map();
    /** The task's probe is finding out whether it happened. */
    open(taskId) {
        if (this.probing.has(taskId))
            return;
        let end = () => undefined;
        const ended = new Promise((resolve) => (end = resolve));
        this.probing.set(taskId, { ended, end });
    }
    close(taskId) {
        this.probing.get(taskId)?.end();
        this.probing.delete(taskId);
    }
    async settled() {
        for (const { ended } of this.probing.values())
            await ended;
    }
}
/** The task neither starts nor ends, so that it is still to do when the run goes on. */
class HeldBack extends Error {
}


/***/ }),

/***/ 92424:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ awaitOrphan),
/* harmony export */   l: () => (/* binding */ observe)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77624);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80720);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96517);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73840);
/* harmony import */ var _preparation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15459);
/* harmony import */ var _secret_output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6048);









/**
 * Looks at whether a mutation is in effect, and records what was seen. Only a doubt is worth waiting
 * `within` for: before the mutation, nothing of ours can be on its way.
 */
async function observe(site, frame, step, inputDigest) {
    const { live, task, signal } = site;
    await awaitOrphan(live, task, signal);
    const inDoubt = site.standing?.presence.state === 'doubt';
    const { finding, output, message } = task.reconcile
        ? await find(site, frame, task.reconcile, inDoubt ? task.reconcile.withinSeconds : 0)
        : await findByOwnProbe(site, step.probe, inDoubt);
    signal.throwIfAborted();
    const masked = output === undefined ? undefined : (0,_secret_output_js__WEBPACK_IMPORTED_MODULE_8__/* .maskOutput */ .AH)(task, output, live.ledger.secrets);
    live.ledger.record({
        kind: 'probe.observed',
        task: task.id,
        facts: { finding, inputDigest },
        values: { output: masked, message },
    }, { withheld: masked !== output });
    return output;
}
/** A process can outlive the agentctl that started it. Until it ends, nothing can tell what it will have done. */
async function awaitOrphan({ session, situation }, { id }, signal) {
    const orphan = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_4__/* .historyOf */ .om)(situation.run, id).effects.findLast(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf);
    if (!orphan || orphan.end || orphan.effectClass !== 'process_execution')
        return;
    const stillRuns = async () => (await session.host.stillRuns?.(orphan.effectId)) === true;
    if (!(await stillRuns()))
        return;
    session.log?.(id, 'The process that an earlier attempt started still runs. Waiting for it to end.', 'stderr');
    await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__/* .poll */ .w)(stillRuns, (runs) => !runs, { withinSeconds: Infinity, signal }).catch((error) => {
        throw _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I.from(signal.aborted ? signal.reason : error);
    });
}
/** A registry can take a while to show an upload. Each look starts processes, so there are only a few. */
const LAG_PAUSES_MS = [3000, 7000];
/** It runs the task's own tools with the task's own login, so the policy on the task is the policy on it. */
async function findByOwnProbe({ live, task, signal }, probe, inDoubt) {
    const effect = live.subjects.get(task.id)?.effect;
    if (!probe || !effect)
        return { finding: 'nothing' };
    (0,_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .assertAllowed */ .Bs)(live, effect);
    let sighting = await probe(inDoubt, signal);
    for (const pauseMs of inDoubt ? LAG_PAUSES_MS : []) {
        if (sighting.finding === 'holds' || 'isFinal' in sighting)
            break;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pauseMs, undefined, { signal }).catch(() => signal.throwIfAborted());
        sighting = await probe(inDoubt, signal);
    }
    return sighting;
}
async function find(site, frame, probe, withinSeconds) {
    const input = (0,_preparation_js__WEBPACK_IMPORTED_MODULE_7__/* .renderInput */ .h7)(frame, probe.call);
    const { result } = await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__/* .poll */ .w)(() => look(site, frame, probe, input), ({ held }) => held, { withinSeconds, signal: site.signal });
    if (result.held)
        return { finding: 'holds', output: result.output };
    if (!probe.notApplied)
        return { finding: 'nothing', message: result.error.message };
    const expectations = (0,_preparation_js__WEBPACK_IMPORTED_MODULE_7__/* .kindOf */ .I)(frame.run, probe.call).expectations ?? [];
    const request = Object.fromEntries(Object.entries(input).filter(([key]) => !expectations.includes(key)));
    const refuted = await look(site, frame, probe, {
        ...request,
        ...(0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_5__/* .render */ .XX)(probe.notApplied, frame.lookup),
    });
    return refuted.held ? { finding: 'not_applied' } : { finding: 'nothing', message: result.error.message };
}
async function look(site, frame, { call }, input) {
    const { step } = await (0,_preparation_js__WEBPACK_IMPORTED_MODULE_7__/* .prepareCall */ .mK)({ ...frame, task: { ...frame.task, scope: undefined } }, { ...call, isProbe: true }, input);
    // A process cannot show that it only observes; writing it under `reconcile` says so.
    const isProcess = step.effect?.effectClass === 'process_execution';
    if (step.effect && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf)(step.effect) && !isProcess) {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', `a probe may only observe, and this one would do this: ${step.effect.summary}`);
    }
    const effect = step.effect && {
        ...step.effect,
        effectClass: 'observe',
        idempotency: 'idempotent',
    };
    try {
        return { held: true, output: await (0,_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .perform */ .y9)(site, { ...step, effect }, 'probe') };
    }
    catch (error) {
        // Anything else says nothing of the mutation: the probe itself was not allowed to run.
        const looked = error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I && ['assertion', 'error', 'timeout', 'provider'].includes(error.kind);
        if (!looked || site.signal.aborted)
            throw error;
        return { held: false, error };
    }
}


/***/ }),

/***/ 31835:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wf: () => (/* binding */ captureFiles),
  tn: () => (/* binding */ producedPaths),
  Ce: () => (/* binding */ restoreFiles),
  WI: () => (/* binding */ usageOfFiles)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
;// CONCATENATED MODULE: ./src/kernel/files.ts
/** Without setuid, setgid and the sticky bit. */
const PERMISSION_BITS = 0o777;
function usualModeOf({ type, executable }) {
    return type === 'folder' || executable ? 0o755 : 0o644;
}

// EXTERNAL MODULE: ./src/store/kept-file.ts
var kept_file = __webpack_require__(4972);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/is-inside.ts
var is_inside = __webpack_require__(48906);
;// CONCATENATED MODULE: ./src/store/produced-tree.ts






/** `.git/config` holds the checkout's token, and neither folder may be put back over a newer one. */
const NEVER_PRODUCED = ['**/.git', '**/.git/**', '**/.agentctl', '**/.agentctl/**'];
function isInGitFolder(relativePath) {
    return /(?:^|[\\/])\.git(?:$|[\\/])/i.test(relativePath);
}
/**
 * The absolute paths of the files, links and folders that match, sorted. A link is an entry like a file. Only one
 * that a pattern spells a way through, as `current/*.js` does, is followed as well, within the working directory.
 */
async function matchTree(workingDirectory, patterns) {
    const { glob } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3382)]).then(__webpack_require__.bind(__webpack_require__, 73382));
    const root = await (0,promises_.realpath)(workingDirectory);
    const spelt = patterns.map((pattern) => (0,external_node_path_.resolve)(workingDirectory, pattern));
    const isSpeltThrough = (link) => spelt.some((pattern) => pattern.startsWith(link + external_node_path_.sep)) &&
        (0,external_node_fs_.statSync)(link, { throwIfNoEntry: false })?.isDirectory() === true;
    let fault;
    const unreadable = new Map();
    // The library either follows every link or drops them all, and takes a folder that it cannot read as empty.
    const entriesIn = (folder) => {
        try {
            const real = external_node_fs_.realpathSync.native(folder);
            if (!(0,is_inside/* isInside */.F)(root, real) || isInGitFolder((0,external_node_path_.relative)(root, real))) {
                const where = (0,is_inside/* isInside */.F)(root, real) ? 'into .git' : 'out of the working directory';
                fault ??= new failure/* TaskError */.I('policy', `produces matched ${(0,external_node_path_.resolve)(folder)}, which leads ${where}`);
                return [];
            }
            return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true }).map((entry) => entry.isSymbolicLink() ? disguised(entry, isSpeltThrough((0,external_node_path_.resolve)(folder, entry.name))) : entry);
        }
        catch (error) {
            unreadable.set((0,external_node_path_.resolve)(folder), error);
            return [];
        }
    };
    const readdir = (folder, _, done) => setImmediate(() => done(null, entriesIn(folder)));
    const matches = await glob(patterns, {
        cwd: workingDirectory,
        dot: true,
        absolute: true,
        onlyFiles: false,
        ignore: NEVER_PRODUCED,
        fs: { readdir: readdir },
    });
    if (fault)
        throw fault;
    // A folder that was only searched, such as a container's volume, may be closed to us.
    const cause = matches.map((match) => unreadable.get((0,external_node_path_.resolve)(match))).find(Boolean);
    if (cause)
        throw new failure/* TaskError */.I('error', `produces cannot be read: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    const paths = await withoutDetours(workingDirectory, root, matches.map((match) => (0,external_node_path_.resolve)(match)));
    return { paths, hasFiles: matches.some((match) => !match.endsWith('/')) };
}
function disguised(link, asFolder) {
    return Object.assign(link, { isFile: () => !asFolder, isDirectory: () => asFolder });
}
/** What was reached through a link is named by where it really lies, and the link is an entry beside it. */
async function withoutDetours(workingDirectory, root, matches) {
    const top = (0,external_node_path_.resolve)(workingDirectory);
    const paths = new Set();
    const realFolders = new Map([[top, top]]);
    const placeOf = async (path) => (0,external_node_path_.join)(await realFolderOf((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path));
    const realFolderOf = async (folder) => {
        let real = realFolders.get(folder);
        if (real !== undefined)
            return real;
        real = await placeOf(folder);
        if ((await (0,promises_.lstat)(real)).isSymbolicLink()) {
            paths.add(real);
            real = (0,external_node_path_.join)(top, (0,external_node_path_.relative)(root, await (0,promises_.realpath)(real)));
        }
        realFolders.set(folder, real);
        return real;
    };
    for (const match of matches)
        if (match !== top && (0,is_inside/* isInside */.F)(top, match))
            paths.add(await placeOf(match));
    return [...paths].sort();
}

;// CONCATENATED MODULE: ./src/store/restored-tree.ts







async function restoreTree(store, entries, bounds) {
    const folders = [];
    for (const entry of entries) {
        const { path, digest, type, mode } = entry;
        try {
            const target = await placeOf(entry, bounds);
            const content = await store.get(digest);
            if (!content)
                throw new failure/* TaskError */.I('error', 'its content is not stored');
            await put(entry, target, content);
            if (mode === undefined || type === 'link')
                continue;
            if (type === 'folder')
                folders.unshift([target, mode]);
            else
                await (0,promises_.chmod)(target, mode & PERMISSION_BITS);
        }
        catch (cause) {
            if (!(cause instanceof failure/* TaskError */.I) && (0,errors/* codeOf */.$N)(cause) === undefined)
                throw cause;
            const kind = cause instanceof failure/* TaskError */.I ? cause.kind : 'error';
            throw new failure/* TaskError */.I(kind, `${path} cannot be put back: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
        }
    }
    // Last, since a folder may be read-only. No entry replaces a folder, so none of these has become a link.
    for (const [path, mode] of folders)
        await (0,promises_.chmod)(path, mode & PERMISSION_BITS);
}
/** Where the entry goes, with no link left in the way there. Nothing is created before that is known. */
async function placeOf({ path, type }, { workingDirectory, writableRoots }) {
    const target = (0,external_node_path_.resolve)(workingDirectory, path);
    const roots = type ? [workingDirectory] : [workingDirectory, ...writableRoots];
    const root = roots.find((folder) => (0,is_inside/* isInside */.F)(folder, target));
    if (root === undefined || isInGitFolder(path))
        throw new failure/* TaskError */.I('policy', 'it is outside the folders that tasks may write');
    const [realRoot, realFolder] = await Promise.all([realPathToBe(root), realPathToBe((0,external_node_path_.dirname)(target))]);
    if (!(0,is_inside/* isInside */.F)(realRoot, realFolder))
        throw new failure/* TaskError */.I('policy', `a link leads out of ${root}`);
    if (isInGitFolder((0,external_node_path_.relative)(realRoot, realFolder)))
        throw new failure/* TaskError */.I('policy', 'a link leads into .git');
    return (0,external_node_path_.join)(realFolder, (0,external_node_path_.basename)(target));
}
/** The real path that a folder has, or will have once it is made. */
async function realPathToBe(folder) {
    try {
        return await (0,promises_.realpath)(folder);
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) !== 'ENOENT' || (0,external_node_path_.dirname)(folder) === folder)
            throw error;
        if (await entryAt(folder))
            throw new failure/* TaskError */.I('policy', `the link ${folder} leads nowhere`);
        return (0,external_node_path_.join)(await realPathToBe((0,external_node_path_.dirname)(folder)), (0,external_node_path_.basename)(folder));
    }
}
async function put(entry, target, content) {
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
    if ((await entryAt(target))?.isDirectory()) {
        if (entry.type === 'folder')
            return;
        throw new failure/* TaskError */.I('error', 'a folder stands in its place');
    }
    await (0,promises_.rm)(target, { force: true });
    if (entry.type === 'folder')
        await (0,promises_.mkdir)(target);
    else if (entry.type === 'link')
        await (0,promises_.symlink)(Buffer.from(content), target);
    else
        await (0,promises_.writeFile)(target, content, {
            mode: (entry.mode ?? usualModeOf(entry)) & PERMISSION_BITS,
            flag: 'wx',
        });
}
function entryAt(path) {
    return (0,promises_.lstat)(path).catch((error) => {
        if ((0,errors/* codeOf */.$N)(error) !== 'ENOENT')
            throw error;
    });
}

// EXTERNAL MODULE: ./src/engine/gate.ts + 2 modules
var gate = __webpack_require__(73840);
;// CONCATENATED MODULE: ./src/engine/produced-files.ts








const MOST_PRODUCED_BYTES = 512 * 2 ** 20;
/** The absolute paths of the files, links and folders that `produces` names. Folders alone are no product. */
async function producedPaths(workingDirectory, globs) {
    const patterns = [globs]
        .flat()
        .map((pattern) => (typeof pattern === 'string' ? pattern : JSON.stringify(pattern)));
    const { paths, hasFiles } = await matchTree(workingDirectory, patterns);
    if (!hasFiles)
        throw new failure/* TaskError */.I('error', `produces matched no file: ${patterns.join(', ')}`);
    return paths;
}
/** Stores the tree that a task's `produces` names. */
async function captureFiles(live, globs) {
    const paths = await producedPaths(live.place.workingDirectory, globs);
    const parents = new Set(paths.map((path) => (0,external_node_path_.dirname)(path)));
    const files = [];
    let artifactBytes = 0;
    for (const path of paths) {
        const stats = await (0,promises_.lstat)(path);
        const { executable, ...shape } = shapeOf(stats);
        // Putting back what is inside makes such a folder.
        if (parents.has(path) && shape.mode === undefined)
            continue;
        if ((artifactBytes += stats.isDirectory() ? 0 : stats.size) > MOST_PRODUCED_BYTES) {
            throw new failure/* TaskError */.I('error', `produces matched more than ${MOST_PRODUCED_BYTES / 2 ** 20} MiB`);
        }
        files.push({
            ...(await (0,kept_file/* keepFile */.a)(live.context, path, await contentOf(path, stats), executable)),
            ...shape,
        });
    }
    const withheld = files.filter((file) => file.withheld).map(({ path }) => path);
    if (live.remote && withheld.length > 0)
        live.ledger.warn(`A re-run cannot put back ${withheld.slice(0, 5).join(', ')}: a file that holds a secret is not kept.`);
    const overrun = live.budget.settle({}, { artifactBytes });
    if (overrun)
        throw (0,gate/* exhausted */.uW)(live, overrun);
    return files;
}
function shapeOf(stats) {
    if (stats.isSymbolicLink())
        return { type: 'link' };
    const mode = stats.mode & PERMISSION_BITS;
    const shape = stats.isDirectory()
        ? { type: 'folder' }
        : mode & 0o100
            ? { executable: true }
            : {};
    return mode === usualModeOf(shape) || process.platform === 'win32' ? shape : { ...shape, mode };
}
async function contentOf(path, stats) {
    if (stats.isDirectory())
        return new Uint8Array();
    return stats.isSymbolicLink() ? (0,promises_.readlink)(path, 'buffer') : (0,promises_.readFile)(path);
}
function usageOfFiles(files = []) {
    if (files.length === 0)
        return undefined;
    return { artifactBytes: files.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0) };
}
async function restoreFiles({ files, place, plan }, kept) {
    const workspace = (0,external_node_path_.resolve)(place.base, plan.policy.workspaceRoot);
    const writableRoots = plan.policy.writableRoots.map((root) => (0,external_node_path_.resolve)(workspace, root));
    const entries = kept.filter(({ detached }) => !detached);
    await restoreTree(files, entries, { workingDirectory: place.workingDirectory, writableRoots });
}


/***/ }),

/***/ 83291:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D2: () => (/* binding */ askAbout),
/* harmony export */   RL: () => (/* binding */ doubtWording),
/* harmony export */   YH: () => (/* binding */ questionOf),
/* harmony export */   km: () => (/* binding */ approvalQuestion),
/* harmony export */   yS: () => (/* binding */ offerOf)
/* harmony export */ });
/* harmony import */ var _recovery_concern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42235);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1127);
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29633);
/* harmony import */ var _concern_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74795);




function approvalQuestion({ remote, situation }, approval, { summary }) {
    const { taskId, approvalId, effectId, inputDigest, resolution } = approval;
    const name = situation.graph.nameOf(taskId);
    return {
        kind: 'question.asked',
        task: taskId,
        facts: {
            id: remote?.questionId(inputDigest),
            reason: resolution ? 'offer' : 'approval',
            verbs: resolution ? ['approve'] : ['approve', 'reject'],
            approvalId,
            effectId,
        },
        values: {
            title: resolution ? `${name} was rejected` : `${name} needs approval`,
            explanation: `It would do this: ${summary}. An approval covers this task with this input.`,
        },
    };
}
function questionOf(asker, task, ask, presence) {
    const { title, explanation, verbs, hint } = wordingOf(asker, task, ask, presence);
    const effectId = presence.state === 'doubt' ? presence.effect?.effectId : undefined;
    return {
        kind: 'question.asked',
        task: task.id,
        facts: { id: asker.remote?.questionId(), reason: ask.reason, verbs, effectId },
        values: { title, explanation, hint },
    };
}
/** Asks whether a task may go on regardless, and offers what would remove the cause. */
function askAbout(live, task, concern, verbs) {
    const { remote, situation, questions } = live;
    const { reason, applied } = concern;
    const values = (0,_concern_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .concernWording */ .j)(situation.graph, task.id, concern, remote);
    const skipped = reason === 'list' ? 'them out' : 'it out, with all that needs it';
    if (verbs.includes('skip'))
        values.explanation += ` Answer skip to leave ${skipped}.`;
    if (verbs.includes('applied'))
        values.explanation += ' An earlier try may have done its work: answer applied if so.';
    const facts = { id: remote?.questionId((0,_recovery_concern_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOfConcern */ .iy)(concern)), reason, verbs };
    questions.set(task.id, { kind: 'question.asked', task: task.id, facts, values });
    for (const id of (0,_recovery_concern_js__WEBPACK_IMPORTED_MODULE_0__/* .isMendedByRerun */ .xs)(reason)
        ? applied.filter((each) => !situation.neighbours?.some(({ id }) => id === each))
        : []) {
        const title = `To do ${situation.graph.nameOf(id)} once more`;
        questions.set(`rerun ${id}`, offerOf(live, id, 'rerun', title, 'It then gets what the remaining tasks get.'));
    }
}
/** An optional answer, such as `start-over`. The run is not blocked on it. */
function offerOf({ remote }, taskId, verb, title, explanation) {
    const facts = { id: remote?.questionId(), reason: 'offer', verbs: [verb] };
    return { kind: 'question.asked', task: taskId, facts, values: { title, explanation } };
}
function wordingOf({ situation }, task, ask, presence) {
    const id = situation.graph.nameOf(task.id);
    const applied = presence.state === 'absent' ? '' : `${attemptName(situation, presence.attempt)} applied it`;
    const choice = 'Answer reuse to go on with what is there, or rerun to do it once more.';
    const either = (title, why, hint) => ({
        title,
        explanation: `${why} ${choice}`,
        verbs: ['reuse', 'rerun'],
        hint,
    });
    switch (ask.reason) {
        case 'doubt': {
            const probe = situation.run.tasks.get(task.id)?.probes.at(-1);
            const hint = task.reconcile || (presence.state === 'doubt' && presence.probedIn !== undefined)
                ? probe && `Its probe settled nothing: ${probe.message ?? unsettledFindings[probe.finding]}`
                : 'A reconcile: probe on this task would settle it without you.';
            return { ...doubtWording(id, presence.state === 'doubt' ? presence : undefined), hint };
        }
        case 'already-there': {
            const { former } = ask;
            const why = former
                ? `${former.name}, which the workflow no longer has, ${former.hadSameInput ? 'ran with the same input' : 'made the same sort of change, and this task is new'}.`
                : 'Its probe held before this run had started it, so what is there may be someone else’s.';
            return {
                title: former?.hadSameInput === false
                    ? `${id} may be ${former.name} under a new name`
                    : `${id} seems to be done already`,
                explanation: `${why} Answer applied to take it as this task’s, or rerun to execute the task all the same.`,
                verbs: ['applied', 'rerun'],
            };
        }
        case 'input-changed':
            if (!ask.onlyFiles && hasOlderDigests(situation, presence))
                return either(`${id} may have been applied with another input`, `${applied} under an earlier version, which masked other secrets. Either its input has changed since, or it holds a secret and cannot be compared.`);
            return either(`${id} was applied with another input`, `${applied}, and ${ask.onlyFiles ? 'a task before it has since made anew the files or refs that it names' : 'its resolved input has changed since'}.`);
        case 'expectations':
            return either(`${id} was applied, but not checked`, `${applied}, and its expectations failed or were never evaluated.`);
        case 'restart':
            return either(`${id} is not safe to repeat`, `${applied}, and it is among the tasks to execute again.`);
        case 'teardown':
            return either(`${id} ran before what it follows ran again`, `${applied}, and a task that it needs has changed the outside since.`);
        case 'unknown-scope':
            return either(`${id} may have lived only on its runner`, `${applied}, and nothing says whether that outlasts the runner.`, 'scope: runner or scope: external on this task would settle it without you.');
        case 'withheld':
            if (ask.onlyExports)
                return either(`${id} is done, but what it set for later steps was not kept`, 'Later steps would go without what it writes to GITHUB_OUTPUT, GITHUB_ENV or GITHUB_PATH.', 'On a public repository, that is kept only with the input encryption-key. It is never kept if it holds a secret, or if the script was cut short.');
            if (ask.onlyCookies)
                return either(`${id} was applied, but its cookies were not kept`, `${applied}, and it set cookies that later requests would now go without.`, 'If it is safe to repeat, as a login is, idempotency: idempotent would settle it without you. So would cookies: false, if nothing needs them.');
            if (ask.onlyFiles)
                return either(`${id} was applied, but its work was not kept`, `${applied}, and no checkpoint holds what it made.`);
            return {
                title: `${id} was applied, but its output is not available`,
                explanation: `${applied}, and a later task reads a part of its output that was not kept, or was a secret. Only doing it once more gives that value.`,
                verbs: ['rerun'],
                hint: 'If it is safe to repeat, as a login is, idempotency: idempotent would settle it without you.',
            };
    }
}
function attemptName(situation, attempt) {
    return (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_1__/* .earlierRunOf */ .f7)(situation, attempt)?.runId ?? `Attempt ${attempt - (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_1__/* .endOfEarlierRuns */ .ry)(situation)}`;
}
const unsettledFindings = {
    holds: 'it holds, but no probe is on record that showed "not applied" before the task started.',
    not_applied: 'it shows "not applied", but a teardown may have run since.',
    nothing: 'it neither held nor matched notApplied.',
};
function doubtWording(taskId, doubt) {
    return {
        title: `${taskId} ${doubt?.cause === 'compensation' ? 'may have been undone' : 'may already have run'}`,
        explanation: `${doubt ? causeOf(doubt) : ''} Check whether it is in effect now.`,
        verbs: ['applied', 'not-applied'],
    };
}
function causeOf({ cause, effect, since, gaps }) {
    if (cause === 'compensation')
        return `It was applied, and attempt ${since} may have compensated it. If that undid it, it counts as not applied.`;
    if (cause === 'gap' || !effect) {
        const attempts = gaps.length > 1 ? `attempts ${gaps.join(', ')}` : `attempt ${since}`;
        return `No complete record of ${attempts} was found, and it could have started there.`;
    }
    const started = `Attempt ${effect.attempt} started ${effect.summary ?? effect.operation} at ${effect.time.slice(11, 19)} UTC`;
    if (cause === 'interrupted')
        return `${started} and the runner stopped before it ended.`;
    return `${started}, and it ended in a way that leaves the outcome open${effect.end?.message ? `: ${effect.end.message}` : ''}.`;
}
function hasOlderDigests({ run }, presence) {
    const then = presence.state !== 'absent' && run.attempts.find(({ attempt }) => attempt === presence.attempt);
    return then ? then.digestVersion !== _secrets_masker_js__WEBPACK_IMPORTED_MODULE_2__/* .DIGEST_VERSION */ .aL : false;
}


/***/ }),

/***/ 61947:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ lookAhead),
/* harmony export */   w: () => (/* binding */ recoveryStateOf)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _kernel_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22417);
/* harmony import */ var _recovery_changes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73066);
/* harmony import */ var _recovery_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23719);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1127);
/* harmony import */ var _look_ahead_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91387);
/* harmony import */ var _open_doubts_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70966);
/* harmony import */ var _task_end_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13393);










/** What an attempt tells the planner of itself. */
function recoveryStateOf(setup, ownGraph, live) {
    const { ledger, plan, facts, remote, sourceValues } = setup;
    const graph = sourceValues?.graph ?? ownGraph;
    const { run, spans } = historyFor(setup, graph) ?? { run: ledger.run, spans: [] };
    const subjects = new Map();
    const situation = {
        graph,
        run,
        get kinds() {
            return live().session.host.kinds;
        },
        attempt: run.attempts.at(-1)?.attempt ?? facts.attempt,
        newRunner: facts.newRunner,
        neighbours: setup.neighbours,
        earlierRuns: spans.slice(0, -1),
        compensates: setup.compensateOnly === true ||
            (0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_3__/* .plansIn */ .Q5)(plan).some(({ compensation }) => compensation.onFailure === 'automatic'),
        mayOutlastRunner(taskId) {
            const subject = subjects.get(taskId);
            const expected = subject ? (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_6__/* .outlivesRunner */ .qg)(subject) : live().foreseen?.has(taskId) === true;
            return expected || (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, taskId).effects.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .outlastsRunner */ .oI);
        },
        subjectOf: (taskId) => subjects.get(taskId) ?? atWorst(live().foreseen?.get(taskId)),
        hasFile: (digest) => remote?.hasFile(digest) ?? true,
    };
    return {
        situation,
        subjects,
        provisional: new Set(),
        rechecks: new Map(),
        failedGates: new Set(),
        doubts: new _open_doubts_js__WEBPACK_IMPORTED_MODULE_9__/* .OpenDoubts */ .q(),
    };
}
/** Most runs are their own history, and need no second fold. */
function historyFor({ ledger, relatives = [] }, graph) {
    if (relatives.length === 0 && !(0,_recovery_history_js__WEBPACK_IMPORTED_MODULE_5__/* .hasMovedChildren */ .h0)(ledger.run, graph))
        return undefined;
    const history = (0,_recovery_history_js__WEBPACK_IMPORTED_MODULE_5__/* .joinRuns */ .xH)(graph, [...relatives, ledger.events]);
    ledger.listen((event) => history.add(event));
    return history;
}
/** The names of files may come from outputs that do not exist yet. */
function atWorst(subject) {
    const { effect } = subject ?? {};
    return subject && effect?.reads
        ? { ...subject, effect: { ...effect, reads: { ...effect.reads, everything: true } } }
        : subject;
}
/** Gathers what the planner needs before the first task. Looking ahead takes time, so a first attempt skips it. */
async function lookAhead(live, wantsForesight = false) {
    const { situation, ledger } = live;
    if (!ledger.run.attempts.at(-1)?.inputDigests)
        noteInputs(live);
    if (wantsForesight || situation.attempt > 1)
        live.foreseen ??= await (0,_look_ahead_js__WEBPACK_IMPORTED_MODULE_7__/* .foreseePlan */ .Df)(live.session, live, ledger.run);
}
/** A run on one machine keeps its inputs, but its retry reads the environment anew. */
function noteInputs(live) {
    const { situation, ledger, remote, values } = live;
    if (!remote && !situation.graph.plan.env)
        return;
    const sources = (0,_recovery_changes_js__WEBPACK_IMPORTED_MODULE_4__/* .sourcesToNote */ .GU)(situation).get('') ?? [];
    const variables = sources.filter(({ isVariable }) => isVariable);
    const inputs = remote ? sources.filter(({ isVariable }) => !isVariable) : [];
    if (variables.length === 0 && inputs.length === 0)
        return;
    const readDigests = {
        ...(0,_task_end_js__WEBPACK_IMPORTED_MODULE_8__/* .readDigestsOf */ .F7)(live, inputs, (path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(values.roots.inputs, path)),
        ...(0,_task_end_js__WEBPACK_IMPORTED_MODULE_8__/* .readDigestsOf */ .F7)(live, variables, (path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(values.roots.env, path)),
    };
    ledger.record({ kind: 'inputs.noted', facts: { readDigests } });
}


/***/ }),

/***/ 34332:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ withServiceLogs),
/* harmony export */   Ut: () => (/* binding */ serviceFault),
/* harmony export */   Z_: () => (/* binding */ awaitServices),
/* harmony export */   pD: () => (/* binding */ goesWithServices)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76677);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77624);
/* harmony import */ var _kernel_services_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(19829);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1127);
/* harmony import */ var _approval_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48911);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73840);
/* harmony import */ var _mock_faults_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61774);










/** A connection breaks before the process behind it, and `npm` above that, are seen to have exited. */
const LATE_EXIT_SECONDS = 0.3;
/** Returns once the services that the task needs are up. The wait is no part of the task's own timeout. */
async function awaitServices(live, task, prepared) {
    const { context, step, input } = prepared;
    if (!step.effect && !step.agent)
        return;
    async function admit(effect) {
        (0,_gate_js__WEBPACK_IMPORTED_MODULE_7__/* .assertAllowed */ .Bs)(live, effect);
        if (live.plan.policy.approval !== 'always')
            return;
        const inputDigest = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(live.ledger.secrets.redactText(effect.summary));
        await (0,_approval_js__WEBPACK_IMPORTED_MODULE_6__/* .awaitApproval */ .U)(live, { task, effect, effectId: inputDigest, input: null, inputDigest });
    }
    const cleansUp = task.always === true || (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_5__/* .isCompensation */ .Jp)(live.situation, task.id);
    const needsAllWell = !cleansUp && !!step.effect && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .mutates */ .sf)(step.effect) && step.effect.scope !== 'runner';
    const standing = needsAllWell ? (0,_mock_faults_js__WEBPACK_IMPORTED_MODULE_8__/* .standingMockFault */ .H)(live, task.id) : undefined;
    if (standing)
        throw standing;
    const demand = { onlyItsOwn: task.always === true, needsAllWell, signal: live.controller.signal, admit };
    await live.session.host.startServices?.(context, input, demand);
}
/** Whether some of what such a task does is lost when the services stop. Even a read may cause calls to a mock. */
function goesWithServices(live, nature) {
    return [...(0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_9__/* .startedServices */ .qb)(live.context).values()].some(({ readyAtMs, isMock }) => readyAtMs !== undefined && (nature === 'runner' || (nature === 'observation' && isMock)));
}
/** Why a service would not start, or that it died, or what a mock could not answer. */
function serviceFault(live) {
    return ([...(0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_9__/* .startedServices */ .qb)(live.context).values()].find(({ fault }) => fault)?.fault ?? (0,_mock_faults_js__WEBPACK_IMPORTED_MODULE_8__/* .standingMockFault */ .H)(live));
}
/** Adds what the services logged since the task began, and names one that died meanwhile. */
async function withServiceLogs(live, error, sinceMs) {
    const all = [...(0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_9__/* .startedServices */ .qb)(live.context).values()];
    const services = all.filter(({ readyAtMs }) => readyAtMs !== undefined);
    const isTheirOwn = all.some(({ fault }) => fault === error);
    if (services.length === 0 || isTheirOwn || error.kind === 'cancelled')
        return error;
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(_kernel_services_js__WEBPACK_IMPORTED_MODULE_9__/* .LATE_OUTPUT_MS */ .gx);
    const { kind, message, details } = error;
    if (details.transient && kind === 'error')
        await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_4__/* .poll */ .w)(() => Promise.resolve(serviceFault(live)), Boolean, { withinSeconds: LATE_EXIT_SECONDS });
    const deaths = services.flatMap(({ fault }) => fault ?? []);
    const logs = services.flatMap((service) => {
        const text = service.loggedSince(Math.max(sinceMs, service.readyAtMs ?? 0));
        return text === '' ? [] : [[`${service.name} logged`, text]];
    });
    // Without a finding of its own, the task's line would no longer be shown.
    const own = details.findings?.length || deaths.length === 0 ? (details.findings ?? []) : [{ message }];
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I(kind, [message, ...deaths.map((death) => death.message)].join('; '), {
        ...details,
        findings: [...own, ...deaths.flatMap((death) => death.details.findings ?? [])],
        context: [...(details.context ?? []), ...logs],
    });
}


/***/ }),

/***/ 13393:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ readDigestsOf),
/* harmony export */   FL: () => (/* binding */ skipTask),
/* harmony export */   ZJ: () => (/* binding */ endTask),
/* harmony export */   cN: () => (/* binding */ failTask),
/* harmony export */   d$: () => (/* binding */ blockTask),
/* harmony export */   sk: () => (/* binding */ withSpans),
/* harmony export */   vf: () => (/* binding */ assertOutputSchema)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30880);
/* harmony import */ var _matching_subset_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21173);
/* harmony import */ var _recovery_changes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73066);
/* harmony import */ var _recovery_pins_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17859);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1127);
/* harmony import */ var _workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96011);
/* harmony import */ var _workflow_locate_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14351);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3183);
/* harmony import */ var _mock_faults_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(61774);
/* harmony import */ var _secret_output_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6048);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(82370);














const READ_DIGEST_LENGTH = 12;
/** Makes the product readable by later tasks, and records it. */
function endTask(live, task, facts, product = {}) {
    const { output, memory, failure, withheld = false } = product;
    const masked = output === undefined ? undefined : (0,_secret_output_js__WEBPACK_IMPORTED_MODULE_12__/* .maskNewOutput */ .Cy)(live, task, output);
    const subject = live.subjects.get(task.id);
    const hasSucceeded = (facts.state ?? 'succeeded') === 'succeeded';
    const pin = hasSucceeded ? (0,_recovery_pins_js__WEBPACK_IMPORTED_MODULE_6__/* .pinnedResultOf */ .bo)(live.situation, task, subject) : undefined;
    const read = hasSucceeded && live.remote && masked !== undefined && (0,_recovery_changes_js__WEBPACK_IMPORTED_MODULE_5__/* .sourcesToNote */ .GU)(live.situation).get(task.id);
    const given = (0,_secret_output_js__WEBPACK_IMPORTED_MODULE_12__/* .secretsGivenBy */ ._L)(live, task, output, masked);
    if (given.length > 0 && task.idempotency !== 'idempotent')
        live.secretGivers.add(task.id);
    live.values.set(task.id, pin ? (0,_values_js__WEBPACK_IMPORTED_MODULE_13__/* .pinnedTo */ .A_)(withKeptLists(live, pin, output), product) : product);
    live.ledger.record({
        kind: 'task.ended',
        task: task.id,
        facts: {
            state: 'succeeded',
            disposition: 'executed',
            nature: subject?.nature,
            inputDigest: subject?.inputDigest,
            expectationsDigest: subject?.expectationsDigest,
            unpredictable: product.unpredictable === true || undefined,
            pinned: pin && true,
            readDigests: read ? readDigestsOf(live, read, (path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(masked, path)) : undefined,
            lists: hasSucceeded ? listsIn(live, task, masked) : undefined,
            mockFailedAfter: (0,_mock_faults_js__WEBPACK_IMPORTED_MODULE_11__/* .suspectOf */ .Z)(live),
            ...facts,
        },
        values: {
            output: facts.outputOf === undefined ? masked : undefined,
            memory,
            failure,
            secretsDigest: withheld ? undefined : (0,_secret_output_js__WEBPACK_IMPORTED_MODULE_12__/* .secretsDigestOf */ .nm)(live.keySeed, given),
        },
    }, { withheld: withheld || masked !== output });
}
/** The lists in an output that a public checkpoint keeps. */
function listsIn({ remote, situation, ledger }, { id }, masked) {
    const lists = (remote?.withholds ? ((0,_recovery_changes_js__WEBPACK_IMPORTED_MODULE_5__/* .listsToKeep */ .sI)(situation).get(id) ?? []) : []).flatMap((path) => {
        const items = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(masked, path);
        const isKept = Array.isArray(items) && !(0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .isMasked */ .So)(ledger.secrets.redact(items));
        return isKept ? [[path.join('.'), items]] : [];
    });
    return lists.length > 0 ? Object.fromEntries(lists) : undefined;
}
/** Where only its lists were kept of a pinned output, the rest is as it is now. */
function withKeptLists({ situation }, pin, fresh) {
    const lists = pin.output === undefined ? (0,_recovery_changes_js__WEBPACK_IMPORTED_MODULE_5__/* .keptListsOf */ .jG)(situation, pin) : [];
    if (lists.length === 0)
        return pin;
    return { output: lists.reduce((output, { path, items }) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueAt */ .h7)(output, path, items), fresh) };
}
/** By name. They are public, so credentials are masked first. */
function readDigestsOf({ ledger }, sources, read) {
    const digestAt = (path) => (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(ledger.secrets.redact({ [path.at(-1) ?? '']: read(path) ?? null }));
    return Object.fromEntries(sources.map(({ name, path }) => [name, digestAt(path).slice(0, READ_DIGEST_LENGTH)]));
}
/** The task waits for an answer. */
function blockTask(live, task, reason) {
    if (task.failure === 'stop')
        live.doubts.isBlocked = true;
    endTask(live, task, { state: 'blocked', reason });
}
function skipTask(live, task, reason, output) {
    endTask(live, task, { state: 'skipped', reason }, { output });
}
/** `origin` is where the findings' paths start. `heldEarlier` stands in for a gate that has done its job. */
async function failTask(live, task, error, origin, heldEarlier) {
    const failure = await withSpans(live, onRequestLine(error.toFailure(), task, origin), task.origin, origin);
    const cancelled = error.kind === 'cancelled';
    // A denial, a rejection or an exhausted budget never shows as success.
    const isOrdinary = ['assertion', 'error', 'timeout', 'provider'].includes(error.kind);
    const held = isOrdinary && task.failure !== 'warn' ? heldEarlier?.() : undefined;
    const tolerated = isOrdinary && (task.failure === 'warn' || held !== undefined);
    if (held && !task.precondition)
        live.failedGates.add(task.id);
    if (held?.provisional)
        live.provisional.add(task.id);
    if (!tolerated)
        live.hasFailed = true;
    const subject = live.subjects.get(task.id);
    const failedOutput = held ? undefined : outputLeftBy(task, error);
    const masked = failedOutput === undefined ? undefined : (0,_secret_output_js__WEBPACK_IMPORTED_MODULE_12__/* .maskNewOutput */ .Cy)(live, task, failedOutput);
    live.values.set(task.id, held ? { output: held.output, withheld: held.withheld } : { failedOutput });
    live.ledger.record({
        kind: 'task.ended',
        task: task.id,
        facts: {
            state: cancelled ? 'cancelled' : 'failed',
            disposition: 'executed',
            nature: subject?.nature,
            inputDigest: subject?.inputDigest,
            failureKind: error.kind,
            tolerated: tolerated || undefined,
            heldIn: held && Math.max(0, held.attempt - (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_7__/* .endOfEarlierRuns */ .ry)(live.situation)),
        },
        values: { failure, output: masked },
    }, { withheld: masked !== failedOutput });
    if ((0,_failures_js__WEBPACK_IMPORTED_MODULE_10__/* .stopsTheRun */ .Ek)(live.ledger.run, task))
        live.stopped = true;
}
/** What is about the whole request, or its method or target, belongs on the `http:` line, and not on `with`. */
function onRequestLine(failure, { work }, parts) {
    const origin = work.type === 'call' && work.call.origin === parts ? work.call.requestLine : undefined;
    if (!origin)
        return failure;
    const findings = failure.findings.map((finding) => {
        const [key = 'url'] = finding.at ?? [];
        const isOnLine = !finding.origin && (key === 'method' || key === 'url' || key === 'path');
        return isOnLine ? { ...finding, origin, at: [] } : finding;
    });
    return { ...failure, findings };
}
/** An expectation that failed leaves what it judged, so that a teardown can read an id from it. */
function outputLeftBy(task, { kind, details: { output, failedOutput } }) {
    if (kind !== 'assertion' || output === undefined || (0,_secret_output_js__WEBPACK_IMPORTED_MODULE_12__/* .missingSecret */ .bk)(task, output))
        return failedOutput;
    return failedOutput === undefined ? output : (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_4__/* .merged */ .Zu)(failedOutput, output);
}
/** `expect` is a map of entries, or a list of such maps. */
function entryAt({ path }, at = []) {
    return path.at(-1) === 'expect' ? at.slice(0, typeof at[0] === 'number' ? 2 : 1).join(' ') : undefined;
}
async function withSpans({ plan }, failure, whole, parts) {
    const findings = [];
    for (const { origin = parts, ...finding } of failure.findings)
        findings.push({
            ...finding,
            entry: entryAt(origin, finding.at),
            span: finding.span ?? (await (0,_workflow_locate_js__WEBPACK_IMPORTED_MODULE_9__/* .locate */ .x)(plan.sources, origin, finding.at)),
        });
    const { kind, message, context, hint } = failure;
    return { kind, message, findings, context, hint, span: await (0,_workflow_locate_js__WEBPACK_IMPORTED_MODULE_9__/* .locate */ .x)(plan.sources, whole) };
}
async function assertOutputSchema({ outputSchema }, output) {
    const violations = outputSchema ? await (0,_workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .schemaViolations */ .K3)(outputSchema, output) : [];
    if (violations.length > 0)
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', `the output does not match its schema: ${violations.join('; ')}`);
}


/***/ }),

/***/ 38087:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ frameOf)
});

// EXTERNAL MODULE: ./src/recovery/observations.ts
var observations = __webpack_require__(14064);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/recovery/graph.ts
var recovery_graph = __webpack_require__(55591);
// EXTERNAL MODULE: ./src/recovery/steps.ts
var steps = __webpack_require__(44556);
;// CONCATENATED MODULE: ./src/engine/window.ts



function windowStartMs(live, task) {
    const { run } = live.ledger;
    const runStart = live.facts.newRunner ? run.attempts.at(-1)?.time : undefined;
    return Date.parse(openingStart(live, task) ?? runStart ?? run.created.time);
}
function windowPredatesAttempt(live, task) {
    const start = openingStart(live, task);
    return start !== undefined && start < (live.ledger.run.attempts.at(-1)?.time ?? '');
}
/** When the task started that opens the window, if one does. */
function openingStart(live, task) {
    const ofStep = task.follows ? startsBeforeStep(live, task) : [];
    const starts = ofStep.length > 0 ? ofStep : mutationStarts(live.ledger.run, live.graph.ancestorsOf(task));
    return starts.sort()[0];
}
/** Of the steps that its `needs` names, or else of the latest earlier step that changed something. */
function startsBeforeStep({ graph, ledger: { run } }, task) {
    const isSibling = ({ step, file }) => step === true && file === task.file;
    // A list or a sub-workflow is one step, and its first tasks are those that follow others.
    const tasksOf = (step) => [
        step,
        ...(0,recovery_graph/* reachable */.Gq)(step, (next) => (next.follows ? [] : graph.needsOf(next))),
    ];
    const named = (0,steps/* namedNeedsOf */.eZ)(graph, task).filter(isSibling);
    if (named.length > 0)
        return named.flatMap(tasksOf).flatMap((each) => startOf(run, each) ?? []);
    const isWholeStep = (each) => isSibling(each) && !each.expansion;
    for (const step of graph.ancestorsOf(task).filter(isWholeStep).reverse()) {
        const starts = mutationStarts(run, tasksOf(step));
        if (starts.length > 0)
            return starts;
    }
    return [];
}
function mutationStarts(run, tasks) {
    return tasks.flatMap((task) => {
        const { current, effects } = (0,kernel_run/* historyOf */.om)(run, task.id);
        if (!current || current.nature === 'pure' || current.nature === 'observation')
            return [];
        const mutated = current.disposition === 'reused' ||
            effects.some(({ effectClass, attempt }) => effectClass !== 'observe' && attempt === current.attempt);
        return (mutated ? startOf(run, task) : undefined) ?? [];
    });
}
function startOf(run, { id }) {
    const { current } = (0,kernel_run/* historyOf */.om)(run, id);
    // A mutation that was settled without a record of its start happened after the run was created.
    return current?.disposition === 'reused'
        ? (current.reusedFrom?.startedAt ?? run.created.time)
        : current?.startedAt;
}

;// CONCATENATED MODULE: ./src/engine/task-frame.ts


function frameOf(live, task) {
    const { session, ledger, values, situation } = live;
    const frame = {
        task,
        run: live.context,
        lookup: (0,observations/* judgesAfresh */.K2)(situation, task)
            ? values.freshLookupFor(task, (taskId) => situation.graph.find(taskId)?.precondition === true)
            : values.lookupFor(task, (taskId) => (frame.maskedSource = taskId)),
        failures: values.failures,
        dry: live.preview,
        writes: {},
        services: {
            diff: session.diff ?? false,
            memory: {
                get: (key) => values.memoryFor(task.id, key),
                set(key, value) {
                    if (task.memoryWrites && !task.memoryWrites.includes(key)) {
                        throw new Error(`the key ${key} is not among this task's memoryWrites`);
                    }
                    frame.writes = { ...frame.writes, [key]: value };
                },
            },
            windowStartMs: () => windowStartMs(live, task),
            windowPredatesAttempt: () => windowPredatesAttempt(live, task),
            isOnNewRunner: situation.newRunner,
            log(text, stream) {
                // What `secrets:` names is not known until the process has ended.
                if (task.secrets)
                    return undefined;
                return session.log?.(situation.graph.nameOf(task.id), ledger.secrets.redactText(text), stream);
            },
        },
    };
    return frame;
}


/***/ }),

/***/ 11462:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ recheckObservations),
  q: () => (/* binding */ runTask)
});

// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var kernel_failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/lists.ts
var lists = __webpack_require__(95212);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/recovery/cookies.ts
var cookies = __webpack_require__(37508);
// EXTERNAL MODULE: ./src/recovery/observations.ts
var observations = __webpack_require__(14064);
// EXTERNAL MODULE: ./src/recovery/relatives.ts
var relatives = __webpack_require__(13054);
// EXTERNAL MODULE: ./src/recovery/services.ts
var services = __webpack_require__(54451);
// EXTERNAL MODULE: ./src/recovery/situation.ts
var recovery_situation = __webpack_require__(1127);
// EXTERNAL MODULE: ./src/recovery/usable.ts
var usable = __webpack_require__(28923);
// EXTERNAL MODULE: ./src/engine/approval.ts
var approval = __webpack_require__(48911);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/recovery/concern.ts
var recovery_concern = __webpack_require__(42235);
// EXTERNAL MODULE: ./src/recovery/conditions.ts
var conditions = __webpack_require__(53409);
// EXTERNAL MODULE: ./src/recovery/planner.ts + 2 modules
var planner = __webpack_require__(76527);
// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/recovery/standing.ts + 1 modules
var standing = __webpack_require__(1915);
// EXTERNAL MODULE: ./src/engine/look-ahead.ts
var look_ahead = __webpack_require__(91387);
// EXTERNAL MODULE: ./src/engine/questions.ts
var questions = __webpack_require__(83291);
// EXTERNAL MODULE: ./src/workflow/booleans.ts
var booleans = __webpack_require__(61120);
;// CONCATENATED MODULE: ./src/engine/structure.ts





/** The output of a task that the compiler made, or of a router. None of them has an effect. */
function computeStructure(work, values, lookup, plan) {
    switch (work.type) {
        case 'router': {
            const selected = (0,render/* render */.XX)(work.select, lookup);
            const match = work.cases.find(({ equals }) => (0,json/* jsonEqual */.Zm)(equals, selected));
            return { selected, matched: match !== undefined, destinations: match?.tasks ?? work.default };
        }
        case 'aggregate':
            return {
                items: itemsOf(work.children.filter((id) => !isStandIn(values, id)), values),
            };
        case 'loop_aggregate': {
            const items = itemsOf(work.children, values);
            if (items.at(-1)?.state === 'succeeded' && (0,render/* holds */.v9)(work.condition.expression, lookup)) {
                throw new kernel_failure/* TaskError */.I('error', `${work.condition.source} still holds after ${items.length} iterations`, {
                    hint: 'Raise loop.maxIterations.',
                });
            }
            return { iterations: items.filter(({ state }) => state !== 'skipped').length, items };
        }
        case 'subworkflow_input': {
            const defaults = (0,json/* valueAt */.fK)(plan.subworkflowDefaults, [work.name]);
            const fitted = (0,booleans/* fitBooleans */.F)(defaults, (0,render/* render */.XX)(work.input, lookup), 'inputs');
            if (fitted.misfits.length === 0)
                return fitted.values;
            throw new kernel_failure/* TaskError */.I('error', fitted.misfits.map(({ message }) => message).join('; '));
        }
        case 'subworkflow_aggregate':
        case 'file_boundary':
            return (0,render/* render */.XX)(work.outputs, lookup);
        case 'file_fault':
            return null;
    }
}
function itemsOf(children, values) {
    return children.map((taskId, index) => {
        const { state, error } = values.stateOf(taskId);
        const { output, failedOutput } = values.productOf(taskId) ?? {};
        return { index, taskId, state, output: output ?? failedOutput ?? null, error };
    });
}
/** The pattern of a list that was never read is no child. */
function isStandIn({ graph }, taskId) {
    const task = graph.find(taskId);
    return task !== undefined && (0,lists/* isPattern */.Pt)(task);
}

// EXTERNAL MODULE: ./src/engine/task-end.ts
var task_end = __webpack_require__(13393);
// EXTERNAL MODULE: ./src/engine/values.ts
var engine_values = __webpack_require__(82370);
;// CONCATENATED MODULE: ./src/engine/conditions.ts











/** Whether a task's routers and its `when` let it start. If they do not, the task is ended here. */
function passesConditions(live, task) {
    if (!task.when && !task.routeGuards)
        return true;
    let skip;
    const ruling = (0,conditions/* planCondition */.$y)(live.situation, task, (each) => each === task ? !(skip = skipOf(live, task)) : wouldStart(live, each));
    if (ruling.action === 'skip')
        (0,task_end/* skipTask */.FL)(live, task, skip?.reason ?? conditions/* skipReasons */.dh.condition, skip);
    if (ruling.action === 'ask') {
        (0,questions/* askAbout */.D2)(live, task, ruling.concern, ['proceed', 'skip']);
        (0,task_end/* blockTask */.d$)(live, task, ruling.concern.reason);
    }
    if (ruling.action === 'settle') {
        for (const doubted of ruling.doubted.flatMap((id) => live.graph.find(id) ?? [])) {
            const { presence } = (0,standing/* standingOf */.Y)(live.situation, doubted);
            // No probe has run, and none could tell how the condition came out.
            const unprobed = { ...doubted, reconcile: undefined };
            const question = (0,questions/* questionOf */.YH)(live, unprobed, { action: 'ask', reason: 'doubt' }, presence);
            const hint = `A condition would now skip it. With state-url, no attempt's record is ever lost.`;
            live.questions.set(doubted.id, { ...question, values: question.values && { ...question.values, hint } });
        }
        (0,task_end/* blockTask */.d$)(live, task, 'doubt');
    }
    return ruling.action === 'start';
}
function skipOf(live, task) {
    return routeSkip(live, task) ?? conditionSkip(live, task);
}
/** For a task that has not been reached, whose condition may read what no task has given yet. */
function wouldStart(live, task) {
    if (task.routeGuards?.some((router) => !live.values.productOf(router)))
        return undefined;
    try {
        return !skipOf(live, task);
    }
    catch (error) {
        (0,look_ahead/* unforeseeable */.H4)(error);
        return undefined;
    }
}
/** Whether they would let it start on what tasks gave in this attempt, had nothing been pinned. */
function holdsAfresh({ values, graph, plan }, task) {
    const isRouted = (id) => {
        const router = graph.find(id);
        if (router?.work.type !== 'router')
            return true;
        return isAmong(task, computeStructure(router.work, values, values.freshLookupFor(router), plan));
    };
    try {
        const isChosen = task.routeGuards?.every(isRouted) ?? true;
        return isChosen && (!task.when || (0,render/* holds */.v9)(task.when.expression, values.freshLookupFor(task)));
    }
    catch (error) {
        if (error instanceof kernel_failure/* TaskError */.I)
            return false;
        throw error;
    }
}
function isAmong({ id }, routed) {
    const destinations = (0,json/* valueAt */.fK)(routed, ['destinations']);
    return Array.isArray(destinations) && destinations.includes(id);
}
function routeSkip({ values }, task) {
    for (const router of task.routeGuards ?? []) {
        const { output, unpredictable } = values.productOf(router) ?? {};
        if (unpredictable)
            throw new engine_values/* Unpredictable */.lJ();
        if (isAmong(task, output))
            continue;
        const field = (name) => (0,json/* valueAt */.fK)(output, [name]) ?? null;
        return {
            reason: conditions/* skipReasons */.dh.route,
            route: { router, selected: field('selected'), matched: field('matched') },
        };
    }
    return undefined;
}
function conditionSkip({ values, ledger }, task) {
    const lookup = values.lookupFor(task);
    if (!task.when || (0,render/* holds */.v9)(task.when.expression, lookup))
        return undefined;
    const contextDigest = (0,digest/* digestOf */.ol)(ledger.secrets.redact((0,render/* pathsOf */.wG)(task.when.expression).map((path) => lookup(path) ?? null)));
    return {
        reason: conditions/* skipReasons */.dh.condition,
        condition: { expression: task.when.source, contextDigest, result: false },
    };
}

// EXTERNAL MODULE: ./src/engine/effect-site.ts + 2 modules
var effect_site = __webpack_require__(47281);
// EXTERNAL MODULE: ./src/engine/gate.ts + 2 modules
var gate = __webpack_require__(73840);
// EXTERNAL MODULE: ./src/engine/preparation.ts
var preparation = __webpack_require__(15459);
;// CONCATENATED MODULE: ./src/engine/preview.ts




const notExecuted = { status: 'requires_execution', changed: false };
/** `run --check`: what can be known without changing or sending anything. */
async function previewCall(live, frame, { step }) {
    const { task } = frame;
    if (step.effect)
        (0,gate/* assertAllowed */.Bs)(live, step.effect);
    const isPure = live.subjects.get(task.id)?.nature === 'pure';
    if (!step.preview && !isPure) {
        endUnpredictable(live, task);
        return;
    }
    const output = step.preview
        ? await step.preview()
        : await (0,gate/* perform */.y9)(new effect_site/* EffectSite */.N(live, task, 1, live.controller.signal), step, 'own');
    (0,task_end/* endTask */.ZJ)(live, task, {}, { output, memory: frame.writes, unpredictable: preview_isStandIn(output) });
}
function endUnpredictable(live, task) {
    (0,task_end/* endTask */.ZJ)(live, task, {}, { output: notExecuted, unpredictable: true });
}
function preview_isStandIn(output) {
    return (0,json/* valueAt */.fK)(output, ['status']) === notExecuted.status;
}

// EXTERNAL MODULE: ./src/engine/probe.ts
var probe = __webpack_require__(92424);
// EXTERNAL MODULE: ./src/engine/produced-files.ts + 3 modules
var produced_files = __webpack_require__(31835);
// EXTERNAL MODULE: ./src/engine/services.ts
var engine_services = __webpack_require__(34332);
// EXTERNAL MODULE: ./src/engine/task-frame.ts + 1 modules
var task_frame = __webpack_require__(38087);
// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/recovery/steps.ts
var steps = __webpack_require__(44556);
// EXTERNAL MODULE: ./src/workflow/tasks/steps.ts
var tasks_steps = __webpack_require__(70503);
;// CONCATENATED MODULE: ./src/engine/unnamed-steps.ts
// A step without an id is known by its place. An edit could put another mutation there, which a re-run would reuse.






function assertNamed(task, subject) {
    if (!task.unnamed || !subject || !(0,recovery_situation/* outlivesRunner */.qg)(subject))
        return;
    throw new kernel_failure/* TaskError */.I('error', tasks_steps/* NEEDS_ID */.gG, { hint: tasks_steps/* NEEDS_ID_HINT */.qZ, outcome: 'not_applied' });
}
/** Fails a step that lacks an id, and is true of the others of its file, so that such a file sends nothing. */
async function isHeldForUnnamed(live, task) {
    const { mutations, files } = await unnamedMutations(live.whole ?? live);
    assertNamed(task, mutations.get(task.id));
    return files.has(task.file);
}
/** A step that a condition may skip, or whose address another step gives, is found out when it is reached. */
const unnamedMutations = (0,memo/* perObject */.F)(async ({ session, plan, place, inputs, github, graph }) => {
    const tasks = plan.tasks.filter((task) => task.unnamed && !(0,steps/* optionalSteps */.us)(graph).has(task));
    const mutations = await (0,look_ahead/* foreseePlan */.Df)(session, { plan: { ...plan, tasks }, place, inputs, github });
    return { mutations, files: new Set(tasks.filter(({ id }) => mutations.get(id)).map(({ file }) => file)) };
});

// EXTERNAL MODULE: ./src/engine/workspace-record.ts
var workspace_record = __webpack_require__(64977);
;// CONCATENATED MODULE: ./src/engine/call-task.ts























const LONGEST_RETRY_AFTER_MS = 60_000;
/** Takes one call to its end, doing at each turn what the planner says. A failure is thrown. */
async function runCall(live, task, call, holdBack) {
    const frame = (0,task_frame/* frameOf */.D)(live, task);
    const prepared = await (0,preparation/* prepareCall */.mK)(frame, call, (0,preparation/* renderInput */.h7)(frame, call));
    const subject = (0,preparation/* subjectOf */.et)(frame, call, prepared);
    assertNamed(task, subject);
    live.subjects.set(task.id, subject);
    if (live.preview)
        return previewCall(live, frame, prepared);
    let failure;
    let probed;
    for (let tries = 0;;) {
        const ruling = (0,planner/* planTask */.P)(live.situation, task, subject);
        const { standing } = ruling;
        if (ruling.action === 'probe') {
            if (standing.presence.state === 'doubt' && task.failure === 'stop')
                live.doubts.open(task.id);
            await (0,engine_services/* awaitServices */.Z_)(live, task, prepared);
            const site = new effect_site/* EffectSite */.N(live, task, tries, signalFor(live, task), standing);
            probed = await (0,probe/* observe */.l)(site, frame, prepared.step, subject.inputDigest);
        }
        else if (ruling.action === 'reuse') {
            if (failure && probed === undefined)
                throw failure;
            return reuse(live, frame, subject, ruling, standing, probed);
        }
        else if (ruling.action === 'ask') {
            // Without a probe, report the failure now. The end of the attempt adds the question that a re-run would ask.
            if (failure && !((0,recovery_situation/* hasProbe */.jc)(task, subject) && standing.presence.state === 'doubt'))
                throw failure;
            if (!live.remote && ruling.reason === 'expectations')
                rethrowRecordedFailure(standing);
            live.questions.set(task.id, (0,questions/* questionOf */.YH)(live, task, ruling, standing.presence));
            (0,task_end/* blockTask */.d$)(live, task, ruling.reason);
            return;
        }
        else {
            if (failure)
                await waitToRetry(live, task, subject, failure, tries);
            live.doubts.close(task.id);
            if (!failure && !(await mayStart(live, task, subject, standing, holdBack)))
                return;
            await (0,engine_services/* awaitServices */.Z_)(live, task, prepared);
            const site = new effect_site/* EffectSite */.N(live, task, ++tries, signalFor(live, task), standing);
            failure = await execute(site, frame, prepared, subject, ruling.reason);
            if (!failure)
                return;
            if (live.controller.signal.aborted || !couldGoOn(failure))
                throw failure;
        }
    }
}
/** The last checks before a task's first try. A task that may not start is ended here. */
async function mayStart(live, task, subject, standing, holdBack) {
    const obstacle = await holdBack(subject);
    if (obstacle !== undefined) {
        (0,task_end/* skipTask */.FL)(live, task, obstacle);
        return false;
    }
    await (0,probe/* awaitOrphan */.N)(live, task, signalFor(live, task));
    const { situation, failedGates, secretGivers } = live;
    const survey = await (0,workspace_record/* arriveAt */.Hi)(live, task, subject, standing, 'before');
    const evidence = { survey, failedGates, secretGivers, holdsAfresh: () => holdsAfresh(live, task) };
    const concern = (0,planner/* concernOver */.p)(situation, task, subject, standing, evidence);
    if (!concern)
        return true;
    if ((0,recovery_concern/* answerTo */.oy)(situation, task, concern) === 'skip') {
        (0,task_end/* skipTask */.FL)(live, task, conditions/* skipReasons */.dh.condition);
        return false;
    }
    const verbs = concern.reason === 'condition' ? ['proceed', 'skip'] : ['proceed'];
    (0,questions/* askAbout */.D2)(live, task, concern, standing.presence.state === 'doubt' ? ['proceed', 'applied'] : verbs);
    (0,task_end/* blockTask */.d$)(live, task, concern.reason);
    return false;
}
/** Returns the failure of the work itself. What goes wrong after it has succeeded is thrown. */
async function execute(site, frame, { step, input, kind }, subject, reason) {
    const { live, task } = site;
    const { nature, inputDigest } = subject;
    if (frame.maskedSource !== undefined && nature !== 'pure') {
        throw new kernel_failure/* TaskError */.I('error', `it reads a part of ${frame.maskedSource}'s output that was a secret, and was not kept`);
    }
    if (task.approval === 'always' && !step.effect) {
        const effect = { ...kernel_effect/* pureTraits */.SX, operation: kind.kind, summary: `start ${task.id}` };
        await (0,approval/* awaitApproval */.U)(live, { task, effect, effectId: inputDigest, input, inputDigest });
    }
    if (step.effect || step.agent) {
        live.ledger.record({
            kind: 'task.started',
            task: task.id,
            facts: {
                try: site.tryNumber,
                nature,
                inputDigest,
                ...((0,engine_services/* goesWithServices */.pD)(live, nature) && { besideService: true }),
            },
        });
    }
    if (step.agent)
        await startAgent(site);
    let output;
    try {
        output = await (0,gate/* perform */.y9)(site, step, 'own');
    }
    catch (error) {
        if (error instanceof gate/* Unsettled */.ht)
            return error.failure;
        if (error instanceof kernel_failure/* TaskError */.I)
            return site.signal.aborted && !step.effect ? kernel_failure/* TaskError */.I.from(site.signal.reason) : error;
        throw error;
    }
    finally {
        await (0,workspace_record/* leave */.qG)(live, task, subject);
    }
    await (0,task_end/* assertOutputSchema */.vf)(task, output);
    const produced = task.produces ? await (0,produced_files/* captureFiles */.wf)(live, (0,render/* render */.XX)(task.produces, frame.lookup)) : [];
    const files = [...new Map([...site.files, ...produced].map((file) => [file.path, file])).values()];
    const memory = Object.keys(frame.writes).length > 0 ? frame.writes : undefined;
    const facts = {
        reason,
        outputOf: site.outputOf,
        usage: (0,produced_files/* usageOfFiles */.WI)(produced),
        files: files.length > 0 ? files : undefined,
    };
    (0,task_end/* endTask */.ZJ)(live, task, facts, { output, memory, withheld: frame.maskedSource !== undefined });
    return undefined;
}
async function startAgent({ live, task, standing }) {
    const presence = standing?.presence;
    const effect = presence?.state === 'applied' && presence.proof === 'person' ? presence.effect : undefined;
    // The agent's replay finds the answer here, beside the call that it is about.
    if (effect?.reconciliations.length === 0 && live.ledger.run.effects.has(effect.effectId)) {
        const actor = live.ledger.run.answers.findLast(({ taskId }) => taskId === task.id)?.actor ?? 'unknown';
        live.ledger.record({
            kind: 'effect.reconciled',
            task: task.id,
            facts: {
                reconciliationId: (0,digest/* newId */.Si)('reconciliation'),
                effectId: effect.effectId,
                status: 'applied',
                actor,
            },
            values: { reason: 'answered as applied', evidence: null },
        });
    }
    await live.remote?.checkpoint();
}
async function reuse(live, frame, subject, ruling, standing, probed) {
    const { task } = frame;
    const { situation } = live;
    const { presence } = standing;
    const { reason, attempt, startedAt, withheld, provisional } = ruling;
    const isOwnResult = presence.state !== 'applied' || presence.proof === 'result';
    if (isOwnResult && !withheld && ruling.output !== undefined)
        await (0,task_end/* assertOutputSchema */.vf)(task, ruling.output);
    if (provisional)
        live.provisional.add(task.id);
    const isNew = attempt === situation.attempt;
    const madeHere = task.produces && !ruling.files && (isNew || !live.facts.newRunner);
    const files = madeHere && task.produces ? await (0,produced_files/* captureFiles */.wf)(live, (0,render/* render */.XX)(task.produces, frame.lookup)) : ruling.files;
    if (live.facts.newRunner && !madeHere)
        await (0,produced_files/* restoreFiles */.Ce)(live.context, files ?? []);
    if (!isNew)
        await (0,workspace_record/* arriveAt */.Hi)(live, task, subject, standing, 'reused');
    const product = probed === undefined ? { output: ruling.output, withheld } : { output: probed };
    const runId = (0,recovery_situation/* earlierRunOf */.f7)(situation, attempt)?.runId;
    const place = runId === undefined ? { attempt: attempt - (0,recovery_situation/* endOfEarlierRuns */.ry)(situation) } : { runId };
    const origin = isNew ? {} : { disposition: 'reused', reusedFrom: { ...place, startedAt } };
    (0,task_end/* endTask */.ZJ)(live, task, { ...origin, reason, files, usage: madeHere ? (0,produced_files/* usageOfFiles */.WI)(files) : undefined }, product);
}
/** The process died between the effect's failure and the task's, and the resumed run owes the same verdict. */
function rethrowRecordedFailure({ presence }) {
    const end = presence.state === 'applied' && presence.proof === 'result' ? presence.effect?.end : undefined;
    if (end?.failureKind)
        throw new kernel_failure/* TaskError */.I(end.failureKind, end.message ?? 'its expectations failed');
}
function couldGoOn({ kind }) {
    return kind !== 'policy' && kind !== 'budget' && kind !== 'rejected';
}
/** The planner has said that another try is safe. */
async function waitToRetry(live, { retry }, { effect }, failure, tries) {
    const { transient, reconnects, outcome, retryAfterMs = 0 } = failure.details;
    const isHarmless = effect !== undefined && (0,kernel_effect/* safeToRepeat */._r)(effect);
    const leastTries = reconnects && (outcome === 'not_applied' || isHarmless) ? 2 : 1;
    // Any other work that timed out may still land, whatever a probe has just seen.
    const mayPass = transient === true || (failure.kind === 'timeout' && isHarmless);
    if (!mayPass || tries >= Math.max(retry.maxAttempts, leastTries))
        throw failure;
    const delayMs = Math.max(retry.backoffMs, Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS));
    await (0,promises_.setTimeout)(delayMs, undefined, { signal: live.controller.signal });
}
function signalFor({ controller }, { timeoutSeconds }) {
    if (timeoutSeconds === undefined)
        return controller.signal;
    const timeout = new AbortController();
    const reason = new kernel_failure/* TaskError */.I('timeout', `it did not end within its timeoutSeconds of ${timeoutSeconds}`);
    setTimeout(() => timeout.abort(reason), timeoutSeconds * 1000).unref();
    return AbortSignal.any([controller.signal, timeout.signal]);
}

// EXTERNAL MODULE: ./src/engine/compensation-order.ts
var compensation_order = __webpack_require__(46279);
// EXTERNAL MODULE: ./src/engine/failures.ts
var failures = __webpack_require__(3183);
// EXTERNAL MODULE: ./src/kernel/suite.ts
var suite = __webpack_require__(22417);
// EXTERNAL MODULE: ./src/workflow/tasks/task-templates.ts
var task_templates = __webpack_require__(28889);
;// CONCATENATED MODULE: ./src/engine/failures-so-far.ts



function readsFailures({ plan }, task) {
    if (!task.always && !(0,suite/* isNamedAs */.Wr)('teardown', plan.file))
        return false;
    return (0,task_templates/* templatesOf */.r)(task).some((node) => (0,render/* pathsOf */.wG)(node).some(([root]) => root === 'run'));
}
/**
 * Fixes what `run.failures` is for a task that is about to start: the failures of its own file, and of the files
 * that it comes after. Any other file may or may not have run by then.
 */
async function noteFailures(live, task) {
    const { session, ledger, plan, graph, values } = live;
    const others = [...plan.tasks, ...graph.ancestorsOf(task)].filter(({ id }) => id !== task.id);
    const { text, fingerprint } = await session.describeFailures(ledger.run, new Set(others.map(({ id }) => id)));
    // A secret may have become known since the failure was recorded.
    values.failures.set(task.id, { text: ledger.secrets.redactText(text), fingerprint });
}

;// CONCATENATED MODULE: ./src/recovery/passed-files.ts
// The re-run of a red attempt of many files leaves out those that passed.



/** The earlier result that stands for this task, if its whole file is left out. */
function passedResultOf(situation, { id }) {
    return passedIn(situation).get(id);
}
const passedIn = (0,memo/* perObject */.F)((situation) => {
    const { run, graph, newRunner } = situation;
    const [earlier, now] = [run.attempts.at(-2), run.attempts.at(-1)];
    const results = new Map();
    // Whoever runs a green job again wants to see it run.
    if (!newRunner || !earlier || earlier.end?.verdict === 'succeeded')
        return results;
    // A file that passed may be what killed the service, or left what the teardown found.
    if (earlier.end?.serviceFailed || hasTeardownFailed(situation, earlier.attempt))
        return results;
    const askedAgain = new Set(run.answers.flatMap(({ verb, taskId, through }) => through >= earlier.attempt && (verb === 'rerun' || verb === 'start-over') ? [taskId] : []));
    if (askedAgain.has(undefined))
        return results;
    for (const [name, file] of (0,suite/* filesOf */.R8)(graph.plan)) {
        const digest = now?.fileDigests?.[name];
        if (file.role || digest === undefined || digest !== earlier.fileDigests?.[name])
            continue;
        if (file.plan.tasks.some(({ id }) => askedAgain.has(id)))
            continue;
        for (const result of passOf(situation, file, earlier.attempt))
            results.set(result.taskId, result);
    }
    return results;
});
function hasTeardownFailed({ run, graph }, attempt) {
    return [...(0,suite/* filesOf */.R8)(graph.plan).values()]
        .flatMap(({ role, plan }) => (role === 'teardown' ? plan.tasks : []))
        .flatMap(({ id }) => (0,kernel_run/* historyOf */.om)(run, id).results)
        .some((result) => result.attempt === attempt && result.state === 'failed' && !result.tolerated);
}
/** The result of each of the file's tasks in that attempt, or none unless together they are a pass to count on. */
function passOf({ run }, { plan, requires }, attempt) {
    const resultOf = (id) => (0,kernel_run/* historyOf */.om)(run, id).results.findLast((each) => each.attempt === attempt);
    if (requires !== undefined && resultOf(requires)?.state !== 'succeeded')
        return [];
    const results = [];
    for (const { id, work, produces } of plan.tasks) {
        const result = resultOf(id);
        if (result?.state !== 'succeeded' && result?.state !== 'skipped')
            return [];
        const leftMachine = (0,kernel_run/* historyOf */.om)(run, id).effects.some(({ scope }) => scope !== 'runner');
        // Later steps of the job may want what the file gives, and a public checkpoint keeps none of it.
        const givesMore = produces !== undefined || (work.type === 'file_boundary' && result.withheld);
        if (leftMachine || givesMore)
            return [];
        results.push(result);
    }
    return results;
}

;// CONCATENATED MODULE: ./src/engine/file-tasks.ts






const SETUP_FAILED = 'the set-up did not succeed';
/** Ends the task if its file cannot run, or need not. Returns whether it did. */
function endsWithItsFile(live, task) {
    if (!live.whole)
        return false;
    const { work } = task;
    const { requires } = (0,suite/* filesOf */.R8)(live.whole.plan).get(live.plan.file) ?? {};
    if (work.type === 'file_fault' && work.failure) {
        live.hasFailed = true;
        const { failure } = work;
        (0,task_end/* endTask */.ZJ)(live, task, { state: 'failed', failureKind: failure.kind }, { failure });
        return true;
    }
    const hasNoSetup = requires !== undefined && (0,kernel_run/* historyOf */.om)(live.ledger.run, requires).state !== 'succeeded';
    const reason = hasNoSetup || work.type === 'file_fault' ? SETUP_FAILED : failureInFile(live, task);
    const passed = passedResultOf(live.situation, task);
    if (reason !== undefined)
        (0,task_end/* skipTask */.FL)(live, task, reason);
    else if (passed)
        repeat(live, task, passed);
    return reason !== undefined || passed !== undefined;
}
function repeat(live, task, result) {
    const { state, nature, inputDigest, attempt, startedAt, reusedFrom = { attempt, startedAt } } = result;
    const reason = state === 'skipped' ? result.reason : 'its file passed, and nothing has changed since';
    const facts = { state, nature, inputDigest, reason, reusedFrom };
    (0,task_end/* endTask */.ZJ)(live, task, { ...facts, disposition: 'reused' }, (0,engine_values/* productOf */.$7)(result));
}
function failureInFile(live, task) {
    if (task.work.type === 'file_boundary')
        return live.hasFailed ? 'its file failed' : undefined;
    // "Check that this is the test database, then drop it" must still stop at the check.
    return task.heedsOwnFile && (0,failures/* reasonToSkip */.bk)(live, { ...task, always: undefined });
}

// EXTERNAL MODULE: ./src/engine/open-doubts.ts
var open_doubts = __webpack_require__(70966);
;// CONCATENATED MODULE: ./src/engine/task.ts

























/** Takes a task whose needs have ended to its own end, or to a question. Only a storage fault is thrown. */
async function runTask(live, task) {
    const { run } = live.situation;
    const { current } = (0,kernel_run/* historyOf */.om)(run, task.id);
    if (current && (0,kernel_run/* hasEnded */.hY)(current.state) && stands(live, task, current)) {
        // What a retry has just taken over is still whole in memory, whatever redaction has made of its record.
        if (!live.values.productOf(task.id))
            live.values.set(task.id, (0,engine_values/* productGivenBy */.o3)(run, current));
        return;
    }
    await guarded(live, task, async (blame) => {
        if (endsWithItsFile(live, task))
            return;
        if (endsWithoutItem(live, task))
            return;
        const isHeld = task.step === true && (await isHeldForUnnamed(live, task));
        const reason = isHeld ? 'not started, since a step needs an id' : (0,failures/* reasonToSkip */.bk)(live, task);
        if (reason !== undefined) {
            (0,task_end/* skipTask */.FL)(live, task, reason);
            return;
        }
        if (readsFailures(live, task))
            await noteFailures(live, task);
        blame({ file: task.origin.file, path: [...task.origin.path, 'when'] });
        if (passesConditions(live, task))
            await work(live, task, blame);
    });
}
/** The children of a computed list start only once this attempt has their items, even if they are `always`. */
function endsWithoutItem(live, task) {
    if (!task.stamp)
        return false;
    const listId = (0,lists/* listIdOf */.Z6)(task.stamp.parent);
    if (live.values.productOf(listId)?.unpredictable)
        throw new engine_values/* Unpredictable */.lJ();
    if (!(0,lists/* isPattern */.Pt)(task) && (0,kernel_run/* historyOf */.om)(live.ledger.run, listId).state === 'succeeded')
        return false;
    (0,task_end/* skipTask */.FL)(live, task, failures/* DEPENDENCY_FAILED */.U7);
    return true;
}
/** Executes the observations that were reused for a mutation which has since turned out not to be applied. */
async function recheckObservations(live, candidates) {
    const { provisional, rechecks, situation } = live;
    for (const task of candidates) {
        const subject = provisional.has(task.id) ? live.subjects.get(task.id) : undefined;
        if (subject && !(0,observations/* ruleOnFailure */.Ke)(situation, task, subject)) {
            provisional.delete(task.id);
            live.failedGates.delete(task.id);
            rechecks.set(task.id, guarded(live, task, (blame) => work(live, task, blame)));
        }
        // Another mutation may have started the look, and this one must not pass the gate meanwhile.
        await rechecks.get(task.id);
    }
    return candidates.every(({ id }) => (0,kernel_run/* historyOf */.om)(live.ledger.run, id).state !== 'failed' || (0,failures/* didSucceed */.GH)(live, id));
}
async function guarded(live, task, body) {
    let origin = task.origin;
    const startMs = Date.now();
    try {
        await body((part) => (origin = part));
    }
    catch (error) {
        if (error instanceof errors/* AgentctlError */.Fj && error.category === 'storage')
            throw error;
        if (error instanceof open_doubts/* HeldBack */.x)
            return;
        if (error instanceof approval/* AwaitingApproval */._) {
            (0,task_end/* endTask */.ZJ)(live, task, { state: 'waiting_for_approval' });
            return;
        }
        if (error instanceof engine_values/* Unpredictable */.lJ) {
            endUnpredictable(live, task);
            return;
        }
        const { signal } = live.controller;
        const subject = live.subjects.get(task.id);
        const failure = kernel_failure/* TaskError */.I.from(signal.aborted && !(error instanceof kernel_failure/* TaskError */.I) ? signal.reason : error);
        await (0,task_end/* failTask */.cN)(live, task, await (0,engine_services/* withServiceLogs */.Hi)(live, failure, startMs), origin, () => subject && (0,observations/* ruleOnFailure */.Ke)(live.situation, task, subject));
    }
    finally {
        live.doubts.close(task.id);
    }
}
async function work(live, task, blame) {
    const { work } = task;
    blame(work.type === 'call' ? work.call.origin : task.origin);
    if (work.type === 'call')
        return runCall(live, task, work.call, (subject) => obstacleTo(live, task, subject));
    if (work.type === 'list')
        return (await __webpack_require__.e(/* import() */ 1258).then(__webpack_require__.bind(__webpack_require__, 61258))).runList(live, task);
    const children = 'children' in work ? work.children : [];
    // The outputs of a sub-workflow that did not run through would only fail a second time.
    const isBroken = (id) => !(0,failures/* didSucceed */.GH)(live, id) && live.values.productOf(id)?.output === undefined;
    // Nor must a list that could not be read pass for an empty one.
    const listId = (0,lists/* listIdOf */.Z6)(task.id);
    if (work.type === 'aggregate' &&
        (0,kernel_run/* historyOf */.om)(live.ledger.run, listId).state === 'failed' &&
        !(0,failures/* didSucceed */.GH)(live, listId)) {
        (0,task_end/* skipTask */.FL)(live, task, failures/* DEPENDENCY_FAILED */.U7);
        return;
    }
    if (work.type === 'subworkflow_aggregate' && ((0,failures/* hasFailureAbove */.EN)(live, task) || task.needs.every(isBroken))) {
        (0,task_end/* skipTask */.FL)(live, task, failures/* DEPENDENCY_FAILED */.U7);
        return;
    }
    const products = children.map((id) => live.values.productOf(id));
    let withheld = work.type !== 'subworkflow_aggregate' && products.some((product) => product?.withheld);
    const output = computeStructure(work, live.values, live.values.lookupFor(task, () => (withheld = true)), live.plan);
    if (!live.preview)
        await (0,task_end/* assertOutputSchema */.vf)(task, output);
    if (!live.preview && task.expect) {
        const { TaskExpect } = await __webpack_require__.e(/* import() */ 3527).then(__webpack_require__.bind(__webpack_require__, 15908));
        const expect = await TaskExpect.of(task, live.values.lookupFor(task), live.ledger.secrets);
        expect.assert(output);
    }
    (0,task_end/* endTask */.ZJ)(live, task, { nature: 'pure' }, { output, withheld, unpredictable: products.some((product) => product?.unpredictable) });
}
async function obstacleTo(live, task, subject) {
    const { nature, effect } = subject;
    const changesNothing = nature !== 'agent' && !(effect && (0,kernel_effect/* mutates */.sf)(effect));
    if ((0,recovery_situation/* isCompensation */.Jp)(live.situation, task.id))
        return (0,compensation_order/* obstacleToUndo */.f)(live, task);
    if (changesNothing || (task.always && !task.heedsOwnFile))
        return undefined;
    if ((0,recovery_situation/* outlivesRunner */.qg)(subject))
        await live.doubts.settled();
    if (live.provisional.size + live.rechecks.size > 0) {
        const observations = live.graph
            .ancestorsOf(task)
            .filter(({ id }) => live.provisional.has(id) || live.rechecks.has(id));
        if (!(await recheckObservations(live, observations)))
            return failures/* DEPENDENCY_FAILED */.U7;
    }
    const reason = (0,failures/* reasonToHoldBack */.aX)(live, task, subject);
    if (reason !== undefined)
        return reason;
    if (live.doubts.isBlocked && (0,recovery_situation/* outlivesRunner */.qg)(subject))
        throw new open_doubts/* HeldBack */.x();
    // An aggregate succeeds whatever became of its children, which must not let a deploy through.
    return (0,recovery_situation/* outlivesRunner */.qg)(subject) && (0,failures/* hasFailureAbove */.EN)(live, task) ? failures/* DEPENDENCY_FAILED */.U7 : undefined;
}
/** Whether a task that ended earlier on this machine is done with. */
function stands({ situation }, task, result) {
    if ((0,observations/* needsSecondLook */.RY)(situation, task, result))
        return false;
    if (result.state !== 'succeeded')
        return true;
    if ((0,lists/* isList */.Lv)(task) && !situation.run.lists.get(task.work.parent)?.items)
        return false;
    if ((0,usable/* isVoided */.Aq)(situation, task, result) || (0,relatives/* isTeardownDue */.Hd)(situation, task, result.attempt))
        return false;
    // A retry takes over only the results that give its tasks all that they read.
    if (result.reusedFrom?.runId !== undefined && result.attempt === situation.attempt)
        return true;
    if ((0,cookies/* cookiesAreLost */.kx)(situation, task))
        return false;
    if ((0,services/* wentWithService */.y)(situation, task) || (0,services/* followsLostWork */.K)(situation, task, result))
        return false;
    return (0,usable/* outputIsUsable */.qi)(situation, task, result) && !(result.withheld && result.memory);
}


/***/ }),

/***/ 84616:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ heedSecondSignal),
/* harmony export */   TI: () => (/* binding */ shelterOf),
/* harmony export */   xQ: () => (/* binding */ tearDown)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _file_attempt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15022);
/* harmony import */ var _kill_notice_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29177);
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11462);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24915);








/** npm and the terminal each deliver the same Ctrl-C. */
const SAME_SIGNAL_MS = 500;
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const teardownControllerOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .perObject */ .F)(() => {
    const controller = new AbortController();
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, controller.signal);
    return controller;
});
/** The attempt as a teardown sees it: the same in all but its controller, which a cancel does not abort. */
const shelterOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .perObject */ .F)((live) => {
    const controller = teardownControllerOf(live.whole ?? live);
    return new Proxy(live, {
        get: (target, key) => (key === 'controller' ? controller : target[key]),
    });
});
/** Runs the teardowns that the scheduler will never reach: after a cancel, and in CI below a blocked task. */
async function tearDown(live) {
    const { ledger, plan, controller, session } = live;
    if (live.preview || live.compensateOnly)
        return;
    const shelter = shelterOf(live);
    const stateOf = ({ id }) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .historyOf */ .om)(ledger.run, id).state;
    const due = plan.tasks.filter((task) => task.teardown && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .hasEnded */ .hY)(stateOf(task)));
    // On one machine a blocked run is resumed, and still needs what it has set up.
    if (due.length === 0 || !(controller.signal.aborted || live.remote))
        return;
    if (controller.signal.aborted)
        (0,_verdict_js__WEBPACK_IMPORTED_MODULE_7__/* .cancelUnfinished */ .yP)(live, plan.tasks.filter(({ teardown }) => !teardown));
    // The plan's order puts each after those that it needs.
    for (const [index, task] of due.entries()) {
        if (session.signal?.reason instanceof _kill_notice_js__WEBPACK_IMPORTED_MODULE_5__/* .KillNotice */ .X) {
            const left = due.slice(index);
            // A secret that a task gave dies with this process, so what may be killed without harm is tried at once.
            const isUrgent = task.idempotency !== undefined && left.some((each) => followsSecret(live, each));
            if (!isUrgent)
                return handOver(live, left);
        }
        const isStopped = shelter.controller.signal.aborted;
        const awaited = ledger.run.approvals.size > 0 &&
            live.graph.hasAncestor(task, (above) => stateOf(above) === 'waiting_for_approval');
        const hasAsked = ['blocked', 'waiting_for_approval'].includes(stateOf(task));
        if (!isStopped && !awaited && !hasAsked)
            await (0,_task_js__WEBPACK_IMPORTED_MODULE_6__/* .runTask */ .q)(shelterOf((0,_file_attempt_js__WEBPACK_IMPORTED_MODULE_4__/* .attemptOf */ .tx)(live, task)), task);
        if (controller.signal.aborted && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .hasEnded */ .hY)(stateOf(task))) {
            const cause = isStopped
                ? 'a second signal stopped the teardowns'
                : 'it waits for an approval or an answer';
            ledger.warn(`The teardown ${task.id} did not run: ${cause}.`);
        }
        if (task.work.type !== 'list')
            continue;
        // Its children have taken the place of those that were due.
        const later = plan.tasks.slice(live.graph.positionOf(task.id) + 1);
        due.length = index + 1;
        for (const each of later)
            if (each.teardown && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .hasEnded */ .hY)(stateOf(each)))
                due.push(each);
    }
}
function followsSecret({ graph, ledger }, task) {
    return graph.hasAncestor(task, ({ id }) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .historyOf */ .om)(ledger.run, id).current?.withheld === true);
}
async function handOver(live, tasks) {
    (0,_verdict_js__WEBPACK_IMPORTED_MODULE_7__/* .recordQuestions */ .Lz)(live, 'cancelled');
    // It is no seal. If the runner goes before the teardowns run, the next attempt still knows all up to here.
    await Promise.allSettled([live.remote?.checkpoint()]);
    throw new _kill_notice_js__WEBPACK_IMPORTED_MODULE_5__/* .TeardownsLeft */ .t(live.ledger.run, tasks.map(({ id }) => id));
}
/** Until the result is called, a signal that comes after the session's cancel stops the teardowns too. */
function heedSecondSignal(live) {
    const { signal } = live.session;
    if (!signal || !live.plan.tasks.some(({ teardown }) => teardown))
        return () => undefined;
    let cancelledAtMs = signal.aborted ? performance.now() : Infinity;
    const noteCancel = () => (cancelledAtMs = performance.now());
    const stop = () => {
        if (performance.now() - cancelledAtMs < SAME_SIGNAL_MS || signal.reason instanceof _kill_notice_js__WEBPACK_IMPORTED_MODULE_5__/* .KillNotice */ .X)
            return;
        shelterOf(live).controller.abort(new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('cancelled', 'a second signal stopped it'));
    };
    // A listener would keep a signal from ending a program that has none of its own.
    const handled = stopSignals.filter((name) => process.listenerCount(name) > 0);
    signal.addEventListener('abort', noteCancel);
    for (const name of handled)
        process.on(name, stop);
    return () => {
        signal.removeEventListener('abort', noteCancel);
        for (const name of handled)
            process.off(name, stop);
    };
}


/***/ }),

/***/ 24915:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yP: () => (/* binding */ cancelUnfinished),
  T8: () => (/* binding */ endAttempt),
  Lz: () => (/* binding */ recordQuestions)
});

// EXTERNAL MODULE: ./src/kernel/failure.ts
var kernel_failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
// EXTERNAL MODULE: ./src/engine/mock-faults.ts
var mock_faults = __webpack_require__(61774);
// EXTERNAL MODULE: ./src/recovery/planner.ts + 2 modules
var planner = __webpack_require__(76527);
// EXTERNAL MODULE: ./src/recovery/relatives.ts
var relatives = __webpack_require__(13054);
// EXTERNAL MODULE: ./src/recovery/standing.ts + 1 modules
var standing = __webpack_require__(1915);
// EXTERNAL MODULE: ./src/engine/questions.ts
var engine_questions = __webpack_require__(83291);
;// CONCATENATED MODULE: ./src/engine/next-questions.ts





/** What the next attempt would ask, so that it can be answered before anyone presses re-run. */
function questionsOfNextAttempt(live, verdict) {
    const next = { ...live.situation, attempt: live.facts.attempt + 1, hasFile: () => true };
    const questions = new Map();
    const reusable = new Set();
    for (const task of live.plan.tasks) {
        const subject = live.subjects.get(task.id);
        if (!subject || live.questions.has(task.id))
            continue;
        const { standing, ...ruling } = (0,planner/* planTask */.P)(next, task, subject);
        if (ruling.action === 'reuse')
            reusable.add(task.id);
        if (ruling.action === 'ask')
            questions.set(task.id, (0,engine_questions/* questionOf */.YH)(live, task, ruling, standing.presence));
        if (subject.nature === 'observation' && (0,kernel_run/* historyOf */.om)(live.ledger.run, task.id).state === 'failed') {
            for (const [id, question] of questionsBehind(live, task))
                questions.set(id, question);
        }
    }
    // Only `start-over` lifts a pin.
    const isPinned = [...live.questions.values()].some(({ facts }) => ['condition', 'steering', 'list'].includes(facts.reason));
    const reruns = verdict === 'failed' ? rerunOffers(live, reusable, questions.size > 0) : [];
    const reusedAny = [...live.ledger.run.tasks.values()].some(({ current }) => current?.disposition === 'reused');
    const mayStartOver = isPinned || reruns.length > 0 || (verdict === 'failed' && reusedAny);
    const startOver = (0,engine_questions/* offerOf */.yS)(live, undefined, 'start-over', 'To start from nothing', 'This gives up every earlier result, so the next attempt executes all tasks again, external changes included.');
    return [...questions.values(), ...reruns, ...teardownOffers(live), ...(mayStartOver ? [startOver] : [])];
}
/** "Does not exist yet" fails for good if a lost attempt has already made it, and only a person can say so. */
function questionsBehind(live, observation) {
    return [...(0,relatives/* guardedMutations */.Dp)(live.situation, observation)].flatMap(({ id, presence }) => {
        const task = live.graph.find(id);
        if (!task || presence.state !== 'doubt')
            return [];
        return [
            [id, (0,engine_questions/* questionOf */.YH)(live, { ...task, reconcile: undefined }, { action: 'ask', reason: 'doubt' }, presence)],
        ];
    });
}
function rerunOffers(live, reusable, hasQuestions) {
    const sources = hasQuestions ? undefined : fixedSources(live, reusable);
    const reruns = (sources ?? []).map(({ id }) => (0,engine_questions/* offerOf */.yS)(live, id, 'rerun', 'A re-run alone cannot change this result', `The failure follows from the result of ${live.graph.nameOf(id)}, which a re-run reuses. This executes it again.`));
    if (sources?.length === 0) {
        live.ledger.warn('A re-run cannot change this result: what failed depends only on the workflow and its inputs.');
    }
    return reruns;
}
/** Nothing says what a teardown removes. It may be the work of any mutation above it. */
function teardownOffers(live) {
    const { graph, situation } = live;
    const isApplied = (task) => situation.mayOutlastRunner(task.id) && (0,standing/* standingOf */.Y)(situation, task).presence.state === 'applied';
    const suspects = new Map(graph.plan.tasks
        .filter((task) => task.teardown && isApplied(task))
        .flatMap((teardown) => graph
        .ancestorsOf(teardown)
        .filter((task) => !task.always && isApplied(task))
        .map(({ id }) => [id, graph.nameOf(teardown.id)])));
    return [...suspects].map(([id, teardown]) => {
        const title = `A re-run reuses ${graph.nameOf(id)}, although ${teardown} has run after it`;
        return (0,engine_questions/* offerOf */.yS)(live, id, 'rerun', title, 'If the teardown removed what it made, this makes that again.');
    });
}
/** When every failure is computed from results that a re-run would reuse: the nearest of those. */
function fixedSources(live, reusable) {
    const { run } = live.ledger;
    const resultOf = ({ id }) => (0,kernel_run/* historyOf */.om)(run, id).current;
    const reached = new Set(live.plan.tasks.filter((task) => resultOf(task)?.state === 'failed' && !resultOf(task)?.tolerated));
    if (reached.size === 0 || [...reached].some((task) => resultOf(task)?.failureKind !== 'assertion'))
        return undefined;
    const sources = [];
    for (const task of reached) {
        if (reusable.has(task.id))
            sources.push(task);
        else if (resultOf(task)?.nature !== 'pure')
            return undefined;
        else
            for (const need of live.graph.needsOf(task))
                reached.add(need);
    }
    return sources;
}

// EXTERNAL MODULE: ./src/engine/services.ts
var services = __webpack_require__(34332);
// EXTERNAL MODULE: ./src/engine/task-end.ts
var task_end = __webpack_require__(13393);
// EXTERNAL MODULE: ./src/engine/values.ts
var values = __webpack_require__(82370);
;// CONCATENATED MODULE: ./src/engine/verdict.ts








/** Records the open questions and the verdict. */
async function endAttempt(live) {
    const { ledger, plan, controller } = live;
    if (controller.signal.aborted && !live.compensateOnly)
        cancelUnfinished(live, plan.tasks);
    const { output, failure, ...facts } = await endingOf(live);
    recordQuestions(live, facts.verdict);
    ledger.record({
        kind: 'attempt.ended',
        facts: {
            ...facts,
            exceeded: live.exceeded,
            mockFailedAfter: (0,mock_faults/* suspectOf */.Z)(live),
            ...((0,services/* serviceFault */.Ut)(live) && { serviceFailed: true }),
        },
        values: { output, failure },
    });
}
function cancelUnfinished(live, tasks) {
    for (const task of tasks) {
        if (!(0,kernel_run/* hasEnded */.hY)((0,kernel_run/* historyOf */.om)(live.ledger.run, task.id).state))
            (0,task_end/* endTask */.ZJ)(live, task, { state: 'cancelled' });
    }
}
function recordQuestions(live, verdict) {
    const isOver = verdict === 'failed' || verdict === 'cancelled';
    // On one machine a run that is over cannot be resumed, so nothing is left to ask.
    const open = live.remote || !isOver ? [...live.questions.values()] : [];
    const ahead = live.remote && verdict !== 'succeeded' ? questionsOfNextAttempt(live, verdict) : [];
    for (const question of [...open, ...ahead])
        live.ledger.record(question);
}
async function endingOf(live) {
    const { ledger, graph, controller } = live;
    if (controller.signal.aborted) {
        const reason = kernel_failure/* TaskError */.I.from(controller.signal.reason);
        const verdict = reason.kind === 'cancelled' ? 'cancelled' : 'failed';
        return { verdict, failureKind: reason.kind, failure: reason.toFailure() };
    }
    const results = [...ledger.run.tasks.values()]
        .flatMap(({ current }) => current ?? [])
        .sort((left, right) => graph.positionOf(left.taskId) - graph.positionOf(right.taskId));
    const failed = results.find(({ state, tolerated }) => (state === 'failed' && !tolerated) || state === 'cancelled');
    const failure = failed && {
        failureKind: failed.failureKind,
        failedTask: failed.taskId,
        failure: failed.failure,
    };
    if (failure && live.stopped)
        return { verdict: 'failed', ...failure };
    // No task may have noticed: a service can die of the last request that it answered.
    const fault = failure ? undefined : (0,services/* serviceFault */.Ut)(live);
    if (fault) {
        const { origin = { file: live.plan.file, path: [] } } = fault.details.findings?.[0] ?? {};
        return {
            verdict: 'failed',
            failureKind: fault.kind,
            failure: await (0,task_end/* withSpans */.sk)(live, fault.toFailure(), origin, origin),
        };
    }
    if (results.some(({ state }) => state === 'blocked'))
        return { verdict: 'blocked' };
    if (results.some(({ state }) => state === 'waiting_for_approval'))
        return { verdict: 'paused' };
    try {
        return { verdict: failure ? 'failed' : 'succeeded', ...failure, ...workflowOutputs(live) };
    }
    catch (error) {
        if (failure)
            return { verdict: 'failed', ...failure };
        if (error instanceof values/* Unpredictable */.lJ)
            return { verdict: 'succeeded' };
        const origin = live.plan.outputs?.origin;
        if (!(error instanceof kernel_failure/* TaskError */.I) || !origin)
            throw error;
        const fault = { ...error.toFailure(), message: `outputs: ${error.message}` };
        return {
            verdict: 'failed',
            failureKind: error.kind,
            failure: await (0,task_end/* withSpans */.sk)(live, fault, origin, origin),
        };
    }
}
function workflowOutputs({ plan, values, compensateOnly, }) {
    if (compensateOnly)
        return { output: {} };
    if (!plan.outputs)
        return { outputsEveryTask: true };
    return { output: (0,render/* render */.XX)(plan.outputs.template, values.lookupFor({ id: '', vars: plan.outputs.vars })) };
}


/***/ }),

/***/ 64977:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ arriveAt),
/* harmony export */   _N: () => (/* binding */ surveyAtStart),
/* harmony export */   be: () => (/* binding */ surveyInterrupted),
/* harmony export */   qG: () => (/* binding */ leave)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _kernel_workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73744);
/* harmony import */ var _recovery_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51344);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1127);
/* harmony import */ var _recovery_surveys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16432);







const recorderOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)(async ({ session, context, ledger, remote }) => {
    const workspace = remote && (await session.host.openWorkspace?.(context));
    return workspace && { ledger, workspace, keepsCommits: remote.keepsCommits };
});
/** Only CI follows files: on one machine they are as the run left them. */
function isFollowed(live, task, subject) {
    return live.remote !== undefined && (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_4__/* .outlivesRunner */ .qg)(subject) && !(0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_4__/* .isCompensation */ .Jp)(live.situation, task.id);
}
function touchesWorkspace(effect) {
    return effect?.reads !== undefined || effect?.makesRefs === true;
}
/** Before the first task, and after the attempt's answers are on record. */
async function surveyAtStart(live) {
    if (live.remote && (0,_recovery_files_js__WEBPACK_IMPORTED_MODULE_3__/* .predatesSurveys */ .UU)(live.situation))
        live.situation.surveyAtStart = await (await recorderOf(live))?.workspace.survey();
}
/** For a mutation that is about to execute, or is reused. It returns what is there now, if that can matter. */
async function arriveAt(live, task, subject, standing, point) {
    if (!isFollowed(live, task, subject))
        return undefined;
    const isRecorded = touchesWorkspace(subject.effect);
    const isWanted = isRecorded || (point === 'before' && (0,_recovery_files_js__WEBPACK_IMPORTED_MODULE_3__/* .carriesFiles */ .nI)(live.situation));
    const recorder = isWanted ? await recorderOf(live) : undefined;
    if (!recorder)
        return undefined;
    const { workspace, keepsCommits } = recorder;
    for (const { tags, commits } of (0,_recovery_surveys_js__WEBPACK_IMPORTED_MODULE_5__/* .keptRefsOf */ .oy)(live.situation.run, task.id, standing)) {
        const isTrusted = keepsCommits && commits && live.situation.hasFile(commits.digest);
        await workspace.restoreRefs({ tags, commits: isTrusted ? commits : undefined });
    }
    const survey = await workspace.survey(subject.effect?.reads?.images);
    if (isRecorded)
        record(recorder, task.id, survey, { point });
    return survey;
}
/** For a mutation that has executed, however it ended. */
async function leave(live, task, subject) {
    const recorder = isFollowed(live, task, subject) && touchesWorkspace(subject.effect) && (await recorderOf(live));
    if (recorder)
        await recordAfter(recorder, task.id);
}
/** `leave`, for each mutation of an attempt whose process died on this runner. */
async function surveyInterrupted({ host, history }, ledger, { place, keepsCommits }) {
    const { surveys = [] } = ledger.run.attempts.at(-1) ?? {};
    const open = [...new Map(surveys.map((survey) => [survey.taskId, survey])).values()].filter(({ point, taskId, seq }) => point === 'before' && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(ledger.run, taskId).effects.some((effect) => effect.seq > seq));
    const context = { ...host, place, files: history.files, databasePath: history.path };
    const workspace = open.length > 0 ? await host.openWorkspace?.(context) : undefined;
    for (const { taskId } of open)
        if (workspace)
            await recordAfter({ ledger, workspace, keepsCommits }, taskId);
}
/** The mutation is over, so a fault here must not fail it. Without the record, a later attempt asks. */
async function recordAfter(recorder, taskId) {
    const { ledger, workspace, keepsCommits } = recorder;
    const { attempt } = ledger.run.attempts.at(-1) ?? {};
    const first = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(ledger.run, taskId).surveys.find((each) => each.attempt === attempt && each.point === 'before');
    const before = (0,_recovery_surveys_js__WEBPACK_IMPORTED_MODULE_5__/* .surveyOf */ .yj)(ledger.run, first) ?? _recovery_surveys_js__WEBPACK_IMPORTED_MODULE_5__/* .emptySurvey */ .Ir;
    try {
        const after = await workspace.survey();
        const kept = (0,_recovery_surveys_js__WEBPACK_IMPORTED_MODULE_5__/* .differences */ .tX)(before, after).some(_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .isRefEntry */ ._p)
            ? await workspace.keepRefs(before, after, { withCommits: keepsCommits })
            : undefined;
        record(recorder, taskId, after, {
            point: 'after',
            tags: kept?.tags,
            files: kept?.commits && [kept.commits],
        });
        ledger.journal?.flush();
    }
    catch (error) {
        if (error instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj && error.category === 'storage')
            throw error;
        ledger.warn(`What ${taskId} left in the working directory could not be recorded: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
    }
}
function record({ ledger }, task, survey, facts) {
    const previous = (0,_recovery_surveys_js__WEBPACK_IMPORTED_MODULE_5__/* .surveyOf */ .yj)(ledger.run, ledger.run.attempts.at(-1)?.surveys.at(-1)) ?? _recovery_surveys_js__WEBPACK_IMPORTED_MODULE_5__/* .emptySurvey */ .Ir;
    const changed = Object.fromEntries((0,_recovery_surveys_js__WEBPACK_IMPORTED_MODULE_5__/* .differences */ .tX)(previous, survey).map((entry) => [entry, survey.get(entry) ?? null]));
    ledger.record({ kind: 'workspace.surveyed', task, facts: { ...facts, changed } });
}


/***/ }),

/***/ 13169:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ undoPlanner)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
/* harmony import */ var _concern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42235);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55591);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1915);





/**
 * Rules on the compensations of one attempt, which asks for its tasks last first. `isPresumedUndone` is for a plan
 * that is made before any of them executes.
 */
function undoPlanner(situation, isPresumedUndone) {
    const { graph, run } = situation;
    /** Neither these nor anything below them is in effect. */
    const cleared = new Set();
    const isInEffect = (task) => task.compensate !== undefined &&
        !isPresumedUndone?.(task) &&
        (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensationIdOf */ .LE)(task.id)).state !== 'succeeded' &&
        (0,_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .standingOf */ .Y)(situation, task).presence.state !== 'absent';
    function dependentInEffect(task) {
        const below = [];
        for (const next of (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .reachable */ .Gq)(task, (above) => graph.dependentsOf(above).filter((each) => !cleared.has(each)))) {
            if (isInEffect(next))
                return next;
            below.push(next);
        }
        for (const each of below)
            cleared.add(each);
        return undefined;
    }
    return (task) => {
        const standing = (0,_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .standingOf */ .Y)(situation, task);
        const { presence } = standing;
        if (presence.state === 'absent' && !changedThisRunner(situation, task))
            return { standing, action: 'none' };
        const mayUndoAgain = presence.state === 'doubt' &&
            presence.cause === 'compensation' &&
            presence.undo &&
            (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .safeToRepeat */ ._r)(presence.undo);
        if (presence.state === 'doubt' && !mayUndoAgain)
            return { standing, action: task.reconcile && presence.probedIn !== situation.attempt ? 'probe' : 'ask' };
        const concern = orderConcern(situation, dependentInEffect(task));
        return concern && !(0,_concern_js__WEBPACK_IMPORTED_MODULE_2__/* .isWaived */ .$y)(situation, task, concern)
            ? { standing, action: 'wait', concern }
            : { standing, action: 'undo' };
    };
}
/** Undoing a migration under the release that needs it would break what is live. */
function orderConcern(situation, dependent) {
    if (!dependent)
        return undefined;
    const started = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(situation.run, dependent.id).effects.findLast(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf);
    return { reason: 'order', applied: [dependent.id], attempt: started?.attempt ?? 0, about: [dependent.id] };
}
/** Files that were put back are on this runner, although no effect of this attempt made them. */
function changedThisRunner({ run, newRunner }, { id }) {
    const { current, effects } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, id);
    return newRunner && current?.state === 'succeeded' && current.nature === 'files' && effects.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf);
}


/***/ }),

/***/ 42235:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ isWaived),
/* harmony export */   iy: () => (/* binding */ digestOfConcern),
/* harmony export */   oy: () => (/* binding */ answerTo),
/* harmony export */   xs: () => (/* binding */ isMendedByRerun)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28587);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _situation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1127);



/** It ends the id of an answer, which so names its question even when the record of that is lost. */
function digestOfConcern({ reason, applied, change, items = [] }) {
    if (change)
        return (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([reason, change, items.map((item) => (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(item)).sort()]);
    return (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([topicOf(reason), isMendedByRerun(reason) ? applied.toSorted() : []]);
}
/** Whether `rerun` on the applied mutations would remove the cause. */
function isMendedByRerun(reason) {
    return reason === 'files' || reason === 'refs' || reason === 'secret';
}
/** Whoever has a task go on without its old steering value has seen that its condition may be false. */
function topicOf(reason) {
    return reason === 'steering' ? 'condition' : reason;
}
function isWaived(situation, task, concern) {
    return answerTo(situation, task, concern) === 'proceed';
}
/** The newest. An answer covers what its question said, of the mutations that had been applied by then. */
function answerTo(situation, task, concern) {
    const { run } = situation;
    return run.answers.findLast(({ verb, taskId, through, inputDigest, attempt }) => {
        if (!(0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_2__/* .answersConcern */ .my)(verb) || taskId !== task.id)
            return false;
        const since = inputDigest === undefined ? undefined : concern.answeredSince;
        if (through < (since ?? concern.attempt))
            return false;
        if (inputDigest !== undefined)
            return digestOfConcern(concern).startsWith(inputDigest);
        const asked = run.attempts
            .find((asker) => asker.attempt === through)
            ?.questions.find((question) => question.taskId === taskId && question.verbs.includes(verb));
        // An answer that was given ahead of any question is meant only for the run that it was given to.
        if (!asked)
            return attempt > (0,_situation_js__WEBPACK_IMPORTED_MODULE_1__/* .endOfEarlierRuns */ .ry)(situation);
        return topicOf(asked.reason === 'offer' ? 'order' : asked.reason) === topicOf(concern.reason);
    })?.verb;
}


/***/ }),

/***/ 53409:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ planCondition),
/* harmony export */   AM: () => (/* binding */ conditionConcern),
/* harmony export */   Im: () => (/* binding */ steeringConcern),
/* harmony export */   dh: () => (/* binding */ skipReasons)
/* harmony export */ });
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
/* harmony import */ var _concern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42235);
/* harmony import */ var _former_ids_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99329);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55591);
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17859);
/* harmony import */ var _relatives_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13054);
/* harmony import */ var _situation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1127);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51753);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1915);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(44556);











const skipReasons = { condition: 'when condition was false', route: 'route not selected' };
/** Whether a task with a condition or a router starts. `evaluate` tries them on the values that it is given. */
function planCondition(situation, task, evaluate) {
    // What let that child through is pinned by no task of this plan, so its siblings come to a question.
    const isLeftBehind = (0,_former_ids_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLostSibling */ .X)(situation, task) && (0,_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .conditionSourcesOf */ .BC)(situation, task).length > 0;
    if (isLeftBehind || (0,_pins_js__WEBPACK_IMPORTED_MODULE_5__/* .isNeverSkipped */ .jy)(situation, task))
        return { action: 'start' };
    const lost = (0,_pins_js__WEBPACK_IMPORTED_MODULE_5__/* .hasPins */ .Z9)(situation) ? lostValue(situation, (0,_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .conditionSourcesOf */ .BC)(situation, task)) : undefined;
    if (lost) {
        // A changed input may be meant, so it is not overruled in silence.
        const staysSkipped = wasRuledOut(situation, task, lost.pin) && (!evaluate(task) || lost.source.giver !== undefined);
        if (staysSkipped)
            return { action: 'skip' };
        const answer = (0,_concern_js__WEBPACK_IMPORTED_MODULE_2__/* .answerTo */ .oy)(situation, task, lost.concern);
        if (answer)
            return { action: answer === 'skip' ? 'skip' : 'start' };
        return { action: 'ask', concern: lost.concern };
    }
    const holds = evaluate(task);
    const doubted = holds ? doubtedOnOtherBranches(situation, task, evaluate) : doubtedInGaps(situation, task);
    if (doubted.length > 0)
        return { action: 'settle', doubted };
    return { action: holds ? 'start' : 'skip' };
}
/** In a gap the same value may have chosen another branch, and then both would be taken. */
function doubtedOnOtherBranches(situation, task, evaluate) {
    if ((0,_situation_js__WEBPACK_IMPORTED_MODULE_7__/* .gapsOf */ .dc)(situation).length === 0)
        return [];
    const branches = branchesIn(situation);
    // A router that has not been reached yet may choose against any of its tasks.
    const mayBeSkipped = (other) => !(evaluate(other) ?? other.routeGuards === undefined);
    return (0,_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .conditionSourcesOf */ .BC)(situation, task).flatMap(({ name }) => {
        const branch = branches.get(name);
        if (!branch)
            return [];
        branch.doubted ??= branch.tasks
            .filter((other) => !(0,_pins_js__WEBPACK_IMPORTED_MODULE_5__/* .isNeverSkipped */ .jy)(situation, other) && mayBeSkipped(other))
            .flatMap((other) => doubtedInGaps(situation, other));
        return branch.doubted;
    });
}
/** By the name of a value: the tasks whose conditions read it. */
const branchesIn = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((situation) => {
    const readers = (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(situation.graph.plan.tasks.flatMap((task) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .conditionSourcesOf */ .BC)(situation, task).map(({ name }) => [name, task])));
    return new Map([...readers].map(([name, tasks]) => [name, { tasks }]));
});
function wasRuledOut({ run }, { id }, pin) {
    const { state, reason = '' } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, id).results.findLast(({ attempt }) => attempt === pin.attempt) ?? {};
    return state === 'skipped' && Object.values(skipReasons).includes(reason);
}
/** The mutations at or below a task that could have started in a gap, in which its condition may have held. */
function doubtedInGaps(situation, task) {
    if ((0,_situation_js__WEBPACK_IMPORTED_MODULE_7__/* .gapsOf */ .dc)(situation).length === 0 || !couldHaveHeld(situation, task))
        return [];
    const { run } = situation;
    const { results } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, task.id);
    const open = (0,_situation_js__WEBPACK_IMPORTED_MODULE_7__/* .gapsOf */ .dc)(situation).filter((gap) => !results.some(({ attempt, state }) => attempt === gap && state === 'skipped'));
    const own = { id: task.id, presence: (0,_standing_js__WEBPACK_IMPORTED_MODULE_9__/* .standingOf */ .Y)(situation, task).presence };
    // The steps that merely follow a skipped one go on, and are settled when they are reached.
    const below = [...(0,_relatives_js__WEBPACK_IMPORTED_MODULE_6__/* .guardedMutations */ .Dp)(situation, task)].filter(({ id }) => !task.step || (0,_steps_js__WEBPACK_IMPORTED_MODULE_10__/* .isRequiredBy */ .vJ)(situation.graph, task, id));
    return [own, ...below]
        .filter(({ presence }) => presence.state === 'doubt' && presence.gaps.some((gap) => open.includes(gap)))
        .map(({ id }) => id);
}
/** What a condition reads of the event, or of the file itself, is the same in every attempt. */
function couldHaveHeld(situation, task) {
    return (0,_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .reactsToStates */ .I)(task) || (0,_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .conditionSourcesOf */ .BC)(situation, task).length > 0;
}
/** A mutation is about to execute although its own condition is false on what its tasks give now. */
function conditionConcern(situation, task, { forcedFrom }, holdsAfresh) {
    if (forcedFrom !== undefined || (!task.when && !task.routeGuards))
        return undefined;
    const broken = (0,_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .conditionSourcesOf */ .BC)(situation, task).flatMap((source) => {
        const pin = (0,_pins_js__WEBPACK_IMPORTED_MODULE_5__/* .brokenPinOf */ .QQ)(situation, source);
        return pin ? { source, pin } : [];
    });
    const unexcused = broken.filter(({ source }) => !source.giver?.precondition);
    // What a computing task would make of the fresh value is not known, since it was given the pinned one.
    const isFalse = !holdsAfresh() || unexcused.some(({ source }) => source.isIndirect);
    if (!isFalse || (broken.length > 0 && unexcused.length === 0))
        return undefined;
    const [first] = (0,_relatives_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierMutations */ .Re)(situation);
    const { mutation = first?.task.id ?? task.id, attempt = first?.attempt ?? 0 } = unexcused[0]?.pin ?? {};
    const about = unexcused.map(({ source }) => source.giver?.id ?? source.name);
    return { reason: 'condition', applied: [mutation], attempt, about: [...new Set(about)] };
}
/** A mutation is about to be built on a steering value that has changed, and whose old value was not kept. */
function steeringConcern(situation, task) {
    if (!(0,_pins_js__WEBPACK_IMPORTED_MODULE_5__/* .hasPins */ .Z9)(situation))
        return undefined;
    const sources = [task, ...(0,_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .preparersOf */ .C9)(situation, task)].flatMap((reader) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .inputSourcesOf */ .av)(situation, reader));
    return lostValue(situation, sources)?.concern;
}
function lostValue(situation, sources) {
    for (const source of sources) {
        const pin = (0,_pins_js__WEBPACK_IMPORTED_MODULE_5__/* .lostPinOf */ .NB)(situation, source);
        if (!pin)
            continue;
        const concern = {
            reason: 'steering',
            applied: [pin.mutation],
            attempt: pin.attempt,
            about: [source.name],
        };
        return { source, pin, concern };
    }
    return undefined;
}


/***/ }),

/***/ 37508:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b4: () => (/* binding */ usersOfLostCookies),
/* harmony export */   kx: () => (/* binding */ cookiesAreLost),
/* harmony export */   q8: () => (/* binding */ mayHaveMissedCookies)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
/* harmony import */ var _kernel_suite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22417);
/* harmony import */ var _workflow_template_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67859);
/* harmony import */ var _workflow_templates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13694);
/* harmony import */ var _usable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28923);
// A cookie jar lives in memory, so a login that a later attempt reuses leaves it empty.






const loginAddress = /\b(?:(?:log|sign)[-_]?(?:in|on)|sessions?|auth|authenticate)\b/i;
/** Whether a request that has yet to go out would miss cookies that the task got in an earlier attempt. */
function cookiesAreLost(situation, task) {
    return usersOfLostCookies(situation, task).some((user) => !(0,_usable_js__WEBPACK_IMPORTED_MODULE_5__/* .isDone */ .$L)(situation, user));
}
/**
 * The same for a request that is applied, but whose response nobody saw. Only its address can tell whether that
 * held cookies, and to assume it of every request would add a question to each doubt.
 */
function mayHaveMissedCookies(situation, task) {
    const { path, url, template } = task.work.type === 'call' ? (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(task.work.call.input) : {};
    const target = path ?? url ?? template;
    const isLogin = target !== undefined && loginAddress.test((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)((0,_workflow_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u)(target)));
    return isLogin && mayUseJar(task) && usersOfJar(situation, task).some((user) => !(0,_usable_js__WEBPACK_IMPORTED_MODULE_5__/* .isDone */ .$L)(situation, user));
}
/** The tasks that would send what this one put in the jar of an earlier attempt. */
function usersOfLostCookies(situation, task) {
    const setter = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(situation.run, task.id).effects.findLast(({ end }) => end?.setCookies);
    return setter && setter.attempt !== situation.attempt ? usersOfJar(situation, task) : [];
}
function usersOfJar({ graph }, task) {
    const later = graph.plan.tasks.slice(graph.positionOf(task.id) + 1);
    const getsThem = (other) => other.file === task.file || (0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .planOf */ .XC)(graph.plan, other).setups?.includes(task.file ?? '');
    return later.filter((other) => getsThem(other) && mayUseJar(other));
}
function mayUseJar({ work, step }) {
    if (work.type !== 'call' || !work.call.kind.startsWith('http.'))
        return false;
    const { cookies } = (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(work.call.input);
    return cookies ? (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .literalOf */ .Zc)(cookies) !== false : step === true;
}


/***/ }),

/***/ 59200:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ hadOtherDraws),
/* harmony export */   JA: () => (/* binding */ drawConcern),
/* harmony export */   c9: () => (/* binding */ generatorsIn),
/* harmony export */   oX: () => (/* binding */ keptDraws)
/* harmony export */ });
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95212);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
/* harmony import */ var _kernel_suite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22417);
/* harmony import */ var _workflow_generated_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78204);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96517);
/* harmony import */ var _workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28889);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55591);
/* harmony import */ var _relatives_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13054);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51753);










/** Those in a task's variables, and in the variables that `spec.env` reads. */
function generatorsOf({ plan }, task) {
    return [task.vars, (0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .planOf */ .XC)(plan, task).env?.vars ?? {}]
        .flatMap((vars) => Object.values(vars))
        .flatMap((template) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(template))
        .flatMap((path) => (0,_workflow_generated_js__WEBPACK_IMPORTED_MODULE_3__/* .generatorAt */ .P)(path) ?? []);
}
const generatorsIn = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((graph) => {
    const all = graph.plan.tasks.flatMap((task) => generatorsOf(graph, task));
    return [...new Map(all.map((each) => [each.place + each.token, each])).values()];
});
/** What a task reads itself, or through the outputs, the memory and the files that other tasks leave. */
const generatorsReaching = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((situation) => (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((task) => {
    const { graph } = situation;
    if (generatorsIn(graph).length === 0)
        return [];
    const giversOf = (reader) => [
        ...[
            ...(0,_workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_8__/* .templatesOf */ .r)(reader)
                .flatMap((template) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(template))
                .flatMap(([root, id = '']) => (root === 'tasks' ? id : [])),
            ...('children' in reader.work ? reader.work.children : []),
            ...(reader.after ?? []),
            ...(reader.stamp ? [(0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_9__/* .listIdOf */ .Z6)(reader.stamp.parent)] : []),
        ].flatMap((id) => graph.find(id) ?? []),
        ...(reader === task && situation.subjectOf(task.id)?.effect?.reads ? (0,_sources_js__WEBPACK_IMPORTED_MODULE_7__/* .preparersOf */ .C9)(situation, task) : []),
    ];
    return [task, ...(0,_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .reachable */ .Gq)(task, giversOf)].flatMap((reader) => generatorsOf(graph, reader));
}));
/** By place: the earlier draws that this attempt has to use again. */
function keptDraws(situation) {
    // On one machine, a resumed or retried run goes on with what the tasks before it have made.
    if (!situation.newRunner)
        return (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .drawsOf */ .bJ)(situation.run) ?? new Map();
    const kept = new Map();
    for (const { task, standing, attempt } of (0,_relatives_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierMutations */ .Re)(situation)) {
        const { presence } = standing;
        const attempts = presence.state === 'absent' ? [attempt] : attemptsOf(presence);
        for (const { place } of generatorsReaching(situation)(task)) {
            const draw = kept.get(place) ?? attempts.map((each) => drawIn(situation, each, place)).find(Boolean);
            if (draw)
                kept.set(place, draw);
        }
    }
    return kept;
}
/** A mutation in doubt that had other values can neither be looked for nor safely repeated. */
function hadOtherDraws(situation, task, doubt) {
    return generatorsReaching(situation)(task).some(({ place }) => attemptsOf(doubt).some((attempt) => mayDiffer(situation, attempt, place)));
}
/** A mutation is about to get another value from a generator than an applied one got from it. */
function drawConcern(situation, task, voidedThrough) {
    const reaching = generatorsReaching(situation);
    for (const { place, name } of reaching(task)) {
        const uses = (0,_relatives_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierMutations */ .Re)(situation)
            .filter((other) => other.task !== task && reaching(other.task).some((each) => each.place === place))
            .flatMap((other) => (0,_relatives_js__WEBPACK_IMPORTED_MODULE_6__/* .attemptsThatStand */ .i5)(situation, other, voidedThrough)
            .filter((attempt) => mayDiffer(situation, attempt, place))
            .map((attempt) => ({ id: other.task.id, attempt })));
        if (uses.length === 0)
            continue;
        const applied = [...new Set(uses.map(({ id }) => id))];
        return { reason: 'secret', applied, attempt: Math.max(...uses.map((use) => use.attempt)), about: [name] };
    }
    return undefined;
}
/** The attempts in which it was sent, or may have been. */
function attemptsOf({ tries, firstAttempt, attempt, gaps = [], }) {
    return [...(tries.length > 0 ? tries.map((each) => each.attempt) : [firstAttempt, attempt]), ...gaps];
}
function drawIn({ run }, attempt, place) {
    return run.attempts.find((each) => each.attempt === attempt)?.draws?.get(place);
}
function mayDiffer(situation, attempt, place) {
    if (attempt === situation.attempt || !situation.newRunner)
        return false;
    const then = drawIn(situation, attempt, place);
    return then === undefined || then.seed !== (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .drawsOf */ .bJ)(situation.run)?.get(place)?.seed;
}


/***/ }),

/***/ 51344:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UU: () => (/* binding */ predatesSurveys),
/* harmony export */   XZ: () => (/* binding */ filesConcerns),
/* harmony export */   l9: () => (/* binding */ carriedOver),
/* harmony export */   nI: () => (/* binding */ carriesFiles),
/* harmony export */   uD: () => (/* binding */ readsNewerWork)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _kernel_workspace_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73744);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73066);
/* harmony import */ var _relatives_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13054);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51753);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1915);
/* harmony import */ var _surveys_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16432);
// Files and refs are part of a mutation's input. Checksums must not describe a second build.









/** A mutation is about to read files or refs that are not those which an applied one had. `now` is what it would read. */
function filesConcerns(situation, task, subject, { voidedThrough }, now) {
    const carried = touchingTheWorkspace(situation).flatMap((mutation) => mutation.task === task ? [] : carriedBy(situation, mutation, voidedThrough));
    carried.push(...(situation.neighbours ?? []));
    if (carried.length === 0)
        return [];
    const reads = subject.effect?.reads ?? { names: () => false };
    // These differ only because a reused mutation did not write them again, which is expected.
    const unwritten = new Set(carried.flatMap(({ before, after }) => before && after
        ? (0,_surveys_js__WEBPACK_IMPORTED_MODULE_7__/* .differences */ .tX)(before, after).filter((entry) => now.get(entry) === before.get(entry))
        : []));
    const found = carried.flatMap((mutation) => {
        const finding = lostWork(mutation, reads, now) ??
            secondBuild(situation, mutation, { task, subject, reads }, now, unwritten);
        return finding ? { ...finding, mutation } : [];
    });
    return ['refs', 'files'].flatMap((reason) => {
        const alike = found.filter((finding) => finding.reason === reason);
        if (alike.length === 0)
            return [];
        return {
            reason,
            applied: [...new Set(alike.map(({ mutation }) => mutation.id))],
            attempt: Math.max(...alike.map(({ mutation }) => mutation.attempt)),
            about: [...new Set(alike.flatMap(({ about }) => about))].sort(),
            isUnrecorded: alike.every(({ isUnrecorded }) => isUnrecorded),
        };
    });
}
/** Whether a mutation above an applied one has, since `attempt`, written what the applied one names, or may have. */
function readsNewerWork(situation, task, { effect }, attempt) {
    const { graph, run } = situation;
    const reads = effect?.reads;
    if (!reads)
        return false;
    const writers = run.attempts
        .flatMap((later) => (later.attempt > attempt ? later.surveys : []))
        .filter(({ point, changed }) => point === 'after' && Object.keys(changed).some((entry) => reads.names(entry)));
    const pushes = reads.names(_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .HEAD_ENTRY */ .oV);
    const mayHaveMadeRefs = (ancestor) => {
        if (!pushes ||
            !situation.mayOutlastRunner(ancestor.id) ||
            !situation.subjectOf(ancestor.id)?.effect?.makesRefs)
            return false;
        const { presence } = (0,_standing_js__WEBPACK_IMPORTED_MODULE_6__/* .standingOf */ .Y)(situation, ancestor);
        const isRecorded = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, ancestor.id).surveys.some((each) => each.point === 'after' && each.attempt > attempt);
        return presence.state !== 'absent' && presence.firstAttempt > attempt && !isRecorded;
    };
    return ((pushes || writers.length > 0) &&
        graph.hasAncestor(task, (ancestor) => writers.some(({ taskId }) => taskId === ancestor.id) || mayHaveMadeRefs(ancestor)));
}
/** Whether any question about files can arise, so that a survey is worth its time. */
function carriesFiles(situation) {
    return touchingTheWorkspace(situation).length > 0 || (situation.neighbours ?? []).length > 0;
}
/** What this run hands to the later runs of its CI job, as their `neighbours`. */
function carriedOver(situation) {
    return touchingTheWorkspace(situation).flatMap((mutation) => carriedBy(situation, mutation, 0));
}
const touchingTheWorkspace = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((situation) => (0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .earlierMutations */ .Re)(situation).filter(({ task }) => {
    const subject = situation.subjectOf(task.id);
    return subject
        ? (subject.effect?.reads ?? subject.effect?.makesRefs)
        : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(situation.run, task.id).surveys.length > 0;
}));
function carriedBy(situation, mutation, readerVoidedThrough) {
    const { run, attempt: now } = situation;
    const { id } = mutation.task;
    const { effect } = situation.subjectOf(id) ?? {};
    const { surveys } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, id);
    const isRepeated = (0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .isRepeatedNow */ .D7)(situation, (0,_standing_js__WEBPACK_IMPORTED_MODULE_6__/* .standingOf */ .Y)(situation, mutation.task).presence);
    const surveyAt = (number, point) => (0,_surveys_js__WEBPACK_IMPORTED_MODULE_7__/* .surveyOf */ .yj)(run, surveys.findLast((survey) => survey.attempt === number && survey.point === point));
    return (0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .attemptsThatStand */ .i5)(situation, mutation, readerVoidedThrough).map((number) => ({
        ...{ id, effect, isRepeated, attempt: number },
        before: surveyAt(number, 'before'),
        after: surveyAt(number, 'after'),
        here: surveyAt(now, isRepeated ? 'before' : 'reused'),
    }));
}
/** What a reused mutation wrote is not here. That counts only for a task that names it. */
function lostWork({ effect, isRepeated, before, after, here }, reads, now) {
    // The reader does not follow a mutation that this attempt has not reached, so it cannot count on its work.
    if (isRepeated || !here)
        return undefined;
    if (!before || !after) {
        const mayLackRefs = (effect?.makesRefs ?? !effect) && reads.names(_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .HEAD_ENTRY */ .oV);
        return mayLackRefs ? { reason: 'refs', about: [], isUnrecorded: true } : undefined;
    }
    // With a commit, the tree that it held is lost too. A file that something else has made anew may be a second build.
    const countsUnnamed = (entry) => (0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .isRefEntry */ ._p)(entry) ? entry === _kernel_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .HEAD_ENTRY */ .oV : now.has(entry) && now.get(entry) !== before.get(entry);
    const lost = (0,_surveys_js__WEBPACK_IMPORTED_MODULE_7__/* .differences */ .tX)(before, after).filter((entry) => [here, now].every((survey) => survey.get(entry) !== after.get(entry)) &&
        (reads.names(entry) || (reads.everything === true && countsUnnamed(entry))));
    return lost.length > 0 ? { reason: lost.some(_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .isRefEntry */ ._p) ? 'refs' : 'files', about: lost } : undefined;
}
/** What a reused mutation read has been made anew, and the reader would get something that may stem from that. */
function secondBuild(situation, { effect, attempt, before, after, here }, reader, now, unwritten) {
    if (effect && !effect.reads)
        return undefined;
    const covers = (reads, entry) => (reads.everything === true && !(0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .isRefEntry */ ._p)(entry)) || reads.names(entry);
    if (!before) {
        const unknown = unaccountedFor(situation, attempt, now).filter((entry) => covers(reader.reads, entry));
        return unknown.length > 0 ? { reason: 'files', about: unknown, isUnrecorded: true } : undefined;
    }
    const wasRead = (entry) => covers(effect?.reads ?? { everything: true, names: () => false }, entry);
    const hasChanged = (entry) => ![before.get(entry), after?.get(entry) ?? ''].includes(now.get(entry));
    const stale = (0,_surveys_js__WEBPACK_IMPORTED_MODULE_7__/* .differences */ .tX)(before, here ?? now).filter((entry) => before.has(entry) && hasChanged(entry) && !unwritten.has(entry) && wasRead(entry));
    if (stale.length === 0)
        return undefined;
    // A file that was made after the mutation, such as a list of checksums, may have been made from what it read.
    const known = digestsIn(situation, attempt);
    const unseen = [...now].flatMap(([entry, digest]) => (known.has(digest) ? [] : entry));
    const missing = [...before.keys()].filter((entry) => !now.has(entry) && !unwritten.has(entry));
    const read = [...unseen, ...missing].filter((entry) => covers(reader.reads, entry));
    if (read.length === 0 && !readsChangedOutput(situation, reader, attempt))
        return undefined;
    const about = [...stale, ...read];
    return { reason: about.every(_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .isRefEntry */ ._p) ? 'refs' : 'files', about };
}
/** Whether a version that took no surveys applied a mutation of this run. */
function predatesSurveys(situation) {
    return touchingTheWorkspace(situation).some(({ task }) => {
        const { effects, surveys } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(situation.run, task.id);
        return effects.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf) && surveys.length === 0;
    });
}
/** The files that may differ from what `attempt` had, if it left no record of them. */
function unaccountedFor({ graph, run, surveyAtStart }, attempt, now) {
    const putBack = [...run.tasks.values()].flatMap(({ current }) => (current?.reusedFrom?.attempt ?? Infinity) <= attempt
        ? (current?.files ?? []).map(({ path }) => path)
        : []);
    const same = new Set([...Object.keys(graph.plan.sources), ...putBack]);
    // The run of an older version goes on as it would have, unless this attempt has built what is read.
    return [...now].flatMap(([entry, digest]) => (0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .isRefEntry */ ._p)(entry) || same.has(entry) || surveyAtStart?.get(entry) === digest ? [] : entry);
}
function digestsIn({ run, neighbours }, attempt) {
    const surveyed = run.attempts.find((each) => each.attempt === attempt);
    const own = surveyed ? digestsOf(surveyed) : new Set();
    if (!neighbours)
        return own;
    const surveys = neighbours.flatMap((each) => (each.attempt === attempt ? [each.before, each.after] : []));
    return new Set([...own, ...surveys.flatMap((survey) => [...(survey?.values() ?? [])])]);
}
const digestsOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)(({ surveys }) => new Set(surveys.flatMap(({ changed }) => Object.values(changed))));
/** A checksum can also travel in the output of the process that computed it. */
function readsChangedOutput(situation, { task, subject }, attempt) {
    const { run } = situation;
    const hadSameInput = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, task.id).starts.some((start) => start.attempt === attempt && start.inputDigest === subject.inputDigest);
    return (!hadSameInput &&
        (0,_sources_js__WEBPACK_IMPORTED_MODULE_5__/* .inputSourcesOf */ .av)(situation, task).some((source) => {
            const { nature, pinned } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, source.giver?.id ?? '').current ?? {};
            return ((nature === 'runner' || nature === 'files') && !pinned && (0,_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .hasChangedSince */ .bp)(situation, source, attempt));
        }));
}


/***/ }),

/***/ 99329:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ formerOf),
/* harmony export */   X: () => (/* binding */ hasLostSibling)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55591);
/* harmony import */ var _presence_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21794);
/* harmony import */ var _situation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1127);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1915);







/** Effects are on record by task id, which a rename changes, and so does an edit to an item of a list. */
function formerOf(situation, task, subject, { voidedThrough }) {
    const { graph, run } = situation;
    if (run.outlines.length < 2 || !graph.find(task.id) || task.work.type !== 'call')
        return undefined;
    function replaced(mark, hadSameInput) {
        // `rerun` and `start-over` speak of what had happened when they were given.
        const former = departedBefore(situation, task, mark).find(({ attempt }) => attempt > voidedThrough);
        return former && { id: former.id, name: former.name, hadSameInput };
    }
    const twin = replaced(`input ${subject.inputDigest}`, true);
    if (twin || !(0,_situation_js__WEBPACK_IMPORTED_MODULE_4__/* .outlivesRunner */ .qg)(subject))
        return twin;
    return (replaced(`list ${listOf(task.id)}`, false) ??
        (couldRepeat(task, subject) ? replaced(`sort ${sortOf(task.work.call.kind)}`, false) : undefined));
}
/** Whether a child that is or may be applied has gone from the task's list. */
function hasLostSibling(situation, { id }) {
    return situation.run.outlines.length > 1 && departedIn(situation).has(`list ${listOf(id)}`);
}
function departedBefore(situation, task, mark) {
    const plans = plansOf(situation.run);
    const departed = departedIn(situation).get(mark) ?? [];
    // Two tasks of one plan are two tasks, however alike.
    return departed.filter(({ id }) => !plans.some((ids) => ids.has(id) && ids.has(task.id)));
}
const plansOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)(({ outlines }) => outlines.map((tasks) => new Set(tasks.map(({ id }) => id))));
/** The tasks that are gone and whose change may be in the world, by each mark that a successor could share. */
const departedIn = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((situation) => {
    const { graph, run } = situation;
    const outlines = new Map(run.outlines.flat().map((outline) => [outline.id, outline]));
    const inputsNow = new Set(graph.plan.tasks.map(({ id }) => situation.subjectOf(id)?.inputDigest));
    return (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)([...run.tasks].flatMap(([id, { starts }]) => {
        const outline = outlines.get(id);
        if (!outline || graph.find(id) || (0,_situation_js__WEBPACK_IMPORTED_MODULE_4__/* .isCompensation */ .Jp)(situation, id))
            return [];
        const oneOffs = (0,_presence_js__WEBPACK_IMPORTED_MODULE_6__/* .triesOf */ .p)((0,_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .standingOf */ .Y)(situation, placeholderFor(id)).presence).filter(isOneOff);
        if (oneOffs.length === 0)
            return [];
        const marks = starts.map(({ inputDigest }) => `input ${inputDigest}`);
        const hasTwin = starts.some(({ inputDigest }) => inputsNow.has(inputDigest));
        if (!hasTwin && oneOffs.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .outlastsRunner */ .oI)) {
            marks.push(`sort ${sortOf(outline.kind)}`);
            if (listOf(id))
                marks.push(`list ${listOf(id)}`);
        }
        const attempt = Math.max(...oneOffs.map((effect) => effect.attempt));
        return marks.map((mark) => [mark, { id, name: (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOrId */ .zp)(outline), attempt }]);
    }));
});
/** A standing is read from the history by id, so a task that no plan holds has one too. */
function placeholderFor(id) {
    const work = { type: 'aggregate', children: [] };
    const retry = { maxAttempts: 1, backoffMs: 0 };
    return { id, origin: { file: '', path: [] }, work, needs: [], vars: {}, failure: 'stop', retry };
}
/** The outermost list that a task is a child of, or lies inside a child of. Otherwise it is empty. */
function listOf(id) {
    return /^(.*?)--(?:\d{4}|item)-[\da-f]{12}(?:--|$)/.exec(id)?.[1] ?? '';
}
/** An edit may well turn `http.call` into `http.request`, but not into a process. */
function sortOf(kind) {
    return kind.replace(/\..*/, '');
}
/** A probe looks before the task starts, and a new id gets a new idempotency key. */
function couldRepeat({ reconcile, idempotency }, { effect }) {
    return !reconcile && (effect?.idempotency ?? idempotency) !== 'idempotent';
}
/** Under another id it would happen a second time. */
function isOneOff(effect) {
    return !(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .safeToRepeat */ ._r)(effect) || effect.idempotency === 'keyed';
}


/***/ }),

/***/ 14064:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K2: () => (/* binding */ judgesAfresh),
/* harmony export */   Ke: () => (/* binding */ ruleOnFailure),
/* harmony export */   RY: () => (/* binding */ needsSecondLook),
/* harmony export */   cO: () => (/* binding */ gateConcern),
/* harmony export */   yq: () => (/* binding */ ruleOnObservation)
/* harmony export */ });
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73066);
/* harmony import */ var _cookies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37508);
/* harmony import */ var _relatives_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13054);
/* harmony import */ var _restart_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81632);
/* harmony import */ var _ruling_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53122);
/* harmony import */ var _situation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1127);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51753);
/* harmony import */ var _usable_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28923);










/** A gate that has let a mutation through is looked at again only for the sake of another that remains. */
function ruleOnObservation(situation, task, subject) {
    const held = heldEarlier(situation, task, subject);
    if (held.action === 'reuse' && !task.precondition && (0,_cookies_js__WEBPACK_IMPORTED_MODULE_3__/* .cookiesAreLost */ .kx)(situation, task))
        return { action: 'execute', reason: 'its cookies were not kept' };
    if (held.action !== 'reuse' || task.precondition || !(0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .mutationRemainsBelow */ .QR)(situation, task))
        return held;
    return { action: 'execute', reason: 'a mutation that relies on it remains' };
}
/**
 * What stands in for a task that has just failed, if it held for a mutation that is or may be applied. "This version
 * does not exist yet" fails for good once it is published, so the failure only holds back the mutations that remain.
 */
function ruleOnFailure(situation, task, subject) {
    if ((0,_sources_js__WEBPACK_IMPORTED_MODULE_7__/* .isAssertion */ .FD)(situation, task))
        return assertionHeldEarlier(situation, task);
    const isGate = subject.nature === 'observation' || (subject.nature === 'runner' && task.precondition);
    const held = isGate ? heldEarlier(situation, task, subject) : undefined;
    return held?.action === 'reuse' ? held : undefined;
}
function assertionHeldEarlier(situation, task) {
    const { run, newRunner } = situation;
    const earlier = (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .steadyResultOf */ .Jn)(run, task.id);
    const mayBeEdited = newRunner
        ? run.workflow.seq > (earlier?.seq ?? 0)
        : (0,_restart_js__WEBPACK_IMPORTED_MODULE_5__/* .isRestarted */ .Nq)(situation, task) && !(0,_restart_js__WEBPACK_IMPORTED_MODULE_5__/* .hasSucceededInThisRun */ .mM)(situation, task);
    if (!earlier || mayBeEdited || !(task.precondition ?? (0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .mutationRemainsBelow */ .QR)(situation, task)))
        return undefined;
    const guarded = (0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .surestGuardedMutation */ .Y_)(situation, task);
    const provisional = guarded?.presence.state !== 'applied';
    return guarded && { ...(0,_ruling_js__WEBPACK_IMPORTED_MODULE_9__/* .reuseOf */ .S5)(earlier, earlier.attempt), reason: 'it held earlier', provisional };
}
/** An assertion that guards a remaining mutation judges what tasks give now, not what is pinned. */
function judgesAfresh(situation, task) {
    return (situation.attempt > 1 &&
        !task.precondition &&
        (0,_sources_js__WEBPACK_IMPORTED_MODULE_7__/* .isAssertion */ .FD)(situation, task) &&
        (0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .mutationRemainsBelow */ .QR)(situation, task));
}
/** Its verdict rests on a pinned value that has changed, which came through a task that computes and so is not fresh. */
function isStaleAssertion(situation, task) {
    return (0,_sources_js__WEBPACK_IMPORTED_MODULE_7__/* .inputSourcesOf */ .av)(situation, task).some((source) => {
        const { giver, isIndirect } = source;
        if (!giver || giver.precondition || !isIndirect || !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(situation.run, giver.id).current?.pinned)
            return false;
        return (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .hasChangedSince */ .bp)(situation, source, (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .steadyResultOf */ .Jn)(situation.run, giver.id)?.attempt ?? 0);
    });
}
const indirectAssertionsIn = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((situation) => situation.graph.plan.tasks.filter((task) => judgesAfresh(situation, task) && (0,_sources_js__WEBPACK_IMPORTED_MODULE_7__/* .inputSourcesOf */ .av)(situation, task).some(({ isIndirect }) => isIndirect)));
/** On one machine a task that succeeded stays so, but the outside may have changed since an earlier attempt saw it. */
function needsSecondLook(situation, task, result) {
    const isEarlier = result.attempt < situation.attempt || result.reusedFrom?.runId !== undefined;
    if (result.heldIn !== undefined)
        return isEarlier;
    if (!isEarlier || result.state !== 'succeeded' || task.precondition)
        return false;
    const isObserved = ({ giver }) => giver !== undefined &&
        !giver.precondition &&
        (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .steadyResultOf */ .Jn)(situation.run, giver.id)?.nature === 'observation';
    const isGate = result.nature === 'observation' ||
        ((0,_sources_js__WEBPACK_IMPORTED_MODULE_7__/* .isAssertion */ .FD)(situation, task) && (0,_sources_js__WEBPACK_IMPORTED_MODULE_7__/* .inputSourcesOf */ .av)(situation, task).some(isObserved));
    return isGate && (0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .mutationRemainsBelow */ .QR)(situation, task);
}
/** A mutation is about to execute below a gate that held earlier, and fails now. */
function gateConcern(situation, task, failedGates) {
    const stale = indirectAssertionsIn(situation).filter((assertion) => isStaleAssertion(situation, assertion));
    if ((failedGates.size === 0 && stale.length === 0) || task.always)
        return undefined;
    const gates = situation.graph
        .ancestorsOf(task)
        .filter((gate) => failedGates.has(gate.id) || stale.includes(gate));
    const guarded = gates.flatMap((gate) => (0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .surestGuardedMutation */ .Y_)(situation, gate) ?? []);
    if (gates.length === 0)
        return undefined;
    const attempt = Math.max(0, ...guarded.map(({ presence }) => presence.attempt).filter((each) => each < situation.attempt));
    const about = gates.map(({ id }) => id);
    const isUnrecorded = !about.some((id) => failedGates.has(id));
    return { reason: 'gate', applied: [...new Set(guarded.map(({ id }) => id))], attempt, about, isUnrecorded };
}
function heldEarlier(situation, task, subject) {
    if (situation.attempt === 1 || (0,_restart_js__WEBPACK_IMPORTED_MODULE_5__/* .isWantedAnew */ .$H)(situation, task))
        return { action: 'execute' };
    const earlier = (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .steadyResultOf */ .Jn)(situation.run, task.id);
    const guarded = (0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .surestGuardedMutation */ .Y_)(situation, task);
    const proven = guarded?.presence.state === 'applied';
    const mutation = proven || earlier ? guarded : undefined;
    const stored = earlier ?? { withheld: true };
    if (!mutation || !(0,_usable_js__WEBPACK_IMPORTED_MODULE_8__/* .outputIsUsable */ .qi)(situation, task, stored))
        return { action: 'execute' };
    // No success is on record, so it can have held only in a gap.
    const neverHeld = earlier
        ? earlier.inputDigest !== subject.inputDigest || (0,_ruling_js__WEBPACK_IMPORTED_MODULE_9__/* .expectsAnew */ .Ol)(subject, earlier)
        : (0,_situation_js__WEBPACK_IMPORTED_MODULE_6__/* .gapsOf */ .dc)(situation).length === 0;
    if (neverHeld)
        return { action: 'execute', reason: 'it has not held as it is now' };
    const seen = (0,_ruling_js__WEBPACK_IMPORTED_MODULE_9__/* .reuseOf */ .S5)(earlier, mutation.presence.attempt);
    const lastHeld = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(situation.run, task.id).results.findLast(({ state, disposition }) => state === 'succeeded' && disposition === 'executed');
    const heldIn = Math.max(seen.attempt, lastHeld?.attempt ?? 0, mutation.presence.attempt);
    if ((0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestorVoidedSince */ .no)(situation, task, heldIn))
        return { action: 'execute', reason: _ruling_js__WEBPACK_IMPORTED_MODULE_9__/* .ANCESTOR_VOIDED */ .cq };
    return {
        ...seen,
        reason: `${mutation.id} depends on it, and ${proven ? 'was' : 'may have been'} applied`,
        provisional: !proven,
    };
}


/***/ }),

/***/ 17859:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NB: () => (/* binding */ lostPinOf),
/* harmony export */   QQ: () => (/* binding */ brokenPinOf),
/* harmony export */   Z9: () => (/* binding */ hasPins),
/* harmony export */   bo: () => (/* binding */ pinnedResultOf),
/* harmony export */   jy: () => (/* binding */ isNeverSkipped)
/* harmony export */ });
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73066);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55591);
/* harmony import */ var _presence_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21794);
/* harmony import */ var _relatives_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13054);
/* harmony import */ var _restart_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81632);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51753);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1915);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(44556);
// What steered a mutation stays as it was, so that "publish if it is not there yet" is still followed by its
// announcement once it is there.










const pinsIn = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((situation) => {
    const anchors = (0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .earlierMutations */ .Re)(situation)
        .filter(hasStarted)
        .map(({ task, standing, attempt }) => ({
        mutation: task,
        attempt: standing.forcedFrom ?? (0,_presence_js__WEBPACK_IMPORTED_MODULE_9__/* .triesOf */ .p)(standing.presence)[0]?.attempt ?? attempt,
    }))
        .sort((left, right) => left.attempt - right.attempt);
    const pins = new Map();
    const pin = (source, { mutation, attempt }) => {
        const found = pins.get((0,_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .holderOf */ .Kd)(source)) ?? { mutation: mutation.id, attempt, sources: [] };
        if (!found.sources.some(({ name }) => name === source.name))
            found.sources.push(source);
        pins.set((0,_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .holderOf */ .Kd)(source), found);
    };
    // The children that were skipped have shaped their list's output too. An `always` task starts whatever was skipped.
    for (const [task, anchor] of leadingTo(situation, anchors, (each) => !each.always))
        for (const source of (0,_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .conditionSourcesOf */ .BC)(situation, task))
            pin(source, anchor);
    // What was found out before a mutation may have been changed by it, whichever task's condition reads that.
    const changers = anchors.filter(({ mutation }) => !mutation.always);
    const needed = leadingTo(situation, changers, (each) => !each.always);
    const firstAfter = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((giver) => needed.get(giver) ?? changers.find((anchor) => ranBefore(situation, giver, anchor)) ?? false);
    for (const task of changers.length > 0 ? situation.graph.plan.tasks : []) {
        for (const source of (0,_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .conditionSourcesOf */ .BC)(situation, task)) {
            const anchor = source.giver && !situation.mayOutlastRunner(source.giver.id) && firstAfter(source.giver);
            if (anchor)
                pin(source, anchor);
        }
    }
    return { pins, held: heldBy(situation, anchors) };
});
/** What is known to have led to the anchors' mutations. A step that merely came before one may have been skipped. */
function heldBy(situation, anchors) {
    const { graph, run } = situation;
    const above = leadingTo(situation, anchors, (task) => !(0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .startsRegardless */ .aR)(task));
    const held = new Set(anchors.map(({ mutation }) => mutation));
    for (const task of graph.plan.tasks.toReversed()) {
        const anchor = above.get(task);
        if (!anchor)
            continue;
        const result = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, task.id).results.findLast(({ attempt }) => attempt <= anchor.attempt);
        if (!(0,_steps_js__WEBPACK_IMPORTED_MODULE_8__/* .optionalSteps */ .us)(graph).has(task) || (result && result.state !== 'skipped'))
            held.add(task);
        if (task.step && held.has(task) && !(0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .startsRegardless */ .aR)(task))
            for (const required of (0,_steps_js__WEBPACK_IMPORTED_MODULE_8__/* .requirementsOf */ .CG)(graph, task))
                held.add(required);
    }
    return held;
}
/** The anchors' mutations and what led to them, each with its earliest anchor. `needsRan` says where that is certain. */
function leadingTo({ graph, run }, anchors, needsRan) {
    const found = new Map();
    for (const anchor of anchors) {
        const hasRun = ({ id }) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, id).results.findLast(({ attempt }) => attempt <= anchor.attempt)?.state === 'succeeded';
        const next = (task) => graph.needsOf(task).filter((need) => !found.has(need) && (needsRan(task) || hasRun(need)));
        for (const task of [anchor.mutation, ...(0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .reachable */ .Gq)(anchor.mutation, next)])
            if (!found.has(task))
                found.set(task, anchor);
    }
    return found;
}
function ranBefore({ run }, giver, { mutation, attempt }) {
    const started = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, mutation.id).starts.findLast((start) => start.attempt === attempt);
    return (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, giver.id).results.some(({ attempt: endedIn, seq, state }) => endedIn === attempt && seq < (started?.seq ?? 0) && state !== 'skipped');
}
/** A mutation that merely could have started in a gap shows nothing of how its conditions came out. */
function hasStarted({ standing: { presence } }) {
    return presence.state !== 'doubt' || presence.cause === 'compensation' || presence.effect !== undefined;
}
/** Whether a task is a mutation that has started, or led to one, so that no condition skips it now. */
function isNeverSkipped(situation, task) {
    return pinsIn(situation).held.has(task) && !(0,_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .reactsToStates */ .I)(task);
}
/** The pin on a value, if the value is no longer what it was. */
function brokenPinOf(situation, source) {
    const pin = activePin(situation, (0,_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .holderOf */ .Kd)(source), source.giver);
    const hasChanged = (each) => pin !== undefined && (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .hasChangedSince */ .bp)(situation, each, pin.attempt);
    return pin?.sources.some(hasChanged) && hasChanged(source) ? pin : undefined;
}
/** `brokenPinOf`, if the old value was not kept either, so that a reader gets the new one. */
function lostPinOf(situation, source) {
    const pin = brokenPinOf(situation, source);
    if (!pin || !source.giver || source.isState)
        return pin;
    const seen = (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .resultSeenIn */ .Co)(situation, source.giver.id, pin.attempt);
    const isWithin = ({ path }) => path.every((key, index) => key === source.path[index]);
    return seen && (seen.output !== undefined || (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .keptListsOf */ .jG)(situation, seen).some(isWithin)) ? undefined : pin;
}
function hasPins(situation) {
    return pinsIn(situation).pins.size > 0;
}
/** A person who asks for a task again wants its new result. */
function activePin(situation, holder, giver) {
    const pin = pinsIn(situation).pins.get(holder);
    return pin && giver && (0,_standing_js__WEBPACK_IMPORTED_MODULE_7__/* .standingOf */ .Y)(situation, giver).voidedThrough >= pin.attempt ? undefined : pin;
}
/** The earlier result whose output the readers of `task` get, whatever it has just given. */
function pinnedResultOf(situation, task, subject) {
    if (situation.attempt === 1)
        return undefined;
    const pin = activePin(situation, task.id, task);
    if (pin?.sources.some(({ isState }) => !isState))
        return (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .resultSeenIn */ .Co)(situation, task.id, pin.attempt);
    return subject?.nature === 'observation' ? builtOn(situation, task, subject) : undefined;
}
/** A gate is looked at again to see whether it still holds. What was built on its first answer stays with that. */
function builtOn(situation, task, subject) {
    const earlier = (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .steadyResultOf */ .Jn)(situation.run, task.id);
    if (earlier?.inputDigest !== subject.inputDigest)
        return undefined;
    const stays = (!situation.newRunner && (0,_restart_js__WEBPACK_IMPORTED_MODULE_5__/* .hasSucceededInThisRun */ .mM)(situation, task)) ||
        (!(0,_restart_js__WEBPACK_IMPORTED_MODULE_5__/* .isWantedAnew */ .$H)(situation, task) && readByAppliedMutations(situation).has(task));
    return stays && !(0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestorVoidedSince */ .no)(situation, task, earlier.attempt) ? earlier : undefined;
}
const readByAppliedMutations = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((situation) => new Set((0,_relatives_js__WEBPACK_IMPORTED_MODULE_4__/* .earlierMutations */ .Re)(situation)
    .filter((mutation) => mutation.standing.presence.state !== 'absent' && hasStarted(mutation))
    .flatMap(({ task }) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .inputSourcesOf */ .av)(situation, task).map(({ giver }) => giver))));


/***/ }),

/***/ 76527:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ concernOver),
  P: () => (/* binding */ planTask)
});

// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/recovery/cookies.ts
var cookies = __webpack_require__(37508);
// EXTERNAL MODULE: ./src/recovery/files.ts
var recovery_files = __webpack_require__(51344);
// EXTERNAL MODULE: ./src/recovery/relatives.ts
var relatives = __webpack_require__(13054);
// EXTERNAL MODULE: ./src/recovery/ruling.ts
var ruling = __webpack_require__(53122);
// EXTERNAL MODULE: ./src/recovery/situation.ts
var recovery_situation = __webpack_require__(1127);
// EXTERNAL MODULE: ./src/recovery/usable.ts
var usable = __webpack_require__(28923);
;// CONCATENATED MODULE: ./src/recovery/applied.ts








/** Whether a task that is known to be applied can be reused. */
function ruleOnApplied(situation, task, subject, { presence: applied, acceptedThrough }) {
    const accepted = acceptedThrough > 0;
    const idempotency = subject.effect?.idempotency;
    const again = (reason) => ({
        action: 'execute',
        reason: `${reason}, and it is safe to repeat`,
    });
    const repeatable = subject.effect !== undefined && (0,kernel_effect/* safeToRepeat */._r)(subject.effect) && !(0,usable/* skipsWhatIsRead */.BG)(situation, task, subject);
    const changed = (applied.inputDigest ?? subject.inputDigest) !== subject.inputDigest;
    if (changed && !(accepted && coversChange(situation, task, subject, applied, acceptedThrough))) {
        return repeatable && subject.effect?.scope === 'runner'
            ? again('its input changed')
            : { action: 'ask', reason: 'input-changed' };
    }
    if (subject.nature === 'agent' && !applied.result && applied.effect && !accepted) {
        if (turnsAreLost(situation, task))
            return { action: 'ask', reason: 'withheld', onlyFiles: true };
        return { action: 'execute', reason: 'it goes on from its recorded turns' };
    }
    const since = Math.max(applied.attempt, acceptedThrough);
    if ((0,recovery_files/* readsNewerWork */.uD)(situation, task, subject, since)) {
        return idempotency === 'idempotent' && repeatable
            ? again('what it reads was made anew')
            : { action: 'ask', reason: 'input-changed', onlyFiles: true };
    }
    // A retry asks before it starts, so its answer speaks for what the retry is about to execute.
    const isAnsweredAhead = accepted &&
        acceptedThrough === (0,recovery_situation/* endOfEarlierRuns */.ry)(situation) &&
        !(0,relatives/* ancestorVoidedSince */.no)(situation, task, acceptedThrough + 1);
    if (task.always && !isAnsweredAhead && (0,relatives/* ancestorExecutedSince */.JG)(situation, task, since, accepted)) {
        // The same key would be answered from the server's memory, and tear nothing down.
        return idempotency === 'idempotent'
            ? again('what it follows executed again')
            : { action: 'ask', reason: 'teardown' };
    }
    if (isUnchecked(task, subject, applied) && !accepted) {
        return repeatable ? again('its expectations were not met') : { action: 'ask', reason: 'expectations' };
    }
    const isFromEarlierRunner = situation.newRunner && applied.attempt < situation.attempt;
    if (subject.nature === 'unknown' && isFromEarlierRunner && !accepted) {
        return repeatable ? again('it may have lived on the runner') : { action: 'ask', reason: 'unknown-scope' };
    }
    const stored = { ...applied, standIn: applied.proof !== 'result' || applied.output === undefined };
    if (!(0,usable/* outputIsUsable */.qi)(situation, task, stored)) {
        return repeatable ? again('its output was not kept') : { action: 'ask', reason: 'withheld' };
    }
    const lacksCookies = (0,cookies/* cookiesAreLost */.kx)(situation, task) || (applied.proof !== 'result' && (0,cookies/* mayHaveMissedCookies */.q8)(situation, task));
    if (!accepted && lacksCookies) {
        return repeatable
            ? again('its cookies were not kept')
            : { action: 'ask', reason: 'withheld', onlyCookies: true };
    }
    if (!accepted && exportsAreLost(situation, task, subject, applied)) {
        return repeatable
            ? again('its output was not kept')
            : { action: 'ask', reason: 'withheld', onlyExports: true };
    }
    const files = applied.result?.files;
    const lostFiles = !(0,usable/* filesAreUsable */.AK)(situation, files) || (isFromEarlierRunner && task.produces && !applied.result);
    if (lostFiles && !accepted) {
        return repeatable
            ? again('its files were not kept')
            : { action: 'ask', reason: 'withheld', onlyFiles: true };
    }
    return {
        action: 'reuse',
        reason: accepted ? 'a person chose to reuse it' : proofs[applied.proof],
        attempt: applied.attempt,
        startedAt: applied.effect?.time,
        output: applied.output,
        withheld: applied.withheld,
        files: lostFiles ? undefined : files,
    };
}
const proofs = {
    result: 'it was applied, and its input is the same',
    probe: 'its probe shows that it was applied',
    person: 'a person said that it was applied',
};
/**
 * A `reuse` answer holds for the input that was shown. An input with a timestamp would then ask for ever,
 * so one that has changed in every attempt may change again.
 */
function coversChange(situation, task, subject, applied, through) {
    // A repair is given its answers together with the edited file.
    if (through === (0,recovery_situation/* endOfEarlierRuns */.ry)(situation))
        return true;
    const { results } = (0,kernel_run/* historyOf */.om)(situation.run, task.id);
    const shown = results.findLast(({ attempt }) => attempt === through)?.inputDigest;
    if (shown === undefined || shown === subject.inputDigest)
        return true;
    const { attempts, workflow } = situation.run;
    const isSamePlan = attempts.some(({ attempt, seq }) => attempt <= through && seq > workflow.seq);
    return shown !== applied.inputDigest && isSamePlan && (0,recovery_situation/* isSameCommit */.sw)(situation, through);
}
function isUnchecked(task, subject, applied) {
    const { expectations, result, withheld } = applied;
    if (result)
        return (0,ruling/* expectsAnew */.Ol)(subject, result);
    if (expectations === 'unknown')
        return subject.expectsMore;
    // An output that was kept is held against its schema when it is reused.
    return expectations === 'failed' || (withheld && task.outputSchema !== undefined);
}
/** Whoever answers `applied` has chosen to go on without what the task would have set. */
function exportsAreLost({ run }, task, { effect }, { proof, effect: applied }) {
    if (proof === 'probe')
        return effect?.mayExport === true || (0,kernel_run/* historyOf */.om)(run, task.id).effects.some(({ end }) => end?.exports);
    return applied?.end?.exports === true && applied.end.withheld;
}
function turnsAreLost({ run }, task) {
    return (0,kernel_run/* historyOf */.om)(run, task.id).effects.some(({ end }) => end?.withheld && end.result === undefined && !end.message);
}

// EXTERNAL MODULE: ./src/recovery/changes.ts
var changes = __webpack_require__(73066);
// EXTERNAL MODULE: ./src/recovery/concern.ts
var recovery_concern = __webpack_require__(42235);
// EXTERNAL MODULE: ./src/recovery/conditions.ts
var conditions = __webpack_require__(53409);
// EXTERNAL MODULE: ./src/recovery/draws.ts
var draws = __webpack_require__(59200);
// EXTERNAL MODULE: ./src/recovery/former-ids.ts
var former_ids = __webpack_require__(99329);
// EXTERNAL MODULE: ./src/kernel/lists.ts
var lists = __webpack_require__(95212);
// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: ./src/recovery/sources.ts
var sources = __webpack_require__(51753);
;// CONCATENATED MODULE: ./src/recovery/generated-secrets.ts
// An input's digest cannot tell one secret from another, so generated passwords have a rule of their own.







/** A mutation is about to get another secret from a task than an applied one got from it. */
function secretConcern(situation, task, { voidedThrough }, givers) {
    if (givers.size === 0)
        return undefined;
    const generatorsOf = (reader) => new Set(outputsReaching(situation)(reader).flatMap(({ giver, path }) => giver && givers.has(giver.id) && (0,secrets/* isMaskedAt */.ZY)((0,kernel_run/* historyOf */.om)(situation.run, giver.id).current?.output, path)
        ? giver
        : []));
    for (const generator of generatorsOf(task)) {
        const uses = (0,relatives/* earlierMutations */.Re)(situation)
            .filter((other) => other.task !== task && generatorsOf(other.task).has(generator))
            .flatMap((other) => (0,relatives/* attemptsThatStand */.i5)(situation, other, voidedThrough)
            .filter((attempt) => mayDifferSince(situation, generator, attempt))
            .map((attempt) => ({ id: other.task.id, attempt })));
        if (uses.length === 0)
            continue;
        const applied = [...new Set(uses.map(({ id }) => id))];
        const attempt = Math.max(...uses.map((use) => use.attempt));
        return { reason: 'secret', applied, attempt, about: [generator.id] };
    }
    return undefined;
}
function mayDifferSince({ run }, { id }, attempt) {
    const made = (0,kernel_run/* historyOf */.om)(run, id).results.filter(({ state, disposition }) => state === 'succeeded' && disposition === 'executed');
    const [then, now] = [made.findLast((result) => result.attempt <= attempt), made.at(-1)];
    if (then === now)
        return false;
    const isSameAttempt = then?.attempt === attempt || !run.attempts.at(-1)?.newRunner;
    return !isSameAttempt || then?.secretsDigest === undefined || then.secretsDigest !== now?.secretsDigest;
}
/** What reaches a task from other tasks: directly, or through the output or the files of a process on the runner. */
const outputsReaching = (0,memo/* perObject */.F)((situation) => (0,memo/* perObject */.F)((task) => {
    const reaching = [];
    const readsFiles = situation.subjectOf(task.id)?.effect?.reads !== undefined;
    const preparers = new Set((0,sources/* preparersOf */.C9)(situation, task));
    const readers = new Set([task, ...(readsFiles ? preparers : [])]);
    for (const reader of readers) {
        const nodes = reader.work.type === 'call' ? withoutCredentials(reader.work.call.input) : [];
        const list = reader.stamp && situation.graph.find((0,lists/* listIdOf */.Z6)(reader.stamp.parent));
        for (const source of [...(0,sources/* sourcesOf */.u0)(situation, reader, nodes), ...(0,sources/* listSourcesOf */.Cw)(situation, list)]) {
            if (!source.isState)
                reaching.push(source);
            if (source.giver && preparers.has(source.giver))
                readers.add(source.giver);
        }
    }
    return reaching;
}));
/** A token that only authenticates a request does not change what the request does. */
function withoutCredentials(input) {
    if (!('map' in input))
        return [input];
    const { headers } = input.map;
    const rest = Object.entries(input.map).flatMap(([key, value]) => key === 'headers' || key === 'auth' ? [] : value);
    const others = headers && 'map' in headers
        ? Object.entries(headers.map).flatMap(([name, value]) => ((0,names/* namesCredential */.si)(name) ? [] : value))
        : (headers ?? []);
    return rest.concat(others);
}

// EXTERNAL MODULE: ./src/recovery/observations.ts
var observations = __webpack_require__(14064);
// EXTERNAL MODULE: ./src/recovery/presence.ts
var recovery_presence = __webpack_require__(21794);
// EXTERNAL MODULE: ./src/recovery/restart.ts
var restart = __webpack_require__(81632);
// EXTERNAL MODULE: ./src/recovery/standing.ts + 1 modules
var recovery_standing = __webpack_require__(1915);
;// CONCATENATED MODULE: ./src/recovery/planner.ts


















/** What an attempt does with one task. It is a pure function, and the only place that decides this. */
function planTask(situation, task, subject) {
    const standing = (0,recovery_standing/* standingOf */.Y)(situation, task);
    return { standing, ...rule(situation, task, subject, standing) };
}
/** Why a mutation that `planTask` would execute might not agree with those that earlier attempts applied. */
function concernOver(situation, task, subject, standing, { holdsAfresh, failedGates, secretGivers, survey }) {
    if ((situation.attempt === 1 && !situation.neighbours?.length) ||
        !(0,recovery_situation/* outlivesRunner */.qg)(subject) ||
        (0,recovery_situation/* isCompensation */.Jp)(situation, task.id))
        return undefined;
    return [
        (0,observations/* gateConcern */.cO)(situation, task, failedGates),
        (0,conditions/* conditionConcern */.AM)(situation, task, standing, holdsAfresh),
        (0,conditions/* steeringConcern */.Im)(situation, task),
        secretConcern(situation, task, standing, secretGivers),
        (0,draws/* drawConcern */.JA)(situation, task, standing.voidedThrough),
        // What a teardown removes must go, whichever build is at hand.
        ...(survey && !task.teardown ? (0,recovery_files/* filesConcerns */.XZ)(situation, task, subject, standing, survey) : []),
    ].find((concern) => concern && !(0,recovery_concern/* isWaived */.$y)(situation, task, concern));
}
function rule(situation, task, subject, standing) {
    const { presence } = standing;
    const restart = ruleOnRestart(situation, task, subject, standing);
    if (restart)
        return restart;
    if (presence.state === 'doubt')
        return ruleOnDoubt(situation, task, subject, presence);
    if (presence.state === 'applied')
        return ruleOnApplied(situation, task, subject, { ...standing, presence });
    const former = (0,former_ids/* formerOf */.T)(situation, task, subject, standing);
    if (former)
        return { action: 'ask', reason: 'already-there', former };
    if (subject.nature === 'external' || subject.nature === 'unknown')
        return ruleOnAbsent(situation, task, subject, standing);
    if (subject.nature === 'observation')
        return (0,observations/* ruleOnObservation */.yq)(situation, task, subject);
    const earlier = (0,changes/* steadyResultOf */.Jn)(situation.run, task.id);
    if (!earlier || !situation.newRunner || subject.nature === 'pure')
        return { action: 'execute' };
    if (subject.nature === 'runner')
        return { action: 'execute', reason: 'what it did lived on the earlier runner' };
    return ruleOnKeptWork(situation, task, subject, earlier, standing);
}
/** A retry or a repair has come to a task that an earlier run started, so it was not one to take over. */
function ruleOnRestart(situation, task, subject, { presence, acceptedThrough }) {
    const earlierRuns = (0,recovery_situation/* endOfEarlierRuns */.ry)(situation);
    if (presence.state === 'absent' || presence.attempt > earlierRuns || acceptedThrough >= earlierRuns)
        return undefined;
    const isSafe = (subject.effect ? [subject.effect] : (0,recovery_presence/* triesOf */.p)(presence)).every(kernel_effect/* safeToRepeat */._r);
    // An agent starts afresh in a new run, and could make any of its calls again.
    if (presence.state === 'doubt')
        return isSafe || subject.effect ? undefined : { action: 'ask', reason: 'doubt' };
    if (presence.proof !== 'result' && subject.effect)
        return undefined;
    // Under a new key, a payment that was edited would be made a second time.
    const isAnotherRequest = subject.effect?.idempotency === 'keyed' && presence.inputDigest !== subject.inputDigest;
    if (isAnotherRequest && !task.always && !(0,restart/* isAskedForAgain */.uP)(situation, task))
        return undefined;
    if (keyHidesNewWork(situation, task, subject, presence))
        return { action: 'ask', reason: 'restart' };
    if (isSafe && !(0,usable/* skipsWhatIsRead */.BG)(situation, task, subject))
        return { action: 'execute' };
    const isDue = presence.result !== undefined && !task.always && (0,restart/* isRestarted */.Nq)(situation, task);
    return isDue || (subject.nature === 'agent' && !presence.result)
        ? { action: 'ask', reason: 'restart' }
        : undefined;
}
/** What it reads has been made anew, and under its old key the server would not look at that. */
function keyHidesNewWork(situation, task, { effect }, { firstAttempt }) {
    return (effect?.idempotency === 'keyed' &&
        effect.reads !== undefined &&
        (0,relatives/* ancestorVoidedSince */.no)(situation, task, firstAttempt));
}
function ruleOnAbsent({ run, attempt }, task, subject, standing) {
    const { probes, effects } = (0,kernel_run/* historyOf */.om)(run, task.id);
    if ((0,recovery_situation/* hasProbe */.jc)(task, subject)) {
        const probe = probes.findLast((entry) => entry.attempt === attempt);
        if (!probe)
            return { action: 'probe' };
        if (probe.finding === 'holds' && !standing.forced)
            return { action: 'ask', reason: 'already-there' };
    }
    if (standing.voidedThrough > 0)
        return { action: 'execute', reason: 'its earlier result was undone or given up' };
    const triedBefore = effects.some((effect) => effect.attempt < attempt && effect.effectClass !== 'observe');
    return { action: 'execute', reason: triedBefore ? 'it was not applied' : undefined };
}
function ruleOnDoubt(situation, task, subject, doubt) {
    if ((0,draws/* hadOtherDraws */.FN)(situation, task, doubt))
        return { action: 'ask', reason: 'doubt' };
    const sameInput = (doubt.inputDigest ?? subject.inputDigest) === subject.inputDigest;
    // An agent's doubt is about one call, unless a gap may hide more of them.
    const effect = subject.effect ?? (doubt.gaps.length > 0 && subject.mayMutate ? undefined : doubt.effect);
    const keyIsSpent = effect?.idempotency === 'keyed' &&
        (doubt.mayBeUndone || !sameInput || keyHidesNewWork(situation, task, subject, doubt));
    if (effect && (0,kernel_effect/* safeToRepeat */._r)(effect) && !keyIsSpent && !(0,usable/* skipsWhatIsRead */.BG)(situation, task, subject))
        return { action: 'execute', reason: 'it is safe to repeat' };
    if (doubt.attempt > (0,recovery_situation/* endOfEarlierRuns */.ry)(situation) &&
        doubt.effect?.resumable &&
        doubt.effect.progress?.progress !== undefined &&
        sameInput &&
        !doubt.mayBeUndone) {
        return { action: 'execute', reason: 'it goes on from where it was interrupted' };
    }
    // A probe looks for what the task would do now, which says nothing of another input.
    if ((0,recovery_situation/* hasProbe */.jc)(task, subject) && sameInput && doubt.probedIn !== situation.attempt)
        return { action: 'probe' };
    return { action: 'ask', reason: 'doubt' };
}
/** Files that a task made, and an agent's answer, are worth keeping although they could be made again. */
function ruleOnKeptWork(situation, task, subject, earlier, { voidedThrough }) {
    const made = (0,ruling/* reuseOf */.S5)(earlier, earlier.attempt);
    // What an agent's tools saw is no part of its input.
    const readsTheCheckout = subject.nature === 'files' ||
        (0,kernel_run/* historyOf */.om)(situation.run, task.id).effects.some(({ effectClass }) => effectClass !== 'model');
    // No task need read it: the report does.
    const lacksDiagnosis = subject.nature === 'agent' && task.always === true && earlier.output === undefined;
    const obstacle = (made.attempt <= voidedThrough && 'its earlier result was undone or given up') ||
        (earlier.inputDigest !== subject.inputDigest && 'its input changed') ||
        ((0,ruling/* expectsAnew */.Ol)(subject, earlier) && 'its expectations changed') ||
        (readsTheCheckout && !(0,recovery_situation/* isSameCommit */.sw)(situation, made.attempt) && 'the commit changed') ||
        (readsTheCheckout && (0,relatives/* ancestorVoidedSince */.no)(situation, task, made.attempt) && ruling/* ANCESTOR_VOIDED */.cq) ||
        (!(0,usable/* filesAreUsable */.AK)(situation, earlier.files) && 'its files were not kept') ||
        ((lacksDiagnosis || !(0,usable/* outputIsUsable */.qi)(situation, task, earlier)) && 'its output was not kept');
    if (obstacle)
        return { action: 'execute', reason: obstacle };
    const putBack = earlier.files?.length ? ', and its files were put back' : '';
    return { ...made, reason: `it succeeded on the same input${putBack}` };
}


/***/ }),

/***/ 13054:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ isRepeatedNow),
/* harmony export */   Dp: () => (/* binding */ guardedMutations),
/* harmony export */   Hd: () => (/* binding */ isTeardownDue),
/* harmony export */   JG: () => (/* binding */ ancestorExecutedSince),
/* harmony export */   QR: () => (/* binding */ mutationRemainsBelow),
/* harmony export */   Re: () => (/* binding */ earlierMutations),
/* harmony export */   Y_: () => (/* binding */ surestGuardedMutation),
/* harmony export */   i5: () => (/* binding */ attemptsThatStand),
/* harmony export */   no: () => (/* binding */ ancestorVoidedSince)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28587);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95212);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55591);
/* harmony import */ var _presence_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21794);
/* harmony import */ var _situation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1127);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1915);
// What the planner asks about the tasks above and below the one that it rules on. It asks for every task of a
// re-run, so each search stops as early as it can, and replays only the tasks that could matter.









/** With `isAccepted`, a person has accepted what ran up to `attempt`, so a task that runs in every attempt does not count. */
function ancestorExecutedSince(situation, task, attempt, isAccepted) {
    const standingOf = (0,_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .standingsIn */ .$)(situation);
    return situation.graph.hasAncestor(task, (ancestor) => {
        if (situation.willChange?.(ancestor))
            return true;
        const { presence } = standingOf(ancestor);
        const ranThen = (0,_situation_js__WEBPACK_IMPORTED_MODULE_4__/* .gapsOf */ .dc)(situation).includes(attempt) || (0,_presence_js__WEBPACK_IMPORTED_MODULE_6__/* .triesOf */ .p)(presence).some((each) => each.attempt === attempt);
        const isMereRepeat = ranThen && (0,_presence_js__WEBPACK_IMPORTED_MODULE_6__/* .triesOf */ .p)(presence).at(-1)?.idempotency === 'idempotent';
        if (isAccepted && isMereRepeat)
            return false;
        return presence.state !== 'absent' && presence.attempt > attempt && presence.effect?.scope !== 'runner';
    });
}
/** Whether a teardown that has ended on this machine is due again, since a task above it has executed since. */
function isTeardownDue(situation, task, endedIn) {
    if (!task.always)
        return false;
    const { presence, acceptedThrough } = (0,_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .standingsIn */ .$)(situation)(task);
    const isAccepted = acceptedThrough > 0;
    return (presence.state === 'applied' &&
        ancestorExecutedSince(situation, task, isAccepted ? endedIn : presence.attempt, isAccepted));
}
/** What a task saw of the outside in `attempt` says nothing of a change that has to be made anew. */
function ancestorVoidedSince(situation, task, attempt) {
    const { tasks } = situation.run;
    const standingOf = (0,_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .standingsIn */ .$)(situation);
    const anyMayBe = goesBeyondEffects(situation);
    const mayBeVoided = ({ id }) => anyMayBe ||
        tasks.get(id)?.effects.some(({ reconciliations }) => reconciliations.length > 0) === true ||
        tasks.has((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensationIdOf */ .LE)(id));
    return situation.graph.hasAncestor(task, (ancestor) => mayBeVoided(ancestor) &&
        situation.mayOutlastRunner(ancestor.id) &&
        standingOf(ancestor).voidedThrough >= attempt);
}
/** The external mutations that could start only because `task` held, and that did or may have. The nearest first. */
function* guardedMutations(situation, task) {
    const { graph, run } = situation;
    const standingOf = (0,_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .standingsIn */ .$)(situation);
    const anyMayBe = goesBeyondEffects(situation);
    if (!anyMayBe && !run.reachedOutside)
        return;
    for (const next of (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .reachable */ .Gq)(task, (above) => above.always && above !== task ? [] : graph.dependentsOf(above))) {
        const mayBePresent = anyMayBe || run.tasks.get(next.id)?.effects.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf);
        if (!mayBePresent || next.always || !situation.mayOutlastRunner(next.id))
            continue;
        const { presence } = standingOf(next);
        if (presence.state !== 'absent')
            yield { id: next.id, presence };
    }
}
/** The nearest that was applied, else the nearest that may have been. */
function surestGuardedMutation(situation, task) {
    let doubted;
    for (const guarded of guardedMutations(situation, task)) {
        if (guarded.presence.state === 'applied')
            return guarded;
        doubted ??= guarded;
    }
    return doubted;
}
/** Whether this attempt may still execute a mutation that can start only because `task` held. */
function mutationRemainsBelow(situation, task) {
    return aboveRemainingMutations(situation).has(task);
}
const aboveRemainingMutations = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((situation) => {
    const { graph } = situation;
    const standingOf = (0,_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .standingsIn */ .$)(situation);
    const above = new Set();
    for (const task of graph.plan.tasks.toReversed()) {
        if (task.always)
            continue;
        const remains = () => situation.mayOutlastRunner(task.id) && standingOf(task).presence.state !== 'applied';
        if (above.has(task) || remains() || mayGainMutations(situation, task))
            for (const need of graph.needsOf(task))
                above.add(need);
    }
    return above;
});
/** A list that has had children takes new ones only on an answer, or if it had none. What it needs must then hold. */
function mayGainMutations(situation, { work }) {
    if (work.type !== 'list')
        return false;
    const { run, graph, attempt } = situation;
    const record = run.lists.get(work.parent);
    if (!record || record.attempt === attempt)
        return false;
    const isInvited = run.answers.some(({ verb, taskId = '', through }) => verb === 'proceed' && through >= record.attempt && graph.find((0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .listIdOf */ .Z6)(taskId)));
    return isInvited || record.itemIds.length === 0;
}
const firstStandings = new WeakMap();
/** The plan may grow in the middle of an attempt, and what that attempt has done by then must not count. */
function firstStandingsIn(situation) {
    const known = firstStandings.get(situation) ?? new Map();
    firstStandings.set(situation, known);
    const standingOf = (0,_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .standingsIn */ .$)(situation);
    return (task) => {
        const isReached = task.stamp === undefined || (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(situation.run, task.id).state !== 'pending';
        const standing = (isReached ? known.get(task.id) : undefined) ?? standingOf(task);
        known.set(task.id, standing);
        return standing;
    };
}
/** The mutations that earlier attempts applied or may have, or that a person has asked for again. Oldest first. */
const earlierMutations = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .perObject */ .F)((situation) => {
    const { graph, run, attempt: now } = situation;
    if (now === 1 || (!run.reachedOutside && !goesBeyondEffects(situation)))
        return [];
    const standingOf = firstStandingsIn(situation);
    return graph.plan.tasks
        .filter(({ id }) => situation.mayOutlastRunner(id))
        .flatMap((task) => {
        const standing = standingOf(task);
        const attempt = standing.presence.state === 'absent' ? standing.forcedFrom : (0,_presence_js__WEBPACK_IMPORTED_MODULE_6__/* .startedIn */ .d)(standing.presence);
        return attempt === undefined ? [] : { task, standing, attempt };
    })
        .filter(({ attempt }) => attempt < now)
        .sort((left, right) => left.attempt - right.attempt);
});
/**
 * The earlier attempts whose work on a mutation has to agree with a task that is about to execute. A mutation that a
 * person will be asked about, after a gap, counts only against a task that is being done anew: it may have followed the first go.
 */
function attemptsThatStand(situation, { task, standing: { presence: earlier }, attempt }, otherVoidedThrough) {
    const { presence } = (0,_standing_js__WEBPACK_IMPORTED_MODULE_5__/* .standingsIn */ .$)(situation)(task);
    if (earlier.state === 'absent' ||
        presence.state === 'absent' ||
        presence.firstAttempt === situation.attempt)
        return [];
    // A server answers a key that it knows from its memory, and some commands skip what exists.
    const { idempotency = task.idempotency, skipsExisting } = situation.subjectOf(task.id)?.effect ?? {};
    if (idempotency === 'keyed' || skipsExisting)
        return [...new Set([earlier.firstAttempt, ...earlier.tries.map((each) => each.attempt), earlier.attempt])];
    if (presence.state === 'doubt' && !presence.effect && presence.since > otherVoidedThrough)
        return [];
    // What was in doubt may have happened in a later gap instead.
    return isRepeatedNow(situation, presence) ? [] : [...new Set([attempt, earlier.attempt])];
}
function isRepeatedNow({ attempt }, presence) {
    return (0,_presence_js__WEBPACK_IMPORTED_MODULE_6__/* .triesOf */ .p)(presence).at(-1)?.attempt === attempt;
}
/** Without a gap or an answer, all that can have happened to a task is on record as an effect. */
function goesBeyondEffects(situation) {
    return (0,_situation_js__WEBPACK_IMPORTED_MODULE_4__/* .gapsOf */ .dc)(situation).length > 0 || situation.run.answers.some(({ verb }) => !(0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_8__/* .isApproval */ .Uw)(verb));
}


/***/ }),

/***/ 81632:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ isWantedAnew),
/* harmony export */   Nq: () => (/* binding */ isRestarted),
/* harmony export */   eI: () => (/* binding */ succeededInSource),
/* harmony export */   io: () => (/* binding */ sourceResultOf),
/* harmony export */   mM: () => (/* binding */ hasSucceededInThisRun),
/* harmony export */   uP: () => (/* binding */ isAskedForAgain),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
/* harmony import */ var _situation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1127);
// What the roots of a retry or a repair decide. The same planner then rules on each task that is due.



/** Whether the task is a root, or follows one. */
function isRestarted(situation, task) {
    return restartedIn(situation).has(task.id);
}
const restartedIn = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)(({ graph, run }) => {
    const ids = new Set(run.created.roots);
    if (ids.size === 0)
        return ids;
    for (const { id, needs, after = [] } of graph.plan.tasks)
        if ([...needs, ...after].some((earlier) => ids.has(earlier)))
            ids.add(id);
    return ids;
});
/** A retry wants a new result of it, and has not had one yet. A root that failed wants only to get past that. */
function isWantedAnew(situation, task) {
    if (!isRestarted(situation, task) || hasSucceededInThisRun(situation, task))
        return false;
    return (isAskedForAgain(situation, task) ||
        situation.graph.needsOf(task).some((need) => isRestarted(situation, need)));
}
function hasSucceededInThisRun(situation, { id }) {
    return (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(situation.run, id).results.some(({ state, attempt }) => state === 'succeeded' && attempt > (0,_situation_js__WEBPACK_IMPORTED_MODULE_2__/* .endOfEarlierRuns */ .ry)(situation));
}
/** It is a root, although it succeeded in the run that is retried. */
function isAskedForAgain(situation, { id }) {
    return situation.run.created.roots?.includes(id) === true && succeededInSource(situation, id);
}
function succeededInSource(situation, taskId) {
    return sourceResultOf(situation, taskId)?.state === 'succeeded';
}
/** How a task ended in the run that is retried, repaired or compensated. */
function sourceResultOf(situation, taskId) {
    const { run } = situation;
    return (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, taskId).results.findLast(({ attempt }) => (0,_situation_js__WEBPACK_IMPORTED_MODULE_2__/* .earlierRunOf */ .f7)(situation, attempt)?.runId === run.created.sourceRunId);
}
/** The run whose effects stand behind that result. */
function originOf(situation, taskId) {
    const runId = sourceResultOf(situation, taskId)?.reusedFrom?.runId ?? situation.run.created.sourceRunId;
    return situation.earlierRuns.find((span) => span.runId === runId);
}


/***/ }),

/***/ 53122:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ol: () => (/* binding */ expectsAnew),
/* harmony export */   S5: () => (/* binding */ reuseOf),
/* harmony export */   cq: () => (/* binding */ ANCESTOR_VOIDED)
/* harmony export */ });
const ANCESTOR_VOIDED = 'what it follows was undone or given up';
function expectsAnew({ expectationsDigest }, earlier) {
    return expectationsDigest !== undefined && expectationsDigest !== earlier.expectationsDigest;
}
function reuseOf(earlier, otherwise) {
    return {
        action: 'reuse',
        attempt: earlier?.reusedFrom?.attempt ?? earlier?.attempt ?? otherwise,
        startedAt: earlier?.reusedFrom?.startedAt ?? earlier?.startedAt,
        output: earlier?.output,
        withheld: earlier?.withheld ?? true,
        files: earlier?.files,
    };
}


/***/ }),

/***/ 54451:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ followsLostWork),
/* harmony export */   y: () => (/* binding */ wentWithService)
/* harmony export */ });
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
// A service that a run starts is stopped with each attempt, so `resume` and `retry` find it empty.


/** Whether what the task last did on the runner may have gone with a service. */
function wentWithService({ run, attempt }, { id }) {
    const start = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, id).starts.at(-1);
    return start?.besideService === true && start.attempt < attempt;
}
/** The same, for a result that was only computed from such a task's. */
function followsLostWork(situation, task, result) {
    if (result.nature !== 'pure' || result.attempt === situation.attempt)
        return false;
    const lost = lostTasks(situation);
    return lost.size > 0 && situation.graph.hasAncestor(task, ({ id }) => lost.has(id));
}
const lostTasks = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)(({ run, attempt }) => {
    const lost = [...run.tasks].filter(([, { starts }]) => starts.some((start) => start.besideService && start.attempt < attempt));
    return new Set(lost.map(([id]) => id));
});


/***/ }),

/***/ 16432:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ emptySurvey),
/* harmony export */   oy: () => (/* binding */ keptRefsOf),
/* harmony export */   tX: () => (/* binding */ differences),
/* harmony export */   yj: () => (/* binding */ surveyOf)
/* harmony export */ });
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
/* harmony import */ var _presence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21794);



const emptySurvey = new Map();
const surveysIn = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)(() => []);
/** The whole of what a record saw. Records that saw no change share one map. */
function surveyOf(run, record) {
    const attempt = record && run.attempts.findLast((each) => each.attempt === record.attempt);
    if (!attempt)
        return undefined;
    const surveys = surveysIn(attempt);
    for (const { changed } of attempt.surveys.slice(surveys.length))
        surveys.push(withChanges(surveys.at(-1) ?? emptySurvey, changed));
    return surveys[attempt.surveys.lastIndexOf(record)];
}
function withChanges(previous, changed) {
    const changes = Object.entries(changed);
    if (changes.length === 0)
        return previous;
    const survey = new Map(previous);
    for (const [entry, digest] of changes) {
        if (digest === null)
            survey.delete(entry);
        else
            survey.set(entry, digest);
    }
    return survey;
}
const differencesFrom = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((left) => (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((right) => [
    ...[...left].flatMap(([entry, digest]) => (right.get(entry) === digest ? [] : entry)),
    ...[...right.keys()].filter((entry) => !left.has(entry)),
]));
/** The entries that only one has, or whose digests differ. */
function differences(left, right) {
    return left === right ? [] : differencesFrom(left)(right);
}
/** The refs that the tries of a mutation made, as far as those tries still stand. Oldest first. */
function keptRefsOf(run, taskId, { presence }) {
    const attempts = new Set((0,_presence_js__WEBPACK_IMPORTED_MODULE_2__/* .triesOf */ .p)(presence).map(({ attempt }) => attempt));
    return (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, taskId).surveys.flatMap(({ attempt, tags, files }) => tags && attempts.has(attempt) ? { tags, commits: files?.[0] } : []);
}


/***/ }),

/***/ 28923:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ isDone),
/* harmony export */   AK: () => (/* binding */ filesAreUsable),
/* harmony export */   Aq: () => (/* binding */ isVoided),
/* harmony export */   BG: () => (/* binding */ skipsWhatIsRead),
/* harmony export */   qi: () => (/* binding */ outputIsUsable)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30880);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1915);




/** Whether a stored output still gives everyone who reads it what they read. */
function outputIsUsable(situation, task, stored) {
    if (!stored.withheld && !stored.standIn)
        return true;
    return situation.graph.readsOf(task.id).every(({ reader, path }) => {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(stored.output, path);
        if (value === undefined)
            return false;
        // Digests and the run's outputs are redacted anyway, so only a reader that executes needs the live value.
        return !(0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .isMasked */ .So)(value) || reader === undefined || isDone(situation, reader);
    });
}
/** A repeat that skips what exists leaves that out of its output, so a reader would get only a part. */
function skipsWhatIsRead({ graph }, task, { effect }) {
    return effect?.skipsExisting === true && graph.readsOf(task.id).length > 0;
}
function filesAreUsable(situation, files = []) {
    return (!situation.newRunner ||
        files.every((file) => file.detached ?? (!file.withheld && situation.hasFile(file.digest))));
}
/** A person has asked for it again since it ended. */
function isVoided(situation, task, result) {
    return situation.run.answers.length > 0 && (0,_standing_js__WEBPACK_IMPORTED_MODULE_3__/* .standingOf */ .Y)(situation, task).voidedThrough >= result.attempt;
}
function isDone(situation, reader) {
    const { current } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(situation.run, reader.id);
    if (!situation.newRunner && current?.state === 'succeeded')
        return outputIsUsable(situation, reader, current) && !isVoided(situation, reader, current);
    const { presence } = (0,_standing_js__WEBPACK_IMPORTED_MODULE_3__/* .standingOf */ .Y)(situation, reader);
    const isApplied = presence.state === 'applied' && presence.result !== undefined;
    return isApplied && !reader.always && outputIsUsable(situation, reader, presence);
}


/***/ }),

/***/ 4972:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ keepFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76677);



/** Stores what a task wrote. A file that holds a secret is not stored, so it can never reach a checkpoint. */
async function keepFile({ files, secrets, place }, absolutePath, content, executable = false) {
    // The working directory may be named through a link, as all of /tmp is on macOS, and the file by its real path.
    const realRoot = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(place.workingDirectory);
    const root = absolutePath.startsWith(place.workingDirectory + node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ? place.workingDirectory : realRoot;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, absolutePath).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
    // A path is a fact, which the ledger does not mask.
    const isNameSecret = secrets.occurInBytes(Buffer.from(path));
    const file = {
        path: isNameSecret ? secrets.redactText(path) : path,
        sizeBytes: content.byteLength,
        ...(executable && { executable }),
    };
    const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
    if (!isNameSecret && !secrets.occurInBytes(bytes))
        return { ...file, digest: await files.put(content) };
    return { ...file, digest: `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(secrets.redactText(bytes.toString()))}`, withheld: true };
}


/***/ })

};
