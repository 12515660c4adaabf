"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_attempt = require("./attempt2.js");
const require_github_context = require("./github-context.js");
const require_open = require("./open.js");
const require_known_secrets = require("./known-secrets.js");
const require_json = require("./json.js");
const require_questions = require("./questions.js");
const require_labels = require("./labels.js");
const require_request = require("./request.js");
const require_ci_job = require("./ci-job.js");
const require_inputs = require("./inputs2.js");
const require_outcome = require("./outcome.js");
const require_printing = require("./printing.js");
const require_run_error = require("./run-error.js");
const require_session = require("./session2.js");
const require_source = require("./source3.js");

// src/cli/agentctl/commands/ci.ts
const ci = async (invocation) => {
	const { env } = invocation;
	const { url, stateKey, encryptionKey, decisions } = require_ci_job.readCiJob(invocation);
	const resumeFrom = require_open.resumeFromOf(invocation.text("resume-from"));
	const { plan, place, warnings, host, screen, request } = await require_source.compileSuite(invocation);
	const { inputs, slips } = screen(await require_inputs.inputsOf(invocation));
	require_known_secrets.learnSecrets({
		...host,
		plan
	}, {
		...plan.inputs,
		...inputs
	});
	const refusal = require_labels.refusalOfNewRun(slips);
	const { ci: origin, warning } = await require_ci_job.originOf(place.workingDirectory, host);
	await require_printing.printDiagnostics(invocation.terminal, warnings);
	const command = invocation.required("command");
	const store = await require_open.openStateStore(url, process.cwd(), env);
	const { run, state, historyFault, claimed } = await require_attempt.runAttempt(await require_session.openSession(invocation), {
		plan,
		inputs,
		place,
		store,
		encryptionKey,
		refusal,
		github: require_github_context.githubContext(env),
		identity: require_json.canonicalJson({
			"state-key": stateKey,
			"workflow file": plan.file,
			...require_request.selectionIdentityOf(request)
		}),
		command: command === "repair" || command === "compensate" ? command : "run",
		ci: origin,
		warning,
		resumeFrom,
		decisions
	}).finally(() => store.close?.());
	if (historyFault) throw historyFault;
	const pending = require_questions.questionsOf(run).flatMap(({ answers }) => answers.map(({ line }) => line));
	const answerer = claimed === void 0 ? "the next attempt" : "the job that goes on";
	const advice = pending.length > 0 ? `To answer, give ${answerer}: --decision "LINE"\n` : "";
	return require_outcome.outcomeOf(invocation, run, {
		more: {
			remoteState: state,
			pending
		},
		next: `${advice}State: ${state}`
	}).catch((error) => {
		if (claimed !== void 0 && error instanceof require_run_error.RunError) error.message += `. ${claimed}`;
		throw error;
	});
};

exports.ci = ci;