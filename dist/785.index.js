export const id = 785;
export const ids = [785];
export const modules = {

/***/ 60785:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kafkaAssert: () => (/* binding */ kafkaAssert),
/* harmony export */   kafkaConsume: () => (/* binding */ kafkaConsume),
/* harmony export */   kafkaProduce: () => (/* binding */ kafkaProduce)
/* harmony export */ });
/* harmony import */ var _harness_http_payload_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3503);
/* harmony import */ var _harness_kafka_assertion_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65625);
/* harmony import */ var _harness_kafka_consume_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40819);
/* harmony import */ var _harness_kafka_produce_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49849);
/* harmony import */ var _harness_kafka_target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99172);
/* harmony import */ var _harness_params_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67084);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79535);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80551);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26447);
/* harmony import */ var _harness_capability_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63727);
/* harmony import */ var _harness_traits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(15220);











const kafkaAssert = readingTask(_harness_kafka_assertion_js__WEBPACK_IMPORTED_MODULE_1__.prepareAssert);
const kafkaConsume = readingTask(_harness_kafka_consume_js__WEBPACK_IMPORTED_MODULE_2__.prepareConsume);
const kafkaProduce = (0,_harness_capability_js__WEBPACK_IMPORTED_MODULE_9__/* .harnessCapability */ .p)(async (args, harness, { call: { kind } }) => {
    const target = await (0,_harness_kafka_target_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveTarget */ .u)(args, harness);
    const connector = await harness.connector();
    const scope = scopeOf(target, connector);
    const { key = null, message, headers = {} } = args;
    return {
        effect: {
            ...(0,_harness_traits_js__WEBPACK_IMPORTED_MODULE_10__/* .mutation */ .g)(scope),
            operation: kind,
            policyName: kind,
            summary: `produce to ${target.topic} on ${target.cluster}`,
            input: {
                ...addressOf(target),
                key,
                message,
                headers,
            },
        },
        execute({ idempotencyKey }) {
            const keyed = (0,_harness_http_payload_js__WEBPACK_IMPORTED_MODULE_0__/* .withDefaultHeaders */ .oB)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_7__/* .mapValues */ .LG)(headers, _harness_params_js__WEBPACK_IMPORTED_MODULE_5__/* .asText */ .e1), { 'idempotency-key': idempotencyKey });
            return (0,_harness_kafka_produce_js__WEBPACK_IMPORTED_MODULE_3__.produceMessage)({ ...args, headers: keyed }, target, harness, (leader) => {
                if (scope === 'runner')
                    checkIsOnRunner(leader, connector);
            });
        },
    };
});
function readingTask(prepare) {
    return (0,_harness_capability_js__WEBPACK_IMPORTED_MODULE_9__/* .harnessCapability */ .p)(async (args, harness, context) => {
        const reading = await prepare(context.call.isProbe ? asProbe(args) : args, harness);
        const { target } = reading;
        const { kind } = context.call;
        return {
            effect: {
                ...(0,_harness_traits_js__WEBPACK_IMPORTED_MODULE_10__/* .observation */ .l)(scopeOf(target, await harness.connector())),
                operation: kind,
                policyName: kind,
                summary: `read ${target.topic} on ${target.cluster}`,
                input: { ...addressOf(target), params: args.params ?? {} },
            },
            execute: () => reading.run({ nowMs: Date.now(), opensMs: context.windowStartMs() }),
        };
    });
}
/** The message in doubt may be from an attempt of which no record is left, so no start time is safe. */
function asProbe(args) {
    return {
        fromBeginning: args.lookback === undefined,
        ...(args.timeout === undefined && { within: 0 }),
        ...args,
    };
}
/** A cluster dies with the runner only if all of its brokers do. */
function scopeOf({ brokers }, connector) {
    const scopes = brokers.map(({ host, port }) => connector.scopeOf(host, port));
    return ['unknown', 'external'].find((scope) => scopes.includes(scope)) ?? 'runner';
}
/** The message was let through, and would be sent again, because it was to stay on the runner. */
function checkIsOnRunner({ host, port }, connector) {
    if (connector.scopeOf(host, port) === 'runner')
        return;
    const message = `the brokers are in policy.ephemeralHosts, and they name ${(0,_net_address_js__WEBPACK_IMPORTED_MODULE_8__/* .endpointOf */ .X5)(host, port)} as the leader, which is not`;
    throw new _kernel_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .TaskError */ .I('policy', message, {
        outcome: 'not_applied',
        hint: 'List all of a cluster in policy.ephemeralHosts, or none of it.',
    });
}
function addressOf({ brokers, topic }) {
    return { brokers: brokers.map(({ host, port }) => (0,_net_address_js__WEBPACK_IMPORTED_MODULE_8__/* .endpointOf */ .X5)(host, port)), topic };
}


