export const id = 3771;
export const ids = [3771];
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
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/kernel/version.ts
var version = __webpack_require__(94929);
// EXTERNAL MODULE: ./src/matching/generators.ts
var matching_generators = __webpack_require__(14753);
// EXTERNAL MODULE: ./src/secrets/masker.ts + 5 modules
var masker = __webpack_require__(29633);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/cli/syntax/command.ts
var syntax_command = __webpack_require__(59641);
// EXTERNAL MODULE: ./src/cli/syntax/parse.ts
var parse = __webpack_require__(50583);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/cli/agctl/table/shared.ts
var table_shared = __webpack_require__(98174);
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
/** The root flags. Of a repeated one the last wins, so that a script can add to an alias. */
function rootInput({ options }) {
    const input = {};
    for (const { flag, ...option } of options) {
        if (!flag || !Object.hasOwn(table_shared/* rootFlags */.q, option.name))
            continue;
        input[keyOf(option.name, flag)] = flags_valueOf(option, flag, input[keyOf(option.name, flag)]);
    }
    return input;
}
/** Refuses a flag or a word that the command does not take. */
function refuseStrays(name, { options, spellings, extraOperand }) {
    const flag = options.find((option) => !option.flag)?.rawName;
    if (flag) {
        const help = flag.startsWith('--') ? (0,suggest/* suggestion */.h)(flag, spellings) : 'a long flag starts with two dashes';
        throw (0,operation_error/* configError */.Fj)(`"${name}" has no flag ${flag}${help ? `: ${help}` : ''}`, { detail: { flag } });
    }
    if (extraOperand !== undefined) {
        throw (0,operation_error/* configError */.Fj)(`"${name}" is given too many arguments: put a value that has spaces in quotes`);
    }
}
/** The command's own flags and operand, typed, with generator tokens filled. */
function commandInput(command, line, generators) {
    const input = {};
    for (const { flag, ...option } of line.options) {
        if (!flag || Object.hasOwn(table_shared/* rootFlags */.q, option.name))
            continue;
        const key = keyOf(option.name, flag);
        // Keeping only the last of two expectations would pass on half of what was asked.
        if (key in input && !(0,syntax_command/* isRepeatable */.su)(flag) && flag.type !== 'switch')
            throw usageError(`${option.rawName} is given twice`, option);
        const value = option.value && generators.fill(option.value, flag.braces);
        input[key] = flags_valueOf({ ...option, value }, flag, input[key]);
    }
    const [key = '', operand] = [command.operandKey, line.operands[0]];
    if (operand !== undefined)
        input[key] = operand;
    else if (line.requiredOperands.length > 0)
        throw (0,operation_error/* configError */.Fj)(`"${command.name}" needs a ${key}`);
    const name = line.missingFlag;
    if (name)
        throw usageError(`"${command.name}" needs --${name}`, { name });
    return input;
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
    if (type === 'pairs' || type === 'fields')
        return withPair((0,json/* isJsonObject */.OW)(earlier) ? earlier : {}, pairOf(value, option), type, option);
    const number = /^-?(?:\d+\.?\d*|\.\d+)$/.test(value) ? Number(value) : NaN;
    const { wanted, fits } = numberTypes[type];
    if (fits(number))
        return number;
    throw (0,operation_error/* configError */.Fj)(`${rawName} must be ${wanted}, not "${value}"`, {
        detail: { [name]: Number.isNaN(number) ? value : number },
    });
}
function withPair(pairs, [key, value], type, option) {
    const earlier = (0,json/* valueAt */.fK)(pairs, [key]);
    if (earlier === undefined)
        return { ...pairs, [key]: value };
    if (type === 'fields')
        return { ...pairs, [key]: [earlier, value].flat() };
    if (earlier === value)
        return pairs;
    throw usageError(`${option.rawName} gives "${key}" two values`, option);
}
function pairOf(text, { rawName }) {
    const [, key, value = ''] = /^([^=]+)=([^]*)$/.exec(text) ?? [];
    if (key !== undefined)
        return [key, value];
    // `Authorization: Bearer …` is the usual mistake.
    throw (0,operation_error/* configError */.Fj)(`${rawName} must be KEY=VALUE`, { detail: { value: text.replace(/(?<=:)[^]+/, ' ***') } });
}
function jsonOf(text, option) {
    try {
        return (0,json/* parseJson */.qF)(text);
    }
    catch (cause) {
        // The parser's message quotes a piece of the text, which could be half of a secret.
        const message = `${option.rawName} is not valid JSON: keys and strings need double quotes, and the shell needs single ones around it all`;
        throw (0,operation_error/* configError */.Fj)(message, { detail: { flag: `--${option.name}` }, cause });
    }
}
function usageError(message, { name }) {
    return (0,operation_error/* configError */.Fj)(message, { detail: { flag: `--${name}` } });
}

