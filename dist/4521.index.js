export const id = 4521;
export const ids = [4521];
export const modules = {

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

/***/ 49584:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mG: () => (/* binding */ API_VERSION),
  BG: () => (/* binding */ definitions),
  jo: () => (/* binding */ schemas)
});

// EXTERNAL MODULE: ./src/workflow/schema/actions.ts
var actions = __webpack_require__(64178);
// EXTERNAL MODULE: ./src/workflow/schema/agents.ts
var agents = __webpack_require__(51327);
// EXTERNAL MODULE: ./src/workflow/schema/fields.ts
var fields = __webpack_require__(55012);
// EXTERNAL MODULE: ./src/workflow/schema/packs.ts
var packs = __webpack_require__(60559);
// EXTERNAL MODULE: ./src/workflow/schema/policy.ts
var policy = __webpack_require__(89747);
;// CONCATENATED MODULE: ./src/workflow/schema/runtime.ts

const budgets = (0,fields/* shape */.cW)('Limits for the whole run. Reaching one exactly is allowed.', {
    maxTasks: (0,fields/* whole */.WQ)('Tasks in the compiled plan.', 1),
    maxExpansionItems: (0,fields/* whole */.WQ)('Children of every foreach and matrix.', 1),
    maxLoopIterations: (0,fields/* whole */.WQ)('The sum of every maxIterations.', 1),
    maxProviderRequests: (0,fields/* whole */.WQ)('Requests to model providers.', 1),
    maxTurns: (0,fields/* whole */.WQ)('Turns of every agent.', 1),
    maxToolCalls: (0,fields/* whole */.WQ)('Tool calls of every agent.', 1),
    maxInputTokens: (0,fields/* whole */.WQ)('Tokens sent to models.', 1),
    maxOutputTokens: (0,fields/* whole */.WQ)('Tokens that models return.', 1),
    maxTotalTokens: (0,fields/* whole */.WQ)('Input plus output tokens.', 1),
    maxWallTimeSeconds: (0,fields/* whole */.WQ)('Active time. Pauses do not count.', 1),
    maxProcessOutputBytes: (0,fields/* whole */.WQ)('Bytes that processes print.', 1),
    maxArtifactBytes: (0,fields/* whole */.WQ)('Bytes of the files that tasks write or produce.', 1),
    maxCostMicrousd: (0,fields/* whole */.WQ)('Money, in millionths of a US dollar. Needs pricing.', 1),
});
const rates = (0,fields/* shape */.cW)('What one model costs, in millionths of a US dollar for a million tokens.', {
    inputMicrousdPerMillionTokens: (0,fields/* whole */.WQ)('The rate of input tokens.', 1),
    outputMicrousdPerMillionTokens: (0,fields/* whole */.WQ)('The rate of output tokens.', 1),
    reasoningMicrousdPerMillionTokens: (0,fields/* whole */.WQ)('The rate of reasoning tokens. Default: the output rate.', 0),
    cacheReadMicrousdPerMillionTokens: (0,fields/* whole */.WQ)('The rate of cache reads. Default: the input rate.', 0),
    cacheWriteMicrousdPerMillionTokens: (0,fields/* whole */.WQ)('The rate of cache writes. Default: the input rate.', 0),
}, ['inputMicrousdPerMillionTokens', 'outputMicrousdPerMillionTokens']);
const runtime = (0,fields/* shape */.cW)('Concurrency, timeouts and budgets.', {
    maxConcurrency: (0,fields.or)(1, (0,fields/* whole */.WQ)('How many tasks may run at once.', 1, 64)),
    defaultTimeoutSeconds: (0,fields.or)(120, (0,fields/* seconds */.YA)('The timeout of declared process actions that set none.')),
    budgets: (0,fields.or)({}, budgets),
    pricing: (0,fields/* shape */.cW)('The prices that cost limits are measured in.', {
        version: (0,fields/* text */.Qq)('A label for this price list, such as its date.', { pattern: '\\S' }),
        models: (0,fields/* named */.KT)('Rates by PROVIDER/MODEL.', rates, {
            minProperties: 1,
            propertyNames: { pattern: '^[^/]+/.+$', description: 'Write it as PROVIDER/MODEL.' },
        }),
    }, ['version', 'models']),
});
const embedding = (0,fields/* shape */.cW)('How entries become vectors.', {
    provider: (0,fields.or)('local_hash', (0,fields/* text */.Qq)('local_hash, or the name of an openai or fake provider.')),
    model: (0,fields/* text */.Qq)('The embedding model. An openai provider needs it.'),
    dimensions: (0,fields.or)(64, (0,fields/* whole */.WQ)('The length of each vector.', 8, 4096)),
});
const memory = (0,fields/* shape */.cW)('Working and long-term memory.', {
    working: (0,fields.or)({}, (0,fields/* values */.zu)('What working memory holds when the run starts.')),
    longTerm: (0,fields.or)({}, (0,fields/* shape */.cW)('Memory that outlasts a run.', {
        provider: (0,fields/* choice */.Yq)('Where it is stored.', ['sqlite']),
        namespace: (0,fields.or)('default', (0,fields/* text */.Qq)('The namespace of tasks that name none.')),
        retentionDays: (0,fields/* whole */.WQ)('How long an entry is kept.', 1, 36_500),
        embedding: (0,fields.or)({}, embedding),
    })),
});
const compensation = (0,fields/* shape */.cW)('When and how compensations run.', {
    onFailure: (0,fields.or)('manual', (0,fields/* choice */.Yq)('Whether a failed run compensates by itself.', ['manual', 'automatic'])),
    approval: (0,fields.or)('policy', (0,fields/* choice */.Yq)('The approval mode of compensations.', ['policy', 'never', 'always'])),
});

