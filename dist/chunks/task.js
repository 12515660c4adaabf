"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_errors$1 = require("./errors.js");
const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_params = require("./params.js");
const require_kafka = require("./kafka.js");
const require_operations = require("./operations.js");
const require_address = require("./address.js");
const require_errors$2 = require("./errors2.js");
const require_credentials = require("./credentials.js");
const require_text_file = require("./text-file2.js");
const require_config = require("./config.js");
const require_kafka_review = require("./kafka-review.js");
let node_events = require("node:events");
let node_timers_promises = require("node:timers/promises");

// src/operations/kafka/registry/frame.ts
const HEADER_BYTES = 5;
function framed(schemaId, payload) {
	const header = Buffer.alloc(HEADER_BYTES);
	header.writeUInt32BE(schemaId, 1);
	return Buffer.concat([header, payload]);
}
function isFramed(bytes) {
	return bytes !== null && bytes.length >= HEADER_BYTES && bytes[0] === 0;
}
function unframed(bytes) {
	return {
		schemaId: bytes.readUInt32BE(1),
		payload: bytes.subarray(HEADER_BYTES)
	};
}

// src/operations/kafka/message.ts
const LAST_DATE_MS = 864e13;
function received(record, partition, { keyFormat, valueFormat }) {
	const frames = [];
	let text = "";
	const read = (side, format) => {
		const bytes = record[side];
		if (!bytes) return null;
		const written = bytes.toString();
		text += `${written} `;
		if (!require_kafka_review.isRegistryFormat(format)) return format === "json" ? require_json.jsonOrText(written.replace(/^\uFEFF/, "")) : written;
		frames.push({
			side,
			format,
			bytes
		});
		return null;
	};
	return {
		message: {
			key: read("key", keyFormat),
			value: read("value", valueFormat),
			partition,
			offset: require_json.numberFromDigits(record.offset),
			timestamp: timestampOf(Number(record.timestamp)),
			headers: require_json.mapValues(record.headers, (values) => [values].flat().at(-1)?.toString() ?? null)
		},
		text,
		frames,
		undecodable: valueFormat === "json" && isFramed(record.value) ? looksFramed("value") : void 0,
		hasBinaryKey: !require_kafka_review.isRegistryFormat(keyFormat) && isFramed(record.key)
	};
}
function looksFramed(side) {
	return `its ${side} seems to be in a schema registry's format, such as Avro: set ${side}_format`;
}
function placeOf({ partition, offset }) {
	return `partition ${partition}, offset ${String(offset)}`;
}
let latest = {
	second: -1,
	text: ""
};
function timestampOf(epochMs) {
	if (epochMs < 0 || epochMs > LAST_DATE_MS) return null;
	const second = Math.floor(epochMs / 1e3);
	if (second !== latest.second) latest = {
		second,
		text: require_params.wholeSecondTimestamp(epochMs)
	};
	return latest.text;
}

// node_modules/kafkajs/package.json
var require_package = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"name": "kafkajs",
		"version": "2.2.4",
		"description": "A modern Apache Kafka client for node.js",
		"author": "Tulio Ornelas <ornelas.tulio@gmail.com>",
		"main": "index.js",
		"types": "types/index.d.ts",
		"license": "MIT",
		"keywords": [
			"kafka",
			"sasl",
			"scram"
		],
		"engines": { "node": ">=14.0.0" },
		"repository": {
			"type": "git",
			"url": "https://github.com/tulios/kafkajs.git"
		},
		"bugs": { "url": "https://github.com/tulios/kafkajs/issues" },
		"homepage": "https://kafka.js.org",
		"scripts": {
			"jest": "export KAFKA_VERSION=${KAFKA_VERSION:='2.4'} && NODE_ENV=test echo \"KAFKA_VERSION: ${KAFKA_VERSION}\" && KAFKAJS_DEBUG_PROTOCOL_BUFFERS=1 jest",
			"test:local": "yarn jest --detectOpenHandles",
			"test:debug": "NODE_ENV=test KAFKAJS_DEBUG_PROTOCOL_BUFFERS=1 node --inspect-brk $(yarn bin 2>/dev/null)/jest --detectOpenHandles --runInBand --watch",
			"test:local:watch": "yarn test:local --watch",
			"test": "yarn lint && JEST_JUNIT_OUTPUT_NAME=test-report.xml ./scripts/testWithKafka.sh 'yarn jest --ci --maxWorkers=4 --no-watchman --forceExit'",
			"lint": "find . -path ./node_modules -prune -o -path ./coverage -prune -o -path ./website -prune -o -name '*.js' -print0 | xargs -0 eslint",
			"format": "find . -path ./node_modules -prune -o -path ./coverage -prune -o -path ./website -prune -o -name '*.js' -print0 | xargs -0 prettier --write",
			"precommit": "lint-staged",
			"test:group:broker": "yarn jest --forceExit --testPathPattern 'src/broker/.*'",
			"test:group:admin": "yarn jest --forceExit --testPathPattern 'src/admin/.*'",
			"test:group:producer": "yarn jest --forceExit --testPathPattern 'src/producer/.*'",
			"test:group:consumer": "yarn jest --forceExit --testPathPattern 'src/consumer/.*.spec.js'",
			"test:group:others": "yarn jest --forceExit --testPathPattern 'src/(?!(broker|admin|producer|consumer)/).*'",
			"test:group:oauthbearer": "OAUTHBEARER_ENABLED=1 yarn jest --forceExit src/producer/index.spec.js src/broker/__tests__/connect.spec.js src/consumer/__tests__/connection.spec.js src/broker/__tests__/disconnect.spec.js src/admin/__tests__/connection.spec.js src/broker/__tests__/reauthenticate.spec.js",
			"test:group:broker:ci": "JEST_JUNIT_OUTPUT_NAME=test-report.xml ./scripts/testWithKafka.sh \"yarn test:group:broker --ci --maxWorkers=4 --no-watchman\"",
			"test:group:admin:ci": "JEST_JUNIT_OUTPUT_NAME=test-report.xml ./scripts/testWithKafka.sh \"yarn test:group:admin --ci --maxWorkers=4 --no-watchman\"",
			"test:group:producer:ci": "JEST_JUNIT_OUTPUT_NAME=test-report.xml ./scripts/testWithKafka.sh \"yarn test:group:producer --ci --maxWorkers=4 --no-watchman\"",
			"test:group:consumer:ci": "JEST_JUNIT_OUTPUT_NAME=test-report.xml ./scripts/testWithKafka.sh \"yarn test:group:consumer --ci --maxWorkers=4 --no-watchman\"",
			"test:group:others:ci": "JEST_JUNIT_OUTPUT_NAME=test-report.xml ./scripts/testWithKafka.sh \"yarn test:group:others --ci --maxWorkers=4 --no-watchman\"",
			"test:group:oauthbearer:ci": "JEST_JUNIT_OUTPUT_NAME=test-report.xml COMPOSE_FILE='docker-compose.2_4_oauthbearer.yml' ./scripts/testWithKafka.sh \"yarn test:group:oauthbearer --ci --maxWorkers=4 --no-watchman\"",
			"test:types": "tsc -p types/"
		},
		"devDependencies": {
			"@types/jest": "^27.4.0",
			"@types/node": "^12.0.8",
			"@typescript-eslint/typescript-estree": "^1.10.2",
			"eslint": "^6.8.0",
			"eslint-config-prettier": "^6.0.0",
			"eslint-config-standard": "^13.0.1",
			"eslint-plugin-import": "^2.18.2",
			"eslint-plugin-jest": "^26.1.0",
			"eslint-plugin-node": "^11.0.0",
			"eslint-plugin-prettier": "^3.1.0",
			"eslint-plugin-promise": "^4.2.1",
			"eslint-plugin-standard": "^4.0.0",
			"execa": "^2.0.3",
			"glob": "^7.1.4",
			"husky": "^3.0.1",
			"ip": "^1.1.5",
			"jest": "^25.1.0",
			"jest-circus": "^25.1.0",
			"jest-extended": "^0.11.2",
			"jest-junit": "^10.0.0",
			"jsonwebtoken": "^9.0.0",
			"lint-staged": "^9.2.0",
			"mockdate": "^2.0.5",
			"prettier": "^1.18.2",
			"semver": "^6.2.0",
			"typescript": "^3.8.3",
			"uuid": "^3.3.2"
		},
		"dependencies": {},
		"lint-staged": { "*.js": ["prettier --write", "git add"] }
	};
}));

// node_modules/kafkajs/src/errors.js
var require_errors = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { bugs } = require_package();
	var KafkaJSError = class extends Error {
		constructor(e, { retriable = true, cause } = {}) {
			super(e, { cause });
			Error.captureStackTrace(this, this.constructor);
			this.message = e.message || e;
			this.name = "KafkaJSError";
			this.retriable = retriable;
			this.helpUrl = e.helpUrl;
			this.cause = cause;
		}
	};
	var KafkaJSNonRetriableError = class extends KafkaJSError {
		constructor(e, { cause } = {}) {
			super(e, {
				retriable: false,
				cause
			});
			this.name = "KafkaJSNonRetriableError";
		}
	};
	var KafkaJSProtocolError = class extends KafkaJSError {
		constructor(e, { retriable = e.retriable } = {}) {
			super(e, { retriable });
			this.type = e.type;
			this.code = e.code;
			this.name = "KafkaJSProtocolError";
		}
	};
	var KafkaJSOffsetOutOfRange = class extends KafkaJSProtocolError {
		constructor(e, { topic, partition }) {
			super(e);
			this.topic = topic;
			this.partition = partition;
			this.name = "KafkaJSOffsetOutOfRange";
		}
	};
	var KafkaJSMemberIdRequired = class extends KafkaJSProtocolError {
		constructor(e, { memberId }) {
			super(e);
			this.memberId = memberId;
			this.name = "KafkaJSMemberIdRequired";
		}
	};
	var KafkaJSNumberOfRetriesExceeded = class extends KafkaJSNonRetriableError {
		constructor(e, { retryCount, retryTime }) {
			super(e, { cause: e });
			this.stack = `${this.name}\n  Caused by: ${e.stack}`;
			this.retryCount = retryCount;
			this.retryTime = retryTime;
			this.name = "KafkaJSNumberOfRetriesExceeded";
		}
	};
	var KafkaJSConnectionError = class extends KafkaJSError {
		constructor(e, { broker, code } = {}) {
			super(e);
			this.broker = broker;
			this.code = code;
			this.name = "KafkaJSConnectionError";
		}
	};
	var KafkaJSConnectionClosedError = class extends KafkaJSConnectionError {
		constructor(e, { host, port } = {}) {
			super(e, { broker: `${host}:${port}` });
			this.host = host;
			this.port = port;
			this.name = "KafkaJSConnectionClosedError";
		}
	};
	var KafkaJSRequestTimeoutError = class extends KafkaJSError {
		constructor(e, { broker, correlationId, createdAt, sentAt, pendingDuration } = {}) {
			super(e);
			this.broker = broker;
			this.correlationId = correlationId;
			this.createdAt = createdAt;
			this.sentAt = sentAt;
			this.pendingDuration = pendingDuration;
			this.name = "KafkaJSRequestTimeoutError";
		}
	};
	var KafkaJSMetadataNotLoaded = class extends KafkaJSError {
		constructor() {
			super(...arguments);
			this.name = "KafkaJSMetadataNotLoaded";
		}
	};
	var KafkaJSTopicMetadataNotLoaded = class extends KafkaJSMetadataNotLoaded {
		constructor(e, { topic } = {}) {
			super(e);
			this.topic = topic;
			this.name = "KafkaJSTopicMetadataNotLoaded";
		}
	};
	var KafkaJSStaleTopicMetadataAssignment = class extends KafkaJSError {
		constructor(e, { topic, unknownPartitions } = {}) {
			super(e);
			this.topic = topic;
			this.unknownPartitions = unknownPartitions;
			this.name = "KafkaJSStaleTopicMetadataAssignment";
		}
	};
	var KafkaJSDeleteGroupsError = class extends KafkaJSError {
		constructor(e, groups = []) {
			super(e);
			this.groups = groups;
			this.name = "KafkaJSDeleteGroupsError";
		}
	};
	var KafkaJSServerDoesNotSupportApiKey = class extends KafkaJSNonRetriableError {
		constructor(e, { apiKey, apiName } = {}) {
			super(e);
			this.apiKey = apiKey;
			this.apiName = apiName;
			this.name = "KafkaJSServerDoesNotSupportApiKey";
		}
	};
	var KafkaJSBrokerNotFound = class extends KafkaJSError {
		constructor() {
			super(...arguments);
			this.name = "KafkaJSBrokerNotFound";
		}
	};
	var KafkaJSPartialMessageError = class extends KafkaJSNonRetriableError {
		constructor() {
			super(...arguments);
			this.name = "KafkaJSPartialMessageError";
		}
	};
	var KafkaJSSASLAuthenticationError = class extends KafkaJSNonRetriableError {
		constructor() {
			super(...arguments);
			this.name = "KafkaJSSASLAuthenticationError";
		}
	};
	var KafkaJSGroupCoordinatorNotFound = class extends KafkaJSNonRetriableError {
		constructor() {
			super(...arguments);
			this.name = "KafkaJSGroupCoordinatorNotFound";
		}
	};
	var KafkaJSNotImplemented = class extends KafkaJSNonRetriableError {
		constructor() {
			super(...arguments);
			this.name = "KafkaJSNotImplemented";
		}
	};
	var KafkaJSTimeout = class extends KafkaJSNonRetriableError {
		constructor() {
			super(...arguments);
			this.name = "KafkaJSTimeout";
		}
	};
	var KafkaJSLockTimeout = class extends KafkaJSTimeout {
		constructor() {
			super(...arguments);
			this.name = "KafkaJSLockTimeout";
		}
	};
	var KafkaJSUnsupportedMagicByteInMessageSet = class extends KafkaJSNonRetriableError {
		constructor() {
			super(...arguments);
			this.name = "KafkaJSUnsupportedMagicByteInMessageSet";
		}
	};
	var KafkaJSDeleteTopicRecordsError = class extends KafkaJSError {
		constructor({ partitions }) {
			const retriable = partitions.filter(({ error }) => error != null).every(({ error }) => error.retriable === true);
			super("Error while deleting records", { retriable });
			this.name = "KafkaJSDeleteTopicRecordsError";
			this.partitions = partitions;
		}
	};
	const issueUrl = bugs ? bugs.url : null;
	var KafkaJSInvariantViolation = class extends KafkaJSNonRetriableError {
		constructor(e) {
			const message = e.message || e;
			super(`Invariant violated: ${message}. This is likely a bug and should be reported.`);
			this.name = "KafkaJSInvariantViolation";
			if (issueUrl !== null) {
				const issueTitle = encodeURIComponent(`Invariant violation: ${message}`);
				this.helpUrl = `${issueUrl}/new?assignees=&labels=bug&template=bug_report.md&title=${issueTitle}`;
			}
		}
	};
	var KafkaJSInvalidVarIntError = class extends KafkaJSNonRetriableError {
		constructor() {
			super(...arguments);
			this.name = "KafkaJSNonRetriableError";
		}
	};
	var KafkaJSInvalidLongError = class extends KafkaJSNonRetriableError {
		constructor() {
			super(...arguments);
			this.name = "KafkaJSNonRetriableError";
		}
	};
	var KafkaJSCreateTopicError = class extends KafkaJSProtocolError {
		constructor(e, topicName) {
			super(e);
			this.topic = topicName;
			this.name = "KafkaJSCreateTopicError";
		}
	};
	var KafkaJSAlterPartitionReassignmentsError = class extends KafkaJSProtocolError {
		constructor(e, topicName, partition) {
			super(e);
			this.topic = topicName;
			this.partition = partition;
			this.name = "KafkaJSAlterPartitionReassignmentsError";
		}
	};
	var KafkaJSAggregateError = class extends Error {
		constructor(message, errors) {
			super(message);
			this.errors = errors;
			this.name = "KafkaJSAggregateError";
		}
	};
	var KafkaJSFetcherRebalanceError = class extends Error {};
	var KafkaJSNoBrokerAvailableError = class extends KafkaJSError {
		constructor() {
			super("No broker available");
			this.name = "KafkaJSNoBrokerAvailableError";
		}
	};
	const isRebalancing = (e) => e.type === "REBALANCE_IN_PROGRESS" || e.type === "NOT_COORDINATOR_FOR_GROUP" || e.type === "ILLEGAL_GENERATION";
	const isKafkaJSError = (e) => e instanceof KafkaJSError;
	module.exports = {
		KafkaJSError,
		KafkaJSNonRetriableError,
		KafkaJSPartialMessageError,
		KafkaJSBrokerNotFound,
		KafkaJSProtocolError,
		KafkaJSConnectionError,
		KafkaJSConnectionClosedError,
		KafkaJSRequestTimeoutError,
		KafkaJSSASLAuthenticationError,
		KafkaJSNumberOfRetriesExceeded,
		KafkaJSOffsetOutOfRange,
		KafkaJSMemberIdRequired,
		KafkaJSGroupCoordinatorNotFound,
		KafkaJSNotImplemented,
		KafkaJSMetadataNotLoaded,
		KafkaJSTopicMetadataNotLoaded,
		KafkaJSStaleTopicMetadataAssignment,
		KafkaJSDeleteGroupsError,
		KafkaJSTimeout,
		KafkaJSLockTimeout,
		KafkaJSServerDoesNotSupportApiKey,
		KafkaJSUnsupportedMagicByteInMessageSet,
		KafkaJSDeleteTopicRecordsError,
		KafkaJSInvariantViolation,
		KafkaJSInvalidVarIntError,
		KafkaJSInvalidLongError,
		KafkaJSCreateTopicError,
		KafkaJSAggregateError,
		KafkaJSFetcherRebalanceError,
		KafkaJSNoBrokerAvailableError,
		KafkaJSAlterPartitionReassignmentsError,
		isRebalancing,
		isKafkaJSError
	};
}));

