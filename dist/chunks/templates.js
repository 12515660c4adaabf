"use strict";

const require_json = require("./json.js");
const require_path = require("./path.js");
const require_suggest = require("./suggest.js");
const require_errors = require("./errors.js");
const require_violations = require("./violations.js");

// src/workflow/expression.ts
const MAX_NESTING = 32;
const roots = [
	"inputs",
	"vars",
	"memory",
	"tasks",
	"steps",
	"github",
	"env",
	"setup",
	"run"
];
const taskFields = [
	"output",
	"state",
	"error"
];
const endStates = [
	"succeeded",
	"failed",
	"skipped",
	"cancelled"
];
const foreignRoots = /* @__PURE__ */ new Map([
	["secrets", "a secret is a reference, such as {env: NAME}, in place of the whole value"],
	["needs", "read another task's output as tasks.ID.output"],
	["matrix", "write vars.matrix.AXIS"],
	["item", "write vars.item"],
	["loop", "loop.output is for \"while\"; elsewhere write vars.loopPrevious"]
]);
var TemplateFault = class extends Error {
	help;
	constructor(message, help) {
		super(message);
		this.help = help;
	}
};
function parseExpression(source, resolve) {
	let position = 0;
	const read = [];
	function take(token) {
		token.lastIndex = position;
		const match = token.exec(source);
		if (match) position = token.lastIndex;
		return match?.[0].trim();
	}
	function unexpected(wanted) {
		const rest = source.slice(position).trim();
		if (rest === "") return new TemplateFault(`"${source.trim()}" ends where ${wanted} should follow`);
		return new TemplateFault(`expected ${wanted} at "${rest.slice(0, 40)}"`, helpFor(rest));
	}
	function either(depth) {
		const operands = [both(depth)];
		while (take(/\s*or(?![\w.-])/y)) operands.push(both(depth));
		return operands.length === 1 ? operands[0] : { or: operands };
	}
	function both(depth) {
		const operands = [operand(depth)];
		while (take(/\s*and(?![\w.-])/y)) operands.push(operand(depth));
		return operands.length === 1 ? operands[0] : { and: operands };
	}
	function operand(depth) {
		if (depth > MAX_NESTING) throw new TemplateFault(`a condition may nest ${MAX_NESTING} levels deep`);
		if (take(/\s*not(?![\w.-])/y)) return { not: operand(depth + 1) };
		if (!take(/\s*\(/y)) return comparison();
		const inner = either(depth + 1);
		if (!take(/\s*\)/y)) throw unexpected("\")\"");
		return inner;
	}
	function comparison() {
		const written = take(/\s*[\w-][\w.-]*/y);
		if (written === void 0) throw unexpected("a path such as inputs.name");
		if (written === "true" || written === "false") return written === "true" ? { and: [] } : { or: [] };
		if (source[position] === "(") throw new TemplateFault(`there are no functions such as ${written}()`);
		const path = source[position] === "[" ? withBrackets(written) : written.split(".");
		read.push(path);
		const left = resolve(path);
		const operator = take(/\s*(?:[=!<>]=|[<>])/y);
		if (operator === void 0) return { path: left };
		const right = literal();
		checkComparison(left, operator, right);
		return {
			left,
			operator,
			right
		};
	}
	function withBrackets(start) {
		const { path, end } = require_path.readPath(source, position, /[\w-]+/y);
		position = end;
		if (/[.[]/.test(source.charAt(end))) throw unexpected("a key, or [0], [-1], [*] or [\"a.b\"]");
		return [...start.replace(/\.$/, "").split("."), ...path.map(String)];
	}
	function literal() {
		const quoted = take(/\s*(?:"(?:\\.|[^"\\])*"|'[^']*')/y);
		if (quoted !== void 0) return (quoted.startsWith("\"") ? tryJson(quoted) : void 0) ?? quoted.slice(1, -1);
		const start = position;
		const collection = take(/\s*[[{](?:"(?:\\.|[^"\\])*"|[-+\d\s,.:eE[\]{}]|true|false|null)*/y);
		const value = collection === void 0 ? void 0 : tryJson(collection);
		if (value !== void 0) return value;
		position = start;
		const word = take(/\s*[^\s()=<>!&|'"[\]{}]+/y);
		if (word === void 0) throw unexpected("a value such as 3, true or \"text\"");
		return bareLiteral(word);
	}
	if (source.trim() === "") throw new TemplateFault("the placeholder is empty");
	const expression = either(0);
	if (source.slice(position).trim() !== "") throw unexpected("\"and\", \"or\" or the end");
	if (!("path" in expression)) read.forEach(refuseEveryItem);
	return expression;
}
function refuseEveryItem(path) {
	if (!path.includes("[*]")) return;
	throw new TemplateFault("[*] gives a list, so it cannot stand in a condition", "to check every item, use \"expect\"");
}
function checkPath(path) {
	const [root = "", name, field, deeper] = path;
	const written = path.join(".");
	if (!roots.includes(root)) {
		const help = foreignRoots.get(root) ?? require_suggest.suggestion(root, roots);
		throw new TemplateFault(`a path cannot start with "${root}"`, help);
	}
	if (root === "run" && written !== "run.failures") throw new TemplateFault(`there is no "${written}"`, "the only path under run is run.failures");
	if (name === void 0 || path.includes("")) throw new TemplateFault(`"${written}" is not a whole path`, `write ${root}.NAME`);
	if (root === "env" && field !== void 0) throw new TemplateFault(`env.${name} is text, and has no "${field}"`);
	if (root !== "tasks") return;
	if (field === void 0 || !taskFields.includes(field)) {
		const closest = require_suggest.didYouMean(field ?? "", taskFields);
		const help = `did you mean "tasks.${name}.${(closest ? [closest, ...path.slice(3)] : ["output", ...path.slice(2)]).join(".")}"?`;
		throw new TemplateFault(`"${written}" must go on with output, state or error after the task`, help);
	}
	if (field !== "output" && deeper !== void 0) throw new TemplateFault(`tasks.${name}.${field} is text, and has no "${deeper}"`);
}
function checkComparison([root, name = "", field], operator, right) {
	const isOrdering = operator !== "==" && operator !== "!=";
	if (root === "run" && (isOrdering || typeof right !== "string")) throw new TemplateFault("run.failures is text", "write run.failures alone: it is true if anything failed");
	if (root === "env" && isOrdering) throw new TemplateFault(`${operator} compares numbers, and env.${name} is text`);
	if (root === "env" && right !== null && typeof right !== "string") {
		const written = require_json.stringifyJson(right);
		throw new TemplateFault(`env.${name} is text, so it never equals ${written}`, `write '${written}', in quotes`);
	}
	if (isOrdering && !require_json.isJsonNumber(right)) throw new TemplateFault(`${operator} needs a number on its right`);
	if (root === "tasks" && field === "state" && !endStates.some((state) => state === right)) {
		const help = require_suggest.suggestion(typeof right === "string" ? right : "", endStates);
		throw new TemplateFault("a task never ends in this state", help);
	}
}
function bareLiteral(word) {
	const value = tryJson(word);
	if (value !== void 0) return value;
	const [first = "", second] = word.split(".");
	const isMisspelt = ![
		"env",
		"setup",
		"run"
	].includes(require_suggest.didYouMean(first, roots) ?? "env");
	const isRoot = roots.includes(first) && first !== "setup" && first !== "run" || foreignRoots.has(first) || isMisspelt;
	if (word.startsWith("$") || second !== void 0 && isRoot) {
		const help = `the right side is never read as a path; if you mean the text, quote it: "${word}"`;
		throw new TemplateFault(`${word} would be compared as text, not as its value`, help);
	}
	if (/^(?:true|false|null)$/i.test(word)) throw new TemplateFault(`${word} would be compared as text`, `write ${word.toLowerCase()}, or quote it`);
	return word;
}
function tryJson(text) {
	try {
		return require_json.parseJson(text);
	} catch {
		return;
	}
}
function helpFor(rest) {
	if (/^(?:&&|\|\||!(?!=)|AND\b|OR\b)/.test(rest)) return "write \"and\", \"or\" and \"not\"";
	if (rest.startsWith("=")) return "compare with ==";
	if (rest.startsWith("[")) return "write an index as items[0], with no space before it, and a list of values as JSON";
	return "a placeholder holds a path, or compares a path with a value; quote a value that has spaces or symbols";
}

// src/workflow/faults.ts
const MAX_ERRORS = 200;
function at({ file, path }, ...keys) {
	return {
		file,
		path: [...path, ...keys]
	};
}
var Faults = class {
	file;
	documents = /* @__PURE__ */ new Map();
	errorCount = 0;
	found = /* @__PURE__ */ new Map();
	distinctErrors = 0;
	lost = /* @__PURE__ */ new Set();
	aboveLost = /* @__PURE__ */ new Set();
	constructor(file) {
		this.file = file;
	}
	error(code, origin, message, help) {
		this.add({
			code,
			severity: "error",
			message,
			help,
			...this.placeOf(origin)
		});
	}
	warn(code, origin, message, help) {
		this.add({
			code,
			severity: "warning",
			message,
			help,
			...this.placeOf(origin)
		});
	}
	invalid(origin, message, help) {
		this.error("schema_violation", origin, message, help);
	}
	refuseKeys(origin, syntax, keys, reason) {
		for (const key of keys) if (syntax[key] !== void 0) this.invalid(at(origin, key), `"${key}" ${reason}`);
	}
	unknown(noun, name, origin, known, otherwise) {
		this.error("missing_reference", origin, `unknown ${noun} "${name}"`, require_suggest.suggestion(name, known) ?? otherwise);
	}
	fatal(code, origin, message, help) {
		this.error(code, origin, message, help);
		throw this.toError();
	}
	throwIfAny() {
		if (this.errorCount > 0) throw this.toError();
	}
	add(diagnostic) {
		const { severity, span, path, message } = diagnostic;
		if (severity === "error") this.errorCount++;
		const key = [
			span?.file,
			span?.line,
			span?.column,
			span ? "" : path,
			message
		].join("\0");
		if (this.found.has(key)) return;
		this.found.set(key, diagnostic);
		if (severity === "error" && ++this.distinctErrors >= MAX_ERRORS) throw this.toError();
	}
	lose({ file, path }) {
		this.lost.add(keyOf(file, path));
		for (let length = 0; length < path.length; length++) this.aboveLost.add(keyOf(file, path.slice(0, length)));
	}
	isLost({ file, path }) {
		if (this.lost.size === 0) return false;
		return this.aboveLost.has(keyOf(file, path)) || path.some((_, i) => this.lost.has(keyOf(file, path.slice(0, i + 1))));
	}
	textAt({ file, path }) {
		return this.documents.get(file)?.textAt(path);
	}
	diagnostics() {
		const files = [...this.documents.keys()];
		const rank = ({ span }) => files.indexOf(span?.file ?? "");
		return [...this.found.values()].sort((left, right) => rank(left) - rank(right) || (left.span?.line ?? 0) - (right.span?.line ?? 0) || (left.span?.column ?? 0) - (right.span?.column ?? 0));
	}
	toError() {
		const count = this.distinctErrors;
		const errors = count === 1 ? "1 error" : `${count >= MAX_ERRORS ? "at least " : ""}${count} errors`;
		return new require_errors.AgentctlError("usage", `${this.file} has ${errors}`, { diagnostics: this.diagnostics() });
	}
	placeOf({ file, path }) {
		const span = this.documents.get(file)?.locate(path);
		return {
			span,
			path: (span ? require_violations.formatPath(path) : `${file} ${require_violations.formatPath(path)}`.trim()) || void 0
		};
	}
};
function keyOf(file, path) {
	return [file, ...path].join("\0");
}

// src/workflow/templates.ts
const OPEN = "${{";
const CLOSE = "}}";
const unreadable = { or: [] };
var TemplateParser = class TemplateParser {
	faults;
	rename;
	reads;
	constructor(faults, rename = (path) => path, reads = []) {
		this.faults = faults;
		this.rename = rename;
		this.reads = reads;
	}
	withoutRenaming() {
		return new TemplateParser(this.faults, void 0, this.reads);
	}
	value(value, origin) {
		if (Array.isArray(value)) return listOf(value.map((item, i) => this.value(item, at(origin, i))));
		if (require_json.isJsonObject(value)) return mapOf(require_json.mapValues(value, (item, key) => this.value(item, at(origin, key))));
		if (typeof value !== "string" || !value.includes("${{")) return { literal: value };
		return this.attempt(origin, () => parseText(value, (path) => this.read(path, origin))) ?? { expression: unreadable };
	}
	condition(source, origin, { inLoop = false } = {}) {
		const resolve = (path) => {
			refuseEveryItem(path);
			const isPrevious = inLoop && path[0] === "loop" && path[1] === "output";
			return this.read(isPrevious ? [
				"vars",
				"loopPrevious",
				...path.slice(2)
			] : path, origin);
		};
		return {
			source,
			expression: this.attempt(origin, () => parseExpression(soleExpression(source), resolve)) ?? unreadable
		};
	}
	read(written, origin) {
		checkPath(written);
		const [root, id = "", ...rest] = written;
		const path = this.rename(root === "steps" ? [
			"tasks",
			id,
			"output",
			...rest
		] : written);
		this.reads.push({
			path,
			origin
		});
		return path;
	}
	attempt(origin, parse) {
		try {
			return parse();
		} catch (error) {
			if (!(error instanceof TemplateFault)) throw error;
			this.faults.error("invalid_template", origin, error.message, error.help);
			return;
		}
	}
};
function refuseFailureReads(reads, faults) {
	for (const { origin } of reads.filter(({ path }) => path[0] === "run")) faults.error("invalid_template", origin, "run.failures cannot be read here", "read it in a task that has \"always: true\", or in teardown.yaml");
}
function warnOfUnfilled(map, origin, faults, help) {
	for (const [key, value] of Object.entries(map)) {
		if (!require_json.stringifyJson(value).includes("${{")) continue;
		faults.warn("invalid_template", at(origin, key), `a placeholder in "${key}" is passed on as it is, unfilled`, help);
	}
}
function splitPlaceholders(text) {
	const parts = [];
	let position = 0;
	for (let open = text.indexOf("${{"); open >= 0; open = text.indexOf("${{", position)) {
		const close = text.indexOf(CLOSE, open);
		if (close < 0) throw new TemplateFault("a placeholder is not closed", `end it with ${CLOSE}`);
		parts.push(text.slice(position, open), text.slice(open + 3, close));
		position = close + 2;
	}
	return [...parts, text.slice(position)];
}
const keepInside = "put the whole condition inside one ${{ … }}, with nothing around it";
function soleExpression(source) {
	const [before = "", inside, ...after] = splitPlaceholders(source.trim());
	if (inside === void 0) return before;
	if (before === "" && after.length === 1 && after[0] === "") return inside;
	throw new TemplateFault("this must be exactly one placeholder", keepInside);
}
function parseText(text, resolve) {
	const parts = splitPlaceholders(text);
	const [before, inside = "", after] = parts;
	if (parts.length === 3 && before === "" && after === "") return { expression: parseExpression(inside, resolve) };
	return { text: parts.map((part, i) => {
		if (i % 2 === 0) return part;
		const expression = parseExpression(part, resolve);
		if ("path" in expression) return expression.path;
		throw new TemplateFault("a placeholder inside text must be a plain path", keepInside);
	}).filter((part) => part !== "") };
}
function isLiteral(template) {
	return "literal" in template;
}
function listOf(items) {
	return items.every(isLiteral) ? { literal: items.map(({ literal }) => literal) } : { list: items };
}
function mapOf(fields) {
	if (!Object.values(fields).every(isLiteral)) return { map: fields };
	return { literal: require_json.mapValues(fields, (field) => literalOf(field) ?? null) };
}
function fieldsOf(template) {
	if (template && "map" in template) return template.map;
	const value = literalOf(template);
	return require_json.isJsonObject(value) ? require_json.mapValues(value, (literal) => ({ literal })) : {};
}
function literalOf(template) {
	return template && isLiteral(template) ? template.literal : void 0;
}
function solePathOf(template) {
	return template && "expression" in template && "path" in template.expression ? template.expression.path : void 0;
}
function templateAt(template, [key, ...rest]) {
	if (!template || key === void 0) return template;
	if ("list" in template) return templateAt(template.list[Number(key)], rest);
	return "map" in template ? templateAt(template.map[key], rest) : void 0;
}

Object.defineProperty(exports, "Faults", {
  enumerable: true,
  get: function () {
    return Faults;
  }
});
Object.defineProperty(exports, "TemplateFault", {
  enumerable: true,
  get: function () {
    return TemplateFault;
  }
});
Object.defineProperty(exports, "TemplateParser", {
  enumerable: true,
  get: function () {
    return TemplateParser;
  }
});
Object.defineProperty(exports, "at", {
  enumerable: true,
  get: function () {
    return at;
  }
});
Object.defineProperty(exports, "fieldsOf", {
  enumerable: true,
  get: function () {
    return fieldsOf;
  }
});
Object.defineProperty(exports, "listOf", {
  enumerable: true,
  get: function () {
    return listOf;
  }
});
Object.defineProperty(exports, "literalOf", {
  enumerable: true,
  get: function () {
    return literalOf;
  }
});
Object.defineProperty(exports, "mapOf", {
  enumerable: true,
  get: function () {
    return mapOf;
  }
});
Object.defineProperty(exports, "refuseFailureReads", {
  enumerable: true,
  get: function () {
    return refuseFailureReads;
  }
});
Object.defineProperty(exports, "solePathOf", {
  enumerable: true,
  get: function () {
    return solePathOf;
  }
});
Object.defineProperty(exports, "splitPlaceholders", {
  enumerable: true,
  get: function () {
    return splitPlaceholders;
  }
});
Object.defineProperty(exports, "templateAt", {
  enumerable: true,
  get: function () {
    return templateAt;
  }
});
Object.defineProperty(exports, "warnOfUnfilled", {
  enumerable: true,
  get: function () {
    return warnOfUnfilled;
  }
});