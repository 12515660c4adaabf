"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_registry = require("./registry.js");
const require_fold = require("./fold.js");
const require_run = require("./run.js");
const require_plan_view = require("./plan-view.js");
const require_columns = require("./columns.js");
const require_history = require("./history3.js");
const require_next_steps = require("./next-steps.js");
const require_stored_run = require("./stored-run.js");

// src/cli/agentctl/commands/inspect.ts
const inspect = async (invocation) => {
	const history = require_history.historyFor(invocation);
	const runId = await history.resolveRunId(invocation.operand("RUN"));
	const isLive = await history.isLive(runId);
	const events = await history.readEvents(runId);
	const run = require_fold.foldEvents(events);
	const { plan, name } = run.workflow;
	const state = require_stored_run.shownState(run.state, isLive);
	const waits = [
		"interrupted",
		"paused",
		"blocked"
	].includes(state);
	const spent = Object.entries(run.usage).filter(([, amount]) => amount);
	const lines = [
		`${runId}: ${name} (${run.created.mode}) ${state}`,
		require_columns.columns([[
			"TASK",
			"STATE",
			"EFFECTS",
			"NOTE"
		], ...require_stored_run.taskIdsOf(run).map((taskId) => rowOf(run, taskId))]),
		spent.length > 0 && `Spent: ${spent.map((entry) => entry.join(" ")).join(", ")}`,
		waits && require_next_steps.nextSteps(invocation, run)
	];
	return {
		kind: "RunInspection",
		data: require_stored_run.inspectionView(run, events, plan ? require_plan_view.describePlan(plan, require_registry.registry) : null),
		text: lines.filter(Boolean).join("\n\n")
	};
};
function rowOf(run, taskId) {
	const { state, current, effects } = require_run.historyOf(run, taskId);
	const [note = ""] = (current?.failure?.message ?? current?.reason ?? "").split("\n");
	return [
		taskId,
		current?.disposition === "reused" ? "reused" : state,
		String(effects.length),
		note
	];
}

exports.inspect = inspect;