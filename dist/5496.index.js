export const id = 5496;
export const ids = [5496];
export const modules = {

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

/***/ 79375:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ denialOf),
/* harmony export */   p1: () => (/* binding */ standInFor),
/* harmony export */   vb: () => (/* binding */ needsApproval)
/* harmony export */ });
/** What is shown and compared in place of a reference's value, such as `${SLACK_WEBHOOK}`. */
function standInFor(reference) {
    if ('env' in reference)
        return `\${${reference.env}}`;
    if ('file' in reference)
        return `\${file:${reference.file}}`;
    return `\${process:${[reference.process.command, ...reference.process.args].join(' ')}}`;
}
/** Why the tool lists refuse `policyName`, if they do. */
function denialOf(policy, policyName) {
    if (policyName === undefined)
        return undefined;
    if (policy.toolsDeny.includes(policyName))
        return `${policyName} is in policy.toolsDeny`;
    if (policy.toolsAllow.length > 0 && !policy.toolsAllow.includes(policyName)) {
        return `${policyName} is not in policy.toolsAllow`;
    }
    return undefined;
}
const gatedUnlessOnRunner = new Set(['external_mutate', 'process_execution', 'remote_agent']);
function needsApproval(mode, effect) {
    if (mode === 'always' || effect.approval === 'always')
        return true;
    if (mode === 'high_risk')
        return effect.risk === 'high' || effect.risk === 'critical';
    if (mode === 'never')
        return false;
    if (effect.effectClass === 'workspace_mutate')
        return true;
    return gatedUnlessOnRunner.has(effect.effectClass) && effect.scope !== 'runner';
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

/***/ 80100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ spanIdOf),
/* harmony export */   Ni: () => (/* binding */ otelSetting),
/* harmony export */   aB: () => (/* binding */ traceIdOf),
/* harmony export */   q$: () => (/* binding */ exportsTraces)
/* harmony export */ });
/** The run's `traceId` as W3C Trace Context spells it. */
function traceIdOf({ created }) {
    return created.traceId.slice(-36).replaceAll('-', '');
}
function spanIdOf(effectId) {
    return effectId.slice(0, 16);
}
/** An `OTEL_*` variable. By OpenTelemetry's rule, an empty one is not set. */
function otelSetting(env, name) {
    const value = env[`OTEL_${name}`]?.trim();
    return value === '' ? undefined : value;
}
/** Spans are sent only to an endpoint that the environment names, never to a default one. */
function exportsTraces(env) {
    const endpoint = otelSetting(env, 'EXPORTER_OTLP_TRACES_ENDPOINT') ?? otelSetting(env, 'EXPORTER_OTLP_ENDPOINT');
    const exporters = otelSetting(env, 'TRACES_EXPORTER') ?? 'otlp';
    const isDisabled = otelSetting(env, 'SDK_DISABLED')?.toLowerCase() === 'true';
    return endpoint !== undefined && /\botlp\b/i.test(exporters) && !isDisabled;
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


/***/ }),

/***/ 95496:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepareRequest: () => (/* binding */ prepareRequest)
});

// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/matching/jq/program.ts + 3 modules
var program = __webpack_require__(66841);
// EXTERNAL MODULE: ./src/net/retry-after.ts
var retry_after = __webpack_require__(32426);
// EXTERNAL MODULE: ./src/net/status-outcome.ts
var status_outcome = __webpack_require__(69956);
// EXTERNAL MODULE: ./src/operations/expectation.ts
var expectation = __webpack_require__(3512);
// EXTERNAL MODULE: ./src/operations/preview.ts
var preview = __webpack_require__(90410);
// EXTERNAL MODULE: ./src/operations/within.ts
var within = __webpack_require__(55343);
// EXTERNAL MODULE: ./src/operations/http/expectations.ts
var expectations = __webpack_require__(27524);
// EXTERNAL MODULE: ./src/operations/http/payload.ts
var http_payload = __webpack_require__(81609);
// EXTERNAL MODULE: ./src/operations/http/request.ts + 2 modules
var http_request = __webpack_require__(49063);
// EXTERNAL MODULE: ./src/operations/http/send.ts
var send = __webpack_require__(76705);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/kernel/trace.ts
var trace = __webpack_require__(80100);
// EXTERNAL MODULE: ./src/operations/traits.ts
var traits = __webpack_require__(47613);
// EXTERNAL MODULE: ./src/operations/http/arguments.ts
var http_arguments = __webpack_require__(64595);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var policy = __webpack_require__(79375);
// EXTERNAL MODULE: ./src/operations/http/url.ts
var http_url = __webpack_require__(23986);
;// CONCATENATED MODULE: ./src/operations/http/secret-url.ts




