export const id = 4571;
export const ids = [4571,1001];
export const modules = {

/***/ 1001:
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
// EXTERNAL MODULE: ./src/kernel/poll.ts
var poll = __webpack_require__(77624);
;// CONCATENATED MODULE: ./src/capabilities/process/tree.ts




const GRACE_SECONDS = 2;
/** Asks a process that leads its own session, and all that it started, to end. Then it kills them. */
async function endTree(pid) {
    if (process.platform === 'win32') {
        // It fails only when the process has already gone.
        return new Promise((resolve) => (0,external_node_child_process_.execFile)('taskkill', ['/pid', String(pid), '/T', '/F'], () => resolve()));
    }
    let groups = signalGroups(groupsOf(pid), 'SIGTERM');
    await (0,poll/* poll */.w)(() => Promise.resolve((groups = signalGroups(groups, 0))), (alive) => alive.length === 0, { withinSeconds: GRACE_SECONDS });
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
            if ((0,errors/* codeOf */.$N)(error) === 'ESRCH' || (0,errors/* codeOf */.$N)(error) === 'EPERM')
                return false;
            throw error;
        }
    });
}
/** Programs such as `timeout` and `setsid` leave the group that they were started in. */
function groupsOf(leader) {
    const processes = process.platform === 'linux' ? (0,external_node_fs_.readdirSync)('/proc').flatMap(statOf) : [];
    const family = new Set(processes.filter(({ session }) => session === leader));
    // A set's iteration also visits what is added during it.
    for (const member of family) {
        for (const other of processes)
            if (other.parent === member.pid)
                family.add(other);
    }
    return [...new Set([leader, ...[...family].map(({ group }) => group)])];
}
function statOf(entry) {
    if (!/^\d+$/.test(entry))
        return [];
    try {
        const stat = (0,external_node_fs_.readFileSync)(`/proc/${entry}/stat`, 'latin1');
        const [, parent, group, session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return [{ pid: Number(entry), parent: Number(parent), group: Number(group), session: Number(session) }];
    }
    catch {
        // It has ended since the folder was listed, or belongs to someone else.
        return [];
    }
}

;// CONCATENATED MODULE: ./src/capabilities/process/child.ts







/** How long output may still arrive after the exit, when a background process holds the pipes open. */
const DRAIN_MS = 250;
const running = new Set();
process.once('exit', () => running.forEach(killTree));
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
        return await supervise(child, launch, supervision);
    }
    catch (error) {
        await endTree(pid);
        throw withDetails(error, { outcome: 'uncertain', ...failure/* TaskError */.I.from(error).details });
    }
    finally {
        running.delete(pid);
        release(child);
    }
}
function withDetails(error, details) {
    const fault = failure/* TaskError */.I.from(error);
    return new failure/* TaskError */.I(fault.kind, fault.message, { ...fault.details, ...details });
}
async function start(launch) {
    const { program, args, cwd, env, stdin } = launch;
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
            stdio: [stdin === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
            detached: process.platform !== 'win32',
            windowsHide: true,
        });
        if (child.pid === undefined)
            throw (await (0,external_node_events_.once)(child, 'error'))[0];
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
    const message = `${program} could not start: ${startReasons[(0,errors/* codeOf */.$N)(cause) ?? ''] ?? (0,errors/* messageOf */.bD)(cause)}`;
    return new failure/* TaskError */.I('error', message, { outcome: 'not_applied', transient: true, cause });
}
function supervise(child, { program }, supervision) {
    const { signal, timeoutSeconds } = supervision;
    let timer;
    let onAbort;
    return new Promise((resolve, reject) => {
        const stop = (reason) => {
            release(child);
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
                    stop(new failure/* TaskError */.I('error', `${program} was ended by ${String(endedBy)}`));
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
        if (pipe instanceof external_node_net_.Socket && !pipe.destroyed)
            pipe.unref();
    }
}


/***/ }),

/***/ 4571:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  once: () => (/* binding */ once),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/poll.ts
var poll = __webpack_require__(77624);
// EXTERNAL MODULE: ./src/capabilities/process/child.ts + 1 modules
var child = __webpack_require__(1001);
// EXTERNAL MODULE: ./src/capabilities/process/descriptors.ts
var descriptors = __webpack_require__(99058);
// EXTERNAL MODULE: ./src/kernel/secrets.ts + 1 modules
var secrets = __webpack_require__(49444);
;// CONCATENATED MODULE: ./src/capabilities/process/environment.ts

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
/** The runner's and the toolchains' variables that hold no credential. */
function inheritedEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name, value = '']) => inheritedName.test(name) &&
        !(0,secrets/* isCredentialName */.hN)(name) &&
        !credentialInValues.some((pattern) => pattern.test(value))));
}

