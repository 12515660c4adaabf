"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_run = require("./run.js");
const require_plural = require("./plural.js");
const require_comparison = require("./comparison.js");
const require_verdict = require("./verdict.js");
const require_lines = require("./lines.js");
const require_questions = require("./questions.js");
const require_untrusted = require("./untrusted.js");
const require_wording = require("./wording.js");
const require_decisions = require("./decisions.js");
const require_effect = require("./effect.js");
const require_task_names = require("./task-names.js");
const require_budget = require("./budget.js");
const require_task_rows = require("./task-rows.js");

// src/report/annotations.ts
const MAX_TITLE_LENGTH = 255;
const MAX_MESSAGE_LENGTH = 4096;
const MAX_LEAD_LENGTH = 1500;
const rooms = [
	require_verdict.ampleRoom,
	{
		lines: 20,
		width: 400,
		commandLength: 1500
	},
	{
		lines: 8,
		width: 200,
		commandLength: 1e3
	},
	{
		lines: 4,
		width: 120,
		commandLength: 0
	}
];
function annotationsOf(problems, questions, file, onSource = []) {
	const ofProblems = problems.flatMap((problem) => {
		return (problem.findings.length > 0 ? problem.findings : [{ message: problem.message }]).map((finding, index) => ofFinding(index > 0 ? inBrief(problem) : problem, finding, file));
	});
	const leading = ofProblems[0]?.level === "error" ? 1 : 0;
	return [
		...ofProblems.slice(0, leading),
		...questions.filter((question) => !require_questions.isOffer(question)).map((question) => ofQuestion(question, file)),
		...ofProblems.slice(leading),
		...onSource.map(ofSourceFinding)
	];
}
function inBrief(problem) {
	const context = problem.context.filter(([label]) => label === "request" || label === "response" || label === "query").map(([label, text]) => [label, text.split("\n", 1)[0] ?? ""]);
	return {
		...problem,
		context
	};
}
function ofFinding(problem, finding, file) {
	const { level, type, task, code, message, findings } = problem;
	const messages = findings.length > 1 ? [finding.message] : message.includes(finding.message) ? [message] : [message, finding.message];
	const cause = [...require_wording.clip(messages.flatMap((text) => require_verdict.messageLines({ message: text })).join("\n"), MAX_LEAD_LENGTH).split("\n").map((line) => [line]), ...require_comparison.comparisonLines(finding)];
	const withContext = (room) => [...cause, ...require_verdict.contextLines(problem, room)];
	const room = rooms.find((each) => require_lines.renderLines(withContext(each)).length <= MAX_MESSAGE_LENGTH);
	const lines = room ? withContext(room) : [...cause, ...require_verdict.contextLines(inBrief(problem))];
	const title = `${task ? `${task.title} (${task.kind})` : "agentctl"}: ${type === "diagnostic" ? code.replaceAll("_", " ") : require_verdict.labelOf(problem)}`;
	return annotation(level, finding.span ?? problem.span, task?.file ?? file, title, lines);
}
function ofSourceFinding(finding) {
	const { level, file, line = 1, endLine, task } = finding;
	const title = `Reported by ${task.name}`;
	return {
		...annotation(level, void 0, require_untrusted.defuseLine(file), title, require_verdict.quotedLines(finding)),
		line,
		endLine
	};
}
function ofQuestion(question, file) {
	const { waits, label, title, explanation, instruction, answers, hint, span } = question;
	const paste = answers.length > 0 ? [instruction, ...answers.map(({ line }) => `/agentctl ${line}`)] : [];
	const lines = [
		explanation ?? title,
		...paste,
		...hint ? [hint] : []
	].flatMap((message) => require_verdict.messageLines({ message })).map((line) => [line]);
	return annotation(waits ? "error" : "warning", span, question.file ?? file, `${label}: ${title}`, lines);
}
function annotation(level, span, file, title, lines) {
	return {
		level,
		file: span?.file ?? file,
		line: span?.line ?? 1,
		column: span?.column,
		endColumn: span?.endColumn,
		title: require_wording.clip(require_untrusted.defuseLine(title), MAX_TITLE_LENGTH),
		message: require_wording.clip(require_lines.renderLines(lines).trimEnd() || require_untrusted.defuseLine(title), MAX_MESSAGE_LENGTH)
	};
}

// src/report/coverage.ts
function coverageOf({ contractNotes }) {
	return [...new Map(contractNotes.flatMap(({ file, operations }) => operations ? [[file, operations]] : []))].map(([file, operations]) => {
		const called = new Set(contractNotes.filter((note) => note.file === file).map((note) => note.called));
		return {
			file,
			operations: operations.length,
			uncalled: operations.filter((name) => !called.has(name))
		};
	});
}

