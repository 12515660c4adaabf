export const id = 3834;
export const ids = [3834];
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

/***/ 93834:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareAssert: () => (/* binding */ prepareAssert)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _kernel_expect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34036);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77624);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90410);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47613);
/* harmony import */ var _window_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93776);







const DEFAULT_SECONDS = 5;
const SHOWN_CALL_LENGTH = 1000;
async function prepareAssert(args, context) {
    const { stub } = args;
    const { task } = context;
    const finder = task ? await finderInRun(stub, task, context) : undefined;
    return {
        effect: () => ({ ...(0,_traits_js__WEBPACK_IMPORTED_MODULE_4__/* .observation */ .l)('runner'), summary: `read the calls to ${stub}`, input: { stub } }),
        async run() {
            if (task?.windowPredatesAttempt())
                throw windowIsGone(stub);
            return judge(args, finder ?? (await (await __webpack_require__.e(/* import() */ 6067).then(__webpack_require__.bind(__webpack_require__, 6067))).finderOf(args, context)), context);
        },
    };
}
async function finderInRun(stub, task, context) {
    if (task.call.isProbe)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)('a mock forgets its calls with each attempt, so it cannot be a probe');
    const config = await context.config();
    const http = config.mocks?.http ?? { listen: '', stubs: {} };
    (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(http.stubs, stub, { noun: 'stub', at: 'stub', type: 'TemplateNotFound', detail: { stub } });
    return async (search) => (await (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(645), __webpack_require__.e(4278), __webpack_require__.e(2205)]).then(__webpack_require__.bind(__webpack_require__, 55229))).serveMocks(http, config, task)).server.find(search);
}
function windowIsGone(stub) {
    const message = `the calls to ${stub} cannot be judged: the window opens at a task that ran in an earlier attempt, and its calls went with that attempt's mocks`;
    return (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(message, {
        hint: 'Have that task run again, or start a new run. If it is safe to repeat, give it "scope: runner".',
    });
}
async function judge(args, find, context) {
    const { task, secrets, signal } = context;
    const { stub, contains, match, lookback } = args;
    const fromBeginning = task ? args.fromBeginning : lookback === undefined;
    const { sinceMs = 0, seconds } = (0,_window_js__WEBPACK_IMPORTED_MODULE_5__/* .spanOf */ .e)({ ...args, fromBeginning }, DEFAULT_SECONDS, context);
    const look = async () => {
        const { calls, ...rest } = await find({ stub, sinceMs, contains, match });
        const output = { count: calls.length, calls };
        return {
            ...rest,
            output,
            findings: [...countFindings(args, calls.length, task), ...(task?.expect?.judge(output) ?? [])],
        };
    };
    // What holds of no calls at all has shown nothing yet, so it has to hold until the time is up.
    const first = await look();
    const isWatch = first.findings.length === 0 && first.output.count === 0;
    const isSettled = ({ findings }) => findings.length > 0 === isWatch;
    const { output, findings, others, nearest } = isSettled(first)
        ? first
        : (await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__/* .poll */ .w)(look, isSettled, { withinSeconds: seconds, signal })).result;
    if (findings.length === 0)
        return output;
    const from = (0,_window_js__WEBPACK_IMPORTED_MODULE_5__/* .openingText */ .U)(sinceMs);
    const lines = [['read', `${callsText(output.count + others)} to ${stub}, from ${from}`]];
    const shown = output.calls.at(-1) ?? nearest;
    if (shown) {
        const { method, path, body } = secrets.redact(shown);
        lines.push([
            output.count > 0 ? 'last call' : 'nearest',
            `${method} ${path} ${(0,_preview_js__WEBPACK_IMPORTED_MODULE_3__/* .preview */ .V)(body, secrets, SHOWN_CALL_LENGTH)}`,
        ]);
    }
    throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK('AssertionError', (0,_kernel_expect_js__WEBPACK_IMPORTED_MODULE_6__/* .summaryOf */ .Y)(findings), {
        findings,
        output,
        outcome: 'applied',
        context: lines,
        detail: { stub, ...output, timeout: seconds, nearest_miss: nearest },
    });
}
function countFindings({ stub, expectCount, contains, match }, count, task) {
    const filter = contains === undefined ? match && 'match' : 'contains';
    const received = `${stub} received ${callsText(count)}${filter ? ' of that kind' : ''}`;
    if (expectCount === undefined)
        return count > 0 || task?.expect ? [] : [{ message: received, at: [filter ?? 'stub'] }];
    if (count === expectCount)
        return [];
    return [
        {
            message: `${received}, and not ${expectCount}`,
            at: ['expectCount'],
            expected: expectCount,
            actual: count,
        },
    ];
}
function callsText(count) {
    return count === 1 ? '1 call' : `${count || 'no'} calls`;
}


/***/ }),

/***/ 93776:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ openingText),
/* harmony export */   e: () => (/* binding */ spanOf)
/* harmony export */ });
/** Without `sinceMs` it opens at the beginning. `waits`: `within` is given, so what is not there yet may come. */
function spanOf(args, defaultSeconds, { task }) {
    const { within, timeout, lookback, fromBeginning } = task?.call.isProbe ? asProbe(args) : args;
    // A command counts back from the start of its process, so that a slow start cannot lose a message.
    const nowMs = task ? Date.now() : performance.timeOrigin;
    const opensMs = task?.windowStartMs();
    const seconds = within ?? timeout ?? defaultSeconds;
    const sinceMs = lookback === undefined ? (opensMs ?? nowMs - seconds * 1000) : nowMs - lookback * 1000;
    return { sinceMs: fromBeginning ? undefined : sinceMs, seconds, waits: within !== undefined };
}
/** The message in doubt may be from an attempt of which no record is left, so no start time is safe. */
function asProbe(args) {
    return {
        fromBeginning: args.lookback === undefined,
        ...(args.timeout === undefined && { within: 0 }),
        ...args,
    };
}
/** `the beginning`, or `2027-01-02T03:04:05.678Z on`. */
function openingText(sinceMs) {
    return sinceMs === undefined || sinceMs <= 0 ? 'the beginning' : `${new Date(sinceMs).toISOString()} on`;
}


/***/ })

};
