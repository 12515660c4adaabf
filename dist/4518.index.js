export const id = 4518;
export const ids = [4518];
export const modules = {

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
    /** Leaves every token as it is written. */
    static off = new Generators(null);
    values = new Map();
    nowMs = Date.now();
    /** The same `seed` gives the same `uuid` and `rand`, so that a keyed request can be repeated unchanged. */
    constructor(seed = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()) {
        this.seed = seed;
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

/***/ 92736:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ spliceJq),
/* harmony export */   z: () => (/* binding */ fillJq)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82453);


const token = new RegExp(String.raw `${_params_js__WEBPACK_IMPORTED_MODULE_1__/* .placeholder */ .qf.source}|\\[^]|["()#\n]`, 'g');
/**
 * Fills the placeholders of a jq program so that no value can become code. Inside a string a value is that
 * string's text. Elsewhere it is one literal: the JSON value that it spells, else a string.
 */
function fillJq(source, { params, generators }) {
    const open = [];
    return source.replace(token, (text, name) => {
        const place = open.at(-1);
        if (!text.startsWith('{')) {
            follow(open, text);
            return text;
        }
        if (place === '#')
            return text;
        const value = name === undefined ? generators.valueOf(text) : (0,_params_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_params_js__WEBPACK_IMPORTED_MODULE_1__/* .paramValue */ .Lc)(name, params));
        return fitted(value, place);
    });
}
/** The same for a workflow's placeholder. */
const spliceJq = (value, before) => {
    const open = [];
    for (const [text] of before.matchAll(token))
        follow(open, text);
    return fitted(value, open.at(-1));
};
function fitted(value, place) {
    return place === '"' ? literal(value).slice(1, -1) : `(${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)((0,_params_js__WEBPACK_IMPORTED_MODULE_1__/* .wellFormed */ .ES)(value)))})`;
}
/** Keeps `open` as the strings, brackets and comment that enclose what comes after `text`. */
function follow(open, text) {
    const place = open.at(-1);
    if (place === '#') {
        if (text === '\n')
            open.pop();
    }
    else if (place === '"') {
        if (text === '"')
            open.pop();
        else if (text === '\\(')
            open.push('(');
    }
    else if (text === ')')
        open.pop();
    else if (text === '"' || text === '(' || text === '#')
        open.push(text);
}
function literal(text) {
    return JSON.stringify((0,_params_js__WEBPACK_IMPORTED_MODULE_1__/* .wellFormed */ .ES)(text));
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

/***/ 21173:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HS: () => (/* binding */ isSubset),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   iy: () => (/* binding */ spellsSame),
/* harmony export */   mB: () => (/* binding */ firstUnequal),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* unused harmony export valuesEqual */
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

/**
 * Every key of an object and every element of an array must be found, in any order, and an element that is
 * written twice must be found twice. Scalars are equal. An empty list or map would be found in any other, so it
 * stands for an empty one.
 */
function isSubset(needle, value, isSame = _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm) {
    if (Array.isArray(needle) && needle.length > 0) {
        return Array.isArray(value) && needle.every((wanted) => hasEnough(needle, wanted, value, isSame));
    }
    if (!hasFields(needle))
        return isSame(needle, value);
    return ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) &&
        Object.entries(needle).every(([key, part]) => isSubset(part, (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [key]), isSame)));
}
function hasEnough(needle, wanted, items, isSame) {
    let lacking = needle.filter((other) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(other, wanted)).length;
    // `[{}]` does ask for something: a list with a map in it.
    const isAnyMap = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(wanted, {});
    return items.some((item) => (isAnyMap ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(item) : isSubset(wanted, item, isSame)) && --lacking === 0);
}
function hasFields(value) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) && Object.keys(value).length > 0;
}
/** One is a text that spells the other, a number or a boolean: `"5.0"` and `5`. */
function spellsSame(a, b) {
    const [text, other] = typeof a === 'string' ? [a, b] : [b, a];
    if (typeof text !== 'string')
        return false;
    if (typeof other === 'boolean')
        return text === String(other);
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(other) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(text.replace(/^0+(?=\d)/, '')), other);
}
/** Why `isSubset` is false. It is empty exactly when that is true. */
function differences(needle, value, path = []) {
    if (hasFields(needle) && (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value)) {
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
/** The first of a path's outputs that is not `expected`. `which` says where it stands, if there are several. */
function firstUnequal(expected, outputs) {
    const index = outputs.findIndex((output) => !valuesEqual(expected, output));
    if (index < 0)
        return undefined;
    return {
        actual: outputs[index],
        which: outputs.length > 1 ? ` (output ${index + 1} of ${outputs.length})` : '',
    };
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


/***/ }),

/***/ 69685:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M1: () => (/* binding */ faultIf),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   qT: () => (/* binding */ refusePlugIn)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);

function faultIf(isFault, message, at) {
    return isFault ? [{ message, at }] : [];
}
function refuse([fault]) {
    if (fault)
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(fault.message, { at: fault.at });
}
/** The Python agctl's `--assertion` names a plug-in. `builtIn` matches the names of the command's own modes. */
function refusePlugIn(mode, builtIn, flags) {
    if (mode === undefined)
        return;
    const type = builtIn.test(mode) ? 'ConfigError' : 'TemplateNotFound';
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`there is no plug-in assertion "${mode}": use ${flags}`, { type, detail: { mode } });
}


/***/ }),

/***/ 44691:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ plugIn),
/* harmony export */   L$: () => (/* binding */ toggle),
/* harmony export */   Nf: () => (/* binding */ argumentOf),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Pq: () => (/* binding */ json),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TU: () => (/* binding */ implied),
/* harmony export */   Tt: () => (/* binding */ flagNameOf),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   UU: () => (/* binding */ name),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   aI: () => (/* binding */ equals),
/* harmony export */   b3: () => (/* binding */ headers),
/* harmony export */   jq: () => (/* binding */ jq),
/* harmony export */   mw: () => (/* binding */ required),
/* harmony export */   pP: () => (/* binding */ schemaOf),
/* harmony export */   tz: () => (/* binding */ params),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   wR: () => (/* binding */ timeout)
/* harmony export */ });
/* harmony import */ var _matching_jq_fill_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92736);

