export const id = 1596;
export const ids = [1596,5677,480,5115,4298,7229,2777];
export const modules = {

/***/ 21916:
/***/ (function (__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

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

/***/ 28795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   _m: () => (/* binding */ branchesAt),
/* harmony export */   cP: () => (/* binding */ pointerSegments),
/* harmony export */   pl: () => (/* binding */ typesOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

const flattened = new WeakMap();
/** A schema and all that it refers to or chooses among, as one list. */
function branchesOf(root, schema) {
    const known = flattened.get(schema);
    if (known)
        return known;
    const found = new Set([schema]);
    for (const { $ref, anyOf, oneOf, allOf, then, else: otherwise } of found) {
        const target = typeof $ref === 'string' && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(root) && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, pointerSegments($ref));
        for (const branch of [target, anyOf, oneOf, allOf, then, otherwise].flat()) {
            if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(branch))
                found.add(branch);
        }
    }
    flattened.set(schema, [...found]);
    return [...found];
}
/** The branches that describe one key or index of a value that `branches` describe. */
function branchesAt(root, branches, key) {
    let found = [];
    for (const { items, properties, additionalProperties } of branches) {
        const declared = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined;
        const child = typeof key === 'number' ? items : (declared ?? additionalProperties);
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(child))
            found = found.concat(branchesOf(root, child));
    }
    return found;
}
function typesOf(branches) {
    return branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string');
}
function keysOf(branches) {
    return [
        ...new Set(branches.flatMap(({ properties }) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? Object.keys(properties) : []))),
    ];
}
function pointerSegments(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}


/***/ }),

/***/ 21631:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean),
/* harmony export */   h: () => (/* binding */ suggestion)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const LONGEST_COMPARED = 100;
/** The candidate that `word` most likely misspells, if any is close. Case, `_` and `-` do not count. */
function didYouMean(word, candidates) {
    if (word.length > LONGEST_COMPARED)
        return undefined;
    const typed = simplify(word);
    let best;
    let bestDistance = Math.max(1, Math.floor(typed.length / 3)) + 1;
    for (const candidate of candidates) {
        if (candidate === word)
            continue;
        const edits = editsBetween(typed, simplify(candidate));
        if (edits < bestDistance && edits < typed.length)
            [best, bestDistance] = [candidate, edits];
    }
    return best;
}
/** `did you mean "status"?`, or else the choices when they are few enough to read. */
function suggestion(word, candidates) {
    const choices = [...candidates];
    const closest = didYouMean(word, choices);
    if (closest !== undefined)
        return `did you mean "${closest}"?`;
    return choices.length > 0 && choices.length <= 30 ? `choose from: ${choices.join(', ')}` : undefined;
}
function simplify(word) {
    return word.toLowerCase().replace(/[_-]/g, '');
}
/** Two swapped letters count as one edit, and so does a longer or shorter ending. */
function editsBetween(typed, candidate) {
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, candidate);
    if (edits < 2)
        return edits;
    const swapped = edits === 2 && sortLetters(typed) === sortLetters(candidate);
    if (swapped)
        return 1;
    const sharesStem = Math.min(typed.length, candidate.length) >= 5 &&
        (candidate.startsWith(typed) || typed.startsWith(candidate));
    return sharesStem ? 2 : edits;
}
function sortLetters(word) {
    return word.split('').sort().join('');
}


/***/ }),

/***/ 80100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ spanIdOf),
/* harmony export */   Ni: () => (/* binding */ otelSetting),
/* harmony export */   aB: () => (/* binding */ traceIdOf),
/* harmony export */   q$: () => (/* binding */ exportsTraces)
/* harmony export */ });
/** The run's `traceId` as W3C Trace Context spells it. */
function traceIdOf({ created }) {
    return created.traceId.slice(-36).replaceAll('-', '');
}
function spanIdOf(effectId) {
    return effectId.slice(0, 16);
}
/** An `OTEL_*` variable. By OpenTelemetry's rule, an empty one is not set. */
function otelSetting(env, name) {
    const value = env[`OTEL_${name}`]?.trim();
    return value === '' ? undefined : value;
}
/** Spans are sent only to an endpoint that the environment names, never to a default one. */
function exportsTraces(env) {
    const endpoint = otelSetting(env, 'EXPORTER_OTLP_TRACES_ENDPOINT') ?? otelSetting(env, 'EXPORTER_OTLP_ENDPOINT');
    const exporters = otelSetting(env, 'TRACES_EXPORTER') ?? 'otlp';
    const isDisabled = otelSetting(env, 'SDK_DISABLED')?.toLowerCase() === 'true';
    return endpoint !== undefined && /\botlp\b/i.test(exporters) && !isDisabled;
}


/***/ }),

/***/ 67229:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeViolations: () => (/* binding */ describeViolations),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);
/* harmony import */ var _suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);



