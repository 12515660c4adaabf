export const id = 7312;
export const ids = [7312];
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

/***/ 77624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ poll)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 500;
/** Tries until `done`, and once more at the deadline. Without `withinSeconds` it tries once. */
async function poll(attempt, done, { withinSeconds = 0, signal }) {
    const deadline = performance.now() + withinSeconds * 1000;
    for (let tries = 1;; tries++) {
        const isLast = performance.now() >= deadline;
        const result = await attempt();
        if (isLast || done(result))
            return { result, tries };
        const delayMs = Math.min(FIRST_DELAY_MS * 2 ** (tries - 1), LONGEST_DELAY_MS, deadline - performance.now());
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, Math.ceil(delayMs)), undefined, { signal });
    }
}


/***/ }),

/***/ 16269:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ probe)
/* harmony export */ });
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56336);
/* harmony import */ var _send_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76705);


/** Asks whether a service is up. A network fault is an answer here, not an error. */
async function probe(...request) {
    try {
        const { status_code: status, response_time_ms: timeMs } = await (0,_send_js__WEBPACK_IMPORTED_MODULE_1__/* .send */ .t)(...request);
        return { status, timeMs, ...(status >= 300 && { error: `the status is ${status}` }) };
    }
    catch (error) {
        if (error instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_0__/* .NetworkError */ .D)
            return { status: null, timeMs: null, error: error.message };
        throw error;
    }
}


/***/ }),

/***/ 47312:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareReady: () => (/* binding */ prepareReady)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47613);
/* harmony import */ var _within_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55343);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16269);
/* harmony import */ var _service_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89616);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23986);






async function prepareReady(args, context) {
    const { service, timeout } = args;
    const config = await context.config();
    const names = service === undefined ? Object.keys(config.services) : [service];
    if (names.length === 0)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)('the config has no services, so there is nothing to check');
    const checks = names.map((name) => {
        const { baseUrl, healthPath, timeoutSeconds } = (0,_service_js__WEBPACK_IMPORTED_MODULE_3__/* .serviceNamed */ .f)(config, name, 'service');
        return { name, url: (0,_url_js__WEBPACK_IMPORTED_MODULE_4__/* .joinUrl */ .we)(baseUrl, healthPath), timeoutSeconds: timeout ?? timeoutSeconds };
    });
    return {
        async effect() {
            const connector = await context.connector();
            const scopes = checks.map(({ url }) => connector.checkUrl(url));
            const urls = checks.map(({ url }) => (0,_url_js__WEBPACK_IMPORTED_MODULE_4__/* .requestedUrl */ .M5)(url));
            // One service that comes up with the runner has to be waited for on every runner.
            const scope = scopes.includes('runner') ? 'runner' : 'external';
            return { ...(0,_traits_js__WEBPACK_IMPORTED_MODULE_5__/* .observation */ .l)(scope), summary: `GET ${urls.join(', ')}`, input: { urls } };
        },
        run: (execution) => assertReady(checks, args, context, execution && { traceparent: execution.traceparent }),
    };
}
/** All services are asked at once, and must be ready in the same round. */
function assertReady(checks, args, context, headers = {}) {
    return (0,_within_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .u)(args.within, context.signal, async (lateMs) => {
        const answers = await Promise.all(checks.map(async ({ name, ...check }) => ({
            name,
            url: (0,_url_js__WEBPACK_IMPORTED_MODULE_4__/* .requestedUrl */ .M5)(check.url),
            ...(await (0,_probe_js__WEBPACK_IMPORTED_MODULE_2__/* .probe */ .d)({ ...check, method: 'GET', insecure: args.insecure }, { headers }, context, lateMs)),
        })));
        const down = answers.filter(({ error }) => error !== undefined);
        const services = answers.map(({ name, url, status, timeMs, error }) => [
            name,
            { ready: !error, status_code: status, url, response_time_ms: timeMs, ...(error && { error }) },
        ]);
        const result = { services: Object.fromEntries(services), all_ready: down.length === 0 };
        if (result.all_ready)
            return result;
        const names = down.map(({ name }) => name).join(', ');
        throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .OperationError */ .OK('AssertionError', `${names} ${down.length === 1 ? 'is' : 'are'} not ready`, {
            result,
            detail: result,
            output: result,
            transient: true,
            findings: down.map(({ name, error = '' }) => ({
                message: `${name} is not ready: ${error}`,
                at: args.service === undefined ? undefined : ['service'],
            })),
            context: down.map(({ url }) => ['request', `GET ${url}`]),
        });
    });
}


