export const id = 8949;
export const ids = [8949,5677,4298];
export const modules = {

/***/ 1193:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   _G: () => (/* binding */ memoryWriteTraits),
/* harmony export */   aS: () => (/* binding */ readTraits),
/* harmony export */   ev: () => (/* binding */ builtinDescriptors),
/* harmony export */   nr: () => (/* binding */ writeTraits)
/* harmony export */ });
const readTraits = {
    effectClass: 'observe',
    risk: 'low',
    idempotency: 'idempotent',
    scope: 'runner',
};
const writeTraits = {
    effectClass: 'workspace_mutate',
    risk: 'medium',
    idempotency: 'idempotent',
    scope: 'runner',
};
const memoryWriteTraits = {
    effectClass: 'internal_state',
    risk: 'low',
    idempotency: 'keyed',
    scope: 'runner',
};
function fields(required, properties) {
    return { type: 'object', additionalProperties: false, required, properties };
}
const path = {
    type: 'string',
    minLength: 1,
    description: 'The file, relative to policy.workspaceRoot.',
};
const key = { type: 'string', minLength: 1, description: 'The key in working memory.' };
const value = { description: 'Any value. Left out, it is null.' };
const builtinDescriptors = [
    {
        kind: 'builtin.assign',
        description: 'Gives names to values. Read them as tasks.ID.output.output.KEY.',
        inputSchema: { type: 'object' },
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 541).then(__webpack_require__.bind(__webpack_require__, 20541))).assign,
    },
    {
        kind: 'builtin.assert',
        description: 'Fails unless a condition is true.',
        inputSchema: fields(['that'], {
            that: { type: 'boolean', description: 'The condition, such as ${{ inputs.count > 0 }}.' },
            message: { type: 'string', description: 'What the failure says.' },
        }),
        predictability: 'fully_predictable',
        expectations: ['that'],
        asserts: true,
        load: async () => (await __webpack_require__.e(/* import() */ 541).then(__webpack_require__.bind(__webpack_require__, 20541))).assert,
    },
    {
        kind: 'builtin.read',
        description: 'Reads a text file inside the workspace.',
        inputSchema: fields(['path'], { path }),
        traits: readTraits,
        policyName: 'filesystem.read',
        predictability: 'partially_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 7632).then(__webpack_require__.bind(__webpack_require__, 47632))).read,
    },
    {
        kind: 'builtin.write',
        description: 'Writes a text file inside policy.writableRoots.',
        inputSchema: fields(['path', 'content'], {
            path,
            content: { type: 'string', description: 'The whole text of the file.' },
        }),
        traits: writeTraits,
        policyName: 'filesystem.write',
        predictability: 'partially_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 7632).then(__webpack_require__.bind(__webpack_require__, 47632))).write,
    },
    {
        kind: 'builtin.memory.read',
        description: "Reads a key of the run's working memory.",
        inputSchema: fields(['key'], { key }),
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).read,
    },
    {
        kind: 'builtin.memory.write',
        description: "Sets a key of the run's working memory.",
        inputSchema: fields(['key'], { key, value }),
        traits: memoryWriteTraits,
        policyName: 'memory.write',
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).write,
    },
    {
        kind: 'builtin.long_term_memory.promote',
        description: 'Copies a value, usually one found in long-term memory, into working memory.',
        inputSchema: fields(['key'], { key, value }),
        traits: memoryWriteTraits,
        policyName: 'memory.promote',
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).promote,
    },
];


/***/ }),

/***/ 94298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createHost: () => (/* binding */ createHost),
/* harmony export */   packFetcherOf: () => (/* binding */ packFetcherOf)
/* harmony export */ });
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30880);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59129);


/** Variables named like credentials count as secrets from the start, whether or not the workflow reads them. */
function createHost(env, secrets = new _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .Secrets */ .Sb(), kinds = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u) {
    for (const [name, value] of Object.entries(env))
        if (value && (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialName */ .hN)(name))
            secrets.add(value);
    return {
        kinds,
        env,
        secrets,
        readSecret: async (...args) => (await __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 16467))).readSecret(...args),
    };
}
function packFetcherOf(host) {
    return async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4091)]).then(__webpack_require__.bind(__webpack_require__, 74091))).fetchPack(request, host);
}


/***/ }),

/***/ 33958:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pg: () => (/* binding */ searchModes),
/* harmony export */   c1: () => (/* binding */ memoryDescriptors),
/* harmony export */   dQ: () => (/* binding */ recallTraits),
/* harmony export */   gY: () => (/* binding */ MEMORY_WRITE),
/* harmony export */   h7: () => (/* binding */ storeTraits)
/* harmony export */ });
/* harmony import */ var _builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1193);

