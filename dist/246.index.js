export const id = 246;
export const ids = [246];
export const modules = {

/***/ 80246:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAttempt: () => (/* binding */ runAttempt)
});

// EXTERNAL MODULE: ./src/engine/attempt.ts + 4 modules
var engine_attempt = __webpack_require__(81167);
// EXTERNAL MODULE: ./src/engine/foresight.ts
var foresight = __webpack_require__(83893);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/ledger.ts
var kernel_ledger = __webpack_require__(24972);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: ./src/checkpoint/checkpointer.ts
var checkpoint_checkpointer = __webpack_require__(58201);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/checkpoint/entry-series.ts
var entry_series = __webpack_require__(92934);
;// CONCATENATED MODULE: ./src/checkpoint/gaps.ts
/** The attempts before `attempt` that no seal in this ledger accounts for. What it had ruled out stays ruled out. */
function unsealedAttempts({ attempts }, attempt) {
    const last = attempts.at(-1);
    const first = last ? last.attempt + (last.end ? 1 : 0) : 1;
    return [...(last?.gaps ?? []), ...Array.from({ length: attempt - first }, (_, index) => first + index)];
}
/**
 * Rule 4. `offset` is how many attempts the run had before this job took it over. `satOut` takes the CI system's
 * numbers, and gives back those in which this step is known never to have started.
 */
async function findGaps(run, attempt, offset, satOut) {
    const unsealed = unsealedAttempts(run, attempt);
    const begun = new Set(run.attempts.map((earlier) => earlier.attempt));
    const unheardOf = unsealed
        .filter((number) => number > offset && !begun.has(number))
        .map((number) => number - offset);
    const cleared = unheardOf.length > 0 && satOut ? await satOut(unheardOf) : [];
    return unsealed.filter((number) => !cleared.includes(number - offset));
}

// EXTERNAL MODULE: ./src/checkpoint/remote-state.ts + 3 modules
var remote_state = __webpack_require__(34142);
// EXTERNAL MODULE: ./src/checkpoint/state-name.ts
var state_name = __webpack_require__(21975);
;// CONCATENATED MODULE: ./src/checkpoint/continuation.ts






