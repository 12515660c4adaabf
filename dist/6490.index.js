export const id = 6490;
export const ids = [6490];
export const modules = {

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

/***/ 16490:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   startMock: () => (/* binding */ startMock)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60775);
/* harmony import */ var _matching_generators_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14753);
/* harmony import */ var _store_process_stat_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73607);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(34640);











const START_SECONDS = 30;
/** Tells the same command line, run again in the background, that it is the mock itself. */
const LOG_VARIABLE = 'AGENTCTL_MOCK_LOG';
async function startMock(args, context) {
    const ownLog = context.env[LOG_VARIABLE];
    if (ownLog !== undefined && process.send)
        return serveInBackground(args, ownLog, context);
    const folder = (0,_records_js__WEBPACK_IMPORTED_MODULE_10__/* .stateFolder */ .yp)(args, context);
    const logPath = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, `mock-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(4).toString('hex')}.log`);
    const log = openLog(logPath);
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
        env: { ...context.env, [LOG_VARIABLE]: logPath },
        stdio: ['ignore', log, log, 'ipc'],
        detached: true,
    });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.closeSync)(log);
    const signal = AbortSignal.any([context.signal, AbortSignal.timeout(START_SECONDS * 1000)]);
    const record = await Promise.race([
        (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'message', { signal }).then(([message]) => message),
        (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'close').then(() => undefined),
    ]).catch(() => {
        child.kill('SIGKILL');
        context.signal.throwIfAborted();
        const detail = { pid: child.pid ?? null, log_path: logPath };
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_7__/* .configError */ .Fj)(`the mock has not started after ${START_SECONDS} s`, { detail });
    });
    if (!record)
        throw failureIn(logPath);
    const { pid, listen, stubs, startedAtMs } = record;
    return {
        pid,
        listen,
        log_path: logPath,
        stubs,
        reactors: [],
        started_at: (0,_matching_generators_js__WEBPACK_IMPORTED_MODULE_8__/* .wholeSecondTimestamp */ .Ed)(startedAtMs),
    };
}
function openLog(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(path), { recursive: true });
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.openSync)(path, 'ax', 0o600);
    }
    catch (error) {
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_7__/* .configError */ .Fj)(`the mock's log cannot be written: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`, { detail: { path } });
    }
}
function failureIn(logPath) {
    const { error } = (0,_records_js__WEBPACK_IMPORTED_MODULE_10__/* .linesOf */ .Dx)(logPath).at(-1) ?? {};
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isJsonObject */ .OW)(error))
        return (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_7__/* .configError */ .Fj)(`the mock ended as it started: see ${logPath}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.rmSync)(logPath);
    const { message, detail } = error;
    return (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_7__/* .configError */ .Fj)(message, { detail });
}
async function serveInBackground(args, logPath, context) {
    const [{ runMock }, { openControl }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(645), __webpack_require__.e(4278), __webpack_require__.e(9863)]).then(__webpack_require__.bind(__webpack_require__, 70887)), __webpack_require__.e(/* import() */ 8448).then(__webpack_require__.bind(__webpack_require__, 6067))]);
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(logPath);
    const listen = args.httpListen ?? (await context.config()).mocks?.http?.listen ?? '';
    if (/:0+$/.test(listen))
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_7__/* .configError */ .Fj)('"mock start" needs a fixed port, and 0 is none', { detail: { listen } });
    const running = (await (0,_records_js__WEBPACK_IMPORTED_MODULE_10__/* .recordsIn */ .Q0)(folder)).find((record) => record.isLive && record.listen === listen);
    if (running) {
        const { pid } = running;
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_7__/* .configError */ .Fj)(`a mock is already running on ${listen}, as process ${pid}`, {
            detail: { pid, listen },
        });
    }
    return runMock(args, context, async (server, started) => {
        const { pid } = process;
        const control = await openControl(server, context.secrets);
        const own = { pid, startTicks: (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_9__/* .statOf */ ._N)(pid)?.startTicks, startedAtMs: Date.now() };
        // Whoever started it may be gone by now, and `mock stop` still finds the record.
        process.send?.((0,_records_js__WEBPACK_IMPORTED_MODULE_10__/* .writeRecord */ .rh)(folder, { ...own, ...started, logPath, control }), () => undefined);
    });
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
