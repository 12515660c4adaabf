"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_formats = require("./formats.js");
const require_codec = require("./codec2.js");
const require_task = require("./task.js");

// src/operations/kafka/registry/encoder.ts
const argumentOf = {
	key: "key",
	value: "message"
};
function openEncoder(settings, target, context) {
	const registry = new require_formats.Registry(settings, context);
	return (given, side, format) => encoded(given, {
		side,
		format
	}, target, registry);
}
async function encoded(given, { side, format }, target, registry) {
	const meant = side === "key" ? otherReadingOf(given) : given;
	const subject = subjectOf(meant, side, target);
	const schema = await registry.latestOf(subject);
	const name = `schema ${schema.id} of the subject "${subject}"`;
	const details = {
		at: argumentOf[side],
		detail: {
			fmt: format,
			subject,
			schema_id: schema.id
		}
	};
	const codec = await require_formats.codecOf(schema, format);
	if (typeof codec === "string") throw require_params.configError(`${name} ${codec}`, details);
	let problem = "";
	for (const value of /* @__PURE__ */ new Set([given, meant])) try {
		return require_task.framed(schema.id, await codec.encode(value));
	} catch (error) {
		problem = require_errors.messageOf(error);
	}
	throw require_params.configError(`the ${argumentOf[side]} does not fit ${name}: ${problem}`, {
		...details,
		type: "SerializationError"
	});
}
function otherReadingOf(key) {
	if (typeof key === "string") return require_json.jsonOrText(key);
	return require_json.isJsonNumber(key) ? String(key) : key;
}
function subjectOf(value, side, { topic, subjectStrategy: strategy }) {
	const name = require_json.valueAt(value, [require_codec.RECORD_NAME]);
	if (strategy === "topic" || side === "key" && name === void 0) return `${topic}-${side}`;
	if (typeof name === "string" && /\w/.test(name)) return strategy === "record" ? name : `${topic}-${name}`;
	throw require_params.configError(`the subject_strategy of "${topic}" is ${strategy}, so the ${argumentOf[side]} needs its type's full name in "${require_codec.RECORD_NAME}"`, {
		at: argumentOf[side],
		detail: {
			topic,
			which: side,
			strategy
		}
	});
}

exports.openEncoder = openEncoder;