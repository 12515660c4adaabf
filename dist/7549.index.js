export const id = 7549;
export const ids = [7549];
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
/* harmony import */ var _kept_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72046);
/* harmony import */ var _memory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62207);
/* harmony import */ var _state_store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2415);







const BACKGROUND_DELAY_MS = 10_000;
/** A cache that has just failed is left alone this long, so that it does not slow every effect down. */
const REST_MS = 30_000;
/** Decides when one attempt's ledger is copied to its store, and what a failure to do so means. */
class Checkpointer {
    state;
    ledger;
    history;
    /** Whether the store knows of this attempt. */
    hasSaved = false;
    isSealing = false;
    /** The save that has not read the ledger yet, which later callers can therefore share. */
    waiting;
    queue = Promise.resolve();
    backgroundTimer;
    restUntilMs = 0;
    hasWarned = false;
    /** The contents of the files that a later attempt may put back, by digest. */
    kept = new Map();
    mayLackFiles = true;
    saveMemory;
    constructor(state, ledger, history) {
        this.state = state;
        this.ledger = ledger;
        this.history = history;
        this.saveMemory = (0,_memory_js__WEBPACK_IMPORTED_MODULE_4__/* .memorySaver */ .DE)(state.target, history, ledger);
        ledger.listen((event, run) => {
            if ('files' in event.facts && event.facts.files)
                this.mayLackFiles = true;
            if (this.backgroundTimer || !isWorthSaving(event, run))
                return;
            // Whatever fails here is tried again, and reported, by the next intent or by the seal.
            this.backgroundTimer = setTimeout(() => void Promise.allSettled([this.save()]), BACKGROUND_DELAY_MS).unref();
        });
    }
    /** Saves the intent. On the cache a failure is only a warning, since the attempt then counts as a gap. */
    async beforeEffect() {
        const { lossless } = this.state.target.store;
        if (performance.now() < this.restUntilMs)
            return;
        try {
            await this.save();
            if (lossless)
                await this.state.assertStillOurs();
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
        this.isSealing = true;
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
    /** An attempt gives one such warning, which names the fix. */
    warn(fault) {
        if (this.hasWarned)
            return;
        this.hasWarned = true;
        const message = `The run went on, but ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(fault)}. A re-run repeats nothing, and asks about what it cannot know. ${hintOf(fault) ?? ''}`;
        this.ledger.warn(message.trim());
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
            const isSeal = this.isSealing;
            await this.saveMemory();
            await this.state.save({ events, files: await this.keptFiles() }, { isSeal });
            this.hasSaved = true;
        };
        return (this.waiting ??= this.queue = this.queue.then(saveAll, saveAll));
    }
    async keptFiles() {
        const { events, run } = this.ledger;
        if ((0,_state_store_js__WEBPACK_IMPORTED_MODULE_5__/* .withholdsValues */ .Z)(this.state.target) || !(this.mayLackFiles || this.isSealing))
            return this.kept;
        const eventCount = events.length;
        const kept = new Map();
        for (const digest of (0,_kept_files_js__WEBPACK_IMPORTED_MODULE_6__/* .reusableFiles */ .d)(run)) {
            const content = this.kept.get(digest) ?? (await this.history.files.get(digest));
            if (content)
                kept.set(digest, content);
        }
        this.mayLackFiles = events.length > eventCount;
        return (this.kept = kept);
    }
}
function isWorthSaving(event, run) {
    if (event.kind === 'workspace.surveyed')
        return true;
    const effect = event.kind === 'effect.ended' ? run.effects.get(event.facts.effectId) : undefined;
    return effect !== undefined && ((0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .outlastsRunner */ .oI)(effect) || effect.effectClass === 'model');
}
function hintOf(fault) {
    return fault instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj ? fault.hint : undefined;
}


/***/ }),

/***/ 35258:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ Claim),
/* harmony export */   q: () => (/* binding */ claimedError)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _entry_series_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92934);


