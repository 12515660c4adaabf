"use strict";

const require_inputs = require("./inputs.js");
const require_user_files = require("./user-files.js");

// src/cli/agentctl/inputs.ts
async function inputsOf(invocation) {
	const inline = invocation.text("inputs");
	const file = invocation.text("inputs-file");
	if (inline !== void 0 && file !== void 0) invocation.refuse("give --inputs or --inputs-file, not both");
	const text = file === void 0 ? inline : await require_user_files.readUserFile(file, 4);
	const single = assignmentsOf(invocation, "input");
	if (text === void 0) return single;
	return {
		...await require_inputs.parseInputs(text, file ?? "--inputs"),
		...single
	};
}
function assignmentsOf(invocation, flag) {
	return Object.fromEntries(invocation.list(flag).map(require_inputs.parseAssignment));
}

Object.defineProperty(exports, "assignmentsOf", {
  enumerable: true,
  get: function () {
    return assignmentsOf;
  }
});
Object.defineProperty(exports, "inputsOf", {
  enumerable: true,
  get: function () {
    return inputsOf;
  }
});