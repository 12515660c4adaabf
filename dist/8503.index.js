export const id = 8503;
export const ids = [8503,2893,2736,1208];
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

/***/ 53725:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/engine/look-ahead.ts
var look_ahead = __webpack_require__(91387);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/cli/agentctl/history.ts
var agentctl_history = __webpack_require__(92893);
// EXTERNAL MODULE: ./src/cli/agentctl/source.ts
var source = __webpack_require__(72736);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/suite.ts
var suite = __webpack_require__(22417);
// EXTERNAL MODULE: ./src/workflow/locate.ts
var locate = __webpack_require__(14351);
// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
;// CONCATENATED MODULE: ./src/cli/agentctl/commands/check-contracts.ts





/** Throws the fault of a broken contract. A missing one is only a warning, since a task may write it. */
async function checkContracts(plan, workingDirectory) {
    const services = (0,suite/* plansIn */.Q5)(plan).flatMap((each) => Object.values(each.services ?? {}));
    const origins = new Map(services.map(({ settings, origin }) => [(0,templates/* literalOf */.Zc)(settings.openapi), origin]));
    const warnings = [];
    for (const [file, origin] of origins) {
        if (typeof file !== 'string')
            continue;
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(workingDirectory, file))) {
            const { readContract } = await __webpack_require__.e(/* import() */ 8554).then(__webpack_require__.bind(__webpack_require__, 88554));
            readContract(file, workingDirectory);
            continue;
        }
        const message = `the contract ${file} does not exist`;
        const help = 'its path starts at the working directory';
        const span = await (0,locate/* locate */.x)(plan.sources, origin, ['openapi']);
        warnings.push({ code: 'missing_reference', severity: 'warning', message, help, span });
    }
    return warnings;
}

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/matching/jq/reads.ts
var jq_reads = __webpack_require__(82964);
;// CONCATENATED MODULE: ./src/matching/jq/missing.ts
// A field that is misspelt reads as null, and so does one that a correct service leaves out. No run can tell the
// two apart, so a predicate that holds of a missing field gets a warning, not an error.


