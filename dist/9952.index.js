export const id = 9952;
export const ids = [9952];
export const modules = {

/***/ 49952:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   printVersion: () => (/* binding */ printVersion)
/* harmony export */ });
/* harmony import */ var _kernel_version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94929);

const printVersion = () => ({
    kind: 'Version',
    data: { version: _kernel_version_js__WEBPACK_IMPORTED_MODULE_0__/* .version */ .r, node: process.versions.node, machineOutput: 'agentctl.dev/cli/v1' },
    text: `agentctl ${_kernel_version_js__WEBPACK_IMPORTED_MODULE_0__/* .version */ .r}`,
});


/***/ }),

/***/ 94929:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ version)
/* harmony export */ });
/** The same as in package.json, which the bundle cannot read. A test holds the two together. */
const version = '1.1.0';


/***/ })

};
