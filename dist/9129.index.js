export const id = 9129;
export const ids = [9129];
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4571)]).then(__webpack_require__.bind(__webpack_require__, 4571))).run,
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4571)]).then(__webpack_require__.bind(__webpack_require__, 4571))).once,
    },
    {
        kind: 'builtin.shell.exec',
        description: 'Runs the command of a declared action, with only the variables that it names.',
        inputSchema: { type: 'object', additionalProperties: false, properties: {} },
        traits: declaredProcessTraits,
        policyName: PROCESS_POLICY_NAME,
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4546), __webpack_require__.e(2970)]).then(__webpack_require__.bind(__webpack_require__, 32970))).shellExec,
    },
    {
        kind: 'extension.process',
        description: 'Calls a program that speaks the process extension protocol.',
        inputSchema: { type: 'object' },
        traits: declaredProcessTraits,
        policyName: 'extension.process',
        predictability: 'requires_execution',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4546), __webpack_require__.e(2285)]).then(__webpack_require__.bind(__webpack_require__, 12285))).extension,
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
    load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2173)]).then(__webpack_require__.bind(__webpack_require__, 52173))).agentCapability,
};

// EXTERNAL MODULE: ./src/capabilities/builtins/descriptors.ts
var descriptors = __webpack_require__(1193);
// EXTERNAL MODULE: ./src/harness/database/arguments.ts
var database_arguments = __webpack_require__(36252);
// EXTERNAL MODULE: ./src/harness/jq/fill.ts
var fill = __webpack_require__(54551);
// EXTERNAL MODULE: ./src/capabilities/harness/arguments.ts
var harness_arguments = __webpack_require__(75181);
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
    traits: { effectClass: 'observe', risk: 'low', idempotency: 'idempotent', scope: 'external' },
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3814), __webpack_require__.e(6038), __webpack_require__.e(9120)]).then(__webpack_require__.bind(__webpack_require__, 19120))).dbQuery,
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3814), __webpack_require__.e(6038), __webpack_require__.e(9120)]).then(__webpack_require__.bind(__webpack_require__, 19120))).dbAssert,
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3814), __webpack_require__.e(6038), __webpack_require__.e(9120)]).then(__webpack_require__.bind(__webpack_require__, 19120))).dbExecute,
    },
];

// EXTERNAL MODULE: ./src/harness/http/arguments.ts
var http_arguments = __webpack_require__(76861);
// EXTERNAL MODULE: ./src/harness/http/url.ts
var url = __webpack_require__(20080);
;// CONCATENATED MODULE: ./src/capabilities/http/descriptors.ts




const timeout = (0,harness_arguments/* secondsArgument */.N8)('The longest wait, in seconds, to connect and for each part of the response.');
const insecure = { description: "Skip the check of an ephemeral host's certificate.", type: 'boolean' };
const requestArguments = {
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
    traits: { effectClass: 'external_mutate', risk: 'high', idempotency: 'at_most_once', scope: 'external' },
    predictability: 'requires_execution',
    expectations: Object.keys(descriptors_expectations),
    secretFields: ['headers', 'params', 'form'],
    splices: {
        url: url/* spliceUrl */.YS,
        path: (value, before, after) => (0,url/* spliceUrl */.YS)(value, before && `/${before}`, after),
        match: fill/* spliceJq */.O,
        jqPath: fill/* spliceJq */.O,
    },
    load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3814), __webpack_require__.e(8696), __webpack_require__.e(4347)]).then(__webpack_require__.bind(__webpack_require__, 80598))).httpRequest,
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
        check: (input) => {
            const { method } = input;
            const repeatsMutation = 'within' in input && typeof method === 'string' && !(0,http_arguments/* onlyObserves */.u1)(method);
            return [...(0,http_arguments/* httpArgumentFaults */.Ft)(input), ...(repeatsMutation ? [(0,http_arguments/* withinFault */.wI)(method)] : [])];
        },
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
        check: (input) => (0,http_arguments/* httpArgumentFaults */.Ft)({ template: '', ...input }),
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
        traits: { effectClass: 'observe', risk: 'low', idempotency: 'idempotent', scope: 'external' },
        predictability: 'requires_execution',
        asserts: true,
        check: (input) => 'service' in input && 'all' in input ? [{ at: 'all', message: 'give either a service or "all"' }] : [],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3814), __webpack_require__.e(9488)]).then(__webpack_require__.bind(__webpack_require__, 59488))).checkReady,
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
    traits: { effectClass: 'observe', risk: 'low', idempotency: 'idempotent', scope: 'external' },
    predictability: 'requires_execution',
    splices: { match: fill/* spliceJq */.O, filterKey: fill/* spliceJq */.O, path: fill/* spliceJq */.O },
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
        traits: { effectClass: 'external_mutate', risk: 'high', idempotency: 'at_most_once', scope: 'external' },
        predictability: 'requires_execution',
        secretFields: ['headers'],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(1027), __webpack_require__.e(3814), __webpack_require__.e(6568), __webpack_require__.e(785)]).then(__webpack_require__.bind(__webpack_require__, 60785))).kafkaProduce,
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(1027), __webpack_require__.e(3814), __webpack_require__.e(6568), __webpack_require__.e(785)]).then(__webpack_require__.bind(__webpack_require__, 60785))).kafkaConsume,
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
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(2535), __webpack_require__.e(2871), __webpack_require__.e(1027), __webpack_require__.e(3814), __webpack_require__.e(6568), __webpack_require__.e(785)]).then(__webpack_require__.bind(__webpack_require__, 60785))).kafkaAssert,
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

/***/ 61113:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ addCredentials),
/* harmony export */   y: () => (/* binding */ maskUrl)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30880);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67084);




const urlPassword = /(?<=:\/\/[^\s:/?#]*:)[^\s/]+(?=@)/g;
const queryField = /(?<=[?&])([\w.-]+)=([^&#\s]+)/g;
/** Replaces the password of a URL, and the values of query fields that are named like credentials. */
function maskUrl(text, mask) {
    if (!text.includes('://') && !text.includes('?'))
        return text;
    return text
        .replace(urlPassword, mask)
        .replace(queryField, (field, name, value) => (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .isCredentialName */ .hN)(name) ? `${name}=${mask(value)}` : field);
}
/** Tells `secrets` of each credential in `value`: in a field or header of such a name, or inside a URL. */
function addCredentials(secrets, value) {
    if (typeof value === 'string') {
        maskUrl(value, (secret) => {
            if (isFinal(secret))
                for (const spelling of [secret, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(secret)])
                    secrets.add(spelling);
            return secret;
        });
    }
    else if (Array.isArray(value)) {
        for (const item of value)
            addCredentials(secrets, item);
    }
    else if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(value)) {
        for (const [name, item] of Object.entries(value)) {
            addCredentials(secrets, item);
            // Masking a password that is also the user's name would garble messages, and give it away.
            if ((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isJsonObject */ .OW)(item) || !isFinal(item) || item === value.user)
                continue;
            if ((0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .isCredentialName */ .hN)(name))
                secrets.addAll(item);
            secrets.addHeaders({ [name]: item });
        }
    }
}
function isFinal(value) {
    return (0,_params_js__WEBPACK_IMPORTED_MODULE_3__/* .paramNames */ ._b)(value).length === 0;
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
/* harmony export */   Ft: () => (/* binding */ httpArgumentFaults),
/* harmony export */   u1: () => (/* binding */ onlyObserves),
/* harmony export */   wI: () => (/* binding */ withinFault)
/* harmony export */ });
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
function withinFault(method) {
    return { at: 'within', message: `"within" would repeat a ${method}: it is only for GET, HEAD and OPTIONS` };
}


/***/ }),

