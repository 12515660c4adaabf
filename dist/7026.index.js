export const id = 7026;
export const ids = [7026,997];
export const modules = {

/***/ 30997:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Delegation: () => (/* binding */ Delegation)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@a2a-js/sdk/dist/index.js
var dist = __webpack_require__(9045);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
// EXTERNAL MODULE: ./src/kernel/failure.ts
var failure = __webpack_require__(79535);
// EXTERNAL MODULE: ./src/kernel/json.ts
var kernel_json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/capabilities/peers/faults.ts
var faults = __webpack_require__(26823);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/store/kept-file.ts
var kept_file = __webpack_require__(4972);
;// CONCATENATED MODULE: ./src/capabilities/a2a/artifacts.ts



const MOST_PARTS = 1024;
const MOST_BYTES = 64 * 2 ** 20;
const extensions = { text: 'txt', data: 'json', raw: 'bin', url: 'bin' };
/** Puts each part in the file store as `a2a/<artifact>/<file>`. Nothing is written to the workspace. */
async function storeArtifacts(artifacts, context, download) {
    // A file's path is in the manifest, and a secret is no longer found once its signs are replaced.
    const nameOf = (text) => plainName(context.secrets.redactText(text));
    const parts = artifacts.flatMap(({ artifactId, parts }) => parts.map((part, index) => ({ ...part, folder: nameOf(artifactId), index })));
    if (parts.length > MOST_PARTS)
        throw refusal(`has more than ${MOST_PARTS} parts`);
    const files = new Map();
    let totalBytes = 0;
    for (const { folder, index, filename, content } of parts) {
        if (!content)
            throw refusal(`has a part in ${folder} with no text, raw, data or url`);
        const bytes = content.$case === 'url' ? await download(content.value) : bytesOf(content);
        if ((totalBytes += bytes.length) > MOST_BYTES)
            throw refusal(`is larger than ${MOST_BYTES / 2 ** 20} MiB`);
        let name = filename ? nameOf(filename) : `${folder}-${index}.${extensions[content.$case]}`;
        while (files.has((0,external_node_path_.join)(folder, name)))
            name = `${index}-${name}`;
        const file = await (0,kept_file/* keepFile */.a)(context, (0,external_node_path_.join)(context.place.workingDirectory, 'a2a', folder, name), bytes);
        files.set((0,external_node_path_.join)(folder, name), { ...file, detached: true });
    }
    return [...files.values()];
}
function bytesOf(content) {
    return Buffer.from(content.$case === 'data' ? JSON.stringify(content.value) : content.value);
}
function plainName(name) {
    return name.replace(/[^\p{L}\p{N} ._-]|^\.*$/gu, '_').slice(0, 200);
}
function refusal(problem) {
    return new failure/* TaskError */.I('provider', `the result of the remote task ${problem}`);
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/@a2a-js/sdk/dist/client/index.js
var client = __webpack_require__(46493);
// EXTERNAL MODULE: ./src/kernel/network-error.ts
var network_error = __webpack_require__(56336);
// EXTERNAL MODULE: ./src/net/web-stream.ts
var web_stream = __webpack_require__(3958);
// EXTERNAL MODULE: ./src/capabilities/peers/link.ts
var peers_link = __webpack_require__(12602);
;// CONCATENATED MODULE: ./src/capabilities/a2a/peer.ts








const PROTOCOL_VERSION = '1.0';
const LARGEST_DOWNLOAD_BYTES = 16 * 2 ** 20;
/** One A2A agent. Each request is bounded by its `timeoutSeconds`, and stays on its card's origin. */
class Peer {
    definition;
    traceparent;
    link;
    client;
    /** Known once the card has been read. */
    canStream = false;
    constructor(definition, context, traceparent) {
        this.definition = definition;
        this.traceparent = traceparent;
        this.link = new peers_link/* PeerLink */.L(context, definition.headers);
    }
    open(signal) {
        return (this.client ??= this.inTime(signal, (bounded) => this.readCard(bounded)));
    }
    /** Asks for the task's id at once, since only that lets a later attempt go on. */
    send(messageId, message, signal) {
        const request = dist/* SendMessageRequest */.vE.fromJSON({
            message: { messageId, role: 'ROLE_USER', parts: [{ text: message }] },
            configuration: { returnImmediately: true },
        });
        return this.ask(signal, (client, options) => client.sendMessage(request, options));
    }
    get(id, signal) {
        return this.ask(signal, (client, options) => client.getTask({ id, tenant: '' }, options));
    }
    cancel(id, signal) {
        const request = { id, tenant: '', metadata: undefined };
        return this.ask(signal, (client, options) => client.cancelTask(request, options));
    }
    /** Hands over the task's events for as long as `wantsMore` says so. */
    watch(id, signal, wantsMore) {
        return this.ask(signal, async (client, options) => {
            for await (const event of client.resubscribeTask({ id, tenant: '' }, options))
                if (!wantsMore(event))
                    return;
        });
    }
    download(url, signal) {
        return this.inTime(signal, async (bounded) => {
            const request = { url: this.onOrigin(url), method: 'GET', maxBytes: LARGEST_DOWNLOAD_BYTES };
            return (0,consumers_.buffer)((await this.link.send({ ...request, signal: bounded })).body);
        });
    }
    async ask(signal, request) {
        const client = await this.open(signal);
        return this.inTime(signal, (bounded) => request(client, { signal: bounded }));
    }
    async inTime(signal, work) {
        const { timeoutSeconds } = this.definition;
        const deadline = new AbortController();
        const silence = `it did not answer within its timeoutSeconds of ${timeoutSeconds}`;
        const expire = () => deadline.abort(new network_error/* NetworkError */.D('timeout', silence, { sent: true }));
        const timer = setTimeout(expire, timeoutSeconds * 1000);
        try {
            return await work(AbortSignal.any([signal, deadline.signal]));
        }
        finally {
            clearTimeout(timer);
            deadline.abort();
        }
    }
    async readCard(signal) {
        const headers = { accept: 'application/json', 'a2a-version': PROTOCOL_VERSION };
        const reply = await this.link.send({ url: this.definition.cardUrl, method: 'GET', headers, signal });
        const card = dist/* AgentCard */.Al.fromJSON(objectIn(await (0,consumers_.text)(reply.body), 'its card'));
        // By the protocol's rule, a patch number does not count.
        const offer = card.supportedInterfaces.find(({ protocolBinding, protocolVersion }) => protocolBinding === 'JSONRPC' && protocolVersion.split('.', 2).join('.') === PROTOCOL_VERSION);
        if (!offer)
            throw new Error(`its card offers no JSONRPC interface of version ${PROTOCOL_VERSION}`);
        this.canStream = card.capabilities?.streaming === true;
        const url = this.onOrigin(offer.url);
        // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- the library exports no such class
        const factory = new client/* JsonRpcTransportFactory */.nm({ fetchImpl: (_url, init) => this.post(url, init) });
        const transport = await factory.create(url, card);
        return new client/* Client */.Kj(offer.tenant ? new client/* TenantTransportDecorator */.Bh(transport, offer.tenant) : transport, card);
    }
    async post(url, init = {}) {
        const headers = Object.fromEntries(new Headers(init.headers));
        if (this.traceparent)
            headers.traceparent = this.traceparent;
        const request = { url, method: 'POST', headers, body: init.body };
        const reply = await this.link.send({ ...request, signal: init.signal ?? undefined });
        if ((0,peers_link/* isEventStream */.p)(reply))
            return new Response((0,web_stream/* webStreamOf */.C)(reply), { headers: { 'content-type': 'text/event-stream' } });
        const answer = objectIn(await (0,consumers_.text)(reply.body), 'its reply');
        for (const path of [['result'], ['result', 'task']])
            respellState((0,kernel_json/* valueAt */.fK)(answer, [...path, 'status']));
        return Response.json(answer);
    }
    /** The secret headers are for the card's origin alone. */
    onOrigin(address) {
        const { cardUrl } = this.definition;
        const url = new URL(address, cardUrl);
        const { origin } = new URL(cardUrl);
        if (url.origin === origin)
            return url.href;
        throw new failure/* TaskError */.I('policy', `the A2A peer at ${origin} points to ${url.origin}, another origin`);
    }
}
function objectIn(json, noun) {
    try {
        const value = JSON.parse(json);
        if (!(0,kernel_json/* isJsonObject */.OW)(value))
            throw new Error('it is another kind of value');
        return value;
    }
    catch (cause) {
        throw new Error(`${noun} is not a JSON object: ${json.trim() || '(empty)'}`, { cause });
    }
}
/** Some peers still write `input-required` for `TASK_STATE_INPUT_REQUIRED`, which the library cannot read. */
function respellState(status) {
    if (!(0,kernel_json/* isJsonObject */.OW)(status) || typeof status.state !== 'string' || !/^[a-z_-]+$/.test(status.state))
        return;
    status.state = `TASK_STATE_${status.state.toUpperCase().replaceAll('-', '_')}`;
}

;// CONCATENATED MODULE: ./src/capabilities/a2a/delegation.ts








/** Within the time that the engine gives an interrupted step. */
const CANCEL_WITHIN_MS = 2000;
const TASK_NOT_FOUND = -32001;
/** The peer does not take the message's content type, needs an extension, or speaks another version. */
const refusalCodes = new Set([-32005, -32008, -32009]);
const activeStates = [dist/* TaskState */.Dr.TASK_STATE_SUBMITTED, dist/* TaskState */.Dr.TASK_STATE_WORKING];
const endings = {
    [dist/* TaskState */.Dr.TASK_STATE_FAILED]: ['failed', 'applied'],
    [dist/* TaskState */.Dr.TASK_STATE_CANCELED]: ['was cancelled', 'applied'],
    [dist/* TaskState */.Dr.TASK_STATE_REJECTED]: ['was rejected', 'not_applied'],
    [dist/* TaskState */.Dr.TASK_STATE_INPUT_REQUIRED]: ['waits for more input', 'uncertain'],
    [dist/* TaskState */.Dr.TASK_STATE_AUTH_REQUIRED]: ['waits for authorisation', 'uncertain'],
};
const hint = 'A re-run, or "agentctl effects continue-remote", goes on with it and sends nothing anew.';
/** One message to a peer, and the remote task that comes of it. */
class Delegation {
    name;
    context;
    witness;
    label;
    secrets;
    definition;
    peer;
    /** A peer may reject a task at any time, so also after doing part of it. */
    mayHaveWorked = false;
    constructor(name, context, witness) {
        this.name = name;
        this.context = context;
        this.witness = witness;
        this.label = `the A2A peer "${name}"`;
        this.secrets = context.secrets;
        this.definition = (0,faults/* declared */.bu)(context.plan.definitions.a2aPeers, name, 'peer');
        this.peer = new Peer(this.definition, context, witness.traceparent);
    }
    async start(messageId, message) {
        const { signal } = this.witness;
        await this.peer.open(signal).catch((error) => {
            throw (0,faults/* peerFailure */.nN)(this, error, { outcome: 'not_applied' });
        });
        const reply = await this.peer.send(messageId, message, signal).catch((error) => {
            const code = rpcCodeOf(error);
            if (code === undefined)
                throw (0,faults/* peerFailure */.nN)(this, error);
            throw (0,faults/* peerFailure */.nN)(this, error, {
                outcome: refusalCodes.has(code) ? 'not_applied' : (0,faults/* outcomeOfRpcCode */.kl)(code),
            });
        });
        if ('messageId' in reply)
            return dist/* Message */.QB.toJSON(reply);
        if (!reply.id)
            throw (0,faults/* peerFailure */.nN)(this, 'it answered with a task that has no id');
        const task = await this.follow(reply.id, async () => {
            await this.witness.remember?.({ peer: this.name, remoteTaskId: reply.id, contextId: reply.contextId });
            return reply;
        });
        return this.conclude(task);
    }
    /** Goes on from what `start` remembered. The message is not sent again. */
    async goOn(progress) {
        const id = (0,kernel_json/* valueAt */.fK)(progress, ['remoteTaskId']);
        // "Not applied" would speak only of this try, and leave the first one in doubt.
        this.mayHaveWorked = true;
        return this.conclude(await this.follow(id, () => this.peer.get(id, this.witness.signal)));
    }
    /** The peer has the message by now, so whatever goes wrong leaves the effect uncertain. */
    async follow(id, first) {
        const { signal } = this.witness;
        const { maxPolls, pollIntervalMs } = this.definition;
        try {
            let task = await first();
            if (this.goesOn(task) && this.peer.canStream)
                await this.watch(id);
            for (let polls = 0; this.goesOn(task) && polls < maxPolls; polls++) {
                if (polls > 0 || !this.peer.canStream)
                    await (0,promises_.setTimeout)(pollIntervalMs, undefined, { signal });
                task = await this.peer.get(id, signal);
            }
            return task;
        }
        catch (error) {
            // Only a run's own cancel or timeout reaches the remote task. A command that merely waits leaves it alone.
            if (signal.reason instanceof failure/* TaskError */.I)
                await Promise.allSettled([this.peer.cancel(id, AbortSignal.timeout(CANCEL_WITHIN_MS))]);
            if (rpcCodeOf(error) !== TASK_NOT_FOUND)
                throw (0,faults/* peerFailure */.nN)(this, error, { outcome: 'uncertain', hint });
            await this.witness.remember?.(null);
            throw (0,faults/* peerFailure */.nN)(this, `it no longer knows its task ${id}`);
        }
    }
    /** Returns when there is news. Polling then reads the whole task, and stands in for a stream that fails. */
    async watch(id) {
        const { signal, stream } = this.witness;
        try {
            await this.peer.watch(id, signal, (event) => {
                const { payload } = event;
                stream?.(`a2a.${payload?.$case ?? 'event'}`, dist/* StreamResponse */.s0.toJSON(event));
                return payload?.$case === 'task' || payload?.$case === 'statusUpdate'
                    ? this.goesOn(payload.value)
                    : true;
            });
        }
        catch (error) {
            signal.throwIfAborted();
            stream?.('a2a.streamEnded', { reason: (0,errors/* messageOf */.bD)(error) });
        }
    }
    goesOn(task) {
        this.mayHaveWorked ||= task.status?.state === dist/* TaskState */.Dr.TASK_STATE_WORKING;
        return isActive(task);
    }
    async conclude(task) {
        const output = dist/* Task */.YZ.toJSON(task);
        const state = task.status?.state ?? dist/* TaskState */.Dr.UNRECOGNIZED;
        if (state === dist/* TaskState */.Dr.TASK_STATE_COMPLETED) {
            await this.takeArtifacts(task, output);
            return output;
        }
        const unfinished = isActive(task)
            ? `is still at work after its maxPolls of ${this.definition.maxPolls}`
            : 'is in an unknown state';
        const [words, outcome] = endings[state] ?? [unfinished, 'uncertain'];
        const didWork = this.mayHaveWorked || task.artifacts.length > 0;
        const parts = task.status?.message?.parts ?? [];
        const remark = parts
            .flatMap(({ content }) => (content?.$case === 'text' ? [content.value] : []))
            .join('\n');
        throw new failure/* TaskError */.I('provider', `the task ${task.id} of ${this.label} ${words}${remark && `: ${(0,faults/* quote */.hD)(remark, this.secrets)}`}`, {
            outcome: outcome === 'not_applied' && didWork ? 'applied' : outcome,
            ...(outcome === 'uncertain' ? { hint, transient: isActive(task) } : { output }),
        });
    }
    async takeArtifacts({ artifacts }, output) {
        const { signal, keep, spend } = this.witness;
        try {
            for (const file of await storeArtifacts(artifacts, this.context, (url) => this.peer.download(url, signal))) {
                keep(file);
                spend?.({ artifactBytes: file.sizeBytes });
            }
        }
        catch (error) {
            const mayPass = signal.aborted || (0,faults/* peerFailure */.nN)(this, error).details.transient;
            throw (0,faults/* peerFailure */.nN)(this, error, mayPass ? { outcome: 'uncertain', hint } : { outcome: 'applied', output });
        }
    }
}
function isActive({ status }) {
    return status !== undefined && activeStates.includes(status.state);
}
function rpcCodeOf(error) {
    return error instanceof Error && 'envelopeCode' in error ? Number(error.envelopeCode) : undefined;
}


/***/ }),

