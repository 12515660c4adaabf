"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_json = require("./json.js");
const require_document_validators$1 = require("./document.validators.js");

// src/workflow/document.ts
var import_document_validators = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_document_validators$1.require_document_validators(), 1);
const header = `start the file with "apiVersion: ${require_document_validators$1.API_VERSION}", "kind: Workflow", "metadata" and "spec"`;
const start = "write \"steps:\" and under it a list, such as \"- http: GET https://example.com\"";
const ENVELOPE_KEYS = [
	"apiVersion",
	"kind",
	"metadata",
	"spec"
];
function readDocument(value, origin, faults) {
	if (!require_json.isJsonObject(value)) {
		const found = value === null ? "this file is empty" : `this file holds one ${require_json.jsonType(value)}`;
		faults.fatal("schema_violation", origin, `${found}, not a workflow`, start);
	}
	const { apiVersion } = value;
	if (apiVersion === void 0 && Object.hasOwn(value, "playbook")) {
		const help = `${header}; "modules" are now "actions", and module:NAME is action:NAME`;
		faults.fatal("migration_required", require_document_validators$1.at(origin, "playbook"), "unversioned playbook files are not supported", help);
	}
	if (apiVersion === void 0 && Object.hasOwn(value, "jobs")) faults.fatal("schema_violation", require_document_validators$1.at(origin, "jobs"), "this is a GitHub Actions workflow, not an agentctl one", header);
	if (apiVersion !== void 0 && apiVersion !== "agentctl.dev/v1") {
		const help = `write "apiVersion: ${require_document_validators$1.API_VERSION}"`;
		faults.fatal("unsupported_version", require_document_validators$1.at(origin, "apiVersion"), "this version of the format is not supported", help);
	}
	const shape = {
		schema: require_document_validators$1.schemas.workflow,
		validate: import_document_validators.workflow
	};
	if (ENVELOPE_KEYS.some((key) => Object.hasOwn(value, key))) {
		const document = require_document_validators$1.readShape(shape, value, origin, faults);
		return checked({
			document,
			name: document.metadata?.name,
			specOrigin: require_document_validators$1.at(origin, "spec")
		}, faults);
	}
	const name = (0, node_path.basename)(origin.file).replace(/(?<=\S)(?:\.test)?\.(?:ya?ml|json)$/i, "");
	const wrapped = {
		apiVersion: require_document_validators$1.API_VERSION,
		kind: "Workflow",
		metadata: { name },
		spec: value
	};
	const { spec } = require_document_validators$1.readShape({
		...shape,
		impliedLevels: 1
	}, wrapped, origin, faults);
	return checked({
		document: { spec },
		name,
		specOrigin: origin
	}, faults);
}
function checked(read, faults) {
	const { document, specOrigin } = read;
	const { spec } = document;
	if (!spec) return read;
	if (spec.tasks && spec.steps) faults.invalid(require_document_validators$1.at(specOrigin, "steps"), "\"steps\" cannot stand beside \"tasks\"", "keep one of them");
	if (spec.tasks ?? spec.steps) return read;
	if (!["tasks", "steps"].some((key) => faults.isLost(require_document_validators$1.at(specOrigin, key)))) faults.invalid(specOrigin, "a workflow needs \"steps\" or \"tasks\"", start);
	throw faults.toError();
}

Object.defineProperty(exports, "ENVELOPE_KEYS", {
  enumerable: true,
  get: function () {
    return ENVELOPE_KEYS;
  }
});
Object.defineProperty(exports, "readDocument", {
  enumerable: true,
  get: function () {
    return readDocument;
  }
});