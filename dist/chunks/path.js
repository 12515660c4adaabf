"use strict";

require("./json.js");

// src/matching/path.ts
const bracket = /\[(?:(\*)|(0|-?[1-9]\d{0,14})|("(?:[^"\\]|\\.)*")|'([^']*)')\]/y;
const plainKey = /^[\p{L}\p{N}_$@:-]+$/u;
const PATH_HELP = "write a path as body.items[0].id, with [-1], [*] or [\"a.b\"] where needed";
function readPath(text, start, key) {
	const path = [];
	for (let end = start;;) {
		const hasDot = text[end] === ".";
		bracket.lastIndex = key.lastIndex = hasDot ? end + 1 : end;
		const inBrackets = bracket.exec(text);
		const segment = inBrackets ? segmentOf(inBrackets) : hasDot || end === start ? key.exec(text)?.[0] : void 0;
		if (segment === void 0) return {
			path,
			end
		};
		path.push(segment);
		end = inBrackets ? bracket.lastIndex : key.lastIndex;
	}
}
function segmentOf([, star, index, doubleQuoted, singleQuoted]) {
	if (star) return "[*]";
	if (index) return Number(index);
	try {
		return singleQuoted ?? JSON.parse(doubleQuoted ?? "");
	} catch {
		return;
	}
}
function parsePath(text) {
	if (text === ".") return [];
	const { path, end } = readPath(text, 0, /[^\s.[\]*"'(){}|,=<>?]+/y);
	return end === text.length && path.length > 0 ? path : void 0;
}
function pathText(path, from = "") {
	return path.reduce((text, segment) => {
		if (segment === "[*]") return text + segment;
		if (typeof segment === "number" || !plainKey.test(segment)) return `${text}[${JSON.stringify(segment)}]`;
		return text === "" ? segment : `${text}.${segment}`;
	}, from);
}

Object.defineProperty(exports, "PATH_HELP", {
  enumerable: true,
  get: function () {
    return PATH_HELP;
  }
});
Object.defineProperty(exports, "parsePath", {
  enumerable: true,
  get: function () {
    return parsePath;
  }
});
Object.defineProperty(exports, "pathText", {
  enumerable: true,
  get: function () {
    return pathText;
  }
});
Object.defineProperty(exports, "readPath", {
  enumerable: true,
  get: function () {
    return readPath;
  }
});