export const id = 2257;
export const ids = [2257];
export const modules = {

/***/ 85821:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  schema: () => (/* binding */ schema)
});

// EXTERNAL MODULE: ./src/capabilities/registry.ts + 7 modules
var registry = __webpack_require__(46862);
// EXTERNAL MODULE: ./src/config/shape.ts + 1 modules
var shape = __webpack_require__(56895);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/workflow/definitions/kinds.ts
var definitions_kinds = __webpack_require__(35819);
// EXTERNAL MODULE: ./src/workflow/document.ts
var workflow_document = __webpack_require__(37052);
// EXTERNAL MODULE: ./src/workflow/document.schema.ts + 2 modules
var document_schema = __webpack_require__(82549);
// EXTERNAL MODULE: ./src/matching/expect/operators.ts
var operators = __webpack_require__(56452);
// EXTERNAL MODULE: ./src/workflow/schema/fields.ts
var fields = __webpack_require__(55012);
;// CONCATENATED MODULE: ./src/workflow/schema/expect.ts



const matcher = (0,fields/* ref */.KR)('matcher');
const matchers = { type: 'object', minProperties: 1, additionalProperties: matcher };
const operands = {
    value: {},
    pattern: { type: 'string', minLength: 1 },
    schema: { type: ['object', 'string'], minProperties: 1 },
    matcher: { allOf: [matcher] },
    paths: matchers,
    selectors: matchers,
};
/** `orPlaceholder` lets a placeholder stand for a value. */
function matcherSchema(orPlaceholder) {
    return {
        description: 'A value that it equals, or a map of operators that all hold.',
        minProperties: 1,
        additionalProperties: false,
        properties: (0,json/* mapValues */.LG)(operators/* operators */.II, ({ description, takes, schema }) => ({
            description,
            ...(schema ? orPlaceholder(schema) : operands[takes]),
        })),
    };
}
/** With a kind's `fields`, those are offered, and a path must start with one. */
function expectSchema({ fields, aliases = {} } = {}) {
    const names = [...Object.keys(aliases), ...(fields ?? [])];
    const paths = {
        ...matchers,
        ...(fields && {
            properties: Object.fromEntries(names.map((name) => [name, matcher])),
            propertyNames: { pattern: `^\\.?(?:(?:${names.join('|')})(?:[.[]|$)|\\[["']|$)` },
        }),
    };
    return { anyOf: [paths, { type: 'array', minItems: 1, items: paths }] };
}

// EXTERNAL MODULE: ./src/workflow/tasks/http.ts
var http = __webpack_require__(14898);
;// CONCATENATED MODULE: ./src/workflow/editor-schema.ts







