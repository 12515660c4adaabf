"use strict";

const require_json = require("./json.js");
const require_fold = require("./fold.js");
const require_effect = require("./effect.js");
const require_memo = require("./memo.js");
const require_run = require("./run.js");
const require_templates = require("./templates.js");
const require_render = require("./render.js");
const require_children = require("./children.js");
const require_known_secrets = require("./known-secrets.js");
const require_situation = require("./situation.js");
const require_labels = require("./labels.js");
const require_decision = require("./decision.js");
const require_template_text = require("./template-text.js");

// src/recovery/presence.ts
function triesOf(presence) {
	return presence.state === "absent" ? [] : presence.tries;
}
function startedIn({ effect, firstAttempt }) {
	return effect?.attempt ?? firstAttempt;
}

// src/recovery/steps.ts
function namedNeedsOf(graph, task) {
	const { follows } = task;
	return follows ? graph.needsOf(task).filter(({ id }) => !follows.includes(id)) : graph.needsOf(task);
}
function stepsReadBy(graph, task) {
	if (!task.follows) return [];
	const reads = require_known_secrets.templatesOf(task).flatMap((template) => require_render.pathsOf(template)).filter(([root]) => root === "tasks");
	const ids = new Set(reads.map(([, id = ""]) => id));
	for (const [, id = "", field] of reads) if (field !== "output") ids.delete(id);
	return [...ids].flatMap((id) => graph.find(id) ?? []);
}
function requirementsOf(graph, task) {
	return [...namedNeedsOf(graph, task), ...stepsReadBy(graph, task)];
}
function isRequiredBy(graph, task, otherId) {
	const other = graph.find(otherId);
	return other !== void 0 && [...require_situation.reachable(other, (next) => requirementsOf(graph, next))].includes(task);
}
const optionalSteps = require_memo.perObject((graph) => {
	const optional = /* @__PURE__ */ new Set();
	for (const task of graph.plan.tasks) {
		if (!task.step) continue;
		if (task.when !== void 0 || task.routeGuards !== void 0 || requirementsOf(graph, task).some((each) => optional.has(each))) optional.add(task);
	}
	return optional;
});

// src/recovery/timeline.ts
const GAP_ORDER = Number.MAX_SAFE_INTEGER - 1;
const ANSWER_ORDER = Number.MAX_SAFE_INTEGER;
function timelineOf(situation, task) {
	const { run, newRunner, attempt: now } = situation;
	if (!run.tasks.has(task.id) && !run.tasks.has(require_run.compensationIdOf(task.id)) && run.answers.length === 0 && require_situation.gapsOf(situation).length === 0) return [];
	const { starts, effects, probes, results } = require_run.historyOf(run, task.id);
	const at = ({ attempt, seq }, happening) => ({
		attempt,
		order: seq,
		...happening
	});
	const startOf = (effect) => starts.findLast(({ seq }) => seq < effect.seq);
	const stillThere = (effect) => require_effect.outlastsRunner(effect) || require_effect.mutates(effect) && (effect.attempt === now || !(newRunner || startOf(effect)?.besideService));
	return [
		...effects.filter(stillThere).flatMap((effect) => [at(effect, {
			type: "mutation",
			effect,
			inputDigest: startOf(effect)?.inputDigest
		}), ...effect.reconciliations.map((entry) => at(entry, {
			type: "reconciliation",
			effect,
			reconciliation: entry
		}))]),
		...require_run.historyOf(run, require_run.compensationIdOf(task.id)).effects.map((effect) => at(effect, {
			type: "compensation",
			effect
		})),
		...probes.map((probe) => at(probe, {
			type: "probe",
			probe
		})),
		...results.map((result) => at(result, {
			type: "result",
			result
		})),
		...require_situation.gapsOf(situation).map((attempt) => at({
			attempt,
			seq: GAP_ORDER
		}, {
			type: "gap",
			taskEnded: results.some((end) => end.attempt === attempt)
		})),
		...newestAnswers(run.answers, task.id).map((answer) => at({
			attempt: answer.through,
			seq: ANSWER_ORDER
		}, {
			type: "answer",
			answer
		})),
		...freshStartOfCompensation(situation, task)
	].sort((left, right) => left.attempt - right.attempt || left.order - right.order);
}
function freshStartOfCompensation(situation, { id }) {
	const { run, newRunner, attempt: now } = situation;
	if (!require_situation.isCompensation(situation, id)) return [];
	const through = newRunner ? now - 1 : require_situation.endOfEarlierRuns(situation);
	const mayHaveRun = require_situation.gapsOf(situation).length > 0 || require_run.historyOf(run, id).effects.some(({ attempt }) => attempt <= through);
	const answer = {
		verb: "start-over",
		through,
		actor: "",
		source: ""
	};
	return mayHaveRun ? [{
		type: "answer",
		answer,
		attempt: answer.through,
		order: ANSWER_ORDER
	}] : [];
}
function newestAnswers(answers, taskId) {
	const relevant = answers.filter(({ verb, taskId: about }) => verb === "start-over" || about === taskId && !require_decision.isApproval(verb) && !require_decision.answersConcern(verb));
	return [...new Map(relevant.map((answer) => [answer.through, answer])).values()];
}

