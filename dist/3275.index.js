export const id = 3275;
export const ids = [3275];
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

/***/ 73275:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareAssert: () => (/* binding */ prepareAssert),
/* harmony export */   prepareExecute: () => (/* binding */ prepareExecute),
/* harmony export */   prepareQuery: () => (/* binding */ prepareQuery)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16751);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3512);
/* harmony import */ var _within_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55343);
/* harmony import */ var _expectations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51255);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20735);






const SHOWN_ROWS = 5;
async function prepareQuery(args, context) {
    const request = await (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveRequest */ .M)(args, 'read', context);
    return {
        effect: request.effect,
        async run() {
            const { rows, count } = await (0,_within_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .u)(args.within, context.signal, () => request.read());
            return { rows, row_count: count, connection: request.target.name };
        },
    };
}
async function prepareAssert(args, context) {
    const { target, sql, summary, effect, read } = await (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveRequest */ .M)(args, 'read', context, {
        strictNames: true,
    });
    const site = { ..._matching_jq_program_js__WEBPACK_IMPORTED_MODULE_1__, sql, summary, connection: target.name, secrets: context.secrets };
    const [judge] = await (0,_expectation_js__WEBPACK_IMPORTED_MODULE_2__/* .judgesOf */ .YP)(_expectations_js__WEBPACK_IMPORTED_MODULE_4__/* .expectations */ .E, args, site);
    if (!judge)
        throw new Error('db assert was prepared without an expectation');
    // Rows that are only counted take no memory, so the default limit is not needed.
    const limits = { keptRows: SHOWN_ROWS, maxRows: args.maxRows ?? Infinity };
    return { effect, run: () => (0,_within_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .u)(args.within, context.signal, async () => judge(await read(limits))) };
}
async function prepareExecute(args, context) {
    // In a workflow, choosing the kind is the confirmation.
    if (!args.write && !context.task)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)('db execute commits, so it needs --write');
    const request = await (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveRequest */ .M)(args, 'write', context);
    const { name: connection, writable } = request.target;
    if (!writable) {
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`the connection "${connection}" is not writable`, {
            at: 'connection',
            detail: { connection },
            hint: `Set database.connections.${connection}.writable to true in the config.`,
        });
    }
    return {
        effect: request.effect,
        async run() {
            const { rowsAffected, returning } = await request.write();
            return { rows_affected: rowsAffected, returning, connection, sql: request.sql };
        },
    };
}


/***/ }),

/***/ 83604:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ driverFor),
/* harmony export */   Y: () => (/* binding */ reported)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78506);


/** The drivers of one command or one run, so that its calls share connections. */
class Databases {
    drivers = new Map();
    driverFor(target) {
        const key = JSON.stringify([target.dialect.name, target.settings]);
        const driver = this.drivers.get(key) ?? target.createDriver();
        this.drivers.set(key, driver);
        return driver;
    }
    async close() {
        for (const created of await Promise.allSettled(this.drivers.values())) {
            if (created.status === 'fulfilled')
                created.value.close();
        }
    }
}
const createDatabases = () => new Databases();
function driverFor(target, context) {
    return context.shared(createDatabases, (databases) => databases.close()).driverFor(target);
}
const errorTypes = {
    settings: 'ConfigError',
    connect: 'ConnectionError',
    statement: 'ConnectionError',
    timeout: 'TimeoutError',
};
/** A driver's fault as agctl reports it. `at` is the argument that holds the SQL. */
function reported(error, target, call = {}) {
    const { at, summary } = call;
    if (!(error instanceof _driver_js__WEBPACK_IMPORTED_MODULE_1__/* .DatabaseFault */ .Ki))
        return error;
    const { stage, message, details } = error;
    const { passing, outcome = 'not_applied', code, hint } = details;
    const isInSql = stage === 'statement' || stage === 'timeout';
    return new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .OperationError */ .OK(errorTypes[stage], message, {
        detail: isInSql
            ? { ...(code && { sqlstate: code }) }
            : { driver: target.dialect.name, config: target.shown },
        findings: isInSql && at ? [{ message, at: [at] }] : [],
        context: summary ? [['query', summary]] : [],
        transient: passing,
        outcome,
        hint,
        cause: error,
    });
}


/***/ }),

