"use strict";

const require_family = require("./family.js");
const require_known_secrets = require("./known-secrets.js");
const require_errors = require("./errors.js");
const require_run = require("./run.js");
const require_suggest = require("./suggest.js");
const require_next_steps = require("./next-steps.js");
const require_budget = require("./budget.js");
const require_digest = require("./digest.js");
const require_json = require("./json.js");
const require_stream_event = require("./stream-event.js");

// src/cli/agentctl/views/effect.ts
const statuses = {
	applied: "succeeded",
	not_applied: "failed",
	uncertain: "uncertain"
};
function effectStatus({ end }) {
	if (end?.outcome === "applied" && end.failureKind === "provider") return "failed";
	return end ? statuses[end.outcome] : "started";
}
function effectView({ created }, effect) {
	const { effectId, taskId, ordinal, operation, effectClass, risk, idempotency, scope, inputDigest } = effect;
	return {
		request: {
			formatVersion: 1,
			id: effectId,
			runId: created.runId,
			taskId,
			attempt: effect.try,
			ordinal,
			operation,
			effectClass,
			risk,
			idempotency,
			scope,
			idempotencyKey: effect.idempotencyKey ?? effectId,
			inputDigest,
			input: effect.input ?? null,
			expectedEffect: effect.summary ?? null,
			traceId: created.traceId
		},
		status: effectStatus(effect),
		attemptNumber: effect.try,
		requestedAt: effect.time,
		startedAt: effect.time,
		completedAt: effect.end?.time ?? null,
		result: effect.end?.result ?? null,
		error: effect.end?.message ?? null,
		continuedBy: effect.continuedBy ?? null,
		confirmed: effect.end?.outcome === "applied"
	};
}
function reconciliationViews({ created }, { reconciliations }) {
	return reconciliations.map((record, i) => ({
		reconciliationId: record.reconciliationId,
		effectId: record.effectId,
		runId: created.runId,
		formatVersion: 1,
		status: record.status,
		actor: record.actor,
		reason: record.reason ?? null,
		evidence: record.evidence ?? null,
		result: record.result ?? null,
		resultSchema: record.resultSchema ?? null,
		authorization: record.authorization ?? null,
		compensationEffectId: record.compensationEffectId ?? null,
		supersedesId: reconciliations[i - 1]?.reconciliationId ?? null,
		traceId: created.traceId,
		createdAt: record.time
	}));
}

