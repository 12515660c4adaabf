export const id = 8213;
export const ids = [8213];
export const modules = {

/***/ 56452:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DK: () => (/* binding */ typeNames),
/* harmony export */   II: () => (/* binding */ operators),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   Zo: () => (/* binding */ isOperator),
/* harmony export */   z$: () => (/* binding */ isStatusClass)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94185);
/* harmony import */ var _instants_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91605);



const typeNames = ['string', 'number', 'integer', 'boolean', 'null', 'array', 'object'];
const ordering = (relation) => ({
    description: `A number or an ISO 8601 instant that the value is ${relation}.`,
    takes: 'value',
    schema: { anyOf: [{ type: 'number' }, { type: 'string', pattern: '^\\d{4}-\\d\\d-\\d\\dT' }] },
    refuse(value, name) {
        if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonNumber */ .OD)(value) || (0,_instants_js__WEBPACK_IMPORTED_MODULE_2__/* .isInstant */ .uZ)(value))
            return undefined;
        return {
            message: `"${name}" takes a number or an instant, and this ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonType */ .Br)(value)} is neither`,
            help: 'write a number without quotes, or an instant such as 2030-01-31T12:00:00Z',
        };
    },
});
const table = {
    equals: { description: 'The value, deep and strict about types.', takes: 'value' },
    oneOf: {
        description: 'A list of values. It equals one of them.',
        takes: 'value',
        schema: { type: 'array', minItems: 1 },
        refuse: (value) => Array.isArray(value) && value.length > 0
            ? undefined
            : { message: '"oneOf" takes a list of at least one value' },
    },
    contains: {
        description: 'A subset of a map, an item or items of a list, or a part of a text.',
        takes: 'value',
        refuse: (value) => isEmpty(value)
            ? {
                message: '"contains" is empty, so it would check nothing',
                help: 'to expect something empty, write "length: 0"',
            }
            : undefined,
    },
    matches: { description: 'A regular expression that is found anywhere in the text.', takes: 'pattern' },
    type: {
        description: 'The type, as JSON Schema names it.',
        takes: 'value',
        schema: { enum: [...typeNames, null] },
        refuse: (value) => typeof value === 'string' && typeNames.includes(value)
            ? undefined
            : {
                message: '"type" takes the name of a type',
                help: (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(typeof value === 'string' ? value : '', typeNames),
            },
    },
    schema: { description: 'A JSON Schema, or the name of a JSON or YAML file with one.', takes: 'schema' },
    gt: ordering('greater than'),
    gte: ordering('at least'),
    lt: ordering('less than'),
    lte: ordering('at most'),
    length: { description: 'A matcher for the number of items, keys or characters.', takes: 'matcher' },
    not: { description: 'A matcher that does not hold. The value must still be there.', takes: 'matcher' },
    some: { description: 'A matcher that holds for at least one item of the list.', takes: 'matcher' },
    where: { description: 'Paths inside the value, each with its matcher.', takes: 'paths' },
    exists: {
        description: 'Whether the path is there. A null is there.',
        takes: 'value',
        schema: { type: 'boolean' },
        refuse: (value) => (typeof value === 'boolean' ? undefined : { message: '"exists" takes true or false' }),
    },
    xpath: {
        description: 'XPath 1.0 selectors, each with a matcher for the XML text found.',
        takes: 'selectors',
    },
    css: { description: 'CSS selectors, each with a matcher for the HTML text found.', takes: 'selectors' },
};
const operators = table;
function isOperator(name) {
    return Object.hasOwn(operators, name);
}
function isEmpty(value) {
    return value === '' || ((Array.isArray(value) || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value)) && Object.keys(value).length === 0);
}
function isStatusClass(value) {
    return typeof value === 'string' && /^[1-5]xx$/i.test(value);
}


/***/ }),

/***/ 15175:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ patternOf)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);


/** Every odd part is the value of a placeholder inside the pattern, and matches only itself. */
function patternOf(parts) {
    let text = '';
    for (const [index, part] of parts.entries()) {
        const isValue = index % 2 === 1;
        const isScalar = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonNumber */ .OD)(part) || typeof part === 'boolean';
        if (typeof part !== 'string' && !(isValue && isScalar))
            return { message: `a pattern is made of text, and this is of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(part)}` };
        text += isValue ? String(part).replace(/[\\^$.*+?()[\]{}|-]/g, '\\$&') : String(part);
    }
    const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(text) ?? [];
    if (text === prefix)
        return { message: 'the pattern is empty, so it would match any text' };
    // The `u` flag refuses \A and [[:alpha:]], which would silently mean something else. It also refuses \- and \:.
    const source = text
        .slice(prefix.length)
        .replace(/\\(.)/gs, (escape, sign) => /[ !"#%&',\-:;<=>@_`~]/.test(sign) ? `\\x${sign.charCodeAt(0).toString(16)}` : escape);
    try {
        return new RegExp(source, `${flags}u`);
    }
    catch (error) {
        return {
            message: `this is not a regular expression: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/^.*: /s, '').toLowerCase()}`,
            help: "patterns are JavaScript's; put \\ before a sign that stands for itself",
        };
    }
}


/***/ }),

/***/ 27701:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Tu: () => (/* binding */ itemOf),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   e6: () => (/* binding */ follow),
/* harmony export */   xB: () => (/* binding */ keyIn)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52636);


function childOf(parent, key, value, shownKey = key) {
    return { value, name: (0,_path_js__WEBPACK_IMPORTED_MODULE_1__/* .pathText */ .LF)([shownKey], parent.name), path: [...parent.path, key] };
}
/** The first item of a list that fits. */
function itemOf(list, fits) {
    if (!Array.isArray(list.value))
        return undefined;
    return list.value.map((item, index) => childOf(list, index, item)).find(fits);
}
function partOf(subject, path) {
    const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(subject.value, path) ?? null;
    return { ...subject, value, name: (0,_path_js__WEBPACK_IMPORTED_MODULE_1__/* .pathText */ .LF)(path, subject.name), path: [...subject.path, ...path] };
}
/** Each value that the path leads to, and each place where it ends early. */
function follow(from, path, shape) {
    const [segment, ...rest] = path;
    if (segment === undefined)
        return [from];
    const { value } = from;
    const gap = (isRightType) => [
        { parent: from, segment, isAbsent: isRightType && rest.length === 0 },
    ];
    if (Array.isArray(value)) {
        if (segment === _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6 && value.length > 0)
            return value.flatMap((item, index) => follow(childOf(from, index, item), rest, shape));
        if (!/^-?\d+$/.test(String(segment)))
            return gap(false);
        const index = Number(segment) < 0 ? value.length + Number(segment) : Number(segment);
        const item = value[index];
        return item === undefined ? gap(true) : follow(childOf(from, index, item), rest, shape);
    }
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) || typeof segment === 'number' || segment === _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6)
        return gap(false);
    const key = keyIn(from, segment, shape);
    const child = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [key]);
    return child === undefined ? gap(true) : follow(childOf(from, key, child, segment), rest, shape);
}
/** The key of a map that a name stands for. */
function keyIn({ value, path }, name, shape) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) || Object.hasOwn(value, name))
        return name;
    if (path.length === 0)
        return fieldOf(name, shape);
    const place = (0,_path_js__WEBPACK_IMPORTED_MODULE_1__/* .pathText */ .LF)(path.map((key) => (typeof key === 'number' ? _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_ITEM */ .c6 : key)));
    if (!shape.headers?.includes(place))
        return name;
    return Object.keys(value).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name;
}
/** The field of the output that a path's first segment stands for. */
function fieldOf(name, { aliases = {} }) {
    return (Object.hasOwn(aliases, name) ? aliases[name] : undefined) ?? name;
}


/***/ }),

/***/ 86915:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ asBudgets),
/* harmony export */   e: () => (/* binding */ dimensionOf)
/* harmony export */ });
/** `maxProviderRequests` limits `providerRequests`. */
function dimensionOf(budget) {
    return budget.replace(/^max(.)/, (_, first) => first.toLowerCase());
}
/** The limits under the names that `runtime.budgets` gives them. */
function asBudgets(limits) {
    const nameOf = (dimension) => `max${dimension.charAt(0).toUpperCase()}${dimension.slice(1)}`;
    return Object.fromEntries(Object.entries(limits).map(([dimension, limit]) => [nameOf(dimension), limit]));
}


/***/ }),

/***/ 41170:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ engineVariables)
/* harmony export */ });
/** What a container engine's own client reads. Values reach the container through its environment, so these are taken. */
const engineVariables = [
    'HOME',
    'PATH',
    'TEMP',
    'TMP',
    'TMPDIR',
    'XDG_CONFIG_HOME',
    'XDG_RUNTIME_DIR',
    'CONTAINER_HOST',
    'CONTAINER_CONNECTION',
    'PODMAN_CONNECTIONS_CONF',
    'DOCKER_HOST',
    'DOCKER_CONFIG',
    'DOCKER_CONTEXT',
    'DOCKER_CERT_PATH',
    'DOCKER_TLS_VERIFY',
];


/***/ }),

/***/ 80523:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ compilePolicy),
/* harmony export */   E2: () => (/* binding */ compileRuntime),
/* harmony export */   US: () => (/* binding */ policyOf)
/* harmony export */ });
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94185);
/* harmony import */ var _budgets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86915);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82240);
/* harmony import */ var _graph_size_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43997);
/* harmony import */ var _secret_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77236);





function compilePolicy(compilation) {
    checkDenials(compilation);
    return policyOf(compilation);
}
function policyOf(compilation) {
    const { policy } = compilation.spec;
    const origin = (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(compilation.origin, 'policy', 'network', 'customCa');
    const { customCa: written, ...network } = policy.network;
    const customCa = written === undefined ? undefined : (0,_secret_references_js__WEBPACK_IMPORTED_MODULE_2__/* .readReference */ .Wf)(written, origin, compilation);
    if (customCa && 'env' in customCa && !policy.environmentAllowlist.includes(customCa.env)) {
        const help = 'add it to policy.environmentAllowlist';
        compilation.faults.error('invalid_secret_reference', origin, `${customCa.env} may not be read`, help);
    }
    return { ...policy, network: { ...network, ...(customCa && { customCa }) } };
}
/** A misspelt denial denies nothing. */
function checkDenials({ spec, origin, kinds, catalog, faults }) {
    const names = [
        ...[...kinds.values()].flatMap(({ policyName }) => policyName ?? []),
        ...catalog.items.tools.keys(),
    ];
    for (const [i, name] of spec.policy.toolsDeny.entries()) {
        if (names.includes(name))
            continue;
        const meant = kinds.get(catalog.items.actions.get(name)?.syntax.kind ?? name)?.policyName ?? (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(name, names);
        const help = meant && `did you mean "${meant}"?`;
        faults.warn('policy_denied', (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'policy', 'toolsDeny', i), `"${name}" is no policy name, so it denies nothing`, help);
    }
}
function compileRuntime({ spec, origin, faults }, tasks) {
    const { budgets, ...runtime } = spec.runtime;
    const size = (0,_graph_size_js__WEBPACK_IMPORTED_MODULE_3__/* .graphSize */ .G)(tasks);
    const limits = {};
    const graphLimits = {};
    for (const [key, limit] of Object.entries(budgets)) {
        const here = (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'runtime', 'budgets', key);
        const dimension = (0,_budgets_js__WEBPACK_IMPORTED_MODULE_4__/* .dimensionOf */ .e)(key);
        const planned = size[dimension];
        if (planned === undefined)
            limits[dimension] = limit;
        else
            graphLimits[dimension] = limit;
        if (planned !== undefined && planned > limit)
            faults.invalid(here, `${key} is ${limit}, and the plan needs ${planned}`);
        if (dimension === 'costMicrousd' &&
            !runtime.pricing &&
            !faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'runtime', 'pricing'))) {
            faults.invalid(here, `${key} needs runtime.pricing`);
        }
    }
    return { ...runtime, limits, graphLimits };
}


/***/ }),

/***/ 37052:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ ENVELOPE_KEYS),
/* harmony export */   u: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _document_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82549);
/* harmony import */ var _document_validators_cjs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95280);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82240);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38576);






const header = `start the file with "apiVersion: ${_document_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .API_VERSION */ .mG}", "kind: Workflow", "metadata" and "spec"`;
const start = 'write "steps:" and under it a list, such as "- http: GET https://example.com"';
/** A file with none of these holds the content of `spec` at its top level. */
const ENVELOPE_KEYS = ['apiVersion', 'kind', 'metadata', 'spec'];
function readDocument(value, origin, faults) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value)) {
        const found = value === null ? 'this file is empty' : `this file holds one ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`;
        faults.fatal('schema_violation', origin, `${found}, not a workflow`, start);
    }
    const { apiVersion } = value;
    if (apiVersion === undefined && Object.hasOwn(value, 'playbook')) {
        const help = `${header}; "modules" are now "actions", and module:NAME is action:NAME`;
        faults.fatal('migration_required', (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(origin, 'playbook'), 'unversioned playbook files are not supported', help);
    }
    if (apiVersion === undefined && Object.hasOwn(value, 'jobs')) {
        faults.fatal('schema_violation', (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(origin, 'jobs'), 'this is a GitHub Actions workflow, not an agentctl one', header);
    }
    if (apiVersion !== undefined && apiVersion !== _document_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .API_VERSION */ .mG) {
        const help = `write "apiVersion: ${_document_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .API_VERSION */ .mG}"`;
        faults.fatal('unsupported_version', (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(origin, 'apiVersion'), 'this version of the format is not supported', help);
    }
    const shape = { schema: _document_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .schemas */ .jo.workflow, validate: _document_validators_cjs__WEBPACK_IMPORTED_MODULE_3__.workflow };
    if (ENVELOPE_KEYS.some((key) => Object.hasOwn(value, key))) {
        const document = (0,_shape_js__WEBPACK_IMPORTED_MODULE_5__/* .readShape */ ._)(shape, value, origin, faults);
        return checked({ document, name: document.metadata?.name, specOrigin: (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(origin, 'spec') }, faults);
    }
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(origin.file).replace(/(?<=\S)(?:\.test)?\.(?:ya?ml|json)$/i, '');
    const wrapped = { apiVersion: _document_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .API_VERSION */ .mG, kind: 'Workflow', metadata: { name }, spec: value };
    const { spec } = (0,_shape_js__WEBPACK_IMPORTED_MODULE_5__/* .readShape */ ._)({ ...shape, impliedLevels: 1 }, wrapped, origin, faults);
    // The name stays out of the document, so that the digests do not depend on what the file is called.
    return checked({ document: { spec }, name, specOrigin: origin }, faults);
}
function checked(read, faults) {
    const { document, specOrigin } = read;
    const { spec } = document;
    if (!spec)
        return read;
    if (spec.tasks && spec.steps)
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(specOrigin, 'steps'), '"steps" cannot stand beside "tasks"', 'keep one of them');
    if (spec.tasks ?? spec.steps)
        return read;
    if (!['tasks', 'steps'].some((key) => faults.isLost((0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.at)(specOrigin, key))))
        faults.invalid(specOrigin, 'a workflow needs "steps" or "tasks"', start);
    throw faults.toError();
}


/***/ }),

