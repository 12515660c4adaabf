export const id = 6282;
export const ids = [6282];
export const modules = {

/***/ 81122:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   ju: () => (/* binding */ defaultConnections),
/* harmony export */   yq: () => (/* binding */ defaultCluster)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);


/** The cluster of a call that names none. */
function defaultCluster({ clusters, default_cluster }) {
    const [only, another] = Object.keys(clusters);
    return default_cluster ?? (another === undefined ? only : undefined);
}
/** The connection of a call that names none. More than one is a fault in the config. */
function defaultConnections({ defaults, database: { connections } }) {
    if (defaults.database_connection !== undefined)
        return [defaults.database_connection];
    return Object.keys(connections).filter((name) => connections[name]?.default);
}
/** An entry of one of the config's maps, or an error that suggests the nearest name. */
function named(entries, name, { noun, ...rest }) {
    const entry = Object.hasOwn(entries, name) ? entries[name] : undefined;
    if (entry !== undefined)
        return entry;
    const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(name, Object.keys(entries));
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`the config has no ${noun} "${name}"${help ? `: ${help}` : ''}`, rest);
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

/***/ 81609:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ BYTES),
/* harmony export */   EF: () => (/* binding */ urlEncoded),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Md: () => (/* binding */ payloadOf),
/* harmony export */   PI: () => (/* binding */ FORM),
/* harmony export */   oB: () => (/* binding */ withDefaultHeaders),
/* harmony export */   rR: () => (/* binding */ headerOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24570);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);




const BYTES = 'application/octet-stream';
const FORM = 'application/x-www-form-urlencoded';
const typesByExtension = {
    '.csv': 'text/csv',
    '.gif': 'image/gif',
    '.html': 'text/html',
    '.jpeg': 'image/jpeg',
    '.jpg': 'image/jpeg',
    '.json': 'application/json',
    '.pdf': 'application/pdf',
    '.png': 'image/png',
    '.txt': 'text/plain',
    '.xml': 'application/xml',
    '.zip': 'application/zip',
};
function headerOf(headers, name) {
    return Object.entries(headers)
        .find(([key]) => key.toLowerCase() === name)?.[1]
        .toString();
}
/** `headers` with those of `defaults` that it lacks. The names in `defaults` are in lower case. */
function withDefaultHeaders(headers, defaults) {
    const all = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(headers, (value) => value);
    for (const [name, value] of Object.entries(defaults)) {
        if (value !== undefined && headerOf(headers, name) === undefined)
            all[name] = value;
    }
    return all;
}
/** With `rawText`, a string is sent unquoted when the request's content type is not JSON. */
async function payloadOf(request, workingDirectory, rawText = false) {
    const { headers, body, text, bodyFile, form, files } = request;
    const typed = (type, content) => ({
        headers: withDefaultHeaders(headers, { 'content-type': type }),
        body: content,
    });
    const type = headerOf(headers, 'content-type') ?? 'application/json';
    if (text !== undefined)
        return typed('text/plain; charset=utf-8', text);
    if (bodyFile !== undefined) {
        const bytes = await bytesOf(bodyFile, workingDirectory, 'bodyFile');
        return typed(typesByExtension[(0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(bodyFile).toLowerCase()] ?? BYTES, bytes);
    }
    if (files || (form && /^multipart\//i.test(type)))
        return multipart(request, workingDirectory);
    if (form)
        return typed(FORM, urlEncoded(form));
    if (body === null)
        return { headers };
    return typed(type, rawText && typeof body === 'string' && !/\bjson\b/i.test(type) ? body : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(body));
}
async function multipart({ headers, form = {}, files = {} }, workingDirectory) {
    const data = new FormData();
    for (const [name, value] of entriesOf(form))
        data.append(name, value);
    for (const [name, { path, text = '', contentType = BYTES, filename }] of entriesOf(files)) {
        const content = path === undefined ? text : await bytesOf(path, workingDirectory, 'files');
        data.append(name, new Blob([content], { type: contentType }), filename ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path ?? ''));
    }
    const encoded = new Response(data);
    // The content type must name this boundary. The rest of a given multipart type is kept.
    const given = headerOf(headers, 'content-type')?.replace(/;\s*boundary=[^;]*/i, '') ?? '';
    const made = encoded.headers.get('content-type') ?? '';
    const type = /^multipart\//i.test(given) ? given + made.slice(made.indexOf(';')) : made;
    const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'content-type');
    return {
        headers: Object.fromEntries([...others, ['content-type', type]]),
        body: new Uint8Array(await encoded.arrayBuffer()),
    };
}
function urlEncoded(form) {
    return new URLSearchParams(entriesOf(form)).toString();
}
function entriesOf(fields) {
    return Object.entries(fields).flatMap(([name, values]) => (Array.isArray(values) ? values : [values]).map((value) => [name, value]));
}
function bytesOf(path, workingDirectory, at) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, path)).catch((cause) => {
        throw (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableFile */ ._)(path, cause, at);
    });
}


/***/ }),

