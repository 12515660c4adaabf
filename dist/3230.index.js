export const id = 3230;
export const ids = [3230,680];
export const modules = {

/***/ 6048:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ maskOutput),
/* harmony export */   Cy: () => (/* binding */ maskNewOutput),
/* harmony export */   _L: () => (/* binding */ secretsGivenBy),
/* harmony export */   bk: () => (/* binding */ missingSecret),
/* harmony export */   nm: () => (/* binding */ secretsDigestOf)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95455);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30880);
/* harmony import */ var _recovery_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55591);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76533);







/** A digest would let its reader confirm a guess at a shorter secret. */
const SHORTEST_COMPARED_SECRET = 18;
/** Learns the parts of an output that the task's `secrets:` names, and returns it with them masked. */
function maskOutput({ secrets: paths = [], work }, output, secrets) {
    // A process's `json` is its `stdout` again, in another spelling.
    const isTwofold = work.type === 'call' &&
        work.call.kind.startsWith('process.') &&
        ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(output, ['json']) ?? null) !== null;
    const namesStdout = paths.some(([field]) => field === 'stdout');
    const named = isTwofold && namesStdout ? [...paths, ['json']] : paths;
    const masked = named.reduce((masked, path) => {
        const secret = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(output, path);
        secrets.addAll(secret);
        return secret === undefined ? masked : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueAt */ .h7)(masked, path, _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .REDACTED */ .XF);
    }, output);
    const namesJson = paths.some(([field]) => field === 'json');
    return isTwofold && namesJson ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueAt */ .h7)(masked, ['stdout'], _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .REDACTED */ .XF) : masked;
}
/**
 * `maskOutput`, once the parts that fill another task's credential are secrets too. Digests leave those fields out, so
 * nothing else would tell that a task on the runner gave a new value. Any other output must stay whole, to be reused.
 */
function maskNewOutput({ graph, ledger, subjects }, task, output) {
    const reads = subjects.get(task.id)?.nature === 'runner' ? graph.readsOf(task.id) : [];
    const fields = reads.flatMap(({ reader }) => (reader ? credentialFieldsOf(reader) : []));
    for (const [name, path] of fields) {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)({ tasks: { [task.id]: { output } } }, path);
        if (typeof value === 'string')
            ledger.secrets.learn({ [name]: value });
    }
    return maskOutput(task, output, ledger.secrets);
}
const credentialFieldsOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .perObject */ .F)((task) => [{ map: task.vars }, ...(0,_recovery_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .callsOf */ .p9)(task).map(({ input }) => input)].flatMap((each) => credentialFieldsIn(each)));
/** The fields that are named like a credential, and that one placeholder fills, after a scheme at most. */
function credentialFieldsIn(template, name = '') {
    if ('map' in template)
        return Object.entries(template.map).flatMap(([key, part]) => credentialFieldsIn(part, key));
    if ('list' in template)
        return template.list.flatMap((part) => credentialFieldsIn(part, name));
    if ('literal' in template || !(0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isCredentialName */ .hN)(name))
        return [];
    if ('expression' in template)
        return 'path' in template.expression ? [[name, template.expression.path]] : [];
    const [path, ...more] = template.text.filter((part) => typeof part !== 'string' || !/^\w+ $/.test(part));
    return typeof path === 'object' && more.length === 0 ? [[name, path]] : [];
}
/** A misspelt path would let the secret through, so it fails the task, and none of the output is kept. */
function missingSecret({ secrets: paths = [] }, output) {
    const missing = paths.find((path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(output, path) === undefined);
    const message = `secrets names ${missing?.join('.') ?? ''}, which is not in the task's output`;
    return missing && new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message, { outcome: 'applied' });
}
/** The secrets in those parts of an output that other tasks read. `masked` is what `maskOutput` made of it. */
function secretsGivenBy({ graph, ledger }, task, output, masked) {
    const reads = graph.readsOf(task.id);
    if (masked === undefined || reads.length === 0)
        return [];
    const safe = ledger.secrets.redact(masked);
    return safe === output
        ? []
        : reads.flatMap(({ path }) => hiddenParts((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(output, path), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(safe, path)));
}
function hiddenParts(live, safe) {
    if (live === safe || live === undefined)
        return [];
    if (Array.isArray(safe) || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(safe))
        return Object.keys(safe).flatMap((key) => hiddenParts((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(live, [key]), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(safe, [key])));
    const text = typeof live === 'string' ? live : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)(live);
    const shown = typeof safe === 'string' ? safe.replaceAll(_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .REDACTED */ .XF, '') : '';
    return [{ text, hiddenLength: text.length - shown.length }];
}
function secretsDigestOf(keySeed, parts) {
    const isHardToGuess = parts.length > 0 && parts.every(({ hiddenLength }) => hiddenLength >= SHORTEST_COMPARED_SECRET);
    return isHardToGuess ? (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([keySeed, parts.map(({ text }) => text)]) : undefined;
}


/***/ }),

