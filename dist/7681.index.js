export const id = 7681;
export const ids = [7681,6320,412,7846];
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

/***/ 17846:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   allowedProvider: () => (/* binding */ allowedProvider),
/* harmony export */   providerHeaders: () => (/* binding */ providerHeaders)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _run_connector_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58405);


/** Where each API takes its key. The others take a bearer token. */
const keyHeaders = {
    azure_openai: 'api-key',
    anthropic: 'x-api-key',
    google: 'x-goog-api-key',
};
/** Throws the policy's denial, as far as it is known before anything is sent. */
async function allowedProvider(name, context) {
    const { definitions, policy } = context.plan;
    const provider = definitions.providers[name];
    if (!provider)
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', `there is no provider called ${name}`);
    if (policy.providers.length > 0 && !policy.providers.includes(name)) {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('policy', `the provider ${name} is not in policy.providers`, {
            outcome: 'not_applied',
        });
    }
    if (provider.kind !== 'fake')
        (await (0,_run_connector_js__WEBPACK_IMPORTED_MODULE_1__/* .connectorOf */ .d)(context)).checkUrl(provider.endpoint ?? '');
    return { ...provider, name };
}
/** The provider's key and its other secret headers. */
async function providerHeaders(provider, context) {
    const read = (reference, granted) => context.resolveSecret(reference, { granted }).catch((error) => {
        const { kind, message, details } = _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I.from(error);
        const named = `the provider ${provider.name} has no credential: ${message}`;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I(kind === 'policy' ? kind : 'provider', named, {
            ...details,
            outcome: 'not_applied',
        });
    });
    const headers = {};
    if (provider.credential) {
        const key = (await read(provider.credential, true)).trim();
        const header = keyHeaders[provider.kind];
        headers[header ?? 'authorization'] = header ? key : `Bearer ${key}`;
    }
    for (const [name, reference] of Object.entries(provider.headers))
        headers[name.toLowerCase()] = await read(reference, false);
    return headers;
}


/***/ }),

/***/ 22364:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _harness_preview_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98216);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _harness_matching_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67977);
/* harmony import */ var _net_http_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70412);
/* harmony import */ var _net_retry_after_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32426);








/** Overloaded, at Anthropic. Like a 503, it is answered before any work is done. */
const OVERLOADED = 529;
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
    const response = await (0,_net_http_js__WEBPACK_IMPORTED_MODULE_6__.streamHttp)(connector, request);
    if (response.status >= 300)
        throw await statusFailure(destination, response);
    return new Response(response.body, { headers: { 'content-type': response.headers['content-type'] ?? '' } });
}
async function statusFailure({ name, secrets }, { status, headers, body }) {
    const reply = (0,_harness_matching_js__WEBPACK_IMPORTED_MODULE_5__/* .jsonOrText */ .BG)(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(body).catch(_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD));
    const explanation = (0,_harness_preview_js__WEBPACK_IMPORTED_MODULE_1__/* .preview */ .V)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(reply, ['error', 'message']) ?? reply, secrets, 500);
    const requestId = headers['x-request-id'] ?? headers['request-id'];
    const transient = status === 429 || status >= 500;
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('provider', `the provider ${name} answered ${status}: ${explanation}`, {
        outcome: status < 500 || status === 503 || status === OVERLOADED ? 'not_applied' : 'uncertain',
        transient,
        retryAfterMs: (0,_net_retry_after_js__WEBPACK_IMPORTED_MODULE_7__/* .retryAfterMs */ .V)(headers['retry-after']),
        context: requestId === undefined ? [] : [['request id', requestId]],
        hint: transient ? 'This may pass. Set retry on the agent or on its task to try again.' : hintFor(status),
    });
}
function hintFor(status) {
    if (status === 401 || status === 403)
        return "Check the provider's credential.";
    if (status === 404 || status < 400)
        return "Check the agent's model, and that the provider's endpoint is the full URL.";
    return undefined;
}


/***/ }),

/***/ 87681:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openAiEmbedder: () => (/* binding */ openAiEmbedder)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _net_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3688);
/* harmony import */ var _agent_deadline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35106);
/* harmony import */ var _agent_pricing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69458);
/* harmony import */ var _agent_provider_access_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17846);
/* harmony import */ var _agent_providers_transport_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22364);
/* harmony import */ var _run_connector_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58405);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5928);










