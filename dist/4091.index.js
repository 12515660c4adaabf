export const id = 4091;
export const ids = [4091,6320,6467];
export const modules = {

/***/ 74091:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fetchPack: () => (/* binding */ fetchPack)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56336);
/* harmony import */ var _store_state_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50969);
/* harmony import */ var _run_connector_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58405);
/* harmony import */ var _secrets_read_secret_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16467);







const DOWNLOAD_SECONDS = 120;
async function fetchPack(request, { env, secrets }) {
    const { source, folder, base, policy, offline } = request;
    const context = { plan: { policy }, place: { base }, env };
    async function resolveSecret(reference) {
        const value = await (0,_secrets_read_secret_js__WEBPACK_IMPORTED_MODULE_6__.readSecret)(reference, context, false);
        secrets.add(value);
        return value;
    }
    const online = async (download) => {
        if (offline) {
            const hint = 'load it once without --offline';
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('error', 'it is not in the cache, and --offline forbids a download', { hint });
        }
        const connector = await (0,_run_connector_js__WEBPACK_IMPORTED_MODULE_5__/* .createConnector */ .U)({ ...context, resolveSecret });
        const deadline = new AbortController();
        const late = new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('provider', `its download did not end within ${DOWNLOAD_SECONDS} s`);
        const timer = setTimeout(() => deadline.abort(late), DOWNLOAD_SECONDS * 1000);
        try {
            return await download(connector, deadline.signal);
        }
        catch (cause) {
            throw cause instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .D ? new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I('provider', (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause), { cause }) : cause;
        }
        finally {
            clearTimeout(timer);
            connector.close();
        }
    };
    const cacheFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, '.agentctl', 'pack-cache');
    // The history may come to lie beside it, and must be ignored by git.
    const createCacheFolder = () => (0,_store_state_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .createStateFolder */ .eb)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(cacheFolder), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(cacheFolder));
    const supply = { folder, cacheFolder, createCacheFolder, env, online };
    if ('git' in source)
        return (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(546), __webpack_require__.e(1376), __webpack_require__.e(6495)]).then(__webpack_require__.bind(__webpack_require__, 76495))).openCommit(source, supply);
    return (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8697), __webpack_require__.e(496), __webpack_require__.e(8443), __webpack_require__.e(875)]).then(__webpack_require__.bind(__webpack_require__, 86350))).openArchive(source, supply);
}


/***/ }),

/***/ 75937:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ requireProcessGrants),
/* harmony export */   T: () => (/* binding */ requireListed)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);


function requireListed(policy, setting, name) {
    if (policy[setting].includes(name))
        return;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('policy', `${name} is not in policy.${setting}`, {
        hint: `Add ${name} to policy.${setting} to allow it.`,
        outcome: 'not_applied',
    });
}
function requireProcessGrants(policy, program, variableNames) {
    requireListed(policy, 'processAllowlist', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(program));
    for (const name of variableNames)
        requireListed(policy, 'environmentAllowlist', name);
}


/***/ }),

/***/ 58405:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ createConnector),
/* harmony export */   d: () => (/* binding */ connectorOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _net_connector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86320);
/* harmony import */ var _services_mentions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1628);




const pemCertificate = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;
const newCell = () => ({});
/** The one connector of the task's file, under its policy and what its services grant. */
function connectorOf(context) {
    const cell = context.shared(newCell, ({ connector }) => connector?.then((created) => created.close(), 
    // The tasks that asked for it have already failed with this error.
    () => undefined));
    return (cell.connector ??= grantsOf(context).then((grants) => createConnector(context, grants)));
}
/** Only a task can fill in a service's address, and nothing else goes to one. */
async function grantsOf(context) {
    if (!('render' in context) || !(0,_services_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .hasServices */ .xb)(context.plan))
        return [];
    return (await __webpack_require__.e(/* import() */ 6832).then(__webpack_require__.bind(__webpack_require__, 16832))).serviceGrants(context);
}
async function createConnector(context, services = []) {
    const { policy } = context.plan;
    const reference = policy.network.customCa;
    const customCa = reference && certificatesIn(await context.resolveSecret(reference));
    return new _net_connector_js__WEBPACK_IMPORTED_MODULE_2__.Connector({ policy, services, customCa, env: context.env });
}
function certificatesIn(pem) {
    try {
        if (pem.includes('PRIVATE KEY-----'))
            throw new Error('it holds a private key');
        return (pem.match(pemCertificate) ?? [pem]).map((text) => new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(text).toString()).join('');
    }
    catch (cause) {
        const message = 'policy.network.customCa must hold PEM certificates and no private key';
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('policy', message, { outcome: 'not_applied', cause });
    }
}


