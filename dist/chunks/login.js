"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_task = require("./task.js");
const require_produce$1 = require("./produce.js");
const require_fetch$1 = require("./fetch2.js");
const require_errors$1 = require("./errors.js");
const require_params = require("./params.js");

// node_modules/kafkajs/src/protocol/requests/offsetCommit/v0/request.js
var require_request$80 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { OffsetCommit: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, topics }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "OffsetCommit",
		encode: async () => {
			return new Encoder().writeString(groupId).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, offset, metadata = null }) => {
		return new Encoder().writeInt32(partition).writeInt64(offset).writeString(metadata);
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetCommit/v0/response.js
var require_response$80 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decode = async (rawData) => {
		return { responses: new Decoder(rawData).readArray(decodeResponses) };
	};
	const decodeResponses = (decoder) => ({
		topic: decoder.readString(),
		partitions: decoder.readArray(decodePartitions)
	});
	const decodePartitions = (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16()
	});
	const parse = async (data) => {
		const partitionWithError = data.responses.flatMap((response) => response.partitions.filter((partition) => failure(partition.errorCode)))[0];
		if (partitionWithError) throw createErrorFromCode(partitionWithError.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetCommit/v1/request.js
var require_request$79 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { OffsetCommit: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, groupGenerationId, memberId, topics }) => ({
		apiKey,
		apiVersion: 1,
		apiName: "OffsetCommit",
		encode: async () => {
			return new Encoder().writeString(groupId).writeInt32(groupGenerationId).writeString(memberId).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, offset, timestamp = Date.now(), metadata = null }) => {
		return new Encoder().writeInt32(partition).writeInt64(offset).writeInt64(timestamp).writeString(metadata);
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetCommit/v1/response.js
var require_response$79 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode } = require_response$80();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetCommit/v2/request.js
var require_request$78 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { OffsetCommit: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, groupGenerationId, memberId, retentionTime, topics }) => ({
		apiKey,
		apiVersion: 2,
		apiName: "OffsetCommit",
		encode: async () => {
			return new Encoder().writeString(groupId).writeInt32(groupGenerationId).writeString(memberId).writeInt64(retentionTime).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, offset, metadata = null }) => {
		return new Encoder().writeInt32(partition).writeInt64(offset).writeString(metadata);
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetCommit/v2/response.js
var require_response$78 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode } = require_response$80();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetCommit/v3/request.js
var require_request$77 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV2 = require_request$78();
	module.exports = ({ groupId, groupGenerationId, memberId, retentionTime, topics }) => Object.assign(requestV2({
		groupId,
		groupGenerationId,
		memberId,
		retentionTime,
		topics
	}), { apiVersion: 3 });
}));

// node_modules/kafkajs/src/protocol/requests/offsetCommit/v3/response.js
var require_response$77 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV0 } = require_response$80();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			responses: decoder.readArray(decodeResponses)
		};
	};
	const decodeResponses = (decoder) => ({
		topic: decoder.readString(),
		partitions: decoder.readArray(decodePartitions)
	});
	const decodePartitions = (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16()
	});
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetCommit/v4/request.js
var require_request$76 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV3 = require_request$77();
	module.exports = ({ groupId, groupGenerationId, memberId, retentionTime, topics }) => Object.assign(requestV3({
		groupId,
		groupGenerationId,
		memberId,
		retentionTime,
		topics
	}), { apiVersion: 4 });
}));

// node_modules/kafkajs/src/protocol/requests/offsetCommit/v4/response.js
var require_response$76 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV3 } = require_response$77();
	const decode = async (rawData) => {
		const decoded = await decodeV3(rawData);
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

// node_modules/kafkajs/src/protocol/requests/offsetCommit/v5/request.js
var require_request$75 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { OffsetCommit: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, groupGenerationId, memberId, topics }) => ({
		apiKey,
		apiVersion: 5,
		apiName: "OffsetCommit",
		encode: async () => {
			return new Encoder().writeString(groupId).writeInt32(groupGenerationId).writeString(memberId).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, offset, metadata = null }) => {
		return new Encoder().writeInt32(partition).writeInt64(offset).writeString(metadata);
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetCommit/v5/response.js
var require_response$75 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode } = require_response$76();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetCommit/index.js
var require_offsetCommit = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const RETENTION_TIME = -1;
	const versions = {
		0: ({ groupId, topics }) => {
			const request = require_request$80();
			const response = require_response$80();
			return {
				request: request({
					groupId,
					topics
				}),
				response
			};
		},
		1: ({ groupId, groupGenerationId, memberId, topics }) => {
			const request = require_request$79();
			const response = require_response$79();
			return {
				request: request({
					groupId,
					groupGenerationId,
					memberId,
					topics
				}),
				response
			};
		},
		2: ({ groupId, groupGenerationId, memberId, retentionTime = RETENTION_TIME, topics }) => {
			const request = require_request$78();
			const response = require_response$78();
			return {
				request: request({
					groupId,
					groupGenerationId,
					memberId,
					retentionTime,
					topics
				}),
				response
			};
		},
		3: ({ groupId, groupGenerationId, memberId, retentionTime = RETENTION_TIME, topics }) => {
			const request = require_request$77();
			const response = require_response$77();
			return {
				request: request({
					groupId,
					groupGenerationId,
					memberId,
					retentionTime,
					topics
				}),
				response
			};
		},
		4: ({ groupId, groupGenerationId, memberId, retentionTime = RETENTION_TIME, topics }) => {
			const request = require_request$76();
			const response = require_response$76();
			return {
				request: request({
					groupId,
					groupGenerationId,
					memberId,
					retentionTime,
					topics
				}),
				response
			};
		},
		5: ({ groupId, groupGenerationId, memberId, topics }) => {
			const request = require_request$75();
			const response = require_response$75();
			return {
				request: request({
					groupId,
					groupGenerationId,
					memberId,
					topics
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

// node_modules/kafkajs/src/protocol/requests/offsetFetch/v1/request.js
var require_request$74 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { OffsetFetch: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, topics }) => ({
		apiKey,
		apiVersion: 1,
		apiName: "OffsetFetch",
		encode: async () => {
			return new Encoder().writeString(groupId).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition }) => {
		return new Encoder().writeInt32(partition);
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetFetch/v1/response.js
var require_response$74 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decode = async (rawData) => {
		return { responses: new Decoder(rawData).readArray(decodeResponses) };
	};
	const decodeResponses = (decoder) => ({
		topic: decoder.readString(),
		partitions: decoder.readArray(decodePartitions)
	});
	const decodePartitions = (decoder) => ({
		partition: decoder.readInt32(),
		offset: decoder.readInt64().toString(),
		metadata: decoder.readString(),
		errorCode: decoder.readInt16()
	});
	const parse = async (data) => {
		const partitionWithError = data.responses.flatMap((response) => response.partitions.filter((partition) => failure(partition.errorCode)))[0];
		if (partitionWithError) throw createErrorFromCode(partitionWithError.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetFetch/v2/request.js
var require_request$73 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV1 = require_request$74();
	module.exports = ({ groupId, topics }) => Object.assign(requestV1({
		groupId,
		topics
	}), { apiVersion: 2 });
}));

// node_modules/kafkajs/src/protocol/requests/offsetFetch/v2/response.js
var require_response$73 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			responses: decoder.readArray(decodeResponses),
			errorCode: decoder.readInt16()
		};
	};
	const decodeResponses = (decoder) => ({
		topic: decoder.readString(),
		partitions: decoder.readArray(decodePartitions)
	});
	const decodePartitions = (decoder) => ({
		partition: decoder.readInt32(),
		offset: decoder.readInt64().toString(),
		metadata: decoder.readString(),
		errorCode: decoder.readInt16()
	});
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		const partitionWithError = data.responses.flatMap((response) => response.partitions.filter((partition) => failure(partition.errorCode)))[0];
		if (partitionWithError) throw createErrorFromCode(partitionWithError.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetFetch/v3/request.js
var require_request$72 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { OffsetFetch: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, topics }) => ({
		apiKey,
		apiVersion: 3,
		apiName: "OffsetFetch",
		encode: async () => {
			return new Encoder().writeString(groupId).writeNullableArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition }) => {
		return new Encoder().writeInt32(partition);
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetFetch/v3/response.js
var require_response$72 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV2 } = require_response$73();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			responses: decoder.readArray(decodeResponses),
			errorCode: decoder.readInt16()
		};
	};
	const decodeResponses = (decoder) => ({
		topic: decoder.readString(),
		partitions: decoder.readArray(decodePartitions)
	});
	const decodePartitions = (decoder) => ({
		partition: decoder.readInt32(),
		offset: decoder.readInt64().toString(),
		metadata: decoder.readString(),
		errorCode: decoder.readInt16()
	});
	module.exports = {
		decode,
		parse: parseV2
	};
}));

// node_modules/kafkajs/src/protocol/requests/offsetFetch/v4/request.js
var require_request$71 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV3 = require_request$72();
	module.exports = ({ groupId, topics }) => Object.assign(requestV3({
		groupId,
		topics
	}), { apiVersion: 4 });
}));

// node_modules/kafkajs/src/protocol/requests/offsetFetch/v4/response.js
var require_response$71 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV3 } = require_response$72();
	const decode = async (rawData) => {
		const decoded = await decodeV3(rawData);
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

// node_modules/kafkajs/src/protocol/requests/offsetFetch/index.js
var require_offsetFetch = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		1: ({ groupId, topics }) => {
			const request = require_request$74();
			const response = require_response$74();
			return {
				request: request({
					groupId,
					topics
				}),
				response
			};
		},
		2: ({ groupId, topics }) => {
			const request = require_request$73();
			const response = require_response$73();
			return {
				request: request({
					groupId,
					topics
				}),
				response
			};
		},
		3: ({ groupId, topics }) => {
			const request = require_request$72();
			const response = require_response$72();
			return {
				request: request({
					groupId,
					topics
				}),
				response
			};
		},
		4: ({ groupId, topics }) => {
			const request = require_request$71();
			const response = require_response$71();
			return {
				request: request({
					groupId,
					topics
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

// node_modules/kafkajs/src/protocol/coordinatorTypes.js
var require_coordinatorTypes = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		GROUP: 0,
		TRANSACTION: 1
	};
}));

// node_modules/kafkajs/src/protocol/requests/findCoordinator/v0/request.js
var require_request$70 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { GroupCoordinator: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "GroupCoordinator",
		encode: async () => {
			return new Encoder().writeString(groupId);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/findCoordinator/v0/response.js
var require_response$70 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode, failIfVersionNotSupported } = require_task.require_error();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			errorCode,
			coordinator: {
				nodeId: decoder.readInt32(),
				host: decoder.readString(),
				port: decoder.readInt32()
			}
		};
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/findCoordinator/v1/request.js
var require_request$69 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { GroupCoordinator: apiKey } = require_task.require_apiKeys();
	module.exports = ({ coordinatorKey, coordinatorType }) => ({
		apiKey,
		apiVersion: 1,
		apiName: "GroupCoordinator",
		encode: async () => {
			return new Encoder().writeString(coordinatorKey).writeInt8(coordinatorType);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/findCoordinator/v1/response.js
var require_response$69 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode, failIfVersionNotSupported } = require_task.require_error();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const throttleTime = decoder.readInt32();
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			throttleTime,
			errorCode,
			errorMessage: decoder.readString(),
			coordinator: {
				nodeId: decoder.readInt32(),
				host: decoder.readString(),
				port: decoder.readInt32()
			}
		};
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/findCoordinator/v2/request.js
var require_request$68 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV1 = require_request$69();
	module.exports = ({ coordinatorKey, coordinatorType }) => Object.assign(requestV1({
		coordinatorKey,
		coordinatorType
	}), { apiVersion: 2 });
}));

// node_modules/kafkajs/src/protocol/requests/findCoordinator/v2/response.js
var require_response$68 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV1 } = require_response$69();
	const decode = async (rawData) => {
		const decoded = await decodeV1(rawData);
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

// node_modules/kafkajs/src/protocol/requests/findCoordinator/index.js
var require_findCoordinator = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const COORDINATOR_TYPES = require_coordinatorTypes();
	const versions = {
		0: ({ groupId }) => {
			const request = require_request$70();
			const response = require_response$70();
			return {
				request: request({ groupId }),
				response
			};
		},
		1: ({ groupId, coordinatorType = COORDINATOR_TYPES.GROUP }) => {
			const request = require_request$69();
			const response = require_response$69();
			return {
				request: request({
					coordinatorKey: groupId,
					coordinatorType
				}),
				response
			};
		},
		2: ({ groupId, coordinatorType = COORDINATOR_TYPES.GROUP }) => {
			const request = require_request$68();
			const response = require_response$68();
			return {
				request: request({
					coordinatorKey: groupId,
					coordinatorType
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

// node_modules/kafkajs/src/protocol/requests/joinGroup/v0/request.js
var require_request$67 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { JoinGroup: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, sessionTimeout, memberId, protocolType, groupProtocols }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "JoinGroup",
		encode: async () => {
			return new Encoder().writeString(groupId).writeInt32(sessionTimeout).writeString(memberId).writeString(protocolType).writeArray(groupProtocols.map(encodeGroupProtocols));
		}
	});
	const encodeGroupProtocols = ({ name, metadata = Buffer.alloc(0) }) => {
		return new Encoder().writeString(name).writeBytes(metadata);
	};
}));

// node_modules/kafkajs/src/protocol/requests/joinGroup/v0/response.js
var require_response$67 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode, failIfVersionNotSupported } = require_task.require_error();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			errorCode,
			generationId: decoder.readInt32(),
			groupProtocol: decoder.readString(),
			leaderId: decoder.readString(),
			memberId: decoder.readString(),
			members: decoder.readArray((decoder) => ({
				memberId: decoder.readString(),
				memberMetadata: decoder.readBytes()
			}))
		};
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/joinGroup/v1/request.js
var require_request$66 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { JoinGroup: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, sessionTimeout, rebalanceTimeout, memberId, protocolType, groupProtocols }) => ({
		apiKey,
		apiVersion: 1,
		apiName: "JoinGroup",
		encode: async () => {
			return new Encoder().writeString(groupId).writeInt32(sessionTimeout).writeInt32(rebalanceTimeout).writeString(memberId).writeString(protocolType).writeArray(groupProtocols.map(encodeGroupProtocols));
		}
	});
	const encodeGroupProtocols = ({ name, metadata = Buffer.alloc(0) }) => {
		return new Encoder().writeString(name).writeBytes(metadata);
	};
}));

