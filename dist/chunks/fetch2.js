"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_task = require("./task.js");

// node_modules/kafkajs/src/protocol/recordBatch/header/v0/decoder.js
var require_decoder$6 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = (decoder) => ({
		key: decoder.readVarIntString(),
		value: decoder.readVarIntBytes()
	});
}));

// node_modules/kafkajs/src/protocol/timestampTypes.js
var require_timestampTypes = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		NO_TIMESTAMP: -1,
		CREATE_TIME: 0,
		LOG_APPEND_TIME: 1
	};
}));

// node_modules/kafkajs/src/protocol/recordBatch/record/v0/decoder.js
var require_decoder$5 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Long = require_task.require_long();
	const HeaderDecoder = require_decoder$6();
	const TimestampTypes = require_timestampTypes();
	module.exports = (decoder, batchContext = {}) => {
		const { firstOffset, firstTimestamp, magicByte, isControlBatch = false, timestampType, maxTimestamp } = batchContext;
		const attributes = decoder.readInt8();
		const timestampDelta = decoder.readVarLong();
		const timestamp = timestampType === TimestampTypes.LOG_APPEND_TIME && maxTimestamp ? maxTimestamp : Long.fromValue(firstTimestamp).add(timestampDelta).toString();
		const offsetDelta = decoder.readVarInt();
		return {
			magicByte,
			attributes,
			timestamp,
			offset: Long.fromValue(firstOffset).add(offsetDelta).toString(),
			key: decoder.readVarIntBytes(),
			value: decoder.readVarIntBytes(),
			headers: decoder.readVarIntArray(HeaderDecoder).reduce((obj, { key, value }) => ({
				...obj,
				[key]: obj[key] === void 0 ? value : Array.isArray(obj[key]) ? obj[key].concat([value]) : [obj[key], value]
			}), {}),
			isControlRecord: isControlBatch,
			batchContext
		};
	};
}));

// node_modules/kafkajs/src/protocol/recordBatch/v0/decoder.js
var require_decoder$4 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { KafkaJSPartialMessageError } = require_task.require_errors();
	const { lookupCodecByAttributes } = require_task.require_compression();
	const RecordDecoder = require_decoder$5();
	const TimestampTypes = require_timestampTypes();
	const TIMESTAMP_TYPE_FLAG_MASK = 8;
	const TRANSACTIONAL_FLAG_MASK = 16;
	const CONTROL_FLAG_MASK = 32;
	module.exports = async (fetchDecoder) => {
		const firstOffset = fetchDecoder.readInt64().toString();
		const length = fetchDecoder.readInt32();
		const decoder = fetchDecoder.slice(length);
		fetchDecoder.forward(length);
		const remainingBytes = Buffer.byteLength(decoder.buffer);
		if (remainingBytes < length) throw new KafkaJSPartialMessageError(`Tried to decode a partial record batch: remainingBytes(${remainingBytes}) < recordBatchLength(${length})`);
		const partitionLeaderEpoch = decoder.readInt32();
		const magicByte = decoder.readInt8();
		decoder.readInt32();
		const attributes = decoder.readInt16();
		const lastOffsetDelta = decoder.readInt32();
		const firstTimestamp = decoder.readInt64().toString();
		const maxTimestamp = decoder.readInt64().toString();
		const producerId = decoder.readInt64().toString();
		const producerEpoch = decoder.readInt16();
		const firstSequence = decoder.readInt32();
		const inTransaction = (attributes & TRANSACTIONAL_FLAG_MASK) > 0;
		const isControlBatch = (attributes & CONTROL_FLAG_MASK) > 0;
		const timestampType = (attributes & TIMESTAMP_TYPE_FLAG_MASK) > 0 ? TimestampTypes.LOG_APPEND_TIME : TimestampTypes.CREATE_TIME;
		const codec = lookupCodecByAttributes(attributes);
		const recordContext = {
			firstOffset,
			firstTimestamp,
			partitionLeaderEpoch,
			inTransaction,
			isControlBatch,
			lastOffsetDelta,
			producerId,
			producerEpoch,
			firstSequence,
			maxTimestamp,
			timestampType
		};
		const records = await decodeRecords(codec, decoder, {
			...recordContext,
			magicByte
		});
		return {
			...recordContext,
			records
		};
	};
	const decodeRecords = async (codec, recordsDecoder, recordContext) => {
		if (!codec) return recordsDecoder.readArray((decoder) => decodeRecord(decoder, recordContext));
		const length = recordsDecoder.readInt32();
		if (length <= 0) return [];
		const compressedRecordsBuffer = recordsDecoder.readAll();
		const decompressedRecordBuffer = await codec.decompress(compressedRecordsBuffer);
		const decompressedRecordDecoder = new Decoder(decompressedRecordBuffer);
		const records = new Array(length);
		for (let i = 0; i < length; i++) records[i] = decodeRecord(decompressedRecordDecoder, recordContext);
		return records;
	};
	const decodeRecord = (decoder, recordContext) => {
		const recordBuffer = decoder.readVarIntBytes();
		return RecordDecoder(new Decoder(recordBuffer), recordContext);
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v0/request.js
var require_request$11 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { Fetch: apiKey } = require_task.require_apiKeys();
	module.exports = ({ replicaId, maxWaitTime, minBytes, topics }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "Fetch",
		encode: async () => {
			return new Encoder().writeInt32(replicaId).writeInt32(maxWaitTime).writeInt32(minBytes).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, fetchOffset, maxBytes }) => {
		return new Encoder().writeInt32(partition).writeInt64(fetchOffset).writeInt32(maxBytes);
	};
}));

