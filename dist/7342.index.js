export const id = 7342;
export const ids = [7342,7738,6832,9616,561];
export const modules = {

/***/ 23034:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ configSearchOf),
/* harmony export */   W: () => (/* binding */ configOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** The `agctl.yaml` of the task's file, read once. */
function configOf(context) {
    return context.shared(loadRunConfig);
}
function configSearchOf({ plan, place: { workingDirectory, agctlConfig }, env, }) {
    const startDirectory = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, plan.file));
    return { env, workingDirectory, startDirectory, file: agctlConfig };
}
async function loadRunConfig(context) {
    const { loadConfig } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7087), __webpack_require__.e(561)]).then(__webpack_require__.bind(__webpack_require__, 37087));
    return (await loadConfig({ ...configSearchOf(context), secrets: context.secrets })).config;
}


/***/ }),

/***/ 16832:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   knownServices: () => (/* binding */ knownServices),
/* harmony export */   leftToTasks: () => (/* binding */ leftToTasks),
/* harmony export */   serviceGrants: () => (/* binding */ serviceGrants),
/* harmony export */   sourceOf: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26447);
/* harmony import */ var _operations_http_service_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89616);
/* harmony import */ var _run_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23034);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1628);






const newCell = () => ({});
function sourceOf(context) {
    return { config: () => (0,_run_config_js__WEBPACK_IMPORTED_MODULE_4__/* .configOf */ .W)(context), task: context };
}
/**
 * The services that the task's file declares, and those of `agctl.yaml` if a task may name one. One that cannot be
 * read is left out: the tasks that name it report why.
 */
function knownServices(context) {
    return (context.shared(newCell).services ??= findServices(context));
}
async function findServices(context) {
    const { plan } = context;
    const config = (0,_mentions_js__WEBPACK_IMPORTED_MODULE_5__/* .mayNameConfigured */ .Xj)(plan) ? await (0,_run_config_js__WEBPACK_IMPORTED_MODULE_4__/* .configOf */ .W)(context).catch(leftToTasks) : undefined;
    const names = Object.keys({ ...plan.services, ...config?.services });
    const found = await Promise.all(names.map((name) => (0,_operations_http_service_js__WEBPACK_IMPORTED_MODULE_3__.serviceOf)(sourceOf(context), name).catch(leftToTasks)));
    return found.filter((service) => service !== undefined);
}
function leftToTasks(error) {
    if (!(error instanceof _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK || error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I))
        throw error;
}
/** An address in `agctl.yaml` can be changed by a variable, so it grants nothing unless the run starts it. */
async function serviceGrants(context) {
    return (await knownServices(context)).map(({ baseUrl, origin, isStartedByRun, isEphemeral }) => ({
        host: baseUrl.hostname,
        port: (0,_net_address_js__WEBPACK_IMPORTED_MODULE_2__/* .portOf */ .HM)(baseUrl),
        isAllowed: origin !== undefined || isStartedByRun,
        isEphemeral,
    }));
}


/***/ }),

/***/ 18404:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ foreseenTarget),
  m: () => (/* binding */ servicesNeeded)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/services.ts
var services = __webpack_require__(19829);
// EXTERNAL MODULE: ./src/kernel/suite.ts
var suite = __webpack_require__(22417);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/operations/http/service.ts
var http_service = __webpack_require__(89616);
// EXTERNAL MODULE: ./src/operations/http/url.ts
var http_url = __webpack_require__(23986);
// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
// EXTERNAL MODULE: ./src/capabilities/run-config.ts
var run_config = __webpack_require__(23034);
;// CONCATENATED MODULE: ./src/capabilities/services/grpc-addresses.ts

/** The hosts and ports that a gRPC call goes to, as far as `input` tells. */
async function grpcAddressesOf({ kind }, input, context) {
    const { address, template, target } = input;
    if (address !== undefined)
        return typeof address === 'string' ? [address] : [];
    const { targets, templates } = (await (0,run_config/* configOf */.W)(context)).grpc;
    const name = typeof template === 'string' ? templates[template]?.target : target;
    const isForAll = kind === 'grpc.healthcheck' && name === undefined;
    return Object.entries(targets).flatMap(([key, entry]) => (isForAll || key === name ? entry.address : []));
}

