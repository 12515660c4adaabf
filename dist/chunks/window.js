"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_plural = require("./plural.js");
const require_program = require("./program2.js");
const require_task = require("./task.js");
const require_fetch$1 = require("./fetch2.js");
const require_window = require("./window2.js");
let node_timers_promises = require("node:timers/promises");

// src/operations/kafka/decoding.ts
async function decoding({ registry }, window, context, visit) {
	if (!registry) return visit;
	const { openDecoder } = await Promise.resolve().then(() => require("./decoder.js"));
	const decode = await openDecoder(registry, context, window.waitsForTopic ? window.seconds : void 0);
	return async (chunk) => {
		await decode(chunk);
		return visit(chunk);
	};
}

// src/operations/kafka/batches.ts
var import_decoder = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_task.require_decoder(), 1);
var import_compression = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_task.require_compression(), 1);
var import_decoder$1 = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_fetch$1.require_decoder(), 1);
const LENGTH_AT = 8;
const PREFIX_BYTES = 12;
const MAGIC_AT = 16;
const CODEC_AT = 22;
const LAST_CODEC = 4;
const ABORT_MARKER = 0;
const LZ4_BLOCK_CHECKSUMS = 16;
const asBuffer = ({ buffer, byteOffset, length }) => Buffer.from(buffer, byteOffset, length);
const decompressors = {
	2: async (bytes) => (await Promise.resolve().then(() => /* @__PURE__ */ require_rolldown_runtime.__toESM(require("./src.js").default, 1))).default().decompress(bytes),
	3: async (bytes) => {
		if (bytes.readUInt8(4) & LZ4_BLOCK_CHECKSUMS) throw new Error("lz4 with block checksums is not supported");
		return asBuffer((await Promise.resolve().then(() => /* @__PURE__ */ require_rolldown_runtime.__toESM(require("./lz4.js").default, 1))).default.decompress(bytes));
	},
	4: async (bytes) => asBuffer((await Promise.resolve().then(() => require("./esm2.js"))).decompress(bytes))
};
for (const [code, decompress] of Object.entries(decompressors)) import_compression.default.Codecs[Number(code)] = () => ({ decompress });
async function* committedBatches({ partition, aborted, batches }, from) {
	const ahead = aborted.toSorted((left, right) => Number(left.firstOffset - right.firstOffset));
	const aborting = /* @__PURE__ */ new Set();
	for (const bytes of wholeBatches(batches)) {
		const { firstOffset, lastOffsetDelta, producerId, inTransaction, isControlBatch, records } = await unpack(bytes, partition);
		const nextOffset = BigInt(firstOffset) + BigInt(lastOffsetDelta) + 1n;
		for (; ahead[0] && ahead[0].firstOffset < nextOffset; ahead.shift()) aborting.add(ahead[0].producerId);
		if (isControlBatch && records[0]?.key?.readInt16BE(2) === ABORT_MARKER) aborting.delete(producerId);
		if (nextOffset <= from) continue;
		if (isControlBatch || inTransaction && aborting.has(producerId)) yield {
			records: [],
			nextOffset
		};
		else yield {
			records: BigInt(firstOffset) < from ? records.filter(({ offset }) => BigInt(offset) >= from) : records,
			nextOffset
		};
	}
}
function* wholeBatches(log) {
	for (let start = 0; start + MAGIC_AT < log.length;) {
		const end = start + PREFIX_BYTES + log.readUInt32BE(start + LENGTH_AT);
		if (end > log.length) return;
		yield log.subarray(start, end);
		start = end;
	}
}
async function unpack(bytes, partition) {
	try {
		if (bytes[MAGIC_AT] !== 2) throw new Error("its format is older than Kafka 0.11");
		if ((bytes.readUInt8(CODEC_AT) & 7) > LAST_CODEC) throw new Error("its compression is unknown");
		return await (0, import_decoder$1.default)(new import_decoder.default(bytes));
	} catch (cause) {
		throw new Error(`cannot read offset ${String(bytes.readBigInt64BE())} of partition ${partition}: ${require_errors.messageOf(cause)}`, { cause });
	}
}

