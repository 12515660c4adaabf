export const id = 8663;
export const ids = [8663];
export const modules = {

/***/ 17893:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compensate: () => (/* binding */ compensate)
/* harmony export */ });
/* harmony import */ var _engine_compensation_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43622);
/* harmony import */ var _engine_local_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44728);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _report_columns_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(11197);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60480);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44850);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5817);
/* harmony import */ var _restoration_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47133);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13417);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99354);











const compensate = async (invocation) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_8__/* .openSession */ .f)(invocation);
    const source = await (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_9__/* .endedRun */ .Ok)(invocation, session.history, 'compensated');
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_9__/* .refuseRemote */ .bm)(source);
    if (source.workflow.plan?.files)
        (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_9__/* .refuseSuite */ .HI)(invocation, source, 'compensate');
    refuseCopy(invocation, source);
    return (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_9__/* .recovering */ .nV)(invocation, session.history, source, () => planAndRun(invocation, session, source));
};
async function planAndRun(invocation, session, source) {
    const start = await (0,_restoration_js__WEBPACK_IMPORTED_MODULE_7__/* .restoreStart */ .NJ)(invocation, source);
    const selected = invocation.list('task');
    const planned = await (0,_engine_compensation_run_js__WEBPACK_IMPORTED_MODULE_0__.planCompensation)(session, {
        ...start,
        run: source,
        selected,
        decisions: invocation.list('decision'),
    });
    const blocked = planned.blocked.map(({ taskId, doubt, rule, message }) => ({
        taskId,
        effectId: doubt?.effectId ?? null,
        rule,
        message,
    }));
    const exit = blocked.length > 0 ? 'blocked' : undefined;
    const advice = adviceOn(invocation, source, planned);
    if (invocation.has('plan') || planned.steps.length === 0) {
        const data = { ...planView(source, start.plan, planned), selectedTasks: selected, blocked };
        return { kind: 'CompensationPlan', data, text: [planText(planned), ...advice].join('\n'), exit };
    }
    const run = await (0,_engine_local_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensateRun */ .L)(session, source, start, planned);
    const sourcesOf = (state) => planned.steps
        .filter(({ task }) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .historyOf */ .om)(run, task.id).state === state)
        .map((step) => step.sourceTaskId);
    const more = {
        sourceRunId: source.created.runId,
        compensatedTasks: sourcesOf('succeeded'),
        failedTasks: sourcesOf('failed'),
        blocked,
    };
    const outcome = await (0,_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .outcomeOf */ .$)(invocation, run, { kind: 'CompensationOutcome', more });
    return { ...outcome, text: [outcome.text, ...advice].join('\n'), exit: outcome.exit ?? exit };
}
/** "Nothing to undo" would be the wrong answer for a run whose effects are on record elsewhere. */
function refuseCopy(invocation, { created }) {
    const { runId, mode, parentRunId, sourceRunId } = created;
    if (mode !== 'replay' && mode !== 'compensation')
        return;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('failed', `${runId} is a ${mode} of another run, and has nothing of its own to undo`, {
        hint: `Try: ${invocation.suggest('compensate', parentRunId ?? sourceRunId ?? 'RUN')}`,
    });
}
function planView({ created }, plan, { steps, blocked, alreadyCompensatedEffects }) {
    return {
        apiVersion: 'agentctl.dev/compensation-plan/v1',
        sourceRunId: created.runId,
        executable: steps.length > 0,
        complete: steps.length === 0 && blocked.length === 0,
        automatic: plan.compensation.onFailure === 'automatic',
        tasks: steps.map(({ sourceTaskId, task, action, sourceEffectIds }) => ({
            sourceTaskId,
            compensationTaskId: task.id,
            action,
            sourceEffectIds,
        })),
        alreadyCompensatedEffects,
    };
}
function planText({ steps, blocked }) {
    if (steps.length === 0)
        return blocked.length === 0 ? 'Nothing is left to undo.' : 'Nothing can be undone yet.';
    return (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_10__/* .columns */ .Y)([['UNDO', 'WITH'], ...steps.map(({ sourceTaskId, action }) => [sourceTaskId, action])]);
}
function adviceOn(invocation, source, { blocked, start }) {
    const regardless = (name) => invocation.suggest('compensate', source.created.runId, '--task', name, '--decision', `proceed ${name}`, ...(0,_next_steps_js__WEBPACK_IMPORTED_MODULE_5__.startFlagsOf)(invocation, source));
    return blocked.flatMap(({ taskId, message, rule, doubt, verbs }) => [
        (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_4__.defuse)(`Blocked: ${message} (${rule})`),
        ...(doubt ? [(0,_next_steps_js__WEBPACK_IMPORTED_MODULE_5__.reconcileAdvice)(invocation, source, doubt)] : []),
        ...(verbs ? [`To undo it regardless: ${regardless(start.sourceValues.graph.nameOf(taskId))}`] : []),
    ]);
}


