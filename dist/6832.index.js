export const id = 6832;
export const ids = [6832,9616];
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


/***/ })

};
