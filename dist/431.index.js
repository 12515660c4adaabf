export const id = 431;
export const ids = [431,7084];
export const modules = {

/***/ 75055:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ping: () => (/* binding */ ping),
/* harmony export */   ready: () => (/* binding */ ready),
/* harmony export */   request: () => (/* binding */ request)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _harness_config_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36153);
/* harmony import */ var _harness_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);
/* harmony import */ var _harness_generators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5212);
/* harmony import */ var _harness_http_call_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18857);
/* harmony import */ var _harness_http_payload_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3503);
/* harmony import */ var _harness_http_probe_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30075);
/* harmony import */ var _harness_http_ready_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57510);
/* harmony import */ var _harness_http_request_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38928);









async function request(args, invocation) {
    return (0,_harness_http_call_js__WEBPACK_IMPORTED_MODULE_4__/* .callHttp */ .L)(await requestOf(args, invocation), args, invocation, 'command');
}
async function ready(args, invocation) {
    return (0,_harness_http_ready_js__WEBPACK_IMPORTED_MODULE_7__/* .assertReady */ .c)(await (0,_harness_http_ready_js__WEBPACK_IMPORTED_MODULE_7__/* .healthChecks */ .I)(args, invocation), args, invocation);
}
async function ping({ interval, duration, untilStopped, ...args }, invocation) {
    if (duration !== undefined && untilStopped)
        throw (0,_harness_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)('give either --duration or --until-stopped');
    const request = await requestOf(args, invocation);
    const payload = await (0,_harness_http_payload_js__WEBPACK_IMPORTED_MODULE_5__/* .payloadOf */ .Md)(request, invocation.workingDirectory);
    const { signal } = invocation;
    const unlessStopped = (error) => {
        if (!signal.aborted)
            throw error;
        return undefined;
    };
    const startMs = performance.now();
    let total = 0;
    let failed = 0;
    while (!signal.aborted) {
        const timestamp = (0,_harness_generators_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeSecondTimestamp */ .Ed)(Date.now());
        const sentMs = performance.now();
        const answer = await (0,_harness_http_probe_js__WEBPACK_IMPORTED_MODULE_6__/* .probe */ .d)(request, payload, invocation).catch(unlessStopped);
        if (!answer)
            break;
        const { status, error } = answer;
        if (error)
            failed++;
        const line = { ping: ++total, ok: !error, status_code: status, duration_ms: msSince(sentMs), timestamp };
        invocation.emit({ ...line, ...(error && { error }) });
        if (duration !== undefined && msSince(startMs) >= duration * 1000)
            break;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(interval * 1000, undefined, { signal }).catch(unlessStopped);
    }
    invocation.emit({ summary: true, total_pings: total, failed_pings: failed, duration_ms: msSince(startMs) });
    // Stopped before any answer came, it has seen nothing that would be a success.
    invocation.setExitCode(failed > 0 || total === 0 ? 1 : 0);
    return null;
}
/** A `--url` needs no config, but one that is there still gives its default timeout and its meaning of `--match`. */
async function requestOf(args, invocation) {
    const built = await (0,_harness_http_request_js__WEBPACK_IMPORTED_MODULE_8__/* .buildRequest */ .m)(args, invocation);
    if (args.url === undefined || (0,_harness_config_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .findConfig */ .u)(invocation.search) === undefined)
        return built;
    const { defaults, major } = await invocation.config();
    return {
        ...built,
        timeoutSeconds: built.timeoutSeconds ?? defaults.timeout_seconds,
        matchesBody: major === 1,
    };
}
function msSince(startMs) {
    return Math.trunc(performance.now() - startMs);
}


/***/ }),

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

