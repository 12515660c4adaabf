export const id = 4850;
export const ids = [4850,7229];
export const modules = {

/***/ 44850:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   goOnCommand: () => (/* binding */ goOnCommand),
/* harmony export */   nextSteps: () => (/* binding */ nextSteps),
/* harmony export */   reconcileAdvice: () => (/* binding */ reconcileAdvice),
/* harmony export */   sourceFlagsOf: () => (/* binding */ sourceFlagsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_derived_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66235);
/* harmony import */ var _engine_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52430);
/* harmony import */ var _engine_recovery_situation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52084);
/* harmony import */ var _engine_recovery_standing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(850);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80720);
/* harmony import */ var _table_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2709);
/* harmony import */ var _views_approval_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26517);









/** The commands that go on from a run that did not succeed. */
function nextSteps(invocation, run) {
    const answers = [
        ...doubtsOf(run).map((effect) => reconcileAdvice(invocation, run, effect)),
        ...(0,_views_approval_js__WEBPACK_IMPORTED_MODULE_6__/* .pendingApprovals */ .M)(run).map(({ taskId, approvalId }) => `Approve ${taskId}: ${invocation.suggest('approvals', 'approve', approvalId, '--reason', 'reviewed')}`),
    ];
    return [...answers, `${answers.length > 0 ? 'Then' : 'Try'}: ${goOnCommand(invocation, run)}`].join('\n');
}
function goOnCommand(invocation, run) {
    const { runId, mode, sourceRunId = runId } = run.created;
    if (!(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_7__/* .isTerminal */ .Hd)(run.state))
        return invocation.suggest('resume', runId);
    if (mode === 'compensation')
        return invocation.suggest('compensate', sourceRunId);
    if (mode === 'check' || mode === 'replay')
        return invocation.suggest('inspect', runId);
    return rerunCommand(invocation, run);
}
/** A probe or a decision settles a doubt without a record on the effect itself. */
function doubtsOf(run) {
    const graph = run.workflow.plan && new _engine_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskGraph */ .Q5(run.workflow.plan);
    const isSettled = ({ taskId }) => {
        const task = graph?.find(taskId);
        return graph && task && (0,_engine_recovery_standing_js__WEBPACK_IMPORTED_MODULE_3__/* .standingOf */ .Y)((0,_engine_recovery_situation_js__WEBPACK_IMPORTED_MODULE_8__/* .localSituation */ .e_)(graph, run), task).presence.state !== 'doubt';
    };
    return [...run.effects.values()].filter((effect) => !(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_4__/* .safeToRepeat */ ._r)(effect) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_7__/* .statusOf */ .c2)(effect) === 'uncertain' && !isSettled(effect));
}
function reconcileAdvice(invocation, run, effect) {
    const approved = (0,_engine_derived_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__/* .reconcileNeedsApproval */ .ZD)(run, effect) ? ['--approved'] : [];
    const command = (status) => invocation.suggest('effects', 'reconcile', effect.effectId, '--status', status, '--reason', 'checked', ...approved);
    const advice = `If ${effect.taskId} happened: ${command('applied')}\nIf it did not: ${command('not-applied')}`;
    if (!effect.progress)
        return advice;
    const wait = invocation.suggest('effects', 'continue-remote', effect.effectId, '--reason', 'waited', ...approved);
    return `To wait for the remote task of ${effect.taskId}: ${wait}\n${advice}`;
}
function rerunCommand(invocation, run) {
    const { place, end } = run.attempts.at(-1) ?? {};
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(place?.workingDirectory ?? '.', run.workflow.file));
    // The same file would be denied again.
    const words = end?.failureKind === 'policy' && end.failedTask !== undefined
        ? ['repair', file, run.created.runId, '--from', end.failedTask]
        : ['retry', file, run.created.runId, '--failed'];
    return invocation.suggest(...words, ...sourceFlagsOf(invocation));
}
/** The flags that a later command needs, to compile the file as this one did. */
function sourceFlagsOf(invocation) {
    return Object.keys(_table_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .sourceFlags */ .Bj).flatMap((flag) => invocation.list(flag).flatMap((value) => [`--${flag}`, value]));
}


/***/ }),

/***/ 26517:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ pendingApprovals),
/* harmony export */   t: () => (/* binding */ approvalView)
/* harmony export */ });
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80720);

function pendingApprovals(run) {
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .isTerminal */ .Hd)(run.state))
        return [];
    return [...run.approvals.values()].filter(({ resolution, taskId }) => !resolution && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .hasEnded */ .hY)((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .historyOf */ .om)(run, taskId).state));
}
function approvalView({ created, workflow }, approval) {
    const work = workflow.plan?.tasks.find(({ id }) => id === approval.taskId)?.work;
    return {
        approvalId: approval.approvalId,
        runId: created.runId,
        effectId: approval.effectId,
        taskId: approval.taskId,
        agent: work?.type === 'call' && work.call.kind === 'agent' ? work.call.name : null,
        tool: approval.operation,
        capability: approval.effectClass,
        risk: approval.risk,
        redactedInput: approval.input ?? null,
        expectedEffect: approval.summary ?? null,
        reason: `this ${approval.effectClass} effect needs approval`,
        traceId: created.traceId,
        requestedAt: approval.time,
    };
}


