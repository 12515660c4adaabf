"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_json = require("./json.js");
const require_suggest = require("./suggest.js");
const require_effect = require("./effect.js");
const require_templates = require("./templates.js");
const require_violations = require("./violations.js");
const require_shape = require("./shape.js");
let node_path = require("node:path");

// src/workflow/definitions/kinds.ts
const SHELL_KIND = "builtin.shell.exec";
const EXTENSION_KIND = "extension.process";
function needsDeclaration(kind) {
	return kind === "builtin.shell.exec" || kind === "extension.process";
}
function usableKinds(kinds) {
	return [...kinds.values()].filter(({ internal }) => !internal);
}
function findKind(name, origin, { kinds, faults, catalog }) {
	const kind = kinds.get(name);
	if (kind && !kind.internal) return kind;
	const { actions, agents, subworkflows } = catalog.items;
	const declared = Object.entries({
		action: actions,
		agent: agents,
		workflow: subworkflows
	});
	const inUses = origin.path.at(-1) === "uses";
	const prefix = inUses ? declared.find(([, items]) => items.has(name))?.[0] : void 0;
	const names = [...usableKinds(kinds).map((usable) => usable.kind), ...inUses ? ["router"] : []];
	const help = prefix ? `did you mean "${prefix}:${name}"?` : require_suggest.suggestion(name, names);
	faults.error("unsupported_capability", origin, `unknown kind "${name}"`, help);
}
function canMutate({ traits }) {
	return traits !== void 0 && require_effect.mutates(traits);
}
function canBeUndone(kind) {
	return canMutate(kind) || kind.traits?.effectClass === "internal_state";
}
function takesWithin({ inputSchema }) {
	return require_violations.keysOf(require_violations.branchesOf(inputSchema, inputSchema)).includes("within");
}
function canObserve(kind) {
	return kind.traits?.effectClass === "observe" || takesWithin(kind);
}

// src/workflow/tasks/http.ts
const HTTP_KIND = "http.request";
const methods = [
	"GET",
	"HEAD",
	"POST",
	"PUT",
	"PATCH",
	"DELETE",
	"OPTIONS"
];
const example = "write a method and a target, as in \"GET /orders\" or \"POST https://example.com/orders\"";
function requestLineOf(line, own, origin, faults) {
	const refuse = (message, help = example) => {
		faults.invalid(require_templates.at(origin, "http"), message, help);
	};
	const repeated = [
		"method",
		"url",
		"path"
	].filter((key) => Object.hasOwn(own, key));
	for (const key of repeated) faults.invalid(require_templates.at(origin, "with", key), `"http" already gives the ${key}`, `remove "${key}"`);
	const [, method, target] = /^(\$\{\{.*?\}\}|[A-Za-z-]+)\s+(\S.*)$/.exec(line.trim()) ?? [];
	if (method === void 0 || target === void 0) return refuse(`"${line.trim()}" is not a request`);
	const meant = methods.includes(method.toUpperCase()) ? void 0 : require_suggest.didYouMean(method.toUpperCase(), methods);
	if (meant) return refuse(`"${method}" is not an HTTP method`, `did you mean "${meant}"?`);
	if (/\sHTTP\/[\d.]+$/.test(target)) return refuse("a request has no HTTP version here", "end it at the target");
	if (repeated.length > 0) return void 0;
	if (/^https?:\/\//i.test(target)) return {
		method,
		url: target
	};
	if (target.startsWith("/") || target.startsWith("${{")) return {
		method,
		path: target
	};
	return refuse(`the target "${target}" must start with /, http:// or https://`);
}

// src/workflow/document.ts
var import_document_validators = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_shape.require_document_validators(), 1);
const header = `start the file with "apiVersion: ${require_shape.API_VERSION}", "kind: Workflow", "metadata" and "spec"`;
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
		faults.fatal("migration_required", require_templates.at(origin, "playbook"), "unversioned playbook files are not supported", help);
	}
	if (apiVersion === void 0 && Object.hasOwn(value, "jobs")) faults.fatal("schema_violation", require_templates.at(origin, "jobs"), "this is a GitHub Actions workflow, not an agentctl one", header);
	if (apiVersion !== void 0 && apiVersion !== "agentctl.dev/v1") {
		const help = `write "apiVersion: ${require_shape.API_VERSION}"`;
		faults.fatal("unsupported_version", require_templates.at(origin, "apiVersion"), "this version of the format is not supported", help);
	}
	const shape = {
		schema: require_shape.schemas.workflow,
		validate: import_document_validators.workflow
	};
	if (ENVELOPE_KEYS.some((key) => Object.hasOwn(value, key))) {
		const document = require_shape.readShape(shape, value, origin, faults);
		return checked({
			document,
			name: document.metadata?.name,
			specOrigin: require_templates.at(origin, "spec")
		}, faults);
	}
	const name = (0, node_path.basename)(origin.file).replace(/(?<=\S)(?:\.test)?\.(?:ya?ml|json)$/i, "");
	const wrapped = {
		apiVersion: require_shape.API_VERSION,
		kind: "Workflow",
		metadata: { name },
		spec: value
	};
	const { spec } = require_shape.readShape({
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
	if (spec.tasks && spec.steps) faults.invalid(require_templates.at(specOrigin, "steps"), "\"steps\" cannot stand beside \"tasks\"", "keep one of them");
	if (spec.tasks ?? spec.steps) return read;
	if (!["tasks", "steps"].some((key) => faults.isLost(require_templates.at(specOrigin, key)))) faults.invalid(specOrigin, "a workflow needs \"steps\" or \"tasks\"", start);
	throw faults.toError();
}

Object.defineProperty(exports, "ENVELOPE_KEYS", {
  enumerable: true,
  get: function () {
    return ENVELOPE_KEYS;
  }
});
Object.defineProperty(exports, "EXTENSION_KIND", {
  enumerable: true,
  get: function () {
    return EXTENSION_KIND;
  }
});
Object.defineProperty(exports, "HTTP_KIND", {
  enumerable: true,
  get: function () {
    return HTTP_KIND;
  }
});
Object.defineProperty(exports, "SHELL_KIND", {
  enumerable: true,
  get: function () {
    return SHELL_KIND;
  }
});
Object.defineProperty(exports, "canBeUndone", {
  enumerable: true,
  get: function () {
    return canBeUndone;
  }
});
Object.defineProperty(exports, "canMutate", {
  enumerable: true,
  get: function () {
    return canMutate;
  }
});
Object.defineProperty(exports, "canObserve", {
  enumerable: true,
  get: function () {
    return canObserve;
  }
});
Object.defineProperty(exports, "findKind", {
  enumerable: true,
  get: function () {
    return findKind;
  }
});
Object.defineProperty(exports, "needsDeclaration", {
  enumerable: true,
  get: function () {
    return needsDeclaration;
  }
});
Object.defineProperty(exports, "readDocument", {
  enumerable: true,
  get: function () {
    return readDocument;
  }
});
Object.defineProperty(exports, "requestLineOf", {
  enumerable: true,
  get: function () {
    return requestLineOf;
  }
});
Object.defineProperty(exports, "takesWithin", {
  enumerable: true,
  get: function () {
    return takesWithin;
  }
});
Object.defineProperty(exports, "usableKinds", {
  enumerable: true,
  get: function () {
    return usableKinds;
  }
});