export const id = 8108;
export const ids = [8108];
export const modules = {

/***/ 98108:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAttempt: () => (/* binding */ runAttempt)
});

// EXTERNAL MODULE: ./src/engine/attempt.ts + 4 modules
var engine_attempt = __webpack_require__(10740);
// EXTERNAL MODULE: ./src/engine/look-ahead.ts
var look_ahead = __webpack_require__(91387);
// EXTERNAL MODULE: ./src/engine/recovery-state.ts
var recovery_state = __webpack_require__(61947);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/ledger.ts
var kernel_ledger = __webpack_require__(24972);
// EXTERNAL MODULE: ./src/recovery/files.ts
var files = __webpack_require__(51344);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: ./src/checkpoint/checkpointer.ts
var checkpoint_checkpointer = __webpack_require__(58201);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/workflow/digests.ts
var digests = __webpack_require__(42052);
// EXTERNAL MODULE: ./src/checkpoint/claim.ts
var claim = __webpack_require__(35258);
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
 * The earlier attempts that saved no seal, and may have started any task.
 * `offset` is how many attempts the run had before this job took it over. `satOut` takes the CI system's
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
var remote_state = __webpack_require__(73903);
// EXTERNAL MODULE: ./src/checkpoint/state-name.ts
var state_name = __webpack_require__(21975);
;// CONCATENATED MODULE: ./src/checkpoint/inheritance.ts