// src/recovery/standing.ts
const absent = { state: "absent" };
function standingOf(situation, task) {
	return standingsIn(situation)(task);
}
function standingsIn(situation) {
	const unfinishedIn = /* @__PURE__ */ new Map();
	const gapsOfNeeds = (task) => require_situation.startsRegardless(task) ? [] : [...new Set(task.needs.flatMap((id) => unfinishedIn.get(id) ?? []))];
	function heldBackIn(task) {
		for (const ancestor of situation.graph.ancestorsOf(task, ({ id }) => unfinishedIn.has(id))) {
			const heldBack = gapsOfNeeds(ancestor);
			const absentIn = ancestor.failure !== "warn" && isPlainMutation(situation, ancestor) && !optionalSteps(situation.graph).has(ancestor) ? replay(situation, ancestor, () => heldBack).absentIn : [];
			unfinishedIn.set(ancestor.id, heldBack.concat(absentIn));
		}
		return gapsOfNeeds(task);
	}
	return (task) => replay(situation, task, heldBackIn);
}
function isPlainMutation(situation, task) {
	return !require_template_text.runsAgent(situation.kinds, task) && situation.mayOutlastRunner(task.id);
}
function replay(situation, task, heldBackIn) {
	const standing = {
		presence: absent,
		voidedThrough: 0,
		forced: false,
		acceptedThrough: 0,
		baseline: false,
		absentIn: []
	};
	for (const moment of timelineOf(situation, task)) standing.presence = advance(standing, moment, {
		situation,
		task,
		heldBackIn
	});
	return standing;
}
function advance(standing, moment, setting) {
	const { presence } = standing;
	switch (moment.type) {
		case "mutation": return afterMutation(standing, moment);
		case "compensation": return afterCompensation(standing, moment);
		case "reconciliation": return afterReconciliation(standing, moment);
		case "probe": return afterProbe(standing, moment, setting);
		case "result": return afterResult(presence, moment.result);
		case "gap": return afterGap(standing, moment, setting);
		case "answer": return afterAnswer(standing, moment.answer, setting);
	}
}
function afterMutation(standing, { effect, inputDigest, attempt }) {
	const { presence } = standing;
	const { end } = effect;
	if (end?.outcome === "not_applied") return presence;
	standing.acceptedThrough = 0;
	const trace = {
		...traceAfter(presence, attempt),
		effect,
		inputDigest,
		tries: [...triesOf(presence), effect]
	};
	if (end?.outcome === "applied") {
		const expectations = end.failureKind ? "failed" : "held";
		return {
			state: "applied",
			...trace,
			proof: "result",
			output: end.result,
			withheld: end.withheld,
			expectations
		};
	}
	const cause = end ? "uncertain" : "interrupted";
	if (presence.state === "doubt") return {
		...presence,
		...trace,
		cause,
		probedIn: void 0
	};
	return {
		state: "doubt",
		...trace,
		cause,
		since: attempt,
		mayBeUndone: false,
		before: presence,
		gaps: []
	};
}
function afterCompensation(standing, { effect, attempt }) {
	const status = require_run.statusOf(effect);
	if (status === "not_applied") return standing.presence;
	return status === "applied" ? voided(standing, attempt) : mayHaveBeenUndone(standing.presence, attempt, effect);
}
function afterResult(presence, result) {
	if (presence.state !== "applied" || result.state !== "succeeded" || presence.result) return presence;
	return {
		...presence,
		result,
		output: result.output,
		withheld: result.withheld,
		expectations: "held"
	};
}
function afterReconciliation(standing, moment) {
	const { presence } = standing;
	const { status, result, withheld } = moment.reconciliation;
	if (status === "compensated") return voided(standing, moment.attempt);
	if (presence.state === "absent" || presence.effect !== moment.effect) return presence;
	if (status === "applied") return {
		...vouchedFor(presence, "person", moment.attempt),
		output: result,
		withheld
	};
	return presence.state === "doubt" ? presence.before : presence;
}
function afterProbe(standing, { probe, attempt }, setting) {
	const { presence } = standing;
	if (presence.state !== "doubt") {
		if (presence.state === "absent" && probe.finding !== "nothing") standing.baseline = probe.finding !== "holds";
		return presence;
	}
	if (probe.finding === "holds" && standing.baseline) {
		if (presence.cause === "compensation") return presence.before;
		return {
			...vouchedFor(presence, "probe", attempt),
			output: probe.output,
			withheld: probe.withheld
		};
	}
	const since = presence.before.state === "applied" ? presence.before.attempt : presence.since;
	if (probe.finding === "not_applied" && !teardownMayHaveRun(setting, since)) {
		const settled = ruledOut(standing, presence, setting);
		standing.baseline = true;
		return settled;
	}
	return {
		...presence,
		probedIn: attempt
	};
}
function afterGap(standing, { attempt, taskEnded }, setting) {
	const { situation, task, heldBackIn } = setting;
	let { presence } = standing;
	if (!situation.mayOutlastRunner(task.id)) return presence;
	const mayHaveStarted = () => !taskEnded && !heldBackIn(task).includes(attempt);
	const hasMoreToDo = presence.state === "applied" && require_template_text.runsAgent(situation.kinds, task) && !presence.result;
	if (presence.state === "doubt") presence = {
		...presence,
		attempt,
		gaps: [...presence.gaps, attempt]
	};
	else if ((presence.state === "absent" || hasMoreToDo) && mayHaveStarted()) {
		const gaps = [attempt];
		presence = {
			state: "doubt",
			cause: "gap",
			...traceAfter(presence, attempt),
			since: attempt,
			mayBeUndone: false,
			before: presence,
			gaps
		};
	}
	return situation.compensates && task.compensate !== void 0 ? mayHaveBeenUndone(presence, attempt) : presence;
}
function afterAnswer(standing, { verb, through }, setting) {
	const { presence } = standing;
	if (verb === "rerun" || verb === "start-over") {
		const from = standing.forcedFrom ?? (presence.state === "absent" ? void 0 : startedIn(presence));
		const gone = voided(standing, through);
		if (verb === "rerun") Object.assign(standing, {
			forced: true,
			forcedFrom: from
		});
		return gone;
	}
	if (verb === "not-applied") return presence.state === "doubt" ? ruledOut(standing, presence, setting) : presence;
	if (verb === "reuse") standing.acceptedThrough = through;
	if (presence.state === "applied") return presence;
	if (presence.state === "doubt" && presence.cause === "compensation") return presence.before;
	return vouchedFor(presence.state === "doubt" ? presence : traceAfter(presence, through), "person", through);
}
function traceAfter(presence, attempt) {
	return {
		attempt,
		firstAttempt: presence.state === "absent" ? attempt : presence.firstAttempt,
		tries: triesOf(presence)
	};
}
function vouchedFor({ attempt, firstAttempt, effect, inputDigest, tries }, proof, settledIn) {
	return {
		state: "applied",
		attempt,
		firstAttempt,
		effect,
		inputDigest,
		tries,
		proof,
		settledIn,
		withheld: false,
		expectations: "unknown"
	};
}
function mayHaveBeenUndone(presence, attempt, undo) {
	if (presence.state === "absent") return presence;
	if (presence.state === "doubt") return {
		...presence,
		mayBeUndone: true,
		undo
	};
	const { effect, inputDigest } = presence;
	const doubt = {
		since: attempt,
		mayBeUndone: true,
		undo,
		before: presence,
		gaps: []
	};
	return {
		state: "doubt",
		cause: "compensation",
		...traceAfter(presence, attempt),
		effect,
		inputDigest,
		...doubt
	};
}
function ruledOut(standing, doubt, setting) {
	if (doubt.mayBeUndone) return voided(standing, doubt.attempt);
	if (doubt.before.state === "absent" && !teardownMayHaveRun(setting, doubt.since)) standing.absentIn.push(...doubt.gaps);
	return doubt.before;
}
function voided(standing, attempt) {
	Object.assign(standing, {
		voidedThrough: attempt,
		forced: false,
		forcedFrom: void 0,
		acceptedThrough: 0,
		baseline: false
	});
	return absent;
}
function teardownMayHaveRun({ situation, task }, since) {
	const { graph, run } = situation;
	const inGap = require_situation.gapsOf(situation).some((gap) => gap >= since);
	const teardowns = graph.plan.tasks.filter((other) => other.always && other !== task && situation.mayOutlastRunner(other.id));
	if (teardowns.length === 0) return false;
	const earlier = new Set(graph.ancestorsOf(task));
	return teardowns.filter((teardown) => !earlier.has(teardown)).some(({ id }) => inGap || run.tasks.get(id)?.effects.some((effect) => effect.attempt >= since && effect.scope !== "runner" && effect.end?.outcome !== "not_applied"));
}

