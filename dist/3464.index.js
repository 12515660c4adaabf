export const id = 3464;
export const ids = [3464];
export const modules = {

/***/ 93464:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  McpSession: () => (/* binding */ McpSession)
});

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/public-CN4qhfnu.mjs + 2 modules
var public_CN4qhfnu = __webpack_require__(45683);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/src-CwK0oHtt.mjs + 2 modules
var src_CwK0oHtt = __webpack_require__(6678);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/suggest.ts
var suggest = __webpack_require__(21631);
// EXTERNAL MODULE: ./src/kernel/version.ts
var version = __webpack_require__(94929);
// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./src/capabilities/peers/faults.ts
var faults = __webpack_require__(26823);
// EXTERNAL MODULE: ./src/capabilities/peers/link.ts
var peers_link = __webpack_require__(12602);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/eventsource-parser/dist/index.js
var dist = __webpack_require__(2309);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var kernel_errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var kernel_json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/capabilities/mcp/transport.ts








const FAREWELL_MS = 1000;
const DEFAULT_RESUME_DELAY_MS = 250;
/**
 * Streamable HTTP over the run's connector. The library's own transport lets a call wait for its timeout when
 * its stream breaks, follows redirects, and rounds large numbers.
 */
class ConnectorTransport {
    link;
    server;
    sessionId;
    onclose;
    onmessage;
    version;
    requests = new Map();
    notices = new Set();
    constructor(link, server) {
        this.link = link;
        this.server = server;
    }
    start() {
        return Promise.resolve();
    }
    setProtocolVersion(version) {
        this.version = version;
    }
    async send(message, { headers } = {}) {
        if (!('method' in message && 'id' in message))
            return this.notify(message);
        const { id } = message;
        const controller = new AbortController();
        const request = { id, controller, isAnswered: false, resumeDelayMs: DEFAULT_RESUME_DELAY_MS };
        this.requests.set(id, request);
        try {
            const reply = await this.exchange('POST', { message, headers, signal: controller.signal });
            if (message.method === 'initialize')
                this.sessionId = reply.headers['mcp-session-id'];
            await this.follow(request, reply);
        }
        finally {
            this.requests.delete(id);
        }
    }
    /** Gives cancellations a moment to arrive, and ends the session. */
    async close() {
        for (const { controller } of this.requests.values())
            controller.abort();
        const signal = AbortSignal.timeout(FAREWELL_MS);
        await Promise.race([Promise.allSettled(this.notices), (0,promises_.setTimeout)(FAREWELL_MS, undefined, { ref: false })]);
        if (this.sessionId !== undefined)
            await Promise.allSettled([this.exchange('DELETE', { signal })]);
        this.sessionId = undefined;
        this.onclose?.();
    }
    async notify(message) {
        if ('method' in message && message.method === 'notifications/cancelled') {
            this.requests.get(message.params?.requestId)?.controller.abort();
        }
        const notice = this.exchange('POST', { message });
        this.notices.add(notice);
        const reply = await notice.finally(() => this.notices.delete(notice));
        reply.discard();
    }
    exchange(method, options) {
        const { message, signal } = options;
        const headers = {
            accept: 'application/json, text/event-stream',
            ...(message && { 'content-type': 'application/json' }),
            ...(this.version !== undefined && { 'mcp-protocol-version': this.version }),
            ...(this.sessionId !== undefined && { 'mcp-session-id': this.sessionId }),
            ...options.headers,
        };
        // The client bounds its requests, but not its notifications.
        const timeoutMs = signal ? undefined : this.server.timeoutSeconds * 1000;
        const body = message && (0,kernel_json/* stringifyJson */.sd)(message);
        return this.link.send({ url: this.server.url, method, headers, body, signal, timeoutMs });
    }
    /** A server that numbers its events may hang up at any time, and hands over the rest when asked. */
    async follow(request, first) {
        const { signal } = request.controller;
        for (let reply = first;;) {
            try {
                await this.read(request, reply);
            }
            catch (error) {
                const canResume = error instanceof errors/* NetworkError */.Dr && error.reason === 'lost' && request.lastEventId;
                if (!request.isAnswered && !canResume)
                    throw error;
            }
            if (request.isAnswered)
                return;
            if (!request.lastEventId)
                throw lost('its reply ended without an answer');
            await (0,promises_.setTimeout)(request.resumeDelayMs, undefined, { signal });
            const headers = { 'last-event-id': request.lastEventId };
            reply = await this.exchange('GET', { headers, signal }).catch((error) => {
                throw lost(`its reply broke off, and could not be resumed: ${(0,kernel_errors/* messageOf */.bD)(error)}`);
            });
        }
    }
    async read(request, reply) {
        if (!(0,peers_link/* isEventStream */.p)(reply)) {
            this.deliver(request, await (0,consumers_.text)(reply.body));
            return;
        }
        const decoder = new TextDecoder();
        const parser = (0,dist/* createParser */.C)({
            onRetry: (ms) => (request.resumeDelayMs = ms),
            onEvent: ({ id, event = 'message', data }) => {
                request.lastEventId = id ?? request.lastEventId;
                if (data && event === 'message')
                    this.deliver(request, data);
            },
        });
        for await (const chunk of reply.body)
            parser.feed(decoder.decode(chunk, { stream: true }));
    }
    deliver(request, json) {
        const message = messageIn(json);
        if ((0,src_CwK0oHtt.G)(message) && message.id === request.id)
            request.isAnswered = true;
        else if (!('method' in message))
            throw new Error(`its reply does not answer the request: ${json}`);
        this.onmessage?.(message);
    }
}
/** The library checks a message's own numbers, so only the tool's data keeps its exact digits. */
function messageIn(json) {
    let exact;
    try {
        exact = (0,kernel_json/* parseJson */.qF)(json);
    }
    catch (cause) {
        throw new Error(`its reply is not JSON: ${json.trim() || '(empty)'}`, { cause });
    }
    if ((0,kernel_json/* valueAt */.fK)(exact, ['jsonrpc']) !== '2.0')
        throw new Error(`its reply is not JSON-RPC: ${json}`);
    const path = ['result', 'structuredContent'];
    const data = (0,kernel_json/* valueAt */.fK)(exact, path);
    const message = (0,kernel_json/* approximate */.H7)(exact);
    return (data === undefined ? message : (0,kernel_json/* withValueAt */.h7)(message, path, data));
}
function lost(message) {
    return new errors/* NetworkError */.Dr('lost', message, { sent: true });
}

