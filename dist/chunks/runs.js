"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_columns = require("./columns.js");
const require_history = require("./history3.js");
const require_stored_run = require("./stored-run.js");

// src/cli/agentctl/commands/runs.ts
const list = async (invocation) => {
	const history = require_history.historyFor(invocation);
	const limit = invocation.integer("limit", { min: 1 });
	const all = await history.listRuns();
	const runs = await Promise.all(all.slice(0, limit).map(async (run) => ({
		...run,
		live: await history.isLive(run.runId)
	})));
	const rows = runs.map((run) => [
		run.runId,
		run.createdAt,
		require_stored_run.shownState(run.state, run.live),
		run.workflow
	]);
	const more = all.length > runs.length ? `\n${all.length - runs.length} older runs: raise --limit` : "";
	const table = require_columns.columns([[
		"RUN",
		"STARTED",
		"STATE",
		"WORKFLOW"
	], ...rows]) + more;
	return {
		kind: "RunList",
		data: {
			runs,
			total: all.length
		},
		text: runs.length > 0 ? table : `${invocation.required("db")} holds no runs`
	};
};

exports.list = list;