/** One request to OpenAI's `embeddings`, beside the provider's `responses` endpoint, on the run's budgets. */
function openAiEmbedder(text, provider, context) {
    const { definitions, runtime } = context.plan;
    const { model = '', dimensions } = definitions.longTermMemory.embedding;
    const rates = (0,_agent_pricing_js__WEBPACK_IMPORTED_MODULE_5__/* .ratesOf */ .j1)(runtime.pricing, provider.name, model);
    if (!rates && runtime.limits.costMicrousd !== undefined) {
        throw (0,_entry_js__WEBPACK_IMPORTED_MODULE_9__/* .refusal */ .x5)(`runtime.budgets.maxCostMicrousd needs the rates of ${provider.name}/${model} in runtime.pricing`);
    }
    const usageOf = (inputTokens) => ({
        providerRequests: 1,
        inputTokens,
        ...(rates
            ? { costMicrousd: (0,_agent_pricing_js__WEBPACK_IMPORTED_MODULE_5__/* .costMicrousd */ ._y)({ ..._agent_pricing_js__WEBPACK_IMPORTED_MODULE_5__/* .noTokens */ ._e, inputTokens }, rates) }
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
            const reply = await (0,_agent_deadline_js__WEBPACK_IMPORTED_MODULE_4__/* .withDeadline */ .N)(execution.signal, deadline, (signal) => ask(provider, body, signal, context)).catch((cause) => {
                const { kind, message, details } = failureOf(provider, cause);
                execution.spend(details.outcome === 'not_applied' ? { providerRequests: 1 } : reserve);
                // Whatever became of the request, memory is as it was.
                throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I(kind, message, { ...details, outcome: 'not_applied' });
            });
            const tokens = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(reply, ['usage', 'prompt_tokens']);
            execution.spend(typeof tokens === 'number' && tokens >= 0 ? usageOf(tokens) : reserve);
            const numbers = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(reply, ['data', 0, 'embedding']);
            const vector = Float32Array.from(Array.isArray(numbers) ? numbers : [], (each) => typeof each === 'number' ? each : NaN);
            if (vector.length !== dimensions || !vector.every(Number.isFinite)) {
                const message = `the provider ${provider.name} returned no embedding of ${dimensions} numbers`;
                throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('provider', message, {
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
    const [headers, connector] = [await (0,_agent_provider_access_js__WEBPACK_IMPORTED_MODULE_6__.providerHeaders)(provider, context), await (0,_run_connector_js__WEBPACK_IMPORTED_MODULE_8__/* .connectorOf */ .d)(context)];
    const response = await (0,_agent_providers_transport_js__WEBPACK_IMPORTED_MODULE_7__/* .post */ .b)({ name: provider.name, url, headers, connector, secrets: context.secrets }, { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body), signal });
    return (await response.json());
}
function failureOf({ name }, cause) {
    if (cause instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I)
        return cause;
    const wasSent = !(cause instanceof _net_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .Dr) || cause.sent;
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('provider', `the provider ${name} gave no embedding: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause)}`, {
        outcome: wasSent ? 'uncertain' : 'not_applied',
        transient: cause instanceof _net_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .Dr,
        cause,
    });
}


/***/ }),

/***/ 58405:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ createConnector),
/* harmony export */   d: () => (/* binding */ connectorOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _net_connector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86320);



const pemCertificate = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;
/** The run's one connector, under its plan's policy. */
function connectorOf(context) {
    return context.shared(createConnector, (created) => created.then((connector) => connector.close(), 
    // The tasks that asked for it have already failed with this error.
    () => undefined));
}
async function createConnector(context) {
    const { policy } = context.plan;
    const reference = policy.network.customCa;
    const customCa = reference && certificatesIn(await context.resolveSecret(reference));
    return new _net_connector_js__WEBPACK_IMPORTED_MODULE_2__.Connector({ policy, customCa, env: context.env });
}
function certificatesIn(pem) {
    try {
        if (pem.includes('PRIVATE KEY-----'))
            throw new Error('it holds a private key');
        return (pem.match(pemCertificate) ?? [pem]).map((text) => new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(text).toString()).join('');
    }
    catch (cause) {
        const message = 'policy.network.customCa must hold PEM certificates and no private key';
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('policy', message, { outcome: 'not_applied', cause });
    }
}


/***/ }),

/***/ 67977:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ jsonOrText),
/* harmony export */   HS: () => (/* binding */ isSubset),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   lu: () => (/* binding */ valuesEqual),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

/** Every key of an object and every element of an array must be found, in any order. Scalars are equal. */
function isSubset(needle, value) {
    if (Array.isArray(needle)) {
        return Array.isArray(value) && needle.every((wanted) => value.some((item) => isSubset(wanted, item)));
    }
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(needle))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(needle, value);
    return ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) &&
        Object.entries(needle).every(([key, part]) => isSubset(part, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [key]))));
}
/** Why `isSubset` is false. It is empty exactly when that is true. */
function differences(needle, value, path = []) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(needle) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value)) {
        return Object.entries(needle).flatMap(([key, part]) => differences(part, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [key]), [...path, key]));
    }
    return isSubset(needle, value) ? [] : [{ path, expected: needle, actual: value }];
}
/** `equals`: strict about types and digits. Two ISO 8601 date-times are equal when they are the same instant. */
function valuesEqual(expected, actual) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(expected, actual))
        return true;
    const instant = instantOf(expected);
    return instant !== undefined && instant === instantOf(actual);
}
/** The value that the text spells in JSON, else the text: `5` is a number, and `007` and `PENDING` are strings. */
function jsonOrText(text) {
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    }
    catch {
        return text;
    }
}
/** Maps merge by key, at any depth. In every other pairing `over` wins. */
function merged(base, over) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(base) || !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(over))
        return over;
    const changed = Object.entries(over).map(([key, value]) => [
        key,
        merged((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(base, [key]), value),
    ]);
    return { ...base, ...Object.fromEntries(changed) };
}
const dateTime = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:Z|([+-]\d\d)(?::?(\d\d))?)?$/;
/** A `Date` keeps only milliseconds, so the fraction stays text. No offset means UTC. */
function instantOf(value) {
    const match = typeof value === 'string' ? dateTime.exec(value) : null;
    if (!match)
        return undefined;
    const [, day = '', time = '', seconds = '00', fraction = '', hours = '+00', minutes = '00'] = match;
    const epochMs = Date.parse(`${day}T${time}:${seconds}${hours}:${minutes}`);
    // Date.parse reads 30 February as a day in March.
    if (Number.isNaN(epochMs) || !new Date(day).toISOString().startsWith(day))
        return undefined;
    return `${epochMs}.${fraction.replace(/(?<!0)0+$/, '')}`;
}


