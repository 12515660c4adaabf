export const id = 645;
export const ids = [645];
export const modules = {

/***/ 80645:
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
;// CONCATENATED MODULE: ./src/matching/jq/doubts.ts
// jq orders any two values, so "5.00" > 100 and null < 100, and it takes 5 != "5" for granted. Its operators call
// functions that a program may define anew. These definitions ask `_doubt` for the answer in such cases.
const orderings = { _less: '<', _lesseq: '<=', _greater: '>', _greatereq: '>=' };
const doubt = (kind, message) => `_doubt({ doubt: "${kind}", message: "${message}" })`;
const ordering = (operator) => `
  if $a == null or $b == null then ${doubt('missing', `${operator} cannot order a value that is null or missing`)}
  elif ($a | type) != ($b | type) then
    ${doubt('order', `${operator} cannot order \\($a | type) and \\($b | type): convert one, as with tonumber or length`)}
  elif ($a | type) == "string" and (try ((($a | tonumber) < ($b | tonumber)) != ($a < $b)) catch false) then
    ${doubt('order', `${operator} orders two strings by their letters, not as numbers: convert both with tonumber`)}
  else $a ${operator} $b end`;
const spells = `def _spells($other): type == "string" and (
  if ($other | type) == "number" then try (tonumber == $other) catch false
  else ($other | type) == "boolean" and . == ($other | tostring) end);`;
const equality = `$a == $b or (($a | type) != ($b | type) and (($a | _spells($b)) or ($b | _spells($a))) and
  ${doubt('spelling', '\\($a | type) and \\($b | type) are never equal, though these two spell the same: write the right type')})`;
const bodies = [
    ...Object.entries(orderings).map(([name, operator]) => ({ name, operator, body: ordering(operator) })),
    { name: '_equal', operator: '==', body: equality },
    { name: '_notequal', operator: '!=', body: `(${equality}) | not` },
];
/** Each body is defined before any operator is replaced, so that it uses jq's own. */
function definitions(source) {
    const used = bodies.filter(({ operator }) => source.includes(operator));
    return [
        spells,
        ...used.map(({ name, body }) => `def _checked${name}(a; b): b as $b | a as $a | ${body};`),
        ...used.map(({ name }) => `def ${name}(a; b): _checked${name}(a; b);`),
    ].join(' ');
}
/**
 * A program that gives `[result]`, or `[result, error]`. After a doubtful comparison it runs again, with such
 * comparisons false and then true. If that makes no difference, as in `any(.price > 0)` over a list with one
 * price and one null, the result stands. Otherwise the error is the `Doubt`, beside the first of those results.
 */
function doubting(source, filterOf) {
    return `def _run(answer): def _doubt(doubt): doubt | answer;
    def _program: ${definitions(source)} ${source}; ${filterOf('_program')};
    . as $input | try (try [_run(error)] catch (
      . as $error | if type == "object" and has("doubt") then
        $input | _run(false) as $result | if $result == _run(true) then [$result] else [$result, $error] end
      else error end)) catch [null, .]`;
}

// EXTERNAL MODULE: ./src/matching/jq/reads.ts
var jq_reads = __webpack_require__(82964);
// EXTERNAL MODULE: ./src/matching/subset.ts
var subset = __webpack_require__(21173);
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
    if (!plainPath.test(source.trim()))
        return undefined;
    const follow = follower(source.trim());
    return (input) => {
        const value = follow(input);
        return value === undecided ? undecided : [value];
    };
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
                return (0,subset/* spellsSame */.iy)(expected, actual) ? undecided : false;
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

// EXTERNAL MODULE: ./src/matching/jq/syntax.ts
var jq_syntax = __webpack_require__(5722);
;// CONCATENATED MODULE: ./src/matching/jq/explain.ts




/** Each costs a call of jq, in every try of a `within`. */
const MOST_CLAUSES = 50;
/** Why a predicate is false: the clauses of its conjunction that are, or else all of it, with what each read. */
async function falseClauses(source, given) {
    const node = (0,jq_syntax/* parseJq */.PJ)(source);
    // The parser passes over definitions, so the parts would not mean what they do in the whole.
    if (!node || /\bdef\b/.test(source))
        return [];
    const whole = { prefix: '', source: source.trim(), node };
    const parts = clausesOf(whole);
    const clauses = [];
    for (const part of parts.slice(0, MOST_CLAUSES)) {
        if (parts.length > 1 && !(await isFalse(part, given)))
            continue;
        const reads = (await offendingItem(part, given)) ?? (await valuesRead(part, given));
        clauses.push({ source: parts.length > 1 ? part.prefix + part.source : undefined, reads });
    }
    return clauses;
}
function clausesOf(part) {
    const { prefix, node } = part;
    if (node.type !== 'binary' || !node.sources)
        return [part];
    const [left, right] = node.sources;
    if (node.operator === '|' || node.operator === 'as')
        return clausesOf({ prefix: `${prefix}${left} | `, source: right, node: node.right });
    if (node.operator !== 'and')
        return [part];
    return [
        ...clausesOf({ prefix, source: left, node: node.left }),
        ...clausesOf({ prefix, source: right, node: node.right }),
    ];
}
/** A clause that raises an error is not false: an earlier one may have been there to guard it. */
async function isFalse({ prefix, source }, { input, evaluate }) {
    const outputs = await evaluate(prefix + source, input);
    return (outputs !== undefined && (outputs.length === 0 || outputs.some((output) => (output ?? false) === false)));
}
/** Of `all(…)`: the first item for which it is false, which may be far down a long list. */
async function offendingItem({ prefix, node }, { input, shown, evaluate }) {
    if (node.type !== 'call' || node.name !== 'all' || !node.sources?.length)
        return undefined;
    const [items, condition] = node.sources.length > 1 ? node.sources : ['.[]', ...node.sources];
    const [path] = (await evaluate(`first(path(${prefix}(${items}) | select((${condition}) | not)))`, input)) ?? [];
    if (!Array.isArray(path))
        return undefined;
    const steps = path.filter((step) => typeof step === 'string' || typeof step === 'number');
    return steps.length === path.length ? [{ path: (0,jq_reads/* pathText */.L)(steps), value: (0,json/* valueAt */.fK)(shown, steps) }] : undefined;
}
/** Both sides of a comparison, and the paths behind a side that is computed. */
async function valuesRead(part, given) {
    const { prefix, source, node } = part;
    const isComparison = node.type === 'binary' && jq_syntax/* comparisons */.lU.includes(node.operator);
    const sides = isComparison
        ? (node.sources ?? []).filter((_, index) => [node.left, node.right][index]?.type !== 'literal')
        : [];
    const reads = [];
    for (const side of sides)
        reads.push(...(await explain_valueOf(prefix + side, given)));
    if (reads.length > 0 && reads.length === sides.length && sides.every(pathShortcut))
        return reads;
    const paths = new Map((0,jq_reads/* readsOf */.J)((0,jq_syntax/* parseJq */.PJ)(prefix + source)).map(({ path }) => [(0,jq_reads/* pathText */.L)(path), path]));
    const parents = new Set([...paths.values()].flatMap((path) => path.map((_, length) => (0,jq_reads/* pathText */.L)(path.slice(0, length)))));
    for (const [text, path] of paths) {
        if (!parents.has(text) && !reads.some((read) => read.path === text))
            reads.push({ path: text, value: collect(given.shown, path) });
    }
    return reads;
}
async function explain_valueOf(source, { input, shown, evaluate }) {
    const outputs = await evaluate(source, shown);
    if (!outputs)
        return [];
    const asOne = (all) => (all.length > 1 ? all.map((each) => each ?? null) : all[0]);
    const value = asOne(outputs);
    // What is computed from a masked secret, such as its length, would be untrue.
    const isTrue = shown === input || pathShortcut(source) || (0,json/* jsonEqual */.Zm)(value, asOne((await evaluate(source, input)) ?? []));
    return isTrue ? [{ path: source, value }] : [];
}
/** The value at a path, or the list of them where it passes through any item. */
function collect(value, [key, ...rest]) {
    if (key === undefined || value === undefined)
        return value;
    if (key !== null)
        return collect((0,json/* valueAt */.fK)(value, [key]), rest);
    const items = (0,json/* isJsonObject */.OW)(value) ? Object.values(value) : value;
    return Array.isArray(items) ? items.map((item) => collect(item, rest) ?? null) : undefined;
}

// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
;// CONCATENATED MODULE: ./src/matching/jq/root.ts



/** jq gives null for a field that the root never has, and much is true of null. */
function strayRead(reads, root) {
    if (root.isContentOnly)
        return undefined;
    const { noun, fields, content } = root;
    const spelt = new Set(reads.map(({ path }) => (0,jq_reads/* pathText */.L)(path)));
    for (const { path, isAlternative } of reads) {
        // `.value.id // .id` is written to work under every version of the config.
        const isCoveredBy = (right) => isAlternative && spelt.has((0,jq_reads/* pathText */.L)(right));
        const [field, name] = path;
        if (typeof field === 'string' && !fields.includes(field) && !isCoveredBy([content, field])) {
            const meant = [[content, field], ...[(0,suggest/* didYouMean */.a)(field, fields) ?? []].flat().map((close) => [close])];
            return `the ${noun} has no ${(0,jq_reads/* pathText */.L)([field])}: did you mean ${meant.map(jq_reads/* pathText */.L).join(' or ')}? Its fields are ${fields.join(', ')}`;
        }
        if (root.hasLowerCaseHeaders && field === 'headers' && name && name !== name.toLowerCase()) {
            const right = [field, name.toLowerCase()];
            if (!isCoveredBy(right))
                return `header names are in lower case: write ${(0,jq_reads/* pathText */.L)(right)}`;
        }
    }
    return undefined;
}
/** For a program that gets the content alone, and seems to be written for the whole root. */
function versionMismatch(reads, root, input, holds) {
    const isThere = ({ path: [key] }) => (0,json/* isJsonObject */.OW)(input) && Object.hasOwn(input, key ?? '');
    const lacking = reads.find((read) => root.fields.includes(read.path[0] ?? '') &&
        !isThere(read) &&
        !(read.isQuestion && read.path.length === 1) &&
        // A program that finds other fields has the right root, and this one is optional.
        !((read.isAlternative || !holds) && reads.some(isThere)));
    if (!lacking)
        return undefined;
    return `under config version 1 it reads the ${root.content}, which has no ${(0,jq_reads/* pathText */.L)(lacking.path.slice(0, 1))}. Write the path from the ${root.content}, or run "agctl config migrate"`;
}

// EXTERNAL MODULE: ./src/matching/jq/slips.ts
var slips = __webpack_require__(11678);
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
    lacksField;
    /** `lacksField`: the input only lacks a field that the program needs, as a message of another kind would. */
    constructor(message, lacksField = false) {
        this.message = message;
        this.lacksField = lacksField;
    }
}
class JqProgram {
    source;
    reads;
    at;
    use;
    constructor(source, reads, at, use) {
        this.source = source;
        this.reads = reads;
        this.at = at;
        this.use = use;
    }
    /**
     * Throws a ConfigError unless `source` is valid jq that can fail. `at` is the argument that holds it, such
     * as `match`.
     */
    static async compile(source, at, use = {}) {
        const syntax = (0,jq_syntax/* parseJq */.PJ)(source);
        const program = new JqProgram(source, (0,jq_reads/* readsOf */.J)(syntax), at, use);
        const refusal = (message) => (0,operation_error/* configError */.Fj)(message, { at, detail: program.detail() });
        if (!compiled.has(source) && !pathShortcut(source) && !predicateShortcut(source)) {
            const problem = await compileProblem(source);
            if (problem)
                throw refusal(`${at} is not valid jq: ${problem}`);
            compiled.add(source);
        }
        const { root } = use;
        const slip = (0,slips/* slipIn */.q)(syntax, { isPredicate: root !== undefined }) ?? (root && strayRead(program.reads, root));
        if (slip)
            throw refusal(`in ${at}, ${slip}`);
        return program;
    }
    /**
     * One verdict for each input. A predicate holds when it has an output and every output is true, where
     * `false`, `null`, `0`, `""`, `[]` and `{}` are not. A call costs about a millisecond, so pass batches.
     */
    async testEach(inputs) {
        const { root, seeksNone } = this.use;
        const verdicts = await preferring(predicateShortcut(this.source), inputs, async (rest) => {
            const results = await this.evaluate((program) => `[${program} | ${isTrue}] | length > 0 and all`, rest);
            return results.map(({ result, error, doubt }) => {
                // That 5 is not "5" is an ordinary failure, unless it makes the assertion pass.
                if (error === undefined || (doubt === 'spelling' && !result && !seeksNone))
                    return result === true;
                return new JqFault(error, doubt === 'missing' && !result);
            });
        });
        if (!root?.isContentOnly)
            return verdicts;
        return verdicts.map((verdict, index) => {
            const mismatch = versionMismatch(this.reads, root, inputs[index] ?? null, verdict === true);
            if (mismatch === undefined)
                return verdict;
            return new JqFault(mismatch, verdict instanceof JqFault ? verdict.lacksField : !verdict);
        });
    }
    /** The outputs for each input. */
    pickEach(inputs) {
        const filterOf = (program) => `[${program}] as $found | [$found, if any($found[]; . == null) then [try path(${program})] else [] end]`;
        return preferring(pathShortcut(this.source), inputs, async (rest) => (await this.evaluate(filterOf, rest)).map(({ result, error }, index) => {
            if (error !== undefined)
                return new JqFault(error);
            const [values, paths] = result;
            if (values.length === 0)
                return [undefined];
            return values.map((value, n) => value === null && paths[n] && !exists(rest[index], paths[n]) ? undefined : value);
        }));
    }
    /** `testEach` for one input, where a fault is thrown. */
    async test(input) {
        return this.unlessFault((await this.testEach([input]))[0]) === true;
    }
    /** `pickEach` for one input, where a fault is thrown. */
    async pick(input) {
        return this.unlessFault((await this.pickEach([input]))[0] ?? [undefined]);
    }
    /** Why the predicate is false for `input`. The values in it are redacted. */
    explain(input, secrets) {
        const evaluate = async (source, value) => {
            const verdict = predicateShortcut(source)?.(value);
            if (typeof verdict === 'boolean')
                return [verdict];
            // A part that jq cannot evaluate explains nothing, and must not take the place of the verdict.
            return new JqProgram(source, [], this.at, {}).pick(value).catch(() => undefined);
        };
        return falseClauses(this.source, { input, shown: secrets.redact(input), evaluate });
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
    async evaluate(filterOf, inputs) {
        if (inputs.length === 0)
            return [];
        const text = inputs
            .map((input) => (0,json/* stringifyJson */.sd)(input))
            .join('\n')
            .replace(escapeSequence, (sequence) => (sequence.length > 2 ? '\\ufffd' : sequence));
        const run = await runJq(doubting(this.enclosed(), filterOf), text);
        const lines = 'stopped' in run || run.stdout === '' ? [] : run.stdout.split('\n');
        if (lines.length !== inputs.length) {
            const reason = 'stopped' in run ? run.stopped : withoutCutValues(run.stderr);
            throw this.errorOf(new JqFault(reason), { mayChange: false });
        }
        return lines.map((line) => {
            const [result, fault] = (0,json/* parseJson */.qF)(line);
            if (fault === undefined)
                return { result };
            if (result === null || !(0,json/* isJsonObject */.OW)(fault))
                return { result, error: withoutCutValues((0,params/* asText */.e1)(fault)) };
            const { doubt, message } = fault;
            return { result, error: message, doubt };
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

/***/ 82964:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readsOf),
/* harmony export */   L: () => (/* binding */ pathText)
/* harmony export */ });
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5722);

/** Functions whose arguments get the function's own input, and those whose one argument gets each item. */
const onInput = /^(?:select|first|last|limit|isempty|IN|contains|inside|index|test|startswith|endswith)$/;
const onItems = /^(?:map|any|all|(?:sort|group|unique|min|max)_by)$/;
/** `.body.id` is two reads: `.body`, and then `.body.id`. */
function readsOf(program) {
    const reads = [];
    /** Gives the path of the node's output, if it has one. */
    function follow(node, input, isAlternative) {
        const into = (part, from) => follow(part, from, isAlternative);
        const read = (parent, key, isQuestion) => {
            if (parent)
                reads.push({ node, path: [...parent, key], isQuestion, isAlternative });
            return parent && [...parent, key];
        };
        if (node.type === 'input')
            return input;
        if (node.type === 'field')
            return read(into(node.of, input), node.key, false);
        if (node.type === 'item')
            return itemOf(into(node.of, input));
        if (node.type === 'binary' && node.operator === '|')
            return into(node.right, into(node.left, input));
        if (node.type !== 'call') {
            const chooses = node.type === 'if' || (node.type === 'binary' && ['or', '//'].includes(node.operator));
            for (const part of (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node))
                follow(part, input, isAlternative || chooses);
            return undefined;
        }
        const { name, args } = node;
        const [first, second] = args;
        if (name === 'has' && first?.type === 'literal' && typeof first.value === 'string')
            read(input, first.value, true);
        else if (onInput.test(name))
            for (const argument of args)
                into(argument, input);
        else if (onItems.test(name) && first) {
            if (second)
                into(second, into(first, input));
            else
                into(first, itemOf(input));
        }
        return name === 'select' ? input : undefined;
    }
    if (program)
        follow(program, [], false);
    return reads;
}
const itemOf = (path) => path && [...path, null];
/** As jq spells it, such as `.headers["content-type"]`. */
function pathText(path) {
    const steps = path.map((key) => {
        if (typeof key !== 'string')
            return `[${key ?? ''}]`;
        return /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
    });
    return steps.join('').replace(/^(?!\.)/, '.');
}


/***/ }),