async function findContinuation(state, request) {
    const { store, attempt: ciAttempt = 1, ambiguous, resumeFrom } = request;
    const { id } = state;
    const source = resumeFrom === undefined ? undefined : (0,state_name/* parseStateName */.kg)(resumeFrom);
    if (ambiguous !== undefined) {
        if (source)
            throw new errors/* AgentctlError */.Fj('usage', `resume-from cannot be used here: ${ambiguous}`);
        return { name: { id, root: id, attempt: ciAttempt }, gaps: [] };
    }
    const { checkpoint: own, fault } = await loadOwn(state, request);
    const checkpoint = own ?? (source && source.id !== id ? await takeOver(source, id, request) : undefined);
    const { attempts } = checkpoint?.run ?? (0,fold/* emptyRun */.dl)();
    const last = attempts.at(-1);
    if (own && request.attempt !== undefined && Number(last?.ci?.attempt) >= ciAttempt) {
        throw new errors/* AgentctlError */.Fj('usage', `attempt ${ciAttempt} has already used this state, in another step or job`, {
            hint: 'Give each its own state-key.',
        });
    }
    if (store.lossless) {
        const attempt = Math.max((last?.attempt ?? 0) + 1, ciAttempt);
        return { name: { id, root: attempts[0]?.identity ?? id, attempt }, checkpoint, gaps: [] };
    }
    // Numbered without the ledger's help, so that an answer means the same attempt after the ledger is lost.
    const offset = source?.attempt ?? 0;
    if (attempts.some((earlier) => (earlier.identity === id) !== earlier.attempt > offset)) {
        throw new errors/* AgentctlError */.Fj('usage', 'resume-from names another attempt than the one that this state went on from', {
            hint: 'Give every attempt of this job the same resume-from.',
        });
    }
    const name = { id, root: source?.root ?? id, attempt: offset + ciAttempt };
    const gaps = await findGaps(checkpoint?.run ?? (0,fold/* emptyRun */.dl)(), name.attempt, offset, request.satOut);
    return { name, checkpoint, gaps, fault };
}
async function loadOwn(state, { store, attempt }) {
    // Nothing can have been saved yet, and each call to the cache takes time.
    if (!store.lossless && attempt === 1)
        return {};
    try {
        await state.claim.assertAbsent();
        return { checkpoint: await state.load() };
    }
    catch (error) {
        if (store.lossless || !(error instanceof entry_series/* StoreFault */.WX))
            throw error;
        return { fault: error };
    }
}
/** It looks before it claims, so that a job which cannot use the state does not lock it. */
async function takeOver(source, by, request) {
    const { store, ci = {} } = request;
    const state = new remote_state/* RemoteState */.a(request, source.id);
    const checkpoint = await state.load();
    if (!checkpoint) {
        throw new errors/* AgentctlError */.Fj('usage', `${store.name} does not hold the state ${(0,state_name/* formatStateName */.UT)(source)}`, {
            hint: store.lossless
                ? 'Give both jobs the same state-url.'
                : 'It was evicted, or never saved. Re-run the job that it came from, or give both jobs a state-url.',
        });
    }
    assertContinuable(checkpoint, source, request);
    await state.claim.take({
        by,
        label: [ci.step ?? ci.job ?? 'another job', ci.run].filter(Boolean).join(' of run '),
    });
    // Its owner looks for a claim after each save, so whatever it may still do is on record by now.
    return store.lossless ? state.load() : checkpoint;
}
function assertContinuable({ run }, source, { plan, command, store, ci }) {
    const refuse = (problem, hint) => new errors/* AgentctlError */.Fj('usage', `the state ${(0,state_name/* formatStateName */.UT)(source)} ${problem}`, { hint });
    const { attempt = 0, ci: origin } = run.attempts.at(-1) ?? {};
    if (run.workflow.name !== plan.name) {
        throw refuse(`is of the workflow "${run.workflow.name}", not "${plan.name}"`, 'Name the same workflow in both jobs.');
    }
    if (command === 'run' && run.workflow.workflowDigest !== plan.workflowDigest) {
        throw refuse('is of another version of this workflow', 'To go on with the corrected one, set "command: repair".');
    }
    if (store.lossless)
        return;
    // Cache entries belong to one ref, so its owner might never see a claim from another workflow run.
    if (origin?.run !== ci?.run)
        throw refuse('is of another workflow run', 'Give both workflow runs a state-url.');
    if (attempt > source.attempt) {
        throw refuse('has had a later attempt', `Resume from ${(0,state_name/* formatStateName */.UT)({ ...source, attempt })}.`);
    }
}

// EXTERNAL MODULE: ./src/engine/answers.ts
var answers = __webpack_require__(18133);
// EXTERNAL MODULE: ./src/kernel/decision.ts
var kernel_decision = __webpack_require__(28587);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
;// CONCATENATED MODULE: ./src/checkpoint/decisions.ts





