export const id = 8565;
export const ids = [8565];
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

/***/ 76877:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PT: () => (/* binding */ isRegistryFormat),
/* harmony export */   eZ: () => (/* binding */ registryFault),
/* harmony export */   qP: () => (/* binding */ reviewRegistries)
/* harmony export */ });
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);

function isRegistryFormat(format) {
    return format !== undefined && format !== 'json' && format !== 'string';
}
/** Why a cluster's schema registry cannot be used, as words that follow the cluster's name. */
function registryFault({ schema_registry_url: url, schema_registry = {}, }) {
    const { auth, basic_auth: login, ssl } = schema_registry;
    if (!url)
        return 'has no schema_registry_url, which avro, protobuf and json_schema need';
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url) || /,\s*https?:/i.test(url))
        return 'has a schema_registry_url that is not one http or https URL';
    if (auth === 'basic' && !login?.username)
        return 'has schema_registry.auth "basic", and no basic_auth with a username';
    if (auth === 'mtls' && !ssl?.certificate_location)
        return 'has schema_registry.auth "mtls", and no ssl with a certificate_location';
    if (ssl?.certificate_location && !/^https/i.test(url))
        return 'has a client certificate for its schema registry, whose URL is not https';
    return undefined;
}
function reviewRegistries({ kafka }) {
    const topics = Object.entries(kafka.topics).map(([name, topic]) => {
        const cluster = kafka.clusters[topic.cluster ?? (0,_config_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultCluster */ .yq)(kafka) ?? ''];
        const formats = [topic.value_format ?? cluster?.value_format, topic.key_format ?? cluster?.key_format];
        return { name, topic, cluster, usesRegistry: formats.some(isRegistryFormat) };
    });
    const errors = Object.entries(kafka.clusters).flatMap(([name, cluster]) => {
        const isUsed = Boolean(cluster.schema_registry_url) ||
            cluster.schema_registry?.auth !== undefined ||
            [cluster.value_format, cluster.key_format].some(isRegistryFormat) ||
            topics.some((topic) => topic.cluster === cluster && topic.usesRegistry);
        const fault = isUsed ? registryFault(cluster) : undefined;
        return fault ? [{ path: `kafka.clusters.${name}`, message: `it ${fault}` }] : [];
    });
    const warnings = topics
        .filter(({ topic, usesRegistry }) => topic.subject_strategy !== undefined && !usesRegistry)
        .map(({ name }) => ({
        path: `kafka.topics.${name}.subject_strategy`,
        message: "it has no effect, since the topic's formats need no schema registry",
    }));
    return { errors, warnings };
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

/***/ 46554:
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
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56336);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60775);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26447);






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
    return error instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .D ? error.reason !== 'tls' : brokerErrorOf(error)?.retriable === true;
}
/** A fault of the brokers or the network, as agctl reports it. */
function reported(error, target, outcome = 'not_applied') {
    if (error instanceof _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__/* .OperationError */ .OK || error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I)
        return error;
    const { topic, topicAt, cluster, brokers } = target;
    const type = brokerErrorOf(error)?.type;
    const problem = type === undefined ? undefined : problemWithTopic(type);
    const message = problem
        ? `the topic "${topic}" ${problem}`
        : `Kafka: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}${type ? ` (${type})` : ''}`;
    const addresses = brokers.map(({ host, port }) => (0,_net_address_js__WEBPACK_IMPORTED_MODULE_5__/* .endpointOf */ .X5)(host, port));
    return new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__/* .OperationError */ .OK('ConnectionError', message, {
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
    if (brokerErrorOf(error)?.type === 'INVALID_RECORD')
        return 'A message to a compacted topic needs a key.';
    if (!(error instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .D) || error.reason !== 'lost')
        return undefined;
    return 'A broker also does that to a client without the TLS, certificate or login that it expects: see "ssl" and "sasl" in the config.';
}


/***/ }),

/***/ 66036:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   U_: () => (/* binding */ timestampOf),
/* harmony export */   ed: () => (/* binding */ received),
/* harmony export */   yu: () => (/* binding */ looksFramed)
/* harmony export */ });
/* harmony import */ var _config_kafka_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76877);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _matching_generators_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14753);
/* harmony import */ var _registry_frame_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73262);




