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




function headerOf(headers, name) {
    return Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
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
    return typed(type, rawText && typeof body === 'string' && !/\bjson\b/i.test(type) ? body : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(body));
}
async function multipart({ headers, form = {}, files = {} }, workingDirectory) {
    const data = new FormData();
    for (const [name, value] of Object.entries(form))
        data.append(name, value);
    for (const [name, path] of Object.entries(files)) {
        const content = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, path)).catch((cause) => {
            throw (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableFile */ ._)(path, cause, 'files');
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
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52326);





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

/***/ 52326:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ buildRequest)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _config_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55562);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60775);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82453);
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69685);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64595);
/* harmony import */ var _service_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89616);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(23986);









const httpToken = /^[\w!#$%&'*+.^`|~-]+$/;
/** It sends nothing. With a `url` it needs no config. */
async function buildRequest(args, context) {
    const bindings = { params: args.params, generators: context.generators };
    const { template, url, timeoutSeconds, matchesBody } = await targetOf(args, context, bindings);
    const method = args.method ?? template?.method ?? 'GET';
    if (!httpToken.test(method))
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`"${method}" is not an HTTP method`, { at: 'method' });
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .withinFaults */ .JV)(args, method));
    const hasForm = args.form !== undefined || args.files !== undefined;
    const headers = { ...args.headers, ...(args.auth && { Authorization: authorizationOf(args.auth) }) };
    const request = {
        url: Object.assign(new URL(url), args.query && { search: (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .withQuery */ .VL)(url.search, args.query) }),
        target: url,
        matchesBody,
        method,
        headers: headersOf(template?.headers ?? {}, headers, bindings),
        body: hasForm ? null : bodyOf(template?.body, args.body, bindings),
        form: args.form && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)(args.form, _matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1),
        files: args.files,
        insecure: args.insecure,
        timeoutSeconds: args.timeout ?? timeoutSeconds,
    };
    context.secrets.learn([request.url.href, request.headers, args.params ?? null]);
    return request;
}
function authorizationOf({ basic, bearer = '' }) {
    if (!basic)
        return `Bearer ${bearer.trim()}`;
    return `Basic ${Buffer.from(`${basic.username}:${basic.password}`).toString('base64')}`;
}
async function targetOf(args, context, bindings) {
    const fillArgument = (text) => (args.params ? (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .fillUrl */ .T9)(text, bindings) : text);
    if (args.url !== undefined) {
        const url = (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .parseUrl */ .Dl)(fillArgument(args.url), 'the url', 'url');
        // A config that is there still gives a command its default timeout and its meaning of `--match`.
        const config = context.search && (0,_config_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .findConfig */ .u)(context.search) !== undefined ? await context.config() : undefined;
        return { url, timeoutSeconds: config?.defaults.timeout_seconds, matchesBody: config?.major === 1 };
    }
    const config = await context.config();
    const name = args.template;
    const template = name === undefined
        ? undefined
        : (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(config.templates, name, {
            noun: 'HTTP template',
            at: 'template',
            type: 'TemplateNotFound',
            detail: { name },
        });
    const { baseUrl, timeoutSeconds } = template
        ? (0,_service_js__WEBPACK_IMPORTED_MODULE_7__/* .serviceNamed */ .f)(config, template.service, 'template')
        : (0,_service_js__WEBPACK_IMPORTED_MODULE_7__/* .serviceNamed */ .f)(config, args.service ?? '', 'service');
    const path = template ? (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .fillUrl */ .T9)(template.path, bindings) : fillArgument(args.path ?? '');
    return { template, url: (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .joinUrl */ .we)(baseUrl, path), timeoutSeconds, matchesBody: config.major === 1 };
}
function headersOf(template, given, bindings) {
    const replaced = new Set(Object.keys(given).map((name) => name.toLowerCase()));
    const headers = Object.fromEntries([
        ...Object.entries(template)
            .filter(([name]) => !replaced.has(name.toLowerCase()))
            .map(([name, value]) => [name, (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .fillText */ .BB)(value, bindings)]),
        ...Object.entries((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)(given, _matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)),
    ]);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)(headers, (value, name) => {
        const at = Object.hasOwn(given, name) ? 'headers' : 'params';
        if (!httpToken.test(name)) {
            // What follows a colon or a space is probably the header's value.
            throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`"${name.replace(/(?<=[:\s])[^]*/, '…')}" is not a header name`, { at });
        }
        if (!/[^\P{Cc}\t]/u.test(value.trim()))
            return value.trim();
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`the header ${name} would hold a line break or a control character`, {
            at,
            detail: { header: name },
        });
    });
}
/** `given` merges over the template. A placeholder in a part that it replaces needs no value. */
function bodyOf(template, given, bindings) {
    if (given === undefined)
        return (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .mapStrings */ .to)(template ?? null, (text) => (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .fillText */ .BB)(text, bindings));
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(template) || !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(given))
        return given;
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)({ ...template, ...given }, (_, key) => bodyOf((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(template, [key]), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(given, [key]), bindings));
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
const utf8 = new TextDecoder();
/** One request, whatever its status. */
async function send({ method, url, shownUrl, insecure, timeoutSeconds, }, payload, context) {
    const [{ sendHttp }, connector] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2385)]).then(__webpack_require__.bind(__webpack_require__, 52385)), context.connector()]);
    const startMs = performance.now();
    const { status, headers, body } = await sendHttp(connector, {
        method,
        url,
        insecure,
        // The client writes one byte for each character, so this sends UTF-8.
        headers: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(payload.headers, (value) => Buffer.from(value).toString('latin1')),
        body: payload.body,
        timeoutMs: (timeoutSeconds ?? _service_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_TIMEOUT_SECONDS */ .K) * 1000,
        signal: context.signal,
    });
    context.secrets.learn({ headers });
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