const MEMORY_WRITE = 'builtin.long_term_memory.write';
const searchModes = ['text', 'vector', 'hybrid'];
const recallTraits = {
    effectClass: 'observe',
    risk: 'low',
    idempotency: 'keyed',
    scope: 'external',
};
const storeTraits = {
    effectClass: 'external_mutate',
    risk: 'medium',
    idempotency: 'keyed',
    scope: 'external',
};
const name = (description) => ({
    type: 'string',
    minLength: 1,
    maxLength: 1024,
    description,
});
const map = (description) => ({ type: 'object', description });
const key = name('The name of the entry.');
const namespace = name('Default: memory.longTerm.namespace.');
const text = { type: 'string', minLength: 1, description: 'What searches look at.' };
const metadata = map('Values that a search can filter by.');
const content = {
    ...(0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['type'], {
        type: { enum: ['text', 'json'], description: 'With json, it has a value.' },
        value: { description: 'Any value.' },
        text,
    }),
    description: 'A text, or a value with a text for it.',
};
const memoryDescriptors = [
    {
        kind: 'builtin.long_term_memory.read',
        description: 'Reads an entry of long-term memory. Its value is null when it is absent or has expired.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['key'], { key, namespace }),
        traits: recallTraits,
        policyName: 'memory.read',
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).read,
    },
    {
        kind: 'builtin.long_term_memory.search',
        description: 'Finds entries of long-term memory, best first.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['query'], {
            query: { type: 'string', minLength: 1, description: 'The words to look for.' },
            namespace,
            mode: { enum: searchModes, description: 'By shared words (the default), by vectors, or by both.' },
            limit: { type: 'integer', minimum: 1, maximum: 100, description: 'The most results. Default: 10.' },
            filters: map('Metadata that an entry must have, exactly.'),
        }),
        traits: recallTraits,
        policyName: 'memory.search',
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).search,
    },
    {
        kind: MEMORY_WRITE,
        description: 'Writes an entry of long-term memory. Give one of value, content and entry.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['key'], {
            key,
            namespace,
            value: { description: 'Any value.' },
            text: { ...text, description: 'What searches look at. Default: the value.' },
            content,
            entry: {
                ...(0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['content'], { formatVersion: { const: 1, description: 'Always 1.' }, content, metadata }),
                description: 'A whole entry, as a read returns it.',
            },
            metadata,
            retentionDays: { type: 'integer', minimum: 1, maximum: 36_500, description: 'When it expires.' },
        }),
        traits: storeTraits,
        policyName: 'memory.write',
        predictability: 'requires_execution',
        check(input) {
            const [form, second] = ['value', 'content', 'entry'].filter((field) => field in input);
            if (form === undefined || second !== undefined) {
                return [{ message: 'give exactly one of "value", "content" and "entry"', at: second }];
            }
            return form !== 'value' && 'text' in input
                ? [{ message: '"text" goes only with "value"', at: 'text' }]
                : [];
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).write,
    },
];


/***/ }),

/***/ 59569:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replay: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var _engine_derived_replay_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37317);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5817);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13417);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99354);




const replay = async (invocation) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .openSession */ .f)(invocation);
    const source = await (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_3__/* .endedRun */ .Ok)(invocation, session.history, 'replayed');
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeOf */ .$)(invocation, await (0,_engine_derived_replay_js__WEBPACK_IMPORTED_MODULE_0__/* .replayRun */ .X8)(session, source));
};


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

/***/ 37317:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X8: () => (/* binding */ replayRun),
/* harmony export */   nr: () => (/* binding */ firstLostFile),
/* harmony export */   tk: () => (/* binding */ attemptLike)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24972);



/** Copies what an ended run recorded into a new one. Nothing executes, and no credential is read. */
async function replayRun({ history, host, onEvent }, source) {
    const results = [...source.tasks.values()].flatMap(({ current }) => current ?? []);
    for (const { taskId, files } of results) {
        const lost = await firstLostFile(history.files, files);
        if (lost)
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `${lost.path}, which "${taskId}" kept, is no longer stored`);
    }
    const runId = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('replay');
    const journal = await history.createRun(runId);
    const ledger = new _kernel_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .Ledger */ .O(host.secrets, journal);
    if (onEvent)
        ledger.listen(onEvent);
    try {
        const facts = {
            runId,
            traceId: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('trace'),
            mode: 'replay',
            parentRunId: source.created.runId,
        };
        ledger.record({ kind: 'run.created', facts });
        for (const [event, withheld] of copiesOf(source, results))
            ledger.record(event, { withheld });
    }
    finally {
        await journal.close();
    }
    return ledger.run;
}
/** The content of a withheld file was never stored. Damaged content is an error. */
async function firstLostFile(store, files = []) {
    for (const file of files)
        if (!file.withheld && !(await store.get(file.digest)))
            return file;
    return undefined;
}
function* copiesOf(source, results) {
    const { name, file, workflowDigest, planDigest, limits, tasks, plan, withheld } = source.workflow;
    const outline = { name, file, workflowDigest, planDigest, limits, tasks };
    yield [{ kind: 'plan.adopted', facts: outline, values: { plan } }, withheld];
    const attempt = source.attempts.at(-1);
    if (!attempt?.end)
        return;
    yield [attemptLike(attempt, 1), attempt.withheld];
    for (const event of source.streamEvents) {
        const { taskId, effectId, sequence, type, truncated, payload = null } = event;
        const facts = { effectId, try: event.try, sequence, type, truncated };
        yield [{ kind: 'stream.emitted', task: taskId, facts, values: { payload } }, event.withheld];
    }
    for (const result of results)
        yield [recordedResult(source, result), result.withheld];
    const { verdict, failureKind, failedTask, exceeded, output, failure } = attempt.end;
    const facts = { verdict, failureKind, failedTask, exceeded };
    yield [{ kind: 'attempt.ended', facts, values: { output, failure } }, attempt.end.withheld];
}
/** Opens an attempt in the same place, and on the same inputs, as an earlier one. */
function attemptLike({ inputs, place, github = {} }, attempt) {
    const values = inputs && place && { inputs, place, github };
    return { kind: 'attempt.started', facts: { attempt, newRunner: false, gaps: [] }, values };
}
function recordedResult({ created }, result) {
    const { state, nature, inputDigest, failureKind, tolerated, reason, files, output, failure, memory } = result;
    const facts = { state, nature, inputDigest, failureKind, tolerated, reason, files };
    return {
        kind: 'task.ended',
        task: result.taskId,
        facts: { ...facts, disposition: 'recorded', reusedFrom: { runId: created.runId } },
        values: { output, failure, memory },
    };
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


/***/ })

};
