"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_next_steps = require("./next-steps.js");
const require_history = require("./history3.js");
const require_stored_run = require("./stored-run.js");
const require_user_files = require("./user-files.js");

// src/cli/agentctl/commands/reconcile.ts
const reconcile = async (invocation) => {
	const history = require_history.historyFor(invocation);
	const effectId = invocation.operand("ID");
	const fileOf = async (flag) => {
		const path = invocation.text(flag);
		return path === void 0 ? void 0 : await require_user_files.readJsonFile(path);
	};
	const word = invocation.required("status");
	const statement = {
		effectId,
		status: word === "applied" || word === "compensated" ? word : "not_applied",
		actor: invocation.required("actor"),
		reason: invocation.required("reason"),
		evidence: await fileOf("evidence-file"),
		result: await fileOf("result-file"),
		resultSchema: await fileOf("result-schema-file"),
		compensationEffectId: invocation.text("compensation-effect"),
		approved: invocation.has("approved")
	};
	const run = await history.readRun(await history.runOfEffect(effectId));
	require_stored_run.refuseRemote(run);
	require_stored_run.learnSecretsOf(invocation, run);
	const effect = await require_next_steps.reconcileEffect(history, run, statement, invocation.secrets);
	const next = run.state === "succeeded" ? "" : `\nNext: ${require_next_steps.goOnCommand(invocation, run)}`;
	return {
		kind: "EffectReconciliation",
		data: require_stored_run.reconciliationViews(run, effect).at(-1),
		text: `The effect of ${effect.taskId} is on record as ${word}${next}`
	};
};

exports.reconcile = reconcile;