export const id = 8696;
export const ids = [8696];
export const modules = {

/***/ 18857:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ callHttp)
});

// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./src/net/retry-after.ts
var retry_after = __webpack_require__(32426);
// EXTERNAL MODULE: ./src/net/status-outcome.ts
var status_outcome = __webpack_require__(69956);
// EXTERNAL MODULE: ./src/harness/errors.ts
var harness_errors = __webpack_require__(65645);
// EXTERNAL MODULE: ./src/harness/preview.ts
var preview = __webpack_require__(98216);
// EXTERNAL MODULE: ./src/harness/within.ts
var within = __webpack_require__(48869);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/harness/jq/program.ts + 1 modules
var program = __webpack_require__(13076);
// EXTERNAL MODULE: ./src/harness/matching.ts
var matching = __webpack_require__(67977);
;// CONCATENATED MODULE: ./src/harness/http/expectations.ts





const LONGEST_BODY_SHOWN = 4096;
/** Invalid jq throws here, before anything is sent. */
async function compileExpectations(args, options) {
    const { status, contains, match, jqPath, equals = null } = args;
    const predicate = match === undefined ? undefined : await program/* JqProgram */._.compile(match, 'match');
    return [
        status === undefined
            ? statusBelow(options.failFrom, options.matchesBody ? undefined : predicate)
            : statusIs(status),
        contains !== undefined && bodyContains(contains, options),
        predicate !== undefined && matches(predicate, options),
        jqPath !== undefined && pathEquals(await program/* JqProgram */._.compile(jqPath, 'jqPath'), equals, options),
    ].filter((expectation) => expectation !== false);
}
function statusIs(expected) {
    return ({ status_code: actual }) => {
        if (actual === expected)
            return undefined;
        return {
            finding: { message: `the status is ${actual}, not ${expected}`, at: ['status'], expected, actual },
            failure: { mode: 'status', expected, actual },
        };
    };
}
function statusBelow(limit, predicate) {
    return async (response) => {
        const actual = response.status_code;
        if (actual < limit || (predicate && (await judgesStatus(predicate, response))))
            return undefined;
        return {
            finding: { message: `the status is ${actual}` },
            failure: { mode: 'status', expected: `below ${limit}`, actual },
        };
    };
}
/**
 * Whether the predicate's verdict on this response turns on its status. The text alone cannot tell: the name may
 * be a field of the body, stand in a comment, or be made moot by an `or`. So other statuses are tried in its place.
 */
async function judgesStatus(predicate, response) {
    if (!predicate.source.includes('status_code'))
        return false;
    const spelt = predicate.source.match(/\b[1-5]\d\d\b/g) ?? [];
    const holdsWith = (status) => predicate.test({ ...response, status_code: status }).catch(unevaluated);
    const verdict = await holdsWith(response.status_code);
    if (verdict instanceof harness_errors/* HarnessError */.tj)
        return false;
    for (const status of new Set([...spelt.map(Number), 200, 599, null])) {
        if ((await holdsWith(status)) === !verdict)
            return true;
    }
    return false;
}
function bodyContains(needle, { secrets }) {
    return ({ body }) => {
        const [first, ...others] = (0,matching/* differences */.tX)(needle, body);
        if (!first)
            return undefined;
        const { path, expected, actual } = first;
        const subject = path.length > 0 ? `.${path.join('.')} in the body` : 'the body';
        const verb = typeof expected === 'object' && Array.isArray(actual) ? 'does not contain' : 'is not';
        const problem = actual === undefined ? 'is missing' : `${verb} ${(0,preview/* preview */.V)(expected, secrets)}`;
        const more = others.length > 0 ? ` (and ${others.length} more)` : '';
        return {
            finding: { message: `${subject} ${problem}${more}`, at: ['contains', ...path], expected, actual },
            failure: {
                mode: 'contains',
                needle,
                matched: false,
                root: 'response body',
                body: shown(body, secrets),
            },
        };
    };
}
function matches(program, { matchesBody, secrets }) {
    return (response) => program.test(matchesBody ? response.body : response).then((holds) => {
        if (holds)
            return undefined;
        const root = matchesBody ? 'response body' : 'response envelope';
        return {
            finding: {
                message: `${program.source.trim()} does not hold for the ${root}`,
                at: ['match'],
                expected: true,
                actual: false,
            },
            failure: {
                mode: 'match',
                expr: program.source,
                result: false,
                root,
                body: shown(response.body, secrets),
            },
        };
    }, unevaluated);
}
function pathEquals(program, expected, { secrets }) {
    const path = program.source;
    return ({ body }) => program.pick(body).then((actual) => {
        if ((0,matching/* valuesEqual */.lu)(expected, actual))
            return undefined;
        const message = actual === undefined
            ? `the body has nothing at ${path}`
            : `${path} is not ${(0,preview/* preview */.V)(expected, secrets)}`;
        return {
            finding: { message, at: ['equals'], expected, actual },
            failure: {
                mode: 'jq-path',
                path,
                expected,
                actual: actual ?? null,
                root: 'response body',
                body: shown(body, secrets),
            },
        };
    }, unevaluated);
}
function unevaluated(error) {
    return harness_errors/* HarnessError */.tj.from(error);
}
function shown(body, secrets) {
    if ((0,json/* stringifyJson */.sd)(body).length <= LONGEST_BODY_SHOWN)
        return body;
    return {
        _truncated: true,
        preview: (0,preview/* preview */.V)(body, secrets, LONGEST_BODY_SHOWN),
        full_in: 'error.detail.response.body',
    };
}