const MOST_WARNINGS = 5;
const LONGEST_QUOTE = 120;
/** Sorts the lines into the answers that the ledger lacks, and warnings about those that do not apply. */
function screenDecisions(lines, situation, root) {
    const recorded = new Map(situation.run.answers.map((answer) => [topicOf(answer), answer.verb]));
    const newest = new Map();
    const warnings = [];
    const foreign = [];
    const ignore = ({ line, actor }, reason) => warnings.push(`"${line.slice(0, LONGEST_QUOTE)}" from ${actor} was ignored: ${reason}`);
    for (const given of lines) {
        const id = (0,state_name/* parseQuestionId */.FS)(given.line.trim().split(/\s+/).at(-1) ?? '');
        if (id && !root.startsWith(id.root)) {
            foreign.push(given);
            continue;
        }
        const answer = given.refusal === undefined ? read(given, situation) : `${given.refusal}.`;
        if (typeof answer === 'string') {
            ignore(given, answer);
        }
        else {
            newest.delete(topicOf(answer));
            newest.set(topicOf(answer), { answer, given });
        }
    }
    const answers = [];
    for (const [topic, { answer, given }] of newest) {
        if (recorded.get(topic) === answer.verb)
            continue;
        const objection = objectionTo(answer, situation);
        if (objection === undefined)
            answers.push(answer);
        else
            ignore(given, objection);
    }
    // One thread holds the answers for every job and every push, so these are expected, and get one line.
    const lastForeign = foreign.at(-1);
    const others = foreign.length > 1 ? ` So do ${foreign.length - 1} more.` : '';
    if (lastForeign)
        ignore(lastForeign, `it answers another job or workflow run.${others}`);
    const untold = warnings.length - MOST_WARNINGS;
    return {
        answers,
        warnings: untold > 1 ? [...warnings.slice(-MOST_WARNINGS), `${untold} more decisions were ignored.`] : warnings,
    };
}
/** Of the answers on one topic, the newest wins. */
function topicOf({ verb, taskId, through, inputDigest }) {
    return JSON.stringify([taskId, (0,kernel_decision/* isApproval */.Uw)(verb) ? `input ${inputDigest ?? 'any'}` : through]);
}
function read({ line, actor, source, mayOmitId }, { graph, attempt }) {
    const decision = (0,answers/* parseDecision */.c)(line, graph);
    if (typeof decision === 'string')
        return decision;
    const { verb, taskId, questionId } = decision;
    if (questionId === undefined && mayOmitId && (0,kernel_decision/* isApproval */.Uw)(verb))
        return { verb, taskId, through: attempt - 1, actor, source };
    const id = (0,state_name/* parseQuestionId */.FS)(questionId ?? '');
    if (!id || (0,kernel_decision/* isApproval */.Uw)(verb) !== (id.inputDigest !== undefined)) {
        return 'it must end with the id of its question. Paste the whole line that the attempt printed.';
    }
    if (id.through >= attempt)
        return `it speaks for attempt ${id.through}, which has not ended.`;
    return { verb, taskId, through: id.through, inputDigest: id.inputDigest, actor, source };
}
function objectionTo({ verb, taskId, through }, situation) {
    if ((0,kernel_decision/* isApproval */.Uw)(verb))
        return undefined;
    const { run } = situation;
    const effects = taskId === undefined ? [...run.effects.values()] : (0,kernel_run/* historyOf */.om)(run, taskId).effects;
    const later = effects.findLast((effect) => effect.attempt > through && (0,kernel_effect/* outlastsRunner */.oI)(effect) && effect.end?.outcome !== 'not_applied');
    if (later) {
        return `it is stale. It speaks for attempts up to ${through}, and ${later.taskId} ran in attempt ${later.attempt}.`;
    }
    if (taskId === undefined || verb === 'rerun')
        return undefined;
    // Nobody's word can stand in for an assertion, or for a task that no attempt was in doubt about.
    const asker = run.attempts.find(({ attempt }) => attempt === through);
    const wasAsked = asker?.questions.some((question) => question.taskId === taskId && question.verbs.includes(verb));
    if (asker?.end && !wasAsked)
        return `attempt ${through} asked no such question.`;
    return wasAsked || situation.mayOutlastRunner(taskId)
        ? undefined
        : `${taskId} changes nothing outside the runner.`;
}

// EXTERNAL MODULE: ./src/checkpoint/envelope.ts
var envelope = __webpack_require__(42208);
// EXTERNAL MODULE: ./src/checkpoint/memory.ts + 1 modules
var checkpoint_memory = __webpack_require__(62207);
// EXTERNAL MODULE: ./src/checkpoint/public-state.ts
var public_state = __webpack_require__(22837);
// EXTERNAL MODULE: ./src/engine/recovery/standing.ts + 1 modules
var standing = __webpack_require__(850);
;// CONCATENATED MODULE: ./src/checkpoint/reprint.ts



