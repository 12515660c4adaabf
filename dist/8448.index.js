export const id = 8448;
export const ids = [8448,4599];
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


/***/ }),

/***/ 6067:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   finderOf: () => (/* binding */ finderOf),
/* harmony export */   openControl: () => (/* binding */ openControl)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60775);
/* harmony import */ var _control_client_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64599);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34640);
// A started mock keeps its calls in memory, and searches them for `mock assert`. So no secret is ever in a file.









/** Only someone who can read the record knows the path. */
async function openControl(mock, secrets) {
    const path = `/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    const answerTo = async (question) => {
        try {
            const search = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(question);
            return search && { found: await mock.find(search) };
        }
        catch (error) {
            const { type, message, details } = _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_6__/* .OperationError */ .OK.from(error);
            return { type, message, detail: details.detail ?? {} };
        }
    };
    const server = (0,node_http__WEBPACK_IMPORTED_MODULE_2__.createServer)((request, response) => {
        if (request.url !== path)
            return void response.writeHead(404).end();
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.text)(request)
            .then(answerTo)
            .then((answer) => response.setHeader('x-mock', path).end((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringifyJson */ .sd)(secrets.redact(answer))))
            .catch(() => response.destroy());
    });
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(server.listen(0, '127.0.0.1'), 'listening');
    return { port: server.address().port, path };
}
async function finderOf(args, context) {
    const record = await (0,_records_js__WEBPACK_IMPORTED_MODULE_8__/* .selectRecord */ .GQ)(args, context);
    if (!record?.isLive)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_6__/* .configError */ .Fj)('no mock is running', { hint: 'Start one with "agctl mock start".' });
    return async (search) => {
        const answer = (await (0,_control_client_js__WEBPACK_IMPORTED_MODULE_7__.ask)(record.control, search).catch((error) => {
            throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_6__/* .OperationError */ .OK('ConnectionError', `the mock on ${record.listen} does not answer: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }));
        if ('found' in answer)
            return answer.found;
        throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_6__/* .OperationError */ .OK(answer.type, answer.message, { detail: answer.detail });
    };
}


/***/ })

};
