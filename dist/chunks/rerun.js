"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_local_run = require("./local-run.js");
const require_decision = require("./decision.js");
const require_effect = require("./effect.js");
const require_json = require("./json.js");
const require_labels = require("./labels.js");
const require_run = require("./run.js");
const require_failure = require("./failure.js");
const require_attempt = require("./attempt.js");
const require_situation = require("./situation.js");
const require_upstream_rules = require("./upstream-rules.js");
const require_suggest = require("./suggest.js");
const require_steps = require("./steps.js");
const require_computed_children = require("./computed-children.js");
const require_answers = require("./answers.js");
const require_look_ahead = require("./look-ahead.js");
const require_family = require("./family.js");
const require_known_secrets = require("./known-secrets.js");
const require_list_items = require("./list-items.js");
const require_run_context = require("./run-context.js");
const require_history = require("./history.js");
const require_render = require("./render.js");
const require_digest = require("./digest.js");
const require_template_text = require("./template-text.js");
const require_errors = require("./errors.js");
const require_policy = require("./policy.js");
const require_load = require("./load2.js");
const require_replay = require("./replay.js");
const require_columns = require("./columns.js");
const require_next_steps = require("./next-steps.js");
const require_outcome = require("./outcome.js");
const require_printing = require("./printing.js");
const require_restoration = require("./restoration.js");
const require_session = require("./session2.js");
const require_source = require("./source3.js");
const require_stored_run = require("./stored-run.js");
const require_requirements = require("./requirements.js");

// src/engine/retry/review.ts
function blocked(obstacle) {
	return {
		disposition: "blocked",
		reason: obstacle.message,
		obstacle
	};
}

// src/engine/retry/due-tasks.ts
async function judgeDueTask(review, task, reason) {
	const { situation, values } = review;
	const missing = unreadablePath(review, task);
	if (missing !== void 0) return blocked({
		rule: "target_input_resolution",
		message: `it reads ${missing}, which a reused output lacks`
	});
	const subject = await subjectNow(review, task) ?? await likelySubject(review, task);
	if (!subject) return {
		disposition: "execute",
		reason
	};
	let ruling = require_attempt.planTask(situation, task, subject);
	const isAboutNaming = ruling.action === "ask" && ruling.former?.hadSameInput === false && !hasSuccessfulRoot(review);
	const isTeardown = task.always && ruling.action !== "execute" && ruling.standing.presence.state === "applied";
	const isUndecided = () => require_answers.presumedAnswers(situation).every(({ taskId }) => taskId !== task.id);
	if ((isAboutNaming || isTeardown) && review.roots.has(task.id) && review.restartSuccessful && isUndecided()) {
		require_answers.presume(situation, require_answers.localAnswer(`rerun ${task.id}`, situation));
		ruling = require_attempt.planTask(situation, task, subject);
	}
	const { presence } = ruling.standing;
	if (ruling.action === "ask") return blocked(require_upstream_rules.obstacleOf(situation, task, ruling, presence));
	if (ruling.action === "probe" && presence.state === "doubt") return {
		disposition: "execute",
		reason: "its probe will tell whether it happened"
	};
	if (ruling.action !== "reuse") return {
		disposition: "execute",
		reason
	};
	const unmet = await unmetContract(review, task, presence, ruling);
	if (!unmet) values.set(task.id, {
		output: ruling.output,
		withheld: ruling.withheld
	});
	return unmet ?? {
		disposition: "reuse",
		reason: ruling.reason
	};
}
function hasSuccessfulRoot({ situation, roots }) {
	return [...roots].some((id) => require_attempt.succeededInSource(situation, id));
}
function isAppliedForGood({ situation }, task) {
	const { presence } = require_history.standingOf(situation, task);
	return presence.state === "applied" && !require_history.triesOf(presence).every(require_effect.safeToRepeat);
}
function subjectNow({ context, values, renewed }, task) {
	const stored = values.lookupFor(task);
	const isUnknown = (path) => path[0] === "tasks" && renewed.has(path[1] ?? "") && (path[2] !== "output" || !values.productOf(path[1] ?? ""));
	if (Object.values(task.vars).flatMap(require_render.pathsOf).some(isUnknown)) return Promise.resolve(void 0);
	const lookup = (path) => isUnknown(path) ? void 0 : stored(path);
	return require_look_ahead.drySubject(context, task, values, lookup).catch(require_look_ahead.unforeseeable);
}
async function likelySubject({ situation, context, values }, task) {
	const { starts, effects } = require_run.historyOf(situation.run, task.id);
	const start = starts.at(-1);
	const foreseen = await require_look_ahead.foresee(context, task, values);
	if (!start) return foreseen;
	const last = effects.findLast(require_effect.mutates);
	const effect = foreseen?.effect ?? (start.nature === "agent" ? void 0 : last && {
		...last,
		summary: ""
	});
	return {
		...foreseen,
		nature: start.nature,
		inputDigest: start.inputDigest,
		effect,
		expectsMore: false
	};
}
async function unmetContract({ context, values }, task, presence, ruling) {
	try {
		await require_attempt.assertReusedOutput(task, presence, ruling);
		if (task.produces && !ruling.files) await require_attempt.producedPaths(context.place.workingDirectory, require_render.render(task.produces, values.lookupFor(task)));
		return;
	} catch (error) {
		if (!(error instanceof require_failure.TaskError)) throw error;
		const message = `it was applied, and is not safe to repeat, but ${error.message}`;
		return blocked({
			rule: "output_contract_validation",
			message,
			verbs: ["rerun"]
		});
	}
}
function willChangeOutside({ situation, context }, { id, work }) {
	if (work.type !== "call") return false;
	const nature = require_attempt.sourceResultOf(situation, id)?.nature;
	if (nature) return require_run.historyOf(situation.run, id).effects.some(require_effect.outlastsRunner) || [
		"external",
		"unknown",
		"agent"
	].includes(nature);
	const { traits, runsAgent = false } = context.kinds.get(work.call.kind) ?? {};
	return runsAgent || traits !== void 0 && require_effect.outlastsRunner(traits);
}
function unreadablePath({ values, renewed, roots }, task) {
	if (!roots.has(task.id) || task.work.type !== "call" || task.when || task.routeGuards) return void 0;
	return require_render.pathsOf(task.work.call.input).find(([root, id = "", field, ...path]) => {
		const output = root === "tasks" && field === "output" && !renewed.has(id) && values.productOf(id)?.output;
		return output !== false && output !== void 0 && require_json.valueAt(output, path) === void 0;
	})?.join(".");
}