/** A validator's errors in plain words. They name keys and types but never values, which may be secret. */
function describeViolations(schema, value, violations) {
    const byPointer = new Map();
    for (const violation of violations ?? []) {
        const group = byPointer.get(violation.instancePath) ?? [];
        byPointer.set(violation.instancePath, group);
        group.push(violation);
    }
    const problems = [...byPointer].flatMap(([pointer, group]) => problemsAt(siteOf(schema, value, pointer, group)));
    if (problems.length > 0)
        return problems;
    // A value that was refused must never come back without a reason.
    return [...byPointer].map(([pointer, group]) => {
        const { path } = siteOf(schema, value, pointer, group);
        return { path, keyword: 'anyOf', message: `${subjectOf(path)} fits none of the forms that it may take` };
    });
}
/** Such as `spec.tasks[0].needs`. */
function formatPath(path) {
    return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');
}
function siteOf(root, document, pointer, violations) {
    const site = { root, path: [], value: document, branches: (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(root, root), violations };
    for (const segment of (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .pointerSegments */ .cP)(pointer)) {
        const key = Array.isArray(site.value) ? Number(segment) : segment;
        site.path.push(key);
        site.value = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(site.value, [key]);
        site.branches = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, site.branches, key);
    }
    return site;
}
function problemsAt(site) {
    const wrongType = site.violations.find(({ keyword }) => keyword === 'type');
    const listed = site.violations.some(({ keyword }) => keyword === 'enum' || keyword === 'const');
    if (wrongType && !listed && !hasAllowedType(site, wrongType)) {
        return [{ path: site.path, keyword: 'type', ...typeWording(site, wrongType) }];
    }
    const problems = new Map();
    for (const violation of site.violations) {
        const wording = violation.schemaPath.includes('/propertyNames/') ? undefined : wordingOf(site, violation);
        if (!wording)
            continue;
        const { key, ...text } = wording;
        const path = key === undefined ? site.path : [...site.path, key];
        problems.set(text.message, { path, keyword: violation.keyword, ...text });
    }
    return [...problems.values()];
}
/** Under `anyOf`, the branches of other types complain too, and only add noise. */
function hasAllowedType({ value = null, branches }, violation) {
    if (!isAlternative(violation))
        return false;
    const types = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches);
    return types.includes((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)) || (types.includes('integer') && Number.isInteger(value));
}
function isAlternative({ schemaPath }) {
    return /\/(?:anyOf|oneOf)\/\d+\/\w+$/.test(schemaPath);
}
const typeNames = {
    array: 'a list',
    boolean: 'a boolean',
    integer: 'a whole number',
    null: 'null',
    number: 'a number',
    object: 'a map',
    string: 'a string',
};
function typeWording({ path, value = null, branches }, violation) {
    const types = isAlternative(violation) ? (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches) : [violation.params.type].flat().map(String);
    const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ');
    const actual = value === null ? 'empty' : typeNames[(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)];
    const help = types.includes('array') && typeof value === 'string' ? 'put it in brackets: [item]' : undefined;
    return { message: `${subjectOf(path)} must be ${expected}, not ${actual ?? ''}`, help };
}
function wordingOf(site, violation) {
    const { keyword, params } = violation;
    const subject = subjectOf(site.path);
    const limit = String(params.limit);
    switch (keyword) {
        case 'type':
        case 'if':
        case 'anyOf':
            return undefined;
        case 'oneOf':
            return params.passingSchemas ? { message: `${subject} mixes forms that exclude each other` } : undefined;
        case 'additionalProperties': {
            const key = String(params.additionalProperty);
            return { key, message: `unknown key "${key}"`, help: (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(key, (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(site.branches)) };
        }
        case 'propertyNames': {
            const key = String(params.propertyName);
            const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW);
            return { key, message: `"${key}" is not a valid name in ${subject}`, help: descriptionOf(rules) };
        }
        case 'required':
            return missingKeyWording(site, violation);
        case 'const':
        case 'enum': {
            const allowed = [keyword === 'enum' ? params.allowedValues : [params.allowedValue]].flat();
            const names = allowed.map((choice) => (typeof choice === 'string' ? choice : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(choice)));
            const closest = typeof site.value === 'string' ? (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(site.value, names) : undefined;
            const choices = names.length > 1 ? `one of ${names.join(', ')}` : names.join('');
            return { message: `${subject} must be ${choices}`, help: closest && `did you mean "${closest}"?` };
        }
        case 'minimum':
            return { message: `${subject} must be at least ${limit}` };
        case 'maximum':
            return { message: `${subject} must be at most ${limit}` };
        case 'exclusiveMinimum':
            return { message: `${subject} must be more than ${limit}` };
        case 'minItems':
        case 'minLength':
        case 'minProperties':
            if (limit === '1')
                return { message: `${subject} must not be empty` };
            break;
        case 'uniqueItems':
            return { message: `${subject} lists the same item twice` };
        case 'pattern':
            return {
                message: `${subject} is not in the right form`,
                help: descriptionOf(site.branches) ?? `it must match ${String(params.pattern)}`,
            };
    }
    return { message: `${subject} ${violation.message?.replace('NOT', 'not') ?? `breaks "${keyword}"`}` };
}
function missingKeyWording(site, violation) {
    const subject = subjectOf(site.path);
    const key = String(violation.params.missingProperty);
    const known = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(site.branches);
    const misspelt = site.violations.some(({ keyword, params }) => keyword === 'additionalProperties' && (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(String(params.additionalProperty), known) === key);
    if (misspelt)
        return undefined;
    if (!isAlternative(violation)) {
        const help = descriptionOf((0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(site.root, site.branches, key));
        return { message: `${subject} is missing "${key}"`, help };
    }
    const keys = site.violations
        .filter((other) => other.keyword === 'required' && isAlternative(other))
        .map(({ params }) => `"${String(params.missingProperty)}"`);
    return { message: `${subject} is missing ${[...new Set(keys)].join(' or ')}` };
}
function descriptionOf(branches) {
    return branches.map(({ description }) => description).find((text) => typeof text === 'string');
}
/** The last key, with the indexes after it: `"needs[2]"`. */
function subjectOf(path) {
    if (path.length === 0)
        return 'the value';
    const lastKey = path.findLastIndex((key) => typeof key === 'string');
    return `"${formatPath(path.slice(Math.max(0, lastKey)))}"`;
}


/***/ }),

/***/ 48315:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compileWorkflow: () => (/* binding */ compileWorkflow),
  resumeWorkflow: () => (/* binding */ resumeWorkflow),
  runWorkflow: () => (/* binding */ runWorkflow)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/capabilities/host.ts
var host = __webpack_require__(94298);
// EXTERNAL MODULE: ./src/checkpoint/github-context.ts
var github_context = __webpack_require__(37177);
// EXTERNAL MODULE: ./src/engine/local-run.ts + 1 modules
var local_run = __webpack_require__(32777);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/report/model.ts + 3 modules
var model = __webpack_require__(53992);
// EXTERNAL MODULE: ./src/report/provenance.ts + 1 modules
var provenance = __webpack_require__(77338);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/store/default-database.ts
var default_database = __webpack_require__(64696);
// EXTERNAL MODULE: ./src/store/history.ts + 2 modules
var store_history = __webpack_require__(59047);
// EXTERNAL MODULE: ./src/workflow/load.ts + 23 modules
var load = __webpack_require__(65545);
// EXTERNAL MODULE: ./src/capabilities/registry.ts + 5 modules
var capabilities_registry = __webpack_require__(59129);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/workflow/json-schema.ts
var json_schema = __webpack_require__(96011);
// EXTERNAL MODULE: ./src/library/control-plane.ts + 2 modules
var control_plane = __webpack_require__(5552);
;// CONCATENATED MODULE: ./src/library/plain-json.ts

/** A copy for a caller's code. A number that a double cannot hold becomes the string of its digits. */
function plainJson(value) {
    if (value instanceof json/* ExactNumber */.fh) {
        const number = Number(value.digits);
        return Number.isFinite(number) && (0,json/* compareNumbers */.S$)(value, number) === 0 ? number : value.digits;
    }
    if (Array.isArray(value))
        return value.map(plainJson);
    return (0,json/* isJsonObject */.OW)(value) ? (0,json/* mapValues */.LG)(value, plainJson) : value;
}

// EXTERNAL MODULE: ./src/library/task.ts + 1 modules
var library_task = __webpack_require__(65748);
;// CONCATENATED MODULE: ./src/library/custom-kinds.ts








const traitsByEffect = {
    mutation: { effectClass: 'external_mutate', risk: 'high', idempotency: 'at_most_once', scope: 'external' },
    idempotent: {
        effectClass: 'external_mutate',
        risk: 'medium',
        idempotency: 'idempotent',
        scope: 'external',
    },
    observation: { effectClass: 'observe', risk: 'low', idempotency: 'idempotent', scope: 'external' },
};
/** The built-in kinds, and one more for each capability of the plane. */
async function kindsWith(plane) {
    if (plane === undefined)
        return capabilities_registry/* registry */.u;
    const registry = (0,control_plane/* registryOf */.F)(plane);
    const kinds = new Map(capabilities_registry/* registry */.u);
    for (const [name, { handler, ...options }] of registry.entries) {
        if (kinds.has(name) || name === 'router' || name.includes(':')) {
            throw new errors/* AgentctlError */.Fj('usage', `in a workflow, "${name}" already means something else`, {
                hint: 'Register the capability under a name that is no built-in kind and has no colon.',
            });
        }
        kinds.set(name, await kindOf(registry, name, handler, options));
    }
    return kinds;
}
async function kindOf(registry, name, handler, { effect = 'mutation', inputSchema = { type: 'object' } }) {
    const traits = traitsByEffect[effect];
    const validate = await (0,json_schema/* validatorOf */.q)(inputSchema).catch((cause) => {
        throw new errors/* AgentctlError */.Fj('usage', `the inputSchema of "${name}" is faulty: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    });
    return {
        kind: name,
        description: 'A custom capability.',
        inputSchema,
        validate,
        traits,
        policyName: name,
        predictability: 'requires_execution',
        load: () => Promise.resolve({
            prepare: (input, { taskId }) => ({
                effect: { ...traits, operation: name, policyName: name, summary: name },
                execute(execution) {
                    const task = new library_task/* Task */.YZ({ id: taskId, payload: plainJson(input) });
                    return outputOf(task, execution, () => registry.run(name, handler, task));
                },
            }),
        }),
    };
}
async function outputOf(task, execution, run) {
    const lifecycle = (0,library_task/* lifecycleOf */.o0)(task);
    const cancel = () => lifecycle.cancel();
    lifecycle.owner = { claim: (usage) => execution.claim(usage) };
    execution.signal.addEventListener('abort', cancel);
    await run().finally(() => execution.signal.removeEventListener('abort', cancel));
    const { state, error, result } = lifecycle;
    if (error) {
        const outcome = state === 'denied' ? 'not_applied' : undefined;
        throw new failure/* TaskError */.I(error.kind, error.message, { outcome, transient: state === 'failed' });
    }
    try {
        return (0,json/* parseJson */.qF)((0,json/* stringifyJson */.sd)(result));
    }
    catch (cause) {
        const message = `its result is not JSON: ${(0,errors/* messageOf */.bD)(cause)}`;
        throw new failure/* TaskError */.I('error', message, { outcome: 'applied', cause });
    }
}

;// CONCATENATED MODULE: ./src/library/workflows.ts

















const compiled = new WeakMap();
/** Rejects with one `AgentctlError`, whose `diagnostics` hold every fault of the file. */
async function compileWorkflow(file, options = {}) {
    const { plane, workingDirectory: folder = '.', vars, ...unknown } = options;
    (0,library_task/* refuseUnknown */.BW)(unknown, 'compileWorkflow');
    const workingDirectory = (0,external_node_path_.resolve)(folder);
    const kinds = await kindsWith(plane);
    const fetchPack = (0,host.packFetcherOf)((0,host.createHost)(process.env));
    const { plan, warnings, base } = await (0,load/* loadWorkflow */.G)(file, {
        kinds,
        workingDirectory,
        vars: mapOf(vars),
        fetchPack,
    });
    const taskIds = plan.tasks.map(({ id }) => id);
    const workflow = { name: plan.name, digest: plan.workflowDigest, taskIds, warnings };
    compiled.set(workflow, { plan, place: { workingDirectory, base }, plane });
    return workflow;
}
/** Resolves however the run ends: only `status` says whether it succeeded. */
async function runWorkflow(workflow, options = {}) {
    const { session, request } = await workflows_open(workflow, options);
    const inputs = mapOf(options.inputs);
    const github = (0,github_context/* githubContext */.h)(session.host.env);
    return resultOf(session, await (0,local_run.startRun)(session, { ...request, inputs, github }));
}
/** Goes on with a run that is paused, blocked or interrupted. `decisions` are lines such as `applied publish`. */
async function resumeWorkflow(workflow, runId, { decisions, ...options } = {}) {
    const { session, request } = await workflows_open(workflow, options);
    const { created, workflow: recorded } = await session.history.readRun(runId);
    if (recorded.planDigest !== request.plan.planDigest) {
        throw new errors/* AgentctlError */.Fj('usage', `${created.runId} is a run of another workflow, or of another version of it`);
    }
    const inputs = options.inputs && mapOf(options.inputs);
    return resultOf(session, await (0,local_run/* resumeRun */.Z)(session, created.runId, { ...request, inputs, decisions }));
}
async function workflows_open(workflow, options) {
    const { inputs, database = default_database/* defaultDatabase */.$, env = process.env, signal, approve, onOutput, ...unknown } = options;
    (0,library_task/* refuseUnknown */.BW)(unknown, 'a run');
    const source = compiled.get(workflow);
    if (!source)
        throw new errors/* AgentctlError */.Fj('usage', 'a workflow must come from compileWorkflow()');
    const { plan, place, plane } = source;
    const session = {
        history: new store_history/* History */.B((0,external_node_path_.resolve)(place.workingDirectory, database), { env }),
        host: (0,host.createHost)(env, new secrets/* Secrets */.Sb(), await kindsWith(plane)),
        signal,
        log: onOutput,
        prompt: approve &&
            (async ({ taskId, summary = '', input = null }) => {
                const answer = await approve({ taskId, summary, input: plainJson(input) });
                return answer === true;
            }),
    };
    return { session, request: { plan, place } };
}
function mapOf(values = {}) {
    const map = (0,json/* parseJson */.qF)((0,json/* stringifyJson */.sd)(values));
    if (!(0,json/* isJsonObject */.OW)(map))
        throw new errors/* AgentctlError */.Fj('usage', 'inputs and vars must be objects');
    return map;
}
async function resultOf({ history }, run) {
    const { runId } = run.created;
    const tasks = run.workflow.tasks.map(({ id }) => {
        const { state, current } = (0,kernel_run/* historyOf */.om)(run, id);
        return [
            id,
            { state, output: plainJson(current?.output ?? null), error: current?.failure?.message },
        ];
    });
    return {
        runId,
        status: run.state,
        output: plainJson(run.attempts.at(-1)?.end?.output ?? null),
        tasks: Object.fromEntries(tasks),
        // The report's own advice names commands, which know no custom capabilities.
        report: (0,terminal.renderTerminal)({ ...(0,model.buildReport)(run), next: undefined }, { colour: false }),
        manifest: (0,provenance/* buildManifest */.u)(await history.readEvents(runId)),
    };
}


/***/ }),

/***/ 49014:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jw: () => (/* binding */ describeState),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   dx: () => (/* binding */ looks),
/* harmony export */   lC: () => (/* binding */ lookOfStatus)
/* harmony export */ });
const looks = {
    succeeded: { word: 'succeeded', mark: '✓', style: 'green' },
    reused: { word: 'reused', mark: '↺', style: 'cyan' },
    failed: { word: 'failed', mark: '✗', style: 'red' },
    tolerated: { word: 'failed but tolerated', mark: '⚠', style: 'yellow' },
    blocked: { word: 'blocked', mark: '?', style: 'yellow' },
    waiting_for_approval: { word: 'waiting for approval', mark: '?', style: 'yellow' },
    cancelled: { word: 'cancelled', mark: '⊘', style: 'yellow' },
    running: { word: 'not ended', mark: '…', style: 'yellow' },
    skipped: { word: 'skipped', mark: '-', style: 'dim' },
    pending: { word: 'not started', mark: '·', style: 'dim' },
};
function standingOf({ state, tolerated, reusedFrom, }) {
    if (state === 'failed' && tolerated)
        return 'tolerated';
    return state === 'succeeded' && reusedFrom ? 'reused' : state;
}
/** How the verdict of a whole run looks. */
function lookOfStatus(status) {
    return looks[status === 'error' ? 'failed' : status === 'paused' ? 'waiting_for_approval' : status];
}
/** Such as `3 succeeded, 1 failed, 2 skipped`. */
function tally(tasks) {
    const counts = new Map(Object.keys(looks).map((standing) => [standing, 0]));
    for (const standing of tasks.map(standingOf))
        counts.set(standing, (counts.get(standing) ?? 0) + 1);
    return Object.entries(looks)
        .flatMap(([standing, { word }]) => (counts.get(standing) ? `${counts.get(standing) ?? 0} ${word}` : []))
        .join(', ');
}
/** Such as `skipped: its condition is false`. */
function describeState(task) {
    const standing = standingOf(task);
    const state = standing === 'reused' ? `reused from ${task.reusedFrom ?? ''}` : looks[standing].word;
    return task.reason ? `${state}: ${task.reason}` : state;
}


/***/ }),

/***/ 87496:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffBlock: () => (/* binding */ diffBlock),
/* harmony export */   problemBlock: () => (/* binding */ problemBlock),
/* harmony export */   renderDiagnostics: () => (/* binding */ renderDiagnostics),
/* harmony export */   renderTerminal: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22365);
/* harmony import */ var _problem_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59253);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53300);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49014);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90687);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25594);






const MAX_UNCHECKED = 10;
/** The verdict comes last, where the eye rests when a command ends. The text ends with a line feed. */
function renderTerminal(report, { colour }) {
    const blocks = [
        ...report.tasks.map(({ id, diff }) => (diff ? diffBlock(id, diff) : [])),
        ...report.problems.map(problemBlock),
        ...report.tasks.map(({ id, diagnosis }) => (diagnosis ? diagnosisBlock(id, diagnosis) : [])),
        uncheckedBlock(report),
        report.warnings.map((warning) => [['yellow', 'warning: '], warning]),
        ...report.questions.map(questionBlock),
        verdictBlock(report),
    ];
    return renderBlocks(blocks, colour);
}
/** Empty when there are none. Otherwise the text ends with a line feed. */
function renderDiagnostics(diagnostics, { colour }) {
    return renderBlocks(diagnostics.map(_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .problemOfDiagnostic */ .Kv).map(problemBlock), colour);
}
function renderBlocks(blocks, colour) {
    return blocks
        .filter((block) => block.length > 0)
        .map((block) => `${(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .renderLines */ .ET)(block, colour)}\n`)
        .join('\n');
}
function problemBlock(problem) {
    const { level, type, task } = problem;
    const [message = ''] = (0,_problem_text_js__WEBPACK_IMPORTED_MODULE_1__/* .messageLines */ .VL)(problem);
    const style = level === 'warning' ? 'yellow' : type === 'unevaluated' ? 'magenta' : 'red';
    if (!task)
        return [
            [
                [style, `${level}: `],
                ['bold', message],
            ],
            ...(0,_problem_text_js__WEBPACK_IMPORTED_MODULE_1__/* .problemBody */ .wd)(problem, style),
        ];
    const mark = level === 'warning' ? _states_js__WEBPACK_IMPORTED_MODULE_3__/* .looks */ .dx.tolerated.mark : type === 'assertion' ? _states_js__WEBPACK_IMPORTED_MODULE_3__/* .looks */ .dx.failed.mark : '!';
    const label = level === 'warning' || type === 'unevaluated' ? ` ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(problem)}` : '';
    return [
        [[style, `${mark} `], ['bold', task.id], `  ${task.kind}${label}: ${message}`],
        ...(0,_problem_text_js__WEBPACK_IMPORTED_MODULE_1__/* .problemBody */ .wd)(problem, style),
    ];
}
function diffBlock(taskId, diff) {
    const styleOf = (line) => line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim';
    const lines = (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .clipLines */ .U_)(diff, 2000, 1000).map((line) => [[styleOf(line), line]]);
    return [[['cyan', '~ '], ['bold', taskId], '  would change'], ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .indented */ .gu)(lines, 3)];
}
function diagnosisBlock(taskId, diagnosis) {
    const lines = (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .clipLines */ .U_)(diagnosis, 200, 4000).map((line) => [['dim', '│ '], line]);
    return [[['bold', taskId], '  diagnosis, written by a model'], ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .indented */ .gu)(lines, 3)];
}
function uncheckedBlock({ run, tasks }) {
    const unchecked = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .uncheckedAssertions */ .YU)(run?.mode, tasks);
    const lines = unchecked
        .slice(0, MAX_UNCHECKED)
        .map((task) => [
        ['dim', '- '],
        ['bold', task.id],
        `  ${task.kind} was not checked (${(0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .describeState */ .Jw)(task)})`,
    ]);
    const more = unchecked.length - lines.length;
    return more > 0 ? [...lines, [['dim', `- and ${more} more`]]] : lines;
}
function questionBlock({ label, title, explanation, instruction, answers, hint }) {
    const prose = (message) => (message ? (0,_problem_text_js__WEBPACK_IMPORTED_MODULE_1__/* .messageLines */ .VL)({ message }).map((line) => [line]) : []);
    const width = Math.max(...answers.map(({ line }) => line.length));
    const paste = answers.map(({ line, meaning }) => [
        ['cyan', `  /agentctl ${line.padEnd(width)}`],
        ['dim', `   ${meaning}`],
    ]);
    const body = [...prose(explanation), ...(paste.length > 0 ? [[instruction], ...paste] : []), ...prose(hint)];
    return [
        [
            ['yellow', `? ${label}: `],
            ['bold', title],
        ],
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .indented */ .gu)(body, 3),
    ];
}
function verdictBlock({ status, headline, next, run, tasks, spend, problems }) {
    const { mark, style } = (0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .lookOfStatus */ .lC)(status);
    const spent = spend.map(({ label, used, limit }) => `${label} ${used}${limit ? ` of ${limit}` : ''}`);
    const rows = [
        ['tasks', run && `${(0,_states_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)(tasks) || 'none'} in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .formatDuration */ .a3)(run.wallTimeMs)}`],
        ['spend', spent.join(', ')],
        ['run', run && (run.attempt > 1 ? `${run.id}, attempt ${run.attempt}` : run.id)],
        ['next', next],
    ];
    const details = rows.flatMap(([label, text]) => (text ? [[['dim', label.padEnd(7)], text]] : []));
    const isSaid = !run && problems.some(({ message }) => message === headline);
    return [
        ...(isSaid
            ? []
            : [
                [
                    [style, `${mark} `],
                    ['bold', headline],
                ],
            ]),
        ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .indented */ .gu)(details, 3),
    ];
}


/***/ }),

/***/ 60480:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ defuseLine),
/* harmony export */   defuse: () => (/* binding */ defuse)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Controls other than tab and line feed, other line breaks, half characters, and what reorders text. */
const unprintable = /[^\P{Cc}\t\n]|[\p{Zl}\p{Zp}\p{Cs}\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu;
// The runner is written in .NET, whose string searches can pass over invisible characters.
const invisible = String.raw `\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}`;
const lineCommand = new RegExp(String.raw `^([\t\p{Zs}${invisible}]*)(?=:[${invisible}]*:)`, 'gmu');
const inlineCommand = new RegExp(String.raw `(#[${invisible}]*#[a-z${invisible}]*)\[`, 'gu');
/** Most text is ASCII and the reports' own marks, which one quick search can tell. */
const needsCare = /[^\t\n -~✓✗┌─│…]|::|##/;
/**
 * Text that is safe in a terminal and a CI log. Colours go, control characters are spelt out, and a backslash
 * breaks what a runner would obey: `::` at the start of a line, and `##[` or `##vso[` anywhere.
 */
function defuse(text) {
    if (!needsCare.test(text))
        return text;
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(unprintable, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .replace(lineCommand, '$1\\')
        .replace(inlineCommand, '$1\\[');
}
/** `defuse`, for a place that holds a single line. */
function defuseLine(text) {
    return defuse(text.replace(/[\t\r\n]+/g, ' '));
}


/***/ }),

/***/ 64696:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ defaultDatabase)
/* harmony export */ });
/** Relative to the working directory. */
const defaultDatabase = '.agentctl/runtime.db';


