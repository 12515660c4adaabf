export const id = 5803;
export const ids = [5803];
export const modules = {

/***/ 1305:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ descriptorFault),
/* harmony export */   Q$: () => (/* binding */ grpcSection),
/* harmony export */   RM: () => (/* binding */ addressFault),
/* harmony export */   Ws: () => (/* binding */ grpcFaults),
/* harmony export */   or: () => (/* binding */ targetFault)
/* harmony export */ });
/* harmony import */ var _builders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7097);

const target = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('a gRPC server', {
    address: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('its host and port, such as localhost:50051'),
    use_tls: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('connects with TLS'),
    tls: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('the settings of TLS', {
        ca_location: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the file of the authorities to trust'),
        certificate_location: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("the file of the client's certificate"),
        key_location: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("the file of the client's key"),
        override_authority: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("the name that the server's certificate must have"),
    }),
    reflection: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('whether the server is asked for its types: "auto" falls back to the descriptors', {
        enum: ['auto', 'on', 'off'],
        default: 'auto',
    }),
}, ['address']);
const descriptor = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('a file of types', {
    proto: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a .proto file'),
    descriptor_set: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a file from "protoc --include_imports --descriptor_set_out"'),
    include_paths: {
        description: "where imports are looked for, after the file's own folder",
        type: 'array',
        items: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a folder'),
    },
});
const template = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('a gRPC call', {
    description: _builders_js__WEBPACK_IMPORTED_MODULE_0__/* .description */ .h_,
    target: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a name under "grpc.targets"'),
    service: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the service, with its package'),
    method: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the method'),
    metadata: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)((0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a value of the metadata')),
    message: { description: 'the request, with {name} for a parameter', type: 'object' },
}, ['target', 'service', 'method']);
const grpcSection = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)('gRPC servers and calls', {
    targets: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(target),
    descriptors: { description: 'types for servers without reflection', type: 'array', items: descriptor },
    templates: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(template),
});
function addressFault(address) {
    const port = Number(/^(?:\[[\da-f:.]+\]|[\w.-]+):(\d+)$/i.exec(address)?.[1]);
    if (port > 0 && URL.canParse(`http://${address}`))
        return undefined;
    return `"${address.replace(/.*@/s, '')}" is not a host and port, such as localhost:50051`;
}
function targetFault({ address, use_tls, tls = {} }) {
    if (!use_tls && (tls.ca_location || tls.certificate_location))
        return 'it names certificates, but without "use_tls: true" it would send plain text';
    if (!tls.certificate_location !== !tls.key_location)
        return 'give "certificate_location" and "key_location" together';
    return addressFault(address);
}
function descriptorFault({ proto, descriptor_set }) {
    return !proto === !descriptor_set ? 'give either "proto" or "descriptor_set"' : undefined;
}
/** What the schema cannot see. */
function grpcFaults({ targets, descriptors = [] }) {
    return [
        ...Object.entries(targets).map(([name, entry]) => [`targets.${name}`, targetFault(entry)]),
        ...descriptors.map((entry, index) => [`descriptors.${index}`, descriptorFault(entry)]),
    ].flatMap(([path, message]) => (message ? { path: `grpc.${path}`, message } : []));
}


/***/ }),

/***/ 24570:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   _: () => (/* binding */ unreadableFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18140);



/** UTF-8 text without its byte-order mark. `at` is the task's argument that named the file. */
function readTextFile(path, at) {
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
    }
    catch (cause) {
        throw unreadableFile(path, cause, at);
    }
}
function unreadableFile(path, cause, at) {
    return (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)((0,_text_files_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableMessage */ .Pr)(path, cause), { at, detail: { path }, cause });
}


/***/ }),

/***/ 3688:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yf: () => (/* binding */ unsendable),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   vZ: () => (/* binding */ connectFailure)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56336);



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
function unsendable(reason, cause) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', `the request cannot be sent: ${reason}`, { outcome: 'not_applied', cause });
}
/** Names what a socket emitted before it was connected. A policy denial stays one. */
function connectFailure(error, endpoint) {
    if (error instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .D || error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I)
        return error;
    const reason = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === 'ETIMEDOUT' ? 'connect-timeout' : 'refused';
    return new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .D(reason, `cannot connect to ${endpoint}: ${causeOf(error)}`, { cause: error });
}


/***/ }),

/***/ 69956:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ outcomeOfStatus)
/* harmony export */ });
/** What a mutation did, if it got this status and nothing expected it. */
function outcomeOfStatus(status) {
    // A 303 points at the result of the work.
    if ((status >= 200 && status < 300) || status === 303)
        return 'applied';
    // A 307 or 308 asks for the same request at another address.
    if ((status >= 400 && status < 500) || status === 307 || status === 308)
        return 'not_applied';
    // Servers use a 301 or 302 in both senses, and gateways answer 503 after the backend has done the work.
    return 'uncertain';
}


