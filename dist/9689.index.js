export const id = 9689;
export const ids = [9689,2736,5910,4046];
export const modules = {

/***/ 94298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ createHost),
/* harmony export */   _: () => (/* binding */ packFetcherOf)
/* harmony export */ });
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29633);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46862);
/* harmony import */ var _services_mentions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1628);



function createHost(env, secrets = new _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__/* .Masker */ .GX(), kinds = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u) {
    secrets.addEnvironment(env);
    return {
        kinds,
        env,
        secrets,
        readSecret: async (...args) => (await __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 16467))).readSecret(...args),
        async startServices(context, ...rest) {
            const start = async () => {
                if ((0,_services_mentions_js__WEBPACK_IMPORTED_MODULE_2__/* .hasServices */ .xb)(context.plan) || context.sharedByAllFiles(_services_mentions_js__WEBPACK_IMPORTED_MODULE_2__/* .assertsOnMocks */ .A$))
                    await (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3243), __webpack_require__.e(7342)]).then(__webpack_require__.bind(__webpack_require__, 37342))).startServices(context, ...rest);
            };
            if ((0,_services_mentions_js__WEBPACK_IMPORTED_MODULE_2__/* .logCallsOf */ .RL)(context.plan).length === 0)
                return start();
            await (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4090)]).then(__webpack_require__.bind(__webpack_require__, 51709))).markLogsAround(context, start);
        },
        stillRuns: async (effectId) => (await __webpack_require__.e(/* import() */ 3940).then(__webpack_require__.bind(__webpack_require__, 23940))).stillRuns(effectId),
        openWorkspace: async (context) => new (await __webpack_require__.e(/* import() */ 4849).then(__webpack_require__.bind(__webpack_require__, 14849))).LocalWorkspace(context),
    };
}
function packFetcherOf(host) {
    return async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4091)]).then(__webpack_require__.bind(__webpack_require__, 74091))).fetchPack(request, host);
}


/***/ }),

/***/ 1628:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ assertsOnMocks),
/* harmony export */   RL: () => (/* binding */ logCallsOf),
/* harmony export */   Xj: () => (/* binding */ mayNameConfigured),
/* harmony export */   xb: () => (/* binding */ hasServices)
/* harmony export */ });
/* harmony import */ var _kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78136);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95455);
/* harmony import */ var _kernel_services_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19829);
/* harmony import */ var _workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13694);




/** The children of a list share their input, so one stands for all. */
const logCallsOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((plan) => [
    ...new Map(plan.tasks
        .flatMap(_kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_2__/* .callsOf */ .p)
        .filter(_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .isLogCall */ .RM)
        .map((call) => [call.input, call])).values(),
]);
/** Whether a task needs `agctl.yaml` to find its service. Otherwise the file is not read for that. */
const mayNameConfigured = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .perObject */ .F)((plan) => {
    const declared = Object.keys(plan.services ?? {});
    const needsConfig = (call) => {
        const { service, url, address } = (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(call.input);
        if ((0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .isGrpcCall */ .rN)(call))
            return !address || declared.length === 0;
        if (call.kind === 'http.call')
            return true;
        if (service)
            return !declared.some((name) => name === (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .literalOf */ .Zc)(service));
        return declared.length === 0 && !url;
    };
    if (logCallsOf(plan).some((call) => 'service' in (0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(call.input) && needsConfig(call)))
        return true;
    return plan.tasks.some((task) => (0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_3__/* .serviceCallsOf */ .Qv)(plan, task).some(needsConfig));
});
/** Whether any file of the run does, given the context that they share. */
function assertsOnMocks({ plan }) {
    return plan.tasks.some((task) => (0,_kernel_calls_of_task_js__WEBPACK_IMPORTED_MODULE_2__/* .callsOf */ .p)(task).some(({ kind }) => kind === 'mock.assert'));
}
function hasServices(plan) {
    return plan.services !== undefined || mayNameConfigured(plan);
}


/***/ }),

/***/ 79073:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   plan: () => (/* binding */ plan)
/* harmony export */ });
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64465);
/* harmony import */ var _report_plan_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4046);
/* harmony import */ var _workflow_plan_view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65910);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72736);




const plan = async (invocation) => {
    const { plan, warnings, host } = await (0,_source_js__WEBPACK_IMPORTED_MODULE_3__.compile)(invocation);
    (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .learnSecrets */ .un)({ ...host, plan }, plan.inputs);
    return { kind: 'Plan', data: (0,_workflow_plan_view_js__WEBPACK_IMPORTED_MODULE_2__.describePlan)(plan, host.kinds), text: (0,_report_plan_table_js__WEBPACK_IMPORTED_MODULE_1__.planTable)(plan), diagnostics: warnings };
};


/***/ }),

/***/ 84336:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ assignmentsOf),
/* harmony export */   V: () => (/* binding */ inputsOf)
/* harmony export */ });
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59624);
/* harmony import */ var _user_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83792);


/** `--inputs` or `--inputs-file`, and over it each `--input`. */
async function inputsOf(invocation) {
    const inline = invocation.text('inputs');
    const file = invocation.text('inputs-file');
    if (inline !== undefined && file !== undefined)
        invocation.refuse('give --inputs or --inputs-file, not both');
    const text = file === undefined ? inline : await (0,_user_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readUserFile */ .E1)(file, 4);
    const single = assignmentsOf(invocation, 'input');
    if (text === undefined)
        return single;
    return { ...(await (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .TL)(text, file ?? '--inputs')), ...single };
}
function assignmentsOf(invocation, flag) {
    return Object.fromEntries(invocation.list(flag).map(_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAssignment */ .H9));
}


/***/ }),

/***/ 72736:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ loadOptionsOf),
/* harmony export */   compile: () => (/* binding */ compile),
/* harmony export */   compileSuite: () => (/* binding */ compileSuite)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94298);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64465);
/* harmony import */ var _workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78194);
/* harmony import */ var _workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50251);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58320);







