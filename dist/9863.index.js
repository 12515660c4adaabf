export const id = 9863;
export const ids = [9863];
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

/***/ 45362:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RB: () => (/* binding */ mocksSection),
/* harmony export */   fo: () => (/* binding */ leftOutMocks),
/* harmony export */   sJ: () => (/* binding */ withoutUnservedMocks)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _builders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7097);


/** The mocks of the Python agctl that this one lacks. */
const leftOutMocks = { kafka: 'Kafka reactors', grpc: 'gRPC mocks' };
const capture = (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('a value taken from the request', {
    from: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a jq path, such as .body.order.id'),
    type: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('"scalar" gives text, "json" JSON text, and "object" the value itself', {
        enum: ['scalar', 'object', 'json'],
        default: 'scalar',
    }),
}, ['from']);
const stub = (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('a request and its answer', {
    description: _builders_js__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_,
    method: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('such as GET or POST'),
    path: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('the path, with {name} for a whole segment'),
    match: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('what else the request must have', {
        body: { description: 'a subset of its body', type: 'object' },
        jq: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a jq predicate on its method, path, query, headers and body'),
    }),
    capture: { description: 'values for {name}, by name', type: 'object', additionalProperties: capture },
    response: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('the answer', {
        status: { description: 'its status', type: 'integer', minimum: 200, maximum: 599, default: 200 },
        headers: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .textsByName */ .N_)('its headers', 'the value of a header'),
        body: { description: 'a map or a list is sent as JSON, and anything else as text' },
    }),
    delay_ms: {
        description: 'how long to wait before answering',
        type: 'integer',
        minimum: 0,
        maximum: 86_400_000,
        default: 0,
    },
}, ['method', 'path', 'response']);
const mocksSection = (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('stand-ins for the services that cannot be started', {
    http: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)('an HTTP server', {
        listen: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('its host and port', { default: '127.0.0.1:18080' }),
        stubs: (0,_builders_js__WEBPACK_IMPORTED_MODULE_1__/* .mapOf */ .A7)(stub),
    }),
    kafka: { description: 'not served by this agctl', type: 'object' },
    grpc: { description: 'not served by this agctl', type: 'object' },
});
/** Of a part that is left out only its presence is kept, so that its variables need not be set. */
function withoutUnservedMocks(document) {
    const { mocks } = document;
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(mocks))
        return document;
    const present = Object.keys(leftOutMocks).filter((part) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(mocks, [part])));
    return { ...document, mocks: { ...mocks, ...Object.fromEntries(present.map((part) => [part, {}])) } };
}


/***/ }),

/***/ 52636:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ readPath),
/* harmony export */   LF: () => (/* binding */ pathText),
/* harmony export */   Rr: () => (/* binding */ parsePath),
/* harmony export */   gt: () => (/* binding */ PATH_HELP)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