/***/ }),

/***/ 14388:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ withChannel)
/* harmony export */ });
/* harmony import */ var node_http2__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32467);
/* harmony import */ var node_http2__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http2__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24570);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56336);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26447);
/* harmony import */ var _net_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3688);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22642);







async function withChannel(target, context, timeoutSeconds, use) {
    const connector = await context.connector();
    const maxResponseBytes = connector.policy?.network.maxResponseBytes;
    const timeoutMs = connector.connectTimeoutMs(timeoutSeconds * 1000);
    const socket = await socketTo(target, context, timeoutMs);
    const session = (0,node_http2__WEBPACK_IMPORTED_MODULE_0__.connect)((0,_target_js__WEBPACK_IMPORTED_MODULE_6__/* .urlOf */ .rs)(target), { createConnection: () => socket });
    try {
        await greeted(session, target, timeoutMs, context.signal);
        return await use({ session, target, signal: context.signal, maxResponseBytes });
    }
    finally {
        session.destroy();
    }
}
async function socketTo(target, context, timeoutMs) {
    const { signal, workingDirectory } = context;
    const { tls = {} } = target;
    const url = (0,_target_js__WEBPACK_IMPORTED_MODULE_6__/* .urlOf */ .rs)(target);
    const [ca, cert, key] = [tls.ca_location, tls.certificate_location, tls.key_location].map((path) => path ? (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readTextFile */ .G)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, path)) : undefined);
    const connector = await context.connector();
    const socket = await connector.connect(url.hostname, (0,_net_address_js__WEBPACK_IMPORTED_MODULE_4__/* .portOf */ .HM)(url), { signal, timeoutMs });
    if (!target.use_tls)
        return socket;
    const { secure } = await __webpack_require__.e(/* import() */ 7638).then(__webpack_require__.bind(__webpack_require__, 77638));
    const name = tls.override_authority ? (0,_net_address_js__WEBPACK_IMPORTED_MODULE_4__/* .parseEndpoint */ .Bk)(tls.override_authority).host : url.hostname;
    return secure(connector, socket, name, { ca, cert, key, ALPNProtocols: ['h2'], signal, timeoutMs });
}
/** No call is sent until the server has shown that it speaks HTTP/2, so a wrong port leaves nothing in doubt. */
function greeted(session, target, timeoutMs, signal) {
    const over = new AbortController();
    return new Promise((resolve, reject) => {
        const fail = (why) => {
            const guess = target.use_tls ? 'a client certificate' : 'TLS';
            const message = `${target.address} does not answer in gRPC: ${why}. Is it another kind of server, or does it need ${guess}?`;
            reject(new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .D('refused', message));
        };
        const timer = setTimeout(fail, timeoutMs, `it was silent for ${timeoutMs / 1000} s`);
        over.signal.addEventListener('abort', () => clearTimeout(timer));
        signal.addEventListener('abort', () => reject(signal.reason), { signal: over.signal });
        session
            .once('remoteSettings', resolve)
            .on('error', (error) => fail((0,_net_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .causeOf */ .rl)(error)))
            .once('close', () => fail('it closed the connection'));
    }).finally(() => over.abort());
}


/***/ }),

/***/ 62966:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ exchange)
});

// EXTERNAL MODULE: external "node:http2"
var external_node_http2_ = __webpack_require__(32467);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/kernel/version.ts
var version = __webpack_require__(94929);
// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./src/net/status-outcome.ts
var status_outcome = __webpack_require__(69956);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/operations/grpc/frames.ts
// On the wire, a message is a byte that says whether it is compressed, four bytes of length, and its content.

