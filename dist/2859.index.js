export const id = 2859;
export const ids = [2859];
export const modules = {

/***/ 81609:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ payloadOf),
/* harmony export */   o: () => (/* binding */ withDefaultHeaders)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24570);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);




function headerOf(headers, name) {
    return Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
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
    const { headers, body, form, files } = request;
    const typed = (type, content) => ({
        headers: withDefaultHeaders(headers, { 'content-type': type }),
        body: content,
    });
    const type = headerOf(headers, 'content-type') ?? 'application/json';
    if (files || (form && /^multipart\//i.test(type)))
        return multipart(request, workingDirectory);
    if (form)
        return typed('application/x-www-form-urlencoded', new URLSearchParams(form).toString());
    if (body === null)
        return { headers };
    return typed(type, rawText && typeof body === 'string' && !/\bjson\b/i.test(type) ? body : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(body));
}
async function multipart({ headers, form = {}, files = {} }, workingDirectory) {
    const data = new FormData();
    for (const [name, value] of Object.entries(form))
        data.append(name, value);
    for (const [name, path] of Object.entries(files)) {
        const content = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, path)).catch((cause) => {
            throw (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableFile */ ._)(path, cause, 'files');
        });
        data.append(name, new Blob([content]), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    }
    const encoded = new Response(data);
    // The content type names the boundary, so no other will do.
    const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'content-type');
    return {
        headers: Object.fromEntries([...others, ...encoded.headers]),
        body: new Uint8Array(await encoded.arrayBuffer()),
    };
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
    const value = valueFormat === 'json' ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(args.message) : (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(args.message);
    const headers = (0,_http_payload_js__WEBPACK_IMPORTED_MODULE_5__/* .withDefaultHeaders */ .o)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(args.headers ?? {}, _matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1), {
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


/***/ })

};
