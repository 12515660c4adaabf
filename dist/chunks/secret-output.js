"use strict";

const require_digest = require("./digest.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_memo = require("./memo.js");
const require_calls_of_task = require("./calls-of-task.js");
require("./situation.js");
const require_templates = require("./templates.js");

// src/engine/secret-output.ts
const SHORTEST_COMPARED_SECRET = 18;
function maskOutput({ secrets: paths = [], work }, output, secrets) {
	const isTwofold = work.type === "call" && work.call.kind.startsWith("process.") && (require_json.valueAt(output, ["json"]) ?? null) !== null;
	const namesStdout = paths.some(([field]) => field === "stdout");
	const masked = (isTwofold && namesStdout ? [...paths, ["json"]] : paths).reduce((masked, path) => {
		const secret = require_json.valueAt(output, path);
		secrets.addAll(secret);
		return secret === void 0 ? masked : require_json.withValueAt(masked, path, require_failure.REDACTED);
	}, output);
	const namesJson = paths.some(([field]) => field === "json");
	return isTwofold && namesJson ? require_json.withValueAt(masked, ["stdout"], require_failure.REDACTED) : masked;
}
function maskNewOutput({ graph, ledger, subjects }, task, output) {
	const fields = (subjects.get(task.id)?.nature === "runner" ? graph.readsOf(task.id) : []).flatMap(({ reader }) => reader ? credentialFieldsVia(graph, reader) : []);
	for (const [name, path] of fields) {
		const value = require_json.valueAt({ tasks: { [task.id]: { output } } }, path);
		if (typeof value === "string") ledger.secrets.learn({ [name]: value });
	}
	return maskOutput(task, output, ledger.secrets);
}
function credentialFieldsVia(graph, reader) {
	if (reader.work.type !== "file_boundary") return credentialFieldsOf(reader);
	const outputs = require_templates.fieldsOf(reader.work.outputs);
	const passedOn = [...new Set(graph.readsOf(reader.id).flatMap((read) => read.reader ?? []))].flatMap((each) => credentialFieldsVia(graph, each)).flatMap(([name, [, id, , output = "", ...rest]]) => credentialFieldsIn((id === reader.id ? outputs[output] : void 0) ?? { literal: null }, name).map(([, path]) => [name, [...path, ...rest]]));
	return [...credentialFieldsIn(reader.work.outputs), ...passedOn];
}
const credentialFieldsOf = require_memo.perObject((task) => [{ map: task.vars }, ...require_calls_of_task.callsOf(task).map(({ input }) => input)].flatMap((each) => credentialFieldsIn(each)));
function credentialFieldsIn(template, name = "") {
	if ("map" in template) return Object.entries(template.map).flatMap(([key, part]) => credentialFieldsIn(part, name === "auth" && key === "bearer" ? "token" : key));
	if ("list" in template) return template.list.flatMap((part) => credentialFieldsIn(part, name));
	if ("literal" in template || !require_failure.isCredentialName(name)) return [];
	if ("expression" in template) return "path" in template.expression ? [[name, template.expression.path]] : [];
	const [path, ...more] = template.text.filter((part) => typeof part !== "string" || !/^\w+ $/.test(part));
	return typeof path === "object" && more.length === 0 ? [[name, path]] : [];
}
function missingSecret({ secrets: paths = [] }, output) {
	const missing = paths.find((path) => require_json.valueAt(output, path) === void 0);
	const message = `secrets names ${missing?.join(".") ?? ""}, which is not in the task's output`;
	return missing && new require_failure.TaskError("error", message, { outcome: "applied" });
}
function secretsGivenBy({ graph, ledger }, task, output, masked) {
	const reads = graph.readsOf(task.id);
	if (masked === void 0 || reads.length === 0) return [];
	const safe = ledger.secrets.redact(masked);
	return safe === output ? [] : reads.flatMap(({ path }) => hiddenParts(require_json.valueAt(output, path), require_json.valueAt(safe, path)));
}
function hiddenParts(live, safe) {
	if (live === safe || live === void 0) return [];
	if (Array.isArray(safe) || require_json.isJsonObject(safe)) return Object.keys(safe).flatMap((key) => hiddenParts(require_json.valueAt(live, [key]), require_json.valueAt(safe, [key])));
	const text = typeof live === "string" ? live : require_json.stringifyJson(live);
	const shown = typeof safe === "string" ? safe.replaceAll(require_failure.REDACTED, "") : "";
	return [{
		text,
		hiddenLength: text.length - shown.length
	}];
}
function secretsDigestOf(keySeed, parts) {
	return parts.length > 0 && parts.every(({ hiddenLength }) => hiddenLength >= SHORTEST_COMPARED_SECRET) ? require_digest.digestOf([keySeed, parts.map(({ text }) => text)]) : void 0;
}
function lostSecretError(giverId) {
	return new require_failure.TaskError("error", `it reads a part of ${giverId}'s output that was a secret, and was not kept`);
}

Object.defineProperty(exports, "lostSecretError", {
  enumerable: true,
  get: function () {
    return lostSecretError;
  }
});
Object.defineProperty(exports, "maskNewOutput", {
  enumerable: true,
  get: function () {
    return maskNewOutput;
  }
});
Object.defineProperty(exports, "maskOutput", {
  enumerable: true,
  get: function () {
    return maskOutput;
  }
});
Object.defineProperty(exports, "missingSecret", {
  enumerable: true,
  get: function () {
    return missingSecret;
  }
});
Object.defineProperty(exports, "secretsDigestOf", {
  enumerable: true,
  get: function () {
    return secretsDigestOf;
  }
});
Object.defineProperty(exports, "secretsGivenBy", {
  enumerable: true,
  get: function () {
    return secretsGivenBy;
  }
});