/***/ 43997:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ graphSize)
/* harmony export */ });
/* harmony import */ var _kernel_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95212);

/** The dimensions of the budgets that are checked at compile time, and again when a computed list gets its children. */
function graphSize(tasks) {
    const size = { tasks: tasks.length, expansionItems: 0, loopIterations: 0 };
    const patterns = new Set(tasks.filter(_kernel_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .isPattern */ .Pt).map(({ id }) => id));
    size.tasks -= patterns.size;
    for (const { id, work } of tasks) {
        if (patterns.has(id))
            continue;
        if (work.type === 'aggregate')
            size.expansionItems += work.children.filter((child) => !patterns.has(child)).length;
        if (work.type === 'loop_aggregate')
            size.loopIterations += work.children.length;
    }
    return size;
}


/***/ }),

/***/ 98213:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ beginCompilation),
  G: () => (/* binding */ loadWorkflow)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/text/files.ts
var text_files = __webpack_require__(18140);
// EXTERNAL MODULE: ./src/yaml/document.ts + 1 modules
var yaml_document = __webpack_require__(47738);
// EXTERNAL MODULE: ./src/workflow/faults.ts
var workflow_faults = __webpack_require__(82240);
;// CONCATENATED MODULE: ./src/workflow/catalog.ts

const nouns = {
    actions: 'action',
    agents: 'agent',
    tools: 'tool',
    subworkflows: 'sub-workflow',
};
/** The named items of the workflow and of its packs. */
class Catalog {
    faults;
    items = { actions: new Map(), agents: new Map(), tools: new Map(), subworkflows: new Map() };
    sections = [];
    constructor(faults) {
        this.faults = faults;
    }
    /** The one way in, for a pack's items too. `origin` is the map that holds `entries`. */
    add(section, entries, origin, source) {
        const items = this.items[section];
        this.sections.push({ section, origin, prefix: source.prefix });
        for (const [key, syntax] of Object.entries(entries)) {
            const name = source.prefix + key;
            if (items.has(name))
                this.faults.invalid((0,workflow_faults.at)(origin, key), `the ${nouns[section]} "${name}" is declared twice`);
            else
                items.set(name, { name, syntax, origin: (0,workflow_faults.at)(origin, key), source });
        }
    }
    /** Reports a name that is not there. */
    find(section, name, usedAt) {
        const items = this.items[section];
        const item = items.get(name);
        if (!item && !this.wasDropped(section, name)) {
            this.faults.unknown(nouns[section], name, usedAt, items.keys(), `declare it under spec.${section}`);
        }
        return item;
    }
    /** Whether the item is missing only because of a fault that is already reported. */
    wasDropped(section, name) {
        return this.sections.some((entry) => entry.section === section &&
            name.startsWith(entry.prefix) &&
            this.faults.isLost((0,workflow_faults.at)(entry.origin, name.slice(entry.prefix.length))));
    }
}

// EXTERNAL MODULE: ./src/workflow/secret-references.ts
var secret_references = __webpack_require__(77236);
// EXTERNAL MODULE: ./src/workflow/tasks/arguments.ts
var tasks_arguments = __webpack_require__(36184);
// EXTERNAL MODULE: ./src/workflow/tasks/rules.ts
var rules = __webpack_require__(28715);
// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
// EXTERNAL MODULE: ./src/workflow/definitions/container-engine.ts
var container_engine = __webpack_require__(41170);
// EXTERNAL MODULE: ./src/workflow/definitions/kinds.ts
var definitions_kinds = __webpack_require__(35819);
;// CONCATENATED MODULE: ./src/workflow/definitions/actions.ts







const MIB = 1024 * 1024;
const processKeys = [
    'command',
    'args',
    'cwd',
    'env',
    'stdoutLimitBytes',
    'stderrLimitBytes',
    'combinedOutputLimitBytes',
    'isolation',
    'container',
];
const handshakeKeys = ['protocolVersion', 'inputSchema', 'outputSchema'];
function compileAction(item, compilation) {
    const { faults } = compilation;
    const { origin, syntax } = item;
    const { with: defaults = {}, env, ...settings } = syntax;
    const kind = (0,definitions_kinds/* findKind */.oH)(syntax.kind, (0,workflow_faults.at)(origin, 'kind'), compilation);
    if (kind) {
        const here = (0,workflow_faults.at)(origin, 'with');
        const args = (0,tasks_arguments/* readArguments */.lR)(kind, defaults, here, new templates/* TemplateParser */.Ip(faults), compilation);
        (0,tasks_arguments/* checkArguments */.PX)(kind, args, here, faults, { partial: true });
        checkSettings(item, faults);
    }
    for (const key of ['inputSchema', 'outputSchema']) {
        if (syntax[key])
            compilation.userSchemas.set(syntax[key], (0,workflow_faults.at)(origin, key));
    }
    return {
        args: [],
        stdoutLimitBytes: MIB,
        stderrLimitBytes: MIB,
        combinedOutputLimitBytes: 2 * MIB,
        isolation: 'process',
        capabilities: [],
        ...settings,
        ...environmentOf(item, compilation),
    };
}
/** Its own `env`, over the part of `spec.env` that the policy lists. */
function environmentOf({ origin, syntax }, compilation) {
    const { env = {}, command, isolation } = syntax;
    const own = (0,secret_references/* readReferences */.PK)(env, (0,workflow_faults.at)(origin, 'env'), compilation);
    if (command === undefined)
        return { env: own };
    const listed = compilation.spec.policy.environmentAllowlist.filter((name) => !Object.hasOwn(env, name) && !(isolation === 'container' && container_engine/* engineVariables */.C.includes(name)));
    const { names = [], references = [] } = compilation.environment?.sharedWith(listed) ?? {};
    return { env: { ...Object.fromEntries(references), ...own }, ...(names.length > 0 && { sharedEnv: names }) };
}
function checkSettings({ syntax, origin }, faults) {
    const { kind } = syntax;
    const refuse = (keys, reason) => (0,rules/* refuseKeys */.hi)(syntax, keys, reason, origin, faults);
    const demand = (keys, who) => {
        for (const key of keys.filter((key) => syntax[key] === undefined && !faults.isLost((0,workflow_faults.at)(origin, key)))) {
            faults.invalid(origin, `${who} needs "${key}"`);
        }
    };
    if (kind === definitions_kinds/* EXTENSION_KIND */.BM)
        demand(['idempotency', ...handshakeKeys], kind);
    else
        refuse([...handshakeKeys, 'capabilities'], `is only for ${definitions_kinds/* EXTENSION_KIND */.BM}`);
    if (kind !== definitions_kinds/* EXTENSION_KIND */.BM && kind !== 'mcp.call')
        refuse(['idempotency'], `is only for mcp.call and ${definitions_kinds/* EXTENSION_KIND */.BM}`);
    if (!(0,definitions_kinds/* needsDeclaration */.St)(kind))
        return refuse(processKeys, `is only for actions that start a process, not for ${kind}`);
    demand(['command'], kind);
    const { command, args, cwd } = syntax;
    (0,templates/* warnOfUnfilled */.pv)({ command, args, cwd }, origin, faults, 'use "run" or "once" for a command that takes values');
    if (syntax.isolation !== 'container') {
        if (!faults.isLost((0,workflow_faults.at)(origin, 'isolation')))
            refuse(['container'], 'needs "isolation: container"');
        return;
    }
    demand(['container'], '"isolation: container"');
    for (const name of Object.keys(syntax.env ?? {}).filter((name) => container_engine/* engineVariables */.C.includes(name))) {
        faults.invalid((0,workflow_faults.at)(origin, 'env', name), `${name} cannot be set for a container: its engine reads it`);
    }
}

// EXTERNAL MODULE: ./src/kernel/effect.ts
var effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/source-findings.ts
var source_findings = __webpack_require__(80679);
// EXTERNAL MODULE: ./src/workflow/document.schema.ts + 2 modules
var document_schema = __webpack_require__(82549);
// EXTERNAL MODULE: ./src/workflow/document.validators.cjs
var document_validators = __webpack_require__(95280);
// EXTERNAL MODULE: ./src/workflow/shape.ts
var workflow_shape = __webpack_require__(38576);
// EXTERNAL MODULE: ./src/workflow/tasks/call.ts
var tasks_call = __webpack_require__(3106);
;// CONCATENATED MODULE: ./src/workflow/tasks/scope.ts
function rootScope(source) {
    return { source, callers: [], taskId: (name) => name, memoryPrefix: '', rename: (path) => path };
}
function innerScope(outer, { id, name, inputTaskId, localIds, source }) {
    const taskId = (local) => (localIds.has(local) ? `${id}--${local}` : outer.taskId(local));
    const memoryPrefix = `${id.replaceAll('-', '_')}__`;
    const rename = (path) => {
        const [root, first = '', ...rest] = path;
        if (root === 'inputs')
            return ['tasks', inputTaskId, 'output', first, ...rest];
        if (root === 'tasks')
            return [root, taskId(first), ...rest];
        return root === 'memory' ? [root, memoryPrefix + first, ...rest] : path;
    };
    return { source, callers: [...outer.callers, name], inputTaskId, taskId, memoryPrefix, rename };
}

// EXTERNAL MODULE: ./src/workflow/definitions/provider-kinds.ts
var provider_kinds = __webpack_require__(27677);
;// CONCATENATED MODULE: ./src/workflow/definitions/services.ts





/** The outside services that a workflow declares. */
function compileServices(compilation) {
    const { spec, origin, faults } = compilation;
    checkEmbedding(compilation);
    const { namespace, retentionDays, embedding } = spec.memory.longTerm;
    return {
        providers: (0,json/* mapValues */.LG)(spec.providers, (syntax, name) => compileProvider(syntax, (0,workflow_faults.at)(origin, 'providers', name), compilation)),
        mcpServers: (0,json/* mapValues */.LG)(spec.mcpServers, ({ url, headers, timeoutSeconds }, name) => {
            const here = (0,workflow_faults.at)(origin, 'mcpServers', name);
            checkUrl(url, (0,workflow_faults.at)(here, 'url'), faults);
            return { url, timeoutSeconds, headers: (0,secret_references/* readReferences */.PK)(headers, (0,workflow_faults.at)(here, 'headers'), compilation) };
        }),
        a2aPeers: (0,json/* mapValues */.LG)(spec.a2aPeers, ({ cardUrl, headers, timeoutSeconds, maxPolls, pollIntervalMs }, name) => {
            const here = (0,workflow_faults.at)(origin, 'a2aPeers', name);
            checkUrl(cardUrl, (0,workflow_faults.at)(here, 'cardUrl'), faults);
            const references = (0,secret_references/* readReferences */.PK)(headers, (0,workflow_faults.at)(here, 'headers'), compilation);
            return { cardUrl, timeoutSeconds, maxPolls, pollIntervalMs, headers: references };
        }),
        longTermMemory: { namespace, retentionDays, embedding },
    };
}
/** Reports a name that is not there. */
function findProvider(name, usedAt, { spec, origin, faults }) {
    if (Object.hasOwn(spec.providers, name))
        return spec.providers[name];
    if (!faults.isLost((0,workflow_faults.at)(origin, 'providers', name))) {
        faults.unknown('provider', name, usedAt, Object.keys(spec.providers), 'declare it under spec.providers');
    }
    return undefined;
}
function compileProvider(syntax, origin, compilation) {
    const { faults } = compilation;
    const { kind } = syntax;
    const { endpoint: defaultEndpoint, credentialVariable } = provider_kinds/* providerKinds */.vO[kind];
    const endpoint = syntax.endpoint ?? defaultEndpoint;
    if (endpoint !== undefined)
        checkUrl(endpoint, (0,workflow_faults.at)(origin, 'endpoint'), faults);
    else if (kind !== 'fake' && !faults.isLost((0,workflow_faults.at)(origin, 'endpoint'))) {
        faults.invalid(origin, `a provider of kind ${kind} needs an "endpoint"`);
    }
    if (syntax.apiVersion !== undefined && kind !== 'azure_openai') {
        faults.invalid((0,workflow_faults.at)(origin, 'apiVersion'), '"apiVersion" is only for azure_openai');
    }
    const defaultCredential = credentialVariable === undefined ? undefined : { env: credentialVariable };
    return {
        kind,
        endpoint,
        credential: syntax.credential === undefined
            ? defaultCredential
            : (0,secret_references/* readReference */.Wf)(syntax.credential, (0,workflow_faults.at)(origin, 'credential'), compilation),
        apiVersion: kind === 'azure_openai' ? (syntax.apiVersion ?? 'v1') : undefined,
        headers: (0,secret_references/* readReferences */.PK)(syntax.headers, (0,workflow_faults.at)(origin, 'headers'), compilation),
    };
}
function checkUrl(text, origin, faults) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (text.includes(templates/* OPEN */.vP))
        faults.error('invalid_template', origin, 'this URL cannot hold a placeholder');
    else if (!url || !/^https?:$/.test(url.protocol))
        faults.invalid(origin, 'this must be a full http or https URL');
    else if (url.username || url.password) {
        faults.invalid(origin, 'this URL cannot hold a user name or a password', 'send them in "headers", as a secret');
    }
}
function checkEmbedding(compilation) {
    const { spec, faults } = compilation;
    const { provider: name, model } = spec.memory.longTerm.embedding;
    if (name === 'local_hash')
        return;
    const origin = (0,workflow_faults.at)(compilation.origin, 'memory', 'longTerm', 'embedding');
    const kind = findProvider(name, (0,workflow_faults.at)(origin, 'provider'), compilation)?.kind;
    if (kind === 'openai' && model === undefined)
        faults.invalid(origin, 'an openai embedding needs a "model"');
    if (kind && kind !== 'openai' && kind !== 'fake') {
        const help = 'use local_hash, or a provider of kind openai';
        faults.error('unsupported_capability', (0,workflow_faults.at)(origin, 'provider'), `a provider of kind ${kind} cannot embed`, help);
    }
}

;// CONCATENATED MODULE: ./src/workflow/definitions/agents.ts