/** A timer holds 24 days at most, and fires at once past that. */
const LONGEST_WAIT_SECONDS = 7 * 24 * 3600;
function argumentOf(type, schema, defaults) {
    return (description, options) => ({
        description,
        type,
        schema,
        ...defaults,
        ...options,
    });
}
const someText = { type: 'string', minLength: 1 };
const scalarTypes = ['string', 'number', 'boolean'];
const text = argumentOf('text', someText);
const name = argumentOf('text', someText, { shown: 'NAME' });
const jq = argumentOf('text', someText, { shown: 'JQ', splice: _matching_jq_fill_js__WEBPACK_IMPORTED_MODULE_0__/* .spliceJq */ .O });
const toggle = argumentOf('switch', { type: 'boolean' });
/** A switch that a task may spell out, but not turn off. */
const implied = argumentOf('switch', { const: true });
const count = argumentOf('count', { type: 'integer', minimum: 0 });
const seconds = argumentOf('seconds', {
    type: 'number',
    minimum: 0,
    maximum: LONGEST_WAIT_SECONDS,
});
const timeout = argumentOf('timeout', {
    type: 'number',
    exclusiveMinimum: 0,
    maximum: LONGEST_WAIT_SECONDS,
});
const json = argumentOf('json', {});
const pairs = argumentOf('pairs', { type: 'object', additionalProperties: { type: scalarTypes } }, { secret: 'fields' });
/** Pairs in which a name may repeat, as a list. */
const fields = argumentOf('fields', { type: 'object', additionalProperties: { type: [...scalarTypes, 'array'], items: { type: scalarTypes } } }, { secret: 'fields' });
function required(argument) {
    return { ...argument, required: true };
}
const params = pairs('Values for the placeholders of the template or pattern.', {
    schema: { type: 'object' },
    flag: 'param',
    help: 'a value for a placeholder',
});
const within = seconds('Try again for this many seconds, until it holds.', {
    help: 'try again for this long, until it holds',
});
const headers = (description) => pairs(description, { flag: 'header', help: 'a header' });
const equals = (description) => json(description, { type: 'value', help: 'the value to expect, as JSON or plain text' });
const plugIn = name('A plug-in assertion (there are none).', { only: 'command' });
function flagNameOf(key, { flag }) {
    return flag ?? key.replace(/[A-Z]/g, '-$&').toLowerCase();
}
/** The schema of a `with` that takes these keys and no other. */
function schemaOf(table) {
    const entries = Object.entries(table);
    return {
        type: 'object',
        properties: Object.fromEntries(entries.map(([key, { description, schema }]) => [key, { description, ...schema }])),
        required: entries.filter(([, argument]) => argument.required).map(([key]) => key),
        additionalProperties: false,
    };
}


/***/ }),

/***/ 51255:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ expectations),
/* harmony export */   G: () => (/* binding */ expectationFaults)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _matching_subset_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21173);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);
/* harmony import */ var _argument_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44691);
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69685);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3512);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90410);







const expectation = (0,_expectation_js__WEBPACK_IMPORTED_MODULE_5__/* .expectationOf */ .EV)();
const expectations = {
    ...expectation({ expectRows: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)('The exact number of rows to expect.', { help: 'the exact number of rows' }) }, ({ expectRows: expected }, { sql, connection, summary }) => ({ rows, count: actual }) => {
        if (actual === expected)
            return { assertion_type: 'expect_rows', expected, actual, passed: true, sql, connection };
        const message = `the query returns ${actual} ${actual === 1 ? 'row' : 'rows'}, not ${expected}`;
        throw failed(summary, { message, at: ['expectRows'], expected, actual }, { expected, actual, sql, connection, rows });
    }),
    ...expectation({
        expectValue: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__/* .implied */ .TU)('Compare path with equals, which is implied.', {
            help: 'compare --path of the first row with --equals',
        }),
        path: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__.jq)('A jq path into the first row, such as .status.', { help: 'a jq path into the first row' }),
        equals: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__/* .equals */ .aI)('The value to expect at path.'),
    }, async ({ path = '', equals: expected = null }, { JqProgram, sql, connection, summary, secrets }) => {
        const program = await JqProgram.compile(path, 'path');
        const wanted = (0,_preview_js__WEBPACK_IMPORTED_MODULE_6__/* .preview */ .V)(expected, secrets, 80);
        return async ({ rows: [row] }) => {
            if (!row) {
                const message = `${path} is not ${wanted}: the query returns no row`;
                throw failed(summary, { message, at: ['equals'], expected }, { sql, connection, rows: [] });
            }
            // A failure shows a cell without its column's name.
            secrets.learn(row);
            checkColumns(program, row, summary);
            const outputs = await program.pick(row);
            const unequal = (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_1__/* .firstUnequal */ .mB)(expected, outputs);
            if (!unequal) {
                const actual = outputs[0] ?? null;
                return { assertion_type: 'expect_value', path, expected, actual, passed: true, connection };
            }
            const { actual, which } = unequal;
            const message = actual === undefined
                ? `${path} is not ${wanted}: the first row has nothing there${which}`
                : `${path} is not ${wanted}${which}`;
            const detail = { path, expected, actual: actual ?? null, connection, root: 'first row', row };
            throw failed(summary, { message, at: ['equals'], expected, actual }, detail);
        };
    }),
};
function expectationFaults(given) {
    const [comparing] = ['path', 'equals', 'expectValue'].filter((key) => key in given);
    if ((0,_expectation_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluatorsOf */ .aV)(expectations, given).length !== 1)
        return [{ message: 'give exactly one expectation: expectRows, or path with equals', at: comparing }];
    const isHalf = comparing !== undefined && !('path' in given && 'equals' in given);
    return (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_4__/* .faultIf */ .M1)(isHalf, 'comparing a value takes both path and equals', comparing);
}
/** jq reads a misspelt column as null, so `.typo | length` would equal 0. No wait brings a column. */
function checkColumns({ source: path, reads }, row, summary) {
    const named = reads.flatMap((read) => (read.isQuestion ? [] : (read.path[0] ?? [])));
    const column = named.find((name) => !Object.hasOwn(row, name));
    if (column === undefined)
        return;
    const columns = Object.keys(row);
    const help = (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(column, columns);
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`the query has no column "${column}"${help ? `: ${help}` : ''}`, {
        at: 'path',
        detail: { path, columns },
        context: [['query', summary]],
    });
}
function failed(summary, finding, detail) {
    return new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .OperationError */ .OK('AssertionError', finding.message, {
        detail,
        findings: [finding],
        context: [['query', summary]],
    });
}


