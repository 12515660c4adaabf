export const id = 4278;
export const ids = [4278];
export const modules = {

/***/ 63814:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   El: () => (/* binding */ mockErrors),
/* harmony export */   Jc: () => (/* binding */ segmentName),
/* harmony export */   TC: () => (/* binding */ ADDRESS_HELP),
/* harmony export */   ci: () => (/* binding */ addressOf),
/* harmony export */   yz: () => (/* binding */ mockWarnings)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82453);
/* harmony import */ var _shapes_mocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45362);




/** The name of a segment such as `{id}`. */
const segmentName = (segment) => /^\{([A-Za-z_]\w*)\}$/.exec(segment)?.[1];
function addressOf(listen) {
    const [, bracketed, host = bracketed, port] = /^(?:\[([^\]]+)\]|([^:\s/]+)):(\d{1,5})$/.exec(listen) ?? [];
    return host === undefined || Number(port) > 65_535 ? undefined : { host, port: Number(port) };
}
const ADDRESS_HELP = 'write a host and a port, such as 127.0.0.1:18080 or [::1]:18080';
/** What would keep a stub from ever answering as it is written. No mock starts with one of these. */
function mockErrors(http) {
    if (!http)
        return [];
    return [
        ...(addressOf(http.listen) ? [] : [{ path: 'mocks.http.listen', message: ADDRESS_HELP }]),
        ...Object.entries(http.stubs).flatMap(([name, stub]) => faultsOf(stub).map(([key, message]) => ({ path: `mocks.http.stubs.${name}.${key}`, message }))),
    ];
}
function faultsOf({ method, path, capture = {}, response }) {
    const faults = [];
    if (!/^[A-Za-z-]+$/.test(method))
        faults.push(['method', 'write one method, such as POST']);
    if (!path.startsWith('/'))
        faults.push(['path', 'it must start with "/"']);
    if (/[?#]/.test(path))
        faults.push(['path', 'it cannot hold a query: ask for .query.NAME in match.jq']);
    if (path.split('/').some((segment) => /[{}]/.test(segment) && !segmentName(segment)))
        faults.push(['path', 'a {name} must be a whole segment']);
    for (const [name, value] of Object.entries(response.headers ?? {})) {
        try {
            (0,node_http__WEBPACK_IMPORTED_MODULE_0__.validateHeaderName)(name);
            (0,node_http__WEBPACK_IMPORTED_MODULE_0__.validateHeaderValue)(name, value);
        }
        catch (error) {
            faults.push([`response.headers.${name}`, (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)]);
        }
    }
    for (const [name, { type }] of Object.entries(capture)) {
        const inText = [
            ...(0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)(response.body).filter((text) => text !== `{${name}}`),
            ...(0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)(response.headers),
        ];
        if (type === 'object' && (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .paramNames */ ._b)(inText).includes(name))
            faults.push([`capture.${name}`, `an object can only stand for a whole value of the body: "{${name}}"`]);
    }
    return faults;
}
function mockWarnings(mocks = {}) {
    const stubs = Object.entries(mocks.http?.stubs ?? {});
    const hidden = stubs.flatMap(([name, stub], index) => {
        const [earlier] = stubs.slice(0, index).find(([, other]) => hides(other, stub)) ?? [];
        const message = `it never answers, since "${String(earlier)}" comes first and matches all that it does`;
        return earlier === undefined ? [] : [{ path: `mocks.http.stubs.${name}`, message }];
    });
    const unserved = Object.entries(_shapes_mocks_js__WEBPACK_IMPORTED_MODULE_3__/* .leftOutMocks */ .fo)
        .filter(([part]) => part in mocks)
        .map(([part, what]) => ({
        path: `mocks.${part}`,
        message: `this agctl has no ${what}, so it is ignored`,
    }));
    return [...hidden, ...unserved];
}
function hides(first, second) {
    if (first.match?.body ?? first.match?.jq)
        return false;
    const [wide, narrow] = [first.path.split('/'), second.path.split('/')];
    return (first.method.toUpperCase() === second.method.toUpperCase() &&
        wide.length === narrow.length &&
        wide.every((segment, index) => segment === narrow[index] || (segmentName(segment) && narrow[index])));
}


/***/ }),

