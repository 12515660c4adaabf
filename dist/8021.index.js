export const id = 8021;
export const ids = [8021];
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

/***/ 38021:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/harness/errors.ts
var errors = __webpack_require__(65645);
// EXTERNAL MODULE: ./src/harness/generators.ts
var harness_generators = __webpack_require__(5212);
// EXTERNAL MODULE: ./src/kernel/suggest.ts
var suggest = __webpack_require__(21631);
// EXTERNAL MODULE: ./src/kernel/version.ts
var version = __webpack_require__(94929);
// EXTERNAL MODULE: ./src/secrets/masker.ts + 5 modules
var masker = __webpack_require__(29633);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/cli/agctl/table/shared.ts
var shared = __webpack_require__(98174);
;// CONCATENATED MODULE: ./src/cli/agctl/flags.ts





/** A timer holds 24 days at most, and fires at once past that. */
const MOST_SECONDS = 24 * 24 * 3600;
const numberTypes = {
    count: { wanted: 'a whole number', fits: (number) => Number.isSafeInteger(number) && number >= 0 },
    seconds: {
        wanted: 'a number of seconds from 0, up to 24 days',
        fits: (number) => number >= 0 && number <= MOST_SECONDS,
    },
    timeout: {
        wanted: 'a number of seconds above 0, up to 24 days',
        fits: (number) => number > 0 && number <= MOST_SECONDS,
    },
};
/** Not strict, because Node's strict mode refuses a value that starts with a dash, such as `--equals -1`. */
function tokenize(args, flags = {}) {
    const options = (0,json/* mapValues */.LG)({ ...shared/* rootFlags */.qw, ...flags }, ({ type, short }) => ({
        type: type === 'switch' ? 'boolean' : 'string',
        ...(short && { short }),
    }));
    const { tokens, positionals } = (0,external_node_util_.parseArgs)({ args, options, strict: false, tokens: true });
    return { words: positionals, options: tokens.filter((token) => token.kind === 'option') };
}
/** The root flags. Of a repeated one the last wins, so that a script can add to an alias. */
function rootInput({ options }) {
    const input = {};
    for (const option of options) {
        const flag = flagNamed(shared/* rootFlags */.qw, option.name);
        if (flag)
            input[keyOf(option.name, flag)] = flags_valueOf(option, flag, input[keyOf(option.name, flag)]);
    }
    return input;
}
/** Refuses a flag or a word that the command does not take. */
function refuseStrays({ name, flags, operand }, { words, options }) {
    const known = { ...flags, ...shared/* rootFlags */.qw };
    const stray = options.find((option) => !flagNamed(known, option.name));
    if (stray)
        throw unknownFlag(stray.rawName, name, Object.keys(known));
    if (words.length > name.split(' ').length + (operand ? 1 : 0)) {
        throw (0,errors/* configError */.Fj)(`"${name}" is given too many arguments: put a value that has spaces in quotes`);
    }
}
/** The command's own flags and operand, typed, with generator tokens filled. */
function commandInput(command, { words, options }, generators) {
    const input = {};
    for (const option of options) {
        const flag = flagNamed(command.flags, option.name);
        if (!flag)
            continue;
        const key = keyOf(option.name, flag);
        // Keeping only the last of two expectations would pass on half of what was asked.
        if (key in input && flag.type !== 'pairs' && flag.type !== 'switch')
            throw usageError(`${option.rawName} is given twice`, option);
        input[key] = flags_valueOf({ ...option, value: option.value && generators.fill(option.value) }, flag, input[key]);
    }
    const operand = words[command.name.split(' ').length];
    if (command.operand && operand !== undefined)
        input[command.operand.key] = operand;
    else if (command.operand?.required)
        throw (0,errors/* configError */.Fj)(`"${command.name}" needs a ${command.operand.key}`);
    for (const [name, flag] of Object.entries(command.flags)) {
        if (flag.required && !(keyOf(name, flag) in input))
            throw usageError(`"${command.name}" needs --${name}`, { name });
    }
    return input;
}
function flagNamed(flags, name) {
    return Object.hasOwn(flags, name) ? flags[name] : undefined;
}
function keyOf(name, { key }) {
    return key ?? name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}
