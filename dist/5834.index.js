export const id = 5834;
export const ids = [5834];
export const modules = {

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

/***/ 45834:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepareRequest: () => (/* binding */ prepareRequest)
});

// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/matching/jq/program.ts + 4 modules
var program = __webpack_require__(80645);
// EXTERNAL MODULE: ./src/net/redirect.ts
var redirect = __webpack_require__(63531);
// EXTERNAL MODULE: ./src/net/retry-after.ts
var retry_after = __webpack_require__(32426);
// EXTERNAL MODULE: ./src/net/status-outcome.ts
var status_outcome = __webpack_require__(69956);
// EXTERNAL MODULE: ./src/operations/expectation.ts
var expectation = __webpack_require__(3512);
// EXTERNAL MODULE: ./src/operations/response-expectations.ts
var response_expectations = __webpack_require__(14307);
// EXTERNAL MODULE: ./src/operations/http/expectations.ts
var expectations = __webpack_require__(27524);
// EXTERNAL MODULE: ./src/operations/http/payload.ts
var http_payload = __webpack_require__(81609);
// EXTERNAL MODULE: ./src/operations/http/request.ts + 1 modules
var http_request = __webpack_require__(25478);
// EXTERNAL MODULE: ./src/operations/http/service.ts
var http_service = __webpack_require__(89616);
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

;// CONCATENATED MODULE: ./src/operations/http/task.ts












