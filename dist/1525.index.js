export const id = 1525;
export const ids = [1525];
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

/***/ 94929:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ version)
/* harmony export */ });
/** The same as in package.json, which the bundle cannot read. A test holds the two together. */
const version = '1.1.0';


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

/***/ 64210:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepareCall: () => (/* binding */ prepareCall)
});

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/operations/http/redirects.ts
var redirects = __webpack_require__(61958);
// EXTERNAL MODULE: ./src/operations/preview.ts
var preview = __webpack_require__(90410);
// EXTERNAL MODULE: ./src/operations/protobuf/decode.ts
var decode = __webpack_require__(47448);
// EXTERNAL MODULE: ./src/operations/protobuf/encode.ts
var encode = __webpack_require__(89588);
// EXTERNAL MODULE: ./src/operations/traits.ts
var traits = __webpack_require__(47613);
// EXTERNAL MODULE: ./src/operations/within.ts
var within = __webpack_require__(55343);
// EXTERNAL MODULE: ./src/operations/grpc/channel.ts
var channel = __webpack_require__(14388);
// EXTERNAL MODULE: ./src/operations/grpc/exchange.ts + 1 modules
var exchange = __webpack_require__(62966);
// EXTERNAL MODULE: ./src/operations/grpc/method.ts + 3 modules
var grpc_method = __webpack_require__(36852);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/matching/generators.ts
var matching_generators = __webpack_require__(14753);
// EXTERNAL MODULE: ./src/matching/jq/fill.ts
var fill = __webpack_require__(92736);
// EXTERNAL MODULE: ./src/matching/params.ts
var matching_params = __webpack_require__(82453);
// EXTERNAL MODULE: ./src/operations/grpc/target.ts
var grpc_target = __webpack_require__(22642);
;// CONCATENATED MODULE: ./src/operations/grpc/request.ts








/** It sends nothing. */
async function buildRequest(args, context) {
    const { task, generators, secrets } = context;
    const { params } = args;
    const template = args.template === undefined ? undefined : await (0,grpc_target/* templateOf */.kW)(args.template, context);
    const { service = '', method = '' } = template ?? args;
    // In a task, these may hold a service's data, where braces mean nothing.
    const fillsOwn = !task && Object.keys(params ?? {}).length > 0;
    const own = { params, generators: matching_generators/* Generators */.ht.off };
    const filled = (value) => (fillsOwn ? (0,matching_params/* overTemplate */.nx)(value, undefined, own) : value);
    const given = args.message === undefined ? undefined : filled(args.message);
    const message = template?.message
        ? (0,matching_params/* overTemplate */.nx)(template.message, given, { params, generators, braces: 'content' })
        : given;
    const metadata = (0,grpc_target/* metadataOf */.Nk)(template?.metadata ?? {}, args.metadata ?? {}, { params, generators });
    secrets.learn([metadata, message ?? null]);
    async function streamed() {
        const how = task ? 'give "messages"' : 'give one on each line of stdin';
        if (message !== undefined || (task && !args.messages))
            throw (0,operation_error/* configError */.Fj)(`${method} takes a stream of messages: ${how}`, { at: 'message' });
        return args.messages ?? linesOfStdin(context);
    }
    async function messages(isStream) {
        if (!isStream && args.messages)
            throw (0,operation_error/* configError */.Fj)(`${method} takes one "message"`, { at: 'messages' });
        const lines = isStream ? await streamed() : [];
        const ofCommand = task ? [] : [args.message ?? null, args.match ?? null, lines];
        const used = (0,matching_params/* paramNames */._b)([template?.message ?? null, template?.metadata ?? null, ofCommand]);
        (0,matching_params/* refuseUnusedParams */.HJ)(params, used, 'the call', task?.call);
        return isStream ? lines.map(filled) : [message ?? {}];
    }
    let read;
    return {
        target: await (0,grpc_target/* targetOf */.$r)(template ?? args, context),
        service,
        method,
        metadata,
        message,
        match: fillsOwn && args.match ? (0,fill/* fillJq */.z)(args.match, own) : args.match,
        messages: (isStream) => (read ??= messages(isStream)),
    };
}
async function linesOfStdin({ signal, secrets }) {
    const lines = (await (0,consumers_.text)((0,external_node_stream_.addAbortSignal)(signal, process.stdin))).split('\n');
    const messages = lines.flatMap((line, index) => {
        try {
            return line.trim() === '' ? [] : [(0,json/* parseJson */.qF)(line)];
        }
        catch (cause) {
            throw (0,operation_error/* configError */.Fj)(`line ${index + 1} of stdin is not JSON`, { cause });
        }
    });
    secrets.learn(messages);
    return messages;
}