/***/ }),

/***/ 16467:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSecret: () => (/* binding */ readSecret)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _process_grants_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75937);
/* harmony import */ var _workspace_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59544);
/* harmony import */ var _workspace_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3800);





const FILE_LIMIT_BYTES = 64 * 1024;
/** Errors name the reference, and never the value or anything that a secret's process printed. */
async function readSecret(reference, context, granted) {
    try {
        const value = (await textAt(reference, context, granted)).replace(/\r?\n$/, '');
        if (value !== '')
            return value;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', 'it is empty', {
            hint: 'env' in reference ? 'GitHub leaves a secret empty if it is not defined, and for forks.' : undefined,
        });
    }
    catch (error) {
        const { kind, message, details } = _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I.from(error);
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I(kind, `the secret ${nameOf(reference)} cannot be read: ${message}`, {
            ...details,
            outcome: 'not_applied',
        });
    }
}
function nameOf(reference) {
    if ('env' in reference)
        return `{env: ${reference.env}}`;
    return 'file' in reference ? `{file: ${reference.file}}` : `{process: ${reference.process.command}}`;
}
async function textAt(reference, context, granted) {
    if ('process' in reference)
        return printedBy(reference.process, context);
    if ('file' in reference) {
        const path = await (0,_workspace_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .grantedPath */ .B)(reference.file, 'secretFileRoots', context);
        const file = await (0,_workspace_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextFile */ .G)(path, 'it', FILE_LIMIT_BYTES);
        if (!file)
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', `there is no file ${path}`);
        return file.text;
    }
    if (!granted)
        (0,_process_grants_js__WEBPACK_IMPORTED_MODULE_2__/* .requireListed */ .T)(context.plan.policy, 'environmentAllowlist', reference.env);
    const value = context.env[reference.env];
    if (typeof value === 'string')
        return value;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', 'the variable is not set', {
        hint: `Set ${reference.env} in the environment. In a GitHub workflow, that is the step's env.`,
    });
}
async function printedBy(source, context) {
    const { command, args, timeoutSeconds, outputLimitBytes } = source;
    (0,_process_grants_js__WEBPACK_IMPORTED_MODULE_2__/* .requireListed */ .T)(context.plan.policy, 'secretProcessAllowlist', (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(command));
    const [{ runChild }, { locateProgram }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(1730)]).then(__webpack_require__.bind(__webpack_require__, 71730)),
        __webpack_require__.e(/* import() */ 5476).then(__webpack_require__.bind(__webpack_require__, 35476)),
    ]);
    const chunks = [];
    let sizeBytes = 0;
    const exitCode = await runChild({
        program: locateProgram(command, context.env),
        args,
        cwd: await (0,_workspace_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .workspaceRootOf */ .d)(context),
        env: {},
    }, {
        timeoutSeconds,
        onOutput(chunk, stream) {
            if (stream === 'stderr')
                return;
            chunks.push(chunk);
            sizeBytes += chunk.length;
            if (sizeBytes <= outputLimitBytes)
                return;
            throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', `it printed more than outputLimitBytes (${outputLimitBytes} bytes)`);
        },
    });
    if (exitCode !== 0)
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', `it exited with code ${exitCode}`);
    return (0,_workspace_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b)(Buffer.concat(chunks), 'its output');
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

/***/ 3800:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   b: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);




