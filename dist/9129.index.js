export const id = 9129;
export const ids = [9129,7084];
export const modules = {

/***/ 36214:
/***/ (function (__unused_webpack_module, exports) {


Object.defineProperty(exports, "__esModule", ({ value: true }));
// https://mathiasbynens.be/notes/javascript-encoding
// https://github.com/bestiejs/punycode.js - punycode.ucs2.decode
function ucs2length(str) {
    const len = str.length;
    let length = 0;
    let pos = 0;
    let value;
    while (pos < len) {
        length++;
        value = str.charCodeAt(pos++);
        if (value >= 0xd800 && value <= 0xdbff && pos < len) {
            // high surrogate, and there is a next character
            value = str.charCodeAt(pos);
            if ((value & 0xfc00) === 0xdc00)
                pos++; // low surrogate
        }
    }
    return length;
}
exports["default"] = ucs2length;
ucs2length.code = 'require("ajv/dist/runtime/ucs2length").default';
//# sourceMappingURL=ucs2length.js.map

/***/ }),

/***/ 1193:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   _G: () => (/* binding */ memoryWriteTraits),
/* harmony export */   aS: () => (/* binding */ readTraits),
/* harmony export */   ev: () => (/* binding */ builtinDescriptors),
/* harmony export */   nr: () => (/* binding */ writeTraits)
/* harmony export */ });
const readTraits = {
    effectClass: 'observe',
    risk: 'low',
    idempotency: 'idempotent',
    scope: 'runner',
};
const writeTraits = {
    effectClass: 'workspace_mutate',
    risk: 'medium',
    idempotency: 'idempotent',
    scope: 'runner',
};
const memoryWriteTraits = {
    effectClass: 'internal_state',
    risk: 'low',
    idempotency: 'keyed',
    scope: 'runner',
};
function fields(required, properties) {
    return { type: 'object', additionalProperties: false, required, properties };
}
const path = {
    type: 'string',
    minLength: 1,
    description: 'The file, relative to policy.workspaceRoot.',
};
const key = { type: 'string', minLength: 1, description: 'The key in working memory.' };
const value = { description: 'Any value. Left out, it is null.' };
const builtinDescriptors = [
    {
        kind: 'builtin.assign',
        description: 'Gives names to values. Read them as tasks.ID.output.output.KEY.',
        inputSchema: { type: 'object' },
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 541).then(__webpack_require__.bind(__webpack_require__, 20541))).assign,
    },
    {
        kind: 'builtin.assert',
        description: 'Fails unless a condition is true.',
        inputSchema: fields(['that'], {
            that: { type: 'boolean', description: 'The condition, such as ${{ inputs.count > 0 }}.' },
            message: { type: 'string', description: 'What the failure says.' },
        }),
        predictability: 'fully_predictable',
        expectations: ['that'],
        asserts: true,
        load: async () => (await __webpack_require__.e(/* import() */ 541).then(__webpack_require__.bind(__webpack_require__, 20541))).assert,
    },
    {
        kind: 'builtin.read',
        description: 'Reads a text file inside the workspace.',
        inputSchema: fields(['path'], { path }),
        traits: readTraits,
        policyName: 'filesystem.read',
        predictability: 'partially_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 7632).then(__webpack_require__.bind(__webpack_require__, 47632))).read,
    },
    {
        kind: 'builtin.write',
        description: 'Writes a text file inside policy.writableRoots.',
        inputSchema: fields(['path', 'content'], {
            path,
            content: { type: 'string', description: 'The whole text of the file.' },
        }),
        traits: writeTraits,
        policyName: 'filesystem.write',
        predictability: 'partially_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 7632).then(__webpack_require__.bind(__webpack_require__, 47632))).write,
    },
    {
        kind: 'builtin.memory.read',
        description: "Reads a key of the run's working memory.",
        inputSchema: fields(['key'], { key }),
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).read,
    },
    {
        kind: 'builtin.memory.write',
        description: "Sets a key of the run's working memory.",
        inputSchema: fields(['key'], { key, value }),
        traits: memoryWriteTraits,
        policyName: 'memory.write',
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).write,
    },
    {
        kind: 'builtin.long_term_memory.promote',
        description: 'Copies a value, usually one found in long-term memory, into working memory.',
        inputSchema: fields(['key'], { key, value }),
        traits: memoryWriteTraits,
        policyName: 'memory.promote',
        predictability: 'fully_predictable',
        load: async () => (await __webpack_require__.e(/* import() */ 1386).then(__webpack_require__.bind(__webpack_require__, 11386))).promote,
    },
];


/***/ }),

/***/ 75181:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ argumentsSchema),
/* harmony export */   N8: () => (/* binding */ secondsArgument),
/* harmony export */   R2: () => (/* binding */ withinArgument),
/* harmony export */   an: () => (/* binding */ scalarMapArgument),
/* harmony export */   bp: () => (/* binding */ textArgument),
/* harmony export */   kX: () => (/* binding */ paramsArgument)
/* harmony export */ });
/** A timer holds 24 days at most, and fires at once past that. */
const LONGEST_WAIT_SECONDS = 7 * 24 * 3600;
function textArgument(description) {
    return { description, type: 'string', minLength: 1 };
}
function secondsArgument(description) {
    return { description, type: 'number', exclusiveMinimum: 0, maximum: LONGEST_WAIT_SECONDS };
}
function scalarMapArgument(description) {
    return { description, type: 'object', additionalProperties: { type: ['string', 'number', 'boolean'] } };
}
const paramsArgument = {
    description: 'Values for the placeholders of the template or pattern.',
    type: 'object',
};
const withinArgument = {
    description: 'Try again for this many seconds, until it holds.',
    type: 'number',
    minimum: 0,
    maximum: LONGEST_WAIT_SECONDS,
};
/** The schema of a `with` that takes these keys and no other. */
function argumentsSchema(properties, required = []) {
    return { type: 'object', properties, required, additionalProperties: false };
}


/***/ }),

/***/ 15220:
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


/***/ }),

/***/ 33958:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ LONGEST_NAME),
/* harmony export */   Pg: () => (/* binding */ searchModes),
/* harmony export */   c1: () => (/* binding */ memoryDescriptors),
/* harmony export */   dQ: () => (/* binding */ recallTraits),
/* harmony export */   gY: () => (/* binding */ MEMORY_WRITE),
/* harmony export */   h7: () => (/* binding */ storeTraits)
/* harmony export */ });
/* harmony import */ var _builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1193);

const MEMORY_WRITE = 'builtin.long_term_memory.write';
const LONGEST_NAME = 1024;
const searchModes = ['text', 'vector', 'hybrid'];
const recallTraits = {
    effectClass: 'observe',
    risk: 'low',
    idempotency: 'keyed',
    scope: 'external',
};
const storeTraits = {
    effectClass: 'external_mutate',
    risk: 'medium',
    idempotency: 'keyed',
    scope: 'external',
};
const name = (description) => ({
    type: 'string',
    minLength: 1,
    maxLength: LONGEST_NAME,
    description,
});
const map = (description) => ({ type: 'object', description });
const key = name('The name of the entry.');
const namespace = name('Default: memory.longTerm.namespace.');
const text = { type: 'string', minLength: 1, description: 'What searches look at.' };
const metadata = map('Values that a search can filter by.');
const content = {
    ...(0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['type'], {
        type: { enum: ['text', 'json'], description: 'With json, it has a value.' },
        value: { description: 'Any value.' },
        text,
    }),
    description: 'A text, or a value with a text for it.',
};
const memoryDescriptors = [
    {
        kind: 'builtin.long_term_memory.read',
        description: 'Reads an entry of long-term memory. Its value is null when it is absent or has expired.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['key'], { key, namespace }),
        traits: recallTraits,
        policyName: 'memory.read',
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).read,
    },
    {
        kind: 'builtin.long_term_memory.search',
        description: 'Finds entries of long-term memory, best first.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['query'], {
            query: { type: 'string', minLength: 1, description: 'The words to look for.' },
            namespace,
            mode: { enum: searchModes, description: 'By shared words (the default), by vectors, or by both.' },
            limit: { type: 'integer', minimum: 1, maximum: 100, description: 'The most results. Default: 10.' },
            filters: map('Metadata that an entry must have, exactly.'),
        }),
        traits: recallTraits,
        policyName: 'memory.search',
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).search,
    },
    {
        kind: MEMORY_WRITE,
        description: 'Writes an entry of long-term memory. Give one of value, content and entry.',
        inputSchema: (0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['key'], {
            key,
            namespace,
            value: { description: 'Any value.' },
            text: { ...text, description: 'What searches look at. Default: the value.' },
            content,
            entry: {
                ...(0,_builtins_descriptors_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(['content'], { formatVersion: { const: 1, description: 'Always 1.' }, content, metadata }),
                description: 'A whole entry, as a read returns it.',
            },
            metadata,
            retentionDays: { type: 'integer', minimum: 1, maximum: 36_500, description: 'When it expires.' },
        }),
        traits: storeTraits,
        policyName: 'memory.write',
        predictability: 'requires_execution',
        check(input) {
            const [form, second] = ['value', 'content', 'entry'].filter((field) => field in input);
            if (form === undefined || second !== undefined) {
                return [{ message: 'give exactly one of "value", "content" and "entry"', at: second }];
            }
            return form !== 'value' && 'text' in input
                ? [{ message: '"text" goes only with "value"', at: 'text' }]
                : [];
        },
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8566), __webpack_require__.e(5860)]).then(__webpack_require__.bind(__webpack_require__, 55860))).write,
    },
];


/***/ }),

/***/ 76094:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ow: () => (/* binding */ a2aTraits),
/* harmony export */   Wl: () => (/* binding */ mcpTraits),
/* harmony export */   rD: () => (/* binding */ peerDescriptors)
/* harmony export */ });
/* harmony import */ var _harness_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75181);

const mcpTraits = {
    effectClass: 'network',
    risk: 'medium',
    idempotency: 'unknown',
    scope: 'external',
};
const a2aTraits = {
    effectClass: 'remote_agent',
    risk: 'high',
    idempotency: 'at_most_once',
    scope: 'external',
};
const peerDescriptors = [
    {
        kind: 'mcp.call',
        policyName: 'mcp.call',
        description: 'Calls a tool of an MCP server.',
        inputSchema: (0,_harness_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsSchema */ .CE)({
            server: (0,_harness_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .textArgument */ .bp)('A name under spec.mcpServers.'),
            tool: (0,_harness_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .textArgument */ .bp)('A tool that the server lists.'),
            arguments: { description: "The tool's input.", type: 'object' },
        }, ['server', 'tool']),
        traits: mcpTraits,
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(8361)]).then(__webpack_require__.bind(__webpack_require__, 8361))).mcpCall,
    },
    {
        kind: 'a2a.delegate',
        policyName: 'a2a.delegate',
        description: 'Sends a message to an A2A agent, and waits for its result.',
        inputSchema: (0,_harness_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsSchema */ .CE)({
            peer: (0,_harness_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .textArgument */ .bp)('A name under spec.a2aPeers.'),
            messageId: (0,_harness_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .textArgument */ .bp)('An id for the message, unique at the peer.'),
            message: (0,_harness_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .textArgument */ .bp)('What the agent is asked to do.'),
        }, ['peer', 'messageId', 'message']),
        traits: a2aTraits,
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2440)]).then(__webpack_require__.bind(__webpack_require__, 62440))).a2aDelegate,
    },
];


/***/ }),

