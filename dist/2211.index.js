export const id = 2211;
export const ids = [2211,7539];
export const modules = {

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

/***/ 9074:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandOf: () => (/* binding */ commandOf),
/* harmony export */   faultOf: () => (/* binding */ faultOf)
/* harmony export */ });
/* harmony import */ var _config_layer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15371);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60775);
/* harmony import */ var _kernel_script_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(21822);
/* harmony import */ var _operations_http_service_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89616);
/* harmony import */ var _workflow_expression_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18127);
/* harmony import */ var _workflow_input_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70009);
/* harmony import */ var _workflow_tasks_command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37178);
/* harmony import */ var _workflow_templates_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13694);
/* harmony import */ var _process_command_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59027);
/* harmony import */ var _run_config_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(23034);












async function commandOf({ name, origin }, context) {
    const own = origin && context.plan.services?.[name];
    const declaration = await (own?.run ? inWorkflow(own, own.run, context) : inConfig(name, context));
    const input = declaration.input;
    const asItsOwn = { ...context, call: { ...context.call, trusted: declaration.trusted } };
    const launch = (0,_process_command_js__WEBPACK_IMPORTED_MODULE_9__.launchOf)(input, asItsOwn);
    context.secrets.learn(input);
    return {
        launch,
        shown: (0,_process_command_js__WEBPACK_IMPORTED_MODULE_9__.shownCommand)(input),
        heldBack: (0,_process_command_js__WEBPACK_IMPORTED_MODULE_9__.heldBackFrom)(input, asItsOwn),
        signature: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)([input.command.map(String), launch.cwd, { ...launch.env }]),
        declaredAt: declaration.declaredAt,
    };
}
/** `key` is the field of the declaration to point at. */
function faultOf({ declaredAt }, key, message, details = {}) {
    const place = typeof declaredAt === 'string'
        ? { context: [['declared at', declaredAt], ...(details.context ?? [])] }
        : { findings: [{ message, origin: declaredAt, at: [key] }] };
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('error', message, { ...details, ...place, outcome: 'not_applied' });
}
async function inWorkflow(service, run, context) {
    const declaredAt = service.origin;
    let filled = (0,_operations_http_service_js__WEBPACK_IMPORTED_MODULE_4__/* .onLineOf */ .bO)(service, () => context.render((0,_workflow_templates_js__WEBPACK_IMPORTED_MODULE_8__/* .fieldsOf */ .Pf)(run.input)));
    for (const { at, reference } of run.references) {
        const value = await context.resolveSecret(reference, { granted: run.trusted }).catch((error) => {
            const { message, details } = _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I.from(error);
            throw faultOf({ declaredAt }, 'env', message, details);
        });
        filled = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueAt */ .h7)(filled, at, value);
    }
    const kind = context.kinds.get(run.kind);
    const input = filled;
    return {
        input: kind ? (0,_operations_http_service_js__WEBPACK_IMPORTED_MODULE_4__/* .onLineOf */ .bO)(service, () => (0,_workflow_input_js__WEBPACK_IMPORTED_MODULE_6__/* .checkInput */ .D)(kind, input, run.input, {})) : input,
        trusted: run.trusted,
        declaredAt,
    };
}
async function inConfig(name, context) {
    const { services, file } = await (0,_run_config_js__WEBPACK_IMPORTED_MODULE_10__/* .configOf */ .W)(context);
    const { run = [], shell, cwd = '.', env = {} } = services[name] ?? {};
    const declaredAt = (0,_config_layer_js__WEBPACK_IMPORTED_MODULE_0__/* .readLayer */ .w)(file).placeOf(['services', name, 'run']);
    try {
        if (shell && typeof run !== 'string')
            throw new _workflow_expression_js__WEBPACK_IMPORTED_MODULE_5__/* .TemplateFault */ .rz('with "shell", the command is a script and not a list');
        const command = typeof run !== 'string' ? run : shell ? [..._kernel_script_js__WEBPACK_IMPORTED_MODULE_11__/* .BASH_WORDS */ .N, run] : (0,_workflow_tasks_command_js__WEBPACK_IMPORTED_MODULE_7__/* .splitWords */ .y)(run);
        return { input: { command, cwd, env, ...(shell && { shell }) }, trusted: true, declaredAt };
    }
    catch (error) {
        if (!(error instanceof _workflow_expression_js__WEBPACK_IMPORTED_MODULE_5__/* .TemplateFault */ .rz))
            throw error;
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`${declaredAt}: ${error.message}`, { hint: error.help });
    }
}


