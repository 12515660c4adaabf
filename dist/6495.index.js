export const id = 6495;
export const ids = [6495,134,7638,1730];
export const modules = {

/***/ 76495:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openCommit: () => (/* binding */ openCommit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76677);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79535);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26447);
/* harmony import */ var _net_tls_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77638);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(18140);
/* harmony import */ var _workflow_side_files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(81376);
/* harmony import */ var _process_child_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71730);
/* harmony import */ var _process_program_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(35476);













const LOCAL_SECONDS = 120;
/** The cache holds one commit in a bare repository. Nothing is checked out, so no hook or filter can run. */
async function openCommit({ git: url, rev }, supply) {
    const repository = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(supply.cacheFolder, `git-${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .sc)(url).slice(0, 16)}-${rev}`);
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
        const address = new URL(url, (0,node_url__WEBPACK_IMPORTED_MODULE_4__.pathToFileURL)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(supply.folder, '/')));
        if (address.protocol === 'file:') {
            await fetchFrom(containedUrl(address, supply.folder), {});
        }
        else {
            await supply.online(async (connector, signal) => fetchFrom(address.href, { signal, settings: await httpsSettings(address, connector, draft) }));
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
        const path = (0,node_url__WEBPACK_IMPORTED_MODULE_4__.fileURLToPath)(address);
        (0,_workflow_side_files_js__WEBPACK_IMPORTED_MODULE_10__/* .refuseEscape */ .S)(path, path, folder, "the workflow's folder");
        return (0,node_url__WEBPACK_IMPORTED_MODULE_4__.pathToFileURL)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)).href;
    }
    catch (cause) {
        throw new Error((0,_text_files_js__WEBPACK_IMPORTED_MODULE_9__/* .unreadableMessage */ .Pr)(address.href, cause), { cause });
    }
}
/** git opens its own connection, so it is held to the addresses, proxy and roots that the policy allows. */
async function httpsSettings(url, connector, draft) {
    connector.checkUrl(url);
    const proxy = connector.proxyFor(url);
    const settings = {
        'http.followRedirects': 'false',
        'http.proxy': proxy?.href ?? '',
        'http.lowSpeedLimit': '1',
        'http.lowSpeedTime': '30',
    };
    if (!proxy && !(0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIP)((0,_net_address_js__WEBPACK_IMPORTED_MODULE_7__/* .canonicalHost */ .rQ)(url.hostname))) {
        const addresses = await connector.addressesOf(url.hostname, (0,_net_address_js__WEBPACK_IMPORTED_MODULE_7__/* .portOf */ .HM)(url));
        const list = addresses.map((address) => ((0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIP)(address) === 6 ? `[${address}]` : address));
        settings['http.curloptResolve'] = `${url.hostname}:${(0,_net_address_js__WEBPACK_IMPORTED_MODULE_7__/* .portOf */ .HM)(url)}:${list.join(',')}`;
    }
    if (connector.customCa !== undefined) {
        const roots = (settings['http.sslCAInfo'] = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(draft, 'roots.pem'));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(roots, [...node_tls__WEBPACK_IMPORTED_MODULE_3__.rootCertificates, (0,_net_tls_js__WEBPACK_IMPORTED_MODULE_8__.withExtraCa)(connector.customCa)].join('\n'));
    }
    return settings;
}
/** Runs git on `repository`, with none of the user's configuration or credentials, and returns its output. */
async function git(args, repository, { env }, options = {}) {
    const { signal, maxMebibytes = 1 } = options;
    const program = (0,_process_program_js__WEBPACK_IMPORTED_MODULE_12__.findOnPath)('git', env);
    if (program === undefined)
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .TaskError */ .I('error', 'it needs git, which is not on the PATH');
    const settings = Object.entries({ 'gc.auto': '0', ...options.settings });
    const variables = {
        ...{ PATH: env.PATH, SystemRoot: env.SystemRoot, GIT_DIR: repository, LC_ALL: 'C' },
        ...{ GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', GIT_TERMINAL_PROMPT: '0' },
        // A cache that came with a checkout could ask git to fetch a missing object by a command of its choice.
        GIT_ALLOW_PROTOCOL: args[0] === 'fetch' ? 'file:https' : '',
        GIT_CONFIG_COUNT: String(settings.length),
        ...Object.fromEntries(settings.flatMap(([key, value], i) => [
            [`GIT_CONFIG_KEY_${i}`, key],
            [`GIT_CONFIG_VALUE_${i}`, value],
        ])),
    };
    const output = { stdout: [], stderr: [] };
    let sizeBytes = 0;
    const onOutput = (chunk, stream) => {
        (0,_text_files_js__WEBPACK_IMPORTED_MODULE_9__/* .assertSize */ .Sl)({ size: (sizeBytes += chunk.length) }, maxMebibytes);
        output[stream].push(chunk);
    };
    const launch = { program, args, cwd: repository, env: variables };
    if ((await (0,_process_child_js__WEBPACK_IMPORTED_MODULE_11__.runChild)(launch, { signal, timeoutSeconds: LOCAL_SECONDS, onOutput })) === 0)
        return Buffer.concat(output.stdout);
    const reason = Buffer.concat(output.stderr).toString().trim().split('\n')[0];
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .TaskError */ .I(signal ? 'provider' : 'error', `git ${String(args[0])} failed: ${String(reason)}`);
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
            stdio: [stdin === undefined ? 'ignore' : 'pipe', ...pipes.map((pipe) => pipe?.writeFd ?? 'pipe')],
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


/***/ }),