/***/ }),

/***/ 3503:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ payloadOf),
/* harmony export */   oB: () => (/* binding */ withDefaultHeaders)
/* harmony export */ });
/* unused harmony export headerOf */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80551);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75184);




function headerOf(headers, name) {
    return Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
}
/** `headers` with those of `defaults` that it lacks. The names in `defaults` are in lower case. */
function withDefaultHeaders(headers, defaults) {
    const all = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)(headers, (value) => value);
    for (const [name, value] of Object.entries(defaults)) {
        if (value !== undefined && headerOf(headers, name) === undefined)
            all[name] = value;
    }
    return all;
}
/** With `rawText`, a string is sent unquoted when the request's content type is not JSON. */
async function payloadOf(request, workingDirectory, rawText = false) {
    const { headers, body, form, files } = request;
    const typed = (type, content) => ({
        headers: withDefaultHeaders(headers, { 'content-type': type }),
        body: content,
    });
    const type = headerOf(headers, 'content-type') ?? 'application/json';
    if (files || (form && /^multipart\//i.test(type)))
        return multipart(request, workingDirectory);
    if (form)
        return typed('application/x-www-form-urlencoded', new URLSearchParams(form).toString());
    if (body === null)
        return { headers };
    return typed(type, rawText && typeof body === 'string' && !/\bjson\b/i.test(type) ? body : (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)(body));
}
async function multipart({ headers, form = {}, files = {} }, workingDirectory) {
    const data = new FormData();
    for (const [name, value] of Object.entries(form))
        data.append(name, value);
    for (const [name, path] of Object.entries(files)) {
        const content = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, path)).catch((cause) => {
            throw (0,_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .unreadableFile */ ._)(path, cause, 'files');
        });
        data.append(name, new Blob([content]), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    }
    const encoded = new Response(data);
    // The content type names the boundary, so no other will do.
    const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'content-type');
    return {
        headers: Object.fromEntries([...others, ...encoded.headers]),
        body: new Uint8Array(await encoded.arrayBuffer()),
    };
}


/***/ }),

/***/ 65625:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareAssert: () => (/* binding */ prepareAssert)
/* harmony export */ });
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41747);
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13097);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);
/* harmony import */ var _jq_fill_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54551);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67084);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98216);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87521);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65400);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18874);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(55237);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88377);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(99172);
/* harmony import */ var _window_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(30521);