// node_modules/kafkajs/src/protocol/message/v0/decoder.js
var require_decoder$3 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = (decoder) => ({
		attributes: decoder.readInt8(),
		key: decoder.readBytes(),
		value: decoder.readBytes()
	});
}));

// node_modules/kafkajs/src/protocol/message/v1/decoder.js
var require_decoder$2 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = (decoder) => ({
		attributes: decoder.readInt8(),
		timestamp: decoder.readInt64().toString(),
		key: decoder.readBytes(),
		value: decoder.readBytes()
	});
}));

// node_modules/kafkajs/src/protocol/message/decoder.js
var require_decoder$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { KafkaJSPartialMessageError, KafkaJSUnsupportedMagicByteInMessageSet } = require_task.require_errors();
	const V0Decoder = require_decoder$3();
	const V1Decoder = require_decoder$2();
	const decodeMessage = (decoder, magicByte) => {
		switch (magicByte) {
			case 0: return V0Decoder(decoder);
			case 1: return V1Decoder(decoder);
			default: throw new KafkaJSUnsupportedMagicByteInMessageSet(`Unsupported MessageSet message version, magic byte: ${magicByte}`);
		}
	};
	module.exports = (offset, size, decoder) => {
		const remainingBytes = Buffer.byteLength(decoder.slice(size).buffer);
		if (remainingBytes < size) throw new KafkaJSPartialMessageError(`Tried to decode a partial message: remainingBytes(${remainingBytes}) < messageSize(${size})`);
		const crc = decoder.readInt32();
		const magicByte = decoder.readInt8();
		const message = decodeMessage(decoder, magicByte);
		return Object.assign({
			offset,
			size,
			crc,
			magicByte
		}, message);
	};
}));

