export const id = 6495;
export const ids = [6495,7638,1730];
export const modules = {

/***/ 76495:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openCommit: () => (/* binding */ openCommit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76677);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79535);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18140);
/* harmony import */ var _workflow_side_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81376);
/* harmony import */ var _process_child_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71730);
/* harmony import */ var _workspace_bare_git_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38439);









const LOCAL_SECONDS = 120;
/** The cache holds one commit in a bare repository. Nothing is checked out, so no hook or filter can run. */
async function openCommit({ git: url, rev }, supply) {
    const repository = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(supply.cacheFolder, `git-${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(url).slice(0, 16)}-${rev}`);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(repository))
        await fetchCommit(url, rev, repository, supply);
    return {
        read: (path, maxMebibytes) => git(['cat-file', 'blob', `${rev}:${path}`], repository, supply, { maxMebibytes }),
    };
}
async function fetchCommit(url, rev, repository, supply) {
    supply.createCacheFolder();
    const draft = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(`${repository}.`);
    const fetchFrom = (address, options) => git(['fetch', '--quiet', '--no-tags', '--depth=1', '--', address, `${rev}:refs/pack`], draft, supply, options);
    try {
        await git(['init', '--quiet', '--bare', '--template='], draft, supply);
        const address = new URL(url, (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(supply.folder, '/')));
        if (address.protocol === 'file:') {
            await fetchFrom(containedUrl(address, supply.folder), {});
        }
        else {
            await supply.online(async (connector, signal) => fetchFrom(address.href, { signal, settings: await (0,_workspace_bare_git_js__WEBPACK_IMPORTED_MODULE_8__/* .httpsSettings */ .T)(address, connector, draft) }));
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, repository);
    }
    catch (error) {
        // Another process may have fetched the same commit meanwhile.
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(repository))
            throw error;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { recursive: true, force: true });
    }
}
function containedUrl(address, folder) {
    try {
        const path = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(address);
        (0,_workflow_side_files_js__WEBPACK_IMPORTED_MODULE_6__/* .refuseEscape */ .S)(path, path, folder, "the workflow's folder");
        return (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)).href;
    }
    catch (cause) {
        throw new Error((0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadableMessage */ .Pr)(address.href, cause), { cause });
    }
}
/** Runs git on `repository`, and returns its output. */
async function git(args, repository, { env }, options = {}) {
    const { signal, maxMebibytes = 1 } = options;
    const output = { stdout: [], stderr: [] };
    let sizeBytes = 0;
    const onOutput = (chunk, stream) => {
        (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .assertSize */ .Sl)({ size: (sizeBytes += chunk.length) }, maxMebibytes);
        output[stream].push(chunk);
    };
    const launch = (0,_workspace_bare_git_js__WEBPACK_IMPORTED_MODULE_8__/* .bareGit */ .F)(args, repository, env, { settings: options.settings, protocols: 'file:https' });
    if ((await (0,_process_child_js__WEBPACK_IMPORTED_MODULE_7__.runChild)(launch, { signal, timeoutSeconds: LOCAL_SECONDS, onOutput })) === 0)
        return Buffer.concat(output.stdout);
    const reason = Buffer.concat(output.stderr).toString().trim().split('\n')[0];
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .TaskError */ .I(signal ? 'provider' : 'error', `git ${String(args[0])} failed: ${String(reason)}`);
}


/***/ }),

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

/***/ 35476:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findOnPath: () => (/* binding */ findOnPath),
/* harmony export */   locateProgram: () => (/* binding */ locateProgram)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26848);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_1__);


function findOnPath(name, env) {
    return which__WEBPACK_IMPORTED_MODULE_1___default().sync(name, { path: env.PATH, nothrow: true }) ?? undefined;
}
/** A process that gets no `PATH` of its own is still looked for on ours. */
function locateProgram(command, env) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(command) === command ? (findOnPath(command, env) ?? command) : command;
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

/***/ 38439:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ bareGit),
/* harmony export */   T: () => (/* binding */ httpsSettings)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79535);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26447);
/* harmony import */ var _net_tls_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77638);
/* harmony import */ var _process_program_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35476);








