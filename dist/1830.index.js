export const id = 1830;
export const ids = [1830];
export const modules = {

/***/ 6122:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inspect: () => (/* binding */ inspect),
/* harmony export */   list: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var _engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29321);
/* harmony import */ var _report_columns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11197);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92893);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99354);
/* harmony import */ var _views_effect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93595);





const list = async (invocation) => {
    const run = await (0,_history_js__WEBPACK_IMPORTED_MODULE_1__.historyFor)(invocation).readRun(invocation.operand('RUN'));
    const taskId = (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_2__/* .taskFlagOf */ .Yy)(invocation, run) ?? null;
    const effects = [...run.effects.values()].filter((effect) => taskId === null || effect.taskId === taskId);
    return {
        kind: 'EffectList',
        data: {
            runId: run.created.runId,
            taskId,
            effects: effects.map((effect) => (0,_views_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .effectView */ .Ve)(run, effect)),
            reconciliations: effects.flatMap((effect) => (0,_views_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .reconciliationViews */ .aN)(run, effect)),
        },
        text: (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_4__/* .columns */ .Y)([['EFFECT', 'TASK', 'STATUS', 'WHAT'], ...effects.map(rowOf)]),
    };
};
const inspect = async (invocation) => {
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_1__.historyFor)(invocation);
    const effectId = invocation.operand('ID');
    const run = await history.readRun(await history.runOfEffect(effectId));
    const effect = (0,_engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_0__/* .startedEffect */ .NR)(run, effectId);
    const reconciliations = (0,_views_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .reconciliationViews */ .aN)(run, effect);
    return {
        kind: 'EffectInspection',
        data: {
            effect: (0,_views_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .effectView */ .Ve)(run, effect),
            reconciliations,
            effectiveReconciliation: reconciliations.at(-1) ?? null,
            protocolCall: effect.progress?.progress ?? null,
        },
    };
};
function rowOf(effect) {
    const reconciled = effect.reconciliations.at(-1)?.status;
    const status = reconciled ? `${(0,_views_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .effectStatus */ .yl)(effect)}, then ${reconciled}` : (0,_views_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .effectStatus */ .yl)(effect);
    return [effect.effectId, effect.taskId, status, effect.summary ?? effect.operation];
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