/** A job cannot go on without its claim, so it outwaits the cache's limit on uploads a minute. */
const CLAIM_DELAYS_MS = [..._entry_series_js__WEBPACK_IMPORTED_MODULE_1__/* .RETRY_DELAYS_MS */ .zY, 2000, 10_000, 20_000, 30_000];
/** Which job has taken a state over through `resume-from`. */
class Claim {
    store;
    series;
    /** Where entries can be lost, the claimant says so again as each of its attempts starts and ends. */
    reminders;
    constructor(store, stateId) {
        this.store = store;
        this.series = new _entry_series_js__WEBPACK_IMPORTED_MODULE_1__/* .EntrySeries */ .Me(store, `agentctl-${stateId}-claim-`, {
            reading: 'read the state from',
            saving: 'claim the state in',
            delaysMs: CLAIM_DELAYS_MS,
            digits: 1,
        });
        this.reminders = new _entry_series_js__WEBPACK_IMPORTED_MODULE_1__/* .EntrySeries */ .Me(store, `agentctl-${stateId}-heir-`, {
            reading: 'read the state from',
            saving: 'claim the state in',
        });
    }
    async holder() {
        // Only the cache passes numbers over, and a search takes longer with every checkpoint in a folder.
        const entry = this.store.lossless
            ? await this.series.at(1)
            : ((await this.series.newest()) ?? (await this.reminders.newest()));
        return entry && this.holderIn(entry);
    }
    /** Stops a job whose state a job other than `exceptBy` has taken over. */
    async assertAbsent(exceptBy) {
        const holder = await this.holder();
        if (holder && (exceptBy === undefined || holder.by !== exceptBy))
            throw claimedError(holder);
    }
    /** The claim stands without it, so a failure is of no consequence. */
    async remind(claimant) {
        if (!this.store.lossless)
            await Promise.allSettled([this.reminders.save(1, Buffer.from(JSON.stringify(claimant)))]);
    }
    take(claimant) {
        return this.series.append((entry) => {
            if (!entry)
                return Buffer.from(JSON.stringify(claimant));
            const holder = this.holderIn(entry);
            if (holder.by !== claimant.by)
                throw claimedError(holder);
            return undefined;
        });
    }
    holderIn({ key, bytes }) {
        try {
            return { ...JSON.parse(Buffer.from(bytes).toString()) };
        }
        catch (cause) {
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('storage', `the claim ${key} in ${this.store.name} is damaged`, { cause });
        }
    }
}
function claimedError({ label = 'another job' }) {
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('failed', `${label} has claimed this state through resume-from`, {
        hint: 'Only one job may continue a run. Re-run that job, or resume from its own state output.',
    });
}


/***/ }),

/***/ 92934:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Me: () => (/* binding */ EntrySeries),
/* harmony export */   WX: () => (/* binding */ StoreFault),
/* harmony export */   zY: () => (/* binding */ RETRY_DELAYS_MS)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77624);




