export const id = 8871;
export const ids = [8871,2736,246];
export const modules = {

/***/ 80246:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAttempt: () => (/* binding */ runAttempt)
});

// EXTERNAL MODULE: ./src/engine/attempt.ts + 3 modules
var engine_attempt = __webpack_require__(17917);
// EXTERNAL MODULE: ./src/engine/foresight.ts
var foresight = __webpack_require__(83893);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/ledger.ts
var kernel_ledger = __webpack_require__(24972);
// EXTERNAL MODULE: ./src/checkpoint/checkpointer.ts
var checkpoint_checkpointer = __webpack_require__(58201);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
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

// EXTERNAL MODULE: ./src/checkpoint/remote-state.ts + 1 modules
var remote_state = __webpack_require__(55457);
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
        await state.assertUnclaimed();
        return { checkpoint: await state.load() };
    }
    catch (error) {
        if (store.lossless || !(error instanceof remote_state/* StoreFault */.W))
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
    await state.claim({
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
function isApproval(verb) {
    return verb === 'approve' || verb === 'reject';
}
/** Of the answers on one topic, the newest wins. */
function topicOf({ verb, taskId, through, inputDigest }) {
    return JSON.stringify([taskId, isApproval(verb) ? `input ${inputDigest ?? 'any'}` : through]);
}
function read({ line, actor, source, mayOmitId }, { graph, attempt }) {
    const decision = (0,answers/* parseDecision */.c)(line, graph);
    if (typeof decision === 'string')
        return decision;
    const { verb, taskId, questionId } = decision;
    if (questionId === undefined && mayOmitId && isApproval(verb))
        return { verb, taskId, through: attempt - 1, actor, source };
    const id = (0,state_name/* parseQuestionId */.FS)(questionId ?? '');
    if (!id || isApproval(verb) !== (id.inputDigest !== undefined)) {
        return 'it must end with the id of its question. Paste the whole line that the attempt printed.';
    }
    if (id.through >= attempt)
        return `it speaks for attempt ${id.through}, which has not ended.`;
    return { verb, taskId, through: id.through, inputDigest: id.inputDigest, actor, source };
}
function objectionTo({ verb, taskId, through }, situation) {
    if (isApproval(verb))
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
    const foresee = () => (foreseen ??= (0,foresight/* foreseePlan */.Df)(session, request));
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
    const memory = await (0,checkpoint_memory/* restoreMemory */.e)(state, session.history, request);
    const lines = await request.decisions();
    const mutations = gaps.length > 0 || lines.length > 0 ? [...(await foresee()).keys()] : [];
    for (const content of checkpoint?.files.values() ?? [])
        await session.history.files.put(content);
    const runId = checkpoint?.run.created.runId ?? (0,digest/* newId */.Si)('run');
    const journal = await session.history.createRun(runId, checkpoint?.events);
    const ledger = new kernel_ledger/* Ledger */.O(session.host.secrets, journal, checkpoint?.events);
    let isSealed = false;
    try {
        if (!checkpoint)
            ledger.record({ kind: 'run.created', facts: { runId, traceId: (0,digest/* newId */.Si)('trace'), mode: 'execute' } });
        // A state that may be another job's too is neither read nor written.
        const checkpointer = ambiguous === undefined
            ? new checkpoint_checkpointer/* Checkpointer */.K(state, ledger, session.history.files, (0,checkpoint_memory/* memorySaver */.D)(state, session.history))
            : undefined;
        const live = begin(session, { ...request, plan: memory.plan }, continuation, ledger, checkpointer);
        for (const id of mutations)
            live.foreseen.add(id);
        if (fault)
            checkpointer?.warn(fault);
        const publicWarning = isWithheld ? (0,public_state/* publicStateWarning */.$S)(plan) : undefined;
        if (publicWarning)
            warn(ledger, publicWarning);
        if (memory.warning)
            warn(ledger, memory.warning);
        acceptDecisions(live, lines, name.root);
        await (0,engine_attempt/* executeAttempt */.T)(live);
        isSealed = (await checkpointer?.seal()) ?? false;
        if (checkpointer && !isSealed && ledger.run.state !== 'succeeded' && !store.lossless) {
            for (const id of (await foresee()).keys())
                live.foreseen.add(id);
            for (const reprint of reprintsOf(live))
                ledger.record(reprint);
        }
    }
    finally {
        await journal.close().catch((cause) => {
            if (!isSealed)
                throw cause;
            const hint = `Nothing is lost: the attempt is sealed in ${store.name}, and a re-run goes on from there.`;
            throw new errors/* AgentctlError */.Fj('storage', (0,errors/* messageOf */.bD)(cause), { cause, hint });
        });
    }
    return { run: ledger.run, events: ledger.events, state: (0,state_name/* formatStateName */.UT)(name) };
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
        warn(ledger, message);
}
function warn(ledger, message) {
    ledger.record({ kind: 'warning.raised', facts: {}, values: { message } });
}


/***/ }),

/***/ 37177:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ githubContext)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);



