export const id = 7972;
export const ids = [7972];
export const modules = {

/***/ 82444:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FP: () => (/* binding */ statusFailure),
/* harmony export */   G0: () => (/* binding */ reportedFailure),
/* harmony export */   Kd: () => (/* binding */ errorIn),
/* harmony export */   gW: () => (/* binding */ exchangeFailure)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56336);
/* harmony import */ var _net_retry_after_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32426);
/* harmony import */ var _operations_preview_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90410);






/** Overloaded, at Anthropic. Like a 503, it is answered before any work is done. */
const OVERLOADED = 529;
/** OpenAI's and Anthropic's codes for money that has run out. They come with a 429, as a rate limit does. */
const spentCodes = /insufficient_quota|credit_balance_exhausted|(?:spend|usage)_limit_(?:exceeded|reached)/;
const passingCodes = /overload|rate_limit|too_many_requests|slow_down|capacity|server_error|api_error|timeout/;
const hints = {
    passing: 'This may pass. Set retry on the agent or on its task to try again.',
    spent: "The account's quota or credit is used up, and asking again will not help. Check it at the provider.",
    credential: "Check the provider's credential.",
    address: "Check the agent's model, and that the provider's endpoint is the full URL.",
};
/** The error object of a body or of a stream's event. Gemini wraps it in a list at times. */
function errorIn(reply) {
    return [['error'], [0, 'error'], ['response', 'error']]
        .map((path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(reply, path))
        .find((error) => error !== undefined && error !== null);
}
function statusFailure(speaker, { status, headers, body }) {
    const error = errorIn(body) ?? body;
    const isSpent = status === 402 || saysSpent(error);
    // The vendors' own clients obey this header.
    const advice = headers['x-should-retry'];
    const transient = !isSpent && (advice === undefined ? mayPass(status) : advice === 'true');
    const requestId = headers['x-request-id'] ?? headers['request-id'];
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('provider', said(speaker, `answered ${status}`, error), {
        outcome: status < 500 || status === 503 || status === OVERLOADED ? 'not_applied' : 'uncertain',
        transient,
        retryAfterMs: waitMsOf(error, headers),
        context: requestId === undefined ? [] : [['request id', requestId]],
        hint: isSpent ? hints.spent : transient ? hints.passing : hintFor(status),
    });
}
/** An error that came after the status 200, as it does in a stream. Tokens may have been used by then. */
function reportedFailure(speaker, error) {
    const isSpent = saysSpent(error);
    const transient = !isSpent && (mayPass(Number((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(error, ['code']))) || passingCodes.test(codesOf(error)));
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('provider', said(speaker, 'reported an error', error), {
        outcome: 'uncertain',
        transient,
        retryAfterMs: waitMsOf(error),
        hint: isSpent ? hints.spent : transient ? hints.passing : undefined,
    });
}
/** No answer came, or none that can be read. The adapters' messages go on to quote whole replies. */
function exchangeFailure(name, cause, wasSent = true) {
    const fault = cause instanceof _kernel_network_error_js__WEBPACK_IMPORTED_MODULE_3__/* .NetworkError */ .D ? cause : undefined;
    const sent = fault?.sent ?? wasSent;
    const [firstLine = ''] = (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause).split(/\n|: Value: |: Text: /, 1);
    const problem = sent ? 'gave no usable reply' : 'could not be asked';
    return new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskError */ .I('provider', `the provider ${name} ${problem}: ${firstLine}`, {
        outcome: sent ? 'uncertain' : 'not_applied',
        transient: fault !== undefined && fault.status === undefined,
        cause,
    });
}
function said({ name, secrets }, verb, error) {
    return `the provider ${name} ${verb}: ${(0,_operations_preview_js__WEBPACK_IMPORTED_MODULE_4__/* .preview */ .V)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(error, ['message']) ?? error, secrets, 500)}`;
}
function mayPass(status) {
    return status === 408 || status === 409 || status === 429 || (status >= 500 && status < 600);
}
function codesOf(error) {
    return (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)([['type'], ['code'], ['details', 'error_code']].map((path) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(error, path)));
}
/** Gemini names each quota that was passed. One that counts by the day outlasts any retry. */
function saysSpent(error) {
    return (spentCodes.test(codesOf(error)) || (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)(googleDetail(error, 'violations')).includes('PerDay'));
}
/** Azure gives milliseconds in a header of its own, and Gemini a duration such as `38s` in the body. */
function waitMsOf(error, headers = {}) {
    const delay = googleDetail(error, 'retryDelay');
    return [
        parseFloat(headers['retry-after-ms'] ?? ''),
        (0,_net_retry_after_js__WEBPACK_IMPORTED_MODULE_5__/* .retryAfterMs */ .V)(headers['retry-after']),
        typeof delay === 'string' ? parseFloat(delay) * 1000 : undefined,
    ].find((ms) => ms !== undefined && ms >= 0);
}
function googleDetail(error, key) {
    const details = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(error, ['details']);
    return Array.isArray(details) ? details.map((detail) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(detail, [key])).find(Boolean) : undefined;
}
function hintFor(status) {
    if (status === 401 || status === 403)
        return hints.credential;
    return status === 404 || status < 400 ? hints.address : undefined;
}


/***/ }),