// EXTERNAL MODULE: ./src/operations/grpc/status.ts
var grpc_status = __webpack_require__(9221);
// EXTERNAL MODULE: ./src/matching/jq/program.ts + 4 modules
var program = __webpack_require__(80645);
// EXTERNAL MODULE: ./src/operations/argument-faults.ts
var argument_faults = __webpack_require__(69685);
// EXTERNAL MODULE: ./src/operations/expectation.ts
var expectation = __webpack_require__(3512);
// EXTERNAL MODULE: ./src/operations/response-expectations.ts
var response_expectations = __webpack_require__(14307);
// EXTERNAL MODULE: ./src/operations/grpc/expectations.ts
var expectations = __webpack_require__(92156);
;// CONCATENATED MODULE: ./src/operations/grpc/verdict.ts






const bareMessage = { noun: 'message', fields: [], content: 'message', isContentOnly: true };
/** Refuses what cannot be judged, before the call is sent. */
async function verdictOn({ givesStream }, args, { secrets, task }) {
    const misfits = givesStream ? ['contains', 'jqPath'] : ['expectCount', 'maxMessages'];
    const gives = givesStream ? 'a stream: pick its messages with "match"' : 'one response';
    (0,argument_faults/* refuse */.TR)(misfits.flatMap((key) => (0,argument_faults/* faultIf */.M1)(key in args, `"${key}" does not apply, since the method gives ${gives}`, key)));
    const { match, ...others } = args;
    const picker = givesStream && match !== undefined
        ? await program.JqProgram.compile(match, 'match', { root: bareMessage, seeksNone: args.expectCount === 0 })
        : undefined;
    const stated = picker ? { expectCount: 1, ...others } : { ...others, ...(match !== undefined && { match }) };
    const judges = await (0,expectation/* judgesOf */.YP)(expectations/* expectations */.E, stated, { ...program, matchesBody: false, secrets });
    const isStated = args.status !== undefined || task?.expect?.statesOutcome === true;
    const isOk = ({ status }) => (0,expectations/* statusMiss */.$)('OK', status);
    return {
        async picks(messages) {
            const verdicts = (await picker?.testEach(messages)) ?? messages.map(() => true);
            return verdicts.map((verdict) => {
                if (!(verdict instanceof program.JqFault))
                    return verdict;
                if (verdict.lacksField && args.expectCount !== 0)
                    return false;
                throw (0,operation_error/* configError */.Fj)(`match cannot judge a message: ${verdict.message}`, { at: 'match' });
            });
        },
        failureOf(result, isStopped) {
            // After a wrong status there is no message, and every other finding would only say so.
            if (!isStated && !isStopped && result.status.name !== 'OK')
                return (0,response_expectations/* failureOf */.g5)(result, [isOk], []);
            return (0,response_expectations/* failureOf */.g5)(result, judges, task?.expect?.judge(result) ?? []);
        },
    };
}

;// CONCATENATED MODULE: ./src/operations/grpc/call.ts

















