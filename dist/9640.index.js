export const id = 9640;
export const ids = [9640];
export const modules = {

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

/***/ 68121:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F0: () => (/* binding */ Tally),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   ZS: () => (/* binding */ isMockEvent)
/* harmony export */ });
const counterOf = {
    'http.hit': 'http_hits',
    'http.unmatched': 'http_unmatched',
    'http.body_parse_skipped': 'http_body_parse_skipped',
    'http.error': 'http_errors',
    'capture.missing': 'captures_missing',
};
/** Scripts written for the Python agctl read these too. */
const unusedCounters = [
    'kafka_reactions',
    'kafka_skipped',
    'kafka_errors',
    'grpc_hits',
    'grpc_unmatched',
    'grpc_errors',
];
class Tally {
    counters = Object.fromEntries([...Object.values(counterOf), ...unusedCounters].map((name) => [name, 0]));
    add({ event }) {
        this.counters[counterOf[event]] = (this.counters[counterOf[event]] ?? 0) + 1;
    }
}
function isMockEvent(line) {
    return typeof line.event === 'string' && Object.hasOwn(counterOf, line.event);
}
function isFailure(event) {
    return event.event !== 'http.hit';
}
function describeFailure(failure) {
    const request = `${failure.method} ${failure.path}`;
    if (failure.event === 'http.unmatched') {
        const { nearest } = failure;
        const near = nearest && `; the nearest is ${nearest.stub} (${nearest.method} ${nearest.path}): ${nearest.differs}`;
        return `no stub matches ${request}${near ?? ''}`;
    }
    const reason = 'reason' in failure ? failure.reason : `the capture ${failure.name} found nothing at ${failure.from}`;
    return `${failure.stub === undefined ? 'the mocks' : `the stub ${failure.stub}`} could not answer ${request}: ${reason}`;
}


/***/ }),

/***/ 34640:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   GQ: () => (/* binding */ selectRecord),
/* harmony export */   Q0: () => (/* binding */ recordsIn),
/* harmony export */   rh: () => (/* binding */ writeRecord),
/* harmony export */   yp: () => (/* binding */ stateFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60775);
/* harmony import */ var _store_disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22512);
/* harmony import */ var _store_process_stat_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73607);
// What `mock start` leaves in the state folder. A record stays until `mock stop` has given its verdict.






function stateFolder({ stateDir = '.agctl' }, { workingDirectory }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, stateDir);
}
/** It replaces the record of an earlier mock on that address. */
function writeRecord(folder, record) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `mock-${record.listen.replace(/[^\w.]/g, '-')}.json`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${file}.new`, JSON.stringify(record), { mode: 0o600 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${file}.new`, file);
    return { ...record, file };
}
async function recordsIn(folder) {
    const names = ((0,_store_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) ?? []).filter((name) => /^mock-.*\.json$/.test(name));
    return Promise.all(names.sort().map(async (name) => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name);
        const fields = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonOrText */ .BG)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'));
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(fields) || !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(fields.control) || typeof fields.logPath !== 'string')
            throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`${file} is not the record of a mock: delete it`, { detail: { path: file } });
        const record = { ...fields, file };
        return { ...record, isLive: await isLive(record) };
    }));
}
async function isLive(record) {
    if (record.startTicks !== undefined)
        return (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_5__/* .isRunning */ .W_)(record);
    return (await __webpack_require__.e(/* import() */ 4599).then(__webpack_require__.bind(__webpack_require__, 64599))).answers(record.control);
}
/** The one that is named, or else the only one. One that has ended counts only while none is running. */
async function selectRecord({ listen, pid, ...args }, context) {
    const all = await recordsIn(stateFolder(args, context));
    if (listen !== undefined || pid !== undefined) {
        const found = all.find((record) => record.listen === listen || record.pid === pid);
        if (found)
            return found;
        const detail = listen === undefined ? { pid: pid ?? null } : { listen };
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`no mock was started ${listen === undefined ? `as process ${String(pid)}` : `on ${listen}`}`, { detail });
    }
    const candidates = all.some((record) => record.isLive) ? all.filter((record) => record.isLive) : all;
    if (candidates.length <= 1)
        return candidates[0];
    const addresses = candidates.map((record) => record.listen);
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`there are several mocks: choose one of ${addresses.join(', ')} with --listen`, {
        detail: { candidates: addresses },
    });
}
/** The lines of a mock's log that are JSON objects. */
function linesOf(logPath) {
    return ((0,_store_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(logPath, 'utf8')) ?? '')
        .split('\n')
        .map(_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonOrText */ .BG)
        .filter(_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW);
}


