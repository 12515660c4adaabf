export const id = 9452;
export const ids = [9452];
export const modules = {

/***/ 35106:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ withDeadline)
/* harmony export */ });
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79535);

/** Runs `work` with a signal that also aborts after `seconds`. */
async function withDeadline(outer, { seconds, message, hint }, work) {
    outer.throwIfAborted();
    const controller = new AbortController();
    const { signal } = controller;
    const follow = () => controller.abort(outer.reason);
    outer.addEventListener('abort', follow);
    const timer = setTimeout(() => controller.abort(new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskError */ .I('timeout', message, { hint })), seconds * 1000);
    try {
        return await work(signal);
    }
    catch (error) {
        throw signal.aborted ? signal.reason : error;
    }
    finally {
        clearTimeout(timer);
        outer.removeEventListener('abort', follow);
    }
}


/***/ }),

/***/ 29452:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  converse: () => (/* binding */ converse)
});

// EXTERNAL MODULE: ./src/kernel/budget.ts
var budget = __webpack_require__(66700);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/digest.ts
var digest = __webpack_require__(76677);
;// CONCATENATED MODULE: ./src/capabilities/agent/conversation.ts


/** For the provider's own framing of a request. */
const FRAMING_TOKENS = 256;
/** Anthropic adds instructions of its own, of several hundred tokens, for tools and structured output. */
const ANTHROPIC_PREAMBLE_TOKENS = 1024;
/** Anthropic calls its count an estimate. */
const COUNT_MARGIN = 1.02;
/** What the model has been told so far. A provider is outside the run, so it is sent no known secret. */
class Conversation {
    secrets;
    request;
    /** Bounds the input of the next request. What the provider has not measured counts a token for each byte. */
    mostInputTokens;
    /** What a provider may bill as input and leave out of its count: the output's schema, and earlier reasoning. */
    uncountedTokens;
    repliesDigest = '';
    constructor({ agent, provider, instructions, prompt }, tools, secrets) {
        this.secrets = secrets;
        this.request = {
            instructions: secrets.redactText(instructions),
            prompt: secrets.redactText(prompt),
            tools,
            exchanges: [],
        };
        const hasPreamble = provider.kind === 'anthropic' && (tools.length > 0 || agent.structuredOutput);
        this.uncountedTokens = bytesOf(agent.structuredOutput ?? '');
        this.mostInputTokens =
            bytesOf([this.request, agent.structuredOutput]) +
                FRAMING_TOKENS +
                (hasPreamble ? ANTHROPIC_PREAMBLE_TOKENS : 0);
    }
    get turn() {
        return this.request.exchanges.length + 1;
    }
    /**
     * What the ledger keeps of the next request: replies and tool results are on record already. Results are no
     * part of it, so that a tool which executes again on a new runner leaves the later turns standing.
     */
    get record() {
        const { turn, request, repliesDigest } = this;
        return turn === 1
            ? { turn, instructions: request.instructions, prompt: request.prompt }
            : { turn, repliesDigest };
    }
    noteCount(counted) {
        const bound = Math.ceil(counted * COUNT_MARGIN) + FRAMING_TOKENS + this.uncountedTokens;
        this.mostInputTokens = Math.max(counted, Math.min(bound, this.mostInputTokens));
    }
    /** Only for a request that was just sent. A recorded turn may have seen other results of the tools. */
    noteUsage(inputTokens) {
        this.mostInputTokens = inputTokens + FRAMING_TOKENS;
    }
    add({ parts, usage }, results) {
        this.request.exchanges.push({ parts, results });
        // A provider may keep the reasoning to itself, and still count it as input.
        this.mostInputTokens += bytesOf([parts, results.map(({ text }) => text)]) + (usage.reasoningTokens ?? 0);
        this.uncountedTokens += usage.reasoningTokens ?? 0;
        this.repliesDigest = (0,digest/* digestOf */.ol)([this.repliesDigest, this.secrets.redact(parts)]);
    }
}
function bytesOf(value) {
    return Buffer.byteLength((0,json/* stringifyJson */.sd)(value));
}

// EXTERNAL MODULE: ./src/capabilities/agent/model.ts
var agent_model = __webpack_require__(49381);
// EXTERNAL MODULE: ./src/capabilities/agent/pricing.ts
var pricing = __webpack_require__(69458);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/capabilities/agent/providers/fake.ts