/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
async function compile(invocation, file = invocation.operand('FILE'), stored) {
    const { options, host } = loadOptionsOf(invocation, stored);
    const loaded = await (0,_workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadOne */ .t)(options.workingDirectory === process.cwd() ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(file), options);
    const place = { workingDirectory: options.workingDirectory, base: loaded.base };
    return { ...loaded, host, place };
}
/** Compiles the command's files, folders and globs or, for a stored run, those that it was asked to run. */
async function compileSuite(invocation, stored) {
    const { options, host } = loadOptionsOf(invocation, stored?.place);
    const { workingDirectory } = options;
    // Files whose bases differ were not given a --workspace, so the run's base does not stand for one.
    const workspace = stored?.files?.some(({ base }) => base !== '')
        ? (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .workspaceOf */ .B)(invocation)
        : options.workspace;
    const request = stored?.request ?? requestOf(invocation, workingDirectory);
    const loaded = await (0,_workflow_suite_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadSuite */ .b)(request, { ...options, workspace });
    const place = { workingDirectory, base: loaded.base };
    return { ...loaded, host, place, request };
}
function requestOf(invocation, workingDirectory) {
    const { operands } = invocation.line;
    const [only, tags, shard] = [
        invocation.list('only'),
        (0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .parseTags */ .rL)(invocation.list('tag')),
        invocation.text('shard'),
    ];
    // An unset shell variable must not turn into "run everything".
    if (operands.includes(''))
        invocation.refuse('one FILE is empty');
    if (only.some((text) => text.trim() === ''))
        invocation.refuse('--only is empty');
    if (invocation.has('tag') && tags.length === 0)
        invocation.refuse('--tag is empty');
    return {
        paths: operands.map((path) => (workingDirectory === process.cwd() ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path))),
        ...{ only, tags },
        shard: shard === undefined ? undefined : ((0,_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .parseShard */ .uK)(shard) ?? invocation.refuse(`--shard ${_workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .SHARD_FORM */ .KN}`)),
        jobs: invocation.integer('jobs', { min: 1, max: _workflow_suite_request_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_JOBS */ .r2 }),
    };
}
function loadOptionsOf(invocation, stored) {
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .workspaceOf */ .B)(invocation);
    const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd();
    const host = (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .createHost */ .D)(invocation.env, invocation.secrets);
    const options = {
        kinds: host.kinds,
        workingDirectory,
        workspace: workspace ?? stored?.base,
        varsFiles: invocation.list('vars-file').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)),
        vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .assignmentsOf */ .I)(invocation, 'var'),
        offline: invocation.has('offline'),
        locked: invocation.has('locked'),
        fetchPack: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .packFetcherOf */ ._)(host),
        secretsOf: (plan) => (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsKnownTo */ .Gw)(host, plan),
    };
    return { options, host };
}


/***/ }),

/***/ 83792:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   JE: () => (/* binding */ readJsonFile),
/* harmony export */   fL: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18140);
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59624);







