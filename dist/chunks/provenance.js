"use strict";

const require_fold = require("./fold.js");
const require_run = require("./run.js");
const require_decisions = require("./decisions.js");
const require_budget = require("./budget.js");
const require_task_rows = require("./task-rows.js");

// src/report/provenance/task-events.ts
const states = {
	"task.started": "running",
	"task.completed": "completed",
	"task.failed": "failed",
	"task.cancelled": "cancelled",
	"task.denied": "denied",
	"task.rejected": "rejected",
	"task.budget_exhausted": "budget_exhausted"
};
const failureEvents = {
	policy: "task.denied",
	rejected: "task.rejected",
	budget: "task.budget_exhausted",
	cancelled: "task.cancelled"
};
function taskEventsOf(run) {
	const since = run.attempts.findLast(({ newRunner }) => newRunner)?.seq ?? 0;
	const kinds = new Map(run.workflow.tasks.map(({ id, kind }) => [id, kind]));
	return [...run.tasks].flatMap(([taskId, history]) => happeningsOf(history, since).map(({ seq, time, event, detail, usage }) => ({
		seq,
		entry: {
			event,
			task_id: taskId,
			run_id: run.created.runId,
			capability: kinds.get(taskId) ?? require_task_rows.unplannedKind(history) ?? null,
			state: states[event],
			detail: detail ?? null,
			timestamp: time,
			...usage && { usage: usageView(usage) }
		}
	}))).sort((left, right) => left.seq - right.seq).map(({ entry }) => entry);
}
function happeningsOf({ starts, results, effects }, since) {
	const started = starts.filter(({ seq }) => seq > since).map(({ seq, time, try: count }) => {
		return {
			seq,
			time,
			event: "task.started",
			detail: count > 1 ? `try ${count}` : void 0
		};
	});
	const ended = results.flatMap((result, index) => {
		const { seq, time, tries, disposition } = result;
		const event = terminalEvent(result);
		if (!event || seq < since) return [];
		const after = Math.max(since, results[index - 1]?.seq ?? 0);
		const usage = effects.filter((effect) => effect.seq > after && effect.seq < seq).reduce((sum, { end, reserved }) => require_budget.addUsage(sum, (end ? end.usage : reserved) ?? {}), {});
		return [...tries === 0 && disposition === "executed" && result.nature === "pure" ? [{
			seq,
			time,
			event: "task.started"
		}] : [], {
			seq,
			time,
			event,
			detail: detailOf(result),
			usage
		}];
	});
	return [...started, ...ended];
}
function terminalEvent({ state, failureKind = "error" }) {
	if (state === "succeeded") return "task.completed";
	if (state === "cancelled") return "task.cancelled";
	return state === "failed" ? failureEvents[failureKind] ?? "task.failed" : void 0;
}
function detailOf({ disposition, reason, failureKind }) {
	return disposition === "executed" ? reason ?? failureKind : disposition;
}
function usageView(usage) {
	const sum = (...dimensions) => dimensions.reduce((total, each) => total + require_budget.amountOf(usage, each), 0);
	return {
		steps: sum("steps", "providerRequests"),
		tool_calls: sum("toolCalls"),
		tokens: sum("totalTokens"),
		cost: sum("costMicrousd") / 1e6
	};
}

// src/report/provenance.ts
const MANIFEST_SCHEMA = "agent-control-plane.provenance.v1";
function buildManifest(ledger) {
	const run = require_fold.foldEvents(ledger.map(require_fold.withoutValues));
	const events = taskEventsOf(run);
	const { name, file, workflowDigest, planDigest, limits } = run.workflow;
	const tasks = tasksOf(run);
	return {
		schema: MANIFEST_SCHEMA,
		run_id: run.created.runId,
		event_count: events.length,
		events,
		status: run.state,
		mode: run.created.mode,
		commit: run.attempts.at(-1)?.ci?.commit ?? null,
		workflow: {
			name,
			file,
			digest: workflowDigest,
			plan_digest: planDigest
		},
		attempts: run.attempts.map(({ attempt, time, end, gaps, ci }) => ({
			attempt,
			started_at: time,
			ended_at: end?.time ?? null,
			status: end?.verdict ?? "unfinished",
			gaps,
			ci: ci ?? null
		})),
		tasks: tasks.map(({ entry }) => entry),
		assertions: tasks.flatMap(({ assertion }) => assertion ?? []),
		effects: effectsOf(run),
		decisions: require_decisions.decisionsOf(run).map(({ verb, taskId, actor, source, attempt, time }) => {
			return {
				decision: verb,
				task_id: taskId ?? null,
				actor,
				source: source ?? null,
				attempt,
				timestamp: time
			};
		}),
		files: tasks.flatMap(({ files }) => files),
		budget: {
			limits,
			used: run.usage
		},
		head: run.head,
		chain: ledger.map(({ seq, kind, task, time, facts, valuesDigest, hash }) => {
			return {
				seq,
				kind,
				task,
				time,
				facts,
				values_digest: valuesDigest,
				hash
			};
		})
	};
}
function tasksOf(run) {
	return require_task_rows.outlineOf(run).map(({ id, kind, assertion }) => {
		const { state, current } = require_run.historyOf(run, id);
		const result = state === "succeeded" && !current?.unpredictable && !current?.waived ? "held" : current?.failureKind === "assertion" ? "failed" : "not_checked";
		return {
			entry: {
				task_id: id,
				capability: kind,
				state,
				input_digest: current?.inputDigest ?? null,
				reused_from: current?.reusedFrom ? {
					attempt: current.reusedFrom.attempt ?? null,
					run_id: current.reusedFrom.runId ?? null
				} : null
			},
			assertion: assertion && {
				task_id: id,
				result,
				...current?.heldIn !== void 0 && { held_in: current.heldIn }
			},
			files: (current?.files ?? []).map(({ path, digest, sizeBytes, type }) => {
				return {
					task_id: id,
					path,
					digest,
					size_bytes: sizeBytes,
					...type && { type }
				};
			})
		};
	});
}
function effectsOf(run) {
	return [...run.effects.values()].map((effect) => ({
		effect_id: effect.effectId,
		task_id: effect.taskId,
		attempt: effect.attempt,
		operation: effect.operation,
		class: effect.effectClass,
		scope: effect.scope,
		input_digest: effect.inputDigest || null,
		outcome: require_run.statusOf(effect),
		started_at: effect.time,
		ended_at: effect.end?.time ?? null
	}));
}

Object.defineProperty(exports, "MANIFEST_SCHEMA", {
  enumerable: true,
  get: function () {
    return MANIFEST_SCHEMA;
  }
});
Object.defineProperty(exports, "buildManifest", {
  enumerable: true,
  get: function () {
    return buildManifest;
  }
});