export const id = 6948;
export const ids = [6948,9328,7232,997];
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
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69802);


function createHost(env, secrets = new _secrets_masker_js__WEBPACK_IMPORTED_MODULE_0__/* .Masker */ .GX(), kinds = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u) {
    secrets.addEnvironment(env);
    return {
        kinds,
        env,
        secrets,
        readSecret: async (...args) => (await __webpack_require__.e(/* import() */ 6467).then(__webpack_require__.bind(__webpack_require__, 16467))).readSecret(...args),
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
/* harmony import */ var _net_http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52385);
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
/* harmony import */ var _engine_run_context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7741);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80720);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44850);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13417);
/* harmony import */ var _stored_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99354);
/* harmony import */ var _views_effect_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93595);











const continueRemote = async (invocation) => {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .openSession */ .f)(invocation);
    const { history } = session;
    const effectId = invocation.operand('ID');
    const run = await history.readRun(await history.runOfEffect(effectId));
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseRemote */ .bm)(run);
    (0,_stored_run_js__WEBPACK_IMPORTED_MODULE_7__/* .learnSecretsOf */ .Fb)(invocation, run);
    const effect = (0,_engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__/* .startedEffect */ .NR)(run, effectId);
    const progress = effect.progress?.progress;
    if (progress === undefined || (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_9__/* .statusOf */ .c2)(effect) !== 'uncertain') {
        const fault = progress === undefined ? 'has no remote task on record' : 'is already settled';
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `this effect of "${effect.taskId}" ${fault}`, {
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
        data: (0,_views_effect_js__WEBPACK_IMPORTED_MODULE_8__/* .reconciliationViews */ .aN)(run, settled).at(-1),
        text: `The remote task of ${effect.taskId} has completed\nNext: ${(0,_next_steps_js__WEBPACK_IMPORTED_MODULE_5__.goOnCommand)(invocation, run)}`,
    };
};
/** Stopping this command leaves the remote task running. */
async function awaitRemoteTask(session, run, progress) {
    const { plan } = run.workflow;
    const place = run.attempts.at(-1)?.place;
    if (!plan || !place)
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('storage', `${run.created.runId} has no workflow on record`);
    const { signal = new AbortController().signal } = session;
    const context = (0,_engine_run_context_js__WEBPACK_IMPORTED_MODULE_10__/* .openContext */ .e)(session, plan, place);
    const files = [];
    try {
        const delegation = new _capabilities_a2a_delegation_js__WEBPACK_IMPORTED_MODULE_0__.Delegation((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(progress, ['peer']), context, {
            signal,
            keep: (file) => files.push(file),
        });
        return { result: await delegation.goOn(progress), files };
    }
    catch (cause) {
        if (signal.aborted)
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('cancelled', (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(signal.reason), { cause });
        if (!(cause instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskError */ .I))
            throw cause;
        const hint = 'Nothing was recorded. Wait again, or settle it with: agentctl effects reconcile';
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj(_kernel_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .failureCategories */ .f[cause.kind], cause.message, { hint, cause });
    }
    finally {
        await context.close();
    }
}


/***/ }),

/***/ 44850:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   goOnCommand: () => (/* binding */ goOnCommand),
/* harmony export */   nextSteps: () => (/* binding */ nextSteps),
/* harmony export */   reconcileAdvice: () => (/* binding */ reconcileAdvice),
/* harmony export */   sourceFlagsOf: () => (/* binding */ sourceFlagsOf),
/* harmony export */   startFlagsOf: () => (/* binding */ startFlagsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29321);
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(80720);
/* harmony import */ var _kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30880);
/* harmony import */ var _recovery_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55591);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1127);
/* harmony import */ var _recovery_standing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1915);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76533);
/* harmony import */ var _table_flags_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2709);
/* harmony import */ var _views_approval_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26517);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58320);












