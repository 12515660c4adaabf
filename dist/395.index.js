export const id = 395;
export const ids = [395];
export const modules = {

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

/***/ 30395:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareAssert: () => (/* binding */ prepareAssert)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _matching_jq_fill_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92736);
/* harmony import */ var _matching_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52636);
/* harmony import */ var _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80645);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82453);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3512);
/* harmony import */ var _expected_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20972);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90410);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(51670);
/* harmony import */ var _decoding_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(98474);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66036);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(23959);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(65639);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(32674);
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(89274);
/* harmony import */ var _window_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(36891);

















const SHOWN_MESSAGE_LENGTH = 1000;
async function prepareAssert(args, context) {
    const pattern = await patternOf(args, context);
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_13__/* .resolveTarget */ .u)(args, context, pattern);
    const criteria = await criteriaOf(args, pattern, context);
    const { topic } = target;
    const { absent = false } = args;
    if (criteria.length === 0 && !absent) {
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the pattern "${String(args.pattern)}" has no match, so any message would pass`, {
            at: 'pattern',
            hint: 'Give it a match, or add contains. To wait for any message, use kafka consume with a count of 1.',
        });
    }
    const shown = (message) => `${(0,_message_js__WEBPACK_IMPORTED_MODULE_10__/* .placeOf */ .$t)(message)}: ${(0,_preview_js__WEBPACK_IMPORTED_MODULE_8__/* .preview */ .V)(message.value, context.secrets, SHOWN_MESSAGE_LENGTH)}`;
    return {
        effect: () => (0,_task_js__WEBPACK_IMPORTED_MODULE_14__/* .readingEffect */ .Sn)(target, args.params ?? {}, context),
        async run() {
            const startMs = performance.now();
            const window = (0,_window_js__WEBPACK_IMPORTED_MODULE_15__/* .windowOf */ .Ou)(args, target, context, absent);
            const search = new _search_js__WEBPACK_IMPORTED_MODULE_12__/* .Search */ .v(criteria, context.secrets, (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsIn */ .QQ)(args.params));
            const outputWith = (match) => ({
                topic,
                matched: match !== null,
                matching_message: match,
                messages_scanned: search.scanned,
                elapsed_ms: Math.trunc(performance.now() - startMs),
                decode_errors: search.undecodable,
            });
            // `within` covers `expect`, so a match that does not meet it is kept only until a later one does.
            const expect = args.within === undefined || absent ? undefined : context.task?.expect;
            const found = {};
            const visit = await (0,_decoding_js__WEBPACK_IMPORTED_MODULE_16__/* .decoding */ .u)(target, window, context, async (chunk) => {
                for (const { message } of await search.matchesIn(chunk, expect ? Infinity : 1)) {
                    found.last = message;
                    if (!found.accepted && !expect?.judge(outputWith(message)).length)
                        found.accepted = message;
                }
                return found.accepted !== undefined;
            });
            await new _reader_js__WEBPACK_IMPORTED_MODULE_11__/* .Reader */ .m(target, window, visit).read(context);
            const match = found.accepted ?? found.last ?? null;
            if (!match)
                search.checkJudged({ strictly: absent });
            const { scanned, unjudged, nearest } = search;
            if ((match === null) === absent) {
                const lines = match ? [['found', shown(match)]] : [];
                return (0,_expected_js__WEBPACK_IMPORTED_MODULE_7__/* .asExpected */ .p)(outputWith(match), context, [(0,_window_js__WEBPACK_IMPORTED_MODULE_15__/* .readLine */ .Xw)(target, window, scanned), ...lines]);
            }
            const failure = (finding, detail, lines) => new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK('AssertionError', finding.message, {
                findings: [finding],
                output: outputWith(match),
                detail: {
                    topic,
                    timeout: window.seconds,
                    messages_scanned: scanned,
                    modes: criteria.map(({ mode }) => mode),
                    ...detail,
                },
                context: [
                    ...patternLine(pattern, args, context),
                    (0,_window_js__WEBPACK_IMPORTED_MODULE_15__/* .readLine */ .Xw)(target, window, scanned),
                    ...search.skippedLine(),
                    ...lines,
                ],
            });
            if (match) {
                const finding = { message: `a message on ${topic} matches, and none should`, at: ['absent'] };
                throw failure(finding, { matching_message: match }, [['found', shown(match)]]);
            }
            const doubt = unjudged > 0 ? `, of which ${unjudged} could not be evaluated` : '';
            const contrast = await nearest?.criterion.contrast?.(nearest.message, context.secrets);
            const finding = {
                message: `no message on ${topic} matches after ${window.seconds} s (${(0,_window_js__WEBPACK_IMPORTED_MODULE_15__/* .messages */ .DZ)(scanned)} read${doubt})`,
                at: [(nearest?.criterion ?? criteria[0])?.at ?? 'pattern'],
                ...contrast,
            };
            throw failure(finding, { nearest_miss: nearest?.message ?? null }, nearest ? [['nearest', shown(nearest.message)], ...differenceLine(contrast)] : []);
        },
    };
}
/** Names the field that the expected value belongs to, which a one-line `contains` does not show. */
function differenceLine({ at = [], actual } = {}) {
    const field = (0,_matching_path_js__WEBPACK_IMPORTED_MODULE_3__/* .pathText */ .LF)(at.slice(1));
    if (field === '')
        return [];
    return [['differs', actual === undefined ? `it has no ${field}` : `in ${field}`]];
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
    const site = { ..._matching_jq_program_js__WEBPACK_IMPORTED_MODULE_4__, major, seeksNone: args.absent === true };
    (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseUnusedParams */ .HJ)(args.params, (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_5__/* .paramNames */ ._b)(pattern?.match), 'a pattern', context.task?.call);
    const stated = await (0,_expectation_js__WEBPACK_IMPORTED_MODULE_6__/* .judgesOf */ .YP)(_criteria_js__WEBPACK_IMPORTED_MODULE_9__/* .criteria */ .u4, args, site);
    return filled === undefined ? stated : [...stated, await (0,_criteria_js__WEBPACK_IMPORTED_MODULE_9__/* .predicateCriterion */ .JM)(filled, site, args.pattern)];
}
/** A pattern's predicate is not on the task's own lines, so a failure shows it. */
function patternLine(pattern, { params = {} }, context) {
    if (pattern?.match === undefined)
        return [];
    const values = (0,_preview_js__WEBPACK_IMPORTED_MODULE_8__/* .paramPreviews */ .j)(Object.entries(params), context.secrets);
    return [['pattern', [pattern.match.trim(), ...values].join(', ')]];
}


/***/ })

};