// Named one by one, so that neither the token nor the runner's command files can reach a template.
const keys = [
    'actor',
    'actor_id',
    'api_url',
    'base_ref',
    'event_name',
    'graphql_url',
    'head_ref',
    'job',
    'ref',
    'ref_name',
    'ref_type',
    'repository',
    'repository_id',
    'repository_owner',
    'repository_owner_id',
    'run_attempt',
    'run_id',
    'run_number',
    'server_url',
    'sha',
    'triggering_actor',
    'workflow',
    'workflow_ref',
    'workflow_sha',
    'workspace',
];
/** What templates read as `github.*`. It is empty outside GitHub Actions. */
function githubContext(env) {
    const context = {};
    for (const key of keys) {
        const value = env[`GITHUB_${key.toUpperCase()}`];
        if (value !== undefined)
            context[key] = value;
    }
    if (env.GITHUB_EVENT_PATH)
        context.event = readEvent(env.GITHUB_EVENT_PATH);
    return context;
}
function readEvent(path) {
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `cannot read the event in GITHUB_EVENT_PATH: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause)}`, {
            cause,
            hint: 'Point the variable at a JSON file, or unset it.',
        });
    }
}


/***/ }),

/***/ 21975:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ parseQuestionId),
/* harmony export */   NQ: () => (/* binding */ questionIdOf),
/* harmony export */   UT: () => (/* binding */ formatStateName),
/* harmony export */   kg: () => (/* binding */ parseStateName),
/* harmony export */   o6: () => (/* binding */ stateIdOf),
/* harmony export */   v0: () => (/* binding */ resumeFromOf)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);


const ID_LENGTH = 24;
const QUESTION_PREFIX_LENGTH = 6;
const INPUT_PREFIX_LENGTH = 12;
function stateIdOf(identity) {
    return (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(identity).slice(0, ID_LENGTH);
}
function formatStateName({ id, attempt, root }) {
    return root === id ? `${id}.${attempt}` : `${id}.${attempt}.${root}`;
}
/** An empty value is not "none": it is what a job that crashed, or a misspelt output, hands on. */
function resumeFromOf(text = 'none') {
    if (text.trim() !== '')
        return text.trim() === 'none' ? undefined : text;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', 'resume-from is empty, and starting from nothing could repeat what was done', {
        hint: 'Re-run the job that should have given its "state" output. To go on from no other job, give "none".',
    });
}
function parseStateName(text) {
    const [, id, attempt, root] = /^([\da-f]{24})\.([1-9]\d{0,3})(?:\.([\da-f]{24}))?$/.exec(text.trim()) ?? [];
    if (id !== undefined)
        return { id, attempt: Number(attempt), root: root ?? id };
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `resume-from is "${text}", which is not the name of a state`, {
        hint: 'Give it the "state" output of the job to continue.',
    });
}
/** Computed, not stored: a comment stays visible for ever, and the state that asked may be lost. */
function questionIdOf({ root, attempt }, inputDigest) {
    const parts = [root.slice(0, QUESTION_PREFIX_LENGTH), attempt, inputDigest?.slice(0, INPUT_PREFIX_LENGTH)];
    return parts.filter((part) => part !== undefined).join('-');
}
function parseQuestionId(text) {
    const [, root, attempt, inputDigest] = /^([\da-f]{6})-([1-9]\d{0,5})(?:-([\da-f]{12}))?$/.exec(text) ?? [];
    return root === undefined ? undefined : { root, through: Number(attempt), inputDigest };
}