const JSON_MEBIBYTES = 64;
/** It may be a pipe such as `/dev/stdin`, whose size shows only as it is read. */
async function readUserFile(path, maxMebibytes = Infinity) {
    try {
        const chunks = [];
        let size = 0;
        for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)) {
            (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .assertSize */ .Sl)({ size: (size += chunk.length) }, maxMebibytes);
            chunks.push(chunk);
        }
        return (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(Buffer.concat(chunks));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadableMessage */ .Pr)(path, cause), { cause });
    }
}
async function readJsonFile(path) {
    const text = await readUserFile(path, JSON_MEBIBYTES);
    let value;
    try {
        value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
    }
    catch (cause) {
        // The parser's own message quotes the text, which may hold a secret.
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', `${path} is not valid JSON`, { cause });
    }
    return (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .withinDepth */ .dP)(value, path);
}
async function writeUserFile(path, text) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(path, text.endsWith('\n') ? text : `${text}\n`);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('storage', `cannot write ${path}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}


/***/ }),

/***/ 58320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ whereNow),
/* harmony export */   B: () => (/* binding */ workspaceOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


function workspaceOf(invocation) {
    const folder = invocation.text('workspace');
    if (folder === undefined)
        return undefined;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory())
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder);
    return invocation.refuse(`--workspace ${folder} is not a folder`);
}
/**
 * Where a file that a run's plan names is now. `--workspace` may stand for the run's first working directory or
 * for its base, so the file can be in two places. If it is in neither, it has stayed where it was.
 */
function whereNow(file, { attempts }, place) {
    const first = attempts[0]?.place ?? place;
    const former = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(first.workingDirectory, file);
    const paths = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.workingDirectory, file), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.base, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(first.base, former))];
    const [path = former, ...others] = new Set(paths.filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each)));
    return [path, ...others];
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

/***/ 80782:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jk: () => (/* binding */ agentOf),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   wB: () => (/* binding */ runsAgent)
/* harmony export */ });
function runsAgent(kinds, subject) {
    const call = 'work' in subject ? subject.work.type === 'call' && subject.work.call : subject;
    return call && kinds.get(call.kind)?.runsAgent === true;
}
function agentOf({ definitions }, kinds, call) {
    return runsAgent(kinds, call) ? definitions.agents[call.name ?? ''] : undefined;
}
function actionOf({ definitions }, kinds, call) {
    return runsAgent(kinds, call) ? undefined : definitions.actions[call.name ?? ''];
}


/***/ }),

/***/ 79375:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ denialOf),
/* harmony export */   p1: () => (/* binding */ standInFor),
/* harmony export */   vb: () => (/* binding */ needsApproval)
/* harmony export */ });
/** What is shown and compared in place of a reference's value, such as `${SLACK_WEBHOOK}`. */
function standInFor(reference) {
    if ('env' in reference)
        return `\${${reference.env}}`;
    if ('file' in reference)
        return `\${file:${reference.file}}`;
    return `\${process:${[reference.process.command, ...reference.process.args].join(' ')}}`;
}
/** Why the tool lists refuse `policyName`, if they do. */
function denialOf(policy, policyName) {
    if (policyName === undefined)
        return undefined;
    if (policy.toolsDeny.includes(policyName))
        return `${policyName} is in policy.toolsDeny`;
    if (policy.toolsAllow.length > 0 && !policy.toolsAllow.includes(policyName)) {
        return `${policyName} is not in policy.toolsAllow`;
    }
    return undefined;
}
const gatedUnlessOnRunner = new Set(['external_mutate', 'process_execution', 'remote_agent']);
function needsApproval(mode, effect) {
    if (mode === 'always' || effect.approval === 'always')
        return true;
    if (mode === 'high_risk')
        return effect.risk === 'high' || effect.risk === 'critical';
    if (mode === 'never')
        return false;
    if (effect.effectClass === 'workspace_mutate')
        return true;
    return gatedUnlessOnRunner.has(effect.effectClass) && effect.scope !== 'runner';
}


/***/ }),

/***/ 19829:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ httpCallsOf),
/* harmony export */   KS: () => (/* binding */ headersVariableOf),
/* harmony export */   Qv: () => (/* binding */ serviceCallsOf),
/* harmony export */   RM: () => (/* binding */ isLogCall),
/* harmony export */   Xh: () => (/* binding */ isHttpCall),
/* harmony export */   bs: () => (/* binding */ READY_KIND),
/* harmony export */   gx: () => (/* binding */ LATE_OUTPUT_MS),
/* harmony export */   qb: () => (/* binding */ startedServices),
/* harmony export */   rN: () => (/* binding */ isGrpcCall)
/* harmony export */ });
/* harmony import */ var _calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78136);

/** A service often logs a request just after it has answered. */
const LATE_OUTPUT_MS = 25;
const byPort = () => new Map();
/** By port. They are stopped when the attempt ends. */
function startedServices(context) {
    return context.sharedByAllFiles(byPort, (all) => Promise.all([...all.values()].map((each) => each.stop())));
}
const READY_KIND = 'check.ready';
function isHttpCall({ kind }) {
    return kind === 'http.call' || kind === 'http.request' || kind === READY_KIND;
}
function isGrpcCall({ kind }) {
    return kind.startsWith('grpc.');
}
function httpCallsOf(plan, task) {
    return serviceCallsOf(plan, task).filter(isHttpCall);
}
/** The HTTP and gRPC calls that a task may make: its own, its probe's, its compensation's and its agent's. */
function serviceCallsOf({ definitions }, task) {
    return (0,_calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__/* .callsOf */ .p)(task)
        .flatMap((call) => {
        const tools = call.kind === 'agent' ? definitions.agents[call.name ?? '']?.tools : undefined;
        return tools?.flatMap((tool) => tool.call ?? []) ?? [call];
    })
        .filter((call) => isHttpCall(call) || isGrpcCall(call));
}
function isLogCall({ kind }) {
    return kind.startsWith('logs.');
}
/** No file can spell this name. */
function headersVariableOf(service) {
    return `headers of ${service}`;
}


/***/ }),

/***/ 11197:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
/** Lines up rows of cells. The last cell of a row is not padded. */
function columns(rows, indent = '') {
    const widths = [];
    for (const row of rows)
        row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, cell.length)));
    return rows
        .map((row) => (indent + row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join('  ')).trimEnd())
        .join('\n');
}


/***/ }),

/***/ 4046:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planTable: () => (/* binding */ planTable)
/* harmony export */ });
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54149);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11197);
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60480);



const MAX_NEEDS_SHOWN = 3;
function planTable({ name, tasks, runtime, planDigest }) {
    const labels = (0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_0__/* .labelsOf */ .P)(tasks);
    const nameOf = (id) => labels.get(id) ?? id;
    const table = (0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)([['TASK', 'USES', 'NEEDS', 'WHEN'], ...tasks.map((task) => rowOf(task, nameOf))]);
    return (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_1__.defuse)(`${table}\n\n${name}: ${runtime.maxConcurrency} at a time, plan digest ${planDigest}`);
}
function rowOf({ id, work, needs, when, always, teardown }, nameOf) {
    const uses = work.type === 'call' ? [work.call.kind, work.call.name].join(' ').trim() : work.type;
    const waitsFor = needs.length > MAX_NEEDS_SHOWN ? `${needs.length} tasks` : needs.map(nameOf).join(', ');
    return [nameOf(id), uses, waitsFor, when?.source ?? (teardown ? 'teardown' : always ? 'always' : '')];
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

/***/ 42052:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ isWorkflowOf),
/* harmony export */   VN: () => (/* binding */ isPlanOf),
/* harmony export */   o2: () => (/* binding */ withDigests)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29633);


/** A symbol survives a copy of the plan, and is left out of the JSON that is stored. */
const unmasked = Symbol('digests over secrets');
/** The digests are published, so no secret among the variables goes into them. */
function withDigests(compiled, { document, files, overrides }, secretsOf) {
    const digestsOver = (...variables) => {
        const workflowDigest = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([document, ...variables]);
        return { workflowDigest, planDigest: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([workflowDigest, compiled.tasks.map(({ id }) => id)]) };
    };
    const digests = digestsOver(files, overrides);
    const plan = { ...compiled, ...digests };
    const variableFiles = Object.entries(files).filter(([, content]) => typeof content === 'object');
    if (variableFiles.length === 0 && Object.keys(overrides).length === 0)
        return plan;
    const [secrets, masker] = [secretsOf?.(plan), new _secrets_masker_js__WEBPACK_IMPORTED_MODULE_1__/* .Masker */ .GX()];
    const mask = (variables) => masker.redact(secrets?.redactWritten(variables) ?? variables);
    const maskedFiles = Object.fromEntries(variableFiles.map(([name, content]) => [name, mask(content)]));
    const masked = {
        ...plan,
        ...digestsOver({ ...files, ...maskedFiles }, mask(overrides)),
        [unmasked]: digests,
    };
    return masked;
}
/** Whether a run was made from this plan. Released versions recorded digests that the secrets went into. */
function isPlanOf(plan, recorded) {
    return [plan, plan[unmasked]].some((digests) => digests?.planDigest === recorded.planDigest);
}
/** The same for the workflow and its variables, whatever tasks they were compiled to. */
function isWorkflowOf(plan, recorded) {
    return [plan, plan[unmasked]].some((digests) => digests?.workflowDigest === recorded.workflowDigest);
}


/***/ }),

/***/ 14351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ offerDocuments),
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
const parsed = new WeakMap();
const compiled = new WeakMap();
/** Spares the first failure a second parse, without keeping the trees for a run in which nothing fails. */
function offerDocuments(sources, documents) {
    compiled.set(sources, new WeakRef(documents));
}
/** The line of `at` inside `origin`, or of its nearest ancestor that is written. */
async function locate(sources, { file, path }, at = []) {
    const text = Object.hasOwn(sources, file) ? sources[file] : undefined;
    if (text === undefined)
        return undefined;
    const documents = parsed.get(sources) ?? compiled.get(sources)?.deref() ?? new Map();
    parsed.set(sources, documents);
    const document = documents.get(file) ?? (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7738)]).then(__webpack_require__.bind(__webpack_require__, 47738))).parseYaml(text, file);
    documents.set(file, document);
    return document.locate([...path, ...at]);
}


/***/ }),

/***/ 65910:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describePlan: () => (/* binding */ describePlan)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_kinds_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80782);
/* harmony import */ var _budgets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86915);
/* harmony import */ var _graph_size_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43997);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33573);
/* harmony import */ var _template_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67859);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13694);








const worstFirst = ['requires_execution', 'partially_predictable', 'fully_predictable'];
/** The `Plan` of the command line's JSON output. Keys beyond the format's own appear only where they are set. */
function describePlan(plan, kinds) {
    const { tasks, runtime } = plan;
    const size = (0,_graph_size_js__WEBPACK_IMPORTED_MODULE_5__/* .graphSize */ .G)(tasks);
    const predictabilities = new Set(tasks.map((task) => (0,_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .predictabilityOf */ .r7)(task, kinds)));
    const view = {
        formatVersion: 1,
        workflowName: plan.name,
        workflowDigest: plan.workflowDigest,
        planDigest: plan.planDigest,
        order: tasks.map(({ id }) => id),
        maxConcurrency: runtime.maxConcurrency,
        tasks: Object.fromEntries(tasks.map((task) => [task.id, describeTask(task, plan, kinds)])),
        predictability: worstFirst.find((level) => predictabilities.has(level)),
        requirements: (0,_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .requirementsOf */ .CG)(plan, kinds),
        budget: {
            limits: (0,_budgets_js__WEBPACK_IMPORTED_MODULE_6__/* .asBudgets */ .V)({ ...runtime.graphLimits, ...runtime.limits }),
            pricing: runtime.pricing,
            plannedTasks: size.tasks,
            plannedExpansionItems: size.expansionItems,
            plannedLoopIterations: size.loopIterations,
        },
    };
    // This drops the keys that are not set.
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(view));
}
function describeTask(task, { runtime }, kinds) {
    const { id, work, needs, expansion, memoryWrites, retry, failure, compensate, reconcile } = task;
    const { always, teardown, precondition, approval, scope, idempotency, after } = task;
    const agentInput = work.type === 'call' && (0,_kernel_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .runsAgent */ .wB)(kinds, task) ? (0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(work.call.input) : undefined;
    const timeoutOf = (call, own) => own ?? (call?.kind.startsWith('process.') ? null : runtime.defaultTimeoutSeconds);
    return {
        id,
        uses: usesOf(work, kinds),
        needs,
        expansion,
        routeGuards: task.routeGuards?.map((router) => ({ router })),
        memoryWrites,
        when: task.when?.source ?? null,
        vars: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(task.vars, _template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u),
        input: agentInput?.with ? (0,_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u)(agentInput.with) : inputOf(work),
        retry,
        timeoutSeconds: timeoutOf(work.type === 'call' ? work.call : undefined, task.timeoutSeconds),
        failure,
        compensate: compensate && {
            uses: compensate.call.name ?? compensate.call.kind,
            input: callInput(compensate.call),
            retry: compensate.retry,
            timeoutSeconds: timeoutOf(compensate.call, compensate.timeoutSeconds),
        },
        outputSchema: task.outputSchema ?? (agentInput ? null : { type: 'object' }),
        predictability: (0,_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .predictabilityOf */ .r7)(task, kinds),
        instructionsDigest: agentInput?.instructions && (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)((0,_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u)(agentInput.instructions)),
        ...{ always, teardown, precondition, approval, scope, idempotency, after },
        expect: task.expect && (0,_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u)(task.expect),
        reads: task.reads && (0,_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u)(task.reads),
        produces: task.produces && (0,_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u)(task.produces),
        secrets: task.secrets?.map((path) => path.join('.')),
        reconcile: reconcile && {
            uses: reconcile.call.name ?? reconcile.call.kind,
            input: callInput(reconcile.call),
            notApplied: reconcile.notApplied && (0,_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u)(reconcile.notApplied),
            within: reconcile.withinSeconds,
        },
    };
}
function usesOf(work, kinds) {
    const kind = work.type;
    switch (work.type) {
        case 'call':
            return {
                kind: (0,_kernel_kinds_js__WEBPACK_IMPORTED_MODULE_7__/* .runsAgent */ .wB)(kinds, work.call) ? 'agent' : 'action',
                name: work.call.name ?? work.call.kind,
            };
        case 'router':
            return { kind, name: { select: (0,_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u)(work.select), cases: work.cases, default: work.default } };
        case 'aggregate':
            return { kind, name: work.children };
        case 'list':
            return { kind, name: { [work.isFile ? 'file' : 'items']: (0,_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u)(work.source), key: work.key } };
        case 'loop_aggregate':
            return { kind, name: { children: work.children, condition: work.condition.source } };
        case 'subworkflow_input':
            return { kind, name: { name: work.name, version: work.version } };
        case 'subworkflow_aggregate':
            return { kind, name: { name: work.name, version: work.version, children: work.children } };
        case 'file_boundary':
        case 'file_fault':
            return { kind, name: null };
    }
}
function inputOf(work) {
    if (work.type === 'call')
        return callInput(work.call);
    if (work.type === 'subworkflow_input')
        return (0,_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u)(work.input);
    return 'outputs' in work ? (0,_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u)(work.outputs) : {};
}
function callInput({ input, references }) {
    return references.reduce((value, { at, reference }) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .withValueAt */ .h7)(value, at, reference), (0,_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .templateText */ .u)(input));
}


/***/ }),

/***/ 33573:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ requirementsOf),
/* harmony export */   el: () => (/* binding */ declaredEffectsOf),
/* harmony export */   r7: () => (/* binding */ predictabilityOf)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80782);
/* harmony import */ var _kernel_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79375);
/* harmony import */ var _definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27677);




function predictabilityOf({ work }, kinds) {
    if (work.type !== 'call')
        return 'fully_predictable';
    return kinds.get(work.call.kind)?.predictability ?? 'requires_execution';
}
/** What a plan may call on. An effect is listed with the worst that its kind can do. */
function requirementsOf(plan, kinds) {
    const { providers, agents, tools, actions } = plan.definitions;
    const tasksByAction = new Map();
    for (const { id, work, compensate } of plan.tasks) {
        for (const call of [work.type === 'call' ? work.call : undefined, compensate?.call]) {
            if (call?.name === undefined || (0,_kernel_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .runsAgent */ .wB)(kinds, call))
                continue;
            tasksByAction.set(call.name, (tasksByAction.get(call.name) ?? new Set()).add(id));
        }
    }
    const processes = byName(actions)
        .filter(([name, { command }]) => command !== undefined && tasksByAction.has(name))
        .map(([action, { isolation, container }]) => ({
        action,
        tasks: [...(tasksByAction.get(action) ?? [])],
        isolation,
        container,
    }));
    return {
        providers: byName(providers).map(([name, { kind }]) => ({
            name,
            kind,
            agents: byName(agents).flatMap(([agent, { provider }]) => (provider === name ? [agent] : [])),
            capabilities: _definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .providerKinds */ .vO[kind].capabilities,
        })),
        tools: byName(tools).map(([name, { capability, effectClass, risk, approval }]) => ({
            name,
            capability,
            effectClass,
            risk,
            approval,
        })),
        effects: plan.tasks.flatMap((task) => declaredEffectsOf(task, plan, kinds)),
        processes: processes.length > 0 ? processes : undefined,
    };
}
function byName(entries) {
    return Object.entries(entries).sort(([left], [right]) => (left < right ? -1 : 1));
}
function declaredEffectsOf(task, { policy, definitions }, kinds) {
    if (task.work.type !== 'call')
        return [];
    const { call } = task.work;
    const effect = (operation, traits, gated = false) => ({
        task: task.id,
        operation,
        effectClass: (traits ?? _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .pureTraits */ .SX).effectClass,
        approvalPossible: gated || (traits !== undefined && (0,_kernel_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .needsApproval */ .vb)(policy.approval, traits)),
        predictability: predictabilityOf(task, kinds),
    });
    const traitsOf = ({ kind }) => kinds.get(kind)?.traits;
    const operationOf = ({ name, kind }) => `action:${name ?? kind}`;
    const effects = [];
    if ((0,_kernel_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .runsAgent */ .wB)(kinds, call)) {
        effects.push(effect(`agent:${call.name ?? ''}`, traitsOf(call), task.approval === 'always'));
        for (const { name, call: toolCall } of definitions.agents[call.name ?? '']?.tools ?? []) {
            const tool = toolCall ? undefined : definitions.tools[name];
            const traits = toolCall
                ? traitsOf(toolCall)
                : tool && { ...tool, scope: 'runner', approval: undefined };
            effects.push(effect(`tool:${name}`, traits, tool?.approval === 'always'));
        }
    }
    else {
        const traits = traitsOf(call);
        effects.push(effect(operationOf(call), traits && { ...traits, scope: task.scope ?? traits.scope }, task.approval === 'always'));
    }
    const undo = task.compensate?.call;
    return undo ? [...effects, effect(`compensate:${operationOf(undo)}`, traitsOf(undo))] : effects;
}


/***/ }),

/***/ 78194:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ loadOne),
  b: () => (/* binding */ loadSuite)
});

// EXTERNAL MODULE: ./src/workflow/load.ts + 26 modules
var load = __webpack_require__(98213);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/suite.ts
var suite = __webpack_require__(22417);
// EXTERNAL MODULE: ./src/text/files.ts
var text_files = __webpack_require__(18140);
;// CONCATENATED MODULE: ./src/workflow/suite/find.ts
// Which files a run is of.





function isTestFile(file) {
    return /\.test\.ya?ml$/.test(file);
}
/** `paths` are files, folders and globs. One that gives no file is an error. */
async function findFiles(paths, workingDirectory) {
    const statOf = (path) => {
        try {
            return (0,external_node_fs_.statSync)((0,external_node_path_.resolve)(workingDirectory, path));
        }
        catch {
            return undefined;
        }
    };
    const names = new Set();
    let isExpanded = false;
    for (const path of paths) {
        const stats = statOf(path);
        const expands = stats ? stats.isDirectory() : /[*?[{]/.test(path);
        // Of a single file, the compiler says why it cannot be read.
        if (!stats && !expands && paths.length > 1)
            throw new errors/* AgentctlError */.Fj('usage', (0,text_files/* unreadableMessage */.Pr)(path, { code: 'ENOENT' }));
        const found = expands ? await expand(path, stats !== undefined, workingDirectory) : [path];
        for (const name of found)
            names.add((0,text_files/* displayPath */.Gt)(workingDirectory, (0,external_node_path_.resolve)(workingDirectory, name)));
        isExpanded ||= expands;
    }
    const known = new Map();
    const foldersOver = (path) => {
        let folders = known.get(path);
        if (folders)
            return folders;
        const [setup, teardown] = ['setup', 'teardown'].map((role) => {
            const [file, rival] = (0,suite/* fileNamesOf */.Si)(role)
                .map((name) => external_node_path_.posix.join(path, name))
                .filter((each) => statOf(each)?.isFile());
            if (file && rival)
                throw new errors/* AgentctlError */.Fj('usage', `there is both ${file} and ${rival}: keep one`);
            return file;
        });
        const parent = external_node_path_.posix.dirname(path);
        // The search ends at the working directory or, for a file outside that, before a folder that holds both.
        const isTop = parent === path || external_node_path_.posix.basename(parent) === '..' || external_node_path_.posix.basename(path) === '..';
        folders = [
            ...(isTop ? [] : foldersOver(parent)),
            ...((setup ?? teardown) ? [{ path, setup, teardown }] : []),
        ];
        known.set(path, folders);
        return folders;
    };
    const all = [...names].sort(inPathOrder).map((file) => ({
        file,
        folders: isTestFile(file) && statOf(file) ? foldersOver(external_node_path_.posix.dirname(file)) : [],
    }));
    // A glob such as `tests/*.yaml` also finds these, and they must not run twice.
    const fixtures = new Set([...known.values()].flat().flatMap(({ setup, teardown }) => [setup, teardown]));
    const files = all.filter(({ file }) => !fixtures.has(file));
    return { files, isSingle: !isExpanded && all.length === 1 && all[0]?.folders.length === 0 };
}
async function expand(path, isFolder, workingDirectory) {
    const { glob } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3382)]).then(__webpack_require__.bind(__webpack_require__, 73382));
    const options = { absolute: true, expandDirectories: false, ignore: ['**/node_modules/**'] };
    const found = isFolder
        ? await glob('**/*.test.{yaml,yml}', { ...options, cwd: (0,external_node_path_.resolve)(workingDirectory, path) })
        : await glob(path, { ...options, cwd: workingDirectory });
    if (found.length > 0)
        return found;
    if (!isFolder)
        throw new errors/* AgentctlError */.Fj('usage', `no file matches ${path}`);
    throw new errors/* AgentctlError */.Fj('usage', `the folder ${path} holds no *.test.yaml file`, {
        hint: 'Name each test file like orders.test.yaml, or give the files themselves.',
    });
}
/** The same on every machine, and a folder's files stay together. */
function inPathOrder(left, right) {
    return left.replaceAll('/', '\0') < right.replaceAll('/', '\0') ? -1 : 1;
}

