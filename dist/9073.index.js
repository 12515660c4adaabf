export const id = 9073;
export const ids = [9073,2736,9037,4046];
export const modules = {

/***/ 79073:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   plan: () => (/* binding */ plan)
/* harmony export */ });
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64465);
/* harmony import */ var _report_plan_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4046);
/* harmony import */ var _workflow_plan_view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69037);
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
/* harmony export */   compile: () => (/* binding */ compile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94298);
/* harmony import */ var _workflow_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19309);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84336);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58320);





/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
async function compile(invocation, file = invocation.operand('FILE'), stored) {
    const { options, host } = loadOptionsOf(invocation, stored);
    const loaded = await (0,_workflow_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadWorkflow */ .G)(options.workingDirectory === process.cwd() ? file : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(file), options);
    const place = { workingDirectory: options.workingDirectory, base: loaded.base };
    return { ...loaded, host, place };
}
function loadOptionsOf(invocation, stored) {
    const workspace = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .workspaceOf */ .B)(invocation);
    const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd();
    const host = (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .createHost */ .D)(invocation.env, invocation.secrets);
    const options = {
        kinds: host.kinds,
        workingDirectory,
        workspace: workspace ?? stored?.base,
        varsFiles: invocation.list('vars-file').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path)),
        vars: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .assignmentsOf */ .I)(invocation, 'var'),
        offline: invocation.has('offline'),
        locked: invocation.has('locked'),
        fetchPack: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_1__/* .packFetcherOf */ ._)(host),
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
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59624);
/* harmony import */ var _workflow_text_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44653);







const JSON_MEBIBYTES = 64;
/** It may be a pipe such as `/dev/stdin`, whose size shows only as it is read. */
async function readUserFile(path, maxMebibytes = Infinity) {
    try {
        const chunks = [];
        let size = 0;
        for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)) {
            (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .assertSize */ .Sl)({ size: (size += chunk.length) }, maxMebibytes);
            chunks.push(chunk);
        }
        return (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(Buffer.concat(chunks));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', (0,_workflow_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .unreadableMessage */ .Pr)(path, cause), { cause });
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
    return (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .withinDepth */ .dP)(value, path);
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

/***/ 69583:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ maskCredentials),
/* harmony export */   LV: () => (/* binding */ replaceInTask),
/* harmony export */   NN: () => (/* binding */ replaceCredentials),
/* harmony export */   fC: () => (/* binding */ replaceLeaves),
/* harmony export */   xo: () => (/* binding */ replaceInVariables)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49444);


/** Visits each text and number that stands under a credential's name, at any depth. */
function replaceCredentials(fields, replace) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(fields, (value, name) => inValue(name, value, replace));
}
function maskCredentials(value) {
    return inValue('', value, () => _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF);
}
/** `replaceCredentials` for what is written out in variables. */
function replaceInVariables(vars, replace) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(vars, (template, name) => inTemplate(name, template, replace));
}
function replaceInTask(task, replace) {
    const { vars, expansion } = task;
    return {
        ...task,
        vars: replaceInVariables(vars, replace),
        expansion: expansion && { ...expansion, bindings: replaceCredentials(expansion.bindings, replace) },
    };
}
function replaceLeaves(value, replace) {
    if (typeof value === 'string' || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(value))
        return replace(String(value)) ?? value;
    if (Array.isArray(value))
        return value.map((item) => replaceLeaves(item, replace));
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item) => replaceLeaves(item, replace)) : value;
}
function inValue(name, value, replace) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
        return replaceCredentials(value, replace);
    if ((0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredentialName */ .hN)(name))
        return replaceLeaves(value, (text) => replace(text, name));
    return Array.isArray(value) ? value.map((item) => inValue(name, item, replace)) : value;
}
function inTemplate(name, template, replace) {
    if ('literal' in template)
        return { literal: inValue(name, template.literal, replace) };
    if ('list' in template)
        return { list: template.list.map((item) => inTemplate(name, item, replace)) };
    return 'map' in template ? { map: replaceInVariables(template.map, replace) } : template;
}