/***/ 68121:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F0: () => (/* binding */ Tally),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   ZS: () => (/* binding */ isMockEvent)
/* harmony export */ });
const counterOf = {
    'http.hit': 'http_hits',
    'http.unmatched': 'http_unmatched',
    'http.body_parse_skipped': 'http_body_parse_skipped',
    'http.error': 'http_errors',
    'capture.missing': 'captures_missing',
};
/** Scripts written for the Python agctl read these too. */
const unusedCounters = [
    'kafka_reactions',
    'kafka_skipped',
    'kafka_errors',
    'grpc_hits',
    'grpc_unmatched',
    'grpc_errors',
];
class Tally {
    counters = Object.fromEntries([...Object.values(counterOf), ...unusedCounters].map((name) => [name, 0]));
    add({ event }) {
        this.counters[counterOf[event]] = (this.counters[counterOf[event]] ?? 0) + 1;
    }
}
function isMockEvent(line) {
    return typeof line.event === 'string' && Object.hasOwn(counterOf, line.event);
}
function isFailure(event) {
    return event.event !== 'http.hit';
}
function describeFailure(failure) {
    const request = `${failure.method} ${failure.path}`;
    if (failure.event === 'http.unmatched') {
        const { nearest } = failure;
        const near = nearest && `; the nearest is ${nearest.stub} (${nearest.method} ${nearest.path}): ${nearest.differs}`;
        return `no stub matches ${request}${near ?? ''}`;
    }
    const reason = 'reason' in failure ? failure.reason : `the capture ${failure.name} found nothing at ${failure.from}`;
    return `${failure.stub === undefined ? 'the mocks' : `the stub ${failure.stub}`} could not answer ${request}: ${reason}`;
}


/***/ }),

/***/ 77599:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ readCall),
/* harmony export */   J4: () => (/* binding */ callRoot),
/* harmony export */   jm: () => (/* binding */ LARGEST_BODY_MIB)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

const LARGEST_BODY_MIB = 10;
const callRoot = {
    noun: 'request',
    fields: ['method', 'path', 'query', 'headers', 'body'],
    content: 'body',
    isContentOnly: false,
    hasLowerCaseHeaders: true,
};
/** Of a body that is too large, nothing is kept. Rejects if the client goes away before its end. */
async function readCall(request) {
    const chunks = [];
    let bytes = 0;
    const isTooLarge = () => bytes > LARGEST_BODY_MIB * 2 ** 20;
    for await (const chunk of request) {
        bytes += chunk.length;
        if (!isTooLarge())
            chunks.push(chunk);
    }
    const [path = '', ...query] = (request.url ?? '').split('?');
    const headers = Object.fromEntries(Object.entries(request.headersDistinct).map(([name, values = []]) => [name, values.join(', ')]));
    const body = isTooLarge() ? null : bodyOf(Buffer.concat(chunks).toString(), headers['content-type']);
    const call = { method: request.method ?? '', path, query: fieldsIn(query.join('?')), headers, body };
    return { call, bytes: bytes + request.rawHeaders.join('').length, isTooLarge: isTooLarge() };
}
/** JSON goes first whatever the type says, since `curl -d` calls everything a form. */
function bodyOf(text, type = '') {
    if (text === '')
        return null;
    try {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .nestsDeeperThan */ .ix)(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr, value) ? text : value;
    }
    catch {
        return /^application\/x-www-form-urlencoded\b/i.test(type) ? fieldsIn(text) : text;
    }
}
/** A repeated name gives a list. */
function fieldsIn(text) {
    const fields = new Map();
    for (const [name, value] of new URLSearchParams(text)) {
        const earlier = fields.get(name);
        if (Array.isArray(earlier))
            earlier.push(value);
        else
            fields.set(name, earlier === undefined ? value : [earlier, value]);
    }
    return Object.fromEntries(fields);
}