/** The commands that go on from a run that did not succeed. `undo` is its automatic compensation, if that did not either. */
function nextSteps(invocation, run, undo) {
    if (undo) {
        return [
            `The automatic compensation did not finish (${undo.state}).`,
            nextSteps(invocation, undo),
            'After that, for the run itself:',
            nextSteps(invocation, run),
        ].join('\n');
    }
    const doubts = doubtsOf(run);
    const decisions = decisionAdvice(invocation, run, doubts);
    const answers = [
        ...doubts.map((effect) => reconcileAdvice(invocation, run, effect)),
        ...(0,_views_approval_js__WEBPACK_IMPORTED_MODULE_10__/* .pendingApprovals */ .M)(run).map(({ taskId, approvalId }) => `Approve ${taskId}: ${invocation.suggest('approvals', 'approve', approvalId, '--reason', 'reviewed')}`),
    ];
    if (decisions.length > 0)
        return [...answers, ...decisions].join('\n');
    return [...answers, `${answers.length > 0 ? 'Then' : 'Try'}: ${goOnCommand(invocation, run)}`].join('\n');
}
/** The `resume` commands that answer the questions which no statement about one of the run's own effects would. */
function decisionAdvice(invocation, run, doubts) {
    const { runId } = run.created;
    const names = new Map(run.workflow.tasks.map(({ id, label }) => [id, label ?? id]));
    const questions = (run.attempts.at(-1)?.questions ?? []).filter(({ reason, effectId }) => reason !== 'approval' && !doubts.some((doubt) => doubt.effectId === effectId));
    const lineOf = (verb, taskId = '') => `${verb} ${names.get(taskId) ?? taskId}`;
    const advice = (...lines) => `To answer ${lines.join(', ')}: ${invocation.suggest('resume', runId, ...lines.flatMap((line) => ['--decision', line]), ...startFlagsOf(invocation, run))}`;
    const offers = questions
        .filter(({ reason }) => reason === 'offer')
        .map(({ taskId }) => lineOf('rerun', taskId));
    return [
        ...questions.flatMap(({ reason, verbs, taskId }) => reason === 'offer' ? [] : verbs.map((verb) => advice(lineOf(verb, taskId)))),
        ...(offers.length > 0 ? [advice(...offers)] : []),
        ...(questions.some(({ reason }) => reason === 'gate')
            ? [`To look again: ${invocation.suggest('resume', runId)}`]
            : []),
    ];
}
function goOnCommand(invocation, run) {
    const { runId, mode, sourceRunId = runId } = run.created;
    if (!(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .isTerminal */ .Hd)(run.state))
        return invocation.suggest('resume', runId);
    if (mode === 'compensation')
        return invocation.suggest('compensate', sourceRunId);
    if (mode === 'check' || mode === 'replay')
        return invocation.suggest('inspect', runId);
    return rerunCommand(invocation, run);
}
/** A probe or a decision settles a doubt without a record on the effect itself. */
function doubtsOf(run) {
    const graph = run.workflow.plan && new _recovery_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .TaskGraph */ .Q5(run.workflow.plan);
    const isSettled = ({ taskId }) => {
        const task = graph?.find(taskId);
        return graph && task && (0,_recovery_standing_js__WEBPACK_IMPORTED_MODULE_6__/* .standingOf */ .Y)((0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_5__/* .localSituation */ .e_)(graph, new Map(), run), task).presence.state !== 'doubt';
    };
    return [...run.effects.values()].filter((effect) => !(0,_kernel_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .safeToRepeat */ ._r)(effect) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .statusOf */ .c2)(effect) === 'uncertain' && !isSettled(effect));
}
function reconcileAdvice(invocation, run, effect) {
    const approved = (0,_engine_reconciliation_js__WEBPACK_IMPORTED_MODULE_1__/* .reconcileNeedsApproval */ .ZD)(run, effect) ? ['--approved'] : [];
    const command = (status) => invocation.suggest('effects', 'reconcile', effect.effectId, '--status', status, '--reason', 'checked', ...approved);
    const advice = `If ${effect.taskId} happened: ${command('applied')}\nIf it did not: ${command('not-applied')}`;
    if (!effect.progress)
        return advice;
    const wait = invocation.suggest('effects', 'continue-remote', effect.effectId, '--reason', 'waited', ...approved);
    return `To wait for the remote task of ${effect.taskId}: ${wait}\n${advice}`;
}
function rerunCommand(invocation, run) {
    const { place, end } = run.attempts.at(-1) ?? {};
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', place ? (0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .whereNow */ .A)(run.workflow.file, run, place)[0] : run.workflow.file);
    const isUndone = (id) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .historyOf */ .om)(run, id).effects.some((effect) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .statusOf */ .c2)(effect) === 'compensated');
    const ids = run.workflow.tasks.map(({ id }) => id);
    const undone = ids.filter(isUndone);
    // The same file would be denied again.
    const denied = end?.failureKind === 'policy' ? end.failedTask : undefined;
    const failed = ids.filter((id) => (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .historyOf */ .om)(run, id).state === 'failed' && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_11__/* .historyOf */ .om)(run, id).current?.tolerated);
    const roots = new Set([...undone, ...(denied === undefined ? failed : [denied])]);
    const selection = undone.length === 0 && denied === undefined ? ['--failed'] : [...roots].flatMap((id) => ['--from', id]);
    return invocation.suggest(...[denied === undefined ? 'retry' : 'repair', file, run.created.runId, ...selection], ...(undone.length > 0 ? ['--restart-successful'] : []), ...startFlagsOf(invocation, run));
}
/** `sourceFlagsOf`, and a place for each input that held a secret, since that was not stored. */
function startFlagsOf(invocation, { attempts }) {
    const { inputs = {} } = attempts.at(-1) ?? {};
    const secret = Object.keys(inputs).filter((name) => (0,_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .isMasked */ .So)(inputs[name]));
    return [...sourceFlagsOf(invocation), ...secret.flatMap((name) => ['--input', `${name}=${_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .REDACTED */ .XF}`])];
}
/** The flags that a later command needs, to compile the file as this one did. */
function sourceFlagsOf(invocation) {
    return Object.keys(_table_flags_js__WEBPACK_IMPORTED_MODULE_8__/* .sourceFlags */ .Bj).flatMap((flag) => invocation
        .list(flag)
        .flatMap((value) => [`--${flag}`, flag === 'var' ? withoutCredential(value) : value]));
}
function withoutCredential(assignment) {
    const [name = ''] = assignment.split('=');
    return (0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_7__/* .isCredentialName */ .hN)(name) ? `${name}=${_kernel_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .REDACTED */ .XF}` : assignment;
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
    const { progressPrinter } = await __webpack_require__.e(/* import() */ 5295).then(__webpack_require__.bind(__webpack_require__, 15295));
    return progressPrinter((text) => terminal.writeSoon(text), {
        colour: terminal.colour('stderr'),
        // A status line would be drawn over a prompt.
        live: terminal.isLive && !isInteractive,
        columns: process.stderr.columns || undefined,
    });
}