function compileAgent(item, compilation) {
    const { name, syntax, origin, source } = item;
    const { instructions, vars, varsFiles, retry, structuredOutput: written, ...settings } = syntax;
    const parser = new templates/* TemplateParser */.Ip(compilation.faults);
    const kind = findProvider(syntax.provider, (0,workflow_faults.at)(origin, 'provider'), compilation)?.kind;
    const providerOptions = kind ? checkCapabilities(item, kind, compilation) : {};
    if (kind)
        checkPricing(item, compilation);
    const structuredOutput = outputSchemaOf(written, (0,workflow_faults.at)(origin, 'structuredOutput'), compilation);
    const tools = syntax.tools.flatMap((_, i) => compileAgentTool(item, i, parser, compilation) ?? []);
    const text = instructionsOf(item, compilation);
    return {
        definition: {
            ...settings,
            ...(structuredOutput && { structuredOutput }),
            providerOptions,
            tools: tools.map(({ tool }) => tool),
        },
        instructions: parser.value(text, (0,workflow_faults.at)(origin, instructions === undefined ? 'instructionsFile' : 'instructions')),
        reads: parser.reads,
        variables: compilation.variables.layer(`agent:${name}`, { vars, varsFiles }, origin, source),
        retry,
        mayMutate: tools.length < syntax.tools.length || tools.some(({ mayMutate }) => mayMutate),
        trusted: source.trusted,
    };
}
function outputSchemaOf(written, origin, { faults, userSchemas }) {
    if (typeof written === 'object')
        userSchemas.set(written, origin);
    if (typeof written !== 'string')
        return written;
    if (written !== 'findings')
        faults.invalid(origin, `"structuredOutput" takes a JSON Schema or "findings", not "${written}"`);
    return source_findings/* findingsOutput */.m$;
}
function instructionsOf({ syntax, origin, source }, { faults, files }) {
    const { instructions, instructionsFile } = syntax;
    const fileOrigin = (0,workflow_faults.at)(origin, 'instructionsFile');
    if (instructions !== undefined) {
        if (instructionsFile)
            faults.invalid(fileOrigin, '"instructionsFile" cannot stand beside "instructions"');
        return instructions;
    }
    if (instructionsFile)
        return files.instructions(instructionsFile, fileOrigin, source) ?? '';
    if (!faults.isLost(fileOrigin) && !faults.isLost((0,workflow_faults.at)(origin, 'instructions'))) {
        faults.invalid(origin, 'an agent needs "instructions" or "instructionsFile"');
    }
    return '';
}
function compileAgentTool({ syntax, origin: agentOrigin, source }, index, parser, compilation) {
    const { catalog, kinds, faults } = compilation;
    const { tools, actions } = catalog.items;
    const origin = (0,workflow_faults.at)(agentOrigin, 'tools', index);
    const written = (syntax.tools[index] ?? '').replace(/^action:/, '');
    const name = source.prefix + written;
    const declared = written === syntax.tools[index] ? tools.get(name) : undefined;
    if (declared)
        return { tool: { name }, mayMutate: (0,effect/* mutates */.sf)(declared.syntax) };
    const kindNames = (0,definitions_kinds/* usableKinds */.ey)(kinds).flatMap(({ kind }) => ((0,definitions_kinds/* needsDeclaration */.St)(kind) ? [] : [kind]));
    if (!actions.has(name) && !kindNames.includes(written)) {
        if (catalog.wasDropped('tools', name) || catalog.wasDropped('actions', name))
            return undefined;
        faults.unknown('tool', name, origin, [...tools.keys(), ...actions.keys(), ...kindNames]);
        return undefined;
    }
    const site = { origin, parser, scope: rootScope(source), compilation };
    const call = (0,tasks_call/* openUse */.YD)(actions.has(name) ? `action:${written}` : written, {}, site, { partial: true });
    if (!call)
        return undefined;
    if (call.kind.kind === tasks_call/* MEMORY_READER */.Os || tasks_call/* memoryWriters */.G7.includes(call.kind.kind)) {
        faults.invalid(origin, 'an agent cannot use working memory as a tool', 'pass values in "with", and read its output');
    }
    if (call.kind.kind === source_findings/* ANNOTATE */.BO) {
        const help = 'give the agent "structuredOutput: findings", and annotate them in a task';
        faults.invalid(origin, 'an agent cannot use annotate as a tool', help);
    }
    // The model chooses the arguments, so the call gets none of the grants that a literal one has.
    const tool = { name: call.name ?? written, call: { ...(0,tasks_call/* closeCall */.ns)(call), trusted: false, origin } };
    return { tool, mayMutate: (0,definitions_kinds/* canMutate */.JP)(call.kind) };
}
function checkCapabilities({ syntax, origin }, kind, { faults }) {
    const code = 'unsupported_capability';
    const demands = [
        { wanted: syntax.stream, capability: 'streaming', path: ['stream'] },
        { wanted: syntax.reasoning, capability: 'reasoning_effort', path: ['reasoning'] },
        { wanted: syntax.reasoning?.mode, capability: 'reasoning_mode', path: ['reasoning', 'mode'] },
    ];
    for (const { wanted, capability, path } of demands) {
        if (!wanted || provider_kinds/* providerKinds */.vO[kind].capabilities.includes(capability))
            continue;
        const able = Object.entries(provider_kinds/* providerKinds */.vO).filter(([, { capabilities }]) => capabilities.includes(capability));
        const help = `these kinds have it: ${able.map(([name]) => name).join(', ')}`;
        faults.error(code, (0,workflow_faults.at)(origin, ...path), `a provider of kind ${kind} has no ${capability}`, help);
    }
    if (kind === 'google')
        checkGemini({ syntax, origin }, faults);
    if (kind === 'anthropic')
        checkClaude({ syntax, origin }, faults);
    const options = optionShapes[kind];
    if (options === 'openaiOptions' &&
        typeof syntax.structuredOutput === 'object' &&
        syntax.structuredOutput.type !== 'object') {
        const message = `a provider of kind ${kind} needs "type: object" at the top of structuredOutput`;
        faults.error(code, (0,workflow_faults.at)(origin, 'structuredOutput'), message, 'make the value a property of an object');
    }
    const shape = { schema: document_schema/* schemas */.jo[options], validate: document_validators[options], code };
    return (0,workflow_shape/* readShape */._)(shape, syntax.providerOptions, (0,workflow_faults.at)(origin, 'providerOptions'), faults);
}
const optionShapes = {
    fake: 'fakeOptions',
    openai: 'openaiOptions',
    azure_openai: 'openaiOptions',
    anthropic: 'anthropicOptions',
    google: 'noOptions',
    openai_chat: 'noOptions',
};
function checkGemini({ syntax, origin }, faults) {
    const code = 'unsupported_capability';
    const effort = syntax.reasoning?.effort;
    if (effort === 'xhigh' || effort === 'max') {
        faults.error(code, (0,workflow_faults.at)(origin, 'reasoning', 'effort'), `a provider of kind google has no effort ${effort}`, 'use high');
    }
    if ((0,provider_kinds/* isBeforeGemini3 */.WH)(syntax.model) && syntax.structuredOutput && syntax.tools.length > 0) {
        const help = 'use Gemini 3 or later, or hand the text to a second agent without tools';
        faults.error(code, (0,workflow_faults.at)(origin, 'structuredOutput'), `${syntax.model} cannot give structured output beside tools`, help);
    }
}
function checkClaude({ syntax, origin }, faults) {
    const { model, reasoning, maxOutputTokens, structuredOutput } = syntax;
    if (!reasoning || reasoning.effort === 'none')
        return;
    const refuse = (message, help = 'remove reasoning, or use a later model') => faults.error('unsupported_capability', (0,workflow_faults.at)(origin, 'reasoning'), `${model} ${message}`, help);
    const style = (0,provider_kinds/* claudeThinking */.Jh)(model);
    if (style === 'none')
        refuse('cannot reason');
    else if (structuredOutput && (0,provider_kinds/* isBeforeClaude41 */.NN)(model))
        refuse('cannot both reason and give structured output');
    else if (style === 'budget' && maxOutputTokens <= provider_kinds/* LEAST_THINKING_TOKENS */.AC)
        refuse(`needs ${provider_kinds/* LEAST_THINKING_TOKENS */.AC} tokens for reasoning, and more for its answer`, 'raise maxOutputTokens');
}
/** A cost limit that could not be measured would never be reached. */
function checkPricing({ syntax, origin }, { spec, faults, origin: specOrigin }) {
    const { budgets, pricing } = spec.runtime;
    const limited = syntax.usageLimit?.maxCostUsd !== undefined || (pricing && budgets.maxCostMicrousd !== undefined);
    const key = `${syntax.provider}/${syntax.model}`;
    if (!limited ||
        Object.hasOwn(pricing?.models ?? {}, key) ||
        faults.isLost((0,workflow_faults.at)(specOrigin, 'runtime', 'pricing')))
        return;
    const help = `add "${key}" to runtime.pricing.models`;
    faults.error('missing_reference', (0,workflow_faults.at)(origin, 'model'), 'a cost limit applies, and this model has no price', help);
}

// EXTERNAL MODULE: ./src/kernel/services.ts
var kernel_services = __webpack_require__(19829);
// EXTERNAL MODULE: ./src/kernel/suite.ts
var suite = __webpack_require__(22417);
// EXTERNAL MODULE: ./src/workflow/render.ts
var render = __webpack_require__(96517);
// EXTERNAL MODULE: ./src/workflow/suite/rewrite.ts
var rewrite = __webpack_require__(63542);
// EXTERNAL MODULE: ./src/workflow/variables.ts
var workflow_variables = __webpack_require__(80676);
;// CONCATENATED MODULE: ./src/workflow/definitions/service-headers.ts
// A service's headers that read `vars` or `setup`, such as the token of a shared login.








/** Parts the headers that are the same for the whole run from those that each task fills. `reads` are those of both. */
function compileHeaders(service, written, origin, compilation) {
    const { faults, variables, spec } = compilation;
    const parser = new templates/* TemplateParser */.Ip(faults);
    const all = Object.entries((0,json/* mapValues */.LG)(written, (value, name) => parser.value(value, (0,workflow_faults.at)(origin, name))));
    const isLate = ([, header]) => (0,render/* pathsOf */.wG)(header).some(([root]) => root === 'vars' || root === 'setup');
    // A set-up's service may read that set-up's own outputs, for the files below it.
    const isOwnOutput = ({ path: [root, name = ''] }) => root === 'setup' && (0,suite/* isNamedAs */.Wr)('setup', origin.file) && Object.hasOwn(spec.outputs, name);
    const selected = variables.select(parser.reads.filter((read) => !isOwnOutput(read)));
    // A task may have a variable of the same name. That name comes last, where it still marks a credential.
    const hidden = (name) => `${(0,kernel_services/* headersVariableOf */.KS)(service)}.${name}`;
    const { template } = (0,rewrite/* rewriter */.V)((path) => path[0] === 'vars' ? ['vars', hidden(path[1] ?? ''), ...path.slice(2)] : path);
    const late = all.filter(isLate);
    const vars = {
        ...Object.fromEntries([...selected].map(([name, variable]) => [hidden(name), variable.template])),
        [(0,kernel_services/* headersVariableOf */.KS)(service)]: template({ map: Object.fromEntries(late) }),
    };
    return {
        fixed: Object.fromEntries(all.filter((header) => !isLate(header))),
        vars: late.length > 0 ? vars : undefined,
        reads: [...parser.reads, ...(0,workflow_variables/* readsOf */.JP)(selected)].filter(({ path: [root] }) => root !== 'vars' && root !== 'setup'),
    };
}
/**
 * Gives each task with a request the services' variables, so that a re-run knows what it reads. `handedDown` names the
 * outputs of the set-ups above the file: a set-up goes without a header that needs its own.
 */
function withServices(plan, declared, handedDown = []) {
    const canFill = ([, header]) => (0,render/* pathsOf */.wG)(header).every(([root, name = '']) => root !== 'setup' || handedDown.includes(name));
    const shared = {};
    const services = (0,json/* mapValues */.LG)(declared, ({ vars, ...service }, name) => {
        if (!vars)
            return service;
        const key = (0,kernel_services/* headersVariableOf */.KS)(name);
        const map = Object.fromEntries(Object.entries((0,templates/* fieldsOf */.Pf)(vars[key])).filter(canFill));
        Object.assign(shared, vars, { [key]: { map } });
        return { ...service, hasTaskHeaders: true };
    });
    if (Object.keys(shared).length === 0)
        return { services, tasks: plan.tasks };
    const tasks = plan.tasks.map((task) => (0,kernel_services/* httpCallsOf */.Dy)(plan, task).length > 0 ? { ...task, vars: { ...task.vars, ...shared } } : task);
    return { services, tasks };
}

;// CONCATENATED MODULE: ./src/workflow/definitions/http-services.ts








/** What is known before any task has run, and is the same for all of them. */
const readable = ['inputs', 'env', 'github'];
function compileHttpServices(compilation) {
    const services = (0,json/* mapValues */.LG)(compilation.spec.services ?? {}, (syntax, name) => compileService(name, syntax, (0,workflow_faults.at)(compilation.origin, 'services', name), compilation));
    return Object.keys(services).length > 0 ? { services } : {};
}
/** A file's own services over those of its set-up. */
function servicesOver(inherited, { services, tasks }) {
    const isForEveryTask = !tasks.some(({ work }) => work.type === 'call' && (0,kernel_services/* isHttpCall */.Xh)(work.call)) || undefined;
    return (0,json/* mapValues */.LG)({ ...inherited, ...services }, (service) => ({
        ...service,
        isForEveryTask,
    }));
}
function compileService(name, syntax, origin, compilation) {
    const { faults, variables, environment, source } = compilation;
    const { run, shell, env, cwd, headers = {}, ...plain } = syntax;
    const parser = new templates/* TemplateParser */.Ip(faults);
    const headersThat = (areSecret) => Object.fromEntries(Object.entries(headers).filter(([, value]) => (0,json/* isJsonObject */.OW)(value) === areSecret));
    const { fixed, vars, reads: ofHeaders, } = compileHeaders(name, headersThat(false), (0,workflow_faults.at)(origin, 'headers'), compilation);
    const settings = { ...(0,templates/* fieldsOf */.Pf)(parser.value(plain, origin)), headers: (0,templates/* mapOf */.A7)(fixed) };
    const secretHeaders = (0,secret_references/* readReferences */.PK)(headersThat(true), (0,workflow_faults.at)(origin, 'headers'), compilation);
    const site = { origin, parser, scope: rootScope(source), compilation };
    const command = run === undefined ? undefined : (0,tasks_call/* openCommand */.kK)('run', { run, shell, env, cwd }, site);
    checkService(syntax, origin, compilation);
    const reads = [...parser.reads, ...ofHeaders].filter(({ path: [root = ''], origin: place }) => {
        const message = `a service is set up before any task runs, so it cannot read ${root}`;
        if (!readable.includes(root))
            faults.error('invalid_template', place, message, 'read an input, or env. A header may also read vars and setup');
        return readable.includes(root);
    });
    variables.select(reads);
    environment?.note(reads, compilation);
    return {
        origin,
        settings,
        secretHeaders,
        ...(vars && { vars }),
        ...(command && { run: (0,tasks_call/* closeCall */.ns)(command) }),
    };
}
function checkService(syntax, origin, { faults }) {
    const { baseUrl = templates/* OPEN */.vP, run } = syntax;
    if (!baseUrl.includes(templates/* OPEN */.vP) && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
        const help = 'for example, http://localhost:3000';
        faults.invalid((0,workflow_faults.at)(origin, 'baseUrl'), '"baseUrl" must be an http:// or https:// URL', help);
    }
    if (run !== undefined || faults.isLost((0,workflow_faults.at)(origin, 'run')))
        return;
    for (const key of ['shell', 'env', 'cwd'].filter((key) => syntax[key] !== undefined))
        faults.invalid((0,workflow_faults.at)(origin, key), `"${key}" belongs to "run", and this service has none`);
}