// src/engine/retry/fingerprint.ts
function fingerprintOf(plan, task, { secrets, kinds }) {
	const { work, reconcile, compensate } = task;
	const definition = {
		...require_known_secrets.replaceInTask(task, (credential) => secrets.occurIn(credential) ? require_failure.REDACTED : void 0),
		origin: void 0,
		after: void 0,
		work: work.type === "call" ? meaningOf(plan, kinds, work.call) : work,
		reconcile: reconcile && {
			...reconcile,
			call: meaningOf(plan, kinds, reconcile.call)
		},
		compensate: compensate && {
			...compensate,
			origin: void 0,
			call: meaningOf(plan, kinds, compensate.call)
		}
	};
	return `sha256:v1:${require_digest.digestOf(secrets.redactWritten(require_json.parseJson(require_json.stringifyJson(definition))))}`;
}
function meaningOf(plan, kinds, call) {
	const { providers, tools } = plan.definitions;
	const agent = require_template_text.agentOf(plan, kinds, call);
	const definition = agent && {
		...agent,
		provider: providers[agent.provider],
		tools: agent.tools.map((tool) => [tool.name, tool.call ? meaningOf(plan, kinds, tool.call) : tools[tool.name]])
	};
	return {
		...call,
		origin: void 0,
		definition: definition ?? require_template_text.actionOf(plan, kinds, call)
	};
}