// node_modules/kafkajs/src/protocol/requests/joinGroup/v1/response.js
var require_response$66 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode } = require_response$67();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/joinGroup/v2/request.js
var require_request$65 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV1 = require_request$66();
	module.exports = ({ groupId, sessionTimeout, rebalanceTimeout, memberId, protocolType, groupProtocols }) => Object.assign(requestV1({
		groupId,
		sessionTimeout,
		rebalanceTimeout,
		memberId,
		protocolType,
		groupProtocols
	}), { apiVersion: 2 });
}));

// node_modules/kafkajs/src/protocol/requests/joinGroup/v2/response.js
var require_response$65 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failIfVersionNotSupported } = require_task.require_error();
	const { parse: parseV0 } = require_response$67();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const throttleTime = decoder.readInt32();
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			throttleTime,
			errorCode,
			generationId: decoder.readInt32(),
			groupProtocol: decoder.readString(),
			leaderId: decoder.readString(),
			memberId: decoder.readString(),
			members: decoder.readArray((decoder) => ({
				memberId: decoder.readString(),
				memberMetadata: decoder.readBytes()
			}))
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/joinGroup/v3/request.js
var require_request$64 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV2 = require_request$65();
	module.exports = ({ groupId, sessionTimeout, rebalanceTimeout, memberId, protocolType, groupProtocols }) => Object.assign(requestV2({
		groupId,
		sessionTimeout,
		rebalanceTimeout,
		memberId,
		protocolType,
		groupProtocols
	}), { apiVersion: 3 });
}));

// node_modules/kafkajs/src/protocol/requests/joinGroup/v3/response.js
var require_response$64 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV2 } = require_response$65();
	const decode = async (rawData) => {
		const decoded = await decodeV2(rawData);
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

// node_modules/kafkajs/src/protocol/requests/joinGroup/v4/request.js
var require_request$63 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV3 = require_request$64();
	module.exports = ({ groupId, sessionTimeout, rebalanceTimeout, memberId, protocolType, groupProtocols }) => Object.assign(requestV3({
		groupId,
		sessionTimeout,
		rebalanceTimeout,
		memberId,
		protocolType,
		groupProtocols
	}), { apiVersion: 4 });
}));

// node_modules/kafkajs/src/protocol/requests/joinGroup/v4/response.js
var require_response$63 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { decode } = require_response$64();
	const { KafkaJSMemberIdRequired } = require_task.require_errors();
	const { failure, createErrorFromCode, errorCodes } = require_task.require_error();
	const { code: MEMBER_ID_REQUIRED_ERROR_CODE } = errorCodes.find((e) => e.type === "MEMBER_ID_REQUIRED");
	const parse = async (data) => {
		if (failure(data.errorCode)) {
			if (data.errorCode === MEMBER_ID_REQUIRED_ERROR_CODE) throw new KafkaJSMemberIdRequired(createErrorFromCode(data.errorCode), { memberId: data.memberId });
			throw createErrorFromCode(data.errorCode);
		}
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/joinGroup/v5/request.js
var require_request$62 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { JoinGroup: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, sessionTimeout, rebalanceTimeout, memberId, groupInstanceId = null, protocolType, groupProtocols }) => ({
		apiKey,
		apiVersion: 5,
		apiName: "JoinGroup",
		encode: async () => {
			return new Encoder().writeString(groupId).writeInt32(sessionTimeout).writeInt32(rebalanceTimeout).writeString(memberId).writeString(groupInstanceId).writeString(protocolType).writeArray(groupProtocols.map(encodeGroupProtocols));
		}
	});
	const encodeGroupProtocols = ({ name, metadata = Buffer.alloc(0) }) => {
		return new Encoder().writeString(name).writeBytes(metadata);
	};
}));

// node_modules/kafkajs/src/protocol/requests/joinGroup/v5/response.js
var require_response$62 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { KafkaJSMemberIdRequired } = require_task.require_errors();
	const { failure, createErrorFromCode, errorCodes, failIfVersionNotSupported } = require_task.require_error();
	const { code: MEMBER_ID_REQUIRED_ERROR_CODE } = errorCodes.find((e) => e.type === "MEMBER_ID_REQUIRED");
	const parse = async (data) => {
		if (failure(data.errorCode)) {
			if (data.errorCode === MEMBER_ID_REQUIRED_ERROR_CODE) throw new KafkaJSMemberIdRequired(createErrorFromCode(data.errorCode), { memberId: data.memberId });
			throw createErrorFromCode(data.errorCode);
		}
		return data;
	};
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const throttleTime = decoder.readInt32();
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			throttleTime: 0,
			clientSideThrottleTime: throttleTime,
			errorCode,
			generationId: decoder.readInt32(),
			groupProtocol: decoder.readString(),
			leaderId: decoder.readString(),
			memberId: decoder.readString(),
			members: decoder.readArray((decoder) => ({
				memberId: decoder.readString(),
				groupInstanceId: decoder.readString(),
				memberMetadata: decoder.readBytes()
			}))
		};
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/joinGroup/index.js
var require_joinGroup = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const NETWORK_DELAY = 5e3;
	const requestTimeout = ({ rebalanceTimeout, sessionTimeout }) => {
		const timeout = rebalanceTimeout || sessionTimeout;
		return Number.isSafeInteger(timeout + NETWORK_DELAY) ? timeout + NETWORK_DELAY : timeout;
	};
	const logResponseError = (memberId) => memberId != null && memberId !== "";
	const versions = {
		0: ({ groupId, sessionTimeout, memberId, protocolType, groupProtocols }) => {
			const request = require_request$67();
			const response = require_response$67();
			return {
				request: request({
					groupId,
					sessionTimeout,
					memberId,
					protocolType,
					groupProtocols
				}),
				response,
				requestTimeout: requestTimeout({
					rebalanceTimeout: null,
					sessionTimeout
				})
			};
		},
		1: ({ groupId, sessionTimeout, rebalanceTimeout, memberId, protocolType, groupProtocols }) => {
			const request = require_request$66();
			const response = require_response$66();
			return {
				request: request({
					groupId,
					sessionTimeout,
					rebalanceTimeout,
					memberId,
					protocolType,
					groupProtocols
				}),
				response,
				requestTimeout: requestTimeout({
					rebalanceTimeout,
					sessionTimeout
				})
			};
		},
		2: ({ groupId, sessionTimeout, rebalanceTimeout, memberId, protocolType, groupProtocols }) => {
			const request = require_request$65();
			const response = require_response$65();
			return {
				request: request({
					groupId,
					sessionTimeout,
					rebalanceTimeout,
					memberId,
					protocolType,
					groupProtocols
				}),
				response,
				requestTimeout: requestTimeout({
					rebalanceTimeout,
					sessionTimeout
				})
			};
		},
		3: ({ groupId, sessionTimeout, rebalanceTimeout, memberId, protocolType, groupProtocols }) => {
			const request = require_request$64();
			const response = require_response$64();
			return {
				request: request({
					groupId,
					sessionTimeout,
					rebalanceTimeout,
					memberId,
					protocolType,
					groupProtocols
				}),
				response,
				requestTimeout: requestTimeout({
					rebalanceTimeout,
					sessionTimeout
				})
			};
		},
		4: ({ groupId, sessionTimeout, rebalanceTimeout, memberId, protocolType, groupProtocols }) => {
			const request = require_request$63();
			const response = require_response$63();
			return {
				request: request({
					groupId,
					sessionTimeout,
					rebalanceTimeout,
					memberId,
					protocolType,
					groupProtocols
				}),
				response,
				requestTimeout: requestTimeout({
					rebalanceTimeout,
					sessionTimeout
				}),
				logResponseError: logResponseError(memberId)
			};
		},
		5: ({ groupId, sessionTimeout, rebalanceTimeout, memberId, groupInstanceId, protocolType, groupProtocols }) => {
			const request = require_request$62();
			const response = require_response$62();
			return {
				request: request({
					groupId,
					sessionTimeout,
					rebalanceTimeout,
					memberId,
					groupInstanceId,
					protocolType,
					groupProtocols
				}),
				response,
				requestTimeout: requestTimeout({
					rebalanceTimeout,
					sessionTimeout
				}),
				logResponseError: logResponseError(memberId)
			};
		}
	};
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

// node_modules/kafkajs/src/protocol/requests/heartbeat/v0/request.js
var require_request$61 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { Heartbeat: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, groupGenerationId, memberId }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "Heartbeat",
		encode: async () => {
			return new Encoder().writeString(groupId).writeInt32(groupGenerationId).writeString(memberId);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/heartbeat/v0/response.js
var require_response$61 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode, failIfVersionNotSupported } = require_task.require_error();
	const decode = async (rawData) => {
		const errorCode = new Decoder(rawData).readInt16();
		failIfVersionNotSupported(errorCode);
		return { errorCode };
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/heartbeat/v1/request.js
var require_request$60 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$61();
	module.exports = ({ groupId, groupGenerationId, memberId }) => Object.assign(requestV0({
		groupId,
		groupGenerationId,
		memberId
	}), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/heartbeat/v1/response.js
var require_response$60 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failIfVersionNotSupported } = require_task.require_error();
	const { parse: parseV0 } = require_response$61();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const throttleTime = decoder.readInt32();
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			throttleTime,
			errorCode
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/heartbeat/v2/request.js
var require_request$59 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV1 = require_request$60();
	module.exports = ({ groupId, groupGenerationId, memberId }) => Object.assign(requestV1({
		groupId,
		groupGenerationId,
		memberId
	}), { apiVersion: 2 });
}));

// node_modules/kafkajs/src/protocol/requests/heartbeat/v2/response.js
var require_response$59 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV1 } = require_response$60();
	const decode = async (rawData) => {
		const decoded = await decodeV1(rawData);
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

// node_modules/kafkajs/src/protocol/requests/heartbeat/v3/request.js
var require_request$58 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { Heartbeat: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, groupGenerationId, memberId, groupInstanceId }) => ({
		apiKey,
		apiVersion: 3,
		apiName: "Heartbeat",
		encode: async () => {
			return new Encoder().writeString(groupId).writeInt32(groupGenerationId).writeString(memberId).writeString(groupInstanceId);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/heartbeat/v3/response.js
var require_response$58 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode } = require_response$59();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/heartbeat/index.js
var require_heartbeat = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ groupId, groupGenerationId, memberId }) => {
			const request = require_request$61();
			const response = require_response$61();
			return {
				request: request({
					groupId,
					groupGenerationId,
					memberId
				}),
				response
			};
		},
		1: ({ groupId, groupGenerationId, memberId }) => {
			const request = require_request$60();
			const response = require_response$60();
			return {
				request: request({
					groupId,
					groupGenerationId,
					memberId
				}),
				response
			};
		},
		2: ({ groupId, groupGenerationId, memberId }) => {
			const request = require_request$59();
			const response = require_response$59();
			return {
				request: request({
					groupId,
					groupGenerationId,
					memberId
				}),
				response
			};
		},
		3: ({ groupId, groupGenerationId, memberId, groupInstanceId }) => {
			const request = require_request$58();
			const response = require_response$58();
			return {
				request: request({
					groupId,
					groupGenerationId,
					memberId,
					groupInstanceId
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

// node_modules/kafkajs/src/protocol/requests/leaveGroup/v0/request.js
var require_request$57 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { LeaveGroup: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, memberId }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "LeaveGroup",
		encode: async () => {
			return new Encoder().writeString(groupId).writeString(memberId);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/leaveGroup/v0/response.js
var require_response$57 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode, failIfVersionNotSupported } = require_task.require_error();
	const decode = async (rawData) => {
		const errorCode = new Decoder(rawData).readInt16();
		failIfVersionNotSupported(errorCode);
		return { errorCode };
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/leaveGroup/v1/request.js
var require_request$56 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$57();
	module.exports = ({ groupId, memberId }) => Object.assign(requestV0({
		groupId,
		memberId
	}), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/leaveGroup/v1/response.js
var require_response$56 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failIfVersionNotSupported } = require_task.require_error();
	const { parse: parseV0 } = require_response$57();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const throttleTime = decoder.readInt32();
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			throttleTime,
			errorCode
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/leaveGroup/v2/request.js
var require_request$55 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV1 = require_request$56();
	module.exports = ({ groupId, memberId }) => Object.assign(requestV1({
		groupId,
		memberId
	}), { apiVersion: 2 });
}));

// node_modules/kafkajs/src/protocol/requests/leaveGroup/v2/response.js
var require_response$55 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV1 } = require_response$56();
	const decode = async (rawData) => {
		const decoded = await decodeV1(rawData);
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

// node_modules/kafkajs/src/protocol/requests/leaveGroup/v3/request.js
var require_request$54 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { LeaveGroup: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, members }) => ({
		apiKey,
		apiVersion: 3,
		apiName: "LeaveGroup",
		encode: async () => {
			return new Encoder().writeString(groupId).writeArray(members.map((member) => encodeMember(member)));
		}
	});
	const encodeMember = ({ memberId, groupInstanceId = null }) => {
		return new Encoder().writeString(memberId).writeString(groupInstanceId);
	};
}));