// EXTERNAL MODULE: ./src/workflow/suite/pick.ts
var pick = __webpack_require__(33369);
;// CONCATENATED MODULE: ./src/workflow/suite/load.ts



/** Compiles files, folders and globs to one plan. That of one file is the file's own. */
async function loadSuite(request, options) {
    const { files, isSingle } = await findFiles(request.paths, options.workingDirectory);
    if (!isSingle)
        return (await __webpack_require__.e(/* import() */ 5775).then(__webpack_require__.bind(__webpack_require__, 95775))).loadMany(files, request, options);
    const [path = ''] = (0,pick/* pickShard */.M3)(request.paths.slice(0, 1), request.shard);
    const loaded = await (0,load/* loadWorkflow */.G)(path, options);
    if (!(0,pick/* picksTasks */.zt)(request))
        return loaded;
    (0,pick/* assertEachPicks */.wd)([[loaded.plan, '']], request);
    const plan = (0,pick/* pickTasks */.O5)(loaded.plan, request, '');
    if (plan.tasks.length === 0)
        throw (0,pick/* nothingPicked */.Or)(request);
    return { ...loaded, plan: { ...plan, request } };
}
/** For commands that look at one file. A test file is compiled with what its set-ups hand down. */
async function loadOne(path, options) {
    const found = isTestFile(path) ? await findFiles([path], options.workingDirectory) : undefined;
    if (found?.files.length !== 1 || found.isSingle)
        return (0,load/* loadWorkflow */.G)(path, options);
    const { compileMembers, faultOf } = await __webpack_require__.e(/* import() */ 7665).then(__webpack_require__.bind(__webpack_require__, 97665));
    const { all, tests } = await compileMembers(found.files, options);
    const loaded = tests[0]?.loaded;
    if (loaded)
        return loaded;
    throw faultOf(all) ?? new Error(`${path} was not compiled`);
}


