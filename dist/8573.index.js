export const id = 8573;
export const ids = [8573];
export const modules = {

/***/ 48573:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  remoteModel: () => (/* binding */ remoteModel)
});

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/net/errors.ts
var net_errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./src/capabilities/run-connector.ts
var run_connector = __webpack_require__(58405);
// EXTERNAL MODULE: ./src/capabilities/agent/provider-access.ts
var provider_access = __webpack_require__(17846);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/capabilities/agent/model.ts
var model = __webpack_require__(49381);
;// CONCATENATED MODULE: ./src/capabilities/agent/providers/call-options.ts


/** A request in the adapters' common form. */
function callOptionsOf({ maxOutputTokens, structuredOutput }, { instructions, prompt, tools, exchanges }, { options, systemOptions, looseTools }) {
    return {
        prompt: [
            { role: 'system', content: instructions, providerOptions: systemOptions },
            { role: 'user', content: [{ type: 'text', text: prompt }] },
            ...exchanges.flatMap(knownMessagesOf),
        ],
        maxOutputTokens,
        tools: tools.map(({ inputSchema, ...tool }) => ({
            type: 'function',
            ...tool,
            inputSchema: plainSchema(inputSchema),
            ...(looseTools && { strict: false }),
        })),
        responseFormat: structuredOutput && { type: 'json', schema: plainSchema(structuredOutput) },
        providerOptions: options,
    };
}
function plainSchema(schema) {
    return (0,json/* approximate */.H7)(schema);
}
/** Every request repeats all the exchanges before it. */
const converted = new WeakMap();
function knownMessagesOf(exchange) {
    const messages = converted.get(exchange) ?? messagesOf(exchange);
    converted.set(exchange, messages);
    return messages;
}
function messagesOf({ parts, results }) {
    return [
        {
            role: 'assistant',
            content: parts.map((part) => {
                const providerOptions = part.metadata;
                if (part.type !== 'tool-call')
                    return { type: part.type, text: part.text, providerOptions };
                // A provider refuses a history with arguments that are not an object, even its own model's.
                const input = (0,json/* approximate */.H7)((0,model/* argumentsOf */.aX)(part) ?? {});
                return { type: part.type, toolCallId: part.id, toolName: part.name, input, providerOptions };
            }),
        },
        {
            role: 'tool',
            content: results.map(({ call, text, failed }) => ({
                type: 'tool-result',
                toolCallId: call.id,
                toolName: call.name,
                output: { type: failed ? 'error-text' : 'text', value: text },
            })),
        },
    ];
}

;// CONCATENATED MODULE: ./src/capabilities/agent/providers/reply.ts
const endings = {
    stop: 'complete',
    'tool-calls': 'complete',
    length: 'truncated',
    'content-filter': 'refused',
    error: 'abnormal',
    other: 'abnormal',
};
function replyOf({ content, finishReason, usage }) {
    const parts = content.flatMap(partOf);
    return {
        parts,
        ending: endings[finishReason.unified],
        reason: finishReason.raw,
        tokens: tokensOf(usage, parts.length > 0),
    };
}
function partOf(content) {
    const { providerMetadata } = content;
    // Through JSON, as it would come back from the ledger: without its undefined fields.
    const annotation = providerMetadata && {
        metadata: JSON.parse(JSON.stringify(providerMetadata)),
    };
    if (content.type === 'text' || content.type === 'reasoning')
        return [{ type: content.type, text: content.text, ...annotation }];
    if (content.type !== 'tool-call')
        return [];
    return [
        {
            type: 'tool-call',
            id: content.toolCallId,
            name: content.toolName,
            input: content.input,
            ...annotation,
        },
    ];
}
/** The adapters give zero for a count that is missing. Counts that cannot be true are taken as no report at all. */
function tokensOf({ inputTokens: input, outputTokens: output, raw }, hasOutput) {
    const inputTokens = input.total ?? 0;
    // Some compatible servers count reasoning in the total only.
    const beyondInput = typeof raw?.total_tokens === 'number' ? raw.total_tokens - inputTokens : 0;
    const tokens = {
        inputTokens,
        outputTokens: Math.max(output.total ?? 0, beyondInput),
        reasoningTokens: output.reasoning ?? 0,
        cacheReadTokens: input.cacheRead ?? 0,
        cacheWriteTokens: input.cacheWrite ?? 0,
    };
    const areCounts = Object.values(tokens).every((count) => Number.isSafeInteger(count) && count >= 0);
    return areCounts && inputTokens > 0 && (tokens.outputTokens > 0 || !hasOutput) ? tokens : undefined;
}

;// CONCATENATED MODULE: ./src/capabilities/agent/providers/stream.ts

