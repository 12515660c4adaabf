export const id = 9479;
export const ids = [9479];
export const modules = {

/***/ 58201:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Checkpointer)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33660);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _state_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2415);





const BACKGROUND_DELAY_MS = 10_000;
/** A cache that has just failed is left alone this long, so that it does not slow every effect down. */
const REST_MS = 30_000;
/** Decides when one attempt's ledger is copied to its store, and what a failure to do so means. */
class Checkpointer {
    state;
    ledger;
    files;
    saveMemory;
    /** Whether the store knows of this attempt. */
    hasSaved = false;
    /** The save that has not read the ledger yet, which later callers can therefore share. */
    waiting;
    queue = Promise.resolve();
    backgroundTimer;
    restUntilMs = 0;
    hasWarned = false;
    contents = new Map();
    constructor(state, ledger, files, saveMemory) {
        this.state = state;
        this.ledger = ledger;
        this.files = files;
        this.saveMemory = saveMemory;
        ledger.listen((event, run) => {
            if (this.backgroundTimer || !isWorthSaving(event, run))
                return;
            // Whatever fails here is tried again, and reported, by the next intent or by the seal.
            this.backgroundTimer = setTimeout(() => void Promise.allSettled([this.save()]), BACKGROUND_DELAY_MS).unref();
        });
    }
    /** Rule 1. On the cache a failure is only a warning, since the attempt then counts as a gap. */
    async beforeEffect() {
        const { lossless } = this.state.target.store;
        if (performance.now() < this.restUntilMs)
            return;
        try {
            await this.save();
            if (lossless)
                await this.state.assertUnclaimed();
        }
        catch (cause) {
            if (lossless) {
                throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `it was not started: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, {
                    outcome: 'not_applied',
                    hint: hintOf(cause),
                    cause,
                });
            }
            this.restUntilMs = performance.now() + REST_MS;
            this.warn(cause);
        }
    }
    /** Saves the attempt's last checkpoint, and says whether that worked. */
    async seal() {
        try {
            await this.save();
            return true;
        }
        catch (error) {
            // The next attempt would get this one's number, and with it the answers to this one's questions.
            if (this.state.target.store.lossless && !this.hasSaved && this.ledger.run.state !== 'succeeded')
                throw error;
            this.warn(error);
            return false;
        }
    }
    /** Rule 5: one warning, which names the fix. */
    warn(fault) {
        if (this.hasWarned)
            return;
        this.hasWarned = true;
        const message = `The run went on, but ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(fault)}. A re-run repeats nothing, and asks about what it cannot know. ${hintOf(fault) ?? ''}`;
        this.ledger.record({ kind: 'warning.raised', facts: {}, values: { message: message.trim() } });
    }
    save() {
        const saveAll = async () => {
            // Effects that became ready together share one checkpoint.
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
            this.waiting = undefined;
            clearTimeout(this.backgroundTimer);
            this.backgroundTimer = undefined;
            // The post step goes on from the journal, which must never be behind the store.
            this.ledger.journal?.flush();
            const events = [...this.ledger.events];
            await this.saveMemory(this.ledger.run);
            await this.state.save({ events, files: await this.keptFiles() });
            this.hasSaved = true;
        };
        return (this.waiting ??= this.queue = this.queue.then(saveAll, saveAll));
    }
    async keptFiles() {
        const kept = new Map();
        if ((0,_state_store_js__WEBPACK_IMPORTED_MODULE_4__/* .withholdsValues */ .Z)(this.state.target))
            return kept;
        for (const digest of reusableFiles(this.ledger.run)) {
            const content = this.contents.get(digest) ?? (await this.files.get(digest));
            if (!content)
                continue;
            this.contents.set(digest, content);
            kept.set(digest, content);
        }
        return kept;
    }
}
function isWorthSaving(event, run) {
    const effect = event.kind === 'effect.ended' ? run.effects.get(event.facts.effectId) : undefined;
    return effect !== undefined && ((0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .outlastsRunner */ .oI)(effect) || effect.effectClass === 'model');
}
/** Those of each task's last success, and what its effects have written since. */
function reusableFiles({ tasks }) {
    return [...tasks.values()]
        .flatMap(({ results, effects }) => {
        const success = results.findLast(({ state }) => state === 'succeeded');
        const later = effects.filter(({ seq }) => seq > (success?.seq ?? 0));
        return [success, ...later.map(({ end }) => end)].flatMap((entry) => entry?.files ?? []);
    })
        .filter(({ withheld }) => !withheld)
        .map(({ digest }) => digest);
}
function hintOf(fault) {
    return fault instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj ? fault.hint : undefined;
}


/***/ }),

/***/ 42208:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LV: () => (/* binding */ wrap),
/* harmony export */   oA: () => (/* binding */ unwrap),
/* harmony export */   vw: () => (/* binding */ assertStrongKey)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _store_cipher_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15618);




const FORMAT = 'agentctl-encrypted-1';
const SALT_BYTES = 16;
/** Tells a wrong key from damaged bytes. */
const CHECK_BYTES = 8;
const SHORTEST_KEY = 32;
/** Larger checkpoints are mostly built files, which are slow to deflate and often packed already. */
const LARGEST_DEFLATED_BYTES = 16 * 2 ** 20;
/** Anyone may get hold of the ciphertext and guess at leisure, so a short key would only look safe. */
function assertStrongKey(encryptionKey) {
    if (encryptionKey === undefined || encryptionKey.length >= SHORTEST_KEY)
        return;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', `the encryption key is too short: it needs ${SHORTEST_KEY} characters`, {
        hint: 'Make one with: openssl rand -base64 32',
    });
}
/** With a key: the format's name, salt, key check, then the deflated bytes under AES-256-GCM. Without: the bytes. */
function wrap(bytes, encryptionKey) {
    if (encryptionKey === undefined)
        return bytes;
    const salt = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(SALT_BYTES);
    const { key, check } = derive(encryptionKey, salt);
    return Buffer.concat([
        Buffer.from(FORMAT),
        salt,
        check,
        (0,_store_cipher_js__WEBPACK_IMPORTED_MODULE_3__/* .encrypt */ .w)(key, (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.deflateRawSync)(bytes, { level: bytes.length > LARGEST_DEFLATED_BYTES ? 0 : 1 }), FORMAT),
    ]);
}
/** `what` names the bytes in an error. */
function unwrap(bytes, encryptionKey, what) {
    if (!Buffer.from(FORMAT).equals(bytes.subarray(0, FORMAT.length)))
        return bytes;
    const hint = 'Give every attempt, and every job that continues it, the same encryption-key.';
    if (encryptionKey === undefined) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `${what} is encrypted, and no encryption key is set`, { hint });
    }
    const rest = bytes.subarray(FORMAT.length);
    const { key, check } = derive(encryptionKey, rest.subarray(0, SALT_BYTES));
    if (!check.equals(rest.subarray(SALT_BYTES, SALT_BYTES + CHECK_BYTES))) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `${what} was saved with another encryption key`, { hint });
    }
    try {
        return (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.inflateRawSync)((0,_store_cipher_js__WEBPACK_IMPORTED_MODULE_3__/* .decrypt */ .Yc)(key, rest.subarray(SALT_BYTES + CHECK_BYTES), FORMAT));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `${what} is damaged: it does not decrypt`, { cause });
    }
}
function derive(encryptionKey, salt) {
    const material = Buffer.from((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hkdfSync)('sha256', encryptionKey, salt, FORMAT, _store_cipher_js__WEBPACK_IMPORTED_MODULE_3__/* .KEY_BYTES */ .Co + CHECK_BYTES));
    return { key: material.subarray(0, _store_cipher_js__WEBPACK_IMPORTED_MODULE_3__/* .KEY_BYTES */ .Co), check: material.subarray(_store_cipher_js__WEBPACK_IMPORTED_MODULE_3__/* .KEY_BYTES */ .Co) };
}


/***/ }),

/***/ 62207:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ memorySaver),
  e: () => (/* binding */ restoreMemory)
});

// EXTERNAL MODULE: ./src/capabilities/memory/descriptors.ts
var descriptors = __webpack_require__(33958);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var kernel_digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/store/memory.ts
var memory = __webpack_require__(33534);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var kernel_json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/checkpoint/envelope.ts
var envelope = __webpack_require__(42208);
// EXTERNAL MODULE: ./src/checkpoint/remote-state.ts + 1 modules
var remote_state = __webpack_require__(55457);
;// CONCATENATED MODULE: ./src/checkpoint/memory-copy.ts







const FORMAT = 'agentctl-memory-1';
const NUMBER_DIGITS = 9;
const MOST_ROUNDS = 20;
/** All long-term memory of one repository, as numbered entries of a state store. The last one holds everything. */
class MemoryCopy {
    state;
    prefix;
    constructor(state, repository = '') {
        this.state = state;
        this.prefix = `agentctl-${(0,kernel_digest/* sha256 */.sc)(repository).slice(0, 24)}-memory-`;
    }
    async load() {
        const { store, encryptionKey } = this.state.target;
        const entry = await this.state.patiently('read long-term memory from', () => store.newest(this.prefix));
        if (!entry)
            return { memories: [] };
        const what = `the long-term memory ${entry.key} in ${store.name}`;
        try {
            return { key: entry.key, memories: decode((0,envelope/* unwrap */.oA)(entry.bytes, encryptionKey, what), what) };
        }
        catch (cause) {
            const hint = `Every workflow that uses long-term memory needs the same encryption-key. To start with none, delete all that starts with ${this.prefix}.`;
            throw new errors/* AgentctlError */.Fj('storage', (0,errors/* messageOf */.bD)(cause), { cause, hint });
        }
    }
    /** Only one writer gets each number. The others read what it saved, and merge again. */
    async add(written) {
        const { store, encryptionKey } = this.state.target;
        for (let round = 0, number = 0; round < MOST_ROUNDS; round++) {
            const last = await this.load();
            // The cache keeps the key of a failed save for good, so a taken number is never tried again.
            number = Math.max(number, Number(last.key?.slice(this.prefix.length) ?? 0)) + 1;
            const key = this.prefix + String(number).padStart(NUMBER_DIGITS, '0');
            const bytes = (0,envelope/* wrap */.LV)(encode(newestOf([...last.memories, ...written])), encryptionKey);
            const result = await this.state.patiently('save long-term memory to', () => store.create({ key, bytes }));
            if (result === 'created') {
                // Bytes that stay behind only take room.
                await Promise.allSettled([last.key && store.discard?.(last.key)]);
                return;
            }
            // On the cache, the other writer's upload may not have ended yet.
            await (0,promises_.setTimeout)(store.lossless ? (0,external_node_crypto_.randomInt)(50) : (0,external_node_crypto_.randomInt)(1000, 2000));
        }
        const message = `cannot save long-term memory to ${store.name}: other jobs kept changing it`;
        throw new remote_state/* StoreFault */.W('storage', message, { hint: store.remedy });
    }
}
function newestOf(memories) {
    const newest = new Map();
    for (const memory of memories) {
        const address = JSON.stringify([memory.namespace, memory.key]);
        if (memory.updatedAt >= (newest.get(address)?.updatedAt ?? ''))
            newest.set(address, memory);
    }
    const now = new Date().toISOString();
    return [...newest.values()].filter(({ expiresAt }) => expiresAt === null || expiresAt > now);
}
function encode(memories) {
    const json = (0,kernel_json/* stringifyJson */.sd)(memories);
    return Buffer.from(`${FORMAT} ${(0,kernel_digest/* sha256 */.sc)(json)}\n${json}`);
}
function decode(bytes, what) {
    const [header, json = ''] = Buffer.from(bytes).toString().split('\n');
    if (header !== `${FORMAT} ${(0,kernel_digest/* sha256 */.sc)(json)}`) {
        throw new errors/* AgentctlError */.Fj('storage', `${what} is damaged, or a newer agentctl wrote it`);
    }
    return (0,kernel_json/* parseJson */.qF)(json);
}

// EXTERNAL MODULE: ./src/checkpoint/public-state.ts
var public_state = __webpack_require__(22837);
// EXTERNAL MODULE: ./src/checkpoint/state-store.ts
var state_store = __webpack_require__(2415);
;// CONCATENATED MODULE: ./src/checkpoint/memory.ts








const STARTS_EMPTY = 'Long-term memory starts empty, and is lost with this runner';
/**
 * Brings what earlier workflow runs remembered into the local history. Where that cannot be done, memory lives
 * only on this runner, and the plan that comes back says so of its writes: a re-run must not reuse them.
 */
async function restoreMemory(state, history, { plan, ci }) {
    if (!usesMemory(plan))
        return { plan };
    const without = (cause, remedy = '') => ({
        plan: { ...plan, tasks: plan.tasks.map(onRunnerIfWrite) },
        warning: `${STARTS_EMPTY}: ${cause}. ${remedy}`.trim(),
    });
    if ((0,state_store/* withholdsValues */.Z)(state.target))
        return without(public_state/* whyWithheld */.Q0, public_state/* keyRemedy */.Ux);
    try {
        const { memories } = await new MemoryCopy(state, ci?.repository).load();
        if (memories.length > 0)
            await history.store.transact((tables) => (0,memory/* mergeMemories */.Km)(tables, memories));
        return { plan };
    }
    catch (error) {
        if (!(error instanceof remote_state/* StoreFault */.W) || state.target.store.lossless)
            throw error;
        return without(error.message, error.hint);
    }
}
/** Call the result before each checkpoint, so that none records a write as applied which memory does not have. */
function memorySaver(state, history) {
    let savedDigest = (0,kernel_digest/* digestOf */.ol)([]);
    return async (run) => {
        const attempt = run.attempts.at(-1);
        if (!attempt || (0,state_store/* withholdsValues */.Z)(state.target) || !mayHaveWritten(run, attempt.attempt))
            return;
        // What saw nothing must replace nothing. The post step knows of that only from the ledger.
        if (attempt.warnings.some((warning) => warning.startsWith(STARTS_EMPTY)))
            return;
        const written = await history.store.view((tables) => (0,memory/* selectWrittenSince */.OD)(tables, attempt.time));
        const digest = (0,kernel_digest/* digestOf */.ol)(written.map(({ namespace, key, updatedAt }) => [namespace, key, updatedAt]));
        if (digest === savedDigest)
            return;
        await new MemoryCopy(state, attempt.ci?.repository).add(written);
        savedDigest = digest;
    };
}
function usesMemory({ tasks, definitions }) {
    const calls = [
        ...tasks.flatMap(({ work, compensate, reconcile }) => [
            work.type === 'call' ? work.call : undefined,
            compensate?.call,
            reconcile?.call,
        ]),
        ...Object.values(definitions.agents).flatMap(({ tools }) => tools.map(({ call }) => call)),
    ];
    return calls.some((call) => descriptors/* memoryDescriptors */.c1.some(({ kind }) => kind === call?.kind));
}
function onRunnerIfWrite(task) {
    return task.work.type === 'call' && task.work.call.kind === descriptors/* MEMORY_WRITE */.gY
        ? { ...task, scope: 'runner' }
        : task;
}
/** An agent's call is recorded under the name of its tool. */
function mayHaveWritten({ effects }, attempt) {
    return [...effects.values()].some((effect) => effect.attempt === attempt &&
        (0,kernel_effect/* outlastsRunner */.oI)(effect) &&
        (effect.operation === descriptors/* MEMORY_WRITE */.gY || effect.operation.startsWith('tool.')));
}


/***/ }),

/***/ 22837:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $S: () => (/* binding */ publicStateWarning),
/* harmony export */   Q0: () => (/* binding */ whyWithheld),
/* harmony export */   Ux: () => (/* binding */ keyRemedy),
/* harmony export */   gf: () => (/* binding */ assertNoOutputIsNeeded)
/* harmony export */ });
/* harmony import */ var _engine_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52430);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33660);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96517);




const whyWithheld = 'forks can read the cache of a public repository';
const keyRemedy = 'Set the encryption-key input to a secret, made with: openssl rand -base64 32';
/** Rule 6: a re-run would need an output that was withheld, from a task that it may not repeat. */
function assertNoOutputIsNeeded(plan, mutations) {
    const graph = new _engine_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskGraph */ .Q5(plan);
    const readByCompensations = new Set(plan.tasks
        .flatMap(({ compensate }) => (compensate ? (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(compensate.call.input) : []))
        .filter(([root, , field]) => root === 'tasks' && field === 'output')
        .map(([, id]) => id));
    for (const [id, subject] of mutations) {
        const isRepeatable = subject?.effect
            ? (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .safeToRepeat */ ._r)(subject.effect)
            : graph.find(id)?.idempotency !== undefined;
        const [read] = graph.readsOf(id);
        if (isRepeatable || !(read ?? readByCompensations.has(id)))
            continue;
        const reader = read ? (read.reader?.id ?? 'spec.outputs') : 'a compensation';
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('usage', `${reader} reads the output of ${id}, which cannot be repeated, and without encryption-key no checkpoint keeps it: ${whyWithheld}`, { hint: keyRemedy });
    }
}
function publicStateWarning({ tasks }) {
    const hasAgent = tasks.some(({ work }) => work.type === 'call' && work.call.kind === 'agent');
    return hasAgent
        ? `A re-run may pay for the agents again: ${whyWithheld}, so their answers are not kept. ${keyRemedy}`
        : undefined;
}


/***/ }),

/***/ 55457:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ RemoteState),
  W: () => (/* binding */ StoreFault)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/kernel/chain.ts
var chain = __webpack_require__(4316);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/store/database.ts
var store_database = __webpack_require__(45424);
// EXTERNAL MODULE: ./src/store/file-store.ts
var file_store = __webpack_require__(22351);
// EXTERNAL MODULE: ./src/store/run-table.ts
var run_table = __webpack_require__(8105);
// EXTERNAL MODULE: ./src/store/sqlite.ts
var store_sqlite = __webpack_require__(80137);
// EXTERNAL MODULE: ./src/store/vault.ts
var vault = __webpack_require__(69393);
;// CONCATENATED MODULE: ./src/store/snapshot.ts






const NAME = 'the checkpoint';
/** A fresh database that holds one run and its files. */
async function packSnapshot({ events, files, }) {
    const database = new store_database/* Database */.W(await (0,store_sqlite/* loadSqlite */.Tj)(), NAME);
    try {
        database.run('BEGIN');
        (0,run_table/* insertRun */.d_)({ database, vault: vault/* Vault */.nq.plain }, (0,run_table/* newestFacts */.KR)(events, 'run.created')?.runId ?? '', events);
        database.runEach('INSERT INTO files VALUES (?, ?)', [...files]);
        database.run('COMMIT');
        return database.export();
    }
    finally {
        database.close();
    }
}
/** Verifies the chain and every file's digest. */
async function unpackSnapshot(bytes) {
    const sqlite = await (0,store_sqlite/* loadSqlite */.Tj)();
    let database;
    try {
        database = new store_database/* Database */.W(sqlite, NAME, new Uint8Array(bytes));
        return readSnapshot(database);
    }
    catch (cause) {
        // Without the hint, which is about a database file and --db.
        throw new errors/* AgentctlError */.Fj('storage', (0,errors/* messageOf */.bD)(cause), { cause });
    }
    finally {
        database?.close();
    }
}
function readSnapshot(database) {
    const [run, ...others] = (0,run_table/* selectRuns */.b0)(database);
    const events = run && others.length === 0 ? (0,run_table/* selectEvents */.A$)({ database, vault: vault/* Vault */.nq.plain }, run.runId) : [];
    if (events.length === 0)
        throw new Error(`${NAME} is damaged: it does not hold exactly one run`);
    const files = new Map();
    for (const { digest, content } of database.rows('SELECT digest, content FROM files')) {
        if (!(content instanceof Uint8Array) || (0,file_store/* fileDigestOf */._)(content) !== digest) {
            throw new Error(`${NAME} is damaged: the file ${String(digest)} does not match its digest`);
        }
        files.set(digest, content);
    }
    return { events, files };
}

// EXTERNAL MODULE: ./src/checkpoint/envelope.ts
var envelope = __webpack_require__(42208);
// EXTERNAL MODULE: ./src/checkpoint/state-store.ts
var state_store = __webpack_require__(2415);
;// CONCATENATED MODULE: ./src/checkpoint/remote-state.ts








const RETRY_DELAYS_MS = [150, 600];
/** A job cannot go on without its claim, so it outwaits the cache's limit on uploads a minute. */
const CLAIM_DELAYS_MS = [...RETRY_DELAYS_MS, 2000, 10_000, 20_000, 30_000];
const NUMBER_DIGITS = 9;
/** The store could not be reached, which says nothing of what it holds. */
class StoreFault extends errors/* AgentctlError */.Fj {
}
/** The checkpoints and the claim of one state. */
class RemoteState {
    target;
    id;
    checkpointPrefix;
    claimPrefix;
    /** Of the last checkpoint that was loaded or saved. */
    lastKey;
    constructor(target, id) {
        this.target = target;
        this.id = id;
        this.checkpointPrefix = `agentctl-${id}-checkpoint-`;
        this.claimPrefix = `agentctl-${id}-claim-`;
    }
    async load() {
        const { store, encryptionKey } = this.target;
        const entry = await this.read(this.checkpointPrefix);
        if (!entry)
            return undefined;
        this.lastKey = entry.key;
        const what = `the checkpoint ${entry.key} in ${store.name}`;
        const hint = store.lossless
            ? 'Nothing was executed. Restore it from a backup, or check by hand what was done and use another state-key.'
            : `Nothing was executed. Delete the cache entries that start with ${this.checkpointPrefix}, and a re-run asks about what it cannot know.`;
        const snapshot = await unpackSnapshot((0,envelope/* unwrap */.oA)(entry.bytes, encryptionKey, what)).catch((cause) => {
            throw new errors/* AgentctlError */.Fj('storage', `${what} is damaged or unreadable (${(0,errors/* messageOf */.bD)(cause)})`, {
                cause,
                hint,
            });
        });
        const run = (0,fold/* foldEvents */.v0)(snapshot.events);
        if (run.attempts.at(-1)?.identity !== this.id) {
            throw new errors/* AgentctlError */.Fj('storage', `${what} belongs to another job or workflow run`, { hint });
        }
        return { ...snapshot, run };
    }
    /** Resolves once the checkpoint is confirmed. */
    async save({ events, files }) {
        const { store, encryptionKey } = this.target;
        const content = (0,state_store/* withholdsValues */.Z)(this.target)
            ? { events: events.map(chain/* withoutValues */.lO), files: new Map() }
            : { events, files };
        const bytes = (0,envelope/* wrap */.LV)(await packSnapshot(content), encryptionKey);
        const number = Number.parseInt(this.lastKey?.slice(this.checkpointPrefix.length) ?? '0', 10) + 1;
        const next = this.checkpointPrefix + String(number).padStart(NUMBER_DIGITS, '0');
        // Where nothing is lost, only one writer can take the next number. The cache keeps a key that failed for good.
        const key = await this.patiently('save a checkpoint to', async () => {
            const candidate = store.lossless ? next : `${next}x${(0,external_node_crypto_.randomBytes)(6).toString('hex')}`;
            return (await store.create({ key: candidate, bytes })) === 'created' ? candidate : undefined;
        });
        if (key === undefined) {
            throw new errors/* AgentctlError */.Fj('storage', `another process has written to this state in ${store.name}`, {
                hint: 'Let one attempt end before the next starts, and give each job its own state-key.',
            });
        }
        const replaced = this.lastKey;
        this.lastKey = key;
        // Bytes that stay behind only take room.
        if (replaced)
            await Promise.allSettled([store.discard?.(replaced)]);
    }
    /** Stops a job whose state another job has taken over. */
    async assertUnclaimed() {
        const claim = await this.readClaim();
        if (claim)
            throw claimedError(claim);
    }
    async claim(claim) {
        const entry = { key: `${this.claimPrefix}1`, bytes: Buffer.from(JSON.stringify(claim)) };
        const create = () => this.target.store.create(entry);
        if ((await this.patiently('claim the state in', create, CLAIM_DELAYS_MS)) === 'created')
            return;
        const holder = await this.readClaim();
        if (!holder) {
            const message = `the claim ${entry.key} is reserved in ${this.target.store.name}, and cannot be read`;
            const hint = 'Another job is saving it, or its upload failed. If a re-run says the same, start a new workflow run.';
            throw new errors/* AgentctlError */.Fj('storage', message, { hint });
        }
        if (holder.by !== claim.by)
            throw claimedError(holder);
    }
    async readClaim() {
        const entry = await this.read(this.claimPrefix);
        try {
            return entry && { ...JSON.parse(Buffer.from(entry.bytes).toString()) };
        }
        catch (cause) {
            throw new errors/* AgentctlError */.Fj('storage', `the claim ${entry?.key ?? ''} in ${this.target.store.name} is damaged`, { cause });
        }
    }
    read(prefix) {
        return this.patiently('read the state from', () => this.target.store.newest(prefix));
    }
    async patiently(action, work, delaysMs = RETRY_DELAYS_MS) {
        const { name, remedy, readOnlyReason } = this.target.store;
        for (let tries = 0;; tries++) {
            try {
                return await work();
            }
            catch (cause) {
                const delayMs = readOnlyReason ? undefined : delaysMs[tries];
                if (delayMs === undefined) {
                    throw new StoreFault('storage', `cannot ${action} ${name}: ${(0,errors/* messageOf */.bD)(cause)}`, {
                        cause,
                        hint: remedy,
                    });
                }
                await (0,promises_.setTimeout)(delayMs);
            }
        }
    }
}
function claimedError(claim) {
    return new errors/* AgentctlError */.Fj('failed', `${claim.label ?? 'another job'} has claimed this state through resume-from`, {
        hint: 'Only one job may continue a run. Re-run that job, or resume from its own state output.',
    });
}


/***/ }),

/***/ 2415:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ withholdsValues)
/* harmony export */ });
function withholdsValues({ publiclyReadable, encryptionKey }) {
    return publiclyReadable === true && encryptionKey === undefined;
}


/***/ }),

/***/ 33534:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Km: () => (/* binding */ mergeMemories),
/* harmony export */   OD: () => (/* binding */ selectWrittenSince),
/* harmony export */   bt: () => (/* binding */ selectSearchable),
/* harmony export */   ip: () => (/* binding */ selectMemory),
/* harmony export */   sj: () => (/* binding */ selectNamespace),
/* harmony export */   xP: () => (/* binding */ writeMemory)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _vault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69393);


const IS_LIVE = '(expires_at IS NULL OR expires_at > ?)';
function select(tables, where, parameters) {
    const rows = tables.database.rows(`SELECT namespace, key, entry, embedding_provider AS embeddingProvider,
       embedding_dimensions AS embeddingDimensions, created_at AS createdAt, updated_at AS updatedAt,
       expires_at AS expiresAt, embedding
     FROM memory WHERE ${where}`, parameters);
    return rows.map((row) => ({ ...row, ...opened(tables, row.namespace, row) }));
}
function opened({ database, vault }, namespace, { key, entry, embedding }) {
    const what = `the memory ${namespace}/${key} in ${database.name}`;
    return {
        entry: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(vault.open(entry, (0,_vault_js__WEBPACK_IMPORTED_MODULE_1__/* .memoryPlace */ .t)(namespace, key), what)),
        embedding: embedding ? vault.open(embedding, (0,_vault_js__WEBPACK_IMPORTED_MODULE_1__/* .embeddingPlace */ .rP)(namespace, key), what) : null,
    };
}
/** Each column costs a call into SQLite for each row, so this reads no more than it must. */
function selectSearchable(tables, namespace, withVectors) {
    const more = withVectors
        ? ", embedding, embedding_provider || ':' || embedding_dimensions AS embeddedBy"
        : '';
    return tables.database
        .rows(`SELECT key, entry${more} FROM memory WHERE namespace = ? AND ${IS_LIVE}`, [
        namespace,
        new Date().toISOString(),
    ])
        .map((row) => {
        const { entry, embedding } = opened(tables, namespace, row);
        return { key: row.key, entry, embedding, embeddedBy: row.embeddedBy };
    });
}
function selectMemory(tables, namespace, key) {
    return select(tables, `namespace = ? AND key = ? AND ${IS_LIVE}`, [
        namespace,
        key,
        new Date().toISOString(),
    ])[0];
}
/** Those that have not expired. */
function selectNamespace(tables, namespace) {
    return select(tables, `namespace = ? AND ${IS_LIVE}`, [namespace, new Date().toISOString()]);
}
function selectWrittenSince(tables, time) {
    return select(tables, 'updated_at >= ?', [time]);
}
/** Each replaces the one with its key, unless that was written later. */
function mergeMemories({ database, vault }, memories) {
    database.runEach(`REPLACE INTO memory SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9
     WHERE NOT EXISTS (SELECT 1 FROM memory WHERE namespace = ?1 AND key = ?2 AND updated_at > ?8)`, memories.map(({ namespace, key, entry, embedding, ...rest }) => [
        namespace,
        key,
        vault.seal((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(entry), (0,_vault_js__WEBPACK_IMPORTED_MODULE_1__/* .memoryPlace */ .t)(namespace, key)),
        embedding && vault.seal(embedding, (0,_vault_js__WEBPACK_IMPORTED_MODULE_1__/* .embeddingPlace */ .rP)(namespace, key)),
        rest.embeddingProvider,
        rest.embeddingDimensions,
        rest.createdAt,
        rest.updatedAt,
        rest.expiresAt,
    ]));
}
/** It replaces the one with its key, even if that came from a machine whose clock is ahead. */
function writeMemory(tables, memory) {
    const { namespace, key } = memory;
    const last = tables.database.value('SELECT updated_at FROM memory WHERE namespace = ? AND key = ?', [
        namespace,
        key,
    ]);
    const lastMs = typeof last === 'string' ? Date.parse(last) : 0;
    const updatedAt = new Date(Math.max(Date.now(), lastMs + 1)).toISOString();
    const createdAt = selectMemory(tables, namespace, key)?.createdAt ?? updatedAt;
    mergeMemories(tables, [{ ...memory, createdAt, updatedAt }]);
}


/***/ })

};
