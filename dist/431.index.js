export const id = 431;
export const ids = [431];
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

/***/ 77599:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ readCall),
/* harmony export */   J4: () => (/* binding */ callRoot),
/* harmony export */   jm: () => (/* binding */ LARGEST_BODY_MIB)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

const LARGEST_BODY_MIB = 10;
const callRoot = {
    noun: 'request',
    fields: ['method', 'path', 'query', 'headers', 'body'],
    content: 'body',
    isContentOnly: false,
    hasLowerCaseHeaders: true,
};
/** Of a body that is too large, nothing is kept. Rejects if the client goes away before its end. */
async function readCall(request) {
    const chunks = [];
    let bytes = 0;
    const isTooLarge = () => bytes > LARGEST_BODY_MIB * 2 ** 20;
    for await (const chunk of request) {
        bytes += chunk.length;
        if (!isTooLarge())
            chunks.push(chunk);
    }
    const [path = '', ...query] = (request.url ?? '').split('?');
    const headers = Object.fromEntries(Object.entries(request.headersDistinct).map(([name, values = []]) => [name, values.join(', ')]));
    const body = isTooLarge() ? null : bodyOf(Buffer.concat(chunks).toString(), headers['content-type']);
    const call = { method: request.method ?? '', path, query: fieldsIn(query.join('?')), headers, body };
    return { call, bytes: bytes + request.rawHeaders.join('').length, isTooLarge: isTooLarge() };
}
/** JSON goes first whatever the type says, since `curl -d` calls everything a form. */
function bodyOf(text, type = '') {
    if (text === '')
        return null;
    try {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .nestsDeeperThan */ .ix)(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr, value) ? text : value;
    }
    catch {
        return /^application\/x-www-form-urlencoded\b/i.test(type) ? fieldsIn(text) : text;
    }
}
/** A repeated name gives a list. */
function fieldsIn(text) {
    const fields = new Map();
    for (const [name, value] of new URLSearchParams(text)) {
        const earlier = fields.get(name);
        if (Array.isArray(earlier))
            earlier.push(value);
        else
            fields.set(name, earlier === undefined ? value : [earlier, value]);
    }
    return Object.fromEntries(fields);
}


/***/ }),

/***/ 60431:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ nearestStub),
/* harmony export */   Q: () => (/* binding */ stubFor),
/* harmony export */   prepareStubs: () => (/* binding */ prepareStubs)
/* harmony export */ });
/* harmony import */ var _config_review_mocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63814);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80645);
/* harmony import */ var _matching_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52636);
/* harmony import */ var _matching_subset_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21173);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94185);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90410);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77599);









/** Throws a ConfigError for a stub that could never answer as it is written. */
async function prepareStubs(http, major) {
    const errors = (0,_config_review_mocks_js__WEBPACK_IMPORTED_MODULE_0__/* .mockErrors */ .El)(http);
    if (errors.length > 0)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(errors.map(({ path, message }) => `${path}: ${message}`).join('\n'), {
            detail: { errors },
        });
    const stubs = [];
    for (const [name, stub] of Object.entries(http.stubs)) {
        const at = `mocks.http.stubs.${name}`;
        const method = stub.method.toUpperCase();
        const ready = { ...stub, name, method, segments: stub.path.split('/'), captures: [] };
        if (stub.match?.jq !== undefined) {
            const root = { ..._request_js__WEBPACK_IMPORTED_MODULE_8__/* .callRoot */ .J4, isContentOnly: major === 1 };
            const program = await _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_3__.JqProgram.compile(stub.match.jq, `${at}.match.jq`, { root });
            ready.predicate = { program, readsBody: root.isContentOnly };
        }
        for (const [key, { from, type }] of Object.entries(stub.capture ?? {}))
            ready.captures.push({ name: key, type, program: await _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_3__.JqProgram.compile(from, `${at}.capture.${key}`) });
        stubs.push(ready);
    }
    return stubs;
}
/** The first that matches. A predicate that cannot be evaluated throws, unless the request only lacks its field. */
async function stubFor(call, stubs) {
    for (const stub of stubs) {
        if (stub.method !== call.method || strayCount(stub, call) > 0)
            continue;
        if (stub.match?.body && !(0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_5__/* .isSubset */ .HS)(stub.match.body, call.body))
            continue;
        if (!stub.predicate)
            return stub;
        const { program, readsBody } = stub.predicate;
        if (await holds(program, readsBody ? call.body : call))
            return stub;
    }
    return undefined;
}
async function holds(program, input) {
    const [verdict] = await program.testEach([input]);
    if (verdict instanceof _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_3__.JqFault && !verdict.lacksField)
        throw program.errorOf(verdict);
    return verdict === true;
}
/** How many segments of the path differ. */
function strayCount({ segments }, { path }) {
    const given = path.split('/');
    const fits = (segment, index) => (0,_config_review_mocks_js__WEBPACK_IMPORTED_MODULE_0__/* .segmentName */ .Jc)(segment) ? Boolean(given[index]) : segment === given[index];
    return (segments.filter((each, index) => !fits(each, index)).length + Math.max(0, given.length - segments.length));
}
/** For a request that no stub matches: the stub that is most like it, and how they differ. */
function nearestStub(call, stubs, secrets) {
    const alike = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_6__/* .didYouMean */ .a)(call.path, new Set(stubs.map(({ path }) => path)));
    // The path says more than the method, and spelling decides between equals.
    const distance = (stub) => 4 * strayCount(stub, call) + (stub.method === call.method ? 0 : 2) + (stub.path === alike ? 0 : 1);
    const [stub] = stubs.toSorted((left, right) => distance(left) - distance(right));
    return (stub && { stub: stub.name, method: stub.method, path: stub.path, differs: contrast(stub, call, secrets) });
}
function contrast(stub, call, secrets) {
    if (strayCount(stub, call) > 0)
        return 'the path differs';
    if (stub.method !== call.method)
        return 'the method differs';
    const wanted = stub.match?.body;
    const [first] = wanted ? (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_5__/* .differences */ .tX)(wanted, call.body) : [];
    if (!wanted || !first)
        return `match.jq does not hold: ${secrets.redactText(stub.match?.jq ?? '').trim()}`;
    // A value is masked by its name, so it is taken from the masked whole.
    const [expected, actual] = [wanted, call.body].map((whole) => {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(secrets.redact(whole), first.path);
        return value === undefined ? 'missing' : (0,_preview_js__WEBPACK_IMPORTED_MODULE_7__/* .preview */ .V)(value, secrets);
    });
    return `${(0,_matching_path_js__WEBPACK_IMPORTED_MODULE_4__/* .pathText */ .LF)(first.path, 'body')} is ${String(actual)}, and should be ${String(expected)}`;
}


/***/ })

};
