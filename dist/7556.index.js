export const id = 7556;
export const ids = [7556,6320,5227];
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
    constructor(policy) {
        this.policy = policy;
        this.ephemeral = policy.ephemeralHosts.map(net_address/* parseEndpoint */.Bk);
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
        if (entries.length === 0 && !this.allowlist.some((pattern) => matches(pattern, host))) {
            throw denial(`${endpoint} is in neither policy.networkAllowlist nor policy.ephemeralHosts`, kind === 'loopback'
                ? `If it lives and dies with the runner, add "${host}" to policy.ephemeralHosts.`
                : `Add "${host}" to policy.networkAllowlist, or to policy.ephemeralHosts if it lives and dies with the runner.`);
        }
        const { allowedPorts } = this.policy.network;
        const isNamed = allowedPorts.includes(port) || entries.some((entry) => entry.port === port);
        if (allowedPorts.length > 0 && !isNamed) {
            throw denial(`${endpoint} is refused: port ${port} is not in policy.network.allowedPorts`);
        }
        if (kind)
            this.checkKind(kind, `${host} is`, entries.length > 0);
        return entries.length > 0 ? 'runner' : scopeOutsideRunner(host);
    }
    /** One bad answer refuses the host, since any of them may be the one that is dialled. */
    checkAnswers(host, port, addresses) {
        const isEphemeral = this.ephemeralEntries(host, port).length > 0;
        for (const address of addresses) {
            this.checkKind((0,net_address/* addressKind */.Zu)(address), `${host} resolves to ${address}, which is`, isEphemeral);
        }
    }
    checkKind(kind, subject, isEphemeral) {
        if (kind === 'unroutable') {
            throw denial(`${subject} an unspecified or multicast address, and no setting allows those`, 'To reach this machine, use localhost.');
        }
        if (kind !== 'public' && !isEphemeral && !this.policy.network.allowPrivate) {
            throw denial(`${subject} a ${kind} address, and policy.network.allowPrivate is false`, 'Set policy.network.allowPrivate, or add the host to policy.ephemeralHosts if it lives and dies with the runner.');
        }
    }
    ephemeralEntries(host, port) {
        return this.ephemeral.filter((entry) => (entry.port ?? port) === port &&
            (matches(entry.host, host) || (thisMachine.has(entry.host) && thisMachine.has(host))));
    }
}
/** A loopback port that nobody vouched for may be a tunnel to anywhere. */
function scopeOutsideRunner(host) {
    return (0,net_address/* knownKind */.CT)(host) === 'loopback' ? 'unknown' : 'external';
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
/** The one way out to the network. */
class Connector {
    options;
    allowedEndpoints = new Map();
    policy;
    customCa;
    rules;
    pinned = new Map();
    sockets = new Set();
    constructor(options) {
        this.options = options;
        this.policy = options.policy;
        this.customCa = options.customCa;
        this.rules = options.policy && new NetworkRules(options.policy);
    }
    /** Throws the policy's denial, as far as it is known without DNS. */
    scopeOf(host, port) {
        const endpoint = `${host} ${port}`;
        const scope = this.allowedEndpoints.get(endpoint) ?? this.judge(host, port);
        this.allowedEndpoints.set(endpoint, scope);
        return scope;
    }
    judge(host, port) {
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
            socket.destroy(new errors/* NetworkError */.Dr('connect-timeout', message));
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
            throw new errors/* NetworkError */.Dr('dns', `cannot resolve ${host}: ${(0,errors/* causeOf */.rl)(cause)}`, { cause });
        });
        if (addresses.length === 0)
            throw new errors/* NetworkError */.Dr('dns', `cannot resolve ${host}: it has no address`);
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

/***/ 65227:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sendHttp: () => (/* binding */ sendHttp),
  streamHttp: () => (/* binding */ streamHttp)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/net/credentials.ts
var credentials = __webpack_require__(6729);
// EXTERNAL MODULE: ./src/net/errors.ts
var net_errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
;// CONCATENATED MODULE: ./src/net/exchange.ts



const LARGEST_HEAD_BYTES = 128 * 1024;
/** Writes one request on a connected socket, once, and waits for its response's head. */
function exchange(socket, { host, method, path, headers, content, keepAlive, timeoutMs, signal }) {
    const outgoing = (0,external_node_http_.request)({
        createConnection: () => socket,
        method,
        path,
        headers,
        maxHeaderSize: LARGEST_HEAD_BYTES,
        // Hand-made servers end their lines without a CR. Strictness protects a relay, and nothing is relayed here.
        insecureHTTPParser: true,
    });
    // Without an agent, Node would close the connection whatever the headers say.
    outgoing.shouldKeepAlive = keepAlive;
    // Node would silently drop all headers after the first thousand. Their size is bounded.
    outgoing.maxHeadersCount = 0;
    let response;
    let fault;
    function explain(cause) {
        const when = response ? 'in mid-response' : 'before it answered';
        return (fault ??= new net_errors/* NetworkError */.Dr('lost', `the connection to ${host} was lost ${when}: ${(0,net_errors/* causeOf */.rl)(cause)}`, {
            sent: true,
            status: response?.statusCode,
            cause,
        }));
    }
    /** A server may answer before it has read the request, and then never read the rest. */
    function stopUpload() {
        if (!outgoing.writableFinished)
            socket.destroy();
    }
    return new Promise((resolve, reject) => {
        const fail = (cause) => {
            // What follows a whole response, such as a stray line break, does not spoil it.
            if (response?.complete) {
                stopUpload();
                return;
            }
            reject(explain(cause));
            // First, or Node would take a closed connection for the end of a body of unknown length.
            response?.destroy(new Error('cut off'));
            outgoing.destroy();
        };
        const onAbort = () => fail((fault ??= signal?.reason));
        signal?.addEventListener('abort', onAbort);
        if (timeoutMs !== undefined) {
            outgoing.setTimeout(timeoutMs, () => {
                const silence = response ? 'stopped in mid-response for' : 'did not answer within';
                const details = { sent: true, status: response?.statusCode };
                fail((fault ??= new net_errors/* NetworkError */.Dr('timeout', `${host} ${silence} ${timeoutMs / 1000} s`, details)));
            });
        }
        outgoing
            .on('error', fail)
            .on('response', (body) => {
            const flaw = flawOf(body);
            if (flaw) {
                fail(new Error(flaw));
                return;
            }
            const { statusCode: status = 0 } = (response = body);
            if (status >= 300)
                body.on('end', stopUpload);
            resolve({ status, headers: joinHeaders(body.rawHeaders), body, explain });
        })
            .on('close', () => {
            signal?.removeEventListener('abort', onAbort);
            if (!response)
                fail(new Error('it switched to another protocol'));
        })
            .end(content);
    });
}
/** What the lenient parser lets through, and would pass for a success or for a whole body. */
function flawOf({ statusCode = 0, headers }) {
    if (statusCode < 200)
        return `${statusCode} is not a final status`;
    const { 'transfer-encoding': coding = 'chunked', 'content-length': length } = headers;
    return length === undefined || /chunked$/i.test(coding)
        ? undefined
        : 'it gave both a length and a transfer encoding';
}
function joinHeaders(raw) {
    const headers = {};
    for (let i = 0; i < raw.length; i += 2) {
        const name = String(raw[i]).toLowerCase();
        const value = asUtf8(String(raw[i + 1])).trim();
        (0,json/* setOwn */.P5)(headers, name, Object.hasOwn(headers, name) ? `${String(headers[name])}, ${value}` : value);
    }
    return headers;
}
/** Node reads a header as one character for each byte. */
function asUtf8(value) {
    return /[\x80-\xff]/.test(value) ? Buffer.from(value, 'latin1').toString() : value;
}

// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
;// CONCATENATED MODULE: ./src/net/http-pool.ts



// Shorter than the idle timeout of common servers that do not announce theirs (gunicorn's is 2 s).
const IDLE_MS = 1000;
const poolsOf = (0,memo/* perObject */.F)(() => new Map());
/** The connections to one origin. Node's own agent copies its options twice for each request, which takes longer than this. */
class HttpPool {
    connector;
    route;
    idle = [];
    static of(connector, route) {
        const byOrigin = poolsOf(connector);
        const key = `${route.url.origin} ${String(route.insecure)}`;
        const pool = byOrigin.get(key) ?? new HttpPool(connector, route);
        byOrigin.set(key, pool);
        return pool;
    }
    constructor(connector, route) {
        this.connector = connector;
        this.route = route;
    }
    takeIdle() {
        const socket = this.idle.pop();
        return socket?.writable
            ? socket.ref().setTimeout(0).off('timeout', hangUp).off('data', hangUp)
            : undefined;
    }
    async open(options) {
        const { host } = this.route.url;
        const socket = await openSocket(this.connector, this.route, options).catch((error) => {
            options.signal?.throwIfAborted();
            throw (0,net_errors/* connectFailure */.vZ)(error, host);
        });
        if (options.signal?.aborted)
            socket.destroy();
        options.signal?.throwIfAborted();
        if (!socket.writable)
            throw new net_errors/* NetworkError */.Dr('lost', `${host} closed the connection before the request was sent`);
        // Node emits `free` once a response has been read whole, if both sides keep the connection.
        return socket.on('free', () => {
            this.idle.push(socket.unref().setTimeout(IDLE_MS).on('timeout', hangUp).on('data', hangUp));
        });
    }
}
function hangUp() {
    this.destroy();
}
async function openSocket(connector, { url, proxy, insecure }, options) {
    const secure = async (socket, { hostname }, rejectUnauthorized) => (await __webpack_require__.e(/* import() */ 7638).then(__webpack_require__.bind(__webpack_require__, 77638))).secure(connector, socket, hostname, {
        ...options,
        rejectUnauthorized,
        ALPNProtocols: ['http/1.1'],
    });
    let socket = await (proxy
        ? connector.connectToProxy(proxy, options)
        : connector.connect(url.hostname, (0,address/* portOf */.HM)(url), options));
    if (proxy?.protocol === 'https:')
        socket = await secure(socket, proxy, true);
    if (url.protocol === 'http:')
        return socket;
    if (proxy) {
        const { openTunnel } = await __webpack_require__.e(/* import() */ 8985).then(__webpack_require__.bind(__webpack_require__, 8985));
        const timeoutMs = connector.connectTimeoutMs(options.timeoutMs);
        await openTunnel(socket, { proxy, target: url, timeoutMs, signal: options.signal });
    }
    return secure(socket, url, !insecure);
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
;// CONCATENATED MODULE: ./src/net/response-body.ts



/** Without a policy, a response still has to fit in memory, and in one string. */
const UNRESTRICTED_MAX_BYTES = 256 * 1024 * 1024;
const MOST_ENCODINGS = 3;
const decoders = new Map([
    ['gzip', 'createUnzip'],
    ['x-gzip', 'createUnzip'],
    ['deflate', 'createUnzip'],
    ['br', 'createBrotliDecompress'],
]);
/** The decoded body. It throws as soon as it is known to be too large, on the wire or unpacked. */
async function* readBody(connector, { status, headers, body, explain }, { url, method, maxBytes = Infinity }) {
    const policyBytes = connector.policy?.network.maxResponseBytes;
    const limitBytes = Math.min(maxBytes, policyBytes ?? UNRESTRICTED_MAX_BYTES);
    const fault = (reason, problem, cause) => new net_errors/* NetworkError */.Dr(reason, `the response from ${url.host} ${problem}`, { sent: true, status, cause });
    const check = (bytes) => {
        if (bytes <= limitBytes)
            return;
        const setting = limitBytes === policyBytes ? 'policy.network.maxResponseBytes' : 'the limit for this kind of call';
        throw fault('too-large', `is larger than ${limitBytes} bytes (${setting})`);
    };
    let bytesSeen = 0;
    async function* counted(chunks) {
        let bytes = 0;
        for await (const chunk of chunks) {
            bytesSeen += chunk.length;
            check((bytes += chunk.length));
            yield chunk;
        }
    }
    try {
        if (method !== 'HEAD' && status !== 304)
            check(Number(headers['content-length']) || 0);
        const steps = (headers['content-encoding'] ?? '')
            .split(',')
            .flatMap((name) => decoders.get(name.trim().toLowerCase()) ?? []);
        if (steps.length > MOST_ENCODINGS)
            throw fault('lost', `is compressed ${steps.length} times over`);
        let chunks = counted(body);
        for (const step of steps.reverse()) {
            const decoder = (await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 38522, 23)))[step]();
            // A fault on either side destroys the decoder, and so reaches its reader.
            chunks = counted((0,external_node_stream_.pipeline)(external_node_stream_.Readable.from(chunks), decoder, () => undefined));
        }
        yield* chunks;
    }
    catch (error) {
        if (!/^(?:Z_|ERR__ERROR_)/.test((0,errors/* codeOf */.$N)(error) ?? ''))
            throw error instanceof net_errors/* NetworkError */.Dr ? error : explain(error);
        // An answer to HEAD names the encoding of the body that it leaves out.
        if (bytesSeen === 0)
            return;
        throw fault('lost', `is not valid ${String(headers['content-encoding'])}: ${(0,errors/* messageOf */.bD)(error)}`, error);
    }
    finally {
        body.destroy();
    }
}

