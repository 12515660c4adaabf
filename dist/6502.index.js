export const id = 6502;
export const ids = [6502];
export const modules = {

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


/***/ }),

/***/ 46502:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chatCompletions: () => (/* binding */ chatCompletions)
/* harmony export */ });
/* harmony import */ var _ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7514);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35051);
/* harmony import */ var _strict_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59258);



// The adapter looks under this name for the thought signatures that Gemini's compatible endpoint wants back.
const name = 'google';
/** These refuse `max_tokens`. Other servers may know nothing else, and would answer with no bound at all. */
const openAiReasoningModel = /^(?:ft:)?(?:o\d+|gpt-[5-9])(?:$|[.:-])/;
const chatCompletions = (assignment, _tools, fetch) => {
    const { model, reasoning, structuredOutput } = assignment.agent;
    const settings = { ..._dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .placeholders */ .F, name, fetch, includeUsage: true, supportsStructuredOutputs: true };
    const transformRequestBody = openAiReasoningModel.test(model) ? withCompletionBound : undefined;
    return {
        model: (0,_ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_2__/* .createOpenAICompatible */ .jr)({ ...settings, transformRequestBody }).chatModel(model),
        url: (0,_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .endpointOf */ .X)(assignment),
        options: {
            openaiCompatible: {
                reasoningEffort: reasoning?.effort,
                strictJsonSchema: (0,_strict_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .fitsStrictMode */ .l)(structuredOutput),
            },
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
