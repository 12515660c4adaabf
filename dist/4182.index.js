export const id = 4182;
export const ids = [4182];
export const modules = {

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


/***/ }),

/***/ 24182:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   generateContent: () => (/* binding */ generateContent)
/* harmony export */ });
/* harmony import */ var _ai_sdk_google__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91984);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _workflow_definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27677);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35051);




/** The budgets that Google's OpenAI-compatible endpoint gives these efforts. */
const thinkingBudgets = { none: 0, low: 1024, medium: 8192, high: 24576 };
const generateContent = (assignment, tools, fetch) => {
    const { agent } = assignment;
    const url = (0,_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointOf */ .X5)(assignment);
    const model = encodeURIComponent(agent.model.replace(/^models\//, ''));
    const method = agent.stream ? 'streamGenerateContent' : 'generateContent';
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${model}:${method}`;
    const countUrl = (0,_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .withPathEnd */ .FD)(url, /:\w+$/, ':countTokens');
    if (agent.stream)
        url.searchParams.set('alt', 'sse');
    return {
        model: (0,_ai_sdk_google__WEBPACK_IMPORTED_MODULE_3__/* .createGoogleGenerativeAI */ .sw)({ ..._dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .placeholders */ .Ft, fetch }).languageModel(agent.model),
        url,
        options: { google: { thinkingConfig: thinkingOf(agent), structuredOutputs: false } },
        // Bare `contents` would be counted without the instructions and the tools.
        count: async (body, send) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(await send(countUrl, { generateContentRequest: { ...body, model: `models/${model}` } }), [
            'totalTokens',
        ]),
        // The adapter turns schemas into a subset of OpenAPI, which has no free-form map and no value of any type.
        amend(text) {
            const body = JSON.parse(text);
            const functionDeclarations = tools.map(({ inputSchema, ...tool }) => ({
                ...tool,
                parametersJsonSchema: inputSchema,
            }));
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)({
                ...body,
                generationConfig: { ...body.generationConfig, responseJsonSchema: agent.structuredOutput },
                tools: tools.length > 0 ? [{ functionDeclarations }] : undefined,
            });
        },
    };
};
function thinkingOf({ model, reasoning }) {
    if (!reasoning)
        return undefined;
    const { effort } = reasoning;
    if ((0,_workflow_definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .isBeforeGemini3 */ .WH)(model))
        return { thinkingBudget: thinkingBudgets[effort] };
    return { thinkingLevel: effort === 'none' ? 'minimal' : effort };
}


/***/ })

};
