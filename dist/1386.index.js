export const id = 1386;
export const ids = [1386];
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

/***/ 11386:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   promote: () => (/* binding */ promote),
/* harmony export */   read: () => (/* binding */ read),
/* harmony export */   write: () => (/* binding */ write)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89097);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55746);




const read = {
    prepare: (input, { memory }) => ({
        execute() {
            const { key } = input;
            const value = memory.get(key);
            if (value !== undefined)
                return { ...(0,_status_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c)(false), value };
            const message = `working memory has no key "${key}"`;
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, {
                findings: [{ message, at: ['key'] }],
                hint: 'Set it in spec.memory.working, or in a task that this one needs.',
            });
        },
    }),
};
const write = memoryWriter('memory.write');
const promote = memoryWriter('memory.promote');
function memoryWriter(policyName) {
    return {
        prepare(input, { call, memory }) {
            const { key, value: after = null } = input;
            const set = () => {
                const before = memory.get(key);
                memory.set(key, after);
                return { ...(0,_status_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c)(!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonEqual */ .Zm)(before, after)), before: before ?? null, after, key };
            };
            return {
                effect: { ..._traits_js__WEBPACK_IMPORTED_MODULE_2__/* .memoryWriteTraits */ ._G, operation: call.kind, policyName, summary: `set memory.${key}` },
                execute: set,
                preview: set,
            };
        },
    };
}


/***/ })

};