/***/ }),

/***/ 22512:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ withFile),
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   FC: () => (/* binding */ onDisk),
/* harmony export */   Q0: () => (/* binding */ isUnwritable),
/* harmony export */   QX: () => (/* binding */ storageError),
/* harmony export */   Yw: () => (/* binding */ syncFolder),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



const PRIVATE_FILE = 0o600;
const freeSpace = 'Free some disk space, then try again.';
const allowWriting = 'Make the folder writable, or choose another database with --db.';
const remedies = {
    ENOSPC: freeSpace,
    EDQUOT: freeSpace,
    EFBIG: 'Raise the limit on the size of files (ulimit -f), then try again.',
    EROFS: allowWriting,
    EACCES: allowWriting,
    EPERM: allowWriting,
};
/** `action` completes "cannot …". An error that is already explained passes through. */
function storageError(action, cause) {
    if (cause instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj)
        return cause;
    const hint = remedies[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(cause) ?? ''];
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `cannot ${action}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { hint, cause });
}
function onDisk(action, work) {
    try {
        return work();
    }
    catch (error) {
        throw storageError(action, error);
    }
}
/** Whether a storage error came from a disk that is full or read-only. */
function isUnwritable(error) {
    return error instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj && ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error.cause) ?? '') in remedies;
}
function unlessMissing(work) {
    try {
        return work();
    }
    catch (error) {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        throw error;
    }
}
/** A folder that does not exist is empty. */
function namesIn(folder) {
    return onDisk(`read ${folder}`, () => unlessMissing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) ?? []);
}
function withFile(path, flags, work) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags, PRIVATE_FILE);
    try {
        return work(descriptor);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** Makes a new or renamed entry of the folder survive the machine. Windows cannot open a folder. */
function syncFolder(path) {
    if (process.platform !== 'win32')
        withFile(path, 'r', node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync);
}
/** Readers see the old content or the new, never a part. Nobody else may be using `stagingPath`. */
function replaceFile(path, content, { stagingPath, durable = true }) {
    onDisk(`write ${path}`, () => {
        try {
            withFile(stagingPath, 'w', (descriptor) => {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, content);
                if (durable)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync)(descriptor);
            });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(stagingPath, path);
        }
        catch (error) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(stagingPath, { force: true });
            throw error;
        }
        if (durable)
            syncFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    });
}


/***/ }),

/***/ 22351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ FolderFileStore),
/* harmony export */   _: () => (/* binding */ fileDigestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22512);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50969);







const BLOBS = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)('artifacts', 'sha256');
function fileDigestOf(content) {
    return `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(content)}`;
}
/** Files by the digest of their content, in `artifacts/` beside the database. */
class FolderFileStore {
    stateFolder;
    folder;
    constructor(stateFolder) {
        this.stateFolder = stateFolder;
        this.folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(stateFolder, BLOBS);
    }
    pathOf(digest) {
        const hex = /^sha256:([\da-f]{64})$/.exec(digest)?.[1];
        if (hex !== undefined)
            return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, hex);
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `"${digest}" is not a digest: that is sha256: and 64 hexadecimal digits`);
    }
    put(content) {
        return Promise.resolve(content).then((bytes) => this.write(bytes));
    }
    get(digest) {
        return Promise.resolve(digest).then((wanted) => this.readVerified(wanted));
    }
    write(content) {
        const digest = fileDigestOf(content);
        const path = this.pathOf(digest);
        if (this.read(digest)?.equals(content)) {
            // Its time tells `artifacts gc` that it is in use again.
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`write ${path}`, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(path, new Date(), new Date()));
        }
        else {
            (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .createStateFolder */ .eb)(this.stateFolder, BLOBS);
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceFile */ .fR)(path, content, { stagingPath: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`) });
        }
        return digest;
    }
    readVerified(digest) {
        const content = this.read(digest);
        if (!content || fileDigestOf(content) === digest)
            return content;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `${this.pathOf(digest)} is damaged: it does not match its digest`, {
            hint: 'Restore it from a backup, or run the task that made it again.',
        });
    }
    read(digest) {
        const path = this.pathOf(digest);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`read ${path}`, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)));
    }
}


