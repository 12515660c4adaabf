export const id = 9154;
export const ids = [9154];
export const modules = {

/***/ 39154:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _toolkit_protocol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16660);

async function main() {
    if (process.argv[2] === _toolkit_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .SERVE_ARGUMENT */ .mp)
        await (await __webpack_require__.e(/* import() */ 4195).then(__webpack_require__.bind(__webpack_require__, 64195))).serveToolkit();
    else
        await (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(3701), __webpack_require__.e(3838), __webpack_require__.e(8566), __webpack_require__.e(9129), __webpack_require__.e(9584), __webpack_require__.e(5366), __webpack_require__.e(7886), __webpack_require__.e(5545), __webpack_require__.e(3992), __webpack_require__.e(8932), __webpack_require__.e(2392), __webpack_require__.e(2730)]).then(__webpack_require__.bind(__webpack_require__, 72730))).runMainStep();
}


/***/ }),

/***/ 16660:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ REPLY_PREFIX),
/* harmony export */   mp: () => (/* binding */ SERVE_ARGUMENT),
/* harmony export */   wO: () => (/* binding */ ENTRY_FILE)
/* harmony export */ });
/** The argument that makes the Action's program serve toolkit calls. */
const SERVE_ARGUMENT = '--serve-toolkit';
/** Starts the line that ends a call. The lines before it are what the toolkit printed. */
const REPLY_PREFIX = 'agentctl-reply ';
/** The one path ever given to the cache. An entry's version hashes it, so it is the same on every runner. */
const ENTRY_FILE = 'agentctl-checkpoint';


/***/ })

};