// node_modules/kafkajs/src/utils/long.js
var require_long = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	var Long = class Long {
		constructor(value) {
			this.value = value;
		}
		static isLong(obj) {
			return typeof obj.value === "bigint";
		}
		static fromBits(value) {
			return new Long(BigInt(value));
		}
		static fromInt(value) {
			if (isNaN(value)) return Long.ZERO;
			return new Long(BigInt.asIntN(64, BigInt(value)));
		}
		static fromNumber(value) {
			if (isNaN(value)) return Long.ZERO;
			return new Long(BigInt(value));
		}
		static fromValue(val) {
			if (typeof val === "number") return this.fromNumber(val);
			if (typeof val === "string") return this.fromString(val);
			if (typeof val === "bigint") return new Long(val);
			if (this.isLong(val)) return new Long(BigInt(val.value));
			return new Long(BigInt(val));
		}
		static fromString(str) {
			if (str.length === 0) throw Error("empty string");
			if (str === "NaN" || str === "Infinity" || str === "+Infinity" || str === "-Infinity") return Long.ZERO;
			return new Long(BigInt(str));
		}
		isZero() {
			return this.value === BigInt(0);
		}
		isNegative() {
			return this.value < BigInt(0);
		}
		toString() {
			return String(this.value);
		}
		toNumber() {
			return Number(this.value);
		}
		toInt() {
			return Number(BigInt.asIntN(32, this.value));
		}
		toJSON() {
			return this.toString();
		}
		shiftLeft(numBits) {
			return new Long(this.value << BigInt(numBits));
		}
		shiftRight(numBits) {
			return new Long(this.value >> BigInt(numBits));
		}
		or(other) {
			if (!Long.isLong(other)) other = Long.fromValue(other);
			return Long.fromBits(this.value | other.value);
		}
		xor(other) {
			if (!Long.isLong(other)) other = Long.fromValue(other);
			return new Long(this.value ^ other.value);
		}
		and(other) {
			if (!Long.isLong(other)) other = Long.fromValue(other);
			return new Long(this.value & other.value);
		}
		not() {
			return new Long(~this.value);
		}
		shiftRightUnsigned(numBits) {
			return new Long(this.value >> BigInt.asUintN(64, BigInt(numBits)));
		}
		equals(other) {
			if (!Long.isLong(other)) other = Long.fromValue(other);
			return this.value === other.value;
		}
		greaterThanOrEqual(other) {
			if (!Long.isLong(other)) other = Long.fromValue(other);
			return this.value >= other.value;
		}
		gte(other) {
			return this.greaterThanOrEqual(other);
		}
		notEquals(other) {
			if (!Long.isLong(other)) other = Long.fromValue(other);
			return !this.equals(other);
		}
		add(addend) {
			if (!Long.isLong(addend)) addend = Long.fromValue(addend);
			return new Long(this.value + addend.value);
		}
		subtract(subtrahend) {
			if (!Long.isLong(subtrahend)) subtrahend = Long.fromValue(subtrahend);
			return this.add(subtrahend.negate());
		}
		multiply(multiplier) {
			if (this.isZero()) return Long.ZERO;
			if (!Long.isLong(multiplier)) multiplier = Long.fromValue(multiplier);
			return new Long(this.value * multiplier.value);
		}
		divide(divisor) {
			if (!Long.isLong(divisor)) divisor = Long.fromValue(divisor);
			if (divisor.isZero()) throw Error("division by zero");
			return new Long(this.value / divisor.value);
		}
		compare(other) {
			if (!Long.isLong(other)) other = Long.fromValue(other);
			if (this.value === other.value) return 0;
			if (this.value > other.value) return 1;
			if (other.value > this.value) return -1;
		}
		lessThan(other) {
			if (!Long.isLong(other)) other = Long.fromValue(other);
			return this.value < other.value;
		}
		negate() {
			if (this.equals(Long.MIN_VALUE)) return Long.MIN_VALUE;
			return this.not().add(Long.ONE);
		}
		getHighBits() {
			return Number(BigInt.asIntN(32, this.value >> BigInt(32)));
		}
		getLowBits() {
			return Number(BigInt.asIntN(32, this.value));
		}
	};
	Long.MIN_VALUE = new Long(BigInt("-9223372036854775808"));
	Long.MAX_VALUE = new Long(BigInt("9223372036854775807"));
	Long.ZERO = Long.fromInt(0);
	Long.ONE = Long.fromInt(1);
	module.exports = Long;
}));

// node_modules/kafkajs/src/protocol/decoder.js
var require_decoder = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { KafkaJSInvalidVarIntError, KafkaJSInvalidLongError } = require_errors();
	const Long = require_long();
	const INT8_SIZE = 1;
	const INT16_SIZE = 2;
	const INT32_SIZE = 4;
	const INT64_SIZE = 8;
	const DOUBLE_SIZE = 8;
	const MOST_SIGNIFICANT_BIT = 128;
	const OTHER_BITS = 127;
	module.exports = class Decoder {
		static int32Size() {
			return INT32_SIZE;
		}
		static decodeZigZag(value) {
			return value >>> 1 ^ -(value & 1);
		}
		static decodeZigZag64(longValue) {
			return longValue.shiftRightUnsigned(1).xor(longValue.and(Long.fromInt(1)).negate());
		}
		constructor(buffer) {
			this.buffer = buffer;
			this.offset = 0;
		}
		readInt8() {
			const value = this.buffer.readInt8(this.offset);
			this.offset += INT8_SIZE;
			return value;
		}
		canReadInt16() {
			return this.canReadBytes(INT16_SIZE);
		}
		readInt16() {
			const value = this.buffer.readInt16BE(this.offset);
			this.offset += INT16_SIZE;
			return value;
		}
		canReadInt32() {
			return this.canReadBytes(INT32_SIZE);
		}
		readInt32() {
			const value = this.buffer.readInt32BE(this.offset);
			this.offset += INT32_SIZE;
			return value;
		}
		canReadInt64() {
			return this.canReadBytes(INT64_SIZE);
		}
		readInt64() {
			const first = this.buffer[this.offset];
			const last = this.buffer[this.offset + 7];
			const low = (first << 24) + this.buffer[this.offset + 1] * 2 ** 16 + this.buffer[this.offset + 2] * 256 + this.buffer[this.offset + 3];
			const high = this.buffer[this.offset + 4] * 2 ** 24 + this.buffer[this.offset + 5] * 2 ** 16 + this.buffer[this.offset + 6] * 256 + last;
			this.offset += INT64_SIZE;
			return (BigInt(low) << 32n) + BigInt(high);
		}
		readDouble() {
			const value = this.buffer.readDoubleBE(this.offset);
			this.offset += DOUBLE_SIZE;
			return value;
		}
		readString() {
			const byteLength = this.readInt16();
			if (byteLength === -1) return null;
			const value = this.buffer.slice(this.offset, this.offset + byteLength).toString("utf8");
			this.offset += byteLength;
			return value;
		}
		readVarIntString() {
			const byteLength = this.readVarInt();
			if (byteLength === -1) return null;
			const value = this.buffer.slice(this.offset, this.offset + byteLength).toString("utf8");
			this.offset += byteLength;
			return value;
		}
		readUVarIntString() {
			const byteLength = this.readUVarInt();
			if (byteLength === 0) return null;
			const value = this.buffer.slice(this.offset, this.offset + byteLength - 1).toString("utf8");
			this.offset += byteLength - 1;
			return value;
		}
		canReadBytes(length) {
			return Buffer.byteLength(this.buffer) - this.offset >= length;
		}
		readBytes(byteLength = this.readInt32()) {
			if (byteLength === -1) return null;
			const stringBuffer = this.buffer.slice(this.offset, this.offset + byteLength);
			this.offset += byteLength;
			return stringBuffer;
		}
		readVarIntBytes() {
			const byteLength = this.readVarInt();
			if (byteLength === -1) return null;
			const stringBuffer = this.buffer.slice(this.offset, this.offset + byteLength);
			this.offset += byteLength;
			return stringBuffer;
		}
		readUVarIntBytes() {
			const byteLength = this.readUVarInt();
			if (byteLength === 0) return null;
			const stringBuffer = this.buffer.slice(this.offset, this.offset + byteLength);
			this.offset += byteLength - 1;
			return stringBuffer;
		}
		readBoolean() {
			return this.readInt8() === 1;
		}
		readAll() {
			const result = this.buffer.slice(this.offset);
			this.offset += Buffer.byteLength(this.buffer);
			return result;
		}
		readArray(reader) {
			const length = this.readInt32();
			if (length === -1) return [];
			const array = new Array(length);
			for (let i = 0; i < length; i++) array[i] = reader(this);
			return array;
		}
		readVarIntArray(reader) {
			const length = this.readVarInt();
			if (length === -1) return [];
			const array = new Array(length);
			for (let i = 0; i < length; i++) array[i] = reader(this);
			return array;
		}
		readUVarIntArray(reader) {
			const length = this.readUVarInt();
			if (length === 0) return null;
			const array = new Array(length - 1);
			for (let i = 0; i < length - 1; i++) array[i] = reader(this);
			return array;
		}
		async readArrayAsync(reader) {
			const length = this.readInt32();
			if (length === -1) return [];
			const array = new Array(length);
			for (let i = 0; i < length; i++) array[i] = await reader(this);
			return array;
		}
		readVarInt() {
			let currentByte;
			let result = 0;
			let i = 0;
			do {
				currentByte = this.buffer[this.offset++];
				result += (currentByte & OTHER_BITS) << i;
				i += 7;
			} while (currentByte >= MOST_SIGNIFICANT_BIT);
			return Decoder.decodeZigZag(result);
		}
		readUVarInt() {
			let currentByte;
			let result = 0;
			let i = 0;
			while (((currentByte = this.buffer[this.offset++]) & MOST_SIGNIFICANT_BIT) !== 0) {
				result |= (currentByte & OTHER_BITS) << i;
				i += 7;
				if (i > 28) throw new KafkaJSInvalidVarIntError("Invalid VarInt, must contain 5 bytes or less");
			}
			result |= currentByte << i;
			return result >>> 0;
		}
		readTaggedFields() {
			const numberOfTaggedFields = this.readUVarInt();
			if (numberOfTaggedFields === 0) return null;
			const taggedFields = {};
			for (let i = 0; i < numberOfTaggedFields; i++) {
				this.readUVarInt();
				this.readUVarIntBytes();
			}
			return taggedFields;
		}
		readVarLong() {
			let currentByte;
			let result = Long.fromInt(0);
			let i = 0;
			do {
				if (i > 63) throw new KafkaJSInvalidLongError("Invalid Long, must contain 9 bytes or less");
				currentByte = this.buffer[this.offset++];
				result = result.add(Long.fromInt(currentByte & OTHER_BITS).shiftLeft(i));
				i += 7;
			} while (currentByte >= MOST_SIGNIFICANT_BIT);
			return Decoder.decodeZigZag64(result);
		}
		slice(size) {
			return new Decoder(this.buffer.slice(this.offset, this.offset + size));
		}
		forward(size) {
			this.offset += size;
		}
	};
}));

