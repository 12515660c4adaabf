"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_json = require("./json.js");
const require_shape = require("./shape.js");
const require_templates = require("./templates.js");
const require_tasks = require("./tasks2.js");

// src/workflow/secret-references.ts
var import_document_validators = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_shape.require_document_validators(), 1);
const code = "invalid_secret_reference";
const sources = [
	"env",
	"file",
	"process"
];
const forms = "write {env: NAME}, {file: PATH} or {process: {command: NAME}}";
function looksLikeReference(value) {
	if (!require_json.isJsonObject(value)) return false;
	const keys = Object.keys(value);
	return keys.length === 1 && keys.every((key) => sources.includes(key));
}
const asData = "put the map under \"vars\", and write ${{ vars.NAME }} in its place";
function holdsData({ inputSchema, secretValues }, key) {
	return secretValues?.includes(key) === true && typeAt(inputSchema, key) === void 0;
}
function typeAt(inputSchema, key) {
	return require_json.valueAt(inputSchema, [
		"properties",
		key,
		"type"
	]);
}
function isReferenceAmongData(value) {
	if (!require_json.isJsonObject(value) || !looksLikeReference(value) || require_json.stringifyJson(value).includes("${{")) return false;
	const { env, file } = value;
	if (typeof env === "string") return new RegExp(require_tasks.VARIABLE_NAME).test(env);
	return typeof file === "string" || namesProcess(value);
}
function holdsProcessReference(value) {
	if (typeof value !== "object" || value === null) return false;
	return namesProcess(value) || Object.values(value).some(holdsProcessReference);
}
function namesProcess(value) {
	return require_json.valueAt(value, ["process", "command"]) !== void 0;
}
function readReference(written, origin, { faults, spec, origin: specOrigin }, { mayBeData = false } = {}) {
	const orData = mayBeData ? `; if this is data and no secret reference, ${asData}` : "";
	const before = faults.errorCount;
	if (!require_json.isJsonObject(written) || Object.keys(written).length !== 1) {
		faults.error(code, origin, "this must be a secret reference with one source", forms);
		return;
	}
	if (require_json.stringifyJson(written).includes("${{")) {
		faults.error(code, origin, "a secret reference cannot hold a placeholder", "spell out its source");
		return;
	}
	const shape = {
		schema: require_shape.schemas.secretReference,
		validate: import_document_validators.secretReference,
		code
	};
	const reference = require_shape.readShape(shape, written, origin, faults);
	if (faults.errorCount > before) return void 0;
	if (faults.isLost(require_templates.at(specOrigin, "policy"))) return reference;
	if ("file" in reference && spec.policy.secretFileRoots.length === 0) faults.error(code, origin, "no folder may hold secret files", `list its folder in policy.secretFileRoots${orData}`);
	const program = "process" in reference ? node_path.win32.basename(reference.process.command) : void 0;
	if (program !== void 0 && !spec.policy.secretProcessAllowlist.includes(program)) faults.error(code, origin, `"${program}" may not supply secrets`, `add it to policy.secretProcessAllowlist${orData}`);
	return reference;
}
function readReferences(written, origin, input) {
	return Object.fromEntries(Object.entries(written).flatMap(([name, value]) => {
		const reference = readReference(value, require_templates.at(origin, name), input);
		return reference ? [[name, reference]] : [];
	}));
}

Object.defineProperty(exports, "asData", {
  enumerable: true,
  get: function () {
    return asData;
  }
});
Object.defineProperty(exports, "holdsData", {
  enumerable: true,
  get: function () {
    return holdsData;
  }
});
Object.defineProperty(exports, "holdsProcessReference", {
  enumerable: true,
  get: function () {
    return holdsProcessReference;
  }
});
Object.defineProperty(exports, "isReferenceAmongData", {
  enumerable: true,
  get: function () {
    return isReferenceAmongData;
  }
});
Object.defineProperty(exports, "looksLikeReference", {
  enumerable: true,
  get: function () {
    return looksLikeReference;
  }
});
Object.defineProperty(exports, "readReference", {
  enumerable: true,
  get: function () {
    return readReference;
  }
});
Object.defineProperty(exports, "readReferences", {
  enumerable: true,
  get: function () {
    return readReferences;
  }
});
Object.defineProperty(exports, "typeAt", {
  enumerable: true,
  get: function () {
    return typeAt;
  }
});