// EXTERNAL MODULE: ./src/operations/preview.ts
var preview = __webpack_require__(90410);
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
    const { comparisonLines } = await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(4813), __webpack_require__.e(8099)]).then(__webpack_require__.bind(__webpack_require__, 4813));
    const { renderLines } = await __webpack_require__.e(/* import() */ 2365).then(__webpack_require__.bind(__webpack_require__, 22365));
    const values = (details.findings ?? []).flatMap(({ expected, actual, clauses }) => [
        ...Object.entries({ expected, actual }).flatMap(([name, value]) => value === undefined ? [] : [`${name}: ${(0,preview/* preview */.V)(value, secrets)}`]),
        ...comparisonLines({ message, clauses }).map((line) => renderLines([line])),
    ]);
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
    const values = new Map();
    const loadConfig = () => (loaded ??= Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7087), __webpack_require__.e(5255)]).then(__webpack_require__.bind(__webpack_require__, 37087)).then((module) => module.loadConfig(source)));
    return {
        ...shared,
        env,
        workingDirectory,
        search,
        loadConfig,
        config: async () => (await loadConfig()).config,
        connector: () => (connector ??= Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6320)]).then(__webpack_require__.bind(__webpack_require__, 86320)).then(({ Connector }) => new Connector({ env }))),
        shared(create, close) {
            if (!values.has(create)) {
                const value = create();
                values.set(create, { value, close: () => close?.(value) });
            }
            return values.get(create)?.value;
        },
        close: () => Promise.all([...values.values()].map((entry) => entry.close())),
        emit(line) {
            stream.started = true;
            process.stdout.write(jsonLine(shared.secrets.redact(line)));
        },
        setExitCode(code) {
            stream.exitCode = code;
        },
    };
}

