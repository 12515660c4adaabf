export const id = 7556;
export const ids = [7556,6320];
export const modules = {

/***/ 94929:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ version)
/* harmony export */ });
/** The same as in package.json, which the bundle cannot read. A test holds the two together. */
const version = '1.1.0';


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

/***/ 86320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Connector: () => (/* binding */ Connector)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/net/address.ts
var net_address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
;// CONCATENATED MODULE: ./src/net/proxy.ts




/** The proxy that the environment names for `url`, unless `NO_PROXY` exempts it. */
function proxyFromEnvironment(url, env) {
    const scheme = url.protocol.slice(0, -1);
    const variable = [`${scheme}_proxy`, 'all_proxy']
        .flatMap((name) => [name, name.toUpperCase()])
        .find((name) => env[name]);
    const value = variable && env[variable];
    if (!value)
        return undefined;
    const exemptions = (env.no_proxy ?? env.NO_PROXY ?? '').split(/[\s,]+/).filter(Boolean);
    if (exemptions.some((entry) => exempts(entry, (0,net_address/* canonicalHost */.rQ)(url.hostname), (0,net_address/* portOf */.HM)(url))))
        return undefined;
    const text = value.includes('://') ? value : `http://${value}`;
    if (/^https?:/i.test(text) && URL.canParse(text))
        return new URL(text);
    // The value is left out of the message: it may hold a password.
    throw new failure/* TaskError */.I('error', `${variable} is not the URL of an http or https proxy`, {
        outcome: 'not_applied',
    });
}
function exempts(entry, host, port) {
    if (entry === '*')
        return true;
    if (ipaddr_default().isValidCIDR(entry)) {
        const range = ipaddr_default().parseCIDR(entry);
        const address = (0,external_node_net_.isIP)(host) ? ipaddr_default().parse(host) : undefined;
        return address?.kind() === range[0].kind() && address.match(range);
    }
    const exempt = (0,net_address/* parseEndpoint */.Bk)(entry.replace(/^\*?\./, ''));
    return (exempt.port ?? port) === port && (host === exempt.host || host.endsWith(`.${exempt.host}`));
}

;// CONCATENATED MODULE: ./src/net/rules.ts