/***/ }),

/***/ 99354:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B5: () => (/* binding */ shownState),
/* harmony export */   Fb: () => (/* binding */ learnSecretsOf),
/* harmony export */   Ok: () => (/* binding */ endedRun),
/* harmony export */   Yy: () => (/* binding */ taskFlagOf),
/* harmony export */   bm: () => (/* binding */ refuseRemote),
/* harmony export */   nV: () => (/* binding */ recovering)
/* harmony export */ });
/* harmony import */ var _engine_family_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49328);
/* harmony import */ var _engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64465);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22386);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80720);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94185);
/* harmony import */ var _views_inspection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16840);






/** The next CI attempt goes on from the remote state, and would not know what was done to the local copy. */
function refuseRemote({ created, attempts }) {
    if (attempts.every(({ identity }) => identity === undefined))
        return;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('failed', `${created.runId} is a copy of a CI job's remote state`, {
        hint: 'Run the job again, with any answers as its decisions: agentctl ci --help',
    });
}
/** What a person adds to a run's record is redacted like the rest of it. */
function learnSecretsOf({ env, secrets }, { workflow: { plan } }) {
    if (plan)
        (0,_engine_known_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .learnSecrets */ .un)({ plan, env, secrets }, {});
}
/** The command's RUN, which must have ended. `verb` is for the message, such as `replayed`. */
async function endedRun(invocation, history, verb) {
    const run = await history.readRun(invocation.operand('RUN'));
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .isTerminal */ .Hd)(run.state))
        return run;
    const { runId } = run.created;
    const isLive = await history.isLive(runId);
    const cancel = invocation.suggest('cancel', runId);
    const hint = isLive
        ? `Wait for it, or stop it: ${cancel}`
        : `End it: ${cancel}\nOr go on with it: ${invocation.suggest('resume', runId)}`;
    const state = shownState(run.state, isLive);
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .AgentctlError */ .Fj('failed', `${runId} is ${state}, and only a run that has ended can be ${verb}`, {
        hint,
    });
}
/** `--task`. A misspelt one would look like a task that did nothing. */
function taskFlagOf(invocation, run) {
    const taskId = invocation.text('task');
    const taskIds = (0,_views_inspection_js__WEBPACK_IMPORTED_MODULE_4__/* .taskIdsOf */ .h1)(run);
    if (taskId === undefined || taskIds.includes(taskId))
        return taskId;
    return invocation.refuse([`the run has no task "${taskId}"`, (0,_text_suggest_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestion */ .h)(taskId, taskIds)].filter(Boolean).join('; '));
}
/** `--plan` changes nothing, so it need not keep others out. */
function recovering(invocation, history, source, work) {
    return invocation.has('plan') ? work() : (0,_engine_family_js__WEBPACK_IMPORTED_MODULE_0__.aloneInFamily)(history, source.created.runId, work);
}
/** A run whose process died is still `running` in its ledger. */
function shownState(state, isLive) {
    return state === 'running' && !isLive ? 'interrupted' : state;
}


/***/ }),

/***/ 26517:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ pendingApprovals),
/* harmony export */   t: () => (/* binding */ approvalView)
/* harmony export */ });
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80720);

function pendingApprovals(run) {
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .isTerminal */ .Hd)(run.state))
        return [];
    return [...run.approvals.values()].filter(({ resolution, taskId }) => !resolution && !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .hasEnded */ .hY)((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_0__/* .historyOf */ .om)(run, taskId).state));
}
function approvalView({ created, workflow }, approval) {
    const index = workflow.tasks.findIndex(({ id, runsAgent }) => runsAgent && id === approval.taskId);
    const work = workflow.plan?.tasks[index]?.work;
    return {
        approvalId: approval.approvalId,
        runId: created.runId,
        effectId: approval.effectId,
        taskId: approval.taskId,
        agent: work?.type === 'call' ? (work.call.name ?? null) : null,
        tool: approval.operation,
        capability: approval.effectClass,
        risk: approval.risk,
        redactedInput: approval.input ?? null,
        expectedEffect: approval.summary ?? null,
        reason: `this ${approval.effectClass} effect needs approval`,
        traceId: created.traceId,
        requestedAt: approval.time,
    };
}


