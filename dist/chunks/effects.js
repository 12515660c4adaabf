"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_next_steps = require("./next-steps.js");
const require_columns = require("./columns.js");
const require_history = require("./history3.js");
const require_stored_run = require("./stored-run.js");

// src/cli/agentctl/commands/effects.ts
const list = async (invocation) => {
	const run = await require_history.historyFor(invocation).readRun(invocation.operand("RUN"));
	const taskId = require_stored_run.taskFlagOf(invocation, run) ?? null;
	const effects = [...run.effects.values()].filter((effect) => taskId === null || effect.taskId === taskId);
	return {
		kind: "EffectList",
		data: {
			runId: run.created.runId,
			taskId,
			effects: effects.map((effect) => require_stored_run.effectView(run, effect)),
			reconciliations: effects.flatMap((effect) => require_stored_run.reconciliationViews(run, effect))
		},
		text: require_columns.columns([[
			"EFFECT",
			"TASK",
			"STATUS",
			"WHAT"
		], ...effects.map(rowOf)])
	};
};
const inspect = async (invocation) => {
	const history = require_history.historyFor(invocation);
	const effectId = invocation.operand("ID");
	const run = await history.readRun(await history.runOfEffect(effectId));
	const effect = require_next_steps.startedEffect(run, effectId);
	const reconciliations = require_stored_run.reconciliationViews(run, effect);
	return {
		kind: "EffectInspection",
		data: {
			effect: require_stored_run.effectView(run, effect),
			reconciliations,
			effectiveReconciliation: reconciliations.at(-1) ?? null,
			protocolCall: effect.progress?.progress ?? null
		}
	};
};
function rowOf(effect) {
	const reconciled = effect.reconciliations.at(-1)?.status;
	const status = reconciled ? `${require_stored_run.effectStatus(effect)}, then ${reconciled}` : require_stored_run.effectStatus(effect);
	return [
		effect.effectId,
		effect.taskId,
		status,
		effect.summary ?? effect.operation
	];
}

exports.inspect = inspect;
exports.list = list;