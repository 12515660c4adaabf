export const id = 4347;
export const ids = [4347];
export const modules = {

/***/ 80598:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   httpRequest: () => (/* binding */ httpRequest)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _harness_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);
/* harmony import */ var _harness_http_arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76861);
/* harmony import */ var _harness_http_call_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18857);
/* harmony import */ var _harness_http_payload_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3503);
/* harmony import */ var _harness_http_request_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38928);
/* harmony import */ var _harness_http_service_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16306);
/* harmony import */ var _harness_http_url_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20080);
/* harmony import */ var _harness_text_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75184);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(49444);
/* harmony import */ var _kernel_trace_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(80100);
/* harmony import */ var _harness_capability_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(63727);
/* harmony import */ var _harness_traits_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(15220);
/* harmony import */ var _process_named_paths_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(66636);
/* harmony import */ var _workspace_paths_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(59544);



















/** `http.request` and `http.call`. */
const httpRequest = (0,_harness_capability_js__WEBPACK_IMPORTED_MODULE_14__/* .harnessCapability */ .p)(async (args, harness, context) => {
    const request = await (0,_harness_http_request_js__WEBPACK_IMPORTED_MODULE_6__/* .buildRequest */ .m)(args, harness);
    if (args.service !== undefined)
        await checkStaysIn(args.service, request.url, harness);
    return {
        effect: await effectOf(request, harness, context),
        execute({ idempotencyKey, traceparent }) {
            const headers = (0,_harness_http_payload_js__WEBPACK_IMPORTED_MODULE_5__/* .withDefaultHeaders */ .oB)(request.headers, { 'idempotency-key': idempotencyKey, traceparent });
            const timeoutSeconds = request.timeoutSeconds ?? context.timeoutSeconds;
            return (0,_harness_http_call_js__WEBPACK_IMPORTED_MODULE_4__/* .callHttp */ .L)({ ...request, headers, timeoutSeconds }, args, harness, 'task').catch((error) => {
                throw (0,_kernel_trace_js__WEBPACK_IMPORTED_MODULE_17__/* .exportsTraces */ .q$)(context.env) ? withTrace(error, traceparent) : error;
            });
        },
    };
});
/** A path may come from a response or a model, and the task's headers are meant for this service alone. */
async function checkStaysIn(service, url, harness) {
    if ((0,_harness_http_url_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnder */ .Jo)((0,_harness_http_service_js__WEBPACK_IMPORTED_MODULE_7__/* .serviceNamed */ .f)(await harness.config(), service).baseUrl, url))
        return;
    throw (0,_harness_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`the path leads outside the service "${service}"`, {
        at: 'path',
        hint: 'To ask for another address, give a url in place of service and path.',
    });
}
/** The service's own spans are under the same id. */
function withTrace(error, traceparent) {
    if (!(error instanceof _harness_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj))
        return error;
    const { type, message, details } = error;
    const [, traceId = ''] = traceparent.split('-');
    return new _harness_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj(type, message, {
        ...details,
        context: [...(details.context ?? []), ['trace', traceId]],
    });
}
async function effectOf(request, harness, context) {
    const scope = (await harness.connector()).checkUrl(request.url);
    const { headers, body, form, files } = request;
    const method = request.method.toUpperCase();
    const url = (0,_harness_http_url_js__WEBPACK_IMPORTED_MODULE_8__/* .requestedUrl */ .M5)(request.url);
    return {
        operation: context.call.kind,
        ...((0,_harness_http_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .onlyObserves */ .u1)(method) ? (0,_harness_traits_js__WEBPACK_IMPORTED_MODULE_18__/* .observation */ .l)(scope) : (0,_harness_traits_js__WEBPACK_IMPORTED_MODULE_18__/* .mutation */ .g)(scope)),
        policyName: context.call.kind,
        summary: `${method} ${url}`,
        ...(files && { reads: readsOfUploads(Object.values(files), context) }),
        // Expectations are left out: correcting one does not make the request another.
        input: {
            method,
            url,
            headers: (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_13__/* .maskFields */ .W4)(headers, _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_13__/* .isCredentialHeader */ .b5),
            ...(body !== null && { body: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_12__/* .isJsonObject */ .OW)(body) ? (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_13__/* .maskFields */ .W4)(body, _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_13__/* .isCredentialName */ .hN) : body }),
            ...(form && { form }),
            ...(files && { files: await describeFiles(files, context) }),
        },
    };
}
function readsOfUploads(paths, { place: { workingDirectory } }) {
    return { names: (0,_process_named_paths_js__WEBPACK_IMPORTED_MODULE_15__/* .pathMatcher */ .kZ)(() => paths, { cwd: workingDirectory, workingDirectory }) };
}
async function describeFiles(files, context) {
    const entries = Object.entries(files).map(async ([field, path]) => {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(context.place.workingDirectory, path);
        // A pack or a model may upload only what the policy lets it read.
        if (!context.call.trusted)
            await (0,_workspace_paths_js__WEBPACK_IMPORTED_MODULE_16__/* .grantedPath */ .B)(absolute, 'workspaceRoot', context);
        const digest = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(absolute).then(_kernel_digest_js__WEBPACK_IMPORTED_MODULE_10__/* .sha256 */ .sc, (cause) => {
            // Under `run --check`, the task that builds the file has not run.
            if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .codeOf */ .$N)(cause) === 'ENOENT')
                return null;
            throw (0,_harness_text_file_js__WEBPACK_IMPORTED_MODULE_9__/* .unreadableFile */ ._)(path, cause, 'files');
        });
        return [field, { path, sha256: digest }];
    });
    return Object.fromEntries(await Promise.all(entries));
}