// EXTERNAL MODULE: ./src/harness/http/payload.ts
var http_payload = __webpack_require__(3503);
// EXTERNAL MODULE: ./src/harness/http/send.ts
var send = __webpack_require__(43359);
// EXTERNAL MODULE: ./src/harness/http/url.ts
var http_url = __webpack_require__(20080);
;// CONCATENATED MODULE: ./src/harness/http/call.ts










const redirects = new Set([301, 302, 303, 307, 308]);
/**
 * Sends the request and checks the response. A `task` fails on a 3xx or 4xx that nothing expects, where the
 * command leaves it to its caller, and can send text that is not JSON.
 */
async function callHttp(request, args, harness, caller) {
    const { secrets, workingDirectory, signal } = harness;
    const failFrom = caller === 'task' ? 300 : 500;
    const expectations = await compileExpectations(args, {
        matchesBody: request.matchesBody,
        failFrom,
        secrets,
    });
    const payload = await (0,http_payload/* payloadOf */.Md)(request, workingDirectory, caller === 'task');
    return (0,within/* within */.u)(args.within, signal, async () => {
        const response = await (0,send/* send */.t)(request, payload, harness).catch((error) => {
            throw error instanceof errors/* NetworkError */.Dr ? networkFailure(error, request, args) : error;
        });
        const error = await judge(response, expectations);
        if (!error)
            return response;
        const { status_code: status, body } = response;
        throw new harness_errors/* HarnessError */.tj(error.type, error.message, {
            ...error.details,
            ...(caller === 'task' &&
                redirects.has(status) &&
                status !== args.status && { hint: redirectHint(response) }),
            output: response,
            outcome: outcomeOf(status, args.status),
            transient: status === 429 || status >= 500,
            retryAfterMs: (0,retry_after/* retryAfterMs */.V)(response.headers['retry-after']),
            context: [requestLine(request), ['response', `${status} ${(0,preview/* preview */.V)(body, secrets, 500)}`]],
        });
    });
}
/** One expectation that is false settles it. Otherwise one that could not be evaluated is an error. */
async function judge(response, expectations) {
    const misses = [];
    const errors = [];
    for (const expectation of expectations) {
        const verdict = await expectation(response);
        if (verdict instanceof harness_errors/* HarnessError */.tj)
            errors.push(verdict);
        else if (verdict)
            misses.push(verdict);
    }
    const findings = [
        ...misses.map(({ finding }) => finding),
        ...errors.flatMap(({ details }) => details.findings ?? []),
    ];
    const message = findings.map((finding) => finding.message).join('; ');
    if (misses.length > 0) {
        const failures = misses.map(({ failure }) => failure);
        return new harness_errors/* HarnessError */.tj('AssertionError', message, { findings, detail: { response, failures } });
    }
    const [first] = errors;
    if (!first)
        return undefined;
    const detail = { ...first.details.detail, response };
    return new harness_errors/* HarnessError */.tj(first.type, message || first.message, { ...first.details, findings, detail });
}
function networkFailure(error, request, args) {
    const { type, message, details } = harness_errors/* HarnessError */.tj.from(error);
    const outcome = error.status === undefined ? details.outcome : outcomeOf(error.status, args.status);
    return new harness_errors/* HarnessError */.tj(type, message, { ...details, outcome, context: [requestLine(request)] });
}
function outcomeOf(status, expected) {
    return status === expected ? 'applied' : (0,status_outcome/* outcomeOfStatus */.S)(status);
}
/** The query is left out, since a redirect to a login page often carries a token there. */
function redirectHint({ status_code: status, headers: { location } }) {
    const where = location?.replace(/[?#].*/s, '').replace(/\/\/[^/]*@/, '//');
    return `A redirect${where ? ` (to ${where})` : ''} is not followed. Ask for that address, or expect it with "status: ${status}".`;
}
function requestLine({ method, url, shownUrl }) {
    return ['request', `${method} ${shownUrl ?? (0,http_url/* requestedUrl */.M5)(url)}`];
}


/***/ }),

