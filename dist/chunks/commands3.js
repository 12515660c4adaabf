"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_kill_notice = require("./kill-notice.js");
const require_known_secrets = require("./known-secrets.js");
const require_render = require("./render.js");
const require_model = require("./model.js");
const require_plural = require("./plural.js");
const require_labels = require("./labels.js");
const require_process = require("./process.js");
const require_sat_out = require("./sat-out.js");
const require_step = require("./step.js");
const require_teardown_terms = require("./teardown-terms.js");
const require_state_target = require("./state-target.js");

// src/github/commands.ts
async function performCommand(step, session) {
	const { command, resumeFrom } = step.inputs;
	const { host, history } = session;
	if (!require_process.onlyCompiles(command)) Promise.allSettled([
		step.api(),
		step.checkTarget(),
		Promise.resolve().then(() => require("./page.js"))
	]);
	const { request, warnings, slips, fault } = await require_teardown_terms.readRequest(step, session);
	const { plan, inputs, place } = request;
	require_known_secrets.learnSecrets({
		...host,
		plan
	}, {
		...plan.inputs,
		...inputs
	});
	if (fault && require_process.onlyCompiles(command)) throw fault;
	const refusal = require_labels.refusalOfNewRun(slips);
	if (refusal && (command !== "run" || step.env.GITHUB_RUN_ATTEMPT === "1")) throw refusal;
	const verdict = `${plan.name} is valid, with ${require_plural.plural(plan.tasks.length, "task")}`;
	if (command === "check") {
		const { scopeWarnings } = await Promise.resolve().then(() => require("./look-ahead.js")).then((n) => n.look_ahead_exports);
		return { report: require_model.reportOfDiagnostics(verdict, [...warnings, ...await scopeWarnings(session, plan, place, inputs)]) };
	}
	if (command === "plan") {
		const { describePlan } = await Promise.resolve().then(() => require("./plan-view.js"));
		const { planTable } = await Promise.resolve().then(() => require("./plan-table.js"));
		for (const each of require_render.plansIn(plan)) step.log.print(planTable(each));
		const described = require_render.plansIn(plan).map((each) => [each.file, describePlan(each, host.kinds)]);
		return {
			report: require_model.reportOfDiagnostics(verdict, warnings),
			outputs: host.secrets.redact(plan.files ? Object.fromEntries(described) : described[0]?.[1] ?? null)
		};
	}
	if (command === "preview") {
		const { startRun } = await Promise.resolve().then(() => require("./local-run.js"));
		const run = await startRun(session, {
			...request,
			created: { mode: "check" }
		});
		return require_step.outcomeOfRun({
			run,
			events: await history.readEvents(run.created.runId)
		}, warnings);
	}
	const { runAttempt } = await Promise.resolve().then(() => require("./attempt2.js")).then((n) => n.attempt_exports);
	require_state_target.claimIdentityInJob(step);
	return require_state_target.withStateTarget(step, async (target) => {
		require_state_target.printIdentity(step, target);
		require_step.leaveToPostStep(step, {
			place,
			teardown: command === "compensate" ? void 0 : require_teardown_terms.termsOf(plan, step.env)
		});
		const attempt = await runAttempt(session, {
			...target,
			...request,
			command,
			resumeFrom,
			refusal,
			ci: require_sat_out.originOf(step),
			decisions: () => require_sat_out.readDecisions(step),
			satOut: (attempts) => require_sat_out.attemptsSatOut(step, attempts)
		}).catch((error) => {
			if (error instanceof require_kill_notice.TeardownsLeft) return error;
			throw error;
		});
		if (attempt instanceof require_kill_notice.TeardownsLeft) {
			const { interruptedStateOf } = await Promise.resolve().then(() => require("./interrupted.js"));
			step.log.print(`The step is cancelled, and ${attempt.message}. The post step runs them, and reports.`);
			const state = interruptedStateOf({
				...target,
				resumeFrom
			}, attempt.run);
			return {
				...require_step.asCancelled(require_step.outcomeOfRun({
					run: attempt.run,
					events: [],
					state
				})),
				isLeftToPostStep: true
			};
		}
		require_step.leaveToPostStep(step, {
			place,
			ended: {
				runId: attempt.run.created.runId,
				state: attempt.state
			}
		});
		const outcome = require_step.outcomeOfRun(attempt, warnings);
		return attempt.historyFault ? require_step.withError(outcome, attempt.historyFault, step.secrets) : outcome;
	});
}

exports.performCommand = performCommand;