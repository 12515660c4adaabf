export const id = 5245;
export const ids = [5245];
export const modules = {

/***/ 20972:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ asExpected)
/* harmony export */ });
/* harmony import */ var _kernel_expect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34036);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60775);


/** Returns the output if it meets the task's `expect`. Inside a try, `within` covers it. `lines` go into a failure. */
function asExpected(output, { task }, lines) {
    const findings = task?.expect?.judge(output) ?? [];
    if (findings.length === 0)
        return output;
    throw new _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_0__/* .OperationError */ .OK('AssertionError', (0,_kernel_expect_js__WEBPACK_IMPORTED_MODULE_1__/* .summaryOf */ .Y)(findings), {
        findings,
        output,
        outcome: 'applied',
        context: lines,
    });
}


/***/ }),

/***/ 98474:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ decoding)
/* harmony export */ });
/** Hands `visit` messages whose frames have been decoded. A window that waits for the broker waits for the registry too. */
async function decoding({ registry }, window, context, visit) {
    if (!registry)
        return visit;
    const { openDecoder } = await Promise.all(/* import() */[__webpack_require__.e(8430), __webpack_require__.e(1231)]).then(__webpack_require__.bind(__webpack_require__, 31231));
    const decode = await openDecoder(registry, context, window.waitsForTopic ? window.seconds : undefined);
    return async (chunk) => {
        await decode(chunk);
        return visit(chunk);
    };
}


/***/ }),

