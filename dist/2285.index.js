export const id = 2285;
export const ids = [2285];
export const modules = {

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

/***/ 12285:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   extension: () => (/* binding */ extension)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96011);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71730);
/* harmony import */ var _declared_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94546);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59486);
/* harmony import */ var _task_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95338);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1479);








const protocolVersion = 'agentctl.dev/process-extension/v1';
const extension = {
    async prepare(input, context) {
        const declared = await (0,_declared_process_js__WEBPACK_IMPORTED_MODULE_4__/* .declaredProcess */ .e)(context);
        const { action, command, invocation } = declared;
        const violations = await (0,_workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaViolations */ .K)(action.inputSchema ?? {}, input);
        if (violations.length > 0) {
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', `with does not fit the extension's inputSchema: ${violations.join('; ')}`);
        }
        return {
            effect: {
                ...traitsOf(action, context),
                operation: 'extension.process',
                policyName: 'extension.process',
                summary: declared.commandLine,
                input: { ...declared.settings, input },
                reads: (0,_footprint_js__WEBPACK_IMPORTED_MODULE_5__/* .readsOf */ .J)({ ...invocation, words: [...invocation.words, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(input)] }),
                makesRefs: true,
                reserve: { processOutputBytes: 2 * action.combinedOutputLimitBytes },
            },
            async execute(execution) {
                const start = await declared.open(execution);
                try {
                    checkHandshake(command, action, await start({ argument: '--agentctl-handshake' }));
                }
                catch (error) {
                    throw (0,_child_js__WEBPACK_IMPORTED_MODULE_3__.withDetails)(error, { outcome: 'not_applied' });
                }
                // A keyed extension recognises a repeat by this id, so it must be the same on every attempt.
                const effectId = execution.idempotencyKey ?? execution.effectId;
                const stdin = `${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)({ protocolVersion, effectId, input })}\n`;
                return replyOfExtension(command, action, effectId, await start({ argument: '--agentctl-invoke', stdin }));
            },
            preview: _task_process_js__WEBPACK_IMPORTED_MODULE_6__/* .previewOfProcess */ .Jt,
        };
    },
};
function traitsOf({ idempotency = 'unknown' }, { plan }) {
    const traits = { ..._traits_js__WEBPACK_IMPORTED_MODULE_7__/* .declaredProcessTraits */ .np, idempotency };
    if (idempotency === 'idempotent' || idempotency === 'keyed')
        traits.scope = 'external';
    if (idempotency === 'pure') {
        traits.scope = 'runner';
        // Its own word is enough to run it again, but not to waive the approval that a process needs.
        if (plan.policy.approval === 'mutations')
            traits.approval = 'always';
    }
    return traits;
}
function checkHandshake(command, action, exited) {
    const { inputSchema, outputSchema, capabilities } = action;
    const subject = `the handshake of ${command}`;
    const { name } = replyOf(subject, exited, 'name', {
        protocolVersion,
        inputSchema,
        outputSchema,
        capabilities,
    });
    if (typeof name !== 'string' || name.trim() === '')
        throw protocolError(`${subject} gives no name`, exited);
}
async function replyOfExtension(command, action, effectId, exited) {
    if (exited.exitCode !== 0)
        throw (0,_task_process_js__WEBPACK_IMPORTED_MODULE_6__/* .exitFailure */ .RS)(command, exited);
    const subject = `the reply of ${command}`;
    const { output = null } = replyOf(subject, exited, 'output', { protocolVersion, effectId });
    const violations = await (0,_workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaViolations */ .K)(action.outputSchema ?? {}, output);
    if (violations.length === 0)
        return output;
    throw protocolError(`${subject} does not fit outputSchema: ${violations.join('; ')}`, exited);
}
/** A reply is one JSON object with the `agreed` values, one key of its own, and nothing else. */
function replyOf(subject, exited, ownKey, agreed) {
    if (exited.exitCode !== 0)
        throw protocolError(`${subject} exited with code ${exited.exitCode}`, exited);
    const reply = exited.stdout.json;
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(reply)) {
        throw protocolError(`${subject} is not one JSON object: anything else belongs on stderr`, exited);
    }
    const keys = [...Object.keys(agreed), ownKey];
    const missing = keys.find((key) => !Object.hasOwn(reply, key));
    if (missing)
        throw protocolError(`${subject} has no ${missing}`, exited);
    const extra = Object.keys(reply).find((key) => !keys.includes(key));
    if (extra !== undefined)
        throw protocolError(`${subject} has the unknown key "${extra}"`, exited);
    for (const [key, value] of Object.entries(agreed)) {
        const expected = value;
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonEqual */ .Zm)(reply[key], expected))
            continue;
        const message = `${subject} has another value for ${key}`;
        throw (0,_child_js__WEBPACK_IMPORTED_MODULE_3__.withDetails)(protocolError(message, exited), {
            findings: [{ message, expected, actual: reply[key] }],
        });
    }
    return reply;
}
function protocolError(message, exited) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('provider', message, { ...exited.evidence(), outcome: 'uncertain' });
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

/***/ 10339:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeViolations: () => (/* binding */ describeViolations),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93443);



/** A validator's errors in plain words. They name keys and types but never values, which may be secret. */
function describeViolations(schema, value, violations) {
    if (!violations?.length)
        return [];
    const byPointer = new Map();
    for (const violation of violations) {
        const group = byPointer.get(violation.instancePath) ?? [];
        byPointer.set(violation.instancePath, group);
        group.push(violation);
    }
    const problems = [...byPointer].flatMap(([pointer, group]) => problemsAt(siteOf(schema, value, pointer, group)));
    if (problems.length > 0)
        return problems;
    // A value that was refused must never come back without a reason.
    return [...byPointer].map(([pointer, group]) => {
        const { path } = siteOf(schema, value, pointer, group);
        return { path, keyword: 'anyOf', message: `${subjectOf(path)} fits none of the forms that it may take` };
    });
}
/** Such as `spec.tasks[0].needs`. */
function formatPath(path) {
    return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');
}
function siteOf(root, document, pointer, violations) {
    const site = { root, path: [], value: document, branches: (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesOf */ .IJ)(root, root), violations };
    for (const segment of (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerSegments */ .cP)(pointer)) {
        const key = Array.isArray(site.value) ? Number(segment) : segment;
        site.path.push(key);
        site.value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(site.value, [key]);
        site.branches = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(root, site.branches, key);
    }
    return site;
}
function problemsAt(site) {
    const wrongType = site.violations.find(({ keyword }) => keyword === 'type');
    const listed = site.violations.some(({ keyword }) => keyword === 'enum' || keyword === 'const');
    if (wrongType && !listed && !hasAllowedType(site, wrongType)) {
        return [{ path: site.path, keyword: 'type', ...typeWording(site, wrongType) }];
    }
    const problems = new Map();
    for (const violation of site.violations) {
        const wording = violation.schemaPath.includes('/propertyNames/') ? undefined : wordingOf(site, violation);
        if (!wording)
            continue;
        const { key, ...text } = wording;
        const path = key === undefined ? site.path : [...site.path, key];
        problems.set(text.message, { path, keyword: violation.keyword, ...text });
    }
    return [...problems.values()];
}
/** Under `anyOf`, the branches of other types complain too, and only add noise. */
function hasAllowedType({ value = null, branches }, violation) {
    if (!isAlternative(violation))
        return false;
    const types = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .typesOf */ .pl)(branches);
    return types.includes((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)) || (types.includes('integer') && Number.isInteger(value));
}
function isAlternative({ schemaPath }) {
    return /\/(?:anyOf|oneOf)\/\d+\/\w+$/.test(schemaPath);
}
const typeNames = {
    array: 'a list',
    boolean: 'a boolean',
    integer: 'a whole number',
    null: 'null',
    number: 'a number',
    object: 'a map',
    string: 'a string',
};
function typeWording({ path, value = null, branches }, violation) {
    const types = isAlternative(violation) ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .typesOf */ .pl)(branches) : [violation.params.type].flat().map(String);
    const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ');
    const actual = value === null ? 'empty' : typeNames[(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)];
    const help = types.includes('array') && typeof value === 'string' ? 'put it in brackets: [item]' : undefined;
    return { message: `${subjectOf(path)} must be ${expected}, not ${actual ?? ''}`, help };
}
function wordingOf(site, violation) {
    const { keyword, params } = violation;
    const subject = subjectOf(site.path);
    const limit = String(params.limit);
    switch (keyword) {
        case 'type':
        case 'if':
        case 'anyOf':
            return undefined;
        case 'oneOf':
            return params.passingSchemas ? { message: `${subject} mixes forms that exclude each other` } : undefined;
        case 'additionalProperties': {
            const key = String(params.additionalProperty);
            return { key, message: `unknown key "${key}"`, help: (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(key, (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(site.branches)) };
        }
        case 'propertyNames': {
            const key = String(params.propertyName);
            const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW);
            return { key, message: `"${key}" is not a valid name in ${subject}`, help: descriptionOf(rules) };
        }
        case 'required':
            return missingKeyWording(site, violation);
        case 'const':
        case 'enum': {
            const allowed = [keyword === 'enum' ? params.allowedValues : [params.allowedValue]].flat();
            const names = allowed.map((choice) => (typeof choice === 'string' ? choice : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(choice)));
            const closest = typeof site.value === 'string' ? (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(site.value, names) : undefined;
            const choices = names.length > 1 ? `one of ${names.join(', ')}` : names.join('');
            return { message: `${subject} must be ${choices}`, help: closest && `did you mean "${closest}"?` };
        }
        case 'minimum':
            return { message: `${subject} must be at least ${limit}` };
        case 'maximum':
            return { message: `${subject} must be at most ${limit}` };
        case 'exclusiveMinimum':
            return { message: `${subject} must be more than ${limit}` };
        case 'minItems':
        case 'minLength':
        case 'minProperties':
            if (limit === '1')
                return { message: `${subject} must not be empty` };
            break;
        case 'uniqueItems':
            return { message: `${subject} lists the same item twice` };
        case 'pattern':
            return {
                message: `${subject} is not in the right form`,
                help: descriptionOf(site.branches) ?? `it must match ${String(params.pattern)}`,
            };
    }
    return { message: `${subject} ${violation.message?.replace('NOT', 'not') ?? `breaks "${keyword}"`}` };
}
function missingKeyWording(site, violation) {
    const subject = subjectOf(site.path);
    const key = String(violation.params.missingProperty);
    const known = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(site.branches);
    const misspelt = site.violations.some(({ keyword, params }) => keyword === 'additionalProperties' && (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(String(params.additionalProperty), known) === key);
    if (misspelt)
        return undefined;
    if (!isAlternative(violation)) {
        const help = descriptionOf((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(site.root, site.branches, key));
        return { message: `${subject} is missing "${key}"`, help };
    }
    const keys = site.violations
        .filter((other) => other.keyword === 'required' && isAlternative(other))
        .map(({ params }) => `"${String(params.missingProperty)}"`);
    return { message: `${subject} is missing ${[...new Set(keys)].join(' or ')}` };
}
function descriptionOf(branches) {
    return branches.map(({ description }) => description).find((text) => typeof text === 'string');
}
/** The last key, with the indexes after it: `"needs[2]"`. */
function subjectOf(path) {
    if (path.length === 0)
        return 'the value';
    const lastKey = path.findLastIndex((key) => typeof key === 'string');
    return `"${formatPath(path.slice(Math.max(0, lastKey)))}"`;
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


/***/ }),

/***/ 96011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ schemaViolations),
/* harmony export */   q: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10339);


const byObject = new WeakMap();
const byText = new Map();
/** How `value` breaks a schema that a user wrote: one line each, and none when it fits. */
async function schemaViolations(schema, value) {
    const validate = await validatorOf(schema);
    if (validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value)))
        return [];
    return (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__.describeViolations)(schema, value, validate.errors).map(({ path, message }) => path.length > 1 ? `${(0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}: ${message}` : message);
}
/** Rejects when the schema itself is at fault. */
function validatorOf(schema) {
    const known = byObject.get(schema);
    if (known)
        return known;
    const text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(schema);
    const validator = byText.get(text) ?? compile((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(schema));
    byText.set(text, validator);
    byObject.set(schema, validator);
    return validator;
}
async function compile(schema) {
    const { compileUserSchema } = await Promise.all(/* import() */[__webpack_require__.e(1294), __webpack_require__.e(9147)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    return compileUserSchema(schema);
}


/***/ })

};
