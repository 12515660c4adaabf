"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./errors.js");
const require_files = require("./files.js");
const require_step = require("./step.js");

// src/github/review/hunks.ts
function hunksOf(patch) {
	const hunks = [];
	for (const line of patch.split("\n")) {
		const start = /^@@ -[\d,]+ \+(\d+)/.exec(line)?.[1];
		if (start) hunks.push({
			start: Number(start),
			lines: []
		});
		else if (/^[ +]/.test(line)) hunks.at(-1)?.lines.push(line.slice(1).replace(/^\uFEFF|\r$/g, ""));
	}
	return hunks;
}
function shiftToHead(hunks, file, first, last) {
	let drift = 0;
	for (const { start, lines } of hunks) {
		const found = nearest(lines, file, start + drift);
		if (found === void 0) continue;
		if (found <= first && last < found + lines.length) return start - found;
		drift = found - start;
	}
}
function nearest(lines, file, expected) {
	const isAt = (start) => lines.every((line, index) => file[start - 1 + index] === line);
	for (let distance = 0; distance <= Math.max(expected, file.length); distance++) {
		const found = [expected + distance, expected - distance].find(isAt);
		if (found !== void 0) return found;
	}
}

// src/github/review/placement.ts
const MAX_FILE_MEBIBYTES = 16;
async function placeFindings(step, findings, originals) {
	const patches = await patchesOf(step).catch(require_step.unlessDenied).catch((error) => step.log.warn(`The pull request's diff is missing: ${require_errors.messageOf(error)}`));
	const absolute = (file) => (0, node_path.resolve)(step.inputs.workingDirectory, file);
	const files = /* @__PURE__ */ new Map();
	return findings.map((finding, index) => {
		const original = originals[index]?.file ?? finding.file;
		const file = (0, node_fs.existsSync)(absolute(original)) ? original : finding.file;
		const path = require_step.repositoryPath(step.workspace, absolute(file));
		const placed = {
			...finding,
			file,
			path,
			isInDiff: false
		};
		const { line, endLine } = finding;
		const patch = patches?.get(path);
		if (!patch || !line) return placed;
		const lines = files.get(path) ?? linesOf(absolute(file));
		files.set(path, lines);
		const shift = shiftToHead(hunksOf(patch), lines, line, endLine ?? line);
		if (shift === void 0) return placed;
		return {
			...placed,
			line: line + shift,
			endLine: endLine && endLine + shift,
			isInDiff: true
		};
	});
}
async function patchesOf(step) {
	const thread = await require_step.findThread(step);
	if (!thread?.isPullRequest) return void 0;
	const { sha, isElsewhere } = await step.checkTarget();
	if (isElsewhere) return void 0;
	const { octokit, repository } = await step.api();
	const request = {
		...repository,
		pull_number: thread.number
	};
	const files = await octokit.paginate(octokit.rest.pulls.listFiles, {
		...request,
		per_page: 100
	});
	const { head } = (await octokit.rest.pulls.get(request)).data;
	return head.sha === sha ? new Map(files.map(({ filename, patch }) => [filename, patch])) : void 0;
}
function linesOf(path) {
	try {
		return require_files.readTextFile(path, MAX_FILE_MEBIBYTES).split("\n");
	} catch {
		return [];
	}
}

exports.placeFindings = placeFindings;