/***/ }),

/***/ 59047:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ History)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/chain.ts
var chain = __webpack_require__(4316);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/store/file-store.ts
var file_store = __webpack_require__(22351);
// EXTERNAL MODULE: ./src/store/inbox.ts
var inbox = __webpack_require__(14077);
// EXTERNAL MODULE: ./src/store/journal-fold.ts
var journal_fold = __webpack_require__(47296);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: ./src/store/journal-format.ts
var journal_format = __webpack_require__(39280);
;// CONCATENATED MODULE: ./src/store/journal-writer.ts







const BUFFER_CHARACTERS = 256 * 1024;
const syncData = (0,external_node_util_.promisify)(external_node_fs_.fdatasync);
/** Creating one takes the database's lock and the run's. */
class JournalWriter {
    folder;
    content;
    vault;
    finish;
    path;
    inboxPath;
    descriptor;
    buffer = '';
    /** After a failed write the file may end in half a line, and after a failed sync pages may be lost. */
    fault;
    newestSync;
    syncIsWaiting = false;
    closing;
    constructor(folder, content, vault, finish) {
        this.folder = folder;
        this.content = content;
        this.vault = vault;
        this.finish = finish;
        const { runId, base, events } = content;
        this.path = folder.pathOf(runId, 'journal');
        this.inboxPath = folder.pathOf(runId, 'inbox');
        const text = (0,journal_format/* headerLine */.iH)(runId, base) + events.map((event) => (0,journal_format/* eventLine */.V8)(event, vault)).join('');
        // The journal will replace the stored run, so it must never hold only a part of the earlier events.
        (0,disk/* replaceFile */.fR)(this.path, text, { stagingPath: folder.stagingPath, durable: events.length > 0 });
        this.descriptor = (0,disk/* onDisk */.FC)(`open ${this.path}`, () => (0,external_node_fs_.openSync)(this.path, 'a'));
    }
    append(event) {
        if (this.fault)
            throw this.fault;
        this.content.events.push(event);
        this.buffer += (0,journal_format/* eventLine */.V8)(event, this.vault);
        if (this.buffer.length > BUFFER_CHARACTERS)
            this.flush();
    }
    flush() {
        if (this.fault)
            throw this.fault;
        if (this.buffer === '')
            return;
        try {
            (0,external_node_fs_.writeFileSync)(this.descriptor, this.buffer);
        }
        catch (error) {
            throw this.fail(error);
        }
        this.buffer = '';
    }
    /** A sync in flight may have begun before the caller's events, so callers share the one after it. */
    async sync() {
        if (this.fault)
            throw this.fault;
        if (!this.syncIsWaiting) {
            this.syncIsWaiting = true;
            this.newestSync = this.syncAfter(this.newestSync);
        }
        await this.newestSync;
    }
    takeInbox() {
        if (this.closing)
            return [];
        const messages = (0,inbox/* readInbox */.n2)(this.inboxPath, this.vault).slice(this.content.delivered);
        if (messages.length === 0)
            return [];
        const line = (0,journal_format/* deliveredLine */.BI)((this.content.delivered += messages.length));
        // The receipt goes after the events that the caller now records, so that a crash cannot lose them.
        queueMicrotask(() => (this.buffer += line));
        return messages.map((message) => {
            const { seq, time, withheld, ...event } = (0,chain/* decodeEvent */.H5)(message);
            return event;
        });
    }
    close() {
        return (this.closing ??= this.end());
    }
    async syncAfter(previous) {
        await previous;
        this.syncIsWaiting = false;
        this.flush();
        try {
            await syncData(this.descriptor);
            if (!previous)
                this.folder.sync();
        }
        catch (error) {
            throw this.fail(error);
        }
    }
    async end() {
        // Every event is in memory too, so the database can take them even where the journal has failed.
        await Promise.allSettled([this.newestSync]);
        await Promise.allSettled([Promise.resolve().then(() => this.flush())]);
        this.fail(new Error('the journal is closed'));
        try {
            await this.finish();
        }
        catch (error) {
            await Promise.allSettled([syncData(this.descriptor)]);
            const { message, hint } = (0,disk/* storageError */.QX)(`save the run ${this.content.runId}`, error);
            const kept = `The run stays in ${this.path}, and the next command adds it to the database.`;
            throw new errors/* AgentctlError */.Fj('storage', message, { hint: [hint, kept].join(' ').trim(), cause: error });
        }
        finally {
            (0,external_node_fs_.closeSync)(this.descriptor);
        }
    }
    fail(error) {
        return (this.fault ??= (0,disk/* storageError */.QX)(`write ${this.path}`, error));
    }
}