function flags_valueOf(option, { type }, earlier) {
    const { name, rawName, value } = option;
    if (type === 'switch') {
        if (value === undefined)
            return true;
        throw usageError(`${rawName} takes no value`, option);
    }
    if (value === undefined)
        throw usageError(`${rawName} needs a value`, option);
    if (type === 'text')
        return value;
    if (type === 'value')
        return (0,json/* jsonOrText */.BG)(value);
    if (type === 'list')
        return [...(Array.isArray(earlier) ? earlier : []), value];
    if (type === 'json')
        return jsonOf(value, option);
    if (type === 'pairs')
        return { ...((0,json/* isJsonObject */.OW)(earlier) ? earlier : {}), ...pairOf(value, option) };
    const number = /^-?(?:\d+\.?\d*|\.\d+)$/.test(value) ? Number(value) : NaN;
    const { wanted, fits } = numberTypes[type];
    if (fits(number))
        return number;
    throw (0,errors/* configError */.Fj)(`${rawName} must be ${wanted}, not "${value}"`, {
        detail: { [name]: Number.isNaN(number) ? value : number },
    });
}
function pairOf(text, { rawName }) {
    const [, key, value = ''] = /^([^=]+)=([^]*)$/.exec(text) ?? [];
    if (key !== undefined)
        return { [key]: value };
    // `Authorization: Bearer …` is the usual mistake.
    throw (0,errors/* configError */.Fj)(`${rawName} must be KEY=VALUE`, { detail: { value: text.replace(/(?<=:)[^]+/, ' ***') } });
}
function jsonOf(text, option) {
    try {
        return (0,json/* parseJson */.qF)(text);
    }
    catch (cause) {
        // The parser's message quotes a piece of the text, which could be half of a secret.
        const message = `${option.rawName} is not valid JSON: keys and strings need double quotes, and the shell needs single ones around it all`;
        throw (0,errors/* configError */.Fj)(message, { detail: { flag: `--${option.name}` }, cause });
    }
}
function unknownFlag(rawName, name, known) {
    const spelt = known.map((flag) => `--${flag}`);
    const help = rawName.startsWith('--') ? (0,suggest/* suggestion */.h)(rawName, spelt) : 'a long flag starts with two dashes';
    return (0,errors/* configError */.Fj)(`"${name}" has no flag ${rawName}${help ? `: ${help}` : ''}`, {
        detail: { flag: rawName },
    });
}
function usageError(message, { name }) {
    return (0,errors/* configError */.Fj)(message, { detail: { flag: `--${name}` } });
}

// EXTERNAL MODULE: ./src/harness/preview.ts
var preview = __webpack_require__(98216);
;// CONCATENATED MODULE: ./src/cli/agctl/output.ts


/** A CI runner obeys `##[` anywhere in a line, and a terminal obeys C1 controls. JSON can spell both harmlessly. */
const obeyed = /#(?=[^ -~]*#)|[\x7f-\x9f\u2028\u2029]/g;
function jsonLine(value) {
    const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return `${(0,json/* stringifyJson */.sd)(value).replace(obeyed, escape)}\n`;
}
/** The `result` and `error` of a failed command's envelope. */
function failureFields({ type, message, details }, secrets) {
    const text = secrets.redactText(details.hint ? `${message}\n${details.hint}` : message);
    return {
        result: secrets.redact(details.result ?? null),
        error: { type, message: text, detail: secrets.redact(details.detail ?? {}) },
    };
}
/** The workflow command that annotates a GitHub Actions step. */
async function annotation(label, { type, message, details }, secrets) {
    const { defuse } = await __webpack_require__.e(/* import() */ 480).then(__webpack_require__.bind(__webpack_require__, 60480));
    const values = (details.findings ?? []).flatMap(({ expected, actual }) => Object.entries({ expected, actual }).flatMap(([name, value]) => value === undefined ? [] : [`${name}: ${(0,preview/* preview */.V)(value, secrets)}`]));
    const context = (details.context ?? []).map(([name, text]) => `${name}: ${text}`);
    const text = defuse(secrets.redactText([message, ...values, ...context, details.hint ?? ''].join('\n').trim()));
    return `::error title=${`agctl ${label}`.trim()} (${type})::${text.replace(/[%\n]/g, encodeURIComponent)}\n`;
}

;// CONCATENATED MODULE: ./src/cli/agctl/invocation.ts

