"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_task = require("./task.js");

// node_modules/kafkajs/src/protocol/crc32.js
var require_crc32 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	var CRC_TABLE = new Int32Array([
		0,
		0x77073096,
		0xee0e612c,
		0x990951ba,
		0x76dc419,
		0x706af48f,
		0xe963a535,
		0x9e6495a3,
		0xedb8832,
		0x79dcb8a4,
		0xe0d5e91e,
		0x97d2d988,
		0x9b64c2b,
		0x7eb17cbd,
		0xe7b82d07,
		0x90bf1d91,
		498536548,
		0x6ab020f2,
		0xf3b97148,
		0x84be41de,
		450548861,
		0x6ddde4eb,
		0xf4d4b551,
		0x83d385c7,
		325883990,
		0x646ba8c0,
		0xfd62f97a,
		0x8a65c9ec,
		335633487,
		0x63066cd9,
		0xfa0f3d63,
		0x8d080df5,
		997073096,
		0x4c69105e,
		0xd56041e4,
		0xa2677172,
		0x3c03e4d1,
		0x4b04d447,
		0xd20d85fd,
		0xa50ab56b,
		901097722,
		0x42b2986c,
		0xdbbbc9d6,
		0xacbcf940,
		853044451,
		0x45df5c75,
		0xdcd60dcf,
		0xabd13d59,
		651767980,
		0x51de003a,
		0xc8d75180,
		0xbfd06116,
		565507253,
		0x56b3c423,
		0xcfba9599,
		0xb8bda50f,
		671266974,
		0x5f058808,
		0xc60cd9b2,
		0xb10be924,
		795835527,
		0x58684c11,
		0xc1611dab,
		0xb6662d3d,
		0x76dc4190,
		31158534,
		0x98d220bc,
		0xefd5102a,
		0x71b18589,
		0x6b6b51f,
		0x9fbfe4a5,
		0xe8b8d433,
		0x7807c9a2,
		0xf00f934,
		0x9609a88e,
		0xe10e9818,
		0x7f6a0dbb,
		0x86d3d2d,
		0x91646c97,
		0xe6635c01,
		0x6b6b51f4,
		476864866,
		0x856530d8,
		0xf262004e,
		0x6c0695ed,
		453092731,
		0x8208f4c1,
		0xf50fc457,
		0x65b0d9c6,
		314042704,
		0x8bbeb8ea,
		0xfcb9887c,
		0x62dd1ddf,
		366619977,
		0x8cd37cf3,
		0xfbd44c65,
		0x4db26158,
		984961486,
		0xa3bc0074,
		0xd4bb30e2,
		0x4adfa541,
		0x3dd895d7,
		0xa4d1c46d,
		0xd3d6f4fb,
		0x4369e96a,
		879679996,
		0xad678846,
		0xda60b8d0,
		0x44042d73,
		855842277,
		0xaa0a4c5f,
		0xdd0d7cc9,
		0x5005713c,
		654459306,
		0xbe0b1010,
		0xc90c2086,
		0x5768b525,
		544179635,
		0xb966d409,
		0xce61e49f,
		0x5edef90e,
		702138776,
		0xb0d09822,
		0xc7d7a8b4,
		0x59b33d17,
		783551873,
		0xb7bd5c3b,
		0xc0ba6cad,
		0xedb88320,
		0x9abfb3b6,
		62317068,
		0x74b1d29a,
		0xead54739,
		0x9dd277af,
		81470997,
		0x73dc1683,
		0xe3630b12,
		0x94643b84,
		0xd6d6a3e,
		0x7a6a5aa8,
		0xe40ecf0b,
		0x9309ff9d,
		0xa00ae27,
		0x7d079eb1,
		0xf00f9344,
		0x8708a3d2,
		503444072,
		0x6906c2fe,
		0xf762575d,
		0x806567cb,
		426522225,
		0x6e6b06e7,
		0xfed41b76,
		0x89d32be0,
		282753626,
		0x67dd4acc,
		0xf9b9df6f,
		0x8ebeeff9,
		397917763,
		0x60b08ed5,
		0xd6d6a3e8,
		0xa1d1937e,
		953729732,
		0x4fdff252,
		0xd1bb67f1,
		0xa6bc5767,
		0x3fb506dd,
		0x48b2364b,
		0xd80d2bda,
		0xaf0a1b4c,
		906185462,
		0x41047a60,
		0xdf60efc3,
		0xa867df55,
		829329135,
		0x4669be79,
		0xcb61b38c,
		0xbc66831a,
		628085408,
		0x5268e236,
		0xcc0c7795,
		0xbb0b4703,
		570562233,
		0x5505262f,
		0xc5ba3bbe,
		0xb2bd0b28,
		733239954,
		0x5cb36a04,
		0xc2d7ffa7,
		0xb5d0cf31,
		752459403,
		0x5bdeae1d,
		0x9b64c2b0,
		0xec63f226,
		0x756aa39c,
		40735498,
		0x9c0906a9,
		0xeb0e363f,
		0x72076785,
		83908371,
		0x95bf4a82,
		0xe2b87a14,
		0x7bb12bae,
		0xcb61b38,
		0x92d28e9b,
		0xe5d5be0d,
		0x7cdcefb7,
		0xbdbdf21,
		0x86d3d2d4,
		0xf1d4e242,
		0x68ddb3f8,
		534414190,
		0x81be16cd,
		0xf6b9265b,
		0x6fb077e1,
		414664567,
		0x88085ae6,
		0xff0f6a70,
		0x66063bca,
		285281116,
		0x8f659eff,
		0xf862ae69,
		0x616bffd3,
		376229701,
		0xa00ae278,
		0xd70dd2ee,
		0x4e048354,
		956543938,
		0xa7672661,
		0xd06016f7,
		0x4969474d,
		0x3e6e77db,
		0xaed16a4a,
		0xd9d65adc,
		0x40df0b66,
		936918e3,
		0xa9bcae53,
		0xdebb9ec5,
		0x47b2cf7f,
		817233897,
		0xbdbdf21c,
		0xcabac28a,
		0x53b39330,
		615818150,
		0xbad03605,
		0xcdd70693,
		0x54de5729,
		601450431,
		0xb3667a2e,
		0xc4614ab8,
		0x5d681b02,
		711928724,
		0xb40bbe37,
		0xc30c8ea1,
		0x5a05df1b,
		755167117
	]);
	module.exports = (encoder) => {
		const { buffer } = encoder;
		const l = buffer.length;
		let crc = -1;
		for (let n = 0; n < l; n++) crc = CRC_TABLE[(crc ^ buffer[n]) & 255] ^ crc >>> 8;
		return crc ^ -1;
	};
}));

