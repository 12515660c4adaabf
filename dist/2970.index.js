export const id = 2970;
export const ids = [2970];
export const modules = {

/***/ 89097:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ statusOf)
/* harmony export */ });
/** The two keys that lead the output of every built-in action. */
function statusOf(changed) {
    return { status: changed ? 'changed' : 'unchanged', changed };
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
var child = __webpack_require__(71730);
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
    // The last line of what was cut off may end in half a secret.
    if (complaint.length >= COMPLAINT_CHARS)
        complaint = complaint.slice(0, complaint.lastIndexOf('\n') + 1);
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







/** Where a container sees `cwd`. */
const mountPoint = /(?<![\w./-])\/workspace(?![\w.-])/g;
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
    const shared = Object.fromEntries((action.sharedEnv ?? []).map((name) => [name, context.variable(name)]));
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
        invocation: {
            words: [command, ...args].map((word) => (container ? word.replace(mountPoint, '.') : word)),
            env: shared,
            cwd,
            workingDirectory: place.workingDirectory,
        },
        settings: {
            command,
            args,
            cwd: action.cwd ?? null,
            env: { ...shared, ...action.env },
            image: container?.image ?? null,
        },
        async open(execution) {
            const env = { ...shared, ...(await environmentOf(action, context)) };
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

/***/ 32970:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   shellExec: () => (/* binding */ shellExec)
/* harmony export */ });
/* harmony import */ var _builtins_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89097);
/* harmony import */ var _declared_process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94546);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59486);
/* harmony import */ var _task_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95338);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1479);





const shellExec = {
    async prepare(_input, context) {
        const declared = await (0,_declared_process_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredProcess */ .e)(context);
        return {
            effect: {
                ..._traits_js__WEBPACK_IMPORTED_MODULE_3__/* .declaredProcessTraits */ .np,
                ...(0,_footprint_js__WEBPACK_IMPORTED_MODULE_1__/* .footprintOf */ .b)(declared.invocation).effect,
                operation: context.call.kind,
                policyName: _traits_js__WEBPACK_IMPORTED_MODULE_3__/* .PROCESS_POLICY_NAME */ .ZG,
                summary: declared.commandLine,
                input: declared.settings,
                reserve: { processOutputBytes: declared.action.combinedOutputLimitBytes },
            },
            async execute(execution) {
                const start = await declared.open(execution);
                const exited = await start();
                if (exited.exitCode !== 0)
                    throw (0,_task_process_js__WEBPACK_IMPORTED_MODULE_2__/* .exitFailure */ .RS)(declared.command, exited);
                const { stdout, stderr } = exited;
                return { ...(0,_builtins_status_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c)(true), exitCode: 0, stdout: stdout.whole ?? null, stderr: stderr.whole ?? null };
            },
            preview: _task_process_js__WEBPACK_IMPORTED_MODULE_2__/* .previewOfProcess */ .Jt,
        };
    },
};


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
