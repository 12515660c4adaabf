export const id = 4595;
export const ids = [4595];
export const modules = {

/***/ 34036:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ summaryOf)
/* harmony export */ });
function summaryOf(findings) {
    return findings.map(({ message }) => message).join('; ');
}


/***/ }),

/***/ 91605:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ epochMsOf),
/* harmony export */   QI: () => (/* binding */ compareInstants),
/* harmony export */   uZ: () => (/* binding */ isInstant)
/* harmony export */ });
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
    return { epochMs, fraction: fraction.replace(/(?<!0)0+$/, '') };
}
function isInstant(value) {
    return instantOf(value) !== undefined;
}
function epochMsOf(value) {
    const instant = instantOf(value);
    return instant && instant.epochMs + Number(instant.fraction.padEnd(3, '0').slice(0, 3));
}
/** -1, 0 or 1, if both are ISO 8601 date-times. */
function compareInstants(left, right) {
    const [a, b] = [instantOf(left), instantOf(right)];
    if (!a || !b)
        return undefined;
    return Math.sign(a.epochMs - b.epochMs) || Number(a.fraction > b.fraction) - Number(a.fraction < b.fraction);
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

/***/ 21173:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HI: () => (/* binding */ isAlike),
/* harmony export */   HS: () => (/* binding */ isSubset),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   iy: () => (/* binding */ spellsSame),
/* harmony export */   mB: () => (/* binding */ firstUnequal),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* unused harmony export valuesEqual */
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _instants_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91605);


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
/** Equal, or equal but for the type. */
function isAlike(a, b) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(a, b) || spellsSame(a, b);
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
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(expected, actual) || (0,_instants_js__WEBPACK_IMPORTED_MODULE_1__/* .compareInstants */ .QI)(expected, actual) === 0;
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
/* harmony export */   qb: () => (/* binding */ scalarTypes),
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




const { /* argumentOf */ "Nf": argumentOf, /* fields */ "OA": fields, /* implied */ "TU": implied, /* json */ "Pq": json, /* name */ "UU": name, /* params */ "tz": params, /* required */ "mw": required, /* scalarTypes */ "qb": scalarTypes, /* seconds */ "YA": seconds, /* text */ "Qq": text, /* toggle */ "L$": toggle, /* within */ "ux": within, } = _argument_js__WEBPACK_IMPORTED_MODULE_0__;
const timeout = _argument_js__WEBPACK_IMPORTED_MODULE_0__/* .timeout */ .wR('The longest wait, in seconds, to connect and for each part of the response.', { help: 'the longest wait to connect, and for each part of the response' });
const insecure = toggle("Skip the check of an ephemeral host's certificate.", {
    help: "skip the check of the server's certificate",
});
const service = name('A service of the workflow or of agctl.yaml. The default is the only one.', {
    help: 'a service in the config',
});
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
    path: text("The path and query, appended to the service's base URL.", {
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
    headers: fields("Request headers. A list repeats the name, and null removes a service's or a template's.", {
        flag: 'header',
        help: 'a header',
        schema: {
            type: 'object',
            additionalProperties: { type: [...scalarTypes, 'array', 'null'], items: { type: scalarTypes } },
        },
    }),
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
    followRedirects: toggle('Follow up to 20 redirects, and judge the last response.', {
        help: 'follow up to 20 redirects',
    }),
    insecure,
    timeout,
};
const cookies = toggle("Whether to use the file's cookie jar. Steps do by default.", { only: 'task' });
const openapi = toggle("Whether to check the response against the service's contract. The default is true.", {
    only: 'task',
});
const checked = { ...content, cookies, openapi, within, ..._expectations_js__WEBPACK_IMPORTED_MODULE_2__/* .expectations */ .E };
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
function withinFaults(given, method, task) {
    const allowed = `GET, HEAD and OPTIONS${task ? ', or a task that says "idempotency: idempotent"' : ''}`;
    const isRepeatable = onlyObserves(method) || task?.idempotency === 'idempotent';
    return (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultIf */ .M1)('within' in given && !isRepeatable, `"within" would repeat a ${method}: it is only for ${allowed}`, 'within');
}


/***/ }),

