"use strict";

let node_util = require("node:util");
const require_reads = require("./reads.js");

// src/matching/jq/slips.ts
const questions = "has in test contains inside startswith endswith not any all IN".split(" ");
function slipIn(program, { isPredicate }) {
	if (!program) return void 0;
	const nodes = descendants(program);
	const conditions = [...isPredicate ? [program] : [], ...nodes.flatMap(conditionsOf)].flatMap(outputsOf);
	const assigning = conditions.find((node) => isOperation(node, require_reads.assignments));
	if (assigning?.type === "binary") return `"${assigning.operator}" assigns, so it is always true: compare with "==" or "!="`;
	if (conditions.flatMap(itemsOf).some(isVerdict)) return "a list of verdicts is true even if they are false: add \"| all\" or \"| any\"";
	if (nodes.some(countsVerdicts)) return "the length of a list of verdicts counts the false ones too: add select(…)";
	if (nodes.some(containsEmpty)) return "an empty list or map is contained in any other: compare with \"== []\" or \"== {}\"";
	if (nodes.some(excludesEither)) return "a value always differs from one of two others: join the two \"!=\" with \"and\"";
	if (conditions.some(hasTrueFallback)) return "\"//\" replaces a false verdict: put it in brackets, as in (.field // 0) == 0";
	if (isPredicate && isPlainValue(program)) return "a plain value or a map is always true: compare a field with \"==\", outside quotes";
	return nodes.filter((node) => isOperation(node, ["or"])).flatMap(require_reads.partsOf).some(isTextOrNumber) ? "a plain value beside \"or\" is always true: to allow several values, write .field | IN(\"A\", \"B\")" : void 0;
}
function descendants(node) {
	return [node, ...require_reads.partsOf(node).flatMap(descendants)];
}
const isOperation = (node, operators) => node.type === "binary" && operators.includes(node.operator);
const isCall = (node, names) => node.type === "call" && names.includes(node.name);
const isVerdict = (node) => isOperation(node, [
	...require_reads.comparisons,
	"and",
	"or"
]) || isCall(node, questions);
const isTextOrNumber = (node) => node.type === "literal" && ["string", "number"].includes(typeof node.value);
const isPath = (node) => node.type === "input" || node.type === "field" && isPath(node.of);
const sidesOf = (node, operator) => node && isOperation(node, [operator]) ? require_reads.partsOf(node) : [];
function isPlainValue(node) {
	const [from, value] = sidesOf(node, "|");
	if (from && value) return isPath(from) && isPlainValue(value);
	if (node.type === "literal") return isTextOrNumber(node) && Boolean(node.value);
	const alwaysGives = (part) => part.type === "literal" || isPath(part) || isPlainValue(part);
	return node.type === "other" && node.isMap === true && node.parts.every(alwaysGives);
}
function hasTrueFallback(node) {
	const [first, fallback] = sidesOf(node, "//");
	return !!first && !!fallback && isOperation(first, require_reads.comparisons) && isPlainValue(fallback);
}
function countsVerdicts(node) {
	const [list, next] = sidesOf(node, "|");
	if (!list || !next) return false;
	const [subject = next] = isOperation(next, require_reads.comparisons) ? require_reads.partsOf(next) : [];
	return isCall(subject, ["length"]) && outputsOf(list).flatMap(itemsOf).some(isVerdict);
}
function containsEmpty(node) {
	const holdsEmpty = (part) => part.type === "literal" ? typeof part.value === "object" && part.value !== null : part.type === "other" && part.isMap === true && part.parts.some(holdsEmpty);
	return isCall(node, ["contains"]) && require_reads.partsOf(node).some(holdsEmpty);
}
function excludesEither(node) {
	const [[a, x] = [], [b, y] = []] = sidesOf(node, "or").map((side) => sidesOf(side, "!="));
	return x?.type === "literal" && y?.type === "literal" && !(0, node_util.isDeepStrictEqual)(x, y) && !!a && isPath(a) && (0, node_util.isDeepStrictEqual)(a, b);
}
function conditionsOf(node) {
	if (node.type === "if") return [node.condition];
	if (node.type === "call") return [
		"select",
		"any",
		"all"
	].includes(node.name) ? node.args.slice(-1) : [];
	if (node.type !== "binary") return [];
	const { operator, left, right } = node;
	if (operator === "and" || operator === "or") return [left, right];
	if (operator !== "|" || right.type !== "call" || right.args.length > 0) return [];
	if (right.name === "not") return [left];
	return ["any", "all"].includes(right.name) ? outputsOf(left).flatMap(itemsOf) : [];
}
function outputsOf(node) {
	if (node.type === "if") return node.branches.flatMap(outputsOf);
	if (node.type !== "binary") return [node];
	if (node.operator === "|" || node.operator === "as") return outputsOf(node.right);
	return node.operator === "," ? require_reads.partsOf(node).flatMap(outputsOf) : [node];
}
function itemsOf(node) {
	return node.type === "list" || node.type === "call" && node.name === "map" ? require_reads.partsOf(node).flatMap(outputsOf) : [];
}

Object.defineProperty(exports, "slipIn", {
  enumerable: true,
  get: function () {
    return slipIn;
  }
});