/***/ }),

/***/ 98216:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ preview),
/* harmony export */   j: () => (/* binding */ paramPreviews)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30880);


/** A value as JSON, cut short for a message. It is redacted first, because half a secret cannot be found later. */
function preview(value, secrets, maxLength = 200) {
    const text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(secrets.redact(value));
    return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}
/** Such as `orderId = "ord-789"`. A short secret is not searched for, so `secretNames` are masked by name. */
function paramPreviews(params, secrets, secretNames = []) {
    return [...params].map(([name, value]) => {
        const isSecret = (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredentialName */ .hN)(name) || secretNames.includes(name);
        return `${name} = ${isSecret ? _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF : preview(value, secrets, 80)}`;
    });
}


/***/ }),

/***/ 26447:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   CT: () => (/* binding */ knownKind),
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   Zu: () => (/* binding */ addressKind),
/* harmony export */   o4: () => (/* binding */ withoutBrackets),
/* harmony export */   rQ: () => (/* binding */ canonicalHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);


const nonPublicV4 = [
    '0.0.0.0/8',
    '10.0.0.0/8',
    '100.64.0.0/10',
    '169.254.0.0/16',
    '172.16.0.0/12',
    '192.0.0.0/24',
    '192.0.2.0/24',
    '192.88.99.0/24',
    '192.168.0.0/16',
    '198.18.0.0/15',
    '198.51.100.0/24',
    '203.0.113.0/24',
    '224.0.0.0/3',
];
// Documentation, and the two tunnels (Teredo, 6to4) whose addresses carry any IPv4 address.
const nonPublicV6 = ['2001:db8::/32', '2001::/32', '2002::/16'];
function addressKind(text) {
    const address = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(text);
    const range = address.range();
    if (range === 'multicast' || /^(?:0\.0\.0\.0|::)$/.test(address.toString()))
        return 'unroutable';
    if (range === 'loopback')
        return 'loopback';
    const isIn = (cidr) => address.match(ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(cidr));
    const isPublic = address.kind() === 'ipv4' ? !nonPublicV4.some(isIn) : isIn('2000::/3') && !nonPublicV6.some(isIn);
    return isPublic ? 'public' : 'private';
}
/** One spelling for each host: `LOCALHOST.` is `localhost`; `0x7f.1` and `[::ffff:7f00:1]` are `127.0.0.1`. */
function canonicalHost(host) {
    const bare = withoutBrackets(host);
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(bare))
        return ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(bare).toString();
    const url = `http://${bare}`;
    const name = !/[/\\?#@:]/.test(bare) && URL.canParse(url) ? new URL(url).hostname : bare.toLowerCase();
    return name.replace(/\.$/, '');
}
function withoutBrackets(host) {
    return host.replace(/^\[(.*)\]$/, '$1');
}
/** What a canonical host is known to be without asking DNS. */
function knownKind(host) {
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host))
        return addressKind(host);
    return host === 'localhost' || host.endsWith('.localhost') ? 'loopback' : undefined;
}
function endpointOf(host, port) {
    const bare = withoutBrackets(host);
    return `${bare.includes(':') ? `[${bare}]` : bare}:${port}`;
}
function portOf(url) {
    return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}
/** Reads `host`, `host:port`, `::1` or `[::1]:port`. */
function parseEndpoint(entry) {
    const [, host = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    return { host: canonicalHost(host), port: port === undefined ? undefined : Number(port) };
}


/***/ }),

/***/ 86320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Connector: () => (/* binding */ Connector)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/net/address.ts
var net_address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
;// CONCATENATED MODULE: ./src/net/proxy.ts




/** The proxy that the environment names for `url`, unless `NO_PROXY` exempts it. */
function proxyFromEnvironment(url, env) {
    const scheme = url.protocol.slice(0, -1);
    const variable = [`${scheme}_proxy`, 'all_proxy']
        .flatMap((name) => [name, name.toUpperCase()])
        .find((name) => env[name]);
    const value = variable && env[variable];
    if (!value)
        return undefined;
    const exemptions = (env.no_proxy ?? env.NO_PROXY ?? '').split(/[\s,]+/).filter(Boolean);
    if (exemptions.some((entry) => exempts(entry, (0,net_address/* canonicalHost */.rQ)(url.hostname), (0,net_address/* portOf */.HM)(url))))
        return undefined;
    const text = value.includes('://') ? value : `http://${value}`;
    if (/^https?:/i.test(text) && URL.canParse(text))
        return new URL(text);
    // The value is left out of the message: it may hold a password.
    throw new failure/* TaskError */.I('error', `${variable} is not the URL of an http or https proxy`, {
        outcome: 'not_applied',
    });
}
function exempts(entry, host, port) {
    if (entry === '*')
        return true;
    if (ipaddr_default().isValidCIDR(entry)) {
        const range = ipaddr_default().parseCIDR(entry);
        const address = (0,external_node_net_.isIP)(host) ? ipaddr_default().parse(host) : undefined;
        return address?.kind() === range[0].kind() && address.match(range);
    }
    const exempt = (0,net_address/* parseEndpoint */.Bk)(entry.replace(/^\*?\./, ''));
    return (exempt.port ?? port) === port && (host === exempt.host || host.endsWith(`.${exempt.host}`));
}