const callsByProvider = () => new Map();
/** Follows the script in the agent's `providerOptions`. */
function fakeModel({ agent, provider }, context) {
    const { delayMs = 0, failFirst = 0, toolInput, finalText } = agent.providerOptions;
    const ask = async ({ prompt, tools: [tool], exchanges }, { signal, emit }) => {
        if (delayMs > 0)
            await (0,promises_.setTimeout)(delayMs, undefined, { signal });
        const calls = context.shared(callsByProvider);
        const number = (calls.get(provider.name) ?? 0) + 1;
        calls.set(provider.name, number);
        if (number <= failFirst) {
            throw new failure/* TaskError */.I('provider', `the provider ${provider.name} answered 503: scripted transient failure`, {
                outcome: 'not_applied',
                transient: true,
                context: [['request id', `fake-${number}`]],
            });
        }
        const parts = toolInput && tool && exchanges.length === 0
            ? [{ type: 'tool-call', id: `fake-call-${number}`, name: tool.name, input: (0,json/* stringifyJson */.sd)(toolInput) }]
            : [{ type: 'text', text: finalText ?? `fake: ${prompt}` }];
        if (agent.stream) {
            emit('response.created', {});
            const text = context.secrets.redactText((0,agent_model/* textOf */.b6)(parts));
            for (const [delta] of text.matchAll(/.{1,8}/gsu))
                emit('response.output_text.delta', { delta });
            emit('response.completed', {});
        }
        return { parts, ending: 'complete', tokens: { ...pricing/* noTokens */._e, inputTokens: 1, outputTokens: 1 } };
    };
    return { ask, count: () => Promise.resolve(1) };
}

;// CONCATENATED MODULE: ./src/capabilities/agent/providers/open-model.ts

const responses = async () => (await Promise.all(/* import() */[__webpack_require__.e(3403), __webpack_require__.e(5904), __webpack_require__.e(4389), __webpack_require__.e(8336)]).then(__webpack_require__.bind(__webpack_require__, 38336))).responses;
const dialects = {
    openai: responses,
    azure_openai: responses,
    openai_chat: async () => (await Promise.all(/* import() */[__webpack_require__.e(3403), __webpack_require__.e(5904), __webpack_require__.e(7514), __webpack_require__.e(6502)]).then(__webpack_require__.bind(__webpack_require__, 46502))).chatCompletions,
    anthropic: async () => (await Promise.all(/* import() */[__webpack_require__.e(3403), __webpack_require__.e(5904), __webpack_require__.e(7401), __webpack_require__.e(2085)]).then(__webpack_require__.bind(__webpack_require__, 82085))).messages,
    google: async () => (await Promise.all(/* import() */[__webpack_require__.e(3403), __webpack_require__.e(5904), __webpack_require__.e(1984), __webpack_require__.e(4182)]).then(__webpack_require__.bind(__webpack_require__, 24182))).generateContent,
};
/** Reads the key, and loads the code of this one provider. Nothing is sent yet. */
async function openModel(assignment, tools, context) {
    const { provider } = assignment;
    if (provider.kind === 'fake')
        return fakeModel(assignment, context);
    const [dialect, { remoteModel }] = await Promise.all([
        dialects[provider.kind](),
        Promise.all(/* import() */[__webpack_require__.e(1993), __webpack_require__.e(7972)]).then(__webpack_require__.bind(__webpack_require__, 67972)),
    ]);
    return remoteModel(assignment, tools, dialect, context);
}

// EXTERNAL MODULE: ./src/kernel/effect.ts
var kernel_effect = __webpack_require__(33660);
// EXTERNAL MODULE: ./src/kernel/policy.ts
var kernel_policy = __webpack_require__(79375);
// EXTERNAL MODULE: ./src/kernel/secrets.ts
var secrets = __webpack_require__(30880);
// EXTERNAL MODULE: ./src/operations/preview.ts
var preview = __webpack_require__(90410);
// EXTERNAL MODULE: ./src/capabilities/agent/deadline.ts
var agent_deadline = __webpack_require__(35106);
// EXTERNAL MODULE: ./src/capabilities/workspace/file-access.ts
var file_access = __webpack_require__(70359);
// EXTERNAL MODULE: ./src/workflow/json-schema.ts
var json_schema = __webpack_require__(96011);
;// CONCATENATED MODULE: ./src/capabilities/agent/tools/tool.ts


async function assertFits(schema, value, what) {
    const violations = await (0,json_schema/* schemaViolations */.K3)(schema, value);
    if (violations.length === 0)
        return;
    throw new failure/* TaskError */.I('error', `the ${what} does not fit the tool's ${what}Schema: ${violations.join('; ')}`, {
        outcome: what === 'input' ? 'not_applied' : 'applied',
    });
}

;// CONCATENATED MODULE: ./src/capabilities/agent/tools/builtin-tool.ts




const kinds = {
    'builtin.echo': (input) => Promise.resolve({ summary: 'echo', execute: () => input }),
    async 'builtin.workspace.read'(input, context) {
        const path = textField(input, 'path');
        const read = await (0,file_access/* prepareRead */.q)(path, context);
        return {
            summary: `read ${path}`,
            async execute() {
                const { text, bytes } = await read();
                return { path, content: text, bytes: bytes.length, sha256: (0,digest/* sha256 */.sc)(bytes) };
            },
        };
    },
    async 'builtin.workspace.write'(input, context) {
        const path = textField(input, 'path');
        const write = await (0,file_access/* prepareWrite */.t)(path, textField(input, 'content'), context);
        const { bytes } = write;
        return {
            summary: `write ${path}`,
            reserve: { artifactBytes: bytes.length },
            async execute(execution) {
                await write.apply(execution);
                return { path, bytes: bytes.length, sha256: (0,digest/* sha256 */.sc)(bytes) };
            },
        };
    },
};
/** An entry of `spec.tools`. */
function builtinTool(name, definition, context) {
    const { kind, description, inputSchema, outputSchema, timeoutSeconds, effectClass, risk, idempotency } = definition;
    const approval = definition.approval === 'always' ? 'always' : undefined;
    return {
        ...{ name, description, inputSchema, timeoutSeconds, policyName: name, alias: definition.capability },
        async prepare(input) {
            await assertFits(inputSchema, input, 'input');
            const { execute, ...work } = await kinds[kind](input, context);
            return {
                effect: { ...work, effectClass, risk, idempotency, scope: 'runner', operation: kind, approval },
                async execute(execution) {
                    const output = await execute(execution);
                    await assertFits(outputSchema, output, 'output');
                    return output;
                },
            };
        },
    };
}
function textField(input, key) {
    const value = input[key];
    if (typeof value !== 'string')
        throw new failure/* TaskError */.I('error', `this tool needs "${key}" as a string`);
    return value;
}