// src/operations/kafka/fetch.ts
var import_fetch = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_fetch$1.require_fetch(), 1);
const FETCH = {
	api: import_fetch.default,
	key: 1,
	oldest: 4
};
const READ_COMMITTED = 1;
const RESPONSE_BYTES = 2097152;
const PARTITION_BYTES = 524288;
async function fetchFrom(connection, topic, positions, waitMs) {
	const partitions = positions.map(([partition, offset]) => ({
		partition,
		fetchOffset: String(offset),
		maxBytes: PARTITION_BYTES
	}));
	const { request } = connection.exchangeFor(FETCH, {
		isolationLevel: READ_COMMITTED,
		maxWaitTime: waitMs,
		minBytes: 1,
		maxBytes: RESPONSE_BYTES,
		topics: [{
			topic,
			partitions
		}]
	});
	const decode = (payload) => decodeResponse(new import_decoder.default(payload), connection.versionOf(FETCH));
	return connection.send({
		request,
		response: {
			decode,
			parse: (decoded) => decoded
		}
	});
}
function decodeResponse(decoder, version) {
	const checkErrorCode = () => {
		const code = decoder.readInt16();
		if (code !== 0) throw require_task.brokerError(code);
	};
	const partitionData = () => {
		const partition = decoder.readInt32();
		checkErrorCode();
		const [highWatermark, lastStableOffset] = [decoder.readInt64(), decoder.readInt64()];
		if (version >= 5) decoder.forward(8);
		const aborted = decoder.readArray(() => ({
			producerId: String(decoder.readInt64()),
			firstOffset: decoder.readInt64()
		}));
		if (version >= 11) decoder.forward(4);
		const batches = decoder.readBytes() ?? Buffer.alloc(0);
		return {
			partition,
			isHeldBack: lastStableOffset < highWatermark,
			aborted,
			batches
		};
	};
	const throttleMs = decoder.readInt32();
	if (version >= 7) {
		checkErrorCode();
		decoder.forward(4);
	}
	const topicData = () => {
		decoder.readString();
		return decoder.readArray(partitionData);
	};
	return {
		throttleMs,
		answers: decoder.readArray(topicData).flat()
	};
}

