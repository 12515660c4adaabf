export const id = 3647;
export const ids = [3647];
export const modules = {

/***/ 33421:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   resume: () => (/* binding */ resume)
/* harmony export */ });
/* harmony import */ var _engine_local_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44728);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80720);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44850);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5817);
/* harmony import */ var _restoration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47133);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13417);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99354);








const resume = async (invocation) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .openSession */ .f)(invocation);
    const run = await session.history.readRun(invocation.operand('RUN'));
    const { runId } = run.created;
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseRemote */ .bm)(run);
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_2__/* .isTerminal */ .Hd)(run.state)) {
        const hint = run.state === 'succeeded' ? `Try: ${invocation.suggest('inspect', runId)}` : (0,_next_steps_js__WEBPACK_IMPORTED_MODULE_3__.nextSteps)(invocation, run);
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('failed', `${runId} has ended as ${run.state}, and cannot be resumed`, { hint });
    }
    if (await session.history.isLive(runId)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('failed', `${runId} is still running`, {
            hint: `Wait for it, or stop it: ${invocation.suggest('cancel', runId)}`,
        });
    }
    // A compensation is planned from the workflow of the run that it undoes.
    const { mode, sourceRunId = runId } = run.created;
    const planned = mode === 'compensation' ? await session.history.readRun(sourceRunId) : run;
    const request = {
        ...(await (0,_restoration_js__WEBPACK_IMPORTED_MODULE_5__/* .restoreStart */ .NJ)(invocation, run, planned)),
        decisions: invocation.list('decision'),
    };
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .outcomeOf */ .$)(invocation, await (0,_engine_local_run_js__WEBPACK_IMPORTED_MODULE_0__/* .resumeRun */ .Z)(session, runId, request));
};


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
