export const id = 3992;
export const ids = [3992,1730];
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

/***/ 80725:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ inheritedEnvironment)
/* harmony export */ });
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76533);

/**
 * GitHub's command files (GITHUB_OUTPUT, _ENV, _PATH, _STATE, _STEP_SUMMARY) are left out on purpose. What a
 * process writes there passes no redaction, and would silently be missing when a re-run reuses the task.
 * GITHUB_* is spelt out because people also name credentials so: GITHUB_PAT.
 */
const inheritedNames = `
  PATH HOME USER LOGNAME SHELL HOSTNAME TERM COLORTERM NO_COLOR FORCE_COLOR TZ LANG LANGUAGE LC_* TMPDIR TMP TEMP
  XDG_* DISPLAY LD_LIBRARY_PATH DYLD_LIBRARY_PATH SOURCE_DATE_EPOCH

  PATHEXT COMSPEC SYSTEMROOT SYSTEMDRIVE WINDIR OS USERNAME USERPROFILE HOMEDRIVE HOMEPATH APPDATA LOCALAPPDATA
  PROGRAMDATA PROGRAMFILES* PROGRAMW6432 COMMONPROGRAMFILES* PSMODULEPATH PROCESSOR_* NUMBER_OF_PROCESSORS

  HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY SSL_CERT_FILE SSL_CERT_DIR CURL_CA_BUNDLE REQUESTS_CA_BUNDLE
  GIT_SSL_CAINFO NODE_EXTRA_CA_CERTS

  CI IMAGEOS IMAGEVERSION AGENT_TOOLSDIRECTORY RUNNER_OS RUNNER_ARCH RUNNER_NAME RUNNER_ENVIRONMENT RUNNER_DEBUG
  RUNNER_TEMP RUNNER_TOOL_CACHE RUNNER_WORKSPACE RUNNER_TRACKING_ID
  GITHUB_ACTION GITHUB_ACTIONS GITHUB_ACTION_PATH GITHUB_ACTION_REF GITHUB_ACTION_REPOSITORY GITHUB_ACTOR
  GITHUB_ACTOR_ID GITHUB_TRIGGERING_ACTOR GITHUB_API_URL GITHUB_GRAPHQL_URL GITHUB_SERVER_URL GITHUB_BASE_REF
  GITHUB_HEAD_REF GITHUB_EVENT_NAME GITHUB_EVENT_PATH GITHUB_JOB GITHUB_REF GITHUB_REF_* GITHUB_REPOSITORY
  GITHUB_REPOSITORY_* GITHUB_RETENTION_DAYS GITHUB_RUN_* GITHUB_SHA GITHUB_WORKFLOW GITHUB_WORKFLOW_REF
  GITHUB_WORKFLOW_SHA GITHUB_WORKSPACE
  GITLAB_CI CI_COMMIT_* CI_PIPELINE_* CI_PROJECT_* CI_MERGE_REQUEST_* CI_DEFAULT_BRANCH CI_JOB_ID CI_JOB_NAME
  CI_JOB_URL CI_SERVER_URL CI_API_V4_URL

  NODE_ENV NODE_OPTIONS NODE_PATH NPM_CONFIG_USERCONFIG NPM_CONFIG_GLOBALCONFIG NPM_CONFIG_REGISTRY NPM_CONFIG_CACHE
  NPM_CONFIG_PREFIX NVM_DIR PNPM_HOME COREPACK_HOME VOLTA_HOME YARN_CACHE_FOLDER BUN_INSTALL DENO_DIR
  PLAYWRIGHT_BROWSERS_PATH CHROME_BIN
  JAVA_HOME JAVA_HOME_* JAVA_OPTS JAVA_TOOL_OPTIONS MAVEN_HOME MAVEN_OPTS MAVEN_ARGS M2_HOME GRADLE_HOME
  GRADLE_USER_HOME GRADLE_OPTS ANDROID_HOME ANDROID_SDK_ROOT ANDROID_NDK_HOME
  PYTHONPATH PYTHONHOME PYTHONLOCATION PYTHONUNBUFFERED VIRTUAL_ENV PYENV_ROOT CONDA CONDA_PREFIX PIP_CACHE_DIR
  PIP_CONFIG_FILE PIP_INDEX_URL PIPX_HOME PIPX_BIN_DIR UV_CACHE_DIR UV_PYTHON UV_PYTHON_INSTALL_DIR
  GOROOT GOPATH GOBIN GOCACHE GOMODCACHE GOFLAGS GOPROXY GOPRIVATE GOTOOLCHAIN GOOS GOARCH CGO_ENABLED
  CARGO_HOME CARGO_TARGET_DIR CARGO_INCREMENTAL CARGO_TERM_COLOR RUSTUP_HOME RUSTUP_TOOLCHAIN RUSTFLAGS
  DOTNET_ROOT DOTNET_NOLOGO DOTNET_CLI_TELEMETRY_OPTOUT NUGET_PACKAGES GEM_HOME GEM_PATH BUNDLE_PATH BUNDLE_GEMFILE
  COMPOSER_HOME ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR
  CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS PKG_CONFIG_PATH DEVELOPER_DIR SDKROOT
  DOCKER_HOST DOCKER_CONFIG DOCKER_CONTEXT DOCKER_CERT_PATH DOCKER_TLS_VERIFY DOCKER_BUILDKIT KUBECONFIG
`;
const inheritedName = new RegExp(`^(?:${inheritedNames.trim().replace(/\s+/g, '|').replaceAll('*', '.*')})$`, 'i');
const credentialInValues = [
    /https?:\/\/[^\s/]+@/i,
    // A proxy may be given without its scheme.
    /(?:^|:\/\/)[^\s/:]*:[^\s/\\]*@/,
    /(?:password|token|secret)=/i,
];
/** For a process that the workflow file does not spell out: the runner's and the toolchains' variables, less credentials. */
function inheritedEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name, value = '']) => inheritedName.test(name) &&
        !(0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialName */ .hN)(name) &&
        !credentialInValues.some((pattern) => pattern.test(value))));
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