const titles = {
    applied: 'is applied',
    reuse: 'is applied, and may be reused',
    'not-applied': 'is not applied',
};
/** What this attempt knows of each external mutation, as answers that stand in for the seal that it could not save. */
function reprintsOf({ situation, plan, remote }) {
    const asked = situation.run.attempts.at(-1)?.questions ?? [];
    const open = new Set(asked.filter(({ reason }) => reason !== 'offer' && reason !== 'approval').map(({ taskId }) => taskId));
    return plan.tasks.flatMap((task) => {
        if (open.has(task.id) || !situation.mayOutlastRunner(task.id))
            return [];
        // Long-term memory is in the store that has just failed, so the next attempt has to write again.
        if ((0,checkpoint_memory/* writesMemory */.IW)(task))
            return [];
        const { presence, acceptedThrough } = (0,standing/* standingOf */.Y)(situation, task);
        // A word for its success would hide a failed expectation, or an agent's unfinished work.
        const isUnfinished = presence.state === 'applied' && !presence.result && presence.proof === 'result';
        // A teardown that was not reached may be due again.
        const mayBeDue = presence.state === 'applied' && task.always && (0,kernel_run/* historyOf */.om)(situation.run, task.id).state !== 'succeeded';
        if (presence.state === 'doubt' || isUnfinished || mayBeDue)
            return [];
        const verb = presence.state === 'absent' ? 'not-applied' : acceptedThrough > 0 ? 'reuse' : 'applied';
        return {
            kind: 'question.asked',
            task: task.id,
            facts: { id: remote?.questionId(), reason: 'reprint', verbs: [verb] },
            values: {
                title: `${task.id} ${titles[verb]}`,
                explanation: 'The next attempt may find no record of that.',
            },
        };
    });
}

// EXTERNAL MODULE: ./src/checkpoint/state-store.ts
var state_store = __webpack_require__(2415);
;// CONCATENATED MODULE: ./src/checkpoint/attempt.ts
