/***/ }),

/***/ 33369:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M3: () => (/* binding */ pickShard),
/* harmony export */   O5: () => (/* binding */ pickTasks),
/* harmony export */   Or: () => (/* binding */ nothingPicked),
/* harmony export */   wd: () => (/* binding */ assertEachPicks),
/* harmony export */   zt: () => (/* binding */ picksTasks)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95212);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96517);
/* harmony import */ var _tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28889);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13694);
// `--only`, `--tag` and `--shard`.







function picksTasks({ only = [], tags = [] }) {
    return only.length + tags.length > 0;
}
function isNamed({ id, name = '' }, text, prefix) {
    const wanted = text.toLowerCase();
    // A part of a file's path would otherwise pick all of that file.
    return [name, text.includes(':') ? `${prefix}:${id}` : id].some((each) => each.toLowerCase().includes(wanted));
}
/**
 * The plan with only the tasks that are asked for, what those need, the steps before them, and the `always` ones.
 * It has no task if none is asked for. `prefix` is what the file's ids start with in a run of many.
 */
function pickTasks(plan, selection, prefix) {
    if (!picksTasks(selection))
        return plan;
    const { only = [], tags = [] } = selection;
    const isWanted = (task) => (only.length === 0 || only.some((text) => isNamed(task, text, prefix))) &&
        (tags.length === 0 || tags.some((tag) => task.tags?.includes(tag)));
    // A computed list is picked whole, through the task that gathers it.
    const picked = new Set(plan.tasks
        .filter(isWanted)
        .map((task) => ((0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(task) ? task.work.parent : (task.stamp?.parent ?? task.id))));
    // A step needs the one before it.
    for (const task of plan.tasks.toReversed()) {
        if (!picked.has(task.id))
            continue;
        for (const id of [task.id, ...task.needs, ...(task.after ?? [])])
            picked.add(id);
    }
    if (picked.size === 0)
        return { ...plan, tasks: [] };
    const canRead = (nodes) => nodes.flatMap(_render_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG).every(([root, id = '']) => root !== 'tasks' || picked.has(id));
    const isPicked = (id) => picked.has(id);
    for (const task of plan.tasks) {
        // What would clean up after a task that is left out has nothing to do.
        const hasItsParts = !('children' in task.work) || task.work.children.every(isPicked);
        const hasItsRouters = task.routeGuards?.every(isPicked) ?? true;
        const hasItsList = !task.stamp || isPicked((0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .listIdOf */ .Z6)(task.stamp.parent));
        if (task.always && hasItsList && hasItsParts && hasItsRouters && canRead((0,_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_6__/* .templatesOf */ .r)(task)))
            picked.add(task.id);
    }
    const tasks = withoutOthers(plan.tasks, isPicked);
    const planDigest = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([plan.workflowDigest, tasks.map(({ id }) => id)]);
    if (!plan.outputs)
        return { ...plan, tasks, planDigest };
    const { template, vars } = plan.outputs;
    const variablesIn = (field) => (0,_render_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(field).flatMap(([root, name = '']) => (root === 'vars' ? (vars[name] ?? []) : []));
    const fields = Object.entries((0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(template)).filter(([, field]) => canRead([field, ...variablesIn(field)]));
    return {
        ...plan,
        tasks,
        planDigest,
        outputs: { ...plan.outputs, template: (0,_templates_js__WEBPACK_IMPORTED_MODULE_4__/* .mapOf */ .A7)(Object.fromEntries(fields)) },
    };
}
/** An `always` task that needed one that is left out waits for what that one needed. */
function withoutOthers(tasks, isPicked) {
    const standIns = new Map();
    const resolve = (ids) => [...new Set(ids.flatMap((id) => standIns.get(id) ?? id))];
    return tasks.flatMap((task) => {
        const needs = resolve(task.needs);
        if (isPicked(task.id))
            return {
                ...task,
                needs,
                follows: task.follows && resolve(task.follows),
                after: task.after?.filter(isPicked),
            };
        standIns.set(task.id, needs);
        return [];
    });
}
/** A run that checks nothing must not be green, and neither must one in which a misspelt tag leaves tests out. */
function assertEachPicks(plans, { only = [], tags = [] }) {
    const known = new Set(plans.flatMap(([plan]) => plan.tasks.flatMap((task) => task.tags ?? [])));
    for (const tag of tags.filter((each) => !known.has(each))) {
        const nearest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(tag, known);
        const listed = known.size > 0 ? `The tags are: ${[...known].sort().slice(0, 30).join(', ')}.` : undefined;
        const hint = nearest === undefined ? listed : `Did you mean "${nearest}"?`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `no task has the tag "${tag}"`, { hint });
    }
    for (const text of only) {
        if (plans.some(([plan, prefix]) => plan.tasks.some((task) => isNamed(task, text, prefix))))
            continue;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `no task has "${text}" in its name or its id`);
    }
}
function nothingPicked({ only = [], tags = [] }) {
    const quoted = (texts) => texts.map((text) => `"${text}"`).join(' or ');
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `no task has both ${quoted(only)} in its name or id and the tag ${quoted(tags)}`);
}
/** The files are dealt out like cards, so shards differ by one file at most. */
function pickShard(files, shard) {
    if (!shard)
        return files;
    const { index, count } = shard;
    if (index <= files.length)
        return files.filter((_, position) => position % count === index - 1);
    const there = files.length === 1 ? 'there is only 1' : `there are only ${files.length}`;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `the shard ${index}/${count} has no file to run: ${there}`, {
        hint: 'Use fewer shards.',
    });
}