// src/engine/retry/stale-results.ts
const obstacle = (rule, message) => ({
	rule,
	message,
	needsRoot: true
});
async function obstacleToReuse(review, task, result) {
	return definitionChange(review, task) ?? missingContract(review, task) ?? undoing(review, task) ?? await inputChange(review, task, result) ?? memoryChange(review, task) ?? await lostFile(review, result);
}
function definitionChange(review, task) {
	const { source, target } = review.fingerprintsOf(task.id);
	if (source === target) return void 0;
	const earlier = review.earlier.get(task.id);
	if (require_json.canonicalJson(earlier?.outputSchema) !== require_json.canonicalJson(task.outputSchema)) return obstacle("output_contract_mismatch", "its outputSchema changed");
	return earlier?.needs.join() === task.needs.join() ? obstacle("definition_fingerprint_mismatch", "its definition changed") : obstacle("dependency_set_mismatch", "its needs changed");
}
function missingContract({ mode, situation: { graph, kinds } }, task) {
	if (mode === "retry" || !require_template_text.runsAgent(kinds, task) || task.outputSchema || graph.dependentsOf(task).length === 0) return void 0;
	return obstacle("missing_output_contract", "it has dependents, and no outputSchema or structuredOutput");
}
function undoing({ situation }, task) {
	const { presence, voidedThrough } = require_history.standingOf(situation, task);
	const { after = 0, through } = require_attempt.originOf(situation, task.id) ?? {};
	if (voidedThrough >= Math.max(require_look_ahead.steadyResultOf(situation.run, task.id, through)?.attempt ?? 0, after + 1)) return obstacle("unresolved_reused_effect", "its effect was compensated, or given up");
	return presence.state === "doubt" && presence.undo ? require_upstream_rules.doubtfulUndo(presence) : void 0;
}
function memoryChange({ values, earlierValues, context }, task) {
	if (!earlierValues) return void 0;
	const { id, work } = task;
	const paths = require_known_secrets.templatesOf(task).flatMap(require_render.pathsOf).filter(([root]) => root === "memory");
	if (work.type === "call" && work.call.kind === "builtin.memory.read") {
		const key = require_json.valueAt(require_render.render(work.call.input, values.lookupFor(task)), ["key"]);
		if (typeof key === "string") paths.push(["memory", key]);
	}
	const changed = paths.find(([, key = "", ...rest]) => {
		const seenIn = (each) => {
			const value = require_json.valueAt(each.memoryFor(id, key), rest);
			return value === void 0 ? value : context.secrets.redact(value);
		};
		return !require_json.jsonEqual(seenIn(values), seenIn(earlierValues));
	});
	return changed && obstacle("resolved_input_digest_mismatch", `${changed.join(".")}, which it reads, changed`);
}
async function inputChange(review, task, result) {
	const { context, values } = review;
	const maskedSources = [];
	try {
		const lookup = values.lookupFor(task, (id) => maskedSources.push(id));
		const subject = await require_look_ahead.drySubject(context, task, values, lookup);
		const denial = require_policy.denialOf(context.plan.policy, subject?.effect?.policyName);
		if (denial !== void 0) throw new require_failure.TaskError("policy", denial);
		if (subject?.inputDigest === result.inputDigest) return void 0;
		if (maskedSources.length > 0 && subject?.effect && isOnRecord(review, task, subject.effect)) return void 0;
		return obstacle("resolved_input_digest_mismatch", "its resolved input changed");
	} catch (error) {
		if (!(error instanceof require_failure.TaskError)) throw error;
		return error.kind === "policy" ? {
			rule: "policy_denied",
			message: `the policy now denies it: ${error.message}`
		} : obstacle("resolved_input_unavailable", `its input cannot be rebuilt: ${error.message}`);
	}
}
function isOnRecord({ situation, context }, { id }, { operation, input = null }) {
	const through = require_attempt.originOf(situation, id)?.through ?? 0;
	const recorded = require_run.historyOf(situation.run, id).effects.findLast((effect) => effect.operation === operation && effect.attempt <= through)?.input;
	return recorded !== void 0 && require_json.jsonEqual(context.secrets.redact(recorded), context.secrets.redact(input));
}
async function lostFile({ context }, { files }) {
	const fault = await require_replay.firstLostFile(context.files, files).then((lost) => lost && `${lost.path} is no longer stored`, require_errors.messageOf);
	return fault === void 0 ? void 0 : obstacle("artifact_integrity", fault);
}