;// CONCATENATED MODULE: ./src/net/rules.ts


const thisMachine = new Set(['localhost', '127.0.0.1', '::1']);
/** What a policy says about hosts, ports and addresses. It opens nothing. */
class NetworkRules {
    policy;
    ephemeral;
    allowlist;
    constructor(policy) {
        this.policy = policy;
        this.ephemeral = policy.ephemeralHosts.map(net_address/* parseEndpoint */.Bk);
        this.allowlist = policy.networkAllowlist.map(net_address/* canonicalHost */.rQ);
    }
    checkUrl(url) {
        if (url.username || url.password) {
            throw denial(`the URL for ${url.host} holds a user name or password`, 'Send credentials in an Authorization header, from a secret reference.');
        }
        const scheme = url.protocol.slice(0, -1);
        if (!this.policy.network.allowedSchemes.some((allowed) => allowed === scheme)) {
            throw denial(`${scheme}://${url.host} is refused: ${scheme} is not in policy.network.allowedSchemes`);
        }
    }
    /** All that can be decided without DNS. `host` is canonical. */
    scopeOf(host, port) {
        const endpoint = (0,net_address/* endpointOf */.X5)(host, port);
        const entries = this.ephemeralEntries(host, port);
        const kind = (0,net_address/* knownKind */.CT)(host);
        if (entries.length === 0 && !this.allowlist.some((pattern) => matches(pattern, host))) {
            throw denial(`${endpoint} is in neither policy.networkAllowlist nor policy.ephemeralHosts`, kind === 'loopback'
                ? `If it lives and dies with the runner, add "${host}" to policy.ephemeralHosts.`
                : `Add "${host}" to policy.networkAllowlist, or to policy.ephemeralHosts if it lives and dies with the runner.`);
        }
        const { allowedPorts } = this.policy.network;
        const isNamed = allowedPorts.includes(port) || entries.some((entry) => entry.port === port);
        if (allowedPorts.length > 0 && !isNamed) {
            throw denial(`${endpoint} is refused: port ${port} is not in policy.network.allowedPorts`);
        }
        if (kind)
            this.checkKind(kind, `${host} is`, entries.length > 0);
        return entries.length > 0 ? 'runner' : scopeOutsideRunner(host);
    }
    /** One bad answer refuses the host, since any of them may be the one that is dialled. */
    checkAnswers(host, port, addresses) {
        const isEphemeral = this.ephemeralEntries(host, port).length > 0;
        for (const address of addresses) {
            this.checkKind((0,net_address/* addressKind */.Zu)(address), `${host} resolves to ${address}, which is`, isEphemeral);
        }
    }
    checkKind(kind, subject, isEphemeral) {
        if (kind === 'unroutable') {
            throw denial(`${subject} an unspecified or multicast address, and no setting allows those`, 'To reach this machine, use localhost.');
        }
        if (kind !== 'public' && !isEphemeral && !this.policy.network.allowPrivate) {
            throw denial(`${subject} a ${kind} address, and policy.network.allowPrivate is false`, 'Set policy.network.allowPrivate, or add the host to policy.ephemeralHosts if it lives and dies with the runner.');
        }
    }
    ephemeralEntries(host, port) {
        return this.ephemeral.filter((entry) => (entry.port ?? port) === port &&
            (matches(entry.host, host) || (thisMachine.has(entry.host) && thisMachine.has(host))));
    }
}
/** A loopback port that nobody vouched for may be a tunnel to anywhere. */
function scopeOutsideRunner(host) {
    return (0,net_address/* knownKind */.CT)(host) === 'loopback' ? 'unknown' : 'external';
}
function matches(pattern, host) {
    return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : pattern === host;
}
function denial(message, hint) {
    return new failure/* TaskError */.I('policy', message, { hint, outcome: 'not_applied' });
}

;// CONCATENATED MODULE: ./src/net/connector.ts