// EXTERNAL MODULE: ./src/workflow/schema/tasks.ts
var tasks = __webpack_require__(69035);
;// CONCATENATED MODULE: ./src/workflow/document.schema.ts








const API_VERSION = 'agentctl.dev/v1';
/** Secret references are checked one by one, with a code of their own, so here any value may stand for one. */
const definitions = { task: tasks/* task */._W, retry: tasks/* retry */.L5, secret: { description: policy/* secretReference */.Q.description } };
const metadata = (0,fields/* shape */.cW)('What the workflow is.', {
    name: (0,fields/* text */.Qq)('Its name, as reports show it.', { pattern: '\\S' }),
    description: (0,fields/* prose */.CS)('What it is for.'),
    labels: (0,fields/* named */.KT)('Labels for your own use.', { type: 'string' }),
}, ['name']);
const spec = (0,fields/* shape */.cW)('What the workflow does.', {
    tasks: tasks/* tasks */.vB,
    inputs: (0,fields.or)({}, (0,fields/* values */.zu)('Default inputs, read as inputs.NAME.')),
    outputs: (0,fields.or)({}, (0,fields/* values */.zu)("The run's output, with placeholders. Empty: every task's output.")),
    ...fields/* variableFields */.wv,
    env: (0,fields/* processVariables */.vO)("Variables for every process. A task's own env goes over them."),
    policy: (0,fields.or)({}, policy/* policy */.J),
    runtime: (0,fields.or)({}, runtime),
    memory: (0,fields.or)({}, memory),
    compensation: (0,fields.or)({}, compensation),
    actions: (0,fields.or)({}, (0,fields/* named */.KT)('Actions by name.', actions/* action */.XI)),
    subworkflows: (0,fields.or)({}, (0,fields/* named */.KT)('Sub-workflows by name.', tasks/* subworkflow */.qC)),
    providers: (0,fields.or)({}, (0,fields/* named */.KT)('Model providers by name.', agents/* provider */.Mn)),
    agents: (0,fields.or)({}, (0,fields/* named */.KT)('Agents by name.', agents/* agent */.MA)),
    tools: (0,fields.or)({}, (0,fields/* named */.KT)('Tools by name.', agents/* tool */.z6, { propertyNames: fields/* identifierNames */.M8 })),
    mcpServers: (0,fields.or)({}, (0,fields/* named */.KT)('MCP servers by name.', actions/* mcpServer */.uQ)),
    a2aPeers: (0,fields.or)({}, (0,fields/* named */.KT)('A2A peers by name.', actions/* a2aPeer */.TJ)),
    packs: (0,fields.or)([], (0,fields/* list */.p_)('The packs to load.', packs/* pack */.qq)),
    packTrust: (0,fields.or)({}, packs/* packTrust */.eV),
    output: (0,fields/* shape */.cW)('Accepted, and without effect.', {
        verbose: (0,fields/* flag */.Jt)('Without effect: use --verbose.'),
        showDiff: (0,fields/* flag */.Jt)('Without effect: use --diff.'),
    }),
}, ['tasks']);
const workflow = {
    ...(0,fields/* shape */.cW)('An agentctl workflow.', {
        apiVersion: (0,fields/* choice */.Yq)('The version of this format.', [API_VERSION]),
        kind: (0,fields/* choice */.Yq)('Always Workflow.', ['Workflow']),
        metadata,
        spec,
    }, ['apiVersion', 'kind', 'metadata', 'spec']),
    definitions,
};
const schemas = {
    workflow,
    secretReference: policy/* secretReference */.Q,
    fakeOptions: agents/* fakeOptions */.Cl,
    openaiOptions: agents/* openaiOptions */.pH,
    anthropicOptions: agents/* anthropicOptions */.NL,
    noOptions: (0,fields/* shape */.cW)('This kind of provider has no options.', {}),
};