function createInvocation(root, stream, shared) {
    const { env } = process;
    const workingDirectory = process.cwd();
    const search = { env, workingDirectory, file: root.config };
    const source = { ...search, overlays: root.overlay, envFile: root.envFile, secrets: shared.secrets };
    let loaded;
    let connector;
    const loadConfig = () => (loaded ??= Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(1555), __webpack_require__.e(7084)]).then(__webpack_require__.bind(__webpack_require__, 61555)).then((module) => module.loadConfig(source)));
    return {
        ...shared,
        env,
        workingDirectory,
        search,
        loadConfig,
        config: async () => (await loadConfig()).config,
        connector: () => (connector ??= Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6320)]).then(__webpack_require__.bind(__webpack_require__, 86320)).then(({ Connector }) => new Connector({ env }))),
        emit(line) {
            stream.started = true;
            process.stdout.write(jsonLine(shared.secrets.redact(line)));
        },
        setExitCode(code) {
            stream.exitCode = code;
        },
    };
}

// EXTERNAL MODULE: ./src/cli/agctl/table/commands.ts + 5 modules
var commands = __webpack_require__(60530);
;// CONCATENATED MODULE: ./src/cli/agctl/main.ts










async function main() {
    const { stdout, stderr = '', exitCode } = await new CommandLine(process.argv.slice(2)).run();
    await Promise.all([write(process.stdout, stdout), write(process.stderr, stderr)]);
    // Idle connections and name lookups that timed out must not keep the caller waiting.
    process.exit(exitCode);
}
class CommandLine {
    args;
    startMs = performance.now();
    secrets = new masker/* Masker */.GX();
    interruption = new AbortController();
    stream = { started: false, exitCode: 0 };
    label = '';
    constructor(args) {
        this.args = args;
    }
    async run() {
        try {
            return await this.dispatch();
        }
        catch (error) {
            return this.failure(error);
        }
    }
    async dispatch() {
        const { words } = tokenize(this.args);
        const command = commands/* commands */.P.find(({ name }) => startsWith(words, name));
        this.label = command?.label?.({}) ?? command?.name.replace(' ', '.') ?? '';
        const tokens = tokenize(this.args, command?.flags);
        const root = rootInput(tokens);
        // Help exits 0, so it must not answer a mistyped assertion: `-match` and psql's `-h HOST` both hold `-h`.
        if (command)
            refuseStrays(command, tokens);
        else if (isGroupOrNothing(words))
            refuseStrays({ name: words[0] ?? 'agctl', flags: {} }, tokens);
        else
            throw unknownCommand(words);
        if (root.version)
            return { stdout: `agctl ${version/* version */.r}\n`, exitCode: 0 };
        if (root.help) {
            const { commandHelp, overview } = await __webpack_require__.e(/* import() */ 533).then(__webpack_require__.bind(__webpack_require__, 40533));
            return { stdout: `${command ? commandHelp(command) : overview(words[0])}\n`, exitCode: 0 };
        }
        if (!command)
            throw unknownCommand(words);
        const generators = root.noTemplateVars ? harness_generators/* Generators */.ht.off : new harness_generators/* Generators */.ht();
        const input = commandInput(command, tokens, generators);
        this.label = command.label?.(input) ?? this.label;
        this.secrets.addEnvironment(process.env);
        this.secrets.learn(input);
        const shared = { generators, secrets: this.secrets, signal: this.interruption.signal };
        const invocation = createInvocation(root, this.stream, shared);
        const work = command.load().then((handler) => handler(input, invocation));
        const result = await Promise.race([work, this.interrupted(command)]);
        if (!this.stream.started)
            return { stdout: this.envelope(true, { result, error: null }), exitCode: 0 };
        const failed = new errors/* HarnessError */.tj('AssertionError', 'not every request succeeded');
        return {
            stdout: '',
            stderr: this.stream.exitCode ? await this.annotate(failed) : '',
            exitCode: this.stream.exitCode,
        };
    }
    /** Rejects on a signal, so that an interrupted command still prints its envelope. */
    interrupted({ handlesSignals }) {
        return new Promise((_, reject) => {
            const stop = (signal) => {
                const error = new errors/* HarnessError */.tj('InternalError', `interrupted by ${signal}`, { detail: { signal } });
                this.interruption.abort(error);
                if (handlesSignals)
                    return;
                this.stream.exitCode = 128 + external_node_os_.constants.signals[signal];
                reject(error);
            };
            process.once('SIGINT', stop).once('SIGTERM', stop).once('uncaughtException', reject);
            process.stdout.on('error', () => stop('SIGPIPE'));
        });
    }
    async failure(thrown) {
        const error = errors/* HarnessError */.tj.from(thrown);
        return {
            stdout: this.envelope(false, failureFields(error, this.secrets)),
            stderr: await this.annotate(error),
            exitCode: this.stream.exitCode || errors/* exitCodeOfType */.xO[error.type],
        };
    }
    async annotate(error) {
        return process.env.GITHUB_ACTIONS === 'true' ? annotation(this.label, error, this.secrets) : '';
    }
    envelope(ok, fields) {
        return jsonLine({
            ok,
            command: this.label,
            ...fields,
            duration_ms: Math.trunc(performance.now() - this.startMs),
        });
    }
}
function startsWith(words, name) {
    return name.split(' ').every((word, index) => words[index] === word);
}
function isGroupOrNothing([group, ...rest]) {
    return rest.length === 0 && (!group || commands/* commands */.P.some(({ name }) => name.startsWith(`${group} `)));
}
function unknownCommand(words) {
    const missing = commands/* notBuilt */.c.find((name) => startsWith(words, name));
    if (missing)
        return (0,errors/* configError */.Fj)(`"${missing}" is not part of this agctl`, { detail: { command: missing } });
    const typed = words.slice(0, 2).join(' ');
    const names = commands/* commands */.P.map(({ name }) => name);
    const inGroup = names.filter((name) => name.split(' ')[0] === words[0]);
    const help = (0,suggest/* suggestion */.h)(typed, inGroup.length > 0 ? inGroup : names) ?? 'see agctl --help';
    return (0,errors/* configError */.Fj)(`${typed ? `"${typed}" is not a command` : 'no command is given'}: ${help}`, {
        detail: { command: typed },
    });
}
/** A reader that has gone away is no fault of the command's, so errors end the wait and nothing more. */
function write(stream, text) {
    return new Promise((resolve) => text ? stream.on('error', resolve).write(text, resolve) : resolve(undefined));
}