const HEAD_BYTES = 5;
const MAX_MEBIBYTES = 64;
const MAX_MESSAGES = 100_000;
function framed(message) {
    const head = Buffer.alloc(HEAD_BYTES);
    head.writeUInt32BE(message.length, 1);
    return Buffer.concat([head, message]);
}
/** Gathers the messages of one call. */
class Frames {
    policyBytes;
    messages = [];
    chunks = [];
    held = 0;
    needed = HEAD_BYTES;
    total = 0;
    maxBytes;
    /** `policyBytes` is the policy's `maxResponseBytes`, in a run. */
    constructor(policyBytes) {
        this.policyBytes = policyBytes;
        this.maxBytes = policyBytes ?? MAX_MEBIBYTES * 1024 * 1024;
    }
    get isMidMessage() {
        return this.held > 0;
    }
    add(chunk) {
        this.chunks.push(chunk);
        this.held += chunk.length;
        if (this.held < this.needed)
            return;
        let rest = Buffer.concat(this.chunks);
        for (;;) {
            this.needed = HEAD_BYTES + (rest.length < HEAD_BYTES ? 0 : rest.readUInt32BE(1));
            if (rest.length > 0 && this.total + this.needed > this.maxBytes)
                throw this.tooLarge();
            if (rest.length < this.needed)
                break;
            if (this.messages.length === MAX_MESSAGES)
                throw new Error(`it has over ${MAX_MESSAGES} messages`);
            const content = rest.subarray(HEAD_BYTES, this.needed);
            const message = rest[0] ? this.unzipped(content) : content;
            this.messages.push(message);
            this.total += HEAD_BYTES + message.length;
            rest = rest.subarray(this.needed);
        }
        this.chunks = [rest];
        this.held = rest.length;
    }
    unzipped(content) {
        try {
            return (0,external_node_zlib_.unzipSync)(content, { maxOutputLength: this.maxBytes - this.total });
        }
        catch (error) {
            throw error instanceof RangeError ? this.tooLarge() : error;
        }
    }
    tooLarge() {
        const limit = this.policyBytes
            ? `${this.policyBytes} bytes (policy.network.maxResponseBytes)`
            : `${MAX_MEBIBYTES} MiB`;
        return new Error(`it is over ${limit}`);
    }
}

// EXTERNAL MODULE: ./src/operations/grpc/status.ts
var grpc_status = __webpack_require__(9221);
;// CONCATENATED MODULE: ./src/operations/grpc/exchange.ts
// One call on a channel, in bytes.









function exchange(channel, outgoing) {
    const { target, signal } = channel;
    const { path, timeoutSeconds, maxMessages = Infinity } = outgoing;
    const stream = send(channel, outgoing);
    const frames = new Frames(channel.maxResponseBytes);
    let head = {};
    let tail;
    let why = 'the connection was closed';
    return new Promise((resolve) => {
        function end(status, more) {
            clearTimeout(timer);
            signal.removeEventListener('abort', interrupt);
            const messages = frames.messages.slice(0, maxMessages);
            resolve({ messages, metadata: metadataIn(head), trailers: metadataIn(tail ?? {}), status, ...more });
            stream.close(external_node_http2_.constants.NGHTTP2_CANCEL);
        }
        const fail = (fault) => end((0,grpc_status/* statusOf */.c2)('UNKNOWN', ''), { fault });
        const interrupt = () => end((0,grpc_status/* statusOf */.c2)('CANCELLED', 'interrupted'), { fault: signal.reason });
        function late(message = '') {
            const text = `${path} at ${target.address} passed its deadline${timeoutSeconds ? ` of ${timeoutSeconds} s` : ''}`;
            end((0,grpc_status/* statusOf */.c2)('DEADLINE_EXCEEDED', message), {
                fault: new network_error/* NetworkError */.D('timeout', text, { sent: true }),
            });
        }
        function finish() {
            if (tail && !frames.isMidMessage) {
                const status = statusIn(tail);
                if (status.name === 'DEADLINE_EXCEEDED')
                    late(status.message);
                else
                    end(status);
            }
            else if (performance.now() >= deadlineMs) {
                // A server that has seen the deadline pass may only reset the stream.
                late();
            }
            else {
                const sent = stream.rstCode !== external_node_http2_.constants.NGHTTP2_REFUSED_STREAM;
                fail(new network_error/* NetworkError */.D('lost', `${path} at ${target.address} was cut off: ${why}`, { sent }));
            }
        }
        const deadlineMs = performance.now() + (timeoutSeconds ?? Infinity) * 1000;
        const timer = timeoutSeconds === undefined ? undefined : setTimeout(late, timeoutSeconds * 1000);
        signal.addEventListener('abort', interrupt);
        stream
            .on('response', (headers) => {
            if ('grpc-status' in headers)
                tail = headers;
            else if (headers['content-type']?.startsWith('application/grpc'))
                head = headers;
            else
                fail(notGrpc(target.address, headers[':status'] ?? 0));
        })
            .on('trailers', (headers) => {
            if ('grpc-status' in headers)
                tail = headers;
        })
            .on('data', (chunk) => {
            try {
                frames.add(chunk);
            }
            catch (cause) {
                fail(new network_error/* NetworkError */.D('too-large', `cannot read the answer to ${path}: ${(0,errors/* causeOf */.rl)(cause)}`, {
                    sent: true,
                }));
            }
            if (frames.messages.length >= maxMessages)
                end((0,grpc_status/* statusOf */.c2)('CANCELLED', 'enough messages have come'), { isStopped: true });
        })
            .on('error', (error) => (why = (0,errors/* causeOf */.rl)(error)))
            .on('end', () => tail && finish())
            .on('close', finish);
    });
}
function send({ session, target, signal }, outgoing) {
    const { path, metadata, messages, timeoutSeconds } = outgoing;
    signal.throwIfAborted();
    try {
        const stream = session.request({
            ':method': 'POST',
            ':path': `/${path}`,
            ':authority': target.tls?.override_authority || target.address,
            'user-agent': `agctl/${version/* version */.r}`,
            ...metadata,
            'content-type': 'application/grpc',
            te: 'trailers',
            'grpc-accept-encoding': 'identity,gzip,deflate',
            ...(timeoutSeconds !== undefined && { 'grpc-timeout': timeoutText(timeoutSeconds) }),
        });
        return stream.end(Buffer.concat(messages.map(framed)));
    }
    catch (cause) {
        throw new network_error/* NetworkError */.D('lost', `cannot send ${path} to ${target.address}: ${(0,errors/* causeOf */.rl)(cause)}`, { cause });
    }
}
/** It may have eight digits. */
function timeoutText(seconds) {
    return seconds < 86_400 ? `${Math.ceil(seconds * 1000)}m` : `${Math.ceil(seconds)}S`;
}
function notGrpc(address, status) {
    return new operation_error/* OperationError */.OK('ConnectionError', `${address} answered with HTTP ${status}, and not in gRPC`, {
        detail: { http_status: status },
        outcome: (0,status_outcome/* outcomeOfStatus */.S)(status) === 'not_applied' ? 'not_applied' : 'uncertain',
        transient: status === 429 || status >= 500,
    });
}
function statusIn({ 'grpc-status': code, 'grpc-message': message = '' }) {
    return (0,grpc_status/* statusOf */.c2)((0,grpc_status/* statusName */.Er)(String(code)) ?? 'UNKNOWN', (0,external_node_querystring_.unescape)(String(message)));
}
function metadataIn(headers) {
    const entries = Object.entries(headers).filter(([name]) => !/^(:|content-type$|grpc-(status|message|(accept-)?encoding)$)/.test(name));
    return Object.fromEntries(entries.map(([name, value]) => [name, [value].flat().join(', ')]));
}


