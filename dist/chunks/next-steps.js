"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_digest = require("./digest.js");
const require_errors = require("./errors.js");
const require_json = require("./json.js");
const require_policy = require("./policy.js");
const require_run = require("./run.js");
const require_render = require("./render.js");
const require_json_schema = require("./json-schema.js");
const require_computed_children = require("./computed-children.js");
const require_secret_output = require("./secret-output.js");
const require_effect = require("./effect.js");
const require_failure = require("./failure.js");
const require_situation = require("./situation.js");
const require_history = require("./history.js");
const require_inputs = require("./inputs.js");
const require_flags = require("./flags.js");
const require_workspace = require("./workspace2.js");

// src/engine/reconciliation.ts
async function reconcileEffect(history, run, statement, secrets) {
	const { effectId, status, actor, compensationEffectId, reason, result, resultSchema, approved } = statement;
	const { runId } = run.created;
	const effect = startedEffect(run, effectId);
	checkTransition(effect, status);
	await checkResult(run, effect, statement);
	await checkCompensation(history, run, effect, statement);
	await assertOpenToStatement(history, run, effect, approved);
	const task = require_computed_children.storedPlanOf(run)?.tasks.find(({ id }) => id === effect.taskId);
	if (task && result !== void 0) require_secret_output.maskOutput(task, result, secrets);
	const facts = {
		reconciliationId: require_digest.newId("reconciliation"),
		effectId,
		status,
		actor,
		compensationEffectId,
		files: statement.files
	};
	const values = {
		reason,
		evidence: statement.evidence ?? {
			kind: "operator_statement",
			statement: reason
		},
		result,
		resultSchema,
		authorization: { approved }
	};
	await history.send(runId, {
		kind: "effect.reconciled",
		task: effect.taskId,
		facts,
		values
	}, secrets, (newest) => checkTransition(startedEffect(newest, effectId), status));
	const stamp = {
		seq: 0,
		time: (/* @__PURE__ */ new Date()).toISOString(),
		withheld: false,
		attempt: effect.attempt
	};
	return {
		...effect,
		reconciliations: [...effect.reconciliations, {
			...facts,
			...values,
			...stamp
		}]
	};
}
async function assertOpenToStatement(history, run, effect, approved) {
	const isInNewestAttempt = effect.attempt === run.attempts.at(-1)?.attempt;
	if (!effect.end && isInNewestAttempt && await history.isLive(run.created.runId)) throw illegal(effect, "is still in flight");
	if (reconcileNeedsApproval(run, effect) && !approved) throw new require_errors.AgentctlError("policy", `the policy asks for approval of ${effect.effectClass} effects`, { hint: "Add --approved to give it." });
}
function reconcileNeedsApproval({ workflow }, effect) {
	const task = workflow.tasks.find(({ id }) => id === require_run.compensatedIdOf(effect.taskId));
	return workflow.plan !== void 0 && require_policy.needsApproval(require_render.planOf(workflow.plan, task).policy.approval, effect);
}
function startedEffect(run, effectId) {
	const effect = run.effects.get(effectId);
	if (effect) return effect;
	throw new require_errors.AgentctlError("storage", `the effect ${effectId} has not started: it needed approval`);
}
function checkTransition(effect, to) {
	const from = require_run.statusOf(effect);
	if (from === "applied" && to === "compensated") return;
	if (from === "uncertain" ? to !== "compensated" : from === to && effect.reconciliations.length > 0) return;
	const words = (status) => status.replace("_", " ");
	throw illegal(effect, `is on record as ${words(from)}, and cannot be reconciled as ${words(to)}`);
}
async function checkResult(run, effect, { status, result, resultSchema }) {
	if (result === void 0) {
		if (resultSchema !== void 0) throw new require_errors.AgentctlError("usage", "--result-schema-file needs --result-file");
		return;
	}
	if (status !== "applied") throw new require_errors.AgentctlError("usage", "only --status applied takes --result-file");
	if (resultSchema !== void 0 && !require_json.isJsonObject(resultSchema)) throw new require_errors.AgentctlError("usage", "--result-schema-file must hold a JSON object");
	const toolName = /^tool\.(.+)/.exec(effect.operation)?.[1];
	const tool = toolName === void 0 ? void 0 : run.workflow.plan?.definitions.tools[toolName];
	for (const schema of [resultSchema, tool?.outputSchema]) {
		const violations = schema ? await require_json_schema.schemaViolations(schema, result) : [];
		if (violations.length > 0) throw illegal(effect, `cannot have that result: ${violations.join("; ")}`);
	}
}
async function checkCompensation(history, run, effect, statement) {
	const { status, compensationEffectId } = statement;
	if (status !== "compensated") {
		if (compensationEffectId === void 0) return;
		throw new require_errors.AgentctlError("usage", "only --status compensated takes --compensation-effect");
	}
	if (compensationEffectId === void 0 || compensationEffectId === effect.effectId) throw illegal(effect, "needs --compensation-effect, with the id of the other effect that undid it");
	const other = await history.readRun(await history.runOfEffect(compensationEffectId));
	const { runId, mode, sourceRunId } = other.created;
	if ((mode === "compensation" ? sourceRunId : runId) !== run.created.runId) throw illegal(effect, `cannot have been undone by ${runId}, which is neither its run nor a compensation of it`);
	if (require_run.statusOf(startedEffect(other, compensationEffectId)) !== "applied") throw illegal(effect, `cannot have been undone by ${compensationEffectId}, which is not applied`);
}
function illegal({ taskId }, fault) {
	return new require_errors.AgentctlError("storage", `this effect of "${taskId}" ${fault}`);
}