// node_modules/kafkajs/src/protocol/requests/leaveGroup/v3/response.js
var require_response$54 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failIfVersionNotSupported, failure, createErrorFromCode } = require_task.require_error();
	const { parse: parseV2 } = require_response$55();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const throttleTime = decoder.readInt32();
		const errorCode = decoder.readInt16();
		const members = decoder.readArray(decodeMembers);
		failIfVersionNotSupported(errorCode);
		return {
			throttleTime: 0,
			clientSideThrottleTime: throttleTime,
			errorCode,
			members
		};
	};
	const decodeMembers = (decoder) => ({
		memberId: decoder.readString(),
		groupInstanceId: decoder.readString(),
		errorCode: decoder.readInt16()
	});
	const parse = async (data) => {
		const parsed = parseV2(data);
		const memberWithError = data.members.find((member) => failure(member.errorCode));
		if (memberWithError) throw createErrorFromCode(memberWithError.errorCode);
		return parsed;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/leaveGroup/index.js
var require_leaveGroup = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ groupId, memberId }) => {
			const request = require_request$57();
			const response = require_response$57();
			return {
				request: request({
					groupId,
					memberId
				}),
				response
			};
		},
		1: ({ groupId, memberId }) => {
			const request = require_request$56();
			const response = require_response$56();
			return {
				request: request({
					groupId,
					memberId
				}),
				response
			};
		},
		2: ({ groupId, memberId }) => {
			const request = require_request$55();
			const response = require_response$55();
			return {
				request: request({
					groupId,
					memberId
				}),
				response
			};
		},
		3: ({ groupId, memberId, groupInstanceId }) => {
			const request = require_request$54();
			const response = require_response$54();
			return {
				request: request({
					groupId,
					members: [{
						memberId,
						groupInstanceId
					}]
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

// node_modules/kafkajs/src/protocol/requests/syncGroup/v0/request.js
var require_request$53 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { SyncGroup: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, generationId, memberId, groupAssignment }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "SyncGroup",
		encode: async () => {
			return new Encoder().writeString(groupId).writeInt32(generationId).writeString(memberId).writeArray(groupAssignment.map(encodeGroupAssignment));
		}
	});
	const encodeGroupAssignment = ({ memberId, memberAssignment }) => {
		return new Encoder().writeString(memberId).writeBytes(memberAssignment);
	};
}));

// node_modules/kafkajs/src/protocol/requests/syncGroup/v0/response.js
var require_response$53 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode, failIfVersionNotSupported } = require_task.require_error();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			errorCode,
			memberAssignment: decoder.readBytes()
		};
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/syncGroup/v1/request.js
var require_request$52 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$53();
	module.exports = ({ groupId, generationId, memberId, groupAssignment }) => Object.assign(requestV0({
		groupId,
		generationId,
		memberId,
		groupAssignment
	}), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/syncGroup/v1/response.js
var require_response$52 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failIfVersionNotSupported } = require_task.require_error();
	const { parse: parseV0 } = require_response$53();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const throttleTime = decoder.readInt32();
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			throttleTime,
			errorCode,
			memberAssignment: decoder.readBytes()
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/syncGroup/v2/request.js
var require_request$51 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV1 = require_request$52();
	module.exports = ({ groupId, generationId, memberId, groupAssignment }) => Object.assign(requestV1({
		groupId,
		generationId,
		memberId,
		groupAssignment
	}), { apiVersion: 2 });
}));

// node_modules/kafkajs/src/protocol/requests/syncGroup/v2/response.js
var require_response$51 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV1 } = require_response$52();
	const decode = async (rawData) => {
		const decoded = await decodeV1(rawData);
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

// node_modules/kafkajs/src/protocol/requests/syncGroup/v3/request.js
var require_request$50 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { SyncGroup: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupId, generationId, memberId, groupInstanceId = null, groupAssignment }) => ({
		apiKey,
		apiVersion: 3,
		apiName: "SyncGroup",
		encode: async () => {
			return new Encoder().writeString(groupId).writeInt32(generationId).writeString(memberId).writeString(groupInstanceId).writeArray(groupAssignment.map(encodeGroupAssignment));
		}
	});
	const encodeGroupAssignment = ({ memberId, memberAssignment }) => {
		return new Encoder().writeString(memberId).writeBytes(memberAssignment);
	};
}));

// node_modules/kafkajs/src/protocol/requests/syncGroup/v3/response.js
var require_response$50 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { decode, parse } = require_response$51();
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/syncGroup/index.js
var require_syncGroup = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ groupId, generationId, memberId, groupAssignment }) => {
			const request = require_request$53();
			const response = require_response$53();
			return {
				request: request({
					groupId,
					generationId,
					memberId,
					groupAssignment
				}),
				response
			};
		},
		1: ({ groupId, generationId, memberId, groupAssignment }) => {
			const request = require_request$52();
			const response = require_response$52();
			return {
				request: request({
					groupId,
					generationId,
					memberId,
					groupAssignment
				}),
				response
			};
		},
		2: ({ groupId, generationId, memberId, groupAssignment }) => {
			const request = require_request$51();
			const response = require_response$51();
			return {
				request: request({
					groupId,
					generationId,
					memberId,
					groupAssignment
				}),
				response
			};
		},
		3: ({ groupId, generationId, memberId, groupInstanceId, groupAssignment }) => {
			const request = require_request$50();
			const response = require_response$50();
			return {
				request: request({
					groupId,
					generationId,
					memberId,
					groupInstanceId,
					groupAssignment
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

// node_modules/kafkajs/src/protocol/requests/describeGroups/v0/request.js
var require_request$49 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { DescribeGroups: apiKey } = require_task.require_apiKeys();
	module.exports = ({ groupIds }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "DescribeGroups",
		encode: async () => {
			return new Encoder().writeArray(groupIds);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/describeGroups/v0/response.js
var require_response$49 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decoderMember = (decoder) => ({
		memberId: decoder.readString(),
		clientId: decoder.readString(),
		clientHost: decoder.readString(),
		memberMetadata: decoder.readBytes(),
		memberAssignment: decoder.readBytes()
	});
	const decodeGroup = (decoder) => ({
		errorCode: decoder.readInt16(),
		groupId: decoder.readString(),
		state: decoder.readString(),
		protocolType: decoder.readString(),
		protocol: decoder.readString(),
		members: decoder.readArray(decoderMember)
	});
	const decode = async (rawData) => {
		return { groups: new Decoder(rawData).readArray(decodeGroup) };
	};
	const parse = async (data) => {
		const groupsWithError = data.groups.filter(({ errorCode }) => failure(errorCode));
		if (groupsWithError.length > 0) throw createErrorFromCode(groupsWithError[0].errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/describeGroups/v1/request.js
var require_request$48 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$49();
	module.exports = ({ groupIds }) => Object.assign(requestV0({ groupIds }), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/describeGroups/v1/response.js
var require_response$48 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV0 } = require_response$49();
	const decoderMember = (decoder) => ({
		memberId: decoder.readString(),
		clientId: decoder.readString(),
		clientHost: decoder.readString(),
		memberMetadata: decoder.readBytes(),
		memberAssignment: decoder.readBytes()
	});
	const decodeGroup = (decoder) => ({
		errorCode: decoder.readInt16(),
		groupId: decoder.readString(),
		state: decoder.readString(),
		protocolType: decoder.readString(),
		protocol: decoder.readString(),
		members: decoder.readArray(decoderMember)
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			groups: decoder.readArray(decodeGroup)
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/describeGroups/v2/request.js
var require_request$47 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV1 = require_request$48();
	module.exports = ({ groupIds }) => Object.assign(requestV1({ groupIds }), { apiVersion: 2 });
}));

// node_modules/kafkajs/src/protocol/requests/describeGroups/v2/response.js
var require_response$47 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV1 } = require_response$48();
	const decode = async (rawData) => {
		const decoded = await decodeV1(rawData);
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

// node_modules/kafkajs/src/protocol/requests/describeGroups/index.js
var require_describeGroups = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ groupIds }) => {
			const request = require_request$49();
			const response = require_response$49();
			return {
				request: request({ groupIds }),
				response
			};
		},
		1: ({ groupIds }) => {
			const request = require_request$48();
			const response = require_response$48();
			return {
				request: request({ groupIds }),
				response
			};
		},
		2: ({ groupIds }) => {
			const request = require_request$47();
			const response = require_response$47();
			return {
				request: request({ groupIds }),
				response
			};
		}
	};
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

// node_modules/kafkajs/src/protocol/requests/listGroups/v0/request.js
var require_request$46 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { ListGroups: apiKey } = require_task.require_apiKeys();
	module.exports = () => ({
		apiKey,
		apiVersion: 0,
		apiName: "ListGroups",
		encode: async () => {
			return new Encoder();
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/listGroups/v0/response.js
var require_response$46 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decodeGroup = (decoder) => ({
		groupId: decoder.readString(),
		protocolType: decoder.readString()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			errorCode: decoder.readInt16(),
			groups: decoder.readArray(decodeGroup)
		};
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decodeGroup,
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/listGroups/v1/request.js
var require_request$45 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$46();
	module.exports = () => Object.assign(requestV0(), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/listGroups/v1/response.js
var require_response$45 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const responseV0 = require_response$46();
	const Decoder = require_task.require_decoder();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			errorCode: decoder.readInt16(),
			groups: decoder.readArray(responseV0.decodeGroup)
		};
	};
	module.exports = {
		decode,
		parse: responseV0.parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/listGroups/v2/request.js
var require_request$44 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV1 = require_request$45();
	module.exports = () => Object.assign(requestV1(), { apiVersion: 2 });
}));

// node_modules/kafkajs/src/protocol/requests/listGroups/v2/response.js
var require_response$44 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV1 } = require_response$45();
	const decode = async (rawData) => {
		const decoded = await decodeV1(rawData);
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

// node_modules/kafkajs/src/protocol/requests/listGroups/index.js
var require_listGroups = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: () => {
			const request = require_request$46();
			const response = require_response$46();
			return {
				request: request(),
				response
			};
		},
		1: () => {
			const request = require_request$45();
			const response = require_response$45();
			return {
				request: request(),
				response
			};
		},
		2: () => {
			const request = require_request$44();
			const response = require_response$44();
			return {
				request: request(),
				response
			};
		}
	};
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

// node_modules/kafkajs/src/protocol/requests/saslHandshake/v0/request.js
var require_request$43 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { SaslHandshake: apiKey } = require_task.require_apiKeys();
	module.exports = ({ mechanism }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "SaslHandshake",
		encode: async () => new Encoder().writeString(mechanism)
	});
}));

// node_modules/kafkajs/src/protocol/requests/saslHandshake/v0/response.js
var require_response$43 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode, failIfVersionNotSupported } = require_task.require_error();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			errorCode,
			enabledMechanisms: decoder.readArray((decoder) => decoder.readString())
		};
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/saslHandshake/v1/request.js
var require_request$42 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$43();
	module.exports = ({ mechanism }) => ({
		...requestV0({ mechanism }),
		apiVersion: 1
	});
}));

// node_modules/kafkajs/src/protocol/requests/saslHandshake/v1/response.js
var require_response$42 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { decode: decodeV0, parse: parseV0 } = require_response$43();
	module.exports = {
		decode: decodeV0,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/saslHandshake/index.js
var require_saslHandshake = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ mechanism }) => {
			const request = require_request$43();
			const response = require_response$43();
			return {
				request: request({ mechanism }),
				response
			};
		},
		1: ({ mechanism }) => {
			const request = require_request$42();
			const response = require_response$42();
			return {
				request: request({ mechanism }),
				response
			};
		}
	};
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

// node_modules/kafkajs/src/protocol/requests/createTopics/v0/request.js
var require_request$41 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { CreateTopics: apiKey } = require_task.require_apiKeys();
	module.exports = ({ topics, timeout = 5e3 }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "CreateTopics",
		encode: async () => {
			return new Encoder().writeArray(topics.map(encodeTopics)).writeInt32(timeout);
		}
	});
	const encodeTopics = ({ topic, numPartitions = -1, replicationFactor = -1, replicaAssignment = [], configEntries = [] }) => {
		return new Encoder().writeString(topic).writeInt32(numPartitions).writeInt16(replicationFactor).writeArray(replicaAssignment.map(encodeReplicaAssignment)).writeArray(configEntries.map(encodeConfigEntries));
	};
	const encodeReplicaAssignment = ({ partition, replicas }) => {
		return new Encoder().writeInt32(partition).writeArray(replicas);
	};
	const encodeConfigEntries = ({ name, value }) => {
		return new Encoder().writeString(name).writeString(value);
	};
}));

// node_modules/kafkajs/src/protocol/requests/createTopics/v0/response.js
var require_response$41 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const { KafkaJSAggregateError, KafkaJSCreateTopicError } = require_task.require_errors();
	const topicNameComparator = (a, b) => a.topic.localeCompare(b.topic);
	const topicErrors = (decoder) => ({
		topic: decoder.readString(),
		errorCode: decoder.readInt16()
	});
	const decode = async (rawData) => {
		return { topicErrors: new Decoder(rawData).readArray(topicErrors).sort(topicNameComparator) };
	};
	const parse = async (data) => {
		const topicsWithError = data.topicErrors.filter(({ errorCode }) => failure(errorCode));
		if (topicsWithError.length > 0) throw new KafkaJSAggregateError("Topic creation errors", topicsWithError.map((error) => new KafkaJSCreateTopicError(createErrorFromCode(error.errorCode), error.topic)));
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/createTopics/v1/request.js
var require_request$40 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { CreateTopics: apiKey } = require_task.require_apiKeys();
	module.exports = ({ topics, validateOnly = false, timeout = 5e3 }) => ({
		apiKey,
		apiVersion: 1,
		apiName: "CreateTopics",
		encode: async () => {
			return new Encoder().writeArray(topics.map(encodeTopics)).writeInt32(timeout).writeBoolean(validateOnly);
		}
	});
	const encodeTopics = ({ topic, numPartitions = -1, replicationFactor = -1, replicaAssignment = [], configEntries = [] }) => {
		return new Encoder().writeString(topic).writeInt32(numPartitions).writeInt16(replicationFactor).writeArray(replicaAssignment.map(encodeReplicaAssignment)).writeArray(configEntries.map(encodeConfigEntries));
	};
	const encodeReplicaAssignment = ({ partition, replicas }) => {
		return new Encoder().writeInt32(partition).writeArray(replicas);
	};
	const encodeConfigEntries = ({ name, value }) => {
		return new Encoder().writeString(name).writeString(value);
	};
}));

