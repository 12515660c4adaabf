"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_children = require("./children.js");
const require_columns = require("./columns.js");
const require_untrusted = require("./untrusted.js");

// src/report/plan-table.ts
const MAX_NEEDS_SHOWN = 3;
function planTable({ name, tasks, runtime, planDigest }) {
	const labels = require_children.labelsOf(tasks);
	const nameOf = (id) => labels.get(id) ?? id;
	const table = require_columns.columns([[
		"TASK",
		"USES",
		"NEEDS",
		"WHEN"
	], ...tasks.map((task) => rowOf(task, nameOf))]);
	return require_untrusted.defuse(`${table}\n\n${name}: ${runtime.maxConcurrency} at a time, plan digest ${planDigest}`);
}
function rowOf({ id, work, needs, when, always, teardown }, nameOf) {
	const uses = work.type === "call" ? [work.call.kind, work.call.name].join(" ").trim() : work.type;
	const waitsFor = needs.length > MAX_NEEDS_SHOWN ? `${needs.length} tasks` : needs.map(nameOf).join(", ");
	return [
		nameOf(id),
		uses,
		waitsFor,
		when?.source ?? (teardown ? "teardown" : always ? "always" : "")
	];
}

exports.planTable = planTable;