/***/ }),

/***/ 66235:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NR: () => (/* binding */ startedEffect),
/* harmony export */   XG: () => (/* binding */ assertOpenToStatement),
/* harmony export */   ZD: () => (/* binding */ reconcileNeedsApproval),
/* harmony export */   u7: () => (/* binding */ reconcileEffect)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79375);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80720);
/* harmony import */ var _workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96011);






/** Appends the statement to the effect's run, and returns the effect with it. */
async function reconcileEffect(history, run, statement, secrets) {
    const { effectId, status, actor, compensationEffectId, reason, result, resultSchema, approved } = statement;
    const { runId } = run.created;
    const effect = startedEffect(run, effectId);
    checkTransition(effect, status);
    await checkResult(run, effect, statement);
    await checkCompensation(history, run, effect, statement);
    await assertOpenToStatement(history, run, effect, approved);
    const reconciliationId = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('reconciliation');
    const facts = { reconciliationId, effectId, status, actor, compensationEffectId, files: statement.files };
    const evidence = statement.evidence ?? { kind: 'operator_statement', statement: reason };
    const values = { reason, evidence, result, resultSchema, authorization: { approved } };
    await history.send(runId, { kind: 'effect.reconciled', task: effect.taskId, facts, values }, secrets, (newest) => checkTransition(startedEffect(newest, effectId), status));
    // A live run takes the event from its inbox later, so the caller cannot read it back yet.
    const stamp = { seq: 0, time: new Date().toISOString(), withheld: false, attempt: effect.attempt };
    return { ...effect, reconciliations: [...effect.reconciliations, { ...facts, ...values, ...stamp }] };
}
async function assertOpenToStatement(history, run, effect, approved) {
    const isInNewestAttempt = effect.attempt === run.attempts.at(-1)?.attempt;
    if (!effect.end && isInNewestAttempt && (await history.isLive(run.created.runId))) {
        throw illegal(effect, 'is still in flight');
    }
    if (reconcileNeedsApproval(run, effect) && !approved) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('policy', `the policy asks for approval of ${effect.effectClass} effects`, {
            hint: 'Add --approved to give it.',
        });
    }
}
function reconcileNeedsApproval({ workflow }, effect) {
    // Redaction can alter a stored plan's text, but not its approval mode.
    return workflow.plan !== undefined && (0,_kernel_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .needsApproval */ .v)(workflow.plan.policy.approval, effect);
}
function startedEffect(run, effectId) {
    const effect = run.effects.get(effectId);
    if (effect)
        return effect;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `the effect ${effectId} has not started: it needed approval`);
}
function checkTransition(effect, to) {
    const from = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .statusOf */ .c2)(effect);
    if (from === 'applied' && to === 'compensated')
        return;
    if (from === 'uncertain' ? to !== 'compensated' : from === to && effect.reconciliations.length > 0)
        return;
    const words = (status) => status.replace('_', ' ');
    throw illegal(effect, `is on record as ${words(from)}, and cannot be reconciled as ${words(to)}`);
}
async function checkResult(run, effect, { status, result, resultSchema }) {
    if (result === undefined) {
        if (resultSchema !== undefined)
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', '--result-schema-file needs --result-file');
        return;
    }
    if (status !== 'applied')
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', 'only --status applied takes --result-file');
    if (resultSchema !== undefined && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(resultSchema)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', '--result-schema-file must hold a JSON object');
    }
    const toolName = /^tool\.(.+)/.exec(effect.operation)?.[1];
    const tool = toolName === undefined ? undefined : run.workflow.plan?.definitions.tools[toolName];
    for (const schema of [resultSchema, tool?.outputSchema]) {
        const violations = schema ? await (0,_workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .schemaViolations */ .K)(schema, result) : [];
        if (violations.length > 0)
            throw illegal(effect, `cannot have that result: ${violations.join('; ')}`);
    }
}
async function checkCompensation(history, run, effect, statement) {
    const { status, compensationEffectId } = statement;
    if (status !== 'compensated') {
        if (compensationEffectId === undefined)
            return;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', 'only --status compensated takes --compensation-effect');
    }
    if (compensationEffectId === undefined || compensationEffectId === effect.effectId) {
        throw illegal(effect, 'needs --compensation-effect, with the id of the other effect that undid it');
    }
    const other = await history.readRun(await history.runOfEffect(compensationEffectId));
    const { runId, mode, sourceRunId } = other.created;
    if ((mode === 'compensation' ? sourceRunId : runId) !== run.created.runId) {
        throw illegal(effect, `cannot have been undone by ${runId}, which is neither its run nor a compensation of it`);
    }
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .statusOf */ .c2)(startedEffect(other, compensationEffectId)) !== 'applied') {
        throw illegal(effect, `cannot have been undone by ${compensationEffectId}, which is not applied`);
    }
}
function illegal({ taskId }, fault) {
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `this effect of "${taskId}" ${fault}`);
}