const SHOWN_MESSAGE_LENGTH = 1000;
async function prepareAssert(args, harness) {
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .refusePlugIn */ .qT)(args.assertion, /^(?:contains|match|pattern)$/, '--contains, --match or --pattern');
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .assertFaults */ .U)(args));
    const pattern = await patternOf(args, harness);
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_11__/* .resolveTarget */ .u)(args, harness, pattern);
    const criteria = await criteriaOf(args, pattern, harness);
    const { topic } = target;
    const { absent = false } = args;
    if (criteria.length === 0 && !absent) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`the pattern "${String(args.pattern)}" has no match, so any message would pass`, {
            at: 'pattern',
            hint: 'Give it a match, or add contains. To wait for any message, use kafka consume with a count of 1.',
        });
    }
    const shown = (message) => `${(0,_message_js__WEBPACK_IMPORTED_MODULE_8__/* .placeOf */ .$t)(message)}: ${(0,_preview_js__WEBPACK_IMPORTED_MODULE_5__/* .preview */ .V)(message.value, harness.secrets, SHOWN_MESSAGE_LENGTH)}`;
    return {
        target,
        async run(clock) {
            const startMs = performance.now();
            const window = (0,_window_js__WEBPACK_IMPORTED_MODULE_12__/* .windowOf */ .Ou)(args, target, clock, absent);
            const search = new _search_js__WEBPACK_IMPORTED_MODULE_10__/* .Search */ .v(criteria, harness.secrets, (0,_params_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)(args.params));
            const found = [];
            await new _reader_js__WEBPACK_IMPORTED_MODULE_9__/* .Reader */ .m(target, window, async (chunk) => {
                found.push(...(await search.matchesIn(chunk, 1)).map(({ message }) => message));
                return found.length > 0;
            }).read(harness);
            const [match = null] = found;
            if (!match)
                search.checkJudged({ strictly: absent });
            const { scanned, undecodable, unjudged, nearest } = search;
            if ((match === null) === absent) {
                const elapsedMs = Math.trunc(performance.now() - startMs);
                return {
                    topic,
                    matched: !absent,
                    matching_message: match,
                    messages_scanned: scanned,
                    elapsed_ms: elapsedMs,
                    decode_errors: undecodable,
                };
            }
            const failure = (finding, detail, context) => new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('AssertionError', finding.message, {
                findings: [finding],
                detail: {
                    topic,
                    timeout: window.seconds,
                    messages_scanned: scanned,
                    modes: criteria.map(({ mode }) => mode),
                    ...detail,
                },
                context: [...patternLine(pattern, args, harness), (0,_window_js__WEBPACK_IMPORTED_MODULE_12__/* .readLine */ .Xw)(target, window, scanned), ...context],
            });
            if (match) {
                const finding = { message: `a message on ${topic} matches, and none should`, at: ['absent'] };
                throw failure(finding, { matching_message: match }, [['found', shown(match)]]);
            }
            const doubt = unjudged > 0 ? `, of which ${unjudged} could not be evaluated` : '';
            const finding = {
                message: `no message on ${topic} matches after ${window.seconds} s (${(0,_window_js__WEBPACK_IMPORTED_MODULE_12__/* .messages */ .DZ)(scanned)} read${doubt})`,
                at: [(nearest?.criterion ?? criteria[0])?.at ?? 'pattern'],
                ...(await nearest?.criterion.contrast?.(nearest.message)),
            };
            throw failure(finding, { nearest_miss: nearest?.message ?? null }, nearest ? [['nearest', shown(nearest.message)]] : []);
        },
    };
}
async function patternOf({ pattern }, harness) {
    if (pattern === undefined)
        return undefined;
    return (0,_config_config_js__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)((await harness.config()).kafka.patterns, pattern, {
        noun: 'Kafka pattern',
        at: 'pattern',
        type: 'TemplateNotFound',
        detail: { path: `kafka.patterns.${pattern}` },
    });
}
async function criteriaOf(args, pattern, harness) {
    const { major } = await harness.config();
    const { contains, path, match, params } = args;
    const filled = pattern?.match === undefined
        ? undefined
        : (0,_jq_fill_js__WEBPACK_IMPORTED_MODULE_3__/* .fillJq */ .z)(pattern.match, { params, generators: harness.generators });
    return [
        ...(contains === undefined ? [] : [await (0,_criteria_js__WEBPACK_IMPORTED_MODULE_7__/* .containsCriterion */ .F)(contains, path)]),
        ...(match === undefined ? [] : [await (0,_criteria_js__WEBPACK_IMPORTED_MODULE_7__/* .predicateCriterion */ .J)(match, major)]),
        ...(filled === undefined ? [] : [await (0,_criteria_js__WEBPACK_IMPORTED_MODULE_7__/* .predicateCriterion */ .J)(filled, major, args.pattern)]),
    ];
}
/** A pattern's predicate is not on the task's own lines, so a failure shows it. */
function patternLine(pattern, { params = {} }, harness) {
    if (pattern?.match === undefined)
        return [];
    const values = (0,_preview_js__WEBPACK_IMPORTED_MODULE_5__/* .paramPreviews */ .j)(Object.entries(params), harness.secrets);
    return [['pattern', [pattern.match.trim(), ...values].join(', ')]];
}