// node_modules/kafkajs/src/protocol/message/compression/gzip.js
var require_gzip = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { promisify } = require("util");
	const zlib = require("zlib");
	const gzip = promisify(zlib.gzip);
	const unzip = promisify(zlib.unzip);
	module.exports = {
		async compress(encoder) {
			return await gzip(encoder.buffer);
		},
		async decompress(buffer) {
			return await unzip(buffer);
		}
	};
}));

// node_modules/kafkajs/src/protocol/message/compression/index.js
var require_compression = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { KafkaJSNotImplemented } = require_errors();
	const COMPRESSION_CODEC_MASK = 7;
	const Types = {
		None: 0,
		GZIP: 1,
		Snappy: 2,
		LZ4: 3,
		ZSTD: 4
	};
	const Codecs = {
		[Types.GZIP]: () => require_gzip(),
		[Types.Snappy]: () => {
			throw new KafkaJSNotImplemented("Snappy compression not implemented");
		},
		[Types.LZ4]: () => {
			throw new KafkaJSNotImplemented("LZ4 compression not implemented");
		},
		[Types.ZSTD]: () => {
			throw new KafkaJSNotImplemented("ZSTD compression not implemented");
		}
	};
	const lookupCodec = (type) => Codecs[type] ? Codecs[type]() : null;
	const lookupCodecByAttributes = (attributes) => {
		const codec = Codecs[attributes & COMPRESSION_CODEC_MASK];
		return codec ? codec() : null;
	};
	module.exports = {
		Types,
		Codecs,
		lookupCodec,
		lookupCodecByAttributes,
		COMPRESSION_CODEC_MASK
	};
}));

// node_modules/kafkajs/src/utils/websiteUrl.js
var require_websiteUrl = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const BASE_URL = "https://kafka.js.org";
	const stripLeading = (char) => (str) => str.charAt(0) === char ? str.substring(1) : str;
	const stripLeadingSlash = stripLeading("/");
	const stripLeadingHash = stripLeading("#");
	module.exports = (path, hash) => `${BASE_URL}/${stripLeadingSlash(path)}${hash ? "#" + stripLeadingHash(hash) : ""}`;
}));

// node_modules/kafkajs/src/protocol/error.js
var require_error = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { KafkaJSProtocolError } = require_errors();
	const websiteUrl = require_websiteUrl();
	const errorCodes = [
		{
			type: "UNKNOWN",
			code: -1,
			retriable: false,
			message: "The server experienced an unexpected error when processing the request"
		},
		{
			type: "OFFSET_OUT_OF_RANGE",
			code: 1,
			retriable: false,
			message: "The requested offset is not within the range of offsets maintained by the server"
		},
		{
			type: "CORRUPT_MESSAGE",
			code: 2,
			retriable: true,
			message: "This message has failed its CRC checksum, exceeds the valid size, or is otherwise corrupt"
		},
		{
			type: "UNKNOWN_TOPIC_OR_PARTITION",
			code: 3,
			retriable: true,
			message: "This server does not host this topic-partition"
		},
		{
			type: "INVALID_FETCH_SIZE",
			code: 4,
			retriable: false,
			message: "The requested fetch size is invalid"
		},
		{
			type: "LEADER_NOT_AVAILABLE",
			code: 5,
			retriable: true,
			message: "There is no leader for this topic-partition as we are in the middle of a leadership election"
		},
		{
			type: "NOT_LEADER_FOR_PARTITION",
			code: 6,
			retriable: true,
			message: "This server is not the leader for that topic-partition"
		},
		{
			type: "REQUEST_TIMED_OUT",
			code: 7,
			retriable: true,
			message: "The request timed out"
		},
		{
			type: "BROKER_NOT_AVAILABLE",
			code: 8,
			retriable: false,
			message: "The broker is not available"
		},
		{
			type: "REPLICA_NOT_AVAILABLE",
			code: 9,
			retriable: true,
			message: "The replica is not available for the requested topic-partition"
		},
		{
			type: "MESSAGE_TOO_LARGE",
			code: 10,
			retriable: false,
			message: "The request included a message larger than the max message size the server will accept"
		},
		{
			type: "STALE_CONTROLLER_EPOCH",
			code: 11,
			retriable: false,
			message: "The controller moved to another broker"
		},
		{
			type: "OFFSET_METADATA_TOO_LARGE",
			code: 12,
			retriable: false,
			message: "The metadata field of the offset request was too large"
		},
		{
			type: "NETWORK_EXCEPTION",
			code: 13,
			retriable: true,
			message: "The server disconnected before a response was received"
		},
		{
			type: "GROUP_LOAD_IN_PROGRESS",
			code: 14,
			retriable: true,
			message: "The coordinator is loading and hence can't process requests for this group"
		},
		{
			type: "GROUP_COORDINATOR_NOT_AVAILABLE",
			code: 15,
			retriable: true,
			message: "The group coordinator is not available"
		},
		{
			type: "NOT_COORDINATOR_FOR_GROUP",
			code: 16,
			retriable: true,
			message: "This is not the correct coordinator for this group"
		},
		{
			type: "INVALID_TOPIC_EXCEPTION",
			code: 17,
			retriable: false,
			message: "The request attempted to perform an operation on an invalid topic"
		},
		{
			type: "RECORD_LIST_TOO_LARGE",
			code: 18,
			retriable: false,
			message: "The request included message batch larger than the configured segment size on the server"
		},
		{
			type: "NOT_ENOUGH_REPLICAS",
			code: 19,
			retriable: true,
			message: "Messages are rejected since there are fewer in-sync replicas than required"
		},
		{
			type: "NOT_ENOUGH_REPLICAS_AFTER_APPEND",
			code: 20,
			retriable: true,
			message: "Messages are written to the log, but to fewer in-sync replicas than required"
		},
		{
			type: "INVALID_REQUIRED_ACKS",
			code: 21,
			retriable: false,
			message: "Produce request specified an invalid value for required acks"
		},
		{
			type: "ILLEGAL_GENERATION",
			code: 22,
			retriable: false,
			message: "Specified group generation id is not valid"
		},
		{
			type: "INCONSISTENT_GROUP_PROTOCOL",
			code: 23,
			retriable: false,
			message: "The group member's supported protocols are incompatible with those of existing members"
		},
		{
			type: "INVALID_GROUP_ID",
			code: 24,
			retriable: false,
			message: "The configured groupId is invalid"
		},
		{
			type: "UNKNOWN_MEMBER_ID",
			code: 25,
			retriable: false,
			message: "The coordinator is not aware of this member"
		},
		{
			type: "INVALID_SESSION_TIMEOUT",
			code: 26,
			retriable: false,
			message: "The session timeout is not within the range allowed by the broker (as configured by group.min.session.timeout.ms and group.max.session.timeout.ms)"
		},
		{
			type: "REBALANCE_IN_PROGRESS",
			code: 27,
			retriable: false,
			message: "The group is rebalancing, so a rejoin is needed",
			helpUrl: websiteUrl("docs/faq", "what-does-it-mean-to-get-rebalance-in-progress-errors")
		},
		{
			type: "INVALID_COMMIT_OFFSET_SIZE",
			code: 28,
			retriable: false,
			message: "The committing offset data size is not valid"
		},
		{
			type: "TOPIC_AUTHORIZATION_FAILED",
			code: 29,
			retriable: false,
			message: "Not authorized to access topics: [Topic authorization failed]"
		},
		{
			type: "GROUP_AUTHORIZATION_FAILED",
			code: 30,
			retriable: false,
			message: "Not authorized to access group: Group authorization failed"
		},
		{
			type: "CLUSTER_AUTHORIZATION_FAILED",
			code: 31,
			retriable: false,
			message: "Cluster authorization failed"
		},
		{
			type: "INVALID_TIMESTAMP",
			code: 32,
			retriable: false,
			message: "The timestamp of the message is out of acceptable range"
		},
		{
			type: "UNSUPPORTED_SASL_MECHANISM",
			code: 33,
			retriable: false,
			message: "The broker does not support the requested SASL mechanism"
		},
		{
			type: "ILLEGAL_SASL_STATE",
			code: 34,
			retriable: false,
			message: "Request is not valid given the current SASL state"
		},
		{
			type: "UNSUPPORTED_VERSION",
			code: 35,
			retriable: false,
			message: "The version of API is not supported"
		},
		{
			type: "TOPIC_ALREADY_EXISTS",
			code: 36,
			retriable: false,
			message: "Topic with this name already exists"
		},
		{
			type: "INVALID_PARTITIONS",
			code: 37,
			retriable: false,
			message: "Number of partitions is invalid"
		},
		{
			type: "INVALID_REPLICATION_FACTOR",
			code: 38,
			retriable: false,
			message: "Replication-factor is invalid"
		},
		{
			type: "INVALID_REPLICA_ASSIGNMENT",
			code: 39,
			retriable: false,
			message: "Replica assignment is invalid"
		},
		{
			type: "INVALID_CONFIG",
			code: 40,
			retriable: false,
			message: "Configuration is invalid"
		},
		{
			type: "NOT_CONTROLLER",
			code: 41,
			retriable: true,
			message: "This is not the correct controller for this cluster"
		},
		{
			type: "INVALID_REQUEST",
			code: 42,
			retriable: false,
			message: "This most likely occurs because of a request being malformed by the client library or the message was sent to an incompatible broker. See the broker logs for more details"
		},
		{
			type: "UNSUPPORTED_FOR_MESSAGE_FORMAT",
			code: 43,
			retriable: false,
			message: "The message format version on the broker does not support the request"
		},
		{
			type: "POLICY_VIOLATION",
			code: 44,
			retriable: false,
			message: "Request parameters do not satisfy the configured policy"
		},
		{
			type: "OUT_OF_ORDER_SEQUENCE_NUMBER",
			code: 45,
			retriable: false,
			message: "The broker received an out of order sequence number"
		},
		{
			type: "DUPLICATE_SEQUENCE_NUMBER",
			code: 46,
			retriable: false,
			message: "The broker received a duplicate sequence number"
		},
		{
			type: "INVALID_PRODUCER_EPOCH",
			code: 47,
			retriable: false,
			message: "Producer attempted an operation with an old epoch. Either there is a newer producer with the same transactionalId, or the producer's transaction has been expired by the broker"
		},
		{
			type: "INVALID_TXN_STATE",
			code: 48,
			retriable: false,
			message: "The producer attempted a transactional operation in an invalid state"
		},
		{
			type: "INVALID_PRODUCER_ID_MAPPING",
			code: 49,
			retriable: false,
			message: "The producer attempted to use a producer id which is not currently assigned to its transactional id"
		},
		{
			type: "INVALID_TRANSACTION_TIMEOUT",
			code: 50,
			retriable: false,
			message: "The transaction timeout is larger than the maximum value allowed by the broker (as configured by max.transaction.timeout.ms)"
		},
		{
			type: "CONCURRENT_TRANSACTIONS",
			code: 51,
			retriable: true,
			message: "The producer attempted to update a transaction while another concurrent operation on the same transaction was ongoing"
		},
		{
			type: "TRANSACTION_COORDINATOR_FENCED",
			code: 52,
			retriable: false,
			message: "Indicates that the transaction coordinator sending a WriteTxnMarker is no longer the current coordinator for a given producer"
		},
		{
			type: "TRANSACTIONAL_ID_AUTHORIZATION_FAILED",
			code: 53,
			retriable: false,
			message: "Transactional Id authorization failed"
		},
		{
			type: "SECURITY_DISABLED",
			code: 54,
			retriable: false,
			message: "Security features are disabled"
		},
		{
			type: "OPERATION_NOT_ATTEMPTED",
			code: 55,
			retriable: false,
			message: "The broker did not attempt to execute this operation. This may happen for batched RPCs where some operations in the batch failed, causing the broker to respond without trying the rest"
		},
		{
			type: "KAFKA_STORAGE_ERROR",
			code: 56,
			retriable: true,
			message: "Disk error when trying to access log file on the disk"
		},
		{
			type: "LOG_DIR_NOT_FOUND",
			code: 57,
			retriable: false,
			message: "The user-specified log directory is not found in the broker config"
		},
		{
			type: "SASL_AUTHENTICATION_FAILED",
			code: 58,
			retriable: false,
			message: "SASL Authentication failed",
			helpUrl: websiteUrl("docs/configuration", "sasl")
		},
		{
			type: "UNKNOWN_PRODUCER_ID",
			code: 59,
			retriable: false,
			message: "This exception is raised by the broker if it could not locate the producer metadata associated with the producerId in question. This could happen if, for instance, the producer's records were deleted because their retention time had elapsed. Once the last records of the producerId are removed, the producer's metadata is removed from the broker, and future appends by the producer will return this exception"
		},
		{
			type: "REASSIGNMENT_IN_PROGRESS",
			code: 60,
			retriable: false,
			message: "A partition reassignment is in progress"
		},
		{
			type: "DELEGATION_TOKEN_AUTH_DISABLED",
			code: 61,
			retriable: false,
			message: "Delegation Token feature is not enabled"
		},
		{
			type: "DELEGATION_TOKEN_NOT_FOUND",
			code: 62,
			retriable: false,
			message: "Delegation Token is not found on server"
		},
		{
			type: "DELEGATION_TOKEN_OWNER_MISMATCH",
			code: 63,
			retriable: false,
			message: "Specified Principal is not valid Owner/Renewer"
		},
		{
			type: "DELEGATION_TOKEN_REQUEST_NOT_ALLOWED",
			code: 64,
			retriable: false,
			message: "Delegation Token requests are not allowed on PLAINTEXT/1-way SSL channels and on delegation token authenticated channels"
		},
		{
			type: "DELEGATION_TOKEN_AUTHORIZATION_FAILED",
			code: 65,
			retriable: false,
			message: "Delegation Token authorization failed"
		},
		{
			type: "DELEGATION_TOKEN_EXPIRED",
			code: 66,
			retriable: false,
			message: "Delegation Token is expired"
		},
		{
			type: "INVALID_PRINCIPAL_TYPE",
			code: 67,
			retriable: false,
			message: "Supplied principalType is not supported"
		},
		{
			type: "NON_EMPTY_GROUP",
			code: 68,
			retriable: false,
			message: "The group is not empty"
		},
		{
			type: "GROUP_ID_NOT_FOUND",
			code: 69,
			retriable: false,
			message: "The group id was not found"
		},
		{
			type: "FETCH_SESSION_ID_NOT_FOUND",
			code: 70,
			retriable: true,
			message: "The fetch session ID was not found"
		},
		{
			type: "INVALID_FETCH_SESSION_EPOCH",
			code: 71,
			retriable: true,
			message: "The fetch session epoch is invalid"
		},
		{
			type: "LISTENER_NOT_FOUND",
			code: 72,
			retriable: true,
			message: "There is no listener on the leader broker that matches the listener on which metadata request was processed"
		},
		{
			type: "TOPIC_DELETION_DISABLED",
			code: 73,
			retriable: false,
			message: "Topic deletion is disabled"
		},
		{
			type: "FENCED_LEADER_EPOCH",
			code: 74,
			retriable: true,
			message: "The leader epoch in the request is older than the epoch on the broker"
		},
		{
			type: "UNKNOWN_LEADER_EPOCH",
			code: 75,
			retriable: true,
			message: "The leader epoch in the request is newer than the epoch on the broker"
		},
		{
			type: "UNSUPPORTED_COMPRESSION_TYPE",
			code: 76,
			retriable: false,
			message: "The requesting client does not support the compression type of given partition"
		},
		{
			type: "STALE_BROKER_EPOCH",
			code: 77,
			retriable: false,
			message: "Broker epoch has changed"
		},
		{
			type: "OFFSET_NOT_AVAILABLE",
			code: 78,
			retriable: true,
			message: "The leader high watermark has not caught up from a recent leader election so the offsets cannot be guaranteed to be monotonically increasing"
		},
		{
			type: "MEMBER_ID_REQUIRED",
			code: 79,
			retriable: false,
			message: "The group member needs to have a valid member id before actually entering a consumer group"
		},
		{
			type: "PREFERRED_LEADER_NOT_AVAILABLE",
			code: 80,
			retriable: true,
			message: "The preferred leader was not available"
		},
		{
			type: "GROUP_MAX_SIZE_REACHED",
			code: 81,
			retriable: false,
			message: "The consumer group has reached its max size. It already has the configured maximum number of members"
		},
		{
			type: "FENCED_INSTANCE_ID",
			code: 82,
			retriable: false,
			message: "The broker rejected this static consumer since another consumer with the same group instance id has registered with a different member id"
		},
		{
			type: "ELIGIBLE_LEADERS_NOT_AVAILABLE",
			code: 83,
			retriable: true,
			message: "Eligible topic partition leaders are not available"
		},
		{
			type: "ELECTION_NOT_NEEDED",
			code: 84,
			retriable: true,
			message: "Leader election not needed for topic partition"
		},
		{
			type: "NO_REASSIGNMENT_IN_PROGRESS",
			code: 85,
			retriable: false,
			message: "No partition reassignment is in progress"
		},
		{
			type: "GROUP_SUBSCRIBED_TO_TOPIC",
			code: 86,
			retriable: false,
			message: "Deleting offsets of a topic is forbidden while the consumer group is actively subscribed to it"
		},
		{
			type: "INVALID_RECORD",
			code: 87,
			retriable: false,
			message: "This record has failed the validation on broker and hence be rejected"
		},
		{
			type: "UNSTABLE_OFFSET_COMMIT",
			code: 88,
			retriable: true,
			message: "There are unstable offsets that need to be cleared"
		}
	];
	const unknownErrorCode = (errorCode) => ({
		type: "KAFKAJS_UNKNOWN_ERROR_CODE",
		code: -99,
		retriable: false,
		message: `Unknown error code ${errorCode}`
	});
	const SUCCESS_CODE = 0;
	const UNSUPPORTED_VERSION_CODE = 35;
	const failure = (code) => code !== SUCCESS_CODE;
	const createErrorFromCode = (code) => {
		return new KafkaJSProtocolError(errorCodes.find((e) => e.code === code) || unknownErrorCode(code));
	};
	const failIfVersionNotSupported = (code) => {
		if (code === UNSUPPORTED_VERSION_CODE) throw createErrorFromCode(UNSUPPORTED_VERSION_CODE);
	};
	const staleMetadata = (e) => [
		"UNKNOWN_TOPIC_OR_PARTITION",
		"LEADER_NOT_AVAILABLE",
		"NOT_LEADER_FOR_PARTITION"
	].includes(e.type);
	module.exports = {
		failure,
		errorCodes,
		createErrorFromCode,
		failIfVersionNotSupported,
		staleMetadata
	};
}));

