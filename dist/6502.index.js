export const id = 6502;
export const ids = [6502];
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

/***/ 46502:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chatCompletions: () => (/* binding */ chatCompletions)
/* harmony export */ });
/* harmony import */ var _ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7514);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35051);
/* harmony import */ var _strict_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59258);




// The adapter looks under this name for the thought signatures that Gemini's compatible endpoint wants back.
const name = 'google';
/** These refuse `max_tokens`. Other servers may know nothing else, and would answer with no bound at all. */
const openAiReasoningModel = /^(?:ft:)?(?:o\d+|gpt-[5-9])(?:$|[.:-])/;
const chatCompletions = (assignment, _tools, fetch) => {
    const { model, reasoning, structuredOutput } = assignment.agent;
    const settings = { ..._dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .placeholders */ .Ft, name, fetch, includeUsage: true, supportsStructuredOutputs: true };
    const transformRequestBody = openAiReasoningModel.test(model) ? withCompletionBound : undefined;
    const url = (0,_dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointOf */ .X5)(assignment);
    const route = (path) => (0,_dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .withPathEnd */ .FD)(url, /(?:\/v1)?(?:\/chat\/completions)?\/?$/, path);
    return {
        model: (0,_ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_3__/* .createOpenAICompatible */ .jr)({ ...settings, transformRequestBody }).chatModel(model),
        url,
        options: {
            openaiCompatible: {
                reasoningEffort: reasoning?.effort,
                strictJsonSchema: (0,_strict_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fitsStrictMode */ .l)(structuredOutput),
            },
        },
        // The API has no way to count. vLLM's tokenizer takes messages, and llama.cpp's only the text made of them.
        async count(body, send) {
            const answer = await send(route('/tokenize'), (0,_dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyFields */ .CT)(body, ['model', 'messages', 'tools']));
            const count = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(answer, ['count']);
            if (count !== undefined)
                return count;
            const content = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(await send(route('/apply-template'), body), ['prompt']);
            if (typeof content !== 'string')
                return undefined;
            const tokens = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(await send(route('/tokenize'), { model, content, add_special: true }), [
                'tokens',
            ]);
            return Array.isArray(tokens) ? tokens.length : undefined;
        },
        // Together's word for a reply that ended by itself.
        revise: (reply) => (reply.reason === 'eos' ? { ...reply, ending: 'complete' } : reply),
    };
};
function withCompletionBound({ max_tokens, ...body }) {
    return { ...body, max_completion_tokens: max_tokens };
}


/***/ }),

/***/ 59258:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ fitsStrictMode)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

const keywords = new Set(`type description title enum const properties required additionalProperties items anyOf pattern multipleOf
  minimum maximum exclusiveMinimum exclusiveMaximum minItems maxItems`.split(/\s+/));
/**
 * Whether OpenAI's strict mode is sure to take this schema. It answers 400 to one with an optional property or a
 * keyword that it does not know. The reply is checked against the whole schema in either mode.
 */
function fitsStrictMode(schema) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(schema) || !Object.keys(schema).every((key) => keywords.has(key)))
        return false;
    const { type, properties, required, additionalProperties, items, anyOf } = schema;
    if (Array.isArray(anyOf))
        return type === undefined && anyOf.every(fitsStrictMode);
    const types = [type].flat();
    if (types.includes('array') && !fitsStrictMode(items))
        return false;
    if (!types.includes('object'))
        return type !== undefined;
    return (additionalProperties === false &&
        (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(properties) &&
        Object.entries(properties).every(([name, child]) => [required].flat().includes(name) && fitsStrictMode(child)));
}


/***/ })

};