// src/cli/agentctl/views/approval.ts
function pendingApprovals(run) {
	if (require_run.isTerminal(run.state)) return [];
	return [...run.approvals.values()].filter(({ resolution, taskId }) => !resolution && !require_run.hasEnded(require_run.historyOf(run, taskId).state));
}
function approvalView(run, approval) {
	const { created, workflow } = run;
	const work = workflow.tasks.some(({ id, runsAgent }) => runsAgent && id === approval.taskId) ? require_computed_children.storedPlanOf(run)?.tasks.find(({ id }) => id === approval.taskId)?.work : void 0;
	return {
		approvalId: approval.approvalId,
		runId: created.runId,
		effectId: approval.effectId,
		taskId: approval.taskId,
		agent: work?.type === "call" ? work.call.name ?? null : null,
		tool: approval.operation,
		capability: approval.effectClass,
		risk: approval.risk,
		redactedInput: approval.input ?? null,
		expectedEffect: approval.summary ?? null,
		reason: `this ${approval.effectClass} effect needs approval`,
		traceId: created.traceId,
		requestedAt: approval.time
	};
}

// src/cli/agentctl/next-steps.ts
var next_steps_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ nextSteps: () => nextSteps });
const MOST_FILES_NAMED = 10;
function nextSteps(invocation, run, undo) {
	if (undo) return [
		`The automatic compensation did not finish (${undo.state}).`,
		nextSteps(invocation, undo),
		"After that, for the run itself:",
		nextSteps(invocation, run)
	].join("\n");
	const doubts = doubtsOf(run);
	const decisions = decisionAdvice(invocation, run, doubts);
	const answers = [...doubts.map((effect) => reconcileAdvice(invocation, run, effect)), ...pendingApprovals(run).map(({ taskId, approvalId }) => `Approve ${taskId}: ${invocation.suggest("approvals", "approve", approvalId, "--reason", "reviewed")}`)];
	if (decisions.length > 0) return [...answers, ...decisions].join("\n");
	return [...answers, `${answers.length > 0 ? "Then" : "Try"}: ${goOnCommand(invocation, run)}`].join("\n");
}
function decisionAdvice(invocation, run, doubts) {
	const { runId } = run.created;
	const questions = (run.attempts.at(-1)?.questions ?? []).filter(({ reason, effectId }) => reason !== "approval" && !doubts.some((doubt) => doubt.effectId === effectId));
	const lineOf = (verb, taskId = "") => `${verb} ${require_run.answerNameOf(run, taskId)}`;
	const advice = (...lines) => `To answer ${lines.join(", ")}: ${invocation.suggest("resume", runId, ...lines.flatMap((line) => ["--decision", line]), ...startFlagsOf(invocation, run))}`;
	const offers = questions.filter(({ reason }) => reason === "offer").map(({ taskId }) => lineOf("rerun", taskId));
	return [
		...questions.flatMap(({ reason, verbs, taskId }) => reason === "offer" ? [] : verbs.map((verb) => advice(lineOf(verb, taskId)))),
		...offers.length > 0 ? [advice(...offers)] : [],
		...questions.some(({ reason }) => reason === "gate") ? [`To look again: ${invocation.suggest("resume", runId)}`] : []
	];
}
function goOnCommand(invocation, run) {
	const { runId, mode, sourceRunId = runId } = run.created;
	if (!require_run.isTerminal(run.state)) return invocation.suggest("resume", runId);
	if (mode === "compensation") return invocation.suggest("compensate", sourceRunId);
	if (mode === "check" || mode === "replay") return invocation.suggest("inspect", runId);
	const request = run.workflow.plan?.request;
	return request ? runAgainCommand(invocation, run, request) : rerunCommand(invocation, run);
}
function runAgainCommand(invocation, run, request) {
	const { plan } = run.workflow;
	const { place, inputs = {} } = run.attempts.at(-1) ?? {};
	const failed = [...plan ? require_render.filesOf(plan) : []].filter(([, file]) => file.plan.tasks.some(({ id }) => require_run.didFail(run, id)));
	const { only = [], tags = [], shard } = request;
	const isNarrowed = only.length + tags.length + Object.keys(inputs).length === 0 && !invocation.has("var") && failed.length > 0 && failed.length <= MOST_FILES_NAMED && failed.every(([, { role }]) => !role);
	const paths = isNarrowed ? failed.map(([name]) => name) : request.paths;
	return invocation.suggest("run", ...paths.map((path) => (0, node_path.relative)(".", (0, node_path.resolve)(place?.workingDirectory ?? ".", path)) || "."), ...only.flatMap((text) => ["--only", text]), ...tags.flatMap((tag) => ["--tag", tag]), ...shard && !isNarrowed ? ["--shard", `${shard.index}/${shard.count}`] : [], ...Object.entries(inputs).flatMap(([name, value]) => require_failure.isMasked(value) || require_json.jsonEqual(value, require_json.valueAt(plan?.inputs, [name])) ? [] : ["--input", assignmentOf(name, value)]), ...startFlagsOf(invocation, run));
}
function assignmentOf(name, value) {
	return `${name}=${typeof value === "string" && require_inputs.parseAssignment(`${name}=${value}`)[1] === value ? value : require_json.stringifyJson(value)}`;
}
function doubtsOf(run) {
	const plan = require_computed_children.storedPlanOf(run);
	const graph = plan && new require_situation.TaskGraph(plan);
	const isSettled = ({ taskId }) => {
		const task = graph?.find(taskId);
		return graph && task && require_history.standingOf(require_situation.localSituation(graph, /* @__PURE__ */ new Map(), run), task).presence.state !== "doubt";
	};
	return [...run.effects.values()].filter((effect) => !require_effect.safeToRepeat(effect) && require_run.statusOf(effect) === "uncertain" && !isSettled(effect));
}
function reconcileAdvice(invocation, run, effect) {
	const approved = reconcileNeedsApproval(run, effect) ? ["--approved"] : [];
	const command = (status) => invocation.suggest("effects", "reconcile", effect.effectId, "--status", status, "--reason", "checked", ...approved);
	const advice = `If ${effect.taskId} happened: ${command("applied")}\nIf it did not: ${command("not-applied")}`;
	if (!effect.progress) return advice;
	const wait = invocation.suggest("effects", "continue-remote", effect.effectId, "--reason", "waited", ...approved);
	return `To wait for the remote task of ${effect.taskId}: ${wait}\n${advice}`;
}
function rerunCommand(invocation, run) {
	const { place, end } = run.attempts.at(-1) ?? {};
	const file = (0, node_path.relative)(".", place ? require_workspace.whereNow(run.workflow.file, run, place)[0] : run.workflow.file);
	const isUndone = (id) => require_run.historyOf(run, id).effects.some((effect) => require_run.statusOf(effect) === "compensated");
	const ids = run.workflow.tasks.map(({ id }) => id);
	const undone = ids.filter(isUndone);
	const denied = end?.failureKind === "policy" ? end.failedTask : void 0;
	const failed = ids.filter((id) => require_run.didFail(run, id));
	const roots = /* @__PURE__ */ new Set([...undone, ...denied === void 0 ? failed : [denied]]);
	if (roots.size === 0 && end?.serviceFailed) {
		const { runId, sourceRunId } = run.created;
		if (run.reachedOutside || sourceRunId !== void 0) return invocation.suggest("inspect", runId);
		return invocation.suggest("fork", runId, ...startFlagsOf(invocation, run));
	}
	const selection = undone.length === 0 && denied === void 0 ? ["--failed"] : [...roots].flatMap((id) => ["--from", id]);
	return invocation.suggest(...[
		denied === void 0 ? "retry" : "repair",
		file,
		run.created.runId,
		...selection
	], ...undone.length > 0 ? ["--restart-successful"] : [], ...startFlagsOf(invocation, run));
}
function startFlagsOf(invocation, { attempts }) {
	const { inputs = {} } = attempts.at(-1) ?? {};
	const secret = Object.keys(inputs).filter((name) => require_failure.isMasked(inputs[name]));
	return [...sourceFlagsOf(invocation), ...secret.flatMap((name) => ["--input", `${name}=${require_failure.REDACTED}`])];
}
function sourceFlagsOf(invocation) {
	return Object.keys(require_flags.sourceFlags).flatMap((flag) => invocation.list(flag).flatMap((value) => [`--${flag}`, flag === "var" ? withoutCredential(value) : value]));
}
function withoutCredential(assignment) {
	const [name = ""] = assignment.split("=");
	return require_failure.isCredentialName(name) ? `${name}=${require_failure.REDACTED}` : assignment;
}