/***/ 22466:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QN: () => (/* binding */ shownLine),
/* harmony export */   _Q: () => (/* binding */ fitting),
/* harmony export */   vy: () => (/* binding */ MOST_CHARACTERS)
/* harmony export */ });
const MOST_CHARACTERS = 60_000;
const LONGEST_LINE = 2000;
/** A long line is masked before it is cut, since half of a secret would not be recognised. */
function shownLine(line, secrets, longest = LONGEST_LINE) {
    const whole = line.replace(/\r$/, '');
    const text = whole.length > longest ? secrets.redactText(whole) : whole;
    if (text.length <= longest)
        return text;
    return `${Buffer.from(text.slice(0, longest)).toString()} [${text.length - longest} more characters]`;
}
/** The first items whose sizes fit in `room`, with one character between them. */
function fitting(items, sizeOf, room = MOST_CHARACTERS) {
    const kept = [];
    for (const item of items) {
        if ((room -= sizeOf(item) + 1) < 0)
            break;
        kept.push(item);
    }
    return kept;
}


/***/ }),

/***/ 46195:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ MOST_KEPT_BYTES),
/* harmony export */   E: () => (/* binding */ runGit)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _process_child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71730);


const MOST_KEPT_BYTES = 64 * 2 ** 20;
const MOST_ERROR_CHARACTERS = 2000;
/** What git printed. A failure carries git's own reason. */
async function runGit(launch, signal, { nothingFound, onOutput } = {}) {
    const kept = [];
    let sizeBytes = 0;
    let errors = '';
    const name = `git ${String(launch.args[0])}`;
    const exitCode = await (0,_process_child_js__WEBPACK_IMPORTED_MODULE_1__.runChild)(launch, {
        signal,
        onOutput(chunk, stream) {
            if (stream === 'stderr') {
                if (errors.length < MOST_ERROR_CHARACTERS)
                    errors += chunk.toString();
                return;
            }
            onOutput?.(chunk);
            if ((sizeBytes += chunk.length) <= MOST_KEPT_BYTES)
                kept.push(chunk);
            else if (!onOutput)
                throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', `${name} printed more than 64 MiB: give a narrower path`);
        },
    });
    if (exitCode === 0 || exitCode === nothingFound)
        return Buffer.concat(kept).toString();
    const reason = /^fatal: (.*)/m.exec(errors)?.[1] ?? errors.trim().split('\n')[0];
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', `${name} failed: ${String(reason)}`);
}


