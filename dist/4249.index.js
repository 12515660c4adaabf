export const id = 4249;
export const ids = [4249,9616];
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
/* harmony export */   as: () => (/* binding */ NoConfig),
/* harmony export */   p0: () => (/* binding */ locateConfig),
/* harmony export */   u0: () => (/* binding */ findConfig)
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
/** The search found no file. */
class NoConfig extends _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .OperationError */ .OK {
}
function locateConfig(search) {
    const file = findConfig(search);
    if (file !== undefined)
        return file;
    throw new NoConfig('ConfigError', `there is no agctl.yaml in ${search.startDirectory ?? search.workingDirectory} or above it`, {
        outcome: 'not_applied',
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

/***/ 78136:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ callsOf)
/* harmony export */ });
function callsOf({ work, reconcile, compensate }) {
    return [work.type === 'call' ? work.call : undefined, reconcile?.call, compensate?.call].filter((call) => !!call);
}


/***/ }),

/***/ 19829:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ httpCallsOf),
/* harmony export */   KS: () => (/* binding */ headersVariableOf),
/* harmony export */   Qv: () => (/* binding */ serviceCallsOf),
/* harmony export */   RM: () => (/* binding */ isLogCall),
/* harmony export */   Xh: () => (/* binding */ isHttpCall),
/* harmony export */   bs: () => (/* binding */ READY_KIND),
/* harmony export */   gx: () => (/* binding */ LATE_OUTPUT_MS),
/* harmony export */   qb: () => (/* binding */ startedServices),
/* harmony export */   rN: () => (/* binding */ isGrpcCall)
/* harmony export */ });
/* harmony import */ var _calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78136);

/** A service often logs a request just after it has answered. */
const LATE_OUTPUT_MS = 25;
const byPort = () => new Map();
/** By port. They are stopped when the attempt ends. */
function startedServices(context) {
    return context.sharedByAllFiles(byPort, (all) => Promise.all([...all.values()].map((each) => each.stop())));
}
const READY_KIND = 'check.ready';
function isHttpCall({ kind }) {
    return kind === 'http.call' || kind === 'http.request' || kind === READY_KIND;
}
function isGrpcCall({ kind }) {
    return kind.startsWith('grpc.');
}
function httpCallsOf(plan, task) {
    return serviceCallsOf(plan, task).filter(isHttpCall);
}
/** The HTTP and gRPC calls that a task may make: its own, its probe's, its compensation's and its agent's. */
function serviceCallsOf({ definitions }, task) {
    return (0,_calls_of_task_js__WEBPACK_IMPORTED_MODULE_0__/* .callsOf */ .p)(task)
        .flatMap((call) => {
        const tools = call.kind === 'agent' ? definitions.agents[call.name ?? '']?.tools : undefined;
        return tools?.flatMap((tool) => tool.call ?? []) ?? [call];
    })
        .filter((call) => isHttpCall(call) || isGrpcCall(call));
}
function isLogCall({ kind }) {
    return kind.startsWith('logs.');
}
/** No file can spell this name. */
function headersVariableOf(service) {
    return `headers of ${service}`;
}


/***/ }),

/***/ 26447:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   CT: () => (/* binding */ knownKind),
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   Zu: () => (/* binding */ addressKind),
/* harmony export */   o4: () => (/* binding */ withoutBrackets),
/* harmony export */   rQ: () => (/* binding */ canonicalHost)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_1__);