Object.defineProperty(exports, "approvalView", {
  enumerable: true,
  get: function () {
    return approvalView;
  }
});
Object.defineProperty(exports, "assertOpenToStatement", {
  enumerable: true,
  get: function () {
    return assertOpenToStatement;
  }
});
Object.defineProperty(exports, "goOnCommand", {
  enumerable: true,
  get: function () {
    return goOnCommand;
  }
});
Object.defineProperty(exports, "nextSteps", {
  enumerable: true,
  get: function () {
    return nextSteps;
  }
});
Object.defineProperty(exports, "next_steps_exports", {
  enumerable: true,
  get: function () {
    return next_steps_exports;
  }
});
Object.defineProperty(exports, "pendingApprovals", {
  enumerable: true,
  get: function () {
    return pendingApprovals;
  }
});
Object.defineProperty(exports, "reconcileAdvice", {
  enumerable: true,
  get: function () {
    return reconcileAdvice;
  }
});
Object.defineProperty(exports, "reconcileEffect", {
  enumerable: true,
  get: function () {
    return reconcileEffect;
  }
});
Object.defineProperty(exports, "runAgainCommand", {
  enumerable: true,
  get: function () {
    return runAgainCommand;
  }
});
Object.defineProperty(exports, "sourceFlagsOf", {
  enumerable: true,
  get: function () {
    return sourceFlagsOf;
  }
});
Object.defineProperty(exports, "startFlagsOf", {
  enumerable: true,
  get: function () {
    return startFlagsOf;
  }
});
Object.defineProperty(exports, "startedEffect", {
  enumerable: true,
  get: function () {
    return startedEffect;
  }
});