/***/ 94298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ createHost),
/* harmony export */   _: () => (/* binding */ packFetcherOf)
/* harmony export */ });
/* harmony import */ var _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29633);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46862);
/* harmony import */ var _services_mentions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1628);



function createHost(env, secrets = new _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__/* .Masker */ .GX(), kinds = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u) {
    secrets.addEnvironment(env);
    return {
        kinds,
        env,
        secrets,
        readSecret: async (...args) => (await __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 16467))).readSecret(...args),
        async startServices(context, ...rest) {
            const start = async () => {
                if ((0,_services_mentions_js__WEBPACK_IMPORTED_MODULE_2__/* .hasServices */ .xb)(context.plan) || context.sharedByAllFiles(_services_mentions_js__WEBPACK_IMPORTED_MODULE_2__/* .assertsOnMocks */ .A$))
                    await (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3243), __webpack_require__.e(7342)]).then(__webpack_require__.bind(__webpack_require__, 37342))).startServices(context, ...rest);
            };
            if ((0,_services_mentions_js__WEBPACK_IMPORTED_MODULE_2__/* .logCallsOf */ .RL)(context.plan).length === 0)
                return start();
            await (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4090)]).then(__webpack_require__.bind(__webpack_require__, 51709))).markLogsAround(context, start);
        },
        stillRuns: async (effectId) => (await __webpack_require__.e(/* import() */ 3940).then(__webpack_require__.bind(__webpack_require__, 23940))).stillRuns(effectId),
        openWorkspace: async (context) => new (await __webpack_require__.e(/* import() */ 4849).then(__webpack_require__.bind(__webpack_require__, 14849))).LocalWorkspace(context),
    };
}
function packFetcherOf(host) {
    return async (request) => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(4091)]).then(__webpack_require__.bind(__webpack_require__, 74091))).fetchPack(request, host);
}