/***/ }),

/***/ 83584:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ServiceProcess: () => (/* binding */ ServiceProcess)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/capabilities/process/child.ts + 1 modules
var child = __webpack_require__(71730);
// EXTERNAL MODULE: ./src/capabilities/process/task-process.ts
var task_process = __webpack_require__(28163);
// EXTERNAL MODULE: ./src/capabilities/process/tree.ts
var tree = __webpack_require__(93534);
// EXTERNAL MODULE: ./src/capabilities/services/command.ts
var command = __webpack_require__(9074);
// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/net/timed-http.ts
var timed_http = __webpack_require__(24189);
// EXTERNAL MODULE: ./src/operations/http/service.ts
var http_service = __webpack_require__(89616);
// EXTERNAL MODULE: ./src/operations/http/url.ts
var http_url = __webpack_require__(23986);
// EXTERNAL MODULE: ./src/capabilities/run-connector.ts
var run_connector = __webpack_require__(58405);
;// CONCATENATED MODULE: ./src/capabilities/services/health.ts






/** Why its port takes no connection, if it takes none. */
async function whyClosed({ baseUrl }, context, signal) {
    const connector = await (0,run_connector/* connectorOf */.d)(context);
    return connector
        .connect(baseUrl.hostname, (0,address/* portOf */.HM)(baseUrl), { signal })
        .then((socket) => void socket.destroy(), reasonOf);
}
/** Why it is not ready, if it is not. Without a `healthPath`, an open port is enough: `/` may well be a 404. */
async function whyUnhealthy(service, context, signal) {
    const { baseUrl, healthPath, timeoutSeconds = http_service/* DEFAULT_TIMEOUT_SECONDS */.KU } = service;
    if (healthPath === undefined)
        return undefined;
    const url = (0,http_url/* joinUrl */.we)(baseUrl, healthPath);
    const headers = url.origin === baseUrl.origin ? await (0,http_service/* headersOfService */.hj)(service, context) : {};
    const timeoutMs = timeoutSeconds * 1000;
    // The answer is only a sign of life, and a service that has just been built seldom has a trusted certificate.
    const request = { method: 'GET', url, headers, insecure: true, timeoutMs, wholeMs: timeoutMs, signal };
    return (0,timed_http.sendInTime)(await (0,run_connector/* connectorOf */.d)(context), request).then(({ status }) => (status < 300 ? undefined : `GET ${(0,http_url/* requestedUrl */.M5)(url)} answers ${status}`), reasonOf);
}
function reasonOf(error) {
    if (!(error instanceof network_error/* NetworkError */.D))
        throw error;
    return error.message;
}

// EXTERNAL MODULE: ./src/capabilities/process/transcript.ts
var transcript = __webpack_require__(78804);
;// CONCATENATED MODULE: ./src/capabilities/services/service-log.ts