/***/ }),

/***/ 66636:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fm: () => (/* binding */ pathsInWords),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   kZ: () => (/* binding */ pathMatcher)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48906);
/* harmony import */ var _kernel_workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73744);





const LONGEST_PATH_CHARS = 1024;
/** Whether one of `paths`, which may be globs, is a file of a survey or, `withFolders`, a folder above it. */
function pathMatcher(paths, folders, { withFolders = false } = {}) {
    // Most runs never ask.
    let named;
    const compile = () => {
        const exact = new Set(paths().flatMap((path) => entriesOf(path, folders)));
        const globs = [...exact].filter((path) => /[*?[{]/.test(path) && !path.startsWith('!'));
        return { exact, globs: globs.map((glob) => picomatch__WEBPACK_IMPORTED_MODULE_3___default()(glob, { dot: true })) };
    };
    return (entry) => {
        if ((0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .isRefEntry */ ._p)(entry) || (0,_kernel_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .imageOfEntry */ .fx)(entry) !== undefined)
            return false;
        const { exact, globs } = (named ??= compile());
        for (let path = entry; path !== '.' && path !== '/'; path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path)) {
            if (exact.has(path) || globs.some((matches) => matches(path)))
                return true;
            if (!withFolders)
                return false;
        }
        return exact.has('.');
    };
}
/** A survey's names for a path, and for what it leads to if it goes through a link. */
function entriesOf(path, { cwd, workingDirectory }) {
    if (path === '' || path.length > LONGEST_PATH_CHARS)
        return [];
    const written = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
    return [
        [workingDirectory, written],
        [realPathOf(workingDirectory), realPathOf(written)],
    ].flatMap(([root, target]) => (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .F)(root, target) ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, target).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/') || '.'] : []);
}
function realPathOf(path) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    }
    catch {
        // Most words are not paths.
        return path;
    }
}
/** All that could be a path in a command's words: each word, what it quotes, and its parts, as in `--file=a.zip`. */
function pathsInWords(words, env) {
    return words.flatMap((word) => {
        // A variable that only the script knows may stand for anything, as in `dist/app-$version.zip`.
        const text = word.replace(/\$(?:(\w+)|\{(\w+)\})/g, (_, name, braced) => env[name ?? braced ?? ''] ?? '\0');
        const quoted = [...text.matchAll(/"([^"]*)"|'([^']*)'/g)].map(([, double, single]) => double ?? single ?? '');
        const separators = /[\s"'`=@,;|&<>()#:]+/;
        const parts = [...text.split(separators), ...text.replace(/["']/g, '').split(separators)];
        return [word, ...quoted, ...parts]
            .filter((part) => !/^\0+$/.test(part))
            .map((part) => part.replaceAll('\0', '*'));
    });
}


/***/ }),

/***/ 59544:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ grantedPath),
/* harmony export */   d: () => (/* binding */ workspaceRootOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48906);





const MOST_LINKS = 40;
function workspaceRootOf({ plan, place }) {
    return followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.base, plan.policy.workspaceRoot));
}
/** Where `path` really leads, provided that this is inside the roots of `setting`. It need not exist. */
async function grantedPath(path, setting, context) {
    if (path.split(/[\\/]/).includes('..')) {
        throw refusal(`${path} contains "..", which no path may`, `Give a path inside policy.${setting}.`);
    }
    const workspace = await workspaceRootOf(context);
    const written = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path);
    const target = await followLinks(written);
    const roots = setting === 'workspaceRoot' ? [workspace] : context.plan.policy[setting];
    for (const root of roots) {
        const writtenRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, root);
        const realRoot = await followLinks(writtenRoot);
        // A checkout can turn `out` into a link to anywhere, and that must not widen the grant.
        const escapes = !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(root) && (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(workspace, writtenRoot) && !(0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(workspace, realRoot);
        if (!escapes && (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(realRoot, target))
            return target;
    }
    const subject = target === written ? path : `${path} leads through a symbolic link to ${target}, which`;
    throw refusal(`${subject} is outside policy.${setting} (${roots.join(', ') || 'empty'})`, setting === 'workspaceRoot'
        ? 'Move the file into the workspace, or change policy.workspaceRoot.'
        : `Add its folder to policy.${setting}.`);
}
function refusal(message, hint) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('policy', message, { hint, outcome: 'not_applied' });
}
/** Like `realpath`, but the end of the path may be missing, and a dangling link counts as its target. */
async function followLinks(path, linksLeft = MOST_LINKS) {
    if (linksLeft < 0)
        throw new Error('too many symbolic links');
    try {
        return await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path);
    }
    catch (error) {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOENT' || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path)
            throw error;
    }
    const parent = await followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), linksLeft);
    const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    try {
        return await followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readlink)(entry)), linksLeft - 1);
    }
    catch (error) {
        const isNoLink = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT' || (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'EINVAL';
        if (isNoLink)
            return entry;
        throw error;
    }
}


