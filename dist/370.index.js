export const id = 370;
export const ids = [370];
export const modules = {

/***/ 80370:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fork: () => (/* binding */ fork)
/* harmony export */ });
/* harmony import */ var _engine_local_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44728);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5817);
/* harmony import */ var _restoration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47133);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13417);





const fork = async (invocation) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_4__/* .openSession */ .f)(invocation);
    const source = await session.history.readRun(invocation.operand('RUN'));
    const { runId, mode, sourceRunId = runId } = source.created;
    if (mode === 'compensation') {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('failed', `${runId} is a compensation, whose tasks read the run that it undoes`, {
            hint: `Try: ${invocation.suggest('compensate', sourceRunId)}`,
        });
    }
    const start = await (0,_restoration_js__WEBPACK_IMPORTED_MODULE_3__/* .restoreStart */ .NJ)(invocation, source);
    const created = { mode: 'fork', parentRunId: runId };
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomeOf */ .s)(invocation, await (0,_engine_local_run_js__WEBPACK_IMPORTED_MODULE_0__.startRun)(session, { ...start, created }));
};


/***/ })

};
