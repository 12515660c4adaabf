export const id = 3395;
export const ids = [3395];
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

/***/ 55562:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ locateConfig),
/* harmony export */   u: () => (/* binding */ findConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);



/** A file that is named is returned whether or not it exists: there is no falling back from it. */
function findConfig({ env, workingDirectory, startDirectory, file, }) {
    const named = file ?? (env.AGCTL_CONFIG || undefined);
    if (named !== undefined)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, named);
    for (let folder = startDirectory ?? workingDirectory;; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'agctl.yaml')))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'agctl.yaml');
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder)
            return undefined;
    }
}
function locateConfig(search) {
    const file = findConfig(search);
    if (file !== undefined)
        return file;
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`there is no agctl.yaml in ${search.startDirectory ?? search.workingDirectory} or above it`, {
        hint: 'Write one with "agctl config init", or name one in AGCTL_CONFIG.',
    });
}


/***/ }),

/***/ 24570:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   _: () => (/* binding */ unreadableFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18140);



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
    return (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)((0,_text_files_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableMessage */ .Pr)(path, cause), { at, detail: { path }, cause });
}


/***/ }),

/***/ 81609:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ payloadOf),
/* harmony export */   o: () => (/* binding */ withDefaultHeaders)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24570);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);




const BYTES = 'application/octet-stream';
const typesByExtension = {
    '.csv': 'text/csv',
    '.gif': 'image/gif',
    '.html': 'text/html',
    '.jpeg': 'image/jpeg',
    '.jpg': 'image/jpeg',
    '.json': 'application/json',
    '.pdf': 'application/pdf',
    '.png': 'image/png',
    '.txt': 'text/plain',
    '.xml': 'application/xml',
    '.zip': 'application/zip',
};
function headerOf(headers, name) {
    return Object.entries(headers)
        .find(([key]) => key.toLowerCase() === name)?.[1]
        .toString();
}
/** `headers` with those of `defaults` that it lacks. The names in `defaults` are in lower case. */
function withDefaultHeaders(headers, defaults) {
    const all = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(headers, (value) => value);
    for (const [name, value] of Object.entries(defaults)) {
        if (value !== undefined && headerOf(headers, name) === undefined)
            all[name] = value;
    }
    return all;
}
/** With `rawText`, a string is sent unquoted when the request's content type is not JSON. */
async function payloadOf(request, workingDirectory, rawText = false) {
    const { headers, body, text, bodyFile, form, files } = request;
    const typed = (type, content) => ({
        headers: withDefaultHeaders(headers, { 'content-type': type }),
        body: content,
    });
    const type = headerOf(headers, 'content-type') ?? 'application/json';
    if (text !== undefined)
        return typed('text/plain; charset=utf-8', text);
    if (bodyFile !== undefined) {
        const bytes = await bytesOf(bodyFile, workingDirectory, 'bodyFile');
        return typed(typesByExtension[(0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(bodyFile).toLowerCase()] ?? BYTES, bytes);
    }
    if (files || (form && /^multipart\//i.test(type)))
        return multipart(request, workingDirectory);
    if (form)
        return typed('application/x-www-form-urlencoded', new URLSearchParams(entriesOf(form)).toString());
    if (body === null)
        return { headers };
    return typed(type, rawText && typeof body === 'string' && !/\bjson\b/i.test(type) ? body : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(body));
}
async function multipart({ headers, form = {}, files = {} }, workingDirectory) {
    const data = new FormData();
    for (const [name, value] of entriesOf(form))
        data.append(name, value);
    for (const [name, { path, text = '', contentType = BYTES, filename }] of entriesOf(files)) {
        const content = path === undefined ? text : await bytesOf(path, workingDirectory, 'files');
        data.append(name, new Blob([content], { type: contentType }), filename ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path ?? ''));
    }
    const encoded = new Response(data);
    // The content type names the boundary, so no other will do.
    const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'content-type');
    return {
        headers: Object.fromEntries([...others, ...encoded.headers]),
        body: new Uint8Array(await encoded.arrayBuffer()),
    };
}
function entriesOf(fields) {
    return Object.entries(fields).flatMap(([name, values]) => (Array.isArray(values) ? values : [values]).map((value) => [name, value]));
}
function bytesOf(path, workingDirectory, at) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, path)).catch((cause) => {
        throw (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableFile */ ._)(path, cause, at);
    });
}


/***/ }),

/***/ 23395:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ping: () => (/* binding */ ping)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _matching_generators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14753);
/* harmony import */ var _payload_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81609);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16269);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49063);