/***/ 27524:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ expectations)
/* harmony export */ });
/* harmony import */ var _argument_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44691);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3512);
/* harmony import */ var _response_expectations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14307);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61538);




const expectation = (0,_expectation_js__WEBPACK_IMPORTED_MODULE_1__/* .expectationOf */ .EV)();
const expectations = {
    ...expectation({
        status: (0,_argument_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)('The status code to expect.', {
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
    ...(0,_response_expectations_js__WEBPACK_IMPORTED_MODULE_2__/* .contentExpectations */ .Hj)(_result_js__WEBPACK_IMPORTED_MODULE_3__/* .resultRoot */ .I, (0,_argument_js__WEBPACK_IMPORTED_MODULE_0__.jq)('A jq predicate on the whole result, such as .body.total > 0.', {
        help: 'a jq predicate on the whole result (config version 1: on the body)',
    })),
};


/***/ }),

/***/ 61538:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ httpOutput),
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
        'cookies',
    ],
    content: 'body',
    isContentOnly: false,
    hasLowerCaseHeaders: true,
};
const httpOutput = {
    fields: resultRoot.fields,
    aliases: { status: 'status_code' },
    outcome: 'status_code',
    hasStatusClasses: true,
    headers: ['headers'],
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
    const misnamed = /(?<=\/)\{[A-Za-z_]\w*[.-][\w.-]+\}(?=\/|$)/.exec(path)?.[0];
    if (misnamed) {
        const message = `${misnamed} cannot be filled: a parameter's name has only letters, digits and "_"`;
        throw (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(message, { at, hint: (0,_matching_generators_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeHint */ .nc)(misnamed) });
    }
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

/***/ 14307:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CN: () => (/* binding */ jqPathFaults),
/* harmony export */   Hj: () => (/* binding */ contentExpectations),
/* harmony export */   g5: () => (/* binding */ failureOf)
/* harmony export */ });
/* harmony import */ var _kernel_expect_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34036);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _matching_subset_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21173);
/* harmony import */ var _argument_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44691);
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69685);
/* harmony import */ var _expectation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3512);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90410);
// What can be expected of any response that has content: HTTP's body, or gRPC's message.