// src/operations/kafka/faults.ts
var import_error = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_error(), 1);
const LEADER_NOT_AVAILABLE = 5;
function brokerError(code) {
	return import_error.default.createErrorFromCode(code);
}
function noLeader() {
	return brokerError(LEADER_NOT_AVAILABLE);
}
function brokerErrorOf(error) {
	return error instanceof Error && error.name === "KafkaJSProtocolError" ? error : void 0;
}
function mayPass(error) {
	return error instanceof require_params.NetworkError ? error.reason !== "tls" : brokerErrorOf(error)?.retriable === true;
}
function reported(error, target, outcome = "not_applied") {
	if (error instanceof require_params.OperationError || error instanceof require_failure.TaskError) return error;
	const { topic, topicAt, cluster, brokers } = target;
	const type = brokerErrorOf(error)?.type;
	const problem = type === void 0 ? void 0 : problemWithTopic(type);
	const message = problem ? `the topic "${topic}" ${problem}` : `Kafka: ${require_errors$1.messageOf(error)}${type ? ` (${type})` : ""}`;
	const addresses = brokers.map(({ host, port }) => require_address.endpointOf(host, port));
	return new require_params.OperationError("ConnectionError", message, {
		detail: {
			topic,
			cluster,
			brokers: addresses
		},
		findings: problem ? [{
			message,
			at: [topicAt]
		}] : [],
		context: [["topic", `${topic} on ${addresses.join(", ")}`]],
		hint: hintFor(error),
		transient: mayPass(error),
		outcome,
		cause: error
	});
}
function problemWithTopic(type) {
	if (type === "UNKNOWN_TOPIC_OR_PARTITION") return "does not exist";
	if (type === "TOPIC_AUTHORIZATION_FAILED") return "is not open to this user";
	if (type === "OFFSET_OUT_OF_RANGE") return "dropped messages of the window before they were read";
}
function hintFor(error) {
	if (brokerErrorOf(error)?.type === "INVALID_RECORD") return "A message to a compacted topic needs a key.";
	if (!(error instanceof require_params.NetworkError) || error.reason !== "lost") return void 0;
	return "A broker also does that to a client without the TLS, certificate or login that it expects: see \"ssl\" and \"sasl\" in the config.";
}

// node_modules/kafkajs/src/protocol/isolationLevel.js
var require_isolationLevel = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		READ_UNCOMMITTED: 0,
		READ_COMMITTED: 1
	};
}));