async function ping({ interval, duration, ...args }, context) {
    const request = await (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .buildRequest */ .m)(args, context);
    const payload = await (0,_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .payloadOf */ .M)(request, context.workingDirectory);
    const { signal } = context;
    const unlessStopped = (error) => {
        if (!signal.aborted)
            throw error;
        return undefined;
    };
    const startMs = performance.now();
    let total = 0;
    let failed = 0;
    while (!signal.aborted) {
        const timestamp = (0,_matching_generators_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeSecondTimestamp */ .Ed)(Date.now());
        const sentMs = performance.now();
        const answer = await (0,_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .probe */ .d)(request, payload, context).catch(unlessStopped);
        if (!answer)
            break;
        const { status, error } = answer;
        if (error)
            failed++;
        const line = { ping: ++total, ok: !error, status_code: status, duration_ms: msSince(sentMs), timestamp };
        context.emit({ ...line, ...(error && { error }) });
        if (duration !== undefined && msSince(startMs) >= duration * 1000)
            break;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(interval * 1000, undefined, { signal }).catch(unlessStopped);
    }
    context.emit({ summary: true, total_pings: total, failed_pings: failed, duration_ms: msSince(startMs) });
    // Stopped before any answer came, it has seen nothing that would be a success.
    context.setExitCode(failed > 0 || total === 0 ? 1 : 0);
    return null;
}
function msSince(startMs) {
    return Math.trunc(performance.now() - startMs);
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

/***/ 49063:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ buildRequest)
});

// EXTERNAL MODULE: ./src/config/config.ts
var config_config = __webpack_require__(81122);
// EXTERNAL MODULE: ./src/config/locate.ts
var locate = __webpack_require__(55562);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/matching/generators.ts
var generators = __webpack_require__(14753);
// EXTERNAL MODULE: ./src/matching/params.ts
var matching_params = __webpack_require__(82453);
// EXTERNAL MODULE: ./src/operations/argument-faults.ts
var argument_faults = __webpack_require__(69685);
// EXTERNAL MODULE: ./src/operations/http/arguments.ts
var http_arguments = __webpack_require__(64595);
;// CONCATENATED MODULE: ./src/operations/http/headers.ts