const DEFAULT_CONNECT_TIMEOUT_MS = 10_000;
// Node's own 250 ms gives up on a distant host's first address while it is about to answer.
const NEXT_ADDRESS_AFTER_MS = 1500;
/** The one way out to the network. */
class Connector {
    options;
    allowedEndpoints = new Map();
    policy;
    customCa;
    rules;
    pinned = new Map();
    sockets = new Set();
    constructor(options) {
        this.options = options;
        this.policy = options.policy;
        this.customCa = options.customCa;
        this.rules = options.policy && new NetworkRules(options.policy);
    }
    /** Throws the policy's denial, as far as it is known without DNS. */
    scopeOf(host, port) {
        const endpoint = `${host} ${port}`;
        const scope = this.allowedEndpoints.get(endpoint) ?? this.judge(host, port);
        this.allowedEndpoints.set(endpoint, scope);
        return scope;
    }
    judge(host, port) {
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        return this.rules ? this.rules.scopeOf(name, port) : scopeOutsideRunner(name);
    }
    checkUrl(target) {
        const url = httpUrl(target);
        this.rules?.checkUrl(url);
        return this.scopeOf(url.hostname, (0,net_address/* portOf */.HM)(url));
    }
    /** The addresses that a connection may use. Under a policy, a host's first good answers last for the run. */
    async addressesOf(host, port) {
        this.scopeOf(host, port);
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        if ((0,external_node_net_.isIP)(name))
            return [name];
        const answers = this.pinned.get(name) ?? (await this.lookUp(name));
        if (!this.rules)
            return answers;
        const addresses = this.pinned.get(name) ?? answers;
        this.rules.checkAnswers(name, port, addresses);
        this.pinned.set(name, addresses);
        return addresses;
    }
    /** A socket that is still connecting. Pass what it emits as an error through `connectFailure`. */
    socket(host, port, timeoutMs) {
        this.scopeOf(host, port);
        return this.dial(host, port, timeoutMs, () => this.addressesOf(host, port));
    }
    async connect(host, port, { signal, timeoutMs } = {}) {
        signal?.throwIfAborted();
        return connected(this.socket(host, port, timeoutMs), (0,net_address/* endpointOf */.X5)(host, port), signal);
    }
    proxyFor(url) {
        if (this.policy && (!this.policy.network.allowProxy || this.checkUrl(url) === 'runner'))
            return undefined;
        return proxyFromEnvironment(url, this.options.env);
    }
    /** `proxy` comes from `proxyFor`. `allowProxy` is its grant, so it needs no allowlist entry. */
    connectToProxy(proxy, { signal, timeoutMs }) {
        const socket = this.dial(proxy.hostname, (0,net_address/* portOf */.HM)(proxy), timeoutMs, () => this.lookUp(proxy.hostname));
        return connected(socket, `the proxy ${proxy.host}`, signal);
    }
    connectTimeoutMs(wantedMs) {
        if (!this.policy)
            return wantedMs ?? DEFAULT_CONNECT_TIMEOUT_MS;
        return Math.min(this.policy.network.connectTimeoutSeconds * 1000, wantedMs ?? Infinity);
    }
    close() {
        for (const socket of this.sockets)
            socket.destroy();
    }
    dial(host, port, wantedMs, find) {
        const socket = new external_node_net_.Socket();
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        const timeoutMs = this.connectTimeoutMs(wantedMs);
        let step = (0,external_node_net_.isIP)(name) ? 'no answer' : 'no DNS answer';
        const timer = setTimeout(() => {
            const setting = timeoutMs === this.connectTimeoutMs() && this.policy ? ' (policy.network.connectTimeoutSeconds)' : '';
            const message = `cannot connect to ${(0,net_address/* endpointOf */.X5)(host, port)}: ${step} within ${timeoutMs / 1000} s${setting}`;
            socket.destroy(new errors/* NetworkError */.Dr('connect-timeout', message));
        }, timeoutMs);
        const lookup = (_name, _options, callback) => {
            find().then((addresses) => {
                step = 'no answer';
                callback(null, addresses.map((address) => ({ address, family: (0,external_node_net_.isIP)(address) })));
            }, (error) => callback((0,errors/* connectFailure */.vZ)(error, host), []));
        };
        this.sockets.add(socket);
        return (socket
            .setNoDelay()
            // A reset can come while the socket is between two owners. The next one finds it destroyed.
            .on('error', () => undefined)
            .once('connect', () => clearTimeout(timer))
            .once('close', () => {
            clearTimeout(timer);
            this.sockets.delete(socket);
        })
            .connect({
            host: name,
            port,
            lookup,
            autoSelectFamily: true,
            autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
        }));
    }
    async lookUp(host) {
        const addresses = await (this.options.resolve ?? systemResolver)(host).catch((cause) => {
            throw new errors/* NetworkError */.Dr('dns', `cannot resolve ${host}: ${(0,errors/* causeOf */.rl)(cause)}`, { cause });
        });
        if (addresses.length === 0)
            throw new errors/* NetworkError */.Dr('dns', `cannot resolve ${host}: it has no address`);
        return addresses;
    }
}
async function systemResolver(host) {
    // A service may listen on either, whatever this machine's hosts file says.
    if (host === 'localhost')
        return ['127.0.0.1', '::1'];
    const { lookup } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 71553, 23));
    return (await lookup(host, { all: true })).map(({ address }) => address);
}
async function connected(socket, endpoint, signal) {
    const failIfClosed = () => socket.emit('error', new Error('the connection was closed'));
    try {
        await (0,external_node_events_.once)(socket.once('close', failIfClosed), 'connect', { signal });
        return socket;
    }
    catch (error) {
        socket.destroy();
        signal?.throwIfAborted();
        throw (0,errors/* connectFailure */.vZ)(error, endpoint);
    }
    finally {
        socket.off('close', failIfClosed);
    }
}
function httpUrl(target) {
    const url = URL.canParse(String(target)) ? new URL(target) : undefined;
    if (url?.protocol === 'http:' || url?.protocol === 'https:')
        return url;
    const shown = String(target).replace(/[^/]*@/, '');
    throw new failure/* TaskError */.I('error', `"${shown}" is not an http or https URL`, { outcome: 'not_applied' });
}