/***/ }),

/***/ 60530:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ commands),
  c: () => (/* binding */ notBuilt)
});

;// CONCATENATED MODULE: ./src/cli/agctl/table/config.ts
const configCommands = [
    {
        name: 'discover',
        help: 'List what the config offers',
        flags: {
            category: {
                type: 'text',
                shown: 'NAME',
                help: 'services, http-templates, kafka-patterns or db-templates',
            },
            name: { type: 'text', shown: 'NAME', help: 'one item of the category' },
            search: { type: 'text', help: 'find items by name or description' },
        },
        label: ({ category, name, search }) => {
            if (category === undefined)
                return search !== undefined && name === undefined ? 'discover.search' : 'discover.summary';
            if (search !== undefined)
                return 'discover.summary';
            return name === undefined ? 'discover.category' : 'discover.item';
        },
        load: async () => (await __webpack_require__.e(/* import() */ 5336).then(__webpack_require__.bind(__webpack_require__, 25336))).discover,
    },
    {
        name: 'config validate',
        help: 'Check the config',
        flags: {},
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(1555), __webpack_require__.e(5558)]).then(__webpack_require__.bind(__webpack_require__, 34587))).validate,
    },
    {
        name: 'config show',
        help: 'Print the config as it is used, with secrets masked',
        flags: { unmask: { type: 'switch', help: 'print secrets too' } },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(1555), __webpack_require__.e(5558)]).then(__webpack_require__.bind(__webpack_require__, 34587))).show,
    },
    {
        name: 'config init',
        help: 'Write a sample config',
        flags: {
            output: { type: 'text', short: 'o', shown: 'FILE', help: 'where to write it (default: agctl.yaml)' },
            force: { type: 'switch', help: 'replace a file that exists' },
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(1555), __webpack_require__.e(5558)]).then(__webpack_require__.bind(__webpack_require__, 34587))).init,
    },
    {
        name: 'config migrate',
        help: 'Rewrite the config as version 3, and keep a .bak',
        flags: { 'dry-run': { type: 'switch', help: 'report the changes and write nothing' } },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(1555), __webpack_require__.e(5558)]).then(__webpack_require__.bind(__webpack_require__, 34587))).migrate,
    },
];

