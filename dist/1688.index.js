export const id = 1688;
export const ids = [1688];
export const modules = {

/***/ 41688:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inspect: () => (/* binding */ inspect)
/* harmony export */ });
/* harmony import */ var _capabilities_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46862);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55874);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _workflow_plan_view_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65910);
/* harmony import */ var _report_columns_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11197);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92893);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44850);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99354);
/* harmony import */ var _views_inspection_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16840);









const inspect = async (invocation) => {
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_4__.historyFor)(invocation);
    const runId = await history.resolveRunId(invocation.operand('RUN'));
    const isLive = await history.isLive(runId);
    const events = await history.readEvents(runId);
    const run = (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .foldEvents */ .v0)(events);
    const { plan, name } = run.workflow;
    const state = (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_6__/* .shownState */ .B5)(run.state, isLive);
    const waits = ['interrupted', 'paused', 'blocked'].includes(state);
    const spent = Object.entries(run.usage).filter(([, amount]) => amount);
    const lines = [
        `${runId}: ${name} (${run.created.mode}) ${state}`,
        (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_8__/* .columns */ .Y)([['TASK', 'STATE', 'EFFECTS', 'NOTE'], ...(0,_views_inspection_js__WEBPACK_IMPORTED_MODULE_7__/* .taskIdsOf */ .h1)(run).map((taskId) => rowOf(run, taskId))]),
        spent.length > 0 && `Spent: ${spent.map((entry) => entry.join(' ')).join(', ')}`,
        waits && (0,_next_steps_js__WEBPACK_IMPORTED_MODULE_5__.nextSteps)(invocation, run),
    ];
    return {
        kind: 'RunInspection',
        data: (0,_views_inspection_js__WEBPACK_IMPORTED_MODULE_7__/* .inspectionView */ .G7)(run, events, plan ? (0,_workflow_plan_view_js__WEBPACK_IMPORTED_MODULE_3__.describePlan)(plan, _capabilities_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .registry */ .u) : null),
        text: lines.filter(Boolean).join('\n\n'),
    };
};
function rowOf(run, taskId) {
    const { state, current, effects } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, taskId);
    const [note = ''] = (current?.failure?.message ?? current?.reason ?? '').split('\n');
    return [taskId, current?.disposition === 'reused' ? 'reused' : state, String(effects.length), note];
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

/***/ 86915:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ asBudgets),
/* harmony export */   e: () => (/* binding */ dimensionOf)
/* harmony export */ });
/** `maxProviderRequests` limits `providerRequests`. */
function dimensionOf(budget) {
    return budget.replace(/^max(.)/, (_, first) => first.toLowerCase());
}
/** The limits under the names that `runtime.budgets` gives them. */
function asBudgets(limits) {
    const nameOf = (dimension) => `max${dimension.charAt(0).toUpperCase()}${dimension.slice(1)}`;
    return Object.fromEntries(Object.entries(limits).map(([dimension, limit]) => [nameOf(dimension), limit]));
}


/***/ }),

/***/ 43997:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ graphSize)
/* harmony export */ });
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95212);

/** The dimensions of the budgets that are checked at compile time, and again when a computed list gets its children. */
function graphSize(tasks) {
    const size = { tasks: tasks.length, expansionItems: 0, loopIterations: 0 };
    const patterns = new Set(tasks.filter(_kernel_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .isPattern */ .Pt).map(({ id }) => id));
    size.tasks -= patterns.size;
    for (const { id, work } of tasks) {
        if (patterns.has(id))
            continue;
        if (work.type === 'aggregate')
            size.expansionItems += work.children.filter((child) => !patterns.has(child)).length;
        if (work.type === 'loop_aggregate')
            size.loopIterations += work.children.length;
    }
    return size;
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


/***/ })

};
