export const id = 4599;
export const ids = [4599];
export const modules = {

/***/ 64599:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   answers: () => (/* binding */ answers),
/* harmony export */   ask: () => (/* binding */ ask)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);




const PATIENCE_MS = 30_000;
/** Asks a started mock on this machine, so no proxy or network policy applies. */
async function ask({ port, path }, question) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const sent = (0,node_http__WEBPACK_IMPORTED_MODULE_1__.request)({ host: '127.0.0.1', port, path, method: 'POST', agent: false, signal });
    const [response] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(sent.end((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(question)), 'response'));
    const answer = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(response);
    if (response.headers['x-mock'] !== path)
        throw new Error('another program answers in its place');
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(answer);
}
function answers(control) {
    return ask(control, null).then(() => true, () => false);
}


/***/ })

};