/***/ }),

/***/ 64178:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TJ: () => (/* binding */ a2aPeer),
/* harmony export */   XI: () => (/* binding */ action),
/* harmony export */   uQ: () => (/* binding */ mcpServer)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55012);


const MIB = 1024 * 1024;
const container = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('The container that the command runs in.', {
    image: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A local image by digest: NAME@sha256:HEX or sha256:HEX, with 64 hex digits.', {
        pattern: '^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$',
    }),
    runtime: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)('auto', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('The container engine.', ['auto', 'docker', 'podman'])),
    memoryLimitBytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(256 * MIB, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('Its memory.', 16 * MIB, 16 * 1024 * MIB)),
    cpuLimitMillis: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(1000, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('Its processor share, in thousandths of a core.', 1, 64_000)),
    pidsLimit: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(64, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('How many processes it may hold.', 1, 4096)),
}, ['image']);
const action = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A kind with settings and default inputs, used as action:NAME.', {
    kind: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('What the action does, such as builtin.assign or http.request.'),
    description: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)('What the action is for.'),
    with: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)("Default inputs. A task's own replace them key by key."),
    command: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The program of builtin.shell.exec or extension.process.'),
    args: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('Its arguments. They are not rendered.', { type: 'string' }),
    cwd: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The folder that it starts in, inside the workspace.'),
    env: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)('Its whole environment. Each value is a secret reference.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .ref */ .KR)('secret'), {
        propertyNames: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .variableNames */ .zo,
    }),
    timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)("How long it may take. Default: the task's timeout."),
    stdoutLimitBytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The most that it may print to stdout. Default: 1 MiB.', 1, 16 * MIB),
    stderrLimitBytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The most that it may print to stderr. Default: 1 MiB.', 1, 16 * MIB),
    combinedOutputLimitBytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The most that it may print in all. Default: 2 MiB.', 1, 16 * MIB),
    isolation: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('Where the command runs. Default: process.', ['process', 'container']),
    container,
    idempotency: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('Whether an mcp.call or an extension.process may be repeated.', _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .idempotencies */ .uh),
    protocolVersion: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('The protocol of an extension.', ['agentctl.dev/process-extension/v1']),
    inputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)("The JSON Schema of an extension's input."),
    outputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)("The JSON Schema of an extension's output."),
    capabilities: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('What an extension must report in its handshake.', { uniqueItems: true }),
}, ['kind']);
const mcpServer = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('An MCP server, over Streamable HTTP.', {
    url: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('Its endpoint.'),
    headers: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .secretHeaders */ .Z6,
    timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(120, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)('How long one call may take.')),
    protocolVersion: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('For the reader: the client always speaks 2025-11-25.'),
}, ['url']);
const a2aPeer = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('An A2A agent.', {
    cardUrl: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The URL of its agent card.'),
    headers: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .secretHeaders */ .Z6,
    timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(120, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)('How long one request may take.')),
    maxPolls: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(100, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('How often a remote task is polled.', 1, 1000)),
    pollIntervalMs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(100, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The wait between polls.', 1, 60_000)),
    protocolVersion: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('For the reader: the client always speaks 1.0.'),
}, ['cardUrl']);