// node_modules/kafkajs/src/protocol/encoder.js
var require_encoder = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Long = require_long();
	const INT8_SIZE = 1;
	const INT16_SIZE = 2;
	const INT32_SIZE = 4;
	const INT64_SIZE = 8;
	const DOUBLE_SIZE = 8;
	const MOST_SIGNIFICANT_BIT = 128;
	const OTHER_BITS = 127;
	const UNSIGNED_INT32_MAX_NUMBER = 0xffffff80;
	const UNSIGNED_INT64_MAX_NUMBER = 18446744073709551488n;
	module.exports = class Encoder {
		static encodeZigZag(value) {
			return value << 1 ^ value >> 31;
		}
		static encodeZigZag64(value) {
			const longValue = Long.fromValue(value);
			return longValue.shiftLeft(1).xor(longValue.shiftRight(63));
		}
		static sizeOfVarInt(value) {
			let encodedValue = this.encodeZigZag(value);
			let bytes = 1;
			while ((encodedValue & UNSIGNED_INT32_MAX_NUMBER) !== 0) {
				bytes += 1;
				encodedValue >>>= 7;
			}
			return bytes;
		}
		static sizeOfVarLong(value) {
			let longValue = Encoder.encodeZigZag64(value);
			let bytes = 1;
			while (longValue.and(UNSIGNED_INT64_MAX_NUMBER).notEquals(Long.fromInt(0))) {
				bytes += 1;
				longValue = longValue.shiftRightUnsigned(7);
			}
			return bytes;
		}
		static sizeOfVarIntBytes(value) {
			const size = value == null ? -1 : Buffer.byteLength(value);
			if (size < 0) return Encoder.sizeOfVarInt(-1);
			return Encoder.sizeOfVarInt(size) + size;
		}
		static nextPowerOfTwo(value) {
			return 1 << 31 - Math.clz32(value) + 1;
		}
		constructor(initialSize = 511) {
			this.buf = Buffer.alloc(Encoder.nextPowerOfTwo(initialSize));
			this.offset = 0;
		}
		writeBufferInternal(buffer) {
			const bufferLength = buffer.length;
			this.ensureAvailable(bufferLength);
			buffer.copy(this.buf, this.offset, 0);
			this.offset += bufferLength;
		}
		ensureAvailable(length) {
			if (this.offset + length > this.buf.length) {
				const newLength = Encoder.nextPowerOfTwo(this.offset + length);
				const newBuffer = Buffer.alloc(newLength);
				this.buf.copy(newBuffer, 0, 0, this.offset);
				this.buf = newBuffer;
			}
		}
		get buffer() {
			return this.buf.slice(0, this.offset);
		}
		writeInt8(value) {
			this.ensureAvailable(INT8_SIZE);
			this.buf.writeInt8(value, this.offset);
			this.offset += INT8_SIZE;
			return this;
		}
		writeInt16(value) {
			this.ensureAvailable(INT16_SIZE);
			this.buf.writeInt16BE(value, this.offset);
			this.offset += INT16_SIZE;
			return this;
		}
		writeInt32(value) {
			this.ensureAvailable(INT32_SIZE);
			this.buf.writeInt32BE(value, this.offset);
			this.offset += INT32_SIZE;
			return this;
		}
		writeUInt32(value) {
			this.ensureAvailable(INT32_SIZE);
			this.buf.writeUInt32BE(value, this.offset);
			this.offset += INT32_SIZE;
			return this;
		}
		writeInt64(value) {
			this.ensureAvailable(INT64_SIZE);
			const longValue = Long.fromValue(value);
			this.buf.writeInt32BE(longValue.getHighBits(), this.offset);
			this.buf.writeInt32BE(longValue.getLowBits(), this.offset + INT32_SIZE);
			this.offset += INT64_SIZE;
			return this;
		}
		writeDouble(value) {
			this.ensureAvailable(DOUBLE_SIZE);
			this.buf.writeDoubleBE(value, this.offset);
			this.offset += DOUBLE_SIZE;
			return this;
		}
		writeBoolean(value) {
			value ? this.writeInt8(1) : this.writeInt8(0);
			return this;
		}
		writeString(value) {
			if (value == null) {
				this.writeInt16(-1);
				return this;
			}
			const byteLength = Buffer.byteLength(value, "utf8");
			this.ensureAvailable(INT16_SIZE + byteLength);
			this.writeInt16(byteLength);
			this.buf.write(value, this.offset, byteLength, "utf8");
			this.offset += byteLength;
			return this;
		}
		writeVarIntString(value) {
			if (value == null) {
				this.writeVarInt(-1);
				return this;
			}
			const byteLength = Buffer.byteLength(value, "utf8");
			this.writeVarInt(byteLength);
			this.ensureAvailable(byteLength);
			this.buf.write(value, this.offset, byteLength, "utf8");
			this.offset += byteLength;
			return this;
		}
		writeUVarIntString(value) {
			if (value == null) {
				this.writeUVarInt(0);
				return this;
			}
			const byteLength = Buffer.byteLength(value, "utf8");
			this.writeUVarInt(byteLength + 1);
			this.ensureAvailable(byteLength);
			this.buf.write(value, this.offset, byteLength, "utf8");
			this.offset += byteLength;
			return this;
		}
		writeBytes(value) {
			if (value == null) {
				this.writeInt32(-1);
				return this;
			}
			if (Buffer.isBuffer(value)) {
				this.ensureAvailable(INT32_SIZE + value.length);
				this.writeInt32(value.length);
				this.writeBufferInternal(value);
			} else {
				const valueToWrite = String(value);
				const byteLength = Buffer.byteLength(valueToWrite, "utf8");
				this.ensureAvailable(INT32_SIZE + byteLength);
				this.writeInt32(byteLength);
				this.buf.write(valueToWrite, this.offset, byteLength, "utf8");
				this.offset += byteLength;
			}
			return this;
		}
		writeVarIntBytes(value) {
			if (value == null) {
				this.writeVarInt(-1);
				return this;
			}
			if (Buffer.isBuffer(value)) {
				this.writeVarInt(value.length);
				this.writeBufferInternal(value);
			} else {
				const valueToWrite = String(value);
				const byteLength = Buffer.byteLength(valueToWrite, "utf8");
				this.writeVarInt(byteLength);
				this.ensureAvailable(byteLength);
				this.buf.write(valueToWrite, this.offset, byteLength, "utf8");
				this.offset += byteLength;
			}
			return this;
		}
		writeUVarIntBytes(value) {
			if (value == null) {
				this.writeVarInt(0);
				return this;
			}
			if (Buffer.isBuffer(value)) {
				this.writeUVarInt(value.length + 1);
				this.writeBufferInternal(value);
			} else {
				const valueToWrite = String(value);
				const byteLength = Buffer.byteLength(valueToWrite, "utf8");
				this.writeUVarInt(byteLength + 1);
				this.ensureAvailable(byteLength);
				this.buf.write(valueToWrite, this.offset, byteLength, "utf8");
				this.offset += byteLength;
			}
			return this;
		}
		writeEncoder(value) {
			if (value == null || !Buffer.isBuffer(value.buf)) throw new Error("value should be an instance of Encoder");
			this.writeBufferInternal(value.buffer);
			return this;
		}
		writeEncoderArray(value) {
			if (!Array.isArray(value) || value.some((v) => v == null || !Buffer.isBuffer(v.buf))) throw new Error("all values should be an instance of Encoder[]");
			value.forEach((v) => {
				this.writeBufferInternal(v.buffer);
			});
			return this;
		}
		writeBuffer(value) {
			if (!Buffer.isBuffer(value)) throw new Error("value should be an instance of Buffer");
			this.writeBufferInternal(value);
			return this;
		}
		writeNullableArray(array, type) {
			const length = array.length !== 0 ? array.length : -1;
			this.writeArray(array, type, length);
			return this;
		}
		writeArray(array, type, length) {
			const arrayLength = length == null ? array.length : length;
			this.writeInt32(arrayLength);
			if (type !== void 0) switch (type) {
				case "int32":
				case "number":
					array.forEach((value) => this.writeInt32(value));
					break;
				case "string":
					array.forEach((value) => this.writeString(value));
					break;
				case "object": this.writeEncoderArray(array);
			}
			else array.forEach((value) => {
				switch (typeof value) {
					case "number":
						this.writeInt32(value);
						break;
					case "string":
						this.writeString(value);
						break;
					case "object": this.writeEncoder(value);
				}
			});
			return this;
		}
		writeVarIntArray(array, type) {
			if (type === "object") {
				this.writeVarInt(array.length);
				this.writeEncoderArray(array);
			} else {
				const objectArray = array.filter((v) => typeof v === "object");
				this.writeVarInt(objectArray.length);
				this.writeEncoderArray(objectArray);
			}
			return this;
		}
		writeUVarIntArray(array, type) {
			if (type === "object") {
				this.writeUVarInt(array.length + 1);
				this.writeEncoderArray(array);
			} else if (array === null) this.writeUVarInt(0);
			else {
				const objectArray = array.filter((v) => typeof v === "object");
				this.writeUVarInt(objectArray.length + 1);
				this.writeEncoderArray(objectArray);
			}
			return this;
		}
		writeVarInt(value) {
			return this.writeUVarInt(Encoder.encodeZigZag(value));
		}
		writeUVarInt(value) {
			const byteArray = [];
			while ((value & UNSIGNED_INT32_MAX_NUMBER) !== 0) {
				byteArray.push(value & OTHER_BITS | MOST_SIGNIFICANT_BIT);
				value >>>= 7;
			}
			byteArray.push(value & OTHER_BITS);
			this.writeBufferInternal(Buffer.from(byteArray));
			return this;
		}
		writeVarLong(value) {
			const byteArray = [];
			let longValue = Encoder.encodeZigZag64(value);
			while (longValue.and(UNSIGNED_INT64_MAX_NUMBER).notEquals(Long.fromInt(0))) {
				byteArray.push(longValue.and(OTHER_BITS).or(MOST_SIGNIFICANT_BIT).toInt());
				longValue = longValue.shiftRightUnsigned(7);
			}
			byteArray.push(longValue.toInt());
			this.writeBufferInternal(Buffer.from(byteArray));
			return this;
		}
		size() {
			return this.offset;
		}
		toJSON() {
			return this.buffer.toJSON();
		}
	};
}));

// node_modules/kafkajs/src/protocol/requests/apiKeys.js
var require_apiKeys = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	module.exports = {
		Produce: 0,
		Fetch: 1,
		ListOffsets: 2,
		Metadata: 3,
		LeaderAndIsr: 4,
		StopReplica: 5,
		UpdateMetadata: 6,
		ControlledShutdown: 7,
		OffsetCommit: 8,
		OffsetFetch: 9,
		GroupCoordinator: 10,
		JoinGroup: 11,
		Heartbeat: 12,
		LeaveGroup: 13,
		SyncGroup: 14,
		DescribeGroups: 15,
		ListGroups: 16,
		SaslHandshake: 17,
		ApiVersions: 18,
		CreateTopics: 19,
		DeleteTopics: 20,
		DeleteRecords: 21,
		InitProducerId: 22,
		OffsetForLeaderEpoch: 23,
		AddPartitionsToTxn: 24,
		AddOffsetsToTxn: 25,
		EndTxn: 26,
		WriteTxnMarkers: 27,
		TxnOffsetCommit: 28,
		DescribeAcls: 29,
		CreateAcls: 30,
		DeleteAcls: 31,
		DescribeConfigs: 32,
		AlterConfigs: 33,
		AlterReplicaLogDirs: 34,
		DescribeLogDirs: 35,
		SaslAuthenticate: 36,
		CreatePartitions: 37,
		CreateDelegationToken: 38,
		RenewDelegationToken: 39,
		ExpireDelegationToken: 40,
		DescribeDelegationToken: 41,
		DeleteGroups: 42,
		ElectPreferredLeaders: 43,
		IncrementalAlterConfigs: 44,
		AlterPartitionReassignments: 45,
		ListPartitionReassignments: 46
	};
}));

// node_modules/kafkajs/src/protocol/recordBatch/crc32C/crc32C.js
var require_crc32C$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const crc32C = (buffer) => {
		let crc = -1;
		for (let i = 0; i < buffer.length; i++) crc = T[(crc ^ buffer[i]) & 255] ^ crc >>> 8;
		return (crc ^ -1) >>> 0;
	};
	module.exports = crc32C;
	var T = new Int32Array([
		0,
		0xf26b8303,
		0xe13b70f7,
		324072436,
		0xc79a971f,
		904991772,
		648144872,
		0xd4ca64eb,
		0x8ad958cf,
		0x78b2dbcc,
		0x6be22838,
		0x9989ab3b,
		0x4d43cfd0,
		0xbf284cd3,
		0xac78bf27,
		0x5e133c24,
		274646895,
		0xe235446c,
		0xf165b798,
		51262619,
		0xd7c45070,
		632279923,
		922689671,
		0xc494a384,
		0x9a879fa0,
		0x68ec1ca3,
		0x7bbcef57,
		0x89d76c54,
		0x5d1d08bf,
		0xaf768bbc,
		0xbc267848,
		0x4e4dfb4b,
		549293790,
		0xd2d60ddd,
		0xc186fe29,
		871202090,
		0xe72719c1,
		357341890,
		0x61c6936,
		0xf477ea35,
		0xaa64d611,
		0x580f5512,
		0x4b5fa6e6,
		0xb93425e5,
		0x6dfe410e,
		0x9f95c20d,
		0x8cc531f9,
		0x7eaeb2fa,
		820201905,
		0xc288cab2,
		0xd1d83946,
		598981189,
		0xf779deae,
		85089709,
		373468761,
		0xe4292d5a,
		0xba3a117e,
		0x4851927d,
		0x5b016189,
		0xa96ae28a,
		0x7da08661,
		0x8fcb0562,
		0x9c9bf696,
		0x6ef07595,
		0x417b1dbc,
		0xb3109ebf,
		0xa0406d4b,
		0x522bee48,
		0x86e18aa3,
		0x748a09a0,
		0x67dafa54,
		0x95b17957,
		0xcba24573,
		969524848,
		714683780,
		0xd8f2b687,
		0xc38d26c,
		0xfe53516f,
		0xed03a29b,
		526918040,
		0x5125dad3,
		0xa34e59d0,
		0xb01eaa24,
		0x42752927,
		0x96bf4dcc,
		0x64d4cecf,
		0x77843d3b,
		0x85efbe38,
		0xdbfc821c,
		697762079,
		986182379,
		0xc8ac71e8,
		476452099,
		0xee0d9600,
		0xfd5d65f4,
		0xf36e6f7,
		0x61c69362,
		0x93ad1061,
		0x80fde395,
		0x72966096,
		0xa65c047d,
		0x5437877e,
		0x4767748a,
		0xb50cf789,
		0xeb1fcbad,
		427051182,
		0xa24bb5a,
		0xf84f3859,
		746937522,
		0xdeeedfb1,
		0xcdbe2c45,
		0x3fd5af46,
		0x7198540d,
		0x83f3d70e,
		0x90a324fa,
		0x62c8a7f9,
		0xb602c312,
		0x44694011,
		0x5739b3e5,
		0xa55230e6,
		0xfb410cc2,
		0x92a8fc1,
		444234805,
		0xe811ff36,
		0x3cdb9bdd,
		0xceb018de,
		0xdde0eb2a,
		797665321,
		0x82f63b78,
		0x709db87b,
		0x63cd4b8f,
		0x91a6c88c,
		0x456cac67,
		0xb7072f64,
		0xa457dc90,
		0x563c5f93,
		0x82f63b7,
		0xfa44e0b4,
		0xe9141340,
		461344835,
		0xcfb5f4a8,
		0x3dde77ab,
		781091935,
		0xdce5075c,
		0x92a8fc17,
		0x60c37f14,
		0x73938ce0,
		0x81f80fe3,
		0x55326b08,
		0xa759e80b,
		0xb4091bff,
		0x466298fc,
		410100952,
		0xea1a27db,
		0xf94ad42f,
		0xb21572c,
		0xdfeb33c7,
		763408580,
		0x3ed04330,
		0xccbbc033,
		0xa24bb5a6,
		0x502036a5,
		0x4370c551,
		0xb11b4652,
		0x65d122b9,
		0x97baa1ba,
		0x84ea524e,
		0x7681d14d,
		680717673,
		0xdaf96e6a,
		0xc9a99d9e,
		0x3bc21e9d,
		0xef087a76,
		493091189,
		0xe330a81,
		0xfc588982,
		0xb21572c9,
		0x407ef1ca,
		0x532e023e,
		0xa145813d,
		0x758fe5d6,
		0x87e466d5,
		0x94b49521,
		0x66df1622,
		952904198,
		0xcaa7a905,
		0xd9f75af1,
		731699698,
		0xff56bd19,
		0xd3d3e1a,
		510512622,
		0xec064eed,
		0xc38d26c4,
		837199303,
		582374963,
		0xd0ddd530,
		68661723,
		0xf67c32d8,
		0xe52cc12c,
		390545967,
		0x49547e0b,
		0xbb3ffd08,
		0xa86f0efc,
		0x5a048dff,
		0x8ecee914,
		0x7ca56a17,
		0x6ff599e3,
		0x9d9e1ae0,
		0xd3d3e1ab,
		565732008,
		854102364,
		0xc083125f,
		340358836,
		0xe622f5b7,
		0xf5720643,
		0x7198540,
		0x590ab964,
		0xab613a67,
		0xb831c993,
		0x4a5a4a90,
		0x9e902e7b,
		0x6cfbad78,
		0x7fab5e8c,
		0x8dc0dd8f,
		0xe330a81a,
		291187481,
		34330861,
		0xf0605bee,
		615137029,
		0xd6c1bc06,
		0xc5914ff2,
		939183345,
		0x69e9f0d5,
		0x9b8273d6,
		0x88d28022,
		0x7ab90321,
		0xae7367ca,
		0x5c18e4c9,
		0x4f48173d,
		0xbd23943e,
		0xf36e6f75,
		17165430,
		307568514,
		0xe03e9c81,
		888469610,
		0xc69f7b69,
		0xd5cf889d,
		665062302,
		0x79b737ba,
		0x8bdcb4b9,
		0x988c474d,
		0x6ae7c44e,
		0xbe2da0a5,
		0x4c4623a6,
		0x5f16d052,
		0xad7d5351
	]);
}));