/***/ }),

/***/ 40819:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareConsume: () => (/* binding */ prepareConsume)
/* harmony export */ });
/* harmony import */ var _argument_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41747);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87521);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65400);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55237);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88377);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99172);
/* harmony import */ var _window_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30521);








const MOST_MESSAGES = 100_000;
const MOST_CHARACTERS = 128 * 1024 * 1024;
async function prepareConsume(args, harness) {
    (0,_argument_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)((0,_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .consumeFaults */ .k)(args));
    const { match = args.filterKey, expectCount: expected } = args;
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveTarget */ .u)(args, harness);
    const criteria = match === undefined ? [] : [await (0,_criteria_js__WEBPACK_IMPORTED_MODULE_3__/* .predicateCriterion */ .J)(match, (await harness.config()).major)];
    const { topic } = target;
    // A count of 0 asserts that there is none, and the first match settles that.
    const wantsNone = expected === 0;
    const enough = wantsNone ? 1 : (expected ?? Infinity);
    return {
        target,
        async run(clock) {
            const window = (0,_window_js__WEBPACK_IMPORTED_MODULE_7__/* .windowOf */ .Ou)(args, target, clock, wantsNone);
            const search = new _search_js__WEBPACK_IMPORTED_MODULE_5__/* .Search */ .v(criteria, harness.secrets);
            const found = [];
            let characters = 0;
            await new _reader_js__WEBPACK_IMPORTED_MODULE_4__/* .Reader */ .m(target, window, async (chunk) => {
                for (const { message, text } of await search.matchesIn(chunk, enough - found.length)) {
                    // Another broker's chunk may have been judged meanwhile.
                    if (found.length < enough)
                        found.push(message);
                    characters += text.length;
                }
                if (found.length > MOST_MESSAGES || characters > MOST_CHARACTERS)
                    throw tooMany(topic);
                return found.length >= enough;
            }).read(harness);
            const actual = found.length;
            if (actual === 0)
                search.checkJudged({ strictly: wantsNone });
            if (expected === undefined || actual === expected) {
                return { topic, messages: found, count: actual, timed_out: false, decode_errors: search.undecodable };
            }
            const message = wantsNone
                ? `a message on ${topic} matches, and none should`
                : `${topic} has ${(0,_window_js__WEBPACK_IMPORTED_MODULE_7__/* .messages */ .DZ)(actual)} that match after ${window.seconds} s, not ${expected}`;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj('AssertionError', message, {
                detail: { expected, actual, topic },
                findings: [{ message, at: ['expectCount'], expected, actual }],
                context: [(0,_window_js__WEBPACK_IMPORTED_MODULE_7__/* .readLine */ .Xw)(target, window, search.scanned)],
            });
        },
    };
}
function tooMany(topic) {
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`more than ${MOST_MESSAGES} messages or 128 MiB of ${topic} match`, {
        detail: { topic },
        hint: 'Narrow the match or the window, or give a count to stop at.',
    });
}


/***/ }),

/***/ 49849:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   produceMessage: () => (/* binding */ produceMessage)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var kafkajs_src_protocol_requests_produce_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61027);
/* harmony import */ var kafkajs_src_protocol_requests_produce_index_js__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(kafkajs_src_protocol_requests_produce_index_js__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80551);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67084);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93200);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18874);
/* harmony import */ var _patience_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41494);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86834);