// src/engine/step-names.ts
const tellingArguments = [
	["method", "path"],
	["method", "url"],
	["sql"],
	["topic"],
	["script"],
	["command"]
];
function stepNamesOf({ tasks }) {
	const names = /* @__PURE__ */ new Map();
	for (const { id, work, unnamed, expansion } of tasks) {
		const name = unnamed && work.type === "call" && nameOf(work.call, expansion !== void 0);
		if (name) names.set(expansion?.parent ?? id, name);
	}
	return names;
}
function nameOf({ input }, isChild) {
	const fields = require_templates.fieldsOf(input);
	const keys = tellingArguments.find((group) => group.every((key) => key in fields));
	const words = keys?.flatMap((key) => fields[key] ?? []).map(textOf);
	if (isChild && keys?.[0] === "method" && words?.[0]?.startsWith("{")) words.shift();
	return words?.join(" ").replace(/\s+/g, " ").trim();
}
function textOf(template) {
	const hole = (path) => `{${path.at(-1) ?? ""}}`;
	if ("text" in template) return template.text.map((part) => typeof part === "string" ? part : hole(part)).join("");
	if ("list" in template) return template.list.map(textOf).join(" ");
	if ("expression" in template && "path" in template.expression) return hole(template.expression.path);
	return ("literal" in template ? [template.literal].flat() : []).filter((word) => typeof word === "string").join(" ");
}