// node_modules/kafkajs/src/protocol/message/v0/index.js
var require_v0$2 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const crc32 = require_crc32();
	const { Types: Compression, COMPRESSION_CODEC_MASK } = require_task.require_compression();
	module.exports = ({ compression = Compression.None, key, value }) => {
		const content = new Encoder().writeInt8(0).writeInt8(compression & COMPRESSION_CODEC_MASK).writeBytes(key).writeBytes(value);
		const crc = crc32(content);
		return new Encoder().writeInt32(crc).writeEncoder(content);
	};
}));

// node_modules/kafkajs/src/protocol/message/v1/index.js
var require_v1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const crc32 = require_crc32();
	const { Types: Compression, COMPRESSION_CODEC_MASK } = require_task.require_compression();
	module.exports = ({ compression = Compression.None, timestamp = Date.now(), key, value }) => {
		const content = new Encoder().writeInt8(1).writeInt8(compression & COMPRESSION_CODEC_MASK).writeInt64(timestamp).writeBytes(key).writeBytes(value);
		const crc = crc32(content);
		return new Encoder().writeInt32(crc).writeEncoder(content);
	};
}));

// node_modules/kafkajs/src/protocol/message/index.js
var require_message = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: require_v0$2(),
		1: require_v1()
	};
	module.exports = ({ version = 0 }) => versions[version];
}));

