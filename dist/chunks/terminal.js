"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_source_findings = require("./source-findings.js");
const require_plural = require("./plural.js");
const require_files = require("./files3.js");
const require_lines = require("./lines.js");
const require_verdict = require("./verdict.js");
const require_questions = require("./questions.js");
const require_wording = require("./wording.js");

// src/report/terminal.ts
var terminal_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	diffBlock: () => diffBlock,
	findingBlock: () => findingBlock,
	problemBlock: () => problemBlock,
	renderDiagnostics: () => renderDiagnostics,
	renderTerminal: () => renderTerminal
});
const MAX_UNCHECKED = 10;
const MAX_WAITING = 5;
const MAX_OFFERS = 3;
const MAX_OFFER_LENGTH = 1e3;
function renderTerminal(report, { colour }) {
	return renderBlocks([
		...report.tasks.map(({ name, diff }) => diff ? diffBlock(name, diff) : []),
		...report.findings.map(findingBlock),
		...report.problems.map(problemBlock),
		...report.tasks.map(({ name, diagnosis }) => diagnosis ? diagnosisBlock(name, diagnosis) : []),
		uncheckedBlock(report),
		flakyBlock(report),
		...report.coverage.map(coverageBlock),
		report.warnings.map((warning) => [["yellow", "warning: "], warning]),
		...report.questions.filter((question) => !require_questions.isOffer(question)).map(questionBlock),
		offersBlock(report.questions.filter(require_questions.isOffer)),
		verdictBlock(report)
	], colour);
}
function renderDiagnostics(diagnostics, { colour }) {
	return renderBlocks(diagnostics.map(require_verdict.problemOfDiagnostic).map(problemBlock), colour);
}
function renderBlocks(blocks, colour) {
	return blocks.filter((block) => block.length > 0).map((block) => `${require_lines.renderLines(block, colour)}\n`).join("\n");
}
function problemBlock(problem) {
	const { level, type, task } = problem;
	const [message = ""] = require_verdict.leadLines(problem);
	const style = level === "warning" ? "yellow" : type === "unevaluated" ? "magenta" : "red";
	if (!task) return [[[style, `${level}: `], ["bold", message]], ...require_verdict.problemBody(problem, style)];
	const mark = level === "warning" ? require_files.looks.tolerated.mark : type === "assertion" ? require_files.looks.failed.mark : "!";
	const label = level === "warning" || type === "unevaluated" ? ` ${require_verdict.labelOf(problem)}` : "";
	return [[
		[style, `${mark} `],
		["bold", task.name],
		`  ${task.kind}${label}: ${message}`
	], ...require_verdict.problemBody(problem, style)];
}
function findingBlock(finding) {
	const { level, task } = finding;
	return [[
		[level === "error" ? "red" : level === "warning" ? "yellow" : "cyan", `${level} at `],
		["bold", require_source_findings.placeOfFinding(finding)],
		`  reported by ${task.name}`
	], ...require_lines.indented(require_verdict.quotedLines(finding), 3)];
}
function diffBlock(name, diff) {
	const styleOf = (line) => line.startsWith("+") ? "green" : line.startsWith("-") ? "red" : "dim";
	const lines = require_wording.clipLines(diff, 2e3, 1e3).map((line) => [[styleOf(line), line]]);
	return [[
		["cyan", "~ "],
		["bold", name],
		"  would change"
	], ...require_lines.indented(lines, 3)];
}
function diagnosisBlock(name, diagnosis) {
	const lines = require_lines.behindBar(require_wording.clipLines(diagnosis, 200, 4e3));
	return [[["bold", name], "  diagnosis, written by a model"], ...require_lines.indented(lines, 3)];
}
function uncheckedBlock({ run, tasks }) {
	const unchecked = require_verdict.uncheckedAssertions(run?.mode, tasks);
	const lines = unchecked.slice(0, MAX_UNCHECKED).map((task) => [
		["dim", "- "],
		["bold", task.name],
		`  ${task.kind} was not checked (${require_files.describeState(task)})`
	]);
	const more = unchecked.length - lines.length;
	return more > 0 ? [...lines, [["dim", `- and ${more} more`]]] : lines;
}
function flakyBlock({ tasks }) {
	return tasks.filter(({ failedIn }) => failedIn !== void 0).map((task) => [
		[require_files.looks.flaky.style, `${require_files.looks.flaky.mark} `],
		["bold", task.name],
		`  ${require_files.describeState(task)}`
	]);
}
function coverageBlock({ file, operations, uncalled }) {
	const more = uncalled.length - MAX_UNCHECKED;
	const names = [...uncalled.slice(0, MAX_UNCHECKED), ...more > 0 ? [`and ${more} more`] : []];
	const count = `${operations - uncalled.length} of ${require_plural.plural(operations, "operation")} called`;
	return [[["bold", file], `  ${count}${names.length > 0 ? ". Nothing called:" : ""}`], ...require_lines.indented(names.map((name) => [["dim", name]]), 3)];
}
function questionBlock({ label, title, explanation, instruction, answers, hint }) {
	const prose = (message) => message ? require_verdict.messageLines({ message }).map((line) => [line]) : [];
	const width = Math.max(...answers.map(({ line }) => line.length));
	const paste = answers.map(({ line, meaning }) => [["cyan", `  /agentctl ${line.padEnd(width)}`], ["dim", `   ${meaning}`]]);
	const body = [
		...prose(explanation),
		...paste.length > 0 ? [[instruction], ...paste] : [],
		...prose(hint)
	];
	return [[["yellow", `? ${label}: `], ["bold", title]], ...require_lines.indented(body, 3)];
}
function offersBlock(offers) {
	const [first] = offers;
	if (!first) return [];
	const shown = offers.filter(({ taskName }, index) => index < MAX_OFFERS || taskName === void 0);
	const lines = shown.flatMap(({ title, explanation = "", answers }) => [[["dim", require_wording.clip(`${title}. ${explanation}`, MAX_OFFER_LENGTH)]], ...answers.map(({ line }) => [["cyan", `  /agentctl ${line}`]])]);
	const more = offers.length - shown.length;
	const rest = more > 0 ? [[["dim", `and ${more} more, which the Markdown report lists`]]] : [];
	const how = first.answers.length > 0 ? ": if you want one, give it as a decision, then re-run the job" : "";
	return [[["dim", `${first.label}${how}`]], ...require_lines.indented([...lines, ...rest], 3)];
}
function waitingIn(tasks) {
	const names = tasks.filter(({ state, reason }) => state === "pending" && reason).map(({ name }) => name);
	const more = names.length - MAX_WAITING;
	return names.slice(0, MAX_WAITING).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
function verdictBlock({ status, headline, next, run, tasks, spend, problems }) {
	const { mark, style } = require_files.lookOfStatus(status);
	const spent = spend.map(({ label, used, limit }) => `${label} ${used}${limit ? ` of ${limit}` : ""}`);
	const details = [
		["files", require_files.tallyOf(require_files.filesOf(tasks).map(({ standing }) => standing))],
		["tasks", run && `${require_files.tally(tasks) || "none"} in ${require_wording.formatDuration(run.wallTimeMs)}`],
		["waits", waitingIn(tasks)],
		["spend", spent.join(", ")],
		["run", run && (run.attempt > 1 ? `${run.id}, attempt ${run.attempt}` : run.id)],
		["next", next]
	].flatMap(([label, text]) => text ? [[["dim", label.padEnd(7)], text]] : []);
	const isSaid = !run && problems.some(({ message }) => message === headline);
	const verdict = [[style, `${mark} `], ["bold", headline]];
	return [...isSaid ? [] : [verdict], ...require_lines.indented(details, 3)];
}

Object.defineProperty(exports, "diffBlock", {
  enumerable: true,
  get: function () {
    return diffBlock;
  }
});
Object.defineProperty(exports, "findingBlock", {
  enumerable: true,
  get: function () {
    return findingBlock;
  }
});
Object.defineProperty(exports, "problemBlock", {
  enumerable: true,
  get: function () {
    return problemBlock;
  }
});
Object.defineProperty(exports, "renderTerminal", {
  enumerable: true,
  get: function () {
    return renderTerminal;
  }
});
Object.defineProperty(exports, "terminal_exports", {
  enumerable: true,
  get: function () {
    return terminal_exports;
  }
});