/***/ }),

/***/ 43622:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compensationWorkflow: () => (/* binding */ compensationWorkflow),
/* harmony export */   markCompensated: () => (/* binding */ markCompensated),
/* harmony export */   planCompensation: () => (/* binding */ planCompensation),
/* harmony export */   resumedCompensation: () => (/* binding */ resumedCompensation)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33660);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55874);
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(95212);
/* harmony import */ var _kernel_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95455);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80720);
/* harmony import */ var _recovery_compensation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13169);
/* harmony import */ var _recovery_graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55591);
/* harmony import */ var _recovery_restart_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81632);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1127);
/* harmony import */ var _recovery_standing_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1915);
/* harmony import */ var _recovery_upstream_rules_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(99556);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(96517);
/* harmony import */ var _workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(79937);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(18133);
/* harmony import */ var _compensation_task_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(83410);
/* harmony import */ var _environment_values_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(86994);
/* harmony import */ var _family_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(49328);
/* harmony import */ var _list_items_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(83129);
/* harmony import */ var _run_context_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(7741);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(82370);






















/** What is left to undo of a run that is over, with what it reused from the runs before it. */
async function planCompensation(session, source) {
    const { family, situation, values } = await lookBack(session, source);
    const { graph } = situation;
    for (const line of source.decisions ?? [])
        (0,_answers_js__WEBPACK_IMPORTED_MODULE_14__/* .presume */ .qA)(situation, (0,_answers_js__WEBPACK_IMPORTED_MODULE_14__/* .localAnswer */ .sw)(line, situation));
    const selected = (source.selected ?? []).map((name) => graph.idOf(name));
    const result = {
        steps: [],
        blocked: selectionFaults(graph, selected),
        alreadyCompensatedEffects: [],
        start: { family, sourceValues: values, answers: (0,_answers_js__WEBPACK_IMPORTED_MODULE_14__/* .presumedAnswers */ .fk)(situation) },
    };
    const open = (0,_family_js__WEBPACK_IMPORTED_MODULE_17__.familyBlock)(family);
    if (open)
        return { ...result, blocked: [open] };
    const planned = new Set();
    const planUndo = (0,_recovery_compensation_js__WEBPACK_IMPORTED_MODULE_6__/* .undoPlanner */ .j)(situation, (task) => planned.has(task));
    for (const task of graph.plan.tasks.toReversed()) {
        const compensation = (0,_compensation_task_js__WEBPACK_IMPORTED_MODULE_15__/* .compensationOf */ ["if"])(task);
        if (!task.compensate || !compensation || (selected.length > 0 && !selected.includes(task.id)))
            continue;
        const ruling = planUndo(task);
        const effects = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .historyOf */ .om)(situation.run, task.id).effects.filter(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf);
        const undone = effects.filter(({ attempt }) => attempt <= ruling.standing.voidedThrough);
        result.alreadyCompensatedEffects.push(...idsOf(undone));
        if (ruling.action === 'none')
            continue;
        const obstacle = obstacleOf(situation, task, ruling) ?? unrenderable(situation, task, compensation, values);
        if (obstacle) {
            result.blocked.push({ taskId: task.id, ...obstacle });
            continue;
        }
        planned.add(task);
        const { name, kind } = task.compensate.call;
        const applied = effects.filter((effect) => !undone.includes(effect) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .statusOf */ .c2)(effect) === 'applied');
        result.steps.push({
            sourceTaskId: task.id,
            task: compensation,
            action: name ?? kind,
            sourceEffectIds: idsOf(applied),
        });
    }
    return result;
}
async function lookBack(session, { run, plan, place, inputs }) {
    const { runId: sourceRunId } = run.created;
    const graph = new _recovery_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskGraph */ .Q5((0,_workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_13__/* .withLists */ .u7)(plan, run.lists));
    const family = await (0,_family_js__WEBPACK_IMPORTED_MODULE_17__.familyOf)(session.history, sourceRunId);
    const situation = (0,_family_js__WEBPACK_IMPORTED_MODULE_17__.situationBefore)(session, family, graph, { mode: 'compensation', sourceRunId });
    const given = { inputs, github: run.attempts.at(-1)?.github ?? {} };
    const { env, secrets } = session.host;
    const values = new _values_js__WEBPACK_IMPORTED_MODULE_20__/* .Values */ .JL(graph, run, (0,_environment_values_js__WEBPACK_IMPORTED_MODULE_16__/* .rootsOf */ .RD)({ plan, env, secrets }, given, run), secrets);
    values.restoreAll(situation.run, situation.earlierRuns.find(({ runId }) => runId === sourceRunId)?.through);
    for (const list of graph.plan.tasks.filter(_kernel_lists_js__WEBPACK_IMPORTED_MODULE_21__/* .isList */ .Lv)) {
        const children = await (0,_list_items_js__WEBPACK_IMPORTED_MODULE_18__/* .recalledChildren */ .SD)((0,_run_context_js__WEBPACK_IMPORTED_MODULE_19__/* .openContext */ .e)(session, plan, place).of(list), list, run, values);
        if (!children)
            continue;
        graph.plan.tasks = (0,_workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_13__/* .withChildren */ .OF)(graph.plan.tasks, list, children);
        graph.refresh();
        (0,_kernel_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .forget */ .y)(situation);
    }
    // A task that failed after its effect was applied has no output, so that of its effect stands in.
    for (const task of graph.plan.tasks.filter(({ id, compensate }) => compensate && !values.productOf(id))) {
        const { presence } = (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_10__/* .standingOf */ .Y)(situation, task);
        const applied = presence.state === 'doubt' ? presence.before : presence;
        if (applied.state === 'applied')
            values.set(task.id, applied);
    }
    return { family, situation, values };
}
function selectionFaults(graph, selected) {
    return selected.flatMap((taskId) => {
        const task = graph.find(taskId);
        if (!task)
            return { taskId, rule: 'unknown_task', message: `the run has no task ${taskId}` };
        return task.compensate
            ? []
            : { taskId, rule: 'undeclared_compensation', message: `${taskId} declares no compensate` };
    });
}
function obstacleOf(situation, task, ruling) {
    const { graph } = situation;
    const { presence } = ruling.standing;
    const name = graph.nameOf(task.id);
    // This run's file and outputs may not describe what another retry or repair did.
    const holder = presence.state === 'absent'
        ? undefined
        : (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_9__/* .earlierRunOf */ .f7)(situation, presence.effect?.attempt ?? presence.attempt);
    const origin = (0,_recovery_restart_js__WEBPACK_IMPORTED_MODULE_8__/* .originOf */ .yv)(situation, task.id);
    const isOwn = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .historyOf */ .om)(situation.run, task.id).effects.some((effect) => (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf)(effect) && (0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_9__/* .earlierRunOf */ .f7)(situation, effect.attempt) === origin);
    if (holder && holder !== origin && !isOwn)
        return {
            rule: 'effect_in_related_run',
            message: `${name} ran in ${holder.runId}: compensate that run to undo it`,
        };
    if (ruling.action === 'wait') {
        const message = `${ruling.concern.applied.map((id) => graph.nameOf(id)).join()} needed ${name}, and is not compensated`;
        return { rule: 'dependent_not_compensated', message, verbs: ['proceed'] };
    }
    if (ruling.action === 'undo' || presence.state !== 'doubt')
        return undefined;
    return presence.cause === 'compensation'
        ? {
            ...(0,_recovery_upstream_rules_js__WEBPACK_IMPORTED_MODULE_11__/* .doubtfulUndo */ .AK)(presence),
            message: `nobody knows whether the last compensation of ${name} was applied`,
        }
        : {
            rule: 'unreconciled_source_effect',
            message: `nobody knows whether ${name} was applied`,
            doubt: presence.effect,
        };
}
function unrenderable({ kinds, graph }, { id, compensate }, compensation, values) {
    const lookup = values.lookupFor(compensation, (taskId) => {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', `it reads a part of ${taskId}'s output that was a secret, and was not kept`);
    });
    try {
        if (compensate)
            (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_12__/* .renderArguments */ .RN)(compensate.call.input, lookup, kinds.get(compensate.call.kind)?.splices);
        return undefined;
    }
    catch (error) {
        if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I))
            throw error;
        return {
            rule: 'compensation_input_unavailable',
            message: `the compensation of ${graph.nameOf(id)} cannot start: ${error.message}`,
        };
    }
}
function idsOf(effects) {
    return effects.map(({ effectId }) => effectId);
}
/** The workflow of a compensation run: sequential, and going on past failures. */
function compensationWorkflow(plan, tasks) {
    return {
        ...(0,_compensation_task_js__WEBPACK_IMPORTED_MODULE_15__/* .withCompensationPolicy */ .zL)(plan),
        name: `${plan.name}-compensation`,
        // With the source's digest, a resume could take the source's file for this plan.
        planDigest: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([plan.planDigest, tasks.map(({ id }) => id)]),
        outputs: undefined,
        runtime: { ...plan.runtime, maxConcurrency: 1 },
        compensation: { ...plan.compensation, onFailure: 'manual' },
        tasks,
    };
}
/** What a compensation run goes on with. `source` is of the run that it undoes. */
async function resumedCompensation(session, undoing, source) {
    const run = await session.history.readRun(undoing.created.sourceRunId ?? '');
    const { values: sourceValues } = await lookBack(session, { ...source, run });
    const tasks = undoing.workflow.tasks.flatMap(({ id }) => {
        const undone = sourceValues.graph.find((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .compensatedIdOf */ .S7)(id));
        return (undone && (0,_compensation_task_js__WEBPACK_IMPORTED_MODULE_15__/* .compensationOf */ ["if"])(undone)) ?? [];
    });
    return { plan: compensationWorkflow(source.plan, tasks), sourceValues };
}
/** Tells each run that holds an effect that a compensation run has undone it. */
async function markCompensated({ history, host }, undoing) {
    const { runId, sourceRunId = '' } = undoing.created;
    const { events } = await (0,_family_js__WEBPACK_IMPORTED_MODULE_17__.familyOf)(history, sourceRunId);
    const values = { reason: `compensated by ${runId}`, evidence: { kind: 'compensation_run', runId } };
    const news = [];
    for (const { created, effects } of events.map(_kernel_fold_js__WEBPACK_IMPORTED_MODULE_3__/* .foldEvents */ .v0)) {
        if (created.runId === runId)
            break;
        for (const { effectId, taskId } of [...effects.values()].filter(isAppliedMutation)) {
            const { state, effects: undoings } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .historyOf */ .om)(undoing, (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .compensationIdOf */ .LE)(taskId));
            const undo = undoings.findLast(isAppliedMutation);
            if (!undo && state !== 'succeeded')
                continue;
            const facts = {
                reconciliationId: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('reconciliation'),
                effectId,
                status: 'compensated',
                actor: 'agentctl',
                compensationEffectId: undo?.effectId,
            };
            news.push([created.runId, { kind: 'effect.reconciled', task: taskId, facts, values }]);
        }
    }
    // All of a run's events are sent together, since each sending writes the whole database.
    for (const [originId, events] of (0,_recovery_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(news))
        await history.send(originId, events, host.secrets);
}
function isAppliedMutation(effect) {
    return (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf)(effect) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .statusOf */ .c2)(effect) === 'applied';
}


/***/ }),

/***/ 83129:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F1: () => (/* binding */ readItems),
/* harmony export */   Fx: () => (/* binding */ listFault),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   SD: () => (/* binding */ recalledChildren)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30880);
/* harmony import */ var _workflow_faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82240);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96517);
/* harmony import */ var _workflow_schema_tasks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69035);
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(54149);
/* harmony import */ var _workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79937);
/* harmony import */ var _workflow_tasks_item_keys_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(52386);
/* harmony import */ var _look_ahead_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(91387);
// Reads and checks the items of a computed list.












function listFault({ origin, work }, message, hint, field) {
    const place = (0,_workflow_faults_js__WEBPACK_IMPORTED_MODULE_5__.at)(origin, 'foreach', field ?? (work.isFile ? 'file' : 'items'));
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', message, { hint, findings: [{ message, origin: place }] });
}
async function readItems(context, list, lookup) {
    const { source, isFile, key, maxItems } = list.work;
    const value = (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_6__/* .render */ .XX)(source, lookup);
    const { items, placeOf } = isFile ? await fromFile(context, list, value) : fromValue(list, value);
    if (items.length > maxItems) {
        const limit = maxItems < _workflow_schema_tasks_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_CHILDREN */ .tw ? `"maxItems" is ${maxItems}` : `the limit is ${_workflow_schema_tasks_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_CHILDREN */ .tw}`;
        throw listFault(list, `the list has ${items.length} items, and ${limit}`);
    }
    const invalid = ({ path }, message, help) => {
        throw listFault(list, `${placeOf(Number(path[1]))}: ${message}`, help, 'key');
    };
    if (key !== undefined)
        (0,_workflow_tasks_item_keys_js__WEBPACK_IMPORTED_MODULE_10__/* .keysOfItems */ ._e)(items, key, { file: '', path: [] }, { invalid });
    return items;
}
function fromValue(list, items) {
    if (Array.isArray(items))
        return { items, placeOf: (index) => `item ${index + 1} of the list` };
    const hint = typeof items === 'string' ? 'If a command prints the list as JSON, read its output.json.' : undefined;
    throw listFault(list, `"items" must be a list, and its type is ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonType */ .Br)(items)}`, hint);
}
async function fromFile({ place }, list, name) {
    if (typeof name !== 'string')
        throw listFault(list, `"file" must be text, and its type is ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonType */ .Br)(name)}`);
    const { readListFile } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8100)]).then(__webpack_require__.bind(__webpack_require__, 58100));
    const { items, lineOf } = await readListFile((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(place.workingDirectory, name), name).catch((error) => {
        throw listFault(list, (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
    });
    return { items, placeOf: (index) => `${name}:${lineOf(index)}` };
}
/** Anyone may see what a child is known by, so that is made from the masked item. */
function childrenOf({ secrets }, { work }, items) {
    const { parent, as, key } = work;
    const masked = secrets.redact(items);
    const shown = items.map((_, index) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(masked, [index]) ?? null);
    const itemIds = (0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_8__/* .itemIdsOf */ .j)(shown.map((item, index) => {
        const keyValue = key === undefined ? undefined : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(item, (0,_workflow_tasks_item_keys_js__WEBPACK_IMPORTED_MODULE_10__/* .segmentsOf */ .OD)(key));
        return { id: String(index), expansion: { parent, index, bindings: { [as]: item }, key: keyValue } };
    }));
    return items.map((item, index) => ({ itemId: itemIds.get(String(index)) ?? '', item, shown: shown[index] }));
}
/** The children on record, if their items were not kept and can be read again. One whose item is gone stays without. */
async function recalledChildren(context, list, { lists }, values) {
    const record = lists.get(list.work.parent);
    if (!record || record.items)
        return undefined;
    const items = await readItems(context, list, values.lookupFor(list)).catch(_look_ahead_js__WEBPACK_IMPORTED_MODULE_11__/* .unforeseeable */ .H4);
    if (!items || (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .isMasked */ .So)(items))
        return undefined;
    const found = new Map(childrenOf(context, list, items).map((child) => [child.itemId, child]));
    return (0,_workflow_tasks_computed_children_js__WEBPACK_IMPORTED_MODULE_9__/* .childrenIn */ .Rs)(record).map((child) => found.get(child.itemId) ?? child);
}


/***/ }),

/***/ 99556:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ doubtfulUndo),
/* harmony export */   F7: () => (/* binding */ withheldOutput),
/* harmony export */   HD: () => (/* binding */ obstacleOf)
/* harmony export */ });
/* harmony import */ var _situation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1127);

const either = ['reuse', 'rerun'];
const withheldOutput = {
    rule: 'withheld_output',
    message: 'a part of its output is needed, was not kept, and only repeating its effect would give it',
    needsFork: true,
    verbs: ['rerun'],
};
const appliedBut = {
    'input-changed': 'with another input',
    expectations: 'but its expectations failed or were never evaluated',
};
/** What stands in the way of a task about which the planner would ask. */
function obstacleOf(situation, task, { reason, former, onlyCookies }, presence) {
    if (former?.hadSameInput) {
        const message = `it has already run as ${former.name}, and is not safe to repeat`;
        return { rule: 'unreconciled_effect', message, needsFork: true, verbs: ['applied', 'rerun'] };
    }
    if (former) {
        const message = `it is new, and ${former.name}, which the file no longer has, made the same sort of change`;
        return { rule: 'possibly_renamed_effect', message, needsRoot: true, verbs: ['applied', 'rerun'] };
    }
    if (presence.state === 'doubt' && presence.undo)
        return doubtfulUndo(presence);
    const runId = presence.state === 'absent' ? undefined : (0,_situation_js__WEBPACK_IMPORTED_MODULE_0__/* .earlierRunOf */ .f7)(situation, presence.attempt)?.runId;
    const where = runId === undefined || runId === situation.run.created.sourceRunId ? '' : ` in ${runId}`;
    if (presence.state === 'doubt') {
        const message = `it may already have run${where}, and is not safe to repeat`;
        return { rule: 'unreconciled_effect', message, doubt: presence.effect };
    }
    if (onlyCookies) {
        const message = 'its cookies were not kept, and it is not safe to repeat';
        return { ...withheldOutput, message, verbs: ['reuse', 'rerun'] };
    }
    if (reason === 'withheld')
        return withheldOutput;
    const how = reason === 'input-changed' || reason === 'expectations' ? ` ${appliedBut[reason]}` : '';
    return {
        rule: 'unreconciled_effect',
        message: `it was applied${where}${how}, and is not safe to repeat`,
        ...(task.always ? { needsRoot: true } : { needsFork: true }),
        verbs: either,
    };
}
function doubtfulUndo({ undo }) {
    const message = 'nobody knows whether its last compensation was applied';
    return { rule: 'unreconciled_compensation_effect', message, doubt: undo };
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


/***/ })

};
