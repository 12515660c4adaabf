export const id = 9740;
export const ids = [9740];
export const modules = {

/***/ 59072:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   list: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var _report_columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11197);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92893);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99354);



const list = async (invocation) => {
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_0__.historyFor)(invocation);
    const limit = invocation.integer('limit', { min: 1 });
    const all = await history.listRuns();
    const runs = await Promise.all(all.slice(0, limit).map(async (run) => ({ ...run, live: await history.isLive(run.runId) })));
    const rows = runs.map((run) => [run.runId, run.createdAt, (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_1__/* .shownState */ .B5)(run.state, run.live), run.workflow]);
    const more = all.length > runs.length ? `\n${all.length - runs.length} older runs: raise --limit` : '';
    const table = (0,_report_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)([['RUN', 'STARTED', 'STATE', 'WORKFLOW'], ...rows]) + more;
    return {
        kind: 'RunList',
        data: { runs, total: all.length },
        text: runs.length > 0 ? table : `${invocation.required('db')} holds no runs`,
    };
};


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