/***/ }),

/***/ 51327:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ fakeOptions),
/* harmony export */   MA: () => (/* binding */ agent),
/* harmony export */   Mn: () => (/* binding */ provider),
/* harmony export */   NL: () => (/* binding */ anthropicOptions),
/* harmony export */   pH: () => (/* binding */ openaiOptions),
/* harmony export */   z6: () => (/* binding */ tool)
/* harmony export */ });
/* harmony import */ var _definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27677);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55012);



const provider = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('A model provider.', {
    kind: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('The API that it speaks.', Object.keys(_definitions_provider_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .providerKinds */ .vO)),
    endpoint: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('The full URL. azure_openai and openai_chat need it.'),
    credential: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .ref */ .KR)('secret', 'The API key, as a secret reference.'),
    apiVersion: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('The api-version of azure_openai. Default: v1.'),
    headers: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .secretHeaders */ .Z6,
}, ['kind']);
const agent = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('A model with instructions, tools and limits.', {
    provider: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('The name of an entry in spec.providers.'),
    model: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("The provider's name for the model."),
    description: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)('What the agent is for.'),
    instructions: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('The system prompt. It may hold placeholders.'),
    instructionsFile: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('A file that holds the instructions, relative to this file.'),
    ..._fields_js__WEBPACK_IMPORTED_MODULE_1__/* .variableFields */ .wv,
    tools: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .texts */ .Te)('Tools, declared actions or kinds that it may call.', { uniqueItems: true })),
    maxTurns: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)(8, (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('How many requests it may make.', 1, 64)),
    maxToolCalls: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)(16, (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('How many tool calls it may make.', 0, 256)),
    maxOutputTokens: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)(2048, (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('The longest reply to one request.', 1)),
    timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)(120, (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA)('How long one request may take.')),
    retry: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .ref */ .KR)('retry', 'The retry of its tasks, unless they set their own.'),
    reasoning: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('How much the model reasons.', {
        effort: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('The effort.', ['none', 'low', 'medium', 'high', 'xhigh', 'max']),
        mode: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('The reasoning mode of the Responses API.', ['standard', 'pro']),
    }, ['effort']),
    structuredOutput: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .values */ .zu)('A JSON Schema. The reply must be JSON that fits it, and becomes the output.'),
    usageLimit: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('Limits for one try of a task.', {
        maxInputTokens: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('Input tokens.', 1),
        maxOutputTokens: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('Output tokens.', 1),
        maxCostUsd: { description: 'US dollars. Needs runtime.pricing.', type: 'number', exclusiveMinimum: 0 },
    }),
    stream: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)(false, (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt)('Streams the reply, and records its events.')),
    providerOptions: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)({}, (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .values */ .zu)("Options of the provider's kind.")),
}, ['provider', 'model']);
const fakeOptions = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('The script of the fake provider.', {
    delayMs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('How long each call waits.', 0),
    failFirst: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)('How many calls fail before one succeeds.', 0),
    toolInput: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .values */ .zu)("The input of one call to the agent's first tool."),
    finalText: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)('The reply.'),
});
const openaiOptions = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('Options of the Responses API.', {
    store: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt)('Whether the provider stores responses.'),
    parallelToolCalls: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt)('Whether one reply may call several tools.'),
    reasoningContext: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('Which turns keep their reasoning.', ['auto', 'current_turn', 'all_turns']),
    promptCacheMode: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('How prompts are cached.', ['implicit', 'explicit']),
    promptCacheTtl: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('How long prompts are cached.', ['30m']),
    safetyIdentifier: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('A stable identifier of the end user.'),
});
const anthropicOptions = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('Options of the Messages API.', {
    promptCacheTtl: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('Caches the prompt, for this long.', ['5m', '1h']),
});
const effectClasses = [
    'pure',
    'internal_state',
    'observe',
    'workspace_mutate',
    'external_mutate',
    'process_execution',
    'network',
    'model',
    'remote_agent',
];
const toolFields = {
    kind: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('What the tool does.', ['builtin.echo', 'builtin.workspace.read', 'builtin.workspace.write']),
    description: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('What the model is told about it.'),
    inputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .values */ .zu)('The JSON Schema of its input: an object with every property required, and no others.'),
    outputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .values */ .zu)('The JSON Schema of its output.'),
    capability: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('internal, filesystem.read or filesystem.write, as its kind demands.'),
    risk: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('Its risk, for policy.approval.', ['low', 'medium', 'high', 'critical']),
    effectClass: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('Its effect class, as its kind demands.', effectClasses),
    idempotency: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('Whether it may be repeated, as its kind demands.', _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .idempotencies */ .uh),
    retrySafe: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt)('Whether a call may be retried. idempotency is what decides.'),
    timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA)('How long one call may take.'),
};
const tool = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .shape */ .cW)('A built-in tool for agents.', {
    ...toolFields,
    approval: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.or)('policy', (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('always asks for each call.', ['policy', 'never', 'always'])),
    secrets: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)('Must be empty: built-in tools take no secrets.', {}, { maxItems: 0 }),
    network: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)('Must be empty: built-in tools reach no hosts.', {}, { maxItems: 0 }),
}, Object.keys(toolFields));