const KEPT_CHARS = 1024 * 1024;
const SHOWN_CHARS = 6000;
const SHOWN_LINES = 50;
/** A name further up may be all that shows a value in the last lines to be a secret. */
const SEARCHED_CHARS = 64 * 1024;
/** What a service prints on both streams, with the time of each part, in bounded memory. */
class ServiceLog {
    secrets;
    entries = [];
    lastDropped;
    chars = 0;
    streams;
    writtenAtMs = new Map();
    constructor(secrets) {
        this.secrets = secrets;
        const transcribe = () => new transcript/* Transcript */.j({ secrets, keepBytes: 0, onLines: (text) => this.add(text) });
        this.streams = { stdout: transcribe(), stderr: transcribe() };
    }
    get brokenAtMs() {
        return Math.max(...Object.values(this.streams).map(({ brokenAtMs = -Infinity }) => brokenAtMs));
    }
    get openLines() {
        return [...this.writtenAtMs].map(([{ openLine }, timeMs]) => ({ timeMs, text: openLine }));
    }
    write(chunk, stream) {
        this.writtenAtMs.set(this.streams[stream], Date.now());
        this.streams[stream].write(chunk);
    }
    /** Only for a process that ended by itself, as with a transcript. */
    end() {
        for (const stream of Object.values(this.streams))
            stream.end();
    }
    since(timeMs) {
        const texts = [];
        for (let index = this.entries.length - 1, chars = 0; chars < SEARCHED_CHARS; index--) {
            const entry = this.entries[index];
            if (!entry || entry.timeMs < timeMs)
                break;
            texts.push(entry.text);
            chars += entry.text.length + 1;
        }
        return (0,transcript/* lastLines */.w)(this.secrets.redactText(texts.reverse().join('\n')), SHOWN_CHARS, SHOWN_LINES);
    }
    add(text) {
        this.entries.push({ timeMs: Date.now(), text });
        this.chars += text.length + 1;
        // Dropping many at once keeps the cost for each line constant.
        if (this.chars <= 2 * KEPT_CHARS)
            return;
        const dropped = this.entries.findIndex((entry) => (this.chars -= entry.text.length + 1) <= KEPT_CHARS);
        this.lastDropped = this.entries.splice(0, dropped + 1).at(-1);
    }
}

// EXTERNAL MODULE: ./src/capabilities/services/survivors.ts
var survivors = __webpack_require__(34340);
;// CONCATENATED MODULE: ./src/capabilities/services/service-process.ts