const placeholder = { type: 'string', pattern: '\\$\\{\\{' };
const using = (kind) => ({ required: ['uses'], properties: { uses: { const: kind } } });
const secret = { $ref: '#/definitions/secret' };
const editor_schema_fields = document_schema/* definitions */.BG.task.properties;
const describedExpect = (output) => ({
    ...editor_schema_fields.expect,
    ...expectSchema(output),
});
/** The JSON Schema of a workflow file, for editors. It knows the `with` and the output of each kind. */
function workflowJsonSchema(kinds) {
    const usable = (0,definitions_kinds/* usableKinds */.ey)(kinds).filter(({ kind }) => !(0,definitions_kinds/* needsDeclaration */.St)(kind));
    const inputs = usable.map(({ kind, description, inputSchema, output, secretFields = [], secretValues = [] }) => ({
        if: kind === http/* HTTP_KIND */.s ? { anyOf: [using(kind), { required: ['http'] }] } : using(kind),
        then: {
            properties: {
                with: { description, ...unrenderedInput(inputSchema, [...secretFields, ...secretValues]) },
                expect: describedExpect(output),
            },
        },
    }));
    const uses = { ...editor_schema_fields.uses, examples: [...usable.map(({ kind }) => kind), 'router'] };
    const ofCommand = {
        if: { anyOf: [{ required: ['run'] }, { required: ['once'] }] },
        then: { properties: { expect: describedExpect(kinds.get('process.run')?.output) } },
    };
    const schema = {
        $schema: 'http://json-schema.org/draft-07/schema#',
        title: 'agentctl workflow',
        type: 'object',
        if: { anyOf: workflow_document/* ENVELOPE_KEYS */.e.map((key) => ({ required: [key] })) },
        then: { ...document_schema/* envelope */.RE, properties: { ...document_schema/* envelope */.RE.properties, spec: (0,fields/* ref */.KR)('spec') } },
        else: (0,fields/* ref */.KR)('spec'),
        definitions: {
            ...document_schema/* definitions */.BG,
            spec: { ...document_schema/* spec */.IC, oneOf: [{ required: ['steps'] }, { required: ['tasks'] }] },
            secret: document_schema/* schemas */.jo.secretReference,
            matcher: matcherSchema((value) => ({ anyOf: [value, placeholder] })),
            task: {
                ...document_schema/* definitions */.BG.task,
                properties: { ...editor_schema_fields, uses, expect: describedExpect() },
                allOf: [...inputs, ofCommand],
            },
        },
    };
    return withScalarsAsText(schema);
}
function unrenderedInput(inputSchema, secretFields) {
    const schema = inputSchema;
    if (!(0,json/* isJsonObject */.OW)(schema.properties))
        return schema;
    return {
        ...schema,
        properties: (0,json/* mapValues */.LG)(schema.properties, (field, key) => unrendered(field, secretFields.includes(key))),
    };
}
/** Before rendering, a placeholder may stand for any value. */
function unrendered(schema, holdsSecrets = false) {
    if (!(0,json/* isJsonObject */.OW)(schema))
        return schema;
    const { description, ...own } = schema;
    const inner = (part) => unrendered(part, holdsSecrets);
    if ((0,json/* isJsonObject */.OW)(own.properties))
        own.properties = (0,json/* mapValues */.LG)(own.properties, inner);
    if ((0,json/* isJsonObject */.OW)(own.items))
        own.items = inner(own.items);
    if ((0,json/* isJsonObject */.OW)(own.additionalProperties))
        own.additionalProperties = inner(own.additionalProperties);
    const takesSecret = holdsSecrets && [own.type].flat().includes('string');
    return {
        ...(description !== undefined && { description }),
        anyOf: [own, placeholder, ...(takesSecret ? [secret] : [])],
    };
}
/** The compiler takes a number or a boolean in a free text field as its text, so an editor must too. */
function withScalarsAsText(schema) {
    if (Array.isArray(schema))
        return schema.map(withScalarsAsText);
    if (!(0,json/* isJsonObject */.OW)(schema))
        return schema;
    const copy = (0,json/* mapValues */.LG)(schema, withScalarsAsText);
    const types = [schema.type].flat();
    if (!types.includes('string') || schema.enum || schema.pattern === placeholder.pattern)
        return copy;
    return {
        ...copy,
        type: [...new Set([...types, 'number', 'boolean'])].filter((type) => typeof type === 'string'),
    };
}

// EXTERNAL MODULE: ./src/cli/agentctl/user-files.ts
var user_files = __webpack_require__(83792);
;// CONCATENATED MODULE: ./src/cli/agentctl/commands/schema.ts





const schema = async (invocation) => {
    const isConfig = invocation.has('agctl');
    const data = isConfig
        ? { $schema: 'http://json-schema.org/draft-07/schema#', title: 'agctl.yaml', ...shape/* configSchema */.Q }
        : workflowJsonSchema(registry/* registry */.u);
    const path = invocation.text('write');
    if (path === undefined)
        return { kind: isConfig ? 'ConfigSchema' : 'WorkflowSchema', data };
    await (0,user_files/* writeUserFile */.fL)(path, (0,json/* stringifyJson */.sd)(data, 2));
    return { kind: 'SchemaWrite', data: { path, written: true }, text: `Wrote ${path}` };
};


