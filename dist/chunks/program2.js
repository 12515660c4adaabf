"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_json = require("./json.js");
const require_params = require("./params.js");
const require_reads = require("./reads.js");
const require_subset = require("./subset.js");
const require_suggest = require("./suggest.js");
const require_slips = require("./slips.js");

// src/matching/jq/doubts.ts
const orderings = {
	_less: "<",
	_lesseq: "<=",
	_greater: ">",
	_greatereq: ">="
};
const doubt = (kind, message) => `_doubt({ doubt: "${kind}", message: "${message}" })`;
const ordering = (operator) => `
  if $a == null or $b == null then ${doubt("missing", `${operator} cannot order a value that is null or missing`)}
  elif ($a | type) != ($b | type) then
    ${doubt("order", `${operator} cannot order \\($a | type) and \\($b | type): convert one, as with tonumber or length`)}
  elif ($a | type) == "string" and (try ((($a | tonumber) < ($b | tonumber)) != ($a < $b)) catch false) then
    ${doubt("order", `${operator} orders two strings by their letters, not as numbers: convert both with tonumber`)}
  else $a ${operator} $b end`;
const spells = `def _spells($other): type == "string" and (
  if ($other | type) == "number" then try (tonumber == $other) catch false
  else ($other | type) == "boolean" and . == ($other | tostring) end);`;
const equality = `$a == $b or (($a | type) != ($b | type) and (($a | _spells($b)) or ($b | _spells($a))) and
  ${doubt("spelling", "\\($a | type) and \\($b | type) are never equal, though these two spell the same: write the right type")})`;
const bodies = [
	...Object.entries(orderings).map(([name, operator]) => ({
		name,
		operator,
		body: ordering(operator)
	})),
	{
		name: "_equal",
		operator: "==",
		body: equality
	},
	{
		name: "_notequal",
		operator: "!=",
		body: `(${equality}) | not`
	}
];
function definitions(source) {
	const used = bodies.filter(({ operator }) => source.includes(operator));
	return [
		spells,
		...used.map(({ name, body }) => `def _checked${name}(a; b): b as $b | a as $a | ${body};`),
		...used.map(({ name }) => `def ${name}(a; b): _checked${name}(a; b);`)
	].join(" ");
}
function doubting(source, filterOf) {
	return `def _run(answer): def _doubt(doubt): doubt | answer;
    def _program: ${definitions(source)} ${source}; ${filterOf("_program")};
    . as $input | try (try [_run(error)] catch (
      . as $error | if type == "object" and has("doubt") then
        $input | _run(false) as $result | if $result == _run(true) then [$result] else [$result, $error] end
      else error end)) catch [null, .]`;
}

// src/matching/jq/shortcut.ts
const path = String.raw`(?:\.[A-Za-z_]\w*(?:\[\d{1,6}\])*)+`;
const literal = String.raw`"[^"\\\p{Cc}\p{Cs}\uFFFD]*"|true|false|null|0|[1-9]\d{0,14}`;
const comparison = String.raw`(${path}) *== *(${literal})`;
const plainPath = new RegExp(`^${path}$`);
const comparisons = new RegExp(`^${comparison}(?: +and +${comparison})*$`, "u");
const undecided = Symbol("undecided");
function pathShortcut(source) {
	if (!plainPath.test(source.trim())) return void 0;
	const follow = follower(source.trim());
	return (input) => {
		const value = follow(input);
		return value === undecided ? undecided : [value];
	};
}
function predicateShortcut(source) {
	if (!comparisons.test(source.trim())) return void 0;
	const checks = [...source.matchAll(new RegExp(comparison, "gu"))].map(([, left = "", right = ""]) => ({
		follow: follower(left),
		expected: JSON.parse(right)
	}));
	return (input) => {
		for (const { follow, expected } of checks) {
			const actual = follow(input);
			if (actual === undecided) return undecided;
			if (!require_json.jsonEqual(expected, actual ?? null)) return require_subset.spellsSame(expected, actual) ? undecided : false;
		}
		return true;
	};
}
function follower(text) {
	const steps = [...text.matchAll(/\.(\w+)|\d+/g)].map(([index, key]) => key ?? Number(index));
	return (input) => {
		let value = input;
		for (const step of steps) {
			if (value === null || value === void 0) return void 0;
			if (!(typeof step === "number" ? Array.isArray(value) : require_json.isJsonObject(value))) return undecided;
			value = require_json.valueAt(value, [step]);
		}
		return value;
	};
}

