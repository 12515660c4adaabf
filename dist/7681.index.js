export const id = 7681;
export const ids = [7681];
export const modules = {

/***/ 35106:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ withDeadline)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);

/** Runs `work` with a signal that also aborts after `seconds`. */
async function withDeadline(outer, { seconds, message, hint }, work) {
    outer.throwIfAborted();
    const controller = new AbortController();
    const { signal } = controller;
    const follow = () => controller.abort(outer.reason);
    outer.addEventListener('abort', follow);
    const timer = setTimeout(() => controller.abort(new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('timeout', message, { hint })), seconds * 1000);
    try {
        return await work(signal);
    }
    catch (error) {
        throw signal.aborted ? signal.reason : error;
    }
    finally {
        clearTimeout(timer);
        outer.removeEventListener('abort', follow);
    }
}


/***/ }),

/***/ 69458:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ highestCostMicrousd),
/* harmony export */   _e: () => (/* binding */ noTokens),
/* harmony export */   _y: () => (/* binding */ costMicrousd),
/* harmony export */   j1: () => (/* binding */ ratesOf)
/* harmony export */ });
const noTokens = {
    inputTokens: 0,
    outputTokens: 0,
    reasoningTokens: 0,
    cacheReadTokens: 0,
    cacheWriteTokens: 0,
};
function ratesOf(pricing, provider, model) {
    return pricing?.models[`${provider}/${model}`];
}
function costMicrousd(tokens, rates) {
    const { input, output, reasoning, cacheRead, cacheWrite } = everyRate(rates);
    const { inputTokens, outputTokens, reasoningTokens, cacheReadTokens, cacheWriteTokens } = tokens;
    return (priceOf(inputTokens - cacheReadTokens - cacheWriteTokens, input) +
        priceOf(cacheReadTokens, cacheRead) +
        priceOf(cacheWriteTokens, cacheWrite) +
        priceOf(outputTokens - reasoningTokens, output) +
        priceOf(reasoningTokens, reasoning));
}
/** The cost if every token falls in its dearest class. */
function highestCostMicrousd(inputTokens, outputTokens, rates) {
    const { input, output, reasoning, cacheRead, cacheWrite } = everyRate(rates);
    return (priceOf(inputTokens, Math.max(input, cacheRead, cacheWrite)) +
        priceOf(outputTokens, Math.max(output, reasoning)));
}
function everyRate(rates) {
    const { inputMicrousdPerMillionTokens: input, outputMicrousdPerMillionTokens: output } = rates;
    return {
        input,
        output,
        reasoning: rates.reasoningMicrousdPerMillionTokens ?? output,
        cacheRead: rates.cacheReadMicrousdPerMillionTokens ?? input,
        cacheWrite: rates.cacheWriteMicrousdPerMillionTokens ?? input,
    };
}
function priceOf(tokens, microusdPerMillion) {
    return Math.ceil((Math.max(0, tokens) * microusdPerMillion) / 1e6);
}


/***/ }),

/***/ 82444:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FP: () => (/* binding */ statusFailure),
/* harmony export */   G0: () => (/* binding */ reportedFailure),
/* harmony export */   Kd: () => (/* binding */ errorIn),
/* harmony export */   gW: () => (/* binding */ exchangeFailure)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56336);
/* harmony import */ var _net_retry_after_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32426);
/* harmony import */ var _operations_preview_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90410);