/***/ }),

/***/ 83792:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ readUserFile),
/* harmony export */   JE: () => (/* binding */ readJsonFile),
/* harmony export */   fL: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18140);
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59624);







const JSON_MEBIBYTES = 64;
/** It may be a pipe such as `/dev/stdin`, whose size shows only as it is read. */
async function readUserFile(path, maxMebibytes = Infinity) {
    try {
        const chunks = [];
        let size = 0;
        for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)) {
            (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .assertSize */ .Sl)({ size: (size += chunk.length) }, maxMebibytes);
            chunks.push(chunk);
        }
        return (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(Buffer.concat(chunks));
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', (0,_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadableMessage */ .Pr)(path, cause), { cause });
    }
}
async function readJsonFile(path) {
    const text = await readUserFile(path, JSON_MEBIBYTES);
    let value;
    try {
        value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
    }
    catch (cause) {
        // The parser's own message quotes the text, which may hold a secret.
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('usage', `${path} is not valid JSON`, { cause });
    }
    return (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .withinDepth */ .dP)(value, path);
}
async function writeUserFile(path, text) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(path, text.endsWith('\n') ? text : `${text}\n`);
    }
    catch (cause) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('storage', `cannot write ${path}: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}


/***/ }),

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


/***/ }),

/***/ 35819:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ EXTENSION_KIND),
/* harmony export */   JP: () => (/* binding */ canMutate),
/* harmony export */   NH: () => (/* binding */ canBeUndone),
/* harmony export */   OA: () => (/* binding */ SHELL_KIND),
/* harmony export */   SS: () => (/* binding */ takesWithin),
/* harmony export */   St: () => (/* binding */ needsDeclaration),
/* harmony export */   ey: () => (/* binding */ usableKinds),
/* harmony export */   hb: () => (/* binding */ canObserve),
/* harmony export */   oH: () => (/* binding */ findKind)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _schema_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93443);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94185);



const SHELL_KIND = 'builtin.shell.exec';
const EXTENSION_KIND = 'extension.process';
/** These take their command from an entry of `spec.actions`. */
function needsDeclaration(kind) {
    return kind === SHELL_KIND || kind === EXTENSION_KIND;
}
function usableKinds(kinds) {
    return [...kinds.values()].filter(({ internal }) => !internal);
}
/** Reports a kind that is not there. */
function findKind(name, origin, { kinds, faults, catalog }) {
    const kind = kinds.get(name);
    if (kind && !kind.internal)
        return kind;
    const { actions, agents, subworkflows } = catalog.items;
    const declared = Object.entries({ action: actions, agent: agents, workflow: subworkflows });
    const inUses = origin.path.at(-1) === 'uses';
    const prefix = inUses ? declared.find(([, items]) => items.has(name))?.[0] : undefined;
    const names = [...usableKinds(kinds).map((usable) => usable.kind), ...(inUses ? ['router'] : [])];
    const help = prefix ? `did you mean "${prefix}:${name}"?` : (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(name, names);
    faults.error('unsupported_capability', origin, `unknown kind "${name}"`, help);
    return undefined;
}
function canMutate({ traits }) {
    return traits !== undefined && (0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .mutates */ .sf)(traits);
}
/** Whether some call of this kind changes anything, working memory included. */
function canBeUndone(kind) {
    return canMutate(kind) || kind.traits?.effectClass === 'internal_state';
}
function takesWithin({ inputSchema }) {
    return (0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)((0,_schema_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .branchesOf */ .IJ)(inputSchema, inputSchema)).includes('within');
}
/** A descriptor tells only the worst that a call can be, and `within` is for calls that only observe. */
function canObserve(kind) {
    return kind.traits?.effectClass === 'observe' || takesWithin(kind);
}


/***/ }),

/***/ 27677:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AC: () => (/* binding */ LEAST_THINKING_TOKENS),
/* harmony export */   Jh: () => (/* binding */ claudeThinking),
/* harmony export */   NN: () => (/* binding */ isBeforeClaude41),
/* harmony export */   WH: () => (/* binding */ isBeforeGemini3),
/* harmony export */   hd: () => (/* binding */ modelCallTraits),
/* harmony export */   vO: () => (/* binding */ providerKinds)
/* harmony export */ });
const modelCallTraits = {
    effectClass: 'model',
    risk: 'medium',
    idempotency: 'at_most_once',
    scope: 'external',
};
const common = ['text', 'function_tools', 'structured_output', 'continuation', 'usage', 'cancellation'];
const remote = [...common, 'reasoning_effort', 'multiple_function_calls', 'streaming'];
const caching = [...remote, 'prompt_caching'];
const responses = [...caching, 'reasoning_mode', 'persisted_reasoning', 'response_storage'];
const providerKinds = {
    fake: { capabilities: [...common, 'streaming'] },
    openai: {
        endpoint: 'https://api.openai.com/v1/responses',
        credentialVariable: 'OPENAI_API_KEY',
        capabilities: responses,
    },
    azure_openai: { credentialVariable: 'AZURE_OPENAI_API_KEY', capabilities: responses },
    anthropic: {
        endpoint: 'https://api.anthropic.com/v1/messages',
        credentialVariable: 'ANTHROPIC_API_KEY',
        capabilities: caching,
    },
    google: {
        endpoint: 'https://generativelanguage.googleapis.com/v1beta/models',
        credentialVariable: 'GEMINI_API_KEY',
        capabilities: caching,
    },
    // Its endpoint can be anyone's, so no key is sent unless the workflow names one.
    openai_chat: { capabilities: remote },
};
function isBeforeGemini3(model) {
    return /(?:^|\/)gemini-[12](?:[.-]|$)/.test(model);
}
/** The smallest thinking budget that Anthropic takes. It must also be less than the bound on the whole reply. */
const LEAST_THINKING_TOKENS = 1024;
/** How a Claude model is told to think. A name that is not known is taken for a recent model. */
function claudeThinking(model) {
    if (/claude-3-(?!7)/.test(model))
        return 'none';
    if (model.includes('claude-opus-4-5'))
        return 'effort';
    return isBeforeClaude41(model) || /claude-\w+-4-[15](?!\d)/.test(model) ? 'budget' : 'adaptive';
}
/** These give structured output only through a forced tool call, which cannot go with thinking. */
function isBeforeClaude41(model) {
    return /claude-(?:3-|(?:sonnet|opus)-4(?:-0|[-@]\d{8}|$))/.test(model);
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

/***/ 59624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ parseAssignment),
/* harmony export */   TL: () => (/* binding */ parseInputs),
/* harmony export */   dP: () => (/* binding */ withinDepth),
/* harmony export */   qS: () => (/* binding */ slipIn)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21277);



/** A YAML or JSON map. `where` names the option or file that it came from. */
async function parseInputs(text, where) {
    if (text.trim() === '')
        return {};
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7738)]).then(__webpack_require__.bind(__webpack_require__, 47738));
    const value = parseYaml(text, where).value ?? {};
    const hint = 'Write one "name: value" a line, or a JSON object.';
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value)) {
        if (/^\s*\/[/*]/.test(text))
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `in ${where}, ${_yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_COMMENTS */ .IR}`, { hint });
        const message = `${where} must be a map of names to values, not of type ${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonType */ .Br)(value)}`;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', message, { hint });
    }
    const slip = slipIn(value);
    if (slip)
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `in ${where}, ${slip}`, { hint });
    return value;
}
/** YAML takes `{version:2}` and a `//` comment for a key, so the value that was meant would silently not be set. */
function slipIn(map) {
    for (const [key, value] of Object.entries(map)) {
        if (/^\/[/*][^]*["']$/.test(key))
            return _yaml_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .HASH_COMMENTS */ .IR;
        const name = value === null ? /^([\w-]+) ?[:=]/.exec(key)?.[1] : undefined;
        if (name !== undefined)
            return `"${name}" needs a colon and a space before its value`;
    }
    return undefined;
}
/** `KEY=VALUE`. The value is JSON if it parses, and a string otherwise. */
function parseAssignment(assignment) {
    const equals = assignment.indexOf('=');
    if (equals < 1) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `"${assignment}" is not in the form KEY=VALUE`, {
            hint: 'For example: version=1.4.0',
        });
    }
    const [key, text] = [assignment.slice(0, equals), assignment.slice(equals + 1)];
    if (!/^[\w-]+$/.test(key)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `no template could read "${key}": a name holds letters, digits, _ and -`, {
            hint: `For a nested value, give the whole of it as JSON: image='{"tag":"1.4.0"}'`,
        });
    }
    return [key, withinDepth((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(text), `"${key}"`)];
}
/** For JSON from a command line or a file, which the YAML reader's own limit does not cover. */
function withinDepth(value, name) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .nestsDeeperThan */ .ix)(_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr, value))
        return value;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AgentctlError */ .Fj('usage', `${name} is nested more than ${_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep`);
}


