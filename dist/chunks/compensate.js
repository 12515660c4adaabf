"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_compensation_run = require("./compensation-run.js");
const require_local_run = require("./local-run.js");
const require_errors = require("./errors.js");
const require_run = require("./run.js");
const require_columns = require("./columns.js");
const require_untrusted = require("./untrusted.js");
const require_next_steps = require("./next-steps.js");
const require_outcome = require("./outcome.js");
const require_restoration = require("./restoration.js");
const require_session = require("./session2.js");
const require_stored_run = require("./stored-run.js");

// src/cli/agentctl/commands/compensate.ts
const compensate = async (invocation) => {
	const session = await require_session.openSession(invocation);
	const source = await require_stored_run.endedRun(invocation, session.history, "compensated");
	require_stored_run.refuseRemote(source);
	if (source.workflow.plan?.files) require_stored_run.refuseSuite(invocation, source, "compensate");
	refuseCopy(invocation, source);
	return require_stored_run.recovering(invocation, session.history, source, () => planAndRun(invocation, session, source));
};
async function planAndRun(invocation, session, source) {
	const start = await require_restoration.restoreStart(invocation, source);
	const selected = invocation.list("task");
	const planned = await require_compensation_run.planCompensation(session, {
		...start,
		run: source,
		selected,
		decisions: invocation.list("decision")
	});
	const blocked = planned.blocked.map(({ taskId, doubt, rule, message }) => ({
		taskId,
		effectId: doubt?.effectId ?? null,
		rule,
		message
	}));
	const exit = blocked.length > 0 ? "blocked" : void 0;
	const advice = adviceOn(invocation, source, planned);
	if (invocation.has("plan") || planned.steps.length === 0) return {
		kind: "CompensationPlan",
		data: {
			...planView(source, start.plan, planned),
			selectedTasks: selected,
			blocked
		},
		text: [planText(planned), ...advice].join("\n"),
		exit
	};
	const run = await require_local_run.compensateRun(session, source, start, planned);
	const sourcesOf = (state) => planned.steps.filter(({ task }) => require_run.historyOf(run, task.id).state === state).map((step) => step.sourceTaskId);
	const more = {
		sourceRunId: source.created.runId,
		compensatedTasks: sourcesOf("succeeded"),
		failedTasks: sourcesOf("failed"),
		blocked
	};
	const outcome = await require_outcome.outcomeOf(invocation, run, {
		kind: "CompensationOutcome",
		more
	});
	return {
		...outcome,
		text: [outcome.text, ...advice].join("\n"),
		exit: outcome.exit ?? exit
	};
}
function refuseCopy(invocation, { created }) {
	const { runId, mode, parentRunId, sourceRunId } = created;
	if (mode !== "replay" && mode !== "compensation") return;
	throw new require_errors.AgentctlError("failed", `${runId} is a ${mode} of another run, and has nothing of its own to undo`, { hint: `Try: ${invocation.suggest("compensate", parentRunId ?? sourceRunId ?? "RUN")}` });
}
function planView({ created }, plan, { steps, blocked, alreadyCompensatedEffects }) {
	return {
		apiVersion: "agentctl.dev/compensation-plan/v1",
		sourceRunId: created.runId,
		executable: steps.length > 0,
		complete: steps.length === 0 && blocked.length === 0,
		automatic: plan.compensation.onFailure === "automatic",
		tasks: steps.map(({ sourceTaskId, task, action, sourceEffectIds }) => ({
			sourceTaskId,
			compensationTaskId: task.id,
			action,
			sourceEffectIds
		})),
		alreadyCompensatedEffects
	};
}
function planText({ steps, blocked }) {
	if (steps.length === 0) return blocked.length === 0 ? "Nothing is left to undo." : "Nothing can be undone yet.";
	return require_columns.columns([["UNDO", "WITH"], ...steps.map(({ sourceTaskId, action }) => [sourceTaskId, action])]);
}
function adviceOn(invocation, source, { blocked, start }) {
	const regardless = (name) => invocation.suggest("compensate", source.created.runId, "--task", name, "--decision", `proceed ${name}`, ...require_next_steps.startFlagsOf(invocation, source));
	return blocked.flatMap(({ taskId, message, rule, doubt, verbs }) => [
		require_untrusted.defuse(`Blocked: ${message} (${rule})`),
		...doubt ? [require_next_steps.reconcileAdvice(invocation, source, doubt)] : [],
		...verbs ? [`To undo it regardless: ${regardless(start.sourceValues.graph.nameOf(taskId))}`] : []
	]);
}

exports.compensate = compensate;