const thisMachine = new Set(['localhost', '127.0.0.1', '::1']);
/** What a policy says about hosts, ports and addresses. It opens nothing. */
class NetworkRules {
    policy;
    ephemeral;
    allowlist;
    services;
    constructor(policy, services = []) {
        this.policy = policy;
        this.services = services.map((service) => ({ ...service, host: (0,net_address/* canonicalHost */.rQ)(service.host) }));
        this.ephemeral = [
            ...policy.ephemeralHosts.map(net_address/* parseEndpoint */.Bk),
            ...this.services.filter(({ isAllowed, isEphemeral }) => isAllowed && isEphemeral),
        ];
        this.allowlist = policy.networkAllowlist.map(net_address/* canonicalHost */.rQ);
    }
    checkUrl(url) {
        if (url.username || url.password) {
            throw denial(`the URL for ${url.host} holds a user name or password`, 'Send credentials in an Authorization header, from a secret reference.');
        }
        const scheme = url.protocol.slice(0, -1);
        if (!this.policy.network.allowedSchemes.some((allowed) => allowed === scheme)) {
            throw denial(`${scheme}://${url.host} is refused: ${scheme} is not in policy.network.allowedSchemes`);
        }
    }
    /** All that can be decided without DNS. `host` is canonical. */
    scopeOf(host, port) {
        const endpoint = (0,net_address/* endpointOf */.X5)(host, port);
        const entries = this.ephemeralEntries(host, port);
        const kind = (0,net_address/* knownKind */.CT)(host);
        const services = this.servicesAt(host, port);
        const isDeclared = services.some(({ isAllowed }) => isAllowed);
        if (entries.length === 0 && !isDeclared && !this.allowlist.some((pattern) => matches(pattern, host))) {
            throw denial(`${endpoint} is in neither policy.networkAllowlist nor policy.ephemeralHosts`, kind === 'loopback'
                ? `If it lives and dies with the runner, add "${host}" to policy.ephemeralHosts.`
                : `Add "${host}" to policy.networkAllowlist, or to policy.ephemeralHosts if it lives and dies with the runner.`);
        }
        const { allowedPorts } = this.policy.network;
        const isNamed = isDeclared || allowedPorts.includes(port) || entries.some((entry) => entry.port === port);
        if (allowedPorts.length > 0 && !isNamed) {
            throw denial(`${endpoint} is refused: port ${port} is not in policy.network.allowedPorts`);
        }
        if (kind)
            this.checkKind(kind, `${host} is`, this.mayBePrivate(host, port));
        return entries.length > 0 || services.some(({ isEphemeral }) => isEphemeral)
            ? 'runner'
            : scopeOutsideRunner(host);
    }
    /** One bad answer refuses the host, since any of them may be the one that is dialled. */
    checkAnswers(host, port, addresses) {
        const mayBePrivate = this.mayBePrivate(host, port);
        for (const address of addresses) {
            this.checkKind((0,net_address/* addressKind */.Zu)(address), `${host} resolves to ${address}, which is`, mayBePrivate);
        }
    }
    /** Declaring a service on this machine is deliberate. Any other may turn out to be private without anyone meaning it. */
    mayBePrivate(host, port) {
        if (this.ephemeralEntries(host, port).length > 0)
            return true;
        return (0,net_address/* knownKind */.CT)(host) === 'loopback' && this.servicesAt(host, port).some(({ isAllowed }) => isAllowed);
    }
    servicesAt(host, port) {
        return this.services.filter((service) => service.port === port && isSameHost(service.host, host));
    }
    checkKind(kind, subject, mayBePrivate) {
        if (kind === 'unroutable') {
            throw denial(`${subject} an unspecified or multicast address, and no setting allows those`, 'To reach this machine, use localhost.');
        }
        if (kind !== 'public' && !mayBePrivate && !this.policy.network.allowPrivate) {
            throw denial(`${subject} a ${kind} address, and policy.network.allowPrivate is false`, 'Set policy.network.allowPrivate, or add the host to policy.ephemeralHosts if it lives and dies with the runner.');
        }
    }
    ephemeralEntries(host, port) {
        return this.ephemeral.filter((entry) => (entry.port ?? port) === port && (matches(entry.host, host) || isSameHost(entry.host, host)));
    }
}
/** A loopback port that nobody vouched for may be a tunnel to anywhere. */
function scopeOutsideRunner(host) {
    return (0,net_address/* knownKind */.CT)(host) === 'loopback' ? 'unknown' : 'external';
}
function isSameHost(one, other) {
    return one === other || (thisMachine.has(one) && thisMachine.has(other));
}
function matches(pattern, host) {
    return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : pattern === host;
}
function denial(message, hint) {
    return new failure/* TaskError */.I('policy', message, { hint, outcome: 'not_applied' });
}

;// CONCATENATED MODULE: ./src/net/connector.ts








