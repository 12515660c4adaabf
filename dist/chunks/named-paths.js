"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_picomatch$1 = require("./picomatch.js");
const require_is_inside = require("./is-inside.js");
const require_workspace = require("./workspace.js");
const require_files = require("./files.js");

// src/capabilities/process/named-paths.ts
var named_paths_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ pathMatcher: () => pathMatcher });
var import_picomatch = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_picomatch$1.require_picomatch(), 1);
const LONGEST_PATH_CHARS = 1024;
function pathMatcher(paths, folders, { withFolders = false } = {}) {
	let named;
	const compile = () => {
		const exact = new Set(paths().flatMap((path) => entriesOf(path, folders)));
		return {
			exact,
			globs: [...exact].filter((path) => /[*?[{]/.test(path) && !path.startsWith("!")).map((glob) => (0, import_picomatch.default)(glob, { dot: true }))
		};
	};
	return (entry) => {
		if (require_workspace.isRefEntry(entry) || require_workspace.imageOfEntry(entry) !== void 0) return false;
		const { exact, globs } = named ??= compile();
		for (let path = entry; path !== "." && path !== "/"; path = node_path.posix.dirname(path)) {
			if (exact.has(path) || globs.some((matches) => matches(path))) return true;
			if (!withFolders) return false;
		}
		return exact.has(".");
	};
}
function entriesOf(path, { cwd, workingDirectory }) {
	if (path === "" || path.length > LONGEST_PATH_CHARS) return [];
	const written = (0, node_path.resolve)(cwd, path);
	return [[workingDirectory, written], [realPathOf(workingDirectory), realPathOf(written)]].flatMap(([root, target]) => require_is_inside.isInside(root, target) ? [require_files.displayPath(root, target) || "."] : []);
}
function realPathOf(path) {
	try {
		return node_fs.realpathSync.native(path);
	} catch {
		return path;
	}
}
function pathsInWords(words, env) {
	return words.flatMap((word) => {
		const text = word.replace(/\$(?:(\w+)|\{(\w+)\})/g, (_, name, braced) => env[name ?? braced ?? ""] ?? "\0");
		const quoted = [...text.matchAll(/"([^"]*)"|'([^']*)'/g)].map(([, double, single]) => double ?? single ?? "");
		const separators = /[\s"'`=@,;|&<>()#:]+/;
		const parts = [...text.split(separators), ...text.replace(/["']/g, "").split(separators)];
		return [
			word,
			...quoted,
			...parts
		].filter((part) => !/^\0+$/.test(part)).map((part) => part.replaceAll("\0", "*"));
	});
}

Object.defineProperty(exports, "entriesOf", {
  enumerable: true,
  get: function () {
    return entriesOf;
  }
});
Object.defineProperty(exports, "named_paths_exports", {
  enumerable: true,
  get: function () {
    return named_paths_exports;
  }
});
Object.defineProperty(exports, "pathMatcher", {
  enumerable: true,
  get: function () {
    return pathMatcher;
  }
});
Object.defineProperty(exports, "pathsInWords", {
  enumerable: true,
  get: function () {
    return pathsInWords;
  }
});