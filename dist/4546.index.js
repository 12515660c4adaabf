export const id = 4546;
export const ids = [4546,1001];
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

/***/ 94546:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ declaredProcess)
});

// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/capabilities/workspace/paths.ts
var paths = __webpack_require__(59544);
// EXTERNAL MODULE: ./src/capabilities/process/child.ts + 1 modules
var child = __webpack_require__(1001);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/workflow/definitions/container-engine.ts
var container_engine = __webpack_require__(41170);
// EXTERNAL MODULE: ./src/capabilities/process/program.ts
var process_program = __webpack_require__(35476);
;// CONCATENATED MODULE: ./src/capabilities/process/container.ts






const ENGINE_TIMEOUT_SECONDS = 15;
const COMPLAINT_CHARS = 2000;
/** Hands `run` the engine's command for `launch`. A container that does not end by itself is removed. */
async function inContainer(container, launch, { hostEnv, execution }, run) {
    const engine = await readyEngine(container, hostEnv, execution.signal);
    const name = `agentctl-${(0,external_node_crypto_.randomUUID)()}`;
    const variables = [
        ...Object.keys(launch.env),
        ...(execution.idempotencyKey ? ['AGENTCTL_IDEMPOTENCY_KEY'] : []),
    ];
    try {
        return await run({
            ...launch,
            program: engine.program,
            args: runArguments(container, launch, name, variables),
            env: { ...launch.env, ...engine.env },
        });
    }
    catch (error) {
        // Ending the client leaves the container running.
        const complaint = await ask(engine, ['rm', '--force', name]).catch(errors/* messageOf */.bD);
        if (complaint === undefined || /no such container/i.test(complaint))
            throw error;
        throw (0,child.withDetails)(error, { hint: `The container ${name} may still be running: ${complaint}` });
    }
}
async function readyEngine(container, hostEnv, signal) {
    const { runtime, image } = container;
    const names = runtime === 'auto' ? ['docker', 'podman'] : [runtime];
    const env = Object.fromEntries(container_engine/* engineVariables */.C.map((name) => [name, hostEnv[name]]));
    const complaints = [];
    for (const name of names) {
        const program = (0,process_program.findOnPath)(name, hostEnv);
        if (program === undefined)
            continue;
        const engine = { program, env, cwd: '.' };
        const complaint = await ask(engine, ['image', 'inspect', image], signal).catch((error) => {
            throw (0,child.withDetails)(error, { outcome: 'not_applied' });
        });
        if (complaint === undefined)
            return engine;
        complaints.push([name, complaint]);
    }
    if (complaints.length === 0) {
        throw new failure/* TaskError */.I('error', `isolation: container needs ${names.join(' or ')} on PATH`, {
            hint: 'Install it. The command never falls back to running on the host.',
            outcome: 'not_applied',
        });
    }
    throw new failure/* TaskError */.I('error', `the image ${image} is not available`, {
        context: complaints,
        hint: 'Check that the engine is running, and pull the image first: it is never pulled for you.',
        outcome: 'not_applied',
    });
}
/** Runs one of the engine's own commands. Returns what it complained of, if it failed. */
async function ask(engine, args, signal) {
    let complaint = '';
    const exitCode = await (0,child.runChild)({ ...engine, args }, {
        signal,
        timeoutSeconds: ENGINE_TIMEOUT_SECONDS,
        onOutput(chunk, stream) {
            if (stream === 'stderr' && complaint.length < COMPLAINT_CHARS)
                complaint += chunk.toString();
        },
    });
    return exitCode === 0 ? undefined : complaint.trim() || `exit code ${exitCode}`;
}
function runArguments(container, launch, name, variables) {
    return [
        'run',
        '--rm',
        `--name=${name}`,
        ...(launch.stdin === undefined ? [] : ['--interactive']),
        '--pull=never',
        '--network=none',
        '--read-only',
        '--user=65532:65532',
        '--cap-drop=ALL',
        '--security-opt=no-new-privileges',
        `--memory=${container.memoryLimitBytes}`,
        `--memory-swap=${container.memoryLimitBytes}`,
        `--cpus=${container.cpuLimitMillis / 1000}`,
        `--pids-limit=${container.pidsLimit}`,
        '--tmpfs=/tmp:rw,noexec,nosuid,nodev,size=16m',
        `--mount=type=bind,${csvField(`source=${launch.cwd}`)},target=/workspace,readonly`,
        '--workdir=/workspace',
        // Names only: a value here would show in the list of processes.
        ...variables.map((variable) => `--env=${variable}`),
        `--entrypoint=${launch.program}`,
        container.image,
        ...launch.args,
    ];
}
/** Engines read `--mount` as a line of CSV. */
function csvField(text) {
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

// EXTERNAL MODULE: ./src/capabilities/process/grants.ts
var grants = __webpack_require__(75937);
// EXTERNAL MODULE: ./src/capabilities/process/task-process.ts + 1 modules
var task_process = __webpack_require__(95338);
;// CONCATENATED MODULE: ./src/capabilities/process/declared-process.ts







async function declaredProcess(context) {
    const { call, plan, place } = context;
    const action = call.name === undefined ? undefined : plan.definitions.actions[call.name];
    if (action?.command === undefined) {
        throw new failure/* TaskError */.I('error', `${call.kind} needs a command`, {
            hint: 'Declare it under spec.actions and use action:NAME, or write run: or once: on the task.',
        });
    }
    const { command, args, container } = action;
    (0,grants/* requireProcessGrants */.I)(plan.policy, command, Object.keys(action.env));
    for (const reference of Object.values(action.env)) {
        if ('env' in reference)
            (0,grants/* requireListed */.T)(plan.policy, 'environmentAllowlist', reference.env);
    }
    const cwd = action.cwd === undefined ? place.base : await (0,paths/* grantedPath */.B)(action.cwd, 'workspaceRoot', context);
    const commandLine = (0,task_process/* commandLineOf */.l0)([command, ...args]);
    const timeoutSeconds = action.timeoutSeconds ?? context.timeoutSeconds ?? plan.runtime.defaultTimeoutSeconds;
    function start(launch, replies, execution) {
        const run = (actual) => (0,task_process/* runTaskProcess */.kZ)(actual, { commandLine, timeoutSeconds, limits: action, replies }, context, execution);
        if (container)
            return inContainer(container, launch, { hostEnv: context.env, execution }, run);
        return run({ ...launch, program: (0,process_program.locateProgram)(command, { ...context.env, ...launch.env }) });
    }
    return {
        action,
        command,
        commandLine,
        settings: { command, args, cwd: action.cwd ?? null, env: action.env, image: container?.image ?? null },
        async open(execution) {
            const env = await environmentOf(action, context);
            return (request) => {
                const allArgs = request ? [...args, request.argument] : args;
                return start({ program: command, args: allArgs, cwd, env, stdin: request?.stdin }, !!request, execution);
            };
        },
    };
}
async function environmentOf(action, context) {
    const env = {};
    try {
        for (const [name, reference] of Object.entries(action.env))
            env[name] = await context.resolveSecret(reference);
    }
    catch (error) {
        throw (0,child.withDetails)(error, { outcome: 'not_applied' });
    }
    return env;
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

/***/ 59544:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ grantedPath),
/* harmony export */   d: () => (/* binding */ workspaceRootOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48906);





const MOST_LINKS = 40;
function workspaceRootOf({ plan, place }) {
    return followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.base, plan.policy.workspaceRoot));
}
/** Where `path` really leads, provided that this is inside the roots of `setting`. It need not exist. */
async function grantedPath(path, setting, context) {
    if (path.split(/[\\/]/).includes('..')) {
        throw refusal(`${path} contains "..", which no path may`, `Give a path inside policy.${setting}.`);
    }
    const workspace = await workspaceRootOf(context);
    const written = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path);
    const target = await followLinks(written);
    const roots = setting === 'workspaceRoot' ? [workspace] : context.plan.policy[setting];
    for (const root of roots) {
        const writtenRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, root);
        const realRoot = await followLinks(writtenRoot);
        // A checkout can turn `out` into a link to anywhere, and that must not widen the grant.
        const escapes = !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(root) && (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(workspace, writtenRoot) && !(0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(workspace, realRoot);
        if (!escapes && (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(realRoot, target))
            return target;
    }
    const subject = target === written ? path : `${path} leads through a symbolic link to ${target}, which`;
    throw refusal(`${subject} is outside policy.${setting} (${roots.join(', ') || 'empty'})`, setting === 'workspaceRoot'
        ? 'Move the file into the workspace, or change policy.workspaceRoot.'
        : `Add its folder to policy.${setting}.`);
}
function refusal(message, hint) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('policy', message, { hint, outcome: 'not_applied' });
}
/** Like `realpath`, but the end of the path may be missing, and a dangling link counts as its target. */
async function followLinks(path, linksLeft = MOST_LINKS) {
    if (linksLeft < 0)
        throw new Error('too many symbolic links');
    try {
        return await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path);
    }
    catch (error) {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOENT' || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path)
            throw error;
    }
    const parent = await followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), linksLeft);
    const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    try {
        return await followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readlink)(entry)), linksLeft - 1);
    }
    catch (error) {
        const isNoLink = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT' || (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'EINVAL';
        if (isNoLink)
            return entry;
        throw error;
    }
}


/***/ }),

/***/ 48906:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isInside)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** By their names alone: links are not followed. A folder is inside itself. */
function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way);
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

/***/ 41170:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ engineVariables)
/* harmony export */ });
/** What a container engine's own client reads. Values reach the container through its environment, so these are taken. */
const engineVariables = [
    'HOME',
    'PATH',
    'TEMP',
    'TMP',
    'TMPDIR',
    'XDG_CONFIG_HOME',
    'XDG_RUNTIME_DIR',
    'CONTAINER_HOST',
    'CONTAINER_CONNECTION',
    'PODMAN_CONNECTIONS_CONF',
    'DOCKER_HOST',
    'DOCKER_CONFIG',
    'DOCKER_CONTEXT',
    'DOCKER_CERT_PATH',
    'DOCKER_TLS_VERIFY',
];


/***/ })

};