/***/ 20080:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ parseUrl),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   M5: () => (/* binding */ requestedUrl),
/* harmony export */   T9: () => (/* binding */ fillUrl),
/* harmony export */   YS: () => (/* binding */ spliceUrl),
/* harmony export */   we: () => (/* binding */ joinUrl)
/* harmony export */ });
/* harmony import */ var _config_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61113);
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
    if (isAbsolute(text) && URL.canParse(text))
        return new URL(text);
    const url = (0,_config_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .maskUrl */ .y)(text, () => '***').replace(/^[^/]*@/, '***@');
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
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67977);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67084);



const token = new RegExp(String.raw `${_params_js__WEBPACK_IMPORTED_MODULE_2__/* .placeholder */ .qf.source}|\\[^]|["()#\n]`, 'g');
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
        const value = name === undefined ? generators.valueOf(text) : (0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)((0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .paramValue */ .Lc)(name, params));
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
    return place === '"' ? literal(value).slice(1, -1) : `(${(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)((0,_matching_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)((0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .wellFormed */ .ES)(value)))})`;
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
    return JSON.stringify((0,_params_js__WEBPACK_IMPORTED_MODULE_2__/* .wellFormed */ .ES)(text));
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

/***/ 67977:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ jsonOrText),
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
/** The value that the text spells in JSON, else the text: `5` is a number, and `007` and `PENDING` are strings. */
function jsonOrText(text) {
    try {
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    }
    catch {
        return text;
    }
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
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}