/***/ }),

/***/ 25719:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ trackedFiles),
/* harmony export */   cN: () => (/* binding */ unlinkedPath),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   wb: () => (/* binding */ pathspecOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46195);
/* harmony import */ var _repo_kind_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84350);





/** As git spells it. The working directory itself is the empty text. */
function relativePath(written = '', key = 'path') {
    if (node_path__WEBPACK_IMPORTED_MODULE_1__.win32.isAbsolute(written) || written.split(/[\\/]/).includes('..') || written.includes('\0'))
        throw (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_4__/* .badArgument */ .T)(key, `${key} must be relative to the working directory, and hold no ".."`);
    return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(written).replace(/\/$/, '').replace(/^\.$/, '');
}
/** git reads magic only at the start of a pathspec, so whatever follows ours is a name. */
function pathspecOf({ path, glob }) {
    const start = relativePath(path);
    if (!glob)
        return `:(literal)${start || '.'}`;
    const folder = start && `${start.replace(/[\\*?[]/g, '\\$&')}/`;
    return `:(glob)${folder}**/${relativePath(glob, 'glob')}`;
}
/** A selection of nothing is refused, so that a misspelt path cannot pass for a clean result. */
async function trackedFiles(selection, { checkout, signal }) {
    const listed = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .E)(checkout.launch(['ls-files', '-z', '--', pathspecOf(selection)]), signal);
    // A file with a conflict is listed once for each side.
    const files = [...new Set(listed.split('\0').slice(0, -1))];
    const { path, glob } = selection;
    if (files.length > 0)
        return files;
    const place = relativePath(path) || 'the working directory';
    if (glob)
        throw (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_4__/* .badArgument */ .T)('glob', `git tracks no file that matches ${glob} in ${place}`);
    throw (0,_repo_kind_js__WEBPACK_IMPORTED_MODULE_4__/* .badArgument */ .T)('path', `git tracks no file at ${place}`);
}
/** The file's absolute path, unless it is missing or a symbolic link lies on the way to it. */
async function unlinkedPath(file, { context }) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(context.place.workingDirectory), file);
    try {
        return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path)) === path ? path : undefined;
    }
    catch (error) {
        if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 84350:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ repoKind),
/* harmony export */   T: () => (/* binding */ badArgument)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _builtins_traits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55746);
/* harmony import */ var _workspace_survey_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5672);



/** A kind that only looks at the checkout. */
function repoKind(summaryOf, look) {
    return {
        prepare(input, context) {
            const { kind } = context.call;
            return {
                effect: { ..._builtins_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .readTraits */ .aS, operation: kind, policyName: kind, summary: summaryOf(input) },
                execute: async ({ signal }) => look(input, { checkout: await openCheckout(context), context, signal }),
            };
        },
    };
}
async function openCheckout({ place: { workingDirectory }, env }) {
    const checkout = await _workspace_survey_checkout_js__WEBPACK_IMPORTED_MODULE_2__.Checkout.at(workingDirectory, env);
    if (checkout)
        return checkout;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', `git finds no checkout at ${workingDirectory}`, {
        hint: 'Check the repository out first. git must be on the PATH, and must trust the owner of the folder.',
    });
}
/** What goes wrong with an argument. A model is told, and may try another. */
function badArgument(key, message) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, { findings: [{ message, at: [key] }], outcome: 'not_applied' });
}


/***/ }),

/***/ 5672:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Checkout: () => (/* binding */ Checkout),
/* harmony export */   N: () => (/* binding */ stdoutOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80725);
/* harmony import */ var _process_program_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35476);






