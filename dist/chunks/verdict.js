"use strict";

const require_json = require("./json.js");
const require_failure = require("./failure.js");
const require_untrusted = require("./untrusted.js");
const require_plural = require("./plural.js");
const require_run = require("./run.js");
const require_task_rows = require("./task-rows.js");
const require_source_findings = require("./source-findings.js");
const require_wording = require("./wording.js");
const require_comparison = require("./comparison.js");
const require_lines = require("./lines.js");

// src/report/context-text.ts
const ampleRoom = {
	lines: 100,
	width: 4e3,
	commandLength: 8e3
};
function contextLines({ context, hint }, room = ampleRoom) {
	const rows = hint ? [...context, ["help", hint]] : context;
	const isLong = (label) => label.length > 8 + 4;
	const width = Math.max(8, ...rows.map(([label]) => isLong(label) ? 0 : label.length));
	const row = (label, text) => [["dim", `${label.padEnd(width)}  `], text];
	return rows.flatMap(([label, text]) => {
		if (label === "curl") {
			if (text.length > room.commandLength) return [row(label, "left out, since it is too long to show whole")];
			return text.split("\n").map((line) => [["command", line]]);
		}
		const lines = require_wording.clipLines(text, room.lines, room.width);
		if (isLong(label)) return [[["dim", require_wording.clip(label, 100)]], ...lines.map((line) => row("", line))];
		return lines.map((line, index) => row(index === 0 ? label : "", line));
	});
}

// src/report/problem-text.ts
const INDENT = 3;
const MAX_FINDINGS_IN_FULL = 50;
const MAX_SOURCE_WIDTH = 160;
const LEAD = 40;
function messageLines({ message }) {
	return require_wording.clipLines(message, 20, 1e3);
}
function leadLines({ message, findings }) {
	const all = findings.map((finding) => finding.message).join("; ");
	return messageLines({ message: findings.length > 1 ? message.replace(all, `${findings.length} mismatches`) : message });
}
function problemBody(problem, style = "red") {
	const { findings, span } = problem;
	const inBrief = (finding) => [["cyan", finding.span ? `${placeOf(finding.span)}  ` : ""], messageLines(finding)[0] ?? ""];
	return [
		...require_lines.indented(leadLines(problem).slice(1).map((line) => [line]), INDENT),
		...span && !findings.some((finding) => finding.span) ? excerpt(span, style) : [],
		...findings.slice(0, MAX_FINDINGS_IN_FULL).flatMap((finding) => findingBody(problem, finding, style)),
		...require_lines.indented(findings.slice(MAX_FINDINGS_IN_FULL).map(inBrief), INDENT),
		...findings.length > 1 && problem.context.length > 0 ? [[]] : [],
		...require_lines.indented(contextLines(problem), INDENT)
	];
}
function findingBody(problem, finding, style) {
	const isNews = problem.findings.length > 1 || !problem.message.includes(finding.message);
	return [
		...problem.findings.length > 1 ? [[]] : [],
		...require_lines.indented(isNews ? messageLines(finding).map((line) => [line]) : [], INDENT),
		...finding.span ? excerpt(finding.span, style) : [],
		...require_lines.indented(require_comparison.comparisonLines(finding), INDENT)
	];
}
function placeOf({ file, line, column }) {
	return `${file}:${line}:${column}`;
}
function excerpt(span, style) {
	const { line, column, endColumn } = span;
	const source = span.lineText.trimEnd().replaceAll("	", " ");
	const start = source.length > MAX_SOURCE_WIDTH ? Math.max(0, column - 1 - LEAD) : 0;
	const before = (start > 0 ? "…" : "") + source.slice(start, column - 1);
	const rest = require_wording.clip(source.slice(column - 1), Math.max(LEAD, MAX_SOURCE_WIDTH - before.length));
	const carets = "^".repeat(Math.max(1, require_lines.widthOf(rest.slice(0, endColumn - column))));
	const number = String(line).padStart(2);
	const gutter = " ".repeat(number.length);
	return [
		[["dim", `${gutter} ┌─ `], ["cyan", placeOf(span)]],
		[["dim", `${number} │ `], before + rest],
		[
			["dim", `${gutter} │ `],
			" ".repeat(require_lines.widthOf(before)),
			[style, carets]
		]
	];
}

