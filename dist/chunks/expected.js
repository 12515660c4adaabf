"use strict";

const require_kafka = require("./kafka.js");
const require_params = require("./params.js");

// src/operations/expected.ts
function asExpected(output, { task }, lines) {
	const findings = task?.expect?.judge(output) ?? [];
	if (findings.length === 0) return output;
	throw new require_params.OperationError("AssertionError", require_kafka.summaryOf(findings), {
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