/***/ 3503:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ payloadOf),
/* harmony export */   oB: () => (/* binding */ withDefaultHeaders)
/* harmony export */ });
/* unused harmony export headerOf */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75184);




function headerOf(headers, name) {
    return Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
}
/** `headers` with those of `defaults` that it lacks. The names in `defaults` are in lower case. */
function withDefaultHeaders(headers, defaults) {
    const all = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)(headers, (value) => value);
    for (const [name, value] of Object.entries(defaults)) {
        if (value !== undefined && headerOf(headers, name) === undefined)
            all[name] = value;
    }
    return all;
}
/** With `rawText`, a string is sent unquoted when the request's content type is not JSON. */
async function payloadOf(request, workingDirectory, rawText = false) {
    const { headers, body, form, files } = request;
    const typed = (type, content) => ({
        headers: withDefaultHeaders(headers, { 'content-type': type }),
        body: content,
    });
    const type = headerOf(headers, 'content-type') ?? 'application/json';
    if (files || (form && /^multipart\//i.test(type)))
        return multipart(request, workingDirectory);
    if (form)
        return typed('application/x-www-form-urlencoded', new URLSearchParams(form).toString());
    if (body === null)
        return { headers };
    return typed(type, rawText && typeof body === 'string' && !/\bjson\b/i.test(type) ? body : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)(body));
}
async function multipart({ headers, form = {}, files = {} }, workingDirectory) {
    const data = new FormData();
    for (const [name, value] of Object.entries(form))
        data.append(name, value);
    for (const [name, path] of Object.entries(files)) {
        const content = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, path)).catch((cause) => {
            throw (0,_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .unreadableFile */ ._)(path, cause, 'files');
        });
        data.append(name, new Blob([content]), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    }
    const encoded = new Response(data);
    // The content type names the boundary, so no other will do.
    const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'content-type');
    return {
        headers: Object.fromEntries([...others, ...encoded.headers]),
        body: new Uint8Array(await encoded.arrayBuffer()),
    };
}


/***/ }),

/***/ 38928:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ buildRequest)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41747);
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13097);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65645);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67084);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76861);
/* harmony import */ var _service_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16306);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20080);