/***/ }),

/***/ 3512:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EV: () => (/* binding */ expectationOf),
/* harmony export */   YP: () => (/* binding */ judgesOf),
/* harmony export */   aV: () => (/* binding */ evaluatorsOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

/** How one family declares an expectation: the arguments that state it, and the evaluator that any of them calls for. */
function expectationOf() {
    return (group, evaluator) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(group, (argument) => ({ ...argument, evaluator }));
}
/** One for each expectation that `given` states, in the table's order. */
function evaluatorsOf(table, given) {
    return [
        ...new Set(Object.entries(table).flatMap(([key, { evaluator }]) => (key in given ? evaluator : []))),
    ];
}
async function judgesOf(table, given, site) {
    const judges = [];
    for (const evaluator of evaluatorsOf(table, given))
        judges.push(await evaluator(given, site));
    return judges;
}


/***/ }),

/***/ 64595:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ request),
/* harmony export */   Gc: () => (/* binding */ ready),
/* harmony export */   JV: () => (/* binding */ withinFaults),
/* harmony export */   T1: () => (/* binding */ call),
/* harmony export */   hU: () => (/* binding */ ping),
/* harmony export */   u1: () => (/* binding */ onlyObserves)
/* harmony export */ });
/* harmony import */ var _argument_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44691);
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69685);
/* harmony import */ var _expectations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27524);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23986);




const { /* argumentOf */ "Nf": argumentOf, /* fields */ "OA": fields, /* implied */ "TU": implied, /* json */ "Pq": json, /* name */ "UU": name, /* params */ "tz": params, /* required */ "mw": required, /* seconds */ "YA": seconds, /* text */ "Qq": text, /* toggle */ "L$": toggle, /* within */ "ux": within } = _argument_js__WEBPACK_IMPORTED_MODULE_0__;
const timeout = _argument_js__WEBPACK_IMPORTED_MODULE_0__/* .timeout */ .wR('The longest wait, in seconds, to connect and for each part of the response.', { help: 'the longest wait to connect, and for each part of the response' });
const insecure = toggle("Skip the check of an ephemeral host's certificate.", {
    help: "skip the check of the server's certificate",
});
const service = name('A service in agctl.yaml.', { help: 'a service in the config' });
const template = text('A name under templates in agctl.yaml.');
const target = {
    url: text('An http or https URL, in place of service and path.', {
        help: 'a whole URL, in place of --service and --path',
        shown: 'URL',
        secret: 'values',
        splice: _url_js__WEBPACK_IMPORTED_MODULE_3__/* .spliceUrl */ .YS,
        braces: 'url',
    }),
    service,
    path: text("The path and query, appended to the service's base_url.", {
        schema: { type: 'string' },
        splice: (value, before, ...rest) => (0,_url_js__WEBPACK_IMPORTED_MODULE_3__/* .spliceUrl */ .YS)(value, before && `/${before}`, ...rest),
        braces: 'url',
    }),
    method: text('Such as POST. The default is GET.', {
        help: 'such as POST (default: GET)',
        shown: 'METHOD',
        schema: { type: 'string', pattern: '^[A-Za-z-]+$' },
    }),
};
const credential = (description) => required(text(description, { schema: { type: 'string' } }));
const auth = argumentOf('json', _argument_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaOf */ .pP({
    basic: json('A username and a password, for the Basic scheme.', {
        schema: _argument_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaOf */ .pP({
            username: credential('The name of the user.'),
            password: credential("The user's password."),
        }),
    }),
    bearer: text('The token, without the word Bearer.'),
}));
const part = {
    ..._argument_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaOf */ .pP({
        path: text('A path from the working directory.'),
        text: text('The content, in place of a path.', { schema: { type: 'string' } }),
        contentType: text('The default is application/octet-stream.'),
        filename: text("The default is the path's last segment."),
    }),
    description: 'A path from the working directory, or a map that describes the part.',
    type: ['string', 'object'],
    minLength: 1,
};
const files = argumentOf('fields', {
    type: 'object',
    additionalProperties: { ...part, type: [...part.type, 'array'], items: part },
});
const content = {
    query: fields("Fields to add to the URL's query, encoded. A list repeats the name.", {
        help: 'a field to add to the query',
        secret: 'values',
    }),
    auth: auth('Credentials for the Authorization header: basic or bearer.', {
        only: 'task',
        secret: 'values',
    }),
    headers: fields('Request headers. A list repeats the name.', { flag: 'header', help: 'a header' }),
    body: json("Any value, sent as JSON. It is merged over a template's body.", {
        help: "the body, merged over a template's",
        secret: 'values',
        braces: 'content',
    }),
    text: text('A body that is sent as it is.', {
        help: 'a body that is sent as it is',
        schema: { type: 'string' },
        secret: 'values',
        braces: 'verbatim',
    }),
    bodyFile: text('A file whose bytes are the body, from the working directory.', {
        help: 'a file whose bytes are the body',
        shown: 'FILE',
    }),
    form: fields('Form fields, sent URL-encoded, or as multipart together with files.', {
        help: 'a form field',
        braces: 'content',
    }),
    files: files('Files to upload as multipart: field name to path, part or list.', {
        flag: 'file',
        help: 'a file to upload as multipart; ;type=TYPE and ;filename=NAME may follow',
        shown: 'FIELD=FILE',
        braces: 'content',
    }),
    insecure,
    timeout,
};
const checked = { ...content, within, ..._expectations_js__WEBPACK_IMPORTED_MODULE_2__/* .expectations */ .E };
const call = { template: required(template), params, ...checked };
const request = {
    ...target,
    params: {
        ...params,
        description: 'Values for {name} placeholders in url or path, URL-encoded.',
    },
    ...checked,
};
const ping = {
    interval: required(seconds('The pause between requests.')),
    duration: seconds('Stop after this long.'),
    untilStopped: toggle('Run until SIGINT or SIGTERM, which is the default.'),
    template,
    ...target,
    params,
    ...content,
};
const ready = {
    service: { ...service, description: 'One service. Without it, all are checked.' },
    all: implied('Check every service, which is the default.', { help: 'every service, which is the default' }),
    insecure,
    timeout,
    within,
};
function onlyObserves(method) {
    return ['GET', 'HEAD', 'OPTIONS'].includes(method.toUpperCase());
}
function withinFaults(given, method) {
    const message = `"within" would repeat a ${method}: it is only for GET, HEAD and OPTIONS`;
    return (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultIf */ .M1)('within' in given && !onlyObserves(method), message, 'within');
}