/***/ }),

/***/ 55012:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   KR: () => (/* binding */ ref),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   M8: () => (/* binding */ identifierNames),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Te: () => (/* binding */ texts),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   Z6: () => (/* binding */ secretHeaders),
/* harmony export */   cS: () => (/* binding */ IDENTIFIER),
/* harmony export */   cW: () => (/* binding */ shape),
/* harmony export */   eM: () => (/* binding */ identifierRule),
/* harmony export */   nN: () => (/* binding */ VARIABLE_NAME),
/* harmony export */   or: () => (/* binding */ or),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   uh: () => (/* binding */ idempotencies),
/* harmony export */   vO: () => (/* binding */ processVariables),
/* harmony export */   wv: () => (/* binding */ variableFields),
/* harmony export */   zo: () => (/* binding */ variableNames),
/* harmony export */   zu: () => (/* binding */ values)
/* harmony export */ });
const IDENTIFIER = '^[A-Za-z][A-Za-z0-9_-]*$';
const identifierRule = 'It starts with a letter, and holds only letters, digits, _ and -.';
const identifierNames = { pattern: IDENTIFIER, description: `A name. ${identifierRule}` };
const VARIABLE_NAME = '^[A-Za-z_][A-Za-z0-9_]*$';
const variableNames = {
    pattern: VARIABLE_NAME,
    description: 'A variable name holds letters, digits and _, and does not start with a digit.',
};
function shape(description, properties, required = []) {
    return { description, type: 'object', additionalProperties: false, required, properties };
}
function text(description, more = {}) {
    return { description, type: 'string', minLength: 1, ...more };
}
function prose(description) {
    return { description, type: 'string' };
}
function whole(description, minimum, maximum) {
    return { description, type: 'integer', minimum, maximum: maximum ?? Number.MAX_SAFE_INTEGER };
}
function seconds(description) {
    return whole(description, 1, 86_400);
}
function flag(description) {
    return { description, type: 'boolean' };
}
function choice(description, values) {
    return { description, type: 'string', enum: values };
}
function list(description, items, more = {}) {
    return { description, type: 'array', items, ...more };
}
function texts(description, more = {}) {
    return list(description, { type: 'string', minLength: 1 }, more);
}
/** Any keys and any values. */
function values(description) {
    return { description, type: 'object' };
}
/** Entries of one shape, by name. */
function named(description, entry, more = {}) {
    return { description, type: 'object', additionalProperties: entry, ...more };
}
/** Fills in `value` where the key is left out. */
function or(value, schema) {
    return { ...schema, default: value };
}
function ref(name, description) {
    return { $ref: `#/definitions/${name}`, ...(description && { description }) };
}
const idempotencies = ['pure', 'idempotent', 'keyed', 'at_most_once', 'unknown'];
const secretHeaders = or({}, named('Headers to send. Each value is a secret reference.', ref('secret')));
const variableFields = {
    vars: values('Variables, read as vars.NAME. They go over varsFiles.'),
    varsFiles: texts('YAML or JSON files of variables, relative to this file. The last one wins.'),
};
function processVariables(description) {
    const value = {
        description: 'Text, or a secret reference such as {env: NAME}.',
        type: ['string', 'object'],
    };
    return named(description, value, { propertyNames: variableNames });
}