const httpToken = /^[\w!#$%&'*+.^`|~-]+$/;
/** It sends nothing. With a `url` it does not read the config. */
async function buildRequest(args, harness) {
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .httpArgumentFaults */ .Ft)(args));
    const bindings = { params: args.params, generators: harness.generators };
    const { template, url, timeoutSeconds, matchesBody } = await targetOf(args, harness, bindings);
    const method = args.method ?? template?.method ?? 'GET';
    if (!httpToken.test(method))
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`"${method}" is not an HTTP method`, { at: 'method' });
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .withinFaults */ .JV)(args, method));
    const hasForm = args.form !== undefined || args.files !== undefined;
    const headers = { ...args.headers, ...(args.auth && { Authorization: authorizationOf(args.auth) }) };
    const request = {
        url: Object.assign(new URL(url), args.query && { search: (0,_url_js__WEBPACK_IMPORTED_MODULE_7__/* .withQuery */ .VL)(url.search, args.query) }),
        target: url,
        matchesBody,
        method,
        headers: headersOf(template?.headers ?? {}, headers, bindings),
        body: hasForm ? null : bodyOf(template?.body, args.body, bindings),
        form: args.form && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(args.form, _params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1),
        files: args.files,
        insecure: args.insecure,
        timeoutSeconds: args.timeout ?? timeoutSeconds,
    };
    harness.secrets.learn([request.url.href, request.headers, args.params ?? null]);
    return request;
}
function authorizationOf({ basic, bearer = '' }) {
    if (!basic)
        return `Bearer ${bearer.trim()}`;
    return `Basic ${Buffer.from(`${basic.username}:${basic.password}`).toString('base64')}`;
}
async function targetOf(args, harness, bindings) {
    const fillArgument = (text) => (args.params ? (0,_url_js__WEBPACK_IMPORTED_MODULE_7__/* .fillUrl */ .T9)(text, bindings) : text);
    if (args.url !== undefined)
        return { url: (0,_url_js__WEBPACK_IMPORTED_MODULE_7__/* .parseUrl */ .Dl)(fillArgument(args.url), 'the url', 'url'), matchesBody: false };
    const config = await harness.config();
    const name = args.template;
    const template = name === undefined
        ? undefined
        : (0,_config_config_js__WEBPACK_IMPORTED_MODULE_2__/* .named */ .KT)(config.templates, name, {
            noun: 'HTTP template',
            at: 'template',
            type: 'TemplateNotFound',
            detail: { name },
        });
    const { baseUrl, timeoutSeconds } = template
        ? (0,_service_js__WEBPACK_IMPORTED_MODULE_6__/* .serviceNamed */ .f)(config, template.service, 'template')
        : (0,_service_js__WEBPACK_IMPORTED_MODULE_6__/* .serviceNamed */ .f)(config, args.service ?? '', 'service');
    const path = template ? (0,_url_js__WEBPACK_IMPORTED_MODULE_7__/* .fillUrl */ .T9)(template.path, bindings) : fillArgument(args.path ?? '');
    return { template, url: (0,_url_js__WEBPACK_IMPORTED_MODULE_7__/* .joinUrl */ .we)(baseUrl, path), timeoutSeconds, matchesBody: config.major === 1 };
}
function headersOf(template, given, bindings) {
    const replaced = new Set(Object.keys(given).map((name) => name.toLowerCase()));
    const headers = Object.fromEntries([
        ...Object.entries(template)
            .filter(([name]) => !replaced.has(name.toLowerCase()))
            .map(([name, value]) => [name, (0,_params_js__WEBPACK_IMPORTED_MODULE_4__/* .fillText */ .BB)(value, bindings)]),
        ...Object.entries((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(given, _params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)),
    ]);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(headers, (value, name) => {
        const at = Object.hasOwn(given, name) ? 'headers' : 'params';
        if (!httpToken.test(name)) {
            // What follows a colon or a space is probably the header's value.
            throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`"${name.replace(/(?<=[:\s])[^]*/, '…')}" is not a header name`, { at });
        }
        if (!/[^\P{Cc}\t]/u.test(value.trim()))
            return value.trim();
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`the header ${name} would hold a line break or a control character`, {
            at,
            detail: { header: name },
        });
    });
}
/** `given` merges over the template. A placeholder in a part that it replaces needs no value. */
function bodyOf(template, given, bindings) {
    if (given === undefined)
        return (0,_params_js__WEBPACK_IMPORTED_MODULE_4__/* .mapStrings */ .to)(template ?? null, (text) => (0,_params_js__WEBPACK_IMPORTED_MODULE_4__/* .fillText */ .BB)(text, bindings));
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(template) || !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(given))
        return given;
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)({ ...template, ...given }, (_, key) => bodyOf((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(template, [key]), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(given, [key]), bindings));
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

/***/ 13076:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ JqFault),
  _: () => (/* binding */ JqProgram)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/harness/errors.ts