const nothing = Symbol('no output');
const raises = Symbol('an error');
/** The fields without which `program` still holds, innermost first. Fields in `certain` are always there. */
function fieldsThatMayBeMissing(program, certain) {
    const reads = (0,jq_reads/* readsOf */.J)(program);
    const asked = new Set(reads.filter((read) => read.isQuestion).map(({ path }) => (0,jq_reads/* pathText */.L)(path)));
    const paths = new Map(reads.map(({ path }) => [(0,jq_reads/* pathText */.L)(path), path]));
    return [...paths]
        .flatMap(([text, path]) => {
        // Whoever writes `has` has thought of the field's absence.
        if (!program || asked.has(text) || (path.length === 1 && certain.includes(path[0] ?? '')))
            return [];
        const missing = new Set(reads.filter((read) => (0,jq_reads/* pathText */.L)(read.path) === text).map(({ node }) => node));
        return new Supposition(missing).valueOf(program, undefined) === true ? [path] : [];
    })
        .sort((a, b) => b.length - a.length);
}
/** Works out what a program gives if the `missing` reads give null. */
class Supposition {
    missing;
    constructor(missing) {
        this.missing = missing;
    }
    valueOf(node, input) {
        if (typeof input === 'symbol')
            return input;
        if (node.type === 'input')
            return input;
        if (node.type === 'literal')
            return node.value;
        if (node.type === 'binary')
            return this.operation(node, input);
        if (node.type === 'call')
            return this.call(node, input);
        if (!('of' in node))
            return undefined;
        const of = this.valueOf(node.of, input);
        if (node.type === 'list')
            return listOf(of);
        if (typeof of === 'symbol')
            return of;
        if (node.type === 'field')
            return of === null || this.missing.has(node) ? null : undefined;
        if (of === null)
            return node.isOne ? null : node.isOptional ? nothing : raises;
        return isEmptyList(of) && !node.isOne ? nothing : undefined;
    }
    operation({ operator, left, right }, input) {
        const a = this.valueOf(left, input);
        if (operator === '|')
            return this.valueOf(right, a);
        const b = this.valueOf(right, input);
        if (operator === 'as')
            return b;
        if (operator === '//')
            return a === nothing || truthOf(a) === false ? b : a;
        if (operator === 'or' && truthOf(a) === true)
            return true;
        if (operator === 'and' && truthOf(a) === false)
            return false;
        if (typeof a === 'symbol')
            return a;
        if (typeof b === 'symbol')
            return b;
        // A condition on other fields is taken to hold.
        if (operator === 'and' || operator === ',')
            return truthOf(a) === false ? false : (truthOf(b) ?? truthOf(a));
        if (operator === 'or')
            return truthOf(b) === true ? true : truthOf(a) === false ? truthOf(b) : undefined;
        if (operator === '==' || operator === '!=') {
            const isKnown = a !== undefined && b !== undefined;
            if (!isKnown && a !== null && b !== null)
                return undefined;
            return (0,json/* jsonEqual */.Zm)(a, b) === (operator === '==');
        }
        if (typeof a !== 'number' || typeof b !== 'number')
            return a === null || b === null ? raises : undefined;
        return { '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b }[operator];
    }
    call({ name, args }, input) {
        const [first, second] = args;
        if (name === 'select' && first) {
            const verdict = this.valueOf(first, input);
            return typeof verdict === 'symbol' ? verdict : truthOf(verdict) === false ? nothing : input;
        }
        if (name === 'any' || name === 'all' || name === 'map') {
            const items = first && second ? this.valueOf(first, input) : itemsOf(input);
            const each = args.at(-1);
            const result = each ? this.valueOf(each, items) : items;
            if (name === 'map')
                return listOf(result);
            return result === nothing ? name === 'all' : result === raises ? raises : truthOf(result);
        }
        if (name === 'isempty' && first)
            return this.valueOf(first, input) === nothing || undefined;
        if (input === undefined)
            return undefined;
        if (name === 'not')
            return !truthOf(input);
        if (name === 'type')
            return (0,json/* jsonType */.Br)(input);
        if (name === 'length')
            return input === null ? 0 : sizeOf(input);
        if (input !== null)
            return undefined;
        if (name === 'IN')
            return first?.type === 'literal' && first.value === null;
        if (name === 'tostring')
            return 'null';
        return name === 'index' ? null : name === 'has' ? false : raises;
    }
}
const isEmptyList = (value) => Array.isArray(value) && value.length === 0;
function truthOf(value) {
    return value === undefined || typeof value === 'symbol' ? undefined : value !== null && value !== false;
}
/** One item stands for all of them. */
function listOf(item) {
    if (item === nothing)
        return [];
    return typeof item === 'boolean' ? [item] : item === raises ? raises : undefined;
}
function itemsOf(list) {
    if (list === null)
        return raises;
    return isEmptyList(list) ? nothing : Array.isArray(list) ? list[0] : undefined;
}
function sizeOf(value) {
    return value === '' || isEmptyList(value) || ((0,json/* isJsonObject */.OW)(value) && (0,json/* jsonEqual */.Zm)(value, {})) ? 0 : undefined;
}

// EXTERNAL MODULE: ./src/matching/jq/slips.ts
var slips = __webpack_require__(11678);
// EXTERNAL MODULE: ./src/matching/jq/syntax.ts
var syntax = __webpack_require__(5722);
// EXTERNAL MODULE: ./src/operations/http/result.ts
var result = __webpack_require__(61538);
// EXTERNAL MODULE: ./src/operations/kafka/criteria.ts
var criteria = __webpack_require__(51670);
;// CONCATENATED MODULE: ./src/operations/expectation-warnings.ts







const loneCount = /^\s*select\s+count\([^()]*\)(?:\s+(?:as\s+)?\w+)?\s+from\b(?![^]*\b(?:group|having)\b)/i;
/** Expectations of a task that would hold of a wrong service too. `given` has the arguments that are known. */
function expectationWarnings(kind, given) {
    const { match, equals, sql } = given;
    const [family = ''] = kind.split('.');
    const root = family === 'http' ? result/* resultRoot */.I : family === 'kafka' ? criteria/* messageRoot */.Qt : undefined;
    const pathKey = family === 'http' ? 'jqPath' : 'path';
    const path = root || family === 'db' ? given[pathKey] : undefined;
    const warnings = [];
    if (root && typeof match === 'string') {
        const isFilter = kind === 'kafka.consume' && given.expectCount === undefined;
        const seeksNone = given.absent === true || given.expectCount === 0;
        warnings.push(...aboutPredicate('match', match, isFilter || seeksNone ? undefined : root.fields));
    }
    // A missing field never equals null.
    if (typeof path === 'string' && equals !== undefined && equals !== null) {
        const predicate = `(${path}\n) == ${(0,json/* stringifyJson */.sd)(equals)}`;
        // A misspelt column is an error when the task runs.
        const columns = family === 'db' ? (path.match(/\w+/g) ?? []) : [];
        warnings.push(...aboutPredicate(pathKey, predicate, columns));
    }
    if (family === 'db' && given.expectRows === 1 && typeof sql === 'string' && loneCount.test(sql)) {
        const help = 'write "select count(*) as n", with "path: .n" and "equals: 1"';
        warnings.push({ at: 'expectRows', message: 'a count is one row, even when it is 0', help });
    }
    return warnings;
}
/** Without `certain`, the fields that are always there, a missing field is no concern. */
function aboutPredicate(at, source, certain) {
    const program = (0,syntax/* parseJq */.PJ)(source);
    const slip = (0,slips/* slipIn */.q)(program, { isPredicate: true });
    if (slip)
        return [{ at, message: `${at} will be refused: ${slip}` }];
    const [path] = certain ? fieldsThatMayBeMissing(program, certain) : [];
    if (!path)
        return [];
    const has = `has(${JSON.stringify(path.at(-1))})`;
    const parent = (0,jq_reads/* pathText */.L)(path.slice(0, -1));
    return [
        {
            at,
            message: `${at} also holds if ${(0,jq_reads/* pathText */.L)(path)} is missing or misspelt`,
            help: `require the field: (${parent} | ${has}) and (…). If it may be absent, say so: (${parent} | ${has} | not) or (…)`,
        },
    ];
}

;// CONCATENATED MODULE: ./src/cli/agentctl/commands/check-expectations.ts




/** One warning for each place, however many tasks were made from it. */
async function weakExpectations({ tasks, sources }) {
    const warnings = new Map();
    for (const { work } of tasks) {
        if (work.type !== 'call')
            continue;
        const { kind, input, origin } = work.call;
        for (const { at, message, help } of expectationWarnings(kind, (0,json/* mapValues */.LG)((0,templates/* fieldsOf */.Pf)(input), sketchOf))) {
            const span = await (0,locate/* locate */.x)(sources, origin, [at]);
            const warning = { code: 'schema_violation', severity: 'warning', message, help, span };
            warnings.set(JSON.stringify([origin, at]), warning);
        }
    }
    return [...warnings.values()];
}
/** In text, a word stands in for each placeholder. In jq it reads as a value that is not known. */
function sketchOf(template) {
    if (!('text' in template))
        return (0,templates/* literalOf */.Zc)(template);
    return template.text.map((part) => (typeof part === 'string' ? part : '$value')).join('');
}

;// CONCATENATED MODULE: ./src/cli/agentctl/commands/check.ts






const check = async (invocation) => {
    const { plan, warnings, host, place, fault } = await (0,source.compileSuite)(invocation);
    if (fault)
        throw fault;
    const { name, workflowDigest, planDigest, tasks } = plan;
    return {
        kind: 'CheckResult',
        data: {
            valid: true,
            workflow: name,
            workflowDigest,
            planDigest,
            tasks: tasks.length,
            files: plan.files?.length,
        },
        text: `${name} is valid: ${(0,wording/* plural */.LS)(tasks.length, 'task')}${plan.files ? ` in ${(0,wording/* plural */.LS)(plan.files.length, 'file')}` : ''}`,
        diagnostics: [
            ...warnings,
            ...(await checkContracts(plan, place.workingDirectory)),
            ...(await weakExpectations(plan)),
            ...(await (0,look_ahead.scopeWarnings)({ history: (0,agentctl_history.historyFor)(invocation), host }, plan, place)),
        ],
    };
};


/***/ }),

/***/ 92893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   historyFor: () => (/* binding */ historyFor)
/* harmony export */ });
/* harmony import */ var _store_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59047);
/* harmony import */ var _store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80137);


function historyFor({ databasePath, env }) {
    (0,_store_sqlite_js__WEBPACK_IMPORTED_MODULE_1__/* .skipWasmOptimiser */ .o8)();
    return new _store_history_js__WEBPACK_IMPORTED_MODULE_0__/* .History */ .B(databasePath, { env });
}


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

