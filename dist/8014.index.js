export const id = 8014;
export const ids = [8014,480,8099,7934];
export const modules = {

/***/ 21916:
/***/ (function (__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 17934:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ whileCompiling)
/* harmony export */ });
/** Node 24 does not count WebAssembly that is compiling as work, and would end a process that only waits for it. */
function whileCompiling(loading) {
    const reasonToLive = setInterval(() => undefined, 60_000);
    return loading.finally(() => clearInterval(reasonToLive));
}


/***/ }),

/***/ 19957:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ requireUnbundled)
/* harmony export */ });
/** A `require` that the bundler cannot see, for the files that `imports` in package.json names. */
const requireUnbundled = process.getBuiltinModule('node:module').createRequire(import.meta.url);


/***/ }),

/***/ 18014:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/secrets/masker.ts + 5 modules
var masker = __webpack_require__(29633);
// EXTERNAL MODULE: ./src/store/sqlite.ts
var sqlite = __webpack_require__(80137);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/cli/syntax/command.ts
var syntax_command = __webpack_require__(59641);
// EXTERNAL MODULE: ./src/cli/syntax/parse.ts
var parse = __webpack_require__(50583);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/store/default-database.ts
var default_database = __webpack_require__(64696);
// EXTERNAL MODULE: ./src/text/shell-word.ts
var shell_word = __webpack_require__(75502);
;// CONCATENATED MODULE: ./src/cli/agentctl/invocation.ts




/** One use of a command: its checked arguments, and the process around it. */
class Invocation {
    line;
    terminal;
    env;
    secrets;
    /** Called when the handler has ended, however it ended. */
    closers = [];
    constructor(line, terminal, env, secrets) {
        this.line = line;
        this.terminal = terminal;
        this.env = env;
        this.secrets = secrets;
        secrets.addEnvironment(env);
    }
    get databasePath() {
        return (0,external_node_path_.resolve)(this.required('db'));
    }
    /** By its name in the table, such as `FILE`. */
    operand(name) {
        return this.optionalOperand(name) ?? this.refuse(`${name} is missing`);
    }
    optionalOperand(name) {
        const names = this.line.command.operands ?? [];
        return this.line.operands[names.findIndex((each) => each === name || each === `[${name}]`)];
    }
    has(flag) {
        return this.line.flags.has(flag);
    }
    text(flag) {
        return this.list(flag).at(-1);
    }
    /** For a flag that is required, or has a default. */
    required(flag) {
        return this.text(flag) ?? this.refuse(`--${flag} is missing`);
    }
    list(flag) {
        return this.line.flags.get(flag) ?? [];
    }
    integer(flag, { min = 0, max = 1_000_000 } = {}) {
        const text = this.text(flag);
        if (text === undefined)
            return undefined;
        if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max)
            return Number(text);
        return this.refuse(`--${flag} takes a whole number from ${min} to ${max}, not "${text}"`);
    }
    /** Stops with a usage error. */
    refuse(message) {
        throw usageError(this.line.command.name, message);
    }
    /** A command to paste into a shell, aimed at the same database. */
    suggest(...words) {
        const database = this.required('db');
        const all = database === default_database/* defaultDatabase */.$ ? words : [...words, '--db', database];
        return ['agentctl', ...all.map(shell_word/* shellWord */.r)].join(' ');
    }
}
function usageError(commandName, message) {
    return new errors/* AgentctlError */.Fj('usage', message, {
        hint: `Try: ${['agentctl', commandName, '--help'].filter(Boolean).join(' ')}`,
    });
}

// EXTERNAL MODULE: ./src/cli/agentctl/table/commands.ts + 7 modules
var commands = __webpack_require__(10899);
// EXTERNAL MODULE: ./src/cli/agentctl/table/flags.ts
var table_flags = __webpack_require__(2709);
;// CONCATENATED MODULE: ./src/cli/agentctl/arguments.ts







/** What must be known even of a faulty command line: how to print, and which command was meant. */
function glance(args) {
    const everyFlag = commands/* commands */.Pi.flatMap(({ flags = {} }) => Object.entries(flags));
    const flags = { ...Object.fromEntries(everyFlag), ...table_flags/* globalFlags */.vP, ...table_flags/* versionFlag */.pc };
    const { values, positionals } = (0,parse/* scan */.S)(args, flags);
    // `run FILE --version 1.4.0` must not print a version and pass for a run that succeeded.
    if (positionals.length > 0)
        delete values.version;
    return { values, words: positionals };
}
/** The longest command or group that `words` start with. */
function selectName(words) {
    let name = '';
    for (const word of words) {
        const longer = `${name} ${word}`.trim();
        const known = (0,syntax_command/* wordsAfter */.aG)(commands/* commands */.Pi, name);
        if (known.includes(word))
            name = longer;
        else if (Object.hasOwn(commands/* leftOut */.ig, longer)) {
            throw new errors/* AgentctlError */.Fj('usage', `this agentctl has no "${longer}" command`, { hint: commands/* leftOut */.ig[longer] });
        }
        else if (commands/* commands */.Pi.some((command) => command.name === name))
            break;
        else
            throw usageError(name, `unknown command "${longer}"${nearMiss(word, known)}`);
    }
    return name;
}
function parseCommandLine(name, args) {
    const refusal = (fault) => usageError(name, `${name || 'agentctl'} ${fault}`);
    const command = commands/* commands */.Pi.find((each) => each.name === name);
    if (!command)
        throw refusal(`needs a command: ${(0,syntax_command/* wordsAfter */.aG)(commands/* commands */.Pi, name).join(', ')}`);
    const line = (0,parse/* parse */.q)(args, command, table_flags/* globalFlags */.vP);
    for (const { flag, ...option } of line.options) {
        if (!flag)
            throw refusal(`has no flag ${option.rawName}${nearMiss(`--${option.name}`, line.spellings)}`);
        const fault = faultOf(flag, option);
        if (fault)
            throw usageError(name, `--${option.name} ${fault}`);
    }
    const { missingFlag, extraOperand } = line;
    const missing = line.requiredOperands.filter((_, i) => !line.operands[i]);
    if (missing.length > 0)
        throw refusal(`needs ${missing.join(' and ').replace('...', '')}`);
    if (extraOperand !== undefined)
        throw refusal(`does not expect "${extraOperand}"`);
    if (missingFlag)
        throw refusal(`needs --${missingFlag} ${command.flags?.[missingFlag]?.shown ?? ''}`);
    return { ...line, command, commands: commands/* commands */.Pi };
}
function faultOf(flag, { value, inlineValue, earlier }) {
    if (flag.type === 'switch')
        return value === undefined ? undefined : 'takes no value';
    const needsValue = `needs a value: ${flag.shown ?? ''}`;
    if (value === undefined || (!inlineValue && /^--[a-z]/.test(value)))
        return needsValue;
    // An unset shell variable expands to nothing. Only a list can do without the item.
    if (value.trim() === '' && !(0,syntax_command/* isRepeatable */.su)(flag))
        return `is empty, and ${needsValue}`;
    if (!(0,syntax_command/* isRepeatable */.su)(flag) && earlier.some((each) => each !== value))
        return 'is given twice';
    if (flag.choices && !flag.choices.includes(value)) {
        return `takes ${flag.choices.join(', ')}, not "${value}"${nearMiss(value, flag.choices)}`;
    }
    return undefined;
}
function nearMiss(word, candidates) {
    const nearest = (0,suggest/* didYouMean */.a)(word, candidates);
    return nearest === undefined ? '' : `; did you mean "${nearest}"?`;
}