// node_modules/kafkajs/src/protocol/messageSet/index.js
var require_messageSet = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const MessageProtocol = require_message();
	const { Types } = require_task.require_compression();
	module.exports = ({ messageVersion = 0, compression, entries }) => {
		const isCompressed = compression !== Types.None;
		const Message = MessageProtocol({ version: messageVersion });
		const encoder = new Encoder();
		entries.forEach((entry, i) => {
			const message = Message(entry);
			encoder.writeInt64(isCompressed ? i : -1);
			encoder.writeInt32(message.size());
			encoder.writeEncoder(message);
		});
		return encoder;
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/v0/request.js
var require_request$7 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { Produce: apiKey } = require_task.require_apiKeys();
	const MessageSet = require_messageSet();
	module.exports = ({ acks, timeout, topicData }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "Produce",
		expectResponse: () => acks !== 0,
		encode: async () => {
			return new Encoder().writeInt16(acks).writeInt32(timeout).writeArray(topicData.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartitions));
	};
	const encodePartitions = ({ partition, messages }) => {
		const messageSet = MessageSet({
			messageVersion: 0,
			entries: messages
		});
		return new Encoder().writeInt32(partition).writeInt32(messageSet.size()).writeEncoder(messageSet);
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/v0/response.js
var require_response$7 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const partition = (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		offset: decoder.readInt64().toString()
	});
	const decode = async (rawData) => {
		return { topics: new Decoder(rawData).readArray((decoder) => ({
			topicName: decoder.readString(),
			partitions: decoder.readArray(partition)
		})) };
	};
	const parse = async (data) => {
		const errors = data.topics.flatMap((topic) => {
			return topic.partitions.filter((partition) => failure(partition.errorCode));
		});
		if (errors.length > 0) {
			const { errorCode } = errors[0];
			throw createErrorFromCode(errorCode);
		}
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/v1/request.js
var require_request$6 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$7();
	module.exports = ({ acks, timeout, topicData }) => {
		return Object.assign(requestV0({
			acks,
			timeout,
			topicData
		}), { apiVersion: 1 });
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/v1/response.js
var require_response$6 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV0 } = require_response$7();
	const partition = (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		offset: decoder.readInt64().toString()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			topics: decoder.readArray((decoder) => ({
				topicName: decoder.readString(),
				partitions: decoder.readArray(partition)
			})),
			throttleTime: decoder.readInt32()
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/v2/request.js
var require_request$5 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { Produce: apiKey } = require_task.require_apiKeys();
	const MessageSet = require_messageSet();
	const { Types, lookupCodec } = require_task.require_compression();
	module.exports = ({ acks, timeout, compression = Types.None, topicData }) => ({
		apiKey,
		apiVersion: 2,
		apiName: "Produce",
		expectResponse: () => acks !== 0,
		encode: async () => {
			const encodeTopic = topicEncoder(compression);
			const encodedTopicData = [];
			for (const data of topicData) encodedTopicData.push(await encodeTopic(data));
			return new Encoder().writeInt16(acks).writeInt32(timeout).writeArray(encodedTopicData);
		}
	});
	const topicEncoder = (compression) => {
		const encodePartitions = partitionsEncoder(compression);
		return async ({ topic, partitions }) => {
			const encodedPartitions = [];
			for (const data of partitions) encodedPartitions.push(await encodePartitions(data));
			return new Encoder().writeString(topic).writeArray(encodedPartitions);
		};
	};
	const partitionsEncoder = (compression) => async ({ partition, messages }) => {
		const messageSet = MessageSet({
			messageVersion: 1,
			compression,
			entries: messages
		});
		if (compression === Types.None) return new Encoder().writeInt32(partition).writeInt32(messageSet.size()).writeEncoder(messageSet);
		const timestamp = messages[0].timestamp || Date.now();
		const compressedValue = await lookupCodec(compression).compress(messageSet);
		const compressedMessageSet = MessageSet({
			messageVersion: 1,
			entries: [{
				compression,
				timestamp,
				value: compressedValue
			}]
		});
		return new Encoder().writeInt32(partition).writeInt32(compressedMessageSet.size()).writeEncoder(compressedMessageSet);
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/v2/response.js
var require_response$5 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV0 } = require_response$7();
	const partition = (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		offset: decoder.readInt64().toString(),
		timestamp: decoder.readInt64().toString()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			topics: decoder.readArray((decoder) => ({
				topicName: decoder.readString(),
				partitions: decoder.readArray(partition)
			})),
			throttleTime: decoder.readInt32()
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/recordBatch/header/v0/index.js
var require_v0$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	module.exports = ({ key, value }) => {
		return new Encoder().writeVarIntString(key).writeVarIntBytes(value);
	};
}));

// node_modules/kafkajs/src/protocol/recordBatch/record/v0/index.js
var require_v0 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const Header = require_v0$1();
	module.exports = ({ offsetDelta = 0, timestampDelta = 0, key, value, headers = {} }) => {
		const headersArray = Object.keys(headers).flatMap((headerKey) => !Array.isArray(headers[headerKey]) ? [{
			key: headerKey,
			value: headers[headerKey]
		}] : headers[headerKey].map((headerValue) => ({
			key: headerKey,
			value: headerValue
		})));
		const sizeOfBody = 1 + Encoder.sizeOfVarLong(timestampDelta) + Encoder.sizeOfVarInt(offsetDelta) + Encoder.sizeOfVarIntBytes(key) + Encoder.sizeOfVarIntBytes(value) + sizeOfHeaders(headersArray);
		return new Encoder().writeVarInt(sizeOfBody).writeInt8(0).writeVarLong(timestampDelta).writeVarInt(offsetDelta).writeVarIntBytes(key).writeVarIntBytes(value).writeVarIntArray(headersArray.map(Header));
	};
	const sizeOfHeaders = (headersArray) => {
		let size = Encoder.sizeOfVarInt(headersArray.length);
		for (const header of headersArray) {
			const keySize = Buffer.byteLength(header.key);
			const valueSize = Buffer.byteLength(header.value);
			size += Encoder.sizeOfVarInt(keySize) + keySize;
			if (header.value === null) size += Encoder.sizeOfVarInt(-1);
			else size += Encoder.sizeOfVarInt(valueSize) + valueSize;
		}
		return size;
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/v3/request.js
var require_request$4 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Long = require_task.require_long();
	const Encoder = require_task.require_encoder();
	const { Produce: apiKey } = require_task.require_apiKeys();
	const { Types } = require_task.require_compression();
	const Record = require_v0();
	const { RecordBatch } = require_task.require_v0();
	module.exports = ({ acks, timeout, transactionalId = null, producerId = Long.fromInt(-1), producerEpoch = 0, compression = Types.None, topicData }) => ({
		apiKey,
		apiVersion: 3,
		apiName: "Produce",
		expectResponse: () => acks !== 0,
		encode: async () => {
			const encodeTopic = topicEncoder(compression);
			const encodedTopicData = [];
			for (const data of topicData) encodedTopicData.push(await encodeTopic({
				...data,
				transactionalId,
				producerId,
				producerEpoch
			}));
			return new Encoder().writeString(transactionalId).writeInt16(acks).writeInt32(timeout).writeArray(encodedTopicData);
		}
	});
	const topicEncoder = (compression) => async ({ topic, partitions, transactionalId, producerId, producerEpoch }) => {
		const encodePartitions = partitionsEncoder(compression);
		const encodedPartitions = [];
		for (const data of partitions) encodedPartitions.push(await encodePartitions({
			...data,
			transactionalId,
			producerId,
			producerEpoch
		}));
		return new Encoder().writeString(topic).writeArray(encodedPartitions);
	};
	const partitionsEncoder = (compression) => async ({ partition, messages, transactionalId, firstSequence, producerId, producerEpoch }) => {
		const dateNow = Date.now();
		const messageTimestamps = messages.map((m) => m.timestamp).filter((timestamp) => timestamp != null).sort();
		const timestamps = messageTimestamps.length === 0 ? [dateNow] : messageTimestamps;
		const firstTimestamp = timestamps[0];
		const maxTimestamp = timestamps[timestamps.length - 1];
		const records = messages.map((message, i) => Record({
			...message,
			offsetDelta: i,
			timestampDelta: (message.timestamp || dateNow) - firstTimestamp
		}));
		const recordBatch = await RecordBatch({
			compression,
			records,
			firstTimestamp,
			maxTimestamp,
			producerId,
			producerEpoch,
			firstSequence,
			transactional: !!transactionalId,
			lastOffsetDelta: records.length - 1
		});
		return new Encoder().writeInt32(partition).writeInt32(recordBatch.size()).writeEncoder(recordBatch);
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/v3/response.js
var require_response$4 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const partition = (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		baseOffset: decoder.readInt64().toString(),
		logAppendTime: decoder.readInt64().toString()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			topics: decoder.readArray((decoder) => ({
				topicName: decoder.readString(),
				partitions: decoder.readArray(partition)
			})),
			throttleTime: decoder.readInt32()
		};
	};
	const parse = async (data) => {
		const errors = data.topics.flatMap((response) => {
			return response.partitions.filter((partition) => failure(partition.errorCode));
		});
		if (errors.length > 0) {
			const { errorCode } = errors[0];
			throw createErrorFromCode(errorCode);
		}
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/v4/request.js
var require_request$3 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV3 = require_request$4();
	module.exports = ({ acks, timeout, transactionalId, producerId, producerEpoch, compression, topicData }) => Object.assign(requestV3({
		acks,
		timeout,
		transactionalId,
		producerId,
		producerEpoch,
		compression,
		topicData
	}), { apiVersion: 4 });
}));