const DEFAULT_CONNECT_TIMEOUT_MS = 10_000;
// Node's own 250 ms gives up on a distant host's first address while it is about to answer.
const NEXT_ADDRESS_AFTER_MS = 1500;
// Hosted runners drop a connection that is silent for 4 minutes.
const KEEP_ALIVE_AFTER_MS = 30_000;
/** The one way out to the network. */
class Connector {
    options;
    policy;
    customCa;
    rules;
    pinned = new Map();
    sockets = new Set();
    constructor(options) {
        this.options = options;
        this.policy = options.policy;
        this.customCa = options.customCa;
        this.rules = options.policy && new NetworkRules(options.policy, options.services);
    }
    /** Throws the policy's denial, as far as it is known without DNS. */
    scopeOf(host, port) {
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        return this.rules ? this.rules.scopeOf(name, port) : scopeOutsideRunner(name);
    }
    checkUrl(target) {
        const url = httpUrl(target);
        this.rules?.checkUrl(url);
        return this.scopeOf(url.hostname, (0,net_address/* portOf */.HM)(url));
    }
    /** The addresses that a connection may use. Under a policy, a host's first good answers last for the run. */
    async addressesOf(host, port) {
        this.scopeOf(host, port);
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        if ((0,external_node_net_.isIP)(name))
            return [name];
        const answers = this.pinned.get(name) ?? (await this.lookUp(name));
        if (!this.rules)
            return answers;
        const addresses = this.pinned.get(name) ?? answers;
        this.rules.checkAnswers(name, port, addresses);
        this.pinned.set(name, addresses);
        return addresses;
    }
    /** A socket that is still connecting. Pass what it emits as an error through `connectFailure`. */
    socket(host, port, timeoutMs) {
        this.scopeOf(host, port);
        return this.dial(host, port, timeoutMs, () => this.addressesOf(host, port));
    }
    async connect(host, port, { signal, timeoutMs } = {}) {
        signal?.throwIfAborted();
        return connected(this.socket(host, port, timeoutMs), (0,net_address/* endpointOf */.X5)(host, port), signal);
    }
    proxyFor(url) {
        if (this.policy && (!this.policy.network.allowProxy || this.checkUrl(url) === 'runner'))
            return undefined;
        return proxyFromEnvironment(url, this.options.env);
    }
    /** `proxy` comes from `proxyFor`. `allowProxy` is its grant, so it needs no allowlist entry. */
    connectToProxy(proxy, { signal, timeoutMs }) {
        const socket = this.dial(proxy.hostname, (0,net_address/* portOf */.HM)(proxy), timeoutMs, () => this.lookUp(proxy.hostname));
        return connected(socket, `the proxy ${proxy.host}`, signal);
    }
    connectTimeoutMs(wantedMs) {
        if (!this.policy)
            return wantedMs ?? DEFAULT_CONNECT_TIMEOUT_MS;
        return Math.min(this.policy.network.connectTimeoutSeconds * 1000, wantedMs ?? Infinity);
    }
    close() {
        for (const socket of this.sockets)
            socket.destroy();
    }
    dial(host, port, wantedMs, find) {
        const socket = new external_node_net_.Socket();
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        const timeoutMs = this.connectTimeoutMs(wantedMs);
        let step = (0,external_node_net_.isIP)(name) ? 'no answer' : 'no DNS answer';
        const timer = setTimeout(() => {
            const setting = timeoutMs === this.connectTimeoutMs() && this.policy ? ' (policy.network.connectTimeoutSeconds)' : '';
            const message = `cannot connect to ${(0,net_address/* endpointOf */.X5)(host, port)}: ${step} within ${timeoutMs / 1000} s${setting}`;
            socket.destroy(new network_error/* NetworkError */.D('connect-timeout', message));
        }, timeoutMs);
        const lookup = (_name, _options, callback) => {
            find().then((addresses) => {
                step = 'no answer';
                callback(null, addresses.map((address) => ({ address, family: (0,external_node_net_.isIP)(address) })));
            }, (error) => callback((0,errors/* connectFailure */.vZ)(error, host), []));
        };
        this.sockets.add(socket);
        return (socket
            .setNoDelay()
            .setKeepAlive(true, KEEP_ALIVE_AFTER_MS)
            // A reset can come while the socket is between two owners. The next one finds it destroyed.
            .on('error', () => undefined)
            .once('connect', () => clearTimeout(timer))
            .once('close', () => {
            clearTimeout(timer);
            this.sockets.delete(socket);
        })
            .connect({
            host: name,
            port,
            lookup,
            autoSelectFamily: true,
            autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
        }));
    }
    async lookUp(host) {
        const addresses = await (this.options.resolve ?? systemResolver)(host).catch((cause) => {
            throw new network_error/* NetworkError */.D('dns', `cannot resolve ${host}: ${(0,errors/* causeOf */.rl)(cause)}`, { cause });
        });
        if (addresses.length === 0)
            throw new network_error/* NetworkError */.D('dns', `cannot resolve ${host}: it has no address`);
        return addresses;
    }
}
async function systemResolver(host) {
    // A service may listen on either, whatever this machine's hosts file says.
    if (host === 'localhost')
        return ['127.0.0.1', '::1'];
    const { lookup } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 71553, 23));
    return (await lookup(host, { all: true })).map(({ address }) => address);
}
async function connected(socket, endpoint, signal) {
    const failIfClosed = () => socket.emit('error', new Error('the connection was closed'));
    try {
        await (0,external_node_events_.once)(socket.once('close', failIfClosed), 'connect', { signal });
        return socket;
    }
    catch (error) {
        socket.destroy();
        signal?.throwIfAborted();
        throw (0,errors/* connectFailure */.vZ)(error, endpoint);
    }
    finally {
        socket.off('close', failIfClosed);
    }
}
function httpUrl(target) {
    const url = target instanceof URL ? target : URL.parse(target);
    if (url?.protocol === 'http:' || url?.protocol === 'https:')
        return url;
    const shown = String(target).replace(/[^/]*@/, '');
    throw new failure/* TaskError */.I('error', `"${shown}" is not an http or https URL`, { outcome: 'not_applied' });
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

/***/ 97556:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openTracer: () => (/* binding */ openTracer)
});