/***/ }),

/***/ 20189:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ openStateStore),
/* harmony export */   W: () => (/* binding */ credentialsIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48906);






/** The passwords in a state's URL, as written and as meant. */
function credentialsIn(url) {
    return [/:\/\/[^:/]*:(.+)@/, /[?&]password=([^&]+)/]
        .flatMap((pattern) => pattern.exec(url)?.[1] ?? [])
        .flatMap((password) => [password, (0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(password)]);
}
async function openStateStore(url, workingDirectory, env, 
/** Folders that are emptied between jobs. */
transient = []) {
    const scheme = /^([a-z][\w+.-]+):\/\//i.exec(url)?.[1]?.toLowerCase();
    if (scheme === 'postgres' || scheme === 'postgresql') {
        return new (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3849), __webpack_require__.e(7162)]).then(__webpack_require__.bind(__webpack_require__, 57162))).PostgresStore(url, env);
    }
    if (url.trim() === '' || (scheme !== undefined && scheme !== 'file')) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('usage', `state-url ${scheme ? `cannot be a ${scheme}:// URL` : 'is empty'}`, {
            hint: 'Give a postgresql:// URL, or the path of a folder that outlives the job.',
        });
    }
    const folder = scheme ? (0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(url) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, url);
    // Creating it would turn a volume that is not mounted into a state in which nothing ever happened.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()) {
        // Another kind of connection string may hold a password, and nothing masks a check run.
        const mayHoldPassword = /=|:.*@/.test(url);
        const problem = mayHoldPassword ? 'neither a postgresql:// URL nor a folder' : `not a folder: ${folder}`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('usage', `state-url is ${problem}`, {
            hint: 'Create it on storage that outlives the job, and that every runner mounts.',
        });
    }
    if (transient.some((root) => (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .F)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder)))) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('usage', `state-url does not outlive the job: ${folder}`, {
            hint: 'A re-run would find it empty, and repeat everything. Use storage that every runner mounts.',
        });
    }
    return new (await __webpack_require__.e(/* import() */ 8153).then(__webpack_require__.bind(__webpack_require__, 98153))).FolderStore(folder);
}


/***/ }),

/***/ 36966:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ci: () => (/* binding */ ci)
/* harmony export */ });
/* harmony import */ var _checkpoint_attempt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80246);
/* harmony import */ var _checkpoint_github_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37177);
/* harmony import */ var _checkpoint_state_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21975);
/* harmony import */ var _checkpoint_stores_open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20189);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _report_questions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63931);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84336);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5817);
/* harmony import */ var _printing_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39652);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(13417);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72736);