/***/ }),

/***/ 12602:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ PeerLink),
/* harmony export */   p: () => (/* binding */ isEventStream)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _net_http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74319);
/* harmony import */ var _net_retry_after_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32426);
/* harmony import */ var _run_connector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58405);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26823);





const LARGEST_REPLY_BYTES = 4 * 2 ** 20;
/** Requests to one MCP server or A2A peer, with its secret headers. */
class PeerLink {
    context;
    references;
    secretHeaders;
    constructor(context, references) {
        this.context = context;
        this.references = references;
    }
    /** Throws a `StatusError` unless the status is 2xx. */
    async send(request) {
        let reply = await this.sendOnce(request);
        if (reply.status === 401 && Object.keys(this.references).length > 0) {
            // Nothing was done, and a file or a helper may hold a newer token by now.
            reply.discard();
            this.secretHeaders = undefined;
            reply = await this.sendOnce(request);
        }
        if (reply.status < 300)
            return reply;
        const body = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(reply.body).catch(() => '');
        throw new _faults_js__WEBPACK_IMPORTED_MODULE_3__/* .StatusError */ .Xs(reply.status, body.trim(), (0,_net_retry_after_js__WEBPACK_IMPORTED_MODULE_4__/* .retryAfterMs */ .V)(reply.headers['retry-after']));
    }
    async sendOnce(request) {
        const headers = { ...(await (this.secretHeaders ??= this.resolveHeaders())), ...request.headers };
        return (0,_net_http_js__WEBPACK_IMPORTED_MODULE_1__/* .streamHttp */ .N)(await (0,_run_connector_js__WEBPACK_IMPORTED_MODULE_2__/* .connectorOf */ .d)(this.context), { maxBytes: LARGEST_REPLY_BYTES, ...request, headers });
    }
    async resolveHeaders() {
        const headers = {};
        for (const [name, reference] of Object.entries(this.references)) {
            headers[name.toLowerCase()] = await this.context.resolveSecret(reference);
        }
        this.context.secrets.learn({ headers });
        return headers;
    }
}
function isEventStream({ headers }) {
    return /^text\/event-stream/i.test(headers['content-type'] ?? '');
}