// EXTERNAL MODULE: ./src/cli/agctl/table/commands.ts + 4 modules
var commands = __webpack_require__(56434);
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
        const words = (0,parse/* scan */.S)(this.args, table_shared/* rootFlags */.q).positionals;
        const command = commands/* commands */.P.find(({ name }) => startsWith(words, name));
        this.label = command?.label?.({}) ?? command?.name.replace(' ', '.') ?? '';
        const name = command?.name ?? words[0] ?? 'agctl';
        const line = (0,parse/* parse */.q)(this.args, command ?? { name }, table_shared/* rootFlags */.q);
        const root = rootInput(line);
        // Help exits 0, so it must not answer a mistyped assertion: `-match` and psql's `-h HOST` both hold `-h`.
        if (!command && !isGroupOrNothing(words))
            throw unknownCommand(words);
        refuseStrays(name, line);
        if (root.version)
            return { stdout: `agctl ${version/* version */.r}\n`, exitCode: 0 };
        if (root.help) {
            const { helpFor } = await __webpack_require__.e(/* import() */ 533).then(__webpack_require__.bind(__webpack_require__, 40533));
            return { stdout: `${helpFor(command, words[0])}\n`, exitCode: 0 };
        }
        if (!command)
            throw unknownCommand(words);
        const generators = root.noTemplateVars ? matching_generators/* Generators */.ht.off : new matching_generators/* Generators */.ht();
        const input = commandInput(command, line, generators);
        this.label = command.label?.(input) ?? this.label;
        this.secrets.addEnvironment(process.env);
        this.secrets.learn(input);
        const shared = { generators, secrets: this.secrets, signal: this.interruption.signal };
        const invocation = createInvocation(root, this.stream, shared);
        const work = command.load().then((handler) => handler(input, invocation));
        const result = await Promise.race([work, this.interrupted(command)]);
        if (!this.stream.started)
            return { stdout: this.envelope(true, { result, error: null }), exitCode: 0 };
        const failed = new operation_error/* OperationError */.OK('AssertionError', 'not every request succeeded');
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
                const error = new operation_error/* OperationError */.OK('InternalError', `interrupted by ${signal}`, { detail: { signal } });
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
        const error = operation_error/* OperationError */.OK.from(thrown);
        return {
            stdout: this.envelope(false, failureFields(error, this.secrets)),
            stderr: await this.annotate(error),
            exitCode: this.stream.exitCode || operation_error/* exitCodeOfType */.xO[error.type],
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
    return rest.length === 0 && (0,syntax_command/* commandsIn */.GO)(commands/* commands */.P, group ?? '').length > 0;
}
function unknownCommand(words) {
    const missing = commands/* notBuilt */.c.find((name) => startsWith(words, name));
    if (missing)
        return (0,operation_error/* configError */.Fj)(`"${missing}" is not part of this agctl`, { detail: { command: missing } });
    const typed = words.slice(0, 2).join(' ');
    const names = commands/* commands */.P.map(({ name }) => name);
    const inGroup = names.filter((name) => name.split(' ')[0] === words[0]);
    const help = (0,suggest/* suggestion */.h)(typed, inGroup.length > 0 ? inGroup : names) ?? 'see agctl --help';
    return (0,operation_error/* configError */.Fj)(`${typed ? `"${typed}" is not a command` : 'no command is given'}: ${help}`, {
        detail: { command: typed },
    });
}
/** A reader that has gone away is no fault of the command's, so errors end the wait and nothing more. */
function write(stream, text) {
    return new Promise((resolve) => text ? stream.on('error', resolve).write(text, resolve) : resolve(undefined));
}


/***/ }),

/***/ 56434:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ commands),
  c: () => (/* binding */ notBuilt)
});

// EXTERNAL MODULE: ./src/operations/operations.ts + 11 modules
var operations = __webpack_require__(97733);
;// CONCATENATED MODULE: ./src/cli/agctl/table/config.ts
const configCommands = [
    {
        name: 'discover',
        help: 'List what the config offers',
        flags: {
            category: {
                type: 'text',
                shown: 'NAME',
                help: 'services, http-templates, kafka-patterns, db-templates or log-sources',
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3579), __webpack_require__.e(8808)]).then(__webpack_require__.bind(__webpack_require__, 8808))).discover,
    },
    {
        name: 'config validate',
        help: 'Check the config',
        flags: {},
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7087), __webpack_require__.e(4688)]).then(__webpack_require__.bind(__webpack_require__, 45816))).validate,
    },
    {
        name: 'config show',
        help: 'Print the config as it is used, with secrets masked',
        flags: { unmask: { type: 'switch', help: 'print secrets too' } },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7087), __webpack_require__.e(4688)]).then(__webpack_require__.bind(__webpack_require__, 45816))).show,
    },
    {
        name: 'config init',
        help: 'Write a sample config',
        flags: {
            output: { type: 'text', short: 'o', shown: 'FILE', help: 'where to write it (default: agctl.yaml)' },
            force: { type: 'switch', help: 'replace a file that exists' },
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7087), __webpack_require__.e(4688)]).then(__webpack_require__.bind(__webpack_require__, 45816))).init,
    },
    {
        name: 'config migrate',
        help: 'Rewrite the config as version 3, and keep a .bak',
        flags: { 'dry-run': { type: 'switch', help: 'report the changes and write nothing' } },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7087), __webpack_require__.e(4688)]).then(__webpack_require__.bind(__webpack_require__, 45816))).migrate,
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

