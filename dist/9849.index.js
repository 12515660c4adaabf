export const id = 9849;
export const ids = [9849,7084];
export const modules = {

/***/ 93200:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GH: () => (/* binding */ brokerError),
/* harmony export */   Y6: () => (/* binding */ reported),
/* harmony export */   bg: () => (/* binding */ mayPass),
/* harmony export */   pD: () => (/* binding */ noLeader),
/* harmony export */   vE: () => (/* binding */ brokerErrorOf)
/* harmony export */ });
/* harmony import */ var kafkajs_src_protocol_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14511);
/* harmony import */ var kafkajs_src_protocol_error_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(kafkajs_src_protocol_error_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26447);
/* harmony import */ var _net_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3688);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65645);






const LEADER_NOT_AVAILABLE = 5;
function brokerError(code) {
    return kafkajs_src_protocol_error_js__WEBPACK_IMPORTED_MODULE_0___default().createErrorFromCode(code);
}
function noLeader() {
    return brokerError(LEADER_NOT_AVAILABLE);
}
function brokerErrorOf(error) {
    return error instanceof Error && error.name === 'KafkaJSProtocolError'
        ? error
        : undefined;
}
/** Whether another try may go better. */
function mayPass(error) {
    return error instanceof _net_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .Dr ? error.reason !== 'tls' : brokerErrorOf(error)?.retriable === true;
}
/** A fault of the brokers or the network, as agctl reports it. */
function reported(error, target, outcome = 'not_applied') {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .HarnessError */ .tj || error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I)
        return error;
    const { topic, topicAt, cluster, brokers } = target;
    const type = brokerErrorOf(error)?.type;
    const problem = type === undefined ? undefined : problemWithTopic(type);
    const message = problem
        ? `the topic "${topic}" ${problem}`
        : `Kafka: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}${type ? ` (${type})` : ''}`;
    const addresses = brokers.map(({ host, port }) => (0,_net_address_js__WEBPACK_IMPORTED_MODULE_3__/* .endpointOf */ .X5)(host, port));
    return new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .HarnessError */ .tj('ConnectionError', message, {
        detail: { topic, cluster, brokers: addresses },
        findings: problem ? [{ message, at: [topicAt] }] : [],
        context: [['topic', `${topic} on ${addresses.join(', ')}`]],
        hint: hintFor(error),
        transient: mayPass(error),
        outcome,
        cause: error,
    });
}
function problemWithTopic(type) {
    if (type === 'UNKNOWN_TOPIC_OR_PARTITION')
        return 'does not exist';
    if (type === 'TOPIC_AUTHORIZATION_FAILED')
        return 'is not open to this user';
    if (type === 'OFFSET_OUT_OF_RANGE')
        return 'dropped messages of the window before they were read';
    return undefined;
}
function hintFor(error) {
    if (!(error instanceof _net_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .Dr) || error.reason !== 'lost')
        return undefined;
    return 'A broker also does that to a client without the TLS, certificate or login that it expects: see "ssl" and "sasl" in the config.';
}


/***/ }),

/***/ 18874:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   U_: () => (/* binding */ timestampOf),
/* harmony export */   ed: () => (/* binding */ received)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _generators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5212);


const LAST_DATE_MS = 8.64e15;
function received(record, partition, { keyFormat, valueFormat }) {
    const [key, value] = [record.key?.toString(), record.value?.toString()];
    return {
        message: {
            key: decoded(key, keyFormat),
            value: decoded(value, valueFormat),
            partition,
            offset: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .numberFromDigits */ .Ac)(record.offset),
            timestamp: timestampOf(Number(record.timestamp)),
            headers: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(record.headers, (values) => [values].flat().at(-1)?.toString() ?? null),
        },
        text: `${key ?? ''} ${value ?? ''}`,
        isUndecodable: valueFormat === 'json' && value !== undefined && value.length > 4 && value.startsWith('\0'),
    };
}
/** `partition 2, offset 17`. */
function placeOf({ partition, offset }) {
    return `partition ${partition}, offset ${String(offset)}`;
}
let latest = { second: -1, text: '' };
function timestampOf(epochMs) {
    if (epochMs < 0 || epochMs > LAST_DATE_MS)
        return null;
    // Neighbours mostly share their second, and formatting a date costs as much as parsing a message.
    const second = Math.floor(epochMs / 1000);
    if (second !== latest.second)
        latest = { second, text: (0,_generators_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeSecondTimestamp */ .Ed)(epochMs) };
    return latest.text;
}
function decoded(text, format) {
    if (text === undefined)
        return null;
    // Some producers put a byte-order mark before their JSON.
    return format === 'json' ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(text.replace(/^\uFEFF/, '')) : text;
}