/***/ 73744:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ imageEntry),
/* harmony export */   _p: () => (/* binding */ isRefEntry),
/* harmony export */   fx: () => (/* binding */ imageOfEntry),
/* harmony export */   oV: () => (/* binding */ HEAD_ENTRY)
/* harmony export */ });
const HEAD_ENTRY = '.git/HEAD';
function isRefEntry(entry) {
    return entry.startsWith('.git/');
}
function imageEntry(image) {
    return `image ${image}`;
}
/** The name of the image that an entry stands for, if it stands for one. */
function imageOfEntry(entry) {
    return /^image (\S+)$/.exec(entry)?.[1];
}


/***/ }),

/***/ 82964:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readsOf),
/* harmony export */   L: () => (/* binding */ pathText)
/* harmony export */ });
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5722);

/** Functions whose arguments get the function's own input, and those whose one argument gets each item. */
const onInput = /^(?:select|first|last|limit|isempty|IN|contains|inside|index|test|startswith|endswith)$/;
const onItems = /^(?:map|any|all|(?:sort|group|unique|min|max)_by)$/;
/** `.body.id` is two reads: `.body`, and then `.body.id`. */
function readsOf(program) {
    const reads = [];
    /** Gives the path of the node's output, if it has one. */
    function follow(node, input, isAlternative) {
        const into = (part, from) => follow(part, from, isAlternative);
        const read = (parent, key, isQuestion) => {
            if (parent)
                reads.push({ node, path: [...parent, key], isQuestion, isAlternative });
            return parent && [...parent, key];
        };
        if (node.type === 'input')
            return input;
        if (node.type === 'field')
            return read(into(node.of, input), node.key, false);
        if (node.type === 'item')
            return itemOf(into(node.of, input));
        if (node.type === 'binary' && node.operator === '|')
            return into(node.right, into(node.left, input));
        if (node.type !== 'call') {
            const chooses = node.type === 'if' || (node.type === 'binary' && ['or', '//'].includes(node.operator));
            for (const part of (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node))
                follow(part, input, isAlternative || chooses);
            return undefined;
        }
        const { name, args } = node;
        const [first, second] = args;
        if (name === 'has' && first?.type === 'literal' && typeof first.value === 'string')
            read(input, first.value, true);
        else if (onInput.test(name))
            for (const argument of args)
                into(argument, input);
        else if (onItems.test(name) && first) {
            if (second)
                into(second, into(first, input));
            else
                into(first, itemOf(input));
        }
        return name === 'select' ? input : undefined;
    }
    if (program)
        follow(program, [], false);
    return reads;
}
const itemOf = (path) => path && [...path, null];
/** As jq spells it, such as `.headers["content-type"]`. */
function pathText(path) {
    const steps = path.map((key) => {
        if (typeof key !== 'string')
            return `[${key ?? ''}]`;
        return /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
    });
    return steps.join('').replace(/^(?!\.)/, '.');
}


/***/ }),

/***/ 11678:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ slipIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5722);


const questions = 'has in test contains inside startswith endswith not any all IN'.split(' ');
/** Valid jq that stands where a condition belongs, and is true whatever the input. */
function slipIn(program, { isPredicate }) {
    if (!program)
        return undefined;
    const nodes = descendants(program);
    const conditions = [...(isPredicate ? [program] : []), ...nodes.flatMap(conditionsOf)].flatMap(outputsOf);
    const assigning = conditions.find((node) => isOperation(node, _syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .assignments */ .TT));
    if (assigning?.type === 'binary')
        return `"${assigning.operator}" assigns, so it is always true: compare with "==" or "!="`;
    if (conditions.flatMap(itemsOf).some(isVerdict))
        return 'a list of verdicts is true even if they are false: add "| all" or "| any"';
    if (nodes.some(countsVerdicts))
        return 'the length of a list of verdicts counts the false ones too: add select(…)';
    if (nodes.some(containsEmpty))
        return 'an empty list or map is contained in any other: compare with "== []" or "== {}"';
    if (nodes.some(excludesEither))
        return 'a value always differs from one of two others: join the two "!=" with "and"';
    if (conditions.some(hasTrueFallback))
        return '"//" replaces a false verdict: put it in brackets, as in (.field // 0) == 0';
    if (isPredicate && isPlainValue(program))
        return 'a plain value or a map is always true: compare a field with "==", outside quotes';
    const choices = nodes.filter((node) => isOperation(node, ['or'])).flatMap(_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI);
    return choices.some(isTextOrNumber)
        ? 'a plain value beside "or" is always true: to allow several values, write .field | IN("A", "B")'
        : undefined;
}
function descendants(node) {
    return [node, ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(node).flatMap(descendants)];
}
const isOperation = (node, operators) => node.type === 'binary' && operators.includes(node.operator);
const isCall = (node, names) => node.type === 'call' && names.includes(node.name);
const isVerdict = (node) => isOperation(node, [..._syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisons */ .lU, 'and', 'or']) || isCall(node, questions);
const isTextOrNumber = (node) => node.type === 'literal' && ['string', 'number'].includes(typeof node.value);
const isPath = (node) => node.type === 'input' || (node.type === 'field' && isPath(node.of));
/** The two sides of `node`, if it is that operation. */
const sidesOf = (node, operator) => node && isOperation(node, [operator]) ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(node) : [];
/** `"PAID"`, `.status | "PAID"` and `.body | { status: "PAID" }`. */
function isPlainValue(node) {
    const [from, value] = sidesOf(node, '|');
    if (from && value)
        return isPath(from) && isPlainValue(value);
    if (node.type === 'literal')
        return isTextOrNumber(node) && Boolean(node.value);
    const alwaysGives = (part) => part.type === 'literal' || isPath(part) || isPlainValue(part);
    return node.type === 'other' && node.isMap === true && node.parts.every(alwaysGives);
}
/** `.status == "PAID" // "NEW"`. */
function hasTrueFallback(node) {
    const [first, fallback] = sidesOf(node, '//');
    return !!first && !!fallback && isOperation(first, _syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisons */ .lU) && isPlainValue(fallback);
}
/** `map(.paid == true) | length > 0`. */
function countsVerdicts(node) {
    const [list, next] = sidesOf(node, '|');
    if (!list || !next)
        return false;
    const [subject = next] = isOperation(next, _syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisons */ .lU) ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(next) : [];
    return isCall(subject, ['length']) && outputsOf(list).flatMap(itemsOf).some(isVerdict);
}
/** `contains({ errors: [] })`. */
function containsEmpty(node) {
    const holdsEmpty = (part) => part.type === 'literal'
        ? typeof part.value === 'object' && part.value !== null
        : part.type === 'other' && part.isMap === true && part.parts.some(holdsEmpty);
    return isCall(node, ['contains']) && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(node).some(holdsEmpty);
}
/** `.status != "FAILED" or .status != "LOST"`. */
function excludesEither(node) {
    const [[a, x] = [], [b, y] = []] = sidesOf(node, 'or').map((side) => sidesOf(side, '!='));
    const areValues = x?.type === 'literal' && y?.type === 'literal';
    return areValues && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(x, y) && !!a && isPath(a) && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(a, b);
}
/** The parts that `node` takes as true or false. */
function conditionsOf(node) {
    if (node.type === 'if')
        return [node.condition];
    if (node.type === 'call')
        return ['select', 'any', 'all'].includes(node.name) ? node.args.slice(-1) : [];
    if (node.type !== 'binary')
        return [];
    const { operator, left, right } = node;
    if (operator === 'and' || operator === 'or')
        return [left, right];
    if (operator !== '|' || right.type !== 'call' || right.args.length > 0)
        return [];
    if (right.name === 'not')
        return [left];
    return ['any', 'all'].includes(right.name) ? outputsOf(left).flatMap(itemsOf) : [];
}
/** The parts whose outputs are the outputs of `node`. */
function outputsOf(node) {
    if (node.type === 'if')
        return node.branches.flatMap(outputsOf);
    if (node.type !== 'binary')
        return [node];
    if (node.operator === '|' || node.operator === 'as')
        return outputsOf(node.right);
    return node.operator === ',' ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(node).flatMap(outputsOf) : [node];
}
function itemsOf(node) {
    const makesList = node.type === 'list' || (node.type === 'call' && node.name === 'map');
    return makesList ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(node).flatMap(outputsOf) : [];
}