// EXTERNAL MODULE: ./src/operations/argument.ts
var operations_argument = __webpack_require__(44691);
// EXTERNAL MODULE: ./src/operations/argument-faults.ts
var argument_faults = __webpack_require__(69685);
// EXTERNAL MODULE: ./src/operations/operation.ts
var operations_operation = __webpack_require__(42899);
;// CONCATENATED MODULE: ./src/cli/agctl/start-up.ts
// A command lives for one call, so these trade a long-lived process's habits for a quick start.
/** Node 20 has no `navigator`, and `pg` then loads all of Node's `fetch` to learn which runtime it is in. */
function nameRuntime() {
    if (!('navigator' in globalThis))
        Object.assign(globalThis, { navigator: { userAgent: 'Node.js/20' } });
}

;// CONCATENATED MODULE: ./src/cli/agctl/table/operations.ts




function commandOf(operation) {
    const { name, help, command: { operand, label, handlesSignals } = {} } = operation;
    const table = (0,operations_operation/* argumentsFor */.Oz)('command', operation);
    const flagged = Object.entries(table).filter(([key]) => key !== operand);
    return {
        name,
        help,
        operands: operand
            ? [table[operand]?.required ? operand.toUpperCase() : `[${operand.toUpperCase()}]`]
            : [],
        operandKey: operand,
        flags: Object.fromEntries(flagged.map(([key, argument]) => flagOf(key, argument))),
        label,
        handlesSignals,
        load: () => Promise.resolve((args, invocation) => run(operation, args, invocation)),
    };
}
function flagOf(key, argument) {
    const { type, description, shown, required } = argument;
    const { help = description.charAt(0).toLowerCase() + description.slice(1).replace(/\.$/, '') } = argument;
    return [(0,operations_argument/* flagNameOf */.Tt)(key, argument), { key, type, help, shown, required, braces: argument.braces }];
}
async function run(operation, args, invocation) {
    operation.command?.refuse?.(args);
    (0,argument_faults/* refuse */.TR)(operation.check?.(args) ?? []);
    nameRuntime();
    try {
        if (!operation.task)
            return await (await operation.load())(args, invocation);
        const prepare = await operation.load();
        return await (await prepare(args, invocation)).run();
    }
    finally {
        await invocation.close();
    }
}

;// CONCATENATED MODULE: ./src/cli/agctl/table/commands.ts




const commands = [...operations/* operations */.z.map(commandOf), ...configCommands, ...genCommands];
/** Commands of the Python agctl that this one lacks. */
const notBuilt = ['kafka listen', 'prime'];


/***/ }),

/***/ 98174:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ rootFlags)
/* harmony export */ });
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

/***/ 7097:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   N_: () => (/* binding */ textsByName),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   _z: () => (/* binding */ shapeOfKey),
/* harmony export */   h_: () => (/* binding */ description),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
const text = (description, more) => ({
    description,
    type: 'string',
    ...more,
});
const flag = (description) => ({ description, type: 'boolean', default: false });
const seconds = (description) => ({
    description,
    type: 'integer',
    minimum: 1,
    maximum: 86_400,
});
function fields(description, properties, required = []) {
    return { description, type: 'object', properties, required, additionalProperties: false };
}
function section(description, properties) {
    return { ...fields(description, properties), default: {} };
}
function mapOf(entry, description = `By name: ${entry.description}`) {
    return { description, type: 'object', additionalProperties: entry, default: {} };
}
const description = text('what it is for, as "agctl discover" shows it');
const textsByName = (description, entry) => ({
    description,
    type: 'object',
    additionalProperties: text(entry),
});
function shapeOfKey({ properties, additionalProperties }, key) {
    if (properties)
        return Object.hasOwn(properties, key) ? properties[key] : undefined;
    return additionalProperties || undefined;
}