const nonPublicV4 = [
    '0.0.0.0/8',
    '10.0.0.0/8',
    '100.64.0.0/10',
    '169.254.0.0/16',
    '172.16.0.0/12',
    '192.0.0.0/24',
    '192.0.2.0/24',
    '192.88.99.0/24',
    '192.168.0.0/16',
    '198.18.0.0/15',
    '198.51.100.0/24',
    '203.0.113.0/24',
    '224.0.0.0/3',
];
// Documentation, and the two tunnels (Teredo, 6to4) whose addresses carry any IPv4 address.
const nonPublicV6 = ['2001:db8::/32', '2001::/32', '2002::/16'];
function addressKind(text) {
    const address = ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(text);
    const range = address.range();
    if (range === 'multicast' || /^(?:0\.0\.0\.0|::)$/.test(address.toString()))
        return 'unroutable';
    if (range === 'loopback')
        return 'loopback';
    const isIn = (cidr) => address.match(ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().parseCIDR(cidr));
    const isPublic = address.kind() === 'ipv4' ? !nonPublicV4.some(isIn) : isIn('2000::/3') && !nonPublicV6.some(isIn);
    return isPublic ? 'public' : 'private';
}
/** One spelling for each host: `LOCALHOST.` is `localhost`; `0x7f.1` and `[::ffff:7f00:1]` are `127.0.0.1`. */
function canonicalHost(host) {
    const bare = withoutBrackets(host);
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(bare))
        return ipaddr_js__WEBPACK_IMPORTED_MODULE_1___default().process(bare).toString();
    const url = `http://${bare}`;
    const name = !/[/\\?#@:]/.test(bare) && URL.canParse(url) ? new URL(url).hostname : bare.toLowerCase();
    return name.replace(/\.$/, '');
}
function withoutBrackets(host) {
    return host.replace(/^\[(.*)\]$/, '$1');
}
/** What a canonical host is known to be without asking DNS. */
function knownKind(host) {
    if ((0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host))
        return addressKind(host);
    return host === 'localhost' || host.endsWith('.localhost') ? 'loopback' : undefined;
}
function endpointOf(host, port) {
    const bare = withoutBrackets(host);
    return `${bare.includes(':') ? `[${bare}]` : bare}:${port}`;
}
function portOf(url) {
    return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}
/** Reads `host`, `host:port`, `::1` or `[::1]:port`. */
function parseEndpoint(entry) {
    const [, host = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    return { host: canonicalHost(host), port: port === undefined ? undefined : Number(port) };
}


/***/ }),

/***/ 63531:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ redirectTarget),
/* harmony export */   X: () => (/* binding */ redirectStatuses)
/* harmony export */ });
const MOST_REDIRECTS = 20;
const redirectStatuses = new Set([301, 302, 303, 307, 308]);
/**
 * Where an answer sends its request next, if it is a redirect. `followed` counts the redirects before it.
 * The policy judges the target when it is requested.
 */
