export const id = 5496;
export const ids = [5496];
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
/* harmony export */   p: () => (/* binding */ locateConfig),
/* harmony export */   u: () => (/* binding */ findConfig)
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
function locateConfig(search) {
    const file = findConfig(search);
    if (file !== undefined)
        return file;
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`there is no agctl.yaml in ${search.startDirectory ?? search.workingDirectory} or above it`, {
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

/***/ 16751:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JqFault: () => (/* binding */ JqFault),
  JqProgram: () => (/* binding */ JqProgram)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/matching/params.ts
var params = __webpack_require__(82453);
;// CONCATENATED MODULE: ./src/matching/jq/shortcut.ts
// Most programs are a plain path, or compare plain paths with literals. Answering those here saves loading jq,
// and writing every input out for it. Whatever is less than certain is left to jq.

const path = String.raw `(?:\.[A-Za-z_]\w*(?:\[\d{1,6}\])*)+`;
const literal = String.raw `"[^"\\\p{Cc}\p{Cs}\uFFFD]*"|true|false|null|0|[1-9]\d{0,14}`;
const comparison = String.raw `(${path}) *== *(${literal})`;
const plainPath = new RegExp(`^${path}$`);
const comparisons = new RegExp(`^${comparison}(?: +and +${comparison})*$`, 'u');
/** Only jq can tell: it may raise an error on this input. */
const undecided = Symbol('undecided');
/** For a program such as `.items[0].sku`. It gives `undefined` where the path leads to nothing. */
function pathShortcut(source) {
    return plainPath.test(source.trim()) ? follower(source.trim()) : undefined;
}
/** For a program such as `.value.type == "CREATED" and .value.count == 2`. */
function predicateShortcut(source) {
    if (!comparisons.test(source.trim()))
        return undefined;
    const checks = [...source.matchAll(new RegExp(comparison, 'gu'))].map(([, left = '', right = '']) => ({
        follow: follower(left),
        expected: JSON.parse(right),
    }));
    return (input) => {
        for (const { follow, expected } of checks) {
            const actual = follow(input);
            if (actual === undecided)
                return undecided;
            if (!(0,json/* jsonEqual */.Zm)(expected, actual ?? null))
                return false;
        }
        return true;
    };
}
function follower(text) {
    const steps = [...text.matchAll(/\.(\w+)|\d+/g)].map(([index, key]) => key ?? Number(index));
    return (input) => {
        let value = input;
        for (const step of steps) {
            if (value === null || value === undefined)
                return undefined;
            if (!(typeof step === 'number' ? Array.isArray(value) : (0,json/* isJsonObject */.OW)(value)))
                return undecided;
            value = (0,json/* valueAt */.fK)(value, [step]);
        }
        return value;
    };
}

;// CONCATENATED MODULE: ./src/matching/jq/program.ts




/** The program travels on jq's stack. */
const LONGEST_PROGRAM_BYTES = 64 * 1024;
/** A program sees its one input and nothing else: neither the rest of a batch nor an environment. */
const prelude = ['input', 'inputs', 'input_filename', 'env', 'halt', 'halt_error', 'halt_error(code)']
    .map((name) => `def ${name}: error("${name} is not available here");`)
    .concat('"$ENV is not available here" as $ENV |')
    .join(' ');
const isTrue = '(. != false and . != null and . != 0 and . != "" and . != [] and . != {})';
/** A high surrogate that `JSON.stringify` had to escape stands alone, and jq refuses it. */
const escapeSequence = /\\(?:ud[89ab][\da-f]{2}|\\)/g;
const compiled = new Set();
/** The program raised an error on one input, so it is neither true nor false there. */
class JqFault {
    message;
    constructor(message) {
        this.message = message;
    }
}
class JqProgram {
    source;
    at;
    constructor(source, at) {
        this.source = source;
        this.at = at;
    }
    /** Throws a ConfigError unless `source` is valid jq. `at` is the argument that holds it, such as `match`. */
    static async compile(source, at) {
        const program = new JqProgram(source, at);
        if (compiled.has(source) || pathShortcut(source) || predicateShortcut(source))
            return program;
        const problem = await compileProblem(source);
        if (problem)
            throw (0,operation_error/* configError */.Fj)(`${at} is not valid jq: ${problem}`, { at, detail: program.detail() });
        compiled.add(source);
        return program;
    }
    /**
     * One verdict for each input. A predicate holds when it has an output and every output is true, where
     * `false`, `null`, `0`, `""`, `[]` and `{}` are not. A call costs about a millisecond, so pass batches.
     */
    testEach(inputs) {
        return preferring(predicateShortcut(this.source), inputs, async (rest) => {
            const results = await this.evaluate(`[${this.enclosed()} | ${isTrue}] | length > 0 and all`, rest);
            return results.map((result) => (result instanceof JqFault ? result : result === true));
        });
    }
    /** The first output for each input. It is `undefined` if there is none, or if the path leads to nothing. */
    pickEach(inputs) {
        const first = `first(${this.enclosed()})`;
        const filter = `[${first}] as $found | $found + if $found == [null] then [try path(${first})] else [] end`;
        return preferring(pathShortcut(this.source), inputs, async (rest) => (await this.evaluate(filter, rest)).map((result, index) => {
            if (result instanceof JqFault)
                return result;
            const [value, pathOfNull] = result;
            return pathOfNull && !exists(rest[index], pathOfNull) ? undefined : value;
        }));
    }
    /** `testEach` for one input, where a fault is thrown. */
    async test(input) {
        return this.unlessFault((await this.testEach([input]))[0]) === true;
    }
    /** `pickEach` for one input, where a fault is thrown. */
    async pick(input) {
        return this.unlessFault((await this.pickEach([input]))[0]);
    }
    /** The error for an assertion that could not be evaluated. */
    errorOf({ message }, { mayChange = true } = {}) {
        const text = `${this.at} could not be evaluated: ${message}`;
        const findings = [{ message: text, at: [this.at] }];
        return new operation_error/* OperationError */.OK('ConfigError', text, { findings, detail: this.detail(), mayChange });
    }
    unlessFault(result) {
        if (result instanceof JqFault)
            throw this.errorOf(result);
        return result;
    }
    detail() {
        return { expr: this.source, label: this.at };
    }
    enclosed() {
        // Two line breaks end a comment, even one whose last character is a backslash.
        return `(${prelude} ${this.source}\n\n)`;
    }
    async evaluate(filter, inputs) {
        if (inputs.length === 0)
            return [];
        const text = inputs
            .map((input) => (0,json/* stringifyJson */.sd)(input))
            .join('\n')
            .replace(escapeSequence, (sequence) => (sequence.length > 2 ? '\\ufffd' : sequence));
        const run = await runJq(`try [${filter}] catch [null, .]`, text);
        const lines = 'stopped' in run || run.stdout === '' ? [] : run.stdout.split('\n');
        if (lines.length !== inputs.length) {
            const reason = 'stopped' in run ? run.stopped : withoutCutValues(run.stderr);
            throw this.errorOf(new JqFault(reason), { mayChange: false });
        }
        return lines.map((line) => {
            const [result, fault] = (0,json/* parseJson */.qF)(line);
            return fault === undefined ? result : new JqFault(withoutCutValues((0,params/* asText */.e1)(fault)));
        });
    }
}
async function runJq(program, input) {
    return (await Promise.all(/* import() */[__webpack_require__.e(5657), __webpack_require__.e(9907)]).then(__webpack_require__.bind(__webpack_require__, 89907))).runJq(program, input);
}
async function preferring(shortcut, inputs, askJq) {
    if (!shortcut)
        return askJq(inputs);
    const results = inputs.map(shortcut);
    const answers = (await askJq(inputs.filter((_, index) => results[index] === undecided))).reverse();
    return results.map((result) => (result === undecided ? answers.pop() : result));
}
async function compileProblem(source) {
    if (/^\s*(?:#.*)?$/.test(source))
        return 'it is empty';
    if (source.includes('\0'))
        return 'it holds a NUL character';
    if (Buffer.byteLength(source) > LONGEST_PROGRAM_BYTES)
        return 'it is longer than 64 KiB';
    const run = await runJq(source, '');
    if ('stopped' in run)
        return run.stopped;
    if (run.exitCode === 0)
        return undefined;
    return run.stderr.replace(/^jq: error: /, '').replace(/ at <top-level>|:?\n[^]*/g, '');
}
/** jq quotes the start of a long value in its messages, which could be half of a secret. */
function withoutCutValues(message) {
    return message.includes('...') ? message.replace(/\([^]*\)/, '(…)') : message;
}
/** jq gives null both for a null and for a key that is not there. */
function exists(input, path) {
    let value = input;
    for (const step of path) {
        if (typeof step === 'number' && Array.isArray(value))
            value = value.at(step);
        else if (typeof step !== 'object')
            value = (0,json/* valueAt */.fK)(value, [step]);
        else
            value = sliceOf(value, step);
    }
    return value !== undefined;
}
function sliceOf(value, { start, end }) {
    return Array.isArray(value) ? value.slice(start ?? 0, end ?? undefined) : undefined;
}


/***/ }),

/***/ 32426:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ retryAfterMs)
/* harmony export */ });
/** A Retry-After header holds seconds, or a date. */
function retryAfterMs(header = '') {
    const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
    return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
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

/***/ 95496:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepareRequest: () => (/* binding */ prepareRequest)
});

// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/matching/jq/program.ts + 1 modules
var program = __webpack_require__(16751);
// EXTERNAL MODULE: ./src/net/retry-after.ts
var retry_after = __webpack_require__(32426);
// EXTERNAL MODULE: ./src/net/status-outcome.ts
var status_outcome = __webpack_require__(69956);
// EXTERNAL MODULE: ./src/operations/expectation.ts
var expectation = __webpack_require__(3512);
// EXTERNAL MODULE: ./src/operations/preview.ts
var preview = __webpack_require__(90410);
// EXTERNAL MODULE: ./src/operations/within.ts
var within = __webpack_require__(55343);
// EXTERNAL MODULE: ./src/operations/http/expectations.ts
var expectations = __webpack_require__(27524);
// EXTERNAL MODULE: ./src/operations/http/payload.ts
var http_payload = __webpack_require__(81609);
// EXTERNAL MODULE: ./src/operations/http/request.ts
var http_request = __webpack_require__(52326);
// EXTERNAL MODULE: ./src/operations/http/send.ts
var send = __webpack_require__(76705);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var kernel_digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/kernel/trace.ts
var trace = __webpack_require__(80100);
// EXTERNAL MODULE: ./src/operations/traits.ts
var traits = __webpack_require__(47613);
// EXTERNAL MODULE: ./src/operations/http/arguments.ts
var http_arguments = __webpack_require__(64595);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var policy = __webpack_require__(79375);
// EXTERNAL MODULE: ./src/operations/http/url.ts
var http_url = __webpack_require__(23986);
;// CONCATENATED MODULE: ./src/operations/http/secret-url.ts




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
        throw (0,operation_error/* configError */.Fj)(`the url ${name} must be an http:// or https:// URL`, { at: 'url' });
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