/***/ }),

/***/ 95795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ brokerSettings),
/* harmony export */   Fx: () => (/* binding */ formats),
/* harmony export */   Kc: () => (/* binding */ kafkaSection)
/* harmony export */ });
/* harmony import */ var _builders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7097);

const ssl = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('TLS', {
    ca_location: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a PEM file of trusted authorities'),
    certificate_location: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the PEM file of the client certificate'),
    key_location: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the PEM file of the client key'),
    key_password: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the password of the client key'),
    endpoint_identification_algorithm: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('"none" skips the check of the host name'),
    security_protocol: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the protocol', { enum: ['PLAINTEXT', 'SSL', 'SASL_SSL', 'SASL_PLAINTEXT'] }),
});
const sasl = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('the login at the brokers', {
    mechanism: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512', {
        enum: ['PLAIN', 'SCRAM-SHA-256', 'SCRAM-SHA-512'],
    }),
    username: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the user'),
    password: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the password'),
}, ['mechanism', 'username', 'password']);
/** Directly under `kafka` in versions 1 and 2, and in a cluster in version 3. */
const brokerSettings = {
    brokers: { description: 'a list of host:port', type: 'array', items: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('host:port') },
    default_consumer_group: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('accepted and unused: reading joins no group'),
    schema_registry_url: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the URL of the schema registry'),
    timeout_seconds: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)('how long a read waits'),
    ssl,
    sasl,
};
const formats = ['json', 'string', 'avro', 'protobuf', 'json_schema'];
const valueFormat = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('how message values are encoded', { enum: formats });
const keyFormat = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('how message keys are encoded', { enum: formats });
const partitioner = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("crc32 (librdkafka's, the default) or murmur2 (Java's)", {
    enum: ['crc32', 'murmur2'],
});
const clusterName = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a name under "kafka.clusters"');
const schemaRegistry = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('how to reach the schema registry', {
    auth: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('which of the other two must be there', { enum: ['plaintext', 'basic', 'mtls'] }),
    basic_auth: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('the login at the registry', {
        username: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the user'),
        password: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the password'),
    }),
    ssl,
});
const cluster = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('a Kafka cluster', {
    ...brokerSettings,
    brokers: { description: 'a list of host:port', ...brokerSettings.brokers, default: [] },
    schema_registry: schemaRegistry,
    value_format: { ...valueFormat, default: 'json' },
    key_format: { ...keyFormat, default: 'string' },
    partitioner,
});
const pattern = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('a message to look for', {
    description: _builders_js__WEBPACK_IMPORTED_MODULE_0__/* .description */ .h_,
    topic: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the topic'),
    match: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('a jq predicate, with {name} for a parameter'),
    cluster: clusterName,
}, ['topic']);
const topic = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)('the settings of a topic', {
    cluster: clusterName,
    value_format: valueFormat,
    key_format: keyFormat,
    partitioner,
    subject_strategy: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('the subject whose schema is used to produce', {
        enum: ['topic', 'record', 'topic_record'],
    }),
});
const kafkaSection = (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)('Kafka', {
    ...brokerSettings,
    clusters: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(cluster),
    default_cluster: clusterName,
    patterns: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(pattern),
    topics: (0,_builders_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(topic),
});


/***/ }),

/***/ 56336:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ NetworkError)
/* harmony export */ });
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


/***/ }),

/***/ 60775:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ configError),
/* harmony export */   OK: () => (/* binding */ OperationError),
/* harmony export */   xO: () => (/* binding */ exitCodeOfType)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _network_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56336);



