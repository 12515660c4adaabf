export const id = 3216;
export const ids = [3216];
export const modules = {

/***/ 63216:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assertPackFiles: () => (/* binding */ assertPackFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44653);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68443);




/** A recorded plan is not compiled again, but its commands still take their scripts from the disk. */
function assertPackFiles(packFiles, workingDirectory) {
    const hint = 'Put the file back as it was, or lock the changed pack and start a new run.';
    for (const [file, integrity] of Object.entries(packFiles)) {
        let change;
        try {
            change = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .changeOf */ .C2)((0,_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readFileBytes */ .MY)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, file), _manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .FILE_MEBIBYTES */ .MQ), integrity);
        }
        catch (cause) {
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', (0,_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableMessage */ .Pr)(file, cause), { cause, hint });
        }
        if (change)
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', `${file}, a file of a pack, has changed: ${change}`, { hint });
    }
}


/***/ })

};