/** Overloaded, at Anthropic. Like a 503, it is answered before any work is done. */
const OVERLOADED = 529;
/** OpenAI's and Anthropic's codes for money that has run out. They come with a 429, as a rate limit does. */
const spentCodes = /insufficient_quota|credit_balance_exhausted|(?:spend|usage)_limit_(?:exceeded|reached)/;
const passingCodes = /overload|rate_limit|too_many_requests|slow_down|capacity|server_error|api_error|timeout/;
const hints = {
    passing: 'This may pass. Set retry on the agent or on its task to try again.',
    spent: "The account's quota or credit is used up, and asking again will not help. Check it at the provider.",
    credential: "Check the provider's credential.",
    address: "Check the agent's model, and that the provider's endpoint is the full URL.",
};
/** The error object of a body or of a stream's event. Gemini wraps it in a list at times. */
function errorIn(reply) {
    return [['error'], [0, 'error'], ['response', 'error']]
        .map((path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(reply, path))
        .find((error) => error !== undefined && error !== null);
}
function statusFailure(speaker, { status, headers, body }) {
    const error = errorIn(body) ?? body;
    const isSpent = status === 402 || saysSpent(error);
    // The vendors' own clients obey this header.
    const advice = headers['x-should-retry'];
    const transient = !isSpent && (advice === undefined ? mayPass(status) : advice === 'true');
    const requestId = headers['x-request-id'] ?? headers['request-id'];
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('provider', said(speaker, `answered ${status}`, error), {
        outcome: status < 500 || status === 503 || status === OVERLOADED ? 'not_applied' : 'uncertain',
        transient,
        retryAfterMs: waitMsOf(error, headers),
        context: requestId === undefined ? [] : [['request id', requestId]],
        hint: isSpent ? hints.spent : transient ? hints.passing : hintFor(status),
    });
}
/** An error that came after the status 200, as it does in a stream. Tokens may have been used by then. */
function reportedFailure(speaker, error) {
    const isSpent = saysSpent(error);
    const transient = !isSpent && (mayPass(Number((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(error, ['code']))) || passingCodes.test(codesOf(error)));
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('provider', said(speaker, 'reported an error', error), {
        outcome: 'uncertain',
        transient,
        retryAfterMs: waitMsOf(error),
        hint: isSpent ? hints.spent : transient ? hints.passing : undefined,
    });
}
/** No answer came, or none that can be read. The adapters' messages go on to quote whole replies. */
function exchangeFailure(name, cause, wasSent = true) {
    const fault = cause instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .D ? cause : undefined;
    const sent = fault?.sent ?? wasSent;
    const [firstLine = ''] = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause).split(/\n|: Value: |: Text: /, 1);
    const problem = sent ? 'gave no usable reply' : 'could not be asked';
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('provider', `the provider ${name} ${problem}: ${firstLine}`, {
        outcome: sent ? 'uncertain' : 'not_applied',
        transient: fault !== undefined && fault.status === undefined,
        cause,
    });
}
function said({ name, secrets }, verb, error) {
    return `the provider ${name} ${verb}: ${(0,_operations_preview_js__WEBPACK_IMPORTED_MODULE_4__/* .preview */ .V)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(error, ['message']) ?? error, secrets, 500)}`;
}
function mayPass(status) {
    return status === 408 || status === 409 || status === 429 || (status >= 500 && status < 600);
}
function codesOf(error) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)([['type'], ['code'], ['details', 'error_code']].map((path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(error, path)));
}
/** Gemini names each quota that was passed. One that counts by the day outlasts any retry. */
function saysSpent(error) {
    return (spentCodes.test(codesOf(error)) || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)(googleDetail(error, 'violations')).includes('PerDay'));
}
/** Azure gives milliseconds in a header of its own, and Gemini a duration such as `38s` in the body. */
function waitMsOf(error, headers = {}) {
    const delay = googleDetail(error, 'retryDelay');
    return [
        parseFloat(headers['retry-after-ms'] ?? ''),
        (0,_net_retry_after_js__WEBPACK_IMPORTED_MODULE_5__/* .retryAfterMs */ .V)(headers['retry-after']),
        typeof delay === 'string' ? parseFloat(delay) * 1000 : undefined,
    ].find((ms) => ms !== undefined && ms >= 0);
}
function googleDetail(error, key) {
    const details = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(error, ['details']);
    return Array.isArray(details) ? details.map((detail) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(detail, [key])).find(Boolean) : undefined;
}
function hintFor(status) {
    if (status === 401 || status === 403)
        return hints.credential;
    return status === 404 || status < 400 ? hints.address : undefined;
}


/***/ }),

/***/ 22364:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _net_web_stream_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3958);
/* harmony import */ var _net_http_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74319);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82444);







const adapterKeyHeaders = ['authorization', 'x-api-key', 'x-goog-api-key'];
/** Posts what an adapter built to the workflow's endpoint, with the workflow's key. Any status but 2xx is thrown. */
async function post(destination, sent) {
    const { name, url, connector } = destination;
    for (const [header, value] of Object.entries(destination.headers)) {
        if (!/[^\t -~]/.test(value))
            continue;
        const message = `the ${header} header of the provider ${name} holds a character that HTTP cannot carry`;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('provider', message, { outcome: 'not_applied' });
    }
    const adapters = Object.entries(sent.headers).filter(([header]) => !adapterKeyHeaders.includes(header));
    const headers = { ...Object.fromEntries(adapters), ...destination.headers };
    const request = { url, method: 'POST', headers, body: sent.body, signal: sent.signal, changesNothing: true };
    const response = await (0,_net_http_js__WEBPACK_IMPORTED_MODULE_4__/* .streamHttp */ .N)(connector, request);
    if (response.status >= 300) {
        const body = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(response.body).catch(_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD));
        throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .statusFailure */ .FP)(destination, { ...response, body });
    }
    // Node's own stream over a generator throws outside any promise when its reader gives up early.
    const type = response.headers['content-type'] ?? '';
    return new Response((0,_net_web_stream_js__WEBPACK_IMPORTED_MODULE_6__/* .webStreamOf */ .C)(response), { headers: { 'content-type': type } });
}