/***/ }),

/***/ 96966:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   continueRemote: () => (/* binding */ continueRemote)
/* harmony export */ });
/* harmony import */ var _capabilities_a2a_delegation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30997);
/* harmony import */ var _engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29321);
/* harmony import */ var _engine_run_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7741);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80720);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44850);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13417);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99354);
/* harmony import */ var _views_effect_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(93595);











const continueRemote = async (invocation) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_8__/* .openSession */ .f)(invocation);
    const { history } = session;
    const effectId = invocation.operand('ID');
    const run = await history.readRun(await history.runOfEffect(effectId));
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_9__/* .refuseRemote */ .bm)(run);
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_9__/* .learnSecretsOf */ .Fb)(invocation, run);
    const effect = (0,_engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__/* .startedEffect */ .NR)(run, effectId);
    const progress = effect.progress?.progress;
    if (progress === undefined || (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c2)(effect) !== 'uncertain') {
        const fault = progress === undefined ? 'has no remote task on record' : 'is already settled';
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('storage', `this effect of "${effect.taskId}" ${fault}`, {
            hint: `See it with: ${invocation.suggest('effects', 'inspect', effectId)}`,
        });
    }
    const approved = invocation.has('approved');
    await (0,_engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__/* .assertOpenToStatement */ .XG)(history, run, effect, approved);
    const statement = {
        ...(await awaitRemoteTask(session, run, progress)),
        effectId,
        status: 'applied',
        actor: invocation.required('actor'),
        reason: invocation.required('reason'),
        evidence: { kind: 'remote_task', task: progress },
        approved,
    };
    const settled = await (0,_engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__/* .reconcileEffect */ .u7)(history, run, statement, invocation.secrets);
    return {
        kind: 'EffectReconciliation',
        data: (0,_views_effect_js__WEBPACK_IMPORTED_MODULE_10__/* .reconciliationViews */ .aN)(run, settled).at(-1),
        text: `The remote task of ${effect.taskId} has completed\nNext: ${(0,_next_steps_js__WEBPACK_IMPORTED_MODULE_7__.goOnCommand)(invocation, run)}`,
    };
};
/** Stopping this command leaves the remote task running. */
async function awaitRemoteTask(session, run, progress) {
    const { plan } = run.workflow;
    const place = run.attempts.at(-1)?.place;
    if (!plan || !place)
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('storage', `${run.created.runId} has no workflow on record`);
    const { signal = new AbortController().signal } = session;
    const context = (0,_engine_run_context_js__WEBPACK_IMPORTED_MODULE_2__/* .openContext */ .e)(session, plan, place);
    const files = [];
    try {
        const delegation = new _capabilities_a2a_delegation_js__WEBPACK_IMPORTED_MODULE_0__.Delegation((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(progress, ['peer']), context, {
            signal,
            keep: (file) => files.push(file),
        });
        return { result: await delegation.goOn(progress), files };
    }
    catch (cause) {
        if (signal.aborted)
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj('cancelled', (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(signal.reason), { cause });
        if (!(cause instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .TaskError */ .I))
            throw cause;
        const hint = 'Nothing was recorded. Wait again, or settle it with: agentctl effects reconcile';
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .AgentctlError */ .Fj(_kernel_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .failureCategories */ .f[cause.kind], cause.message, { hint, cause });
    }
    finally {
        await context.close();
    }
}


/***/ }),