/** Each `error.type` of the envelope, with its exit code. */
const exitCodeOfType = {
    AssertionError: 1,
    TimeoutError: 1,
    ConfigError: 2,
    TemplateNotFound: 2,
    ConnectionError: 2,
    SerializationError: 2,
    InternalError: 2,
};
/** A failure as both the command and a task report it. Only an `AssertionError` says "evaluated, and false". */
class OperationError extends Error {
    type;
    details;
    constructor(type, message, details = {}) {
        super(message, { cause: details.cause });
        this.type = type;
        this.details = details;
    }
    static from(error) {
        if (error instanceof OperationError)
            return error;
        if (error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I)
            return new OperationError('ConfigError', error.message, error.details);
        if (!(error instanceof _network_error_js__WEBPACK_IMPORTED_MODULE_2__/* .NetworkError */ .D)) {
            return new OperationError('InternalError', (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), { cause: error });
        }
        return new OperationError(error.reason === 'timeout' ? 'TimeoutError' : 'ConnectionError', error.message, {
            outcome: error.sent ? 'uncertain' : 'not_applied',
            transient: error.reason !== 'tls' && error.reason !== 'too-large',
            cause: error,
        });
    }
}
/** Bad input, found before anything was sent. `at` is the task's argument that is at fault. */
function configError(message, { at, type = 'ConfigError', ...details } = {}) {
    const findings = at === undefined ? [] : [{ message, at: [at] }];
    return new OperationError(type, message, { outcome: 'not_applied', findings, ...details });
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

/***/ 14753:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ generatorToken),
/* harmony export */   Ed: () => (/* binding */ wholeSecondTimestamp),
/* harmony export */   ht: () => (/* binding */ Generators),
/* harmony export */   nc: () => (/* binding */ escapeHint)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);


const LARGEST_COUNT = 1024;
const ESCAPE_START = '{{raw:';
/** `{{uuid}}`, `{{ts:iso}}`, or an escape such as `{{raw:{id}}}` and `{{raw:{{uuid}}}}`. */
const generatorToken = /(?<!\$)\{\{(?:raw:(?:\{[^{}\s"]*\}|\{\{[^{}\s"]*\}\})|[A-Za-z_]\w*(?::[^{}\s"]*)?)\}\}/g;
/** A generator's name, or a slip of one: `{{UUID}}`, `{{uuids}}`, `{{uid}}`, `{{random}}`, `{{ts:sec}}`. */
const meantAsGenerator = /^\{\{(?:u+i+d+[sv]?\d*|udid|uudi|uiud|guid|ts|timestamp|rand(?:om)?\d*|rnd|raw)[:}]/i;
/** Gives each token one value for as long as it lives: one command, or one task. */
class Generators {
    seed;
    nowMs;
    /** Leaves every token as it is written. */
    static off = new Generators(null);
    values = new Map();
    /** The same `seed` gives the same `uuid` and `rand`, so that a keyed request can be repeated unchanged. */
    constructor(seed = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), nowMs = Date.now()) {
        this.seed = seed;
        this.nowMs = nowMs;
    }
    valueOf(token, braces) {
        if (this.seed === null || braces === 'verbatim')
            return token;
        if (braces === 'content' && !meantAsGenerator.test(token))
            return token;
        if (token.startsWith(`${ESCAPE_START}{`)) {
            const text = token.slice(ESCAPE_START.length, -2);
            return braces === 'url' ? text.replace(/[{}]/g, encodeURIComponent) : text;
        }
        const value = this.values.get(token) ?? this.generate(token, this.seed);
        this.values.set(token, value);
        return value;
    }
    fill(text, braces) {
        return text.replace(generatorToken, (token) => this.valueOf(token, braces));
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
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`${token} is not a generator`, {
            detail: { token },
            hint: `The generators are {{uuid}}, {{uuid:N}}, {{ts}}, {{ts:ms}}, {{ts:iso}}, {{rand}} and {{rand:N}}, N up to ${LARGEST_COUNT}. ${escapeHint(token)}`,
        });
    }
}
function escapeHint(text) {
    return `To keep the braces as text, write ${ESCAPE_START}${text}}}.`;
}
/** `2027-01-02T03:04:05Z`. */
function wholeSecondTimestamp(epochMs) {
    return new Date(epochMs).toISOString().replace(/\.\d+Z$/, 'Z');
}


/***/ }),

/***/ 82453:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ fillText),
/* harmony export */   ES: () => (/* binding */ wellFormed),
/* harmony export */   HJ: () => (/* binding */ refuseUnusedParams),
/* harmony export */   Lc: () => (/* binding */ paramValue),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   _b: () => (/* binding */ paramNames),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   nx: () => (/* binding */ overTemplate),
/* harmony export */   qf: () => (/* binding */ placeholder),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   wr: () => (/* binding */ missingParam)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _generators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14753);




