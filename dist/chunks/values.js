"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_failure = require("./failure.js");
const require_status = require("./status.js");

// src/capabilities/builtins/values.ts
const assign = { prepare: (input) => ({ execute: () => ({
	...require_status.statusOf(false),
	before: null,
	after: input,
	diff: null,
	output: input,
	predictability: "fully_predictable"
}) }) };
const assert = { prepare: (input) => ({ execute() {
	const { that, message = "assertion failed" } = input;
	if (that) return {
		...require_status.statusOf(false),
		passed: true
	};
	throw new require_failure.TaskError("assertion", message, { findings: [{
		message,
		at: ["that"],
		expected: true,
		actual: false
	}] });
} }) };

exports.assert = assert;
exports.assign = assign;