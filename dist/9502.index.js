export const id = 9502;
export const ids = [9502];
export const modules = {

/***/ 8223:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  httpRequest: () => (/* binding */ httpRequest)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/harness/errors.ts
var errors = __webpack_require__(65645);
// EXTERNAL MODULE: ./src/harness/http/arguments.ts
var http_arguments = __webpack_require__(76861);
// EXTERNAL MODULE: ./src/harness/http/call.ts + 1 modules
var call = __webpack_require__(18857);
// EXTERNAL MODULE: ./src/harness/http/payload.ts
var payload = __webpack_require__(3503);
// EXTERNAL MODULE: ./src/harness/http/request.ts
var http_request = __webpack_require__(38928);
// EXTERNAL MODULE: ./src/harness/http/service.ts
var http_service = __webpack_require__(16306);
// EXTERNAL MODULE: ./src/harness/http/url.ts
var http_url = __webpack_require__(20080);
// EXTERNAL MODULE: ./src/harness/text-file.ts
var text_file = __webpack_require__(75184);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var kernel_digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var kernel_errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/kernel/trace.ts
var trace = __webpack_require__(80100);
// EXTERNAL MODULE: ./src/capabilities/harness/capability.ts
var capability = __webpack_require__(63727);
// EXTERNAL MODULE: ./src/capabilities/harness/traits.ts
var traits = __webpack_require__(15220);
// EXTERNAL MODULE: ./src/capabilities/process/named-paths.ts
var named_paths = __webpack_require__(66636);
// EXTERNAL MODULE: ./src/capabilities/workspace/paths.ts
var paths = __webpack_require__(59544);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var policy = __webpack_require__(79375);
;// CONCATENATED MODULE: ./src/capabilities/http/secret-url.ts
// How a request is shown when its URL, or a part of its query, comes from a secret reference.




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
        throw (0,errors/* configError */.Fj)(`the url ${name} must be an http:// or https:// URL`, { at: 'url' });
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

;// CONCATENATED MODULE: ./src/capabilities/http/request.ts



















const UNREAD_URL = 'https://unread.invalid/';
/** `http.request` and `http.call`. */
const httpRequest = (0,capability/* harnessCapability */.p)(async (args, harness, context) => {
    const name = nameOfSecretUrl(context.call);
    // Looking ahead starts no process for a secret, and so cannot tell where the request will go.
    const isUnread = name !== undefined && args.url === secrets/* REDACTED */.XF;
    if (name !== undefined && !isUnread)
        learnSecretUrl(args.url ?? '', name, harness.secrets);
    const built = await (0,http_request/* buildRequest */.m)(isUnread ? { ...args, url: UNREAD_URL } : args, harness);
    const request = { ...built, shownUrl: shownUrl(built.target, args, context.call) };
    if (args.service !== undefined)
        await checkStaysIn(args.service, request.url, harness);
    const scope = isUnread ? 'external' : (await harness.connector()).checkUrl(request.url);
    return {
        effect: await effectOf(request, args, scope, context),
        execute({ idempotencyKey, traceparent }) {
            const headers = (0,payload/* withDefaultHeaders */.oB)(request.headers, { 'idempotency-key': idempotencyKey, traceparent });
            const timeoutSeconds = request.timeoutSeconds ?? context.timeoutSeconds;
            return (0,call/* callHttp */.L)({ ...request, headers, timeoutSeconds }, args, harness, 'task').catch((error) => {
                throw (0,trace/* exportsTraces */.q$)(context.env) ? withTrace(error, traceparent) : error;
            });
        },
    };
});
/** A path may come from a response or a model, and the task's headers are meant for this service alone. */
async function checkStaysIn(service, url, harness) {
    if ((0,http_url/* isUnder */.Jo)((0,http_service/* serviceNamed */.f)(await harness.config(), service).baseUrl, url))
        return;
    throw (0,errors/* configError */.Fj)(`the path leads outside the service "${service}"`, {
        at: 'path',
        hint: 'To ask for another address, give a url in place of service and path.',
    });
}
/** The service's own spans are under the same id. */
function withTrace(error, traceparent) {
    if (!(error instanceof errors/* HarnessError */.tj))
        return error;
    const { type, message, details } = error;
    const [, traceId = ''] = traceparent.split('-');
    return new errors/* HarnessError */.tj(type, message, {
        ...details,
        context: [...(details.context ?? []), ['trace', traceId]],
    });
}
async function effectOf(request, { query }, scope, context) {
    const { headers, body, form, files } = request;
    const method = request.method.toUpperCase();
    return {
        operation: context.call.kind,
        ...((0,http_arguments/* onlyObserves */.u1)(method) ? (0,traits/* observation */.l)(scope) : (0,traits/* mutation */.g)(scope)),
        policyName: context.call.kind,
        summary: `${method} ${request.shownUrl}`,
        ...(files && { reads: readsOfUploads(Object.values(files), context) }),
        // Expectations are left out: correcting one does not make the request another.
        input: {
            method,
            url: nameOfSecretUrl(context.call) ?? (0,http_url/* requestedUrl */.M5)(request.target),
            ...(query && { query }),
            headers,
            ...(body !== null && { body }),
            ...(form && { form }),
            ...(files && { files: await describeFiles(files, context) }),
        },
    };
}
function readsOfUploads(paths, { place: { workingDirectory } }) {
    return { names: (0,named_paths/* pathMatcher */.kZ)(() => paths, { cwd: workingDirectory, workingDirectory }) };
}
async function describeFiles(files, context) {
    const entries = Object.entries(files).map(async ([field, path]) => {
        const absolute = (0,external_node_path_.resolve)(context.place.workingDirectory, path);
        // A pack or a model may upload only what the policy lets it read.
        if (!context.call.trusted)
            await (0,paths/* grantedPath */.B)(absolute, 'workspaceRoot', context);
        const digest = await (0,promises_.readFile)(absolute).then(kernel_digest/* sha256 */.sc, (cause) => {
            // Under `run --check`, the task that builds the file has not run.
            if ((0,kernel_errors/* codeOf */.$N)(cause) === 'ENOENT')
                return null;
            throw (0,text_file/* unreadableFile */._)(path, cause, 'files');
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
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30880);


/** A value as JSON, cut short for a message. It is redacted first, because half a secret cannot be found later. */
function preview(value, secrets, maxLength = 200) {
    const text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(secrets.redact(value));
    return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}
/** Such as `orderId = "ord-789"`. */
function paramPreviews(params, secrets) {
    return [...params].map(([name, value]) => {
        const safe = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(secrets.redact({ [name]: value }), [name]) ?? null;
        return `${name} = ${safe === _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF ? _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF : preview(safe, secrets, 80)}`;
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