/***/ 59624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ parseAssignment),
/* harmony export */   TL: () => (/* binding */ parseInputs),
/* harmony export */   dP: () => (/* binding */ withinDepth),
/* harmony export */   qS: () => (/* binding */ slipIn)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21277);



/** A YAML or JSON map. `where` names the option or file that it came from. */
async function parseInputs(text, where) {
    if (text.trim() === '')
        return {};
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(134)]).then(__webpack_require__.bind(__webpack_require__, 60134));
    const value = parseYaml(text, where).value ?? {};
    const hint = 'Write one "name: value" a line, or a JSON object.';
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value)) {
        if (/^\s*\/[/*]/.test(text))
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `in ${where}, ${_yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_COMMENTS */ .IR}`, { hint });
        const message = `${where} must be a map of names to values, not of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', message, { hint });
    }
    const slip = slipIn(value);
    if (slip)
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `in ${where}, ${slip}`, { hint });
    return value;
}
/** YAML takes `{version:2}` and a `//` comment for a key, so the value that was meant would silently not be set. */
function slipIn(map) {
    for (const [key, value] of Object.entries(map)) {
        if (/^\/[/*][^]*["']$/.test(key))
            return _yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_COMMENTS */ .IR;
        const name = value === null ? /^([\w-]+) ?[:=]/.exec(key)?.[1] : undefined;
        if (name !== undefined)
            return `"${name}" needs a colon and a space before its value`;
    }
    return undefined;
}
/** `KEY=VALUE`. The value is JSON if it parses, and a string otherwise. */
function parseAssignment(assignment) {
    const equals = assignment.indexOf('=');
    if (equals < 1) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `"${assignment}" is not in the form KEY=VALUE`, {
            hint: 'For example: version=1.4.0',
        });
    }
    const [key, text] = [assignment.slice(0, equals), assignment.slice(equals + 1)];
    if (!/^[\w-]+$/.test(key)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `no template could read "${key}": a name holds letters, digits, _ and -`, {
            hint: `For a nested value, give the whole of it as JSON: image='{"tag":"1.4.0"}'`,
        });
    }
    return [key, withinDepth((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(text), `"${key}"`)];
}
/** For JSON from a command line or a file, which the YAML reader's own limit does not cover. */
function withinDepth(value, name) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .nestsDeeperThan */ .ix)(_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr, value))
        return value;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${name} is nested more than ${_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`);
}


/***/ }),

/***/ 81376:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ refuseEscape),
/* harmony export */   f: () => (/* binding */ SideFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48906);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18140);
/* harmony import */ var _yaml_document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60134);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82240);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59624);









const MAX_FILES = 256;
const MAX_TOTAL_BYTES = 16 * 1024 * 1024;
const includeKeys = ['varsFiles', 'include', 'includes'];
/** The variable and instruction files of a workflow. Without a `source`, a file is one that the caller named. */
class SideFiles {
    workingDirectory;
    faults;
    /** What the declared files hold, by the name that they are declared with, for the workflow's digest. */
    captured = new Map();
    texts = new Map();
    totalBytes = 0;
    constructor(workingDirectory, faults) {
        this.workingDirectory = workingDirectory;
        this.faults = faults;
    }
    instructions(name, usedAt, source) {
        const text = this.read(name, usedAt, source)?.text;
        if (text !== undefined)
            this.captured.set(`instructions ${source.prefix} ${name}`, text);
        return text;
    }
    variables(name, usedAt, source) {
        const read = this.read(name, usedAt, source);
        const values = read && this.parse(read.file, read.text);
        if (!read || values === undefined)
            return undefined;
        const origin = { file: read.file, path: [] };
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isJsonObject */ .OW)(values)) {
            this.faults.invalid(origin, 'a variable file must be a map of names to values');
            return undefined;
        }
        const slip = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .slipIn */ .qS)(values);
        if (slip)
            this.faults.invalid(origin, slip);
        for (const key of includeKeys.filter((key) => Object.hasOwn(values, key))) {
            this.faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_7__.at)(origin, key), 'a variable file cannot include others', 'list each one in varsFiles');
        }
        if (source)
            this.captured.set(`variables ${source.prefix} ${name}`, values);
        return { values, origin };
    }
    parse(file, text) {
        try {
            const document = this.faults.documents.get(file) ?? (0,_yaml_document_js__WEBPACK_IMPORTED_MODULE_6__.parseYaml)(text, file);
            this.faults.documents.set(file, document);
            return document.value ?? {};
        }
        catch (error) {
            if (!(error instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj))
                throw error;
            for (const diagnostic of error.diagnostics)
                this.faults.add(diagnostic);
            return undefined;
        }
    }
    read(name, usedAt, source) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(source?.folder ?? this.workingDirectory, name);
        try {
            if (source?.listedFiles)
                return listedFile(name, source.listedFiles);
            if (source)
                refuseEscape(name, path, source.root);
            return { file: (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .displayPath */ .Gt)(this.workingDirectory, path), text: this.texts.get(path) ?? this.load(path) };
        }
        catch (error) {
            this.faults.error('missing_reference', usedAt, (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadableMessage */ .Pr)(name, error));
            return undefined;
        }
    }
    load(path) {
        if (this.texts.size >= MAX_FILES)
            throw new Error(`a workflow may name ${MAX_FILES} files`);
        const text = (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextFile */ .Gu)(path, 1);
        this.totalBytes += Buffer.byteLength(text);
        if (this.totalBytes > MAX_TOTAL_BYTES)
            throw new Error("a workflow's files may hold 16 MiB in all");
        this.texts.set(path, text);
        return text;
    }
}
function listedFile(name, files) {
    const listed = files.get(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(name));
    if (!listed)
        throw new Error('it is not among the "files" of its pack');
    (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .assertSize */ .Sl)({ size: listed.bytes.length }, 1);
    return { file: listed.file, text: (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(listed.bytes) };
}
function refuseEscape(name, path, root, noun = 'the workspace') {
    if (name.split(/[\\/]/).includes('..'))
        throw new Error('its path may not hold ".."');
    if (!(0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .F)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)))
        throw new Error(`it lies outside ${noun}`);
}


/***/ }),

/***/ 21277:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IR: () => (/* binding */ HASH_COMMENTS),
/* harmony export */   W_: () => (/* binding */ slashCommentIn),
/* harmony export */   gG: () => (/* binding */ endsInSlashComment)
/* harmony export */ });
const HASH_COMMENTS = 'a comment must start with "#", not with "//" or "/*"';
/** Where a comment of JavaScript's kind opens the text, or has a line of its own in JSON. */
function slashCommentIn(text) {
    if (!/^\s*(?:[{[]|\/[/*])/.test(text))
        return undefined;
    const match = /^[ \t]*(?=\/[/*])/m.exec(text);
    return match ? match.index + match[0].length : undefined;
}
/** YAML reads the `3 // three` of `{"count": 3 // three` as one text. */
function endsInSlashComment(plain) {
    return /^(?:true|false|null|-?\d[\d.]*)\s+\/[/*]/.test(plain);
}


/***/ }),

/***/ 60134:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseYaml: () => (/* binding */ parseYaml)
});

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: ./src/yaml/comments.ts
var comments = __webpack_require__(21277);
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/yaml/tree.ts