// EXTERNAL MODULE: ./src/cli/agctl/table/shared.ts
var shared = __webpack_require__(98174);
;// CONCATENATED MODULE: ./src/cli/agctl/table/db.ts

const connection = { type: 'text', shown: 'NAME', help: 'a connection in the config' };
const statement = {
    template: { type: 'text', shown: 'NAME', help: 'a database template in the config' },
    sql: { type: 'text', help: 'the statement, with :name for a parameter' },
    'sql-file': { type: 'text', shown: 'FILE', help: 'a file that holds the statement' },
    param: shared/* param */.uR,
    connection,
    timeout: { type: 'timeout', help: 'the longest that the statement may run (default 60)' },
    'max-rows': { type: 'count', help: 'the most rows that it may return (default 100000)' },
};
const dbCommands = [
    {
        name: 'db query',
        help: 'Read rows',
        flags: { ...statement, within: shared/* within */.ux },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6038), __webpack_require__.e(6559)]).then(__webpack_require__.bind(__webpack_require__, 51019))).query,
    },
    {
        name: 'db assert',
        help: 'Assert on the number of rows, or on a value in the first',
        flags: {
            ...statement,
            'expect-rows': { type: 'count', help: 'the exact number of rows' },
            'expect-value': { type: 'switch', help: 'compare --path of the first row with --equals' },
            path: { type: 'text', shown: 'JQ', help: 'a jq path into the first row' },
            equals: { type: 'value', help: 'the value to expect, as JSON or plain text' },
            assertion: { type: 'text', shown: 'NAME', help: 'a plug-in assertion (there are none)' },
            within: shared/* within */.ux,
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6038), __webpack_require__.e(6559)]).then(__webpack_require__.bind(__webpack_require__, 51019))).assert,
    },
    {
        name: 'db execute',
        help: 'Run a statement that writes, and commit it',
        flags: { ...statement, write: { type: 'switch', help: 'confirm that the statement is to be committed' } },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6038), __webpack_require__.e(6559)]).then(__webpack_require__.bind(__webpack_require__, 51019))).execute,
    },
    {
        name: 'db schema',
        help: "List the tables, or one table's columns and keys",
        flags: {
            connection,
            schema: { type: 'text', shown: 'NAME', help: 'only this schema' },
            table: { type: 'text', shown: 'NAME', help: 'describe this table' },
        },
        label: ({ table }) => (table === undefined ? 'db.schema.tables' : 'db.schema.table'),
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6038), __webpack_require__.e(6559)]).then(__webpack_require__.bind(__webpack_require__, 51019))).schema,
    },
];

;// CONCATENATED MODULE: ./src/cli/agctl/table/gen.ts
const genCommands = [
    {
        name: 'gen uuid',
        help: 'Print a random UUID',
        flags: {
            count: { type: 'count', help: 'print a list of this many' },
            upper: { type: 'switch', help: 'in upper case' },
        },
        load: async () => (await __webpack_require__.e(/* import() */ 4765).then(__webpack_require__.bind(__webpack_require__, 14765))).uuid,
    },
    {
        name: 'gen ts',
        help: 'Print the time, in seconds since 1970',
        flags: { ms: { type: 'switch', help: 'in milliseconds' }, iso: { type: 'switch', help: 'as ISO 8601' } },
        load: async () => (await __webpack_require__.e(/* import() */ 4765).then(__webpack_require__.bind(__webpack_require__, 14765))).timestamp,
    },
    {
        name: 'gen rand',
        help: 'Print random hex digits',
        flags: { length: { type: 'count', help: 'how many (default: 16)' } },
        load: async () => (await __webpack_require__.e(/* import() */ 4765).then(__webpack_require__.bind(__webpack_require__, 14765))).random,
    },
];

;// CONCATENATED MODULE: ./src/cli/agctl/table/http.ts