/***/ 67972:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  remoteModel: () => (/* binding */ remoteModel)
});

// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/capabilities/run-connector.ts
var run_connector = __webpack_require__(58405);
// EXTERNAL MODULE: ./src/capabilities/agent/provider-access.ts
var provider_access = __webpack_require__(17846);
// EXTERNAL MODULE: ./src/kernel/memo.ts
var memo = __webpack_require__(95455);
// EXTERNAL MODULE: ./src/capabilities/agent/model.ts
var model = __webpack_require__(49381);
;// CONCATENATED MODULE: ./src/capabilities/agent/providers/tool-schema.ts

/** OpenAI answers 400 to a tool with any of these at the top of its schema, and Anthropic to the first three. */
const refusedAtTop = new Set(['oneOf', 'anyOf', 'allOf', 'enum', 'not']);
/** A tool's schema as the APIs take it. The model's input is still checked against the whole of it. */
function portableToolSchema(schema) {
    const entries = Object.entries((0,json/* mapValues */.LG)(schema, withItems));
    const kept = Object.fromEntries(entries.filter(([key]) => !refusedAtTop.has(key)));
    const moved = entries.filter(([key]) => refusedAtTop.has(key));
    if (moved.length > 0) {
        const own = typeof kept.description === 'string' ? `${kept.description} ` : '';
        kept.description = `${own}The input must also fit ${(0,json/* stringifyJson */.sd)(Object.fromEntries(moved))}`;
    }
    return { type: 'object', properties: {}, ...kept };
}
/** OpenAI also refuses an array that says nothing of its items. */
function withItems(value) {
    if (Array.isArray(value))
        return value.map(withItems);
    if (!(0,json/* isJsonObject */.OW)(value))
        return value;
    const schema = (0,json/* mapValues */.LG)(value, withItems);
    return [schema.type].flat().includes('array') ? { ...schema, items: schema.items ?? {} } : schema;
}

;// CONCATENATED MODULE: ./src/capabilities/agent/providers/call-options.ts