/***/ }),

/***/ 76705:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ send)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _service_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89616);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23986);




/** Printing or redacting a much deeper value would overflow the stack. */
const DEEPEST_BODY = 500;
/** A response that keeps coming, such as a stream of events, is given up after this many timeouts. */
const TIMEOUTS_IN_ALL = 10;
const utf8 = new TextDecoder();
/** One request, whatever its status. */
async function send({ method, url, shownUrl, insecure, timeoutSeconds, }, payload, context, lateMs) {
    const [{ sendInTime }, connector] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4189)]).then(__webpack_require__.bind(__webpack_require__, 24189)),
        context.connector(),
    ]);
    const startMs = performance.now();
    const timeoutMs = (timeoutSeconds ?? _service_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_TIMEOUT_SECONDS */ .K) * 1000;
    const { status, headers: joined, setCookies, body, } = await sendInTime(connector, {
        method,
        url,
        insecure,
        headers: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(payload.headers, (value) => Array.isArray(value) ? value.map(asBytes) : asBytes(value)),
        body: payload.body,
        timeoutMs,
        wholeMs: timeoutMs * TIMEOUTS_IN_ALL,
        patienceMs: lateMs === undefined ? undefined : lateMs - startMs,
        signal: context.signal,
    });
    // A cookie's date holds a comma, so joined cookies could not be told apart.
    const headers = { ...joined, ...(setCookies.length > 1 && { 'set-cookie': setCookies }) };
    context.secrets.learn({ headers });
    return {
        status_code: status,
        response_time_ms: Math.trunc(performance.now() - startMs),
        headers,
        body: bodyOf(textOf(body, joined['content-type'])),
        url: shownUrl ?? (0,_url_js__WEBPACK_IMPORTED_MODULE_3__/* .requestedUrl */ .M5)(url),
        method,
    };
}
/** The client writes one byte for each character, so this sends UTF-8. */
function asBytes(text) {
    return Buffer.from(text).toString('latin1');
}
function bodyOf(text) {
    const body = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(text);
    return text.length > 2 * DEEPEST_BODY && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .nestsDeeperThan */ .ix)(DEEPEST_BODY, body) ? text : body;
}
/** Servers often declare Latin-1 and send UTF-8, so the charset counts only for bytes that are not UTF-8. */
function textOf(bytes, contentType = '') {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return utf8.decode(bytes);
    const charset = /;\s*charset="?([\w-]+)/i.exec(contentType)?.[1];
    try {
        return new TextDecoder(charset).decode(bytes);
    }
    catch {
        return utf8.decode(bytes);
    }
}


/***/ }),

/***/ 89616:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ DEFAULT_TIMEOUT_SECONDS),
/* harmony export */   f: () => (/* binding */ serviceNamed)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23986);


const DEFAULT_TIMEOUT_SECONDS = 10;
function serviceNamed({ services, defaults }, name, at) {
    const service = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(services, name, { noun: 'service', at, detail: { service: name } });
    return {
        baseUrl: (0,_url_js__WEBPACK_IMPORTED_MODULE_1__/* .parseUrl */ .Dl)(service.base_url, `the base_url of "${name}"`),
        healthPath: service.health_path || '/',
        timeoutSeconds: service.timeout_seconds ?? defaults.timeout_seconds,
    };
}


/***/ }),

/***/ 55343:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77624);



/** A try that ends this long after the deadline was slow enough to count as the last. */
const OVERRUN_MS = 1000;
/**
 * Repeats an observation for `seconds`, while it fails in a way that time can mend. Without them it tries once.
 * `lateMs` is the `performance.now()` from which a try that could go on for ever should give up.
 */
async function within(seconds, signal, observe) {
    if (!seconds)
        return observe();
    const lateMs = performance.now() + seconds * 1000 + OVERRUN_MS;
    const { result, tries } = await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__/* .poll */ .w)(() => observe(lateMs).catch(keepIfItMayChange), (outcome) => !(outcome instanceof _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK) || performance.now() > lateMs, { withinSeconds: seconds, signal });
    if (!(result instanceof _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK))
        return result;
    const message = `${result.message} after ${seconds} s (${tries} ${tries === 1 ? 'try' : 'tries'})`;
    throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK(result.type, message, result.details);
}
function keepIfItMayChange(thrown) {
    if (thrown instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I)
        throw thrown;
    const error = _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK.from(thrown);
    if (error.type === 'AssertionError' || error.details.transient || error.details.mayChange)
        return error;
    throw thrown;
}


/***/ })

};