// EXTERNAL MODULE: ./node_modules/@opentelemetry/api/build/src/index.js
var src = __webpack_require__(63914);
// EXTERNAL MODULE: ./node_modules/@opentelemetry/core/build/src/index.js
var build_src = __webpack_require__(24637);
// EXTERNAL MODULE: ./node_modules/@opentelemetry/resources/build/src/index.js
var resources_build_src = __webpack_require__(75647);
// EXTERNAL MODULE: ./node_modules/@opentelemetry/sdk-trace/build/src/index.js
var sdk_trace_build_src = __webpack_require__(16410);
// EXTERNAL MODULE: ./src/kernel/trace.ts
var trace = __webpack_require__(80100);
// EXTERNAL MODULE: ./src/kernel/version.ts
var version = __webpack_require__(94929);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/@opentelemetry/otlp-transformer/build/src/index.js
var otlp_transformer_build_src = __webpack_require__(69107);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/net/connector.ts + 2 modules
var connector = __webpack_require__(86320);
// EXTERNAL MODULE: ./src/net/http.ts + 3 modules
var http = __webpack_require__(74319);
// EXTERNAL MODULE: ./src/report/untrusted.ts
var untrusted = __webpack_require__(60480);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/trace/exporter.ts












const DEFAULT_TIMEOUT_MS = 10_000;
/** Once the run has ended, somebody is waiting for the exit. */
const DEFAULT_LAST_TIMEOUT_MS = 1000;
const LONGEST_REASON = 200;
const encodings = new Map([
    ['http/json', { serializer: otlp_transformer_build_src/* JsonTraceSerializer */.U1, type: 'application/json' }],
    ['http/protobuf', { serializer: otlp_transformer_build_src/* ProtobufTraceSerializer */.nW, type: 'application/x-protobuf' }],
]);
/** A collector's gRPC port hangs up without an answer. */
function explained(error) {
    if (!(error instanceof network_error/* NetworkError */.D) || error.reason !== 'lost')
        return (0,errors/* messageOf */.bD)(error);
    return `${error.message}. If that is the collector's gRPC port, name its HTTP port instead, which is usually 4318`;
}
/** OTLP over the connector. The library's exporter keeps retrying a dead collector, and cannot be stopped. */
class ConnectorExporter {
    /** Why spans were lost, if any were. */
    fault;
    connector;
    request;
    encode;
    decode;
    lastTimeoutMs;
    connection = new AbortController();
    /** Batches go one at a time, so that a timeout measures the collector and not the queue before it. */
    queue = Promise.resolve();
    /** Set when the run has ended: the batch that was on its way then. */
    straggler;
    /** Throws when a variable is at fault. The collector is the operator's choice, so no workflow's policy applies. */
    constructor(env) {
        const own = (name) => (0,trace/* otelSetting */.Ni)(env, `EXPORTER_OTLP_TRACES_${name}`);
        const general = (name) => (0,trace/* otelSetting */.Ni)(env, `EXPORTER_OTLP_${name}`);
        const setting = (name) => own(name) ?? general(name);
        const protocol = setting('PROTOCOL') ?? 'http/json';
        const encoding = encodings.get(protocol);
        if (!encoding)
            throw new Error(`the protocol ${protocol} is not supported: use http/json or http/protobuf`);
        const compresses = setting('COMPRESSION') === 'gzip';
        this.encode = (spans) => {
            const body = encoding.serializer.serializeRequest(spans) ?? new Uint8Array();
            return compresses ? (0,external_node_zlib_.gzipSync)(body) : body;
        };
        this.decode = (reply) => encoding.serializer.deserializeResponse(reply);
        const certificate = setting('CERTIFICATE');
        this.connector = new connector.Connector({ env, customCa: certificate && (0,external_node_fs_.readFileSync)(certificate, 'utf8') });
        const url = own('ENDPOINT') ?? `${String(general('ENDPOINT')).replace(/\/$/, '')}/v1/traces`;
        const timeoutMs = Number(setting('TIMEOUT'));
        this.lastTimeoutMs = timeoutMs > 0 ? timeoutMs : DEFAULT_LAST_TIMEOUT_MS;
        this.request = {
            url,
            method: 'POST',
            headers: {
                ...(0,build_src.parseKeyPairsIntoRecord)(general('HEADERS')),
                ...(0,build_src.parseKeyPairsIntoRecord)(own('HEADERS')),
                'content-type': encoding.type,
                ...(compresses && { 'content-encoding': 'gzip' }),
            },
            timeoutMs: timeoutMs > 0 ? timeoutMs : DEFAULT_TIMEOUT_MS,
            signal: this.connection.signal,
        };
        // The refusal quotes the URL, whose query may hold a key.
        this.connector.checkUrl(url.replace(/\?.*/s, ''));
    }
    export(spans, done) {
        this.queue = this.queue
            .then(() => this.send(spans))
            .catch((error) => {
            this.fault ??= explained(error);
            if (this.straggler && error instanceof network_error/* NetworkError */.D)
                this.hangUp();
        })
            .then(() => done({ code: build_src.ExportResultCode.SUCCESS }));
    }
    /** From now on each wait is short, and the first one that runs out is the last. */
    hurry() {
        this.request.timeoutMs = this.lastTimeoutMs;
        this.straggler = this.queue;
        this.queue = Promise.resolve();
    }
    async shutdown() {
        const silence = `the collector did not answer within ${this.lastTimeoutMs / 1000} s`;
        const late = await Promise.race([this.straggler, (0,promises_.setTimeout)(this.lastTimeoutMs, silence, { ref: false })]);
        if (late)
            this.fault ??= late;
    }
    hangUp() {
        this.connection.abort();
        this.connector.close();
    }
    async send(spans) {
        if (this.connection.signal.aborted)
            return;
        const { status, headers, body } = await (0,http/* sendHttp */.d)(this.connector, {
            ...this.request,
            body: this.encode(spans),
        });
        if (status >= 300)
            throw new Error(`the collector answered HTTP ${status}`);
        if (!/json|protobuf/.test(headers['content-type'] ?? ''))
            return;
        const { rejectedSpans = 0, errorMessage } = this.decode(body)?.partialSuccess ?? {};
        if (rejectedSpans > 0) {
            const reason = errorMessage ? `: ${(0,untrusted/* defuseLine */.B)((0,wording/* clip */.$Q)(errorMessage, LONGEST_REASON))}` : '';
            throw new Error(`the collector rejected ${rejectedSpans} of the spans${reason}`);
        }
    }
}

// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/run.ts
var kernel_run = __webpack_require__(80720);
;// CONCATENATED MODULE: ./src/report/trace/spans.ts





/** The span that an event ends, if any. It holds names, states and counts, and no input, output or message. */
function spanEndedBy(event, run) {
    if (event.kind === 'attempt.ended')
        return attemptSpan(run);
    if (event.kind === 'task.ended')
        return taskSpan(run, event.task ?? '');
    const effect = event.kind === 'effect.ended' ? run.effects.get(event.facts.effectId) : undefined;
    return effect && effectSpan(run, effect);
}
function idOf({ created }, ...parts) {
    return (0,trace/* spanIdOf */.DR)((0,digest/* sha256 */.sc)([created.runId, ...parts].join('\0')));
}
const attemptIdOf = (run) => idOf(run, run.attempts.length);
function attemptSpan(run) {
    const attempt = run.attempts.at(-1);
    if (!attempt?.end)
        return undefined;
    const { verdict, failureKind } = attempt.end;
    return {
        id: attemptIdOf(run),
        name: `run ${run.workflow.name}`,
        kind: src.SpanKind.INTERNAL,
        startedAt: attempt.time,
        attributes: {
            'agentctl.run.id': run.created.runId,
            'agentctl.run.mode': run.created.mode,
            'agentctl.run.attempt': attempt.attempt,
            'agentctl.run.state': verdict,
            'agentctl.workflow.name': run.workflow.name,
            'agentctl.workflow.digest': run.workflow.workflowDigest,
            'vcs.ref.head.revision': attempt.ci?.commit,
        },
        error: verdict === 'succeeded' ? undefined : (failureKind ?? verdict),
    };
}
function taskSpan(run, taskId) {
    const { current, results } = (0,kernel_run/* historyOf */.om)(run, taskId);
    if (!current)
        return undefined;
    return {
        id: idOf(run, taskId, results.length),
        parentId: attemptIdOf(run),
        name: `task ${taskId}`,
        kind: src.SpanKind.INTERNAL,
        startedAt: current.startedAt,
        attributes: {
            'agentctl.task.id': taskId,
            'agentctl.task.state': current.state,
            'agentctl.task.disposition': current.disposition,
            'agentctl.task.tries': current.tries,
        },
        error: current.state === 'failed' ? (current.failureKind ?? 'error') : undefined,
    };
}
function effectSpan(run, effect) {
    const { effectId, taskId, operation, effectClass, end } = effect;
    const span = {
        id: (0,trace/* spanIdOf */.DR)(effectId),
        // The task's own span comes with its next result.
        parentId: idOf(run, taskId, (0,kernel_run/* historyOf */.om)(run, taskId).results.length + 1),
        name: operation,
        kind: src.SpanKind.CLIENT,
        startedAt: effect.time,
        attributes: {
            'agentctl.effect.id': effectId,
            'agentctl.effect.class': effectClass,
            'agentctl.effect.scope': effect.scope,
            'agentctl.effect.outcome': end?.outcome,
        },
        error: end?.failureKind,
    };
    const model = effectClass === 'model' && (0,json/* valueAt */.fK)(effect.input, ['model']);
    if (typeof model !== 'string')
        return span;
    const attributes = {
        ...span.attributes,
        'agentctl.provider': operation,
        'gen_ai.operation.name': 'chat',
        'gen_ai.request.model': model,
        // A call that failed is charged its reservation, which is not what the model used.
        ...(end?.outcome === 'applied' && {
            'gen_ai.usage.input_tokens': end.usage?.inputTokens,
            'gen_ai.usage.output_tokens': end.usage?.outputTokens,
        }),
    };
    return { ...span, name: `chat ${model}`, attributes };
}