// src/cli/agentctl/views/inspection.ts
function taskIdsOf(run) {
	return [.../* @__PURE__ */ new Set([...run.workflow.tasks.map(({ id }) => id), ...run.tasks.keys()])];
}
function inspectionView(run, events, plan) {
	const effects = [...run.effects.values()];
	const tasks = taskIdsOf(run).map((taskId, position) => taskView(run, taskId, position));
	return {
		run: runView(run, plan),
		tasks,
		effects: effects.map((effect) => effectView(run, effect)),
		effectReconciliations: effects.flatMap((effect) => reconciliationViews(run, effect)),
		approvals: require_next_steps.pendingApprovals(run).map((approval) => require_next_steps.approvalView(run, approval)),
		checkpoints: [],
		providerSessions: [],
		streamEvents: run.streamEvents.map((event) => require_stream_event.streamEventView(run, event)),
		protocolSessions: [],
		protocolCalls: effects.filter(({ operation }) => /^(?:mcp|a2a)\./.test(operation)).map(protocolCallView),
		toolCalls: effects.filter(({ operation }) => operation.startsWith("tool.")).map(toolCallView),
		artifacts: tasks.flatMap(({ runId, taskId, sourceRunId, artifactManifest, updatedAt }) => artifactManifest.map(({ path, digest }) => ({
			runId,
			taskId,
			logicalPath: path,
			digest,
			sourceRunId,
			createdAt: updatedAt
		}))),
		budget: budgetView(run),
		audit: events.map(({ seq, kind, task, facts, time }) => ({
			sequence: seq,
			eventType: kind,
			taskId: task,
			traceId: run.created.traceId,
			payload: require_json.parseJson(facts),
			createdAt: time
		})),
		traces: []
	};
}
function runView(run, plan) {
	const { created, workflow } = run;
	const attempt = run.attempts.at(-1);
	const only = (mode, value) => created.mode === mode ? value ?? null : null;
	const writes = workflow.tasks.flatMap(({ id }) => Object.entries(require_run.historyOf(run, id).current?.memory ?? {}));
	return {
		runId: created.runId,
		workflowDigest: workflow.workflowDigest,
		workflowSchemaVersion: "agentctl.dev/v1",
		planDigest: workflow.planDigest,
		workflow: {
			metadata: { name: workflow.name },
			file: workflow.file
		},
		plan,
		inputs: attempt?.inputs ?? null,
		workingMemory: {
			...workflow.plan?.memory,
			...Object.fromEntries(writes)
		},
		output: attempt?.end?.output ?? null,
		state: run.state,
		mode: created.mode,
		parentRunId: created.parentRunId ?? null,
		sourceRunId: created.sourceRunId ?? null,
		sourceWorkflowDigest: created.sourceWorkflowDigest ?? null,
		repairRoots: only("repair", created.roots) ?? [],
		repairReason: only("repair", created.reason),
		repairFormatVersion: only("repair", 1),
		retryRoots: only("retry", created.roots) ?? [],
		retryReason: only("retry", created.reason),
		retryFormatVersion: only("retry", 1),
		retryFailedOnly: created.failedOnly ?? false,
		basePath: attempt?.place?.base ?? null,
		cancellationRequested: run.cancellationRequested,
		createdAt: created.time,
		updatedAt: run.updatedAt
	};
}
function taskView(run, taskId, position) {
	const { state, current, starts } = require_run.historyOf(run, taskId);
	const sourceRunId = current?.reusedFrom?.runId ?? null;
	const output = current?.output;
	const stateDelta = current?.memory && {
		formatVersion: 1,
		set: current.memory,
		remove: []
	};
	return {
		runId: run.created.runId,
		taskId,
		position,
		state,
		attempt: starts.at(-1)?.try ?? (current?.disposition === "executed" && state !== "skipped" ? 1 : 0),
		output: output ?? null,
		error: current?.failure?.message ?? (state === "skipped" && output === void 0 ? current?.reason : null) ?? null,
		disposition: current?.disposition ?? "executed",
		withheld: current?.withheld ?? false,
		sourceRunId,
		sourceTaskId: sourceRunId && taskId,
		sourceAttempt: current?.reusedFrom?.attempt ?? null,
		inputDigest: current?.inputDigest ?? null,
		outputDigest: output === void 0 ? null : require_digest.digestOf(output),
		stateDelta: stateDelta ?? null,
		stateDeltaDigest: stateDelta ? require_digest.digestOf(stateDelta) : null,
		artifactManifest: (current?.files ?? []).map(artifactView),
		reuseDecision: current?.disposition === "reused" ? { reason: current.reason } : null,
		updatedAt: current?.time ?? starts.at(-1)?.time ?? run.created.time
	};
}
function artifactView({ path, digest, sizeBytes }) {
	return {
		path,
		digest,
		sizeBytes
	};
}
function toolCallView(effect) {
	const result = effect.end?.result;
	return {
		callId: effect.effectId,
		taskId: effect.taskId,
		effectId: effect.effectId,
		toolId: effect.operation.slice(5),
		inputDigest: effect.inputDigest,
		outputDigest: result === void 0 ? null : require_digest.digestOf(result),
		status: effectStatus(effect),
		createdAt: effect.time,
		completedAt: effect.end?.time ?? null
	};
}
const counters = [
	"providerRequests",
	"turns",
	"toolCalls",
	"inputTokens",
	"outputTokens",
	"reasoningTokens",
	"cacheReadTokens",
	"cacheWriteTokens",
	"wallTimeSeconds",
	"processOutputBytes",
	"artifactBytes",
	"costMicrousd",
	"unpricedProviderRequests"
];
function budgetView(run) {
	const counted = (usage) => Object.fromEntries(counters.map((name) => [name, require_budget.amountOf(usage, name)]));
	return {
		formatVersion: 1,
		limits: require_known_secrets.asBudgets(run.workflow.limits),
		pricingVersion: run.workflow.plan?.runtime.pricing?.version ?? null,
		usage: counted({
			...run.usage,
			wallTimeSeconds: Math.ceil(require_run.wallTimeMs(run) / 1e3)
		}),
		exceeded: run.attempts.at(-1)?.end?.exceeded ?? null,
		plannedTasks: run.workflow.tasks.length,
		updatedAt: run.updatedAt
	};
}
function protocolCallView(effect) {
	const { effectId, taskId, operation } = effect;
	return {
		effectId,
		taskId,
		operation,
		status: effectStatus(effect),
		remote: effect.progress?.progress ?? null
	};
}