// src/engine/outline.ts
const LONGEST_STEP_NAME = 80;
function adoptionOf(plan, host) {
	const { name, file, workflowDigest, planDigest, runtime } = plan;
	const fileLimits = (plan.files ?? []).map(({ settings }) => ({
		file: settings.file,
		limits: settings.runtime.limits
	})).filter(({ limits }) => Object.keys(limits).length > 0);
	return {
		name,
		file,
		workflowDigest,
		planDigest,
		limits: runtime.limits,
		...fileLimits.length > 0 && { fileLimits },
		tasks: outlinesOf(plan, host)
	};
}
function outlinesOf(plan, { kinds, secrets }) {
	const [items, labels] = [require_children.itemIdsOf(plan.tasks), require_children.labelsOf(plan.tasks)];
	for (const [id, label] of labels) if (secrets.occurIn(label)) labels.delete(id);
	const stepNames = stepNamesOf(plan);
	const nameOf = ({ id, name }) => {
		if (name) return secrets.redactText(name);
		const made = stepNames.get(id);
		return made && Array.from(secrets.redactText(made)).slice(0, LONGEST_STEP_NAME).join("");
	};
	return plan.tasks.map((task) => ({
		...outlineOf(task, kinds),
		name: nameOf(task),
		file: task.file,
		entries: task.expect && task.work.type === "call" ? entryCountOf(task.expect) : void 0,
		item: items.get(task.id),
		label: labels.get(task.id),
		list: task.stamp?.parent
	}));
}
function entryCountOf(expect) {
	return [require_template_text.templateText(expect)].flat().flatMap((map) => require_json.isJsonObject(map) ? Object.keys(map) : []).length;
}
function outlineOf(task, kinds) {
	const { id, needs, work, reconcile, always } = task;
	const assertion = require_labels.isAssertion(task, kinds) || void 0;
	if (work.type !== "call") return {
		id,
		kind: work.type === "file_fault" ? "file" : work.type,
		needs,
		assertion
	};
	const { kind } = work.call;
	const { runsAgent } = kinds.get(kind) ?? {};
	return {
		id,
		kind,
		needs,
		assertion,
		runsAgent,
		probed: reconcile && true,
		always
	};
}