/***/ 13417:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var _capabilities_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94298);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _report_trace_tracing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9034);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92893);
/* harmony import */ var _views_stream_event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63011);





const LONGEST_TIMEOUT_SECONDS = 2_000_000;
/** Connects a run to this process: its signals, its terminal and its history. */
async function openSession(invocation) {
    const { terminal } = invocation;
    const isInteractive = invocation.has('interactive');
    if (isInteractive && !process.stdin.isTTY) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('policy', '--interactive needs a terminal to ask at', {
            hint: 'Leave it out: the run then pauses, and prints the commands that approve it.',
        });
    }
    const cancellation = watchForCancellation(invocation);
    const progress = terminal.mode === 'human' ? await progressOn(terminal, isInteractive) : undefined;
    const clearOfProgress = (write) => (progress ? progress.around(write) : write());
    const print = (line) => clearOfProgress(() => terminal.writeLine('stderr', line));
    const session = {
        history: (0,_history_js__WEBPACK_IMPORTED_MODULE_3__.historyFor)(invocation),
        host: (0,_capabilities_host_js__WEBPACK_IMPORTED_MODULE_0__/* .createHost */ .D)(invocation.env, invocation.secrets),
        describeFailures: async (...args) => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(4813), __webpack_require__.e(8149), __webpack_require__.e(1535), __webpack_require__.e(9121)]).then(__webpack_require__.bind(__webpack_require__, 29690))).describeFailures(...args, { env: invocation.env }),
        signal: cancellation.signal,
        diff: invocation.has('diff'),
        onEvent: terminal.mode === 'jsonl' ? streamEventPrinter(terminal) : progress,
        log: (taskId, text) => clearOfProgress(() => terminal.writeTaskOutput(taskId, text)),
        prompt: isInteractive ? (await __webpack_require__.e(/* import() */ 2019).then(__webpack_require__.bind(__webpack_require__, 62019))).approvalPrompt(terminal, cancellation) : undefined,
    };
    // In the JSON modes, stderr is kept for the error's envelope.
    const warn = (message) => terminal.mode === 'human' && print(`warning: ${message}`);
    invocation.closers.push(await (0,_report_trace_tracing_js__WEBPACK_IMPORTED_MODULE_2__/* .startTracing */ .b)(session, warn));
    return session;
}
function watchForCancellation(invocation) {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        // Not `once`: npm and the terminal each deliver the same Ctrl-C, and the second must not cut the record short.
        process.on(name, () => controller.abort(new Error(`stopped by ${name}`)));
    }
    const seconds = invocation.integer('timeout-seconds', { min: 1, max: LONGEST_TIMEOUT_SECONDS });
    if (seconds !== undefined) {
        setTimeout(() => controller.abort(new Error(`--timeout-seconds ${seconds} passed`)), seconds * 1000);
    }
    return controller;
}
function streamEventPrinter(terminal) {
    return ({ kind }, run) => {
        const event = kind === 'stream.emitted' && run.streamEvents.at(-1);
        if (!event)
            return;
        const data = (0,_views_stream_event_js__WEBPACK_IMPORTED_MODULE_4__/* .streamEventView */ ._)(run, event);
        terminal.writeEnvelope('stdout', { kind: 'StreamEvent', ok: true, data, diagnostics: [] });
    };
}
async function progressOn(terminal, isInteractive) {
    const { progressPrinter } = await __webpack_require__.e(/* import() */ 7482).then(__webpack_require__.bind(__webpack_require__, 77482));
    return progressPrinter((text) => terminal.writeSoon(text), {
        colour: terminal.colour('stderr'),
        // A status line would be drawn over a prompt.
        live: terminal.isLive && !isInteractive,
        columns: () => process.stderr.columns || 80,
    });
}


