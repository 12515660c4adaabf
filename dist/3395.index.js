export const id = 3395;
export const ids = [3395];
export const modules = {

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
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25478);





async function ping({ interval, duration, ...args }, context) {
    const request = await (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .buildRequest */ .m)(args, context);
    const payload = await (0,_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .payloadOf */ .Md)(request, context.workingDirectory);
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


/***/ })

};
