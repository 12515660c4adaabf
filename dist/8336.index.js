export const id = 8336;
export const ids = [8336];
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

/***/ 38336:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  responses: () => (/* binding */ responses)
});

// EXTERNAL MODULE: ./node_modules/@ai-sdk/openai/dist/index.mjs
var dist = __webpack_require__(14389);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/capabilities/agent/providers/dialect.ts
var dialect = __webpack_require__(35051);
// EXTERNAL MODULE: ./node_modules/eventsource-parser/dist/stream.js
var stream = __webpack_require__(31697);
;// CONCATENATED MODULE: ./src/capabilities/agent/providers/responses-gaps.ts


/** llama.cpp leaves out fields of the Responses API that the adapter insists on. What a server does send is kept. */
function fillingGaps(fetch, streams) {
    return async (url, init) => {
        const response = await fetch(url, init);
        const body = streams ? filledEvents(response) : filledBody(await response.text());
        return new Response(body, { headers: response.headers });
    };
}
function filledBody(text) {
    const body = (0,json/* jsonOrText */.BG)(text);
    if (!(0,json/* isJsonObject */.OW)(body) || !Array.isArray(body.output))
        return text;
    return (0,json/* stringifyJson */.sd)({ ...body, output: body.output.map(withId) });
}
function filledEvents({ body }) {
    const itemIds = [];
    const filled = (data) => {
        const event = (0,json/* jsonOrText */.BG)(data);
        if (!(0,json/* isJsonObject */.OW)(event))
            return data;
        if (event.type === 'response.created' && (0,json/* isJsonObject */.OW)(event.response))
            event.response = { created_at: 0, model: '', ...event.response };
        if (event.item)
            event.item = withId(event.item);
        const id = (0,json/* valueAt */.fK)(event, ['item', 'id']) ?? event.item_id;
        if (id !== undefined)
            event.output_index ??= itemIds.includes(id) ? itemIds.indexOf(id) : itemIds.push(id) - 1;
        return (0,json/* stringifyJson */.sd)(event);
    };
    const encoder = new TextEncoder();
    return body
        ?.pipeThrough(new TextDecoderStream())
        .pipeThrough(new stream/* EventSourceParserStream */.Z())
        .pipeThrough(new TransformStream({
        transform: ({ data }, out) => out.enqueue(encoder.encode(`data: ${filled(data)}\n\n`)),
    }));
}
function withId(item) {
    return (0,json/* isJsonObject */.OW)(item) && typeof item.call_id === 'string' ? { id: item.call_id, ...item } : item;
}

// EXTERNAL MODULE: ./src/capabilities/agent/providers/strict-schema.ts
var strict_schema = __webpack_require__(59258);
;// CONCATENATED MODULE: ./src/capabilities/agent/providers/openai.ts





const countedFields = ['model', 'input', 'tools', 'tool_choice', 'parallel_tool_calls', 'reasoning', 'text'];
/** The Responses API. Azure's differs only in its URL and in the header that holds the key. */
const responses = (assignment, _tools, fetch) => {
    const { agent, provider } = assignment;
    const { reasoning, structuredOutput } = agent;
    const { promptCacheMode: mode, promptCacheTtl: ttl, ...options } = agent.providerOptions;
    const url = (0,dialect/* endpointOf */.X5)(assignment);
    if (provider.apiVersion !== undefined && !url.searchParams.has('api-version'))
        url.searchParams.set('api-version', provider.apiVersion);
    return {
        model: (0,dist/* createOpenAI */.ry)({ ...dialect/* placeholders */.Ft, fetch: fillingGaps(fetch, agent.stream) }).responses(agent.model),
        url,
        options: {
            openai: {
                ...options,
                reasoningEffort: reasoning?.effort,
                reasoningMode: reasoning?.mode,
                // The adapter goes by the model's name, and drops these settings for a deployment that it does not know.
                forceReasoning: (reasoning ?? options.reasoningContext) ? true : undefined,
                promptCacheOptions: (mode ?? ttl) ? { mode, ttl } : undefined,
                strictJsonSchema: (0,strict_schema/* fitsStrictMode */.l)(structuredOutput),
            },
        },
        systemOptions: mode === 'explicit' ? { openai: { promptCacheBreakpoint: { mode } } } : undefined,
        looseTools: true,
        amend: options.store === false ? withoutItemIds : undefined,
        count: async (body, send) => (0,json/* valueAt */.fK)(await send((0,dialect/* withPathEnd */.FD)(url, /\/?$/, '/input_tokens'), (0,dialect/* onlyFields */.CT)(body, countedFields)), [
            'input_tokens',
        ]),
        revise: (reply, raw) => withCutNoticed(withStatus(reply, raw), agent.maxOutputTokens),
    };
};
/**
 * An id ties an item to the reasoning before it, and the API refuses the one without the other. Reasoning that is
 * not stored can be sent back only if it came encrypted, which cannot be asked of a model that may not reason.
 */
function withoutItemIds(text) {
    const body = JSON.parse(text);
    const input = body.input.map((item) => (item.type === 'reasoning' ? item : { ...item, id: undefined }));
    return JSON.stringify({ ...body, input });
}
/** llama.cpp calls a response completed although it stopped at the bound. */
function withCutNoticed(reply, maxOutputTokens) {
    const isCut = reply.ending === 'complete' && reply.tokens?.outputTokens === maxOutputTokens;
    return isCut ? { ...reply, ending: 'truncated', reason: 'max_output_tokens' } : reply;
}
/** The adapter takes a response that gives no reason for being unfinished as a finished one. */
function withStatus(reply, raw) {
    const status = (0,json/* valueAt */.fK)(raw, ['status']) ?? (0,json/* valueAt */.fK)(raw, ['response', 'status']);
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
