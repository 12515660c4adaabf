"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_paths = require("./paths2.js");

// src/capabilities/repo/list.ts
const MOST_FOLDERS = 100;
const list = require_paths.repoKind(({ path = "." }) => `list ${path}`, async ({ offset = 0, limit = 200, ...selection }, repo) => {
	const all = await require_paths.trackedFiles(selection, repo);
	const files = require_paths.fitting(all.slice(offset, offset + limit), (file) => file.length);
	const next = offset + files.length;
	const rest = all.slice(next);
	return {
		files,
		total: all.length,
		folders: largestFolders(rest, require_paths.relativePath(selection.path)),
		leftOut: rest.length > 0 ? `${rest.length} more files. "folders" counts them in the largest folders. Give one as path, or go on with offset ${next}.` : null
	};
});
function largestFolders(files, start) {
	const counts = /* @__PURE__ */ new Map();
	for (const file of files) {
		const folder = file.slice(0, file.indexOf("/", start.length + 1) + 1);
		if (folder) counts.set(folder, (counts.get(folder) ?? 0) + 1);
	}
	return Object.fromEntries([...counts].sort(([, one], [, other]) => other - one).slice(0, MOST_FOLDERS));
}

exports.list = list;