// EXTERNAL MODULE: ./src/workflow/definitions/settings.ts
var settings = __webpack_require__(80523);
;// CONCATENATED MODULE: ./src/workflow/definitions/tools.ts


/** A tool states these itself, and may not understate them: approvals go by what it states. */
const contracts = {
    'builtin.echo': { capability: ['internal'], effectClass: ['pure'], idempotency: ['pure'] },
    'builtin.workspace.read': {
        capability: ['filesystem.read'],
        effectClass: ['observe'],
        idempotency: ['idempotent'],
    },
    'builtin.workspace.write': {
        capability: ['filesystem.write'],
        effectClass: ['workspace_mutate'],
        idempotency: ['idempotent', 'keyed'],
    },
};
function compileTool({ syntax, origin }, { faults, userSchemas }) {
    const { kind, description, inputSchema, outputSchema, capability, risk, effectClass, idempotency } = syntax;
    for (const key of ['capability', 'effectClass', 'idempotency']) {
        const allowed = contracts[kind][key];
        if (!allowed.includes(syntax[key]))
            faults.invalid((0,workflow_faults.at)(origin, key), `"${key}" must be ${allowed.join(' or ')} for ${kind}`);
    }
    if (!isStrict(inputSchema)) {
        const help = 'give it "type: object" and "additionalProperties: false", and list every property in "required"';
        faults.invalid((0,workflow_faults.at)(origin, 'inputSchema'), "a tool's input schema must be strict", help);
    }
    userSchemas.set(inputSchema, (0,workflow_faults.at)(origin, 'inputSchema')).set(outputSchema, (0,workflow_faults.at)(origin, 'outputSchema'));
    const { timeoutSeconds, approval } = syntax;
    return {
        kind,
        description,
        inputSchema,
        outputSchema,
        capability,
        risk,
        effectClass,
        idempotency,
        timeoutSeconds,
        approval,
    };
}
function isStrict({ type, additionalProperties, properties, required }) {
    const names = (0,json/* isJsonObject */.OW)(properties) ? Object.keys(properties) : [];
    return (type === 'object' &&
        additionalProperties === false &&
        names.every((name) => [required].flat().includes(name)));
}

;// CONCATENATED MODULE: ./src/workflow/graph/ancestry.ts
const BITS = 32;
/**
 * The claims that are false. Nodes are numbered in topological order. One sweep answers for 32 ancestors and covers
 * only the nodes between them and their claimants, so neither long chains nor far references cost a search each.
 */
function falseDescents(needs, claims) {
    const refuted = [];
    const byAncestor = new Map();
    for (const claim of claims) {
        const group = byAncestor.get(claim.ancestor);
        if (claim.ancestor >= claim.descendant)
            refuted.push(claim);
        else if (group)
            group.push(claim);
        else
            byAncestor.set(claim.ancestor, [claim]);
    }
    const ancestors = [...byAncestor.keys()].sort((left, right) => left - right);
    const reached = new Int32Array(needs.length);
    for (let start = 0; start < ancestors.length; start += BITS) {
        const batch = ancestors.slice(start, start + BITS);
        const groups = batch.map((ancestor) => byAncestor.get(ancestor) ?? []);
        const [first = 0] = batch;
        const last = groups.flat().reduce((highest, { descendant }) => Math.max(highest, descendant), first);
        for (const [bit, ancestor] of batch.entries())
            reached[ancestor] = 1 << bit;
        for (let node = first; node <= last; node++) {
            let bits = reached[node] ?? 0;
            for (const need of needs[node] ?? [])
                bits |= reached[need] ?? 0;
            reached[node] = bits;
        }
        for (const [bit, group] of groups.entries()) {
            for (const claim of group)
                if (((reached[claim.descendant] ?? 0) & (1 << bit)) === 0)
                    refuted.push(claim);
        }
        reached.fill(0, first, last + 1);
    }
    return refuted;
}

;// CONCATENATED MODULE: ./src/workflow/graph/memory.ts

/**
 * Sets each task's `after` to the last earlier writer of every key that it reads or writes. Writers are chained
 * that way too, so waiting for the last is waiting for all. In a parallel run, `needs` must order them.
 */
function orderMemory(ordered, needs, parallel, faults) {
    const lastWriters = new Map();
    const claims = [];
    for (const [index, { task, memoryReads }] of ordered.entries()) {
        const writes = task.memoryWrites ?? [];
        const keys = memoryReads.includes(undefined) ? [...lastWriters.keys()] : [...memoryReads, ...writes];
        const after = keys
            .flatMap((key) => lastWriters.get(key ?? '') ?? [])
            .sort((left, right) => left.index - right.index);
        if (after.length > 0)
            task.after = [...new Set(after.map((writer) => writer.task.id))];
        for (const key of writes) {
            const last = lastWriters.get(key);
            if (last && parallel)
                claims.push({ ancestor: last.index, descendant: index, key, earlier: last.task, later: task });
            lastWriters.set(key, { index, task });
        }
    }
    for (const { key, earlier, later } of falseDescents(needs, claims)) {
        const [first, second] = [earlier, later].map(({ id, expansion }) => expansion?.parent ?? id);
        const who = first === second ? `the children of "${first ?? ''}"` : `"${first ?? ''}" and "${second ?? ''}"`;
        const help = 'order them with "needs", give each its own key, or set runtime.maxConcurrency to 1';
        faults.invalid(later.origin, `${who} may write the memory key "${key}" at the same time`, help);
    }
}

;// CONCATENATED MODULE: ./src/workflow/graph/order.ts
/** Topological, and among ready nodes the lowest goes first. Nodes on or behind a cycle are left out. */
function orderOf(needs) {
    const waitingFor = needs.map(({ length }) => length);
    const dependents = needs.map(() => []);
    const ready = new MinHeap();
    for (const [node, own] of needs.entries()) {
        for (const need of own)
            dependents[need]?.push(node);
        if (own.length === 0)
            ready.push(node);
    }
    const order = [];
    for (let node = ready.pop(); node !== undefined; node = ready.pop()) {
        order.push(node);
        for (const dependent of dependents[node] ?? []) {
            waitingFor[dependent] = (waitingFor[dependent] ?? 0) - 1;
            if (waitingFor[dependent] === 0)
                ready.push(dependent);
        }
    }
    return order;
}
/** Cycles among the nodes that `orderOf` left out. In each, a node needs the next. */
function cyclesOf(needs, ordered) {
    const visited = new Set(ordered);
    const cycles = [];
    for (const start of needs.keys()) {
        const walk = [];
        let node = start;
        while (node !== undefined && !visited.has(node)) {
            visited.add(node);
            walk.push(node);
            node = needs[node]?.find((need) => !ordered.has(need));
        }
        const entry = walk.indexOf(node ?? -1);
        if (entry >= 0)
            cycles.push(walk.slice(entry));
    }
    return cycles;
}
class MinHeap {
    items = [];
    push(item) {
        let hole = this.items.length;
        while (hole > 0 && this.at((hole - 1) >> 1) > item) {
            this.items[hole] = this.at((hole - 1) >> 1);
            hole = (hole - 1) >> 1;
        }
        this.items[hole] = item;
    }
    pop() {
        const lowest = this.items[0];
        const last = this.items.pop();
        if (last === undefined || this.items.length === 0)
            return lowest;
        let hole = 0;
        for (;;) {
            const left = 2 * hole + 1;
            const child = this.at(left + 1) < this.at(left) ? left + 1 : left;
            if (this.at(child) >= last)
                break;
            this.items[hole] = this.at(child);
            hole = child;
        }
        this.items[hole] = last;
        return lowest;
    }
    at(index) {
        return this.items[index] ?? Infinity;
    }
}

// EXTERNAL MODULE: ./src/matching/expect/subject.ts
var subject = __webpack_require__(27701);
;// CONCATENATED MODULE: ./src/workflow/graph/output-names.ts

/**
 * Lets a placeholder read `status` and `headers.Location`, as `expect` does. A task's kind is not known when a path
 * is parsed, so the path is changed in place here, and all that reads the plan sees the output's own names.
 */
function useOutputNames(path, tasks, kinds) {
    const own = tasks.get(path[1] ?? '')?.work;
    // Then the path goes on with `items[0].output`, and all children are of one kind.
    const hasItems = own?.type === 'aggregate' || own?.type === 'loop_aggregate';
    const work = hasItems ? tasks.get(own.children[0] ?? '')?.work : own;
    const start = hasItems ? 6 : 3;
    const shape = work?.type === 'call' ? kinds.get(work.call.kind)?.output : undefined;
    const [holder, field, name] = path.slice(start - 1);
    if (!shape || holder !== 'output' || field === undefined)
        return;
    path[start] = (0,subject/* fieldOf */._F)(field, shape);
    // Only a response has headers at the top of its output, and their names are in lower case.
    if (name !== undefined && shape.headers?.includes(field))
        path[start + 1] = name.toLowerCase();
}

;// CONCATENATED MODULE: ./src/workflow/graph/routes.ts

/** Gives each task that a router chooses among its `routeGuards`. */
function guardDestinations(tasks, exists, faults) {
    for (const router of tasks.values()) {
        for (const { id, origin } of destinationsOf(router).filter(exists)) {
            const task = tasks.get(id);
            if (!task)
                continue;
            if (task.routeGuards?.includes(router.id))
                faults.invalid(origin, `this router already names "${id}"`);
            else if ('children' in task.work && task.work.children.length > 0) {
                const help = 'route to a plain task, and let this one need it';
                faults.invalid(origin, 'a router cannot choose a foreach, a matrix, a loop or a sub-workflow', help);
            }
            else if (!task.needs.includes(router.id) && !faults.isLost((0,workflow_faults.at)(task.origin, 'needs'))) {
                faults.error('missing_reference', origin, `"${id}" does not need this router`, 'add the router to its "needs"');
            }
            task.routeGuards = [...(task.routeGuards ?? []), router.id];
        }
    }
}
function destinationsOf({ work, origin }) {
    if (work.type !== 'router')
        return [];
    const route = (0,workflow_faults.at)(origin, 'route');
    return [
        ...work.cases.flatMap(({ tasks }, i) => tasks.map((id, j) => ({ id, origin: (0,workflow_faults.at)(route, 'cases', i, 'tasks', j) }))),
        ...work.default.map((id, i) => ({ id, origin: (0,workflow_faults.at)(route, 'default', i) })),
    ];
}

;// CONCATENATED MODULE: ./src/workflow/graph/link.ts






const MAX_CYCLE_SHOWN = 10;
/** Checks what tasks say of each other, and returns them in plan order. */
function linkTasks({ drafts, mentions, hasGaps }, { faults, spec, kinds }) {
    const tasks = new Map();
    for (const { task } of drafts) {
        if (tasks.has(task.id)) {
            faults.error('duplicate_task', (0,workflow_faults.at)(task.origin, 'id'), `two tasks have the id "${task.id}" once they are expanded`);
        }
        else
            tasks.set(task.id, task);
    }
    const exists = ({ id, origin }) => {
        if (!tasks.has(id) && !hasGaps)
            faults.unknown('task', id, origin, writtenIds(tasks));
        return tasks.has(id);
    };
    // A misspelt need would also make each read of that task look wrong.
    const sure = new Set(drafts.filter(({ task, mentions: own }) => {
        const missing = own.filter((mention) => !exists(mention));
        return !missing.some(({ as }) => as === 'need') && !faults.isLost((0,workflow_faults.at)(task.origin, 'needs'));
    }));
    mentions.forEach(exists);
    for (const { path } of [...mentions, ...drafts.flatMap((draft) => draft.mentions)])
        if (path)
            useOutputNames(path, tasks, kinds);
    guardDestinations(tasks, exists, faults);
    const ordered = inPlanOrder(drafts, faults);
    const { indexes, needs } = graphOf(ordered);
    const claims = ordered.flatMap((draft, descendant) => (sure.has(draft) ? draft.mentions : []).flatMap((mention) => {
        const ancestor = mention.as === 'read' ? indexes.get(mention.id) : undefined;
        return ancestor === undefined ? [] : [{ ancestor, descendant, mention, task: draft.task }];
    }));
    for (const { mention, task } of falseDescents(needs, claims))
        reportStranger(mention, task, faults);
    orderMemory(ordered, needs, spec.runtime.maxConcurrency > 1, faults);
    return ordered.map(({ task }) => task);
}
function graphOf(drafts) {
    const indexes = new Map(drafts.map(({ task }, i) => [task.id, i]));
    return { indexes, needs: drafts.map(({ task }) => task.needs.flatMap((id) => indexes.get(id) ?? [])) };
}
function inPlanOrder(drafts, faults) {
    const { needs } = graphOf(drafts);
    const order = orderOf(needs);
    for (const cycle of order.length < drafts.length ? cyclesOf(needs, new Set(order)) : []) {
        const tasks = cycle.flatMap((i) => drafts[i]?.task ?? []).filter(({ expansion }) => !expansion);
        const [first = drafts[cycle[0] ?? 0]?.task] = tasks;
        if (!first)
            continue;
        const shown = tasks.slice(0, MAX_CYCLE_SHOWN).map(({ id }) => id);
        const circle = [...shown, ...(tasks.length > shown.length ? ['…'] : []), first.id].join(' → ');
        faults.error('dependency_cycle', (0,workflow_faults.at)(first.origin, 'needs'), `"needs" goes in a circle: ${circle}`);
    }
    return order.flatMap((i) => drafts[i] ?? []);
}
function reportStranger({ id, origin }, reader, faults) {
    const readerId = reader.work.type === 'list' ? reader.work.parent : (reader.expansion?.parent ?? reader.id);
    if (id === readerId)
        return faults.error('missing_reference', origin, `"${localName(id)}" cannot read its own result`);
    const message = `"${localName(readerId)}" reads "${localName(id)}", which may not have run by then`;
    faults.error('missing_reference', origin, message, `add "${localName(id)}" to its "needs"`);
}
/** As it is written inside its sub-workflow. */
function localName(id) {
    return id.replace(/(?:--\d{4}-[\da-f]{12})?--inputs-[0-9a-f]{8}$/, '').replace(/^.*--(?=[A-Za-z])/, '');
}
function writtenIds(tasks) {
    return new Set([...tasks.values()].filter(({ expansion }) => !expansion).map(({ id }) => localName(id)));
}

