export const id = 5495;
export const ids = [5495];
export const modules = {

/***/ 62440:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a2aDelegate: () => (/* binding */ a2aDelegate)
/* harmony export */ });
/* harmony import */ var _peers_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25668);
/* harmony import */ var _peers_faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26823);
/* harmony import */ var _peers_traits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85643);



const a2aDelegate = {
    async prepare(input, context) {
        const { peer, messageId, message } = input;
        const { cardUrl } = (0,_peers_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .declared */ .bu)(context.plan.definitions.a2aPeers, peer, 'peer');
        const { url, scope } = await (0,_peers_address_js__WEBPACK_IMPORTED_MODULE_0__/* .allowedAddress */ .P)(cardUrl, context);
        return {
            effect: {
                ..._peers_traits_js__WEBPACK_IMPORTED_MODULE_2__/* .a2aTraits */ .O,
                scope,
                operation: 'a2a.delegate',
                policyName: 'a2a.delegate',
                summary: `send ${messageId} to ${peer}`,
                input: { peer, cardUrl: url, messageId, message },
                resumable: true,
            },
            async execute(execution) {
                const { Delegation } = await Promise.all(/* import() */[__webpack_require__.e(3585), __webpack_require__.e(1993), __webpack_require__.e(997)]).then(__webpack_require__.bind(__webpack_require__, 30997));
                const delegation = new Delegation(peer, context, execution);
                if (execution.progress !== undefined)
                    return delegation.goOn(execution.progress);
                return delegation.start(messageId, message);
            },
        };
    },
};


/***/ }),

/***/ 25668:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ allowedAddress)
/* harmony export */ });
/* harmony import */ var _run_connector_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58405);

/** Throws the policy's denial. The `url` is for the record, so it has neither credentials nor a query. */
async function allowedAddress(address, context) {
    const scope = (await (0,_run_connector_js__WEBPACK_IMPORTED_MODULE_0__/* .connectorOf */ .d)(context)).checkUrl(address);
    const { origin, pathname } = new URL(address);
    return { url: origin + pathname, scope };
}


/***/ }),

/***/ 78136:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ callsOf)
/* harmony export */ });
function callsOf({ work, reconcile, compensate }) {
    return [work.type === 'call' ? work.call : undefined, reconcile?.call, compensate?.call].filter((call) => !!call);
}


/***/ })

};
