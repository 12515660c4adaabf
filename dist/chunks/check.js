"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_look_ahead = require("./look-ahead.js");
const require_plural = require("./plural.js");
const require_history = require("./history3.js");
const require_source = require("./source3.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_render = require("./render.js");
const require_steps = require("./steps.js");
const require_templates = require("./templates.js");
const require_json = require("./json.js");
const require_reads = require("./reads.js");
const require_slips = require("./slips.js");
const require_kafka = require("./kafka.js");
const require_operations = require("./operations.js");

// src/cli/agentctl/commands/check-contracts.ts
async function checkContracts(plan, workingDirectory) {
	const services = require_render.plansIn(plan).flatMap((each) => Object.values(each.services ?? {}));
	const origins = new Map(services.map(({ settings, origin }) => [require_templates.literalOf(settings.openapi), origin]));
	const warnings = [];
	for (const [file, origin] of origins) {
		if (typeof file !== "string") continue;
		if ((0, node_fs.existsSync)((0, node_path.resolve)(workingDirectory, file))) {
			const { readContract } = await Promise.resolve().then(() => require("./contract.js"));
			readContract(file, workingDirectory);
			continue;
		}
		const message = `the contract ${file} does not exist`;
		const help = "its path starts at the working directory";
		const span = await require_steps.locate(plan.sources, origin, ["openapi"]);
		warnings.push({
			code: "missing_reference",
			severity: "warning",
			message,
			help,
			span
		});
	}
	return warnings;
}

// src/matching/jq/missing.ts
const nothing = Symbol("no output");
const raises = Symbol("an error");
function fieldsThatMayBeMissing(program, certain) {
	const reads = require_reads.readsOf(program);
	const asked = new Set(reads.filter((read) => read.isQuestion).map(({ path }) => require_reads.pathText(path)));
	return [...new Map(reads.map(({ path }) => [require_reads.pathText(path), path]))].flatMap(([text, path]) => {
		if (!program || asked.has(text) || path.length === 1 && certain.includes(path[0] ?? "")) return [];
		const missing = new Set(reads.filter((read) => require_reads.pathText(read.path) === text).map(({ node }) => node));
		return new Supposition(missing).valueOf(program, void 0) === true ? [path] : [];
	}).sort((a, b) => b.length - a.length);
}
var Supposition = class {
	missing;
	constructor(missing) {
		this.missing = missing;
	}
	valueOf(node, input) {
		if (typeof input === "symbol") return input;
		if (node.type === "input") return input;
		if (node.type === "literal") return node.value;
		if (node.type === "binary") return this.operation(node, input);
		if (node.type === "call") return this.call(node, input);
		if (!("of" in node)) return void 0;
		const of = this.valueOf(node.of, input);
		if (node.type === "list") return listOf(of);
		if (typeof of === "symbol") return of;
		if (node.type === "field") return of === null || this.missing.has(node) ? null : void 0;
		if (of === null) return node.isOne ? null : node.isOptional ? nothing : raises;
		return isEmptyList(of) && !node.isOne ? nothing : void 0;
	}
	operation({ operator, left, right }, input) {
		const a = this.valueOf(left, input);
		if (operator === "|") return this.valueOf(right, a);
		const b = this.valueOf(right, input);
		if (operator === "as") return b;
		if (operator === "//") return a === nothing || truthOf(a) === false ? b : a;
		if (operator === "or" && truthOf(a) === true) return true;
		if (operator === "and" && truthOf(a) === false) return false;
		if (typeof a === "symbol") return a;
		if (typeof b === "symbol") return b;
		if (operator === "and" || operator === ",") return truthOf(a) === false ? false : truthOf(b) ?? truthOf(a);
		if (operator === "or") return truthOf(b) === true ? true : truthOf(a) === false ? truthOf(b) : void 0;
		if (operator === "==" || operator === "!=") {
			if (!(a !== void 0 && b !== void 0) && a !== null && b !== null) return void 0;
			return require_json.jsonEqual(a, b) === (operator === "==");
		}
		if (typeof a !== "number" || typeof b !== "number") return a === null || b === null ? raises : void 0;
		return {
			"<": a < b,
			"<=": a <= b,
			">": a > b,
			">=": a >= b
		}[operator];
	}
	call({ name, args }, input) {
		const [first, second] = args;
		if (name === "select" && first) {
			const verdict = this.valueOf(first, input);
			return typeof verdict === "symbol" ? verdict : truthOf(verdict) === false ? nothing : input;
		}
		if (name === "any" || name === "all" || name === "map") {
			const items = first && second ? this.valueOf(first, input) : itemsOf(input);
			const each = args.at(-1);
			const result = each ? this.valueOf(each, items) : items;
			if (name === "map") return listOf(result);
			return result === nothing ? name === "all" : result === raises ? raises : truthOf(result);
		}
		if (name === "isempty" && first) return this.valueOf(first, input) === nothing || void 0;
		if (input === void 0) return void 0;
		if (name === "not") return !truthOf(input);
		if (name === "type") return require_json.jsonType(input);
		if (name === "length") return input === null ? 0 : sizeOf(input);
		if (input !== null) return void 0;
		if (name === "IN") return first?.type === "literal" && first.value === null;
		if (name === "tostring") return "null";
		return name === "index" ? null : name === "has" ? false : raises;
	}
};
const isEmptyList = (value) => Array.isArray(value) && value.length === 0;
function truthOf(value) {
	return value === void 0 || typeof value === "symbol" ? void 0 : value !== null && value !== false;
}
function listOf(item) {
	if (item === nothing) return [];
	return typeof item === "boolean" ? [item] : item === raises ? raises : void 0;
}
function itemsOf(list) {
	if (list === null) return raises;
	return isEmptyList(list) ? nothing : Array.isArray(list) ? list[0] : void 0;
}
function sizeOf(value) {
	return value === "" || isEmptyList(value) || require_json.isJsonObject(value) && require_json.jsonEqual(value, {}) ? 0 : void 0;
}

// src/operations/expectation-warnings.ts
const loneCount = /^\s*select\s+count\([^()]*\)(?:\s+(?:as\s+)?\w+)?\s+from\b(?![^]*\b(?:group|having)\b)/i;
function expectationWarnings(kind, given) {
	const { match, equals, sql } = given;
	const [family = ""] = kind.split(".");
	const root = family === "http" ? require_kafka.resultRoot : family === "kafka" ? require_operations.messageRoot : void 0;
	const pathKey = family === "http" ? "jqPath" : "path";
	const path = root || family === "db" ? given[pathKey] : void 0;
	const warnings = [];
	if (root && typeof match === "string") {
		const isFilter = kind === "kafka.consume" && given.expectCount === void 0;
		const seeksNone = given.absent === true || given.expectCount === 0;
		warnings.push(...aboutPredicate("match", match, isFilter || seeksNone ? void 0 : root.fields));
	}
	if (typeof path === "string" && equals !== void 0 && equals !== null) {
		const predicate = `(${path}\n) == ${require_json.stringifyJson(equals)}`;
		const columns = family === "db" ? path.match(/\w+/g) ?? [] : [];
		warnings.push(...aboutPredicate(pathKey, predicate, columns));
	}
	if (family === "db" && given.expectRows === 1 && typeof sql === "string" && loneCount.test(sql)) warnings.push({
		at: "expectRows",
		message: "a count is one row, even when it is 0",
		help: "write \"select count(*) as n\", with \"path: .n\" and \"equals: 1\""
	});
	return warnings;
}
function aboutPredicate(at, source, certain) {
	const program = require_reads.parseJq(source);
	const slip = require_slips.slipIn(program, { isPredicate: true });
	if (slip) return [{
		at,
		message: `${at} will be refused: ${slip}`
	}];
	const [path] = certain ? fieldsThatMayBeMissing(program, certain) : [];
	if (!path) return [];
	const has = `has(${JSON.stringify(path.at(-1))})`;
	const parent = require_reads.pathText(path.slice(0, -1));
	return [{
		at,
		message: `${at} also holds if ${require_reads.pathText(path)} is missing or misspelt`,
		help: `require the field: (${parent} | ${has}) and (…). If it may be absent, say so: (${parent} | ${has} | not) or (…)`
	}];
}

// src/cli/agentctl/commands/check-expectations.ts
async function weakExpectations({ tasks, sources }) {
	const warnings = /* @__PURE__ */ new Map();
	for (const { work } of tasks) {
		if (work.type !== "call") continue;
		const { kind, input, origin } = work.call;
		for (const { at, message, help } of expectationWarnings(kind, require_json.mapValues(require_templates.fieldsOf(input), sketchOf))) {
			const warning = {
				code: "schema_violation",
				severity: "warning",
				message,
				help,
				span: await require_steps.locate(sources, origin, [at])
			};
			warnings.set(JSON.stringify([origin, at]), warning);
		}
	}
	return [...warnings.values()];
}
function sketchOf(template) {
	if (!("text" in template)) return require_templates.literalOf(template);
	return template.text.map((part) => typeof part === "string" ? part : "$value").join("");
}

// src/cli/agentctl/commands/check.ts
const check = async (invocation) => {
	const { plan, warnings, host, place, fault } = await require_source.compileSuite(invocation);
	if (fault) throw fault;
	const { name, workflowDigest, planDigest, tasks } = plan;
	return {
		kind: "CheckResult",
		data: {
			valid: true,
			workflow: name,
			workflowDigest,
			planDigest,
			tasks: tasks.length,
			files: plan.files?.length
		},
		text: `${name} is valid: ${require_plural.plural(tasks.length, "task")}${plan.files ? ` in ${require_plural.plural(plan.files.length, "file")}` : ""}`,
		diagnostics: [
			...warnings,
			...await checkContracts(plan, place.workingDirectory),
			...await weakExpectations(plan),
			...await require_look_ahead.scopeWarnings({
				history: require_history.historyFor(invocation),
				host
			}, plan, place)
		]
	};
};

exports.check = check;