// EXTERNAL MODULE: ./src/store/lock.ts + 1 modules
var lock = __webpack_require__(86922);
// EXTERNAL MODULE: ./src/store/run-table.ts
var run_table = __webpack_require__(8105);
;// CONCATENATED MODULE: ./src/store/run-lookup.ts


const LISTED_CANDIDATES = 10;
function unknownRun(database, runId) {
    return new errors/* AgentctlError */.Fj('storage', `there is no run "${runId}" in ${database.name}`, {
        hint: 'List the runs with "agentctl runs list", or name another database with --db.',
    });
}
/** `wanted` is an id, the start of exactly one, or `latest`. */
function findRun(database, wanted) {
    const runIds = (0,run_table/* selectRuns */.b0)(database).map(({ runId }) => runId);
    if (runIds.includes(wanted))
        return wanted;
    const matches = wanted === 'latest' ? runIds.slice(0, 1) : runIds.filter((id) => wanted && id.startsWith(wanted));
    if (matches[0] === undefined)
        throw unknownRun(database, wanted);
    if (matches.length === 1)
        return matches[0];
    const listed = matches.slice(0, LISTED_CANDIDATES).join(', ') + (matches.length > LISTED_CANDIDATES ? ', …' : '');
    throw new errors/* AgentctlError */.Fj('storage', `"${wanted}" is the start of ${matches.length} runs: ${listed}`, {
        hint: 'Give more of the id.',
    });
}
/** The run that first recorded it. An effect that waits for approval has not started, but has its id. */
function findRunOf(database, what, id) {
    const runId = database.value(`SELECT run_id FROM events
     WHERE kind IN ('effect.started', 'approval.requested') AND json_extract(facts, ?) = ?
     ORDER BY time LIMIT 1`, [`$.${what}Id`, id]);
    if (typeof runId === 'string')
        return runId;
    throw new errors/* AgentctlError */.Fj('storage', `there is no ${what} "${id}" in ${database.name}`, {
        hint: `List a run's ${what}s with "agentctl ${what}s list RUN", and give the whole id.`,
    });
}

