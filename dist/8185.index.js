export const id = 8185;
export const ids = [8185,3940];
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

/***/ 93534:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ endTree),
/* harmony export */   T: () => (/* binding */ killTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77624);
/* harmony import */ var _store_process_stat_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73607);




const GRACE_SECONDS = 2;
/** Asks a process that leads its own session, and all that it started, to end. Then it kills them. */
async function endTree(pid) {
    if (process.platform === 'win32') {
        // It fails only when the process has already gone.
        return new Promise((resolve) => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('taskkill', ['/pid', String(pid), '/T', '/F'], () => resolve()));
    }
    let groups = signalGroups(groupsOf(pid), 'SIGTERM');
    await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__/* .poll */ .w)(() => Promise.resolve((groups = signalGroups(groups, 0))), (alive) => alive.length === 0, { withinSeconds: GRACE_SECONDS });
    if (groups.length > 0)
        signalGroups([...groups, ...groupsOf(pid)], 'SIGKILL');
}
/** For when this process is exiting and cannot wait. Windows ends the children by itself. */
function killTree(pid) {
    if (process.platform !== 'win32')
        signalGroups(groupsOf(pid), 'SIGKILL');
}
/** Returns the groups that the signal reached. */
function signalGroups(groups, signal) {
    return groups.filter((group) => {
        try {
            return process.kill(-group, signal);
        }
        catch (error) {
            if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ESRCH' || (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'EPERM')
                return false;
            throw error;
        }
    });
}
/** Programs such as `timeout` and `setsid` leave the group that they were started in. */
function groupsOf(leader) {
    const processes = (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_3__/* .allProcesses */ .X9)();
    const family = new Set(processes.filter(({ session }) => session === leader));
    // A set's iteration also visits what is added during it.
    for (const member of family) {
        for (const other of processes)
            if (other.parent === member.pid)
                family.add(other);
    }
    return [...new Set([leader, ...[...family].map(({ group }) => group)])];
}


/***/ }),

/***/ 34340:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qc: () => (/* binding */ endMarked),
/* harmony export */   U7: () => (/* binding */ markOfService),
/* harmony export */   b3: () => (/* binding */ SERVICE_VARIABLE),
/* harmony export */   w: () => (/* binding */ watchOver),
/* harmony export */   wR: () => (/* binding */ markOfOwner)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _store_process_stat_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73607);
/* harmony import */ var _process_survivor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23940);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93534);
// How a service is ended when its own process is not enough to go by, or agentctl has been killed.




/** All that a service starts inherits it, so it finds a daemon that has left its parent and its session. */
const SERVICE_VARIABLE = 'AGENTCTL_SERVICE';
/** What the marks of all services that this agentctl started begin with. */
function markOfOwner({ pid, startTicks = '' }) {
    return `${pid}-${startTicks}/`;
}
function markOfService(port) {
    return `${markOfOwner((0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)(process.pid) ?? process)}${port}/`;
}
/** Ends every process whose mark begins so, with all that it started. Only Linux shows them. */
async function endMarked(mark) {
    const marked = (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_1__/* .allProcesses */ .X9)().filter(({ pid }) => (0,_process_survivor_js__WEBPACK_IMPORTED_MODULE_2__.variablesOf)(pid).some((variable) => variable.startsWith(`${SERVICE_VARIABLE}=${mark}`)));
    await Promise.all([...new Set(marked.map(({ session }) => session))].map(_process_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .endTree */ .S));
}
/** Its input ends without a line only if this process is gone. */
const watchScript = 'read -r line || { kill -s TERM -- "-$1" && sleep 2 && kill -s KILL -- "-$1"; }';
/** Leaves a shell behind that ends the process group if agentctl is killed. Call the result once it has ended. */
function watchOver(leader) {
    // Windows ends the children together with Node.
    if (process.platform === 'win32')
        return () => undefined;
    const watch = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', watchScript, 'agentctl-watch', String(leader)], {
        env: { PATH: process.env.PATH },
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: true,
    });
    // Without a shell the service still runs, and every other end stops it.
    for (const emitter of [watch, watch.stdin])
        emitter.on('error', () => undefined);
    watch.unref();
    return () => void watch.stdin.end('\n');
}


/***/ }),

/***/ 25494:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ YIELD_SIGNAL),
/* harmony export */   w: () => (/* binding */ announceMainProcess)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _store_process_stat_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73607);




/** From the post step: stop, and leave the reports to me. Until it has a listener, it ends the process. */
const YIELD_SIGNAL = 'SIGUSR2';
/** A cancel can come at any time, so this does not wait for `@actions/core` to load. */
function announceMainProcess({ GITHUB_STATE, RUNNER_TEMP = '' }) {
    const handoverFile = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(RUNNER_TEMP, `agentctl-handover-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.json`);
    const main = { pid: process.pid, startTicks: (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(process.pid)?.startTicks, handoverFile };
    if (GITHUB_STATE)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(GITHUB_STATE, `unfinished<<END\n${JSON.stringify(main)}\nEND\n`);
    return main;
}


/***/ }),

/***/ 48185:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   stopMainStep: () => (/* binding */ stopMainStep)
/* harmony export */ });
/* harmony import */ var _capabilities_process_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93534);
/* harmony import */ var _capabilities_services_survivors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34340);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77624);
/* harmony import */ var _store_process_stat_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73607);
/* harmony import */ var _main_process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25494);






/** As long as the runner gives a step after SIGINT. */
const GRACE_SECONDS = 7.5;
/** Ends what is left of the main step, its services too. Returns whether its own process was alive. */
function stopMainStep(main) {
    return stopMainProcess(main).finally(() => (0,_capabilities_services_survivors_js__WEBPACK_IMPORTED_MODULE_1__/* .endMarked */ .Qc)((0,_capabilities_services_survivors_js__WEBPACK_IMPORTED_MODULE_1__/* .markOfOwner */ .wR)(main)));
}
/**
 * In a container job a cancel reaches only the `docker exec` client, and the main step lives on (docker/cli#2607).
 * This ends it and its tasks, and returns whether it was alive. A later process with its pid is left alone.
 */
async function stopMainProcess(main) {
    const ends = async () => {
        const look = () => Promise.resolve(!(0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_4__/* .isRunning */ .W_)(main));
        return (await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_3__/* .poll */ .w)(look, Boolean, { withinSeconds: GRACE_SECONDS })).result;
    };
    if (!(0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_4__/* .isRunning */ .W_)(main))
        return false;
    signal(main.pid, _main_process_js__WEBPACK_IMPORTED_MODULE_5__/* .YIELD_SIGNAL */ .P);
    if (await ends())
        return true;
    // Frozen, it can start nothing while its children are looked up.
    signal(main.pid, 'SIGSTOP');
    const children = (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_4__/* .allProcesses */ .X9)().filter(({ parent }) => parent === main.pid);
    signal(main.pid, 'SIGKILL');
    await Promise.all(children.map(({ pid }) => (0,_capabilities_process_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .endTree */ .S)(pid)));
    if (await ends())
        return true;
    throw new Error(`the step's process ${main.pid} could not be stopped`);
}
function signal(pid, name) {
    try {
        process.kill(pid, name);
    }
    catch (error) {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ESRCH')
            throw error;
    }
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
