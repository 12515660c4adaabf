export const id = 9488;
export const ids = [9488];
export const modules = {

/***/ 59488:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkReady: () => (/* binding */ checkReady)
/* harmony export */ });
/* harmony import */ var _harness_http_ready_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57510);
/* harmony import */ var _harness_http_url_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20080);
/* harmony import */ var _harness_capability_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63727);
/* harmony import */ var _harness_traits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15220);




const checkReady = (0,_harness_capability_js__WEBPACK_IMPORTED_MODULE_2__/* .harnessCapability */ .p)(async (args, harness) => {
    const checks = await (0,_harness_http_ready_js__WEBPACK_IMPORTED_MODULE_0__/* .healthChecks */ .I)(args, harness);
    const connector = await harness.connector();
    const scopes = checks.map(({ url }) => connector.checkUrl(url));
    const urls = checks.map(({ url }) => (0,_harness_http_url_js__WEBPACK_IMPORTED_MODULE_1__/* .requestedUrl */ .M5)(url));
    return {
        effect: {
            // One service that comes up with the runner has to be waited for on every runner.
            ...(0,_harness_traits_js__WEBPACK_IMPORTED_MODULE_3__/* .observation */ .l)(scopes.includes('runner') ? 'runner' : 'external'),
            operation: 'check.ready',
            policyName: 'check.ready',
            summary: `GET ${urls.join(', ')}`,
            input: { urls },
        },
        execute: ({ traceparent }) => (0,_harness_http_ready_js__WEBPACK_IMPORTED_MODULE_0__/* .assertReady */ .c)(checks, args, harness, { traceparent }),
    };
});


/***/ }),

/***/ 30075:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ probe)
/* harmony export */ });
/* harmony import */ var _net_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3688);
/* harmony import */ var _send_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43359);


/** Asks whether a service is up. A network fault is an answer here, not an error. */
async function probe(...request) {
    try {
        const { status_code: status, response_time_ms: timeMs } = await (0,_send_js__WEBPACK_IMPORTED_MODULE_1__/* .send */ .t)(...request);
        return { status, timeMs, ...(status >= 300 && { error: `the status is ${status}` }) };
    }
    catch (error) {
        if (error instanceof _net_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .NetworkError */ .Dr)
            return { status: null, timeMs: null, error: error.message };
        throw error;
    }
}


/***/ }),

/***/ 57510:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ healthChecks),
/* harmony export */   c: () => (/* binding */ assertReady)
/* harmony export */ });
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41747);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);
/* harmony import */ var _within_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48869);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76861);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30075);
/* harmony import */ var _service_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16306);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20080);







async function healthChecks(args, harness) {
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .readyFaults */ .HV)(args));
    const { service, timeout } = args;
    const config = await harness.config();
    const names = service === undefined ? Object.keys(config.services) : [service];
    if (names.length === 0)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)('the config has no services, so there is nothing to check');
    return names.map((name) => {
        const { baseUrl, healthPath, timeoutSeconds } = (0,_service_js__WEBPACK_IMPORTED_MODULE_5__/* .serviceNamed */ .f)(config, name, 'service');
        return { name, url: (0,_url_js__WEBPACK_IMPORTED_MODULE_6__/* .joinUrl */ .we)(baseUrl, healthPath), timeoutSeconds: timeout ?? timeoutSeconds };
    });
}
/** All services are asked at once, and must be ready in the same round. */
function assertReady(checks, args, harness, headers = {}) {
    return (0,_within_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .u)(args.within, harness.signal, async () => {
        const answers = await Promise.all(checks.map(async ({ name, ...check }) => ({
            name,
            url: (0,_url_js__WEBPACK_IMPORTED_MODULE_6__/* .requestedUrl */ .M5)(check.url),
            ...(await (0,_probe_js__WEBPACK_IMPORTED_MODULE_4__/* .probe */ .d)({ ...check, method: 'GET', insecure: args.insecure }, { headers }, harness)),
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
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj('AssertionError', `${names} ${down.length === 1 ? 'is' : 'are'} not ready`, {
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

/***/ 43359:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ send)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _service_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16306);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20080);




/** Printing or redacting a much deeper value would overflow the stack. */
const DEEPEST_BODY = 500;
const utf8 = new TextDecoder();
/** One request, whatever its status. */
async function send({ method, url, shownUrl, insecure, timeoutSeconds, }, payload, harness) {
    const [{ sendHttp }, connector] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(5227)]).then(__webpack_require__.bind(__webpack_require__, 65227)), harness.connector()]);
    const startMs = performance.now();
    const { status, headers, body } = await sendHttp(connector, {
        method,
        url,
        insecure,
        // The client writes one byte for each character, so this sends UTF-8.
        headers: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(payload.headers, (value) => Buffer.from(value).toString('latin1')),
        body: payload.body,
        timeoutMs: (timeoutSeconds ?? _service_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_TIMEOUT_SECONDS */ .K) * 1000,
        signal: harness.signal,
    });
    harness.secrets.learn({ headers });
    return {
        status_code: status,
        response_time_ms: Math.trunc(performance.now() - startMs),
        headers,
        body: bodyOf(textOf(body, headers['content-type'])),
        url: shownUrl ?? (0,_url_js__WEBPACK_IMPORTED_MODULE_3__/* .requestedUrl */ .M5)(url),
        method,
    };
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

/***/ 16306:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ DEFAULT_TIMEOUT_SECONDS),
/* harmony export */   f: () => (/* binding */ serviceNamed)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13097);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20080);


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

/***/ 48869:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77624);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);



/** A try that ends this long after the deadline was slow enough to count as the last. */
const OVERRUN_MS = 1000;
/** Repeats an observation for `seconds`, while it fails in a way that time can mend. Without them it tries once. */
async function within(seconds, signal, observe) {
    if (!seconds)
        return observe();
    const lateMs = performance.now() + seconds * 1000 + OVERRUN_MS;
    const { result, tries } = await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_1__/* .poll */ .w)(() => observe().catch(keepIfItMayChange), (outcome) => !(outcome instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj) || performance.now() > lateMs, { withinSeconds: seconds, signal });
    if (!(result instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj))
        return result;
    const message = `${result.message} after ${seconds} s (${tries} ${tries === 1 ? 'try' : 'tries'})`;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj(result.type, message, result.details);
}
function keepIfItMayChange(thrown) {
    if (thrown instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I)
        throw thrown;
    const error = _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj.from(thrown);
    if (error.type === 'AssertionError' || error.details.transient || error.details.mayChange)
        return error;
    throw thrown;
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


/***/ })

};
