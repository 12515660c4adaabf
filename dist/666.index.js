export const id = 666;
export const ids = [666];
export const modules = {

/***/ 30666:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runChild: () => (/* binding */ runChild),
/* harmony export */   withDetails: () => (/* binding */ withDetails)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80546);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(cross_spawn__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79535);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93534);







/** How long output may still arrive after the exit, when a background process holds the pipes open. */
const DRAIN_MS = 250;
const running = new Set();
process.once('exit', () => running.forEach(_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .killTree */ .T));
/**
 * Runs a program without a shell, and returns its exit code. Any other end is a `TaskError` whose outcome
 * tells whether it had started. It is thrown only once the whole process tree has been ended.
 */
async function runChild(launch, supervision) {
    if (supervision.signal?.aborted)
        throw withDetails(supervision.signal.reason, { outcome: 'not_applied' });
    const { child, pid } = await start(launch);
    running.add(pid);
    try {
        supervision.onStart?.(pid);
        return await supervise(child, launch, supervision);
    }
    catch (error) {
        await (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .endTree */ .S)(pid);
        throw withDetails(error, { outcome: 'uncertain', ..._kernel_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskError */ .I.from(error).details });
    }
    finally {
        running.delete(pid);
        release(child);
    }
}
function withDetails(error, details) {
    const fault = _kernel_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskError */ .I.from(error);
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskError */ .I(fault.kind, fault.message, { ...fault.details, ...details });
}
async function start(launch) {
    const { program, args, cwd, env, stdin } = launch;
    try {
        // The system reports a missing folder just like a missing program.
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(cwd, { throwIfNoEntry: false })?.isDirectory())
            throw new Error(`there is no folder ${cwd}`);
        // Node's own message would quote the value, which may be a secret.
        if ([...args, ...Object.values(env)].some((text) => text?.includes('\0'))) {
            throw new Error('an argument or a variable holds a NUL character');
        }
        const child = cross_spawn__WEBPACK_IMPORTED_MODULE_3___default()(program, args, {
            cwd,
            env,
            stdio: [stdin === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
            detached: process.platform !== 'win32',
            windowsHide: true,
        });
        if (child.pid === undefined)
            throw (await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(child, 'error'))[0];
        // A program may exit without reading its input. Its exit code and output tell how it went.
        child.stdin?.on('error', () => undefined).end(stdin);
        return { child, pid: child.pid };
    }
    catch (error) {
        throw startFailure(program, error);
    }
}
const startReasons = {
    ENOENT: 'the program, or the interpreter on its first line, was not found',
    EACCES: 'it is not executable',
    E2BIG: 'its arguments and variables are too long',
};
function startFailure(program, cause) {
    const message = `${program} could not start: ${startReasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(cause) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}`;
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskError */ .I('error', message, { outcome: 'not_applied', transient: true, cause });
}
function supervise(child, { program }, supervision) {
    const { signal, timeoutSeconds } = supervision;
    let timer;
    let onAbort;
    return new Promise((resolve, reject) => {
        const stop = (reason) => {
            release(child);
            reject(_kernel_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskError */ .I.from(reason));
        };
        onAbort = () => stop(signal?.reason);
        signal?.addEventListener('abort', onAbort);
        if (signal?.aborted)
            onAbort();
        if (timeoutSeconds !== undefined) {
            const expire = () => stop(new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskError */ .I('timeout', `${program} timed out after ${timeoutSeconds} s`));
            timer = setTimeout(expire, timeoutSeconds * 1000);
        }
        for (const stream of ['stdout', 'stderr']) {
            child[stream]?.on('data', (chunk) => {
                try {
                    supervision.onOutput(chunk, stream);
                }
                catch (error) {
                    stop(error);
                }
            });
        }
        // On Windows a missing program shows only now.
        child.on('error', (error) => stop(startFailure(program, error)));
        child.once('exit', (exitCode, endedBy) => {
            clearTimeout(timer);
            signal?.removeEventListener('abort', onAbort);
            const finish = () => {
                if (exitCode === null)
                    stop(new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskError */ .I('error', `${program} was ended by ${String(endedBy)}`));
                else
                    resolve(exitCode);
            };
            child.once('close', finish);
            // Timers come before reads in the event loop, so on a busy machine the pipes get one more turn.
            timer = setTimeout(() => setImmediate(finish), DRAIN_MS).unref();
        });
    }).finally(() => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', onAbort);
    });
}
/** Further output is read and dropped: closing the pipes would kill a server that was left in the background. */
function release(child) {
    child.stdin?.destroy();
    for (const pipe of [child.stdout, child.stderr]) {
        pipe?.removeAllListeners('data').resume();
        if (pipe instanceof node_net__WEBPACK_IMPORTED_MODULE_2__.Socket && !pipe.destroyed)
            pipe.unref();
    }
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