// EXTERNAL MODULE: ./src/capabilities/process/grants.ts
var grants = __webpack_require__(75937);
// EXTERNAL MODULE: ./src/capabilities/process/task-process.ts + 1 modules
var task_process = __webpack_require__(95338);
;// CONCATENATED MODULE: ./src/capabilities/process/command.ts









const run = commandCapability(descriptors/* runTraits */.pT);
const once = commandCapability(descriptors/* onceTraits */.N2);
function commandCapability(traits) {
    return {
        prepare(json, context) {
            const input = json;
            const launch = launchOf(input, context);
            const summary = (0,task_process/* commandLineOf */.l0)([launch.program, ...launch.args]);
            return {
                effect: { ...traits, operation: context.call.kind, policyName: descriptors/* PROCESS_POLICY_NAME */.ZG, summary },
                execute: (execution) => runUntilItHolds(input, launch, context, execution),
                preview: task_process/* previewOfProcess */.Jt,
            };
        },
    };
}
function launchOf({ command, env = {}, cwd = '.' }, context) {
    const [program = '', ...args] = command.map(String);
    if (program === '')
        throw badInput('the name of the program is empty', []);
    const badName = Object.keys(env).find((name) => !/^[^=\0]+$/.test(name));
    if (badName !== undefined)
        throw badInput(`"${badName}" cannot be a variable's name`, ['env', badName]);
    if (!context.call.trusted)
        (0,grants/* requireProcessGrants */.I)(context.plan.policy, program, Object.keys(env));
    return {
        program,
        args,
        cwd: (0,external_node_path_.resolve)(context.place.workingDirectory, cwd),
        env: { ...context.shared(runnerEnvironment), ...(0,json/* mapValues */.LG)(env, (value) => String(value)) },
    };
}
function runnerEnvironment({ env }) {
    return inheritedEnvironment(env);
}
function badInput(message, at) {
    return new failure/* TaskError */.I('error', message, { findings: [{ message, at }], outcome: 'not_applied' });
}
async function runUntilItHolds(input, launch, context, execution) {
    const { signal } = execution;
    const options = { commandLine: (0,task_process/* commandLineOf */.l0)([launch.program, ...launch.args]), sought: input.output };
    const { result, tries } = await (0,poll/* poll */.w)(() => (0,task_process/* runTaskProcess */.kZ)(launch, options, context, execution), (exited) => mismatchesOf(input, exited).length === 0, { withinSeconds: input.within, signal }).catch((error) => {
        throw error instanceof failure/* TaskError */.I ? error : (0,child.withDetails)(signal.reason ?? error, { outcome: 'uncertain' });
    });
    const findings = mismatchesOf(input, result);
    if (findings.length === 0)
        return outputOf(result);
    const output = result.printsSecrets ? { exitCode: result.exitCode } : outputOf(result);
    const patience = input.within ? ` after ${input.within} s (${tries} ${tries === 1 ? 'try' : 'tries'})` : '';
    if (input.exitCode === undefined && input.output === undefined) {
        const { message, details } = (0,task_process/* exitFailure */.RS)(launch.program, result, { output });
        throw new failure/* TaskError */.I('error', message + patience, details);
    }
    const message = findings.map((finding) => finding.message).join(', and ') + patience;
    throw new failure/* TaskError */.I('assertion', message, { ...result.evidence(), findings, output });
}
/** `output` describes an error message, so by itself it also expects the process to have failed. */
function mismatchesOf({ exitCode, output }, exited) {
    const findings = [];
    const actual = exited.exitCode;
    if (exitCode === undefined && output !== undefined) {
        if (actual === 0)
            findings.push({ message: 'the command succeeded', at: ['output'] });
    }
    else if (actual !== (exitCode ?? 0)) {
        const expected = exitCode ?? 0;
        findings.push({ message: `the exit code is not ${expected}`, at: ['exitCode'], expected, actual });
    }
    if (output !== undefined && !exited.stdout.found && !exited.stderr.found) {
        findings.push({ message: `the output does not contain "${output}"`, at: ['output'], expected: output });
    }
    return findings;
}
/** What was cut goes by another name, so that a template cannot take it for the whole. */
function outputOf({ exitCode, stdout, printsSecrets }) {
    if (stdout.whole === undefined)
        return { exitCode, truncated: true, stdoutTail: printsSecrets ? '' : stdout.tail };
    return { exitCode, stdout: stdout.whole.trim(), json: stdout.json };
}