/***/ }),

/***/ 93595:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ve: () => (/* binding */ effectView),
/* harmony export */   aN: () => (/* binding */ reconciliationViews),
/* harmony export */   yl: () => (/* binding */ effectStatus)
/* harmony export */ });
const statuses = { applied: 'succeeded', not_applied: 'failed', uncertain: 'uncertain' };
function effectStatus({ end }) {
    // A peer that ran the call and reported a failure.
    if (end?.outcome === 'applied' && end.failureKind === 'provider')
        return 'failed';
    return end ? statuses[end.outcome] : 'started';
}
function effectView({ created }, effect) {
    const { effectId, taskId, ordinal, operation, effectClass, risk, idempotency, scope, inputDigest } = effect;
    return {
        request: {
            formatVersion: 1,
            id: effectId,
            runId: created.runId,
            taskId,
            attempt: effect.try,
            ordinal,
            operation,
            effectClass,
            risk,
            idempotency,
            scope,
            idempotencyKey: effect.idempotencyKey ?? effectId,
            inputDigest,
            input: effect.input ?? null,
            expectedEffect: effect.summary ?? null,
            traceId: created.traceId,
        },
        status: effectStatus(effect),
        attemptNumber: effect.try,
        requestedAt: effect.time,
        startedAt: effect.time,
        completedAt: effect.end?.time ?? null,
        result: effect.end?.result ?? null,
        error: effect.end?.message ?? null,
        continuedBy: effect.continuedBy ?? null,
        confirmed: effect.end?.outcome === 'applied',
    };
}
function reconciliationViews({ created }, { reconciliations }) {
    return reconciliations.map((record, i) => ({
        reconciliationId: record.reconciliationId,
        effectId: record.effectId,
        runId: created.runId,
        formatVersion: 1,
        status: record.status,
        actor: record.actor,
        reason: record.reason ?? null,
        evidence: record.evidence ?? null,
        result: record.result ?? null,
        resultSchema: record.resultSchema ?? null,
        authorization: record.authorization ?? null,
        compensationEffectId: record.compensationEffectId ?? null,
        supersedesId: reconciliations[i - 1]?.reconciliationId ?? null,
        traceId: created.traceId,
        createdAt: record.time,
    }));
}


/***/ }),

/***/ 16840:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ inspectionView),
/* harmony export */   h1: () => (/* binding */ taskIdsOf),
/* harmony export */   mr: () => (/* binding */ artifactView)
/* harmony export */ });
/* harmony import */ var _kernel_budget_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66700);
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80551);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80720);
/* harmony import */ var _workflow_budgets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86915);
/* harmony import */ var _approval_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26517);
/* harmony import */ var _effect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93595);
/* harmony import */ var _stream_event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63011);