exports["builtin.assert"] = validate22;
const schema7 = {"type":"object","additionalProperties":false,"required":["that"],"properties":{"that":{"type":"boolean"},"message":{"type":"string"}},"definitions":{}};
const func0 = Object.prototype.hasOwnProperty;

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.that === undefined) || (!(func0.call(data, "that")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "that"},message:"must have required property '"+"that"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((key0 === "that") || (key0 === "message"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.that !== undefined && func0.call(data, "that")){
if(typeof data.that !== "boolean"){
const err2 = {instancePath:instancePath+"/that",schemaPath:"#/properties/that/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.message !== undefined && func0.call(data, "message")){
if(typeof data.message !== "string"){
const err3 = {instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}

exports["builtin.read"] = validate23;
const schema8 = {"type":"object","additionalProperties":false,"required":["path"],"properties":{"path":{"type":"string","minLength":1}},"definitions":{}};
const func50 = (__webpack_require__(36214)["default"]);

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.path === undefined) || (!(func0.call(data, "path")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(key0 === "path")){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.path !== undefined && func0.call(data, "path")){
let data0 = data.path;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err2 = {instancePath:instancePath+"/path",schemaPath:"#/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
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
if((data.path === undefined) || (!(func0.call(data, "path")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.content === undefined) || (!(func0.call(data, "content")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "content"},message:"must have required property '"+"content"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((key0 === "path") || (key0 === "content"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.path !== undefined && func0.call(data, "path")){
let data0 = data.path;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err3 = {instancePath:instancePath+"/path",schemaPath:"#/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.content !== undefined && func0.call(data, "content")){
if(typeof data.content !== "string"){
const err5 = {instancePath:instancePath+"/content",schemaPath:"#/properties/content/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
else {
const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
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
if((data.key === undefined) || (!(func0.call(data, "key")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "key"},message:"must have required property '"+"key"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(key0 === "key")){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.key !== undefined && func0.call(data, "key")){
let data0 = data.key;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err2 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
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
if((data.key === undefined) || (!(func0.call(data, "key")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "key"},message:"must have required property '"+"key"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((key0 === "key") || (key0 === "value"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.key !== undefined && func0.call(data, "key")){
let data0 = data.key;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err2 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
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
if((data.key === undefined) || (!(func0.call(data, "key")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "key"},message:"must have required property '"+"key"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((key0 === "key") || (key0 === "value"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.key !== undefined && func0.call(data, "key")){
let data0 = data.key;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err2 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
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
if((data.key === undefined) || (!(func0.call(data, "key")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "key"},message:"must have required property '"+"key"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((key0 === "key") || (key0 === "namespace"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.key !== undefined && func0.call(data, "key")){
let data0 = data.key;
if(typeof data0 === "string"){
if(func50(data0) > 1024){
const err2 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(func50(data0) < 1){
const err3 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.namespace !== undefined && func0.call(data, "namespace")){
let data1 = data.namespace;
if(typeof data1 === "string"){
if(func50(data1) > 1024){
const err5 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(func50(data1) < 1){
const err6 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
else {
const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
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
if((data.query === undefined) || (!(func0.call(data, "query")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "query"},message:"must have required property '"+"query"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((((key0 === "query") || (key0 === "namespace")) || (key0 === "mode")) || (key0 === "limit")) || (key0 === "filters"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.query !== undefined && func0.call(data, "query")){
let data0 = data.query;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err2 = {instancePath:instancePath+"/query",schemaPath:"#/properties/query/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/query",schemaPath:"#/properties/query/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.namespace !== undefined && func0.call(data, "namespace")){
let data1 = data.namespace;
if(typeof data1 === "string"){
if(func50(data1) > 1024){
const err4 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(func50(data1) < 1){
const err5 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.mode !== undefined && func0.call(data, "mode")){
let data2 = data.mode;
if(!(((data2 === "text") || (data2 === "vector")) || (data2 === "hybrid"))){
const err7 = {instancePath:instancePath+"/mode",schemaPath:"#/properties/mode/enum",keyword:"enum",params:{allowedValues: schema14.properties.mode.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.limit !== undefined && func0.call(data, "limit")){
let data3 = data.limit;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err8 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 100 || isNaN(data3)){
const err9 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
const err10 = {instancePath:instancePath+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
if(data.filters !== undefined && func0.call(data, "filters")){
let data4 = data.filters;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
const err11 = {instancePath:instancePath+"/filters",schemaPath:"#/properties/filters/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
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
if((data.key === undefined) || (!(func0.call(data, "key")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "key"},message:"must have required property '"+"key"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((((((((key0 === "key") || (key0 === "namespace")) || (key0 === "value")) || (key0 === "text")) || (key0 === "content")) || (key0 === "entry")) || (key0 === "metadata")) || (key0 === "retentionDays"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.key !== undefined && func0.call(data, "key")){
let data0 = data.key;
if(typeof data0 === "string"){
if(func50(data0) > 1024){
const err2 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(func50(data0) < 1){
const err3 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.namespace !== undefined && func0.call(data, "namespace")){
let data1 = data.namespace;
if(typeof data1 === "string"){
if(func50(data1) > 1024){
const err5 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(func50(data1) < 1){
const err6 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/namespace",schemaPath:"#/properties/namespace/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.text !== undefined && func0.call(data, "text")){
let data2 = data.text;
if(typeof data2 === "string"){
if(func50(data2) < 1){
const err8 = {instancePath:instancePath+"/text",schemaPath:"#/properties/text/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/text",schemaPath:"#/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.content !== undefined && func0.call(data, "content")){
let data3 = data.content;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if((data3.type === undefined) || (!(func0.call(data3, "type")))){
const err10 = {instancePath:instancePath+"/content",schemaPath:"#/properties/content/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
for(const key1 of Object.keys(data3)){
if(!(((key1 === "type") || (key1 === "value")) || (key1 === "text"))){
const err11 = {instancePath:instancePath+"/content",schemaPath:"#/properties/content/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data3.type !== undefined && func0.call(data3, "type")){
let data4 = data3.type;
if(!((data4 === "text") || (data4 === "json"))){
const err12 = {instancePath:instancePath+"/content/type",schemaPath:"#/properties/content/properties/type/enum",keyword:"enum",params:{allowedValues: schema15.properties.content.properties.type.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data3.text !== undefined && func0.call(data3, "text")){
let data5 = data3.text;
if(typeof data5 === "string"){
if(func50(data5) < 1){
const err13 = {instancePath:instancePath+"/content/text",schemaPath:"#/properties/content/properties/text/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/content/text",schemaPath:"#/properties/content/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/content",schemaPath:"#/properties/content/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.entry !== undefined && func0.call(data, "entry")){
let data6 = data.entry;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if((data6.content === undefined) || (!(func0.call(data6, "content")))){
const err16 = {instancePath:instancePath+"/entry",schemaPath:"#/properties/entry/required",keyword:"required",params:{missingProperty: "content"},message:"must have required property '"+"content"+"'"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
for(const key2 of Object.keys(data6)){
if(!(((key2 === "formatVersion") || (key2 === "content")) || (key2 === "metadata"))){
const err17 = {instancePath:instancePath+"/entry",schemaPath:"#/properties/entry/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data6.formatVersion !== undefined && func0.call(data6, "formatVersion")){
if(1 !== data6.formatVersion){
const err18 = {instancePath:instancePath+"/entry/formatVersion",schemaPath:"#/properties/entry/properties/formatVersion/const",keyword:"const",params:{allowedValue: 1},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data6.content !== undefined && func0.call(data6, "content")){
let data8 = data6.content;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
if((data8.type === undefined) || (!(func0.call(data8, "type")))){
const err19 = {instancePath:instancePath+"/entry/content",schemaPath:"#/properties/entry/properties/content/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
for(const key3 of Object.keys(data8)){
if(!(((key3 === "type") || (key3 === "value")) || (key3 === "text"))){
const err20 = {instancePath:instancePath+"/entry/content",schemaPath:"#/properties/entry/properties/content/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data8.type !== undefined && func0.call(data8, "type")){
let data9 = data8.type;
if(!((data9 === "text") || (data9 === "json"))){
const err21 = {instancePath:instancePath+"/entry/content/type",schemaPath:"#/properties/entry/properties/content/properties/type/enum",keyword:"enum",params:{allowedValues: schema15.properties.entry.properties.content.properties.type.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data8.text !== undefined && func0.call(data8, "text")){
let data10 = data8.text;
if(typeof data10 === "string"){
if(func50(data10) < 1){
const err22 = {instancePath:instancePath+"/entry/content/text",schemaPath:"#/properties/entry/properties/content/properties/text/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/entry/content/text",schemaPath:"#/properties/entry/properties/content/properties/text/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
}
else {
const err24 = {instancePath:instancePath+"/entry/content",schemaPath:"#/properties/entry/properties/content/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data6.metadata !== undefined && func0.call(data6, "metadata")){
let data11 = data6.metadata;
if(!(data11 && typeof data11 == "object" && !Array.isArray(data11))){
const err25 = {instancePath:instancePath+"/entry/metadata",schemaPath:"#/properties/entry/properties/metadata/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
else {
const err26 = {instancePath:instancePath+"/entry",schemaPath:"#/properties/entry/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data.metadata !== undefined && func0.call(data, "metadata")){
let data12 = data.metadata;
if(!(data12 && typeof data12 == "object" && !Array.isArray(data12))){
const err27 = {instancePath:instancePath+"/metadata",schemaPath:"#/properties/metadata/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data.retentionDays !== undefined && func0.call(data, "retentionDays")){
let data13 = data.retentionDays;
if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){
const err28 = {instancePath:instancePath+"/retentionDays",schemaPath:"#/properties/retentionDays/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 36500 || isNaN(data13)){
const err29 = {instancePath:instancePath+"/retentionDays",schemaPath:"#/properties/retentionDays/maximum",keyword:"maximum",params:{comparison: "<=", limit: 36500},message:"must be <= 36500"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data13 < 1 || isNaN(data13)){
const err30 = {instancePath:instancePath+"/retentionDays",schemaPath:"#/properties/retentionDays/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
}
}
else {
const err31 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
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
if((data.command === undefined) || (!(func0.call(data, "command")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "command"},message:"must have required property '"+"command"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((((((key0 === "command") || (key0 === "env")) || (key0 === "cwd")) || (key0 === "within")) || (key0 === "exitCode")) || (key0 === "output"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.command !== undefined && func0.call(data, "command")){
let data0 = data.command;
if(Array.isArray(data0)){
if(data0.length < 1){
const err2 = {instancePath:instancePath+"/command",schemaPath:"#/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(((typeof data1 !== "string") && (!((typeof data1 == "number") && (isFinite(data1))))) && (typeof data1 !== "boolean")){
const err3 = {instancePath:instancePath+"/command/" + i0,schemaPath:"#/properties/command/items/type",keyword:"type",params:{type: schema16.properties.command.items.type},message:"must be string,number,boolean"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath:instancePath+"/command",schemaPath:"#/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.env !== undefined && func0.call(data, "env")){
let data2 = data.env;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 of Object.keys(data2)){
let data3 = data2[key1];
if(((typeof data3 !== "string") && (!((typeof data3 == "number") && (isFinite(data3))))) && (typeof data3 !== "boolean")){
const err5 = {instancePath:instancePath+"/env/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{type: schema16.properties.env.additionalProperties.type},message:"must be string,number,boolean"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
else {
const err6 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.cwd !== undefined && func0.call(data, "cwd")){
if(typeof data.cwd !== "string"){
const err7 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.within !== undefined && func0.call(data, "within")){
let data5 = data.within;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 < 0 || isNaN(data5)){
const err8 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.exitCode !== undefined && func0.call(data, "exitCode")){
let data6 = data.exitCode;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err10 = {instancePath:instancePath+"/exitCode",schemaPath:"#/properties/exitCode/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.output !== undefined && func0.call(data, "output")){
let data7 = data.output;
if(typeof data7 === "string"){
if(func50(data7) < 1){
const err11 = {instancePath:instancePath+"/output",schemaPath:"#/properties/output/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/output",schemaPath:"#/properties/output/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
else {
const err13 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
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
if((data.command === undefined) || (!(func0.call(data, "command")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "command"},message:"must have required property '"+"command"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((key0 === "command") || (key0 === "env")) || (key0 === "cwd"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.command !== undefined && func0.call(data, "command")){
let data0 = data.command;
if(Array.isArray(data0)){
if(data0.length < 1){
const err2 = {instancePath:instancePath+"/command",schemaPath:"#/properties/command/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(((typeof data1 !== "string") && (!((typeof data1 == "number") && (isFinite(data1))))) && (typeof data1 !== "boolean")){
const err3 = {instancePath:instancePath+"/command/" + i0,schemaPath:"#/properties/command/items/type",keyword:"type",params:{type: schema17.properties.command.items.type},message:"must be string,number,boolean"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath:instancePath+"/command",schemaPath:"#/properties/command/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.env !== undefined && func0.call(data, "env")){
let data2 = data.env;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 of Object.keys(data2)){
let data3 = data2[key1];
if(((typeof data3 !== "string") && (!((typeof data3 == "number") && (isFinite(data3))))) && (typeof data3 !== "boolean")){
const err5 = {instancePath:instancePath+"/env/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{type: schema17.properties.env.additionalProperties.type},message:"must be string,number,boolean"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
else {
const err6 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.cwd !== undefined && func0.call(data, "cwd")){
if(typeof data.cwd !== "string"){
const err7 = {instancePath:instancePath+"/cwd",schemaPath:"#/properties/cwd/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
else {
const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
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
for(const key0 of Object.keys(data)){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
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
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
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
if((data.instructions === undefined) || (!(func0.call(data, "instructions")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "instructions"},message:"must have required property '"+"instructions"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.with === undefined) || (!(func0.call(data, "with")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "with"},message:"must have required property '"+"with"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!((key0 === "instructions") || (key0 === "with"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.instructions !== undefined && func0.call(data, "instructions")){
if(typeof data.instructions !== "string"){
const err3 = {instancePath:instancePath+"/instructions",schemaPath:"#/properties/instructions/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.with !== undefined && func0.call(data, "with")){
let data1 = data.with;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
const err4 = {instancePath:instancePath+"/with",schemaPath:"#/properties/with/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate35.errors = vErrors;
return errors === 0;
}

exports["http.request"] = validate36;
const schema21 = {"type":"object","properties":{"url":{"type":"string","minLength":1},"service":{"type":"string","minLength":1},"path":{"type":"string"},"method":{"type":"string","pattern":"^[A-Za-z-]+$"},"params":{"type":"object"},"headers":{"type":"object","additionalProperties":{"type":["string","number","boolean"]}},"body":{},"form":{"type":"object","additionalProperties":{"type":["string","number","boolean"]}},"files":{"type":"object","additionalProperties":{"type":"string","minLength":1}},"insecure":{"type":"boolean"},"timeout":{"type":"number","exclusiveMinimum":0,"maximum":604800},"within":{"type":"number","minimum":0,"maximum":604800},"status":{"type":"integer","minimum":100,"maximum":599},"contains":{},"match":{"type":"string","minLength":1},"jqPath":{"type":"string","minLength":1},"equals":{}},"required":[],"additionalProperties":false,"definitions":{}};
const pattern0 = new RegExp("^[A-Za-z-]+$", "u");

function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 of Object.keys(data)){
if(!(func0.call(schema21.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.url !== undefined && func0.call(data, "url")){
let data0 = data.url;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err1 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.service !== undefined && func0.call(data, "service")){
let data1 = data.service;
if(typeof data1 === "string"){
if(func50(data1) < 1){
const err3 = {instancePath:instancePath+"/service",schemaPath:"#/properties/service/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/service",schemaPath:"#/properties/service/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.path !== undefined && func0.call(data, "path")){
if(typeof data.path !== "string"){
const err5 = {instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.method !== undefined && func0.call(data, "method")){
let data3 = data.method;
if(typeof data3 === "string"){
if(!pattern0.test(data3)){
const err6 = {instancePath:instancePath+"/method",schemaPath:"#/properties/method/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z-]+$"},message:"must match pattern \""+"^[A-Za-z-]+$"+"\""};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/method",schemaPath:"#/properties/method/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.params !== undefined && func0.call(data, "params")){
let data4 = data.params;
if(!(data4 && typeof data4 == "object" && !Array.isArray(data4))){
const err8 = {instancePath:instancePath+"/params",schemaPath:"#/properties/params/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.headers !== undefined && func0.call(data, "headers")){
let data5 = data.headers;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key1 of Object.keys(data5)){
let data6 = data5[key1];
if(((typeof data6 !== "string") && (!((typeof data6 == "number") && (isFinite(data6))))) && (typeof data6 !== "boolean")){
const err9 = {instancePath:instancePath+"/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/headers/additionalProperties/type",keyword:"type",params:{type: schema21.properties.headers.additionalProperties.type},message:"must be string,number,boolean"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/headers",schemaPath:"#/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.form !== undefined && func0.call(data, "form")){
let data7 = data.form;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key2 of Object.keys(data7)){
let data8 = data7[key2];
if(((typeof data8 !== "string") && (!((typeof data8 == "number") && (isFinite(data8))))) && (typeof data8 !== "boolean")){
const err11 = {instancePath:instancePath+"/form/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/form/additionalProperties/type",keyword:"type",params:{type: schema21.properties.form.additionalProperties.type},message:"must be string,number,boolean"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath:instancePath+"/form",schemaPath:"#/properties/form/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.files !== undefined && func0.call(data, "files")){
let data9 = data.files;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key3 of Object.keys(data9)){
let data10 = data9[key3];
if(typeof data10 === "string"){
if(func50(data10) < 1){
const err13 = {instancePath:instancePath+"/files/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/files/additionalProperties/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/files/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/files/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.insecure !== undefined && func0.call(data, "insecure")){
if(typeof data.insecure !== "boolean"){
const err16 = {instancePath:instancePath+"/insecure",schemaPath:"#/properties/insecure/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.timeout !== undefined && func0.call(data, "timeout")){
let data12 = data.timeout;
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 604800 || isNaN(data12)){
const err17 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data12 <= 0 || isNaN(data12)){
const err18 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
else {
const err19 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.within !== undefined && func0.call(data, "within")){
let data13 = data.within;
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 604800 || isNaN(data13)){
const err20 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data13 < 0 || isNaN(data13)){
const err21 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.status !== undefined && func0.call(data, "status")){
let data14 = data.status;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err23 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 599 || isNaN(data14)){
const err24 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/maximum",keyword:"maximum",params:{comparison: "<=", limit: 599},message:"must be <= 599"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data14 < 100 || isNaN(data14)){
const err25 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/minimum",keyword:"minimum",params:{comparison: ">=", limit: 100},message:"must be >= 100"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
if(data.match !== undefined && func0.call(data, "match")){
let data15 = data.match;
if(typeof data15 === "string"){
if(func50(data15) < 1){
const err26 = {instancePath:instancePath+"/match",schemaPath:"#/properties/match/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
else {
const err27 = {instancePath:instancePath+"/match",schemaPath:"#/properties/match/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data.jqPath !== undefined && func0.call(data, "jqPath")){
let data16 = data.jqPath;
if(typeof data16 === "string"){
if(func50(data16) < 1){
const err28 = {instancePath:instancePath+"/jqPath",schemaPath:"#/properties/jqPath/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
else {
const err29 = {instancePath:instancePath+"/jqPath",schemaPath:"#/properties/jqPath/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
}
else {
const err30 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
validate36.errors = vErrors;
return errors === 0;
}

exports["http.call"] = validate37;
const schema22 = {"type":"object","properties":{"template":{"type":"string","minLength":1},"params":{"type":"object"},"headers":{"type":"object","additionalProperties":{"type":["string","number","boolean"]}},"body":{},"form":{"type":"object","additionalProperties":{"type":["string","number","boolean"]}},"files":{"type":"object","additionalProperties":{"type":"string","minLength":1}},"insecure":{"type":"boolean"},"timeout":{"type":"number","exclusiveMinimum":0,"maximum":604800},"within":{"type":"number","minimum":0,"maximum":604800},"status":{"type":"integer","minimum":100,"maximum":599},"contains":{},"match":{"type":"string","minLength":1},"jqPath":{"type":"string","minLength":1},"equals":{}},"required":["template"],"additionalProperties":false,"definitions":{}};

function validate37(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if((data.template === undefined) || (!(func0.call(data, "template")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "template"},message:"must have required property '"+"template"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(func0.call(schema22.properties, key0))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.template !== undefined && func0.call(data, "template")){
let data0 = data.template;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err2 = {instancePath:instancePath+"/template",schemaPath:"#/properties/template/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/template",schemaPath:"#/properties/template/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.params !== undefined && func0.call(data, "params")){
let data1 = data.params;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
const err4 = {instancePath:instancePath+"/params",schemaPath:"#/properties/params/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.headers !== undefined && func0.call(data, "headers")){
let data2 = data.headers;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 of Object.keys(data2)){
let data3 = data2[key1];
if(((typeof data3 !== "string") && (!((typeof data3 == "number") && (isFinite(data3))))) && (typeof data3 !== "boolean")){
const err5 = {instancePath:instancePath+"/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/headers/additionalProperties/type",keyword:"type",params:{type: schema22.properties.headers.additionalProperties.type},message:"must be string,number,boolean"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
else {
const err6 = {instancePath:instancePath+"/headers",schemaPath:"#/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.form !== undefined && func0.call(data, "form")){
let data4 = data.form;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key2 of Object.keys(data4)){
let data5 = data4[key2];
if(((typeof data5 !== "string") && (!((typeof data5 == "number") && (isFinite(data5))))) && (typeof data5 !== "boolean")){
const err7 = {instancePath:instancePath+"/form/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/form/additionalProperties/type",keyword:"type",params:{type: schema22.properties.form.additionalProperties.type},message:"must be string,number,boolean"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
else {
const err8 = {instancePath:instancePath+"/form",schemaPath:"#/properties/form/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.files !== undefined && func0.call(data, "files")){
let data6 = data.files;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
for(const key3 of Object.keys(data6)){
let data7 = data6[key3];
if(typeof data7 === "string"){
if(func50(data7) < 1){
const err9 = {instancePath:instancePath+"/files/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/files/additionalProperties/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/files/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/files/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.insecure !== undefined && func0.call(data, "insecure")){
if(typeof data.insecure !== "boolean"){
const err12 = {instancePath:instancePath+"/insecure",schemaPath:"#/properties/insecure/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.timeout !== undefined && func0.call(data, "timeout")){
let data9 = data.timeout;
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 604800 || isNaN(data9)){
const err13 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data9 <= 0 || isNaN(data9)){
const err14 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.within !== undefined && func0.call(data, "within")){
let data10 = data.within;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 604800 || isNaN(data10)){
const err16 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data10 < 0 || isNaN(data10)){
const err17 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.status !== undefined && func0.call(data, "status")){
let data11 = data.status;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err19 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 599 || isNaN(data11)){
const err20 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/maximum",keyword:"maximum",params:{comparison: "<=", limit: 599},message:"must be <= 599"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data11 < 100 || isNaN(data11)){
const err21 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/minimum",keyword:"minimum",params:{comparison: ">=", limit: 100},message:"must be >= 100"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
if(data.match !== undefined && func0.call(data, "match")){
let data12 = data.match;
if(typeof data12 === "string"){
if(func50(data12) < 1){
const err22 = {instancePath:instancePath+"/match",schemaPath:"#/properties/match/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/match",schemaPath:"#/properties/match/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data.jqPath !== undefined && func0.call(data, "jqPath")){
let data13 = data.jqPath;
if(typeof data13 === "string"){
if(func50(data13) < 1){
const err24 = {instancePath:instancePath+"/jqPath",schemaPath:"#/properties/jqPath/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
else {
const err25 = {instancePath:instancePath+"/jqPath",schemaPath:"#/properties/jqPath/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
else {
const err26 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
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
for(const key0 of Object.keys(data)){
if(!(((((key0 === "service") || (key0 === "all")) || (key0 === "insecure")) || (key0 === "timeout")) || (key0 === "within"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.service !== undefined && func0.call(data, "service")){
let data0 = data.service;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err1 = {instancePath:instancePath+"/service",schemaPath:"#/properties/service/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/service",schemaPath:"#/properties/service/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.all !== undefined && func0.call(data, "all")){
if(true !== data.all){
const err3 = {instancePath:instancePath+"/all",schemaPath:"#/properties/all/const",keyword:"const",params:{allowedValue: true},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.insecure !== undefined && func0.call(data, "insecure")){
if(typeof data.insecure !== "boolean"){
const err4 = {instancePath:instancePath+"/insecure",schemaPath:"#/properties/insecure/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.timeout !== undefined && func0.call(data, "timeout")){
let data3 = data.timeout;
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 604800 || isNaN(data3)){
const err5 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data3 <= 0 || isNaN(data3)){
const err6 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.within !== undefined && func0.call(data, "within")){
let data4 = data.within;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 604800 || isNaN(data4)){
const err8 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data4 < 0 || isNaN(data4)){
const err9 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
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
if((data.topic === undefined) || (!(func0.call(data, "topic")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "topic"},message:"must have required property '"+"topic"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.message === undefined) || (!(func0.call(data, "message")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "message"},message:"must have required property '"+"message"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((((((key0 === "topic") || (key0 === "cluster")) || (key0 === "valueFormat")) || (key0 === "keyFormat")) || (key0 === "message")) || (key0 === "key")) || (key0 === "headers"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.topic !== undefined && func0.call(data, "topic")){
let data0 = data.topic;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err3 = {instancePath:instancePath+"/topic",schemaPath:"#/properties/topic/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/topic",schemaPath:"#/properties/topic/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.cluster !== undefined && func0.call(data, "cluster")){
let data1 = data.cluster;
if(typeof data1 === "string"){
if(func50(data1) < 1){
const err5 = {instancePath:instancePath+"/cluster",schemaPath:"#/properties/cluster/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/cluster",schemaPath:"#/properties/cluster/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.valueFormat !== undefined && func0.call(data, "valueFormat")){
let data2 = data.valueFormat;
if(!((data2 === "json") || (data2 === "string"))){
const err7 = {instancePath:instancePath+"/valueFormat",schemaPath:"#/properties/valueFormat/enum",keyword:"enum",params:{allowedValues: schema24.properties.valueFormat.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.keyFormat !== undefined && func0.call(data, "keyFormat")){
let data3 = data.keyFormat;
if(!((data3 === "json") || (data3 === "string"))){
const err8 = {instancePath:instancePath+"/keyFormat",schemaPath:"#/properties/keyFormat/enum",keyword:"enum",params:{allowedValues: schema24.properties.keyFormat.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.key !== undefined && func0.call(data, "key")){
let data4 = data.key;
if((typeof data4 !== "string") && (!((typeof data4 == "number") && (isFinite(data4))))){
const err9 = {instancePath:instancePath+"/key",schemaPath:"#/properties/key/type",keyword:"type",params:{type: schema24.properties.key.type},message:"must be string,number"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.headers !== undefined && func0.call(data, "headers")){
let data5 = data.headers;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key1 of Object.keys(data5)){
let data6 = data5[key1];
if(((typeof data6 !== "string") && (!((typeof data6 == "number") && (isFinite(data6))))) && (typeof data6 !== "boolean")){
const err10 = {instancePath:instancePath+"/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/headers/additionalProperties/type",keyword:"type",params:{type: schema24.properties.headers.additionalProperties.type},message:"must be string,number,boolean"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/headers",schemaPath:"#/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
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
if((data.topic === undefined) || (!(func0.call(data, "topic")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "topic"},message:"must have required property '"+"topic"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(func0.call(schema25.properties, key0))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.topic !== undefined && func0.call(data, "topic")){
let data0 = data.topic;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err2 = {instancePath:instancePath+"/topic",schemaPath:"#/properties/topic/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/topic",schemaPath:"#/properties/topic/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.cluster !== undefined && func0.call(data, "cluster")){
let data1 = data.cluster;
if(typeof data1 === "string"){
if(func50(data1) < 1){
const err4 = {instancePath:instancePath+"/cluster",schemaPath:"#/properties/cluster/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/cluster",schemaPath:"#/properties/cluster/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.valueFormat !== undefined && func0.call(data, "valueFormat")){
let data2 = data.valueFormat;
if(!((data2 === "json") || (data2 === "string"))){
const err6 = {instancePath:instancePath+"/valueFormat",schemaPath:"#/properties/valueFormat/enum",keyword:"enum",params:{allowedValues: schema25.properties.valueFormat.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.keyFormat !== undefined && func0.call(data, "keyFormat")){
let data3 = data.keyFormat;
if(!((data3 === "json") || (data3 === "string"))){
const err7 = {instancePath:instancePath+"/keyFormat",schemaPath:"#/properties/keyFormat/enum",keyword:"enum",params:{allowedValues: schema25.properties.keyFormat.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.timeout !== undefined && func0.call(data, "timeout")){
let data4 = data.timeout;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 604800 || isNaN(data4)){
const err8 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data4 <= 0 || isNaN(data4)){
const err9 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.within !== undefined && func0.call(data, "within")){
let data5 = data.within;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 604800 || isNaN(data5)){
const err11 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data5 < 0 || isNaN(data5)){
const err12 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.lookback !== undefined && func0.call(data, "lookback")){
let data6 = data.lookback;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 < 0 || isNaN(data6)){
const err14 = {instancePath:instancePath+"/lookback",schemaPath:"#/properties/lookback/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/lookback",schemaPath:"#/properties/lookback/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.fromBeginning !== undefined && func0.call(data, "fromBeginning")){
if(typeof data.fromBeginning !== "boolean"){
const err16 = {instancePath:instancePath+"/fromBeginning",schemaPath:"#/properties/fromBeginning/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.consumerGroup !== undefined && func0.call(data, "consumerGroup")){
let data8 = data.consumerGroup;
if(typeof data8 === "string"){
if(func50(data8) < 1){
const err17 = {instancePath:instancePath+"/consumerGroup",schemaPath:"#/properties/consumerGroup/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/consumerGroup",schemaPath:"#/properties/consumerGroup/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.match !== undefined && func0.call(data, "match")){
let data9 = data.match;
if(typeof data9 === "string"){
if(func50(data9) < 1){
const err19 = {instancePath:instancePath+"/match",schemaPath:"#/properties/match/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/match",schemaPath:"#/properties/match/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data.expectCount !== undefined && func0.call(data, "expectCount")){
let data10 = data.expectCount;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err21 = {instancePath:instancePath+"/expectCount",schemaPath:"#/properties/expectCount/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 < 0 || isNaN(data10)){
const err22 = {instancePath:instancePath+"/expectCount",schemaPath:"#/properties/expectCount/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
}
else {
const err23 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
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
for(const key0 of Object.keys(data)){
if(!(func0.call(schema26.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.topic !== undefined && func0.call(data, "topic")){
let data0 = data.topic;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err1 = {instancePath:instancePath+"/topic",schemaPath:"#/properties/topic/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/topic",schemaPath:"#/properties/topic/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.cluster !== undefined && func0.call(data, "cluster")){
let data1 = data.cluster;
if(typeof data1 === "string"){
if(func50(data1) < 1){
const err3 = {instancePath:instancePath+"/cluster",schemaPath:"#/properties/cluster/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/cluster",schemaPath:"#/properties/cluster/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.valueFormat !== undefined && func0.call(data, "valueFormat")){
let data2 = data.valueFormat;
if(!((data2 === "json") || (data2 === "string"))){
const err5 = {instancePath:instancePath+"/valueFormat",schemaPath:"#/properties/valueFormat/enum",keyword:"enum",params:{allowedValues: schema26.properties.valueFormat.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.keyFormat !== undefined && func0.call(data, "keyFormat")){
let data3 = data.keyFormat;
if(!((data3 === "json") || (data3 === "string"))){
const err6 = {instancePath:instancePath+"/keyFormat",schemaPath:"#/properties/keyFormat/enum",keyword:"enum",params:{allowedValues: schema26.properties.keyFormat.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.timeout !== undefined && func0.call(data, "timeout")){
let data4 = data.timeout;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 604800 || isNaN(data4)){
const err7 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data4 <= 0 || isNaN(data4)){
const err8 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.within !== undefined && func0.call(data, "within")){
let data5 = data.within;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 604800 || isNaN(data5)){
const err10 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data5 < 0 || isNaN(data5)){
const err11 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.lookback !== undefined && func0.call(data, "lookback")){
let data6 = data.lookback;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 < 0 || isNaN(data6)){
const err13 = {instancePath:instancePath+"/lookback",schemaPath:"#/properties/lookback/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/lookback",schemaPath:"#/properties/lookback/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.fromBeginning !== undefined && func0.call(data, "fromBeginning")){
if(typeof data.fromBeginning !== "boolean"){
const err15 = {instancePath:instancePath+"/fromBeginning",schemaPath:"#/properties/fromBeginning/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.consumerGroup !== undefined && func0.call(data, "consumerGroup")){
let data8 = data.consumerGroup;
if(typeof data8 === "string"){
if(func50(data8) < 1){
const err16 = {instancePath:instancePath+"/consumerGroup",schemaPath:"#/properties/consumerGroup/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
else {
const err17 = {instancePath:instancePath+"/consumerGroup",schemaPath:"#/properties/consumerGroup/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.pattern !== undefined && func0.call(data, "pattern")){
let data9 = data.pattern;
if(typeof data9 === "string"){
if(func50(data9) < 1){
const err18 = {instancePath:instancePath+"/pattern",schemaPath:"#/properties/pattern/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
else {
const err19 = {instancePath:instancePath+"/pattern",schemaPath:"#/properties/pattern/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.path !== undefined && func0.call(data, "path")){
let data10 = data.path;
if(typeof data10 === "string"){
if(func50(data10) < 1){
const err20 = {instancePath:instancePath+"/path",schemaPath:"#/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data.match !== undefined && func0.call(data, "match")){
let data11 = data.match;
if(typeof data11 === "string"){
if(func50(data11) < 1){
const err22 = {instancePath:instancePath+"/match",schemaPath:"#/properties/match/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/match",schemaPath:"#/properties/match/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data.absent !== undefined && func0.call(data, "absent")){
if(typeof data.absent !== "boolean"){
const err24 = {instancePath:instancePath+"/absent",schemaPath:"#/properties/absent/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data.params !== undefined && func0.call(data, "params")){
let data13 = data.params;
if(!(data13 && typeof data13 == "object" && !Array.isArray(data13))){
const err25 = {instancePath:instancePath+"/params",schemaPath:"#/properties/params/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
else {
const err26 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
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
for(const key0 of Object.keys(data)){
if(!(func0.call(schema27.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.template !== undefined && func0.call(data, "template")){
let data0 = data.template;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err1 = {instancePath:instancePath+"/template",schemaPath:"#/properties/template/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/template",schemaPath:"#/properties/template/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.sql !== undefined && func0.call(data, "sql")){
let data1 = data.sql;
if(typeof data1 === "string"){
if(func50(data1) < 1){
const err3 = {instancePath:instancePath+"/sql",schemaPath:"#/properties/sql/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/sql",schemaPath:"#/properties/sql/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.sqlFile !== undefined && func0.call(data, "sqlFile")){
let data2 = data.sqlFile;
if(typeof data2 === "string"){
if(func50(data2) < 1){
const err5 = {instancePath:instancePath+"/sqlFile",schemaPath:"#/properties/sqlFile/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/sqlFile",schemaPath:"#/properties/sqlFile/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.params !== undefined && func0.call(data, "params")){
let data3 = data.params;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
const err7 = {instancePath:instancePath+"/params",schemaPath:"#/properties/params/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.connection !== undefined && func0.call(data, "connection")){
let data4 = data.connection;
if(typeof data4 === "string"){
if(func50(data4) < 1){
const err8 = {instancePath:instancePath+"/connection",schemaPath:"#/properties/connection/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/connection",schemaPath:"#/properties/connection/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.url !== undefined && func0.call(data, "url")){
let data5 = data.url;
if(typeof data5 === "string"){
if(func50(data5) < 1){
const err10 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.timeout !== undefined && func0.call(data, "timeout")){
let data6 = data.timeout;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 604800 || isNaN(data6)){
const err12 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data6 <= 0 || isNaN(data6)){
const err13 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.maxRows !== undefined && func0.call(data, "maxRows")){
let data7 = data.maxRows;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err15 = {instancePath:instancePath+"/maxRows",schemaPath:"#/properties/maxRows/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 < 0 || isNaN(data7)){
const err16 = {instancePath:instancePath+"/maxRows",schemaPath:"#/properties/maxRows/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
if(data.within !== undefined && func0.call(data, "within")){
let data8 = data.within;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 604800 || isNaN(data8)){
const err17 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data8 < 0 || isNaN(data8)){
const err18 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
else {
const err19 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
}
else {
const err20 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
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
for(const key0 of Object.keys(data)){
if(!(func0.call(schema28.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.template !== undefined && func0.call(data, "template")){
let data0 = data.template;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err1 = {instancePath:instancePath+"/template",schemaPath:"#/properties/template/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/template",schemaPath:"#/properties/template/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.sql !== undefined && func0.call(data, "sql")){
let data1 = data.sql;
if(typeof data1 === "string"){
if(func50(data1) < 1){
const err3 = {instancePath:instancePath+"/sql",schemaPath:"#/properties/sql/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/sql",schemaPath:"#/properties/sql/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.sqlFile !== undefined && func0.call(data, "sqlFile")){
let data2 = data.sqlFile;
if(typeof data2 === "string"){
if(func50(data2) < 1){
const err5 = {instancePath:instancePath+"/sqlFile",schemaPath:"#/properties/sqlFile/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/sqlFile",schemaPath:"#/properties/sqlFile/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.params !== undefined && func0.call(data, "params")){
let data3 = data.params;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
const err7 = {instancePath:instancePath+"/params",schemaPath:"#/properties/params/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.connection !== undefined && func0.call(data, "connection")){
let data4 = data.connection;
if(typeof data4 === "string"){
if(func50(data4) < 1){
const err8 = {instancePath:instancePath+"/connection",schemaPath:"#/properties/connection/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/connection",schemaPath:"#/properties/connection/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.url !== undefined && func0.call(data, "url")){
let data5 = data.url;
if(typeof data5 === "string"){
if(func50(data5) < 1){
const err10 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.timeout !== undefined && func0.call(data, "timeout")){
let data6 = data.timeout;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 604800 || isNaN(data6)){
const err12 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data6 <= 0 || isNaN(data6)){
const err13 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.maxRows !== undefined && func0.call(data, "maxRows")){
let data7 = data.maxRows;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err15 = {instancePath:instancePath+"/maxRows",schemaPath:"#/properties/maxRows/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 < 0 || isNaN(data7)){
const err16 = {instancePath:instancePath+"/maxRows",schemaPath:"#/properties/maxRows/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
if(data.expectRows !== undefined && func0.call(data, "expectRows")){
let data8 = data.expectRows;
if(!(((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8))) && (isFinite(data8)))){
const err17 = {instancePath:instancePath+"/expectRows",schemaPath:"#/properties/expectRows/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 < 0 || isNaN(data8)){
const err18 = {instancePath:instancePath+"/expectRows",schemaPath:"#/properties/expectRows/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
if(data.expectValue !== undefined && func0.call(data, "expectValue")){
if(true !== data.expectValue){
const err19 = {instancePath:instancePath+"/expectValue",schemaPath:"#/properties/expectValue/const",keyword:"const",params:{allowedValue: true},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.path !== undefined && func0.call(data, "path")){
let data10 = data.path;
if(typeof data10 === "string"){
if(func50(data10) < 1){
const err20 = {instancePath:instancePath+"/path",schemaPath:"#/properties/path/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/path",schemaPath:"#/properties/path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data.within !== undefined && func0.call(data, "within")){
let data11 = data.within;
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 604800 || isNaN(data11)){
const err22 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data11 < 0 || isNaN(data11)){
const err23 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
else {
const err24 = {instancePath:instancePath+"/within",schemaPath:"#/properties/within/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
else {
const err25 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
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
for(const key0 of Object.keys(data)){
if(!(func0.call(schema29.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.template !== undefined && func0.call(data, "template")){
let data0 = data.template;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err1 = {instancePath:instancePath+"/template",schemaPath:"#/properties/template/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/template",schemaPath:"#/properties/template/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.sql !== undefined && func0.call(data, "sql")){
let data1 = data.sql;
if(typeof data1 === "string"){
if(func50(data1) < 1){
const err3 = {instancePath:instancePath+"/sql",schemaPath:"#/properties/sql/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/sql",schemaPath:"#/properties/sql/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.sqlFile !== undefined && func0.call(data, "sqlFile")){
let data2 = data.sqlFile;
if(typeof data2 === "string"){
if(func50(data2) < 1){
const err5 = {instancePath:instancePath+"/sqlFile",schemaPath:"#/properties/sqlFile/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/sqlFile",schemaPath:"#/properties/sqlFile/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.params !== undefined && func0.call(data, "params")){
let data3 = data.params;
if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){
const err7 = {instancePath:instancePath+"/params",schemaPath:"#/properties/params/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.connection !== undefined && func0.call(data, "connection")){
let data4 = data.connection;
if(typeof data4 === "string"){
if(func50(data4) < 1){
const err8 = {instancePath:instancePath+"/connection",schemaPath:"#/properties/connection/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/connection",schemaPath:"#/properties/connection/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.url !== undefined && func0.call(data, "url")){
let data5 = data.url;
if(typeof data5 === "string"){
if(func50(data5) < 1){
const err10 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.timeout !== undefined && func0.call(data, "timeout")){
let data6 = data.timeout;
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 604800 || isNaN(data6)){
const err12 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/maximum",keyword:"maximum",params:{comparison: "<=", limit: 604800},message:"must be <= 604800"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data6 <= 0 || isNaN(data6)){
const err13 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/timeout",schemaPath:"#/properties/timeout/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.maxRows !== undefined && func0.call(data, "maxRows")){
let data7 = data.maxRows;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err15 = {instancePath:instancePath+"/maxRows",schemaPath:"#/properties/maxRows/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 < 0 || isNaN(data7)){
const err16 = {instancePath:instancePath+"/maxRows",schemaPath:"#/properties/maxRows/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
if(data.write !== undefined && func0.call(data, "write")){
if(true !== data.write){
const err17 = {instancePath:instancePath+"/write",schemaPath:"#/properties/write/const",keyword:"const",params:{allowedValue: true},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
else {
const err18 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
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
if((data.server === undefined) || (!(func0.call(data, "server")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "server"},message:"must have required property '"+"server"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.tool === undefined) || (!(func0.call(data, "tool")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "tool"},message:"must have required property '"+"tool"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((key0 === "server") || (key0 === "tool")) || (key0 === "arguments"))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.server !== undefined && func0.call(data, "server")){
let data0 = data.server;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err3 = {instancePath:instancePath+"/server",schemaPath:"#/properties/server/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/server",schemaPath:"#/properties/server/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.tool !== undefined && func0.call(data, "tool")){
let data1 = data.tool;
if(typeof data1 === "string"){
if(func50(data1) < 1){
const err5 = {instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/tool",schemaPath:"#/properties/tool/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.arguments !== undefined && func0.call(data, "arguments")){
let data2 = data.arguments;
if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){
const err7 = {instancePath:instancePath+"/arguments",schemaPath:"#/properties/arguments/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
else {
const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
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
if((data.peer === undefined) || (!(func0.call(data, "peer")))){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "peer"},message:"must have required property '"+"peer"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((data.messageId === undefined) || (!(func0.call(data, "messageId")))){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "messageId"},message:"must have required property '"+"messageId"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((data.message === undefined) || (!(func0.call(data, "message")))){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "message"},message:"must have required property '"+"message"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 of Object.keys(data)){
if(!(((key0 === "peer") || (key0 === "messageId")) || (key0 === "message"))){
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.peer !== undefined && func0.call(data, "peer")){
let data0 = data.peer;
if(typeof data0 === "string"){
if(func50(data0) < 1){
const err4 = {instancePath:instancePath+"/peer",schemaPath:"#/properties/peer/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/peer",schemaPath:"#/properties/peer/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.messageId !== undefined && func0.call(data, "messageId")){
let data1 = data.messageId;
if(typeof data1 === "string"){
if(func50(data1) < 1){
const err6 = {instancePath:instancePath+"/messageId",schemaPath:"#/properties/messageId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/messageId",schemaPath:"#/properties/messageId/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.message !== undefined && func0.call(data, "message")){
let data2 = data.message;
if(typeof data2 === "string"){
if(func50(data2) < 1){
const err8 = {instancePath:instancePath+"/message",schemaPath:"#/properties/message/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/message",schemaPath:"#/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
validate46.errors = vErrors;
return errors === 0;
}


/***/ })

};