/***/ }),

/***/ 27524:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ expectations)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _matching_subset_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21173);
/* harmony import */ var _argument_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44691);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3512);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90410);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61538);






const LONGEST_BODY_SHOWN = 4096;
const expectation = (0,_expectation_js__WEBPACK_IMPORTED_MODULE_3__/* .expectationOf */ .EV)();
const expectations = {
    ...expectation({
        status: (0,_argument_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)('The status code to expect.', {
            schema: { type: 'integer', minimum: 100, maximum: 599 },
        }),
    }, ({ status: expected }) => ({ status_code: actual }) => {
        if (actual === expected)
            return undefined;
        return {
            finding: { message: `the status is ${actual}, not ${expected}`, at: ['status'], expected, actual },
            failure: { mode: 'status', expected, actual },
        };
    }),
    ...expectation({ contains: (0,_argument_js__WEBPACK_IMPORTED_MODULE_2__/* .json */ .Pq)('A subset of the response body.', { help: 'a subset of the body' }) }, ({ contains: needle }, { secrets }) => ({ body }) => {
        const [first, ...others] = (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_1__/* .differences */ .tX)(needle, body);
        if (!first)
            return undefined;
        const { path, expected, actual } = first;
        const subject = path.length > 0 ? `.${path.join('.')} in the body` : 'the body';
        const verb = typeof expected === 'object' && Array.isArray(actual) && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(expected, [])
            ? 'does not contain'
            : 'is not';
        const problem = actual === undefined ? 'is missing' : `${verb} ${(0,_preview_js__WEBPACK_IMPORTED_MODULE_4__/* .preview */ .V)(expected, secrets)}`;
        const more = others.length > 0 ? ` (and ${others.length} more)` : '';
        return {
            finding: { message: `${subject} ${problem}${more}`, at: ['contains', ...path], expected, actual },
            failure: { mode: 'contains', needle, matched: false, ...about(body, secrets) },
        };
    }),
    ...expectation({
        match: (0,_argument_js__WEBPACK_IMPORTED_MODULE_2__.jq)('A jq predicate on the whole result, such as .body.total > 0.', {
            help: 'a jq predicate on the whole result (config version 1: on the body)',
        }),
    }, async ({ match }, { JqProgram, matchesBody, secrets }) => {
        const program = await JqProgram.compile(match, 'match', {
            root: { ..._result_js__WEBPACK_IMPORTED_MODULE_5__/* .resultRoot */ .I, isContentOnly: matchesBody },
        });
        const root = matchesBody ? 'response body' : 'response envelope';
        const message = `${match.trim()} does not hold for the ${root}`;
        return async (response) => {
            if (await program.test(matchesBody ? response.body : response))
                return undefined;
            return {
                finding: { message, at: ['match'], expected: true, actual: false },
                failure: { mode: 'match', expr: match, result: false, ...about(response.body, secrets), root },
            };
        };
    }),
    ...expectation({
        jqPath: (0,_argument_js__WEBPACK_IMPORTED_MODULE_2__.jq)('A jq path into the response body, compared with equals.', {
            help: 'a jq path into the body, compared with --equals',
        }),
        equals: (0,_argument_js__WEBPACK_IMPORTED_MODULE_2__/* .equals */ .aI)('The value to expect at jqPath.'),
    }, async ({ jqPath: path = '', equals: expected = null }, { JqProgram, secrets }) => {
        const program = await JqProgram.compile(path, 'jqPath');
        return async ({ body }) => {
            const unequal = (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_1__/* .firstUnequal */ .mB)(expected, await program.pick(body));
            if (!unequal)
                return undefined;
            const { actual, which } = unequal;
            const message = actual === undefined
                ? `the body has nothing at ${path}${which}`
                : `${path} is not ${(0,_preview_js__WEBPACK_IMPORTED_MODULE_4__/* .preview */ .V)(expected, secrets)}${which}`;
            return {
                finding: { message, at: ['equals'], expected, actual },
                failure: { mode: 'jq-path', path, expected, actual: actual ?? null, ...about(body, secrets) },
            };
        };
    }),
};
/** The fields of a failure that show what was judged. */
function about(body, secrets) {
    const root = 'response body';
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(body).length <= LONGEST_BODY_SHOWN)
        return { root, body };
    const start = (0,_preview_js__WEBPACK_IMPORTED_MODULE_4__/* .preview */ .V)(body, secrets, LONGEST_BODY_SHOWN);
    return { root, body: { _truncated: true, preview: start, full_in: 'error.detail.response.body' } };
}


/***/ }),

/***/ 61538:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ resultRoot)
/* harmony export */ });
const resultRoot = {
    noun: 'result',
    fields: [
        'status_code',
        'response_time_ms',
        'headers',
        'body',
        'url',
        'method',
    ],
    content: 'body',
    isContentOnly: false,
    hasLowerCaseHeaders: true,
};


/***/ }),

/***/ 23986:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ parseUrl),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   M5: () => (/* binding */ requestedUrl),
/* harmony export */   T9: () => (/* binding */ fillUrl),
/* harmony export */   VL: () => (/* binding */ withQuery),
/* harmony export */   YS: () => (/* binding */ spliceUrl),
/* harmony export */   oP: () => (/* binding */ isAbsolute),
/* harmony export */   s: () => (/* binding */ refuseUnfilled),
/* harmony export */   we: () => (/* binding */ joinUrl)
/* harmony export */ });
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);
/* harmony import */ var _matching_generators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14753);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82453);
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29633);




