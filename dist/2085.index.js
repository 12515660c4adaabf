export const id = 2085;
export const ids = [2085];
export const modules = {

/***/ 82085:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   messages: () => (/* binding */ messages)
/* harmony export */ });
/* harmony import */ var _ai_sdk_anthropic__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57401);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49381);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35051);




const messages = (assignment, _tools, fetch) => {
    const { agent } = assignment;
    const { promptCacheTtl: ttl } = agent.providerOptions;
    return {
        model: (0,_ai_sdk_anthropic__WEBPACK_IMPORTED_MODULE_3__/* .createAnthropic */ .nM)({ ..._dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .placeholders */ .F, fetch }).messages(agent.model),
        url: (0,_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointOf */ .X)(assignment),
        options: {
            anthropic: {
                ...thinkingOf(agent),
                cacheControl: ttl === undefined ? undefined : { type: 'ephemeral', ttl },
            },
        },
        revise: withExactInputs,
    };
};
/** A reply that is not streamed holds a tool's input as an object, whose large numbers the adapter rounds. */
function withExactInputs(reply, raw) {
    const blocks = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(raw, ['content']);
    if (!Array.isArray(blocks))
        return reply;
    const inputWhere = (key, value) => {
        const input = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(blocks.find((block) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(block, [key]) === value), ['input']);
        return input === undefined ? undefined : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(input);
    };
    const parts = reply.parts.map((part) => {
        if (part.type === 'tool-call')
            return { ...part, input: inputWhere('id', part.id) ?? part.input };
        return part.type === 'text' ? { ...part, text: inputWhere('name', _model_js__WEBPACK_IMPORTED_MODULE_1__/* .OUTPUT_TOOL */ .jG) ?? part.text } : part;
    });
    return { ...reply, parts };
}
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