/***/ }),

/***/ 5722:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   PJ: () => (/* binding */ parseJq),
/* harmony export */   TT: () => (/* binding */ assignments),
/* harmony export */   lU: () => (/* binding */ comparisons)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
// jq does not hand out its syntax tree. This reads as much of one as it takes to tell which fields a program
// reads and what it does with them. Whether a program is valid, and what it gives, is for jq alone to say.

const assignments = ['=', '|=', '+=', '-=', '*=', '/=', '%=', '//='];
const comparisons = ['==', '!=', '<', '<=', '>', '>='];
/** From the loosest to the tightest. */
const levels = [['|'], [','], ['//'], assignments, ['or'], ['and'], comparisons, ['+', '-'], ['*', '/', '%']];
const AFTER_COMMA = 2;
const anyOperator = /\/\/=?|[=!<>|+*/%-]=|[|,=<>+*/%-]|(?:and|or)\b/y;
const blank = /(?:\s|#.*)*/y;
const word = /[A-Za-z_]\w*(?:::\w+)*/y;
const input = { type: 'input' };
const other = (...parts) => ({ type: 'other', parts });
/** `undefined` for a program that is not understood, of which nothing is then claimed. */
function parseJq(source) {
    try {
        return new Parser(source).program();
    }
    catch (error) {
        if (error instanceof SyntaxError || error instanceof RangeError)
            return undefined;
        throw error;
    }
}
function partsOf(node) {
    if ('of' in node)
        return [node.of];
    if (node.type === 'binary')
        return [node.left, node.right];
    if (node.type === 'if')
        return [node.condition, ...node.branches];
    if (node.type === 'call')
        return node.args;
    return node.type === 'other' ? node.parts : [];
}
/** Keeps the trees shallow enough for code that walks them by recursion. */
const MOST_TOKENS = 2000;
class Parser {
    source;
    position = 0;
    /** Where the last token ended, which is before any blanks and comments. */
    tokenEnd = 0;
    tokens = 0;
    constructor(source) {
        this.source = source;
    }
    program() {
        const node = this.expression();
        this.need(/$/y);
        return node;
    }
    expression(level = 0) {
        const operators = levels[level];
        if (!operators)
            return this.binding();
        const start = this.nextToken();
        let left = this.expression(level + 1);
        for (;;) {
            const leftSource = this.since(start);
            const operator = this.take(anyOperator, operators);
            if (operator === undefined)
                return left;
            const [right, rightSource] = this.spelt(level + 1);
            left = { type: 'binary', operator, left, right, sources: [leftSource, rightSource] };
        }
    }
    /** An expression, and its text. */
    spelt(level = 0) {
        const start = this.nextToken();
        return [this.expression(level), this.since(start)];
    }
    binding() {
        const start = this.nextToken();
        const left = this.postfix();
        if (!this.take(/as\b/y))
            return left;
        this.postfix();
        const leftSource = this.since(start);
        this.need(/\|/y);
        const [right, rightSource] = this.spelt();
        return { type: 'binary', operator: 'as', left, right, sources: [leftSource, rightSource] };
    }
    postfix() {
        let node = this.term();
        for (;;) {
            const key = this.take(/\.[A-Za-z_]\w*/y)?.slice(1);
            if (key !== undefined)
                node = { type: 'field', of: node, key };
            else if (this.take(/\.\s*"/y))
                node = indexed(node, this.text());
            else if (this.take(/\.?\[/y))
                node = this.brackets(node);
            else if (!this.take(/\?/y))
                return node;
            else if (node.type === 'item')
                node = { ...node, isOptional: true };
        }
    }
    brackets(of) {
        if (this.take(/\]/y))
            return { type: 'item', of };
        const index = this.sees(/:/y) ? input : this.expression();
        const isSlice = this.take(/:/y);
        if (isSlice && !this.sees(/\]/y))
            this.expression();
        this.need(/\]/y);
        return indexed(of, isSlice ? input : index);
    }
    term() {
        const digits = this.take(/(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy);
        if (digits)
            return { type: 'literal', value: Number(digits) };
        if (this.take(/\.\.|\$\w+/y))
            return other();
        if (this.sees(/\.(?:[A-Za-z_[]|\s*")/y) || this.take(/\./y))
            return input;
        if (this.take(/"/y))
            return this.text();
        if (this.take(/@\w+/y))
            return this.take(/"/y) ? other(this.text()) : other();
        if (this.take(/-/y))
            return other(this.postfix());
        if (this.take(/\(/y))
            return this.until(/\)/y);
        if (this.take(/\[/y))
            return this.take(/\]/y) ? { type: 'literal', value: [] } : { type: 'list', of: this.until(/\]/y) };
        return this.take(/\{/y) ? this.map() : this.named(this.need(word));
    }
    named(name) {
        if (['true', 'false', 'null'].includes(name))
            return { type: 'literal', value: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(name) };
        if (name === 'if')
            return this.conditional();
        if (name === 'try') {
            const body = this.postfix();
            if (this.take(/catch\b/y))
                this.postfix();
            return other(body);
        }
        if (name === 'def') {
            this.need(/[^:]*:/y);
            this.until(/;/y);
            return this.expression();
        }
        if (name !== 'reduce' && name !== 'foreach')
            return { type: 'call', name, ...this.args() };
        const source = this.postfix();
        this.need(/as\b/y);
        this.term();
        this.args();
        return other(source);
    }
    args() {
        const all = [];
        if (this.take(/\(/y)) {
            do
                all.push(this.spelt());
            while (this.take(/;/y));
            this.need(/\)/y);
        }
        return { args: all.map(([node]) => node), sources: all.map(([, source]) => source) };
    }
    conditional() {
        const condition = this.until(/then\b/y);
        const branches = [this.expression()];
        if (this.take(/elif\b/y))
            branches.push(this.conditional());
        else if (this.take(/else\b/y))
            branches.push(this.until(/end\b/y));
        else
            this.need(/end\b/y);
        return { type: 'if', condition, branches };
    }
    map() {
        const parts = [];
        while (!this.take(/\}/y)) {
            const name = this.take(word);
            const key = name === undefined ? this.term() : { type: 'literal', value: name };
            if (this.take(/:/y)) {
                let value = this.expression(AFTER_COMMA);
                while (this.take(/\|/y))
                    value = { type: 'binary', operator: '|', left: value, right: this.expression(AFTER_COMMA) };
                parts.push(value);
            }
            else
                parts.push(indexed(input, key));
            this.take(/,/y);
        }
        return parts.length > 0 ? { type: 'other', parts, isMap: true } : { type: 'literal', value: {} };
    }
    /** What follows an opening quote. */
    text() {
        const parts = [];
        for (;;) {
            const piece = this.need(/[^"\\]*(?:\\[^(][^"\\]*)*(?:"|\\\()/y, { skipsBlanks: false });
            if (piece.endsWith('"'))
                return parts.length > 0 ? other(...parts) : { type: 'literal', value: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(`"${piece}`) };
            parts.push(this.until(/\)/y));
        }
    }
    until(closing) {
        const node = this.expression();
        this.need(closing);
        return node;
    }
    nextToken() {
        return (this.position += this.at(blank)?.length ?? 0);
    }
    since(start) {
        return this.source.slice(start, this.tokenEnd);
    }
    sees(pattern) {
        this.nextToken();
        return this.at(pattern) !== undefined;
    }
    take(pattern, among) {
        const isThere = this.sees(pattern) && (among?.includes(this.at(pattern) ?? '') ?? true);
        return isThere ? this.need(pattern) : undefined;
    }
    need(pattern, { skipsBlanks = true } = {}) {
        const text = !skipsBlanks || this.sees(pattern) ? this.at(pattern) : undefined;
        if (text === undefined || ++this.tokens > MOST_TOKENS)
            throw new SyntaxError('not understood');
        this.tokenEnd = this.position += text.length;
        return text;
    }
    at(pattern) {
        pattern.lastIndex = this.position;
        return pattern.exec(this.source)?.[0];
    }
}
function indexed(of, index) {
    return index.type === 'literal' && typeof index.value === 'string'
        ? { type: 'field', of, key: index.value }
        : { type: 'item', of, isOne: true };
}


/***/ }),

/***/ 55591:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Gq: () => (/* binding */ reachable),
/* harmony export */   Kt: () => (/* binding */ outputReadsIn),
/* harmony export */   Q5: () => (/* binding */ TaskGraph),
/* harmony export */   aR: () => (/* binding */ startsRegardless)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96517);
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54149);
/* harmony import */ var _workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28889);






/** A plan's tasks, with the lookups that scheduling and recovery need. */
class TaskGraph {
    plan;
    positions = new Map();
    dependents;
    labels;
    labelled;
    reads;
    needs = new WeakMap();
    needsOf = (task) => {
        const needs = this.needs.get(task) ?? task.needs.flatMap((id) => this.find(id) ?? []);
        this.needs.set(task, needs);
        return needs;
    };
    constructor(plan) {
        this.plan = plan;
        this.refresh();
    }
    /** The plan's tasks have changed, as they do when a computed list gets its children. */
    refresh() {
        this.positions = new Map(this.plan.tasks.map(({ id }, position) => [id, position]));
        this.dependents = this.labels = this.labelled = this.reads = undefined;
        this.needs = new WeakMap();
        (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .forget */ .y)(this);
    }
    /** A task outside the plan, such as a compensation, comes after all of it. */
    positionOf(taskId) {
        return this.positions.get(taskId) ?? this.plan.tasks.length;
    }
    find(taskId) {
        return this.plan.tasks[this.positionOf(taskId)];
    }
    /** What people call a task: `publish[core]` for a child, else its id. */
    nameOf(taskId) {
        const undone = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensatedIdOf */ .S7)(taskId);
        const label = (this.labels ??= (0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_4__/* .labelsOf */ .P)(this.plan.tasks)).get(this.find(taskId) ? taskId : undone);
        return label === undefined ? taskId : this.find(taskId) ? label : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensationIdOf */ .LE)(label);
    }
    /** The reverse of `nameOf`. An id, or a name that no task has, is returned as it is. */
    idOf(name) {
        this.labelled ??= new Map(this.plan.tasks.map(({ id }) => [this.nameOf(id), id]));
        const undone = this.labelled.get((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensatedIdOf */ .S7)(name));
        return this.labelled.get(name) ?? (undone === undefined ? name : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .compensationIdOf */ .LE)(undone));
    }
    dependentsOf({ id }) {
        this.dependents ??= groupBy(this.plan.tasks.flatMap((dependent) => dependent.needs.map((need) => [need, dependent])));
        return this.dependents.get(id) ?? [];
    }
    /** In plan order. A task that `isKnown` is left out, with all that only it leads to. */
    ancestorsOf(task, isKnown) {
        const unknownNeeds = (next) => this.needsOf(next).filter((need) => !isKnown?.(need));
        return [...reachable(task, unknownNeeds)].sort((left, right) => this.positionOf(left.id) - this.positionOf(right.id));
    }
    hasAncestor(task, test) {
        for (const ancestor of reachable(task, this.needsOf))
            if (test(ancestor))
                return true;
        return false;
    }
    /** Who reads which part of a task's output. */
    readsOf(taskId) {
        return (this.reads ??= this.collectReads()).get(taskId) ?? [];
    }
    collectReads() {
        const { tasks, outputs } = this.plan;
        const reads = groupBy([
            ...tasks.flatMap((task) => outputReadsIn((0,_workflow_tasks_task_templates_js__WEBPACK_IMPORTED_MODULE_5__/* .templatesOf */ .r)(task), task)),
            ...outputReadsIn(outputs ? [outputs.template, ...Object.values(outputs.vars)] : []),
        ]);
        // An aggregate passes its children's outputs on, so whoever reads it reads them.
        for (const task of tasks.toReversed()) {
            if (task.work.type !== 'aggregate' && task.work.type !== 'loop_aggregate')
                continue;
            const passedOn = (reads.get(task.id) ?? []).filter(({ path }) => path[0] !== 'iterations');
            const { children } = task.work;
            for (const [index, child] of children.entries()) {
                const names = [_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6, `${index}`, `${index - children.length}`];
                const own = passedOn
                    .filter(({ path: [, item, field] }) => names.includes(item ?? _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6) && (field ?? 'output') === 'output')
                    .map(({ reader, path }) => ({ reader, path: path.slice(3) }));
                reads.set(child, [...(reads.get(child) ?? []), ...own]);
            }
        }
        return reads;
    }
}
/** The nearest first, and only as far as the caller reads. */
function* reachable(start, neighbours) {
    const found = new Set(neighbours(start));
    for (const task of found) {
        yield task;
        for (const next of neighbours(task))
            found.add(next);
    }
}
/** Each with the id of the task whose output it reads. */
function outputReadsIn(templates, reader) {
    return templates
        .flatMap((template) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(template))
        .filter(([root, , field]) => root === 'tasks' && field === 'output')
        .map(([, id = '', , ...path]) => [id, { reader, path }]);
}
function groupBy(pairs) {
    const groups = new Map();
    for (const [key, value] of pairs) {
        const group = groups.get(key) ?? [];
        group.push(value);
        groups.set(key, group);
    }
    return groups;
}
/** Such a task starts however its needs ended. */
function startsRegardless(task) {
    return task.always === true || 'children' in task.work || task.work.type === 'file_boundary';
}


