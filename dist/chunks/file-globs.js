"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_picomatch$1 = require("./picomatch.js");
const require_workspace = require("./workspace.js");

// src/workflow/file-globs.ts
var import_picomatch = /* @__PURE__ */ require_rolldown_runtime.__toESM(require_picomatch$1.require_picomatch(), 1);
function readsOfGlobs(globs) {
	const images = globs.flatMap((glob) => require_workspace.imageOfEntry(glob) ?? []);
	const ofPaths = globs.filter((glob) => glob !== "" && require_workspace.imageOfEntry(glob) === void 0);
	const isExclusion = (glob) => /^![^(]/.test(glob);
	const wanted = ofPaths.filter((glob) => !isExclusion(glob)).map(matcherOf);
	const excluded = ofPaths.filter(isExclusion).map((glob) => matcherOf(glob.slice(1)));
	if (wanted.length === 0 && excluded.length > 0) wanted.push(matcherOf("."));
	return {
		names(entry) {
			const image = require_workspace.imageOfEntry(entry);
			if (image !== void 0) return images.includes(image);
			return wanted.some((matches) => matches(entry)) && !excluded.some((matches) => matches(entry));
		},
		...images.length > 0 && { images }
	};
}
function matcherOf(written) {
	const glob = node_path.posix.normalize(written).replace(/(?<=.)\/$/, "");
	if (glob === ".") return (entry) => !require_workspace.isRefEntry(entry);
	const meansRefs = require_workspace.isRefEntry(`${glob}/`);
	const matches = (0, import_picomatch.default)(glob, { dot: true });
	return (entry) => {
		if (require_workspace.isRefEntry(entry) !== meansRefs) return false;
		for (let path = entry; path !== "." && path !== "/"; path = node_path.posix.dirname(path)) if (matches(path)) return true;
		return false;
	};
}

exports.readsOfGlobs = readsOfGlobs;