/***/ }),

/***/ 6729:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ basicAuthorization)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);

/** The header that carries a URL's user name and password, if it has any. */
function basicAuthorization(header, { username, password }) {
    if (!username && !password)
        return {};
    const credentials = Buffer.from(`${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(username)}:${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password)}`);
    return { [header]: `Basic ${credentials.toString('base64')}` };
}


/***/ }),

/***/ 3688:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ NetworkError),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   vZ: () => (/* binding */ connectFailure)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);


class NetworkError extends Error {
    reason;
    /** False only when it is certain that no byte of the request left. */
    sent;
    /** The HTTP status, when the fault came after the response's head. */
    status;
    constructor(reason, message, { sent = false, status, cause } = {}) {
        super(message, { cause });
        this.reason = reason;
        this.sent = sent;
        this.status = status;
    }
}
const plainCauses = {
    ECONNREFUSED: 'connection refused',
    ECONNRESET: 'connection reset',
    EHOSTUNREACH: 'no route to the host',
    ENETUNREACH: 'the network is unreachable',
    ENOTFOUND: 'no such host',
    EAI_AGAIN: 'the name server did not answer',
    EPIPE: 'the server closed the connection',
    ERR_SSL_WRONG_VERSION_NUMBER: 'the server does not speak TLS on this port',
    ERR_SSL_PACKET_LENGTH_TOO_LONG: 'the server does not speak TLS on this port',
};
/** A system error in words. Node gives no message at all when several addresses failed. */
function causeOf(error) {
    const code = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error);
    const plain = code === undefined ? undefined : plainCauses[code];
    return plain ? `${plain} (${String(code)})` : (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).trim() || String(code);
}
/** Names what a socket emitted before it was connected. A policy denial stays one. */
function connectFailure(error, endpoint) {
    if (error instanceof NetworkError || error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I)
        return error;
    const reason = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === 'ETIMEDOUT' ? 'connect-timeout' : 'refused';
    return new NetworkError(reason, `cannot connect to ${endpoint}: ${causeOf(error)}`, { cause: error });
}


/***/ }),

/***/ 70412:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sendHttp: () => (/* binding */ sendHttp),
  streamHttp: () => (/* binding */ streamHttp)
});

// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/net/errors.ts
var net_errors = __webpack_require__(3688);
;// CONCATENATED MODULE: ./src/net/exchange.ts




/** One request and its response. It knows whether any byte has left, and writes the request at most once. */
class Exchange {
    connection;
    limits;
    resolve;
    reject;
    sent = false;
    ended = false;
    status;
    body;
    timer;
    static start(connection, request, limits) {
        return new Promise((resolve, reject) => {
            const exchange = new Exchange(connection, limits, resolve, reject);
            limits.signal?.addEventListener('abort', exchange.onAbort);
            connection.client.dispatch(request, exchange);
        });
    }
    constructor(connection, limits, resolve, reject) {
        this.connection = connection;
        this.limits = limits;
        this.resolve = resolve;
        this.reject = reject;
    }
    /** undici calls this just before it writes the first byte. */
    onConnect(abort) {
        if (this.sent)
            return abort(new Error('the connection was replaced'));
        this.sent = true;
        const { host, timeoutMs } = this.limits;
        if (timeoutMs === undefined)
            return;
        this.timer = setTimeout(() => {
            const silence = this.status === undefined ? 'did not answer within' : 'stopped in mid-response for';
            const message = `${host} ${silence} ${timeoutMs / 1000} s`;
            this.fail(new net_errors/* NetworkError */.Dr('timeout', message, { sent: true, status: this.status }));
        }, timeoutMs);
    }
    onHeaders(status, rawHeaders, resume) {
        this.timer?.refresh();
        if (status < 200)
            return true;
        this.status = status;
        this.body = new external_node_stream_.Readable({
            read: resume,
            destroy: (error, callback) => {
                if (this.end())
                    this.connection.discard();
                callback(error);
            },
            // The fault may come before the reader does, who then finds it on the stream.
        }).on('error', () => undefined);
        this.resolve({ status, headers: joinHeaders(rawHeaders), body: this.body });
        return true;
    }
    onData(chunk) {
        this.timer?.refresh();
        return this.body?.push(chunk) ?? true;
    }
    onComplete() {
        if (this.end())
            this.connection.release();
        this.body?.push(null);
    }
    onError(error) {
        this.fail(this.explain(error));
    }
    onAbort = () => this.fail(this.limits.signal?.reason);
    explain(cause) {
        const { sent, status } = this;
        if (!sent && (cause instanceof net_errors/* NetworkError */.Dr || cause instanceof failure/* TaskError */.I))
            return cause;
        if (!sent && /^UND_ERR_(?:INVALID_ARG|NOT_SUPPORTED|REQ_CONTENT)/.test((0,errors/* codeOf */.$N)(cause) ?? '')) {
            const message = `the request cannot be sent: ${(0,errors/* messageOf */.bD)(cause)}`;
            return new failure/* TaskError */.I('error', message, { outcome: 'not_applied', cause });
        }
        const when = status === undefined ? 'before it answered' : 'in mid-response';
        const message = `the connection to ${this.limits.host} was lost ${when}: ${(0,net_errors/* causeOf */.rl)(cause)}`;
        return new net_errors/* NetworkError */.Dr('lost', message, { sent, status, cause });
    }
    fail(reason) {
        if (!this.end())
            return;
        this.connection.discard();
        this.body?.destroy(reason);
        this.reject(reason);
    }
    /** True the first time. */
    end() {
        if (this.ended)
            return false;
        clearTimeout(this.timer);
        this.limits.signal?.removeEventListener('abort', this.onAbort);
        return (this.ended = true);
    }
}
function joinHeaders(raw) {
    const headers = new Map();
    for (let i = 0; i < raw.length; i += 2) {
        const name = String(raw[i]).toLowerCase();
        const value = String(raw[i + 1]).trim();
        const earlier = headers.get(name);
        headers.set(name, earlier === undefined ? value : `${earlier}, ${value}`);
    }
    return Object.fromEntries(headers);
}