/** The state that `resume-from` names, as the job that goes on from it sees it. */
class Inheritance {
    source;
    request;
    state;
    claimant;
    constructor(source, by, request) {
        this.source = source;
        this.request = request;
        const { command, ci = {} } = request;
        const label = [ci.step ?? ci.job ?? 'another job', ci.run].filter(Boolean).join(' of run ');
        this.state = new remote_state/* RemoteState */.a(request, source.id);
        // Only on the cache must the name be that of the state's last attempt.
        this.claimant = { by, label, command, attempt: request.store.lossless ? undefined : source.attempt };
    }
    /** It looks before it claims, so that a job which cannot use the state does not lock it. */
    async take(signal) {
        const { state, source, claimant, request } = this;
        const checkpoint = await state.load();
        // The cache evicts what was used longest ago, so a claim that is read second outlasts the checkpoint.
        await state.claim.assertAbsent(claimant.by);
        if (!checkpoint)
            throw this.missingError();
        assertContinuable(checkpoint, source, request);
        return state.whileHeld({ signal }, async () => {
            await state.claim.take(claimant);
            // Its owner looks for a claim after each save, so whatever it may still do is on record by now.
            return request.store.lossless ? state.load() : checkpoint;
        });
    }
    /** For a job that took the state in an earlier attempt. The cache may have lost that claim, and given another. */
    async assertNoRival() {
        if (this.request.store.lossless)
            return;
        await this.state.claim.assertAbsent(this.claimant.by).catch((error) => {
            // A failure to read tells no more than a miss does.
            if (!(error instanceof entry_series/* StoreFault */.WX))
                throw error;
        });
    }
    remind() {
        return this.state.claim.remind(this.claimant);
    }
    missingError() {
        const { name, lossless } = this.request.store;
        return new errors/* AgentctlError */.Fj('usage', `${name} does not hold the state ${(0,state_name/* formatStateName */.UT)(this.source)}`, {
            hint: lossless
                ? 'Give both jobs the same state-url.'
                : 'It was evicted, or never saved. GitHub removes a cache entry that was not used for 7 days, and an approval can take 30: to wait that long, give both jobs a state-url. For now, re-run all jobs.',
        });
    }
}
function assertContinuable({ run }, source, { plan, command, store, ci }) {
    const refuse = (problem, hint) => new errors/* AgentctlError */.Fj('usage', `the state ${(0,state_name/* formatStateName */.UT)(source)} ${problem}`, { hint });
    const { attempt = 0, ci: origin } = run.attempts.at(-1) ?? {};
    if (run.workflow.name !== plan.name) {
        throw refuse(`is of the workflow "${run.workflow.name}", not "${plan.name}"`, 'Name the same workflow in both jobs.');
    }
    if (command === 'run' && !(0,digests/* isWorkflowOf */.TL)(plan, run.workflow)) {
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

;// CONCATENATED MODULE: ./src/checkpoint/continuation.ts








async function findContinuation(state, request, signal) {
    const { store, attempt: ciAttempt = 1, ambiguous, resumeFrom } = request;
    const { id } = state;
    const source = resumeFrom === undefined ? undefined : (0,state_name/* parseStateName */.kg)(resumeFrom);
    if (ambiguous !== undefined) {
        if (source)
            throw new errors/* AgentctlError */.Fj('usage', `resume-from cannot be used here: ${ambiguous}`);
        return { name: { id, root: id, attempt: ciAttempt }, gaps: [] };
    }
    const { checkpoint: own, claimant, fault } = await loadOwn(state, request);
    if (own && request.attempt !== undefined && Number(own.run.attempts.at(-1)?.ci?.attempt) >= ciAttempt) {
        throw new errors/* AgentctlError */.Fj('usage', `attempt ${ciAttempt} has already used this state, in another step or job`, {
            hint: 'Give each its own state-key.',
        });
    }
    if (claimant)
        return handOnAgain(id, own, claimant, request);
    const inheritance = source && source.id !== id ? new Inheritance(source, id, request) : undefined;
    if (own)
        await inheritance?.assertNoRival();
    const checkpoint = own ?? (await inheritance?.take(signal));
    const { attempts } = checkpoint?.run ?? (0,fold/* emptyRun */.dl)();
    const last = attempts.at(-1);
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
    const run = checkpoint?.run ?? (0,fold/* emptyRun */.dl)();
    const { satOut } = request;
    const isUncontested = (attempt) => !mayHaveHadRival(run, id, attempt);
    const cleared = satOut && (async (numbers) => (await satOut(numbers)).filter(isUncontested));
    const gaps = await findGaps(run, name.attempt, offset, cleared);
    return {
        name,
        checkpoint,
        gaps,
        fault,
        remind: inheritance && !fault ? () => inheritance.remind() : undefined,
    };
}
/**
 * Whether, in this attempt of the CI system, the state had been handed on and this job had not taken it yet.
 * Another job may have, and its claim may be gone, so it is not enough that this one sat the attempt out.
 */
function mayHaveHadRival({ attempts }, id, ciAttempt) {
    const handedOnIn = attempts.findLast(({ identity }) => identity !== id)?.ci?.attempt;
    const takenIn = attempts.find(({ identity }) => identity === id)?.ci?.attempt ?? Infinity;
    return ciAttempt >= Number(handedOnIn) && ciAttempt < Number(takenIn);
}
async function loadOwn(state, { store, attempt }) {
    // Nothing can have been saved yet, and each call to the cache takes time.
    if (!store.lossless && attempt === 1)
        return {};
    // The cache evicts what was used longest ago, so a claim that is read second outlasts the checkpoint.
    const loading = state.load();
    await Promise.allSettled([loading]);
    let claimant;
    try {
        claimant = await state.claim.holder();
        return { claimant, checkpoint: await loading };
    }
    catch (error) {
        if (store.lossless || !(error instanceof entry_series/* StoreFault */.WX))
            throw error;
        return { claimant, fault: error };
    }
}
/** "Re-run all jobs" runs a job again whose state was claimed, and the claimant needs the same output from it. */
function handOnAgain(id, checkpoint, claimant, { plan, command, ci }) {
    const { attempts, workflow, state } = checkpoint?.run ?? (0,fold/* emptyRun */.dl)();
    const last = attempts.at(-1);
    const isAsClaimed = last?.end && last.attempt === (claimant.attempt ?? last.attempt);
    const isSameJob = command !== 'compensate' && (0,digests/* isWorkflowOf */.TL)(plan, workflow);
    // It must not pass if the claimant has undone or changed the run, or if the sources have changed since.
    const isSameCommit = (last?.ci?.commit ?? ci?.commit) === ci?.commit;
    const isStillTrue = state !== 'succeeded' || (claimant.command === 'run' && isSameCommit);
    if (!isAsClaimed || !isSameJob || !isStillTrue)
        throw (0,claim/* claimedError */.q)(claimant);
    return {
        name: { id, root: attempts[0]?.identity ?? id, attempt: last.attempt },
        checkpoint,
        gaps: [],
        claimed: `Nothing was executed: ${(0,claim/* claimedError */.q)(claimant).message}, and goes on from it. This is the result of attempt ${last.attempt}, with the same state output.`,
    };
}

// EXTERNAL MODULE: ./src/engine/answers.ts
var answers = __webpack_require__(18133);
// EXTERNAL MODULE: ./src/kernel/decision.ts
var kernel_decision = __webpack_require__(28587);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/lists.ts
var lists = __webpack_require__(95212);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/recovery/situation.ts
var recovery_situation = __webpack_require__(1127);
// EXTERNAL MODULE: ./src/recovery/standing.ts + 1 modules
var recovery_standing = __webpack_require__(1915);
// EXTERNAL MODULE: ./src/engine/questions.ts
var questions = __webpack_require__(83291);
// EXTERNAL MODULE: ./src/checkpoint/memory.ts + 1 modules
var checkpoint_memory = __webpack_require__(62207);
;// CONCATENATED MODULE: ./src/checkpoint/reprint.ts





const titles = {
    applied: 'is applied',
    reuse: 'is applied, and may be reused',
    'not-applied': 'is not applied',
};
/** What this attempt knows of each external mutation, as answers that stand in for the seal that it could not save. */
function reprintsOf(live) {
    const { situation, plan } = live;
    const asked = situation.run.attempts.at(-1)?.questions ?? [];
    const open = new Set(asked
        .filter(({ reason, verbs }) => reason !== 'offer' && reason !== 'approval' && !verbs.includes('proceed'))
        .map(({ taskId }) => taskId));
    const answered = new Set(situation.run.answers.map(({ taskId }) => taskId));
    const reprints = plan.tasks.flatMap((task) => {
        if (open.has(task.id) || !situation.mayOutlastRunner(task.id))
            return [];
        if ((0,lists/* isPattern */.Pt)(task) && !answered.has(task.id))
            return [];
        // Long-term memory is in the store that has just failed, so the next attempt has to write again.
        if ((0,checkpoint_memory/* writesMemory */.IW)(task))
            return [];
        const standing = (0,recovery_standing/* standingOf */.Y)(situation, task);
        const { presence } = standing;
        // A word for its success would hide a failed expectation, or an agent's unfinished work.
        const isUnfinished = presence.state === 'applied' && !presence.result && presence.proof === 'result';
        // A teardown that was not reached may be due again.
        const mayBeDue = presence.state === 'applied' && task.always && (0,kernel_run/* historyOf */.om)(situation.run, task.id).state !== 'succeeded';
        const verb = reprintedVerbOf(standing);
        if (!verb || isUnfinished || mayBeDue)
            return [];
        return reprintOf(live, task.id, verb);
    });
    const patterns = plan.tasks.filter(lists/* isList */.Lv).flatMap(({ work }) => work.pattern ?? []);
    return [
        ...reprints,
        ...patterns.filter(({ id }) => answered.has(id)).map((each) => sumOfChildren(live, each)),
    ];
}
/** Before it reads a computed list, the next attempt would again ask whether any of its children has run. */
function sumOfChildren(live, pattern) {
    const presences = live.plan.tasks
        .filter(({ stamp }) => stamp?.pattern === pattern.id)
        .map((child) => (0,recovery_standing/* standingOf */.Y)(live.situation, child).presence);
    const isApplied = [(0,recovery_standing/* standingOf */.Y)(live.situation, pattern).presence, ...presences].some(({ state }) => state === 'applied');
    const doubt = isApplied ? undefined : presences.find(({ state }) => state === 'doubt');
    return doubt
        ? (0,questions/* questionOf */.YH)(live, pattern, { action: 'ask', reason: 'doubt' }, doubt)
        : reprintOf(live, pattern.id, isApplied ? 'applied' : 'not-applied');
}
function reprintOf({ situation, remote }, taskId, verb) {
    return {
        kind: 'question.asked',
        task: taskId,
        facts: { id: remote?.questionId(), reason: 'reprint', verbs: [verb] },
        values: {
            title: `${situation.graph.nameOf(taskId)} ${titles[verb]}`,
            explanation: 'The next attempt may find no record of that.',
        },
    };
}
function reprintedVerbOf({ presence, acceptedThrough }) {
    if (presence.state === 'doubt')
        return undefined;
    return presence.state === 'absent' ? 'not-applied' : acceptedThrough > 0 ? 'reuse' : 'applied';
}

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
/** Whether the line names no task, but may name a child of a computed list that this attempt has yet to read. */
function awaitsList(line, { graph, run, attempt }) {
    const unread = graph.plan.tasks.filter(lists/* isList */.Lv).filter(({ work }) => {
        const record = run.lists.get(work.parent);
        return record?.attempt !== attempt || record.carried;
    });
    return line
        .split(/\s+/)
        .filter((word) => unread.some(({ work }) => ['[', '--'].some((mark) => word.startsWith(work.parent + mark))))
        .some((word) => !graph.find(graph.idOf(word)));
}
/** Of the answers on one topic, the newest wins. */
function topicOf({ verb, taskId, through, inputDigest }) {
    return JSON.stringify([
        taskId,
        (0,kernel_decision/* isApproval */.Uw)(verb) ? `input ${inputDigest ?? 'any'}` : through,
        (0,kernel_decision/* answersConcern */.my)(verb) && (inputDigest ?? 'any'),
    ]);
}
function read({ line, actor, source, mayOmitId }, { graph, attempt }) {
    const decision = (0,answers/* parseDecision */.cg)(line, graph);
    if (typeof decision === 'string')
        return decision;
    const { verb, taskId, questionId } = decision;
    if (questionId === undefined && mayOmitId && (0,kernel_decision/* isApproval */.Uw)(verb))
        return { verb, taskId, through: attempt - 1, actor, source };
    const id = (0,state_name/* parseQuestionId */.FS)(questionId ?? '');
    if (!id || ((0,kernel_decision/* isApproval */.Uw)(verb) && id.inputDigest === undefined)) {
        return 'it must end with the id of its question. Paste the whole line that the attempt printed.';
    }
    if (id.through >= attempt)
        return `it speaks for attempt ${id.through}, which has not ended.`;
    const inputDigest = (0,kernel_decision/* isApproval */.Uw)(verb) || (0,kernel_decision/* answersConcern */.my)(verb) ? id.inputDigest : undefined;
    return { verb, taskId, through: id.through, inputDigest, actor, source };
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
    if (taskId === undefined)
        return undefined;
    if (verb === 'rerun')
        return namesAnotherItem(situation, taskId, through)
            ? `attempt ${through} had another item of that name.`
            : undefined;
    // An answer cannot make an assertion pass, or settle a task that no attempt was in doubt about.
    const asker = run.attempts.find(({ attempt }) => attempt === through);
    const wasAsked = asker?.questions.some((question) => question.taskId === taskId && question.verbs.includes(verb));
    // An attempt that thought its seal was lost has printed answers that only repeat the record.
    const repeatsRecord = () => {
        const task = situation.graph.find(taskId);
        return task && verb === reprintedVerbOf((0,recovery_standing/* standingOf */.Y)(situation, task));
    };
    if (asker?.end && !wasAsked && !repeatsRecord())
        return `attempt ${through} asked no such question.`;
    const isOfList = (0,kernel_decision/* answersConcern */.my)(verb) && situation.graph.find((0,lists/* listIdOf */.Z6)(taskId)) !== undefined;
    return wasAsked || isOfList || situation.mayOutlastRunner(taskId)
        ? undefined
        : `${taskId} changes nothing outside the runner.`;
}
/** An edited item keeps its name. An old comment about it must not have the new one executed. */
function namesAnotherItem(situation, taskId, through) {
    const { graph, run } = situation;
    const wasThere = (0,kernel_run/* historyOf */.om)(run, taskId).results.some(({ attempt }) => attempt <= through);
    return (graph.nameOf(taskId) !== taskId &&
        graph.find(taskId) !== undefined &&
        !wasThere &&
        !(0,recovery_situation/* gapsOf */.dc)(situation).some((gap) => gap <= through));
}

// EXTERNAL MODULE: ./src/checkpoint/envelope.ts
var envelope = __webpack_require__(42208);
// EXTERNAL MODULE: ./src/checkpoint/public-state.ts
var public_state = __webpack_require__(22837);
// EXTERNAL MODULE: ./src/checkpoint/remote-link.ts
var remote_link = __webpack_require__(65567);
// EXTERNAL MODULE: ./src/checkpoint/state-store.ts
var state_store = __webpack_require__(2415);
;// CONCATENATED MODULE: ./src/checkpoint/attempt.ts



















/** Restores what earlier attempts saved, runs this one, and seals it. */
async function runAttempt(session, request) {
    (0,envelope/* assertStrongKey */.vw)(request.encryptionKey);
    const state = new remote_state/* RemoteState */.a(request, (0,state_name/* stateIdOf */.o6)(request.identity));
    const work = () => continueState(session, request, state);
    if (request.ambiguous !== undefined)
        return work();
    return state.whileHeld({ attempt: request.attempt, signal: session.signal }, work);
}
async function continueState(session, request, state) {
    const { plan, store, ambiguous, command } = request;
    const isWithheld = (0,state_store/* withholdsValues */.Z)(request) && !store.readOnlyReason && ambiguous === undefined;
    const foreseen = isWithheld ? await (0,look_ahead/* foreseePlan */.Df)(session, request) : undefined;
    if (foreseen)
        (0,public_state/* assertNoOutputIsNeeded */.gf)(plan, foreseen);
    const continuation = await findContinuation(state, request, session.signal);
    const { name, checkpoint, fault, claimed } = continuation;
    if (checkpoint && claimed !== undefined)
        return repeatResult(session, checkpoint, name, claimed);
    if (request.refusal && (!checkpoint || request.resumeFrom))
        throw request.refusal;
    if (command !== 'run' && !checkpoint) {
        throw new errors/* AgentctlError */.Fj('usage', `there is no run to ${command}`, {
            hint: 'Set resume-from to the state output of the job that ran it.',
        });
    }
    const memory = await (0,checkpoint_memory/* restoreMemory */.e$)(session.history, request);
    const lines = await request.decisions();
    for (const content of checkpoint?.files.values() ?? [])
        await session.history.files.put(content);
    const runId = checkpoint?.run.created.runId ?? (0,digest/* newId */.Si)('run');
    const journal = await session.history.createRun(runId, checkpoint?.events);
    const ledger = new kernel_ledger/* Ledger */.O(session.host.secrets, journal, checkpoint?.events);
    let isSealed;
    let carried;
    try {
        if (!checkpoint)
            ledger.record({ kind: 'run.created', facts: { runId, traceId: (0,digest/* newId */.Si)('trace'), mode: 'execute' } });
        // A state that may be another job's too is neither read nor written.
        const checkpointer = ambiguous === undefined ? new checkpoint_checkpointer/* Checkpointer */.K(state, ledger, session.history) : undefined;
        const fileDigests = plan.files && (await (await Promise.all(/* import() */[__webpack_require__.e(7087), __webpack_require__.e(6414)]).then(__webpack_require__.bind(__webpack_require__, 26414))).fileDigestsOf(request, session.host));
        const live = begin(session, { ...request, plan: memory.plan, fileDigests }, continuation, ledger, checkpointer);
        // That did not know the children that earlier attempts gave a computed list.
        if (ledger.run.lists.size === 0)
            live.foreseen = foreseen;
        carried = () => (0,files/* carriedOver */.l9)(live.situation);
        await (0,recovery_state/* lookAhead */.R)(live, lines.length > 0);
        if (fault)
            checkpointer?.warn(fault);
        const publicWarning = isWithheld ? (0,public_state/* publicStateWarning */.$S)(plan, session.host.kinds) : undefined;
        if (publicWarning)
            ledger.warn(publicWarning);
        if (memory.warning)
            ledger.warn(memory.warning);
        if (request.refusal)
            ledger.warn(`A new run would be refused: ${request.refusal.message}`);
        if (request.warning)
            ledger.warn(request.warning);
        acceptDecisions(live, lines, name.root);
        await continuation.remind?.();
        await (0,engine_attempt/* executeAttempt */.TX)(live);
        const [hasSealed = false] = await Promise.all([checkpointer?.seal(), continuation.remind?.()]);
        isSealed = hasSealed;
        if (checkpointer && !isSealed && ledger.run.state !== 'succeeded' && !store.lossless) {
            await (0,recovery_state/* lookAhead */.R)(live, true);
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
    return { run: ledger.run, events: ledger.events, state: (0,state_name/* formatStateName */.UT)(name), historyFault, carried };
}
/** Puts a claimed run into the runner's own history, where the reports read it. The store is not written. */
async function repeatResult({ history, host }, { run, events, files }, name, claimed) {
    for (const content of files.values())
        await history.files.put(content);
    const journal = await history.createRun(run.created.runId, events);
    const ledger = new kernel_ledger/* Ledger */.O(host.secrets, journal, events);
    try {
        ledger.warn(claimed);
    }
    finally {
        await journal.close();
    }
    return { run: ledger.run, events: ledger.events, state: (0,state_name/* formatStateName */.UT)(name), claimed };
}
function begin(session, request, { name, checkpoint, gaps }, ledger, checkpointer) {
    const { plan, inputs, place, github, attempt, fileDigests } = request;
    const remote = (0,remote_link/* remoteOf */.e)(request, name, checkpointer, (digest) => checkpoint?.files.has(digest) ?? false);
    const ci = attempt === undefined ? request.ci : { ...request.ci, attempt: String(attempt) };
    return (0,engine_attempt/* beginAttempt */.xF)(session, {
        ...{ ledger, plan, inputs, place, github, remote },
        facts: { attempt: name.attempt, newRunner: true, gaps, identity: name.id, ci, fileDigests },
        keySeed: name.root,
        keepsInputs: request.keepsInputs,
        neighbours: request.neighbours,
        compensateOnly: request.command === 'compensate',
    });
}
/** An answer may name a child of a list that has not been computed yet. It waits until that child is there. */
function acceptDecisions(live, lines, root) {
    const { ledger, situation } = live;
    const waiting = new Set(lines.filter(({ line }) => awaitsList(line, situation)));
    live.onGrowth = waiting.size > 0 ? () => acceptDecisions(live, [...waiting], root) : undefined;
    const { answers, warnings } = screenDecisions(lines.filter((line) => !waiting.has(line)), situation, root);
    for (const answer of answers)
        ledger.record({ kind: 'decision.accepted', task: answer.taskId, facts: answer });
    for (const message of warnings)
        ledger.warn(message);
}


/***/ }),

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


/***/ })

};