/***/ 99058:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N2: () => (/* binding */ onceTraits),
/* harmony export */   ZG: () => (/* binding */ PROCESS_POLICY_NAME),
/* harmony export */   mi: () => (/* binding */ processDescriptors),
/* harmony export */   np: () => (/* binding */ declaredProcessTraits),
/* harmony export */   pT: () => (/* binding */ runTraits)
/* harmony export */ });
const PROCESS_POLICY_NAME = 'process.exec';
const runTraits = {
    effectClass: 'process_execution',
    risk: 'medium',
    idempotency: 'idempotent',
    scope: 'runner',
};
const onceTraits = {
    effectClass: 'process_execution',
    risk: 'high',
    idempotency: 'at_most_once',
    scope: 'external',
};
/** Nothing says what a declared process changes, or whether it may be repeated. */
const declaredProcessTraits = {
    effectClass: 'process_execution',
    risk: 'high',
    idempotency: 'unknown',
    scope: 'unknown',
};
const scalar = { type: ['string', 'number', 'boolean'] };
function commandSchema(more = {}) {
    return {
        type: 'object',
        additionalProperties: false,
        required: ['command'],
        properties: {
            command: { type: 'array', minItems: 1, items: scalar, description: 'The program and its arguments.' },
            env: {
                type: 'object',
                additionalProperties: scalar,
                description: 'Variables for the process. A value may be a secret reference.',
            },
            cwd: { type: 'string', description: 'The folder to start in, relative to the working directory.' },
            ...more,
        },
    };
}
const processDescriptors = [
    {
        kind: 'process.run',
        description: 'Runs a command whose effects stay on the runner.',
        inputSchema: commandSchema({
            within: { type: 'number', minimum: 0, description: 'Try until it succeeds, for this many seconds.' },
            exitCode: { type: 'integer', description: 'The exit code that a probe expects.' },
            output: { type: 'string', minLength: 1, description: 'Text that a probe expects in stdout or stderr.' },
        }),
        traits: runTraits,
        policyName: PROCESS_POLICY_NAME,
        predictability: 'requires_execution',
        expectations: ['exitCode', 'output'],
        secretFields: ['env'],
        internal: true,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(546), __webpack_require__.e(6327), __webpack_require__.e(5721)]).then(__webpack_require__.bind(__webpack_require__, 25721))).run,
    },
    {
        kind: 'process.once',
        description: 'Runs a command that changes the outside world, and never repeats it.',
        inputSchema: commandSchema(),
        traits: onceTraits,
        policyName: PROCESS_POLICY_NAME,
        predictability: 'requires_execution',
        secretFields: ['env'],
        internal: true,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(546), __webpack_require__.e(6327), __webpack_require__.e(5721)]).then(__webpack_require__.bind(__webpack_require__, 25721))).once,
    },
    {
        kind: 'builtin.shell.exec',
        description: 'Runs the command of a declared action, with only the variables that it names.',
        inputSchema: { type: 'object', additionalProperties: false, properties: {} },
        traits: declaredProcessTraits,
        policyName: PROCESS_POLICY_NAME,
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(546), __webpack_require__.e(6327), __webpack_require__.e(2970)]).then(__webpack_require__.bind(__webpack_require__, 32970))).shellExec,
    },
    {
        kind: 'extension.process',
        description: 'Calls a program that speaks the process extension protocol.',
        inputSchema: { type: 'object' },
        traits: declaredProcessTraits,
        policyName: 'extension.process',
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(546), __webpack_require__.e(6327), __webpack_require__.e(2285)]).then(__webpack_require__.bind(__webpack_require__, 12285))).extension,
    },
];


/***/ }),

/***/ 59129:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ registry)
});

// EXTERNAL MODULE: ./src/workflow/definitions/provider-kinds.ts
var provider_kinds = __webpack_require__(27677);
;// CONCATENATED MODULE: ./src/capabilities/agent/descriptors.ts

const agentDescriptor = {
    kind: 'agent',
    description: 'Runs a model with instructions, tools and limits.',
    inputSchema: {
        type: 'object',
        additionalProperties: false,
        required: ['instructions', 'with'],
        properties: { instructions: { type: 'string' }, with: { type: 'object' } },
    },
    traits: provider_kinds/* modelCallTraits */.hd,
    predictability: 'requires_execution',
    internal: true,
    load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3694), __webpack_require__.e(5087)]).then(__webpack_require__.bind(__webpack_require__, 52173))).agentCapability,
};

// EXTERNAL MODULE: ./src/capabilities/builtins/descriptors.ts
var descriptors = __webpack_require__(1193);
// EXTERNAL MODULE: ./src/harness/database/arguments.ts
var database_arguments = __webpack_require__(36252);
// EXTERNAL MODULE: ./src/harness/jq/fill.ts
var fill = __webpack_require__(54551);
// EXTERNAL MODULE: ./src/capabilities/harness/arguments.ts
var harness_arguments = __webpack_require__(75181);
// EXTERNAL MODULE: ./src/capabilities/harness/traits.ts
var traits = __webpack_require__(15220);
;// CONCATENATED MODULE: ./src/capabilities/database/descriptors.ts




const statement = {
    template: (0,harness_arguments/* textArgument */.bp)('A name under database.templates in agctl.yaml.'),
    sql: (0,harness_arguments/* textArgument */.bp)('The SQL, with :name for each param.'),
    sqlFile: (0,harness_arguments/* textArgument */.bp)('A file of SQL, from the working directory.'),
    params: harness_arguments/* paramsArgument */.kX,
    connection: (0,harness_arguments/* textArgument */.bp)('A name under database.connections in agctl.yaml.'),
    url: (0,harness_arguments/* textArgument */.bp)('A postgresql:// URL, in place of a connection.'),
    timeout: (0,harness_arguments/* secondsArgument */.N8)('The longest that a statement may run, in seconds. The default is 60.'),
    maxRows: {
        description: 'The most rows that it may return. The default is 100000.',
        type: 'integer',
        minimum: 0,
    },
};
const expectations = {
    expectRows: { description: 'The exact number of rows to expect.', type: 'integer', minimum: 0 },
    expectValue: { description: 'Compare path with equals, which is implied.', const: true },
    path: (0,harness_arguments/* textArgument */.bp)('A jq path into the first row, such as .status.'),
    equals: { description: 'The value to expect at path.' },
};
const reading = {
    traits: (0,traits/* observation */.l)('external'),
    predictability: 'requires_execution',
    secretFields: ['params'],
    splices: { sql: database_arguments/* spliceSql */.lJ, path: fill/* spliceJq */.O },
};
const databaseDescriptors = [
    {
        ...reading,
        kind: 'db.query',
        policyName: 'db.query',
        description: 'Reads rows from PostgreSQL or SQLite with one read-only statement.',
        inputSchema: (0,harness_arguments/* argumentsSchema */.CE)({ ...statement, within: harness_arguments/* withinArgument */.R2 }),
        check: database_arguments/* sqlFaults */.Wh,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6335), __webpack_require__.e(6038), __webpack_require__.e(9120)]).then(__webpack_require__.bind(__webpack_require__, 19120))).dbQuery,
    },
    {
        ...reading,
        kind: 'db.assert',
        policyName: 'db.assert',
        description: 'Asserts on the number of rows that a query returns, or on a value in the first.',
        inputSchema: (0,harness_arguments/* argumentsSchema */.CE)({ ...statement, ...expectations, within: harness_arguments/* withinArgument */.R2 }),
        asserts: true,
        expectations: Object.keys(expectations),
        check: database_arguments/* assertFaults */.UO,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6335), __webpack_require__.e(6038), __webpack_require__.e(9120)]).then(__webpack_require__.bind(__webpack_require__, 19120))).dbAssert,
    },
    {
        ...reading,
        kind: 'db.execute',
        policyName: 'db.execute',
        description: 'Runs SQL that writes, in one transaction, and commits it.',
        inputSchema: (0,harness_arguments/* argumentsSchema */.CE)({
            ...statement,
            write: { description: 'Commit, which is implied.', const: true },
        }),
        traits: {
            effectClass: 'external_mutate',
            risk: 'medium',
            idempotency: 'at_most_once',
            scope: 'external',
        },
        check: database_arguments/* executeFaults */.zv,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6335), __webpack_require__.e(6038), __webpack_require__.e(9120)]).then(__webpack_require__.bind(__webpack_require__, 19120))).dbExecute,
    },
];

// EXTERNAL MODULE: ./src/harness/http/arguments.ts
var http_arguments = __webpack_require__(76861);
// EXTERNAL MODULE: ./src/harness/http/url.ts
var url = __webpack_require__(20080);
;// CONCATENATED MODULE: ./src/capabilities/http/descriptors.ts





const timeout = (0,harness_arguments/* secondsArgument */.N8)('The longest wait, in seconds, to connect and for each part of the response.');
const insecure = { description: "Skip the check of an ephemeral host's certificate.", type: 'boolean' };
const scalar = ['string', 'number', 'boolean'];
const requestArguments = {
    query: {
        description: "Fields to add to the URL's query, encoded. A list repeats the name.",
        type: 'object',
        additionalProperties: { type: [...scalar, 'array'], items: { type: scalar } },
    },
    auth: {
        description: 'Credentials for the Authorization header: basic or bearer.',
        ...(0,harness_arguments/* argumentsSchema */.CE)({
            basic: (0,harness_arguments/* argumentsSchema */.CE)({ username: { type: 'string' }, password: { type: 'string' } }, [
                'username',
                'password',
            ]),
            bearer: (0,harness_arguments/* textArgument */.bp)('The token, without the word Bearer.'),
        }),
    },
    headers: (0,harness_arguments/* scalarMapArgument */.an)('Request headers.'),
    body: { description: "Any value, sent as JSON. It is merged over a template's body." },
    form: (0,harness_arguments/* scalarMapArgument */.an)('Form fields, sent URL-encoded, or as multipart together with files.'),
    files: {
        description: 'Files to upload as multipart: field name to path.',
        type: 'object',
        additionalProperties: (0,harness_arguments/* textArgument */.bp)('A path from the working directory.'),
    },
    insecure,
    timeout,
    within: harness_arguments/* withinArgument */.R2,
};
const descriptors_expectations = {
    status: { description: 'The status code to expect.', type: 'integer', minimum: 100, maximum: 599 },
    contains: { description: 'A subset of the response body.' },
    match: (0,harness_arguments/* textArgument */.bp)('A jq predicate on the whole result, such as .body.total > 0.'),
    jqPath: (0,harness_arguments/* textArgument */.bp)('A jq path into the response body, compared with equals.'),
    equals: { description: 'The value to expect at jqPath.' },
};
const request = {
    traits: (0,traits/* mutation */.g)('external'),
    predictability: 'requires_execution',
    expectations: Object.keys(descriptors_expectations),
    secretFields: ['headers', 'params', 'form'],
    secretValues: ['url', 'query', 'auth', 'body'],
    splices: {
        url: url/* spliceUrl */.YS,
        path: (value, before, after) => (0,url/* spliceUrl */.YS)(value, before && `/${before}`, after),
        match: fill/* spliceJq */.O,
        jqPath: fill/* spliceJq */.O,
    },
    load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4006), __webpack_require__.e(6335), __webpack_require__.e(8696), __webpack_require__.e(9502)]).then(__webpack_require__.bind(__webpack_require__, 8223))).httpRequest,
};
const httpDescriptors = [
    {
        ...request,
        kind: 'http.request',
        policyName: 'http.request',
        description: 'Sends one HTTP request, and checks the response.',
        inputSchema: (0,harness_arguments/* argumentsSchema */.CE)({
            url: (0,harness_arguments/* textArgument */.bp)('An http or https URL, in place of service and path.'),
            service: (0,harness_arguments/* textArgument */.bp)('A service in agctl.yaml.'),
            path: { description: "The path and query, appended to the service's base_url.", type: 'string' },
            method: { description: 'Such as POST. The default is GET.', type: 'string', pattern: '^[A-Za-z-]+$' },
            params: {
                ...harness_arguments/* paramsArgument */.kX,
                description: 'Values for {name} placeholders in url or path, URL-encoded.',
            },
            ...requestArguments,
            ...descriptors_expectations,
        }),
        check: (input) => [
            ...(0,http_arguments/* httpArgumentFaults */.Ft)(input),
            ...(0,http_arguments/* authFaults */.CT)(input),
            ...(typeof input.method === 'string' ? (0,http_arguments/* withinFaults */.JV)(input, input.method) : []),
        ],
    },
    {
        ...request,
        kind: 'http.call',
        policyName: 'http.call',
        description: 'Sends a request template from agctl.yaml, and checks the response.',
        inputSchema: (0,harness_arguments/* argumentsSchema */.CE)({
            template: (0,harness_arguments/* textArgument */.bp)('A name under templates in agctl.yaml.'),
            params: harness_arguments/* paramsArgument */.kX,
            ...requestArguments,
            ...descriptors_expectations,
        }, ['template']),
        check: (input) => [...(0,http_arguments/* httpArgumentFaults */.Ft)({ template: '', ...input }), ...(0,http_arguments/* authFaults */.CT)(input)],
    },
    {
        kind: 'check.ready',
        policyName: 'check.ready',
        description: 'Asserts that services in agctl.yaml answer their health check with a 2xx.',
        inputSchema: (0,harness_arguments/* argumentsSchema */.CE)({
            service: (0,harness_arguments/* textArgument */.bp)('One service. Without it, all are checked.'),
            all: { description: 'Check every service, which is the default.', const: true },
            insecure,
            timeout,
            within: harness_arguments/* withinArgument */.R2,
        }),
        traits: (0,traits/* observation */.l)('external'),
        predictability: 'requires_execution',
        asserts: true,
        check: http_arguments/* readyFaults */.HV,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6335), __webpack_require__.e(9488)]).then(__webpack_require__.bind(__webpack_require__, 59488))).checkReady,
    },
];

