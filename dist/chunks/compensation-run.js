"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_digest = require("./digest.js");
const require_effect = require("./effect.js");
const require_failure = require("./failure.js");
const require_fold = require("./fold.js");
const require_labels = require("./labels.js");
const require_memo = require("./memo.js");
const require_run = require("./run.js");
const require_attempt = require("./attempt.js");
const require_situation = require("./situation.js");
const require_history = require("./history.js");
const require_upstream_rules = require("./upstream-rules.js");
const require_group_by = require("./group-by.js");
const require_render = require("./render.js");
const require_computed_children = require("./computed-children.js");
const require_answers = require("./answers.js");
const require_look_ahead = require("./look-ahead.js");
const require_family = require("./family.js");
const require_list_items = require("./list-items.js");
const require_run_context = require("./run-context.js");
const require_secret_output = require("./secret-output.js");

// src/engine/compensation-run.ts
async function planCompensation(session, source) {
	const { family, situation, values } = await lookBack(session, source);
	const { graph } = situation;
	for (const line of source.decisions ?? []) require_answers.presume(situation, require_answers.localAnswer(line, situation));
	const selected = (source.selected ?? []).map((name) => graph.idOf(name));
	const result = {
		steps: [],
		blocked: selectionFaults(graph, selected),
		alreadyCompensatedEffects: [],
		start: {
			family,
			sourceValues: values,
			answers: require_answers.presumedAnswers(situation)
		}
	};
	const open = require_family.familyBlock(family);
	if (open) return {
		...result,
		blocked: [open]
	};
	const planned = /* @__PURE__ */ new Set();
	const planUndo = require_attempt.undoPlanner(situation, (task) => planned.has(task));
	for (const task of graph.plan.tasks.toReversed()) {
		const compensation = require_attempt.compensationOf(task);
		if (!task.compensate || !compensation || selected.length > 0 && !selected.includes(task.id)) continue;
		const ruling = planUndo(task);
		const effects = require_run.historyOf(situation.run, task.id).effects.filter(require_effect.mutates);
		const undone = effects.filter(({ attempt }) => attempt <= ruling.standing.voidedThrough);
		result.alreadyCompensatedEffects.push(...idsOf(undone));
		if (ruling.action === "none") continue;
		const obstacle = obstacleOf(situation, task, ruling) ?? unrenderable(situation, task, compensation, values);
		if (obstacle) {
			result.blocked.push({
				taskId: task.id,
				...obstacle
			});
			continue;
		}
		planned.add(task);
		const { name, kind } = task.compensate.call;
		const applied = effects.filter((effect) => !undone.includes(effect) && require_run.statusOf(effect) === "applied");
		result.steps.push({
			sourceTaskId: task.id,
			task: compensation,
			action: name ?? kind,
			sourceEffectIds: idsOf(applied)
		});
	}
	return result;
}
async function lookBack(session, { run, plan, place, inputs }) {
	const { runId: sourceRunId } = run.created;
	const graph = new require_situation.TaskGraph(require_computed_children.withLists(plan, run.lists));
	const family = await require_family.familyOf(session.history, sourceRunId);
	const situation = require_family.situationBefore(session, family, graph, {
		mode: "compensation",
		sourceRunId
	});
	const given = {
		inputs,
		github: run.attempts.at(-1)?.github ?? {}
	};
	const { env, secrets } = session.host;
	const values = new require_look_ahead.Values(graph, run, require_look_ahead.rootsOf({
		plan,
		env,
		secrets
	}, given, run), secrets);
	values.restoreAll(situation.run, situation.earlierRuns.find(({ runId }) => runId === sourceRunId)?.through);
	for (const list of graph.plan.tasks.filter(require_labels.isList)) {
		const children = await require_list_items.recalledChildren(require_run_context.openContext(session, plan, place).of(list), list, run, values);
		if (!children) continue;
		graph.plan.tasks = require_computed_children.withChildren(graph.plan.tasks, list, children);
		graph.refresh();
		require_memo.forget(situation);
	}
	for (const task of graph.plan.tasks.filter(({ id, compensate }) => compensate && !values.productOf(id))) {
		const { presence } = require_history.standingOf(situation, task);
		const applied = presence.state === "doubt" ? presence.before : presence;
		if (applied.state === "applied") values.set(task.id, applied);
	}
	return {
		family,
		situation,
		values
	};
}
function selectionFaults(graph, selected) {
	return selected.flatMap((taskId) => {
		const task = graph.find(taskId);
		if (!task) return {
			taskId,
			rule: "unknown_task",
			message: `the run has no task ${taskId}`
		};
		return task.compensate ? [] : {
			taskId,
			rule: "undeclared_compensation",
			message: `${taskId} declares no compensate`
		};
	});
}
function obstacleOf(situation, task, ruling) {
	const { graph } = situation;
	const { presence } = ruling.standing;
	const name = graph.nameOf(task.id);
	const holder = presence.state === "absent" ? void 0 : require_situation.earlierRunOf(situation, presence.effect?.attempt ?? presence.attempt);
	const origin = require_attempt.originOf(situation, task.id);
	const isOwn = require_run.historyOf(situation.run, task.id).effects.some((effect) => require_effect.mutates(effect) && require_situation.earlierRunOf(situation, effect.attempt) === origin);
	if (holder && holder !== origin && !isOwn) return {
		rule: "effect_in_related_run",
		message: `${name} ran in ${holder.runId}: compensate that run to undo it`
	};
	if (ruling.action === "wait") return {
		rule: "dependent_not_compensated",
		message: `${ruling.concern.applied.map((id) => graph.nameOf(id)).join()} needed ${name}, and is not compensated`,
		verbs: ["proceed"]
	};
	if (ruling.action === "undo" || presence.state !== "doubt") return void 0;
	return presence.cause === "compensation" ? {
		...require_upstream_rules.doubtfulUndo(presence),
		message: `nobody knows whether the last compensation of ${name} was applied`
	} : {
		rule: "unreconciled_source_effect",
		message: `nobody knows whether ${name} was applied`,
		doubt: presence.effect
	};
}
function unrenderable({ kinds, graph }, { id, compensate }, compensation, values) {
	const lookup = values.lookupFor(compensation, (taskId) => {
		throw require_secret_output.lostSecretError(taskId);
	});
	try {
		if (compensate) require_render.renderArguments(compensate.call.input, lookup, kinds.get(compensate.call.kind)?.splices);
		return;
	} catch (error) {
		if (!(error instanceof require_failure.TaskError)) throw error;
		return {
			rule: "compensation_input_unavailable",
			message: `the compensation of ${graph.nameOf(id)} cannot start: ${error.message}`
		};
	}
}
function idsOf(effects) {
	return effects.map(({ effectId }) => effectId);
}
function compensationWorkflow(plan, tasks) {
	return {
		...require_attempt.withCompensationPolicy(plan),
		name: `${plan.name}-compensation`,
		planDigest: require_digest.planDigestOf(plan.planDigest, tasks),
		outputs: void 0,
		runtime: {
			...plan.runtime,
			maxConcurrency: 1
		},
		compensation: {
			...plan.compensation,
			onFailure: "manual"
		},
		tasks
	};
}
async function resumedCompensation(session, undoing, source) {
	const run = await session.history.readRun(undoing.created.sourceRunId ?? "");
	const { values: sourceValues } = await lookBack(session, {
		...source,
		run
	});
	const tasks = undoing.workflow.tasks.flatMap(({ id }) => {
		const undone = sourceValues.graph.find(require_run.compensatedIdOf(id));
		return (undone && require_attempt.compensationOf(undone)) ?? [];
	});
	return {
		plan: compensationWorkflow(source.plan, tasks),
		sourceValues
	};
}
async function markCompensated({ history, host }, undoing) {
	const { runId, sourceRunId = "" } = undoing.created;
	const { events } = await require_family.familyOf(history, sourceRunId);
	const values = {
		reason: `compensated by ${runId}`,
		evidence: {
			kind: "compensation_run",
			runId
		}
	};
	const news = [];
	for (const { created, effects } of events.map(require_fold.foldEvents)) {
		if (created.runId === runId) break;
		for (const { effectId, taskId } of [...effects.values()].filter(isAppliedMutation)) {
			const { state, effects: undoings } = require_run.historyOf(undoing, require_run.compensationIdOf(taskId));
			const undo = undoings.findLast(isAppliedMutation);
			if (!undo && state !== "succeeded") continue;
			const facts = {
				reconciliationId: require_digest.newId("reconciliation"),
				effectId,
				status: "compensated",
				actor: "agentctl",
				compensationEffectId: undo?.effectId
			};
			news.push([created.runId, {
				kind: "effect.reconciled",
				task: taskId,
				facts,
				values
			}]);
		}
	}
	for (const [originId, events] of require_group_by.groupPairs(news)) await history.send(originId, events, host.secrets);
}
function isAppliedMutation(effect) {
	return require_effect.mutates(effect) && require_run.statusOf(effect) === "applied";
}

exports.compensationWorkflow = compensationWorkflow;
exports.markCompensated = markCompensated;
exports.planCompensation = planCompensation;
exports.resumedCompensation = resumedCompensation;