// EXTERNAL MODULE: ./src/operations/http/service.ts
var http_service = __webpack_require__(89616);
;// CONCATENATED MODULE: ./src/operations/http/task.ts














const UNREAD_URL = 'https://unread.invalid/';
async function taskRequest(args, context, task) {
    const name = nameOfSecretUrl(task.call);
    const url = isUnread(args, task) ? UNREAD_URL : undefined;
    if (name !== undefined && !url)
        learnSecretUrl(args.url ?? '', name, context.secrets);
    const request = await (0,http_request/* buildRequest */.m)(url ? { ...args, url } : args, context);
    if (args.service !== undefined)
        await checkStaysIn(args.service, request.url, context);
    const timeoutSeconds = request.timeoutSeconds ?? task.timeoutSeconds;
    return { ...request, timeoutSeconds, shownUrl: shownUrl(request.target, args, task.call) };
}
/** Looking ahead starts no process for a secret, and so cannot tell where the request will go. */
function isUnread({ url }, { call }) {
    return url === secrets/* REDACTED */.XF && nameOfSecretUrl(call) !== undefined;
}
/** A path may come from a response or a model, and the task's headers are meant for this service alone. */
async function checkStaysIn(service, url, context) {
    if ((0,http_url/* isUnder */.Jo)((0,http_service/* serviceNamed */.f)(await context.config(), service).baseUrl, url))
        return;
    throw (0,operation_error/* configError */.Fj)(`the path leads outside the service "${service}"`, {
        at: 'path',
        hint: 'To ask for another address, give a url in place of service and path.',
    });
}
/** The service's own spans are under the same id. */
function withTrace(error, traceparent, { env }) {
    if (!traceparent || !(0,trace/* exportsTraces */.q$)(env) || !(error instanceof operation_error/* OperationError */.OK))
        return error;
    const { type, message, details } = error;
    const [, traceId = ''] = traceparent.split('-');
    return new operation_error/* OperationError */.OK(type, message, {
        ...details,
        context: [...(details.context ?? []), ['trace', traceId]],
    });
}
async function effectOf(request, args, context, task) {
    const { headers, body, form, files } = request;
    const { query } = args;
    const method = request.method.toUpperCase();
    const scope = isUnread(args, task) ? 'external' : (await context.connector()).checkUrl(request.url);
    return {
        ...((0,http_arguments/* onlyObserves */.u1)(method) ? (0,traits/* observation */.l)(scope) : (0,traits/* mutation */.g)(scope)),
        summary: `${method} ${shownUrl(request.target, args, task.call)}`,
        ...(files && { reads: await task.readsOf(Object.values(files)) }),
        // Expectations are left out: correcting one does not make the request another.
        input: {
            method,
            url: nameOfSecretUrl(task.call) ?? (0,http_url/* requestedUrl */.M5)(request.target),
            ...(query && { query }),
            headers,
            ...(body !== null && { body }),
            ...(form && { form }),
            ...(files && { files: await describeFiles(files, task) }),
        },
    };
}
async function describeFiles(files, task) {
    const entries = Object.entries(files).map(async ([field, path]) => {
        const absolute = (0,external_node_path_.resolve)(task.place.workingDirectory, path);
        await task.checkReadable(absolute);
        const digest = await (0,promises_.readFile)(absolute).then(kernel_digest/* sha256 */.sc, (cause) => {
            // Under `run --check`, the task that builds the file has not run.
            if ((0,errors/* codeOf */.$N)(cause) === 'ENOENT')
                return null;
            throw (0,text_file/* unreadableFile */._)(path, cause, 'files');
        });
        return [field, { path, sha256: digest }];
    });
    return Object.fromEntries(await Promise.all(entries));
}