/** A shorter path, such as `/graphql`, is no key, and masking it would garble every other request. */
const SHORTEST_SECRET_PART = 12;
/** Such as `${SLACK_WEBHOOK}`, if the whole URL is a reference. */
function nameOfSecretUrl({ references }) {
    const entry = references.find(({ at }) => at[0] === 'url');
    return entry && (0,policy/* standInFor */.p1)(entry.reference);
}
/** A server may repeat a part of the URL, as in "Cannot POST /services/…", so those are secrets too. */
function learnSecretUrl(text, name, secrets) {
    const url = (0,http_url/* isAbsolute */.oP)(text) ? URL.parse(text) : null;
    if (!url)
        throw (0,operation_error/* configError */.Fj)(`the url ${name} must be an http:// or https:// URL`, { at: 'url' });
    const { pathname, search, searchParams } = url;
    const keys = [...pathname.split('/'), ...searchParams.values()].filter((part) => /[\dA-Z]/.test(part));
    for (const part of [pathname + search, pathname, ...keys])
        if (part.length >= SHORTEST_SECRET_PART)
            secrets.add(part);
}
/** The request's URL, with each reference standing as its name. `target` is the URL without `args.query`. */
function shownUrl(target, args, call) {
    let query = args.query ?? {};
    const names = new Map();
    for (const { at, reference } of call.references.filter((entry) => entry.at[0] === 'query')) {
        const name = (0,policy/* standInFor */.p1)(reference);
        query = (0,json/* withValueAt */.h7)(query, at.slice(1), name);
        names.set(encodeURIComponent(name), name);
    }
    const text = (0,http_url/* withQuery */.VL)(nameOfSecretUrl(call) ?? (0,http_url/* requestedUrl */.M5)(target), query);
    return [...names].reduce((shown, [encoded, name]) => shown.replaceAll(encoded, () => name), text);
}

// EXTERNAL MODULE: ./src/operations/http/service.ts
var http_service = __webpack_require__(89616);
;// CONCATENATED MODULE: ./src/operations/http/task.ts














