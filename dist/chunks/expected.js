"use strict";

const require_arguments = require("./arguments.js");
const require_kafka = require("./kafka.js");

// src/operations/expected.ts
function asExpected(output, { task }, lines) {
	const findings = task?.expect?.judge(output) ?? [];
	if (findings.length === 0) return output;
	throw new require_kafka.OperationError("AssertionError", require_arguments.summaryOf(findings), {
		findings,
		output,
		outcome: "applied",
		context: lines
	});
}

Object.defineProperty(exports, "asExpected", {
  enumerable: true,
  get: function () {
    return asExpected;
  }
});