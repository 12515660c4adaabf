export const id = 5625;
export const ids = [5625,7084];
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

/***/ 54551:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ spliceJq),
/* harmony export */   z: () => (/* binding */ fillJq)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67084);


const token = new RegExp(String.raw `${_params_js__WEBPACK_IMPORTED_MODULE_1__/* .placeholder */ .qf.source}|\\[^]|["()#\n]`, 'g');
/**
 * Fills the placeholders of a jq program so that no value can become code. Inside a string a value is that
 * string's text. Elsewhere it is one literal: the JSON value that it spells, else a string.
 */
function fillJq(source, { params, generators }) {
    const open = [];
    return source.replace(token, (text, name) => {
        const place = open.at(-1);
        if (!text.startsWith('{')) {
            follow(open, text);
            return text;
        }
        if (place === '#')
            return text;
        const value = name === undefined ? generators.valueOf(text) : (0,_params_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_params_js__WEBPACK_IMPORTED_MODULE_1__/* .paramValue */ .Lc)(name, params));
        return fitted(value, place);
    });
}
/** The same for a workflow's placeholder. */
const spliceJq = (value, before) => {
    const open = [];
    for (const [text] of before.matchAll(token))
        follow(open, text);
    return fitted(value, open.at(-1));
};
function fitted(value, place) {
    return place === '"' ? literal(value).slice(1, -1) : `(${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)((0,_params_js__WEBPACK_IMPORTED_MODULE_1__/* .wellFormed */ .ES)(value)))})`;
}
/** Keeps `open` as the strings, brackets and comment that enclose what comes after `text`. */
function follow(open, text) {
    const place = open.at(-1);
    if (place === '#') {
        if (text === '\n')
            open.pop();
    }
    else if (place === '"') {
        if (text === '"')
            open.pop();
        else if (text === '\\(')
            open.push('(');
    }
    else if (text === ')')
        open.pop();
    else if (text === '"' || text === '(' || text === '#')
        open.push(text);
}
function literal(text) {
    return JSON.stringify((0,_params_js__WEBPACK_IMPORTED_MODULE_1__/* .wellFormed */ .ES)(text));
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

/***/ 65625:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareAssert: () => (/* binding */ prepareAssert)
/* harmony export */ });
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41747);
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13097);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);
/* harmony import */ var _jq_fill_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54551);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67084);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98216);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87521);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65400);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18874);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(55237);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88377);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(99172);
/* harmony import */ var _window_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(30521);













const SHOWN_MESSAGE_LENGTH = 1000;
async function prepareAssert(args, harness) {
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .refusePlugIn */ .qT)(args.assertion, /^(?:contains|match|pattern)$/, '--contains, --match or --pattern');
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .assertFaults */ .U)(args));
    const pattern = await patternOf(args, harness);
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_11__/* .resolveTarget */ .u)(args, harness, pattern);
    const criteria = await criteriaOf(args, pattern, harness);
    const { topic } = target;
    const { absent = false } = args;
    if (criteria.length === 0 && !absent) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`the pattern "${String(args.pattern)}" has no match, so any message would pass`, {
            at: 'pattern',
            hint: 'Give it a match, or add contains. To wait for any message, use kafka consume with a count of 1.',
        });
    }
    const shown = (message) => `${(0,_message_js__WEBPACK_IMPORTED_MODULE_8__/* .placeOf */ .$t)(message)}: ${(0,_preview_js__WEBPACK_IMPORTED_MODULE_5__/* .preview */ .V)(message.value, harness.secrets, SHOWN_MESSAGE_LENGTH)}`;
    return {
        target,
        async run(clock) {
            const startMs = performance.now();
            const window = (0,_window_js__WEBPACK_IMPORTED_MODULE_12__/* .windowOf */ .Ou)(args, target, clock, absent);
            const search = new _search_js__WEBPACK_IMPORTED_MODULE_10__/* .Search */ .v(criteria, harness.secrets, (0,_params_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)(args.params));
            const found = [];
            await new _reader_js__WEBPACK_IMPORTED_MODULE_9__/* .Reader */ .m(target, window, async (chunk) => {
                found.push(...(await search.matchesIn(chunk, 1)).map(({ message }) => message));
                return found.length > 0;
            }).read(harness);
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
            const failure = (finding, detail, context) => new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('AssertionError', finding.message, {
                findings: [finding],
                detail: {
                    topic,
                    timeout: window.seconds,
                    messages_scanned: scanned,
                    modes: criteria.map(({ mode }) => mode),
                    ...detail,
                },
                context: [...patternLine(pattern, args, harness), (0,_window_js__WEBPACK_IMPORTED_MODULE_12__/* .readLine */ .Xw)(target, window, scanned), ...context],
            });
            if (match) {
                const finding = { message: `a message on ${topic} matches, and none should`, at: ['absent'] };
                throw failure(finding, { matching_message: match }, [['found', shown(match)]]);
            }
            const doubt = unjudged > 0 ? `, of which ${unjudged} could not be evaluated` : '';
            const finding = {
                message: `no message on ${topic} matches after ${window.seconds} s (${(0,_window_js__WEBPACK_IMPORTED_MODULE_12__/* .messages */ .DZ)(scanned)} read${doubt})`,
                at: [(nearest?.criterion ?? criteria[0])?.at ?? 'pattern'],
                ...(await nearest?.criterion.contrast?.(nearest.message)),
            };
            throw failure(finding, { nearest_miss: nearest?.message ?? null }, nearest ? [['nearest', shown(nearest.message)]] : []);
        },
    };
}
async function patternOf({ pattern }, harness) {
    if (pattern === undefined)
        return undefined;
    return (0,_config_config_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)((await harness.config()).kafka.patterns, pattern, {
        noun: 'Kafka pattern',
        at: 'pattern',
        type: 'TemplateNotFound',
        detail: { path: `kafka.patterns.${pattern}` },
    });
}
async function criteriaOf(args, pattern, harness) {
    const { major } = await harness.config();
    const { contains, path, match, params } = args;
    const filled = pattern?.match === undefined
        ? undefined
        : (0,_jq_fill_js__WEBPACK_IMPORTED_MODULE_3__/* .fillJq */ .z)(pattern.match, { params, generators: harness.generators });
    return [
        ...(contains === undefined ? [] : [await (0,_criteria_js__WEBPACK_IMPORTED_MODULE_7__/* .containsCriterion */ .F)(contains, path)]),
        ...(match === undefined ? [] : [await (0,_criteria_js__WEBPACK_IMPORTED_MODULE_7__/* .predicateCriterion */ .J)(match, major)]),
        ...(filled === undefined ? [] : [await (0,_criteria_js__WEBPACK_IMPORTED_MODULE_7__/* .predicateCriterion */ .J)(filled, major, args.pattern)]),
    ];
}
/** A pattern's predicate is not on the task's own lines, so a failure shows it. */
function patternLine(pattern, { params = {} }, harness) {
    if (pattern?.match === undefined)
        return [];
    const values = (0,_preview_js__WEBPACK_IMPORTED_MODULE_5__/* .paramPreviews */ .j)(Object.entries(params), harness.secrets);
    return [['pattern', [pattern.match.trim(), ...values].join(', ')]];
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
