export const id = 1231;
export const ids = [1231];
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

/***/ 31231:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openDecoder: () => (/* binding */ openDecoder)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _within_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55343);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66036);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37708);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24731);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73262);








/** Puts each frame's content into its message, or says in the message why that cannot be done. */
async function openDecoder(settings, context, patienceSeconds) {
    const registry = new _client_js__WEBPACK_IMPORTED_MODULE_5__/* .Registry */ .O(settings, context);
    const patiently = (ask) => (0,_within_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .u)(patienceSeconds, context.signal, ask);
    await patiently(() => registry.check());
    const codecs = new Map();
    function codecFor(id, { side, format }, { message }) {
        const key = `${format} ${id}`;
        let codec = codecs.get(key);
        if (!codec) {
            const owner = `the ${side} at ${(0,_message_js__WEBPACK_IMPORTED_MODULE_4__/* .placeOf */ .$t)(message)}`;
            codec = patiently(() => registry.schemaWithId(id, owner)).then((schema) => (0,_formats_js__WEBPACK_IMPORTED_MODULE_6__/* .codecOf */ .u)(schema, format));
            codecs.set(key, codec);
        }
        return codec;
    }
    async function problemDecoding(frame, item) {
        const { side, format, bytes } = frame;
        if (!(0,_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .isFramed */ .KL)(bytes))
            return `its ${side} is not ${format}: it does not start with a schema's id`;
        const { schemaId, payload } = (0,_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .unframed */ .xq)(bytes);
        const codec = await codecFor(schemaId, frame, item);
        if (typeof codec === 'string')
            return `schema ${schemaId} of its ${side} ${codec}`;
        try {
            item.message[side] = codec.decode(payload);
        }
        catch (error) {
            return `its ${side} does not fit schema ${schemaId}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`;
        }
        return undefined;
    }
    return async (chunk) => {
        for (const item of chunk) {
            try {
                for (const frame of item.frames)
                    item.undecodable ??= await problemDecoding(frame, item);
                item.text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)([item.message.key, item.message.value]);
            }
            catch (error) {
                if (!(error instanceof _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .OperationError */ .OK))
                    throw error;
                // It ends the search only if no earlier message does.
                item.registryFault = error;
                return;
            }
        }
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