/** Each in GitLab, GitHub, Buildkite, CircleCI and Jenkins. */
const originVariables = {
    commit: ['CI_COMMIT_SHA', 'GITHUB_SHA', 'BUILDKITE_COMMIT', 'CIRCLE_SHA1', 'GIT_COMMIT'],
    run: ['CI_PIPELINE_ID', 'GITHUB_RUN_ID', 'BUILDKITE_BUILD_ID', 'CIRCLE_WORKFLOW_ID', 'BUILD_NUMBER'],
    job: ['CI_JOB_NAME', 'GITHUB_JOB', 'BUILDKITE_LABEL', 'CIRCLE_JOB', 'JOB_NAME'],
    actor: ['GITLAB_USER_LOGIN', 'GITHUB_TRIGGERING_ACTOR', 'BUILDKITE_BUILD_CREATOR', 'CIRCLE_USERNAME'],
};
const ci = async (invocation) => {
    const { env, secrets } = invocation;
    const url = invocation.required('state-url');
    const stateKey = invocation.required('state-key').trim();
    // "$A-$B" with neither set would give every job one state, and all but the first would do nothing.
    if (!/[\p{L}\p{N}]/u.test(stateKey))
        invocation.refuse('--state-key has no letter or digit');
    const resumeFrom = (0,_checkpoint_state_name_js__WEBPACK_IMPORTED_MODULE_2__/* .resumeFromOf */ .v0)(invocation.text('resume-from'));
    const encryptionKey = encryptionKeyOf(invocation);
    for (const credential of [...(0,_checkpoint_stores_open_js__WEBPACK_IMPORTED_MODULE_3__/* .credentialsIn */ .W)(url), encryptionKey ?? ''])
        secrets.add(credential);
    const { plan, place, warnings } = await (0,_source_js__WEBPACK_IMPORTED_MODULE_10__.compile)(invocation);
    const inputs = await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .inputsOf */ .V)(invocation);
    await (0,_printing_js__WEBPACK_IMPORTED_MODULE_8__/* .printDiagnostics */ .aE)(invocation.terminal, warnings);
    const origin = originOf(env);
    const lines = invocation
        .list('decision')
        .flatMap((text) => text.split('\n'))
        .filter((line) => line.trim() !== '');
    const actor = origin.actor ?? 'cli-user';
    const command = invocation.required('command');
    const store = await (0,_checkpoint_stores_open_js__WEBPACK_IMPORTED_MODULE_3__/* .openStateStore */ .V)(url, process.cwd(), env);
    const { run, state } = await (0,_checkpoint_attempt_js__WEBPACK_IMPORTED_MODULE_0__.runAttempt)(await (0,_session_js__WEBPACK_IMPORTED_MODULE_9__/* .openSession */ .f)(invocation), {
        ...{ plan, inputs, place, store, encryptionKey },
        github: (0,_checkpoint_github_context_js__WEBPACK_IMPORTED_MODULE_1__/* .githubContext */ .h)(env),
        identity: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .canonicalJson */ .dj)({ 'state-key': stateKey, 'workflow file': plan.file }),
        command: command === 'repair' || command === 'compensate' ? command : 'run',
        ci: origin,
        resumeFrom,
        decisions: () => Promise.resolve(lines.map((line) => ({ line, actor, source: 'flag', mayOmitId: true }))),
    }).finally(() => store.close?.());
    const pending = (0,_report_questions_js__WEBPACK_IMPORTED_MODULE_5__/* .questionsOf */ .P)(run).flatMap(({ answers }) => answers.map(({ line }) => line));
    const advice = pending.length > 0 ? 'To answer, give the next attempt: --decision "LINE"\n' : '';
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .outcomeOf */ .$)(invocation, run, {
        more: { remoteState: state, pending },
        next: `${advice}State: ${state}`,
    });
};
function encryptionKeyOf(invocation) {
    const name = invocation.text('encryption-key-env');
    if (name === undefined)
        return undefined;
    return (invocation.env[name]?.trim() || invocation.refuse(`--encryption-key-env names ${name}, which is not set`));
}
function originOf(env) {
    return Object.fromEntries(Object.entries(originVariables).flatMap(([fact, names]) => {
        const value = names.map((name) => env[name]).find(Boolean);
        return value === undefined ? [] : [[fact, value]];
    }));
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

/***/ 72736:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ loadOptionsOf),
/* harmony export */   compile: () => (/* binding */ compile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94298);
/* harmony import */ var _workflow_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65545);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58320);





/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
async function compile(invocation, file = invocation.operand('FILE'), stored) {
    const { options, host } = loadOptionsOf(invocation, stored);
    const loaded = await (0,_workflow_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadWorkflow */ .G)(options.workingDirectory === process.cwd() ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(file), options);
    const place = { workingDirectory: options.workingDirectory, base: loaded.base };
    return { ...loaded, host, place };
}
function loadOptionsOf(invocation, stored) {
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .workspaceOf */ .B)(invocation);
    const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd();
    const host = (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__.createHost)(invocation.env, invocation.secrets);
    const options = {
        kinds: host.kinds,
        workingDirectory,
        workspace: workspace ?? stored?.base,
        varsFiles: invocation.list('vars-file').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)),
        vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .assignmentsOf */ .I)(invocation, 'var'),
        offline: invocation.has('offline'),
        locked: invocation.has('locked'),
        fetchPack: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__.packFetcherOf)(host),
    };
    return { options, host };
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