/***/ }),

/***/ 1127:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jp: () => (/* binding */ isCompensation),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   e_: () => (/* binding */ localSituation),
/* harmony export */   f7: () => (/* binding */ earlierRunOf),
/* harmony export */   jc: () => (/* binding */ hasProbe),
/* harmony export */   qg: () => (/* binding */ outlivesRunner),
/* harmony export */   ry: () => (/* binding */ endOfEarlierRuns),
/* harmony export */   sw: () => (/* binding */ isSameCommit)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);


function hasProbe({ reconcile }, subject) {
    return reconcile !== undefined || subject?.effect?.probed === true;
}
function outlivesRunner({ nature, mayMutate }) {
    return nature === 'external' || nature === 'unknown' || mayMutate === true;
}
/** The situation of a command that stays on the machine of runs that are over. */
function localSituation(graph, kinds, run) {
    return {
        ...{ graph, kinds, run },
        attempt: (run.attempts.at(-1)?.attempt ?? 0) + 1,
        newRunner: false,
        earlierRuns: [],
        compensates: false,
        mayOutlastRunner: (taskId) => run.tasks.get(taskId)?.effects.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .outlastsRunner */ .oI) === true,
        subjectOf: () => undefined,
        hasFile: () => true,
    };
}
/** The last attempt that belongs to an earlier run, or 0. */
function endOfEarlierRuns({ earlierRuns }) {
    return earlierRuns.at(-1)?.through ?? 0;
}
/** The earlier run that an attempt belongs to, unless it is this run's own. */
function earlierRunOf({ earlierRuns }, attempt) {
    return earlierRuns.find(({ through }) => attempt <= through);
}
function isCompensation({ graph }, taskId) {
    return !graph.find(taskId) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensatedIdOf */ .S7)(taskId) !== taskId;
}
function gapsOf({ run }) {
    return run.attempts.at(-1)?.gaps ?? [];
}
/** Whether the attempt that is being planned has the checkout that `earlier` had. */
function isSameCommit({ run, attempt: now }, earlier) {
    const commitOf = (number) => run.attempts.findLast(({ attempt }) => attempt <= number)?.ci?.commit;
    return commitOf(earlier) === commitOf(now);
}


