"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_text_file = require("./text-file.js");
const require_paths = require("./paths2.js");

// src/capabilities/repo/read.ts
const DEFAULT_LINES = 400;
const LIMIT_BYTES = 16 * 2 ** 20;
const read = require_paths.repoKind(({ path }) => `read ${path}`, async ({ path, startLine = 1, endLine }, repo) => {
	if (endLine !== void 0 && endLine < startLine) throw require_paths.badArgument("endLine", `endLine ${endLine} comes before startLine ${startLine}`);
	const file = require_paths.relativePath(path);
	const lines = (await trackedText(file, repo)).split("\n");
	if (lines.at(-1) === "") lines.pop();
	if (startLine > Math.max(lines.length, 1)) throw require_paths.badArgument("startLine", `${file} has only ${lines.length} lines`);
	const numbered = lines.slice(startLine - 1, endLine ?? startLine - 1 + DEFAULT_LINES).slice(0, require_paths.MOST_CHARACTERS).map((line, index) => `${startLine + index}: ${require_paths.shownLine(line, repo.context.secrets)}`);
	const shown = require_paths.fitting(numbered, (line) => line.length);
	const next = startLine + shown.length;
	const last = Math.min(endLine ?? 1e400, lines.length);
	return {
		file,
		text: shown.join("\n"),
		startLine,
		endLine: next - 1,
		totalLines: lines.length,
		leftOut: next <= last ? `Lines ${next} to ${last}. Go on with startLine ${next}.` : null
	};
});
async function trackedText(file, repo) {
	if (!(await require_paths.trackedFiles({ path: file }, repo)).includes(file)) throw require_paths.badArgument("path", `${file || "."} is a folder`);
	const path = await require_paths.unlinkedPath(file, repo);
	const content = path === void 0 ? void 0 : await require_text_file.readTextFile(path, file, LIMIT_BYTES);
	if (!content) throw require_paths.badArgument("path", `${file} is missing, or behind a symbolic link, and no link is followed`);
	if (content.bytes.includes(0)) throw require_paths.badArgument("path", `${file} is a binary file`);
	return content.text;
}

exports.read = read;