/** A request in the adapters' common form. */
function callOptionsOf({ maxOutputTokens, structuredOutput }, { instructions, prompt, tools, exchanges }, { options, systemOptions, looseTools }) {
    return {
        prompt: [
            { role: 'system', content: instructions, providerOptions: systemOptions },
            { role: 'user', content: [{ type: 'text', text: prompt }] },
            ...exchanges.flatMap(knownMessagesOf),
        ],
        maxOutputTokens,
        tools: tools.map(({ inputSchema, ...tool }) => ({
            type: 'function',
            ...tool,
            inputSchema: plainSchema(portableToolSchema(inputSchema)),
            ...(looseTools && { strict: false }),
        })),
        responseFormat: structuredOutput && { type: 'json', schema: plainSchema(structuredOutput) },
        providerOptions: options,
    };
}
function plainSchema(schema) {
    return (0,json/* approximate */.H7)(schema);
}
/** Every request repeats all the exchanges before it. */
const knownMessagesOf = (0,memo/* perObject */.F)(messagesOf);
function messagesOf({ parts, results }) {
    return [
        {
            role: 'assistant',
            content: parts.filter(saysAnything).map((part) => {
                const providerOptions = part.metadata;
                if (part.type !== 'tool-call')
                    return { type: part.type, text: part.text, providerOptions };
                // A provider refuses a history with arguments that are not an object, even its own model's.
                const input = (0,json/* approximate */.H7)((0,model/* argumentsOf */.aX)(part) ?? {});
                return { type: part.type, toolCallId: part.id, toolName: part.name, input, providerOptions };
            }),
        },
        {
            role: 'tool',
            content: results.map(({ call, text, failed }) => ({
                type: 'tool-result',
                toolCallId: call.id,
                toolName: call.name,
                output: { type: failed ? 'error-text' : 'text', value: text },
            })),
        },
    ];
}
/** Anthropic refuses a blank text in the history, even its own model's. Gemini's may carry a signature. */
function saysAnything(part) {
    return part.type !== 'text' || part.text.trim() !== '' || part.metadata !== undefined;
}

// EXTERNAL MODULE: ./src/capabilities/agent/providers/faults.ts
var faults = __webpack_require__(82444);
// EXTERNAL MODULE: ./src/capabilities/agent/providers/transport.ts
var transport = __webpack_require__(22364);
;// CONCATENATED MODULE: ./src/capabilities/agent/providers/counting.ts





/** Has the provider count the very request that the adapter would send. */
function counter(assignment, dialect, destination) {
    return async (request, signal) => {
        let built;
        const wire = dialect(assignment, request.tools, (_url, init) => {
            built = init;
            return Promise.reject(new Error('this request is only counted'));
        });
        const stopped = await wire.model
            .doGenerate(callOptionsOf(assignment.agent, request, wire))
            .then(undefined, (error) => error);
        if (!built)
            throw (0,faults/* exchangeFailure */.gW)(destination.name, stopped, false);
        const { headers, body } = built;
        const send = async (url, question) => {
            try {
                const response = await (0,transport/* post */.b)({ ...destination, url }, { headers, body: (0,json/* stringifyJson */.sd)(question), signal });
                return (0,json/* jsonOrText */.BG)(await response.text());
            }
            catch (error) {
                throw error instanceof failure/* TaskError */.I ? error : (0,faults/* exchangeFailure */.gW)(destination.name, error);
            }
        };
        const count = await wire.count(JSON.parse(wire.amend?.(body) ?? body), send);
        if (typeof count === 'number' && Number.isSafeInteger(count) && count > 0)
            return count;
        throw new failure/* TaskError */.I('provider', `the provider ${destination.name} answered with no count`);
    };
}

