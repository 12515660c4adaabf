"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_fitting = require("./fitting.js");
const require_tables = require("./tables.js");
const require_untrusted = require("./untrusted.js");
const require_wording = require("./wording.js");
const require_comparison = require("./comparison.js");
const require_lines = require("./lines.js");
const require_verdict = require("./verdict.js");
const require_terminal = require("./terminal.js");
const require_files = require("./files3.js");
const require_questions = require("./questions.js");

// src/report/markdown/escaping.ts
const MAX_PROSE_LENGTH = 2e3;
function prose(text) {
	return require_wording.splitAtCode(require_untrusted.defuseLine(require_wording.clip(text, MAX_PROSE_LENGTH)).trim()).map((piece, index) => index % 2 === 1 ? code(piece) : plain(piece)).join("");
}
function plain(text) {
	return unlinked(text.replace(/[\\`*_[\]|~$#]|^[-+=]|(?<=^\d+)[.)](?= |$)/g, "\\$&").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"));
}
function unlinked(escaped) {
	return escaped.replace(/@|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi, "$&&#8203;");
}
function code(text) {
	const line = require_untrusted.defuseLine(text);
	const ticks = ticksAround(line, 1);
	return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line || " "}\``;
}
function fenced(text, language = "text") {
	const ticks = ticksAround(text, 3);
	return `${ticks}${language}\n${require_untrusted.defuse(text)}\n${ticks}`;
}
function ticksAround(text, least) {
	const runs = require_untrusted.defuse(text).match(/`+/g) ?? [];
	return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}

// src/report/markdown/failures.ts
const MAX_IN_FULL = 30;
const MAX_BRIEF_LENGTH = 200;
const MAX_BRIEF_VALUES = 3;
const MAX_BRIEF_FINDINGS = 20;
function failuresSection(problems) {
	const heading = `### ${require_verdict.headingOf(problems)}`;
	return (maxBytes) => {
		if (problems.length === 0 || maxBytes < 2 * heading.length) return "";
		const full = require_fitting.fittingTexts(problems.slice(0, MAX_IN_FULL), inFull, maxBytes / 2);
		const start = require_fitting.paragraphs([heading, ...full]);
		const items = problems.slice(full.length);
		const rest = require_fitting.listing({
			head: `<details><summary>${items.length} more, in brief</summary>\n\n`,
			items,
			render: inBrief,
			noun: "failure",
			tail: "</details>"
		});
		return require_fitting.paragraphs([start, rest(maxBytes - require_fitting.bytesOf(start) - 2)]);
	};
}
function inFull(problem) {
	return fenced(require_lines.renderLines(require_terminal.problemBlock(problem)));
}
function inBrief(problem) {
	const { task, span, findings } = problem;
	const [first, ...others] = findings;
	const lineOf = (name, finding) => {
		const place = finding.span ?? span;
		const values = require_lines.renderLines(require_comparison.comparisonLines(finding).slice(0, MAX_BRIEF_VALUES)).split("\n").map((line) => line.replace(/ {2,}/g, " ").trim());
		return `- ${[
			name,
			place && require_verdict.placeOf(place),
			require_verdict.messageLines(finding)[0],
			...values
		].flatMap((text) => text ? code(require_wording.clip(text, MAX_BRIEF_LENGTH)) : []).join(" ")}`;
	};
	return [
		lineOf(task?.title, first && others.length > 0 ? first : {
			...first,
			message: problem.message
		}),
		...others.slice(0, MAX_BRIEF_FINDINGS).map((finding) => `  ${lineOf(void 0, finding)}`),
		...others.length > MAX_BRIEF_FINDINGS ? [`  - and ${others.length - MAX_BRIEF_FINDINGS} more`] : []
	].join("\n");
}

// src/report/markdown/mermaid.ts
const paints = {
	green: "fill:#dafbe1,stroke:#1a7f37",
	red: "fill:#ffebe9,stroke:#cf222e,stroke-width:3px",
	yellow: "fill:#fff8c5,stroke:#9a6700,stroke-width:3px",
	cyan: "fill:#ddf4ff,stroke:#0969da",
	dim: "fill:#eff2f5,stroke:#818b98,stroke-dasharray:4"
};
function mermaidOf(graph) {
	const { nodes, edges } = graph;
	const styles = new Set(nodes.map(({ standing }) => require_files.looks[standing].style));
	return [
		"%%{init: {\"flowchart\": {\"nodeSpacing\": 12, \"rankSpacing\": 32, \"padding\": 8}}}%%",
		`flowchart ${require_tables.runsDownwards(graph) ? "TD" : "LR"}`,
		...nodes.map(({ title, caption, standing }, index) => `  n${index}("${label(title)}<br>${label(caption)}"):::${require_files.looks[standing].style}`),
		...edges.map(([from, to]) => `  n${from} --> n${to}`),
		...[...styles].map((style) => `  classDef ${style} ${paints[style] ?? ""},color:#1f2328`)
	].join("\n");
}
function label(text) {
	return require_untrusted.defuseLine(text).replace(/[!-,/:-@[-`{-~]|^-/g, (sign) => `#${sign.charCodeAt(0)};`);
}

// src/report/markdown.ts
var markdown_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ renderSummary: () => renderSummary });
const MAX_TEXT_LENGTH = 2e4;
const icons = {
	succeeded: "✅",
	failed: "❌",
	error: "❌",
	paused: "⏸️",
	blocked: "🛑",
	cancelled: "🚫",
	running: "⏳"
};
async function renderSummary(report, { maxBytes }) {
	const { status, headline, next, questions, warnings, problems, findings, tasks } = report;
	return require_fitting.fitSections([
		require_fitting.whole(require_fitting.paragraphs([`## ${icons[status]} ${prose(headline)}`, next && prose(next)])),
		questionsSection(questions.filter((question) => !require_questions.isOffer(question))),
		require_fitting.listing({
			head: "> [!WARNING]\n",
			items: warnings,
			render: quoted,
			noun: "warning",
			separator: "\n>\n"
		}),
		failuresSection(problems),
		findings.length > 0 ? (await Promise.resolve().then(() => require("./findings.js"))).findingsSection(findings) : require_fitting.whole(""),
		await diagnosisSection(tasks),
		questionsSection(questions.filter(require_questions.isOffer)),
		textsSection(tasks, "diff", "Changes", "It would make this change:", (text) => fenced(text, "diff")),
		tableSection(require_tables.uncheckedTable(report)),
		tasks.some(({ file }) => file) ? tableSection(require_tables.filesTable(report)) : require_fitting.whole(graphSection(report)),
		...require_tables.accountTables(report).map(tableSection),
		require_fitting.whole(footerOf(report))
	], maxBytes);
}
function quoted(text) {
	return `> ${prose(text)}`;
}
function questionsSection(items) {
	return require_fitting.listing({
		head: "",
		items,
		render: questionOf,
		noun: "question",
		separator: "\n\n"
	});
}
function questionOf(question) {
	const { label, explanation, instruction, answers, hint } = question;
	const lines = answers.map(({ line, meaning }) => `> - ${code(`/agentctl ${line}`)}: ${meaning}`);
	return [
		`> **${label}: ${prose(require_questions.markedTitle(question).replace(/\.?$/, "."))}** ${prose(explanation ?? "")}`.trimEnd(),
		...lines.length > 0 ? [quoted(instruction), lines.join("\n")] : [],
		...hint ? [quoted(hint)] : []
	].join("\n>\n");
}
async function diagnosisSection(tasks) {
	if (!tasks.some(({ diagnosis }) => diagnosis)) return require_fitting.whole("");
	const { safeMarkdown } = await Promise.resolve().then(() => require("./safe-markdown.js")).then((n) => n.safe_markdown_exports);
	return textsSection(tasks, "diagnosis", "Diagnosis", "A model wrote this, and nothing has checked it:", safeMarkdown);
}
function textsSection(tasks, key, heading, lead, blockOf) {
	const render = (task) => {
		const text = require_wording.clip(require_wording.clipLines(task[key] ?? "", 200, 4e3).join("\n"), MAX_TEXT_LENGTH);
		return `${code(task.name)}: ${lead}\n\n${blockOf(text)}`;
	};
	const items = tasks.filter((task) => task[key]);
	return require_fitting.listing({
		head: `### ${heading}\n\n`,
		items,
		render,
		noun: "text",
		separator: "\n\n"
	});
}
function graphSection(report) {
	if (report.tasks.length === 0) return "";
	const graph = require_tables.graphOf(report.tasks);
	return require_fitting.paragraphs([
		"### Tasks",
		require_tables.describeGraph(report, graph),
		fenced(mermaidOf(graph), "mermaid")
	]);
}
function tableSection({ heading, columns, rows }) {
	const row = (cells) => `| ${cells.join(" | ")} |`;
	return require_fitting.listing({
		head: `### ${heading}\n\n${row(columns)}\n${row(columns.map(() => "---"))}\n`,
		items: rows,
		render: (cells) => row(cells.map(prose)),
		noun: "row"
	});
}
function footerOf({ run }) {
	return run ? `<sub>Run ${code(run.id)}, attempt ${run.attempt}. Head digest ${code(run.head)}</sub>` : "";
}

Object.defineProperty(exports, "code", {
  enumerable: true,
  get: function () {
    return code;
  }
});
Object.defineProperty(exports, "fenced", {
  enumerable: true,
  get: function () {
    return fenced;
  }
});
Object.defineProperty(exports, "markdown_exports", {
  enumerable: true,
  get: function () {
    return markdown_exports;
  }
});
Object.defineProperty(exports, "renderSummary", {
  enumerable: true,
  get: function () {
    return renderSummary;
  }
});
Object.defineProperty(exports, "unlinked", {
  enumerable: true,
  get: function () {
    return unlinked;
  }
});