/***/ 23959:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ Reader)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/kernel/operation-error.ts
var operation_error = __webpack_require__(60775);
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
var errors = __webpack_require__(22386);
;// CONCATENATED MODULE: ./src/operations/kafka/batches.ts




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
        throw new Error(`cannot read offset ${String(bytes.readBigInt64BE())} of partition ${partition}: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    }
}

// EXTERNAL MODULE: ./src/operations/kafka/faults.ts
var kafka_faults = __webpack_require__(46554);
// EXTERNAL MODULE: ./node_modules/kafkajs/src/protocol/requests/fetch/index.js
var fetch = __webpack_require__(2871);
var fetch_default = /*#__PURE__*/__webpack_require__.n(fetch);
;// CONCATENATED MODULE: ./src/operations/kafka/fetch.ts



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

// EXTERNAL MODULE: ./src/operations/kafka/message.ts
var message = __webpack_require__(66036);
// EXTERNAL MODULE: ./src/operations/kafka/patience.ts
var patience = __webpack_require__(22896);
// EXTERNAL MODULE: ./src/operations/kafka/session.ts + 1 modules
var kafka_session = __webpack_require__(16084);
;// CONCATENATED MODULE: ./src/operations/kafka/reader.ts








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
    /** Where each partition ended when reading began. */
    firstEnds = new Map();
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
    read(context) {
        const isPatient = (error, isClusterUp) => performance.now() < this.patienceEndMs(error, isClusterUp);
        return (0,patience/* inSession */.Cp)(this.target, context, isPatient, async (session) => {
            if (performance.now() < this.deadlineMs)
                await this.onEachLeader(session, (leader) => this.follow(session, leader));
            // This asks for the leaders again, and so finds partitions that were added meanwhile.
            if (!this.hasSeenEnough)
                await this.onEachLeader(session, (leader) => this.catchUp(session, leader));
        });
    }
    patienceEndMs(error, isClusterUp) {
        if (this.answeredMs !== undefined) {
            return Math.min(Math.max(this.deadlineMs, this.answeredMs + (isClusterUp ? patience/* ELECTION_MS */.J3 : patience/* SETTLING_MS */.UE)), this.deadlineMs + this.catchUpMs);
        }
        if (this.window.waitsForTopic)
            return this.deadlineMs;
        return (0,kafka_faults/* brokerErrorOf */.vE)(error) ? Math.min(this.deadlineMs, this.startMs + patience/* SETTLING_MS */.UE) : 0;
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
            if (byTime)
                this.firstEnds.set(partition, bound);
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
        return new operation_error/* OperationError */.OK('TimeoutError', message, { detail: { topic }, transient: true });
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
                    if (this.isFromBefore(record, answer.partition))
                        continue;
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
    /**
     * A broker finds the first stamp in the window, and older messages may follow one that is stamped ahead. They must
     * not pass an assertion. Where finding none passes they are kept, since they may be new and stamped by a slow clock.
     */
    isFromBefore({ timestamp, offset }, partition) {
        const { sinceMs, isExhaustive } = this.window;
        if (isExhaustive || sinceMs === undefined || Number(timestamp) >= Math.floor(sinceMs))
            return false;
        return BigInt(offset) < (this.firstEnds.get(partition) ?? 0n);
    }
    positionOf(partition) {
        return this.positions.get(partition) ?? 0n;
    }
}


/***/ }),

/***/ 65639:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ Search)
/* harmony export */ });
/* harmony import */ var _kernel_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80551);
/* harmony import */ var _kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60775);
/* harmony import */ var _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80645);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66036);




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
    firstUndecodable;
    /** Some message went unjudged for more than the lack of a field. */
    isInDoubt = false;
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
            if (item.registryFault)
                throw item.registryFault;
            this.scanned++;
            if (this.judge(item, columns.map((verdicts) => verdicts[index] ?? false)))
                matches.push(item);
        }
        return matches;
    }
    /**
     * Throws unless "nothing else matched" is known. `strictly` needs a verdict on every message, not just on one,
     * except on those that lack a field: a topic holds messages of many kinds.
     */
    checkJudged({ strictly }) {
        if (this.firstFault && ((strictly && this.isInDoubt) || this.unjudged === this.scanned))
            throw this.firstFault;
    }
    /** Throws unless every message could be decoded. */
    checkDecoded() {
        if (this.firstUndecodable)
            throw this.firstUndecodable;
    }
    skippedLine() {
        return this.firstUndecodable ? [['skipped', this.firstUndecodable.message]] : [];
    }
    judge(item, verdicts) {
        const { message, undecodable } = item;
        if (undecodable !== undefined) {
            this.undecodable++;
            const fault = (this.firstUndecodable ??= cannotDecode(message, undecodable));
            return this.noteUnjudged(() => fault);
        }
        const failing = verdicts.findIndex((verdict) => verdict !== true);
        const criterion = this.criteria[failing];
        if (!criterion)
            return true;
        this.noteMiss(item, criterion, verdicts.filter((verdict) => verdict === true).length);
        // One criterion that is false rules a message out, whatever another could not tell.
        const isSure = (index) => !(item.hasBinaryKey && this.criteria[index]?.readsKey);
        if (verdicts.some((verdict, index) => verdict === false && isSure(index)))
            return false;
        const fault = verdicts[failing];
        if (!(fault instanceof _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_2__.JqFault))
            return this.noteUnjudged(() => cannotDecode(message, (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .looksFramed */ .yu)('key')));
        const lacksField = verdicts.some((each) => each instanceof _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_2__.JqFault && each.lacksField);
        return this.noteUnjudged(() => {
            // jq's error may quote a field without its name.
            this.secrets.learn(message);
            return faultOf(criterion, `${fault.message} (${(0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(message)})`);
        }, lacksField);
    }
    noteUnjudged(fault, lacksField = false) {
        this.unjudged++;
        if (this.isInDoubt || (this.firstFault && lacksField))
            return false;
        this.isInDoubt = !lacksField;
        this.firstFault = fault();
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
function cannotDecode(message, reason) {
    const { partition, offset } = message;
    return (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`the message at ${(0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(message)} cannot be decoded: ${reason}`, {
        type: 'SerializationError',
        detail: { partition, offset },
    });
}
function faultOf({ program, at }, message) {
    return (program?.errorOf(new _matching_jq_program_js__WEBPACK_IMPORTED_MODULE_2__.JqFault(message)) ?? (0,_kernel_operation_error_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(`${at} could not be evaluated: ${message}`, { at }));
}


/***/ }),

/***/ 36891:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ messages),
/* harmony export */   Ou: () => (/* binding */ windowOf),
/* harmony export */   Xw: () => (/* binding */ readLine)
/* harmony export */ });
/* harmony import */ var _window_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93776);

const DEFAULT_SECONDS = 30;
function windowOf(args, target, context, isExhaustive) {
    const { sinceMs, seconds, waits } = (0,_window_js__WEBPACK_IMPORTED_MODULE_0__/* .spanOf */ .e)(args, target.timeoutSeconds ?? DEFAULT_SECONDS, context);
    return { sinceMs, seconds, waitsForTopic: waits, isExhaustive };
}
/** `read 3 messages of orders.created, from 2027-01-02T03:04:05.678Z on`. */
function readLine({ topic }, { sinceMs }, scanned) {
    return ['read', `${messages(scanned)} of ${topic}, from ${(0,_window_js__WEBPACK_IMPORTED_MODULE_0__/* .openingText */ .U)(sinceMs)}`];
}
function messages(count) {
    return `${count} ${count === 1 ? 'message' : 'messages'}`;
}


/***/ }),

/***/ 93776:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ openingText),
/* harmony export */   e: () => (/* binding */ spanOf)
/* harmony export */ });
/** Without `sinceMs` it opens at the beginning. `waits`: `within` is given, so what is not there yet may come. */
function spanOf(args, defaultSeconds, { task }) {
    const { within, timeout, lookback, fromBeginning } = task?.call.isProbe ? asProbe(args) : args;
    // A command counts back from the start of its process, so that a slow start cannot lose a message.
    const nowMs = task ? Date.now() : performance.timeOrigin;
    const opensMs = task?.windowStartMs();
    const seconds = within ?? timeout ?? defaultSeconds;
    const sinceMs = lookback === undefined ? (opensMs ?? nowMs - seconds * 1000) : nowMs - lookback * 1000;
    return { sinceMs: fromBeginning ? undefined : sinceMs, seconds, waits: within !== undefined };
}
/** The message in doubt may be from an attempt of which no record is left, so no start time is safe. */
function asProbe(args) {
    return {
        fromBeginning: args.lookback === undefined,
        ...(args.timeout === undefined && { within: 0 }),
        ...args,
    };
}
/** `the beginning`, or `2027-01-02T03:04:05.678Z on`. */
function openingText(sinceMs) {
    return sinceMs === undefined || sinceMs <= 0 ? 'the beginning' : `${new Date(sinceMs).toISOString()} on`;
}


/***/ })

};
