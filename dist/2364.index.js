export const id = 2364;
export const ids = [2364];
export const modules = {

/***/ 82444:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FP: () => (/* binding */ statusFailure),
/* harmony export */   G0: () => (/* binding */ reportedFailure),
/* harmony export */   Kd: () => (/* binding */ errorIn),
/* harmony export */   gW: () => (/* binding */ exchangeFailure)
/* harmony export */ });
/* harmony import */ var _harness_preview_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98216);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _net_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3688);
/* harmony import */ var _net_retry_after_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32426);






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
        .map((path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(reply, path))
        .find((error) => error !== undefined && error !== null);
}
function statusFailure(speaker, { status, headers, body }) {
    const error = errorIn(body) ?? body;
    const isSpent = status === 402 || saysSpent(error);
    // The vendors' own clients obey this header.
    const advice = headers['x-should-retry'];
    const transient = !isSpent && (advice === undefined ? mayPass(status) : advice === 'true');
    const requestId = headers['x-request-id'] ?? headers['request-id'];
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('provider', said(speaker, `answered ${status}`, error), {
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
    const transient = !isSpent && (mayPass(Number((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(error, ['code']))) || passingCodes.test(codesOf(error)));
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('provider', said(speaker, 'reported an error', error), {
        outcome: 'uncertain',
        transient,
        retryAfterMs: waitMsOf(error),
        hint: isSpent ? hints.spent : transient ? hints.passing : undefined,
    });
}
/** No answer came, or none that can be read. The adapters' messages go on to quote whole replies. */
function exchangeFailure(name, cause, wasSent = true) {
    const fault = cause instanceof _net_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .Dr ? cause : undefined;
    const sent = fault?.sent ?? wasSent;
    const [firstLine = ''] = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause).split(/\n|: Value: |: Text: /, 1);
    const problem = sent ? 'gave no usable reply' : 'could not be asked';
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('provider', `the provider ${name} ${problem}: ${firstLine}`, {
        outcome: sent ? 'uncertain' : 'not_applied',
        transient: fault !== undefined && fault.status === undefined,
        cause,
    });
}
function said({ name, secrets }, verb, error) {
    return `the provider ${name} ${verb}: ${(0,_harness_preview_js__WEBPACK_IMPORTED_MODULE_0__/* .preview */ .V)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(error, ['message']) ?? error, secrets, 500)}`;
}
function mayPass(status) {
    return status === 408 || status === 409 || status === 429 || (status >= 500 && status < 600);
}
function codesOf(error) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)([['type'], ['code'], ['details', 'error_code']].map((path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(error, path)));
}
/** Gemini names each quota that was passed. One that counts by the day outlasts any retry. */
function saysSpent(error) {
    return (spentCodes.test(codesOf(error)) || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(googleDetail(error, 'violations')).includes('PerDay'));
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
    const details = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(error, ['details']);
    return Array.isArray(details) ? details.map((detail) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(detail, [key])).find(Boolean) : undefined;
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
/* harmony import */ var _net_fetch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89819);
/* harmony import */ var _net_http_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65227);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82444);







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
    const response = await (0,_net_http_js__WEBPACK_IMPORTED_MODULE_5__.streamHttp)(connector, request);
    if (response.status >= 300) {
        const body = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(response.body).catch(_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD));
        throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_6__/* .statusFailure */ .FP)(destination, { ...response, body });
    }
    // Node's own stream over a generator throws outside any promise when its reader gives up early.
    const type = response.headers['content-type'] ?? '';
    return new Response((0,_net_fetch_js__WEBPACK_IMPORTED_MODULE_4__/* .webStreamOf */ .C)(response), { headers: { 'content-type': type } });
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

/***/ 89819:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ webStreamOf)
/* harmony export */ });
/* unused harmony export fetchThrough */
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65227);

const statusesWithoutBody = new Set([204, 205, 304]);
/**
 * A `fetch` for libraries. The body streams, a redirect is returned as it is, and a fault is thrown as
 * `sendHttp` throws it. Only the caller's signal bounds the wait for a response.
 */
function fetchThrough(connector, { maxBytes } = {}) {
    return async (input, init) => {
        // `Request` would refuse a URL with credentials first, and quote them.
        connector.checkUrl(input instanceof Request ? input.url : input);
        const request = new Request(input, init);
        const response = await streamHttp(connector, {
            url: request.url,
            method: request.method,
            headers: Object.fromEntries(request.headers),
            body: request.body ? new Uint8Array(await request.arrayBuffer()) : undefined,
            // `request.signal` stops following the caller's once `request` is collected.
            signal: init?.signal ?? (input instanceof Request ? input.signal : undefined),
            maxBytes,
        });
        const hasBody = request.method !== 'HEAD' && !statusesWithoutBody.has(response.status);
        if (!hasBody)
            response.discard();
        // `Headers` holds bytes, one to a character.
        const headers = Object.entries(response.headers).map(([name, value]) => [
            name,
            Buffer.from(value).toString('latin1'),
        ]);
        const result = new Response(hasBody ? webStreamOf(response) : null, { status: response.status, headers });
        return Object.defineProperty(result, 'url', { value: request.url });
    };
}
function webStreamOf(response) {
    return new ReadableStream({
        async pull(controller) {
            const next = await response.body.next();
            if (next.done)
                controller.close();
            else
                controller.enqueue(next.value);
        },
        cancel: () => response.discard(),
    }, { highWaterMark: 0 });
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