/***/ }),

/***/ 28795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ branchesOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   _m: () => (/* binding */ branchesAt),
/* harmony export */   cP: () => (/* binding */ pointerSegments),
/* harmony export */   pl: () => (/* binding */ typesOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

const flattened = new WeakMap();
/** A schema and all that it refers to or chooses among, as one list. */
function branchesOf(root, schema) {
    const known = flattened.get(schema);
    if (known)
        return known;
    const found = new Set([schema]);
    for (const { $ref, anyOf, oneOf, allOf, then, else: otherwise } of found) {
        const target = typeof $ref === 'string' && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(root) && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, pointerSegments($ref));
        for (const branch of [target, anyOf, oneOf, allOf, then, otherwise].flat()) {
            if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(branch))
                found.add(branch);
        }
    }
    flattened.set(schema, [...found]);
    return [...found];
}
/** The branches that describe one key or index of a value that `branches` describe. */
function branchesAt(root, branches, key) {
    let found = [];
    for (const { items, properties, additionalProperties } of branches) {
        const declared = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined;
        const child = typeof key === 'number' ? items : (declared ?? additionalProperties);
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(child))
            found = found.concat(branchesOf(root, child));
    }
    return found;
}
function typesOf(branches) {
    return branches.flatMap(({ type }) => type).filter((type) => typeof type === 'string');
}
function keysOf(branches) {
    return [
        ...new Set(branches.flatMap(({ properties }) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) ? Object.keys(properties) : []))),
    ];
}
function pointerSegments(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}


/***/ }),

/***/ 67229:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeViolations: () => (/* binding */ describeViolations),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28795);
/* harmony import */ var _suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21631);



/** A validator's errors in plain words. They name keys and types but never values, which may be secret. */
function describeViolations(schema, value, violations) {
    const byPointer = new Map();
    for (const violation of violations ?? []) {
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
    const site = { root, path: [], value: document, branches: (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(root, root), violations };
    for (const segment of (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .pointerSegments */ .cP)(pointer)) {
        const key = Array.isArray(site.value) ? Number(segment) : segment;
        site.path.push(key);
        site.value = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(site.value, [key]);
        site.branches = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(root, site.branches, key);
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
    const types = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches);
    return types.includes((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)) || (types.includes('integer') && Number.isInteger(value));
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
    const types = isAlternative(violation) ? (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .typesOf */ .pl)(branches) : [violation.params.type].flat().map(String);
    const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ');
    const actual = value === null ? 'empty' : typeNames[(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)];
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
            return { key, message: `unknown key "${key}"`, help: (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(key, (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(site.branches)) };
        }
        case 'propertyNames': {
            const key = String(params.propertyName);
            const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW);
            return { key, message: `"${key}" is not a valid name in ${subject}`, help: descriptionOf(rules) };
        }
        case 'required':
            return missingKeyWording(site, violation);
        case 'const':
        case 'enum': {
            const allowed = [keyword === 'enum' ? params.allowedValues : [params.allowedValue]].flat();
            const names = allowed.map((choice) => (typeof choice === 'string' ? choice : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(choice)));
            const closest = typeof site.value === 'string' ? (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(site.value, names) : undefined;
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
    const known = (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(site.branches);
    const misspelt = site.violations.some(({ keyword, params }) => keyword === 'additionalProperties' && (0,_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(String(params.additionalProperty), known) === key);
    if (misspelt)
        return undefined;
    if (!isAlternative(violation)) {
        const help = descriptionOf((0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesAt */ ._m)(site.root, site.branches, key));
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

/***/ 96011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ schemaViolations),
/* harmony export */   q: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67229);


const byObject = new WeakMap();
const byText = new Map();
/** How `value` breaks a schema that a user wrote: one line each, and none when it fits. */
async function schemaViolations(schema, value) {
    const validate = await validatorOf(schema);
    if (validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value)))
        return [];
    return (0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__.describeViolations)(schema, value, validate.errors).map(({ path, message }) => path.length > 1 ? `${(0,_kernel_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}: ${message}` : message);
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
    const { compileUserSchema } = await Promise.all(/* import() */[__webpack_require__.e(1294), __webpack_require__.e(790)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    return compileUserSchema(schema);
}


/***/ })

};