/***/ 20735:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ limitsOf),
/* harmony export */   M: () => (/* binding */ resolveRequest)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81122);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24570);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76677);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60775);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90410);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47613);
/* harmony import */ var _databases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83604);
/* harmony import */ var _statement_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89179);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58437);










const DEFAULT_TIMEOUT_SECONDS = 60;
const DEFAULT_MAX_ROWS = 100_000;
const SHOWN_SQL_LENGTH = 160;
function limitsOf({ timeout, maxRows }, { signal, task }) {
    return {
        timeoutMs: (timeout ?? task?.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
        maxRows: maxRows ?? DEFAULT_MAX_ROWS,
        signal,
    };
}
/** Checks a call's arguments, and sends nothing. `sql` is as it was written, with `:name`. */
async function resolveRequest(args, mode, context, { strictNames = false } = {}) {
    const { at, sql, connection } = await sourceOf(args, mode, context);
    const target = await targetOf({ url: args.url, connection: args.connection ?? connection }, context);
    // agctl has always needed `%%` for `%`. A file is shared with psql and other tools, so it is taken as it is.
    const text = at === 'sqlFile' ? sql : sql.replaceAll('%%', '%');
    const { sqlFile, params = {} } = args;
    const query = strictNames ? target.dialect.withStrictNames(text) : text;
    const readable = () => (0,_statement_js__WEBPACK_IMPORTED_MODULE_7__/* .readingStatement */ .WW)(query, target.dialect, params);
    let statements;
    try {
        statements = mode === 'read' ? [readable()] : (0,_statement_js__WEBPACK_IMPORTED_MODULE_7__/* .writingStatements */ .tQ)(text, target.dialect, params);
    }
    catch (error) {
        throw (0,_databases_js__WEBPACK_IMPORTED_MODULE_6__/* .reported */ .Y)(error, target, { at });
    }
    const summary = summarise(args, target, statements, context);
    const limits = limitsOf(args, context);
    async function use(work) {
        try {
            return await work(await (0,_databases_js__WEBPACK_IMPORTED_MODULE_6__/* .driverFor */ .Q)(target, context));
        }
        catch (error) {
            throw (0,_databases_js__WEBPACK_IMPORTED_MODULE_6__/* .reported */ .Y)(error, target, { at, summary });
        }
    }
    return {
        target,
        sql,
        summary,
        effect: async () => ({
            ...(mode === 'read' ? _traits_js__WEBPACK_IMPORTED_MODULE_9__/* .observation */ .l : _traits_js__WEBPACK_IMPORTED_MODULE_9__/* .mutation */ .g)(await target.scope()),
            summary,
            // The SQL itself counts, not the name of its template or file. Expectations do not.
            input: {
                database: target.address ?? target.name,
                ...(sqlFile === undefined ? { sql } : { sqlFile, sha256: (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(sql) }),
                params,
            },
        }),
        read: (own) => use((driver) => driver.read(readable(), { ...limits, ...own })),
        write: () => use((driver) => driver.write(statements, limits)),
    };
}
/** A server that a pack or a model names gets none of the runner's credentials, unless the policy lists them. */
async function targetOf(args, context) {
    const { task } = context;
    if (args.url === undefined || !task || task.call.trusted)
        return (0,_target_js__WEBPACK_IMPORTED_MODULE_8__/* .resolveTarget */ .u1)(args, context);
    const credentials = _target_js__WEBPACK_IMPORTED_MODULE_8__/* .dialects */ .O9.flatMap(({ credentialVariables }) => credentialVariables);
    const isGranted = (name) => !credentials.includes(name) || task.plan.policy.environmentAllowlist.includes(name);
    const env = Object.fromEntries(Object.entries(context.env).filter(([name]) => isGranted(name)));
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_8__/* .resolveTarget */ .u1)(args, { ...context, env });
    for (const path of target.withholdStoredCredentials())
        await task.checkReadable((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(path));
    return target;
}
async function sourceOf({ template, sql = '', sqlFile }, mode, context) {
    if (sqlFile !== undefined) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(context.workingDirectory, sqlFile);
        await context.task?.checkReadable(path);
        return { at: 'sqlFile', sql: (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readTextFile */ .G)(path, 'sqlFile').replaceAll('\r\n', '\n') };
    }
    if (template === undefined)
        return { at: 'sql', sql };
    const entry = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)((await context.config()).database.templates, template, {
        noun: 'database template',
        at: 'template',
        type: 'TemplateNotFound',
        detail: { path: `database.templates.${template}` },
    });
    if (entry.mode !== mode) {
        const remedy = mode === 'write' ? 'db execute needs "mode: write"' : 'only db execute runs it';
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the template "${template}" has mode ${entry.mode}: ${remedy}`, {
            at: 'template',
            detail: { template, mode: entry.mode },
        });
    }
    return { at: 'template', sql: context.generators.fill(entry.sql), connection: entry.connection };
}
/** `find-order on main-db, orderId = "ord-789"`. */
function summarise(args, target, statements, { secrets }) {
    const line = secrets
        .redactText(args.template ?? args.sqlFile ?? args.sql ?? '')
        .replace(/\s+/g, ' ')
        .trim();
    const shown = line.length > SHOWN_SQL_LENGTH ? `${line.slice(0, SHOWN_SQL_LENGTH)}…` : line;
    const used = new Map(statements.flatMap(({ params }) => [...params]));
    return [`${shown} on ${target.name}`, ...(0,_preview_js__WEBPACK_IMPORTED_MODULE_5__/* .paramPreviews */ .j)(used, secrets)].join(', ');
}


/***/ }),

/***/ 58437:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O9: () => (/* binding */ dialects),
/* harmony export */   sw: () => (/* binding */ dialectOfTemplate),
/* harmony export */   u1: () => (/* binding */ resolveTarget)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81122);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60775);
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29633);
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4423);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78506);






const dialects = Object.values(_dialects_js__WEBPACK_IMPORTED_MODULE_4__);
/** agctl assumes PostgreSQL where nothing says otherwise. */
function findDialect(isMeant) {
    return dialects.find(isMeant) ?? _dialects_js__WEBPACK_IMPORTED_MODULE_4__.postgresql;
}
function dialectOfTemplate(config, connection = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultConnections */ .ju)(config)[0] ?? '') {
    return findDialect(({ name }) => name === config.database.connections[connection]?.type);
}
async function resolveTarget(args, context) {
    const { connection, url } = args;
    if (url !== undefined) {
        const { name: type } = findDialect(({ urlSchemes }) => urlSchemes.includes(url.trim().replace(/:[^]*/, '')));
        const target = targetOf('url', { type, url, default: false, writable: true, options: {} }, context);
        return { ...target, name: target.databaseName };
    }
    const config = await context.config();
    const name = connection ?? onlyDefault(config);
    const lookup = { noun: 'database connection', at: 'connection', detail: { connection: name } };
    return targetOf(name, (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(config.database.connections, name, lookup), context);
}
function onlyDefault(config) {
    const names = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultConnections */ .ju)(config);
    if (names[0] !== undefined && names.length === 1)
        return names[0];
    const several = `more than one connection is the default: ${names.join(', ')}`;
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(names.length > 0 ? several : 'no database connection is named', {
        hint: 'Name a connection, or set defaults.database_connection in the config.',
    });
}
function targetOf(name, entry, context) {
    const shown = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)({ ...entry, options: {} }, (value, key) => {
        if (key === 'password')
            return '***';
        return typeof value === 'string' ? (0,_secrets_masker_js__WEBPACK_IMPORTED_MODULE_3__/* .starred */ .EZ)(value) : value;
    });
    const { type, writable } = entry;
    const dialect = dialects.find((each) => each.name === type);
    if (!dialect) {
        const problem = type === 'mysql' ? 'MySQL is not supported' : `the type "${type}" is unknown`;
        const types = new Intl.ListFormat('en-GB').format(dialects.map((each) => each.name));
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`connection "${name}": ${problem}; the types are ${types}`, { detail: { type } });
    }
    try {
        return { ...dialect.locate(entry, context), dialect, name, writable, shown };
    }
    catch (cause) {
        if (!(cause instanceof _driver_js__WEBPACK_IMPORTED_MODULE_5__/* .DatabaseFault */ .Ki))
            throw cause;
        const details = { detail: { connection: name }, hint: cause.details.hint, cause };
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`connection "${name}": ${cause.message}`, details);
    }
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