;// CONCATENATED MODULE: ./src/operations/http/call.ts














const redirects = new Set([301, 302, 303, 307, 308]);
async function prepareRequest(args, context) {
    const request = context.task
        ? await taskRequest(args, context, context.task)
        : await (0,http_request/* buildRequest */.m)(args, context);
    return {
        effect: (task) => effectOf(request, args, context, task),
        run(execution) {
            const { idempotencyKey, traceparent } = execution ?? {};
            const headers = (0,http_payload/* withDefaultHeaders */.o)(request.headers, { 'idempotency-key': idempotencyKey, traceparent });
            return callHttp({ ...request, headers }, args, context).catch((error) => {
                throw withTrace(error, traceparent, context);
            });
        },
    };
}
/**
 * Sends the request and checks the response. A task fails on a 3xx or 4xx that nothing expects, where the
 * command leaves it to its caller, and can send text that is not JSON.
 */
async function callHttp(request, args, context) {
    const { secrets, workingDirectory, signal, task } = context;
    const { matchesBody } = request;
    const judges = await (0,expectation/* judgesOf */.YP)(expectations/* expectations */.E, args, { ...program, matchesBody, secrets });
    if (args.status === undefined)
        judges.unshift(statusBelow(task ? 300 : 500, matchesBody ? undefined : args.match));
    const payload = await (0,http_payload/* payloadOf */.M)(request, workingDirectory, task !== undefined);
    return (0,within/* within */.u)(args.within, signal, async () => {
        const response = await (0,send/* send */.t)(request, payload, context).catch((error) => {
            throw error instanceof network_error/* NetworkError */.D ? networkFailure(error, request, args) : error;
        });
        const error = await failureOf(response, judges);
        if (!error)
            return response;
        const { status_code: status, body } = response;
        throw new operation_error/* OperationError */.OK(error.type, error.message, {
            ...error.details,
            ...(task && redirects.has(status) && status !== args.status && { hint: redirectHint(response) }),
            output: response,
            outcome: outcomeOf(status, args.status),
            transient: status === 429 || status >= 500,
            retryAfterMs: (0,retry_after/* retryAfterMs */.V)(response.headers['retry-after']),
            context: [requestLine(request), ['response', `${status} ${(0,preview/* preview */.V)(body, secrets, 500)}`]],
        });
    });
}
function statusBelow(limit, match) {
    return async (response) => {
        const actual = response.status_code;
        if (actual < limit || (match && (await judgesStatus(match, response))))
            return undefined;
        return {
            finding: { message: `the status is ${actual}` },
            failure: { mode: 'status', expected: `below ${limit}`, actual },
        };
    };
}
/**
 * Whether the predicate's verdict on this response turns on its status. The text alone cannot tell: the name may
 * be a field of the body, stand in a comment, or be made moot by an `or`. So other statuses are tried in its place.
 */
