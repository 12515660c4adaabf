"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_paths = require("./paths2.js");

// src/capabilities/repo/search.ts
const LONGEST_MATCH = 300;
const NEWLINE = 10;
const plainOutput = [
	"--no-color",
	"--no-column",
	"--no-full-name",
	"--no-textconv",
	"--no-recurse-submodules"
];
const search = require_paths.repoKind(({ pattern }) => `search for ${pattern}`, async ({ pattern, literal, ignoreCase, limit = 50, ...selection }, repo) => {
	if (/[\n\0]/.test(pattern)) throw require_paths.badArgument("pattern", "pattern must be one line of text");
	if (!literal && /(?<!\\)(?:\\\\)*\\d/i.test(pattern)) throw require_paths.badArgument("pattern", "pattern knows no \\d: write [0-9] for a digit");
	const args = [...[
		"grep",
		"-z",
		"-n",
		"-I",
		...plainOutput,
		literal ? "-F" : "-E",
		...ignoreCase ? ["-i"] : []
	], ...[
		"-e",
		pattern,
		"--",
		require_paths.pathspecOf(selection)
	]];
	let total = 0;
	const printed = await require_paths.runGit(repo.checkout.launch(args), repo.signal, {
		nothingFound: 1,
		onOutput(chunk) {
			for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) total++;
		}
	});
	if (total === 0 && (selection.path || selection.glob)) await require_paths.trackedFiles(selection, repo);
	const found = [];
	for (const [, file = "", line, text = ""] of printed.matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n/gy)) {
		if (found.length === limit) break;
		total -= file.split("\n").length - 1;
		found.push({
			file,
			line: Number(line),
			text: require_paths.shownLine(text, repo.context.secrets, LONGEST_MATCH)
		});
	}
	const paths = await Promise.all(found.map(({ file }) => require_paths.unlinkedPath(file, repo)));
	const unlinked = found.filter((_, index) => paths[index] !== void 0);
	total -= found.length - unlinked.length;
	const matches = require_paths.fitting(unlinked, ({ file, text }) => file.length + text.length);
	const rest = total - matches.length;
	const leftOut = rest > 0 ? `${rest} more matching lines. Narrow the pattern, path or glob.` : null;
	return {
		matches,
		total,
		leftOut
	};
});

exports.search = search;