// EXTERNAL MODULE: ./src/cli/agentctl/printing.ts
var printing = __webpack_require__(39652);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/report/backlog.ts
var backlog = __webpack_require__(11561);
// EXTERNAL MODULE: ./src/report/task-output.ts
var task_output = __webpack_require__(90663);
;// CONCATENATED MODULE: ./src/cli/agentctl/terminal.ts




const GATHER_MS = 50;
/** The process's two output streams. Everything that passes through is redacted. */
class Terminal {
    flags;
    env;
    secrets;
    mode;
    used = new Set();
    fault;
    gathered = '';
    constructor(flags, env, secrets) {
        this.flags = flags;
        this.env = env;
        this.secrets = secrets;
        this.mode = flags.output === 'json' || flags.output === 'jsonl' ? flags.output : 'human';
    }
    /** Whether lines on stderr can be redrawn. */
    get isLive() {
        return this.isTerminal('stderr');
    }
    colour(stream) {
        if (this.mode !== 'human' || this.flags.color === 'never')
            return false;
        return this.flags.color === 'always' || (!this.env.NO_COLOR && this.isTerminal(stream));
    }
    write(stream, text) {
        this.send(stream, this.secrets.redactText(text));
    }
    /** To stderr, within a moment and before anything later. A write costs more than a quick task does. */
    writeSoon(text) {
        if (this.gathered === '')
            setTimeout(() => this.sendGathered(), GATHER_MS).unref();
        this.gathered += text;
    }
    writeLine(stream, text) {
        if (text !== '')
            this.write(stream, text.endsWith('\n') ? text : `${text}\n`);
    }
    /** The engine has redacted the lines, and they may be too many to search twice. */
    writeTaskOutput(taskName, lines) {
        this.send('stderr', (0,task_output/* taskOutput */.x)(this.secrets.redactText(taskName), lines));
        return (0,backlog/* backlogOf */.x)(process.stderr);
    }
    /** The output of another program, as it printed it. This alone is not redacted. */
    relay(stream, bytes) {
        this.send(stream, bytes);
        return (0,backlog/* backlogOf */.x)(process[stream]);
    }
    writeEnvelope(stream, body) {
        const line = (0,json/* stringifyJson */.sd)({ apiVersion: 'agentctl.dev/cli/v1', ...body });
        // An error may quote what no ledger has seen, and so a secret that is not known yet.
        const safe = 'error' in body || this.secrets.occurIn(line)
            ? (0,json/* stringifyJson */.sd)(this.secrets.redact((0,json/* parseJson */.qF)(line)))
            : line;
        this.send(stream, `${safe}\n`);
    }
    /** Waits until all has been handed over. Returns why stdout is incomplete, unless its reader left. */
    async flush() {
        this.sendGathered();
        for (const name of this.used)
            await new Promise((resolve) => process[name].write('', resolve));
        return this.fault;
    }
    isTerminal(stream) {
        return process[stream].isTTY && this.env.TERM !== 'dumb';
    }
    sendGathered() {
        const text = this.gathered;
        this.gathered = '';
        if (text !== '')
            this.write('stderr', text);
    }
    send(stream, text) {
        this.sendGathered();
        // A stream that breaks must not end a run half-way, so its error is only noted.
        const note = (error) => {
            if (error && stream === 'stdout')
                this.fault ??= (0,errors/* codeOf */.$N)(error) === 'EPIPE' ? false : error;
        };
        if (!this.used.has(stream))
            process[stream].on('error', note);
        this.used.add(stream);
        process[stream].write(text, note);
    }
}

;// CONCATENATED MODULE: ./src/cli/agentctl/main.ts







