export const id = 2107;
export const ids = [2107];
export const modules = {

/***/ 32107:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   clientOn: () => (/* binding */ clientOn),
/* harmony export */   parserCompiled: () => (/* binding */ parserCompiled)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var undici_lib_api_api_connect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34660);
/* harmony import */ var undici_lib_api_api_connect_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(undici_lib_api_api_connect_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var undici_lib_api_api_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14043);
/* harmony import */ var undici_lib_api_api_request_js__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(undici_lib_api_api_request_js__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var undici_lib_dispatcher_client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23701);
/* harmony import */ var undici_lib_dispatcher_client_js__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(undici_lib_dispatcher_client_js__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22386);

// The package's entry would also load its fetch, WebSocket and mocks.




// Shorter than the idle timeout of common servers that do not announce theirs (gunicorn's is 2 s).
const idleMs = { keepAliveTimeout: 1000, keepAliveMaxTimeout: 1000, keepAliveTimeoutThreshold: 1000 };
// The socket's own timer bounds each wait, since undici's count in whole seconds.
const settings = { ...idleMs, headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: 128 * 1024 };
/** The client has this one connected socket and can dial no other, so it cannot send a request again. */
function clientOn(socket) {
    // undici hangs up on a connection whose answer is whole, even while the request is still going out.
    const destroy = socket.destroy.bind(socket);
    socket.destroy = (error) => {
        const isDone = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'UND_ERR_INFO' && error?.message !== 'aborted';
        return isDone && socket.writableLength > 0 ? socket.end(() => destroy()) : destroy(error);
    };
    const handOver = (_, done) => {
        if (socket.writable)
            done(null, socket);
        else
            done(new Error('it was closed'), null);
    };
    const client = new (undici_lib_dispatcher_client_js__WEBPACK_IMPORTED_MODULE_3___default())('http://connected', { ...settings, connect: handOver });
    return Object.assign(client, { request: (undici_lib_api_api_request_js__WEBPACK_IMPORTED_MODULE_2___default()), connect: (undici_lib_api_api_connect_js__WEBPACK_IMPORTED_MODULE_1___default()) });
}
/** Only a request shows when the parser is compiled. This one goes nowhere: it reads itself back, and fails. */
async function parserCompiled() {
    const echo = clientOn(new node_stream__WEBPACK_IMPORTED_MODULE_0__.PassThrough());
    await echo.request({ method: 'GET', path: '/' }).catch(() => undefined);
}


/***/ })

};