/***/ }),

/***/ 60559:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ packSource),
/* harmony export */   HC: () => (/* binding */ packName),
/* harmony export */   SJ: () => (/* binding */ packSignature),
/* harmony export */   eV: () => (/* binding */ packTrust),
/* harmony export */   me: () => (/* binding */ integrity),
/* harmony export */   qq: () => (/* binding */ pack)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55012);

const integrity = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A digest: sha256: and 64 hex digits.', { pattern: '^sha256:[0-9a-f]{64}$' });
const signer = {
    identity: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("The signer's identity, as its certificate states it."),
    issuer: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The OIDC issuer that vouched for the signer.'),
};
const packName = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A name with a dot, such as acme.release. It becomes the prefix of its items.', {
    pattern: '^[\\w-]+(?:\\.[\\w-]+)+$',
});
const packSource = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Where it comes from: {path}, {git, rev} or {url, integrity}.', {
    path: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("Its manifest, inside this file's folder."),
    git: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The URL of a git repository.'),
    rev: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A commit, as 40 hex digits.', { pattern: '^[0-9a-fA-F]{40}$' }),
    url: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The URL of a tar.gz archive.'),
    integrity,
    manifest: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The manifest inside the repository or archive. Default: agentctl.pack.yaml.'),
});
const packSignature = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A Sigstore signature over the manifest.', { bundle: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The file that holds the Sigstore bundle.'), ...signer }, ['bundle', 'identity', 'issuer']);
const pack = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A pack of actions, agents, tools and sub-workflows.', {
    name: packName,
    version: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The versions that will do, such as ^1.0.'),
    source: packSource,
    signature: packSignature,
    path: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The manifest, in the older form that has no source.'),
    integrity,
}, ['name', 'version']);
const packTrust = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Which packs may load.', {
    unsigned: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)('warn', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('What to do with a pack that has no signature.', ['warn', 'deny', 'allow'])),
    identities: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The signers that are trusted.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A signer.', signer, ['identity', 'issuer']))),
    allowUnsignedProcess: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(false, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('Lets an unsigned pack start processes.')),
    trustedRoot: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)("A Sigstore trusted_root.json, in place of the public instance's."),
});


/***/ }),

/***/ 89747:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ policy),
/* harmony export */   Q: () => (/* binding */ secretReference)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55012);

