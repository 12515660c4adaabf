"use strict";

const require_failure = require("./failure.js");

// src/secrets/whole-lines.ts
const LONGEST_KEY_CHARS = 16384;
const LINE_LIMIT_CHARS = 65536;
var WholeLines = class {
	held = "";
	get unfinished() {
		return this.held;
	}
	add(text) {
		const lineEnd = text.lastIndexOf("\n") + 1;
		if (lineEnd === 0) {
			this.held += text;
			return "";
		}
		const lines = this.held + text.slice(0, lineEnd);
		const end = startOfKeyLines(lines);
		this.held = lines.slice(end) + text.slice(lineEnd);
		return lines.slice(0, end);
	}
	breakLongLine(secrets) {
		const { held } = this;
		if (held.length <= 2 * LINE_LIMIT_CHARS) return "";
		const settled = held.length - unsettledChars(held.slice(-16384));
		const line = secrets.redactText(held.slice(0, settled)) + held.slice(settled);
		this.held = line.slice(-65536);
		return line.slice(0, -65536);
	}
	flush() {
		const { held } = this;
		this.held = "";
		return held;
	}
};
function startOfKeyLines(lines) {
	const last = lines.slice(-16384);
	if (!last.includes("BEGIN")) return lines.length;
	const plain = require_failure.plainText(last);
	let start = lines.length;
	for (let count = plain.slice(require_failure.startOfOpenKey(plain)).split("\n").length - 1; count > 0; count--) start = lines.lastIndexOf("\n", start - 2) + 1;
	return start;
}
function unsettledChars(last) {
	const wordStart = Math.max(0, ...[
		" ",
		"\"",
		"&",
		",",
		"\r"
	].map((border) => last.lastIndexOf(border)));
	return last.length - Math.min(wordStart, require_failure.startOfOpenKey(last));
}

Object.defineProperty(exports, "LONGEST_KEY_CHARS", {
  enumerable: true,
  get: function () {
    return LONGEST_KEY_CHARS;
  }
});
Object.defineProperty(exports, "WholeLines", {
  enumerable: true,
  get: function () {
    return WholeLines;
  }
});