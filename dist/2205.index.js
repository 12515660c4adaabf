export const id = 2205;
export const ids = [2205,5229];
export const modules = {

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

/***/ 78136:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ callsOf)
/* harmony export */ });
function callsOf({ work, reconcile, compensate }) {
    return [work.type === 'call' ? work.call : undefined, reconcile?.call, compensate?.call].filter((call) => !!call);
}


/***/ }),

/***/ 19829:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ httpCallsOf),
/* harmony export */   KS: () => (/* binding */ headersVariableOf),
/* harmony export */   Qv: () => (/* binding */ serviceCallsOf),
/* harmony export */   RM: () => (/* binding */ isLogCall),
/* harmony export */   Xh: () => (/* binding */ isHttpCall),
/* harmony export */   bs: () => (/* binding */ READY_KIND),
/* harmony export */   gx: () => (/* binding */ LATE_OUTPUT_MS),
/* harmony export */   qb: () => (/* binding */ startedServices),
/* harmony export */   rN: () => (/* binding */ isGrpcCall)
/* harmony export */ });
/* harmony import */ var _calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78136);

/** A service often logs a request just after it has answered. */
const LATE_OUTPUT_MS = 25;
const byPort = () => new Map();
/** By port. They are stopped when the attempt ends. */
function startedServices(context) {
    return context.sharedByAllFiles(byPort, (all) => Promise.all([...all.values()].map((each) => each.stop())));
}
const READY_KIND = 'check.ready';
function isHttpCall({ kind }) {
    return kind === 'http.call' || kind === 'http.request' || kind === READY_KIND;
}
function isGrpcCall({ kind }) {
    return kind.startsWith('grpc.');
}
function httpCallsOf(plan, task) {
    return serviceCallsOf(plan, task).filter(isHttpCall);
}
/** The HTTP and gRPC calls that a task may make: its own, its probe's, its compensation's and its agent's. */
function serviceCallsOf({ definitions }, task) {
    return (0,_calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__/* .callsOf */ .p)(task)
        .flatMap((call) => {
        const tools = call.kind === 'agent' ? definitions.agents[call.name ?? '']?.tools : undefined;
        return tools?.flatMap((tool) => tool.call ?? []) ?? [call];
    })
        .filter((call) => isHttpCall(call) || isGrpcCall(call));
}
function isLogCall({ kind }) {
    return kind.startsWith('logs.');
}
/** No file can spell this name. */
function headersVariableOf(service) {
    return `headers of ${service}`;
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

/***/ 55229:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveMocks: () => (/* binding */ serveMocks)
/* harmony export */ });
/* harmony import */ var _config_review_mocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63814);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60775);
/* harmony import */ var _kernel_services_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19829);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68121);
/* harmony import */ var _server_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29390);
/* harmony import */ var _stubs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60431);








const SHOWN_FAILURES = 10;
/** The mocks of one config while a run lasts. To the engine they are a service, whose fault fails the run. */
class ServedMocks {
    signature;
    file;
    name = 'mocks';
    isMock = true;
    settled;
    readyAtMs;
    missedAtMs;
    fault;
    server;
    failures = new Set();
    constructor(signature, file, start) {
        this.signature = signature;
        this.file = file;
        this.settled = start((event) => this.note(event)).then((server) => {
            this.server = server;
            this.readyAtMs = Date.now();
        }, (error) => {
            const { message, details } = _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .OperationError */ .OK.from(error);
            this.fault = new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message, { hint: details.hint, outcome: 'not_applied' });
        });
    }
    loggedSince() {
        return '';
    }
    async stop() {
        await this.settled;
        await this.server?.close();
    }
    note(event) {
        if (!(0,_events_js__WEBPACK_IMPORTED_MODULE_4__/* .isFailure */ .N6)(event) || this.failures.size >= SHOWN_FAILURES)
            return;
        this.missedAtMs ??= Date.now();
        this.failures.add((0,_events_js__WEBPACK_IMPORTED_MODULE_4__/* .describeFailure */ .Ic)(event));
        this.fault = new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('assertion', [...this.failures].join('; '), {
            context: [['stubs', this.file]],
            outcome: 'not_applied',
        });
    }
}
/** Returns once the config's stubs are served. Files whose configs declare them alike share one server. */
async function serveMocks(http, { file, major }, context) {
    const port = (0,_config_review_mocks_js__WEBPACK_IMPORTED_MODULE_0__/* .addressOf */ .ci)(http.listen)?.port ?? 0;
    const signature = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)([http, Object.keys(http.stubs), major === 1]);
    const all = (0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_7__/* .startedServices */ .qb)(context);
    const served = all.get(port) ??
        new ServedMocks(signature, file, async (onEvent) => {
            const server = new _server_js__WEBPACK_IMPORTED_MODULE_5__/* .MockServer */ .i(await (0,_stubs_js__WEBPACK_IMPORTED_MODULE_6__.prepareStubs)(http, major), context.secrets, onEvent);
            if (port === 0)
                throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)('mocks.http.listen needs a port that services can know, and 0 is none');
            await server.listen(http.listen);
            return server;
        });
    all.set(port, served);
    if (!(served instanceof ServedMocks) || served.signature !== signature) {
        const message = `the mocks of ${file} cannot listen on ${http.listen}, where ${served.file} runs ${served.isMock ? 'other stubs' : served.name}`;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message, { hint: 'Give each its own port.', outcome: 'not_applied' });
    }
    await served.settled;
    if (!served.server)
        throw _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I.from(served.fault);
    return { server: served.server, fault: served.fault };
}


/***/ })

};
