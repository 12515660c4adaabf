"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_run = require("./run.js");
const require_history = require("./history.js");
const require_situation = require("./situation.js");

// src/engine/family.ts
var family_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ familyOf: () => familyOf });
async function familyOf(history, runId) {
	const runs = relativesOf(await history.listRuns(), runId);
	const events = [];
	for (const run of runs) events.push(await history.readEvents(run.runId));
	return {
		runs,
		events
	};
}
async function aloneInFamily(history, runId, work) {
	const first = relativesOf(await history.listRuns(), runId)[0]?.runId ?? runId;
	return history.exclusively(first, `the recovery of ${first}`, work);
}
function relativesOf(newestFirst, runId) {
	const derived = newestFirst.filter(({ sourceRunId }) => sourceRunId !== null);
	const ids = /* @__PURE__ */ new Set([runId]);
	for (const id of ids) for (const { runId: child, sourceRunId } of derived) if (sourceRunId === id) ids.add(child);
	else if (child === id && sourceRunId) ids.add(sourceRunId);
	return newestFirst.filter((run) => ids.has(run.runId)).reverse();
}
function familyBlock({ runs }) {
	const open = runs.find(({ state }) => !require_run.isTerminal(state));
	if (open) {
		const message = `${open.runId} has not ended: resume or cancel it first`;
		return {
			taskId: "$workflow",
			rule: `${open.mode}_in_progress`,
			message,
			openRunId: open.runId
		};
	}
	const lost = runs.find(({ sourceRunId }) => sourceRunId && !runs.some(({ runId }) => runId === sourceRunId));
	const message = `${lost?.sourceRunId ?? ""}, which holds some of its effects, is no longer stored`;
	return lost && {
		taskId: "$workflow",
		rule: "indirect_effect_history",
		message,
		needsFork: true
	};
}
function situationBefore({ host }, { events }, graph, lineage) {
	const history = require_history.joinRuns(graph, events);
	const spans = [...history.spans];
	const stamp = {
		seq: 0,
		time: "",
		withheld: false
	};
	history.add({
		...stamp,
		kind: "run.created",
		facts: {
			...lineage,
			runId: "",
			traceId: ""
		}
	});
	history.add({
		...stamp,
		kind: "plan.adopted",
		facts: require_history.adoptionOf(graph.plan, host)
	});
	history.add({
		...stamp,
		kind: "attempt.started",
		facts: {
			attempt: 1,
			newRunner: false,
			gaps: []
		}
	});
	const attempt = history.spans.at(-1)?.through ?? 1;
	return {
		...require_situation.localSituation(graph, host.kinds, history.run),
		attempt,
		earlierRuns: spans
	};
}

Object.defineProperty(exports, "aloneInFamily", {
  enumerable: true,
  get: function () {
    return aloneInFamily;
  }
});
Object.defineProperty(exports, "familyBlock", {
  enumerable: true,
  get: function () {
    return familyBlock;
  }
});
Object.defineProperty(exports, "familyOf", {
  enumerable: true,
  get: function () {
    return familyOf;
  }
});
Object.defineProperty(exports, "family_exports", {
  enumerable: true,
  get: function () {
    return family_exports;
  }
});
Object.defineProperty(exports, "situationBefore", {
  enumerable: true,
  get: function () {
    return situationBefore;
  }
});