/***/ 11678:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ slipIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5722);


const questions = 'has in test contains inside startswith endswith not any all IN'.split(' ');
/** Valid jq that stands where a condition belongs, and is true whatever the input. */
function slipIn(program, { isPredicate }) {
    if (!program)
        return undefined;
    const nodes = descendants(program);
    const conditions = [...(isPredicate ? [program] : []), ...nodes.flatMap(conditionsOf)].flatMap(outputsOf);
    const assigning = conditions.find((node) => isOperation(node, _syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .assignments */ .TT));
    if (assigning?.type === 'binary')
        return `"${assigning.operator}" assigns, so it is always true: compare with "==" or "!="`;
    if (conditions.flatMap(itemsOf).some(isVerdict))
        return 'a list of verdicts is true even if they are false: add "| all" or "| any"';
    if (nodes.some(countsVerdicts))
        return 'the length of a list of verdicts counts the false ones too: add select(…)';
    if (nodes.some(containsEmpty))
        return 'an empty list or map is contained in any other: compare with "== []" or "== {}"';
    if (nodes.some(excludesEither))
        return 'a value always differs from one of two others: join the two "!=" with "and"';
    if (conditions.some(hasTrueFallback))
        return '"//" replaces a false verdict: put it in brackets, as in (.field // 0) == 0';
    if (isPredicate && isPlainValue(program))
        return 'a plain value or a map is always true: compare a field with "==", outside quotes';
    const choices = nodes.filter((node) => isOperation(node, ['or'])).flatMap(_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI);
    return choices.some(isTextOrNumber)
        ? 'a plain value beside "or" is always true: to allow several values, write .field | IN("A", "B")'
        : undefined;
}
function descendants(node) {
    return [node, ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(node).flatMap(descendants)];
}
const isOperation = (node, operators) => node.type === 'binary' && operators.includes(node.operator);
const isCall = (node, names) => node.type === 'call' && names.includes(node.name);
const isVerdict = (node) => isOperation(node, [..._syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisons */ .lU, 'and', 'or']) || isCall(node, questions);
const isTextOrNumber = (node) => node.type === 'literal' && ['string', 'number'].includes(typeof node.value);
const isPath = (node) => node.type === 'input' || (node.type === 'field' && isPath(node.of));
/** The two sides of `node`, if it is that operation. */
const sidesOf = (node, operator) => node && isOperation(node, [operator]) ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(node) : [];
/** `"PAID"`, `.status | "PAID"` and `.body | { status: "PAID" }`. */
function isPlainValue(node) {
    const [from, value] = sidesOf(node, '|');
    if (from && value)
        return isPath(from) && isPlainValue(value);
    if (node.type === 'literal')
        return isTextOrNumber(node) && Boolean(node.value);
    const alwaysGives = (part) => part.type === 'literal' || isPath(part) || isPlainValue(part);
    return node.type === 'other' && node.isMap === true && node.parts.every(alwaysGives);
}
/** `.status == "PAID" // "NEW"`. */
function hasTrueFallback(node) {
    const [first, fallback] = sidesOf(node, '//');
    return !!first && !!fallback && isOperation(first, _syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisons */ .lU) && isPlainValue(fallback);
}
/** `map(.paid == true) | length > 0`. */
function countsVerdicts(node) {
    const [list, next] = sidesOf(node, '|');
    if (!list || !next)
        return false;
    const [subject = next] = isOperation(next, _syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisons */ .lU) ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(next) : [];
    return isCall(subject, ['length']) && outputsOf(list).flatMap(itemsOf).some(isVerdict);
}
/** `contains({ errors: [] })`. */
function containsEmpty(node) {
    const holdsEmpty = (part) => part.type === 'literal'
        ? typeof part.value === 'object' && part.value !== null
        : part.type === 'other' && part.isMap === true && part.parts.some(holdsEmpty);
    return isCall(node, ['contains']) && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(node).some(holdsEmpty);
}
/** `.status != "FAILED" or .status != "LOST"`. */
function excludesEither(node) {
    const [[a, x] = [], [b, y] = []] = sidesOf(node, 'or').map((side) => sidesOf(side, '!='));
    const areValues = x?.type === 'literal' && y?.type === 'literal';
    return areValues && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(x, y) && !!a && isPath(a) && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(a, b);
}
/** The parts that `node` takes as true or false. */
function conditionsOf(node) {
    if (node.type === 'if')
        return [node.condition];
    if (node.type === 'call')
        return ['select', 'any', 'all'].includes(node.name) ? node.args.slice(-1) : [];
    if (node.type !== 'binary')
        return [];
    const { operator, left, right } = node;
    if (operator === 'and' || operator === 'or')
        return [left, right];
    if (operator !== '|' || right.type !== 'call' || right.args.length > 0)
        return [];
    if (right.name === 'not')
        return [left];
    return ['any', 'all'].includes(right.name) ? outputsOf(left).flatMap(itemsOf) : [];
}
/** The parts whose outputs are the outputs of `node`. */
function outputsOf(node) {
    if (node.type === 'if')
        return node.branches.flatMap(outputsOf);
    if (node.type !== 'binary')
        return [node];
    if (node.operator === '|' || node.operator === 'as')
        return outputsOf(node.right);
    return node.operator === ',' ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(node).flatMap(outputsOf) : [node];
}
function itemsOf(node) {
    const makesList = node.type === 'list' || (node.type === 'call' && node.name === 'map');
    return makesList ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(node).flatMap(outputsOf) : [];
}


