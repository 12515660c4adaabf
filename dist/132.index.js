export const id = 132;
export const ids = [132];
export const modules = {

/***/ 43230:
/***/ (function (module, __unused_webpack_exports, __webpack_require__) {

/* eslint-disable */
const Long = __webpack_require__(80886)

// Based on the kafka client 0.10.2 murmur2 implementation
// https://github.com/apache/kafka/blob/0.10.2/clients/src/main/java/org/apache/kafka/common/utils/Utils.java#L364

const SEED = Long.fromValue(0x9747b28c)

// 'm' and 'r' are mixing constants generated offline.
// They're not really 'magic', they just happen to work well.
const M = Long.fromValue(0x5bd1e995)
const R = Long.fromValue(24)

module.exports = key => {
  const data = Buffer.isBuffer(key) ? key : Buffer.from(String(key))
  const length = data.length

  // Initialize the hash to a random value
  let h = Long.fromValue(SEED.xor(length))
  let length4 = Math.floor(length / 4)

  for (let i = 0; i < length4; i++) {
    const i4 = i * 4
    let k =
      (data[i4 + 0] & 0xff) +
      ((data[i4 + 1] & 0xff) << 8) +
      ((data[i4 + 2] & 0xff) << 16) +
      ((data[i4 + 3] & 0xff) << 24)
    k = Long.fromValue(k)
    k = k.multiply(M)
    k = k.xor(k.toInt() >>> R)
    k = Long.fromValue(k).multiply(M)
    h = h.multiply(M)
    h = h.xor(k)
  }

  // Handle the last few bytes of the input array
  switch (length % 4) {
    case 3:
      h = h.xor((data[(length & ~3) + 2] & 0xff) << 16)
    case 2:
      h = h.xor((data[(length & ~3) + 1] & 0xff) << 8)
    case 1:
      h = h.xor(data[length & ~3] & 0xff)
      h = h.multiply(M)
  }

  h = h.xor(h.toInt() >>> 13)
  h = h.multiply(M)
  h = h.xor(h.toInt() >>> 15)

  return h.toInt()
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

/***/ 50132:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepareProduce: () => (/* binding */ prepareProduce)
});

// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/requests/produce/index.js
var produce = __webpack_require__(61027);
var produce_default = /*#__PURE__*/__webpack_require__.n(produce);
// EXTERNAL MODULE: ./src/config/kafka-review.ts
var kafka_review = __webpack_require__(76877);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/matching/params.ts
var params = __webpack_require__(82453);
// EXTERNAL MODULE: ./src/operations/http/payload.ts
var payload = __webpack_require__(81609);
// EXTERNAL MODULE: ./src/operations/traits.ts
var traits = __webpack_require__(47613);
// EXTERNAL MODULE: ./src/operations/kafka/faults.ts
var faults = __webpack_require__(46554);
// EXTERNAL MODULE: ./src/operations/kafka/message.ts
var message = __webpack_require__(66036);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/producer/partitioners/default/murmur2.js
var murmur2 = __webpack_require__(43230);
var murmur2_default = /*#__PURE__*/__webpack_require__.n(murmur2);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
;// CONCATENATED MODULE: ./src/operations/kafka/partitioner.ts





/** Nothing stands for any partition. */
const hashes = {
    // librdkafka's default, as in the Python agctl.
    crc32: (key) => (key.length > 0 ? (0,external_node_zlib_.crc32)(key) : undefined),
    // Java's, which drops the sign bit, and hashes an empty key like any other.
    murmur2: (key) => murmur2_default()(key) & 0x7fff_ffff,
};
/** A flag's value, and one that a placeholder gives, has passed no schema. */
function checkPartitioner(name) {
    if (name === undefined || Object.hasOwn(hashes, name))
        return;
    throw (0,operation_error/* configError */.Fj)(`there is no partitioner "${name}": use crc32 (librdkafka's) or murmur2 (Java's)`, {
        at: 'partitioner',
        detail: { partitioner: name },
    });
}
/** The partition for a key's bytes, and the broker that leads it. */
function placeFor(key, leaders, partitioner = 'crc32') {
    const count = leaders.flatMap(({ partitions }) => partitions).length;
    const hash = key === null ? undefined : hashes[partitioner](Buffer.from(key));
    const partition = hash === undefined ? (0,external_node_crypto_.randomInt)(count) : hash % count;
    const leader = leaders.find(({ partitions }) => partitions.includes(partition));
    if (!leader)
        throw (0,faults/* noLeader */.pD)();
    return { leader, partition };
}

// EXTERNAL MODULE: ./src/operations/kafka/patience.ts
var patience = __webpack_require__(22896);
// EXTERNAL MODULE: ./src/operations/kafka/session.ts + 1 modules
var kafka_session = __webpack_require__(16084);
// EXTERNAL MODULE: ./src/operations/kafka/target.ts + 2 modules
var kafka_target = __webpack_require__(32674);
// EXTERNAL MODULE: ./src/operations/kafka/task.ts
var task = __webpack_require__(89274);
;// CONCATENATED MODULE: ./src/operations/kafka/produce.ts













const PRODUCE = { api: (produce_default()), key: 0, oldest: 3 };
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
    checkPartitioner(args.partitioner);
    const target = await (0,kafka_target/* resolveTarget */.u)(args, context);
    const { key = null, message, headers = {} } = args;
    return {
        effect: async () => ({
            ...(0,traits/* mutation */.g)((0,task/* scopeOf */.Od)(target, await context.connector())),
            summary: `produce to ${target.topic} on ${target.cluster}`,
            input: { ...(0,task/* addressOf */.ci)(target), key, message, headers },
        }),
        run: (execution) => produceMessage(args, target, context, execution?.idempotencyKey),
    };
}
async function contentOf({ key = null, message }, target, context) {
    const frame = target.registry && (await Promise.all(/* import() */[__webpack_require__.e(8430), __webpack_require__.e(5899)]).then(__webpack_require__.bind(__webpack_require__, 85899))).openEncoder(target.registry, target, context);
    const encode = (given, side, format) => {
        // A record with no value at all is a tombstone, which deletes its key from a compacted topic.
        if (given === null)
            return null;
        if (frame && (0,kafka_review/* isRegistryFormat */.PT)(format))
            return frame(given, side, format);
        return side === 'value' && format === 'json' ? (0,json/* stringifyJson */.sd)(given) : (0,params/* asText */.e1)(given);
    };
    return {
        key: await encode(key, 'key', target.keyFormat),
        value: await encode(message, 'value', target.valueFormat),
    };
}
/** Sends the message once, and never again. */
async function produceMessage(args, target, context, idempotencyKey) {
    const { topic } = target;
    const { key, value } = await contentOf(args, target, context);
    const headers = (0,payload/* withDefaultHeaders */.oB)((0,json/* mapValues */.LG)(args.headers ?? {}, params/* asText */.e1), {
        'idempotency-key': idempotencyKey,
    });
    const settledMs = performance.now() + patience/* SETTLING_MS */.UE;
    const isPatient = (error) => (0,faults/* brokerErrorOf */.vE)(error) !== undefined && performance.now() < settledMs;
    return (0,patience/* inSession */.Cp)(target, context, isPatient, async (session) => {
        const { leader, partition } = placeFor(key, await session.leaders({ create: true }), target.partitioner);
        if (context.task)
            (0,task/* checkLeader */.C$)(leader, target, await context.connector());
        // A new topic's leader may not know of it yet. This question, unlike the message, can be repeated.
        await session.offsets({ ...leader, partitions: [partition] }, kafka_session/* LATEST */.k0);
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
                offset: (0,json/* numberFromDigits */.Ac)(baseOffset),
                key: key === null ? null : (0,params/* asText */.e1)(args.key ?? null),
                timestamp: (0,message/* timestampOf */.U_)(logAppendTime === '-1' ? timestamp : Number(logAppendTime)),
            };
        }
        catch (error) {
            throw (0,faults/* reported */.Y6)(error, target, refusals.has((0,faults/* brokerErrorOf */.vE)(error)?.type ?? '') ? 'not_applied' : 'uncertain');
        }
    });
}


/***/ })

};