/***/ }),

/***/ 64465:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I6: () => (/* binding */ secretReferencesOf),
/* harmony export */   r1: () => (/* binding */ everyCallOf),
/* harmony export */   un: () => (/* binding */ learnSecrets)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49444);
/* harmony import */ var _recovery_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55591);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96517);
/* harmony import */ var _credential_fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69583);





/**
 * Learns what it can before the first event, since a secret cannot be taken out of an event afterwards.
 * Returns the credentials that were given, and are too short to search for.
 */
function learnSecrets({ plan, env, secrets }, inputs) {
    for (const reference of secretReferencesOf(plan))
        if ('env' in reference)
            secrets.add(env[reference.env] ?? '');
    for (const input of new Set(everyCallOf(plan).map((call) => call.input))) {
        const headers = (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_3__/* .literalAt */ .XZ)(input, ['headers']);
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(headers))
            secrets.addHeaders(headers);
    }
    const short = new Map();
    const learn = (credential, name) => {
        if ((0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isTooShortToSearch */ .IN)(credential))
            short.set(`${name}=${credential}`, [credential, name]);
        else
            secrets.add(credential);
        return undefined;
    };
    (0,_credential_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceCredentials */ .NN)(inputs, learn);
    for (const { vars } of [...plan.tasks, plan.outputs ?? { vars: {} }])
        (0,_credential_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceInVariables */ .xo)(vars, learn);
    const items = new Set();
    for (const { expansion } of short.size > 0 ? plan.tasks : [])
        (0,_credential_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceCredentials */ .NN)(expansion?.bindings ?? {}, (item, name) => void items.add(`${name}=${item}`));
    return new Set([...short].flatMap(([key, [credential, name]]) => isWrittenIn(plan, items.has(key) ? BEFORE_ITEM : beforeValueOf(name), credential) ? [] : credential));
}
const BEFORE_ITEM = String.raw `(?:[[,]|- )\s*`;
function beforeValueOf(name) {
    return String.raw `\b${(0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(name)}["']?: *`;
}
/** The file is stored as it is, so masking a default would hide nothing, and `resume` would have to ask for it. */
function isWrittenIn({ sources }, before, value) {
    const entry = new RegExp(String.raw `${before}["']?${(0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(value)}["']? *(?:[,}\]#]|$)`, 'm');
    return Object.values(sources).some((text) => entry.test(text));
}
function secretReferencesOf(plan) {
    const { definitions, policy } = plan;
    const { actions, providers, mcpServers, a2aPeers } = definitions;
    return [
        ...new Set(everyCallOf(plan).flatMap((call) => call.references.map(({ reference }) => reference))),
        ...Object.values(actions).flatMap((action) => Object.values(action.env)),
        ...Object.values(providers).flatMap(({ credential }) => credential ?? []),
        ...[providers, mcpServers, a2aPeers].flatMap((peers) => Object.values(peers).flatMap(({ headers }) => Object.values(headers))),
        ...(policy.network.customCa ? [policy.network.customCa] : []),
    ];
}
function everyCallOf({ tasks, definitions }) {
    const tools = Object.values(definitions.agents).flatMap((agent) => agent.tools);
    return [...tasks.flatMap(_recovery_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .callsOf */ .p9), ...tools.flatMap(({ call }) => call ?? [])];
}


/***/ }),

/***/ 49014:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ agentCallOf)
/* harmony export */ });
/** The task's call, if the task is an agent. */
function agentCallOf({ work }) {
    return work.type === 'call' && work.call.kind === 'agent' ? work.call : undefined;
}


/***/ }),

/***/ 79375:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ denialOf),
/* harmony export */   v: () => (/* binding */ needsApproval)
/* harmony export */ });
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

