export const id = 4090;
export const ids = [4090,6832,9616];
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

/***/ 51709:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   markLogsAround: () => (/* binding */ markLogsAround)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_services_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19829);
/* harmony import */ var _operations_logs_marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2394);
/* harmony import */ var _operations_logs_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73714);
/* harmony import */ var _run_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23034);
/* harmony import */ var _known_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16832);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1628);
/* harmony import */ var _needs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18404);
// Before each task of a file that judges logs, notes how far those logs have come.









const newCell = () => ({});
/** `startServices` comes between the first two marks, so that what a service logs as it starts has a place too. */
async function markLogsAround(context, startServices) {
    const cell = context.shared(newCell);
    const paths = await (cell.paths ??= pathsOfPlan(context).then((found) => markEach(found, context)));
    await startServices();
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(_kernel_services_js__WEBPACK_IMPORTED_MODULE_8__/* .LATE_OUTPUT_MS */ .gx);
    markEach(paths, context);
}
function markEach(paths, context) {
    for (const path of paths) {
        try {
            (0,_operations_logs_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .addMark */ .B)(context, path);
        }
        catch (error) {
            (0,_known_js__WEBPACK_IMPORTED_MODULE_5__.leftToTasks)(error);
        }
    }
    return paths;
}
/** A path that comes from another task's output is not known yet, so its lines are placed by their times. */
async function pathsOfPlan(context) {
    const paths = new Set();
    for (const call of (0,_mentions_js__WEBPACK_IMPORTED_MODULE_6__/* .logCallsOf */ .RL)(context.plan)) {
        const { file, source } = (0,_needs_js__WEBPACK_IMPORTED_MODULE_7__/* .foreseenTarget */ .H)(call, context);
        const ofSource = (name) => (0,_run_config_js__WEBPACK_IMPORTED_MODULE_4__/* .configOf */ .W)(context).then((config) => (0,_operations_logs_source_js__WEBPACK_IMPORTED_MODULE_3__/* .pathOfSource */ .I)(config, name));
        const path = typeof source === 'string' ? await ofSource(source).catch(_known_js__WEBPACK_IMPORTED_MODULE_5__.leftToTasks) : file;
        if (typeof path === 'string')
            paths.add((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(context.place.workingDirectory, path));
    }
    return [...paths];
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

/***/ 74919:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   Fg: () => (/* binding */ markOf),
/* harmony export */   S5: () => (/* binding */ closeAll),
/* harmony export */   VV: () => (/* binding */ placeIn),
/* harmony export */   _p: () => (/* binding */ whyUnreadable),
/* harmony export */   fN: () => (/* binding */ continues),
/* harmony export */   h8: () => (/* binding */ isCopyOf),
/* harmony export */   kR: () => (/* binding */ LINE_FEED),
/* harmony export */   pQ: () => (/* binding */ startOfLines),
/* harmony export */   rL: () => (/* binding */ openFamily)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60775);
// A log file with its rotated copies, and places in them that can be found again after a rotation.




const SAMPLE_BYTES = 4096;
const LINE_FEED = 0x0a;
function markOf(path) {
    const timeMs = Date.now();
    const files = openFamily(path, []);
    try {
        return { timeMs, places: files.map((file) => placeIn(file, file.stats.size)) };
    }
    finally {
        closeAll(files);
    }
}
function placeIn(file, offset) {
    return {
        inode: file.stats.ino,
        offset,
        modifiedMs: file.stats.mtimeMs,
        head: bytesOf(file, 0, Math.min(offset, SAMPLE_BYTES)),
        last: bytesOf(file, Math.max(0, offset - SAMPLE_BYTES), offset),
        wasLive: file.isLive,
    };
}
/** Whether the file still has what was there, up to the place. */
function continues(file, place) {
    const { offset, last } = place;
    return startsAlike(file, place) && bytesOf(file, offset - last.length, offset).equals(last);
}
/** A copy may have been made before the place was reached, or still be in the making. */
function isCopyOf(file, place) {
    if (file.isLive || place.offset === 0)
        return false;
    return file.stats.size < place.offset ? startsAlike(file, place) : continues(file, place);
}
function startsAlike(file, { head }) {
    const start = bytesOf(file, 0, head.length);
    return start.equals(head.subarray(0, start.length));
}
function bytesOf({ descriptor }, start, end) {
    const buffer = Buffer.allocUnsafe(end - start);
    return buffer.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, 0, buffer.length, start));
}
/** Oldest first, and the live one last. One of `places` is also found under any other name in the folder. */
function openFamily(path, places) {
    const files = [];
    const isOpen = (inode) => files.some(({ stats }) => stats.ino === inode);
    const add = (each) => {
        const file = openFile(each, each === path);
        if (file && isOpen(file.stats.ino))
            closeAll([file]);
        else if (file)
            files.push(file);
    };
    try {
        // A copy is made before the file is cut, so in this order no cut is seen without its copy.
        add(path);
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
        const others = unlessMissing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder), folder) ?? [];
        for (const name of others)
            if (isRotated(name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)))
                add((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
        const moved = places.filter(({ inode }) => !isOpen(inode));
        for (const other of moved.length > 0 ? others.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)) : []) {
            const inode = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(other, { throwIfNoEntry: false })?.ino;
            if (moved.some((place) => place.inode === inode))
                add(other);
        }
        // The system gives a deleted file's number to the next one that it makes.
        const strangers = files.filter((file) => !file.isLive &&
            !isRotated((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file.path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)) &&
            !moved.some((place) => place.inode === file.stats.ino && place.offset > 0 && continues(file, place)));
        closeAll(strangers);
        return files
            .filter((file) => !strangers.includes(file))
            .sort((a, b) => Number(a.isLive) - Number(b.isLive) || a.stats.mtimeMs - b.stats.mtimeMs);
    }
    catch (error) {
        closeAll(files);
        throw error;
    }
}
function closeAll(files) {
    for (const { descriptor } of files)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
}
/** `app.log.1`, `app.log-20270102.gz`, `app.log.old` or `app-2027-01-02.log`. `app-1.log` may be another process's. */
function isRotated(name, live) {
    if (name.startsWith(live))
        return /^[.-](?:\d[\d._T-]*|old)(?:\.(?:gz|bz2|xz|zst|zip))?$/.test(name.slice(live.length));
    const stem = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(live, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(live));
    const date = /^[._-]\d{4}-?\d\d-?\d\d[\d._T-]*(?<!\.)/.exec(name.slice(stem.length))?.[0];
    return date !== undefined && name.replace(/\.(?:gz|zip)$/, '') === stem + date + (0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(live);
}
function openFile(path, isLive) {
    // Opening a named pipe would wait for its writer. A link beside the log may lead where the policy does not.
    const flags = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK | (isLive ? 0 : node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW);
    const descriptor = unlessMissing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags), path);
    if (descriptor === undefined)
        return undefined;
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
    if (stats.isFile())
        return { path, descriptor, stats, isLive };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    if (isLive)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`the log ${path} is not a regular file`);
    return undefined;
}
function unlessMissing(read, path) {
    try {
        return read();
    }
    catch (cause) {
        if (cause.code === 'ENOENT')
            return undefined;
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`${path} cannot be read: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}
/** Why a file cannot be read as lines of UTF-8, if its first bytes say so. */
function whyUnreadable(file) {
    const start = bytesOf(file, 0, 4).toString('hex');
    if (/^(?:fffe|feff)/.test(start))
        return `${file.path} is in UTF-16, and only UTF-8 is read`;
    const isPacked = /^(?:1f8b|28b52ffd|fd377a58|504b0304|425a683)/.test(start);
    return isPacked ? `${file.path} is compressed, and only text is read` : undefined;
}
/** Where the last `count` lines before an offset start. */
function startOfLines(file, count, offset) {
    let left = count;
    for (let end = offset; end > 0; end -= SAMPLE_BYTES) {
        const start = Math.max(0, end - SAMPLE_BYTES);
        const bytes = bytesOf(file, start, end);
        for (let index = bytes.length - 1; index >= 0; index--)
            if (bytes[index] === LINE_FEED && --left === 0)
                return start + index + 1;
    }
    return 0;
}


/***/ }),

/***/ 2394:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ addMark),
/* harmony export */   O: () => (/* binding */ marksOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74919);
// A run notes where its log files end before each task, which places a line exactly, whatever time it gives.


const byPath = () => new Map();
function marksOf(context, path) {
    return context.shared(byPath).get(path) ?? [];
}
function addMark(context, path) {
    const marks = marksOf(context, path);
    const mark = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .markOf */ .Fg)(path);
    const earlier = marks.at(-1)?.places ?? [];
    // Most files have not changed, so the marks share their samples.
    mark.places = mark.places.map((place) => earlier.find((each) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(each, place)) ?? place);
    marks.push(mark);
    context.shared(byPath).set(path, marks);
}


/***/ }),

/***/ 73714:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ pathOfSource),
  v: () => (/* binding */ sourceOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/config.ts
var config = __webpack_require__(81122);
// EXTERNAL MODULE: ./src/config/shapes/logs.ts
var shapes_logs = __webpack_require__(26190);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/kernel/services.ts
var services = __webpack_require__(19829);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/operations/traits.ts
var traits = __webpack_require__(47613);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/operations/logs/files.ts
var files = __webpack_require__(74919);
;// CONCATENATED MODULE: ./src/operations/logs/file-log.ts
// Follows a log file through its rotations, a piece at a time, so that memory does not grow with it.




const PIECE_BYTES = 64 * 1024;
const LONGEST_LINE_BYTES = 8 * 1024 * 1024;
/** The clock that dates files runs in steps, and so a little behind. */
const FILE_CLOCK_LAG_MS = 20;
const NOTHING = Buffer.alloc(0);
class FileLog {
    path;
    start;
    signal;
    isMissing = true;
    reachesBack = false;
    cursors;
    lost = [];
    passedOver;
    constructor(path, start, signal) {
        this.path = path;
        this.start = start;
        this.signal = signal;
        this.cursors = start.mark.places.map((place) => ({ place, isAtMark: true, rest: NOTHING }));
    }
    get gap() {
        const isCut = this.lost.some(({ place }) => place.wasLive);
        return isCut ? `${this.path} was cut or replaced, and no copy of it is in its folder` : this.passedOver;
    }
    async *read() {
        const family = files/* openFamily */.rL(this.path, this.cursors.map(({ place }) => place));
        try {
            for (const [file, cursor] of this.paired(family))
                yield* this.readOn(file, cursor);
        }
        finally {
            files/* closeAll */.S5(family);
        }
    }
    unfinished() {
        return this.cursors.flatMap(({ rest, aboutRest, dropsLine }) => aboutRest && rest.length > 0 && !dropsLine
            ? { ...aboutRest, texts: [rest.toString()], isUnfinished: true }
            : []);
    }
    /** Gives each file the cursor that was in it or in its original, or else a new one. */
    paired(family) {
        const own = family.map((file) => this.cursors.find(({ place }) => place.inode === file.stats.ino && files/* continues */.fN(file, place)));
        this.lost = this.cursors.filter((cursor) => !own.includes(cursor));
        return family.flatMap((file, index) => {
            const cursor = own[index] ?? this.cursorOfNewcomer(file);
            return cursor ? [[file, cursor]] : [];
        });
    }
    cursorOfNewcomer(file) {
        const isOriginal = ({ place }) => files/* isCopyOf */.h8(file, place);
        const inherited = this.lost.find(isOriginal);
        this.lost = this.lost.filter((cursor) => cursor !== inherited);
        if (inherited)
            return inherited;
        // A copy waits until its original is cut.
        if (!file.isLive && (file.stats.size === 0 || this.cursors.some(isOriginal)))
            return undefined;
        const cursor = { place: files/* placeIn */.VV(file, 0), isAtMark: false, rest: NOTHING };
        this.cursors.push(cursor);
        return cursor;
    }
    async *readOn(file, cursor) {
        const { size, mtimeMs, birthtimeMs } = file.stats;
        const { place, isAtMark } = cursor;
        const known = Math.min(place.offset, size);
        const isRewritten = file.isLive && place.offset === size && place.modifiedMs !== mtimeMs;
        const latestMs = mtimeMs + FILE_CLOCK_LAG_MS;
        const old = { origin: file.path, areNew: false, earliestMs: file.isLive ? birthtimeMs : 0, latestMs };
        const from = isRewritten ? 0 : isAtMark ? this.startOfHistory(file, place) : known;
        if (file.isLive || from < size)
            this.isMissing = false;
        cursor.place = files/* placeIn */.VV(file, size);
        cursor.isAtMark = false;
        const fault = files/* whyUnreadable */._p(file);
        if (fault && file.isLive)
            throw (0,operation_error/* configError */.Fj)(fault);
        if (fault) {
            if (from < size)
                this.passedOver = fault;
            return;
        }
        if (isRewritten) {
            // The same bytes were written again, or the file was only touched.
            Object.assign(cursor, { rest: NOTHING, dropsLine: false });
            yield* this.linesOf(file, cursor, [0, size], old);
            return;
        }
        const writtenByMs = Math.min(place.modifiedMs + FILE_CLOCK_LAG_MS, this.start.mark.timeMs - 1);
        // A line that was half written at the mark is read from its start.
        const opened = isAtMark && from === known ? files/* startOfLines */.pQ(file, 1, known) : from;
        yield* this.linesOf(file, cursor, [opened, known], { ...old, latestMs: writtenByMs });
        const fresh = { ...old, areNew: true, earliestMs: this.start.mark.timeMs };
        yield* this.linesOf(file, cursor, [known, size], fresh);
    }
    startOfHistory(file, { offset, modifiedMs, wasLive }) {
        const { history, causedAtMs = 0 } = this.start;
        const end = Math.min(offset, file.stats.size);
        if (history === 'none')
            return end;
        const { birthtimeMs } = file.stats;
        if (wasLive && birthtimeMs > 0 && birthtimeMs < causedAtMs)
            this.reachesBack = true;
        if (history === 'live')
            return wasLive ? 0 : end;
        const isOlder = 'sinceMs' in history && modifiedMs + FILE_CLOCK_LAG_MS < history.sinceMs;
        const start = 'sinceMs' in history ? 0 : wasLive ? files/* startOfLines */.pQ(file, history.lines, end - 1) : end;
        if (isOlder || (wasLive && start > 0))
            this.reachesBack = true;
        return isOlder ? end : Math.min(start, end);
    }
    async *linesOf(file, cursor, [from, to], about) {
        for (let position = from; position < to; position += PIECE_BYTES) {
            let piece = files/* bytesOf */.$$(file, position, Math.min(position + PIECE_BYTES, to));
            // A writer that does not append leaves a hole where its file was cut.
            if (piece[0] === 0)
                piece = Buffer.from(piece.filter(Boolean));
            const end = Math.max(piece.lastIndexOf(files/* LINE_FEED */.kR), piece.lastIndexOf('\r')) + 1;
            if (end > 0) {
                const firstEnd = piece.indexOf(files/* LINE_FEED */.kR) + 1 || end;
                const first = Buffer.concat([cursor.rest, piece.subarray(0, firstEnd)]);
                const aboutFirst = aboutLine(cursor, piece.subarray(0, firstEnd), about);
                if (!cursor.dropsLine)
                    yield { ...aboutFirst, texts: split(first) };
                Object.assign(cursor, { rest: NOTHING, dropsLine: false });
                yield { ...about, texts: split(piece.subarray(firstEnd, end)) };
            }
            this.hold(cursor, piece.subarray(end), about);
            await (0,promises_.setImmediate)(undefined, { signal: this.signal });
        }
    }
    hold(cursor, bytes, about) {
        cursor.aboutRest = aboutLine(cursor, bytes, about);
        cursor.rest = Buffer.concat([cursor.rest, bytes]);
        if (cursor.rest.length <= LONGEST_LINE_BYTES)
            return;
        this.passedOver = `${about.origin} has a line of more than 8 MiB`;
        Object.assign(cursor, { rest: NOTHING, dropsLine: true });
    }
}
/** A line that is written in parts lasts from the first to the last, unless that is only its ending. */
function aboutLine({ rest, aboutRest }, more, about) {
    if (rest.length === 0 || !aboutRest)
        return about;
    return more.toString().trim() === '' ? aboutRest : { ...aboutRest, latestMs: about.latestMs };
}
function split(bytes) {
    return bytes.toString().split(/[\r\n]+/);
}

// EXTERNAL MODULE: ./src/operations/logs/marks.ts
var logs_marks = __webpack_require__(2394);
;// CONCATENATED MODULE: ./src/operations/logs/service-output.ts
/** What a started service has printed since a time. The time at which a line arrived is what places it. */
class ServiceOutput {
    name;
    printed;
    sinceMs;
    isMissing = false;
    reachesBack = false;
    gap;
    lastRead;
    constructor(name, printed, sinceMs = 0) {
        this.name = name;
        this.printed = printed;
        this.sinceMs = sinceMs;
    }
    read() {
        const { entries, lastDropped, brokenAtMs } = this.printed;
        const next = this.lastRead ? entries.lastIndexOf(this.lastRead) + 1 : 0;
        if (brokenAtMs >= this.sinceMs)
            this.gap = `${this.name} printed a line of more than 128 KiB`;
        if (next === 0 && lastDropped && lastDropped !== this.lastRead && lastDropped.timeMs >= this.sinceMs)
            this.gap = `${this.name} printed more than the last megabyte that is kept`;
        this.lastRead = entries.at(-1) ?? lastDropped;
        return this.linesOf(entries.slice(next));
    }
    unfinished() {
        return this.linesOf(this.printed.openLines).map((lines) => ({ ...lines, isUnfinished: true }));
    }
    linesOf(parts) {
        return parts
            .filter(({ timeMs }) => timeMs >= this.sinceMs)
            .map(({ timeMs, text }) => ({
            texts: text.split(/[\r\n]+/),
            origin: this.name,
            areNew: true,
            earliestMs: timeMs,
            latestMs: timeMs,
        }));
    }
}

;// CONCATENATED MODULE: ./src/operations/logs/source.ts
// Which log is meant, and where reading it starts.











async function sourceOf(args, context) {
    const { source, file = '', service } = args;
    const { task, workingDirectory } = context;
    if (task && service !== undefined)
        return ofService(service, task, context);
    if (source === undefined) {
        await task?.checkReadable((0,external_node_path_.resolve)(workingDirectory, file));
        return ofFile(file, file, shapes_logs/* logDefaults */.vU, context);
    }
    const config = await context.config();
    return ofFile(source, pathOfSource(config, source), config.logs.defaults, context);
}
function pathOfSource({ logs }, name) {
    const source = (0,config/* named */.KT)(logs.sources, name, { noun: 'log source', at: 'source', detail: { source: name } });
    const { type, path = '' } = source;
    const fault = type === 'loki' ? shapes_logs/* IN_LOKI */.qv : (0,shapes_logs/* logSourceFault */.WK)(source);
    if (fault)
        throw (0,operation_error/* configError */.Fj)(`the log source "${name}" ${fault}`, { at: 'source', detail: { type } });
    return path;
}
function ofFile(name, file, defaults, context) {
    const path = (0,external_node_path_.resolve)(context.workingDirectory, file);
    return {
        name,
        path,
        defaults,
        effect: () => ({ ...(0,traits/* observation */.l)('external'), summary: `read the log ${name}`, input: { file } }),
        open: (window) => new FileLog(path, startOf(path, window, context.task), context.signal),
    };
}
function startOf(path, { sinceMs, lastLines, opensAt }, task) {
    if (opensAt === 'end')
        return { mark: (0,files/* markOf */.Fg)(path), history: 'none' };
    if (lastLines)
        return { mark: (0,files/* markOf */.Fg)(path), history: { lines: lastLines } };
    // What a probe looks for may be older than any record.
    const causedAtMs = task?.call.isProbe ? undefined : task?.windowStartMs();
    if (sinceMs === undefined)
        return { mark: (0,files/* markOf */.Fg)(path), history: 'live', causedAtMs };
    const marks = task ? (0,logs_marks/* marksOf */.O)(task, path) : [];
    const own = opensAt === 'task' ? marks.findLast(({ timeMs }) => timeMs <= sinceMs) : undefined;
    if (own)
        return { mark: own, history: 'none' };
    return { mark: marks.find(({ timeMs }) => timeMs >= sinceMs) ?? (0,files/* markOf */.Fg)(path), history: { sinceMs } };
}
async function ofService(name, task, context) {
    const { serviceOf } = await __webpack_require__.e(/* import() */ 9616).then(__webpack_require__.bind(__webpack_require__, 89616));
    const { isStartedByRun, baseUrl } = await serviceOf(context, name, 'service');
    const notStarted = () => (0,operation_error/* configError */.Fj)(`the run does not start the service ${name}, so it does not have its output`, {
        at: 'service',
        hint: 'Give the service "run" and an address on this machine, or read its log with "file" or "source".',
    });
    if (!isStartedByRun)
        throw notStarted();
    return {
        name,
        defaults: shapes_logs/* logDefaults */.vU,
        effect: () => ({
            ...(0,traits/* observation */.l)('runner'),
            summary: `read the output of ${name}`,
            input: { service: name },
        }),
        open({ sinceMs }) {
            const printed = (0,services/* startedServices */.qb)(task).get((0,address/* portOf */.HM)(baseUrl))?.log;
            if (!printed)
                throw notStarted();
            return new ServiceOutput(name, printed, sinceMs);
        },
    };
}


/***/ })

};