// node_modules/kafkajs/src/protocol/requests/createTopics/v1/response.js
var require_response$40 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV0 } = require_response$41();
	const topicNameComparator = (a, b) => a.topic.localeCompare(b.topic);
	const topicErrors = (decoder) => ({
		topic: decoder.readString(),
		errorCode: decoder.readInt16(),
		errorMessage: decoder.readString()
	});
	const decode = async (rawData) => {
		return { topicErrors: new Decoder(rawData).readArray(topicErrors).sort(topicNameComparator) };
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/createTopics/v2/request.js
var require_request$39 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV1 = require_request$40();
	module.exports = ({ topics, validateOnly, timeout }) => Object.assign(requestV1({
		topics,
		validateOnly,
		timeout
	}), { apiVersion: 2 });
}));

// node_modules/kafkajs/src/protocol/requests/createTopics/v2/response.js
var require_response$39 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV1 } = require_response$40();
	const topicNameComparator = (a, b) => a.topic.localeCompare(b.topic);
	const topicErrors = (decoder) => ({
		topic: decoder.readString(),
		errorCode: decoder.readInt16(),
		errorMessage: decoder.readString()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			topicErrors: decoder.readArray(topicErrors).sort(topicNameComparator)
		};
	};
	module.exports = {
		decode,
		parse: parseV1
	};
}));

// node_modules/kafkajs/src/protocol/requests/createTopics/v3/request.js
var require_request$38 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV2 = require_request$39();
	module.exports = ({ topics, validateOnly, timeout }) => Object.assign(requestV2({
		topics,
		validateOnly,
		timeout
	}), { apiVersion: 3 });
}));