/** In plan order, and then the tasks that no plan lists, such as compensations. */
function taskIdsOf(run) {
    return [...new Set([...run.workflow.tasks.map(({ id }) => id), ...run.tasks.keys()])];
}
/** `plan` is the stored plan as `agentctl plan` describes it. */
function inspectionView(run, events, plan) {
    const effects = [...run.effects.values()];
    const tasks = taskIdsOf(run).map((taskId, position) => taskView(run, taskId, position));
    return {
        run: runView(run, plan),
        tasks,
        effects: effects.map((effect) => (0,_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .effectView */ .Ve)(run, effect)),
        effectReconciliations: effects.flatMap((effect) => (0,_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .reconciliationViews */ .aN)(run, effect)),
        approvals: (0,_approval_js__WEBPACK_IMPORTED_MODULE_3__/* .pendingApprovals */ .M)(run).map((approval) => (0,_approval_js__WEBPACK_IMPORTED_MODULE_3__/* .approvalView */ .t)(run, approval)),
        checkpoints: [],
        providerSessions: [],
        streamEvents: run.streamEvents.map((event) => (0,_stream_event_js__WEBPACK_IMPORTED_MODULE_4__/* .streamEventView */ ._)(run, event)),
        protocolSessions: [],
        protocolCalls: effects.filter(({ operation }) => /^(?:mcp|a2a)\./.test(operation)).map(protocolCallView),
        toolCalls: effects.filter(({ operation }) => operation.startsWith('tool.')).map(toolCallView),
        artifacts: tasks.flatMap(({ runId, taskId, sourceRunId, artifactManifest, updatedAt }) => artifactManifest.map(({ path, digest }) => ({
            runId,
            taskId,
            logicalPath: path,
            digest,
            sourceRunId,
            createdAt: updatedAt,
        }))),
        budget: budgetView(run),
        audit: events.map(({ seq, kind, task, facts, time }) => ({
            sequence: seq,
            eventType: kind,
            taskId: task,
            traceId: run.created.traceId,
            payload: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(facts),
            createdAt: time,
        })),
        traces: [],
    };
}
function runView(run, plan) {
    const { created, workflow } = run;
    const attempt = run.attempts.at(-1);
    const only = (mode, value) => created.mode === mode ? (value ?? null) : null;
    const writes = workflow.tasks.flatMap(({ id }) => Object.entries((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .historyOf */ .om)(run, id).current?.memory ?? {}));
    return {
        runId: created.runId,
        workflowDigest: workflow.workflowDigest,
        workflowSchemaVersion: 'agentctl.dev/v1',
        planDigest: workflow.planDigest,
        workflow: { metadata: { name: workflow.name }, file: workflow.file },
        plan,
        inputs: attempt?.inputs ?? null,
        workingMemory: { ...workflow.plan?.memory, ...Object.fromEntries(writes) },
        output: attempt?.end?.output ?? null,
        state: run.state,
        mode: created.mode,
        parentRunId: created.parentRunId ?? null,
        sourceRunId: created.sourceRunId ?? null,
        sourceWorkflowDigest: created.sourceWorkflowDigest ?? null,
        repairRoots: only('repair', created.roots) ?? [],
        repairReason: only('repair', created.reason),
        repairFormatVersion: only('repair', 1),
        retryRoots: only('retry', created.roots) ?? [],
        retryReason: only('retry', created.reason),
        retryFormatVersion: only('retry', 1),
        retryFailedOnly: created.failedOnly ?? false,
        basePath: attempt?.place?.base ?? null,
        cancellationRequested: run.cancellationRequested,
        createdAt: created.time,
        updatedAt: run.updatedAt,
    };
}
function taskView(run, taskId, position) {
    const { state, current, starts } = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .historyOf */ .om)(run, taskId);
    const sourceRunId = current?.reusedFrom?.runId ?? null;
    const output = current?.output;
    const stateDelta = current?.memory && { formatVersion: 1, set: current.memory, remove: [] };
    return {
        runId: run.created.runId,
        taskId,
        position,
        state,
        attempt: starts.at(-1)?.try ?? (current?.disposition === 'executed' && state !== 'skipped' ? 1 : 0),
        output: output ?? null,
        error: current?.failure?.message ??
            (state === 'skipped' && output === undefined ? current?.reason : null) ??
            null,
        disposition: current?.disposition ?? 'executed',
        withheld: current?.withheld ?? false,
        sourceRunId,
        sourceTaskId: sourceRunId && taskId,
        sourceAttempt: current?.reusedFrom?.attempt ?? null,
        inputDigest: current?.inputDigest ?? null,
        outputDigest: output === undefined ? null : (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(output),
        stateDelta: stateDelta ?? null,
        stateDeltaDigest: stateDelta ? (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(stateDelta) : null,
        artifactManifest: (current?.files ?? []).map(artifactView),
        reuseDecision: current?.disposition === 'reused' ? { reason: current.reason } : null,
        updatedAt: current?.time ?? starts.at(-1)?.time ?? run.created.time,
    };
}
function artifactView({ path, digest, sizeBytes }) {
    return { path, digest, sizeBytes };
}
function toolCallView(effect) {
    const result = effect.end?.result;
    return {
        callId: effect.effectId,
        taskId: effect.taskId,
        effectId: effect.effectId,
        toolId: effect.operation.slice('tool.'.length),
        inputDigest: effect.inputDigest,
        outputDigest: result === undefined ? null : (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(result),
        status: (0,_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .effectStatus */ .yl)(effect),
        createdAt: effect.time,
        completedAt: effect.end?.time ?? null,
    };
}
const counters = [
    'providerRequests',
    'turns',
    'toolCalls',
    'inputTokens',
    'outputTokens',
    'reasoningTokens',
    'cacheReadTokens',
    'cacheWriteTokens',
    'wallTimeSeconds',
    'processOutputBytes',
    'artifactBytes',
    'costMicrousd',
    'unpricedProviderRequests',
];
function budgetView(run) {
    const counted = (usage) => Object.fromEntries(counters.map((name) => [name, (0,_kernel_budget_js__WEBPACK_IMPORTED_MODULE_6__/* .amountOf */ .MT)(usage, name)]));
    return {
        formatVersion: 1,
        limits: (0,_workflow_budgets_js__WEBPACK_IMPORTED_MODULE_7__/* .asBudgets */ .V)(run.workflow.limits),
        pricingVersion: run.workflow.plan?.runtime.pricing?.version ?? null,
        usage: counted({ ...run.usage, wallTimeSeconds: Math.ceil((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_5__/* .wallTimeMs */ .cH)(run) / 1000) }),
        exceeded: run.attempts.at(-1)?.end?.exceeded ?? null,
        plannedTasks: run.workflow.tasks.length,
        updatedAt: run.updatedAt,
    };
}
function protocolCallView(effect) {
    const { effectId, taskId, operation } = effect;
    return {
        effectId,
        taskId,
        operation,
        status: (0,_effect_js__WEBPACK_IMPORTED_MODULE_2__/* .effectStatus */ .yl)(effect),
        remote: effect.progress?.progress ?? null,
    };
}


/***/ }),

