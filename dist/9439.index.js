export const id = 9439;
export const ids = [9439,2893,2736,680];
export const modules = {

/***/ 36557:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/engine/look-ahead.ts
var look_ahead = __webpack_require__(91387);
// EXTERNAL MODULE: ./src/cli/agentctl/history.ts
var agentctl_history = __webpack_require__(92893);
// EXTERNAL MODULE: ./src/cli/agentctl/source.ts
var source = __webpack_require__(72736);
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

// EXTERNAL MODULE: ./src/workflow/locate.ts
var locate = __webpack_require__(14351);
// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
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
    const { plan, warnings, host, place } = await (0,source.compile)(invocation);
    const { name, workflowDigest, planDigest, tasks } = plan;
    return {
        kind: 'CheckResult',
        data: { valid: true, workflow: name, workflowDigest, planDigest, tasks: tasks.length },
        text: `${name} is valid: ${tasks.length} ${tasks.length === 1 ? 'task' : 'tasks'}`,
        diagnostics: [
            ...warnings,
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
/* harmony export */   compile: () => (/* binding */ compile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94298);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64465);
/* harmony import */ var _workflow_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26417);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58320);






/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
async function compile(invocation, file = invocation.operand('FILE'), stored) {
    const { options, host } = loadOptionsOf(invocation, stored);
    const loaded = await (0,_workflow_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadWorkflow */ .G)(options.workingDirectory === process.cwd() ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(file), options);
    const place = { workingDirectory: options.workingDirectory, base: loaded.base };
    return { ...loaded, host, place };
}
function loadOptionsOf(invocation, stored) {
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .workspaceOf */ .B)(invocation);
    const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd();
    const host = (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .createHost */ .D)(invocation.env, invocation.secrets);
    const options = {
        kinds: host.kinds,
        workingDirectory,
        workspace: workspace ?? stored?.base,
        varsFiles: invocation.list('vars-file').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)),
        vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .assignmentsOf */ .I)(invocation, 'var'),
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
        if (key === null)
            return '[]';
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
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5722);

/** Valid jq that stands where a condition belongs, and is true whatever the input. */
function slipIn(program, { isPredicate }) {
    if (!program)
        return undefined;
    const nodes = descendants(program);
    const conditions = [...(isPredicate ? [program] : []), ...nodes.flatMap(conditionsOf)].flatMap(outputsOf);
    const assigning = conditions.find((node) => isOperation(node, _syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .assignments */ .TT));
    if (assigning?.type === 'binary')
        return `"${assigning.operator}" assigns, so it is always true: compare with "==" or "!="`;
    if (conditions.flatMap(itemsOf).some((node) => isOperation(node, [..._syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .comparisons */ .lU, 'and', 'or'])))
        return 'a list of verdicts is true even if they are false: add "| all" or "| any"';
    const choices = nodes.filter((node) => isOperation(node, ['or'])).flatMap(_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI);
    return choices.some((node) => node.type === 'literal' && ['string', 'number'].includes(typeof node.value))
        ? 'a plain value beside "or" is always true: to allow several values, write .field | IN("A", "B")'
        : undefined;
}
function descendants(node) {
    return [node, ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).flatMap(descendants)];
}
const isOperation = (node, operators) => node.type === 'binary' && operators.includes(node.operator);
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
    return node.operator === ',' ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).flatMap(outputsOf) : [node];
}
function itemsOf(node) {
    const makesList = node.type === 'list' || (node.type === 'call' && node.name === 'map');
    return makesList ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).flatMap(outputsOf) : [];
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
        let left = this.expression(level + 1);
        for (;;) {
            const operator = this.take(anyOperator, operators);
            if (operator === undefined)
                return left;
            left = { type: 'binary', operator, left, right: this.expression(level + 1) };
        }
    }
    binding() {
        const left = this.postfix();
        if (!this.take(/as\b/y))
            return left;
        this.postfix();
        this.need(/\|/y);
        return { type: 'binary', operator: 'as', left, right: this.expression() };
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
            return { type: 'call', name, args: this.args() };
        const source = this.postfix();
        this.need(/as\b/y);
        this.term();
        this.args();
        return other(source);
    }
    args() {
        if (!this.take(/\(/y))
            return [];
        const args = [this.expression()];
        while (this.take(/;/y))
            args.push(this.expression());
        this.need(/\)/y);
        return args;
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
        return parts.length > 0 ? other(...parts) : { type: 'literal', value: {} };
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
    sees(pattern) {
        this.position += this.at(blank)?.length ?? 0;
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
        this.position += text.length;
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


/***/ })

};
