export const id = 9907;
export const ids = [9907,7934];
export const modules = {

/***/ 17934:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ whileCompiling)
/* harmony export */ });
/** Node 24 does not count WebAssembly that is compiling as work, and would end a process that only waits for it. */
function whileCompiling(loading) {
    const reasonToLive = setInterval(() => undefined, 60_000);
    return loading.finally(() => clearInterval(reasonToLive));
}


/***/ }),

/***/ 19957:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ requireUnbundled)
/* harmony export */ });
/** A `require` that the bundler cannot see, for the files that `imports` in package.json names. */
const requireUnbundled = process.getBuiltinModule('node:module').createRequire(import.meta.url);


/***/ }),

/***/ 89907:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runJq: () => (/* binding */ runJq)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var jq_wasm__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45657);
/* harmony import */ var _bundled_compiling_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17934);
/* harmony import */ var _bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19957);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);






const TIME_LIMIT_MS = 5000;
const EXTRA_MS_PER_CHARACTER = 0.005;
let loaded;
const sandbox = (0,node_vm__WEBPACK_IMPORTED_MODULE_1__.createContext)({});
const callInSandbox = new node_vm__WEBPACK_IMPORTED_MODULE_1__.Script('call()');
/** Runs real jq over `input`, a series of JSON texts. A program that loops or runs out of memory gives `stopped`. */
async function runJq(program, input) {
    const jq = (loaded ??= await (0,_bundled_compiling_js__WEBPACK_IMPORTED_MODULE_4__/* .whileCompiling */ .o)((0,jq_wasm__WEBPACK_IMPORTED_MODULE_5__/* .loadJq */ .kf)({ wasmBinary: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(_bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_2__/* .requireUnbundled */ .T.resolve('#jq.wasm')) })));
    const timeout = Math.ceil(TIME_LIMIT_MS + input.length * EXTRA_MS_PER_CHARACTER);
    // The space keeps a program that starts with a minus sign from being read as a flag.
    sandbox.call = () => jq.raw(input, ` ${program}`, ['--compact-output']);
    try {
        // The call is synchronous. A script's timeout is the one thing short of a worker that can end it.
        return callInSandbox.runInContext(sandbox, { timeout });
    }
    catch (error) {
        // It was cut off at an arbitrary point, so its memory cannot be used again.
        loaded = undefined;
        return (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
            ? { stopped: `it was stopped after ${Math.round(timeout / 1000)} s: does it loop?` }
            : { stopped: 'it ran out of memory: does it recurse without end?' };
    }
    finally {
        sandbox.call = undefined;
    }
}


/***/ })

};