/***/ 55591:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Gq: () => (/* binding */ reachable),
/* harmony export */   Kt: () => (/* binding */ outputReadsIn),
/* harmony export */   Q5: () => (/* binding */ TaskGraph),
/* harmony export */   aR: () => (/* binding */ startsRegardless),
/* harmony export */   p9: () => (/* binding */ callsOf),
/* harmony export */   r3: () => (/* binding */ templatesOf)
/* harmony export */ });
/* harmony import */ var _kernel_children_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18610);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96517);




/** A plan's tasks, with the lookups that scheduling and recovery need. */
class TaskGraph {
    plan;
    positions;
    dependents;
    labels;
    labelled;
    reads;
    needsOf = (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .perObject */ .F)((task) => task.needs.flatMap((id) => this.find(id) ?? []));
    constructor(plan) {
        this.plan = plan;
        this.positions = new Map(plan.tasks.map(({ id }, position) => [id, position]));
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
        const undone = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensatedIdOf */ .S7)(taskId);
        const label = (this.labels ??= (0,_kernel_children_js__WEBPACK_IMPORTED_MODULE_0__/* .labelsOf */ .PC)(this.plan.tasks)).get(this.find(taskId) ? taskId : undone);
        return label === undefined ? taskId : this.find(taskId) ? label : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensationIdOf */ .LE)(label);
    }
    /** The reverse of `nameOf`. An id, or a name that no task has, is returned as it is. */
    idOf(name) {
        this.labelled ??= new Map(this.plan.tasks.map(({ id }) => [this.nameOf(id), id]));
        const undone = this.labelled.get((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensatedIdOf */ .S7)(name));
        return this.labelled.get(name) ?? (undone === undefined ? name : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensationIdOf */ .LE)(undone));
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
            ...tasks.flatMap((task) => outputReadsIn(templatesOf(task), task)),
            ...outputReadsIn(outputs ? [outputs.template, ...Object.values(outputs.vars)] : []),
        ]);
        // An aggregate passes its children's outputs on, so whoever reads it reads them.
        for (const task of tasks.toReversed()) {
            if (task.work.type !== 'aggregate' && task.work.type !== 'loop_aggregate')
                continue;
            const passedOn = (reads.get(task.id) ?? []).filter(({ path }) => path[0] !== 'iterations');
            for (const [index, child] of task.work.children.entries()) {
                const own = passedOn
                    .filter(({ path: [, item, field] }) => (item ?? `${index}`) === `${index}` && (field ?? 'output') === 'output')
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
        .flatMap((template) => (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(template))
        .filter(([root, , field]) => root === 'tasks' && field === 'output')
        .map(([, id = '', , ...path]) => [id, { reader, path }]);
}
function templatesOf({ work, vars, when, produces, reads, reconcile, }) {
    return [
        ...Object.values(vars),
        when?.expression,
        produces,
        reads,
        reconcile?.call.input,
        reconcile?.notApplied,
        work.type === 'call' ? work.call.input : undefined,
        work.type === 'router' ? work.select : undefined,
        work.type === 'loop_aggregate' ? work.condition.expression : undefined,
        work.type === 'subworkflow_input' ? work.input : undefined,
        work.type === 'subworkflow_aggregate' ? work.outputs : undefined,
    ].filter((template) => template !== undefined);
}
function callsOf({ work, reconcile, compensate }) {
    return [work.type === 'call' ? work.call : undefined, reconcile?.call, compensate?.call].filter((call) => !!call);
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
    return task.always === true || 'children' in task.work;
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
/* harmony import */ var _kernel_children_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18610);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11197);
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60480);



const MAX_NEEDS_SHOWN = 3;
function planTable({ name, tasks, runtime, planDigest }) {
    const labels = (0,_kernel_children_js__WEBPACK_IMPORTED_MODULE_0__/* .labelsOf */ .PC)(tasks);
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

/***/ 69037:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  describePlan: () => (/* binding */ describePlan)
});

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/plan.ts
var plan = __webpack_require__(49014);
// EXTERNAL MODULE: ./src/workflow/budgets.ts
var budgets = __webpack_require__(86915);
// EXTERNAL MODULE: ./src/workflow/graph/size.ts
var graph_size = __webpack_require__(43997);
// EXTERNAL MODULE: ./src/workflow/requirements.ts
var requirements = __webpack_require__(33573);
;// CONCATENATED MODULE: ./src/workflow/template-text.ts