// node_modules/kafkajs/src/protocol/requests/createTopics/v3/response.js
var require_response$38 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV2 } = require_response$39();
	const decode = async (rawData) => {
		const decoded = await decodeV2(rawData);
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

// node_modules/kafkajs/src/protocol/requests/createTopics/index.js
var require_createTopics = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ topics, timeout }) => {
			const request = require_request$41();
			const response = require_response$41();
			return {
				request: request({
					topics,
					timeout
				}),
				response
			};
		},
		1: ({ topics, validateOnly, timeout }) => {
			const request = require_request$40();
			const response = require_response$40();
			return {
				request: request({
					topics,
					validateOnly,
					timeout
				}),
				response
			};
		},
		2: ({ topics, validateOnly, timeout }) => {
			const request = require_request$39();
			const response = require_response$39();
			return {
				request: request({
					topics,
					validateOnly,
					timeout
				}),
				response
			};
		},
		3: ({ topics, validateOnly, timeout }) => {
			const request = require_request$38();
			const response = require_response$38();
			return {
				request: request({
					topics,
					validateOnly,
					timeout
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

// node_modules/kafkajs/src/protocol/requests/deleteTopics/v0/request.js
var require_request$37 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { DeleteTopics: apiKey } = require_task.require_apiKeys();
	module.exports = ({ topics, timeout = 5e3 }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "DeleteTopics",
		encode: async () => {
			return new Encoder().writeArray(topics).writeInt32(timeout);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/deleteTopics/v0/response.js
var require_response$37 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const topicNameComparator = (a, b) => a.topic.localeCompare(b.topic);
	const topicErrors = (decoder) => ({
		topic: decoder.readString(),
		errorCode: decoder.readInt16()
	});
	const decode = async (rawData) => {
		return { topicErrors: new Decoder(rawData).readArray(topicErrors).sort(topicNameComparator) };
	};
	const parse = async (data) => {
		const topicsWithError = data.topicErrors.filter(({ errorCode }) => failure(errorCode));
		if (topicsWithError.length > 0) throw createErrorFromCode(topicsWithError[0].errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/deleteTopics/v1/request.js
var require_request$36 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$37();
	module.exports = ({ topics, timeout }) => Object.assign(requestV0({
		topics,
		timeout
	}), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/deleteTopics/v1/response.js
var require_response$36 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV0 } = require_response$37();
	const topicNameComparator = (a, b) => a.topic.localeCompare(b.topic);
	const topicErrors = (decoder) => ({
		topic: decoder.readString(),
		errorCode: decoder.readInt16()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: 0,
			clientSideThrottleTime: decoder.readInt32(),
			topicErrors: decoder.readArray(topicErrors).sort(topicNameComparator)
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/deleteTopics/index.js
var require_deleteTopics = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ topics, timeout }) => {
			const request = require_request$37();
			const response = require_response$37();
			return {
				request: request({
					topics,
					timeout
				}),
				response
			};
		},
		1: ({ topics, timeout }) => {
			const request = require_request$36();
			const response = require_response$36();
			return {
				request: request({
					topics,
					timeout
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

// node_modules/kafkajs/src/protocol/requests/deleteRecords/v0/request.js
var require_request$35 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { DeleteRecords: apiKey } = require_task.require_apiKeys();
	module.exports = ({ topics, timeout = 5e3 }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "DeleteRecords",
		encode: async () => {
			return new Encoder().writeArray(topics.map(({ topic, partitions }) => {
				return new Encoder().writeString(topic).writeArray(partitions.map(({ partition, offset }) => {
					return new Encoder().writeInt32(partition).writeInt64(offset);
				}));
			})).writeInt32(timeout);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/deleteRecords/v0/response.js
var require_response$35 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { KafkaJSDeleteTopicRecordsError } = require_task.require_errors();
	const { failure, createErrorFromCode } = require_task.require_error();
	const topicNameComparator = (a, b) => a.topic.localeCompare(b.topic);
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			topics: decoder.readArray((decoder) => ({
				topic: decoder.readString(),
				partitions: decoder.readArray((decoder) => ({
					partition: decoder.readInt32(),
					lowWatermark: decoder.readInt64(),
					errorCode: decoder.readInt16()
				}))
			})).sort(topicNameComparator)
		};
	};
	const parse = (requestTopics) => async (data) => {
		const topicsWithErrors = data.topics.map(({ partitions }) => ({ partitionsWithErrors: partitions.filter(({ errorCode }) => failure(errorCode)) })).filter(({ partitionsWithErrors }) => partitionsWithErrors.length);
		if (topicsWithErrors.length > 0) {
			const [{ topic }] = data.topics;
			const [{ partitions: requestPartitions }] = requestTopics;
			const [{ partitionsWithErrors }] = topicsWithErrors;
			throw new KafkaJSDeleteTopicRecordsError({
				topic,
				partitions: partitionsWithErrors.map(({ partition, errorCode }) => ({
					partition,
					error: createErrorFromCode(errorCode),
					offset: requestPartitions.find((p) => p.partition === partition).offset
				}))
			});
		}
		return data;
	};
	module.exports = ({ topics }) => ({
		decode,
		parse: parse(topics)
	});
}));

// node_modules/kafkajs/src/protocol/requests/deleteRecords/v1/request.js
var require_request$34 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$35();
	module.exports = ({ topics, timeout }) => Object.assign(requestV0({
		topics,
		timeout
	}), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/deleteRecords/v1/response.js
var require_response$34 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const responseV0 = require_response$35();
	module.exports = ({ topics }) => {
		const { parse, decode: decodeV0 } = responseV0({ topics });
		const decode = async (rawData) => {
			const decoded = await decodeV0(rawData);
			return {
				...decoded,
				throttleTime: 0,
				clientSideThrottleTime: decoded.throttleTime
			};
		};
		return {
			decode,
			parse
		};
	};
}));

// node_modules/kafkajs/src/protocol/requests/deleteRecords/index.js
var require_deleteRecords = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ topics, timeout }) => {
			const request = require_request$35();
			const response = require_response$35();
			return {
				request: request({
					topics,
					timeout
				}),
				response: response({ topics })
			};
		},
		1: ({ topics, timeout }) => {
			const request = require_request$34();
			const response = require_response$34();
			return {
				request: request({
					topics,
					timeout
				}),
				response: response({ topics })
			};
		}
	};
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

// node_modules/kafkajs/src/protocol/requests/initProducerId/v0/request.js
var require_request$33 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { InitProducerId: apiKey } = require_task.require_apiKeys();
	module.exports = ({ transactionalId, transactionTimeout }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "InitProducerId",
		encode: async () => {
			return new Encoder().writeString(transactionalId).writeInt32(transactionTimeout);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/initProducerId/v0/response.js
var require_response$33 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode, failIfVersionNotSupported } = require_task.require_error();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const throttleTime = decoder.readInt32();
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			throttleTime,
			errorCode,
			producerId: decoder.readInt64().toString(),
			producerEpoch: decoder.readInt16()
		};
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/initProducerId/v1/request.js
var require_request$32 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$33();
	module.exports = ({ transactionalId, transactionTimeout }) => Object.assign(requestV0({
		transactionalId,
		transactionTimeout
	}), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/initProducerId/v1/response.js
var require_response$32 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV0 } = require_response$33();
	const decode = async (rawData) => {
		const decoded = await decodeV0(rawData);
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

// node_modules/kafkajs/src/protocol/requests/initProducerId/index.js
var require_initProducerId = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ transactionalId, transactionTimeout = 5e3 }) => {
			const request = require_request$33();
			const response = require_response$33();
			return {
				request: request({
					transactionalId,
					transactionTimeout
				}),
				response
			};
		},
		1: ({ transactionalId, transactionTimeout = 5e3 }) => {
			const request = require_request$32();
			const response = require_response$32();
			return {
				request: request({
					transactionalId,
					transactionTimeout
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

// node_modules/kafkajs/src/protocol/requests/addPartitionsToTxn/v0/request.js
var require_request$31 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { AddPartitionsToTxn: apiKey } = require_task.require_apiKeys();
	module.exports = ({ transactionalId, producerId, producerEpoch, topics }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "AddPartitionsToTxn",
		encode: async () => {
			return new Encoder().writeString(transactionalId).writeInt64(producerId).writeInt16(producerEpoch).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = (partition) => {
		return new Encoder().writeInt32(partition);
	};
}));

// node_modules/kafkajs/src/protocol/requests/addPartitionsToTxn/v0/response.js
var require_response$31 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			errors: await decoder.readArrayAsync(decodeError)
		};
	};
	const decodeError = async (decoder) => ({
		topic: decoder.readString(),
		partitionErrors: await decoder.readArrayAsync(decodePartitionError)
	});
	const decodePartitionError = (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16()
	});
	const parse = async (data) => {
		const topicsWithErrors = data.errors.map(({ partitionErrors }) => ({ partitionsWithErrors: partitionErrors.filter(({ errorCode }) => failure(errorCode)) })).filter(({ partitionsWithErrors }) => partitionsWithErrors.length);
		if (topicsWithErrors.length > 0) throw createErrorFromCode(topicsWithErrors[0].partitionsWithErrors[0].errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/addPartitionsToTxn/v1/request.js
var require_request$30 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$31();
	module.exports = ({ transactionalId, producerId, producerEpoch, topics }) => Object.assign(requestV0({
		transactionalId,
		producerId,
		producerEpoch,
		topics
	}), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/addPartitionsToTxn/v1/response.js
var require_response$30 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV0 } = require_response$31();
	const decode = async (rawData) => {
		const decoded = await decodeV0(rawData);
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

// node_modules/kafkajs/src/protocol/requests/addPartitionsToTxn/index.js
var require_addPartitionsToTxn = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ transactionalId, producerId, producerEpoch, topics }) => {
			const request = require_request$31();
			const response = require_response$31();
			return {
				request: request({
					transactionalId,
					producerId,
					producerEpoch,
					topics
				}),
				response
			};
		},
		1: ({ transactionalId, producerId, producerEpoch, topics }) => {
			const request = require_request$30();
			const response = require_response$30();
			return {
				request: request({
					transactionalId,
					producerId,
					producerEpoch,
					topics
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

// node_modules/kafkajs/src/protocol/requests/addOffsetsToTxn/v0/request.js
var require_request$29 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { AddOffsetsToTxn: apiKey } = require_task.require_apiKeys();
	module.exports = ({ transactionalId, producerId, producerEpoch, groupId }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "AddOffsetsToTxn",
		encode: async () => {
			return new Encoder().writeString(transactionalId).writeInt64(producerId).writeInt16(producerEpoch).writeString(groupId);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/addOffsetsToTxn/v0/response.js
var require_response$29 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode, failIfVersionNotSupported } = require_task.require_error();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const throttleTime = decoder.readInt32();
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			throttleTime,
			errorCode
		};
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/addOffsetsToTxn/v1/request.js
var require_request$28 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$29();
	module.exports = ({ transactionalId, producerId, producerEpoch, groupId }) => Object.assign(requestV0({
		transactionalId,
		producerId,
		producerEpoch,
		groupId
	}), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/addOffsetsToTxn/v1/response.js
var require_response$28 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV0 } = require_response$29();
	const decode = async (rawData) => {
		const decoded = await decodeV0(rawData);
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

// node_modules/kafkajs/src/protocol/requests/addOffsetsToTxn/index.js
var require_addOffsetsToTxn = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ transactionalId, producerId, producerEpoch, groupId }) => {
			const request = require_request$29();
			const response = require_response$29();
			return {
				request: request({
					transactionalId,
					producerId,
					producerEpoch,
					groupId
				}),
				response
			};
		},
		1: ({ transactionalId, producerId, producerEpoch, groupId }) => {
			const request = require_request$28();
			const response = require_response$28();
			return {
				request: request({
					transactionalId,
					producerId,
					producerEpoch,
					groupId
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

// node_modules/kafkajs/src/protocol/requests/endTxn/v0/request.js
var require_request$27 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { EndTxn: apiKey } = require_task.require_apiKeys();
	module.exports = ({ transactionalId, producerId, producerEpoch, transactionResult }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "EndTxn",
		encode: async () => {
			return new Encoder().writeString(transactionalId).writeInt64(producerId).writeInt16(producerEpoch).writeBoolean(transactionResult);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/endTxn/v0/response.js
var require_response$27 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode, failIfVersionNotSupported } = require_task.require_error();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const throttleTime = decoder.readInt32();
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			throttleTime,
			errorCode
		};
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/endTxn/v1/request.js
var require_request$26 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$27();
	module.exports = ({ transactionalId, producerId, producerEpoch, transactionResult }) => Object.assign(requestV0({
		transactionalId,
		producerId,
		producerEpoch,
		transactionResult
	}), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/endTxn/v1/response.js
var require_response$26 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV0 } = require_response$27();
	const decode = async (rawData) => {
		const decoded = await decodeV0(rawData);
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

// node_modules/kafkajs/src/protocol/requests/endTxn/index.js
var require_endTxn = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ transactionalId, producerId, producerEpoch, transactionResult }) => {
			const request = require_request$27();
			const response = require_response$27();
			return {
				request: request({
					transactionalId,
					producerId,
					producerEpoch,
					transactionResult
				}),
				response
			};
		},
		1: ({ transactionalId, producerId, producerEpoch, transactionResult }) => {
			const request = require_request$26();
			const response = require_response$26();
			return {
				request: request({
					transactionalId,
					producerId,
					producerEpoch,
					transactionResult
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

// node_modules/kafkajs/src/protocol/requests/txnOffsetCommit/v0/request.js
var require_request$25 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { TxnOffsetCommit: apiKey } = require_task.require_apiKeys();
	module.exports = ({ transactionalId, groupId, producerId, producerEpoch, topics }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "TxnOffsetCommit",
		encode: async () => {
			return new Encoder().writeString(transactionalId).writeString(groupId).writeInt64(producerId).writeInt16(producerEpoch).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, offset, metadata }) => {
		return new Encoder().writeInt32(partition).writeInt64(offset).writeString(metadata);
	};
}));

// node_modules/kafkajs/src/protocol/requests/txnOffsetCommit/v0/response.js
var require_response$25 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			topics: await decoder.readArrayAsync(decodeTopic)
		};
	};
	const decodeTopic = async (decoder) => ({
		topic: decoder.readString(),
		partitions: await decoder.readArrayAsync(decodePartition)
	});
	const decodePartition = (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16()
	});
	const parse = async (data) => {
		const topicsWithErrors = data.topics.map(({ partitions }) => ({ partitionsWithErrors: partitions.filter(({ errorCode }) => failure(errorCode)) })).filter(({ partitionsWithErrors }) => partitionsWithErrors.length);
		if (topicsWithErrors.length > 0) throw createErrorFromCode(topicsWithErrors[0].partitionsWithErrors[0].errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/txnOffsetCommit/v1/request.js
var require_request$24 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$25();
	module.exports = ({ transactionalId, groupId, producerId, producerEpoch, topics }) => Object.assign(requestV0({
		transactionalId,
		groupId,
		producerId,
		producerEpoch,
		topics
	}), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/txnOffsetCommit/v1/response.js
var require_response$24 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV1 } = require_response$25();
	const decode = async (rawData) => {
		const decoded = await decodeV1(rawData);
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

// node_modules/kafkajs/src/protocol/requests/txnOffsetCommit/index.js
var require_txnOffsetCommit = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ transactionalId, groupId, producerId, producerEpoch, topics }) => {
			const request = require_request$25();
			const response = require_response$25();
			return {
				request: request({
					transactionalId,
					groupId,
					producerId,
					producerEpoch,
					topics
				}),
				response
			};
		},
		1: ({ transactionalId, groupId, producerId, producerEpoch, topics }) => {
			const request = require_request$24();
			const response = require_response$24();
			return {
				request: request({
					transactionalId,
					groupId,
					producerId,
					producerEpoch,
					topics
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

// node_modules/kafkajs/src/protocol/requests/describeAcls/v0/request.js
var require_request$23 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { DescribeAcls: apiKey } = require_task.require_apiKeys();
	module.exports = ({ resourceType, resourceName, principal, host, operation, permissionType }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "DescribeAcls",
		encode: async () => {
			return new Encoder().writeInt8(resourceType).writeString(resourceName).writeString(principal).writeString(host).writeInt8(operation).writeInt8(permissionType);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/describeAcls/v0/response.js
var require_response$23 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decodeAcls = (decoder) => ({
		principal: decoder.readString(),
		host: decoder.readString(),
		operation: decoder.readInt8(),
		permissionType: decoder.readInt8()
	});
	const decodeResources = (decoder) => ({
		resourceType: decoder.readInt8(),
		resourceName: decoder.readString(),
		acls: decoder.readArray(decodeAcls)
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			errorCode: decoder.readInt16(),
			errorMessage: decoder.readString(),
			resources: decoder.readArray(decodeResources)
		};
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/describeAcls/v1/request.js
var require_request$22 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { DescribeAcls: apiKey } = require_task.require_apiKeys();
	module.exports = ({ resourceType, resourceName, resourcePatternType, principal, host, operation, permissionType }) => ({
		apiKey,
		apiVersion: 1,
		apiName: "DescribeAcls",
		encode: async () => {
			return new Encoder().writeInt8(resourceType).writeString(resourceName).writeInt8(resourcePatternType).writeString(principal).writeString(host).writeInt8(operation).writeInt8(permissionType);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/describeAcls/v1/response.js
var require_response$22 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse } = require_response$23();
	const Decoder = require_task.require_decoder();
	const decodeAcls = (decoder) => ({
		principal: decoder.readString(),
		host: decoder.readString(),
		operation: decoder.readInt8(),
		permissionType: decoder.readInt8()
	});
	const decodeResources = (decoder) => ({
		resourceType: decoder.readInt8(),
		resourceName: decoder.readString(),
		resourcePatternType: decoder.readInt8(),
		acls: decoder.readArray(decodeAcls)
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: 0,
			clientSideThrottleTime: decoder.readInt32(),
			errorCode: decoder.readInt16(),
			errorMessage: decoder.readString(),
			resources: decoder.readArray(decodeResources)
		};
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/describeAcls/index.js
var require_describeAcls = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ resourceType, resourceName, principal, host, operation, permissionType }) => {
			const request = require_request$23();
			const response = require_response$23();
			return {
				request: request({
					resourceType,
					resourceName,
					principal,
					host,
					operation,
					permissionType
				}),
				response
			};
		},
		1: ({ resourceType, resourceName, resourcePatternType, principal, host, operation, permissionType }) => {
			const request = require_request$22();
			const response = require_response$22();
			return {
				request: request({
					resourceType,
					resourceName,
					resourcePatternType,
					principal,
					host,
					operation,
					permissionType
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

// node_modules/kafkajs/src/protocol/requests/createAcls/v0/request.js
var require_request$21 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { CreateAcls: apiKey } = require_task.require_apiKeys();
	const encodeCreations = ({ resourceType, resourceName, principal, host, operation, permissionType }) => {
		return new Encoder().writeInt8(resourceType).writeString(resourceName).writeString(principal).writeString(host).writeInt8(operation).writeInt8(permissionType);
	};
	module.exports = ({ creations }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "CreateAcls",
		encode: async () => {
			return new Encoder().writeArray(creations.map(encodeCreations));
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/createAcls/v0/response.js
var require_response$21 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decodeCreationResponse = (decoder) => ({
		errorCode: decoder.readInt16(),
		errorMessage: decoder.readString()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			creationResponses: decoder.readArray(decodeCreationResponse)
		};
	};
	const parse = async (data) => {
		const creationResponsesWithError = data.creationResponses.filter(({ errorCode }) => failure(errorCode));
		if (creationResponsesWithError.length > 0) throw createErrorFromCode(creationResponsesWithError[0].errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/createAcls/v1/request.js
var require_request$20 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { CreateAcls: apiKey } = require_task.require_apiKeys();
	const encodeCreations = ({ resourceType, resourceName, resourcePatternType, principal, host, operation, permissionType }) => {
		return new Encoder().writeInt8(resourceType).writeString(resourceName).writeInt8(resourcePatternType).writeString(principal).writeString(host).writeInt8(operation).writeInt8(permissionType);
	};
	module.exports = ({ creations }) => ({
		apiKey,
		apiVersion: 1,
		apiName: "CreateAcls",
		encode: async () => {
			return new Encoder().writeArray(creations.map(encodeCreations));
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/createAcls/v1/response.js
var require_response$20 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV0 } = require_response$21();
	const decode = async (rawData) => {
		const decoded = await decodeV0(rawData);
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

// node_modules/kafkajs/src/protocol/requests/createAcls/index.js
var require_createAcls = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ creations }) => {
			const request = require_request$21();
			const response = require_response$21();
			return {
				request: request({ creations }),
				response
			};
		},
		1: ({ creations }) => {
			const request = require_request$20();
			const response = require_response$20();
			return {
				request: request({ creations }),
				response
			};
		}
	};
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

// node_modules/kafkajs/src/protocol/requests/deleteAcls/v0/request.js
var require_request$19 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { DeleteAcls: apiKey } = require_task.require_apiKeys();
	const encodeFilters = ({ resourceType, resourceName, principal, host, operation, permissionType }) => {
		return new Encoder().writeInt8(resourceType).writeString(resourceName).writeString(principal).writeString(host).writeInt8(operation).writeInt8(permissionType);
	};
	module.exports = ({ filters }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "DeleteAcls",
		encode: async () => {
			return new Encoder().writeArray(filters.map(encodeFilters));
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/deleteAcls/v0/response.js
var require_response$19 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decodeMatchingAcls = (decoder) => ({
		errorCode: decoder.readInt16(),
		errorMessage: decoder.readString(),
		resourceType: decoder.readInt8(),
		resourceName: decoder.readString(),
		principal: decoder.readString(),
		host: decoder.readString(),
		operation: decoder.readInt8(),
		permissionType: decoder.readInt8()
	});
	const decodeFilterResponse = (decoder) => ({
		errorCode: decoder.readInt16(),
		errorMessage: decoder.readString(),
		matchingAcls: decoder.readArray(decodeMatchingAcls)
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			filterResponses: decoder.readArray(decodeFilterResponse)
		};
	};
	const parse = async (data) => {
		const filterResponsesWithError = data.filterResponses.filter(({ errorCode }) => failure(errorCode));
		if (filterResponsesWithError.length > 0) throw createErrorFromCode(filterResponsesWithError[0].errorCode);
		for (const filterResponse of data.filterResponses) {
			const matchingAclsWithError = filterResponse.matchingAcls.filter(({ errorCode }) => failure(errorCode));
			if (matchingAclsWithError.length > 0) throw createErrorFromCode(matchingAclsWithError[0].errorCode);
		}
		return data;
	};
	module.exports = {
		decodeMatchingAcls,
		decodeFilterResponse,
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/deleteAcls/v1/request.js
var require_request$18 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { DeleteAcls: apiKey } = require_task.require_apiKeys();
	const encodeFilters = ({ resourceType, resourceName, resourcePatternType, principal, host, operation, permissionType }) => {
		return new Encoder().writeInt8(resourceType).writeString(resourceName).writeInt8(resourcePatternType).writeString(principal).writeString(host).writeInt8(operation).writeInt8(permissionType);
	};
	module.exports = ({ filters }) => ({
		apiKey,
		apiVersion: 1,
		apiName: "DeleteAcls",
		encode: async () => {
			return new Encoder().writeArray(filters.map(encodeFilters));
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/deleteAcls/v1/response.js
var require_response$18 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV0 } = require_response$19();
	const decodeMatchingAcls = (decoder) => ({
		errorCode: decoder.readInt16(),
		errorMessage: decoder.readString(),
		resourceType: decoder.readInt8(),
		resourceName: decoder.readString(),
		resourcePatternType: decoder.readInt8(),
		principal: decoder.readString(),
		host: decoder.readString(),
		operation: decoder.readInt8(),
		permissionType: decoder.readInt8()
	});
	const decodeFilterResponse = (decoder) => ({
		errorCode: decoder.readInt16(),
		errorMessage: decoder.readString(),
		matchingAcls: decoder.readArray(decodeMatchingAcls)
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: 0,
			clientSideThrottleTime: decoder.readInt32(),
			filterResponses: decoder.readArray(decodeFilterResponse)
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/deleteAcls/index.js
var require_deleteAcls = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ filters }) => {
			const request = require_request$19();
			const response = require_response$19();
			return {
				request: request({ filters }),
				response
			};
		},
		1: ({ filters }) => {
			const request = require_request$18();
			const response = require_response$18();
			return {
				request: request({ filters }),
				response
			};
		}
	};
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

// node_modules/kafkajs/src/protocol/requests/describeConfigs/v0/request.js
var require_request$17 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { DescribeConfigs: apiKey } = require_task.require_apiKeys();
	module.exports = ({ resources }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "DescribeConfigs",
		encode: async () => {
			return new Encoder().writeArray(resources.map(encodeResource));
		}
	});
	const encodeResource = ({ type, name, configNames = [] }) => {
		return new Encoder().writeInt8(type).writeString(name).writeNullableArray(configNames);
	};
}));

// node_modules/kafkajs/src/protocol/configSource.js
var require_configSource = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		UNKNOWN: 0,
		TOPIC_CONFIG: 1,
		DYNAMIC_BROKER_CONFIG: 2,
		DYNAMIC_DEFAULT_BROKER_CONFIG: 3,
		STATIC_BROKER_CONFIG: 4,
		DEFAULT_CONFIG: 5,
		DYNAMIC_BROKER_LOGGER_CONFIG: 6
	};
}));

// node_modules/kafkajs/src/protocol/configResourceTypes.js
var require_configResourceTypes = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		UNKNOWN: 0,
		TOPIC: 2,
		BROKER: 4,
		BROKER_LOGGER: 8
	};
}));

// node_modules/kafkajs/src/protocol/requests/describeConfigs/v0/response.js
var require_response$17 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const ConfigSource = require_configSource();
	const ConfigResourceTypes = require_configResourceTypes();
	const decodeConfigEntries = (decoder, resourceType) => {
		const configName = decoder.readString();
		const configValue = decoder.readString();
		const readOnly = decoder.readBoolean();
		const isDefault = decoder.readBoolean();
		const isSensitive = decoder.readBoolean();
		let configSource;
		if (isDefault) configSource = ConfigSource.DEFAULT_CONFIG;
		else switch (resourceType) {
			case ConfigResourceTypes.BROKER:
				configSource = ConfigSource.STATIC_BROKER_CONFIG;
				break;
			case ConfigResourceTypes.TOPIC:
				configSource = ConfigSource.TOPIC_CONFIG;
				break;
			default: configSource = ConfigSource.UNKNOWN;
		}
		return {
			configName,
			configValue,
			readOnly,
			isDefault,
			configSource,
			isSensitive
		};
	};
	const decodeResources = (decoder) => {
		const errorCode = decoder.readInt16();
		const errorMessage = decoder.readString();
		const resourceType = decoder.readInt8();
		return {
			errorCode,
			errorMessage,
			resourceType,
			resourceName: decoder.readString(),
			configEntries: decoder.readArray((decoder) => decodeConfigEntries(decoder, resourceType))
		};
	};
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			resources: decoder.readArray(decodeResources)
		};
	};
	const parse = async (data) => {
		const resourcesWithError = data.resources.filter(({ errorCode }) => failure(errorCode));
		if (resourcesWithError.length > 0) throw createErrorFromCode(resourcesWithError[0].errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/describeConfigs/v1/request.js
var require_request$16 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { DescribeConfigs: apiKey } = require_task.require_apiKeys();
	module.exports = ({ resources, includeSynonyms = false }) => ({
		apiKey,
		apiVersion: 1,
		apiName: "DescribeConfigs",
		encode: async () => {
			return new Encoder().writeArray(resources.map(encodeResource)).writeBoolean(includeSynonyms);
		}
	});
	const encodeResource = ({ type, name, configNames = [] }) => {
		return new Encoder().writeInt8(type).writeString(name).writeNullableArray(configNames);
	};
}));

// node_modules/kafkajs/src/protocol/requests/describeConfigs/v1/response.js
var require_response$16 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { parse: parseV0 } = require_response$17();
	const { DEFAULT_CONFIG } = require_configSource();
	const decodeSynonyms = (decoder) => ({
		configName: decoder.readString(),
		configValue: decoder.readString(),
		configSource: decoder.readInt8()
	});
	const decodeConfigEntries = (decoder) => {
		const configName = decoder.readString();
		const configValue = decoder.readString();
		const readOnly = decoder.readBoolean();
		const configSource = decoder.readInt8();
		const isSensitive = decoder.readBoolean();
		const configSynonyms = decoder.readArray(decodeSynonyms);
		return {
			configName,
			configValue,
			readOnly,
			isDefault: configSource === DEFAULT_CONFIG,
			configSource,
			isSensitive,
			configSynonyms
		};
	};
	const decodeResources = (decoder) => ({
		errorCode: decoder.readInt16(),
		errorMessage: decoder.readString(),
		resourceType: decoder.readInt8(),
		resourceName: decoder.readString(),
		configEntries: decoder.readArray(decodeConfigEntries)
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			resources: decoder.readArray(decodeResources)
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/describeConfigs/v2/request.js
var require_request$15 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV1 = require_request$16();
	module.exports = ({ resources, includeSynonyms }) => Object.assign(requestV1({
		resources,
		includeSynonyms
	}), { apiVersion: 2 });
}));

// node_modules/kafkajs/src/protocol/requests/describeConfigs/v2/response.js
var require_response$15 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV1 } = require_response$16();
	const decode = async (rawData) => {
		const decoded = await decodeV1(rawData);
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

// node_modules/kafkajs/src/protocol/requests/describeConfigs/index.js
var require_describeConfigs = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ resources }) => {
			const request = require_request$17();
			const response = require_response$17();
			return {
				request: request({ resources }),
				response
			};
		},
		1: ({ resources, includeSynonyms }) => {
			const request = require_request$16();
			const response = require_response$16();
			return {
				request: request({
					resources,
					includeSynonyms
				}),
				response
			};
		},
		2: ({ resources, includeSynonyms }) => {
			const request = require_request$15();
			const response = require_response$15();
			return {
				request: request({
					resources,
					includeSynonyms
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

// node_modules/kafkajs/src/protocol/requests/alterConfigs/v0/request.js
var require_request$14 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { AlterConfigs: apiKey } = require_task.require_apiKeys();
	module.exports = ({ resources, validateOnly = false }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "AlterConfigs",
		encode: async () => {
			return new Encoder().writeArray(resources.map(encodeResource)).writeBoolean(validateOnly);
		}
	});
	const encodeResource = ({ type, name, configEntries }) => {
		return new Encoder().writeInt8(type).writeString(name).writeArray(configEntries.map(encodeConfigEntries));
	};
	const encodeConfigEntries = ({ name, value }) => {
		return new Encoder().writeString(name).writeString(value);
	};
}));

// node_modules/kafkajs/src/protocol/requests/alterConfigs/v0/response.js
var require_response$14 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decodeResources = (decoder) => ({
		errorCode: decoder.readInt16(),
		errorMessage: decoder.readString(),
		resourceType: decoder.readInt8(),
		resourceName: decoder.readString()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			resources: decoder.readArray(decodeResources)
		};
	};
	const parse = async (data) => {
		const resourcesWithError = data.resources.filter(({ errorCode }) => failure(errorCode));
		if (resourcesWithError.length > 0) throw createErrorFromCode(resourcesWithError[0].errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/alterConfigs/v1/request.js
var require_request$13 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$14();
	module.exports = ({ resources, validateOnly }) => Object.assign(requestV0({
		resources,
		validateOnly
	}), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/alterConfigs/v1/response.js
var require_response$13 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV0 } = require_response$14();
	const decode = async (rawData) => {
		const decoded = await decodeV0(rawData);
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

// node_modules/kafkajs/src/protocol/requests/alterConfigs/index.js
var require_alterConfigs = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ resources, validateOnly }) => {
			const request = require_request$14();
			const response = require_response$14();
			return {
				request: request({
					resources,
					validateOnly
				}),
				response
			};
		},
		1: ({ resources, validateOnly }) => {
			const request = require_request$13();
			const response = require_response$13();
			return {
				request: request({
					resources,
					validateOnly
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

// node_modules/kafkajs/src/protocol/requests/saslAuthenticate/v0/request.js
var require_request$12 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { SaslAuthenticate: apiKey } = require_task.require_apiKeys();
	module.exports = ({ authBytes }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "SaslAuthenticate",
		encode: async () => {
			return new Encoder().writeBuffer(authBytes);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/saslAuthenticate/v0/response.js
var require_response$12 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const Encoder = require_task.require_encoder();
	const { failure, createErrorFromCode, failIfVersionNotSupported, errorCodes } = require_task.require_error();
	const { KafkaJSProtocolError } = require_task.require_errors();
	const SASL_AUTHENTICATION_FAILED = 58;
	const protocolAuthError = errorCodes.find((e) => e.code === SASL_AUTHENTICATION_FAILED);
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			errorCode,
			errorMessage: decoder.readString(),
			authBytes: new Encoder().writeBytes(decoder.readBytes()).buffer
		};
	};
	const parse = async (data) => {
		if (data.errorCode === SASL_AUTHENTICATION_FAILED && data.errorMessage) throw new KafkaJSProtocolError({
			...protocolAuthError,
			message: data.errorMessage
		});
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/saslAuthenticate/v1/request.js
var require_request$11 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$12();
	module.exports = ({ authBytes }) => Object.assign(requestV0({ authBytes }), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/saslAuthenticate/v1/response.js
var require_response$11 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const Encoder = require_task.require_encoder();
	const { parse: parseV0 } = require_response$12();
	const { failIfVersionNotSupported } = require_task.require_error();
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			errorCode,
			errorMessage: decoder.readString(),
			authBytes: new Encoder().writeBytes(decoder.readBytes()).buffer,
			sessionLifetimeMs: decoder.readInt64().toString()
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/saslAuthenticate/index.js
var require_saslAuthenticate = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ authBytes }) => {
			const request = require_request$12();
			const response = require_response$12();
			return {
				request: request({ authBytes }),
				response
			};
		},
		1: ({ authBytes }) => {
			const request = require_request$11();
			const response = require_response$11();
			return {
				request: request({ authBytes }),
				response
			};
		}
	};
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

// node_modules/kafkajs/src/protocol/requests/createPartitions/v0/request.js
var require_request$10 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { CreatePartitions: apiKey } = require_task.require_apiKeys();
	module.exports = ({ topicPartitions, validateOnly = false, timeout = 5e3 }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "CreatePartitions",
		encode: async () => {
			return new Encoder().writeArray(topicPartitions.map(encodeTopicPartitions)).writeInt32(timeout).writeBoolean(validateOnly);
		}
	});
	const encodeTopicPartitions = ({ topic, count, assignments = [] }) => {
		return new Encoder().writeString(topic).writeInt32(count).writeNullableArray(assignments.map(encodeAssignments));
	};
	const encodeAssignments = (brokerIds) => {
		return new Encoder().writeNullableArray(brokerIds);
	};
}));

// node_modules/kafkajs/src/protocol/requests/createPartitions/v0/response.js
var require_response$10 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const topicNameComparator = (a, b) => a.topic.localeCompare(b.topic);
	const topicErrors = (decoder) => ({
		topic: decoder.readString(),
		errorCode: decoder.readInt16(),
		errorMessage: decoder.readString()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			topicErrors: decoder.readArray(topicErrors).sort(topicNameComparator)
		};
	};
	const parse = async (data) => {
		const topicsWithError = data.topicErrors.filter(({ errorCode }) => failure(errorCode));
		if (topicsWithError.length > 0) throw createErrorFromCode(topicsWithError[0].errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/createPartitions/v1/request.js
var require_request$9 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$10();
	module.exports = ({ topicPartitions, validateOnly, timeout }) => Object.assign(requestV0({
		topicPartitions,
		validateOnly,
		timeout
	}), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/createPartitions/v1/response.js
var require_response$9 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV0 } = require_response$10();
	const decode = async (rawData) => {
		const decoded = await decodeV0(rawData);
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

// node_modules/kafkajs/src/protocol/requests/createPartitions/index.js
var require_createPartitions = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ topicPartitions, timeout, validateOnly }) => {
			const request = require_request$10();
			const response = require_response$10();
			return {
				request: request({
					topicPartitions,
					timeout,
					validateOnly
				}),
				response
			};
		},
		1: ({ topicPartitions, validateOnly, timeout }) => {
			const request = require_request$9();
			const response = require_response$9();
			return {
				request: request({
					topicPartitions,
					validateOnly,
					timeout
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

// node_modules/kafkajs/src/protocol/requests/deleteGroups/v0/request.js
var require_request$8 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { DeleteGroups: apiKey } = require_task.require_apiKeys();
	module.exports = (groupIds) => ({
		apiKey,
		apiVersion: 0,
		apiName: "DeleteGroups",
		encode: async () => {
			return new Encoder().writeArray(groupIds.map(encodeGroups));
		}
	});
	const encodeGroups = (group) => {
		return new Encoder().writeString(group);
	};
}));

// node_modules/kafkajs/src/protocol/requests/deleteGroups/v0/response.js
var require_response$8 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decodeGroup = (decoder) => ({
		groupId: decoder.readString(),
		errorCode: decoder.readInt16()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const throttleTimeMs = decoder.readInt32();
		const results = decoder.readArray(decodeGroup);
		for (const result of results) if (failure(result.errorCode)) result.error = createErrorFromCode(result.errorCode);
		return {
			throttleTimeMs,
			results
		};
	};
	const parse = async (data) => {
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/deleteGroups/v1/request.js
var require_request$7 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$8();
	module.exports = (groupIds) => Object.assign(requestV0(groupIds), { apiVersion: 1 });
}));

// node_modules/kafkajs/src/protocol/requests/deleteGroups/v1/response.js
var require_response$7 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV0 } = require_response$8();
	const decode = async (rawData) => {
		const decoded = await decodeV0(rawData);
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

// node_modules/kafkajs/src/protocol/requests/deleteGroups/index.js
var require_deleteGroups = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: (groupIds) => {
			const request = require_request$8();
			const response = require_response$8();
			return {
				request: request(groupIds),
				response
			};
		},
		1: (groupIds) => {
			const request = require_request$7();
			const response = require_response$7();
			return {
				request: request(groupIds),
				response
			};
		}
	};
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

// node_modules/kafkajs/src/protocol/requests/alterPartitionReassignments/v0/request.js
var require_request$6 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { AlterPartitionReassignments: apiKey } = require_task.require_apiKeys();
	module.exports = ({ topics, timeout = 5e3 }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "AlterPartitionReassignments",
		encode: async () => {
			return new Encoder().writeUVarIntBytes().writeInt32(timeout).writeUVarIntArray(topics.map(encodeTopics)).writeUVarIntBytes();
		}
	});
	const encodeTopics = ({ topic, partitionAssignment }) => {
		return new Encoder().writeUVarIntString(topic).writeUVarIntArray(partitionAssignment.map(encodePartitionAssignment)).writeUVarIntBytes();
	};
	const encodePartitionAssignment = ({ partition, replicas }) => {
		return new Encoder().writeInt32(partition).writeUVarIntArray(replicas.map(encodeReplicas)).writeUVarIntBytes();
	};
	const encodeReplicas = (replica) => {
		return new Encoder().writeInt32(replica);
	};
}));

// node_modules/kafkajs/src/protocol/requests/alterPartitionReassignments/v0/response.js
var require_response$6 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { KafkaJSAggregateError, KafkaJSAlterPartitionReassignmentsError } = require_task.require_errors();
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decodeResponses = (decoder) => {
		const response = {
			topic: decoder.readUVarIntString(),
			partitions: decoder.readUVarIntArray(decodePartitions)
		};
		decoder.readTaggedFields();
		return response;
	};
	const decodePartitions = (decoder) => {
		const partition = {
			partition: decoder.readInt32(),
			errorCode: decoder.readInt16()
		};
		decoder.readUVarIntString();
		decoder.readTaggedFields();
		return partition;
	};
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		decoder.readTaggedFields();
		const throttleTime = decoder.readInt32();
		const errorCode = decoder.readInt16();
		decoder.readUVarIntString();
		return {
			throttleTime,
			errorCode,
			responses: decoder.readUVarIntArray(decodeResponses)
		};
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw new KafkaJSAlterPartitionReassignmentsError(createErrorFromCode(data.errorCode));
		const topicPartitionsWithError = data.responses.flatMap(({ partitions, topic }) => partitions.filter((partition) => failure(partition.errorCode)).map((partition) => ({
			...partition,
			topic
		})));
		if (topicPartitionsWithError.length > 0) throw new KafkaJSAggregateError("Errors altering partition reassignments", topicPartitionsWithError.map(({ topic, partition, errorCode }) => new KafkaJSAlterPartitionReassignmentsError(createErrorFromCode(errorCode), topic, partition)));
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/alterPartitionReassignments/index.js
var require_alterPartitionReassignments = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = { 0: ({ topics, timeout }) => {
		const request = require_request$6();
		const response = require_response$6();
		return {
			request: request({
				topics,
				timeout
			}),
			response
		};
	} };
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

// node_modules/kafkajs/src/protocol/requests/listPartitionReassignments/v0/request.js
var require_request$5 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const { ListPartitionReassignments: apiKey } = require_task.require_apiKeys();
	module.exports = ({ topics = null, timeout = 5e3 }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "ListPartitionReassignments",
		encode: async () => {
			return new Encoder().writeUVarIntBytes().writeInt32(timeout).writeUVarIntArray(topics === null ? topics : topics.map(encodeTopics)).writeUVarIntBytes();
		}
	});
	const encodeTopics = ({ topic, partitions }) => {
		return new Encoder().writeUVarIntString(topic).writeUVarIntArray(partitions.map(encodePartitions)).writeUVarIntBytes();
	};
	const encodePartitions = (partition) => {
		return new Encoder().writeInt32(partition);
	};
}));

// node_modules/kafkajs/src/protocol/requests/listPartitionReassignments/v0/response.js
var require_response$5 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const { failure, createErrorFromCode } = require_task.require_error();
	const decodeReplicas = (decoder) => {
		return decoder.readInt32();
	};
	const decodePartitions = (decoder) => {
		const partition = {
			partition: decoder.readInt32(),
			replicas: decoder.readUVarIntArray(decodeReplicas),
			addingReplicas: decoder.readUVarIntArray(decodeReplicas),
			removingReplicas: decoder.readUVarIntArray(decodeReplicas)
		};
		decoder.readTaggedFields();
		return partition;
	};
	const decodeTopics = (decoder) => {
		const topic = {
			name: decoder.readUVarIntString(),
			partitions: decoder.readUVarIntArray(decodePartitions)
		};
		decoder.readTaggedFields();
		return topic;
	};
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		decoder.readTaggedFields();
		const throttleTime = decoder.readInt32();
		const errorCode = decoder.readInt16();
		decoder.readUVarIntString();
		return {
			throttleTime,
			errorCode,
			topics: decoder.readUVarIntArray(decodeTopics)
		};
	};
	const parse = async (data) => {
		if (failure(data.errorCode)) throw createErrorFromCode(data.errorCode);
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/listPartitionReassignments/index.js
var require_listPartitionReassignments = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = { 0: ({ topics, timeout }) => {
		const request = require_request$5();
		const response = require_response$5();
		return {
			request: request({
				topics,
				timeout
			}),
			response
		};
	} };
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

// node_modules/kafkajs/src/protocol/requests/index.js
var require_requests = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const apiKeys = require_task.require_apiKeys();
	const { KafkaJSServerDoesNotSupportApiKey, KafkaJSNotImplemented } = require_task.require_errors();
	const noImplementedRequestDefinitions = {
		versions: [],
		protocol: () => {
			throw new KafkaJSNotImplemented();
		}
	};
	const requests = {
		Produce: require_produce$1.require_produce(),
		Fetch: require_fetch$1.require_fetch(),
		ListOffsets: require_task.require_listOffsets(),
		Metadata: require_task.require_metadata(),
		LeaderAndIsr: noImplementedRequestDefinitions,
		StopReplica: noImplementedRequestDefinitions,
		UpdateMetadata: noImplementedRequestDefinitions,
		ControlledShutdown: noImplementedRequestDefinitions,
		OffsetCommit: require_offsetCommit(),
		OffsetFetch: require_offsetFetch(),
		GroupCoordinator: require_findCoordinator(),
		JoinGroup: require_joinGroup(),
		Heartbeat: require_heartbeat(),
		LeaveGroup: require_leaveGroup(),
		SyncGroup: require_syncGroup(),
		DescribeGroups: require_describeGroups(),
		ListGroups: require_listGroups(),
		SaslHandshake: require_saslHandshake(),
		ApiVersions: require_task.require_apiVersions(),
		CreateTopics: require_createTopics(),
		DeleteTopics: require_deleteTopics(),
		DeleteRecords: require_deleteRecords(),
		InitProducerId: require_initProducerId(),
		OffsetForLeaderEpoch: noImplementedRequestDefinitions,
		AddPartitionsToTxn: require_addPartitionsToTxn(),
		AddOffsetsToTxn: require_addOffsetsToTxn(),
		EndTxn: require_endTxn(),
		WriteTxnMarkers: noImplementedRequestDefinitions,
		TxnOffsetCommit: require_txnOffsetCommit(),
		DescribeAcls: require_describeAcls(),
		CreateAcls: require_createAcls(),
		DeleteAcls: require_deleteAcls(),
		DescribeConfigs: require_describeConfigs(),
		AlterConfigs: require_alterConfigs(),
		AlterReplicaLogDirs: noImplementedRequestDefinitions,
		DescribeLogDirs: noImplementedRequestDefinitions,
		SaslAuthenticate: require_saslAuthenticate(),
		CreatePartitions: require_createPartitions(),
		CreateDelegationToken: noImplementedRequestDefinitions,
		RenewDelegationToken: noImplementedRequestDefinitions,
		ExpireDelegationToken: noImplementedRequestDefinitions,
		DescribeDelegationToken: noImplementedRequestDefinitions,
		DeleteGroups: require_deleteGroups(),
		ElectLeaders: noImplementedRequestDefinitions,
		IncrementalAlterConfigs: noImplementedRequestDefinitions,
		AlterPartitionReassignments: require_alterPartitionReassignments(),
		ListPartitionReassignments: require_listPartitionReassignments()
	};
	const names = Object.keys(apiKeys);
	const keys = Object.values(apiKeys);
	const findApiName = (apiKey) => names[keys.indexOf(apiKey)];
	const lookup = (versions) => (apiKey, definition) => {
		const version = versions[apiKey];
		const availableVersions = definition.versions.map(Number);
		const bestImplementedVersion = Math.max(...availableVersions);
		if (!version || version.maxVersion == null) throw new KafkaJSServerDoesNotSupportApiKey(`The Kafka server does not support the requested API version`, {
			apiKey,
			apiName: findApiName(apiKey)
		});
		const bestSupportedVersion = Math.min(bestImplementedVersion, version.maxVersion);
		return definition.protocol({ version: bestSupportedVersion });
	};
	module.exports = {
		requests,
		lookup
	};
}));