// node_modules/kafkajs/src/protocol/recordBatch/crc32C/index.js
var require_crc32C = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const crc32C = require_crc32C$1();
	const unsigned = (value) => Uint32Array.from([value])[0];
	module.exports = (buffer) => unsigned(crc32C(buffer));
}));

// node_modules/kafkajs/src/protocol/recordBatch/v0/index.js
var require_v0 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Long = require_long();
	const Encoder = require_encoder();
	const crc32C = require_crc32C();
	const { Types: Compression, lookupCodec, COMPRESSION_CODEC_MASK } = require_compression();
	const MAGIC_BYTE = 2;
	const TIMESTAMP_MASK = 0;
	const TRANSACTIONAL_MASK = 16;
	const RecordBatch = async ({ compression = Compression.None, firstOffset = Long.fromInt(0), firstTimestamp = Date.now(), maxTimestamp = Date.now(), partitionLeaderEpoch = 0, lastOffsetDelta = 0, transactional = false, producerId = Long.fromValue(-1), producerEpoch = 0, firstSequence = 0, records = [] }) => {
		const COMPRESSION_CODEC = compression & COMPRESSION_CODEC_MASK;
		const IN_TRANSACTION = transactional ? TRANSACTIONAL_MASK : 0;
		const attributes = COMPRESSION_CODEC | TIMESTAMP_MASK | IN_TRANSACTION;
		const batchBody = new Encoder().writeInt16(attributes).writeInt32(lastOffsetDelta).writeInt64(firstTimestamp).writeInt64(maxTimestamp).writeInt64(producerId).writeInt16(producerEpoch).writeInt32(firstSequence);
		if (compression === Compression.None) {
			if (records.every((v) => typeof v === typeof records[0])) batchBody.writeArray(records, typeof records[0]);
			else batchBody.writeArray(records);
		} else {
			const compressedRecords = await compressRecords(compression, records);
			batchBody.writeInt32(records.length).writeBuffer(compressedRecords);
		}
		const batch = new Encoder().writeInt32(partitionLeaderEpoch).writeInt8(MAGIC_BYTE).writeUInt32(crc32C(batchBody.buffer)).writeEncoder(batchBody);
		return new Encoder().writeInt64(firstOffset).writeBytes(batch.buffer);
	};
	const compressRecords = async (compression, records) => {
		const codec = lookupCodec(compression);
		const recordsEncoder = new Encoder();
		recordsEncoder.writeEncoderArray(records);
		return codec.compress(recordsEncoder);
	};
	module.exports = {
		RecordBatch,
		MAGIC_BYTE
	};
}));

// node_modules/kafkajs/src/protocol/requests/listOffsets/v0/request.js
var require_request$14 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_encoder();
	const { ListOffsets: apiKey } = require_apiKeys();
	module.exports = ({ replicaId, topics }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "ListOffsets",
		encode: async () => {
			return new Encoder().writeInt32(replicaId).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, timestamp = -1, maxNumOffsets = 1 }) => {
		return new Encoder().writeInt32(partition).writeInt64(timestamp).writeInt32(maxNumOffsets);
	};
}));

// node_modules/kafkajs/src/protocol/requests/listOffsets/v0/response.js
var require_response$13 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_decoder();
	const { failure, createErrorFromCode } = require_error();
	const decode = async (rawData) => {
		return { responses: new Decoder(rawData).readArray(decodeResponses) };
	};
	const decodeResponses = (decoder) => ({
		topic: decoder.readString(),
		partitions: decoder.readArray(decodePartitions)
	});
	const decodePartitions = (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		offsets: decoder.readArray(decodeOffsets)
	});
	const decodeOffsets = (decoder) => decoder.readInt64().toString();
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

// node_modules/kafkajs/src/protocol/requests/listOffsets/v1/request.js
var require_request$13 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_encoder();
	const { ListOffsets: apiKey } = require_apiKeys();
	module.exports = ({ replicaId, topics }) => ({
		apiKey,
		apiVersion: 1,
		apiName: "ListOffsets",
		encode: async () => {
			return new Encoder().writeInt32(replicaId).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, timestamp = -1 }) => {
		return new Encoder().writeInt32(partition).writeInt64(timestamp);
	};
}));

// node_modules/kafkajs/src/protocol/requests/listOffsets/v1/response.js
var require_response$12 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_decoder();
	const { failure, createErrorFromCode } = require_error();
	const decode = async (rawData) => {
		return { responses: new Decoder(rawData).readArray(decodeResponses) };
	};
	const decodeResponses = (decoder) => ({
		topic: decoder.readString(),
		partitions: decoder.readArray(decodePartitions)
	});
	const decodePartitions = (decoder) => ({
		partition: decoder.readInt32(),
		errorCode: decoder.readInt16(),
		timestamp: decoder.readInt64().toString(),
		offset: decoder.readInt64().toString()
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

// node_modules/kafkajs/src/protocol/requests/listOffsets/v2/request.js
var require_request$12 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_encoder();
	const { ListOffsets: apiKey } = require_apiKeys();
	module.exports = ({ replicaId, isolationLevel, topics }) => ({
		apiKey,
		apiVersion: 2,
		apiName: "ListOffsets",
		encode: async () => {
			return new Encoder().writeInt32(replicaId).writeInt8(isolationLevel).writeArray(topics.map(encodeTopic));
		}
	});
	const encodeTopic = ({ topic, partitions }) => {
		return new Encoder().writeString(topic).writeArray(partitions.map(encodePartition));
	};
	const encodePartition = ({ partition, timestamp = -1 }) => {
		return new Encoder().writeInt32(partition).writeInt64(timestamp);
	};
}));

// node_modules/kafkajs/src/protocol/requests/listOffsets/v2/response.js
var require_response$11 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_decoder();
	const { failure, createErrorFromCode } = require_error();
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
		errorCode: decoder.readInt16(),
		timestamp: decoder.readInt64().toString(),
		offset: decoder.readInt64().toString()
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

// node_modules/kafkajs/src/protocol/requests/listOffsets/v3/request.js
var require_request$11 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV2 = require_request$12();
	module.exports = ({ replicaId, isolationLevel, topics }) => Object.assign(requestV2({
		replicaId,
		isolationLevel,
		topics
	}), { apiVersion: 3 });
}));

// node_modules/kafkajs/src/protocol/requests/listOffsets/v3/response.js
var require_response$10 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV2 } = require_response$11();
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