/***/ }),

/***/ 75937:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ requireProcessGrants),
/* harmony export */   T: () => (/* binding */ requireListed)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);


function requireListed(policy, setting, name) {
    if (policy[setting].includes(name))
        return;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('policy', `${name} is not in policy.${setting}`, {
        hint: `Add ${name} to policy.${setting} to allow it.`,
        outcome: 'not_applied',
    });
}
function requireProcessGrants(policy, program, variableNames) {
    requireListed(policy, 'processAllowlist', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(program));
    for (const name of variableNames)
        requireListed(policy, 'environmentAllowlist', name);
}


/***/ }),

/***/ 95338:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l0: () => (/* binding */ commandLineOf),
  RS: () => (/* binding */ exitFailure),
  Jt: () => (/* binding */ previewOfProcess),
  kZ: () => (/* binding */ runTaskProcess)
});

// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/capabilities/process/child.ts + 1 modules
var child = __webpack_require__(1001);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/capabilities/process/transcript.ts


/** Also the longest secret that a cut is sure to keep whole. */
const LINE_LIMIT_CHARS = 64 * 1024;
const TAIL_CHARS = 2000;
const TAIL_LINES = 20;
/** One output stream of a process, in bounded memory. No cut falls inside a secret. */
class Transcript {
    options;
    sizeBytes = 0;
    found = false;
    decoder = new external_node_string_decoder_.StringDecoder('utf8');
    kept = '';
    unfinishedLine = '';
    overlap = '';
    recent = [];
    recentChars = 0;
    constructor(options) {
        this.options = options;
    }
    /** `undefined` when there was more than `keepBytes`. */
    get whole() {
        return this.kept;
    }
    /** The whole output as JSON, or null if it is something else. */
    get json() {
        try {
            return (0,json/* parseJson */.qF)(this.kept?.trim() ?? '');
        }
        catch {
            return null;
        }
    }
    /** The last lines, redacted before they are cut. */
    get tail() {
        const text = this.options.secrets.redactText(this.recent.join('')).trimEnd();
        return text.slice(-TAIL_CHARS).split(/\r?\n/).slice(-TAIL_LINES).join('\n').trim();
    }
    write(chunk) {
        this.sizeBytes += chunk.length;
        if (this.sizeBytes > this.options.keepBytes)
            this.kept = undefined;
        this.take(this.decoder.write(chunk));
    }
    /** Only for a process that ended by itself: the last line of one that was stopped may be half a secret. */
    end() {
        this.take(this.decoder.end());
        if (this.unfinishedLine)
            this.emit(this.unfinishedLine);
        this.unfinishedLine = '';
    }
    take(text) {
        if (this.kept !== undefined)
            this.kept += text;
        this.search(text);
        const lineEnd = text.lastIndexOf('\n') + 1;
        if (lineEnd > 0) {
            this.emit(this.unfinishedLine + text.slice(0, lineEnd));
            this.unfinishedLine = '';
        }
        this.unfinishedLine += text.slice(lineEnd);
        if (this.unfinishedLine.length > 2 * LINE_LIMIT_CHARS)
            this.breakLine();
    }
    search(text) {
        const { sought } = this.options;
        if (sought === undefined || this.found)
            return;
        const window = this.overlap + text;
        this.found = window.includes(sought);
        this.overlap = window.slice(-sought.length);
    }
    /** The end is held back, because a secret may have begun there. */
    breakLine() {
        const line = this.options.secrets.redactText(this.unfinishedLine);
        this.unfinishedLine = line.slice(-LINE_LIMIT_CHARS);
        if (line.length > LINE_LIMIT_CHARS)
            this.emit(line.slice(0, -LINE_LIMIT_CHARS));
    }
    emit(lines) {
        this.options.onLines?.(lines.replaceAll('\r\n', '\n').replace(/\n$/, ''));
        this.recent.push(lines);
        this.recentChars += lines.length;
        while (this.recentChars - (this.recent[0]?.length ?? 0) > TAIL_CHARS) {
            this.recentChars -= this.recent.shift()?.length ?? 0;
        }
    }
}