// node_modules/kafkajs/src/protocol/sasl/plain/request.js
var require_request$4 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const US_ASCII_NULL_CHAR = "\0";
	module.exports = ({ authorizationIdentity = null, username, password }) => ({ encode: async () => {
		return new Encoder().writeBytes([
			authorizationIdentity,
			username,
			password
		].join(US_ASCII_NULL_CHAR)).buffer;
	} });
}));

// node_modules/kafkajs/src/protocol/sasl/plain/response.js
var require_response$4 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		decode: async () => true,
		parse: async () => true
	};
}));

// node_modules/kafkajs/src/protocol/sasl/plain/index.js
var require_plain$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		request: require_request$4(),
		response: require_response$4()
	};
}));

// node_modules/kafkajs/src/broker/saslAuthenticator/plain.js
var require_plain = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { request, response } = require_plain$1();
	const { KafkaJSSASLAuthenticationError } = require_task.require_errors();
	const plainAuthenticatorProvider = (sasl) => ({ host, port, logger, saslAuthenticate }) => {
		return { authenticate: async () => {
			if (sasl.username == null || sasl.password == null) throw new KafkaJSSASLAuthenticationError("SASL Plain: Invalid username or password");
			const broker = `${host}:${port}`;
			try {
				logger.debug("Authenticate with SASL PLAIN", { broker });
				await saslAuthenticate({
					request: request(sasl),
					response
				});
				logger.debug("SASL PLAIN authentication successful", { broker });
			} catch (e) {
				const error = new KafkaJSSASLAuthenticationError(`SASL PLAIN authentication failed: ${e.message}`);
				logger.error(error.message, { broker });
				throw error;
			}
		} };
	};
	module.exports = plainAuthenticatorProvider;
}));