const DEFAULT_TIMEOUT_SECONDS = 30;
async function prepareCall(args, context) {
    const request = await buildRequest(args, context);
    const { target, service, method, metadata, message } = request;
    const { task } = context;
    const isDeclared = args.readOnly === true && (!task || spellsReadOnly(task));
    // Preparing sends nothing, so a mark that only reflection would show cannot count here.
    const onlyReads = isDeclared || (!!task && (await (0,grpc_method/* isMarkedInFiles */.$x)({ ...args, service, method }, context)));
    return {
        async effect() {
            const scope = await (0,grpc_target/* scopeOf */.Od)(target, context);
            const requests = args.messages ?? [message ?? {}];
            return {
                ...(onlyReads ? (0,traits/* observation */.l)(scope) : (0,traits/* mutation */.g)(scope)),
                summary: `call ${service}/${method} at ${target.address}`,
                // Expectations are left out: correcting one does not make the call another.
                input: { address: target.address, service, method, metadata, messages: requests },
            };
        },
        run: (execution) => new Call(request, args, context, onlyReads, execution).run(),
    };
}
/** A model's arguments are not in the call's own input, and a model cannot vouch for a method. */
function spellsReadOnly({ call: { input } }) {
    return 'map' in input
        ? 'readOnly' in input.map
        : 'literal' in input && (0,json/* valueAt */.fK)(input.literal, ['readOnly']) === true;
}
class Call {
    request;
    args;
    context;
    onlyReads;
    execution;
    startMs = performance.now();
    outcome = 'not_applied';
    last;
    constructor(request, args, context, onlyReads, execution) {
        this.request = request;
        this.args = args;
        this.context = context;
        this.onlyReads = onlyReads;
        this.execution = execution;
    }
    async run() {
        const { args, context, request } = this;
        const tryOnce = () => (0,channel/* withChannel */._)(request.target, context, args.timeout ?? DEFAULT_TIMEOUT_SECONDS, (channel) => this.tryOn(channel));
        try {
            const result = await (0,within/* within */.u)(args.within, context.signal, tryOnce);
            this.printStream();
            return result;
        }
        catch (thrown) {
            if (thrown instanceof failure/* TaskError */.I && !context.signal.aborted)
                throw thrown;
            const error = operation_error/* OperationError */.OK.from(thrown);
            if (this.printStream(error))
                return null;
            throw new operation_error/* OperationError */.OK(error.type, error.message, {
                ...error.details,
                outcome: this.outcome,
                output: this.last?.result,
                context: this.evidence(),
            });
        }
    }
    async tryOn(channel) {
        const { args, context, request } = this;
        this.last = undefined;
        const method = await (0,grpc_method/* findMethod */.XM)({ ...args, ...request }, channel, context);
        const isHarmless = this.onlyReads || method.hasNoSideEffects;
        if (args.within && !isHarmless && context.task?.idempotency !== 'idempotent') {
            const message = `"within" would repeat ${request.method}: it is only for a call that says "readOnly", or a method without side effects`;
            throw (0,operation_error/* configError */.Fj)(message, { at: 'within' });
        }
        const verdict = await verdictOn(method, { ...args, match: request.match }, context);
        const messages = (await request.messages(method.takesStream)).map((json) => this.encoded(method, json));
        const answer = await this.send(channel, method, messages);
        const before = this.outcome;
        const note = (outcome) => (this.outcome = isHarmless ? before : (0,redirects/* furthest */._L)([before, outcome]));
        note(outcomeOf(answer, messages.length));
        this.last = await this.read(answer, method, verdict);
        const { result } = this.last;
        // A signal is how the command's stream is meant to end.
        const isInterrupted = !context.task && method.givesStream && context.signal.aborted && answer.messages.length > 0;
        if (answer.fault && !isInterrupted)
            throw answer.fault;
        const isExpected = result.status.name === (0,grpc_status/* statusName */.Er)(args.status ?? '') || context.task?.expect?.acceptsOutcome(result);
        if (isExpected)
            note('applied');
        const failure = await verdict.failureOf(result, answer.isStopped ?? isInterrupted);
        if (!failure)
            return result;
        throw new operation_error/* OperationError */.OK(failure.type, failure.message, {
            ...failure.details,
            transient: (0,grpc_status/* mayPass */.bg)(result.status),
        });
    }
    encoded({ input }, json) {
        const { service, method } = this.request;
        try {
            return (0,encode/* encodeMessage */.m)(input, json);
        }
        catch (cause) {
            throw (0,operation_error/* configError */.Fj)(`the message does not fit ${method}: ${(0,errors/* messageOf */.bD)(cause)}`, {
                at: this.args.messages ? 'messages' : 'message',
                detail: { service, method },
            });
        }
    }
    send(channel, { givesStream }, messages) {
        const { args, request, context: { task }, } = this;
        const { traceparent, idempotencyKey } = this.execution ?? {};
        const byDefault = givesStream && !task ? undefined : DEFAULT_TIMEOUT_SECONDS;
        return (0,exchange/* exchange */.c)(channel, {
            path: `${request.service}/${request.method}`,
            metadata: {
                ...(traceparent && { traceparent }),
                ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
                ...request.metadata,
            },
            messages,
            timeoutSeconds: args.timeout ?? task?.timeoutSeconds ?? byDefault,
            maxMessages: args.maxMessages,
        });
    }
    async read(answer, { callType, givesStream, output }, verdict) {
        const { target, service, method } = this.request;
        const { status, metadata, trailers } = answer;
        const unreadable = (why) => new operation_error/* OperationError */.OK('ConnectionError', `the response of ${method} ${why}`);
        const isOne = !givesStream && status.name === 'OK';
        if (isOne && answer.messages.length !== 1)
            throw unreadable(`has ${answer.messages.length} messages, not one`);
        const all = answer.messages.map((bytes) => {
            try {
                return (0,decode/* decodeMessage */.Y)(output, bytes);
            }
            catch (cause) {
                throw unreadable(`is not a ${output.fullName.slice(1)}: ${(0,errors/* messageOf */.bD)(cause)}`);
            }
        });
        const picks = await verdict.picks(all);
        const result = {
            target: target.address,
            service,
            method,
            call_type: callType,
            status,
            message: isOne ? (all[0] ?? null) : null,
            ...(givesStream && { messages: all.filter((_, index) => picks[index]) }),
            initial_metadata: metadata,
            trailers,
        };
        this.context.secrets.learn(result);
        return { result, received: all.length, isLastPicked: picks.at(-1) === true };
    }
    /** The command prints a stream of responses as lines. Returns whether it did. */
    printStream(error) {
        const { context, last } = this;
        if (!('emit' in context) || !last?.result.messages)
            return false;
        const { messages, status, trailers } = last.result;
        messages.forEach((message, index) => {
            const isLast = last.isLastPicked && index === messages.length - 1;
            context.emit({ event: 'message', message, trailers: isLast ? trailers : null });
        });
        context.emit({
            summary: true,
            messages: last.received,
            matched: messages.length,
            status,
            duration_ms: Math.trunc(performance.now() - this.startMs),
            ...(error && { error: { type: error.type, message: error.message } }),
        });
        context.setExitCode(error ? operation_error/* exitCodeOfType */.xO[error.type] : 0);
        return true;
    }
    evidence() {
        const { target, service, method, message } = this.request;
        const { secrets } = this.context;
        const { result } = this.last ?? {};
        const shown = { request: this.args.messages ?? message, response: result?.messages ?? result?.message };
        return [
            ['call', `${service}/${method} at ${target.address}`],
            ...Object.entries(shown).flatMap(([label, value]) => value ? [[label, (0,preview/* preview */.V)(value, secrets, 1000)]] : []),
        ];
    }
}
function outcomeOf({ status, fault, messages }, sent) {
    const outcome = fault ? outcomeOfFault(fault) : grpc_status/* outcomeOfStatus */.Ss[status.name];
    // A stream may be refused after a part of it has been done.
    const isPartway = messages.length > 0 || (sent > 1 && !fault);
    return outcome === 'not_applied' && isPartway ? 'uncertain' : outcome;
}
/** A `TaskError` is an interruption, which may have come at any point. */
function outcomeOfFault(fault) {
    return (fault instanceof failure/* TaskError */.I ? undefined : operation_error/* OperationError */.OK.from(fault).details.outcome) ?? 'uncertain';
}


