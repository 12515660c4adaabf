export const id = 4046;
export const ids = [4046];
export const modules = {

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


/***/ })

};
