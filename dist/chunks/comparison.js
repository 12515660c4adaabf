"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_json = require("./json.js");
const require_plural = require("./plural.js");
const require_libesm = require("./libesm.js");
const require_reads = require("./reads.js");
const require_lines = require("./lines.js");
const require_wording = require("./wording.js");

// src/report/differences.ts
const MOST_EDITS = 300;
function differencesOf(expected, actual, isPart = false) {
	if (typeof expected !== "string" || typeof actual !== "string") return within(expected, actual, [], isPart) ?? [];
	if (isPart || !expected.includes("\n") || !actual.includes("\n")) return [];
	return unequalItems(expected.split("\n"), actual.split("\n")).map(({ index, ...sides }) => ({
		place: `line ${index + 1}`,
		...sides
	}));
}
function within(expected, actual, steps, isPart) {
	const at = (step, left, right) => {
		if (require_json.jsonEqual(left, right)) return [];
		const path = [...steps, step];
		return within(left, right, path, isPart) ?? [{
			place: require_reads.pathText(path),
			expected: left,
			actual: right
		}];
	};
	if (require_json.isJsonObject(expected) && require_json.isJsonObject(actual)) return [.../* @__PURE__ */ new Set([...Object.keys(expected), ...isPart ? [] : Object.keys(actual)])].flatMap((key) => at(key, require_json.valueAt(expected, [key]), require_json.valueAt(actual, [key])));
	if (isPart || !Array.isArray(expected) || !Array.isArray(actual)) return void 0;
	return unequalItems(expected, actual).flatMap((item) => at(item.index, item.expected, item.actual));
}
function unequalItems(expected, actual) {
	const changes = require_libesm.diffArrays(expected.map(require_json.canonicalJson), actual.map(require_json.canonicalJson), { maxEditLength: MOST_EDITS });
	const items = [];
	let [left, right, lacking, extra] = [
		0,
		0,
		0,
		0
	];
	const pairUp = () => {
		for (let n = 0; n < Math.max(lacking, extra); n++) {
			const sides = {
				expected: n < lacking ? expected[left + n] : void 0,
				actual: n < extra ? actual[right + n] : void 0
			};
			if (!require_json.jsonEqual(sides.expected, sides.actual)) items.push({
				index: right + n,
				...sides
			});
		}
	};
	if (!changes) [lacking, extra] = [expected.length, actual.length];
	for (const { added, removed, count } of changes ?? []) if (removed) lacking += count;
	else if (added) extra += count;
	else {
		pairUp();
		left += lacking + count;
		right += extra + count;
		lacking = extra = 0;
	}
	pairUp();
	return items;
}

// src/report/comparison.ts
var comparison_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ comparisonLines: () => comparisonLines });
const MAX_VALUE_LENGTH = 400;
const GLANCE_LENGTH = 100;
const MAX_DIFFERENCES = 30;
const MAX_READS = 20;
const LEAD = 40;
function comparisonLines({ expected, actual, isPart, clauses = [] }) {
	const differences = expected === void 0 || actual === void 0 ? [] : differencesOf(expected, actual, isPart);
	const isShort = (value) => require_json.stringifyJson(value).length <= GLANCE_LENGTH;
	return [
		...differences.length === 0 || isShort(expected) && isShort(actual) ? sideLines(expected, actual) : [],
		...diffLines(differences),
		...clauses.flatMap(clauseLines)
	];
}
function sideLines(expected, actual) {
	const sides = sidesOf({
		expected,
		actual
	});
	const typeWidth = Math.max(...sides.map(({ type }) => type.length));
	return sides.map(({ label, style, type, text }) => require_lines.labelled(label, ["dim", `${type.padEnd(typeWidth)}  `], [style, text]));
}
function diffLines(differences) {
	if (differences.length === 0) return [];
	const more = differences.length - MAX_DIFFERENCES;
	return [
		require_lines.labelled("diff", ["dim", "- expected, + actual"]),
		...differences.slice(0, MAX_DIFFERENCES).flatMap((difference) => sidesOf(difference).map(({ sign, style, text }) => require_lines.labelled("", [style, `${sign} ${require_wording.clip(difference.place, MAX_VALUE_LENGTH)}: ${text}`]))),
		...more > 0 ? [require_lines.labelled("", `… and ${require_plural.plural(more, "more difference")}`)] : []
	];
}
function sidesOf({ expected, actual }) {
	const side = (label, sign, style, value) => value === void 0 ? [] : [{
		label,
		sign,
		style,
		type: require_json.jsonType(value),
		text: require_json.stringifyJson(value)
	}];
	const sides = [...side("expected", "-", "green", expected), ...side("actual", "+", "red", actual)];
	const start = windowStart(sides.map(({ text }) => text));
	return sides.map((each) => ({
		...each,
		text: require_wording.clip(start > 0 ? `…${each.text.slice(start).replace(/^\p{Cs}/u, "")}` : each.text, MAX_VALUE_LENGTH)
	}));
}
function windowStart([left = "", right = ""]) {
	let same = 0;
	while (same < left.length && left[same] === right[same]) same++;
	return same > GLANCE_LENGTH && left !== right ? same - LEAD : 0;
}
function clauseLines({ source, reads }) {
	const more = reads.length - MAX_READS;
	const oneLine = (text) => require_wording.clip(text.replace(/\s*\n\s*/g, " "), MAX_VALUE_LENGTH);
	return [
		...source === void 0 ? [] : [require_lines.labelled("false", ["bold", oneLine(source)])],
		...reads.slice(0, MAX_READS).map(({ path, value }, index) => require_lines.labelled(index === 0 ? "where" : "", `${oneLine(path)} is `, ["red", value === void 0 ? "missing" : require_wording.clip(require_json.stringifyJson(value), MAX_VALUE_LENGTH)])),
		...more > 0 ? [require_lines.labelled("", `… and ${require_plural.plural(more, "more path")}`)] : []
	];
}

Object.defineProperty(exports, "comparisonLines", {
  enumerable: true,
  get: function () {
    return comparisonLines;
  }
});
Object.defineProperty(exports, "comparison_exports", {
  enumerable: true,
  get: function () {
    return comparison_exports;
  }
});