const LONGEST_BODY_SHOWN = 4096;
function contentExpectations(resultRoot, matchArgument) {
    const expectation = (0,_expectation_js__WEBPACK_IMPORTED_MODULE_5__/* .expectationOf */ .EV)();
    const { content } = resultRoot;
    const contentOf = (response) => response[content] ?? null;
    return {
        ...expectation({ contains: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__/* .json */ .Pq)(`A subset of the response ${content}.`, { help: `a subset of the ${content}` }) }, ({ contains: needle }, { secrets }) => (response) => {
            const body = contentOf(response);
            const [first, ...others] = (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(needle, body);
            if (!first)
                return undefined;
            const { path, expected, actual } = first;
            const subject = path.length > 0 ? `.${path.join('.')} in the ${content}` : `the ${content}`;
            const verb = typeof expected === 'object' && Array.isArray(actual) && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(expected, [])
                ? 'does not contain'
                : 'is not';
            const problem = actual === undefined ? 'is missing' : `${verb} ${(0,_preview_js__WEBPACK_IMPORTED_MODULE_6__/* .preview */ .V)(expected, secrets)}`;
            const more = others.length > 0 ? ` (and ${others.length} more)` : '';
            return {
                finding: {
                    message: `${subject} ${problem}${more}`,
                    at: ['contains', ...path],
                    place: [content, ...path],
                    expected,
                    isPart: true,
                    actual,
                },
                failure: { mode: 'contains', needle, matched: false, ...about(content, body, secrets) },
            };
        }),
        ...expectation({
            match: matchArgument,
        }, async ({ match }, { JqProgram, matchesBody, secrets }) => {
            const program = await JqProgram.compile(match, 'match', {
                root: { ...resultRoot, isContentOnly: matchesBody },
            });
            const root = matchesBody ? `response ${content}` : 'response envelope';
            // A long program would bury the clause that is false.
            const subject = /^.{1,120}$/.test(match.trim()) ? match.trim() : 'match';
            const message = `${subject} does not hold for the ${root}`;
            return async (response) => {
                const input = matchesBody ? contentOf(response) : response;
                if (await program.test(input))
                    return undefined;
                return {
                    finding: { message, at: ['match'], clauses: await program.explain(input, secrets) },
                    failure: {
                        mode: 'match',
                        expr: match,
                        result: false,
                        ...about(content, contentOf(response), secrets),
                        root,
                    },
                };
            };
        }),
        ...expectation({
            jqPath: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__.jq)(`A jq path into the response ${content}, compared with equals.`, {
                help: `a jq path into the ${content}, compared with --equals`,
            }),
            equals: (0,_argument_js__WEBPACK_IMPORTED_MODULE_3__/* .equals */ .aI)('The value to expect at jqPath.'),
        }, async ({ jqPath: path = '', equals: expected = null }, { JqProgram, secrets }) => {
            const program = await JqProgram.compile(path, 'jqPath');
            return async (response) => {
                const body = contentOf(response);
                const unequal = (0,_matching_subset_js__WEBPACK_IMPORTED_MODULE_2__/* .firstUnequal */ .mB)(expected, await program.pick(body));
                if (!unequal)
                    return undefined;
                const { actual, which } = unequal;
                const message = actual === undefined
                    ? `the ${content} has nothing at ${path}${which}`
                    : `${path} is not ${(0,_preview_js__WEBPACK_IMPORTED_MODULE_6__/* .preview */ .V)(expected, secrets)}${which}`;
                return {
                    finding: { message, at: ['equals'], expected, actual },
                    failure: {
                        mode: 'jq-path',
                        path,
                        expected,
                        actual: actual ?? null,
                        ...about(content, body, secrets),
                    },
                };
            };
        }),
    };
}
function jqPathFaults(given) {
    const [hasPath, hasValue] = ['jqPath' in given, 'equals' in given];
    return [
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_4__/* .faultIf */ .M1)(hasPath && !hasValue, 'a jq path checks nothing without "equals"', 'jqPath'),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_4__/* .faultIf */ .M1)(hasValue && !hasPath, '"equals" needs a jq path that picks the value to compare', 'equals'),
    ];
}
/** The fields of a failure that show what was judged. */
function about(content, body, secrets) {
    const root = `response ${content}`;
    if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(body).length <= LONGEST_BODY_SHOWN)
        return { root, body };
    const start = (0,_preview_js__WEBPACK_IMPORTED_MODULE_6__/* .preview */ .V)(body, secrets, LONGEST_BODY_SHOWN);
    return { root, body: { _truncated: true, preview: start, full_in: `error.detail.response.${content}` } };
}
/** One expectation that is false settles it, as do the `unmet` ones. Otherwise one that could not be evaluated is an error. */
async function failureOf(response, judges, unmet) {
    const misses = [];
    const errors = [];
    for (const judge of judges) {
        try {
            const miss = await judge(response);
            if (miss)
                misses.push(miss);
        }
        catch (error) {
            errors.push(_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK.from(error));
        }
    }
    const findings = [
        ...misses.map(({ finding }) => finding),
        ...unmet,
        ...errors.flatMap(({ details }) => details.findings ?? []),
    ];
    const message = (0,_kernel_expect_js__WEBPACK_IMPORTED_MODULE_7__/* .summaryOf */ .Y)(findings);
    if (misses.length + unmet.length > 0) {
        const failures = misses.map(({ failure }) => failure);
        return new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK('AssertionError', message, { findings, detail: { response, failures } });
    }
    const [first] = errors;
    if (!first)
        return undefined;
    const detail = { ...first.details.detail, response };
    return new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .OperationError */ .OK(first.type, message || first.message, { ...first.details, findings, detail });
}


/***/ })

};