// src/recovery/history.ts
var JoinedHistory = class {
	run = require_fold.emptyRun();
	spans = [];
	idsByItem;
	currentIds = /* @__PURE__ */ new Map();
	idsByRun = /* @__PURE__ */ new Map();
	seq = 0;
	constructor(graph) {
		this.idsByItem = idsByItemOf(graph);
	}
	add(event) {
		if (event.kind === "run.created") {
			const after = this.spans.at(-1)?.through ?? 0;
			this.spans.push({
				runId: event.facts.runId,
				after,
				through: after
			});
		}
		if (event.kind === "plan.adopted") this.adopt(event.facts.tasks);
		const task = event.task === void 0 ? void 0 : this.currentIdOf(event.task);
		const suspect = "mockFailedAfter" in event.facts ? event.facts.mockFailedAfter : void 0;
		const facts = {
			...this.factsOf(event, task),
			...suspect && { mockFailedAfter: this.currentIdOf(suspect) }
		};
		require_fold.applyEvent(this.run, {
			...event,
			seq: ++this.seq,
			task,
			facts
		});
	}
	adopt(tasks) {
		const { runId, mode, sourceRunId } = this.run.created;
		const inherited = mode === "compensation" ? this.idsByRun.get(sourceRunId) : void 0;
		this.currentIds = inherited ?? movesOf(tasks, this.idsByItem);
		this.idsByRun.set(runId, this.currentIds);
	}
	factsOf({ kind, facts }, taskId) {
		const span = this.spans.at(-1) ?? {
			after: 0,
			through: 0
		};
		if (kind === "attempt.started") return {
			...facts,
			attempt: span.through = span.after + facts.attempt
		};
		if (kind === "decision.accepted") return {
			...facts,
			taskId,
			through: span.after + facts.through
		};
		if (kind === "plan.adopted") return {
			...facts,
			tasks: facts.tasks.map((task) => ({
				...task,
				id: this.currentIdOf(task.id)
			}))
		};
		if (kind === "task.ended" && facts.reusedFrom?.attempt !== void 0) return {
			...facts,
			reusedFrom: {
				...facts.reusedFrom,
				attempt: span.after + facts.reusedFrom.attempt
			}
		};
		return facts;
	}
	currentIdOf(taskId) {
		const undone = this.currentIds.get(require_run.compensatedIdOf(taskId));
		return this.currentIds.get(taskId) ?? (undone === void 0 ? taskId : require_run.compensationIdOf(undone));
	}
};
function joinRuns(graph, runs) {
	const history = new JoinedHistory(graph);
	for (const event of runs.flat()) history.add(require_fold.decodeEvent(event));
	return history;
}
function hasMovedChildren({ outlines }, graph) {
	if (outlines.length < 2) return false;
	const idsByItem = idsByItemOf(graph);
	return outlines.some((tasks) => movesOf(tasks, idsByItem).size > 0);
}
function idsByItemOf({ plan }) {
	return new Map([...require_children.itemIdsOf(plan.tasks)].map(([id, item]) => [item, id]));
}
function movesOf(tasks, idsByItem) {
	return new Map(tasks.flatMap(({ id, item = "" }) => {
		const current = idsByItem.get(item) ?? id;
		return current === id ? [] : [[id, current]];
	}));
}

Object.defineProperty(exports, "adoptionOf", {
  enumerable: true,
  get: function () {
    return adoptionOf;
  }
});
Object.defineProperty(exports, "hasMovedChildren", {
  enumerable: true,
  get: function () {
    return hasMovedChildren;
  }
});
Object.defineProperty(exports, "isRequiredBy", {
  enumerable: true,
  get: function () {
    return isRequiredBy;
  }
});
Object.defineProperty(exports, "joinRuns", {
  enumerable: true,
  get: function () {
    return joinRuns;
  }
});
Object.defineProperty(exports, "namedNeedsOf", {
  enumerable: true,
  get: function () {
    return namedNeedsOf;
  }
});
Object.defineProperty(exports, "optionalSteps", {
  enumerable: true,
  get: function () {
    return optionalSteps;
  }
});
Object.defineProperty(exports, "outlinesOf", {
  enumerable: true,
  get: function () {
    return outlinesOf;
  }
});
Object.defineProperty(exports, "requirementsOf", {
  enumerable: true,
  get: function () {
    return requirementsOf;
  }
});
Object.defineProperty(exports, "standingOf", {
  enumerable: true,
  get: function () {
    return standingOf;
  }
});
Object.defineProperty(exports, "standingsIn", {
  enumerable: true,
  get: function () {
    return standingsIn;
  }
});
Object.defineProperty(exports, "startedIn", {
  enumerable: true,
  get: function () {
    return startedIn;
  }
});
Object.defineProperty(exports, "stepsReadBy", {
  enumerable: true,
  get: function () {
    return stepsReadBy;
  }
});
Object.defineProperty(exports, "teardownMayHaveRun", {
  enumerable: true,
  get: function () {
    return teardownMayHaveRun;
  }
});
Object.defineProperty(exports, "triesOf", {
  enumerable: true,
  get: function () {
    return triesOf;
  }
});