async function main() {
    const args = process.argv.slice(2);
    const { values, words } = glance(args);
    const verbose = values.verbose === true;
    const secrets = new masker/* Masker */.GX();
    const terminal = new Terminal(values, process.env, secrets);
    async function perform() {
        const name = values.version ? 'version' : selectName(words);
        if (values.help || args.length === 0) {
            const { helpFor } = await __webpack_require__.e(/* import() */ 7414).then(__webpack_require__.bind(__webpack_require__, 97414));
            return { text: helpFor(name), exit: values.help ? undefined : 'usage' };
        }
        const line = parseCommandLine(name, values.version ? [name] : args);
        if (name === 'run' || name === 'ci')
            (0,sqlite/* warmUpSqlite */.B_)();
        const handler = await line.command.load();
        const invocation = new Invocation(line, terminal, process.env, secrets);
        try {
            return await handler(invocation);
        }
        finally {
            for (const close of invocation.closers)
                await close();
        }
    }
    async function fail(error) {
        // The fault may have come before any host learned the secrets of the environment.
        secrets.addEnvironment(process.env);
        const exitCode = await (0,printing/* printError */.yJ)(terminal, error, verbose);
        await terminal.flush();
        process.exit(exitCode);
    }
    process.on('uncaughtException', (error) => void fail(error));
    try {
        const exitCode = await (0,printing/* printResult */.RS)(terminal, await perform(), verbose);
        const cause = await terminal.flush();
        if (cause)
            throw new errors/* AgentctlError */.Fj('storage', `cannot write the output: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
        process.exit(exitCode);
    }
    catch (error) {
        await fail(error);
    }
}


/***/ }),

/***/ 39652:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RS: () => (/* binding */ printResult),
/* harmony export */   aE: () => (/* binding */ printDiagnostics),
/* harmony export */   yJ: () => (/* binding */ printError)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60480);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54339);





const UNEXPECTED_EXIT_CODE = 1;
/** Returns the exit code. */
async function printResult(terminal, result, verbose) {
    const { kind, data, text, verbatim, diagnostics = [], exit } = result;
    if (kind !== undefined && terminal.mode !== 'human') {
        terminal.writeEnvelope('stdout', { kind, ok: true, data, diagnostics: diagnostics.map(diagnosticView) });
    }
    else {
        await printDiagnostics(terminal, diagnostics);
        if (text !== undefined)
            terminal.writeLine('stdout', verbatim ? text : (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_3__.defuse)(text));
        if (text === undefined || (verbose && data !== undefined)) {
            terminal.writeLine('stdout', (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_3__.defuse)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)(data, 2)));
        }
    }
    return result.exitCode ?? (exit ? _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .exitCodes */ .hS[exit] : 0);
}
/** Returns the exit code. */
async function printError(terminal, thrown, verbose) {
    const known = categorise(thrown);
    const exitCode = known ? _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .exitCodes */ .hS[known.category] : UNEXPECTED_EXIT_CODE;
    const { message, hint, diagnostics } = known ?? describeUnexpected(thrown, verbose);
    const run = thrown instanceof _run_error_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e ? thrown.run : undefined;
    if (terminal.mode === 'human') {
        await printDiagnostics(terminal, diagnostics);
        const text = [run?.report ?? (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_3__.defuse)(`error: ${message}`), hint && (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_3__.defuse)(hint)].filter(Boolean).join('\n');
        terminal.writeLine('stderr', text);
    }
    else {
        terminal.writeEnvelope('stderr', {
            kind: 'Error',
            ok: false,
            error: {
                message,
                exitCode,
                runId: run?.runId ?? null,
                traceId: run?.traceId ?? null,
                hint,
                ...run?.more,
            },
            diagnostics: diagnostics.map(diagnosticView),
        });
    }
    return exitCode;
}
async function printDiagnostics(terminal, diagnostics) {
    if (diagnostics.length === 0)
        return;
    const { renderDiagnostics } = await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(4813), __webpack_require__.e(7496)]).then(__webpack_require__.bind(__webpack_require__, 87496));
    terminal.writeLine('stderr', renderDiagnostics(diagnostics, { colour: terminal.colour('stderr') }));
}
function categorise(error) {
    if (error instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj)
        return error;
    if (!(error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I))
        return undefined;
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj(_kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .failureCategories */ .f[error.kind], error.message, { hint: error.details.hint });
}
function describeUnexpected(error, verbose) {
    const stack = verbose && error instanceof Error ? error.stack : undefined;
    return {
        message: `unexpected fault: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`,
        hint: stack ?? 'This may be a bug in agentctl. Add --verbose for the details to report.',
        diagnostics: [],
    };
}
function diagnosticView({ code, severity, message, span, path, help }) {
    return {
        code,
        severity,
        message,
        file: span?.file ?? null,
        line: span?.line ?? null,
        column: span?.column ?? null,
        path: path ?? null,
        help: help ?? null,
    };
}


/***/ }),

/***/ 5269:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readyWorkflows)
/* harmony export */ });
/** Each is a switch of `agentctl init`. */
const readyWorkflows = {
    review: {
        help: 'Write an agent that reviews pull requests, in place of the first workflow',
        load: async () => (await __webpack_require__.e(/* import() */ 2033).then(__webpack_require__.bind(__webpack_require__, 22033))).reviewFiles,
    },
    explain: {
        help: 'Write an agent that explains why the tests failed, in place of the first workflow',
        load: async () => (await __webpack_require__.e(/* import() */ 5594).then(__webpack_require__.bind(__webpack_require__, 5594))).explainFiles,
    },
};


/***/ }),

/***/ 54339:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ RunError)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);

/** A run that was recorded, and then failed or blocked. */
class RunError extends _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj {
    run;
    constructor(category, message, run, hint) {
        super(category, message, { hint });
        this.run = run;
    }
}


/***/ }),

/***/ 10899:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pi: () => (/* binding */ commands),
  ig: () => (/* binding */ leftOut),
  V0: () => (/* binding */ sections)
});

// EXTERNAL MODULE: ./src/cli/agentctl/ready/list.ts
var list = __webpack_require__(5269);
// EXTERNAL MODULE: ./src/cli/agentctl/table/flags.ts
var flags = __webpack_require__(2709);
;// CONCATENATED MODULE: ./src/cli/agentctl/table/authoring.ts


const authoringCommands = [
    {
        name: 'init',
        operands: ['[FOLDER]'],
        help: 'Write a first workflow, an agctl.yaml and a GitHub workflow. It overwrites nothing',
        flags: {
            action: {
                type: 'text',
                shown: 'USES',
                default: 'OWNER/agentctl-action@v1',
                help: 'Where GitHub finds this Action',
            },
            openapi: {
                type: 'text',
                shown: 'FILE',
                help: 'Write a test for each operation of this OpenAPI contract',
            },
            ...Object.fromEntries(Object.entries(list/* readyWorkflows */.W).map(([name, { help }]) => [name, { type: 'switch', help }])),
            provider: {
                type: 'text',
                shown: 'KIND',
                help: "The kind of the agent's provider. By default anthropic",
            },
            model: { type: 'text', shown: 'NAME', help: "The agent's model" },
            endpoint: { type: 'text', shown: 'URL', help: "The provider's full URL, if it is not the vendor's" },
        },
        example: 'init',
        load: async () => (await __webpack_require__.e(/* import() */ 3592).then(__webpack_require__.bind(__webpack_require__, 13592))).init,
    },
    {
        name: 'check',
        operands: ['FILE...'],
        help: 'Report every fault in a workflow, without running it',
        flags: flags/* sourceFlags */.Bj,
        example: 'check ci/orders.yaml',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1387), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(8503)]).then(__webpack_require__.bind(__webpack_require__, 53725))).check,
    },
    {
        name: 'plan',
        operands: ['FILE'],
        help: 'Show the tasks that a workflow compiles to',
        flags: flags/* sourceFlags */.Bj,
        example: 'plan ci/orders.yaml',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(9689)]).then(__webpack_require__.bind(__webpack_require__, 79073))).plan,
    },
    {
        name: 'explain',
        operands: ['FILE'],
        help: 'Show where each variable comes from',
        flags: flags/* sourceFlags */.Bj,
        example: 'explain deploy.yaml --vars-file staging.yaml',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(3491)]).then(__webpack_require__.bind(__webpack_require__, 88311))).explain,
    },
    {
        name: 'doctor',
        operands: ['FILE'],
        help: 'Check that this machine has the secrets and programs that a workflow needs',
        flags: flags/* sourceFlags */.Bj,
        example: 'doctor release.yaml',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1387), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(1540)]).then(__webpack_require__.bind(__webpack_require__, 19615))).doctor,
    },
    {
        name: 'providers inspect',
        operands: ['FILE'],
        help: "Show what a workflow's model providers can do",
        flags: flags/* sourceFlags */.Bj,
        example: 'providers inspect review.yaml',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(4916)]).then(__webpack_require__.bind(__webpack_require__, 60806))).inspectProviders,
    },
    {
        name: 'auth check',
        operands: ['FILE'],
        help: "Show whether each provider's key is there, without sending it",
        flags: flags/* sourceFlags */.Bj,
        example: 'auth check review.yaml',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(4916)]).then(__webpack_require__.bind(__webpack_require__, 60806))).checkAuth,
    },
    {
        name: 'schema',
        help: 'Print the JSON Schema of workflow files, for editors',
        flags: {
            write: (0,flags/* text */.Qq)('PATH', 'Write it to a file'),
            agctl: { type: 'switch', help: 'The schema of agctl.yaml instead' },
        },
        example: 'schema --write workflow.schema.json',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(348), __webpack_require__.e(4595), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(2257)]).then(__webpack_require__.bind(__webpack_require__, 85821))).schema,
    },
    {
        name: 'completion',
        operands: ['SHELL'],
        help: 'Print a completion script for bash, zsh, fish or powershell',
        example: 'completion bash > ~/.local/share/bash-completion/completions/agentctl',
        load: async () => (await __webpack_require__.e(/* import() */ 80).then(__webpack_require__.bind(__webpack_require__, 30080))).completion,
    },
    {
        name: 'version',
        help: 'Print the version',
        example: 'version',
        load: async () => (await __webpack_require__.e(/* import() */ 9952).then(__webpack_require__.bind(__webpack_require__, 49952))).printVersion,
    },
];

;// CONCATENATED MODULE: ./src/cli/agentctl/table/evidence.ts

const evidenceCommands = [
    {
        name: 'runs list',
        help: 'List runs, newest first',
        flags: { limit: { type: 'text', shown: 'N', default: '20', help: 'How many' } },
        example: 'runs list --limit 5',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(6638), __webpack_require__.e(780), __webpack_require__.e(9740)]).then(__webpack_require__.bind(__webpack_require__, 59072))).list,
    },
    {
        name: 'inspect',
        operands: ['RUN'],
        help: 'Show the tasks, effects and spend of a run',
        example: 'inspect latest',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(6638), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(780), __webpack_require__.e(1688)]).then(__webpack_require__.bind(__webpack_require__, 41688))).inspect,
    },
    {
        name: 'report',
        operands: ['RUN'],
        help: 'Print the report of a run',
        flags: {
            format: (0,flags/* choice */.Yq)('FORMAT', ['text', 'markdown', 'junit', 'html'], 'Its form'),
            write: (0,flags/* text */.Qq)('PATH', 'Write it to a file'),
        },
        example: 'report latest --format junit --write junit.xml',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(8566), __webpack_require__.e(4813), __webpack_require__.e(8149), __webpack_require__.e(1535), __webpack_require__.e(3773)]).then(__webpack_require__.bind(__webpack_require__, 60240))).report,
    },
    {
        name: 'provenance',
        operands: ['RUN'],
        help: 'Print the provenance manifest of a run',
        flags: { write: (0,flags/* text */.Qq)('PATH', 'Write it to a file') },
        example: 'provenance latest --write provenance.json',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(4813), __webpack_require__.e(8149), __webpack_require__.e(1535), __webpack_require__.e(2196)]).then(__webpack_require__.bind(__webpack_require__, 46085))).provenance,
    },
    {
        name: 'provenance verify',
        operands: ['FILE'],
        help: 'Check that no event of a manifest was edited, dropped or moved',
        flags: { head: (0,flags/* text */.Qq)('DIGEST', 'The head digest that the run printed') },
        example: 'provenance verify provenance.json',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(4813), __webpack_require__.e(8149), __webpack_require__.e(1535), __webpack_require__.e(2196)]).then(__webpack_require__.bind(__webpack_require__, 46085))).verify,
    },
];

;// CONCATENATED MODULE: ./src/cli/agentctl/table/packs.ts

const handlers = () => Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(496), __webpack_require__.e(8815), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(8443), __webpack_require__.e(1846), __webpack_require__.e(5200)]).then(__webpack_require__.bind(__webpack_require__, 88698));
const packCommands = [
    {
        name: 'packs inspect',
        operands: ['MANIFEST'],
        help: 'Check a pack manifest, and show what it holds',
        example: 'packs inspect packs/release/agentctl.pack.yaml',
        load: async () => (await handlers()).inspect,
    },
    {
        name: 'packs verify',
        operands: ['MANIFEST'],
        help: 'Compare a manifest with a digest',
        flags: { integrity: (0,flags/* required */.mw)('DIGEST', 'sha256: and 64 hex digits') },
        example: 'packs verify agentctl.pack.yaml --integrity "$DIGEST"',
        load: async () => (await handlers()).verify,
    },
    {
        name: 'packs lock',
        operands: ['FILE'],
        help: "Pin a workflow's packs in agentctl.pack.lock",
        flags: flags/* workspaceFlag */.wt,
        example: 'packs lock release.yaml',
        load: async () => (await handlers()).lock,
    },
    {
        name: 'packs update',
        operands: ['FILE'],
        help: 'Pin the packs again, as they are now',
        flags: { ...flags/* workspaceFlag */.wt, pack: (0,flags/* text */.Qq)('NAME', 'A pack that must be among them') },
        example: 'packs update release.yaml',
        load: async () => (await handlers()).update,
    },
    {
        name: 'packs verify-lock',
        operands: ['FILE'],
        help: "Check a workflow's packs against the lock file",
        flags: flags/* workspaceFlag */.wt,
        example: 'packs verify-lock release.yaml --offline',
        load: async () => (await handlers()).verifyLock,
    },
];

;// CONCATENATED MODULE: ./src/cli/agentctl/table/memory.ts

const load = () => Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(1905)]).then(__webpack_require__.bind(__webpack_require__, 91905));
const memoryCommands = [
    {
        name: 'memory get',
        operands: ['NAMESPACE', 'KEY'],
        help: 'Print a value of long-term memory',
        example: 'memory get notes greeting',
        load: async () => (await load()).get,
    },
    {
        name: 'memory put',
        operands: ['NAMESPACE', 'KEY', 'JSON'],
        help: 'Write one',
        flags: {
            text: (0,flags/* text */.Qq)('TEXT', 'What searches look at, in place of the value'),
            metadata: (0,flags/* text */.Qq)('JSON', 'Values that a search can filter by'),
            'retention-days': (0,flags/* text */.Qq)('N', 'When it expires'),
        },
        example: `memory put notes greeting '"hello"' --retention-days 30`,
        load: async () => (await load()).put,
    },
    {
        name: 'memory search',
        operands: ['NAMESPACE', 'QUERY'],
        help: 'Find entries, best first',
        flags: {
            mode: (0,flags/* choice */.Yq)('MODE', ['text', 'vector', 'hybrid'], 'How to score them'),
            limit: { type: 'text', shown: 'N', default: '10', help: 'The most results' },
            filter: (0,flags/* list */.p_)('KEY=JSON', 'Metadata that an entry must have'),
        },
        example: 'memory search notes hello --mode hybrid',
        load: async () => (await load()).search,
    },
    {
        name: 'memory reindex',
        operands: ['NAMESPACE'],
        help: "Move a namespace to local_hash, and drop any model's vectors",
        example: 'memory reindex notes',
        load: async () => (await load()).reindex,
    },
];

;// CONCATENATED MODULE: ./src/cli/agentctl/table/recovery.ts

/** A secret is never stored, so a run whose inputs or variables held one needs them again. */
const withheldFlags = { ...flags/* inputFlags */.eJ, ...flags/* sourceFlags */.Bj, ...flags/* executionFlags */.Se };
const plan = { plan: { type: 'switch', help: 'Only say what would be done, and why' } };
const from = (0,flags/* list */.p_)('TASK', 'Execute this task and all that depend on it');
const decision = (0,flags/* list */.p_)('LINE', 'An answer to a question, such as "reuse publish"');
const rerunFlags = {
    ...plan,
    decision,
    'restart-successful': { type: 'switch', help: 'Allow --from to name a task that succeeded' },
    reason: (0,flags/* text */.Qq)('TEXT', 'Why, for the record'),
    ...withheldFlags,
};
const recoveryCommands = [
    {
        name: 'resume',
        operands: ['RUN'],
        help: 'Go on with a run that paused, blocked or died',
        flags: { decision, ...withheldFlags },
        example: 'resume latest',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(6638), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1387), __webpack_require__.e(740), __webpack_require__.e(780), __webpack_require__.e(2067), __webpack_require__.e(3647)]).then(__webpack_require__.bind(__webpack_require__, 33421))).resume,
    },
    {
        name: 'retry',
        operands: ['FILE', 'RUN'],
        help: 'Run the same workflow again, reusing what succeeded',
        flags: { failed: { type: 'switch', help: 'Start from every task that failed' }, from, ...rerunFlags },
        example: 'retry release.yaml latest --failed',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(6638), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1387), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(740), __webpack_require__.e(780), __webpack_require__.e(2067), __webpack_require__.e(9138)]).then(__webpack_require__.bind(__webpack_require__, 99138))).retry,
    },
    {
        name: 'repair',
        operands: ['FILE', 'RUN'],
        help: 'Run a corrected workflow, reusing what the edit leaves valid',
        flags: { from: { ...from, required: true }, ...rerunFlags },
        example: 'repair release.yaml latest --from announce --plan',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(6638), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1387), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(740), __webpack_require__.e(780), __webpack_require__.e(2067), __webpack_require__.e(9138)]).then(__webpack_require__.bind(__webpack_require__, 99138))).repair,
    },
    {
        name: 'compensate',
        operands: ['RUN'],
        help: "Undo a run's effects with its tasks' compensations",
        flags: { task: (0,flags/* list */.p_)('TASK', 'Only this task'), ...plan, decision, ...withheldFlags },
        example: 'compensate latest --plan',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(6638), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1387), __webpack_require__.e(740), __webpack_require__.e(780), __webpack_require__.e(2067), __webpack_require__.e(8663)]).then(__webpack_require__.bind(__webpack_require__, 17893))).compensate,
    },
    {
        name: 'fork',
        operands: ['RUN'],
        help: 'Run a stored workflow afresh, repeating every effect',
        flags: withheldFlags,
        example: 'fork latest',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(6638), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1387), __webpack_require__.e(740), __webpack_require__.e(2067), __webpack_require__.e(7019)]).then(__webpack_require__.bind(__webpack_require__, 80370))).fork,
    },
    {
        name: 'replay',
        operands: ['RUN'],
        help: 'Copy the recorded results into a new run, executing nothing',
        example: 'replay latest',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(6638), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(780), __webpack_require__.e(3523)]).then(__webpack_require__.bind(__webpack_require__, 59569))).replay,
    },
    {
        name: 'effects list',
        operands: ['RUN'],
        help: 'List what a run did to the world',
        flags: { task: (0,flags/* text */.Qq)('TASK', 'Only this task') },
        example: 'effects list latest --task publish',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(6638), __webpack_require__.e(780), __webpack_require__.e(1830)]).then(__webpack_require__.bind(__webpack_require__, 6122))).list,
    },
    {
        name: 'effects inspect',
        operands: ['ID'],
        help: 'Show one effect',
        example: 'effects inspect "$EFFECT"',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(6638), __webpack_require__.e(780), __webpack_require__.e(1830)]).then(__webpack_require__.bind(__webpack_require__, 6122))).inspect,
    },
    {
        name: 'effects reconcile',
        operands: ['ID'],
        help: 'Record whether an uncertain effect happened',
        flags: {
            status: {
                type: 'text',
                shown: 'STATUS',
                choices: ['applied', 'not-applied', 'compensated'],
                required: true,
                help: 'What you found',
            },
            ...flags/* statementFlags */.H7,
            'result-file': (0,flags/* text */.Qq)('FILE', "JSON: the applied effect's result, for later tasks to read"),
            'result-schema-file': (0,flags/* text */.Qq)('FILE', 'A JSON Schema that the result must match'),
            'evidence-file': (0,flags/* text */.Qq)('FILE', 'JSON: what shows it'),
            'compensation-effect': (0,flags/* text */.Qq)('ID', 'The effect that undid it'),
            approved: { type: 'switch', help: 'Give the approval that the policy asks for this kind of effect' },
        },
        example: 'effects reconcile "$EFFECT" --status not-applied --reason "not in the registry"',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(6638), __webpack_require__.e(780), __webpack_require__.e(4204)]).then(__webpack_require__.bind(__webpack_require__, 67568))).reconcile,
    },
    {
        name: 'effects continue-remote',
        operands: ['ID'],
        help: "Wait for an uncertain A2A effect's remote task, without sending it again",
        flags: {
            ...flags/* statementFlags */.H7,
            approved: { type: 'switch', help: 'Give the approval that the policy asks for this kind of effect' },
            'timeout-seconds': (0,flags/* text */.Qq)('N', 'Stop waiting after this long'),
        },
        example: 'effects continue-remote "$EFFECT" --reason "the runner died"',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3585), __webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(6638), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(780), __webpack_require__.e(1993), __webpack_require__.e(203), __webpack_require__.e(7026)]).then(__webpack_require__.bind(__webpack_require__, 96966))).continueRemote,
    },
];

;// CONCATENATED MODULE: ./src/cli/agentctl/table/running.ts

const jobFlags = {
    'state-url': (0,flags/* required */.mw)('URL', 'A PostgreSQL URL or a folder that outlives the job'),
    'state-key': (0,flags/* required */.mw)('KEY', 'The same for every attempt of one job, and no other'),
    decision: (0,flags/* list */.p_)('LINE', 'An answer that an earlier attempt asked for'),
    'encryption-key-env': (0,flags/* text */.Qq)('NAME', 'The variable that holds the key of the state'),
};
const runningCommands = [
    {
        name: 'run',
        operands: ['FILE...'],
        help: 'Run a workflow, or many',
        flags: {
            ...flags/* inputFlags */.eJ,
            ...flags/* sourceFlags */.Bj,
            ...flags/* executionFlags */.Se,
            ...flags/* suiteFlags */.ip,
            check: { type: 'switch', help: 'Preview it: change nothing, and run no process' },
        },
        example: 'run release.yaml --input version=1.4.0',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(6638), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1387), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(740), __webpack_require__.e(8776), __webpack_require__.e(3905)]).then(__webpack_require__.bind(__webpack_require__, 23905))).run,
    },
    {
        name: 'ci',
        operands: ['FILE...'],
        help: 'Run one attempt of a CI job, going on from its remote state',
        flags: {
            ...jobFlags,
            'resume-from': (0,flags/* text */.Qq)('STATE', 'The state that another job printed'),
            command: (0,flags/* choice */.Yq)('NAME', ['run', 'repair', 'compensate'], 'What to do'),
            ...flags/* inputFlags */.eJ,
            ...flags/* sourceFlags */.Bj,
            ...flags/* executionFlags */.Se,
            ...flags/* suiteFlags */.ip,
        },
        example: 'ci release.yaml --state-url "$STATE_URL" --state-key "$CI_PIPELINE_ID-$CI_JOB_NAME"',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3243), __webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(6638), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1387), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(740), __webpack_require__.e(3579), __webpack_require__.e(7549), __webpack_require__.e(8776), __webpack_require__.e(8108), __webpack_require__.e(5576), __webpack_require__.e(7071)]).then(__webpack_require__.bind(__webpack_require__, 36966))).ci,
    },
    {
        name: 'once',
        operands: ['COMMAND...'],
        help: 'Run a command that a retry of its CI job must not repeat',
        flags: {
            ...jobFlags,
            probe: (0,flags/* text */.Qq)('SCRIPT', "A bash script that succeeds if the command's work is there"),
            'not-applied': (0,flags/* text */.Qq)('TEXT', 'What the probe prints when it fails because the work is not there'),
        },
        example: 'once --state-url "$STATE_URL" --state-key "$CI_PIPELINE_ID-publish" -- npm publish',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3243), __webpack_require__.e(546), __webpack_require__.e(7551), __webpack_require__.e(4006), __webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(4595), __webpack_require__.e(6638), __webpack_require__.e(7733), __webpack_require__.e(6862), __webpack_require__.e(1387), __webpack_require__.e(1376), __webpack_require__.e(8213), __webpack_require__.e(740), __webpack_require__.e(4813), __webpack_require__.e(8149), __webpack_require__.e(3206), __webpack_require__.e(3579), __webpack_require__.e(7549), __webpack_require__.e(9027), __webpack_require__.e(8108), __webpack_require__.e(5576), __webpack_require__.e(8264)]).then(__webpack_require__.bind(__webpack_require__, 5611))).once,
    },
    {
        name: 'cancel',
        operands: ['RUN'],
        help: 'Stop a run for good',
        example: 'cancel latest',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(2684)]).then(__webpack_require__.bind(__webpack_require__, 52684))).cancel,
    },
    {
        name: 'approvals list',
        operands: ['RUN'],
        help: 'List the approvals that a run waits for',
        example: 'approvals list latest',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(6638), __webpack_require__.e(780), __webpack_require__.e(344)]).then(__webpack_require__.bind(__webpack_require__, 54476))).list,
    },
    {
        name: 'approvals approve',
        operands: ['ID'],
        help: 'Allow a gated effect',
        flags: flags/* statementFlags */.H7,
        example: 'approvals approve approval-3f9a1c0e5b7d2a64 --reason reviewed',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(6638), __webpack_require__.e(780), __webpack_require__.e(344)]).then(__webpack_require__.bind(__webpack_require__, 54476))).approve,
    },
    {
        name: 'approvals reject',
        operands: ['ID'],
        help: 'Refuse a gated effect',
        flags: flags/* statementFlags */.H7,
        example: 'approvals reject approval-3f9a1c0e5b7d2a64 --reason "wrong version"',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(6638), __webpack_require__.e(780), __webpack_require__.e(344)]).then(__webpack_require__.bind(__webpack_require__, 54476))).reject,
    },
];

;// CONCATENATED MODULE: ./src/cli/agentctl/table/storage.ts

const age = {
    'older-than-days': { type: 'text', shown: 'N', default: '30', help: 'Keep what is newer' },
};
const dryRun = { 'dry-run': { type: 'switch', help: 'Only say what would change' } };
const keyFlags = {
    'key-id': (0,flags/* required */.mw)('ID', 'A name for the key'),
    'key-env': (0,flags/* required */.mw)('NAME', 'The variable that holds it: 32 bytes in base64'),
    ...dryRun,
};
const storageCommands = [
    {
        name: 'artifacts list',
        help: 'List the files that runs kept',
        flags: { run: (0,flags/* text */.Qq)('RUN', 'Only this run'), task: (0,flags/* text */.Qq)('TASK', 'Only this task of that run') },
        example: 'artifacts list --run latest',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(6638), __webpack_require__.e(780), __webpack_require__.e(7173)]).then(__webpack_require__.bind(__webpack_require__, 20635))).list,
    },
    {
        name: 'artifacts inspect',
        operands: ['DIGEST'],
        help: 'Show a kept file and the runs that refer to it',
        example: 'artifacts inspect "$DIGEST"',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(6638), __webpack_require__.e(780), __webpack_require__.e(7173)]).then(__webpack_require__.bind(__webpack_require__, 20635))).inspect,
    },
    {
        name: 'artifacts verify',
        operands: ['[DIGEST]'],
        help: 'Check kept files against their digests',
        flags: { all: { type: 'switch', help: 'Every file' } },
        example: 'artifacts verify --all',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(6638), __webpack_require__.e(780), __webpack_require__.e(7173)]).then(__webpack_require__.bind(__webpack_require__, 20635))).verify,
    },
    {
        name: 'artifacts export',
        operands: ['DIGEST', 'DEST'],
        help: 'Copy a kept file out',
        flags: { overwrite: { type: 'switch', help: 'Replace DEST if it exists' } },
        example: 'artifacts export "$DIGEST" package.tgz',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(6638), __webpack_require__.e(780), __webpack_require__.e(7173)]).then(__webpack_require__.bind(__webpack_require__, 20635))).exportArtifact,
    },
    {
        name: 'artifacts gc',
        help: 'Delete old files that no run refers to',
        flags: { ...age, ...dryRun },
        example: 'artifacts gc --dry-run',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(348), __webpack_require__.e(6613), __webpack_require__.e(1000), __webpack_require__.e(6638), __webpack_require__.e(780), __webpack_require__.e(7173)]).then(__webpack_require__.bind(__webpack_require__, 20635))).gc,
    },
    {
        name: 'gc',
        help: 'Delete old runs that have ended',
        flags: age,
        example: 'gc --older-than-days 90',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(6576)]).then(__webpack_require__.bind(__webpack_require__, 6576))).gc,
    },
    {
        name: 'db stats',
        help: 'Count what the history holds',
        example: 'db stats',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(1991)]).then(__webpack_require__.bind(__webpack_require__, 1991))).stats,
    },
    {
        name: 'db migrate',
        help: 'Bring the history to the current schema',
        example: 'db migrate',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(1991)]).then(__webpack_require__.bind(__webpack_require__, 1991))).migrate,
    },
    {
        name: 'db encryption inventory',
        help: 'Count encrypted and plain values',
        example: 'db encryption inventory',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(1991)]).then(__webpack_require__.bind(__webpack_require__, 1991))).inventory,
    },
    {
        name: 'db encryption enable',
        help: 'Encrypt the values in the history',
        flags: keyFlags,
        example: 'db encryption enable --key-id 2027-01 --key-env HISTORY_KEY',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(1991)]).then(__webpack_require__.bind(__webpack_require__, 1991))).enable,
    },
    {
        name: 'db encryption rotate',
        help: 'Encrypt them with a new key',
        flags: keyFlags,
        example: 'db encryption rotate --key-id 2027-06 --key-env NEW_HISTORY_KEY',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(1991)]).then(__webpack_require__.bind(__webpack_require__, 1991))).rotate,
    },
];

;// CONCATENATED MODULE: ./src/cli/agentctl/table/commands.ts







const sections = {
    Write: authoringCommands,
    Run: runningCommands,
    Recover: recoveryCommands,
    Read: evidenceCommands,
    Remember: memoryCommands,
    Store: storageCommands,
    Share: packCommands,
};
const commands = Object.values(sections).flat();
/** Commands of the original agentctl that this one does not have, and what to do instead. */
const leftOut = {
    migrate: 'Rewrite the playbook as an agentctl.dev/v1 workflow, then run: agentctl check FILE',
    update: 'Update with the package manager that installed it.',
    'runs analyze': 'Every run that this version stores can be retried as it is.',
    'runs upgrade': 'Every run that this version stores can be retried as it is.',
    'providers smoke-openai': 'Run a workflow with one agent task instead.',
};


/***/ }),

/***/ 2709:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ sourceFlags),
/* harmony export */   H7: () => (/* binding */ statementFlags),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Se: () => (/* binding */ executionFlags),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   eJ: () => (/* binding */ inputFlags),
/* harmony export */   ip: () => (/* binding */ suiteFlags),
/* harmony export */   mw: () => (/* binding */ required),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pc: () => (/* binding */ versionFlag),
/* harmony export */   vP: () => (/* binding */ globalFlags),
/* harmony export */   wt: () => (/* binding */ workspaceFlag)
/* harmony export */ });
/* harmony import */ var _store_default_database_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64696);

const text = (shown, help) => ({ type: 'text', shown, help });
const list = (shown, help) => ({ type: 'list', shown, help });
const required = (shown, help) => ({ ...text(shown, help), required: true });
/** The first choice is the default. */
function choice(shown, choices, help) {
    return { ...text(shown, help), choices, default: choices[0] };
}
const globalFlags = {
    output: choice('FORMAT', ['human', 'json', 'jsonl'], 'How to print'),
    color: choice('WHEN', ['auto', 'always', 'never'], 'Whether to use colour'),
    db: { type: 'text', shown: 'PATH', default: _store_default_database_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultDatabase */ .$, help: 'The SQLite history' },
    verbose: { type: 'switch', help: 'Also print the data of the result' },
    offline: { type: 'switch', help: 'Take packs from the cache only' },
    locked: { type: 'switch', help: 'Require the pack lock file' },
    help: { type: 'switch', short: 'h', help: 'Show help' },
};
/** It stands in place of a command. */
const versionFlag = { version: { type: 'switch', short: 'V', help: 'Show the version' } };
const workspaceFlag = {
    workspace: text('DIR', "Where commands run and the policy's roots start"),
};
const sourceFlags = {
    ...workspaceFlag,
    'vars-file': list('FILE', 'Variables from a YAML or JSON file'),
    var: list('KEY=JSON', 'One variable'),
};
const inputFlags = {
    inputs: text('JSON', 'A map of inputs'),
    'inputs-file': text('FILE', 'A YAML or JSON file with a map of inputs'),
    input: list('KEY=VALUE', 'One input: JSON if it parses, else text'),
};
const executionFlags = {
    ...workspaceFlag,
    'timeout-seconds': text('N', 'Cancel the run after this long'),
    diff: { type: 'switch', help: 'Show what each written file changes' },
    interactive: { type: 'switch', help: 'Ask for approvals at the terminal' },
};
const suiteFlags = {
    only: list('TEXT', 'Only the tasks with this in their name or id, and what they need'),
    tag: list('TAG', 'Only the tasks with this tag, and what they need'),
    shard: text('I/N', 'Only a share of the files, such as 2/4'),
    jobs: text('N', 'How many files run side by side (default: 16)'),
};
const statementFlags = {
    reason: required('TEXT', 'Why, for the record'),
    actor: { type: 'text', shown: 'NAME', default: 'cli-user', help: 'Who decides' },
};


/***/ }),

/***/ 59641:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   aG: () => (/* binding */ wordsAfter),
/* harmony export */   su: () => (/* binding */ isRepeatable)
/* harmony export */ });
function isRepeatable({ type }) {
    return type === 'list' || type === 'pairs' || type === 'fields';
}
/** The commands of a group, such as `runs list` of `runs`. The empty group has them all. */
function commandsIn(commands, group) {
    return commands.filter(({ name }) => name.startsWith(group && `${group} `));
}
/** The words that may follow `group`, such as `list` after `runs`. */
function wordsAfter(commands, group) {
    const words = commandsIn(commands, group).flatMap(({ name }) => name.slice(group.length).trim().split(' ', 1));
    return [...new Set(words)];
}


/***/ }),

/***/ 50583:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ scan),
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);


/** Not strict: Node's strict mode refuses a value such as `--equals -1`, and its errors name no near miss. */
function scan(args, flags) {
    const options = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(flags, ({ type, short }) => ({
        type: type === 'switch' ? 'boolean' : 'string',
        ...(short && { short }),
    }));
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args, options, strict: false, tokens: true });
}
/** Finds faults but throws none, because each program has its own errors and exit codes for them. */
function parse(args, command, globalFlags) {
    const known = new Map(Object.entries({ ...command.flags, ...globalFlags }));
    const { tokens, positionals } = scan(args, Object.fromEntries(known));
    const options = [];
    const flags = new Map();
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        const earlier = flags.get(token.name) ?? [];
        options.push({ ...token, flag: known.get(token.name), earlier });
        flags.set(token.name, token.value === undefined ? earlier : [...earlier, token.value]);
    }
    const absent = [...known].filter(([name]) => !flags.has(name));
    for (const [name, flag] of absent)
        if (flag.default !== undefined)
            flags.set(name, [flag.default]);
    const operands = positionals.slice(command.name.split(' ').length);
    const dashes = tokens.find(({ kind }) => kind === 'option-terminator');
    return {
        options,
        operands,
        wordsAfterDashes: dashes ? args.length - dashes.index - 1 : 0,
        /** Every value of each flag that was given or has a default. A switch has none. */
        flags,
        spellings: [...known.keys()].map((name) => `--${name}`),
        missingFlag: absent.find(([, flag]) => flag.required)?.[0],
        requiredOperands: command.operands?.filter((name) => !name.startsWith('[')) ?? [],
        extraOperand: command.operands?.at(-1)?.endsWith('...')
            ? undefined
            : operands.at(command.operands?.length ?? 0),
    };
}


/***/ }),

/***/ 11561:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ backlogOf)
/* harmony export */ });
const MOST_WAITING_BYTES = 1024 * 1024;
/** If the stream's reader has fallen behind, a promise of the moment when it has caught up, or left. */
function backlogOf(stream) {
    if (stream.writableLength <= MOST_WAITING_BYTES)
        return undefined;
    return new Promise((resolve) => stream.write('', () => resolve()));
}


/***/ }),

/***/ 90663:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ taskOutput)
/* harmony export */ });
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60480);

const beyondAscii = /[^\t\n -~]/;
/** Lines that a task's process printed, each marked with the task and ended, as the bytes to write. */
function taskOutput(taskId, text) {
    const mark = `${taskId} │ `;
    const isAscii = !beyondAscii.test(text);
    const safe = isAscii && !text.includes('::') && !text.includes('##') ? text : (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__.defuse)(text);
    // With the mark spelt in bytes, ASCII stays at one byte a character, and is written several times as fast.
    const start = isAscii ? Buffer.from(mark).toString('latin1') : mark;
    const lines = (safe.endsWith('\n') ? safe.slice(0, -1) : safe).split('\n');
    return Buffer.from(`${start}${lines.join(`\n${start}`)}\n`, isAscii ? 'latin1' : 'utf8');
}


/***/ }),

/***/ 60480:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ defuseLine),
/* harmony export */   defuse: () => (/* binding */ defuse)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Controls other than tab and line feed, other line breaks, half characters, and what reorders text. */
const unprintable = /[^\P{Cc}\t\n]|[\p{Zl}\p{Zp}\p{Cs}\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu;
// The runner is written in .NET, whose string searches can pass over invisible characters.
const invisible = String.raw `\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}`;
const lineCommand = new RegExp(String.raw `^([\t\p{Zs}${invisible}]*)(?=:[${invisible}]*:)`, 'gmu');
const inlineCommand = new RegExp(String.raw `(#[${invisible}]*#[a-z${invisible}]*)\[`, 'gu');
/** Most text is ASCII and the reports' own marks, which one quick search can tell. */
const needsCare = /[^\t\n -~✓✗┌─│…]|::|##/;
const lineNeedsCare = /[^ -~✓✗┌─│…]|::|##/;
/**
 * Text that is safe in a terminal and a CI log. Colours go, control characters are spelt out, and a backslash
 * breaks what a runner would obey: `::` at the start of a line, and `##[` or `##vso[` anywhere.
 */
function defuse(text) {
    if (!needsCare.test(text))
        return text;
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(unprintable, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .replace(lineCommand, '$1\\')
        .replace(inlineCommand, '$1\\[');
}
/** `defuse`, for a place that holds a single line. */
function defuseLine(text) {
    return lineNeedsCare.test(text) ? defuse(text.replace(/[\t\r\n]+/g, ' ')) : text;
}


/***/ }),

/***/ 64696:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ defaultDatabase)
/* harmony export */ });
/** Relative to the working directory. */
const defaultDatabase = '.agentctl/runtime.db';


