export const id = 9393;
export const ids = [9393];
export const modules = {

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

/***/ 79393:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FolderStore: () => (/* binding */ FolderStore)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./src/checkpoint/stores/lease.ts + 1 modules
var lease = __webpack_require__(48234);
;// CONCATENATED MODULE: ./src/checkpoint/stores/folder-pulse.ts






/** It counts in the file until its input ends. Closing the file is what makes NFS show a write to other hosts. */
const COUNTER = `
  let count = 0
  const write = () => require('node:fs').writeFile(process.argv[1], String(++count), { flag: 'r+' }, () => {})
  setInterval(write, ${lease/* RENEWAL_MS */.a})
  process.stdin.on('close', () => process.exit()).resume()`;
/** A number in a file, which keeps rising. */
function folderPulse(pathOf) {
    return {
        start: (name) => Promise.resolve(pathOf(name)).then(startCounting),
        watch(name) {
            const read = () => (0,disk/* unlessMissing */.F2)(() => (0,external_node_fs_.readFileSync)(pathOf(name), 'utf8'));
            let first;
            return async () => (await (first ??= Promise.resolve().then(read))) !== read();
        },
    };
}
/** The counter is a process in a group of its own, so that it goes on while this one is stopped or busy. */
function startCounting(path) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path));
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) !== 'EEXIST')
            throw error;
    }
    (0,external_node_fs_.writeFileSync)(path, '0', { mode: 0o600 });
    const start = () => {
        const child = (0,external_node_child_process_.spawn)(process.execPath, ['--eval', COUNTER, path], {
            ...{ detached: true, windowsHide: true, env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH } },
            stdio: ['pipe', 'ignore', 'ignore'],
        });
        // One that could not start has an exit code, and is replaced like one that was killed.
        child.on('error', () => undefined).unref();
        return child;
    };
    let counter = start();
    const supervision = setInterval(() => {
        if (counter.exitCode !== null || counter.signalCode !== null)
            counter = start();
    }, lease/* RENEWAL_MS */.a).unref();
    return () => Promise.resolve().then(() => {
        clearInterval(supervision);
        counter.kill('SIGKILL');
        (0,external_node_fs_.rmSync)(path, { force: true });
    });
}

;// CONCATENATED MODULE: ./src/checkpoint/stores/folder.ts







