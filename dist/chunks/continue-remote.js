"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_delegation = require("./delegation.js");
const require_next_steps = require("./next-steps.js");
const require_run_context = require("./run-context.js");
const require_errors = require("./errors.js");
const require_failure = require("./failure.js");
const require_json = require("./json.js");
const require_run = require("./run.js");
const require_session = require("./session2.js");
const require_stored_run = require("./stored-run.js");

// src/cli/agentctl/commands/continue-remote.ts
const continueRemote = async (invocation) => {
	const session = await require_session.openSession(invocation);
	const { history } = session;
	const effectId = invocation.operand("ID");
	const run = await history.readRun(await history.runOfEffect(effectId));
	require_stored_run.refuseRemote(run);
	require_stored_run.learnSecretsOf(invocation, run);
	const effect = require_next_steps.startedEffect(run, effectId);
	const progress = effect.progress?.progress;
	if (progress === void 0 || require_run.statusOf(effect) !== "uncertain") {
		const fault = progress === void 0 ? "has no remote task on record" : "is already settled";
		throw new require_errors.AgentctlError("storage", `this effect of "${effect.taskId}" ${fault}`, { hint: `See it with: ${invocation.suggest("effects", "inspect", effectId)}` });
	}
	const approved = invocation.has("approved");
	await require_next_steps.assertOpenToStatement(history, run, effect, approved);
	const statement = {
		...await awaitRemoteTask(session, run, progress),
		effectId,
		status: "applied",
		actor: invocation.required("actor"),
		reason: invocation.required("reason"),
		evidence: {
			kind: "remote_task",
			task: progress
		},
		approved
	};
	const settled = await require_next_steps.reconcileEffect(history, run, statement, invocation.secrets);
	return {
		kind: "EffectReconciliation",
		data: require_stored_run.reconciliationViews(run, settled).at(-1),
		text: `The remote task of ${effect.taskId} has completed\nNext: ${require_next_steps.goOnCommand(invocation, run)}`
	};
};
async function awaitRemoteTask(session, run, progress) {
	const { plan } = run.workflow;
	const place = run.attempts.at(-1)?.place;
	if (!plan || !place) throw new require_errors.AgentctlError("storage", `${run.created.runId} has no workflow on record`);
	const { signal = new AbortController().signal } = session;
	const context = require_run_context.openContext(session, plan, place);
	const files = [];
	try {
		return {
			result: await new require_delegation.Delegation(require_json.valueAt(progress, ["peer"]), context, {
				signal,
				keep: (file) => files.push(file)
			}).goOn(progress),
			files
		};
	} catch (cause) {
		if (signal.aborted) throw new require_errors.AgentctlError("cancelled", require_errors.messageOf(signal.reason), { cause });
		if (!(cause instanceof require_failure.TaskError)) throw cause;
		throw new require_errors.AgentctlError(require_failure.failureCategories[cause.kind], cause.message, {
			hint: "Nothing was recorded. Wait again, or settle it with: agentctl effects reconcile",
			cause
		});
	} finally {
		await context.close();
	}
}

exports.continueRemote = continueRemote;