;// CONCATENATED MODULE: ./src/net/http.ts








const readingMethods = new Set(['GET', 'HEAD', 'OPTIONS']);
/** Given no length, Node would send any other method with a chunked body, which many servers refuse. */
const methodsWithoutContent = new Set(['GET', 'HEAD', 'DELETE', 'OPTIONS', 'TRACE']);
/** These would change where the request ends, or what the connection speaks. */
const refusedHeaders = new Set(['transfer-encoding', 'upgrade', 'expect']);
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
    const { insecure = false, timeoutMs, signal, maxBytes } = request;
    checkRequest(connector, request);
    signal?.throwIfAborted();
    const url = typeof request.url === 'string' ? new URL(request.url) : request.url;
    const method = request.method.toUpperCase();
    const { changesNothing = readingMethods.has(method) } = request;
    const proxy = connector.proxyFor(url);
    const forwarder = url.protocol === 'http:' ? proxy : undefined;
    const content = typeof request.body === 'string' ? Buffer.from(request.body) : request.body;
    const headers = headerList(request.headers ?? {}, url, forwarder);
    if (content?.length || !methodsWithoutContent.has(method))
        headers.push('content-length', String(content?.length ?? 0));
    if (method === 'CONNECT')
        throw unsendable('CONNECT is not supported');
    const keepAlive = !Object.keys(request.headers ?? {}).some((name) => name.toLowerCase() === 'connection');
    const path = (forwarder ? url.origin : '') + url.pathname + url.search;
    const pool = HttpPool.of(connector, { url, proxy, insecure });
    const raw = { host: url.host, method, path, headers, content, keepAlive, timeoutMs, signal };
    const response = await exchangeIn(pool, raw, changesNothing);
    return {
        status: response.status,
        headers: response.headers,
        body: readBody(connector, response, { url, method, maxBytes }),
        discard: () => response.body.destroy(),
    };
}
/**
 * A server may close an idle connection just as a request goes out, and then nobody can tell whether the request was
 * read. So one that may change something always gets a new connection, and a plain read that is lost so gets another.
 */