/** Restores what earlier attempts saved, runs this one, and seals it. */
async function runAttempt(session, request) {
    const { plan, store, ambiguous, command } = request;
    (0,envelope/* assertStrongKey */.vw)(request.encryptionKey);
    let foreseen;
    const foresee = async () => (foreseen ??= await (0,foresight/* foreseePlan */.Df)(session, request));
    const isWithheld = (0,state_store/* withholdsValues */.Z)(request) && !store.readOnlyReason && ambiguous === undefined;
    if (isWithheld)
        (0,public_state/* assertNoOutputIsNeeded */.gf)(plan, await foresee());
    const state = new remote_state/* RemoteState */.a(request, (0,state_name/* stateIdOf */.o6)(request.identity));
    const continuation = await findContinuation(state, request);
    const { name, checkpoint, gaps, fault } = continuation;
    if (command !== 'run' && !checkpoint) {
        throw new errors/* AgentctlError */.Fj('usage', `there is no run to ${command}`, {
            hint: 'Set resume-from to the state output of the job that ran it.',
        });
    }
    const memory = await (0,checkpoint_memory/* restoreMemory */.e$)(session.history, request);
    const lines = await request.decisions();
    if (gaps.length > 0 || lines.length > 0)
        await foresee();
    for (const content of checkpoint?.files.values() ?? [])
        await session.history.files.put(content);
    const runId = checkpoint?.run.created.runId ?? (0,digest/* newId */.Si)('run');
    const journal = await session.history.createRun(runId, checkpoint?.events);
    const ledger = new kernel_ledger/* Ledger */.O(session.host.secrets, journal, checkpoint?.events);
    let isSealed;
    try {
        if (!checkpoint)
            ledger.record({ kind: 'run.created', facts: { runId, traceId: (0,digest/* newId */.Si)('trace'), mode: 'execute' } });
        // A state that may be another job's too is neither read nor written.
        const checkpointer = ambiguous === undefined ? new checkpoint_checkpointer/* Checkpointer */.K(state, ledger, session.history) : undefined;
        const live = begin(session, { ...request, plan: memory.plan }, continuation, ledger, checkpointer);
        live.isForeseen = (taskId) => foreseen?.has(taskId) ?? false;
        if (fault)
            checkpointer?.warn(fault);
        const publicWarning = isWithheld ? (0,public_state/* publicStateWarning */.$S)(plan) : undefined;
        if (publicWarning)
            ledger.warn(publicWarning);
        if (memory.warning)
            ledger.warn(memory.warning);
        acceptDecisions(live, lines, name.root);
        await (0,engine_attempt/* executeAttempt */.T)(live);
        isSealed = (await checkpointer?.seal()) ?? false;
        if (checkpointer && !isSealed && ledger.run.state !== 'succeeded' && !store.lossless) {
            await foresee();
            for (const reprint of reprintsOf(live))
                ledger.record(reprint);
        }
    }
    catch (error) {
        await Promise.allSettled([journal.close()]);
        throw error;
    }
    const historyFault = await journal.close().then(() => undefined, (cause) => {
        if (!isSealed)
            return (0,disk/* storageError */.QX)('save the run', cause);
        const hint = `Nothing is lost: the attempt is sealed in ${store.name}, and a re-run goes on from there.`;
        return new errors/* AgentctlError */.Fj('storage', (0,errors/* messageOf */.bD)(cause), { cause, hint });
    });
    return { run: ledger.run, events: ledger.events, state: (0,state_name/* formatStateName */.UT)(name), historyFault };
}
function begin(session, request, { name, checkpoint, gaps }, ledger, checkpointer) {
    const { plan, inputs, place, github, attempt } = request;
    const remote = {
        checkpoint: async () => checkpointer?.beforeEffect(),
        questionId: (inputDigest) => (0,state_name/* questionIdOf */.NQ)(name, inputDigest),
        hasFile: (digest) => checkpoint?.files.has(digest) ?? false,
        lossless: request.store.lossless,
        refusal: request.ambiguous,
    };
    const ci = attempt === undefined ? request.ci : { ...request.ci, attempt: String(attempt) };
    return (0,engine_attempt/* beginAttempt */.x)(session, {
        ...{ ledger, plan, inputs, place, github, remote },
        facts: { attempt: name.attempt, newRunner: true, gaps, identity: name.id, ci },
        keySeed: name.root,
        compensateOnly: request.command === 'compensate',
    });
}
function acceptDecisions({ ledger, situation }, lines, root) {
    const { answers, warnings } = screenDecisions(lines, situation, root);
    for (const answer of answers)
        ledger.record({ kind: 'decision.accepted', task: answer.taskId, facts: answer });
    for (const message of warnings)
        ledger.warn(message);
}


/***/ }),

/***/ 83893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ foreseePlan),
/* harmony export */   H4: () => (/* binding */ unforeseeable),
/* harmony export */   Sh: () => (/* binding */ foresee),
/* harmony export */   dS: () => (/* binding */ idleValues),
/* harmony export */   scopeWarnings: () => (/* binding */ scopeWarnings),
/* harmony export */   y9: () => (/* binding */ drySubject)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55874);
/* harmony import */ var _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24972);
/* harmony import */ var _workflow_locate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14351);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52430);
/* harmony import */ var _preparation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10727);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52084);
/* harmony import */ var _run_context_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7741);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82370);










