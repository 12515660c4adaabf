export const id = 6568;
export const ids = [6568];
export const modules = {

/***/ 13076:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ JqFault),
  _: () => (/* binding */ JqProgram)
});

// EXTERNAL MODULE: ./src/kernel/json.ts
var json = __webpack_require__(80551);
// EXTERNAL MODULE: ./src/harness/errors.ts
var errors = __webpack_require__(65645);
// EXTERNAL MODULE: ./src/harness/params.ts
var params = __webpack_require__(67084);
;// CONCATENATED MODULE: ./src/harness/jq/shortcut.ts
// Most programs are a plain path, or compare plain paths with literals. Answering those here saves loading jq,
// and writing every input out for it. Whatever is less than certain is left to jq.

const path = String.raw `(?:\.[A-Za-z_]\w*(?:\[\d{1,6}\])*)+`;
const literal = String.raw `"[^"\\\p{Cc}\p{Cs}\uFFFD]*"|true|false|null|0|[1-9]\d{0,14}`;
const comparison = String.raw `(${path}) *== *(${literal})`;
const plainPath = new RegExp(`^${path}$`);
const comparisons = new RegExp(`^${comparison}(?: +and +${comparison})*$`, 'u');
/** Only jq can tell: it may raise an error on this input. */
const undecided = Symbol('undecided');
/** For a program such as `.items[0].sku`. It gives `undefined` where the path leads to nothing. */
function pathShortcut(source) {
    return plainPath.test(source.trim()) ? follower(source.trim()) : undefined;
}
/** For a program such as `.value.type == "CREATED" and .value.count == 2`. */
function predicateShortcut(source) {
    if (!comparisons.test(source.trim()))
        return undefined;
    const checks = [...source.matchAll(new RegExp(comparison, 'gu'))].map(([, left = '', right = '']) => ({
        follow: follower(left),
        expected: JSON.parse(right),
    }));
    return (input) => {
        for (const { follow, expected } of checks) {
            const actual = follow(input);
            if (actual === undecided)
                return undecided;
            if (!(0,json/* jsonEqual */.Zm)(expected, actual ?? null))
                return false;
        }
        return true;
    };
}
function follower(text) {
    const steps = [...text.matchAll(/\.(\w+)|\d+/g)].map(([index, key]) => key ?? Number(index));
    return (input) => {
        let value = input;
        for (const step of steps) {
            if (value === null || value === undefined)
                return undefined;
            if (!(typeof step === 'number' ? Array.isArray(value) : (0,json/* isJsonObject */.OW)(value)))
                return undecided;
            value = (0,json/* valueAt */.fK)(value, [step]);
        }
        return value;
    };
}

;// CONCATENATED MODULE: ./src/harness/jq/program.ts




/** The program travels on jq's stack. */
const LONGEST_PROGRAM_BYTES = 64 * 1024;
/** A program sees its one input and nothing else: neither the rest of a batch nor an environment. */
const prelude = ['input', 'inputs', 'input_filename', 'env', 'halt', 'halt_error', 'halt_error(code)']
    .map((name) => `def ${name}: error("${name} is not available here");`)
    .concat('"$ENV is not available here" as $ENV |')
    .join(' ');