const LAST_DATE_MS = 8.64e15;
function received(record, partition, { keyFormat, valueFormat }) {
    const frames = [];
    let text = '';
    const read = (side, format) => {
        const bytes = record[side];
        if (!bytes)
            return null;
        const written = bytes.toString();
        text += `${written} `;
        if (!(0,_config_kafka_review_js__WEBPACK_IMPORTED_MODULE_0__/* .isRegistryFormat */ .PT)(format))
            // Some producers put a byte-order mark before their JSON.
            return format === 'json' ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(written.replace(/^\uFEFF/, '')) : written;
        frames.push({ side, format, bytes });
        return null;
    };
    const message = {
        key: read('key', keyFormat),
        value: read('value', valueFormat),
        partition,
        offset: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .numberFromDigits */ .Ac)(record.offset),
        timestamp: timestampOf(Number(record.timestamp)),
        headers: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(record.headers, (values) => [values].flat().at(-1)?.toString() ?? null),
    };
    return {
        message,
        text,
        frames,
        undecodable: valueFormat === 'json' && (0,_registry_frame_js__WEBPACK_IMPORTED_MODULE_3__/* .isFramed */ .KL)(record.value) ? looksFramed('value') : undefined,
        hasBinaryKey: !(0,_config_kafka_review_js__WEBPACK_IMPORTED_MODULE_0__/* .isRegistryFormat */ .PT)(keyFormat) && (0,_registry_frame_js__WEBPACK_IMPORTED_MODULE_3__/* .isFramed */ .KL)(record.key),
    };
}
function looksFramed(side) {
    return `its ${side} seems to be in a schema registry's format, such as Avro: set ${side}_format`;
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
        latest = { second, text: (0,_matching_generators_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeSecondTimestamp */ .Ed)(epochMs) };
    return latest.text;
}


/***/ }),

/***/ 22896:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ inSession),
/* harmony export */   J3: () => (/* binding */ ELECTION_MS),
/* harmony export */   UE: () => (/* binding */ SETTLING_MS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46554);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16084);




/** A topic that has just been created, or whose leader has shut down, is back within this time. */
const SETTLING_MS = 4000;
/** A cluster goes on naming a leader that has crashed until `broker.session.timeout.ms`, by default 9 s, is over. */
const ELECTION_MS = 15_000;
const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 500;
/** Does `work` in one session after another, for as long as its fault may pass and `isPatient` says so. */
async function inSession(target, context, isPatient, work) {
    const { topic, topicAt: at } = target;
    if (!/^[\w.-]{1,249}$/.test(topic)) {
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`"${topic}" is not a topic's name, which has up to 249 letters, digits, ".", "_" and "-"`, { at, detail: { topic } });
    }
    const { signal } = context;
    const connector = await context.connector();
    let members = [];
    for (let delayMs = FIRST_DELAY_MS;; delayMs = Math.min(2 * delayMs, LONGEST_DELAY_MS)) {
        const session = new _session_js__WEBPACK_IMPORTED_MODULE_3__/* .Session */ .Nn(connector, target, signal, members);
        try {
            return await work(session);
        }
        catch (error) {
            signal.throwIfAborted();
            if (!(0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .mayPass */ .bg)(error) || !isPatient(error, session.members !== undefined))
                throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .reported */ .Y6)(error, target);
            members = session.members ?? members;
        }
        finally {
            session.close();
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(delayMs, undefined, { signal });
    }
}


/***/ }),

/***/ 73262:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KL: () => (/* binding */ isFramed),
/* harmony export */   Qu: () => (/* binding */ framed),
/* harmony export */   xq: () => (/* binding */ unframed)
/* harmony export */ });
// Confluent's frame: a zero byte, the schema's id in four bytes, and the payload.
const HEADER_BYTES = 5;
function framed(schemaId, payload) {
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt32BE(schemaId, 1);
    return Buffer.concat([header, payload]);
}
function isFramed(bytes) {
    return bytes !== null && bytes.length >= HEADER_BYTES && bytes[0] === 0;
}
function unframed(bytes) {
    return { schemaId: bytes.readUInt32BE(1), payload: bytes.subarray(HEADER_BYTES) };
}


/***/ }),