/***/ }),

/***/ 87681:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openAiEmbedder: () => (/* binding */ openAiEmbedder)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _agent_deadline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35106);
/* harmony import */ var _agent_pricing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69458);
/* harmony import */ var _agent_provider_access_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17846);
/* harmony import */ var _agent_providers_faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82444);
/* harmony import */ var _agent_providers_transport_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22364);
/* harmony import */ var _run_connector_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58405);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5928);









/** One request to OpenAI's `embeddings`, beside the provider's `responses` endpoint, on the run's budgets. */
function openAiEmbedder(text, provider, context) {
    const { definitions, runtime } = context.plan;
    const { model = '', dimensions } = definitions.longTermMemory.embedding;
    const rates = (0,_agent_pricing_js__WEBPACK_IMPORTED_MODULE_3__/* .ratesOf */ .j1)(runtime.pricing, provider.name, model);
    if (!rates && runtime.limits.costMicrousd !== undefined) {
        throw (0,_entry_js__WEBPACK_IMPORTED_MODULE_8__/* .refusal */ .x5)(`runtime.budgets.maxCostMicrousd needs the rates of ${provider.name}/${model} in runtime.pricing`);
    }
    const usageOf = (inputTokens) => ({
        providerRequests: 1,
        inputTokens,
        ...(rates
            ? { costMicrousd: (0,_agent_pricing_js__WEBPACK_IMPORTED_MODULE_3__/* .costMicrousd */ ._y)({ ..._agent_pricing_js__WEBPACK_IMPORTED_MODULE_3__/* .noTokens */ ._e, inputTokens }, rates) }
            : { unpricedProviderRequests: 1 }),
    });
    // No token is shorter than a byte.
    const reserve = usageOf(Buffer.byteLength(text));
    const seconds = runtime.defaultTimeoutSeconds;
    const deadline = {
        seconds,
        message: `no reply came within ${seconds} s`,
        hint: 'Raise runtime.defaultTimeoutSeconds.',
    };
    // The first models have one length, and refuse to be told it.
    const body = {
        model,
        input: context.secrets.redactText(text),
        encoding_format: 'float',
        dimensions: model.includes('ada-002') ? undefined : dimensions,
    };
    return {
        reserve,
        async embed(execution) {
            const reply = await (0,_agent_deadline_js__WEBPACK_IMPORTED_MODULE_2__/* .withDeadline */ .N)(execution.signal, deadline, (signal) => ask(provider, body, signal, context)).catch((cause) => {
                const { kind, message, details } = cause instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I ? cause : (0,_agent_providers_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .exchangeFailure */ .gW)(provider.name, cause);
                execution.spend(details.outcome === 'not_applied' ? { providerRequests: 1 } : reserve);
                // Whatever became of the request, memory is as it was.
                throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I(kind, message, { ...details, outcome: 'not_applied' });
            });
            const tokens = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(reply, ['usage', 'prompt_tokens']);
            const isCount = typeof tokens === 'number' && Number.isSafeInteger(tokens) && tokens > 0;
            execution.spend(isCount ? usageOf(tokens) : reserve);
            const numbers = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(reply, ['data', 0, 'embedding']);
            const vector = Float32Array.from(Array.isArray(numbers) ? numbers : [], (each) => typeof each === 'number' ? each : NaN);
            if (vector.length !== dimensions || !vector.every(Number.isFinite)) {
                const message = `the provider ${provider.name} returned no embedding of ${dimensions} numbers`;
                throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('provider', message, {
                    outcome: 'not_applied',
                    hint: 'Check memory.longTerm.embedding.',
                });
            }
            return { provider: `openai/${model}`, dimensions, vector };
        },
    };
}
async function ask(provider, body, signal, context) {
    const url = new URL(provider.endpoint ?? '');
    url.pathname = url.pathname.replace(/(?:\/responses|\/embeddings)?\/?$/, '/embeddings');
    const [headers, connector] = [await (0,_agent_provider_access_js__WEBPACK_IMPORTED_MODULE_4__.providerHeaders)(provider, context), await (0,_run_connector_js__WEBPACK_IMPORTED_MODULE_7__/* .connectorOf */ .d)(context)];
    const response = await (0,_agent_providers_transport_js__WEBPACK_IMPORTED_MODULE_6__/* .post */ .b)({ name: provider.name, url, headers, connector, secrets: context.secrets }, { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body), signal });
    return (await response.json());
}


/***/ })

};