function redirectTarget({ url, status, location }, followed, refusal) {
    if (location === undefined || !redirectStatuses.has(status))
        return undefined;
    const target = URL.parse(location, url.href);
    if (target?.protocol !== 'http:' && target?.protocol !== 'https:')
        throw refusal('its Location is not an http or https URL');
    if (followed >= MOST_REDIRECTS)
        throw refusal(`${MOST_REDIRECTS} have been followed already`);
    return target;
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

/***/ 26944:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   df: () => (/* binding */ cookiesIn),
/* harmony export */   kk: () => (/* binding */ Jar),
/* harmony export */   zL: () => (/* binding */ jarOfFile)
/* harmony export */ });
const sessionName = /sess|sid$|auth|token|jwt|login|remember|[cx]srf/i;
/** Load balancers and bot filters set these on any response, and no service relies on them. */
const infrastructureName = /^(?:__cf_?\w+|_cfuvid|AWSALB\w*|AWSELB\w*|ARRAffinity\w*|GCLB)$/;
/** Cookies, kept and sent by a browser's rules. The library is loaded with the first cookie. */
class Jar {
    store;
    constructor(store) {
        this.store = store;
    }
    copy() {
        return new Jar(this.store?.then((store) => store.clone()));
    }
    /** Whether it changed what a service gets from now on. */
    async keep(setCookies, url) {
        if (setCookies.length === 0)
            return false;
        this.store ??= __webpack_require__.e(/* import() */ 7380).then(__webpack_require__.bind(__webpack_require__, 77380)).then(({ CookieJar }) => new CookieJar(undefined, { looseMode: true }));
        const store = await this.store;
        const before = contentOf(store);
        // As in a browser, a cookie that is malformed or for another domain is dropped.
        for (const line of setCookies)
            store.setCookieSync(line, url.href, { ignoreError: true });
        return contentOf(store) !== before;
    }
    /** The request's Cookie header, if the jar adds to it. A cookie that is `given` replaces the jar's of that name. */
    async headerFor(url, given) {
        const replaced = new Set(given?.split(';').map((pair) => nameAndValue(pair)[0]));
        const cookies = (await this.store)?.getCookiesSync(url.href).filter(({ key }) => !replaced.has(key)) ?? [];
        if (cookies.length === 0)
            return undefined;
        return [...(given ? [given] : []), ...cookies.map((cookie) => cookie.cookieString())].join('; ');
    }
}
const createJars = () => new Map();
/** A file's jar starts as a copy of its set-up's, so all files share that login and none sees another's cookies. */
function jarOfFile(context) {
    const { file, setups = [] } = context.plan;
    const jars = context.sharedByAllFiles(createJars);
    const jar = jars.get(file) ??
        setups
            .flatMap((setup) => jars.get(setup) ?? [])
            .at(-1)
            ?.copy() ??
        new Jar();
    jars.set(file, jar);
    return jar;
}
function contentOf(store) {
    const cookies = store.serializeSync().cookies.filter(({ key = '' }) => !infrastructureName.test(key));
    return JSON.stringify(cookies.map(({ key, value, domain, path }) => [key, value, domain, path]));
}
/** By name, from Set-Cookie headers. A session's cookie becomes a secret, also one too short for the masker to tell. */
function cookiesIn(setCookies, secrets) {
    const entries = setCookies.map((line) => {
        const [name, value] = nameAndValue(line);
        if (sessionName.test(name) || /;\s*httponly/i.test(line))
            secrets.learn({ secret: value });
        return [name, value];
    });
    return Object.fromEntries(entries.filter(([name]) => name !== ''));
}
function nameAndValue(line) {
    const [, name = '', value = ''] = /^(?:([^=;]*)=)?([^;]*)/.exec(line) ?? [];
    return [name.trim(), value.trim()];
}


/***/ }),

/***/ 96826:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ headersSent)
/* harmony export */ });
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76533);

function headersSent({ sent: { headers }, cookie }) {
    if (cookie === undefined)
        return headers;
    const others = Object.entries(headers).filter(([name]) => !(0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCookieHeader */ .e9)(name));
    return { ...Object.fromEntries(others), cookie };
}


/***/ }),

/***/ 86777:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   Yl: () => (/* binding */ headersOf),
/* harmony export */   c2: () => (/* binding */ httpToken)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82453);



