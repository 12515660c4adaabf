export const id = 2085;
export const ids = [2085];
export const modules = {

/***/ 82085:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   messages: () => (/* binding */ messages)
/* harmony export */ });
/* harmony import */ var _ai_sdk_anthropic__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57401);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35051);


const messages = (assignment, _tools, fetch) => {
    const { agent } = assignment;
    const { promptCacheTtl: ttl } = agent.providerOptions;
    return {
        model: (0,_ai_sdk_anthropic__WEBPACK_IMPORTED_MODULE_1__/* .createAnthropic */ .nM)({ ..._dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .placeholders */ .F, fetch }).messages(agent.model),
        url: (0,_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .endpointOf */ .X)(assignment),
        options: {
            anthropic: {
                ...thinkingOf(agent),
                cacheControl: ttl === undefined ? undefined : { type: 'ephemeral', ttl },
            },
        },
    };
};
function thinkingOf({ model, reasoning }) {
    if (!reasoning)
        return {};
    const { effort } = reasoning;
    if (effort === 'none')
        return { thinking: { type: 'disabled' } };
    // Opus 4.5 takes an effort, but is older than adaptive thinking.
    return model.includes('claude-opus-4-5') ? { effort } : { effort, thinking: { type: 'adaptive' } };
}


/***/ }),

/***/ 35051:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ placeholders),
/* harmony export */   X: () => (/* binding */ endpointOf)
/* harmony export */ });
/** The transport sets the URL and the key. An adapter that lacked these would read the environment for them. */
const placeholders = { baseURL: 'https://provider.invalid', apiKey: 'unused' };
function endpointOf({ provider }) {
    return new URL(provider.endpoint ?? '');
}


/***/ })

};
