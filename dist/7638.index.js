export const id = 7638;
export const ids = [7638];
export const modules = {

/***/ 77638:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   secure: () => (/* binding */ secure),
/* harmony export */   withExtraCa: () => (/* binding */ withExtraCa)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56336);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26447);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3688);







/** Starts TLS on a connected socket. Unless `settings` bring certificates, the connector's CA is trusted too. */
async function secure(connector, socket, host, { signal, timeoutMs: wantedMs, ...settings } = {}) {
    const name = (0,_address_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutBrackets */ .o4)(host);
    const timeoutMs = connector.connectTimeoutMs(wantedMs);
    let timer;
    try {
        const servername = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIP)(name) ? undefined : name;
        const secured = node_tls__WEBPACK_IMPORTED_MODULE_3___default().connect({
            socket,
            host: name,
            servername,
            ...trust(connector, settings),
            ...settings,
        });
        timer = setTimeout(() => {
            const message = `the TLS handshake with ${name} did not end within ${timeoutMs / 1000} s`;
            secured.destroy(new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .D('connect-timeout', message));
        }, timeoutMs);
        // As for a plain socket: whoever takes it next finds it destroyed.
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(secured.on('error', () => undefined), 'secureConnect', { signal });
        return secured;
    }
    catch (cause) {
        socket.destroy();
        signal?.throwIfAborted();
        if (cause instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .D)
            throw cause;
        // A port that is published before its service listens accepts, then hangs up. That passes; a bad certificate does not.
        const reason = /ECONNRESET|EPIPE/.test((0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .causeOf */ .rl)(cause)) ? 'refused' : 'tls';
        throw new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .D(reason, `TLS with ${name} failed: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .causeOf */ .rl)(cause)}`, { cause });
    }
    finally {
        clearTimeout(timer);
    }
}
function trust(connector, settings) {
    if (connector.customCa === undefined || settings.ca)
        return {};
    const secureContext = node_tls__WEBPACK_IMPORTED_MODULE_3___default().createSecureContext(settings);
    secureContext.context.addCACert(withExtraCa(connector.customCa));
    return { secureContext };
}
/** Node leaves `NODE_EXTRA_CA_CERTS` out of its list of roots, and has already warned if the file cannot be read. */
function withExtraCa(customCa) {
    try {
        return `${customCa}\n${(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(process.env.NODE_EXTRA_CA_CERTS ?? '', 'utf8')}`;
    }
    catch {
        return customCa;
    }
}


/***/ })

};