// src/engine/retry/plan.ts
async function planRerun(session, request) {
	const family = await require_family.familyOf(session.history, request.source.created.runId);
	const tasks = /* @__PURE__ */ new Map();
	const review = await openReview(session, request, family, tasks);
	const { situation, values, renewed, fingerprintsOf } = review;
	const blocks = wholeRunBlocks(review, family);
	try {
		for (const line of request.decisions ?? []) require_answers.presume(situation, require_answers.localAnswer(line, situation));
		for (const task of blocks.length > 0 ? [] : request.plan.tasks) {
			const ruling = await judge(review, task);
			tasks.set(task.id, ruling);
			const takeover = "takeover" in ruling ? ruling.takeover : void 0;
			if (takeover) values.set(task.id, require_look_ahead.productOf(takeover));
			if (!(takeover ?? (ruling.disposition === "reuse" && require_attempt.succeededInSource(review.situation, task.id))) && ruling.disposition !== "skip") renewed.add(task.id);
		}
		await recomputeWithheld(review, tasks);
	} finally {
		await review.context.close();
	}
	const reuse = new Map([...tasks].flatMap(([id, ruling]) => "takeover" in ruling && ruling.takeover ? [[id, {
		result: ruling.takeover,
		reason: ruling.reason
	}]] : []));
	for (const [taskId, ruling] of tasks) if ("obstacle" in ruling) blocks.push({
		taskId,
		...ruling.obstacle
	});
	const start = {
		family,
		reuse,
		answers: require_answers.presumedAnswers(situation)
	};
	return {
		tasks,
		blocks,
		warnings: teardownWarnings(review, tasks),
		fingerprintsOf,
		start
	};
}
async function openReview(session, request, family, judged) {
	const { mode, source, plan, place, roots, restartSuccessful } = request;
	const inputs = {
		...plan.inputs,
		...request.inputs
	};
	const context = require_run_context.openContext(session, plan, place);
	require_known_secrets.learnSecrets(context, inputs);
	const graph = new require_situation.TaskGraph(plan);
	const stored = require_computed_children.storedPlanOf(source);
	const earlier = new Map(stored?.tasks.map((task) => [task.id, task]));
	const print = (of, task) => of && task && fingerprintOf(of, task, context);
	const given = require_look_ahead.rootsOf(context, {
		inputs,
		github: source.attempts.at(-1)?.github ?? {}
	});
	const isSameFile = require_steps.isPlanOf(plan, source.workflow);
	const earlierValues = stored && !isSameFile ? new require_look_ahead.Values(new require_situation.TaskGraph(stored), source, given) : void 0;
	earlierValues?.restoreAll();
	const before = require_family.situationBefore(session, family, graph, {
		mode,
		sourceRunId: source.created.runId,
		roots
	});
	const foreseen = await require_look_ahead.foreseePlan(session, {
		plan,
		place,
		...given
	});
	const review = {
		mode,
		source,
		context,
		earlier,
		earlierValues,
		restartSuccessful,
		situation: {
			...before,
			mayOutlastRunner: (id) => foreseen.has(id) || before.mayOutlastRunner(id),
			subjectOf: (id) => foreseen.get(id),
			willChange: (task) => judged.get(task.id)?.disposition !== "reuse" && review.renewed.has(task.id) && willChangeOutside(review, task)
		},
		values: new require_look_ahead.Values(graph, source, given, context.secrets),
		roots: new Set(roots),
		renewed: /* @__PURE__ */ new Set(),
		fingerprintsOf(id) {
			const target = print(plan, graph.find(id));
			return {
				source: isSameFile ? target : print(stored, earlier.get(id)),
				target
			};
		}
	};
	return review;
}
function wholeRunBlocks({ mode, source, situation: { graph }, roots }, family) {
	const open = require_family.familyBlock(family);
	if (open) return [open];
	const { plan } = graph;
	const whole = (rule, message) => ({
		taskId: "$workflow",
		rule,
		message
	});
	if (source.created.mode === "replay" || source.created.mode === "check") return [{
		...whole("recorded_replay_has_no_direct_effect_history", `a ${source.created.mode === "check" ? "preview" : "replay"} has no effects of its own to go on from`),
		needsFork: true
	}];
	if (plan.name !== source.workflow.name) return [{
		...whole("workflow_identity_mismatch", `the run is of the workflow "${source.workflow.name}", and the file holds "${plan.name}"`),
		needsFork: true
	}];
	if (mode === "retry" && !require_steps.isWorkflowOf(plan, source.workflow)) return [whole("retry_workflow_definition_mismatch", "the workflow or its variables changed since the run")];
	const ids = plan.tasks.map(({ id }) => id);
	return [...roots].filter((id) => !graph.find(id)).map((taskId) => ({
		taskId,
		rule: "repair_root_missing",
		message: ["the workflow has no such task", require_suggest.suggestion(taskId, ids)].filter(Boolean).join("; ")
	}));
}
async function judge(review, task) {
	const { source, situation, roots, renewed, earlier } = review;
	const result = require_attempt.sourceResultOf(situation, task.id);
	if (require_answers.presumedAnswers(situation).some(({ taskId, verb }) => taskId === task.id && !require_decision.answersConcern(verb) && !require_decision.isApproval(verb))) return judgeDueTask(review, task, "a person asked for it");
	if (roots.has(task.id)) {
		if (result?.state !== "succeeded" || review.restartSuccessful) return judgeDueTask(review, task, result?.state === "failed" ? "it failed" : "it was named");
		return blocked({
			rule: "successful_root_requires_acknowledgement",
			message: "it succeeded, so executing it again needs --restart-successful",
			needsRoot: true
		});
	}
	const cause = [...task.needs, ...task.after ?? []].find((id) => renewed.has(id));
	if (cause !== void 0) return judgeDueTask(review, task, `it follows ${situation.graph.nameOf(cause)}`);
	if (!earlier.has(task.id)) return result ? judgeDueTask(review, task, "its item has moved") : blocked({
		rule: "new_task_outside_repair_closure",
		message: "it is new",
		needsRoot: true
	});
	if (result?.state === "succeeded" && require_attempt.wentWithService(situation, task)) return judgeDueTask(review, task, "the service that it ran beside has been stopped");
	if (require_labels.isList(task) && result?.state === "succeeded" && !await hasSameItems(review, task)) return judgeDueTask(review, task, "its items have changed, or were not kept");
	if (result && (result.state === "succeeded" || result.tolerated)) return judgeKept(review, task, result);
	if (result?.state === "failed") return blocked({
		rule: "source_task_not_successful",
		message: "it failed",
		needsRoot: true
	});
	const wasRuledOut = result?.state === "skipped" && (result.output !== void 0 || task.needs.some((id) => require_attempt.sourceResultOf(situation, id)?.state === "skipped"));
	const isUnchanged = !definitionChange(review, task) && require_json.jsonEqual(situation.graph.plan.memory, source.workflow.plan?.memory);
	if (wasRuledOut && isUnchanged) return {
		disposition: "skip",
		reason: result.reason ?? "it was skipped"
	};
	return judgeDueTask(review, task, result?.state === "cancelled" ? "it was cancelled" : "it did not run");
}
async function hasSameItems({ situation, source, context, values }, list) {
	const { items } = source.lists.get(list.work.parent) ?? {};
	if (!items || require_attempt.isFromTask(situation, list)) return items !== void 0;
	return require_json.jsonEqual(items, await require_list_items.readItems(context.of(list), list, values.lookupFor(list)).catch(require_look_ahead.unforeseeable));
}
async function judgeKept(review, task, result) {
	const { situation } = review;
	if (require_attempt.isTeardownDue(situation, task, result.attempt)) return judgeDueTask(review, task, "what it follows executed again");
	if (require_attempt.cleanUpAfter(situation, task) !== void 0) return judgeDueTask(review, task, "a clean-up ran after it");
	const obstacle = await obstacleToReuse(review, task, result);
	if (obstacle) {
		const isAChoice = obstacle.needsRoot && isAppliedForGood(review, task);
		return blocked(isAChoice ? {
			...obstacle,
			verbs: ["reuse", "rerun"]
		} : obstacle);
	}
	const takeover = {
		...result,
		...require_look_ahead.productGivenBy(situation.run, result)
	};
	if (require_attempt.needsSecondLook(situation, task, result)) return {
		disposition: "execute",
		reason: "a mutation that relies on it remains",
		takeover
	};
	return {
		disposition: "reuse",
		reason: result.tolerated ? "its failure was only a warning" : "it succeeded on the same input",
		takeover
	};
}
async function recomputeWithheld(review, tasks) {
	for (const task of review.situation.graph.plan.tasks.toReversed()) {
		const ruling = tasks.get(task.id);
		if (ruling?.disposition !== "reuse") continue;
		if (require_attempt.usersOfLostCookies(review.situation, task).some(({ id }) => tasks.get(id)?.disposition === "execute")) {
			const again = await judgeDueTask(review, task, "its cookies are needed, and were not kept");
			if (again.disposition !== "reuse") {
				tasks.set(task.id, again);
				continue;
			}
		}
		if (!ruling.takeover?.withheld) continue;
		const { output, memory } = ruling.takeover;
		if (!review.situation.graph.readsOf(task.id).some(({ reader, path }) => {
			const value = require_json.valueAt(output, path);
			return reader && tasks.get(reader.id)?.disposition === "execute" && (value === void 0 || require_failure.isMasked(value));
		}) && !memory) continue;
		const again = await judgeDueTask(review, task, "a secret in its output is needed, and was not kept");
		tasks.set(task.id, again.disposition === "execute" ? again : blocked(require_upstream_rules.withheldOutput));
	}
}
function teardownWarnings({ situation: { graph }, source }, tasks) {
	const changed = ({ id }) => require_run.historyOf(source, id).effects.some(require_effect.mutates);
	return graph.plan.tasks.filter((task) => task.always && changed(task)).flatMap((teardown) => {
		const reused = graph.ancestorsOf(teardown).find((task) => tasks.get(task.id)?.disposition === "reuse" && changed(task));
		return reused ? `${graph.nameOf(reused.id)} is reused, but ${graph.nameOf(teardown.id)} ran after it and may have undone it` : [];
	});
}