/***/ }),

/***/ 22642:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   Nk: () => (/* binding */ metadataOf),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   kW: () => (/* binding */ templateOf),
/* harmony export */   rs: () => (/* binding */ urlOf)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _config_shapes_grpc_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1305);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60775);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82453);
// Where a call goes, and what goes with it.





async function templateOf(name, source) {
    const lookup = {
        noun: 'gRPC template',
        at: 'template',
        type: 'TemplateNotFound',
        detail: { name },
    };
    return (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)((await source.config()).grpc.templates, name, lookup);
}
/** An address needs no config. */
async function targetOf({ target: name = '', address, tls = false }, source) {
    if (address !== undefined) {
        const fault = (0,_config_shapes_grpc_js__WEBPACK_IMPORTED_MODULE_1__/* .addressFault */ .RM)(address);
        if (fault)
            throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(fault, { at: 'address' });
        return { address, use_tls: tls, reflection: 'auto' };
    }
    const lookup = { at: 'target', detail: { target: name } };
    const target = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)((await source.config()).grpc.targets, name, { noun: 'gRPC target', ...lookup });
    const fault = (0,_config_shapes_grpc_js__WEBPACK_IMPORTED_MODULE_1__/* .targetFault */ .or)(target);
    if (fault)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`the gRPC target "${name}": ${fault}`, lookup);
    return target;
}
function urlOf({ address, use_tls }) {
    return new URL(`${use_tls ? 'https' : 'http'}://${address}`);
}
/** Throws the policy's denial. gRPC is HTTP, so the rule about schemes holds for it too. */
async function scopeOf(target, context) {
    return (await context.connector()).checkUrl(urlOf(target));
}
const setByProtocol = /^(grpc-(timeout|(accept-)?encoding)|content-(type|length)|te|host|connection)$/;
/** `given` goes over the template's. */
function metadataOf(template, given, bindings) {
    const lowered = (entries) => Object.fromEntries(Object.entries(entries).map(([key, value]) => [key.toLowerCase(), value]));
    const own = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)(lowered(given), _matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)({ ...lowered(template), ...own }, (written, key) => {
        const value = (Object.hasOwn(own, key) ? written : (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .fillText */ .BB)(written, bindings)).trim();
        const refusal = (message) => (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(message, { at: 'metadata' });
        // What follows a colon or a space is probably the value.
        if (!/^[\w.-]+$/.test(key) || setByProtocol.test(key))
            throw refusal(`"${key.replace(/(?<=[:\s])[^]*/, '…')}" cannot be a key of the metadata`);
        if (!/^[ -~]*$/.test(value))
            throw refusal(`the metadata ${key} can hold only printable ASCII: send other data as Base64, under ${key}-bin`);
        return value;
    });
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


/***/ })

};