// EXTERNAL MODULE: ./src/workflow/templates.ts
var templates = __webpack_require__(13694);
;// CONCATENATED MODULE: ./src/capabilities/agent/tools/call-tool.ts




/** A kind, or a declared action. What the action's `with` sets is fixed, and the model gives the rest. */
async function callTool(name, call, context, execution) {
    const { definitions, runtime } = context.plan;
    const kind = context.kinds.get(call.kind);
    if (!kind)
        throw new failure/* TaskError */.I('error', `this agentctl has no kind called ${call.kind}`);
    const action = call.name === undefined ? undefined : definitions.actions[call.name];
    // A missing secret is the workflow's fault. Told to the model, it could end in an answer that passes.
    for (const reference of [
        ...call.references.map((entry) => entry.reference),
        ...Object.values(action?.env ?? {}),
    ])
        await context.resolveSecret(reference);
    const common = {
        name,
        timeoutSeconds: action?.timeoutSeconds ?? runtime.defaultTimeoutSeconds,
        policyName: kind.policyName ?? name,
        alias: name,
    };
    const fixed = Object.keys((0,templates/* fieldsOf */.Pf)(call.input)).concat(call.references.flatMap(({ at }) => at.slice(0, 1)));
    // Whoever fixes a request's address has fixed its query too.
    if (call.kind.startsWith('http.') && ['url', 'path', 'template'].some((key) => fixed.includes(key)))
        fixed.push('query');
    const inquiry = fixed.includes('arguments') ? undefined : await context.describe(call);
    if (inquiry) {
        const described = await execution.perform(inquiry);
        const [description, schema] = [(0,json/* valueAt */.fK)(described, ['description']), (0,json/* valueAt */.fK)(described, ['inputSchema'])];
        const inputSchema = (0,json/* isJsonObject */.OW)(schema) ? schema : { type: 'object' };
        return {
            ...common,
            description: action?.description ?? (typeof description === 'string' ? description : kind.description),
            inputSchema,
            async prepare(input) {
                await assertFits(inputSchema, input, 'input');
                return context.prepare(call, { arguments: input });
            },
        };
    }
    return {
        ...common,
        description: (action?.description ?? kind.description) + settingsOf(call),
        inputSchema: without(action?.inputSchema ?? kind.inputSchema, fixed),
        async prepare(input) {
            const taken = fixed.find((key) => Object.hasOwn(input, key));
            if (taken !== undefined)
                throw new failure/* TaskError */.I('error', `"${taken}" is set by the workflow: leave it out`);
            return context.prepare(call, input);
        },
    };
}
/** The model has to know which placeholders a fixed URL or statement has. Maps may hold credentials. */
function settingsOf({ input }) {
    const settings = Object.entries((0,templates/* fieldsOf */.Pf)(input)).flatMap(([key, template]) => {
        const value = (0,templates/* literalOf */.Zc)(template);
        return value === undefined || typeof value === 'object' ? [] : [`${key}: ${(0,json/* stringifyJson */.sd)(value)}`];
    });
    return settings.length > 0 ? ` Already set: ${settings.join(', ')}.` : '';
}
function without({ properties, required, ...schema }, keys) {
    const isOpen = (key) => !keys.includes(String(key));
    const open = Object.entries((0,json/* isJsonObject */.OW)(properties) ? properties : {}).filter(([key]) => isOpen(key));
    return {
        ...schema,
        properties: Object.fromEntries(open),
        required: Array.isArray(required) ? required.filter(isOpen) : [],
    };
}

;// CONCATENATED MODULE: ./src/capabilities/agent/tools/toolbox.ts










