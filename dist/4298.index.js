export const id = 4298;
export const ids = [4298];
export const modules = {

/***/ 94298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createHost: () => (/* binding */ createHost),
/* harmony export */   packFetcherOf: () => (/* binding */ packFetcherOf)
/* harmony export */ });
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30880);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59129);


/** Variables named like credentials count as secrets from the start, whether or not the workflow reads them. */
function createHost(env, secrets = new _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .Secrets */ .Sb(), kinds = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u) {
    for (const [name, value] of Object.entries(env))
        if (value && (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialName */ .hN)(name))
            secrets.add(value);
    return {
        kinds,
        env,
        secrets,
        readSecret: async (...args) => (await __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 16467))).readSecret(...args),
    };
}
function packFetcherOf(host) {
    return async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4091)]).then(__webpack_require__.bind(__webpack_require__, 74091))).fetchPack(request, host);
}


/***/ })

};