const RETRY_DELAYS_MS = [150, 600];
const MOST_ROUNDS = 20;
/** The store could not be reached, which says nothing of what it holds. */
class StoreFault extends _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj {
}
/** The entries of a store whose keys are one prefix and a number, with brief retries. */
class EntrySeries {
    store;
    prefix;
    options;
    /** The last number that `append` has tried. */
    tried = 0;
    constructor(store, prefix, options) {
        this.store = store;
        this.prefix = prefix;
        this.options = options;
    }
    numberOf(entry) {
        return entry ? Number.parseInt(entry.key.slice(this.prefix.length), 10) : 0;
    }
    newest() {
        return this.patiently(this.options.reading, () => this.store.newest(this.prefix));
    }
    at(number) {
        return this.patiently(this.options.reading, () => this.store.get(this.keyOf(number)));
    }
    /** For a series with one writer. False when there is another after all, which only a lossless store can tell. */
    async save(number, bytes) {
        // The cache keeps the key of a failed save for good, so there each try has its own.
        const suffix = () => (this.store.lossless ? '' : `x${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}`);
        const create = () => this.store.create({ key: this.keyOf(number) + suffix(), bytes });
        return (await this.patiently(this.options.saving, create)) === 'created';
    }
    /**
     * For a series with many writers: adds what `next` makes of the newest entry, unless that is nothing. Only one
     * writer gets each number. The others wait for its entry, and start again from that.
     */
    async append(next) {
        const { store, options } = this;
        const delaysMs = [...(options.delaysMs ?? RETRY_DELAYS_MS)];
        let newest = await this.newest();
        for (let round = 0; round < MOST_ROUNDS; round++) {
            const bytes = next(newest);
            if (!bytes)
                return;
            const number = Math.max(this.tried, this.numberOf(newest)) + 1;
            const create = () => store.create({ key: this.keyOf(number), bytes });
            if ((await this.patiently(options.saving, create, delaysMs)) === 'created') {
                this.tried = number;
                return this.discard(this.numberOf(newest), this.numberOf(newest));
            }
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(50));
            // An entry that has not appeared by then never will: its upload failed, and its number is passed over.
            const appeared = await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__/* .poll */ .w)(() => this.newest(), (entry) => this.numberOf(entry) >= number, { withinSeconds: store.longestSaveSeconds });
            newest = appeared.result;
            this.tried = number;
        }
        throw this.fault(options.saving, new Error('other jobs kept changing it'));
    }
    /** Frees the bytes of the entries from `first` to `last`. Any that stay behind only take room. */
    async discard(first, last) {
        if (last > 0)
            await Promise.allSettled([this.store.discard?.(this.keyOf(first), this.keyOf(last))]);
    }
    keyOf(number) {
        return this.prefix + String(number).padStart(this.options.digits ?? 9, '0');
    }
    /** It uses `delaysMs` up. */
    async patiently(action, work, delaysMs = [...RETRY_DELAYS_MS]) {
        for (;;) {
            try {
                return await work();
            }
            catch (cause) {
                const isHopeless = action === this.options.saving && this.store.readOnlyReason !== undefined;
                const delayMs = isHopeless ? undefined : delaysMs.shift();
                if (delayMs === undefined)
                    throw this.fault(action, cause);
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(delayMs);
            }
        }
    }
    fault(action, cause) {
        const { name, remedy } = this.store;
        return new StoreFault('storage', `cannot ${action} ${name}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { cause, hint: remedy });
    }
}


/***/ }),

/***/ 42208:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LV: () => (/* binding */ wrap),
/* harmony export */   oA: () => (/* binding */ unwrap),
/* harmony export */   ph: () => (/* binding */ isEncrypted),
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
const SLICE_BYTES = 2 ** 20;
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
    return Buffer.concat([Buffer.from(FORMAT), salt, check, ...(0,_store_cipher_js__WEBPACK_IMPORTED_MODULE_3__/* .encryptPieces */ .Ve)(key, deflated(bytes), FORMAT)]);
}
/** One stream, a slice at a time, so that it is never in memory whole. */
function* deflated(bytes) {
    const level = bytes.length > LARGEST_DEFLATED_BYTES ? 0 : 1;
    let start = 0;
    for (; start + SLICE_BYTES < bytes.length; start += SLICE_BYTES) {
        yield (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.deflateRawSync)(bytes.subarray(start, start + SLICE_BYTES), {
            level,
            finishFlush: node_zlib__WEBPACK_IMPORTED_MODULE_1__.constants.Z_SYNC_FLUSH,
        });
    }
    yield (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.deflateRawSync)(bytes.subarray(start), { level });
}
function isEncrypted(bytes) {
    return Buffer.from(FORMAT).equals(bytes.subarray(0, FORMAT.length));
}
/** `what` names the bytes in an error. */
function unwrap(bytes, encryptionKey, what) {
    if (!isEncrypted(bytes))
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

/***/ 72046:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ keptCommits),
/* harmony export */   d: () => (/* binding */ reusableFiles)
/* harmony export */ });
/** The digests of the files that a later attempt may put back. */
function reusableFiles(run) {
    return [...[...run.tasks.values()].flatMap(writtenFiles), ...keptCommits(run)]
        .filter(({ withheld }) => !withheld)
        .map(({ digest }) => digest);
}
/** The packs of the commits that mutations made. */
function keptCommits({ tasks }) {
    return [...tasks.values()].flatMap(({ surveys }) => surveys.flatMap(({ files = [] }) => files));
}
/** Those of its last success, and what its effects have written since. */
function writtenFiles({ results, effects }) {
    const success = results.findLast(({ state }) => state === 'succeeded');
    const later = effects.filter(({ seq }) => seq > (success?.seq ?? 0));
    return [success, ...later.map(({ end }) => end)].flatMap((entry) => entry?.files ?? []);
}


/***/ }),

/***/ 62207:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DE: () => (/* binding */ memorySaver),
  e$: () => (/* binding */ restoreMemory),
  IW: () => (/* binding */ writesMemory)
});

// EXTERNAL MODULE: ./src/capabilities/memory/descriptors.ts
var descriptors = __webpack_require__(33958);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var kernel_digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/suite.ts
var suite = __webpack_require__(22417);
// EXTERNAL MODULE: ./src/kernel/calls-of-task.ts
var calls_of_task = __webpack_require__(78136);
// EXTERNAL MODULE: ./src/store/memory.ts
var memory = __webpack_require__(33534);
// EXTERNAL MODULE: ./src/checkpoint/entry-series.ts
var entry_series = __webpack_require__(92934);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var kernel_json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/checkpoint/envelope.ts
var envelope = __webpack_require__(42208);
;// CONCATENATED MODULE: ./src/checkpoint/memory-copy.ts





const FORMAT = 'agentctl-memory-1';
/** All long-term memory of one repository, as numbered entries of a state store. The last one holds everything. */
class MemoryCopy {
    target;
    series;
    constructor(target, repository = '') {
        this.target = target;
        this.series = new entry_series/* EntrySeries */.Me(target.store, `agentctl-${(0,kernel_digest/* sha256 */.sc)(repository).slice(0, 24)}-memory-`, {
            reading: 'read long-term memory from',
            saving: 'save long-term memory to',
        });
    }
    async load() {
        return this.memoriesIn(await this.series.newest());
    }
    add(written) {
        return this.series.append((newest) => (0,envelope/* wrap */.LV)(encode(newestOf([...this.memoriesIn(newest), ...written])), this.target.encryptionKey));
    }
    memoriesIn(entry) {
        if (!entry)
            return [];
        const { store, encryptionKey } = this.target;
        const what = `the long-term memory ${entry.key} in ${store.name}`;
        try {
            return decode((0,envelope/* unwrap */.oA)(entry.bytes, encryptionKey, what), what);
        }
        catch (cause) {
            const hint = `Every workflow that uses long-term memory needs the same encryption-key. To start with none, delete all that starts with ${this.series.prefix}.`;
            throw new errors/* AgentctlError */.Fj('storage', (0,errors/* messageOf */.bD)(cause), { cause, hint });
        }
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
async function restoreMemory(history, request) {
    const { plan, ci, store } = request;
    if (!(0,suite/* plansIn */.Q5)(plan).some(usesMemory))
        return { plan };
    const without = (cause, remedy = '') => ({
        plan: { ...plan, tasks: plan.tasks.map(onRunnerIfWrite) },
        warning: `${STARTS_EMPTY}: ${cause}. ${remedy}`.trim(),
    });
    if ((0,state_store/* withholdsValues */.Z)(request))
        return without(public_state/* whyWithheld */.Q0, public_state/* keyRemedy */.Ux);
    try {
        const memories = await new MemoryCopy(request, ci?.repository).load();
        if (memories.length > 0)
            await history.store.transact((tables) => (0,memory/* mergeMemories */.Km)(tables, memories));
        return { plan };
    }
    catch (error) {
        if (!(error instanceof entry_series/* StoreFault */.WX) || store.lossless)
            throw error;
        return without(error.message, error.hint);
    }
}
/** Call the result before each checkpoint, so that none records a write as applied which memory does not have. */
function memorySaver(target, history, ledger) {
    const { attempts, effects } = ledger.run;
    let mayHaveWritten = [...effects.values()].some(mayWrite);
    ledger.listen((event) => (mayHaveWritten ||= event.kind === 'effect.started' && mayWrite(event.facts)));
    let savedDigest = (0,kernel_digest/* digestOf */.ol)([]);
    let copy;
    return async () => {
        const attempt = attempts.at(-1);
        if (!attempt || (0,state_store/* withholdsValues */.Z)(target) || !mayHaveWritten)
            return;
        // An attempt that could not read the memory must not overwrite it. The post step learns of that from the ledger.
        if (attempt.warnings.some((warning) => warning.startsWith(STARTS_EMPTY)))
            return;
        const written = await history.store.view((tables) => (0,memory/* selectWrittenSince */.OD)(tables, attempt.time));
        const digest = (0,kernel_digest/* digestOf */.ol)(written.map(({ namespace, key, updatedAt }) => [namespace, key, updatedAt]));
        if (digest === savedDigest)
            return;
        await (copy ??= new MemoryCopy(target, attempt.ci?.repository)).add(written);
        savedDigest = digest;
    };
}
function usesMemory({ tasks, definitions }) {
    const calls = [
        ...tasks.flatMap(calls_of_task/* callsOf */.p),
        ...Object.values(definitions.agents).flatMap(({ tools }) => tools.map(({ call }) => call)),
    ];
    return calls.some((call) => descriptors/* memoryDescriptors */.c.some(({ kind }) => kind === call?.kind));
}
function writesMemory({ work }) {
    return work.type === 'call' && work.call.kind === descriptors/* MEMORY_WRITE */.g;
}
function onRunnerIfWrite(task) {
    return writesMemory(task) ? { ...task, scope: 'runner' } : task;
}
/** An agent's call is recorded under the name of its tool. */
function mayWrite(effect) {
    return (0,kernel_effect/* outlastsRunner */.oI)(effect) && (effect.operation === descriptors/* MEMORY_WRITE */.g || effect.operation.startsWith('tool.'));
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
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80782);
/* harmony import */ var _recovery_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55591);





const whyWithheld = 'forks can read the cache of a public repository';
const keyRemedy = 'Set the encryption-key input to a secret, made with: openssl rand -base64 32';
/** Refuses a plan whose re-run would need a withheld output, from a task that it may not repeat. */
function assertNoOutputIsNeeded(plan, mutations) {
    const graph = new _recovery_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskGraph */ .Q5(plan);
    const readByCompensations = new Map((0,_recovery_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .outputReadsIn */ .Kt)(plan.tasks.flatMap(({ compensate }) => compensate?.call.input ?? [])));
    for (const [id, subject] of mutations) {
        const isRepeatable = subject?.effect
            ? (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .safeToRepeat */ ._r)(subject.effect) && !subject.effect.skipsExisting
            : graph.find(id)?.idempotency !== undefined;
        const [read] = graph.readsOf(id);
        if (isRepeatable || !(read ?? readByCompensations.has(id)))
            continue;
        const reader = read ? (read.reader?.id ?? 'spec.outputs') : 'a compensation';
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `${reader} reads the output of ${id}, which cannot be repeated, and without encryption-key no checkpoint keeps it: ${whyWithheld}`, { hint: keyRemedy });
    }
}
/** What a re-run will have to make again, because no checkpoint may hold it. */
function publicStateWarning({ tasks }, kinds) {
    const makers = [
        ...new Set(tasks.filter(({ produces }) => produces).map(({ id, expansion }) => expansion?.parent ?? id)),
    ];
    const losses = [
        tasks.some((task) => (0,_kernel_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .runsAgent */ .wB)(kinds, task)) && 'may pay for the agents again',
        makers.length > 0 && `cannot put back the files that ${makers.join(', ')} produces`,
    ].filter(Boolean);
    return losses.length > 0
        ? `A re-run ${losses.join(', and ')}: ${whyWithheld}, so no answers or files are kept. ${keyRemedy}`
        : undefined;
}


/***/ }),

/***/ 65567:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ remoteOf)
/* harmony export */ });
/* harmony import */ var _state_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21975);
/* harmony import */ var _state_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2415);


/** An attempt's state, as the engine sees it. Without a checkpointer, nothing is saved. */
function remoteOf(target, name, checkpointer, hasFile) {
    return {
        checkpoint: async () => checkpointer?.beforeEffect(),
        questionId: (inputDigest) => (0,_state_name_js__WEBPACK_IMPORTED_MODULE_0__/* .questionIdOf */ .NQ)(name, inputDigest),
        hasFile,
        lossless: target.store.lossless,
        withholds: (0,_state_store_js__WEBPACK_IMPORTED_MODULE_1__/* .withholdsValues */ .Z)(target),
        keepsCommits: (0,_state_store_js__WEBPACK_IMPORTED_MODULE_1__/* .keepsCommits */ .F)(target),
        refusal: target.ambiguous,
    };
}


/***/ }),

/***/ 73903:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ RemoteState)
});

// EXTERNAL MODULE: ./src/kernel/chain.ts
var chain = __webpack_require__(4316);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/store/database.ts
var store_database = __webpack_require__(45424);
// EXTERNAL MODULE: ./src/store/run-table.ts
var run_table = __webpack_require__(8105);
// EXTERNAL MODULE: ./src/store/file-store.ts
var file_store = __webpack_require__(22351);
// EXTERNAL MODULE: ./src/store/journal-format.ts
var journal_format = __webpack_require__(39280);
;// CONCATENATED MODULE: ./src/store/snapshot-part.ts


const FORMAT = Buffer.from('agentctl-part-1\n');
function isPart(bytes) {
    return FORMAT.equals(bytes.subarray(0, FORMAT.length));
}
/** A line with the format's name, a line of JSON, then the content of each file. The caller joins the pieces. */
function piecesOf({ after, events, files }) {
    const sizes = [...files].map(([digest, content]) => [digest, content.length]);
    return [FORMAT, Buffer.from(`${JSON.stringify({ after, events, sizes })}\n`), ...files.values()];
}
/** Verifies every file's digest. The chain can be verified only once the parts are joined. */
function unpackPart(packed) {
    const bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.length);
    let start = bytes.indexOf('\n', FORMAT.length) + 1;
    const { after, events, sizes } = parseIndex(isPart(bytes) ? bytes.toString('utf8', FORMAT.length, start) : '');
    const files = new Map();
    for (const [digest, size] of sizes)
        addFile(files, digest, bytes.subarray(start, (start += size)));
    return { after, events, files };
}
function addFile(files, digest, content) {
    if (!(content instanceof Uint8Array) || (0,file_store/* fileDigestOf */._)(content) !== digest) {
        throw new Error(`the checkpoint is damaged: the file ${String(digest)} does not match its digest`);
    }
    files.set(digest, content);
}
function parseIndex(line) {
    // The parser's own message would quote the line, which may hold values.
    const message = 'the checkpoint is damaged: its list of events and files cannot be read';
    try {
        const index = JSON.parse(line);
        if (index.after >= 0 && index.events.every(journal_format/* isStoredEvent */.yj) && index.sizes.every(Array.isArray))
            return index;
    }
    catch (cause) {
        throw new Error(message, { cause });
    }
    throw new Error(message);
}

// EXTERNAL MODULE: ./src/store/sqlite.ts
var store_sqlite = __webpack_require__(80137);
// EXTERNAL MODULE: ./src/store/vault.ts
var vault = __webpack_require__(69393);
;// CONCATENATED MODULE: ./src/store/snapshot.ts






const NAME = 'the checkpoint';
/**
 * A fresh database that holds one run. Its files follow the last page, where SQLite does not look: inside the
 * database, sql.js would hold six copies of each.
 */
async function packSnapshot({ events, files }) {
    const database = new store_database/* Database */.W(await (0,store_sqlite/* loadSqlite */.Tj)(), NAME);
    try {
        database.run('BEGIN');
        (0,run_table/* insertRun */.d_)({ database, vault: vault/* Vault */.nq.plain }, (0,run_table/* newestFacts */.KR)(events, 'run.created')?.runId ?? '', events);
        database.run('COMMIT');
        const pages = database.export();
        if (files.size === 0)
            return pages;
        return Buffer.concat([pages, ...piecesOf({ after: events.length, events: [], files })]);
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
        const end = endOfPages(bytes);
        database = new store_database/* Database */.W(sqlite, NAME, new Uint8Array(bytes.subarray(0, end)));
        const [run, ...others] = (0,run_table/* selectRuns */.b0)(database);
        const events = run && others.length === 0 ? (0,run_table/* selectEvents */.A$)({ database, vault: vault/* Vault */.nq.plain }, run.runId) : [];
        if (events.length === 0)
            throw new Error(`${NAME} is damaged: it does not hold exactly one run`);
        const files = end < bytes.length ? unpackPart(bytes.subarray(end)).files : new Map();
        // Where the first release kept them.
        for (const { digest, content } of database.rows('SELECT digest, content FROM files'))
            addFile(files, digest, content);
        return { events, files };
    }
    catch (cause) {
        // Without the hint, which is about a database file and --db.
        throw new errors/* AgentctlError */.Fj('storage', (0,errors/* messageOf */.bD)(cause), { cause });
    }
    finally {
        database?.close();
    }
}
/** The size of a page times their number, both from the header: https://sqlite.org/fileformat.html */
function endOfPages(bytes) {
    const header = Buffer.from(bytes.subarray(0, 32));
    return header.length < 32 ? bytes.length : header.readUInt16BE(16) * header.readUInt32BE(28);
}

// EXTERNAL MODULE: ./src/checkpoint/claim.ts
var claim = __webpack_require__(35258);
// EXTERNAL MODULE: ./src/checkpoint/entry-series.ts
var entry_series = __webpack_require__(92934);
// EXTERNAL MODULE: ./src/checkpoint/envelope.ts
var envelope = __webpack_require__(42208);
// EXTERNAL MODULE: ./src/kernel/poll.ts
var poll = __webpack_require__(77624);
;// CONCATENATED MODULE: ./src/checkpoint/hold.ts


/** Long enough for an attempt that was just cancelled to save its seal. */
const PATIENCE_SECONDS = 5;
/** Waits briefly for a live holder. Undefined where the store has no holds. */
async function takeHold(store, stateId, options) {
    const { signal } = options;
    const { result } = await (0,poll/* poll */.w)(async () => store.hold?.(stateId, options), (answer) => !answer || !('heldBy' in answer), { withinSeconds: PATIENCE_SECONDS, signal }).catch((cause) => {
        if (!signal?.aborted)
            throw cause;
        throw new errors/* AgentctlError */.Fj('cancelled', 'the run was cancelled while it waited for another attempt', {
            cause,
        });
    });
    if (!result || !('heldBy' in result))
        return result;
    throw new errors/* AgentctlError */.Fj('storage', `another attempt is still running on this state: ${result.heldBy}`, {
        hint: 'Nothing was executed. Try again when it has ended, or stop it. Jobs that run side by side each need their own state-key.',
    });
}
async function assertHeld(hold) {
    if (!hold || (await hold.isHeld()))
        return;
    throw new errors/* AgentctlError */.Fj('storage', 'another attempt has taken this state over', {
        hint: 'This one was taken to have ended, and starts nothing more. The other goes on from its last checkpoint.',
    });
}

// EXTERNAL MODULE: ./src/checkpoint/kept-files.ts
var kept_files = __webpack_require__(72046);
// EXTERNAL MODULE: ./src/checkpoint/public-facts.ts
var public_facts = __webpack_require__(41315);
// EXTERNAL MODULE: ./src/checkpoint/state-store.ts
var state_store = __webpack_require__(2415);
;// CONCATENATED MODULE: ./src/checkpoint/remote-state.ts












/**
 * The checkpoints and the claim of one state. The cache can drop any entry, so there each checkpoint is whole.
 * Elsewhere only a seal is, and any other holds what is new since the one before it.
 */
class RemoteState {
    target;
    id;
    claim;
    series;
    hold;
    /** The entries that make up the checkpoint that was loaded or saved last, and what they hold. */
    stored = { first: 1, last: 0, eventCount: 0, digests: new Set() };
    constructor(target, id) {
        this.target = target;
        this.id = id;
        this.claim = new claim/* Claim */.J(target.store, id);
        this.series = new entry_series/* EntrySeries */.Me(target.store, `agentctl-${id}-checkpoint-`, {
            reading: 'read the state from',
            saving: 'save a checkpoint to',
        });
    }
    /** No other attempt runs this state while `work` does. */
    async whileHeld(options, work) {
        this.hold = await takeHold(this.target.store, this.id, options);
        try {
            return await work();
        }
        finally {
            // A hold that cannot be released ends with this process.
            await Promise.allSettled([this.hold?.release()]);
        }
    }
    /** Call it after a save. Whoever takes the state reads it afterwards, so one of the two sees the other. */
    async assertStillOurs() {
        await assertHeld(this.hold);
        await this.claim.assertAbsent();
    }
    async load() {
        const entry = await this.series.newest();
        if (!entry)
            return undefined;
        const assembled = await this.assemble(entry);
        if (!assembled)
            return this.load();
        const { isAuthentic, ...snapshot } = assembled;
        const { standIns } = this.target;
        if (standIns && !isAuthentic)
            snapshot.events = (0,public_facts/* withoutStandIns */.LS)(snapshot.events, standIns);
        const run = (0,fold/* foldEvents */.v0)(snapshot.events);
        if (run.attempts.at(-1)?.identity !== this.id)
            throw this.unusable(entry, 'belongs to another job or workflow run');
        if (!isAuthentic) {
            // With a key, or where strangers can read, this job saves no file in the clear. So these may be anyone's.
            if (this.target.encryptionKey !== undefined || this.target.publiclyReadable)
                snapshot.files.clear();
            // Whoever can write the cache could otherwise have us push their code, whatever else names the same file.
            for (const { digest } of (0,kept_files/* keptCommits */.T)(run))
                snapshot.files.delete(digest);
        }
        return { ...snapshot, run };
    }
    /** `snapshot` goes on from what was loaded or saved. It resolves once the checkpoint is confirmed. */
    async save(snapshot, { isSeal }) {
        const { store, encryptionKey } = this.target;
        const { events, files } = (0,state_store/* withholdsValues */.Z)(this.target) ? this.publicCopyOf(snapshot) : snapshot;
        const { first, last, eventCount, digests } = this.stored;
        const isWhole = isSeal || !store.lossless;
        const newFiles = new Map([...files].filter(([digest]) => isWhole || !digests.has(digest)));
        const bytes = isWhole
            ? await packSnapshot({ events, files })
            : Buffer.concat(piecesOf({ after: eventCount, events: events.slice(eventCount), files: newFiles }));
        // A late checkpoint would take the number of the new holder's next one, and stop that too.
        await assertHeld(this.hold);
        if (!(await this.series.save(last + 1, (0,envelope/* wrap */.LV)(bytes, encryptionKey)))) {
            throw new errors/* AgentctlError */.Fj('storage', `another process has written to this state in ${store.name}`, {
                hint: 'Let one attempt end before the next starts, and give each job its own state-key.',
            });
        }
        if (isWhole)
            digests.clear();
        for (const digest of newFiles.keys())
            digests.add(digest);
        this.stored = { first: isWhole ? last + 1 : first, last: last + 1, eventCount: events.length, digests };
        if (isWhole)
            await this.series.discard(first, last);
    }
    publicCopyOf({ events }) {
        const { standIns } = this.target;
        const facts = events.map(chain/* withoutValues */.lO);
        return { events: standIns ? (0,public_facts/* withStandIns */.HX)(facts, standIns) : facts, files: new Map() };
    }
    /** Joins `newest` with the entries that it goes on from. Undefined when a writer has replaced those meanwhile. */
    async assemble(newest) {
        let isAllEncrypted = (0,envelope/* isEncrypted */.ph)(newest.bytes);
        const last = this.series.numberOf(newest);
        const newestFirst = [await this.open(newest)];
        let first = last;
        while (newestFirst.at(-1)?.after !== 0) {
            const entry = await this.series.at(--first);
            if (!entry?.bytes.length) {
                if ((await this.series.newest())?.key !== newest.key)
                    return undefined;
                throw this.unusable(newest, `is damaged: it goes on from checkpoint ${first}, which is gone`);
            }
            isAllEncrypted &&= (0,envelope/* isEncrypted */.ph)(entry.bytes);
            newestFirst.push(await this.open(entry));
        }
        const events = newestFirst.toReversed().flatMap((part) => part.events);
        const files = new Map(newestFirst.flatMap((part) => [...part.files]));
        await this.reading(newest, () => (0,chain/* assertIntact */.Qb)(events, 'its run'));
        this.stored = { first, last, eventCount: events.length, digests: new Set(files.keys()) };
        return { events, files, isAuthentic: isAllEncrypted || this.target.store.lossless };
    }
    open(entry) {
        const bytes = (0,envelope/* unwrap */.oA)(entry.bytes, this.target.encryptionKey, this.nameOf(entry));
        return this.reading(entry, async () => isPart(bytes) ? unpackPart(bytes) : { after: 0, ...(await unpackSnapshot(bytes)) });
    }
    async reading(entry, read) {
        try {
            return await read();
        }
        catch (cause) {
            throw this.unusable(entry, `is damaged or unreadable (${(0,errors/* messageOf */.bD)(cause)})`, cause);
        }
    }
    unusable(entry, problem, cause) {
        const hint = this.target.store.lossless
            ? 'Nothing was executed. Restore it from a backup, or check by hand what was done and use another state-key.'
            : `Nothing was executed. Delete the cache entries that start with ${this.series.prefix}, and a re-run asks about what it cannot know.`;
        return new errors/* AgentctlError */.Fj('storage', `${this.nameOf(entry)} ${problem}`, { cause, hint });
    }
    nameOf({ key }) {
        return `the checkpoint ${key} in ${this.target.store.name}`;
    }
}


/***/ }),

/***/ 2415:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ keepsCommits),
/* harmony export */   Z: () => (/* binding */ withholdsValues)
/* harmony export */ });
function withholdsValues({ publiclyReadable, encryptionKey }) {
    return publiclyReadable === true && encryptionKey === undefined;
}
/** Nobody but this job can write its state, so commits that come from it may be pushed. */
function keepsCommits({ store, encryptionKey }) {
    return store.lossless || encryptionKey !== undefined;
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
/**
 * Each column costs a call into SQLite for each row, so this reads no more than it must. Entries are opened one at
 * a time, so that a search does not hold them all.
 */
function* selectSearchable(tables, namespace, withVectors) {
    const more = withVectors
        ? ", embedding, embedding_provider || ':' || embedding_dimensions AS embeddedBy"
        : '';
    const rows = tables.database.eachRow(`SELECT key, entry${more} FROM memory WHERE namespace = ? AND ${IS_LIVE}`, [namespace, new Date().toISOString()]);
    for (const [key, encryptedEntry, encryptedEmbedding, embeddedBy] of rows) {
        const { entry, embedding } = opened(tables, namespace, {
            key,
            entry: encryptedEntry,
            embedding: encryptedEmbedding,
        });
        yield { key, entry, embedding, embeddedBy };
    }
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
        vault.encrypt((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(entry), (0,_vault_js__WEBPACK_IMPORTED_MODULE_1__/* .memoryPlace */ .t)(namespace, key)),
        embedding && vault.encrypt(embedding, (0,_vault_js__WEBPACK_IMPORTED_MODULE_1__/* .embeddingPlace */ .rP)(namespace, key)),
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
