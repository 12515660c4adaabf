export const id = 6100;
export const ids = [6100];
export const modules = {

/***/ 84820:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ adoptionOf)
/* harmony export */ });
/* harmony import */ var _workflow_tasks_assertion_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12172);
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54149);


/** What anyone may know of a plan. */
function adoptionOf(plan, host) {
    const { name, file, workflowDigest, planDigest, runtime } = plan;
    return { name, file, workflowDigest, planDigest, limits: runtime.limits, tasks: outlinesOf(plan, host) };
}
function outlinesOf(plan, { kinds, secrets }) {
    const [items, labels] = [(0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_1__/* .itemIdsOf */ .j)(plan.tasks), (0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_1__/* .labelsOf */ .P)(plan.tasks)];
    // Facts are not redacted, so a child whose item is a secret goes by its id.
    for (const [id, label] of labels)
        if (secrets.occurIn(label))
            labels.delete(id);
    return plan.tasks.map((task) => ({
        ...outlineOf(task, kinds),
        item: items.get(task.id),
        label: labels.get(task.id),
    }));
}
function outlineOf({ id, needs, work, reconcile, always }, kinds) {
    if (work.type !== 'call')
        return { id, kind: work.type, needs };
    const { kind } = work.call;
    const { runsAgent } = kinds.get(kind) ?? {};
    const assertion = (0,_workflow_tasks_assertion_js__WEBPACK_IMPORTED_MODULE_0__/* .isAssertion */ .F)(work, kinds) || undefined;
    return { id, kind, needs, assertion, runsAgent, probed: reconcile && true, always };
}


/***/ }),

/***/ 23719:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h0: () => (/* binding */ hasMovedChildren),
/* harmony export */   xH: () => (/* binding */ joinRuns)
/* harmony export */ });
/* unused harmony export JoinedHistory */
/* harmony import */ var _kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4316);
/* harmony import */ var _kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55874);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54149);




/**
 * A first run with its retries, repairs and compensations, folded as if they were attempts of one run. They act on
 * one world, so each must heed what the others did. A child is on record under the id that its item has now.
 */
class JoinedHistory {
    run = (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyRun */ .dl)();
    /** Oldest first. */
    spans = [];
    idsByItem;
    currentIds = new Map();
    idsByRun = new Map();
    seq = 0;
    constructor(graph) {
        this.idsByItem = idsByItemOf(graph);
    }
    /** Takes each run's events in turn, the oldest run first. */
    add(event) {
        if (event.kind === 'run.created') {
            const after = this.spans.at(-1)?.through ?? 0;
            this.spans.push({ runId: event.facts.runId, after, through: after });
        }
        if (event.kind === 'plan.adopted')
            this.adopt(event.facts.tasks);
        const task = event.task === undefined ? undefined : this.currentIdOf(event.task);
        (0,_kernel_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .applyEvent */ .Z8)(this.run, { ...event, seq: ++this.seq, task, facts: this.factsOf(event, task) });
    }
    adopt(tasks) {
        const { runId, mode, sourceRunId } = this.run.created;
        // A compensation run names its tasks after those of the run that it undoes.
        const inherited = mode === 'compensation' ? this.idsByRun.get(sourceRunId) : undefined;
        this.currentIds = inherited ?? movesOf(tasks, this.idsByItem);
        this.idsByRun.set(runId, this.currentIds);
    }
    factsOf({ kind, facts }, taskId) {
        const span = this.spans.at(-1) ?? { after: 0, through: 0 };
        if (kind === 'attempt.started')
            return { ...facts, attempt: (span.through = span.after + facts.attempt) };
        if (kind === 'decision.accepted')
            return { ...facts, taskId, through: span.after + facts.through };
        if (kind === 'plan.adopted')
            return { ...facts, tasks: facts.tasks.map((task) => ({ ...task, id: this.currentIdOf(task.id) })) };
        if (kind === 'task.ended' && facts.reusedFrom?.attempt !== undefined)
            return { ...facts, reusedFrom: { ...facts.reusedFrom, attempt: span.after + facts.reusedFrom.attempt } };
        return facts;
    }
    currentIdOf(taskId) {
        const undone = this.currentIds.get((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensatedIdOf */ .S7)(taskId));
        return this.currentIds.get(taskId) ?? (undone === undefined ? taskId : (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .compensationIdOf */ .LE)(undone));
    }
}
/** `runs` are the events of each run, oldest first. */
function joinRuns(graph, runs) {
    const history = new JoinedHistory(graph);
    for (const event of runs.flat())
        history.add((0,_kernel_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeEvent */ .H5)(event));
    return history;
}
/** Whether some child of an earlier plan now stands at another place in its list, and so has another id. */
function hasMovedChildren({ outlines }, graph) {
    if (outlines.length < 2)
        return false;
    const idsByItem = idsByItemOf(graph);
    return outlines.some((tasks) => movesOf(tasks, idsByItem).size > 0);
}
function idsByItemOf({ plan }) {
    return new Map([...(0,_workflow_tasks_children_js__WEBPACK_IMPORTED_MODULE_2__/* .itemIdsOf */ .j)(plan.tasks)].map(([id, item]) => [item, id]));
}
function movesOf(tasks, idsByItem) {
    return new Map(tasks.flatMap(({ id, item = '' }) => {
        const current = idsByItem.get(item) ?? id;
        return current === id ? [] : [[id, current]];
    }));
}


/***/ })

};