const TIMEOUT_MS = 120_000;
const MOST_OUTPUT_BYTES = 256 * 2 ** 20;
/** What a program printed, or `undefined` if it failed, hung or printed too much. */
function stdoutOf(program, args, { stdin, ...options }) {
    const limits = { timeout: TIMEOUT_MS, maxBuffer: MOST_OUTPUT_BYTES, windowsHide: true };
    return new Promise((resolve) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, args, { ...options, ...limits, encoding: 'buffer' }, (error, stdout) => resolve(error ? undefined : stdout));
        // A program that refuses its input closes the pipe, and its exit code says so.
        child.stdin?.on('error', () => undefined).end(stdin);
    });
}
/** A folder of a git checkout. Each method gives `undefined` where git refuses. */
class Checkout {
    program;
    folder;
    env;
    /** The way from the checkout's top to the folder, with a slash at its end unless it is empty. */
    prefix = '';
    constructor(program, folder, env) {
        this.program = program;
        this.folder = folder;
        this.env = env;
    }
    /** `undefined` without git, outside a checkout, and in one that git distrusts for its owner. */
    static async at(folder, env, trusted = runnerCheckouts(env)) {
        const program = (0,_process_program_js__WEBPACK_IMPORTED_MODULE_5__.findOnPath)('git', env);
        if (program === undefined)
            return undefined;
        const checkout = new Checkout(program, folder, gitEnvironment(env, trusted));
        const [isInside, prefix = ''] = (await checkout.lines(['rev-parse', '--is-inside-work-tree', '--show-prefix'])) ?? [];
        checkout.prefix = prefix;
        return isInside === 'true' ? checkout : undefined;
    }
    /** Some commands see only a part of a commit from a folder below the top. */
    top() {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(this.folder), this.prefix.replace(/[^/]+/g, '..'));
        return new Checkout(this.program, folder, this.env);
    }
    /** For a caller that must be able to stop git, or to tell why it failed. */
    launch(args) {
        return { program: this.program, args, cwd: this.folder, env: this.env };
    }
    bytes(args, stdin) {
        return stdoutOf(this.program, args, { cwd: this.folder, env: this.env, stdin });
    }
    async succeeds(args, stdin) {
        return (await this.bytes(args, stdin)) !== undefined;
    }
    async text(args, stdin) {
        return (await this.bytes(args, stdin))?.toString().trimEnd();
    }
    async lines(args, stdin) {
        const end = args.includes('-z') ? '\0' : '\n';
        return (await this.bytes(args, stdin))?.toString().split(end).slice(0, -1);
    }
    /** `HEAD`, the branches and the tags. `id` differs from `commit` for an annotated tag. */
    async refs() {
        const refs = new Map();
        // It fails in a repository that has no refs yet.
        for (const line of (await this.lines(['show-ref', '--head', '--heads', '--tags', '--dereference'])) ??
            []) {
            const [id = '', name = ''] = line.split(' ');
            const ref = name.replace(/\^\{\}$/, '');
            refs.set(ref, { id: refs.get(ref)?.id ?? id, commit: id });
        }
        return refs;
    }
    /** A commit is its own ancestor. */
    isAncestor(commit, of) {
        return this.succeeds(['merge-base', '--is-ancestor', commit, of]);
    }
}
/** What a task's own git sees, but that it runs no hook, takes no lock to read, and fetches nothing. */
function gitEnvironment(env, trusted) {
    const settings = [
        ['core.hooksPath', node_os__WEBPACK_IMPORTED_MODULE_2__.devNull],
        ['core.fsmonitor', ''],
        ...trusted.map((folder) => ['safe.directory', folder]),
    ];
    return {
        ...(0,_process_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .inheritedEnvironment */ .a)(env),
        GIT_OPTIONAL_LOCKS: '0',
        GIT_NO_REPLACE_OBJECTS: '1',
        GIT_TERMINAL_PROMPT: '0',
        GIT_ALLOW_PROTOCOL: '',
        GIT_CONFIG_COUNT: String(settings.length),
        ...Object.fromEntries(settings.flatMap(([key, value], i) => [
            [`GIT_CONFIG_KEY_${i}`, key],
            [`GIT_CONFIG_VALUE_${i}`, value],
        ])),
    };
}
/** In a container job the runner's own checkout belongs to another user. actions/checkout trusts it in the same way. */
function runnerCheckouts({ GITHUB_WORKSPACE, CI_PROJECT_DIR }) {
    return [GITHUB_WORKSPACE, CI_PROJECT_DIR].flatMap((folder) => {
        try {
            return folder ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(folder).replaceAll('\\', '/')] : [];
        }
        catch {
            // A folder that is not there holds no checkout.
            return [];
        }
    });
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
