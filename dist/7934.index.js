export const id = 7934;
export const ids = [7934];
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


/***/ })

};
