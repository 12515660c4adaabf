"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_local_run = require("./local-run.js");
const require_errors = require("./errors.js");
const require_outcome = require("./outcome.js");
const require_restoration = require("./restoration.js");
const require_session = require("./session2.js");

// src/cli/agentctl/commands/fork.ts
const fork = async (invocation) => {
	const session = await require_session.openSession(invocation);
	const source = await session.history.readRun(invocation.operand("RUN"));
	const { runId, mode, sourceRunId = runId } = source.created;
	if (mode === "compensation") throw new require_errors.AgentctlError("failed", `${runId} is a compensation, whose tasks read the run that it undoes`, { hint: `Try: ${invocation.suggest("compensate", sourceRunId)}` });
	const start = await require_restoration.restoreStart(invocation, source);
	const created = {
		mode: "fork",
		parentRunId: runId
	};
	return require_outcome.outcomeOf(invocation, await require_local_run.startRun(session, {
		...start,
		created
	}));
};

exports.fork = fork;