/***/ }),

/***/ 7741:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ openDryContext),
/* harmony export */   e: () => (/* binding */ openContext)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_suite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22417);


function openContext(session, plan, place) {
    return open(session, plan, place);
}
function open(session, plan, place, whole) {
    const { host, history } = session;
    const ofFiles = new Map();
    let closing;
    const shared = new Map();
    const closers = [];
    const resolved = new Map();
    const context = {
        plan,
        place,
        env: host.env,
        githubToken: host.githubToken,
        databasePath: history.path,
        files: history.files,
        kinds: host.kinds,
        secrets: host.secrets,
        resolveSecret(reference, { granted = false } = {}) {
            const read = async () => {
                const value = await host.readSecret(reference, context, granted);
                host.secrets.add(value);
                return value;
            };
            // A file or a helper may give a newer value later in the run. The environment cannot.
            if (!('env' in reference))
                return read();
            const key = `${String(granted)}:${reference.env}`;
            const value = resolved.get(key) ?? read();
            resolved.set(key, value);
            return value;
        },
        shared(create, close) {
            if (shared.has(create))
                return shared.get(create);
            const value = create(context);
            shared.set(create, value);
            if (close)
                closers.push(() => close(value));
            return value;
        },
        sharedByAllFiles: (create, close) => (whole ?? context).shared(create, close),
        of({ file = '' }) {
            const found = (0,_kernel_suite_js__WEBPACK_IMPORTED_MODULE_1__/* .filesOf */ .R8)(plan).get(file);
            if (!found)
                return context;
            const own = ofFiles.get(file) ??
                open(session, found.plan, { ...place, base: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(place.base, found.base) }, context);
            ofFiles.set(file, own);
            return own;
        },
        // The verdict is already recorded, so a connection that will not close cleanly is of no consequence.
        async close() {
            await Promise.all([...ofFiles.values()].map((own) => own.close()));
            shared.clear();
            // A file's context is closed when the file ends, and the run must wait for that too.
            for (const close of closers.splice(0).reverse())
                closing = Promise.allSettled([Promise.resolve(closing).then(close)]);
            await closing;
        },
    };
    return context;
}
/** A context for looking at a plan. It makes no connection, so it need not start a process for a CA's secret. */
function openDryContext(session, plan, place) {
    const dry = ({ policy, ...rest }) => ({
        ...rest,
        policy: { ...policy, network: { ...policy.network, customCa: undefined } },
    });
    const files = plan.files?.map((file) => ({ ...file, settings: dry(file.settings) }));
    return openContext(session, { ...dry(plan), files }, place);
}