const UNREAD_URL = 'https://unread.invalid/';
async function taskRequest(args, context, task) {
    const name = nameOfSecretUrl(task.call);
    const url = isUnread(args, task) ? UNREAD_URL : undefined;
    if (name !== undefined && !url)
        learnSecretUrl(args.url ?? '', name, context.secrets);
    const request = await (0,http_request/* buildRequest */.m)(url ? { ...args, url, params: undefined } : args, context);
    if (args.service !== undefined)
        await checkStaysIn(args.service, request.url, context);
    const timeoutSeconds = request.timeoutSeconds ?? task.timeoutSeconds;
    return { ...request, timeoutSeconds, shownUrl: shownUrl(request.target, args, task.call) };
}
/** Looking ahead starts no process for a secret, and so cannot tell where the request will go. */
function isUnread({ url }, { call }) {
    return url === secrets/* REDACTED */.XF && nameOfSecretUrl(call) !== undefined;
}
/** A path may come from a response or a model, and the task's headers are meant for this service alone. */
async function checkStaysIn(service, url, context) {
    if ((0,http_url/* isUnder */.Jo)((0,http_service/* serviceNamed */.f)(await context.config(), service).baseUrl, url))
        return;
    throw (0,operation_error/* configError */.Fj)(`the path leads outside the service "${service}"`, {
        at: 'path',
        hint: 'To ask for another address, give a url in place of service and path.',
    });
}
/** The service's own spans are under the same id. */
function withTrace(error, traceparent, { env }) {
    if (!traceparent || !(0,trace/* exportsTraces */.q$)(env) || !(error instanceof operation_error/* OperationError */.OK))
        return error;
    const { type, message, details } = error;
    const [, traceId = ''] = traceparent.split('-');
    return new operation_error/* OperationError */.OK(type, message, {
        ...details,
        context: [...(details.context ?? []), ['trace', traceId]],
    });
}
async function effectOf(request, args, context, task) {
    const { headers, body, text, bodyFile, form, files } = request;
    const { query } = args;
    const method = request.method.toUpperCase();
    const paths = [
        bodyFile,
        ...Object.values(files ?? {}).flatMap((parts) => parts.map(({ path }) => path)),
    ].filter((path) => path !== undefined);
    const scope = isUnread(args, task) ? 'external' : (await context.connector()).checkUrl(request.url);
    return {
        ...((0,http_arguments/* onlyObserves */.u1)(method) ? (0,traits/* observation */.l)(scope) : (0,traits/* mutation */.g)(scope)),
        summary: `${method} ${shownUrl(request.target, args, task.call)}`,
        ...((files ?? bodyFile) !== undefined && { reads: await task.readsOf(paths) }),
        // Expectations are left out: correcting one does not make the request another.
        input: {
            method,
            url: nameOfSecretUrl(task.call) ?? (0,http_url/* requestedUrl */.M5)(request.target),
            ...(query && { query }),
            headers,
            ...(body !== null && { body }),
            ...(text !== undefined && { text }),
            ...(bodyFile !== undefined && { bodyFile: await describeFile(bodyFile, task, 'bodyFile') }),
            ...(form && { form }),
            ...(files && { files: await describeFiles(files, task) }),
        },
    };
}
async function describeFiles(files, task) {
    const entries = Object.entries(files).map(async ([field, parts]) => {
        const described = await Promise.all(parts.map(async (part) => ({
            ...part,
            ...(part.path !== undefined && (await describeFile(part.path, task, 'files'))),
        })));
        const [first, ...others] = described;
        return [field, first && others.length === 0 ? first : described];
    });
    return Object.fromEntries(await Promise.all(entries));
}
async function describeFile(path, task, at) {
    const absolute = (0,external_node_path_.resolve)(task.place.workingDirectory, path);
    await task.checkReadable(absolute);
    try {
        // A task reads its file more than once, and would wait for ever for a second writer.
        if ((await (0,promises_.stat)(absolute)).isFIFO())
            throw new Error('it is a pipe');
        return { path, sha256: (0,digest/* sha256 */.sc)(await (0,promises_.readFile)(absolute)) };
    }
    catch (cause) {
        // Under `run --check`, the task that builds the file has not run.
        if ((0,errors/* codeOf */.$N)(cause) === 'ENOENT')
            return { path, sha256: null };
        throw (0,text_file/* unreadableFile */._)(path, cause, at);
    }
}

;// CONCATENATED MODULE: ./src/operations/http/call.ts














const redirects = new Set([301, 302, 303, 307, 308]);
async function prepareRequest(args, context) {
    const request = context.task
        ? await taskRequest(args, context, context.task)
        : await (0,http_request/* buildRequest */.m)(args, context);
    return {
        effect: (task) => effectOf(request, args, context, task),
        run(execution) {
            const { idempotencyKey, traceparent } = execution ?? {};
            const headers = (0,http_payload/* withDefaultHeaders */.o)(request.headers, { 'idempotency-key': idempotencyKey, traceparent });
            return callHttp({ ...request, headers }, args, context).catch((error) => {
                throw withTrace(error, traceparent, context);
            });
        },
    };
}
/**
 * Sends the request and checks the response. A task fails on a 3xx or 4xx that nothing expects, where the
 * command leaves it to its caller, and can send text that is not JSON.
 */