/***/ }),

/***/ 50251:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ SHARD_FORM),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   o6: () => (/* binding */ selectionIdentityOf),
/* harmony export */   r2: () => (/* binding */ MOST_JOBS),
/* harmony export */   rL: () => (/* binding */ parseTags),
/* harmony export */   uK: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18140);
// What the command line and the Action share of reading a request for many files.


const MOST_JOBS = 256;
const SHARD_FORM = 'must be like 2/4, for the second of four';
function parseShard(text) {
    const [, index = 0, count = 0] = (/^(\d{1,6}) *\/ *(\d{1,6})$/.exec(text.trim()) ?? []).map(Number);
    return index >= 1 && index <= count ? { index, count } : undefined;
}
function parseTags(texts) {
    return texts.flatMap((text) => text.split(/[,\n]/).map((tag) => tag.trim())).filter(Boolean);
}
/** The parts of a state's identity that keep shards and selections apart. A run of everything has none. */
function selectionIdentityOf({ shard, only = [], tags = [] }) {
    const parts = {};
    if (shard)
        parts.shard = `${shard.index}/${shard.count}`;
    if (only.length > 0)
        parts.only = only.join(', ');
    if (tags.length > 0)
        parts.tags = tags.join(', ');
    return parts;
}
/** What stands for the files in a state's identity and in reports. Adding a file to a folder does not change it. */
function subjectOf(paths, workingDirectory) {
    const [first = [], ...others] = paths.map((path) => (0,_text_files_js__WEBPACK_IMPORTED_MODULE_1__/* .displayPath */ .Gt)(workingDirectory, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, path)).split('/'));
    const end = first.findIndex((part, index) => others.some((other) => other[index] !== part));
    return first.slice(0, end < 0 ? undefined : end).join('/') || '.';
}