/** A template as it could be written in a workflow. */
function templateText(template) {
    if ('literal' in template)
        return template.literal;
    if ('expression' in template)
        return placeholder(template.expression);
    if ('list' in template)
        return template.list.map(templateText);
    if ('map' in template)
        return (0,json/* mapValues */.LG)(template.map, templateText);
    return template.text.map((part) => (typeof part === 'string' ? part : placeholder({ path: part }))).join('');
}
function placeholder(expression) {
    return `\${{ ${expressionText(expression)} }}`;
}
function expressionText(expression, nested = false) {
    if ('path' in expression)
        return expression.path.join('.');
    if ('left' in expression)
        return `${expression.left.join('.')} ${expression.operator} ${(0,json/* stringifyJson */.sd)(expression.right)}`;
    if ('not' in expression)
        return `not ${expressionText(expression.not, true)}`;
    const [word, operands] = 'and' in expression ? [' and ', expression.and] : [' or ', expression.or];
    if (operands.length === 0)
        return String('and' in expression);
    const text = operands.map((operand) => expressionText(operand, true)).join(word);
    return nested ? `(${text})` : text;
}

// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
;// CONCATENATED MODULE: ./src/workflow/plan-view.ts








const worstFirst = ['requires_execution', 'partially_predictable', 'fully_predictable'];
/** The `Plan` of the command line's JSON output. Keys beyond the format's own appear only where they are set. */
function describePlan(plan, kinds) {
    const { tasks, runtime } = plan;
    const size = (0,graph_size/* graphSize */.G)(tasks);
    const predictabilities = new Set(tasks.map((task) => (0,requirements/* predictabilityOf */.r7)(task, kinds)));
    const view = {
        formatVersion: 1,
        workflowName: plan.name,
        workflowDigest: plan.workflowDigest,
        planDigest: plan.planDigest,
        order: tasks.map(({ id }) => id),
        maxConcurrency: runtime.maxConcurrency,
        tasks: Object.fromEntries(tasks.map((task) => [task.id, describeTask(task, plan, kinds)])),
        predictability: worstFirst.find((level) => predictabilities.has(level)),
        requirements: (0,requirements/* requirementsOf */.CG)(plan, kinds),
        budget: {
            limits: (0,budgets/* asBudgets */.V)({ ...runtime.graphLimits, ...runtime.limits }),
            pricing: runtime.pricing,
            plannedTasks: size.tasks,
            plannedExpansionItems: size.expansionItems,
            plannedLoopIterations: size.loopIterations,
        },
    };
    // This drops the keys that are not set.
    return (0,json/* parseJson */.qF)((0,json/* stringifyJson */.sd)(view));
}
function describeTask(task, { runtime }, kinds) {
    const { id, work, needs, expansion, memoryWrites, retry, failure, compensate, reconcile } = task;
    const { always, teardown, precondition, approval, scope, idempotency, after } = task;
    const agentCall = (0,plan/* agentCallOf */.v)(task);
    const agentInput = agentCall && (0,templates/* fieldsOf */.Pf)(agentCall.input);
    const timeoutOf = (call, own) => own ?? (call?.kind.startsWith('process.') ? null : runtime.defaultTimeoutSeconds);
    return {
        id,
        uses: usesOf(work),
        needs,
        expansion,
        routeGuards: task.routeGuards?.map((router) => ({ router })),
        memoryWrites,
        when: task.when?.source ?? null,
        vars: (0,json/* mapValues */.LG)(task.vars, templateText),
        input: agentInput?.with ? templateText(agentInput.with) : inputOf(work),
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
        predictability: (0,requirements/* predictabilityOf */.r7)(task, kinds),
        instructionsDigest: agentInput?.instructions && (0,digest/* digestOf */.ol)(templateText(agentInput.instructions)),
        ...{ always, teardown, precondition, approval, scope, idempotency, after },
        reads: task.reads && templateText(task.reads),
        produces: task.produces && templateText(task.produces),
        secrets: task.secrets?.map((path) => path.join('.')),
        reconcile: reconcile && {
            uses: reconcile.call.name ?? reconcile.call.kind,
            input: callInput(reconcile.call),
            notApplied: reconcile.notApplied && templateText(reconcile.notApplied),
            within: reconcile.withinSeconds,
        },
    };
}
function usesOf(work) {
    const kind = work.type;
    switch (work.type) {
        case 'call':
            return { kind: work.call.kind === 'agent' ? 'agent' : 'action', name: work.call.name ?? work.call.kind };
        case 'router':
            return { kind, name: { select: templateText(work.select), cases: work.cases, default: work.default } };
        case 'aggregate':
            return { kind, name: work.children };
        case 'loop_aggregate':
            return { kind, name: { children: work.children, condition: work.condition.source } };
        case 'subworkflow_input':
            return { kind, name: { name: work.name, version: work.version } };
        case 'subworkflow_aggregate':
            return { kind, name: { name: work.name, version: work.version, children: work.children } };
    }
}
function inputOf(work) {
    if (work.type === 'call')
        return callInput(work.call);
    if (work.type === 'subworkflow_input')
        return templateText(work.input);
    return work.type === 'subworkflow_aggregate' ? templateText(work.outputs) : {};
}
function callInput({ input, references }) {
    return references.reduce((value, { at, reference }) => (0,json/* withValueAt */.h7)(value, at, reference), templateText(input));
}