/** One file for each entry, in one subfolder for each state. */
class FolderStore {
    folder;
    leaseSeconds;
    name;
    lossless = true;
    remedy = 'Make the folder writable, with room to spare, and mount it on every runner.';
    constructor(folder, leaseSeconds) {
        this.folder = folder;
        this.leaseSeconds = leaseSeconds;
        this.name = `the folder ${folder}`;
    }
    get(key) {
        return Promise.resolve((0,external_node_path_.join)(this.folderOf(key), key)).then((path) => (0,disk/* unlessMissing */.F2)(() => ({ key, bytes: (0,external_node_fs_.readFileSync)(path) })));
    }
    newest(prefix) {
        return Promise.resolve(prefix).then((wanted) => this.read(wanted));
    }
    create(entry) {
        return Promise.resolve(entry).then((wanted) => this.write(wanted));
    }
    discard(firstKey, lastKey) {
        return Promise.resolve(this.folderOf(firstKey)).then((folder) => {
            for (const key of (0,disk/* namesIn */.wX)(folder))
                if (key >= firstKey && key <= lastKey)
                    (0,external_node_fs_.truncateSync)((0,external_node_path_.join)(folder, key));
        });
    }
    hold(stateId, options) {
        const pulse = folderPulse((name) => (0,external_node_path_.join)(this.folderOf(name), `.${name}`));
        return (0,lease/* takeLease */._)(this, pulse, stateId, options, this.leaseSeconds);
    }
    read(prefix) {
        const folder = this.folderOf(prefix);
        const lastKey = () => (0,disk/* namesIn */.wX)(folder)
            .filter((name) => name.startsWith(prefix))
            .sort()
            .at(-1);
        for (let key = lastKey(); key !== undefined;) {
            const bytes = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, key));
            // A writer may have replaced and discarded it just now.
            const next = lastKey();
            if (next === key)
                return { key, bytes };
            key = next;
        }
        return undefined;
    }
    /** A link appears whole or not at all, and never replaces a file, on NFS too. */
    write({ key, bytes }) {
        const folder = this.folderOf(key);
        const path = (0,external_node_path_.join)(folder, key);
        const stagingPath = (0,external_node_path_.join)(folder, `.${(0,external_node_crypto_.randomUUID)()}.tmp`);
        const isNewFolder = !(0,external_node_fs_.existsSync)(folder);
        if (isNewFolder)
            (0,external_node_fs_.mkdirSync)(folder);
        try {
            (0,disk/* withFile */.D4)(stagingPath, 'wx', (descriptor) => {
                (0,external_node_fs_.writeFileSync)(descriptor, bytes);
                (0,external_node_fs_.fsyncSync)(descriptor);
            });
            (0,external_node_fs_.linkSync)(stagingPath, path);
        }
        catch (error) {
            if ((0,errors/* codeOf */.$N)(error) !== 'EEXIST')
                throw error;
            if (!(0,external_node_fs_.readFileSync)(path).equals(bytes))
                return 'taken';
        }
        finally {
            (0,external_node_fs_.rmSync)(stagingPath, { force: true });
        }
        (0,disk/* syncFolder */.Yw)(folder);
        if (isNewFolder)
            (0,disk/* syncFolder */.Yw)(this.folder);
        return 'created';
    }
    folderOf(keyOrPrefix) {
        return (0,external_node_path_.join)(this.folder, keyOrPrefix.split('-').slice(0, -1).slice(0, 2).join('-'));
    }
}


/***/ }),

/***/ 48234:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ RENEWAL_MS),
  _: () => (/* binding */ takeLease)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/poll.ts
var poll = __webpack_require__(77624);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/store/lock-holder.ts
var lock_holder = __webpack_require__(46553);
// EXTERNAL MODULE: ./src/store/process-stat.ts
var process_stat = __webpack_require__(73607);
;// CONCATENATED MODULE: ./src/store/lock-process.ts




function markOfThisProcess() {
    return { place: thisPlace(), pid: process.pid, startTicks: (0,process_stat/* statOf */._N)(process.pid)?.startTicks };
}
function fateOf({ place, pid, startTicks }) {
    if (place !== thisPlace())
        return 'unknown';
    if (!(0,lock_holder/* processExists */._Z)(pid))
        return 'dead';
    if (!(0,process_stat/* statOf */._N)(pid) || startTicks === undefined)
        return 'unknown';
    return (0,process_stat/* isRunning */.W_)({ pid, startTicks }) ? 'alive' : 'dead';
}
/** Machines that were cloned from one image can share all of this but their addresses. */
function thisPlace() {
    return (0,digest/* sha256 */.sc)([lock_holder/* host */.Hc, lock_holder/* boot */.zj, ...ownAddresses().sort()].join(' ')).slice(0, 16);
}
function ownAddresses() {
    try {
        return Object.values((0,external_node_os_.networkInterfaces)()).flatMap((list = []) => list.filter(({ family }) => family === 'IPv4').map(({ address }) => address));
    }
    catch {
        // Some sandboxes refuse the question.
        return [];
    }
}

// EXTERNAL MODULE: ./src/checkpoint/entry-series.ts
var entry_series = __webpack_require__(92934);
;// CONCATENATED MODULE: ./src/checkpoint/stores/lease.ts