const isTrue = '(. != false and . != null and . != 0 and . != "" and . != [] and . != {})';
/** A high surrogate that `JSON.stringify` had to escape stands alone, and jq refuses it. */
const escapeSequence = /\\(?:ud[89ab][\da-f]{2}|\\)/g;
const compiled = new Set();
/** The program raised an error on one input, so it is neither true nor false there. */
class JqFault {
    message;
    constructor(message) {
        this.message = message;
    }
}
class JqProgram {
    source;
    at;
    constructor(source, at) {
        this.source = source;
        this.at = at;
    }
    /** Throws a ConfigError unless `source` is valid jq. `at` is the argument that holds it, such as `match`. */
    static async compile(source, at) {
        const program = new JqProgram(source, at);
        if (compiled.has(source) || pathShortcut(source) || predicateShortcut(source))
            return program;
        const problem = await compileProblem(source);
        if (problem)
            throw (0,errors/* configError */.Fj)(`${at} is not valid jq: ${problem}`, { at, detail: program.detail() });
        compiled.add(source);
        return program;
    }
    /**
     * One verdict for each input. A predicate holds when it has an output and every output is true, where
     * `false`, `null`, `0`, `""`, `[]` and `{}` are not. A call costs about a millisecond, so pass batches.
     */
    testEach(inputs) {
        return preferring(predicateShortcut(this.source), inputs, async (rest) => {
            const results = await this.evaluate(`[${this.enclosed()} | ${isTrue}] | length > 0 and all`, rest);
            return results.map((result) => (result instanceof JqFault ? result : result === true));
        });
    }
    /** The first output for each input. It is `undefined` if there is none, or if the path leads to nothing. */
    pickEach(inputs) {
        const first = `first(${this.enclosed()})`;
        const filter = `[${first}] as $found | $found + if $found == [null] then [try path(${first})] else [] end`;
        return preferring(pathShortcut(this.source), inputs, async (rest) => (await this.evaluate(filter, rest)).map((result, index) => {
            if (result instanceof JqFault)
                return result;
            const [value, pathOfNull] = result;
            return pathOfNull && !exists(rest[index], pathOfNull) ? undefined : value;
        }));
    }
    /** `testEach` for one input, where a fault is thrown. */
    async test(input) {
        return this.unlessFault((await this.testEach([input]))[0]) === true;
    }
    /** `pickEach` for one input, where a fault is thrown. */
    async pick(input) {
        return this.unlessFault((await this.pickEach([input]))[0]);
    }
    /** The error for an assertion that could not be evaluated. */
    errorOf({ message }, { mayChange = true } = {}) {
        const text = `${this.at} could not be evaluated: ${message}`;
        const findings = [{ message: text, at: [this.at] }];
        return new errors/* HarnessError */.tj('ConfigError', text, { findings, detail: this.detail(), mayChange });
    }
    unlessFault(result) {
        if (result instanceof JqFault)
            throw this.errorOf(result);
        return result;
    }
    detail() {
        return { expr: this.source, label: this.at };
    }
    enclosed() {
        // Two line breaks end a comment, even one whose last character is a backslash.
        return `(${prelude} ${this.source}\n\n)`;
    }
    async evaluate(filter, inputs) {
        if (inputs.length === 0)
            return [];
        const text = inputs
            .map((input) => (0,json/* stringifyJson */.sd)(input))
            .join('\n')
            .replace(escapeSequence, (sequence) => (sequence.length > 2 ? '\\ufffd' : sequence));
        const run = await runJq(`try [${filter}] catch [null, .]`, text);
        const lines = 'stopped' in run || run.stdout === '' ? [] : run.stdout.split('\n');
        if (lines.length !== inputs.length) {
            const reason = 'stopped' in run ? run.stopped : withoutCutValues(run.stderr);
            throw this.errorOf(new JqFault(reason), { mayChange: false });
        }
        return lines.map((line) => {
            const [result, fault] = (0,json/* parseJson */.qF)(line);
            return fault === undefined ? result : new JqFault(withoutCutValues((0,params/* asText */.e1)(fault)));
        });
    }
}
async function runJq(program, input) {
    return (await Promise.all(/* import() */[__webpack_require__.e(5657), __webpack_require__.e(8576)]).then(__webpack_require__.bind(__webpack_require__, 28576))).runJq(program, input);
}
async function preferring(shortcut, inputs, askJq) {
    if (!shortcut)
        return askJq(inputs);
    const results = inputs.map(shortcut);
    const answers = (await askJq(inputs.filter((_, index) => results[index] === undecided))).reverse();
    return results.map((result) => (result === undecided ? answers.pop() : result));
}
async function compileProblem(source) {
    if (/^\s*(?:#.*)?$/.test(source))
        return 'it is empty';
    if (source.includes('\0'))
        return 'it holds a NUL character';
    if (Buffer.byteLength(source) > LONGEST_PROGRAM_BYTES)
        return 'it is longer than 64 KiB';
    const run = await runJq(source, '');
    if ('stopped' in run)
        return run.stopped;
    if (run.exitCode === 0)
        return undefined;
    return run.stderr.replace(/^jq: error: /, '').replace(/ at <top-level>|:?\n[^]*/g, '');
}
/** jq quotes the start of a long value in its messages, which could be half of a secret. */
function withoutCutValues(message) {
    return message.includes('...') ? message.replace(/\([^]*\)/, '(…)') : message;
}
/** jq gives null both for a null and for a key that is not there. */
function exists(input, path) {
    let value = input;
    for (const step of path) {
        if (typeof step === 'number' && Array.isArray(value))
            value = value.at(step);
        else if (typeof step !== 'object')
            value = (0,json/* valueAt */.fK)(value, [step]);
        else
            value = sliceOf(value, step);
    }
    return value !== undefined;
}
function sliceOf(value, { start, end }) {
    return Array.isArray(value) ? value.slice(start ?? 0, end ?? undefined) : undefined;
}


/***/ }),

/***/ 65400:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ containsCriterion),
/* harmony export */   J: () => (/* binding */ predicateCriterion)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _jq_program_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13076);
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67977);
/* harmony import */ var _params_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67084);




const stringLiteral = /"(?:[^"\\]|\\.)*"/g;
async function containsCriterion(needle, path) {
    const program = path === undefined ? undefined : await _jq_program_js__WEBPACK_IMPORTED_MODULE_1__/* .JqProgram */ ._.compile(path, 'path');
    const partsOf = async (messages) => {
        const values = messages.map(({ value }) => value);
        return program ? program.pickEach(values) : values;
    };
    return {
        at: 'contains',
        mode: { mode: 'contains', root: 'message value', needle, ...(path !== undefined && { path }) },
        clues: (0,_params_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsIn */ .QQ)(needle),
        program,
        test: async (messages) => (await partsOf(messages)).map((part) => (part instanceof _jq_program_js__WEBPACK_IMPORTED_MODULE_1__/* .JqFault */ .K ? part : (0,_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .isSubset */ .HS)(needle, part))),
        async contrast(message) {
            const [part] = await partsOf([message]);
            const [first] = part instanceof _jq_program_js__WEBPACK_IMPORTED_MODULE_1__/* .JqFault */ .K ? [] : (0,_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(needle, part);
            return first && { at: ['contains', ...first.path], expected: first.expected, actual: first.actual };
        },
    };
}
/** In a config of version 1 a predicate reads the value, and later the whole message. */
async function predicateCriterion(source, major, pattern) {
    const at = pattern === undefined ? 'match' : 'pattern';
    const program = await _jq_program_js__WEBPACK_IMPORTED_MODULE_1__/* .JqProgram */ ._.compile(source, at);
    return {
        at,
        mode: {
            mode: at,
            root: major === 1 ? 'message value' : 'message envelope',
            ...(pattern !== undefined && { pattern }),
            expr: source,
        },
        clues: (source.match(stringLiteral) ?? []).flatMap((literal) => (0,_params_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsIn */ .QQ)((0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(literal))),
        program,
        test: (messages) => program.testEach(major === 1 ? messages.map(({ value }) => value) : messages),
    };
}


/***/ }),