const LONGEST_RESULT_CHARACTERS = 256 * 1024;
const LONGEST_NAME = 60;
/** The model may work around these. A denial, a rejection, an exhausted budget or a cancel ends the task. */
const toldToModel = new Set(['assertion', 'error', 'timeout', 'provider']);
/** An agent's tools, by the names that the model sees. */
class Toolbox {
    providerKind;
    context;
    execution;
    tools = new Map();
    static async open({ agent, provider }, context, execution) {
        const toolbox = new Toolbox(provider.kind, context, execution);
        for (const { name, call } of agent.tools) {
            const definition = context.plan.definitions.tools[name];
            if (call)
                toolbox.add(await callTool(name, call, context, execution));
            else if (definition)
                toolbox.add(builtinTool(name, definition, context));
        }
        return toolbox;
    }
    constructor(providerKind, context, execution) {
        this.providerKind = providerKind;
        this.context = context;
        this.execution = execution;
    }
    get descriptions() {
        return [...this.tools].map(([name, { description, inputSchema }]) => ({
            name,
            description: this.context.secrets.redactText(description),
            inputSchema,
        }));
    }
    /** `position` tells two equal calls apart, so that an approval or an idempotency key covers only one. */
    async run(call, position) {
        const tool = this.tools.get(call.name);
        try {
            if (!tool)
                throw new failure/* TaskError */.I('error', `there is no tool called ${call.name}`);
            const input = (0,agent_model/* argumentsOf */.aX)(call);
            if (!input)
                throw new failure/* TaskError */.I('error', 'the arguments are not a JSON object');
            const step = await this.stepOf(tool, input, position);
            const output = await this.execution.perform(step);
            return { call, text: this.textOf(output), failed: false, changed: step.effect && (0,kernel_effect/* mutates */.sf)(step.effect) };
        }
        catch (error) {
            if (!(error instanceof failure/* TaskError */.I) || this.execution.signal.aborted)
                throw error;
            const { kind, message, details } = error;
            if (toldToModel.has(kind))
                return { call, text: this.textOf({ error: message, output: details.output ?? null }), failed: true };
            const named = `the agent called ${tool?.name ?? call.name} with ${(0,preview/* preview */.V)((0,agent_model/* argumentsOf */.aX)(call) ?? null, this.context.secrets)}: ${message}`;
            // Findings point into the tool's arguments, which are nowhere in the file.
            throw new failure/* TaskError */.I(kind, named, { ...details, findings: [] });
        }
    }
    /** Providers take only letters, digits, `_` and `-` in a name, and Gemini no digit or `-` at its start. */
    add(tool) {
        const plain = tool.name.replace(/[^\w-]/g, '_').slice(-LONGEST_NAME);
        const stem = this.providerKind === 'google' ? plain.replace(/^[\d-]/, '_$&') : plain;
        let name = stem;
        for (let copy = 2; this.tools.has(name) || name === agent_model/* OUTPUT_TOOL */.jG; copy++)
            name = `${stem}_${copy}`;
        this.tools.set(name, tool);
    }
    async stepOf(tool, input, position) {
        const { name, alias, policyName, timeoutSeconds: seconds } = tool;
        const { policy } = this.context.plan;
        const denial = (0,kernel_policy/* denialOf */.Z9)({ ...policy, toolsAllow: [] }, alias) ?? (0,kernel_policy/* denialOf */.Z9)(policy, policyName);
        if (denial !== undefined)
            throw new failure/* TaskError */.I('policy', denial, { outcome: 'not_applied' });
        const step = await tool.prepare(input);
        const { effect } = step;
        const deadline = { seconds, message: `the tool did not end within ${seconds} s` };
        return {
            effect: {
                ...(effect ?? { ...kernel_effect/* pureTraits */.SX, summary: name }),
                operation: `tool.${name}`,
                input: { call: position, input: effect?.input ?? input },
                reserve: { ...effect?.reserve, toolCalls: 1 },
            },
            execute(execution) {
                execution.spend({ toolCalls: 1 });
                if (effect && (0,kernel_effect/* mutates */.sf)(effect) && (0,json/* stringifyJson */.sd)(input).includes(secrets/* REDACTED */.XF)) {
                    const message = `the arguments hold ${secrets/* REDACTED */.XF}, which stands for a secret and must not be written in its place`;
                    throw new failure/* TaskError */.I('error', message, { outcome: 'not_applied' });
                }
                return (0,agent_deadline/* withDeadline */.N)(execution.signal, deadline, (signal) => step.execute(Object.create(execution, { signal: { value: signal } })));
            },
        };
    }
    textOf(value) {
        const text = (0,json/* stringifyJson */.sd)(this.context.secrets.redact(value));
        const excess = text.length - LONGEST_RESULT_CHARACTERS;
        if (excess <= 0)
            return text;
        const kept = Buffer.from(text.slice(0, LONGEST_RESULT_CHARACTERS)).toString();
        return `${kept}\n[The result is cut off here: ${excess} more characters are not shown.]`;
    }
}

// EXTERNAL MODULE: ./src/workflow/definitions/provider-kinds.ts
var provider_kinds = __webpack_require__(27677);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
;// CONCATENATED MODULE: ./src/capabilities/agent/reply-checks.ts