// src/matching/jq/explain.ts
const MOST_CLAUSES = 50;
async function falseClauses(source, given) {
	const node = require_reads.parseJq(source);
	if (!node || /\bdef\b/.test(source)) return [];
	const parts = clausesOf({
		prefix: "",
		source: source.trim(),
		node
	});
	const clauses = [];
	for (const part of parts.slice(0, MOST_CLAUSES)) {
		if (parts.length > 1 && !await isFalse(part, given)) continue;
		const reads = await offendingItem(part, given) ?? await valuesRead(part, given);
		clauses.push({
			source: parts.length > 1 ? part.prefix + part.source : void 0,
			reads
		});
	}
	return clauses;
}
function clausesOf(part) {
	const { prefix, node } = part;
	if (node.type !== "binary" || !node.sources) return [part];
	const [left, right] = node.sources;
	if (node.operator === "|" || node.operator === "as") return clausesOf({
		prefix: `${prefix}${left} | `,
		source: right,
		node: node.right
	});
	if (node.operator !== "and") return [part];
	return [...clausesOf({
		prefix,
		source: left,
		node: node.left
	}), ...clausesOf({
		prefix,
		source: right,
		node: node.right
	})];
}
async function isFalse({ prefix, source }, { input, evaluate }) {
	const outputs = await evaluate(prefix + source, input);
	return outputs !== void 0 && (outputs.length === 0 || outputs.some((output) => (output ?? false) === false));
}
async function offendingItem({ prefix, node }, { input, shown, evaluate }) {
	if (node.type !== "call" || node.name !== "all" || !node.sources?.length) return void 0;
	const [items, condition] = node.sources.length > 1 ? node.sources : [".[]", ...node.sources];
	const [path] = await evaluate(`first(path(${prefix}(${items}) | select((${condition}) | not)))`, input) ?? [];
	if (!Array.isArray(path)) return void 0;
	const steps = path.filter((step) => typeof step === "string" || typeof step === "number");
	return steps.length === path.length ? [{
		path: require_reads.pathText(steps),
		value: require_json.valueAt(shown, steps)
	}] : void 0;
}
async function valuesRead(part, given) {
	const { prefix, source, node } = part;
	const sides = node.type === "binary" && require_reads.comparisons.includes(node.operator) ? (node.sources ?? []).filter((_, index) => [node.left, node.right][index]?.type !== "literal") : [];
	const reads = [];
	for (const side of sides) reads.push(...await valueOf(prefix + side, given));
	if (reads.length > 0 && reads.length === sides.length && sides.every(pathShortcut)) return reads;
	const paths = new Map(require_reads.readsOf(require_reads.parseJq(prefix + source)).map(({ path }) => [require_reads.pathText(path), path]));
	const parents = new Set([...paths.values()].flatMap((path) => path.map((_, length) => require_reads.pathText(path.slice(0, length)))));
	for (const [text, path] of paths) if (!parents.has(text) && !reads.some((read) => read.path === text)) reads.push({
		path: text,
		value: collect(given.shown, path)
	});
	return reads;
}
async function valueOf(source, { input, shown, evaluate }) {
	const outputs = await evaluate(source, shown);
	if (!outputs) return [];
	const asOne = (all) => all.length > 1 ? all.map((each) => each ?? null) : all[0];
	const value = asOne(outputs);
	return shown === input || pathShortcut(source) || require_json.jsonEqual(value, asOne(await evaluate(source, input) ?? [])) ? [{
		path: source,
		value
	}] : [];
}
function collect(value, [key, ...rest]) {
	if (key === void 0 || value === void 0) return value;
	if (key !== null) return collect(require_json.valueAt(value, [key]), rest);
	const items = require_json.isJsonObject(value) ? Object.values(value) : value;
	return Array.isArray(items) ? items.map((item) => collect(item, rest) ?? null) : void 0;
}

