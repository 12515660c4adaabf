export const id = 8144;
export const ids = [8144];
export const modules = {

/***/ 23382:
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
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(80720);
/* harmony import */ var _workflow_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96517);
/* harmony import */ var _compensation_task_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83410);
/* harmony import */ var _derived_family_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14050);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52430);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52084);
/* harmony import */ var _recovery_standing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(850);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(82370);











/** What is left to undo of a run that is over, with what it reused from the runs before it. */
async function planCompensation(session, source) {
    const { run, plan, selected = [] } = source;
    const family = await (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .familyOf */ .Ap)(session.history, run.created.runId);
    const values = valuesOf(source, family);
    const { graph } = values;
    const result = {
        steps: [],
        blocked: selectionFaults(graph, selected),
        alreadyCompensatedEffects: [],
        sourceValues: values,
    };
    const open = (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .openRelativeBlock */ .oA)(family);
    if (open)
        return { ...result, blocked: [open] };
    for (const task of plan.tasks.toReversed()) {
        if (selected.length === 0 || selected.includes(task.id))
            planStep(task, { run, graph, values, family, kinds: session.host.kinds }, result);
    }
    return result;
}
/** A task that failed after its effect was applied has no output, so that of its effect stands in. */
function valuesOf({ run, plan, inputs }, family) {
    const graph = new _graph_js__WEBPACK_IMPORTED_MODULE_6__/* .TaskGraph */ .Q5(plan);
    const values = new _values_js__WEBPACK_IMPORTED_MODULE_8__/* .Values */ .JL(graph, run, { inputs, github: run.attempts.at(-1)?.github ?? {} });
    values.restoreAll();
    for (const task of plan.tasks) {
        const origin = task.compensate && !values.productOf(task.id) ? (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .originOf */ .yv)(family, run, task.id) : undefined;
        const presence = origin && (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_7__/* .standingOf */ .Y)((0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_9__/* .localSituation */ .e_)(graph, origin), task).presence;
        if (presence?.state === 'applied')
            values.set(task.id, presence);
    }
    return values;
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
function planStep(task, evidence, result) {
    const { run, graph, values, family, kinds } = evidence;
    const compensation = (0,_compensation_task_js__WEBPACK_IMPORTED_MODULE_4__/* .compensationOf */ ["if"])(task);
    if (!compensation || !task.compensate)
        return;
    const block = (rule, message, doubt) => void result.blocked.push({ taskId: task.id, rule, message, doubt });
    const origin = (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .originOf */ .yv)(family, run, task.id);
    if (!origin)
        return block('unconfirmed_source_effect', `the run that applied ${task.id} is no longer stored`);
    const { presence } = (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_7__/* .standingOf */ .Y)((0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_9__/* .localSituation */ .e_)(graph, origin), task);
    const effects = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .historyOf */ .om)(origin, task.id).effects.filter(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf);
    const { isUndone, doubts } = (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .undoOf */ .CF)(family, origin, task.id);
    const done = effects.filter((effect) => isUndone || (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .statusOf */ .c2)(effect) === 'compensated');
    result.alreadyCompensatedEffects.push(...idsOf(done));
    if (isUndone)
        return;
    if (presence.state === 'absent') {
        const holder = done.length > 0 ? undefined : relativeHolding(task, evidence)?.created.runId;
        if (holder)
            block('effect_in_related_run', `${task.id} ran in ${holder}: compensate that run to undo it`);
        return;
    }
    if (presence.state === 'doubt') {
        const doubt = presence.effect && { run: origin, effect: presence.effect };
        return block('unreconciled_source_effect', `nobody knows whether ${task.id} was applied`, doubt);
    }
    const unsettled = doubts.find(({ effect }) => !(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .safeToRepeat */ ._r)(effect));
    if (unsettled) {
        const message = `nobody knows whether the last compensation of ${task.id} was applied`;
        return block('unreconciled_compensation_effect', message, unsettled);
    }
    const { call } = task.compensate;
    try {
        assertRenders(call, compensation, values, kinds);
        result.steps.push({
            sourceTaskId: task.id,
            task: compensation,
            action: call.name ?? call.kind,
            sourceEffectIds: idsOf(effects.filter((effect) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .statusOf */ .c2)(effect) === 'applied')),
        });
    }
    catch (error) {
        if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I))
            throw error;
        block('compensation_input_unavailable', `the compensation of ${task.id} cannot start: ${error.message}`);
    }
}
/** A retry that stopped before it came to a task has not made that task's earlier effect go away. */
function relativeHolding(task, { family, graph }) {
    return [...family.values()].findLast((other) => (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_7__/* .standingOf */ .Y)((0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_9__/* .localSituation */ .e_)(graph, other), task).presence.state !== 'absent' &&
        !(0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .undoOf */ .CF)(family, other, task.id).isUndone);
}
function assertRenders(call, compensation, values, kinds) {
    const lookup = values.lookupFor(compensation, (taskId) => {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', `it reads a part of ${taskId}'s output that was a secret, and was not kept`);
    });
    (0,_workflow_render_js__WEBPACK_IMPORTED_MODULE_3__/* .renderArguments */ .RN)(call.input, lookup, kinds.get(call.kind)?.splices);
}
function idsOf(effects) {
    return effects.map(({ effectId }) => effectId);
}
/** The workflow of a compensation run: sequential, and going on past failures. */
function compensationWorkflow(plan, tasks) {
    return {
        ...(0,_compensation_task_js__WEBPACK_IMPORTED_MODULE_4__/* .withCompensationPolicy */ .zL)(plan),
        name: `${plan.name}-compensation`,
        // With the source's digest, a resume could take the source's file for this plan.
        planDigest: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([plan.planDigest, tasks.map(({ id }) => id)]),
        outputs: undefined,
        runtime: { ...plan.runtime, maxConcurrency: 1 },
        compensation: { ...plan.compensation, onFailure: 'manual' },
        tasks,
    };
}
/** What a compensation run goes on with. `plan` and `inputs` are those of the run that it undoes. */
async function resumedCompensation({ history }, undoing, plan, inputs) {
    const run = await history.readRun(undoing.created.sourceRunId ?? '');
    const sourceValues = valuesOf({ run, plan, inputs }, await (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .familyOf */ .Ap)(history, run.created.runId));
    const tasks = undoing.workflow.tasks.flatMap(({ id }) => {
        const undone = sourceValues.graph.find((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .compensatedIdOf */ .S7)(id));
        return (undone && (0,_compensation_task_js__WEBPACK_IMPORTED_MODULE_4__/* .compensationOf */ ["if"])(undone)) ?? [];
    });
    return { plan: compensationWorkflow(plan, tasks), sourceValues };
}
/** Tells each run that holds an effect that a compensation run has undone it. */
async function markCompensated({ history, host }, undoing) {
    const source = await history.readRun(undoing.created.sourceRunId ?? '');
    const family = await (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .familyOf */ .Ap)(history, source.created.runId);
    const { runId } = undoing.created;
    const values = { reason: `compensated by ${runId}`, evidence: { kind: 'compensation_run', runId } };
    const news = [];
    for (const taskId of source.tasks.keys()) {
        const { state, effects } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .historyOf */ .om)(undoing, (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .compensationIdOf */ .LE)(taskId));
        const undo = effects.findLast(isAppliedMutation);
        const origin = (0,_derived_family_js__WEBPACK_IMPORTED_MODULE_5__/* .originOf */ .yv)(family, source, taskId);
        if (!origin || (!undo && state !== 'succeeded'))
            continue;
        for (const { effectId } of (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .historyOf */ .om)(origin, taskId).effects.filter(isAppliedMutation)) {
            const facts = {
                reconciliationId: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('reconciliation'),
                effectId,
                status: 'compensated',
                actor: 'agentctl',
                compensationEffectId: undo?.effectId,
            };
            news.push([origin.created.runId, { kind: 'effect.reconciled', task: taskId, facts, values }]);
        }
    }
    // Each sending writes the whole database.
    for (const [originId, events] of (0,_graph_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(news))
        await history.send(originId, events, host.secrets);
}
function isAppliedMutation(effect) {
    return (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_1__/* .mutates */ .sf)(effect) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_10__/* .statusOf */ .c2)(effect) === 'applied';
}


/***/ }),

/***/ 14050:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   CF: () => (/* binding */ undoOf),
/* harmony export */   oA: () => (/* binding */ openRelativeBlock),
/* harmony export */   rW: () => (/* binding */ aloneInFamily),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);


async function familyOf(history, runId) {
    const family = new Map();
    for (const id of relativesOf(await history.listRuns(), runId))
        family.set(id, await history.readRun(id));
    return family;
}
/** Two commands that planned at the same time could each decide to apply the same effect. */
async function aloneInFamily(history, runId, work) {
    const [first = runId] = relativesOf(await history.listRuns(), runId);
    return history.exclusively(first, `the recovery of ${first}`, work);
}
/** Oldest first. */
function relativesOf(newestFirst, runId) {
    const derived = newestFirst.filter(({ sourceRunId }) => sourceRunId !== null);
    const ids = new Set([runId]);
    for (const id of ids) {
        for (const { runId: child, sourceRunId } of derived) {
            if (sourceRunId === id)
                ids.add(child);
            else if (child === id && sourceRunId)
                ids.add(sourceRunId);
        }
    }
    return newestFirst.flatMap((run) => (ids.has(run.runId) ? run.runId : [])).reverse();
}
/** A relative that has not ended may yet apply or undo anything. */
function openRelativeBlock(family) {
    const open = [...family.values()].find(({ state }) => !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .isTerminal */ .Hd)(state));
    if (!open)
        return undefined;
    const { runId, mode } = open.created;
    const message = `${runId} has not ended: resume or cancel it first`;
    return { taskId: '$workflow', rule: `${mode}_in_progress`, message, openRunId: runId };
}
/** The run that holds the effects behind a task's result. It is absent if it is no longer stored. */
function originOf(family, run, taskId) {
    return family.get((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, taskId).current?.reusedFrom?.runId ?? run.created.runId);
}
/**
 * What compensation runs did about a task's effects in `origin`. That run is told only when one ends well, so
 * its own record misses an undo that was interrupted, or that a person settled later.
 */
function undoOf(family, origin, taskId) {
    const tries = [...family.values()]
        .filter(({ created: { mode, sourceRunId, time } }) => {
        if (mode !== 'compensation')
            return false;
        const source = family.get(sourceRunId ?? '');
        return source ? originOf(family, source, taskId) === origin : time >= origin.created.time;
    })
        .flatMap((run) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)(run, (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensationIdOf */ .LE)(taskId))
        .effects.filter(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf)
        .map((effect) => ({ run, effect })));
    return {
        isUndone: tries.some(({ effect }) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(effect) === 'applied'),
        doubts: tries.filter(({ effect }) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(effect) === 'uncertain'),
    };
}


/***/ })

};