/** Fails the request itself, so that another try asks again and does not take this reply from the record. */
async function assertUsable({ parts, ending, reason }, { maxOutputTokens, structuredOutput }, { exchanges }, secrets) {
    const text = (0,agent_model/* textOf */.b6)(parts);
    const why = ` (${reason ?? 'no reason given'})`;
    const fault = (kind, message, details = {}) => new failure/* TaskError */.I(kind, message, {
        ...details,
        outcome: 'applied',
        context: text === '' ? [] : [['reply', (0,preview/* preview */.V)(text, secrets, 500)]],
    });
    if (ending === 'refused') {
        // A model that refuses in its own words has ended as usual.
        const filter = reason === undefined || reason === 'stop' || reason === 'refusal' ? '' : why;
        throw fault('provider', `the model refused to answer${filter}`);
    }
    if (ending === 'truncated') {
        throw fault('provider', `the reply was cut off before its end${why}`, {
            hint: `Raise the agent's maxOutputTokens, which is ${maxOutputTokens}. Reasoning counts against it.`,
        });
    }
    if (ending === 'abnormal')
        throw fault('provider', `the reply ended abnormally${why}`, { transient: true });
    if ((0,agent_model/* toolCallsOf */.Ve)(parts).length > 0)
        return;
    // An agent whose work was done by its tools may have nothing to add. One that only looked has done nothing.
    const didWork = exchanges.some(({ results }) => results.some(({ changed }) => changed));
    if (text.trim() === '' && (!didWork || structuredOutput))
        throw fault('provider', 'the reply is empty', { transient: true });
    const misfit = structuredOutput && (await misfitOf(text, structuredOutput));
    if (misfit)
        throw fault('error', `the model's output ${misfit}`, { transient: true });
}
async function misfitOf(text, schema) {
    let value;
    try {
        value = (0,json/* parseJson */.qF)(text);
    }
    catch (error) {
        return `is not the JSON that structuredOutput asks for: ${(0,errors/* messageOf */.bD)(error)}`;
    }
    const violations = await (0,json_schema/* schemaViolations */.K3)(schema, value);
    return violations.length > 0 ? `does not fit structuredOutput: ${violations.join('; ')}` : undefined;
}

;// CONCATENATED MODULE: ./src/capabilities/agent/turn.ts





const oneRequest = { providerRequests: 1, turns: 1 };
const inputDimensions = ['inputTokens', 'totalTokens', 'costMicrousd'];
function turnStep(assignment, conversation, openModel, context) {
    const { agent, provider } = assignment;
    const { model, maxOutputTokens } = agent;
    const { turn, request } = conversation;
    const rates = (0,pricing/* ratesOf */.j1)(context.plan.runtime.pricing, provider.name, model);
    const costOf = (price) => rates ? { costMicrousd: price(rates) } : { unpricedProviderRequests: 1 };
    const worstCase = () => ({
        ...oneRequest,
        inputTokens: conversation.mostInputTokens,
        outputTokens: maxOutputTokens,
        ...costOf((known) => (0,pricing/* highestCostMicrousd */.Cp)(conversation.mostInputTokens, maxOutputTokens, known)),
    });
    return {
        effect: {
            ...provider_kinds/* modelCallTraits */.hd,
            operation: provider.name,
            summary: `ask ${provider.name}/${model}, turn ${turn}`,
            input: { model, ...conversation.record },
            reserve: worstCase(),
        },
        async tighten({ dimension }, outer) {
            if (!inputDimensions.includes(dimension))
                return {};
            const { count } = await openModel();
            try {
                conversation.noteCount(await (0,agent_deadline/* withDeadline */.N)(outer, deadlineOf(agent), (signal) => count(request, signal)));
                return { reserve: worstCase() };
            }
            catch (error) {
                return { obstacle: lastingObstacle(failure/* TaskError */.I.from(error)) };
            }
        },
        async execute(execution) {
            const { ask } = await openModel();
            const reply = await (0,agent_deadline/* withDeadline */.N)(execution.signal, deadlineOf(agent), (signal) => ask(request, { signal, emit: (type, payload) => execution.stream(type, payload) })).catch((error) => {
                // A request that the provider turned away used no tokens. Any other is charged its whole reservation.
                if (failure/* TaskError */.I.from(error).details.outcome === 'not_applied')
                    execution.spend(oneRequest);
                throw error;
            });
            const { tokens, parts } = reply;
            const usage = tokens
                ? { ...oneRequest, ...tokens, ...costOf((known) => (0,pricing/* costMicrousd */._y)(tokens, known)) }
                : { ...worstCase(), unmeteredProviderRequests: 1 };
            execution.spend(usage);
            if (tokens)
                conversation.noteUsage(tokens.inputTokens);
            await assertUsable(reply, agent, request, context.secrets);
            return { parts, usage };
        },
    };
}
/** A fault that may pass is thrown, so that `retry` applies to it. Counting bills nothing. */
function lastingObstacle({ kind, message, details }) {
    if (kind === 'provider' && !details.transient)
        return `Each byte of input was taken as a token, since counting failed: ${message}`;
    throw new failure/* TaskError */.I(kind, `counting the request's tokens failed: ${message}`, {
        ...details,
        outcome: 'not_applied',
    });
}
function deadlineOf({ provider, timeoutSeconds: seconds }) {
    const message = `the provider ${provider} did not finish its reply within ${seconds} s`;
    return { seconds, message, hint: "Raise the agent's timeoutSeconds." };
}

;// CONCATENATED MODULE: ./src/capabilities/agent/loop.ts









/**
 * Asks the model, and runs the tools that it calls, until it answers. Each request and each call is a step of its
 * own through the gate, so an agent that is run again passes through its recorded turns without sending anything.
 */
