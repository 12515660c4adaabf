"use strict";

const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_suggest = require("./suggest.js");
let node_crypto = require("node:crypto");

// src/kernel/network-error.ts
var NetworkError = class extends Error {
	reason;
	sent;
	status;
	constructor(reason, message, { sent = false, status, cause } = {}) {
		super(message, { cause });
		this.reason = reason;
		this.sent = sent;
		this.status = status;
	}
};

// src/kernel/operation-error.ts
const exitCodeOfType = {
	AssertionError: 1,
	TimeoutError: 1,
	ConfigError: 2,
	TemplateNotFound: 2,
	ConnectionError: 2,
	SerializationError: 2,
	InternalError: 2
};
var OperationError = class OperationError extends Error {
	type;
	details;
	constructor(type, message, details = {}) {
		super(message, { cause: details.cause });
		this.type = type;
		this.details = details;
	}
	static from(error) {
		if (error instanceof OperationError) return error;
		if (error instanceof require_failure.TaskError) return new OperationError("ConfigError", error.message, error.details);
		if (!(error instanceof NetworkError)) return new OperationError("InternalError", require_errors.messageOf(error), { cause: error });
		return new OperationError(error.reason === "timeout" ? "TimeoutError" : "ConnectionError", error.message, {
			outcome: error.sent ? "uncertain" : "not_applied",
			transient: error.reason !== "tls" && error.reason !== "too-large",
			cause: error
		});
	}
};
function configError(message, { at, type = "ConfigError", ...details } = {}) {
	return new OperationError(type, message, {
		outcome: "not_applied",
		findings: at === void 0 ? [] : [{
			message,
			at: [at]
		}],
		...details
	});
}