// src/report/effects.ts
function effectRowsOf(run) {
	return [...run.effects.values()].filter(require_effect.mutates).map((effect) => {
		const { taskId, attempt, operation, summary, scope } = effect;
		return {
			taskName: require_task_names.taskNameOf(run, taskId),
			attempt,
			operation,
			summary,
			scope,
			outcome: require_run.statusOf(effect)
		};
	});
}

// src/report/spend.ts
const MOST_FILE_ROWS = 20;
function spendOf(run) {
	const { limits } = run.workflow;
	const exceeded = run.attempts.at(-1)?.end?.exceeded;
	const usage = {
		...run.usage,
		wallTimeSeconds: require_run.wallTimeMs(run) / 1e3
	};
	const totals = [.../* @__PURE__ */ new Set([...Object.keys(limits), ...Object.keys(usage)])].map((dimension) => ({
		dimension,
		used: require_budget.amountOf(usage, dimension),
		limit: limits[dimension]
	})).filter(({ dimension, used, limit }) => limit !== void 0 || used > 0 && isCostly(dimension));
	const ranOut = ({ dimension, limit, file }) => dimension === exceeded?.dimension && (file === void 0 ? !run.workflow.fileLimits : limit === exceeded.limit && tasksIn(run, file).some(({ id }) => run.tasks.get(id)?.current?.failureKind === "budget"));
	return [...totals, ...amountsOfFiles(run)].map((amount) => {
		const { dimension, used, limit, file } = amount;
		return {
			label: labelOf(dimension) + (file === void 0 ? "" : ` in ${file}`),
			used: formatAmount(dimension, used),
			limit: limit === void 0 ? void 0 : formatAmount(dimension, limit),
			exhausted: ranOut(amount) || used > (limit ?? 1e400)
		};
	});
}
function amountsOfFiles(run) {
	return (run.workflow.fileLimits ?? []).flatMap(({ file, limits }) => {
		const usage = require_run.usageOf(run, tasksIn(run, file));
		return Object.entries(limits).filter(([dimension]) => dimension !== "wallTimeSeconds").map(([dimension, limit = 0]) => ({
			dimension,
			used: require_budget.amountOf(usage, dimension),
			limit,
			file
		}));
	}).sort((left, right) => right.used / (right.limit || 1) - left.used / (left.limit || 1)).slice(0, MOST_FILE_ROWS);
}
function tasksIn(run, file) {
	return run.workflow.tasks.filter((task) => task.file === file);
}
function isCostly(dimension) {
	return !/(?:Seconds|Bytes)$/.test(dimension);
}
function labelOf(dimension) {
	return dimension.replace(/(?:Seconds|Microusd)$/, "").replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
function formatAmount(dimension, amount) {
	if (dimension.endsWith("Seconds")) return require_wording.formatDuration(amount * 1e3);
	if (dimension.endsWith("Microusd")) return `${amount / 1e6} USD`;
	return String(amount);
}

// src/report/warnings.ts
function warningsOf(run) {
	const attempt = run.attempts.at(-1);
	if (!attempt) return [];
	return [
		...new Set(attempt.warnings),
		...gapWarnings(run, attempt.gaps),
		...unsavedSpend(run, attempt),
		...repeatedModelCalls(run, attempt.attempt)
	];
}
function gapWarnings(run, gaps) {
	if (gaps.length === 0) return [];
	const [attempts, them] = gaps.length === 1 ? ["attempt", "it"] : ["attempts", "them"];
	const spend = run.workflow.tasks.some(({ runsAgent }) => runsAgent) ? ` What agents spent in ${them} is unknown, and is not counted.` : "";
	return [`There is no complete record of ${attempts} ${gaps.join(", ")}.${spend}`];
}
function unsavedSpend({ attempts, workflow }, { attempt: now, gaps }) {
	if (!workflow.tasks.some(({ runsAgent }) => runsAgent)) return [];
	return attempts.filter(({ attempt, end, identity }) => identity && !end && attempt < now && !gaps.includes(attempt)).map(({ attempt }) => `The record of attempt ${attempt} ends at its last checkpoint. What agents spent in it after that is unknown, and is not counted.`);
}
function repeatedModelCalls(run, attempt) {
	return [...run.tasks].flatMap(([taskId, { effects }]) => {
		const calls = effects.filter(({ effectClass }) => effectClass === "model");
		const count = calls.filter(({ end }, index) => (!end || end.failureKind === "cancelled" || end.attempt > (calls[index]?.attempt ?? 0)) && calls[index + 1]?.attempt === attempt).length;
		if (count === 0) return [];
		return `\`${require_task_names.taskNameOf(run, taskId)}\`: ${require_plural.plural(count, "model call")} had been interrupted and ${count === 1 ? "was" : "were"} asked again. What was reserved for the interrupted call counts as spent.`;
	});
}

// src/report/model.ts
var model_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	annotationsOfReport: () => annotationsOfReport,
	buildReport: () => buildReport,
	reportOfDiagnostics: () => reportOfDiagnostics,
	reportOfError: () => reportOfError
});
function buildReport(run) {
	const attempt = run.attempts.at(-1);
	const status = attempt?.end?.verdict ?? "running";
	const tasks = require_task_rows.taskRowsOf(run);
	const problems = require_verdict.problemsOf(run, tasks);
	const findings = require_verdict.sourceFindingsOf(run, tasks);
	const questions = require_questions.questionsOf(run);
	const unchecked = require_verdict.whyNothingWasChecked(run, {
		status,
		tasks
	});
	return {
		status,
		title: run.workflow.name,
		headline: require_verdict.headlineOf(run, {
			status,
			tasks,
			problems,
			questions
		}),
		next: require_verdict.nextStepOf(run, {
			status,
			questions
		}),
		...unchecked && { checkedNothing: true },
		problems,
		findings,
		questions,
		pending: [...new Set(questions.flatMap(({ answers }) => answers.map(({ line }) => line)))],
		tasks,
		effects: effectRowsOf(run),
		warnings: [...unchecked ? [unchecked] : [], ...warningsOf(run)],
		decisions: require_decisions.decisionsOf(run),
		spend: spendOf(run),
		coverage: coverageOf(run),
		run: {
			id: run.created.runId,
			mode: run.created.mode,
			attempt: attempt?.attempt ?? 0,
			file: run.workflow.file,
			startedAt: attempt?.time ?? run.created.time,
			wallTimeMs: require_run.wallTimeMs(run),
			head: run.head
		}
	};
}
function reportOfError(error) {
	const { category, message, hint, diagnostics } = error;
	const problems = diagnostics.map(require_verdict.problemOfDiagnostic);
	if (!problems.some(({ level }) => level === "error")) problems.unshift(require_verdict.problemOfError(error));
	return reportWithoutRun({
		status: category === "blocked" || category === "cancelled" ? category : "error",
		title: "agentctl",
		headline: message,
		next: hint
	}, problems);
}
function annotationsOfReport({ status, next, problems, findings, questions, run }) {
	const advised = problems.map((problem) => problem.type === "error" && !problem.task && status !== "failed" ? {
		...problem,
		hint: next
	} : problem);
	return annotationsOf(advised, questions, run?.file, findings);
}
function reportOfDiagnostics(title, diagnostics) {
	const errors = diagnostics.filter(({ severity }) => severity === "error").length;
	const warnings = diagnostics.length - errors;
	const counts = [errors > 0 && require_plural.plural(errors, "error"), warnings > 0 && require_plural.plural(warnings, "warning")];
	const headline = diagnostics.length > 0 ? `${title}: ${counts.filter(Boolean).join(", ")}` : title;
	return reportWithoutRun({
		status: errors > 0 ? "error" : "succeeded",
		title,
		headline
	}, diagnostics.map(require_verdict.problemOfDiagnostic));
}
function reportWithoutRun(verdict, found) {
	const problems = found.toSorted((left, right) => left.level.localeCompare(right.level));
	return {
		...verdict,
		problems,
		findings: [],
		questions: [],
		pending: [],
		tasks: [],
		effects: [],
		warnings: [],
		decisions: [],
		spend: [],
		coverage: []
	};
}

Object.defineProperty(exports, "annotationsOfReport", {
  enumerable: true,
  get: function () {
    return annotationsOfReport;
  }
});
Object.defineProperty(exports, "buildReport", {
  enumerable: true,
  get: function () {
    return buildReport;
  }
});
Object.defineProperty(exports, "model_exports", {
  enumerable: true,
  get: function () {
    return model_exports;
  }
});
Object.defineProperty(exports, "reportOfDiagnostics", {
  enumerable: true,
  get: function () {
    return reportOfDiagnostics;
  }
});
Object.defineProperty(exports, "reportOfError", {
  enumerable: true,
  get: function () {
    return reportOfError;
  }
});