async function converse(assignment, context, execution) {
    const { agent } = assignment;
    const toolbox = await Toolbox.open(assignment, context, execution);
    const conversation = new Conversation(assignment, toolbox.descriptions, context.secrets);
    // Recorded turns need no key, so it is read for the first request that is sent.
    let model;
    const open = () => (model ??= openModel(assignment, conversation.request.tools, context));
    let usage = {};
    let toolCalls = 0;
    for (let number = 1;; number++) {
        const turn = (await execution.perform(turnStep(assignment, conversation, open, context)));
        usage = (0,budget/* addUsage */.vk)(usage, turn.usage);
        assertWithinUsageLimit(agent, usage);
        const calls = (0,agent_model/* toolCallsOf */.Ve)(turn.parts);
        if (calls.length === 0)
            return finalAnswer(agent, (0,agent_model/* textOf */.b6)(turn.parts), usage);
        toolCalls += calls.length;
        if (toolCalls > agent.maxToolCalls)
            throw pastBound('maxToolCalls', agent.maxToolCalls, `${toolCalls} tool calls`);
        if (number === agent.maxTurns)
            throw pastBound('maxTurns', agent.maxTurns, 'another turn');
        const results = [];
        for (const [index, call] of calls.entries())
            results.push(await toolbox.run(call, `${number}.${index + 1}`));
        conversation.add(turn, results);
    }
}
function finalAnswer({ structuredOutput }, text, usage) {
    if (structuredOutput)
        return (0,json/* parseJson */.qF)(text);
    const tokens = (0,json/* mapValues */.LG)(pricing/* noTokens */._e, (_, dimension) => usage[dimension] ?? 0);
    return { text, usage: { ...tokens, costMicrousd: usage.costMicrousd ?? null } };
}
function assertWithinUsageLimit({ usageLimit = {} }, usage) {
    const { inputTokens = 0, outputTokens = 0, costMicrousd = 0 } = usage;
    const measures = [
        ['maxInputTokens', inputTokens, 'input tokens'],
        ['maxOutputTokens', outputTokens, 'output tokens'],
        ['maxCostUsd', costMicrousd / 1e6, 'USD'],
    ];
    for (const [setting, used, unit] of measures) {
        const limit = usageLimit[setting] ?? Infinity;
        if (used > limit)
            throw pastBound(`usageLimit.${setting}`, limit, `${used} ${unit}`);
    }
}
function pastBound(setting, limit, needed) {
    return new failure/* TaskError */.I('error', `the agent needed ${needed}, and its ${setting} is ${limit}`, {
        hint: `Raise the agent's ${setting}, or give it a narrower job.`,
    });
}


/***/ }),

/***/ 49381:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ve: () => (/* binding */ toolCallsOf),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   jG: () => (/* binding */ OUTPUT_TOOL)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);

/** Anthropic's adapter asks some models for structured output through a tool of this name. */
const OUTPUT_TOOL = 'json';
/** OpenAI marks what a model says on the way to its answer as commentary. */
function textOf(parts) {
    return parts
        .map((part) => (part.type === 'text' && part.metadata?.openai?.phase !== 'commentary' ? part.text : ''))
        .join('');
}
function toolCallsOf(parts) {
    return parts.filter((part) => part.type === 'tool-call');
}
/** Some models send no text at all for a tool that takes no arguments. */
function argumentsOf({ input }) {
    try {
        const value = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(input.trim() || '{}');
        return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isJsonObject */ .OW)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 69458:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ highestCostMicrousd),
/* harmony export */   _e: () => (/* binding */ noTokens),
/* harmony export */   _y: () => (/* binding */ costMicrousd),
/* harmony export */   j1: () => (/* binding */ ratesOf)
/* harmony export */ });
const noTokens = {
    inputTokens: 0,
    outputTokens: 0,
    reasoningTokens: 0,
    cacheReadTokens: 0,
    cacheWriteTokens: 0,
};
function ratesOf(pricing, provider, model) {
    return pricing?.models[`${provider}/${model}`];
}
function costMicrousd(tokens, rates) {
    const { input, output, reasoning, cacheRead, cacheWrite } = everyRate(rates);
    const { inputTokens, outputTokens, reasoningTokens, cacheReadTokens, cacheWriteTokens } = tokens;
    return (priceOf(inputTokens - cacheReadTokens - cacheWriteTokens, input) +
        priceOf(cacheReadTokens, cacheRead) +
        priceOf(cacheWriteTokens, cacheWrite) +
        priceOf(outputTokens - reasoningTokens, output) +
        priceOf(reasoningTokens, reasoning));
}
/** The cost if every token falls in its dearest class. */
function highestCostMicrousd(inputTokens, outputTokens, rates) {
    const { input, output, reasoning, cacheRead, cacheWrite } = everyRate(rates);
    return (priceOf(inputTokens, Math.max(input, cacheRead, cacheWrite)) +
        priceOf(outputTokens, Math.max(output, reasoning)));
}
function everyRate(rates) {
    const { inputMicrousdPerMillionTokens: input, outputMicrousdPerMillionTokens: output } = rates;
    return {
        input,
        output,
        reasoning: rates.reasoningMicrousdPerMillionTokens ?? output,
        cacheRead: rates.cacheReadMicrousdPerMillionTokens ?? input,
        cacheWrite: rates.cacheWriteMicrousdPerMillionTokens ?? input,
    };
}
function priceOf(tokens, microusdPerMillion) {
    return Math.ceil((Math.max(0, tokens) * microusdPerMillion) / 1e6);
}


