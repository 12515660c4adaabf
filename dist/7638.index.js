export const id = 7638;
export const ids = [7638];
export const modules = {

/***/ 77638:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secure: () => (/* binding */ secure)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26447);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3688);





const contexts = new WeakMap();
/** Starts TLS on a connected socket. Unless `settings` bring certificates, the connector's CA is trusted too. */
async function secure(connector, socket, host, { signal, timeoutMs: wantedMs, ...settings } = {}) {
    const name = (0,_address_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutBrackets */ .o4)(host);
    const timeoutMs = connector.connectTimeoutMs(wantedMs);
    let timer;
    try {
        const servername = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIP)(name) ? undefined : name;
        const secured = node_tls__WEBPACK_IMPORTED_MODULE_2___default().connect({
            socket,
            host: name,
            servername,
            ...trust(connector, settings),
            ...settings,
        });
        timer = setTimeout(() => {
            const message = `the TLS handshake with ${name} did not end within ${timeoutMs / 1000} s`;
            secured.destroy(new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .Dr('connect-timeout', message));
        }, timeoutMs);
        // As for a plain socket: whoever takes it next finds it destroyed.
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(secured.on('error', () => undefined), 'secureConnect', { signal });
        return secured;
    }
    catch (cause) {
        socket.destroy();
        signal?.throwIfAborted();
        if (cause instanceof _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .Dr)
            throw cause;
        // A port that is published before its service listens accepts, then hangs up. That passes; a bad certificate does not.
        const reason = /ECONNRESET|EPIPE/.test((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(cause)) ? 'refused' : 'tls';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .Dr(reason, `TLS with ${name} failed: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(cause)}`, { cause });
    }
    finally {
        clearTimeout(timer);
    }
}
function trust(connector, settings) {
    if (connector.customCa === undefined || settings.ca)
        return {};
    const ca = [...(node_tls__WEBPACK_IMPORTED_MODULE_2___default().rootCertificates), connector.customCa];
    if (settings.cert)
        return { ca };
    // Parsing the roots takes tens of milliseconds, so it is done once.
    const secureContext = contexts.get(connector) ?? node_tls__WEBPACK_IMPORTED_MODULE_2___default().createSecureContext({ ca });
    contexts.set(connector, secureContext);
    return { secureContext };
}


/***/ })

};