;// CONCATENATED MODULE: ./src/capabilities/mcp/session.ts









const PROTOCOL_VERSION = '2025-11-25';
const IDEMPOTENCY_KEY = 'agentctl.dev/idempotency-key';
/** The SDK's servers also answer with this after a tool has run, if they find fault with its result. */
const INVALID_PARAMS = -32602;
/** The run's one session with a server. When it is lost, the next call opens another. */
class McpSession {
    server;
    label;
    secrets;
    link;
    timeout;
    clients = [];
    /** The digest of each tool's schemas, as they were first listed. */
    schemas = new Map();
    connection;
    constructor(name, server, context) {
        this.server = server;
        this.label = `the MCP server "${name}"`;
        this.secrets = context.secrets;
        this.link = new peers_link/* PeerLink */.L(context, server.headers);
        this.timeout = server.timeoutSeconds * 1000;
    }
    /** Finds a tool, and sends nothing that could change anything. */
    find(name, signal) {
        return new Promise((resolve, reject) => {
            // Other tasks may be waiting for the same handshake, so it goes on.
            const giveUp = () => reject(this.failure(signal.reason, { outcome: 'not_applied' }));
            signal.addEventListener('abort', giveUp);
            void this.lookUp(name)
                .then(resolve, reject)
                .finally(() => signal.removeEventListener('abort', giveUp));
        });
    }
    async call({ opened, tool: { name } }, input, execution) {
        const { signal, idempotencyKey, traceparent } = execution;
        const meta = idempotencyKey !== undefined && { _meta: { [IDEMPOTENCY_KEY]: idempotencyKey } };
        const { client } = await opened;
        if (signal.aborted)
            throw this.failure(signal.reason, { outcome: 'not_applied' });
        try {
            return await client.request({ method: 'tools/call', params: { name, arguments: input, ...meta } }, { signal, timeout: this.timeout, headers: { traceparent } });
        }
        catch (error) {
            if (!isSessionLost(error))
                throw this.failure(error);
            this.forget(opened);
            throw this.failure(error, { transient: true, reconnects: true });
        }
    }
    async close() {
        await Promise.allSettled(this.clients.map((client) => client.close()));
    }
    async lookUp(name) {
        const opened = (this.connection ??= this.connect());
        try {
            const connection = await opened;
            const listed = () => connection.tools.find((tool) => tool.name === name);
            // A server may add tools as a session goes on.
            if (!listed())
                connection.tools = await this.listTools(connection.client);
            return { tool: this.checked(listed(), name, connection), opened };
        }
        catch (error) {
            if (!(error instanceof failure/* TaskError */.I))
                this.forget(opened);
            throw this.failure(error, { outcome: 'not_applied' });
        }
    }
    async connect() {
        const client = new public_CN4qhfnu.t({ name: 'agentctl', version: version/* version */.r }, { supportedProtocolVersions: [PROTOCOL_VERSION] });
        this.clients.push(client);
        await client.connect(new ConnectorTransport(this.link, this.server), { timeout: this.timeout });
        return { client, tools: await this.listTools(client) };
    }
    async listTools(client) {
        if (!client.getServerCapabilities()?.tools)
            return [];
        const { tools } = await client.listTools(undefined, { timeout: this.timeout, cacheMode: 'bypass' });
        for (const tool of tools)
            if (!this.schemas.has(tool.name))
                this.schemas.set(tool.name, schemasOf(tool));
        return tools;
    }
    checked(tool, name, { tools }) {
        if (tool && this.schemas.get(name) === schemasOf(tool))
            return tool;
        if (tool) {
            const message = `the tool "${name}" of ${this.label} is refused: its schema changed during the run`;
            throw new failure/* TaskError */.I('provider', message, { hint: 'Check that the arguments still mean the same.' });
        }
        const message = `${this.label} has no tool "${name}"`;
        const names = tools.map((other) => other.name);
        throw new failure/* TaskError */.I('provider', message, {
            findings: [{ message, at: ['tool'] }],
            hint: (0,suggest/* suggestion */.h)(name, names),
        });
    }
    forget(opened) {
        if (this.connection === opened)
            this.connection = undefined;
    }
    failure(error, details) {
        if (error instanceof src_CwK0oHtt.Kt && error.code === src_CwK0oHtt.qt.RequestTimeout) {
            const silence = `it did not answer within its timeoutSeconds of ${this.server.timeoutSeconds}`;
            return (0,faults/* peerFailure */.nN)(this, silence, { transient: true, ...details });
        }
        if (!(error instanceof src_CwK0oHtt.ct))
            return (0,faults/* peerFailure */.nN)(this, error, details);
        const answer = `it answered with error ${error.code}: ${error.message}`;
        const outcome = error.code === INVALID_PARAMS ? 'uncertain' : (0,faults/* outcomeOfRpcCode */.kl)(error.code);
        return (0,faults/* peerFailure */.nN)(this, answer, { outcome, ...details });
    }
}
function schemasOf({ inputSchema, outputSchema }) {
    return (0,digest/* digestOf */.ol)([inputSchema, outputSchema]);
}
/** The protocol says 404 for an unknown session, and the reference server says 400. */
function isSessionLost(error) {
    if (error instanceof faults/* StatusError */.Xs)
        return error.status === 404 || error.status === 400;
    return error instanceof errors/* NetworkError */.Dr && error.reason !== 'too-large';
}


