export const id = 9073;
export const ids = [9073,2736,680,9037,4046];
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
// EXTERNAL MODULE: ./src/kernel/kinds.ts
var kernel_kinds = __webpack_require__(80782);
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
    const agentInput = work.type === 'call' && (0,kernel_kinds/* runsAgent */.wB)(kinds, task) ? (0,templates/* fieldsOf */.Pf)(work.call.input) : undefined;
    const timeoutOf = (call, own) => own ?? (call?.kind.startsWith('process.') ? null : runtime.defaultTimeoutSeconds);
    return {
        id,
        uses: usesOf(work, kinds),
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
function usesOf(work, kinds) {
    const kind = work.type;
    switch (work.type) {
        case 'call':
            return {
                kind: (0,kernel_kinds/* runsAgent */.wB)(kinds, work.call) ? 'agent' : 'action',
                name: work.call.name ?? work.call.kind,
            };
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


/***/ })

};