/***/ }),

/***/ 22512:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ withFile),
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   FC: () => (/* binding */ onDisk),
/* harmony export */   Q0: () => (/* binding */ isUnwritable),
/* harmony export */   QX: () => (/* binding */ storageError),
/* harmony export */   Yw: () => (/* binding */ syncFolder),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);



const PRIVATE_FILE = 0o600;
const freeSpace = 'Free some disk space, then try again.';
const allowWriting = 'Make the folder writable, or choose another database with --db.';
const remedies = {
    ENOSPC: freeSpace,
    EDQUOT: freeSpace,
    EFBIG: 'Raise the limit on the size of files (ulimit -f), then try again.',
    EROFS: allowWriting,
    EACCES: allowWriting,
    EPERM: allowWriting,
};
/** `action` completes "cannot …". An error that is already explained passes through. */
function storageError(action, cause) {
    if (cause instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj)
        return cause;
    const hint = remedies[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(cause) ?? ''];
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `cannot ${action}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}`, { hint, cause });
}
function onDisk(action, work) {
    try {
        return work();
    }
    catch (error) {
        throw storageError(action, error);
    }
}
/** Whether a storage error came from a disk that is full or read-only. */
function isUnwritable(error) {
    return error instanceof _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj && ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error.cause) ?? '') in remedies;
}
function unlessMissing(work) {
    try {
        return work();
    }
    catch (error) {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        throw error;
    }
}
/** A folder that does not exist is empty. */
function namesIn(folder) {
    return onDisk(`read ${folder}`, () => unlessMissing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) ?? []);
}
function withFile(path, flags, work) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags, PRIVATE_FILE);
    try {
        return work(descriptor);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** Makes a new or renamed entry of the folder survive the machine. Windows cannot open a folder. */
function syncFolder(path) {
    if (process.platform !== 'win32')
        withFile(path, 'r', node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync);
}
/** Readers see the old content or the new, never a part. Nobody else may be using `stagingPath`. */
function replaceFile(path, content, { stagingPath, durable = true }) {
    onDisk(`write ${path}`, () => {
        try {
            withFile(stagingPath, 'w', (descriptor) => {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, content);
                if (durable)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync)(descriptor);
            });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(stagingPath, path);
        }
        catch (error) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(stagingPath, { force: true });
            throw error;
        }
        if (durable)
            syncFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    });
}