/** A segment that a server, or the URL parser, takes for "here" or "up". */
const movingSegment = /^(?:\.|%2e){0,2}$/i;
/** These hold `owner/name`, which every URL of GitHub takes as two segments. */
const repositoryName = /^(?:github\.repository|github\.event\..*\.full_name|env\.GITHUB_REPOSITORY)$/;
/** Fills a path or a URL so that each value stays inside its own segment or query field. */
function fillUrl(template, bindings) {
    const fill = (text) => (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .fillText */ .BB)(text, bindings, (value) => encodeURIComponent((0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .wellFormed */ .ES)(value)));
    const queryStart = template.search(/[?#]|$/);
    const segments = template
        .slice(0, queryStart)
        .split('/')
        .map((segment) => {
        const filled = fill(segment);
        const [param] = (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .paramNames */ ._b)(segment);
        if (param === undefined || !movingSegment.test(filled))
            return filled;
        const message = `the parameter "${param}" is ${filled ? `"${filled}"` : 'empty'}, which would ask for another path`;
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(message, { at: 'params', detail: { param } });
    });
    return segments.join('/') + fill(template.slice(queryStart));
}
/** For a URL without params. In a query only a whole value counts, since GraphQL and its like use braces there. */
function refuseUnfilled(text, at) {
    const [path = '', query = ''] = text.split(/[?#]/);
    const [param] = (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .paramNames */ ._b)([path, ...(query.match(/(?<==)\{\w+\}(?=&|$)/g) ?? [])]);
    if (param === undefined)
        return;
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`the parameter "${param}" has no value`, {
        at,
        detail: { param },
        hint: (0,_matching_generators_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeHint */ .nc)(`{${param}}`),
    });
}
/** `fillUrl` for a workflow's placeholder. One that comes before the path gives the start of the URL, as it is. */
const spliceUrl = (value, before, after, source) => {
    if (!/[/?#]/.test(before.replace(/^[a-z]*:\/\//i, '')))
        return value;
    const encoded = encodeURIComponent((0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .wellFormed */ .ES)(value));
    if (/[?#]/.test(before))
        return encoded;
    const text = repositoryName.test(source.join('.')) ? encoded.replace('%2F', '/') : encoded;
    const segments = (before.replace(/^[^]*\//, '') + text + after.replace(/[/?#][^]*/, '')).split('/');
    const moves = segments.some((segment) => movingSegment.test(segment));
    return moves ? { refusal: `would ask for another path, since it is "${value}"` } : text;
};
function parseUrl(text, subject, at) {
    const parsed = isAbsolute(text) && URL.parse(text);
    if (parsed)
        return parsed;
    const url = (0,_secrets_masker_js__WEBPACK_IMPORTED_MODULE_3__/* .starred */ .EZ)(text).replace(/^[^/]*@/, '***@');
    throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`${subject} must be an http:// or https:// URL, not "${url}"`, { at, detail: { url } });
}
/** Keeps the base's own path and query. A path that is a whole URL replaces the base. */
function joinUrl(base, path) {
    if (isAbsolute(path))
        return parseUrl(path, 'the path');
    const folder = new URL(base);
    folder.search = folder.hash = '';
    const url = new URL(`${folder.href.replace(/\/$/, '')}/${path.replace(/^\/+/, '')}`);
    if (base.search)
        url.search = [base.search, url.search.slice(1)].filter(Boolean).join('&');
    return url;
}
/** Adds fields after those that the URL has. A list repeats its name. */
function withQuery(url, query) {
    const encode = (text) => encodeURIComponent((0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .wellFormed */ .ES)(text));
    const fields = Object.entries(query).flatMap(([name, value]) => [value].flat().map((item) => `${encode(name)}=${encode((0,_matching_params_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(item))}`));
    return fields.length === 0 ? url : `${url}${url.includes('?') ? '&' : '?'}${fields.join('&')}`;
}
function isUnder(base, { origin, pathname }) {
    return origin === base.origin && `${pathname}/`.startsWith(base.pathname.replace(/\/?$/, '/'));
}
/** As it goes over the wire: without a user, a password or a fragment. */
function requestedUrl({ origin, pathname, search }) {
    return origin + pathname + search;
}
function isAbsolute(text) {
    return /^\s*https?:\/\//i.test(text);
}


/***/ }),

/***/ 51670:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JM: () => (/* binding */ predicateCriterion),
/* harmony export */   Qt: () => (/* binding */ messageRoot),
/* harmony export */   u4: () => (/* binding */ criteria)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _matching_params_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82453);
/* harmony import */ var _matching_subset_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21173);
/* harmony import */ var _argument_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44691);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3512);





const stringLiteral = /"(?:[^"\\]|\\.)*"/g;
const messageRoot = {
    noun: 'message',
    fields: ['key', 'value', 'partition', 'offset', 'timestamp', 'headers'],
    content: 'value',
    isContentOnly: false,
};
const criterion = (0,_expectation_js__WEBPACK_IMPORTED_MODULE_4__/* .expectationOf */ .EV)();
const isAlike = (expected, actual) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(expected, actual) || (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_2__/* .spellsSame */ .iy)(expected, actual);
const criteria = {
    ...criterion({
        contains: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__/* .json */ .Pq)("A subset of the message's value."),
        path: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__.jq)('A jq path to the part of the value that contains is compared with.', {
            help: 'the part of the value that --contains is compared with',
        }),
    }, async ({ contains: needle = null, path }, { JqProgram, JqFault, seeksNone }) => {
        const program = path === undefined ? undefined : await JqProgram.compile(path, 'path');
        const partsOf = async (messages) => {
            const values = messages.map(({ value }) => value);
            return program ? program.pickEach(values) : values.map((value) => [value]);
        };
        // `contains: {}` is how one waits for any message.
        const isAnyMap = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(needle, {}) && (seeksNone || !program);
        const holds = (part) => (isAnyMap ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(part) : (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_2__/* .isSubset */ .HS)(needle, part));
        const verdictOn = (parts) => {
            if (!seeksNone)
                return parts.every(holds);
            if (parts.some(holds))
                return true;
            return (parts.some((part) => (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_2__/* .isSubset */ .HS)(needle, part, isAlike)) &&
                new JqFault('a message differs only in a type, as "5" does from 5: write the right type'));
        };
        return {
            at: 'contains',
            mode: { mode: 'contains', root: 'message value', needle, ...(path !== undefined && { path }) },
            clues: (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsIn */ .QQ)(needle),
            program,
            test: async (messages) => (await partsOf(messages)).map((parts) => (parts instanceof JqFault ? parts : verdictOn(parts))),
            async contrast(message) {
                const [parts = []] = await partsOf([message]);
                const [first] = parts instanceof JqFault ? [] : parts.flatMap((part) => (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(needle, part));
                return first && { at: ['contains', ...first.path], expected: first.expected, actual: first.actual };
            },
        };
    }),
    ...criterion({
        match: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__.jq)('A jq predicate on a message, such as .value.total > 0.', {
            help: 'a jq predicate on a message',
        }),
    }, ({ match }, site) => predicateCriterion(match, site)),
};
/** In a config of version 1 a predicate reads the value, and later the whole message. */
async function predicateCriterion(source, { JqProgram, major, seeksNone }, pattern) {
    const at = pattern === undefined ? 'match' : 'pattern';
    const root = { ...messageRoot, isContentOnly: major === 1 };
    const program = await JqProgram.compile(source, at, { root, seeksNone });
    return {
        at,
        mode: {
            mode: at,
            root: major === 1 ? 'message value' : 'message envelope',
            ...(pattern !== undefined && { pattern }),
            expr: source,
        },
        clues: (source.match(stringLiteral) ?? []).flatMap((literal) => (0,_matching_params_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsIn */ .QQ)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(literal))),
        program,
        test: (messages) => program.testEach(major === 1 ? messages.map(({ value }) => value) : messages),
    };
}


