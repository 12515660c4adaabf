"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_produce$1 = require("./produce.js");
const require_kafka_review = require("./kafka-review.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_payload = require("./payload.js");
const require_operations = require("./operations.js");
const require_task = require("./task.js");
let node_crypto = require("node:crypto");
let node_zlib = require("node:zlib");

// node_modules/kafkajs/src/producer/partitioners/default/murmur2.js
var require_murmur2 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Long = require_task.require_long();
	const SEED = Long.fromValue(0x9747b28c);
	const M = Long.fromValue(0x5bd1e995);
	const R = Long.fromValue(24);
	module.exports = (key) => {
		const data = Buffer.isBuffer(key) ? key : Buffer.from(String(key));
		const length = data.length;
		let h = Long.fromValue(SEED.xor(length));
		let length4 = Math.floor(length / 4);
		for (let i = 0; i < length4; i++) {
			const i4 = i * 4;
			let k = (data[i4 + 0] & 255) + ((data[i4 + 1] & 255) << 8) + ((data[i4 + 2] & 255) << 16) + ((data[i4 + 3] & 255) << 24);
			k = Long.fromValue(k);
			k = k.multiply(M);
			k = k.xor(k.toInt() >>> R);
			k = Long.fromValue(k).multiply(M);
			h = h.multiply(M);
			h = h.xor(k);
		}
		switch (length % 4) {
			case 3: h = h.xor((data[(length & -4) + 2] & 255) << 16);
			case 2: h = h.xor((data[(length & -4) + 1] & 255) << 8);
			case 1:
				h = h.xor(data[length & -4] & 255);
				h = h.multiply(M);
		}
		h = h.xor(h.toInt() >>> 13);
		h = h.multiply(M);
		h = h.xor(h.toInt() >>> 15);
		return h.toInt();
	};
}));

// src/operations/kafka/partitioner.ts
var import_produce = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_produce$1.require_produce(), 1);
var import_murmur2 = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_murmur2(), 1);
const hashes = {
	crc32: (key) => key.length > 0 ? (0, node_zlib.crc32)(key) : void 0,
	murmur2: (key) => (0, import_murmur2.default)(key) & 0x7fffffff
};
function checkPartitioner(name) {
	if (name === void 0 || Object.hasOwn(hashes, name)) return;
	throw require_params.configError(`there is no partitioner "${name}": use crc32 (librdkafka's) or murmur2 (Java's)`, {
		at: "partitioner",
		detail: { partitioner: name }
	});
}
function placeFor(key, leaders, partitioner = "crc32") {
	const count = leaders.flatMap(({ partitions }) => partitions).length;
	const hash = key === null ? void 0 : hashes[partitioner](Buffer.from(key));
	const partition = hash === void 0 ? (0, node_crypto.randomInt)(count) : hash % count;
	const leader = leaders.find(({ partitions }) => partitions.includes(partition));
	if (!leader) throw require_task.noLeader();
	return {
		leader,
		partition
	};
}

// src/operations/kafka/produce.ts
const PRODUCE = {
	api: import_produce.default,
	key: 0,
	oldest: 3
};
const ALL_REPLICAS = -1;
const DELIVERY_TIMEOUT_MS = 3e4;
const refusals = /* @__PURE__ */ new Set([
	"CORRUPT_MESSAGE",
	"INVALID_RECORD",
	"INVALID_TIMESTAMP",
	"INVALID_TOPIC_EXCEPTION",
	"MESSAGE_TOO_LARGE",
	"NOT_ENOUGH_REPLICAS",
	"RECORD_LIST_TOO_LARGE",
	"TOPIC_AUTHORIZATION_FAILED"
]);
async function prepareProduce(args, context) {
	checkPartitioner(args.partitioner);
	const target = await require_task.resolveTarget(args, context);
	const { key = null, message, headers = {} } = args;
	return {
		effect: async () => ({
			...require_operations.mutation(require_task.scopeOf(target, await context.connector())),
			summary: `produce to ${target.topic} on ${target.cluster}`,
			input: {
				...require_task.addressOf(target),
				key,
				message,
				headers
			}
		}),
		run: (execution) => produceMessage(args, target, context, execution?.idempotencyKey)
	};
}
async function contentOf({ key = null, message }, target, context) {
	const frame = target.registry && (await Promise.resolve().then(() => require("./encoder.js"))).openEncoder(target.registry, target, context);
	const encode = (given, side, format) => {
		if (given === null) return null;
		if (frame && require_kafka_review.isRegistryFormat(format)) return frame(given, side, format);
		return side === "value" && format === "json" ? require_json.stringifyJson(given) : require_params.asText(given);
	};
	return {
		key: await encode(key, "key", target.keyFormat),
		value: await encode(message, "value", target.valueFormat)
	};
}
async function produceMessage(args, target, context, idempotencyKey) {
	const { topic } = target;
	const { key, value } = await contentOf(args, target, context);
	const headers = require_payload.withDefaultHeaders(require_json.mapValues(args.headers ?? {}, require_params.asText), { "idempotency-key": idempotencyKey });
	const settledMs = performance.now() + require_task.SETTLING_MS;
	const isPatient = (error) => require_task.brokerErrorOf(error) !== void 0 && performance.now() < settledMs;
	return require_task.inSession(target, context, isPatient, async (session) => {
		const { leader, partition } = placeFor(key, await session.leaders({ create: true }), target.partitioner);
		if (context.task) require_task.checkLeader(leader, target, await context.connector());
		await session.offsets({
			...leader,
			partitions: [partition]
		}, -1);
		const connection = await session.connectionTo(leader);
		const timestamp = Date.now();
		const topicData = [{
			topic,
			partitions: [{
				partition,
				messages: [{
					key,
					value,
					headers,
					timestamp
				}]
			}]
		}];
		const exchange = connection.exchangeFor(PRODUCE, {
			acks: ALL_REPLICAS,
			timeout: 29e3,
			topicData
		});
		try {
			const { topics } = await connection.send(exchange, DELIVERY_TIMEOUT_MS);
			const written = topics[0]?.partitions[0];
			if (!written) throw new Error(`the broker at ${connection.name} did not acknowledge the message`);
			const { baseOffset, logAppendTime } = written;
			return {
				topic,
				partition,
				offset: require_json.numberFromDigits(baseOffset),
				key: key === null ? null : require_params.asText(args.key ?? null),
				timestamp: require_task.timestampOf(logAppendTime === "-1" ? timestamp : Number(logAppendTime))
			};
		} catch (error) {
			throw require_task.reported(error, target, refusals.has(require_task.brokerErrorOf(error)?.type ?? "") ? "not_applied" : "uncertain");
		}
	});
}

exports.prepareProduce = prepareProduce;