const UNREAD_URL = 'https://unread.invalid/';
async function taskRequest(args, context, task) {
    const name = nameOfSecretUrl(task.call);
    const url = isUnread(args, task) ? UNREAD_URL : undefined;
    if (name !== undefined && !url)
        learnSecretUrl(args.url ?? '', name, context.secrets);
    const request = await (0,http_request/* buildRequest */.m)(url ? { ...args, url, params: undefined } : args, context);
    if (args.path !== undefined)
        checkStaysIn(request);
    const timeoutSeconds = request.timeoutSeconds ?? task.timeoutSeconds;
    return { ...request, timeoutSeconds, shownUrl: shownUrl(request.target, args, task.call) };
}
/** Looking ahead starts no process for a secret, and so cannot tell where the request will go. */
function isUnread({ url }, { call }) {
    return url === secrets/* REDACTED */.XF && nameOfSecretUrl(call) !== undefined;
}
/** A path may come from a response or a model, and the task's headers are meant for this service alone. */
function checkStaysIn({ service, url }) {
    if (!service || (0,http_url/* isUnder */.Jo)(service.baseUrl, url))
        return;
    throw (0,operation_error/* configError */.Fj)(`the path leads outside the service "${service.name}"`, {
        at: 'path',
        hint: 'To ask for another address, give a url in place of service and path.',
    });
}
async function effectOf(request, args, context, task) {
    const { headers, body, text, bodyFile, form, files, followRedirects } = request;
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
            ...(followRedirects && { followRedirects }),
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

// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/kernel/trace.ts
var trace = __webpack_require__(80100);
// EXTERNAL MODULE: ./src/operations/within.ts
var within = __webpack_require__(55343);
// EXTERNAL MODULE: ./src/operations/http/cookies.ts
var cookies = __webpack_require__(26944);
// EXTERNAL MODULE: ./src/operations/http/redirects.ts
var redirects = __webpack_require__(61958);
// EXTERNAL MODULE: ./src/operations/http/send.ts
var send = __webpack_require__(76705);
;// CONCATENATED MODULE: ./src/operations/http/tries.ts










/** Sends the request once, or for as long as `within` asks. A failure says what was exchanged, and what that did. */
async function sendUntilItHolds(request, args, context, execution, check) {
    const { workingDirectory, signal, task } = context;
    const payload = await (0,http_payload/* payloadOf */.Md)(request, workingDirectory, task !== undefined);
    const isShared = args.cookies ?? (task?.isStep || undefined);
    const jar = task && isShared && (0,cookies/* jarOfFile */.zL)(task);
    const onJarChange = () => isShared && execution?.noteCookies();
    let hops = [];
    let outcome = 'not_applied';
    async function tryOnce(lateMs) {
        hops = [];
        try {
            const response = await (0,send/* send */.t)(request, payload, context, { lateMs, jar, onJarChange, hops });
            await check(response, hops);
            return response;
        }
        catch (error) {
            outcome = (0,redirects/* furthest */._L)([outcome, (0,redirects/* outcomeOfHops */.EW)(hops, lastOutcomeOf(error, hops, args, task?.expect))]);
            throw error;
        }
    }
    try {
        return await (0,within/* within */.u)(args.within, signal, tryOnce);
    }
    catch (error) {
        // The engine words an interruption itself, and keeps the context of an OperationError.
        const isRefusal = error instanceof failure/* TaskError */.I && !signal.aborted;
        if (!task && (isRefusal || signal.aborted))
            throw error;
        const { type, message, details } = operation_error/* OperationError */.OK.from(error);
        const evidence = task && (await __webpack_require__.e(/* import() */ 7056).then(__webpack_require__.bind(__webpack_require__, 7056))).evidenceOf(request, hops, details.findings ?? [], task);
        const rows = [...(evidence ?? []), ...(details.context ?? []), ...traceOf(execution, context)];
        const all = { ...details, outcome, context: rows };
        throw isRefusal ? new failure/* TaskError */.I(error.kind, message, all) : new operation_error/* OperationError */.OK(type, message, all);
    }
}
/** Of the last hop alone. Undefined where the error does not tell, and its status has to. */
function lastOutcomeOf(error, hops, args, expect) {
    if (error instanceof network_error/* NetworkError */.D && error.status !== undefined) {
        const isExpected = error.status === args.status || expect?.acceptsOutcome({ status_code: error.status });
        return isExpected ? 'applied' : (0,status_outcome/* outcomeOfStatus */.S)(error.status);
    }
    // A redirect that the policy refuses was not sent, but the request before it was.
    const isAboutNextHop = error instanceof failure/* TaskError */.I && hops.at(-1)?.response !== undefined;
    return isAboutNextHop ? undefined : operation_error/* OperationError */.OK.from(error).details.outcome;
}
/** The service's own spans are under the same id. */
function traceOf(execution, { env }) {
    const [, traceId] = execution?.traceparent.split('-') ?? [];
    return traceId !== undefined && (0,trace/* exportsTraces */.q$)(env) ? [['trace', traceId]] : [];
}

;// CONCATENATED MODULE: ./src/operations/http/call.ts













async function prepareRequest(args, context) {
    const request = context.task
        ? await taskRequest(args, context, context.task)
        : await (0,http_request/* buildRequest */.m)(args, context);
    const contract = await contractOf(request, args, context);
    return {
        effect: (task) => effectOf(request, args, context, task),
        run(execution) {
            const { idempotencyKey, traceparent } = execution ?? {};
            const headers = (0,http_payload/* withDefaultHeaders */.oB)(request.headers, { 'idempotency-key': idempotencyKey, traceparent });
            return callHttp({ ...request, headers }, args, context, execution, contract);
        },
    };
}
async function contractOf(request, { openapi }, context) {
    const { task } = context;
    // Spelling out the service's address must not be a way round its contract.
    const withContract = Object.entries(task?.plan.services ?? {}).flatMap(([name, { settings }]) => settings.openapi ? name : []);
    const service = request.service ?? (await (0,http_service/* serviceAt */.xQ)(context, request.url, withContract));
    if (task && service?.openapi !== undefined) {
        const { contractCheckOf } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(9480), __webpack_require__.e(987)]).then(__webpack_require__.bind(__webpack_require__, 39262));
        return contractCheckOf(service, service.openapi, task, openapi !== false);
    }
    if (!openapi)
        return undefined;
    throw (0,operation_error/* configError */.Fj)('there is no contract to check the response against', {
        at: 'openapi',
        hint: 'Ask a service that has "openapi".',
    });
}
/**
 * Sends the request and checks the response. A task fails on a 3xx or 4xx that nothing expects, where the
 * command leaves it to its caller, and can send text that is not JSON.
 */