/***/ }),

/***/ 41494:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ inSession),
/* harmony export */   U: () => (/* binding */ SETTLING_MS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93200);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86834);




/** A topic that has just been created, or has lost a leader, is back within this time. */
const SETTLING_MS = 4000;
const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 500;
/** Does `work` in one session after another, for as long as its fault may pass and `isPatient` says so. */
async function inSession(target, harness, isPatient, work) {
    const { topic, topicAt: at } = target;
    if (!/^[\w.-]{1,249}$/.test(topic)) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`"${topic}" is not a topic's name, which has up to 249 letters, digits, ".", "_" and "-"`, { at, detail: { topic } });
    }
    const { signal } = harness;
    const connector = await harness.connector();
    for (let delayMs = FIRST_DELAY_MS;; delayMs = Math.min(2 * delayMs, LONGEST_DELAY_MS)) {
        const session = new _session_js__WEBPACK_IMPORTED_MODULE_3__/* .Session */ .Nn(connector, target, signal);
        try {
            return await work(session);
        }
        catch (error) {
            signal.throwIfAborted();
            if (!(0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .mayPass */ .bg)(error) || !isPatient(error))
                throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .reported */ .Y6)(error, target);
        }
        finally {
            session.close();
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(delayMs, undefined, { signal });
    }
}


/***/ }),

/***/ 49849:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   produceMessage: () => (/* binding */ produceMessage)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var kafkajs_src_protocol_requests_produce_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61027);
/* harmony import */ var kafkajs_src_protocol_requests_produce_index_js__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(kafkajs_src_protocol_requests_produce_index_js__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67084);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93200);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18874);
/* harmony import */ var _patience_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41494);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86834);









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
/** Sends the message once, and never again. `checkLeader` may refuse the broker that would get it. */
function produceMessage(args, target, harness, checkLeader) {
    const { topic, valueFormat } = target;
    const key = args.key === undefined || args.key === null ? null : (0,_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(args.key);
    const value = valueFormat === 'json' ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(args.message) : (0,_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(args.message);
    const headers = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(args.headers ?? {}, _params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1);
    const settledMs = performance.now() + _patience_js__WEBPACK_IMPORTED_MODULE_7__/* .SETTLING_MS */ .U;
    const isPatient = (error) => (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .brokerErrorOf */ .vE)(error) !== undefined && performance.now() < settledMs;
    return (0,_patience_js__WEBPACK_IMPORTED_MODULE_7__/* .inSession */ .C)(target, harness, isPatient, async (session) => {
        const { leader, partition } = placeFor(key, await session.leaders({ create: true }));
        checkLeader?.(leader);
        // A new topic's leader may not know of it yet. This question, unlike the message, can be repeated.
        await session.offsets({ ...leader, partitions: [partition] }, _session_js__WEBPACK_IMPORTED_MODULE_8__/* .LATEST */ .k0);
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
                timestamp: (0,_message_js__WEBPACK_IMPORTED_MODULE_6__/* .timestampOf */ .U_)(logAppendTime === '-1' ? timestamp : Number(logAppendTime)),
            };
        }
        catch (error) {
            throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .reported */ .Y6)(error, target, refusals.has((0,_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .brokerErrorOf */ .vE)(error)?.type ?? '') ? 'not_applied' : 'uncertain');
        }
    });
}
/** librdkafka's default, as in the Python agctl: the key's CRC32, or any partition for an empty key. */
function placeFor(key, leaders) {
    const count = leaders.flatMap(({ partitions }) => partitions).length;
    const partition = key ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.crc32)(key) % count : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(count);
    const leader = leaders.find(({ partitions }) => partitions.includes(partition));
    if (!leader)
        throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .noLeader */ .pD)();
    return { leader, partition };
}