/***/ }),

/***/ 96517:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RN: () => (/* binding */ renderArguments),
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   XZ: () => (/* binding */ literalAt),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);



/** Fills a template. What is filled in is never rendered again. */
function render(template, lookup, at = []) {
    if ('literal' in template)
        return template.literal;
    if ('expression' in template)
        return evaluate(template.expression, lookup, at);
    if ('list' in template)
        return template.list.map((item, i) => render(item, lookup, [...at, i]));
    if ('map' in template)
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(template.map, (item, key) => render(item, lookup, [...at, key]));
    return template.text.map((part) => (typeof part === 'string' ? part : readText(part, lookup, at))).join('');
}
/** Fills a call's `with`. A placeholder that is a whole field gives that field as it is. */
function renderArguments(input, lookup, splices = {}) {
    if (!('map' in input))
        return render(input, lookup);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(input.map, (field, key) => {
        const splice = Object.hasOwn(splices, key) ? splices[key] : undefined;
        return splice && 'text' in field
            ? spliced(field.text, splice, lookup, [key])
            : render(field, lookup, [key]);
    });
}
function spliced(parts, splice, lookup, at) {
    const written = (some) => some.filter((part) => typeof part === 'string').join('');
    const texts = parts.map((part, i) => {
        if (typeof part === 'string')
            return part;
        // The text `null` would find nothing, and so pass an assertion that nothing is there.
        if (lookup(part) === null)
            throw fault(`${part.join('.')} is null`, at);
        const text = splice(readText(part, lookup, at), written(parts.slice(0, i)), written(parts.slice(i + 1)));
        if (typeof text === 'string')
            return text;
        throw fault(`${part.join('.')} ${text.refusal}`, at);
    });
    return texts.join('');
}
/** `and` and `or` stop at the first operand that decides, so a later one may read a path that is missing. */
function holds(expression, lookup, at = []) {
    if ('path' in expression)
        return isTruthy(read(expression.path, lookup, at));
    if ('not' in expression)
        return !holds(expression.not, lookup, at);
    if ('and' in expression)
        return expression.and.every((operand) => holds(operand, lookup, at));
    if ('or' in expression)
        return expression.or.some((operand) => holds(operand, lookup, at));
    const { left, operator, right } = expression;
    const value = read(left, lookup, at);
    if (operator === '==' || operator === '!=')
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonEqual */ .Zm)(value, right) === (operator === '==');
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(value) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(right))
        return orderings[operator].includes((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .compareNumbers */ .S$)(value, right));
    throw fault(`${operator} compares numbers, and ${left.join('.')} is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`, at);
}
/** Every path that a template or an expression may read. */
function pathsOf(node) {
    if ('literal' in node)
        return [];
    if ('expression' in node)
        return pathsOf(node.expression);
    if ('text' in node)
        return node.text.filter((part) => typeof part !== 'string');
    if ('list' in node)
        return node.list.flatMap(pathsOf);
    if ('map' in node)
        return Object.values(node.map).flatMap(pathsOf);
    if ('path' in node)
        return [node.path];
    if ('left' in node)
        return [node.left];
    if ('not' in node)
        return pathsOf(node.not);
    return ('and' in node ? node.and : node.or).flatMap(pathsOf);
}
/** What is written out at `path`. Of a map, that is the entries without placeholders. */
function literalAt(template, path) {
    if (!template || 'literal' in template)
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(template?.literal, path);
    const [key, ...rest] = path;
    if ('list' in template)
        return literalAt(template.list[Number(key)], rest);
    if (!('map' in template))
        return undefined;
    if (key !== undefined)
        return literalAt(template.map[key], rest);
    return Object.fromEntries(Object.entries(template.map).flatMap(([name, value]) => 'literal' in value ? [[name, value.literal]] : []));
}
const orderings = {
    '<': [-1],
    '<=': [-1, 0],
    '>': [1],
    '>=': [0, 1],
};
function evaluate(expression, lookup, at) {
    return 'path' in expression ? read(expression.path, lookup, at) : holds(expression, lookup, at);
}
function isTruthy(value) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(value))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .compareNumbers */ .S$)(value, 0) !== 0;
    return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}