;// CONCATENATED MODULE: ./src/report/trace/tracer.ts








/** However steadily a collector answers, the exit waits no longer than this. */
const LONGEST_FLUSH_MS = 30_000;
/** Pure tasks end faster than any collector takes them in. */
const MOST_WAITING_SPANS = 200_000;
/** Sends a span for each event that ends one. `finish` says why any were lost. */
function openTracer(env) {
    const exporter = new ConnectorExporter(env);
    // The ids come from the ledger, since requests have already carried them.
    const next = { traceId: '', spanId: '' };
    const provider = new sdk_trace_build_src/* TracerProvider */.dq({
        resource: (0,resources_build_src.defaultResource)()
            .merge((0,resources_build_src.resourceFromAttributes)({ 'service.name': 'agentctl', 'service.version': version/* version */.r }))
            .merge((0,resources_build_src.detectResources)({ detectors: [resources_build_src.envDetector] })),
        sampler: new sdk_trace_build_src/* TraceIdRatioBasedSampler */.hL(sampledShare(env)),
        idGenerator: { generateTraceId: () => next.traceId, generateSpanId: () => next.spanId },
        spanProcessors: [
            new sdk_trace_build_src/* BatchSpanProcessor */.J({
                exporter,
                maxQueueSize: MOST_WAITING_SPANS,
                exportTimeoutMillis: LONGEST_FLUSH_MS,
            }),
        ],
    });
    const tracer = provider.getTracer('agentctl', version/* version */.r);
    const carrier = { traceparent: env.TRACEPARENT };
    const caller = src.trace.getSpanContext(new build_src.W3CTraceContextPropagator().extract(src.ROOT_CONTEXT, carrier, src.defaultTextMapGetter));
    return {
        listen(event, run) {
            const record = spanEndedBy(event, run);
            if (!record)
                return;
            const { id, parentId, name, kind, attributes, error } = record;
            const { traceId } = Object.assign(next, { traceId: (0,trace/* traceIdOf */.aB)(run), spanId: id });
            const parent = parentId && { traceId, spanId: parentId, traceFlags: src.TraceFlags.SAMPLED };
            const links = caller && !parent ? [{ context: caller }] : [];
            const span = tracer.startSpan(name, { kind, attributes, links, startTime: new Date(record.startedAt) }, parent ? src.trace.setSpanContext(src.ROOT_CONTEXT, parent) : src.ROOT_CONTEXT);
            if (error !== undefined)
                span.setAttribute('error.type', error).setStatus({ code: src.SpanStatusCode.ERROR });
            span.end(new Date(event.time));
        },
        async finish() {
            exporter.hurry();
            const late = await provider.shutdown().then(() => undefined, () => `the collector had not taken every span ${LONGEST_FLUSH_MS / 1000} s after the end`);
            const fault = exporter.fault ?? late;
            exporter.hangUp();
            return fault;
        },
    };
}
/** A run starts its own trace, so the samplers that follow a parent are the same as the plain ones. */
function sampledShare(env) {
    const sampler = (0,trace/* otelSetting */.Ni)(env, 'TRACES_SAMPLER') ?? '';
    if (sampler.endsWith('always_off'))
        return 0;
    const ratio = Number((0,trace/* otelSetting */.Ni)(env, 'TRACES_SAMPLER_ARG'));
    return sampler.endsWith('traceidratio') && ratio >= 0 ? ratio : 1;
}


/***/ }),

/***/ 25594:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   U_: () => (/* binding */ clipLines),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   no: () => (/* binding */ splitAtCode)
/* harmony export */ });
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function formatDuration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)} ms`;
    if (ms < 60_000)
        return `${Number((ms / 1000).toFixed(1))} s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)} min${seconds % 60 > 0 ? ` ${seconds % 60} s` : ''}`;
}
/** At most `length` UTF-16 units, and never half a character. */
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}
/** Keeps both ends of a long text, since a program's last lines usually name its fault. */
function clipLines(text, count, width) {
    const lines = text.trimEnd().split(/\r\n|[\r\n]/);
    const half = Math.floor(count / 2);
    const kept = lines.length <= count
        ? lines
        : [
            ...lines.slice(0, half),
            `… ${plural(lines.length - 2 * half, 'line')} left out`,
            ...lines.slice(-half),
        ];
    return kept.map((line) => clip(line, width));
}
/** Every second piece stood between backticks. One with a `|` stays text, since it would end a table's cell. */
function splitAtCode(text) {
    return text.split(/(?<!`)`([^`|]+)`(?!`)/);
}


/***/ })

};