/***/ }),

/***/ 86834:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Wk: () => (/* binding */ EARLIEST),
  k0: () => (/* binding */ LATEST),
  Nn: () => (/* binding */ Session)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/requests/listOffsets/index.js
var listOffsets = __webpack_require__(30451);
var listOffsets_default = /*#__PURE__*/__webpack_require__.n(listOffsets);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/requests/metadata/index.js
var metadata = __webpack_require__(64296);
var metadata_default = /*#__PURE__*/__webpack_require__.n(metadata);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/net/errors.ts
var net_errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/request.js
var protocol_request = __webpack_require__(65056);
var request_default = /*#__PURE__*/__webpack_require__.n(protocol_request);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/requests/apiVersions/index.js
var apiVersions = __webpack_require__(41538);
var apiVersions_default = /*#__PURE__*/__webpack_require__.n(apiVersions);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
;// CONCATENATED MODULE: ./src/harness/kafka/connection.ts





const LARGEST_RESPONSE_BYTES = 128 * 1024 * 1024;
const RESPONSE_TIMEOUT_MS = 15_000;
const TLS_ALERT = 0x15;
/**
 * One socket to one broker, with one request at a time. kafkajs's own connection is not used: it dials past the
 * connector, sends again by itself, and spins on a timer.
 */
class Connection {
    socket;
    name;
    versions = {};
    correlationId = 0;
    wake;
    constructor(socket, name) {
        this.socket = socket;
        this.name = name;
        const wake = () => this.wake?.();
        socket.on('readable', wake).on('close', wake);
    }
    /** The connection lasts until `signal` aborts. */
    static async open(connector, { host, port }, { tls, sasl }, signal) {
        const settings = tls?.();
        let socket = await connector.connect(host, port, { signal });
        if (settings)
            socket = await (await __webpack_require__.e(/* import() */ 7638).then(__webpack_require__.bind(__webpack_require__, 77638))).secure(connector, socket, host, { ...settings, signal });
        signal.addEventListener('abort', () => socket.destroy());
        if (signal.aborted)
            socket.destroy();
        const connection = new Connection(socket, (0,address/* endpointOf */.X5)(host, port));
        const greeting = apiVersions_default().protocol({ version: 0 })({});
        const offered = await connection.send(greeting, connector.connectTimeoutMs());
        connection.versions = Object.fromEntries(offered.apiVersions.map((range) => [range.apiKey, range]));
        if (sasl)
            await (await Promise.all(/* import() */[__webpack_require__.e(2871), __webpack_require__.e(1027), __webpack_require__.e(8485), __webpack_require__.e(4064)]).then(__webpack_require__.bind(__webpack_require__, 4064))).logIn(connection, connection.versions, sasl);
        return connection;
    }
    /** The newest version that both sides speak. */
    versionOf({ api, key, oldest }) {
        const { minVersion = 0, maxVersion = -1 } = this.versions[key] ?? {};
        const version = Math.min(maxVersion, Math.max(...api.versions.map(Number)));
        if (version >= Math.max(oldest, minVersion))
            return version;
        throw new Error(`the broker at ${this.name} speaks no version of request ${key} that agctl does`);
    }
    exchangeFor(operation, fields) {
        return operation.api.protocol({ version: this.versionOf(operation) })(fields);
    }
    async send({ request, response }, timeoutMs = RESPONSE_TIMEOUT_MS) {
        const correlationId = ++this.correlationId;
        const { buffer } = await request_default()({ request, correlationId, clientId: 'agctl' });
        const silence = `the broker at ${this.name} did not answer within ${timeoutMs / 1000} s`;
        const timer = setTimeout(() => this.socket.destroy(new net_errors/* NetworkError */.Dr('lost', silence)), timeoutMs);
        try {
            this.socket.write(buffer);
            const head = await this.read(4);
            const size = head.readUInt32BE();
            const body = size >= 4 && size <= LARGEST_RESPONSE_BYTES ? await this.read(size) : undefined;
            if (body?.readInt32BE() !== correlationId) {
                throw new Error(`${this.name} ${head[0] === TLS_ALERT ? 'expects TLS' : 'does not answer as a Kafka broker does'}`);
            }
            return (await response.parse(await response.decode(body.subarray(4))));
        }
        finally {
            clearTimeout(timer);
        }
    }
    async read(count) {
        for (;;) {
            const bytes = this.socket.read(count);
            if (bytes?.length === count)
                return bytes;
            if (bytes || this.socket.destroyed)
                throw this.loss();
            await new Promise((resolve) => (this.wake = resolve));
        }
    }
    loss() {
        const cause = this.socket.errored;
        if (cause instanceof net_errors/* NetworkError */.Dr)
            return cause;
        // In TLS 1.3 a broker refuses the client's certificate only after the handshake has ended.
        const code = (0,errors/* codeOf */.$N)(cause);
        if (code?.startsWith('ERR_SSL'))
            return new net_errors/* NetworkError */.Dr('tls', `TLS with ${this.name} failed: ${code}`, { cause });
        const message = `the broker at ${this.name} closed the connection${cause ? `: ${(0,net_errors/* causeOf */.rl)(cause)}` : ''}`;
        return new net_errors/* NetworkError */.Dr('lost', message, { cause });
    }
}

