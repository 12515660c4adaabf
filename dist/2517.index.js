export const id = 2517;
export const ids = [2517];
export const modules = {

/***/ 62517:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assert: () => (/* binding */ assert),
/* harmony export */   consume: () => (/* binding */ consume),
/* harmony export */   produce: () => (/* binding */ produce)
/* harmony export */ });
/* harmony import */ var _harness_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65645);
/* harmony import */ var _harness_kafka_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99172);


// The lookback counts from the start of the process, so that a slow start cannot lose a message.
const clock = { nowMs: performance.timeOrigin };
async function produce(args, harness) {
    const { produceMessage } = await Promise.all(/* import() */[__webpack_require__.e(2535), __webpack_require__.e(1027), __webpack_require__.e(9849)]).then(__webpack_require__.bind(__webpack_require__, 49849));
    return produceMessage(args, await (0,_harness_kafka_target_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveTarget */ .u)(args, harness), harness);
}
async function consume(args, harness) {
    const { prepareConsume } = await Promise.all(/* import() */[__webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(6568), __webpack_require__.e(9902)]).then(__webpack_require__.bind(__webpack_require__, 40819));
    return (await prepareConsume(args, harness)).run(clock);
}
async function assert(args, harness) {
    if (args.timeout === undefined && args.within === undefined) {
        throw (0,_harness_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)('"kafka assert" needs --timeout or --within', { detail: { flag: '--timeout' } });
    }
    const { prepareAssert } = await Promise.all(/* import() */[__webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(6568), __webpack_require__.e(5625)]).then(__webpack_require__.bind(__webpack_require__, 65625));
    return (await prepareAssert(args, harness)).run(clock);
}


/***/ }),

/***/ 13097:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   ju: () => (/* binding */ defaultConnections),
/* harmony export */   yq: () => (/* binding */ defaultCluster)
/* harmony export */ });
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21631);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);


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
    const help = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestion */ .h)(name, Object.keys(entries));
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the config has no ${noun} "${name}"${help ? `: ${help}` : ''}`, rest);
}


/***/ }),

/***/ 99172:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ resolveTarget)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26447);
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13097);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65645);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75184);






const DEFAULT_PORT = 9092;
async function resolveTarget(args, harness, pattern) {
    const { kafka } = await harness.config();
    const topic = args.topic ?? harness.generators.fill(pattern?.topic ?? '');
    const name = args.cluster ?? pattern?.cluster ?? (0,_config_config_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultCluster */ .yq)(kafka);
    if (name === undefined)
        throw noCluster(kafka);
    const cluster = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)(kafka.clusters, name, {
        noun: 'Kafka cluster',
        at: 'cluster',
        detail: { cluster: name },
    });
    const own = Object.hasOwn(kafka.topics, topic) ? kafka.topics[topic] : undefined;
    const { ssl = {}, sasl } = cluster;
    const protocol = protocolOf(cluster);
    if (protocol.startsWith('SASL') && !sasl) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the cluster "${name}" uses ${protocol}, and has no "sasl" with a mechanism, username and password`, { detail: { cluster: name } });
    }
    return {
        topic,
        topicAt: args.topic === undefined ? 'pattern' : 'topic',
        cluster: name,
        brokers: endpointsOf(cluster.brokers, name),
        tls: protocol.endsWith('SSL') ? () => tlsOptions(ssl, harness) : undefined,
        sasl,
        timeoutSeconds: cluster.timeout_seconds,
        valueFormat: formatOf(args.valueFormat ?? own?.value_format ?? cluster.value_format, 'valueFormat'),
        keyFormat: formatOf(args.keyFormat ?? own?.key_format ?? cluster.key_format, 'keyFormat'),
    };
}
function noCluster({ clusters }) {
    const names = Object.keys(clusters);
    if (names.length === 0)
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)('the config has no Kafka brokers');
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the config has several Kafka clusters (${names.join(', ')}), and none is named`, {
        hint: 'Name a cluster, or set kafka.default_cluster in the config.',
    });
}
/** An entry may hold several, with commas, as `KAFKA_BROKERS` usually does. */
function endpointsOf(brokers, cluster) {
    const entries = brokers.flatMap((entry) => entry.split(/[\s,]+/)).filter(Boolean);
    if (entries.length === 0)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the Kafka cluster "${cluster}" has no brokers`, { detail: { cluster } });
    return entries.map((entry) => {
        const { host, port = DEFAULT_PORT } = (0,_net_address_js__WEBPACK_IMPORTED_MODULE_2__/* .parseEndpoint */ .Bk)(entry.replace(/^\w+:\/\//, ''));
        if (/^(?:[\w.-]+|[\da-f]*:[\da-f]*:[\da-f:]*)$/.test(host) && port >= 1 && port <= 65_535)
            return { host, port };
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the broker "${entry}" of the cluster "${cluster}" is not host:port`, {
            detail: { cluster },
        });
    });
}
/** As in the Python agctl, `security_protocol` alone changes nothing. With a password to protect, it counts. */
function protocolOf({ ssl = {}, sasl }) {
    const { security_protocol: protocol, ...settings } = ssl;
    if (Object.values(settings).some(Boolean))
        return protocol ?? 'SSL';
    return (sasl && protocol) ?? 'PLAINTEXT';
}
function tlsOptions(ssl, { workingDirectory }) {
    const read = (path) => path ? (0,_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextFile */ .G)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, path)) : undefined;
    const [ca, cert, key] = [ssl.ca_location, ssl.certificate_location, ssl.key_location].map(read);
    const options = { ca, cert, key: key ?? cert, passphrase: ssl.key_password };
    try {
        process.getBuiltinModule('node:tls').createSecureContext(options);
    }
    catch (cause) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`cannot use the Kafka client's certificate and key: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause)}`, {
            hint: 'ssl.certificate_location and ssl.key_location must be PEM files that belong together, and ssl.key_password must open the key.',
            cause,
        });
    }
    const skipsName = ssl.endpoint_identification_algorithm?.toLowerCase() === 'none';
    return { ...options, ...(skipsName && { checkServerIdentity: () => undefined }) };
}
function formatOf(format, at) {
    if (format === 'json' || format === 'string')
        return format;
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the Kafka format "${format}" is not supported: the formats are json and string`, {
        at,
        detail: { format },
    });
}


/***/ }),

/***/ 75184:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   _: () => (/* binding */ unreadableFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);



const plainCauses = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
};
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
    const reason = plainCauses[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(cause) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause);
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`cannot read ${path}: ${reason}`, { at, detail: { path }, cause });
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


/***/ })

};