/***/ }),

/***/ 36852:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  al: () => (/* binding */ REFLECTION_TIMEOUT_SECONDS),
  XM: () => (/* binding */ findMethod),
  $x: () => (/* binding */ isMarkedInFiles),
  GR: () => (/* binding */ methodInFiles)
});

// EXTERNAL MODULE: ./node_modules/protobufjs/index.js
var protobufjs = __webpack_require__(81853);
var protobufjs_default = /*#__PURE__*/__webpack_require__.n(protobufjs);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/operations/protobuf/types.ts
var types = __webpack_require__(3573);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./node_modules/protobufjs/ext/descriptor.js
var descriptor = __webpack_require__(96912);
var descriptor_default = /*#__PURE__*/__webpack_require__.n(descriptor);
;// CONCATENATED MODULE: ./src/operations/protobuf/descriptors.ts
// Types from what `protoc` writes, and what a server's reflection sends.


function fileDescriptorOf(bytes) {
    return descriptor_default().FileDescriptorProto.decode(bytes);
}
function filesOfDescriptorSet(bytes) {
    return descriptor_default().FileDescriptorSet.decode(bytes).file;
}
function typesFromDescriptors(files) {
    for (const file of files) {
        // The library's JSON form of a `Struct` knows these fields only in camelCase.
        const value = file.package === 'google.protobuf' && file.messageType?.find(({ name }) => name === 'Value');
        for (const field of (value && value.field) || [])
            field.name = protobufjs_default().util.jsonName(field.name ?? '');
        // Custom options say nothing about messages, and servers often leave out the files that they build on.
        file.extension = file.extension?.filter(({ extendee }) => !extendee?.startsWith('.google.protobuf.'));
    }
    return protobufjs_default().Root.fromDescriptor({ file: files }, { keepCase: true });
}

// EXTERNAL MODULE: ./src/operations/grpc/exchange.ts + 1 modules
var exchange = __webpack_require__(62966);
// EXTERNAL MODULE: ./src/operations/grpc/status.ts
var grpc_status = __webpack_require__(9221);
;// CONCATENATED MODULE: ./src/operations/grpc/reflection.ts
// Asks a server for the types of one service.






/** The fields that we use. Both versions of the protocol have the same. */
const { root: protocol } = protobufjs_default().parse(`syntax = "proto3";
  message Question { oneof about { string file = 3; string symbol = 4; string list = 7; } }
  message Reply { Files files = 4; Services services = 6; }
  message Files { repeated bytes descriptors = 1; }
  message Services { repeated Service all = 1; }
  message Service { string name = 1; }`);