/***/ 82859:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareProduce: () => (/* binding */ prepareProduce)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var kafkajs_src_protocol_requests_produce_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61027);
/* harmony import */ var kafkajs_src_protocol_requests_produce_index_js__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(kafkajs_src_protocol_requests_produce_index_js__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82453);
/* harmony import */ var _http_payload_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81609);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(47613);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46554);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66036);
/* harmony import */ var _patience_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22896);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16084);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(69766);
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(89274);













const PRODUCE = { api: (kafkajs_src_protocol_requests_produce_index_js__WEBPACK_IMPORTED_MODULE_2___default()), key: 0, oldest: 3 };
const ALL_REPLICAS = -1;
const DELIVERY_TIMEOUT_MS = 30_000;
/** A broker gives these before it appends. After any other, even "not the leader", the message may be in the log. */
const refusals = new Set([
    'CORRUPT_MESSAGE',
    'INVALID_RECORD',
    'INVALID_TIMESTAMP',
    'INVALID_TOPIC_EXCEPTION',
    'MESSAGE_TOO_LARGE',
    'NOT_ENOUGH_REPLICAS',
    'RECORD_LIST_TOO_LARGE',
    'TOPIC_AUTHORIZATION_FAILED',
]);
async function prepareProduce(args, context) {
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_10__/* .resolveTarget */ .u)(args, context);
    const { key = null, message, headers = {} } = args;
    return {
        effect: async () => ({
            ...(0,_traits_js__WEBPACK_IMPORTED_MODULE_12__/* .mutation */ .g)((0,_task_js__WEBPACK_IMPORTED_MODULE_11__/* .scopeOf */ .Od)(target, await context.connector())),
            summary: `produce to ${target.topic} on ${target.cluster}`,
            input: { ...(0,_task_js__WEBPACK_IMPORTED_MODULE_11__/* .addressOf */ .ci)(target), key, message, headers },
        }),
        run: (execution) => produceMessage(args, target, context, execution?.idempotencyKey),
    };
}
/** Sends the message once, and never again. */
function produceMessage(args, target, context, idempotencyKey) {
    const { topic, valueFormat } = target;
    const key = args.key === undefined || args.key === null ? null : (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(args.key);
    const encode = valueFormat === 'json' ? _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd : _matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1;
    // A record with no value at all is a tombstone, which deletes its key from a compacted topic.
    const value = args.message === null ? null : encode(args.message);
    const headers = (0,_http_payload_js__WEBPACK_IMPORTED_MODULE_5__/* .withDefaultHeaders */ .oB)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(args.headers ?? {}, _matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1), {
        'idempotency-key': idempotencyKey,
    });
    const settledMs = performance.now() + _patience_js__WEBPACK_IMPORTED_MODULE_8__/* .SETTLING_MS */ .U;
    const isPatient = (error) => (0,_faults_js__WEBPACK_IMPORTED_MODULE_6__/* .brokerErrorOf */ .vE)(error) !== undefined && performance.now() < settledMs;
    return (0,_patience_js__WEBPACK_IMPORTED_MODULE_8__/* .inSession */ .C)(target, context, isPatient, async (session) => {
        const { leader, partition } = placeFor(key, await session.leaders({ create: true }));
        if (context.task)
            (0,_task_js__WEBPACK_IMPORTED_MODULE_11__/* .checkLeader */ .C$)(leader, target, await context.connector());
        // A new topic's leader may not know of it yet. This question, unlike the message, can be repeated.
        await session.offsets({ ...leader, partitions: [partition] }, _session_js__WEBPACK_IMPORTED_MODULE_9__/* .LATEST */ .k0);
        const connection = await session.connectionTo(leader);
        const timestamp = Date.now();
        const topicData = [{ topic, partitions: [{ partition, messages: [{ key, value, headers, timestamp }] }] }];
        const exchange = connection.exchangeFor(PRODUCE, {
            acks: ALL_REPLICAS,
            timeout: DELIVERY_TIMEOUT_MS - 1000,
            topicData,
        });
        try {
            const { topics } = await connection.send(exchange, DELIVERY_TIMEOUT_MS);
            const written = topics[0]?.partitions[0];
            if (!written)
                throw new Error(`the broker at ${connection.name} did not acknowledge the message`);
            const { baseOffset, logAppendTime } = written;
            return {
                topic,
                partition,
                offset: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .numberFromDigits */ .Ac)(baseOffset),
                key,
                timestamp: (0,_message_js__WEBPACK_IMPORTED_MODULE_7__/* .timestampOf */ .U_)(logAppendTime === '-1' ? timestamp : Number(logAppendTime)),
            };
        }
        catch (error) {
            throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_6__/* .reported */ .Y6)(error, target, refusals.has((0,_faults_js__WEBPACK_IMPORTED_MODULE_6__/* .brokerErrorOf */ .vE)(error)?.type ?? '') ? 'not_applied' : 'uncertain');
        }
    });
}
/** librdkafka's default, as in the Python agctl: the key's CRC32, or any partition for an empty key. */
function placeFor(key, leaders) {
    const count = leaders.flatMap(({ partitions }) => partitions).length;
    const partition = key ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.crc32)(key) % count : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(count);
    const leader = leaders.find(({ partitions }) => partitions.includes(partition));
    if (!leader)
        throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_6__/* .noLeader */ .pD)();
    return { leader, partition };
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