// EXTERNAL MODULE: ./src/store/state-folder.ts
var state_folder = __webpack_require__(50969);
// EXTERNAL MODULE: ./src/store/store.ts + 1 modules
var store = __webpack_require__(38566);
;// CONCATENATED MODULE: ./src/store/history.ts













/** Every run of one database, whether it is stored or still in its journal. */
class History {
    path;
    files;
    /** The tables themselves, for long-term memory and upkeep. */
    store;
    constructor(databasePath, { env }) {
        this.path = (0,external_node_path_.resolve)(databasePath);
        this.files = new file_store/* FolderFileStore */.K((0,external_node_path_.dirname)(this.path));
        this.store = new store/* Store */.i(this.path, env);
    }
    /** `earlier` events, restored from a checkpoint, replace any stored run of that id. */
    async createRun(runId, earlier) {
        if (earlier)
            (0,chain/* assertIntact */.Qb)(earlier, `the restored run ${runId}`);
        const { journal } = await this.openJournal(runId, ({ database }) => {
            if (earlier || (0,run_table/* selectHead */.l5)(database, runId) === '')
                return [...(earlier ?? [])];
            throw new errors/* AgentctlError */.Fj('storage', `${database.name} already holds a run ${runId}`);
        });
        return journal;
    }
    /** Fails while the run has a live writer. */
    continueRun(runId) {
        return this.openJournal(runId, (tables) => knownEvents(tables, runId));
    }
    resolveRunId(idOrPrefixOrLatest) {
        return this.store.viewRuns(({ database }) => findRun(database, idOrPrefixOrLatest));
    }
    readEvents(runId) {
        return this.store.viewRuns((tables) => knownEvents(tables, runId));
    }
    readRun(idOrPrefixOrLatest) {
        return this.store.viewRuns((tables) => (0,fold/* foldEvents */.v0)(knownEvents(tables, findRun(tables.database, idOrPrefixOrLatest))));
    }
    async isLive(runId) {
        return (await (0,lock/* liveHolder */.$1)(new state_folder/* StateFolder */.sy(this.path).pathOf(runId, 'writer'))) !== undefined;
    }
    /**
     * Adds an event through the run's inbox if it is live, else directly. `check` may throw to refuse: it sees the
     * run with all that was sent before, and no other sender can come between it and this event.
     */
    async send(runId, event, secrets, check) {
        await this.store.locked((access) => {
            const { folder } = access;
            const [file] = (0,journal_fold/* readJournalFiles */.Ho)(folder, [runId]);
            const messages = (0,inbox/* toMessages */.ie)(event, secrets);
            if (!file) {
                access.change((tables) => {
                    const events = knownEvents(tables, runId);
                    check?.((0,fold/* foldEvents */.v0)(events));
                    (0,run_table/* insertRun */.d_)(tables, runId, (0,inbox/* withMessages */.$z)(events, messages));
                });
                return;
            }
            access.view((tables) => {
                const { events, delivered } = (0,journal_fold/* contentOf */.$E)(file, tables);
                const waiting = (0,inbox/* readInbox */.n2)(folder.pathOf(runId, 'inbox'), tables.vault).slice(delivered);
                check?.((0,fold/* foldEvents */.v0)((0,inbox/* withMessages */.$z)(events, waiting)));
                (0,inbox/* addToInbox */.hd)(folder, runId, messages, tables.vault);
            });
        });
    }
    /** Newest first. */
    listRuns() {
        return this.store.viewRuns(({ database }) => (0,run_table/* selectRuns */.b0)(database));
    }
    /** Fails at once while another process is at work under the same run's name. */
    async exclusively(runId, what, work) {
        const folder = new state_folder/* StateFolder */.sy(this.path);
        folder.create();
        const release = await (0,lock/* acquireLock */.IZ)(folder.pathOf(`${runId}.recovery`, 'writer'), what, 0);
        return work().finally(release);
    }
    runOfEffect(effectId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'effect', effectId));
    }
    runOfApproval(approvalId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'approval', approvalId));
    }
    openJournal(runId, earlierEvents) {
        return this.store.locked(async (access) => {
            const release = await (0,lock/* acquireLock */.IZ)(access.folder.pathOf(runId, 'writer'), `the run ${runId}`, 0);
            try {
                // The last writer may have died only just now.
                if (access.journalledRuns().includes(runId))
                    access.foldIn([runId]);
                return access.view((tables) => {
                    const { database, vault } = tables;
                    const events = earlierEvents(tables);
                    const content = { runId, base: (0,run_table/* selectHead */.l5)(database, runId), events: [...events], delivered: 0 };
                    const finish = () => this.store.locked((later) => saveRun(later, content, vault), { recover: false }).finally(release);
                    return { journal: new JournalWriter(access.folder, content, vault, finish), events };
                });
            }
            catch (error) {
                release();
                throw error;
            }
        });
    }
}
function saveRun(access, content, vault) {
    access.change((tables) => {
        // A task such as `git clean` can delete the database. Its successor must be encrypted too.
        const isNew = tables.database.foundVersion === 0;
        if (isNew)
            vault.register(tables.database);
        (0,journal_fold/* foldJournal */.n$)(isNew ? { ...tables, vault } : tables, access.folder, content);
    });
    (0,journal_fold/* deleteJournal */.BA)(access.folder, content.runId);
}
function knownEvents(tables, runId) {
    const events = (0,run_table/* selectEvents */.A$)(tables, runId);
    if (events.length === 0)
        throw unknownRun(tables.database, runId);
    return events;
}


