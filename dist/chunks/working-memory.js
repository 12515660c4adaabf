"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_status = require("./status.js");
const require_registry = require("./registry.js");

// src/capabilities/builtins/working-memory.ts
const read = { prepare: (input, { memory }) => ({ execute() {
	const { key } = input;
	const value = memory.get(key);
	if (value !== void 0) return {
		...require_status.statusOf(false),
		value
	};
	const message = `working memory has no key "${key}"`;
	throw new require_failure.TaskError("error", message, {
		findings: [{
			message,
			at: ["key"]
		}],
		hint: "Set it in spec.memory.working, or in a task that this one needs."
	});
} }) };
const write = memoryWriter("memory.write");
const promote = memoryWriter("memory.promote");
function memoryWriter(policyName) {
	return { prepare(input, { call, memory }) {
		const { key, value: after = null } = input;
		const set = () => {
			const before = memory.get(key);
			memory.set(key, after);
			return {
				...require_status.statusOf(!require_json.jsonEqual(before, after)),
				before: before ?? null,
				after,
				key
			};
		};
		return {
			effect: {
				...require_registry.memoryWriteTraits,
				operation: call.kind,
				policyName,
				summary: `set memory.${key}`
			},
			execute: set,
			preview: set
		};
	} };
}

exports.promote = promote;
exports.read = read;
exports.write = write;