async function judgesStatus(match, response) {
    if (!match.includes('status_code'))
        return false;
    const predicate = await program.JqProgram.compile(match, 'match');
    const spelt = match.match(/\b[1-5]\d\d\b/g) ?? [];
    const holdsWith = (status) => predicate.test({ ...response, status_code: status }).catch(() => undefined);
    const verdict = await holdsWith(response.status_code);
    if (verdict === undefined)
        return false;
    for (const status of new Set([...spelt.map(Number), 200, 599, null])) {
        if ((await holdsWith(status)) === !verdict)
            return true;
    }
    return false;
}
/** One expectation that is false settles it. Otherwise one that could not be evaluated is an error. */
async function failureOf(response, judges) {
    const misses = [];
    const errors = [];
    for (const judge of judges) {
        try {
            const miss = await judge(response);
            if (miss)
                misses.push(miss);
        }
        catch (error) {
            errors.push(operation_error/* OperationError */.OK.from(error));
        }
    }
    const findings = [
        ...misses.map(({ finding }) => finding),
        ...errors.flatMap(({ details }) => details.findings ?? []),
    ];
    const message = findings.map((finding) => finding.message).join('; ');
    if (misses.length > 0) {
        const failures = misses.map(({ failure }) => failure);
        return new operation_error/* OperationError */.OK('AssertionError', message, { findings, detail: { response, failures } });
    }
    const [first] = errors;
    if (!first)
        return undefined;
    const detail = { ...first.details.detail, response };
    return new operation_error/* OperationError */.OK(first.type, message || first.message, { ...first.details, findings, detail });
}
function networkFailure(error, request, args) {
    const { type, message, details } = operation_error/* OperationError */.OK.from(error);
    const outcome = error.status === undefined ? details.outcome : outcomeOf(error.status, args.status);
    return new operation_error/* OperationError */.OK(type, message, { ...details, outcome, context: [requestLine(request)] });
}
function outcomeOf(status, expected) {
    return status === expected ? 'applied' : (0,status_outcome/* outcomeOfStatus */.S)(status);
}
/** The query is left out, since a redirect to a login page often carries a token there. */
function redirectHint({ status_code: status, headers: { location } }) {
    const where = location?.replace(/[?#].*/s, '').replace(/\/\/[^/]*@/, '//');
    return `A redirect${where ? ` (to ${where})` : ''} is not followed. Ask for that address, or expect it with "status: ${status}".`;
}
function requestLine({ method, url, shownUrl }) {
    return ['request', `${method} ${shownUrl ?? (0,http_url/* requestedUrl */.M5)(url)}`];
}


/***/ }),

/***/ 81609:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ payloadOf),
/* harmony export */   o: () => (/* binding */ withDefaultHeaders)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24570);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);