/***/ }),

/***/ 29390:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ MockServer)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/config/config.ts
var config = __webpack_require__(81122);
// EXTERNAL MODULE: ./src/config/review-mocks.ts
var review_mocks = __webpack_require__(63814);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/net/address.ts
var net_address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/matching/jq/program.ts + 4 modules
var jq_program = __webpack_require__(80645);
// EXTERNAL MODULE: ./src/matching/subset.ts
var subset = __webpack_require__(21173);
// EXTERNAL MODULE: ./src/operations/mocks/request.ts
var mocks_request = __webpack_require__(77599);
;// CONCATENATED MODULE: ./src/operations/mocks/calls.ts




const KEPT_MIB = 64;
/** The calls that stubs have received, in bounded memory. They hold secrets, and are never written down. */
class CallLog {
    entries = [];
    bytes = 0;
    /** By stub, the time of the latest call that had to make room. */
    forgotten = new Map();
    add(entry) {
        this.entries.push(entry);
        this.bytes += entry.bytes;
        if (this.bytes <= KEPT_MIB * 2 ** 20)
            return;
        // Dropping many at once keeps the cost for each call constant.
        const last = this.entries.findIndex(({ bytes }) => (this.bytes -= bytes) <= KEPT_MIB * 2 ** 19);
        for (const { stub, timeMs } of this.entries.splice(0, last + 1))
            this.forgotten.set(stub, timeMs);
    }
    async find({ stub, sinceMs, contains, match }) {
        if ((this.forgotten.get(stub) ?? -1) >= sinceMs)
            throw (0,operation_error/* configError */.Fj)(`the mocks keep ${KEPT_MIB} MiB of calls, and some to ${stub} in this window are gone`, {
                hint: 'Open the window later, with lookback.',
            });
        const all = this.entries.flatMap((each) => each.stub === stub && each.timeMs >= sinceMs ? each.call : []);
        let calls = all;
        if (contains !== undefined)
            calls = containing(contains, calls);
        if (match !== undefined)
            calls = await meeting(match, calls);
        const meant = new Set(calls);
        return {
            calls,
            others: all.length - calls.length,
            nearest: all.findLast((call) => !meant.has(call)) ?? null,
        };
    }
}
// A call that is left out by a slip would let "no such call" pass, so both filters refuse what they cannot judge.
function containing(needle, calls) {
    if (calls.some(({ body }) => !(0,subset/* isSubset */.HS)(needle, body) && (0,subset/* isSubset */.HS)(needle, body, subset/* isAlike */.HI)))
        throw (0,operation_error/* configError */.Fj)('a call differs only in a type, as "5" does from 5: write the right type', {
            at: 'contains',
        });
    return calls.filter(({ body }) => (0,subset/* isSubset */.HS)(needle, body));
}
async function meeting(source, calls) {
    const program = await jq_program.JqProgram.compile(source, 'match', { root: mocks_request/* callRoot */.J4, seeksNone: true });
    const verdicts = await program.testEach(calls);
    const fault = verdicts.find((verdict) => verdict instanceof jq_program.JqFault);
    if (fault)
        throw program.errorOf(fault);
    return calls.filter((_, index) => verdicts[index]);
}

// EXTERNAL MODULE: ./src/matching/generators.ts
var generators = __webpack_require__(14753);
// EXTERNAL MODULE: ./src/matching/params.ts
var params = __webpack_require__(82453);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
;// CONCATENATED MODULE: ./src/operations/mocks/response.ts
// A stub's response, filled from the request.






