export const id = 541;
export const ids = [541];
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

/***/ 20541:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assert: () => (/* binding */ assert),
/* harmony export */   assign: () => (/* binding */ assign)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89097);


const assign = {
    prepare: (input) => ({
        execute: () => ({
            status: 'unchanged',
            changed: false,
            before: null,
            after: input,
            diff: null,
            output: input,
            predictability: 'fully_predictable',
        }),
    }),
};
const assert = {
    prepare: (input) => ({
        execute() {
            const { that, message = 'assertion failed' } = input;
            if (that)
                return { ...(0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c)(false), passed: true };
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('assertion', message, {
                findings: [{ message, at: ['that'], expected: true, actual: false }],
            });
        },
    }),
};


/***/ })

};