/***/ 80782:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jk: () => (/* binding */ agentOf),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   wB: () => (/* binding */ runsAgent)
/* harmony export */ });
function runsAgent(kinds, subject) {
    const call = 'work' in subject ? subject.work.type === 'call' && subject.work.call : subject;
    return call && kinds.get(call.kind)?.runsAgent === true;
}
function agentOf({ definitions }, kinds, call) {
    return runsAgent(kinds, call) ? definitions.agents[call.name ?? ''] : undefined;
}
function actionOf({ definitions }, kinds, call) {
    return runsAgent(kinds, call) ? undefined : definitions.actions[call.name ?? ''];
}


/***/ }),

/***/ 79375:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ denialOf),
/* harmony export */   p1: () => (/* binding */ standInFor),
/* harmony export */   vb: () => (/* binding */ needsApproval)
/* harmony export */ });
/** What is shown and compared in place of a reference's value, such as `${SLACK_WEBHOOK}`. */
function standInFor(reference) {
    if ('env' in reference)
        return `\${${reference.env}}`;
    if ('file' in reference)
        return `\${file:${reference.file}}`;
    return `\${process:${[reference.process.command, ...reference.process.args].join(' ')}}`;
}
/** Why the tool lists refuse `policyName`, if they do. */
function denialOf(policy, policyName) {
    if (policyName === undefined)
        return undefined;
    if (policy.toolsDeny.includes(policyName))
        return `${policyName} is in policy.toolsDeny`;
    if (policy.toolsAllow.length > 0 && !policy.toolsAllow.includes(policyName)) {
        return `${policyName} is not in policy.toolsAllow`;
    }
    return undefined;
}
const gatedUnlessOnRunner = new Set(['external_mutate', 'process_execution', 'remote_agent']);
function needsApproval(mode, effect) {
    if (mode === 'always' || effect.approval === 'always')
        return true;
    if (mode === 'high_risk')
        return effect.risk === 'high' || effect.risk === 'critical';
    if (mode === 'never')
        return false;
    if (effect.effectClass === 'workspace_mutate')
        return true;
    return gatedUnlessOnRunner.has(effect.effectClass) && effect.scope !== 'runner';
}


/***/ }),

/***/ 21794:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ startedIn),
/* harmony export */   p: () => (/* binding */ triesOf)
/* harmony export */ });
function triesOf(presence) {
    return presence.state === 'absent' ? [] : presence.tries;
}
/** The last attempt in which it is known to have started, else the first in which it may have. */
function startedIn({ effect, firstAttempt }) {
    return effect?.attempt ?? firstAttempt;
}


/***/ }),

/***/ 1915:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ standingOf),
  $: () => (/* binding */ standingsIn)
});

// EXTERNAL MODULE: ./src/kernel/kinds.ts
var kinds = __webpack_require__(80782);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/recovery/graph.ts
var graph = __webpack_require__(55591);
// EXTERNAL MODULE: ./src/recovery/presence.ts
var recovery_presence = __webpack_require__(21794);
// EXTERNAL MODULE: ./src/recovery/situation.ts
var recovery_situation = __webpack_require__(1127);
// EXTERNAL MODULE: ./src/kernel/decision.ts
var decision = __webpack_require__(28587);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
;// CONCATENATED MODULE: ./src/recovery/timeline.ts




const GAP_ORDER = Number.MAX_SAFE_INTEGER - 1;
const ANSWER_ORDER = Number.MAX_SAFE_INTEGER;
/**
 * What is known of a task, in the order in which it holds. A gap comes after what its attempt did save, and an
 * answer after the attempt that it speaks for, however late it was given: that is why an old answer fires once.
 */