/***/ 93200:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GH: () => (/* binding */ brokerError),
/* harmony export */   Y6: () => (/* binding */ reported),
/* harmony export */   bg: () => (/* binding */ mayPass),
/* harmony export */   pD: () => (/* binding */ noLeader),
/* harmony export */   vE: () => (/* binding */ brokerErrorOf)
/* harmony export */ });
/* harmony import */ var kafkajs_src_protocol_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14511);
/* harmony import */ var kafkajs_src_protocol_error_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(kafkajs_src_protocol_error_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22386);
/* harmony import */ var _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79535);
/* harmony import */ var _net_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26447);
/* harmony import */ var _net_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3688);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65645);






const LEADER_NOT_AVAILABLE = 5;
function brokerError(code) {
    return kafkajs_src_protocol_error_js__WEBPACK_IMPORTED_MODULE_0___default().createErrorFromCode(code);
}
function noLeader() {
    return brokerError(LEADER_NOT_AVAILABLE);
}
function brokerErrorOf(error) {
    return error instanceof Error && error.name === 'KafkaJSProtocolError'
        ? error
        : undefined;
}
/** Whether another try may go better. */
function mayPass(error) {
    return error instanceof _net_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .Dr ? error.reason !== 'tls' : brokerErrorOf(error)?.retriable === true;
}
/** A fault of the brokers or the network, as agctl reports it. */
function reported(error, target, outcome = 'not_applied') {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .HarnessError */ .tj || error instanceof _kernel_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskError */ .I)
        return error;
    const { topic, topicAt, cluster, brokers } = target;
    const type = brokerErrorOf(error)?.type;
    const problem = type === undefined ? undefined : problemWithTopic(type);
    const message = problem
        ? `the topic "${topic}" ${problem}`
        : `Kafka: ${(0,_kernel_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}${type ? ` (${type})` : ''}`;
    const addresses = brokers.map(({ host, port }) => (0,_net_address_js__WEBPACK_IMPORTED_MODULE_3__/* .endpointOf */ .X5)(host, port));
    return new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .HarnessError */ .tj('ConnectionError', message, {
        detail: { topic, cluster, brokers: addresses },
        findings: problem ? [{ message, at: [topicAt] }] : [],
        context: [['topic', `${topic} on ${addresses.join(', ')}`]],
        hint: hintFor(error),
        transient: mayPass(error),
        outcome,
        cause: error,
    });
}
function problemWithTopic(type) {
    if (type === 'UNKNOWN_TOPIC_OR_PARTITION')
        return 'does not exist';
    if (type === 'TOPIC_AUTHORIZATION_FAILED')
        return 'is not open to this user';
    if (type === 'OFFSET_OUT_OF_RANGE')
        return 'dropped messages of the window before they were read';
    return undefined;
}
function hintFor(error) {
    if (!(error instanceof _net_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .NetworkError */ .Dr) || error.reason !== 'lost')
        return undefined;
    return 'A broker also does that to a client without the TLS, certificate or login that it expects: see "ssl" and "sasl" in the config.';
}


/***/ }),

/***/ 18874:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   U_: () => (/* binding */ timestampOf),
/* harmony export */   ed: () => (/* binding */ received)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _generators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5212);


const LAST_DATE_MS = 8.64e15;
function received(record, partition, { keyFormat, valueFormat }) {
    const [key, value] = [record.key?.toString(), record.value?.toString()];
    return {
        message: {
            key: decoded(key, keyFormat),
            value: decoded(value, valueFormat),
            partition,
            offset: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .numberFromDigits */ .Ac)(record.offset),
            timestamp: timestampOf(Number(record.timestamp)),
            headers: (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(record.headers, (values) => [values].flat().at(-1)?.toString() ?? null),
        },
        text: `${key ?? ''} ${value ?? ''}`,
        isUndecodable: valueFormat === 'json' && value !== undefined && value.length > 4 && value.startsWith('\0'),
    };
}
/** `partition 2, offset 17`. */
function placeOf({ partition, offset }) {
    return `partition ${partition}, offset ${String(offset)}`;
}
let latest = { second: -1, text: '' };
function timestampOf(epochMs) {
    if (epochMs < 0 || epochMs > LAST_DATE_MS)
        return null;
    // Neighbours mostly share their second, and formatting a date costs as much as parsing a message.
    const second = Math.floor(epochMs / 1000);
    if (second !== latest.second)
        latest = { second, text: (0,_generators_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeSecondTimestamp */ .Ed)(epochMs) };
    return latest.text;
}
function decoded(text, format) {
    if (text === undefined)
        return null;
    // Some producers put a byte-order mark before their JSON.
    return format === 'json' ? (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonOrText */ .BG)(text.replace(/^\uFEFF/, '')) : text;
}


/***/ }),

/***/ 41494:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ inSession),
/* harmony export */   U: () => (/* binding */ SETTLING_MS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93200);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86834);




/** A topic that has just been created, or has lost a leader, is back within this time. */
const SETTLING_MS = 4000;
const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 500;
/** Does `work` in one session after another, for as long as its fault may pass and `isPatient` says so. */
async function inSession(target, harness, isPatient, work) {
    const { topic, topicAt: at } = target;
    if (!/^[\w.-]{1,249}$/.test(topic)) {
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`"${topic}" is not a topic's name, which has up to 249 letters, digits, ".", "_" and "-"`, { at, detail: { topic } });
    }
    const { signal } = harness;
    const connector = await harness.connector();
    for (let delayMs = FIRST_DELAY_MS;; delayMs = Math.min(2 * delayMs, LONGEST_DELAY_MS)) {
        const session = new _session_js__WEBPACK_IMPORTED_MODULE_3__/* .Session */ .Nn(connector, target, signal);
        try {
            return await work(session);
        }
        catch (error) {
            signal.throwIfAborted();
            if (!(0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .mayPass */ .bg)(error) || !isPatient(error))
                throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .reported */ .Y6)(error, target);
        }
        finally {
            session.close();
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(delayMs, undefined, { signal });
    }
}


