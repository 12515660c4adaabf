"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_json = require("./json.js");
let node_path = require("node:path");
let node_querystring = require("node:querystring");
const require_errors = require("./errors.js");
const require_violations = require("./violations.js");
const require_files = require("./files.js");
const require_document = require("./document.js");
const require_suggest = require("./suggest.js");

// src/operations/http/openapi/part.ts
const MOST_MEBIBYTES = 4;
var Part = class Part {
	source;
	value;
	path;
	constructor(source, value, path = []) {
		this.source = source;
		this.value = value;
		this.path = path;
	}
	get exists() {
		return this.value !== void 0;
	}
	get exact() {
		return require_json.valueAt(this.source.document.value, this.path);
	}
	get text() {
		return typeof this.value === "string" ? this.value : void 0;
	}
	get identity() {
		return JSON.stringify([this.source.absolutePath, ...this.path.map(String)]);
	}
	get line() {
		return lineOf(this.source.document.locate(this.path));
	}
	at(...keys) {
		return new Part(this.source, require_json.valueAt(this.value, keys), [...this.path, ...keys]);
	}
	entries() {
		if (this.value === void 0) return [];
		if (!require_json.isJsonObject(this.value)) throw this.mustBe("a map");
		return Object.keys(this.value).map((key) => [key, this.at(key)]);
	}
	items() {
		if (this.value === void 0) return [];
		if (!Array.isArray(this.value)) throw this.mustBe("a list");
		return this.value.map((_, index) => this.at(index));
	}
	target() {
		const reference = this.at("$ref");
		if (!reference.exists) return void 0;
		const { text } = reference;
		if (text === void 0) throw reference.mustBe("text");
		if (/^[a-z][a-z\d+.-]+:|^\/\//i.test(text)) throw reference.fault(`"${text}" is not a local file, and a contract fetches nothing`);
		const [file = "", pointer = ""] = text.split("#").map((half) => (0, node_querystring.unescape)(half));
		if (pointer !== "" && !pointer.startsWith("/")) throw reference.fault(`"${text}" needs a JSON pointer after its "#", such as #/components/schemas/Order`);
		const { absolutePath } = this.source;
		const target = this.source.open(file ? (0, node_path.resolve)((0, node_path.dirname)(absolutePath), file) : absolutePath, reference).at(...require_violations.pointerSegments(pointer));
		if (!target.exists) throw reference.fault(`"${text}" leads to nothing`);
		return target;
	}
	resolved(passed = []) {
		const target = this.target();
		if (!target) return this;
		if (passed.includes(this.identity)) throw this.at("$ref").fault("this reference leads back to itself");
		return target.resolved([...passed, this.identity]);
	}
	mustBe(what) {
		const key = this.path.findLast((each) => typeof each === "string");
		const subject = typeof this.path.at(-1) === "number" ? `an item of "${key ?? ""}"` : `"${key ?? ""}"`;
		return this.fault(`${key === void 0 ? "the file" : subject} must be ${what}`);
	}
	fault(message) {
		return brokenContract(message, this.source.document.locate(this.path));
	}
};
function openContract(file, workingDirectory) {
	const roots = /* @__PURE__ */ new Map();
	function open(absolutePath, from) {
		const known = roots.get(absolutePath);
		if (known) return known;
		const document = readDocument(absolutePath, require_files.displayPath(workingDirectory, absolutePath), from);
		const root = new Part({
			absolutePath,
			document,
			open
		}, require_json.approximate(document.value));
		roots.set(absolutePath, root);
		return root;
	}
	return open((0, node_path.resolve)(workingDirectory, file));
}
function readDocument(absolutePath, name, from) {
	try {
		return require_document.parseYaml(require_files.readTextFile(absolutePath, MOST_MEBIBYTES), name);
	} catch (error) {
		const [first] = error instanceof require_errors.AgentctlError ? error.diagnostics : [];
		if (first?.span) throw brokenContract(first.message, first.span);
		if (from) throw from.fault(require_files.unreadableMessage(name, error));
		throw new require_errors.AgentctlError("usage", require_files.unreadableMessage(`the contract ${name}`, error), { cause: error });
	}
}
function brokenContract(message, span) {
	return new require_errors.AgentctlError("usage", `the contract is broken at ${lineOf(span)}: ${message}`, { diagnostics: [{
		code: "schema_violation",
		severity: "error",
		message,
		span
	}] });
}
function lineOf({ file, line }) {
	return `${file}:${line}`;
}

// src/operations/http/openapi/schemas.ts
const typeNames = [
	"null",
	"boolean",
	"object",
	"array",
	"number",
	"integer",
	"string"
];
const words = (text) => new Set(text.split(" "));
const holdsSchema = words("items contains not if then else additionalProperties propertyNames unevaluatedItems unevaluatedProperties");
const holdsSchemas = words("allOf anyOf oneOf prefixItems");
const namesSchemas = words("properties patternProperties dependentSchemas");
const holdsNumber = words("minimum maximum multipleOf minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties");
const bounds = {
	exclusiveMinimum: "minimum",
	exclusiveMaximum: "maximum"
};
function regExpOf(pattern) {
	try {
		return new RegExp(pattern, "u");
	} catch {
		return new RegExp(pattern);
	}
}
var Schemas = class {
	isVersion30;
	referenced = /* @__PURE__ */ new Map();
	parts = /* @__PURE__ */ new WeakMap();
	ids = /* @__PURE__ */ new Map();
	constructor(isVersion30) {
		this.isVersion30 = isVersion30;
	}
	rewrite(part, unsent = [], isBase = false) {
		const schema = this.keywordsOf(part, unsent, isBase);
		this.parts.set(schema, part);
		return this.isVersion30 && part.at("nullable").value === true && !part.at("$ref").exists ? {
			if: { type: "null" },
			else: schema
		} : schema;
	}
	keywordsOf(part, inherited, isBase) {
		if (typeof part.value === "boolean") return part.value ? {} : { not: {} };
		if (!require_json.isJsonObject(part.value)) throw part.mustBe("a schema");
		const target = part.target();
		const schema = target ? { $ref: this.idOf(target, isBase) } : {};
		if (target && this.isVersion30) return schema;
		const unsent = [...inherited, ...writeOnlyIn(part)];
		for (const [keyword, child] of part.entries()) {
			if (isBase && /^(?:one|any)Of$/.test(keyword) && part.at("discriminator").exists) continue;
			const value = this.valueOf(keyword, child, unsent);
			if (value !== void 0) schema[keyword] = value;
		}
		for (const [exclusive, inclusive] of Object.entries(bounds)) {
			const value = part.at(exclusive).exact;
			const bound = value === true ? schema[inclusive] : value;
			if (require_json.isJsonNumber(bound)) schema[exclusive] = bound;
			else if (value !== void 0 && typeof value !== "boolean") throw part.at(exclusive).mustBe("a number");
		}
		return schema;
	}
	valueOf(keyword, part, unsent) {
		const { value } = part;
		if (holdsSchema.has(keyword)) return typeof value === "boolean" ? value : this.rewrite(part);
		if (holdsSchemas.has(keyword)) {
			if (part.items().length === 0) throw part.mustBe("a list of at least one schema");
			return part.items().map((item) => this.rewrite(item, keyword === "prefixItems" ? [] : unsent, keyword === "allOf"));
		}
		if (namesSchemas.has(keyword)) {
			if (keyword === "patternProperties") for (const [name, child] of part.entries()) patternOf(name, child);
			return Object.fromEntries(part.entries().map(([name, child]) => [name, this.propertyOf(child)]));
		}
		if (holdsNumber.has(keyword) && typeof value !== "number") throw part.mustBe("a number");
		switch (keyword) {
			case "type": return (Array.isArray(value) ? part.items() : [part]).map(typeOf);
			case "required": return namesIn(part).filter((name) => !unsent.includes(name));
			case "dependentRequired": return Object.fromEntries(part.entries().map(([name, names]) => [name, namesIn(names)]));
			case "enum":
				if (part.items().length === 0) throw part.mustBe("a list of at least one value");
				return part.exact;
			case "pattern": return patternOf(textOf(part), part);
			case "format": return textOf(part);
			case "uniqueItems":
				if (typeof value !== "boolean") throw part.mustBe("true or false");
				return value;
			case "$dynamicRef": throw part.fault("\"$dynamicRef\" is not supported");
			default: return keyword === "const" || holdsNumber.has(keyword) ? part.exact : void 0;
		}
	}
	propertyOf(part) {
		if (!isWriteOnly(part)) return this.rewrite(part);
		const never = {
			not: {},
			writeOnly: true
		};
		this.parts.set(never, part);
		return never;
	}
	idOf(target, isBase) {
		const isVariant = target.resolved().at("discriminator").exists && isBase;
		const key = `${target.identity} ${String(isVariant)}`;
		const known = this.ids.get(key);
		if (known !== void 0) return known;
		const id = `schema-${this.ids.size}`;
		this.ids.set(key, id);
		this.referenced.set(id, this.rewrite(target, [], isVariant));
		return id;
	}
};
function layersOf(schema) {
	const layers = /* @__PURE__ */ new Map([[schema.identity, schema]]);
	for (const layer of layers.values()) for (const next of [layer.target() ?? [], layer.at("allOf").items()].flat()) layers.set(next.identity, next);
	return [...layers.values()];
}
function keywordOf(schema, keyword) {
	return (layersOf(schema).find((layer) => layer.at(keyword).exists) ?? schema).at(keyword);
}
function propertiesOf(schema) {
	return layersOf(schema).flatMap((layer) => layer.at("properties").entries());
}
function isWriteOnly(schema) {
	return keywordOf(schema, "writeOnly").value === true;
}
function writeOnlyIn(schema) {
	return propertiesOf(schema).flatMap(([name, property]) => isWriteOnly(property) ? name : []);
}
function textOf(part) {
	if (part.text === void 0) throw part.mustBe("text");
	return part.text;
}
function namesIn(part) {
	if (!Array.isArray(part.value)) throw part.mustBe("a list of names");
	return part.items().map(textOf);
}
function typeOf(part) {
	const name = part.value === null ? "null" : textOf(part);
	if (typeNames.includes(name)) return name;
	throw part.fault(require_suggest.withSuggestion(`"${name}" is not a type`, name, typeNames));
}
function patternOf(pattern, part) {
	try {
		regExpOf(pattern);
		return pattern;
	} catch {
		throw part.fault(`"${pattern}" is not a regular expression that JavaScript reads`);
	}
}

// src/operations/http/openapi/contract.ts
const methods = /* @__PURE__ */ new Set([
	"get",
	"put",
	"post",
	"delete",
	"options",
	"head",
	"patch",
	"trace"
]);
function readContract(file, workingDirectory) {
	const root = openContract(file, workingDirectory);
	const schemas = new Schemas(versionOf(root) === "3.0");
	const operations = withoutExtensions(root.at("paths")).flatMap(([path, written]) => {
		if (!path.startsWith("/")) throw written.fault(`the path "${path}" must start with "/"`);
		const pathItem = written.resolved();
		return pathItem.entries().flatMap(([key, part]) => {
			if (!methods.has(key.toLowerCase())) return [];
			const method = key.toUpperCase();
			const bases = ([
				part,
				pathItem,
				root
			].map((each) => each.at("servers").items()).find((list) => list.length > 0) ?? []).flatMap(serverUrlsOf).map(pathOfServer);
			return [{
				name: `${method} ${path}`,
				method,
				path,
				bases,
				responses: responsesOf(part, schemas),
				part,
				pathItem
			}];
		});
	});
	if (operations.length === 0) throw root.at("paths").fault("it has no operations under \"paths\"");
	return {
		root,
		operations,
		schemas
	};
}
function versionOf(root) {
	if (root.at("swagger").exists) throw root.at("swagger").fault("this is Swagger 2: convert it to OpenAPI 3.0 or 3.1");
	const { value } = root.at("openapi");
	const version = /^3\.[01](?=\.|$)/.exec(typeof value === "number" ? value.toFixed(1) : root.at("openapi").text ?? "");
	if (!version) throw root.at("openapi").fault("\"openapi\" must name version 3.0 or 3.1, such as 3.1.0");
	return version[0];
}
function withoutExtensions(map) {
	return map.entries().filter(([key]) => !key.startsWith("x-"));
}
function serverUrlsOf(server) {
	const { text } = server.at("url");
	if (text === void 0) throw server.fault("a server needs a \"url\"");
	const fill = (changed, value) => text.replace(/\{([^{}]+)\}/g, (written, name) => name === changed ? value ?? written : server.at("variables", name, "default").text ?? written);
	const others = server.at("variables").entries().flatMap(([name, variable]) => variable.at("enum").exists ? variable.at("enum").items().map((item) => fill(name, item.text)) : fill(name));
	return [fill(), ...others];
}
function pathOfServer(url) {
	return url.replace(/^(?:[^/]*:)?\/\/[^/]*|^\.(?=\/|$)/, "").replace(/^\/?/, "/").replace(/\/$/, "");
}
function responsesOf(operation, schemas) {
	if (!require_json.isJsonObject(operation.value)) throw operation.mustBe("a map");
	const described = ([name, written]) => {
		const part = written.resolved();
		return {
			name,
			part,
			schema: part.at("schema").exists ? schemas.rewrite(part.at("schema")) : void 0
		};
	};
	const responses = withoutExtensions(operation.at("responses")).map(([status, written]) => {
		if (!/^(?:[1-5](?:\d\d|XX)|default)$/i.test(status)) throw written.fault(`"${status}" must be a status such as 200, a range such as 2XX, or default`);
		const part = written.resolved();
		if (part.at("schema").exists) throw part.at("schema").fault("\"schema\" belongs under \"content\" and a media type");
		const contents = part.at("content").entries();
		for (const [type, content] of contents) if (!type.includes("/")) throw content.fault(`"${type}" must be a media type, such as application/json`);
		const headers = part.at("headers").entries().filter(([name]) => name.toLowerCase() !== "content-type");
		return [status.toUpperCase(), {
			part,
			headers: headers.map(described),
			contents: contents.map(described)
		}];
	});
	return new Map(responses);
}

exports.keywordOf = keywordOf;
exports.layersOf = layersOf;
exports.propertiesOf = propertiesOf;
exports.readContract = readContract;
exports.regExpOf = regExpOf;
exports.serverUrlsOf = serverUrlsOf;