// node_modules/kafkajs/src/protocol/requests/produce/v4/response.js
var require_response$3 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { decode, parse } = require_response$4();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/v5/request.js
var require_request$2 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV3 = require_request$4();
	module.exports = ({ acks, timeout, transactionalId, producerId, producerEpoch, compression, topicData }) => Object.assign(requestV3({
		acks,
		timeout,
		transactionalId,
		producerId,
		producerEpoch,
		compression,
		topicData
	}), { apiVersion: 5 });
}));

// node_modules/kafkajs/src/protocol/requests/produce/v5/response.js
var require_response$2 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV3 } = require_response$4();
	const partition = (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		baseOffset: decoder.readInt64().toString(),
		logAppendTime: decoder.readInt64().toString(),
		logStartOffset: decoder.readInt64().toString()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			topics: decoder.readArray((decoder) => ({
				topicName: decoder.readString(),
				partitions: decoder.readArray(partition)
			})),
			throttleTime: decoder.readInt32()
		};
	};
	module.exports = {
		decode,
		parse: parseV3
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/v6/request.js
var require_request$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV5 = require_request$2();
	module.exports = ({ acks, timeout, transactionalId, producerId, producerEpoch, compression, topicData }) => Object.assign(requestV5({
		acks,
		timeout,
		transactionalId,
		producerId,
		producerEpoch,
		compression,
		topicData
	}), { apiVersion: 6 });
}));