// EXTERNAL MODULE: ./src/harness/kafka/arguments.ts
var kafka_arguments = __webpack_require__(87521);
;// CONCATENATED MODULE: ./src/capabilities/kafka/descriptors.ts




const format = (description) => ({ description, enum: ['json', 'string'] });
const target = {
    topic: (0,harness_arguments/* textArgument */.bp)('The topic.'),
    cluster: (0,harness_arguments/* textArgument */.bp)('A name under kafka.clusters in agctl.yaml.'),
    valueFormat: format('How values are encoded. The default is json.'),
    keyFormat: format('How keys are encoded. The default is string.'),
};
const descriptors_window = {
    timeout: (0,harness_arguments/* secondsArgument */.N8)("How long to wait for messages. The default is the cluster's timeout_seconds, else 30."),
    within: { ...harness_arguments/* withinArgument */.R2, description: 'Like timeout, and it also waits for the broker and the topic.' },
    lookback: { description: 'Open the window this many seconds ago.', type: 'number', minimum: 0 },
    fromBeginning: { description: 'Open the window at the earliest message.', type: 'boolean' },
    consumerGroup: (0,harness_arguments/* textArgument */.bp)('Accepted and unused: reading joins no group.'),
};
const match = (0,harness_arguments/* textArgument */.bp)('A jq predicate on a message, such as .value.total > 0.');
const criteria = {
    pattern: (0,harness_arguments/* textArgument */.bp)('A name under kafka.patterns in agctl.yaml.'),
    contains: { description: "A subset of the message's value." },
    path: (0,harness_arguments/* textArgument */.bp)('A jq path to the part of the value that contains is compared with.'),
    match,
    absent: { description: 'Assert that no message in the whole window matches.', type: 'boolean' },
};
const descriptors_reading = {
    traits: (0,traits/* observation */.l)('external'),
    predictability: 'requires_execution',
    splices: { match: fill/* spliceJq */.O, path: fill/* spliceJq */.O },
};
const kafkaDescriptors = [
    {
        kind: 'kafka.produce',
        policyName: 'kafka.produce',
        description: 'Publishes one message, and waits until every in-sync replica has it.',
        inputSchema: (0,harness_arguments/* argumentsSchema */.CE)({
            ...target,
            message: { description: "The message's value, sent as JSON." },
            key: { description: "The message's key, which chooses the partition.", type: ['string', 'number'] },
            headers: (0,harness_arguments/* scalarMapArgument */.an)("The message's headers."),
        }, ['topic', 'message']),
        traits: (0,traits/* mutation */.g)('external'),
        predictability: 'requires_execution',
        secretFields: ['headers'],
        secretValues: ['message'],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(1027), __webpack_require__.e(6335), __webpack_require__.e(6568), __webpack_require__.e(785)]).then(__webpack_require__.bind(__webpack_require__, 60785))).kafkaProduce,
    },
    {
        ...descriptors_reading,
        kind: 'kafka.consume',
        policyName: 'kafka.consume',
        description: 'Reads the messages of a window.',
        inputSchema: (0,harness_arguments/* argumentsSchema */.CE)({
            ...target,
            ...descriptors_window,
            match,
            expectCount: {
                description: 'Stop at this many matches, and fail with fewer. 0 asserts that there is none.',
                type: 'integer',
                minimum: 0,
            },
        }, ['topic']),
        expectations: ['expectCount'],
        check: kafka_arguments/* consumeFaults */.k,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(1027), __webpack_require__.e(6335), __webpack_require__.e(6568), __webpack_require__.e(785)]).then(__webpack_require__.bind(__webpack_require__, 60785))).kafkaConsume,
    },
    {
        ...descriptors_reading,
        kind: 'kafka.assert',
        policyName: 'kafka.assert',
        description: 'Waits for a matching message, or asserts that there is none.',
        inputSchema: (0,harness_arguments/* argumentsSchema */.CE)({ ...target, ...descriptors_window, ...criteria, params: harness_arguments/* paramsArgument */.kX }),
        asserts: true,
        // The other keys say which message is meant, so a probe's `notApplied: { absent: true }` keeps them.
        expectations: ['absent'],
        secretFields: ['params'],
        check: kafka_arguments/* assertFaults */.U,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(1027), __webpack_require__.e(6335), __webpack_require__.e(6568), __webpack_require__.e(785)]).then(__webpack_require__.bind(__webpack_require__, 60785))).kafkaAssert,
    },
];

// EXTERNAL MODULE: ./src/capabilities/memory/descriptors.ts
var memory_descriptors = __webpack_require__(33958);
// EXTERNAL MODULE: ./src/capabilities/peers/descriptors.ts
var peers_descriptors = __webpack_require__(76094);
// EXTERNAL MODULE: ./src/capabilities/process/descriptors.ts
var process_descriptors = __webpack_require__(99058);
;// CONCATENATED MODULE: ./src/capabilities/descriptors.ts








const descriptors_descriptors = [
    ...descriptors/* builtinDescriptors */.ev,
    ...memory_descriptors/* memoryDescriptors */.c1,
    ...process_descriptors/* processDescriptors */.mi,
    agentDescriptor,
    ...httpDescriptors,
    ...kafkaDescriptors,
    ...databaseDescriptors,
    ...peers_descriptors/* peerDescriptors */.rD,
];

// EXTERNAL MODULE: ./src/capabilities/inputs.validators.cjs
var inputs_validators = __webpack_require__(71869);
;// CONCATENATED MODULE: ./src/capabilities/registry.ts


const registry = new Map(descriptors_descriptors.map((descriptor) => {
    const validate = inputs_validators[descriptor.kind];
    if (!validate)
        throw new Error(`${descriptor.kind} has no validator: run "npm run generate"`);
    return [descriptor.kind, { ...descriptor, validate }];
}));


/***/ }),

/***/ 41747:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M1: () => (/* binding */ faultIf),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   qT: () => (/* binding */ refusePlugIn)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65645);

function faultIf(isFault, message, at) {
    return isFault ? [{ message, at }] : [];
}
function refuse([fault]) {
    if (fault)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(fault.message, { at: fault.at });
}
/** The Python agctl's `--assertion` names a plug-in. `builtIn` matches the names of the command's own modes. */
function refusePlugIn(mode, builtIn, flags) {
    if (mode === undefined)
        return;
    const type = builtIn.test(mode) ? 'ConfigError' : 'TemplateNotFound';
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .configError */ .Fj)(`there is no plug-in assertion "${mode}": use ${flags}`, { type, detail: { mode } });
}


/***/ }),

/***/ 36252:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ assertFaults),
/* harmony export */   Wh: () => (/* binding */ sqlFaults),
/* harmony export */   lJ: () => (/* binding */ spliceSql),
/* harmony export */   zv: () => (/* binding */ executeFaults)
/* harmony export */ });
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41747);

/** A workflow's placeholder is for what cannot be bound, such as the name of a table. */
const spliceSql = (value) => /^[\w.-]+$/.test(value) && !/^-|--|-$/.test(value)
    ? value
    : {
        refusal: 'cannot stand inside SQL, since it is not one plain word: write :name, and give it in params',
    };
function sqlFaults(given) {
    const sources = ['template', 'sql', 'sqlFile'].filter((key) => key in given);
    return [
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)(sources.length !== 1, 'give exactly one of template, sql and sqlFile', sources[1]),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)('url' in given && 'connection' in given, 'give either a connection or a url', 'url'),
    ];
}
function assertFaults(given) {
    const [comparing] = ['path', 'equals', 'expectValue'].filter((key) => key in given);
    const isHalf = comparing !== undefined && !('path' in given && 'equals' in given);
    const modes = 'give exactly one expectation: expectRows, or path with equals';
    if ('expectRows' in given === (comparing !== undefined))
        return [...sqlFaults(given), { message: modes, at: comparing }];
    return [...sqlFaults(given), ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)(isHalf, 'comparing a value takes both path and equals', comparing)];
}
function executeFaults(given) {
    const [source] = ['sql', 'sqlFile'].filter((key) => key in given);
    const isAimless = source !== undefined && !('connection' in given || 'url' in given);
    const message = 'SQL that writes must name its connection, unless it is a template';
    return [...sqlFaults(given), ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)(isAimless, message, source)];
}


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

/***/ 76861:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CT: () => (/* binding */ authFaults),
/* harmony export */   Ft: () => (/* binding */ httpArgumentFaults),
/* harmony export */   HV: () => (/* binding */ readyFaults),
/* harmony export */   JV: () => (/* binding */ withinFaults),
/* harmony export */   u1: () => (/* binding */ onlyObserves)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41747);


function onlyObserves(method) {
    return ['GET', 'HEAD', 'OPTIONS'].includes(method.toUpperCase());
}
/** Arguments that do not go together. `given` has a key for each one that is written. */
function httpArgumentFaults(given) {
    const has = (key) => Object.hasOwn(given, key);
    const target = has('template') ? 'template' : has('url') ? 'url' : undefined;
    const rules = [
        [has('template') && has('url'), 'url', 'give either a template or a url, not both'],
        [
            target === 'url' && (has('service') || has('path')),
            'url',
            'give either a url, or a service and a path',
        ],
        [
            !target && !(has('service') && has('path')),
            has('path') ? 'path' : 'service',
            'give a url, or a service and a path',
        ],
        [has('jqPath') && !has('equals'), 'jqPath', 'a jq path checks nothing without "equals"'],
        [has('equals') && !has('jqPath'), 'equals', '"equals" needs a jq path that picks the value to compare'],
        [
            has('body') && (has('form') || has('files')),
            'body',
            'a request has either a body, or a form and files',
        ],
    ];
    return rules.filter(([broken]) => broken).map(([, at, message]) => ({ at, message }));
}
/** A value is `undefined` while it is a template. */
function authFaults({ auth, headers }) {
    if (!(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(auth))
        return [];
    const username = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(auth.basic) ? auth.basic.username : undefined;
    return [
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultIf */ .M1)(Object.keys(auth).length !== 1, '"auth" takes either "basic" or "bearer"', 'auth'),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultIf */ .M1)(typeof username === 'string' && username.includes(':'), 'a username cannot hold ":", since the server would take the rest for the password', 'auth'),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultIf */ .M1)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(headers) && Object.keys(headers).some((name) => /^authorization$/i.test(name)), 'give either "auth" or an Authorization header, not both', 'auth'),
    ];
}
function withinFaults(given, method) {
    const message = `"within" would repeat a ${method}: it is only for GET, HEAD and OPTIONS`;
    return (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultIf */ .M1)('within' in given && !onlyObserves(method), message, 'within');
}
function readyFaults(given) {
    return (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .faultIf */ .M1)('service' in given && 'all' in given, 'give either a service or "all"', 'all');
}


/***/ }),

/***/ 20080:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ parseUrl),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   M5: () => (/* binding */ requestedUrl),
/* harmony export */   T9: () => (/* binding */ fillUrl),
/* harmony export */   VL: () => (/* binding */ withQuery),
/* harmony export */   YS: () => (/* binding */ spliceUrl),
/* harmony export */   oP: () => (/* binding */ isAbsolute),
/* harmony export */   we: () => (/* binding */ joinUrl)
/* harmony export */ });
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29633);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67084);