/***/ 16084:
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
// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/request.js
var protocol_request = __webpack_require__(65056);
var request_default = /*#__PURE__*/__webpack_require__.n(protocol_request);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/requests/apiVersions/index.js
var apiVersions = __webpack_require__(41538);
var apiVersions_default = /*#__PURE__*/__webpack_require__.n(apiVersions);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/net/errors.ts
var net_errors = __webpack_require__(3688);
;// CONCATENATED MODULE: ./src/operations/kafka/connection.ts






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
            await (await Promise.all(/* import() */[__webpack_require__.e(2871), __webpack_require__.e(1027), __webpack_require__.e(8485), __webpack_require__.e(2130)]).then(__webpack_require__.bind(__webpack_require__, 62130))).logIn(connection, connection.versions, sasl);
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
        const timer = setTimeout(() => this.socket.destroy(new network_error/* NetworkError */.D('lost', silence)), timeoutMs);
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
        if (cause instanceof network_error/* NetworkError */.D)
            return cause;
        // In TLS 1.3 a broker refuses the client's certificate only after the handshake has ended.
        const code = (0,errors/* codeOf */.$N)(cause);
        if (code?.startsWith('ERR_SSL'))
            return new network_error/* NetworkError */.D('tls', `TLS with ${this.name} failed: ${code}`, { cause });
        const message = `the broker at ${this.name} closed the connection${cause ? `: ${(0,net_errors/* causeOf */.rl)(cause)}` : ''}`;
        return new network_error/* NetworkError */.D('lost', message, { cause });
    }
}

// EXTERNAL MODULE: ./src/operations/kafka/faults.ts
var faults = __webpack_require__(46554);
;// CONCATENATED MODULE: ./src/operations/kafka/session.ts







const METADATA = { api: (metadata_default()), key: 3, oldest: 1 };
const LIST_OFFSETS = { api: (listOffsets_default()), key: 2, oldest: 2 };
/** What stands in for a timestamp to ask for either end of a partition. */
const LATEST = -1;
const EARLIEST = -2;
/** The connections of one try at one topic. After any fault, close it and start another. */
class Session {
    connector;
    target;
    spares;
    connections = new Map();
    closing = new AbortController();
    signal;
    /** All brokers of the cluster, once one of them has described the topic. */
    members;
    constructor(connector, target, signal, 
    /** The members that an earlier session heard of, for when the config's brokers are gone. */
    spares) {
        this.connector = connector;
        this.target = target;
        this.spares = spares;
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
        const seed = await this.seed();
        const fields = { topics: [this.target.topic], allowAutoTopicCreation: create };
        const { brokers, topicMetadata } = await seed.send(seed.exchangeFor(METADATA, fields));
        this.members = brokers;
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
        this.closing.abort(new network_error/* NetworkError */.D('lost', 'the session was closed'));
    }
    async open(endpoint) {
        try {
            return await Connection.open(this.connector, endpoint, this.target, this.signal);
        }
        catch (cause) {
            if (!(cause instanceof network_error/* NetworkError */.D) || this.target.brokers.includes(endpoint))
                throw cause;
            // A broker in a container often names itself by an address that only other containers can reach.
            const message = `${cause.message} (the cluster gave this address: see its advertised.listeners)`;
            throw new network_error/* NetworkError */.D(cause.reason, message, { cause });
        }
    }
    async seed() {
        try {
            return await this.anyOf(this.target.brokers);
        }
        catch (error) {
            if (!(0,faults/* mayPass */.bg)(error))
                throw error;
            // The fault to report is that of the brokers which the user named.
            return this.anyOf(this.spares).catch(() => {
                throw error;
            });
        }
    }
    /** All are tried at once, so that a dead one costs no time. */
    async anyOf(brokers) {
        try {
            return await Promise.any(brokers.map((endpoint) => this.connectionTo(endpoint)));
        }
        catch (error) {
            const errors = error instanceof AggregateError ? error.errors : [error];
            // A broker that refused the login says more than one that is down.
            throw errors.find((each) => !(each instanceof network_error/* NetworkError */.D) || each.reason === 'tls') ?? errors[0];
        }
    }
}


/***/ }),

/***/ 32674:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ resolveTarget)
});