const secretReference = {
    ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Where a secret comes from: {env: NAME}, {file: PATH} or {process: {command}}.', {
        env: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The name of an environment variable, such as NPM_TOKEN.', { pattern: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .VARIABLE_NAME */ .nN }),
        file: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A file under policy.secretFileRoots.'),
        process: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A program that prints the secret.', {
            command: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The program. Its name must be in policy.secretProcessAllowlist.'),
            args: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('Its arguments.', { type: 'string', maxLength: 4096 }, { maxItems: 64 })),
            timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(5, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('How long it may take.', 1, 60)),
            outputLimitBytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(16_384, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('How much it may print.', 1, 65_536)),
        }, ['command']),
    }),
    minProperties: 1,
    maxProperties: 1,
};
const network = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Limits on every connection.', {
    allowedSchemes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(['https', 'http'], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The URL schemes that may be used.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('A scheme.', ['https', 'http']), { minItems: 1 })),
    allowedPorts: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The ports that may be used. Empty: any.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('A port.', 1, 65_535))),
    allowPrivate: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(false, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('Lets allowed hosts resolve to private and loopback addresses.')),
    allowProxy: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(false, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('Honours the proxy variables of the environment.')),
    customCa: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .ref */ .KR)('secret', 'PEM certificates to trust, as a secret reference.'),
    connectTimeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(10, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('How long a name lookup and a connection may take.', 1, 120)),
    maxResponseBytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(8_388_608, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The largest response that is read.', 1, 67_108_864)),
});
const allowedHost = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A host name, an IP address or *.suffix, with no scheme, port or path.', {
    pattern: '^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$',
});
const ephemeralHost = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A host or host:port, with no scheme, path or wildcard.', {
    pattern: '^[^\\s/*]+$',
});
const policy = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('What the workflow may touch, and what needs approval.', {
    workspaceRoot: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)('.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The folder that file reads stay inside.')),
    writableRoots: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The folders that may be written, relative to workspaceRoot.')),
    environmentAllowlist: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The environment variables that declared actions and packs may read.')),
    networkAllowlist: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The hosts that may be reached.', allowedHost)),
    ephemeralHosts: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('Hosts that live and die with the runner. Grants access.', ephemeralHost)),
    processAllowlist: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The programs that declared actions, packs and models may start.')),
    secretFileRoots: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The folders that {file: PATH} secrets may come from.')),
    secretProcessAllowlist: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The programs that {process: …} secrets may come from.')),
    providers: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The providers that may be called. Empty: all.')),
    toolsAllow: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The tools and actions that may be used, by policy name. Empty: all.')),
    toolsDeny: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The tools and actions that are refused, by policy name.')),
    approval: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)('mutations', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('Which effects need approval.', ['never', 'mutations', 'high_risk', 'always'])),
    nonInteractive: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)('pause', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('What happens when approval is needed and nobody can be asked.', [
        'pause',
        'deny_approval',
        'fail',
    ])),
    network: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)({}, network),
});


/***/ }),

/***/ 69035:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   _W: () => (/* binding */ task),
/* harmony export */   qC: () => (/* binding */ subworkflow),
/* harmony export */   tw: () => (/* binding */ MAX_CHILDREN),
/* harmony export */   vB: () => (/* binding */ tasks)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55012);