/***/ }),

/***/ 54149:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ labelsOf),
/* harmony export */   j: () => (/* binding */ itemIdsOf)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30880);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76533);




const LONGEST_WORD = 60;
const SHORTEST_DIGEST = 6;
/** Nothing here means anything to a shell between double quotes. Without `:`, no URL's password can show. */
const plainWord = /^\w[\w.+/@-]*$/;
/** Names have short parts, and tokens have a long one. */
const tokenLike = /[A-Za-z0-9]{20}/;
/** The id of a task inside a sub-workflow under `foreach`: the innermost child's id, and the rest. */
const insideChild = /^(.*--(?:\d{4}|item)-[\da-f]{12})(--.+)$/;
/** Of a task that lies inside a child, such as `--publish` in that child of `release`. */
function placeInChild(id) {
    const [, child, rest] = insideChild.exec(id) ?? [];
    return child && rest ? { child, rest } : undefined;
}
/**
 * By task id: what each child of a `foreach` or a `matrix` and each task inside one, is known by, wherever it stands in its list.
 * Anyone may see these digests, so no field that is named like a credential goes into them.
 */
function itemIdsOf(tasks) {
    const ids = new Map();
    const counts = new Map();
    const knownAs = (id) => {
        const { child = '', rest } = placeInChild(id) ?? {};
        return ids.has(child) ? (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([ids.get(child), rest]) : id;
    };
    // The tasks inside a child are known through it, and have longer ids. Siblings keep their order.
    for (const { id, expansion } of tasks.toSorted((left, right) => left.id.length - right.id.length)) {
        if (!expansion || isIteration(expansion)) {
            const inside = knownAs(id);
            if (inside !== id)
                ids.set(id, inside);
            continue;
        }
        if (expansion.itemId !== undefined) {
            ids.set(id, expansion.itemId);
            continue;
        }
        const item = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([knownAs(expansion.parent), itemOf(expansion)]);
        const occurrence = counts.get(item) ?? 0;
        counts.set(item, occurrence + 1);
        ids.set(id, occurrence === 0 ? item : (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([item, occurrence]));
    }
    return ids;
}
/** By task id: what people call each child, and each task inside one, such as `release[core]--tag`. */
function labelsOf(tasks) {
    const own = childLabelsOf(tasks);
    for (const { id, expansion } of tasks)
        if (expansion?.label !== undefined)
            own.set(id, expansion.label);
    const inFull = (name) => {
        const { child = '', rest = '' } = placeInChild(name) ?? {};
        const label = own.get(child);
        return label === undefined ? name : inFull(label) + rest;
    };
    const labels = new Map();
    for (const { id } of own.size > 0 ? tasks : []) {
        const label = inFull(own.get(id) ?? id);
        if (label !== id)
            labels.set(id, label);
    }
    return labels;
}
/** Such as `publish[core]`, `build[linux,20]` or, in a loop, `migrate[0]`. */
function childLabelsOf(tasks) {
    const itemIds = itemIdsOf(tasks);
    const children = tasks.flatMap(({ id, expansion }) => {
        if (!expansion || expansion.label !== undefined)
            return [];
        const word = wordOf(expansion);
        const digestLength = word === undefined ? SHORTEST_DIGEST : 0;
        return [{ id, parent: expansion.parent, word, digest: itemIds.get(id) ?? '', digestLength }];
    });
    const labelOf = ({ parent, word, digest, digestLength }) => `${parent}[${[word, digest.slice(0, digestLength)].filter(Boolean).join('-')}]`;
    // Every child that shares a label gets more of its digest, so that the order of the list decides nothing.
    for (;;) {
        const counts = new Map();
        for (const label of children.map(labelOf))
            counts.set(label, (counts.get(label) ?? 0) + 1);
        const clashing = children.filter((child) => counts.get(labelOf(child)) !== 1);
        const growing = clashing.filter(({ digest, digestLength }) => digestLength < digest.length);
        if (growing.length === 0)
            return new Map(children.map((child) => [child.id, labelOf(child)]));
        for (const child of growing)
            child.digestLength += SHORTEST_DIGEST;
    }
}
function isIteration({ bindings }) {
    return Object.hasOwn(bindings, 'loopIndex');
}
/** The key, else the item or the matrix row. The variable's own name is left out, so that `as` can be changed. */
function itemOf({ key, bindings }) {
    if (key !== undefined)
        return masked(key);
    const [name = '', item = null] = Object.entries(bindings).find(([name]) => name !== 'foreachIndex' && name !== 'matrixIndex') ?? [];
    return masked(item, name);
}
function masked(value, name = '') {
    if ((0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_3__/* .namesCredential */ .si)(name))
        return _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF;
    if (Array.isArray(value))
        return value.map((item) => masked(item));
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(value, masked) : value;
}
function wordOf(expansion) {
    if (isIteration(expansion))
        return String(expansion.index);
    const parts = partsOf(itemOf(expansion), Object.hasOwn(expansion.bindings, 'matrixIndex'));
    // In a comment, the @ of `@scope/name` would notify a team.
    const words = parts.map((part) => typeof part === 'string' ? part.replace(/^(?:@|\.?\/)/, '') : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(part));
    const word = words.join(',');
    const isUsable = words.length > 0 && words.every((each) => plainWord.test(each));
    return isUsable && word.length <= LONGEST_WORD && !tokenLike.test(word) ? word : undefined;
}
function partsOf(item, isRow) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(item))
        return [item];
    if (!isRow)
        return [item.name ?? item.id ?? item];
    const cells = Object.keys(item)
        .sort()
        .flatMap((axis) => partsOf(item[axis] ?? null, false));
    return cells.filter((cell) => cell !== _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF);
}


