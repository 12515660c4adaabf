export const id = 551;
export const ids = [551];
export const modules = {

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


/***/ }),

/***/ 40551:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inheritedKeys: () => (/* binding */ inheritedKeys)
/* harmony export */ });
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _effect_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10758);
/* harmony import */ var _family_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14050);



/**
 * The idempotency keys that a retry or a repair must send again, so that the server can tell a repeat. A key
 * that is still open stays with its task. One that has done its work stays with that same request, unless it
 * is a teardown's: the server would answer from its memory, and tear nothing down.
 */
async function inheritedKeys(history, { sourceRunId = '', roots = [] }) {
    const family = await (0,_family_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(history, sourceRunId);
    const source = family.get(sourceRunId) ?? (await history.readRun(sourceRunId));
    const keys = new Map(Object.entries(source.created.idempotencyKeys ?? {}));
    const spent = new Set();
    for (const run of family.values()) {
        const teardowns = new Set(run.workflow.tasks.flatMap(({ id, always }) => (always ? id : [])));
        for (const effect of run.effects.values()) {
            const { taskId, inputDigest, idempotencyKey: key } = effect;
            if (key === undefined)
                continue;
            keys.set((0,_effect_site_js__WEBPACK_IMPORTED_MODULE_0__/* .keySlotOf */ .t)(taskId, inputDigest), key);
            if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(run, taskId).state === 'succeeded')
                keys.delete(taskId);
            else
                keys.set(taskId, key);
            const isAskedFor = roots.includes(taskId) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .historyOf */ .om)(source, taskId).state === 'succeeded';
            const hasTornDown = teardowns.has(taskId) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(effect) === 'applied';
            if (isAskedFor ||
                hasTornDown ||
                (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(effect) === 'compensated' ||
                (0,_family_js__WEBPACK_IMPORTED_MODULE_1__/* .undoOf */ .CF)(family, run, taskId).isUndone)
                spent.add(key);
        }
    }
    return Object.fromEntries([...keys].filter(([, key]) => !spent.has(key)));
}


/***/ })

};