// EXTERNAL MODULE: ./node_modules/undici/lib/dispatcher/client.js
var client = __webpack_require__(23701);
var client_default = /*#__PURE__*/__webpack_require__.n(client);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
;// CONCATENATED MODULE: ./src/net/http-connection.ts



// Shorter than the idle timeout of common servers that do not announce theirs (gunicorn's is 2 s).
const IDLE_MS = 1000;
// Without a reason, each abort would build an exception and its stack.
const discarded = new Error('the connection was given up');
const idleConnections = new WeakMap();
/** One socket at a time and one request at a time, so that undici never has a request to queue again. */
class HttpConnection {
    idle;
    client;
    dialling = new AbortController();
    connectTimeoutMs;
    /**
     * A server may close an idle connection just as a request goes out, and then nobody can tell whether the
     * request was read. So one that may change something always gets a new connection.
     */
    static take(connector, route, changesNothing, timeoutMs) {
        const pools = idleConnections.get(connector) ?? new Map();
        const key = `${route.url.origin} ${String(route.insecure)}`;
        const idle = pools.get(key) ?? [];
        idleConnections.set(connector, pools.set(key, idle));
        let connection = idle.pop();
        if (!connection || connection.client.destroyed || !changesNothing) {
            connection?.discard();
            connection = new HttpConnection(connector, route, idle);
        }
        connection.connectTimeoutMs = timeoutMs;
        return connection;
    }
    constructor(connector, route, idle) {
        this.idle = idle;
        this.client = new (client_default())(route.url.origin, {
            headersTimeout: 0,
            bodyTimeout: 0,
            keepAliveTimeout: IDLE_MS,
            maxHeaderSize: 128 * 1024,
            connect: (_options, callback) => {
                openSocket(connector, route, { signal: this.dialling.signal, timeoutMs: this.connectTimeoutMs }).then((socket) => callback(null, this.watch(socket, route.url)), (error) => callback((0,net_errors/* connectFailure */.vZ)(error, route.url.host), null));
            },
        });
    }
    release() {
        this.idle.push(this);
    }
    discard(error = discarded) {
        this.dialling.abort(discarded);
        this.client.destroy(error, () => undefined);
    }
    /** undici would wait for ever on a socket that closed while its parser loaded, or dial again without end. */
    watch(socket, url) {
        const bytesBefore = socket.bytesWritten;
        return socket.once('close', () => {
            if (socket.bytesWritten !== bytesBefore)
                return;
            this.discard(new net_errors/* NetworkError */.Dr('lost', `${url.host} closed the connection before the request was sent`));
        });
    }
}
async function openSocket(connector, { url, proxy, insecure }, options) {
    const secure = async (socket, { hostname }, rejectUnauthorized) => (await __webpack_require__.e(/* import() */ 7638).then(__webpack_require__.bind(__webpack_require__, 77638))).secure(connector, socket, hostname, {
        ...options,
        rejectUnauthorized,
        ALPNProtocols: ['http/1.1'],
    });
    let socket = await (proxy
        ? connector.connectToProxy(proxy, options)
        : connector.connect(url.hostname, (0,address/* portOf */.HM)(url), options));
    if (proxy?.protocol === 'https:')
        socket = await secure(socket, proxy, true);
    if (url.protocol === 'http:')
        return socket;
    if (proxy) {
        const { openTunnel } = await __webpack_require__.e(/* import() */ 8985).then(__webpack_require__.bind(__webpack_require__, 8985));
        const timeoutMs = connector.connectTimeoutMs(options.timeoutMs);
        await openTunnel(socket, { proxy, target: url, timeoutMs, signal: options.signal });
    }
    return secure(socket, url, !insecure);
}

// EXTERNAL MODULE: ./src/net/credentials.ts
var credentials = __webpack_require__(6729);
;// CONCATENATED MODULE: ./src/net/response-body.ts