var errors = __webpack_require__(65645);
// EXTERNAL MODULE: ./src/harness/params.ts
var params = __webpack_require__(67084);
;// CONCATENATED MODULE: ./src/harness/jq/shortcut.ts
// Most programs are a plain path, or compare plain paths with literals. Answering those here saves loading jq,
// and writing every input out for it. Whatever is less than certain is left to jq.

const path = String.raw `(?:\.[A-Za-z_]\w*(?:\[\d{1,6}\])*)+`;
const literal = String.raw `"[^"\\\p{Cc}\p{Cs}\uFFFD]*"|true|false|null|0|[1-9]\d{0,14}`;
const comparison = String.raw `(${path}) *== *(${literal})`;
const plainPath = new RegExp(`^${path}$`);
const comparisons = new RegExp(`^${comparison}(?: +and +${comparison})*$`, 'u');
/** Only jq can tell: it may raise an error on this input. */
const undecided = Symbol('undecided');
/** For a program such as `.items[0].sku`. It gives `undefined` where the path leads to nothing. */
function pathShortcut(source) {
    return plainPath.test(source.trim()) ? follower(source.trim()) : undefined;
}
/** For a program such as `.value.type == "CREATED" and .value.count == 2`. */
function predicateShortcut(source) {
    if (!comparisons.test(source.trim()))
        return undefined;
    const checks = [...source.matchAll(new RegExp(comparison, 'gu'))].map(([, left = '', right = '']) => ({
        follow: follower(left),
        expected: JSON.parse(right),
    }));
    return (input) => {
        for (const { follow, expected } of checks) {
            const actual = follow(input);
            if (actual === undecided)
                return undecided;
            if (!(0,json/* jsonEqual */.Zm)(expected, actual ?? null))
                return false;
        }
        return true;
    };
}
function follower(text) {
    const steps = [...text.matchAll(/\.(\w+)|\d+/g)].map(([index, key]) => key ?? Number(index));
    return (input) => {
        let value = input;
        for (const step of steps) {
            if (value === null || value === undefined)
                return undefined;
            if (!(typeof step === 'number' ? Array.isArray(value) : (0,json/* isJsonObject */.OW)(value)))
                return undecided;
            value = (0,json/* valueAt */.fK)(value, [step]);
        }
        return value;
    };
}

;// CONCATENATED MODULE: ./src/harness/jq/program.ts




/** The program travels on jq's stack. */
const LONGEST_PROGRAM_BYTES = 64 * 1024;
/** A program sees its one input and nothing else: neither the rest of a batch nor an environment. */
const prelude = ['input', 'inputs', 'input_filename', 'env', 'halt', 'halt_error', 'halt_error(code)']
    .map((name) => `def ${name}: error("${name} is not available here");`)
    .concat('"$ENV is not available here" as $ENV |')
    .join(' ');
