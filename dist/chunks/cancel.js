"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_errors = require("./errors.js");
const require_ledger = require("./ledger.js");
const require_run = require("./run.js");
const require_computed_children = require("./computed-children.js");
const require_replay = require("./replay.js");
const require_history = require("./history3.js");

// src/engine/cancellation.ts
async function cancelRun(history, runId, secrets) {
	await history.send(runId, {
		kind: "cancel.requested",
		facts: {}
	}, secrets, ({ state }) => {
		if (require_run.isTerminal(state)) throw new require_errors.AgentctlError("storage", `${runId} has already ended as ${state}`);
	});
	if (await history.isLive(runId)) return void 0;
	const { journal, events } = await history.continueRun(runId);
	try {
		const ledger = new require_ledger.Ledger(secrets, journal, events);
		endAsCancelled(ledger);
		return ledger.run;
	} finally {
		await journal.close();
	}
}
function endAsCancelled(ledger) {
	const { run } = ledger;
	if (require_run.isTerminal(run.state)) return;
	const last = run.attempts.at(-1);
	if (last) ledger.record(require_replay.attemptLike(last, last.attempt + 1), { withheld: last.withheld });
	const teardowns = new Set(require_computed_children.storedPlanOf(run)?.tasks.flatMap(({ id, teardown }) => teardown ? id : []));
	for (const { id } of run.workflow.tasks) {
		if (require_run.hasEnded(require_run.historyOf(run, id).state)) continue;
		const facts = {
			state: "cancelled",
			disposition: "executed",
			reason: teardowns.has(id) ? "this teardown did not run, since the run was not live when it was cancelled" : "the run was cancelled"
		};
		ledger.record({
			kind: "task.ended",
			task: id,
			facts
		});
	}
	ledger.record({
		kind: "attempt.ended",
		facts: {
			verdict: "cancelled",
			failureKind: "cancelled"
		}
	});
}

// src/cli/agentctl/commands/cancel.ts
const cancel = async (invocation) => {
	const history = require_history.historyFor(invocation);
	const runId = await history.resolveRunId(invocation.operand("RUN"));
	const ended = await cancelRun(history, runId, invocation.secrets);
	const left = ((ended && require_computed_children.storedPlanOf(ended))?.tasks ?? []).filter(({ id, teardown }) => teardown && ended?.tasks.get(id)?.state === "cancelled").map(({ id }) => `\nThe teardown ${id} did not run, since the run was not live.`);
	return {
		kind: "Cancellation",
		data: {
			runId,
			requested: true
		},
		text: ended ? `${runId} is cancelled${left.join("")}` : `${runId} was asked to stop`
	};
};

exports.cancel = cancel;