// src/operations/kafka/reader.ts
const FETCH_WAIT_MS = 100;
const CATCH_UP_MS = 3e5;
const STALL_MS = 1e4;
const CHUNK_MESSAGES = 1e3;
const CHUNK_CHARACTERS = 524288;
var Reader = class {
	target;
	window;
	visit;
	positions = /* @__PURE__ */ new Map();
	firstEnds = /* @__PURE__ */ new Map();
	ends = /* @__PURE__ */ new Map();
	startMs = performance.now();
	deadlineMs;
	catchUpMs;
	answeredMs;
	hasSeenEnough = false;
	constructor(target, window, visit) {
		this.target = target;
		this.window = window;
		this.visit = visit;
		this.deadlineMs = this.startMs + window.seconds * 1e3;
		this.catchUpMs = Math.max(CATCH_UP_MS, window.seconds * 1e3);
	}
	read(context) {
		const isPatient = (error, isClusterUp) => performance.now() < this.patienceEndMs(error, isClusterUp);
		return require_task.inSession(this.target, context, isPatient, async (session) => {
			if (performance.now() < this.deadlineMs) await this.onEachLeader(session, (leader) => this.follow(session, leader));
			if (!this.hasSeenEnough) await this.onEachLeader(session, (leader) => this.catchUp(session, leader));
		});
	}
	patienceEndMs(error, isClusterUp) {
		if (this.answeredMs !== void 0) return Math.min(Math.max(this.deadlineMs, this.answeredMs + (isClusterUp ? require_task.ELECTION_MS : require_task.SETTLING_MS)), this.deadlineMs + this.catchUpMs);
		if (this.window.waitsForTopic) return this.deadlineMs;
		return require_task.brokerErrorOf(error) ? Math.min(this.deadlineMs, this.startMs + require_task.SETTLING_MS) : 0;
	}
	async onEachLeader(session, work) {
		const faults = [];
		const run = async (leader) => {
			try {
				await this.seek(session, leader);
				await work(leader);
			} catch (error) {
				faults.push(error);
			}
			if (faults.length > 0 || this.hasSeenEnough) session.close();
		};
		await Promise.all((await session.leaders()).map(run));
		if (faults.length > 0 && !this.hasSeenEnough) throw faults.find((fault) => !require_task.mayPass(fault)) ?? faults[0];
	}
	async seek(session, leader) {
		const unplaced = {
			...leader,
			partitions: leader.partitions.filter((partition) => !this.positions.has(partition))
		};
		if (unplaced.partitions.length === 0) return;
		const { sinceMs } = this.window;
		const offsetsAt = (timestamp) => session.offsets(unplaced, timestamp, { uncommitted: true });
		const bounds = await offsetsAt(sinceMs === void 0 ? -2 : -1);
		const byTime = sinceMs === void 0 ? void 0 : await offsetsAt(Math.max(0, Math.floor(sinceMs)));
		for (const [partition, bound] of bounds) {
			const first = byTime?.get(partition) ?? -1n;
			this.positions.set(partition, first >= 0n && first < bound ? first : bound);
			if (byTime) this.firstEnds.set(partition, bound);
		}
	}
	async follow(session, leader) {
		while (!this.hasSeenEnough && performance.now() < this.deadlineMs) await this.fetch(session, leader);
	}
	async catchUp(session, leader) {
		const ends = await session.offsets(leader, -1, { uncommitted: this.window.isExhaustive });
		for (const [partition, end] of ends) if (!this.ends.has(partition)) this.ends.set(partition, end);
		const stallMs = Math.max(STALL_MS, this.window.seconds * 1e3);
		let movedMs = performance.now();
		for (let unread = this.dropFinished(leader); unread > 0n;) {
			const { throttleMs, answers } = await this.fetch(session, leader);
			const left = this.dropFinished(leader);
			if (this.hasSeenEnough || left === 0n) return;
			if (left < unread || throttleMs > 0) movedMs = performance.now();
			else if (performance.now() > movedMs + stallMs) {
				const isHeldBack = answers.some((answer) => answer.isHeldBack);
				throw this.unfinished(left, isHeldBack ? "a transaction is still open" : "the broker sends no more");
			}
			if (performance.now() > this.deadlineMs + this.catchUpMs) throw this.unfinished(left, throttleMs > 0 ? "a quota slows this client" : "the backlog is too long");
			unread = left;
		}
	}
	dropFinished(leader) {
		const unread = (partition) => (this.ends.get(partition) ?? 0n) - this.positionOf(partition);
		leader.partitions = leader.partitions.filter((partition) => unread(partition) > 0n);
		return leader.partitions.reduce((sum, partition) => sum + unread(partition), 0n);
	}
	unfinished(offsets, reason) {
		const { topic } = this.target;
		const message = `the window of "${topic}" cannot be read to its end, because ${reason} (unread offsets: ${String(offsets)})`;
		return new require_params.OperationError("TimeoutError", message, {
			detail: { topic },
			transient: true
		});
	}
	async fetch(session, leader) {
		const positions = leader.partitions.map((partition) => [partition, this.positionOf(partition)]);
		const connection = await session.connectionTo(leader);
		const response = await fetchFrom(connection, this.target.topic, positions, FETCH_WAIT_MS);
		const { throttleMs, answers } = response;
		this.answeredMs = performance.now();
		const served = new Set(answers.filter(({ batches }) => batches.length > 0).map(({ partition }) => partition));
		leader.partitions.sort((left, right) => Number(served.has(left)) - Number(served.has(right)));
		if (served.size > 0) await this.deliver(answers);
		else if (throttleMs > 0) {
			const waitMs = Math.min(throttleMs, this.catchUpMs);
			await (0, node_timers_promises.setTimeout)(waitMs, void 0, { signal: session.signal }).catch(() => void 0);
		}
		return response;
	}
	async deliver(answers) {
		let chunk = [];
		let characters = 0;
		const flush = async () => {
			if (chunk.length > 0 && !this.hasSeenEnough && await this.visit(chunk)) this.hasSeenEnough = true;
			chunk = [];
			characters = 0;
		};
		for (const answer of answers) for await (const { records, nextOffset } of committedBatches(answer, this.positionOf(answer.partition))) {
			for (const record of records) {
				if (this.isFromBefore(record, answer.partition)) continue;
				const item = require_task.received(record, answer.partition, this.target);
				characters += item.text.length;
				if (chunk.push(item) >= CHUNK_MESSAGES || characters >= CHUNK_CHARACTERS) await flush();
				if (this.hasSeenEnough) return;
			}
			this.positions.set(answer.partition, nextOffset);
		}
		await flush();
	}
	isFromBefore({ timestamp, offset }, partition) {
		const { sinceMs, isExhaustive } = this.window;
		if (isExhaustive || sinceMs === void 0 || Number(timestamp) >= Math.floor(sinceMs)) return false;
		return BigInt(offset) < (this.firstEnds.get(partition) ?? 0n);
	}
	positionOf(partition) {
		return this.positions.get(partition) ?? 0n;
	}
};