/***/ }),

/***/ 42899:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   MQ: () => (/* binding */ operation),
/* harmony export */   Oz: () => (/* binding */ argumentsFor)
/* harmony export */ });
function operation(definition) {
    return definition;
}
const kindOf = ({ name }) => name.replace(' ', '.');
/** The arguments that a task, or the command, takes. */
function argumentsFor(caller, { arguments: table }) {
    return Object.fromEntries(Object.entries(table).filter(([, { only = caller }]) => only === caller));
}


/***/ }),

/***/ 84518:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ operations)
});

// NAMESPACE OBJECT: ./src/operations/families.ts
var families_namespaceObject = {};
__webpack_require__.r(families_namespaceObject);
__webpack_require__.d(families_namespaceObject, {
  databaseOperations: () => (databaseOperations),
  httpOperations: () => (httpOperations),
  kafkaOperations: () => (kafkaOperations)
});

// EXTERNAL MODULE: ./src/operations/argument-faults.ts
var argument_faults = __webpack_require__(69685);
// EXTERNAL MODULE: ./src/operations/operation.ts
var operation = __webpack_require__(42899);
// EXTERNAL MODULE: ./src/operations/traits.ts
var traits = __webpack_require__(47613);
// EXTERNAL MODULE: ./src/operations/argument.ts
var argument = __webpack_require__(44691);
// EXTERNAL MODULE: ./src/operations/database/expectations.ts
var expectations = __webpack_require__(51255);
;// CONCATENATED MODULE: ./src/operations/database/arguments.ts


const { /* count */ "U9": count, /* implied */ "TU": implied, /* name */ "UU": arguments_name, /* params */ "tz": params, /* plugIn */ "Ag": plugIn, /* text */ "Qq": arguments_text, /* timeout */ "wR": timeout, /* within */ "ux": within } = argument;
/** A workflow's placeholder is for what cannot be bound, such as the name of a table. */
const spliceSql = (value) => /^[\w.-]+$/.test(value) && !/^-|--|-$/.test(value)
    ? value
    : {
        refusal: 'cannot stand inside SQL, since it is not one plain word: write :name, and give it in params',
    };
const statement = {
    template: arguments_name('A name under database.templates in agctl.yaml.', {
        help: 'a database template in the config',
    }),
    sql: arguments_text('The SQL, with :name for each param.', {
        help: 'the statement, with :name for a parameter',
        splice: spliceSql,
    }),
    sqlFile: arguments_text('A file of SQL, from the working directory.', {
        help: 'a file that holds the statement',
        shown: 'FILE',
    }),
    params,
    connection: arguments_name('A name under database.connections in agctl.yaml.', {
        help: 'a connection in the config',
    }),
    url: arguments_text('A postgresql:// URL, in place of a connection.', { only: 'task' }),
    timeout: timeout('The longest that a statement may run, in seconds. The default is 60.', {
        help: 'the longest that the statement may run (default 60)',
    }),
    maxRows: count('The most rows that it may return. The default is 100000.', {
        help: 'the most rows that it may return (default 100000)',
    }),
};
const query = { ...statement, within };
const assert = { ...statement, ...expectations/* expectations */.E, within, assertion: plugIn };
const execute = {
    ...statement,
    write: implied('Commit, which is implied.', { help: 'confirm that the statement is to be committed' }),
};
const schema = {
    connection: statement.connection,
    schema: arguments_name('Only this schema.'),
    table: arguments_name('Describe this table.'),
};

;// CONCATENATED MODULE: ./src/operations/database/definitions.ts





const databaseOperations = [
    (0,operation/* operation */.MQ)({
        name: 'db query',
        help: 'Read rows',
        arguments: query,
        check: sqlFaults,
        task: {
            description: 'Reads rows from PostgreSQL or SQLite with one read-only statement.',
            traits: (0,traits/* observation */.l)('external'),
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(1935), __webpack_require__.e(3267), __webpack_require__.e(3275)]).then(__webpack_require__.bind(__webpack_require__, 73275))).prepareQuery,
    }),
    (0,operation/* operation */.MQ)({
        name: 'db assert',
        help: 'Assert on the number of rows, or on a value in the first',
        arguments: assert,
        check: (given) => [...sqlFaults(given), ...(0,expectations/* expectationFaults */.G)(given)],
        command: {
            refuse: ({ assertion }) => (0,argument_faults/* refusePlugIn */.qT)(assertion, /^expect[-_](?:rows|value)$/, '--expect-rows or --expect-value'),
        },
        task: {
            description: 'Asserts on the number of rows that a query returns, or on a value in the first.',
            traits: (0,traits/* observation */.l)('external'),
            asserts: true,
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(1935), __webpack_require__.e(3267), __webpack_require__.e(3275)]).then(__webpack_require__.bind(__webpack_require__, 73275))).prepareAssert,
    }),
    (0,operation/* operation */.MQ)({
        name: 'db execute',
        help: 'Run a statement that writes, and commit it',
        arguments: execute,
        check: executeFaults,
        task: {
            description: 'Runs SQL that writes, in one transaction, and commits it.',
            traits: { ...(0,traits/* mutation */.g)('external'), risk: 'medium' },
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(1935), __webpack_require__.e(3267), __webpack_require__.e(3275)]).then(__webpack_require__.bind(__webpack_require__, 73275))).prepareExecute,
    }),
    (0,operation/* operation */.MQ)({
        name: 'db schema',
        help: "List the tables, or one table's columns and keys",
        arguments: schema,
        command: { label: ({ table }) => (table === undefined ? 'db.schema.tables' : 'db.schema.table') },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(1935), __webpack_require__.e(1539)]).then(__webpack_require__.bind(__webpack_require__, 21539))).describeSchema,
    }),
];
function sqlFaults(given) {
    const sources = ['template', 'sql', 'sqlFile'].filter((key) => key in given);
    return [
        ...(0,argument_faults/* faultIf */.M1)(sources.length !== 1, 'give exactly one of template, sql and sqlFile', sources[1]),
        ...(0,argument_faults/* faultIf */.M1)('url' in given && 'connection' in given, 'give either a connection or a url', 'url'),
    ];
}
function executeFaults(given) {
    const [source] = ['sql', 'sqlFile'].filter((key) => key in given);
    const isAimless = source !== undefined && !('connection' in given || 'url' in given);
    const message = 'SQL that writes must name its connection, unless it is a template';
    return [...sqlFaults(given), ...(0,argument_faults/* faultIf */.M1)(isAimless, message, source)];
}

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/operations/http/arguments.ts
var http_arguments = __webpack_require__(64595);
;// CONCATENATED MODULE: ./src/operations/http/definitions.ts





