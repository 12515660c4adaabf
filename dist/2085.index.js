export const id = 2085;
export const ids = [2085];
export const modules = {

/***/ 82085:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   messages: () => (/* binding */ messages)
/* harmony export */ });
/* harmony import */ var _ai_sdk_anthropic__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57401);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _workflow_definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27677);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49381);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35051);





const countedFields = ['model', 'system', 'messages', 'tools', 'tool_choice', 'thinking', 'output_config'];
/** The part of `maxOutputTokens` that a model without adaptive thinking may think with. */
const thinkingShares = { low: 0.25, medium: 0.5, high: 0.75, xhigh: 0.8, max: 0.8 };
const messages = (assignment, _tools, fetch) => {
    const { agent } = assignment;
    const { promptCacheTtl: ttl } = agent.providerOptions;
    const url = (0,_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .endpointOf */ .X5)(assignment);
    return {
        model: (0,_ai_sdk_anthropic__WEBPACK_IMPORTED_MODULE_4__/* .createAnthropic */ .nM)({ ..._dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .placeholders */ .Ft, fetch }).messages(agent.model),
        url,
        options: {
            anthropic: {
                ...thinkingOf(agent),
                cacheControl: ttl === undefined ? undefined : { type: 'ephemeral', ttl },
            },
        },
        // The adapter adds a thinking budget to `max_tokens`, which would pass what was reserved.
        amend(text) {
            const body = JSON.parse(text);
            return JSON.stringify({ ...body, max_tokens: Math.min(body.max_tokens, agent.maxOutputTokens) });
        },
        count: async (body, send) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(await send((0,_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .withPathEnd */ .FD)(url, /\/?$/, '/count_tokens'), (0,_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .onlyFields */ .CT)(body, countedFields)), [
            'input_tokens',
        ]),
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
        return part.type === 'text' ? { ...part, text: inputWhere('name', _model_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_TOOL */ .jG) ?? part.text } : part;
    });
    return { ...reply, parts };
}
function thinkingOf({ model, reasoning, maxOutputTokens }) {
    if (!reasoning)
        return {};
    const { effort } = reasoning;
    if (effort === 'none')
        return { thinking: { type: 'disabled' } };
    const style = (0,_workflow_definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .claudeThinking */ .Jh)(model);
    if (style === 'effort')
        return { effort };
    if (style === 'adaptive')
        return { effort, thinking: { type: 'adaptive' } };
    const budgetTokens = Math.max(_workflow_definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .LEAST_THINKING_TOKENS */ .AC, Math.floor(maxOutputTokens * thinkingShares[effort]));
    return { thinking: { type: 'enabled', budgetTokens } };
}


/***/ }),

/***/ 35051:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CT: () => (/* binding */ onlyFields),
/* harmony export */   FD: () => (/* binding */ withPathEnd),
/* harmony export */   Ft: () => (/* binding */ placeholders),
/* harmony export */   X5: () => (/* binding */ endpointOf)
/* harmony export */ });
/** The transport sets the URL and the key. An adapter that lacked these would read the environment for them. */
const placeholders = { baseURL: 'https://provider.invalid', apiKey: 'unused' };
/** `url` with the end of its path replaced. Its host and its query stay. */
function withPathEnd(url, end, replacement) {
    const changed = new URL(url);
    changed.pathname = url.pathname.replace(end, replacement);
    return changed;
}
/** The counting endpoints refuse the fields that bear only on the reply. */
function onlyFields(body, names) {
    return Object.fromEntries(Object.entries(body).filter(([name]) => names.includes(name)));
}
function endpointOf({ provider }) {
    return new URL(provider.endpoint ?? '');
}


/***/ })

};