/***/ 58320:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ whereNow),
/* harmony export */   B: () => (/* binding */ workspaceOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


function workspaceOf(invocation) {
    const folder = invocation.text('workspace');
    if (folder === undefined)
        return undefined;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory())
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder);
    return invocation.refuse(`--workspace ${folder} is not a folder`);
}
/**
 * Where a file that a run's plan names is now. `--workspace` may stand for the run's first working directory or
 * for its base, so the file can be in two places. If it is in neither, it has stayed where it was.
 */
function whereNow(file, { attempts }, place) {
    const first = attempts[0]?.place ?? place;
    const former = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(first.workingDirectory, file);
    const paths = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.workingDirectory, file), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place.base, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(first.base, former))];
    const [path = former, ...others] = new Set(paths.filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each)));
    return [path, ...others];
}


/***/ }),

/***/ 49328:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aloneInFamily: () => (/* binding */ aloneInFamily),
/* harmony export */   familyBlock: () => (/* binding */ familyBlock),
/* harmony export */   familyOf: () => (/* binding */ familyOf),
/* harmony export */   situationBefore: () => (/* binding */ situationBefore)
/* harmony export */ });
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80720);
/* harmony import */ var _recovery_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23719);
/* harmony import */ var _recovery_situation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1127);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84820);




async function familyOf(history, runId) {
    const runs = relativesOf(await history.listRuns(), runId);
    const events = [];
    for (const run of runs)
        events.push(await history.readEvents(run.runId));
    return { runs, events };
}
/** Two commands that planned at the same time could each decide to apply the same effect. */
async function aloneInFamily(history, runId, work) {
    const first = relativesOf(await history.listRuns(), runId)[0]?.runId ?? runId;
    return history.exclusively(first, `the recovery of ${first}`, work);
}
function relativesOf(newestFirst, runId) {
    const derived = newestFirst.filter(({ sourceRunId }) => sourceRunId !== null);
    const ids = new Set([runId]);
    for (const id of ids) {
        for (const { runId: child, sourceRunId } of derived) {
            if (sourceRunId === id)
                ids.add(child);
            else if (child === id && sourceRunId)
                ids.add(sourceRunId);
        }
    }
    return newestFirst.filter((run) => ids.has(run.runId)).reverse();
}
/** Why nothing can go on from this family now. A relative that has not ended may yet apply or undo anything. */
function familyBlock({ runs }) {
    const open = runs.find(({ state }) => !(0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_3__/* .isTerminal */ .Hd)(state));
    if (open) {
        const message = `${open.runId} has not ended: resume or cancel it first`;
        return { taskId: '$workflow', rule: `${open.mode}_in_progress`, message, openRunId: open.runId };
    }
    const lost = runs.find(({ sourceRunId }) => sourceRunId && !runs.some(({ runId }) => runId === sourceRunId));
    const message = `${lost?.sourceRunId ?? ''}, which holds some of its effects, is no longer stored`;
    return lost && { taskId: '$workflow', rule: 'indirect_effect_history', message, needsFork: true };
}
/** Where the next run of a family would stand, before it is created. Answers may be added to its history. */
function situationBefore({ host }, { events }, graph, lineage) {
    const history = (0,_recovery_history_js__WEBPACK_IMPORTED_MODULE_0__/* .joinRuns */ .xH)(graph, events);
    const spans = [...history.spans];
    const stamp = { seq: 0, time: '', withheld: false };
    history.add({ ...stamp, kind: 'run.created', facts: { ...lineage, runId: '', traceId: '' } });
    history.add({ ...stamp, kind: 'plan.adopted', facts: (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .adoptionOf */ .w)(graph.plan, host) });
    history.add({ ...stamp, kind: 'attempt.started', facts: { attempt: 1, newRunner: false, gaps: [] } });
    const attempt = history.spans.at(-1)?.through ?? 1;
    return { ...(0,_recovery_situation_js__WEBPACK_IMPORTED_MODULE_1__/* .localSituation */ .e_)(graph, host.kinds, history.run), attempt, earlierRuns: spans };
}


/***/ }),

/***/ 29321:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NR: () => (/* binding */ startedEffect),
/* harmony export */   XG: () => (/* binding */ assertOpenToStatement),
/* harmony export */   ZD: () => (/* binding */ reconcileNeedsApproval),
/* harmony export */   u7: () => (/* binding */ reconcileEffect)
/* harmony export */ });
/* harmony import */ var _kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76677);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _kernel_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79375);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80720);
/* harmony import */ var _workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96011);
/* harmony import */ var _secret_output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6048);