// src/matching/jq/root.ts
function strayRead(reads, root) {
	if (root.isContentOnly) return void 0;
	const { noun, fields, content } = root;
	const spelt = new Set(reads.map(({ path }) => require_reads.pathText(path)));
	for (const { path, isAlternative } of reads) {
		const isCoveredBy = (right) => isAlternative && spelt.has(require_reads.pathText(right));
		const [field, name] = path;
		if (typeof field === "string" && !fields.includes(field) && !isCoveredBy([content, field])) {
			const meant = [[content, field], ...[require_suggest.didYouMean(field, fields) ?? []].flat().map((close) => [close])];
			return `the ${noun} has no ${require_reads.pathText([field])}: did you mean ${meant.map(require_reads.pathText).join(" or ")}? Its fields are ${fields.join(", ")}`;
		}
		if (root.hasLowerCaseHeaders && field === "headers" && name && name !== name.toLowerCase()) {
			const right = [field, name.toLowerCase()];
			if (!isCoveredBy(right)) return `header names are in lower case: write ${require_reads.pathText(right)}`;
		}
	}
}
function versionMismatch(reads, root, input, holds) {
	const isThere = ({ path: [key] }) => require_json.isJsonObject(input) && Object.hasOwn(input, key ?? "");
	const lacking = reads.find((read) => root.fields.includes(read.path[0] ?? "") && !isThere(read) && !(read.isQuestion && read.path.length === 1) && !((read.isAlternative || !holds) && reads.some(isThere)));
	if (!lacking) return void 0;
	return `under config version 1 it reads the ${root.content}, which has no ${require_reads.pathText(lacking.path.slice(0, 1))}. Write the path from the ${root.content}, or run "agctl config migrate"`;
}