const load = async () => (await Promise.all(/* import() */[__webpack_require__.e(3267), __webpack_require__.e(5496)]).then(__webpack_require__.bind(__webpack_require__, 95496))).prepareRequest;
const httpOperations = [
    (0,operation/* operation */.MQ)({
        name: 'http call',
        help: 'Send a request template',
        arguments: http_arguments/* call */.T1,
        check: (given) => [...requestFaults({ template: '', ...given }), ...authFaults(given)],
        command: { operand: 'template' },
        task: {
            description: 'Sends a request template from agctl.yaml, and checks the response.',
            traits: (0,traits/* mutation */.g)('external'),
        },
        load,
    }),
    (0,operation/* operation */.MQ)({
        name: 'http request',
        help: 'Send one request',
        arguments: http_arguments/* request */.Em,
        check: (given) => [
            ...requestFaults(given),
            ...authFaults(given),
            ...(typeof given.method === 'string' ? (0,http_arguments/* withinFaults */.JV)(given, given.method) : []),
        ],
        task: { description: 'Sends one HTTP request, and checks the response.', traits: (0,traits/* mutation */.g)('external') },
        load,
    }),
    (0,operation/* operation */.MQ)({
        name: 'http ping',
        help: 'Send a request again and again, and print a line for each',
        arguments: http_arguments/* ping */.hU,
        check: (given) => [
            ...(0,argument_faults/* faultIf */.M1)('duration' in given && 'untilStopped' in given, 'give either --duration or --until-stopped'),
            ...requestFaults(given),
        ],
        command: { operand: 'template', handlesSignals: true },
        load: async () => (await __webpack_require__.e(/* import() */ 3395).then(__webpack_require__.bind(__webpack_require__, 23395))).ping,
    }),
    (0,operation/* operation */.MQ)({
        name: 'check ready',
        help: 'Assert that services answer their health check',
        arguments: http_arguments/* ready */.Gc,
        check: (given) => (0,argument_faults/* faultIf */.M1)('service' in given && 'all' in given, 'give either a service or "all"', 'all'),
        task: {
            description: 'Asserts that services in agctl.yaml answer their health check with a 2xx.',
            traits: (0,traits/* observation */.l)('external'),
            asserts: true,
        },
        load: async () => (await __webpack_require__.e(/* import() */ 7312).then(__webpack_require__.bind(__webpack_require__, 47312))).prepareReady,
    }),
];
function requestFaults(given) {
    const has = (key) => Object.hasOwn(given, key);
    const target = has('template') ? 'template' : has('url') ? 'url' : undefined;
    const hasPath = has('service') && has('path');
    const bodies = ['body', 'text', 'bodyFile', has('form') ? 'form' : 'files'].filter(has);
    const rules = [
        [has('template') && has('url'), 'url', 'give either a template or a url, not both'],
        [
            target === 'url' && (has('service') || has('path')),
            'url',
            'give either a url, or a service and a path',
        ],
        [!target && !hasPath, has('path') ? 'path' : 'service', 'give a url, or a service and a path'],
        [has('jqPath') && !has('equals'), 'jqPath', 'a jq path checks nothing without "equals"'],
        [has('equals') && !has('jqPath'), 'equals', '"equals" needs a jq path that picks the value to compare'],
        [
            bodies.length > 1,
            bodies[0] ?? '',
            'a request has either a body, a text, a body file, or a form and files',
        ],
    ];
    return rules.filter(([broken]) => broken).map(([, at, message]) => ({ at, message }));
}
function authFaults({ auth, headers }) {
    if (!(0,json/* isJsonObject */.OW)(auth))
        return [];
    const username = (0,json/* isJsonObject */.OW)(auth.basic) ? auth.basic.username : undefined;
    return [
        ...(0,argument_faults/* faultIf */.M1)(Object.keys(auth).length !== 1, '"auth" takes either "basic" or "bearer"', 'auth'),
        ...(0,argument_faults/* faultIf */.M1)(typeof username === 'string' && username.includes(':'), 'a username cannot hold ":", since the server would take the rest for the password', 'auth'),
        ...(0,argument_faults/* faultIf */.M1)((0,json/* isJsonObject */.OW)(headers) && Object.keys(headers).some((name) => /^authorization$/i.test(name)), 'give either "auth" or an Authorization header, not both', 'auth'),
    ];
}

// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
// EXTERNAL MODULE: ./src/operations/kafka/criteria.ts
var criteria = __webpack_require__(51670);
;// CONCATENATED MODULE: ./src/operations/kafka/arguments.ts