async function callHttp(request, args, context) {
    const { secrets, workingDirectory, signal, task } = context;
    const { matchesBody } = request;
    const judges = await (0,expectation/* judgesOf */.YP)(expectations/* expectations */.E, args, { ...program, matchesBody, secrets });
    if (args.status === undefined)
        judges.unshift(statusBelow(task ? 300 : 500, matchesBody ? undefined : args.match));
    const payload = await (0,http_payload/* payloadOf */.M)(request, workingDirectory, task !== undefined);
    return (0,within/* within */.u)(args.within, signal, async (lateMs) => {
        const response = await (0,send/* send */.t)(request, payload, context, lateMs).catch((error) => {
            throw error instanceof network_error/* NetworkError */.D ? networkFailure(error, request, args) : error;
        });
        const error = await failureOf(response, judges);
        if (!error)
            return response;
        const { status_code: status, body } = response;
        throw new operation_error/* OperationError */.OK(error.type, error.message, {
            ...error.details,
            ...(task && redirects.has(status) && status !== args.status && { hint: redirectHint(response) }),
            output: response,
            outcome: outcomeOf(status, args.status),
            transient: status === 429 || status >= 500,
            retryAfterMs: (0,retry_after/* retryAfterMs */.V)(response.headers['retry-after']?.toString()),
            context: [requestLine(request), ['response', `${status} ${(0,preview/* preview */.V)(body, secrets, 500)}`]],
        });
    });
}
function statusBelow(limit, match) {
    return async (response) => {
        const actual = response.status_code;
        if (actual < limit || (match && (await judgesStatus(match, response))))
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
async function judgesStatus(match, response) {
    if (!match.includes('status_code'))
        return false;
    const predicate = await program.JqProgram.compile(match, 'match');
    const spelt = match.match(/\b[1-5]\d\d\b/g) ?? [];
    const holdsWith = (status) => predicate.test({ ...response, status_code: status }).catch(() => undefined);
    const verdict = await holdsWith(response.status_code);
    if (verdict === undefined)
        return false;
    for (const status of new Set([...spelt.map(Number), 200, 599, -1, null])) {
        if ((await holdsWith(status)) === !verdict)
            return true;
    }
    return false;
}
/** One expectation that is false settles it. Otherwise one that could not be evaluated is an error. */
async function failureOf(response, judges) {
    const misses = [];
    const errors = [];
    for (const judge of judges) {
        try {
            const miss = await judge(response);
            if (miss)
                misses.push(miss);
        }
        catch (error) {
            errors.push(operation_error/* OperationError */.OK.from(error));
        }
    }
    const findings = [
        ...misses.map(({ finding }) => finding),
        ...errors.flatMap(({ details }) => details.findings ?? []),
    ];
    const message = findings.map((finding) => finding.message).join('; ');
    if (misses.length > 0) {
        const failures = misses.map(({ failure }) => failure);
        return new operation_error/* OperationError */.OK('AssertionError', message, { findings, detail: { response, failures } });
    }
    const [first] = errors;
    if (!first)
        return undefined;
    const detail = { ...first.details.detail, response };
    return new operation_error/* OperationError */.OK(first.type, message || first.message, { ...first.details, findings, detail });
}
function networkFailure(error, request, args) {
    const { type, message, details } = operation_error/* OperationError */.OK.from(error);
    const outcome = error.status === undefined ? details.outcome : outcomeOf(error.status, args.status);
    return new operation_error/* OperationError */.OK(type, message, { ...details, outcome, context: [requestLine(request)] });
}
function outcomeOf(status, expected) {
    return status === expected ? 'applied' : (0,status_outcome/* outcomeOfStatus */.S)(status);
}
/** The query is left out, since a redirect to a login page often carries a token there. */
function redirectHint({ status_code: status, headers: { location } }) {
    const where = location
        ?.toString()
        .replace(/[?#].*/s, '')
        .replace(/\/\/[^/]*@/, '//');
    return `A redirect${where ? ` (to ${where})` : ''} is not followed. Ask for that address, or expect it with "status: ${status}".`;
}
function requestLine({ method, url, shownUrl }) {
    return ['request', `${method} ${shownUrl ?? (0,http_url/* requestedUrl */.M5)(url)}`];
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

/***/ 55343:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77624);



/** A try that ends this long after the deadline was slow enough to count as the last. */
const OVERRUN_MS = 1000;
/**
 * Repeats an observation for `seconds`, while it fails in a way that time can mend. Without them it tries once.
 * `lateMs` is the `performance.now()` from which a try that could go on for ever should give up.
 */
async function within(seconds, signal, observe) {
    if (!seconds)
        return observe();
    const lateMs = performance.now() + seconds * 1000 + OVERRUN_MS;
    const { result, tries } = await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__/* .poll */ .w)(() => observe(lateMs).catch(keepIfItMayChange), (outcome) => !(outcome instanceof _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK) || performance.now() > lateMs, { withinSeconds: seconds, signal });
    if (!(result instanceof _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK))
        return result;
    const message = `${result.message} after ${seconds} s (${tries} ${tries === 1 ? 'try' : 'tries'})`;
    throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK(result.type, message, result.details);
}
function keepIfItMayChange(thrown) {
    if (thrown instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I)
        throw thrown;
    const error = _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK.from(thrown);
    if (error.type === 'AssertionError' || error.details.transient || error.details.mayChange)
        return error;
    throw thrown;
}


/***/ })

};