// EXTERNAL MODULE: ./src/capabilities/services/known.ts
var known = __webpack_require__(16832);
// EXTERNAL MODULE: ./src/capabilities/services/mentions.ts
var mentions = __webpack_require__(1628);
;// CONCATENATED MODULE: ./src/capabilities/services/needs.ts












const newCell = () => ({});
/** Of the services that the run starts: those that the task goes to, and those that its whole file needs. */
async function servicesNeeded(context, input, onlyItsOwn) {
    const startable = (await (0,known.knownServices)(context)).filter(({ isStartedByRun }) => isStartedByRun);
    if (startable.length === 0)
        return [];
    const own = await targetsOf(context.call, input, startable, context);
    const ofFile = onlyItsOwn
        ? []
        : await (context.shared(newCell).services ??= neededByFile(startable, context));
    return startable.filter((service) => own.includes(service) || ofFile.includes(service));
}
/**
 * Any task may depend on a service, such as one that reads its database, so they start before the file's first.
 * A set-up builds and seeds first, and so may any file that marks the moment with `check.ready`. A teardown has to
 * run even if they will not start.
 */
async function neededByFile(startable, context) {
    const { plan } = context;
    if ((0,suite/* isNamedAs */.Wr)('setup', plan.file) || (0,suite/* isNamedAs */.Wr)('teardown', plan.file))
        return [];
    const firstUses = new Map();
    // The children of a list share their input.
    const calls = new Map(plan.tasks.flatMap((task) => (0,services/* serviceCallsOf */.Qv)(plan, task)).map((call) => [call.input, call]));
    for (const call of [...calls.values(), ...(0,mentions/* logCallsOf */.RL)(plan)]) {
        for (const service of await targetsOf(call, foreseenTarget(call, context), startable, context))
            if (!firstUses.has(service))
                firstUses.set(service, call);
    }
    return startable.filter((service) => {
        const first = firstUses.get(service);
        return first ? first.kind !== services/* READY_KIND */.bs : plan.services?.[service.name]?.isForEveryTask === true;
    });
}
async function targetsOf(call, input, among, context) {
    if ((0,services/* isGrpcCall */.rN)(call)) {
        const addresses = (await grpcAddressesOf(call, input, context).catch(known.leftToTasks)) ?? [];
        return among.filter(({ baseUrl }) => addresses.some((address) => isAt(`http://${address}`, baseUrl)));
    }
    if ((0,services/* isLogCall */.RM)(call))
        return among.filter(({ name }) => name === input.service);
    if (!(0,services/* isHttpCall */.Xh)(call))
        return [];
    const { path, service, url = service === undefined && typeof path === 'string' && (0,http_url/* isAbsolute */.oP)(path) ? path : undefined, } = input;
    if (url !== undefined)
        return among.filter(({ baseUrl }) => typeof url === 'string' && isAt(url, baseUrl));
    const names = (await namesIn(call, input, context).catch(known.leftToTasks)) ?? [];
    return among.filter(({ name }) => names.includes(name));
}
async function namesIn({ kind }, { service, template }, context) {
    if (typeof template === 'string')
        return [(await (0,run_config/* configOf */.W)(context)).templates[template]?.service];
    if (service !== undefined || template !== undefined)
        return [service];
    const all = await (0,http_service/* serviceNames */._m)((0,known.sourceOf)(context));
    return kind === services/* READY_KIND */.bs || all.length === 1 ? all : [];
}
function isAt(text, baseUrl) {
    const url = URL.parse(text);
    return !!url && (0,address/* portOf */.HM)(url) === (0,address/* portOf */.HM)(baseUrl) && (0,address/* knownKind */.CT)((0,address/* canonicalHost */.rQ)(url.hostname)) === 'loopback';
}
/** The arguments that say where another task's call goes, as far as they are known now. */
function foreseenTarget({ input }, context) {
    const isKnown = (template) => (0,render/* pathsOf */.wG)(template).every(([root]) => root === 'inputs' || root === 'env');
    const fields = Object.entries((0,templates/* fieldsOf */.Pf)(input)).filter(([key]) => ['url', 'service', 'template', 'address', 'target', 'source', 'file'].includes(key));
    return (0,json/* mapValues */.LG)(Object.fromEntries(fields), (field) => {
        const end = 'text' in field ? field.text.findIndex((part) => !isKnown({ text: [part] })) : -1;
        const start = 'text' in field && end >= 0 ? { text: field.text.slice(0, end) } : field;
        try {
            return isKnown(start) ? (context.render({ start }).start ?? null) : null;
        }
        catch (error) {
            (0,known.leftToTasks)(error);
            return null;
        }
    });
}


