export const id = 6067;
export const ids = [6067,8448,4599];
export const modules = {

/***/ 64599:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   answers: () => (/* binding */ answers),
/* harmony export */   ask: () => (/* binding */ ask)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);




const PATIENCE_MS = 30_000;
/** Asks a started mock on this machine, so no proxy or network policy applies. */
async function ask({ port, path }, question) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const sent = (0,node_http__WEBPACK_IMPORTED_MODULE_1__.request)({ host: '127.0.0.1', port, path, method: 'POST', agent: false, signal });
    const [response] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(sent.end((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(question)), 'response'));
    const answer = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(response);
    if (response.headers['x-mock'] !== path)
        throw new Error('another program answers in its place');
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(answer);
}
function answers(control) {
    return ask(control, null).then(() => true, () => false);
}


/***/ }),

/***/ 6067:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   finderOf: () => (/* binding */ finderOf),
/* harmony export */   openControl: () => (/* binding */ openControl)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60775);
/* harmony import */ var _control_client_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64599);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34640);
// A started mock keeps its calls in memory, and searches them for `mock assert`. So no secret is ever in a file.









/** Only someone who can read the record knows the path. */
async function openControl(mock, secrets) {
    const path = `/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    const answerTo = async (question) => {
        try {
            const search = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(question);
            return search && { found: await mock.find(search) };
        }
        catch (error) {
            const { type, message, details } = _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_6__/* .OperationError */ .OK.from(error);
            return { type, message, detail: details.detail ?? {} };
        }
    };
    const server = (0,node_http__WEBPACK_IMPORTED_MODULE_2__.createServer)((request, response) => {
        if (request.url !== path)
            return void response.writeHead(404).end();
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.text)(request)
            .then(answerTo)
            .then((answer) => response.setHeader('x-mock', path).end((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringifyJson */ .sd)(secrets.redact(answer))))
            .catch(() => response.destroy());
    });
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(server.listen(0, '127.0.0.1'), 'listening');
    return { port: server.address().port, path };
}
async function finderOf(args, context) {
    const record = await (0,_records_js__WEBPACK_IMPORTED_MODULE_8__/* .selectRecord */ .GQ)(args, context);
    if (!record?.isLive)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_6__/* .configError */ .Fj)('no mock is running', { hint: 'Start one with "agctl mock start".' });
    return async (search) => {
        const answer = (await (0,_control_client_js__WEBPACK_IMPORTED_MODULE_7__.ask)(record.control, search).catch((error) => {
            throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_6__/* .OperationError */ .OK('ConnectionError', `the mock on ${record.listen} does not answer: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }));
        if ('found' in answer)
            return answer.found;
        throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_6__/* .OperationError */ .OK(answer.type, answer.message, { detail: answer.detail });
    };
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
