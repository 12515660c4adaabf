"use strict";

const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_violations = require("./violations.js");
const require_document_validators = require("./document.validators.js");

// src/workflow/input.ts
function checkInput(kind, input, template, task) {
	const fitted = require_document_validators.coerce(kind.inputSchema, input);
	const findings = findingsOf(kind, fitted, task).map((finding) => {
		const { at = [], message } = finding;
		const source = require_json.valueAt(input, at) === null ? placeholderAt(template, at) : void 0;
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
function placeholderAt(template, [key, ...rest]) {
	if (!template) return void 0;
	if ("expression" in template) return key === void 0 && "path" in template.expression ? template.expression.path.join(".") : void 0;
	if ("list" in template) return placeholderAt(template.list[Number(key)], rest);
	return "map" in template && key !== void 0 ? placeholderAt(template.map[key], rest) : void 0;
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