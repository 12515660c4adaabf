"use strict";

const require_json = require("./json.js");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_suggest = require("./suggest.js");
let node_crypto = require("node:crypto");

// src/kernel/network-error.ts
var NetworkError = class extends Error {
	reason;
	sent;
	status;
	constructor(reason, message, { sent = false, status, cause } = {}) {
		super(message, { cause });
		this.reason = reason;
		this.sent = sent;
		this.status = status;
	}
};

// src/kernel/operation-error.ts
const exitCodeOfType = {
	AssertionError: 1,
	TimeoutError: 1,
	ConfigError: 2,
	TemplateNotFound: 2,
	ConnectionError: 2,
	SerializationError: 2,
	InternalError: 2
};
var OperationError = class OperationError extends Error {
	type;
	details;
	constructor(type, message, details = {}) {
		super(message, { cause: details.cause });
		this.type = type;
		this.details = details;
	}
	static from(error) {
		if (error instanceof OperationError) return error;
		if (error instanceof require_failure.TaskError) return new OperationError("ConfigError", error.message, error.details);
		if (!(error instanceof NetworkError)) return new OperationError("InternalError", require_errors.messageOf(error), { cause: error });
		return new OperationError(error.reason === "timeout" ? "TimeoutError" : "ConnectionError", error.message, {
			outcome: error.sent ? "uncertain" : "not_applied",
			transient: error.reason !== "tls" && error.reason !== "too-large",
			cause: error
		});
	}
};
function configError(message, { at, type = "ConfigError", ...details } = {}) {
	return new OperationError(type, message, {
		outcome: "not_applied",
		findings: at === void 0 ? [] : [{
			message,
			at: [at]
		}],
		...details
	});
}

