"use strict";

const require_plural = require("./plural.js");

// src/report/wording.ts
function formatDuration(ms) {
	if (ms < 1e3) return `${Math.round(ms)} ms`;
	if (ms < 6e4) return `${Number((ms / 1e3).toFixed(1))} s`;
	const seconds = Math.round(ms / 1e3);
	return `${Math.floor(seconds / 60)} min${seconds % 60 > 0 ? ` ${seconds % 60} s` : ""}`;
}
function clip(text, length) {
	return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…`;
}
function clipLines(text, count, width) {
	const lines = text.trimEnd().split(/\r\n|[\r\n]/);
	const half = Math.floor(count / 2);
	return (lines.length <= count ? lines : [
		...lines.slice(0, half),
		`… ${require_plural.plural(lines.length - 2 * half, "line")} left out`,
		...lines.slice(-half)
	]).map((line) => clip(line, width));
}
function splitAtCode(text) {
	return text.split(/(?<!`)`([^`|]+)`(?!`)/);
}

Object.defineProperty(exports, "clip", {
  enumerable: true,
  get: function () {
    return clip;
  }
});
Object.defineProperty(exports, "clipLines", {
  enumerable: true,
  get: function () {
    return clipLines;
  }
});
Object.defineProperty(exports, "formatDuration", {
  enumerable: true,
  get: function () {
    return formatDuration;
  }
});
Object.defineProperty(exports, "splitAtCode", {
  enumerable: true,
  get: function () {
    return splitAtCode;
  }
});