const MAX_CHILDREN = 10_000;
const retry = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Tries again after a fault that may pass, where repeating is safe.', {
    maxAttempts: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(1, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('How many tries in all.', 1, 20)),
    backoffMs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(0, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The wait between tries.', 0, 60_000)),
});
function command(description) {
    return { description, type: ['string', 'array'], minItems: 1, items: { type: 'string' } };
}
function within(description) {
    return { description, type: 'number', minimum: 0, maximum: 86_400 };
}
const callFields = {
    uses: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A kind such as http.call, or action:NAME, agent:NAME, workflow:NAME or router.'),
    with: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('The inputs of what "uses" names.'),
    run: command('A command whose effects stay on the runner: a list, or a string split into words.'),
    shell: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('Makes the command a script, which stops at the first line or pipe that fails.', ['bash']),
    env: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .processVariables */ .vO)('Variables for the command.'),
    cwd: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The folder that the command starts in, relative to the working directory.'),
};
const effectFields = {
    ...callFields,
    once: command('A command that changes the outside world, and is never silently repeated.'),
    retry: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .ref */ .KR)('retry', 'Tries again after a fault that may pass, where repeating is safe.'),
    timeoutSeconds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)('How long one try may take.'),
};
const maxItems = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(32, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The most children that it may have.', 1, MAX_CHILDREN));
const DOTTED_PATH = '^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$';
const foreach = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Makes one child task for each item.', {
    items: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The items, written out as a list.', {}),
    as: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)('item', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(`The variable that holds the item. ${_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .identifierRule */ .eM}`, { pattern: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .IDENTIFIER */ .cS })),
    key: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A path inside each item, such as name or package.id. A re-run knows a child by the value there.', { pattern: DOTTED_PATH }),
    maxItems,
}, ['items']);
const matrix = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Makes one child task for each combination, read as vars.matrix.AXIS.', {
    axes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)('The values of each axis.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The values, written out as a list.', {}), {
        minProperties: 1,
        propertyNames: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .identifierNames */ .M8,
    }),
    maxItems,
}, ['axes']);
const loop = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('Repeats the task while a condition holds.', {
    maxIterations: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)('The most iterations. The loop fails if it would need more.', 1, 64),
    while: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The condition, tested before each iteration. loop.output is the previous output.'),
    initial: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)(null, { description: 'What vars.loopPrevious holds in the first iteration.' }),
}, ['maxIterations', 'while']);
const routeCase = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('The tasks that run for one value.', { equals: { description: 'The value.' }, tasks: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The tasks that it selects.', { minItems: 1 }) }, ['equals', 'tasks']);
const route = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('How a router chooses among the tasks that need it.', {
    select: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('One placeholder, whose value is compared with each case.'),
    cases: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The cases.', routeCase, { minItems: 1 }),
    default: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)([], (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The tasks that run when no case matches.')),
}, ['select', 'cases']);
const reconcile = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A probe that tells whether the change happened, after a failure or a crash.', {
    ...callFields,
    notApplied: { ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('Expectations that show that the change did not happen.'), minProperties: 1 },
    within: within('How many seconds the change may take to show.'),
});
const outputPath = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A path inside the output, such as body.token or items.0.key.', {
    pattern: DOTTED_PATH,
});
const task = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('One step of the workflow.', {
    id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(`The task's name. ${_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .identifierRule */ .eM}`, { pattern: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .IDENTIFIER */ .cS }),
    needs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The tasks that must succeed first.'),
    ...effectFields,
    within: within('Tries a "run" again until it succeeds, for this many seconds.'),
    when: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('The task is skipped unless this condition holds.'),
    ..._fields_js__WEBPACK_IMPORTED_MODULE_0__/* .variableFields */ .wv,
    failure: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('What its failure does to the run. Default: stop.', ['stop', 'continue', 'warn']),
    always: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('Runs once its needs have ended, however they ended.'),
    teardown: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('Like "always", and it also runs after a cancel.'),
    precondition: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)('It speaks of the time before the changes that follow it, which may make it false.'),
    approval: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)("Asks for approval, whatever the policy's mode.", ['always']),
    scope: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('Whether its effect dies with the runner or outlasts it.', ['runner', 'external']),
    idempotency: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)('Declares that it is safe to repeat.', ['idempotent', 'keyed']),
    reads: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('Globs of the files that its process reads. [] is none. Default: all.'),
    produces: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('Globs of the files that it makes. A re-run puts them back.', { minItems: 1 }),
    secrets: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The parts of its output that are secrets.', outputPath),
    outputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('A JSON Schema that its output must fit.'),
    memoryWrites: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)('The working-memory keys that it may write.', { uniqueItems: true, minItems: 1 }),
    reconcile,
    compensate: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('What undoes this task.', effectFields),
    foreach,
    matrix,
    loop,
    route,
}, ['id']);
const tasks = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('The tasks. Among those that are ready, the first goes first.', (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .ref */ .KR)('task'), {
    minItems: 1,
});
const subworkflow = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .shape */ .cW)('A group of tasks, used as workflow:NAME.', {
    version: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('A semantic version, such as 1.0.0.', {
        pattern: '^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$',
    }),
    inputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('The JSON Schema of its inputs.'),
    outputSchema: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('The JSON Schema of its outputs.'),
    inputs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)({}, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('Default inputs.')),
    outputs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.or)({}, (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .values */ .zu)('Its output, with placeholders.')),
    tasks,
}, ['version', 'inputSchema', 'outputSchema', 'tasks']);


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