// node_modules/kafkajs/src/protocol/sasl/scram/firstMessage/request.js
var require_request$3 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	module.exports = ({ clientFirstMessage }) => ({ encode: async () => new Encoder().writeBytes(clientFirstMessage).buffer });
}));

// node_modules/kafkajs/src/protocol/sasl/scram/firstMessage/response.js
var require_response$3 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_task.require_decoder();
	const ENTRY_REGEX = /^([rsiev])=(.*)$/;
	module.exports = {
		decode: async (rawData) => {
			return new Decoder(rawData).readBytes();
		},
		parse: async (data) => {
			const processed = data.toString().split(",").map((str) => {
				const [_, key, value] = str.match(ENTRY_REGEX);
				return [key, value];
			}).reduce((obj, entry) => ({
				...obj,
				[entry[0]]: entry[1]
			}), {});
			return {
				original: data.toString(),
				...processed
			};
		}
	};
}));

// node_modules/kafkajs/src/protocol/sasl/scram/finalMessage/request.js
var require_request$2 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	module.exports = ({ finalMessage }) => ({ encode: async () => new Encoder().writeBytes(finalMessage).buffer });
}));

// node_modules/kafkajs/src/protocol/sasl/scram/finalMessage/response.js
var require_response$2 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = require_response$3();
}));

// node_modules/kafkajs/src/protocol/sasl/scram/index.js
var require_scram$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		firstMessage: {
			request: require_request$3(),
			response: require_response$3()
		},
		finalMessage: {
			request: require_request$2(),
			response: require_response$2()
		}
	};
}));