/***/ 83893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ foreseePlan),
/* harmony export */   H4: () => (/* binding */ unforeseeable),
/* harmony export */   dS: () => (/* binding */ idleValues),
/* harmony export */   scopeWarnings: () => (/* binding */ scopeWarnings),
/* harmony export */   y9: () => (/* binding */ drySubject)
/* harmony export */ });
/* unused harmony exports foresee, foreseeMutations */
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55874);
/* harmony import */ var _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24972);
/* harmony import */ var _workflow_locate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14351);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52430);
/* harmony import */ var _preparation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10727);
/* harmony import */ var _run_context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7741);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82370);









/** A frame for looking at a task without executing it. */
function dryFrame(run, task, values, lookup) {
    const ledger = new _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(run.secrets);
    return {
        task,
        run,
        lookup: lookup ?? values.lookupFor(task),
        recordable: (value) => ledger.recordable(value),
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
function idleValues(plan, inputs = {}) {
    return new _values_js__WEBPACK_IMPORTED_MODULE_7__/* .Values */ .JL(new _graph_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskGraph */ .Q5(plan), (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyRun */ .dl)(), { inputs: { ...plan.inputs, ...inputs }, github: {} });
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
        if (!subject || (0,_preparation_js__WEBPACK_IMPORTED_MODULE_6__/* .outlivesRunner */ .qg)(subject))
            mutations.set(task.id, subject);
    }
    return mutations;
}
/** The same, before there is an attempt. */
async function foreseePlan(session, { plan, place, inputs, github }) {
    const context = (0,_run_context_js__WEBPACK_IMPORTED_MODULE_8__/* .openContext */ .e)(session, plan, place);
    const values = new _values_js__WEBPACK_IMPORTED_MODULE_7__/* .Values */ .JL(new _graph_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskGraph */ .Q5(plan), (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyRun */ .dl)(), {
        inputs: { ...plan.inputs, ...inputs },
        github,
    });
    return foreseeMutations(context, values).finally(() => context.close());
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

/***/ 63931:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ questionsOf),
/* harmony export */   v: () => (/* binding */ markedTitle)
/* harmony export */ });
/* harmony import */ var _kernel_decision_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28587);

const meanings = {
    approve: 'let it run',
    reject: 'do not run it',
    applied: 'it happened, so go on without repeating it',
    'not-applied': 'it did not happen, so execute it',
    rerun: 'execute it again',
    reuse: 'keep its earlier result',
    'start-over': 'reuse nothing, and execute every task again',
};
const labels = {
    approval: 'Approval needed',
    offer: 'Optional',
    reprint: 'Not saved',
};
const instructions = {
    offer: 'If you want that, give this as a decision, then re-run the job:',
    reprint: 'This attempt could not save its state. Paste these before re-running:',
};
function questionsOf(run) {
    const questions = (run.attempts.at(-1)?.questions ?? []).map((question) => openQuestion(run, question));
    const isOffer = ({ reason }) => Number(reason === 'offer');
    return questions.sort((left, right) => isOffer(left) - isOffer(right));
}
/** For formats that can show code. */
function markedTitle({ title, taskId }) {
    return taskId && title.startsWith(`${taskId} `) ? `\`${taskId}\`${title.slice(taskId.length)}` : title;
}
function openQuestion(run, question) {
    const { id, reason, taskId, verbs, title, explanation, hint } = question;
    return {
        reason,
        waits: reason !== 'offer' && reason !== 'reprint',
        label: labels[reason] ?? 'Blocked',
        taskId,
        title: title ?? `${taskId ? `\`${taskId}\`` : 'The run'} has a question (${reason}; the details are withheld)`,
        explanation,
        hint,
        instruction: instructions[reason] ?? 'Answer with one of these, then re-run the job:',
        answers: id ? verbs.map((verb) => ({ line: (0,_kernel_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .answerLine */ .N)(verb, taskId, id), meaning: meanings[verb] })) : [],
        span: run.tasks.get(taskId ?? '')?.current?.failure?.span,
    };
}


/***/ })

};