/** A segment that a server, or the URL parser, takes for "here" or "up". */
const movingSegment = /^(?:\.|%2e){0,2}$/i;
/** Fills a path or a URL so that each value stays inside its own segment or query field. */
function fillUrl(template, bindings) {
    const fill = (text) => (0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .fillText */ .BB)(text, bindings, (value) => encodeURIComponent((0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .wellFormed */ .ES)(value)));
    const queryStart = template.search(/[?#]|$/);
    const segments = template
        .slice(0, queryStart)
        .split('/')
        .map((segment) => {
        const filled = fill(segment);
        const [param] = (0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .paramNames */ ._b)(segment);
        if (param === undefined || !movingSegment.test(filled))
            return filled;
        const message = `the parameter "${param}" is ${filled ? `"${filled}"` : 'empty'}, which would ask for another path`;
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(message, { at: 'params', detail: { param } });
    });
    return segments.join('/') + fill(template.slice(queryStart));
}
/** The same for a workflow's placeholder. One that comes before the path gives the start of the URL, as it is. */
const spliceUrl = (value, before, after) => {
    if (!/[/?#]/.test(before.replace(/^[a-z]*:\/\//i, '')))
        return value;
    const encoded = encodeURIComponent((0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .wellFormed */ .ES)(value));
    const segment = before.replace(/^[^]*\//, '') + encoded + after.replace(/[/?#][^]*/, '');
    const moves = !/[?#]/.test(before) && movingSegment.test(segment);
    return moves ? { refusal: `would ask for another path, since it is "${value}"` } : encoded;
};
function parseUrl(text, subject, at) {
    const parsed = isAbsolute(text) && URL.parse(text);
    if (parsed)
        return parsed;
    const url = (0,_secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__/* .starred */ .EZ)(text).replace(/^[^/]*@/, '***@');
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`${subject} must be an http:// or https:// URL, not "${url}"`, { at, detail: { url } });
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
    const encode = (text) => encodeURIComponent((0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .wellFormed */ .ES)(text));
    const fields = Object.entries(query).flatMap(([name, value]) => [value].flat().map((item) => `${encode(name)}=${encode((0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(item))}`));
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

/***/ 54551:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ spliceJq),
/* harmony export */   z: () => (/* binding */ fillJq)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67084);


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

/***/ 87521:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ assertFaults),
/* harmony export */   k: () => (/* binding */ consumeFaults)
/* harmony export */ });
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41747);

/** Only the keys count, so these also judge a task whose values are still templates. */
function consumeFaults(given) {
    return [
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)('timeout' in given && 'within' in given, 'give either timeout or within', 'within'),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)('match' in given && 'filterKey' in given, 'give either match or its old name, filterKey', 'match'),
    ];
}
function assertFaults(given) {
    const hasMode = ['pattern', 'contains', 'match'].some((key) => key in given);
    return [
        ...consumeFaults(given),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)('path' in given && !('contains' in given), 'a path checks nothing without "contains"', 'path'),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)(!hasMode, 'say which message is meant: give pattern, contains or match', undefined),
        ...(0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .faultIf */ .M1)(!('topic' in given || 'pattern' in given), 'give a topic or a pattern', undefined),
    ];
}


/***/ }),

/***/ 67084:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ fillText),
/* harmony export */   ES: () => (/* binding */ wellFormed),
/* harmony export */   Lc: () => (/* binding */ paramValue),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   _b: () => (/* binding */ paramNames),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   qf: () => (/* binding */ placeholder),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   wr: () => (/* binding */ missingParam)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21631);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);
/* harmony import */ var _generators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5212);




/** A generator token, or `{name}` with the name in group 1. `\p{L}` belongs to a regular expression. */
const placeholder = new RegExp(String.raw `${_generators_js__WEBPACK_IMPORTED_MODULE_3__/* .generatorToken */ .$4.source}|(?<!\\[pPx])\{([A-Za-z_]\w*)\}`, 'g');
function missingParam(name, params = {}) {
    const closest = (0,_kernel_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(name, Object.keys(params));
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`the parameter "${name}" has no value`, {
        at: 'params',
        detail: { param: name },
        hint: closest ? `"${closest}" is given: did you mean "${name}"?` : undefined,
    });
}
/** Null counts as missing: a field that a service left empty must not become the text `null`. */
function paramValue(name, params = {}) {
    const value = Object.hasOwn(params, name) ? params[name] : undefined;
    if (value === undefined || value === null)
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
function fillText(template, { params, generators }, encode = (value) => value) {
    return template.replace(placeholder, (token, name) => name === undefined ? generators.valueOf(token) : encode(asText(paramValue(name, params))));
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


/***/ }),

/***/ 27677:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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


/***/ }),

