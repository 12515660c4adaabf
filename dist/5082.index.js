export const id = 5082;
export const ids = [5082,6832];
export const modules = {

/***/ 23034:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ configOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** The `agctl.yaml` of the task's file, read once. */
function configOf(context) {
    return context.shared(loadRunConfig);
}
async function loadRunConfig({ plan, place: { workingDirectory, agctlConfig }, env, secrets }) {
    const { loadConfig } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7087), __webpack_require__.e(561)]).then(__webpack_require__.bind(__webpack_require__, 37087));
    const startDirectory = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, plan.file));
    return (await loadConfig({ env, secrets, workingDirectory, startDirectory, file: agctlConfig })).config;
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
    const config = (0,_mentions_js__WEBPACK_IMPORTED_MODULE_5__/* .mayNameConfigured */ .X)(plan) ? await (0,_run_config_js__WEBPACK_IMPORTED_MODULE_4__/* .configOf */ .W)(context).catch(leftToTasks) : undefined;
    const names = Object.keys({ ...plan.services, ...config?.services });
    const found = await Promise.all(names.map((name) => (0,_operations_http_service_js__WEBPACK_IMPORTED_MODULE_3__/* .serviceOf */ .z5)(sourceOf(context), name).catch(leftToTasks)));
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

/***/ 95082:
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
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/suite.ts
var suite = __webpack_require__(22417);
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
// EXTERNAL MODULE: ./src/capabilities/services/known.ts
var known = __webpack_require__(16832);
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
    const calls = new Map(plan.tasks.flatMap((task) => (0,services/* httpCallsOf */.Dy)(plan, task)).map((call) => [call.input, call]));
    for (const call of calls.values()) {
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
    const fields = Object.entries((0,templates/* fieldsOf */.Pf)(input)).filter(([key]) => ['url', 'service', 'template'].includes(key));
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

;// CONCATENATED MODULE: ./src/capabilities/services/start.ts







const start_newCell = () => new Map();
/** Starts what the task needs, in the order of the declarations, since one service may need the one before it. */
async function startServices(context, input, demand) {
    const ofFile = context.shared(start_newCell);
    for (const service of await servicesNeeded(context, input, demand.onlyItsOwn)) {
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
        Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(4006), __webpack_require__.e(546), __webpack_require__.e(3206), __webpack_require__.e(1561), __webpack_require__.e(7539)]).then(__webpack_require__.bind(__webpack_require__, 9074)),
        Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(4006), __webpack_require__.e(546), __webpack_require__.e(3206), __webpack_require__.e(1561), __webpack_require__.e(7539), __webpack_require__.e(4189), __webpack_require__.e(3584)]).then(__webpack_require__.bind(__webpack_require__, 83584)),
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
/* harmony export */   xQ: () => (/* binding */ serviceAt),
/* harmony export */   z5: () => (/* binding */ serviceOf)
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


/***/ })

};