/***/ }),

/***/ 55237:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ Reader)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/harness/errors.ts
var errors = __webpack_require__(65645);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/decoder.js
var decoder = __webpack_require__(39049);
var decoder_default = /*#__PURE__*/__webpack_require__.n(decoder);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/message/compression/index.js
var compression = __webpack_require__(14256);
var compression_default = /*#__PURE__*/__webpack_require__.n(compression);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/recordBatch/v0/decoder.js
var v0_decoder = __webpack_require__(82380);
var v0_decoder_default = /*#__PURE__*/__webpack_require__.n(v0_decoder);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var kernel_errors = __webpack_require__(22386);
;// CONCATENATED MODULE: ./src/harness/kafka/batches.ts




/** A batch starts with its offset and its length, and the format's version comes four bytes later. */
const LENGTH_AT = 8;
const PREFIX_BYTES = 12;
const MAGIC_AT = 16;
const CODEC_AT = 22;
const LAST_CODEC = 4;
const ABORT_MARKER = 0;
const LZ4_BLOCK_CHECKSUMS = 0x10;
const asBuffer = ({ buffer, byteOffset, length }) => Buffer.from(buffer, byteOffset, length);
// kafkajs brings gzip. The keys are the codes of snappy, lz4 and zstd in a batch's attributes.
const decompressors = {
    2: async (bytes) => (await __webpack_require__.e(/* import() */ 4214).then(__webpack_require__.t.bind(__webpack_require__, 4214, 23))).default().decompress(bytes),
    3: async (bytes) => {
        // lz4js looks for them on the wrong side of a block, and would return garbage.
        if (bytes.readUInt8(4) & LZ4_BLOCK_CHECKSUMS)
            throw new Error('lz4 with block checksums is not supported');
        return asBuffer((await __webpack_require__.e(/* import() */ 9103).then(__webpack_require__.t.bind(__webpack_require__, 29103, 19))).default.decompress(bytes));
    },
    4: async (bytes) => asBuffer((await __webpack_require__.e(/* import() */ 8339).then(__webpack_require__.bind(__webpack_require__, 68339))).decompress(bytes)),
};
for (const [code, decompress] of Object.entries(decompressors))
    (compression_default()).Codecs[Number(code)] = () => ({ decompress });
/** Unpacks one batch at a time, without what lies before `from`, aborted transactions and their markers. */
async function* committedBatches({ partition, aborted, batches }, from) {
    const ahead = aborted.toSorted((left, right) => Number(left.firstOffset - right.firstOffset));
    const aborting = new Set();
    for (const bytes of wholeBatches(batches)) {
        const { firstOffset, lastOffsetDelta, producerId, inTransaction, isControlBatch, records } = await unpack(bytes, partition);
        const nextOffset = BigInt(firstOffset) + BigInt(lastOffsetDelta) + 1n;
        for (; ahead[0] && ahead[0].firstOffset < nextOffset; ahead.shift())
            aborting.add(ahead[0].producerId);
        if (isControlBatch && records[0]?.key?.readInt16BE(2) === ABORT_MARKER)
            aborting.delete(producerId);
        if (nextOffset <= from)
            continue;
        if (isControlBatch || (inTransaction && aborting.has(producerId)))
            yield { records: [], nextOffset };
        else
            yield {
                records: BigInt(firstOffset) < from ? records.filter(({ offset }) => BigInt(offset) >= from) : records,
                nextOffset,
            };
    }
}
function* wholeBatches(log) {
    for (let start = 0; start + MAGIC_AT < log.length;) {
        const end = start + PREFIX_BYTES + log.readUInt32BE(start + LENGTH_AT);
        if (end > log.length)
            return;
        yield log.subarray(start, end);
        start = end;
    }
}
async function unpack(bytes, partition) {
    try {
        if (bytes[MAGIC_AT] !== 2)
            throw new Error('its format is older than Kafka 0.11');
        // kafkajs would take it for no compression.
        if ((bytes.readUInt8(CODEC_AT) & 7) > LAST_CODEC)
            throw new Error('its compression is unknown');
        return await v0_decoder_default()(new (decoder_default())(bytes));
    }
    catch (cause) {
        throw new Error(`cannot read offset ${String(bytes.readBigInt64BE())} of partition ${partition}: ${(0,kernel_errors/* messageOf */.bD)(cause)}`, { cause });
    }
}

// EXTERNAL MODULE: ./src/harness/kafka/faults.ts
var kafka_faults = __webpack_require__(93200);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/requests/fetch/index.js
var fetch = __webpack_require__(2871);
var fetch_default = /*#__PURE__*/__webpack_require__.n(fetch);
;// CONCATENATED MODULE: ./src/harness/kafka/fetch.ts