/** A frame for looking at a task without executing it. */
function dryFrame(run, task, values, lookup) {
    const ledger = new _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(run.secrets);
    return {
        task,
        run,
        lookup: lookup ?? values.lookupFor(task),
        digestible: (value) => ledger.digestible(value),
        dry: true,
        services: {
            diff: false,
            memory: { get: (key) => values.memoryFor(task.id, key), set: () => undefined },
            windowStartMs: Date.now,
            log: () => undefined,
        },
    };
}
/** A task as it would be if it started now. It throws what the task would fail with. */
async function drySubject(run, task, values, lookup) {
    if (task.work.type !== 'call')
        return undefined;
    const { call } = task.work;
    const frame = dryFrame(run, task, values, lookup);
    return (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(frame, call, await (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .prepareCall */ .mK)(frame, call, (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .renderInput */ .h7)(frame, call)));
}
/** What templates can read before any task has run. */
function idleValues(plan, inputs = {}, github = {}) {
    return new _values_js__WEBPACK_IMPORTED_MODULE_7__/* .Values */ .JL(new _graph_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskGraph */ .Q5(plan), (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyRun */ .dl)(), { inputs: { ...plan.inputs, ...inputs }, github });
}
/**
 * What a task will be, before the outputs that it reads exist: each stands in as a word. Where that is not
 * enough to tell, as with a whole URL from an output, the answer is `undefined`.
 */
async function foresee(run, task, values) {
    if (task.work.type !== 'call')
        return undefined;
    const { call } = task.work;
    const known = values.lookupFor({ id: task.id, vars: {} });
    const lookup = (path) => (path[0] === 'vars' ? variables(path) : known(path)) ?? '1';
    const variables = (path) => attempt(() => values.lookupFor(task)(path));
    const frame = dryFrame(run, task, values, lookup);
    try {
        const expectations = (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .kindOf */ .I)(run, call).expectations ?? [];
        const request = Object.entries((0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .renderInput */ .h7)(frame, call)).filter(([key]) => !expectations.includes(key));
        return (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(frame, call, await (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .prepareCall */ .mK)(frame, call, Object.fromEntries(request)));
    }
    catch (error) {
        unforeseeable(error);
        return undefined;
    }
}
function attempt(read) {
    try {
        return read();
    }
    catch (error) {
        unforeseeable(error);
        return undefined;
    }
}
/** The task itself reports such a fault when it is reached. */
function unforeseeable(error) {
    if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I))
        throw error;
}
/** Whether each task may change the outside world. What cannot be foreseen counts as the worst of its kind. */
async function foreseeMutations(run, values) {
    const mutations = new Map();
    for (const task of run.plan.tasks) {
        if (task.work.type !== 'call' || task.scope === 'runner')
            continue;
        const { traits, kind } = (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .kindOf */ .I)(run, task.work.call);
        const canMutate = traits && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf)(traits) && (traits.scope !== 'runner' || task.scope === 'external');
        if (!canMutate && kind !== 'agent')
            continue;
        const subject = await foresee(run, task, values);
        if (!subject || (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_8__/* .outlivesRunner */ .qg)(subject))
            mutations.set(task.id, subject);
    }
    return mutations;
}
/** `foreseeMutations`, before there is an attempt. */
async function foreseePlan(session, { plan, place, inputs, github }) {
    const context = (0,_run_context_js__WEBPACK_IMPORTED_MODULE_9__/* .openDryContext */ .J)(session, plan, place);
    return foreseeMutations(context, idleValues(plan, inputs, github)).finally(() => context.close());
}
/** For `check`: the mutations on a loopback host of which a re-run could not tell whether they outlive the runner. */
async function scopeWarnings(session, plan, place, inputs = {}) {
    const mutations = await foreseePlan(session, { plan, place, inputs, github: {} });
    const warnings = new Map();
    for (const { id, origin, expansion } of plan.tasks) {
        const subject = mutations.get(id);
        // The compiler has already warned of processes.
        if (subject?.nature !== 'unknown' || subject.effect?.effectClass === 'process_execution')
            continue;
        const name = expansion?.parent ?? id;
        warnings.set(name, {
            code: 'incompatible_state',
            severity: 'warning',
            message: `${name} changes something on a loopback host, which may be a tunnel, so a re-run will ask what to do`,
            span: await (0,_workflow_locate_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x)(plan.sources, origin),
            help: 'Add the host to policy.ephemeralHosts if it dies with the runner, or give the task scope: external.',
        });
    }
    return [...warnings.values()];
}


/***/ })

};