/** `undefined` when there is no such file. Errors call it `name`, and never show its content. */
async function readTextFile(realPath, name, limitBytes) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(realPath).catch((error) => {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOENT')
            throw error;
    });
    if (!stats)
        return undefined;
    if (!stats.isFile())
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${name} is not a regular file`);
    if (stats.size > limitBytes) {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${name} has ${stats.size} bytes, and the limit is ${limitBytes}`);
    }
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(realPath);
    return { text: textOf(bytes, name), bytes, mode: stats.mode & 0o777 };
}
function textOf(bytes, name) {
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${name} is not UTF-8 text`);
    return new TextDecoder().decode(bytes);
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

/***/ 86320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Connector: () => (/* binding */ Connector)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/net/address.ts
var net_address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/net/errors.ts
var errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
;// CONCATENATED MODULE: ./src/net/proxy.ts




/** The proxy that the environment names for `url`, unless `NO_PROXY` exempts it. */
function proxyFromEnvironment(url, env) {
    const scheme = url.protocol.slice(0, -1);
    const variable = [`${scheme}_proxy`, 'all_proxy']
        .flatMap((name) => [name, name.toUpperCase()])
        .find((name) => env[name]);
    const value = variable && env[variable];
    if (!value)
        return undefined;
    const exemptions = (env.no_proxy ?? env.NO_PROXY ?? '').split(/[\s,]+/).filter(Boolean);
    if (exemptions.some((entry) => exempts(entry, (0,net_address/* canonicalHost */.rQ)(url.hostname), (0,net_address/* portOf */.HM)(url))))
        return undefined;
    const text = value.includes('://') ? value : `http://${value}`;
    if (/^https?:/i.test(text) && URL.canParse(text))
        return new URL(text);
    // The value is left out of the message: it may hold a password.
    throw new failure/* TaskError */.I('error', `${variable} is not the URL of an http or https proxy`, {
        outcome: 'not_applied',
    });
}
function exempts(entry, host, port) {
    if (entry === '*')
        return true;
    if (ipaddr_default().isValidCIDR(entry)) {
        const range = ipaddr_default().parseCIDR(entry);
        const address = (0,external_node_net_.isIP)(host) ? ipaddr_default().parse(host) : undefined;
        return address?.kind() === range[0].kind() && address.match(range);
    }
    const exempt = (0,net_address/* parseEndpoint */.Bk)(entry.replace(/^\*?\./, ''));
    return (exempt.port ?? port) === port && (host === exempt.host || host.endsWith(`.${exempt.host}`));
}

;// CONCATENATED MODULE: ./src/net/rules.ts


