"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_plural = require("./plural.js");
const require_verdict = require("./verdict.js");
const require_digest = require("./digest.js");
const require_json = require("./json.js");
const require_fitting = require("./fitting.js");
const require_lines = require("./lines.js");
const require_publication = require("./publication.js");
const require_task_rows = require("./task-rows.js");
const require_terminal = require("./terminal.js");
const require_wording = require("./wording.js");

// src/report/failure-fingerprint.ts
const NEAR_MS = 54e6;
const isoTime = /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?/g;
const httpTime = /\b[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d GMT/g;
const epochTime = /\b(\d{10})(?:\d{3}|\.\d+)?\b/g;
const noise = [
	/(?:\b\d\d\/[A-Z][a-z]{2}\/\d{4}[: ]|\b\d{4}\/\d\d\/\d\d |\b[A-Z][a-z]{2} {1,2}\d\d? |(?<![\w:]|-\d\d ))\d\d:\d\d:\d\d(?:[.,]\d+)?(?![\d:])/g,
	/(?<![\w.])(?:\d+ ?m(?:in)? ?)?\d+(?:\.\d+)? ?(?:[nµum]?s|seconds?)\b/g,
	/(?<=\b(?:duration|elapsed|latency|response_?time)(?:_?ms)?"?[:= ] ?)\d+(?:\.\d+)?/gi,
	/(?<=\bpid"?[:= ] ?|\(node:)\d+/g,
	/\b\d+ (?:try|tries)\b/g,
	/(?<=(?:localhost|127\.0\.0\.1|\[::1\]):)(?:3[3-9]|32(?=[89]|7[6-9])|[4-6]\d)\d{3}\b/g,
	/\b[\da-f]{8}-[\da-f]{4}-[47][\da-f]{3}-[\da-f]{4}-[\da-f]{12}\b/gi
];
const isLog = ([label]) => label.endsWith(" logged");
function fingerprintOf(problems) {
	const logged = problems.flatMap(({ context }) => context.filter(isLog)).flatMap(([label, text]) => text.split("\n").map((line) => `${label} ${withoutNoise(line)}`));
	const failures = problems.map(({ task, code, message, findings, context }) => [
		task?.id,
		code,
		withoutNoise(findings.reduce((rest, finding) => rest.replace(finding.message, ""), message)),
		findings.map(essenceOf),
		context.filter((row) => !isLog(row)).map(([label, text]) => [label, withoutNoise(text)])
	]);
	return require_digest.digestOf([failures, [...new Set(logged)].sort()]);
}
function essenceOf({ message, expected, actual, clauses }) {
	if (message.startsWith("response_time_ms ")) return [message.replace(/[\d.]+$/, "")];
	return [withoutNoise(message), withoutPresent(require_json.stringifyJson({
		expected,
		actual,
		clauses
	}))];
}
function withoutNoise(text) {
	return noise.reduce((rest, pattern) => rest.replace(pattern, "~"), withoutPresent(text));
}
function withoutPresent(text) {
	const unlessNear = (time, ms) => Math.abs(ms - Date.now()) < NEAR_MS ? "~" : time;
	return text.replace(isoTime, (time) => unlessNear(time, Date.parse(time.replace(",", ".")))).replace(httpTime, (time) => unlessNear(time, Date.parse(time))).replace(epochTime, (time, seconds) => unlessNear(time, Number(seconds) * 1e3));
}

// src/report/failure-text.ts
const MAX_IN_FULL = 10;
const MAX_BRIEF_LENGTH = 300;
const BRIEF_BYTES = 6e3;
function describeFailures(run, taskIds, publisher) {
	const publication = new require_publication.Publication(publisher, { run });
	const problems = require_task_rows.taskRowsOf(run).flatMap((row) => taskIds.has(row.id) && !row.tolerated ? require_verdict.problemOfTask(run, row) ?? [] : []).map((problem) => publication.inProblem(problem));
	const [first, rest] = [problems.slice(0, MAX_IN_FULL), problems.slice(MAX_IN_FULL)];
	const room = 29950;
	const share = (room - (rest.length > 0 ? BRIEF_BYTES : 0)) / first.length - 2;
	const full = require_fitting.paragraphs(first.map((problem) => inFull(problem, share)));
	const brief = require_fitting.fittingTexts(rest, inBrief, room - require_fitting.bytesOf(full));
	const more = rest.length - brief.length;
	return {
		text: require_fitting.paragraphs([
			full,
			brief.join("\n"),
			more > 0 && `… and ${require_plural.plural(more, "more failure")}`
		]),
		fingerprint: fingerprintOf(problems)
	};
}
function inFull(problem, maxBytes) {
	const whole = require_lines.renderLines(require_terminal.problemBlock(problem));
	if (require_fitting.bytesOf(whole) <= maxBytes) return whole;
	const findings = require_lines.renderLines(require_terminal.problemBlock({
		...problem,
		context: [],
		hint: void 0
	}));
	for (let room = require_verdict.ampleRoom;; room = halved(room)) {
		const context = require_lines.renderLines(require_lines.indented(require_verdict.contextLines(problem, room), 3));
		const text = [...require_wording.clipLines(findings, 2 * room.lines, room.width), context].join("\n");
		if (require_fitting.bytesOf(text) <= maxBytes) return text;
		if (room.lines <= 2) return require_wording.clip(text, Math.floor(maxBytes / 3));
	}
}
function halved({ lines, width, commandLength }) {
	return {
		lines: Math.ceil(lines / 2),
		width: Math.max(120, width / 2),
		commandLength: commandLength / 2
	};
}
function inBrief(problem) {
	return require_wording.clip(require_lines.renderLines(require_terminal.problemBlock(problem).slice(0, 1)), MAX_BRIEF_LENGTH);
}

exports.describeFailures = describeFailures;