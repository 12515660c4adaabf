export const id = 1730;
export const ids = [1730];
export const modules = {

/***/ 71730:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runChild: () => (/* binding */ runChild),
  withDetails: () => (/* binding */ withDetails)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(80546);
var cross_spawn_default = /*#__PURE__*/__webpack_require__.n(cross_spawn);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/capabilities/process/pipes.ts
// Node's own pipes are sockets, which Linux cannot open by name: `echo x > /dev/stderr` fails on them.




/** Making them takes a process, so one serves several tasks. */
const MADE_AT_ONCE = 16;
const spare = [];
/** A real pipe, whose ends the caller must close. `undefined` where Node's own has to do. */
function takePipe() {
    if (process.platform !== 'linux')
        return undefined;
    try {
        if (spare.length === 0)
            makePipes();
    }
    catch {
        // Without `mkfifo` or a temporary folder, a process still runs, and only lacks those names.
    }
    return spare.pop();
}
function makePipes() {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'agentctl-pipes-'));
    try {
        const paths = Array.from({ length: MADE_AT_ONCE }, (_, i) => (0,external_node_path_.join)(folder, String(i)));
        const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? '/sbin'}` };
        (0,external_node_child_process_.execFileSync)('mkfifo', ['-m', '600', ...paths], { env, stdio: 'ignore' });
        for (const path of paths) {
            // Either end would otherwise wait for the other.
            const readFd = (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
            spare.push({ readFd, writeFd: (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_WRONLY) });
        }
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: ./src/capabilities/process/tree.ts
var tree = __webpack_require__(93534);
;// CONCATENATED MODULE: ./src/capabilities/process/child.ts








/** How long output may still arrive after the exit, when a background process holds the pipes open. */
const DRAIN_MS = 250;
const running = new Set();
process.once('exit', () => running.forEach(tree/* killTree */.T));
/**
 * Runs a program without a shell, and returns its exit code. Any other end is a `TaskError` whose outcome
 * tells whether it had started. It is thrown only once the whole process tree has been ended.
 */
async function runChild(launch, supervision) {
    if (supervision.signal?.aborted)
        throw withDetails(supervision.signal.reason, { outcome: 'not_applied' });
    const started = await start(launch);
    const { pid } = started;
    running.add(pid);
    try {
        supervision.onStart?.(pid);
        return await supervise(started, launch, supervision);
    }
    catch (error) {
        await (0,tree/* endTree */.S)(pid);
        throw withDetails(error, { outcome: 'uncertain', ...failure/* TaskError */.I.from(error).details });
    }
    finally {
        running.delete(pid);
        release(started);
    }
}
function withDetails(error, details) {
    const fault = failure/* TaskError */.I.from(error);
    return new failure/* TaskError */.I(fault.kind, fault.message, { ...fault.details, ...details });
}
async function start(launch) {
    const { program, args, cwd, env, stdin } = launch;
    const pipes = [takePipe(), takePipe()];
    try {
        // The system reports a missing folder just like a missing program.
        if (!(0,external_node_fs_.statSync)(cwd, { throwIfNoEntry: false })?.isDirectory())
            throw new Error(`there is no folder ${cwd}`);
        // Node's own message would quote the value, which may be a secret.
        if ([...args, ...Object.values(env)].some((text) => text?.includes('\0'))) {
            throw new Error('an argument or a variable holds a NUL character');
        }
        const child = cross_spawn_default()(program, args, {
            cwd,
            env,
            stdio: [
                launch.inheritsStdin ? 'inherit' : stdin === undefined ? 'ignore' : 'pipe',
                ...pipes.map((pipe) => pipe?.writeFd ?? 'pipe'),
            ],
            detached: process.platform !== 'win32',
            windowsHide: true,
        });
        if (child.pid === undefined)
            throw (await (0,external_node_events_.once)(child, 'error'))[0];
        // A program may exit without reading its input. Its exit code and output tell how it went.
        child.stdin?.on('error', () => undefined).end(stdin);
        const [stdout, stderr] = pipes.map((pipe) => pipe && new external_node_net_.Socket({ fd: pipe.readFd, writable: false }));
        return {
            child,
            pid: child.pid,
            streams: { stdout: stdout ?? child.stdout, stderr: stderr ?? child.stderr },
        };
    }
    catch (error) {
        for (const pipe of pipes)
            if (pipe)
                (0,external_node_fs_.closeSync)(pipe.readFd);
        throw startFailure(program, error);
    }
    finally {
        for (const pipe of pipes)
            if (pipe)
                (0,external_node_fs_.closeSync)(pipe.writeFd);
    }
}
const startReasons = {
    ENOENT: 'the program, or the interpreter on its first line, was not found',
    EACCES: 'it is not executable',
    E2BIG: 'its arguments and variables are too long',
};
function startFailure(program, cause) {
    const message = `${program} could not start: ${startReasons[(0,errors/* codeOf */.$N)(cause) ?? ''] ?? (0,errors/* messageOf */.bD)(cause)}`;
    return new failure/* TaskError */.I('error', message, { outcome: 'not_applied', transient: true, cause });
}
function supervise(started, { program }, supervision) {
    const { signal, timeoutSeconds } = supervision;
    const { child, streams } = started;
    const pipes = Object.values(streams).filter((pipe) => pipe !== null);
    const closed = Promise.all(pipes.map((pipe) => new Promise((resolve) => pipe.once('close', resolve))));
    const resume = () => pipes.forEach((pipe) => pipe.resume());
    let hasExited = false;
    let timer;
    let onAbort;
    return new Promise((resolve, reject) => {
        const stop = (reason) => {
            release(started);
            reject(failure/* TaskError */.I.from(reason));
        };
        onAbort = () => stop(signal?.reason);
        signal?.addEventListener('abort', onAbort);
        if (signal?.aborted)
            onAbort();
        if (timeoutSeconds !== undefined) {
            const expire = () => stop(new failure/* TaskError */.I('timeout', `${program} timed out after ${timeoutSeconds} s`));
            timer = setTimeout(expire, timeoutSeconds * 1000);
        }
        for (const stream of ['stdout', 'stderr']) {
            streams[stream]?.on('error', stop).on('data', (chunk) => {
                try {
                    supervision.onOutput(chunk, stream);
                    // What a process has left in its pipes must be read before `DRAIN_MS` is over.
                    const backlog = hasExited ? undefined : supervision.backlog?.();
                    if (!backlog)
                        return;
                    // Both wait, so that an `add-mask` on one is not overtaken by its secret on the other.
                    for (const pipe of pipes)
                        pipe.pause();
                    backlog.then(resume, stop);
                }
                catch (error) {
                    stop(error);
                }
            });
        }
        // On Windows a missing program shows only now.
        child.on('error', (error) => stop(startFailure(program, error)));
        child.once('exit', (exitCode, endedBy) => {
            hasExited = true;
            resume();
            clearTimeout(timer);
            signal?.removeEventListener('abort', onAbort);
            const finish = () => {
                if (exitCode === null)
                    stop(new failure/* TaskError */.I('error', `${program} was ended by ${String(endedBy)}`));
                else
                    resolve(exitCode);
            };
            void closed.then(finish);
            // Timers come before reads in the event loop, so on a busy machine the pipes get one more turn.
            timer = setTimeout(() => setImmediate(finish), DRAIN_MS).unref();
        });
    }).finally(() => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', onAbort);
    });
}
/** Further output is read and dropped: closing the pipes would kill a server that was left in the background. */
function release({ child, streams }) {
    child.stdin?.destroy();
    for (const pipe of Object.values(streams)) {
        pipe?.removeAllListeners('data').resume();
        if (pipe instanceof external_node_net_.Socket && !pipe.destroyed)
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