/***/ 13097:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   ju: () => (/* binding */ defaultConnections),
/* harmony export */   yq: () => (/* binding */ defaultCluster)
/* harmony export */ });
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21631);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);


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
    const help = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestion */ .h)(name, Object.keys(entries));
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the config has no ${noun} "${name}"${help ? `: ${help}` : ''}`, rest);
}


/***/ }),

/***/ 36153:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ locateConfig),
/* harmony export */   u: () => (/* binding */ findConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);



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
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`there is no agctl.yaml in ${search.startDirectory ?? search.workingDirectory} or above it`, {
        hint: 'Write one with "agctl config init", or name one in AGCTL_CONFIG.',
    });
}


/***/ }),

/***/ 76861:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CT: () => (/* binding */ authFaults),
/* harmony export */   Ft: () => (/* binding */ httpArgumentFaults),
/* harmony export */   HV: () => (/* binding */ readyFaults),
/* harmony export */   JV: () => (/* binding */ withinFaults),
/* harmony export */   u1: () => (/* binding */ onlyObserves)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41747);


function onlyObserves(method) {
    return ['GET', 'HEAD', 'OPTIONS'].includes(method.toUpperCase());
}
/** Arguments that do not go together. `given` has a key for each one that is written. */
function httpArgumentFaults(given) {
    const has = (key) => Object.hasOwn(given, key);
    const target = has('template') ? 'template' : has('url') ? 'url' : undefined;
    const rules = [
        [has('template') && has('url'), 'url', 'give either a template or a url, not both'],
        [
            target === 'url' && (has('service') || has('path')),
            'url',
            'give either a url, or a service and a path',
        ],
        [
            !target && !(has('service') && has('path')),
            has('path') ? 'path' : 'service',
            'give a url, or a service and a path',
        ],
        [has('jqPath') && !has('equals'), 'jqPath', 'a jq path checks nothing without "equals"'],
        [has('equals') && !has('jqPath'), 'equals', '"equals" needs a jq path that picks the value to compare'],
        [
            has('body') && (has('form') || has('files')),
            'body',
            'a request has either a body, or a form and files',
        ],
    ];
    return rules.filter(([broken]) => broken).map(([, at, message]) => ({ at, message }));
}
/** A value is `undefined` while it is a template. */
function authFaults({ auth, headers }) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(auth))
        return [];
    const username = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(auth.basic) ? auth.basic.username : undefined;
    return [
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultIf */ .M1)(Object.keys(auth).length !== 1, '"auth" takes either "basic" or "bearer"', 'auth'),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultIf */ .M1)(typeof username === 'string' && username.includes(':'), 'a username cannot hold ":", since the server would take the rest for the password', 'auth'),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultIf */ .M1)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(headers) && Object.keys(headers).some((name) => /^authorization$/i.test(name)), 'give either "auth" or an Authorization header, not both', 'auth'),
    ];
}
function withinFaults(given, method) {
    const message = `"within" would repeat a ${method}: it is only for GET, HEAD and OPTIONS`;
    return (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultIf */ .M1)('within' in given && !onlyObserves(method), message, 'within');
}
function readyFaults(given) {
    return (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultIf */ .M1)('service' in given && 'all' in given, 'give either a service or "all"', 'all');
}


/***/ }),

/***/ 30075:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ probe)
/* harmony export */ });
/* harmony import */ var _net_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3688);
/* harmony import */ var _send_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43359);


/** Asks whether a service is up. A network fault is an answer here, not an error. */
async function probe(...request) {
    try {
        const { status_code: status, response_time_ms: timeMs } = await (0,_send_js__WEBPACK_IMPORTED_MODULE_1__/* .send */ .t)(...request);
        return { status, timeMs, ...(status >= 300 && { error: `the status is ${status}` }) };
    }
    catch (error) {
        if (error instanceof _net_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .NetworkError */ .Dr)
            return { status: null, timeMs: null, error: error.message };
        throw error;
    }
}


/***/ }),

/***/ 57510:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ healthChecks),
/* harmony export */   c: () => (/* binding */ assertReady)
/* harmony export */ });
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41747);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);
/* harmony import */ var _within_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48869);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76861);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30075);
/* harmony import */ var _service_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16306);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20080);







async function healthChecks(args, harness) {
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .readyFaults */ .HV)(args));
    const { service, timeout } = args;
    const config = await harness.config();
    const names = service === undefined ? Object.keys(config.services) : [service];
    if (names.length === 0)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)('the config has no services, so there is nothing to check');
    return names.map((name) => {
        const { baseUrl, healthPath, timeoutSeconds } = (0,_service_js__WEBPACK_IMPORTED_MODULE_5__/* .serviceNamed */ .f)(config, name, 'service');
        return { name, url: (0,_url_js__WEBPACK_IMPORTED_MODULE_6__/* .joinUrl */ .we)(baseUrl, healthPath), timeoutSeconds: timeout ?? timeoutSeconds };
    });
}
/** All services are asked at once, and must be ready in the same round. */
function assertReady(checks, args, harness, headers = {}) {
    return (0,_within_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .u)(args.within, harness.signal, async () => {
        const answers = await Promise.all(checks.map(async ({ name, ...check }) => ({
            name,
            url: (0,_url_js__WEBPACK_IMPORTED_MODULE_6__/* .requestedUrl */ .M5)(check.url),
            ...(await (0,_probe_js__WEBPACK_IMPORTED_MODULE_4__/* .probe */ .d)({ ...check, method: 'GET', insecure: args.insecure }, { headers }, harness)),
        })));
        const down = answers.filter(({ error }) => error !== undefined);
        const services = answers.map(({ name, url, status, timeMs, error }) => [
            name,
            { ready: !error, status_code: status, url, response_time_ms: timeMs, ...(error && { error }) },
        ]);
        const result = { services: Object.fromEntries(services), all_ready: down.length === 0 };
        if (result.all_ready)
            return result;
        const names = down.map(({ name }) => name).join(', ');
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj('AssertionError', `${names} ${down.length === 1 ? 'is' : 'are'} not ready`, {
            result,
            detail: result,
            output: result,
            transient: true,
            findings: down.map(({ name, error = '' }) => ({
                message: `${name} is not ready: ${error}`,
                at: args.service === undefined ? undefined : ['service'],
            })),
            context: down.map(({ url }) => ['request', `GET ${url}`]),
        });
    });
}


/***/ }),

/***/ 20080:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ parseUrl),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   M5: () => (/* binding */ requestedUrl),
/* harmony export */   T9: () => (/* binding */ fillUrl),
/* harmony export */   VL: () => (/* binding */ withQuery),
/* harmony export */   YS: () => (/* binding */ spliceUrl),
/* harmony export */   oP: () => (/* binding */ isAbsolute),
/* harmony export */   we: () => (/* binding */ joinUrl)
/* harmony export */ });
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29633);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67084);



/** A segment that a server, or the URL parser, takes for "here" or "up". */
const movingSegment = /^(?:\.|%2e){0,2}$/i;
/** Fills a path or a URL so that each value stays inside its own segment or query field. */
function fillUrl(template, bindings) {
    const fill = (text) => (0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .fillText */ .BB)(text, bindings, (value) => encodeURIComponent((0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .wellFormed */ .ES)(value)));
    const queryStart = template.search(/[?#]|$/);
    const segments = template
        .slice(0, queryStart)
        .split('/')
        .map((segment) => {
        const filled = fill(segment);
        const [param] = (0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .paramNames */ ._b)(segment);
        if (param === undefined || !movingSegment.test(filled))
            return filled;
        const message = `the parameter "${param}" is ${filled ? `"${filled}"` : 'empty'}, which would ask for another path`;
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(message, { at: 'params', detail: { param } });
    });
    return segments.join('/') + fill(template.slice(queryStart));
}
/** The same for a workflow's placeholder. One that comes before the path gives the start of the URL, as it is. */
const spliceUrl = (value, before, after) => {
    if (!/[/?#]/.test(before.replace(/^[a-z]*:\/\//i, '')))
        return value;
    const encoded = encodeURIComponent((0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .wellFormed */ .ES)(value));
    const segment = before.replace(/^[^]*\//, '') + encoded + after.replace(/[/?#][^]*/, '');
    const moves = !/[?#]/.test(before) && movingSegment.test(segment);
    return moves ? { refusal: `would ask for another path, since it is "${value}"` } : encoded;
};
function parseUrl(text, subject, at) {
    const parsed = isAbsolute(text) && URL.parse(text);
    if (parsed)
        return parsed;
    const url = (0,_secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__/* .starred */ .EZ)(text).replace(/^[^/]*@/, '***@');
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`${subject} must be an http:// or https:// URL, not "${url}"`, { at, detail: { url } });
}
/** Keeps the base's own path and query. A path that is a whole URL replaces the base. */
function joinUrl(base, path) {
    if (isAbsolute(path))
        return parseUrl(path, 'the path');
    const folder = new URL(base);
    folder.search = folder.hash = '';
    const url = new URL(`${folder.href.replace(/\/$/, '')}/${path.replace(/^\/+/, '')}`);
    if (base.search)
        url.search = [base.search, url.search.slice(1)].filter(Boolean).join('&');
    return url;
}
/** Adds fields after those that the URL has. A list repeats its name. */
function withQuery(url, query) {
    const encode = (text) => encodeURIComponent((0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .wellFormed */ .ES)(text));
    const fields = Object.entries(query).flatMap(([name, value]) => [value].flat().map((item) => `${encode(name)}=${encode((0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(item))}`));
    return fields.length === 0 ? url : `${url}${url.includes('?') ? '&' : '?'}${fields.join('&')}`;
}
function isUnder(base, { origin, pathname }) {
    return origin === base.origin && `${pathname}/`.startsWith(base.pathname.replace(/\/?$/, '/'));
}
/** As it goes over the wire: without a user, a password or a fragment. */
function requestedUrl({ origin, pathname, search }) {
    return origin + pathname + search;
}
function isAbsolute(text) {
    return /^\s*https?:\/\//i.test(text);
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
