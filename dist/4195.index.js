export const id = 4195;
export const ids = [4195];
export const modules = {

/***/ 64195:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveToolkit: () => (/* binding */ serveToolkit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _protocol_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16660);




/** The far side of `ToolkitProcess`. It lives until its input closes, which is when the Action ends or dies. */
async function serveToolkit() {
    // A cancel is when the seal has to be saved.
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.on(signal, () => undefined);
    // Both load while the run goes on. A call that needs one reports its fault.
    void Promise.allSettled([Promise.all(/* import() */[__webpack_require__.e(2258), __webpack_require__.e(8697), __webpack_require__.e(496), __webpack_require__.e(3838), __webpack_require__.e(2271), __webpack_require__.e(8174), __webpack_require__.e(4106)]).then(__webpack_require__.bind(__webpack_require__, 84106)).then(() => Promise.all(/* import() */[__webpack_require__.e(2258), __webpack_require__.e(3838), __webpack_require__.e(2271), __webpack_require__.e(1351), __webpack_require__.e(6799)]).then(__webpack_require__.bind(__webpack_require__, 76799)))]);
    const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_1__.createInterface)({ input: process.stdin }).on('close', () => process.exit());
    for await (const line of lines) {
        const reply = await perform(JSON.parse(line)).then((result) => ({ result }), (error) => ({ error: (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error) }));
        process.stdout.write(`\n${_protocol_js__WEBPACK_IMPORTED_MODULE_3__/* .REPLY_PREFIX */ .E9}${JSON.stringify(reply)}\n`);
    }
}
async function perform(request) {
    if (request.call === 'upload') {
        const { default: artifacts } = await Promise.all(/* import() */[__webpack_require__.e(2258), __webpack_require__.e(3838), __webpack_require__.e(2271), __webpack_require__.e(1351), __webpack_require__.e(6799)]).then(__webpack_require__.bind(__webpack_require__, 76799));
        await artifacts.uploadArtifact(request.name, request.files, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(request.files[0] ?? ''));
        return request.name;
    }
    const { lookUpEntry, restoreEntry, saveEntry } = await Promise.all(/* import() */[__webpack_require__.e(2258), __webpack_require__.e(8697), __webpack_require__.e(496), __webpack_require__.e(3838), __webpack_require__.e(2271), __webpack_require__.e(8174), __webpack_require__.e(4106)]).then(__webpack_require__.bind(__webpack_require__, 84106));
    const { key } = request;
    if (request.call === 'restore')
        return (request.lookupOnly ? lookUpEntry : restoreEntry)(key);
    await saveEntry(key);
    return key;
}


/***/ })

};