// node_modules/kafkajs/src/protocol/requests/listOffsets/index.js
var require_listOffsets = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const ISOLATION_LEVEL = require_isolationLevel();
	const REPLICA_ID = -1;
	const versions = {
		0: ({ replicaId = REPLICA_ID, topics }) => {
			const request = require_request$14();
			const response = require_response$13();
			return {
				request: request({
					replicaId,
					topics
				}),
				response
			};
		},
		1: ({ replicaId = REPLICA_ID, topics }) => {
			const request = require_request$13();
			const response = require_response$12();
			return {
				request: request({
					replicaId,
					topics
				}),
				response
			};
		},
		2: ({ replicaId = REPLICA_ID, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, topics }) => {
			const request = require_request$12();
			const response = require_response$11();
			return {
				request: request({
					replicaId,
					isolationLevel,
					topics
				}),
				response
			};
		},
		3: ({ replicaId = REPLICA_ID, isolationLevel = ISOLATION_LEVEL.READ_COMMITTED, topics }) => {
			const request = require_request$11();
			const response = require_response$10();
			return {
				request: request({
					replicaId,
					isolationLevel,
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

// node_modules/kafkajs/src/protocol/requests/metadata/v0/request.js
var require_request$10 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_encoder();
	const { Metadata: apiKey } = require_apiKeys();
	module.exports = ({ topics }) => ({
		apiKey,
		apiVersion: 0,
		apiName: "Metadata",
		encode: async () => {
			return new Encoder().writeArray(topics);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v0/response.js
var require_response$9 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_decoder();
	const { failure, createErrorFromCode } = require_error();
	const broker = (decoder) => ({
		nodeId: decoder.readInt32(),
		host: decoder.readString(),
		port: decoder.readInt32()
	});
	const topicMetadata = (decoder) => ({
		topicErrorCode: decoder.readInt16(),
		topic: decoder.readString(),
		partitionMetadata: decoder.readArray(partitionMetadata)
	});
	const partitionMetadata = (decoder) => ({
		partitionErrorCode: decoder.readInt16(),
		partitionId: decoder.readInt32(),
		leader: decoder.readInt32(),
		replicas: decoder.readArray((d) => d.readInt32()),
		isr: decoder.readArray((d) => d.readInt32())
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			brokers: decoder.readArray(broker),
			topicMetadata: decoder.readArray(topicMetadata)
		};
	};
	const parse = async (data) => {
		const topicsWithErrors = data.topicMetadata.filter((topic) => failure(topic.topicErrorCode));
		if (topicsWithErrors.length > 0) {
			const { topicErrorCode } = topicsWithErrors[0];
			throw createErrorFromCode(topicErrorCode);
		}
		const errors = data.topicMetadata.flatMap((topic) => {
			return topic.partitionMetadata.filter((partition) => failure(partition.partitionErrorCode));
		});
		if (errors.length > 0) {
			const { partitionErrorCode } = errors[0];
			throw createErrorFromCode(partitionErrorCode);
		}
		return data;
	};
	module.exports = {
		decode,
		parse
	};
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v1/request.js
var require_request$9 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_encoder();
	const { Metadata: apiKey } = require_apiKeys();
	module.exports = ({ topics }) => ({
		apiKey,
		apiVersion: 1,
		apiName: "Metadata",
		encode: async () => {
			return new Encoder().writeNullableArray(topics);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v1/response.js
var require_response$8 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_decoder();
	const { parse: parseV0 } = require_response$9();
	const broker = (decoder) => ({
		nodeId: decoder.readInt32(),
		host: decoder.readString(),
		port: decoder.readInt32(),
		rack: decoder.readString()
	});
	const topicMetadata = (decoder) => ({
		topicErrorCode: decoder.readInt16(),
		topic: decoder.readString(),
		isInternal: decoder.readBoolean(),
		partitionMetadata: decoder.readArray(partitionMetadata)
	});
	const partitionMetadata = (decoder) => ({
		partitionErrorCode: decoder.readInt16(),
		partitionId: decoder.readInt32(),
		leader: decoder.readInt32(),
		replicas: decoder.readArray((d) => d.readInt32()),
		isr: decoder.readArray((d) => d.readInt32())
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			brokers: decoder.readArray(broker),
			controllerId: decoder.readInt32(),
			topicMetadata: decoder.readArray(topicMetadata)
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v2/request.js
var require_request$8 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV1 = require_request$9();
	module.exports = ({ topics }) => Object.assign(requestV1({ topics }), { apiVersion: 2 });
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v2/response.js
var require_response$7 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_decoder();
	const { parse: parseV0 } = require_response$9();
	const broker = (decoder) => ({
		nodeId: decoder.readInt32(),
		host: decoder.readString(),
		port: decoder.readInt32(),
		rack: decoder.readString()
	});
	const topicMetadata = (decoder) => ({
		topicErrorCode: decoder.readInt16(),
		topic: decoder.readString(),
		isInternal: decoder.readBoolean(),
		partitionMetadata: decoder.readArray(partitionMetadata)
	});
	const partitionMetadata = (decoder) => ({
		partitionErrorCode: decoder.readInt16(),
		partitionId: decoder.readInt32(),
		leader: decoder.readInt32(),
		replicas: decoder.readArray((d) => d.readInt32()),
		isr: decoder.readArray((d) => d.readInt32())
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			brokers: decoder.readArray(broker),
			clusterId: decoder.readString(),
			controllerId: decoder.readInt32(),
			topicMetadata: decoder.readArray(topicMetadata)
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v3/request.js
var require_request$7 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV1 = require_request$9();
	module.exports = ({ topics }) => Object.assign(requestV1({ topics }), { apiVersion: 3 });
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v3/response.js
var require_response$6 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_decoder();
	const { parse: parseV0 } = require_response$9();
	const broker = (decoder) => ({
		nodeId: decoder.readInt32(),
		host: decoder.readString(),
		port: decoder.readInt32(),
		rack: decoder.readString()
	});
	const topicMetadata = (decoder) => ({
		topicErrorCode: decoder.readInt16(),
		topic: decoder.readString(),
		isInternal: decoder.readBoolean(),
		partitionMetadata: decoder.readArray(partitionMetadata)
	});
	const partitionMetadata = (decoder) => ({
		partitionErrorCode: decoder.readInt16(),
		partitionId: decoder.readInt32(),
		leader: decoder.readInt32(),
		replicas: decoder.readArray((d) => d.readInt32()),
		isr: decoder.readArray((d) => d.readInt32())
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			brokers: decoder.readArray(broker),
			clusterId: decoder.readString(),
			controllerId: decoder.readInt32(),
			topicMetadata: decoder.readArray(topicMetadata)
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v4/request.js
var require_request$6 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_encoder();
	const { Metadata: apiKey } = require_apiKeys();
	module.exports = ({ topics, allowAutoTopicCreation = true }) => ({
		apiKey,
		apiVersion: 4,
		apiName: "Metadata",
		encode: async () => {
			return new Encoder().writeNullableArray(topics).writeBoolean(allowAutoTopicCreation);
		}
	});
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v4/response.js
var require_response$5 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse: parseV3, decode: decodeV3 } = require_response$6();
	module.exports = {
		parse: parseV3,
		decode: decodeV3
	};
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v5/request.js
var require_request$5 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV4 = require_request$6();
	module.exports = ({ topics, allowAutoTopicCreation = true }) => Object.assign(requestV4({
		topics,
		allowAutoTopicCreation
	}), { apiVersion: 5 });
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v5/response.js
var require_response$4 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_decoder();
	const { parse: parseV0 } = require_response$9();
	const broker = (decoder) => ({
		nodeId: decoder.readInt32(),
		host: decoder.readString(),
		port: decoder.readInt32(),
		rack: decoder.readString()
	});
	const topicMetadata = (decoder) => ({
		topicErrorCode: decoder.readInt16(),
		topic: decoder.readString(),
		isInternal: decoder.readBoolean(),
		partitionMetadata: decoder.readArray(partitionMetadata)
	});
	const partitionMetadata = (decoder) => ({
		partitionErrorCode: decoder.readInt16(),
		partitionId: decoder.readInt32(),
		leader: decoder.readInt32(),
		replicas: decoder.readArray((d) => d.readInt32()),
		isr: decoder.readArray((d) => d.readInt32()),
		offlineReplicas: decoder.readArray((d) => d.readInt32())
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		return {
			throttleTime: decoder.readInt32(),
			brokers: decoder.readArray(broker),
			clusterId: decoder.readString(),
			controllerId: decoder.readInt32(),
			topicMetadata: decoder.readArray(topicMetadata)
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v6/request.js
var require_request$4 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV5 = require_request$5();
	module.exports = ({ topics, allowAutoTopicCreation = true }) => Object.assign(requestV5({
		topics,
		allowAutoTopicCreation
	}), { apiVersion: 6 });
}));

// node_modules/kafkajs/src/protocol/requests/metadata/v6/response.js
var require_response$3 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV1 } = require_response$4();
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

// node_modules/kafkajs/src/protocol/requests/metadata/index.js
var require_metadata = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const versions = {
		0: ({ topics }) => {
			const request = require_request$10();
			const response = require_response$9();
			return {
				request: request({ topics }),
				response
			};
		},
		1: ({ topics }) => {
			const request = require_request$9();
			const response = require_response$8();
			return {
				request: request({ topics }),
				response
			};
		},
		2: ({ topics }) => {
			const request = require_request$8();
			const response = require_response$7();
			return {
				request: request({ topics }),
				response
			};
		},
		3: ({ topics }) => {
			const request = require_request$7();
			const response = require_response$6();
			return {
				request: request({ topics }),
				response
			};
		},
		4: ({ topics, allowAutoTopicCreation }) => {
			const request = require_request$6();
			const response = require_response$5();
			return {
				request: request({
					topics,
					allowAutoTopicCreation
				}),
				response
			};
		},
		5: ({ topics, allowAutoTopicCreation }) => {
			const request = require_request$5();
			const response = require_response$4();
			return {
				request: request({
					topics,
					allowAutoTopicCreation
				}),
				response
			};
		},
		6: ({ topics, allowAutoTopicCreation }) => {
			const request = require_request$4();
			const response = require_response$3();
			return {
				request: request({
					topics,
					allowAutoTopicCreation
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

// node_modules/kafkajs/src/protocol/request.js
var require_request$3 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_encoder();
	module.exports = async ({ correlationId, clientId, request: { apiKey, apiVersion, encode } }) => {
		const payload = await encode();
		const requestPayload = new Encoder().writeInt16(apiKey).writeInt16(apiVersion).writeInt32(correlationId).writeString(clientId).writeEncoder(payload);
		return new Encoder().writeInt32(requestPayload.size()).writeEncoder(requestPayload);
	};
}));

// node_modules/kafkajs/src/protocol/requests/apiVersions/v0/request.js
var require_request$2 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Encoder = require_encoder();
	const { ApiVersions: apiKey } = require_apiKeys();
	module.exports = () => ({
		apiKey,
		apiVersion: 0,
		apiName: "ApiVersions",
		encode: async () => new Encoder()
	});
}));

// node_modules/kafkajs/src/protocol/requests/apiVersions/v0/response.js
var require_response$2 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_decoder();
	const { failure, createErrorFromCode, failIfVersionNotSupported } = require_error();
	const apiVersion = (decoder) => ({
		apiKey: decoder.readInt16(),
		minVersion: decoder.readInt16(),
		maxVersion: decoder.readInt16()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			errorCode,
			apiVersions: decoder.readArray(apiVersion)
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

// node_modules/kafkajs/src/protocol/requests/apiVersions/v1/request.js
var require_request$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$2();
	module.exports = () => ({
		...requestV0(),
		apiVersion: 1
	});
}));

// node_modules/kafkajs/src/protocol/requests/apiVersions/v1/response.js
var require_response$1 = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const Decoder = require_decoder();
	const { failIfVersionNotSupported } = require_error();
	const { parse: parseV0 } = require_response$2();
	const apiVersion = (decoder) => ({
		apiKey: decoder.readInt16(),
		minVersion: decoder.readInt16(),
		maxVersion: decoder.readInt16()
	});
	const decode = async (rawData) => {
		const decoder = new Decoder(rawData);
		const errorCode = decoder.readInt16();
		failIfVersionNotSupported(errorCode);
		return {
			errorCode,
			apiVersions: decoder.readArray(apiVersion),
			throttleTime: decoder.canReadInt32() ? decoder.readInt32() : 0
		};
	};
	module.exports = {
		decode,
		parse: parseV0
	};
}));

// node_modules/kafkajs/src/protocol/requests/apiVersions/v2/request.js
var require_request = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const requestV0 = require_request$2();
	module.exports = () => ({
		...requestV0(),
		apiVersion: 2
	});
}));

// node_modules/kafkajs/src/protocol/requests/apiVersions/v2/response.js
var require_response = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const { parse, decode: decodeV1 } = require_response$1();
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

// node_modules/kafkajs/src/protocol/requests/apiVersions/index.js
var require_apiVersions = /* @__PURE__ */ require_rolldown_runtime.__commonJSMin((function (exports, module) {
	const logResponseError = false;
	const versions = {
		0: () => {
			const request = require_request$2();
			const response = require_response$2();
			return {
				request: request(),
				response,
				logResponseError: true
			};
		},
		1: () => {
			const request = require_request$1();
			const response = require_response$1();
			return {
				request: request(),
				response,
				logResponseError
			};
		},
		2: () => {
			const request = require_request();
			const response = require_response();
			return {
				request: request(),
				response,
				logResponseError
			};
		}
	};
	module.exports = {
		versions: Object.keys(versions),
		protocol: ({ version }) => versions[version]
	};
}));

// src/operations/kafka/connection.ts
var import_listOffsets = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_listOffsets(), 1);
var import_metadata = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_metadata(), 1);
var import_request = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_request$3(), 1);
var import_apiVersions = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_apiVersions(), 1);
const LARGEST_RESPONSE_BYTES = 0x8000000;
const RESPONSE_TIMEOUT_MS = 15e3;
const TLS_ALERT = 21;
var Connection = class Connection {
	socket;
	name;
	versions = {};
	correlationId = 0;
	wake;
	constructor(socket, name) {
		this.socket = socket;
		this.name = name;
		const wake = () => this.wake?.();
		socket.on("readable", wake).on("close", wake);
	}
	static async open(connector, { host, port }, { tls, sasl }, signal) {
		const settings = tls?.();
		let socket = await connector.connect(host, port, { signal });
		if (settings) socket = await (await Promise.resolve().then(() => require("./tls.js")).then((n) => n.tls_exports)).secure(connector, socket, host, {
			...settings,
			signal
		});
		signal.addEventListener("abort", () => socket.destroy());
		if (signal.aborted) socket.destroy();
		const connection = new Connection(socket, require_address.endpointOf(host, port));
		const greeting = import_apiVersions.default.protocol({ version: 0 })({});
		const offered = await connection.send(greeting, connector.connectTimeoutMs());
		connection.versions = Object.fromEntries(offered.apiVersions.map((range) => [range.apiKey, range]));
		if (sasl) await (await Promise.resolve().then(() => require("./login.js"))).logIn(connection, connection.versions, sasl);
		return connection;
	}
	versionOf({ api, key, oldest }) {
		const { minVersion = 0, maxVersion = -1 } = this.versions[key] ?? {};
		const version = Math.min(maxVersion, Math.max(...api.versions.map(Number)));
		if (version >= Math.max(oldest, minVersion)) return version;
		throw new Error(`the broker at ${this.name} speaks no version of request ${key} that agctl does`);
	}
	exchangeFor(operation, fields) {
		return operation.api.protocol({ version: this.versionOf(operation) })(fields);
	}
	async send({ request, response }, timeoutMs = RESPONSE_TIMEOUT_MS) {
		const correlationId = ++this.correlationId;
		const { buffer } = await (0, import_request.default)({
			request,
			correlationId,
			clientId: "agctl"
		});
		const silence = `the broker at ${this.name} did not answer within ${timeoutMs / 1e3} s`;
		const timer = setTimeout(() => this.socket.destroy(new require_params.NetworkError("lost", silence)), timeoutMs);
		try {
			this.socket.write(buffer);
			const head = await this.read(4);
			const size = head.readUInt32BE();
			const body = size >= 4 && size <= LARGEST_RESPONSE_BYTES ? await this.read(size) : void 0;
			if (body?.readInt32BE() !== correlationId) throw new Error(`${this.name} ${head[0] === TLS_ALERT ? "expects TLS" : "does not answer as a Kafka broker does"}`);
			return await response.parse(await response.decode(body.subarray(4)));
		} finally {
			clearTimeout(timer);
		}
	}
	async read(count) {
		for (;;) {
			const bytes = this.socket.read(count);
			if (bytes?.length === count) return bytes;
			if (bytes || this.socket.destroyed) throw this.loss();
			await new Promise((resolve) => this.wake = resolve);
		}
	}
	loss() {
		const cause = this.socket.errored;
		if (cause instanceof require_params.NetworkError) return cause;
		const code = require_errors$1.codeOf(cause);
		if (code?.startsWith("ERR_SSL")) return new require_params.NetworkError("tls", `TLS with ${this.name} failed: ${code}`, { cause });
		const message = `the broker at ${this.name} closed the connection${cause ? `: ${require_errors$2.causeOf(cause)}` : ""}`;
		return new require_params.NetworkError("lost", message, { cause });
	}
};

// src/operations/kafka/session.ts
const METADATA = {
	api: import_metadata.default,
	key: 3,
	oldest: 1
};
const LIST_OFFSETS = {
	api: import_listOffsets.default,
	key: 2,
	oldest: 2
};
var Session = class {
	connector;
	target;
	spares;
	connections = /* @__PURE__ */ new Map();
	closing = new AbortController();
	signal;
	members;
	constructor(connector, target, signal, spares) {
		this.connector = connector;
		this.target = target;
		this.spares = spares;
		this.signal = AbortSignal.any([signal, this.closing.signal]);
		(0, node_events.setMaxListeners)(0, this.signal);
	}
	connectionTo(endpoint) {
		const name = require_address.endpointOf(require_address.canonicalHost(endpoint.host), endpoint.port);
		const connection = this.connections.get(name) ?? this.open(endpoint);
		this.connections.set(name, connection);
		return connection;
	}
	async leaders({ create = false } = {}) {
		const seed = await this.seed();
		const fields = {
			topics: [this.target.topic],
			allowAutoTopicCreation: create
		};
		const { brokers, topicMetadata } = await seed.send(seed.exchangeFor(METADATA, fields));
		this.members = brokers;
		const partitions = topicMetadata.flatMap(({ partitionMetadata }) => partitionMetadata);
		const leaders = brokers.map(({ nodeId, host, port }) => ({
			host,
			port,
			partitions: partitions.filter(({ leader }) => leader === nodeId).map(({ partitionId }) => partitionId)
		}));
		const led = leaders.flatMap((leader) => leader.partitions).length;
		if (led === 0 || led < partitions.length) throw noLeader();
		return leaders.filter((leader) => leader.partitions.length > 0);
	}
	async offsets(leader, timestamp, { uncommitted = false } = {}) {
		const connection = await this.connectionTo(leader);
		const partitions = leader.partitions.map((partition) => ({
			partition,
			timestamp
		}));
		const fields = {
			isolationLevel: uncommitted ? 0 : 1,
			topics: [{
				topic: this.target.topic,
				partitions
			}]
		};
		const { responses } = await connection.send(connection.exchangeFor(LIST_OFFSETS, fields));
		const answers = responses.flatMap((response) => response.partitions);
		if (answers.length !== partitions.length) throw noLeader();
		return new Map(answers.map(({ partition, offset }) => [partition, BigInt(offset)]));
	}
	close() {
		this.closing.abort(new require_params.NetworkError("lost", "the session was closed"));
	}
	async open(endpoint) {
		try {
			return await Connection.open(this.connector, endpoint, this.target, this.signal);
		} catch (cause) {
			if (!(cause instanceof require_params.NetworkError) || this.target.brokers.includes(endpoint)) throw cause;
			const message = `${cause.message} (the cluster gave this address: see its advertised.listeners)`;
			throw new require_params.NetworkError(cause.reason, message, { cause });
		}
	}
	async seed() {
		try {
			return await this.anyOf(this.target.brokers);
		} catch (error) {
			if (!mayPass(error)) throw error;
			return this.anyOf(this.spares).catch(() => {
				throw error;
			});
		}
	}
	async anyOf(brokers) {
		try {
			return await Promise.any(brokers.map((endpoint) => this.connectionTo(endpoint)));
		} catch (error) {
			const errors = error instanceof AggregateError ? error.errors : [error];
			throw errors.find((each) => !(each instanceof require_params.NetworkError) || each.reason === "tls") ?? errors[0];
		}
	}
};

// src/operations/kafka/patience.ts
const SETTLING_MS = 4e3;
const ELECTION_MS = 15e3;
const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 500;
async function inSession(target, context, isPatient, work) {
	const { topic, topicAt: at } = target;
	if (!/^[\w.-]{1,249}$/.test(topic)) throw require_params.configError(`"${topic}" is not a topic's name, which has up to 249 letters, digits, ".", "_" and "-"`, {
		at,
		detail: { topic }
	});
	const { signal } = context;
	const connector = await context.connector();
	let members = [];
	for (let delayMs = FIRST_DELAY_MS;; delayMs = Math.min(2 * delayMs, LONGEST_DELAY_MS)) {
		const session = new Session(connector, target, signal, members);
		try {
			return await work(session);
		} catch (error) {
			signal.throwIfAborted();
			if (!mayPass(error) || !isPatient(error, session.members !== void 0)) throw reported(error, target);
			members = session.members ?? members;
		} finally {
			session.close();
		}
		await (0, node_timers_promises.setTimeout)(delayMs, void 0, { signal });
	}
}

// src/operations/kafka/tls-options.ts
function tlsOptions(ssl, { workingDirectory }) {
	const { ca, cert, key } = require_text_file.readPemFiles(ssl, workingDirectory);
	const options = {
		ca,
		cert,
		key: key ?? cert,
		passphrase: ssl.key_password
	};
	try {
		process.getBuiltinModule("node:tls").createSecureContext(options);
	} catch (cause) {
		throw require_params.configError(`cannot use the Kafka client's certificate and key: ${require_errors$1.messageOf(cause)}`, {
			hint: "ssl.certificate_location and ssl.key_location must be PEM files that belong together, and ssl.key_password must open the key.",
			cause
		});
	}
	const skipsName = ssl.endpoint_identification_algorithm?.toLowerCase() === "none";
	return {
		...options,
		...skipsName && { checkServerIdentity: () => void 0 }
	};
}

// src/operations/kafka/registry/settings.ts
function registrySettings(settings, cluster, context) {
	const fault = require_kafka_review.registryFault(settings);
	if (fault) throw require_params.configError(`the cluster "${cluster}" ${fault}`, { detail: { cluster } });
	const url = new URL(settings.schema_registry_url ?? "");
	const { basic_auth: login, ssl } = settings.schema_registry ?? {};
	if (login) {
		url.username = encodeURIComponent(login.username ?? "");
		url.password = encodeURIComponent(login.password ?? "");
	}
	return {
		cluster,
		root: (url.origin + url.pathname).replace(/\/*$/, "/"),
		login: require_credentials.basicAuthorization("authorization", url),
		tls: ssl && (() => tlsOptions(ssl, context))
	};
}

// src/operations/kafka/target.ts
const DEFAULT_PORT = 9092;
const scheme = /^([\w+]+):\/\//;
async function resolveTarget(args, context, pattern) {
	const { kafka } = await context.config();
	const topic = args.topic ?? context.generators.fill(pattern?.topic ?? "");
	const name = args.cluster ?? pattern?.cluster ?? require_config.defaultCluster(kafka);
	if (name === void 0) throw noCluster(kafka);
	const cluster = require_config.named(kafka.clusters, name, {
		noun: "Kafka cluster",
		at: "cluster",
		detail: { cluster: name }
	});
	const own = Object.hasOwn(kafka.topics, topic) ? kafka.topics[topic] : void 0;
	const { ssl = {}, sasl } = cluster;
	const protocol = protocolOf(cluster, name);
	if (protocol.startsWith("SASL") && !sasl) throw require_params.configError(`the cluster "${name}" uses ${protocol}, and has no "sasl" with a mechanism, username and password`, { detail: { cluster: name } });
	const valueFormat = known(args.valueFormat ?? own?.value_format ?? cluster.value_format, "valueFormat");
	const keyFormat = known(args.keyFormat ?? own?.key_format ?? cluster.key_format, "keyFormat");
	return {
		topic,
		topicAt: args.topic === void 0 ? "pattern" : "topic",
		cluster: name,
		brokers: endpointsOf(cluster.brokers, name),
		tls: protocol.endsWith("SSL") ? () => tlsOptions(ssl, context) : void 0,
		sasl,
		timeoutSeconds: cluster.timeout_seconds,
		valueFormat,
		keyFormat,
		registry: [valueFormat, keyFormat].some(require_kafka_review.isRegistryFormat) ? registrySettings(cluster, name, context) : void 0,
		subjectStrategy: own?.subject_strategy ?? "topic",
		partitioner: args.partitioner ?? own?.partitioner ?? cluster.partitioner
	};
}
function known(format, at) {
	if (require_kafka.formats.includes(format)) return format;
	throw require_params.configError(`there is no Kafka format "${format}": the formats are ${require_kafka.formats.join(", ")}`, {
		at,
		detail: { format }
	});
}
function noCluster({ clusters }) {
	const names = Object.keys(clusters);
	if (names.length === 0) return require_params.configError("the config has no Kafka brokers");
	return require_params.configError(`the config has several Kafka clusters (${names.join(", ")}), and none is named`, { hint: "Name a cluster, or set kafka.default_cluster in the config." });
}
function entriesOf(brokers) {
	return brokers.flatMap((entry) => entry.split(/[\s,]+/)).filter(Boolean);
}
function endpointsOf(brokers, cluster) {
	const entries = entriesOf(brokers);
	if (entries.length === 0) throw require_params.configError(`the Kafka cluster "${cluster}" has no brokers`, { detail: { cluster } });
	return entries.map((entry) => {
		const { host, port = DEFAULT_PORT } = require_address.parseEndpoint(entry.replace(scheme, ""));
		if (/^(?:[\w.-]+|[\da-f]*:[\da-f]*:[\da-f:]*)$/.test(host) && port >= 1 && port <= 65535) return {
			host,
			port
		};
		throw require_params.configError(`the broker "${entry}" of the cluster "${cluster}" is not host:port`, { detail: { cluster } });
	});
}
function protocolOf({ ssl = {}, brokers }, cluster) {
	const { security_protocol: protocol, ...settings } = ssl;
	const schemes = entriesOf(brokers).map((entry) => scheme.exec(entry)?.[1] ?? "");
	const secure = schemes.find((name) => /(?:^|[_+])(?:ssl|tls)$/i.test(name));
	if (secure && protocol?.endsWith("PLAINTEXT")) {
		const message = `the cluster "${cluster}" has a ${secure}:// broker, and its security_protocol is ${protocol}`;
		throw require_params.configError(message, { detail: { cluster } });
	}
	const transport = secure !== void 0 || Object.values(settings).some(Boolean) ? "SSL" : "PLAINTEXT";
	return protocol ?? (schemes.some((name) => /^sasl_/i.test(name)) ? `SASL_${transport}` : transport);
}

// src/operations/kafka/task.ts
async function readingEffect(target, params, context) {
	return {
		...require_operations.observation(scopeOf(target, await context.connector())),
		summary: `read ${target.topic} on ${target.cluster}`,
		input: {
			...addressOf(target),
			params
		}
	};
}
function scopeOf({ brokers }, connector) {
	const scopes = brokers.map(({ host, port }) => connector.scopeOf(host, port));
	return ["unknown", "external"].find((scope) => scopes.includes(scope)) ?? "runner";
}
function checkLeader({ host, port }, target, connector) {
	if (scopeOf(target, connector) !== "runner" || connector.scopeOf(host, port) === "runner") return;
	const message = `the brokers are in policy.ephemeralHosts, and they name ${require_address.endpointOf(host, port)} as the leader, which is not`;
	throw new require_failure.TaskError("policy", message, {
		outcome: "not_applied",
		hint: "List all of a cluster in policy.ephemeralHosts, or none of it."
	});
}
function addressOf({ brokers, topic }) {
	return {
		brokers: brokers.map(({ host, port }) => require_address.endpointOf(host, port)),
		topic
	};
}

Object.defineProperty(exports, "ELECTION_MS", {
  enumerable: true,
  get: function () {
    return ELECTION_MS;
  }
});
Object.defineProperty(exports, "SETTLING_MS", {
  enumerable: true,
  get: function () {
    return SETTLING_MS;
  }
});
Object.defineProperty(exports, "addressOf", {
  enumerable: true,
  get: function () {
    return addressOf;
  }
});
Object.defineProperty(exports, "brokerError", {
  enumerable: true,
  get: function () {
    return brokerError;
  }
});
Object.defineProperty(exports, "brokerErrorOf", {
  enumerable: true,
  get: function () {
    return brokerErrorOf;
  }
});
Object.defineProperty(exports, "checkLeader", {
  enumerable: true,
  get: function () {
    return checkLeader;
  }
});
Object.defineProperty(exports, "framed", {
  enumerable: true,
  get: function () {
    return framed;
  }
});
Object.defineProperty(exports, "inSession", {
  enumerable: true,
  get: function () {
    return inSession;
  }
});
Object.defineProperty(exports, "isFramed", {
  enumerable: true,
  get: function () {
    return isFramed;
  }
});
Object.defineProperty(exports, "looksFramed", {
  enumerable: true,
  get: function () {
    return looksFramed;
  }
});
Object.defineProperty(exports, "mayPass", {
  enumerable: true,
  get: function () {
    return mayPass;
  }
});
Object.defineProperty(exports, "noLeader", {
  enumerable: true,
  get: function () {
    return noLeader;
  }
});
Object.defineProperty(exports, "placeOf", {
  enumerable: true,
  get: function () {
    return placeOf;
  }
});
Object.defineProperty(exports, "readingEffect", {
  enumerable: true,
  get: function () {
    return readingEffect;
  }
});
Object.defineProperty(exports, "received", {
  enumerable: true,
  get: function () {
    return received;
  }
});
Object.defineProperty(exports, "reported", {
  enumerable: true,
  get: function () {
    return reported;
  }
});
Object.defineProperty(exports, "require_apiKeys", {
  enumerable: true,
  get: function () {
    return require_apiKeys;
  }
});
Object.defineProperty(exports, "require_apiVersions", {
  enumerable: true,
  get: function () {
    return require_apiVersions;
  }
});
Object.defineProperty(exports, "require_compression", {
  enumerable: true,
  get: function () {
    return require_compression;
  }
});
Object.defineProperty(exports, "require_decoder", {
  enumerable: true,
  get: function () {
    return require_decoder;
  }
});
Object.defineProperty(exports, "require_encoder", {
  enumerable: true,
  get: function () {
    return require_encoder;
  }
});
Object.defineProperty(exports, "require_error", {
  enumerable: true,
  get: function () {
    return require_error;
  }
});
Object.defineProperty(exports, "require_errors", {
  enumerable: true,
  get: function () {
    return require_errors;
  }
});
Object.defineProperty(exports, "require_isolationLevel", {
  enumerable: true,
  get: function () {
    return require_isolationLevel;
  }
});
Object.defineProperty(exports, "require_listOffsets", {
  enumerable: true,
  get: function () {
    return require_listOffsets;
  }
});
Object.defineProperty(exports, "require_long", {
  enumerable: true,
  get: function () {
    return require_long;
  }
});
Object.defineProperty(exports, "require_metadata", {
  enumerable: true,
  get: function () {
    return require_metadata;
  }
});
Object.defineProperty(exports, "require_v0", {
  enumerable: true,
  get: function () {
    return require_v0;
  }
});
Object.defineProperty(exports, "resolveTarget", {
  enumerable: true,
  get: function () {
    return resolveTarget;
  }
});
Object.defineProperty(exports, "scopeOf", {
  enumerable: true,
  get: function () {
    return scopeOf;
  }
});
Object.defineProperty(exports, "timestampOf", {
  enumerable: true,
  get: function () {
    return timestampOf;
  }
});
Object.defineProperty(exports, "unframed", {
  enumerable: true,
  get: function () {
    return unframed;
  }
});