/** Undefined if the server has no reflection. */
async function reflect(channel, service, terms) {
    try {
        for (const version of ['v1', 'v1alpha']) {
            const path = `grpc.reflection.${version}.ServerReflection/ServerReflectionInfo`;
            const found = await typesOf(service, (questions) => ask(channel, { ...terms, path }, questions));
            if (found)
                return found;
        }
        return undefined;
    }
    catch (cause) {
        const { type, details } = operation_error/* OperationError */.OK.from(cause);
        const message = `cannot ask ${channel.target.address} for the types of ${service}: ${(0,errors/* messageOf */.bD)(cause)}`;
        // The call itself has not been sent.
        throw new operation_error/* OperationError */.OK(type, message, { ...details, outcome: 'not_applied' });
    }
}
async function typesOf(symbol, ask) {
    let replies = await ask([{ symbol }]);
    if (!replies)
        return undefined;
    if (!replies[0]?.files) {
        const [listed] = (await ask([{ list: '*' }])) ?? [];
        return { services: listed?.services?.all.map(({ name }) => name) };
    }
    const files = new Map();
    const asked = new Set();
    for (;;) {
        const sent = (replies ?? []).flatMap((reply) => reply.files?.descriptors ?? []).map(fileDescriptorOf);
        for (const file of sent)
            files.set(file.name, file);
        // An import that the server lacks matters only if a message uses it, and then the types do not build.
        const imports = new Set([...files.values()].flatMap(({ dependency }) => dependency));
        const missing = [...imports].filter((name) => !files.has(name) && !asked.has(name));
        if (missing.length === 0)
            return { root: typesFromDescriptors([...files.values()]) };
        missing.forEach((name) => asked.add(name));
        replies = await ask(missing.map((file) => ({ file })));
    }
}
async function ask(channel, terms, questions) {
    const messages = questions.map((question) => protocol.lookupType('Question').encode(question).finish());
    const { fault, status, messages: replies } = await (0,exchange/* exchange */.c)(channel, { ...terms, messages });
    // A proxy that routes by path has no route for it.
    const isUnrouted = fault instanceof operation_error/* OperationError */.OK && fault.details.detail?.http_status === 404;
    if (isUnrouted || status.name === 'UNIMPLEMENTED')
        return undefined;
    if (fault)
        throw fault;
    if (status.name === 'OK')
        return replies.map((bytes) => protocol.lookupType('Reply').decode(bytes));
    throw new operation_error/* OperationError */.OK('ConnectionError', `its reflection answered ${(0,grpc_status/* statusText */.qS)(status)}`, {
        transient: (0,grpc_status/* mayPass */.bg)(status),
        hint: 'To do without reflection, give the .proto file.',
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/locate.ts
var locate = __webpack_require__(55562);
// EXTERNAL MODULE: ./src/config/shapes/grpc.ts
var grpc = __webpack_require__(1305);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
;// CONCATENATED MODULE: ./src/operations/grpc/type-files.ts
// Types from the user's .proto files and descriptor sets.










/** The types of the call's own file, else of each of the config's. Each is read only if it is reached. */
async function* typesInFiles(proto, context) {
    if (proto !== undefined)
        yield await typesIn({ proto, include_paths: ['.'] }, context, 'proto');
    else
        for (const entry of await configured(context))
            yield await typesIn(entry, context);
}
async function configured(context) {
    try {
        return (await context.config()).grpc.descriptors ?? [];
    }
    catch (error) {
        if (error instanceof locate/* NoConfig */.as)
            return [];
        throw error;
    }
}
/** `at` is the argument that named the file, if the config did not. */
async function typesIn(entry, { workingDirectory, task }, at) {
    const fault = (0,grpc/* descriptorFault */.M5)(entry);
    if (fault)
        throw (0,operation_error/* configError */.Fj)(`in grpc.descriptors, ${fault}`);
    const written = entry.proto || entry.descriptor_set || '';
    const path = (0,external_node_path_.resolve)(workingDirectory, written);
    const folders = [(0,external_node_path_.dirname)(path), ...(entry.include_paths ?? [])];
    async function read(name) {
        if (at)
            await task?.checkReadable(name);
        return { name, text: (0,text_file/* readTextFile */.G)(name, at) };
    }
    try {
        if (!entry.proto)
            return typesFromDescriptors(filesOfDescriptorSet((0,external_node_fs_.readFileSync)(path)));
        const { root } = await (0,types/* typesFromText */.HH)(await read(path), (imported) => {
            const found = folders.map((folder) => (0,external_node_path_.resolve)(workingDirectory, folder, imported)).find(external_node_fs_.existsSync);
            return found === undefined ? undefined : read(found);
        });
        return root;
    }
    catch (cause) {
        if (cause instanceof operation_error/* OperationError */.OK || cause instanceof failure/* TaskError */.I)
            throw cause;
        throw (0,operation_error/* configError */.Fj)(`cannot read the types in ${written}: ${(0,errors/* messageOf */.bD)(cause)}`, {
            at,
            detail: { path },
            hint: entry.proto ? undefined : 'Write it with "protoc --include_imports --descriptor_set_out".',
            cause,
        });
    }
}

;// CONCATENATED MODULE: ./src/operations/grpc/method.ts
// Finds a method's types: by reflection, or in files.






const REFLECTION_TIMEOUT_SECONDS = 10;
async function findMethod(wanted, channel, context) {
    const { service, proto, metadata, timeout = Infinity } = wanted;
    const { address, reflection } = channel.target;
    const asks = proto === undefined && reflection !== 'off';
    const timeoutSeconds = Math.min(timeout, REFLECTION_TIMEOUT_SECONDS);
    const reflected = asks ? await reflect(channel, service, { metadata, timeoutSeconds }) : undefined;
    const isOnlyWay = asks && reflection === 'on';
    const method = (reflected?.root && methodIn(reflected.root, wanted)) ??
        (isOnlyWay ? undefined : await methodInFiles(wanted, context));
    if (method)
        return method;
    if (asks && !reflected) {
        throw (0,operation_error/* configError */.Fj)(`${address} has no reflection${isOnlyWay ? '' : `, and no file describes ${service}`}`, {
            detail: { target: address },
            hint: isOnlyWay
                ? 'Say "reflection: auto" to use grpc.descriptors.'
                : 'Give its .proto file as "proto", or under grpc.descriptors in agctl.yaml.',
        });
    }
    const where = reflected ? `${address} has no` : `${proto ?? 'grpc.descriptors'} describes no`;
    const help = reflected?.services ? helpAmong(service, reflected.services) : 'its name includes its package';
    throw (0,operation_error/* configError */.Fj)(`${where} service "${service}": ${help}`, {
        type: 'TemplateNotFound',
        at: 'service',
        detail: { service },
    });
}
async function methodInFiles(wanted, context) {
    for await (const root of typesInFiles(wanted.proto, context)) {
        const method = methodIn(root, wanted);
        if (method)
            return method;
    }
    return undefined;
}
/** Whether a file marks it. One that cannot be read does not: it may not have been built yet, and the call will say so. */
async function isMarkedInFiles(wanted, context) {
    try {
        return (await methodInFiles(wanted, context))?.hasNoSideEffects === true;
    }
    catch (error) {
        if (error instanceof operation_error/* OperationError */.OK)
            return false;
        throw error;
    }
}
function methodIn(root, { service, method: name }) {
    const found = (0,types/* definitionOf */.Fg)(root, service);
    if (!(found instanceof (protobufjs_default()).Service))
        return undefined;
    const method = found.methodsArray.find((each) => each.name === name);
    if (!method?.resolvedRequestType || !method.resolvedResponseType) {
        throw (0,operation_error/* configError */.Fj)(`${service} has no method "${name}": ${helpAmong(name, Object.keys(found.methods))}`, {
            type: 'TemplateNotFound',
            at: 'method',
            detail: { service, method: name },
        });
    }
    const [takesStream, givesStream] = [method.requestStream === true, method.responseStream === true];
    const ofOneResponse = takesStream ? 'client_stream' : 'unary';
    return {
        callType: givesStream ? (takesStream ? 'bidi' : 'server_stream') : ofOneResponse,
        takesStream,
        givesStream,
        input: method.resolvedRequestType,
        output: method.resolvedResponseType,
        hasNoSideEffects: method.options?.idempotency_level === 'NO_SIDE_EFFECTS',
    };
}
function helpAmong(name, known) {
    return (0,suggest/* suggestion */.h)(name, known) ?? `it has ${known.join(', ')}`;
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

/***/ 47448:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ decodeMessage)
/* harmony export */ });
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81853);
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(protobufjs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38681);
/* harmony import */ var protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _floats_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20193);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3573);