;// CONCATENATED MODULE: ./src/capabilities/agent/providers/reply.ts
const endings = {
    stop: 'complete',
    'tool-calls': 'complete',
    length: 'truncated',
    'content-filter': 'refused',
    error: 'abnormal',
    other: 'abnormal',
};
function replyOf({ content, finishReason, usage }) {
    const parts = content.flatMap(partOf);
    return {
        parts,
        ending: endings[finishReason.unified],
        reason: finishReason.raw,
        tokens: tokensOf(usage, parts.length > 0),
    };
}
function partOf(content) {
    const { providerMetadata } = content;
    // Through JSON, as it would come back from the ledger: without its undefined fields.
    const annotation = providerMetadata && {
        metadata: JSON.parse(JSON.stringify(providerMetadata)),
    };
    if (content.type === 'text' || content.type === 'reasoning')
        return [{ type: content.type, text: content.text, ...annotation }];
    if (content.type !== 'tool-call')
        return [];
    return [
        {
            type: 'tool-call',
            id: content.toolCallId,
            name: content.toolName,
            input: content.input,
            ...annotation,
        },
    ];
}
/** The adapters give zero for a count that is missing. Counts that cannot be true are taken as no report at all. */
function tokensOf({ inputTokens: input, outputTokens: output, raw }, hasOutput) {
    const inputTokens = input.total ?? 0;
    // Some compatible servers count reasoning in the total only.
    const beyondInput = typeof raw?.total_tokens === 'number' ? raw.total_tokens - inputTokens : 0;
    const tokens = {
        inputTokens,
        outputTokens: Math.max(output.total ?? 0, beyondInput),
        reasoningTokens: output.reasoning ?? 0,
        cacheReadTokens: input.cacheRead ?? 0,
        cacheWriteTokens: input.cacheWrite ?? 0,
    };
    const areCounts = Object.values(tokens).every((count) => Number.isSafeInteger(count) && count >= 0);
    return areCounts && inputTokens > 0 && (tokens.outputTokens > 0 || !hasOutput) ? tokens : undefined;
}

// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/secrets/whole-lines.ts
var whole_lines = __webpack_require__(4828);
;// CONCATENATED MODULE: ./src/capabilities/agent/providers/stream.ts


const deltaEvents = { text: 'response.output_text.delta', reasoning: 'response.reasoning.delta' };
/** Text that arrives in pieces. It is passed on in whole lines, since half a secret could not be redacted. */
class GrowingText {
    send;
    content;
    lines = new whole_lines/* WholeLines */.w();
    constructor(type, send) {
        this.send = send;
        this.content = { type, text: '' };
    }
    add(delta) {
        this.content.text += delta;
        this.pass(this.lines.add(delta));
    }
    flush() {
        this.pass(this.lines.flush());
    }
    pass(text) {
        if (text !== '')
            this.send(text);
    }
}
/** Reads a streamed reply to its end. Every provider's stream is reported with the same events. */
async function collectStream(stream, emit) {
    const content = [];
    const texts = new Map();
    const textFor = (type, id) => {
        const known = texts.get(type + id);
        if (known)
            return known;
        const text = new GrowingText(type, (delta) => emit(deltaEvents[type], { delta }));
        texts.set(type + id, text);
        content.push(text.content);
        return text;
    };
    let ending;
    let lastEvent = null;
    emit('response.created', {});
    for await (const part of stream) {
        if (part.type === 'error')
            throw new Error((0,errors/* messageOf */.bD)(part.error), { cause: part.error });
        else if (part.type === 'raw')
            lastEvent = (part.rawValue ?? null);
        else if (part.type === 'finish')
            ending = part;
        else if (part.type === 'tool-call') {
            content.push(part);
            emit('response.function_call', { name: part.toolName, arguments: part.input });
        }
        else if (isAboutText(part)) {
            const type = part.type.startsWith('text') ? 'text' : 'reasoning';
            const text = textFor(type, part.id);
            text.content.providerMetadata = part.providerMetadata ?? text.content.providerMetadata;
            if ('delta' in part)
                text.add(part.delta);
            if (!part.type.endsWith('-end'))
                continue;
            text.flush();
            texts.delete(type + part.id);
        }
    }
    // Some adapters finish a stream that merely stopped, with no reason of the provider's.
    if (!ending || (ending.finishReason.unified === 'other' && ending.finishReason.raw === undefined))
        throw new Error('its stream ended before the reply did');
    for (const text of texts.values())
        text.flush();
    emit('response.completed', { finishReason: ending.finishReason.unified });
    return { ...ending, content, lastEvent };
}
function isAboutText(part) {
    return part.type.startsWith('text-') || part.type.startsWith('reasoning-');
}