const service = { type: 'text', shown: 'NAME', help: 'a service in the config' };
const timeout = {
    type: 'timeout',
    help: 'the longest wait to connect, and for each part of the response',
};
const insecure = { type: 'switch', help: "skip the check of the server's certificate" };
const target = {
    service,
    path: { type: 'text', help: "the path and query, appended to the service's base_url" },
    url: { type: 'text', shown: 'URL', help: 'a whole URL, in place of --service and --path' },
    method: { type: 'text', shown: 'METHOD', help: 'such as POST (default: GET)' },
};
const content = {
    body: { type: 'json', help: "the body, merged over a template's" },
    header: shared/* header */.wx,
    form: { type: 'pairs', help: 'a form field' },
    file: { type: 'pairs', key: 'files', shown: 'FIELD=FILE', help: 'a file to upload as multipart' },
    timeout,
    insecure,
};
const expectations = {
    status: { type: 'count', help: 'the status code to expect' },
    contains: { type: 'json', help: 'a subset of the body' },
    match: {
        type: 'text',
        shown: 'JQ',
        help: 'a jq predicate on the whole result (config version 1: on the body)',
    },
    'jq-path': { type: 'text', shown: 'JQ', help: 'a jq path into the body, compared with --equals' },
    equals: { type: 'value', help: 'the value to expect, as JSON or plain text' },
    within: shared/* within */.ux,
};
const httpCommands = [
    {
        name: 'http call',
        help: 'Send a request template',
        operand: { key: 'template', required: true },
        flags: { param: shared/* param */.uR, ...content, ...expectations },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8696), __webpack_require__.e(431)]).then(__webpack_require__.bind(__webpack_require__, 75055))).request,
    },
    {
        name: 'http request',
        help: 'Send one request',
        flags: { ...target, ...content, ...expectations },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8696), __webpack_require__.e(431)]).then(__webpack_require__.bind(__webpack_require__, 75055))).request,
    },
    {
        name: 'http ping',
        help: 'Send a request again and again, and print a line for each',
        operand: { key: 'template' },
        flags: {
            interval: { type: 'seconds', required: true, help: 'the pause between requests' },
            duration: { type: 'seconds', help: 'stop after this long' },
            'until-stopped': { type: 'switch', help: 'run until SIGINT or SIGTERM, which is the default' },
            ...target,
            param: shared/* param */.uR,
            ...content,
        },
        handlesSignals: true,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8696), __webpack_require__.e(431)]).then(__webpack_require__.bind(__webpack_require__, 75055))).ping,
    },
    {
        name: 'check ready',
        help: 'Assert that services answer their health check',
        flags: {
            service,
            all: { type: 'switch', help: 'every service, which is the default' },
            timeout,
            insecure,
            within: shared/* within */.ux,
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8696), __webpack_require__.e(431)]).then(__webpack_require__.bind(__webpack_require__, 75055))).ready,
    },
];

;// CONCATENATED MODULE: ./src/cli/agctl/table/kafka.ts

const topic = { type: 'text', shown: 'NAME', help: 'the topic' };
const kafka_target = {
    cluster: { type: 'text', shown: 'NAME', help: 'a cluster in the config' },
    'value-format': { type: 'text', shown: 'FORMAT', help: 'how values are encoded' },
    'key-format': { type: 'text', shown: 'FORMAT', help: 'how keys are encoded' },
};
const reading = {
    match: { type: 'text', shown: 'JQ', help: 'a jq predicate on a message' },
    timeout: { type: 'timeout', help: 'how long to wait for messages' },
    within: { type: 'timeout', help: 'like --timeout, and it also waits for the broker and the topic' },
    lookback: { type: 'seconds', help: 'how far back to start (default: the timeout)' },
    'from-beginning': { type: 'switch', help: 'start at the earliest message' },
    'consumer-group': { type: 'text', shown: 'NAME', help: 'accepted and unused: reading joins no group' },
    ...kafka_target,
};
const kafkaCommands = [
    {
        name: 'kafka produce',
        help: 'Publish one message',
        flags: {
            topic: { ...topic, required: true },
            message: { type: 'json', required: true, help: "the message's value" },
            key: { type: 'text', help: "the message's key" },
            header: shared/* header */.wx,
            ...kafka_target,
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2517)]).then(__webpack_require__.bind(__webpack_require__, 62517))).produce,
    },
    {
        name: 'kafka consume',
        help: 'Read messages',
        flags: {
            topic: { ...topic, required: true },
            'expect-count': { type: 'count', help: 'stop at this many matches, and fail with fewer' },
            'filter-key': { type: 'text', shown: 'JQ', help: 'an old name for --match' },
            ...reading,
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2517)]).then(__webpack_require__.bind(__webpack_require__, 62517))).consume,
    },
    {
        name: 'kafka assert',
        help: 'Wait for a matching message, or assert that there is none',
        flags: {
            topic,
            pattern: { type: 'text', shown: 'NAME', help: 'a Kafka pattern in the config' },
            param: shared/* param */.uR,
            contains: { type: 'json', help: "a subset of the message's value" },
            path: { type: 'text', shown: 'JQ', help: 'the part of the value that --contains is compared with' },
            absent: { type: 'switch', help: 'assert that no message in the whole window matches' },
            assertion: { type: 'text', shown: 'NAME', help: 'a plug-in assertion (there are none)' },
            ...reading,
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2517)]).then(__webpack_require__.bind(__webpack_require__, 62517))).assert,
    },
];