/**
 * Protobuf's JSON form, with the names of the .proto file, and with the defaults of fields that have no presence.
 * The library's own has neither. Bytes that are not such a message throw.
 */
function decodeMessage(type, bytes) {
    return messageJson(type, type.decode(bytes));
}
function messageJson(type, decoded) {
    const message = decoded;
    if (type.fullName === '.google.protobuf.Any')
        return anyJson(type, message);
    if (type.fullName === '.google.protobuf.FloatValue')
        return (0,_floats_js__WEBPACK_IMPORTED_MODULE_4__/* .floatJson */ .F)(message.value);
    if ((0,_types_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOwnJsonForm */ .ff)(type))
        return protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1___default().toJson(type, message);
    const json = {};
    for (const field of type.fieldsArray) {
        const isSet = Object.hasOwn(message, field.name);
        const value = isSet ? message[field.name] : undefined;
        const key = field.declaringField ? `[${field.name.slice(1)}]` : field.protoName;
        if (field instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().MapField))
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .setOwn */ .P5)(json, key, mapJson(field, (value ?? {})));
        else if (field.repeated)
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .setOwn */ .P5)(json, key, listJson(field, (value ?? [])));
        else if (isSet)
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .setOwn */ .P5)(json, key, valueJson(field, value));
        else if (!field.hasPresence && !(field.resolvedType instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type)))
            (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .setOwn */ .P5)(json, key, valueJson(field, field.typeDefault));
    }
    return json;
}
function listJson(field, items) {
    return items.map((item) => valueJson(field, item));
}
function mapJson(field, entries) {
    const { keyType } = field;
    // The library keeps a 64-bit key as its eight bytes.
    const keyOf = (key) => keyType in (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().types).long && key.length === 8
        ? longText(protobufjs__WEBPACK_IMPORTED_MODULE_0___default().util.longFromHash(key, /^[uf]/.test(keyType)))
        : key;
    return Object.fromEntries(Object.entries(entries).map(([key, item]) => [keyOf(key), valueJson(field, item)]));
}
function valueJson({ resolvedType, type }, value) {
    if (resolvedType instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type))
        return messageJson(resolvedType, value ?? resolvedType.create());
    if (resolvedType?.fullName === '.google.protobuf.NullValue')
        return null;
    if (resolvedType)
        return resolvedType.valuesById[value] ?? value;
    if (type in (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().types).long)
        return longText(value);
    if (type === 'bytes')
        return base64Of(value);
    if (type === 'float')
        return (0,_floats_js__WEBPACK_IMPORTED_MODULE_4__/* .floatJson */ .F)(value);
    return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}