const START_SECONDS = 60;
const SHORTEST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 2000;
const LAST_LINES_MS = 10;
/** A service from its start to the end of all its processes. */
class ServiceProcess {
    service;
    command;
    context;
    name;
    signature;
    file;
    settled;
    readyAtMs;
    fault;
    log;
    /** Aborted by a stop, and by the first fault. */
    life = new AbortController();
    ended;
    constructor(service, command, context) {
        this.service = service;
        this.command = command;
        this.context = context;
        this.name = service.name;
        this.signature = command.signature;
        this.file = context.plan.file;
        this.log = new ServiceLog(context.secrets);
        this.settled = this.start().catch((error) => this.failWith(error));
    }
    loggedSince(timeMs) {
        return this.log.since(timeMs);
    }
    async stop() {
        this.life.abort();
        await this.settled;
        await this.ended;
    }
    async start() {
        const { service, context } = this;
        if ((await whyClosed(service, context, this.life.signal)) === undefined) {
            const hint = 'Stop what listens there, or give the service another port. To test a service that already runs, leave out "run".';
            this.fail('baseUrl', `cannot start: ${service.baseUrl.host} already answers`, hint);
            return;
        }
        this.ended = this.run();
        const reason = await this.waitUntilReady();
        if (reason === undefined)
            this.readyAtMs = Date.now();
        else
            this.fail(service.healthPath ? 'healthPath' : 'baseUrl', `is not ready after ${START_SECONDS} s: ${reason}`);
    }
    /** Gives the last reason why it was not ready, if the time ran out. */
    async waitUntilReady() {
        const { service, context } = this;
        const deadline = AbortSignal.timeout(START_SECONDS * 1000);
        const signal = AbortSignal.any([this.life.signal, deadline]);
        let reason = 'its port is closed';
        try {
            while ((reason = await whyClosed(service, context, signal)) !== undefined)
                await (0,promises_.setTimeout)(SHORTEST_PAUSE_MS, undefined, { signal });
            reason = 'it does not answer';
            // Many services log each request, which would soon bury what they said as they started.
            for (let pauseMs = SHORTEST_PAUSE_MS;; pauseMs = Math.min(pauseMs * 1.5, LONGEST_PAUSE_MS)) {
                reason = await whyUnhealthy(service, context, signal);
                if (reason === undefined)
                    break;
                await (0,promises_.setTimeout)(pauseMs, undefined, { signal });
            }
        }
        catch (error) {
            if (!deadline.aborted)
                throw error;
        }
        return reason;
    }
    async run() {
        const { launch } = this.command;
        const mark = (0,survivors/* markOfService */.U7)((0,address/* portOf */.HM)(this.service.baseUrl));
        let started;
        try {
            const exitCode = await (0,child.runChild)({ ...launch, env: { ...launch.env, [survivors/* SERVICE_VARIABLE */.b3]: mark } }, {
                signal: this.life.signal,
                onStart: (pid) => (started = { pid, dismissWatch: (0,survivors/* watchOver */.w)(pid) }),
                onOutput: (chunk, stream) => this.log.write(chunk, stream),
            });
            this.log.end();
            const hint = exitCode === 0 ? 'The command must stay in the foreground while the service runs.' : undefined;
            this.fail('run', `${this.howItEnded}: ${launch.program} exited with code ${exitCode}`, hint);
            if (started)
                await (0,tree/* endTree */.S)(started.pid);
        }
        catch (error) {
            // Its last lines reach the log a moment after they came.
            await (0,promises_.setTimeout)(LAST_LINES_MS);
            this.failWith(error);
        }
        await (0,survivors/* endMarked */.Qc)(mark);
        started?.dismissWatch();
    }
    get howItEnded() {
        return this.readyAtMs === undefined ? 'did not start' : 'died';
    }
    failWith(error) {
        const { message, details } = failure/* TaskError */.I.from(error);
        this.fail('run', `${this.howItEnded}: ${message}`, details.hint);
    }
    fail(key, what, hint) {
        if (this.life.signal.aborted)
            return;
        const { shown, heldBack } = this.command;
        const logged = this.log.since(0);
        const context = [['command', shown]];
        if (logged !== '')
            context.push([`${this.name} logged`, logged]);
        if (this.ended && heldBack.length > 0)
            context.push((0,task_process/* heldBackLine */.JF)(heldBack));
        this.fault = (0,command.faultOf)(this.command, key, `the service ${this.name} ${what}`, { context, hint });
        this.life.abort();
    }
}


/***/ }),

/***/ 34340:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qc: () => (/* binding */ endMarked),
/* harmony export */   U7: () => (/* binding */ markOfService),
/* harmony export */   b3: () => (/* binding */ SERVICE_VARIABLE),
/* harmony export */   w: () => (/* binding */ watchOver),
/* harmony export */   wR: () => (/* binding */ markOfOwner)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _store_process_stat_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73607);
/* harmony import */ var _process_survivor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23940);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93534);
// How a service is ended when its own process is not enough to go by, or agentctl has been killed.




