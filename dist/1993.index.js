export const id = 1993;
export const ids = [1993];
export const modules = {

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

/***/ 74319:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ sendHttp),
  N: () => (/* binding */ streamHttp)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/bundled/compiling.ts
var compiling = __webpack_require__(17934);
// EXTERNAL MODULE: ./src/bundled/v8-flags.ts
var v8_flags = __webpack_require__(94646);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/net/credentials.ts
var credentials = __webpack_require__(6729);
// EXTERNAL MODULE: ./src/net/errors.ts
var net_errors = __webpack_require__(3688);
;// CONCATENATED MODULE: ./src/net/connection.ts







let loading;
const loadUndici = () => (loading ??= (0,v8_flags/* withoutWasmOptimiser */.du)(['node:assert', 'node:http', 'node:http2'], async () => {
    const { clientOn, parserCompiled } = await Promise.all(/* import() */[__webpack_require__.e(2258), __webpack_require__.e(2107)]).then(__webpack_require__.bind(__webpack_require__, 32107));
    return (0,compiling/* whileCompiling */.o)(parserCompiled()).then(() => clientOn);
}));
/** HTTP/2 is offered only to a server that refuses HTTP/1.1, since one that speaks both would choose it. */
async function openConnection(connector, route) {
    const clientOn = await loadUndici();
    try {
        const socket = await openSocket(connector, route, 'http/1.1');
        return { socket, client: clientOn(socket) };
    }
    catch (error) {
        if (!(0,errors/* codeOf */.$N)(error.cause)?.endsWith('NO_APPLICATION_PROTOCOL'))
            throw error;
        return { socket: await openSocket(connector, route, 'h2') };
    }
}
async function openSocket(connector, route, protocol) {
    const { url, proxy, insecure, tls, signal } = route;
    const options = { signal, timeoutMs: connector.connectTimeoutMs(route.timeoutMs) };
    const secure = async (socket, { hostname }, own, offer) => {
        const settings = { ...options, ...own, ALPNProtocols: [offer] };
        return (await __webpack_require__.e(/* import() */ 7638).then(__webpack_require__.bind(__webpack_require__, 77638))).secure(connector, socket, hostname, settings);
    };
    let socket = await (proxy
        ? connector.connectToProxy(proxy, options)
        : connector.connect(url.hostname, (0,address/* portOf */.HM)(url), options));
    if (proxy?.protocol === 'https:')
        socket = await secure(socket, proxy, { rejectUnauthorized: true }, 'http/1.1');
    if (proxy && url.protocol === 'https:')
        await askForTunnel(socket, proxy, url, options);
    if (url.protocol === 'https:')
        socket = await secure(socket, url, { ...tls, rejectUnauthorized: !insecure }, protocol);
    if (socket.writable)
        return socket;
    throw new network_error/* NetworkError */.D('lost', `${url.host} closed the connection before the request was sent`);
}
async function askForTunnel(socket, proxy, url, { signal, timeoutMs = 0 }) {
    const path = (0,address/* endpointOf */.X5)(url.hostname, (0,address/* portOf */.HM)(url));
    const headers = { host: path, ...(0,credentials/* basicAuthorization */.a)('proxy-authorization', proxy) };
    const late = `the proxy ${proxy.host} did not connect to ${path} within ${timeoutMs / 1000} s`;
    const timer = setTimeout(() => socket.destroy(new network_error/* NetworkError */.D('connect-timeout', late)), timeoutMs);
    try {
        const client = (await loadUndici())(socket);
        const { statusCode } = await client.connect({ origin: proxy.origin, path, headers, signal });
        if (statusCode < 200 || statusCode > 299)
            throw new Error(`it answered ${statusCode}`);
    }
    catch (error) {
        socket.destroy();
        signal?.throwIfAborted();
        throw (0,net_errors/* connectFailure */.vZ)(error, `${path} through the proxy ${proxy.host}`);
    }
    finally {
        clearTimeout(timer);
    }
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http2"
var external_node_http2_ = __webpack_require__(32467);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/net/http-versions.ts




/** undici takes a server's close for a fault while it waits for a slow reader, so it reads this far ahead. */
const READ_AHEAD_BYTES = 64 * 1024 * 1024;
async function overHttp1(socket, client, request) {
    let head = '';
    const peek = () => {
        const chunk = socket.read();
        if (!chunk)
            return;
        head ||= chunk.toString('latin1', 0, 64);
        // Some servers send 100 unasked, as they may. undici refuses it, but skips a 102.
        if (/^HTTP\/1\.. 100/.test(chunk.toString('latin1', 0, 12)))
            chunk.write('102', 9);
        socket.unshift(chunk);
    };
    socket.setTimeout(request.timeoutMs ?? 0).prependListener('readable', peek);
    const options = { ...request, reset: false, responseHeaders: 'raw', highWaterMark: READ_AHEAD_BYTES };
    const response = await client.request(options).catch((error) => {
        // Such a server begins with a SETTINGS frame.
        if (head.startsWith('\0\0') && head[3] === '\x04')
            throw new Error('it speaks only HTTP/2, which needs https and ALPN');
        throw /^HTTP\/[^\r]*\n/.test(head) ? new Error('its lines end in LF, not CR LF', { cause: error }) : error;
    });
    socket.off('readable', peek);
    const { statusCode: status, body } = response;
    const { headers, setCookies } = readHeaders(response.headers);
    const { 'content-length': length, 'content-disposition': disposition } = headers;
    // In this one case undici gives a character for each byte.
    if (length && disposition)
        headers['content-disposition'] = asUtf8(disposition);
    const isEmpty = request.method === 'HEAD' || status === 204 || status === 304;
    // undici would wait for the body whose length a 304 names.
    if (isEmpty && length)
        body.on('error', () => undefined).destroy();
    // It also takes a reset for the end of a body of unknown length.
    const isFramed = isEmpty || length !== undefined || /chunked$/i.test(headers['transfer-encoding'] ?? '');
    const isWhole = () => isFramed || socket.readableEnded;
    return { status, headers, setCookies, body: isEmpty && length ? external_node_stream_.Readable.from([]) : body, isWhole };
}
/** One request for each connection. undici's HTTP/2 passes a cancelled body for whole, and fails on a graceful GOAWAY. */
async function overHttp2(socket, request) {
    // Node counts the request's body against the session's megabytes, and resets the stream when they run out.
    const maxSessionMemory = 10 + Math.ceil((request.body?.length ?? 0) / 1e6);
    const session = (0,external_node_http2_.connect)('https://connected', { createConnection: () => socket, maxSessionMemory });
    session.on('error', () => undefined).setTimeout(request.timeoutMs ?? 0, () => socket.emit('timeout'));
    const fields = { ':method': request.method, ':path': request.path };
    for (const [name, value] of Object.entries(request.headers))
        if (!/^connection$/i.test(name))
            fields[name.replace(/^host$/i, ':authority')] = value;
    const stream = session.request(fields, { signal: request.signal, endStream: false }).end(request.body);
    // Node ends the body after a reset too, but then marks the stream as closed first.
    let isWhole;
    stream.push = (chunk) => {
        if (chunk === null)
            isWhole ??= !stream.closed;
        return external_node_stream_.Readable.prototype.push.call(stream, chunk);
    };
    // The stream closes just before its last frame is written.
    stream.on('error', () => undefined).on('close', () => setImmediate(() => socket.destroy()));
    stream.on('close', () => stream.emit('error', new Error('the server closed the stream')));
    const [{ ':status': status, ...rest }] = (await (0,external_node_events_.once)(stream, 'response'));
    const list = Object.entries(rest).flatMap(([name, value]) => [value ?? []].flat().flatMap((line) => [name, asUtf8(line)]));
    return { status: Number(status), ...readHeaders(list), body: stream, isWhole: () => isWhole === true };
}
function readHeaders(raw) {
    const setCookies = [];
    const headers = {};
    for (let i = 0; i < raw.length; i += 2) {
        const name = String(raw[i]).toLowerCase();
        const value = String(raw[i + 1]).trim();
        if (name === 'set-cookie')
            setCookies.push(value);
        (0,json/* setOwn */.P5)(headers, name, Object.hasOwn(headers, name) ? `${String(headers[name])}, ${value}` : value);
    }
    return { headers, setCookies };
}
function asUtf8(value) {
    return Buffer.from(value, 'latin1').toString();
}

;// CONCATENATED MODULE: ./src/net/response-body.ts



/** Without a policy, a response still has to fit in memory, and in one string. */
const UNRESTRICTED_MAX_BYTES = 256 * 1024 * 1024;
const MOST_ENCODINGS = 3;
const encodings = new Set(['gzip', 'x-gzip', 'deflate', 'br']);
/** The decoded body. It throws as soon as it is known to be too large, on the wire or unpacked. */
async function* readBody(connector, { status, headers, body, isWhole, explain, finishUpload }, { url, method, maxBytes = Infinity }) {
    const policyBytes = connector.policy?.network.maxResponseBytes;
    const limitBytes = Math.min(maxBytes, policyBytes ?? UNRESTRICTED_MAX_BYTES);
    const fault = (reason, problem, cause) => new network_error/* NetworkError */.D(reason, `the response from ${url.host} ${problem}`, { sent: true, status, cause });
    const check = (bytes) => {
        if (bytes <= limitBytes)
            return;
        const setting = limitBytes === policyBytes ? 'policy.network.maxResponseBytes' : 'the limit for this kind of call';
        throw fault('too-large', `is larger than ${limitBytes} bytes (${setting})`);
    };
    async function* counted(chunks) {
        let bytes = 0;
        for await (const chunk of chunks) {
            check((bytes += chunk.length));
            yield chunk;
        }
        if (chunks === body && !isWhole())
            throw new Error('it was cut off');
    }
    try {
        if (method !== 'HEAD' && status !== 304)
            check(Number(headers['content-length']) || 0);
        const steps = (headers['content-encoding'] ?? '')
            .split(',')
            .map((name) => name.trim().toLowerCase())
            .filter((name) => encodings.has(name));
        if (steps.length > MOST_ENCODINGS)
            throw fault('lost', `is compressed ${steps.length} times over`);
        let chunks = counted(body);
        for (const step of steps.reverse())
            chunks = counted(decoded(chunks, step));
        yield* chunks;
        await finishUpload();
    }
    catch (error) {
        if (!/^(?:Z_|ERR__ERROR_)/.test((0,errors/* codeOf */.$N)(error) ?? ''))
            throw error instanceof network_error/* NetworkError */.D ? error : explain(error);
        throw fault('lost', `is not valid ${String(headers['content-encoding'])}: ${(0,errors/* messageOf */.bD)(error)}`, error);
    }
    finally {
        body.destroy();
    }
}
async function* decoded(chunks, encoding) {
    const { value: first } = await chunks.next();
    // An answer to HEAD names the encoding of the body that it leaves out.
    if (!first)
        return;
    const zlib = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 38522, 23));
    // Some servers leave out deflate's wrapper, whose first byte ends in 8, and some send gzip under its name.
    const isRaw = encoding === 'deflate' && ![0x8, 0xf].includes(first.readUInt8() & 0xf);
    const decoder = zlib[encoding === 'br' ? 'createBrotliDecompress' : isRaw ? 'createInflateRaw' : 'createUnzip']();
    decoder.write(first);
    // A fault on either side destroys the decoder, and so reaches its reader.
    yield* (0,external_node_stream_.pipeline)(external_node_stream_.Readable.from(chunks), decoder, () => undefined);
}