/***/ }),

/***/ 25594:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   U_: () => (/* binding */ clipLines),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   no: () => (/* binding */ splitAtCode)
/* harmony export */ });
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function formatDuration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)} ms`;
    if (ms < 60_000)
        return `${Number((ms / 1000).toFixed(1))} s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)} min${seconds % 60 > 0 ? ` ${seconds % 60} s` : ''}`;
}
/** At most `length` UTF-16 units, and never half a character. */
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}
/** Keeps both ends of a long text, since a program's last lines usually name its fault. */
function clipLines(text, count, width) {
    const lines = text.trimEnd().split(/\r\n|[\r\n]/);
    const half = Math.floor(count / 2);
    const kept = lines.length <= count
        ? lines
        : [
            ...lines.slice(0, half),
            `… ${plural(lines.length - 2 * half, 'line')} left out`,
            ...lines.slice(-half),
        ];
    return kept.map((line) => clip(line, width));
}
/** Every second piece stood between backticks. One with a `|` stays text, since it would end a table's cell. */
function splitAtCode(text) {
    return text.split(/(?<!`)`([^`|]+)`(?!`)/);
}


/***/ }),

/***/ 22351:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ FolderFileStore),
/* harmony export */   _: () => (/* binding */ fileDigestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22512);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50969);







