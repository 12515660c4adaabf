"use strict";

const require_task_names = require("./task-names.js");

// src/report/decisions.ts
function decisionsOf(run) {
	const approvals = [...run.approvals.values()].flatMap(({ taskId, resolution }) => resolution ? {
		...resolution,
		taskId,
		verb: resolution.status === "approved" ? "approve" : "reject"
	} : []);
	const settlements = [...run.effects.values()].flatMap(({ taskId, reconciliations }) => reconciliations.map((entry) => ({
		...entry,
		taskId,
		verb: entry.status.replace("_", "-")
	})));
	const keyOf = ({ verb, taskId, actor }) => JSON.stringify([
		verb,
		taskId,
		actor
	]);
	const answered = new Set(run.answers.map(keyOf));
	const others = [...approvals, ...settlements].filter((entry) => !answered.has(keyOf(entry)));
	return [...run.answers, ...others].sort((left, right) => left.seq - right.seq).map(({ verb, taskId, actor, source, attempt, time }) => ({
		verb,
		taskId,
		taskName: taskId && require_task_names.taskNameOf(run, taskId),
		actor,
		source,
		attempt,
		time
	}));
}

Object.defineProperty(exports, "decisionsOf", {
  enumerable: true,
  get: function () {
    return decisionsOf;
  }
});