const FETCH = { api: (fetch_default()), key: 1, oldest: 4 };
const READ_COMMITTED = 1;
// A broker sends one batch whatever its size, so these limit memory and never the size of a message.
const RESPONSE_BYTES = 2 * 1024 * 1024;
const PARTITION_BYTES = 512 * 1024;
/** Waits up to `waitMs` for committed records at or after `positions`. */
async function fetchFrom(connection, topic, positions, waitMs) {
    const partitions = positions.map(([partition, offset]) => ({
        partition,
        fetchOffset: String(offset),
        maxBytes: PARTITION_BYTES,
    }));
    const { request } = connection.exchangeFor(FETCH, {
        isolationLevel: READ_COMMITTED,
        maxWaitTime: waitMs,
        minBytes: 1,
        maxBytes: RESPONSE_BYTES,
        topics: [{ topic, partitions }],
    });
    // kafkajs's decoder would unpack every batch at once, and hide those that compaction has emptied.
    const decode = (payload) => decodeResponse(new (decoder_default())(payload), connection.versionOf(FETCH));
    return connection.send({ request, response: { decode, parse: (decoded) => decoded } });
}
/** https://kafka.apache.org/protocol#The_Messages_Fetch, versions 4 to 11. */
function decodeResponse(decoder, version) {
    const checkErrorCode = () => {
        const code = decoder.readInt16();
        if (code !== 0)
            throw (0,kafka_faults/* brokerError */.GH)(code);
    };
    const partitionData = () => {
        const partition = decoder.readInt32();
        checkErrorCode();
        const [highWatermark, lastStableOffset] = [decoder.readInt64(), decoder.readInt64()];
        // The log's start.
        if (version >= 5)
            decoder.forward(8);
        const aborted = decoder.readArray(() => ({
            producerId: String(decoder.readInt64()),
            firstOffset: decoder.readInt64(),
        }));
        // The preferred replica.
        if (version >= 11)
            decoder.forward(4);
        const batches = decoder.readBytes() ?? Buffer.alloc(0);
        return { partition, isHeldBack: lastStableOffset < highWatermark, aborted, batches };
    };
    const throttleMs = decoder.readInt32();
    if (version >= 7) {
        checkErrorCode();
        // The fetch session.
        decoder.forward(4);
    }
    const topicData = () => {
        decoder.readString();
        return decoder.readArray(partitionData);
    };
    return { throttleMs, answers: decoder.readArray(topicData).flat() };
}

// EXTERNAL MODULE: ./src/harness/kafka/message.ts
var message = __webpack_require__(18874);
// EXTERNAL MODULE: ./src/harness/kafka/patience.ts
var patience = __webpack_require__(41494);
// EXTERNAL MODULE: ./src/harness/kafka/session.ts + 1 modules
var kafka_session = __webpack_require__(86834);
;// CONCATENATED MODULE: ./src/harness/kafka/reader.ts








const FETCH_WAIT_MS = 100;
/** After the deadline: the time for a backlog, and for an open transaction. A longer window gets its own length. */
const CATCH_UP_MS = 300_000;
const STALL_MS = 10_000;
const CHUNK_MESSAGES = 1000;
const CHUNK_CHARACTERS = 512 * 1024;
/**
 * Reads a window without a consumer group. Unless the visitor stops it, it returns only when every partition has
 * been read up to where it ended at the deadline, so that "no such message" is never a guess.
 */
class Reader {
    target;
    window;
    visit;
    positions = new Map();
    ends = new Map();
    startMs = performance.now();
    deadlineMs;
    catchUpMs;
    answeredMs;
    hasSeenEnough = false;
    constructor(target, window, visit) {
        this.target = target;
        this.window = window;
        this.visit = visit;
        this.deadlineMs = this.startMs + window.seconds * 1000;
        this.catchUpMs = Math.max(CATCH_UP_MS, window.seconds * 1000);
    }
    read(harness) {
        const isPatient = (error) => performance.now() < this.patienceEndMs(error);
        return (0,patience/* inSession */.C)(this.target, harness, isPatient, async (session) => {
            if (performance.now() < this.deadlineMs)
                await this.onEachLeader(session, (leader) => this.follow(session, leader));
            // This asks for the leaders again, and so finds partitions that were added meanwhile.
            if (!this.hasSeenEnough)
                await this.onEachLeader(session, (leader) => this.catchUp(session, leader));
        });
    }
    patienceEndMs(error) {
        if (this.answeredMs !== undefined) {
            return Math.min(Math.max(this.deadlineMs, this.answeredMs + patience/* SETTLING_MS */.U), this.deadlineMs + this.catchUpMs);
        }
        if (this.window.waitsForTopic)
            return this.deadlineMs;
        return (0,kafka_faults/* brokerErrorOf */.vE)(error) ? Math.min(this.deadlineMs, this.startMs + patience/* SETTLING_MS */.U) : 0;
    }
    /** The first fault or the first "enough" ends all of them, and none is still running afterwards. */
    async onEachLeader(session, work) {
        const faults = [];
        const run = async (leader) => {
            try {
                await this.seek(session, leader);
                await work(leader);
            }
            catch (error) {
                faults.push(error);
            }
            if (faults.length > 0 || this.hasSeenEnough)
                session.close();
        };
        await Promise.all((await session.leaders()).map(run));
        if (faults.length > 0 && !this.hasSeenEnough)
            throw faults.find((fault) => !(0,kafka_faults/* mayPass */.bg)(fault)) ?? faults[0];
    }
    async seek(session, leader) {
        const unplaced = {
            ...leader,
            partitions: leader.partitions.filter((partition) => !this.positions.has(partition)),
        };
        if (unplaced.partitions.length === 0)
            return;
        const { sinceMs } = this.window;
        // The ends come first: a message that arrives between the two questions must not be skipped.
        // Both look past open transactions, or the old messages that one holds back would fall into the window.
        const offsetsAt = (timestamp) => session.offsets(unplaced, timestamp, { uncommitted: true });
        const bounds = await offsetsAt(sinceMs === undefined ? kafka_session/* EARLIEST */.Wk : kafka_session/* LATEST */.k0);
        const byTime = sinceMs === undefined ? undefined : await offsetsAt(Math.max(0, Math.floor(sinceMs)));
        for (const [partition, bound] of bounds) {
            const first = byTime?.get(partition) ?? -1n;
            this.positions.set(partition, first >= 0n && first < bound ? first : bound);
        }
    }
    async follow(session, leader) {
        while (!this.hasSeenEnough && performance.now() < this.deadlineMs)
            await this.fetch(session, leader);
    }
    async catchUp(session, leader) {
        const ends = await session.offsets(leader, kafka_session/* LATEST */.k0, { uncommitted: this.window.isExhaustive });
        for (const [partition, end] of ends)
            if (!this.ends.has(partition))
                this.ends.set(partition, end);
        const stallMs = Math.max(STALL_MS, this.window.seconds * 1000);
        let movedMs = performance.now();
        for (let unread = this.dropFinished(leader); unread > 0n;) {
            const { throttleMs, answers } = await this.fetch(session, leader);
            const left = this.dropFinished(leader);
            if (this.hasSeenEnough || left === 0n)
                return;
            if (left < unread || throttleMs > 0)
                movedMs = performance.now();
            else if (performance.now() > movedMs + stallMs) {
                const isHeldBack = answers.some((answer) => answer.isHeldBack);
                throw this.unfinished(left, isHeldBack ? 'a transaction is still open' : 'the broker sends no more');
            }
            if (performance.now() > this.deadlineMs + this.catchUpMs)
                throw this.unfinished(left, throttleMs > 0 ? 'a quota slows this client' : 'the backlog is too long');
            unread = left;
        }
    }
    /** Keeps the partitions that are short of their end, and returns by how many offsets in all. */
    dropFinished(leader) {
        const unread = (partition) => (this.ends.get(partition) ?? 0n) - this.positionOf(partition);
        leader.partitions = leader.partitions.filter((partition) => unread(partition) > 0n);
        return leader.partitions.reduce((sum, partition) => sum + unread(partition), 0n);
    }
    unfinished(offsets, reason) {
        const { topic } = this.target;
        const message = `the window of "${topic}" cannot be read to its end, because ${reason} (unread offsets: ${String(offsets)})`;
        return new errors/* HarnessError */.tj('TimeoutError', message, { detail: { topic }, transient: true });
    }
    async fetch(session, leader) {
        const positions = leader.partitions.map((partition) => [
            partition,
            this.positionOf(partition),
        ]);
        const connection = await session.connectionTo(leader);
        const response = await fetchFrom(connection, this.target.topic, positions, FETCH_WAIT_MS);
        const { throttleMs, answers } = response;
        this.answeredMs = performance.now();
        // A broker fills its response in the order asked, so those that were served go to the back.
        const served = new Set(answers.filter(({ batches }) => batches.length > 0).map(({ partition }) => partition));
        leader.partitions.sort((left, right) => Number(served.has(left)) - Number(served.has(right)));
        if (served.size > 0)
            await this.deliver(answers);
        else if (throttleMs > 0) {
            const waitMs = Math.min(throttleMs, this.catchUpMs);
            // A session that was closed meanwhile fails its next request, which is where that is reported.
            await (0,promises_.setTimeout)(waitMs, undefined, { signal: session.signal }).catch(() => undefined);
        }
        return response;
    }
    async deliver(answers) {
        let chunk = [];
        let characters = 0;
        const flush = async () => {
            if (chunk.length > 0 && !this.hasSeenEnough && (await this.visit(chunk)))
                this.hasSeenEnough = true;
            chunk = [];
            characters = 0;
        };
        for (const answer of answers) {
            for await (const { records, nextOffset } of committedBatches(answer, this.positionOf(answer.partition))) {
                for (const record of records) {
                    const item = (0,message/* received */.ed)(record, answer.partition, this.target);
                    characters += item.text.length;
                    if (chunk.push(item) >= CHUNK_MESSAGES || characters >= CHUNK_CHARACTERS)
                        await flush();
                    if (this.hasSeenEnough)
                        return;
                }
                this.positions.set(answer.partition, nextOffset);
            }
        }
        await flush();
    }
    positionOf(partition) {
        return this.positions.get(partition) ?? 0n;
    }
}