/** Appends the statement to the effect's run, and returns the effect with it. */
async function reconcileEffect(history, run, statement, secrets) {
    const { effectId, status, actor, compensationEffectId, reason, result, resultSchema, approved } = statement;
    const { runId } = run.created;
    const effect = startedEffect(run, effectId);
    checkTransition(effect, status);
    await checkResult(run, effect, statement);
    await checkCompensation(history, run, effect, statement);
    await assertOpenToStatement(history, run, effect, approved);
    const task = run.workflow.plan?.tasks.find(({ id }) => id === effect.taskId);
    // This learns what the task's `secrets` names. The ledger then masks it, and marks the result as withheld.
    if (task && result !== undefined)
        (0,_secret_output_js__WEBPACK_IMPORTED_MODULE_5__/* .maskOutput */ .AH)(task, result, secrets);
    const reconciliationId = (0,_kernel_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .newId */ .Si)('reconciliation');
    const facts = { reconciliationId, effectId, status, actor, compensationEffectId, files: statement.files };
    const evidence = statement.evidence ?? { kind: 'operator_statement', statement: reason };
    const values = { reason, evidence, result, resultSchema, authorization: { approved } };
    await history.send(runId, { kind: 'effect.reconciled', task: effect.taskId, facts, values }, secrets, (newest) => checkTransition(startedEffect(newest, effectId), status));
    // A live run takes the event from its inbox later, so the caller cannot read it back yet.
    const stamp = { seq: 0, time: new Date().toISOString(), withheld: false, attempt: effect.attempt };
    return { ...effect, reconciliations: [...effect.reconciliations, { ...facts, ...values, ...stamp }] };
}
async function assertOpenToStatement(history, run, effect, approved) {
    const isInNewestAttempt = effect.attempt === run.attempts.at(-1)?.attempt;
    if (!effect.end && isInNewestAttempt && (await history.isLive(run.created.runId))) {
        throw illegal(effect, 'is still in flight');
    }
    if (reconcileNeedsApproval(run, effect) && !approved) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('policy', `the policy asks for approval of ${effect.effectClass} effects`, {
            hint: 'Add --approved to give it.',
        });
    }
}
function reconcileNeedsApproval({ workflow }, effect) {
    // Redaction can alter a stored plan's text, but not its approval mode.
    return workflow.plan !== undefined && (0,_kernel_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .needsApproval */ .vb)(workflow.plan.policy.approval, effect);
}
function startedEffect(run, effectId) {
    const effect = run.effects.get(effectId);
    if (effect)
        return effect;
    throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `the effect ${effectId} has not started: it needed approval`);
}
function checkTransition(effect, to) {
    const from = (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c2)(effect);
    if (from === 'applied' && to === 'compensated')
        return;
    if (from === 'uncertain' ? to !== 'compensated' : from === to && effect.reconciliations.length > 0)
        return;
    const words = (status) => status.replace('_', ' ');
    throw illegal(effect, `is on record as ${words(from)}, and cannot be reconciled as ${words(to)}`);
}
async function checkResult(run, effect, { status, result, resultSchema }) {
    if (result === undefined) {
        if (resultSchema !== undefined)
            throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', '--result-schema-file needs --result-file');
        return;
    }
    if (status !== 'applied')
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', 'only --status applied takes --result-file');
    if (resultSchema !== undefined && !(0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW)(resultSchema)) {
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', '--result-schema-file must hold a JSON object');
    }
    const toolName = /^tool\.(.+)/.exec(effect.operation)?.[1];
    const tool = toolName === undefined ? undefined : run.workflow.plan?.definitions.tools[toolName];
    for (const schema of [resultSchema, tool?.outputSchema]) {
        const violations = schema ? await (0,_workflow_json_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .schemaViolations */ .K)(schema, result) : [];
        if (violations.length > 0)
            throw illegal(effect, `cannot have that result: ${violations.join('; ')}`);
    }
}
async function checkCompensation(history, run, effect, statement) {
    const { status, compensationEffectId } = statement;
    if (status !== 'compensated') {
        if (compensationEffectId === undefined)
            return;
        throw new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('usage', 'only --status compensated takes --compensation-effect');
    }
    if (compensationEffectId === undefined || compensationEffectId === effect.effectId) {
        throw illegal(effect, 'needs --compensation-effect, with the id of the other effect that undid it');
    }
    const other = await history.readRun(await history.runOfEffect(compensationEffectId));
    const { runId, mode, sourceRunId } = other.created;
    if ((mode === 'compensation' ? sourceRunId : runId) !== run.created.runId) {
        throw illegal(effect, `cannot have been undone by ${runId}, which is neither its run nor a compensation of it`);
    }
    if ((0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c2)(startedEffect(other, compensationEffectId)) !== 'applied') {
        throw illegal(effect, `cannot have been undone by ${compensationEffectId}, which is not applied`);
    }
}
function illegal({ taskId }, fault) {
    return new _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .AgentctlError */ .Fj('storage', `this effect of "${taskId}" ${fault}`);
}