const httpToken = /^[\w!#$%&'*+.^`|~-]+$/;
/** What a Set-Cookie header holds beside the cookie, and a client never sends back. */
const cookieAttribute = /;\s*(?:(?:path|domain|expires|max-age|samesite|priority)=[^;]*|(?:secure|httponly|partitioned)\s*(?=;|$))/gi;
function fieldsOf(given) {
    return (0,json/* mapValues */.LG)(given, (value) => (Array.isArray(value) ? value.map(matching_params/* asText */.e1) : (0,matching_params/* asText */.e1)(value)));
}
/** `given` replaces the template's headers of the same name, in any case. */
function headersOf(template, given, bindings) {
    const replaced = new Set(Object.keys(given).map((name) => name.toLowerCase()));
    const kept = Object.entries(template).filter(([name]) => !replaced.has(name.toLowerCase()));
    const headers = {
        ...(0,json/* mapValues */.LG)(Object.fromEntries(kept), (value) => (0,matching_params/* fillText */.BB)(value, bindings)),
        ...fieldsOf(given),
    };
    return (0,json/* mapValues */.LG)(headers, (value, name) => {
        const at = Object.hasOwn(given, name) ? 'headers' : 'params';
        if (!httpToken.test(name)) {
            // What follows a colon or a space is probably the header's value.
            throw (0,operation_error/* configError */.Fj)(`"${name.replace(/(?<=[:\s])[^]*/, '…')}" is not a header name`, { at });
        }
        if (!Array.isArray(value))
            return lineOf(value, name, at);
        const lines = value.map((item) => lineOf(item, name, at));
        // A request has one Cookie header at most.
        const areCookies = name.toLowerCase() === 'cookie' && lines.length > 0;
        return areCookies ? lines.map((line) => line.replace(cookieAttribute, '')).join('; ') : lines;
    });
}
function lineOf(value, name, at) {
    if (!/[^\P{Cc}\t]/u.test(value.trim()))
        return value.trim();
    throw (0,operation_error/* configError */.Fj)(`the header ${name} would hold a line break or a control character`, {
        at,
        detail: { header: name },
    });
}

;// CONCATENATED MODULE: ./src/operations/http/parts.ts


/** On the command line, a path may end as it does for curl: `a.bin;type=image/png;filename=a.png`. */
function partsOf(files, caller) {
    const ofPath = (path) => (caller === 'task' ? { path } : partOfFlag(path));
    return (0,json/* mapValues */.LG)(files, (given, field) => [given].flat().map((part) => checked(typeof part === 'string' ? ofPath(part) : part, field)));
}
function partOfFlag(text) {
    const [path, ...options] = text.split(/; ?(?=type=|filename=)/);
    const option = (start) => options.findLast((given) => given.startsWith(start))?.slice(start.length);
    return { path, contentType: option('type='), filename: option('filename=') };
}
function checked(part, field) {
    if ((part.path === undefined) === (part.text === undefined))
        throw (0,operation_error/* configError */.Fj)(`the part "${field}" needs either a path or a text`, { at: 'files' });
    if (part.contentType !== undefined && !/^[\w.+-]+\/[ -~]+$/.test(part.contentType))
        throw (0,operation_error/* configError */.Fj)(`the content type of the part "${field}" must be like image/png`, { at: 'files' });
    return part;
}

// EXTERNAL MODULE: ./src/operations/http/service.ts
var service = __webpack_require__(89616);
// EXTERNAL MODULE: ./src/operations/http/url.ts
var http_url = __webpack_require__(23986);
;// CONCATENATED MODULE: ./src/operations/http/request.ts












/** It sends nothing. With a `url` it needs no config. */
async function buildRequest(args, context) {
    const bindings = { params: args.params, generators: context.generators };
    const { template, url, timeoutSeconds, matchesBody } = await targetOf(args, context, bindings);
    const method = args.method ?? template?.method ?? 'GET';
    if (!httpToken.test(method))
        throw (0,operation_error/* configError */.Fj)(`"${method}" is not an HTTP method`, { at: 'method' });
    (0,argument_faults/* refuse */.TR)((0,http_arguments/* withinFaults */.JV)(args, method));
    const hasOtherBody = (args.text ?? args.bodyFile ?? args.form ?? args.files) !== undefined;
    const headers = { ...args.headers, ...(args.auth && { Authorization: authorizationOf(args.auth) }) };
    const request = {
        url: Object.assign(new URL(url), args.query && { search: (0,http_url/* withQuery */.VL)(url.search, args.query) }),
        target: url,
        matchesBody,
        method,
        headers: headersOf(template?.headers ?? {}, headers, bindings),
        body: hasOtherBody ? null : bodyOf(template?.body, args.body, { ...bindings, braces: 'content' }),
        text: args.text,
        bodyFile: args.bodyFile,
        form: args.form && fieldsOf(args.form),
        files: args.files && partsOf(args.files, context.task ? 'task' : 'command'),
        insecure: args.insecure,
        timeoutSeconds: args.timeout ?? timeoutSeconds,
    };
    context.secrets.learn([request.url.href, request.headers, args.params ?? null]);
    if (template) {
        const used = (0,matching_params/* paramNames */._b)([template.path, template.headers, template.body ?? null]);
        (0,matching_params/* refuseUnusedParams */.HJ)(args.params, used, `the template "${String(args.template)}"`, context.task?.call);
    }
    return request;
}
function authorizationOf({ basic, bearer = '' }) {
    if (!basic)
        return `Bearer ${bearer.trim()}`;
    return `Basic ${Buffer.from(`${basic.username}:${basic.password}`).toString('base64')}`;
}
async function targetOf(args, context, bindings) {
    if (args.url !== undefined) {
        const url = (0,http_url/* parseUrl */.Dl)(filledArgument('url', args, context), 'the url', 'url');
        // A config that is there still gives a command its default timeout and its meaning of `--match`.
        const config = context.search && (0,locate/* findConfig */.u)(context.search) !== undefined ? await context.config() : undefined;
        return { url, timeoutSeconds: config?.defaults.timeout_seconds, matchesBody: config?.major === 1 };
    }
    const config = await context.config();
    const name = args.template;
    const template = name === undefined
        ? undefined
        : (0,config_config/* named */.KT)(config.templates, name, {
            noun: 'HTTP template',
            at: 'template',
            type: 'TemplateNotFound',
            detail: { name },
        });
    const { baseUrl, timeoutSeconds } = template
        ? (0,service/* serviceNamed */.f)(config, template.service, 'template')
        : (0,service/* serviceNamed */.f)(config, args.service ?? '', 'service');
    const path = template ? (0,http_url/* fillUrl */.T9)(template.path, bindings) : filledArgument('path', args, context);
    return { template, url: (0,http_url/* joinUrl */.we)(baseUrl, path), timeoutSeconds, matchesBody: config.major === 1 };
}
/** Its generator tokens have been filled already, so any that it still holds are data. */
function filledArgument(key, args, { task }) {
    const { [key]: text = '', params } = args;
    if (!params || Object.keys(params).length === 0) {
        (0,http_url/* refuseUnfilled */.s)(task?.writtenText(key) ?? text, key);
        return text;
    }
    const filled = (0,http_url/* fillUrl */.T9)(text, { params, generators: generators/* Generators */.ht.off });
    (0,matching_params/* refuseUnusedParams */.HJ)(params, (0,matching_params/* paramNames */._b)(text), `the ${key}`, task?.call);
    return filled;
}
/** `given` merges over the template. A placeholder in a part that it replaces needs no value. */
function bodyOf(template, given, bindings) {
    if (given === undefined)
        return (0,matching_params/* mapStrings */.to)(template ?? null, (text) => (0,matching_params/* fillText */.BB)(text, bindings));
    if (!(0,json/* isJsonObject */.OW)(template) || !(0,json/* isJsonObject */.OW)(given))
        return given;
    return (0,json/* mapValues */.LG)({ ...template, ...given }, (_, key) => bodyOf((0,json/* valueAt */.fK)(template, [key]), (0,json/* valueAt */.fK)(given, [key]), bindings));
}


/***/ }),