// src/report/problems.ts
const withheldMessages = {
	assertion: "an expectation did not hold",
	error: "it ended with an error",
	timeout: "it ran out of time",
	policy: "the policy denied it",
	provider: "a provider or peer failed",
	budget: "a budget ran out",
	rejected: "it was rejected",
	cancelled: "it was cancelled"
};
function problemsOf(run, tasks) {
	const ofTasks = tasks.flatMap((task) => problemOfTask(run, task) ?? []);
	const errors = ofTasks.filter(({ level }) => level === "error");
	const warnings = ofTasks.filter(({ level }) => level === "warning");
	const end = run.attempts.at(-1)?.end;
	const ofRun = end && problemOfRun(end, errors);
	return [
		...errors,
		...ofRun ? [ofRun] : [],
		...warnings
	];
}
function problemOfTask(run, row) {
	const { id, name, title, kind, file, assertion, state, tolerated } = row;
	const heldIn = tolerated ? row.heldIn : void 0;
	const result = run.tasks.get(id)?.current;
	if (!result || !(state === "failed" || state === "blocked" && result.failure)) return void 0;
	const { kind: code, ...failure } = result.failure ?? withheldFailure(result.failureKind);
	const type = code === "assertion" ? code : assertion ? "unevaluated" : "error";
	const level = tolerated ? "warning" : "error";
	return {
		...failure,
		level,
		type,
		code,
		task: {
			id,
			name,
			title,
			kind,
			file
		},
		heldIn
	};
}
function problemOfRun(end, ofTasks) {
	if (end.verdict !== "failed") return void 0;
	if (ofTasks.some(({ task, message }) => task?.id === end.failedTask || message === end.failure?.message) || ofTasks.length > 0 && !end.failure && !end.exceeded) return void 0;
	const { kind: code, ...failure } = end.failure ?? withheldFailure(end.failureKind);
	return {
		...failure,
		level: "error",
		type: "error",
		code
	};
}
function withheldFailure(kind = "error") {
	return {
		kind,
		message: `${withheldMessages[kind]} (the details are withheld)`,
		findings: [],
		context: []
	};
}
function problemOfDiagnostic({ severity, code, message, span, path, help }) {
	return {
		level: severity,
		type: "diagnostic",
		code,
		message,
		span,
		hint: help,
		findings: [],
		context: path && !span ? [["at", path]] : []
	};
}
function problemOfError({ category, message }) {
	return {
		level: "error",
		type: "error",
		code: category,
		message,
		findings: [],
		context: []
	};
}
function labelOf({ type, level, task, heldIn }) {
	if (heldIn !== void 0) return `held in attempt ${heldIn}, but fails now`;
	if (level === "warning") return task ? "failed, but tolerated" : "warning";
	if (type === "unevaluated") return "could not be evaluated";
	return type === "assertion" ? "assertion failed" : "error";
}
function headingOf(problems) {
	return problems.some(({ level }) => level === "error") ? "Failures" : "Warnings";
}

// src/report/source-findings.ts
const levels = [
	"error",
	"warning",
	"notice"
];
function sourceFindingsOf(run, tasks) {
	return tasks.filter(({ kind }) => kind === require_source_findings.ANNOTATE).flatMap(({ id, name }) => {
		const output = run.tasks.get(id)?.current?.output;
		if (!require_json.isJsonObject(output) || !Array.isArray(output.findings)) return [];
		return output.findings.filter(require_json.isJsonObject).map(({ suggestion, line, endLine, ...finding }) => ({
			...finding,
			line: Number(line) || void 0,
			endLine: Number(endLine) || void 0,
			suggestion,
			task: {
				id,
				name
			},
			comment: output.comment === true,
			isAltered: suggestion !== void 0 && (require_failure.isMasked(suggestion) || require_untrusted.defuse(suggestion) !== suggestion)
		}));
	}).sort((left, right) => levels.indexOf(left.level) - levels.indexOf(right.level));
}
function quotedLines({ message, suggestion }) {
	const quoted = (text) => require_lines.behindBar(require_wording.clipLines(text, 60, 2e3));
	return [...quoted(message), ...suggestion ? [["suggested:"], ...quoted(suggestion)] : []];
}