// src/matching/generators.ts
const LARGEST_COUNT = 1024;
const ESCAPE_START = "{{raw:";
const generatorToken = /(?<!\$)\{\{(?:raw:(?:\{[^{}\s"]*\}|\{\{[^{}\s"]*\}\})|[A-Za-z_]\w*(?::[^{}\s"]*)?)\}\}/g;
const meantAsGenerator = /^\{\{(?:u+i+d+[sv]?\d*|udid|uudi|uiud|guid|ts|timestamp|rand(?:om)?\d*|rnd|raw)[:}]/i;
var Generators = class Generators {
	seed;
	nowMs;
	static off = new Generators(null);
	values = /* @__PURE__ */ new Map();
	constructor(seed = (0, node_crypto.randomUUID)(), nowMs = Date.now()) {
		this.seed = seed;
		this.nowMs = nowMs;
	}
	valueOf(token, braces) {
		if (this.seed === null || braces === "verbatim") return token;
		if (braces === "content" && !meantAsGenerator.test(token)) return token;
		if (token.startsWith(`${ESCAPE_START}{`)) {
			const text = token.slice(6, -2);
			return braces === "url" ? text.replace(/[{}]/g, encodeURIComponent) : text;
		}
		const value = this.values.get(token) ?? this.generate(token, this.seed);
		this.values.set(token, value);
		return value;
	}
	fill(text, braces) {
		return text.replace(generatorToken, (token) => this.valueOf(token, braces));
	}
	generate(token, seed) {
		const hex = (digits) => (0, node_crypto.createHash)("shake256", { outputLength: digits }).update(`${seed}\n${token}`).digest("hex").slice(0, digits);
		const spec = token.slice(2, -2);
		if (spec === "uuid") return hex(30).replace(/(.{8})(.{4})(.{3})(.{3})/, "$1-$2-4$3-a$4-");
		if (spec === "ts") return String(Math.floor(this.nowMs / 1e3));
		if (spec === "ts:ms") return String(this.nowMs);
		if (spec === "ts:iso") return wholeSecondTimestamp(this.nowMs);
		const count = Number(/^uuid:(\d+)$/.exec(spec)?.[1]);
		if (count >= 1 && count <= LARGEST_COUNT) return Array.from({ length: count }, (_, i) => this.generate("{{uuid}}", `${seed}${token}${i}`)).join(" ");
		const digits = spec === "rand" ? 16 : Number(/^rand:(\d+)$/.exec(spec)?.[1]);
		if (digits >= 1 && digits <= LARGEST_COUNT) return hex(digits);
		throw configError(`${token} is not a generator`, {
			detail: { token },
			hint: `The generators are {{uuid}}, {{uuid:N}}, {{ts}}, {{ts:ms}}, {{ts:iso}}, {{rand}} and {{rand:N}}, N up to ${LARGEST_COUNT}. ${escapeHint(token)}`
		});
	}
};
function escapeHint(text) {
	return `To keep the braces as text, write ${ESCAPE_START}${text}}}.`;
}
function wholeSecondTimestamp(epochMs) {
	return new Date(epochMs).toISOString().replace(/\.\d+Z$/, "Z");
}

// src/matching/params.ts
const placeholder = new RegExp(String.raw`${generatorToken.source}|(?<!\\[pPx])\{([A-Za-z_]\w*)\}`, "g");
function missingParam(name, params = {}, hint) {
	const closest = require_suggest.didYouMean(name, Object.keys(params));
	return configError(`the parameter "${name}" has no value`, {
		at: "params",
		detail: { param: name },
		hint: closest ? `"${closest}" is given: did you mean "${name}"?` : hint
	});
}
function refuseUnusedParams(params, used, reader, call) {
	const written = call && "map" in call.input ? call.input.map.params : void 0;
	if (written && "expression" in written && used.length > 0) return;
	const name = Object.keys(params ?? {}).find((given) => !used.includes(given));
	if (name === void 0) return;
	throw configError(`the parameter "${name}" is not used by ${reader}`, {
		at: "params",
		detail: { param: name },
		hint: `Remove it, or add a placeholder for it.${used.length > 0 ? ` In use: ${[...new Set(used)].join(", ")}.` : ""}`
	});
}
function paramValue(name, params = {}) {
	const value = Object.hasOwn(params, name) ? params[name] : void 0;
	if (value === void 0) throw missingParam(name, params, escapeHint(`{${name}}`));
	if (value === null) throw missingParam(name, params);
	return value;
}
function asText(value) {
	return typeof value === "string" ? value : require_json.stringifyJson(value);
}
function wellFormed(text) {
	return Buffer.from(text).toString();
}
function fillText(template, { params, generators, braces }, encode = (value) => value) {
	return template.replace(placeholder, (token, name) => name === void 0 ? generators.valueOf(token, braces) : encode(asText(paramValue(name, params))));
}
function mapStrings(value, convert) {
	if (typeof value === "string") return convert(value);
	if (Array.isArray(value)) return value.map((item) => mapStrings(item, convert));
	return require_json.isJsonObject(value) ? require_json.mapValues(value, (item) => mapStrings(item, convert)) : value;
}
function overTemplate(template, given, bindings) {
	if (given === void 0) return mapStrings(template ?? null, (text) => fillText(text, bindings));
	if (!require_json.isJsonObject(template) || !require_json.isJsonObject(given)) return given;
	return require_json.mapValues({
		...template,
		...given
	}, (_, key) => overTemplate(require_json.valueAt(template, [key]), require_json.valueAt(given, [key]), bindings));
}
function stringsIn(value) {
	if (typeof value === "string") return [value];
	if (Array.isArray(value)) return value.flatMap(stringsIn);
	return require_json.isJsonObject(value) ? Object.values(value).flatMap(stringsIn) : [];
}
function paramNames(value) {
	const matches = stringsIn(value).flatMap((text) => [...text.matchAll(placeholder)]);
	return [...new Set(matches.flatMap(([, name]) => name ?? []))].sort();
}

// src/config/shapes/builders.ts
const text = (description, more) => ({
	description,
	type: "string",
	...more
});
const flag = (description) => ({
	description,
	type: "boolean",
	default: false
});
const seconds = (description) => ({
	description,
	type: "integer",
	minimum: 1,
	maximum: 86400
});
function fields(description, properties, required = []) {
	return {
		description,
		type: "object",
		properties,
		required,
		additionalProperties: false
	};
}
function section(description, properties) {
	return {
		...fields(description, properties),
		default: {}
	};
}
function mapOf(entry, description = `By name: ${entry.description}`) {
	return {
		description,
		type: "object",
		additionalProperties: entry,
		default: {}
	};
}
const description = text("what it is for, as \"agctl discover\" shows it");
const textsByName = (description, entry) => ({
	description,
	type: "object",
	additionalProperties: text(entry)
});
function shapeOfKey({ properties, additionalProperties }, key) {
	if (properties) return Object.hasOwn(properties, key) ? properties[key] : void 0;
	return additionalProperties || void 0;
}

// src/config/shapes/kafka.ts
const ssl = fields("TLS", {
	ca_location: text("a PEM file of trusted authorities"),
	certificate_location: text("the PEM file of the client certificate"),
	key_location: text("the PEM file of the client key"),
	key_password: text("the password of the client key"),
	endpoint_identification_algorithm: text("\"none\" skips the check of the host name"),
	security_protocol: text("the protocol. Without it, any other TLS setting turns TLS on", { enum: [
		"PLAINTEXT",
		"SSL",
		"SASL_SSL",
		"SASL_PLAINTEXT"
	] })
});
const sasl = fields("the login at the brokers", {
	mechanism: text("PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512", { enum: [
		"PLAIN",
		"SCRAM-SHA-256",
		"SCRAM-SHA-512"
	] }),
	username: text("the user"),
	password: text("the password")
}, [
	"mechanism",
	"username",
	"password"
]);
const brokerSettings = {
	brokers: {
		description: "a list of host:port",
		type: "array",
		items: text("host:port")
	},
	default_consumer_group: text("accepted and unused: reading joins no group"),
	schema_registry_url: text("the URL of the schema registry"),
	timeout_seconds: seconds("how long a read waits"),
	ssl,
	sasl
};
const formats = [
	"json",
	"string",
	"avro",
	"protobuf",
	"json_schema"
];
const valueFormat = text("how message values are encoded", { enum: formats });
const keyFormat = text("how message keys are encoded", { enum: formats });
const partitioner = text("crc32 (librdkafka's, the default) or murmur2 (Java's)", { enum: ["crc32", "murmur2"] });
const clusterName = text("a name under \"kafka.clusters\"");
const schemaRegistry = fields("how to reach the schema registry", {
	auth: text("which of the other two must be there", { enum: [
		"plaintext",
		"basic",
		"mtls"
	] }),
	basic_auth: fields("the login at the registry", {
		username: text("the user"),
		password: text("the password")
	}),
	ssl
});
const cluster = fields("a Kafka cluster", {
	...brokerSettings,
	brokers: {
		description: "a list of host:port",
		...brokerSettings.brokers,
		default: []
	},
	schema_registry: schemaRegistry,
	value_format: {
		...valueFormat,
		default: "json"
	},
	key_format: {
		...keyFormat,
		default: "string"
	},
	partitioner
});
const pattern = fields("a message to look for", {
	description,
	topic: text("the topic"),
	match: text("a jq predicate, with {name} for a parameter"),
	cluster: clusterName
}, ["topic"]);
const topic = fields("the settings of a topic", {
	cluster: clusterName,
	value_format: valueFormat,
	key_format: keyFormat,
	partitioner,
	subject_strategy: text("the subject whose schema is used to produce: TOPIC-value (the default), the name of the record, or TOPIC-NAME", { enum: [
		"topic",
		"record",
		"topic_record"
	] })
});
const kafkaSection = section("Kafka", {
	...brokerSettings,
	clusters: mapOf(cluster),
	default_cluster: clusterName,
	patterns: mapOf(pattern),
	topics: mapOf(topic)
});

Object.defineProperty(exports, "Generators", {
  enumerable: true,
  get: function () {
    return Generators;
  }
});
Object.defineProperty(exports, "NetworkError", {
  enumerable: true,
  get: function () {
    return NetworkError;
  }
});
Object.defineProperty(exports, "OperationError", {
  enumerable: true,
  get: function () {
    return OperationError;
  }
});
Object.defineProperty(exports, "asText", {
  enumerable: true,
  get: function () {
    return asText;
  }
});
Object.defineProperty(exports, "brokerSettings", {
  enumerable: true,
  get: function () {
    return brokerSettings;
  }
});
Object.defineProperty(exports, "configError", {
  enumerable: true,
  get: function () {
    return configError;
  }
});
Object.defineProperty(exports, "description", {
  enumerable: true,
  get: function () {
    return description;
  }
});
Object.defineProperty(exports, "escapeHint", {
  enumerable: true,
  get: function () {
    return escapeHint;
  }
});
Object.defineProperty(exports, "exitCodeOfType", {
  enumerable: true,
  get: function () {
    return exitCodeOfType;
  }
});
Object.defineProperty(exports, "fields", {
  enumerable: true,
  get: function () {
    return fields;
  }
});
Object.defineProperty(exports, "fillText", {
  enumerable: true,
  get: function () {
    return fillText;
  }
});
Object.defineProperty(exports, "flag", {
  enumerable: true,
  get: function () {
    return flag;
  }
});
Object.defineProperty(exports, "formats", {
  enumerable: true,
  get: function () {
    return formats;
  }
});
Object.defineProperty(exports, "generatorToken", {
  enumerable: true,
  get: function () {
    return generatorToken;
  }
});
Object.defineProperty(exports, "kafkaSection", {
  enumerable: true,
  get: function () {
    return kafkaSection;
  }
});
Object.defineProperty(exports, "mapOf", {
  enumerable: true,
  get: function () {
    return mapOf;
  }
});
Object.defineProperty(exports, "mapStrings", {
  enumerable: true,
  get: function () {
    return mapStrings;
  }
});
Object.defineProperty(exports, "missingParam", {
  enumerable: true,
  get: function () {
    return missingParam;
  }
});
Object.defineProperty(exports, "overTemplate", {
  enumerable: true,
  get: function () {
    return overTemplate;
  }
});
Object.defineProperty(exports, "paramNames", {
  enumerable: true,
  get: function () {
    return paramNames;
  }
});
Object.defineProperty(exports, "paramValue", {
  enumerable: true,
  get: function () {
    return paramValue;
  }
});
Object.defineProperty(exports, "placeholder", {
  enumerable: true,
  get: function () {
    return placeholder;
  }
});
Object.defineProperty(exports, "refuseUnusedParams", {
  enumerable: true,
  get: function () {
    return refuseUnusedParams;
  }
});
Object.defineProperty(exports, "seconds", {
  enumerable: true,
  get: function () {
    return seconds;
  }
});
Object.defineProperty(exports, "section", {
  enumerable: true,
  get: function () {
    return section;
  }
});
Object.defineProperty(exports, "shapeOfKey", {
  enumerable: true,
  get: function () {
    return shapeOfKey;
  }
});
Object.defineProperty(exports, "stringsIn", {
  enumerable: true,
  get: function () {
    return stringsIn;
  }
});
Object.defineProperty(exports, "text", {
  enumerable: true,
  get: function () {
    return text;
  }
});
Object.defineProperty(exports, "textsByName", {
  enumerable: true,
  get: function () {
    return textsByName;
  }
});
Object.defineProperty(exports, "wellFormed", {
  enumerable: true,
  get: function () {
    return wellFormed;
  }
});
Object.defineProperty(exports, "wholeSecondTimestamp", {
  enumerable: true,
  get: function () {
    return wholeSecondTimestamp;
  }
});