function headerOf(headers, name) {
    return Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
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
    const { headers, body, form, files } = request;
    const typed = (type, content) => ({
        headers: withDefaultHeaders(headers, { 'content-type': type }),
        body: content,
    });
    const type = headerOf(headers, 'content-type') ?? 'application/json';
    if (files || (form && /^multipart\//i.test(type)))
        return multipart(request, workingDirectory);
    if (form)
        return typed('application/x-www-form-urlencoded', new URLSearchParams(form).toString());
    if (body === null)
        return { headers };
    return typed(type, rawText && typeof body === 'string' && !/\bjson\b/i.test(type) ? body : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(body));
}
async function multipart({ headers, form = {}, files = {} }, workingDirectory) {
    const data = new FormData();
    for (const [name, value] of Object.entries(form))
        data.append(name, value);
    for (const [name, path] of Object.entries(files)) {
        const content = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, path)).catch((cause) => {
            throw (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadableFile */ ._)(path, cause, 'files');
        });
        data.append(name, new Blob([content]), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    }
    const encoded = new Response(data);
    // The content type names the boundary, so no other will do.
    const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'content-type');
    return {
        headers: Object.fromEntries([...others, ...encoded.headers]),
        body: new Uint8Array(await encoded.arrayBuffer()),
    };
}


/***/ }),

/***/ 52326:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ buildRequest)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _config_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55562);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60775);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82453);
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69685);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64595);
/* harmony import */ var _service_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89616);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(23986);









const httpToken = /^[\w!#$%&'*+.^`|~-]+$/;
/** It sends nothing. With a `url` it needs no config. */
async function buildRequest(args, context) {
    const bindings = { params: args.params, generators: context.generators };
    const { template, url, timeoutSeconds, matchesBody } = await targetOf(args, context, bindings);
    const method = args.method ?? template?.method ?? 'GET';
    if (!httpToken.test(method))
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`"${method}" is not an HTTP method`, { at: 'method' });
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .withinFaults */ .JV)(args, method));
    const hasForm = args.form !== undefined || args.files !== undefined;
    const headers = { ...args.headers, ...(args.auth && { Authorization: authorizationOf(args.auth) }) };
    const request = {
        url: Object.assign(new URL(url), args.query && { search: (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .withQuery */ .VL)(url.search, args.query) }),
        target: url,
        matchesBody,
        method,
        headers: headersOf(template?.headers ?? {}, headers, bindings),
        body: hasForm ? null : bodyOf(template?.body, args.body, bindings),
        form: args.form && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)(args.form, _matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1),
        files: args.files,
        insecure: args.insecure,
        timeoutSeconds: args.timeout ?? timeoutSeconds,
    };
    context.secrets.learn([request.url.href, request.headers, args.params ?? null]);
    return request;
}
function authorizationOf({ basic, bearer = '' }) {
    if (!basic)
        return `Bearer ${bearer.trim()}`;
    return `Basic ${Buffer.from(`${basic.username}:${basic.password}`).toString('base64')}`;
}
async function targetOf(args, context, bindings) {
    const fillArgument = (text) => (args.params ? (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .fillUrl */ .T9)(text, bindings) : text);
    if (args.url !== undefined) {
        const url = (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .parseUrl */ .Dl)(fillArgument(args.url), 'the url', 'url');
        // A config that is there still gives a command its default timeout and its meaning of `--match`.
        const config = context.search && (0,_config_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .findConfig */ .u)(context.search) !== undefined ? await context.config() : undefined;
        return { url, timeoutSeconds: config?.defaults.timeout_seconds, matchesBody: config?.major === 1 };
    }
    const config = await context.config();
    const name = args.template;
    const template = name === undefined
        ? undefined
        : (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(config.templates, name, {
            noun: 'HTTP template',
            at: 'template',
            type: 'TemplateNotFound',
            detail: { name },
        });
    const { baseUrl, timeoutSeconds } = template
        ? (0,_service_js__WEBPACK_IMPORTED_MODULE_7__/* .serviceNamed */ .f)(config, template.service, 'template')
        : (0,_service_js__WEBPACK_IMPORTED_MODULE_7__/* .serviceNamed */ .f)(config, args.service ?? '', 'service');
    const path = template ? (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .fillUrl */ .T9)(template.path, bindings) : fillArgument(args.path ?? '');
    return { template, url: (0,_url_js__WEBPACK_IMPORTED_MODULE_8__/* .joinUrl */ .we)(baseUrl, path), timeoutSeconds, matchesBody: config.major === 1 };
}
function headersOf(template, given, bindings) {
    const replaced = new Set(Object.keys(given).map((name) => name.toLowerCase()));
    const headers = Object.fromEntries([
        ...Object.entries(template)
            .filter(([name]) => !replaced.has(name.toLowerCase()))
            .map(([name, value]) => [name, (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .fillText */ .BB)(value, bindings)]),
        ...Object.entries((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)(given, _matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)),
    ]);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)(headers, (value, name) => {
        const at = Object.hasOwn(given, name) ? 'headers' : 'params';
        if (!httpToken.test(name)) {
            // What follows a colon or a space is probably the header's value.
            throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`"${name.replace(/(?<=[:\s])[^]*/, '…')}" is not a header name`, { at });
        }
        if (!/[^\P{Cc}\t]/u.test(value.trim()))
            return value.trim();
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`the header ${name} would hold a line break or a control character`, {
            at,
            detail: { header: name },
        });
    });
}
/** `given` merges over the template. A placeholder in a part that it replaces needs no value. */
function bodyOf(template, given, bindings) {
    if (given === undefined)
        return (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .mapStrings */ .to)(template ?? null, (text) => (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_4__/* .fillText */ .BB)(text, bindings));
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(template) || !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(given))
        return given;
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)({ ...template, ...given }, (_, key) => bodyOf((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(template, [key]), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(given, [key]), bindings));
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
/* harmony import */ var _service_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89616);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23986);