const longText = (value) => String(value);
const base64Of = (bytes) => Buffer.from(bytes).toString('base64');
/** A type that the schema does not have is left packed, so that the rest of the message can be read. */
function anyJson(type, message) {
    const url = message.type_url;
    if (!url)
        return {};
    const packed = (0,_types_js__WEBPACK_IMPORTED_MODULE_3__/* .definitionOf */ .Fg)(type.root, url.replace(/.*\//, ''));
    if (!(packed instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type)))
        return { '@type': url, '@value': base64Of(message.value) };
    const value = decodeMessage(packed, Buffer.from(message.value));
    return {
        '@type': url,
        ...((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(value) && !(0,_types_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOwnJsonForm */ .ff)(packed) ? value : { value }),
    };
}


/***/ }),

/***/ 89588:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ encodeMessage)
/* harmony export */ });
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81853);
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(protobufjs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38681);
/* harmony import */ var protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3573);





/** Takes Protobuf's JSON form, with either spelling of a name. An unknown field or a bad value throws. */
function encodeMessage(type, json) {
    try {
        return type.encode(protobufjs_ext_protojson_js__WEBPACK_IMPORTED_MODULE_1___default().fromJson(type, withExactIntegers(type, json))).finish();
    }
    catch (cause) {
        throw new Error((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause).replace(/^\./, ''), { cause });
    }
}
/** A 64-bit integer keeps its digits only as text. This also refuses a missing `required` field, as the library does not. */
function withExactIntegers(type, json) {
    if (/^\.google\.protobuf\.U?Int64Value$/.test(type.fullName))
        return digitsOf(json);
    if (/^\.google\.protobuf\.(Struct|(List)?Value)$/.test(type.fullName))
        return asDoubles(json);
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsonObject */ .OW)(json))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .approximate */ .H7)(json);
    if (type.fullName === '.google.protobuf.Any' && typeof json['@type'] === 'string') {
        const packed = (0,_types_js__WEBPACK_IMPORTED_MODULE_4__/* .definitionOf */ .Fg)(type.root, json['@type'].replace(/.*\//, ''));
        if (packed instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type)) {
            if (!(0,_types_js__WEBPACK_IMPORTED_MODULE_4__/* .hasOwnJsonForm */ .ff)(packed))
                return withExactIntegers(packed, json);
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(json, (value, key) => (key === 'value' ? withExactIntegers(packed, value) : value));
        }
    }
    const missing = type.fieldsArray.find(({ required, name, jsonName }) => required && (json[name] ?? json[jsonName] ?? null) === null);
    if (missing)
        throw new Error(`${missing.fullName}: the field is required`);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(json, (value, key) => {
        const field = type.fieldsArray.find(({ name, jsonName }) => key === name || key === jsonName);
        if (!field)
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .approximate */ .H7)(value);
        if (field.map && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsonObject */ .OW)(value))
            return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(value, (item) => itemOf(field, item));
        return field.repeated && Array.isArray(value)
            ? value.map((item) => itemOf(field, item))
            : itemOf(field, value);
    });
}
function itemOf({ resolvedType, type, fullName }, value) {
    // The library's own refusal does not name the field.
    const isBytes = type === 'bytes' || resolvedType?.fullName === '.google.protobuf.BytesValue';
    if (isBytes && typeof value === 'string' && !isBase64(value))
        throw new Error(`${fullName}: expected Base64`);
    if (resolvedType instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type))
        return withExactIntegers(resolvedType, value);
    return type in (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().types).long ? digitsOf(value) : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .approximate */ .H7)(value);
}
/** In either alphabet, with or without padding. */
function isBase64(text) {
    const digits = text.replace(/={1,2}$/, '');
    return !/[^\w+/-]/.test(digits) && digits.length % 4 !== 1;
}
/** A `Struct` has only doubles, which would turn a long id into another. */
function asDoubles(json) {
    if (Array.isArray(json))
        return json.map(asDoubles);
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsonObject */ .OW)(json))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(json, asDoubles);
    const digits = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsonNumber */ .OD)(json) ? String(json) : '';
    if (/^-?\d+$/.test(digits) &&
        String(Number(digits)) !== digits &&
        Math.abs(Number(digits)) > Number.MAX_SAFE_INTEGER)
        throw new Error(`a Struct would round an integer of ${digits.replace('-', '').length} digits: give it as a string`);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .approximate */ .H7)(json);
}
function digitsOf(value) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsonNumber */ .OD)(value) ? String(value) : value;
}


/***/ }),

/***/ 20193:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ floatJson)
/* harmony export */ });
/** The fewest digits that give this float: 0.1, not 0.10000000149011612. */
function floatJson(value) {
    if (!Number.isFinite(value))
        return String(value);
    for (let digits = 1;; digits++) {
        const short = Number(value.toPrecision(digits));
        if (Math.fround(short) === Math.fround(value))
            return short;
    }
}


