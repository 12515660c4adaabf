"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_source_findings = require("./source-findings.js");
const require_fitting = require("./fitting.js");
const require_wording = require("./wording.js");
const require_markdown = require("./markdown.js");
const require_safe_markdown = require("./safe-markdown.js");

// src/report/markdown/findings.ts
const MAX_MESSAGE_LENGTH = 3500;
const MAX_SUGGESTION_LENGTH = 4e3;
const MAX_PLACE_LENGTH = 300;
const labels = {
	error: "Error",
	warning: "Warning",
	notice: "Notice"
};
function findingsSection(findings, heading = "Findings") {
	const render = (finding) => textOf(finding, ` at ${require_markdown.code(require_wording.clip(require_source_findings.placeOfFinding(finding), MAX_PLACE_LENGTH))}`, "text");
	return require_fitting.listing({
		head: `### ${heading}\n\n`,
		items: findings,
		render,
		noun: "finding",
		separator: "\n\n"
	});
}
function commentOnLines(finding) {
	return textOf(finding, "", !finding.isAltered && (finding.suggestion?.length ?? 0) <= MAX_SUGGESTION_LENGTH ? "suggestion" : "text");
}
function textOf({ level, task, message, suggestion }, place, language) {
	return require_fitting.paragraphs([
		`**${labels[level]}**${place}, reported by ${require_markdown.code(require_wording.clip(task.name, MAX_PLACE_LENGTH))}:`,
		require_safe_markdown.safeMarkdown(require_wording.clip(message, MAX_MESSAGE_LENGTH)),
		suggestion && language === "text" && "Suggested:",
		suggestion && require_markdown.fenced(require_wording.clip(suggestion, MAX_SUGGESTION_LENGTH), language)
	]);
}

exports.commentOnLines = commentOnLines;
exports.findingsSection = findingsSection;