export const id = 412;
export const ids = [412];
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


/***/ })

};