/***/ }),

/***/ 12602:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ PeerLink),
/* harmony export */   p: () => (/* binding */ isEventStream)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _net_http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65227);
/* harmony import */ var _net_retry_after_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32426);
/* harmony import */ var _run_connector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58405);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26823);





const LARGEST_REPLY_BYTES = 4 * 2 ** 20;
/** Requests to one MCP server or A2A peer, with its secret headers. */
class PeerLink {
    context;
    references;
    secretHeaders;
    constructor(context, references) {
        this.context = context;
        this.references = references;
    }
    /** Throws a `StatusError` unless the status is 2xx. */
    async send(request) {
        let reply = await this.sendOnce(request);
        if (reply.status === 401 && Object.keys(this.references).length > 0) {
            // Nothing was done, and a file or a helper may hold a newer token by now.
            reply.discard();
            this.secretHeaders = undefined;
            reply = await this.sendOnce(request);
        }
        if (reply.status < 300)
            return reply;
        const body = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(reply.body).catch(() => '');
        throw new _faults_js__WEBPACK_IMPORTED_MODULE_3__/* .StatusError */ .Xs(reply.status, body.trim(), (0,_net_retry_after_js__WEBPACK_IMPORTED_MODULE_4__/* .retryAfterMs */ .V)(reply.headers['retry-after']));
    }
    async sendOnce(request) {
        const headers = { ...(await (this.secretHeaders ??= this.resolveHeaders())), ...request.headers };
        return (0,_net_http_js__WEBPACK_IMPORTED_MODULE_1__.streamHttp)(await (0,_run_connector_js__WEBPACK_IMPORTED_MODULE_2__/* .connectorOf */ .d)(this.context), { maxBytes: LARGEST_REPLY_BYTES, ...request, headers });
    }
    async resolveHeaders() {
        const headers = {};
        for (const [name, reference] of Object.entries(this.references)) {
            headers[name.toLowerCase()] = await this.context.resolveSecret(reference);
        }
        this.context.secrets.learn({ headers });
        return headers;
    }
}
function isEventStream({ headers }) {
    return /^text\/event-stream/i.test(headers['content-type'] ?? '');
}


