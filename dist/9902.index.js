export const id = 9902;
export const ids = [9902,7084];
export const modules = {

/***/ 41747:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M1: () => (/* binding */ faultIf),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   qT: () => (/* binding */ refusePlugIn)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65645);

function faultIf(isFault, message, at) {
    return isFault ? [{ message, at }] : [];
}
function refuse([fault]) {
    if (fault)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(fault.message, { at: fault.at });
}
/** The Python agctl's `--assertion` names a plug-in. `builtIn` matches the names of the command's own modes. */
function refusePlugIn(mode, builtIn, flags) {
    if (mode === undefined)
        return;
    const type = builtIn.test(mode) ? 'ConfigError' : 'TemplateNotFound';
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`there is no plug-in assertion "${mode}": use ${flags}`, { type, detail: { mode } });
}


/***/ }),

/***/ 87521:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ assertFaults),
/* harmony export */   k: () => (/* binding */ consumeFaults)
/* harmony export */ });
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41747);

/** Only the keys count, so these also judge a task whose values are still templates. */
function consumeFaults(given) {
    return [
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)('timeout' in given && 'within' in given, 'give either timeout or within', 'within'),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)('match' in given && 'filterKey' in given, 'give either match or its old name, filterKey', 'match'),
    ];
}
function assertFaults(given) {
    const hasMode = ['pattern', 'contains', 'match'].some((key) => key in given);
    return [
        ...consumeFaults(given),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)('path' in given && !('contains' in given), 'a path checks nothing without "contains"', 'path'),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)(!hasMode, 'say which message is meant: give pattern, contains or match', undefined),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)(!('topic' in given || 'pattern' in given), 'give a topic or a pattern', undefined),
    ];
}


/***/ }),

/***/ 40819:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareConsume: () => (/* binding */ prepareConsume)
/* harmony export */ });
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41747);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87521);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65400);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55237);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88377);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99172);
/* harmony import */ var _window_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30521);








const MOST_MESSAGES = 100_000;
const MOST_CHARACTERS = 128 * 1024 * 1024;
async function prepareConsume(args, harness) {
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .consumeFaults */ .k)(args));
    const { match = args.filterKey, expectCount: expected } = args;
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveTarget */ .u)(args, harness);
    const criteria = match === undefined ? [] : [await (0,_criteria_js__WEBPACK_IMPORTED_MODULE_3__/* .predicateCriterion */ .J)(match, (await harness.config()).major)];
    const { topic } = target;
    // A count of 0 asserts that there is none, and the first match settles that.
    const wantsNone = expected === 0;
    const enough = wantsNone ? 1 : (expected ?? Infinity);
    return {
        target,
        async run(clock) {
            const window = (0,_window_js__WEBPACK_IMPORTED_MODULE_7__/* .windowOf */ .Ou)(args, target, clock, wantsNone);
            const search = new _search_js__WEBPACK_IMPORTED_MODULE_5__/* .Search */ .v(criteria, harness.secrets);
            const found = [];
            let characters = 0;
            await new _reader_js__WEBPACK_IMPORTED_MODULE_4__/* .Reader */ .m(target, window, async (chunk) => {
                for (const { message, text } of await search.matchesIn(chunk, enough - found.length)) {
                    // Another broker's chunk may have been judged meanwhile.
                    if (found.length < enough)
                        found.push(message);
                    characters += text.length;
                }
                if (found.length > MOST_MESSAGES || characters > MOST_CHARACTERS)
                    throw tooMany(topic);
                return found.length >= enough;
            }).read(harness);
            const actual = found.length;
            if (actual === 0)
                search.checkJudged({ strictly: wantsNone });
            if (expected === undefined || actual === expected) {
                return { topic, messages: found, count: actual, timed_out: false, decode_errors: search.undecodable };
            }
            const message = wantsNone
                ? `a message on ${topic} matches, and none should`
                : `${topic} has ${(0,_window_js__WEBPACK_IMPORTED_MODULE_7__/* .messages */ .DZ)(actual)} that match after ${window.seconds} s, not ${expected}`;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj('AssertionError', message, {
                detail: { expected, actual, topic },
                findings: [{ message, at: ['expectCount'], expected, actual }],
                context: [(0,_window_js__WEBPACK_IMPORTED_MODULE_7__/* .readLine */ .Xw)(target, window, search.scanned)],
            });
        },
    };
}
function tooMany(topic) {
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`more than ${MOST_MESSAGES} messages or 128 MiB of ${topic} match`, {
        detail: { topic },
        hint: 'Narrow the match or the window, or give a count to stop at.',
    });
}


/***/ }),

/***/ 67084:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ fillText),
/* harmony export */   ES: () => (/* binding */ wellFormed),
/* harmony export */   Lc: () => (/* binding */ paramValue),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   _b: () => (/* binding */ paramNames),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   qf: () => (/* binding */ placeholder),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   wr: () => (/* binding */ missingParam)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21631);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);
/* harmony import */ var _generators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5212);




/** A generator token, or `{name}` with the name in group 1. `\p{L}` belongs to a regular expression. */
const placeholder = new RegExp(String.raw `${_generators_js__WEBPACK_IMPORTED_MODULE_3__/* .generatorToken */ .$4.source}|(?<!\\[pPx])\{([A-Za-z_]\w*)\}`, 'g');
function missingParam(name, params = {}) {
    const closest = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(name, Object.keys(params));
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`the parameter "${name}" has no value`, {
        at: 'params',
        detail: { param: name },
        hint: closest ? `"${closest}" is given: did you mean "${name}"?` : undefined,
    });
}
/** Null counts as missing: a field that a service left empty must not become the text `null`. */
function paramValue(name, params = {}) {
    const value = Object.hasOwn(params, name) ? params[name] : undefined;
    if (value === undefined || value === null)
        throw missingParam(name, params);
    return value;
}
/** A string as it is, and anything else as JSON. */
function asText(value) {
    return typeof value === 'string' ? value : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value);
}
/** Replaces half characters, which neither a URL nor jq can carry. */
function wellFormed(text) {
    return Buffer.from(text).toString();
}
/** One pass, so a value is never searched for placeholders. `encode` makes it fit the place where it lands. */
function fillText(template, { params, generators }, encode = (value) => value) {
    return template.replace(placeholder, (token, name) => name === undefined ? generators.valueOf(token) : encode(asText(paramValue(name, params))));
}
/** Converts string values at any depth, and never keys. */
function mapStrings(value, convert) {
    if (typeof value === 'string')
        return convert(value);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, convert));
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item) => mapStrings(item, convert)) : value;
}
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    if (Array.isArray(value))
        return value.flatMap(stringsIn);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? Object.values(value).flatMap(stringsIn) : [];
}
/** The `{name}` placeholders in any string of `value`, sorted. */
function paramNames(value) {
    const matches = stringsIn(value).flatMap((text) => [...text.matchAll(placeholder)]);
    return [...new Set(matches.flatMap(([, name]) => name ?? []))].sort();
}


/***/ })

};
