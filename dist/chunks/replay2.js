"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_replay = require("./replay.js");
const require_outcome = require("./outcome.js");
const require_session = require("./session2.js");
const require_stored_run = require("./stored-run.js");

// src/cli/agentctl/commands/replay.ts
const replay = async (invocation) => {
	const session = await require_session.openSession(invocation);
	const source = await require_stored_run.endedRun(invocation, session.history, "replayed");
	return require_outcome.outcomeOf(invocation, await require_replay.replayRun(session, source));
};

exports.replay = replay;