// src/cli/agentctl/stored-run.ts
function refuseRemote({ created, attempts }) {
	if (attempts.every(({ identity }) => identity === void 0)) return;
	throw new require_errors.AgentctlError("failed", `${created.runId} is a copy of a CI job's remote state`, { hint: "Run the job again, with any answers as its decisions: agentctl ci --help" });
}
function refuseSuite(invocation, run, command) {
	const { files, request } = run.workflow.plan ?? {};
	if (!request) return;
	const what = files ? "many files" : "only some tasks";
	throw new require_errors.AgentctlError("usage", `${run.created.runId} is a run of ${what}, which ${command} cannot go on from`, { hint: `A new run repeats what this one changed. To start one: ${require_next_steps.runAgainCommand(invocation, run, request)}` });
}
function learnSecretsOf({ env, secrets }, { workflow: { plan } }) {
	if (plan) require_known_secrets.learnSecrets({
		plan,
		env,
		secrets
	}, {});
}
async function endedRun(invocation, history, verb) {
	const run = await history.readRun(invocation.operand("RUN"));
	if (require_run.isTerminal(run.state)) return run;
	const { runId } = run.created;
	const isLive = await history.isLive(runId);
	const cancel = invocation.suggest("cancel", runId);
	const hint = isLive ? `Wait for it, or stop it: ${cancel}` : `End it: ${cancel}\nOr go on with it: ${invocation.suggest("resume", runId)}`;
	const state = shownState(run.state, isLive);
	throw new require_errors.AgentctlError("failed", `${runId} is ${state}, and only a run that has ended can be ${verb}`, { hint });
}
function taskFlagOf(invocation, run) {
	const taskId = invocation.text("task");
	const taskIds = taskIdsOf(run);
	if (taskId === void 0 || taskIds.includes(taskId)) return taskId;
	return invocation.refuse([`the run has no task "${taskId}"`, require_suggest.suggestion(taskId, taskIds)].filter(Boolean).join("; "));
}
function recovering(invocation, history, source, work) {
	return invocation.has("plan") ? work() : require_family.aloneInFamily(history, source.created.runId, work);
}
function shownState(state, isLive) {
	return state === "running" && !isLive ? "interrupted" : state;
}

Object.defineProperty(exports, "artifactView", {
  enumerable: true,
  get: function () {
    return artifactView;
  }
});
Object.defineProperty(exports, "effectStatus", {
  enumerable: true,
  get: function () {
    return effectStatus;
  }
});
Object.defineProperty(exports, "effectView", {
  enumerable: true,
  get: function () {
    return effectView;
  }
});
Object.defineProperty(exports, "endedRun", {
  enumerable: true,
  get: function () {
    return endedRun;
  }
});
Object.defineProperty(exports, "inspectionView", {
  enumerable: true,
  get: function () {
    return inspectionView;
  }
});
Object.defineProperty(exports, "learnSecretsOf", {
  enumerable: true,
  get: function () {
    return learnSecretsOf;
  }
});
Object.defineProperty(exports, "reconciliationViews", {
  enumerable: true,
  get: function () {
    return reconciliationViews;
  }
});
Object.defineProperty(exports, "recovering", {
  enumerable: true,
  get: function () {
    return recovering;
  }
});
Object.defineProperty(exports, "refuseRemote", {
  enumerable: true,
  get: function () {
    return refuseRemote;
  }
});
Object.defineProperty(exports, "refuseSuite", {
  enumerable: true,
  get: function () {
    return refuseSuite;
  }
});
Object.defineProperty(exports, "shownState", {
  enumerable: true,
  get: function () {
    return shownState;
  }
});
Object.defineProperty(exports, "taskFlagOf", {
  enumerable: true,
  get: function () {
    return taskFlagOf;
  }
});
Object.defineProperty(exports, "taskIdsOf", {
  enumerable: true,
  get: function () {
    return taskIdsOf;
  }
});