const httpToken = /^[\w!#$%&'*+.^`|~-]+$/;
/** What a Set-Cookie header holds beside the cookie, and a client never sends back. */
const cookieAttribute = /;\s*(?:(?:path|domain|expires|max-age|samesite|priority)=[^;]*|(?:secure|httponly|partitioned)\s*(?=;|$))/gi;
function fieldsOf(given) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(given, (value) => (Array.isArray(value) ? value.map(_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1) : (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(value)));
}
/** `given` goes over the template's headers, and those over the service's `defaults`. Null removes one. */
function headersOf(template, given, bindings, defaults = {}) {
    const headers = {
        ...notReplaced(defaults, { ...template, ...given }),
        ...(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(notReplaced(template, given), (value) => (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .fillText */ .BB)(value, bindings)),
        ...withCookiesTogether(fieldsOf(Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)))),
    };
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(headers, (value, name) => {
        const at = Object.hasOwn(given, name) ? 'headers' : 'params';
        if (!httpToken.test(name)) {
            // What follows a colon or a space is probably the header's value.
            throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`"${name.replace(/(?<=[:\s])[^]*/, '…')}" is not a header name`, { at });
        }
        if (!Array.isArray(value))
            return lineOf(value, name, at);
        const lines = value.map((item) => lineOf(item, name, at));
        // A request has one Cookie header at most.
        const areCookies = name.toLowerCase() === 'cookie' && lines.length > 0;
        return areCookies ? lines.map((line) => line.replace(cookieAttribute, '')).join('; ') : lines;
    });
}
/** `Cookie` and `cookie` are one header. */
function withCookiesTogether(headers) {
    const [first, ...others] = Object.keys(headers).filter((name) => name.toLowerCase() === 'cookie');
    if (first === undefined || others.length === 0)
        return headers;
    const rest = Object.entries(headers).filter(([name]) => !others.includes(name));
    return { ...Object.fromEntries(rest), [first]: [first, ...others].flatMap((name) => headers[name] ?? []) };
}
function notReplaced(headers, over) {
    const replaced = new Set(Object.keys(over).map((name) => name.toLowerCase()));
    return Object.fromEntries(Object.entries(headers).filter(([name]) => !replaced.has(name.toLowerCase())));
}
function lineOf(value, name, at) {
    if (!/[^\P{Cc}\t]/u.test(value.trim()))
        return value.trim();
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the header ${name} would hold a line break or a control character`, {
        at,
        detail: { header: name },
    });
}


/***/ }),

/***/ 81609:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ BYTES),
/* harmony export */   EF: () => (/* binding */ urlEncoded),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Md: () => (/* binding */ payloadOf),
/* harmony export */   PI: () => (/* binding */ FORM),
/* harmony export */   oB: () => (/* binding */ withDefaultHeaders),
/* harmony export */   rR: () => (/* binding */ headerOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24570);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);




const BYTES = 'application/octet-stream';
const FORM = 'application/x-www-form-urlencoded';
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
        return typed(FORM, urlEncoded(form));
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
    // The content type must name this boundary. The rest of a given multipart type is kept.
    const given = headerOf(headers, 'content-type')?.replace(/;\s*boundary=[^;]*/i, '') ?? '';
    const made = encoded.headers.get('content-type') ?? '';
    const type = /^multipart\//i.test(given) ? given + made.slice(made.indexOf(';')) : made;
    const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'content-type');
    return {
        headers: Object.fromEntries([...others, ['content-type', type]]),
        body: new Uint8Array(await encoded.arrayBuffer()),
    };
}
function urlEncoded(form) {
    return new URLSearchParams(entriesOf(form)).toString();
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

/***/ 61958:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ outcomeOfHops),
/* harmony export */   _L: () => (/* binding */ furthest),
/* harmony export */   cP: () => (/* binding */ redirected)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _net_redirect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63531);
/* harmony import */ var _net_status_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69956);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64595);




const aboutTheBody = /^(?:content-(?:type|length|encoding|language|location)|idempotency-key)$/i;
/** Any header may hold a credential, whatever its name, so only these follow to another origin. */
const forAnyOrigin = /^(?:accept(?:-encoding|-language)?|user-agent|range|traceparent)$/i;
/** The request that follows the last of `hops`, if that was answered with a redirect. */
function redirected(hops, { service }, connector, secrets) {
    const { sent, response } = hops.at(-1) ?? {};
    if (!sent || !response)
        return undefined;
    const location = response.headers.location?.toString();
    const answer = { url: sent.url, status: response.status_code, location };
    const url = (0,_net_redirect_js__WEBPACK_IMPORTED_MODULE_1__/* .redirectTarget */ .E)(answer, hops.length - 1, refusal);
    if (!url)
        return undefined;
    secrets.learn(url.href);
    const becomesGet = turnsIntoGet(sent.method.toUpperCase(), response.status_code);
    const method = becomesGet ? 'GET' : sent.method;
    const body = becomesGet ? undefined : sent.body;
    const leavesOrigin = url.origin !== sent.url.origin;
    const scope = connector.checkUrl(url);
    // The gate asked for no approval, and a re-run would repeat it, because it seemed to stay on the runner.
    if (!(0,_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyObserves */ .u1)(method) && scope !== 'runner' && connector.checkUrl(sent.url) === 'runner')
        throw refusal(`it would take a ${method} from an ephemeral host to ${url.host}, which is not one`);
    if (leavesOrigin && body !== undefined && holdsSecret(body, secrets))
        throw refusal(`it would take a secret in the body to another origin, ${url.origin}`);
    const defaults = Object.keys({ ...service?.headers, ...service?.secretHeaders });
    const headers = Object.entries(sent.headers).filter(([name]) => aboutTheBody.test(name)
        ? !becomesGet
        : !leavesOrigin || (forAnyOrigin.test(name) && !defaults.includes(name)));
    const insecure = sent.insecure && url.hostname === sent.url.hostname;
    return { method, url, headers: Object.fromEntries(headers), body, insecure };
}
function turnsIntoGet(method, status) {
    return status === 303 ? method !== 'HEAD' : status < 303 && method === 'POST';
}
function holdsSecret(body, secrets) {
    return typeof body === 'string' ? secrets.redactText(body) !== body : secrets.occurInBytes(body);
}
function refusal(reason) {
    return new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .OperationError */ .OK('ConnectionError', `the redirect is not followed: ${reason}`);
}
/**
 * What a mutation did, when its task fails. `last` is the outcome of the last hop taken alone. A GET that follows a
 * redirect says nothing of the POST before it: a 404 there must not have the POST sent again.
 */
function outcomeOfHops(hops, last) {
    const outcomes = hops.flatMap(({ sent, response }, index) => {
        if (index > 0 && (0,_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyObserves */ .u1)(sent.method))
            return [];
        if (index === hops.length - 1 && last)
            return last;
        return response ? (0,_net_status_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeOfStatus */ .S)(response.status_code) : 'uncertain';
    });
    return furthest(outcomes);
}
/** Of several requests for one change. */
function furthest(outcomes) {
    if (outcomes.includes('applied'))
        return 'applied';
    return outcomes.includes('uncertain') ? 'uncertain' : 'not_applied';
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
/* harmony import */ var _cookies_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26944);
/* harmony import */ var _exchange_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96826);
/* harmony import */ var _payload_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81609);
/* harmony import */ var _redirects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61958);
/* harmony import */ var _service_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89616);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23986);








/** Printing or redacting a much deeper value would overflow the stack. */
const DEEPEST_BODY = 500;
/** A response that keeps coming, such as a stream of events, is given up after this many timeouts. */
const TIMEOUTS_IN_ALL = 10;
const utf8 = new TextDecoder();
/** One request, whatever its status, and those that its redirects ask for if it follows them. */
async function send(request, payload, context, { lateMs, jar = request.followRedirects === true && new _cookies_js__WEBPACK_IMPORTED_MODULE_7__/* .Jar */ .kk(), onJarChange, hops = [] } = {}) {
    const { method, url, shownUrl, insecure, timeoutSeconds = _service_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_TIMEOUT_SECONDS */ .KU } = request;
    const setCookies = [];
    let totalMs = 0;
    for (let sent = { method, url, insecure, ...payload };;) {
        const hop = {
            sent,
            cookie: jar ? await jar.headerFor(sent.url, (0,_payload_js__WEBPACK_IMPORTED_MODULE_3__/* .headerOf */ .rR)(sent.headers, 'cookie')) : undefined,
        };
        hops.push(hop);
        const response = await sendOne(hop, context, timeoutSeconds * 1000, lateMs);
        const lines = [response.headers['set-cookie'] ?? []].flat();
        setCookies.push(...lines);
        const cookies = (0,_cookies_js__WEBPACK_IMPORTED_MODULE_7__/* .cookiesIn */ .df)(setCookies, context.secrets);
        hop.response = {
            ...response,
            response_time_ms: (totalMs += response.response_time_ms),
            ...(shownUrl !== undefined && hops.length === 1 && { url: shownUrl }),
            ...(context.task && { cookies }),
        };
        if (jar && (await jar.keep(lines, sent.url)))
            onJarChange?.();
        const next = request.followRedirects && (0,_redirects_js__WEBPACK_IMPORTED_MODULE_4__/* .redirected */ .cP)(hops, request, await context.connector(), context.secrets);
        if (!next)
            return hop.response;
        sent = next;
    }
}
async function sendOne(hop, context, timeoutMs, lateMs) {
    const [{ sendInTime }, connector] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(4189), __webpack_require__.e(7934)]).then(__webpack_require__.bind(__webpack_require__, 24189)),
        context.connector(),
    ]);
    const startMs = performance.now();
    const { status, headers: joined, setCookies, body, } = await sendInTime(connector, {
        ...hop.sent,
        headers: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)((0,_exchange_js__WEBPACK_IMPORTED_MODULE_2__/* .headersSent */ .x)(hop), (value) => Array.isArray(value) ? value.map(asBytes) : asBytes(value)),
        timeoutMs,
        wholeMs: timeoutMs * TIMEOUTS_IN_ALL,
        patienceMs: lateMs === undefined ? undefined : lateMs - startMs,
        signal: context.signal,
    });
    // A cookie's date holds a comma, so joined cookies could not be told apart.
    const headers = { ...joined, ...(setCookies.length > 1 && { 'set-cookie': setCookies }) };
    context.secrets.learn({ headers });
    hop.text = textOf(body, joined['content-type']);
    return {
        status_code: status,
        response_time_ms: Math.trunc(performance.now() - startMs),
        headers,
        body: bodyOf(hop.text),
        url: (0,_url_js__WEBPACK_IMPORTED_MODULE_6__/* .requestedUrl */ .M5)(hop.sent.url),
        method: hop.sent.method,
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
/* harmony export */   KU: () => (/* binding */ DEFAULT_TIMEOUT_SECONDS),
/* harmony export */   _C: () => (/* binding */ headersOfRequestTo),
/* harmony export */   _m: () => (/* binding */ serviceNames),
/* harmony export */   bO: () => (/* binding */ onLineOf),
/* harmony export */   hj: () => (/* binding */ headersOfService),
/* harmony export */   serviceOf: () => (/* binding */ serviceOf),
/* harmony export */   xQ: () => (/* binding */ serviceAt)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _config_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55562);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60775);
/* harmony import */ var _kernel_services_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(19829);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82453);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26447);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94185);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(23986);










const DEFAULT_TIMEOUT_SECONDS = 10;
/** The service of that name, or without a name the only one. `at` is the task's argument to blame. */
async function serviceOf(source, given, at) {
    const name = given ?? onlyOf(await serviceNames(source), at);
    const { task } = source;
    const declared = task?.plan.services ?? {};
    const own = Object.hasOwn(declared, name) ? declared[name] : undefined;
    if (task && own)
        return ofWorkflow(name, own, task);
    if (Object.keys(declared).length === 0)
        return ofConfig(name, await source.config(), at);
    const config = await source.config().catch(unlessAbsent);
    if (config && Object.hasOwn(config.services, name))
        return ofConfig(name, config, at);
    const known = [...Object.keys(declared), ...Object.keys(config?.services ?? {})];
    const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_7__/* .suggestion */ .h)(name, known) ?? `the services are ${known.join(', ')}`;
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`there is no service "${name}": ${help}`, { at });
}
/** The services that are meant where none is named: the workflow's own, or if it has none, the config's. */
async function serviceNames(source) {
    const declared = Object.keys(source.task?.plan.services ?? {});
    if (declared.length > 0)
        return declared;
    const config = await (source.task ? source.config().catch(unlessAbsent) : source.config());
    return Object.keys(config?.services ?? {});
}
/** Its default headers, with the values of its secret references. */
async function headersOfService({ headers, secretHeaders }, task) {
    const all = { ...headers };
    for (const [name, reference] of Object.entries(secretHeaders))
        if (task)
            all[name] = await task.resolveSecret(reference, { granted: true });
    return all;
}
/** The same for a task's request, which also gets those that read `vars` or `setup`. */
async function headersOfRequestTo(service, task) {
    const headers = await headersOfService(service, task);
    const declared = service.origin && task?.plan.services?.[service.name];
    if (!task || !declared?.hasTaskHeaders)
        return headers;
    const path = ['vars', (0,_kernel_services_js__WEBPACK_IMPORTED_MODULE_9__/* .headersVariableOf */ .KS)(service.name)];
    const filled = onLineOf(declared, () => task.render({ headers: { expression: { path } } }));
    return { ...headers, ...(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(filled.headers ?? {}, (value) => (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_5__/* .asText */ .e1)(value)) };
}
/** The one among `names` whose base URL the address lies under. */
async function serviceAt(source, url, names) {
    const services = await Promise.all(names.map((name) => serviceOf(source, name)));
    return services.find(({ baseUrl }) => (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnder */ .Jo)(baseUrl, url));
}
function unlessAbsent(error) {
    if (!(error instanceof _config_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .NoConfig */ .as))
        throw error;
}
function onlyOf(names, at) {
    const [only, another] = names;
    if (only !== undefined && another === undefined)
        return only;
    if (only !== undefined) {
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the path could go to any of the services ${names.join(', ')}`, {
            at,
            hint: 'Name one as "service".',
        });
    }
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)('there is no service for the path to go to', {
        at,
        hint: 'Declare one under "services", or give a whole URL.',
    });
}
function ofConfig(name, { services, defaults }, at) {
    const service = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(services, name, { noun: 'service', at, detail: { service: name } });
    const baseUrl = (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .parseUrl */ .Dl)(service.base_url, `the base_url of "${name}"`);
    return {
        name,
        baseUrl,
        healthPath: service.health_path || undefined,
        timeoutSeconds: service.timeout_seconds ?? defaults.timeout_seconds,
        headers: service.headers ?? {},
        secretHeaders: {},
        openapi: service.openapi,
        ...lifeOf(baseUrl, service),
    };
}
function ofWorkflow(name, service, task) {
    const { origin, secretHeaders, run } = service;
    const settings = onLineOf(service, () => task.render(service.settings));
    const text = (key) => (settings[key] === undefined ? undefined : (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_5__/* .asText */ .e1)(settings[key]));
    const baseUrl = onLineOf(service, () => (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .parseUrl */ .Dl)(text('baseUrl') ?? '', `the baseUrl of "${name}"`, 'baseUrl'));
    return {
        name,
        baseUrl,
        healthPath: text('healthPath') || undefined,
        timeoutSeconds: settings.timeoutSeconds,
        headers: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(settings.headers ?? {}, (value) => (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_5__/* .asText */ .e1)(value)),
        secretHeaders,
        openapi: text('openapi'),
        ...lifeOf(baseUrl, { run, scope: settings.scope }),
        origin,
    };
}
/** A fault in what a service says is shown on the service's line, not the task's. */
function onLineOf({ origin }, fill) {
    try {
        return fill();
    }
    catch (error) {
        if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I || error instanceof _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__/* .OperationError */ .OK))
            throw error;
        const findings = error.details.findings?.map((finding) => ({ ...finding, origin }));
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(error.message, { ...error.details, findings });
    }
}
function lifeOf({ hostname }, { run, scope }) {
    const isStartedByRun = run !== undefined && (0,_net_address_js__WEBPACK_IMPORTED_MODULE_6__/* .knownKind */ .CT)((0,_net_address_js__WEBPACK_IMPORTED_MODULE_6__/* .canonicalHost */ .rQ)(hostname)) === 'loopback';
    return { isStartedByRun, isEphemeral: isStartedByRun || scope === 'runner' };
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
