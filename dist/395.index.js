export const id = 395;
export const ids = [395];
export const modules = {

/***/ 30395:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareAssert: () => (/* binding */ prepareAssert)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _matching_jq_fill_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92736);
/* harmony import */ var _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16751);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82453);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3512);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90410);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51670);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66036);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(23959);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(65639);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(69766);
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(89274);
/* harmony import */ var _window_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(36891);














const SHOWN_MESSAGE_LENGTH = 1000;
async function prepareAssert(args, context) {
    const pattern = await patternOf(args, context);
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_11__/* .resolveTarget */ .u)(args, context, pattern);
    const criteria = await criteriaOf(args, pattern, context);
    const { topic } = target;
    const { absent = false } = args;
    if (criteria.length === 0 && !absent) {
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the pattern "${String(args.pattern)}" has no match, so any message would pass`, {
            at: 'pattern',
            hint: 'Give it a match, or add contains. To wait for any message, use kafka consume with a count of 1.',
        });
    }
    const shown = (message) => `${(0,_message_js__WEBPACK_IMPORTED_MODULE_8__/* .placeOf */ .$t)(message)}: ${(0,_preview_js__WEBPACK_IMPORTED_MODULE_6__/* .preview */ .V)(message.value, context.secrets, SHOWN_MESSAGE_LENGTH)}`;
    return {
        effect: () => (0,_task_js__WEBPACK_IMPORTED_MODULE_12__/* .readingEffect */ .Sn)(target, args.params ?? {}, context),
        async run() {
            const startMs = performance.now();
            const window = (0,_window_js__WEBPACK_IMPORTED_MODULE_13__/* .windowOf */ .Ou)(args, target, context, absent);
            const search = new _search_js__WEBPACK_IMPORTED_MODULE_10__/* .Search */ .v(criteria, context.secrets, (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)(args.params));
            const found = [];
            await new _reader_js__WEBPACK_IMPORTED_MODULE_9__/* .Reader */ .m(target, window, async (chunk) => {
                found.push(...(await search.matchesIn(chunk, 1)).map(({ message }) => message));
                return found.length > 0;
            }).read(context);
            const [match = null] = found;
            if (!match)
                search.checkJudged({ strictly: absent });
            const { scanned, undecodable, unjudged, nearest } = search;
            if ((match === null) === absent) {
                const elapsedMs = Math.trunc(performance.now() - startMs);
                return {
                    topic,
                    matched: !absent,
                    matching_message: match,
                    messages_scanned: scanned,
                    elapsed_ms: elapsedMs,
                    decode_errors: undecodable,
                };
            }
            const failure = (finding, detail, lines) => new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK('AssertionError', finding.message, {
                findings: [finding],
                detail: {
                    topic,
                    timeout: window.seconds,
                    messages_scanned: scanned,
                    modes: criteria.map(({ mode }) => mode),
                    ...detail,
                },
                context: [...patternLine(pattern, args, context), (0,_window_js__WEBPACK_IMPORTED_MODULE_13__/* .readLine */ .Xw)(target, window, scanned), ...lines],
            });
            if (match) {
                const finding = { message: `a message on ${topic} matches, and none should`, at: ['absent'] };
                throw failure(finding, { matching_message: match }, [['found', shown(match)]]);
            }
            const doubt = unjudged > 0 ? `, of which ${unjudged} could not be evaluated` : '';
            const finding = {
                message: `no message on ${topic} matches after ${window.seconds} s (${(0,_window_js__WEBPACK_IMPORTED_MODULE_13__/* .messages */ .DZ)(scanned)} read${doubt})`,
                at: [(nearest?.criterion ?? criteria[0])?.at ?? 'pattern'],
                ...(await nearest?.criterion.contrast?.(nearest.message)),
            };
            throw failure(finding, { nearest_miss: nearest?.message ?? null }, nearest ? [['nearest', shown(nearest.message)]] : []);
        },
    };
}
async function patternOf({ pattern }, context) {
    if (pattern === undefined)
        return undefined;
    return (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)((await context.config()).kafka.patterns, pattern, {
        noun: 'Kafka pattern',
        at: 'pattern',
        type: 'TemplateNotFound',
        detail: { path: `kafka.patterns.${pattern}` },
    });
}
async function criteriaOf(args, pattern, context) {
    const { major } = await context.config();
    const bindings = { params: args.params, generators: context.generators };
    const filled = pattern?.match === undefined ? undefined : (0,_matching_jq_fill_js__WEBPACK_IMPORTED_MODULE_2__/* .fillJq */ .z)(pattern.match, bindings);
    const site = { ..._matching_jq_program_js__WEBPACK_IMPORTED_MODULE_3__, major };
    const stated = await (0,_expectation_js__WEBPACK_IMPORTED_MODULE_5__/* .judgesOf */ .YP)(_criteria_js__WEBPACK_IMPORTED_MODULE_7__/* .criteria */ .u, args, site);
    return filled === undefined ? stated : [...stated, await (0,_criteria_js__WEBPACK_IMPORTED_MODULE_7__/* .predicateCriterion */ .J)(filled, site, args.pattern)];
}
/** A pattern's predicate is not on the task's own lines, so a failure shows it. */
function patternLine(pattern, { params = {} }, context) {
    if (pattern?.match === undefined)
        return [];
    const values = (0,_preview_js__WEBPACK_IMPORTED_MODULE_6__/* .paramPreviews */ .j)(Object.entries(params), context.secrets);
    return [['pattern', [pattern.match.trim(), ...values].join(', ')]];
}


/***/ })

};