/***/ 76705:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ send)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _service_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89616);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23986);




/** Printing or redacting a much deeper value would overflow the stack. */
const DEEPEST_BODY = 500;
/** A response that keeps coming, such as a stream of events, is given up after this many timeouts. */
const TIMEOUTS_IN_ALL = 10;
const utf8 = new TextDecoder();
/** One request, whatever its status. */
async function send({ method, url, shownUrl, insecure, timeoutSeconds, }, payload, context, lateMs) {
    const [{ sendInTime }, connector] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4189)]).then(__webpack_require__.bind(__webpack_require__, 24189)),
        context.connector(),
    ]);
    const startMs = performance.now();
    const timeoutMs = (timeoutSeconds ?? _service_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_TIMEOUT_SECONDS */ .K) * 1000;
    const { status, headers: joined, setCookies, body, } = await sendInTime(connector, {
        method,
        url,
        insecure,
        headers: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(payload.headers, (value) => Array.isArray(value) ? value.map(asBytes) : asBytes(value)),
        body: payload.body,
        timeoutMs,
        wholeMs: timeoutMs * TIMEOUTS_IN_ALL,
        patienceMs: lateMs === undefined ? undefined : lateMs - startMs,
        signal: context.signal,
    });
    // A cookie's date holds a comma, so joined cookies could not be told apart.
    const headers = { ...joined, ...(setCookies.length > 1 && { 'set-cookie': setCookies }) };
    context.secrets.learn({ headers });
    return {
        status_code: status,
        response_time_ms: Math.trunc(performance.now() - startMs),
        headers,
        body: bodyOf(textOf(body, joined['content-type'])),
        url: shownUrl ?? (0,_url_js__WEBPACK_IMPORTED_MODULE_3__/* .requestedUrl */ .M5)(url),
        method,
    };
}
/** The client writes one byte for each character, so this sends UTF-8. */
function asBytes(text) {
    return Buffer.from(text).toString('latin1');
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

/***/ 89616:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ DEFAULT_TIMEOUT_SECONDS),
/* harmony export */   f: () => (/* binding */ serviceNamed)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23986);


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

/***/ 18140:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   MY: () => (/* binding */ readFileBytes),
/* harmony export */   Pr: () => (/* binding */ unreadableMessage),
/* harmony export */   Sl: () => (/* binding */ assertSize),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



/** An error's message follows the file's name. */
function readTextFile(path, maxMebibytes) {
    return decodeText(readFileBytes(path, maxMebibytes));
}
function readFileBytes(path, maxMebibytes) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    assertSize(stats, maxMebibytes);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
}
function assertSize({ size }, maxMebibytes) {
    if (size > maxMebibytes * 1024 * 1024)
        throw new Error(`it is larger than the limit of ${maxMebibytes} MiB`);
}
/** UTF-8 text without its byte-order mark, and with LF for CRLF. */
function decodeText(bytes) {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n');
}
function unreadableMessage(name, error) {
    const reasons = {
        ENOENT: 'there is no such file',
        EISDIR: 'it is a folder',
        EACCES: 'permission is denied',
        ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
    };
    return `cannot read ${name}: ${reasons[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
}
/** Relative, with forward slashes. */
function displayPath(workingDirectory, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workingDirectory, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}


/***/ })

};