const isTrue = '(. != false and . != null and . != 0 and . != "" and . != [] and . != {})';
/** A high surrogate that `JSON.stringify` had to escape stands alone, and jq refuses it. */
const escapeSequence = /\\(?:ud[89ab][\da-f]{2}|\\)/g;
const compiled = new Set();
/** The program raised an error on one input, so it is neither true nor false there. */
class JqFault {
    message;
    constructor(message) {
        this.message = message;
    }
}
class JqProgram {
    source;
    at;
    constructor(source, at) {
        this.source = source;
        this.at = at;
    }
    /** Throws a ConfigError unless `source` is valid jq. `at` is the argument that holds it, such as `match`. */
    static async compile(source, at) {
        const program = new JqProgram(source, at);
        if (compiled.has(source) || pathShortcut(source) || predicateShortcut(source))
            return program;
        const problem = await compileProblem(source);
        if (problem)
            throw (0,errors/* configError */.Fj)(`${at} is not valid jq: ${problem}`, { at, detail: program.detail() });
        compiled.add(source);
        return program;
    }
    /**
     * One verdict for each input. A predicate holds when it has an output and every output is true, where
     * `false`, `null`, `0`, `""`, `[]` and `{}` are not. A call costs about a millisecond, so pass batches.
     */
    testEach(inputs) {
        return preferring(predicateShortcut(this.source), inputs, async (rest) => {
            const results = await this.evaluate(`[${this.enclosed()} | ${isTrue}] | length > 0 and all`, rest);
            return results.map((result) => (result instanceof JqFault ? result : result === true));
        });
    }
    /** The first output for each input. It is `undefined` if there is none, or if the path leads to nothing. */
    pickEach(inputs) {
        const first = `first(${this.enclosed()})`;
        const filter = `[${first}] as $found | $found + if $found == [null] then [try path(${first})] else [] end`;
        return preferring(pathShortcut(this.source), inputs, async (rest) => (await this.evaluate(filter, rest)).map((result, index) => {
            if (result instanceof JqFault)
                return result;
            const [value, pathOfNull] = result;
            return pathOfNull && !exists(rest[index], pathOfNull) ? undefined : value;
        }));
    }
    /** `testEach` for one input, where a fault is thrown. */
    async test(input) {
        return this.unlessFault((await this.testEach([input]))[0]) === true;
    }
    /** `pickEach` for one input, where a fault is thrown. */
    async pick(input) {
        return this.unlessFault((await this.pickEach([input]))[0]);
    }
    /** The error for an assertion that could not be evaluated. */
    errorOf({ message }, { mayChange = true } = {}) {
        const text = `${this.at} could not be evaluated: ${message}`;
        const findings = [{ message: text, at: [this.at] }];
        return new errors/* HarnessError */.tj('ConfigError', text, { findings, detail: this.detail(), mayChange });
    }
    unlessFault(result) {
        if (result instanceof JqFault)
            throw this.errorOf(result);
        return result;
    }
    detail() {
        return { expr: this.source, label: this.at };
    }
    enclosed() {
        // Two line breaks end a comment, even one whose last character is a backslash.
        return `(${prelude} ${this.source}\n\n)`;
    }
    async evaluate(filter, inputs) {
        if (inputs.length === 0)
            return [];
        const text = inputs
            .map((input) => (0,json/* stringifyJson */.sd)(input))
            .join('\n')
            .replace(escapeSequence, (sequence) => (sequence.length > 2 ? '\\ufffd' : sequence));
        const run = await runJq(`try [${filter}] catch [null, .]`, text);
        const lines = 'stopped' in run || run.stdout === '' ? [] : run.stdout.split('\n');
        if (lines.length !== inputs.length) {
            const reason = 'stopped' in run ? run.stopped : withoutCutValues(run.stderr);
            throw this.errorOf(new JqFault(reason), { mayChange: false });
        }
        return lines.map((line) => {
            const [result, fault] = (0,json/* parseJson */.qF)(line);
            return fault === undefined ? result : new JqFault(withoutCutValues((0,params/* asText */.e1)(fault)));
        });
    }
}
async function runJq(program, input) {
    return (await Promise.all(/* import() */[__webpack_require__.e(5657), __webpack_require__.e(8576)]).then(__webpack_require__.bind(__webpack_require__, 28576))).runJq(program, input);
}
async function preferring(shortcut, inputs, askJq) {
    if (!shortcut)
        return askJq(inputs);
    const results = inputs.map(shortcut);
    const answers = (await askJq(inputs.filter((_, index) => results[index] === undecided))).reverse();
    return results.map((result) => (result === undecided ? answers.pop() : result));
}
async function compileProblem(source) {
    if (/^\s*(?:#.*)?$/.test(source))
        return 'it is empty';
    if (source.includes('\0'))
        return 'it holds a NUL character';
    if (Buffer.byteLength(source) > LONGEST_PROGRAM_BYTES)
        return 'it is longer than 64 KiB';
    const run = await runJq(source, '');
    if ('stopped' in run)
        return run.stopped;
    if (run.exitCode === 0)
        return undefined;
    return run.stderr.replace(/^jq: error: /, '').replace(/ at <top-level>|:?\n[^]*/g, '');
}
/** jq quotes the start of a long value in its messages, which could be half of a secret. */
function withoutCutValues(message) {
    return message.includes('...') ? message.replace(/\([^]*\)/, '(…)') : message;
}
/** jq gives null both for a null and for a key that is not there. */
function exists(input, path) {
    let value = input;
    for (const step of path) {
        if (typeof step === 'number' && Array.isArray(value))
            value = value.at(step);
        else if (typeof step !== 'object')
            value = (0,json/* valueAt */.fK)(value, [step]);
        else
            value = sliceOf(value, step);
    }
    return value !== undefined;
}
function sliceOf(value, { start, end }) {
    return Array.isArray(value) ? value.slice(start ?? 0, end ?? undefined) : undefined;
}


/***/ }),