const deltaEvents = { text: 'response.output_text.delta', reasoning: 'response.reasoning.delta' };
/** Text that arrives in pieces. It is passed on in whole lines, since half a secret could not be redacted. */
class GrowingText {
    send;
    content;
    unsent = '';
    constructor(type, send) {
        this.send = send;
        this.content = { type, text: '' };
    }
    add(delta) {
        this.content.text += delta;
        const lineEnd = delta.lastIndexOf('\n') + 1;
        this.unsent += delta.slice(0, lineEnd);
        if (lineEnd > 0)
            this.flush();
        this.unsent += delta.slice(lineEnd);
    }
    flush() {
        if (this.unsent !== '')
            this.send(this.unsent);
        this.unsent = '';
    }
}
/** Reads a streamed reply to its end. Every provider's stream is reported with the same events. */
async function collectStream(stream, emit) {
    const content = [];
    const texts = new Map();
    const textFor = (type, id) => {
        const known = texts.get(type + id);
        if (known)
            return known;
        const text = new GrowingText(type, (delta) => emit(deltaEvents[type], { delta }));
        texts.set(type + id, text);
        content.push(text.content);
        return text;
    };
    let ending;
    emit('response.created', {});
    for await (const part of stream) {
        if (part.type === 'error')
            throw new Error((0,errors/* messageOf */.bD)(part.error), { cause: part.error });
        else if (part.type === 'finish')
            ending = part;
        else if (part.type === 'tool-call') {
            content.push(part);
            emit('response.function_call', { name: part.toolName, arguments: part.input });
        }
        else if (isAboutText(part)) {
            const type = part.type.startsWith('text') ? 'text' : 'reasoning';
            const text = textFor(type, part.id);
            text.content.providerMetadata = part.providerMetadata ?? text.content.providerMetadata;
            if ('delta' in part)
                text.add(part.delta);
            if (!part.type.endsWith('-end'))
                continue;
            text.flush();
            texts.delete(type + part.id);
        }
    }
    // Some adapters finish a stream that merely stopped, with no reason of the provider's.
    if (!ending || (ending.finishReason.unified === 'other' && ending.finishReason.raw === undefined))
        throw new Error('its stream ended before the reply did');
    for (const text of texts.values())
        text.flush();
    emit('response.completed', { finishReason: ending.finishReason.unified });
    return { ...ending, content };
}
function isAboutText(part) {
    return part.type.startsWith('text-') || part.type.startsWith('reasoning-');
}

// EXTERNAL MODULE: ./src/capabilities/agent/providers/transport.ts
var transport = __webpack_require__(22364);
;// CONCATENATED MODULE: ./src/capabilities/agent/providers/remote-model.ts









/** Gemini's adapter asks again by itself for the rest of a long reply, which no budget would have seen. */
class SecondRequest extends Error {
}
/** A model behind one of the AI SDK's adapters, which only translate: the request itself is ours. */
async function remoteModel(assignment, tools, dialect, context) {
    const { agent, provider } = assignment;
    const headers = await (0,provider_access.providerHeaders)(provider, context);
    const destination = {
        name: provider.name,
        headers,
        connector: await (0,run_connector/* connectorOf */.d)(context),
        secrets: context.secrets,
    };
    let requests = 0;
    const wire = dialect(assignment, tools, (_url, init) => {
        if (requests++ > 0)
            throw new SecondRequest();
        const sent = init;
        return (0,transport/* post */.b)({ ...destination, url: wire.url }, { ...sent, body: wire.amend?.(sent.body) ?? sent.body });
    });
    return async (request, { signal, emit }) => {
        requests = 0;
        const options = { ...callOptionsOf(agent, request, wire), abortSignal: signal };
        try {
            if (!agent.stream)
                return replyOf(await wire.model.doGenerate(options));
            return replyOf(await collectStream((await wire.model.doStream(options)).stream, emit));
        }
        catch (error) {
            const causes = causesOf(error);
            if (causes.some((cause) => cause instanceof SecondRequest))
                return { parts: [], ending: 'truncated', reason: 'CONTINUATION' };
            throw failureOf(provider.name, causes, requests > 0);
        }
    };
}
function causesOf(error) {
    return error instanceof Error && error.cause !== undefined ? [error, ...causesOf(error.cause)] : [error];
}
/** The adapters wrap what they meet, and their deeper messages quote whole replies. */
function failureOf(name, causes, wasSent) {
    const own = causes.find((cause) => cause instanceof failure/* TaskError */.I || cause instanceof net_errors/* NetworkError */.Dr);
    if (own instanceof failure/* TaskError */.I)
        return own;
    const [cause] = causes;
    const [firstLine] = (0,errors/* messageOf */.bD)(own ?? cause).split(/\n|: Value: |: Text: /, 1);
    const sent = own?.sent ?? wasSent;
    const problem = sent ? 'gave no usable reply' : 'could not be asked';
    return new failure/* TaskError */.I('provider', `the provider ${name} ${problem}: ${firstLine ?? ''}`, {
        outcome: sent ? 'uncertain' : 'not_applied',
        transient: own !== undefined && !sent,
        cause,
    });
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
