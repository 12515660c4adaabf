"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_github_context = require("./github-context.js");
const require_local_run = require("./local-run.js");
const require_labels = require("./labels.js");
const require_inputs = require("./inputs2.js");
const require_outcome = require("./outcome.js");
const require_printing = require("./printing.js");
const require_session = require("./session2.js");
const require_source = require("./source3.js");

// src/cli/agentctl/commands/run.ts
const run = async (invocation) => {
	const { plan, place, warnings, screen } = await require_source.compileSuite(invocation);
	const { inputs, slips } = screen(await require_inputs.inputsOf(invocation));
	require_labels.refuseSlips(slips);
	await require_printing.printDiagnostics(invocation.terminal, warnings);
	const ended = await require_local_run.startRun(await require_session.openSession(invocation), {
		plan,
		inputs,
		place,
		github: require_github_context.githubContext(invocation.env),
		created: { mode: invocation.has("check") ? "check" : "execute" }
	});
	return require_outcome.outcomeOf(invocation, ended);
};

exports.run = run;