async function callHttp(request, args, context, execution, contract) {
    const { secrets, task } = context;
    const { matchesBody } = request;
    const judges = await (0,expectation/* judgesOf */.YP)(expectations/* expectations */.E, args, { ...program, matchesBody, secrets });
    const expect = task?.expect;
    if (args.status === undefined && !expect?.statesOutcome)
        judges.unshift(statusBelow(task ? 300 : 500, matchesBody ? undefined : args.match));
    return sendUntilItHolds(request, args, context, execution, async (response, hops) => {
        const breaches = contract?.(hops, execution) ?? [];
        const error = await (0,response_expectations/* failureOf */.g5)(response, judges, [...(expect?.judge(response) ?? []), ...breaches]);
        if (!error)
            return;
        const { status_code: status } = response;
        const isExpected = status === args.status || expect?.acceptsOutcome(response);
        throw new operation_error/* OperationError */.OK(error.type, error.message, {
            ...error.details,
            ...(task &&
                redirect/* redirectStatuses */.X.has(status) &&
                !args.followRedirects &&
                !isExpected && { hint: redirectHint(response) }),
            output: response,
            outcome: isExpected ? 'applied' : (0,status_outcome/* outcomeOfStatus */.S)(status),
            transient: status === 429 || status >= 500,
            retryAfterMs: (0,retry_after/* retryAfterMs */.V)(response.headers['retry-after']?.toString()),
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
/** The query is left out, since a redirect to a login page often carries a token there. */
function redirectHint({ status_code: status, headers: { location } }) {
    const where = location
        ?.toString()
        .replace(/[?#].*/s, '')
        .replace(/\/\/[^/]*@/, '//');
    return `A redirect${where ? ` (to ${where})` : ''} is not followed. Say "followRedirects: true", or expect it with "status: ${status}".`;
}


/***/ }),

/***/ 25478:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ buildRequest)
});

// EXTERNAL MODULE: ./src/config/config.ts
var config = __webpack_require__(81122);
// EXTERNAL MODULE: ./src/config/locate.ts
var locate = __webpack_require__(55562);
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
// EXTERNAL MODULE: ./src/operations/http/headers.ts
var http_headers = __webpack_require__(86777);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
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
var http_service = __webpack_require__(89616);
// EXTERNAL MODULE: ./src/operations/http/url.ts
var http_url = __webpack_require__(23986);
;// CONCATENATED MODULE: ./src/operations/http/request.ts











/** It sends nothing. With a `url` it needs no config. */
async function buildRequest(args, context) {
    const bindings = { params: args.params, generators: context.generators };
    const { template, service, url, timeoutSeconds, matchesBody } = await targetOf(args, context, bindings);
    const method = args.method ?? template?.method ?? 'GET';
    if (!http_headers/* httpToken */.c2.test(method))
        throw (0,operation_error/* configError */.Fj)(`"${method}" is not an HTTP method`, { at: 'method' });
    (0,argument_faults/* refuse */.TR)((0,http_arguments/* withinFaults */.JV)(args, method, context.task));
    const hasOtherBody = (args.text ?? args.bodyFile ?? args.form ?? args.files) !== undefined;
    const headers = { ...args.headers, ...(args.auth && { Authorization: authorizationOf(args.auth) }) };
    // A path may be a whole URL, and the service's credentials are not for another origin.
    const defaults = service?.baseUrl.origin === url.origin ? await (0,http_service/* headersOfRequestTo */._C)(service, context.task) : {};
    const request = {
        url: Object.assign(new URL(url), args.query && { search: (0,http_url/* withQuery */.VL)(url.search, args.query) }),
        target: url,
        service,
        matchesBody,
        method,
        headers: (0,http_headers/* headersOf */.Yl)(template?.headers ?? {}, headers, bindings, defaults),
        body: hasOtherBody ? null : (0,matching_params/* overTemplate */.nx)(template?.body, args.body, { ...bindings, braces: 'content' }),
        text: args.text,
        bodyFile: args.bodyFile,
        form: args.form && (0,http_headers/* fieldsOf */.Pf)(args.form),
        files: args.files && partsOf(args.files, context.task ? 'task' : 'command'),
        followRedirects: args.followRedirects,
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
        const config = context.search && (0,locate/* findConfig */.u0)(context.search) !== undefined ? await context.config() : undefined;
        return { url, timeoutSeconds: config?.defaults.timeout_seconds, matchesBody: config?.major === 1 };
    }
    if (context.task && (args.service ?? args.template) === undefined && (0,http_url/* isAbsolute */.oP)(args.path ?? '')) {
        // `http: GET ${{ … }}` gives a whole URL as the path. It belongs to the service that it lies under, if any.
        const url = (0,http_url/* parseUrl */.Dl)(filledArgument('path', args, context), 'the target', 'path');
        const service = await (0,http_service/* serviceAt */.xQ)(context, url, await (0,http_service/* serviceNames */._m)(context));
        return { url, service, timeoutSeconds: service?.timeoutSeconds, matchesBody: false };
    }
    const name = args.template;
    const template = name === undefined
        ? undefined
        : (0,config/* named */.KT)((await context.config()).templates, name, {
            noun: 'HTTP template',
            at: 'template',
            type: 'TemplateNotFound',
            detail: { name },
        });
    const service = template
        ? await (0,http_service.serviceOf)(context, template.service, 'template')
        : await (0,http_service.serviceOf)(context, args.service, args.service === undefined ? 'path' : 'service');
    const path = template ? (0,http_url/* fillUrl */.T9)(template.path, bindings) : filledArgument('path', args, context);
    const matchesBody = (template !== undefined || !service.origin) && (await context.config()).major === 1;
    const { baseUrl, timeoutSeconds } = service;
    return { template, service, url: (0,http_url/* joinUrl */.we)(baseUrl, path), timeoutSeconds, matchesBody };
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