/***/ 67977:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HS: () => (/* binding */ isSubset),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   lu: () => (/* binding */ valuesEqual),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

/** Every key of an object and every element of an array must be found, in any order. Scalars are equal. */
function isSubset(needle, value) {
    if (Array.isArray(needle)) {
        return Array.isArray(value) && needle.every((wanted) => value.some((item) => isSubset(wanted, item)));
    }
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(needle))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(needle, value);
    return ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) &&
        Object.entries(needle).every(([key, part]) => isSubset(part, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [key]))));
}
/** Why `isSubset` is false. It is empty exactly when that is true. */
function differences(needle, value, path = []) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(needle) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value)) {
        return Object.entries(needle).flatMap(([key, part]) => differences(part, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [key]), [...path, key]));
    }
    return isSubset(needle, value) ? [] : [{ path, expected: needle, actual: value }];
}
/** `equals`: strict about types and digits. Two ISO 8601 date-times are equal when they are the same instant. */
function valuesEqual(expected, actual) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(expected, actual))
        return true;
    const instant = instantOf(expected);
    return instant !== undefined && instant === instantOf(actual);
}
/** Maps merge by key, at any depth. In every other pairing `over` wins. */
function merged(base, over) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(base) || !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(over))
        return over;
    const changed = Object.entries(over).map(([key, value]) => [
        key,
        merged((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(base, [key]), value),
    ]);
    return { ...base, ...Object.fromEntries(changed) };
}
const dateTime = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:Z|([+-]\d\d)(?::?(\d\d))?)?$/;
/** A `Date` keeps only milliseconds, so the fraction stays text. No offset means UTC. */
function instantOf(value) {
    const match = typeof value === 'string' ? dateTime.exec(value) : null;
    if (!match)
        return undefined;
    const [, day = '', time = '', seconds = '00', fraction = '', hours = '+00', minutes = '00'] = match;
    const epochMs = Date.parse(`${day}T${time}:${seconds}${hours}:${minutes}`);
    // Date.parse reads 30 February as a day in March.
    if (Number.isNaN(epochMs) || !new Date(day).toISOString().startsWith(day))
        return undefined;
    return `${epochMs}.${fraction.replace(/(?<!0)0+$/, '')}`;
}


/***/ }),

/***/ 75184:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   _: () => (/* binding */ unreadableFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);



const plainCauses = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
};
/** UTF-8 text without its byte-order mark. `at` is the task's argument that named the file. */
function readTextFile(path, at) {
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
    }
    catch (cause) {
        throw unreadableFile(path, cause, at);
    }
}
function unreadableFile(path, cause, at) {
    const reason = plainCauses[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(cause) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause);
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`cannot read ${path}: ${reason}`, { at, detail: { path }, cause });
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


/***/ }),

/***/ 32426:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ retryAfterMs)
/* harmony export */ });
/** A Retry-After header holds seconds, or a date. */
function retryAfterMs(header = '') {
    const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
    return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}


/***/ }),

/***/ 69956:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ outcomeOfStatus)
/* harmony export */ });
/** What a mutation did, if it got this status and nothing expected it. */
function outcomeOfStatus(status) {
    // A 303 points at the result of the work.
    if ((status >= 200 && status < 300) || status === 303)
        return 'applied';
    // A 307 or 308 asks for the same request at another address.
    if ((status >= 400 && status < 500) || status === 307 || status === 308)
        return 'not_applied';
    // Servers use a 301 or 302 in both senses, and gateways answer 503 after the backend has done the work.
    return 'uncertain';
}


/***/ })

};