;// CONCATENATED MODULE: ./src/cli/agctl/table/commands.ts





const commands = [
    ...httpCommands,
    ...kafkaCommands,
    ...dbCommands,
    ...configCommands,
    ...genCommands,
];
/** Commands of the Python agctl that this one lacks. */
const notBuilt = ['kafka listen', 'grpc', 'logs', 'mock', 'prime'];


/***/ }),

/***/ 98174:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   qw: () => (/* binding */ rootFlags),
/* harmony export */   uR: () => (/* binding */ param),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   wx: () => (/* binding */ header)
/* harmony export */ });
const param = { type: 'pairs', key: 'params', help: 'a value for a placeholder' };
const header = { type: 'pairs', key: 'headers', help: 'a header' };
const within = { type: 'seconds', help: 'try again for this long, until it holds' };
/** They may stand anywhere on the line. */
const rootFlags = {
    config: { type: 'text', shown: 'FILE', help: 'the config, in place of the nearest agctl.yaml' },
    overlay: { type: 'list', shown: 'FILE', help: 'a file to merge over the config' },
    'env-file': { type: 'text', shown: 'FILE', help: 'variables, in place of the .env beside the config' },
    'no-template-vars': { type: 'switch', help: 'leave {{uuid}} and other generator tokens as they are' },
    help: { type: 'switch', short: 'h', help: 'show help' },
    version: { type: 'switch', help: 'show the version' },
};


/***/ }),

/***/ 65645:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ configError),
/* harmony export */   tj: () => (/* binding */ HarnessError),
/* harmony export */   xO: () => (/* binding */ exitCodeOfType)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _net_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3688);



/** Each `error.type` of the envelope, with its exit code. */
const exitCodeOfType = {
    AssertionError: 1,
    TimeoutError: 1,
    ConfigError: 2,
    TemplateNotFound: 2,
    ConnectionError: 2,
    InternalError: 2,
};
/** A failure as both the command and a task report it. Only an `AssertionError` says "evaluated, and false". */
class HarnessError extends Error {
    type;
    details;
    constructor(type, message, details = {}) {
        super(message, { cause: details.cause });
        this.type = type;
        this.details = details;
    }
    static from(error) {
        if (error instanceof HarnessError)
            return error;
        if (error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I)
            return new HarnessError('ConfigError', error.message, error.details);
        if (!(error instanceof _net_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .Dr)) {
            return new HarnessError('InternalError', (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), { cause: error });
        }
        return new HarnessError(error.reason === 'timeout' ? 'TimeoutError' : 'ConnectionError', error.message, {
            outcome: error.sent ? 'uncertain' : 'not_applied',
            transient: error.reason !== 'tls' && error.reason !== 'too-large',
            cause: error,
        });
    }
}
/** Bad input, found before anything was sent. `at` is the task's argument that is at fault. */
function configError(message, { at, type = 'ConfigError', ...details } = {}) {
    const findings = at === undefined ? [] : [{ message, at: [at] }];
    return new HarnessError(type, message, { outcome: 'not_applied', findings, ...details });
}


/***/ }),

/***/ 5212:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ generatorToken),
/* harmony export */   Ed: () => (/* binding */ wholeSecondTimestamp),
/* harmony export */   ht: () => (/* binding */ Generators)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);