const thisMachine = new Set(['localhost', '127.0.0.1', '::1']);
/** What a policy says about hosts, ports and addresses. It opens nothing. */
class NetworkRules {
    policy;
    ephemeral;
    allowlist;
    services;
    constructor(policy, services = []) {
        this.policy = policy;
        this.services = services.map((service) => ({ ...service, host: (0,net_address/* canonicalHost */.rQ)(service.host) }));
        this.ephemeral = [
            ...policy.ephemeralHosts.map(net_address/* parseEndpoint */.Bk),
            ...this.services.filter(({ isAllowed, isEphemeral }) => isAllowed && isEphemeral),
        ];
        this.allowlist = policy.networkAllowlist.map(net_address/* canonicalHost */.rQ);
    }
    checkUrl(url) {
        if (url.username || url.password) {
            throw denial(`the URL for ${url.host} holds a user name or password`, 'Send credentials in an Authorization header, from a secret reference.');
        }
        const scheme = url.protocol.slice(0, -1);
        if (!this.policy.network.allowedSchemes.some((allowed) => allowed === scheme)) {
            throw denial(`${scheme}://${url.host} is refused: ${scheme} is not in policy.network.allowedSchemes`);
        }
    }
    /** All that can be decided without DNS. `host` is canonical. */
    scopeOf(host, port) {
        const endpoint = (0,net_address/* endpointOf */.X5)(host, port);
        const entries = this.ephemeralEntries(host, port);
        const kind = (0,net_address/* knownKind */.CT)(host);
        const services = this.servicesAt(host, port);
        const isDeclared = services.some(({ isAllowed }) => isAllowed);
        if (entries.length === 0 && !isDeclared && !this.allowlist.some((pattern) => matches(pattern, host))) {
            throw denial(`${endpoint} is in neither policy.networkAllowlist nor policy.ephemeralHosts`, kind === 'loopback'
                ? `If it lives and dies with the runner, add "${host}" to policy.ephemeralHosts.`
                : `Add "${host}" to policy.networkAllowlist, or to policy.ephemeralHosts if it lives and dies with the runner.`);
        }
        const { allowedPorts } = this.policy.network;
        const isNamed = isDeclared || allowedPorts.includes(port) || entries.some((entry) => entry.port === port);
        if (allowedPorts.length > 0 && !isNamed) {
            throw denial(`${endpoint} is refused: port ${port} is not in policy.network.allowedPorts`);
        }
        if (kind)
            this.checkKind(kind, `${host} is`, this.mayBePrivate(host, port));
        return entries.length > 0 || services.some(({ isEphemeral }) => isEphemeral)
            ? 'runner'
            : scopeOutsideRunner(host);
    }
    /** One bad answer refuses the host, since any of them may be the one that is dialled. */
    checkAnswers(host, port, addresses) {
        const mayBePrivate = this.mayBePrivate(host, port);
        for (const address of addresses) {
            this.checkKind((0,net_address/* addressKind */.Zu)(address), `${host} resolves to ${address}, which is`, mayBePrivate);
        }
    }
    /** Declaring a service on this machine is deliberate. Any other may turn out to be private without anyone meaning it. */
    mayBePrivate(host, port) {
        if (this.ephemeralEntries(host, port).length > 0)
            return true;
        return (0,net_address/* knownKind */.CT)(host) === 'loopback' && this.servicesAt(host, port).some(({ isAllowed }) => isAllowed);
    }
    servicesAt(host, port) {
        return this.services.filter((service) => service.port === port && isSameHost(service.host, host));
    }
    checkKind(kind, subject, mayBePrivate) {
        if (kind === 'unroutable') {
            throw denial(`${subject} an unspecified or multicast address, and no setting allows those`, 'To reach this machine, use localhost.');
        }
        if (kind !== 'public' && !mayBePrivate && !this.policy.network.allowPrivate) {
            throw denial(`${subject} a ${kind} address, and policy.network.allowPrivate is false`, 'Set policy.network.allowPrivate, or add the host to policy.ephemeralHosts if it lives and dies with the runner.');
        }
    }
    ephemeralEntries(host, port) {
        return this.ephemeral.filter((entry) => (entry.port ?? port) === port && (matches(entry.host, host) || isSameHost(entry.host, host)));
    }
}
/** A loopback port that nobody vouched for may be a tunnel to anywhere. */
function scopeOutsideRunner(host) {
    return (0,net_address/* knownKind */.CT)(host) === 'loopback' ? 'unknown' : 'external';
}
function isSameHost(one, other) {
    return one === other || (thisMachine.has(one) && thisMachine.has(other));
}
function matches(pattern, host) {
    return pattern.startsWith('*.') ? host.endsWith(pattern.slice(1)) : pattern === host;
}
function denial(message, hint) {
    return new failure/* TaskError */.I('policy', message, { hint, outcome: 'not_applied' });
}

;// CONCATENATED MODULE: ./src/net/connector.ts








