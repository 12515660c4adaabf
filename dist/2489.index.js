export const id = 2489;
export const ids = [2489];
export const modules = {

/***/ 72489:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareConsume: () => (/* binding */ prepareConsume)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80645);
/* harmony import */ var _expected_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20972);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51670);
/* harmony import */ var _decoding_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(98474);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23959);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65639);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32674);
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89274);
/* harmony import */ var _window_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36891);










const MOST_MESSAGES = 100_000;
const MOST_CHARACTERS = 128 * 1024 * 1024;
async function prepareConsume(args, context) {
    const { match = args.filterKey, expectCount: expected } = args;
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveTarget */ .u)(args, context);
    const { topic } = target;
    const outputOf = (found, undecodable) => ({
        topic,
        messages: found,
        count: found.length,
        timed_out: false,
        decode_errors: undecodable,
    });
    // If finding nothing would pass, every message of the window has to be read and understood.
    const passesOnNone = expected === undefined ? context.task?.expect?.judge(outputOf([], 0)).length === 0 : expected === 0;
    const criteria = match === undefined
        ? []
        : [
            await (0,_criteria_js__WEBPACK_IMPORTED_MODULE_3__/* .predicateCriterion */ .JM)(match, {
                ..._matching_jq_program_js__WEBPACK_IMPORTED_MODULE_1__,
                major: (await context.config()).major,
                seeksNone: passesOnNone,
            }),
        ];
    // A count of 0 asserts that there is none, and the first match settles that.
    const wantsNone = expected === 0;
    const enough = wantsNone ? 1 : (expected ?? Infinity);
    return {
        effect: () => (0,_task_js__WEBPACK_IMPORTED_MODULE_7__/* .readingEffect */ .Sn)(target, {}, context),
        async run() {
            const window = (0,_window_js__WEBPACK_IMPORTED_MODULE_8__/* .windowOf */ .Ou)(args, target, context, passesOnNone);
            const search = new _search_js__WEBPACK_IMPORTED_MODULE_5__/* .Search */ .v(criteria, context.secrets);
            const found = [];
            let characters = 0;
            const visit = await (0,_decoding_js__WEBPACK_IMPORTED_MODULE_9__/* .decoding */ .u)(target, window, context, async (chunk) => {
                for (const { message, text } of await search.matchesIn(chunk, enough - found.length)) {
                    // Another broker's chunk may have been judged meanwhile.
                    if (found.length < enough)
                        found.push(message);
                    characters += text.length;
                }
                if (found.length > MOST_MESSAGES || characters > MOST_CHARACTERS)
                    throw tooMany(topic);
                return found.length >= enough;
            });
            await new _reader_js__WEBPACK_IMPORTED_MODULE_4__/* .Reader */ .m(target, window, visit).read(context);
            const actual = found.length;
            if (actual === 0)
                search.checkJudged({ strictly: passesOnNone });
            const output = outputOf(found, search.undecodable);
            const lines = [(0,_window_js__WEBPACK_IMPORTED_MODULE_8__/* .readLine */ .Xw)(target, window, search.scanned), ...search.skippedLine()];
            if (expected === undefined || actual === expected) {
                (0,_expected_js__WEBPACK_IMPORTED_MODULE_2__/* .asExpected */ .p)(output, context, lines);
                if (expected === undefined && overlooksUndecodable(output, context))
                    search.checkDecoded();
                return output;
            }
            const message = wantsNone
                ? `a message on ${topic} matches, and none should`
                : `${topic} has ${(0,_window_js__WEBPACK_IMPORTED_MODULE_8__/* .messages */ .DZ)(actual)} that match after ${window.seconds} s, not ${expected}`;
            throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .OperationError */ .OK('AssertionError', message, {
                detail: { expected, actual, topic },
                findings: [
                    { message, at: ['expectCount'], expected, actual },
                    ...(context.task?.expect?.judge(output) ?? []),
                ],
                output: { ...output, timed_out: !wantsNone },
                context: lines,
            });
        },
    };
}
/** What is expected of a whole window holds only if all of it was decoded, unless `decode_errors` is expected too. */
function overlooksUndecodable(output, { task }) {
    return [0, Number.MAX_SAFE_INTEGER].every((count) => task?.expect?.judge({ ...output, decode_errors: count }).length === 0);
}
function tooMany(topic) {
    return (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`more than ${MOST_MESSAGES} messages or 128 MiB of ${topic} match`, {
        detail: { topic },
        hint: 'Narrow the match or the window, or give a count to stop at.',
    });
}


/***/ })

};