// node_modules/kafkajs/src/protocol/requests/produce/v6/response.js
var require_response$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV5 } = require_response$2();
	const decode = async (rawData) => {
		const decoded = await decodeV5(rawData);
		return {
			...decoded,
			throttleTime: 0,
			clientSideThrottleTime: decoded.throttleTime
		};
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/v7/request.js
var require_request = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV6 = require_request$1();
	module.exports = ({ acks, timeout, transactionalId, producerId, producerEpoch, compression, topicData }) => Object.assign(requestV6({
		acks,
		timeout,
		transactionalId,
		producerId,
		producerEpoch,
		compression,
		topicData
	}), { apiVersion: 7 });
}));

// node_modules/kafkajs/src/protocol/requests/produce/v7/response.js
var require_response = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { decode, parse } = require_response$1();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/produce/index.js
var require_produce = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ acks, timeout, topicData }) => {
			const request = require_request$7();
			const response = require_response$7();
			return {
				request: request({
					acks,
					timeout,
					topicData
				}),
				response
			};
		},
		1: ({ acks, timeout, topicData }) => {
			const request = require_request$6();
			const response = require_response$6();
			return {
				request: request({
					acks,
					timeout,
					topicData
				}),
				response
			};
		},
		2: ({ acks, timeout, topicData, compression }) => {
			const request = require_request$5();
			const response = require_response$5();
			return {
				request: request({
					acks,
					timeout,
					compression,
					topicData
				}),
				response
			};
		},
		3: ({ acks, timeout, compression, topicData, transactionalId, producerId, producerEpoch }) => {
			const request = require_request$4();
			const response = require_response$4();
			return {
				request: request({
					acks,
					timeout,
					compression,
					topicData,
					transactionalId,
					producerId,
					producerEpoch
				}),
				response
			};
		},
		4: ({ acks, timeout, compression, topicData, transactionalId, producerId, producerEpoch }) => {
			const request = require_request$3();
			const response = require_response$3();
			return {
				request: request({
					acks,
					timeout,
					compression,
					topicData,
					transactionalId,
					producerId,
					producerEpoch
				}),
				response
			};
		},
		5: ({ acks, timeout, compression, topicData, transactionalId, producerId, producerEpoch }) => {
			const request = require_request$2();
			const response = require_response$2();
			return {
				request: request({
					acks,
					timeout,
					compression,
					topicData,
					transactionalId,
					producerId,
					producerEpoch
				}),
				response
			};
		},
		6: ({ acks, timeout, compression, topicData, transactionalId, producerId, producerEpoch }) => {
			const request = require_request$1();
			const response = require_response$1();
			return {
				request: request({
					acks,
					timeout,
					compression,
					topicData,
					transactionalId,
					producerId,
					producerEpoch
				}),
				response
			};
		},
		7: ({ acks, timeout, compression, topicData, transactionalId, producerId, producerEpoch }) => {
			const request = require_request();
			const response = require_response();
			return {
				request: request({
					acks,
					timeout,
					compression,
					topicData,
					transactionalId,
					producerId,
					producerEpoch
				}),
				response
			};
		}
	};
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

Object.defineProperty(exports, "require_produce", {
  enumerable: true,
  get: function () {
    return require_produce;
  }
});