export const id = 4863;
export const ids = [4863];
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

/***/ 34863:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   responses: () => (/* binding */ responses)
/* harmony export */ });
/* harmony import */ var _ai_sdk_openai__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14389);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35051);
/* harmony import */ var _strict_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59258);




/** The Responses API. Azure's differs only in its URL and in the header that holds the key. */
const responses = (assignment, _tools, fetch) => {
    const { agent, provider } = assignment;
    const { reasoning, structuredOutput } = agent;
    const { promptCacheMode: mode, promptCacheTtl: ttl, ...options } = agent.providerOptions;
    const url = (0,_dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointOf */ .X)(assignment);
    if (provider.apiVersion !== undefined && !url.searchParams.has('api-version'))
        url.searchParams.set('api-version', provider.apiVersion);
    return {
        model: (0,_ai_sdk_openai__WEBPACK_IMPORTED_MODULE_3__/* .createOpenAI */ .ry)({ ..._dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .placeholders */ .F, fetch }).responses(agent.model),
        url,
        options: {
            openai: {
                ...options,
                reasoningEffort: reasoning?.effort,
                reasoningMode: reasoning?.mode,
                // The adapter goes by the model's name, and drops these settings for a deployment that it does not know.
                forceReasoning: (reasoning ?? options.reasoningContext) ? true : undefined,
                promptCacheOptions: (mode ?? ttl) ? { mode, ttl } : undefined,
                strictJsonSchema: (0,_strict_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fitsStrictMode */ .l)(structuredOutput),
            },
        },
        systemOptions: mode === 'explicit' ? { openai: { promptCacheBreakpoint: { mode } } } : undefined,
        looseTools: true,
        revise: withStatus,
    };
};
/** The adapter takes a response that gives no reason for being unfinished as a finished one. */
function withStatus(reply, raw) {
    const status = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(raw, ['status']) ?? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(raw, ['response', 'status']);
    if (reply.ending !== 'complete' || typeof status !== 'string' || status === 'completed')
        return reply;
    return { ...reply, ending: 'abnormal', reason: reply.reason ?? status };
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