/** git on a bare repository, with none of the user's configuration or credentials. Only `fetch` may use `protocols`. */
function bareGit(args, repository, env, options = {}) {
    const program = (0,_process_program_js__WEBPACK_IMPORTED_MODULE_7__.findOnPath)('git', env);
    if (program === undefined)
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .TaskError */ .I('error', 'it needs git, which is not on the PATH');
    const settings = Object.entries({ 'gc.auto': '0', ...options.settings });
    const variables = {
        ...{ PATH: env.PATH, SystemRoot: env.SystemRoot, GIT_DIR: repository, LC_ALL: 'C' },
        ...{ GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', GIT_TERMINAL_PROMPT: '0' },
        // A cache that came with a checkout could ask git to fetch a missing object by a command of its choice.
        GIT_ALLOW_PROTOCOL: args[0] === 'fetch' ? (options.protocols ?? '') : '',
        GIT_CONFIG_COUNT: String(settings.length),
        ...Object.fromEntries(settings.flatMap(([key, value], i) => [
            [`GIT_CONFIG_KEY_${i}`, key],
            [`GIT_CONFIG_VALUE_${i}`, value],
        ])),
    };
    return { program, args, cwd: repository, env: variables };
}
/** git opens its own connection, so it is held to the addresses, proxy and roots that the policy allows. */
async function httpsSettings(url, connector, folder) {
    connector.checkUrl(url);
    const proxy = connector.proxyFor(url);
    const settings = {
        'http.followRedirects': 'false',
        'http.proxy': proxy?.href ?? '',
        'http.lowSpeedLimit': '1',
        'http.lowSpeedTime': '30',
    };
    if (!proxy && !(0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIP)((0,_net_address_js__WEBPACK_IMPORTED_MODULE_5__/* .canonicalHost */ .rQ)(url.hostname))) {
        const addresses = await connector.addressesOf(url.hostname, (0,_net_address_js__WEBPACK_IMPORTED_MODULE_5__/* .portOf */ .HM)(url));
        const list = addresses.map((address) => ((0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIP)(address) === 6 ? `[${address}]` : address));
        settings['http.curloptResolve'] = `${url.hostname}:${(0,_net_address_js__WEBPACK_IMPORTED_MODULE_5__/* .portOf */ .HM)(url)}:${list.join(',')}`;
    }
    if (connector.customCa !== undefined) {
        const roots = (settings['http.sslCAInfo'] = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'roots.pem'));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(roots, [...node_tls__WEBPACK_IMPORTED_MODULE_3__.rootCertificates, (0,_net_tls_js__WEBPACK_IMPORTED_MODULE_6__.withExtraCa)(connector.customCa)].join('\n'));
    }
    return settings;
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

/***/ 77638:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secure: () => (/* binding */ secure),
/* harmony export */   withExtraCa: () => (/* binding */ withExtraCa)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56336);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26447);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3688);







/** Starts TLS on a connected socket. Unless `settings` bring certificates, the connector's CA is trusted too. */
async function secure(connector, socket, host, { signal, timeoutMs: wantedMs, ...settings } = {}) {
    const name = (0,_address_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutBrackets */ .o4)(host);
    const timeoutMs = connector.connectTimeoutMs(wantedMs);
    let timer;
    try {
        const servername = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIP)(name) ? undefined : name;
        const secured = node_tls__WEBPACK_IMPORTED_MODULE_3___default().connect({
            socket,
            host: name,
            servername,
            ...trust(connector, settings),
            ...settings,
        });
        timer = setTimeout(() => {
            const message = `the TLS handshake with ${name} did not end within ${timeoutMs / 1000} s`;
            secured.destroy(new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .D('connect-timeout', message));
        }, timeoutMs);
        // As for a plain socket: whoever takes it next finds it destroyed.
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(secured.on('error', () => undefined), 'secureConnect', { signal });
        return secured;
    }
    catch (cause) {
        socket.destroy();
        signal?.throwIfAborted();
        if (cause instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .D)
            throw cause;
        // A port that is published before its service listens accepts, then hangs up. That passes; a bad certificate does not.
        const reason = /ECONNRESET|EPIPE/.test((0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .causeOf */ .rl)(cause)) ? 'refused' : 'tls';
        throw new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .D(reason, `TLS with ${name} failed: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .causeOf */ .rl)(cause)}`, { cause });
    }
    finally {
        clearTimeout(timer);
    }
}
function trust(connector, settings) {
    if (connector.customCa === undefined || settings.ca)
        return {};
    const secureContext = node_tls__WEBPACK_IMPORTED_MODULE_3___default().createSecureContext(settings);
    secureContext.context.addCACert(withExtraCa(connector.customCa));
    return { secureContext };
}
/** Node leaves `NODE_EXTRA_CA_CERTS` out of its list of roots, and has already warned if the file cannot be read. */
function withExtraCa(customCa) {
    try {
        return `${customCa}\n${(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(process.env.NODE_EXTRA_CA_CERTS ?? '', 'utf8')}`;
    }
    catch {
        return customCa;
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


/***/ }),

/***/ 18140:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   MY: () => (/* binding */ readFileBytes),
/* harmony export */   Pr: () => (/* binding */ unreadableMessage),
/* harmony export */   Sl: () => (/* binding */ assertSize),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



/** An error's message follows the file's name. */
function readTextFile(path, maxMebibytes) {
    return decodeText(readFileBytes(path, maxMebibytes));
}
function readFileBytes(path, maxMebibytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    assertSize(stats, maxMebibytes);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
}
function assertSize({ size }, maxMebibytes) {
    if (size > maxMebibytes * 1024 * 1024)
        throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
}
/** UTF-8 text without its byte-order mark, and with LF for CRLF. */
function decodeText(bytes) {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n');
}
function unreadableMessage(name, error) {
    const reasons = {
        ENOENT: 'there is no such file',
        EISDIR: 'it is a folder',
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ })

};
