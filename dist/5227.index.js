export const id = 5227;
export const ids = [5227];
export const modules = {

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


/***/ })

};