const PRODUCE = { api: (kafkajs_src_protocol_requests_produce_index_js__WEBPACK_IMPORTED_MODULE_2___default()), key: 0, oldest: 3 };
const ALL_REPLICAS = -1;
const DELIVERY_TIMEOUT_MS = 30_000;
/** A broker gives these before it appends. After any other, even "not the leader", the message may be in the log. */
const refusals = new Set([
    'CORRUPT_MESSAGE',
    'INVALID_RECORD',
    'INVALID_TIMESTAMP',
    'INVALID_TOPIC_EXCEPTION',
    'MESSAGE_TOO_LARGE',
    'NOT_ENOUGH_REPLICAS',
    'RECORD_LIST_TOO_LARGE',
    'TOPIC_AUTHORIZATION_FAILED',
]);
/** Sends the message once, and never again. `checkLeader` may refuse the broker that would get it. */
function produceMessage(args, target, harness, checkLeader) {
    const { topic, valueFormat } = target;
    const key = args.key === undefined || args.key === null ? null : (0,_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(args.key);
    const value = valueFormat === 'json' ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(args.message) : (0,_params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1)(args.message);
    const headers = (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(args.headers ?? {}, _params_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e1);
    const settledMs = performance.now() + _patience_js__WEBPACK_IMPORTED_MODULE_7__/* .SETTLING_MS */ .U;
    const isPatient = (error) => (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .brokerErrorOf */ .vE)(error) !== undefined && performance.now() < settledMs;
    return (0,_patience_js__WEBPACK_IMPORTED_MODULE_7__/* .inSession */ .C)(target, harness, isPatient, async (session) => {
        const { leader, partition } = placeFor(key, await session.leaders({ create: true }));
        checkLeader?.(leader);
        // A new topic's leader may not know of it yet. This question, unlike the message, can be repeated.
        await session.offsets({ ...leader, partitions: [partition] }, _session_js__WEBPACK_IMPORTED_MODULE_8__/* .LATEST */ .k0);
        const connection = await session.connectionTo(leader);
        const timestamp = Date.now();
        const topicData = [{ topic, partitions: [{ partition, messages: [{ key, value, headers, timestamp }] }] }];
        const exchange = connection.exchangeFor(PRODUCE, {
            acks: ALL_REPLICAS,
            timeout: DELIVERY_TIMEOUT_MS - 1000,
            topicData,
        });
        try {
            const { topics } = await connection.send(exchange, DELIVERY_TIMEOUT_MS);
            const written = topics[0]?.partitions[0];
            if (!written)
                throw new Error(`the broker at ${connection.name} did not acknowledge the message`);
            const { baseOffset, logAppendTime } = written;
            return {
                topic,
                partition,
                offset: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_3__/* .numberFromDigits */ .Ac)(baseOffset),
                key,
                timestamp: (0,_message_js__WEBPACK_IMPORTED_MODULE_6__/* .timestampOf */ .U_)(logAppendTime === '-1' ? timestamp : Number(logAppendTime)),
            };
        }
        catch (error) {
            throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .reported */ .Y6)(error, target, refusals.has((0,_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .brokerErrorOf */ .vE)(error)?.type ?? '') ? 'not_applied' : 'uncertain');
        }
    });
}
/** librdkafka's default, as in the Python agctl: the key's CRC32, or any partition for an empty key. */
function placeFor(key, leaders) {
    const count = leaders.flatMap(({ partitions }) => partitions).length;
    const partition = key ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.crc32)(key) % count : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(count);
    const leader = leaders.find(({ partitions }) => partitions.includes(partition));
    if (!leader)
        throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_5__/* .noLeader */ .pD)();
    return { leader, partition };
}


/***/ }),

/***/ 99172:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ resolveTarget)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26447);
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13097);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65645);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75184);






