"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_local_run = require("./local-run.js");
const require_errors = require("./errors.js");
const require_run = require("./run.js");
const require_next_steps = require("./next-steps.js");
const require_outcome = require("./outcome.js");
const require_restoration = require("./restoration.js");
const require_session = require("./session2.js");
const require_stored_run = require("./stored-run.js");

// src/cli/agentctl/commands/resume.ts
const resume = async (invocation) => {
	const session = await require_session.openSession(invocation);
	const run = await session.history.readRun(invocation.operand("RUN"));
	const { runId } = run.created;
	require_stored_run.refuseRemote(run);
	if (require_run.isTerminal(run.state)) {
		const hint = run.state === "succeeded" ? `Try: ${invocation.suggest("inspect", runId)}` : require_next_steps.nextSteps(invocation, run);
		throw new require_errors.AgentctlError("failed", `${runId} has ended as ${run.state}, and cannot be resumed`, { hint });
	}
	if (await session.history.isLive(runId)) throw new require_errors.AgentctlError("failed", `${runId} is still running`, { hint: `Wait for it, or stop it: ${invocation.suggest("cancel", runId)}` });
	const { mode, sourceRunId = runId } = run.created;
	const planned = mode === "compensation" ? await session.history.readRun(sourceRunId) : run;
	const request = {
		...await require_restoration.restoreStart(invocation, run, planned),
		decisions: invocation.list("decision")
	};
	return require_outcome.outcomeOf(invocation, await require_local_run.resumeRun(session, runId, request));
};

exports.resume = resume;