// src/matching/jq/program.ts
var program_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	JqFault: () => JqFault,
	JqProgram: () => JqProgram
});
const LONGEST_PROGRAM_BYTES = 65536;
const prelude = [
	"input",
	"inputs",
	"input_filename",
	"env",
	"halt",
	"halt_error",
	"halt_error(code)"
].map((name) => `def ${name}: error("${name} is not available here");`).concat("\"$ENV is not available here\" as $ENV |").join(" ");
const isTrue = "(. != false and . != null and . != 0 and . != \"\" and . != [] and . != {})";
const escapeSequence = /\\(?:ud[89ab][\da-f]{2}|\\)/g;
const compiled = /* @__PURE__ */ new Set();
var JqFault = class {
	message;
	lacksField;
	constructor(message, lacksField = false) {
		this.message = message;
		this.lacksField = lacksField;
	}
};
var JqProgram = class JqProgram {
	source;
	reads;
	at;
	use;
	constructor(source, reads, at, use) {
		this.source = source;
		this.reads = reads;
		this.at = at;
		this.use = use;
	}
	static async compile(source, at, use = {}) {
		const syntax = require_reads.parseJq(source);
		const program = new JqProgram(source, require_reads.readsOf(syntax), at, use);
		const refusal = (message) => require_params.configError(message, {
			at,
			detail: program.detail()
		});
		if (!compiled.has(source) && !pathShortcut(source) && !predicateShortcut(source)) {
			const problem = await compileProblem(source);
			if (problem) throw refusal(`${at} is not valid jq: ${problem}`);
			compiled.add(source);
		}
		const { root } = use;
		const slip = require_slips.slipIn(syntax, { isPredicate: root !== void 0 }) ?? (root && strayRead(program.reads, root));
		if (slip) throw refusal(`in ${at}, ${slip}`);
		return program;
	}
	async testEach(inputs) {
		const { root, seeksNone } = this.use;
		const verdicts = await preferring(predicateShortcut(this.source), inputs, async (rest) => {
			return (await this.evaluate((program) => `[${program} | ${isTrue}] | length > 0 and all`, rest)).map(({ result, error, doubt }) => {
				if (error === void 0 || doubt === "spelling" && !result && !seeksNone) return result === true;
				return new JqFault(error, doubt === "missing" && !result);
			});
		});
		if (!root?.isContentOnly) return verdicts;
		return verdicts.map((verdict, index) => {
			const mismatch = versionMismatch(this.reads, root, inputs[index] ?? null, verdict === true);
			if (mismatch === void 0) return verdict;
			return new JqFault(mismatch, verdict instanceof JqFault ? verdict.lacksField : !verdict);
		});
	}
	pickEach(inputs) {
		const filterOf = (program) => `[${program}] as $found | [$found, if any($found[]; . == null) then [try path(${program})] else [] end]`;
		return preferring(pathShortcut(this.source), inputs, async (rest) => (await this.evaluate(filterOf, rest)).map(({ result, error }, index) => {
			if (error !== void 0) return new JqFault(error);
			const [values, paths] = result;
			if (values.length === 0) return [void 0];
			return values.map((value, n) => value === null && paths[n] && !exists(rest[index], paths[n]) ? void 0 : value);
		}));
	}
	async test(input) {
		return this.unlessFault((await this.testEach([input]))[0]) === true;
	}
	async pick(input) {
		return this.unlessFault((await this.pickEach([input]))[0] ?? [void 0]);
	}
	explain(input, secrets) {
		const evaluate = async (source, value) => {
			const verdict = predicateShortcut(source)?.(value);
			if (typeof verdict === "boolean") return [verdict];
			return new JqProgram(source, [], this.at, {}).pick(value).catch(() => void 0);
		};
		return falseClauses(this.source, {
			input,
			shown: secrets.redact(input),
			evaluate
		});
	}
	errorOf({ message }, { mayChange = true } = {}) {
		const text = `${this.at} could not be evaluated: ${message}`;
		const findings = [{
			message: text,
			at: [this.at]
		}];
		return new require_params.OperationError("ConfigError", text, {
			findings,
			detail: this.detail(),
			mayChange
		});
	}
	unlessFault(result) {
		if (result instanceof JqFault) throw this.errorOf(result);
		return result;
	}
	detail() {
		return {
			expr: this.source,
			label: this.at
		};
	}
	enclosed() {
		return `(${prelude} ${this.source}\n\n)`;
	}
	async evaluate(filterOf, inputs) {
		if (inputs.length === 0) return [];
		const text = inputs.map((input) => require_json.stringifyJson(input)).join("\n").replace(escapeSequence, (sequence) => sequence.length > 2 ? "\\ufffd" : sequence);
		const run = await runJq(doubting(this.enclosed(), filterOf), text);
		const lines = "stopped" in run || run.stdout === "" ? [] : run.stdout.split("\n");
		if (lines.length !== inputs.length) {
			const reason = "stopped" in run ? run.stopped : withoutCutValues(run.stderr);
			throw this.errorOf(new JqFault(reason), { mayChange: false });
		}
		return lines.map((line) => {
			const [result, fault] = require_json.parseJson(line);
			if (fault === void 0) return { result };
			if (result === null || !require_json.isJsonObject(fault)) return {
				result,
				error: withoutCutValues(require_params.asText(fault))
			};
			const { doubt, message } = fault;
			return {
				result,
				error: message,
				doubt
			};
		});
	}
};
async function runJq(program, input) {
	return (await Promise.resolve().then(() => require("./engine.js"))).runJq(program, input);
}
async function preferring(shortcut, inputs, askJq) {
	if (!shortcut) return askJq(inputs);
	const results = inputs.map(shortcut);
	const answers = (await askJq(inputs.filter((_, index) => results[index] === undecided))).reverse();
	return results.map((result) => result === undecided ? answers.pop() : result);
}
async function compileProblem(source) {
	if (/^\s*(?:#.*)?$/.test(source)) return "it is empty";
	if (source.includes("\0")) return "it holds a NUL character";
	if (Buffer.byteLength(source) > LONGEST_PROGRAM_BYTES) return "it is longer than 64 KiB";
	const run = await runJq(source, "");
	if ("stopped" in run) return run.stopped;
	if (run.exitCode === 0) return void 0;
	return run.stderr.replace(/^jq: error: /, "").replace(/ at <top-level>|:?\n[^]*/g, "");
}
function withoutCutValues(message) {
	return message.includes("...") ? message.replace(/\([^]*\)/, "(…)") : message;
}
function exists(input, path) {
	let value = input;
	for (const step of path) if (typeof step === "number" && Array.isArray(value)) value = value.at(step);
	else if (typeof step !== "object") value = require_json.valueAt(value, [step]);
	else value = sliceOf(value, step);
	return value !== void 0;
}
function sliceOf(value, { start, end }) {
	return Array.isArray(value) ? value.slice(start ?? 0, end ?? void 0) : void 0;
}

Object.defineProperty(exports, "JqFault", {
  enumerable: true,
  get: function () {
    return JqFault;
  }
});
Object.defineProperty(exports, "JqProgram", {
  enumerable: true,
  get: function () {
    return JqProgram;
  }
});
Object.defineProperty(exports, "program_exports", {
  enumerable: true,
  get: function () {
    return program_exports;
  }
});