/** A `{name}` for which the request has no value. */
class Unfilled extends Error {
}
function replyOf(status, body, given = {}) {
    if (body === null)
        return { status, headers: given, text: '' };
    const hasType = Object.keys(given).some((name) => name.toLowerCase() === 'content-type');
    const isJson = (0,json/* isJsonObject */.OW)(body) || Array.isArray(body);
    const type = isJson ? 'application/json' : 'text/plain; charset=utf-8';
    return { status, headers: hasType ? given : { 'Content-Type': type, ...given }, text: (0,params/* asText */.e1)(body) };
}
/** `missing` are the captures that found nothing, and were filled as empty. */
async function render(stub, call) {
    const texts = implicitValues(stub, call);
    const wholes = new Map();
    const missing = [];
    for (const { name, type, program } of stub.captures) {
        const [value = null] = await program.pick(call);
        if (value === null)
            missing.push({ name, from: program.source });
        if (type === 'object')
            wholes.set(`{${name}}`, value);
        else
            texts.set(name, type === 'json' && value !== null ? (0,json/* stringifyJson */.sd)(value) : value);
    }
    const fillText = (text) => text.replace(params/* placeholder */.qf, (token, name) => {
        if (name === undefined)
            return literalIn(token);
        if (texts.has(name))
            return (0,params/* asText */.e1)(texts.get(name) ?? '');
        const help = (0,suggest/* suggestion */.h)(name, texts.keys());
        throw new Unfilled(`the request has no value for ${token}${help ? `: ${help}` : `. ${(0,generators/* escapeHint */.nc)(token)}`}`);
    });
    const fill = (value) => {
        if (typeof value === 'string')
            return wholes.has(value) ? (wholes.get(value) ?? null) : fillText(value);
        if (Array.isArray(value))
            return value.map(fill);
        return (0,json/* isJsonObject */.OW)(value) ? (0,json/* mapValues */.LG)(value, fill) : value;
    };
    const { status, headers = {}, body = null } = stub.response;
    const filled = (0,json/* mapValues */.LG)(headers, fillText);
    for (const [name, value] of Object.entries(filled))
        (0,external_node_http_.validateHeaderValue)(name, value);
    return { reply: replyOf(status, fill(body), filled), missing };
}
/** The path goes over the body, so that a body cannot pose as another resource. */
function implicitValues({ segments }, { path, body }) {
    const values = new Map((0,json/* isJsonObject */.OW)(body) ? Object.entries(body) : []);
    for (const [index, given] of path.split('/').entries()) {
        const name = (0,review_mocks/* segmentName */.Jc)(segments[index] ?? '');
        if (name !== undefined)
            values.set(name, given);
    }
    return values;
}
/** Generators are not filled here, but `{{raw:{id}}}` keeps braces as text, as it does everywhere. */
function literalIn(token) {
    return token.startsWith('{{raw:{') ? new generators/* Generators */.ht().valueOf(token) : token;
}

// EXTERNAL MODULE: ./src/operations/mocks/stubs.ts
var stubs = __webpack_require__(60431);
;// CONCATENATED MODULE: ./src/operations/mocks/server.ts