// node_modules/kafkajs/src/protocol/messageSet/decoder.js
var require_decoder = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Long = require_task.require_long();
	const Decoder = require_task.require_decoder();
	const MessageDecoder = require_decoder$1();
	const { lookupCodecByAttributes } = require_task.require_compression();
	const { KafkaJSPartialMessageError } = require_task.require_errors();
	module.exports = async (primaryDecoder, size = null) => {
		const messages = [];
		const messageSetSize = size || primaryDecoder.readInt32();
		const messageSetDecoder = primaryDecoder.slice(messageSetSize);
		while (messageSetDecoder.offset < messageSetSize) try {
			const message = EntryDecoder(messageSetDecoder);
			const codec = lookupCodecByAttributes(message.attributes);
			if (codec) {
				const buffer = await codec.decompress(message.value);
				messages.push(...EntriesDecoder(new Decoder(buffer), message));
			} else messages.push(message);
		} catch (e) {
			if (e.name === "KafkaJSPartialMessageError") break;
			if (e.name === "KafkaJSUnsupportedMagicByteInMessageSet") break;
			throw e;
		}
		primaryDecoder.forward(messageSetSize);
		return messages;
	};
	const EntriesDecoder = (decoder, compressedMessage) => {
		const messages = [];
		while (decoder.offset < decoder.buffer.length) messages.push(EntryDecoder(decoder));
		if (compressedMessage.magicByte > 0 && compressedMessage.offset >= 0) {
			const baseOffset = Long.fromValue(compressedMessage.offset) - Long.fromValue(messages[messages.length - 1].offset);
			for (const message of messages) message.offset = Long.fromValue(message.offset).add(baseOffset).toString();
		}
		return messages;
	};
	const EntryDecoder = (decoder) => {
		if (!decoder.canReadInt64()) throw new KafkaJSPartialMessageError(`Tried to decode a partial message: There isn't enough bytes to read the offset`);
		const offset = decoder.readInt64().toString();
		if (!decoder.canReadInt32()) throw new KafkaJSPartialMessageError(`Tried to decode a partial message: There isn't enough bytes to read the message size`);
		const size = decoder.readInt32();
		return MessageDecoder(offset, size, decoder);
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v0/response.js
var require_response$11 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { KafkaJSOffsetOutOfRange } = require_task.require_errors();
	const { failure, createErrorFromCode, errorCodes } = require_task.require_error();
	const MessageSetDecoder = require_decoder();
	const decodePartition = async (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		highWatermark: decoder.readInt64().toString(),
		messages: await MessageSetDecoder(decoder)
	});
	const decodeResponse = async (decoder) => ({
		topicName: decoder.readString(),
		partitions: await decoder.readArrayAsync(decodePartition)
	});
	const decode = async (rawData) => {
		return { responses: await new Decoder(rawData).readArrayAsync(decodeResponse) };
	};
	const { code: OFFSET_OUT_OF_RANGE_ERROR_CODE } = errorCodes.find((e) => e.type === "OFFSET_OUT_OF_RANGE");
	const parse = async (data) => {
		const errors = data.responses.flatMap(({ topicName, partitions }) => {
			return partitions.filter((partition) => failure(partition.errorCode)).map((partition) => Object.assign({}, partition, { topic: topicName }));
		});
		if (errors.length > 0) {
			const { errorCode, topic, partition } = errors[0];
			if (errorCode === OFFSET_OUT_OF_RANGE_ERROR_CODE) throw new KafkaJSOffsetOutOfRange(createErrorFromCode(errorCode), {
				topic,
				partition
			});
			throw createErrorFromCode(errorCode);
		}
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v1/request.js
var require_request$10 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$11();
	module.exports = ({ replicaId, maxWaitTime, minBytes, topics }) => {
		return Object.assign(requestV0({
			replicaId,
			maxWaitTime,
			minBytes,
			topics
		}), { apiVersion: 1 });
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v1/response.js
var require_response$10 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV0 } = require_response$11();
	const MessageSetDecoder = require_decoder();
	const decodePartition = async (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		highWatermark: decoder.readInt64().toString(),
		messages: await MessageSetDecoder(decoder)
	});
	const decodeResponse = async (decoder) => ({
		topicName: decoder.readString(),
		partitions: await decoder.readArrayAsync(decodePartition)
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			responses: await decoder.readArrayAsync(decodeResponse)
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v2/request.js
var require_request$9 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$11();
	module.exports = ({ replicaId, maxWaitTime, minBytes, topics }) => {
		return Object.assign(requestV0({
			replicaId,
			maxWaitTime,
			minBytes,
			topics
		}), { apiVersion: 2 });
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v2/response.js
var require_response$9 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { decode, parse } = require_response$10();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v3/request.js
var require_request$8 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { Fetch: apiKey } = require_task.require_apiKeys();
	module.exports = ({ replicaId, maxWaitTime, minBytes, maxBytes, topics }) => ({
		apiKey,
		apiVersion: 3,
		apiName: "Fetch",
		encode: async () => {
			return new Encoder().writeInt32(replicaId).writeInt32(maxWaitTime).writeInt32(minBytes).writeInt32(maxBytes).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, fetchOffset, maxBytes }) => {
		return new Encoder().writeInt32(partition).writeInt64(fetchOffset).writeInt32(maxBytes);
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v3/response.js
var require_response$8 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { decode, parse } = require_response$10();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v4/request.js
var require_request$7 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { Fetch: apiKey } = require_task.require_apiKeys();
	const ISOLATION_LEVEL = require_task.require_isolationLevel();
	module.exports = ({ replicaId, maxWaitTime, minBytes, maxBytes, topics, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED }) => ({
		apiKey,
		apiVersion: 4,
		apiName: "Fetch",
		encode: async () => {
			return new Encoder().writeInt32(replicaId).writeInt32(maxWaitTime).writeInt32(minBytes).writeInt32(maxBytes).writeInt8(isolationLevel).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, fetchOffset, maxBytes }) => {
		return new Encoder().writeInt32(partition).writeInt64(fetchOffset).writeInt32(maxBytes);
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v4/decodeMessages.js
var require_decodeMessages = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const MessageSetDecoder = require_decoder();
	const RecordBatchDecoder = require_decoder$4();
	const { MAGIC_BYTE } = require_task.require_v0();
	const MAGIC_OFFSET = 16;
	const RECORD_BATCH_OVERHEAD = 49;
	const decodeMessages = async (decoder) => {
		const messagesSize = decoder.readInt32();
		if (messagesSize <= 0 || !decoder.canReadBytes(messagesSize)) return [];
		const messagesBuffer = decoder.readBytes(messagesSize);
		const messagesDecoder = new Decoder(messagesBuffer);
		if (messagesBuffer.slice(MAGIC_OFFSET).readInt8(0) === MAGIC_BYTE) {
			const records = [];
			while (messagesDecoder.canReadBytes(RECORD_BATCH_OVERHEAD)) try {
				const recordBatch = await RecordBatchDecoder(messagesDecoder);
				records.push(...recordBatch.records);
			} catch (e) {
				if (e.name === "KafkaJSPartialMessageError") break;
				throw e;
			}
			return records;
		}
		return MessageSetDecoder(messagesDecoder, messagesSize);
	};
	module.exports = decodeMessages;
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v4/response.js
var require_response$7 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV1 } = require_response$10();
	const decodeMessages = require_decodeMessages();
	const decodeAbortedTransactions = (decoder) => ({
		producerId: decoder.readInt64().toString(),
		firstOffset: decoder.readInt64().toString()
	});
	const decodePartition = async (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		highWatermark: decoder.readInt64().toString(),
		lastStableOffset: decoder.readInt64().toString(),
		abortedTransactions: decoder.readArray(decodeAbortedTransactions),
		messages: await decodeMessages(decoder)
	});
	const decodeResponse = async (decoder) => ({
		topicName: decoder.readString(),
		partitions: await decoder.readArrayAsync(decodePartition)
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			responses: await decoder.readArrayAsync(decodeResponse)
		};
	};
	module.exports = {
		decode,
		parse: parseV1
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v5/request.js
var require_request$6 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { Fetch: apiKey } = require_task.require_apiKeys();
	const ISOLATION_LEVEL = require_task.require_isolationLevel();
	module.exports = ({ replicaId, maxWaitTime, minBytes, maxBytes, topics, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED }) => ({
		apiKey,
		apiVersion: 5,
		apiName: "Fetch",
		encode: async () => {
			return new Encoder().writeInt32(replicaId).writeInt32(maxWaitTime).writeInt32(minBytes).writeInt32(maxBytes).writeInt8(isolationLevel).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, fetchOffset, logStartOffset = -1, maxBytes }) => {
		return new Encoder().writeInt32(partition).writeInt64(fetchOffset).writeInt64(logStartOffset).writeInt32(maxBytes);
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v5/response.js
var require_response$6 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV1 } = require_response$10();
	const decodeMessages = require_decodeMessages();
	const decodeAbortedTransactions = (decoder) => ({
		producerId: decoder.readInt64().toString(),
		firstOffset: decoder.readInt64().toString()
	});
	const decodePartition = async (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		highWatermark: decoder.readInt64().toString(),
		lastStableOffset: decoder.readInt64().toString(),
		lastStartOffset: decoder.readInt64().toString(),
		abortedTransactions: decoder.readArray(decodeAbortedTransactions),
		messages: await decodeMessages(decoder)
	});
	const decodeResponse = async (decoder) => ({
		topicName: decoder.readString(),
		partitions: await decoder.readArrayAsync(decodePartition)
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			responses: await decoder.readArrayAsync(decodeResponse)
		};
	};
	module.exports = {
		decode,
		parse: parseV1
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v6/request.js
var require_request$5 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const ISOLATION_LEVEL = require_task.require_isolationLevel();
	const requestV5 = require_request$6();
	module.exports = ({ replicaId, maxWaitTime, minBytes, maxBytes, topics, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED }) => Object.assign(requestV5({
		replicaId,
		maxWaitTime,
		minBytes,
		maxBytes,
		topics,
		isolationLevel
	}), { apiVersion: 6 });
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v6/response.js
var require_response$5 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { decode, parse } = require_response$6();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v7/request.js
var require_request$4 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { Fetch: apiKey } = require_task.require_apiKeys();
	const ISOLATION_LEVEL = require_task.require_isolationLevel();
	module.exports = ({ replicaId, maxWaitTime, minBytes, maxBytes, topics, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, sessionId = 0, sessionEpoch = -1, forgottenTopics = [] }) => ({
		apiKey,
		apiVersion: 7,
		apiName: "Fetch",
		encode: async () => {
			return new Encoder().writeInt32(replicaId).writeInt32(maxWaitTime).writeInt32(minBytes).writeInt32(maxBytes).writeInt8(isolationLevel).writeInt32(sessionId).writeInt32(sessionEpoch).writeArray(topics.map(encodeTopic)).writeArray(forgottenTopics.map(encodeForgottenTopics));
		}
	});
	const encodeForgottenTopics = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions);
	};
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, fetchOffset, logStartOffset = -1, maxBytes }) => {
		return new Encoder().writeInt32(partition).writeInt64(fetchOffset).writeInt64(logStartOffset).writeInt32(maxBytes);
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v7/response.js
var require_response$4 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV1 } = require_response$10();
	const decodeMessages = require_decodeMessages();
	const decodeAbortedTransactions = (decoder) => ({
		producerId: decoder.readInt64().toString(),
		firstOffset: decoder.readInt64().toString()
	});
	const decodePartition = async (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		highWatermark: decoder.readInt64().toString(),
		lastStableOffset: decoder.readInt64().toString(),
		lastStartOffset: decoder.readInt64().toString(),
		abortedTransactions: decoder.readArray(decodeAbortedTransactions),
		messages: await decodeMessages(decoder)
	});
	const decodeResponse = async (decoder) => ({
		topicName: decoder.readString(),
		partitions: await decoder.readArrayAsync(decodePartition)
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			errorCode: decoder.readInt16(),
			sessionId: decoder.readInt32(),
			responses: await decoder.readArrayAsync(decodeResponse)
		};
	};
	module.exports = {
		decode,
		parse: parseV1
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v8/request.js
var require_request$3 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const ISOLATION_LEVEL = require_task.require_isolationLevel();
	const requestV7 = require_request$4();
	module.exports = ({ replicaId, maxWaitTime, minBytes, maxBytes, topics, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, sessionId = 0, sessionEpoch = -1, forgottenTopics = [] }) => Object.assign(requestV7({
		replicaId,
		maxWaitTime,
		minBytes,
		maxBytes,
		topics,
		isolationLevel,
		sessionId,
		sessionEpoch,
		forgottenTopics
	}), { apiVersion: 8 });
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v8/response.js
var require_response$3 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV1 } = require_response$10();
	const decodeMessages = require_decodeMessages();
	const decodeAbortedTransactions = (decoder) => ({
		producerId: decoder.readInt64().toString(),
		firstOffset: decoder.readInt64().toString()
	});
	const decodePartition = async (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		highWatermark: decoder.readInt64().toString(),
		lastStableOffset: decoder.readInt64().toString(),
		lastStartOffset: decoder.readInt64().toString(),
		abortedTransactions: decoder.readArray(decodeAbortedTransactions),
		messages: await decodeMessages(decoder)
	});
	const decodeResponse = async (decoder) => ({
		topicName: decoder.readString(),
		partitions: await decoder.readArrayAsync(decodePartition)
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: 0,
			clientSideThrottleTime: decoder.readInt32(),
			errorCode: decoder.readInt16(),
			sessionId: decoder.readInt32(),
			responses: await decoder.readArrayAsync(decodeResponse)
		};
	};
	module.exports = {
		decode,
		parse: parseV1
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v9/request.js
var require_request$2 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { Fetch: apiKey } = require_task.require_apiKeys();
	const ISOLATION_LEVEL = require_task.require_isolationLevel();
	module.exports = ({ replicaId, maxWaitTime, minBytes, maxBytes, topics, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, sessionId = 0, sessionEpoch = -1, forgottenTopics = [] }) => ({
		apiKey,
		apiVersion: 9,
		apiName: "Fetch",
		encode: async () => {
			return new Encoder().writeInt32(replicaId).writeInt32(maxWaitTime).writeInt32(minBytes).writeInt32(maxBytes).writeInt8(isolationLevel).writeInt32(sessionId).writeInt32(sessionEpoch).writeArray(topics.map(encodeTopic)).writeArray(forgottenTopics.map(encodeForgottenTopics));
		}
	});
	const encodeForgottenTopics = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions);
	};
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, currentLeaderEpoch = -1, fetchOffset, logStartOffset = -1, maxBytes }) => {
		return new Encoder().writeInt32(partition).writeInt32(currentLeaderEpoch).writeInt64(fetchOffset).writeInt64(logStartOffset).writeInt32(maxBytes);
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v9/response.js
var require_response$2 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { decode, parse } = require_response$3();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v10/request.js
var require_request$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const ISOLATION_LEVEL = require_task.require_isolationLevel();
	const requestV9 = require_request$2();
	module.exports = ({ replicaId, maxWaitTime, minBytes, maxBytes, topics, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, sessionId = 0, sessionEpoch = -1, forgottenTopics = [] }) => Object.assign(requestV9({
		replicaId,
		maxWaitTime,
		minBytes,
		maxBytes,
		topics,
		isolationLevel,
		sessionId,
		sessionEpoch,
		forgottenTopics
	}), { apiVersion: 10 });
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v10/response.js
var require_response$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { decode, parse } = require_response$2();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v11/request.js
var require_request = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { Fetch: apiKey } = require_task.require_apiKeys();
	const ISOLATION_LEVEL = require_task.require_isolationLevel();
	module.exports = ({ replicaId, maxWaitTime, minBytes, maxBytes, topics, rackId = "", isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, sessionId = 0, sessionEpoch = -1, forgottenTopics = [] }) => ({
		apiKey,
		apiVersion: 11,
		apiName: "Fetch",
		encode: async () => {
			return new Encoder().writeInt32(replicaId).writeInt32(maxWaitTime).writeInt32(minBytes).writeInt32(maxBytes).writeInt8(isolationLevel).writeInt32(sessionId).writeInt32(sessionEpoch).writeArray(topics.map(encodeTopic)).writeArray(forgottenTopics.map(encodeForgottenTopics)).writeString(rackId);
		}
	});
	const encodeForgottenTopics = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions);
	};
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, currentLeaderEpoch = -1, fetchOffset, logStartOffset = -1, maxBytes }) => {
		return new Encoder().writeInt32(partition).writeInt32(currentLeaderEpoch).writeInt64(fetchOffset).writeInt64(logStartOffset).writeInt32(maxBytes);
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/v11/response.js
var require_response = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV1 } = require_response$10();
	const decodeMessages = require_decodeMessages();
	const decodeAbortedTransactions = (decoder) => ({
		producerId: decoder.readInt64().toString(),
		firstOffset: decoder.readInt64().toString()
	});
	const decodePartition = async (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		highWatermark: decoder.readInt64().toString(),
		lastStableOffset: decoder.readInt64().toString(),
		lastStartOffset: decoder.readInt64().toString(),
		abortedTransactions: decoder.readArray(decodeAbortedTransactions),
		preferredReadReplica: decoder.readInt32(),
		messages: await decodeMessages(decoder)
	});
	const decodeResponse = async (decoder) => ({
		topicName: decoder.readString(),
		partitions: await decoder.readArrayAsync(decodePartition)
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: 0,
			clientSideThrottleTime: decoder.readInt32(),
			errorCode: decoder.readInt16(),
			sessionId: decoder.readInt32(),
			responses: await decoder.readArrayAsync(decodeResponse)
		};
	};
	module.exports = {
		decode,
		parse: parseV1
	};
}));