const LARGEST_COUNT = 1024;
/** `{{uuid}}`, `{{ts:iso}}`. */
const generatorToken = /(?<!\$)\{\{[A-Za-z_]\w*(?::[^{}\s"]*)?\}\}/g;
/** Gives each token one value for as long as it lives: one command, or one task. */
class Generators {
    seed;
    /** Leaves every token as it is written. */
    static off = new Generators(null);
    values = new Map();
    nowMs = Date.now();
    /** The same `seed` gives the same `uuid` and `rand`, so that a keyed request can be repeated unchanged. */
    constructor(seed = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()) {
        this.seed = seed;
    }
    valueOf(token) {
        if (this.seed === null)
            return token;
        const value = this.values.get(token) ?? this.generate(token, this.seed);
        this.values.set(token, value);
        return value;
    }
    fill(text) {
        return text.replace(generatorToken, (token) => this.valueOf(token));
    }
    generate(token, seed) {
        const hex = (digits) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('shake256', { outputLength: digits })
            .update(`${seed}\n${token}`)
            .digest('hex')
            .slice(0, digits);
        const spec = token.slice(2, -2);
        if (spec === 'uuid')
            return hex(30).replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-a$4-');
        if (spec === 'ts')
            return String(Math.floor(this.nowMs / 1000));
        if (spec === 'ts:ms')
            return String(this.nowMs);
        if (spec === 'ts:iso')
            return wholeSecondTimestamp(this.nowMs);
        const count = Number(/^uuid:(\d+)$/.exec(spec)?.[1]);
        if (count >= 1 && count <= LARGEST_COUNT) {
            return Array.from({ length: count }, (_, i) => this.generate('{{uuid}}', `${seed}${token}${i}`)).join(' ');
        }
        const digits = spec === 'rand' ? 16 : Number(/^rand:(\d+)$/.exec(spec)?.[1]);
        if (digits >= 1 && digits <= LARGEST_COUNT)
            return hex(digits);
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`${token} is not a generator`, {
            detail: { token },
            hint: `The generators are {{uuid}}, {{uuid:N}}, {{ts}}, {{ts:ms}}, {{ts:iso}}, {{rand}} and {{rand:N}}, N up to ${LARGEST_COUNT}.`,
        });
    }
}
/** `2027-01-02T03:04:05Z`. */
function wholeSecondTimestamp(epochMs) {
    return new Date(epochMs).toISOString().replace(/\.\d+Z$/, 'Z');
}


/***/ }),

/***/ 98216:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ preview),
/* harmony export */   j: () => (/* binding */ paramPreviews)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30880);


/** A value as JSON, cut short for a message. It is redacted first, because half a secret cannot be found later. */
function preview(value, secrets, maxLength = 200) {
    const text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(secrets.redact(value));
    return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}
/** Such as `orderId = "ord-789"`. */
function paramPreviews(params, secrets) {
    return [...params].map(([name, value]) => {
        const safe = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(secrets.redact({ [name]: value }), [name]) ?? null;
        return `${name} = ${safe === _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF ? _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF : preview(safe, secrets, 80)}`;
    });
}


/***/ }),

/***/ 21631:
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


/***/ }),

/***/ 94929:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ version)
/* harmony export */ });
/** The same as in package.json, which the bundle cannot read. A test holds the two together. */
const version = '1.1.0';


/***/ }),

/***/ 3688:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ NetworkError),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   vZ: () => (/* binding */ connectFailure)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);


class NetworkError extends Error {
    reason;
    /** False only when it is certain that no byte of the request left. */
    sent;
    /** The HTTP status, when the fault came after the response's head. */
    status;
    constructor(reason, message, { sent = false, status, cause } = {}) {
        super(message, { cause });
        this.reason = reason;
        this.sent = sent;
        this.status = status;
    }
}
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
/** Names what a socket emitted before it was connected. A policy denial stays one. */
function connectFailure(error, endpoint) {
    if (error instanceof NetworkError || error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I)
        return error;
    const reason = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) === 'ETIMEDOUT' ? 'connect-timeout' : 'refused';
    return new NetworkError(reason, `cannot connect to ${endpoint}: ${causeOf(error)}`, { cause: error });
}


/***/ })

};