/***/ }),

/***/ 80137:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ warmUpSqlite),
/* harmony export */   Tj: () => (/* binding */ loadSqlite),
/* harmony export */   jJ: () => (/* binding */ newSqlite),
/* harmony export */   o8: () => (/* binding */ skipWasmOptimiser)
/* harmony export */ });
/* harmony import */ var _bundled_compiling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17934);
/* harmony import */ var _bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19957);
/* harmony import */ var _bundled_v8_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94646);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22512);




let loading;
function loadSqlite() {
    return (loading ??= newSqlite().catch((error) => {
        throw (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .storageError */ .QX)('load SQLite', error);
    }));
}
/** An engine with memory of its own, for SQL that may have to be stopped midway. */
async function newSqlite() {
    // sql.js does not survive bundling.
    const initialise = (0,_bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_0__/* .requireUnbundled */ .T)('#sql.js');
    // Each copy of the script starts one engine, and then hands that one out for ever.
    Reflect.deleteProperty(_bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_0__/* .requireUnbundled */ .T.cache, _bundled_unbundled_js__WEBPACK_IMPORTED_MODULE_0__/* .requireUnbundled */ .T.resolve('#sql.js'));
    return await (0,_bundled_compiling_js__WEBPACK_IMPORTED_MODULE_2__/* .whileCompiling */ .o)(initialise());
}
/** For a command to call before it uses the history. */
function skipWasmOptimiser() {
    if (!loading)
        (0,_bundled_v8_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .switchOffWasmOptimiser */ .eX)();
}
/** For a command that is about to run a workflow: SQLite compiles on other threads while the workflow does on this one. */
function warmUpSqlite() {
    // The locks need `node:net`. Whoever needs SQLite reports its fault.
    (0,_bundled_v8_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutWasmOptimiser */ .du)(['node:net'], loadSqlite).catch(() => undefined);
}