;// CONCATENATED MODULE: ./src/net/http.ts











const readingMethods = new Set(['GET', 'HEAD', 'OPTIONS']);
/** These would change where the request ends, or what the connection speaks. */
const refusedHeaders = new Set(['transfer-encoding', 'upgrade', 'expect']);
const idleByOrigin = (0,memo/* perObject */.F)(() => ({}));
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
    const { insecure = false, tls, timeoutMs, signal, maxBytes } = request;
    checkRequest(connector, request);
    signal?.throwIfAborted();
    const url = typeof request.url === 'string' ? new URL(request.url) : request.url;
    const method = request.method.toUpperCase();
    const { changesNothing = readingMethods.has(method) } = request;
    const proxy = connector.proxyFor(url);
    const forwarder = url.protocol === 'http:' ? proxy : undefined;
    const body = typeof request.body === 'string' ? Buffer.from(request.body) : request.body;
    const headers = headersOf(request.headers ?? {}, url, forwarder);
    if (body?.length)
        headers['content-length'] = String(body.length);
    if (method === 'CONNECT')
        throw (0,net_errors/* unsendable */.Yf)('CONNECT is not supported');
    const path = (forwarder ? url.origin : '') + url.pathname + url.search;
    const raw = { method, path, headers, body, timeoutMs, signal };
    const idle = (idleByOrigin(tls ?? connector)[`${url.origin} ${String(insecure)}`] ??= []);
    const sendOn = async (connection) => {
        const response = await exchange(connection, url.host, raw, idle);
        const discard = () => response.body.destroy();
        const chunks = readBody(connector, response, { url, method, maxBytes });
        const { status, setCookies } = response;
        return { status, headers: response.headers, setCookies, body: chunks, discard };
    };
    // A server may close an idle connection just as a request goes out, and then nobody can tell whether it was read.
    // So one that may change something always gets a new connection, and a plain read that is lost so gets another.
    const used = idle.pop();
    if (used?.socket.writable && changesNothing) {
        const { bytesRead } = used.socket;
        try {
            return await sendOn(used);
        }
        catch (error) {
            if (!(error instanceof network_error/* NetworkError */.D) || error.reason !== 'lost')
                throw error;
            if (error.sent && (used.socket.bytesRead > bytesRead || !readingMethods.has(method)))
                throw error;
        }
    }
    used?.socket.destroy();
    return sendOn(await openConnection(connector, { url, proxy, insecure, tls, signal, timeoutMs }));
}
/** The connection joins `idle` once its response has been read. */
async function exchange({ socket, client }, host, raw, idle) {
    const { signal, timeoutMs = 0 } = raw;
    const { bytesWritten } = socket;
    let response;
    let timeout;
    const onTimeout = () => {
        const silence = response ? 'stopped in mid-response for' : 'did not answer within';
        const details = { sent: true, status: response?.status };
        timeout = new network_error/* NetworkError */.D('timeout', `${host} ${silence} ${timeoutMs / 1000} s`, details);
        socket.destroy(timeout);
    };
    const explain = (cause) => {
        if (timeout || signal?.aborted)
            return timeout ?? signal?.reason;
        if ((0,errors/* codeOf */.$N)(cause) === 'UND_ERR_INVALID_ARG')
            return (0,net_errors/* unsendable */.Yf)((0,errors/* messageOf */.bD)(cause), cause);
        const when = response ? 'in mid-response' : 'before it answered';
        const message = `the connection to ${host} was lost ${when}: ${(0,net_errors/* causeOf */.rl)(cause)}`;
        // undici writes on a used connection a moment later, and it may have closed by then.
        const sent = !client || socket.bytesWritten !== bytesWritten;
        return new network_error/* NetworkError */.D('lost', message, { sent, status: response?.status, cause });
    };
    socket.on('timeout', onTimeout);
    try {
        response = await (client ? overHttp1(socket, client, raw) : overHttp2(socket, raw));
    }
    catch (error) {
        socket.destroy();
        throw explain(error);
    }
    const { status, body } = response;
    (0,external_node_stream_.finished)(body, () => {
        if (!client)
            return;
        if (socket.writableLength === 0) {
            if (socket.writable)
                idle.push({ socket: socket.setTimeout(0).off('timeout', onTimeout), client });
        }
        // A server may refuse a request before it has read it, and then never read the rest.
        else if (status >= 300)
            socket.destroy();
        else
            socket.destroySoon();
    });
    /** A server may also accept a request before it has read it. The rest goes out, unless the server hangs up. */
    const finishUpload = async () => {
        const isUploading = client ? socket.writableLength > 0 : raw.body?.length;
        if (status >= 300 || !isUploading)
            return;
        if (signal)
            (0,external_node_stream_.addAbortSignal)(signal, socket);
        if (!socket.destroyed)
            await new Promise((resolve) => socket.once('close', resolve));
        signal?.throwIfAborted();
        if (!timeout)
            return;
        const message = `${host} answered ${status}, and then read no more of the request for ${timeoutMs / 1000} s`;
        throw new network_error/* NetworkError */.D('timeout', message, { sent: true });
    };
    return { ...response, explain, finishUpload };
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
/** A given length or Keep-Alive is left out, since only the content and the connection can tell them. */
function headersOf(given, url, forwarder) {
    const headers = {
        host: url.host,
        accept: '*/*',
        'accept-encoding': 'gzip, deflate, br',
        'user-agent': 'agentctl',
        ...(0,credentials/* basicAuthorization */.a)('authorization', url),
        ...(forwarder && (0,credentials/* basicAuthorization */.a)('proxy-authorization', forwarder)),
    };
    for (const [name, value] of Object.entries(given)) {
        for (const line of [value].flat())
            checkHeader(name.toLowerCase(), line);
        Reflect.deleteProperty(headers, name.toLowerCase());
    }
    const kept = Object.entries(given).filter(([name]) => !/^(content-length|keep-alive)$/i.test(name));
    return { ...headers, ...Object.fromEntries(kept) };
}
function checkHeader(name, value) {
    if (refusedHeaders.has(name))
        throw (0,net_errors/* unsendable */.Yf)(`the ${name} header is not supported`);
    try {
        (0,external_node_http_.validateHeaderName)(name);
        (0,external_node_http_.validateHeaderValue)(name, value);
    }
    catch (cause) {
        throw (0,net_errors/* unsendable */.Yf)((0,errors/* messageOf */.bD)(cause), cause);
    }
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


/***/ }),

/***/ 3958:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ webStreamOf)
/* harmony export */ });
/** The body for a library that expects `fetch`. Cancelling it hangs up. */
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


/***/ })

};
