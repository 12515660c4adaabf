export const id = 3694;
export const ids = [3694];
export const modules = {

/***/ 10339:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeViolations: () => (/* binding */ describeViolations),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93443);



/** A validator's errors in plain words. They name keys and types but never values, which may be secret. */
function describeViolations(schema, value, violations) {
    if (!violations?.length)
        return [];
    const byPointer = new Map();
    for (const violation of violations) {
        const group = byPointer.get(violation.instancePath) ?? [];
        byPointer.set(violation.instancePath, group);
        group.push(violation);
    }
    const problems = [...byPointer].flatMap(([pointer, group]) => problemsAt(siteOf(schema, value, pointer, group)));
    if (problems.length > 0)
        return problems;
    // A value that was refused must never come back without a reason.
    return [...byPointer].map(([pointer, group]) => {
        const { path } = siteOf(schema, value, pointer, group);
        return { path, keyword: 'anyOf', message: `${subjectOf(path)} fits none of the forms that it may take` };
    });
}
/** Such as `spec.tasks[0].needs`. */
function formatPath(path) {
    return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');
}
function siteOf(root, document, pointer, violations) {
    const site = { root, path: [], value: document, branches: (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesOf */ .IJ)(root, root), violations };
    for (const segment of (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerSegments */ .cP)(pointer)) {
        const key = Array.isArray(site.value) ? Number(segment) : segment;
        site.path.push(key);
        site.value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(site.value, [key]);
        site.branches = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(root, site.branches, key);
    }
    return site;
}
function problemsAt(site) {
    const wrongType = site.violations.find(({ keyword }) => keyword === 'type');
    const listed = site.violations.some(({ keyword }) => keyword === 'enum' || keyword === 'const');
    if (wrongType && !listed && !hasAllowedType(site, wrongType)) {
        return [{ path: site.path, keyword: 'type', ...typeWording(site, wrongType) }];
    }
    const problems = new Map();
    for (const violation of site.violations) {
        const wording = violation.schemaPath.includes('/propertyNames/') ? undefined : wordingOf(site, violation);
        if (!wording)
            continue;
        const { key, ...text } = wording;
        const path = key === undefined ? site.path : [...site.path, key];
        problems.set(text.message, { path, keyword: violation.keyword, ...text });
    }
    return [...problems.values()];
}
/** Under `anyOf`, the branches of other types complain too, and only add noise. */
function hasAllowedType({ value = null, branches }, violation) {
    if (!isAlternative(violation))
        return false;
    const types = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .typesOf */ .pl)(branches);
    return types.includes((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)) || (types.includes('integer') && Number.isInteger(value));
}
function isAlternative({ schemaPath }) {
    return /\/(?:anyOf|oneOf)\/\d+\/\w+$/.test(schemaPath);
}
const typeNames = {
    array: 'a list',
    boolean: 'a boolean',
    integer: 'a whole number',
    null: 'null',
    number: 'a number',
    object: 'a map',
    string: 'a string',
};
function typeWording({ path, value = null, branches }, violation) {
    const types = isAlternative(violation) ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .typesOf */ .pl)(branches) : [violation.params.type].flat().map(String);
    const expected = [...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ');
    const actual = value === null ? 'empty' : typeNames[(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)];
    const help = types.includes('array') && typeof value === 'string' ? 'put it in brackets: [item]' : undefined;
    return { message: `${subjectOf(path)} must be ${expected}, not ${actual ?? ''}`, help };
}
function wordingOf(site, violation) {
    const { keyword, params } = violation;
    const subject = subjectOf(site.path);
    const limit = String(params.limit);
    switch (keyword) {
        case 'type':
        case 'if':
        case 'anyOf':
            return undefined;
        case 'oneOf':
            return params.passingSchemas ? { message: `${subject} mixes forms that exclude each other` } : undefined;
        case 'additionalProperties': {
            const key = String(params.additionalProperty);
            return { key, message: `unknown key "${key}"`, help: (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(key, (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(site.branches)) };
        }
        case 'propertyNames': {
            const key = String(params.propertyName);
            const rules = site.branches.map(({ propertyNames }) => propertyNames).filter(_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW);
            return { key, message: `"${key}" is not a valid name in ${subject}`, help: descriptionOf(rules) };
        }
        case 'required':
            return missingKeyWording(site, violation);
        case 'const':
        case 'enum': {
            const allowed = [keyword === 'enum' ? params.allowedValues : [params.allowedValue]].flat();
            const names = allowed.map((choice) => (typeof choice === 'string' ? choice : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(choice)));
            const closest = typeof site.value === 'string' ? (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(site.value, names) : undefined;
            const choices = names.length > 1 ? `one of ${names.join(', ')}` : names.join('');
            return { message: `${subject} must be ${choices}`, help: closest && `did you mean "${closest}"?` };
        }
        case 'minimum':
            return { message: `${subject} must be at least ${limit}` };
        case 'maximum':
            return { message: `${subject} must be at most ${limit}` };
        case 'exclusiveMinimum':
            return { message: `${subject} must be more than ${limit}` };
        case 'minItems':
        case 'minLength':
        case 'minProperties':
            if (limit === '1')
                return { message: `${subject} must not be empty` };
            break;
        case 'uniqueItems':
            return { message: `${subject} lists the same item twice` };
        case 'pattern':
            return {
                message: `${subject} is not in the right form`,
                help: descriptionOf(site.branches) ?? `it must match ${String(params.pattern)}`,
            };
    }
    return { message: `${subject} ${violation.message?.replace('NOT', 'not') ?? `breaks "${keyword}"`}` };
}
function missingKeyWording(site, violation) {
    const subject = subjectOf(site.path);
    const key = String(violation.params.missingProperty);
    const known = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(site.branches);
    const misspelt = site.violations.some(({ keyword, params }) => keyword === 'additionalProperties' && (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(String(params.additionalProperty), known) === key);
    if (misspelt)
        return undefined;
    if (!isAlternative(violation)) {
        const help = descriptionOf((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .branchesAt */ ._m)(site.root, site.branches, key));
        return { message: `${subject} is missing "${key}"`, help };
    }
    const keys = site.violations
        .filter((other) => other.keyword === 'required' && isAlternative(other))
        .map(({ params }) => `"${String(params.missingProperty)}"`);
    return { message: `${subject} is missing ${[...new Set(keys)].join(' or ')}` };
}
function descriptionOf(branches) {
    return branches.map(({ description }) => description).find((text) => typeof text === 'string');
}
/** The last key, with the indexes after it: `"needs[2]"`. */
function subjectOf(path) {
    if (path.length === 0)
        return 'the value';
    const lastKey = path.findLastIndex((key) => typeof key === 'string');
    return `"${formatPath(path.slice(Math.max(0, lastKey)))}"`;
}


/***/ }),

/***/ 18127:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cg: () => (/* binding */ checkPath),
/* harmony export */   YK: () => (/* binding */ parseExpression),
/* harmony export */   rz: () => (/* binding */ TemplateFault)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);


const MAX_NESTING = 32;
const roots = ['inputs', 'vars', 'memory', 'tasks', 'github', 'env'];
const taskFields = ['output', 'state', 'error'];
const endStates = ['succeeded', 'failed', 'skipped', 'cancelled'];
const useReference = 'a secret is a reference, such as {env: NAME}, in place of the whole value';
const useTasks = "read another task's output as tasks.ID.output";
const foreignRoots = new Map([
    ['secrets', useReference],
    ['steps', useTasks],
    ['needs', useTasks],
    ['matrix', 'write vars.matrix.AXIS'],
    ['item', 'write vars.item'],
    ['loop', 'loop.output is for "while"; elsewhere write vars.loopPrevious'],
]);
class TemplateFault extends Error {
    help;
    constructor(message, help) {
        super(message);
        this.help = help;
    }
}
/** `resolve` checks each path as it is written, and returns the one to read. */
function parseExpression(source, resolve) {
    let position = 0;
    function take(token) {
        token.lastIndex = position;
        const match = token.exec(source);
        if (match)
            position = token.lastIndex;
        return match?.[0].trim();
    }
    function unexpected(wanted) {
        const rest = source.slice(position).trim();
        if (rest === '')
            return new TemplateFault(`"${source.trim()}" ends where ${wanted} should follow`);
        return new TemplateFault(`expected ${wanted} at "${rest.slice(0, 40)}"`, helpFor(rest));
    }
    function either(depth) {
        const operands = [both(depth)];
        while (take(/\s*or(?![\w.-])/y))
            operands.push(both(depth));
        return operands.length === 1 ? operands[0] : { or: operands };
    }
    function both(depth) {
        const operands = [operand(depth)];
        while (take(/\s*and(?![\w.-])/y))
            operands.push(operand(depth));
        return operands.length === 1 ? operands[0] : { and: operands };
    }
    function operand(depth) {
        if (depth > MAX_NESTING)
            throw new TemplateFault(`a condition may nest ${MAX_NESTING} levels deep`);
        if (take(/\s*not(?![\w.-])/y))
            return { not: operand(depth + 1) };
        if (!take(/\s*\(/y))
            return comparison();
        const inner = either(depth + 1);
        if (!take(/\s*\)/y))
            throw unexpected('")"');
        return inner;
    }
    function comparison() {
        const written = take(/\s*[\w-][\w.-]*/y);
        if (written === undefined)
            throw unexpected('a path such as inputs.name');
        if (written === 'true' || written === 'false')
            return written === 'true' ? { and: [] } : { or: [] };
        if (source[position] === '(')
            throw new TemplateFault(`there are no functions such as ${written}()`);
        if (source[position] === '[')
            throw unexpected('"."');
        const left = resolve(written.split('.'));
        const operator = take(/\s*(?:[=!<>]=|[<>])/y);
        if (operator === undefined)
            return { path: left };
        const right = literal();
        checkComparison(left, operator, right);
        return { left, operator, right };
    }
    function literal() {
        const quoted = take(/\s*(?:"(?:\\.|[^"\\])*"|'[^']*')/y);
        if (quoted !== undefined)
            return (quoted.startsWith('"') ? tryJson(quoted) : undefined) ?? quoted.slice(1, -1);
        const start = position;
        const collection = take(/\s*[[{](?:"(?:\\.|[^"\\])*"|[-+\d\s,.:eE[\]{}]|true|false|null)*/y);
        const value = collection === undefined ? undefined : tryJson(collection);
        if (value !== undefined)
            return value;
        position = start;
        const word = take(/\s*[^\s()=<>!&|'"[\]{}]+/y);
        if (word === undefined)
            throw unexpected('a value such as 3, true or "text"');
        return bareLiteral(word);
    }
    if (source.trim() === '')
        throw new TemplateFault('the placeholder is empty');
    const expression = either(0);
    if (source.slice(position).trim() !== '')
        throw unexpected('"and", "or" or the end');
    return expression;
}
function checkPath(path) {
    const [root = '', name, field, deeper] = path;
    const written = path.join('.');
    if (!roots.includes(root)) {
        const help = foreignRoots.get(root) ?? (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(root, roots);
        throw new TemplateFault(`a path cannot start with "${root}"`, help);
    }
    if (name === undefined || path.includes('')) {
        throw new TemplateFault(`"${written}" is not a whole path`, `write ${root}.NAME`);
    }
    if (root === 'env' && field !== undefined)
        throw new TemplateFault(`env.${name} is text, and has no "${field}"`);
    if (root !== 'tasks')
        return;
    if (field === undefined || !taskFields.includes(field)) {
        const closest = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(field ?? '', taskFields);
        const meant = closest ? [closest, ...path.slice(3)] : ['output', ...path.slice(2)];
        const help = `did you mean "tasks.${name}.${meant.join('.')}"?`;
        throw new TemplateFault(`"${written}" must go on with output, state or error after the task`, help);
    }
    if (field !== 'output' && deeper !== undefined) {
        throw new TemplateFault(`tasks.${name}.${field} is text, and has no "${deeper}"`);
    }
}
/** A comparison that could never hold would make its opposite pass whatever happened. */
function checkComparison([root, name = '', field], operator, right) {
    const isOrdering = operator !== '==' && operator !== '!=';
    if (root === 'env' && isOrdering)
        throw new TemplateFault(`${operator} compares numbers, and env.${name} is text`);
    if (root === 'env' && right !== null && typeof right !== 'string') {
        const written = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(right);
        throw new TemplateFault(`env.${name} is text, so it never equals ${written}`, `write '${written}', in quotes`);
    }
    if (isOrdering && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(right)) {
        throw new TemplateFault(`${operator} needs a number on its right`);
    }
    if (root === 'tasks' && field === 'state' && !endStates.some((state) => state === right)) {
        const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(typeof right === 'string' ? right : '', endStates);
        throw new TemplateFault('a task never ends in this state', help);
    }
}
function bareLiteral(word) {
    const value = tryJson(word);
    if (value !== undefined)
        return value;
    const [first = '', second] = word.split('.');
    // `env` is so short that text such as `en.US` would pass for a misspelling of it.
    const isMisspelt = ((0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(first, roots) ?? 'env') !== 'env';
    const isRoot = roots.includes(first) || foreignRoots.has(first) || isMisspelt;
    if (word.startsWith('$') || (second !== undefined && isRoot)) {
        const help = `the right side is never read as a path; if you mean the text, quote it: "${word}"`;
        throw new TemplateFault(`${word} would be compared as text, not as its value`, help);
    }
    if (/^(?:true|false|null)$/i.test(word)) {
        throw new TemplateFault(`${word} would be compared as text`, `write ${word.toLowerCase()}, or quote it`);
    }
    return word;
}
function tryJson(text) {
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    }
    catch {
        return undefined;
    }
}
function helpFor(rest) {
    if (/^(?:&&|\|\||!(?!=)|AND\b|OR\b)/.test(rest))
        return 'write "and", "or" and "not"';
    if (rest.startsWith('='))
        return 'compare with ==';
    if (rest.startsWith('['))
        return 'index a list with a dot, as in items.0, and write a list of values as JSON';
    return 'a placeholder holds a path, or compares a path with a value; quote a value that has spaces or symbols';
}


/***/ }),

/***/ 82240:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Faults),
/* harmony export */   at: () => (/* binding */ at)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10339);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);



const MAX_ERRORS = 200;
function at({ file, path }, ...keys) {
    return { file, path: [...path, ...keys] };
}
/** Collects what is wrong with a workflow, so that all of it is shown at once. */
class Faults {
    file;
    /** Each parsed file, for positions. */
    documents = new Map();
    /** It also counts an error that repeats an earlier one. */
    errorCount = 0;
    found = new Map();
    distinctErrors = 0;
    lost = new Set();
    aboveLost = new Set();
    constructor(file) {
        this.file = file;
    }
    error(code, origin, message, help) {
        this.add({ code, severity: 'error', message, help, ...this.placeOf(origin) });
    }
    warn(code, origin, message, help) {
        this.add({ code, severity: 'warning', message, help, ...this.placeOf(origin) });
    }
    /** A key that is well-formed, and wrong where it stands. */
    invalid(origin, message, help) {
        this.error('schema_violation', origin, message, help);
    }
    unknown(noun, name, origin, known, otherwise) {
        this.error('missing_reference', origin, `unknown ${noun} "${name}"`, (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, known) ?? otherwise);
    }
    /** An error after which there is no point in going on. */
    fatal(code, origin, message, help) {
        this.error(code, origin, message, help);
        throw this.toError();
    }
    add(diagnostic) {
        const { severity, span, path, message } = diagnostic;
        if (severity === 'error')
            this.errorCount++;
        const key = [span?.file, span?.line, span?.column, span ? '' : path, message].join('\0');
        if (this.found.has(key))
            return;
        this.found.set(key, diagnostic);
        if (severity === 'error' && ++this.distinctErrors >= MAX_ERRORS)
            throw this.toError();
    }
    /** Notes that a part was dropped for a fault, so that its absence is not reported as a second one. */
    lose({ file, path }) {
        this.lost.add(keyOf(file, path));
        for (let length = 0; length < path.length; length++)
            this.aboveLost.add(keyOf(file, path.slice(0, length)));
    }
    /** Whether the part at `origin` was dropped, in whole or in part. */
    isLost({ file, path }) {
        if (this.lost.size === 0)
            return false;
        return (this.aboveLost.has(keyOf(file, path)) ||
            path.some((_, i) => this.lost.has(keyOf(file, path.slice(0, i + 1)))));
    }
    /** A scalar as it was typed. */
    textAt({ file, path }) {
        return this.documents.get(file)?.textAt(path);
    }
    diagnostics() {
        const files = [...this.documents.keys()];
        const rank = ({ span }) => files.indexOf(span?.file ?? '');
        return [...this.found.values()].sort((left, right) => rank(left) - rank(right) ||
            (left.span?.line ?? 0) - (right.span?.line ?? 0) ||
            (left.span?.column ?? 0) - (right.span?.column ?? 0));
    }
    toError() {
        const count = this.distinctErrors;
        const errors = count === 1 ? '1 error' : `${count >= MAX_ERRORS ? 'at least ' : ''}${count} errors`;
        return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${this.file} has ${errors}`, { diagnostics: this.diagnostics() });
    }
    placeOf({ file, path }) {
        const span = this.documents.get(file)?.locate(path);
        return { span, path: (span ? (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path) : `${file} ${(0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}`.trim()) || undefined };
    }
}
function keyOf(file, path) {
    return [file, ...path].join('\0');
}


/***/ }),

/***/ 13694:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   Ip: () => (/* binding */ TemplateParser),
/* harmony export */   JK: () => (/* binding */ splitPlaceholders),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   Zc: () => (/* binding */ literalOf),
/* harmony export */   pv: () => (/* binding */ warnOfUnfilled),
/* harmony export */   vP: () => (/* binding */ OPEN)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18127);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82240);



const OPEN = '${{';
const CLOSE = '}}';
/** Stands for a template at fault, so that nothing more is reported about it. */
const unreadable = { or: [] };
/** Parses the templates of one task, and notes what they read. */
class TemplateParser {
    faults;
    rename;
    reads;
    constructor(faults, rename = (path) => path, reads = []) {
        this.faults = faults;
        this.rename = rename;
        this.reads = reads;
    }
    /** For what is written outside the task's sub-workflow, such as an action's defaults. */
    withoutRenaming() {
        return new TemplateParser(this.faults, undefined, this.reads);
    }
    value(value, origin) {
        if (Array.isArray(value))
            return listOf(value.map((item, i) => this.value(item, (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__.at)(origin, i))));
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value))
            return mapOf((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (item, key) => this.value(item, (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__.at)(origin, key))));
        if (typeof value !== 'string' || !value.includes(OPEN))
            return { literal: value };
        return (this.attempt(origin, () => parseText(value, (path) => this.read(path, origin))) ?? {
            expression: unreadable,
        });
    }
    /** One placeholder, or what would stand inside it. In a loop, `loop.output` is the previous output. */
    condition(source, origin, { inLoop = false } = {}) {
        const resolve = (path) => {
            const isPrevious = inLoop && path[0] === 'loop' && path[1] === 'output';
            return this.read(isPrevious ? ['vars', 'loopPrevious', ...path.slice(2)] : path, origin);
        };
        const expression = this.attempt(origin, () => (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExpression */ .YK)(soleExpression(source), resolve));
        return { source, expression: expression ?? unreadable };
    }
    read(written, origin) {
        (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .checkPath */ .Cg)(written);
        const path = this.rename(written);
        this.reads.push({ path, origin });
        return path;
    }
    attempt(origin, parse) {
        try {
            return parse();
        }
        catch (error) {
            if (!(error instanceof _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateFault */ .rz))
                throw error;
            this.faults.error('invalid_template', origin, error.message, error.help);
            return undefined;
        }
    }
}
/** For the keys of a map that is never rendered, where a placeholder would silently stay text. */
function warnOfUnfilled(map, origin, faults, help) {
    for (const [key, value] of Object.entries(map)) {
        if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value).includes(OPEN))
            continue;
        faults.warn('invalid_template', (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__.at)(origin, key), `a placeholder in "${key}" is passed on as it is, unfilled`, help);
    }
}
/** Text and the insides of placeholders, in turn: every odd part is a placeholder. */
function splitPlaceholders(text) {
    const parts = [];
    let position = 0;
    for (let open = text.indexOf(OPEN); open >= 0; open = text.indexOf(OPEN, position)) {
        const close = text.indexOf(CLOSE, open);
        if (close < 0)
            throw new _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateFault */ .rz('a placeholder is not closed', `end it with ${CLOSE}`);
        parts.push(text.slice(position, open), text.slice(open + OPEN.length, close));
        position = close + CLOSE.length;
    }
    return [...parts, text.slice(position)];
}
const keepInside = 'put the whole condition inside one ${{ … }}, with nothing around it';
function soleExpression(source) {
    const [before = '', inside, ...after] = splitPlaceholders(source.trim());
    if (inside === undefined)
        return before;
    if (before === '' && after.length === 1 && after[0] === '')
        return inside;
    throw new _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateFault */ .rz('this must be exactly one placeholder', keepInside);
}
function parseText(text, resolve) {
    const parts = splitPlaceholders(text);
    const [before, inside = '', after] = parts;
    if (parts.length === 3 && before === '' && after === '')
        return { expression: (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExpression */ .YK)(inside, resolve) };
    const parsed = parts.map((part, i) => {
        if (i % 2 === 0)
            return part;
        const expression = (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExpression */ .YK)(part, resolve);
        if ('path' in expression)
            return expression.path;
        throw new _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateFault */ .rz('a placeholder inside text must be a plain path', keepInside);
    });
    return { text: parsed.filter((part) => part !== '') };
}
function isLiteral(template) {
    return 'literal' in template;
}
function listOf(items) {
    return items.every(isLiteral) ? { literal: items.map(({ literal }) => literal) } : { list: items };
}
function mapOf(fields) {
    if (!Object.values(fields).every(isLiteral))
        return { map: fields };
    return { literal: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(fields, (field) => literalOf(field) ?? null) };
}
/** The reverse of `mapOf`. */
function fieldsOf(template) {
    if (template && 'map' in template)
        return template.map;
    const value = literalOf(template);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(value, (literal) => ({ literal })) : {};
}
function literalOf(template) {
    return template && isLiteral(template) ? template.literal : undefined;
}


/***/ })

};