/** Printing or redacting a much deeper value would overflow the stack. */
const DEEPEST_BODY = 500;
const utf8 = new TextDecoder();
/** One request, whatever its status. */
async function send({ method, url, shownUrl, insecure, timeoutSeconds, }, payload, context) {
    const [{ sendHttp }, connector] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2385)]).then(__webpack_require__.bind(__webpack_require__, 52385)), context.connector()]);
    const startMs = performance.now();
    const { status, headers, body } = await sendHttp(connector, {
        method,
        url,
        insecure,
        // The client writes one byte for each character, so this sends UTF-8.
        headers: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(payload.headers, (value) => Buffer.from(value).toString('latin1')),
        body: payload.body,
        timeoutMs: (timeoutSeconds ?? _service_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_TIMEOUT_SECONDS */ .K) * 1000,
        signal: context.signal,
    });
    context.secrets.learn({ headers });
    return {
        status_code: status,
        response_time_ms: Math.trunc(performance.now() - startMs),
        headers,
        body: bodyOf(textOf(body, headers['content-type'])),
        url: shownUrl ?? (0,_url_js__WEBPACK_IMPORTED_MODULE_3__/* .requestedUrl */ .M5)(url),
        method,
    };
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
/* harmony export */   K: () => (/* binding */ DEFAULT_TIMEOUT_SECONDS),
/* harmony export */   f: () => (/* binding */ serviceNamed)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23986);


const DEFAULT_TIMEOUT_SECONDS = 10;
function serviceNamed({ services, defaults }, name, at) {
    const service = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(services, name, { noun: 'service', at, detail: { service: name } });
    return {
        baseUrl: (0,_url_js__WEBPACK_IMPORTED_MODULE_1__/* .parseUrl */ .Dl)(service.base_url, `the base_url of "${name}"`),
        healthPath: service.health_path || '/',
        timeoutSeconds: service.timeout_seconds ?? defaults.timeout_seconds,
    };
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
/** Repeats an observation for `seconds`, while it fails in a way that time can mend. Without them it tries once. */
async function within(seconds, signal, observe) {
    if (!seconds)
        return observe();
    const lateMs = performance.now() + seconds * 1000 + OVERRUN_MS;
    const { result, tries } = await (0,_kernel_poll_js__WEBPACK_IMPORTED_MODULE_2__/* .poll */ .w)(() => observe().catch(keepIfItMayChange), (outcome) => !(outcome instanceof _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK) || performance.now() > lateMs, { withinSeconds: seconds, signal });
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