/***/ 71869:
/***/ (function (__unused_webpack_module, exports, __webpack_require__) {


exports["builtin.assign"] = validate21;
const schema6 = {"type":"object","definitions":{}};

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(data && typeof data == "object" && !Array.isArray(data))){
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate21.errors = vErrors;
return errors === 0;
}

exports["builtin.assert"] = validate22;
const schema7 = {"type":"object","additionalProperties":false,"required":["that"],"properties":{"that":{"type":"boolean"},"message":{"type":"string"}},"definitions":{}};

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.that === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "that"},"must have required property '"+"that"+"'");
}
for(const key0 in data){
if(!((key0 === "that") || (key0 === "message"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.that !== undefined){
if(typeof data.that !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/that","#/properties/that/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.message !== undefined){
if(typeof data.message !== "string"){
errors = add(vErrors ??= [], instancePath+"/message","#/properties/message/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate22.errors = vErrors;
return errors === 0;
}

exports["builtin.read"] = validate23;
const schema8 = {"type":"object","additionalProperties":false,"required":["path"],"properties":{"path":{"type":"string","minLength":1}},"definitions":{}};
const func2 = (__webpack_require__(36214)["default"]);

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.path === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "path"},"must have required property '"+"path"+"'");
}
for(const key0 in data){
if(!(key0 === "path")){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.path !== undefined){
let data0 = data.path;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/path","#/properties/path/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/path","#/properties/path/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate23.errors = vErrors;
return errors === 0;
}

exports["builtin.write"] = validate24;
const schema9 = {"type":"object","additionalProperties":false,"required":["path","content"],"properties":{"path":{"type":"string","minLength":1},"content":{"type":"string"}},"definitions":{}};

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.path === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "path"},"must have required property '"+"path"+"'");
}
if(data.content === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "content"},"must have required property '"+"content"+"'");
}
for(const key0 in data){
if(!((key0 === "path") || (key0 === "content"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.path !== undefined){
let data0 = data.path;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/path","#/properties/path/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/path","#/properties/path/type","type",{type: "string"},"must be string");
}
}
if(data.content !== undefined){
if(typeof data.content !== "string"){
errors = add(vErrors ??= [], instancePath+"/content","#/properties/content/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate24.errors = vErrors;
return errors === 0;
}

exports["builtin.memory.read"] = validate25;
const schema10 = {"type":"object","additionalProperties":false,"required":["key"],"properties":{"key":{"type":"string","minLength":1}},"definitions":{}};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.key === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "key"},"must have required property '"+"key"+"'");
}
for(const key0 in data){
if(!(key0 === "key")){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.key !== undefined){
let data0 = data.key;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate25.errors = vErrors;
return errors === 0;
}

exports["builtin.memory.write"] = validate26;
const schema11 = {"type":"object","additionalProperties":false,"required":["key"],"properties":{"key":{"type":"string","minLength":1},"value":{}},"definitions":{}};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.key === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "key"},"must have required property '"+"key"+"'");
}
for(const key0 in data){
if(!((key0 === "key") || (key0 === "value"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.key !== undefined){
let data0 = data.key;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate26.errors = vErrors;
return errors === 0;
}

exports["builtin.long_term_memory.promote"] = validate27;
const schema12 = {"type":"object","additionalProperties":false,"required":["key"],"properties":{"key":{"type":"string","minLength":1},"value":{}},"definitions":{}};

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.key === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "key"},"must have required property '"+"key"+"'");
}
for(const key0 in data){
if(!((key0 === "key") || (key0 === "value"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.key !== undefined){
let data0 = data.key;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate27.errors = vErrors;
return errors === 0;
}

exports["builtin.long_term_memory.read"] = validate28;
const schema13 = {"type":"object","additionalProperties":false,"required":["key"],"properties":{"key":{"type":"string","minLength":1,"maxLength":1024},"namespace":{"type":"string","minLength":1,"maxLength":1024}},"definitions":{}};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.key === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "key"},"must have required property '"+"key"+"'");
}
for(const key0 in data){
if(!((key0 === "key") || (key0 === "namespace"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.key !== undefined){
let data0 = data.key;
if(typeof data0 === "string"){
if(func2(data0) > 1024){
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/maxLength","maxLength",{limit: 1024},"must NOT have more than 1024 characters");
}
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/type","type",{type: "string"},"must be string");
}
}
if(data.namespace !== undefined){
let data1 = data.namespace;
if(typeof data1 === "string"){
if(func2(data1) > 1024){
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/maxLength","maxLength",{limit: 1024},"must NOT have more than 1024 characters");
}
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate28.errors = vErrors;
return errors === 0;
}

exports["builtin.long_term_memory.search"] = validate29;
const schema14 = {"type":"object","additionalProperties":false,"required":["query"],"properties":{"query":{"type":"string","minLength":1},"namespace":{"type":"string","minLength":1,"maxLength":1024},"mode":{"enum":["text","vector","hybrid"]},"limit":{"type":"integer","minimum":1,"maximum":100},"filters":{"type":"object"}},"definitions":{}};

function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.query === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "query"},"must have required property '"+"query"+"'");
}
for(const key0 in data){
if(!(((((key0 === "query") || (key0 === "namespace")) || (key0 === "mode")) || (key0 === "limit")) || (key0 === "filters"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.query !== undefined){
let data0 = data.query;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/query","#/properties/query/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/query","#/properties/query/type","type",{type: "string"},"must be string");
}
}
if(data.namespace !== undefined){
let data1 = data.namespace;
if(typeof data1 === "string"){
if(func2(data1) > 1024){
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/maxLength","maxLength",{limit: 1024},"must NOT have more than 1024 characters");
}
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/type","type",{type: "string"},"must be string");
}
}
if(data.mode !== undefined){
let data2 = data.mode;
if(!(((data2 === "text") || (data2 === "vector")) || (data2 === "hybrid"))){
errors = add(vErrors ??= [], instancePath+"/mode","#/properties/mode/enum","enum",{allowedValues: schema14.properties.mode.enum},"must be equal to one of the allowed values");
}
}
if(data.limit !== undefined){
let data3 = data.limit;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
errors = add(vErrors ??= [], instancePath+"/limit","#/properties/limit/type","type",{type: "integer"},"must be integer");
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 100 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/limit","#/properties/limit/maximum","maximum",{comparison: "<=", limit: 100},"must be <= 100");
}
if(data3 < 1 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/limit","#/properties/limit/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
if(data.filters !== undefined){
let data4 = data.filters;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/filters","#/properties/filters/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate29.errors = vErrors;
return errors === 0;
}

exports["builtin.long_term_memory.write"] = validate30;
const schema15 = {"type":"object","additionalProperties":false,"required":["key"],"properties":{"key":{"type":"string","minLength":1,"maxLength":1024},"namespace":{"type":"string","minLength":1,"maxLength":1024},"value":{},"text":{"type":"string","minLength":1},"content":{"type":"object","additionalProperties":false,"required":["type"],"properties":{"type":{"enum":["text","json"]},"value":{},"text":{"type":"string","minLength":1}}},"entry":{"type":"object","additionalProperties":false,"required":["content"],"properties":{"formatVersion":{"const":1},"content":{"type":"object","additionalProperties":false,"required":["type"],"properties":{"type":{"enum":["text","json"]},"value":{},"text":{"type":"string","minLength":1}}},"metadata":{"type":"object"}}},"metadata":{"type":"object"},"retentionDays":{"type":"integer","minimum":1,"maximum":36500}},"definitions":{}};

function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.key === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "key"},"must have required property '"+"key"+"'");
}
for(const key0 in data){
if(!((((((((key0 === "key") || (key0 === "namespace")) || (key0 === "value")) || (key0 === "text")) || (key0 === "content")) || (key0 === "entry")) || (key0 === "metadata")) || (key0 === "retentionDays"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.key !== undefined){
let data0 = data.key;
if(typeof data0 === "string"){
if(func2(data0) > 1024){
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/maxLength","maxLength",{limit: 1024},"must NOT have more than 1024 characters");
}
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/type","type",{type: "string"},"must be string");
}
}
if(data.namespace !== undefined){
let data1 = data.namespace;
if(typeof data1 === "string"){
if(func2(data1) > 1024){
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/maxLength","maxLength",{limit: 1024},"must NOT have more than 1024 characters");
}
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/namespace","#/properties/namespace/type","type",{type: "string"},"must be string");
}
}
if(data.text !== undefined){
let data2 = data.text;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/text","#/properties/text/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/text","#/properties/text/type","type",{type: "string"},"must be string");
}
}
if(data.content !== undefined){
let data3 = data.content;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.type === undefined){
errors = add(vErrors ??= [], instancePath+"/content","#/properties/content/required","required",{missingProperty: "type"},"must have required property '"+"type"+"'");
}
for(const key1 in data3){
if(!(((key1 === "type") || (key1 === "value")) || (key1 === "text"))){
errors = add(vErrors ??= [], instancePath+"/content","#/properties/content/additionalProperties","additionalProperties",{additionalProperty: key1},"must NOT have additional properties");
}
}
if(data3.type !== undefined){
let data4 = data3.type;
if(!((data4 === "text") || (data4 === "json"))){
errors = add(vErrors ??= [], instancePath+"/content/type","#/properties/content/properties/type/enum","enum",{allowedValues: schema15.properties.content.properties.type.enum},"must be equal to one of the allowed values");
}
}
if(data3.text !== undefined){
let data5 = data3.text;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/content/text","#/properties/content/properties/text/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/content/text","#/properties/content/properties/text/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/content","#/properties/content/type","type",{type: "object"},"must be object");
}
}
if(data.entry !== undefined){
let data6 = data.entry;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if(data6.content === undefined){
errors = add(vErrors ??= [], instancePath+"/entry","#/properties/entry/required","required",{missingProperty: "content"},"must have required property '"+"content"+"'");
}
for(const key2 in data6){
if(!(((key2 === "formatVersion") || (key2 === "content")) || (key2 === "metadata"))){
errors = add(vErrors ??= [], instancePath+"/entry","#/properties/entry/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data6.formatVersion !== undefined){
if(1 !== data6.formatVersion){
errors = add(vErrors ??= [], instancePath+"/entry/formatVersion","#/properties/entry/properties/formatVersion/const","const",{allowedValue: 1},"must be equal to constant");
}
}
if(data6.content !== undefined){
let data8 = data6.content;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
if(data8.type === undefined){
errors = add(vErrors ??= [], instancePath+"/entry/content","#/properties/entry/properties/content/required","required",{missingProperty: "type"},"must have required property '"+"type"+"'");
}
for(const key3 in data8){
if(!(((key3 === "type") || (key3 === "value")) || (key3 === "text"))){
errors = add(vErrors ??= [], instancePath+"/entry/content","#/properties/entry/properties/content/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data8.type !== undefined){
let data9 = data8.type;
if(!((data9 === "text") || (data9 === "json"))){
errors = add(vErrors ??= [], instancePath+"/entry/content/type","#/properties/entry/properties/content/properties/type/enum","enum",{allowedValues: schema15.properties.entry.properties.content.properties.type.enum},"must be equal to one of the allowed values");
}
}
if(data8.text !== undefined){
let data10 = data8.text;
if(typeof data10 === "string"){
if(func2(data10) < 1){
errors = add(vErrors ??= [], instancePath+"/entry/content/text","#/properties/entry/properties/content/properties/text/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/entry/content/text","#/properties/entry/properties/content/properties/text/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/entry/content","#/properties/entry/properties/content/type","type",{type: "object"},"must be object");
}
}
if(data6.metadata !== undefined){
let data11 = data6.metadata;
if(!(data11 && typeof data11 == "object" && !Array.isArray(data11))){
errors = add(vErrors ??= [], instancePath+"/entry/metadata","#/properties/entry/properties/metadata/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/entry","#/properties/entry/type","type",{type: "object"},"must be object");
}
}
if(data.metadata !== undefined){
let data12 = data.metadata;
if(!(data12 && typeof data12 == "object" && !Array.isArray(data12))){
errors = add(vErrors ??= [], instancePath+"/metadata","#/properties/metadata/type","type",{type: "object"},"must be object");
}
}
if(data.retentionDays !== undefined){
let data13 = data.retentionDays;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
errors = add(vErrors ??= [], instancePath+"/retentionDays","#/properties/retentionDays/type","type",{type: "integer"},"must be integer");
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 36500 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/retentionDays","#/properties/retentionDays/maximum","maximum",{comparison: "<=", limit: 36500},"must be <= 36500");
}
if(data13 < 1 || isNaN(data13)){
errors = add(vErrors ??= [], instancePath+"/retentionDays","#/properties/retentionDays/minimum","minimum",{comparison: ">=", limit: 1},"must be >= 1");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate30.errors = vErrors;
return errors === 0;
}

exports["process.run"] = validate31;
const schema16 = {"type":"object","additionalProperties":false,"required":["command"],"properties":{"command":{"type":"array","minItems":1,"items":{"type":["string","number","boolean"]}},"env":{"type":"object","additionalProperties":{"type":["string","number","boolean"]}},"cwd":{"type":"string"},"within":{"type":"number","minimum":0},"exitCode":{"type":"integer"},"output":{"type":"string","minLength":1}},"definitions":{}};

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.command === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "command"},"must have required property '"+"command"+"'");
}
for(const key0 in data){
if(!((((((key0 === "command") || (key0 === "env")) || (key0 === "cwd")) || (key0 === "within")) || (key0 === "exitCode")) || (key0 === "output"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.command !== undefined){
let data0 = data.command;
if(Array.isArray(data0)){
if(data0.length < 1){
errors = add(vErrors ??= [], instancePath+"/command","#/properties/command/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(((typeof data1 !== "string") && (!((typeof data1 == "number") && (isFinite(data1))))) && (typeof data1 !== "boolean")){
errors = add(vErrors ??= [], instancePath+"/command/" + i0,"#/properties/command/items/type","type",{type: schema16.properties.command.items.type},"must be string,number,boolean");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/command","#/properties/command/type","type",{type: "array"},"must be array");
}
}
if(data.env !== undefined){
let data2 = data.env;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 in data2){
let data3 = data2[key1];
if(((typeof data3 !== "string") && (!((typeof data3 == "number") && (isFinite(data3))))) && (typeof data3 !== "boolean")){
errors = add(vErrors ??= [], instancePath+"/env/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/env/additionalProperties/type","type",{type: schema16.properties.env.additionalProperties.type},"must be string,number,boolean");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data.cwd !== undefined){
if(typeof data.cwd !== "string"){
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/type","type",{type: "string"},"must be string");
}
}
if(data.within !== undefined){
let data5 = data.within;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 < 0 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
if(data.exitCode !== undefined){
let data6 = data.exitCode;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
errors = add(vErrors ??= [], instancePath+"/exitCode","#/properties/exitCode/type","type",{type: "integer"},"must be integer");
}
}
if(data.output !== undefined){
let data7 = data.output;
if(typeof data7 === "string"){
if(func2(data7) < 1){
errors = add(vErrors ??= [], instancePath+"/output","#/properties/output/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/output","#/properties/output/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate31.errors = vErrors;
return errors === 0;
}

exports["process.once"] = validate32;
const schema17 = {"type":"object","additionalProperties":false,"required":["command"],"properties":{"command":{"type":"array","minItems":1,"items":{"type":["string","number","boolean"]}},"env":{"type":"object","additionalProperties":{"type":["string","number","boolean"]}},"cwd":{"type":"string"}},"definitions":{}};

function validate32(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.command === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "command"},"must have required property '"+"command"+"'");
}
for(const key0 in data){
if(!(((key0 === "command") || (key0 === "env")) || (key0 === "cwd"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.command !== undefined){
let data0 = data.command;
if(Array.isArray(data0)){
if(data0.length < 1){
errors = add(vErrors ??= [], instancePath+"/command","#/properties/command/minItems","minItems",{limit: 1},"must NOT have fewer than 1 items");
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(((typeof data1 !== "string") && (!((typeof data1 == "number") && (isFinite(data1))))) && (typeof data1 !== "boolean")){
errors = add(vErrors ??= [], instancePath+"/command/" + i0,"#/properties/command/items/type","type",{type: schema17.properties.command.items.type},"must be string,number,boolean");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/command","#/properties/command/type","type",{type: "array"},"must be array");
}
}
if(data.env !== undefined){
let data2 = data.env;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 in data2){
let data3 = data2[key1];
if(((typeof data3 !== "string") && (!((typeof data3 == "number") && (isFinite(data3))))) && (typeof data3 !== "boolean")){
errors = add(vErrors ??= [], instancePath+"/env/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/env/additionalProperties/type","type",{type: schema17.properties.env.additionalProperties.type},"must be string,number,boolean");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/env","#/properties/env/type","type",{type: "object"},"must be object");
}
}
if(data.cwd !== undefined){
if(typeof data.cwd !== "string"){
errors = add(vErrors ??= [], instancePath+"/cwd","#/properties/cwd/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate32.errors = vErrors;
return errors === 0;
}

exports["builtin.shell.exec"] = validate33;
const schema18 = {"type":"object","additionalProperties":false,"properties":{},"definitions":{}};

function validate33(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate33.errors = vErrors;
return errors === 0;
}

exports["extension.process"] = validate34;
const schema19 = {"type":"object","definitions":{}};

function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(data && typeof data == "object" && !Array.isArray(data))){
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate34.errors = vErrors;
return errors === 0;
}

exports.agent = validate35;
const schema20 = {"type":"object","additionalProperties":false,"required":["instructions","with"],"properties":{"instructions":{"type":"string"},"with":{"type":"object"}},"definitions":{}};

function validate35(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.instructions === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "instructions"},"must have required property '"+"instructions"+"'");
}
if(data.with === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "with"},"must have required property '"+"with"+"'");
}
for(const key0 in data){
if(!((key0 === "instructions") || (key0 === "with"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.instructions !== undefined){
if(typeof data.instructions !== "string"){
errors = add(vErrors ??= [], instancePath+"/instructions","#/properties/instructions/type","type",{type: "string"},"must be string");
}
}
if(data.with !== undefined){
let data1 = data.with;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
errors = add(vErrors ??= [], instancePath+"/with","#/properties/with/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate35.errors = vErrors;
return errors === 0;
}

exports["http.request"] = validate36;
const schema21 = {"type":"object","properties":{"url":{"type":"string","minLength":1},"service":{"type":"string","minLength":1},"path":{"type":"string"},"method":{"type":"string","pattern":"^[A-Za-z-]+$"},"params":{"type":"object"},"query":{"type":"object","additionalProperties":{"type":["string","number","boolean","array"],"items":{"type":["string","number","boolean"]}}},"auth":{"type":"object","properties":{"basic":{"type":"object","properties":{"username":{"type":"string"},"password":{"type":"string"}},"required":["username","password"],"additionalProperties":false},"bearer":{"type":"string","minLength":1}},"required":[],"additionalProperties":false},"headers":{"type":"object","additionalProperties":{"type":["string","number","boolean"]}},"body":{},"form":{"type":"object","additionalProperties":{"type":["string","number","boolean"]}},"files":{"type":"object","additionalProperties":{"type":"string","minLength":1}},"insecure":{"type":"boolean"},"timeout":{"type":"number","exclusiveMinimum":0,"maximum":604800},"within":{"type":"number","minimum":0,"maximum":604800},"status":{"type":"integer","minimum":100,"maximum":599},"contains":{},"match":{"type":"string","minLength":1},"jqPath":{"type":"string","minLength":1},"equals":{}},"required":[],"additionalProperties":false,"definitions":{}};
const func22 = Object.prototype.hasOwnProperty;
const pattern0 = new RegExp("^[A-Za-z-]+$", "u");

function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func22.call(schema21.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.url !== undefined){
let data0 = data.url;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/url","#/properties/url/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/url","#/properties/url/type","type",{type: "string"},"must be string");
}
}
if(data.service !== undefined){
let data1 = data.service;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/service","#/properties/service/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/service","#/properties/service/type","type",{type: "string"},"must be string");
}
}
if(data.path !== undefined){
if(typeof data.path !== "string"){
errors = add(vErrors ??= [], instancePath+"/path","#/properties/path/type","type",{type: "string"},"must be string");
}
}
if(data.method !== undefined){
let data3 = data.method;
if(typeof data3 === "string"){
if(!pattern0.test(data3)){
errors = add(vErrors ??= [], instancePath+"/method","#/properties/method/pattern","pattern",{pattern: "^[A-Za-z-]+$"},"must match pattern \""+"^[A-Za-z-]+$"+"\"");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/method","#/properties/method/type","type",{type: "string"},"must be string");
}
}
if(data.params !== undefined){
let data4 = data.params;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
errors = add(vErrors ??= [], instancePath+"/params","#/properties/params/type","type",{type: "object"},"must be object");
}
}
if(data.query !== undefined){
let data5 = data.query;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key1 in data5){
let data6 = data5[key1];
if((((typeof data6 !== "string") && (!((typeof data6 == "number") && (isFinite(data6))))) && (typeof data6 !== "boolean")) && (!(Array.isArray(data6)))){
errors = add(vErrors ??= [], instancePath+"/query/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/query/additionalProperties/type","type",{type: schema21.properties.query.additionalProperties.type},"must be string,number,boolean,array");
}
if(Array.isArray(data6)){
const len0 = data6.length;
for(let i0=0; i0<len0; i0++){
let data7 = data6[i0];
if(((typeof data7 !== "string") && (!((typeof data7 == "number") && (isFinite(data7))))) && (typeof data7 !== "boolean")){
errors = add(vErrors ??= [], instancePath+"/query/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i0,"#/properties/query/additionalProperties/items/type","type",{type: schema21.properties.query.additionalProperties.items.type},"must be string,number,boolean");
}
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/query","#/properties/query/type","type",{type: "object"},"must be object");
}
}
if(data.auth !== undefined){
let data8 = data.auth;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
for(const key2 in data8){
if(!((key2 === "basic") || (key2 === "bearer"))){
errors = add(vErrors ??= [], instancePath+"/auth","#/properties/auth/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data8.basic !== undefined){
let data9 = data8.basic;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
if(data9.username === undefined){
errors = add(vErrors ??= [], instancePath+"/auth/basic","#/properties/auth/properties/basic/required","required",{missingProperty: "username"},"must have required property '"+"username"+"'");
}
if(data9.password === undefined){
errors = add(vErrors ??= [], instancePath+"/auth/basic","#/properties/auth/properties/basic/required","required",{missingProperty: "password"},"must have required property '"+"password"+"'");
}
for(const key3 in data9){
if(!((key3 === "username") || (key3 === "password"))){
errors = add(vErrors ??= [], instancePath+"/auth/basic","#/properties/auth/properties/basic/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data9.username !== undefined){
if(typeof data9.username !== "string"){
errors = add(vErrors ??= [], instancePath+"/auth/basic/username","#/properties/auth/properties/basic/properties/username/type","type",{type: "string"},"must be string");
}
}
if(data9.password !== undefined){
if(typeof data9.password !== "string"){
errors = add(vErrors ??= [], instancePath+"/auth/basic/password","#/properties/auth/properties/basic/properties/password/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/auth/basic","#/properties/auth/properties/basic/type","type",{type: "object"},"must be object");
}
}
if(data8.bearer !== undefined){
let data12 = data8.bearer;
if(typeof data12 === "string"){
if(func2(data12) < 1){
errors = add(vErrors ??= [], instancePath+"/auth/bearer","#/properties/auth/properties/bearer/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/auth/bearer","#/properties/auth/properties/bearer/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/auth","#/properties/auth/type","type",{type: "object"},"must be object");
}
}
if(data.headers !== undefined){
let data13 = data.headers;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
for(const key4 in data13){
let data14 = data13[key4];
if(((typeof data14 !== "string") && (!((typeof data14 == "number") && (isFinite(data14))))) && (typeof data14 !== "boolean")){
errors = add(vErrors ??= [], instancePath+"/headers/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/headers/additionalProperties/type","type",{type: schema21.properties.headers.additionalProperties.type},"must be string,number,boolean");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/headers","#/properties/headers/type","type",{type: "object"},"must be object");
}
}
if(data.form !== undefined){
let data15 = data.form;
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
for(const key5 in data15){
let data16 = data15[key5];
if(((typeof data16 !== "string") && (!((typeof data16 == "number") && (isFinite(data16))))) && (typeof data16 !== "boolean")){
errors = add(vErrors ??= [], instancePath+"/form/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/form/additionalProperties/type","type",{type: schema21.properties.form.additionalProperties.type},"must be string,number,boolean");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/form","#/properties/form/type","type",{type: "object"},"must be object");
}
}
if(data.files !== undefined){
let data17 = data.files;
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
for(const key6 in data17){
let data18 = data17[key6];
if(typeof data18 === "string"){
if(func2(data18) < 1){
errors = add(vErrors ??= [], instancePath+"/files/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/files/additionalProperties/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/files/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/files/additionalProperties/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/files","#/properties/files/type","type",{type: "object"},"must be object");
}
}
if(data.insecure !== undefined){
if(typeof data.insecure !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/insecure","#/properties/insecure/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.timeout !== undefined){
let data20 = data.timeout;
if((typeof data20 == "number") && (isFinite(data20))){
if(data20 > 604800 || isNaN(data20)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data20 <= 0 || isNaN(data20)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/exclusiveMinimum","exclusiveMinimum",{comparison: ">", limit: 0},"must be > 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/type","type",{type: "number"},"must be number");
}
}
if(data.within !== undefined){
let data21 = data.within;
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 > 604800 || isNaN(data21)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data21 < 0 || isNaN(data21)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
if(data.status !== undefined){
let data22 = data.status;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
errors = add(vErrors ??= [], instancePath+"/status","#/properties/status/type","type",{type: "integer"},"must be integer");
}
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 > 599 || isNaN(data22)){
errors = add(vErrors ??= [], instancePath+"/status","#/properties/status/maximum","maximum",{comparison: "<=", limit: 599},"must be <= 599");
}
if(data22 < 100 || isNaN(data22)){
errors = add(vErrors ??= [], instancePath+"/status","#/properties/status/minimum","minimum",{comparison: ">=", limit: 100},"must be >= 100");
}
}
}
if(data.match !== undefined){
let data23 = data.match;
if(typeof data23 === "string"){
if(func2(data23) < 1){
errors = add(vErrors ??= [], instancePath+"/match","#/properties/match/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/match","#/properties/match/type","type",{type: "string"},"must be string");
}
}
if(data.jqPath !== undefined){
let data24 = data.jqPath;
if(typeof data24 === "string"){
if(func2(data24) < 1){
errors = add(vErrors ??= [], instancePath+"/jqPath","#/properties/jqPath/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/jqPath","#/properties/jqPath/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate36.errors = vErrors;
return errors === 0;
}

exports["http.call"] = validate37;
const schema22 = {"type":"object","properties":{"template":{"type":"string","minLength":1},"params":{"type":"object"},"query":{"type":"object","additionalProperties":{"type":["string","number","boolean","array"],"items":{"type":["string","number","boolean"]}}},"auth":{"type":"object","properties":{"basic":{"type":"object","properties":{"username":{"type":"string"},"password":{"type":"string"}},"required":["username","password"],"additionalProperties":false},"bearer":{"type":"string","minLength":1}},"required":[],"additionalProperties":false},"headers":{"type":"object","additionalProperties":{"type":["string","number","boolean"]}},"body":{},"form":{"type":"object","additionalProperties":{"type":["string","number","boolean"]}},"files":{"type":"object","additionalProperties":{"type":"string","minLength":1}},"insecure":{"type":"boolean"},"timeout":{"type":"number","exclusiveMinimum":0,"maximum":604800},"within":{"type":"number","minimum":0,"maximum":604800},"status":{"type":"integer","minimum":100,"maximum":599},"contains":{},"match":{"type":"string","minLength":1},"jqPath":{"type":"string","minLength":1},"equals":{}},"required":["template"],"additionalProperties":false,"definitions":{}};

function validate37(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.template === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "template"},"must have required property '"+"template"+"'");
}
for(const key0 in data){
if(!(func22.call(schema22.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.template !== undefined){
let data0 = data.template;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/template","#/properties/template/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/template","#/properties/template/type","type",{type: "string"},"must be string");
}
}
if(data.params !== undefined){
let data1 = data.params;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
errors = add(vErrors ??= [], instancePath+"/params","#/properties/params/type","type",{type: "object"},"must be object");
}
}
if(data.query !== undefined){
let data2 = data.query;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 in data2){
let data3 = data2[key1];
if((((typeof data3 !== "string") && (!((typeof data3 == "number") && (isFinite(data3))))) && (typeof data3 !== "boolean")) && (!(Array.isArray(data3)))){
errors = add(vErrors ??= [], instancePath+"/query/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/query/additionalProperties/type","type",{type: schema22.properties.query.additionalProperties.type},"must be string,number,boolean,array");
}
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
let data4 = data3[i0];
if(((typeof data4 !== "string") && (!((typeof data4 == "number") && (isFinite(data4))))) && (typeof data4 !== "boolean")){
errors = add(vErrors ??= [], instancePath+"/query/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i0,"#/properties/query/additionalProperties/items/type","type",{type: schema22.properties.query.additionalProperties.items.type},"must be string,number,boolean");
}
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/query","#/properties/query/type","type",{type: "object"},"must be object");
}
}
if(data.auth !== undefined){
let data5 = data.auth;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key2 in data5){
if(!((key2 === "basic") || (key2 === "bearer"))){
errors = add(vErrors ??= [], instancePath+"/auth","#/properties/auth/additionalProperties","additionalProperties",{additionalProperty: key2},"must NOT have additional properties");
}
}
if(data5.basic !== undefined){
let data6 = data5.basic;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if(data6.username === undefined){
errors = add(vErrors ??= [], instancePath+"/auth/basic","#/properties/auth/properties/basic/required","required",{missingProperty: "username"},"must have required property '"+"username"+"'");
}
if(data6.password === undefined){
errors = add(vErrors ??= [], instancePath+"/auth/basic","#/properties/auth/properties/basic/required","required",{missingProperty: "password"},"must have required property '"+"password"+"'");
}
for(const key3 in data6){
if(!((key3 === "username") || (key3 === "password"))){
errors = add(vErrors ??= [], instancePath+"/auth/basic","#/properties/auth/properties/basic/additionalProperties","additionalProperties",{additionalProperty: key3},"must NOT have additional properties");
}
}
if(data6.username !== undefined){
if(typeof data6.username !== "string"){
errors = add(vErrors ??= [], instancePath+"/auth/basic/username","#/properties/auth/properties/basic/properties/username/type","type",{type: "string"},"must be string");
}
}
if(data6.password !== undefined){
if(typeof data6.password !== "string"){
errors = add(vErrors ??= [], instancePath+"/auth/basic/password","#/properties/auth/properties/basic/properties/password/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/auth/basic","#/properties/auth/properties/basic/type","type",{type: "object"},"must be object");
}
}
if(data5.bearer !== undefined){
let data9 = data5.bearer;
if(typeof data9 === "string"){
if(func2(data9) < 1){
errors = add(vErrors ??= [], instancePath+"/auth/bearer","#/properties/auth/properties/bearer/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/auth/bearer","#/properties/auth/properties/bearer/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/auth","#/properties/auth/type","type",{type: "object"},"must be object");
}
}
if(data.headers !== undefined){
let data10 = data.headers;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
for(const key4 in data10){
let data11 = data10[key4];
if(((typeof data11 !== "string") && (!((typeof data11 == "number") && (isFinite(data11))))) && (typeof data11 !== "boolean")){
errors = add(vErrors ??= [], instancePath+"/headers/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/headers/additionalProperties/type","type",{type: schema22.properties.headers.additionalProperties.type},"must be string,number,boolean");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/headers","#/properties/headers/type","type",{type: "object"},"must be object");
}
}
if(data.form !== undefined){
let data12 = data.form;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key5 in data12){
let data13 = data12[key5];
if(((typeof data13 !== "string") && (!((typeof data13 == "number") && (isFinite(data13))))) && (typeof data13 !== "boolean")){
errors = add(vErrors ??= [], instancePath+"/form/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/form/additionalProperties/type","type",{type: schema22.properties.form.additionalProperties.type},"must be string,number,boolean");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/form","#/properties/form/type","type",{type: "object"},"must be object");
}
}
if(data.files !== undefined){
let data14 = data.files;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
for(const key6 in data14){
let data15 = data14[key6];
if(typeof data15 === "string"){
if(func2(data15) < 1){
errors = add(vErrors ??= [], instancePath+"/files/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/files/additionalProperties/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/files/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/files/additionalProperties/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/files","#/properties/files/type","type",{type: "object"},"must be object");
}
}
if(data.insecure !== undefined){
if(typeof data.insecure !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/insecure","#/properties/insecure/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.timeout !== undefined){
let data17 = data.timeout;
if((typeof data17 == "number") && (isFinite(data17))){
if(data17 > 604800 || isNaN(data17)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data17 <= 0 || isNaN(data17)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/exclusiveMinimum","exclusiveMinimum",{comparison: ">", limit: 0},"must be > 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/type","type",{type: "number"},"must be number");
}
}
if(data.within !== undefined){
let data18 = data.within;
if((typeof data18 == "number") && (isFinite(data18))){
if(data18 > 604800 || isNaN(data18)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data18 < 0 || isNaN(data18)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
if(data.status !== undefined){
let data19 = data.status;
if(!(((typeof data19 == "number") && (!(data19 % 1) && !isNaN(data19))) && (isFinite(data19)))){
errors = add(vErrors ??= [], instancePath+"/status","#/properties/status/type","type",{type: "integer"},"must be integer");
}
if((typeof data19 == "number") && (isFinite(data19))){
if(data19 > 599 || isNaN(data19)){
errors = add(vErrors ??= [], instancePath+"/status","#/properties/status/maximum","maximum",{comparison: "<=", limit: 599},"must be <= 599");
}
if(data19 < 100 || isNaN(data19)){
errors = add(vErrors ??= [], instancePath+"/status","#/properties/status/minimum","minimum",{comparison: ">=", limit: 100},"must be >= 100");
}
}
}
if(data.match !== undefined){
let data20 = data.match;
if(typeof data20 === "string"){
if(func2(data20) < 1){
errors = add(vErrors ??= [], instancePath+"/match","#/properties/match/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/match","#/properties/match/type","type",{type: "string"},"must be string");
}
}
if(data.jqPath !== undefined){
let data21 = data.jqPath;
if(typeof data21 === "string"){
if(func2(data21) < 1){
errors = add(vErrors ??= [], instancePath+"/jqPath","#/properties/jqPath/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/jqPath","#/properties/jqPath/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate37.errors = vErrors;
return errors === 0;
}

exports["check.ready"] = validate38;
const schema23 = {"type":"object","properties":{"service":{"type":"string","minLength":1},"all":{"const":true},"insecure":{"type":"boolean"},"timeout":{"type":"number","exclusiveMinimum":0,"maximum":604800},"within":{"type":"number","minimum":0,"maximum":604800}},"required":[],"additionalProperties":false,"definitions":{}};

function validate38(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((((key0 === "service") || (key0 === "all")) || (key0 === "insecure")) || (key0 === "timeout")) || (key0 === "within"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.service !== undefined){
let data0 = data.service;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/service","#/properties/service/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/service","#/properties/service/type","type",{type: "string"},"must be string");
}
}
if(data.all !== undefined){
if(true !== data.all){
errors = add(vErrors ??= [], instancePath+"/all","#/properties/all/const","const",{allowedValue: true},"must be equal to constant");
}
}
if(data.insecure !== undefined){
if(typeof data.insecure !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/insecure","#/properties/insecure/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.timeout !== undefined){
let data3 = data.timeout;
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 604800 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data3 <= 0 || isNaN(data3)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/exclusiveMinimum","exclusiveMinimum",{comparison: ">", limit: 0},"must be > 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/type","type",{type: "number"},"must be number");
}
}
if(data.within !== undefined){
let data4 = data.within;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 604800 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data4 < 0 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate38.errors = vErrors;
return errors === 0;
}

exports["kafka.produce"] = validate39;
const schema24 = {"type":"object","properties":{"topic":{"type":"string","minLength":1},"cluster":{"type":"string","minLength":1},"valueFormat":{"enum":["json","string"]},"keyFormat":{"enum":["json","string"]},"message":{},"key":{"type":["string","number"]},"headers":{"type":"object","additionalProperties":{"type":["string","number","boolean"]}}},"required":["topic","message"],"additionalProperties":false,"definitions":{}};

function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.topic === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "topic"},"must have required property '"+"topic"+"'");
}
if(data.message === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "message"},"must have required property '"+"message"+"'");
}
for(const key0 in data){
if(!(((((((key0 === "topic") || (key0 === "cluster")) || (key0 === "valueFormat")) || (key0 === "keyFormat")) || (key0 === "message")) || (key0 === "key")) || (key0 === "headers"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.topic !== undefined){
let data0 = data.topic;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/topic","#/properties/topic/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/topic","#/properties/topic/type","type",{type: "string"},"must be string");
}
}
if(data.cluster !== undefined){
let data1 = data.cluster;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/cluster","#/properties/cluster/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cluster","#/properties/cluster/type","type",{type: "string"},"must be string");
}
}
if(data.valueFormat !== undefined){
let data2 = data.valueFormat;
if(!((data2 === "json") || (data2 === "string"))){
errors = add(vErrors ??= [], instancePath+"/valueFormat","#/properties/valueFormat/enum","enum",{allowedValues: schema24.properties.valueFormat.enum},"must be equal to one of the allowed values");
}
}
if(data.keyFormat !== undefined){
let data3 = data.keyFormat;
if(!((data3 === "json") || (data3 === "string"))){
errors = add(vErrors ??= [], instancePath+"/keyFormat","#/properties/keyFormat/enum","enum",{allowedValues: schema24.properties.keyFormat.enum},"must be equal to one of the allowed values");
}
}
if(data.key !== undefined){
let data4 = data.key;
if((typeof data4 !== "string") && (!((typeof data4 == "number") && (isFinite(data4))))){
errors = add(vErrors ??= [], instancePath+"/key","#/properties/key/type","type",{type: schema24.properties.key.type},"must be string,number");
}
}
if(data.headers !== undefined){
let data5 = data.headers;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key1 in data5){
let data6 = data5[key1];
if(((typeof data6 !== "string") && (!((typeof data6 == "number") && (isFinite(data6))))) && (typeof data6 !== "boolean")){
errors = add(vErrors ??= [], instancePath+"/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),"#/properties/headers/additionalProperties/type","type",{type: schema24.properties.headers.additionalProperties.type},"must be string,number,boolean");
}
}
}
else {
errors = add(vErrors ??= [], instancePath+"/headers","#/properties/headers/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate39.errors = vErrors;
return errors === 0;
}

exports["kafka.consume"] = validate40;
const schema25 = {"type":"object","properties":{"topic":{"type":"string","minLength":1},"cluster":{"type":"string","minLength":1},"valueFormat":{"enum":["json","string"]},"keyFormat":{"enum":["json","string"]},"timeout":{"type":"number","exclusiveMinimum":0,"maximum":604800},"within":{"type":"number","minimum":0,"maximum":604800},"lookback":{"type":"number","minimum":0},"fromBeginning":{"type":"boolean"},"consumerGroup":{"type":"string","minLength":1},"match":{"type":"string","minLength":1},"expectCount":{"type":"integer","minimum":0}},"required":["topic"],"additionalProperties":false,"definitions":{}};

function validate40(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.topic === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "topic"},"must have required property '"+"topic"+"'");
}
for(const key0 in data){
if(!(func22.call(schema25.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.topic !== undefined){
let data0 = data.topic;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/topic","#/properties/topic/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/topic","#/properties/topic/type","type",{type: "string"},"must be string");
}
}
if(data.cluster !== undefined){
let data1 = data.cluster;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/cluster","#/properties/cluster/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cluster","#/properties/cluster/type","type",{type: "string"},"must be string");
}
}
if(data.valueFormat !== undefined){
let data2 = data.valueFormat;
if(!((data2 === "json") || (data2 === "string"))){
errors = add(vErrors ??= [], instancePath+"/valueFormat","#/properties/valueFormat/enum","enum",{allowedValues: schema25.properties.valueFormat.enum},"must be equal to one of the allowed values");
}
}
if(data.keyFormat !== undefined){
let data3 = data.keyFormat;
if(!((data3 === "json") || (data3 === "string"))){
errors = add(vErrors ??= [], instancePath+"/keyFormat","#/properties/keyFormat/enum","enum",{allowedValues: schema25.properties.keyFormat.enum},"must be equal to one of the allowed values");
}
}
if(data.timeout !== undefined){
let data4 = data.timeout;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 604800 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data4 <= 0 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/exclusiveMinimum","exclusiveMinimum",{comparison: ">", limit: 0},"must be > 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/type","type",{type: "number"},"must be number");
}
}
if(data.within !== undefined){
let data5 = data.within;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 604800 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data5 < 0 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
if(data.lookback !== undefined){
let data6 = data.lookback;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 < 0 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/lookback","#/properties/lookback/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/lookback","#/properties/lookback/type","type",{type: "number"},"must be number");
}
}
if(data.fromBeginning !== undefined){
if(typeof data.fromBeginning !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/fromBeginning","#/properties/fromBeginning/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.consumerGroup !== undefined){
let data8 = data.consumerGroup;
if(typeof data8 === "string"){
if(func2(data8) < 1){
errors = add(vErrors ??= [], instancePath+"/consumerGroup","#/properties/consumerGroup/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/consumerGroup","#/properties/consumerGroup/type","type",{type: "string"},"must be string");
}
}
if(data.match !== undefined){
let data9 = data.match;
if(typeof data9 === "string"){
if(func2(data9) < 1){
errors = add(vErrors ??= [], instancePath+"/match","#/properties/match/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/match","#/properties/match/type","type",{type: "string"},"must be string");
}
}
if(data.expectCount !== undefined){
let data10 = data.expectCount;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
errors = add(vErrors ??= [], instancePath+"/expectCount","#/properties/expectCount/type","type",{type: "integer"},"must be integer");
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 < 0 || isNaN(data10)){
errors = add(vErrors ??= [], instancePath+"/expectCount","#/properties/expectCount/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate40.errors = vErrors;
return errors === 0;
}

exports["kafka.assert"] = validate41;
const schema26 = {"type":"object","properties":{"topic":{"type":"string","minLength":1},"cluster":{"type":"string","minLength":1},"valueFormat":{"enum":["json","string"]},"keyFormat":{"enum":["json","string"]},"timeout":{"type":"number","exclusiveMinimum":0,"maximum":604800},"within":{"type":"number","minimum":0,"maximum":604800},"lookback":{"type":"number","minimum":0},"fromBeginning":{"type":"boolean"},"consumerGroup":{"type":"string","minLength":1},"pattern":{"type":"string","minLength":1},"contains":{},"path":{"type":"string","minLength":1},"match":{"type":"string","minLength":1},"absent":{"type":"boolean"},"params":{"type":"object"}},"required":[],"additionalProperties":false,"definitions":{}};

function validate41(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func22.call(schema26.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.topic !== undefined){
let data0 = data.topic;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/topic","#/properties/topic/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/topic","#/properties/topic/type","type",{type: "string"},"must be string");
}
}
if(data.cluster !== undefined){
let data1 = data.cluster;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/cluster","#/properties/cluster/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/cluster","#/properties/cluster/type","type",{type: "string"},"must be string");
}
}
if(data.valueFormat !== undefined){
let data2 = data.valueFormat;
if(!((data2 === "json") || (data2 === "string"))){
errors = add(vErrors ??= [], instancePath+"/valueFormat","#/properties/valueFormat/enum","enum",{allowedValues: schema26.properties.valueFormat.enum},"must be equal to one of the allowed values");
}
}
if(data.keyFormat !== undefined){
let data3 = data.keyFormat;
if(!((data3 === "json") || (data3 === "string"))){
errors = add(vErrors ??= [], instancePath+"/keyFormat","#/properties/keyFormat/enum","enum",{allowedValues: schema26.properties.keyFormat.enum},"must be equal to one of the allowed values");
}
}
if(data.timeout !== undefined){
let data4 = data.timeout;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 604800 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data4 <= 0 || isNaN(data4)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/exclusiveMinimum","exclusiveMinimum",{comparison: ">", limit: 0},"must be > 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/type","type",{type: "number"},"must be number");
}
}
if(data.within !== undefined){
let data5 = data.within;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 604800 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data5 < 0 || isNaN(data5)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
if(data.lookback !== undefined){
let data6 = data.lookback;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 < 0 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/lookback","#/properties/lookback/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/lookback","#/properties/lookback/type","type",{type: "number"},"must be number");
}
}
if(data.fromBeginning !== undefined){
if(typeof data.fromBeginning !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/fromBeginning","#/properties/fromBeginning/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.consumerGroup !== undefined){
let data8 = data.consumerGroup;
if(typeof data8 === "string"){
if(func2(data8) < 1){
errors = add(vErrors ??= [], instancePath+"/consumerGroup","#/properties/consumerGroup/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/consumerGroup","#/properties/consumerGroup/type","type",{type: "string"},"must be string");
}
}
if(data.pattern !== undefined){
let data9 = data.pattern;
if(typeof data9 === "string"){
if(func2(data9) < 1){
errors = add(vErrors ??= [], instancePath+"/pattern","#/properties/pattern/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/pattern","#/properties/pattern/type","type",{type: "string"},"must be string");
}
}
if(data.path !== undefined){
let data10 = data.path;
if(typeof data10 === "string"){
if(func2(data10) < 1){
errors = add(vErrors ??= [], instancePath+"/path","#/properties/path/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/path","#/properties/path/type","type",{type: "string"},"must be string");
}
}
if(data.match !== undefined){
let data11 = data.match;
if(typeof data11 === "string"){
if(func2(data11) < 1){
errors = add(vErrors ??= [], instancePath+"/match","#/properties/match/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/match","#/properties/match/type","type",{type: "string"},"must be string");
}
}
if(data.absent !== undefined){
if(typeof data.absent !== "boolean"){
errors = add(vErrors ??= [], instancePath+"/absent","#/properties/absent/type","type",{type: "boolean"},"must be boolean");
}
}
if(data.params !== undefined){
let data13 = data.params;
if(!(data13 && typeof data13 == "object" && !Array.isArray(data13))){
errors = add(vErrors ??= [], instancePath+"/params","#/properties/params/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate41.errors = vErrors;
return errors === 0;
}

exports["db.query"] = validate42;
const schema27 = {"type":"object","properties":{"template":{"type":"string","minLength":1},"sql":{"type":"string","minLength":1},"sqlFile":{"type":"string","minLength":1},"params":{"type":"object"},"connection":{"type":"string","minLength":1},"url":{"type":"string","minLength":1},"timeout":{"type":"number","exclusiveMinimum":0,"maximum":604800},"maxRows":{"type":"integer","minimum":0},"within":{"type":"number","minimum":0,"maximum":604800}},"required":[],"additionalProperties":false,"definitions":{}};

function validate42(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func22.call(schema27.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.template !== undefined){
let data0 = data.template;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/template","#/properties/template/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/template","#/properties/template/type","type",{type: "string"},"must be string");
}
}
if(data.sql !== undefined){
let data1 = data.sql;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/sql","#/properties/sql/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/sql","#/properties/sql/type","type",{type: "string"},"must be string");
}
}
if(data.sqlFile !== undefined){
let data2 = data.sqlFile;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/sqlFile","#/properties/sqlFile/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/sqlFile","#/properties/sqlFile/type","type",{type: "string"},"must be string");
}
}
if(data.params !== undefined){
let data3 = data.params;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/params","#/properties/params/type","type",{type: "object"},"must be object");
}
}
if(data.connection !== undefined){
let data4 = data.connection;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/connection","#/properties/connection/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/connection","#/properties/connection/type","type",{type: "string"},"must be string");
}
}
if(data.url !== undefined){
let data5 = data.url;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/url","#/properties/url/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/url","#/properties/url/type","type",{type: "string"},"must be string");
}
}
if(data.timeout !== undefined){
let data6 = data.timeout;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 604800 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data6 <= 0 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/exclusiveMinimum","exclusiveMinimum",{comparison: ">", limit: 0},"must be > 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/type","type",{type: "number"},"must be number");
}
}
if(data.maxRows !== undefined){
let data7 = data.maxRows;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
errors = add(vErrors ??= [], instancePath+"/maxRows","#/properties/maxRows/type","type",{type: "integer"},"must be integer");
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 < 0 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/maxRows","#/properties/maxRows/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data.within !== undefined){
let data8 = data.within;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 604800 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data8 < 0 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate42.errors = vErrors;
return errors === 0;
}

exports["db.assert"] = validate43;
const schema28 = {"type":"object","properties":{"template":{"type":"string","minLength":1},"sql":{"type":"string","minLength":1},"sqlFile":{"type":"string","minLength":1},"params":{"type":"object"},"connection":{"type":"string","minLength":1},"url":{"type":"string","minLength":1},"timeout":{"type":"number","exclusiveMinimum":0,"maximum":604800},"maxRows":{"type":"integer","minimum":0},"expectRows":{"type":"integer","minimum":0},"expectValue":{"const":true},"path":{"type":"string","minLength":1},"equals":{},"within":{"type":"number","minimum":0,"maximum":604800}},"required":[],"additionalProperties":false,"definitions":{}};

function validate43(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func22.call(schema28.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.template !== undefined){
let data0 = data.template;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/template","#/properties/template/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/template","#/properties/template/type","type",{type: "string"},"must be string");
}
}
if(data.sql !== undefined){
let data1 = data.sql;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/sql","#/properties/sql/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/sql","#/properties/sql/type","type",{type: "string"},"must be string");
}
}
if(data.sqlFile !== undefined){
let data2 = data.sqlFile;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/sqlFile","#/properties/sqlFile/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/sqlFile","#/properties/sqlFile/type","type",{type: "string"},"must be string");
}
}
if(data.params !== undefined){
let data3 = data.params;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/params","#/properties/params/type","type",{type: "object"},"must be object");
}
}
if(data.connection !== undefined){
let data4 = data.connection;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/connection","#/properties/connection/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/connection","#/properties/connection/type","type",{type: "string"},"must be string");
}
}
if(data.url !== undefined){
let data5 = data.url;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/url","#/properties/url/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/url","#/properties/url/type","type",{type: "string"},"must be string");
}
}
if(data.timeout !== undefined){
let data6 = data.timeout;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 604800 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data6 <= 0 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/exclusiveMinimum","exclusiveMinimum",{comparison: ">", limit: 0},"must be > 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/type","type",{type: "number"},"must be number");
}
}
if(data.maxRows !== undefined){
let data7 = data.maxRows;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
errors = add(vErrors ??= [], instancePath+"/maxRows","#/properties/maxRows/type","type",{type: "integer"},"must be integer");
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 < 0 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/maxRows","#/properties/maxRows/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data.expectRows !== undefined){
let data8 = data.expectRows;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
errors = add(vErrors ??= [], instancePath+"/expectRows","#/properties/expectRows/type","type",{type: "integer"},"must be integer");
}
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 < 0 || isNaN(data8)){
errors = add(vErrors ??= [], instancePath+"/expectRows","#/properties/expectRows/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data.expectValue !== undefined){
if(true !== data.expectValue){
errors = add(vErrors ??= [], instancePath+"/expectValue","#/properties/expectValue/const","const",{allowedValue: true},"must be equal to constant");
}
}
if(data.path !== undefined){
let data10 = data.path;
if(typeof data10 === "string"){
if(func2(data10) < 1){
errors = add(vErrors ??= [], instancePath+"/path","#/properties/path/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/path","#/properties/path/type","type",{type: "string"},"must be string");
}
}
if(data.within !== undefined){
let data11 = data.within;
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 604800 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data11 < 0 || isNaN(data11)){
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/within","#/properties/within/type","type",{type: "number"},"must be number");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate43.errors = vErrors;
return errors === 0;
}

exports["db.execute"] = validate44;
const schema29 = {"type":"object","properties":{"template":{"type":"string","minLength":1},"sql":{"type":"string","minLength":1},"sqlFile":{"type":"string","minLength":1},"params":{"type":"object"},"connection":{"type":"string","minLength":1},"url":{"type":"string","minLength":1},"timeout":{"type":"number","exclusiveMinimum":0,"maximum":604800},"maxRows":{"type":"integer","minimum":0},"write":{"const":true}},"required":[],"additionalProperties":false,"definitions":{}};

function validate44(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func22.call(schema29.properties, key0))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.template !== undefined){
let data0 = data.template;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/template","#/properties/template/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/template","#/properties/template/type","type",{type: "string"},"must be string");
}
}
if(data.sql !== undefined){
let data1 = data.sql;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/sql","#/properties/sql/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/sql","#/properties/sql/type","type",{type: "string"},"must be string");
}
}
if(data.sqlFile !== undefined){
let data2 = data.sqlFile;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/sqlFile","#/properties/sqlFile/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/sqlFile","#/properties/sqlFile/type","type",{type: "string"},"must be string");
}
}
if(data.params !== undefined){
let data3 = data.params;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
errors = add(vErrors ??= [], instancePath+"/params","#/properties/params/type","type",{type: "object"},"must be object");
}
}
if(data.connection !== undefined){
let data4 = data.connection;
if(typeof data4 === "string"){
if(func2(data4) < 1){
errors = add(vErrors ??= [], instancePath+"/connection","#/properties/connection/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/connection","#/properties/connection/type","type",{type: "string"},"must be string");
}
}
if(data.url !== undefined){
let data5 = data.url;
if(typeof data5 === "string"){
if(func2(data5) < 1){
errors = add(vErrors ??= [], instancePath+"/url","#/properties/url/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/url","#/properties/url/type","type",{type: "string"},"must be string");
}
}
if(data.timeout !== undefined){
let data6 = data.timeout;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 604800 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/maximum","maximum",{comparison: "<=", limit: 604800},"must be <= 604800");
}
if(data6 <= 0 || isNaN(data6)){
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/exclusiveMinimum","exclusiveMinimum",{comparison: ">", limit: 0},"must be > 0");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/timeout","#/properties/timeout/type","type",{type: "number"},"must be number");
}
}
if(data.maxRows !== undefined){
let data7 = data.maxRows;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
errors = add(vErrors ??= [], instancePath+"/maxRows","#/properties/maxRows/type","type",{type: "integer"},"must be integer");
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 < 0 || isNaN(data7)){
errors = add(vErrors ??= [], instancePath+"/maxRows","#/properties/maxRows/minimum","minimum",{comparison: ">=", limit: 0},"must be >= 0");
}
}
}
if(data.write !== undefined){
if(true !== data.write){
errors = add(vErrors ??= [], instancePath+"/write","#/properties/write/const","const",{allowedValue: true},"must be equal to constant");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate44.errors = vErrors;
return errors === 0;
}

exports["mcp.call"] = validate45;
const schema30 = {"type":"object","properties":{"server":{"type":"string","minLength":1},"tool":{"type":"string","minLength":1},"arguments":{"type":"object"}},"required":["server","tool"],"additionalProperties":false,"definitions":{}};

function validate45(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.server === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "server"},"must have required property '"+"server"+"'");
}
if(data.tool === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "tool"},"must have required property '"+"tool"+"'");
}
for(const key0 in data){
if(!(((key0 === "server") || (key0 === "tool")) || (key0 === "arguments"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.server !== undefined){
let data0 = data.server;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/server","#/properties/server/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/server","#/properties/server/type","type",{type: "string"},"must be string");
}
}
if(data.tool !== undefined){
let data1 = data.tool;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/tool","#/properties/tool/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/tool","#/properties/tool/type","type",{type: "string"},"must be string");
}
}
if(data.arguments !== undefined){
let data2 = data.arguments;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
errors = add(vErrors ??= [], instancePath+"/arguments","#/properties/arguments/type","type",{type: "object"},"must be object");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate45.errors = vErrors;
return errors === 0;
}

exports["a2a.delegate"] = validate46;
const schema31 = {"type":"object","properties":{"peer":{"type":"string","minLength":1},"messageId":{"type":"string","minLength":1},"message":{"type":"string","minLength":1}},"required":["peer","messageId","message"],"additionalProperties":false,"definitions":{}};

function validate46(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.peer === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "peer"},"must have required property '"+"peer"+"'");
}
if(data.messageId === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "messageId"},"must have required property '"+"messageId"+"'");
}
if(data.message === undefined){
errors = add(vErrors ??= [], instancePath,"#/required","required",{missingProperty: "message"},"must have required property '"+"message"+"'");
}
for(const key0 in data){
if(!(((key0 === "peer") || (key0 === "messageId")) || (key0 === "message"))){
errors = add(vErrors ??= [], instancePath,"#/additionalProperties","additionalProperties",{additionalProperty: key0},"must NOT have additional properties");
}
}
if(data.peer !== undefined){
let data0 = data.peer;
if(typeof data0 === "string"){
if(func2(data0) < 1){
errors = add(vErrors ??= [], instancePath+"/peer","#/properties/peer/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/peer","#/properties/peer/type","type",{type: "string"},"must be string");
}
}
if(data.messageId !== undefined){
let data1 = data.messageId;
if(typeof data1 === "string"){
if(func2(data1) < 1){
errors = add(vErrors ??= [], instancePath+"/messageId","#/properties/messageId/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/messageId","#/properties/messageId/type","type",{type: "string"},"must be string");
}
}
if(data.message !== undefined){
let data2 = data.message;
if(typeof data2 === "string"){
if(func2(data2) < 1){
errors = add(vErrors ??= [], instancePath+"/message","#/properties/message/minLength","minLength",{limit: 1},"must NOT have fewer than 1 characters");
}
}
else {
errors = add(vErrors ??= [], instancePath+"/message","#/properties/message/type","type",{type: "string"},"must be string");
}
}
}
else {
errors = add(vErrors ??= [], instancePath,"#/type","type",{type: "object"},"must be object");
}
validate46.errors = vErrors;
return errors === 0;
}

function add(violations, instancePath, schemaPath, keyword, params, message) {
  return violations.push({ instancePath, schemaPath, keyword, params, message });
}


/***/ })

};