/***/ }),

/***/ 5722:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   PJ: () => (/* binding */ parseJq),
/* harmony export */   TT: () => (/* binding */ assignments),
/* harmony export */   lU: () => (/* binding */ comparisons)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
// jq does not hand out its syntax tree. This reads as much of one as it takes to tell which fields a program
// reads and what it does with them. Whether a program is valid, and what it gives, is for jq alone to say.

const assignments = ['=', '|=', '+=', '-=', '*=', '/=', '%=', '//='];
const comparisons = ['==', '!=', '<', '<=', '>', '>='];
/** From the loosest to the tightest. */
const levels = [['|'], [','], ['//'], assignments, ['or'], ['and'], comparisons, ['+', '-'], ['*', '/', '%']];
const AFTER_COMMA = 2;
const anyOperator = /\/\/=?|[=!<>|+*/%-]=|[|,=<>+*/%-]|(?:and|or)\b/y;
const blank = /(?:\s|#.*)*/y;
const word = /[A-Za-z_]\w*(?:::\w+)*/y;
const input = { type: 'input' };
const other = (...parts) => ({ type: 'other', parts });
/** `undefined` for a program that is not understood, of which nothing is then claimed. */
function parseJq(source) {
    try {
        return new Parser(source).program();
    }
    catch (error) {
        if (error instanceof SyntaxError || error instanceof RangeError)
            return undefined;
        throw error;
    }
}
function partsOf(node) {
    if ('of' in node)
        return [node.of];
    if (node.type === 'binary')
        return [node.left, node.right];
    if (node.type === 'if')
        return [node.condition, ...node.branches];
    if (node.type === 'call')
        return node.args;
    return node.type === 'other' ? node.parts : [];
}
/** Keeps the trees shallow enough for code that walks them by recursion. */
const MOST_TOKENS = 2000;
class Parser {
    source;
    position = 0;
    /** Where the last token ended, which is before any blanks and comments. */
    tokenEnd = 0;
    tokens = 0;
    constructor(source) {
        this.source = source;
    }
    program() {
        const node = this.expression();
        this.need(/$/y);
        return node;
    }
    expression(level = 0) {
        const operators = levels[level];
        if (!operators)
            return this.binding();
        const start = this.nextToken();
        let left = this.expression(level + 1);
        for (;;) {
            const leftSource = this.since(start);
            const operator = this.take(anyOperator, operators);
            if (operator === undefined)
                return left;
            const [right, rightSource] = this.spelt(level + 1);
            left = { type: 'binary', operator, left, right, sources: [leftSource, rightSource] };
        }
    }
    /** An expression, and its text. */
    spelt(level = 0) {
        const start = this.nextToken();
        return [this.expression(level), this.since(start)];
    }
    binding() {
        const start = this.nextToken();
        const left = this.postfix();
        if (!this.take(/as\b/y))
            return left;
        this.postfix();
        const leftSource = this.since(start);
        this.need(/\|/y);
        const [right, rightSource] = this.spelt();
        return { type: 'binary', operator: 'as', left, right, sources: [leftSource, rightSource] };
    }
    postfix() {
        let node = this.term();
        for (;;) {
            const key = this.take(/\.[A-Za-z_]\w*/y)?.slice(1);
            if (key !== undefined)
                node = { type: 'field', of: node, key };
            else if (this.take(/\.\s*"/y))
                node = indexed(node, this.text());
            else if (this.take(/\.?\[/y))
                node = this.brackets(node);
            else if (!this.take(/\?/y))
                return node;
            else if (node.type === 'item')
                node = { ...node, isOptional: true };
        }
    }
    brackets(of) {
        if (this.take(/\]/y))
            return { type: 'item', of };
        const index = this.sees(/:/y) ? input : this.expression();
        const isSlice = this.take(/:/y);
        if (isSlice && !this.sees(/\]/y))
            this.expression();
        this.need(/\]/y);
        return indexed(of, isSlice ? input : index);
    }
    term() {
        const digits = this.take(/(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy);
        if (digits)
            return { type: 'literal', value: Number(digits) };
        if (this.take(/\.\.|\$\w+/y))
            return other();
        if (this.sees(/\.(?:[A-Za-z_[]|\s*")/y) || this.take(/\./y))
            return input;
        if (this.take(/"/y))
            return this.text();
        if (this.take(/@\w+/y))
            return this.take(/"/y) ? other(this.text()) : other();
        if (this.take(/-/y))
            return other(this.postfix());
        if (this.take(/\(/y))
            return this.until(/\)/y);
        if (this.take(/\[/y))
            return this.take(/\]/y) ? { type: 'literal', value: [] } : { type: 'list', of: this.until(/\]/y) };
        return this.take(/\{/y) ? this.map() : this.named(this.need(word));
    }
    named(name) {
        if (['true', 'false', 'null'].includes(name))
            return { type: 'literal', value: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(name) };
        if (name === 'if')
            return this.conditional();
        if (name === 'try') {
            const body = this.postfix();
            if (this.take(/catch\b/y))
                this.postfix();
            return other(body);
        }
        if (name === 'def') {
            this.need(/[^:]*:/y);
            this.until(/;/y);
            return this.expression();
        }
        if (name !== 'reduce' && name !== 'foreach')
            return { type: 'call', name, ...this.args() };
        const source = this.postfix();
        this.need(/as\b/y);
        this.term();
        this.args();
        return other(source);
    }
    args() {
        const all = [];
        if (this.take(/\(/y)) {
            do
                all.push(this.spelt());
            while (this.take(/;/y));
            this.need(/\)/y);
        }
        return { args: all.map(([node]) => node), sources: all.map(([, source]) => source) };
    }
    conditional() {
        const condition = this.until(/then\b/y);
        const branches = [this.expression()];
        if (this.take(/elif\b/y))
            branches.push(this.conditional());
        else if (this.take(/else\b/y))
            branches.push(this.until(/end\b/y));
        else
            this.need(/end\b/y);
        return { type: 'if', condition, branches };
    }
    map() {
        const parts = [];
        while (!this.take(/\}/y)) {
            const name = this.take(word);
            const key = name === undefined ? this.term() : { type: 'literal', value: name };
            if (this.take(/:/y)) {
                let value = this.expression(AFTER_COMMA);
                while (this.take(/\|/y))
                    value = { type: 'binary', operator: '|', left: value, right: this.expression(AFTER_COMMA) };
                parts.push(value);
            }
            else
                parts.push(indexed(input, key));
            this.take(/,/y);
        }
        return parts.length > 0 ? { type: 'other', parts, isMap: true } : { type: 'literal', value: {} };
    }
    /** What follows an opening quote. */
    text() {
        const parts = [];
        for (;;) {
            const piece = this.need(/[^"\\]*(?:\\[^(][^"\\]*)*(?:"|\\\()/y, { skipsBlanks: false });
            if (piece.endsWith('"'))
                return parts.length > 0 ? other(...parts) : { type: 'literal', value: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(`"${piece}`) };
            parts.push(this.until(/\)/y));
        }
    }
    until(closing) {
        const node = this.expression();
        this.need(closing);
        return node;
    }
    nextToken() {
        return (this.position += this.at(blank)?.length ?? 0);
    }
    since(start) {
        return this.source.slice(start, this.tokenEnd);
    }
    sees(pattern) {
        this.nextToken();
        return this.at(pattern) !== undefined;
    }
    take(pattern, among) {
        const isThere = this.sees(pattern) && (among?.includes(this.at(pattern) ?? '') ?? true);
        return isThere ? this.need(pattern) : undefined;
    }
    need(pattern, { skipsBlanks = true } = {}) {
        const text = !skipsBlanks || this.sees(pattern) ? this.at(pattern) : undefined;
        if (text === undefined || ++this.tokens > MOST_TOKENS)
            throw new SyntaxError('not understood');
        this.tokenEnd = this.position += text.length;
        return text;
    }
    at(pattern) {
        pattern.lastIndex = this.position;
        return pattern.exec(this.source)?.[0];
    }
}
function indexed(of, index) {
    return index.type === 'literal' && typeof index.value === 'string'
        ? { type: 'field', of, key: index.value }
        : { type: 'item', of, isOne: true };
}


/***/ })

};