/***/ }),

/***/ 3573:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ definitionOf),
/* harmony export */   HH: () => (/* binding */ typesFromText),
/* harmony export */   ff: () => (/* binding */ hasOwnJsonForm)
/* harmony export */ });
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81853);
/* harmony import */ var protobufjs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(protobufjs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
// Protobuf types, from .proto texts or from descriptors. Faults are plain errors: the caller knows whom to blame.


/** Beside those in `protobuf.common`. Custom options need the first. */
const suppliedImports = {
    'google/protobuf/descriptor.proto': () => __webpack_require__.e(/* import() */ 3951).then(__webpack_require__.t.bind(__webpack_require__, 93951, 19)),
    'google/protobuf/source_context.proto': () => __webpack_require__.e(/* import() */ 2939).then(__webpack_require__.t.bind(__webpack_require__, 92939, 19)),
    'google/protobuf/type.proto': () => __webpack_require__.e(/* import() */ 6710).then(__webpack_require__.t.bind(__webpack_require__, 36710, 19)),
    'google/protobuf/api.proto': () => __webpack_require__.e(/* import() */ 5434).then(__webpack_require__.t.bind(__webpack_require__, 15434, 19)),
};
/** `messages` are the file's own top-level messages, in the order of its text. */
async function typesFromText(main, findImport) {
    const root = new (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Root)();
    const seen = new Set();
    const isNew = (name) => !seen.has(name) && !!seen.add(name);
    async function addImportsOf(importer, { imports = [], weakImports = [] }) {
        for (const path of [...imports, ...weakImports]) {
            const supplied = protobufjs__WEBPACK_IMPORTED_MODULE_0___default().common.get(path) ?? (await suppliedImports[path]?.())?.default;
            const file = supplied ? undefined : await findImport(path);
            if (supplied && isNew(path))
                addMissing(root, supplied);
            else if (file && isNew(file.name))
                await addImportsOf(file.name, parse(file, root));
            else if (!supplied && !file && imports.includes(path))
                throw new Error(`${importer} imports "${path}", which was not found`);
        }
    }
    seen.add(main.name);
    const parsed = parse(main, root);
    const messages = root.define(parsed.package ?? []).nestedArray.filter((one) => one instanceof (protobufjs__WEBPACK_IMPORTED_MODULE_0___default().Type));
    await addImportsOf(main.name, parsed);
    root.resolveAll();
    return { root, messages };
}
function parse({ name, text }, root) {
    try {
        return protobufjs__WEBPACK_IMPORTED_MODULE_0___default().parse(text.replace(/^\uFEFF/, ''), root, { keepCase: true });
    }
    catch (cause) {
        throw new Error(`${name}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}
/** The supplied files repeat each other's types. */
function addMissing(root, file) {
    const { google } = file.nested;
    const namespace = root.define('google.protobuf');
    const types = Object.entries(google.nested.protobuf.nested).filter(([name]) => !namespace.get(name));
    namespace.addJSON(Object.fromEntries(types));
}
/** `lookup` would also find a name by its last parts. */
function definitionOf(root, fullName) {
    const found = fullName === '' ? null : root.lookup(`.${fullName}`);
    return found?.fullName === `.${fullName}` ? found : undefined;
}
/** Such a type is not a map of its fields in JSON, and an `Any` holds it under `value`. */
function hasOwnJsonForm({ fullName }) {
    return /^\.google\.protobuf\.(Any|Duration|Timestamp|FieldMask|Struct|(List|Double|Float|U?Int(32|64)|Bool|String|Bytes)?Value)$/.test(fullName);
}


/***/ }),

/***/ 55343:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77624);



/** A try that ends this long after the deadline was slow enough to count as the last. */
const OVERRUN_MS = 1000;
/**
 * Repeats an observation for `seconds`, while it fails in a way that time can mend. Without them it tries once.
 * `lateMs` is the `performance.now()` from which a try that could go on for ever should give up.
 */
async function within(seconds, signal, observe) {
    if (!seconds)
        return observe();
    const lateMs = performance.now() + seconds * 1000 + OVERRUN_MS;
    const { result, tries } = await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__/* .poll */ .w)(() => observe(lateMs).catch(keepIfItMayChange), (outcome) => !(outcome instanceof _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK) || performance.now() > lateMs, { withinSeconds: seconds, signal });
    if (!(result instanceof _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK))
        return result;
    const message = `${result.message} after ${seconds} s (${tries} ${tries === 1 ? 'try' : 'tries'})`;
    throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK(result.type, message, result.details);
}
function keepIfItMayChange(thrown) {
    if (thrown instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I)
        throw thrown;
    const error = _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK.from(thrown);
    if (error.type === 'AssertionError' || error.details.transient || error.details.mayChange)
        return error;
    throw thrown;
}


/***/ })

};
