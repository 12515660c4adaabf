"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_libesm = require("./libesm.js");

// src/capabilities/builtins/line-diff.ts
const CONTEXT_LINES = 3;
const MOST_EDITS = 2e3;
function lineDiff(before, after) {
	const [old, now] = [before?.split("\n") ?? [], after.split("\n")];
	const changes = require_libesm.diffArrays(old, now, { maxEditLength: MOST_EDITS }) ?? [{
		removed: true,
		added: false,
		value: old
	}, {
		removed: false,
		added: true,
		value: now
	}];
	return [
		"--- before",
		"+++ after",
		...changes.flatMap(({ added, removed, value }, index) => {
			if (added || removed) return value.map((line) => (added ? "+" : "-") + line);
			const isLast = index === changes.length - 1;
			const same = (isLast && value.at(-1) === "" ? value.slice(0, -1) : value).map((line) => ` ${line}`);
			const [head, tail] = [index === 0 ? 0 : CONTEXT_LINES, isLast ? 0 : CONTEXT_LINES];
			const hidden = same.length - head - tail;
			return hidden > 1 ? same.toSpliced(head, hidden, `@@ ${hidden} unchanged lines @@`) : same;
		})
	].join("\n");
}

exports.lineDiff = lineDiff;