/** All that a service starts inherits it, so it finds a daemon that has left its parent and its session. */
const SERVICE_VARIABLE = 'AGENTCTL_SERVICE';
/** What the marks of all services that this agentctl started begin with. */
function markOfOwner({ pid, startTicks = '' }) {
    return `${pid}-${startTicks}/`;
}
function markOfService(port) {
    return `${markOfOwner((0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)(process.pid) ?? process)}${port}/`;
}
/** Ends every process whose mark begins so, with all that it started. Only Linux shows them. */
async function endMarked(mark) {
    const marked = (0,_store_process_stat_js__WEBPACK_IMPORTED_MODULE_1__/* .allProcesses */ .X9)().filter(({ pid }) => (0,_process_survivor_js__WEBPACK_IMPORTED_MODULE_2__.variablesOf)(pid).some((variable) => variable.startsWith(`${SERVICE_VARIABLE}=${mark}`)));
    await Promise.all([...new Set(marked.map(({ session }) => session))].map(_process_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .endTree */ .S));
}
/** Its input ends without a line only if this process is gone. */
const watchScript = 'read -r line || { kill -s TERM -- "-$1" && sleep 2 && kill -s KILL -- "-$1"; }';
/** Leaves a shell behind that ends the process group if agentctl is killed. Call the result once it has ended. */
function watchOver(leader) {
    // Windows ends the children together with Node.
    if (process.platform === 'win32')
        return () => undefined;
    const watch = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', watchScript, 'agentctl-watch', String(leader)], {
        env: { PATH: process.env.PATH },
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: true,
    });
    // Without a shell the service still runs, and every other end stops it.
    for (const emitter of [watch, watch.stdin])
        emitter.on('error', () => undefined);
    watch.unref();
    return () => void watch.stdin.end('\n');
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

/***/ 73607:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   X9: () => (/* binding */ allProcesses),
/* harmony export */   _N: () => (/* binding */ statOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** What Linux says of a process, from fields 3 to 6 and 22 of proc_pid_stat(5). */
function statOf(pid) {
    try {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/stat`, 'latin1');
        // The program's name comes before them, and may hold spaces and brackets.
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        const [state, parent, group, session] = fields;
        const ids = { pid, parent: Number(parent), group: Number(group), session: Number(session) };
        return { ...ids, hasEnded: state === 'Z', startTicks: fields[19] };
    }
    catch {
        // It has ended, belongs to someone else, or this is not Linux.
        return undefined;
    }
}
/** Empty on other systems than Linux. */
function allProcesses() {
    const pids = process.platform === 'linux' ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)('/proc').map(Number).filter(Number.isInteger) : [];
    return pids.flatMap((pid) => statOf(pid) ?? []);
}
/** Whether the process that had this id and start time still runs. Only Linux can tell. */
function isRunning({ pid, startTicks }) {
    const stat = statOf(pid);
    return stat !== undefined && !stat.hasEnded && stat.startTicks === startTicks;
}


/***/ }),

/***/ 70009:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ checkInput)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10339);
/* harmony import */ var _coerce_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24552);




/** Checks a rendered `with`, and returns it with its scalars fitted to their fields. */
function checkInput(kind, input, template, task) {
    const fitted = (0,_coerce_js__WEBPACK_IMPORTED_MODULE_3__/* .coerce */ .a)(kind.inputSchema, input);
    const findings = findingsOf(kind, fitted, task).map((finding) => {
        const { at = [], message } = finding;
        const source = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(input, at) === null ? placeholderAt(template, at) : undefined;
        return source === undefined ? finding : { ...finding, message: `${source} has no value: ${message}` };
    });
    if (findings.length === 0)
        return fitted;
    const message = findings.map((finding) => finding.message).join('; ');
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('error', message, { findings, outcome: 'not_applied' });
}
/** The path that fills the field at `at`, if that is one placeholder. */
function placeholderAt(template, [key, ...rest]) {
    if (!template)
        return undefined;
    if ('expression' in template)
        return key === undefined && 'path' in template.expression ? template.expression.path.join('.') : undefined;
    if ('list' in template)
        return placeholderAt(template.list[Number(key)], rest);
    return 'map' in template && key !== undefined ? placeholderAt(template.map[key], rest) : undefined;
}
function findingsOf(kind, input, task) {
    if (kind.validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .approximate */ .H7)(input))) {
        return (kind.check?.(input, task) ?? []).map(({ message, at }) => ({
            message,
            at: at === undefined ? [] : [at],
        }));
    }
    return (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_2__.describeViolations)(kind.inputSchema, input, kind.validate.errors).map(({ path, message, help }) => ({
        message: help === undefined ? message : `${message} (${help})`,
        at: path,
    }));
}


/***/ })

};