// src/engine/retry/way-on.ts
const MOST_ROUNDS = 12;
async function findWayOn(session, first, firstBlocks, { repeats }) {
	let [request, blocks] = [first, firstBlocks];
	for (let round = 0; round < MOST_ROUNDS; round++) {
		const open = blocks.filter(({ doubt }) => !doubt);
		if (open.length === 0) return {
			request,
			doubts: blocks
		};
		const hasChosen = request.decisions?.length !== first.decisions?.length;
		const next = mended(request, open, repeats && !hasChosen);
		if (!next) return void 0;
		request = next;
		blocks = (await planRerun(session, request)).blocks;
	}
}
function mended(request, blocks, repeats) {
	const { source, plan, decisions = [] } = request;
	const graph = new require_situation.TaskGraph(plan);
	if (blocks.some(({ rule }) => rule === "retry_workflow_definition_mismatch")) {
		const kept = request.roots.map((id) => graph.idOf(require_run.answerNameOf(source, id))).filter((id) => graph.find(id));
		const unfinished = plan.tasks.find(({ id }) => require_run.historyOf(source, id).state !== "succeeded");
		return {
			...request,
			mode: "repair",
			roots: kept.length > 0 || !unfinished ? kept : [unfinished.id]
		};
	}
	if (blocks.some(({ verbs, needsRoot }) => !verbs && !needsRoot)) return void 0;
	const named = blocks.flatMap(({ verbs, taskId }) => verbs ? [] : taskId);
	if (named.length > 0) {
		const roots = [.../* @__PURE__ */ new Set([...request.roots, ...named])];
		const restarts = roots.some((id) => require_run.historyOf(source, id).state === "succeeded");
		return {
			...request,
			roots,
			restartSuccessful: request.restartSuccessful || restarts
		};
	}
	const asked = new Set(blocks.map(({ taskId }) => taskId));
	const answers = blocks.map(({ verbs: [keep = "rerun"] = [], taskId }) => {
		const task = graph.find(taskId);
		return `${repeats && task && !graph.hasAncestor(task, ({ id }) => asked.has(id)) ? "rerun" : keep} ${graph.nameOf(taskId)}`;
	});
	return {
		...request,
		decisions: [...decisions, ...answers]
	};
}