/** Answers requests from stubs. Every request gives an event, which holds no secret. */
class MockServer {
    stubs;
    secrets;
    onEvent;
    log = new CallLog();
    closing = new AbortController();
    /** Requests are judged one at a time, which keeps the calls in the order in which they came. */
    judging = Promise.resolve();
    server = (0,external_node_http_.createServer)((request, response) => {
        // A client that goes away in mid-request has made no call, and one that gives up waiting needs no answer.
        this.serve(request, response).catch(() => response.destroy());
    });
    constructor(stubs, secrets, onEvent) {
        this.stubs = stubs;
        this.secrets = secrets;
        this.onEvent = onEvent;
        // A pooled connection that the mock closed as the service reused it would fail a test by chance.
        this.server.keepAliveTimeout = 0;
    }
    /** Gives the address, with the port that was picked for 0. */
    async listen(listen) {
        const address = (0,review_mocks/* addressOf */.ci)(listen);
        if (!address)
            throw (0,operation_error/* configError */.Fj)(`the mocks cannot listen on "${listen}": ${review_mocks/* ADDRESS_HELP */.TC}`);
        await (0,external_node_events_.once)(this.server.listen(address), 'listening').catch((error) => {
            const isBusy = (0,errors/* codeOf */.$N)(error) === 'EADDRINUSE';
            throw (0,operation_error/* configError */.Fj)(`the mocks cannot listen on ${listen}: ${isBusy ? 'the port is in use' : (0,errors/* messageOf */.bD)(error)}`, {
                detail: { listen },
                hint: isBusy
                    ? 'Stop what listens there, as with "agctl mock stop", or change mocks.http.listen.'
                    : undefined,
            });
        });
        return (0,net_address/* endpointOf */.X5)(address.host, this.server.address().port);
    }
    async find(search) {
        const { stub } = search;
        const byName = Object.fromEntries(this.stubs.map((each) => [each.name, each]));
        (0,config/* named */.KT)(byName, stub, { noun: 'stub', at: 'stub', type: 'TemplateNotFound', detail: { stub } });
        await this.judging;
        return this.log.find(search);
    }
    async close() {
        await this.judging;
        this.closing.abort();
        const closed = new Promise((resolve) => this.server.close(resolve));
        this.server.closeAllConnections();
        await closed;
    }
    async serve(request, response) {
        const timeMs = Date.now();
        const received = await (0,mocks_request/* readCall */.D9)(request);
        const judged = this.judging.then(() => this.judge(received, request.url ?? '', timeMs));
        this.judging = judged.catch(() => undefined);
        const { status, headers, text, delayMs } = await judged;
        if (delayMs)
            await (0,promises_.setTimeout)(delayMs, undefined, { signal: this.closing.signal });
        response.statusCode = status;
        for (const [name, value] of Object.entries(headers))
            response.setHeader(name, value);
        response.end(text);
    }
    async judge({ call, bytes, isTooLarge }, target, timeMs) {
        let stub;
        const tell = (event, fields) => {
            const whole = { event, ...(stub && { stub: stub.name }), method: call.method, path: target, ...fields };
            this.onEvent(this.secrets.redact(whole));
        };
        try {
            // From here on its credentials are masked wherever they turn up, as in the service's own log.
            this.secrets.learn(call);
            if (isTooLarge)
                throw new Error(`its body is larger than ${mocks_request/* LARGEST_BODY_MIB */.jm} MiB`);
            stub = await (0,stubs/* stubFor */.Q)(call, this.stubs);
            if (!stub) {
                tell('http.unmatched', { status: 404, nearest: (0,stubs/* nearestStub */.B)(call, this.stubs, this.secrets) ?? null });
                return replyOf(404, { mock_error: 'no matching stub' });
            }
            this.log.add({ stub: stub.name, timeMs, bytes, call });
            const { reply, missing } = await render(stub, call);
            for (const capture of missing)
                tell('capture.missing', capture);
            tell('http.hit', { status: reply.status, duration_ms: Date.now() - timeMs + stub.delay_ms });
            return { ...reply, delayMs: stub.delay_ms };
        }
        catch (error) {
            const [status, reason] = [isTooLarge ? 413 : 500, this.secrets.redactText((0,errors/* messageOf */.bD)(error))];
            tell(eventOf(error, call), { status, reason });
            return replyOf(status, { mock_error: reason });
        }
    }
}
function eventOf(error, { body }) {
    const isUnparsed = error instanceof Unfilled && body !== null && !(0,json/* isJsonObject */.OW)(body);
    return isUnparsed ? 'http.body_parse_skipped' : 'http.error';
}


/***/ }),

/***/ 60431:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ nearestStub),
/* harmony export */   Q: () => (/* binding */ stubFor),
/* harmony export */   prepareStubs: () => (/* binding */ prepareStubs)
/* harmony export */ });
/* harmony import */ var _config_review_mocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63814);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80645);
/* harmony import */ var _matching_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52636);
/* harmony import */ var _matching_subset_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21173);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94185);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90410);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77599);