// EXTERNAL MODULE: ./src/config/config.ts
var config = __webpack_require__(81122);
// EXTERNAL MODULE: ./src/config/kafka-review.ts
var kafka_review = __webpack_require__(76877);
// EXTERNAL MODULE: ./src/config/shapes/kafka.ts
var kafka = __webpack_require__(95795);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/net/credentials.ts
var credentials = __webpack_require__(6729);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
;// CONCATENATED MODULE: ./src/operations/kafka/tls-options.ts




/** For the brokers, and for the schema registry. */
function tlsOptions(ssl, { workingDirectory }) {
    const read = (path) => path ? (0,text_file/* readTextFile */.G)((0,external_node_path_.resolve)(workingDirectory, path)) : undefined;
    const [ca, cert, key] = [ssl.ca_location, ssl.certificate_location, ssl.key_location].map(read);
    const options = { ca, cert, key: key ?? cert, passphrase: ssl.key_password };
    try {
        process.getBuiltinModule('node:tls').createSecureContext(options);
    }
    catch (cause) {
        throw (0,operation_error/* configError */.Fj)(`cannot use the Kafka client's certificate and key: ${(0,errors/* messageOf */.bD)(cause)}`, {
            hint: 'ssl.certificate_location and ssl.key_location must be PEM files that belong together, and ssl.key_password must open the key.',
            cause,
        });
    }
    const skipsName = ssl.endpoint_identification_algorithm?.toLowerCase() === 'none';
    return { ...options, ...(skipsName && { checkServerIdentity: () => undefined }) };
}

;// CONCATENATED MODULE: ./src/operations/kafka/registry/settings.ts




function registrySettings(settings, cluster, context) {
    const fault = (0,kafka_review/* registryFault */.eZ)(settings);
    if (fault)
        throw (0,operation_error/* configError */.Fj)(`the cluster "${cluster}" ${fault}`, { detail: { cluster } });
    const url = new URL(settings.schema_registry_url ?? '');
    const { basic_auth: login, ssl } = settings.schema_registry ?? {};
    if (login) {
        url.username = encodeURIComponent(login.username ?? '');
        url.password = encodeURIComponent(login.password ?? '');
    }
    const root = (url.origin + url.pathname).replace(/\/*$/, '/');
    return {
        cluster,
        root,
        login: (0,credentials/* basicAuthorization */.a)('authorization', url),
        tls: ssl && (() => tlsOptions(ssl, context)),
    };
}

;// CONCATENATED MODULE: ./src/operations/kafka/target.ts