/***/ }),

/***/ 80100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ spanIdOf),
/* harmony export */   Ni: () => (/* binding */ otelSetting),
/* harmony export */   aB: () => (/* binding */ traceIdOf),
/* harmony export */   q$: () => (/* binding */ exportsTraces)
/* harmony export */ });
/** The run's `traceId` as W3C Trace Context spells it. */
function traceIdOf({ created }) {
    return created.traceId.slice(-36).replaceAll('-', '');
}
function spanIdOf(effectId) {
    return effectId.slice(0, 16);
}
/** An `OTEL_*` variable. By OpenTelemetry's rule, an empty one is not set. */
function otelSetting(env, name) {
    const value = env[`OTEL_${name}`]?.trim();
    return value === '' ? undefined : value;
}
/** Spans are sent only to an endpoint that the environment names, never to a default one. */
function exportsTraces(env) {
    const endpoint = otelSetting(env, 'EXPORTER_OTLP_TRACES_ENDPOINT') ?? otelSetting(env, 'EXPORTER_OTLP_ENDPOINT');
    const exporters = otelSetting(env, 'TRACES_EXPORTER') ?? 'otlp';
    const isDisabled = otelSetting(env, 'SDK_DISABLED')?.toLowerCase() === 'true';
    return endpoint !== undefined && /\botlp\b/i.test(exporters) && !isDisabled;
}


/***/ }),

/***/ 9034:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ startTracing)
/* harmony export */ });
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22386);
/* harmony import */ var _kernel_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80100);


/**
 * Traces the session's runs, if its environment asks for that. Call the result when they have ended. Whatever
 * goes wrong is one warning, and never an error.
 */
async function startTracing(session, warn) {
    const { host, onEvent } = session;
    const report = (fault) => {
        if (fault !== undefined)
            warn(`the trace was not exported in full: ${fault}`);
    };
    try {
        if ((0,_kernel_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .exportsTraces */ .q$)(host.env)) {
            const tracer = (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3914), __webpack_require__.e(1416), __webpack_require__.e(7556)]).then(__webpack_require__.bind(__webpack_require__, 97556))).openTracer(host.env);
            session.onEvent = (event, run) => {
                onEvent?.(event, run);
                tracer.listen(event, run);
            };
            return async () => report(await tracer.finish());
        }
    }
    catch (error) {
        report((0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
    }
    return () => Promise.resolve();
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


/***/ })

};
