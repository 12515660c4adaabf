"use strict";

const require_decision = require("./decision.js");
const require_run = require("./run.js");
const require_task_names = require("./task-names.js");

// src/report/questions.ts
const meanings = {
	approve: "let it run",
	reject: "do not run it",
	applied: "it happened, so go on without repeating it",
	"not-applied": "it did not happen, so execute it",
	rerun: "execute it again",
	reuse: "keep its earlier result",
	proceed: "go on regardless",
	skip: "leave it out, as a false condition would",
	"start-over": "reuse nothing, and execute every task again"
};
const labels = {
	approval: "Approval needed",
	offer: "Optional",
	reprint: "Not saved"
};
const instructions = {
	offer: "If you want that, give this as a decision, then re-run the job:",
	reprint: "This attempt could not save its state. Paste these before re-running:"
};
function questionsOf(run) {
	return (run.attempts.at(-1)?.questions ?? []).map((question) => openQuestion(run, question)).sort((left, right) => Number(isOffer(left)) - Number(isOffer(right)));
}
function isOffer({ reason }) {
	return reason === "offer";
}
function markedTitle({ title, taskName }) {
	return taskName && title.startsWith(`${taskName} `) ? `\`${taskName}\`${title.slice(taskName.length)}` : title;
}
function openQuestion(run, question) {
	const { id, reason, taskId, verbs, title, explanation, hint } = question;
	const taskName = taskId && require_task_names.taskNameOf(run, taskId);
	const answerName = taskId && require_run.answerNameOf(run, taskId);
	const named = taskId && title?.startsWith(`${taskId} `) ? `${taskName}${title.slice(taskId.length)}` : title;
	return {
		reason,
		waits: reason !== "offer" && reason !== "reprint",
		label: labels[reason] ?? "Blocked",
		taskName,
		file: taskId && require_task_names.fileOf(run, taskId),
		title: named ?? `${taskName ? `\`${taskName}\`` : "The run"} has a question (${reason}; the details are withheld)`,
		explanation,
		hint,
		instruction: instructions[reason] ?? "Answer with one of these, then re-run the job:",
		answers: id ? verbs.map((verb) => ({
			line: require_decision.answerLine(verb, answerName, id),
			meaning: meanings[verb]
		})) : [],
		span: run.tasks.get(taskId ?? "")?.current?.failure?.span
	};
}

Object.defineProperty(exports, "isOffer", {
  enumerable: true,
  get: function () {
    return isOffer;
  }
});
Object.defineProperty(exports, "markedTitle", {
  enumerable: true,
  get: function () {
    return markedTitle;
  }
});
Object.defineProperty(exports, "questionsOf", {
  enumerable: true,
  get: function () {
    return questionsOf;
  }
});