// src/cli/agentctl/views/rerun-plan.ts
function idsWith({ tasks }, wanted) {
	return [...tasks].filter(([, { disposition }]) => disposition === wanted).map(([id]) => id);
}
function rerunPlanView(request, rerun, kinds, failedOnly) {
	const { mode, source, plan, roots, restartSuccessful } = request;
	const fingerprints = (taskId) => {
		const prints = rerun.fingerprintsOf(taskId);
		return {
			sourceFingerprint: prints.source ?? null,
			targetFingerprint: prints.target ?? null
		};
	};
	const ids = new Set(plan.tasks.map(({ id }) => id));
	const removedTasks = source.workflow.tasks.map(({ id }) => id).filter((id) => !ids.has(id));
	const removal = {
		disposition: "removed",
		reason: "it is no longer in the workflow"
	};
	const tasks = [...rerun.tasks, ...removedTasks.map((id) => [id, removal])].map(([taskId, { disposition, reason }]) => ({
		taskId,
		disposition,
		reason,
		sourceState: source.tasks.get(taskId)?.state ?? null,
		...fingerprints(taskId)
	}));
	const common = {
		apiVersion: `agentctl.dev/${mode}-plan/v1`,
		compatible: rerun.blocks.length === 0,
		sourceRunId: source.created.runId,
		restartSuccessful,
		reusedTasks: idsWith(rerun, "reuse"),
		rerunTasks: idsWith(rerun, "execute"),
		blockedReuse: rerun.blocks.map(({ taskId, rule, message, needsRoot, needsFork = false }) => ({
			taskId,
			rule,
			message,
			...fingerprints(taskId),
			suggestedRepairRoots: needsRoot ? [taskId] : [],
			fullForkRequired: needsFork
		})),
		...freshWork(request, rerun, kinds),
		warnings: rerun.warnings,
		tasks
	};
	if (mode === "retry") return {
		...common,
		workflowDigest: plan.workflowDigest,
		failedOnly,
		retryRoots: roots
	};
	const kept = tasks.filter(({ targetFingerprint }) => targetFingerprint !== null);
	return {
		...common,
		sourceWorkflowDigest: source.workflow.workflowDigest,
		targetWorkflowDigest: plan.workflowDigest,
		repairRoots: roots,
		newTasks: kept.filter((task) => task.sourceFingerprint === null).map(({ taskId }) => taskId),
		removedTasks,
		changedTasks: kept.filter((task) => task.sourceFingerprint !== null && task.sourceFingerprint !== task.targetFingerprint).map(({ taskId }) => taskId)
	};
}
function freshWork({ plan, source }, rerun, kinds) {
	const fresh = plan.tasks.filter(({ id }) => rerun.tasks.get(id)?.disposition === "execute");
	const calls = fresh.flatMap(({ work }) => work.type === "call" ? [work.call] : []);
	const providerTasks = calls.filter((call) => require_template_text.runsAgent(kinds, call)).length;
	const effects = fresh.flatMap((task) => require_requirements.declaredEffectsOf(task, plan, kinds)).filter(({ operation }) => !operation.startsWith("compensate:"));
	const uncertain = plan.tasks.flatMap(({ id }) => require_run.historyOf(source, id).effects).filter((effect) => require_run.statusOf(effect) === "uncertain");
	return {
		freshEffectSummary: {
			providerTasks,
			actionTasks: calls.length - providerTasks,
			declaredEffects: effects.length,
			uncertainSourceEffects: uncertain.length
		},
		approvalSummary: effects.filter((effect) => effect.approvalPossible).map(({ task, operation }) => `${task}:${operation}`),
		estimatedProviderTasks: providerTasks
	};
}