/***/ }),

/***/ 7741:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ openDryContext),
/* harmony export */   e: () => (/* binding */ openContext)
/* harmony export */ });
function openContext({ host, history }, plan, place) {
    const shared = new Map();
    const closers = [];
    const resolved = new Map();
    const context = {
        plan,
        place,
        env: host.env,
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
        // The verdict is already recorded, so a connection that will not close cleanly is of no consequence.
        async close() {
            for (const close of closers.splice(0).reverse())
                await Promise.allSettled([Promise.resolve().then(close)]);
        },
    };
    return context;
}
/** A context for looking at a plan. It makes no connection, so it need not start a process for a CA's secret. */
function openDryContext(session, plan, place) {
    const network = { ...plan.policy.network, customCa: undefined };
    return openContext(session, { ...plan, policy: { ...plan.policy, network } }, place);
}


/***/ }),

/***/ 28587:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO: () => (/* binding */ answerLine),
/* harmony export */   PB: () => (/* binding */ verbs),
/* harmony export */   Uw: () => (/* binding */ isApproval),
/* harmony export */   my: () => (/* binding */ answersConcern)
/* harmony export */ });
const verbs = [
    'approve',
    'reject',
    'applied',
    'not-applied',
    'rerun',
    'reuse',
    'proceed',
    'skip',
    'start-over',
];
function isApproval(verb) {
    return verb === 'approve' || verb === 'reject';
}
/** It answers a concern, and like an approval says nothing of what has happened. */
function answersConcern(verb) {
    return verb === 'proceed' || verb === 'skip';
}
/** The line to paste, without `/agentctl`. */
function answerLine(verb, taskId, questionId) {
    return [verb, verb === 'start-over' ? undefined : taskId, questionId].filter(Boolean).join(' ');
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

/***/ 1127:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jp: () => (/* binding */ isCompensation),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   e_: () => (/* binding */ localSituation),
/* harmony export */   f7: () => (/* binding */ earlierRunOf),
/* harmony export */   qg: () => (/* binding */ outlivesRunner),
/* harmony export */   ry: () => (/* binding */ endOfEarlierRuns),
/* harmony export */   sw: () => (/* binding */ isSameCommit)
/* harmony export */ });
/* harmony import */ var _kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33660);
/* harmony import */ var _kernel_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80720);


function outlivesRunner({ nature, mayMutate }) {
    return nature === 'external' || nature === 'unknown' || mayMutate === true;
}
/** The situation of a command that stays on the machine of runs that are over. */
function localSituation(graph, kinds, run) {
    return {
        ...{ graph, kinds, run },
        attempt: (run.attempts.at(-1)?.attempt ?? 0) + 1,
        newRunner: false,
        earlierRuns: [],
        compensates: false,
        mayOutlastRunner: (taskId) => run.tasks.get(taskId)?.effects.some(_kernel_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .outlastsRunner */ .oI) === true,
        subjectOf: () => undefined,
        hasFile: () => true,
    };
}
/** The last attempt that belongs to an earlier run, or 0. */
function endOfEarlierRuns({ earlierRuns }) {
    return earlierRuns.at(-1)?.through ?? 0;
}
/** The earlier run that an attempt belongs to, unless it is this run's own. */
function earlierRunOf({ earlierRuns }, attempt) {
    return earlierRuns.find(({ through }) => attempt <= through);
}
function isCompensation({ graph }, taskId) {
    return !graph.find(taskId) && (0,_kernel_run_js__WEBPACK_IMPORTED_MODULE_1__/* .compensatedIdOf */ .S7)(taskId) !== taskId;
}
function gapsOf({ run }) {
    return run.attempts.at(-1)?.gaps ?? [];
}
/** Whether the attempt that is being planned has the checkout that `earlier` had. */
function isSameCommit({ run, attempt: now }, earlier) {
    const commitOf = (number) => run.attempts.findLast(({ attempt }) => attempt <= number)?.ci?.commit;
    return commitOf(earlier) === commitOf(now);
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


/***/ }),

/***/ 96011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ schemaViolations),
/* harmony export */   q: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _schema_violations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10339);


const byObject = new WeakMap();
const byText = new Map();
/** How `value` breaks a schema that a user wrote: one line each, and none when it fits. */
async function schemaViolations(schema, value) {
    const validate = await validatorOf(schema);
    if (validate((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .approximate */ .H7)(value)))
        return [];
    return (0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__.describeViolations)(schema, value, validate.errors).map(({ path, message }) => path.length > 1 ? `${(0,_schema_violations_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path)}: ${message}` : message);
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
    const { compileUserSchema } = await Promise.all(/* import() */[__webpack_require__.e(1294), __webpack_require__.e(9147)]).then(__webpack_require__.bind(__webpack_require__, 20790));
    return compileUserSchema(schema);
}


/***/ })

};