// src/matching/generators.ts
const LARGEST_COUNT = 1024;
const ESCAPE_START = "{{raw:";
const generatorToken = /(?<!\$)\{\{(?:raw:(?:\{[^{}\s"]*\}|\{\{[^{}\s"]*\}\})|[A-Za-z_]\w*(?::[^{}\s"]*)?)\}\}/g;
const meantAsGenerator = /^\{\{(?:u+i+d+[sv]?\d*|udid|uudi|uiud|guid|ts|timestamp|rand(?:om)?\d*|rnd|raw)[:}]/i;
var Generators = class Generators {
	seed;
	nowMs;
	static off = new Generators(null);
	values = /* @__PURE__ */ new Map();
	constructor(seed = (0, node_crypto.randomUUID)(), nowMs = Date.now()) {
		this.seed = seed;
		this.nowMs = nowMs;
	}
	valueOf(token, braces) {
		if (this.seed === null || braces === "verbatim") return token;
		if (braces === "content" && !meantAsGenerator.test(token)) return token;
		if (token.startsWith(`${ESCAPE_START}{`)) {
			const text = token.slice(6, -2);
			return braces === "url" ? text.replace(/[{}]/g, encodeURIComponent) : text;
		}
		const value = this.values.get(token) ?? this.generate(token, this.seed);
		this.values.set(token, value);
		return value;
	}
	fill(text, braces) {
		return text.replace(generatorToken, (token) => this.valueOf(token, braces));
	}
	generate(token, seed) {
		const hex = (digits) => (0, node_crypto.createHash)("shake256", { outputLength: digits }).update(`${seed}\n${token}`).digest("hex").slice(0, digits);
		const spec = token.slice(2, -2);
		if (spec === "uuid") return hex(30).replace(/(.{8})(.{4})(.{3})(.{3})/, "$1-$2-4$3-a$4-");
		if (spec === "ts") return String(Math.floor(this.nowMs / 1e3));
		if (spec === "ts:ms") return String(this.nowMs);
		if (spec === "ts:iso") return wholeSecondTimestamp(this.nowMs);
		const count = Number(/^uuid:(\d+)$/.exec(spec)?.[1]);
		if (count >= 1 && count <= LARGEST_COUNT) return Array.from({ length: count }, (_, i) => this.generate("{{uuid}}", `${seed}${token}${i}`)).join(" ");
		const digits = spec === "rand" ? 16 : Number(/^rand:(\d+)$/.exec(spec)?.[1]);
		if (digits >= 1 && digits <= LARGEST_COUNT) return hex(digits);
		throw configError(`${token} is not a generator`, {
			detail: { token },
			hint: `The generators are {{uuid}}, {{uuid:N}}, {{ts}}, {{ts:ms}}, {{ts:iso}}, {{rand}} and {{rand:N}}, N up to ${LARGEST_COUNT}. ${escapeHint(token)}`
		});
	}
};
function escapeHint(text) {
	return `To keep the braces as text, write ${ESCAPE_START}${text}}}.`;
}
function wholeSecondTimestamp(epochMs) {
	return new Date(epochMs).toISOString().replace(/\.\d+Z$/, "Z");
}

// src/matching/params.ts
const placeholder = new RegExp(String.raw`${generatorToken.source}|(?<!\\[pPx])\{([A-Za-z_]\w*)\}`, "g");
function missingParam(name, params, hint) {
	const closest = require_suggest.didYouMean(name, Object.keys(params));
	return configError(`the parameter "${name}" has no value`, {
		at: "params",
		detail: { param: name },
		hint: closest ? `"${closest}" is given: did you mean "${name}"?` : hint
	});
}
function refuseUnusedParams(params, used, reader, call) {
	const written = call && "map" in call.input ? call.input.map.params : void 0;
	if (written && "expression" in written && used.length > 0) return;
	const name = Object.keys(params ?? {}).find((given) => !used.includes(given));
	if (name === void 0) return;
	throw configError(`the parameter "${name}" is not used by ${reader}`, {
		at: "params",
		detail: { param: name },
		hint: `Remove it, or add a placeholder for it.${used.length > 0 ? ` In use: ${[...new Set(used)].join(", ")}.` : ""}`
	});
}
function paramValue(name, params = {}) {
	const value = Object.hasOwn(params, name) ? params[name] : void 0;
	if (value === void 0) throw missingParam(name, params, escapeHint(`{${name}}`));
	if (value === null) throw missingParam(name, params);
	return value;
}
function asText(value) {
	return typeof value === "string" ? value : require_json.stringifyJson(value);
}
function wellFormed(text) {
	return Buffer.from(text).toString();
}
function fillText(template, { params, generators, braces }, encode = (value) => value) {
	return template.replace(placeholder, (token, name) => name === void 0 ? generators.valueOf(token, braces) : encode(asText(paramValue(name, params))));
}
function mapStrings(value, convert) {
	if (typeof value === "string") return convert(value);
	if (Array.isArray(value)) return value.map((item) => mapStrings(item, convert));
	return require_json.isJsonObject(value) ? require_json.mapValues(value, (item) => mapStrings(item, convert)) : value;
}
function overTemplate(template, given, bindings) {
	if (given === void 0) return mapStrings(template ?? null, (text) => fillText(text, bindings));
	if (!require_json.isJsonObject(template) || !require_json.isJsonObject(given)) return given;
	return require_json.mapValues({
		...template,
		...given
	}, (_, key) => overTemplate(require_json.valueAt(template, [key]), require_json.valueAt(given, [key]), bindings));
}
function stringsIn(value) {
	if (typeof value === "string") return [value];
	if (Array.isArray(value)) return value.flatMap(stringsIn);
	return require_json.isJsonObject(value) ? Object.values(value).flatMap(stringsIn) : [];
}
function paramNames(value) {
	const matches = stringsIn(value).flatMap((text) => [...text.matchAll(placeholder)]);
	return [...new Set(matches.flatMap(([, name]) => name ?? []))].sort();
}

Object.defineProperty(exports, "Generators", {
  enumerable: true,
  get: function () {
    return Generators;
  }
});
Object.defineProperty(exports, "NetworkError", {
  enumerable: true,
  get: function () {
    return NetworkError;
  }
});
Object.defineProperty(exports, "OperationError", {
  enumerable: true,
  get: function () {
    return OperationError;
  }
});
Object.defineProperty(exports, "asText", {
  enumerable: true,
  get: function () {
    return asText;
  }
});
Object.defineProperty(exports, "configError", {
  enumerable: true,
  get: function () {
    return configError;
  }
});
Object.defineProperty(exports, "escapeHint", {
  enumerable: true,
  get: function () {
    return escapeHint;
  }
});
Object.defineProperty(exports, "exitCodeOfType", {
  enumerable: true,
  get: function () {
    return exitCodeOfType;
  }
});
Object.defineProperty(exports, "fillText", {
  enumerable: true,
  get: function () {
    return fillText;
  }
});
Object.defineProperty(exports, "generatorToken", {
  enumerable: true,
  get: function () {
    return generatorToken;
  }
});
Object.defineProperty(exports, "mapStrings", {
  enumerable: true,
  get: function () {
    return mapStrings;
  }
});
Object.defineProperty(exports, "missingParam", {
  enumerable: true,
  get: function () {
    return missingParam;
  }
});
Object.defineProperty(exports, "overTemplate", {
  enumerable: true,
  get: function () {
    return overTemplate;
  }
});
Object.defineProperty(exports, "paramNames", {
  enumerable: true,
  get: function () {
    return paramNames;
  }
});
Object.defineProperty(exports, "paramValue", {
  enumerable: true,
  get: function () {
    return paramValue;
  }
});
Object.defineProperty(exports, "placeholder", {
  enumerable: true,
  get: function () {
    return placeholder;
  }
});
Object.defineProperty(exports, "refuseUnusedParams", {
  enumerable: true,
  get: function () {
    return refuseUnusedParams;
  }
});
Object.defineProperty(exports, "stringsIn", {
  enumerable: true,
  get: function () {
    return stringsIn;
  }
});
Object.defineProperty(exports, "wellFormed", {
  enumerable: true,
  get: function () {
    return wellFormed;
  }
});
Object.defineProperty(exports, "wholeSecondTimestamp", {
  enumerable: true,
  get: function () {
    return wholeSecondTimestamp;
  }
});