const MOST_REPARSED_CHARACTERS = 32 * 1024 * 1024;
const closing = /[\s,]*[\]}]|/y;
const noChildren = [];
class YamlFault extends Error {
    range;
    help;
    constructor(message, range, help) {
        super(message);
        this.range = range;
        this.help = help;
    }
    static tooDeep(range) {
        return new YamlFault(`values are nested more than ${json/* MAX_DEPTH */.lr} levels deep`, range);
    }
}
/** The text of one file, and the root of each of its documents. */
class YamlTree {
    text;
    events = [];
    position = 0;
    /** Where the last node ended, which is where an empty one stands. */
    reached = 0;
    constructor(text) {
        this.text = text;
    }
    roots() {
        this.events = this.parse();
        const roots = [];
        while (this.events[this.position++])
            roots.push(...this.children());
        this.events = [];
        return roots;
    }
    /** People close a bracket under its key, as in JSON. Most parsers allow that, and js-yaml wants a space more. */
    parse() {
        for (let parsed = 0;; parsed += this.text.length) {
            try {
                return (0,js_yaml/* parseEvents */.PH)(this.text, { maxDepth: 2 * json/* MAX_DEPTH */.lr });
            }
            catch (error) {
                if (!(error instanceof js_yaml/* YAMLException */.tB))
                    throw error;
                const start = error.mark?.position ?? 0;
                const range = { start, end: start + 1 };
                if (error.reason.includes('maxDepth'))
                    throw YamlFault.tooDeep(range);
                if (error.reason !== 'deficient indentation')
                    throw new YamlFault(error.reason, range);
                if (!/[\]}]/.test(this.text.charAt(start)) || parsed > MOST_REPARSED_CHARACTERS) {
                    const help = 'close the bracket or quote that is open above, or indent this line further';
                    throw new YamlFault('this line is not indented enough', range, help);
                }
                this.text = `${this.text.slice(0, start)} ${this.text.slice(start)}`;
            }
        }
    }
    children() {
        const nodes = [];
        for (let node; (node = this.next());)
            nodes.push(node);
        return nodes;
    }
    next() {
        const event = this.events[this.position++];
        if (!event || !('anchorStart' in event))
            return undefined;
        const { anchorStart, anchorEnd } = event;
        const anchor = anchorStart < 0 ? undefined : this.text.slice(anchorStart, anchorEnd);
        if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS)
            return this.node('alias', anchorStart - 1, anchorEnd, anchor);
        const tag = this.tagOf(event);
        if (event.type !== js_yaml/* EVENT_ID */.hy.SCALAR) {
            this.reached = event.start + 1;
            const children = this.children();
            closing.lastIndex = this.reached;
            if ('[{'.includes(this.text.charAt(event.start)))
                closing.test(this.text);
            const kind = event.type === js_yaml/* EVENT_ID */.hy.MAPPING ? 'map' : 'list';
            return this.node(kind, event.start, closing.lastIndex, '', anchor, children);
        }
        const { valueStart, valueEnd, style } = event;
        const kind = (tag === undefined ? style === js_yaml/* SCALAR_STYLE */.jK.PLAIN : tag !== '!!str') ? 'plain' : 'text';
        if (valueStart < 0)
            return this.node(kind, this.reached, this.reached, '', anchor);
        const quote = style === js_yaml/* SCALAR_STYLE */.jK.SINGLE_QUOTED || style === js_yaml/* SCALAR_STYLE */.jK.DOUBLE_QUOTED ? 1 : 0;
        return this.node(kind, valueStart - quote, valueEnd + quote, (0,js_yaml/* getScalarValue */.KE)(this.text, event), anchor);
    }
    node(kind, start, end, text = '', anchor, children = noChildren) {
        this.reached = end;
        return { kind, start, end, text, anchor, children };
    }
    tagOf({ tagStart: start, tagEnd: end }) {
        if (start < 0)
            return undefined;
        const tag = this.text.slice(start, end);
        if (/^!!(?:str|int|float|bool|null|seq|map)$/.test(tag))
            return tag;
        throw new YamlFault(`unknown tag "${tag}"`, { start, end }, 'quote a value that starts with "!"');
    }
}

// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
;// CONCATENATED MODULE: ./src/yaml/value.ts




/** In characters, with each value counted as at least `VALUE_WEIGHT` of them. */
const MAX_ALIASED_WEIGHT = 16 * 1024 * 1024;
const VALUE_WEIGHT = 16;
function isMergeKey({ kind, text }) {
    return kind === 'plain' && text === '<<';
}
function pairsOf({ children }) {
    const pairs = [];
    for (let i = 0; i < children.length; i += 2) {
        const key = children[i];
        const value = children[i + 1];
        if (key && value)
            pairs.push({ key, value });
    }
    return pairs;
}
/** Turns a document's nodes into JSON. Each alias becomes a copy, within a limit. */
class ValueReader {
    faults = [];
    anchors = new Map();
    targets = new Map();
    openAliases = [];
    aliasedWeight = 0;
    /** What an alias stands for. Any other node stands for itself. */
    resolve(node) {
        return this.targets.get(node) ?? node;
    }
    read(node, depth = 0) {
        if (depth > json/* MAX_DEPTH */.lr)
            throw YamlFault.tooDeep(node);
        if (node.kind === 'alias')
            return this.readAlias(node, depth);
        this.note(node);
        if (node.kind === 'map')
            return this.readMap(node, depth + 1);
        if (node.kind === 'list')
            return node.children.map((item) => this.read(item, depth + 1));
        return node.kind === 'plain' ? plainValue(node.text) : node.text;
    }
    note(node) {
        const outermost = this.openAliases[0];
        if (!outermost) {
            if (node.anchor)
                this.anchors.set(node.anchor, node);
            return;
        }
        this.aliasedWeight += VALUE_WEIGHT + node.text.length;
        if (this.aliasedWeight > MAX_ALIASED_WEIGHT)
            throw new YamlFault('aliases expand to more than 16 MiB', outermost);
    }
    targetOf(alias) {
        const target = this.targets.get(alias) ?? this.anchors.get(alias.text);
        if (!target) {
            const help = (0,suggest/* suggestion */.h)(alias.text, this.anchors.keys()) ?? 'quote a value that starts with "*"';
            throw new YamlFault(`no anchor "&${alias.text}" comes before this alias`, alias, help);
        }
        this.targets.set(alias, target);
        return target;
    }
    readAlias(alias, depth) {
        const target = this.targetOf(alias);
        if (this.openAliases.includes(alias))
            throw new YamlFault('this alias contains itself', alias);
        this.openAliases.push(alias);
        const value = this.read(target, depth);
        this.openAliases.pop();
        return value;
    }
    readMap({ children }, depth) {
        const map = {};
        let merged;
        for (let i = 0, key, value; (key = children[i]) && (value = children[i + 1]); i += 2) {
            if (isMergeKey(key)) {
                const maps = [this.read(value, depth)].flat();
                if (!maps.every(json/* isJsonObject */.OW))
                    throw new YamlFault('"<<" takes a map or a list of maps', key);
                merged = [...(merged ?? []), ...maps];
                continue;
            }
            const name = this.readKey(key);
            if (Object.hasOwn(map, name) && this.openAliases.length === 0) {
                this.faults.push(new YamlFault(`the key "${name}" is written twice in this map`, key));
            }
            if (key.kind === 'text' && value.kind === 'plain' && (0,comments/* endsInSlashComment */.gG)(value.text))
                this.faults.push(new YamlFault(comments/* HASH_COMMENTS */.IR, value, 'remove the comment, or quote the value'));
            (0,json/* setOwn */.P5)(map, name, this.read(value, depth));
        }
        merged?.forEach((other) => {
            for (const [name, value] of Object.entries(other))
                if (!Object.hasOwn(map, name))
                    (0,json/* setOwn */.P5)(map, name, value);
        });
        return map;
    }
    readKey(key) {
        const node = key.kind === 'alias' ? this.targetOf(key) : key;
        if (node.kind === 'map' || node.kind === 'list') {
            throw new YamlFault('a key must be text', key, 'quote a value that starts with "{{"');
        }
        this.note(node);
        return node.text;
    }
}
const jsonNumber = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/;
const keywords = new Map([
    ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null]),
    ...['true', 'True', 'TRUE'].map((word) => [word, true]),
    ...['false', 'False', 'FALSE'].map((word) => [word, false]),
]);
/** What JSON could not hold digit for digit (`007`, `+49301234`, `0x1F`, `.inf`) stays text. */
function plainValue(text) {
    const keyword = keywords.get(text);
    if (keyword !== undefined)
        return keyword;
    if (text.charAt(0) > '9')
        return text;
    const digits = text.replace(/^(-?)\./, '$10.');
    return jsonNumber.test(digits) ? (0,json/* numberFromDigits */.Ac)(digits) : text;
}

