"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_run = require("./run.js");
const require_store = require("./store.js");
const require_history = require("./history3.js");

// src/store/retention.ts
const LEASE_MS = 36e5;
async function collectGarbage(store, before) {
	if (!(0, node_fs.existsSync)(store.path)) return {
		runs: 0,
		memoryEntries: 0
	};
	const cutoff = before.toISOString();
	return store.locked(async (access) => {
		await removeAbandonedClaims(access.folder);
		const live = new Set(access.journalledRuns());
		const runIds = expiredRuns(access.viewRuns(({ database }) => require_store.selectRuns(database)), ({ runId, state, updatedAt }) => live.has(runId) || !require_run.isTerminal(state) || updatedAt > cutoff);
		return access.change(({ database }) => {
			require_store.deleteRuns(database, runIds);
			const memoryEntries = database.run("DELETE FROM memory WHERE expires_at <= ?", [cutoff]);
			return {
				runs: runIds.length,
				memoryEntries
			};
		}, { compact: true });
	});
}
function expiredRuns(runs, mustStay) {
	const needs = new Map(runs.map((run) => [run.runId, [run.parentRunId, run.sourceRunId]]));
	for (const { runId, sourceRunId } of runs) needs.get(sourceRunId ?? "")?.push(runId);
	const kept = new Set(runs.filter(mustStay).map(({ runId }) => runId));
	for (const runId of kept) for (const needed of needs.get(runId) ?? []) if (needed !== null) kept.add(needed);
	return runs.map(({ runId }) => runId).filter((runId) => !kept.has(runId));
}
async function removeAbandonedClaims(folder) {
	for (const name of folder.list(require_store.CLAIM_SUFFIX)) {
		const path = (0, node_path.join)(folder.livePath, name + require_store.CLAIM_SUFFIX);
		if (((0, node_fs.lstatSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 1e400) < Date.now() - 36e5) await require_store.clearAbandoned(path);
	}
}

// src/cli/agentctl/commands/gc.ts
const DAY_MS = 864e5;
function cutoffOf(invocation) {
	const days = invocation.integer("older-than-days", { max: 1e5 });
	return /* @__PURE__ */ new Date(Date.now() - (days ?? invocation.refuse("--older-than-days is missing")) * DAY_MS);
}
const gc = async (invocation) => {
	const before = cutoffOf(invocation);
	const { runs, memoryEntries } = await collectGarbage(require_history.historyFor(invocation).store, before);
	return {
		kind: "GarbageCollection",
		data: {
			removed: runs + memoryEntries,
			before: before.toISOString()
		},
		text: [`Removed from before ${before.toISOString()}: runs ${runs}, memory entries ${memoryEntries}.`, ...runs > 0 ? [`Their files stay until: ${invocation.suggest("artifacts", "gc")}`] : []].join("\n")
	};
};

exports.LEASE_MS = LEASE_MS;
exports.cutoffOf = cutoffOf;
exports.gc = gc;