/***/ }),

/***/ 37342:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startServices: () => (/* binding */ startServices)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/kernel/services.ts
var services = __webpack_require__(19829);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/capabilities/process/traits.ts
var traits = __webpack_require__(1479);
// EXTERNAL MODULE: ./src/capabilities/services/mentions.ts
var mentions = __webpack_require__(1628);
// EXTERNAL MODULE: ./src/config/layer.ts
var config_layer = __webpack_require__(15371);
// EXTERNAL MODULE: ./src/config/locate.ts
var locate = __webpack_require__(55562);
// EXTERNAL MODULE: ./src/capabilities/run-config.ts
var run_config = __webpack_require__(23034);
;// CONCATENATED MODULE: ./src/capabilities/services/mocks.ts



/** Serves the HTTP mocks of the file's config, if it has any. */
async function startMocks(context, { needsAllWell }) {
    if (!context.shared(declaresMocks))
        return;
    const config = await (0,run_config/* configOf */.W)(context);
    const http = config.mocks?.http;
    if (!http || Object.keys(http.stubs).length === 0)
        return;
    const { serveMocks } = await Promise.all(/* import() */[__webpack_require__.e(645), __webpack_require__.e(4278), __webpack_require__.e(5229)]).then(__webpack_require__.bind(__webpack_require__, 55229));
    const { fault } = await serveMocks(http, config, context);
    if (fault && needsAllWell)
        throw fault;
}
/** A config without them is not loaded for this, so its variables need not be set. */
function declaresMocks(context) {
    const file = (0,locate/* findConfig */.u0)((0,run_config/* configSearchOf */.S)(context));
    return file !== undefined && 'mocks' in (0,config_layer/* readLayer */.w)(file).value;
}

// EXTERNAL MODULE: ./src/capabilities/services/needs.ts + 1 modules
var needs = __webpack_require__(18404);
;// CONCATENATED MODULE: ./src/capabilities/services/start.ts









const newCell = () => new Map();
/** Starts what the task needs, in the order of the declarations, since one service may need the one before it. */
async function startServices(context, input, demand) {
    const ofFile = context.shared(newCell);
    const needed = await (0,needs/* servicesNeeded */.m)(context, input, demand.onlyItsOwn);
    // A service may call a mock as it starts. A teardown has to run even if the mocks will not.
    if (needed.length > 0 || (!demand.onlyItsOwn && context.sharedByAllFiles(mentions/* assertsOnMocks */.A$)))
        await startMocks(context, demand).catch(asTaskError);
    for (const service of needed) {
        const started = ofFile.get(service) ?? (await startOnce(service, context, demand).catch(asTaskError));
        ofFile.set(service, started);
        if (started.readyAtMs === undefined)
            await unlessAborted(started.settled, demand.signal);
        if (started.fault)
            throw started.fault;
    }
}
async function startOnce(service, context, { admit }) {
    const [{ commandOf, faultOf }, { ServiceProcess }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4006), __webpack_require__.e(3206), __webpack_require__.e(9027), __webpack_require__.e(7539)]).then(__webpack_require__.bind(__webpack_require__, 9074)),
        Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4006), __webpack_require__.e(3206), __webpack_require__.e(9027), __webpack_require__.e(4189), __webpack_require__.e(2211)]).then(__webpack_require__.bind(__webpack_require__, 83584)),
    ]);
    const command = await commandOf(service, context);
    const port = (0,address/* portOf */.HM)(service.baseUrl);
    const all = (0,services/* startedServices */.qb)(context);
    if (!all.has(port)) {
        const summary = `start the service ${service.name}: ${command.shown}`;
        await admit({ ...traits/* runTraits */.pT, operation: 'process.run', policyName: traits/* PROCESS_POLICY_NAME */.ZG, summary });
    }
    const started = all.get(port) ?? new ServiceProcess(service, command, context);
    all.set(port, started);
    if (started.signature === command.signature)
        return started;
    const message = `the service ${service.name} is to run on port ${port}, where ${started.file} runs ${started.name} with another command, folder or variables`;
    throw faultOf(command, 'baseUrl', message, {
        hint: 'Give each its own port, or declare the service once, in setup.yaml or agctl.yaml.',
    });
}
function asTaskError(error) {
    throw error instanceof operation_error/* OperationError */.OK ? new failure/* TaskError */.I('error', error.message, error.details) : error;
}
async function unlessAborted(wait, signal) {
    signal.throwIfAborted();
    const over = new AbortController();
    await Promise.race([wait, (0,external_node_events_.once)(signal, 'abort', { signal: over.signal })]).finally(() => over.abort());
    signal.throwIfAborted();
}