;// CONCATENATED MODULE: ./src/yaml/document.ts






const MAX_DOCUMENT_BYTES = 4 * 1024 * 1024;
const MAX_FAULTS_SHOWN = 20;
/** Reads one YAML 1.2 document with merge keys. An empty one is `null`. */
function parseYaml(source, file) {
    if (Buffer.byteLength(source) > MAX_DOCUMENT_BYTES) {
        const message = `${file} is larger than 4 MiB, the limit for one document`;
        throw new errors/* AgentctlError */.Fj('usage', message, {
            diagnostics: [{ code: 'yaml_syntax', severity: 'error', message }],
        });
    }
    const tree = new YamlTree(source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
    const spanOf = spansIn(tree, file);
    const reader = new ValueReader();
    try {
        const root = soleRoot(tree);
        const value = root ? reader.read(root) : null;
        if (reader.faults.length === 0) {
            return {
                value,
                locate: (path) => spanOf(find(root, path, reader).range),
                textAt(path) {
                    const { node } = find(root, path, reader);
                    return node?.kind === 'plain' ? tree.text.slice(node.start, node.end) : undefined;
                },
            };
        }
    }
    catch (error) {
        if (!(error instanceof YamlFault))
            throw error;
        const start = (0,comments/* slashCommentIn */.W_)(tree.text);
        const isComment = start !== undefined && start <= error.range.start;
        reader.faults.push(isComment ? new YamlFault(comments/* HASH_COMMENTS */.IR, { start, end: start + 2 }) : error);
    }
    const diagnostics = reader.faults.slice(0, MAX_FAULTS_SHOWN).map(({ message, range, help }) => {
        const span = spanOf(range);
        const shown = withoutCredential(message, span);
        return { code: 'yaml_syntax', severity: 'error', ...shown, help: help ?? helpFor(span, tree.text) };
    });
    throw new errors/* AgentctlError */.Fj('usage', `${file} is not valid YAML: ${diagnostics[0]?.message ?? ''}`, {
        diagnostics,
    });
}
/** A password is the likeliest value to break YAML, and one that was never read cannot be redacted later. */
function withoutCredential(message, span) {
    const keys = span.lineText.matchAll(/(?<![\w.-])([\w.-]+)["']?: *(?![ {]|\$\{|$)/g);
    const key = [...keys].find(([, name = '']) => (0,names/* isCredentialName */.hN)(name));
    if (!key)
        return { message, span };
    const kept = key.index + key[0].length;
    const lineText = span.lineText.slice(0, kept) + secrets/* REDACTED */.XF;
    const endColumn = Math.min(span.endColumn, lineText.length + 1);
    if (span.column <= kept)
        return { message, span: { ...span, lineText, endColumn } };
    const place = { lineText, column: kept + 1, endColumn: lineText.length + 1 };
    return { message: message.replace(/ ".*"/, ''), span: { ...span, ...place } };
}
function soleRoot(tree) {
    const [first, second] = tree.roots().filter(({ kind, text }) => kind !== 'plain' || text !== '');
    if (!second)
        return first;
    const help = 'a file holds one document: remove the "---" or move the rest to its own file';
    throw new YamlFault('a second YAML document starts here', second, help);
}
function helpFor({ lineText, column }, text) {
    if (lineText.startsWith('```'))
        return 'remove the Markdown fence around the file';
    if (lineText.startsWith('${{', column - 2))
        return 'inside [ ] or { }, quote a placeholder: "${{ … }}"';
    if (/: +[^\s"'[{][^:]*: /.test(lineText))
        return 'quote a value that holds ": "';
    if (/[@`%]/.test(lineText.charAt(column - 1)))
        return 'quote a value that starts with this character';
    return /^ *(?:[\w-]+:|-)?\u00A0/m.test(text)
        ? 'the file holds a no-break space: type a plain one'
        : undefined;
}
function find(root, path, reader) {
    let found = { node: root, range: root ?? { start: 0, end: 0 } };
    for (const key of path) {
        found = (found.node && childOf(found.node, key, reader)) ?? { range: found.range };
    }
    return found;
}
function childOf(node, name, reader) {
    if (node.kind === 'list') {
        const item = node.children[Number(name)];
        return item && { node: reader.resolve(item), range: item };
    }
    const pairs = pairsOf(node);
    const pair = pairs.find(({ key }) => reader.resolve(key).text === String(name));
    if (pair)
        return { node: reader.resolve(pair.value), range: { start: pair.key.start, end: pair.value.end } };
    return pairs
        .filter(({ key }) => isMergeKey(key))
        .flatMap(({ value }) => (value.kind === 'list' ? value.children : [value]))
        .map((merged) => childOf(reader.resolve(merged), name, reader))
        .find((child) => child !== undefined);
}
/** Lines are counted only once a span is asked for. */
function spansIn(tree, file) {
    let lineStarts;
    return ({ start, end }) => {
        lineStarts ??= [0, ...Array.from(tree.text.matchAll(/\n(?!$)/g), ({ index }) => index + 1)];
        const line = countUpTo(lineStarts, start);
        const column = start - (lineStarts[line - 1] ?? 0) + 1;
        const lineText = tree.text.slice(lineStarts[line - 1], lineStarts[line]).trimEnd();
        const endColumn = Math.max(column + 1, Math.min(column + end - start, lineText.length + 1));
        return { file, line, column, endColumn, lineText };
    };
}
/** By bisection, since a report may ask for thousands of lines. */
function countUpTo(ascending, limit) {
    let [low, high] = [0, ascending.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if ((ascending[middle] ?? 0) <= limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ })

};