/***/ }),

/***/ 88377:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ Search)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65645);
/* harmony import */ var _jq_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13076);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18874);




/** Judges messages as they pass, and keeps only counts, the first fault and the nearest miss. */
class Search {
    criteria;
    secrets;
    scanned = 0;
    undecodable = 0;
    /** Messages that could be neither accepted nor ruled out. */
    unjudged = 0;
    nearest;
    nearestScore = -1;
    firstFault;
    clues;
    /** `identifiers`, the values of params, say most about which message was meant. */
    constructor(criteria, secrets, identifiers = []) {
        this.criteria = criteria;
        this.secrets = secrets;
        const clues = [...criteria.flatMap((criterion) => criterion.clues), ...identifiers, ...identifiers];
        this.clues = clues.filter(Boolean).map((clue) => (0,_kernel_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(clue).slice(1, -1));
    }
    /** The messages of `chunk` that meet every criterion. It stops counting at the `wanted`th of them. */
    async matchesIn(chunk, wanted) {
        const messages = chunk.map(({ message }) => message);
        const columns = await Promise.all(this.criteria.map((criterion) => criterion.test(messages)));
        const matches = [];
        for (const [index, item] of chunk.entries()) {
            if (matches.length >= wanted)
                break;
            this.scanned++;
            if (this.judge(item, columns.map((verdicts) => verdicts[index] ?? false)))
                matches.push(item);
        }
        return matches;
    }
    /** Throws unless "nothing else matched" is known. `strictly` needs a verdict on every message, not just on one. */
    checkJudged({ strictly }) {
        if (this.firstFault && (strictly || this.unjudged === this.scanned))
            throw this.firstFault;
    }
    judge(item, verdicts) {
        const { message, isUndecodable } = item;
        if (isUndecodable)
            this.undecodable++;
        const failing = verdicts.findIndex((verdict) => verdict !== true);
        const criterion = this.criteria[failing];
        if (!criterion && !isUndecodable)
            return true;
        if (criterion)
            this.noteMiss(item, criterion, verdicts.filter((verdict) => verdict === true).length);
        // One criterion that is false rules a message out, whatever another could not tell.
        if (!isUndecodable && verdicts.includes(false))
            return false;
        this.unjudged++;
        const fault = isUndecodable ? undefined : verdicts[failing];
        // jq's error may quote a field without its name.
        if (!this.firstFault)
            this.secrets.learn(message);
        this.firstFault ??=
            fault instanceof _jq_program_js__WEBPACK_IMPORTED_MODULE_2__/* .JqFault */ .K
                ? criterion?.program?.errorOf(new _jq_program_js__WEBPACK_IMPORTED_MODULE_2__/* .JqFault */ .K(`${fault.message} (${(0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(message)})`))
                : (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the message at ${(0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(message)} is in a schema registry's format, such as Avro, which is not supported`);
        return false;
    }
    /** Of two equal misses the later wins. */
    noteMiss({ message, text }, criterion, met) {
        const score = met * (this.clues.length + 1) + this.clues.filter((clue) => text.includes(clue)).length;
        if (score < this.nearestScore)
            return;
        this.nearestScore = score;
        this.nearest = { message, criterion };
    }
}


/***/ }),

/***/ 86834:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Wk: () => (/* binding */ EARLIEST),
  k0: () => (/* binding */ LATEST),
  Nn: () => (/* binding */ Session)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/requests/listOffsets/index.js
var listOffsets = __webpack_require__(30451);
var listOffsets_default = /*#__PURE__*/__webpack_require__.n(listOffsets);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/requests/metadata/index.js
var metadata = __webpack_require__(64296);
var metadata_default = /*#__PURE__*/__webpack_require__.n(metadata);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(26447);
// EXTERNAL MODULE: ./src/net/errors.ts
var net_errors = __webpack_require__(3688);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/request.js
var protocol_request = __webpack_require__(65056);
var request_default = /*#__PURE__*/__webpack_require__.n(protocol_request);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/requests/apiVersions/index.js
var apiVersions = __webpack_require__(41538);
var apiVersions_default = /*#__PURE__*/__webpack_require__.n(apiVersions);
// EXTERNAL MODULE: ./src/kernel/errors.ts
var errors = __webpack_require__(22386);
;// CONCATENATED MODULE: ./src/harness/kafka/connection.ts





const LARGEST_RESPONSE_BYTES = 128 * 1024 * 1024;
const RESPONSE_TIMEOUT_MS = 15_000;
const TLS_ALERT = 0x15;
/**
 * One socket to one broker, with one request at a time. kafkajs's own connection is not used: it dials past the
 * connector, sends again by itself, and spins on a timer.
 */
class Connection {
    socket;
    name;
    versions = {};
    correlationId = 0;
    wake;
    constructor(socket, name) {
        this.socket = socket;
        this.name = name;
        const wake = () => this.wake?.();
        socket.on('readable', wake).on('close', wake);
    }
    /** The connection lasts until `signal` aborts. */
    static async open(connector, { host, port }, { tls, sasl }, signal) {
        const settings = tls?.();
        let socket = await connector.connect(host, port, { signal });
        if (settings)
            socket = await (await __webpack_require__.e(/* import() */ 7638).then(__webpack_require__.bind(__webpack_require__, 77638))).secure(connector, socket, host, { ...settings, signal });
        signal.addEventListener('abort', () => socket.destroy());
        if (signal.aborted)
            socket.destroy();
        const connection = new Connection(socket, (0,address/* endpointOf */.X5)(host, port));
        const greeting = apiVersions_default().protocol({ version: 0 })({});
        const offered = await connection.send(greeting, connector.connectTimeoutMs());
        connection.versions = Object.fromEntries(offered.apiVersions.map((range) => [range.apiKey, range]));
        if (sasl)
            await (await Promise.all(/* import() */[__webpack_require__.e(2871), __webpack_require__.e(1027), __webpack_require__.e(8485), __webpack_require__.e(4064)]).then(__webpack_require__.bind(__webpack_require__, 4064))).logIn(connection, connection.versions, sasl);
        return connection;
    }
    /** The newest version that both sides speak. */
    versionOf({ api, key, oldest }) {
        const { minVersion = 0, maxVersion = -1 } = this.versions[key] ?? {};
        const version = Math.min(maxVersion, Math.max(...api.versions.map(Number)));
        if (version >= Math.max(oldest, minVersion))
            return version;
        throw new Error(`the broker at ${this.name} speaks no version of request ${key} that agctl does`);
    }
    exchangeFor(operation, fields) {
        return operation.api.protocol({ version: this.versionOf(operation) })(fields);
    }
    async send({ request, response }, timeoutMs = RESPONSE_TIMEOUT_MS) {
        const correlationId = ++this.correlationId;
        const { buffer } = await request_default()({ request, correlationId, clientId: 'agctl' });
        const silence = `the broker at ${this.name} did not answer within ${timeoutMs / 1000} s`;
        const timer = setTimeout(() => this.socket.destroy(new net_errors/* NetworkError */.Dr('lost', silence)), timeoutMs);
        try {
            this.socket.write(buffer);
            const head = await this.read(4);
            const size = head.readUInt32BE();
            const body = size >= 4 && size <= LARGEST_RESPONSE_BYTES ? await this.read(size) : undefined;
            if (body?.readInt32BE() !== correlationId) {
                throw new Error(`${this.name} ${head[0] === TLS_ALERT ? 'expects TLS' : 'does not answer as a Kafka broker does'}`);
            }
            return (await response.parse(await response.decode(body.subarray(4))));
        }
        finally {
            clearTimeout(timer);
        }
    }
    async read(count) {
        for (;;) {
            const bytes = this.socket.read(count);
            if (bytes?.length === count)
                return bytes;
            if (bytes || this.socket.destroyed)
                throw this.loss();
            await new Promise((resolve) => (this.wake = resolve));
        }
    }
    loss() {
        const cause = this.socket.errored;
        if (cause instanceof net_errors/* NetworkError */.Dr)
            return cause;
        // In TLS 1.3 a broker refuses the client's certificate only after the handshake has ended.
        const code = (0,errors/* codeOf */.$N)(cause);
        if (code?.startsWith('ERR_SSL'))
            return new net_errors/* NetworkError */.Dr('tls', `TLS with ${this.name} failed: ${code}`, { cause });
        const message = `the broker at ${this.name} closed the connection${cause ? `: ${(0,net_errors/* causeOf */.rl)(cause)}` : ''}`;
        return new net_errors/* NetworkError */.Dr('lost', message, { cause });
    }
}

// EXTERNAL MODULE: ./src/harness/kafka/faults.ts
var faults = __webpack_require__(93200);
;// CONCATENATED MODULE: ./src/harness/kafka/session.ts







const METADATA = { api: (metadata_default()), key: 3, oldest: 1 };
const LIST_OFFSETS = { api: (listOffsets_default()), key: 2, oldest: 2 };
/** What stands in for a timestamp to ask for either end of a partition. */
const LATEST = -1;
const EARLIEST = -2;
/** The connections of one try at one topic. After any fault, close it and start another. */
class Session {
    connector;
    target;
    connections = new Map();
    closing = new AbortController();
    signal;
    constructor(connector, target, signal) {
        this.connector = connector;
        this.target = target;
        this.signal = AbortSignal.any([signal, this.closing.signal]);
        (0,external_node_events_.setMaxListeners)(0, this.signal);
    }
    connectionTo(endpoint) {
        const name = (0,address/* endpointOf */.X5)((0,address/* canonicalHost */.rQ)(endpoint.host), endpoint.port);
        const connection = this.connections.get(name) ?? this.open(endpoint);
        this.connections.set(name, connection);
        return connection;
    }
    /** Every partition of the topic, by the broker that leads it. */
    async leaders({ create = false } = {}) {
        const seed = await this.anyBroker();
        const fields = { topics: [this.target.topic], allowAutoTopicCreation: create };
        const { brokers, topicMetadata } = await seed.send(seed.exchangeFor(METADATA, fields));
        const partitions = topicMetadata.flatMap(({ partitionMetadata }) => partitionMetadata);
        const leaders = brokers.map(({ nodeId, host, port }) => ({
            host,
            port,
            partitions: partitions.filter(({ leader }) => leader === nodeId).map(({ partitionId }) => partitionId),
        }));
        const led = leaders.flatMap((leader) => leader.partitions).length;
        if (led === 0 || led < partitions.length)
            throw (0,faults/* noLeader */.pD)();
        return leaders.filter((leader) => leader.partitions.length > 0);
    }
    /** Each partition's first offset at or after `timestamp`, or -1. `uncommitted` looks past open transactions. */
    async offsets(leader, timestamp, { uncommitted = false } = {}) {
        const connection = await this.connectionTo(leader);
        const partitions = leader.partitions.map((partition) => ({ partition, timestamp }));
        const fields = { isolationLevel: uncommitted ? 0 : 1, topics: [{ topic: this.target.topic, partitions }] };
        const { responses } = await connection.send(connection.exchangeFor(LIST_OFFSETS, fields));
        const answers = responses.flatMap((response) => response.partitions);
        if (answers.length !== partitions.length)
            throw (0,faults/* noLeader */.pD)();
        return new Map(answers.map(({ partition, offset }) => [partition, BigInt(offset)]));
    }
    close() {
        this.closing.abort(new net_errors/* NetworkError */.Dr('lost', 'the session was closed'));
    }
    async open(endpoint) {
        try {
            return await Connection.open(this.connector, endpoint, this.target, this.signal);
        }
        catch (cause) {
            if (!(cause instanceof net_errors/* NetworkError */.Dr) || this.target.brokers.includes(endpoint))
                throw cause;
            // A broker in a container often names itself by an address that only other containers can reach.
            const message = `${cause.message} (the cluster gave this address: see its advertised.listeners)`;
            throw new net_errors/* NetworkError */.Dr(cause.reason, message, { cause });
        }
    }
    /** All are tried at once, so that a dead one costs no time. */
    async anyBroker() {
        try {
            return await Promise.any(this.target.brokers.map((endpoint) => this.connectionTo(endpoint)));
        }
        catch (error) {
            const errors = error instanceof AggregateError ? error.errors : [error];
            // A broker that refused the login says more than one that is down.
            throw errors.find((each) => !(each instanceof net_errors/* NetworkError */.Dr) || each.reason === 'tls') ?? errors[0];
        }
    }
}


/***/ }),