// src/cli/agentctl/commands/rerun.ts
const retry = (invocation) => {
	if (invocation.has("failed") === invocation.has("from")) invocation.refuse("give either --failed or --from TASK");
	return rerun(invocation, "retry");
};
const repair = (invocation) => rerun(invocation, "repair");
const kindPrefixes = {
	retry: "Retry",
	repair: "Repair"
};
async function rerun(invocation, mode) {
	const session = await require_session.openSession(invocation);
	const source = await require_stored_run.endedRun(invocation, session.history, mode === "retry" ? "retried" : "repaired");
	require_stored_run.refuseRemote(source);
	require_stored_run.refuseSuite(invocation, source, mode);
	return require_stored_run.recovering(invocation, session.history, source, () => planAndRun(invocation, session, mode, source));
}
async function planAndRun(invocation, session, mode, source) {
	const { plan: compiled, place, warnings } = await require_source.compile(invocation, void 0, require_restoration.restorePlace(invocation, source));
	const plan = require_computed_children.withLists(compiled, source.lists);
	const failedOnly = invocation.has("failed");
	const graph = new require_situation.TaskGraph(plan);
	const named = invocation.list("from").map((name) => graph.idOf(name));
	const request = {
		mode,
		source,
		plan,
		place,
		inputs: await require_restoration.restoreInputs(invocation, source),
		roots: failedOnly ? failedTasksOf(invocation, source) : [...new Set(named)],
		decisions: invocation.list("decision"),
		restartSuccessful: invocation.has("restart-successful")
	};
	const planned = await planRerun(session, request);
	if (invocation.has("plan") || planned.blocks.length > 0) return {
		kind: `${kindPrefixes[mode]}Plan`,
		data: rerunPlanView(request, planned, session.host.kinds, failedOnly),
		text: planText(graph, planned, await wayOn(invocation, session, request, planned)),
		diagnostics: warnings,
		exit: planned.blocks.length > 0 ? "blocked" : void 0
	};
	const cautions = planned.warnings.map((message) => ({
		code: "incompatible_state",
		severity: "warning",
		message
	}));
	await require_printing.printDiagnostics(invocation.terminal, [...warnings, ...cautions]);
	const { roots, inputs } = request;
	const sourceRunId = source.created.runId;
	const run = await require_local_run.startRun(session, {
		plan: compiled,
		place,
		inputs,
		github: source.attempts.at(-1)?.github,
		...planned.start,
		created: {
			mode,
			sourceRunId,
			roots,
			failedOnly,
			reason: invocation.text("reason"),
			sourceWorkflowDigest: source.workflow.workflowDigest
		}
	});
	const more = {
		sourceRunId,
		reusedTasks: idsWith(planned, "reuse"),
		executedTasks: idsWith(planned, "execute").filter((id) => didExecute(run, id)),
		artifacts: plan.tasks.flatMap(({ id }) => require_run.historyOf(run, id).current?.files ?? []).map(require_stored_run.artifactView),
		...mode === "retry" && {
			failedOnly,
			retryRoots: roots
		}
	};
	return require_outcome.outcomeOf(invocation, run, {
		kind: `${kindPrefixes[mode]}Outcome`,
		more
	});
}
function didExecute(run, taskId) {
	const { state, starts } = require_run.historyOf(run, taskId);
	return state === "succeeded" || state === "failed" || starts.length > 0;
}
function failedTasksOf(invocation, run) {
	const failed = run.workflow.tasks.map(({ id }) => id).filter((id) => require_run.historyOf(run, id).state === "failed");
	const fatal = failed.filter((id) => require_run.didFail(run, id));
	if (fatal.length > 0 || [...run.tasks.values()].some(({ state }) => state === "cancelled")) return fatal;
	if (failed.length > 0) return failed;
	throw new require_errors.AgentctlError("failed", `no task of ${run.created.runId} failed`, { hint: `Name one with --from TASK --restart-successful, or run it all again: ${invocation.suggest("fork", run.created.runId)}` });
}
function planText(graph, { tasks, warnings, blocks }, advice) {
	const rows = [...tasks].map(([id, { disposition, reason }]) => [
		graph.nameOf(id),
		disposition,
		reason
	]);
	return [
		rows.length > 0 && require_columns.columns([[
			"TASK",
			"PLAN",
			"WHY"
		], ...rows]),
		warnings.map((warning) => `warning: ${warning}`).join("\n"),
		blocks.map(({ taskId, message, rule }) => `Blocked: ${graph.nameOf(taskId)}: ${message} (${rule})`).join("\n"),
		advice
	].filter(Boolean).join("\n\n");
}
async function wayOn(invocation, session, request, { blocks }) {
	const file = invocation.operand("FILE");
	const openRunId = blocks[0]?.openRunId;
	if (openRunId) return `Try: ${invocation.suggest("resume", openRunId)}`;
	const keeping = await findWayOn(session, request, blocks, { repeats: false });
	const repeating = keeping?.request.decisions?.length !== request.decisions?.length ? await findWayOn(session, request, blocks, { repeats: true }) : void 0;
	const way = keeping ?? repeating;
	if (!way) return blocks.some(({ needsFork }) => needsFork) ? `To start afresh, repeating every effect: ${invocation.suggest("run", file, ...require_next_steps.sourceFlagsOf(invocation))}` : `Try: ${invocation.suggest("plan", file)}`;
	const answers = way.doubts.flatMap(({ doubt }) => doubt ? require_next_steps.reconcileAdvice(invocation, request.source, doubt) : []);
	const [keep, repeat] = [keeping, repeating].map((each) => each && commandOf(invocation, each.request));
	const label = blocks.length === 0 ? "To do it" : answers.length > 0 ? "Then" : "Try";
	const choices = [keep && keep !== repeat && `${repeat ? "To keep what was applied" : label}: ${keep}`, repeat && `To do it once more: ${repeat}`];
	return [...answers, ...choices].filter(Boolean).join("\n");
}
function commandOf(invocation, request) {
	const { mode, source, roots, restartSuccessful, decisions = [] } = request;
	return invocation.suggest(...[
		mode,
		invocation.operand("FILE"),
		source.created.runId
	], ...roots.length > 0 ? roots.flatMap((id) => ["--from", id]) : ["--failed"], ...restartSuccessful ? ["--restart-successful"] : [], ...decisions.flatMap((line) => ["--decision", line]), ...require_next_steps.startFlagsOf(invocation, source));
}

exports.repair = repair;
exports.retry = retry;