const BLOBS = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)('artifacts', 'sha256');
function fileDigestOf(content) {
    return `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(content)}`;
}
/** Files by the digest of their content, in `artifacts/` beside the database. */
class FolderFileStore {
    stateFolder;
    folder;
    constructor(stateFolder) {
        this.stateFolder = stateFolder;
        this.folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(stateFolder, BLOBS);
    }
    pathOf(digest) {
        const hex = /^sha256:([\da-f]{64})$/.exec(digest)?.[1];
        if (hex !== undefined)
            return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, hex);
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `"${digest}" is not a digest: that is sha256: and 64 hexadecimal digits`);
    }
    put(content) {
        return Promise.resolve(content).then((bytes) => this.write(bytes));
    }
    get(digest) {
        return Promise.resolve(digest).then((wanted) => this.readVerified(wanted));
    }
    write(content) {
        const digest = fileDigestOf(content);
        const path = this.pathOf(digest);
        if (this.read(digest)?.equals(content)) {
            // Its time tells `artifacts gc` that it is in use again.
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`write ${path}`, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(path, new Date(), new Date()));
        }
        else {
            (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .createStateFolder */ .eb)(this.stateFolder, BLOBS);
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceFile */ .fR)(path, content, { stagingPath: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`) });
        }
        return digest;
    }
    readVerified(digest) {
        const content = this.read(digest);
        if (!content || fileDigestOf(content) === digest)
            return content;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentctlError */ .Fj('storage', `${this.pathOf(digest)} is damaged: it does not match its digest`, {
            hint: 'Restore it from a backup, or run the task that made it again.',
        });
    }
    read(digest) {
        const path = this.pathOf(digest);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .onDisk */ .FC)(`read ${path}`, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)));
    }
}


/***/ }),

/***/ 59047:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ History)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/chain.ts
var chain = __webpack_require__(4316);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/fold.ts
var fold = __webpack_require__(55874);
// EXTERNAL MODULE: ./src/store/file-store.ts
var file_store = __webpack_require__(22351);
// EXTERNAL MODULE: ./src/store/inbox.ts
var inbox = __webpack_require__(14077);
// EXTERNAL MODULE: ./src/store/journal-fold.ts
var journal_fold = __webpack_require__(47296);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: ./src/store/journal-format.ts
var journal_format = __webpack_require__(39280);
;// CONCATENATED MODULE: ./src/store/journal-writer.ts







const BUFFER_CHARACTERS = 256 * 1024;
const syncData = (0,external_node_util_.promisify)(external_node_fs_.fdatasync);
/** Creating one takes the database's lock and the run's. */
class JournalWriter {
    folder;
    content;
    vault;
    finish;
    path;
    inboxPath;
    descriptor;
    buffer = '';
    /** After a failed write the file may end in half a line, and after a failed sync pages may be lost. */
    fault;
    newestSync;
    syncIsWaiting = false;
    closing;
    constructor(folder, content, vault, finish) {
        this.folder = folder;
        this.content = content;
        this.vault = vault;
        this.finish = finish;
        const { runId, base, events } = content;
        this.path = folder.pathOf(runId, 'journal');
        this.inboxPath = folder.pathOf(runId, 'inbox');
        const text = (0,journal_format/* headerLine */.iH)(runId, base) + events.map((event) => (0,journal_format/* eventLine */.V8)(event, vault)).join('');
        // The journal will replace the stored run, so it must never hold only a part of the earlier events.
        (0,disk/* replaceFile */.fR)(this.path, text, { stagingPath: folder.stagingPath, durable: events.length > 0 });
        this.descriptor = (0,disk/* onDisk */.FC)(`open ${this.path}`, () => (0,external_node_fs_.openSync)(this.path, 'a'));
    }
    append(event) {
        if (this.fault)
            throw this.fault;
        this.content.events.push(event);
        this.buffer += (0,journal_format/* eventLine */.V8)(event, this.vault);
        if (this.buffer.length > BUFFER_CHARACTERS)
            this.flush();
    }
    flush() {
        if (this.fault)
            throw this.fault;
        if (this.buffer === '')
            return;
        try {
            (0,external_node_fs_.writeFileSync)(this.descriptor, this.buffer);
        }
        catch (error) {
            throw this.fail(error);
        }
        this.buffer = '';
    }
    /** A sync in flight may have begun before the caller's events, so callers share the one after it. */
    async sync() {
        if (this.fault)
            throw this.fault;
        if (!this.syncIsWaiting) {
            this.syncIsWaiting = true;
            this.newestSync = this.syncAfter(this.newestSync);
        }
        await this.newestSync;
    }
    takeInbox() {
        if (this.closing)
            return [];
        const messages = (0,inbox/* readInbox */.n2)(this.inboxPath, this.vault).slice(this.content.delivered);
        if (messages.length === 0)
            return [];
        const line = (0,journal_format/* deliveredLine */.BI)((this.content.delivered += messages.length));
        // The receipt goes after the events that the caller now records, so that a crash cannot lose them.
        queueMicrotask(() => (this.buffer += line));
        return messages.map((message) => {
            const { seq, time, withheld, ...event } = (0,chain/* decodeEvent */.H5)(message);
            return event;
        });
    }
    close() {
        return (this.closing ??= this.end());
    }
    async syncAfter(previous) {
        await previous;
        this.syncIsWaiting = false;
        this.flush();
        try {
            await syncData(this.descriptor);
            if (!previous)
                this.folder.sync();
        }
        catch (error) {
            throw this.fail(error);
        }
    }
    async end() {
        // Every event is in memory too, so the database can take them even where the journal has failed.
        await Promise.allSettled([this.newestSync]);
        await Promise.allSettled([Promise.resolve().then(() => this.flush())]);
        this.fail(new Error('the journal is closed'));
        try {
            await this.finish();
        }
        catch (error) {
            await Promise.allSettled([syncData(this.descriptor)]);
            const { message, hint } = (0,disk/* storageError */.QX)(`save the run ${this.content.runId}`, error);
            const kept = `The run stays in ${this.path}, and the next command adds it to the database.`;
            throw new errors/* AgentctlError */.Fj('storage', message, { hint: [hint, kept].join(' ').trim(), cause: error });
        }
        finally {
            (0,external_node_fs_.closeSync)(this.descriptor);
        }
    }
    fail(error) {
        return (this.fault ??= (0,disk/* storageError */.QX)(`write ${this.path}`, error));
    }
}

// EXTERNAL MODULE: ./src/store/lock.ts
var lock = __webpack_require__(35074);
// EXTERNAL MODULE: ./src/store/run-table.ts
var run_table = __webpack_require__(8105);
;// CONCATENATED MODULE: ./src/store/run-lookup.ts


const LISTED_CANDIDATES = 10;
function unknownRun(database, runId) {
    return new errors/* AgentctlError */.Fj('storage', `there is no run "${runId}" in ${database.name}`, {
        hint: 'List the runs with "agentctl runs list", or name another database with --db.',
    });
}
/** `wanted` is an id, the start of exactly one, or `latest`. */
function findRun(database, wanted) {
    const runIds = (0,run_table/* selectRuns */.b0)(database).map(({ runId }) => runId);
    if (runIds.includes(wanted))
        return wanted;
    const matches = wanted === 'latest' ? runIds.slice(0, 1) : runIds.filter((id) => wanted && id.startsWith(wanted));
    if (matches[0] === undefined)
        throw unknownRun(database, wanted);
    if (matches.length === 1)
        return matches[0];
    const listed = matches.slice(0, LISTED_CANDIDATES).join(', ') + (matches.length > LISTED_CANDIDATES ? ', …' : '');
    throw new errors/* AgentctlError */.Fj('storage', `"${wanted}" is the start of ${matches.length} runs: ${listed}`, {
        hint: 'Give more of the id.',
    });
}
/** The run that first recorded it. An effect that waits for approval has not started, but has its id. */
function findRunOf(database, what, id) {
    const runId = database.value(`SELECT run_id FROM events
     WHERE kind IN ('effect.started', 'approval.requested') AND json_extract(facts, ?) = ?
     ORDER BY time LIMIT 1`, [`$.${what}Id`, id]);
    if (typeof runId === 'string')
        return runId;
    throw new errors/* AgentctlError */.Fj('storage', `there is no ${what} "${id}" in ${database.name}`, {
        hint: `List a run's ${what}s with "agentctl ${what}s list RUN", and give the whole id.`,
    });
}

