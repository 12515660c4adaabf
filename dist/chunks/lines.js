"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_untrusted = require("./untrusted.js");

// src/report/lines.ts
var lines_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ renderLines: () => renderLines });
const codes = {
	bold: 1,
	dim: 2,
	red: 31,
	green: 32,
	yellow: 33,
	magenta: 35,
	cyan: 36,
	command: 0
};
function renderLines(lines, colour = false) {
	return lines.map((line) => line.reduce((text, piece) => text + paint(piece, colour), "").trimEnd()).join("\n");
}
function paint(piece, colour) {
	if (typeof piece === "string") return require_untrusted.defuseLine(piece);
	const [style, text] = piece;
	return colour ? `\u001b[${codes[style]}m${require_untrusted.defuseLine(text)}\u001b[0m` : require_untrusted.defuseLine(text);
}
const LABEL_WIDTH = 8;
function labelled(label, ...pieces) {
	return [["dim", `${label.padEnd(8)}  `], ...pieces];
}
function behindBar(lines) {
	return lines.map((line) => [["dim", "│ "], line]);
}
function indented(lines, width) {
	const isCommand = ([first]) => Array.isArray(first) && first[0] === "command";
	return lines.map((line) => isCommand(line) ? line : [" ".repeat(width), ...line]);
}
function widthOf(text) {
	const shown = require_untrusted.defuseLine(text);
	if (!/[^ -~]/.test(shown)) return shown.length;
	return shown.replace(/[\p{M}\p{Cf}]/gu, "").replace(/[\p{sc=Han}\p{sc=Hangul}\u3000-\u30FF\uFF01-\uFF60\p{Emoji_Presentation}]/gu, "..").replace(/[^\x20-\x7E]/gu, ".").length;
}

Object.defineProperty(exports, "behindBar", {
  enumerable: true,
  get: function () {
    return behindBar;
  }
});
Object.defineProperty(exports, "indented", {
  enumerable: true,
  get: function () {
    return indented;
  }
});
Object.defineProperty(exports, "labelled", {
  enumerable: true,
  get: function () {
    return labelled;
  }
});
Object.defineProperty(exports, "lines_exports", {
  enumerable: true,
  get: function () {
    return lines_exports;
  }
});
Object.defineProperty(exports, "renderLines", {
  enumerable: true,
  get: function () {
    return renderLines;
  }
});
Object.defineProperty(exports, "widthOf", {
  enumerable: true,
  get: function () {
    return widthOf;
  }
});