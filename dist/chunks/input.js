"use strict";

const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_violations = require("./violations.js");
const require_coerce = require("./coerce2.js");
const require_templates = require("./templates.js");

// src/workflow/input.ts
function checkInput(kind, input, template, task) {
	const fitted = require_coerce.coerce(kind.inputSchema, input);
	const findings = findingsOf(kind, fitted, task).map((finding) => {
		const { at = [], message } = finding;
		const source = require_json.valueAt(input, at) === null ? require_templates.solePathOf(require_templates.templateAt(template, at))?.join(".") : void 0;
		return source === void 0 ? finding : {
			...finding,
			message: `${source} has no value: ${message}`
		};
	});
	if (findings.length === 0) return fitted;
	const message = findings.map((finding) => finding.message).join("; ");
	throw new require_failure.TaskError("error", message, {
		findings,
		outcome: "not_applied"
	});
}
function findingsOf(kind, input, task) {
	if (kind.validate(require_json.approximate(input))) return (kind.check?.(input, task) ?? []).map(({ message, at }) => ({
		message,
		at: at === void 0 ? [] : [at]
	}));
	return require_violations.describeViolations(kind.inputSchema, input, kind.validate.errors).map(({ path, message, help }) => ({
		message: help === void 0 ? message : `${message} (${help})`,
		at: path
	}));
}

Object.defineProperty(exports, "checkInput", {
  enumerable: true,
  get: function () {
    return checkInput;
  }
});