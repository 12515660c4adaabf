"use strict";

const require_suggest = require("./suggest.js");
const require_effect = require("./effect.js");
const require_document_validators = require("./document.validators.js");
const require_violations = require("./violations.js");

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
		faults.invalid(require_document_validators.at(origin, "http"), message, help);
	};
	const repeated = [
		"method",
		"url",
		"path"
	].filter((key) => Object.hasOwn(own, key));
	for (const key of repeated) faults.invalid(require_document_validators.at(origin, "with", key), `"http" already gives the ${key}`, `remove "${key}"`);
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