const DEFAULT_PORT = 9092;
async function resolveTarget(args, harness, pattern) {
    const { kafka } = await harness.config();
    const topic = args.topic ?? harness.generators.fill(pattern?.topic ?? '');
    const name = args.cluster ?? pattern?.cluster ?? (0,_config_config_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultCluster */ .yq)(kafka);
    if (name === undefined)
        throw noCluster(kafka);
    const cluster = (0,_config_config_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)(kafka.clusters, name, {
        noun: 'Kafka cluster',
        at: 'cluster',
        detail: { cluster: name },
    });
    const own = Object.hasOwn(kafka.topics, topic) ? kafka.topics[topic] : undefined;
    const { ssl = {}, sasl } = cluster;
    const protocol = protocolOf(cluster);
    if (protocol.startsWith('SASL') && !sasl) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the cluster "${name}" uses ${protocol}, and has no "sasl" with a mechanism, username and password`, { detail: { cluster: name } });
    }
    return {
        topic,
        topicAt: args.topic === undefined ? 'pattern' : 'topic',
        cluster: name,
        brokers: endpointsOf(cluster.brokers, name),
        tls: protocol.endsWith('SSL') ? () => tlsOptions(ssl, harness) : undefined,
        sasl,
        timeoutSeconds: cluster.timeout_seconds,
        valueFormat: formatOf(args.valueFormat ?? own?.value_format ?? cluster.value_format, 'valueFormat'),
        keyFormat: formatOf(args.keyFormat ?? own?.key_format ?? cluster.key_format, 'keyFormat'),
    };
}
function noCluster({ clusters }) {
    const names = Object.keys(clusters);
    if (names.length === 0)
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)('the config has no Kafka brokers');
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the config has several Kafka clusters (${names.join(', ')}), and none is named`, {
        hint: 'Name a cluster, or set kafka.default_cluster in the config.',
    });
}
/** An entry may hold several, with commas, as `KAFKA_BROKERS` usually does. */
function endpointsOf(brokers, cluster) {
    const entries = brokers.flatMap((entry) => entry.split(/[\s,]+/)).filter(Boolean);
    if (entries.length === 0)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the Kafka cluster "${cluster}" has no brokers`, { detail: { cluster } });
    return entries.map((entry) => {
        const { host, port = DEFAULT_PORT } = (0,_net_address_js__WEBPACK_IMPORTED_MODULE_2__/* .parseEndpoint */ .Bk)(entry.replace(/^\w+:\/\//, ''));
        if (/^(?:[\w.-]+|[\da-f]*:[\da-f]*:[\da-f:]*)$/.test(host) && port >= 1 && port <= 65_535)
            return { host, port };
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the broker "${entry}" of the cluster "${cluster}" is not host:port`, {
            detail: { cluster },
        });
    });
}
/** As in the Python agctl, `security_protocol` alone changes nothing. With a password to protect, it counts. */
function protocolOf({ ssl = {}, sasl }) {
    const { security_protocol: protocol, ...settings } = ssl;
    if (Object.values(settings).some(Boolean))
        return protocol ?? 'SSL';
    return (sasl && protocol) ?? 'PLAINTEXT';
}
function tlsOptions(ssl, { workingDirectory }) {
    const read = (path) => path ? (0,_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextFile */ .G)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, path)) : undefined;
    const [ca, cert, key] = [ssl.ca_location, ssl.certificate_location, ssl.key_location].map(read);
    const options = { ca, cert, key: key ?? cert, passphrase: ssl.key_password };
    try {
        process.getBuiltinModule('node:tls').createSecureContext(options);
    }
    catch (cause) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`cannot use the Kafka client's certificate and key: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause)}`, {
            hint: 'ssl.certificate_location and ssl.key_location must be PEM files that belong together, and ssl.key_password must open the key.',
            cause,
        });
    }
    const skipsName = ssl.endpoint_identification_algorithm?.toLowerCase() === 'none';
    return { ...options, ...(skipsName && { checkServerIdentity: () => undefined }) };
}
function formatOf(format, at) {
    if (format === 'json' || format === 'string')
        return format;
    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .configError */ .Fj)(`the Kafka format "${format}" is not supported: the formats are json and string`, {
        at,
        detail: { format },
    });
}


/***/ }),

/***/ 98216:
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

/***/ 75184:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   _: () => (/* binding */ unreadableFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65645);



const plainCauses = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
};
/** UTF-8 text without its byte-order mark. `at` is the task's argument that named the file. */
function readTextFile(path, at) {
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
    }
    catch (cause) {
        throw unreadableFile(path, cause, at);
    }
}
function unreadableFile(path, cause, at) {
    const reason = plainCauses[(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(cause) ?? ''] ?? (0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause);
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .configError */ .Fj)(`cannot read ${path}: ${reason}`, { at, detail: { path }, cause });
}


/***/ })

};
