export const id = 2130;
export const ids = [2130];
export const modules = {

/***/ 62130:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   logIn: () => (/* binding */ logIn)
/* harmony export */ });
/* harmony import */ var kafkajs_src_broker_saslAuthenticator_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98485);
/* harmony import */ var kafkajs_src_broker_saslAuthenticator_index_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(kafkajs_src_broker_saslAuthenticator_index_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56336);



const silent = { namespace: () => silent, debug: () => undefined, error: () => undefined };
async function logIn(connection, versions, sasl) {
    // The authenticator turns every error into a refusal, although a lost connection may be tried again.
    let loss;
    const send = (exchange) => connection.send(exchange).catch((error) => {
        if (error instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .D)
            loss = error;
        throw error;
    });
    try {
        await new (kafkajs_src_broker_saslAuthenticator_index_js__WEBPACK_IMPORTED_MODULE_0___default())({ sasl: { ...sasl }, send }, silent, versions, true).authenticate();
    }
    catch (cause) {
        const reason = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause).replace(/^SASL .*? authentication failed: /, '');
        throw (loss ??
            new Error(`the broker at ${connection.name} refuses the ${sasl.mechanism} login of "${sasl.username}": ${reason}`, { cause }));
    }
}


/***/ })

};
