export const id = 6672;
export const ids = [6672];
export const modules = {

/***/ 56672:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareAssert: () => (/* binding */ prepareAssert)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21631);
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41747);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65645);
/* harmony import */ var _jq_program_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13076);
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67977);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98216);
/* harmony import */ var _within_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48869);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36252);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30361);










const SHOWN_ROWS = 5;
const leadingColumn = /^\s*\.(?:([A-Za-z_]\w*)|\[?"([^"\\]+)")/;
async function prepareAssert(args, harness) {
    const { assertion, expectRows, path = '', equals = null, maxRows = Infinity } = args;
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .refusePlugIn */ .qT)(assertion, /^expect[-_](?:rows|value)$/, '--expect-rows or --expect-value');
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_8__/* .assertFaults */ .UO)(args));
    const request = await (0,_request_js__WEBPACK_IMPORTED_MODULE_9__/* .resolveRequest */ .M)(args, 'read', harness, { strictNames: true });
    const judge = expectRows === undefined
        ? await valueJudge(path, equals, request, harness)
        : countJudge(expectRows, request);
    return {
        ...request,
        run: (databases) => 
        // Rows that are only counted take no memory, so the default limit is not needed.
        (0,_within_js__WEBPACK_IMPORTED_MODULE_7__/* .within */ .u)(args.within, harness.signal, async () => judge(await request.read(databases, { keptRows: SHOWN_ROWS, maxRows }))),
    };
}
function countJudge(expected, request) {
    const { sql, target: { name: connection }, } = request;
    return ({ rows, count: actual }) => {
        if (actual === expected)
            return { assertion_type: 'expect_rows', expected, actual, passed: true, sql, connection };
        const message = `the query returns ${actual} ${actual === 1 ? 'row' : 'rows'}, not ${expected}`;
        throw failed(request, { message, at: ['expectRows'], expected, actual }, { expected, actual, sql, connection, rows });
    };
}
async function valueJudge(path, expected, request, { secrets }) {
    const { sql, target: { name: connection }, } = request;
    const program = await _jq_program_js__WEBPACK_IMPORTED_MODULE_4__/* .JqProgram */ ._.compile(path, 'path');
    const wanted = (0,_preview_js__WEBPACK_IMPORTED_MODULE_6__/* .preview */ .V)(expected, secrets, 80);
    return async ({ rows: [row] }) => {
        if (!row) {
            const message = `${path} is not ${wanted}: the query returns no row`;
            throw failed(request, { message, at: ['equals'], expected }, { sql, connection, rows: [] });
        }
        // A failure shows a cell without its column's name.
        secrets.learn(row);
        checkColumn(path, row, request);
        const actual = await program.pick(row);
        if (actual !== undefined && (0,_matching_js__WEBPACK_IMPORTED_MODULE_5__/* .valuesEqual */ .lu)(expected, actual)) {
            return { assertion_type: 'expect_value', path, expected, actual, passed: true, connection };
        }
        const message = actual === undefined
            ? `${path} is not ${wanted}: the first row has nothing there`
            : `${path} is not ${wanted}`;
        const detail = { path, expected, actual: actual ?? null, connection, root: 'first row', row };
        throw failed(request, { message, at: ['equals'], expected, actual }, detail);
    };
}
/** jq reads a misspelt column as null, so `.typo | length` would equal 0. No wait brings a column. */
function checkColumn(path, row, { summary }) {
    const [, bare, quoted] = leadingColumn.exec(path) ?? [];
    const column = bare ?? quoted;
    if (column === undefined || Object.hasOwn(row, column))
        return;
    const columns = Object.keys(row);
    const help = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(column, columns);
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .configError */ .Fj)(`the query has no column "${column}"${help ? `: ${help}` : ''}`, {
        at: 'path',
        detail: { path, columns },
        context: [['query', summary]],
    });
}
function failed({ summary }, finding, detail) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj('AssertionError', finding.message, {
        detail,
        findings: [finding],
        context: [['query', summary]],
    });
}


/***/ }),

/***/ 13076:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ JqFault),
  _: () => (/* binding */ JqProgram)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/harness/errors.ts
var errors = __webpack_require__(65645);
// EXTERNAL MODULE: ./src/harness/params.ts
var params = __webpack_require__(67084);
;// CONCATENATED MODULE: ./src/harness/jq/shortcut.ts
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

;// CONCATENATED MODULE: ./src/harness/jq/program.ts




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
            throw (0,errors/* configError */.Fj)(`${at} is not valid jq: ${problem}`, { at, detail: program.detail() });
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
        return new errors/* HarnessError */.tj('ConfigError', text, { findings, detail: this.detail(), mayChange });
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
    return (await Promise.all(/* import() */[__webpack_require__.e(5657), __webpack_require__.e(8576)]).then(__webpack_require__.bind(__webpack_require__, 28576))).runJq(program, input);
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

/***/ 67977:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HS: () => (/* binding */ isSubset),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   lu: () => (/* binding */ valuesEqual),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

/** Every key of an object and every element of an array must be found, in any order. Scalars are equal. */
function isSubset(needle, value) {
    if (Array.isArray(needle)) {
        return Array.isArray(value) && needle.every((wanted) => value.some((item) => isSubset(wanted, item)));
    }
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(needle))
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(needle, value);
    return ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) &&
        Object.entries(needle).every(([key, part]) => isSubset(part, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [key]))));
}
/** Why `isSubset` is false. It is empty exactly when that is true. */
function differences(needle, value, path = []) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(needle) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value)) {
        return Object.entries(needle).flatMap(([key, part]) => differences(part, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [key]), [...path, key]));
    }
    return isSubset(needle, value) ? [] : [{ path, expected: needle, actual: value }];
}
/** `equals`: strict about types and digits. Two ISO 8601 date-times are equal when they are the same instant. */
function valuesEqual(expected, actual) {
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(expected, actual))
        return true;
    const instant = instantOf(expected);
    return instant !== undefined && instant === instantOf(actual);
}
/** Maps merge by key, at any depth. In every other pairing `over` wins. */
function merged(base, over) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(base) || !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(over))
        return over;
    const changed = Object.entries(over).map(([key, value]) => [
        key,
        merged((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(base, [key]), value),
    ]);
    return { ...base, ...Object.fromEntries(changed) };
}
const dateTime = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:Z|([+-]\d\d)(?::?(\d\d))?)?$/;
/** A `Date` keeps only milliseconds, so the fraction stays text. No offset means UTC. */
function instantOf(value) {
    const match = typeof value === 'string' ? dateTime.exec(value) : null;
    if (!match)
        return undefined;
    const [, day = '', time = '', seconds = '00', fraction = '', hours = '+00', minutes = '00'] = match;
    const epochMs = Date.parse(`${day}T${time}:${seconds}${hours}:${minutes}`);
    // Date.parse reads 30 February as a day in March.
    if (Number.isNaN(epochMs) || !new Date(day).toISOString().startsWith(day))
        return undefined;
    return `${epochMs}.${fraction.replace(/(?<!0)0+$/, '')}`;
}


/***/ })

};