/***/ }),

/***/ 98216:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ preview),
/* harmony export */   j: () => (/* binding */ paramPreviews)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49444);


/** A value as JSON, cut short for a message. It is redacted first, because half a secret cannot be found later. */
function preview(value, secrets, maxLength = 200) {
    const text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(secrets.redact(value));
    return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}
/** Such as `orderId = "ord-789"`. A short secret is not searched for, so `secretNames` are masked by name. */
function paramPreviews(params, secrets, secretNames = []) {
    return [...params].map(([name, value]) => {
        const isSecret = (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredentialName */ .hN)(name) || secretNames.includes(name);
        return `${name} = ${isSecret ? _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF : preview(value, secrets, 80)}`;
    });
}


/***/ }),

/***/ 48906:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isInside)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** By their names alone: links are not followed. A folder is inside itself. */
function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way);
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

/***/ 73744:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ imageEntry),
/* harmony export */   _p: () => (/* binding */ isRefEntry),
/* harmony export */   fx: () => (/* binding */ imageOfEntry),
/* harmony export */   oV: () => (/* binding */ HEAD_ENTRY)
/* harmony export */ });
const HEAD_ENTRY = '.git/HEAD';
function isRefEntry(entry) {
    return entry.startsWith('.git/');
}
function imageEntry(image) {
    return `image ${image}`;
}
/** The name of the image that an entry stands for, if it stands for one. */
function imageOfEntry(entry) {
    return /^image (\S+)$/.exec(entry)?.[1];
}


/***/ })

};