// A state's holder is named in the newest of a series of entries, and empties it to release it. Only one process
// can add the next number, and that entry is also how the holder before it learns that it has lost the state.
/** Silence for this long is death. The one who waits counts it, so the clocks of two hosts need not agree. */
const LEASE_SECONDS = 20;
const RENEWAL_MS = 1000;
/** `StateStore.hold`, for a store that loses nothing. */
async function takeLease(store, pulse, stateId, { attempt, signal }, leaseSeconds = LEASE_SECONDS) {
    const series = new entry_series/* EntrySeries */.Me(store, `agentctl-${stateId}-hold-`, {
        reading: 'read the state from',
        saving: 'hold the state in',
    });
    const pulseNameOf = ({ token }) => series.prefix + token;
    async function isAlive(holder) {
        if (attempt !== undefined && holder.attempt !== undefined && holder.attempt < attempt)
            return false;
        const hasPulse = pulse.watch(pulseNameOf(holder));
        const look = async () => {
            const fate = fateOf(holder);
            // A machine restored from a snapshot can pass for this one, so a pulse outweighs a missing process.
            if (fate === 'alive' || (await hasPulse().catch(fault)))
                return 'alive';
            if (fate === 'dead')
                return fate;
            return (await series.at(number))?.bytes.length ? 'unknown' : 'released';
        };
        const { result } = await (0,poll/* poll */.w)(look, (fate) => fate !== 'unknown', { withinSeconds: leaseSeconds, signal });
        return result === 'alive';
    }
    function fault(cause) {
        const message = `cannot hold the state in ${store.name}: ${(0,errors/* messageOf */.bD)(cause)}`;
        throw new errors/* AgentctlError */.Fj('storage', message, { cause, hint: store.remedy });
    }
    const newest = await series.newest();
    const number = series.numberOf(newest);
    const holder = holderIn(newest);
    if (holder && (await isAlive(holder)))
        return { heldBy: `process ${holder.pid} on ${holder.host}, since ${holder.since}` };
    const own = {
        ...markOfThisProcess(),
        ...{ token: (0,external_node_crypto_.randomBytes)(12).toString('hex'), host: (0,external_node_os_.hostname)(), since: new Date().toISOString(), attempt },
    };
    const stopPulse = await pulse.start(pulseNameOf(own)).catch(fault);
    let isTaken = false;
    try {
        isTaken = await series.save(number + 1, Buffer.from(JSON.stringify(own)));
    }
    finally {
        if (!isTaken)
            await stopPulse();
    }
    if (!isTaken)
        return { heldBy: 'one that has just started' };
    return {
        isHeld: async () => !(await series.at(number + 2)),
        release: () => series.discard(number + 1, number + 1).finally(stopPulse),
    };
}
/** An entry that cannot be read names nobody. Whoever wrote it loses the state, and starts nothing more. */
function holderIn(entry) {
    try {
        const holder = JSON.parse(Buffer.from(entry?.bytes ?? []).toString());
        return /^[\da-f]{24}$/.test(holder.token) && holder.pid > 0 ? holder : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 73607:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   X9: () => (/* binding */ allProcesses),
/* harmony export */   _N: () => (/* binding */ statOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** What Linux says of a process, from fields 3 to 6 and 22 of proc_pid_stat(5). */
function statOf(pid) {
    try {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/stat`, 'latin1');
        // The program's name comes before them, and may hold spaces and brackets.
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        const [state, parent, group, session] = fields;
        const ids = { pid, parent: Number(parent), group: Number(group), session: Number(session) };
        return { ...ids, hasEnded: state === 'Z', startTicks: fields[19] };
    }
    catch {
        // It has ended, belongs to someone else, or this is not Linux.
        return undefined;
    }
}
/** Empty on other systems than Linux. */
function allProcesses() {
    const pids = process.platform === 'linux' ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)('/proc').map(Number).filter(Number.isInteger) : [];
    return pids.flatMap((pid) => statOf(pid) ?? []);
}
/** Whether the process that had this id and start time still runs. Only Linux can tell. */
function isRunning({ pid, startTicks }) {
    const stat = statOf(pid);
    return stat !== undefined && !stat.hasEnded && stat.startTicks === startTicks;
}


/***/ })

};