const DEFAULT_PORT = 9092;
const scheme = /^([\w+]+):\/\//;
async function resolveTarget(args, context, pattern) {
    const { kafka } = await context.config();
    const topic = args.topic ?? context.generators.fill(pattern?.topic ?? '');
    const name = args.cluster ?? pattern?.cluster ?? (0,config/* defaultCluster */.yq)(kafka);
    if (name === undefined)
        throw noCluster(kafka);
    const cluster = (0,config/* named */.KT)(kafka.clusters, name, {
        noun: 'Kafka cluster',
        at: 'cluster',
        detail: { cluster: name },
    });
    const own = Object.hasOwn(kafka.topics, topic) ? kafka.topics[topic] : undefined;
    const { ssl = {}, sasl } = cluster;
    const protocol = protocolOf(cluster, name);
    if (protocol.startsWith('SASL') && !sasl) {
        throw (0,operation_error/* configError */.Fj)(`the cluster "${name}" uses ${protocol}, and has no "sasl" with a mechanism, username and password`, { detail: { cluster: name } });
    }
    const valueFormat = known(args.valueFormat ?? own?.value_format ?? cluster.value_format, 'valueFormat');
    const keyFormat = known(args.keyFormat ?? own?.key_format ?? cluster.key_format, 'keyFormat');
    return {
        topic,
        topicAt: args.topic === undefined ? 'pattern' : 'topic',
        cluster: name,
        brokers: endpointsOf(cluster.brokers, name),
        tls: protocol.endsWith('SSL') ? () => tlsOptions(ssl, context) : undefined,
        sasl,
        timeoutSeconds: cluster.timeout_seconds,
        valueFormat,
        keyFormat,
        registry: [valueFormat, keyFormat].some(kafka_review/* isRegistryFormat */.PT)
            ? registrySettings(cluster, name, context)
            : undefined,
        subjectStrategy: own?.subject_strategy ?? 'topic',
        partitioner: args.partitioner ?? own?.partitioner ?? cluster.partitioner,
    };
}
/** A flag may hold any text. */
function known(format, at) {
    if (kafka/* formats */.Fx.includes(format))
        return format;
    throw (0,operation_error/* configError */.Fj)(`there is no Kafka format "${format}": the formats are ${kafka/* formats */.Fx.join(', ')}`, {
        at,
        detail: { format },
    });
}
function noCluster({ clusters }) {
    const names = Object.keys(clusters);
    if (names.length === 0)
        return (0,operation_error/* configError */.Fj)('the config has no Kafka brokers');
    return (0,operation_error/* configError */.Fj)(`the config has several Kafka clusters (${names.join(', ')}), and none is named`, {
        hint: 'Name a cluster, or set kafka.default_cluster in the config.',
    });
}
/** An entry may hold several, with commas, as `KAFKA_BROKERS` usually does. */
function entriesOf(brokers) {
    return brokers.flatMap((entry) => entry.split(/[\s,]+/)).filter(Boolean);
}
function endpointsOf(brokers, cluster) {
    const entries = entriesOf(brokers);
    if (entries.length === 0)
        throw (0,operation_error/* configError */.Fj)(`the Kafka cluster "${cluster}" has no brokers`, { detail: { cluster } });
    return entries.map((entry) => {
        const { host, port = DEFAULT_PORT } = (0,address/* parseEndpoint */.Bk)(entry.replace(scheme, ''));
        if (/^(?:[\w.-]+|[\da-f]*:[\da-f]*:[\da-f:]*)$/.test(host) && port >= 1 && port <= 65_535)
            return { host, port };
        throw (0,operation_error/* configError */.Fj)(`the broker "${entry}" of the cluster "${cluster}" is not host:port`, {
            detail: { cluster },
        });
    });
}
/** Whatever asks for TLS or a login gets it: `security_protocol`, or a broker such as `SASL_SSL://host:9093`. */
function protocolOf({ ssl = {}, brokers }, cluster) {
    const { security_protocol: protocol, ...settings } = ssl;
    const schemes = entriesOf(brokers).map((entry) => scheme.exec(entry)?.[1] ?? '');
    const secure = schemes.find((name) => /(?:^|[_+])(?:ssl|tls)$/i.test(name));
    if (secure && protocol?.endsWith('PLAINTEXT')) {
        const message = `the cluster "${cluster}" has a ${secure}:// broker, and its security_protocol is ${protocol}`;
        throw (0,operation_error/* configError */.Fj)(message, { detail: { cluster } });
    }
    const transport = secure !== undefined || Object.values(settings).some(Boolean) ? 'SSL' : 'PLAINTEXT';
    return protocol ?? (schemes.some((name) => /^sasl_/i.test(name)) ? `SASL_${transport}` : transport);
}


/***/ }),

/***/ 89274:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C$: () => (/* binding */ checkLeader),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   Sn: () => (/* binding */ readingEffect),
/* harmony export */   ci: () => (/* binding */ addressOf)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26447);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47613);



async function readingEffect(target, params, context) {
    return {
        ...(0,_traits_js__WEBPACK_IMPORTED_MODULE_2__/* .observation */ .l)(scopeOf(target, await context.connector())),
        summary: `read ${target.topic} on ${target.cluster}`,
        input: { ...addressOf(target), params },
    };
}
/** A cluster dies with the runner only if all of its brokers do. */
function scopeOf({ brokers }, connector) {
    const scopes = brokers.map(({ host, port }) => connector.scopeOf(host, port));
    return ['unknown', 'external'].find((scope) => scopes.includes(scope)) ?? 'runner';
}
/** A message that is to stay on the runner was let through for that reason, and would be sent again. */
function checkLeader({ host, port }, target, connector) {
    if (scopeOf(target, connector) !== 'runner' || connector.scopeOf(host, port) === 'runner')
        return;
    const message = `the brokers are in policy.ephemeralHosts, and they name ${(0,_net_address_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointOf */ .X5)(host, port)} as the leader, which is not`;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('policy', message, {
        outcome: 'not_applied',
        hint: 'List all of a cluster in policy.ephemeralHosts, or none of it.',
    });
}
function addressOf({ brokers, topic }) {
    return { brokers: brokers.map(({ host, port }) => (0,_net_address_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointOf */ .X5)(host, port)), topic };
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