const DEFAULT_CONNECT_TIMEOUT_MS = 10_000;
// Node's own 250 ms gives up on a distant host's first address while it is about to answer.
const NEXT_ADDRESS_AFTER_MS = 1500;
// Hosted runners drop a connection that is silent for 4 minutes.
const KEEP_ALIVE_AFTER_MS = 30_000;
/** The one way out to the network. */
class Connector {
    options;
    policy;
    customCa;
    rules;
    pinned = new Map();
    sockets = new Set();
    constructor(options) {
        this.options = options;
        this.policy = options.policy;
        this.customCa = options.customCa;
        this.rules = options.policy && new NetworkRules(options.policy, options.services);
    }
    /** Throws the policy's denial, as far as it is known without DNS. */
    scopeOf(host, port) {
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        return this.rules ? this.rules.scopeOf(name, port) : scopeOutsideRunner(name);
    }
    checkUrl(target) {
        const url = httpUrl(target);
        this.rules?.checkUrl(url);
        return this.scopeOf(url.hostname, (0,net_address/* portOf */.HM)(url));
    }
    /** The addresses that a connection may use. Under a policy, a host's first good answers last for the run. */
    async addressesOf(host, port) {
        this.scopeOf(host, port);
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        if ((0,external_node_net_.isIP)(name))
            return [name];
        const answers = this.pinned.get(name) ?? (await this.lookUp(name));
        if (!this.rules)
            return answers;
        const addresses = this.pinned.get(name) ?? answers;
        this.rules.checkAnswers(name, port, addresses);
        this.pinned.set(name, addresses);
        return addresses;
    }
    /** A socket that is still connecting. Pass what it emits as an error through `connectFailure`. */
    socket(host, port, timeoutMs) {
        this.scopeOf(host, port);
        return this.dial(host, port, timeoutMs, () => this.addressesOf(host, port));
    }
    async connect(host, port, { signal, timeoutMs } = {}) {
        signal?.throwIfAborted();
        return connected(this.socket(host, port, timeoutMs), (0,net_address/* endpointOf */.X5)(host, port), signal);
    }
    proxyFor(url) {
        if (this.policy && (!this.policy.network.allowProxy || this.checkUrl(url) === 'runner'))
            return undefined;
        return proxyFromEnvironment(url, this.options.env);
    }
    /** `proxy` comes from `proxyFor`. `allowProxy` is its grant, so it needs no allowlist entry. */
    connectToProxy(proxy, { signal, timeoutMs }) {
        const socket = this.dial(proxy.hostname, (0,net_address/* portOf */.HM)(proxy), timeoutMs, () => this.lookUp(proxy.hostname));
        return connected(socket, `the proxy ${proxy.host}`, signal);
    }
    connectTimeoutMs(wantedMs) {
        if (!this.policy)
            return wantedMs ?? DEFAULT_CONNECT_TIMEOUT_MS;
        return Math.min(this.policy.network.connectTimeoutSeconds * 1000, wantedMs ?? Infinity);
    }
    close() {
        for (const socket of this.sockets)
            socket.destroy();
    }
    dial(host, port, wantedMs, find) {
        const socket = new external_node_net_.Socket();
        const name = (0,net_address/* canonicalHost */.rQ)(host);
        const timeoutMs = this.connectTimeoutMs(wantedMs);
        let step = (0,external_node_net_.isIP)(name) ? 'no answer' : 'no DNS answer';
        const timer = setTimeout(() => {
            const setting = timeoutMs === this.connectTimeoutMs() && this.policy ? ' (policy.network.connectTimeoutSeconds)' : '';
            const message = `cannot connect to ${(0,net_address/* endpointOf */.X5)(host, port)}: ${step} within ${timeoutMs / 1000} s${setting}`;
            socket.destroy(new network_error/* NetworkError */.D('connect-timeout', message));
        }, timeoutMs);
        const lookup = (_name, _options, callback) => {
            find().then((addresses) => {
                step = 'no answer';
                callback(null, addresses.map((address) => ({ address, family: (0,external_node_net_.isIP)(address) })));
            }, (error) => callback((0,errors/* connectFailure */.vZ)(error, host), []));
        };
        this.sockets.add(socket);
        return (socket
            .setNoDelay()
            .setKeepAlive(true, KEEP_ALIVE_AFTER_MS)
            // A reset can come while the socket is between two owners. The next one finds it destroyed.
            .on('error', () => undefined)
            .once('connect', () => clearTimeout(timer))
            .once('close', () => {
            clearTimeout(timer);
            this.sockets.delete(socket);
        })
            .connect({
            host: name,
            port,
            lookup,
            autoSelectFamily: true,
            autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
        }));
    }
    async lookUp(host) {
        const addresses = await (this.options.resolve ?? systemResolver)(host).catch((cause) => {
            throw new network_error/* NetworkError */.D('dns', `cannot resolve ${host}: ${(0,errors/* causeOf */.rl)(cause)}`, { cause });
        });
        if (addresses.length === 0)
            throw new network_error/* NetworkError */.D('dns', `cannot resolve ${host}: it has no address`);
        return addresses;
    }
}
async function systemResolver(host) {
    // A service may listen on either, whatever this machine's hosts file says.
    if (host === 'localhost')
        return ['127.0.0.1', '::1'];
    const { lookup } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 71553, 23));
    return (await lookup(host, { all: true })).map(({ address }) => address);
}
async function connected(socket, endpoint, signal) {
    const failIfClosed = () => socket.emit('error', new Error('the connection was closed'));
    try {
        await (0,external_node_events_.once)(socket.once('close', failIfClosed), 'connect', { signal });
        return socket;
    }
    catch (error) {
        socket.destroy();
        signal?.throwIfAborted();
        throw (0,errors/* connectFailure */.vZ)(error, endpoint);
    }
    finally {
        socket.off('close', failIfClosed);
    }
}
function httpUrl(target) {
    const url = target instanceof URL ? target : URL.parse(target);
    if (url?.protocol === 'http:' || url?.protocol === 'https:')
        return url;
    const shown = String(target).replace(/[^/]*@/, '');
    throw new failure/* TaskError */.I('error', `"${shown}" is not an http or https URL`, { outcome: 'not_applied' });
}


