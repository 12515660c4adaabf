"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_files = require("./files3.js");
const require_lines = require("./lines.js");
const require_markup = require("./markup.js");
const require_verdict = require("./verdict.js");
const require_task_rows = require("./task-rows.js");
const require_terminal = require("./terminal.js");

// src/report/junit.ts
var junit_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ renderJunit: () => renderJunit });
function renderJunit(report) {
	const { title, run } = report;
	const cases = casesOf(report);
	const wallTimeMs = run?.wallTimeMs ?? 0;
	const suites = [...require_files.groupByFile(cases)].map(([file, own]) => {
		const name = file ?? title;
		const ms = own.length === cases.length ? wallTimeMs : own.reduce((sum, each) => sum + each.durationMs, 0);
		const lines = withOwnNames(own).map((each) => ["\n    ", testCase(each, name)]);
		const attributes = {
			...totalsOf(name, own, ms),
			timestamp: run?.startedAt.slice(0, 19),
			file
		};
		return ["\n  ", require_markup.element("testsuite", attributes, lines, "\n  ")];
	});
	return `<?xml version="1.0" encoding="UTF-8"?>\n${require_markup.element("testsuites", totalsOf(title, cases, wallTimeMs), suites, "\n").text}\n`;
}
function totalsOf(name, cases, durationMs) {
	const count = (type) => cases.filter(({ result }) => result?.type === type).length;
	const counts = {
		failures: count("failure"),
		errors: count("error"),
		skipped: count("skipped")
	};
	return {
		name,
		tests: cases.length,
		...counts,
		time: seconds(durationMs)
	};
}
function withOwnNames(cases) {
	const counts = /* @__PURE__ */ new Map();
	return cases.map((each) => {
		const count = (counts.get(each.name) ?? 0) + 1;
		counts.set(each.name, count);
		return count > 1 ? {
			...each,
			name: `${each.name} (${count})`
		} : each;
	});
}
function casesOf({ status, title, headline, tasks, problems }) {
	const problemsByTask = new Map(problems.map((problem) => [problem.task?.id, problem]));
	const cases = [...tasks.filter((task) => !require_task_rows.isParent(task) || task.state !== "succeeded").map((task) => ({
		...caseOfTask(task, problemsByTask.get(task.id)),
		file: task.file
	})), ...problems.filter(({ task, level }) => !task && level === "error").map((problem, index) => caseOfProblem(`${problem.code} (${index + 1})`, 0, problem))];
	const isRed = cases.some(({ result }) => result && result.type !== "skipped");
	if (status === "succeeded" ? cases.length > 0 : isRed) return cases;
	const result = status === "succeeded" ? void 0 : {
		type: "error",
		message: headline,
		code: status
	};
	return [...cases, {
		name: `(${title})`,
		durationMs: 0,
		result
	}];
}
function caseOfTask(task, problem) {
	const { title: name, durationMs, state } = task;
	if (problem) return caseOfProblem(name, durationMs, problem);
	const message = require_files.describeState(task);
	if (task.failedIn !== void 0) return {
		name,
		durationMs,
		flake: message
	};
	if (task.waived) return {
		name,
		durationMs,
		result: {
			type: "skipped",
			message
		}
	};
	if (state === "succeeded") return {
		name,
		durationMs,
		note: task.reusedFrom || task.heldEarlier ? message : void 0
	};
	const type = state === "skipped" || state === "pending" ? "skipped" : "error";
	return {
		name,
		durationMs,
		result: {
			type,
			message,
			code: type === "error" ? state : void 0
		}
	};
}
function caseOfProblem(name, durationMs, problem) {
	const [message = ""] = require_verdict.messageLines(problem);
	const text = require_lines.renderLines(require_terminal.problemBlock(problem));
	return {
		name,
		durationMs,
		result: problem.level === "warning" ? {
			type: "skipped",
			message: `${require_verdict.labelOf(problem)}: ${message}`,
			text
		} : {
			type: problem.type === "assertion" ? "failure" : "error",
			message,
			code: problem.code,
			text
		},
		problem
	};
}
function testCase({ name, file, durationMs, result, flake, note, problem }, classname) {
	const span = problem?.findings[0]?.span ?? problem?.span;
	return require_markup.element("testcase", {
		name,
		classname,
		time: seconds(durationMs),
		file: span?.file ?? file,
		line: span?.line
	}, result && require_markup.element(result.type, {
		message: result.message,
		type: result.code
	}, result.text), flake && require_markup.element("flakyFailure", {
		message: flake,
		type: "flaky"
	}), note && require_markup.element("system-out", {}, note));
}
function seconds(ms) {
	return (ms / 1e3).toFixed(3);
}

Object.defineProperty(exports, "junit_exports", {
  enumerable: true,
  get: function () {
    return junit_exports;
  }
});
Object.defineProperty(exports, "renderJunit", {
  enumerable: true,
  get: function () {
    return renderJunit;
  }
});