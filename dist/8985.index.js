export const id = 8985;
export const ids = [8985];
export const modules = {

/***/ 8985:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openTunnel: () => (/* binding */ openTunnel)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26447);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3688);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6729);





/** Asks the proxy at the other end of `socket` to join it to `target`. */
async function openTunnel(socket, { proxy, target, timeoutMs, signal }) {
    const path = (0,_address_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointOf */ .X5)(target.hostname, (0,_address_js__WEBPACK_IMPORTED_MODULE_2__/* .portOf */ .HM)(target));
    const headers = { host: path, ...(0,_credentials_js__WEBPACK_IMPORTED_MODULE_4__/* .basicAuthorization */ .a)('proxy-authorization', proxy) };
    const asking = (0,node_http__WEBPACK_IMPORTED_MODULE_1__.request)({ method: 'CONNECT', path, headers, createConnection: () => socket, signal }).end();
    const timer = setTimeout(() => {
        const message = `the proxy ${proxy.host} did not connect to ${path} within ${timeoutMs / 1000} s`;
        asking.destroy(new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .Dr('connect-timeout', message));
    }, timeoutMs);
    try {
        const [{ statusCode = 0 }] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(asking, 'connect'));
        if (statusCode < 200 || statusCode > 299)
            throw new Error(`it answered ${statusCode}`);
    }
    catch (error) {
        socket.destroy();
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .connectFailure */ .vZ)(error, `${path} through the proxy ${proxy.host}`);
    }
    finally {
        clearTimeout(timer);
    }
}


/***/ })

};
