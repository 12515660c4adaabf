"use strict";

const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_comments = require("./comments.js");

// src/workflow/inputs.ts
async function parseInputs(text, where) {
	if (text.trim() === "") return {};
	const { parseYaml } = await Promise.resolve().then(() => require("./document.js")).then((n) => n.document_exports);
	const value = parseYaml(text, where).value ?? {};
	const hint = "Write one \"name: value\" a line, or a JSON object.";
	if (!require_json.isJsonObject(value)) {
		if (/^\s*\/[/*]/.test(text)) throw new require_errors.AgentctlError("usage", `in ${where}, ${require_comments.HASH_COMMENTS}`, { hint });
		const message = `${where} must be a map of names to values, not of type ${require_json.jsonType(value)}`;
		throw new require_errors.AgentctlError("usage", message, { hint });
	}
	const slip = slipIn(value);
	if (slip) throw new require_errors.AgentctlError("usage", `in ${where}, ${slip}`, { hint });
	return value;
}
function slipIn(map) {
	for (const [key, value] of Object.entries(map)) {
		if (/^\/[/*][^]*["']$/.test(key)) return require_comments.HASH_COMMENTS;
		const name = value === null ? /^([\w-]+) ?[:=]/.exec(key)?.[1] : void 0;
		if (name !== void 0) return `"${name}" needs a colon and a space before its value`;
	}
}
function parseAssignment(assignment) {
	const equals = assignment.indexOf("=");
	if (equals < 1) throw new require_errors.AgentctlError("usage", `"${assignment}" is not in the form KEY=VALUE`, { hint: "For example: version=1.4.0" });
	const [key, text] = [assignment.slice(0, equals), assignment.slice(equals + 1)];
	if (!/^[\w-]+$/.test(key)) throw new require_errors.AgentctlError("usage", `no template could read "${key}": a name holds letters, digits, _ and -`, { hint: `For a nested value, give the whole of it as JSON: image='{"tag":"1.4.0"}'` });
	return [key, withinDepth(require_json.jsonOrText(text), `"${key}"`)];
}
function withinDepth(value, name) {
	if (!require_json.nestsDeeperThan(100, value)) return value;
	throw new require_errors.AgentctlError("usage", `${name} is nested more than ${100} levels deep`);
}

Object.defineProperty(exports, "parseAssignment", {
  enumerable: true,
  get: function () {
    return parseAssignment;
  }
});
Object.defineProperty(exports, "parseInputs", {
  enumerable: true,
  get: function () {
    return parseInputs;
  }
});
Object.defineProperty(exports, "slipIn", {
  enumerable: true,
  get: function () {
    return slipIn;
  }
});
Object.defineProperty(exports, "withinDepth", {
  enumerable: true,
  get: function () {
    return withinDepth;
  }
});