;// CONCATENATED MODULE: ./src/capabilities/agent/providers/remote-model.ts











/** Gemini's adapter asks again by itself for the rest of a long reply, which no budget would have seen. */
class SecondRequest extends Error {
}
/** A model behind one of the AI SDK's adapters, which only translate: the request itself is ours. */
async function remoteModel(assignment, tools, dialect, context) {
    const { agent, provider } = assignment;
    const headers = await (0,provider_access.providerHeaders)(provider, context);
    const destination = {
        name: provider.name,
        headers,
        connector: await (0,run_connector/* connectorOf */.d)(context),
        secrets: context.secrets,
    };
    let requests = 0;
    let wholeBody = '';
    const wire = dialect(assignment, tools, async (_url, init) => {
        if (requests++ > 0)
            throw new SecondRequest();
        const sent = init;
        const body = wire.amend?.(sent.body) ?? sent.body;
        const response = await (0,transport/* post */.b)({ ...destination, url: wire.url }, { ...sent, body });
        if (agent.stream)
            return response;
        wholeBody = await response.text();
        return new Response(wholeBody, { headers: response.headers });
    });
    const revised = (reply, raw) => wire.revise?.(reply, raw()) ?? reply;
    const ask = async (request, { signal, emit }) => {
        requests = 0;
        const options = { ...callOptionsOf(agent, request, wire), abortSignal: signal };
        try {
            if (!agent.stream)
                return revised(replyOf(await wire.model.doGenerate(options)), () => (0,json/* jsonOrText */.BG)(wholeBody));
            const { stream } = await wire.model.doStream({ ...options, includeRawChunks: true });
            const { lastEvent, ...generated } = await collectStream(stream, emit);
            return revised(replyOf(generated), () => lastEvent);
        }
        catch (error) {
            const causes = causesOf(error);
            if (causes.some((cause) => cause instanceof SecondRequest))
                return { parts: [], ending: 'truncated', reason: 'CONTINUATION' };
            throw failureOf(destination, causes, requests > 0);
        }
    };
    return { ask, count: counter(assignment, dialect, destination) };
}
function causesOf(error) {
    return error instanceof Error && error.cause !== undefined ? [error, ...causesOf(error.cause)] : [error];
}
/** The adapters wrap what they meet. */
function failureOf(speaker, causes, wasSent) {
    const own = causes.find((cause) => cause instanceof failure/* TaskError */.I || cause instanceof network_error/* NetworkError */.D);
    if (own instanceof failure/* TaskError */.I)
        return own;
    const reported = own ? undefined : causes.map(providerErrorIn).find((error) => error !== undefined);
    if (reported !== undefined)
        return (0,faults/* reportedFailure */.G0)(speaker, reported);
    return (0,faults/* exchangeFailure */.gW)(speaker.name, own ?? causes[0], wasSent);
}
/** An adapter passes the provider's error on as it is, as `data`, or as the `responseBody` of an error of its own. */
function providerErrorIn(cause) {
    if (!(0,json/* isJsonObject */.OW)(cause))
        return undefined;
    const { responseBody, data } = cause;
    const isAdapters = cause instanceof Error;
    const report = typeof responseBody === 'string' ? (0,json/* jsonOrText */.BG)(responseBody) : isAdapters ? null : (data ?? cause);
    return (0,faults/* errorIn */.Kd)(report) ?? (typeof (0,json/* valueAt */.fK)(report, ['message']) === 'string' ? report : undefined);
}


/***/ }),

/***/ 22364:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _net_web_stream_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3958);
/* harmony import */ var _net_http_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74319);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82444);







