export const id = 2970;
export const ids = [2970];
export const modules = {

/***/ 89097:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ statusOf)
/* harmony export */ });
/** The two keys that lead the output of every built-in action. */
function statusOf(changed) {
    return { status: changed ? 'changed' : 'unchanged', changed };
}


/***/ }),

/***/ 32970:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   shellExec: () => (/* binding */ shellExec)
/* harmony export */ });
/* harmony import */ var _builtins_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89097);
/* harmony import */ var _declared_process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94546);
/* harmony import */ var _footprint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15548);
/* harmony import */ var _task_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28163);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1479);





const shellExec = {
    async prepare(_input, context) {
        const declared = await (0,_declared_process_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredProcess */ .e)(context);
        return {
            effect: {
                ..._traits_js__WEBPACK_IMPORTED_MODULE_3__/* .declaredProcessTraits */ .np,
                ...(0,_footprint_js__WEBPACK_IMPORTED_MODULE_1__/* .footprintOf */ .b)(declared.invocation).effect,
                operation: context.call.kind,
                policyName: _traits_js__WEBPACK_IMPORTED_MODULE_3__/* .PROCESS_POLICY_NAME */ .ZG,
                summary: declared.commandLine,
                input: declared.settings,
                reserve: { processOutputBytes: declared.action.combinedOutputLimitBytes },
            },
            async execute(execution) {
                const start = await declared.open(execution);
                const exited = await start();
                const { exitCode, stdout, stderr } = exited;
                const { expect } = context;
                const output = {
                    ...(0,_builtins_status_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c)(true),
                    exitCode,
                    stdout: stdout.whole ?? null,
                    stderr: stderr.whole ?? null,
                };
                if ((exitCode === 0 || expect?.statesOutcome) && !expect?.judge(output).length)
                    return output;
                throw expect
                    ? (0,_task_process_js__WEBPACK_IMPORTED_MODULE_2__/* .expectFailure */ .EG)(declared.command, exited, output, expect)
                    : (0,_task_process_js__WEBPACK_IMPORTED_MODULE_2__/* .exitFailure */ .RS)(declared.command, exited);
            },
            preview: _task_process_js__WEBPACK_IMPORTED_MODULE_2__/* .previewOfProcess */ .Jt,
        };
    },
};


/***/ })

};
