export const id = 3940;
export const ids = [3940];
export const modules = {

/***/ 23940:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EFFECT_VARIABLE: () => (/* binding */ EFFECT_VARIABLE),
/* harmony export */   noteProcess: () => (/* binding */ noteProcess),
/* harmony export */   stillRuns: () => (/* binding */ stillRuns),
/* harmony export */   variablesOf: () => (/* binding */ variablesOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76677);
/* harmony import */ var _store_process_stat_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73607);






/** A process has it from its first moment, so it can be found even if agentctl dies before noting its id. */
const EFFECT_VARIABLE = 'AGENTCTL_EFFECT_ID';
/** They stay while the run lasts, since the end of an effect may be saved some time after its process has ended. */
const notes = new Set();
process.once('exit', () => notes.forEach((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path, { force: true })));
function notePath(effectId) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), `agentctl-process-${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(effectId).slice(0, 32)}`);
}
/** The note tells a task's own process from a daemon that it leaves, and finds one that has cleared its variables. */
function noteProcess(effectId, pid) {
    if (process.platform === 'win32')
        return;
    const path = notePath(effectId);
    try {
        if (notes.has(path))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, `${pid} ${(0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(pid)?.startTicks ?? ''}`, { flag: 'wx', mode: 0o600 });
        notes.add(path);
    }
    catch {
        // Without a temporary folder, the variable still finds it.
    }
}
async function stillRuns(effectId) {
    // Node puts its children in a job, which Windows ends together with Node.
    if (process.platform === 'win32')
        return false;
    const [pid = '', startTicks] = textOf(notePath(effectId)).split(' ');
    const marker = `${EFFECT_VARIABLE}=${effectId}`;
    if (process.platform !== 'linux')
        return (await leadersWith(marker)).some((found) => !pid || found === pid);
    if (pid)
        return (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_5__/* .isRunning */ .W_)({ pid: Number(pid), startTicks });
    // A task's process leads a session of its own. What it starts in the background does not.
    return (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_5__/* .allProcesses */ .X9)().some((found) => found.pid === found.session && variablesOf(found.pid).includes(marker));
}
/** What Linux says that a process was started with, each as `NAME=value`. */
function variablesOf(pid) {
    return textOf(`/proc/${pid}/environ`).split('\0');
}
function textOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, 'latin1');
    }
    catch {
        // It is gone, or belongs to someone else.
        return '';
    }
}
/** The ids of the processes that lead a group, and have `marker` in their environment. */
function leadersWith(marker) {
    const args = [
        '-xww',
        process.platform === 'darwin' ? '-E' : '-e',
        '-o',
        'pid=',
        '-o',
        'pgid=',
        '-o',
        'command=',
    ];
    return new Promise((resolve) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('/bin/ps', args, { maxBuffer: 2 ** 28 }, (_error, stdout) => {
            const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/));
            resolve(rows.flatMap(([pid = '', group, ...words]) => (pid === group && words.includes(marker) ? pid : [])));
        });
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
