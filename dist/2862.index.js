export const id = 2862;
export const ids = [2862];
export const modules = {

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

/***/ 62862:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ connectPostgres),
/* harmony export */   o: () => (/* binding */ openPostgres)
/* harmony export */ });
/* harmony import */ var pg__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83849);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56336);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26447);
/* harmony import */ var _net_connector_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86320);
/* harmony import */ var _net_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3688);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78506);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49148);
/* harmony import */ var _socket_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86427);









/** A connected client for a libpq URL, under no policy. No error that it throws holds the password. */
async function connectPostgres(url, env = process.env) {
    return (await openPostgres(new _net_connector_js__WEBPACK_IMPORTED_MODULE_4__.Connector({ env }), (0,_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .postgresSettings */ .b)({ url }, env))).client;
}
async function openPostgres(connector, settings, signal) {
    const wantedSeconds = Number(settings.connect_timeout);
    const timeoutMs = connector.connectTimeoutMs(wantedSeconds > 0 ? wantedSeconds * 1000 : undefined);
    let socket;
    let timer;
    let silence;
    const hangUp = () => socket?.destroy();
    signal?.addEventListener('abort', hangUp);
    try {
        socket = await (0,_socket_js__WEBPACK_IMPORTED_MODULE_8__/* .plainSocket */ .k)(connector, settings, { signal, timeoutMs });
        timer = setTimeout(() => {
            silence = new Error(`the server did not answer within ${timeoutMs / 1000} s`);
            hangUp();
        }, timeoutMs);
        socket = await (0,_socket_js__WEBPACK_IMPORTED_MODULE_8__/* .negotiateTls */ .U)(connector, socket, settings, { signal, timeoutMs });
        return { socket, client: await logIn(socket, settings) };
    }
    catch (error) {
        hangUp();
        throw explain(silence ?? error, settings);
    }
    finally {
        clearTimeout(timer);
        signal?.removeEventListener('abort', hangUp);
    }
}
/** TLS is in place before `pg` starts. Unless it is told, it takes these from `PGSSLMODE` and `PGSSLNEGOTIATION`. */
const withoutTls = { ssl: false, sslnegotiation: 'postgres' };
async function logIn(socket, settings) {
    const { host, port, user, password, dbname, options } = settings;
    if (socket.destroyed)
        throw new Error('the server closed the connection');
    // `pg` connects the socket that it is given, and this one is connected already.
    const stream = Object.assign(socket, { connect: () => process.nextTick(() => socket.emit('connect')) });
    const client = new pg__WEBPACK_IMPORTED_MODULE_0__/* ["default"].Client */ .Ay.Client({
        ...{ host, port, user, password, options, database: dbname },
        application_name: settings.application_name ?? 'agctl',
        enableChannelBinding: settings.channel_binding === 'require',
        ...withoutTls,
        stream: () => stream,
    });
    // Without a password, `pg` has taken the process's PGPASSWORD, which the settings may have left out on purpose.
    Object.assign(client, { password: password ?? null });
    if (settings.channel_binding === 'require')
        insistOnChannelBinding(client, socket);
    // A connection that breaks while it is idle fails its next query, which is where that is reported.
    await client.on('error', () => undefined).connect();
    return client;
}
/** `pg` only prefers it, and would give the password to an impostor that asks in another way. */
function insistOnChannelBinding({ connection }, socket) {
    let isBound = false;
    const refuse = () => {
        const message = 'channel_binding is "require", and the server does not log in with it';
        socket.destroy();
        connection.emit('error', (0,_driver_js__WEBPACK_IMPORTED_MODULE_6__/* .connectFault */ .N3)(message));
    };
    connection
        .prependListener('authenticationCleartextPassword', refuse)
        .prependListener('authenticationMD5Password', refuse)
        .prependListener('authenticationSASL', ({ mechanisms }) => {
        if (!('encrypted' in socket && mechanisms.includes('SCRAM-SHA-256-PLUS')))
            refuse();
    })
        // `pg` checks the server's proof, which this message carries.
        .prependListener('authenticationSASLFinal', () => (isBound = true))
        .prependListener('readyForQuery', () => {
        if (!isBound)
            refuse();
    });
}
/** A server that is starting, stopping or full may let us in later. PgBouncer gives 08P01 for a wrong password too. */
function mayLetIn({ code = '', message }) {
    return /^(?:57P0|53|08)/.test(code) && !message.includes('authentication failed');
}
const NO_PASSWORD = 'the server wants a password, and none is set (password, url or PGPASSWORD)';
function explain(error, { host, port, user, dbname }) {
    if (error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I || (error instanceof _driver_js__WEBPACK_IMPORTED_MODULE_6__/* .DatabaseFault */ .Ki && error.stage === 'settings'))
        return error;
    const fault = (problem, passing, code) => (0,_driver_js__WEBPACK_IMPORTED_MODULE_6__/* .connectFault */ .N3)(problem, { passing, code, cause: error });
    if (error instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .D)
        return fault(error.message, error.reason !== 'tls');
    const subject = `cannot connect to the database "${dbname}" at ${(0,_net_address_js__WEBPACK_IMPORTED_MODULE_3__/* .endpointOf */ .X5)(host, port)} as "${user}"`;
    if (error instanceof pg__WEBPACK_IMPORTED_MODULE_0__/* ["default"].DatabaseError */ .Ay.DatabaseError)
        return fault(`${subject}: ${error.message}`, mayLetIn(error), error.code);
    if (/password must be/.test((0,_net_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .causeOf */ .rl)(error)))
        return fault(`${subject}: ${NO_PASSWORD}`, false);
    return fault(`${subject}: ${(0,_net_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .causeOf */ .rl)(error)}`, !(error instanceof _driver_js__WEBPACK_IMPORTED_MODULE_6__/* .DatabaseFault */ .Ki));
}