// EXTERNAL MODULE: ./src/harness/kafka/faults.ts
var faults = __webpack_require__(93200);
;// CONCATENATED MODULE: ./src/harness/kafka/session.ts







const METADATA = { api: (metadata_default()), key: 3, oldest: 1 };
const LIST_OFFSETS = { api: (listOffsets_default()), key: 2, oldest: 2 };
/** What stands in for a timestamp to ask for either end of a partition. */
const LATEST = -1;
const EARLIEST = -2;
/** The connections of one try at one topic. After any fault, close it and start another. */
class Session {
    connector;
    target;
    connections = new Map();
    closing = new AbortController();
    signal;
    constructor(connector, target, signal) {
        this.connector = connector;
        this.target = target;
        this.signal = AbortSignal.any([signal, this.closing.signal]);
        (0,external_node_events_.setMaxListeners)(0, this.signal);
    }
    connectionTo(endpoint) {
        const name = (0,address/* endpointOf */.X5)((0,address/* canonicalHost */.rQ)(endpoint.host), endpoint.port);
        const connection = this.connections.get(name) ?? this.open(endpoint);
        this.connections.set(name, connection);
        return connection;
    }
    /** Every partition of the topic, by the broker that leads it. */
    async leaders({ create = false } = {}) {
        const seed = await this.anyBroker();
        const fields = { topics: [this.target.topic], allowAutoTopicCreation: create };
        const { brokers, topicMetadata } = await seed.send(seed.exchangeFor(METADATA, fields));
        const partitions = topicMetadata.flatMap(({ partitionMetadata }) => partitionMetadata);
        const leaders = brokers.map(({ nodeId, host, port }) => ({
            host,
            port,
            partitions: partitions.filter(({ leader }) => leader === nodeId).map(({ partitionId }) => partitionId),
        }));
        const led = leaders.flatMap((leader) => leader.partitions).length;
        if (led === 0 || led < partitions.length)
            throw (0,faults/* noLeader */.pD)();
        return leaders.filter((leader) => leader.partitions.length > 0);
    }
    /** Each partition's first offset at or after `timestamp`, or -1. `uncommitted` looks past open transactions. */
    async offsets(leader, timestamp, { uncommitted = false } = {}) {
        const connection = await this.connectionTo(leader);
        const partitions = leader.partitions.map((partition) => ({ partition, timestamp }));
        const fields = { isolationLevel: uncommitted ? 0 : 1, topics: [{ topic: this.target.topic, partitions }] };
        const { responses } = await connection.send(connection.exchangeFor(LIST_OFFSETS, fields));
        const answers = responses.flatMap((response) => response.partitions);
        if (answers.length !== partitions.length)
            throw (0,faults/* noLeader */.pD)();
        return new Map(answers.map(({ partition, offset }) => [partition, BigInt(offset)]));
    }
    close() {
        this.closing.abort(new net_errors/* NetworkError */.Dr('lost', 'the session was closed'));
    }
    async open(endpoint) {
        try {
            return await Connection.open(this.connector, endpoint, this.target, this.signal);
        }
        catch (cause) {
            if (!(cause instanceof net_errors/* NetworkError */.Dr) || this.target.brokers.includes(endpoint))
                throw cause;
            // A broker in a container often names itself by an address that only other containers can reach.
            const message = `${cause.message} (the cluster gave this address: see its advertised.listeners)`;
            throw new net_errors/* NetworkError */.Dr(cause.reason, message, { cause });
        }
    }
    /** All are tried at once, so that a dead one costs no time. */
    async anyBroker() {
        try {
            return await Promise.any(this.target.brokers.map((endpoint) => this.connectionTo(endpoint)));
        }
        catch (error) {
            const errors = error instanceof AggregateError ? error.errors : [error];
            // A broker that refused the login says more than one that is down.
            throw errors.find((each) => !(each instanceof net_errors/* NetworkError */.Dr) || each.reason === 'tls') ?? errors[0];
        }
    }
}