/** A generator token, or `{name}` with the name in group 1. `\p{L}` belongs to a regular expression. */
const placeholder = new RegExp(String.raw `${_generators_js__WEBPACK_IMPORTED_MODULE_3__/* .generatorToken */ .$4.source}|(?<!\\[pPx])\{([A-Za-z_]\w*)\}`, 'g');
function missingParam(name, params = {}, hint) {
    const closest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(name, Object.keys(params));
    return (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the parameter "${name}" has no value`, {
        at: 'params',
        detail: { param: name },
        hint: closest ? `"${closest}" is given: did you mean "${name}"?` : hint,
    });
}
/**
 * A param that nothing reads would leave the call wider than its author meant it. A record that one placeholder
 * gives as the params, such as a response's body, may have fields to spare.
 */
function refuseUnusedParams(params, used, reader, call) {
    const written = call && 'map' in call.input ? call.input.map.params : undefined;
    if (written && 'expression' in written && used.length > 0)
        return;
    const name = Object.keys(params ?? {}).find((given) => !used.includes(given));
    if (name === undefined)
        return;
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the parameter "${name}" is not used by ${reader}`, {
        at: 'params',
        detail: { param: name },
        hint: `Remove it, or add a placeholder for it.${used.length > 0 ? ` In use: ${[...new Set(used)].join(', ')}.` : ''}`,
    });
}
/** Null counts as missing: a field that a service left empty must not become the text `null`. */
function paramValue(name, params = {}) {
    const value = Object.hasOwn(params, name) ? params[name] : undefined;
    if (value === undefined)
        throw missingParam(name, params, (0,_generators_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeHint */ .nc)(`{${name}}`));
    if (value === null)
        throw missingParam(name, params);
    return value;
}
/** A string as it is, and anything else as JSON. */
function asText(value) {
    return typeof value === 'string' ? value : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value);
}
/** Replaces half characters, which neither a URL nor jq can carry. */
function wellFormed(text) {
    return Buffer.from(text).toString();
}
/** One pass, so a value is never searched for placeholders. `encode` makes it fit the place where it lands. */
function fillText(template, { params, generators, braces }, encode = (value) => value) {
    return template.replace(placeholder, (token, name) => name === undefined ? generators.valueOf(token, braces) : encode(asText(paramValue(name, params))));
}
/** Converts string values at any depth, and never keys. */
function mapStrings(value, convert) {
    if (typeof value === 'string')
        return convert(value);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, convert));
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item) => mapStrings(item, convert)) : value;
}
/** `given` merges over the template. A placeholder in a part that it replaces needs no value. */
function overTemplate(template, given, bindings) {
    if (given === undefined)
        return mapStrings(template ?? null, (text) => fillText(text, bindings));
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(template) || !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(given))
        return given;
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)({ ...template, ...given }, (_, key) => overTemplate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(template, [key]), (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(given, [key]), bindings));
}
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    if (Array.isArray(value))
        return value.flatMap(stringsIn);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? Object.values(value).flatMap(stringsIn) : [];
}
/** The `{name}` placeholders in any string of `value`, sorted. */
function paramNames(value) {
    const matches = stringsIn(value).flatMap((text) => [...text.matchAll(placeholder)]);
    return [...new Set(matches.flatMap(([, name]) => name ?? []))].sort();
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