/** Throws a ConfigError for a stub that could never answer as it is written. */
async function prepareStubs(http, major) {
    const errors = (0,_config_review_mocks_js__WEBPACK_IMPORTED_MODULE_0__/* .mockErrors */ .El)(http);
    if (errors.length > 0)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(errors.map(({ path, message }) => `${path}: ${message}`).join('\n'), {
            detail: { errors },
        });
    const stubs = [];
    for (const [name, stub] of Object.entries(http.stubs)) {
        const at = `mocks.http.stubs.${name}`;
        const method = stub.method.toUpperCase();
        const ready = { ...stub, name, method, segments: stub.path.split('/'), captures: [] };
        if (stub.match?.jq !== undefined) {
            const root = { ..._request_js__WEBPACK_IMPORTED_MODULE_8__/* .callRoot */ .J4, isContentOnly: major === 1 };
            const program = await _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_3__.JqProgram.compile(stub.match.jq, `${at}.match.jq`, { root });
            ready.predicate = { program, readsBody: root.isContentOnly };
        }
        for (const [key, { from, type }] of Object.entries(stub.capture ?? {}))
            ready.captures.push({ name: key, type, program: await _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_3__.JqProgram.compile(from, `${at}.capture.${key}`) });
        stubs.push(ready);
    }
    return stubs;
}
/** The first that matches. A predicate that cannot be evaluated throws, unless the request only lacks its field. */
async function stubFor(call, stubs) {
    for (const stub of stubs) {
        if (stub.method !== call.method || strayCount(stub, call) > 0)
            continue;
        if (stub.match?.body && !(0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_5__/* .isSubset */ .HS)(stub.match.body, call.body))
            continue;
        if (!stub.predicate)
            return stub;
        const { program, readsBody } = stub.predicate;
        if (await holds(program, readsBody ? call.body : call))
            return stub;
    }
    return undefined;
}
async function holds(program, input) {
    const [verdict] = await program.testEach([input]);
    if (verdict instanceof _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_3__.JqFault && !verdict.lacksField)
        throw program.errorOf(verdict);
    return verdict === true;
}
/** How many segments of the path differ. */
function strayCount({ segments }, { path }) {
    const given = path.split('/');
    const fits = (segment, index) => (0,_config_review_mocks_js__WEBPACK_IMPORTED_MODULE_0__/* .segmentName */ .Jc)(segment) ? Boolean(given[index]) : segment === given[index];
    return (segments.filter((each, index) => !fits(each, index)).length + Math.max(0, given.length - segments.length));
}
/** For a request that no stub matches: the stub that is most like it, and how they differ. */
function nearestStub(call, stubs, secrets) {
    const alike = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_6__/* .didYouMean */ .a)(call.path, new Set(stubs.map(({ path }) => path)));
    // The path says more than the method, and spelling decides between equals.
    const distance = (stub) => 4 * strayCount(stub, call) + (stub.method === call.method ? 0 : 2) + (stub.path === alike ? 0 : 1);
    const [stub] = stubs.toSorted((left, right) => distance(left) - distance(right));
    return (stub && { stub: stub.name, method: stub.method, path: stub.path, differs: contrast(stub, call, secrets) });
}
function contrast(stub, call, secrets) {
    if (strayCount(stub, call) > 0)
        return 'the path differs';
    if (stub.method !== call.method)
        return 'the method differs';
    const wanted = stub.match?.body;
    const [first] = wanted ? (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_5__/* .differences */ .tX)(wanted, call.body) : [];
    if (!wanted || !first)
        return `match.jq does not hold: ${secrets.redactText(stub.match?.jq ?? '').trim()}`;
    // A value is masked by its name, so it is taken from the masked whole.
    const [expected, actual] = [wanted, call.body].map((whole) => {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(secrets.redact(whole), first.path);
        return value === undefined ? 'missing' : (0,_preview_js__WEBPACK_IMPORTED_MODULE_7__/* .preview */ .V)(value, secrets);
    });
    return `${(0,_matching_path_js__WEBPACK_IMPORTED_MODULE_4__/* .pathText */ .LF)(first.path, 'body')} is ${String(actual)}, and should be ${String(expected)}`;
}


/***/ })

};