function timelineOf(situation, task) {
    const { run, newRunner, attempt: now } = situation;
    const isUntouched = !run.tasks.has(task.id) && !run.tasks.has((0,kernel_run/* compensationIdOf */.LE)(task.id));
    if (isUntouched && run.answers.length === 0 && (0,recovery_situation/* gapsOf */.dc)(situation).length === 0)
        return [];
    const { starts, effects, probes, results } = (0,kernel_run/* historyOf */.om)(run, task.id);
    const at = ({ attempt, seq }, happening) => ({
        attempt,
        order: seq,
        ...happening,
    });
    const stillThere = (effect) => (0,kernel_effect/* outlastsRunner */.oI)(effect) || ((0,kernel_effect/* mutates */.sf)(effect) && (!newRunner || effect.attempt === now));
    const moments = [
        ...effects.filter(stillThere).flatMap((effect) => [
            at(effect, {
                type: 'mutation',
                effect,
                inputDigest: starts.findLast(({ seq }) => seq < effect.seq)?.inputDigest,
            }),
            ...effect.reconciliations.map((entry) => at(entry, { type: 'reconciliation', effect, reconciliation: entry })),
        ]),
        ...(0,kernel_run/* historyOf */.om)(run, (0,kernel_run/* compensationIdOf */.LE)(task.id)).effects.map((effect) => at(effect, { type: 'compensation', effect })),
        ...probes.map((probe) => at(probe, { type: 'probe', probe })),
        ...results.map((result) => at(result, { type: 'result', result })),
        ...(0,recovery_situation/* gapsOf */.dc)(situation).map((attempt) => at({ attempt, seq: GAP_ORDER }, { type: 'gap', taskEnded: results.some((end) => end.attempt === attempt) })),
        ...newestAnswers(run.answers, task.id).map((answer) => at({ attempt: answer.through, seq: ANSWER_ORDER }, { type: 'answer', answer })),
        ...freshStartOfCompensation(situation, task),
    ];
    return moments.sort((left, right) => left.attempt - right.attempt || left.order - right.order);
}
/** A compensation runs only on a task that is known to be in effect now, so no earlier one can have done its work. */
function freshStartOfCompensation(situation, { id }) {
    const { run, newRunner, attempt: now } = situation;
    if (!(0,recovery_situation/* isCompensation */.Jp)(situation, id))
        return [];
    const through = newRunner ? now - 1 : (0,recovery_situation/* endOfEarlierRuns */.ry)(situation);
    const mayHaveRun = (0,recovery_situation/* gapsOf */.dc)(situation).length > 0 || (0,kernel_run/* historyOf */.om)(run, id).effects.some(({ attempt }) => attempt <= through);
    const answer = { verb: 'start-over', through, actor: '', source: '' };
    return mayHaveRun ? [{ type: 'answer', answer, attempt: answer.through, order: ANSWER_ORDER }] : [];
}
/** One for each attempt that was answered. Only what speaks of what happened counts. */
function newestAnswers(answers, taskId) {
    const relevant = answers.filter(({ verb, taskId: about }) => verb === 'start-over' || (about === taskId && !(0,decision/* isApproval */.Uw)(verb) && !(0,decision/* answersConcern */.my)(verb)));
    return [...new Map(relevant.map((answer) => [answer.through, answer])).values()];
}

;// CONCATENATED MODULE: ./src/recovery/standing.ts