/** Without a policy, a response still has to fit in memory, and in one string. */
const UNRESTRICTED_MAX_BYTES = 256 * 1024 * 1024;
const MOST_ENCODINGS = 3;
const decoders = new Map([
    ['gzip', 'createUnzip'],
    ['x-gzip', 'createUnzip'],
    ['deflate', 'createUnzip'],
    ['br', 'createBrotliDecompress'],
]);
/** The decoded body. It throws as soon as it is known to be too large, on the wire or unpacked. */
async function* readBody(connector, { status, headers, body }, { url, method, maxBytes = Infinity }) {
    const policyBytes = connector.policy?.network.maxResponseBytes;
    const limitBytes = Math.min(maxBytes, policyBytes ?? UNRESTRICTED_MAX_BYTES);
    const fault = (reason, problem, cause) => new net_errors/* NetworkError */.Dr(reason, `the response from ${url.host} ${problem}`, { sent: true, status, cause });
    const check = (bytes) => {
        if (bytes <= limitBytes)
            return;
        const setting = limitBytes === policyBytes ? 'policy.network.maxResponseBytes' : 'the limit for this kind of call';
        throw fault('too-large', `is larger than ${limitBytes} bytes (${setting})`);
    };
    let bytesSeen = 0;
    async function* counted(chunks) {
        let bytes = 0;
        for await (const chunk of chunks) {
            bytesSeen += chunk.length;
            check((bytes += chunk.length));
            yield chunk;
        }
    }
    try {
        if (method !== 'HEAD' && status !== 304)
            check(Number(headers['content-length']) || 0);
        const steps = (headers['content-encoding'] ?? '')
            .split(',')
            .flatMap((name) => decoders.get(name.trim().toLowerCase()) ?? []);
        if (steps.length > MOST_ENCODINGS)
            throw fault('lost', `is compressed ${steps.length} times over`);
        let chunks = counted(body);
        for (const step of steps.reverse()) {
            const decoder = (await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 38522, 23)))[step]();
            // A fault on either side destroys the decoder, and so reaches its reader.
            chunks = counted((0,external_node_stream_.pipeline)(external_node_stream_.Readable.from(chunks), decoder, () => undefined));
        }
        yield* chunks;
    }
    catch (error) {
        if (!/^(?:Z_|ERR__ERROR_)/.test((0,errors/* codeOf */.$N)(error) ?? ''))
            throw error;
        // An answer to HEAD names the encoding of the body that it leaves out.
        if (bytesSeen === 0)
            return;
        throw fault('lost', `is not valid ${String(headers['content-encoding'])}: ${(0,errors/* messageOf */.bD)(error)}`, error);
    }
    finally {
        body.destroy();
    }
}

;// CONCATENATED MODULE: ./src/net/http.ts





/**
 * Sends one request, once, and follows no redirect. It throws a `NetworkError`, or a `TaskError` when the
 * policy refuses the request or it is malformed.
 */
async function sendHttp(connector, request) {
    const response = await streamHttp(connector, request);
    const chunks = [];
    for await (const chunk of response.body)
        chunks.push(chunk);
    return { ...response, body: Buffer.concat(chunks) };
}
/** Like `sendHttp`, but returns with the response's head. `discard` hangs up on a body that is not wanted. */
async function streamHttp(connector, request) {
    const { insecure = false, timeoutMs, signal, body, maxBytes } = request;
    checkRequest(connector, request);
    signal?.throwIfAborted();
    const url = new URL(request.url);
    const method = request.method.toUpperCase();
    const { changesNothing = ['GET', 'HEAD', 'OPTIONS'].includes(method) } = request;
    const proxy = connector.proxyFor(url);
    const forwarder = url.protocol === 'http:' ? proxy : undefined;
    const response = await Exchange.start(HttpConnection.take(connector, { url, proxy, insecure }, changesNothing, timeoutMs), {
        method: method,
        path: (forwarder ? url.origin : '') + url.pathname + url.search,
        headers: withDefaults(request.headers ?? {}, url, forwarder),
        body,
    }, { host: url.host, timeoutMs, signal });
    return {
        ...response,
        body: readBody(connector, response, { url, method, maxBytes }),
        discard: () => response.body.destroy(),
    };
}
function checkRequest(connector, { url, insecure }) {
    const scope = connector.checkUrl(url);
    if (!insecure || !connector.policy || scope === 'runner')
        return;
    throw new failure/* TaskError */.I('policy', `insecure is refused: ${new URL(url).host} is not in policy.ephemeralHosts`, {
        hint: 'To trust a private certificate authority, set policy.network.customCa.',
        outcome: 'not_applied',
    });
}
function withDefaults(headers, url, forwarder) {
    const given = new Set(Object.keys(headers).map((name) => name.toLowerCase()));
    const defaults = Object.entries({
        accept: '*/*',
        'accept-encoding': 'gzip, deflate, br',
        'user-agent': 'agentctl',
        ...(0,credentials/* basicAuthorization */.a)('authorization', url),
        ...(forwarder && (0,credentials/* basicAuthorization */.a)('proxy-authorization', forwarder)),
    });
    return [...defaults.filter(([name]) => !given.has(name)), ...Object.entries(headers)].flat();
}


/***/ }),

/***/ 32426:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ retryAfterMs)
/* harmony export */ });
/** A Retry-After header holds seconds, or a date. */
function retryAfterMs(header = '') {
    const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
    return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}


/***/ })

};