// node_modules/kafkajs/src/protocol/requests/fetch/index.js
var require_fetch = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const ISOLATION_LEVEL = require_task.require_isolationLevel();
	const REPLICA_ID = -1;
	const NETWORK_DELAY = 100;
	const requestTimeout = (timeout) => Number.isSafeInteger(timeout + NETWORK_DELAY) ? timeout + NETWORK_DELAY : timeout;
	const versions = {
		0: ({ replicaId = REPLICA_ID, maxWaitTime, minBytes, topics }) => {
			const request = require_request$11();
			const response = require_response$11();
			return {
				request: request({
					replicaId,
					maxWaitTime,
					minBytes,
					topics
				}),
				response,
				requestTimeout: requestTimeout(maxWaitTime)
			};
		},
		1: ({ replicaId = REPLICA_ID, maxWaitTime, minBytes, topics }) => {
			const request = require_request$10();
			const response = require_response$10();
			return {
				request: request({
					replicaId,
					maxWaitTime,
					minBytes,
					topics
				}),
				response,
				requestTimeout: requestTimeout(maxWaitTime)
			};
		},
		2: ({ replicaId = REPLICA_ID, maxWaitTime, minBytes, topics }) => {
			const request = require_request$9();
			const response = require_response$9();
			return {
				request: request({
					replicaId,
					maxWaitTime,
					minBytes,
					topics
				}),
				response,
				requestTimeout: requestTimeout(maxWaitTime)
			};
		},
		3: ({ replicaId = REPLICA_ID, maxWaitTime, minBytes, maxBytes, topics }) => {
			const request = require_request$8();
			const response = require_response$8();
			return {
				request: request({
					replicaId,
					maxWaitTime,
					minBytes,
					maxBytes,
					topics
				}),
				response,
				requestTimeout: requestTimeout(maxWaitTime)
			};
		},
		4: ({ replicaId = REPLICA_ID, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, maxWaitTime, minBytes, maxBytes, topics }) => {
			const request = require_request$7();
			const response = require_response$7();
			return {
				request: request({
					replicaId,
					isolationLevel,
					maxWaitTime,
					minBytes,
					maxBytes,
					topics
				}),
				response,
				requestTimeout: requestTimeout(maxWaitTime)
			};
		},
		5: ({ replicaId = REPLICA_ID, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, maxWaitTime, minBytes, maxBytes, topics }) => {
			const request = require_request$6();
			const response = require_response$6();
			return {
				request: request({
					replicaId,
					isolationLevel,
					maxWaitTime,
					minBytes,
					maxBytes,
					topics
				}),
				response,
				requestTimeout: requestTimeout(maxWaitTime)
			};
		},
		6: ({ replicaId = REPLICA_ID, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, maxWaitTime, minBytes, maxBytes, topics }) => {
			const request = require_request$5();
			const response = require_response$5();
			return {
				request: request({
					replicaId,
					isolationLevel,
					maxWaitTime,
					minBytes,
					maxBytes,
					topics
				}),
				response,
				requestTimeout: requestTimeout(maxWaitTime)
			};
		},
		7: ({ replicaId = REPLICA_ID, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, sessionId = 0, sessionEpoch = -1, forgottenTopics = [], maxWaitTime, minBytes, maxBytes, topics }) => {
			const request = require_request$4();
			const response = require_response$4();
			return {
				request: request({
					replicaId,
					isolationLevel,
					sessionId,
					sessionEpoch,
					forgottenTopics,
					maxWaitTime,
					minBytes,
					maxBytes,
					topics
				}),
				response,
				requestTimeout: requestTimeout(maxWaitTime)
			};
		},
		8: ({ replicaId = REPLICA_ID, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, sessionId = 0, sessionEpoch = -1, forgottenTopics = [], maxWaitTime, minBytes, maxBytes, topics }) => {
			const request = require_request$3();
			const response = require_response$3();
			return {
				request: request({
					replicaId,
					isolationLevel,
					sessionId,
					sessionEpoch,
					forgottenTopics,
					maxWaitTime,
					minBytes,
					maxBytes,
					topics
				}),
				response,
				requestTimeout: requestTimeout(maxWaitTime)
			};
		},
		9: ({ replicaId = REPLICA_ID, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, sessionId = 0, sessionEpoch = -1, forgottenTopics = [], maxWaitTime, minBytes, maxBytes, topics }) => {
			const request = require_request$2();
			const response = require_response$2();
			return {
				request: request({
					replicaId,
					isolationLevel,
					sessionId,
					sessionEpoch,
					forgottenTopics,
					maxWaitTime,
					minBytes,
					maxBytes,
					topics
				}),
				response,
				requestTimeout: requestTimeout(maxWaitTime)
			};
		},
		10: ({ replicaId = REPLICA_ID, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, sessionId = 0, sessionEpoch = -1, forgottenTopics = [], maxWaitTime, minBytes, maxBytes, topics }) => {
			const request = require_request$1();
			const response = require_response$1();
			return {
				request: request({
					replicaId,
					isolationLevel,
					sessionId,
					sessionEpoch,
					forgottenTopics,
					maxWaitTime,
					minBytes,
					maxBytes,
					topics
				}),
				response,
				requestTimeout: requestTimeout(maxWaitTime)
			};
		},
		11: ({ replicaId = REPLICA_ID, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, sessionId = 0, sessionEpoch = -1, forgottenTopics = [], maxWaitTime, minBytes, maxBytes, topics, rackId }) => {
			const request = require_request();
			const response = require_response();
			return {
				request: request({
					replicaId,
					isolationLevel,
					sessionId,
					sessionEpoch,
					forgottenTopics,
					maxWaitTime,
					minBytes,
					maxBytes,
					topics,
					rackId
				}),
				response,
				requestTimeout: requestTimeout(maxWaitTime)
			};
		}
	};
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

Object.defineProperty(exports, "require_decoder", {
  enumerable: true,
  get: function () {
    return require_decoder$4;
  }
});
Object.defineProperty(exports, "require_fetch", {
  enumerable: true,
  get: function () {
    return require_fetch;
  }
});