/***/ }),

/***/ 70503:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LT: () => (/* binding */ StepOrder),
/* harmony export */   gG: () => (/* binding */ NEEDS_ID),
/* harmony export */   n3: () => (/* binding */ withIds),
/* harmony export */   qZ: () => (/* binding */ NEEDS_ID_HINT)
/* harmony export */ });
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95212);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82240);


/** Gives each step without an id one that tells its place, such as `step-3`. */
function withIds(steps) {
    const taken = new Set(steps.map((step) => step?.id));
    return steps.map((step, index) => {
        let id = `step-${index + 1}`;
        while (taken.has(id))
            id += '_';
        return step && { ...step, id: step.id ?? id };
    });
}
/** Chains the steps of one file through `needs`, so that all that reasons about `needs` also knows their order. */
class StepOrder {
    written;
    faults;
    later;
    previous;
    /** An `always` step starts whatever came before it, so the step after it also follows the last ordinary one. */
    lastOrdinary;
    constructor(written, faults) {
        this.written = written;
        this.faults = faults;
        this.later = new Set(written.flatMap((step) => step?.id ?? []));
    }
    /** `drafts` are all the tasks that the step at `index` has become. */
    place(step, index, origin, drafts) {
        const isUnnamed = this.written[index]?.id === undefined;
        if (isUnnamed)
            this.refuseKnownMutation(step, origin);
        const earlier = new Set([this.lastOrdinary, this.previous].filter((id) => id !== undefined));
        const own = new Set(drafts.map(({ task }) => task.id));
        this.later.delete(step.id);
        for (const draft of drafts) {
            this.refuseLaterSteps(draft);
            const { task } = draft;
            task.step = true;
            if (isUnnamed)
                task.unnamed = true;
            // A computed list's children are each a step, as written-out ones are.
            const listId = task.stamp && (0,_kernel_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .listIdOf */ .Z6)(task.stamp.parent);
            if (task.needs.some((id) => own.has(id) && id !== listId))
                continue;
            task.follows = [...earlier].filter((id) => !task.needs.includes(id));
            task.needs = [...task.needs, ...task.follows];
        }
        this.previous = step.id;
        if (!step.always && !step.teardown)
            this.lastOrdinary = step.id;
    }
    /** Where a request goes is known only in a run, which checks the other steps before it starts any. */
    refuseKnownMutation({ once, run, scope }, origin) {
        const isExternal = once === undefined ? run !== undefined && scope === 'external' : scope !== 'runner';
        if (!isExternal || this.faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_0__.at)(origin, 'id')))
            return;
        this.faults.invalid(origin, NEEDS_ID, 'add one, such as "id: publish"');
    }
    refuseLaterSteps(draft) {
        draft.mentions = draft.mentions.filter(({ id, origin, as }) => {
            if (as === 'name' || !this.later.has(id))
                return true;
            this.faults.error('missing_reference', origin, `"${id}" is a later step`, 'move it above this one');
            return false;
        });
        draft.task.needs = draft.task.needs.filter((id) => !this.later.has(id));
    }
}
const NEEDS_ID = 'this step changes the outside world, so it needs an "id" for a re-run to know it by';
const NEEDS_ID_HINT = 'Add an id. If what it changes is thrown away with the runner, say "scope: runner" on the step or its service.';


/***/ }),

/***/ 67859:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ templateText)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _matching_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52636);
/* harmony import */ var _generated_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78204);



/** A template as it could be written in a workflow. */
function templateText(template) {
    if ('literal' in template)
        return template.literal;
    if ('expression' in template)
        return placeholder(template.expression);
    if ('list' in template)
        return template.list.map(templateText);
    if ('map' in template)
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(template.map, templateText);
    return template.text
        .map((part) => typeof part === 'string' ? part : ((0,_generated_js__WEBPACK_IMPORTED_MODULE_2__/* .generatorAt */ .P)(part)?.token ?? placeholder({ path: part })))
        .join('');
}
function placeholder(expression) {
    return `\${{ ${expressionText(expression)} }}`;
}
function expressionText(expression, nested = false) {
    if ('path' in expression)
        return (0,_matching_path_js__WEBPACK_IMPORTED_MODULE_1__/* .pathText */ .LF)(expression.path);
    if ('left' in expression)
        return `${(0,_matching_path_js__WEBPACK_IMPORTED_MODULE_1__/* .pathText */ .LF)(expression.left)} ${expression.operator} ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(expression.right)}`;
    if ('not' in expression)
        return `not ${expressionText(expression.not, true)}`;
    const [word, operands] = 'and' in expression ? [' and ', expression.and] : [' or ', expression.or];
    if (operands.length === 0)
        return String('and' in expression);
    const text = operands.map((operand) => expressionText(operand, true)).join(word);
    return nested ? `(${text})` : text;
}


/***/ })

};