// EXTERNAL MODULE: ./src/store/state-folder.ts
var state_folder = __webpack_require__(50969);
// EXTERNAL MODULE: ./src/store/store.ts + 1 modules
var store = __webpack_require__(38566);
;// CONCATENATED MODULE: ./src/store/history.ts













/** Every run of one database, whether it is stored or still in its journal. */
class History {
    path;
    files;
    /** The tables themselves, for long-term memory and upkeep. */
    store;
    constructor(databasePath, { env }) {
        this.path = (0,external_node_path_.resolve)(databasePath);
        this.files = new file_store/* FolderFileStore */.K((0,external_node_path_.dirname)(this.path));
        this.store = new store/* Store */.i(this.path, env);
    }
    /** `earlier` events, restored from a checkpoint, replace any stored run of that id. */
    async createRun(runId, earlier) {
        if (earlier)
            (0,chain/* assertIntact */.Qb)(earlier, `the restored run ${runId}`);
        const { journal } = await this.openJournal(runId, ({ database }) => {
            if (earlier || (0,run_table/* selectHead */.l5)(database, runId) === '')
                return [...(earlier ?? [])];
            throw new errors/* AgentctlError */.Fj('storage', `${database.name} already holds a run ${runId}`);
        });
        return journal;
    }
    /** Fails while the run has a live writer. */
    continueRun(runId) {
        return this.openJournal(runId, (tables) => knownEvents(tables, runId));
    }
    resolveRunId(idOrPrefixOrLatest) {
        return this.store.viewRuns(({ database }) => findRun(database, idOrPrefixOrLatest));
    }
    readEvents(runId) {
        return this.store.viewRuns((tables) => knownEvents(tables, runId));
    }
    readRun(idOrPrefixOrLatest) {
        return this.store.viewRuns((tables) => (0,fold/* foldEvents */.v0)(knownEvents(tables, findRun(tables.database, idOrPrefixOrLatest))));
    }
    async isLive(runId) {
        return (await (0,lock/* liveHolder */.$1)(new state_folder/* StateFolder */.sy(this.path).pathOf(runId, 'writer'))) !== undefined;
    }
    /**
     * Adds events through the run's inbox if it is live, else directly. `check` may throw to refuse: it sees the
     * run with all that was sent before, and no other sender can come between it and these.
     */
    async send(runId, sent, secrets, check) {
        await this.store.locked((access) => {
            const { folder } = access;
            const [file] = (0,journal_fold/* readJournalFiles */.Ho)(folder, [runId]);
            const messages = (0,inbox/* toMessages */.ie)([sent].flat(), secrets);
            if (!file) {
                access.change((tables) => {
                    const events = knownEvents(tables, runId);
                    check?.((0,fold/* foldEvents */.v0)(events));
                    (0,run_table/* insertRun */.d_)(tables, runId, (0,inbox/* withMessages */.$z)(events, messages));
                });
                return;
            }
            access.view((tables) => {
                const { events, delivered } = (0,journal_fold/* contentOf */.$E)(file, tables);
                const waiting = (0,inbox/* readInbox */.n2)(folder.pathOf(runId, 'inbox'), tables.vault).slice(delivered);
                check?.((0,fold/* foldEvents */.v0)((0,inbox/* withMessages */.$z)(events, waiting)));
                (0,inbox/* addToInbox */.hd)(folder, runId, messages, tables.vault);
            });
        });
    }
    /** Newest first. */
    listRuns() {
        return this.store.viewRuns(({ database }) => (0,run_table/* selectRuns */.b0)(database));
    }
    /** Fails at once while another process is at work under the same run's name. */
    async exclusively(runId, what, work) {
        const folder = new state_folder/* StateFolder */.sy(this.path);
        folder.create();
        const release = await (0,lock/* acquireLock */.IZ)(folder.pathOf(`${runId}.recovery`, 'writer'), what, 0);
        return work().finally(release);
    }
    runOfEffect(effectId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'effect', effectId));
    }
    runOfApproval(approvalId) {
        return this.store.viewRuns(({ database }) => findRunOf(database, 'approval', approvalId));
    }
    openJournal(runId, earlierEvents) {
        return this.store.locked(async (access) => {
            const release = await (0,lock/* acquireLock */.IZ)(access.folder.pathOf(runId, 'writer'), `the run ${runId}`, 0);
            try {
                // The last writer may have died only just now.
                if (access.journalledRuns().includes(runId))
                    access.foldIn([runId]);
                return access.view((tables) => {
                    const { database, vault } = tables;
                    const events = earlierEvents(tables);
                    const content = {
                        runId,
                        base: (0,run_table/* selectHead */.l5)(database, runId),
                        events: [...events],
                        delivered: 0,
                        place: (0,run_table/* placeAfterAllRuns */.P0)(database),
                    };
                    const finish = () => this.store.locked((later) => saveRun(later, content, vault), { recover: false }).finally(release);
                    return { journal: new JournalWriter(access.folder, content, vault, finish), events };
                });
            }
            catch (error) {
                release();
                throw error;
            }
        });
    }
}
function saveRun(access, content, vault) {
    access.change((tables) => {
        // A task such as `git clean` can delete the database. Its successor must be encrypted too.
        const isNew = tables.database.foundVersion === 0;
        if (isNew)
            vault.register(tables.database);
        (0,journal_fold/* foldJournal */.n$)(isNew ? { ...tables, vault } : tables, access.folder, content);
    });
    (0,journal_fold/* deleteJournal */.BA)(access.folder, content.runId);
}
function knownEvents(tables, runId) {
    const events = (0,run_table/* selectEvents */.A$)(tables, runId);
    if (events.length === 0)
        throw unknownRun(tables.database, runId);
    return events;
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