/***/ }),

/***/ 80137:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ warmUpSqlite),
/* harmony export */   Tj: () => (/* binding */ loadSqlite),
/* harmony export */   jJ: () => (/* binding */ newSqlite),
/* harmony export */   o8: () => (/* binding */ skipWasmOptimiser)
/* harmony export */ });
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22512);
/* harmony import */ var _v8_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10621);


let loading;
function loadSqlite() {
    return (loading ??= newSqlite().catch((error) => {
        throw (0,_disk_js__WEBPACK_IMPORTED_MODULE_0__/* .storageError */ .QX)('load SQLite', error);
    }));
}
/** An engine with memory of its own, for SQL that may have to be stopped midway. */
async function newSqlite() {
    // sql.js does not survive bundling, so it is loaded in a way that the bundler cannot see.
    const load = process.getBuiltinModule('node:module').createRequire(import.meta.url);
    const initialise = load('#sql.js');
    // Each copy of the script starts one engine, and then hands that one out for ever.
    Reflect.deleteProperty(load.cache, load.resolve('#sql.js'));
    return await initialise();
}
/** V8's optimising compiler spends about 80 ms on SQLite, more than a command ever wins back. */
const noOptimiser = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'];
/** For a command to call before it uses the history. */
function skipWasmOptimiser() {
    if (!loading)
        (0,_v8_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .setV8Flags */ .E)(noOptimiser);
}
/** For a command that is about to run a workflow: SQLite compiles on other threads while the workflow does on this one. */
function warmUpSqlite() {
    (0,_v8_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .setV8Flags */ .E)([...noOptimiser, '--no-wasm-lazy-compilation'], { usesNetwork: true });
    // Whoever needs it reports its fault.
    void Promise.allSettled([loadSqlite()]);
}


