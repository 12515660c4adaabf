export const id = 875;
export const ids = [875,7738,561];
export const modules = {

/***/ 86350:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openArchive: () => (/* binding */ openArchive)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/tar/dist/esm/index.min.js
var index_min = __webpack_require__(98697);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/store/disk.ts
var disk = __webpack_require__(22512);
// EXTERNAL MODULE: ./src/text/files.ts
var text_files = __webpack_require__(18140);
// EXTERNAL MODULE: ./src/workflow/packs/manifest.ts
var manifest = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/workflow/packs/source.ts
var packs_source = __webpack_require__(50795);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/net/http.ts + 3 modules
var http = __webpack_require__(74319);
// EXTERNAL MODULE: ./src/net/redirect.ts
var redirect = __webpack_require__(63531);
;// CONCATENATED MODULE: ./src/capabilities/packs/download.ts





const MOST_PACKED_BYTES = 16 * 2 ** 20;
/**
 * Gets an archive, through its redirects. No hop is sent a credential or a cookie. A target's URL is often
 * signed, so errors name only its origin.
 */
async function download(connector, source, signal) {
    const refusal = (reason) => new failure/* TaskError */.I('provider', `a redirect from ${source} is not followed: ${reason}`);
    for (let url = new URL(source), followed = 0;; followed++) {
        const route = `${source} redirects to ${url.origin}`;
        const { status, headers, body, discard } = await (0,http/* streamHttp */.N)(connector, {
            ...{ url, method: 'GET', signal, maxBytes: MOST_PACKED_BYTES },
            headers: { 'accept-encoding': 'identity' },
            timeoutMs: connector.connectTimeoutMs(),
        }).catch((error) => {
            // The workflow does not name this host, so say how the download came to it.
            if (followed > 0 && error instanceof failure/* TaskError */.I)
                error.message = `${route}: ${error.message}`;
            throw error;
        });
        if (status === 200)
            return (0,consumers_.buffer)(body);
        discard();
        const target = (0,redirect/* redirectTarget */.E)({ url, status, location: headers.location }, followed, refusal);
        if (!target)
            throw new failure/* TaskError */.I('provider', `${followed > 0 ? `${route}, which` : source} answered HTTP ${status}`);
        if (!(0,packs_source/* mayServeArchive */.hA)(target))
            throw refusal(`${target.origin} is not encrypted`);
        url = target;
    }
}

;// CONCATENATED MODULE: ./src/capabilities/packs/archive.ts











const MIB = 2 ** 20;
const MOST_UNPACKED_BYTES = 64 * MIB;
const MOST_ENTRIES = 1024;
/** The cache holds the archive itself, checked at each use. It is unpacked in memory, never on disk. */
async function openArchive({ url, integrity }, supply) {
    const path = (0,external_node_path_.join)(supply.cacheFolder, `${integrity.replace(':', '-')}.tar.gz`);
    const cached = (0,disk/* unlessMissing */.F2)(() => (0,external_node_fs_.readFileSync)(path));
    const isCached = cached !== undefined && (0,manifest/* integrityOf */.Ll)(cached) === integrity;
    const packed = isCached
        ? cached
        : await supply.online((connector, signal) => download(connector, url, signal));
    if ((0,manifest/* integrityOf */.Ll)(packed) !== integrity)
        throw new Error(`the archive has changed: its digest is ${(0,manifest/* integrityOf */.Ll)(packed)}, not ${integrity}`);
    const files = await unpack(packed);
    if (!isCached) {
        supply.createCacheFolder();
        (0,disk/* replaceFile */.fR)(path, packed, { stagingPath: `${path}.${(0,external_node_crypto_.randomUUID)()}`, durable: false });
    }
    return {
        read(name, maxMebibytes) {
            const bytes = files.get(name);
            const namesake = [...files.keys()].find((other) => other.endsWith(`/${name}`));
            if (!bytes)
                throw new Error(`the archive has no such file${namesake ? `, but it has ${namesake}` : ''}`);
            (0,text_files/* assertSize */.Sl)({ size: bytes.length }, maxMebibytes);
            return bytes;
        },
    };
}
async function unpack(packed) {
    const files = new Map();
    const names = new Set();
    const parser = new index_min/* Parser */.iX({ strict: true, brotli: false, zstd: false });
    const take = (entry) => {
        const name = external_node_path_.posix.normalize(entry.path);
        const fault = faultOf(entry, names.has(name), names.size);
        if (fault) {
            parser.abort(new Error(fault));
            return;
        }
        names.add(name);
        const chunks = [];
        entry.on('data', (chunk) => chunks.push(chunk));
        if (entry.type !== 'Directory')
            entry.on('end', () => files.set(name, Buffer.concat(chunks)));
    };
    const tar = gunzip(packed);
    parser.on('entry', take).on('ignoredEntry', take);
    await new Promise((resolve, reject) => parser.on('error', reject).on('end', resolve).end(tar)).catch((cause) => {
        throw new Error(`the archive is refused: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    });
    return files;
}
function gunzip(packed) {
    try {
        const tar = (0,external_node_zlib_.gunzipSync)(packed, { maxOutputLength: MOST_UNPACKED_BYTES });
        // The parser would unpack a second layer by itself, past the limit.
        if (tar[0] === 0x1f && tar[1] === 0x8b)
            throw new Error('it is compressed twice');
        return tar;
    }
    catch (cause) {
        const isTooLarge = (0,errors/* codeOf */.$N)(cause) === 'ERR_BUFFER_TOO_LARGE';
        const fault = isTooLarge
            ? `unpacks to more than ${MOST_UNPACKED_BYTES / MIB} MiB`
            : `is not a tar.gz file: ${(0,errors/* messageOf */.bD)(cause)}`;
        throw new Error(`the archive ${fault}`, { cause });
    }
}
function faultOf({ path, type }, isRepeated, earlierEntries) {
    if (earlierEntries >= MOST_ENTRIES)
        return `it has more than ${MOST_ENTRIES} entries`;
    if (!(0,packs_source/* staysInside */.No)(path))
        return `${path} leads out of it`;
    if (type !== 'File' && type !== 'OldFile' && type !== 'Directory')
        return `${path} is a link or a special file`;
    return isRepeated ? `${path} is in it twice` : undefined;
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

/***/ 63531:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ redirectTarget),
/* harmony export */   X: () => (/* binding */ redirectStatuses)
/* harmony export */ });
const MOST_REDIRECTS = 20;
const redirectStatuses = new Set([301, 302, 303, 307, 308]);
/**
 * Where an answer sends its request next, if it is a redirect. `followed` counts the redirects before it.
 * The policy judges the target when it is requested.
 */
function redirectTarget({ url, status, location }, followed, refusal) {
    if (location === undefined || !redirectStatuses.has(status))
        return undefined;
    const target = URL.parse(location, url.href);
    if (target?.protocol !== 'http:' && target?.protocol !== 'https:')
        throw refusal('its Location is not an http or https URL');
    if (followed >= MOST_REDIRECTS)
        throw refusal(`${MOST_REDIRECTS} have been followed already`);
    return target;
}


/***/ }),

/***/ 18140:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   MY: () => (/* binding */ readFileBytes),
/* harmony export */   Pr: () => (/* binding */ unreadableMessage),
/* harmony export */   Sl: () => (/* binding */ assertSize),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



/** An error's message follows the file's name. */
function readTextFile(path, maxMebibytes) {
    return decodeText(readFileBytes(path, maxMebibytes));
}
function readFileBytes(path, maxMebibytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    assertSize(stats, maxMebibytes);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
}
function assertSize({ size }, maxMebibytes) {
    if (size > maxMebibytes * 1024 * 1024)
        throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
}
/** UTF-8 text without its byte-order mark, and with LF for CRLF. */
function decodeText(bytes) {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n');
}
function unreadableMessage(name, error) {
    const reasons = {
        ENOENT: 'there is no such file',
        EISDIR: 'it is a folder',
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ }),

/***/ 50795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Au: () => (/* binding */ manifestPathOf),
/* harmony export */   No: () => (/* binding */ staysInside),
/* harmony export */   gh: () => (/* binding */ innerPath),
/* harmony export */   hA: () => (/* binding */ mayServeArchive),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82240);


const DEFAULT_MANIFEST = 'agentctl.pack.yaml';
const forms = ['path', 'git rev', 'git manifest rev', 'integrity url', 'integrity manifest url'];
/** A `path` in a pack that is itself from a repository or an archive, `within`, stays inside that. */
function sourceOf(reference, origin, faults, within) {
    const refuse = (place, message) => faults.fatal('schema_violation', place, message);
    const { source, path: olderPath, integrity: olderIntegrity } = reference;
    if (!source) {
        if (olderPath === undefined || olderIntegrity === undefined)
            return refuse(origin, 'a pack needs a "source", or else "path" and "integrity"');
        return { path: innerPath(olderPath, (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'path'), faults) };
    }
    if ((olderPath ?? olderIntegrity) !== undefined)
        refuse(origin, '"path" and "integrity" belong inside "source"');
    const here = (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'source');
    if (!forms.includes(Object.keys(source).sort().join(' ')))
        refuse(here, 'a source is {path}, {git, rev} or {url, integrity}, and the last two may add "manifest"');
    const { path, git, rev = '', url = '', integrity = '' } = source;
    if (path !== undefined) {
        const inner = innerPath(path, (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(here, 'path'), faults);
        return within ? { ...within, manifest: inner } : { path: inner };
    }
    const manifest = innerPath(source.manifest ?? DEFAULT_MANIFEST, (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(here, 'manifest'), faults);
    const fault = git === undefined ? urlFault(url, 'http:') : urlFault(git, 'file:');
    if (fault)
        refuse((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(here, git === undefined ? 'url' : 'git'), fault);
    return git === undefined ? { url, integrity, manifest } : { git, rev: rev.toLowerCase(), manifest };
}
function innerPath(path, origin, faults) {
    if (!staysInside(path))
        faults.fatal('schema_violation', origin, 'this must be a relative path with forward slashes and no ".."');
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path);
}
function staysInside(path) {
    return !node_path__WEBPACK_IMPORTED_MODULE_0__.win32.isAbsolute(path) && !/\\|^[a-z]:|\p{Cc}/iu.test(path) && !path.split('/').includes('..');
}
function manifestPathOf(source) {
    return 'path' in source ? source.path : source.manifest;
}
/** A pack travels encrypted, unless it stays on this machine. */
function mayServeArchive({ protocol, hostname }) {
    const isLoopback = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
    return protocol === 'https:' || (protocol === 'http:' && isLoopback);
}
function urlFault(text, otherScheme) {
    const url = URL.parse(text);
    const schemes = ['https:', otherScheme];
    if (!url || !schemes.includes(url.protocol) || (url.protocol === 'http:' && !mayServeArchive(url)))
        return `this must be an https URL, or ${otherScheme === 'file:' ? 'a file URL' : 'an http URL on loopback'}`;
    if (url.username || url.password || /[?#]/.test(text))
        return "a pack's URL cannot hold credentials, a query or a fragment";
    return undefined;
}


/***/ }),

/***/ 47738:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseYaml: () => (/* binding */ parseYaml)
});

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: ./src/yaml/comments.ts
var comments = __webpack_require__(21277);
;// CONCATENATED MODULE: ./src/yaml/quoting.ts
/** A key with brackets in it, such as `body.lines[0].id` or `a[href]`. */
const bracketedKey = /(?<=^|[\s{,])(?:[^\s{},'"[\]]*\[[^\]]*\])+[^\s{},'"]*(?=:(?:\s|$))/g;
const pattern = /\bmatches: +(?!')(.+)$/;
/** The quoted form of the path or the pattern that YAML could not read, if the fault is in one. */
function quotingHelp({ lineText, column }) {
    const position = column - 1;
    for (const { 0: key, index } of lineText.slice(0, 1000).matchAll(bracketedKey)) {
        const start = key.startsWith('[') ? index : index + 1;
        if (position >= start && position <= index + key.length + 1)
            return `quote it: ${quoted(key)}`;
    }
    const match = pattern.exec(lineText);
    if (!match?.[1] || position < match.index + 'matches:'.length || match[1].includes('${{'))
        return undefined;
    const before = lineText.slice(0, match.index);
    let text = match[1];
    for (let open = before.split('{').length - before.split('}').length; open > 0; open--)
        text = text.replace(/ *}$/, '');
    return `put the pattern in single quotes: matches: ${quoted(text.replace(/^"(.*)"$/, '$1'))}`;
}
function quoted(text) {
    return `'${text.replaceAll("'", "''")}'`;
}

// EXTERNAL MODULE: ./src/yaml/tree.ts
var yaml_tree = __webpack_require__(40639);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
;// CONCATENATED MODULE: ./src/yaml/document.ts







const MAX_DOCUMENT_BYTES = 4 * 1024 * 1024;
const MAX_FAULTS_SHOWN = 20;
/** Reads one YAML 1.2 document with merge keys. An empty one is `null`. */
function parseYaml(source, file) {
    if (Buffer.byteLength(source) > MAX_DOCUMENT_BYTES) {
        const message = `${file} is larger than 4 MiB, the limit for one document`;
        throw new errors/* AgentctlError */.Fj('usage', message, {
            diagnostics: [{ code: 'yaml_syntax', severity: 'error', message }],
        });
    }
    const tree = new yaml_tree/* YamlTree */.c(source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
    const spanOf = spansIn(tree, file);
    const reader = new value/* ValueReader */.DR();
    try {
        const root = soleRoot(tree);
        const value = root ? reader.read(root) : null;
        if (reader.faults.length === 0) {
            return {
                value,
                locate: (path) => spanOf(find(root, path, reader).range),
                textAt(path) {
                    const { node } = find(root, path, reader);
                    return node?.kind === 'plain' ? tree.text.slice(node.start, node.end) : undefined;
                },
            };
        }
    }
    catch (error) {
        if (!(error instanceof yaml_tree/* YamlFault */.I))
            throw error;
        const start = (0,comments/* slashCommentIn */.W_)(tree.text);
        const isComment = start !== undefined && start <= error.range.start;
        reader.faults.push(isComment ? new yaml_tree/* YamlFault */.I(comments/* HASH_COMMENTS */.IR, { start, end: start + 2 }) : error);
    }
    const diagnostics = reader.faults.slice(0, MAX_FAULTS_SHOWN).map(({ message, range, help }) => {
        const span = spanOf(range);
        const shown = withoutCredential(message, span);
        return {
            code: 'yaml_syntax',
            severity: 'error',
            ...shown,
            help: quotingHelp(shown.span) ?? help ?? helpFor(span, tree.text),
        };
    });
    throw new errors/* AgentctlError */.Fj('usage', `${file} is not valid YAML: ${diagnostics[0]?.message ?? ''}`, {
        diagnostics,
    });
}
/** A password is the likeliest value to break YAML, and one that was never read cannot be redacted later. */
function withoutCredential(message, span) {
    const keys = span.lineText.matchAll(/(?<![\w.-])([\w.-]+)["']?: *(?![ {]|\$\{|$)/g);
    const key = [...keys].find(([, name = '']) => (0,names/* isCredentialName */.hN)(name));
    if (!key)
        return { message, span };
    const kept = key.index + key[0].length;
    const lineText = span.lineText.slice(0, kept) + secrets/* REDACTED */.XF;
    const endColumn = Math.min(span.endColumn, lineText.length + 1);
    if (span.column <= kept)
        return { message, span: { ...span, lineText, endColumn } };
    const place = { lineText, column: kept + 1, endColumn: lineText.length + 1 };
    return { message: message.replace(/ ".*"/, ''), span: { ...span, ...place } };
}
function soleRoot(tree) {
    const [first, second] = tree.roots().filter(({ kind, text }) => kind !== 'plain' || text !== '');
    if (!second)
        return first;
    const help = 'a file holds one document: remove the "---" or move the rest to its own file';
    throw new yaml_tree/* YamlFault */.I('a second YAML document starts here', second, help);
}
function helpFor({ lineText, column }, text) {
    if (lineText.startsWith('```'))
        return 'remove the Markdown fence around the file';
    if (lineText.startsWith('${{', column - 2))
        return 'inside [ ] or { }, quote a placeholder: "${{ … }}"';
    if (/: +[^\s"'[{][^:]*: /.test(lineText))
        return 'quote a value that holds ": "';
    if (/[@`%]/.test(lineText.charAt(column - 1)))
        return 'quote a value that starts with this character';
    return /^ *(?:[\w-]+:|-)?\u00A0/m.test(text)
        ? 'the file holds a no-break space: type a plain one'
        : undefined;
}
function find(root, path, reader) {
    let found = { node: root, range: root ?? { start: 0, end: 0 } };
    for (const key of path) {
        found = (found.node && childOf(found.node, key, reader)) ?? { range: found.range };
    }
    return found;
}
function childOf(node, name, reader) {
    if (node.kind === 'list') {
        const item = node.children[Number(name)];
        return item && { node: reader.resolve(item), range: item };
    }
    const pairs = (0,value/* pairsOf */.fq)(node);
    const pair = pairs.find(({ key }) => reader.resolve(key).text === String(name));
    if (pair)
        return { node: reader.resolve(pair.value), range: { start: pair.key.start, end: pair.value.end } };
    return pairs
        .filter(({ key }) => (0,value/* isMergeKey */.yJ)(key))
        .flatMap(({ value }) => (value.kind === 'list' ? value.children : [value]))
        .map((merged) => childOf(reader.resolve(merged), name, reader))
        .find((child) => child !== undefined);
}
/** Lines are counted only once a span is asked for. */
function spansIn(tree, file) {
    let lineStarts;
    return ({ start, end }) => {
        lineStarts ??= [0, ...Array.from(tree.text.matchAll(/\n(?!$)/g), ({ index }) => index + 1)];
        const line = countUpTo(lineStarts, start);
        const column = start - (lineStarts[line - 1] ?? 0) + 1;
        const lineText = tree.text.slice(lineStarts[line - 1], lineStarts[line]).trimEnd();
        const endColumn = Math.max(column + 1, Math.min(column + end - start, lineText.length + 1));
        return { file, line, column, endColumn, lineText };
    };
}
/** By bisection, since a report may ask for thousands of lines. */
function countUpTo(ascending, limit) {
    let [low, high] = [0, ascending.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if ((ascending[middle] ?? 0) <= limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ }),

/***/ 40639:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ YamlFault),
/* harmony export */   c: () => (/* binding */ YamlTree)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);


const MOST_REPARSED_CHARACTERS = 32 * 1024 * 1024;
const closing = /[\s,]*[\]}]|/y;
const noChildren = [];
class YamlFault extends Error {
    range;
    help;
    constructor(message, range, help) {
        super(message);
        this.range = range;
        this.help = help;
    }
    static tooDeep(range) {
        return new YamlFault(`values are nested more than ${_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`, range);
    }
}
/** The text of one file, and the root of each of its documents. */
class YamlTree {
    text;
    events = [];
    position = 0;
    /** Where the last node ended, which is where an empty one stands. */
    reached = 0;
    constructor(text) {
        this.text = text;
    }
    roots() {
        this.events = this.parse();
        const roots = [];
        while (this.events[this.position++])
            roots.push(...this.children());
        this.events = [];
        return roots;
    }
    /** People close a bracket under its key, as in JSON. Most parsers allow that, and js-yaml wants a space more. */
    parse() {
        for (let parsed = 0;; parsed += this.text.length) {
            try {
                return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(this.text, { maxDepth: 2 * _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr });
            }
            catch (error) {
                if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))
                    throw error;
                const start = error.mark?.position ?? 0;
                const range = { start, end: start + 1 };
                if (error.reason.includes('maxDepth'))
                    throw YamlFault.tooDeep(range);
                if (error.reason !== 'deficient indentation')
                    throw new YamlFault(error.reason, range);
                if (!/[\]}]/.test(this.text.charAt(start)) || parsed > MOST_REPARSED_CHARACTERS) {
                    const help = 'close the bracket or quote that is open above, or indent this line further';
                    throw new YamlFault('this line is not indented enough', range, help);
                }
                this.text = `${this.text.slice(0, start)} ${this.text.slice(start)}`;
            }
        }
    }
    children() {
        const nodes = [];
        for (let node; (node = this.next());)
            nodes.push(node);
        return nodes;
    }
    next() {
        const event = this.events[this.position++];
        if (!event || !('anchorStart' in event))
            return undefined;
        const { anchorStart, anchorEnd } = event;
        const anchor = anchorStart < 0 ? undefined : this.text.slice(anchorStart, anchorEnd);
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
            return this.node('alias', anchorStart - 1, anchorEnd, anchor);
        const tag = this.tagOf(event);
        if (event.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR) {
            this.reached = event.start + 1;
            const children = this.children();
            closing.lastIndex = this.reached;
            if ('[{'.includes(this.text.charAt(event.start)))
                closing.test(this.text);
            const kind = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.MAPPING ? 'map' : 'list';
            return this.node(kind, event.start, closing.lastIndex, '', anchor, children);
        }
        const { valueStart, valueEnd, style } = event;
        const kind = (tag === undefined ? style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN : tag !== '!!str') ? 'plain' : 'text';
        if (valueStart < 0)
            return this.node(kind, this.reached, this.reached, '', anchor);
        const quote = style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.SINGLE_QUOTED || style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.DOUBLE_QUOTED ? 1 : 0;
        return this.node(kind, valueStart - quote, valueEnd + quote, (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, event), anchor);
    }
    node(kind, start, end, text = '', anchor, children = noChildren) {
        this.reached = end;
        return { kind, start, end, text, anchor, children };
    }
    tagOf({ tagStart: start, tagEnd: end }) {
        if (start < 0)
            return undefined;
        const tag = this.text.slice(start, end);
        if (/^!!(?:str|int|float|bool|null|seq|map)$/.test(tag))
            return tag;
        throw new YamlFault(`unknown tag "${tag}"`, { start, end }, 'quote a value that starts with "!"');
    }
}


/***/ }),

/***/ 46202:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ ValueReader),
/* harmony export */   _y: () => (/* binding */ plainValue),
/* harmony export */   fq: () => (/* binding */ pairsOf),
/* harmony export */   yJ: () => (/* binding */ isMergeKey)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21277);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40639);




/** In characters, with each value counted as at least `VALUE_WEIGHT` of them. */
const MAX_ALIASED_WEIGHT = 16 * 1024 * 1024;
const VALUE_WEIGHT = 16;
function isMergeKey({ kind, text }) {
    return kind === 'plain' && text === '<<';
}
function pairsOf({ children }) {
    const pairs = [];
    for (let i = 0; i < children.length; i += 2) {
        const key = children[i];
        const value = children[i + 1];
        if (key && value)
            pairs.push({ key, value });
    }
    return pairs;
}
/** Turns a document's nodes into JSON. Each alias becomes a copy, within a limit. */
class ValueReader {
    faults = [];
    anchors = new Map();
    targets = new Map();
    openAliases = [];
    aliasedWeight = 0;
    /** What an alias stands for. Any other node stands for itself. */
    resolve(node) {
        return this.targets.get(node) ?? node;
    }
    read(node, depth = 0) {
        if (depth > _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr)
            throw _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I.tooDeep(node);
        if (node.kind === 'alias')
            return this.readAlias(node, depth);
        this.note(node);
        if (node.kind === 'map')
            return this.readMap(node, depth + 1);
        if (node.kind === 'list')
            return node.children.map((item) => this.read(item, depth + 1));
        return node.kind === 'plain' ? plainValue(node.text) : node.text;
    }
    note(node) {
        const outermost = this.openAliases[0];
        if (!outermost) {
            if (node.anchor)
                this.anchors.set(node.anchor, node);
            return;
        }
        this.aliasedWeight += VALUE_WEIGHT + node.text.length;
        if (this.aliasedWeight > MAX_ALIASED_WEIGHT)
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('aliases expand to more than 16 MiB', outermost);
    }
    targetOf(alias) {
        const target = this.targets.get(alias) ?? this.anchors.get(alias.text);
        if (!target) {
            const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(alias.text, this.anchors.keys()) ?? 'quote a value that starts with "*"';
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I(`no anchor "&${alias.text}" comes before this alias`, alias, help);
        }
        this.targets.set(alias, target);
        return target;
    }
    readAlias(alias, depth) {
        const target = this.targetOf(alias);
        if (this.openAliases.includes(alias))
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('this alias contains itself', alias);
        this.openAliases.push(alias);
        const value = this.read(target, depth);
        this.openAliases.pop();
        return value;
    }
    readMap({ children }, depth) {
        const map = {};
        let merged;
        for (let i = 0, key, value; (key = children[i]) && (value = children[i + 1]); i += 2) {
            if (isMergeKey(key)) {
                const maps = [this.read(value, depth)].flat();
                if (!maps.every(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW))
                    throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('"<<" takes a map or a list of maps', key);
                merged = [...(merged ?? []), ...maps];
                continue;
            }
            const name = this.readKey(key);
            if (Object.hasOwn(map, name) && this.openAliases.length === 0) {
                this.faults.push(new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I(`the key "${name}" is written twice in this map`, key));
            }
            if (key.kind === 'text' && value.kind === 'plain' && (0,_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .endsInSlashComment */ .gG)(value.text))
                this.faults.push(new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I(_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .HASH_COMMENTS */ .IR, value, 'remove the comment, or quote the value'));
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .setOwn */ .P5)(map, name, this.read(value, depth));
        }
        merged?.forEach((other) => {
            for (const [name, value] of Object.entries(other))
                if (!Object.hasOwn(map, name))
                    (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .setOwn */ .P5)(map, name, value);
        });
        return map;
    }
    readKey(key) {
        const node = key.kind === 'alias' ? this.targetOf(key) : key;
        if (node.kind === 'map' || node.kind === 'list') {
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('a key must be text', key, 'quote a value that starts with "{{"');
        }
        this.note(node);
        return node.text;
    }
}
const jsonNumber = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/;
const keywords = new Map([
    ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null]),
    ...['true', 'True', 'TRUE'].map((word) => [word, true]),
    ...['false', 'False', 'FALSE'].map((word) => [word, false]),
]);
/** What JSON could not hold digit for digit (`007`, `+49301234`, `0x1F`, `.inf`) stays text. */
function plainValue(text) {
    const keyword = keywords.get(text);
    if (keyword !== undefined)
        return keyword;
    if (text.charAt(0) > '9')
        return text;
    const digits = text.replace(/^(-?)\./, '$10.');
    return jsonNumber.test(digits) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .numberFromDigits */ .Ac)(digits) : text;
}


/***/ })

};
