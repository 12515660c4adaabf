export const id = 7312;
export const ids = [7312];
export const modules = {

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

/***/ 20972:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ asExpected)
/* harmony export */ });
/* harmony import */ var _kernel_expect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34036);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);


/** Returns the output if it meets the task's `expect`. Inside a try, `within` covers it. `lines` go into a failure. */
function asExpected(output, { task }, lines) {
    const findings = task?.expect?.judge(output) ?? [];
    if (findings.length === 0)
        return output;
    throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .OperationError */ .OK('AssertionError', (0,_kernel_expect_js__WEBPACK_IMPORTED_MODULE_1__/* .summaryOf */ .Y)(findings), {
        findings,
        output,
        outcome: 'applied',
        context: lines,
    });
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
/* harmony import */ var _expected_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20972);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47613);
/* harmony import */ var _within_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55343);
/* harmony import */ var _headers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86777);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16269);
/* harmony import */ var _service_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89616);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23986);








async function prepareReady(args, context) {
    const { service, timeout } = args;
    const names = service === undefined ? await (0,_service_js__WEBPACK_IMPORTED_MODULE_5__/* .serviceNames */ ._m)(context) : [service];
    if (names.length === 0) {
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`${context.task ? 'there are' : 'the config has'} no services, so there is nothing to check`);
    }
    const checks = [];
    for (const name of names) {
        const found = await (0,_service_js__WEBPACK_IMPORTED_MODULE_5__.serviceOf)(context, name, 'service');
        checks.push({
            name,
            url: (0,_url_js__WEBPACK_IMPORTED_MODULE_6__/* .joinUrl */ .we)(found.baseUrl, found.healthPath ?? '/'),
            headers: (0,_headers_js__WEBPACK_IMPORTED_MODULE_3__/* .headersOf */ .Yl)({}, await (0,_service_js__WEBPACK_IMPORTED_MODULE_5__/* .headersOfService */ .hj)(found, context.task), { generators: context.generators }),
            timeoutSeconds: timeout ?? found.timeoutSeconds,
        });
    }
    return {
        async effect() {
            const connector = await context.connector();
            const scopes = checks.map(({ url }) => connector.checkUrl(url));
            const urls = checks.map(({ url }) => (0,_url_js__WEBPACK_IMPORTED_MODULE_6__/* .requestedUrl */ .M5)(url));
            // One service that comes up with the runner has to be waited for on every runner.
            const scope = scopes.includes('runner') ? 'runner' : 'external';
            return { ...(0,_traits_js__WEBPACK_IMPORTED_MODULE_7__/* .observation */ .l)(scope), summary: `GET ${urls.join(', ')}`, input: { urls } };
        },
        run: (execution) => assertReady(checks, args, context, execution && { traceparent: execution.traceparent }),
    };
}
/** All services are asked at once, and must be ready in the same round. */
function assertReady(checks, args, context, trace = {}) {
    return (0,_within_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .u)(args.within, context.signal, async (lateMs) => {
        const answers = await Promise.all(checks.map(async ({ name, ...check }) => ({
            name,
            url: (0,_url_js__WEBPACK_IMPORTED_MODULE_6__/* .requestedUrl */ .M5)(check.url),
            ...(await (0,_probe_js__WEBPACK_IMPORTED_MODULE_4__/* .probe */ .d)({ ...check, method: 'GET', insecure: args.insecure }, { headers: { ...trace, ...check.headers } }, context, { lateMs })),
        })));
        const down = answers.filter(({ error }) => error !== undefined);
        const services = answers.map(({ name, url, status, timeMs, error }) => [
            name,
            { ready: !error, status_code: status, url, response_time_ms: timeMs, ...(error && { error }) },
        ]);
        const result = { services: Object.fromEntries(services), all_ready: down.length === 0 };
        if (result.all_ready)
            return (0,_expected_js__WEBPACK_IMPORTED_MODULE_1__/* .asExpected */ .p)(result, context, []);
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