/***/ }),

/***/ 19640:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mockStatus: () => (/* binding */ mockStatus),
/* harmony export */   stopMock: () => (/* binding */ stopMock)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77624);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68121);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34640);






const DEFAULT_SECONDS = 10;
async function mockStatus(args, context) {
    const record = await (0,_records_js__WEBPACK_IMPORTED_MODULE_5__/* .selectRecord */ .GQ)(args, context);
    if (!record)
        return { running: false };
    const { events, failures } = seenBy(record);
    const tally = new _events_js__WEBPACK_IMPORTED_MODULE_4__/* .Tally */ .F0();
    for (const event of events)
        tally.add(event);
    return {
        running: record.isLive,
        pid: record.pid,
        listen: record.listen,
        ...(record.isLive && { uptime_ms: Date.now() - record.startedAtMs }),
        summary_so_far: tally.counters,
        failures_so_far: failures,
    };
}
async function stopMock(args, context) {
    const records = args.all
        ? await (0,_records_js__WEBPACK_IMPORTED_MODULE_5__/* .recordsIn */ .Q0)((0,_records_js__WEBPACK_IMPORTED_MODULE_5__/* .stateFolder */ .yp)(args, context))
        : [(await (0,_records_js__WEBPACK_IMPORTED_MODULE_5__/* .selectRecord */ .GQ)(args, context)) ?? []].flat();
    const ends = await Promise.all(records.map((record) => stop(record, args.timeout ?? DEFAULT_SECONDS)));
    const verdicts = ends.map(({ verdict }) => verdict);
    const result = args.all ? { stopped: verdicts } : (verdicts[0] ?? { stopped: false });
    const [first, ...more] = ends.flatMap(({ faults }) => faults);
    if (first === undefined)
        return result;
    throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .OperationError */ .OK('AssertionError', more.length > 0 ? `${first} (and ${more.length} more)` : first, {
        detail: result,
    });
}
async function stop(record, seconds) {
    let signal = null;
    for (const next of ['SIGTERM', 'SIGKILL']) {
        if (!(await (0,_records_js__WEBPACK_IMPORTED_MODULE_5__/* .isLive */ .DG)(record)))
            break;
        send(record.pid, (signal = next));
        await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__/* .poll */ .w)(() => (0,_records_js__WEBPACK_IMPORTED_MODULE_5__/* .isLive */ .DG)(record), (live) => !live, { withinSeconds: seconds });
    }
    const { summary, failures, isIntact } = seenBy(record);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(record.file, { force: true });
    const faults = failures.map(_events_js__WEBPACK_IMPORTED_MODULE_4__/* .describeFailure */ .Ic);
    if (!isIntact)
        faults.push(`the log of the mock on ${record.listen} is gone, and with it what the mock saw`);
    else if (!summary && signal === null)
        faults.push(`the mock on ${record.listen} had died: see ${record.logPath}`);
    const verdict = { stopped: true, pid: record.pid, signal, summary: summary ?? {}, failures };
    if (signal === 'SIGKILL')
        verdict.warning = `it had not ended ${seconds} s after SIGTERM, and was killed`;
    return { verdict, faults };
}
function send(pid, signal) {
    try {
        process.kill(pid, signal);
    }
    catch (error) {
        // It has just ended by itself.
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) !== 'ESRCH')
            throw error;
    }
}
function seenBy({ logPath }) {
    const lines = (0,_records_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(logPath);
    const events = lines.flatMap((line) => ((0,_events_js__WEBPACK_IMPORTED_MODULE_4__/* .isMockEvent */ .ZS)(line) ? [line] : []));
    return {
        events,
        failures: events.filter(_events_js__WEBPACK_IMPORTED_MODULE_4__/* .isFailure */ .N6),
        summary: lines.find(({ event }) => event === 'summary'),
        isIntact: lines.some(({ event }) => event === 'started'),
    };
}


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