const adapterKeyHeaders = ['authorization', 'x-api-key', 'x-goog-api-key'];
/** Posts what an adapter built to the workflow's endpoint, with the workflow's key. Any status but 2xx is thrown. */
async function post(destination, sent) {
    const { name, url, connector } = destination;
    for (const [header, value] of Object.entries(destination.headers)) {
        if (!/[^\t -~]/.test(value))
            continue;
        const message = `the ${header} header of the provider ${name} holds a character that HTTP cannot carry`;
        throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I('provider', message, { outcome: 'not_applied' });
    }
    const adapters = Object.entries(sent.headers).filter(([header]) => !adapterKeyHeaders.includes(header));
    const headers = { ...Object.fromEntries(adapters), ...destination.headers };
    const request = { url, method: 'POST', headers, body: sent.body, signal: sent.signal, changesNothing: true };
    const response = await (0,_net_http_js__WEBPACK_IMPORTED_MODULE_4__/* .streamHttp */ .N)(connector, request);
    if (response.status >= 300) {
        const body = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOrText */ .BG)(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(response.body).catch(_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD));
        throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .statusFailure */ .FP)(destination, { ...response, body });
    }
    // Node's own stream over a generator throws outside any promise when its reader gives up early.
    const type = response.headers['content-type'] ?? '';
    return new Response((0,_net_web_stream_js__WEBPACK_IMPORTED_MODULE_6__/* .webStreamOf */ .C)(response), { headers: { 'content-type': type } });
}


/***/ }),

/***/ 4828:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ LONGEST_KEY_CHARS),
/* harmony export */   w: () => (/* binding */ WholeLines)
/* harmony export */ });
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29137);
/* harmony import */ var _private_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88707);


/** More than the largest private keys in use have. */
const LONGEST_KEY_CHARS = 16 * 1024;
/** Also the longest secret that a cut is sure to keep whole. */
const LINE_LIMIT_CHARS = 64 * 1024;
/** Gathers text that arrives in pieces, and lets it go only where no secret can be cut in two. */
class WholeLines {
    /** An unfinished line, after the lines of a private key whose end has not come. */
    held = '';
    get unfinished() {
        return this.held;
    }
    /** The lines that are complete now, with their line feeds. */
    add(text) {
        const lineEnd = text.lastIndexOf('\n') + 1;
        if (lineEnd === 0) {
            this.held += text;
            return '';
        }
        const lines = this.held + text.slice(0, lineEnd);
        const end = startOfKeyLines(lines);
        this.held = lines.slice(end) + text.slice(lineEnd);
        return lines.slice(0, end);
    }
    /** The start of a line that has grown too long, redacted. Its end is held back, since a secret may have begun there. */
    breakLongLine(secrets) {
        const { held } = this;
        if (held.length <= 2 * LINE_LIMIT_CHARS)
            return '';
        // To mask the half of a token that has come would hide that the other half is one.
        const settled = held.length - unsettledChars(held.slice(-LONGEST_KEY_CHARS));
        const line = secrets.redactText(held.slice(0, settled)) + held.slice(settled);
        this.held = line.slice(-LINE_LIMIT_CHARS);
        return line.slice(0, -LINE_LIMIT_CHARS);
    }
    flush() {
        const { held } = this;
        this.held = '';
        return held;
    }
}
/** Colours may stand inside the key's marker, so its place is carried over from the plain text as a count of lines. */
function startOfKeyLines(lines) {
    const last = lines.slice(-LONGEST_KEY_CHARS);
    if (!last.includes('BEGIN'))
        return lines.length;
    const plain = (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(last);
    let start = lines.length;
    for (let count = plain.slice((0,_private_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfOpenKey */ .t)(plain)).split('\n').length - 1; count > 0; count--) {
        start = lines.lastIndexOf('\n', start - 2) + 1;
    }
    return start;
}
/** How many characters the last word has, or the private key that is not closed yet. */
function unsettledChars(last) {
    const wordStart = Math.max(0, ...[' ', '"', '&', ',', '\r'].map((border) => last.lastIndexOf(border)));
    return last.length - Math.min(wordStart, (0,_private_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .startOfOpenKey */ .t)(last));
}


/***/ })

};