const bracket = /\[(?:(\*)|(0|-?[1-9]\d{0,14})|("(?:[^"\\]|\\.)*")|'([^']*)')\]/y;
const plainKey = /^[\p{L}\p{N}_$@:-]+$/u;
const PATH_HELP = 'write a path as body.items[0].id, with [-1], [*] or ["a.b"] where needed';
/**
 * Reads as much of a path as stands at `start`. `key` is a sticky pattern for a key that needs no brackets. An index
 * in brackets is a number, and `[*]` is `EVERY_ITEM`.
 */
function readPath(text, start, key) {
    const path = [];
    for (let end = start;;) {
        const hasDot = text[end] === '.';
        bracket.lastIndex = key.lastIndex = hasDot ? end + 1 : end;
        const inBrackets = bracket.exec(text);
        const segment = inBrackets
            ? segmentOf(inBrackets)
            : hasDot || end === start
                ? key.exec(text)?.[0]
                : undefined;
        if (segment === undefined)
            return { path, end };
        path.push(segment);
        end = inBrackets ? bracket.lastIndex : key.lastIndex;
    }
}
function segmentOf([, star, index, doubleQuoted, singleQuoted]) {
    if (star)
        return _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6;
    if (index)
        return Number(index);
    try {
        return singleQuoted ?? JSON.parse(doubleQuoted ?? '');
    }
    catch {
        return undefined;
    }
}
/** The whole text as a path, if it is one. A lone dot is the value itself. */
function parsePath(text) {
    if (text === '.')
        return [];
    const { path, end } = readPath(text, 0, /[^\s.[\]*"'(){}|,=<>?]+/y);
    return end === text.length && path.length > 0 ? path : undefined;
}
/** The reverse of `parsePath`. `path` may go on from the text of another. */
function pathText(path, from = '') {
    return path.reduce((text, segment) => {
        if (segment === _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6)
            return text + segment;
        if (typeof segment === 'number' || !plainKey.test(segment))
            return `${text}[${JSON.stringify(segment)}]`;
        return text === '' ? segment : `${text}.${segment}`;
    }, from);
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

/***/ 70887:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runMock: () => (/* binding */ runMock)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_shapes_mocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45362);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _matching_generators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14753);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68121);
/* harmony import */ var _server_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29390);
/* harmony import */ var _stubs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60431);







/** `onListening` lets a mock in the background make itself known. */
async function runMock(args, context, onListening) {
    const stubs = await stubsOf(args, context);
    const emit = (event) => context.emit({ ...event, timestamp: (0,_matching_generators_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeSecondTimestamp */ .Ed)(Date.now()) });
    const tally = new _events_js__WEBPACK_IMPORTED_MODULE_4__/* .Tally */ .F0();
    const over = new AbortController();
    const server = new _server_js__WEBPACK_IMPORTED_MODULE_5__/* .MockServer */ .i(stubs.ready, context.secrets, (event) => {
        tally.add(event);
        emit(event);
        if (!(0,_events_js__WEBPACK_IMPORTED_MODULE_4__/* .isFailure */ .N6)(event))
            return;
        context.setExitCode(1);
        // The request that failed still gets its answer.
        if (args.failFast)
            setImmediate(() => over.abort());
    });
    const http = { listen: await server.listen(args.httpListen ?? stubs.listen), stubs: stubs.ready.length };
    const startMs = performance.now();
    emit({ event: 'started', http, kafka: null, grpc: null });
    await onListening?.(server, http);
    if (args.duration !== undefined)
        setTimeout(() => over.abort(), args.duration * 1000);
    const signal = AbortSignal.any([context.signal, over.signal]);
    if (!signal.aborted)
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(signal, 'abort');
    await server.close();
    emit({ event: 'summary', ...tally.counters, duration_ms: Math.trunc(performance.now() - startMs) });
    return null;
}
async function stubsOf({ only }, context) {
    const { mocks = {}, major } = await context.config();
    if (only !== undefined && only !== 'http' && !Object.hasOwn(_config_shapes_mocks_js__WEBPACK_IMPORTED_MODULE_1__/* .leftOutMocks */ .fo, only))
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`--only takes http, and not "${only}"`, { detail: { only } });
    for (const [part, what] of Object.entries(_config_shapes_mocks_js__WEBPACK_IMPORTED_MODULE_1__/* .leftOutMocks */ .fo)) {
        if (only === part || (only === undefined && part in mocks))
            throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`${what} are not part of this agctl`, {
                detail: { path: `mocks.${part}` },
                hint: '"--only http" serves the HTTP stubs alone.',
            });
    }
    if (!mocks.http || Object.keys(mocks.http.stubs).length === 0)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)('the config has no stubs under mocks.http.stubs', {
            detail: { path: 'mocks.http.stubs' },
        });
    return { listen: mocks.http.listen, ready: await (0,_stubs_js__WEBPACK_IMPORTED_MODULE_6__.prepareStubs)(mocks.http, major) };
}


/***/ })

};