// src/operations/kafka/search.ts
var Search = class {
	criteria;
	secrets;
	scanned = 0;
	undecodable = 0;
	unjudged = 0;
	nearest;
	nearestScore = -1;
	firstFault;
	firstUndecodable;
	isInDoubt = false;
	clues;
	constructor(criteria, secrets, identifiers = []) {
		this.criteria = criteria;
		this.secrets = secrets;
		const clues = [
			...criteria.flatMap((criterion) => criterion.clues),
			...identifiers,
			...identifiers
		];
		this.clues = clues.filter(Boolean).map((clue) => require_json.stringifyJson(clue).slice(1, -1));
	}
	async matchesIn(chunk, wanted) {
		const messages = chunk.map(({ message }) => message);
		const columns = await Promise.all(this.criteria.map((criterion) => criterion.test(messages)));
		const matches = [];
		for (const [index, item] of chunk.entries()) {
			if (matches.length >= wanted) break;
			if (item.registryFault) throw item.registryFault;
			this.scanned++;
			if (this.judge(item, columns.map((verdicts) => verdicts[index] ?? false))) matches.push(item);
		}
		return matches;
	}
	checkJudged({ strictly }) {
		if (this.firstFault && (strictly && this.isInDoubt || this.unjudged === this.scanned)) throw this.firstFault;
	}
	checkDecoded() {
		if (this.firstUndecodable) throw this.firstUndecodable;
	}
	skippedLine() {
		return this.firstUndecodable ? [["skipped", this.firstUndecodable.message]] : [];
	}
	judge(item, verdicts) {
		const { message, undecodable } = item;
		if (undecodable !== void 0) {
			this.undecodable++;
			const fault = this.firstUndecodable ??= cannotDecode(message, undecodable);
			return this.noteUnjudged(() => fault);
		}
		const failing = verdicts.findIndex((verdict) => verdict !== true);
		const criterion = this.criteria[failing];
		if (!criterion) return true;
		this.noteMiss(item, criterion, verdicts.filter((verdict) => verdict === true).length);
		const isSure = (index) => !(item.hasBinaryKey && this.criteria[index]?.readsKey);
		if (verdicts.some((verdict, index) => verdict === false && isSure(index))) return false;
		const fault = verdicts[failing];
		if (!(fault instanceof require_program.JqFault)) return this.noteUnjudged(() => cannotDecode(message, require_task.looksFramed("key")));
		const lacksField = verdicts.some((each) => each instanceof require_program.JqFault && each.lacksField);
		return this.noteUnjudged(() => {
			this.secrets.learn(message);
			return faultOf(criterion, `${fault.message} (${require_task.placeOf(message)})`);
		}, lacksField);
	}
	noteUnjudged(fault, lacksField = false) {
		this.unjudged++;
		if (this.isInDoubt || this.firstFault && lacksField) return false;
		this.isInDoubt = !lacksField;
		this.firstFault = fault();
		return false;
	}
	noteMiss({ message, text }, criterion, met) {
		const score = met * (this.clues.length + 1) + this.clues.filter((clue) => text.includes(clue)).length;
		if (score < this.nearestScore) return;
		this.nearestScore = score;
		this.nearest = {
			message,
			criterion
		};
	}
};
function cannotDecode(message, reason) {
	const { partition, offset } = message;
	return require_params.configError(`the message at ${require_task.placeOf(message)} cannot be decoded: ${reason}`, {
		type: "SerializationError",
		detail: {
			partition,
			offset
		}
	});
}
function faultOf({ program, at }, message) {
	return program?.errorOf(new require_program.JqFault(message)) ?? require_params.configError(`${at} could not be evaluated: ${message}`, { at });
}

// src/operations/kafka/window.ts
const DEFAULT_SECONDS = 30;
function windowOf(args, target, context, isExhaustive) {
	const { sinceMs, seconds, waits } = require_window.spanOf(args, target.timeoutSeconds ?? DEFAULT_SECONDS, context);
	return {
		sinceMs,
		seconds,
		waitsForTopic: waits,
		isExhaustive
	};
}
function readLine({ topic }, { sinceMs }, scanned) {
	return ["read", `${messages(scanned)} of ${topic}, from ${require_window.openingText(sinceMs)}`];
}
function messages(count) {
	return require_plural.plural(count, "message");
}

Object.defineProperty(exports, "Reader", {
  enumerable: true,
  get: function () {
    return Reader;
  }
});
Object.defineProperty(exports, "Search", {
  enumerable: true,
  get: function () {
    return Search;
  }
});
Object.defineProperty(exports, "decoding", {
  enumerable: true,
  get: function () {
    return decoding;
  }
});
Object.defineProperty(exports, "messages", {
  enumerable: true,
  get: function () {
    return messages;
  }
});
Object.defineProperty(exports, "readLine", {
  enumerable: true,
  get: function () {
    return readLine;
  }
});
Object.defineProperty(exports, "windowOf", {
  enumerable: true,
  get: function () {
    return windowOf;
  }
});