/***/ }),

/***/ 94929:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ version)
/* harmony export */ });
/** The same as in package.json, which the bundle cannot read. A test holds the two together. */
const version = '1.1.0';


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

/***/ 65227:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sendHttp: () => (/* binding */ sendHttp),
  streamHttp: () => (/* binding */ streamHttp)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/net/credentials.ts
var credentials = __webpack_require__(6729);
// EXTERNAL MODULE: ./src/net/errors.ts
var net_errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/net/exchange.ts



const LARGEST_HEAD_BYTES = 128 * 1024;
/** Writes one request on a connected socket, once, and waits for its response's head. */
function exchange(socket, { host, method, path, headers, content, keepAlive, timeoutMs, signal }) {
    const outgoing = (0,external_node_http_.request)({
        createConnection: () => socket,
        method,
        path,
        headers,
        maxHeaderSize: LARGEST_HEAD_BYTES,
        // Hand-made servers end their lines without a CR. Strictness protects a relay, and nothing is relayed here.
        insecureHTTPParser: true,
    });
    // Without an agent, Node would close the connection whatever the headers say.
    outgoing.shouldKeepAlive = keepAlive;
    // Node would silently drop all headers after the first thousand. Their size is bounded.
    outgoing.maxHeadersCount = 0;
    let response;
    let fault;
    function explain(cause) {
        const when = response ? 'in mid-response' : 'before it answered';
        return (fault ??= new net_errors/* NetworkError */.Dr('lost', `the connection to ${host} was lost ${when}: ${(0,net_errors/* causeOf */.rl)(cause)}`, {
            sent: true,
            status: response?.statusCode,
            cause,
        }));
    }
    /** A server may answer before it has read the request, and then never read the rest. */
    function stopUpload() {
        if (!outgoing.writableFinished)
            socket.destroy();
    }
    return new Promise((resolve, reject) => {
        const fail = (cause) => {
            // What follows a whole response, such as a stray line break, does not spoil it.
            if (response?.complete) {
                stopUpload();
                return;
            }
            reject(explain(cause));
            // First, or Node would take a closed connection for the end of a body of unknown length.
            response?.destroy(new Error('cut off'));
            outgoing.destroy();
        };
        const onAbort = () => fail((fault ??= signal?.reason));
        signal?.addEventListener('abort', onAbort);
        if (timeoutMs !== undefined) {
            outgoing.setTimeout(timeoutMs, () => {
                const silence = response ? 'stopped in mid-response for' : 'did not answer within';
                const details = { sent: true, status: response?.statusCode };
                fail((fault ??= new net_errors/* NetworkError */.Dr('timeout', `${host} ${silence} ${timeoutMs / 1000} s`, details)));
            });
        }
        outgoing
            .on('error', fail)
            .on('response', (body) => {
            const flaw = flawOf(body);
            if (flaw) {
                fail(new Error(flaw));
                return;
            }
            const { statusCode: status = 0 } = (response = body);
            if (status >= 300)
                body.on('end', stopUpload);
            resolve({ status, headers: joinHeaders(body.rawHeaders), body, explain });
        })
            .on('close', () => {
            signal?.removeEventListener('abort', onAbort);
            if (!response)
                fail(new Error('it switched to another protocol'));
        })
            .end(content);
    });
}
/** What the lenient parser lets through, and would pass for a success or for a whole body. */
function flawOf({ statusCode = 0, headers }) {
    if (statusCode < 200)
        return `${statusCode} is not a final status`;
    const { 'transfer-encoding': coding = 'chunked', 'content-length': length } = headers;
    return length === undefined || /chunked$/i.test(coding)
        ? undefined
        : 'it gave both a length and a transfer encoding';
}
function joinHeaders(raw) {
    const headers = {};
    for (let i = 0; i < raw.length; i += 2) {
        const name = String(raw[i]).toLowerCase();
        const value = asUtf8(String(raw[i + 1])).trim();
        (0,json/* setOwn */.P5)(headers, name, Object.hasOwn(headers, name) ? `${String(headers[name])}, ${value}` : value);
    }
    return headers;
}
/** Node reads a header as one character for each byte. */
function asUtf8(value) {
    return /[\x80-\xff]/.test(value) ? Buffer.from(value, 'latin1').toString() : value;
}

// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
;// CONCATENATED MODULE: ./src/net/http-pool.ts



// Shorter than the idle timeout of common servers that do not announce theirs (gunicorn's is 2 s).
const IDLE_MS = 1000;
const poolsOf = (0,memo/* perObject */.F)(() => new Map());
/** The connections to one origin. Node's own agent copies its options twice for each request, which takes longer than this. */
class HttpPool {
    connector;
    route;
    idle = [];
    static of(connector, route) {
        const byOrigin = poolsOf(connector);
        const key = `${route.url.origin} ${String(route.insecure)}`;
        const pool = byOrigin.get(key) ?? new HttpPool(connector, route);
        byOrigin.set(key, pool);
        return pool;
    }
    constructor(connector, route) {
        this.connector = connector;
        this.route = route;
    }
    takeIdle() {
        const socket = this.idle.pop();
        return socket?.writable
            ? socket.ref().setTimeout(0).off('timeout', hangUp).off('data', hangUp)
            : undefined;
    }
    async open(options) {
        const { host } = this.route.url;
        const socket = await openSocket(this.connector, this.route, options).catch((error) => {
            options.signal?.throwIfAborted();
            throw (0,net_errors/* connectFailure */.vZ)(error, host);
        });
        if (options.signal?.aborted)
            socket.destroy();
        options.signal?.throwIfAborted();
        if (!socket.writable)
            throw new net_errors/* NetworkError */.Dr('lost', `${host} closed the connection before the request was sent`);
        // Node emits `free` once a response has been read whole, if both sides keep the connection.
        return socket.on('free', () => {
            this.idle.push(socket.unref().setTimeout(IDLE_MS).on('timeout', hangUp).on('data', hangUp));
        });
    }
}
function hangUp() {
    this.destroy();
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

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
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
async function* readBody(connector, { status, headers, body, explain }, { url, method, maxBytes = Infinity }) {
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
            throw error instanceof net_errors/* NetworkError */.Dr ? error : explain(error);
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








const readingMethods = new Set(['GET', 'HEAD', 'OPTIONS']);
/** Given no length, Node would send any other method with a chunked body, which many servers refuse. */
const methodsWithoutContent = new Set(['GET', 'HEAD', 'DELETE', 'OPTIONS', 'TRACE']);
/** These would change where the request ends, or what the connection speaks. */
const refusedHeaders = new Set(['transfer-encoding', 'upgrade', 'expect']);
/**
 * Sends one request, and follows no redirect. It throws a `NetworkError`, or a `TaskError` when the
 * policy refuses the request or it is malformed.
 */
async function sendHttp(connector, request) {
    const { status, headers, body } = await streamHttp(connector, request);
    const chunks = [];
    for await (const chunk of body)
        chunks.push(chunk);
    return { status, headers, body: Buffer.concat(chunks) };
}
/** Like `sendHttp`, but returns with the response's head. `discard` hangs up on a body that is not wanted. */
async function streamHttp(connector, request) {
    const { insecure = false, timeoutMs, signal, maxBytes } = request;
    checkRequest(connector, request);
    signal?.throwIfAborted();
    const url = typeof request.url === 'string' ? new URL(request.url) : request.url;
    const method = request.method.toUpperCase();
    const { changesNothing = readingMethods.has(method) } = request;
    const proxy = connector.proxyFor(url);
    const forwarder = url.protocol === 'http:' ? proxy : undefined;
    const content = typeof request.body === 'string' ? Buffer.from(request.body) : request.body;
    const headers = headerList(request.headers ?? {}, url, forwarder);
    if (content?.length || !methodsWithoutContent.has(method))
        headers.push('content-length', String(content?.length ?? 0));
    if (method === 'CONNECT')
        throw unsendable('CONNECT is not supported');
    const keepAlive = !Object.keys(request.headers ?? {}).some((name) => name.toLowerCase() === 'connection');
    const path = (forwarder ? url.origin : '') + url.pathname + url.search;
    const pool = HttpPool.of(connector, { url, proxy, insecure });
    const raw = { host: url.host, method, path, headers, content, keepAlive, timeoutMs, signal };
    const response = await exchangeIn(pool, raw, changesNothing);
    return {
        status: response.status,
        headers: response.headers,
        body: readBody(connector, response, { url, method, maxBytes }),
        discard: () => response.body.destroy(),
    };
}
/**
 * A server may close an idle connection just as a request goes out, and then nobody can tell whether the request was
 * read. So one that may change something always gets a new connection, and a plain read that is lost so gets another.
 */
async function exchangeIn(pool, request, changesNothing) {
    const idle = pool.takeIdle();
    if (idle && changesNothing) {
        const { bytesRead } = idle;
        try {
            return await exchange(idle, request);
        }
        catch (error) {
            const wasStale = error instanceof net_errors/* NetworkError */.Dr && error.reason === 'lost' && idle.bytesRead === bytesRead;
            if (!wasStale || !readingMethods.has(request.method))
                throw error;
        }
    }
    idle?.destroy();
    return exchange(await pool.open({ signal: request.signal, timeoutMs: request.timeoutMs }), request);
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
/** Names and values take turns. The length is left out, since only the content can tell it. */
function headerList(given, url, forwarder) {
    const defaults = new Map(Object.entries({
        host: url.host,
        connection: 'keep-alive',
        accept: '*/*',
        'accept-encoding': 'gzip, deflate, br',
        'user-agent': 'agentctl',
        ...(0,credentials/* basicAuthorization */.a)('authorization', url),
        ...(forwarder && (0,credentials/* basicAuthorization */.a)('proxy-authorization', forwarder)),
    }));
    const list = [];
    for (const [name, value] of Object.entries(given)) {
        const key = name.toLowerCase();
        checkHeader(key, value);
        defaults.delete(key);
        if (key !== 'content-length')
            list.push(name, value);
    }
    const head = [];
    for (const [name, value] of defaults)
        head.push(name, value);
    return head.concat(list);
}
function checkHeader(name, value) {
    if (refusedHeaders.has(name))
        throw unsendable(`the ${name} header is not supported`);
    try {
        (0,external_node_http_.validateHeaderName)(name);
        (0,external_node_http_.validateHeaderValue)(name, value);
    }
    catch (cause) {
        throw unsendable((0,errors/* messageOf */.bD)(cause), cause);
    }
}
function unsendable(reason, cause) {
    return new failure/* TaskError */.I('error', `the request cannot be sent: ${reason}`, { outcome: 'not_applied', cause });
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