/***/ }),

/***/ 75502:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** The word as a POSIX shell takes it, with nothing in it expanded. */
function shellWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}


/***/ }),

/***/ 94185:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean),
/* harmony export */   h: () => (/* binding */ suggestion)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const LONGEST_COMPARED = 100;
/** The candidate that `word` most likely misspells, if any is close. Case, `_` and `-` do not count. */
function didYouMean(word, candidates) {
    if (word.length > LONGEST_COMPARED)
        return undefined;
    const typed = simplify(word);
    let best;
    let bestDistance = Math.max(1, Math.floor(typed.length / 3)) + 1;
    for (const candidate of candidates) {
        if (candidate === word)
            continue;
        const edits = editsBetween(typed, simplify(candidate));
        if (edits < bestDistance && edits < typed.length)
            [best, bestDistance] = [candidate, edits];
    }
    return best;
}
/** `did you mean "status"?`, or else the choices when they are few enough to read. */
function suggestion(word, candidates) {
    const choices = [...candidates];
    const closest = didYouMean(word, choices);
    if (closest !== undefined)
        return `did you mean "${closest}"?`;
    return choices.length > 0 && choices.length <= 30 ? `choose from: ${choices.join(', ')}` : undefined;
}
function simplify(word) {
    return word.toLowerCase().replace(/[_-]/g, '');
}
/** Two swapped letters count as one edit, and so does a longer or shorter ending. */
function editsBetween(typed, candidate) {
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, candidate);
    if (edits < 2)
        return edits;
    const swapped = edits === 2 && sortLetters(typed) === sortLetters(candidate);
    if (swapped)
        return 1;
    const sharesStem = Math.min(typed.length, candidate.length) >= 5 &&
        (candidate.startsWith(typed) || typed.startsWith(candidate));
    return sharesStem ? 2 : edits;
}
function sortLetters(word) {
    return word.split('').sort().join('');
}


/***/ })

};