/***/ }),

/***/ 70359:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ prepareRead),
/* harmony export */   t: () => (/* binding */ prepareWrite)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _store_kept_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4972);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59544);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3800);







const READ_LIMIT_BYTES = 1024 * 1024;
const WRITE_LIMIT_BYTES = 16 * 1024 * 1024;
/** Checks the policy now, and returns the function that reads. */
async function prepareRead(path, context) {
    const locate = () => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .grantedPath */ .B)(path, 'workspaceRoot', context);
    await blamePath(path, locate);
    return () => blamePath(path, async () => {
        // An approval may have come in between, so links are followed again.
        const realPath = await locate();
        const file = await (0,_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readTextFile */ .G)(realPath, path, READ_LIMIT_BYTES);
        if (file)
            return file;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${path} does not exist`, { context: [['looked for', realPath]] });
    });
}
/** Checks the policy and looks at the file, without changing it. */
async function prepareWrite(path, content, context) {
    const bytes = Buffer.from(content);
    if (bytes.length > WRITE_LIMIT_BYTES) {
        const message = `the content has ${bytes.length} bytes, and the limit is ${WRITE_LIMIT_BYTES}`;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', message, { findings: [{ message, at: ['content'] }] });
    }
    const locate = () => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .grantedPath */ .B)(path, 'writableRoots', context);
    const existing = await blamePath(path, async () => (0,_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readTextFile */ .G)(await locate(), path, WRITE_LIMIT_BYTES));
    const changed = !existing || !bytes.equals(existing.bytes);
    return {
        before: existing?.text ?? null,
        changed,
        bytes,
        async apply(execution) {
            const realPath = await blamePath(path, locate);
            if (changed) {
                await blamePath(path, () => replaceFile(realPath, bytes, existing?.mode));
                execution.spend({ artifactBytes: bytes.length });
            }
            const executable = existing !== undefined && (existing.mode & 0o100) !== 0;
            execution.keep(await (0,_store_kept_file_js__WEBPACK_IMPORTED_MODULE_4__/* .keepFile */ .a)(context, realPath, bytes, executable));
        },
    };
}
async function replaceFile(path, bytes, mode) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), `.agentctl-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(draft, bytes, { flag: 'wx', mode });
        // The umask has narrowed the mode of the new file.
        if (mode !== undefined)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(draft, mode);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, path);
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(draft, { force: true });
    }
}
/** Any fault leaves the file as it was, and points at the `path` argument. */
async function blamePath(path, work) {
    try {
        return await work();
    }
    catch (error) {
        const fault = _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I.from(error);
        const message = fault === error ? fault.message : `${path} cannot be used: ${fault.message}`;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I(fault.kind, message, {
            ...fault.details,
            findings: [{ message, at: ['path'] }],
            outcome: 'not_applied',
            transient: fault !== error,
        });
    }
}


/***/ }),

/***/ 59544:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ grantedPath),
/* harmony export */   d: () => (/* binding */ workspaceRootOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48906);





const MOST_LINKS = 40;
function workspaceRootOf({ plan, place }) {
    return followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.base, plan.policy.workspaceRoot));
}
/** Where `path` really leads, provided that this is inside the roots of `setting`. It need not exist. */
async function grantedPath(path, setting, context) {
    if (path.split(/[\\/]/).includes('..')) {
        throw refusal(`${path} contains "..", which no path may`, `Give a path inside policy.${setting}.`);
    }
    const workspace = await workspaceRootOf(context);
    const written = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path);
    const target = await followLinks(written);
    const roots = setting === 'workspaceRoot' ? [workspace] : context.plan.policy[setting];
    for (const root of roots) {
        const writtenRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, root);
        const realRoot = await followLinks(writtenRoot);
        // A checkout can turn `out` into a link to anywhere, and that must not widen the grant.
        const escapes = !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(root) && (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(workspace, writtenRoot) && !(0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(workspace, realRoot);
        if (!escapes && (0,_kernel_is_inside_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .F)(realRoot, target))
            return target;
    }
    const subject = target === written ? path : `${path} leads through a symbolic link to ${target}, which`;
    throw refusal(`${subject} is outside policy.${setting} (${roots.join(', ') || 'empty'})`, setting === 'workspaceRoot'
        ? 'Move the file into the workspace, or change policy.workspaceRoot.'
        : `Add its folder to policy.${setting}.`);
}
function refusal(message, hint) {
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('policy', message, { hint, outcome: 'not_applied' });
}
/** Like `realpath`, but the end of the path may be missing, and a dangling link counts as its target. */
async function followLinks(path, linksLeft = MOST_LINKS) {
    if (linksLeft < 0)
        throw new Error('too many symbolic links');
    try {
        return await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path);
    }
    catch (error) {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOENT' || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path)
            throw error;
    }
    const parent = await followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), linksLeft);
    const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    try {
        return await followLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(parent, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readlink)(entry)), linksLeft - 1);
    }
    catch (error) {
        const isNoLink = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT' || (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'EINVAL';
        if (isNoLink)
            return entry;
        throw error;
    }
}