/***/ }),

/***/ 67084:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ fillText),
/* harmony export */   ES: () => (/* binding */ wellFormed),
/* harmony export */   Lc: () => (/* binding */ paramValue),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   _b: () => (/* binding */ paramNames),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   qf: () => (/* binding */ placeholder),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   wr: () => (/* binding */ missingParam)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21631);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);
/* harmony import */ var _generators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5212);




/** A generator token, or `{name}` with the name in group 1. `\p{L}` belongs to a regular expression. */
const placeholder = new RegExp(String.raw `${_generators_js__WEBPACK_IMPORTED_MODULE_3__/* .generatorToken */ .$4.source}|(?<!\\[pPx])\{([A-Za-z_]\w*)\}`, 'g');
function missingParam(name, params = {}) {
    const closest = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(name, Object.keys(params));
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`the parameter "${name}" has no value`, {
        at: 'params',
        detail: { param: name },
        hint: closest ? `"${closest}" is given: did you mean "${name}"?` : undefined,
    });
}
/** Null counts as missing: a field that a service left empty must not become the text `null`. */
function paramValue(name, params = {}) {
    const value = Object.hasOwn(params, name) ? params[name] : undefined;
    if (value === undefined || value === null)
        throw missingParam(name, params);
    return value;
}
/** A string as it is, and anything else as JSON. */
function asText(value) {
    return typeof value === 'string' ? value : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value);
}
/** Replaces half characters, which neither a URL nor jq can carry. */
function wellFormed(text) {
    return Buffer.from(text).toString();
}
/** One pass, so a value is never searched for placeholders. `encode` makes it fit the place where it lands. */
function fillText(template, { params, generators }, encode = (value) => value) {
    return template.replace(placeholder, (token, name) => name === undefined ? generators.valueOf(token) : encode(asText(paramValue(name, params))));
}
/** Converts string values at any depth, and never keys. */
function mapStrings(value, convert) {
    if (typeof value === 'string')
        return convert(value);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, convert));
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item) => mapStrings(item, convert)) : value;
}
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    if (Array.isArray(value))
        return value.flatMap(stringsIn);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? Object.values(value).flatMap(stringsIn) : [];
}
/** The `{name}` placeholders in any string of `value`, sorted. */
function paramNames(value) {
    const matches = stringsIn(value).flatMap((text) => [...text.matchAll(placeholder)]);
    return [...new Set(matches.flatMap(([, name]) => name ?? []))].sort();
}


/***/ })

};