// node_modules/kafkajs/src/broker/saslAuthenticator/scram.js
var require_scram = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const crypto = require("crypto");
	const scram = require_scram$1();
	const { KafkaJSSASLAuthenticationError, KafkaJSNonRetriableError } = require_task.require_errors();
	const GS2_HEADER = "n,,";
	const EQUAL_SIGN_REGEX = /=/g;
	const COMMA_SIGN_REGEX = /,/g;
	const URLSAFE_BASE64_PLUS_REGEX = /\+/g;
	const URLSAFE_BASE64_SLASH_REGEX = /\//g;
	const URLSAFE_BASE64_TRAILING_EQUAL_REGEX = /=+$/;
	const HMAC_CLIENT_KEY = "Client Key";
	const HMAC_SERVER_KEY = "Server Key";
	const DIGESTS = {
		SHA256: {
			length: 32,
			type: "sha256",
			minIterations: 4096
		},
		SHA512: {
			length: 64,
			type: "sha512",
			minIterations: 4096
		}
	};
	const encode64 = (str) => Buffer.from(str).toString("base64");
	var SCRAM = class SCRAM {
		static sanitizeString(str) {
			return str.replace(EQUAL_SIGN_REGEX, "=3D").replace(COMMA_SIGN_REGEX, "=2C");
		}
		static nonce() {
			return crypto.randomBytes(16).toString("base64").replace(URLSAFE_BASE64_PLUS_REGEX, "-").replace(URLSAFE_BASE64_SLASH_REGEX, "_").replace(URLSAFE_BASE64_TRAILING_EQUAL_REGEX, "").toString("ascii");
		}
		static hi(password, salt, iterations, digestDefinition) {
			return new Promise((resolve, reject) => {
				crypto.pbkdf2(password, salt, iterations, digestDefinition.length, digestDefinition.type, (err, derivedKey) => err ? reject(err) : resolve(derivedKey));
			});
		}
		static xor(left, right) {
			const bufferA = Buffer.from(left);
			const bufferB = Buffer.from(right);
			const length = Buffer.byteLength(bufferA);
			if (length !== Buffer.byteLength(bufferB)) throw new KafkaJSNonRetriableError("Buffers must be of the same length");
			const result = [];
			for (let i = 0; i < length; i++) result.push(bufferA[i] ^ bufferB[i]);
			return Buffer.from(result);
		}
		constructor(sasl, host, port, logger, saslAuthenticate, digestDefinition) {
			this.sasl = sasl;
			this.host = host;
			this.port = port;
			this.logger = logger;
			this.saslAuthenticate = saslAuthenticate;
			this.digestDefinition = digestDefinition;
			const digestType = digestDefinition.type.toUpperCase();
			this.PREFIX = `SASL SCRAM ${digestType} authentication`;
			this.currentNonce = SCRAM.nonce();
		}
		async authenticate() {
			const { PREFIX } = this;
			const broker = `${this.host}:${this.port}`;
			if (this.sasl.username == null || this.sasl.password == null) throw new KafkaJSSASLAuthenticationError(`${this.PREFIX}: Invalid username or password`);
			try {
				this.logger.debug("Exchanging first client message", { broker });
				const clientMessageResponse = await this.sendClientFirstMessage();
				this.logger.debug("Sending final message", { broker });
				const finalResponse = await this.sendClientFinalMessage(clientMessageResponse);
				if (finalResponse.e) throw new Error(finalResponse.e);
				const serverKey = await this.serverKey(clientMessageResponse);
				const serverSignature = this.serverSignature(serverKey, clientMessageResponse);
				if (finalResponse.v !== serverSignature) throw new Error("Invalid server signature in server final message");
				this.logger.debug(`${PREFIX} successful`, { broker });
			} catch (e) {
				const error = new KafkaJSSASLAuthenticationError(`${PREFIX} failed: ${e.message}`);
				this.logger.error(error.message, { broker });
				throw error;
			}
		}
		async sendClientFirstMessage() {
			const clientFirstMessage = `${GS2_HEADER}${this.firstMessageBare()}`;
			const request = scram.firstMessage.request({ clientFirstMessage });
			const response = scram.firstMessage.response;
			return this.saslAuthenticate({
				request,
				response
			});
		}
		async sendClientFinalMessage(clientMessageResponse) {
			const { PREFIX } = this;
			const iterations = parseInt(clientMessageResponse.i, 10);
			const { minIterations } = this.digestDefinition;
			if (!clientMessageResponse.r.startsWith(this.currentNonce)) throw new KafkaJSSASLAuthenticationError(`${PREFIX} failed: Invalid server nonce, it does not start with the client nonce`);
			if (iterations < minIterations) throw new KafkaJSSASLAuthenticationError(`${PREFIX} failed: Requested iterations ${iterations} is less than the minimum ${minIterations}`);
			const finalMessage = `${this.finalMessageWithoutProof(clientMessageResponse)},p=${await this.clientProof(clientMessageResponse)}`;
			const request = scram.finalMessage.request({ finalMessage });
			const response = scram.finalMessage.response;
			return this.saslAuthenticate({
				request,
				response
			});
		}
		async clientProof(clientMessageResponse) {
			const clientKey = await this.clientKey(clientMessageResponse);
			const storedKey = this.H(clientKey);
			const clientSignature = this.clientSignature(storedKey, clientMessageResponse);
			return encode64(SCRAM.xor(clientKey, clientSignature));
		}
		async clientKey(clientMessageResponse) {
			const saltedPassword = await this.saltPassword(clientMessageResponse);
			return this.HMAC(saltedPassword, HMAC_CLIENT_KEY);
		}
		async serverKey(clientMessageResponse) {
			const saltedPassword = await this.saltPassword(clientMessageResponse);
			return this.HMAC(saltedPassword, HMAC_SERVER_KEY);
		}
		clientSignature(storedKey, clientMessageResponse) {
			return this.HMAC(storedKey, this.authMessage(clientMessageResponse));
		}
		serverSignature(serverKey, clientMessageResponse) {
			return encode64(this.HMAC(serverKey, this.authMessage(clientMessageResponse)));
		}
		authMessage(clientMessageResponse) {
			return [
				this.firstMessageBare(),
				clientMessageResponse.original,
				this.finalMessageWithoutProof(clientMessageResponse)
			].join(",");
		}
		async saltPassword(clientMessageResponse) {
			const salt = Buffer.from(clientMessageResponse.s, "base64");
			const iterations = parseInt(clientMessageResponse.i, 10);
			return SCRAM.hi(this.encodedPassword(), salt, iterations, this.digestDefinition);
		}
		firstMessageBare() {
			return `n=${this.encodedUsername()},r=${this.currentNonce}`;
		}
		finalMessageWithoutProof(clientMessageResponse) {
			const rnonce = clientMessageResponse.r;
			return `c=${encode64(GS2_HEADER)},r=${rnonce}`;
		}
		encodedUsername() {
			const { username } = this.sasl;
			return SCRAM.sanitizeString(username).toString("utf-8");
		}
		encodedPassword() {
			const { password } = this.sasl;
			return password.toString("utf-8");
		}
		H(data) {
			return crypto.createHash(this.digestDefinition.type).update(data).digest();
		}
		HMAC(key, data) {
			return crypto.createHmac(this.digestDefinition.type, key).update(data).digest();
		}
	};
	module.exports = {
		DIGESTS,
		SCRAM
	};
}));

// node_modules/kafkajs/src/broker/saslAuthenticator/scram256.js
var require_scram256 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { SCRAM, DIGESTS } = require_scram();
	const scram256AuthenticatorProvider = (sasl) => ({ host, port, logger, saslAuthenticate }) => {
		const scram = new SCRAM(sasl, host, port, logger, saslAuthenticate, DIGESTS.SHA256);
		return { authenticate: async () => await scram.authenticate() };
	};
	module.exports = scram256AuthenticatorProvider;
}));

// node_modules/kafkajs/src/broker/saslAuthenticator/scram512.js
var require_scram512 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { SCRAM, DIGESTS } = require_scram();
	const scram512AuthenticatorProvider = (sasl) => ({ host, port, logger, saslAuthenticate }) => {
		const scram = new SCRAM(sasl, host, port, logger, saslAuthenticate, DIGESTS.SHA512);
		return { authenticate: async () => await scram.authenticate() };
	};
	module.exports = scram512AuthenticatorProvider;
}));

// node_modules/kafkajs/src/protocol/sasl/awsIam/request.js
var require_request$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const US_ASCII_NULL_CHAR = "\0";
	module.exports = ({ authorizationIdentity, accessKeyId, secretAccessKey, sessionToken = "" }) => ({ encode: async () => {
		return new Encoder().writeBytes([
			authorizationIdentity,
			accessKeyId,
			secretAccessKey,
			sessionToken
		].join(US_ASCII_NULL_CHAR)).buffer;
	} });
}));

// node_modules/kafkajs/src/protocol/sasl/awsIam/response.js
var require_response$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		decode: async () => true,
		parse: async () => true
	};
}));

// node_modules/kafkajs/src/protocol/sasl/awsIam/index.js
var require_awsIam$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		request: require_request$1(),
		response: require_response$1()
	};
}));

// node_modules/kafkajs/src/broker/saslAuthenticator/awsIam.js
var require_awsIam = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { request, response } = require_awsIam$1();
	const { KafkaJSSASLAuthenticationError } = require_task.require_errors();
	const awsIAMAuthenticatorProvider = (sasl) => ({ host, port, logger, saslAuthenticate }) => {
		return { authenticate: async () => {
			if (!sasl.authorizationIdentity) throw new KafkaJSSASLAuthenticationError("SASL AWS-IAM: Missing authorizationIdentity");
			if (!sasl.accessKeyId) throw new KafkaJSSASLAuthenticationError("SASL AWS-IAM: Missing accessKeyId");
			if (!sasl.secretAccessKey) throw new KafkaJSSASLAuthenticationError("SASL AWS-IAM: Missing secretAccessKey");
			if (!sasl.sessionToken) sasl.sessionToken = "";
			const broker = `${host}:${port}`;
			try {
				logger.debug("Authenticate with SASL AWS-IAM", { broker });
				await saslAuthenticate({
					request: request(sasl),
					response
				});
				logger.debug("SASL AWS-IAM authentication successful", { broker });
			} catch (e) {
				const error = new KafkaJSSASLAuthenticationError(`SASL AWS-IAM authentication failed: ${e.message}`);
				logger.error(error.message, { broker });
				throw error;
			}
		} };
	};
	module.exports = awsIAMAuthenticatorProvider;
}));

// node_modules/kafkajs/src/protocol/sasl/oauthBearer/request.js
var require_request = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_task.require_encoder();
	const SEPARATOR = "";
	function formatExtensions(extensions) {
		let msg = "";
		if (extensions == null) return msg;
		let prefix = "";
		for (const k in extensions) {
			msg += `${prefix}${k}=${extensions[k]}`;
			prefix = SEPARATOR;
		}
		return msg;
	}
	module.exports = async ({ authorizationIdentity = null }, oauthBearerToken) => {
		const authzid = authorizationIdentity == null ? "" : `"a=${authorizationIdentity}`;
		let ext = formatExtensions(oauthBearerToken.extensions);
		if (ext.length > 0) ext = `${SEPARATOR}${ext}`;
		const oauthMsg = `n,${authzid},${SEPARATOR}auth=Bearer ${oauthBearerToken.value}${ext}${SEPARATOR}${SEPARATOR}`;
		return { encode: async () => {
			return new Encoder().writeBytes(Buffer.from(oauthMsg)).buffer;
		} };
	};
}));

// node_modules/kafkajs/src/protocol/sasl/oauthBearer/response.js
var require_response = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		decode: async () => true,
		parse: async () => true
	};
}));

// node_modules/kafkajs/src/protocol/sasl/oauthBearer/index.js
var require_oauthBearer$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		request: require_request(),
		response: require_response()
	};
}));

// node_modules/kafkajs/src/broker/saslAuthenticator/oauthBearer.js
var require_oauthBearer = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { request } = require_oauthBearer$1();
	const { KafkaJSSASLAuthenticationError } = require_task.require_errors();
	const oauthBearerAuthenticatorProvider = (sasl) => ({ host, port, logger, saslAuthenticate }) => {
		return { authenticate: async () => {
			const { oauthBearerProvider } = sasl;
			if (oauthBearerProvider == null) throw new KafkaJSSASLAuthenticationError("SASL OAUTHBEARER: Missing OAuth bearer token provider");
			const oauthBearerToken = await oauthBearerProvider();
			if (oauthBearerToken.value == null) throw new KafkaJSSASLAuthenticationError("SASL OAUTHBEARER: Invalid OAuth bearer token");
			const broker = `${host}:${port}`;
			try {
				logger.debug("Authenticate with SASL OAUTHBEARER", { broker });
				await saslAuthenticate({ request: await request(sasl, oauthBearerToken) });
				logger.debug("SASL OAUTHBEARER authentication successful", { broker });
			} catch (e) {
				const error = new KafkaJSSASLAuthenticationError(`SASL OAUTHBEARER authentication failed: ${e.message}`);
				logger.error(error.message, { broker });
				throw error;
			}
		} };
	};
	module.exports = oauthBearerAuthenticatorProvider;
}));

// node_modules/kafkajs/src/broker/saslAuthenticator/index.js
var require_saslAuthenticator = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { requests, lookup } = require_requests();
	const apiKeys = require_task.require_apiKeys();
	const plainAuthenticatorProvider = require_plain();
	const scram256AuthenticatorProvider = require_scram256();
	const scram512AuthenticatorProvider = require_scram512();
	const awsIAMAuthenticatorProvider = require_awsIam();
	const oauthBearerAuthenticatorProvider = require_oauthBearer();
	const { KafkaJSSASLAuthenticationError } = require_task.require_errors();
	const BUILT_IN_AUTHENTICATION_PROVIDERS = {
		AWS: awsIAMAuthenticatorProvider,
		PLAIN: plainAuthenticatorProvider,
		OAUTHBEARER: oauthBearerAuthenticatorProvider,
		"SCRAM-SHA-256": scram256AuthenticatorProvider,
		"SCRAM-SHA-512": scram512AuthenticatorProvider
	};
	const UNLIMITED_SESSION_LIFETIME = "0";
	module.exports = class SASLAuthenticator {
		constructor(connection, logger, versions, supportAuthenticationProtocol) {
			this.connection = connection;
			this.logger = logger;
			this.sessionLifetime = UNLIMITED_SESSION_LIFETIME;
			const lookupRequest = lookup(versions);
			this.saslHandshake = lookupRequest(apiKeys.SaslHandshake, requests.SaslHandshake);
			this.protocolAuthentication = supportAuthenticationProtocol ? lookupRequest(apiKeys.SaslAuthenticate, requests.SaslAuthenticate) : null;
		}
		async authenticate() {
			const mechanism = this.connection.sasl.mechanism.toUpperCase();
			if (!(await this.connection.send(this.saslHandshake({ mechanism }))).enabledMechanisms.includes(mechanism)) throw new KafkaJSSASLAuthenticationError(`SASL ${mechanism} mechanism is not supported by the server`);
			const saslAuthenticate = async ({ request, response }) => {
				if (this.protocolAuthentication) {
					const requestAuthBytes = await request.encode();
					const authResponse = await this.connection.send(this.protocolAuthentication({ authBytes: requestAuthBytes }));
					this.sessionLifetime = authResponse.sessionLifetimeMs || UNLIMITED_SESSION_LIFETIME;
					if (!response) return;
					const { authBytes: responseAuthBytes } = authResponse;
					const payloadDecoded = await response.decode(responseAuthBytes);
					return response.parse(payloadDecoded);
				}
				return this.connection.sendAuthRequest({
					request,
					response
				});
			};
			if (!this.connection.sasl.authenticationProvider && Object.keys(BUILT_IN_AUTHENTICATION_PROVIDERS).includes(mechanism)) this.connection.sasl.authenticationProvider = BUILT_IN_AUTHENTICATION_PROVIDERS[mechanism](this.connection.sasl);
			await this.connection.sasl.authenticationProvider({
				host: this.connection.host,
				port: this.connection.port,
				logger: this.logger.namespace(`SaslAuthenticator-${mechanism}`),
				saslAuthenticate
			}).authenticate();
		}
	};
}));

// src/operations/kafka/login.ts
var import_saslAuthenticator = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_saslAuthenticator(), 1);
const silent = {
	namespace: () => silent,
	debug: () => void 0,
	error: () => void 0
};
async function logIn(connection, versions, sasl) {
	let loss;
	const send = (exchange) => connection.send(exchange).catch((error) => {
		if (error instanceof require_params.NetworkError) loss = error;
		throw error;
	});
	try {
		await new import_saslAuthenticator.default({
			sasl: { ...sasl },
			send
		}, silent, versions, true).authenticate();
	} catch (cause) {
		const reason = require_errors$1.messageOf(cause).replace(/^SASL .*? authentication failed: /, "");
		throw loss ?? new Error(`the broker at ${connection.name} refuses the ${sasl.mechanism} login of "${sasl.username}": ${reason}`, { cause });
	}
}

exports.logIn = logIn;