// src/report/assertion-counts.ts
function assertionsIn(tasks) {
	return tasks.reduce((sum, { entries = 1 }) => sum + entries, 0);
}
function assertionsOfFailures(problems, tasks) {
	const entriesById = new Map(tasks.map(({ id, entries = 0 }) => [id, entries]));
	const counts = {
		failed: 0,
		held: 0
	};
	for (const { task, findings } of problems) {
		const failed = new Set(findings.map(({ entry }) => entry));
		counts.failed += Math.max(1, failed.size);
		failed.delete(void 0);
		if (failed.size > 0) counts.held += Math.max(0, (entriesById.get(task?.id ?? "") ?? 0) - failed.size);
	}
	return counts;
}

// src/report/verdict.ts
const subjects = {
	check: "Preview of ",
	replay: "Replay of "
};
const predicates = {
	succeeded: "succeeded",
	failed: "failed",
	error: "failed",
	paused: "is paused",
	blocked: "is blocked",
	cancelled: "was cancelled",
	running: "has not ended"
};
function headlineOf(run, { status, tasks, problems, questions }) {
	const waiting = questions.filter(({ waits }) => waits).length;
	const errors = problems.filter(({ level }) => level === "error");
	const ofType = (type) => errors.filter((error) => error.task && error.type === type).length;
	const held = tasks.filter(({ state, assertion, waived }) => assertion && state === "succeeded" && !waived);
	const heldEarlier = assertionsIn(held.filter((task) => task.heldEarlier));
	const ofFailures = assertionsOfFailures(errors.filter(({ task, type }) => task && type === "assertion"), tasks);
	const noLongerHold = problems.filter(({ heldIn }) => heldIn !== void 0).length;
	const details = [
		[
			waiting,
			"question",
			"to answer"
		],
		[
			ofFailures.failed,
			"assertion",
			"failed"
		],
		[
			ofType("unevaluated"),
			"assertion",
			"could not be evaluated"
		],
		[
			ofType("error"),
			"task",
			"failed"
		],
		[
			assertionsIn(held) - heldEarlier + ofFailures.held,
			"assertion",
			"held"
		],
		[
			heldEarlier,
			"assertion",
			"held earlier"
		],
		[
			tasks.filter(({ failedIn }) => failedIn !== void 0).length,
			"task",
			"flaky"
		],
		[
			noLongerHold,
			"gate",
			`held earlier but ${noLongerHold === 1 ? "fails" : "fail"} now`
		],
		[
			assertionsIn(uncheckedAssertions(run.created.mode, tasks)),
			"assertion",
			"not checked"
		],
		[
			problems.length - errors.length - noLongerHold,
			"failure",
			"tolerated"
		]
	].filter(([count]) => count > 0).map(([count, noun, rest]) => `${require_plural.plural(count, noun)} ${rest}`);
	const exceeded = run.attempts.at(-1)?.end?.exceeded;
	if (exceeded) details.unshift(`the budget ${exceeded.dimension} ran out`);
	return `${subjects[run.created.mode] ?? ""}${run.workflow.name} ${predicates[status]}` + (whyNothingWasChecked(run, {
		status,
		tasks
	}) ? ", but nothing was checked" : "") + (details.length > 0 ? `: ${details.join(", ")}` : "");
}
const structuralKind = /^(?:router|list|(?:loop_|subworkflow_)?aggregate|subworkflow_input|file_boundary)$/;
function whyNothingWasChecked({ created: { mode } }, { status, tasks }) {
	const isUndoing = mode === "compensation" || tasks.some(({ id }) => require_run.compensatedIdOf(id) !== id);
	if (status !== "succeeded" || mode === "check" || isUndoing) return void 0;
	const assertions = tasks.filter(({ assertion }) => assertion);
	if ((assertions.length > 0 ? assertions : tasks.filter(({ kind }) => !structuralKind.test(kind))).some(({ state }) => state !== "skipped")) return void 0;
	return `Nothing was checked: every ${assertions.length > 0 ? "assertion" : "task"} was skipped.`;
}
function uncheckedAssertions(mode, tasks) {
	if (mode === "compensation") return [];
	return tasks.filter(({ assertion, state, waived }) => assertion && (waived ?? !require_task_rows.hasResult(state)));
}
function nextStepOf(run, { status, questions }) {
	if (run.created.mode === "check") return "This was only a preview: nothing was changed, and tasks that have to execute were left out.";
	const attempt = run.attempts.at(-1);
	const inCi = attempt?.identity !== void 0 || attempt?.ci !== void 0;
	if (questions.some(({ reason }) => reason === "reprint")) return "This attempt could not save its state. Before any re-run, give the decisions below.";
	if (status === "succeeded") return void 0;
	if (questions.some(({ waits, answers }) => waits && answers.length > 0)) return "Answer below, in a comment or through the `decisions` input (`--decision` outside GitHub), then re-run the job.";
	if (attempt?.end?.failureKind === "budget") return "Raise the limit or do less: a budget holds across attempts.";
	return inCi ? nextStepInCi(status) : nextStepLocally(run, status);
}
function nextStepInCi(status) {
	const promise = "A re-run does not repeat what already changed the outside world without asking.";
	if (status === "running") return `It is still running, or it was interrupted. ${promise}`;
	return `${status === "cancelled" ? "Re-run the job to go on." : "Fix the cause, then re-run the job."} ${promise}`;
}
function nextStepLocally({ created, workflow }, status) {
	const resume = `\`agentctl resume ${created.runId}\``;
	if (status === "running") return `It is still running, or it was interrupted: ${resume} goes on from there.`;
	if (status === "paused" || status === "blocked") return `Settle what it asks, then go on with ${resume}.`;
	if (status !== "failed" || !workflow.file || created.mode in subjects) return void 0;
	return `To see everything that it recorded: \`agentctl inspect ${created.runId}\``;
}