/***/ }),

/***/ 14898:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ requestLineOf),
/* harmony export */   s: () => (/* binding */ HTTP_KIND)
/* harmony export */ });
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94185);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82240);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13694);



const HTTP_KIND = 'http.request';
const methods = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
const example = 'write a method and a target, as in "GET /orders" or "POST https://example.com/orders"';
/** The arguments of `http.request` that `http: METHOD TARGET` stands for. */
function requestLineOf(line, own, origin, faults) {
    const refuse = (message, help = example) => {
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'http'), message, help);
        return undefined;
    };
    const repeated = ['method', 'url', 'path'].filter((key) => Object.hasOwn(own, key));
    for (const key of repeated)
        faults.invalid((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.at)(origin, 'with', key), `"http" already gives the ${key}`, `remove "${key}"`);
    const [, method, target] = /^(\$\{\{.*?\}\}|[A-Za-z-]+)\s+(\S.*)$/.exec(line.trim()) ?? [];
    if (method === undefined || target === undefined)
        return refuse(`"${line.trim()}" is not a request`);
    const meant = methods.includes(method.toUpperCase()) ? undefined : (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(method.toUpperCase(), methods);
    if (meant)
        return refuse(`"${method}" is not an HTTP method`, `did you mean "${meant}"?`);
    if (/\sHTTP\/[\d.]+$/.test(target))
        return refuse('a request has no HTTP version here', 'end it at the target');
    if (repeated.length > 0)
        return undefined;
    if (/^https?:\/\//i.test(target))
        return { method, url: target };
    // A path may turn out to be a whole URL, which is all that is known of what a placeholder starts.
    if (target.startsWith('/') || target.startsWith(_templates_js__WEBPACK_IMPORTED_MODULE_2__/* .OPEN */ .vP))
        return { method, path: target };
    return refuse(`the target "${target}" must start with /, http:// or https://`);
}


/***/ }),

/***/ 21277:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IR: () => (/* binding */ HASH_COMMENTS),
/* harmony export */   W_: () => (/* binding */ slashCommentIn),
/* harmony export */   gG: () => (/* binding */ endsInSlashComment)
/* harmony export */ });
const HASH_COMMENTS = 'a comment must start with "#", not with "//" or "/*"';
/** Where a comment of JavaScript's kind opens the text, or has a line of its own in JSON. */
function slashCommentIn(text) {
    if (!/^\s*(?:[{[]|\/[/*])/.test(text))
        return undefined;
    const match = /^[ \t]*(?=\/[/*])/m.exec(text);
    return match ? match.index + match[0].length : undefined;
}
/** YAML reads the `3 // three` of `{"count": 3 // three` as one text. */
function endsInSlashComment(plain) {
    return /^(?:true|false|null|-?\d[\d.]*)\s+\/[/*]/.test(plain);
}


/***/ })

};