/***/ }),

/***/ 10621:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ setV8Flags)
/* harmony export */ });
/** For a command, which lives for one call. Flags hold for the whole process, so the library leaves them to its host. */
function setV8Flags(flags, { usesNetwork = false } = {}) {
    // Any change of flags voids the code cache of Node's own modules, so the large ones load first.
    for (const name of usesNetwork ? ['node:net', 'node:http', 'node:http2'] : [])
        process.getBuiltinModule(name);
    for (const flag of flags)
        process.getBuiltinModule('node:v8').setFlagsFromString(flag);
}


/***/ }),

/***/ 24552:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ coerce)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);


/**
 * Fits scalars to their fields: a string field takes a number or a boolean as its text, and a numeric field
 * gets a plain number. Free-form values keep every digit. `textAt` tells how a scalar was typed.
 */
function coerce(root, document, textAt) {
    const path = [];
    function fit(value, branches) {
        if (branches.length === 0 || value === null || typeof value === 'string')
            return value;
        if (Array.isArray(value))
            return value.map((item, i) => fitChild(item, branches, i));
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item, key) => fitChild(item, branches, key));
        const types = (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches);
        const allowed = types.some((type) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(value) ? type === 'number' || type === 'integer' : type === 'boolean');
        if (types.includes('string')) {
            if (allowed)
                return value;
            return (typeof value === 'boolean' ? textAt?.(path) : undefined) ?? String(value);
        }
        return allowed && value instanceof _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .ExactNumber */ .fh ? Number(value.digits) : value;
    }
    function fitChild(value, branches, key) {
        if (typeof value === 'string')
            return value;
        path.push(key);
        const fitted = fit(value, (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, branches, key));
        path.pop();
        return fitted;
    }
    return fit(document, (0,_kernel_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(root, root));
}


/***/ }),

/***/ 96011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ schemaViolations),
/* harmony export */   q: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67229);


const byObject = new WeakMap();
const byText = new Map();
/** How `value` breaks a schema that a user wrote: one line each, and none when it fits. */
async function schemaViolations(schema, value) {
    const validate = await validatorOf(schema);
    if (validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value)))
        return [];
    return (0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__.describeViolations)(schema, value, validate.errors).map(({ path, message }) => path.length > 1 ? `${(0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}: ${message}` : message);
}
/** Rejects when the schema itself is at fault. */
function validatorOf(schema) {
    const known = byObject.get(schema);
    if (known)
        return known;
    const text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(schema);
    const validator = byText.get(text) ?? compile((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(schema));
    byText.set(text, validator);
    byObject.set(schema, validator);
    return validator;
}
async function compile(schema) {
    const { compileUserSchema } = await Promise.all(/* import() */[__webpack_require__.e(1294), __webpack_require__.e(790)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    return compileUserSchema(schema);
}


/***/ }),

/***/ 44653:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   MY: () => (/* binding */ readFileBytes),
/* harmony export */   Pr: () => (/* binding */ unreadableMessage),
/* harmony export */   Sl: () => (/* binding */ assertSize),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



/** An error's message follows the file's name. */
function readTextFile(path, maxMebibytes) {
    return decodeText(readFileBytes(path, maxMebibytes));
}
function readFileBytes(path, maxMebibytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    assertSize(stats, maxMebibytes);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
}
function assertSize({ size }, maxMebibytes) {
    if (size > maxMebibytes * 1024 * 1024)
        throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
}
/** UTF-8 text without its byte-order mark, and with LF for CRLF. */
function decodeText(bytes) {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n');
}
function unreadableMessage(name, error) {
    const reasons = {
        ENOENT: 'there is no such file',
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ })

};