/***/ }),

/***/ 86427:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ negotiateTls),
/* harmony export */   k: () => (/* binding */ plainSocket)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _connection_entry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64309);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78506);




const SSL_REQUEST = Buffer.from([0, 0, 0, 8, 4, 210, 22, 47]);
async function plainSocket(connector, settings, options) {
    const { host, port } = settings;
    if (!host.startsWith('/') || connector.policy)
        return connector.connect(host, port, options);
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)(`${host}/.s.PGSQL.${port}`).on('error', () => undefined);
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'connect', { signal: options.signal });
    return socket;
}
/** Negotiates TLS as libpq does. `pg` has no `prefer`, and takes `require` for `verify-full`. */
async function negotiateTls(connector, socket, settings, options) {
    const { host, sslmode } = settings;
    if (sslmode === 'disable' || host.startsWith('/'))
        return socket;
    const answer = await new Promise((resolve, reject) => {
        socket.once('data', (bytes) => resolve(bytes.toString('latin1')));
        socket.once('close', () => reject(new Error('the server closed the connection'))).write(SSL_REQUEST);
    });
    if (answer === 'S') {
        const { secure } = await __webpack_require__.e(/* import() */ 7638).then(__webpack_require__.bind(__webpack_require__, 77638));
        return secure(connector, socket, host, { ...options, ...tlsOptions(settings) });
    }
    if (answer !== 'N')
        throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_3__/* .connectFault */ .N3)('the server does not answer as PostgreSQL does');
    if (sslmode === 'prefer' || sslmode === 'allow')
        return socket;
    throw (0,_driver_js__WEBPACK_IMPORTED_MODULE_3__/* .connectFault */ .N3)(`the server does not offer TLS, and sslmode is ${sslmode}`);
}
function tlsOptions(settings) {
    const { sslmode, sslrootcert, sslcert, sslkey, sslpassword } = settings;
    const ca = sslrootcert && sslrootcert !== 'system' ? (0,_connection_entry_js__WEBPACK_IMPORTED_MODULE_2__/* .readPem */ .Je)('sslrootcert', sslrootcert) : undefined;
    return {
        ...(ca && { ca }),
        ...(sslcert && { cert: (0,_connection_entry_js__WEBPACK_IMPORTED_MODULE_2__/* .readPem */ .Je)('sslcert', sslcert), key: (0,_connection_entry_js__WEBPACK_IMPORTED_MODULE_2__/* .readPem */ .Je)('sslkey', sslkey ?? sslcert) }),
        // Anyone can get a certificate from a public authority, so without the name that check would prove nothing.
        ...(ca && sslmode !== 'verify-full' && { checkServerIdentity: () => undefined }),
        passphrase: sslpassword,
        rejectUnauthorized: sslmode.startsWith('verify') || sslrootcert !== undefined,
    };
}


/***/ })

};