;// CONCATENATED MODULE: ./src/capabilities/process/task-process.ts



const KEPT_BYTES = 1024 * 1024;
/** Runs a task's process: its output goes to the log and counts against the budget. */
async function runTaskProcess(launch, options, context, execution) {
    const { limits, commandLine, timeoutSeconds } = options;
    // What the task's `secrets` names is not known until the process has ended, so nothing is shown before.
    const printsSecrets = context.shared(tasksWithSecrets).has(context.taskId);
    const transcribe = (stream, shown) => new Transcript({
        secrets: context.secrets,
        keepBytes: limits?.[`${stream}LimitBytes`] ?? KEPT_BYTES,
        onLines: shown && !printsSecrets ? (text) => context.log(text, stream) : undefined,
        sought: options.sought,
    });
    const streams = { stdout: transcribe('stdout', !options.replies), stderr: transcribe('stderr', true) };
    const evidence = () => ({
        context: [
            ['command', commandLine],
            ...(printsSecrets ? [hiddenOutput] : lastWords(streams, options.replies)),
        ],
    });
    const { idempotencyKey, signal } = execution;
    const env = idempotencyKey ? { ...launch.env, AGENTCTL_IDEMPOTENCY_KEY: idempotencyKey } : launch.env;
    const printedBytes = () => streams.stdout.sizeBytes + streams.stderr.sizeBytes;
    const onOutput = (chunk, stream) => {
        streams[stream].write(chunk);
        if (limits)
            checkLimit(limits, `${stream}LimitBytes`, streams[stream].sizeBytes);
        if (limits)
            checkLimit(limits, 'combinedOutputLimitBytes', printedBytes());
        checkBudget(context, printedBytes());
    };
    try {
        const exitCode = await (0,child.runChild)({ ...launch, env }, { signal, timeoutSeconds, onOutput });
        streams.stdout.end();
        streams.stderr.end();
        return { ...streams, exitCode, printsSecrets, evidence };
    }
    catch (error) {
        throw (0,child.withDetails)(error, {
            ...evidence(),
            findings: [{ message: failure/* TaskError */.I.from(error).message, at: [] }],
        });
    }
    finally {
        execution.spend({ processOutputBytes: printedBytes() });
    }
}
/** A non-zero exit leaves it open what the process did: `npm publish` can fail after its upload. */
function exitFailure(program, exited, details = {}) {
    const message = `${program} exited with code ${exited.exitCode}`;
    return new failure/* TaskError */.I('error', message, {
        ...exited.evidence(),
        findings: [{ message, at: [] }],
        outcome: 'uncertain',
        transient: true,
        ...details,
    });
}
function previewOfProcess() {
    return { status: 'requires_execution', changed: false, predictability: 'requires_execution' };
}
/** Words are quoted only where a reader needs it, and in a way that leaves a secret recognisable. */
function commandLineOf(words) {
    return words.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(' ');
}
const hiddenOutput = ['output', 'not shown, because the task declares secrets in it'];
function tasksWithSecrets({ plan }) {
    return new Set(plan.tasks.filter(({ secrets }) => secrets?.length).map(({ id }) => id));
}
/** Many programs, compilers among them, report their errors on standard output. */
function lastWords({ stdout, stderr }, replies = false) {
    const tails = [
        ['stdout', replies ? '' : stdout.tail],
        ['stderr', stderr.tail],
    ];
    return tails.filter(([, text]) => text !== '');
}
function checkLimit(limits, setting, sizeBytes) {
    if (sizeBytes <= limits[setting])
        return;
    throw new failure/* TaskError */.I('error', `the process printed more than ${setting} (${limits[setting]} bytes)`, {
        hint: `Raise ${setting} on the action, or have the process print less.`,
    });
}
/** The engine settles the budget when a step ends, which a process that prints for ever never does. */
function checkBudget({ plan }, sizeBytes) {
    const limit = plan.runtime.limits.processOutputBytes ?? Infinity;
    if (sizeBytes <= limit)
        return;
    throw new failure/* TaskError */.I('budget', `the processOutputBytes budget of ${limit} is exhausted`, {
        hint: 'Raise runtime.budgets.maxProcessOutputBytes, or have the process print less.',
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


/***/ })

};