Object.defineProperty(exports, "ampleRoom", {
  enumerable: true,
  get: function () {
    return ampleRoom;
  }
});
Object.defineProperty(exports, "contextLines", {
  enumerable: true,
  get: function () {
    return contextLines;
  }
});
Object.defineProperty(exports, "headingOf", {
  enumerable: true,
  get: function () {
    return headingOf;
  }
});
Object.defineProperty(exports, "headlineOf", {
  enumerable: true,
  get: function () {
    return headlineOf;
  }
});
Object.defineProperty(exports, "labelOf", {
  enumerable: true,
  get: function () {
    return labelOf;
  }
});
Object.defineProperty(exports, "leadLines", {
  enumerable: true,
  get: function () {
    return leadLines;
  }
});
Object.defineProperty(exports, "messageLines", {
  enumerable: true,
  get: function () {
    return messageLines;
  }
});
Object.defineProperty(exports, "nextStepOf", {
  enumerable: true,
  get: function () {
    return nextStepOf;
  }
});
Object.defineProperty(exports, "placeOf", {
  enumerable: true,
  get: function () {
    return placeOf;
  }
});
Object.defineProperty(exports, "problemBody", {
  enumerable: true,
  get: function () {
    return problemBody;
  }
});
Object.defineProperty(exports, "problemOfDiagnostic", {
  enumerable: true,
  get: function () {
    return problemOfDiagnostic;
  }
});
Object.defineProperty(exports, "problemOfError", {
  enumerable: true,
  get: function () {
    return problemOfError;
  }
});
Object.defineProperty(exports, "problemOfTask", {
  enumerable: true,
  get: function () {
    return problemOfTask;
  }
});
Object.defineProperty(exports, "problemsOf", {
  enumerable: true,
  get: function () {
    return problemsOf;
  }
});
Object.defineProperty(exports, "quotedLines", {
  enumerable: true,
  get: function () {
    return quotedLines;
  }
});
Object.defineProperty(exports, "sourceFindingsOf", {
  enumerable: true,
  get: function () {
    return sourceFindingsOf;
  }
});
Object.defineProperty(exports, "uncheckedAssertions", {
  enumerable: true,
  get: function () {
    return uncheckedAssertions;
  }
});
Object.defineProperty(exports, "whyNothingWasChecked", {
  enumerable: true,
  get: function () {
    return whyNothingWasChecked;
  }
});