function read(path, lookup, at) {
    const value = lookup(path);
    if (value === undefined)
        throw fault(`${path.join('.')} is missing`, at, nearestHint(path, lookup));
    return value;
}
function readText(path, lookup, at) {
    const value = read(path, lookup, at);
    if (!Array.isArray(value) && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value))
        return String(value);
    const hint = 'Name one of its fields, or make the placeholder the whole value.';
    throw fault(`${path.join('.')} is an ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}, which cannot stand inside text`, at, hint);
}
/** Says what the deepest part of the path that does exist holds. */
function nearestHint(path, lookup) {
    for (let length = path.length - 1; length >= (path[0] === 'tasks' ? 3 : 1); length--) {
        const parent = lookup(path.slice(0, length));
        if (parent === undefined)
            continue;
        const name = path.slice(0, length).join('.');
        if (Array.isArray(parent))
            return `${name} is a list of ${parent.length}.`;
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(parent))
            return `${name} is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(parent)}.`;
        const keys = Object.keys(parent);
        const closest = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(path[length] ?? '', keys);
        if (closest !== undefined)
            return `Did you mean ${name}.${closest}?`;
        return keys.length > 0 ? `${name} has: ${keys.slice(0, 20).join(', ')}.` : `${name} is empty.`;
    }
    return undefined;
}
function fault(message, at, hint) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, { findings: [{ message, at }], hint, outcome: 'not_applied' });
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
            if (call?.name === undefined || call.kind === 'agent')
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
        approvalPossible: gated || (traits !== undefined && (0,_kernel_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .needsApproval */ .v)(policy.approval, traits)),
        predictability: predictabilityOf(task, kinds),
    });
    const traitsOf = ({ kind }) => kinds.get(kind)?.traits;
    const operationOf = ({ name, kind }) => `action:${name ?? kind}`;
    const effects = [];
    if (call.kind === 'agent') {
        effects.push(effect(`agent:${call.name ?? ''}`, _definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .modelCallTraits */ .hd, task.approval === 'always'));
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


/***/ })

};