async function exchangeIn(pool, request, changesNothing) {
    const idle = pool.takeIdle();
    if (idle && changesNothing) {
        const { bytesRead } = idle;
        try {
            return await exchange(idle, request);
        }
        catch (error) {
            const wasStale = error instanceof net_errors/* NetworkError */.Dr && error.reason === 'lost' && idle.bytesRead === bytesRead;
            if (!wasStale || !readingMethods.has(request.method))
                throw error;
        }
    }
    idle?.destroy();
    return exchange(await pool.open({ signal: request.signal, timeoutMs: request.timeoutMs }), request);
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
/** Names and values take turns. The length is left out, since only the content can tell it. */
function headerList(given, url, forwarder) {
    const defaults = new Map(Object.entries({
        host: url.host,
        connection: 'keep-alive',
        accept: '*/*',
        'accept-encoding': 'gzip, deflate, br',
        'user-agent': 'agentctl',
        ...(0,credentials/* basicAuthorization */.a)('authorization', url),
        ...(forwarder && (0,credentials/* basicAuthorization */.a)('proxy-authorization', forwarder)),
    }));
    const list = [];
    for (const [name, value] of Object.entries(given)) {
        const key = name.toLowerCase();
        checkHeader(key, value);
        defaults.delete(key);
        if (key !== 'content-length')
            list.push(name, value);
    }
    const head = [];
    for (const [name, value] of defaults)
        head.push(name, value);
    return head.concat(list);
}
function checkHeader(name, value) {
    if (refusedHeaders.has(name))
        throw unsendable(`the ${name} header is not supported`);
    try {
        (0,external_node_http_.validateHeaderName)(name);
        (0,external_node_http_.validateHeaderValue)(name, value);
    }
    catch (cause) {
        throw unsendable((0,errors/* messageOf */.bD)(cause), cause);
    }
}
function unsendable(reason, cause) {
    return new failure/* TaskError */.I('error', `the request cannot be sent: ${reason}`, { outcome: 'not_applied', cause });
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
// EXTERNAL MODULE: ./src/net/connector.ts + 2 modules
var connector = __webpack_require__(86320);
// EXTERNAL MODULE: ./src/net/errors.ts
var net_errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./src/net/http.ts + 3 modules
var http = __webpack_require__(65227);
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
            this.fault ??= (0,errors/* messageOf */.bD)(error);
            if (this.straggler && error instanceof net_errors/* NetworkError */.Dr)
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
        const { status, headers, body } = await (0,http.sendHttp)(this.connector, {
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