/***/ }),

/***/ 3688:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yf: () => (/* binding */ unsendable),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   vZ: () => (/* binding */ connectFailure)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56336);



const plainCauses = {
    ECONNREFUSED: 'connection refused',
    ECONNRESET: 'connection reset',
    EHOSTUNREACH: 'no route to the host',
    ENETUNREACH: 'the network is unreachable',
    ENOTFOUND: 'no such host',
    EAI_AGAIN: 'the name server did not answer',
    EPIPE: 'the server closed the connection',
    ERR_SSL_WRONG_VERSION_NUMBER: 'the server does not speak TLS on this port',
    ERR_SSL_PACKET_LENGTH_TOO_LONG: 'the server does not speak TLS on this port',
};
/** A system error in words. Node gives no message at all when several addresses failed. */
function causeOf(error) {
    const code = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error);
    const plain = code === undefined ? undefined : plainCauses[code];
    return plain ? `${plain} (${String(code)})` : (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).trim() || String(code);
}
function unsendable(reason, cause) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', `the request cannot be sent: ${reason}`, { outcome: 'not_applied', cause });
}
/** Names what a socket emitted before it was connected. A policy denial stays one. */
function connectFailure(error, endpoint) {
    if (error instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .D || error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I)
        return error;
    const reason = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === 'ETIMEDOUT' ? 'connect-timeout' : 'refused';
    return new _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .D(reason, `cannot connect to ${endpoint}: ${causeOf(error)}`, { cause: error });
}


/***/ }),

/***/ 50969:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eb: () => (/* binding */ createStateFolder),
/* harmony export */   hE: () => (/* binding */ LIVE_SUFFIX),
/* harmony export */   sy: () => (/* binding */ StateFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22512);




const LIVE_SUFFIX = '.live';
const PRIVATE_FOLDER = 0o700;
/** Where the files of one database lie. docs/storage.md has the map. */
class StateFolder {
    /** With links followed, so that two names for one database share its lock and a save keeps the link. */
    databasePath;
    livePath;
    lockPath;
    /** Only the holder of the database's lock writes here. */
    stagingPath;
    constructor(path) {
        this.databasePath = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(`read ${path}`, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessMissing */ .F2)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)) ?? path);
        this.livePath = this.databasePath + LIVE_SUFFIX;
        this.lockPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.livePath, 'database.lock');
        this.stagingPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.livePath, 'staging.tmp');
    }
    create() {
        createStateFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.databasePath), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(this.livePath));
    }
    /** Makes a new journal's entry durable. If a task has deleted the folder, the run is still saved at its end. */
    sync() {
        for (const path of [this.livePath, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.livePath)])
            (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessMissing */ .F2)(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .syncFolder */ .Yw)(path));
    }
    pathOf(runId, file) {
        if (!/^\w[\w.-]*$/.test(runId))
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `"${runId}" is not a run id`);
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.livePath, `${runId}.${file}`);
    }
    /** The names, without `suffix`, of the entries that end in it. */
    list(suffix) {
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)(this.livePath)
            .filter((name) => name.endsWith(suffix) && !name.startsWith('.'))
            .map((name) => name.slice(0, -suffix.length));
    }
}
/** Creates `child` inside the database's folder, and that folder too if need be. */
function createStateFolder(folder, child) {
    (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(`create ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, child)}`, () => {
        const isNew = !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        if (isNew && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder) === '.agentctl')
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.gitignore'), '*\n');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, child), { recursive: true, mode: PRIVATE_FOLDER });
    });
}


/***/ })

};
