export const id = 5910;
export const ids = [5910];
export const modules = {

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