/***/ 30521:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ messages),
/* harmony export */   Ou: () => (/* binding */ windowOf),
/* harmony export */   Xw: () => (/* binding */ readLine)
/* harmony export */ });
const DEFAULT_SECONDS = 30;
function windowOf(args, target, { nowMs, opensMs }, isExhaustive) {
    const { within, timeout, lookback, fromBeginning } = args;
    const seconds = within ?? timeout ?? target.timeoutSeconds ?? DEFAULT_SECONDS;
    const sinceMs = lookback === undefined ? (opensMs ?? nowMs - seconds * 1000) : nowMs - lookback * 1000;
    return {
        sinceMs: fromBeginning ? undefined : sinceMs,
        seconds,
        waitsForTopic: within !== undefined,
        isExhaustive,
    };
}
/** `read 3 messages of orders.created, from 2027-01-02T03:04:05.678Z on`. */
function readLine({ topic }, { sinceMs }, scanned) {
    const start = sinceMs === undefined || sinceMs <= 0 ? 'the beginning' : `${new Date(sinceMs).toISOString()} on`;
    return ['read', `${messages(scanned)} of ${topic}, from ${start}`];
}
function messages(count) {
    return `${count} ${count === 1 ? 'message' : 'messages'}`;
}


/***/ }),

/***/ 67977:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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


/***/ })

};
