"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_failure = require("./failure.js");
const require_source_findings = require("./source-findings.js");
const require_files = require("./files.js");
const require_plural = require("./plural.js");

// src/capabilities/annotate/annotate.ts
const LAST_LINE = 2 ** 31 - 1;
const annotate = { prepare: (input, { place }) => ({ execute() {
	const findings = input.findings.map((written) => findingOf({
		level: "warning",
		...written
	}, place.workingDirectory));
	const count = (level) => findings.filter((each) => each.level === level).length;
	const errors = count("error");
	const comment = input.comment === true;
	const output = {
		findings,
		errors,
		warnings: count("warning"),
		notices: count("notice"),
		comment
	};
	if (errors === 0) return output;
	const message = `${require_plural.plural(errors, "finding has", "findings have")} the level error`;
	const places = findings.filter(({ level }) => level === "error").map(require_source_findings.placeOfFinding);
	throw new require_failure.TaskError("assertion", message, {
		output,
		context: [["at", places.join("\n")]]
	});
} }) };
function findingOf(written, workingDirectory) {
	const { level, message, suggestion } = written;
	const file = require_files.displayPath(workingDirectory, (0, node_path.resolve)(workingDirectory, written.file)) || ".";
	const line = Number(written.line ?? 0);
	const endLine = Number(written.endLine ?? line);
	if (line < 1 || line > LAST_LINE) return {
		file,
		level,
		message
	};
	if (endLine < line || endLine > LAST_LINE) return {
		file,
		line,
		level,
		message
	};
	return {
		file,
		line,
		...endLine > line && { endLine },
		level,
		message,
		...suggestion?.trim() && { suggestion: suggestion.replaceAll("\r\n", "\n").replace(/\n$/, "") }
	};
}

exports.annotate = annotate;