/***/ }),

/***/ 3800:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   b: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);




/** `undefined` when there is no such file. Errors call it `name`, and never show its content. */
async function readTextFile(realPath, name, limitBytes) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(realPath).catch((error) => {
        if ((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOENT')
            throw error;
    });
    if (!stats)
        return undefined;
    if (!stats.isFile())
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${name} is not a regular file`);
    if (stats.size > limitBytes) {
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${name} has ${stats.size} bytes, and the limit is ${limitBytes}`);
    }
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(realPath);
    return { text: textOf(bytes, name), bytes, mode: stats.mode & 0o777 };
}
function textOf(bytes, name) {
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('error', `${name} is not UTF-8 text`);
    return new TextDecoder().decode(bytes);
}


/***/ }),

/***/ 48906:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isInside)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** By their names alone: links are not followed. A folder is inside itself. */
function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way);
}


/***/ }),

/***/ 79375:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ denialOf),
/* harmony export */   p1: () => (/* binding */ standInFor),
/* harmony export */   vb: () => (/* binding */ needsApproval)
/* harmony export */ });
/** What is shown and compared in place of a reference's value, such as `${SLACK_WEBHOOK}`. */
function standInFor(reference) {
    if ('env' in reference)
        return `\${${reference.env}}`;
    if ('file' in reference)
        return `\${file:${reference.file}}`;
    return `\${process:${[reference.process.command, ...reference.process.args].join(' ')}}`;
}
/** Why the tool lists refuse `policyName`, if they do. */
function denialOf(policy, policyName) {
    if (policyName === undefined)
        return undefined;
    if (policy.toolsDeny.includes(policyName))
        return `${policyName} is in policy.toolsDeny`;
    if (policy.toolsAllow.length > 0 && !policy.toolsAllow.includes(policyName)) {
        return `${policyName} is not in policy.toolsAllow`;
    }
    return undefined;
}
const gatedUnlessOnRunner = new Set(['external_mutate', 'process_execution', 'remote_agent']);
function needsApproval(mode, effect) {
    if (mode === 'always' || effect.approval === 'always')
        return true;
    if (mode === 'high_risk')
        return effect.risk === 'high' || effect.risk === 'critical';
    if (mode === 'never')
        return false;
    if (effect.effectClass === 'workspace_mutate')
        return true;
    return gatedUnlessOnRunner.has(effect.effectClass) && effect.scope !== 'runner';
}


/***/ }),

/***/ 4972:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ keepFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76677);



/** Stores what a task wrote. A file that holds a secret is not stored, so it can never reach a checkpoint. */
async function keepFile({ files, secrets, place }, absolutePath, content, executable = false) {
    // The working directory may be named through a link, as all of /tmp is on macOS, and the file by its real path.
    const realRoot = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(place.workingDirectory);
    const root = absolutePath.startsWith(place.workingDirectory + node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ? place.workingDirectory : realRoot;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, absolutePath).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
    // A path is a fact, which the ledger does not mask.
    const isNameSecret = secrets.occurInBytes(Buffer.from(path));
    const file = {
        path: isNameSecret ? secrets.redactText(path) : path,
        sizeBytes: content.byteLength,
        ...(executable && { executable }),
    };
    const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
    if (!isNameSecret && !secrets.occurInBytes(bytes))
        return { ...file, digest: await files.put(content) };
    return { ...file, digest: `sha256:${(0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(secrets.redactText(bytes.toString()))}`, withheld: true };
}


/***/ }),

/***/ 96011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K3: () => (/* binding */ schemaViolations),
/* harmony export */   NO: () => (/* binding */ checkerOf),
/* harmony export */   qA: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10339);


const byObject = new WeakMap();
const byText = new Map();
/** How `value` breaks a schema that a user wrote: one line each, and none when it fits. */
async function schemaViolations(schema, value) {
    return (await checkerOf(schema))(value);
}
/** `schemaViolations` for many values. */
async function checkerOf(schema) {
    const validate = await validatorOf(schema);
    return (value) => {
        if (validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value)))
            return [];
        return (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__.describeViolations)(schema, value, validate.errors).map(({ path, message }) => path.length > 1 ? `${(0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}: ${message}` : message);
    };
}
/** Rejects when the schema itself is at fault. */
function validatorOf(schema) {
    const known = byObject.get(schema);
    if (known)
        return known;
    const text = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(schema);
    const validator = byText.get(text) ?? compile((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(schema));
    byText.set(text, validator);
    byObject.set(schema, validator);
    return validator;
}
async function compile(schema) {
    const { compileUserSchema } = await Promise.all(/* import() */[__webpack_require__.e(9480), __webpack_require__.e(790)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    return compileUserSchema(schema);
}


/***/ })

};