// EXTERNAL MODULE: ./src/workflow/tasks/draft.ts
var draft = __webpack_require__(97327);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
// EXTERNAL MODULE: ./src/workflow/tasks/expansion.ts + 1 modules
var expansion = __webpack_require__(12557);
// EXTERNAL MODULE: ./src/matching/expect/operators.ts
var operators = __webpack_require__(56452);
// EXTERNAL MODULE: ./src/matching/path.ts
var matching_path = __webpack_require__(52636);
// EXTERNAL MODULE: ./src/text/suggest.ts
var suggest = __webpack_require__(94185);
// EXTERNAL MODULE: ./src/matching/expect/pattern.ts
var expect_pattern = __webpack_require__(15175);
;// CONCATENATED MODULE: ./src/workflow/tasks/expect-operands.ts
// What the operators of `expect` are given: values, patterns, schemas and selectors.






const generator = /(?<!\$)\{\{(?:uuid|ts|rand)(?::\w+)?\}\}/;
/** `body.id:` reads as null, which its author did not write. */
function hasNoValue(value, { origin, compilation: { faults } }) {
    if (value !== null || faults.textAt(origin))
        return false;
    faults.invalid(origin, 'this has no value', 'write a matcher, such as "{ exists: true }", or write null');
    return true;
}
/** Without `name`, the value is the whole matcher, and means `equals`. */
function valueOperand(name, written, place) {
    const { origin, parser, compilation } = place;
    if (name === 'type' && written === null)
        return { literal: 'null' };
    checkLiteral(written, place, name === 'equals');
    const template = parser.value(written, origin);
    const value = (0,templates/* literalOf */.Zc)(template);
    if (value === undefined)
        return template;
    const fault = name && operators/* operators */.II[name].refuse?.(value, name);
    if (fault)
        compilation.faults.invalid(origin, fault.message, fault.help);
    else if (place.isStatus && name === 'oneOf' && Array.isArray(value))
        value.forEach((status, index) => checkStatus(status, (0,workflow_faults.at)(origin, index), compilation));
    else if (place.isStatus && (name ?? 'equals') === 'equals')
        checkStatus(value, origin, compilation);
    return template;
}
function checkStatus(value, origin, { faults }) {
    if ((0,operators/* isStatusClass */.z$)(value) || (typeof value === 'number' && /^[1-5]\d\d$/.test(String(value))))
        return;
    const help = Array.isArray(value) ? `write { oneOf: ${(0,json/* stringifyJson */.sd)(value)} }` : undefined;
    faults.invalid(origin, 'a status is a number from 100 to 599, without quotes, or a class such as 2xx', help);
}
function checkLiteral(value, place, allowsOperators) {
    const { origin, compilation } = place;
    if (hasNoValue(value, place))
        return;
    const token = typeof value === 'string' ? generator.exec(value)?.[0] : undefined;
    if (token)
        compilation.faults.invalid(origin, `${token} is not filled in "expect"`, 'put it in "vars", and read that in both places');
    if ((0,json/* isJsonObject */.OW)(value) && !allowsOperators && spellsOperators(value)) {
        const help = 'give it a path of its own, or use "some" and "where". If it is data, put the whole value under "equals"';
        compilation.faults.invalid(origin, `"${Object.keys(value).join('", "')}" would be compared as data here, not as an operator`, help);
    }
    else if (Array.isArray(value) || (0,json/* isJsonObject */.OW)(value)) {
        for (const [key, part] of Object.entries(value))
            checkLiteral(part, { ...place, origin: (0,workflow_faults.at)(origin, Array.isArray(value) ? Number(key) : key) }, allowsOperators);
    }
}
/** `{type: click}` is plainly data, since no type has that name. */
function spellsOperators(map) {
    const isData = 'type' in map && !operators/* typeNames */.DK.some((name) => name === map.type);
    return !(0,operators/* isEmpty */.Im)(map) && !isData && Object.keys(map).every(operators/* isOperator */.Zo);
}
/** The parts that `patternOf` takes. */
function patternOperand(written, { origin, parser, compilation: { faults } }) {
    if (typeof written !== 'string') {
        const text = Array.isArray(written)
            ? `[${written.map((item) => (typeof item === 'string' ? item : (0,json/* stringifyJson */.sd)(item))).join(',')}]`
            : faults.textAt(origin);
        faults.invalid(origin, '"matches" takes a pattern, which is text', text ? `quote it: '${text}'` : 'put it in single quotes');
        return { literal: null };
    }
    const template = parser.value(written, origin);
    if ('expression' in template)
        return (0,templates/* listOf */.c3)([template]);
    const parts = [];
    for (const part of 'text' in template ? template.text : [written]) {
        if (typeof part !== 'string' && parts.length % 2 === 0)
            parts.push({ literal: '' });
        parts.push(typeof part === 'string' ? { literal: part } : { expression: { path: part } });
    }
    const pattern = (0,expect_pattern/* patternOf */.I)(parts.map((part) => (0,templates/* literalOf */.Zc)(part) ?? '0'));
    if (!(pattern instanceof RegExp))
        faults.invalid(origin, pattern.message, pattern.help);
    return (0,templates/* listOf */.c3)(parts);
}
function schemaOperand(written, { origin, scope, compilation }) {
    const { faults, files, userSchemas } = compilation;
    if ((0,json/* stringifyJson */.sd)(written).includes(templates/* OPEN */.vP)) {
        faults.invalid(origin, '"schema" cannot hold a placeholder');
        return { literal: null };
    }
    const found = typeof written === 'string' && written !== ''
        ? files.schema(written, origin, scope.source)
        : { value: written, origin };
    if (!found)
        return { literal: null };
    const { value } = found;
    if ((0,operators/* isEmpty */.Im)(value))
        faults.invalid(origin, 'this schema is empty, so it would check nothing');
    else if ((0,json/* isJsonObject */.OW)(value))
        userSchemas.set(value, found.origin);
    else
        faults.invalid(origin, '"schema" takes a JSON Schema, which is a map, or the name of a file with one');
    return { literal: value };
}
async function checkSelectors({ selectors, faults }) {
    for (const { language, text, origin } of selectors) {
        const { languageOf } = await __webpack_require__.e(/* import() */ 3255).then(__webpack_require__.bind(__webpack_require__, 43255));
        const parser = await languageOf(language);
        try {
            if (text.trim() === '')
                throw new Error('it is empty');
            parser.check(text);
        }
        catch (error) {
            faults.invalid(origin, `this is not ${language === 'css' ? 'a CSS' : 'an XPath'} selector: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}

;// CONCATENATED MODULE: ./src/workflow/tasks/expect.ts








const atFault = { literal: null };
/** What other tools call an operator. */
const foreignOperators = new Map(Object.entries({
    equals: 'eq equal is == toBe toEqual value',
    not: 'ne neq != notEquals',
    oneOf: 'in enum anyOf',
    contains: 'includes include has',
    matches: 'regex regexp pattern startsWith endsWith',
    length: 'len size count',
    some: 'any',
    gt: '> greaterThan',
    gte: '>= ge min minimum',
    lt: '< lessThan',
    lte: '<= le max maximum',
}).flatMap(([ours, theirs]) => theirs.split(' ').map((name) => [name, ours])));
/**
 * A task's `expect`, with each matcher as a map of operators. So whatever a placeholder gives later stands under an
 * operator that the file spells, and stays a value.
 */
function compileExpect(syntax, site, shape = {}) {
    const { expect } = syntax;
    if (expect === undefined)
        return undefined;
    const { faults } = site.compilation;
    const origin = (0,workflow_faults.at)(site.origin, 'expect');
    if (syntax.failure === 'warn') {
        const help = 'write "continue" to let the other tasks go on; the run still fails';
        faults.invalid((0,workflow_faults.at)(site.origin, 'failure'), 'an assertion cannot be "failure: warn"', help);
    }
    const compile = (paths, here) => entries(paths, '"expect"', { ...site, origin: here }, shape);
    return Array.isArray(expect) && expect.length > 0
        ? (0,templates/* listOf */.c3)(expect.map((paths, index) => compile(paths, (0,workflow_faults.at)(origin, index))))
        : compile(expect, origin);
}
/** `shape` is given where the paths start at the output. */
function entries(written, noun, place, shape) {
    const { faults } = place.compilation;
    return eachOf(written, noun, 'paths', place, (matcher, text, here) => {
        const path = (0,matching_path/* parsePath */.Rr)(text);
        if (!path)
            faults.invalid(here.origin, `"${text}" is not a path`, matching_path/* PATH_HELP */.gt);
        const [first, deeper] = path ?? [];
        if (first === undefined || !shape?.fields)
            return matcherOf(matcher, here);
        const field = (0,subject/* fieldOf */._F)(String(first), shape);
        if (!shape.fields.includes(field)) {
            const names = [...Object.keys(shape.aliases ?? {}), ...shape.fields];
            const isInBody = names.includes('body') && !(0,operators/* isOperator */.Zo)(field) && !(0,suggest/* didYouMean */.a)(field, names);
            const help = isInBody ? `did you mean "${(0,matching_path/* pathText */.LF)(path ?? [], 'body')}"?` : (0,suggest/* suggestion */.h)(field, names);
            faults.invalid(here.origin, `the output of this task never has "${field}"`, help);
        }
        const isStatus = shape.hasStatusClasses && field === shape.outcome && deeper === undefined;
        return matcherOf(matcher, { ...here, isStatus });
    });
}
/** Compiles each value of a map of paths or of selectors. */
function eachOf(written, noun, keys, place, compile) {
    const { faults } = place.compilation;
    if (written === null || (0,operators/* isEmpty */.Im)(written))
        faults.invalid(place.origin, `${noun} is empty, so it would check nothing`);
    else if (!(0,json/* isJsonObject */.OW)(written))
        faults.invalid(place.origin, `${noun} takes a map of ${keys} to matchers`);
    if (!(0,json/* isJsonObject */.OW)(written))
        return atFault;
    return (0,templates/* mapOf */.A7)((0,json/* mapValues */.LG)(written, (matcher, key) => {
        const origin = (0,workflow_faults.at)(place.origin, key);
        if (!key.includes(templates/* OPEN */.vP))
            return compile(matcher, key, { ...place, origin, isStatus: false, under: undefined });
        faults.invalid(origin, `${keys} cannot hold a placeholder`, 'to pick an item by a value, use "some" and "where"');
        return atFault;
    }));
}
function matcherOf(written, place) {
    const { faults } = place.compilation;
    if (!(0,json/* isJsonObject */.OW)(written))
        return (0,templates/* mapOf */.A7)({ equals: valueOperand(undefined, written, place) });
    if ((0,operators/* isEmpty */.Im)(written))
        faults.invalid(place.origin, 'this matcher is empty, so it would check nothing', 'for an empty map, write "equals: {}"');
    if (written.exists === false && Object.keys(written).length > 1)
        faults.invalid((0,workflow_faults.at)(place.origin, 'exists'), '"exists: false" leaves no value for the other operators');
    return (0,templates/* mapOf */.A7)((0,json/* mapValues */.LG)(written, (operand, name) => {
        const here = { ...place, origin: (0,workflow_faults.at)(place.origin, name) };
        if ((0,operators/* isOperator */.Zo)(name))
            return hasNoValue(operand, here) ? atFault : operandOf(name, operand, here);
        faults.invalid(here.origin, `unknown operator "${name}"`, helpFor(name, written));
        return atFault;
    }));
}
function helpFor(name, matcher) {
    const closest = foreignOperators.get(name) ?? (0,suggest/* didYouMean */.a)(name, Object.keys(operators/* operators */.II));
    if (matcher[name] === null && typeof matcher.matches === 'string')
        return `inside { }, quote a pattern that holds a comma: '${matcher.matches},${name}'`;
    return closest
        ? `did you mean "${closest}"?`
        : `to compare a map, put it under "equals" or "contains". The operators are ${Object.keys(operators/* operators */.II).join(', ')}`;
}
function operandOf(name, operand, place) {
    const { faults, selectors } = place.compilation;
    if (name === 'exists' && place.under) {
        const help = place.under === 'not' ? 'write "exists: false" or "exists: true" by itself' : undefined;
        faults.invalid(place.origin, `"exists" says nothing under "${place.under}"`, help);
    }
    switch (operators/* operators */.II[name].takes) {
        case 'value':
            return valueOperand(name, operand, place);
        case 'pattern':
            return patternOperand(operand, place);
        case 'schema':
            return schemaOperand(operand, place);
        case 'matcher':
            return matcherOf(operand, { ...place, under: name });
        case 'paths':
            return entries(operand, `"${name}"`, place);
        case 'selectors':
            return eachOf(operand, `"${name}"`, 'selectors', place, (matcher, text, here) => {
                selectors.push({ language: name === 'css' ? name : 'xpath', text, origin: here.origin });
                return matcherOf(matcher, here);
            });
    }
}

// EXTERNAL MODULE: ./src/workflow/tasks/labels.ts
var labels = __webpack_require__(49441);
// EXTERNAL MODULE: ./src/workflow/tasks/steps.ts
var tasks_steps = __webpack_require__(70503);
// EXTERNAL MODULE: ./src/schema/tree.ts
var tree = __webpack_require__(93443);
// EXTERNAL MODULE: ./src/workflow/booleans.ts
var booleans = __webpack_require__(61120);
;// CONCATENATED MODULE: ./src/workflow/tasks/subworkflow-inputs.ts







/** The defaults that may hold a boolean. Where `inputSchema` describes an input, that decides its type. */
function untypedDefaults({ inputs, inputSchema }) {
    const described = (0,tree/* keysOf */.YD)((0,tree/* branchesOf */.IJ)(inputSchema, inputSchema));
    return Object.fromEntries(Object.entries(inputs).filter(([name, value]) => !described.includes(name) && (typeof value === 'boolean' || (0,json/* isJsonObject */.OW)(value))));
}
/** Checks the `with` of a task that uses a sub-workflow. `read` are the inputs that its body reads. */
function checkGivenInputs(definition, given, read, origin, faults) {
    const { inputs, inputSchema } = definition;
    const branches = (0,tree/* branchesOf */.IJ)(inputSchema, inputSchema);
    const rulesOnOtherKeys = branches.some(({ additionalProperties, patternProperties }) => (additionalProperties ?? patternProperties) !== undefined);
    // After a fault, some of what the body reads may be unknown.
    if (!rulesOnOtherKeys && faults.errorCount === 0) {
        const required = branches.flatMap((branch) => (branch.required ?? []));
        const known = new Set([...Object.keys(inputs), ...(0,tree/* keysOf */.YD)(branches), ...required, ...read]);
        for (const name of Object.keys((0,templates/* fieldsOf */.Pf)(given)).filter((name) => !known.has(name))) {
            const message = `the sub-workflow neither declares nor reads the input "${name}"`;
            faults.invalid((0,workflow_faults.at)(origin, name), message, (0,suggest/* suggestion */.h)(name, known) ?? 'remove it');
        }
    }
    const written = (0,render/* literalAt */.XZ)(given, []);
    for (const { path, message } of (0,booleans/* fitBooleans */.F)(untypedDefaults(definition), written, 'inputs').misfits)
        faults.invalid((0,workflow_faults.at)(origin, ...path), message, booleans/* BOOLEAN_HINT */.V);
}

// EXTERNAL MODULE: ./src/workflow/tasks/item-keys.ts
var item_keys = __webpack_require__(52386);
;// CONCATENATED MODULE: ./src/workflow/tasks/probe.ts






/** The `reconcile` of `task`. */
function compileProbe(syntax, site, task) {
    const { faults } = site.compilation;
    const before = faults.errorCount;
    const form = (0,tasks_call/* formOf */.QU)(syntax, site);
    if (!form)
        return undefined;
    const call = (0,tasks_call/* openCall */.LJ)(form, syntax, site, { task });
    if (!call)
        return undefined;
    const mutatingMethod = (0,tasks_call/* mutatingMethodOf */.Gi)(call);
    if (form !== 'run' && (!(0,definitions_kinds/* canObserve */.hb)(call.kind) || mutatingMethod)) {
        const what = mutatingMethod ? `a ${mutatingMethod} request` : call.kind.kind;
        const help = 'use "run", a GET request, db.assert or kafka.assert';
        faults.invalid((0,workflow_faults.at)(site.origin, form), `a probe must observe, and ${what} does not`, help);
        return undefined;
    }
    const withinSeconds = takeWithin(syntax, call, site);
    const notApplied = syntax.notApplied && readNotApplied(syntax.notApplied, call, site, faults.errorCount === before);
    return {
        call: (0,tasks_call/* closeCall */.ns)(call),
        ...(notApplied && { notApplied }),
        ...(withinSeconds !== undefined && { withinSeconds }),
    };
}
/** The engine does a probe's waiting, so `within` leaves the call's own input. */
function takeWithin(syntax, call, { compilation: { faults } }) {
    const argument = call.args.get('within');
    if (!argument)
        return syntax.within;
    call.args.delete('within');
    const seconds = (0,templates/* literalOf */.Zc)(argument.template);
    if (seconds === undefined)
        faults.invalid(argument.origin, 'the "within" of a probe cannot hold a placeholder');
    if (syntax.within !== undefined && !call.action?.syntax.with?.within) {
        faults.invalid(argument.origin, '"within" is set twice for this probe', 'keep one of them');
    }
    return syntax.within ?? (typeof seconds === 'number' ? seconds : undefined);
}
function readNotApplied(written, call, site, callIsSound) {
    const { compilation, parser } = site;
    const { faults } = compilation;
    const { kind } = call;
    const origin = (0,workflow_faults.at)(site.origin, 'notApplied');
    const expectations = kind.expectations ?? [];
    const args = (0,tasks_arguments/* readArguments */.lR)(kind, written, origin, parser, compilation);
    const strangers = [...args.keys()].filter((key) => !expectations.includes(key));
    for (const key of strangers) {
        const help = (0,suggest/* suggestion */.h)(key, expectations) ?? `${kind.kind} has no expectations`;
        faults.invalid((0,workflow_faults.at)(origin, key), `"${key}" is not an expectation of this probe`, help);
        args.delete(key);
    }
    const rest = callIsSound ? [...call.args].filter(([key]) => !expectations.includes(key)) : [];
    (0,tasks_arguments/* checkArguments */.PX)(kind, new Map([...rest, ...args]), origin, faults, {
        partial: !callIsSound || strangers.length > 0,
    });
    return (0,tasks_arguments/* inputOf */.wg)(args).input;
}

;// CONCATENATED MODULE: ./src/workflow/tasks/router.ts





function compileRouter(syntax, { origin, parser, scope, compilation: { faults } }) {
    (0,rules/* allowOnly */.Al)(syntax, ['route', 'when', 'vars', 'varsFiles', 'always', 'teardown', 'precondition', 'outputSchema', 'expect'], 'a router', origin, faults);
    const { route } = syntax;
    const here = (0,workflow_faults.at)(origin, 'route');
    if (!route) {
        if (!faults.isLost(here))
            faults.invalid((0,workflow_faults.at)(origin, 'uses'), 'a router needs "route"');
        return draft/* noWork */.vC;
    }
    for (const [i, { equals }] of route.cases.entries()) {
        (0,templates/* warnOfUnfilled */.pv)({ equals }, (0,workflow_faults.at)(here, 'cases', i), faults, 'write the value out');
        if (route.cases.findIndex((other) => (0,json/* jsonEqual */.Zm)(other.equals, equals)) < i) {
            faults.invalid((0,workflow_faults.at)(here, 'cases', i, 'equals'), 'an earlier case already has this value');
        }
    }
    return {
        type: 'router',
        select: { expression: parser.condition(route.select, (0,workflow_faults.at)(here, 'select')).expression },
        cases: route.cases.map(({ equals, tasks }) => ({ equals, tasks: tasks.map(scope.taskId) })),
        default: route.default.map(scope.taskId),
    };
}

;// CONCATENATED MODULE: ./src/workflow/tasks/work.ts








function compileWork(syntax, site, agents) {
    const { origin, compilation } = site;
    const form = (0,tasks_call/* formOf */.QU)(syntax, site);
    const uses = syntax.uses ?? '';
    if (uses === 'router')
        return { work: compileRouter(syntax, site) };
    if (form)
        (0,rules/* refuseKeys */.hi)(syntax, ['route'], 'goes with "uses: router" only', origin, compilation.faults);
    if (uses.startsWith('agent:'))
        return compileAgentWork(syntax, site, agents);
    const call = form && (0,tasks_call/* openCall */.LJ)(form, syntax, site, { terms: syntax });
    if (!call)
        return { work: draft/* noWork */.vC };
    (0,rules/* checkCallTask */.ap)(syntax, call, origin, compilation);
    const { within } = syntax;
    if (form === 'run' && within !== undefined) {
        call.args.set('within', { written: within, template: { literal: within }, references: [], origin });
    }
    return { work: { type: 'call', call: (0,tasks_call/* closeCall */.ns)(call) }, call, ...memoryUseOf(syntax, call, site) };
}
/** What `expect` may name. An agent with `structuredOutput` answers with whatever that allows. */
function outputShapeOf({ work, agent }, { kinds }) {
    if (work.type === 'router')
        return { fields: ['selected', 'matched', 'destinations'] };
    const schema = agent?.definition.structuredOutput;
    if (!schema)
        return work.type === 'call' ? kinds.get(work.call.kind)?.output : undefined;
    const { properties, additionalProperties, patternProperties } = schema;
    const isClosed = additionalProperties === false && !patternProperties && (0,json/* isJsonObject */.OW)(properties);
    return isClosed ? { fields: Object.keys(properties) } : undefined;
}
function compileAgentWork(syntax, site, agents) {
    const { parser, scope, compilation } = site;
    const { faults, catalog, kinds } = compilation;
    const origin = (0,workflow_faults.at)(site.origin, 'with');
    const own = parser.value(syntax.with ?? {}, origin);
    const name = scope.source.prefix + (syntax.uses ?? '').slice('agent:'.length);
    const agent = catalog.find('agents', name, (0,workflow_faults.at)(site.origin, 'uses')) && agents.get(name);
    const meaningless = [
        'scope',
        'idempotency',
        'reconcile',
        'reads',
        'produces',
        'memoryWrites',
        'within',
    ];
    (0,rules/* refuseKeys */.hi)(syntax, [...meaningless], 'cannot be set on an agent task', site.origin, faults);
    (0,rules/* refuseKeys */.hi)(syntax, ['secrets'], 'cannot be set on an agent task: its replies are recorded as they arrive', site.origin, faults);
    if (!agent)
        return { work: draft/* noWork */.vC };
    const { kind = '' } = [...kinds.values()].find(({ runsAgent }) => runsAgent) ?? {};
    if (!kind)
        faults.error('unsupported_capability', (0,workflow_faults.at)(site.origin, 'uses'), 'agents are not available here');
    if (!agent.mayMutate) {
        (0,rules/* refuseKeys */.hi)(syntax, ['compensate'], 'has nothing to undo: no tool of this agent changes anything', site.origin, faults);
    }
    for (const read of agent.reads)
        parser.reads.push(read);
    const input = (0,templates/* mapOf */.A7)({ instructions: agent.instructions, with: own });
    const trusted = scope.source.trusted && agent.trusted;
    return {
        work: { type: 'call', call: { kind, name, input, references: [], trusted, origin } },
        agent,
    };
}
function memoryUseOf(syntax, call, site) {
    const { origin, scope, compilation } = site;
    const argument = call.args.get('key');
    const literal = (0,templates/* literalOf */.Zc)(argument?.template);
    const key = typeof literal === 'string' ? literal : undefined;
    if (call.kind.kind === tasks_call/* MEMORY_READER */.Os)
        return { memoryReads: [key] };
    if (!argument || !tasks_call/* memoryWriters */.G7.includes(call.kind.kind))
        return {};
    const listed = syntax.memoryWrites?.map((name) => scope.memoryPrefix + name);
    if (listed && key !== undefined && !listed.includes(key)) {
        compilation.faults.invalid((0,workflow_faults.at)(origin, 'memoryWrites'), '"memoryWrites" must list the key that the task writes');
    }
    if (!listed && literal === undefined && !compilation.faults.isLost((0,workflow_faults.at)(origin, 'memoryWrites'))) {
        const help = 'list every key that it may write in "memoryWrites"';
        compilation.faults.invalid(argument.origin, 'a key with a placeholder needs "memoryWrites"', help);
    }
    return { memoryWrites: listed ?? (key === undefined ? [] : [key]) };
}
function compileCompensation(syntax, site, task) {
    const { origin, compilation } = site;
    const form = (0,tasks_call/* formOf */.QU)(syntax, site);
    if (!form)
        return undefined;
    const call = (0,tasks_call/* openCall */.LJ)(form, syntax, site, { task });
    if (!call)
        return undefined;
    if (!(0,definitions_kinds/* canBeUndone */.NH)(call.kind)) {
        compilation.faults.invalid((0,workflow_faults.at)(origin, 'uses'), `${call.kind.kind} changes nothing, so it cannot undo anything`);
    }
    const { retry = draft/* singleTry */.Ch, timeoutSeconds } = syntax;
    return { call: (0,tasks_call/* closeCall */.ns)(call), retry, ...(timeoutSeconds && { timeoutSeconds }), origin };
}

;// CONCATENATED MODULE: ./src/workflow/tasks/task.ts










/** One written task, as the tasks that it becomes. */
function compileTask(syntax, origin, scope, compilation, agents) {
    const { faults, variables } = compilation;
    const id = scope.taskId(syntax.id);
    const parser = new templates/* TemplateParser */.Ip(faults, scope.rename);
    const site = { origin, parser, scope, compilation };
    const compiled = compileWork(syntax, site, agents);
    const { work, call, agent, memoryWrites, memoryReads = [] } = compiled;
    const needs = (0,draft/* needsOf */.hN)(syntax, origin, scope);
    const { failure = 'stop', always, teardown, timeoutSeconds, approval, idempotency } = syntax;
    const retry = syntax.retry ?? agent?.retry ?? draft/* singleTry */.Ch;
    const task = { id, origin, work, needs: (0,draft/* idsOf */.UX)(needs, scope), vars: {}, failure, retry };
    if (syntax.when !== undefined)
        task.when = parser.condition(syntax.when, (0,workflow_faults.at)(origin, 'when'));
    if (syntax.loop)
        task.when = parser.condition(syntax.loop.while, (0,workflow_faults.at)(origin, 'loop', 'while'), { inLoop: true });
    if (always || teardown)
        task.always = true;
    if (teardown)
        task.teardown = true;
    if (teardown && always === false)
        faults.invalid((0,workflow_faults.at)(origin, 'always'), 'a teardown always runs, so "always" cannot be false', 'remove "always"');
    if (syntax.precondition)
        task.precondition = true;
    if (timeoutSeconds)
        task.timeoutSeconds = timeoutSeconds;
    if (approval)
        task.approval = approval;
    if (syntax.scope)
        task.scope = syntax.scope;
    if (idempotency)
        task.idempotency = idempotency;
    if (memoryWrites)
        task.memoryWrites = memoryWrites;
    if (syntax.reads)
        task.reads = parser.value(syntax.reads, (0,workflow_faults.at)(origin, 'reads'));
    if (syntax.produces)
        task.produces = parser.value(syntax.produces, (0,workflow_faults.at)(origin, 'produces'));
    if (syntax.secrets)
        task.secrets = syntax.secrets.map(item_keys/* segmentsOf */.OD);
    const expect = compileExpect(syntax, site, outputShapeOf(compiled, compilation));
    if (expect)
        task.expect = expect;
    if (syntax.outputSchema)
        compilation.userSchemas.set(syntax.outputSchema, (0,workflow_faults.at)(origin, 'outputSchema'));
    const outputSchema = syntax.outputSchema ?? agent?.definition.structuredOutput;
    if (outputSchema)
        task.outputSchema = outputSchema;
    if (syntax.reconcile)
        task.reconcile = compileProbe(syntax.reconcile, { ...site, origin: (0,workflow_faults.at)(origin, 'reconcile') }, call);
    // A compensation is rendered when the run has ended, so it may read any task.
    const later = new templates/* TemplateParser */.Ip(faults, scope.rename);
    if (syntax.compensate) {
        const laterSite = { ...site, origin: (0,workflow_faults.at)(origin, 'compensate'), parser: later };
        task.compensate = compileCompensation(syntax.compensate, laterSite, call);
    }
    const written = variables.layer(`task:${id}`, syntax, origin, scope.source, scope.rename);
    const own = agent ? new Map([...agent.variables, ...written]) : written;
    const varReads = [...parser.reads, ...later.reads];
    (0,expansion/* checkBindings */.t4)(syntax, varReads, own, site);
    // When an expansion is at fault, nothing is known of the variables that it would have set.
    const unsure = ['foreach', 'matrix', 'loop'].some((key) => faults.isLost((0,workflow_faults.at)(origin, key)));
    const selected = variables.select(unsure ? [] : varReads, own, (0,expansion/* boundNames */.DL)(syntax));
    variables.noteTask(id, own);
    task.vars = (0,workflow_variables/* templatesOf */.r3)(selected);
    const reads = [...parser.reads, ...(0,workflow_variables/* readsOf */.JP)(selected)];
    const followsFailures = task.always === true || (0,suite/* isNamedAs */.Wr)('teardown', origin.file);
    (0,templates/* refuseFailureReads */.WJ)(followsFailures ? later.reads : [...reads, ...later.reads], faults);
    compilation.environment?.note([...reads, ...later.reads], compilation);
    const mentions = [...needs, ...(0,draft/* mentionsIn */.TV)(reads), ...(0,draft/* mentionsIn */.TV)(later.reads, 'name')];
    return (0,expansion/* expand */.fT)({ task, mentions, memoryReads: [...memoryReads, ...(0,draft/* memoryKeysIn */.Pv)(reads)] }, syntax, site, [], own);
}

;// CONCATENATED MODULE: ./src/workflow/tasks/task-list.ts
















const MAX_NESTING = 32;
const INVOKES = 'workflow:';
/** Turns written tasks into one flat list, with each use of a sub-workflow spelt out. */
class TaskList {
    compilation;
    agents;
    invoked;
    drafts = [];
    subworkflowDefaults = new Map();
    /** A task was too broken to read, so a name that is not found may be its name. */
    hasGaps = false;
    /** Duplicates count towards the limit too, since each can spell out sub-workflows without end. */
    droppedCount = 0;
    constructor(compilation, agents, invoked = new Set()) {
        this.compilation = compilation;
        this.agents = agents;
        this.invoked = invoked;
    }
    addSteps(steps, listOrigin, scope) {
        this.add((0,tasks_steps/* withIds */.n3)(steps), listOrigin, scope, new tasks_steps/* StepOrder */.LT(steps, this.compilation.faults));
    }
    add(tasks, listOrigin, scope, order) {
        const { compilation } = this;
        const ids = new Set();
        for (const [i, syntax] of tasks.entries()) {
            if (!syntax) {
                this.hasGaps = true;
                continue;
            }
            const origin = (0,workflow_faults.at)(listOrigin, i);
            if (ids.has(syntax.id)) {
                compilation.faults.error('duplicate_task', (0,workflow_faults.at)(origin, 'id'), `an earlier task already has the id "${syntax.id}"`);
            }
            const count = this.drafts.length;
            if (syntax.uses?.startsWith(INVOKES))
                this.addInvocation(syntax, origin, scope);
            else
                for (const draft of compileTask(syntax, origin, scope, compilation, this.agents))
                    this.drafts.push(draft);
            (0,labels/* label */.P)(this.drafts.slice(count), syntax, origin, compilation.faults);
            if (ids.has(syntax.id))
                this.droppedCount += this.drafts.splice(count).length;
            else
                order?.place(syntax, i, origin, this.drafts.slice(count));
            ids.add(syntax.id);
            (0,draft/* refuseOversize */.QC)(this.drafts.length + this.droppedCount, origin, compilation.faults);
        }
    }
    /** A sub-workflow that nothing uses still has its faults reported, except in what it needs from outside. */
    checkUnused() {
        const { catalog, variables } = this.compilation;
        const scratch = new TaskList({ ...this.compilation, variables: variables.forUnused(), environment: undefined }, this.agents, this.invoked);
        for (const item of catalog.items.subworkflows.values()) {
            if (this.invoked.has(item.name))
                continue;
            scratch.addBody(item, (0,draft/* plainTask */.Qi)(item.name, item.origin, draft/* noWork */.vC, [], 'stop'), '', rootScope(item.source));
        }
    }
    addInvocation(syntax, origin, scope) {
        const { compilation } = this;
        const { faults } = compilation;
        const parser = new templates/* TemplateParser */.Ip(faults, scope.rename);
        (0,tasks_call/* formOf */.QU)(syntax, { origin, parser, scope, compilation });
        (0,rules/* allowOnly */.Al)(syntax, ['expect', 'with', 'when', 'foreach'], 'a task that uses a sub-workflow', origin, faults);
        if (syntax.failure === 'warn' && syntax.expect === undefined) {
            faults.invalid((0,workflow_faults.at)(origin, 'failure'), 'a sub-workflow cannot be "failure: warn"', 'set it on the tasks inside');
        }
        const needs = (0,draft/* needsOf */.hN)(syntax, origin, scope);
        const own = parser.value(syntax.with ?? {}, (0,workflow_faults.at)(origin, 'with'));
        const when = syntax.when === undefined ? undefined : parser.condition(syntax.when, (0,workflow_faults.at)(origin, 'when'));
        const site = { origin, parser, scope, compilation };
        (0,expansion/* checkBindings */.t4)(syntax, [], new Map(), site);
        // When the list is at fault, any variable may be its item.
        const bound = faults.isLost((0,workflow_faults.at)(origin, 'foreach'))
            ? parser.reads.flatMap(({ path: [root, name = ''] }) => (root === 'vars' ? name : []))
            : (0,expansion/* boundNames */.DL)(syntax);
        const invocation = (0,draft/* plainTask */.Qi)(scope.taskId(syntax.id), origin, draft/* noWork */.vC, (0,draft/* idsOf */.UX)(needs, scope), syntax.failure ?? 'stop');
        const item = this.findSubworkflow(syntax, (0,workflow_faults.at)(origin, 'uses'), scope);
        if (!item)
            return this.push(invocation, parser, needs, bound);
        const { name, syntax: definition } = item;
        const { version, inputSchema } = definition;
        const given = Object.keys(syntax.with ?? {});
        (0,tasks_arguments/* checkKeys */.L)(inputSchema, given, (0,workflow_faults.at)(origin, 'with'), faults);
        const defaults = Object.fromEntries(Object.entries(definition.inputs).filter(([key]) => !given.includes(key)));
        const defaultInput = parser.withoutRenaming().value(defaults, (0,workflow_faults.at)(item.origin, 'inputs'));
        const input = (0,templates/* mapOf */.A7)({ ...(0,templates/* fieldsOf */.Pf)(defaultInput), ...(0,templates/* fieldsOf */.Pf)(own) });
        const id = `${invocation.id}--inputs-${(0,digest/* sha256 */.sc)(`${name}@${version}`).slice(0, 8)}`;
        const work = { type: 'subworkflow_input', name, version, input };
        const start = this.drafts.length;
        this.push({ ...invocation, id, work, outputSchema: inputSchema, ...(when && { when }) }, parser, needs, bound);
        // It judges the outputs, but is written in the caller's scope.
        const judging = new templates/* TemplateParser */.Ip(faults, scope.rename);
        const shape = { fields: Object.keys(definition.outputs) };
        const expect = compileExpect(syntax, { origin, parser: judging, scope, compilation }, shape);
        this.addBody(item, { ...invocation, ...(expect && { expect }) }, id, scope, judging.reads, bound);
        const inner = this.drafts.splice(start);
        if (when)
            for (const { task } of inner.slice(1))
                task.entry ??= id;
        if (syntax.foreach)
            this.useInnerOutputNames(inner);
        const parent = inner.pop();
        for (const draft of parent ? (0,expansion/* expand */.fT)(parent, syntax, site, inner) : [])
            this.drafts.push(draft);
        checkGivenInputs(definition, own, compilation.variables.namesReadIn(`tasks.${id}`), (0,workflow_faults.at)(origin, 'with'), faults);
        const untyped = untypedDefaults(definition);
        if (Object.keys(untyped).length > 0)
            this.subworkflowDefaults.set(name, untyped);
    }
    /** Each item gets a copy of the paths to the tasks inside, so those must be final by then. */
    useInnerOutputNames(inner) {
        const tasks = new Map(inner.map(({ task }) => [task.id, task]));
        for (const { path } of inner.flatMap(({ mentions }) => mentions))
            if (path)
                useOutputNames(path, tasks, this.compilation.kinds);
    }
    findSubworkflow(syntax, usedAt, scope) {
        const { catalog, faults } = this.compilation;
        const name = scope.source.prefix + (syntax.uses ?? '').slice(INVOKES.length);
        if (scope.callers.includes(name)) {
            const circle = [...scope.callers.slice(scope.callers.indexOf(name)), name].join(' → ');
            faults.error('dependency_cycle', usedAt, `a sub-workflow uses itself: ${circle}`);
        }
        else if (scope.callers.length >= MAX_NESTING) {
            faults.fatal('schema_violation', usedAt, `sub-workflows may nest ${MAX_NESTING} levels deep`);
        }
        else
            return catalog.find('subworkflows', name, usedAt);
        return undefined;
    }
    addBody(item, invocation, inputTaskId, outer, expectReads = [], bound) {
        const { name, syntax, origin, source } = item;
        this.invoked.add(name);
        const localIds = new Set(syntax.tasks.flatMap((task) => (task ? [task.id] : [])));
        const scope = innerScope(outer, { id: invocation.id, name, inputTaskId, localIds, source });
        this.add(syntax.tasks, (0,workflow_faults.at)(origin, 'tasks'), scope);
        const parser = new templates/* TemplateParser */.Ip(this.compilation.faults, scope.rename, expectReads);
        const outputs = parser.value(syntax.outputs, (0,workflow_faults.at)(origin, 'outputs'));
        const children = [...localIds].map(scope.taskId);
        const work = { type: 'subworkflow_aggregate', name, version: syntax.version, children, outputs };
        this.push({ ...invocation, work, needs: [inputTaskId, ...children], outputSchema: syntax.outputSchema }, parser, [], bound);
    }
    push(task, parser, needs, bound = []) {
        const selected = this.compilation.variables.select(parser.reads, undefined, bound);
        const reads = [...parser.reads, ...(0,workflow_variables/* readsOf */.JP)(selected)];
        this.compilation.environment?.note(reads, this.compilation);
        this.drafts.push({
            task: { ...task, vars: (0,workflow_variables/* templatesOf */.r3)(selected) },
            mentions: [...needs, ...(0,draft/* mentionsIn */.TV)(reads)],
            memoryReads: (0,draft/* memoryKeysIn */.Pv)(reads),
        });
    }
}

;// CONCATENATED MODULE: ./src/workflow/compile.ts













/** The result is whole only if no error was reported on the way. */
function compile(compilation) {
    const { spec, origin, source, catalog, faults, userSchemas, environment } = compilation;
    const each = (items, convert) => [...items.values()].map((item) => [item.name, convert(item, compilation)]);
    const useVariable = 'for a value that is computed, use "vars"';
    (0,templates/* warnOfUnfilled */.pv)(spec.inputs, (0,workflow_faults.at)(origin, 'inputs'), faults, useVariable);
    (0,templates/* warnOfUnfilled */.pv)(spec.memory.working, (0,workflow_faults.at)(origin, 'memory', 'working'), faults, useVariable);
    environment?.declare(compilation);
    const agents = each(catalog.items.agents, compileAgent);
    const definitions = {
        actions: Object.fromEntries(each(catalog.items.actions, compileAction)),
        tools: Object.fromEntries(each(catalog.items.tools, compileTool)),
        agents: Object.fromEntries(agents.map(([name, { definition }]) => [name, definition])),
        ...compileServices(compilation),
    };
    for (const item of catalog.items.subworkflows.values()) {
        for (const key of ['inputSchema', 'outputSchema'])
            userSchemas.set(item.syntax[key], (0,workflow_faults.at)(item.origin, key));
    }
    const list = new TaskList(compilation, new Map(agents));
    if (spec.tasks)
        list.add(spec.tasks, (0,workflow_faults.at)(origin, 'tasks'), rootScope(source));
    else
        list.addSteps(spec.steps ?? [], (0,workflow_faults.at)(origin, 'steps'), rootScope(source));
    list.checkUnused();
    const { outputs, mentions } = compileOutputs(compilation);
    const tasks = linkTasks({ drafts: list.drafts, hasGaps: list.hasGaps, mentions }, compilation);
    const services = compileHttpServices(compilation);
    return {
        inputs: spec.inputs,
        ...(list.subworkflowDefaults.size > 0 && {
            subworkflowDefaults: Object.fromEntries(list.subworkflowDefaults),
        }),
        ...(outputs && { outputs }),
        ...environment?.toPlan(),
        memory: spec.memory.working,
        policy: (0,settings/* compilePolicy */.C_)(compilation),
        runtime: (0,settings/* compileRuntime */.E2)(compilation, tasks),
        compensation: spec.compensation,
        definitions,
        ...services,
        tasks,
        ...(spec.exclusive && { exclusive: true }),
    };
}
function compileOutputs(compilation) {
    const { spec, faults, variables, environment } = compilation;
    if (Object.keys(spec.outputs).length === 0)
        return { mentions: [] };
    const origin = (0,workflow_faults.at)(compilation.origin, 'outputs');
    const parser = new templates/* TemplateParser */.Ip(faults);
    const template = parser.value(spec.outputs, origin);
    const selected = variables.select(parser.reads);
    const reads = [...parser.reads, ...(0,workflow_variables/* readsOf */.JP)(selected)];
    (0,templates/* refuseFailureReads */.WJ)(reads, faults);
    environment?.note(reads, compilation);
    return {
        outputs: { template, vars: (0,workflow_variables/* templatesOf */.r3)(selected), origin },
        mentions: (0,draft/* mentionsIn */.TV)(reads, 'name'),
    };
}

// EXTERNAL MODULE: ./src/workflow/json-schema.ts
var json_schema = __webpack_require__(96011);
;// CONCATENATED MODULE: ./src/workflow/definitions/user-schemas.ts





const holdsSchemas = `items prefixItems additionalItems unevaluatedItems contains additionalProperties
  unevaluatedProperties propertyNames allOf anyOf oneOf not if then else contentSchema`.split(/\s+/);
const holdsNamedSchemas = 'properties patternProperties dependentSchemas dependencies $defs definitions'.split(' ');
const keywords = [
    ...holdsSchemas,
    ...holdsNamedSchemas,
    ...`type enum const required dependentRequired format pattern multipleOf uniqueItems nullable minimum maximum
  exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems minContains maxContains minProperties
  maxProperties title description default example examples deprecated readOnly writeOnly contentEncoding
  contentMediaType $schema $id $ref $anchor $dynamicRef $dynamicAnchor $comment`.split(/\s+/),
];
const holdsLists = ['items', 'prefixItems', 'allOf', 'anyOf', 'oneOf'];
const newerKeywords = `prefixItems unevaluatedItems unevaluatedProperties dependentSchemas dependentRequired
  minContains maxContains $dynamicRef`.split(/\s+/);
async function checkUserSchemas({ userSchemas, faults }) {
    if (userSchemas.size === 0)
        return;
    const { formatNames, isDraft7 } = await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(790)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    for (const [schema, origin] of userSchemas) {
        const before = faults.errorCount;
        const dialect = isDraft7(schema.$schema)
            ? { name: 'draft-07', ignoredKeywords: newerKeywords, formatNames }
            : { name: 'draft 2020-12', ignoredKeywords: ['additionalItems'], formatNames };
        checkKeywords(schema, origin, dialect, faults);
        if (faults.errorCount > before)
            continue;
        try {
            await (0,json_schema/* validatorOf */.qA)(schema);
        }
        catch (error) {
            faults.invalid(origin, `this is not a valid JSON Schema: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}
/** The validator passes over whatever it does not know, so each of these slips would check nothing. */
function checkKeywords(schema, origin, dialect, faults) {
    for (const [key, value] of Object.entries(schema)) {
        const here = (0,workflow_faults.at)(origin, key);
        if (dialect.ignoredKeywords.includes(key)) {
            faults.invalid(here, `"${key}" means nothing in ${dialect.name}`, '"$schema" chooses the draft');
        }
        else if (!keywords.includes(key) && !key.startsWith('x-')) {
            const closest = (0,suggest/* didYouMean */.a)(key, keywords);
            const help = closest
                ? `did you mean "${closest}"?`
                : 'name fields under "properties", and start your own keywords with x-';
            faults.invalid(here, `"${key}" is not a JSON Schema keyword`, help);
        }
        else if (key === 'format' && typeof value === 'string' && !dialect.formatNames.includes(value)) {
            // JSON Schema allows any name here, as a note for other readers.
            faults.warn('schema_violation', here, `the format "${value}" is not checked`, (0,suggest/* suggestion */.h)(value, dialect.formatNames));
        }
        for (const [child, place] of subschemasOf(key, value, here)) {
            if ((0,json/* isJsonObject */.OW)(child))
                checkKeywords(child, place, dialect, faults);
            else if (typeof child !== 'boolean')
                faults.invalid(place, 'a schema must be a map, true or false', 'write a type as { type: NAME }');
        }
    }
}
function subschemasOf(keyword, value, origin) {
    if (holdsLists.includes(keyword) && Array.isArray(value))
        return value.map((item, i) => [item, (0,workflow_faults.at)(origin, i)]);
    if (holdsSchemas.includes(keyword))
        return [[value, origin]];
    if (!holdsNamedSchemas.includes(keyword) || !(0,json/* isJsonObject */.OW)(value))
        return [];
    return Object.entries(value)
        .filter(([, child]) => keyword !== 'dependencies' || !Array.isArray(child))
        .map(([name, child]) => [child, (0,workflow_faults.at)(origin, name)]);
}

// EXTERNAL MODULE: ./src/workflow/digests.ts
var digests = __webpack_require__(42052);
// EXTERNAL MODULE: ./src/workflow/document.ts
var workflow_document = __webpack_require__(37052);
;// CONCATENATED MODULE: ./src/workflow/environment.ts





/** What the runner gives the Action: its inputs, and the tokens of the cache, artifact and OIDC services. */
const ofTheAction = /^(?:INPUT|ACTIONS)_/i;
/** `spec.env`, and who may read which variable as `env.NAME`. */
class WorkflowEnvironment {
    values = new Map();
    references = new Map();
    vars = {};
    outerNames = new Set();
    packFiles = new Set();
    /** Call it once the packs are loaded, and before any task is compiled. */
    declare(input) {
        const { spec, faults, variables, catalog } = input;
        const packItems = Object.values(catalog.items)
            .flatMap((items) => [...items.values()])
            .filter(({ source }) => !source.trusted);
        const listed = [...new Set(packItems.map(({ source }) => source))].flatMap(({ listedFiles }) => [
            ...(listedFiles?.values() ?? []),
        ]);
        this.packFiles = new Set([...packItems.map(({ origin }) => origin), ...listed].map(({ file }) => file));
        const declared = spec.env ?? {};
        for (const [name, written] of Object.entries(declared)) {
            const origin = (0,workflow_faults.at)(input.origin, 'env', name);
            if ((0,json/* isJsonObject */.OW)(written)) {
                const reference = (0,secret_references/* readReference */.Wf)(written, origin, input);
                if (reference)
                    this.references.set(name, reference);
                continue;
            }
            const parser = new templates/* TemplateParser */.Ip(faults);
            this.values.set(name, parser.value(written, origin));
            const selected = variables.select(parser.reads);
            this.vars = { ...this.vars, ...(0,workflow_variables/* templatesOf */.r3)(selected) };
            for (const read of [...parser.reads, ...(0,workflow_variables/* readsOf */.JP)(selected)]) {
                const [root, other = ''] = read.path;
                if (root === 'tasks' || root === 'memory' || root === 'run') {
                    const message = `spec.env is set before any task runs, so ${name} cannot read ${root}`;
                    faults.error('invalid_template', origin, message, `set ${name} in the "env" of the task`);
                }
                else if (root === 'env' && other !== name && Object.hasOwn(declared, other)) {
                    const message = `${name} cannot read ${other}, another variable of spec.env`;
                    faults.error('invalid_template', origin, message, 'put what they share under "vars"');
                }
                else if (root === 'env')
                    this.noteOuter(read, input);
            }
        }
    }
    /** A run is given only the variables that were noted here. */
    note(reads, input) {
        const { faults, spec } = input;
        for (const read of reads.filter(({ path }) => path[0] === 'env')) {
            const [, name = ''] = read.path;
            const reference = this.references.get(name);
            if (this.packFiles.has(read.origin.file) && !spec.policy.environmentAllowlist.includes(name)) {
                const message = `a pack reads env.${name}, and ${name} is not in policy.environmentAllowlist`;
                faults.error('invalid_template', read.origin, message, `add ${name} to that list to allow it`);
            }
            else if (reference && !('env' in reference && reference.env === name)) {
                const message = `${name} is a secret reference in spec.env, which only processes get`;
                faults.error('invalid_template', read.origin, message, 'write the same reference here');
            }
            else if (!this.values.has(name))
                this.noteOuter(read, input);
        }
    }
    /** The part of `spec.env` that a process gets: all of it, or what an allowlist names. */
    sharedWith(allowlist) {
        const isShared = (name) => allowlist?.includes(name) ?? true;
        return {
            names: [...this.values.keys()].filter(isShared),
            references: [...this.references].filter(([name]) => isShared(name)),
        };
    }
    toPlan() {
        if (this.values.size === 0 && this.outerNames.size === 0)
            return {};
        const { values, vars, outerNames } = this;
        return { env: { values: Object.fromEntries(values), vars, reads: [...outerNames].sort() } };
    }
    noteOuter({ path: [, name = ''], origin }, { faults }) {
        if (!ofTheAction.test(name))
            return void this.outerNames.add(name);
        const help = /^INPUT_/i.test(name)
            ? `pass the value in the Action's "inputs", or in a variable of another name`
            : `to hand it to a process, write env: { ${name}: { env: ${name} } }`;
        faults.error('invalid_template', origin, `env.${name} cannot be read: it is the Action's own`, help);
    }
}

// EXTERNAL MODULE: ./src/workflow/locate.ts
var locate = __webpack_require__(14351);
// EXTERNAL MODULE: ./src/workflow/side-files.ts
var side_files = __webpack_require__(81376);
// EXTERNAL MODULE: ./src/workflow/slips.ts
var workflow_slips = __webpack_require__(33690);
;// CONCATENATED MODULE: ./src/workflow/suite/inheritance.ts
// What a set-up hands down to the files below it.


/** A file's lists add to the set-up's, and its other settings replace the set-up's. */
function policyOver(inherited, own, written) {
    const writtenIn = (part, spelled) => Object.entries(part).filter(([key]) => (0,json/* isJsonObject */.OW)(spelled) && Object.hasOwn(spelled, key));
    const lists = new Map(Object.entries(inherited).filter((entry) => Array.isArray(entry[1])));
    const settings = writtenIn(own, written).map(([key, value]) => {
        const list = lists.get(key);
        return [key, list ? [...new Set([...list, value].flat())] : value];
    });
    const network = Object.fromEntries(writtenIn(own.network, (0,json/* valueAt */.fK)(written, ['network'])));
    return { ...inherited, ...Object.fromEntries(settings), network: { ...inherited.network, ...network } };
}
function bequestOf({ policy, outputs }, { file, services }, base, above) {
    const { workspaceRoot, writableRoots, secretFileRoots } = policy;
    const namesRoots = workspaceRoot !== '.' || writableRoots.length + secretFileRoots.length > 0;
    // A service is the same one for every file, so it keeps reading the inputs and variables of its set-up.
    const { templates, call } = (0,rewrite/* rewriter */.V)((path) => path[0] === 'inputs' || path[0] === 'env' ? ['files', file, ...path] : path);
    return {
        policy,
        base: namesRoots ? base : undefined,
        services: services &&
            (0,json/* mapValues */.LG)(services, (service) => ({
                ...service,
                settings: templates(service.settings),
                vars: service.vars && templates(service.vars),
                run: service.run && call(service.run),
            })),
        outputs: [...(above?.outputs ?? []), ...Object.keys(outputs)],
    };
}

;// CONCATENATED MODULE: ./src/workflow/load.ts




















/** Compiles a workflow file, or throws one error that holds everything that is wrong with it. */
async function loadWorkflow(name, options) {
    const { compilation, document, text, title } = beginCompilation(name, options);
    const { spec, faults, files, variables, origin, source } = compilation;
    const { file } = origin;
    const ofPacks = spec.packs.length > 0
        ? await (await Promise.all(/* import() */[__webpack_require__.e(496), __webpack_require__.e(8443), __webpack_require__.e(1846)]).then(__webpack_require__.bind(__webpack_require__, 41846))).addPacks(compilation, options)
        : undefined;
    const compiled = compile(compilation);
    await checkUserSchemas(compilation);
    variables.checkSetupReads(options.inheritance?.outputs);
    await checkSelectors(compilation);
    if (faults.errorCount > 0 || title === undefined)
        throw faults.toError();
    const sources = { [file]: text, ...ofPacks?.sources };
    (0,locate/* offerDocuments */.v)(sources, faults.documents);
    const inherited = options.inheritance?.services;
    const services = (inherited ?? compiled.services) && servicesOver(inherited, compiled);
    if (services)
        Object.assign(compiled, withServices(compiled, services, options.inheritance?.outputs));
    const variableSlips = variables.slipsOfCaller();
    const inputsRead = variables.namesReadIn('inputs');
    const plan = (0,digests/* withDigests */.o2)({ name: title, file, ...ofPacks, sources, ...compiled }, { document, files: Object.fromEntries(files.captured), overrides: variables.overrides }, options.secretsOf);
    return {
        plan,
        warnings: faults.diagnostics(),
        base: source.root,
        variableOrigins: variables.declaredOrigins(),
        effectiveOrigins: () => variables.effectiveOrigins(),
        names: { input: new Set([...Object.keys(plan.inputs), ...inputsRead]), variable: variables.knownNames() },
        bequest: () => bequestOf(spec, { file, services }, source.root, options.inheritance),
        screen(given) {
            const { inputs, slips } = (0,workflow_slips/* screenInputs */.ag)(plan, inputsRead, given);
            return { inputs, slips: [...slips, ...variableSlips] };
        },
    };
}
/** Reads the workflow file and its variables. Its packs are not loaded yet. */
function beginCompilation(name, options) {
    const { kinds, workingDirectory, workspace, varsFiles = [], vars = {}, inheritance } = options;
    const path = (0,external_node_path_.resolve)(workingDirectory, name);
    const base = workspace === undefined ? (inheritance?.base ?? (0,external_node_path_.dirname)(path)) : (0,external_node_path_.resolve)(workingDirectory, workspace);
    const file = (0,text_files/* displayPath */.Gt)(workingDirectory, path);
    const text = options.text ?? readWorkflowText(path, name);
    const faults = new workflow_faults/* Faults */.C(file);
    const yaml = (0,yaml_document.parseYaml)(text, file);
    faults.documents.set(file, yaml);
    const { document, name: title, specOrigin: origin } = (0,workflow_document/* readDocument */.u)(yaml.value, { file, path: [] }, faults);
    const { spec } = document;
    if (!spec)
        throw faults.toError();
    if (inheritance)
        spec.policy = policyOver(inheritance.policy, spec.policy, (0,json/* valueAt */.fK)(yaml.value, [...origin.path, 'policy']));
    const source = { folder: (0,external_node_path_.dirname)(path), root: base, prefix: '', trusted: true };
    const files = new side_files/* SideFiles */.f(workingDirectory, faults);
    const variables = new workflow_variables/* Variables */.ut(faults, files);
    variables.readWorkflow(spec, origin, source);
    variables.readCaller(varsFiles, vars);
    const catalog = new Catalog(faults);
    for (const section of ['actions', 'agents', 'tools', 'subworkflows']) {
        catalog.add(section, spec[section], (0,workflow_faults.at)(origin, section), source);
    }
    const compilation = {
        kinds,
        faults,
        spec,
        origin,
        source,
        catalog,
        files,
        variables,
        environment: new WorkflowEnvironment(),
        userSchemas: new Map(),
        selectors: [],
    };
    return { compilation, document, text, title };
}
function readWorkflowText(path, name) {
    try {
        return (0,text_files/* readTextFile */.Gu)(path, 4);
    }
    catch (error) {
        throw new errors/* AgentctlError */.Fj('usage', (0,text_files/* unreadableMessage */.Pr)(name, error), { cause: error });
    }
}


/***/ })

};