/***/ }),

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

/***/ 15371:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ readLayer)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _yaml_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47738);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24570);





function readLayer(file) {
    const { value, locate } = parseFile(file);
    if (value !== null && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value)) {
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`${file} must be a map with keys such as "version" and "services"`, {
            detail: { path: file },
        });
    }
    return {
        name: file,
        value: value ?? {},
        placeOf: (path) => `${file}:${locate(path).line}:${locate(path).column}`,
    };
}
function parseFile(file) {
    try {
        return (0,_yaml_document_js__WEBPACK_IMPORTED_MODULE_3__.parseYaml)((0,_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextFile */ .G)(file), file);
    }
    catch (cause) {
        if (!(cause instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj))
            throw cause;
        const [{ span, message, help } = { message: cause.message }] = cause.diagnostics;
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(span ? `${file}:${span.line}:${span.column}: not valid YAML: ${message}` : message, {
            detail: { path: file, line: span?.line ?? null },
            hint: help,
            cause,
        });
    }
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


/***/ }),

/***/ 47738:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseYaml: () => (/* binding */ parseYaml)
});

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: ./src/yaml/comments.ts
var comments = __webpack_require__(21277);
;// CONCATENATED MODULE: ./src/yaml/quoting.ts
/** A key with brackets in it, such as `body.lines[0].id` or `a[href]`. */
const bracketedKey = /(?<=^|[\s{,])(?:[^\s{},'"[\]]*\[[^\]]*\])+[^\s{},'"]*(?=:(?:\s|$))/g;
const pattern = /\bmatches: +(?!')(.+)$/;
/** The quoted form of the path or the pattern that YAML could not read, if the fault is in one. */
function quotingHelp({ lineText, column }) {
    const position = column - 1;
    for (const { 0: key, index } of lineText.slice(0, 1000).matchAll(bracketedKey)) {
        const start = key.startsWith('[') ? index : index + 1;
        if (position >= start && position <= index + key.length + 1)
            return `quote it: ${quoted(key)}`;
    }
    const match = pattern.exec(lineText);
    if (!match?.[1] || position < match.index + 'matches:'.length || match[1].includes('${{'))
        return undefined;
    const before = lineText.slice(0, match.index);
    let text = match[1];
    for (let open = before.split('{').length - before.split('}').length; open > 0; open--)
        text = text.replace(/ *}$/, '');
    return `put the pattern in single quotes: matches: ${quoted(text.replace(/^"(.*)"$/, '$1'))}`;
}
function quoted(text) {
    return `'${text.replaceAll("'", "''")}'`;
}

// EXTERNAL MODULE: ./src/yaml/tree.ts
var yaml_tree = __webpack_require__(40639);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
;// CONCATENATED MODULE: ./src/yaml/document.ts







const MAX_DOCUMENT_BYTES = 4 * 1024 * 1024;
const MAX_FAULTS_SHOWN = 20;
/** Reads one YAML 1.2 document with merge keys. An empty one is `null`. */
function parseYaml(source, file) {
    if (Buffer.byteLength(source) > MAX_DOCUMENT_BYTES) {
        const message = `${file} is larger than 4 MiB, the limit for one document`;
        throw new errors/* AgentctlError */.Fj('usage', message, {
            diagnostics: [{ code: 'yaml_syntax', severity: 'error', message }],
        });
    }
    const tree = new yaml_tree/* YamlTree */.c(source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
    const spanOf = spansIn(tree, file);
    const reader = new value/* ValueReader */.DR();
    try {
        const root = soleRoot(tree);
        const value = root ? reader.read(root) : null;
        if (reader.faults.length === 0) {
            return {
                value,
                locate: (path) => spanOf(find(root, path, reader).range),
                textAt(path) {
                    const { node } = find(root, path, reader);
                    return node?.kind === 'plain' ? tree.text.slice(node.start, node.end) : undefined;
                },
            };
        }
    }
    catch (error) {
        if (!(error instanceof yaml_tree/* YamlFault */.I))
            throw error;
        const start = (0,comments/* slashCommentIn */.W_)(tree.text);
        const isComment = start !== undefined && start <= error.range.start;
        reader.faults.push(isComment ? new yaml_tree/* YamlFault */.I(comments/* HASH_COMMENTS */.IR, { start, end: start + 2 }) : error);
    }
    const diagnostics = reader.faults.slice(0, MAX_FAULTS_SHOWN).map(({ message, range, help }) => {
        const span = spanOf(range);
        const shown = withoutCredential(message, span);
        return {
            code: 'yaml_syntax',
            severity: 'error',
            ...shown,
            help: quotingHelp(shown.span) ?? help ?? helpFor(span, tree.text),
        };
    });
    throw new errors/* AgentctlError */.Fj('usage', `${file} is not valid YAML: ${diagnostics[0]?.message ?? ''}`, {
        diagnostics,
    });
}
/** A password is the likeliest value to break YAML, and one that was never read cannot be redacted later. */
function withoutCredential(message, span) {
    const keys = span.lineText.matchAll(/(?<![\w.-])([\w.-]+)["']?: *(?![ {]|\$\{|$)/g);
    const key = [...keys].find(([, name = '']) => (0,names/* isCredentialName */.hN)(name));
    if (!key)
        return { message, span };
    const kept = key.index + key[0].length;
    const lineText = span.lineText.slice(0, kept) + secrets/* REDACTED */.XF;
    const endColumn = Math.min(span.endColumn, lineText.length + 1);
    if (span.column <= kept)
        return { message, span: { ...span, lineText, endColumn } };
    const place = { lineText, column: kept + 1, endColumn: lineText.length + 1 };
    return { message: message.replace(/ ".*"/, ''), span: { ...span, ...place } };
}
function soleRoot(tree) {
    const [first, second] = tree.roots().filter(({ kind, text }) => kind !== 'plain' || text !== '');
    if (!second)
        return first;
    const help = 'a file holds one document: remove the "---" or move the rest to its own file';
    throw new yaml_tree/* YamlFault */.I('a second YAML document starts here', second, help);
}
function helpFor({ lineText, column }, text) {
    if (lineText.startsWith('```'))
        return 'remove the Markdown fence around the file';
    if (lineText.startsWith('${{', column - 2))
        return 'inside [ ] or { }, quote a placeholder: "${{ … }}"';
    if (/: +[^\s"'[{][^:]*: /.test(lineText))
        return 'quote a value that holds ": "';
    if (/[@`%]/.test(lineText.charAt(column - 1)))
        return 'quote a value that starts with this character';
    return /^ *(?:[\w-]+:|-)?\u00A0/m.test(text)
        ? 'the file holds a no-break space: type a plain one'
        : undefined;
}
function find(root, path, reader) {
    let found = { node: root, range: root ?? { start: 0, end: 0 } };
    for (const key of path) {
        found = (found.node && childOf(found.node, key, reader)) ?? { range: found.range };
    }
    return found;
}
function childOf(node, name, reader) {
    if (node.kind === 'list') {
        const item = node.children[Number(name)];
        return item && { node: reader.resolve(item), range: item };
    }
    const pairs = (0,value/* pairsOf */.fq)(node);
    const pair = pairs.find(({ key }) => reader.resolve(key).text === String(name));
    if (pair)
        return { node: reader.resolve(pair.value), range: { start: pair.key.start, end: pair.value.end } };
    return pairs
        .filter(({ key }) => (0,value/* isMergeKey */.yJ)(key))
        .flatMap(({ value }) => (value.kind === 'list' ? value.children : [value]))
        .map((merged) => childOf(reader.resolve(merged), name, reader))
        .find((child) => child !== undefined);
}
/** Lines are counted only once a span is asked for. */
function spansIn(tree, file) {
    let lineStarts;
    return ({ start, end }) => {
        lineStarts ??= [0, ...Array.from(tree.text.matchAll(/\n(?!$)/g), ({ index }) => index + 1)];
        const line = countUpTo(lineStarts, start);
        const column = start - (lineStarts[line - 1] ?? 0) + 1;
        const lineText = tree.text.slice(lineStarts[line - 1], lineStarts[line]).trimEnd();
        const endColumn = Math.max(column + 1, Math.min(column + end - start, lineText.length + 1));
        return { file, line, column, endColumn, lineText };
    };
}
/** By bisection, since a report may ask for thousands of lines. */
function countUpTo(ascending, limit) {
    let [low, high] = [0, ascending.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if ((ascending[middle] ?? 0) <= limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ }),

/***/ 40639:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ YamlFault),
/* harmony export */   c: () => (/* binding */ YamlTree)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);


const MOST_REPARSED_CHARACTERS = 32 * 1024 * 1024;
const closing = /[\s,]*[\]}]|/y;
const noChildren = [];
class YamlFault extends Error {
    range;
    help;
    constructor(message, range, help) {
        super(message);
        this.range = range;
        this.help = help;
    }
    static tooDeep(range) {
        return new YamlFault(`values are nested more than ${_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`, range);
    }
}
/** The text of one file, and the root of each of its documents. */
class YamlTree {
    text;
    events = [];
    position = 0;
    /** Where the last node ended, which is where an empty one stands. */
    reached = 0;
    constructor(text) {
        this.text = text;
    }
    roots() {
        this.events = this.parse();
        const roots = [];
        while (this.events[this.position++])
            roots.push(...this.children());
        this.events = [];
        return roots;
    }
    /** People close a bracket under its key, as in JSON. Most parsers allow that, and js-yaml wants a space more. */
    parse() {
        for (let parsed = 0;; parsed += this.text.length) {
            try {
                return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(this.text, { maxDepth: 2 * _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr });
            }
            catch (error) {
                if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB))
                    throw error;
                const start = error.mark?.position ?? 0;
                const range = { start, end: start + 1 };
                if (error.reason.includes('maxDepth'))
                    throw YamlFault.tooDeep(range);
                if (error.reason !== 'deficient indentation')
                    throw new YamlFault(error.reason, range);
                if (!/[\]}]/.test(this.text.charAt(start)) || parsed > MOST_REPARSED_CHARACTERS) {
                    const help = 'close the bracket or quote that is open above, or indent this line further';
                    throw new YamlFault('this line is not indented enough', range, help);
                }
                this.text = `${this.text.slice(0, start)} ${this.text.slice(start)}`;
            }
        }
    }
    children() {
        const nodes = [];
        for (let node; (node = this.next());)
            nodes.push(node);
        return nodes;
    }
    next() {
        const event = this.events[this.position++];
        if (!event || !('anchorStart' in event))
            return undefined;
        const { anchorStart, anchorEnd } = event;
        const anchor = anchorStart < 0 ? undefined : this.text.slice(anchorStart, anchorEnd);
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
            return this.node('alias', anchorStart - 1, anchorEnd, anchor);
        const tag = this.tagOf(event);
        if (event.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR) {
            this.reached = event.start + 1;
            const children = this.children();
            closing.lastIndex = this.reached;
            if ('[{'.includes(this.text.charAt(event.start)))
                closing.test(this.text);
            const kind = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.MAPPING ? 'map' : 'list';
            return this.node(kind, event.start, closing.lastIndex, '', anchor, children);
        }
        const { valueStart, valueEnd, style } = event;
        const kind = (tag === undefined ? style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN : tag !== '!!str') ? 'plain' : 'text';
        if (valueStart < 0)
            return this.node(kind, this.reached, this.reached, '', anchor);
        const quote = style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.SINGLE_QUOTED || style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.DOUBLE_QUOTED ? 1 : 0;
        return this.node(kind, valueStart - quote, valueEnd + quote, (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, event), anchor);
    }
    node(kind, start, end, text = '', anchor, children = noChildren) {
        this.reached = end;
        return { kind, start, end, text, anchor, children };
    }
    tagOf({ tagStart: start, tagEnd: end }) {
        if (start < 0)
            return undefined;
        const tag = this.text.slice(start, end);
        if (/^!!(?:str|int|float|bool|null|seq|map)$/.test(tag))
            return tag;
        throw new YamlFault(`unknown tag "${tag}"`, { start, end }, 'quote a value that starts with "!"');
    }
}


/***/ }),

/***/ 46202:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ ValueReader),
/* harmony export */   _y: () => (/* binding */ plainValue),
/* harmony export */   fq: () => (/* binding */ pairsOf),
/* harmony export */   yJ: () => (/* binding */ isMergeKey)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21277);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40639);




/** In characters, with each value counted as at least `VALUE_WEIGHT` of them. */
const MAX_ALIASED_WEIGHT = 16 * 1024 * 1024;
const VALUE_WEIGHT = 16;
function isMergeKey({ kind, text }) {
    return kind === 'plain' && text === '<<';
}
function pairsOf({ children }) {
    const pairs = [];
    for (let i = 0; i < children.length; i += 2) {
        const key = children[i];
        const value = children[i + 1];
        if (key && value)
            pairs.push({ key, value });
    }
    return pairs;
}
/** Turns a document's nodes into JSON. Each alias becomes a copy, within a limit. */
class ValueReader {
    faults = [];
    anchors = new Map();
    targets = new Map();
    openAliases = [];
    aliasedWeight = 0;
    /** What an alias stands for. Any other node stands for itself. */
    resolve(node) {
        return this.targets.get(node) ?? node;
    }
    read(node, depth = 0) {
        if (depth > _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr)
            throw _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I.tooDeep(node);
        if (node.kind === 'alias')
            return this.readAlias(node, depth);
        this.note(node);
        if (node.kind === 'map')
            return this.readMap(node, depth + 1);
        if (node.kind === 'list')
            return node.children.map((item) => this.read(item, depth + 1));
        return node.kind === 'plain' ? plainValue(node.text) : node.text;
    }
    note(node) {
        const outermost = this.openAliases[0];
        if (!outermost) {
            if (node.anchor)
                this.anchors.set(node.anchor, node);
            return;
        }
        this.aliasedWeight += VALUE_WEIGHT + node.text.length;
        if (this.aliasedWeight > MAX_ALIASED_WEIGHT)
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('aliases expand to more than 16 MiB', outermost);
    }
    targetOf(alias) {
        const target = this.targets.get(alias) ?? this.anchors.get(alias.text);
        if (!target) {
            const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(alias.text, this.anchors.keys()) ?? 'quote a value that starts with "*"';
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I(`no anchor "&${alias.text}" comes before this alias`, alias, help);
        }
        this.targets.set(alias, target);
        return target;
    }
    readAlias(alias, depth) {
        const target = this.targetOf(alias);
        if (this.openAliases.includes(alias))
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('this alias contains itself', alias);
        this.openAliases.push(alias);
        const value = this.read(target, depth);
        this.openAliases.pop();
        return value;
    }
    readMap({ children }, depth) {
        const map = {};
        let merged;
        for (let i = 0, key, value; (key = children[i]) && (value = children[i + 1]); i += 2) {
            if (isMergeKey(key)) {
                const maps = [this.read(value, depth)].flat();
                if (!maps.every(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW))
                    throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('"<<" takes a map or a list of maps', key);
                merged = [...(merged ?? []), ...maps];
                continue;
            }
            const name = this.readKey(key);
            if (Object.hasOwn(map, name) && this.openAliases.length === 0) {
                this.faults.push(new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I(`the key "${name}" is written twice in this map`, key));
            }
            if (key.kind === 'text' && value.kind === 'plain' && (0,_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .endsInSlashComment */ .gG)(value.text))
                this.faults.push(new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I(_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .HASH_COMMENTS */ .IR, value, 'remove the comment, or quote the value'));
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .setOwn */ .P5)(map, name, this.read(value, depth));
        }
        merged?.forEach((other) => {
            for (const [name, value] of Object.entries(other))
                if (!Object.hasOwn(map, name))
                    (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .setOwn */ .P5)(map, name, value);
        });
        return map;
    }
    readKey(key) {
        const node = key.kind === 'alias' ? this.targetOf(key) : key;
        if (node.kind === 'map' || node.kind === 'list') {
            throw new _tree_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlFault */ .I('a key must be text', key, 'quote a value that starts with "{{"');
        }
        this.note(node);
        return node.text;
    }
}
const jsonNumber = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/;
const keywords = new Map([
    ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null]),
    ...['true', 'True', 'TRUE'].map((word) => [word, true]),
    ...['false', 'False', 'FALSE'].map((word) => [word, false]),
]);
/** What JSON could not hold digit for digit (`007`, `+49301234`, `0x1F`, `.inf`) stays text. */
function plainValue(text) {
    const keyword = keywords.get(text);
    if (keyword !== undefined)
        return keyword;
    if (text.charAt(0) > '9')
        return text;
    const digits = text.replace(/^(-?)\./, '$10.');
    return jsonNumber.test(digits) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .numberFromDigits */ .Ac)(digits) : text;
}


/***/ })

};