const absent = { state: 'absent' };
function standingOf(situation, task) {
    return standingsIn(situation)(task);
}
/** `standingOf` for many tasks, which share the work on their ancestors. It holds until the ledger grows. */
function standingsIn(situation) {
    // A task cannot have started in a gap throughout which something that it needs was absent.
    const unfinishedIn = new Map();
    const gapsOfNeeds = (task) => (0,graph/* startsRegardless */.aR)(task) ? [] : [...new Set(task.needs.flatMap((id) => unfinishedIn.get(id) ?? []))];
    function heldBackIn(task) {
        for (const ancestor of situation.graph.ancestorsOf(task, ({ id }) => unfinishedIn.has(id))) {
            const heldBack = gapsOfNeeds(ancestor);
            const holdsOthersBack = ancestor.failure !== 'warn' && isPlainMutation(situation, ancestor);
            const absentIn = holdsOthersBack ? replay(situation, ancestor, () => heldBack).absentIn : [];
            unfinishedIn.set(ancestor.id, heldBack.concat(absentIn));
        }
        return gapsOfNeeds(task);
    }
    return (task) => replay(situation, task, heldBackIn);
}
/** An agent can succeed without changing anything, so its absence says nothing of its dependents. */
function isPlainMutation(situation, task) {
    return !(0,kinds/* runsAgent */.wB)(situation.kinds, task) && situation.mayOutlastRunner(task.id);
}
function replay(situation, task, heldBackIn) {
    const standing = {
        presence: absent,
        voidedThrough: 0,
        forced: false,
        acceptedThrough: 0,
        baseline: false,
        absentIn: [],
    };
    for (const moment of timelineOf(situation, task)) {
        standing.presence = advance(standing, moment, { situation, task, heldBackIn });
    }
    return standing;
}
function advance(standing, moment, setting) {
    const { presence } = standing;
    switch (moment.type) {
        case 'mutation':
            return afterMutation(standing, moment);
        case 'compensation':
            return afterCompensation(standing, moment);
        case 'reconciliation':
            return afterReconciliation(standing, moment);
        case 'probe':
            return afterProbe(standing, moment, setting);
        case 'result':
            return afterResult(presence, moment.result);
        case 'gap':
            return afterGap(standing, moment, setting);
        case 'answer':
            return afterAnswer(standing, moment.answer, setting);
    }
}
function afterMutation(standing, { effect, inputDigest, attempt }) {
    const { presence } = standing;
    const { end } = effect;
    if (end?.outcome === 'not_applied')
        return presence;
    standing.acceptedThrough = 0;
    const trace = {
        ...traceAfter(presence, attempt),
        effect,
        inputDigest,
        tries: [...(0,recovery_presence/* triesOf */.p)(presence), effect],
    };
    if (end?.outcome === 'applied') {
        const expectations = end.failureKind ? 'failed' : 'held';
        return {
            state: 'applied',
            ...trace,
            proof: 'result',
            output: end.result,
            withheld: end.withheld,
            expectations,
        };
    }
    const cause = end ? 'uncertain' : 'interrupted';
    if (presence.state === 'doubt')
        return { ...presence, ...trace, cause, probedIn: undefined };
    return { state: 'doubt', ...trace, cause, since: attempt, mayBeUndone: false, before: presence, gaps: [] };
}
function afterCompensation(standing, { effect, attempt }) {
    const status = (0,kernel_run/* statusOf */.c2)(effect);
    if (status === 'not_applied')
        return standing.presence;
    return status === 'applied'
        ? voided(standing, attempt)
        : mayHaveBeenUndone(standing.presence, attempt, effect);
}
function afterResult(presence, result) {
    if (presence.state !== 'applied' || result.state !== 'succeeded' || presence.result)
        return presence;
    return { ...presence, result, output: result.output, withheld: result.withheld, expectations: 'held' };
}
function afterReconciliation(standing, moment) {
    const { presence } = standing;
    const { status, result, withheld } = moment.reconciliation;
    if (status === 'compensated')
        return voided(standing, moment.attempt);
    if (presence.state === 'absent' || presence.effect !== moment.effect)
        return presence;
    if (status === 'applied')
        return { ...vouchedFor(presence, 'person'), output: result, withheld };
    return presence.state === 'doubt' ? presence.before : presence;
}
function afterProbe(standing, { probe, attempt }, setting) {
    const { presence } = standing;
    if (presence.state !== 'doubt') {
        if (presence.state === 'absent' && probe.finding !== 'nothing')
            standing.baseline = probe.finding !== 'holds';
        return presence;
    }
    if (probe.finding === 'holds' && standing.baseline) {
        if (presence.cause === 'compensation')
            return presence.before;
        return { ...vouchedFor(presence, 'probe'), output: probe.output, withheld: probe.withheld };
    }
    // Where the doubt is whether it was undone, any teardown since it was applied would look the same.
    const since = presence.before.state === 'applied' ? presence.before.attempt : presence.since;
    if (probe.finding === 'not_applied' && !teardownMayHaveRun(setting, since)) {
        const settled = ruledOut(standing, presence, setting);
        standing.baseline = true;
        return settled;
    }
    return { ...presence, probedIn: attempt };
}
function afterGap(standing, { attempt, taskEnded }, setting) {
    const { situation, task, heldBackIn } = setting;
    let { presence } = standing;
    if (!situation.mayOutlastRunner(task.id))
        return presence;
    const mayHaveStarted = () => !taskEnded && !heldBackIn(task).includes(attempt);
    const hasMoreToDo = presence.state === 'applied' && (0,kinds/* runsAgent */.wB)(situation.kinds, task) && !presence.result;
    if (presence.state === 'doubt') {
        presence = { ...presence, attempt, gaps: [...presence.gaps, attempt] };
    }
    else if ((presence.state === 'absent' || hasMoreToDo) && mayHaveStarted()) {
        const gaps = [attempt];
        presence = {
            state: 'doubt',
            cause: 'gap',
            ...traceAfter(presence, attempt),
            since: attempt,
            mayBeUndone: false,
            before: presence,
            gaps,
        };
    }
    const mayHaveCompensated = situation.compensates && task.compensate !== undefined;
    return mayHaveCompensated ? mayHaveBeenUndone(presence, attempt) : presence;
}
function afterAnswer(standing, { verb, through }, setting) {
    const { presence } = standing;
    if (verb === 'rerun' || verb === 'start-over') {
        const from = standing.forcedFrom ?? (presence.state === 'absent' ? undefined : (0,recovery_presence/* startedIn */.d)(presence));
        const gone = voided(standing, through);
        if (verb === 'rerun')
            Object.assign(standing, { forced: true, forcedFrom: from });
        return gone;
    }
    if (verb === 'not-applied')
        return presence.state === 'doubt' ? ruledOut(standing, presence, setting) : presence;
    if (verb === 'reuse')
        standing.acceptedThrough = through;
    if (presence.state === 'applied')
        return presence;
    if (presence.state === 'doubt' && presence.cause === 'compensation')
        return presence.before;
    return vouchedFor(presence.state === 'doubt' ? presence : traceAfter(presence, through), 'person');
}
/** What is left of `presence` once the task happens, or may have, in `attempt`. */
function traceAfter(presence, attempt) {
    const firstAttempt = presence.state === 'absent' ? attempt : presence.firstAttempt;
    return { attempt, firstAttempt, tries: (0,recovery_presence/* triesOf */.p)(presence) };
}
function vouchedFor({ attempt, firstAttempt, effect, inputDigest, tries }, proof) {
    const trace = { attempt, firstAttempt, effect, inputDigest, tries };
    return { state: 'applied', ...trace, proof, withheld: false, expectations: 'unknown' };
}
function mayHaveBeenUndone(presence, attempt, undo) {
    if (presence.state === 'absent')
        return presence;
    if (presence.state === 'doubt')
        return { ...presence, mayBeUndone: true, undo };
    const { effect, inputDigest } = presence;
    const doubt = { since: attempt, mayBeUndone: true, undo, before: presence, gaps: [] };
    return {
        state: 'doubt',
        cause: 'compensation',
        ...traceAfter(presence, attempt),
        effect,
        inputDigest,
        ...doubt,
    };
}
/** The doubt is settled as "not applied". Where it may have been undone, that does not mean "never applied". */
function ruledOut(standing, doubt, setting) {
    if (doubt.mayBeUndone)
        return voided(standing, doubt.attempt);
    if (doubt.before.state === 'absent' && !teardownMayHaveRun(setting, doubt.since)) {
        standing.absentIn.push(...doubt.gaps);
    }
    return doubt.before;
}
function voided(standing, attempt) {
    Object.assign(standing, {
        voidedThrough: attempt,
        forced: false,
        forcedFrom: undefined,
        acceptedThrough: 0,
        baseline: false,
    });
    return absent;
}
/** An `always` task that changes the outside may have removed what `task` made, in attempt `since` or later. */
function teardownMayHaveRun({ situation, task }, since) {
    const { graph, run } = situation;
    const inGap = (0,recovery_situation/* gapsOf */.dc)(situation).some((gap) => gap >= since);
    const teardowns = graph.plan.tasks.filter((other) => other.always && other !== task && situation.mayOutlastRunner(other.id));
    if (teardowns.length === 0)
        return false;
    const earlier = new Set(graph.ancestorsOf(task));
    return teardowns
        .filter((teardown) => !earlier.has(teardown))
        .some(({ id }) => inGap ||
        run.tasks
            .get(id)
            ?.effects.some((effect) => effect.attempt >= since && effect.scope !== 'runner' && effect.end?.outcome !== 'not_applied'));
}


/***/ })

};