const { /* count */ "U9": arguments_count, jq, /* json */ "Pq": arguments_json, /* name */ "UU": kafka_arguments_name, /* params */ "tz": arguments_params, /* plugIn */ "Ag": arguments_plugIn, /* required */ "mw": required, /* seconds */ "YA": seconds, /* timeout */ "wR": arguments_timeout, /* toggle */ "L$": toggle } = argument;
const format = argument/* argumentOf */.Nf('text', { enum: ['json', 'string'] }, { shown: 'FORMAT' });
const target = {
    topic: kafka_arguments_name('The topic.'),
    cluster: kafka_arguments_name('A name under kafka.clusters in agctl.yaml.', { help: 'a cluster in the config' }),
    valueFormat: format('How values are encoded. The default is json.', { help: 'how values are encoded' }),
    keyFormat: format('How keys are encoded. The default is string.', { help: 'how keys are encoded' }),
};
const arguments_window = {
    timeout: arguments_timeout("How long to wait for messages. The default is the cluster's timeout_seconds, else 30.", {
        help: 'how long to wait for messages',
    }),
    within: seconds('Like timeout, and it also waits for the broker and the topic.', {
        type: 'timeout',
        help: 'like --timeout, and it also waits for the broker and the topic',
    }),
    lookback: seconds('Open the window this many seconds ago.', {
        schema: { type: 'number', minimum: 0 },
        help: 'how far back to start (default: the timeout)',
    }),
    fromBeginning: toggle('Open the window at the earliest message.', {
        help: 'start at the earliest message',
    }),
    consumerGroup: kafka_arguments_name('Accepted and unused: reading joins no group.'),
};
const produce = {
    ...target,
    topic: required(target.topic),
    message: required(arguments_json("The message's value, sent as JSON. null sends a tombstone.", {
        help: "the message's value, or null for a tombstone",
        secret: 'values',
        braces: 'content',
    })),
    key: arguments_json("The message's key, which chooses the partition.", {
        type: 'text',
        schema: { type: ['string', 'number'] },
        help: "the message's key",
    }),
    headers: argument/* headers */.b3("The message's headers."),
};
const consume = {
    ...target,
    topic: required(target.topic),
    ...arguments_window,
    match: criteria/* criteria */.u4.match,
    expectCount: arguments_count('Stop at this many matches, and fail with fewer. 0 asserts that there is none.', {
        help: 'stop at this many matches, and fail with fewer',
    }),
    filterKey: jq('An old name for --match.', { only: 'command' }),
};
const arguments_assert = {
    ...target,
    ...arguments_window,
    pattern: kafka_arguments_name('A name under kafka.patterns in agctl.yaml.', { help: 'a Kafka pattern in the config' }),
    ...criteria/* criteria */.u4,
    absent: toggle('Assert that no message in the whole window matches.'),
    params: arguments_params,
    assertion: arguments_plugIn,
};

;// CONCATENATED MODULE: ./src/operations/kafka/definitions.ts






const kafkaOperations = [
    (0,operation/* operation */.MQ)({
        name: 'kafka produce',
        help: 'Publish one message',
        arguments: produce,
        task: {
            description: 'Publishes one message, and waits until every in-sync replica has it.',
            traits: (0,traits/* mutation */.g)('external'),
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(1027), __webpack_require__.e(8097), __webpack_require__.e(6282)]).then(__webpack_require__.bind(__webpack_require__, 82859))).prepareProduce,
    }),
    (0,operation/* operation */.MQ)({
        name: 'kafka consume',
        help: 'Read messages',
        arguments: consume,
        check: consumeFaults,
        task: {
            description: 'Reads the messages of a window.',
            traits: (0,traits/* observation */.l)('external'),
            expectations: ['expectCount'],
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(3267), __webpack_require__.e(8097), __webpack_require__.e(2489)]).then(__webpack_require__.bind(__webpack_require__, 72489))).prepareConsume,
    }),
    (0,operation/* operation */.MQ)({
        name: 'kafka assert',
        help: 'Wait for a matching message, or assert that there is none',
        arguments: arguments_assert,
        check: assertFaults,
        command: {
            refuse({ timeout, within, assertion }) {
                if (timeout === undefined && within === undefined)
                    throw (0,operation_error/* configError */.Fj)('"kafka assert" needs --timeout or --within', { detail: { flag: '--timeout' } });
                (0,argument_faults/* refusePlugIn */.qT)(assertion, /^(?:contains|match|pattern)$/, '--contains, --match or --pattern');
            },
        },
        task: {
            description: 'Waits for a matching message, or asserts that there is none.',
            traits: (0,traits/* observation */.l)('external'),
            asserts: true,
            // The criteria say which message is meant, so a probe's `notApplied: { absent: true }` keeps them.
            expectations: ['absent'],
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(3267), __webpack_require__.e(8097), __webpack_require__.e(395)]).then(__webpack_require__.bind(__webpack_require__, 30395))).prepareAssert,
    }),
];
function consumeFaults(given) {
    return [
        ...(0,argument_faults/* faultIf */.M1)('timeout' in given && 'within' in given, 'give either timeout or within', 'within'),
        ...(0,argument_faults/* faultIf */.M1)('match' in given && 'filterKey' in given, 'give either match or its old name, filterKey', 'match'),
    ];
}
function assertFaults(given) {
    const hasMode = ['pattern', ...Object.keys(criteria/* criteria */.u4)].some((key) => key !== 'path' && key in given);
    return [
        ...consumeFaults(given),
        ...(0,argument_faults/* faultIf */.M1)('path' in given && !('contains' in given), 'a path checks nothing without "contains"', 'path'),
        ...(0,argument_faults/* faultIf */.M1)(!hasMode, 'say which message is meant: give pattern, contains or match'),
        ...(0,argument_faults/* faultIf */.M1)(!('topic' in given || 'pattern' in given), 'give a topic or a pattern'),
    ];
}

;// CONCATENATED MODULE: ./src/operations/families.ts
// One line for each folder of operations.




;// CONCATENATED MODULE: ./src/operations/operations.ts

const { httpOperations: operations_httpOperations, kafkaOperations: operations_kafkaOperations, ...others } = families_namespaceObject;
/** In the order of help and the manual: HTTP and Kafka, and then the other families by name. */
const operations = [operations_httpOperations, operations_kafkaOperations, ...Object.values(others)].flat();


/***/ }),

/***/ 90410:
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

/***/ 47613:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ mutation),
/* harmony export */   l: () => (/* binding */ observation)
/* harmony export */ });
function observation(scope) {
    return { effectClass: 'observe', risk: 'low', idempotency: 'idempotent', scope };
}
function mutation(scope) {
    return {
        effectClass: 'external_mutate',
        risk: scope === 'runner' ? 'medium' : 'high',
        idempotency: 'at_most_once',
        scope,
    };
}


/***/ })

};
